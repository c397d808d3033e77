/* Smoothed paths, judged by GEOS, and the shapes of cells. */
#include "board.h"

#include <geos_c.h>

static GEOSGeometry *make_line(GEOSContextHandle_t geos, const yomp_vec2 *points, uint32_t count,
                               bool closed) {
    GEOSCoordSequence *sequence = GEOSCoordSeq_create_r(geos, count + closed, 2);
    for (uint32_t i = 0; i < count + closed; i++)
        GEOSCoordSeq_setXY_r(geos, sequence, i, points[i % count].x, points[i % count].y);
    if (!closed) return GEOSGeom_createLineString_r(geos, sequence);
    return GEOSGeom_createPolygon_r(geos, GEOSGeom_createLinearRing_r(geos, sequence), NULL, 0);
}

static double gap_to_cell(GEOSContextHandle_t geos, const board *b, const yomp_vec2 *points,
                          uint32_t count, yomp_cell cell) {
    yomp_vec2 corners[6];
    uint32_t corner_count = (uint32_t)cell_outline(b, cell, corners);
    GEOSGeometry *shape = make_line(geos, corners, corner_count, true);
    GEOSGeometry *line = make_line(geos, points, count, false);
    double gap = 0;
    CHECK(GEOSDistance_r(geos, line, shape, &gap));
    GEOSGeom_destroy_r(geos, shape);
    GEOSGeom_destroy_r(geos, line);
    return gap;
}

/* A single step is the grid's own rule's to judge. */
static void check_clear_of_walls(GEOSContextHandle_t geos, const board *b, const yomp_vec2 leg[2]) {
    if (isfinite(step_cost(b, cell_under(b, leg[0]), cell_under(b, leg[1])))) return;
    for (int y = -1; y <= b->rows; y++) {
        for (int x = -1; x <= b->columns; x++) {
            yomp_vec2 center = yomp_grid_center(b->grid, CELL(x, y));
            double detour = gap_between(leg[0], center) + gap_between(center, leg[1]) -
                            gap_between(leg[0], leg[1]);
            if (yomp_grid_cost(b->grid, CELL(x, y)) != YOMP_BLOCKED ||
                detour > 2 * b->body.radius + 3 * b->def.cell_size.x)
                continue;
            double gap = gap_to_cell(geos, b, leg, 2, CELL(x, y));
            CHECK(gap > 0 && gap >= b->body.radius * (1 - 1e-6));
        }
    }
}

/* From many pairs of points, a hair to each side, since a border belongs half to each cell. */
static double sample_cost(const board *b, const yomp_vec2 leg[2], double *doubt) {
    enum { SAMPLES = 1500 };
    double length = gap_between(leg[0], leg[1]), sum = 0, last = 0;
    yomp_vec2 along = V(leg[1].x - leg[0].x, leg[1].y - leg[0].y);
    for (int i = 0; i < SAMPLES; i++) {
        double cost = 0, share = (i + 0.47) / SAMPLES;
        for (int side = -1; side <= 1; side += 2) {
            yomp_vec2 at = V(leg[0].x + along.x * share + side * 1e-8 * along.y,
                             leg[0].y + along.y * share - side * 1e-8 * along.x);
            cost += yomp_grid_cost(b->grid, yomp_grid_cell_at(b->grid, at)) / 2;
        }
        sum += cost;
        *doubt += fabs(cost - last) * length / SAMPLES;
        last = cost;
    }
    return sum * length / SAMPLES;
}

static bool has_regular_cells(const board *b) {
    yomp_vec2 size = V(b->def.cell_size.x, fabs(b->def.cell_size.y));
    return is_hexagonal(b) ? fabs(fmax(size.x, size.y) - 2 * b->def.hex_side) < 1e-9 &&
                                 fabs(fmin(size.x, size.y) - sqrt(3) * b->def.hex_side) < 1e-9
                           : size.x == size.y;
}

TEST(shortcuts_clip_no_corner_and_never_cost_more) {
    GEOSContextHandle_t geos = GEOS_init_r();
    int trips = 0, shortened = 0;
    FOR_EACH_SEED(seed, 320) {
        board *b = build_board(plan_random_board(rule_of(seed), seed % 3 == 0, 26));
        if (has_regular_cells(b)) set_spread(b, random_below(3) ? 0 : 1 + (int)random_below(2));
        if (b->spread == 0 && random_below(3) == 0) b->body.radius = 0;
        for (int i = 0; i < 4; i++) {
            yomp_cell from = random_cell(b), to = random_cell(b);
            b->search.points = YOMP_POINTS_TURNS;
            const trail *way = find_trail(b, from, to);
            if (way->info.point_count < 2) continue;
            double stepped = way->info.cost, sampled = 0, doubt = 0;
            yomp_vec2 first = way->points[0], last = way->points[way->info.point_count - 1];
            b->search.points = YOMP_POINTS_SMOOTH;
            way = find_trail(b, from, to);
            CHECK_EQUAL(gap_between(way->points[0], first), 0);
            CHECK_EQUAL(gap_between(way->points[way->info.point_count - 1], last), 0);
            CHECK_AT_MOST(way->info.cost, stepped * (1 + 1e-12));
            for (uint32_t leg = 0; leg + 1 < way->info.point_count; leg++) {
                check_clear_of_walls(geos, b, &way->points[leg]);
                sampled += sample_cost(b, &way->points[leg], &doubt);
            }
            if (b->spread == 0 && (!is_hexagonal(b) || has_regular_cells(b)))
                CHECK_NEAR(way->info.cost, sampled, doubt + 1e-9);
            trips++;
            shortened += way->info.cost < 0.999 * stepped;
        }
        close_board(b);
    }
    CHECK_AT_LEAST(shortened, trips / 2.0);
    GEOS_finish_r(geos);
}

TEST(open_ground_is_crossed_in_one_line_and_mud_is_not) {
    board *b = draw_board(YOMP_MOVES_FOUR, ".......\n"
                                           "..999..\n"
                                           "..999..\n"
                                           ".......\n"
                                           ".......\n");
    b->search.points = YOMP_POINTS_SMOOTH;
    CHECK_NEAR(find_trail(b, CELL(0, 3), CELL(6, 4))->info.cost, sqrt(37), 1e-12);
    const trail *way = find_trail(b, CELL(0, 1), CELL(6, 2));
    CHECK(way->info.point_count > 2 && fabs(way->info.cost - way->info.length) < 1e-9);
    close_board(b);
}

TEST(a_bend_is_at_the_corner_and_not_far_past_it) {
    board *b = draw_board(YOMP_MOVES_FOUR, ".##.........\n"
                                           ".##.........\n"
                                           ".##.........\n"
                                           "............\n");
    b->search.points = YOMP_POINTS_SMOOTH;
    double by_the_corner = 3 + hypot(8, 3);
    CHECK_AT_MOST(find_trail(b, CELL(0, 3), CELL(11, 0))->info.cost, 1.02 * by_the_corner);
    CHECK_AT_MOST(find_trail(b, CELL(11, 0), CELL(0, 3))->info.cost, 1.02 * by_the_corner);
    close_board(b);
}

TEST(a_point_lies_in_the_cell_that_is_named_for_it) {
    GEOSContextHandle_t geos = GEOS_init_r();
    FOR_EACH_SEED(seed, 64) {
        board *b = build_board(plan_random_board(rule_of(seed), false, 3));
        yomp_vec2 origin = b->def.origin;
        double side = 6 * b->def.cell_size.x;
        for (int i = 0; i < 60; i++) {
            yomp_vec2 point = random_point(V(origin.x - side, origin.y - side),
                                           V(origin.x + side, origin.y + side));
            yomp_cell cell = yomp_grid_cell_at(b->grid, point);
            CHECK_AT_MOST(gap_to_cell(geos, b, (yomp_vec2[]){point, point}, 2, cell), 1e-9);
            CHECK_AT_MOST(gap_between(yomp_grid_center(b->grid, cell), body_center(b, cell)), 1e-9);
        }
        close_board(b);
    }
    GEOS_finish_r(geos);
}
