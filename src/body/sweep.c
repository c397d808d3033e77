#include "body/sweep.h"

static double slope_y_at(const ym_part *part, double x) {
    const ym_box *box = &part->box;
    double share = ym_clamp((x - box->min.x) / (box->max.x - box->min.x), 0, 1);
    double drop = share * (box->max.y - box->min.y);
    return part->roles & YM_PART_DESCENDS ? box->min.y + drop : box->max.y - drop;
}

static double slope_x_at(const ym_part *part, double y) {
    const ym_box *box = &part->box;
    double share = ym_clamp((y - box->min.y) / (box->max.y - box->min.y), 0, 1);
    double run = share * (box->max.x - box->min.x);
    return part->roles & YM_PART_DESCENDS ? box->min.x + run : box->max.x - run;
}

/* 1 if the part's high end is on the right, and else -1. */
static double uphill_of(const ym_part *part) {
    return part->roles & YM_PART_ASCENDS ? 1 : -1;
}

double ym_hull_top_of(const ym_hull *hull, double x, const ym_part *part) {
    if (!(part->roles & YM_PART_SLOPES)) return part->box.min.y;
    return slope_y_at(part, x + uphill_of(part) * hull->half_width);
}

/* 0 unless a corner of the hull is on the face of a slope of over 45 degrees. */
static double slide_on(const ym_hull *hull, const ym_part *part, double top) {
    if (!(part->roles & YM_PART_SLOPES) || top <= part->box.min.y + hull->skin) return 0;
    yomp_vec2 size = ym_box_size(part->box);
    return size.y > size.x + hull->skin ? -uphill_of(part) * size.x / size.y : 0;
}

static bool can_carry(const ym_hull *hull, const ym_near_part *item, double top) {
    const ym_part *part = &item->part;
    if (part->roles & YM_PART_BLOCKS) return top >= hull->y - hull->skin;
    if (hull->dropping && !(part->roles & YM_PART_FIRM)) return false;
    if (part->kind == YOMP_PIECE_MOVER && !hull->placed &&
        item->top_before >= hull->start.y - hull->skin)
        return true;
    if (top < hull->y - hull->skin) return false;
    /* Being lifted to try a slope does not put the feet on what they were already below. */
    return hull->y >= hull->start.y || !ym_hull_spans(hull, hull->start.x, part) ||
           ym_hull_top_of(hull, hull->start.x, part) >= hull->start.y - hull->skin;
}

/* Among floors of one height, the greatest bears the body. A mover takes it away from solid ground
 * only once its middle is aboard. */
static int rank_of_floor(const ym_hull *hull, const ym_part *part, double slide) {
    if (slide != 0) return 0;
    if (part->kind == YOMP_PIECE_CRUMBLING) return 2;
    if (part->kind != YOMP_PIECE_MOVER) return 3;
    return part->box.min.x <= hull->x && hull->x <= part->box.max.x ? 4 : 1;
}

ym_floor ym_hull_find_floor(ym_hull *hull, double lowest) {
    ym_near *near = &hull->near;
    ym_floor best = {INFINITY, false, 0, 0};
    int best_rank = -1;
    for (uint32_t round = 0; ym_near_batch(near, round); round++) {
        for (uint32_t i = 0; i < near->count; i++) {
            const ym_part *part = &near->items[i].part;
            if (!(part->roles & (YM_PART_BLOCKS | YM_PART_CARRIES))) continue;
            if (!ym_hull_spans(hull, hull->x, part)) continue;
            double top = ym_hull_top_of(hull, hull->x, part);
            if (top > ym_min(lowest, best.y) + hull->skin) continue;
            if (!can_carry(hull, &near->items[i], top)) continue;

            double slide = slide_on(hull, part, top);
            int rank = rank_of_floor(hull, part, slide);
            uint32_t mechanism = ym_kind_is_mechanism(part->kind)
                                     ? near->course->pieces.items[part->slot].mechanism + 1
                                     : 0;
            if (top < best.y - hull->skin || rank > best_rank ||
                (rank == best_rank && mechanism < best.mechanism)) {
                best.mechanism = mechanism;
                best.slide = slide;
                best_rank = rank;
            }
            best.y = ym_min(best.y, top);
            best.found = true;
        }
    }
    return best;
}

bool ym_hull_rise(ym_hull *hull, double highest) {
    ym_near *near = &hull->near;
    double head = hull->y - hull->height;
    double ceiling = ym_min(near->course->walls.min.y, head);
    for (uint32_t round = 0; near->roles & YM_PART_BLOCKS && ym_near_batch(near, round); round++) {
        for (uint32_t i = 0; i < near->count; i++) {
            const ym_part *part = &near->items[i].part;
            if (!(part->roles & YM_PART_BLOCKS) || !ym_hull_spans(hull, hull->x, part)) continue;
            double bottom = part->roles & YM_PART_SLOPES
                                ? slope_y_at(part, hull->x - uphill_of(part) * hull->half_width)
                                : part->box.max.y;
            if (bottom <= head + hull->skin) ceiling = ym_max(ceiling, bottom);
        }
    }
    hull->y = ym_max(highest, ceiling + hull->height);
    return hull->y > highest;
}

/* The side of a part that a hull going `way`, 1 or -1, would meet. */
static double facing_side(const ym_hull *hull, const ym_part *part, double way) {
    if (!(part->roles & YM_PART_SLOPES)) return way > 0 ? part->box.min.x : part->box.max.x;
    return slope_x_at(part, uphill_of(part) == way ? hull->y : hull->y - hull->height);
}

/* Straight across. It gives the roles of what stopped it, or 0. */
static uint32_t shift_hull(ym_hull *hull, double dx) {
    ym_near *near = &hull->near;
    const ym_box *walls = &near->course->walls;
    double way = dx > 0 ? 1 : -1;
    /* From here on, x grows the way that the hull goes. */
    double front = way * hull->x + hull->half_width;
    double wall = ym_max(dx > 0 ? walls->max.x : -walls->min.x, front);
    uint32_t roles = YM_PART_BLOCKS;
    for (uint32_t round = 0; near->roles & YM_PART_BLOCKS && ym_near_batch(near, round); round++) {
        for (uint32_t i = 0; i < near->count; i++) {
            const ym_part *part = &near->items[i].part;
            if (!(part->roles & YM_PART_BLOCKS) || part->box.min.y >= hull->y - hull->skin ||
                part->box.max.y <= hull->y - hull->height + hull->skin)
                continue;
            double side = way * facing_side(hull, part, way);
            if (front > side + hull->skin || side > wall + hull->skin) continue;
            roles = side < wall - hull->skin ? part->roles : roles | part->roles;
            wall = ym_min(wall, side);
        }
    }
    if (front + fabs(dx) <= wall) {
        hull->x += dx;
        return 0;
    }
    hull->x = way * (wall - hull->half_width);
    return roles;
}

/* Up by as much as it goes across, then across, then down again: that follows any slope to 45
 * degrees, over any joints, with sweeps that cannot enter anything. False if it found no such. */
static bool climb_slope(ym_hull *hull, double dx, uint32_t *stopped) {
    double level = hull->y;
    ym_hull_rise(hull, level - fabs(dx) - 4 * hull->skin);
    *stopped = shift_hull(hull, dx);
    ym_floor floor = ym_hull_find_floor(hull, level);
    if (floor.found && (floor.slide != 0 || floor.y < hull->y - hull->skin)) return false;
    hull->y = ym_min(floor.y, level);
    return true;
}

bool ym_hull_cross(ym_hull *hull, double dx, bool grounded) {
    if (dx == 0) return false;
    yomp_vec2 from = ym_vec(hull->x, hull->y);
    uint32_t stopped = shift_hull(hull, dx);
    if (!(hull->near.roles & YM_PART_SLOPES)) return stopped != 0;

    if (stopped & YM_PART_SLOPES || hull->near.roles & YM_PART_CARRIES) {
        double straight = hull->x;
        uint32_t stopped_above = 0;
        hull->x = from.x;
        if (climb_slope(hull, dx, &stopped_above) && (hull->x - straight) * dx >= 0) {
            stopped = stopped_above;
        } else {
            hull->x = straight;
            hull->y = from.y;
        }
    }
    if (grounded) {
        ym_floor floor = ym_hull_find_floor(hull, hull->y + fabs(dx) + 4 * hull->skin);
        if (floor.found && floor.slide == 0) hull->y = ym_max(hull->y, floor.y);
    }
    return stopped != 0;
}

/* A mover has come up past the feet, perhaps by more than the step had reckoned with. */
static bool ride_up(ym_hull *hull, double top) {
    ym_box box = hull->near.box;
    box.min.y -= hull->y - top;
    ym_near_open(&hull->near, box);
    return !ym_hull_rise(hull, top);
}

ym_floor ym_hull_fall(ym_hull *hull, double lowest) {
    ym_floor floor = ym_hull_find_floor(hull, lowest);
    if (floor.found && floor.slide != 0) {
        double from = hull->x;
        hull->y = floor.y;
        bool wedged = shift_hull(hull, floor.slide * ym_max(lowest - floor.y, 0)) &&
                      fabs(hull->x - from) <= hull->skin;
        floor = ym_hull_find_floor(hull, lowest);
        if (wedged) floor.slide = 0;
    }
    if (floor.found && floor.y < hull->y - hull->skin)
        floor.found = ride_up(hull, floor.y);
    else
        hull->y = floor.found ? floor.y : lowest;
    floor.found = floor.found && floor.slide == 0;
    return floor;
}
