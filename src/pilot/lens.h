/* The course as the pilot sees it, with y down. */
#ifndef YM_LENS_H
#define YM_LENS_H

#include "body/course.h"

#define YM_BIT(kind) YM_KIND(YOMP_PIECE_##kind)
#define YM_HARMFUL (YM_BIT(LAVA) | YM_BIT(HAZARD))

typedef struct ym_sight {
    const ym_piece *piece;
    const yomp_piece_def *def;
    ym_box box; /* of a mover, at home */
    yomp_id id;
    uint32_t mechanism;
} ym_sight;

typedef struct ym_lens {
    const yomp_course *course;
    ym_memory *memory;
    YM_ARRAY(ym_sight) parts; /* those in view */
} ym_lens;

/* From the course's frame to ours, or back. */
static inline yomp_vec2 ym_flip(const yomp_course *course, yomp_vec2 v) {
    return ym_vec(v.x, v.y * course->down);
}

static inline yomp_motion ym_flip_motion(const yomp_course *course, yomp_motion motion) {
    motion.position.y *= course->down;
    motion.velocity.y *= course->down;
    return motion;
}

ym_sight ym_sight_of(const yomp_course *course, uint32_t slot);

/* Fills `parts` with the pieces of some kinds near a box. */
void ym_lens_look(ym_lens *lens, ym_box box, uint32_t kinds);

static inline uint32_t ym_sight_corner_count(const ym_sight *part) {
    return part->def->point_count ? part->def->point_count : 4;
}

static inline uint32_t ym_sight_side_count(const ym_sight *part) {
    return ym_sight_corner_count(part) - (part->def->point_count && part->def->open);
}

static inline yomp_vec2 ym_sight_corner(const ym_lens *lens, const ym_sight *part,
                                        uint32_t corner) {
    if (!part->def->point_count) return ym_box_corner(part->box, corner);
    return ym_flip(lens->course, part->def->points[corner]);
}

/* Whether a body with this box is in a piece. Touching is not enough. */
static inline bool ym_body_is_in(const yomp_course *course, const ym_piece *piece, ym_box body) {
    body = ym_course_flip(course, body);
    return piece->def.kind == YOMP_PIECE_GOAL ? ym_goal_holds(course, piece, body)
                                              : ym_piece_overlaps(course, piece, body);
}

/* The box that a body's centre must be in, or else that its own must overlap. */
static inline ym_box ym_goal_box(const ym_sight *part) {
    if (part->def->kind != YOMP_PIECE_GOAL || part->def->reach <= 0) return part->box;
    return ym_box_around(ym_box_center(part->box), part->def->reach);
}

#endif
