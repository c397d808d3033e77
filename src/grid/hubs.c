/* Finding a path from the labels. */
#include "grid/hubs.h"

#include "base/bits.h"

enum { APPROACH_CORNER_BITS = 16, APPROACH_EPOCH_BIT = 48 };
#define APPROACH_EPOCH (UINT64_C(1) << APPROACH_EPOCH_BIT)

/* The best way so far. */
typedef struct hub_meeting {
    uint64_t approach; /* as in ym_hub_search, but with the whole length */
    ym_grid_spot target;
    const ym_hub_entry *last; /* in the label of the last corner; NULL if that is the only one */
    ym_grid_spot corner;      /* the last, or YM_NONE if the way is direct */
} hub_meeting;

static uint64_t as_approach(uint32_t length) {
    return (uint64_t)length << APPROACH_CORNER_BITS;
}

static bool begin_hub_search(ym_hub_search *search, const ym_hubs *hubs, ym_memory *memory) {
    if (search->approaches.count < hubs->roots.count) {
        if (!YM_RESIZE(memory, search->approaches, hubs->roots.count)) return false;
        search->epoch = 0;
    }
    if (search->epoch == 0) {
        search->epoch = UINT64_C(1) << 63;
        for (uint32_t i = 0; i < search->approaches.count; i++)
            search->approaches.items[i] = search->epoch;
    }
    search->epoch -= APPROACH_EPOCH;
    search->links.count = 0;
    search->work = 0;
    return true;
}

/* Adds a cell's links, and starts their labels on the way into the cache. */
static void link_to_labels(const ym_hubs *hubs, const ym_grid_floor *ground,
                           const ym_cell_outlook *outlook, ym_hub_search *search,
                           ym_memory *memory) {
    uint32_t first = search->links.count;
    ym_link_outlook(&hubs->outlooks, &hubs->corners, ground, outlook, &search->links, memory);
    search->work += search->links.count - first;
    for (uint32_t i = first; i < search->links.count; i++) {
        const ym_hub_label *label = &hubs->labels.items[search->links.items[i].corner];
        for (uint32_t entry = 0; entry < label->count; entry += 8)
            ym_prefetch(&label->items[entry]);
    }
}

static void approach_hubs(const ym_hubs *hubs, ym_hub_search *search, ym_corner_link link) {
    ym_hub_label label = hubs->labels.items[link.corner];
    uint64_t *approaches = search->approaches.items;
    uint64_t base = search->epoch + as_approach(link.length) + link.corner;
    for (uint32_t i = 0; i < label.count; i++) {
        uint64_t known = approaches[label.items[i].hub];
        uint64_t approach = base + as_approach(label.items[i].length);
        approaches[label.items[i].hub] = approach < known ? approach : known;
    }
}

static void meet_at_hubs(const ym_hubs *hubs, const ym_hub_search *search, ym_corner_link link,
                         ym_grid_spot target, hub_meeting *best) {
    ym_hub_label label = hubs->labels.items[link.corner];
    const uint64_t *approaches = search->approaches.items;
    uint64_t least = UINT64_MAX;
    const ym_hub_entry *last = NULL;
    for (const ym_hub_entry *entry = label.items; entry < label.items + label.count; entry++) {
        uint64_t approach = approaches[entry->hub] + as_approach(entry->length);
        last = approach < least ? entry : last;
        least = approach < least ? approach : least;
    }
    least += as_approach(link.length);
    if (least >= best->approach) return;
    best->approach = least;
    best->target = target;
    best->last = last;
    best->corner = hubs->corners.spots.items[link.corner];
}

static const ym_hub_entry *find_hub_entry(const ym_hub_label *label, uint32_t hub) {
    const ym_hub_entry *entry = label->items;
    for (uint32_t count = label->count; count > 1; count -= count / 2)
        entry += entry[count / 2].hub <= hub ? count / 2 : 0;
    return entry;
}

/* Adds the corners from one up to its hub, without the hub. */
static void climb_to_hub(const ym_hubs *hubs, const ym_hub_entry *entry, ym_indices *route,
                         ym_memory *memory) {
    const ym_hub_twig *tree = &hubs->twigs.items[hubs->roots.items[entry->hub]];
    for (uint32_t twig = entry->twig; twig != 0; twig = tree[twig].parent)
        YM_APPEND(memory, *route, hubs->corners.spots.items[tree[twig].corner]);
}

static void trace_through_hub(const ym_hubs *hubs, const hub_meeting *best, ym_indices *route,
                              ym_memory *memory) {
    uint32_t hub = best->last->hub;
    const ym_hub_label *first_label = &hubs->labels.items[(uint16_t)best->approach];
    const ym_hub_entry *first = find_hub_entry(first_label, hub);
    const ym_hub_twig *root = &hubs->twigs.items[hubs->roots.items[hub]];
    ym_prefetch(root + first->twig);
    climb_to_hub(hubs, best->last, route, memory);
    YM_APPEND(memory, *route, hubs->corners.spots.items[root->corner]);
    uint32_t low = route->count;
    climb_to_hub(hubs, first, route, memory);
    for (uint32_t high = route->count; low + 1 < high; low++) {
        ym_grid_spot swapped = route->items[--high];
        route->items[high] = route->items[low];
        route->items[low] = swapped;
    }
}

static void offer_way_without_hub(hub_meeting *best, uint64_t base, uint32_t length,
                                  ym_grid_spot target, ym_grid_spot corner) {
    hub_meeting meeting = {base + as_approach(length), target, NULL, corner};
    if (length != YM_NONE && meeting.approach < best->approach) *best = meeting;
}

/* A shortest path leaves the start for a corner in its outlook. Seen from the target, the rest
 * either goes directly to that corner, or first to one in the target's outlook. */
static void meet_from_target(const ym_hubs *hubs, const ym_grid_floor *ground,
                             ym_hub_search *search, const ym_cell_outlook *outlook,
                             uint32_t start_links, hub_meeting *best) {
    for (uint32_t i = 0; i < start_links; i++) {
        ym_corner_link link = search->links.items[i];
        ym_grid_spot corner = hubs->corners.spots.items[link.corner];
        offer_way_without_hub(best, search->epoch + as_approach(link.length),
                              ym_direct_length(ground, outlook, corner), outlook->spot, corner);
    }
    for (uint32_t i = start_links; i < search->links.count; i++)
        meet_at_hubs(hubs, search, search->links.items[i], outlook->spot, best);
}

static void trace_hub_meeting(const ym_hubs *hubs, const hub_meeting *best, ym_grid_spot start,
                              ym_indices *route, ym_memory *memory) {
    YM_APPEND(memory, *route, best->target);
    if (best->corner != YM_NONE) {
        /* The last leg is known to be clear only as the target sees it. */
        ym_dogleg leg = ym_dogleg_between(best->target, best->corner);
        YM_APPEND(memory, *route, ym_spot_of(leg.bend.column, leg.bend.row));
        if (best->last) trace_through_hub(hubs, best, route, memory);
        if (!best->last) YM_APPEND(memory, *route, best->corner);
    }
    YM_APPEND(memory, *route, start);
}

void ym_hubs_find(const ym_hubs *hubs, const ym_grid_floor *ground, const ym_grid_ends *ends,
                  ym_hub_search *search, ym_indices *route, ym_memory *memory) {
    if (!begin_hub_search(search, hubs, memory)) return;
    hub_meeting best = {search->epoch + APPROACH_EPOCH, YM_NONE, NULL, YM_NONE};
    ym_cell_outlook start = ym_outlook_from(&hubs->outlooks, ends->start);
    uint32_t start_links = YM_NONE;
    for (uint32_t i = 0; i < ends->targets.count; i++) {
        ym_grid_spot spot = ends->targets.items[i].spot;
        uint32_t direct = ym_direct_length(ground, &start, spot);
        offer_way_without_hub(&best, search->epoch, direct, spot, YM_NONE);
        if (direct != YM_NONE) continue;
        ym_cell_outlook target = ym_outlook_from(&hubs->outlooks, spot);
        bool is_first = start_links == YM_NONE;
        if (is_first) {
            link_to_labels(hubs, ground, &start, search, memory);
            start_links = search->links.count;
        }
        search->links.count = start_links;
        link_to_labels(hubs, ground, &target, search, memory);
        for (uint32_t link = 0; is_first && link < start_links; link++)
            approach_hubs(hubs, search, search->links.items[link]);
        meet_from_target(hubs, ground, search, &target, start_links, &best);
    }
    trace_hub_meeting(hubs, &best, ends->start, route, memory);
}

void ym_hub_search_release(ym_hub_search *search, ym_memory *memory) {
    YM_RELEASE(memory, search->approaches);
    YM_RELEASE(memory, search->links);
}
