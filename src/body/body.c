/* The built-in body's figures, and its two public faces. */
#include "body/body.h"

#include "base/abi.h"
#include "base/error.h"
#include "base/hash.h"

#include <string.h>

#define BODY_FIGURE(field, positive) \
    { #field, offsetof(yomp_body_def, field), positive }

typedef struct body_figure {
    const char *name;
    size_t offset;
    bool positive;
} body_figure;

/* Stored files have them in this order. */
static const body_figure body_figures[YM_BODY_FIGURES] = {
    BODY_FIGURE(step, true),
    BODY_FIGURE(size.x, true),
    BODY_FIGURE(size.y, true),
    BODY_FIGURE(run_speed, true),
    BODY_FIGURE(acceleration, true),
    BODY_FIGURE(braking, false),
    BODY_FIGURE(air_acceleration, false),
    BODY_FIGURE(air_braking, false),
    BODY_FIGURE(drag, false),
    BODY_FIGURE(gravity, true),
    BODY_FIGURE(fall_gravity, true),
    BODY_FIGURE(fall_limit, true),
    BODY_FIGURE(fast_fall, false),
    BODY_FIGURE(jump_speed, false),
    BODY_FIGURE(jump_cut, false),
    BODY_FIGURE(jump_sustain, false),
    BODY_FIGURE(coyote_time, false),
    BODY_FIGURE(air_jump_window, false),
    BODY_FIGURE(ground_probe, false),
    BODY_FIGURE(overlap_probe, false),
    BODY_FIGURE(climb_speed, false),
    BODY_FIGURE(descent_speed, false),
    BODY_FIGURE(ladder_slip, false),
    BODY_FIGURE(water_run, true),
    BODY_FIGURE(water_acceleration, true),
    BODY_FIGURE(water_jump, false),
    BODY_FIGURE(water_gravity, false),
    BODY_FIGURE(water_fall_limit, false),
};

const char *ym_body_figure_name(uint32_t figure) {
    return body_figures[figure].name;
}

double *ym_body_figure(const yomp_body_def *def, uint32_t figure) {
    return (double *)(void *)((const char *)def + body_figures[figure].offset);
}

void yomp_body_def_init(yomp_body_def *def, size_t struct_size, double scale) {
    double pixel = scale / 32;
    yomp_body_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.step = 1.0 / 60;
    defaults.size = ym_vec(24 * pixel, 40 * pixel);
    defaults.run_speed = 240 * pixel;
    defaults.acceleration = defaults.braking = 2400 * pixel;
    defaults.air_acceleration = defaults.air_braking = 1600 * pixel;
    defaults.gravity = 1800 * pixel;
    defaults.fall_gravity = 1;
    defaults.fall_limit = 900 * pixel;
    defaults.jump_speed = 720 * pixel;
    defaults.air_jump_window = 144 * pixel;
    defaults.climb_speed = defaults.descent_speed = 120 * pixel;
    defaults.water_run = 0.6;
    defaults.water_jump = 0.7;
    defaults.water_acceleration = defaults.water_gravity = 1;
    defaults.air_jumps = 1;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

static yomp_status check_body_sense(const yomp_body_def *def, yomp_error *error) {
    if (def->integration != YOMP_INTEGRATE_EXACT &&
        def->integration != YOMP_INTEGRATE_SPEED_FIRST) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass a YOMP_INTEGRATE_", "integration is %ld",
                       (long)def->integration);
    }
    if (def->step > 1 || def->step < 1e-4) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give it in seconds, from 0.0001 to 1",
                       "step is %g", def->step);
    }
    if (def->drag * def->step >= 1) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "keep drag below the steps in a second",
                       "a drag of %g takes all of the speed in one step", def->drag);
    }
    if (def->braking == 0 && def->drag == 0) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "set braking or drag",
                       "with no braking and no drag, the body can never stop");
    }
    if (def->ladder_slip >= 1) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give a share below 1", "ladder_slip is %g",
                       def->ladder_slip);
    }
    if (ym_max(def->coyote_time, def->jump_sustain) / def->step < UINT16_MAX) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give them in seconds",
                   "coyote_time or jump_sustain lasts 65,535 steps or more");
}

yomp_status ym_read_body_def(yomp_body_def *ours, double scale, const yomp_body_def *def,
                             yomp_error *error) {
    *ours = yomp_default_body_def(scale);
    if (def) YM_TRY(ym_read_def(ours, sizeof *ours, def, "yomp_body_def", error));
    for (uint32_t i = 0; i < YM_BODY_FIGURES; i++) {
        const body_figure *figure = &body_figures[i];
        double value = *ym_body_figure(ours, i);
        YM_TRY(figure->positive ? ym_check_positive(value, figure->name, error)
                                : ym_check_not_negative(value, figure->name, error));
    }
    if (ym_min(ours->size.x, ours->size.y) < scale / 1024) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "set the scale to the length of a tile",
                       "a size of %g x %g is too small for a scale of %g", ours->size.x,
                       ours->size.y, scale);
    }
    return check_body_sense(ours, error);
}

static ym_medium medium_of(const yomp_body_def *def, bool wet) {
    double push = (wet ? def->water_acceleration : 1) * def->step;
    double pull = def->gravity * (wet ? def->water_gravity : 1) * def->step;
    ym_medium medium = {def->run_speed * (wet ? def->water_run : 1),
                        def->jump_speed * (wet ? def->water_jump : 1),
                        wet && def->water_fall_limit > 0 ? def->water_fall_limit : def->fall_limit,
                        {def->air_acceleration * push, def->acceleration * push},
                        {def->air_braking * def->step, def->braking * def->step},
                        {pull, pull * def->fall_gravity}};
    return medium;
}

uint64_t ym_body_identity(const yomp_body_def *def) {
    uint64_t hash = ym_hash_word((uint64_t)def->integration, def->air_jumps);
    hash = ym_hash_word(hash, 2U * def->jump_while_held + def->air_jump_after_fall);
    for (uint32_t i = 0; i < YM_BODY_FIGURES; i++)
        hash = ym_hash_number(hash, *ym_body_figure(def, i));
    return hash;
}

void ym_body_init(yomp_body *body, const yomp_course *course, const yomp_body_def *def) {
    body->course = course;
    body->allocator = course->def.allocator;
    body->def = *def;
    body->media[0] = medium_of(def, false);
    body->media[1] = medium_of(def, true);
    body->kept = 1 - def->drag * def->step;
    body->crawl = ym_min(course->def.scale / 128, def->acceleration * def->step / 16);
    body->coyote_steps = (uint16_t)floor(def->coyote_time / def->step + 0.5);
    body->sustain_steps = (uint16_t)floor(def->jump_sustain / def->step + 0.5);
    body->plain = def->ground_probe == 0 && def->overlap_probe == 0;
    body->identity = ym_body_identity(def);
}

yomp_status yomp_body_create(const yomp_course *course, const yomp_body_def *def, yomp_body **body,
                             yomp_error *error) {
    YM_REQUIRE(course);
    YM_REQUIRE(body);
    yomp_body_def ours;
    YM_TRY(ym_read_body_def(&ours, course->def.scale, def, error));
    ym_memory memory = ym_memory_make(&course->def.allocator);
    yomp_body *made = (yomp_body *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    ym_body_init(made, course, &ours);
    *body = made;
    return YOMP_OK;
}

void yomp_body_destroy(yomp_body *body) {
    if (!body) return;
    ym_memory memory = ym_memory_make(&body->allocator);
    ym_free(&memory, body, sizeof *body);
}

yomp_status yomp_body_get_def(const yomp_body *body, yomp_body_def *def, yomp_error *error) {
    YM_REQUIRE(body);
    return ym_write_output(def, &body->def, sizeof *def, "yomp_body_def", error);
}

static yomp_status check_body_motion(const yomp_motion *motion, yomp_error *error) {
    double sum = fabs(motion->position.x) + fabs(motion->position.y) + fabs(motion->velocity.x) +
                 fabs(motion->velocity.y);
    if (sum < 1e9) return YOMP_OK;
    YM_TRY(ym_check_point(motion->position, "position", error));
    return ym_check_point(motion->velocity, "velocity", error);
}

yomp_status yomp_body_place(const yomp_body *body, yomp_body_state *state,
                            const yomp_motion *motion, const yomp_mechanism *mechanisms,
                            uint32_t mechanism_count, yomp_error *error) {
    YM_REQUIRE(body);
    YM_REQUIRE(state);
    YM_REQUIRE(motion);
    if (mechanism_count > 0) YM_REQUIRE(mechanisms);
    YM_TRY(check_body_motion(motion, error));
    ym_supposed supposed = {mechanisms, mechanism_count};
    ym_body_place(body, state, motion, supposed);
    return YOMP_OK;
}

yomp_status yomp_body_step(const yomp_body *body, yomp_body_state *state, yomp_keys keys,
                           const yomp_mechanism *mechanisms, uint32_t mechanism_count,
                           yomp_error *error) {
    YM_REQUIRE(body);
    YM_REQUIRE(state);
    if (mechanism_count > 0) YM_REQUIRE(mechanisms);
    YM_TRY(check_body_motion(&state->motion, error));
    ym_supposed supposed = {mechanisms, mechanism_count};
    ym_body_step(body, state, keys, supposed);
    return YOMP_OK;
}

static yomp_status place_built_in(void *context, void *state, const yomp_motion *motion,
                                  const yomp_mechanism *mechanisms, uint32_t count) {
    return yomp_body_place((const yomp_body *)context, (yomp_body_state *)state, motion, mechanisms,
                           count, NULL);
}

static yomp_status step_built_in(void *context, void *state, yomp_keys keys,
                                 const yomp_mechanism *mechanisms, uint32_t count) {
    return yomp_body_step((const yomp_body *)context, (yomp_body_state *)state, keys, mechanisms,
                          count, NULL);
}

static yomp_status read_built_in(void *context, const void *state, yomp_motion *motion) {
    (void)context;
    *motion = ((const yomp_body_state *)state)->motion;
    return YOMP_OK;
}

static yomp_status correct_built_in(void *context, void *state, const yomp_motion *motion,
                                    const yomp_mechanism *mechanisms, uint32_t count) {
    yomp_body_state *ours = (yomp_body_state *)state;
    yomp_body_state old = *ours;
    old.motion.position = motion->position;
    old.motion.velocity = motion->velocity;
    YM_TRY(place_built_in(context, state, &old.motion, mechanisms, count));
    ours->exposure = ours->harm ? old.exposure : 0;
    if (ours->motion.footing != YOMP_FOOTING_AIR) return YOMP_OK;
    ours->coyote = old.coyote;
    ours->sustain = old.sustain;
    ours->flags |= old.flags & (YOMP_BODY_IN_JUMP | (old.coyote ? YOMP_BODY_CAN_JUMP : 0));
    return YOMP_OK;
}

yomp_status yomp_body_get_physics(const yomp_body *body, yomp_physics *physics, yomp_error *error) {
    YM_REQUIRE(body);
    yomp_physics ours;
    memset(&ours, 0, sizeof ours);
    ours.identity = body->identity;
    ours.state_size = sizeof(yomp_body_state);
    ours.figures = &body->def;
    ours.context = (void *)body;
    ours.place = place_built_in;
    ours.step = step_built_in;
    ours.read = read_built_in;
    ours.correct = correct_built_in;
    return ym_write_output(physics, &ours, sizeof ours, "yomp_physics", error);
}

const yomp_body *ym_physics_body(const yomp_physics *physics) {
    bool is_whole = physics->step == step_built_in && physics->place == place_built_in &&
                    physics->read == read_built_in && physics->correct == correct_built_in &&
                    physics->state_size == sizeof(yomp_body_state) && !physics->copy;
    return is_whole ? (const yomp_body *)physics->context : NULL;
}

yomp_status ym_read_physics(yomp_physics *ours, const yomp_physics *physics, yomp_error *error) {
    memset(ours, 0, sizeof *ours);
    YM_TRY(ym_read_def(ours, sizeof *ours, physics, "yomp_physics", error));
    if (!ours->figures || !ours->place || !ours->step || !ours->read) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "set figures, place, step and read",
                       "the physics lacks its figures or one of its functions");
    }
    if ((ours->create && !ours->copy) || (ours->destroy && !ours->create)) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "set all three, or for plain bytes none",
                       "the physics has %s",
                       ours->create ? "create but no copy" : "destroy but no create");
    }
    if (!ours->save != !ours->load) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "set both, or neither", "the physics has %s",
                       ours->save ? "save but no load" : "load but no save");
    }
    if (ours->state_size == 0 || ours->state_size > UINT32_MAX) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "set it to the bytes of one state",
                       "state_size is %llu", (unsigned long long)ours->state_size);
    }
    if (ours->extra_buttons <= 28) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "declare 28 at most", "extra_buttons is %lu",
                   (unsigned long)ours->extra_buttons);
}
