/* Four lanes, which every 64-bit ARM processor has. */
#include "crowd/pairs.h"

#ifdef YM_HAS_NEON
#include <arm_neon.h>

typedef int32_t neon_ints __attribute__((vector_size(16)));

static inline void load_rows_neon(const ym_body *bodies, const uint32_t *units, size_t row,
                                  float32x4_t columns[4]) {
    float32x4_t rows[4];
    for (uint32_t i = 0; i < 4; i++)
        rows[i] = vld1q_f32((const float *)&bodies[units[i]] + 4 * row);
    float32x4x2_t even = vzipq_f32(rows[0], rows[2]);
    float32x4x2_t odd = vzipq_f32(rows[1], rows[3]);
    columns[0] = vzip1q_f32(even.val[0], odd.val[0]);
    columns[1] = vzip2q_f32(even.val[0], odd.val[0]);
    columns[2] = vzip1q_f32(even.val[1], odd.val[1]);
    columns[3] = vzip2q_f32(even.val[1], odd.val[1]);
}

static inline uint32_t lane_bits_neon(neon_ints test) {
    const neon_ints bits = {1, 2, 4, 8};
    return vaddvq_u32((uint32x4_t)(test & bits));
}

#define YM_TWIN(name) name##_neon
#define YM_TARGET
#define YM_LANES 4
#define ym_floats float32x4_t
#define ym_ints neon_ints
#define YM_SPLAT vdupq_n_f32
#define YM_PICK(test, yes, no) vbslq_f32((uint32x4_t)(test), yes, no)
#define YM_FLAG(test, flag) ((test) & (flag))
#define YM_LANE_BITS lane_bits_neon
#define YM_ROOT vsqrtq_f32
/* NEON's own least and most differ from the others' on the sign of 0. */
#define YM_LEAST(a, b) YM_PICK((a) < (b), a, b)
#define YM_MOST(a, b) YM_PICK((a) > (b), a, b)
#include "crowd/pairs_kernel.h"
#endif
