#include "pilot/ledges.h"

#include <stdlib.h>

#include "geometry/polygon.h"

typedef struct ym_ledge_finder {
    ym_lens *lens;
    const ym_traits *traits;
    ym_ledges *ledges;
    uint32_t support;
} ym_ledge_finder;

static void add_ledge(const ym_ledge_finder *finder, yomp_vec2 left, yomp_vec2 right) {
    double slope = (right.y - left.y) / (right.x - left.x);
    double grain = finder->traits->slop / 64;
    ym_ledge ledge = {left, right, floor(slope * 1e6 + 0.5),
                      floor((left.y - slope * left.x) / grain + 0.5), finder->support};
    YM_APPEND(finder->lens->memory, *finder->ledges, ledge);
}

/* A box rests on a slope by its uphill corner, and on a flat by any part of its soles. */
static void add_top(const ym_ledge_finder *finder, yomp_vec2 left, yomp_vec2 right) {
    double half = 0.5 * finder->traits->width;
    left.x += left.y < right.y ? half : -half;
    right.x += left.y > right.y ? -half : half;
    add_ledge(finder, left, right);
}

static double twice_area_of(const ym_lens *lens, const ym_sight *part) {
    uint32_t count = ym_sight_corner_count(part);
    yomp_vec2 first = ym_sight_corner(lens, part, 0);
    double area = 0;
    for (uint32_t i = 1; i + 1 < count; i++) {
        area += ym_cross(ym_sub(ym_sight_corner(lens, part, i), first),
                         ym_sub(ym_sight_corner(lens, part, i + 1), first));
    }
    return area;
}

static void add_tops_of(const ym_ledge_finder *finder, const ym_sight *part) {
    const ym_lens *lens = finder->lens;
    if (!part->def->point_count) {
        add_top(finder, part->box.min, ym_vec(part->box.max.x, part->box.min.y));
        return;
    }
    uint32_t count = part->def->point_count;
    bool open = part->def->open;
    double winding = open ? 0 : twice_area_of(lens, part);
    for (uint32_t i = 0; i < count; i++) {
        yomp_vec2 a = ym_sight_corner(lens, part, i);
        yomp_vec2 b = ym_sight_corner(lens, part, ym_next_corner(i, count));
        yomp_vec2 before = ym_sight_corner(lens, part, ym_previous_corner(i, count));
        bool first = open && i == 0;
        bool last = open && i + 1 == count;
        if ((first || before.y > a.y) && (last || b.y > a.y)) add_top(finder, a, a);
        if (last || a.x == b.x || (b.x - a.x) * winding < 0) continue;
        if (fabs(b.y - a.y) > fabs(b.x - a.x) * 1.001) continue;
        add_top(finder, a.x < b.x ? a : b, a.x < b.x ? b : a);
    }
}

static int compare_ledges(const void *one, const void *other) {
    const ym_ledge *a = (const ym_ledge *)one;
    const ym_ledge *b = (const ym_ledge *)other;
    if (a->support != b->support) return a->support > b->support ? -1 : 1;
    if (a->slope != b->slope) return a->slope < b->slope ? -1 : 1;
    if (a->level != b->level) return a->level < b->level ? -1 : 1;
    if (!ym_same(a->left, b->left)) return ym_before(a->left, b->left) ? -1 : 1;
    return ym_before(b->right, a->right) - ym_before(a->right, b->right);
}

void ym_find_ledges(ym_lens *lens, const ym_traits *traits, ym_ledges *ledges) {
    ym_ledge_finder finder = {lens, traits, ledges, YM_NONE};
    uint32_t kinds =
        YM_BIT(SOLID) | YM_BIT(ONEWAY) | YM_BIT(LADDER) | YM_BIT(CRUMBLING) | YM_BIT(DOOR);
    for (uint32_t slot = 0; slot < lens->course->pieces.count; slot++) {
        const ym_piece *piece = &lens->course->pieces.items[slot];
        if (!piece->live || !(kinds & YM_KIND(piece->def.kind))) continue;
        ym_sight part = ym_sight_of(lens->course, slot);
        finder.support = part.mechanism;
        add_tops_of(&finder, &part);
    }
    if (ledges->count == 0) return;

    qsort(ledges->items, ledges->count, sizeof *ledges->items, compare_ledges);
    ym_ledge *last = ledges->items;
    for (uint32_t i = 1; i < ledges->count; i++) {
        const ym_ledge *next = &ledges->items[i];
        bool continues = next->support == last->support && next->slope == last->slope &&
                         next->level == last->level &&
                         next->left.x < last->right.x + (last->slope != 0) * traits->slop / 64;
        if (!continues) {
            *++last = *next;
        } else if (next->right.x > last->right.x) {
            last->right = next->right;
        }
    }
    ledges->count = (uint32_t)(last - ledges->items) + 1;
}
