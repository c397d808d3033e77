/* Every path is as short as a brute-force visibility graph's, prepared or not. */
#include "sightlines.h"

enum { ENDS = 10 };

static sightlines graph;

/* Turns, stretches and moves the map, so that what was in line is so only up to rounding. */
typedef struct pose {
    yomp_vec2 axis, origin;
} pose;

static const pose upright = {{1, 0}, {0, 0}};

static yomp_vec2 posed(pose p, yomp_vec2 v) {
    return V(p.origin.x + p.axis.x * v.x - p.axis.y * v.y,
             p.origin.y + p.axis.y * v.x + p.axis.x * v.y);
}

static pose random_pose(void) {
    double angle = random_between(0, 7), scale = random_between(0.5, 30);
    return (pose){V(scale * cos(angle), scale * sin(angle)),
                  random_point(V(-999, -999), V(999, 999))};
}

static void check_all_pairs(ground *g, pose p) {
    double scale = distance(p.axis, V(0, 0));
    for (int pass = 0; pass < 2; pass++) {
        if (pass == 1) OK(yomp_mesh_prepare(g->mesh, &error));
        for (uint32_t i = 0; i < ENDS * ENDS; i++) {
            yomp_vec2 from = graph.nodes[i / ENDS], to = graph.nodes[i % ENDS];
            double wanted = graph.cost[i / ENDS][i % ENDS];
            double cost = cost_across(g, posed(p, from), posed(p, to)) / scale;
            REQUIRE(cost == wanted || fabs(cost - wanted) < 1e-8,
                    "pass %d, from (%g, %g) to (%g, %g): %.12g, not %.12g", pass, from.x, from.y,
                    to.x, to.y, cost, wanted);
        }
    }
}

TEST(on_a_grid) {
    FOR_EACH_SEED(seed, 100) {
        draw_sightlines(&graph, ENDS);
        shorten_sightlines(&graph);
        ground *g = ground_from_tiles(graph.tiles, MAP_COLUMNS, 0);
        check_all_pairs(g, upright);
        for (uint32_t i = 1; i < ENDS; i++) {
            route way = cross(g, graph.nodes[0], graph.nodes[i]);
            for (uint32_t k = 1; k < way.info.point_count; k++)
                CHECK(tiles_let_through(&graph, way.points[k - 1], way.points[k]));
        }
        close_ground(g);
    }
}

/* Runs of open tiles as rectangles or pairs of triangles, in either winding. No two share an index,
 * and most meet in the middle of a side. */
static ground *lay_by_hand(pose p) {
    enum { MOST = 6 * MAP_COLUMNS * MAP_ROWS };
    yomp_vec2 vertices[MOST];
    uint32_t indices[MOST], sizes[MOST], used = 0, polygons = 0;
    for (uint32_t tile = 0, end = 1; graph.tiles[tile]; tile = end++) {
        if (graph.tiles[tile] == '#') continue;
        while (end % MAP_COLUMNS != 0 && graph.tiles[end] == '.' && random_below(4))
            end++;
        uint32_t y = tile / MAP_COLUMNS, left = tile % MAP_COLUMNS, right = left + end - tile;
        const yomp_vec2 corners[4] = {V(left, y), V(right, y), V(right, y + 1), V(left, y + 1)};
        uint32_t first = random_below(4), step = random_below(2) ? 1 : 3,
                 size = 3 + random_below(2);
        for (uint32_t part = 0; part < 5 - size; part++) {
            sizes[polygons++] = size;
            for (uint32_t i = 0; i < size; i++, used++) {
                vertices[used] = posed(p, corners[(first + 2 * part + step * i) % 4]);
                indices[used] = used;
            }
        }
    }
    return ground_from_polygons(polygons_def(vertices, used, indices, used, sizes, polygons));
}

TEST(on_polygons_however_they_are_cut_and_turned) {
    FOR_EACH_SEED(seed, 100) {
        draw_sightlines(&graph, ENDS);
        shorten_sightlines(&graph);
        pose p = seed % 4 ? random_pose() : upright;
        ground *g = lay_by_hand(p);
        check_all_pairs(g, p);
        close_ground(g);
    }
}

static void add_posed_box(sandbox *s, pose p, double x0, double y0, double x1, double y1) {
    const yomp_vec2 corners[4] = {posed(p, V(x0, y0)), posed(p, V(x1, y0)), posed(p, V(x1, y1)),
                                  posed(p, V(x0, y1))};
    add_piece(s, polygon_piece(YOMP_SHAPE_SOLID, corners, 4, 0));
}

TEST(among_turned_obstacles_that_touch_and_overlap) {
    FOR_EACH_SEED(seed, 100) {
        draw_sightlines(&graph, ENDS);
        shorten_sightlines(&graph);
        pose p = random_pose();
        yomp_world_def def = yomp_default_world_def(4000, 4000);
        def.origin = V(-2000, -2000);
        def.scale = 100;
        sandbox *s = open_sandbox_with(def);
        s->body.radius = 0;
        add_posed_box(s, p, -1, -1, 0, MAP_ROWS + 1);
        add_posed_box(s, p, MAP_COLUMNS, -1, MAP_COLUMNS + 1, MAP_ROWS + 1);
        add_posed_box(s, p, -1, -1, MAP_COLUMNS + 1, 0);
        add_posed_box(s, p, -1, MAP_ROWS, MAP_COLUMNS + 1, MAP_ROWS + 1);
        for (uint32_t tile = 0; graph.tiles[tile]; tile++) {
            uint32_t x = tile % MAP_COLUMNS, y = tile / MAP_COLUMNS, run = 0;
            while (x + run < MAP_COLUMNS && graph.tiles[tile + run] == '#')
                run++;
            if (run > 0) add_posed_box(s, p, x, y, x + 1 + random_below(run), y + 1);
        }
        ground *g = ground_from_world(s);
        check_all_pairs(g, p);
        close_ground(g);
        close_sandbox(s);
    }
}

TEST(with_doors_and_teleporters) {
    enum { LINKS = 5 };
    FOR_EACH_SEED(seed, 100) {
        draw_sightlines(&graph, ENDS + LINKS);
        ground *g = ground_from_tiles(graph.tiles, MAP_COLUMNS, 0);
        for (uint32_t i = 0; i < LINKS; i++) {
            uint32_t from = ENDS + i, to = random_below(ENDS + LINKS);
            yomp_mesh_link_def link = yomp_default_mesh_link_def();
            link.from = graph.nodes[from];
            link.to = graph.nodes[to];
            link.two_way = random_below(2);
            link.cost = random_below(3);
            link.multiplier = seed % 2 ? 1 : random_below(3) / 2.0;
            yomp_id id = 0;
            OK(yomp_mesh_add_link(g->mesh, &link, &id, &error));
            if (random_below(4) == 0) {
                OK(yomp_mesh_enable_link(g->mesh, id, false, &error));
                continue;
            }
            double cost = link.cost + link.multiplier * distance(link.from, link.to);
            graph.cost[from][to] = fmin(graph.cost[from][to], cost);
            if (link.two_way) graph.cost[to][from] = fmin(graph.cost[to][from], cost);
        }
        shorten_sightlines(&graph);
        check_all_pairs(g, upright);
        close_ground(g);
    }
}

/* The last leg to a box ends at one of its corners, runs square to one of its sides, or ends where
 * a wall meets it. For a box on whole numbers, all of these are on multiples of a quarter. */
static double cost_to_box(yomp_vec2 least, yomp_vec2 size) {
    double best = INFINITY;
    for (uint32_t i = 0; i < graph.node_count; i++) {
        yomp_vec2 node = graph.nodes[i];
        for (uint32_t row = 0; row <= 4 * size.y; row++) {
            for (uint32_t column = 0; column <= 4 * size.x; column++) {
                yomp_vec2 end = V(least.x + column / 4.0, least.y + row / 4.0);
                double cost = graph.cost[0][i] + distance(node, end);
                if (cost < best && tiles_let_through(&graph, node, end)) best = cost;
            }
        }
    }
    return best;
}

TEST(to_an_area) {
    FOR_EACH_SEED(seed, 100) {
        draw_sightlines(&graph, 1);
        shorten_sightlines(&graph);
        ground *g = ground_from_tiles(graph.tiles, MAP_COLUMNS, 0);
        for (int i = 0; i < 6; i++) {
            yomp_vec2 least = V(random_below(MAP_COLUMNS - 3), random_below(MAP_ROWS - 3));
            yomp_vec2 size = g->ask.to_size = V(1 + random_below(3), random_below(3));
            route way = cross(g, graph.nodes[0], V(least.x + size.x / 2, least.y + size.y / 2));
            double wanted = cost_to_box(least, size);
            if (isinf(wanted)) {
                CHECK(way.info.outcome == YOMP_PATH_UNREACHABLE || way.info.goal_moved);
                continue;
            }
            CHECK_EQUAL(way.info.outcome, YOMP_PATH_FOUND);
            CHECK_NEAR(way.info.cost, wanted, 1e-7);
        }
        close_ground(g);
    }
}

TEST(a_ray_is_clear_just_where_the_graph_has_an_edge) {
    FOR_EACH_SEED(seed, 60) {
        draw_sightlines(&graph, ENDS);
        pose p = random_pose();
        ground *g = lay_by_hand(p);
        for (uint32_t i = 0; i < ENDS * graph.node_count; i++) {
            yomp_vec2 from = posed(p, graph.nodes[i % ENDS]), to = posed(p, graph.nodes[i / ENDS]);
            yomp_mesh_ray ray = cast_ray(g, from, to);
            CHECK_EQUAL(ray.hit, isinf(graph.cost[i % ENDS][i / ENDS]) != 0);
            if (!ray.hit) continue;
            CHECK_AT_MOST(distance(ray.point, between(from, to, ray.share)), 1e-7);
            CHECK(!cast_ray(g, from, ray.point).hit);
            CHECK(cast_ray(g, from, between(from, to, ray.share + 1e-4)).hit);
        }
        close_ground(g);
    }
}

/* Large enough for cones to wait and for wings to nest. A* over the world is the judge. */
TEST(on_larger_maps_with_rows_and_rooms) {
    enum { SIDE = 48 };
    FOR_EACH_SEED(seed, 12) {
        char tiles[SIDE * SIDE + 1];
        random_tile_map(tiles, SIDE, SIDE, random_between(0, 0.05));
        for (uint32_t walls = random_below(60); walls > 0; walls--) {
            uint32_t step = (random_below(2) ? 1U : SIDE) * (random_below(4) ? 1U : 2U);
            uint32_t tile = random_below(SIDE * SIDE);
            for (uint32_t left = random_below(25); left > 0 && tile < SIDE * SIDE; left--) {
                tiles[tile] = '#';
                tile += step;
            }
        }
        sandbox *s = open_sandbox(SIDE, SIDE);
        yomp_tiles_def solids = yomp_default_tiles_def(s->world);
        solids.tiles = tiles;
        solids.value = '#';
        solids.columns = solids.rows = SIDE;
        OK(yomp_world_add_tiles(s->world, &solids, &error));
        s->body.radius = 0;
        ground *plain = ground_from_tiles(tiles, SIDE, 0), *prepared = ground_from_world(s);
        OK(yomp_mesh_prepare(prepared->mesh, &error));
        for (int trip = 0; trip < 20; trip++) {
            uint32_t from = random_below(SIDE * SIDE), to = random_below(SIDE * SIDE);
            if (tiles[from] == '#' || tiles[to] == '#') continue;
            s->body.from = V(from % SIDE + 0.5, floor((double)from / SIDE) + 0.5);
            s->body.to = V(to % SIDE + 0.5, floor((double)to / SIDE) + 0.5);
            const yomp_path *path = NULL;
            OK(yomp_query_find(s->query, &s->body, &path, &error));
            double cost = cost_across(plain, s->body.from, s->body.to);
            CHECK_EQUAL(isfinite(cost) != 0, yomp_path_outcome(path) == YOMP_PATH_FOUND);
            if (isinf(cost)) continue;
            CHECK_NEAR(cost, yomp_path_cost(path), 1e-4);
            CHECK_NEAR(cost_across(prepared, s->body.from, s->body.to), cost, 1e-9);
        }
        close_ground(plain);
        close_ground(prepared);
        close_sandbox(s);
    }
}
