#include "layout.h"

#include "bench.h"

#include <math.h>
#include <stdlib.h>

double layout_random(layout *map, double least, double most) {
    map->random = map->random * 6364136223846793005U + 1442695040888963407U;
    return least + (most - least) * (double)(map->random >> 11) * 0x1p-53;
}

solid layout_random_solid(layout *map, double margin) {
    double x = layout_random(map, margin, map->size.x - margin);
    double y = layout_random(map, 0, map->size.y);
    double half_width = layout_random(map, 0.5, 1.5), half_height = layout_random(map, 0.5, 1.5);
    double angle = layout_random(map, 0, 3.14159), c = cos(angle), s = sin(angle);
    solid shape;
    for (int i = 0; i < 4; i++) {
        double u = i == 0 || i == 3 ? -half_width : half_width;
        double v = i < 2 ? -half_height : half_height;
        shape.corners[i] = (yomp_vec2){x + c * u - s * v, y + s * u + c * v};
    }
    return shape;
}

layout layout_scatter(yomp_vec2 size, uint32_t solid_count, double margin) {
    layout map = {size, allocate(solid_count, sizeof(solid)), solid_count, 2026, 0, 0};
    for (uint32_t i = 0; i < solid_count; i++)
        map.solids[i] = layout_random_solid(&map, margin);
    return map;
}

layout layout_square(uint32_t solid_count) {
    double side = round(sqrt(solid_count * AREA_PER_OBSTACLE));
    return layout_scatter((yomp_vec2){side, side}, solid_count, 0);
}

void layout_free(layout *map) {
    free(map->solids);
}

static bool touches(const solid *shape, yomp_vec2 point, double radius) {
    bool inside = true;
    for (int i = 0; i < 4; i++) {
        yomp_vec2 a = shape->corners[i], b = shape->corners[(i + 1) % 4];
        double dx = b.x - a.x, dy = b.y - a.y, px = point.x - a.x, py = point.y - a.y;
        double t = fmin(1, fmax(0, (px * dx + py * dy) / (dx * dx + dy * dy)));
        if (hypot(px - t * dx, py - t * dy) < radius) return true;
        if (dx * py - dy * px < 0) inside = false;
    }
    return inside;
}

bool layout_is_clear(const layout *map, yomp_vec2 point, double radius) {
    if (fmin(fmin(point.x, map->size.x - point.x), fmin(point.y, map->size.y - point.y)) < radius)
        return false;
    const double reach = 4.3 + radius; /* the longest diagonal of a solid */
    for (const solid *shape = map->solids; shape < map->solids + map->solid_count; shape++) {
        yomp_vec2 corner = shape->corners[0];
        if (fabs(corner.x - point.x) > reach || fabs(corner.y - point.y) > reach) continue;
        if (touches(shape, point, radius)) return false;
    }
    return true;
}

yomp_vec2 layout_random_point(layout *map) {
    for (;;) {
        yomp_vec2 point;
        point.x = layout_random(map, 0, map->size.x);
        point.y = layout_random(map, 0, map->size.y);
        if (layout_is_clear(map, point, 2 * BODY_RADIUS)) return point;
    }
}

static void *resize_and_count(void *context, void *block, size_t old_size, size_t new_size) {
    layout *map = context;
    map->bytes += new_size - old_size;
    if (new_size) return realloc(block, new_size);
    free(block);
    return NULL;
}

yomp_id add_solid(yomp_world *world, const solid *shape) {
    yomp_shape_def def = yomp_default_shape_def(YOMP_SHAPE_SOLID);
    def.points = shape->corners;
    def.point_count = 4;
    yomp_id id;
    MUST(yomp_world_add_shape(world, &def, &id, &error));
    return id;
}

static void add_priced(layout *map, yomp_world *world, yomp_shape_kind kind, const solid *place) {
    const yomp_vec2 *corner = place->corners;
    yomp_shape_def def = yomp_default_shape_def(kind);
    def.center = (yomp_vec2){(corner[0].x + corner[2].x) / 2, (corner[0].y + corner[2].y) / 2};
    if (kind == YOMP_SHAPE_BREAKABLE) {
        double length = layout_random(map, 1, 6);
        def.size = layout_random(map, 0, 1) < 0.5 ? (yomp_vec2){length, 1} : (yomp_vec2){1, length};
        def.hp = layout_random(map, 5, 100);
    } else {
        def.size.x = layout_random(map, 2, 8);
        def.size.y = layout_random(map, 2, 8);
        def.multiplier = layout_random(map, 0, 1) < 0.3 ? 0.8 : 3;
    }
    MUST(yomp_world_add_shape(world, &def, NULL, &error));
}

yomp_world *layout_make_world(layout *map, bool priced) {
    yomp_world_def def = yomp_default_world_def(map->size.x, map->size.y);
    if (map->field_memory) def.field_memory = map->field_memory;
    def.allocator = (yomp_allocator){resize_and_count, map};
    yomp_world *world;
    MUST(yomp_world_create(&def, &world, &error));
    for (uint32_t i = 0; i < map->solid_count; i++) {
        if (priced && i % 3 == 0)
            add_priced(map, world, YOMP_SHAPE_BREAKABLE, &map->solids[i]);
        else if (priced && i % 30 >= 26)
            add_priced(map, world, YOMP_SHAPE_TERRAIN, &map->solids[i]);
        else
            add_solid(world, &map->solids[i]);
    }
    return world;
}
