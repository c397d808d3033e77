/* Each pilot steps a copy of its body with the keys that it gave. How far that ends from the real
 * one is the drift, and with the built-in body it also tells which figures are wrong. */
#include "pilot/crew.h"
#include "pilot/propose.h"

void ym_fit_rig(yomp_crew *crew, const ym_pilot *pilot) {
    ym_rig *rig = &crew->rig;
    rig->traits = pilot->belief ? &pilot->belief->traits : &crew->atlas->traits;
    if (rig->body) rig->body = pilot->belief ? &pilot->belief->body : &crew->atlas->body;
    rig->immune = pilot->immune;
    rig->forbidden = pilot->errand.forbidden.items;
    rig->forbidden_count = pilot->errand.forbidden.count;
}

/* More than this from the given figure is a push, or a rule that the body lacks. */
bool ym_is_credible(double figure, double given) {
    return figure > 0.7 * given && figure < 1.4 * given;
}

static bool differs_enough(double figure, double believed) {
    return fabs(figure - believed) > 1e-4 * believed;
}

static void learn_gravity(ym_pilot *pilot, const yomp_motion *before, yomp_body_def *figures) {
    const yomp_motion *seen = &pilot->seen;
    const yomp_motion *expected = &pilot->shadow.now;
    double hunch = pilot->gravity_hunch;
    double gain = expected->velocity.y - before->velocity.y;
    pilot->gravity_hunch = 0;
    if (seen->footing != YOMP_FOOTING_AIR || before->footing != YOMP_FOOTING_AIR ||
        expected->footing != YOMP_FOOTING_AIR || gain <= 0 || seen->keys & YOMP_KEY_DOWN ||
        ym_max(seen->velocity.y, expected->velocity.y) >= figures->fall_limit) {
        return;
    }
    pilot->gravity_hunch = figures->gravity * (seen->velocity.y - before->velocity.y) / gain;
    if (fabs(hunch - pilot->gravity_hunch) < 0.002 * hunch) figures->gravity = pilot->gravity_hunch;
}

static void learn_run(const ym_pilot *pilot, const yomp_motion *before, yomp_body_def *figures) {
    double speed = fabs(pilot->seen.velocity.x);
    bool pushes = pilot->seen.keys & ym_key_towards(pilot->seen.velocity.x);
    if (!pushes || figures->drag > 0) return;
    bool is_steady = fabs(speed - fabs(before->velocity.x)) < 1e-4 * speed;
    bool is_gaining = speed > fabs(before->velocity.x) && speed > figures->run_speed;
    if (is_steady || is_gaining) figures->run_speed = speed;
}

bool ym_believe(yomp_crew *crew, ym_pilot *pilot, yomp_body_def figures) {
    if (!pilot->belief) pilot->belief = (ym_belief *)ym_allocate(&crew->memory, sizeof(ym_belief));
    if (!pilot->belief) return false;
    pilot->belief->traits = ym_traits_of(&figures);
    figures.immune = UINT32_MAX;
    ym_body_init(&pilot->belief->body, crew->atlas->course, &figures);
    return true;
}

static void learn(yomp_crew *crew, ym_pilot *pilot, const yomp_motion *before, bool was_wet) {
    const yomp_body_state *expected = (const yomp_body_state *)pilot->shadow.state;
    const yomp_body_def *given = &crew->atlas->traits.figures;
    const yomp_body_def *believed = &crew->rig.traits->figures;
    if (was_wet || expected->touching & YM_BIT(WATER) || pilot->struck) return;
    yomp_body_def figures = *believed;
    learn_gravity(pilot, before, &figures);
    learn_run(pilot, before, &figures);
    if (expected->flags & YOMP_BODY_JUMPED && !(expected->flags & YOMP_BODY_HIT_CEILING)) {
        figures.jump_speed += pilot->shadow.now.velocity.y - pilot->seen.velocity.y;
    }
    if (!ym_is_credible(figures.gravity, given->gravity)) figures.gravity = believed->gravity;
    if (!ym_is_credible(figures.run_speed, given->run_speed))
        figures.run_speed = believed->run_speed;
    if (!ym_is_credible(figures.jump_speed, given->jump_speed)) {
        figures.jump_speed = believed->jump_speed;
    }
    if (!differs_enough(figures.gravity, believed->gravity) &&
        !differs_enough(figures.run_speed, believed->run_speed) &&
        !differs_enough(figures.jump_speed, believed->jump_speed)) {
        return;
    }
    if (!ym_believe(crew, pilot, figures)) return;
    pilot->drift = INFINITY;
    ym_fit_rig(crew, pilot);
}

static void place_shadow(yomp_crew *crew, ym_pilot *pilot, bool keep) {
    ym_rig *rig = &crew->rig;
    ym_supposed world = ym_rig_world(rig);
    yomp_motion motion = pilot->seen;
    /* A game need not count air jumps for us. */
    if (keep && motion.air_jumps < pilot->shadow.now.air_jumps) {
        motion.air_jumps = pilot->shadow.now.air_jumps;
    }
    ym_rig_place(rig, &pilot->shadow, motion, keep, world);
    if (!rig->body || motion.footing != YOMP_FOOTING_GROUND) return;
    if (pilot->shadow.now.footing == YOMP_FOOTING_GROUND) return;

    /* Another engine's body rests a hair above or below ours, and its word counts. */
    uint32_t found = ym_land_locate(&crew->sheet->land, rig->traits, &motion, world);
    if (found == YM_NONE) return;
    const ym_place *place = ym_crew_place(crew, found);
    yomp_vec2 shift = ym_place_shift(place, world);
    double x = ym_place_inside(place, rig->traits->slop / 16, motion.position.x - shift.x);
    motion.position = ym_add(ym_start_at(place, x), shift);
    motion.velocity.y = 0;
    ym_rig_place(rig, &pilot->shadow, motion, keep, world);
}

static void track_exposure(yomp_crew *crew, ym_pilot *pilot, double y_before) {
    ym_rig *rig = &crew->rig;
    bool may_burn = rig->body
                        ? ((const yomp_body_state *)pilot->shadow.state)->touching & YM_HARMFUL
                        : rig->world.count > 0;
    if (!may_burn) {
        pilot->shadow.exposure = 0;
        return;
    }
    rig->frozen = true;
    ym_rig_watch(rig, &pilot->shadow, y_before);
    rig->frozen = false;
}

bool ym_observe(yomp_crew *crew, ym_pilot *pilot, const yomp_character *character) {
    ym_rig *rig = &crew->rig;
    yomp_motion before = pilot->seen;
    pilot->seen = ym_flip_motion(rig->course, character->motion);
    pilot->seen.keys = pilot->keys;
    bool follows = pilot->has_shadow;
    bool agrees = false;
    if (follows) {
        bool was_wet =
            rig->body && ((const yomp_body_state *)pilot->shadow.state)->touching & YM_BIT(WATER);
        ym_rig_move(rig, &pilot->shadow, pilot->keys, ym_rig_world(rig));
        yomp_vec2 off = ym_sub(pilot->shadow.now.position, pilot->seen.position);
        yomp_vec2 lag = ym_sub(pilot->shadow.now.velocity, pilot->seen.velocity);
        double drift = fabs(off.x) + fabs(off.y) + 0.25 * (fabs(lag.x) + fabs(lag.y));
        agrees = drift == 0;
        follows = fabs(off.x) + fabs(off.y) < 0.5 * rig->traits->stretch;
        pilot->drift += drift;
        if (!agrees && follows && rig->body && crew->def.learns)
            learn(crew, pilot, &before, was_wet);
    }
    if (character->state) {
        ym_rig_copy_state(rig, pilot->shadow.state, character->state);
        pilot->shadow.now.keys = pilot->keys;
        ym_rig_read(rig, &pilot->shadow);
    } else if (!agrees) {
        place_shadow(crew, pilot, follows);
    }
    if (!follows) pilot->shadow.exposure = 0;
    track_exposure(crew, pilot, follows ? before.position.y : pilot->seen.position.y);
    pilot->has_shadow = true;
    return follows;
}

/* Only what is seen to be under way is carried forward, since a game may have rules of its own. */
static void list_restless(yomp_crew *crew) {
    const ym_rig *rig = &crew->rig;
    crew->restless.count = 0;
    crew->restless_frame = crew->frame;
    for (uint32_t i = 0; i < rig->world.count; i++) {
        const ym_piece *piece = ym_course_mechanism(rig->course, i);
        const yomp_mechanism *state = &rig->world.items[i];
        if (!piece ||
            !(YM_KIND(piece->def.kind) & (YM_BIT(DOOR) | YM_BIT(MOVER) | YM_BIT(CRUMBLING)))) {
            continue;
        }
        ym_stir stir = {i, state->heading > 0};
        bool moves = state->heading != 0;
        if (piece->def.kind == YOMP_PIECE_CRUMBLING) {
            moves = moves || (state->progress >= 1 && piece->def.respawn > 0);
        } else if (piece->wires.count == 0) {
            moves = moves || piece->def.kind == YOMP_PIECE_MOVER;
        } else if (state->timer > 0 && !state->latched &&
                   !ym_plates_ask(rig->course, piece, ym_rig_world(rig))) {
            moves = true;
            stir.asked = false;
        }
        if (moves) YM_APPEND(&crew->memory, crew->restless, stir);
    }
}

ym_rig_mark ym_stir_near(yomp_crew *crew, const ym_pilot *pilot) {
    ym_rig *rig = &crew->rig;
    ym_rig_mark mark = ym_rig_note(rig);
    if (crew->restless_frame != crew->frame) list_restless(crew);
    ym_box near = ym_box_around(pilot->seen.position, 8 * rig->traits->stretch);
    near = ym_course_flip(rig->course, near);
    for (uint32_t i = 0; i < crew->restless.count; i++) {
        ym_stir stir = crew->restless.items[i];
        if (ym_boxes_overlap(ym_course_mechanism(rig->course, stir.mechanism)->extent, near)) {
            ym_rig_stir(rig, stir.mechanism, stir.asked);
        }
    }
    return mark;
}
