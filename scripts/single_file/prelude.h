/* Compile this file as C11 or, with clang, as C++. It needs no flags.
 *
 * A fused multiply-add rounds once, so results would differ between processors. */
#if defined(__FAST_MATH__) || defined(_M_FP_FAST) || \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Yomp needs exact arithmetic. Compile this file with -fno-fast-math, or /fp:precise."
#elif defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off", "no-math-errno")
/* GCC's vectorizer fuses all the same, where it sees a product of complex numbers. */
#if defined(__FMA__) || defined(__FMA4__) || defined(__AVX512F__)
#pragma GCC target("no-fma", "no-fma4", "no-avx512f")
#elif defined(__ARM_FEATURE_COMPLEX)
#pragma GCC optimize("no-tree-vectorize")
#endif
#if defined(__i386__)
#pragma GCC target("sse2", "fpmath=sse") /* the x87 unit keeps extra bits */
#endif
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif

#if defined(_WIN32) && !defined(_CRT_SECURE_NO_WARNINGS)
#define _CRT_SECURE_NO_WARNINGS /* NOLINT */
#endif

/* C's initializers, which clang accepts in C++. */
#if defined(__clang__) && defined(__cplusplus)
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Wc99-designator"
#pragma clang diagnostic ignored "-Wc99-extensions"
#pragma clang diagnostic ignored "-Wc++20-designator"
#pragma clang diagnostic ignored "-Wreorder-init-list"
#pragma clang diagnostic ignored "-Wmissing-braces"
#pragma clang diagnostic ignored "-Wmissing-field-initializers"
#endif
