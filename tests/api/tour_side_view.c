/* The tour's side-view scenes: a pilot chased by an enemy, and a team that must hold a door. */
#include "tour.h"

static struct {
    yomp_course *course;
    yomp_stage *stage;
    yomp_atlas *atlas;
    yomp_crew *crews[2];
    yomp_pack *pack;
    yomp_team *team;
    yomp_brain *brain;
    yomp_arena *arena;
    yomp_rig rig;
    yomp_observation seen;
    yomp_id pilots[2], goal;
} side, nothing;

static yomp_piece_def piece(yomp_piece_kind kind, yomp_vec2 center, yomp_vec2 size) {
    yomp_piece_def def = yomp_default_piece_def(side.course, kind);
    def.name = yomp_piece_kind_name(kind);
    def.center = center;
    def.size = size;
    return def;
}

static yomp_id add(yomp_piece_def def) {
    yomp_id id = 0;
    CALL(yomp_course_add_piece(side.course, &def, &id, &tour.error));
    return id;
}

/* Its floor is at a y of 224. */
static void make_course(void) {
    side = nothing;
    yomp_course_def def = yomp_default_course_def(448, 256, 32);
    def.allocator = tour.allocator;
    CALL(yomp_course_create(&def, &side.course, &tour.error));
    KEEP(course, side.course);

    const uint8_t row[] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    yomp_piece_def solid = yomp_default_piece_def(side.course, YOMP_PIECE_SOLID);
    yomp_id crate = add(piece(YOMP_PIECE_SOLID, AT(200, 200), AT(32, 32)));
    CALL(yomp_course_remove_piece(side.course, crate, &tour.error));
    yomp_tiles_def tiles = yomp_default_course_tiles_def(side.course);
    tiles.tiles = row;
    tiles.columns = LENGTH(row);
    tiles.rows = 1;
    tiles.origin.y = 224;
    CALL(yomp_course_add_tiles(side.course, &solid, &tiles, &tour.error));
}

static void make_stage_and_atlas(void) {
    yomp_body_def body = yomp_default_body_def(32);
    body.run_speed = 233.3;
    body.gravity = 1777.7;
    body.drag = 0.13;
    CALL(yomp_stage_create(side.course, &side.stage, &tour.error));
    KEEP(stage, side.stage);
    for (uint32_t i = 0; i < 2; i++) {
        yomp_character_def def = yomp_default_character_def(71.3 - 50.1 * i, 224);
        def.body = &body;
        CALL(yomp_stage_add_character(side.stage, &def, NULL, &tour.error));
    }
    yomp_atlas_def def = yomp_default_atlas_def(side.course);
    def.body = &body;
    def.steps = 20000;
    def.steps_per_node = 1000;
    def.allocator = tour.allocator;
    CALL(yomp_atlas_create(side.course, &def, &side.atlas, &tour.error));
    KEEP(atlas, side.atlas);
    CALL(yomp_atlas_draw(side.atlas, 0, &tour_canvas, &tour.error));
}

/* Afresh for each call, as a restore ends its pointers. */
static const yomp_observation *observe(void) {
    side.seen = (yomp_observation)YOMP_INIT(yomp_observation);
    INSIST(yomp_stage_observe(side.stage, &side.seen, &tour.error) == YOMP_OK);
    /* A damaged snapshot may bring more than there are keys for. */
    if (side.seen.character_count > 2) side.seen.character_count = 2;
    return &side.seen;
}

static void make_enemy(void) {
    yomp_pack_def pack = yomp_default_pack_def();
    yomp_brain_def brain = yomp_default_brain_def(yomp_brain_guard_text());
    yomp_arena_def arena = yomp_default_arena_def(32);
    pack.allocator = brain.allocator = arena.allocator = tour.allocator;
    CALL(yomp_pack_create(&pack, &side.pack, &tour.error));
    KEEP(pack, side.pack);
    yomp_enemy_def enemy = yomp_default_enemy_def(side.crews[1]);
    enemy.intelligence = 1;
    enemy.teleports = true;
    enemy.teleport_distance = 60;
    CALL(yomp_pack_add_enemy(side.pack, side.crews[1], side.pilots[1], &enemy, &tour.error));

    observe();
    side.rig =
        (yomp_rig){sizeof side.rig, 2, side.pilots, side.crews, side.course, &side.seen, side.pack};
    CALL(yomp_brain_create(&brain, &side.brain, &tour.error));
    KEEP(brain, side.brain);
    CALL(yomp_harness_side_view(&arena, &side.rig, &tour.error));
    CALL(yomp_arena_create(&arena, &side.arena, &tour.error));
    KEEP(arena, side.arena);
    for (uint32_t i = 0; i < 2; i++) {
        yomp_actor_def def = yomp_default_actor_def(32);
        def.faction = i;
        def.body = 1 + i;
        def.offset = AT(0, -20);
        def.damage = 0.7;
        def.brain = i == 1 ? side.brain : NULL;
        CALL(yomp_arena_add_actor(side.arena, &def, NULL, &tour.error));
    }
}

/* A body of no stage runs up the slope, and jumps. */
static void try_body(void) {
    yomp_body *body = NULL;
    yomp_body_state state;
    yomp_motion motion = {.position = {71.3, 224}};
    CALL(yomp_body_create(side.course, NULL, &body, &tour.error));
    CALL(yomp_body_place(body, &state, &motion, NULL, 0, &tour.error));
    for (int i = 0; i < 30; i++) {
        yomp_keys keys = YOMP_KEY_RIGHT | (i > 20 ? YOMP_KEY_JUMP : 0);
        CALL(yomp_body_step(body, &state, keys, NULL, 0, &tour.error));
    }
    note_point(state.motion.position);
    yomp_body_destroy(body);
}

static void set_up_platforms(void) {
    make_course();
    const yomp_vec2 slope[] = {{96.3, 224}, {170.9, 187.7}, {170.9, 224}};
    yomp_piece_def ramp = yomp_default_piece_def(side.course, YOMP_PIECE_SOLID);
    ramp.points = slope;
    ramp.point_count = LENGTH(slope);
    yomp_piece_def ferry = piece(YOMP_PIECE_MOVER, AT(60.7, 100.3), AT(50.1, 8));
    ferry.travel = AT(70.3, -11.9);
    add(ramp);
    add(ferry);
    add(piece(YOMP_PIECE_LAVA, AT(205.3, 220), AT(41.7, 8)));
    add(piece(YOMP_PIECE_WATER, AT(290.1, 200), AT(70.3, 48)));
    add(piece(YOMP_PIECE_LADDER, AT(350.3, 150), AT(24, 148)));
    add(piece(YOMP_PIECE_ONEWAY, AT(407.9, 80), AT(80.2, 8)));
    side.goal = add(piece(YOMP_PIECE_GOAL, AT(420.1, 56), AT(32, 40)));
    try_body();
    make_stage_and_atlas();

    yomp_crew_def def = yomp_default_crew_def();
    def.allocator = tour.allocator;
    CALL(yomp_crew_create(side.atlas, &def, &side.crews[0], &tour.error));
    side.crews[1] = side.crews[0];
    KEEP(crew, side.crews[0]);
    for (uint32_t i = 0; i < 2; i++) {
        yomp_pilot_def pilot = yomp_default_pilot_def(i);
        CALL(yomp_crew_add_pilot(side.crews[i], &pilot, &side.pilots[i], &tour.error));
    }
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_PIECE);
    yomp_surcharge toll = {.edge = 1, .cost = 3.7};
    errand.piece = side.goal;
    CALL(yomp_crew_send(side.crews[0], side.pilots[0], &errand, &tour.error));
    CALL(yomp_crew_set_surcharges(side.crews[0], side.pilots[0], &toll, 1, &tour.error));
    make_enemy();
}

static void step_stage(const yomp_keys *keys) {
    CALL(yomp_stage_step(side.stage, keys, 2, &tour.error));
    observe();
    for (uint32_t i = 0; i < side.seen.character_count; i++) {
        note_point(side.seen.characters[i].motion.position);
        note(side.seen.characters[i].motion.keys);
    }
}

static void play_platforms(uint32_t frame) {
    if (frame == 30) {
        add(piece(YOMP_PIECE_CRUMBLING, AT(250.7, 130.1), AT(40.3, 8)));
        CALL(yomp_atlas_update(side.atlas, &tour.error));
        CALL(yomp_stage_push(side.stage, 1, AT(-91.3, -207.1), &tour.error));
    }
    if (frame == 120) CALL(yomp_pack_report_hit(side.pack, 1, &tour.error));
    if (frame == 130) CALL(yomp_pack_hurry(side.pack, 1, AT(30.1, 224), &tour.error));
    if (frame == 140) CALL(yomp_pack_set_wandering(side.pack, 1, true, &tour.error));
    if (frame == 190) CALL(yomp_pack_remove_enemy(side.pack, 1, &tour.error));
    CALL(yomp_pack_step(side.pack, observe(), &tour.error));
    yomp_teleport request;
    if (yomp_pack_teleports(side.pack, &request, 1, sizeof request))
        CALL(yomp_stage_teleport(side.stage, request.character, request.to, &tour.error));
    yomp_keys keys[2] = {0, 0};
    yomp_intent intent = YOMP_INIT(yomp_intent);
    CALL((observe(), yomp_arena_step(side.arena, 1.0 / 60, &tour.error)));
    CALL(yomp_crew_step(side.crews[0], observe(), keys, &tour.error));
    CALL(yomp_crew_get_intent(side.crews[0], side.pilots[0], &intent, &tour.error));
    note_point(intent.velocity);
    step_stage(keys);
    if (frame + 1 < platforms_scene.frames) return;
    yomp_pilot_info pilot = YOMP_INIT(yomp_pilot_info);
    CALL(yomp_crew_get_pilot(side.crews[0], side.pilots[0], &pilot, &tour.error));
    INSIST(pilot.state == YOMP_PILOT_ARRIVED);
}

static void set_up_team(void) {
    make_course();
    yomp_piece_def gate = piece(YOMP_PIECE_DOOR, AT(230.3, 112), AT(16.1, 224));
    yomp_id door = add(gate);
    gate.open_speed = 611.1;
    CALL(yomp_course_change_piece(side.course, door, &gate, &tour.error));
    for (int i = 0; i < 2; i++) {
        yomp_id plate = add(piece(YOMP_PIECE_PLATE, AT(120.7 + 219.9 * i, 222), AT(30.1, 4)));
        CALL(yomp_course_wire(side.course, plate, door, true, &tour.error));
    }
    add(piece(YOMP_PIECE_GOAL, AT(410.3, 204), AT(60.7, 40)));
    make_stage_and_atlas();

    yomp_mechanism ajar = {.progress = 0.3};
    CALL(yomp_stage_set_mechanism(side.stage, 0, &ajar, &tour.error));

    yomp_team_def def = yomp_default_team_def();
    def.budget = 50;
    def.allocator = tour.allocator;
    CALL(yomp_team_create(side.course, &def, &side.team, &tour.error));
    KEEP(team, side.team);
    for (uint32_t i = 0; i < 2; i++) {
        yomp_member_def member = yomp_default_member_def(side.atlas, i);
        CALL(yomp_team_add_member(side.team, &member, &tour.error));
        CALL(yomp_team_remove_member(side.team, i, &tour.error));
        CALL(yomp_team_add_member(side.team, &member, &tour.error));
    }
    CALL(yomp_team_plan(side.team, observe(), 10, &tour.error));
}

static void play_team(uint32_t frame) {
    yomp_keys keys[2] = {0, 0};
    yomp_member_info member = YOMP_INIT(yomp_member_info);
    yomp_stage_info stage = YOMP_INIT(yomp_stage_info);
    CALL(yomp_team_step(side.team, observe(), keys, &tour.error));
    CALL(yomp_team_get_member(side.team, frame % 2, &member, &tour.error));
    note_text(member.words);
    step_stage(keys);
    CALL(yomp_stage_get_info(side.stage, &stage, &tour.error));
    INSIST(frame + 1 < team_scene.frames || stage.won);
}

static void tear_down(void) {
    yomp_arena_destroy(side.arena);
    yomp_brain_destroy(side.brain);
    yomp_team_destroy(side.team);
    yomp_pack_destroy(side.pack);
    yomp_crew_destroy(side.crews[0]);
    yomp_atlas_destroy(side.atlas);
    yomp_stage_destroy(side.stage);
    yomp_course_destroy(side.course);
}

const tour_scene platforms_scene = {"platforms", 200,   set_up_platforms, play_platforms,
                                    tear_down,   &side, sizeof side};
const tour_scene team_scene = {"team", 260, set_up_team, play_team, tear_down, &side, sizeof side};
