/* Making grids, bad input, slices, memory, and what an edit costs. */
#include "board.h"

#include <pthread.h>

static yomp_status try_grid(yomp_grid_def def, yomp_error *error) {
    yomp_grid *grid = NULL;
    yomp_status status = yomp_grid_create(&def, &grid, error);
    CHECK((status == YOMP_OK) == (grid != NULL));
    yomp_grid_destroy(grid);
    return status;
}

#define BAD_GRID(words, ...) \
    do { \
        yomp_grid_def def = yomp_default_grid_def(2, 2); \
        __VA_ARGS__; \
        REFUSED(YOMP_ERROR_ARGUMENT, words, try_grid(def, &error)); \
    } while (0)

TEST(a_grid_is_made_from_the_games_own_array) {
    const uint16_t tiles[2][4] = {{0, 2, 1, 999}, {1, 0, 2, 999}};
    const double tile_costs[] = {1, YOMP_BLOCKED, 4};
    const float costs[] = {YOMP_BLOCKED, 0.5F, 0, 0, 1, 1};
    yomp_grid_def def = yomp_default_grid_def(3, 2);
    def.tiles = tiles;
    def.tile_bytes = sizeof **tiles;
    def.row_stride = sizeof *tiles;
    const double wanted[3][6] = {
        {1, -1, -1, -1, 1, -1}, {1, 4, -1, -1, 1, 4}, {-1, 2, -1, -1, 1, 4}};
    for (int way = 0; way < 3; way++) {
        def.tile_costs = way > 0 ? tile_costs : NULL;
        def.tile_cost_count = way > 0 ? COUNT(tile_costs) : 0;
        def.costs = way > 1 ? costs : NULL;
        yomp_grid *grid = NULL;
        OK(yomp_grid_create(&def, &grid, &error));
        for (int i = 0; i < 6; i++)
            CHECK_EQUAL(yomp_grid_cost(grid, CELL(i % 3, i / 3)), wanted[way][i]);
        CHECK_EQUAL(yomp_grid_cost(grid, CELL(INT32_MIN, 9)), YOMP_BLOCKED);
        yomp_grid_destroy(grid);
    }
}

TEST(default_hexagons_are_one_apart) {
    for (yomp_moves moves = YOMP_MOVES_HEX_ODD_ROWS; moves < MOVE_RULES; moves++) {
        board *b = plan_board(3, 3, moves);
        yomp_grid_def planned = b->def;
        b->def.cell_size = V(0, 0);
        b->def.hex_side = 0;
        build_board(b)->def = planned;
        FOR_EACH_CELL(b, cell) {
            if (isfinite(step_cost(b, CELL(1, 1), cell)))
                CHECK_NEAR(find_trail(b, CELL(1, 1), cell)->info.length, 1, 1e-12);
        }
        close_board(b);
    }
}

TEST(a_bad_def_is_refused_with_its_cause) {
    const uint8_t tiles[] = {0, 1, 0, 3};
    BAD_GRID("no cells", def.rows = 0);
    BAD_GRID("too large", def.columns = 65536);
    BAD_GRID("too large", def.columns = def.rows = 20000);
    BAD_GRID("moves is 8", def.moves = 8);
    BAD_GRID("tile_bytes", def.tile_bytes = 3);
    BAD_GRID("row_stride", def.row_stride = 1);
    BAD_GRID("origin is nan", def.origin.y = NAN);
    BAD_GRID("rounding", def.origin.x = 1e20);
    BAD_GRID("cell_size.x is negative", def.cell_size = V(-1, 1));
    BAD_GRID("cell_size.y is zero", def.cell_size = V(1, 0));
    BAD_GRID("too thin", def.cell_size = V(1, 1e-6));
    BAD_GRID("hex_side", def.moves = YOMP_MOVES_HEX_ODD_ROWS, def.hex_side = 2);
    BAD_GRID("struct_size", def.struct_size = 0);
    BAD_GRID("column 1, row 0 has a cost of 0", def.costs = (float[]){1, 0, 1, 1});
    BAD_GRID("cost of -2", def.costs = (float[]){1, 1, -2, 1});
    BAD_GRID("cost of inf", def.costs = (float[]){1, 1, 1, INFINITY});
    BAD_GRID("tile_costs is null", def.tile_cost_count = 2);
    BAD_GRID("tile 1 a cost of 0", def.tiles = tiles, def.tile_costs = (double[]){1, 0},
             def.tile_cost_count = 2);
    BAD_GRID("column 1, row 1 is 3", def.tiles = tiles, def.tile_costs = (double[]){1, 2},
             def.tile_cost_count = 2);
}

TEST(a_bad_call_is_refused_and_changes_nothing) {
    board *b = draw_board(YOMP_MOVES_EIGHT, "...\n.#.\n");
    const yomp_path *path = NULL;
    uint32_t count = 0;
    REFUSED(YOMP_ERROR_STATE, "no search", yomp_grid_query_resume(b->query, 9, &path, &error));
    b->body.to = V(2.5, 1.5);
    OK(yomp_grid_query_begin(b->query, &b->body, NULL, &error));

    const yomp_status bad = YOMP_ERROR_ARGUMENT;
    REFUSED(bad, "cost of 0", yomp_grid_set_cost(b->grid, CELL(0, 0), 0, &error));
    REFUSED(bad, "nan", yomp_grid_set_cost(b->grid, CELL(0, 0), NAN, &error));
    REFUSED(bad, "1e+300", yomp_grid_set_cost(b->grid, CELL(0, 0), 1e300, &error));
    REFUSED(bad, "outside", yomp_grid_set_cost(b->grid, CELL(3, 0), 1, &error));
    REFUSED(bad, "radius", yomp_grid_prepare(b->grid, -1, &error));
    REFUSED(bad, "grid is null", yomp_grid_prepare(NULL, 0, &error));
    REFUSED(bad, "null", yomp_grid_query_find(b->query, NULL, NULL, &path, &error));
    REFUSED(bad, "null", yomp_grid_query_find(NULL, &b->body, NULL, &path, &error));
    REFUSED(bad, "most_cost",
            yomp_grid_query_reach(b->query, &b->body, -1, NULL, 0, 0, &count, &error));
    yomp_path_def def = b->body;
    def.from.x = INFINITY;
    REFUSED(bad, "start", yomp_grid_query_begin(b->query, &def, NULL, &error));
    b->search.range = -1;
    REFUSED(bad, "range", yomp_grid_query_begin(b->query, &b->body, &b->search, &error));
    b->search.range = 0;
    b->search.goal_count = 1;
    REFUSED(bad, "goals is null", yomp_grid_query_begin(b->query, &b->body, &b->search, &error));
    b->search.goals = &V(0, NAN);
    REFUSED(bad, "goals is nan", yomp_grid_query_begin(b->query, &b->body, &b->search, &error));
    b->search.points = 3;
    REFUSED(bad, "points", yomp_grid_query_begin(b->query, &b->body, &b->search, &error));

    OK(yomp_grid_query_resume(b->query, YOMP_UNLIMITED, &path, &error));
    CHECK_EQUAL(yomp_path_cost(path), 3);
    CHECK_EQUAL(yomp_grid_cost(b->grid, yomp_grid_cell_at(b->grid, V(NAN, 0))), YOMP_BLOCKED);
    close_board(b);
}

static void check_same_trail(const trail *a, const trail *b) {
    CHECK(a->info.outcome == b->info.outcome && a->info.cost == b->info.cost);
    CHECK(a->info.point_count == b->info.point_count && a->info.work == b->info.work);
    for (uint32_t i = 0; i < a->info.point_count; i++)
        CHECK(a->points[i].x == b->points[i].x && a->points[i].y == b->points[i].y);
}

TEST(slices_and_a_fresh_grid_give_the_same_bits_as_an_edited_one) {
    static trail whole;
    int slices = 0;
    FOR_EACH_SEED(seed, 120) {
        board *b = build_board(plan_random_board(rule_of(seed), seed % 3 == 0, 40));
        b->body.radius *= 1 + 2 * (seed % 5 == 0);
        for (int i = 0; i < 20; i++) {
            set_cost(b, random_cell(b), i % 2 ? YOMP_BLOCKED : seed % 3 ? 1 : random_cost());
            whole = *find_trail(b, random_cell(b), random_cell(b));
        }
        yomp_grid *fresh = NULL;
        yomp_grid_query *query = NULL;
        const yomp_path *path = NULL;
        OK(yomp_grid_create(&b->def, &fresh, &error));
        OK(yomp_grid_query_create(fresh, NULL, &query, &error));
        OK(yomp_grid_query_begin(query, &b->body, NULL, &error));
        for (uint64_t work = 0; !path || yomp_path_outcome(path) == YOMP_PATH_SEARCHING; slices++) {
            OK(yomp_grid_query_resume(query, 5, &path, &error));
            CHECK_AT_MOST(copy_trail(path)->info.work, work + 5 + 128);
            work = copy_trail(path)->info.work;
        }
        check_same_trail(copy_trail(path), &whole);
        yomp_grid_query_destroy(query);
        yomp_grid_destroy(fresh);
        close_board(b);
    }
    CHECK_AT_LEAST(slices, 5 * seeds_to_run(120));
}

TEST(an_edit_between_slices_starts_the_search_over) {
    for (yomp_moves moves = 0; moves < MOVE_RULES; moves++) {
        board *b = draw_board(moves, "....#....\n....#....\n....#....\n.........\n");
        const yomp_path *path = NULL;
        OK(yomp_grid_prepare(b->grid, 0, &error));
        b->body.from = body_center(b, CELL(0, 0));
        b->body.to = body_center(b, CELL(8, 0));
        OK(yomp_grid_query_begin(b->query, &b->body, NULL, &error));
        OK(yomp_grid_query_resume(b->query, 1, &path, &error));
        set_cost(b, CELL(4, 0), 1);
        CHECK_EQUAL(grid_info(b).prepared_bytes, 0);
        OK(yomp_grid_query_resume(b->query, YOMP_UNLIMITED, &path, &error));
        CHECK_NEAR(yomp_path_cost(path), 8, 1e-9);
        close_board(b);
    }
}

/* Tries a call until it passes. The allocator refuses no more after its first time. */
#define PERSIST(call) \
    do { \
        if ((call) == YOMP_ERROR_MEMORY) { \
            b->memory.refuse_from = 0; \
            CHECK_EQUAL(call, YOMP_OK); \
        } \
    } while (0)

/* Gives the sum of all answers. */
static double use_everything(board *b) {
    const yomp_vec2 goals[] = {{8.5, 1.5}, {4.5, 4.5}};
    const yomp_path *path = NULL;
    uint32_t count = 0;
    double sum = 0;
    PERSIST(yomp_grid_create(&b->def, &b->grid, NULL));
    PERSIST(yomp_grid_query_create(b->grid, NULL, &b->query, NULL));
    b->body = yomp_default_grid_path_def(b->grid);
    b->body.to = V(8.5, 8.5);
    b->search = yomp_default_grid_search_def();
    b->search.goals = goals;
    for (int turn = 0; turn < 16; turn++) {
        b->body.radius = turn & 1 ? 1 : 0;
        b->search.goal_count = turn & 2;
        b->search.points = turn % 3;
        if (turn == 8) PERSIST(yomp_grid_set_cost(b->grid, CELL(6, 2), 3, NULL));
        if (turn & 4) PERSIST(yomp_grid_prepare(b->grid, b->body.radius, NULL));
        PERSIST(yomp_grid_query_find(b->query, &b->body, &b->search, &path, NULL));
        sum += yomp_path_cost(path);
    }
    PERSIST(yomp_grid_query_reach(b->query, &b->body, 6, NULL, 0, 0, &count, NULL));
    return sum + count;
}

TEST(each_allocation_may_fail) {
    double wanted = 0;
    uint64_t requests = 0;
    for (uint64_t turn = 0; turn <= 2 * requests; turn++) {
        board *b = plan_board(10, 10, YOMP_MOVES_EIGHT);
        b->costs[44] = b->costs[45] = b->costs[22] = b->costs[77] = YOMP_BLOCKED;
        b->memory = (ledger){.refuse_from = (turn + 1) / 2, .refuse_once = turn % 2};
        double sum = use_everything(b);
        if (turn == 0) wanted = sum;
        if (turn == 0) requests = b->memory.requests;
        CHECK(sum == wanted && sum > 100);
        close_board(b);
    }
}

TEST(warm_queries_and_edits_allocate_nothing) {
    FOR_EACH_SEED(seed, 32) {
        board *b = build_board(plan_random_board(rule_of(seed), seed % 3 == 0, 40));
        yomp_cell from = random_cell(b), to = random_cell(b), door = random_cell(b);
        b->search.points = (yomp_grid_points)(seed % 3);
        b->body.radius *= 1 + 2 * (seed % 5 == 0);
        if (seed > 16) OK(yomp_grid_prepare(b->grid, b->body.radius, &error));
        uint64_t requests = 0;
        for (int round = 0; round < 4; round++) {
            if (round == 2) requests = b->memory.requests;
            if (seed <= 16) set_cost(b, door, round % 2 ? 1 : YOMP_BLOCKED);
            find_trail(b, from, to);
        }
        CHECK_EQUAL(b->memory.requests, requests);
        close_board(b);
    }
}

/* A cell in the open, and the door of a small room. */
static uint64_t upkeep_of_toggles(int side) {
    board *b = plan_board(side, side, YOMP_MOVES_EIGHT);
    for (int i = 0; i < 64; i++) {
        if (i % 8 % 7 == 0 || i / 8 % 7 == 0)
            b->costs[(10 + i / 8) * side + 10 + i % 8] = YOMP_BLOCKED;
    }
    build_board(b);
    for (int i = 0; i < 10; i++) {
        set_cost(b, CELL(30, 30 + i / 2), i % 2 ? 1 : YOMP_BLOCKED);
        set_cost(b, CELL(13, 10), i % 2 ? YOMP_BLOCKED : 1);
        CHECK_EQUAL(find_trail(b, CELL(0, 0), CELL(14, 14))->info.outcome,
                    i % 2 ? YOMP_PATH_UNREACHABLE : YOMP_PATH_FOUND);
    }
    uint64_t upkeep = grid_info(b).upkeep;
    close_board(b);
    return upkeep;
}

TEST(an_edit_costs_the_same_on_a_grid_of_any_size) {
    CHECK_BETWEEN(upkeep_of_toggles(50), 20, 1000);
    CHECK_EQUAL(upkeep_of_toggles(500), upkeep_of_toggles(50));
}

TEST(a_uniform_grid_takes_under_two_bytes_a_cell_whatever_its_walls) {
    for (int side = 64; side <= 512; side *= 8) {
        board *b = plan_board(side, side, YOMP_MOVES_EIGHT);
        for (int i = 0; i < side * side; i++)
            b->costs[i] = (i % side + i / side) % 2 ? YOMP_BLOCKED : 1;
        OK(yomp_grid_create(&b->def, &b->grid, &error));
        CHECK_AT_MOST(b->memory.peak_bytes, 2 * side * side);
        CHECK_EQUAL(grid_info(b).bytes, b->memory.bytes);
        close_board(b);
    }
}

typedef struct errand {
    const board *b;
    double sum;
} errand;

static void *run_errand(void *context) {
    errand *job = context;
    yomp_allocator own = {0};
    yomp_grid_query *query = NULL;
    yomp_path_def def = job->b->body;
    yomp_grid_query_create(job->b->grid, &own, &query, NULL);
    for (int i = 0; i < 300; i++) {
        const yomp_path *path = NULL;
        def.from = V(i % 40, i % 7);
        def.to = V(i % 13, 39 - i % 5);
        def.radius = i % 2;
        if (yomp_grid_query_find(query, &def, NULL, &path, NULL) == YOMP_OK)
            job->sum += yomp_path_cost(path);
    }
    yomp_grid_query_destroy(query);
    return NULL;
}

TEST(threads_share_a_grid) {
    board *b = build_board(plan_board(40, 40, YOMP_MOVES_EIGHT));
    for (int i = 0; i < 80; i++)
        set_cost(b, random_cell(b), YOMP_BLOCKED);
    OK(yomp_grid_prepare(b->grid, 0, &error));
    errand jobs[3] = {{b, 0}, {b, 0}, {b, 0}};
    pthread_t threads[2];
    for (int i = 0; i < 2; i++)
        CHECK(pthread_create(&threads[i], NULL, run_errand, &jobs[i]) == 0);
    run_errand(&jobs[2]);
    for (int i = 0; i < 2; i++)
        CHECK(pthread_join(threads[i], NULL) == 0 && jobs[i].sum == jobs[2].sum);
    CHECK_AT_LEAST(jobs[2].sum, 300 * 20);
    close_board(b);
}

static yomp_status add_area(void *context, const yomp_vec2 *points, uint32_t count,
                            yomp_color color) {
    (void)color;
    for (uint32_t i = 0; i < count; i++) {
        yomp_vec2 next = points[(i + 1) % count];
        *(double *)context += (points[i].x * next.y - points[i].y * next.x) / 2;
    }
    return YOMP_OK;
}

TEST(what_is_not_plain_ground_is_drawn) {
    for (yomp_moves moves = 0; moves < MOVE_RULES; moves++) {
        board *b = draw_board(moves, ".###2\n_...#\n");
        double area = 0;
        yomp_draw draw = {.struct_size = sizeof draw, .context = &area, .polygon = add_area};
        OK(yomp_grid_draw(b->grid, &draw, &error));
        CHECK_NEAR(fabs(area), 6 * (is_hexagonal(b) ? sqrt(3) / 2 : 1), 1e-9);
        close_board(b);
    }
}
