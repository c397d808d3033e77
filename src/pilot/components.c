/* Tarjan's algorithm, with a path of its own in place of recursion. */
#include "pilot/components.h"

void ym_components_release(ym_components *components, ym_memory *memory) {
    YM_RELEASE(memory, components->of);
    YM_RELEASE(memory, components->members);
    YM_RELEASE(memory, components->starts);
    YM_RELEASE(memory, components->rank);
    YM_RELEASE(memory, components->low);
    YM_RELEASE(memory, components->cursor);
    YM_RELEASE(memory, components->path);
    YM_RELEASE(memory, components->stack);
}

static void enter_place(ym_components *all, uint32_t place, uint32_t *clock) {
    all->rank.items[place] = all->low.items[place] = (*clock)++;
    all->path.items[all->path.count++] = place;
    all->stack.items[all->stack.count++] = place;
}

static void leave_place(ym_components *all) {
    uint32_t place = all->path.items[--all->path.count];
    uint32_t *low = all->low.items;
    if (all->path.count > 0) {
        uint32_t parent = all->path.items[all->path.count - 1];
        if (low[place] < low[parent]) low[parent] = low[place];
    }
    if (low[place] != all->rank.items[place]) return;
    for (uint32_t member = YM_NONE; member != place;) {
        member = all->stack.items[--all->stack.count];
        all->of.items[member] = all->starts.count - 1;
        all->members.items[all->members.count++] = member;
    }
    all->starts.items[all->starts.count++] = all->members.count;
}

bool ym_find_components(ym_components *components, const ym_sheet *sheet, uint8_t barred,
                        ym_memory *memory) {
    ym_components *all = components;
    uint32_t count = sheet->land.places.count;
    ym_indices *lists[] = {&all->of,  &all->members, &all->starts, &all->rank,
                           &all->low, &all->cursor,  &all->path,   &all->stack};
    for (uint32_t i = 0; i < sizeof lists / sizeof(ym_indices *); i++) {
        if (!YM_RESERVE(memory, *lists[i], (size_t)count + 1)) return false;
        lists[i]->count = 0;
    }
    for (uint32_t i = 0; i < count; i++) {
        all->of.items[i] = all->rank.items[i] = YM_NONE;
        all->cursor.items[i] = sheet->heads.items[i];
    }
    all->starts.items[all->starts.count++] = 0;
    uint32_t clock = 0;
    for (uint32_t root = 0; root < count; root++) {
        if (all->rank.items[root] == YM_NONE) enter_place(all, root, &clock);
        while (all->path.count > 0) {
            uint32_t place = all->path.items[all->path.count - 1];
            if (all->cursor.items[place] == YM_NONE) {
                leave_place(all);
                continue;
            }
            const ym_side_link *link = &sheet->links.items[all->cursor.items[place]];
            uint32_t to = link->edge.to;
            all->cursor.items[place] = link->next;
            if (link->demands & barred || !link->proved) continue;
            if (all->rank.items[to] == YM_NONE) {
                enter_place(all, to, &clock);
            } else if (all->of.items[to] == YM_NONE &&
                       all->rank.items[to] < all->low.items[place]) {
                all->low.items[place] = all->rank.items[to];
            }
        }
    }
    return true;
}
