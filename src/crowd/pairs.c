/* Choosing among the instruction sets, and what they share. */
#include "crowd/pairs.h"

const uint32_t YM_SET_BITS[16][5] = {
    {0, 0, 0, 0, 0}, {0, 0, 0, 0, 1}, {1, 0, 0, 0, 1}, {0, 1, 0, 0, 2},
    {2, 0, 0, 0, 1}, {0, 2, 0, 0, 2}, {1, 2, 0, 0, 2}, {0, 1, 2, 0, 3},
    {3, 0, 0, 0, 1}, {0, 3, 0, 0, 2}, {1, 3, 0, 0, 2}, {0, 1, 3, 0, 3},
    {2, 3, 0, 0, 2}, {0, 2, 3, 0, 3}, {1, 2, 3, 0, 3}, {0, 1, 2, 3, 4}};

void ym_shortlist_add(ym_shortlist *list, const ym_throng *throng, const ym_body *own,
                      const uint32_t *places, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const ym_body *other = &throng->bodies[throng->index->order.items[places[i]]];
        float x = (other->x - own->x) + (other->fine_x - own->fine_x);
        float y = (other->y - own->y) + (other->fine_y - own->fine_y);
        float gap = sqrtf(x * x + y * y) - other->radius;
        uint32_t at = list->count;
        if (at < YM_MOST_NEIGHBOURS) {
            list->count++;
        } else if (list->gap[--at] <= gap) {
            continue;
        }
        for (; at > 0 && list->gap[at - 1] > gap; at--) {
            list->gap[at] = list->gap[at - 1];
            list->place[at] = list->place[at - 1];
        }
        list->gap[at] = gap;
        list->place[at] = places[i];
    }
}

#ifdef YM_HAS_X86_VECTORS
#include <cpuid.h>

/* The system, too, must have agreed to save the wide registers. */
static bool processor_has_avx2(void) {
    enum { SAVES_XMM_AND_YMM = 6 };
    unsigned a = 0, b = 0, c = 0, d = 0;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_OSXSAVE) || !(c & bit_AVX)) return false;
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    if ((a & SAVES_XMM_AND_YMM) != SAVES_XMM_AND_YMM) return false;
    return __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2);
}
#endif

ym_pair_finder *ym_pair_finder_for(yomp_vectors vectors) {
    bool is_free_choice = vectors == YOMP_VECTORS_BEST;
#ifdef YM_HAS_X86_VECTORS
    if ((is_free_choice || vectors == YOMP_VECTORS_AVX2) && processor_has_avx2())
        return ym_find_pairs_avx2;
    if (is_free_choice || vectors == YOMP_VECTORS_SSE2) return ym_find_pairs_sse2;
#elif defined(YM_HAS_NEON)
    if (is_free_choice || vectors == YOMP_VECTORS_NEON) return ym_find_pairs_neon;
#else
    if (is_free_choice) return ym_find_pairs_scalar;
#endif
    return vectors == YOMP_VECTORS_NONE ? ym_find_pairs_scalar : NULL;
}

bool yomp_has_vectors(yomp_vectors vectors) {
    return ym_pair_finder_for(vectors) != NULL;
}
