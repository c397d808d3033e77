#include "world/seal.h"

#include "geometry/polygon.h"
#include "geometry/predicates.h"

/* The same for each side, since how many neighbours it meets first depends on the edits made. */
enum { WORK_A_SIDE = 24 };

void ym_seal_release(ym_seal *seal) {
    YM_RELEASE(seal->memory, seal->walls);
    YM_RELEASE(seal->memory, seal->wall_of);
    YM_RELEASE(seal->memory, seal->parities);
    YM_RELEASE(seal->memory, seal->ring_sides);
    YM_RELEASE(seal->memory, seal->ring_ends);
}

void ym_seal_forget_rings(ym_seal *seal) {
    seal->ring_sides.count = 0;
    seal->ring_ends.count = 0;
}

/* A corner on the line counts as to its right, so a chain through it crosses once or not at all. */
static bool crosses_line(yomp_vec2 from, yomp_vec2 to, yomp_vec2 a, yomp_vec2 b) {
    return (ym_orientation(from, to, a) > 0) != (ym_orientation(from, to, b) > 0) &&
           (ym_orientation(a, b, from) > 0) != (ym_orientation(a, b, to) > 0);
}

void ym_seal_begin(ym_seal *seal, const yomp_world *world, yomp_vec2 from, yomp_vec2 to, double gap,
                   uint32_t kinds) {
    seal->world = world;
    seal->from = from;
    seal->to = to;
    seal->gap = gap;
    seal->kinds = kinds;
    seal->walls.count = seal->parities.count = 0;
    seal->next_wall = seal->next_corner = 0;
    seal->seeds = ym_sides_along(world, to, from, gap / 2, kinds);
    while (seal->wall_of.count < world->shapes.count && YM_PUSH(seal->memory, seal->wall_of, 0U)) {
    }
}

static uint32_t find_wall(const ym_seal *seal, uint32_t slot) {
    uint32_t wall = slot < seal->wall_of.count ? seal->wall_of.items[slot] : YM_NONE;
    return wall < seal->walls.count && seal->walls.items[wall].slot == slot ? wall : YM_NONE;
}

static bool parity_at(const ym_seal *seal, ym_wall_point point) {
    const ym_wall *wall = &seal->walls.items[point.wall];
    return seal->parities.items[wall->first_parity + point.corner] !=
           crosses_line(seal->from, seal->to, wall->shape->points[point.corner], point.at);
}

/* Adds a wall whose parity is `parity` at `joined[1]`. `joined[0].wall` is YM_NONE for a seed. */
static void reach_wall(ym_seal *seal, const ym_shape *shape, uint32_t slot, ym_wall_point joined[2],
                       bool parity) {
    uint32_t count = shape->point_count;
    joined[1].wall = seal->walls.count;
    ym_wall wall = {shape, slot, seal->parities.count, {joined[0], joined[1]}};
    if (!YM_RESIZE(seal->memory, seal->parities, (size_t)wall.first_parity + count)) return;
    if (!YM_PUSH(seal->memory, seal->walls, wall)) return;
    if (slot < seal->wall_of.count) seal->wall_of.items[slot] = joined[1].wall;

    yomp_vec2 previous = joined[1].at;
    for (uint32_t i = 0, corner = joined[1].corner; i < count; i++) {
        parity ^= crosses_line(seal->from, seal->to, previous, shape->points[corner]);
        seal->parities.items[wall.first_parity + corner] = parity;
        previous = shape->points[corner];
        corner = ym_next_corner(corner, count);
    }
}

static void add_ring_side(ym_seal *seal, yomp_vec2 a, yomp_vec2 b) {
    if (!YM_RESERVE(seal->memory, seal->ring_sides, (size_t)seal->ring_sides.count + 2)) return;
    seal->ring_sides.items[seal->ring_sides.count++] = a;
    seal->ring_sides.items[seal->ring_sides.count++] = b;
}

static void add_ring_along_wall(ym_seal *seal, ym_wall_point from, ym_wall_point to) {
    const ym_shape *shape = seal->walls.items[from.wall].shape;
    add_ring_side(seal, from.at, shape->points[from.corner]);
    for (uint32_t corner = from.corner; corner != to.corner;) {
        uint32_t next = ym_next_corner(corner, shape->point_count);
        add_ring_side(seal, shape->points[corner], shape->points[next]);
        corner = next;
    }
    add_ring_side(seal, shape->points[to.corner], to.at);
}

/* Follows both ends of the closing joint back to the wall where their ways parted. */
static void keep_ring(ym_seal *seal, ym_wall_point ends[2]) {
    add_ring_side(seal, ends[0].at, ends[1].at);
    while (ends[0].wall != ends[1].wall) {
        ym_wall_point *later = &ends[ends[1].wall > ends[0].wall];
        const ym_wall_point *joined = seal->walls.items[later->wall].joined;
        add_ring_along_wall(seal, *later, joined[1]);
        add_ring_side(seal, joined[1].at, joined[0].at);
        *later = joined[0];
    }
    add_ring_along_wall(seal, ends[0], ends[1]);
    YM_APPEND(seal->memory, seal->ring_ends, seal->ring_sides.count);
}

/* Joins `side`, of wall `wall`, to `other`, of wall `other_wall` or of none yet, if they are
 * nearer than `gap`. True if that closes a ring. */
static bool join_sides(ym_seal *seal, uint32_t wall, const ym_side *side, uint32_t other_wall,
                       const ym_side *other, double gap) {
    yomp_vec2 nearest[2];
    ym_segments_nearest(side->a, side->b, other->a, other->b, nearest);
    if (ym_distance(nearest[0], nearest[1]) >= gap) return false;
    ym_wall_point joint[2] = {{wall, side->corner, nearest[0]},
                              {other_wall, other->corner, nearest[1]}};
    bool parity =
        parity_at(seal, joint[0]) != crosses_line(seal->from, seal->to, nearest[0], nearest[1]);
    if (other_wall == YM_NONE) {
        reach_wall(seal, &seal->world->shapes.items[other->shape], other->shape, joint, parity);
        return false;
    }
    if (parity == parity_at(seal, joint[1])) return false;
    keep_ring(seal, joint);
    return true;
}

static ym_side side_of_wall(const ym_wall *wall, uint32_t corner) {
    const ym_shape *shape = wall->shape;
    ym_side side = {shape->points[corner],
                    shape->points[ym_next_corner(corner, shape->point_count)], wall->slot, corner,
                    shape->acts_as};
    return side;
}

static ym_seal_verdict join_next_side(ym_seal *seal, double gap) {
    uint32_t wall = seal->next_wall;
    ym_side side = side_of_wall(&seal->walls.items[wall], seal->next_corner);
    if (++seal->next_corner == seal->walls.items[wall].shape->point_count) {
        seal->next_corner = 0;
        seal->next_wall++;
    }
    seal->work += WORK_A_SIDE;
    ym_capsule reach = ym_capsule_of(side.a, side.b, gap);
    ym_side_walk walk = ym_sides_along(seal->world, side.a, side.b, gap, seal->kinds);
    for (const ym_side *other; ym_next_side(&walk, &other);) {
        bool is_itself_or_next =
            other->shape == side.shape &&
            (ym_same(other->a, side.a) || ym_same(other->a, side.b) || ym_same(other->b, side.a));
        if (is_itself_or_next || !ym_capsule_hits(&reach, other->a, other->b)) continue;
        if (join_sides(seal, wall, &side, find_wall(seal, other->shape), other, gap)) {
            return YM_SEAL_CLOSED;
        }
    }
    return YM_SEAL_UNKNOWN;
}

static void seed_wall(ym_seal *seal, const ym_shape *shape, uint32_t slot) {
    ym_wall_point joined[2] = {{YM_NONE, 0, {0, 0}}, {0, 0, shape->points[0]}};
    reach_wall(seal, shape, slot, joined, false);
}

ym_seal_verdict ym_seal_suppose(ym_seal *seal, const ym_shape *shape, double gap) {
    seed_wall(seal, shape, YM_NONE);
    if (seal->walls.count == 0) return YM_SEAL_OPEN;
    /* It is in no index, so all its joints are made now, from its side. */
    for (uint32_t corner = 0; corner < shape->point_count; corner++) {
        ym_side side = side_of_wall(&seal->walls.items[0], corner);
        for (uint32_t earlier = 0; earlier < corner; earlier++) {
            ym_side other = side_of_wall(&seal->walls.items[0], earlier);
            if (join_sides(seal, 0, &side, 0, &other, gap)) return YM_SEAL_CLOSED;
        }
        if (join_next_side(seal, gap) == YM_SEAL_CLOSED) return YM_SEAL_CLOSED;
    }
    return YM_SEAL_UNKNOWN;
}

ym_seal_verdict ym_seal_step(ym_seal *seal) {
    while (seal->next_wall == seal->walls.count) {
        const ym_side *side = NULL;
        if (seal->memory->refused || !ym_next_side(&seal->seeds, &side)) return YM_SEAL_OPEN;
        if (find_wall(seal, side->shape) != YM_NONE) continue;
        /* The line may also slip between two joined walls, and touch neither. */
        ym_capsule line = ym_capsule_of(seal->from, seal->to, seal->gap / 2);
        if (!ym_capsule_hits(&line, side->a, side->b)) continue;
        seed_wall(seal, &seal->world->shapes.items[side->shape], side->shape);
    }
    return join_next_side(seal, seal->gap);
}

ym_seal_verdict ym_seal_finish(ym_seal *seal) {
    ym_seal_verdict verdict = YM_SEAL_UNKNOWN;
    while (verdict == YM_SEAL_UNKNOWN)
        verdict = ym_seal_step(seal);
    return verdict;
}

bool ym_seal_known_apart(ym_seal *seal, yomp_vec2 from, yomp_vec2 to) {
    const yomp_vec2 *sides = seal->ring_sides.items;
    for (uint32_t ring = 0, i = 0; ring < seal->ring_ends.count; ring++) {
        bool odd = false;
        for (; i < seal->ring_ends.items[ring]; i += 2) {
            odd ^= crosses_line(from, to, sides[i], sides[i + 1]);
        }
        if (odd) return true;
    }
    return false;
}
