#include "geometry/insertion_order.h"

#include "base/bits.h"
#include "base/hash.h"

#include <string.h>

/* A key is a round, then a place on the curve: two digits of a radix sort. */
enum { CURVE_BITS = 9, ORDER_DIGIT_BITS = 10, ORDER_DIGITS = 1 << ORDER_DIGIT_BITS };
enum { LAST_ROUND = 3, ROUND_GROWTH_BITS = 3 };

static uint32_t hilbert_place(uint32_t x, uint32_t y) {
    uint32_t place = 0;
    for (uint32_t bit = CURVE_BITS; bit-- > 0;) {
        uint32_t right = x >> bit & 1;
        uint32_t up = y >> bit & 1;
        place = place << 2 | ((3 * right) ^ up);
        /* The two lower quarters are mirrored about a diagonal. */
        uint32_t is_lower = up - 1;
        uint32_t change = ((x ^ y) ^ (0 - right)) & is_lower;
        x ^= change;
        y ^= change;
    }
    return place;
}

static uint32_t insertion_key(yomp_vec2 offset, uint32_t index) {
    uint32_t dice = (uint32_t)(ym_hash_word(ym_hash_word(0, index), 0) >> 32);
    uint32_t earliness =
        ym_lowest_bit(dice | 1U << LAST_ROUND * ROUND_GROWTH_BITS) / ROUND_GROWTH_BITS;
    return (LAST_ROUND - earliness) << 2 * CURVE_BITS |
           hilbert_place((uint32_t)offset.x, (uint32_t)offset.y);
}

/* `from` is NULL for 0, 1, 2... */
static void sort_by_digit(const uint32_t *keys, uint32_t shift, const uint32_t *from, uint32_t *to,
                          uint32_t count) {
    uint32_t starts[ORDER_DIGITS + 1];
    memset(starts, 0, sizeof starts);
    for (uint32_t i = 0; i < count; i++)
        starts[(keys[i] >> shift & (ORDER_DIGITS - 1)) + 1]++;
    for (uint32_t i = 0; i < ORDER_DIGITS; i++)
        starts[i + 1] += starts[i];
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = from ? from[i] : i;
        to[starts[keys[index] >> shift & (ORDER_DIGITS - 1)]++] = index;
    }
}

bool ym_insertion_order(ym_memory *memory, const yomp_vec2 *points, uint32_t count, ym_box box,
                        ym_indices *order) {
    if (count == 0) return true;
    if (!YM_RESIZE(memory, *order, count)) return false;
    size_t bytes = 2 * sizeof(uint32_t) * count;
    uint32_t *keys = (uint32_t *)ym_allocate(memory, bytes);
    if (!keys) return false;
    yomp_vec2 size = ym_box_size(box);
    double steps = ((1 << CURVE_BITS) - 1) / ym_max(ym_max(size.x, size.y), 1e-100);
    for (uint32_t i = 0; i < count; i++)
        keys[i] = insertion_key(ym_scale(ym_sub(points[i], box.min), steps), i);
    sort_by_digit(keys, 0, NULL, keys + count, count);
    sort_by_digit(keys, ORDER_DIGIT_BITS, keys + count, order->items, count);
    ym_free(memory, keys, bytes);
    return true;
}
