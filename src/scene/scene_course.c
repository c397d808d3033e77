/* From a side-view scene's items and names to a course's pieces and wires, and a stage. */
#include "scene/scene.h"

#include "base/abi.h"
#include "base/error.h"
#include "body/body.h"
#include "scene/agents.h"
#include "scene/directory.h"
#include "stage/stage.h"

#include <stdio.h>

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

static yomp_status check_side_view(const yomp_scene *scene, yomp_error *error) {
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

/* Each distinct list of immunities, by its first spawn, has one of the game's bits of harm. */
typedef struct immunities {
    const char *lists[30];
    uint32_t count;
} immunities;

static bool names_a_class_of_harm(ym_name name) {
    return ym_name_is(name, "lava") || ym_name_is(name, "hazard");
}

static bool is_immune_by_name(const char *list) {
    for (ym_name name; ym_next_name(&list, &name);) {
        if (!names_a_class_of_harm(name)) return true;
    }
    return false;
}

static yomp_status check_immunity(const course_build *build, const yomp_item_def *spawn,
                                  yomp_error *error) {
    const char *list = spawn->immune;
    for (ym_name name; ym_next_name(&list, &name);) {
        bool found = names_a_class_of_harm(name);
        for (uint32_t i = YM_NONE; !found && ym_directory_next(&build->directory, name, &i);)
            found = item_harms(ym_scene_item(build->scene, i));
        if (!found) return refuse_name(spawn, "is immune to", name, "lava or hazard", error);
    }
    return YOMP_OK;
}

static uint32_t find_immunity(const immunities *known, const char *list) {
    uint32_t i = 0;
    while (i < known->count && strcmp(known->lists[i], list) != 0)
        i++;
    return i;
}

static yomp_status gather_immunities(const yomp_scene *scene, immunities *known,
                                     yomp_error *error) {
    known->count = 0;
    for (uint32_t i = 0; i < scene->items.count; i++) {
        const yomp_item_def *item = ym_scene_item(scene, i);
        if (item->kind != YOMP_CLASS_SPAWN || find_immunity(known, item->immune) < known->count)
            continue;
        if (!is_immune_by_name(item->immune)) continue;
        if (known->count == sizeof known->lists / sizeof *known->lists) {
            return YM_FAIL(error, YOMP_ERROR_LIMIT, "let more spawns share a list",
                           "the spawn \"%.100s\" has a 31st different list of named hazards",
                           item->name);
        }
        known->lists[known->count++] = item->immune;
    }
    return YOMP_OK;
}

static yomp_body_def body_of_spawn(const yomp_scene *scene, const immunities *known,
                                   const yomp_item_def *spawn) {
    yomp_body_def body = spawn->body ? *spawn->body : scene->body;
    uint32_t list = find_immunity(known, spawn->immune);
    if (list < known->count) body.immune |= 4U << list;
    if (ym_names_hold(spawn->immune, "lava")) body.immune |= YOMP_HARM_LAVA;
    if (ym_names_hold(spawn->immune, "hazard")) body.immune |= YOMP_HARM_HAZARD;
    return body;
}

yomp_status yomp_scene_get_spawn_body(const yomp_scene *scene, uint32_t spawn, yomp_body_def *def,
                                      yomp_error *error) {
    YM_TRY(ym_scene_check_spawn(scene, spawn, error));
    YM_TRY(check_side_view(scene, error));
    immunities known;
    YM_TRY(gather_immunities(scene, &known, error));
    yomp_body_def body = body_of_spawn(scene, &known, ym_scene_item(scene, spawn));
    return ym_write_output(def, &body, sizeof body, "yomp_body_def", error);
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
    immunities known;
    YM_TRY(gather_immunities(scene, &known, error));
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
        for (uint32_t list = 0; item_harms(item) && list < known.count; list++) {
            if (ym_names_hold(known.lists[list], item->name)) piece.harm |= 4U << list;
        }
        YM_TRY(yomp_course_add_piece(build->course, &piece, &build->pieces.items[i], error));
    }
    for (uint32_t i = 0; i < build->pieces.count; i++) {
        if (ym_scene_item(scene, i)->kind == YOMP_CLASS_PLATE) YM_TRY(wire_plate(build, i, error));
    }
    return YOMP_OK;
}

yomp_status ym_scene_make_course(const yomp_scene *scene, yomp_allocator allocator,
                                 yomp_course **course, yomp_error *error) {
    YM_TRY(check_side_view(scene, error));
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

/* All start as bystanders, and those that a goal is for then cease to be, unless agents. */
static void assign_parts(const yomp_scene *scene, yomp_stage *stage) {
    bool shared = false;
    for (uint32_t i = 0; i < stage->course->pieces.count; i++) {
        const yomp_piece_def *piece = &stage->course->pieces.items[i].def;
        if (piece->kind != YOMP_PIECE_GOAL) continue;
        shared = shared || piece->owner == YOMP_ANYONE;
        if (piece->owner < stage->actors.count) stage->actors.items[piece->owner].bystander = false;
    }
    for (uint32_t i = 0, character = 0; i < scene->items.count; i++) {
        if (ym_scene_item(scene, i)->kind != YOMP_CLASS_SPAWN) continue;
        bool *bystander = &stage->actors.items[character++].bystander;
        *bystander = (*bystander && !shared) || ym_item_is_agent(ym_scene_item(scene, i));
    }
}

static yomp_status cast_spawns(const yomp_scene *scene, yomp_stage *stage, yomp_error *error) {
    immunities known;
    YM_TRY(gather_immunities(scene, &known, error));
    for (uint32_t i = 0; i < scene->items.count; i++) {
        const yomp_item_def *spawn = ym_scene_item(scene, i);
        if (spawn->kind != YOMP_CLASS_SPAWN) continue;
        yomp_body_def body = body_of_spawn(scene, &known, spawn);
        yomp_vec2 feet = ym_spawn_feet(scene, spawn);
        yomp_character_def def = yomp_default_character_def(feet.x, feet.y);
        def.name = spawn->name;
        def.body = &body;
        def.bystander = true;
        YM_TRY(yomp_stage_add_character(stage, &def, NULL, error));
    }
    assign_parts(scene, stage);
    return YOMP_OK;
}

yomp_status yomp_scene_make_stage(const yomp_scene *scene, const yomp_course *course,
                                  yomp_stage **stage, yomp_error *error) {
    YM_TRY(check_side_view(scene, error));
    YM_REQUIRE(stage);
    yomp_stage *made = NULL;
    YM_TRY(yomp_stage_create(course, &made, error));
    yomp_status status = cast_spawns(scene, made, error);
    if (status == YOMP_OK)
        *stage = made;
    else
        yomp_stage_destroy(made);
    return status;
}

static bool is_loose(const ym_piece *piece) {
    return piece->wires.count == 0 &&
           (piece->def.kind == YOMP_PIECE_DOOR || piece->def.kind == YOMP_PIECE_PLATE);
}

static yomp_status warn_of_loose_wires(yomp_scene *scene, const yomp_course *course,
                                       yomp_error *error) {
    for (uint32_t i = 0; i < course->pieces.count; i++) {
        const yomp_piece_def *def = &course->pieces.items[i].def;
        if (!is_loose(&course->pieces.items[i]) || scene->items.items[def->user].model->warned)
            continue;
        char text[256];
        (void)snprintf(text, sizeof text, "the %s \"%.100s\" at (%g, %g) is wired to nothing: %s",
                       yomp_piece_kind_name(def->kind), def->name, def->center.x, def->center.y,
                       def->kind == YOMP_PIECE_DOOR ? "no plate opens it" : "it opens nothing");
        YM_TRY(yomp_scene_add_warning(scene, text, error));
    }
    for (uint32_t i = 0; i < course->pieces.count; i++) {
        const ym_piece *piece = &course->pieces.items[i];
        scene->items.items[piece->def.user].model->warned = is_loose(piece);
    }
    return YOMP_OK;
}

yomp_status yomp_scene_check(yomp_scene *scene, yomp_error *error) {
    YM_REQUIRE(scene);
    YM_TRY(ym_scene_check_agents(scene, error));
    if (scene->def.view != YOMP_VIEW_SIDE) return YOMP_OK;
    yomp_course *course = NULL;
    yomp_stage *stage = NULL;
    uint32_t warned = scene->warnings.count;
    yomp_status status = yomp_scene_make_course(scene, &course, error);
    if (status == YOMP_OK) status = yomp_scene_make_stage(scene, course, &stage, error);
    if (status == YOMP_OK) status = warn_of_loose_wires(scene, course, error);
    if (status != YOMP_OK) ym_scene_drop_warnings(scene, warned);
    yomp_stage_destroy(stage);
    yomp_course_destroy(course);
    return status;
}
