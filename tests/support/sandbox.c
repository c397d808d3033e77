#include "sandbox.h"

#include <stdio.h>

/* What was last worked on, for print_sandbox(). */
static const sandbox *latest;
static route latest_route;

static void print_points(const yomp_vec2 *points, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        fprintf(stderr, " %.10g,%.10g", points[i].x, points[i].y);
    fprintf(stderr, "\n");
}

static void print_sandbox(void) {
    if (!latest) return;
    const yomp_path_def *body = &latest->body;
    fprintf(stderr, "  world %g x %g, pricing %d; radius %g, dps %g; from and to",
            latest->def.size.x, latest->def.size.y, latest->def.pricing, body->radius, body->dps);
    print_points((yomp_vec2[]){body->from, body->to}, 2);
    for (uint32_t i = 0; i < latest->piece_count && i < 100; i++) {
        static const char *const kinds[] = {"solid", "breakable", "terrain"};
        const piece *shape = &latest->pieces[i];
        if (!shape->id) continue;
        fprintf(stderr, "  #%u %s (%g)", i, kinds[shape->kind], shape->value);
        if (shape->is_box)
            print_points((yomp_vec2[]){shape->least, shape->most}, 2);
        else
            print_points(shape->corners, shape->corner_count);
    }
    const yomp_path_info *info = &latest_route.info;
    if (!info->struct_size) return;
    fprintf(stderr, "  last path: %s, cost %.10g,", yomp_outcome_name(info->outcome), info->cost);
    for (uint32_t i = 0; i < info->breach_count; i++)
        fprintf(stderr, " #%u by %g,", (unsigned)latest_route.breaches[i].user,
                latest_route.breaches[i].depth);
    print_points(latest_route.points, info->point_count);
}

sandbox *open_sandbox_with(yomp_world_def def) {
    sandbox *s = calloc(1, sizeof *s);
    CHECK(s);
    s->def = def;
    s->def.allocator = ledger_allocator(&s->memory);
    latest = s;
    latest_route.info.struct_size = 0;
    explain_failure_with(print_sandbox);
    OK(yomp_world_create(&s->def, &s->world, &error));
    OK(yomp_query_create(s->world, NULL, &s->query, &error));
    s->body = yomp_default_path_def(s->world);
    return s;
}

sandbox *open_sandbox(double width, double height) {
    return open_sandbox_with(yomp_default_world_def(width, height));
}

static piece *next_piece(sandbox *s) {
    if (s->piece_count == s->piece_capacity) {
        s->piece_capacity = 2 * s->piece_capacity + 16;
        piece *grown = realloc(s->pieces, s->piece_capacity * sizeof *grown);
        CHECK(grown);
        s->pieces = grown;
    }
    return &s->pieces[s->piece_count++];
}

static yomp_vec2 times(yomp_vec2 point, double factor) {
    return V(point.x * factor, point.y * factor);
}

sandbox *copy_sandbox(const sandbox *original, double factor) {
    yomp_world_def def = original->def;
    def.origin = times(def.origin, factor);
    def.size = times(def.size, factor);
    def.scale *= factor;
    def.field_spacing *= factor;
    sandbox *s = open_sandbox_with(def);
    s->body = original->body;
    s->body.to_size = times(s->body.to_size, factor);
    s->body.radius *= factor;
    s->body.speed *= factor;
    for (uint32_t i = 0; i < original->piece_count; i++) {
        piece shape = original->pieces[i];
        shape.least = times(shape.least, factor);
        shape.most = times(shape.most, factor);
        for (uint32_t corner = 0; corner < shape.corner_count; corner++)
            shape.corners[corner] = times(shape.corners[corner], factor);
        if (shape.id)
            add_piece(s, shape);
        else
            *next_piece(s) = shape;
    }
    return s;
}

void close_sandbox(sandbox *s) {
    yomp_query_destroy(s->query);
    yomp_world_destroy(s->world);
    size_t leaked_bytes = s->memory.bytes;
    if (latest == s) latest = NULL;
    free(s->pieces);
    free(s);
    CHECK_EQUAL(leaked_bytes, 0);
}

yomp_id add_piece(sandbox *s, piece shape) {
    yomp_shape_def def = piece_def(&shape);
    def.user = s->piece_count;
    OK(yomp_world_add_shape(s->world, &def, &shape.id, &error));
    *next_piece(s) = shape;
    return shape.id;
}

yomp_id add_solid(sandbox *s, double x0, double y0, double x1, double y1) {
    return add_piece(s, box_piece(YOMP_SHAPE_SOLID, x0, y0, x1, y1, 0));
}

yomp_id add_breakable(sandbox *s, double x0, double y0, double x1, double y1, double hp) {
    return add_piece(s, box_piece(YOMP_SHAPE_BREAKABLE, x0, y0, x1, y1, hp));
}

yomp_id add_terrain(sandbox *s, double x0, double y0, double x1, double y1, double multiplier) {
    return add_piece(s, box_piece(YOMP_SHAPE_TERRAIN, x0, y0, x1, y1, multiplier));
}

void add_enclosure(sandbox *s, double x0, double y0, double x1, double y1) {
    add_solid(s, x0 - 1, y0 - 1, x1 + 1, y0);
    add_solid(s, x0 - 1, y1, x1 + 1, y1 + 1);
    add_solid(s, x0 - 1, y0, x0, y1);
    add_solid(s, x1, y0, x1 + 1, y1);
}

piece *piece_of(const sandbox *s, yomp_id shape) {
    for (uint32_t i = 0; shape && i < s->piece_count; i++)
        if (s->pieces[i].id == shape) return &s->pieces[i];
    FAIL("no shape has the id %llu", (unsigned long long)shape);
}

void change_piece(sandbox *s, yomp_id shape, piece changed) {
    piece *record = piece_of(s, shape);
    yomp_shape_def def = piece_def(&changed);
    def.user = (uint64_t)(record - s->pieces);
    OK(yomp_world_change_shape(s->world, shape, &def, &error));
    *record = changed;
    record->id = shape;
}

void remove_piece(sandbox *s, yomp_id shape) {
    OK(yomp_world_remove_shape(s->world, shape, &error));
    piece_of(s, shape)->id = 0;
}

void set_hp(sandbox *s, yomp_id shape, double hp) {
    OK(yomp_world_set_hp(s->world, shape, hp, &error));
    piece_of(s, shape)->value = hp;
}

double live_hp(const sandbox *s, yomp_id shape) {
    yomp_shape_def def = YOMP_INIT(yomp_shape_def);
    OK(yomp_world_get_shape(s->world, shape, &def, &error));
    return def.hp;
}

yomp_world_info world_info(const sandbox *s) {
    yomp_world_info info = YOMP_INIT(yomp_world_info);
    OK(yomp_world_get_info(s->world, &info, &error));
    return info;
}

double clearance_at(const sandbox *s, yomp_vec2 point) {
    double x = point.x - s->def.origin.x, y = point.y - s->def.origin.y;
    double room = fmin(fmin(x, s->def.size.x - x), fmin(y, s->def.size.y - y));
    for (uint32_t i = 0; i < s->piece_count; i++) {
        const piece *shape = &s->pieces[i];
        if (is_obstacle(shape) && piece_is_near(shape, point, point, room))
            room = fmin(room, piece_distance(shape, point, point));
    }
    return room;
}

void remember_for_failure(const sandbox *s, const route *way) {
    latest = s;
    latest_route.info.struct_size = 0;
    if (way) latest_route = *way;
}
