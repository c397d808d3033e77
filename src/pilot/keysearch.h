/* A search over key presses. It assumes nothing about the body, so it finds wall jumps, dashes and
 * long swims. States that are nearly alike count as one, which is what makes it end. */
#ifndef YM_KEYSEARCH_H
#define YM_KEYSEARCH_H

#include "base/heap.h"
#include "pilot/plan.h"
#include "pilot/rig.h"

/* What becomes of a body that touches down on a place. */
typedef enum ym_role { YM_DEAD_END, YM_WAY_THROUGH, YM_WANTED } ym_role;

/* One held set of keys. A start has no parent, and its `keys` are the caller's tag. */
typedef struct ym_press {
    uint32_t parent;
    ym_stroke stroke;
} ym_press;

/* A state that is still to be expanded. */
typedef struct ym_probe {
    ym_dummy dummy;
    uint32_t press;
    uint32_t frames;
    uint32_t spent;    /* a hash of the buttons that have acted since it last stood */
    uint32_t needs;    /* a bit for each condition so far, modulo 32 */
    uint32_t footsore; /* frames on one crumbling piece */
    uint32_t key;
} ym_probe;

typedef struct ym_arrival {
    uint32_t press, place;
    double x;
} ym_arrival;

/* The most frames in a stride, and strides in a press. */
enum { YM_LONGEST_STRIDE = 1000, YM_MOST_STRIDES = 6 };

typedef struct ym_key_search {
    ym_rig *rig;
    const ym_land *land;
    YM_ARRAY(uint8_t) roles; /* by place; the caller's to fill */
    ym_indices wanted;

    uint32_t stride;                      /* frames that keys are held for */
    double per_length, per_run, per_fall; /* cells in a unit of each */
    double offset;                        /* of the cells */
    ym_box bounds;                        /* of the feet */
    bool ballistic; /* the figures bound all that it can do, so hopeless states can be dropped */
    bool greedy;    /* any way will do, so long as it is found soon */

    YM_ARRAY(ym_press) presses;
    YM_ARRAY(ym_probe) probes;
    ym_indices vacant; /* probes */
    ym_heap open;
    ym_indices seen; /* a hash table of keys */
    uint32_t seen_count;
    YM_ARRAY(ym_arrival) arrivals;
} ym_key_search;

void ym_key_search_release(ym_key_search *search, ym_memory *memory);

/* Gives the states that it holds back to the rig. */
void ym_key_search_end(ym_key_search *search, ym_rig *rig);

/* Starts afresh with every place a dead end. Each `fineness` from 0 tells more states apart. */
bool ym_key_search_begin(ym_key_search *search, ym_rig *rig, const ym_land *land,
                         uint32_t fineness);
void ym_key_search_want(ym_key_search *search, uint32_t place);
void ym_key_search_unwant(ym_key_search *search, uint32_t place);
void ym_key_search_start_from(ym_key_search *search, const ym_dummy *dummy, uint32_t tag);

/* Goes on until a body touches down on a wanted place, there is nothing left to try, or the rig
 * has taken `until` steps. It gives true for the first. */
bool ym_key_search_next(ym_key_search *search, uint64_t until, ym_arrival *arrival);

static inline bool ym_key_search_is_over(const ym_key_search *search) {
    return search->open.count == 0 || search->wanted.count == 0;
}

/* Appends an arrival's keys to `strokes` as a plan's script, and gives the tag of its start. */
uint32_t ym_key_search_script(const ym_key_search *search, ym_arrival arrival, ym_strokes *strokes,
                              ym_plan *plan);

#endif
