#include "tour.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const tour_scene *const tour_scenes[TOUR_SCENES] = {&planners_scene, &crowd_scene, &platforms_scene,
                                                    &team_scene,     &siege_scene, &puzzle_scene};

struct tour tour = {.error = YOMP_INIT(yomp_error)};
struct tour_file tour_file;

void insist(bool holds, const char *complaint) {
    if (holds || tour.is_damaged) return;
    fprintf(stderr, "%s\n%s\n", complaint, tour.error.cause);
    abort();
}

static void must(yomp_status status, const char *call) {
    insist(status == YOMP_OK, call);
}

void open_scene(const tour_scene *scene) {
    tour.digest = 0;
    must(yomp_history_create(NULL, &tour.history, &tour.error), "making a history");
    scene->set_up();
}

void close_scene(const tour_scene *scene) {
    yomp_history_destroy(tour.history);
    tour.history = NULL;
    scene->tear_down();
}

void begin_call(void) {
    if (tour.before_call) tour.before_call();
}

bool end_call(yomp_status status, const char *call) {
    if (tour.settled) return tour.settled(status, call);
    must(status, call);
    return true;
}

void keep(yomp_status status) {
    must(status, "adding an object to the history");
}

void note(double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    tour.digest = (tour.digest ^ tour.digest >> 29 ^ bits) * 0x9E3779B97F4A7C15U + 1;
}

void note_point(yomp_vec2 point) {
    note(point.x);
    note(point.y);
}

void note_text(const char *text) {
    for (; text && *text; text++)
        note((unsigned char)*text);
}

void note_path(const yomp_path *path) {
    if (!path) return;
    note(yomp_path_outcome(path));
    note(yomp_path_cost(path));
    yomp_path_draw(path, &tour_canvas, NULL);
}

static yomp_status note_points(void *context, const yomp_vec2 *points, uint32_t count,
                               yomp_color color) {
    (void)context;
    note(color);
    for (uint32_t i = 0; i < count; i++)
        note_point(points[i]);
    return YOMP_OK;
}

static yomp_status note_circle(void *context, yomp_vec2 center, double radius, yomp_color color) {
    note(radius);
    return note_points(context, &center, 1, color);
}

static yomp_status note_label(void *context, yomp_vec2 center, const char *text, yomp_color color) {
    note_text(text);
    return note_points(context, &center, 1, color);
}

const yomp_draw tour_canvas = {.struct_size = sizeof tour_canvas,
                               .line = note_points,
                               .polygon = note_points,
                               .circle = note_circle,
                               .text = note_label};
