/* The tour's top-down scenes. Their figures are not round, so that every sum is rounded. */
#include "tour.h"

static struct {
    yomp_world *world;
    yomp_query *query;
    yomp_field *field;
    yomp_grid *grid, *hexagons;
    yomp_grid_query *grid_query, *hexagon_query;
    yomp_mesh *mesh;
    yomp_mesh_query *mesh_query;
    yomp_graph *graph;
    yomp_graph_query *graph_query;
    yomp_crowd *crowd;
    yomp_helm *helm;
    yomp_brain *guard, *hunter;
    yomp_arena *arena;
    yomp_id rock, gate, link, units[32], actors[3];
} top, nothing;

static const yomp_vec2 ROCK[] = {{4.1, 1.3}, {6.7, 2.2}, {5.3, 3.9}, {6.1, 6.3}, {3.4, 4.7}};
static const uint8_t TILES[] = {0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0};

static yomp_shape_def box(yomp_shape_kind kind, yomp_vec2 center, yomp_vec2 size) {
    yomp_shape_def def = yomp_default_shape_def(kind);
    def.center = center;
    def.size = size;
    def.hp = 7.3;
    def.multiplier = 2.3;
    return def;
}

static yomp_tiles_def tiles(void) {
    yomp_tiles_def def = yomp_default_tiles_def(top.world);
    def.tiles = TILES;
    def.columns = 6;
    def.rows = 3;
    def.origin = AT(1.1, 8.3);
    return def;
}

static void make_world(yomp_pricing pricing) {
    top = nothing;
    yomp_world_def def = yomp_default_world_def(18.3, 11.7);
    def.pricing = pricing;
    def.allocator = tour.allocator;
    CALL(yomp_world_create(&def, &top.world, &tour.error));
    KEEP(world, top.world);

    yomp_shape_def rock = yomp_default_shape_def(YOMP_SHAPE_SOLID);
    rock.points = ROCK;
    rock.point_count = LENGTH(ROCK);
    yomp_shape_def gate = box(YOMP_SHAPE_BREAKABLE, AT(9.3, 4.1), AT(0.7, 8.2));
    yomp_shape_def mud = box(YOMP_SHAPE_TERRAIN, AT(12.9, 5.3), AT(2.1, 4.3));
    yomp_tiles_def walls = tiles();
    CALL(yomp_world_add_shape(top.world, &rock, &top.rock, &tour.error));
    CALL(yomp_world_add_shape(top.world, &gate, &top.gate, &tour.error));
    CALL(yomp_world_add_shape(top.world, &mud, NULL, &tour.error));
    CALL(yomp_world_add_tiles(top.world, &walls, &tour.error));
}

static yomp_path_def trip_of(uint32_t round) {
    yomp_path_def trip = yomp_default_path_def(top.world);
    trip.from = AT(0.9, 0.7 + 1.3 * round);
    trip.to = AT(17.1, 3.3 + 0.9 * round);
    trip.partial = true;
    return trip;
}

static void make_grids(void) {
    yomp_grid_build_def build = yomp_default_grid_build_def(top.world);
    build.cell_size = 0.7;
    CALL(yomp_grid_create_from_world(top.world, &build, &top.grid, &tour.error));
    KEEP(grid, top.grid);
    CALL(yomp_grid_query_create(top.grid, NULL, &top.grid_query, &tour.error));
    KEEP(grid_query, top.grid_query);

    yomp_grid_def def = yomp_default_grid_def(6, 3);
    def.moves = YOMP_MOVES_HEX_ODD_ROWS;
    def.tiles = TILES;
    def.allocator = tour.allocator;
    CALL(yomp_grid_create(&def, &top.hexagons, &tour.error));
    KEEP(grid, top.hexagons);
    CALL(yomp_grid_query_create(top.hexagons, NULL, &top.hexagon_query, &tour.error));
    KEEP(grid_query, top.hexagon_query);
}

static void make_meshes(void) {
    yomp_tiles_def walls = tiles();
    yomp_mesh_build_def build = yomp_default_mesh_build_def(top.world);
    build.allocator = tour.allocator;
    yomp_mesh *tiled = NULL;
    CALL(yomp_mesh_create_from_tiles(&walls, &build, &tiled, &tour.error));
    CALL(yomp_mesh_draw(tiled, &tour_canvas, &tour.error));
    yomp_mesh_destroy(tiled);

    const uint32_t corners[] = {0, 1, 2, 0, 2, 4};
    yomp_mesh_def def = yomp_default_mesh_def();
    def.vertices = ROCK;
    def.vertex_count = LENGTH(ROCK);
    def.indices = corners;
    def.index_count = LENGTH(corners);
    def.polygon_count = 2;
    def.allocator = tour.allocator;
    yomp_mesh *laid = NULL;
    CALL(yomp_mesh_create(&def, &laid, &tour.error));
    CALL(yomp_mesh_draw(laid, &tour_canvas, &tour.error));
    yomp_mesh_destroy(laid);

    CALL(yomp_mesh_create_from_world(top.world, NULL, &top.mesh, &tour.error));
    KEEP(mesh, top.mesh);
    CALL(yomp_mesh_query_create(top.mesh, NULL, &top.mesh_query, &tour.error));
    KEEP(mesh_query, top.mesh_query);
    yomp_mesh_link_def door = yomp_default_mesh_link_def();
    door.from = AT(8.1, 2.3);
    door.to = AT(10.4, 2.9);
    CALL(yomp_mesh_add_link(top.mesh, &door, &top.link, &tour.error));
    CALL(yomp_mesh_remove_link(top.mesh, top.link, &tour.error));
    CALL(yomp_mesh_add_link(top.mesh, &door, &top.link, &tour.error));
}

static void make_graph(void) {
    enum { NODES = 30 };
    yomp_vec2 positions[NODES];
    yomp_graph_edge edges[2 * NODES];
    for (uint32_t i = 0; i < LENGTH(edges); i++) {
        uint32_t from = i / 2;
        positions[from] = AT(0.7 * from, 1.1 * (from * 7 % 5));
        edges[i] = (yomp_graph_edge){.from = from, .to = (from + 1 + i % 2 * 3) % NODES};
        edges[i].cost = 4.7 + 0.3 * (i * 11 % 17);
    }
    yomp_graph_def def = yomp_default_graph_def();
    def.positions = positions;
    def.node_count = NODES;
    def.edges = edges;
    def.edge_count = LENGTH(edges);
    def.allocator = tour.allocator;
    yomp_graph *made = NULL;
    CALL(yomp_graph_create(&def, &made, &tour.error));
    SAVE("graph", yomp_graph_save, made);
    yomp_graph_destroy(made);
    CALL(
        yomp_graph_load(tour_file.bytes, tour_file.size, &tour.allocator, &top.graph, &tour.error));
    KEEP(graph, top.graph);
    CALL(yomp_graph_query_create(&tour.allocator, &top.graph_query, &tour.error));
    KEEP(graph_query, top.graph_query);
}

static void set_up_planners(void) {
    make_world(YOMP_PRICING_DEPTH);
    yomp_path_def trip = trip_of(0);
    CALL(yomp_query_create(top.world, NULL, &top.query, &tour.error));
    KEEP(query, top.query);
    CALL(yomp_field_create(top.world, &trip, &top.field, &tour.error));
    KEEP(field, top.field);
    CALL(yomp_field_refresh(top.field, &tour.error));
    make_grids();
    make_meshes();
    make_graph();
}

static void edit_and_begin(uint32_t round) {
    yomp_path_def trip = trip_of(round);
    yomp_shape_def rock = box(YOMP_SHAPE_SOLID, AT(5.1, 1.9 + round), AT(1.3, 3.1));
    if (round > 0) CALL(yomp_world_change_shape(top.world, top.rock, &rock, &tour.error));
    CALL(yomp_world_set_hp(top.world, top.gate, 31.7 * round, &tour.error));
    CALL(yomp_grid_set_cost(top.grid, (yomp_cell){3, (int32_t)round}, 1.7, &tour.error));
    CALL(yomp_mesh_enable_link(top.mesh, top.link, round != 1, &tour.error));
    if (round > 0) {
        CALL(yomp_world_prepare(top.world, &trip, &tour.error));
        CALL(yomp_grid_prepare(top.grid, trip.radius, &tour.error));
        CALL(yomp_mesh_prepare(top.mesh, &tour.error));
    }

    yomp_grid_search_def smooth = yomp_default_grid_search_def();
    smooth.points = YOMP_POINTS_SMOOTH;
    yomp_graph_search_def search = yomp_default_graph_search_def();
    search.method = YOMP_SEARCH_HYBRID;
    search.from = round;
    search.to = 27;
    CALL(yomp_query_begin(top.query, &trip, &tour.error));
    CALL(yomp_grid_query_begin(top.grid_query, &trip, &smooth, &tour.error));
    CALL(yomp_mesh_query_begin(top.mesh_query, &trip, &tour.error));
    CALL(yomp_graph_query_begin(top.graph_query, top.graph, &search, &tour.error));
}

static void resume(uint32_t budget) {
    const yomp_path *paths[3] = {NULL, NULL, NULL};
    const yomp_graph_route *route = NULL;
    CALL(yomp_query_resume(top.query, budget, &paths[0], &tour.error));
    CALL(yomp_grid_query_resume(top.grid_query, budget, &paths[1], &tour.error));
    CALL(yomp_mesh_query_resume(top.mesh_query, budget, &paths[2], &tour.error));
    CALL(yomp_graph_query_resume(top.graph_query, budget, &route, &tour.error));
    CALL(yomp_field_update(top.field, budget < 100 ? 40 * budget : budget, NULL, &tour.error));
    CALL(yomp_graph_route_draw(route, 0.1, &tour_canvas, &tour.error));
    for (uint32_t i = 0; i < 3; i++) {
        note_path(paths[i]);
        INSIST(budget < 100 || yomp_path_outcome(paths[i]) == YOMP_PATH_FOUND);
    }
}

static void ask_world(yomp_path_def trip) {
    const yomp_path *path = NULL;
    CALL(yomp_query_follow_field(top.query, top.field, trip.from, &path, &tour.error));
    note_path(path);
    CALL(yomp_query_price_line(top.query, &trip, ROCK, LENGTH(ROCK), &path, &tour.error));
    note_path(path);
    CALL(yomp_query_find(top.query, &trip, &path, &tour.error));
    note_path(path);
    yomp_field_sample sample = YOMP_INIT(yomp_field_sample);
    CALL(yomp_field_get_sample(top.field, trip.from, &sample, &tour.error));
    note(sample.cost);
    bool seals = false, found = false;
    yomp_vec2 free_point = {0, 0};
    yomp_shape_def wall = box(YOMP_SHAPE_SOLID, AT(15.1, 5.85), AT(0.3, 11.7));
    CALL(yomp_query_would_seal(top.query, &trip, &wall, &seals, &tour.error));
    CALL(yomp_query_nearest_free(top.query, AT(5.2, 3.1), 0.43, &free_point, &found, &tour.error));
    INSIST(seals && found);
    note_point(free_point);
    CALL(yomp_field_draw(top.field, &tour_canvas, &tour.error));
}

static void ask_grid_and_mesh(yomp_path_def trip) {
    const yomp_path *path = NULL;
    uint32_t count = 0;
    CALL(yomp_grid_query_find(top.hexagon_query, &trip, NULL, &path, &tour.error));
    note_path(path);
    CALL(yomp_grid_query_reach(top.grid_query, &trip, 4.9, NULL, 0, sizeof(yomp_reached_cell),
                               &count, &tour.error));
    note(count);
    CALL(yomp_mesh_query_find(top.mesh_query, &trip, &path, &tour.error));
    note_path(path);
    yomp_mesh_place place = YOMP_INIT(yomp_mesh_place);
    yomp_mesh_ray ray = YOMP_INIT(yomp_mesh_ray);
    CALL(yomp_mesh_query_random_point(top.mesh_query, trip.from, count, &place, &tour.error));
    CALL(yomp_mesh_query_cast_ray(top.mesh_query, place.point, ROCK[2], &ray, &tour.error));
    CALL(yomp_mesh_query_nearest(top.mesh_query, AT(4.7, 3.3), &place, &tour.error));
    CALL(yomp_mesh_query_locate(top.mesh_query, place.point, &place, &tour.error));
    note_point(ray.point);
    note_point(place.point);
}

/* Each round of four frames has every search in slices. Half way, all are under way. */
static void play_planners(uint32_t frame) {
    if (frame % 4 == 0) edit_and_begin(frame / 4);
    resume(frame % 4 < 3 ? 6 : YOMP_UNLIMITED);
    if (frame % 4 < 3) return;
    ask_world(trip_of(frame / 4));
    ask_grid_and_mesh(trip_of(frame / 4));
    yomp_graph_search_def flood = yomp_default_graph_search_def();
    flood.method = YOMP_SEARCH_FLOOD;
    flood.from = frame;
    CALL(yomp_graph_query_find(top.graph_query, top.graph, &flood, NULL, &tour.error));
    note(yomp_graph_query_cost_at(top.graph_query, 0));
}

static void make_agents(void) {
    yomp_leaf leaves[8];
    yomp_brain_def guard = yomp_default_brain_def(yomp_brain_guard_text());
    yomp_brain_def hunter = yomp_default_brain_def("reactive_selector\n"
                                                   "  sequence\n    in_range\n    attack\n"
                                                   "  random\n    pursue\n    wait 0.3\n");
    hunter.leaves = leaves;
    hunter.leaf_count =
        yomp_harness_steering_leaves(top.helm, leaves, LENGTH(leaves), sizeof *leaves);
    yomp_arena_def arena = yomp_default_arena_def(1);
    guard.allocator = hunter.allocator = arena.allocator = tour.allocator;
    CALL(yomp_brain_create(&guard, &top.guard, &tour.error));
    KEEP(brain, top.guard);
    CALL(yomp_brain_create(&hunter, &top.hunter, &tour.error));
    KEEP(brain, top.hunter);
    CALL(yomp_harness_top_down(&arena, top.crowd, top.world, &tour.error));
    CALL(yomp_arena_create(&arena, &top.arena, &tour.error));
    KEEP(arena, top.arena);

    for (uint32_t i = 0; i < LENGTH(top.actors); i++) {
        yomp_actor_def def = yomp_default_actor_def(1);
        def.faction = i;
        def.body = top.units[i];
        def.brain = i == 1 ? top.hunter : top.guard;
        def.cone = 250;
        def.patrol = ROCK;
        def.patrol_count = 2;
        CALL(yomp_arena_add_actor(top.arena, &def, &top.actors[i], &tour.error));
    }
    CALL(yomp_arena_set_traced(top.arena, top.actors[0], &tour.error));
    CALL(yomp_arena_set_focus(top.arena, ROCK, 2, &tour.error));
}

static void lend_path(yomp_id unit) {
    yomp_query *query = NULL;
    yomp_path_def trip = trip_of(2);
    const yomp_path *path = NULL;
    CALL(yomp_query_create(top.world, NULL, &query, &tour.error));
    CALL(yomp_query_find(query, &trip, &path, &tour.error));
    CALL(yomp_crowd_follow_path(top.crowd, unit, path, &tour.error));
    yomp_query_destroy(query);
}

static void give_orders(void) {
    for (uint32_t i = 3; i < 8; i++) {
        static const yomp_steering_kind kinds[] = {YOMP_STEER_PATROL, YOMP_STEER_FORMATION,
                                                   YOMP_STEER_FORMATION, YOMP_STEER_FLEE,
                                                   YOMP_STEER_ARRIVE};
        const yomp_vec2 beat[] = {{7.7, 7.1}, {1.3, 0.9}};
        yomp_steering steering = yomp_default_steering(top.helm, kinds[i - 3]);
        steering.unit = i > 3 ? top.units[3] : 0;
        steering.offset = AT(-0.9, i == 4 ? 0.8 : -0.8);
        steering.points = beat;
        steering.point_count = LENGTH(beat);
        CALL(yomp_helm_steer(top.helm, top.units[i], &steering, &tour.error));
    }
    CALL(yomp_helm_separate(top.helm, top.units[7], 1.3, 0.7, &tour.error));
    CALL(yomp_crowd_follow_points(top.crowd, top.units[8], ROCK, 2, &tour.error));
    CALL(yomp_crowd_send_to_area(top.crowd, top.units[9], AT(3, 11), AT(2, 1), &tour.error));
    for (uint32_t i = 10; i < LENGTH(top.units); i++)
        CALL(yomp_crowd_send(top.crowd, top.units[i], AT(13.3, 2.1), &tour.error));
    lend_path(top.units[10]);
}

static void set_up_crowd(void) {
    make_world(YOMP_PRICING_TIME);
    yomp_crowd_def def = yomp_default_crowd_def();
    def.field_budget = 300;
    def.search_budget = 400;
    CALL(yomp_crowd_create(top.world, &def, &top.crowd, &tour.error));
    KEEP(crowd, top.crowd);
    CALL(yomp_helm_create(top.crowd, &top.helm, &tour.error));
    KEEP(helm, top.helm);
    for (uint32_t i = 0; i < LENGTH(top.units); i++) {
        yomp_unit_def unit = yomp_default_unit_def(top.world);
        unit.position = AT(0.6 + 0.67 * (i % 4), 0.5 + 0.19 * i);
        unit.speed = 4.1 + 0.13 * (i % 3);
        CALL(yomp_crowd_add_unit(top.crowd, &unit, &top.units[i], &tour.error));
    }
    give_orders();
    make_agents();
}

static void meddle(void) {
    yomp_shape_def crate = box(YOMP_SHAPE_SOLID, AT(7.3, 1.7), AT(0.9, 1.1));
    yomp_blow blow = YOMP_INIT(yomp_blow);
    blow.radius = 9.1;
    blow.damage = 3.3;
    blow.interval = 0.7;
    CALL(yomp_world_add_shape(top.world, &crate, NULL, &tour.error));
    CALL(yomp_crowd_push(top.crowd, top.units[11], AT(0.3, 0.7), &tour.error));
    CALL(yomp_crowd_place(top.crowd, top.units[12], AT(4.9, 3.3), &tour.error));
    CALL(yomp_crowd_set_speed(top.crowd, top.units[14], 5.3, &tour.error));
    CALL(yomp_arena_halt(top.arena, top.actors[1], &tour.error));
    CALL(yomp_arena_strike(top.arena, &blow, &tour.error));
    CALL(yomp_arena_alert(top.arena, top.actors[2], AT(7.1, 7.3), &tour.error));
    CALL(yomp_arena_write(top.arena, top.actors[0], "group.alarm", 0.1, &tour.error));
}

static void play_crowd(uint32_t frame) {
    if (frame % 50 == 20) meddle();
    if (frame == 75) CALL(yomp_crowd_halt(top.crowd, top.units[15], &tour.error));
    if (frame == 80) CALL(yomp_crowd_remove_unit(top.crowd, top.units[13], &tour.error));
    if (frame == 90) CALL(yomp_arena_remove_actor(top.arena, top.actors[1], &tour.error));
    if (frame == 100) CALL(yomp_world_remove_shape(top.world, top.rock, &tour.error));
    CALL(yomp_helm_step(top.helm, 1.0 / 30, &tour.error));
    CALL(yomp_crowd_step(top.crowd, 1.0 / 30, &tour.error));
    CALL(yomp_arena_step(top.arena, 1.0 / 30, &tour.error));
    if (frame % 10 < 9) return;
    uint32_t near = 0;
    CALL(yomp_arena_actors_near(top.arena, ROCK[0], 3, NULL, 0, sizeof(yomp_id), &near,
                                &tour.error));
    note(near);
    CALL(
        yomp_crowd_units_near(top.crowd, ROCK[0], 3, NULL, 0, sizeof(yomp_id), &near, &tour.error));
    note(near);
    CALL(yomp_crowd_draw(top.crowd, &tour_canvas, &tour.error));
    CALL(yomp_arena_draw(top.arena, &tour_canvas, &tour.error));
    yomp_shape_def gate = YOMP_INIT(yomp_shape_def);
    CALL(yomp_world_get_shape(top.world, top.gate, &gate, &tour.error));
    INSIST(frame + 1 < crowd_scene.frames || gate.hp == 0);
}

static void tear_down(void) {
    yomp_arena_destroy(top.arena);
    yomp_brain_destroy(top.guard);
    yomp_brain_destroy(top.hunter);
    yomp_helm_destroy(top.helm);
    yomp_crowd_destroy(top.crowd);
    yomp_graph_query_destroy(top.graph_query);
    yomp_graph_destroy(top.graph);
    yomp_mesh_query_destroy(top.mesh_query);
    yomp_mesh_destroy(top.mesh);
    yomp_grid_query_destroy(top.grid_query);
    yomp_grid_query_destroy(top.hexagon_query);
    yomp_grid_destroy(top.grid);
    yomp_grid_destroy(top.hexagons);
    yomp_field_destroy(top.field);
    yomp_query_destroy(top.query);
    yomp_world_destroy(top.world);
}

const tour_scene planners_scene = {"planners", 12,   set_up_planners, play_planners,
                                   tear_down,  &top, sizeof top};
const tour_scene crowd_scene = {"crowd",   120,  set_up_crowd, play_crowd,
                                tear_down, &top, sizeof top};
