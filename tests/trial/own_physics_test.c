/* A game with its own body, ferry, lift and door, whose states are objects behind handles.
 * It shares no code with the built-in body, and never steps a stage. */
#include "body/rig.h"
#include "support/ledger.h"

#include <yomp/pilot.h>

enum { FERRY, LIFT, DOOR, GOAL, MECHANISMS };
enum { WIDTH = 20, HEIGHT = 30, DOOR_OPENS = 1500, FRAMES = 2400 };

#define STEP (1.0 / 60)

/* Neither the gap nor the cliff can be jumped. */
static const yomp_bounds solids[] = {
    {{0, 800}, {200, 1000}}, {{700, 800}, {900, 1000}}, {{1000, 500}, {1400, 1000}}};

typedef struct hero {
    yomp_motion motion;
    int ride; /* the mover under its feet, or -1 */
} hero;

typedef struct game {
    yomp_course *course;
    yomp_id goal;
    yomp_body_def figures;
    const hero *player;
    int objects;
    long calls, failing_call; /* 0 for none */
} game;

static bool box_of_mechanism(const game *self, int number, const yomp_mechanism *states,
                             uint32_t count, yomp_bounds *box) {
    const yomp_mechanism *state = (uint32_t)number < count ? &states[number] : NULL;
    return yomp_course_mechanism_bounds(self->course, (uint32_t)number, state, box, 1, sizeof *box);
}

static bool is_over(const hero *body, yomp_bounds box) {
    double x = body->motion.position.x;
    return x + WIDTH / 2.0 > box.min.x && x - WIDTH / 2.0 < box.max.x;
}

static void keep_out_of(hero *body, yomp_bounds box) {
    yomp_vec2 *feet = &body->motion.position;
    if (!is_over(body, box) || feet->y <= box.min.y + 0.01 || feet->y - HEIGHT >= box.max.y) return;
    bool left = 2 * feet->x < box.min.x + box.max.x;
    feet->x = left ? box.min.x - WIDTH / 2.0 : box.max.x + WIDTH / 2.0;
    body->motion.velocity.x = 0;
}

static bool lands_on(hero *body, yomp_bounds box, double highest) {
    yomp_motion *motion = &body->motion;
    if (motion->velocity.y < 0 || !is_over(body, box) || box.min.y < highest - 0.01 ||
        box.min.y > motion->position.y + 0.01)
        return false;
    motion->position.y = box.min.y;
    motion->velocity.y = 0;
    motion->footing = YOMP_FOOTING_GROUND;
    return true;
}

static void find_floor(const game *self, hero *body, double y_before, const yomp_mechanism *states,
                       uint32_t count) {
    body->motion.footing = YOMP_FOOTING_AIR;
    body->ride = -1;
    for (int i = FERRY; i <= LIFT; i++) {
        yomp_bounds box;
        box_of_mechanism(self, i, states, count, &box);
        if (lands_on(body, box, y_before - 3)) body->ride = i;
    }
    for (uint32_t i = 0; i < COUNT(solids); i++) {
        if (lands_on(body, solids[i], y_before - 3)) body->ride = -1;
    }
}

static const yomp_vec2 travels[] = {{400, 0}, {0, -300}};

static void step_hero(const game *self, hero *body, yomp_keys keys, const yomp_mechanism *states,
                      uint32_t count) {
    yomp_motion *motion = &body->motion;
    double wanted = 200.0 * (!!(keys & R) - !!(keys & L));
    motion->velocity.x = fmin(fmax(wanted, motion->velocity.x - 40), motion->velocity.x + 40);
    if (keys & ~motion->keys & J && motion->footing == YOMP_FOOTING_GROUND)
        motion->velocity.y = -600;
    motion->velocity.y = fmin(motion->velocity.y + 30, 800);
    motion->keys = keys;
    if (body->ride >= 0 && (uint32_t)body->ride < count) {
        double share = states[body->ride].progress - states[body->ride].before;
        motion->position.x += share * travels[body->ride].x;
        motion->position.y += share * travels[body->ride].y;
    }
    motion->position.x = fmax(WIDTH / 2.0, motion->position.x + motion->velocity.x * STEP);
    yomp_bounds door;
    if (box_of_mechanism(self, DOOR, states, count, &door)) keep_out_of(body, door);
    for (uint32_t i = 0; i < COUNT(solids); i++)
        keep_out_of(body, solids[i]);
    double y_before = motion->position.y;
    motion->position.y += motion->velocity.y * STEP;
    find_floor(self, body, y_before, states, count);
}

static yomp_status count_call(game *self) {
    return ++self->calls == self->failing_call ? YOMP_ERROR_STATE : YOMP_OK;
}

/* Yomp may write only to objects of its own. */
static hero *object_of(const game *self, void *state) {
    hero *body = *(hero **)state;
    CHECK(body && body != self->player);
    return body;
}

static yomp_status create(void *context, void *state) {
    game *self = context;
    CHECK(*(hero **)state == NULL);
    if (count_call(self) != YOMP_OK) return YOMP_ERROR_STATE;
    *(hero **)state = calloc(1, sizeof(hero));
    self->objects++;
    return YOMP_OK;
}

static void destroy(void *context, void *state) {
    game *self = context;
    free(object_of(self, state));
    *(hero **)state = NULL;
    self->objects--;
}

static yomp_status copy(void *context, void *to, const void *from) {
    *object_of(context, to) = **(hero *const *)from;
    return count_call(context);
}

static yomp_status place(void *context, void *state, const yomp_motion *motion,
                         const yomp_mechanism *states, uint32_t count) {
    hero *body = object_of(context, state);
    body->motion = *motion;
    find_floor(context, body, motion->position.y, states, count);
    return count_call(context);
}

static yomp_status step(void *context, void *state, yomp_keys keys, const yomp_mechanism *states,
                        uint32_t count) {
    step_hero(context, object_of(context, state), keys, states, count);
    return count_call(context);
}

/* No more than the header says is needed. */
static yomp_motion motion_of(const hero *body) {
    return (yomp_motion){.position = body->motion.position,
                         .velocity = body->motion.velocity,
                         .footing = body->motion.footing};
}

static yomp_status read_hero(void *context, const void *state, yomp_motion *motion) {
    *motion = motion_of(*(hero *const *)state);
    return count_call(context);
}

static void add_mover(yomp_course *course, double left, yomp_vec2 travel) {
    yomp_piece_def mover = box_of(YOMP_PIECE_MOVER, left, 800, left + 100, 816);
    mover.travel = travel;
    mover.speed = 100;
    mover.wait = 1;
    put(course, mover);
}

static game open_game(void) {
    game self = {.course = bare_course(), .figures = yomp_default_body_def(32)};
    for (uint32_t i = 0; i < COUNT(solids); i++) {
        yomp_bounds box = solids[i];
        put(self.course, box_of(YOMP_PIECE_SOLID, box.min.x, box.min.y, box.max.x, box.max.y));
    }
    add_mover(self.course, 200, travels[FERRY]);
    add_mover(self.course, 900, travels[LIFT]);
    put(self.course, box_of(YOMP_PIECE_DOOR, 1200, 0, 1232, 500));
    self.goal = put(self.course, box_of(YOMP_PIECE_GOAL, 1300, 440, 1360, 500));
    self.figures.size = V(WIDTH, HEIGHT);
    self.figures.run_speed = 200;
    self.figures.jump_speed = 600;
    self.figures.air_jumps = 0;
    return self;
}

static yomp_physics physics_of(game *self) {
    return (yomp_physics){.struct_size = sizeof(yomp_physics),
                          .state_size = sizeof(hero *),
                          .figures = &self->figures,
                          .context = self,
                          .create = create,
                          .destroy = destroy,
                          .copy = copy,
                          .place = place,
                          .step = step,
                          .read = read_hero};
}

static yomp_status bake(game *self, yomp_physics physics, ledger *accounts, yomp_atlas **atlas,
                        yomp_error *error) {
    yomp_atlas_def def = yomp_default_atlas_def(self->course);
    def.physics = &physics;
    def.steps = 20000;
    if (accounts) def.allocator = ledger_allocator(accounts);
    return yomp_atlas_create(self->course, &def, atlas, error);
}

/* Its movers go by the clock, and so does its door, which no plate opens. */
static void move_mechanisms(yomp_mechanism *states, uint32_t frame, uint32_t phase) {
    for (int i = FERRY; i <= LIFT; i++) {
        uint32_t trip = i == FERRY ? 240 : 180;
        uint32_t time = (frame + phase) % (2 * (trip + 60));
        bool back = time >= trip + 60;
        time %= trip + 60;
        double share = time > 60 ? (time - 60.0) / trip : 0;
        states[i] = (yomp_mechanism){.progress = back ? 1 - share : share,
                                     .before = states[i].progress,
                                     .timer = time > 60 ? 0 : time * STEP,
                                     .heading = time > 60 ? 1 - 2 * back : 0};
        if (frame == 0) states[i].before = states[i].progress;
    }
    states[DOOR].progress = frame >= DOOR_OPENS;
}

/* The frame in which it stands in the goal. A frame that the physics fails is decided again. */
static uint32_t cross(game *self, const yomp_atlas *atlas, uint32_t phase, bool shows_state) {
    yomp_crew *crew = NULL;
    yomp_id pilot = 0;
    yomp_pilot_def seat = yomp_default_pilot_def(0);
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_PIECE);
    uint32_t door_open = yomp_condition(DOOR, true);
    errand.piece = self->goal;
    errand.supposed = &door_open;
    errand.supposed_count = 1;
    OK(yomp_crew_create(atlas, NULL, &crew, &error));
    OK(yomp_crew_add_pilot(crew, &seat, &pilot, &error));
    OK(yomp_crew_send(crew, pilot, &errand, &error));

    hero player = {{.position = {50, 800}, .footing = YOMP_FOOTING_GROUND}, -1};
    self->player = &player;
    yomp_mechanism states[MECHANISMS] = {0};
    yomp_character character = {.size = {WIDTH, HEIGHT}};
    character.state = shows_state ? &self->player : NULL;
    yomp_observation seen = {sizeof seen, 0, 1, MECHANISMS, &character, states};
    move_mechanisms(states, 0, phase);
    while (seen.frame < FRAMES && player.motion.position.x < 1300) {
        yomp_keys keys = 0;
        character.motion = motion_of(&player);
        if (yomp_crew_step(crew, &seen, &keys, NULL) == YOMP_ERROR_CALLBACK)
            OK(yomp_crew_step(crew, &seen, &keys, &error));
        move_mechanisms(states, ++seen.frame, phase);
        step_hero(self, &player, keys, states, MECHANISMS);
        REQUIRE(player.motion.position.y < 900, "in phase %u it fell at x %g, in frame %u", phase,
                player.motion.position.x, seen.frame);
    }
    REQUIRE(seen.frame < FRAMES, "in phase %u it stuck at (%g, %g)", phase,
            player.motion.position.x, player.motion.position.y);
    self->player = NULL;
    yomp_crew_destroy(crew);
    return seen.frame;
}

static void close_game(game *self, yomp_atlas *atlas) {
    yomp_atlas_destroy(atlas);
    yomp_course_destroy(self->course);
    CHECK_EQUAL(self->objects, 0);
}

TEST(it_rides_the_games_own_movers_in_any_phase_and_waits_for_its_door) {
    game self = open_game();
    yomp_atlas *atlas = NULL;
    OK(bake(&self, physics_of(&self), NULL, &atlas, &error));
    for (uint32_t phase = 0; phase < 2400; phase += 70) {
        uint32_t frames = cross(&self, atlas, phase, phase % 140 == 0);
        CHECK_BETWEEN(frames, DOOR_OPENS, DOOR_OPENS + 200);
    }
    close_game(&self, atlas);
}

TEST(any_call_may_fail_and_no_object_is_lost) {
    game self = open_game();
    yomp_atlas *atlas = NULL;
    OK(bake(&self, physics_of(&self), NULL, &atlas, &error));
    long baking = self.calls;
    int held = self.objects;
    cross(&self, atlas, 0, true);
    long crossing = self.calls - baking;
    for (long call = 1; call < baking; call += 1 + call / 2) {
        yomp_atlas *failed = NULL;
        self.failing_call = self.calls + call;
        REFUSED(YOMP_ERROR_CALLBACK, "physics",
                bake(&self, physics_of(&self), NULL, &failed, &error));
        CHECK_EQUAL(self.objects, held);
    }
    for (long call = 100; call < crossing; call += 1 + call / 4) {
        self.failing_call = self.calls + call;
        cross(&self, atlas, 0, true);
        CHECK_EQUAL(self.objects, held);
    }
    close_game(&self, atlas);
}

TEST(no_object_is_lost_when_memory_runs_out) {
    game self = open_game();
    yomp_atlas *atlas = NULL;
    for (uint64_t request = 1; !atlas; request += 1 + request / 8) {
        ledger accounts = {.refuse_from = request};
        yomp_status status = bake(&self, physics_of(&self), &accounts, &atlas, NULL);
        CHECK(status == YOMP_OK || status == YOMP_ERROR_MEMORY);
        yomp_atlas_destroy(atlas);
        CHECK_EQUAL(self.objects, 0);
        CHECK_EQUAL(accounts.bytes, 0);
    }
    close_game(&self, NULL);
}

/* Copied as bytes, one object would be shared and then freed twice. */
TEST(objects_that_cannot_be_copied_are_refused) {
    game self = open_game();
    yomp_atlas *atlas = NULL;
    yomp_physics physics = physics_of(&self);
    physics.copy = NULL;
    REFUSED(YOMP_ERROR_ARGUMENT, "copy", bake(&self, physics, NULL, &atlas, &error));
    physics = physics_of(&self);
    physics.create = NULL;
    REFUSED(YOMP_ERROR_ARGUMENT, "create", bake(&self, physics, NULL, &atlas, &error));
    close_game(&self, NULL);
}

static yomp_status refuse_to_read(void *context, const void *state, yomp_motion *motion) {
    (void)context, (void)state, (void)motion;
    return YOMP_ERROR_STATE;
}

TEST(a_function_put_into_the_built_in_physics_is_called) {
    game self = open_game();
    rig test = rig_at(self.course, NULL, 50, FLOOR);
    yomp_physics physics = YOMP_INIT(yomp_physics);
    OK(yomp_body_get_physics(test.body, &physics, &error));
    physics.read = refuse_to_read;
    yomp_atlas *atlas = NULL;
    REFUSED(YOMP_ERROR_CALLBACK, "physics", bake(&self, physics, NULL, &atlas, &error));
    dismantle(&test, self.course);
}
