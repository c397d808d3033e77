/* The scalar twin: vectors of one lane, in plain C. */
#include "crowd/pairs.h"

#include <string.h>

static inline void load_rows_scalar(const ym_body *bodies, const uint32_t *units, size_t row,
                                    float columns[4]) {
    memcpy(columns, (const char *)&bodies[*units] + 16 * row, 16);
}

#define YM_TWIN(name) name##_scalar
#define YM_TARGET
#define YM_LANES 1
#define ym_floats float
#define ym_ints int32_t
#define YM_SPLAT(value) (value)
#define YM_PICK(test, yes, no) ((test) ? (yes) : (no))
#define YM_FLAG(test, flag) ((test) ? (flag) : 0)
#define YM_LANE_BITS(test) ((uint32_t)(test))
#define YM_ROOT(value) sqrtf(value)
#define YM_LEAST(a, b) ((a) < (b) ? (a) : (b))
#define YM_MOST(a, b) ((a) > (b) ? (a) : (b))
#include "crowd/pairs_kernel.h"
