/* Paths on a grid of rectangles or hexagons, always the cheapest.
 *
 *     yomp_grid_def def = yomp_default_grid_def(columns, rows);
 *     def.tiles = walls;
 *     yomp_grid_create(&def, &grid, NULL);
 *     yomp_grid_query_create(grid, NULL, &query, NULL);
 *     yomp_grid_query_find(query, &trip, NULL, &path, NULL);
 *
 * A query holds a search's scratch and its answer, and never writes to the grid. So each thread
 * may search with its own query, as long as nothing edits or prepares the grid meanwhile. */
#ifndef YOMP_GRID_H
#define YOMP_GRID_H

#include "path.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct yomp_grid yomp_grid;

/* The cells' shape, and the steps between them. */
typedef int32_t yomp_moves;
enum {
    YOMP_MOVES_EIGHT = 0,       /* a diagonal needs both cells beside it free */
    YOMP_MOVES_CUT_CORNERS = 1, /* it needs one of them */
    YOMP_MOVES_SQUEEZE = 2,     /* it needs neither */
    YOMP_MOVES_FOUR = 3,
    /* Hexagons, named for the rows or columns that are shifted by half a cell. In Tiled, rows have
     * the stagger axis Y and columns X, and odd or even is the stagger index. */
    YOMP_MOVES_HEX_ODD_ROWS = 4,
    YOMP_MOVES_HEX_EVEN_ROWS = 5,
    YOMP_MOVES_HEX_ODD_COLUMNS = 6,
    YOMP_MOVES_HEX_EVEN_COLUMNS = 7
};

/* In a table or an array of costs: a cell that cannot be entered. */
enum { YOMP_BLOCKED = -1 };

/* A cell's cost multiplies the length walked in it, so a step pays half to each of its two cells.
 * Plain ground is 1. A cost lies between 1e-9 and 1e9, and is kept as a float. Arrays are copied.
 */
typedef struct yomp_grid_def {
    uint32_t struct_size;
    yomp_moves moves;
    uint32_t columns, rows; /* at most 65,535 each, and 2^28 cells in all */
    /* Unsigned integers, row after row, or NULL for open ground. Without `tile_costs`, 0 is free
     * and all else is blocked. */
    const void *tiles;
    uint32_t tile_bytes;      /* 1 (the default), 2 or 4 */
    uint32_t row_stride;      /* bytes from one row of `tiles` to the next; 0 if they are packed */
    const double *tile_costs; /* NULL, or for each tile value, its cost or YOMP_BLOCKED */
    uint32_t tile_cost_count;
    const float *costs; /* NULL, or for each cell, its cost or YOMP_BLOCKED; multiplies the above */
    yomp_vec2 origin;   /* the outer corner of the first row and column; default 0, 0 */
    /* Of a cell's bounds. With a negative y, rows run to lesser y. The default of 0, 0 gives
     * squares or regular hexagons whose centres are 1 apart. */
    yomp_vec2 cell_size;
    double hex_side; /* Tiled's hex side length; 0, the default, for that of a regular hexagon */
    yomp_allocator allocator;
} yomp_grid_def;

YOMP_API void yomp_grid_def_init(yomp_grid_def *def, size_t struct_size);
static inline yomp_grid_def yomp_default_grid_def(uint32_t columns, uint32_t rows) {
    yomp_grid_def def;
    yomp_grid_def_init(&def, sizeof def);
    def.columns = columns;
    def.rows = rows;
    return def;
}

YOMP_API yomp_status yomp_grid_create(const yomp_grid_def *def, yomp_grid **grid,
                                      yomp_error *error);

/* A grid over a world as it is now. A cell is blocked if a solid or a live breakable overlaps it,
 * or is too near for the body. Its cost is the terrain's at its centre. */
typedef struct yomp_grid_build_def {
    uint32_t struct_size;
    yomp_moves moves;         /* YOMP_MOVES_EIGHT, the default, or YOMP_MOVES_FOUR */
    double cell_size;         /* default: the world's scale */
    double radius;            /* default 0.3 x scale */
    yomp_allocator allocator; /* default: the world's */
} yomp_grid_build_def;

YOMP_API void yomp_grid_build_def_init(yomp_grid_build_def *def, size_t struct_size,
                                       const yomp_world *world);
static inline yomp_grid_build_def yomp_default_grid_build_def(const yomp_world *world) {
    yomp_grid_build_def def;
    yomp_grid_build_def_init(&def, sizeof def, world);
    return def;
}

/* `def` may be NULL for the defaults. The grid does not need the world afterwards. */
YOMP_API yomp_status yomp_grid_create_from_world(const yomp_world *world,
                                                 const yomp_grid_build_def *def, yomp_grid **grid,
                                                 yomp_error *error);

/* NULL is ignored. Afterwards, its queries can only be destroyed. */
YOMP_API void yomp_grid_destroy(yomp_grid *grid);

typedef struct yomp_grid_info {
    uint32_t struct_size;
    yomp_moves moves;
    uint32_t columns, rows;
    yomp_vec2 origin, cell_size;
    uint64_t bytes;          /* held by the grid, with what is prepared and without its queries */
    uint64_t prepared_bytes; /* 0 if it is not prepared */
    uint64_t upkeep;         /* work spent so far on edits */
} yomp_grid_info;

YOMP_API yomp_status yomp_grid_get_info(const yomp_grid *grid, yomp_grid_info *info,
                                        yomp_error *error);

typedef struct yomp_cell {
    int32_t column, row;
} yomp_cell;

/* Between points and cells. Both go on beyond the grid's edge. */
YOMP_API yomp_cell yomp_grid_cell_at(const yomp_grid *grid, yomp_vec2 point);
YOMP_API yomp_vec2 yomp_grid_center(const yomp_grid *grid, yomp_cell cell);

/* YOMP_BLOCKED for a blocked cell, and beyond the edge. */
YOMP_API double yomp_grid_cost(const yomp_grid *grid, yomp_cell cell);

/* Gives a cell a cost, which frees it, or blocks it with YOMP_BLOCKED. */
YOMP_API yomp_status yomp_grid_set_cost(yomp_grid *grid, yomp_cell cell, double cost,
                                        yomp_error *error);

/* Makes later searches for a body of `radius` faster, until the next edit. It changes no path's
 * cost, but may change which of two equal paths is taken. */
YOMP_API yomp_status yomp_grid_prepare(yomp_grid *grid, double radius, yomp_error *error);

/* Cells that are not plain ground. */
YOMP_API yomp_status yomp_grid_draw(const yomp_grid *grid, const yomp_draw *draw,
                                    yomp_error *error);

/* Searches take a yomp_path_def, but for its `speed` and `dps`. A path runs from the centre of one
 * cell to that of another. A body too wide for a cell takes a block of cells, or rings of hexagons,
 * and pays for the dearest of them; its path is that of the block's centre.
 *
 * This default has the radius that the grid was made for, or else 0.3 of a cell. */
YOMP_API void yomp_grid_path_def_init(yomp_path_def *def, size_t struct_size,
                                      const yomp_grid *grid);
static inline yomp_path_def yomp_default_grid_path_def(const yomp_grid *grid) {
    yomp_path_def def;
    yomp_grid_path_def_init(&def, sizeof def, grid);
    return def;
}

/* Which points a path lists. */
typedef int32_t yomp_grid_points;
enum {
    YOMP_POINTS_TURNS = 0, /* its ends, and where it turns */
    YOMP_POINTS_CELLS = 1, /* every cell */
    YOMP_POINTS_SMOOTH = 2 /* shortcuts at any angle, which clip no corner and never cost more */
};

/* What only a search on a grid can be asked. */
typedef struct yomp_grid_search_def {
    uint32_t struct_size;
    yomp_grid_points points;
    double range; /* stops this near to the goal, in a straight line and through walls; default 0 */
    /* If there are any, they stand in for `to`, and the cheapest to reach wins. They are copied. */
    const yomp_vec2 *goals;
    uint32_t goal_count;
    uint32_t reserved;
} yomp_grid_search_def;

YOMP_API void yomp_grid_search_def_init(yomp_grid_search_def *def, size_t struct_size);
static inline yomp_grid_search_def yomp_default_grid_search_def(void) {
    yomp_grid_search_def def;
    yomp_grid_search_def_init(&def, sizeof def);
    return def;
}

typedef struct yomp_grid_query yomp_grid_query;

/* `allocator` may be NULL for the grid's. */
YOMP_API yomp_status yomp_grid_query_create(const yomp_grid *grid, const yomp_allocator *allocator,
                                            yomp_grid_query **query, yomp_error *error);
YOMP_API void yomp_grid_query_destroy(yomp_grid_query *query);

/* The cheapest path. Finding none is an answer, not an error, and takes no search. Of cells that
 * are equally near to a blocked goal, it ends at the cheapest. `search` may be NULL. */
YOMP_API yomp_status yomp_grid_query_find(yomp_grid_query *query, const yomp_path_def *def,
                                          const yomp_grid_search_def *search,
                                          const yomp_path **path, yomp_error *error);

/* The same search in slices: begin it, then resume it while the outcome is YOMP_PATH_SEARCHING. A
 * unit of work is about one cell, or one run of cells, looked at. After an edit, it starts over. */
YOMP_API yomp_status yomp_grid_query_begin(yomp_grid_query *query, const yomp_path_def *def,
                                           const yomp_grid_search_def *search, yomp_error *error);
YOMP_API yomp_status yomp_grid_query_resume(yomp_grid_query *query, uint32_t budget,
                                            const yomp_path **path, yomp_error *error);

/* Which of `goals` the last path leads to. 0 if it has no points, or there was only `to`. */
YOMP_API uint32_t yomp_grid_query_goal(const yomp_grid_query *query);

typedef struct yomp_reached_cell {
    yomp_cell cell;     /* of a body on several, the first of its block or its middle hexagon */
    yomp_cell previous; /* on the cheapest way there; for the start, itself */
    yomp_vec2 center;   /* of the body */
    double cost;
} yomp_reached_cell;

/* All cells that the body of `def` can reach from `from` for at most `most_cost`, the start first.
 * `count` gets how many there are. This ends any search that the query had begun. */
YOMP_API yomp_status yomp_grid_query_reach(yomp_grid_query *query, const yomp_path_def *def,
                                           double most_cost, yomp_reached_cell *cells,
                                           uint32_t capacity, size_t stride, uint32_t *count,
                                           yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif
