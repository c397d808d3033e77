/* Pieces from a game's tile array. */
#include "body/course.h"

#include "base/abi.h"
#include "base/error.h"
#include "geometry/tile_blocks.h"

static yomp_status insert_tile_pieces(yomp_course *course, yomp_piece_def *def,
                                      const ym_tile_blocks *blocks, ym_indices *slots,
                                      yomp_error *error) {
    if (!YM_RESERVE(&course->memory, *slots, blocks->boxes.count)) return YM_OUT_OF_MEMORY(error);
    for (uint32_t i = 0; i < blocks->boxes.count; i++) {
        ym_piece piece;
        def->center = ym_box_center(blocks->boxes.items[i]);
        def->size = ym_box_size(blocks->boxes.items[i]);
        YM_TRY(ym_piece_make(course, def, &piece, error));
        uint32_t slot = ym_course_insert(course, &piece);
        if (slot == YM_NONE) return YM_OUT_OF_MEMORY(error);
        slots->items[slots->count++] = slot;
    }
    return YOMP_OK;
}

static void announce_tile_pieces(yomp_course *course, const ym_tile_blocks *blocks,
                                 const ym_indices *slots, yomp_id *ids) {
    ym_box changed = ym_box_empty();
    for (uint32_t i = 0; i < slots->count; i++)
        changed = ym_box_union(changed, course->pieces.items[slots->items[i]].extent);
    if (slots->count > 0) ym_course_record(course, changed);
    for (uint32_t i = 0; ids && i < blocks->of_tile.count; i++) {
        uint32_t block = blocks->of_tile.items[i] - 1;
        ids[i] = block < slots->count ? ym_ids_name(&course->ids, slots->items[block]) : 0;
    }
}

yomp_status yomp_course_add_tiles(yomp_course *course, const yomp_piece_def *piece,
                                  const yomp_tiles_def *tiles, yomp_error *error) {
    YM_REQUIRE(course);
    yomp_piece_def def = yomp_default_piece_def(course, YOMP_PIECE_SOLID);
    yomp_tiles_def array = yomp_default_course_tiles_def(course);
    YM_TRY(ym_read_def(&def, sizeof def, piece, "yomp_piece_def", error));
    YM_TRY(ym_read_def(&array, sizeof array, tiles, "yomp_tiles_def", error));
    YM_TRY(ym_check_tile_array(&array, course->skin, error));
    def.point_count = 0;
    array.merge = array.merge && def.kind != YOMP_PIECE_CRUMBLING;

    ym_tile_blocks blocks = {{NULL, 0, 0}, {NULL, 0, 0}};
    ym_indices slots = {NULL, 0, 0};
    uint32_t mechanism_count = course->mechanisms.count;
    yomp_status status = ym_tile_blocks_find(&course->memory, &array, &blocks)
                             ? insert_tile_pieces(course, &def, &blocks, &slots, error)
                             : YM_OUT_OF_MEMORY(error);
    if (status == YOMP_OK) announce_tile_pieces(course, &blocks, &slots, array.shapes);
    while (status != YOMP_OK && slots.count > 0)
        ym_course_undo_insert(course, slots.items[--slots.count], mechanism_count);
    YM_RELEASE(&course->memory, slots);
    ym_tile_blocks_release(&course->memory, &blocks);
    return status;
}
