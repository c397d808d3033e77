/* Four lanes, which every x86-64 processor has. */
#include "crowd/pairs.h"

#ifdef YM_HAS_X86_VECTORS
#include <emmintrin.h>

typedef int32_t sse2_ints __attribute__((vector_size(16)));

static inline void load_rows_sse2(const ym_body *bodies, const uint32_t *units, size_t row,
                                  __m128 columns[4]) {
    for (uint32_t i = 0; i < 4; i++)
        columns[i] = _mm_loadu_ps((const float *)&bodies[units[i]] + 4 * row);
    _MM_TRANSPOSE4_PS(columns[0], columns[1], columns[2], columns[3]);
}

static inline __m128 pick_sse2(sse2_ints test, __m128 yes, __m128 no) {
    return (__m128)((test & (sse2_ints)yes) | (~test & (sse2_ints)no));
}

#define YM_TWIN(name) name##_sse2
#define YM_TARGET
#define YM_LANES 4
#define ym_floats __m128
#define ym_ints sse2_ints
#define YM_SPLAT _mm_set1_ps
#define YM_PICK pick_sse2
#define YM_FLAG(test, flag) ((test) & (flag))
#define YM_LANE_BITS(test) ((uint32_t)_mm_movemask_ps((__m128)(test)))
#define YM_ROOT _mm_sqrt_ps
#define YM_LEAST _mm_min_ps
#define YM_MOST _mm_max_ps
#include "crowd/pairs_kernel.h"
#endif
