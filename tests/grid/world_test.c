/* Grids and meshes made from a world, and the crowd's units that follow their paths. */
#include "support/drill.h"
#include "support/random_world.h"

#include <yomp/grid.h>
#include <yomp/mesh.h>

typedef struct overlay {
    yomp_grid *grid;
    yomp_grid_query *query;
    yomp_path_def body;
} overlay;

static overlay lay_grid(const sandbox *s, double cell_size) {
    overlay made = {0};
    yomp_grid_build_def def = yomp_default_grid_build_def(s->world);
    def.cell_size = cell_size;
    def.radius = s->body.radius;
    OK(yomp_grid_create_from_world(s->world, &def, &made.grid, &error));
    OK(yomp_grid_query_create(made.grid, NULL, &made.query, &error));
    made.body = yomp_default_grid_path_def(made.grid);
    return made;
}

static void lift_grid(overlay *laid) {
    yomp_grid_query_destroy(laid->query);
    yomp_grid_destroy(laid->grid);
}

static const yomp_path *find_on(overlay *laid, yomp_vec2 from, yomp_vec2 to, bool smooth) {
    const yomp_path *path = NULL;
    yomp_grid_search_def search = yomp_default_grid_search_def();
    search.points = smooth ? YOMP_POINTS_SMOOTH : YOMP_POINTS_TURNS;
    laid->body.from = from;
    laid->body.to = to;
    OK(yomp_grid_query_find(laid->query, &laid->body, &search, &path, &error));
    return path;
}

TEST(tiles_become_cells_and_a_live_breakable_is_a_solid) {
    sandbox *s = open_sandbox(6.5, 3);
    add_solid(s, 2, 0, 3, 2);
    yomp_id door = add_breakable(s, 2, 2, 3, 3, 50);
    add_terrain(s, 4, 0, 5, 1, 0.25);
    for (int fallen = 0; fallen < 2; fallen++) {
        overlay laid = lay_grid(s, 1);
        for (int i = 0; i < 21; i++) {
            bool blocked = i % 7 == 6 || (i % 7 == 2 && (i < 14 || !fallen));
            CHECK_EQUAL(yomp_grid_cost(laid.grid, (yomp_cell){i % 7, i / 7}), blocked ? YOMP_BLOCKED
                                                                              : i == 4 ? 0.25
                                                                                       : 1);
        }
        CHECK_EQUAL(yomp_path_outcome(find_on(&laid, V(0, 0), V(5, 0), false)),
                    fallen ? YOMP_PATH_FOUND : YOMP_PATH_UNREACHABLE);
        lift_grid(&laid);
        set_hp(s, door, 0);
    }
    close_sandbox(s);
}

TEST(a_thin_fence_between_two_centres_blocks_and_a_gap_must_fit_the_body) {
    sandbox *s = open_sandbox(10, 10);
    add_solid(s, 4.999, 0, 5.001, 3);
    add_solid(s, 4.999, 6, 5.001, 10);
    for (int i = 0; i < 3; i++) {
        s->body.radius = (double[]){0, 1.5, 1.51}[i];
        overlay laid = lay_grid(s, 1);
        const yomp_path *path = find_on(&laid, V(2.5, 7.5), V(7.5, 7.5), false);
        CHECK_EQUAL(yomp_path_outcome(path), i < 2 ? YOMP_PATH_FOUND : YOMP_PATH_UNREACHABLE);
        if (i < 2) CHECK_AT_LEAST(yomp_path_cost(path), 7);
        lift_grid(&laid);
    }
    close_sandbox(s);
}

TEST(bad_defs_and_refused_memory) {
    sandbox *s = open_sandbox(10, 10);
    add_terrain(s, 1, 1, 3, 3, 2);
    yomp_grid *grid = NULL;
    yomp_grid_build_def def = yomp_default_grid_build_def(s->world);
    def.cell_size = 1e-9;
    REFUSED(YOMP_ERROR_ARGUMENT, "too large",
            yomp_grid_create_from_world(s->world, &def, &grid, &error));
    def.cell_size = 0;
    REFUSED(YOMP_ERROR_ARGUMENT, "cell_size",
            yomp_grid_create_from_world(s->world, &def, &grid, &error));
    def.cell_size = 1;
    def.moves = YOMP_MOVES_SQUEEZE;
    REFUSED(YOMP_ERROR_ARGUMENT, "moves",
            yomp_grid_create_from_world(s->world, &def, &grid, &error));
    for (uint64_t turn = 1; !grid; turn++) {
        size_t bytes = s->memory.bytes;
        s->memory.refuse_from = s->memory.requests + turn;
        if (yomp_grid_create_from_world(s->world, NULL, &grid, NULL) == YOMP_OK) CHECK(turn > 4);
        CHECK(grid || s->memory.bytes == bytes);
    }
    yomp_grid_destroy(grid);
    close_sandbox(s);
}

TEST(the_body_fits_all_along_a_path) {
    int found = 0;
    FOR_EACH_SEED(seed, 60) {
        sandbox *s = random_world(WITH_EVERYTHING, YOMP_PRICING_DEPTH);
        s->body.dps = 0;
        overlay laid = lay_grid(s, random_between(0.2, 1.2));
        for (int i = 0; i < 6; i++) {
            yomp_vec2 from = random_free_point(s);
            route way = copy_route(find_on(&laid, from, random_free_point(s), i % 2));
            if (way.info.point_count == 0) continue;
            found++;
            CHECK(!price_line(s, way.points, way.info.point_count).info.blocked);
            for (uint32_t point = 0; point < way.info.point_count; point++)
                CHECK_AT_LEAST(clearance_at(s, way.points[point]), s->body.radius - 1e-6);
        }
        lift_grid(&laid);
        close_sandbox(s);
    }
    CHECK_AT_LEAST(found, seeds_to_run(60) * 10.0 / 3);
}

/* It must keep to the line that it was given, and at about its full speed. */
static void check_unit_follows(drill *d, yomp_vec2 from, const yomp_path *path) {
    route way = copy_route(path);
    recruit *unit = add_unit(d, from);
    double length = way.info.length + hypot(from.x - way.points[0].x, from.y - way.points[0].y);
    OK(yomp_crowd_follow_path(d->crowd, unit->info.unit, path, &error));
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 1 + 1.1 * length / d->def.speed);
    yomp_vec2 end = route_end(&way);
    CHECK_AT_MOST(hypot(unit->info.position.x - end.x, unit->info.position.y - end.y), 0.1);
    CHECK_AT_MOST(unit->walked, 1.02 * length + 0.1);
    CHECK(!(unit->states_seen & 1U << YOMP_UNIT_ATTACKING));
    remove_unit(d, unit);
}

TEST(units_follow_grid_and_mesh_paths_to_the_end) {
    int followed[3] = {0};
    FOR_EACH_SEED(seed, 40) {
        sandbox *s = random_world(WITH_EVERYTHING, YOMP_PRICING_DEPTH);
        s->body.dps = 0;
        drill *d = open_drill(s);
        d->def.radius = s->body.radius;
        overlay laid = lay_grid(s, seed % 2 ? 1 : 0.4);
        yomp_mesh *mesh = NULL;
        yomp_mesh_query *query = NULL;
        yomp_mesh_build_def def = yomp_default_mesh_build_def(s->world);
        def.radius = s->body.radius;
        OK(yomp_mesh_create_from_world(s->world, &def, &mesh, &error));
        OK(yomp_mesh_query_create(mesh, NULL, &query, &error));
        for (int i = 0; i < 6; i++) {
            yomp_vec2 from = random_free_point(s);
            const yomp_path *path = find_on(&laid, from, random_free_point(s), i % 3 == 1);
            if (i % 3 == 2) OK(yomp_mesh_query_find(query, &laid.body, &path, &error));
            route way = copy_route(path);
            if (way.info.outcome != YOMP_PATH_FOUND || way.info.start_moved) continue;
            check_unit_follows(d, from, path);
            followed[i % 3]++;
        }
        yomp_mesh_query_destroy(query);
        yomp_mesh_destroy(mesh);
        lift_grid(&laid);
        close_drill(d);
    }
    for (int i = 0; i < 3; i++)
        CHECK_AT_LEAST(followed[i], 0.75 * seeds_to_run(40));
}

TEST(a_point_follows_a_leg_that_grazes_corners_on_both_sides) {
    for (int scene = 0; scene < 2; scene++) {
        sandbox *s = open_sandbox(20, 14);
        s->body.radius = 0;
        if (scene == 0) {
            add_solid(s, 12, 0, 17, 9);
            add_solid(s, 15, 11, 16, 16);
            add_breakable(s, 12, 9, 13, 13, 10);
        } else {
            add_solid(s, 0, 3, 12, 4);
            add_breakable(s, 12, 10, 20, 11, 50);
        }
        drill *d = open_drill(s);
        d->def.radius = 0;
        yomp_mesh *mesh = NULL;
        yomp_mesh_query *query = NULL;
        const yomp_path *path = NULL;
        yomp_mesh_build_def def = yomp_default_mesh_build_def(s->world);
        def.radius = 0;
        s->body.from = scene == 0 ? V(18, 6.5) : V(10.14, 1.62);
        s->body.to = scene == 0 ? V(8, 12) : V(12.7, 12.73);
        OK(yomp_mesh_create_from_world(s->world, &def, &mesh, &error));
        OK(yomp_mesh_query_create(mesh, NULL, &query, &error));
        OK(yomp_mesh_query_find(query, &s->body, &path, &error));
        check_unit_follows(d, s->body.from, path);
        yomp_mesh_query_destroy(query);
        yomp_mesh_destroy(mesh);
        close_drill(d);
    }
}

TEST(a_squad_files_through_doors_one_tile_wide) {
    for (int planner = 0; planner < 3; planner++) {
        sandbox *s = open_sandbox(24, 12);
        add_solid(s, 8, 0, 9, 9);
        add_solid(s, 8, 10, 9, 12);
        add_solid(s, 14, 0, 15, 2);
        add_solid(s, 14, 3, 15, 12);
        drill *d = open_drill(s);
        overlay laid = lay_grid(s, 1);
        yomp_mesh *mesh = NULL;
        yomp_mesh_query *query = NULL;
        yomp_mesh_build_def def = yomp_default_mesh_build_def(s->world);
        OK(yomp_mesh_create_from_world(s->world, &def, &mesh, &error));
        OK(yomp_mesh_query_create(mesh, NULL, &query, &error));
        for (int i = 0; i < 20; i++) {
            recruit *unit = add_unit(d, V(1.2 + i % 5, 2.7 + floor(i / 5.0)));
            const yomp_path *path = find_on(&laid, unit->def.position, V(20.5, 8.5), planner == 1);
            if (planner == 2) OK(yomp_mesh_query_find(query, &laid.body, &path, &error));
            OK(yomp_crowd_follow_path(d->crowd, unit->info.unit, path, &error));
        }
        step(d);
        step_until_all_arrive(d, 30);
        for (uint32_t i = 0; i < d->unit_count; i++)
            CHECK_AT_LEAST(d->units[i].info.position.x, 15);
        yomp_mesh_query_destroy(query);
        yomp_mesh_destroy(mesh);
        lift_grid(&laid);
        close_drill(d);
    }
}

TEST(a_failed_call_leaves_no_stale_result) {
    sandbox *s = open_sandbox(4, 4);
    overlay laid = lay_grid(s, 1);
    overlay copy = laid;
    const yomp_path *path = find_on(&laid, V(0, 0), V(3, 3), false);
    OK(yomp_grid_query_begin(laid.query, &laid.body, NULL, &error));
    CHECK_EQUAL(yomp_path_outcome(path), YOMP_PATH_SEARCHING);
    uint32_t count = 1;
    CHECK(yomp_grid_query_find(laid.query, NULL, NULL, &path, NULL) && !path);
    CHECK(yomp_grid_query_reach(laid.query, NULL, 1, NULL, 0, 0, &count, NULL) && !count);
    CHECK(yomp_grid_query_create(NULL, NULL, &copy.query, NULL) && !copy.query);
    CHECK(yomp_grid_create(NULL, &copy.grid, NULL) && !copy.grid);
    copy = laid;
    CHECK(yomp_grid_create_from_world(NULL, NULL, &copy.grid, NULL) && !copy.grid);
    lift_grid(&laid);
    close_sandbox(s);
}
