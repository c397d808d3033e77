#include "pilot/lens.h"

ym_sight ym_sight_of(const yomp_course *course, uint32_t slot) {
    const ym_piece *piece = &course->pieces.items[slot];
    ym_sight part = {piece, &piece->def, ym_course_flip(course, piece->box),
                     ym_ids_name(&course->ids, slot), piece->mechanism};
    return part;
}

void ym_lens_look(ym_lens *lens, ym_box box, uint32_t kinds) {
    lens->parts.count = 0;
    ym_piece_walk walk = ym_walk_pieces(lens->course, ym_course_flip(lens->course, box), kinds);
    for (uint32_t slot; ym_next_piece(&walk, &slot);)
        YM_APPEND(lens->memory, lens->parts, ym_sight_of(lens->course, slot));
}
