#include "geometry/polygon.h"

#include "geometry/predicates.h"

ym_box ym_polygon_box(const yomp_vec2 *points, uint32_t count) {
    ym_box box = ym_box_empty();
    for (uint32_t i = 0; i < count; i++)
        box = ym_box_union(box, ym_box_around(points[i], 0));
    return box;
}

static uint32_t end_of_band(uint32_t begin, uint32_t count) {
    return count - begin > YM_SIDES_A_BAND ? begin + YM_SIDES_A_BAND : count;
}

static ym_box band_box(const yomp_vec2 *points, uint32_t count, uint32_t begin) {
    uint32_t end = end_of_band(begin, count);
    return ym_box_union(ym_polygon_box(points + begin, end - begin),
                        ym_box_around(points[end % count], 0));
}

void ym_polygon_make_bands(yomp_vec2 *points, uint32_t count) {
    for (uint32_t begin = 0; count > YM_SIDES_A_BAND && begin < count; begin += YM_SIDES_A_BAND) {
        ym_box box = band_box(points, count, begin);
        points[count + begin / YM_SIDES_A_BAND] = ym_vec(box.min.y, box.max.y);
    }
}

bool ym_polygon_contains(const yomp_vec2 *points, uint32_t count, yomp_vec2 point) {
    bool inside = false;
    for (uint32_t begin = 0; begin < count; begin += YM_SIDES_A_BAND) {
        if (count > YM_SIDES_A_BAND) {
            yomp_vec2 band = points[count + begin / YM_SIDES_A_BAND];
            if (point.y < band.x || point.y > band.y) continue;
        }
        for (uint32_t i = begin, end = end_of_band(begin, count); i < end; i++) {
            yomp_vec2 a = points[i];
            yomp_vec2 b = points[ym_next_corner(i, count)];
            if ((a.y > point.y) == (b.y > point.y)) continue;
            inside ^= (ym_cross(ym_sub(b, a), ym_sub(point, a)) > 0) == (b.y > a.y);
        }
    }
    return inside;
}

/* Corners that differ by less would make a side whose squared length rounds to 0. */
static yomp_vec2 without_dust(yomp_vec2 point) {
    const double dust = 1e-100;
    return ym_vec(fabs(point.x) < dust ? 0 * point.x : point.x,
                  fabs(point.y) < dust ? 0 * point.y : point.y);
}

uint32_t ym_polygon_copy_distinct(const yomp_vec2 *points, uint32_t count, yomp_vec2 *copy) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        yomp_vec2 corner = without_dust(points[i]);
        if (ym_same(corner, without_dust(points[ym_next_corner(i, count)]))) continue;
        if (copy) copy[kept] = corner;
        kept++;
    }
    return kept;
}

/* Whether side `side` touches any later one up to `end` that is not its neighbour. */
static bool touches_later_side(const yomp_vec2 *points, uint32_t count, uint32_t side,
                               uint32_t begin, uint32_t end) {
    for (uint32_t other = begin > side + 2 ? begin : side + 2; other < end; other++) {
        uint32_t next = ym_next_corner(other, count);
        if (next == side) continue;
        if (ym_segments_touch(points[side], points[side + 1], points[other], points[next])) {
            return true;
        }
    }
    return false;
}

bool ym_polygon_crosses_itself(const yomp_vec2 *points, uint32_t count, yomp_vec2 *where) {
    for (uint32_t i = 0; i < count; i++) {
        yomp_vec2 before = points[ym_previous_corner(i, count)];
        yomp_vec2 after = points[ym_next_corner(i, count)];
        *where = points[i];
        bool folds_back = ym_dot(ym_sub(before, *where), ym_sub(after, *where)) > 0;
        if (folds_back && ym_orientation(before, *where, after) == 0) return true;
    }
    /* Sides that follow each other lie close, so a box round each band of them rules out most. */
    for (uint32_t begin = 0; begin < count; begin += YM_SIDES_A_BAND) {
        uint32_t end = end_of_band(begin, count);
        ym_box block = band_box(points, count, begin);
        for (uint32_t side = 0; side + 2 < end; side++) {
            if (!ym_boxes_overlap(block, ym_box_of(points[side], points[side + 1]))) continue;
            *where = points[side];
            if (touches_later_side(points, count, side, begin, end)) return true;
        }
    }
    return false;
}

void ym_polygon_wind_left(yomp_vec2 *points, uint32_t count) {
    /* An extreme corner is convex, so its turn is the polygon's. */
    uint32_t extreme = 0;
    for (uint32_t i = 1; i < count; i++) {
        if (ym_before(points[i], points[extreme])) extreme = i;
    }
    if (ym_orientation(points[ym_previous_corner(extreme, count)], points[extreme],
                       points[ym_next_corner(extreme, count)]) < 0) {
        ym_reverse_points(points, count);
    }
}

void ym_reverse_points(yomp_vec2 *points, uint32_t count) {
    for (uint32_t i = 0; i < count / 2; i++) {
        yomp_vec2 kept = points[i];
        points[i] = points[count - 1 - i];
        points[count - 1 - i] = kept;
    }
}
