/* A running hash of values, not of their bytes, so that byte order does not matter.
 * It tells two runs apart. It does not resist forgery. Stored files hold its results, so it may
 * never change. */
#ifndef YM_HASH_H
#define YM_HASH_H

#include <string.h>
#include <yomp/base.h>

static inline uint64_t ym_hash_word(uint64_t hash, uint64_t word) {
    /* The constant is 2^64 over the golden ratio, which is odd, so no step loses a difference. */
    const uint64_t golden = UINT64_C(0x9E3779B97F4A7C15);
    hash = ((hash ^ word) + 1) * golden;
    return hash ^ (hash >> 29);
}

static inline uint64_t ym_hash_number(uint64_t hash, double number) {
    uint64_t bits = 0;
    if (number != 0) memcpy(&bits, &number, sizeof bits); /* -0 counts as 0 */
    return ym_hash_word(hash, bits);
}

static inline uint64_t ym_hash_point(uint64_t hash, yomp_vec2 point) {
    return ym_hash_number(ym_hash_number(hash, point.x), point.y);
}

#endif
