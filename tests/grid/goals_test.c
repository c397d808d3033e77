/* Where a search starts and stops: blocked and sealed goals, several goals, ranges and budgets. */
#include "board.h"

TEST(a_goal_amid_a_solid_is_met_on_the_near_side) {
    static const int sides[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (yomp_moves moves = 0; moves <= YOMP_MOVES_FOUR; moves++) {
        board *b = build_board(plan_board(15, 15, moves));
        for (int i = 0; i < 9; i++)
            set_cost(b, CELL(6 + i % 3, 6 + i / 3), YOMP_BLOCKED);
        for (int i = 0; i < 16; i++) {
            int dx = sides[i % 4][0], dy = sides[i % 4][1];
            if (i == 8) OK(yomp_grid_prepare(b->grid, 0, &error));
            const trail *way = find_between(b, V(7.5 + 6 * dx, 7.5 + 6 * dy),
                                            i & 4 ? V(7, 7) : random_point(V(7, 7), V(8, 8)));
            CHECK(way->info.outcome == YOMP_PATH_FOUND && way->info.goal_moved);
            CHECK(same_cell(trail_end(b, way), CELL(7 + 2 * dx, 7 + 2 * dy)));
        }
        close_board(b);
    }
}

TEST(a_sealed_goal_is_answered_at_once) {
    board *b = build_board(plan_board(512, 512, YOMP_MOVES_EIGHT));
    for (int i = 0; i < 9; i++)
        set_cost(b, CELL(299 + i % 3, 299 + i / 3), i == 4 ? 1 : YOMP_BLOCKED);
    size_t bytes = b->memory.bytes;
    for (int chaser = 0; chaser < 50; chaser++) {
        const trail *way = find_trail(b, CELL(5 * chaser, 10 * chaser), CELL(300, 300));
        CHECK(way->info.outcome == YOMP_PATH_UNREACHABLE && way->info.work == 0);
    }
    CHECK_AT_MOST(b->memory.bytes, bytes + 1000);
    b->body.partial = true;
    const trail *way = find_trail(b, CELL(300, 0), CELL(300, 300));
    CHECK(way->info.outcome == YOMP_PATH_PARTIAL && same_cell(trail_end(b, way), CELL(300, 298)));
    set_cost(b, CELL(300, 301), 1);
    CHECK_EQUAL(find_trail(b, CELL(300, 0), CELL(300, 300))->info.outcome, YOMP_PATH_FOUND);
    close_board(b);
}

static double box_gap(const board *b, yomp_cell cell, yomp_vec2 center) {
    yomp_vec2 at = body_center(b, cell);
    return hypot(fmax(fabs(at.x - center.x) - b->body.to_size.x / 2, 0),
                 fmax(fabs(at.y - center.y) - b->body.to_size.y / 2, 0));
}

static yomp_vec2 goal_core(const board *b, yomp_vec2 goal) {
    return b->body.to_size.x > 0 ? goal
                                 : yomp_grid_center(b->grid, yomp_grid_cell_at(b->grid, goal));
}

static double least_gap(const board *b, yomp_vec2 center, bool must_be_reached) {
    double least = INFINITY;
    FOR_EACH_CELL(b, cell) {
        if (isfinite(must_be_reached ? distance_to(b, cell) : body_cost(b, cell)))
            least = fmin(least, box_gap(b, cell, center));
    }
    return least;
}

static double least_cost_within(const board *b, yomp_vec2 center, double gap) {
    double least = INFINITY;
    FOR_EACH_CELL(b, cell) {
        if (box_gap(b, cell, center) <= gap + 1e-9) least = fmin(least, distance_to(b, cell));
    }
    return least;
}

/* By looking at every cell. */
static double least_cost_to_goal(const board *b, yomp_vec2 goal) {
    yomp_cell own = yomp_grid_cell_at(b->grid, goal);
    double least = least_cost_within(b, goal, b->search.range);
    if (isfinite(body_cost(b, own))) return fmin(least, distance_to(b, own));
    if (least_gap(b, goal, false) <= b->search.range) return least;
    return least_cost_within(b, goal_core(b, goal), least_gap(b, goal_core(b, goal), false));
}

static double least_cost_to_get_near(const board *b) {
    double gap = INFINITY, least = INFINITY;
    for (uint32_t i = 0; i < b->search.goal_count; i++)
        gap = fmin(gap, least_gap(b, goal_core(b, b->search.goals[i]), true));
    for (uint32_t i = 0; i < b->search.goal_count; i++)
        least = fmin(least, least_cost_within(b, goal_core(b, b->search.goals[i]), gap));
    return least;
}

static yomp_vec2 random_place(const board *b) {
    yomp_vec2 center = body_center(b, random_cell(b));
    double stray = 2 * b->def.cell_size.x;
    return random_point(V(center.x - stray, center.y - stray),
                        V(center.x + stray, center.y + stray));
}

static void check_random_goals(board *b, yomp_cell from) {
    yomp_vec2 goals[12];
    double side = b->def.cell_size.x;
    b->search.goals = goals;
    b->search.goal_count = random_below(2) ? 1 : 1 + random_below(COUNT(goals));
    b->search.range = random_below(2) ? 0 : random_between(0, 4 * side);
    b->body.to_size = random_below(3) ? V(0, 0) : random_point(V(0, 0), V(5 * side, 5 * side));
    b->body.partial = random_below(2);
    double least = INFINITY;
    for (uint32_t i = 0; i < b->search.goal_count; i++) {
        goals[i] = random_place(b);
        least = fmin(least, least_cost_to_goal(b, goals[i]));
    }
    const trail *way = find_between(b, body_center(b, from), V(0, 0));
    if (isfinite(least)) {
        CHECK_EQUAL(way->info.outcome, YOMP_PATH_FOUND);
        CHECK_NEAR(least_cost_to_goal(b, goals[yomp_grid_query_goal(b->query)]), least,
                   1e-9 * least);
    } else {
        CHECK_EQUAL(way->info.outcome, b->body.partial ? YOMP_PATH_PARTIAL : YOMP_PATH_UNREACHABLE);
        least = b->body.partial ? least_cost_to_get_near(b) : 0;
    }
    CHECK_NEAR(way->info.cost, least, 1e-9 * least);
    if (way->info.point_count > 0) check_trail_steps(b, way);
    b->search.goal_count = 0;
}

TEST(several_goals_ranges_and_areas_agree_with_a_look_at_every_cell) {
    FOR_EACH_SEED(seed, 320) {
        board *b = build_board(plan_random_board(rule_of(seed), seed % 3 == 0, 24));
        yomp_cell from = random_cell(b);
        set_cost(b, from, 1);
        flood(b, from);
        for (int i = 0; i < 12; i++) {
            if (i == 6) OK(yomp_grid_prepare(b->grid, 0, &error));
            check_random_goals(b, from);
        }
        close_board(b);
    }
}

TEST(a_blocked_start_moves_to_the_nearest_free_cell) {
    FOR_EACH_SEED(seed, 200) {
        board *b = build_board(plan_random_board(rule_of(seed), false, 20));
        yomp_vec2 from = random_place(b);
        set_cost(b, random_cell(b), 1);
        b->body.partial = true;
        const trail *way = find_between(b, from, random_place(b));
        yomp_cell own = yomp_grid_cell_at(b->grid, from);
        CHECK_EQUAL(way->info.start_moved, !isfinite(body_cost(b, own)));
        if (!way->info.start_moved) CHECK(same_cell(cell_under(b, way->points[0]), own));
        if (way->info.start_moved)
            CHECK_NEAR(gap_between(from, way->points[0]), least_gap(b, from, false), 1e-6);
        close_board(b);
    }
}

TEST(ends_far_off_the_grid_move_onto_it) {
    board *b = build_board(plan_board(9, 9, YOMP_MOVES_EIGHT));
    const trail *way = find_between(b, V(-1e30, -1e30), V(1e30, 1e30));
    CHECK(way->info.start_moved && way->info.goal_moved);
    CHECK_NEAR(way->info.cost, 8 * sqrt(2), 1e-9);
    b->search.range = 1e30;
    CHECK_EQUAL(find_between(b, V(1, 1), V(-1e29, 4))->info.point_count, 1);
    close_board(b);
}

TEST(all_cells_within_a_budget) {
    static yomp_reached_cell cells[24 * 24];
    FOR_EACH_SEED(seed, 160) {
        board *b = plan_random_board(rule_of(seed), seed % 3 > 0, 24);
        yomp_cell from = random_cell(build_board(b));
        set_cost(b, from, 1);
        flood(b, from);
        double budget = random_between(0, 15) * b->def.cell_size.x;
        uint32_t count = 0, wanted = 0;
        b->body.from = body_center(b, from);
        OK(yomp_grid_query_reach(b->query, &b->body, budget, cells, COUNT(cells), sizeof *cells,
                                 &count, &error));
        FOR_EACH_CELL(b, cell) wanted += distance_to(b, cell) <= budget;
        CHECK(count == wanted && same_cell(cells[0].cell, from) &&
              same_cell(cells[0].previous, from));
        for (yomp_reached_cell *each = cells + 1; each < cells + count; each++) {
            CHECK_NEAR(each->cost, distance_to(b, each->cell), 1e-9 * budget);
            CHECK_NEAR(distance_to(b, each->previous) + step_cost(b, each->previous, each->cell),
                       each->cost, 1e-9 * budget);
            CHECK(same_cell(cell_under(b, each->center), each->cell));
        }
        close_board(b);
    }
}

TEST(a_budget_that_is_spent_exactly_is_enough) {
    board *b = draw_board(YOMP_MOVES_FOUR, "____________\n");
    uint32_t count = 0;
    OK(yomp_grid_query_reach(b->query, &b->body, 1, NULL, 0, 0, &count, &error));
    CHECK_EQUAL(count, 11);
    OK(yomp_grid_query_reach(b->query, &b->body, 0, NULL, 0, 0, &count, &error));
    CHECK_EQUAL(count, 1);
    close_board(b);

    b = plan_board(11, 11, YOMP_MOVES_HEX_EVEN_ROWS);
    b->def.cell_size = V(32, 32);
    b->def.hex_side = 16;
    build_board(b)->body.from = body_center(b, CELL(5, 5));
    OK(yomp_grid_query_reach(b->query, &b->body, 3 * 32, NULL, 0, 0, &count, &error));
    CHECK_EQUAL(count, 1 + 6 + 12 + 18);
    close_board(b);
}
