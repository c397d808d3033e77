/* The debug-draw interface. */
#include "showcase.h"

typedef struct sketch {
    int calls, fail_at;
    int lines, polygons, circles;
    uint32_t longest_line;
    yomp_vec2 polygon_points[8], last_center;
    yomp_color polygon_colors[8];
} sketch;

static yomp_status count_call(sketch *drawn) {
    return ++drawn->calls == drawn->fail_at ? YOMP_ERROR_FILE : YOMP_OK;
}

static yomp_status draw_line(void *context, const yomp_vec2 *points, uint32_t count,
                             yomp_color color) {
    sketch *drawn = context;
    CHECK(count >= 2 && isfinite(distance(points[0], points[count - 1])) && (color & 0xFF));
    drawn->lines++;
    if (count > drawn->longest_line) drawn->longest_line = count;
    return count_call(drawn);
}

static yomp_status draw_polygon(void *context, const yomp_vec2 *points, uint32_t count,
                                yomp_color color) {
    sketch *drawn = context;
    CHECK(count >= 3 && drawn->polygons < 8);
    drawn->polygon_points[drawn->polygons] = between(points[0], points[2], 0.5);
    drawn->polygon_colors[drawn->polygons++] = color;
    return count_call(drawn);
}

static yomp_status draw_circle(void *context, yomp_vec2 center, double radius, yomp_color color) {
    sketch *drawn = context;
    CHECK(radius > 0 && (color & 0xFF));
    drawn->circles++;
    drawn->last_center = center;
    return count_call(drawn);
}

static yomp_draw pen_for(sketch *drawn) {
    yomp_draw draw = YOMP_INIT(yomp_draw);
    draw.context = drawn;
    draw.line = draw_line;
    draw.polygon = draw_polygon;
    draw.circle = draw_circle;
    return draw;
}

TEST(the_world_draws_terrain_then_solids_then_live_breakables) {
    sandbox *s = open_sandbox(20, 10);
    add_breakable(s, 9, 1, 11, 3, 10);
    add_breakable(s, 12, 1, 14, 3, 500);
    add_breakable(s, 15, 1, 17, 3, 0);
    add_solid(s, 5, 1, 7, 3);
    add_terrain(s, 1, 1, 3, 3, 2);
    sketch drawn = {0};
    yomp_draw draw = pen_for(&drawn);
    OK(yomp_world_draw(s->world, &draw, &error));
    CHECK_EQUAL(drawn.polygons, 4);
    CHECK(drawn.polygon_points[0].x == 2 && drawn.polygon_points[1].x == 6);
    CHECK(drawn.polygon_colors[2] != drawn.polygon_colors[3]);
    close_sandbox(s);
}

TEST(paths_fields_and_crowds_draw_themselves) {
    drill *d = open_drill(open_showcase());
    const yomp_path *path;
    OK(yomp_query_find(d->s->query, &d->s->body, &path, &error));
    sketch drawn = {0};
    yomp_draw draw = pen_for(&drawn);
    OK(yomp_path_draw(path, &draw, &error));
    CHECK_EQUAL(drawn.longest_line, yomp_path_points(path, NULL, 0, 0));

    drawn = (sketch){0};
    yomp_field *field = build_field(d->s, SHOWCASE_GOAL);
    OK(yomp_field_draw(field, &draw, &error));
    CHECK_BETWEEN(drawn.lines, 400, 41 * 21);
    yomp_field_destroy(field);

    drawn = (sketch){0};
    recruit *unit = add_unit(d, SHOWCASE_START);
    send_unit(d, unit, SHOWCASE_GOAL);
    step_for(d, 0.5);
    OK(yomp_crowd_draw(d->crowd, &draw, &error));
    CHECK(drawn.circles == 1 && drawn.lines > 0);
    CHECK_EQUAL(distance(drawn.last_center, unit->info.position), 0);
    close_drill(d);
}

TEST(a_crowd_draws_the_field_of_a_unit_that_has_one) {
    drill *d = open_drill(open_showcase());
    recruit *idler = add_unit(d, V(1, 1));
    add_squad(d, V(1, 6), 3, 2, SHOWCASE_GOAL);
    step_for(d, 0.5);
    sketch drawn = {0};
    yomp_draw draw = pen_for(&drawn);
    OK(yomp_crowd_draw_field(d->crowd, idler->info.unit, &draw, &error));
    CHECK_EQUAL(drawn.calls, 0);
    OK(yomp_crowd_draw_field(d->crowd, d->units[1].info.unit, &draw, &error));
    CHECK_BETWEEN(drawn.lines, 400, 41 * 21);
    close_drill(d);
}

TEST(missing_callbacks_are_skipped_and_a_failing_one_stops_the_drawing) {
    drill *d = open_drill(open_showcase());
    add_squad(d, V(1, 6), 3, 1, SHOWCASE_GOAL);
    yomp_field *field = build_field(d->s, SHOWCASE_GOAL);
    const yomp_path *path;
    OK(yomp_query_find(d->s->query, &d->s->body, &path, &error));

    yomp_draw draw = YOMP_INIT(yomp_draw);
    OK(yomp_world_draw(d->s->world, &draw, &error));
    OK(yomp_path_draw(path, &draw, &error));
    OK(yomp_field_draw(field, &draw, &error));
    OK(yomp_crowd_draw(d->crowd, &draw, &error));

    sketch drawn[4] = {{.fail_at = 2}, {.fail_at = 2}, {.fail_at = 2}, {.fail_at = 2}};
    const yomp_draw pens[] = {pen_for(drawn), pen_for(drawn + 1), pen_for(drawn + 2),
                              pen_for(drawn + 3)};
    REFUSED(YOMP_ERROR_CALLBACK, "", yomp_world_draw(d->s->world, &pens[0], &error));
    REFUSED(YOMP_ERROR_CALLBACK, "", yomp_path_draw(path, &pens[1], &error));
    REFUSED(YOMP_ERROR_CALLBACK, "", yomp_field_draw(field, &pens[2], &error));
    REFUSED(YOMP_ERROR_CALLBACK, "", yomp_crowd_draw(d->crowd, &pens[3], &error));
    for (int i = 0; i < 4; i++)
        CHECK_EQUAL(drawn[i].calls, 2);
    yomp_field_destroy(field);
    close_drill(d);
}
