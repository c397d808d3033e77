/* Any series of calls on a world, its four planners, a crowd and a helm. */
#include "rollback.h"
#include "tape.h"

#include <math.h>

static const yomp_vec2 SIZE = {15, 10};

static struct game {
    yomp_world *world;
    yomp_query *query;
    yomp_field *field;
    yomp_crowd *crowd;
    yomp_helm *helm;
    yomp_grid *grid;
    yomp_grid_query *grid_query;
    yomp_mesh *mesh;
    yomp_mesh_query *mesh_query;
    id_pool shapes, units, links;
} game;

static yomp_shape_def choose_shape(yomp_vec2 *points) {
    yomp_shape_def def = yomp_default_shape_def((yomp_shape_kind)choose(3));
    if (choose(4) == 0) {
        def.points = points;
        def.point_count = choose_points(points, SIZE);
    } else {
        def.center = choose_point(SIZE);
        def.size = choose_point(SIZE);
    }
    VARY(&def.hp, &def.multiplier);
    return def;
}

static void edit_world(void) {
    yomp_vec2 points[MOST_POINTS];
    yomp_shape_def def = choose_shape(points);
    if (choose(4)) {
        TRY(yomp_world_add_shape(game.world, &def, new_id(&game.shapes), &fault));
    } else {
        TRY(yomp_world_change_shape(game.world, choose_id(&game.shapes), &def, &fault));
    }
}

static void damage_world(void) {
    yomp_id shape = choose_id(&game.shapes);
    if (toss()) {
        TRY(yomp_world_set_hp(game.world, shape, choose_number(240), &fault));
    } else {
        TRY(yomp_world_remove_shape(game.world, shape, &fault));
    }
}

static yomp_tiles_def choose_tiles(uint8_t tiles[40]) {
    for (int row = 0; row < 5; row++) {
        uint32_t bits = choose(256);
        for (int column = 0; column < 8; column++)
            tiles[row * 8 + column] = bits >> column & 1;
    }
    yomp_tiles_def def = yomp_default_tiles_def(game.world);
    def.tiles = tiles;
    def.columns = 8;
    def.rows = 5;
    def.kind = (yomp_shape_kind)choose(3);
    def.merge = toss();
    VARY(&def.origin.x, &def.origin.y, &def.tile_size.x, &def.tile_size.y, &def.multiplier);
    return def;
}

static void add_tiles(void) {
    uint8_t tiles[40];
    yomp_tiles_def def = choose_tiles(tiles);
    TRY(yomp_world_add_tiles(game.world, &def, &fault));
}

static yomp_path_def choose_trip(void) {
    yomp_path_def def = yomp_default_path_def(game.world);
    def.partial = toss();
    def.from = choose_point(SIZE);
    def.to = choose_point(SIZE);
    VARY(&def.radius, &def.dps, &def.speed, &def.to_size.x, &def.to_size.y);
    return def;
}

static void use_path(const yomp_path *path) {
    yomp_vec2 points[32];
    uint32_t count = yomp_path_points(path, points, COUNT(points), sizeof *points);
    for (uint32_t i = 0; i < count && i < COUNT(points); i++)
        EXPECT(isfinite(points[i].x) && isfinite(points[i].y));
    if (yomp_path_outcome(path) == YOMP_PATH_FOUND) EXPECT(count > 0 && yomp_path_cost(path) >= 0);
    TRY(yomp_path_draw(path, blind_canvas(), &fault));
    if (toss()) TRY(yomp_crowd_follow_path(game.crowd, choose_id(&game.units), path, &fault));
}

#define TRY_PATH(call) \
    do { \
        const yomp_path *path = NULL; \
        if (TRY(call)) use_path(path); \
    } while (0)

static void ask_world(void) {
    yomp_path_def trip = choose_trip();
    yomp_vec2 points[MOST_POINTS];
    bool answer = false;
    uint32_t question = choose(6);
    if (question == 0) TRY_PATH(yomp_query_find(game.query, &trip, &path, &fault));
    if (question == 1) TRY(yomp_query_begin(game.query, &trip, &fault));
    if (question == 2) TRY(yomp_world_prepare(game.world, &trip, &fault));
    if (question == 3)
        TRY(yomp_query_nearest_free(game.query, trip.from, trip.radius, points, &answer, &fault));
    if (question == 4) {
        uint32_t count = choose_points(points, SIZE);
        TRY_PATH(yomp_query_price_line(game.query, &trip, points, count, &path, &fault));
    }
    if (question == 5) {
        yomp_shape_def shape = choose_shape(points);
        TRY(yomp_query_would_seal(game.query, &trip, &shape, &answer, &fault));
    }
}

static void resume_searches(void) {
    uint32_t budget = choose_budget();
    TRY_PATH(yomp_query_resume(game.query, budget, &path, &fault));
    TRY_PATH(yomp_grid_query_resume(game.grid_query, budget, &path, &fault));
    TRY_PATH(yomp_mesh_query_resume(game.mesh_query, budget, &path, &fault));
}

static void make_field(void) {
    yomp_field_destroy(game.field);
    game.field = NULL;
    yomp_path_def trip = choose_trip();
    TRY(yomp_field_create(game.world, &trip, &game.field, &fault));
}

static void use_field(void) {
    if (toss()) TRY(yomp_field_refresh(game.field, &fault));
    TRY(yomp_field_update(game.field, choose_budget(), NULL, &fault));
    yomp_vec2 point = choose_point(SIZE);
    yomp_field_sample sample = YOMP_INIT(yomp_field_sample);
    TRY(yomp_field_get_sample(game.field, point, &sample, &fault));
    TRY_PATH(yomp_query_follow_field(game.query, game.field, point, &path, &fault));
}

static void drop_grid(void) {
    yomp_grid_query_destroy(game.grid_query);
    yomp_grid_destroy(game.grid);
    game.grid_query = NULL;
    game.grid = NULL;
}

static void make_grid(void) {
    drop_grid();
    if (toss()) {
        yomp_grid_build_def def = yomp_default_grid_build_def(game.world);
        VARY(&def.radius);
        def.cell_size = 0.25 * (1 + choose(8));
        TRY(yomp_grid_create_from_world(game.world, &def, &game.grid, &fault));
    } else {
        uint8_t tiles[40];
        yomp_grid_def def = yomp_default_grid_def(8, 5);
        def.tiles = choose_tiles(tiles).tiles;
        def.moves = (yomp_moves)choose(8);
        def.allocator = watched_allocator();
        VARY(&def.origin.x, &def.cell_size.x, &def.cell_size.y, &def.hex_side);
        TRY(yomp_grid_create(&def, &game.grid, &fault));
    }
    TRY(yomp_grid_query_create(game.grid, NULL, &game.grid_query, &fault));
}

static void edit_grid(void) {
    yomp_cell cell = yomp_grid_cell_at(game.grid, choose_point(SIZE));
    TRY(yomp_grid_set_cost(game.grid, cell, toss() ? YOMP_BLOCKED : choose_number(8), &fault));
    if (toss()) TRY(yomp_grid_prepare(game.grid, choose_number(2.4), &fault));
}

static void ask_grid(void) {
    yomp_path_def trip = choose_trip();
    yomp_vec2 goals[MOST_POINTS];
    yomp_grid_search_def search = yomp_default_grid_search_def();
    search.points = (yomp_grid_points)choose(3);
    search.goals = goals;
    search.goal_count = choose_points(goals, SIZE);
    VARY(&search.range);
    yomp_grid_query *query = game.grid_query;
    yomp_reached_cell cells[8];
    uint32_t count = 0, question = choose(3);
    if (question == 0) TRY_PATH(yomp_grid_query_find(query, &trip, &search, &path, &fault));
    if (question == 1) TRY(yomp_grid_query_begin(query, &trip, &search, &fault));
    if (question == 2) {
        TRY(yomp_grid_query_reach(query, &trip, choose_number(20), cells, COUNT(cells),
                                  sizeof *cells, &count, &fault));
    }
}

static void drop_mesh(void) {
    yomp_mesh_query_destroy(game.mesh_query);
    yomp_mesh_destroy(game.mesh);
    game.mesh_query = NULL;
    game.mesh = NULL;
}

static void make_mesh(void) {
    drop_mesh();
    yomp_mesh_build_def def = yomp_default_mesh_build_def(game.world);
    VARY(&def.radius);
    if (toss()) {
        TRY(yomp_mesh_create_from_world(game.world, &def, &game.mesh, &fault));
    } else {
        uint8_t bytes[40];
        yomp_tiles_def tiles = choose_tiles(bytes);
        TRY(yomp_mesh_create_from_tiles(&tiles, &def, &game.mesh, &fault));
    }
    if (toss()) TRY(yomp_mesh_prepare(game.mesh, &fault));
    TRY(yomp_mesh_query_create(game.mesh, NULL, &game.mesh_query, &fault));
}

static void edit_links(void) {
    yomp_mesh_link_def def = yomp_default_mesh_link_def();
    def.from = choose_point(SIZE);
    def.to = choose_point(SIZE);
    def.two_way = toss();
    VARY(&def.cost, &def.multiplier);
    yomp_id link = choose_id(&game.links);
    uint32_t edit = choose(3);
    if (edit == 0) TRY(yomp_mesh_add_link(game.mesh, &def, new_id(&game.links), &fault));
    if (edit == 1) TRY(yomp_mesh_enable_link(game.mesh, link, def.two_way, &fault));
    if (edit == 2) TRY(yomp_mesh_remove_link(game.mesh, link, &fault));
}

static void ask_mesh(void) {
    yomp_path_def trip = choose_trip();
    yomp_mesh_query *query = game.mesh_query;
    yomp_mesh_place place = YOMP_INIT(yomp_mesh_place);
    yomp_mesh_ray ray = YOMP_INIT(yomp_mesh_ray);
    uint32_t question = choose(6);
    if (question == 0) TRY_PATH(yomp_mesh_query_find(query, &trip, &path, &fault));
    if (question == 1) TRY(yomp_mesh_query_begin(query, &trip, &fault));
    if (question == 2) TRY(yomp_mesh_query_locate(query, trip.from, &place, &fault));
    if (question == 3) TRY(yomp_mesh_query_nearest(query, trip.from, &place, &fault));
    if (question == 4) TRY(yomp_mesh_query_random_point(query, trip.from, 1, &place, &fault));
    if (question == 5) TRY(yomp_mesh_query_cast_ray(query, trip.from, trip.to, &ray, &fault));
}

static void add_units(void) {
    yomp_unit_def def = yomp_default_unit_def(game.world);
    uint32_t traits = choose(16);
    def.flying = traits == 1;
    def.external = traits == 2;
    def.partial = traits > 10;
    def.position = choose_point(SIZE);
    VARY(&def.radius, &def.speed, &def.range, &def.dps);
    yomp_vec2 to = choose_point(SIZE);
    for (uint32_t count = 1 + choose(6); count > 0 && game.units.count < 32; count--) {
        yomp_id *unit = new_id(&game.units);
        if (TRY(yomp_crowd_add_unit(game.crowd, &def, unit, &fault)))
            TRY(yomp_crowd_send(game.crowd, *unit, to, &fault));
    }
}

static void order_unit(void) {
    yomp_crowd *crowd = game.crowd;
    yomp_id unit = choose_id(&game.units);
    yomp_vec2 at = choose_point(SIZE), points[MOST_POINTS];
    uint32_t order = choose(8);
    if (order == 0) TRY(yomp_crowd_send(crowd, unit, at, &fault));
    if (order == 1) TRY(yomp_crowd_send_to_area(crowd, unit, at, choose_point(SIZE), &fault));
    if (order == 2)
        TRY(yomp_crowd_follow_points(crowd, unit, points, choose_points(points, SIZE), &fault));
    if (order == 3) TRY(yomp_crowd_halt(crowd, unit, &fault));
    if (order == 4) TRY(yomp_crowd_push(crowd, unit, at, &fault));
    if (order == 5) TRY(yomp_crowd_place(crowd, unit, at, &fault));
    if (order == 6) TRY(yomp_crowd_set_speed(crowd, unit, at.x, &fault));
    if (order == 7) TRY(yomp_crowd_remove_unit(crowd, unit, &fault));
}

static void steer_unit(void) {
    yomp_id unit = choose_id(&game.units);
    yomp_vec2 points[MOST_POINTS];
    yomp_steering def = yomp_default_steering(game.helm, (yomp_steering_kind)choose(7));
    if (toss()) def.unit = choose_id(&game.units);
    def.point = choose_point(SIZE);
    def.points = points;
    if (def.kind == YOMP_STEER_PATROL) def.point_count = choose_points(points, SIZE);
    def.loops = toss();
    double radius = 0, strength = 1;
    VARY(&def.distance, &def.foresight, &def.velocity.x, &def.offset.x, &def.offset.y,
         &def.facing.x, &def.turning, &def.haste, &radius, &strength);
    TRY(yomp_helm_steer(game.helm, unit, &def, &fault));
    TRY(yomp_helm_separate(game.helm, unit, radius, strength, &fault));
}

static void step(void) {
    double dt = choose_number(0.5);
    for (uint32_t count = 1 + choose(8); count > 0; count--) {
        TRY(yomp_helm_step(game.helm, dt, &fault));
        TRY(yomp_crowd_step(game.crowd, dt, &fault));
    }
    yomp_vec2 places[32];
    uint32_t count = yomp_crowd_positions(game.crowd, places, COUNT(places), sizeof *places);
    for (uint32_t i = 0; i < count && i < COUNT(places); i++)
        EXPECT(isfinite(places[i].x) && isfinite(places[i].y));
}

static void look(void) {
    uint32_t count = 0;
    yomp_vec2 center = choose_point(SIZE);
    TRY(yomp_crowd_units_near(game.crowd, center, choose_number(8), NULL, 0, sizeof(yomp_id),
                              &count, &fault));
    TRY(yomp_world_draw(game.world, blind_canvas(), &fault));
    TRY(yomp_crowd_draw(game.crowd, blind_canvas(), &fault));
    TRY(yomp_field_draw(game.field, blind_canvas(), &fault));
    TRY(yomp_grid_draw(game.grid, blind_canvas(), &fault));
    TRY(yomp_mesh_draw(game.mesh, blind_canvas(), &fault));
}

static void name_objects(yomp_history *history) {
    yomp_history_add_world(history, game.world, NULL);
    yomp_history_add_query(history, game.query, NULL);
    yomp_history_add_field(history, game.field, NULL);
    yomp_history_add_crowd(history, game.crowd, NULL);
    yomp_history_add_helm(history, game.helm, NULL);
    yomp_history_add_grid(history, game.grid, NULL);
    yomp_history_add_grid_query(history, game.grid_query, NULL);
    yomp_history_add_mesh(history, game.mesh, NULL);
    yomp_history_add_mesh_query(history, game.mesh_query, NULL);
}

static void play_on(void) {
    step();
    resume_searches();
    use_field();
}

static void replay(void) {
    roll_back(play_on);
}

static bool begin(void) {
    yomp_world_def world = yomp_default_world_def(SIZE.x, SIZE.y);
    world.allocator = watched_allocator();
    world.pricing = (yomp_pricing)choose(2);
    if (choose(8) == 7) world.field_memory = world.roadmap_memory = 1U << choose(20);
    yomp_crowd_def crowd = yomp_default_crowd_def();
    crowd.field_group = 1 + choose(6);
    crowd.search_budget = choose_budget();
    crowd.field_budget = choose_budget();
    VARY(&world.origin.x, &world.size.y, &world.field_hp_change, &crowd.patience);
    /* A field over a vast world would rightly take long. */
    world.field_spacing = fmax(0.5, world.size.y / 40);
    return TRY(yomp_world_create(&world, &game.world, &fault)) &&
           TRY(yomp_query_create(game.world, NULL, &game.query, &fault)) &&
           TRY(yomp_crowd_create(game.world, &crowd, &game.crowd, &fault)) &&
           TRY(yomp_helm_create(game.crowd, &game.helm, &fault));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static move *const moves[] = {
        edit_world,       damage_world, add_tiles, ask_world,           resume_searches,
        make_field,       use_field,    make_grid, edit_grid,           ask_grid,
        make_mesh,        edit_links,   ask_mesh,  add_units,           order_unit,
        steer_unit,       step,         look,      run_short_of_memory, take_snapshot,
        restore_snapshot, replay};
    load_tape(bytes, size);
    game = (struct game){0};
    open_history(name_objects);
    if (begin()) play_tape(moves, COUNT(moves));
    close_history();
    drop_grid();
    drop_mesh();
    yomp_query_destroy(game.query);
    yomp_world_destroy(game.world);
    yomp_field_destroy(game.field);
    yomp_crowd_destroy(game.crowd);
    yomp_helm_destroy(game.helm);
    expect_all_freed();
    return 0;
}
