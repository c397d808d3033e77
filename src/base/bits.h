/* Processor instructions that C11 cannot name. */
#ifndef YM_BITS_H
#define YM_BITS_H

#include <stdint.h>

/* For the few loops whose speed depends on their arguments' being constants. */
#ifdef __GNUC__
#define YM_ALWAYS_INLINE inline __attribute__((always_inline))
#define YM_UNROLL _Pragma("GCC unroll 32")
#else
#define YM_ALWAYS_INLINE inline
#define YM_UNROLL
#endif

/* Hints that memory will soon be read. `address` may be NULL. */
static inline void ym_prefetch(const void *address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#else
    (void)address;
#endif
}

/* `bits` may not be 0. */
static inline uint32_t ym_lowest_bit(uint32_t bits) {
#ifdef __GNUC__
    return (uint32_t)__builtin_ctz(bits);
#else
    uint32_t index = 0;
    while (!(bits >> index & 1))
        index++;
    return index;
#endif
}

#endif
