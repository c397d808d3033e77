/* A world in a snapshot: its shapes, their hp and its journal, each a block of its own. To its
 * caches, a restore is an edit of whatever differs. */
#include "world/shapes.h"
#include "world/stored.h"

typedef struct world_draft {
    yomp_world world;
    /* Each is set if its block was read. If not, the live world has it already. */
    bool has_shapes, has_journal;
    const uint8_t *hp; /* in the snapshot */
} world_draft;

static void match_world_def(ym_stream *stream, const yomp_world_def *def) {
    ym_stream_match(stream, (uint64_t)def->pricing, "pricing for its world");
    ym_stream_match_number(stream, def->origin.x, "origin for its world");
    ym_stream_match_number(stream, def->origin.y, "origin for its world");
    ym_stream_match_number(stream, def->size.x, "size for its world");
    ym_stream_match_number(stream, def->size.y, "size for its world");
    ym_stream_match_number(stream, def->scale, "scale for its world");
    ym_stream_match_number(stream, def->field_spacing, "field_spacing");
    ym_stream_tunable(stream, def->field_hp_change, "field_hp_change");
    ym_stream_tunable(stream, (double)def->field_memory, "field_memory");
}

/* Makes a shape from what was read, through the checks that the game's own go through. */
static void remake_shape(ym_stream *stream, yomp_world *world, const ym_shape *read,
                         const ym_points *points, uint32_t slot) {
    yomp_shape_def def = yomp_default_shape_def(read->kind);
    def.multiplier = read->multiplier;
    def.user = read->user;
    def.points = points->items;
    def.point_count = points->count;
    ym_shape made;
    yomp_status status = ym_check_shape_figures(&def, NULL);
    if (status == YOMP_OK && !read->is_rectangle) {
        status = points->count > 0 ? ym_shape_make(world, &world->memory, &def, &made, NULL)
                                   : YOMP_ERROR_FORMAT;
    } else if (status == YOMP_OK && ym_box_shorter_side(read->box) < world->skin / 2) {
        status = YOMP_ERROR_FORMAT;
    } else if (status == YOMP_OK && !ym_shape_make_box(&world->memory, &def, read->box, &made)) {
        status = YOMP_ERROR_MEMORY;
    }
    (void)ym_stream_allocated(stream, status != YOMP_ERROR_MEMORY);
    if (!ym_stream_check(stream, status == YOMP_OK, "shape") || status != YOMP_OK) return;
    if (read->is_rectangle) {
        made.center = read->center;
        made.size = read->size;
    }
    made.rank = read->rank;
    world->shapes.items[slot] = made;
    (void)ym_stream_allocated(stream, ym_shapes_reinstate(world, slot));
}

static void walk_shape(ym_stream *stream, yomp_world *world, uint32_t slot, ym_points *scratch) {
    ym_shape shape = world->shapes.items[slot];
    ym_points own = {shape.points, shape.point_count, 0};
    ym_stream_choice(stream, &shape.kind, YOMP_SHAPE_TERRAIN + 1);
    ym_stream_values(stream, &shape.multiplier, 1, sizeof shape.multiplier);
    ym_stream_u64(stream, &shape.rank);
    ym_stream_u64(stream, &shape.user);
    ym_stream_bool(stream, &shape.is_rectangle);
    if (shape.is_rectangle) {
        ym_stream_area(stream, &shape.box, ym_world_reach(world));
        ym_stream_spot(stream, &shape.center, ym_world_reach(world));
        ym_stream_spot(stream, &shape.size, ym_world_reach(world));
    } else {
        ym_stream_points(stream, stream->is_reading ? scratch : &own);
    }
    if (ym_stream_has_read(stream)) remake_shape(stream, world, &shape, scratch, slot);
}

/* Gives a draft an index of its own, with the world's edge in it. */
static bool open_draft_shapes(ym_stream *stream, world_draft *draft) {
    yomp_world *world = &draft->world;
    memset(&world->ids.slots, 0, sizeof world->ids.slots);
    memset(&world->shapes, 0, sizeof world->shapes);
    world->ids.first_free = 0;
    draft->has_shapes = true;
    return ym_stream_allocated(stream, ym_shapes_open(world));
}

static void walk_shapes(ym_stream *stream, yomp_world *world) {
    ym_stream_u64(stream, &world->next_rank);
    ym_stream_ids(stream, &world->ids);
    uint32_t count = world->ids.slots.count;
    if (stream->is_reading) {
        bool has_edge = count > 0 && world->ids.slots.items[YM_EDGE_SHAPE].generation == 1;
        if (!ym_stream_check(stream, has_edge, "shape") ||
            !ym_stream_allocated(stream, YM_RESIZE(&world->memory, world->shapes, count)))
            return;
        memset(world->shapes.items + 1, 0, (count - 1) * sizeof(ym_shape));
    }
    ym_points scratch = {NULL, 0, 0};
    for (uint32_t slot = 1; slot < count && ym_stream_ok(stream); slot++) {
        if (world->ids.slots.items[slot].generation % 2 == 1)
            walk_shape(stream, world, slot, &scratch);
    }
    YM_RELEASE(&world->memory, scratch);
}

static double stored_hp(const uint8_t *bytes, uint32_t slot) {
    double hp = 0;
    ym_copy_little(&hp, bytes + slot * sizeof hp, sizeof hp);
    return hp;
}

/* Only a breakable's hp has to make sense. */
static const uint8_t *walk_hp(ym_stream *stream, const yomp_world *world) {
    uint8_t *bytes = ym_stream_take(stream, world->shapes.count * sizeof(double));
    for (uint32_t slot = 0; bytes && slot < world->shapes.count; slot++) {
        const ym_shape *shape = &world->shapes.items[slot];
        if (!stream->is_reading) {
            ym_copy_little(bytes + slot * sizeof(double), &shape->hp, sizeof(double));
        } else if (shape->kind == YOMP_SHAPE_BREAKABLE) {
            double hp = stored_hp(bytes, slot);
            (void)ym_stream_check(stream, hp >= 0 && hp <= YM_LARGEST_NUMBER, "hp");
        }
    }
    return bytes;
}

static void walk_world_journal(ym_stream *stream, yomp_world *world) {
    ym_stream_u64(stream, &world->edit_count);
    ym_stream_u64(stream, &world->outline_version);
    for (uint32_t i = 0; i < YM_JOURNAL_LENGTH && i < world->edit_count; i++) {
        ym_stream_area(stream, &world->journal[i].box, ym_world_reach(world));
        ym_stream_index(stream, &world->journal[i].effects, 2 * YM_STRENGTHENED);
    }
}

/* It borrows the live world's shapes until it has its own. */
static void begin_world_draft(yomp_world *draft, const yomp_world *live) {
    draft->memory = ym_memory_make(&live->memory.allocator);
    draft->memory.bytes = sizeof *draft;
    draft->def = live->def;
    draft->bounds = live->bounds;
    draft->skin = live->skin;
    draft->hair = live->hair;
    draft->cells = live->cells;
    draft->least_multiplier = 1;
    draft->ids = live->ids;
    draft->shapes = live->shapes;
}

YM_NO_NULLS static void walk_world(ym_stream *stream, void *object, void *state) {
    const yomp_world *live = (const yomp_world *)object;
    yomp_world *world = (yomp_world *)state;
    world_draft *draft = stream->is_reading ? (world_draft *)state : NULL;
    if (draft) begin_world_draft(world, live);
    stream->memory = &world->memory;
    ym_stream_expect(stream, live->dependents);
    match_world_def(stream, &live->def);

    if (ym_block_begin(stream, live->shapes_stamp, 0)) {
        if (!draft || open_draft_shapes(stream, draft)) walk_shapes(stream, world);
        ym_block_end(stream, &world->shapes_stamp, 0);
    }
    if (ym_block_begin(stream, draft && draft->has_shapes ? world->hp_stamp : live->hp_stamp, 0)) {
        const uint8_t *hp = walk_hp(stream, world);
        if (draft) draft->hp = hp;
        ym_block_end(stream, &world->hp_stamp, 0);
    }
    if (ym_block_begin(stream, live->journal_stamp, 0)) {
        walk_world_journal(stream, world);
        if (draft) draft->has_journal = true;
        ym_block_end(stream, &world->journal_stamp, 0);
    }
}

static bool is_same_obstacle(const ym_shape *a, const ym_shape *b) {
    return a->acts_as == b->acts_as && a->point_count == b->point_count && a->rank == b->rank &&
           (a->acts_as != YM_TERRAIN || a->multiplier == b->multiplier) &&
           memcmp(a->points, b->points, a->point_count * sizeof *a->points) == 0;
}

static void note_differences(yomp_world *world, const yomp_world *old) {
    for (uint32_t slot = 1; slot < world->shapes.count || slot < old->shapes.count; slot++) {
        const ym_shape *now = slot < world->shapes.count ? &world->shapes.items[slot] : NULL;
        const ym_shape *was = slot < old->shapes.count ? &old->shapes.items[slot] : NULL;
        if (now && was && now->acts_as && is_same_obstacle(now, was)) continue;
        if (was && was->acts_as) ym_world_note_reshape(world, was->box);
        if (now && now->acts_as) ym_world_note_reshape(world, now->box);
    }
}

static void swap_shapes(yomp_world *world, yomp_world *other) {
    YM_SWAP(world->memory.bytes, other->memory.bytes);
    YM_SWAP(world->ids, other->ids);
    YM_SWAP(world->shapes, other->shapes);
    YM_SWAP(world->sides_in, other->sides_in);   /* NOLINT(bugprone-sizeof-expression) */
    YM_SWAP(world->shapes_in, other->shapes_in); /* NOLINT(bugprone-sizeof-expression) */
    memcpy(world->live_count, other->live_count, sizeof world->live_count);
    world->shape_count = other->shape_count;
    world->next_rank = other->next_rank;
    world->least_multiplier = other->least_multiplier;
    world->least_count = other->least_count;
    world->shapes_stamp = other->shapes_stamp;
}

static void commit_world(void *object, void *state) {
    yomp_world *world = (yomp_world *)object;
    world_draft *draft = (world_draft *)state;
    uint64_t reshapes = world->reshape_count;
    if (draft->has_shapes) swap_shapes(world, &draft->world);
    for (uint32_t slot = 0; draft->hp && slot < world->shapes.count; slot++) {
        if (ym_shapes_put_hp(world, slot, stored_hp(draft->hp, slot)) && !draft->has_shapes)
            ym_world_note_reshape(world, world->shapes.items[slot].box);
    }
    if (draft->hp) world->hp_stamp = draft->world.hp_stamp;
    if (draft->has_shapes) note_differences(world, &draft->world);
    if (draft->has_journal) {
        memcpy(world->journal, draft->world.journal, sizeof world->journal);
        world->edit_count = draft->world.edit_count;
        world->outline_version = draft->world.outline_version;
        world->journal_stamp = draft->world.journal_stamp;
    }
    world->hp_version++;
    world->listings++;
    world->restores++;
    if (world->reshape_count != reshapes) ym_world_mend_caches(world);
}

static void discard_world_draft(void *object, void *state) {
    world_draft *draft = (world_draft *)state;
    (void)object;
    if (draft->has_shapes) ym_shapes_close(&draft->world);
}

const ym_kept_type ym_kept_world = {YM_KEPT_WORLD, "world",      sizeof(world_draft),
                                    walk_world,    commit_world, discard_world_draft};

yomp_status yomp_history_add_world(yomp_history *history, yomp_world *world, yomp_error *error) {
    return ym_history_add(history, &ym_kept_world, world, error);
}
