#include "body/course_draw.h"

#include "base/abi.h"
#include "base/error.h"
#include "body/mechanism.h"

#include <string.h>

#define COURSE_SKY 0xF4F1EAFFU
#define COURSE_CHARACTER 0x2F6FD0FFU
#define COURSE_FAINT 0xFFFFFF50U /* a mask for what is open, gone or only passed along */

enum { COURSE_MOST_RUNGS = 4096 };

static const yomp_color piece_colors[YM_PIECE_KINDS] = {
    0x3B4252FF, 0x8A6D4BFF, 0xB0833CFF, 0x4A9FD870, 0xD9A51470, 0xC9A883FF,
    0xE5532DD0, 0xB0245AD0, 0x8E44ADFF, 0x8E44ADD0, 0x14858FFF, 0x1E916050};

static void draw_course_box(ym_canvas *canvas, ym_box box, yomp_color fill, yomp_color border) {
    yomp_vec2 corners[5];
    for (uint32_t i = 0; i < 5; i++)
        corners[i] = ym_box_corner(box, i % 4);
    if (fill) ym_canvas_polygon(canvas, corners, 4, fill);
    if (border) ym_canvas_line(canvas, corners, 5, border);
}

static void draw_ladder(ym_canvas *canvas, ym_box box, double scale, yomp_color color) {
    draw_course_box(canvas, box, color & COURSE_FAINT, color);
    uint32_t rungs = (uint32_t)ym_min(3 * ym_box_size(box).y / scale, COURSE_MOST_RUNGS);
    for (uint32_t i = 1; i < rungs; i++) {
        double y = box.min.y + ym_box_size(box).y * i / rungs;
        yomp_vec2 rung[2] = {{box.min.x, y}, {box.max.x, y}};
        ym_canvas_line(canvas, rung, 2, color);
    }
}

void ym_draw_piece(ym_canvas *canvas, const yomp_piece_def *def, ym_box box, double scale) {
    yomp_color color = piece_colors[def->kind];
    if (def->open)
        ym_canvas_line(canvas, def->points, def->point_count, color);
    else if (def->point_count > 0)
        ym_canvas_polygon(canvas, def->points, def->point_count, color);
    else if (def->kind == YOMP_PIECE_LADDER)
        draw_ladder(canvas, box, scale, color);
    else
        draw_course_box(canvas, box, color, 0);
}

static void draw_live_piece(ym_canvas *canvas, const yomp_course *course, const ym_piece *piece,
                            ym_supposed supposed) {
    const yomp_piece_def *def = &piece->def;
    yomp_color faint = piece_colors[def->kind] & COURSE_FAINT;
    double progress = ym_supposed_progress(supposed, piece->mechanism);
    if (def->kind == YOMP_PIECE_MOVER) {
        yomp_vec2 track[2] = {def->center, ym_add(def->center, def->travel)};
        ym_canvas_line(canvas, track, 2, faint);
    }
    bool hollow = def->kind == YOMP_PIECE_PLATE
                      ? progress >= 1
                      : def->kind == YOMP_PIECE_GOAL && !ym_goal_is_open(piece, supposed);
    if (hollow || def->kind == YOMP_PIECE_DOOR) draw_course_box(canvas, piece->box, 0, faint);
    ym_box boxes[2];
    for (uint32_t i = hollow ? 0 : ym_mechanism_boxes(piece, progress, boxes); i-- > 0;)
        ym_draw_piece(canvas, def, boxes[i], course->def.scale);
}

yomp_status yomp_course_draw(const yomp_course *course, const yomp_observation *observation,
                             const yomp_draw *draw, yomp_error *error) {
    YM_REQUIRE(course);
    yomp_observation seen;
    memset(&seen, 0, sizeof seen);
    if (observation)
        YM_TRY(ym_read_def(&seen, sizeof seen, observation, "yomp_observation", error));
    if (seen.character_count > 0) YM_REQUIRE(seen.characters);
    if (seen.mechanism_count > 0) YM_REQUIRE(seen.mechanisms);
    ym_canvas canvas;
    YM_TRY(ym_canvas_open(&canvas, draw, error));

    ym_supposed supposed = {seen.mechanisms, seen.mechanism_count};
    draw_course_box(&canvas, course->bounds, COURSE_SKY, 0);
    for (yomp_piece_kind kind = 0; kind < YM_PIECE_KINDS; kind++) {
        for (uint32_t i = 0; i < course->pieces.count; i++) {
            const ym_piece *piece = &course->pieces.items[i];
            if (piece->live && piece->def.kind == kind)
                draw_live_piece(&canvas, course, piece, supposed);
        }
    }
    for (uint32_t i = 0; i < seen.character_count; i++) {
        const yomp_character *one = &seen.characters[i];
        ym_box box = ym_course_body_box(course, one->motion.position, one->size);
        if (one->presence == YOMP_CHARACTER_PRESENT)
            draw_course_box(&canvas, box, COURSE_CHARACTER, 0);
    }
    return ym_canvas_close(&canvas, error);
}
