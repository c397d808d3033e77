/* Eight lanes. Only these functions are compiled for AVX2, and only run where it is found. */
#include "crowd/pairs.h"

#ifdef YM_HAS_X86_VECTORS
#include <immintrin.h>

#define YM_TARGET __attribute__((target("avx2")))

typedef int32_t avx2_ints __attribute__((vector_size(32)));

YM_TARGET static inline void load_rows_avx2(const ym_body *bodies, const uint32_t *units,
                                            size_t row, __m256 columns[4]) {
    __m256 rows[4];
    for (uint32_t i = 0; i < 4; i++) {
        rows[i] = _mm256_loadu2_m128((const float *)&bodies[units[i + 4]] + 4 * row,
                                     (const float *)&bodies[units[i]] + 4 * row);
    }
    const __m256 low[2] = {_mm256_unpacklo_ps(rows[0], rows[1]),
                           _mm256_unpacklo_ps(rows[2], rows[3])};
    const __m256 high[2] = {_mm256_unpackhi_ps(rows[0], rows[1]),
                            _mm256_unpackhi_ps(rows[2], rows[3])};
    columns[0] = _mm256_shuffle_ps(low[0], low[1], _MM_SHUFFLE(1, 0, 1, 0));
    columns[1] = _mm256_shuffle_ps(low[0], low[1], _MM_SHUFFLE(3, 2, 3, 2));
    columns[2] = _mm256_shuffle_ps(high[0], high[1], _MM_SHUFFLE(1, 0, 1, 0));
    columns[3] = _mm256_shuffle_ps(high[0], high[1], _MM_SHUFFLE(3, 2, 3, 2));
}

#define YM_TWIN(name) name##_avx2
#define YM_LANES 8
#define ym_floats __m256
#define ym_ints avx2_ints
#define YM_SPLAT _mm256_set1_ps
#define YM_PICK(test, yes, no) _mm256_blendv_ps(no, yes, (__m256)(test))
#define YM_FLAG(test, flag) ((test) & (flag))
#define YM_LANE_BITS(test) ((uint32_t)_mm256_movemask_ps((__m256)(test)))
#define YM_ROOT _mm256_sqrt_ps
#define YM_LEAST _mm256_min_ps
#define YM_MOST _mm256_max_ps
#include "crowd/pairs_kernel.h"
#endif
