/* Hub labels over a floor's corners, which find a shortest path with no search.
 *
 * Each corner has a label: some other corners, its hubs, and the length to each. The labels of any
 * two corners share a hub that lies on a shortest path between them. Each hub has a tree of the
 * ways to it from the corners that list it. */
#ifndef YM_HUBS_H
#define YM_HUBS_H

#include "grid/end_cells.h"
#include "grid/outlook.h"

/* No length in a label, nor of a link, reaches this. So four of them can be added. */
#define YM_LONGEST_TO_HUB (UINT32_C(1) << 30)

typedef struct ym_hub_entry {
    uint32_t length;
    uint16_t hub;  /* numbered in the order chosen, which is also their order in a label */
    uint16_t twig; /* the labelled corner's place in the hub's tree */
} ym_hub_entry;

typedef YM_ARRAY(ym_hub_entry) ym_hub_label;

typedef struct ym_hub_twig {
    uint16_t corner;
    uint16_t parent; /* the root is first, and is its own */
} ym_hub_twig;

typedef struct ym_hubs {
    ym_corners corners;
    ym_outlooks outlooks;
    YM_ARRAY(ym_hub_label) labels; /* by corner */
    YM_ARRAY(ym_hub_twig) twigs;
    ym_indices roots; /* by hub: where its tree starts among the twigs */
} ym_hubs;

/* False, with nothing held, if the floor is not a uniform one of squares under YOMP_MOVES_EIGHT, if
 * its labels would take too much time or memory, or if memory runs out. */
bool ym_hubs_build(ym_hubs *hubs, const ym_grid_floor *ground, ym_memory *memory);
void ym_hubs_release(ym_hubs *hubs, ym_memory *memory);

typedef struct ym_hub_search {
    /* By hub: the search's epoch, the length from the start, and the corner that it leaves by. Each
     * search has a lower epoch than the last, so nothing need be cleared between them. */
    YM_ARRAY(uint64_t) approaches;
    uint64_t epoch;
    ym_corner_links links;
    uint64_t work;
} ym_hub_search;

/* Gives the route from the nearest target back to the start. */
void ym_hubs_find(const ym_hubs *hubs, const ym_grid_floor *ground, const ym_grid_ends *ends,
                  ym_hub_search *search, ym_indices *route, ym_memory *memory);
void ym_hub_search_release(ym_hub_search *search, ym_memory *memory);

#endif
