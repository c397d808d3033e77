/* What the command says on standard error. */
#ifndef MESSAGE_H
#define MESSAGE_H

#include <stdio.h>
#include <yomp/base.h>

#ifdef __GNUC__
#define PRINTF_LIKE __attribute__((format(printf, 1, 2)))
#else
#define PRINTF_LIKE
#endif

/* Prints an error, and gives false. */
bool complain(const char *format, ...) PRINTF_LIKE;

/* The text of the last error, for a window to show. */
const char *last_complaint(void);

void warn(const char *format, ...) PRINTF_LIKE;

/* Whether `status` is YOMP_OK. If not, prints the error, after `file` unless that is NULL. */
bool succeeded(yomp_status status, const yomp_error *error, const char *file);

/* One line that is written over and over, on a terminal only. */
void show_progress(const char *format, ...) PRINTF_LIKE;
void clear_progress(void);

static inline const char *plural(uint32_t count) {
    return count == 1 ? "" : "s";
}

#endif
