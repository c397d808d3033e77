/* From a side-view scene's items and names to a course's pieces and wires. */
#include "body/course.h"
#include "scene/directory.h"
#include "scene/immunities.h"

typedef struct course_build {
    const yomp_scene *scene;
    yomp_course *course;
    ym_directory directory;
    YM_ARRAY(yomp_id) pieces; /* by item */
} course_build;

yomp_piece_kind ym_class_piece_kind(yomp_class kind) {
    static const yomp_piece_kind kinds[YOMP_CLASS_CHECKPOINT + 1] = {YOMP_PIECE_SOLID,
                                                                     -1,
                                                                     -1,
                                                                     -1,
                                                                     YOMP_PIECE_GOAL,
                                                                     YOMP_PIECE_ONEWAY,
                                                                     YOMP_PIECE_CRUMBLING,
                                                                     YOMP_PIECE_LADDER,
                                                                     YOMP_PIECE_WATER,
                                                                     YOMP_PIECE_LAVA,
                                                                     YOMP_PIECE_HAZARD,
                                                                     YOMP_PIECE_PLATE,
                                                                     YOMP_PIECE_DOOR,
                                                                     YOMP_PIECE_MOVER,
                                                                     YOMP_PIECE_CHECKPOINT};
    return kind <= YOMP_CLASS_CHECKPOINT ? kinds[kind] : -1;
}

yomp_piece_def ym_item_piece(const yomp_scene *scene, const yomp_item_def *item) {
    yomp_piece_def piece = yomp_default_piece_def(NULL, ym_class_piece_kind(item->kind));
    piece.name = item->name;
    piece.center = item->center;
    piece.size = item->size;
    piece.points = item->points;
    piece.point_count = item->point_count;
    piece.open = item->open;
    piece.firm = item->firm;
    piece.swim = item->swim;
    piece.latch = item->latch;
    piece.needs_all = item->needs_all;
    piece.touch = item->touch;
    piece.wins_alone = item->wins_alone;
    piece.reach = item->reach;
    piece.grace = item->grace;
    piece.delay = item->delay;
    piece.respawn = item->respawn;
    piece.linger = item->linger;
    piece.open_speed = item->open_speed;
    piece.close_speed = item->close_speed;
    piece.travel = item->travel;
    piece.speed = item->speed;
    piece.wait = item->wait;
    if (item->point_count == 0 && ym_item_is_point(item)) {
        /* A tile round a goal's point, and a tile standing on a checkpoint's. */
        double tile = scene->def.tile_size;
        piece.size = ym_vec(tile, tile);
        if (item->kind == YOMP_CLASS_CHECKPOINT)
            piece.center.y += scene->def.y_up ? tile / 2 : -tile / 2;
    }
    return piece;
}

yomp_vec2 ym_spawn_feet(const yomp_scene *scene, const yomp_item_def *spawn) {
    return ym_vec(spawn->center.x, spawn->center.y + spawn->size.y / (scene->def.y_up ? -2 : 2));
}

yomp_status ym_scene_check_side_view(const yomp_scene *scene, yomp_error *error) {
    YM_REQUIRE(scene);
    if (scene->def.view == YOMP_VIEW_SIDE) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_STATE, "make a world from it", "the scene is top-down");
}

static yomp_status refuse_name(const yomp_item_def *item, const char *verb, ym_name name,
                               const char *wanted, yomp_error *error) {
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "correct the name, or add what it names",
                   "the %s \"%.100s\" at (%g, %g) %s \"%.*s\", but no %s has that name",
                   yomp_class_name(item->kind), item->name, item->center.x, item->center.y, verb,
                   name.length < 100 ? (int)name.length : 100, name.text, wanted);
}

static bool item_harms(const yomp_item_def *item) {
    return item->kind == YOMP_CLASS_LAVA || item->kind == YOMP_CLASS_HAZARD;
}

static yomp_status check_immunity(const course_build *build, const yomp_item_def *spawn,
                                  yomp_error *error) {
    const char *list = spawn->immune;
    for (ym_name name; ym_next_name(&list, &name);) {
        bool found = ym_names_a_class_of_harm(name);
        for (uint32_t i = YM_NONE; !found && ym_directory_next(&build->directory, name, &i);)
            found = item_harms(ym_scene_item(build->scene, i));
        if (!found) return refuse_name(spawn, "is immune to", name, "lava or hazard", error);
    }
    return YOMP_OK;
}

static yomp_status find_owner(const course_build *build, const yomp_item_def *item, uint32_t *owner,
                              yomp_error *error) {
    if (!item->owner[0] || (item->kind != YOMP_CLASS_PLATE && item->kind != YOMP_CLASS_GOAL))
        return YOMP_OK;
    ym_name name = ym_name_of(item->owner);
    uint32_t matches = 0;
    for (uint32_t i = YM_NONE; ym_directory_next(&build->directory, name, &i);) {
        if (ym_scene_item(build->scene, i)->kind != YOMP_CLASS_SPAWN) continue;
        *owner = build->directory.entries.items[i].character;
        matches++;
    }
    if (matches == 0) return refuse_name(item, "is for", name, "spawn", error);
    if (matches == 1) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give each spawn a name of its own",
                   "the %s \"%.100s\" is for \"%.100s\", but %lu spawns have that name",
                   yomp_class_name(item->kind), item->name, item->owner, (unsigned long)matches);
}

static yomp_status wire_plate(const course_build *build, uint32_t plate, yomp_error *error) {
    const yomp_item_def *item = ym_scene_item(build->scene, plate);
    const yomp_id *pieces = build->pieces.items;
    const char *list = item->opens;
    for (ym_name name; ym_next_name(&list, &name);) {
        bool found = false;
        for (uint32_t i = YM_NONE; ym_directory_next(&build->directory, name, &i);) {
            if (!ym_kind_takes_plates(ym_class_piece_kind(ym_scene_item(build->scene, i)->kind)))
                continue;
            YM_TRY(yomp_course_wire(build->course, pieces[plate], pieces[i], true, error));
            found = true;
        }
        if (!found) return refuse_name(item, "opens", name, "door, mover or goal", error);
    }
    return YOMP_OK;
}

static yomp_status furnish_course(course_build *build, yomp_error *error) {
    const yomp_scene *scene = build->scene;
    ym_memory *memory = &build->course->memory;
    ym_immunities known;
    YM_TRY(ym_gather_immunities(scene, &known, error));
    if (!YM_RESIZE(memory, build->pieces, scene->items.count) ||
        !ym_directory_make(&build->directory, scene, memory))
        return YM_OUT_OF_MEMORY(error);
    for (uint32_t i = 0; i < build->pieces.count; i++) {
        const yomp_item_def *item = ym_scene_item(scene, i);
        if (item->kind == YOMP_CLASS_SPAWN) {
            YM_TRY(check_immunity(build, item, error));
            continue;
        }
        if (item->kind == YOMP_CLASS_PATROL) continue;
        yomp_item_def placed = ym_scene_placed_item(scene, i);
        yomp_piece_def piece = ym_item_piece(scene, &placed);
        piece.user = i;
        YM_TRY(find_owner(build, item, &piece.owner, error));
        if (item_harms(item)) piece.harm |= ym_named_harm(&known, item);
        YM_TRY(yomp_course_add_piece(build->course, &piece, &build->pieces.items[i], error));
    }
    for (uint32_t i = 0; i < build->pieces.count; i++) {
        if (ym_scene_item(scene, i)->kind == YOMP_CLASS_PLATE) YM_TRY(wire_plate(build, i, error));
    }
    return YOMP_OK;
}

yomp_status ym_scene_make_course(const yomp_scene *scene, yomp_allocator allocator,
                                 yomp_course **course, yomp_error *error) {
    YM_TRY(ym_scene_check_side_view(scene, error));
    const yomp_scene_def *ours = &scene->def;
    yomp_course_def def = yomp_default_course_def(ours->size.x, ours->size.y, ours->tile_size);
    def.origin = ours->origin;
    def.y_up = ours->y_up;
    def.allocator = allocator;
    yomp_course *made = NULL;
    YM_TRY(yomp_course_create(&def, &made, error));
    course_build build = {scene, made, {scene, {NULL, 0, 0}}, {NULL, 0, 0}};
    yomp_status status = furnish_course(&build, error);
    YM_RELEASE(&made->memory, build.pieces);
    YM_RELEASE(&made->memory, build.directory.entries);
    if (status == YOMP_OK)
        *course = made;
    else
        yomp_course_destroy(made);
    return status;
}

yomp_status yomp_scene_make_course(const yomp_scene *scene, yomp_course **course,
                                   yomp_error *error) {
    YM_REQUIRE(scene);
    YM_REQUIRE(course);
    return ym_scene_make_course(scene, scene->def.allocator, course, error);
}
