#include "geometry/point_index.h"

#include <string.h>

void ym_point_index_release(ym_point_index *index, ym_memory *memory) {
    YM_RELEASE(memory, index->starts);
    YM_RELEASE(memory, index->order);
}

static uint32_t point_index_side(const ym_point_index *index, uint32_t count) {
    uint32_t side = 4;
    while ((uint64_t)side * side < (uint64_t)count * (index->is_lean ? 1 : 2))
        side *= 2;
    return side;
}

static uint32_t point_index_rows(const ym_point_index *index, uint32_t count) {
    uint32_t side = point_index_side(index, count);
    return index->is_lean && (uint64_t)side * side / 2 >= count ? side / 2 : side;
}

bool ym_point_index_reserve(ym_point_index *index, ym_memory *memory, uint32_t count) {
    size_t cells = (size_t)point_index_side(index, count) * point_index_rows(index, count);
    return YM_RESERVE(memory, index->starts, cells + 1) && YM_RESERVE(memory, index->order, count);
}

static uint32_t cell_of_point(const ym_point_index *index, const yomp_vec2 *points, size_t offset) {
    yomp_vec2 at =
        ym_sub(*(const yomp_vec2 *)(const void *)((const char *)points + offset), index->origin);
    return (ym_point_cell(index, at.y) & (index->rows - 1)) * index->side +
           (ym_point_cell(index, at.x) & (index->side - 1));
}

void ym_point_index_build(ym_point_index *index, ym_box bounds, double cell_size,
                          const yomp_vec2 *points, uint32_t count, size_t stride) {
    index->origin = bounds.min;
    index->inverse = 1 / ym_max(cell_size, ym_length(ym_box_size(bounds)) * 1e-9);
    index->side = point_index_side(index, count);
    index->rows = point_index_rows(index, count);
    uint32_t cells = index->side * index->rows;
    uint32_t *starts = index->starts.items;
    index->starts.count = cells + 1;
    index->order.count = count;
    memset(starts, 0, index->starts.count * sizeof *starts);
    for (uint32_t i = 0; i < count; i++)
        starts[cell_of_point(index, points, i * stride)]++;
    for (uint32_t cell = 1; cell <= cells; cell++)
        starts[cell] += starts[cell - 1];
    for (uint32_t i = count; i-- > 0;)
        index->order.items[--starts[cell_of_point(index, points, i * stride)]] = i;
}
