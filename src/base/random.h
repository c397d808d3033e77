/* Seeded random numbers, the same on every platform. The state is one word, so it can be saved,
 * and any word is a good seed. Not for secrets. */
#ifndef YM_RANDOM_H
#define YM_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct ym_random {
    uint64_t state;
} ym_random;

/* The SplitMix64 generator: a counter, scrambled. */
static inline uint64_t ym_random_word(ym_random *random) {
    uint64_t word = random->state += UINT64_C(0x9E3779B97F4A7C15);
    word = (word ^ (word >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    word = (word ^ (word >> 27)) * UINT64_C(0x94D049BB133111EB);
    return word ^ (word >> 31);
}

/* One seed gives each `stream`, such as each character, a sequence of its own. */
static inline ym_random ym_random_make(uint64_t seed, uint64_t stream) {
    ym_random random = {seed};
    random.state = ym_random_word(&random) ^ stream;
    random.state = ym_random_word(&random);
    return random;
}

/* From 0 up to, but not, 1. */
static inline double ym_random_unit(ym_random *random) {
    return (double)(ym_random_word(random) >> 11) / 9007199254740992.0;
}

static inline double ym_random_between(ym_random *random, double least, double most) {
    return least + (most - least) * ym_random_unit(random);
}

/* From 0 up to, but not, `limit`; 0 if that is 0. */
static inline uint32_t ym_random_below(ym_random *random, uint32_t limit) {
    return (uint32_t)(ym_random_unit(random) * limit);
}

static inline bool ym_random_chance(ym_random *random, double probability) {
    return ym_random_unit(random) < probability;
}

#endif
