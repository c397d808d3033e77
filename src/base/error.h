/* Filling the caller's yomp_error, and the checks that most calls begin with. */
#ifndef YM_ERROR_H
#define YM_ERROR_H

#include <yomp/base.h>

#ifdef __GNUC__
#define YM_PRINTF(text, first) __attribute__((format(printf, text, first)))
#define YM_NO_NULLS __attribute__((nonnull))
#else
#define YM_PRINTF(text, first)
#define YM_NO_NULLS
#endif

/* Larger numbers would overflow when multiplied. */
#define YM_LARGEST_NUMBER 1e30

/* Returns from the calling function if `call` fails. */
#define YM_TRY(call) \
    do { \
        yomp_status tried = (call); \
        if (tried != YOMP_OK) return tried; \
    } while (0)

/* Returns from the calling function, whose error is named `error`, if an argument is NULL. */
#define YM_REQUIRE(argument) \
    do { \
        if (!(argument)) \
            return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass a valid pointer", "%s is NULL", \
                           #argument); \
    } while (0)

/* Fills `error`, which may be NULL, and gives `status`. The rest is the remedy, then the cause as
 * for printf. A macro, so that static analysis sees which status comes back. */
#define YM_FAIL(error, status, ...) (ym_report(error, status, __VA_ARGS__), (yomp_status)(status))
#define YM_OUT_OF_MEMORY(error) \
    YM_FAIL(error, YOMP_ERROR_MEMORY, "free some memory and try again", "out of memory")

void ym_report(yomp_error *error, yomp_status status, const char *remedy, const char *cause, ...)
    YM_PRINTF(4, 5);

/* Each refuses NaN, infinity and sizes that would overflow when multiplied. `name` is for the
 * message. */
yomp_status ym_check_number(double value, const char *name, yomp_error *error);
yomp_status ym_check_not_negative(double value, const char *name, yomp_error *error);
yomp_status ym_check_positive(double value, const char *name, yomp_error *error);
yomp_status ym_check_point(yomp_vec2 point, const char *name, yomp_error *error);

#endif
