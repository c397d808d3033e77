#include "crowd/groups.h"

#include <string.h>

const ym_mover YM_ANY_MOVER = {-1, 0, false};

static uint32_t *chain_of(const ym_groups *groups, ym_box target) {
    double mixed = target.min.x + 0.7548776662 * target.min.y + 0.0; /* the last makes -0 into 0 */
    uint64_t bits = 0;
    memcpy(&bits, &mixed, sizeof bits);
    bits = (bits ^ bits >> 32) * 0x9E3779B97F4A7C15U;
    return &groups->by_hash.items[(bits >> 32) % groups->by_hash.count];
}

static void chain_group(ym_groups *groups, uint32_t index) {
    uint32_t *first = chain_of(groups, groups->items.items[index].target);
    groups->items.items[index].next = *first;
    *first = index;
}

bool ym_groups_reserve(ym_groups *groups, ym_memory *memory) {
    if (!YM_RESERVE(memory, groups->items, (size_t)groups->items.count + 2)) return false;
    if (groups->by_hash.count == groups->items.capacity) return true;
    if (!YM_RESIZE(memory, groups->by_hash, groups->items.capacity)) return false;
    memset(groups->by_hash.items, 0xFF, groups->by_hash.count * sizeof(uint32_t));
    for (uint32_t i = 0; i < groups->items.count; i++) {
        if (groups->items.items[i].members > 0) chain_group(groups, i);
    }
    return true;
}

uint32_t ym_groups_join(ym_groups *groups, ym_box target, ym_mover mover) {
    ym_group *items = groups->items.items;
    uint32_t index = *chain_of(groups, target);
    while (index != YM_NONE && !(ym_same_box(items[index].target, target) &&
                                 ym_same_mover(items[index].mover, mover))) {
        index = items[index].next;
    }
    if (index == YM_NONE) {
        index = groups->first_spare > 0 ? groups->first_spare - 1 : groups->items.count++;
        if (groups->first_spare > 0) groups->first_spare = items[index].next;
        ym_group fresh = {target, mover, NULL, 0, YM_NONE, {0}, false};
        items[index] = fresh;
        chain_group(groups, index);
    }
    items[index].members++;
    return index;
}

void ym_groups_leave(ym_groups *groups, uint32_t group) {
    if (group == YM_NONE) return;
    ym_group *left = &groups->items.items[group];
    if (--left->members > 0) return;
    if (left->field) ym_field_let_go(left->field);
    left->field = NULL;
    uint32_t *link = chain_of(groups, left->target);
    while (*link != group)
        link = &groups->items.items[*link].next;
    *link = left->next;
    left->next = groups->first_spare;
    groups->first_spare = group + 1;
}

void ym_groups_release(ym_groups *groups, ym_memory *memory) {
    for (uint32_t i = 0; i < groups->items.count; i++) {
        if (groups->items.items[i].field) ym_field_let_go(groups->items.items[i].field);
    }
    YM_RELEASE(memory, groups->items);
    YM_RELEASE(memory, groups->by_hash);
}
