/* Making the labels, by Akiba, Iwata and Yoshida's pruned searches. Each corner in turn becomes a
 * hub, and enters the label of every corner whose way to it no earlier hub lies on.
 *
 * Labels stay short if early hubs lie on many paths. So, as Delling, Goldberg, Pajor and Werneck
 * do, it grows a sample of trees of the paths that are still uncovered, and picks the corner with
 * the most below it. */
#include "base/heap.h"
#include "base/random.h"
#include "grid/hubs.h"

/* The limits, for each cell. A smaller grid gets those of 512 x 512 cells. They are tested between
 * hubs, and one hub may add a sixth to the labels' memory. */
enum { HUB_BYTES_PER_CELL = 100, HUB_WORK_PER_CELL = 1200, HUB_LEAST_CELLS = 512 * 512 };

/* What a visit to a corner costs, beside the entries and links that it reads. */
enum { HUB_VISIT_WORK = 60, HUB_LINK_WORK = 3 };

/* A sample holds this many twigs for each corner, and serves until all but a share are covered. */
enum { SAMPLE_TWIGS_PER_CORNER = 16 };
#define SAMPLE_WORN_SHARE 0.05

typedef struct hub_corner {
    uint32_t length; /* from the root of the tree that is growing, or YM_NONE */
    uint32_t parent; /* its place in `grown` */
} hub_corner;

/* Of the tree last grown, in the order reached. */
typedef struct grown_twig {
    uint32_t corner, length, parent;
    uint32_t size;     /* of its branch, with itself */
    uint32_t heaviest; /* the child with the largest branch */
    uint32_t place;    /* in an order in which each branch is unbroken */
    uint32_t next_place;
} grown_twig;

typedef struct sample_twig {
    uint32_t next_of_corner; /* or YM_NONE */
    uint16_t corner;
    uint16_t to_parent;       /* how far back; 0 for a root */
    uint16_t size, uncovered; /* twigs in its branch */
} sample_twig;

typedef struct sample_score {
    uint32_t first_twig;
    uint32_t paths; /* uncovered, that pass through the corner */
    uint32_t trees;
    bool is_hub;
} sample_score;

typedef struct hub_builder {
    ym_hubs *hubs;
    ym_memory *memory;
    uint32_t count; /* of corners */
    uint64_t work, most_work, most_bytes;

    ym_corner_links links;
    ym_indices first_link; /* by corner, and one more */

    YM_ARRAY(hub_corner) corners;
    ym_indices touched;
    ym_indices root_lengths; /* by hub: from the root, or more than any path */
    ym_heap queue;
    YM_ARRAY(grown_twig) grown;

    YM_ARRAY(sample_twig) sample;
    YM_ARRAY(sample_score) scores; /* by corner */
    uint32_t uncovered;            /* twigs of the sample */
    ym_indices unchosen;
    ym_heap candidates;
    ym_random random;
} hub_builder;

#define NO_WAY_TO_HUB (2 * YM_LONGEST_TO_HUB)

static bool is_within_hub_limits(const hub_builder *builder) {
    return !builder->memory->refused && builder->work <= builder->most_work &&
           builder->memory->bytes <= builder->most_bytes;
}

static bool link_all_corners(hub_builder *builder, const ym_grid_floor *ground) {
    const ym_corners *corners = &builder->hubs->corners;
    for (uint32_t i = 0; i < builder->count && is_within_hub_limits(builder); i++) {
        YM_APPEND(builder->memory, builder->first_link, builder->links.count);
        builder->work +=
            HUB_LINK_WORK * (uint64_t)ym_link_to_corners(corners, ground, corners->spots.items[i],
                                                         &builder->links, builder->memory);
    }
    YM_APPEND(builder->memory, builder->first_link, builder->links.count);
    return is_within_hub_limits(builder);
}

/* Whether a hub lies on a way from the root that is no longer. Late hubs are the likelier. */
static bool is_covered_by_hub(hub_builder *builder, uint32_t corner, uint32_t length) {
    ym_hub_label label = builder->hubs->labels.items[corner];
    const uint32_t *root_lengths = builder->root_lengths.items;
    uint32_t left = label.count;
    while (left > 0 &&
           root_lengths[label.items[left - 1].hub] + label.items[left - 1].length > length)
        left--;
    builder->work += label.count - left;
    return left > 0;
}

static void reach_corner(hub_builder *builder, uint32_t corner, uint32_t length, uint32_t parent) {
    hub_corner *known = &builder->corners.items[corner];
    if (length >= known->length) return;
    if (known->length == YM_NONE) builder->touched.items[builder->touched.count++] = corner;
    known->length = length;
    known->parent = parent;
    builder->work += HUB_VISIT_WORK;
    ym_heap_push(&builder->queue, builder->memory, length, 0, corner);
}

/* Puts the largest branch next to its parent, so that a long way up the tree stays in the cache. */
static void place_grown_twigs(hub_builder *builder) {
    grown_twig *twigs = builder->grown.items;
    for (uint32_t i = builder->grown.count; i-- > 1;) {
        grown_twig *parent = &twigs[twigs[i].parent];
        parent->size += twigs[i].size;
        if (!parent->heaviest || twigs[i].size > twigs[parent->heaviest].size) parent->heaviest = i;
    }
    for (uint32_t i = 0; i < builder->grown.count; i++) {
        grown_twig *twig = &twigs[i];
        grown_twig *parent = &twigs[twig->parent];
        if (i > 0) twig->place = parent->heaviest == i ? parent->place + 1 : parent->next_place;
        if (i > 0 && parent->heaviest != i) parent->next_place += twig->size;
        twig->next_place = twig->place + 1 + (twig->heaviest ? twigs[twig->heaviest].size : 0);
    }
}

/* Dijkstra's search from a corner that is no hub yet, which stops wherever a hub covers the way. */
static void grow_uncovered_tree(hub_builder *builder, uint32_t root) {
    ym_hub_label label = builder->hubs->labels.items[root];
    for (uint32_t i = 0; i < label.count; i++)
        builder->root_lengths.items[label.items[i].hub] = label.items[i].length;
    builder->grown.count = builder->touched.count = 0;
    reach_corner(builder, root, 0, 0);
    while (builder->queue.count > 0) {
        ym_heap_entry next = ym_heap_pop(&builder->queue);
        hub_corner reached = builder->corners.items[next.item];
        if (next.key > reached.length || is_covered_by_hub(builder, next.item, reached.length))
            continue;
        if (reached.length >= YM_LONGEST_TO_HUB) {
            builder->work = builder->most_work + 1;
            continue;
        }
        grown_twig twig = {next.item, reached.length, reached.parent, 1, 0, 0, 0};
        uint32_t first = builder->first_link.items[next.item];
        uint32_t end = builder->first_link.items[next.item + 1];
        for (uint32_t i = first; i < end; i++) {
            ym_corner_link link = builder->links.items[i];
            reach_corner(builder, link.corner, reached.length + link.length, builder->grown.count);
        }
        builder->work += HUB_LINK_WORK * (end - first);
        builder->grown.items[builder->grown.count++] = twig;
    }
    for (uint32_t i = 0; i < builder->touched.count; i++)
        builder->corners.items[builder->touched.items[i]].length = YM_NONE;
    for (uint32_t i = 0; i < label.count; i++)
        builder->root_lengths.items[label.items[i].hub] = NO_WAY_TO_HUB;
    builder->work += 2 * (uint64_t)label.count;
    place_grown_twigs(builder);
}

static void make_hub(hub_builder *builder, uint32_t corner) {
    ym_hubs *hubs = builder->hubs;
    uint32_t root = hubs->twigs.count;
    grow_uncovered_tree(builder, corner);
    if (!YM_RESIZE(builder->memory, hubs->twigs, (size_t)root + builder->grown.count)) return;
    for (uint32_t i = 0; i < builder->grown.count; i++) {
        const grown_twig *grown = &builder->grown.items[i];
        ym_hub_entry entry = {grown->length, (uint16_t)hubs->roots.count, (uint16_t)grown->place};
        ym_hub_twig twig = {(uint16_t)grown->corner,
                            (uint16_t)builder->grown.items[grown->parent].place};
        hubs->twigs.items[root + grown->place] = twig;
        YM_APPEND(builder->memory, hubs->labels.items[grown->corner], entry);
    }
    builder->work += HUB_VISIT_WORK * (uint64_t)builder->grown.count;
    hubs->roots.items[hubs->roots.count++] = root;
    builder->scores.items[corner].is_hub = true;
}

/* A root lies on all its tree's paths only because it was picked, so it counts just its own. */
static uint32_t twig_paths(const sample_twig *twig) {
    return twig->to_parent ? twig->uncovered : twig->uncovered > 0;
}

static void add_sample_tree(hub_builder *builder, uint32_t root) {
    uint32_t first = builder->sample.count;
    grow_uncovered_tree(builder, root);
    builder->sample.count += builder->grown.count;
    for (uint32_t i = 0; i < builder->grown.count; i++) {
        const grown_twig *grown = &builder->grown.items[i];
        sample_score *score = &builder->scores.items[grown->corner];
        sample_twig twig = {score->first_twig, (uint16_t)grown->corner,
                            (uint16_t)(grown->place - builder->grown.items[grown->parent].place),
                            (uint16_t)grown->size, (uint16_t)grown->size};
        score->first_twig = first + grown->place;
        score->paths += twig_paths(&twig);
        score->trees++;
        builder->sample.items[first + grown->place] = twig;
    }
}

/* The paths that it would cover, for the labels that it would enter. A corner that few trees have
 * seen gets no credit for that. */
static double hub_merit(const sample_score *score) {
    return score->paths / (score->trees + 4.0);
}

static void draw_fresh_sample(hub_builder *builder) {
    ym_indices *unchosen = &builder->unchosen;
    builder->sample.count = builder->candidates.count = unchosen->count = 0;
    for (uint32_t corner = 0; corner < builder->count; corner++) {
        sample_score *score = &builder->scores.items[corner];
        score->first_twig = YM_NONE;
        score->paths = score->trees = 0;
        if (!score->is_hub) unchosen->items[unchosen->count++] = corner;
    }
    while (unchosen->count > 0 && is_within_hub_limits(builder) &&
           builder->sample.count < SAMPLE_TWIGS_PER_CORNER * builder->count) {
        uint32_t *picked = &unchosen->items[ym_random_below(&builder->random, unchosen->count)];
        add_sample_tree(builder, *picked);
        *picked = unchosen->items[--unchosen->count];
    }
    builder->uncovered = builder->sample.count;
    for (uint32_t corner = 0; corner < builder->count; corner++) {
        const sample_score *score = &builder->scores.items[corner];
        if (score->paths > 0)
            ym_heap_push(&builder->candidates, builder->memory, -hub_merit(score), 0, corner);
    }
    builder->work += HUB_VISIT_WORK * (uint64_t)builder->count;
}

static void cover_twigs(hub_builder *builder, sample_twig *twig, uint32_t count) {
    sample_score *score = &builder->scores.items[twig->corner];
    score->paths -= twig_paths(twig);
    twig->uncovered = (uint16_t)(twig->uncovered - count);
    score->paths += twig_paths(twig);
    score->trees -= twig->uncovered == 0;
    builder->work += HUB_LINK_WORK;
}

static void cover_sample_paths(hub_builder *builder, uint32_t corner) {
    for (uint32_t at = builder->scores.items[corner].first_twig; at != YM_NONE;) {
        sample_twig *twig = &builder->sample.items[at];
        uint32_t covered = twig->uncovered;
        at = twig->next_of_corner;
        if (covered == 0) continue;
        builder->uncovered -= covered;
        for (sample_twig *above = twig; above->to_parent > 0;) {
            above -= above->to_parent;
            cover_twigs(builder, above, covered);
        }
        for (sample_twig *below = twig; below < twig + twig->size;) {
            uint32_t left = below->uncovered;
            if (left > 0) cover_twigs(builder, below, left);
            below += left > 0 ? 1 : below->size;
        }
    }
}

static void choose_hubs_from_sample(hub_builder *builder) {
    while (builder->uncovered > SAMPLE_WORN_SHARE * builder->sample.count &&
           builder->candidates.count > 0 && is_within_hub_limits(builder)) {
        ym_heap_entry best = ym_heap_pop(&builder->candidates);
        const sample_score *score = &builder->scores.items[best.item];
        builder->work += HUB_VISIT_WORK;
        if (score->paths == 0) continue;
        if (hub_merit(score) < -best.key) {
            ym_heap_push(&builder->candidates, builder->memory, -hub_merit(score), 0, best.item);
            continue;
        }
        make_hub(builder, best.item);
        cover_sample_paths(builder, best.item);
    }
}

static bool open_hub_builder(hub_builder *builder) {
    ym_memory *memory = builder->memory;
    ym_hubs *hubs = builder->hubs;
    size_t count = builder->count;
    size_t sample_bytes = (SAMPLE_TWIGS_PER_CORNER + 1) * count * sizeof(sample_twig);
    if (memory->bytes + 2 * sample_bytes > builder->most_bytes) return false;
    if (!YM_RESERVE(memory, hubs->roots, count) || !YM_RESERVE(memory, builder->corners, count) ||
        !YM_RESERVE(memory, builder->touched, count) ||
        !YM_RESERVE(memory, builder->root_lengths, count) ||
        !YM_RESERVE(memory, builder->grown, count) || !YM_RESERVE(memory, builder->scores, count) ||
        !YM_RESERVE(memory, builder->unchosen, count) ||
        !YM_RESERVE(memory, builder->sample, (SAMPLE_TWIGS_PER_CORNER + 1) * count) ||
        !YM_RESIZE(memory, hubs->labels, count))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        memset(&hubs->labels.items[i], 0, sizeof(ym_hub_label));
        builder->corners.items[i].length = YM_NONE;
        builder->root_lengths.items[i] = NO_WAY_TO_HUB;
        builder->scores.items[i].is_hub = false;
    }
    return true;
}

static void close_hub_builder(hub_builder *builder) {
    ym_memory *memory = builder->memory;
    YM_RELEASE(memory, builder->links);
    YM_RELEASE(memory, builder->first_link);
    YM_RELEASE(memory, builder->corners);
    YM_RELEASE(memory, builder->touched);
    YM_RELEASE(memory, builder->root_lengths);
    YM_RELEASE(memory, builder->queue);
    YM_RELEASE(memory, builder->grown);
    YM_RELEASE(memory, builder->sample);
    YM_RELEASE(memory, builder->scores);
    YM_RELEASE(memory, builder->unchosen);
    YM_RELEASE(memory, builder->candidates);
}

static bool suits_hubs(const ym_grid_floor *ground) {
    const ym_tiling *tiling = ground->tiling;
    return ground->uneven_count == 0 && tiling->moves == YOMP_MOVES_EIGHT &&
           tiling->size.x == tiling->size.y &&
           (uint32_t)ym_most(tiling->columns, tiling->rows) < YM_LONGEST_TO_HUB / YM_DIAGONAL_UNITS;
}

bool ym_hubs_build(ym_hubs *hubs, const ym_grid_floor *ground, ym_memory *memory) {
    if (!suits_hubs(ground)) return false;
    const ym_tiling *tiling = ground->tiling;
    uint64_t cells = (uint64_t)ym_most(tiling->columns * tiling->rows, HUB_LEAST_CELLS);
    hub_builder builder;
    memset(&builder, 0, sizeof builder);
    builder.hubs = hubs;
    builder.memory = memory;
    builder.most_work = cells * HUB_WORK_PER_CELL;
    builder.most_bytes = memory->bytes + cells * HUB_BYTES_PER_CELL;
    bool built = ym_corners_find(&hubs->corners, ground, memory);
    builder.count = hubs->corners.spots.count;
    built = built && link_all_corners(&builder, ground) && open_hub_builder(&builder);
    while (built && hubs->roots.count < builder.count) {
        draw_fresh_sample(&builder);
        choose_hubs_from_sample(&builder);
        built = is_within_hub_limits(&builder);
    }
    close_hub_builder(&builder);
    ym_bitmap_close(&hubs->corners.stops, memory);
    built = built && ym_outlooks_survey(&hubs->outlooks, ground, memory);
    if (!built) ym_hubs_release(hubs, memory);
    return built;
}

void ym_hubs_release(ym_hubs *hubs, ym_memory *memory) {
    for (uint32_t i = 0; i < hubs->labels.count; i++)
        YM_RELEASE(memory, hubs->labels.items[i]);
    YM_RELEASE(memory, hubs->labels);
    YM_RELEASE(memory, hubs->twigs);
    YM_RELEASE(memory, hubs->roots);
    ym_outlooks_release(&hubs->outlooks, memory);
    ym_corners_release(&hubs->corners, memory);
}
