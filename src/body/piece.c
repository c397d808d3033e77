/* Checking and copying a piece, and what overlaps it. */
#include "body/course.h"

#include "base/abi.h"
#include "base/error.h"
#include "geometry/polygon.h"

#include <string.h>

const char *yomp_piece_kind_name(yomp_piece_kind kind) {
    static const char *const names[YM_PIECE_KINDS] = {"solid",      "oneway",    "ladder", "water",
                                                      "checkpoint", "crumbling", "lava",   "hazard",
                                                      "plate",      "door",      "mover",  "goal"};
    return kind >= 0 && kind < YM_PIECE_KINDS ? names[kind] : NULL;
}

void yomp_piece_def_init(yomp_piece_def *def, size_t struct_size, const yomp_course *course) {
    yomp_piece_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.name = "";
    defaults.owner = YOMP_ANYONE;
    defaults.delay = 0.5;
    defaults.speed = 2 * (course ? course->def.scale : 1);
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

yomp_status ym_check_piece_figures(const yomp_piece_def *def, yomp_error *error) {
    YM_TRY(ym_check_not_negative(def->reach, "reach", error));
    YM_TRY(ym_check_not_negative(def->grace, "grace", error));
    YM_TRY(ym_check_not_negative(def->delay, "delay", error));
    YM_TRY(ym_check_not_negative(def->respawn, "respawn", error));
    YM_TRY(ym_check_not_negative(def->linger, "linger", error));
    YM_TRY(ym_check_not_negative(def->open_speed, "open_speed", error));
    YM_TRY(ym_check_not_negative(def->close_speed, "close_speed", error));
    if (def->kind != YOMP_PIECE_MOVER) return YOMP_OK;
    YM_TRY(ym_check_point(def->travel, "travel", error));
    YM_TRY(ym_check_positive(def->speed, "speed", error));
    return ym_check_not_negative(def->wait, "wait", error);
}

static yomp_status check_piece_form(const yomp_piece_def *def, yomp_error *error) {
    if (def->point_count == 0 && !def->open) {
        YM_TRY(ym_check_point(def->center, "center", error));
        YM_TRY(ym_check_positive(def->size.x, "width", error));
        return ym_check_positive(def->size.y, "height", error);
    }
    if (!ym_kind_takes_points(def->kind) || (def->open && def->kind == YOMP_PIECE_WATER)) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "use an upright rectangle", "it cannot be %s",
                       def->open ? "an open line" : "a polygon");
    }
    YM_REQUIRE(def->points);
    for (uint32_t i = 0; i < def->point_count; i++)
        YM_TRY(ym_check_point(def->points[i], "a point of the outline", error));
    return YOMP_OK;
}

/* Copies the outline into `points`. A polygon loses repeated corners, and is wound to the left. */
static yomp_status own_piece_outline(yomp_piece_def *def, yomp_vec2 *points, yomp_error *error) {
    uint32_t count = def->point_count;
    if (def->open)
        memcpy(points, def->points, count * sizeof *points);
    else
        count = ym_polygon_copy_distinct(def->points, count, points);
    if (count < (def->open ? 2U : 3U)) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give a line 2 points, and a polygon 3",
                       "it has only %lu distinct points", (unsigned long)count);
    }
    def->points = points;
    def->point_count = count;
    if (def->open) return YOMP_OK;
    yomp_vec2 where = {0, 0};
    if (ym_polygon_crosses_itself(points, count, &where)) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "split it into simple polygons that have area",
                       "the polygon crosses or touches itself, on its side from (%g, %g)", where.x,
                       where.y);
    }
    ym_polygon_wind_left(points, count);
    ym_polygon_make_bands(points, count);
    return YOMP_OK;
}

static void measure_piece(ym_piece *piece) {
    yomp_piece_def *def = &piece->def;
    piece->box = ym_box_centered(def->center, def->size);
    if (def->point_count > 0) {
        piece->box = ym_polygon_box(def->points, def->point_count);
        def->center = ym_box_center(piece->box);
        def->size = ym_box_size(piece->box);
    }
    piece->extent = piece->box;
    if (def->kind == YOMP_PIECE_MOVER) {
        ym_box far = {ym_add(piece->box.min, def->travel), ym_add(piece->box.max, def->travel)};
        piece->extent = ym_box_union(piece->box, far);
    } else if (def->kind == YOMP_PIECE_GOAL) {
        piece->extent = ym_box_union(piece->box, ym_box_around(def->center, def->reach));
    }
}

static yomp_status fill_piece(yomp_course *course, ym_piece *piece, yomp_error *error) {
    yomp_piece_def *def = &piece->def;
    YM_TRY(check_piece_form(def, error));
    YM_TRY(ym_check_piece_figures(def, error));
    size_t point_bytes = ym_polygon_room(def->point_count) * sizeof(yomp_vec2);
    size_t name_bytes = strlen(def->name) + 1;
    piece->block = ym_allocate(&course->memory, point_bytes + name_bytes);
    if (!piece->block) return YM_OUT_OF_MEMORY(error);
    piece->block_size = point_bytes + name_bytes;
    def->name = (const char *)memcpy((char *)piece->block + point_bytes, def->name, name_bytes);
    if (def->point_count > 0 || def->open)
        YM_TRY(own_piece_outline(def, (yomp_vec2 *)piece->block, error));
    else
        def->points = NULL;
    measure_piece(piece);
    return YOMP_OK;
}

yomp_status ym_piece_make(yomp_course *course, const yomp_piece_def *def, ym_piece *piece,
                          yomp_error *error) {
    memset(piece, 0, sizeof *piece);
    piece->def = yomp_default_piece_def(course, YOMP_PIECE_SOLID);
    YM_TRY(ym_read_def(&piece->def, sizeof piece->def, def, "yomp_piece_def", error));
    const char *kind = yomp_piece_kind_name(piece->def.kind);
    if (!kind) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass a YOMP_PIECE_", "kind is %ld",
                       (long)piece->def.kind);
    }
    if (!piece->def.name) piece->def.name = "";
    const char *name = piece->def.name;
    piece->mechanism = YOMP_NO_INDEX;
    piece->live = true;

    yomp_error refusal;
    refusal.struct_size = sizeof refusal;
    yomp_status status = fill_piece(course, piece, &refusal);
    if (status == YOMP_OK) return YOMP_OK;
    ym_piece_release(course, piece);
    return YM_FAIL(error, status, refusal.remedy, "the %s \"%.100s\": %s", kind, name,
                   refusal.cause);
}

void ym_piece_release(yomp_course *course, ym_piece *piece) {
    ym_free(&course->memory, piece->block, piece->block_size);
    YM_RELEASE(&course->memory, piece->wires);
    memset(piece, 0, sizeof *piece);
}

/* By separating axes: the box's two, and the side's normal. */
static bool side_meets_box(yomp_vec2 a, yomp_vec2 b, ym_box box) {
    if (!ym_boxes_overlap(ym_box_of(a, b), box)) return false;
    yomp_vec2 along = ym_sub(b, a);
    yomp_vec2 half = ym_scale(ym_box_size(box), 0.5);
    double offset = ym_cross(along, ym_sub(ym_box_center(box), a));
    return fabs(offset) <= fabs(along.x) * half.y + fabs(along.y) * half.x;
}

bool ym_piece_overlaps(const yomp_course *course, const ym_piece *piece, ym_box box) {
    const yomp_piece_def *def = &piece->def;
    box = ym_box_grow(box, -course->skin);
    if (!ym_boxes_overlap(piece->box, box)) return false;
    if (def->point_count == 0) return true;
    for (uint32_t i = 0; i + def->open < def->point_count; i++) {
        if (side_meets_box(def->points[i], def->points[ym_next_corner(i, def->point_count)], box))
            return true;
    }
    return !def->open && ym_polygon_contains(def->points, def->point_count, ym_box_center(box));
}

bool ym_goal_holds(const yomp_course *course, const ym_piece *goal, ym_box body) {
    if (goal->def.reach == 0) return ym_piece_overlaps(course, goal, body);
    return ym_box_contains(ym_box_around(goal->def.center, goal->def.reach), ym_box_center(body));
}
