#include "geometry/cells.h"

ym_cells ym_cells_covering(ym_box box, double size, uint32_t most) {
    yomp_vec2 extent = ym_box_size(box);
    while ((extent.x / size + 2) * (extent.y / size + 2) > most)
        size *= 2;
    /* Off the tile lines, or each tile's side would be listed on both sides of a cell's border. */
    double shift = size * 0.2371;
    ym_cells cells = {{box.min.x - shift, box.min.y - shift},
                      size,
                      1 / size,
                      (int32_t)((extent.x + shift) / size + 1.001),
                      (int32_t)((extent.y + shift) / size + 1.001)};
    return cells;
}
