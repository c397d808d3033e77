/* Zones are strongly connected components, by Kosaraju's two passes. */
#include "team/scout.h"

typedef struct ym_zoner {
    ym_ranger *scout;
    const ym_sketch *sketch;
    const uint32_t *lasting, *active;
    uint32_t *zones;
} ym_zoner;

static bool joins_zone(const ym_zoner *zoner, const ym_way *way) {
    return ym_way_is_free(zoner->sketch, zoner->scout->works, way, zoner->lasting, zoner->active);
}

/* Depth first. Until the second pass, a node's zone is the next of its ways to try. */
static void list_by_finish(const ym_zoner *zoner, uint32_t root) {
    const ym_sketch *sketch = zoner->sketch;
    ym_indices *order = &zoner->scout->order;
    uint32_t *stack = zoner->scout->stack.items;
    uint32_t depth = 0;
    zoner->zones[root] = ym_berth_of(sketch, root)->first_way;
    stack[depth++] = root;
    while (depth > 0) {
        uint32_t node = stack[depth - 1];
        if (zoner->zones[node] == ym_berth_of(sketch, node + 1)->first_way) {
            order->items[order->count++] = stack[--depth];
            continue;
        }
        const ym_way *way = &sketch->ways.items[zoner->zones[node]++];
        if (zoner->zones[way->to] != YM_NONE || !joins_zone(zoner, way)) continue;
        zoner->zones[way->to] = ym_berth_of(sketch, way->to)->first_way;
        stack[depth++] = way->to;
    }
}

static void claim_zone(const ym_zoner *zoner, uint32_t root) {
    const ym_sketch *sketch = zoner->sketch;
    uint32_t *stack = zoner->scout->stack.items;
    uint32_t depth = 0;
    stack[depth++] = zoner->zones[root] = root;
    while (depth > 0) {
        const ym_berth *berth = ym_berth_of(sketch, stack[--depth]);
        for (uint32_t i = berth->first_entry; i < berth[1].first_entry; i++) {
            const ym_way *way = &sketch->ways.items[sketch->entries.items[i]];
            if (zoner->zones[way->from] != YM_NONE || !joins_zone(zoner, way)) continue;
            zoner->zones[way->from] = root;
            stack[depth++] = way->from;
        }
    }
}

static void divide_into_zones(const ym_zoner *zoner) {
    uint32_t count = zoner->sketch->berth_count;
    ym_indices *order = &zoner->scout->order;
    order->count = 0;
    for (uint32_t i = 0; i < count; i++)
        zoner->zones[i] = YM_NONE;
    for (uint32_t i = 0; i < count; i++) {
        if (zoner->zones[i] == YM_NONE) list_by_finish(zoner, i);
    }
    for (uint32_t i = 0; i < count; i++)
        zoner->zones[i] = YM_NONE;
    for (uint32_t i = count; i-- > 0;) {
        if (zoner->zones[order->items[i]] == YM_NONE) claim_zone(zoner, order->items[i]);
    }
}

uint32_t ym_scout_zoning(ym_ranger *scout, uint32_t member, uint32_t lasting) {
    ym_works *works = scout->works;
    ym_memory *memory = works->memory;
    /* No way over a fragile piece is free, whether that is there or not. */
    const uint32_t key[] = {member, ym_set_without(works, lasting, works->fragile)};
    uint32_t number = ym_row_table_number(&scout->zonings, memory, key);
    if (memory->refused) return YM_NONE;
    if (number < scout->zone_starts.count) return scout->zone_starts.items[number];

    const ym_sketch *sketch = scout->sketches[member];
    uint32_t active = ym_works_effect(works, key[1]).active;
    uint32_t start = scout->zones.count;
    if (!YM_RESERVE(memory, scout->order, sketch->berth_count) ||
        !YM_RESERVE(memory, scout->stack, sketch->berth_count) ||
        !YM_RESIZE(memory, scout->zones, (size_t)start + sketch->berth_count + 1) ||
        !YM_PUSH(memory, scout->zone_starts, start))
        return YM_NONE;
    ym_zoner zoner = {scout, sketch, ym_set_row(works, key[1]), ym_set_row(works, active),
                      scout->zones.items + start};
    divide_into_zones(&zoner);
    scout->work += sketch->ways.count + sketch->berth_count;
    return start;
}
