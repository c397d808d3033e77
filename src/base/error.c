#include "base/error.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

void ym_report(yomp_error *error, yomp_status status, const char *remedy, const char *cause, ...) {
    if (!error || error->struct_size < offsetof(yomp_error, remedy) + sizeof error->remedy) return;
    error->status = status;
    va_list values;
    va_start(values, cause);
    (void)vsnprintf(error->cause, sizeof error->cause, cause, values);
    va_end(values);
    (void)snprintf(error->remedy, sizeof error->remedy, "%s", remedy);
}

yomp_status ym_check_number(double value, const char *name, yomp_error *error) {
    if (fabs(value) <= YM_LARGEST_NUMBER) return YOMP_OK;
    const char *fault = isnan(value) ? "NaN" : isinf(value) ? "infinite" : "too large";
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass a finite number of at most 1e30", "%s is %s",
                   name, fault);
}

yomp_status ym_check_not_negative(double value, const char *name, yomp_error *error) {
    YM_TRY(ym_check_number(value, name, error));
    if (value >= 0) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass 0 or more", "%s is negative (%g)", name,
                   value);
}

yomp_status ym_check_positive(double value, const char *name, yomp_error *error) {
    YM_TRY(ym_check_number(value, name, error));
    if (value >= 1 / YM_LARGEST_NUMBER) return YOMP_OK;
    const char *fault = value < 0 ? "negative" : value == 0 ? "zero" : "too small";
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass a number above 0", "%s is %s (%g)", name,
                   fault, value);
}

yomp_status ym_check_point(yomp_vec2 point, const char *name, yomp_error *error) {
    YM_TRY(ym_check_number(point.x, name, error));
    return ym_check_number(point.y, name, error);
}

const char *yomp_status_name(yomp_status status) {
    static const char *const names[] = {"ok",         "bad argument",  "stale id",
                                        "no memory",  "limit reached", "wrong state",
                                        "file error", "bad format",    "callback failed"};
    return status >= 0 && status <= YOMP_ERROR_CALLBACK ? names[status] : "unknown status";
}
