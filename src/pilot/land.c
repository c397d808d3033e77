#include "pilot/land.h"

#include <string.h>

void ym_land_release(ym_land *land, ym_memory *memory) {
    YM_RELEASE(memory, land->places);
    YM_RELEASE(memory, land->needs);
    YM_RELEASE(memory, land->starts);
    YM_RELEASE(memory, land->listed);
}

/* A dock is listed along its mover's whole track, so that a rider is found anywhere. */
static ym_box listed_box(const ym_place *place, const ym_traits *traits) {
    ym_box box = ym_place_box(place);
    if (place->form == YM_ON_DOCK) {
        double length = ym_length(place->travel);
        double share = length > 0 ? ym_min(1, traits->stretch / length) : 0;
        yomp_vec2 spread = ym_vec(fabs(place->travel.x) * share, fabs(place->travel.y) * share);
        box = ym_box_of(ym_sub(box.min, spread), ym_add(box.max, spread));
    }
    return ym_box_grow(box, 0.6 * traits->width);
}

void ym_land_index(ym_land *land, ym_memory *memory, ym_box bounds, const ym_traits *traits) {
    land->cells = ym_cells_covering(bounds, 0.5 * traits->stretch, 16 * land->places.count + 16);
    uint32_t cell_count = ym_cells_count(&land->cells);
    if (!YM_RESIZE(memory, land->starts, (size_t)cell_count + 2)) return;
    uint32_t *starts = land->starts.items;
    memset(starts, 0, land->starts.count * sizeof *starts);
    for (uint32_t i = 0; i < land->places.count; i++) {
        ym_walk walk = ym_walk_box(&land->cells, listed_box(&land->places.items[i], traits));
        for (uint32_t cell; ym_walk_next(&walk, &cell);)
            starts[cell + 2]++;
    }
    for (uint32_t cell = 0; cell < cell_count; cell++) {
        /* A sum that would wrap stays at a size that is refused. */
        uint32_t room = YM_NONE - starts[cell + 1];
        starts[cell + 2] = starts[cell + 1] + (starts[cell + 2] < room ? starts[cell + 2] : room);
    }
    if (!YM_RESIZE(memory, land->listed, starts[cell_count + 1])) return;
    for (uint32_t i = 0; i < land->places.count; i++) {
        ym_walk walk = ym_walk_box(&land->cells, listed_box(&land->places.items[i], traits));
        for (uint32_t cell; ym_walk_next(&walk, &cell);)
            land->listed.items[starts[cell + 1]++] = i;
    }
}

void ym_land_gather(const ym_land *land, ym_box box, ym_memory *memory, ym_indices *found) {
    ym_walk walk = ym_walk_box(&land->cells, box);
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        for (uint32_t i = land->starts.items[cell]; i < land->starts.items[cell + 1]; i++) {
            uint32_t place = land->listed.items[i];
            ym_box extent = ym_place_box(&land->places.items[place]);
            if (ym_boxes_overlap(extent, box) &&
                ym_cells_first_meeting(&land->cells, cell, box, extent)) {
                YM_APPEND(memory, *found, place);
            }
        }
    }
}

/* How far the feet are from a place that they could be said to be on; infinite from any other. */
static double misfit(const ym_place *place, const ym_traits *traits, const yomp_motion *motion,
                     ym_supposed works) {
    yomp_vec2 feet = ym_sub(motion->position, ym_place_shift(place, works));
    double aside = ym_max(0, ym_max(place->left.x - feet.x, feet.x - place->right.x));
    if (aside > traits->slop) return INFINITY;
    if (place->form >= YM_ON_RUNGS) {
        bool fits = place->form == YM_IN_PASSING || motion->footing == YOMP_FOOTING_LADDER;
        return fits && ym_box_contains(ym_place_box(place), feet) ? 0 : INFINITY;
    }
    if (motion->footing != YOMP_FOOTING_GROUND) return INFINITY;
    if (place->form == YM_ON_FLOOR && place->support != YM_NONE &&
        ym_supposed_progress(works, place->support) >= 1) {
        return INFINITY;
    }
    /* A rounded body sits lower on slopes and corners than the box that was surveyed. */
    double above = fabs(feet.y - ym_place_height(place, feet.x));
    return above <= 0.55 * ym_min(traits->width, traits->height) ? above + aside : INFINITY;
}

bool ym_place_holds(const ym_land *land, const ym_place *place, const ym_traits *traits,
                    const yomp_motion *motion, ym_supposed works) {
    double off = misfit(place, traits, motion, works);
    if (off == INFINITY || off <= 0.5 * traits->slop) return off < INFINITY;
    /* So loose a fit counts only if no other place fits better, as one under a ramp might. */
    uint32_t best = ym_land_locate(land, traits, motion, works);
    return best == YM_NONE ||
           misfit(&land->places.items[best], traits, motion, works) > off - traits->slop;
}

uint32_t ym_land_locate(const ym_land *land, const ym_traits *traits, const yomp_motion *motion,
                        ym_supposed works) {
    if (motion->footing != YOMP_FOOTING_GROUND && motion->footing != YOMP_FOOTING_LADDER) {
        return YM_NONE;
    }
    uint32_t cell = ym_cells_at(&land->cells, motion->position);
    uint32_t best = YM_NONE;
    double least = INFINITY;
    for (uint32_t i = land->starts.items[cell]; i < land->starts.items[cell + 1]; i++) {
        const ym_place *place = &land->places.items[land->listed.items[i]];
        if (place->form == YM_IN_PASSING) continue;
        double score = misfit(place, traits, motion, works);
        if (score == INFINITY) continue;
        if (place->support != YM_NONE) {
            /* Among a mover's docks or crumbling tiles, the nearest. */
            double away = place->form == YM_ON_DOCK ? ym_length(ym_place_shift(place, works))
                                                    : fabs(motion->position.x - place->middle.x);
            score += traits->slop * (1 + away / (away + traits->stretch));
        }
        if (score < least) {
            least = score;
            best = land->listed.items[i];
        }
    }
    return best;
}

static uint32_t place_under(const ym_land *land, const ym_traits *traits, yomp_vec2 point) {
    const ym_cells *cells = &land->cells;
    int32_t column = ym_cells_column(cells, point.x);
    uint32_t best = YM_NONE;
    double least = INFINITY;
    for (int32_t row = ym_cells_row(cells, point.y); row < cells->rows; row++) {
        if (cells->origin.y + row * cells->size > point.y + least) break;
        uint32_t cell = (uint32_t)(row * cells->columns + column);
        for (uint32_t i = land->starts.items[cell]; i < land->starts.items[cell + 1]; i++) {
            const ym_place *place = &land->places.items[land->listed.items[i]];
            if (point.x < place->left.x || point.x > place->right.x) continue;
            double depth = ym_place_height(place, point.x) - point.y;
            if (place->form == YM_ON_RUNGS && ym_box_contains(ym_place_box(place), point)) {
                depth = 0.25 * traits->height;
            } else if (place->form != YM_ON_FLOOR || depth < -0.5 * traits->width) {
                continue;
            }
            depth = fabs(depth) + (place->support != YM_NONE ? traits->slop : 0);
            if (depth < least) {
                least = depth;
                best = land->listed.items[i];
            }
        }
    }
    return best;
}

uint32_t ym_land_nearest(const ym_land *land, const ym_traits *traits, yomp_vec2 point) {
    uint32_t under = place_under(land, traits, point);
    double depth = INFINITY;
    if (under != YM_NONE) depth = ym_place_height(&land->places.items[under], point.x) - point.y;
    if (depth <= traits->height) return under;

    /* A point beside a wall is out of every extent, but means the floor there. */
    uint32_t best = YM_NONE;
    double least = under == YM_NONE ? INFINITY : traits->width;
    for (uint32_t i = 0; i < land->places.count; i++) {
        const ym_place *place = &land->places.items[i];
        if (place->form == YM_IN_PASSING) continue;
        double x = ym_clamp(point.x, place->left.x, place->right.x);
        double distance = ym_distance(point, ym_vec(x, ym_place_height(place, x)));
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best == YM_NONE ? under : best;
}
