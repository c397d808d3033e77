/* Every search, held to Dijkstra's. */
#include "board.h"

static void check_from_the_rim(board *b) {
    FOR_EACH_CELL(b, from) {
        if (from.row > 0 && from.column > 0) continue;
        if (b->def.moves > YOMP_MOVES_SQUEEZE && (from.row + from.column) % 4 != 2) continue;
        flood(b, from);
        FOR_EACH_CELL(b, to) {
            if (!isfinite(body_cost(b, to))) continue;
            double cost = find_trail(b, to, from)->info.cost;
            CHECK_NEAR(cost, isfinite(distance_to(b, to)) ? distance_to(b, to) : 0, 1e-9);
            CHECK_NEAR(find_trail(b, from, to)->info.cost, cost, 1e-9);
        }
    }
}

TEST(every_3_by_3_pattern_of_walls_under_every_rule) {
    for (yomp_moves moves = 0; moves < MOVE_RULES; moves++) {
        board *b = build_board(plan_board(5, 5, moves));
        for (int pattern = 0; pattern < 512; pattern++) {
            for (int bit = 0; bit < 9; bit++)
                set_cost(b, CELL(1 + bit % 3, 1 + bit / 3), pattern >> bit & 1 ? YOMP_BLOCKED : 1);
            check_from_the_rim(b);
            if (moves != YOMP_MOVES_EIGHT) continue;
            OK(yomp_grid_prepare(b->grid, 0, &error));
            check_from_the_rim(b);
        }
        close_board(b);
    }
}

TEST(random_grids_before_and_after_preparing) {
    FOR_EACH_SEED(seed, 480) {
        board *b = build_board(plan_random_board(rule_of(seed), seed % 3 == 0, 40));
        check_random_trips(b, 30);
        OK(yomp_grid_prepare(b->grid, b->body.radius, &error));
        check_random_trips(b, 30);
        close_board(b);
    }
}

/* Rays are read 56 cells at a time. */
TEST(jumps_and_hubs_on_grids_wider_than_a_word) {
    FOR_EACH_SEED(seed, 60) {
        board *b =
            plan_random_board(seed % 2 ? YOMP_MOVES_EIGHT : (yomp_moves)(seed % 3), false, 190);
        for (int i = 0; seed % 4 < 2 && i < b->columns * b->rows; i++)
            b->costs[i] = random_below(300) ? 1 : YOMP_BLOCKED;
        check_random_trips(build_board(b), 100);
        OK(yomp_grid_prepare(b->grid, b->body.radius, &error));
        check_random_trips(b, 100);
        close_board(b);
    }
}

static void make_random_edit(board *b, bool weighted, double share_blocked) {
    bool blocks = random_between(0, 1) < share_blocked;
    set_cost(b, random_cell(b), blocks ? YOMP_BLOCKED : weighted ? random_cost() : 1);
}

/* Near half blocked, most edits join or part regions. */
TEST(after_random_edits) {
    FOR_EACH_SEED(seed, 120) {
        bool weighted = seed % 5 == 0;
        board *b = build_board(plan_random_board(rule_of(seed), weighted && seed % 2, 18));
        double share_blocked = random_between(0.25, 0.6);
        for (int round = 0; round < 40; round++) {
            if (round % 10 == 5) OK(yomp_grid_prepare(b->grid, 0, &error));
            for (uint32_t edits = random_below(30); edits > 0; edits--)
                make_random_edit(b, weighted, share_blocked);
            check_random_trips(b, 25);
        }
        close_board(b);
    }
}

TEST(wide_bodies_among_edits) {
    FOR_EACH_SEED(seed, 96) {
        bool weighted = seed % 3 == 0;
        board *b =
            plan_board(12 + (int)random_below(14), 12 + (int)random_below(14), rule_of(seed));
        build_board(b);
        for (int round = 0; round < 10; round++) {
            for (uint32_t edits = round == 7 ? 100 : random_below(8); edits > 0; edits--)
                make_random_edit(b, weighted, round == 7 ? 0.05 : 0.5);
            set_spread(b, (int)random_below(is_hexagonal(b) ? 3 : 4));
            if (round % 3 == 2) OK(yomp_grid_prepare(b->grid, b->body.radius, &error));
            check_random_trips(b, 25);
        }
        close_board(b);
    }
}

TEST(one_query_serves_many_sizes_of_body) {
    board *b = build_board(plan_board(30, 30, YOMP_MOVES_EIGHT));
    for (int x = 0; x < 19; x++)
        set_cost(b, CELL(x, 15), YOMP_BLOCKED);
    for (int round = 0; round < 26; round++) {
        set_spread(b, round % 13);
        flood(b, CELL(0, 0));
        CHECK(isfinite(distance_to(b, CELL(1, 17))) == (b->spread < 11));
        check_cheapest(b, CELL(0, 0), CELL(1, 17));
    }
    b->body.radius = 1e20;
    CHECK(strstr(find_between(b, V(3, 3), V(9, 9))->info.reason, "fits nowhere"));
    close_board(b);
}

TEST(a_road_three_cells_aside_is_taken) {
    for (yomp_moves moves = 0; moves < MOVE_RULES; moves++) {
        board *b = draw_board(moves, "....................\n"
                                     "....................\n"
                                     "....................\n"
                                     "____________________\n");
        flood(b, CELL(0, 0));
        check_cheapest(b, CELL(0, 0), CELL(19, 0));
        CHECK_AT_MOST(distance_to(b, CELL(19, 0)), 7.01);
        close_board(b);
    }
}

TEST(costs_at_both_limits_side_by_side) {
    board *b = plan_board(60, 60, YOMP_MOVES_EIGHT);
    for (int i = 0; i < 60 * 60; i++)
        b->costs[i] = random_below(3) ? 1e9F : 1e-9F;
    check_random_trips(build_board(b), 40);
    close_board(b);
}

TEST(a_uniform_grid_jumps_by_itself_and_again_when_its_mud_is_gone) {
    for (yomp_moves moves = YOMP_MOVES_EIGHT; moves <= YOMP_MOVES_SQUEEZE; moves++) {
        board *b = plan_board(100, 100, moves);
        for (int y = 0; y < 99; y++)
            b->costs[y * 100 + 50] = YOMP_BLOCKED;
        uint64_t jumping = find_trail(build_board(b), CELL(0, 0), CELL(99, 0))->info.work;
        set_cost(b, CELL(7, 9), 2);
        CHECK_AT_LEAST(find_trail(b, CELL(0, 0), CELL(99, 0))->info.work, 10 * jumping);
        set_cost(b, CELL(7, 9), 1);
        CHECK_EQUAL(find_trail(b, CELL(0, 0), CELL(99, 0))->info.work, jumping);
        close_board(b);
    }
}

TEST(the_work_follows_the_trip_and_not_the_open_ground_about_it) {
    for (yomp_moves moves = 0; moves < MOVE_RULES; moves++) {
        board *b = build_board(plan_board(400, 400, moves));
        set_cost(b, CELL(202, 200), YOMP_BLOCKED);
        for (int muddy = 0; muddy < 2; muddy++) {
            set_cost(b, CELL(0, 399), 1 + muddy);
            CHECK_AT_MOST(find_trail(b, CELL(200, 200), CELL(204, 200))->info.work, 300);
            CHECK_AT_MOST(find_trail(b, CELL(5, 5), CELL(390, 150))->info.work, 1500);
        }
        close_board(b);
    }
}

TEST(preparing_saves_work_under_every_rule) {
    for (yomp_moves moves = 0; moves < MOVE_RULES; moves++) {
        board *b = plan_board(120, 120, moves);
        for (int i = 0; i < 120 * 120; i++) {
            bool is_wall = (i / 120 == 90 && i % 120 > 3) || random_below(25) == 0;
            if (is_wall) b->costs[i] = YOMP_BLOCKED;
        }
        uint64_t work = find_trail(build_board(b), CELL(110, 10), CELL(110, 110))->info.work;
        OK(yomp_grid_prepare(b->grid, 0, &error));
        CHECK_BETWEEN(find_trail(b, CELL(110, 10), CELL(110, 110))->info.work, 1,
                      (double)work / (moves == YOMP_MOVES_EIGHT ? 20 : 1.2));
        close_board(b);
    }
}

/* The bases that searches count from run out after 32,768. */
TEST(a_query_that_has_served_for_long) {
    board *b = draw_board(YOMP_MOVES_EIGHT, "....\n.##.\n....\n");
    for (int i = 0; i < 2 * 34000; i++) {
        if (i == 34000) OK(yomp_grid_prepare(b->grid, 0, &error));
        CHECK_EQUAL(find_trail(b, CELL(i % 2, 0), CELL(2, 2))->info.cost, 4 + i % 2);
    }
    close_board(b);
}

TEST(the_longest_and_the_smallest_grids) {
    for (int turned = 0; turned < 2; turned++) {
        board *b = plan_board(turned ? 2 : 65535, turned ? 65535 : 2, YOMP_MOVES_EIGHT);
        yomp_cell last = CELL(b->columns - 1, b->rows - 1);
        set_cost(build_board(b), turned ? CELL(0, 65000) : CELL(65000, 0), YOMP_BLOCKED);
        CHECK_NEAR(find_trail(b, CELL(0, 0), last)->info.cost, 65533 + sqrt(2), 1e-6);
        OK(yomp_grid_prepare(b->grid, 0, &error));
        CHECK_NEAR(find_trail(b, last, CELL(0, 0))->info.cost, 65533 + sqrt(2), 1e-6);
        set_cost(b, turned ? CELL(1, 65001) : CELL(65001, 1), YOMP_BLOCKED);
        CHECK_EQUAL(find_trail(b, last, CELL(0, 0))->info.outcome, YOMP_PATH_UNREACHABLE);
        close_board(b);
    }
    board *b = draw_board(YOMP_MOVES_EIGHT, ".\n");
    OK(yomp_grid_prepare(b->grid, 0, &error));
    CHECK_EQUAL(find_trail(b, CELL(0, 0), CELL(0, 0))->info.point_count, 1);
    close_board(b);
}
