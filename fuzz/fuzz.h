/* What the fuzz targets share. Each target defines LLVMFuzzerTestOneInput(), and aborts on a
 * broken promise. */
#ifndef FUZZ_H
#define FUZZ_H

#include <yomp/yomp.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

#define COUNT(array) ((uint32_t)(sizeof(array) / sizeof *(array)))
#define EXPECT(condition) ((condition) ? (void)0 : give_up(#condition, __FILE__, __LINE__))
_Noreturn void give_up(const char *what, const char *file, int line);

/* Whether a call succeeded. Its last argument is `&fault`, and a failure must explain itself.
 * With YOMP_FUZZ_TRACE set, each call is printed with its outcome. */
#define TRY(call) (fault.cause[0] = fault.remedy[0] = '\0', succeeded(call, #call))
extern yomp_error fault;
bool succeeded(yomp_status status, const char *call);

/* Aborts if it is told a wrong size, or if a small input makes it hold 256 MiB. */
yomp_allocator watched_allocator(void);

/* Makes that allocator refuse one request: the next for 1, and none for 0. Gives the number that
 * was due. */
uint32_t refuse_request(uint32_t number);

/* Ends each input. */
void expect_all_freed(void);

/* Reads all that it is given. */
const yomp_draw *blind_canvas(void);

#endif
