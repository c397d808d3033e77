/* A snapshot of every kind of object, which every later release must restore. Such a release may
 * play on from it in another way, but has to start from the same state. Never change the set-up. */
#include "support/stored_file.h"

#include <stdio.h>

#define KEPT "tests/stored/files/snapshot-1.yomp"
enum { UNITS = 7, FRAMES = 40, TOP_FRAMES = 150, SIDE_FRAMES = 100 };

static struct museum {
    yomp_history *history;
    yomp_world *world;
    yomp_field *field;
    yomp_query *query;
    yomp_crowd *crowd;
    yomp_helm *helm;
    yomp_grid *grid;
    yomp_grid_query *on_grid;
    yomp_mesh *mesh;
    yomp_mesh_query *on_mesh;
    yomp_graph *graph;
    yomp_graph_query *on_graph;
    yomp_brain *brain;
    yomp_arena *arena;
    /* These bring a course, a stage, atlases, crews, a pack, a team, and the ready-made guard. */
    yomp_run *top, *side;
} all;

static yomp_run *open_run(const char *path) {
    stored_file level = read_stored(path);
    yomp_scene *scene = NULL;
    yomp_run *run = NULL;
    OK(yomp_scene_load(level.bytes, level.size, NULL, &scene, &error));
    OK(yomp_run_create(scene, NULL, &run, &error));
    OK(yomp_history_add_run(all.history, run, &error));
    yomp_scene_destroy(scene);
    free(level.bytes);
    return run;
}

static yomp_path_def across(void) {
    yomp_path_def trip = yomp_default_path_def(NULL);
    trip.from = V(0.5, 0.5);
    trip.to = V(10.5, 6.5);
    return trip;
}

/* A snapshot holds a brain's digest, and its agents' cells, so no word's share of either may
 * change. */
static void open_arena(void) {
    stored_file tree = read_stored("tests/stored/files/every-word-1.tree");
    stored_file text = copy_of_stored(tree, tree.size + 1);
    yomp_leaf leaves[32];
    yomp_brain_def brain = yomp_default_brain_def((const char *)text.bytes);
    yomp_arena_def arena = yomp_default_arena_def(1);
    brain.leaves = leaves;
    brain.leaf_count =
        yomp_harness_steering_leaves(all.helm, leaves, COUNT(leaves), sizeof *leaves);
    OK(yomp_brain_create(&brain, &all.brain, &error));
    OK(yomp_harness_top_down(&arena, all.crowd, all.world, &error));
    OK(yomp_arena_create(&arena, &all.arena, &error));
    OK(yomp_history_add_brain(all.history, all.brain, &error));
    OK(yomp_history_add_arena(all.history, all.arena, &error));
    free(text.bytes);
    free(tree.bytes);
}

static void open_museum(void) {
    static const uint8_t tiles[8][12] = {
        [2] = {[4] = 1}, [3] = {[4] = 1, [8] = 1}, [6] = {[8] = 1}};
    yomp_world_def land = yomp_default_world_def(12, 8);
    yomp_crowd_def crowd = yomp_default_crowd_def();
    yomp_path_def trip = across();
    yomp_grid_def grid = yomp_default_grid_def(12, 8);
    yomp_tiles_def ground = yomp_default_tiles_def(NULL);
    stored_file graph = read_stored("tests/stored/files/graph-1.yomp");
    crowd.search_budget = crowd.field_budget = 100;
    grid.tiles = ground.tiles = tiles;
    ground.columns = 12;
    ground.rows = 8;
    OK(yomp_history_create(NULL, &all.history, &error));
    OK(yomp_world_create(&land, &all.world, &error));
    OK(yomp_field_create(all.world, &trip, &all.field, &error));
    OK(yomp_query_create(all.world, NULL, &all.query, &error));
    OK(yomp_crowd_create(all.world, &crowd, &all.crowd, &error));
    OK(yomp_helm_create(all.crowd, &all.helm, &error));
    OK(yomp_grid_create(&grid, &all.grid, &error));
    OK(yomp_grid_query_create(all.grid, NULL, &all.on_grid, &error));
    OK(yomp_mesh_create_from_tiles(&ground, NULL, &all.mesh, &error));
    OK(yomp_mesh_query_create(all.mesh, NULL, &all.on_mesh, &error));
    OK(yomp_graph_load(graph.bytes, graph.size, NULL, &all.graph, &error));
    OK(yomp_graph_query_create(NULL, &all.on_graph, &error));
    free(graph.bytes);
    OK(yomp_history_add_world(all.history, all.world, &error));
    OK(yomp_history_add_field(all.history, all.field, &error));
    OK(yomp_history_add_query(all.history, all.query, &error));
    OK(yomp_history_add_crowd(all.history, all.crowd, &error));
    OK(yomp_history_add_helm(all.history, all.helm, &error));
    OK(yomp_history_add_grid(all.history, all.grid, &error));
    OK(yomp_history_add_grid_query(all.history, all.on_grid, &error));
    OK(yomp_history_add_mesh(all.history, all.mesh, &error));
    OK(yomp_history_add_mesh_query(all.history, all.on_mesh, &error));
    OK(yomp_history_add_graph(all.history, all.graph, &error));
    OK(yomp_history_add_graph_query(all.history, all.on_graph, &error));
    open_arena();
    all.top = open_run("tests/stored/files/level-1-top.yomp");
    all.side = open_run("tests/stored/files/level-1-side.yomp");
}

static void close_museum(void) {
    yomp_history_destroy(all.history);
    yomp_run_destroy(all.top);
    yomp_run_destroy(all.side);
    yomp_arena_destroy(all.arena);
    yomp_brain_destroy(all.brain);
    yomp_graph_query_destroy(all.on_graph);
    yomp_graph_destroy(all.graph);
    yomp_mesh_query_destroy(all.on_mesh);
    yomp_mesh_destroy(all.mesh);
    yomp_grid_query_destroy(all.on_grid);
    yomp_grid_destroy(all.grid);
    yomp_helm_destroy(all.helm);
    yomp_crowd_destroy(all.crowd);
    yomp_query_destroy(all.query);
    yomp_field_destroy(all.field);
    yomp_world_destroy(all.world);
}

static void play_in_the_world(void) {
    const yomp_vec2 corners[] = {{1, 5}, {4, 5}, {1, 7.5}};
    yomp_shape_def shape = yomp_default_shape_def(YOMP_SHAPE_BREAKABLE);
    yomp_id wall = 0, unit = 0;
    shape.center = V(7, 4);
    shape.size = V(1, 8);
    OK(yomp_world_add_shape(all.world, &shape, &wall, &error));
    for (uint32_t edits = 300; edits-- > 0;) /* more than the world's journal holds */
        OK(yomp_world_set_hp(all.world, wall, 100 + edits % 2, &error));
    shape = yomp_default_shape_def(YOMP_SHAPE_TERRAIN);
    shape.points = corners;
    shape.point_count = COUNT(corners);
    shape.multiplier = 2;
    OK(yomp_world_add_shape(all.world, &shape, NULL, &error));
    for (uint32_t i = 0; i < UNITS; i++) {
        yomp_unit_def def = yomp_default_unit_def(all.world);
        def.position = V(1, 1 + i);
        def.user = 100 + i;
        OK(yomp_crowd_add_unit(all.crowd, &def, &unit, &error));
        OK(yomp_crowd_send(all.crowd, unit, across().to, &error));
    }
    yomp_steering patrol = yomp_default_steering(all.helm, YOMP_STEER_PATROL);
    patrol.points = corners;
    patrol.point_count = COUNT(corners);
    OK(yomp_helm_steer(all.helm, unit, &patrol, &error));
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        if (frame == FRAMES - 4) OK(yomp_world_set_hp(all.world, wall, 33, &error));
        OK(yomp_helm_step(all.helm, 1.0 / 60, &error));
        OK(yomp_crowd_step(all.crowd, 1.0 / 60, &error));
    }
}

/* Its agent has no body, so it leaves the crowd alone. */
static void play_in_the_arena(void) {
    yomp_actor_def def = yomp_default_actor_def(1);
    def.position = V(2, 2);
    def.brain = all.brain;
    OK(yomp_arena_add_actor(all.arena, &def, NULL, &error));
    for (uint32_t frame = 0; frame < 9; frame++)
        OK(yomp_arena_step(all.arena, 1.0 / 60, &error));
}

/* Leaves each of the searches under way. */
static void play_in_the_museum(void) {
    const yomp_path *path = NULL;
    yomp_path_def trip = across();
    yomp_mesh_link_def link = yomp_default_mesh_link_def();
    yomp_graph_search_def flood = yomp_default_graph_search_def();
    link.from = V(1, 1);
    link.to = V(10, 6);
    link.multiplier = 0;
    link.user = 77;
    flood.method = YOMP_SEARCH_FLOOD;
    flood.from = 0;
    play_in_the_world();
    play_in_the_arena();
    OK(yomp_query_begin(all.query, &trip, &error));
    OK(yomp_query_resume(all.query, 50, &path, &error));
    OK(yomp_grid_set_cost(all.grid, (yomp_cell){5, 5}, 4, &error));
    OK(yomp_grid_query_begin(all.on_grid, &trip, NULL, &error));
    OK(yomp_grid_query_resume(all.on_grid, 3, &path, &error));
    OK(yomp_mesh_add_link(all.mesh, &link, NULL, &error));
    OK(yomp_mesh_query_begin(all.on_mesh, &trip, &error));
    OK(yomp_mesh_query_resume(all.on_mesh, 3, &path, &error));
    OK(yomp_graph_query_find(all.on_graph, all.graph, &flood, NULL, &error));
    for (uint32_t frame = 0; frame < TOP_FRAMES; frame++)
        OK(yomp_run_step(all.top, &error));
    for (uint32_t frame = 0; frame < SIDE_FRAMES; frame++)
        OK(yomp_run_step(all.side, &error));
}

static stored_file snapshot_now(void) {
    yomp_id snapshot = 0;
    OK(yomp_history_save(all.history, &snapshot, &error));
    return stored_snapshot(all.history, snapshot);
}

/* README.md beside the files says how to run this. */
TEST(writes_a_new_file_if_asked) {
    const char *path = getenv("YOMP_NEW_SNAPSHOT");
    open_museum();
    play_in_the_museum();
    stored_file made = snapshot_now();
    OK(restore_stored(all.history, made, &error));
    FILE *file = path ? fopen(path, "wb") : NULL;
    if (path) CHECK(file && fwrite(made.bytes, made.size, 1, file) == 1 && fclose(file) == 0);
    free(made.bytes);
    close_museum();
}

static void check_run_goes_on(yomp_run *run, uint32_t frame) {
    yomp_run_info info = YOMP_INIT(yomp_run_info);
    OK(yomp_run_get_info(run, &info, &error));
    CHECK_EQUAL(info.frame, frame);
    for (; info.state == YOMP_RUN_PLAYING; yomp_run_get_info(run, &info, NULL))
        OK(yomp_run_step(run, &error));
    CHECK_EQUAL(info.state, YOMP_RUN_DONE);
}

static void check_searches_go_on(void) {
    const yomp_path *path = NULL;
    yomp_breach breach;
    yomp_mesh_hop hop;
    yomp_shape_def wall = YOMP_INIT(yomp_shape_def);
    OK(yomp_query_resume(all.query, YOMP_UNLIMITED, &path, &error));
    CHECK_EQUAL(yomp_path_breaches(path, &breach, 1, sizeof breach), 1);
    OK(yomp_world_get_shape(all.world, breach.shape, &wall, &error));
    CHECK(wall.hp == 33 && wall.center.x == 7);
    OK(yomp_grid_query_resume(all.on_grid, YOMP_UNLIMITED, &path, &error));
    CHECK(yomp_path_outcome(path) == YOMP_PATH_FOUND);
    CHECK_EQUAL(yomp_grid_cost(all.grid, (yomp_cell){5, 5}), 4);
    OK(yomp_mesh_query_resume(all.on_mesh, YOMP_UNLIMITED, &path, &error));
    CHECK(yomp_mesh_query_hops(all.on_mesh, &hop, 1, sizeof hop) == 1 && hop.user == 77);
    CHECK_EQUAL(yomp_graph_query_cost_at(all.on_graph, 2), 9);
}

static void check_crowd_goes_on(void) {
    yomp_id units[UNITS];
    yomp_field_sample sample = YOMP_INIT(yomp_field_sample);
    OK(yomp_field_get_sample(all.field, V(3, 3), &sample, &error));
    CHECK(sample.reachable && !sample.current && sample.direction.x > 0);
    CHECK_EQUAL(yomp_crowd_units(all.crowd, units, UNITS, sizeof *units), UNITS);
    for (uint32_t frame = 0; frame < 600; frame++) {
        OK(yomp_helm_step(all.helm, 1.0 / 60, &error));
        OK(yomp_crowd_step(all.crowd, 1.0 / 60, &error));
    }
    for (uint32_t i = 0; i < UNITS; i++) {
        yomp_unit_info info = YOMP_INIT(yomp_unit_info);
        OK(yomp_crowd_get_unit(all.crowd, units[i], &info, &error));
        CHECK(info.user == 100 + i && (info.position.x > 8) == (i + 1 < UNITS));
    }
}

/* It is in the second of three rounds, each of which adds one. */
static void check_agent_goes_on(void) {
    yomp_id agent = 0;
    double count = 0;
    yomp_actor_info info = YOMP_INIT(yomp_actor_info);
    CHECK_EQUAL(yomp_arena_actors(all.arena, &agent, 1, sizeof agent), 1);
    OK(yomp_arena_read(all.arena, agent, "count", &count, &error));
    CHECK_EQUAL(count, 4);
    for (uint32_t frame = 0; frame < 30; frame++)
        OK(yomp_arena_step(all.arena, 1.0 / 60, &error));
    OK(yomp_arena_get_actor(all.arena, agent, &info, &error));
    CHECK(!strcmp(info.state, "resting"));
}

static void check_all_goes_on(stored_file file) {
    open_museum();
    OK(restore_stored(all.history, file, &error));
    stored_file again = snapshot_now();
    REQUIRE(!is_of_this_release(file) || is_same_stored(file, again),
            "it saves to other bytes: raise YOMP_VERSION, and if the layout changed, its version");
    free(again.bytes);
    check_searches_go_on();
    check_crowd_goes_on();
    check_agent_goes_on();
    check_run_goes_on(all.top, TOP_FRAMES);
    check_run_goes_on(all.side, SIDE_FRAMES);
    close_museum();
}

/* If only this one fails, a default has changed within a release: raise YOMP_VERSION. */
TEST(a_snapshot_of_version_1) {
    stored_file kept = read_stored(KEPT);
    check_all_goes_on(kept);
    free(kept.bytes);
}

TEST(the_same_from_another_release) {
    stored_file kept = read_stored(KEPT);
    sign_as_another_release(kept);
    check_all_goes_on(kept);
    free(kept.bytes);
}
