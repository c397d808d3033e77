/* Prints a hash for each of seven scenes. Every binding plays them too, and must print the same. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <yomp/yomp.h>

#define DT (1 / 60.0)

static yomp_error error = YOMP_INIT(yomp_error);
static double hash;

static void must(yomp_status status) {
    if (status == YOMP_OK) return;
    fprintf(stderr, "%s\n", error.cause);
    exit(1);
}

/* It stays under 2^53, so it is exact in a language that has only doubles. */
static void mix(double value) {
    hash = fmod(hash * 65599 + floor(fabs(value) * 1073741824), 2147483647);
}

static void mix_point(yomp_vec2 point) {
    mix(point.x);
    mix(point.y);
}

static void report(const char *scene) {
    printf("%s %.0f\n", scene, hash);
    hash = 0;
}

/* A field of 20 x 10, with a wall in the middle. */
static yomp_world *make_world(void) {
    yomp_world *world;
    yomp_world_def def = yomp_default_world_def(20, 10);
    must(yomp_world_create(&def, &world, &error));
    yomp_shape_def wall = yomp_default_shape_def(YOMP_SHAPE_SOLID);
    wall.center = (yomp_vec2){10, 5};
    wall.size = (yomp_vec2){1, 6};
    must(yomp_world_add_shape(world, &wall, NULL, &error));
    return world;
}

static yomp_id add_unit(yomp_world *world, yomp_crowd *crowd, double x, double y) {
    yomp_id unit;
    yomp_unit_def def = yomp_default_unit_def(world);
    def.position = (yomp_vec2){x, y};
    must(yomp_crowd_add_unit(crowd, &def, &unit, &error));
    return unit;
}

static void step_crowd(yomp_crowd *crowd) {
    yomp_vec2 positions[8];
    must(yomp_crowd_step(crowd, DT, &error));
    uint32_t count = yomp_crowd_positions(crowd, positions, 8, sizeof *positions);
    for (uint32_t i = 0; i < count; i++)
        mix_point(positions[i]);
}

static void play_crowd(void) {
    yomp_world *world = make_world();
    yomp_crowd *crowd;
    must(yomp_crowd_create(world, NULL, &crowd, &error));
    for (int y = 1; y <= 8; y++)
        must(yomp_crowd_send(crowd, add_unit(world, crowd, 2, y), (yomp_vec2){18, 5}, &error));
    for (int frame = 0; frame < 300; frame++)
        step_crowd(crowd);
    report("crowd");
    yomp_crowd_destroy(crowd);
    yomp_world_destroy(world);
}

static yomp_status tally(const yomp_turn *turn, yomp_verdict *verdict) {
    mix(turn->arguments[0]);
    *verdict = YOMP_VERDICT_FAILURE;
    return YOMP_OK;
}

static yomp_status on_points(void *context, const yomp_vec2 *points, uint32_t count,
                             yomp_color color) {
    (void)context;
    for (uint32_t i = 0; i < count; i++)
        mix_point(points[i]);
    mix(color / 65536.0);
    return YOMP_OK;
}

static yomp_status on_circle(void *context, yomp_vec2 center, double radius, yomp_color color) {
    mix(radius);
    return on_points(context, &center, 1, color);
}

static yomp_status on_text(void *context, yomp_vec2 center, const char *text, yomp_color color) {
    mix((unsigned char)text[0]);
    return on_points(context, &center, 1, color);
}

/* A guard runs a leaf of the game's own, and chases what it sees. Then all of it is drawn. */
static void play_brains_and_draw(void) {
    yomp_world *world = make_world();
    yomp_crowd *crowd;
    must(yomp_crowd_create(world, NULL, &crowd, &error));

    yomp_brain *brain;
    yomp_leaf leaf = {.name = "tally", .tick = tally, .least_arguments = 1, .is_condition = true};
    yomp_brain_def brain_def = yomp_default_brain_def("reactive_selector\n  tally 7\n  chase\n");
    brain_def.leaves = &leaf;
    brain_def.leaf_count = 1;
    must(yomp_brain_create(&brain_def, &brain, &error));

    yomp_arena *arena;
    yomp_arena_def arena_def = yomp_default_arena_def(1);
    must(yomp_harness_top_down(&arena_def, crowd, world, &error));
    must(yomp_arena_create(&arena_def, &arena, &error));
    yomp_actor_def guard = yomp_default_actor_def(1), prey = guard;
    guard.position = (yomp_vec2){2, 5};
    guard.body = add_unit(world, crowd, 2, 5);
    guard.brain = brain;
    prey.position = (yomp_vec2){8, 7};
    prey.faction = 1;
    must(yomp_arena_add_actor(arena, &guard, NULL, &error));
    must(yomp_arena_add_actor(arena, &prey, NULL, &error));

    for (int frame = 0; frame < 60; frame++) {
        step_crowd(crowd);
        must(yomp_arena_step(arena, DT, &error));
    }
    report("brains");

    yomp_draw draw = {sizeof draw, NULL, on_points, on_points, on_circle, on_text};
    must(yomp_world_draw(world, &draw, &error));
    must(yomp_crowd_draw(crowd, &draw, &error));
    must(yomp_arena_draw(arena, &draw, &error));
    report("draw");
    yomp_arena_destroy(arena);
    yomp_brain_destroy(brain);
    yomp_crowd_destroy(crowd);
    yomp_world_destroy(world);
}

static yomp_id add_piece(yomp_course *course, yomp_piece_kind kind, double x, double y,
                         double width, double height) {
    yomp_id piece;
    yomp_piece_def def = yomp_default_piece_def(course, kind);
    def.center = (yomp_vec2){x, y};
    def.size = (yomp_vec2){width, height};
    must(yomp_course_add_piece(course, &def, &piece, &error));
    return piece;
}

/* A room of 640 x 320, with its floor at 288. */
static yomp_course *make_course(void) {
    yomp_course *course;
    yomp_course_def def = yomp_default_course_def(640, 320, 32);
    must(yomp_course_create(&def, &course, &error));
    add_piece(course, YOMP_PIECE_SOLID, 320, 304, 640, 32);
    return course;
}

static void add_character(yomp_stage *stage, double x) {
    yomp_character_def def = yomp_default_character_def(x, 288);
    must(yomp_stage_add_character(stage, &def, NULL, &error));
}

/* A crew whose one pilot takes character 0 to a point. */
static yomp_crew *make_crew(yomp_atlas *atlas, double x, double y) {
    yomp_crew *crew;
    yomp_id pilot;
    must(yomp_crew_create(atlas, NULL, &crew, &error));
    yomp_pilot_def def = yomp_default_pilot_def(0);
    must(yomp_crew_add_pilot(crew, &def, &pilot, &error));
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_POINT);
    errand.point = (yomp_vec2){x, y};
    must(yomp_crew_send(crew, pilot, &errand, &error));
    return crew;
}

/* With a crew or a team. */
static void play_stage(yomp_stage *stage, yomp_crew *crew, yomp_team *team, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        yomp_keys keys[2] = {0};
        yomp_observation seen = YOMP_INIT(yomp_observation);
        must(yomp_stage_observe(stage, &seen, &error));
        for (uint32_t i = 0; i < seen.character_count; i++)
            mix_point(seen.characters[i].motion.position);
        if (crew) must(yomp_crew_step(crew, &seen, keys, &error));
        if (team) must(yomp_team_step(team, &seen, keys, &error));
        must(yomp_stage_step(stage, keys, seen.character_count, &error));
    }
}

/* A pilot jumps a block. Then it is put back to an early frame, through bytes, and does so again.
 */
static void play_platform_and_snapshots(void) {
    yomp_course *course = make_course();
    add_piece(course, YOMP_PIECE_SOLID, 320, 256, 64, 64);
    yomp_stage *stage;
    yomp_atlas *atlas;
    must(yomp_stage_create(course, &stage, &error));
    add_character(stage, 48);
    must(yomp_atlas_create(course, NULL, &atlas, &error));
    yomp_crew *crew = make_crew(atlas, 592, 288);

    yomp_history *history;
    yomp_id snapshot;
    must(yomp_history_create(NULL, &history, &error));
    must(yomp_history_add_course(history, course, &error));
    must(yomp_history_add_stage(history, stage, &error));
    must(yomp_history_add_atlas(history, atlas, &error));
    must(yomp_history_add_crew(history, crew, &error));
    play_stage(stage, crew, NULL, 30);
    must(yomp_history_save(history, &snapshot, &error));
    play_stage(stage, crew, NULL, 170);
    report("platform");

    static char bytes[1 << 20];
    size_t size;
    must(yomp_history_write(history, snapshot, bytes, sizeof bytes, &size, &error));
    must(yomp_history_read(history, bytes, size, &snapshot, &error));
    must(yomp_history_restore(history, snapshot, &error));
    play_stage(stage, crew, NULL, 170);
    report("snapshots");
    yomp_history_destroy(history);
    yomp_crew_destroy(crew);
    yomp_atlas_destroy(atlas);
    yomp_stage_destroy(stage);
    yomp_course_destroy(course);
}

/* Two characters take turns to hold a door open. */
static void play_teams(void) {
    yomp_course *course = make_course();
    yomp_id door = add_piece(course, YOMP_PIECE_DOOR, 320, 144, 32, 288);
    for (int x = 160; x <= 480; x += 320) {
        yomp_id plate = add_piece(course, YOMP_PIECE_PLATE, x, 284, 32, 8);
        must(yomp_course_wire(course, plate, door, true, &error));
    }
    add_piece(course, YOMP_PIECE_GOAL, 592, 264, 64, 48);
    yomp_stage *stage;
    yomp_atlas *atlas;
    yomp_team *team;
    must(yomp_stage_create(course, &stage, &error));
    must(yomp_atlas_create(course, NULL, &atlas, &error));
    must(yomp_team_create(course, NULL, &team, &error));
    for (uint32_t character = 0; character < 2; character++) {
        add_character(stage, 48 + 48 * character);
        yomp_member_def member = yomp_default_member_def(atlas, character);
        must(yomp_team_add_member(team, &member, &error));
    }
    play_stage(stage, NULL, team, 400);
    yomp_stage_info info = YOMP_INIT(yomp_stage_info);
    must(yomp_stage_get_info(stage, &info, &error));
    if (!info.won) exit(1);
    report("teams");
    yomp_team_destroy(team);
    yomp_atlas_destroy(atlas);
    yomp_stage_destroy(stage);
    yomp_course_destroy(course);
}

/* The game's own physics: a hopper that knows the floor, and a shelf at 224 from x = 400 on. */
typedef struct hopper {
    double x, y, vx, vy;
} hopper;

static bool is_grounded(const hopper *body) {
    return body->vy == 0 && (body->y == 288 || (body->y == 224 && body->x > 388));
}

static void hop(hopper *body, yomp_keys keys) {
    body->vx = (keys & YOMP_KEY_RIGHT ? 240 : 0) - (keys & YOMP_KEY_LEFT ? 240 : 0);
    body->vy = (keys & YOMP_KEY_JUMP) && is_grounded(body) ? -615 : body->vy + 30;
    body->x = fmin(fmax(body->x + body->vx / 60, 12), 628);
    double ground = body->y <= 224 && body->x > 388 ? 224 : 288;
    body->y = fmin(body->y + body->vy / 60, ground);
    if (body->y == ground) body->vy = 0;
}

static yomp_status place_hopper(void *context, void *state, const yomp_motion *motion,
                                const yomp_mechanism *mechanisms, uint32_t count) {
    (void)context, (void)mechanisms, (void)count;
    yomp_vec2 at = motion->position, velocity = motion->velocity;
    *(hopper *)state = (hopper){at.x, at.y, velocity.x, velocity.y};
    return YOMP_OK;
}

static yomp_status step_hopper(void *context, void *state, yomp_keys keys,
                               const yomp_mechanism *mechanisms, uint32_t count) {
    (void)context, (void)mechanisms, (void)count;
    hop(state, keys);
    return YOMP_OK;
}

static yomp_status read_hopper(void *context, const void *state, yomp_motion *motion) {
    (void)context;
    const hopper *body = state;
    motion->position = (yomp_vec2){body->x, body->y};
    motion->velocity = (yomp_vec2){body->vx, body->vy};
    motion->footing = is_grounded(body) ? YOMP_FOOTING_GROUND : YOMP_FOOTING_AIR;
    return YOMP_OK;
}

static void play_physics(void) {
    yomp_course *course = make_course();
    add_piece(course, YOMP_PIECE_ONEWAY, 520, 228, 240, 8);
    yomp_body_def figures = yomp_default_body_def(32);
    figures.jump_speed = 615;
    figures.air_jumps = 0;
    yomp_physics physics = YOMP_INIT(yomp_physics);
    physics.state_size = sizeof(hopper);
    physics.figures = &figures;
    physics.place = place_hopper;
    physics.step = step_hopper;
    physics.read = read_hopper;
    yomp_atlas *atlas;
    yomp_atlas_def def = yomp_default_atlas_def(course);
    def.physics = &physics;
    must(yomp_atlas_create(course, &def, &atlas, &error));
    yomp_crew *crew = make_crew(atlas, 560, 224);

    hopper player = {48, 288, 0, 0};
    for (int frame = 0; frame < 240; frame++) {
        yomp_character character = {.size = {24, 40}};
        read_hopper(NULL, &player, &character.motion);
        yomp_observation seen = YOMP_INIT(yomp_observation);
        seen.frame = (uint32_t)frame;
        seen.characters = &character;
        seen.character_count = 1;
        yomp_keys keys = 0;
        must(yomp_crew_step(crew, &seen, &keys, &error));
        hop(&player, keys);
        mix_point((yomp_vec2){player.x, player.y});
    }
    if (player.y != 224) exit(1);
    report("physics");
    yomp_crew_destroy(crew);
    yomp_atlas_destroy(atlas);
    yomp_course_destroy(course);
}

int main(void) {
    play_crowd();
    play_brains_and_draw();
    play_platform_and_snapshots();
    play_teams();
    play_physics();
}
