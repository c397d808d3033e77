/* One frame: mechanisms move, bodies move, and then plates, checkpoints and goals feel them. */
#include "stage/stage.h"

#include "base/error.h"
#include "base/hash.h"

/* ym_stage_catch_up() made room. `slot` may be YM_NONE. */
static void tell_event(yomp_stage *stage, yomp_stage_event_kind kind, uint32_t character,
                       uint32_t slot) {
    yomp_stage_event event = {kind, character,
                              slot == YM_NONE ? 0 : ym_ids_name(&stage->course->ids, slot)};
    stage->events.items[stage->events.count++] = event;
}

static ym_box box_of_actor(const ym_actor *actor) {
    return ym_course_body_box(actor->body.course, actor->state.motion.position,
                              actor->body.def.size);
}

static uint32_t find_killer(const yomp_stage *stage, const ym_actor *actor) {
    const yomp_course *course = stage->course;
    ym_box box = box_of_actor(actor);
    ym_piece_walk walk =
        ym_walk_pieces(course, box, YM_KIND(YOMP_PIECE_LAVA) | YM_KIND(YOMP_PIECE_HAZARD));
    for (uint32_t slot; ym_next_piece(&walk, &slot);) {
        const ym_piece *piece = &course->pieces.items[slot];
        bool harms = !(ym_piece_harm(piece) & actor->body.def.immune) &&
                     stage->mechanisms.items[piece->mechanism].progress < 1;
        if (harms && ym_piece_overlaps(course, piece, box)) return slot;
    }
    return YM_NONE;
}

static void move_character(yomp_stage *stage, uint32_t character, yomp_keys keys) {
    ym_actor *actor = &stage->actors.items[character];
    yomp_character *shown = &stage->characters.items[character];
    if (shown->presence == YOMP_CHARACTER_DEAD) {
        ym_stage_put(stage, character, actor->checkpoint, ym_vec(0, 0));
        tell_event(stage, YOMP_STAGE_CAME_BACK, character, YM_NONE);
        return;
    }
    ym_body_step(&actor->body, &actor->state, keys, ym_stage_mechanisms(stage));
    shown->motion = actor->state.motion;
    if (!(actor->state.flags & YOMP_BODY_DEAD)) return;
    shown->presence = YOMP_CHARACTER_DEAD;
    actor->arrived = false;
    stage->deaths++;
    tell_event(stage, YOMP_STAGE_DIED, character, find_killer(stage, actor));
}

static void press_plate(yomp_stage *stage, uint32_t character, uint32_t slot) {
    const ym_piece *plate = &stage->course->pieces.items[slot];
    yomp_mechanism *state = &stage->mechanisms.items[plate->mechanism];
    if (state->progress >= 1) return;
    state->progress = 1;
    state->latched = plate->def.latch;
    if (state->before < 1) tell_event(stage, YOMP_STAGE_PRESSED, character, slot);
}

/* It comes back on the checkpoint's floor, or if it would not fit there, where it touched it. */
static void take_checkpoint(yomp_stage *stage, uint32_t character, uint32_t slot) {
    const yomp_course *course = stage->course;
    const ym_piece *piece = &course->pieces.items[slot];
    ym_actor *actor = &stage->actors.items[character];
    yomp_id id = ym_ids_name(&course->ids, slot);
    if (actor->checkpoint_piece == id) return;
    yomp_vec2 foot =
        ym_vec(piece->def.center.x, course->down > 0 ? piece->box.max.y : piece->box.min.y);
    ym_box box = ym_course_body_box(course, foot, actor->body.def.size);
    bool fits = ym_course_solid_at(course, box) == YM_NONE &&
                ym_same_box(ym_box_union(course->bounds, box), course->bounds);
    actor->checkpoint = fits ? foot : actor->state.motion.position;
    actor->checkpoint_piece = id;
    tell_event(stage, YOMP_STAGE_CHECKPOINT, character, slot);
}

/* Every crumbling piece that it stands on, or could jump from. */
static void tread_on_crumbling(yomp_stage *stage, const ym_actor *actor) {
    const yomp_course *course = stage->course;
    const yomp_body_def *def = &actor->body.def;
    const yomp_motion *motion = &actor->state.motion;
    if (motion->velocity.y * course->down < 0) return;
    double feet = motion->position.y * course->down;
    double half = def->size.x / 2 - course->skin;
    ym_box soles = {{motion->position.x - half, feet - def->overlap_probe - course->skin},
                    {motion->position.x + half, feet + def->ground_probe + course->skin}};
    ym_piece_walk walk =
        ym_walk_pieces(course, ym_course_flip(course, soles), YM_KIND(YOMP_PIECE_CRUMBLING));
    for (uint32_t slot; ym_next_piece(&walk, &slot);) {
        const ym_piece *piece = &course->pieces.items[slot];
        yomp_mechanism *state = &stage->mechanisms.items[piece->mechanism];
        if (state->progress < 1 && ym_course_flip(course, piece->box).min.y >= soles.min.y)
            state->heading = 1;
    }
}

static void arrive_at_goal(yomp_stage *stage, uint32_t character, uint32_t slot) {
    const yomp_piece_def *goal = &stage->course->pieces.items[slot].def;
    ym_actor *actor = &stage->actors.items[character];
    if (!actor->arrived) tell_event(stage, YOMP_STAGE_ARRIVED, character, slot);
    if (goal->touch) stage->characters.items[character].presence = YOMP_CHARACTER_GONE;
    if (goal->wins_alone) stage->won = true;
}

static bool goal_takes(const yomp_stage *stage, const ym_piece *goal, const ym_actor *actor) {
    return !actor->bystander && ym_goal_is_open(goal, ym_stage_mechanisms(stage)) &&
           (goal->def.touch || actor->state.motion.footing == YOMP_FOOTING_GROUND) &&
           ym_goal_holds(stage->course, goal, box_of_actor(actor));
}

static void feel_character(yomp_stage *stage, uint32_t character) {
    const yomp_course *course = stage->course;
    ym_actor *actor = &stage->actors.items[character];
    uint32_t kinds =
        actor->state.touching &
        (YM_KIND(YOMP_PIECE_PLATE) | YM_KIND(YOMP_PIECE_CHECKPOINT) | YM_KIND(YOMP_PIECE_GOAL));
    uint32_t checkpoint = YM_NONE;
    uint32_t goal = YM_NONE;
    ym_box box = box_of_actor(actor);
    ym_piece_walk walk = ym_walk_pieces(course, box, kinds);
    for (uint32_t slot; kinds && ym_next_piece(&walk, &slot);) {
        const ym_piece *piece = &course->pieces.items[slot];
        if (!ym_piece_is_for(piece, character)) continue;
        if (piece->def.kind == YOMP_PIECE_GOAL) {
            bool better = goal == YM_NONE || piece->def.wins_alone;
            if (better && goal_takes(stage, piece, actor)) goal = slot;
        } else if (!ym_piece_overlaps(course, piece, box)) {
            continue;
        } else if (piece->def.kind == YOMP_PIECE_PLATE) {
            press_plate(stage, character, slot);
        } else {
            checkpoint = slot;
        }
    }
    if (checkpoint != YM_NONE) take_checkpoint(stage, character, checkpoint);
    if (goal != YM_NONE) arrive_at_goal(stage, character, goal);
    actor->arrived = goal != YM_NONE;
    if (actor->state.flags & (YOMP_BODY_CAN_JUMP | YOMP_BODY_ON_LADDER) &&
        course->mechanisms.count > 0)
        tread_on_crumbling(stage, actor);
}

static void let_plates_up(yomp_stage *stage) {
    for (uint32_t i = 0; i < stage->mechanisms.count; i++) {
        const ym_piece *piece = ym_course_mechanism(stage->course, i);
        yomp_mechanism *state = &stage->mechanisms.items[i];
        if (piece && piece->def.kind == YOMP_PIECE_PLATE) state->progress = state->latched;
    }
}

static void review_mechanisms(yomp_stage *stage) {
    for (uint32_t i = 0; i < stage->mechanisms.count; i++) {
        const ym_piece *piece = ym_course_mechanism(stage->course, i);
        const yomp_mechanism *state = &stage->mechanisms.items[i];
        if (!piece || state->progress == state->before) continue;
        uint32_t slot = stage->course->mechanisms.items[i];
        stage->hash = ym_hash_number(ym_hash_word(stage->hash, i), state->progress);
        if (piece->def.kind == YOMP_PIECE_PLATE && state->progress < 1)
            tell_event(stage, YOMP_STAGE_RELEASED, YOMP_ANYONE, slot);
        if (piece->def.kind == YOMP_PIECE_CRUMBLING && state->progress >= 1)
            tell_event(stage, YOMP_STAGE_CRUMBLED, YOMP_ANYONE, slot);
    }
}

static void review_characters(yomp_stage *stage) {
    uint32_t players = 0;
    uint32_t arrived = 0;
    for (uint32_t i = 0; i < stage->actors.count; i++) {
        const ym_actor *actor = &stage->actors.items[i];
        const yomp_motion *motion = &actor->state.motion;
        players += !actor->bystander;
        arrived += !actor->bystander && actor->arrived;
        uint64_t hash = ym_hash_word(stage->hash, (uint64_t)stage->characters.items[i].presence);
        hash = ym_hash_point(hash, motion->position);
        stage->hash = ym_hash_point(hash, motion->velocity);
    }
    if (players > 0 && arrived == players) stage->won = true;
}

yomp_status yomp_stage_step(yomp_stage *stage, const yomp_keys *keys, uint32_t count,
                            yomp_error *error) {
    YM_REQUIRE(stage);
    if (count > 0) YM_REQUIRE(keys);
    YM_TRY(ym_stage_catch_up(stage, error));
    stage->events.count = 0;
    stage->frame++;

    double seconds = stage->actors.count > 0 ? stage->actors.items[0].body.def.step : 1.0 / 60;
    ym_course_advance(stage->course, stage->mechanisms.items, stage->mechanisms.count, seconds);
    for (uint32_t i = 0; i < stage->actors.count; i++) {
        if (stage->characters.items[i].presence != YOMP_CHARACTER_GONE)
            move_character(stage, i, i < count ? keys[i] : 0);
    }
    let_plates_up(stage);
    for (uint32_t i = 0; i < stage->actors.count; i++) {
        if (stage->characters.items[i].presence == YOMP_CHARACTER_PRESENT) feel_character(stage, i);
    }
    review_mechanisms(stage);
    review_characters(stage);
    return YOMP_OK;
}
