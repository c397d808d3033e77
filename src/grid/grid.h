/* The grid's insides. */
#ifndef YM_GRID_H
#define YM_GRID_H

#include "base/stamp.h"
#include "grid/footprint.h"

enum { YM_GRID_JOURNAL = 64 };

#define YM_LEAST_CELL_COST 1e-9
#define YM_MOST_CELL_COST 1e9

/* What yomp_grid_prepare() made for one size of body. */
typedef struct ym_prepared ym_prepared;

struct yomp_grid {
    ym_memory memory;
    ym_tiling tiling;
    ym_grid_floor ground; /* for a body of one cell */
    double radius;        /* the default */
    double margin;        /* the part of a body's radius that the blocked cells already allow for */

    /* The latest edited cells, in a ring, from which queries mend their floors for wide bodies. */
    ym_grid_spot journal[YM_GRID_JOURNAL];
    uint64_t edit_count; /* a restore counts as too many to mend */
    ym_stamp stamp;

    ym_prepared *prepared; /* a list */
    ym_memory prepared_memory;
};

/* Makes a grid in which all is blocked. Put its cells, and then call ym_grid_finish(). */
yomp_status ym_grid_open(const yomp_grid_def *def, yomp_grid **grid, yomp_error *error);

/* Hands the grid to the caller if `status` is YOMP_OK, and else destroys it. Gives `status`. */
yomp_status ym_grid_finish(yomp_grid *made, yomp_status status, yomp_grid **grid);

static inline ym_footprint ym_grid_footprint(const yomp_grid *grid, double radius) {
    return ym_footprint_of(&grid->tiling, radius - grid->margin);
}

void ym_grid_drop_prepared(yomp_grid *grid);

#endif
