/* A stage's life, its characters, and what the game does to them. */
#include "stage/stage.h"

#include "base/abi.h"
#include "base/error.h"

#include <string.h>

/* In one step, a character can come back, touch a checkpoint and arrive; or die. */
enum { STAGE_EVENTS_A_CHARACTER = 3 };

yomp_status ym_stage_catch_up(yomp_stage *stage, yomp_error *error) {
    const yomp_course *course = stage->course;
    uint32_t count = course->mechanisms.count;
    size_t events = count + STAGE_EVENTS_A_CHARACTER * ((size_t)stage->actors.count + 1);
    if (!YM_RESERVE(&stage->memory, stage->events, events) ||
        !YM_RESERVE(&stage->memory, stage->mechanisms, count) ||
        !YM_RESERVE(&stage->memory, stage->mechanism_pieces, count))
        return YM_OUT_OF_MEMORY(error);
    if (stage->revision == course->revision) return YOMP_OK;
    for (uint32_t i = 0; i < count; i++) {
        yomp_id piece = yomp_course_piece_of(course, i);
        if (i < stage->mechanisms.count && stage->mechanism_pieces.items[i] == piece) continue;
        stage->mechanism_pieces.items[i] = piece;
        memset(&stage->mechanisms.items[i], 0, sizeof(yomp_mechanism));
    }
    stage->mechanisms.count = stage->mechanism_pieces.count = count;
    stage->revision = course->revision;
    return YOMP_OK;
}

yomp_status yomp_stage_create(const yomp_course *course, yomp_stage **stage, yomp_error *error) {
    YM_REQUIRE(course);
    YM_REQUIRE(stage);
    ym_memory memory = ym_memory_make(&course->def.allocator);
    yomp_stage *made = (yomp_stage *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->memory = memory;
    made->course = course;
    yomp_status status = ym_stage_catch_up(made, error);
    if (status == YOMP_OK)
        *stage = made;
    else
        yomp_stage_destroy(made);
    return status;
}

void ym_stage_release(yomp_stage *stage, ym_memory *memory) {
    YM_RELEASE(memory, stage->actors);
    YM_RELEASE(memory, stage->characters);
    YM_RELEASE(memory, stage->mechanisms);
    YM_RELEASE(memory, stage->mechanism_pieces);
    YM_RELEASE(memory, stage->events);
}

void yomp_stage_destroy(yomp_stage *stage) {
    if (!stage) return;
    ym_stage_release(stage, &stage->memory);
    ym_free(&stage->memory, stage, sizeof *stage);
}

void yomp_character_def_init(yomp_character_def *def, size_t struct_size) {
    yomp_character_def defaults = {0, false, "", {0, 0}, NULL};
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

static yomp_status check_standing_room(const yomp_course *course, yomp_vec2 position,
                                       yomp_vec2 size, yomp_error *error) {
    YM_TRY(ym_check_point(position, "position", error));
    ym_box box = ym_course_body_box(course, position, size);
    ym_box core = ym_course_flip(course, ym_box_grow(box, -course->skin));
    ym_box walls = course->walls;
    if (core.min.x < walls.min.x || core.max.x > walls.max.x || core.min.y < walls.min.y ||
        core.min.y > walls.max.y) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "move it in by half its width, or its height",
                       "a body of %g x %g with its feet at (%g, %g) sticks out of the level",
                       size.x, size.y, position.x, position.y);
    }
    uint32_t slot = ym_course_solid_at(course, box);
    if (slot == YM_NONE) return YOMP_OK;
    const yomp_piece_def *solid = &course->pieces.items[slot].def;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "move it clear: its place is the middle of its feet",
                   "a body of %g x %g with its feet at (%g, %g) is inside the solid %.100s%sat "
                   "(%g, %g)",
                   size.x, size.y, position.x, position.y, solid->name, solid->name[0] ? " " : "",
                   solid->center.x, solid->center.y);
}

static yomp_status vet_character(const yomp_stage *stage, const yomp_character_def *def,
                                 yomp_body_def *figures, yomp_error *error) {
    YM_TRY(ym_read_body_def(figures, stage->course->def.scale, def->body, error));
    if (stage->actors.count > 0 && figures->step != stage->actors.items[0].body.def.step) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give all the bodies on a stage one step",
                       "its step is %g, and that of the others %g", figures->step,
                       stage->actors.items[0].body.def.step);
    }
    return check_standing_room(stage->course, def->position, figures->size, error);
}

void ym_stage_put(yomp_stage *stage, uint32_t character, yomp_vec2 position, yomp_vec2 velocity) {
    ym_actor *actor = &stage->actors.items[character];
    yomp_motion motion = {position, velocity, YOMP_FOOTING_AIR, actor->state.motion.keys, 0, 0};
    ym_body_place(&actor->body, &actor->state, &motion, ym_stage_mechanisms(stage));
    /* Only a step kills, so that each death is counted and told. */
    actor->state.flags &= (uint16_t)~YOMP_BODY_DEAD;
    actor->arrived = false;
    stage->characters.items[character].motion = actor->state.motion;
    stage->characters.items[character].presence = YOMP_CHARACTER_PRESENT;
}

static bool make_room_for_character(yomp_stage *stage) {
    size_t count = (size_t)stage->actors.count + 1;
    if (!YM_RESERVE(&stage->memory, stage->characters, count)) return false;
    const ym_actor *before = stage->actors.items;
    if (!YM_RESERVE(&stage->memory, stage->actors, count)) return false;
    for (uint32_t i = 0; before != stage->actors.items && i < stage->actors.count; i++)
        stage->characters.items[i].state = &stage->actors.items[i].state;
    return true;
}

yomp_status yomp_stage_add_character(yomp_stage *stage, const yomp_character_def *def,
                                     uint32_t *character, yomp_error *error) {
    YM_REQUIRE(stage);
    yomp_character_def ours = yomp_default_character_def(0, 0);
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_character_def", error));
    yomp_body_def figures;
    yomp_error refusal;
    refusal.struct_size = sizeof refusal;
    yomp_status status = vet_character(stage, &ours, &figures, &refusal);
    if (status != YOMP_OK) {
        return YM_FAIL(error, status, refusal.remedy, "the spawn \"%.100s\": %s",
                       ours.name ? ours.name : "", refusal.cause);
    }
    YM_TRY(ym_stage_catch_up(stage, error));
    if (!make_room_for_character(stage)) return YM_OUT_OF_MEMORY(error);

    uint32_t number = stage->actors.count++;
    ym_actor *actor = &stage->actors.items[number];
    yomp_character *shown = &stage->characters.items[stage->characters.count++];
    memset(actor, 0, sizeof *actor);
    memset(shown, 0, sizeof *shown);
    ym_body_init(&actor->body, stage->course, &figures);
    actor->checkpoint = ours.position;
    actor->bystander = ours.bystander;
    shown->size = figures.size;
    shown->state = &actor->state;
    ym_stage_put(stage, number, ours.position, ym_vec(0, 0));
    if (character) *character = number;
    return YOMP_OK;
}

static yomp_status check_character(const yomp_stage *stage, uint32_t character, yomp_error *error) {
    YM_REQUIRE(stage);
    if (character >= stage->actors.count) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass a number that the stage gave",
                       "there is no character %lu", (unsigned long)character);
    }
    if (stage->characters.items[character].presence != YOMP_CHARACTER_GONE) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_STALE_ID, "add another", "character %lu has left play",
                   (unsigned long)character);
}

yomp_status yomp_stage_remove_character(yomp_stage *stage, uint32_t character, yomp_error *error) {
    YM_TRY(check_character(stage, character, error));
    stage->characters.items[character].presence = YOMP_CHARACTER_GONE;
    stage->actors.items[character].bystander = true;
    return YOMP_OK;
}

yomp_status yomp_stage_push(yomp_stage *stage, uint32_t character, yomp_vec2 velocity,
                            yomp_error *error) {
    YM_TRY(check_character(stage, character, error));
    YM_TRY(ym_check_point(velocity, "velocity", error));
    yomp_body_state *state = &stage->actors.items[character].state;
    state->motion.velocity = ym_add(state->motion.velocity, velocity);
    stage->characters.items[character].motion = state->motion;
    stage->characters.items[character].hits++;
    return YOMP_OK;
}

yomp_status yomp_stage_teleport(yomp_stage *stage, uint32_t character, yomp_vec2 position,
                                yomp_error *error) {
    YM_TRY(check_character(stage, character, error));
    yomp_character *shown = &stage->characters.items[character];
    YM_TRY(check_standing_room(stage->course, position, shown->size, error));
    ym_stage_put(stage, character, position, ym_vec(0, 0));
    shown->hits++;
    return YOMP_OK;
}

yomp_status yomp_stage_send_to_checkpoint(yomp_stage *stage, uint32_t character,
                                          yomp_error *error) {
    YM_TRY(check_character(stage, character, error));
    return yomp_stage_teleport(stage, character, stage->actors.items[character].checkpoint, error);
}

yomp_status yomp_stage_set_mechanism(yomp_stage *stage, uint32_t mechanism,
                                     const yomp_mechanism *state, yomp_error *error) {
    YM_REQUIRE(stage);
    YM_TRY(ym_course_check_mechanism(stage->course, mechanism, state, error));
    yomp_mechanism given = *state; /* it may lie in the array that is about to move */
    YM_TRY(ym_stage_catch_up(stage, error));
    stage->mechanisms.items[mechanism] = given;
    return YOMP_OK;
}

yomp_status yomp_stage_observe(const yomp_stage *stage, yomp_observation *observation,
                               yomp_error *error) {
    YM_REQUIRE(stage);
    yomp_observation ours = {sizeof ours,
                             stage->frame,
                             stage->characters.count,
                             stage->mechanisms.count,
                             stage->characters.items,
                             stage->mechanisms.items};
    return ym_write_output(observation, &ours, sizeof ours, "yomp_observation", error);
}

yomp_status yomp_stage_get_info(const yomp_stage *stage, yomp_stage_info *info, yomp_error *error) {
    YM_REQUIRE(stage);
    yomp_stage_info ours = {sizeof ours, stage->won, stage->frame, stage->deaths, stage->hash};
    return ym_write_output(info, &ours, sizeof ours, "yomp_stage_info", error);
}

uint32_t yomp_stage_events(const yomp_stage *stage, yomp_stage_event *events, uint32_t capacity,
                           size_t stride) {
    if (!stage) return 0;
    return ym_list_fill(ym_list_of(events, capacity, stride), stage->events.items,
                        stage->events.count, sizeof *events, sizeof *events);
}
