#include "body/near.h"

static ym_near_part *add_near_box(ym_near *near, const ym_part *part, ym_box box, uint16_t roles) {
    ym_near_part *item = &near->items[near->count++];
    item->part = *part;
    item->part.box = box;
    item->part.roles = roles;
    near->roles |= roles;
    near->kinds |= YM_KIND(part->kind);
    return item;
}

void ym_near_add_mechanism(ym_near *near, const ym_part *part) {
    const yomp_course *course = near->course;
    const ym_piece *piece = &course->pieces.items[part->slot];
    double progress = ym_supposed_progress(near->supposed, piece->mechanism);
    if (part->kind == YOMP_PIECE_MOVER) {
        double before = ym_supposed_before(near->supposed, piece->mechanism);
        ym_box now = ym_course_flip(course, ym_mover_box(piece, progress));
        ym_box was = ym_course_flip(course, ym_mover_box(piece, before));
        if (ym_boxes_overlap(ym_box_union(now, was), near->box))
            add_near_box(near, part, now, part->roles)->top_before = was.min.y;
        return;
    }
    if (part->kind == YOMP_PIECE_DOOR) {
        ym_box halves[2];
        for (uint32_t i = ym_door_halves(piece, progress, halves); i-- > 0;)
            add_near_box(near, part, ym_course_flip(course, halves[i]), YM_PART_BLOCKS);
    } else if (progress >= 1 && (part->kind == YOMP_PIECE_CRUMBLING || ym_piece_harm(piece))) {
        return;
    }
    add_near_box(near, part, part->box, part->roles);
}

bool ym_near_refill(ym_near *near, bool restart) {
    const yomp_course *course = near->course;
    if (restart) {
        /* The cells list what lies a slack beyond them. */
        yomp_vec2 center = ym_box_center(near->box);
        ym_box inner = ym_box_grow(near->box, -course->slack);
        ym_box core = {{ym_min(inner.min.x, center.x), ym_min(inner.min.y, center.y)},
                       {ym_max(inner.max.x, center.x), ym_max(inner.max.y, center.y)}};
        near->walk = ym_walk_box(&course->cells, core);
        near->left = 0;
    }
    near->count = 0;
    while (!ym_near_is_full(near)) {
        uint32_t cell = 0;
        if (near->left > 0) {
            near->left--;
            ym_near_add(near, near->next++);
        } else if (ym_walk_next(&near->walk, &cell)) {
            near->next = course->lists[cell].items;
            near->left = course->lists[cell].count;
        } else {
            break;
        }
    }
    return near->count > 0;
}

void ym_near_open_wide(ym_near *near) {
    ym_near_refill(near, true);
    near->whole = !ym_near_is_full(near);
    /* Going through the rest completes `roles` and `kinds`. */
    while (!near->whole && ym_near_refill(near, false)) {
    }
}
