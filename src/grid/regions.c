#include "grid/regions.h"

/* A run is named by its first cell. During a flood, its label is lent out as a link to the next
 * run in the queue, so an edit allocates nothing. */
#define RUN_FLOODED 0x80000000U
#define RUN_OF_RIVAL 0x40000000U
#define RUN_LINK 0x3FFFFFFFU
/* Marks the label of an odd row's run that touches no other. */
#define RUN_ALONE 0x80000000U

typedef struct region_map {
    ym_regions *regions;
    const ym_tiling *tiling;
    const ym_bitmap *walls;
} region_map;

typedef struct region_flood {
    uint32_t mark;
    uint32_t first, last, next; /* links; `next` is YM_NONE when the flood has run out */
    ym_grid_spot crossed[2];    /* the latest odd runs, as many even ones may share each */
    bool met_rival;
} region_flood;

bool ym_regions_open(ym_regions *regions, ym_memory *memory, const ym_tiling *tiling) {
    regions->per_row = (uint32_t)(tiling->columns + 1) / 2;
    regions->count = regions->per_row * ((uint32_t)(tiling->rows + 1) / 2);
    regions->labels = (uint32_t *)ym_allocate(memory, regions->count * sizeof *regions->labels);
    return regions->labels != NULL;
}

void ym_regions_close(ym_regions *regions, ym_memory *memory) {
    ym_free(memory, regions->labels, regions->count * sizeof *regions->labels);
    regions->labels = NULL;
}

static uint32_t run_link(int32_t first, int32_t y) {
    return (uint32_t)y / 2 << 15 | (uint32_t)first / 2;
}

static uint32_t *run_label(const ym_regions *regions, uint32_t link) {
    return &regions->labels[(link >> 15) * regions->per_row + (link & 0x7FFF)];
}

static int32_t run_first(const ym_bitmap *walls, int32_t x, int32_t y) {
    return x - ym_clear_beyond(walls, YM_WESTWARD, x, y);
}

static int32_t run_last(const ym_bitmap *walls, int32_t x, int32_t y) {
    return x + ym_clear_beyond(walls, YM_EASTWARD, x, y);
}

/* The last column that a run's end touches in the next row. `outwards` and `down` are 1 or -1. */
static int32_t run_reach(const ym_tiling *tiling, int32_t x, int32_t y, int32_t outwards,
                         int32_t down) {
    uint32_t heading = down > 0 ? (outwards > 0 ? 1 : 3) : (outwards > 0 ? 7 : 5);
    if (!(ym_sure_steps(tiling, ym_shift_of(tiling, x, y)) >> heading & 1)) return x;
    return ym_most(0, ym_least(x + outwards, tiling->columns - 1));
}

/* The link of a labelled run that is connected to a free cell, or YM_NONE. */
static uint32_t labelled_run(const ym_tiling *tiling, const ym_bitmap *walls, int32_t x,
                             int32_t y) {
    if (y % 2 == 0) return run_link(run_first(walls, x, y), y);
    if (!ym_bit_of(walls, x, y - 1)) return run_link(run_first(walls, x, y - 1), y - 1);
    int32_t first = run_first(walls, x, y);
    int32_t last = run_last(walls, x, y);
    for (int32_t down = -1; down <= 1; down += 2) {
        int32_t end = run_reach(tiling, last, y, 1, down);
        int32_t at = ym_next_clear(walls, run_reach(tiling, first, y, -1, down), end, y + down);
        if (at <= end) return run_link(run_first(walls, at, y + down), y + down);
    }
    return YM_NONE;
}

uint32_t ym_region_of(const ym_regions *regions, const ym_tiling *tiling, const ym_bitmap *walls,
                      int32_t x, int32_t y) {
    uint32_t link = labelled_run(tiling, walls, x, y);
    return link == YM_NONE ? RUN_ALONE | run_link(run_first(walls, x, y), y)
                           : *run_label(regions, link);
}

static region_flood begin_region_flood(const region_map *map, uint32_t link, uint32_t mark) {
    region_flood flood = {mark, link, link, link, {YM_NONE, YM_NONE}, false};
    *run_label(map->regions, link) = mark | link;
    return flood;
}

static void flood_run(const region_map *map, region_flood *flood, uint32_t link) {
    uint32_t *label = run_label(map->regions, link);
    if (*label & RUN_FLOODED) {
        flood->met_rival |= (*label & ~RUN_LINK) != flood->mark;
        return;
    }
    *label = *run_label(map->regions, flood->last) = flood->mark | link;
    flood->last = link;
}

/* Goes on to the runs of the next row that touch one. Those of odd rows are passed through. */
static void flood_beside(const region_map *map, region_flood *flood, int32_t first, int32_t last,
                         int32_t y, int32_t down) {
    int32_t end = run_reach(map->tiling, last, y, 1, down);
    int32_t x = run_reach(map->tiling, first, y, -1, down);
    y += down;
    while ((x = ym_next_clear(map->walls, x, end, y)) <= end) {
        int32_t start = run_first(map->walls, x, y);
        int32_t finish = run_last(map->walls, x, y);
        ym_grid_spot run = ym_spot_of(start, y);
        map->regions->work++;
        if (y % 2 == 0) {
            flood_run(map, flood, run_link(start, y));
        } else if (run != flood->crossed[0] && run != flood->crossed[1]) {
            flood->crossed[down > 0] = run;
            flood_beside(map, flood, start, finish, y, -1);
            flood_beside(map, flood, start, finish, y, 1);
        }
        x = finish + 2;
    }
}

static void advance_region_flood(const region_map *map, region_flood *flood) {
    uint32_t link = flood->next;
    int32_t y = (int32_t)(link >> 15) * 2;
    int32_t first = (int32_t)(link & 0x7FFF) * 2;
    first += ym_bit_of(map->walls, first, y);
    int32_t last = run_last(map->walls, first, y);
    flood_beside(map, flood, first, last, y, -1);
    flood_beside(map, flood, first, last, y, 1);
    flood->next = link == flood->last ? YM_NONE : *run_label(map->regions, link) & RUN_LINK;
}

static void end_region_flood(const region_map *map, const region_flood *flood, uint32_t label) {
    for (uint32_t link = flood->first; link != YM_NONE;) {
        uint32_t *held = run_label(map->regions, link);
        link = link == flood->last ? YM_NONE : *held & RUN_LINK;
        *held = label;
    }
}

static void paint_region(const region_map *map, uint32_t link, uint32_t label) {
    region_flood flood = begin_region_flood(map, link, RUN_FLOODED);
    while (flood.next != YM_NONE)
        advance_region_flood(map, &flood);
    end_region_flood(map, &flood, label);
}

/* Floods from two runs in turn, and gives the one whose region runs out first. YM_NONE if they
 * meet. */
static uint32_t smaller_region(const region_map *map, uint32_t a, uint32_t b) {
    if (a == b) return YM_NONE;
    uint32_t labels[2] = {*run_label(map->regions, a), *run_label(map->regions, b)};
    region_flood floods[2] = {begin_region_flood(map, a, RUN_FLOODED),
                              begin_region_flood(map, b, RUN_FLOODED | RUN_OF_RIVAL)};
    region_flood *flood = &floods[0];
    do {
        flood = &floods[flood == floods];
        advance_region_flood(map, flood);
    } while (!flood->met_rival && flood->next != YM_NONE);
    end_region_flood(map, &floods[0], labels[0]);
    end_region_flood(map, &floods[1], labels[1]);
    return flood->met_rival ? YM_NONE : flood->first;
}

void ym_regions_label_all(ym_regions *regions, const ym_tiling *tiling, const ym_bitmap *walls) {
    region_map map = {regions, tiling, walls};
    int32_t end = tiling->columns - 1;
    memset(regions->labels, 0, regions->count * sizeof *regions->labels);
    regions->next_label = 1;
    for (int32_t y = 0; y < tiling->rows; y += 2) {
        for (int32_t x = 0; (x = ym_next_clear(walls, x, end, y)) <= end;
             x = run_last(walls, x, y) + 2) {
            if (*run_label(regions, run_link(x, y)) == 0)
                paint_region(&map, run_link(x, y), regions->next_label++);
        }
    }
}

/* A labelled run for each arc of free cells that a blocked cell would lead to. Gives how many. */
static uint32_t runs_around(const region_map *map, int32_t x, int32_t y, uint32_t links[4]) {
    uint32_t free = ym_free_headings(ym_bits_around(map->walls, ym_cell_index(map->walls, x, y)));
    uint32_t steps = ym_sure_steps(map->tiling, ym_shift_of(map->tiling, x, y));
    uint32_t gap = free == 0xFF ? 0 : ym_first_bit(~free);
    uint32_t count = 0;
    bool arc_has_run = false;
    for (uint32_t turn = 0; turn < YM_HEADINGS; turn++) {
        uint32_t heading = (gap + turn) % YM_HEADINGS;
        if (!(free >> heading & 1)) arc_has_run = false;
        if (arc_has_run || !((free & steps) >> heading & 1)) continue;
        arc_has_run = true;
        uint32_t link = labelled_run(map->tiling, map->walls, x + ym_heading_x(heading),
                                     y + ym_heading_y(heading));
        if (link != YM_NONE) links[count++] = link;
    }
    return count;
}

static void part_regions(const region_map *map, const uint32_t *links, uint32_t count) {
    for (uint32_t i = 1, kept = 0; i < count; i++) {
        if (*run_label(map->regions, links[i]) != *run_label(map->regions, links[kept])) continue;
        uint32_t smaller = smaller_region(map, links[kept], links[i]);
        if (smaller != YM_NONE) paint_region(map, smaller, map->regions->next_label++);
        if (smaller == links[kept]) kept = i;
    }
}

/* Gives the label that they then share. */
static uint32_t join_regions(const region_map *map, const uint32_t *links, uint32_t count) {
    if (count == 0) return map->regions->next_label++;
    uint32_t largest = links[0];
    for (uint32_t i = 1; i < count; i++) {
        if (*run_label(map->regions, links[i]) != *run_label(map->regions, largest) &&
            smaller_region(map, largest, links[i]) == largest)
            largest = links[i];
    }
    uint32_t label = *run_label(map->regions, largest);
    for (uint32_t i = 0; i < count; i++) {
        if (*run_label(map->regions, links[i]) != label) paint_region(map, links[i], label);
    }
    return label;
}

void ym_regions_flip(ym_regions *regions, const ym_tiling *tiling, ym_bitmap *walls, int32_t x,
                     int32_t y) {
    region_map map = {regions, tiling, walls};
    uint32_t links[4];
    if (regions->next_label > RUN_LINK) ym_regions_label_all(regions, tiling, walls);
    regions->work++;
    if (ym_bit_of(walls, x, y)) {
        uint32_t label = join_regions(&map, links, runs_around(&map, x, y, links));
        ym_bitmap_flip(walls, x, y);
        if (y % 2 == 0) *run_label(regions, run_link(run_first(walls, x, y), y)) = label;
        return;
    }
    if (y % 2 == 0 && !ym_bit_of(walls, x + 1, y))
        *run_label(regions, run_link(x + 1, y)) = ym_region_of(regions, tiling, walls, x, y);
    ym_bitmap_flip(walls, x, y);
    part_regions(&map, links, runs_around(&map, x, y, links));
}
