/* How each public call that reads a file begins and ends. */
#ifndef YL_ENTRY_H
#define YL_ENTRY_H

#include "reader.h"

/* Any size outside this range is that of a struct that was never initialised. */
enum { YL_SMALLEST_DEF = 8, YL_LARGEST_DEF = 4096 };

/* Opens a reader with the caller's `def`, which may be NULL. `result` is the call's output
 * argument, and `name` is its name. */
bool yl_enter(yl_reader *reader, const yomp_level_def *def, const char *path, const void *result,
              const char *name);

/* Closes the reader, and hands its error to the caller. */
yomp_status yl_leave_failed(yl_reader *reader, yomp_error *error);

/* Closes a reader that is kept inside memory of its own, as that of a loaded object is. */
void yl_close_kept(const yl_reader *reader);

/* Gives a failure of the core's the place in the file that led to it. */
bool yl_succeeded(yl_reader *reader, yomp_status status, const yomp_error *error, yl_place place);

#endif
