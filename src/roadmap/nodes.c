#include "roadmap/nodes.h"

#include "geometry/polygon.h"
#include "roadmap/node_maker.h"

#include <string.h>

/* A passage is narrow if a body has less than this many rail spacings of play across it. */
#define NARROW 0.75

static const yomp_vec2 NO_NORMAL = {0, 0};
static const yomp_vec2 WIDEST_ARC_STEP = {0.9135454576426009, 0.4067366430758002}; /* 24 degrees */
static const yomp_vec2 TEN_DEGREES = {0.984807753012208, 0.17364817766693033};

double ym_node_influence(const ym_roadmap *roadmap) {
    double margin = ym_crossing_margin(roadmap);
    double for_gates = ym_has_gates(roadmap) ? margin + roadmap->world->def.scale : 0;
    double for_rails = roadmap->rail_spacing > 0 ? margin + NARROW * roadmap->rail_spacing : 0;
    return margin + ym_max(for_rails, for_gates) + 2 * YM_POST_INSET * roadmap->world->skin;
}

int ym_compare_nodes(const ym_node *a, const ym_node *b) {
    if (!ym_same(a->at, b->at)) return ym_before(a->at, b->at) ? -1 : 1;
    if (a->kind != b->kind) return a->kind < b->kind ? -1 : 1;
    if (a->normal_x != b->normal_x) return a->normal_x < b->normal_x ? -1 : 1;
    if (a->normal_y != b->normal_y) return a->normal_y < b->normal_y ? -1 : 1;
    return (a->slant > b->slant) - (a->slant < b->slant);
}

/* Keeps its cell in order, and drops a twin. */
static void file_node(ym_roadmap *roadmap, const ym_node *node) {
    ym_indices *list = &roadmap->nodes_in[ym_cells_at(&roadmap->world->cells, node->at)];
    uint32_t at = list->count;
    for (; at > 0; at--) {
        int order = ym_compare_nodes(&roadmap->nodes.items[list->items[at - 1]], node);
        if (order == 0) return;
        if (order < 0) break;
    }
    if (!YM_RESERVE(roadmap->memory, *list, (size_t)list->count + 1)) return;
    uint32_t index = roadmap->nodes.count;
    if (!YM_RESERVE(roadmap->memory, roadmap->places, (size_t)index + 1)) return;
    if (roadmap->spare_nodes.count > 0) {
        index = roadmap->spare_nodes.items[--roadmap->spare_nodes.count];
        roadmap->nodes.items[index] = *node;
    } else if (!YM_PUSH(roadmap->memory, roadmap->nodes, *node)) {
        return;
    }
    memmove(list->items + at + 1, list->items + at, (list->count++ - at) * sizeof *list->items);
    list->items[at] = index;
    roadmap->places.items[index] = node->at;
    roadmap->places.count = roadmap->nodes.count;
    ym_note_unlinked(roadmap, node->at);
    roadmap->upkeep++;
}

static bool is_buried(const ym_node_maker *maker, yomp_vec2 at) {
    return maker->world->live_count[YOMP_SHAPE_BREAKABLE] > 0 &&
           !ym_is_free_of(maker, at, YM_BREAKABLES);
}

static bool is_near_breakable(const ym_node_maker *maker, yomp_vec2 at) {
    ym_box near = ym_box_around(at, ym_crossing_margin(maker->roadmap));
    ym_shape_walk walk = ym_shapes_near(maker->world, near, YM_BREAKABLES & ~maker->roadmap->walls);
    uint32_t slot = 0;
    return ym_next_shape(&walk, &slot);
}

/* Adds a node if it is in the box, and clear of walls. */
static void offer_node(const ym_node_maker *maker, ym_node_kind kind, yomp_vec2 at,
                       yomp_vec2 normal, double slant) {
    if (!ym_box_contains(maker->box, at) || !ym_is_free_of(maker, at, maker->roadmap->walls))
        return;
    ym_node node;
    memset(&node, 0, sizeof node);
    node.at = at;
    node.kind = (uint8_t)kind;
    node.normal_x = (float)normal.x;
    node.normal_y = (float)normal.y;
    node.slant = (float)slant;
    node.buried = is_buried(maker, at);
    if (node.buried && kind == YM_NODE_BRICK_CORNER) return;
    /* A breach may follow the border of terrain. */
    if (node.buried && kind == YM_NODE_BORDER) node.kind = YM_NODE_GATE;
    node.crosses = kind != YM_NODE_BRICK_CORNER && is_near_breakable(maker, at);
    file_node(maker->roadmap, &node);
}

void ym_offer_plain_node(const ym_node_maker *maker, ym_node_kind kind, yomp_vec2 at) {
    offer_node(maker, kind, at, NO_NORMAL, 2);
}

/* Whether the node lies on another side's margin, as where two tiles of a wall meet. Nothing can
 * turn there. */
static bool is_flush(const ym_node_maker *maker, yomp_vec2 at, yomp_vec2 corner, uint32_t kinds) {
    double flush = maker->standoff + maker->world->skin / 100;
    ym_side_walk walk = ym_sides_near(maker->world, ym_box_around(at, flush), kinds);
    for (const ym_side *side; ym_next_side(&walk, &side);) {
        yomp_vec2 touch = ym_segment_nearest(side->a, side->b, at);
        if (!ym_same(touch, corner) && ym_distance_squared(touch, at) < flush * flush) return true;
    }
    return false;
}

static yomp_vec2 rotated(yomp_vec2 v, yomp_vec2 turn) {
    return ym_vec(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

/* The turn that makes `whole` when repeated `parts` times, by Newton's method: libm's
 * trigonometry differs between platforms. */
static yomp_vec2 divide_turn(yomp_vec2 whole, uint32_t parts) {
    yomp_vec2 part = TEN_DEGREES;
    for (uint32_t round = 0; round < 4; round++) {
        yomp_vec2 made = {1, 0};
        for (uint32_t i = 0; i < parts; i++)
            made = rotated(made, part);
        part = ym_unit(rotated(part, ym_vec(1, ym_cross(made, whole) / parts)));
    }
    return part;
}

/* The sides of an arc are equal, so that mirrored routes tie. */
static void offer_arc(const ym_node_maker *maker, const ym_shape *shape, yomp_vec2 corner,
                      yomp_vec2 normal, yomp_vec2 last_normal) {
    yomp_vec2 whole = ym_vec(ym_dot(normal, last_normal), ym_cross(normal, last_normal));
    if (whole.y <= 1e-14) return;
    uint32_t steps = 1;
    for (yomp_vec2 made = WIDEST_ARC_STEP; ym_cross(made, whole) > 1e-9; steps++) {
        made = rotated(made, WIDEST_ARC_STEP);
    }
    yomp_vec2 half = divide_turn(whole, 2 * steps);
    bool is_wall = (shape->acts_as & maker->roadmap->walls) != 0;
    for (uint32_t i = 0; i < steps; i++) {
        normal = rotated(normal, half);
        yomp_vec2 at = ym_advance(corner, normal, maker->standoff / half.x);
        if (!is_flush(maker, at, corner, is_wall ? maker->roadmap->walls : YM_OBSTACLES)) {
            offer_node(maker, is_wall ? YM_NODE_WALL_CORNER : YM_NODE_BRICK_CORNER, at, normal,
                       half.y + 1e-6);
        }
        normal = rotated(normal, half);
    }
}

typedef struct seeded_line {
    const ym_node_maker *maker;
    const ym_capsule *line;
    ym_node_kind kind;
    uint32_t cut_by;
} seeded_line;

static void offer_run_end(void *context, double along) {
    const seeded_line *seeded = (const seeded_line *)context;
    const ym_node_maker *maker = seeded->maker;
    if (along < 0 || along > seeded->line->length) return;
    yomp_vec2 at = ym_advance(seeded->line->from, seeded->line->along, along);
    if (ym_is_free_of(maker, at, seeded->cut_by)) ym_offer_plain_node(maker, seeded->kind, at);
}

void ym_offer_run_ends(const ym_node_maker *maker, const ym_capsule *line, ym_node_kind kind,
                       uint32_t cut_by, double radius) {
    seeded_line seeded = {maker, line, kind, cut_by};
    ym_span part = ym_clip_axis(line, ym_box_grow(maker->box, maker->world->skin));
    if (part.begin > part.end) return;
    ym_visit_margin_cuts(maker->world, line, part, radius, cut_by, offer_run_end, &seeded);
}

/* Where two borders cross, three or four prices meet. */
static void offer_junctions(const ym_node_maker *maker, const ym_capsule *side) {
    ym_span part = ym_clip_axis(side, ym_box_grow(maker->box, maker->world->skin));
    if (part.begin > part.end) return;
    ym_side_walk walk =
        ym_sides_along(maker->world, ym_advance(side->from, side->along, part.begin),
                       ym_advance(side->from, side->along, part.end), 0, YM_TERRAIN);
    for (const ym_side *other; ym_next_side(&walk, &other);) {
        yomp_vec2 a = ym_capsule_local(side, other->a);
        yomp_vec2 b = ym_capsule_local(side, other->b);
        /* Of the two sides, only the one that is crossed from right to left makes the node. */
        if (a.y > -maker->world->skin || b.y < maker->world->skin) continue;
        double along = a.x + (b.x - a.x) * a.y / (a.y - b.y);
        if (along <= 0 || along >= side->length) continue;
        ym_offer_plain_node(maker, YM_NODE_BORDER, ym_advance(side->from, side->along, along));
    }
}

static void offer_border(const ym_node_maker *maker, const ym_capsule *side) {
    uint32_t count = ym_parts_of(side->length, maker->world->def.scale, YM_MOST_SEEDS_A_SIDE);
    if (count == 1 && side->length > 0.7 * maker->world->def.scale) count = 2;
    for (uint32_t i = 0; i < count; i++) {
        ym_offer_plain_node(maker, YM_NODE_BORDER,
                            ym_lerp(side->from, side->to, (double)i / count));
    }
}

/* Even rails can straddle the place where a corner opposite leaves just room to pass, and where
 * its own arc does not fit. */
static void offer_pinch_rails(const ym_node_maker *maker, const ym_capsule *side, ym_span part) {
    double gap = 2 * YM_ARC_BULGE * maker->standoff;
    yomp_vec2 normal = ym_right(side->along);
    ym_side_walk walk =
        ym_sides_along(maker->world, ym_advance(side->from, side->along, part.begin),
                       ym_advance(side->from, side->along, part.end), gap, YM_OBSTACLES);
    for (const ym_side *other; ym_next_side(&walk, &other);) {
        yomp_vec2 corner = ym_capsule_local(side, other->a);
        if (-corner.y < 2 * maker->clearance || -corner.y > gap) continue;
        for (int32_t i = -1; i <= 1; i++) {
            double along = corner.x + i * maker->roadmap->rail_spacing / 2;
            if (along < 0 || along > side->length) continue;
            ym_offer_plain_node(
                maker, YM_NODE_RAIL,
                ym_advance(ym_advance(side->from, side->along, along), normal, maker->standoff));
        }
    }
}

static void offer_rails(const ym_node_maker *maker, const ym_capsule *side, bool is_wall) {
    const ym_roadmap *roadmap = maker->roadmap;
    yomp_vec2 normal = ym_right(side->along);
    uint32_t count = ym_parts_of(side->length, roadmap->rail_spacing, 1e9);
    ym_span part =
        ym_clip_axis(side, ym_box_grow(maker->box, 2 * maker->standoff + roadmap->rail_spacing));
    if (part.begin > part.end) return;
    offer_pinch_rails(maker, side, part);
    uint32_t last = (uint32_t)ym_min(part.end / side->length * count, count - 1);
    for (uint32_t i = (uint32_t)(part.begin / side->length * count); i <= last; i++) {
        yomp_vec2 at =
            ym_advance(ym_lerp(side->from, side->to, (i + 0.5) / count), normal, maker->standoff);
        yomp_vec2 across = ym_advance(at, normal, NARROW * roadmap->rail_spacing);
        bool buried = is_buried(maker, at);
        if (buried && !is_wall) continue;
        if (ym_is_clear(maker->world, at, across, maker->clearance,
                        buried ? YM_SOLIDS : YM_OBSTACLES))
            continue;
        ym_offer_plain_node(maker, YM_NODE_RAIL, at);
    }
}

static void offer_shape_nodes(const ym_node_maker *maker, const ym_shape *shape) {
    uint32_t count = shape->point_count;
    bool is_wall = (shape->acts_as & maker->roadmap->walls) != 0;
    ym_box near = ym_box_grow(maker->box, ym_crossing_margin(maker->roadmap) +
                                              YM_POST_INSET * maker->world->skin);
    for (uint32_t i = 0; i < count; i++) {
        ym_capsule side =
            ym_capsule_of(shape->points[i], shape->points[ym_next_corner(i, count)], 0);
        if (!ym_boxes_overlap(near, ym_box_of(side.from, side.to))) continue;
        if (shape->acts_as == YM_TERRAIN) {
            offer_border(maker, &side);
            offer_junctions(maker, &side);
            /* No tangent reaches a run's end that lies inside an arc's polygon. */
            ym_offer_run_ends(maker, &side, YM_NODE_BORDER, YM_OBSTACLES, maker->roadmap->radius);
            ym_offer_run_ends(maker, &side, YM_NODE_BORDER, YM_OBSTACLES,
                              maker->roadmap->radius * YM_ARC_BULGE);
            continue;
        }
        yomp_vec2 before = ym_unit(ym_sub(side.from, shape->points[ym_previous_corner(i, count)]));
        offer_arc(maker, shape, side.from, ym_right(before), ym_right(side.along));
        if (!is_wall) ym_offer_gates(maker, shape, &side);

        if (maker->roadmap->rail_spacing > 0) offer_rails(maker, &side, is_wall);
    }
}

void ym_make_nodes(ym_roadmap *roadmap, ym_box box) {
    const yomp_world *world = roadmap->world;
    ym_node_maker maker = {roadmap, world, ym_box_intersection(box, world->bounds),
                           ym_standoff(world, roadmap->radius),
                           ym_clearance(world, roadmap->radius)};
    offer_shape_nodes(&maker, &world->shapes.items[YM_EDGE_SHAPE]);
    ym_shape_walk walk =
        ym_shapes_near(world, ym_box_grow(box, ym_node_influence(roadmap)), YM_ALL_KINDS);
    for (uint32_t slot; ym_next_shape(&walk, &slot);) {
        offer_shape_nodes(&maker, &world->shapes.items[slot]);
    }
}
