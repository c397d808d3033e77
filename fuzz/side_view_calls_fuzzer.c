/* Any series of calls on a course, a stage, an atlas and its graph, pilots, a pack, a team, and
 * agents with brains. */
#include "rollback.h"
#include "tape.h"

#include <math.h>

enum { CHARACTERS = 4, TILE = 32 };
static const yomp_vec2 SIZE = {10 * TILE, 7.5 * TILE};

static struct game {
    yomp_course *course;
    yomp_stage *stage;
    yomp_body_def body;
    yomp_atlas *atlas;
    yomp_graph_query *query;
    yomp_crew *crew;
    yomp_pack *pack;
    yomp_team *team;
    yomp_brain *brain;
    yomp_arena *arena;
    yomp_rig rig;
    yomp_observation seen;
    yomp_id pilots[CHARACTERS];
    yomp_crew *crews[CHARACTERS];
    id_pool pieces, actors;
    uint32_t bakes;
} game;

static void edit_course(void) {
    yomp_vec2 points[MOST_POINTS];
    yomp_piece_def def = yomp_default_piece_def(game.course, (yomp_piece_kind)choose(12));
    uint32_t traits = choose(16);
    if (traits < 2) {
        def.points = points;
        def.point_count = choose_points(points, SIZE);
    } else {
        def.center = choose_point(SIZE);
        def.size = choose_point((yomp_vec2){120, 120});
    }
    def.open = traits == 1;
    def.firm = def.swim = def.latch = traits == 2;
    def.needs_all = def.touch = traits == 3;
    def.wins_alone = traits == 4;
    if (traits == 5) def.owner = choose(CHARACTERS);
    if (def.kind == YOMP_PIECE_MOVER) def.travel = choose_point((yomp_vec2){120, -120});
    VARY(&def.reach, &def.grace, &def.delay, &def.respawn, &def.linger, &def.open_speed,
         &def.close_speed, &def.speed, &def.wait);
    if (choose(4)) {
        TRY(yomp_course_add_piece(game.course, &def, new_id(&game.pieces), &fault));
    } else {
        TRY(yomp_course_change_piece(game.course, choose_id(&game.pieces), &def, &fault));
    }
}

static void wire(void) {
    yomp_id plate = choose_id(&game.pieces), target = choose_id(&game.pieces);
    TRY(yomp_course_wire(game.course, plate, target, choose(4) < 3, &fault));
}

static void remove_piece(void) {
    TRY(yomp_course_remove_piece(game.course, choose_id(&game.pieces), &fault));
}

static void add_character(void) {
    yomp_vec2 at = choose_point(SIZE);
    yomp_character_def def = yomp_default_character_def(at.x, at.y);
    def.body = &game.body;
    yomp_observation seen = YOMP_INIT(yomp_observation);
    if (TRY(yomp_stage_observe(game.stage, &seen, &fault)) && seen.character_count < CHARACTERS)
        TRY(yomp_stage_add_character(game.stage, &def, NULL, &fault));
}

static void meddle(void) {
    yomp_stage *stage = game.stage;
    uint32_t who = choose(CHARACTERS), act = choose(5);
    yomp_vec2 at = choose_point(SIZE);
    yomp_mechanism state = {.progress = at.x / SIZE.x, .timer = at.y / TILE};
    if (act == 0) TRY(yomp_stage_push(stage, who, (yomp_vec2){at.x - 160, -at.y}, &fault));
    if (act == 1) TRY(yomp_stage_teleport(stage, who, at, &fault));
    if (act == 2) TRY(yomp_stage_send_to_checkpoint(stage, who, &fault));
    if (act == 3) TRY(yomp_stage_set_mechanism(stage, who, &state, &fault));
    if (act == 4) TRY(yomp_stage_remove_character(stage, who, &fault));
}

/* Bakes are most of the time, so an input gets a few small ones. */
static void bake(void) {
    if (++game.bakes > 3) return;
    if (game.atlas) {
        TRY(yomp_atlas_update(game.atlas, &fault));
        return;
    }
    yomp_atlas_def def = yomp_default_atlas_def(game.course);
    yomp_crew_def crew = yomp_default_crew_def();
    yomp_team_def team = yomp_default_team_def();
    def.body = &game.body;
    def.terrain = (yomp_terrain_mode)choose(3);
    def.steps = 4000;
    def.steps_per_node = 300;
    def.allocator = crew.allocator = team.allocator = watched_allocator();
    crew.search_steps = 500;
    crew.budget = team.budget = choose_budget();
    team.crew = &crew;
    team.search_memory = 1 << 20;
    VARY(&def.rates[YOMP_EDGE_WALK], &def.surcharges[YOMP_EDGE_JUMP], &crew.patience,
         &crew.retry_seconds, &crew.recent_seconds, &team.patience);
    if (!TRY(yomp_atlas_create(game.course, &def, &game.atlas, &fault))) return;
    TRY(yomp_crew_create(game.atlas, &crew, &game.crew, &fault));
    TRY(yomp_team_create(game.course, &team, &game.team, &fault));
}

static void search_graph(void) {
    const yomp_graph *graph = yomp_atlas_graph(game.atlas);
    uint32_t numbers[] = {choose(16)};
    yomp_surcharge surcharge = {.edge = choose(16)};
    surcharge.cost = choose_number(100);
    yomp_graph_search_def def = yomp_default_graph_search_def();
    def.method = (yomp_search_method)choose(6);
    def.from = choose(16);
    def.to = yomp_atlas_nearest(game.atlas, choose_point(SIZE));
    def.goals = def.holding = def.blocked = def.recent = numbers;
    def.surcharges = &surcharge;
    def.holding_count = def.recent_count = choose(2);
    def.goal_count = def.blocked_count = def.surcharge_count = choose(2);
    const yomp_graph_route *route = NULL;
    if (TRY(yomp_graph_query_begin(game.query, graph, &def, &fault)) &&
        TRY(yomp_graph_query_resume(game.query, choose_budget(), &route, &fault)))
        TRY(yomp_graph_route_draw(route, 1, blind_canvas(), &fault));
    yomp_atlas_arc(game.atlas, surcharge.edge, NULL, 0, sizeof(yomp_vec2));
}

static void send_pilot(void) {
    uint32_t who = choose(CHARACTERS), number = choose(16);
    yomp_pilot_def def = yomp_default_pilot_def(who);
    if (!game.crews[who] && TRY(yomp_crew_add_pilot(game.crew, &def, &game.pilots[who], &fault)))
        game.crews[who] = game.crew;
    yomp_errand errand = yomp_default_errand((yomp_errand_kind)choose(5));
    errand.point = choose_point(SIZE);
    errand.piece = choose_id(&game.pieces);
    errand.node = errand.character = number;
    yomp_id piece = choose_id(&game.pieces);
    uint32_t terms = choose(8);
    errand.supposed = errand.forbidden_edges = &number;
    errand.forbidden_pieces = &piece;
    errand.supposed_count = terms == 1;
    errand.forbidden_edge_count = terms == 2;
    errand.forbidden_piece_count = terms == 3;
    if (terms == 4) errand.tolerance = choose_number(TILE);
    TRY(yomp_crew_send(game.crew, game.pilots[who], &errand, &fault));
}

static void tend_pilot(void) {
    uint32_t who = choose(CHARACTERS), act = choose(5);
    yomp_id pilot = game.pilots[who];
    yomp_surcharge surcharge = {.edge = choose(16)};
    surcharge.cost = choose_number(100);
    yomp_intent intent = YOMP_INIT(yomp_intent);
    if (act == 0) TRY(yomp_crew_report_hit(game.crew, pilot, &fault));
    if (act == 1) TRY(yomp_crew_clear_blocks(game.crew, pilot, &fault));
    if (act == 2) TRY(yomp_crew_set_surcharges(game.crew, pilot, &surcharge, 1, &fault));
    if (act == 3) TRY(yomp_crew_get_intent(game.crew, pilot, &intent, &fault));
    if (act == 4) {
        TRY(yomp_pack_remove_enemy(game.pack, who, &fault));
        if (TRY(yomp_crew_remove_pilot(game.crew, pilot, &fault))) game.crews[who] = NULL;
        if (!game.crews[who]) game.pilots[who] = 0;
    }
}

static void tend_enemy(void) {
    uint32_t who = choose(CHARACTERS), act = choose(6);
    if (act < 2) {
        yomp_enemy_def def = yomp_default_enemy_def(game.crew);
        def.teleports = act;
        def.teleports_anywhere = toss();
        VARY(&def.intelligence, &def.detour, &def.wary_seconds, &def.restlessness, &def.roaming,
             &def.reach.x, &def.teleport_seconds, &def.teleport_cooldown, &def.teleport_distance);
        TRY(yomp_pack_add_enemy(game.pack, game.crew, game.pilots[who], &def, &fault));
    }
    if (act == 2) TRY(yomp_pack_report_hit(game.pack, who, &fault));
    if (act == 3) TRY(yomp_pack_set_wandering(game.pack, who, toss(), &fault));
    if (act == 4) TRY(yomp_pack_set_teleports(game.pack, who, toss(), &fault));
    if (act == 5) TRY(yomp_pack_hurry(game.pack, who, choose_point(SIZE), &fault));
}

static void observe(void) {
    game.seen = (yomp_observation)YOMP_INIT(yomp_observation);
    TRY(yomp_stage_observe(game.stage, &game.seen, &fault));
    for (uint32_t i = 0; i < game.seen.character_count; i++) {
        yomp_vec2 at = game.seen.characters[i].motion.position;
        EXPECT(isfinite(at.x) && isfinite(at.y));
    }
}

static void tend_team(void) {
    uint32_t who = choose(CHARACTERS), act = choose(5);
    yomp_member_def def = yomp_default_member_def(game.atlas, who);
    yomp_member_info info = YOMP_INIT(yomp_member_info);
    observe();
    if (act < 2) TRY(yomp_team_add_member(game.team, &def, &fault));
    if (act == 2) TRY(yomp_team_remove_member(game.team, who, &fault));
    if (act == 3) TRY(yomp_team_set_person(game.team, who, toss(), &fault));
    if (act == 4) TRY(yomp_team_plan(game.team, &game.seen, choose_budget(), &fault));
    TRY(yomp_team_get_member(game.team, who, &info, &fault));
    yomp_team_part parts[8];
    yomp_team_parts(game.team, parts, COUNT(parts), sizeof *parts);
}

static void add_actor(void) {
    yomp_vec2 points[MOST_POINTS];
    yomp_actor_def def = yomp_default_actor_def(TILE);
    def.faction = choose(2);
    def.body = choose(CHARACTERS + 1);
    def.position = choose_point(SIZE);
    if (toss()) def.brain = game.brain;
    def.patrol = points;
    def.patrol_count = choose_points(points, SIZE);
    VARY(&def.radius, &def.size.x, &def.offset.y, &def.facing.x, &def.health, &def.sight, &def.cone,
         &def.memory, &def.range, &def.damage, &def.cooldown, &def.flee_below, &def.margin);
    TRY(yomp_arena_add_actor(game.arena, &def, new_id(&game.actors), &fault));
}

static void tend_actor(void) {
    yomp_arena *arena = game.arena;
    yomp_id actor = choose_id(&game.actors);
    yomp_vec2 at = choose_point(SIZE);
    yomp_blow blow = YOMP_INIT(yomp_blow);
    uint32_t act = choose(10), count = 0;
    if (act == 0) TRY(yomp_arena_remove_actor(arena, actor, &fault));
    if (act == 1) TRY(yomp_arena_halt(arena, actor, &fault));
    if (act == 2) TRY(yomp_arena_place(arena, actor, at, at, &fault));
    if (act == 3) TRY(yomp_arena_set_health(arena, actor, at.x, &fault));
    if (act == 4) TRY(yomp_arena_protect(arena, actor, at.x, &fault));
    if (act == 5) TRY(yomp_arena_alert(arena, actor, at, &fault));
    if (act == 6) TRY(yomp_arena_set_focus(arena, &at, 1, &fault));
    if (act == 7) TRY(yomp_arena_write(arena, actor, "group.alarm", at.x, &fault));
    if (act == 8)
        TRY(yomp_arena_actors_near(arena, at, at.y, NULL, 0, sizeof actor, &count, &fault));
    if (act == 9) {
        blow.attacker = actor;
        blow.size = at;
        VARY(&blow.radius, &blow.damage, &blow.interval, &blow.center.x);
        TRY(yomp_arena_strike(arena, &blow, &fault));
    }
}

static void play_frame(yomp_keys held) {
    yomp_keys keys[CHARACTERS] = {held, held, held, held};
    yomp_teleport request;
    observe();
    TRY(yomp_pack_step(game.pack, &game.seen, &fault));
    if (yomp_pack_teleports(game.pack, &request, 1, sizeof request))
        TRY(yomp_stage_teleport(game.stage, request.character, request.to, &fault));
    observe();
    TRY(yomp_arena_step(game.arena, 1.0 / 60, &fault));
    if (game.crew) TRY(yomp_crew_step(game.crew, &game.seen, keys, &fault));
    if (game.team) TRY(yomp_team_step(game.team, &game.seen, keys, &fault));
    TRY(yomp_stage_step(game.stage, keys, game.seen.character_count, &fault));
}

static void step(void) {
    yomp_keys held = choose(16);
    observe();
    for (uint32_t count = 1 + choose(48); count > 0 && game.seen.frame < 240; count--)
        play_frame(held);
}

static void look(void) {
    observe();
    TRY(yomp_course_draw(game.course, &game.seen, blind_canvas(), &fault));
    TRY(yomp_crew_draw(game.crew, blind_canvas(), &fault));
    TRY(yomp_arena_draw(game.arena, blind_canvas(), &fault));
}

static void name_objects(yomp_history *history) {
    yomp_history_add_course(history, game.course, NULL);
    yomp_history_add_stage(history, game.stage, NULL);
    yomp_history_add_atlas(history, game.atlas, NULL);
    yomp_history_add_crew(history, game.crew, NULL);
    yomp_history_add_pack(history, game.pack, NULL);
    yomp_history_add_team(history, game.team, NULL);
    yomp_history_add_brain(history, game.brain, NULL);
    yomp_history_add_arena(history, game.arena, NULL);
}

static void replay(void) {
    roll_back(step);
}

static void choose_body(yomp_body_def *def) {
    *def = yomp_default_body_def(TILE);
    uint32_t traits = choose(32);
    def->integration = (yomp_integration)(traits & 1);
    def->jump_while_held = traits & 2;
    def->air_jump_after_fall = traits & 4;
    def->air_jumps = traits >> 3;
    VARY(&def->step, &def->size.x, &def->size.y, &def->run_speed, &def->acceleration, &def->braking,
         &def->air_acceleration, &def->air_braking, &def->drag, &def->gravity, &def->fall_gravity,
         &def->fall_limit, &def->fast_fall, &def->jump_speed, &def->jump_cut, &def->jump_sustain,
         &def->coyote_time, &def->air_jump_window, &def->ground_probe, &def->overlap_probe,
         &def->climb_speed, &def->descent_speed, &def->ladder_slip, &def->water_run,
         &def->water_jump, &def->water_gravity);
}

/* A floor, and two characters on it. */
static bool make_stage(void) {
    yomp_course_def def = yomp_default_course_def(SIZE.x, SIZE.y, TILE);
    def.allocator = watched_allocator();
    def.y_up = toss();
    choose_body(&game.body);
    EXPECT(TRY(yomp_course_create(&def, &game.course, &fault)));
    EXPECT(TRY(yomp_stage_create(game.course, &game.stage, &fault)));
    yomp_piece_def floor = yomp_default_piece_def(game.course, YOMP_PIECE_SOLID);
    floor.center = (yomp_vec2){SIZE.x / 2, def.y_up ? 0 : SIZE.y};
    floor.size = (yomp_vec2){SIZE.x, TILE};
    EXPECT(TRY(yomp_course_add_piece(game.course, &floor, new_id(&game.pieces), &fault)));
    yomp_character_def character = yomp_default_character_def(TILE, fabs(floor.center.y - 16));
    character.body = &game.body;
    for (int i = 0; i < 2; i++) {
        if (!TRY(yomp_stage_add_character(game.stage, &character, NULL, &fault))) return false;
    }
    return true;
}

static bool make_agents(void) {
    yomp_pack_def pack = yomp_default_pack_def();
    yomp_brain_def brain = yomp_default_brain_def(yomp_brain_guard_text());
    yomp_arena_def arena = yomp_default_arena_def(TILE);
    pack.allocator = brain.allocator = arena.allocator = watched_allocator();
    EXPECT(TRY(yomp_pack_create(&pack, &game.pack, &fault)));
    EXPECT(TRY(yomp_brain_create(&brain, &game.brain, &fault)));
    EXPECT(TRY(yomp_graph_query_create(&pack.allocator, &game.query, &fault)));
    game.rig = (yomp_rig){sizeof game.rig, CHARACTERS, game.pilots, game.crews,
                          game.course,     &game.seen, game.pack};
    arena.budget = choose_budget();
    VARY(&arena.far_distance, &arena.cell_size);
    observe();
    return TRY(yomp_harness_side_view(&arena, &game.rig, &fault)) &&
           TRY(yomp_arena_create(&arena, &game.arena, &fault));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static move *const moves[] = {edit_course,   wire,
                                  remove_piece,  add_character,
                                  meddle,        bake,
                                  search_graph,  send_pilot,
                                  tend_pilot,    tend_enemy,
                                  tend_team,     add_actor,
                                  tend_actor,    step,
                                  look,          run_short_of_memory,
                                  take_snapshot, restore_snapshot,
                                  replay};
    load_tape(bytes, size);
    game = (struct game){0};
    open_history(name_objects);
    if (make_stage() && make_agents()) play_tape(moves, COUNT(moves));
    close_history();
    yomp_course_destroy(game.course);
    yomp_stage_destroy(game.stage);
    yomp_atlas_destroy(game.atlas);
    yomp_graph_query_destroy(game.query);
    yomp_crew_destroy(game.crew);
    yomp_pack_destroy(game.pack);
    yomp_team_destroy(game.team);
    yomp_arena_destroy(game.arena);
    yomp_brain_destroy(game.brain);
    expect_all_freed();
    return 0;
}
