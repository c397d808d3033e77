/* Where a disc fits. `kinds` is the set of shapes that count, and `clearance` is usually
 * ym_clearance() of a body's radius. */
#ifndef YM_CLEARANCE_H
#define YM_CLEARANCE_H

#include "geometry/segment.h"
#include "world/world.h"

/* A walk over the sides of some kinds in some cells. A side in several cells comes up in each.
 *
 *     ym_side_walk walk = ym_sides_near(world, box, YM_SOLIDS);
 *     for (const ym_side *side; ym_next_side(&walk, &side);) ...
 */
typedef struct ym_side_walk {
    ym_walk cells;
    const ym_sides *sides_in;
    const ym_side *next;
    uint32_t left, kinds;
} ym_side_walk;

static inline ym_side_walk ym_sides_near(const yomp_world *world, ym_box box, uint32_t kinds) {
    ym_side_walk walk = {ym_walk_box(&world->cells, box), world->sides_in, NULL, 0, kinds};
    return walk;
}

static inline ym_side_walk ym_sides_along(const yomp_world *world, yomp_vec2 from, yomp_vec2 to,
                                          double radius, uint32_t kinds) {
    ym_side_walk walk = {ym_walk_capsule(&world->cells, from, to, radius), world->sides_in, NULL, 0,
                         kinds};
    return walk;
}

static inline bool ym_next_side(ym_side_walk *walk, const ym_side **side) {
    for (;;) {
        for (uint32_t cell; walk->left == 0;) {
            if (!ym_walk_next(&walk->cells, &cell)) return false;
            walk->next = walk->sides_in[cell].items;
            walk->left = walk->sides_in[cell].count;
        }
        walk->left--;
        *side = walk->next++;
        if ((*side)->acts_as & walk->kinds) return true;
    }
}

/* A walk over the shapes of some kinds whose boxes overlap a box, each once. */
typedef struct ym_shape_walk {
    ym_walk cells;
    const yomp_world *world;
    uint32_t cell, left, kinds;
} ym_shape_walk;

static inline ym_shape_walk ym_shapes_near(const yomp_world *world, ym_box box, uint32_t kinds) {
    ym_shape_walk walk = {ym_walk_box(&world->cells, box), world, 0, 0, kinds};
    return walk;
}

bool ym_next_shape(ym_shape_walk *walk, uint32_t *slot);

/* The first side found nearer than `clearance` to the segment, or NULL. */
const ym_side *ym_find_blocker(const yomp_world *world, yomp_vec2 from, yomp_vec2 to,
                               double clearance, uint32_t kinds);

/* Only sides are tested, so one end must be known to be outside every shape. */
static inline bool ym_is_clear(const yomp_world *world, yomp_vec2 from, yomp_vec2 to,
                               double clearance, uint32_t kinds) {
    return ym_find_blocker(world, from, to, clearance, kinds) == NULL;
}

bool ym_shape_contains(const ym_shape *shape, yomp_vec2 point);

/* Whether a point is inside a shape. All beyond the world's edge is solid. */
bool ym_is_inside(const yomp_world *world, yomp_vec2 point, uint32_t kinds);

bool ym_is_free(const yomp_world *world, yomp_vec2 point, double clearance, uint32_t kinds);

/* Whether no solid stands between a point and the nearest point of a breakable's box. */
bool ym_can_strike(const yomp_world *world, yomp_vec2 from, ym_box box);

/* The distance to the nearest side, or `limit` if that is less. */
double ym_room_around(const yomp_world *world, yomp_vec2 point, double limit, uint32_t kinds);

/* Sets `corner` to the nearest of any obstacle's within `limit`, if there is one. */
bool ym_nearest_corner(const yomp_world *world, yomp_vec2 point, double limit, yomp_vec2 *corner);

#endif
