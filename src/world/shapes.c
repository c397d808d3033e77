#include "world/shapes.h"

#include "base/abi.h"
#include "base/error.h"
#include "geometry/polygon.h"
#include "world/clearance.h"

/* Moves a cell's last side to its place, after any others of its shape. */
static void sink_side(ym_side *sides, uint32_t at) {
    ym_side side = sides[at];
    for (; at > 0 && sides[at - 1].shape > side.shape; at--)
        sides[at] = sides[at - 1];
    sides[at] = side;
}

static void sink_slot(uint32_t *slots, uint32_t at) {
    uint32_t slot = slots[at];
    for (; at > 0 && slots[at - 1] > slot; at--)
        slots[at] = slots[at - 1];
    slots[at] = slot;
}

static void note_listing(yomp_world *world) {
    world->shapes_stamp.digest = world->hp_stamp.digest = 0;
    world->hp_version++;
    world->listings++;
}

static bool list_sides(yomp_world *world, const ym_shape *shape, uint32_t slot) {
    for (uint32_t i = 0; i < shape->point_count; i++) {
        ym_side side = {shape->points[i], shape->points[ym_next_corner(i, shape->point_count)],
                        slot, i, shape->acts_as};
        if (!ym_boxes_overlap(ym_box_of(side.a, side.b), world->bounds)) continue;
        ym_walk walk = ym_walk_capsule(&world->cells, side.a, side.b, 0);
        for (uint32_t cell; ym_walk_next(&walk, &cell);) {
            if (!YM_PUSH(&world->memory, world->sides_in[cell], side)) return false;
            sink_side(world->sides_in[cell].items, world->sides_in[cell].count - 1);
        }
    }
    return true;
}

/* All the cells that may list a shape or its sides. */
static ym_walk walk_over_shape(const yomp_world *world, const ym_shape *shape) {
    return ym_walk_box(&world->cells, ym_box_grow(shape->box, world->cells.size * 1e-6));
}

static void unlist_shape(yomp_world *world, const ym_shape *shape, uint32_t slot) {
    ym_walk walk = walk_over_shape(world, shape);
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        ym_sides *sides = &world->sides_in[cell];
        uint32_t kept = 0;
        for (uint32_t i = 0; i < sides->count; i++) {
            if (sides->items[i].shape != slot) sides->items[kept++] = sides->items[i];
        }
        sides->count = kept;
        ym_indices *shapes = &world->shapes_in[cell];
        kept = 0;
        for (uint32_t i = 0; i < shapes->count; i++) {
            if (shapes->items[i] != slot) shapes->items[kept++] = shapes->items[i];
        }
        shapes->count = kept;
    }
}

/* Lists all of a shape, or none. */
static bool list_shape(yomp_world *world, const ym_shape *shape, uint32_t slot) {
    note_listing(world);
    if (!ym_boxes_overlap(shape->box, world->bounds)) return true;
    bool listed = list_sides(world, shape, slot);
    ym_walk walk = ym_walk_box(&world->cells, shape->box);
    for (uint32_t cell; listed && ym_walk_next(&walk, &cell);) {
        listed = YM_PUSH(&world->memory, world->shapes_in[cell], slot);
        if (listed) sink_slot(world->shapes_in[cell].items, world->shapes_in[cell].count - 1);
    }
    if (!listed) unlist_shape(world, shape, slot);
    return listed;
}

/* Makes what is listed under `listed_as` agree with the shape in `slot`. */
static void relabel_shape(yomp_world *world, uint32_t listed_as, uint32_t slot) {
    const ym_shape *shape = &world->shapes.items[slot];
    ym_walk walk = walk_over_shape(world, shape);
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        for (uint32_t i = 0; i < world->sides_in[cell].count; i++) {
            ym_side *side = &world->sides_in[cell].items[i];
            if (side->shape != listed_as) continue;
            side->shape = slot;
            side->acts_as = shape->acts_as;
            sink_side(world->sides_in[cell].items, i);
        }
        for (uint32_t i = 0; i < world->shapes_in[cell].count; i++) {
            if (world->shapes_in[cell].items[i] != listed_as) continue;
            world->shapes_in[cell].items[i] = slot;
            sink_slot(world->shapes_in[cell].items, i);
        }
    }
}

static void note_multiplier(yomp_world *world, const ym_shape *shape) {
    if (shape->acts_as != YM_TERRAIN || shape->multiplier > world->least_multiplier) return;
    world->least_count = shape->multiplier < world->least_multiplier ? 1 : world->least_count + 1;
    world->least_multiplier = shape->multiplier;
}

static void count_shape_in(yomp_world *world, const ym_shape *shape) {
    world->shape_count++;
    world->live_count[shape->kind] += shape->acts_as != 0;
    note_multiplier(world, shape);
}

/* Unlists the shape in `slot`, and frees it. */
static void discard_shape(yomp_world *world, uint32_t slot) {
    ym_shape *shape = &world->shapes.items[slot];
    bool was_least = shape->acts_as == YM_TERRAIN && shape->multiplier == world->least_multiplier;
    note_listing(world);
    world->shape_count--;
    world->live_count[shape->kind] -= shape->acts_as != 0;
    unlist_shape(world, shape, slot);
    ym_shape_free(&world->memory, shape);
    if (!was_least || --world->least_count > 0 || world->least_multiplier == 1) return;
    world->least_multiplier = 1;
    for (uint32_t i = 0; i < world->shapes.count; i++)
        note_multiplier(world, &world->shapes.items[i]);
}

bool ym_shapes_open(yomp_world *world) {
    ym_memory *memory = &world->memory;
    size_t cells = ym_cells_count(&world->cells);
    world->sides_in = (ym_sides *)ym_allocate(memory, cells * sizeof *world->sides_in);
    world->shapes_in = (ym_indices *)ym_allocate(memory, cells * sizeof *world->shapes_in);
    if (!world->sides_in || !world->shapes_in || !YM_RESERVE(memory, world->shapes, 1))
        return false;

    yomp_shape_def solid = yomp_default_shape_def(YOMP_SHAPE_SOLID);
    ym_shape *edge = &world->shapes.items[YM_EDGE_SHAPE];
    if (ym_ids_take(&world->ids, memory) == YM_NONE) return false;
    if (!ym_shape_make_box(memory, &solid, world->bounds, edge)) return false;
    world->shapes.count = 1;
    ym_reverse_points(edge->points, edge->point_count);
    return list_sides(world, edge, YM_EDGE_SHAPE);
}

void ym_shapes_close(yomp_world *world) {
    ym_memory *memory = &world->memory;
    size_t cells = ym_cells_count(&world->cells);
    for (size_t cell = 0; cell < cells && world->sides_in && world->shapes_in; cell++) {
        YM_RELEASE(memory, world->sides_in[cell]);
        YM_RELEASE(memory, world->shapes_in[cell]);
    }
    ym_free(memory, world->sides_in, cells * sizeof *world->sides_in);
    ym_free(memory, world->shapes_in, cells * sizeof *world->shapes_in);
    for (uint32_t i = 0; i < world->shapes.count; i++)
        ym_shape_free(memory, &world->shapes.items[i]);
    YM_RELEASE(memory, world->shapes);
    YM_RELEASE(memory, world->ids.slots);
}

static void take_back_shape_slot(yomp_world *world, uint32_t slot) {
    ym_ids_undo_take(&world->ids, slot);
    world->shapes.count = world->ids.slots.count;
}

bool ym_shapes_reinstate(yomp_world *world, uint32_t slot) {
    if (!list_shape(world, &world->shapes.items[slot], slot)) return false;
    count_shape_in(world, &world->shapes.items[slot]);
    return true;
}

uint32_t ym_shapes_insert(yomp_world *world, ym_shape *shape) {
    note_listing(world);
    bool has_room = YM_RESERVE(&world->memory, world->shapes, (size_t)world->shapes.count + 1);
    uint32_t slot = has_room ? ym_ids_take(&world->ids, &world->memory) : YM_NONE;
    if (slot == YM_NONE || !list_shape(world, shape, slot)) {
        if (slot != YM_NONE) take_back_shape_slot(world, slot);
        ym_shape_free(&world->memory, shape);
        return YM_NONE;
    }
    shape->rank = world->next_rank++;
    world->shapes.items[slot] = *shape;
    if (slot == world->shapes.count) world->shapes.count++;
    count_shape_in(world, shape);
    return slot;
}

void ym_shapes_undo_insert(yomp_world *world, uint32_t slot) {
    discard_shape(world, slot);
    take_back_shape_slot(world, slot);
    world->next_rank--;
}

static yomp_status find_shape(const yomp_world *world, yomp_id shape, uint32_t *slot,
                              yomp_error *error) {
    YM_REQUIRE(world);
    *slot = ym_ids_find(&world->ids, shape);
    if (*slot != YM_NONE && *slot != YM_EDGE_SHAPE) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_STALE_ID, "use the id of a shape that is in this world",
                   "shape id %llu is stale: it was removed, or never added",
                   (unsigned long long)shape);
}

yomp_status yomp_world_add_shape(yomp_world *world, const yomp_shape_def *def, yomp_id *shape,
                                 yomp_error *error) {
    YM_REQUIRE(world);
    ym_shape made;
    YM_TRY(ym_shape_make(world, &world->memory, def, &made, error));
    uint32_t slot = ym_shapes_insert(world, &made);
    if (slot == YM_NONE) return YM_OUT_OF_MEMORY(error);
    if (shape) *shape = ym_ids_name(&world->ids, slot);
    ym_world_record(world, made.box, YM_ADDED);
    return YOMP_OK;
}

yomp_status yomp_world_change_shape(yomp_world *world, yomp_id shape, const yomp_shape_def *def,
                                    yomp_error *error) {
    uint32_t slot = 0;
    ym_shape made;
    YM_TRY(find_shape(world, shape, &slot, error));
    YM_TRY(ym_shape_make(world, &world->memory, def, &made, error));
    /* The new one is listed beside the old under no slot, so that a failure loses nothing. */
    if (!list_shape(world, &made, YM_NONE)) {
        ym_shape_free(&world->memory, &made);
        return YM_OUT_OF_MEMORY(error);
    }
    ym_box vacated = world->shapes.items[slot].box;
    made.rank = world->shapes.items[slot].rank;
    discard_shape(world, slot);
    world->shapes.items[slot] = made;
    relabel_shape(world, YM_NONE, slot);
    count_shape_in(world, &made);
    ym_world_record(world, vacated, YM_REMOVED);
    ym_world_record(world, made.box, YM_ADDED);

    return YOMP_OK;
}

yomp_status yomp_world_remove_shape(yomp_world *world, yomp_id shape, yomp_error *error) {
    uint32_t slot = 0;
    YM_TRY(find_shape(world, shape, &slot, error));
    ym_shape removed = world->shapes.items[slot];
    discard_shape(world, slot);
    ym_ids_free(&world->ids, slot);
    if (removed.acts_as) ym_world_record(world, removed.box, YM_REMOVED);
    return YOMP_OK;
}

bool ym_shapes_put_hp(yomp_world *world, uint32_t slot, double hp) {
    ym_shape *shape = &world->shapes.items[slot];
    shape->hp = hp;
    if (shape->kind != YOMP_SHAPE_BREAKABLE || (hp > 0) == (shape->acts_as != 0)) return false;
    shape->acts_as = hp > 0 ? YM_BREAKABLES : 0;
    world->live_count[YOMP_SHAPE_BREAKABLE] += hp > 0 ? 1 : UINT32_MAX;
    relabel_shape(world, slot, slot);
    return true;
}

void ym_shapes_set_hp(yomp_world *world, uint32_t slot, double hp) {
    const ym_shape *shape = &world->shapes.items[slot];
    double before = shape->hp;
    if (hp == before) return;
    world->hp_version++;
    world->hp_stamp.digest = 0;
    if (ym_shapes_put_hp(world, slot, hp)) {
        ym_world_record(world, shape->box, hp > 0 ? YM_ADDED : YM_REMOVED);
        return;
    }
    if (hp > before) ym_world_record(world, shape->box, YM_STRENGTHENED);
    for (ym_cache *cache = world->caches; cache; cache = cache->next) {
        if (cache->type->hp_changed) cache->type->hp_changed(cache, slot);
    }
}

yomp_status yomp_world_set_hp(yomp_world *world, yomp_id shape, double hp, yomp_error *error) {
    uint32_t slot = 0;
    YM_TRY(find_shape(world, shape, &slot, error));
    YM_TRY(ym_check_not_negative(hp, "hp", error));
    if (world->shapes.items[slot].kind != YOMP_SHAPE_BREAKABLE) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "use yomp_world_change_shape() to make it one",
                       "shape %llu has no hp: it is not a breakable", (unsigned long long)shape);
    }
    ym_shapes_set_hp(world, slot, hp);
    return YOMP_OK;
}

uint32_t yomp_world_shapes(const yomp_world *world, const yomp_bounds *bounds, uint32_t kinds,
                           yomp_id *shapes, uint32_t capacity, size_t stride) {
    if (!world) return 0;
    ym_box box = ym_box_around(ym_vec(0, 0), INFINITY);
    if (bounds) box = ym_box_of(bounds->min, bounds->max);
    ym_shape_walk walk = ym_shapes_near(world, box, kinds & YM_ALL_KINDS);
    uint32_t count = 0;
    for (uint32_t slot; ym_next_shape(&walk, &slot);) {
        yomp_id id = ym_ids_name(&world->ids, slot);
        ym_list_put(ym_list_of(shapes, capacity, stride), count++, &id, sizeof id);
    }
    return count;
}

yomp_status yomp_world_get_shape(const yomp_world *world, yomp_id shape, yomp_shape_def *def,
                                 yomp_error *error) {
    uint32_t slot = 0;
    YM_TRY(find_shape(world, shape, &slot, error));
    const ym_shape *found = &world->shapes.items[slot];
    yomp_shape_def ours = yomp_default_shape_def(found->kind);
    ours.center = found->center;
    ours.size = found->size;
    ours.points = found->is_rectangle ? NULL : found->points;
    ours.point_count = found->is_rectangle ? 0 : found->point_count;
    ours.hp = found->hp;
    ours.multiplier = found->multiplier;
    ours.user = found->user;
    return ym_write_output(def, &ours, sizeof ours, "yomp_shape_def", error);
}
