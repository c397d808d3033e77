/* The quick path of a step: a move among nothing but still, upright solids and oneways.
 * It gives the same bits as sweep.h would. All of it has y down. */
#ifndef YM_PLAIN_H
#define YM_PLAIN_H

#include "base/bits.h"
#include "body/course.h"

typedef struct ym_plain {
    const yomp_course *course;
    double x, y; /* the middle of the feet */
    double half_width, height;
    const ym_part *parts;
    uint32_t near; /* a bit for each of those that it can meet */
} ym_plain;

/* False if anything in `box` needs the general path. */
static inline bool ym_plain_gather(ym_plain *move, ym_box box) {
    const yomp_course *course = move->course;
    const ym_parts *list = ym_course_list_for(course, box);
    if (!list || list->count > 32) return false;
    move->parts = list->items;
    move->near = 0;
    uint32_t roles = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        /* Without branches, which would be mispredicted. */
        const ym_part *part = &list->items[i];
        uint32_t near = ym_max(part->box.min.x, box.min.x) <= ym_min(part->box.max.x, box.max.x);
        near &= ym_max(part->box.min.y, box.min.y) <= ym_min(part->box.max.y, box.max.y);
        move->near |= near << i;
        roles |= near * part->roles;
    }
    return !(roles & (YM_PART_SENSES | YM_PART_SLOPES | YM_PART_CHANGES));
}

/* These three give true if they were stopped short. */
static inline bool ym_plain_cross(ym_plain *move, double dx) {
    if (dx == 0) return false;
    const yomp_course *course = move->course;
    double way = dx > 0 ? 1 : -1;
    double front = way * move->x + move->half_width;
    double wall = ym_max(dx > 0 ? course->walls.max.x : -course->walls.min.x, front);
    for (uint32_t left = move->near; left; left &= left - 1) {
        const ym_part *part = &move->parts[ym_lowest_bit(left)];
        if (part->box.min.y >= move->y - course->skin || !(part->roles & YM_PART_BLOCKS) ||
            part->box.max.y <= move->y - move->height + course->skin)
            continue;
        double side = dx > 0 ? part->box.min.x : -part->box.max.x;
        if (front <= side + course->skin) wall = ym_min(wall, side);
    }
    bool stopped = front + fabs(dx) > wall;
    move->x = stopped ? way * (wall - move->half_width) : move->x + dx;
    return stopped;
}

static inline bool ym_plain_rise(ym_plain *move, double highest) {
    double skin = move->course->skin;
    double head = move->y - move->height;
    double ceiling = ym_min(move->course->walls.min.y, head);
    for (uint32_t left = move->near; left; left &= left - 1) {
        const ym_part *part = &move->parts[ym_lowest_bit(left)];
        if (part->box.max.y <= head + skin && part->roles & YM_PART_BLOCKS &&
            ym_part_spans(part, move->x, move->half_width, skin))
            ceiling = ym_max(ceiling, part->box.max.y);
    }
    move->y = ym_max(highest, ceiling + move->height);
    return move->y > highest;
}

static inline bool ym_plain_fall(ym_plain *move, double lowest, bool dropping) {
    double skin = move->course->skin;
    uint32_t bears = YM_PART_BLOCKS | (dropping ? YM_PART_FIRM : YM_PART_CARRIES);
    double floor = INFINITY;
    for (uint32_t left = move->near; left; left &= left - 1) {
        const ym_part *part = &move->parts[ym_lowest_bit(left)];
        if (part->box.min.y >= move->y - skin && part->roles & bears &&
            ym_part_spans(part, move->x, move->half_width, skin))
            floor = ym_min(floor, part->box.min.y);
    }
    bool stopped = floor <= lowest + skin;
    move->y = stopped ? floor : lowest;
    return stopped;
}

#endif
