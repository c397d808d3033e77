#include "pilot/rig.h"

#include <string.h>

#include "base/error.h"
#include "pilot/survey.h"

enum { YM_STATES_A_BLOCK = 32 };

#define YM_WATCHED (YM_HARMFUL | YM_BIT(PLATE) | YM_BIT(DOOR) | YM_BIT(GOAL))

static size_t state_stride(const ym_rig *rig) {
    return ((size_t)rig->physics->state_size + 15) / 16 * 16;
}

static void check_call(ym_rig *rig, yomp_status status) {
    if (rig->failure == YOMP_OK) rig->failure = status;
}

void ym_rig_init(ym_rig *rig, const yomp_course *course, const yomp_physics *physics,
                 const ym_traits *traits, ym_memory *memory) {
    memset(rig, 0, sizeof *rig);
    rig->course = rig->lens.course = course;
    rig->memory = rig->lens.memory = memory;
    rig->physics = physics;
    rig->traits = traits;
}

static void free_block(ym_rig *rig, char *block, uint32_t made) {
    const yomp_physics *physics = rig->physics;
    for (uint32_t i = 0; physics->destroy && i < made; i++)
        physics->destroy(physics->context, block + i * state_stride(rig));
    ym_free(rig->memory, block, YM_STATES_A_BLOCK * state_stride(rig));
}

void ym_rig_release(ym_rig *rig) {
    for (uint32_t i = 0; i < rig->blocks.count; i++)
        free_block(rig, (char *)rig->blocks.items[i], YM_STATES_A_BLOCK);
    YM_RELEASE(rig->memory, rig->blocks);
    YM_RELEASE(rig->memory, rig->idle);
    YM_RELEASE(rig->memory, rig->lens.parts);
    YM_RELEASE(rig->memory, rig->world);
    YM_RELEASE(rig->memory, rig->stirring);
    YM_RELEASE(rig->memory, rig->undo);
    YM_RELEASE(rig->memory, rig->needs);
    YM_RELEASE(rig->memory, rig->touches);
}

static bool add_block(ym_rig *rig) {
    const yomp_physics *physics = rig->physics;
    size_t count = (size_t)rig->blocks.count + 1;
    if (!YM_RESERVE(rig->memory, rig->blocks, count) ||
        !YM_RESERVE(rig->memory, rig->idle, count * YM_STATES_A_BLOCK)) {
        return false;
    }
    char *block = (char *)ym_allocate(rig->memory, YM_STATES_A_BLOCK * state_stride(rig));
    if (!block) return false;
    for (uint32_t i = 0; physics->create && i < YM_STATES_A_BLOCK; i++) {
        yomp_status status = physics->create(physics->context, block + i * state_stride(rig));
        if (status == YOMP_OK) continue;
        check_call(rig, status);
        free_block(rig, block, i);
        return false;
    }
    rig->blocks.items[rig->blocks.count++] = block;
    for (uint32_t i = 0; i < YM_STATES_A_BLOCK; i++)
        ym_rig_give(rig, block + i * state_stride(rig));
    return true;
}

void *ym_rig_take(ym_rig *rig) {
    if (rig->idle.count == 0 && !add_block(rig)) return NULL;
    return rig->idle.items[--rig->idle.count];
}

void ym_rig_give(ym_rig *rig, void *state) {
    if (state) rig->idle.items[rig->idle.count++] = state;
}

bool ym_rig_prepare(ym_rig *rig) {
    uint32_t had = rig->world.count;
    uint32_t count = rig->course->mechanisms.count;
    if (!YM_RESIZE(rig->memory, rig->world, count)) return false;
    if (count > had) memset(rig->world.items + had, 0, (count - had) * sizeof(yomp_mechanism));
    if (rig->revision != rig->course->revision + 1) {
        rig->revision = rig->course->revision + 1;
        rig->has_crumbling = false;
        for (uint32_t i = 0; i < count; i++) {
            const ym_piece *piece = ym_course_mechanism(rig->course, i);
            if (piece && piece->def.kind == YOMP_PIECE_CRUMBLING) rig->has_crumbling = true;
        }
    }
    if (!rig->spare) rig->spare = ym_rig_take(rig);
    return rig->spare != NULL;
}

yomp_status ym_rig_status(ym_rig *rig, yomp_error *error) {
    yomp_status failure = rig->failure;
    rig->failure = YOMP_OK;
    if (ym_was_refused(rig->memory)) return YM_OUT_OF_MEMORY(error);
    if (failure == YOMP_OK) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_CALLBACK, "mend the functions given in yomp_physics",
                   "the game's physics failed, or gave a motion that is not a number: %s",
                   yomp_status_name(failure));
}

static void log_mechanism(ym_rig *rig, uint32_t mechanism) {
    ym_undo undo = {rig->world.items[mechanism], mechanism};
    YM_APPEND(rig->memory, rig->undo, undo);
}

ym_rig_mark ym_rig_save(ym_rig *rig) {
    ym_rig_mark mark = ym_rig_note(rig);
    for (uint32_t i = 0; i < rig->stirring.count; i++)
        log_mechanism(rig, rig->stirring.items[i].mechanism);
    return mark;
}

void ym_rig_rewind(ym_rig *rig, ym_rig_mark mark) {
    while (rig->undo.count > mark.undo_count) {
        const ym_undo *undo = &rig->undo.items[--rig->undo.count];
        rig->world.items[undo->mechanism] = undo->state;
    }
    rig->stirring.count = mark.stir_count;
}

void ym_rig_suppose(ym_rig *rig, uint32_t mechanism, double progress) {
    if (mechanism >= rig->world.count) return;
    log_mechanism(rig, mechanism);
    memset(&rig->world.items[mechanism], 0, sizeof(yomp_mechanism));
    rig->world.items[mechanism].progress = rig->world.items[mechanism].before = progress;
}

void ym_rig_stir(ym_rig *rig, uint32_t mechanism, bool asked) {
    ym_stir stir = {mechanism, asked};
    log_mechanism(rig, mechanism);
    YM_APPEND(rig->memory, rig->stirring, stir);
}

void ym_rig_copy_state(ym_rig *rig, void *to, const void *from) {
    const yomp_physics *physics = rig->physics;
    if (rig->body) {
        *(yomp_body_state *)to = *(const yomp_body_state *)from;
    } else if (physics->copy) {
        check_call(rig, physics->copy(physics->context, to, from));
    } else {
        memcpy(to, from, (size_t)physics->state_size);
    }
}

void ym_rig_copy(ym_rig *rig, ym_dummy *to, const ym_dummy *from) {
    ym_rig_copy_state(rig, to->state, from->state);
    to->now = from->now;
    to->exposure = from->exposure;
}

void ym_rig_read(ym_rig *rig, ym_dummy *dummy) {
    if (rig->body) {
        dummy->now = ym_flip_motion(rig->course, ((const yomp_body_state *)dummy->state)->motion);
        return;
    }
    yomp_motion motion;
    memset(&motion, 0, sizeof motion);
    check_call(rig, rig->physics->read(rig->physics->context, dummy->state, &motion));
    if (!ym_motion_is_sane(&motion)) {
        check_call(rig, YOMP_ERROR_ARGUMENT);
        memset(&motion, 0, sizeof motion);
    }
    motion.keys = dummy->now.keys;
    dummy->now = ym_flip_motion(rig->course, motion);
}

void ym_rig_place(ym_rig *rig, ym_dummy *dummy, yomp_motion motion, bool keep, ym_supposed world) {
    const yomp_physics *physics = rig->physics;
    void *context = rig->body ? (void *)rig->body : physics->context;
    dummy->now.keys = motion.keys;
    motion = ym_flip_motion(rig->course, motion);
    check_call(rig, (keep && physics->correct ? physics->correct : physics->place)(
                        context, dummy->state, &motion, world.items, world.count));
    ym_rig_read(rig, dummy);
}

void ym_rig_stand(ym_rig *rig, ym_dummy *dummy, yomp_vec2 feet) {
    yomp_motion motion;
    memset(&motion, 0, sizeof motion);
    motion.position = feet;
    motion.footing = YOMP_FOOTING_GROUND;
    dummy->exposure = 0;
    ym_rig_place(rig, dummy, motion, false, ym_rig_world(rig));
    /* An engine may need a step or two to find the contact, and a round body has to sink. */
    for (int i = 0; !rig->body && i < 12 && dummy->now.footing == YOMP_FOOTING_AIR; i++)
        ym_rig_move(rig, dummy, 0, ym_rig_world(rig));
}

void ym_rig_move(ym_rig *rig, ym_dummy *dummy, yomp_keys keys, ym_supposed world) {
    const yomp_physics *physics = rig->physics;
    rig->steps++;
    if (rig->body) {
        ym_body_step(rig->body, (yomp_body_state *)dummy->state, keys, world);
    } else {
        check_call(rig,
                   physics->step(physics->context, dummy->state, keys, world.items, world.count));
        dummy->now.keys = keys;
    }
    ym_rig_read(rig, dummy);
}

void ym_note_once(ym_memory *memory, ym_indices *list, uint32_t number) {
    if (!ym_is_listed(list->items, list->count, number)) YM_APPEND(memory, *list, number);
}

static bool survives_harm(ym_rig *rig, const ym_dummy *dummy, const ym_piece *piece) {
    /* A baked edge leaves a tenth of the grace in hand, for a start that is not quite its own. */
    double grace = piece->def.grace * (rig->noting ? 0.9 : 1);
    if ((dummy->exposure + 1.001) * rig->traits->dt < grace) return true;
    if (!(rig->lenient & ym_piece_harm(piece))) return false;
    ym_note_once(rig->memory, &rig->needs, yomp_condition(piece->mechanism, true));
    return true;
}

static void stand_on(ym_rig *rig, const ym_piece *piece) {
    uint32_t mechanism = piece->mechanism;
    if (rig->noting) ym_note_once(rig->memory, &rig->needs, yomp_condition(mechanism, false));
    if (piece->def.kind != YOMP_PIECE_CRUMBLING) return;
    if (rig->noting) ym_note_once(rig->memory, &rig->touches, mechanism);
    if (rig->frozen || rig->world.items[mechanism].heading != 0) return;
    bool stirs = false;
    for (uint32_t i = 0; i < rig->stirring.count; i++)
        stirs = stirs || rig->stirring.items[i].mechanism == mechanism;
    if (!stirs) ym_rig_stir(rig, mechanism, false);
    rig->world.items[mechanism].heading = 1;
}

/* Whether the feet are on top of a rectangle, wherever its progress has put it. A crumbling piece
 * is also set off by a body that its probes let jump from it. */
static bool is_underfoot(const ym_rig *rig, const ym_piece *piece, const ym_dummy *dummy) {
    const yomp_body_def *figures = &rig->traits->figures;
    double progress = rig->world.items[piece->mechanism].progress;
    bool probes = piece->def.kind == YOMP_PIECE_CRUMBLING && dummy->now.velocity.y >= 0;
    double slack = dummy->now.footing == YOMP_FOOTING_GROUND ? rig->traits->slop : 0;
    if (piece->def.kind != YOMP_PIECE_MOVER && progress >= 1) return false;
    ym_box box = piece->def.kind == YOMP_PIECE_MOVER ? ym_mover_box(piece, progress) : piece->box;
    box = ym_course_flip(rig->course, box);
    ym_box body = ym_body_at(rig->traits, dummy->now.position);
    double below = box.min.y - body.max.y;
    return below < ym_max(slack, probes ? figures->ground_probe : 0) &&
           -below < ym_max(slack, probes ? figures->overlap_probe : 0) &&
           body.max.x > box.min.x + rig->course->skin && body.min.x < box.max.x - rig->course->skin;
}

bool ym_rig_watch(ym_rig *rig, ym_dummy *dummy, double y_before) {
    const yomp_course *course = rig->course;
    ym_box body = ym_body_at(rig->traits, dummy->now.position);
    ym_box swept = body;
    swept.min.y = ym_min(swept.min.y, y_before);
    ym_box near = ym_course_flip(
        course, ym_box_grow(swept, rig->traits->slop + rig->traits->figures.ground_probe));
    ym_piece_walk walk =
        ym_walk_pieces(course, near, YM_WATCHED | YM_BIT(CRUMBLING) | YM_BIT(MOVER));
    bool exposed = false;
    bool goes_on = true;
    for (uint32_t slot; ym_next_piece(&walk, &slot);) {
        const ym_piece *piece = &course->pieces.items[slot];
        uint32_t kind = YM_KIND(piece->def.kind);
        uint32_t mechanism = piece->mechanism;
        if (mechanism >= rig->world.count) continue;
        if (kind & YM_HARMFUL) {
            if (ym_piece_harm(piece) & rig->immune || rig->world.items[mechanism].progress >= 1 ||
                !ym_body_is_in(course, piece, swept)) {
                continue;
            }
            exposed = true;
            goes_on = survives_harm(rig, dummy, piece) && goes_on;
        } else if (kind & YM_WATCHED && ym_body_is_in(course, piece, body)) {
            if (rig->noting && kind == YM_BIT(DOOR)) {
                ym_note_once(rig->memory, &rig->needs, yomp_condition(mechanism, true));
            } else if (rig->noting) {
                ym_note_once(rig->memory, &rig->touches, mechanism);
            }
        } else if (kind & (YM_BIT(PLATE) | YM_BIT(GOAL)) || !is_underfoot(rig, piece, dummy)) {
            continue;
        } else if (kind != YM_BIT(MOVER)) {
            stand_on(rig, piece);
        }
        if (ym_is_listed(rig->forbidden, rig->forbidden_count, mechanism)) goes_on = false;
    }
    dummy->exposure = exposed ? dummy->exposure + 1 : 0;
    return goes_on;
}

bool ym_rig_step(ym_rig *rig, ym_dummy *dummy, yomp_keys keys) {
    for (uint32_t i = 0; i < rig->stirring.count; i++) {
        ym_stir stir = rig->stirring.items[i];
        ym_mechanism_advance(ym_course_mechanism(rig->course, stir.mechanism), stir.asked,
                             rig->traits->dt, &rig->world.items[stir.mechanism]);
    }
    double y_before = dummy->now.position.y;
    ym_rig_move(rig, dummy, keys, ym_rig_world(rig));
    if (dummy->now.position.y - rig->traits->height > rig->course->walls.max.y) return false;
    if (rig->body) {
        /* The built-in body has already looked, and mostly there is nothing. */
        const yomp_body_state *state = (const yomp_body_state *)dummy->state;
        bool may_tread = state->flags & YOMP_BODY_CAN_JUMP && rig->has_crumbling;
        if (!(state->touching & YM_WATCHED) && dummy->now.floor == 0 && !may_tread) {
            dummy->exposure = 0;
            return true;
        }
    } else if (rig->failure != YOMP_OK) {
        return false;
    }
    return rig->world.count == 0 || ym_rig_watch(rig, dummy, y_before);
}
