/* What one member can do by itself while the others stand still. A joint search asks the same few
 * questions again and again, so each answer is kept until the next search. */
#ifndef YM_TEAM_SCOUT_H
#define YM_TEAM_SCOUT_H

#include "team/sketch.h"

/* A question. All of it is the key to its answer. */
typedef struct ym_sortie {
    uint32_t member, from;
    uint32_t lasting; /* the set of changes so far */
    uint32_t held;    /* the plates that the others press; YM_NONE asks for the posts of its zone */
    uint32_t lit;     /* what is open as it sets out, and so starts to linger */
} ym_sortie;

/* Somewhere that it can get to: a post, another zone, a change that helps, or its goal. */
typedef struct ym_find {
    uint32_t sortie, trace; /* which is where the way there ends, when the sortie is run again */
    uint32_t node, lasting;
    uint32_t plates; /* that it presses there */
    uint32_t lit;    /* at a goal: the goals that still linger */
    float frames, cost;
    float gated; /* of those frames, how many come from the first condition that may fail */
    bool at_goal;
    bool hurried; /* it needed something to linger */
} ym_find;

typedef struct ym_findings {
    uint32_t first, count; /* finds */
    uint32_t wanted;       /* the mechanisms that stopped it, or that it could help to latch */
    uint32_t useful;       /* the plates of those */
    uint32_t obstacle;     /* the failed condition that was nearest to its goal, or YM_NONE */
} ym_findings;

/* One way of getting to a node. Several are kept where each is better in something. */
typedef struct ym_trace {
    uint32_t node, parent, way;
    uint32_t next;            /* at the same node */
    uint32_t lasting, rested; /* the changes now, and when it last could have stopped */
    float frames, cost, gated;
    bool hurried, outdone;
} ym_trace;

typedef struct ym_ranger {
    ym_works *works;
    const ym_sketch *sketches[YOMP_TEAM_MOST_MEMBERS];
    uint64_t work;
    bool cut_short; /* some way was dropped for lack of room, so a failure proves nothing */

    ym_row_table sorties;
    YM_ARRAY(ym_findings) findings; /* by sortie */
    YM_ARRAY(ym_find) finds;

    ym_row_table zonings;   /* a member and a set */
    ym_indices zone_starts; /* by zoning: where its nodes' zones begin in `zones` */
    ym_indices zones;

    /* Of the last sortie that was run. */
    YM_ARRAY(ym_trace) traces;
    ym_frame_counts timers; /* by trace and timer: frames left. One more row is a draft */
    ym_indices heads;       /* by node: its first trace */
    ym_indices stopped;     /* pairs of a way and a condition that it failed on */
    ym_indices order, stack;
    ym_heap heap;
} ym_ranger;

void ym_scout_begin(ym_ranger *scout);
void ym_scout_release(ym_ranger *scout);
size_t ym_scout_bytes(const ym_ranger *scout);

/* A zone is a group of nodes that free ways join in both directions. This gives where a member's
 * zones under some lasting changes begin in `zones`, or YM_NONE if memory runs out. */
uint32_t ym_scout_zoning(ym_ranger *scout, uint32_t member, uint32_t lasting);

static inline uint32_t ym_scout_zone(const ym_ranger *scout, uint32_t zoning, uint32_t node) {
    return zoning == YM_NONE ? 0 : scout->zones.items[zoning + node];
}

/* It finds nothing if memory runs out. */
ym_findings ym_scout_ask(ym_ranger *scout, ym_sortie sortie);

/* Runs a find's sortie again, and leaves the traces of its way in `order`, first to last. */
ym_sortie ym_scout_retrace(ym_ranger *scout, const ym_find *find);

static inline ym_sortie ym_posts_sortie(uint32_t member, uint32_t from, uint32_t lasting) {
    ym_sortie sortie = {member, from, lasting, YM_NONE, 0};
    return sortie;
}

#endif
