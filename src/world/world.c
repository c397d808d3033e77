#include "world/world.h"

#include "base/abi.h"
#include "base/error.h"
#include "world/caches.h"
#include "world/shapes.h"

#include <string.h>

/* In tiles. Doubles still resolve a five-hundredth of the skin there. */
#define FARTHEST 1e7
#define TILES_A_CELL 2
#define MOST_CELLS (1U << 17)
/* The default spacing widens rather than give a field more samples than this. */
#define MOST_DEFAULT_SAMPLES 4.3e6
#define MOST_SAMPLES 1e9

void yomp_world_def_init(yomp_world_def *def, size_t struct_size) {
    yomp_world_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.scale = 1;
    defaults.field_hp_change = 0.2;
    defaults.field_memory = 64U << 20;
    defaults.roadmap_memory = 40U << 20;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

static yomp_status check_within_reach(double scale, double length, const char *name,
                                      yomp_error *error) {
    if (fabs(length) <= FARTHEST * scale) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "stay within 1e7 times the world's scale",
                   "%s is too large (%g) for a scale of %g", name, length, scale);
}

static yomp_status check_scaled_place(double scale, yomp_vec2 point, const char *name,
                                      yomp_error *error) {
    YM_TRY(ym_check_point(point, name, error));
    YM_TRY(check_within_reach(scale, point.x, name, error));
    return check_within_reach(scale, point.y, name, error);
}

yomp_status ym_check_place(const yomp_world *world, yomp_vec2 point, const char *name,
                           yomp_error *error) {
    return check_scaled_place(world->def.scale, point, name, error);
}

yomp_status ym_check_extent(const yomp_world *world, double length, const char *name,
                            yomp_error *error) {
    YM_TRY(ym_check_not_negative(length, name, error));
    return check_within_reach(world->def.scale, length, name, error);
}

static double sample_count(const yomp_world_def *def) {
    return (def->size.x / def->field_spacing + 6) * (def->size.y / def->field_spacing + 6);
}

static yomp_status check_world_def(const yomp_world_def *def, yomp_error *error) {
    YM_TRY(ym_check_positive(def->scale, "scale", error));
    YM_TRY(ym_check_positive(def->size.x, "the world's width (size.x)", error));
    YM_TRY(ym_check_positive(def->size.y, "the world's height (size.y)", error));
    YM_TRY(check_scaled_place(def->scale, def->origin, "origin", error));
    YM_TRY(check_scaled_place(def->scale, def->size, "size", error));
    YM_TRY(ym_check_not_negative(def->field_spacing, "field_spacing", error));
    YM_TRY(ym_check_not_negative(def->field_hp_change, "field_hp_change", error));
    if (ym_min(def->size.x, def->size.y) < def->scale * 1e-3) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "set scale to the length of a tile",
                       "a size of %g x %g is too small for a scale of %g", def->size.x, def->size.y,
                       def->scale);
    }
    if (def->field_spacing > 0 && sample_count(def) > MOST_SAMPLES) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "widen it, or leave it 0",
                       "a field_spacing of %g gives over a billion samples", def->field_spacing);
    }
    if (def->pricing != YOMP_PRICING_DEPTH && def->pricing != YOMP_PRICING_TIME) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "use YOMP_PRICING_DEPTH or YOMP_PRICING_TIME",
                       "pricing %ld is unknown", (long)def->pricing);
    }
    return YOMP_OK;
}

static void lay_out_world(yomp_world *world, const yomp_world_def *def) {
    world->def = *def;
    if (def->field_spacing == 0) {
        world->def.field_spacing = def->scale / 2;
        while (sample_count(&world->def) > MOST_DEFAULT_SAMPLES)
            world->def.field_spacing *= 2;
    }
    world->bounds = ym_box_of(def->origin, ym_add(def->origin, def->size));
    world->skin = def->scale * 1e-6;
    double farthest = ym_max(ym_length(world->bounds.min), ym_length(world->bounds.max));
    world->hair = ym_max(def->scale * 1e-10, farthest * 1e-15);
    world->ids.family = YM_SHAPE_IDS;
    world->least_multiplier = 1;
    world->cells = ym_cells_covering(world->bounds, TILES_A_CELL * def->scale, MOST_CELLS);
    world->owners = 1;
}

yomp_status yomp_world_create(const yomp_world_def *def, yomp_world **world, yomp_error *error) {
    YM_REQUIRE(world);
    *world = NULL;
    yomp_world_def ours = yomp_default_world_def(0, 0);
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_world_def", error));
    YM_TRY(check_world_def(&ours, error));

    ym_memory memory = ym_memory_make(&ours.allocator);
    yomp_world *made = (yomp_world *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->memory = memory;
    lay_out_world(made, &ours);
    if (!ym_shapes_open(made)) {
        ym_world_release(made);
        return YM_OUT_OF_MEMORY(error);
    }
    *world = made;
    return YOMP_OK;
}

void ym_world_release(yomp_world *world) {
    if (--world->owners > 0) return;
    ym_caches_destroy_all(world);
    ym_shapes_close(world);
    ym_free(&world->memory, world, sizeof *world);
}

void yomp_world_destroy(yomp_world *world) {
    if (world) ym_world_release(world);
}

yomp_status yomp_world_get_info(const yomp_world *world, yomp_world_info *info, yomp_error *error) {
    YM_REQUIRE(world);
    yomp_world_info ours = {
        sizeof ours,        world->def.pricing,
        world->def.origin,  world->def.size,
        world->def.scale,   world->def.field_spacing,
        world->shape_count, ym_caches_bytes(world, false) + ym_caches_bytes(world, true),
        world->upkeep};
    return ym_write_output(info, &ours, sizeof ours, "yomp_world_info", error);
}

void ym_world_note_reshape(yomp_world *world, ym_box box) {
    if (ym_boxes_overlap(box, world->bounds))
        world->reshapes[world->reshape_count++ % YM_JOURNAL_LENGTH] = box;
}

void ym_world_mend_caches(yomp_world *world) {
    for (ym_cache *cache = world->caches; cache; cache = cache->next) {
        if (cache->type->reshaped) cache->type->reshaped(cache);
    }
}

bool ym_world_next_reshape(const yomp_world *world, uint64_t *seen, ym_box *box) {
    if (*seen == world->reshape_count) return false;
    bool is_far_behind = world->reshape_count - *seen > YM_JOURNAL_LENGTH;
    *box = is_far_behind ? world->bounds : world->reshapes[*seen % YM_JOURNAL_LENGTH];
    *seen = is_far_behind ? world->reshape_count : *seen + 1;
    return true;
}

void ym_world_record(yomp_world *world, ym_box box, uint32_t effects) {
    if (!ym_boxes_overlap(box, world->bounds)) return;
    ym_edit edit = {box, effects};
    world->journal[world->edit_count++ % YM_JOURNAL_LENGTH] = edit;
    world->journal_stamp.digest = 0;
    if (!(effects & YM_RESHAPED)) return;
    world->outline_version++;
    ym_world_note_reshape(world, box);
    ym_world_mend_caches(world);
}

bool ym_world_next_edit(const yomp_world *world, uint64_t *seen, ym_edit *edit) {
    if (*seen == world->edit_count) return false;
    if (world->edit_count - *seen > YM_JOURNAL_LENGTH) {
        edit->box = world->bounds;
        edit->effects = YM_RESHAPED | YM_STRENGTHENED;
        *seen = world->edit_count;
    } else {
        *edit = world->journal[(*seen)++ % YM_JOURNAL_LENGTH];
    }
    return true;
}
