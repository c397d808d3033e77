/* What a unit makes of each neighbour in one step. This is the vector code's job: pairs_kernel.h is
 * its one body, and each pairs_*.c compiles that for a set of instructions.
 *
 * It works in floats, so its lengths are in tiles whatever the game's unit. */
#ifndef YM_PAIRS_H
#define YM_PAIRS_H

#include "geometry/point_index.h"

#include <yomp/crowd.h>

#if defined(__GNUC__) && defined(__x86_64__)
#define YM_HAS_X86_VECTORS
#elif defined(__GNUC__) && defined(__aarch64__)
#define YM_HAS_NEON /* 32-bit ARM's does not round as its scalars do */
#endif

/* Shares of two units' joint radii. Overlaps under the first are let be, so that a group comes to
 * rest. No step takes them deeper than the second. Two that are deeper than the third were placed
 * so, and may slide through each other to part. */
#define YM_COMFORT 0.02F
#define YM_SOFTNESS 0.12F
#define YM_TANGLED 0.3F

/* In radii: how far beyond touching a unit heeds a stranger, who may be coming the other way; and
 * one of its own gathering, who is not. */
#define YM_STRANGER_HEEDING 2.5F
#define YM_FELLOW_HEEDING 1.0F

enum { YM_MOST_NEIGHBOURS = 24, YM_WIDEST_VECTOR = 8 };

/* A body's flags. */
enum {
    YM_RESTS = 1,
    YM_IS_FIXED = 2, /* it attacks, or has no speed */
    YM_INSISTS = 4,
    YM_STROLLS = 8,  /* it is under way, with no claim to go first but its place */
    YM_IS_WARY = 16, /* it keeps to one side, for oncoming traffic */
    YM_RETURNS =
        32 /* to where it had arrived. It evicts no one, or two could take turns for good */
};

/* What others see of a unit: a cache line, read as four rows of four. */
typedef struct ym_body {
    float x, y, fine_x, fine_y; /* the sums keep differences exact far from the origin */
    float velocity[2], urge[2];
    float wanted[2], radius;
    float rank;    /* the lower goes first */
    uint32_t kind; /* twice its gathering, or a number of its own; and 1 more if it flies */
    uint32_t flags;
    uint32_t unit;
    float mood; /* at rest, its `stalled`; else its `wariness` */
} ym_body;

/* All bodies, and in the index's order the columns by which neighbours are sifted. Each column may
 * be read a vector beyond its end. */
typedef struct ym_throng {
    const ym_point_index *index;
    ym_body *bodies;
    YM_ARRAY(float) x, y, radius;
    ym_indices kind;
    float most_heeding;  /* in radii: a stranger's, unless there are none */
    float least_heeding; /* no stride may carry two from out of mind to too close */
    float closing_rate;  /* 1 over the time in which a gap is closed, or an overlap opened */
    float half_rate;     /* 1 over twice the step */
} ym_throng;

static inline float ym_heeding(const ym_throng *throng, float usual) {
    return usual > throng->least_heeding ? usual : throng->least_heeding;
}

/* What a neighbour is to a unit. */
enum {
    YM_STIRS = 1,       /* it does not rest */
    YM_LENDS_RANK = 2,  /* it insists, goes first and presses the unit */
    YM_MEETS = 4,       /* a stranger ahead, who comes head on */
    YM_WARNS = 8,       /* a wary one ahead, who goes the same way */
    YM_IS_CLOSE = 16,   /* within the unit's radius, as are all that follow */
    YM_PASSES = 32,     /* a stranger under way */
    YM_IS_SETTLED = 64, /* of the unit's gathering, at rest and touching */
    YM_HOLDS_UP = 256,  /* the same, and a stranger */
    YM_HAS_TURN = 512,  /* it goes first, and the unit must wait for it */
    YM_OPPOSES = 1024   /* it is ahead, and wants to come the other way */
};

typedef struct ym_pairs {
    uint32_t count;
    uint32_t all_traits;
    uint32_t hard_set, soft_set; /* a bit for each neighbour whose limit is under `fastest` */
    float swerve[2];
    uint32_t unit[YM_MOST_NEIGHBOURS];
    uint32_t traits[YM_MOST_NEIGHBOURS];
    float toward_x[YM_MOST_NEIGHBOURS], toward_y[YM_MOST_NEIGHBOURS]; /* of length 1 */
    float gap[YM_MOST_NEIGHBOURS];
    /* The fastest that the unit may close on it; and should, which is negative to make way. */
    float hard[YM_MOST_NEIGHBOURS], soft[YM_MOST_NEIGHBOURS];
} ym_pairs;

/* The unit that looks. */
typedef struct ym_looker {
    ym_body body;
    ym_box sight; /* in the game's unit: it holds the centres of all whom it may heed */
    float speed, fastest, remaining;
} ym_looker;

/* The nearest so far, in order, for a unit with more neighbours than it can heed. */
typedef struct ym_shortlist {
    uint32_t count;
    uint32_t place[YM_MOST_NEIGHBOURS]; /* in the index's order */
    float gap[YM_MOST_NEIGHBOURS];
} ym_shortlist;

void ym_shortlist_add(ym_shortlist *list, const ym_throng *throng, const ym_body *own,
                      const uint32_t *places, uint32_t count);

/* For each four bits, the places of those that are set; and last, how many are. */
extern const uint32_t YM_SET_BITS[16][5];

typedef void ym_pair_finder(const ym_throng *throng, const ym_looker *own, ym_pairs *pairs);
ym_pair_finder ym_find_pairs_scalar, ym_find_pairs_sse2, ym_find_pairs_avx2, ym_find_pairs_neon;

/* NULL if this build or this processor lacks them. */
ym_pair_finder *ym_pair_finder_for(yomp_vectors vectors);

#endif
