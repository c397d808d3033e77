/* The encodings in which Tiled stores a block of cells. */
#ifndef YL_CELLS_H
#define YL_CELLS_H

#include "map.h"

/* Makes room for the cells of a chunk whose size and place are set. */
bool yl_allocate_cells(yl_reader *reader, yl_chunk *chunk);

/* Fills those cells from `text`. `compression` is "" for none. */
bool yl_decode_cells(yl_reader *reader, const char *text, const char *encoding,
                     const char *compression, yl_chunk *chunk);

/* Fails unless `count` is the number of cells in the chunk. */
bool yl_check_cell_count(yl_reader *reader, const yl_chunk *chunk, size_t count);

#endif
