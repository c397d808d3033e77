/* A grid under test, with the tests' own record of its cells and their own Dijkstra's search. */
#ifndef BOARD_H
#define BOARD_H

#include "support/ledger.h"
#include "support/testing.h"

#include <yomp/grid.h>

enum { MOVE_RULES = YOMP_MOVES_HEX_EVEN_COLUMNS + 1, MAX_TRAIL = 8192 };

#define CELL(column, row) ((yomp_cell){column, row})
#define FOR_EACH_CELL(b, cell) \
    for (yomp_cell cell = {0, 0}; (cell).row < (b)->rows; \
         (cell).column = ((cell).column + 1) % (b)->columns, (cell).row += (cell).column == 0)

typedef struct board {
    yomp_grid_def def; /* its cell_size and hex_side are never left to the defaults */
    int columns, rows;
    float *costs; /* or YOMP_BLOCKED */
    yomp_grid *grid;
    yomp_grid_query *query;
    ledger memory;

    /* Tests set these. */
    yomp_path_def body;
    yomp_grid_search_def search;
    int spread; /* cells that the body takes beyond its first, or its rings; see set_spread() */

    double *distances; /* from flood() */
} board;

/* A path, copied out of its query. It lasts until the next is. */
typedef struct trail {
    yomp_path_info info;
    yomp_vec2 points[MAX_TRAIL];
} trail;

/* Open ground. Change `def` and `costs` as needed, and then build it. */
board *plan_board(int columns, int rows, yomp_moves moves);
board *build_board(board *b);

/* Rows that each end in a line break: `#` is blocked, `.` costs 1, `_` 0.1, and a digit itself. */
board *draw_board(yomp_moves moves, const char *picture);

/* Scattered cells, blocks or lines of walls, in cells of any shape and place. It is not built. */
board *plan_random_board(yomp_moves moves, bool weighted, int longest_side);

/* Also checks that nothing has leaked. */
void close_board(board *b);

bool is_hexagonal(const board *b);
void set_cost(board *b, yomp_cell cell, double cost);
void set_spread(board *b, int spread);
yomp_cell random_cell(const board *b);
double random_cost(void);
yomp_grid_info grid_info(const board *b);

/* Of the body when it is on a cell. The cost is the dearest under it, or INFINITY. */
yomp_vec2 body_center(const board *b, yomp_cell cell);
double body_cost(const board *b, yomp_cell cell);

/* A cell's outline, as Tiled draws it. Gives how many corners. */
int cell_outline(const board *b, yomp_cell cell, yomp_vec2 corners[6]);

/* INFINITY if the step is not allowed. */
double step_cost(const board *b, yomp_cell from, yomp_cell to);

/* Dijkstra's search. Then distance_to() gives each cell's least cost, or INFINITY. */
void flood(board *b, yomp_cell from);
double distance_to(const board *b, yomp_cell cell);

const trail *copy_trail(const yomp_path *path);
const trail *find_between(board *b, yomp_vec2 from, yomp_vec2 to);
const trail *find_trail(board *b, yomp_cell from, yomp_cell to);

/* The cell of the body at a point of a path. */
yomp_cell cell_under(const board *b, yomp_vec2 point);
yomp_cell trail_end(const board *b, const trail *way);

/* Walks a path that is not smoothed step by step, and checks its cost and length. */
void check_trail_steps(const board *b, const trail *way);

/* After a flood from `from`, where the body fits at both ends. */
void check_cheapest(board *b, yomp_cell from, yomp_cell to);

/* From one random cell to `count` others. */
void check_random_trips(board *b, int count);

static inline yomp_moves rule_of(uint32_t seed) {
    return (yomp_moves)(seed % MOVE_RULES);
}

static inline bool same_cell(yomp_cell a, yomp_cell b) {
    return a.column == b.column && a.row == b.row;
}

static inline double gap_between(yomp_vec2 a, yomp_vec2 b) {
    return hypot(a.x - b.x, a.y - b.y);
}

#endif
