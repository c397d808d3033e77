#include "world/path.h"

#include "base/abi.h"
#include "base/canvas.h"
#include "base/error.h"

#include <string.h>

#define PATH_COLOR 0x1F6FEBFFU
#define START_COLOR 0x1F6FEBB0U
#define BREACH_COLOR 0xE5484DC0U

void ym_path_reset(yomp_path *path, yomp_outcome outcome, const char *reason) {
    memset(&path->info, 0, sizeof path->info);
    path->info.outcome = outcome;
    path->info.reason = reason;
    path->points.count = 0;
    path->breaches.count = 0;
}

void ym_path_release(yomp_path *path, ym_memory *memory) {
    YM_RELEASE(memory, path->points);
    YM_RELEASE(memory, path->breaches);
}

void ym_extend_line(ym_points *line, ym_memory *memory, yomp_vec2 point) {
    if (line->count > 0 && ym_same(line->items[line->count - 1], point)) return;
    YM_APPEND(memory, *line, point);
}

/* The breach of a shape, listed now if it was not yet. NULL when memory runs out. */
static ym_breach *breach_of(yomp_path *path, const yomp_world *world, ym_memory *memory,
                            uint32_t slot, uint32_t leg, yomp_vec2 touch) {
    for (uint32_t i = path->breaches.count; i-- > 0;) {
        if (path->breaches.items[i].slot == slot) return &path->breaches.items[i];
    }
    const ym_shape *shape = &world->shapes.items[slot];
    ym_breach breach = {{ym_ids_name(&world->ids, slot), shape->user, touch, touch, 0},
                        shape->box,
                        slot,
                        leg,
                        touch};
    if (!YM_PUSH(memory, path->breaches, breach)) return NULL;
    return &path->breaches.items[path->breaches.count - 1];
}

static void list_contacts(yomp_path *path, const yomp_world *world, const ym_tracer *tracer,
                          uint32_t leg) {
    ym_capsule axis = ym_capsule_of(path->points.items[leg], path->points.items[leg + 1], 0);
    for (uint32_t i = 0; i < tracer->contacts.count; i++) {
        const ym_contact *contact = &tracer->contacts.items[i];
        yomp_vec2 touch = ym_advance(axis.from, axis.along, contact->overlap.begin);
        ym_breach *breach = breach_of(path, world, tracer->memory, contact->shape, leg, touch);
        if (!breach) return;
        yomp_breach *listed = &breach->listed;
        if (contact->depth > 0) {
            if (listed->depth == 0)
                listed->entry = ym_advance(axis.from, axis.along, contact->entry);
            listed->exit = ym_advance(axis.from, axis.along, contact->entry + contact->depth);
            listed->depth += contact->depth;
        } else if (listed->depth == 0) {
            listed->exit = ym_advance(axis.from, axis.along, contact->overlap.end);
        }
    }
}

void ym_path_tally(yomp_path *path, const yomp_world *world, ym_tracer *tracer, ym_mover mover,
                   double clearance) {
    yomp_path_info *info = &path->info;
    ym_stretch_count stretches = {{0, INFINITY}, false, 0};
    path->breaches.count = 0;
    path->radius = mover.radius;
    path->marker = world->def.scale / 8;
    info->cost = info->length = 0;
    info->blocked = false;
    for (uint32_t i = 0; i + 1 < path->points.count; i++) {
        const yomp_vec2 *ends = &path->points.items[i];
        if (ym_same(ends[0], ends[1])) continue;
        ym_leg leg = ym_trace_leg(world, tracer, ends[0], ends[1], clearance);
        info->cost += leg.ground;
        info->length += leg.length;
        info->blocked |= leg.on_seam;
        ym_count_stretches(world, &stretches, &leg);
        list_contacts(path, world, tracer, i);
    }
    info->shallow =
        stretches.shallow > 0 || (stretches.is_open && ym_stretch_share(world, stretches.open) < 1);
    for (uint32_t i = 0; i < path->breaches.count; i++) {
        const ym_breach *breach = &path->breaches.items[i];
        double hp = ym_priced_hp(world, tracer, breach->slot);
        info->cost += ym_surcharge(world, mover, hp, breach->listed.depth, 1);
    }
}

void ym_path_tally_exact(yomp_path *path, const yomp_world *world, ym_tracer *tracer,
                         ym_mover mover) {
    double overlap = ym_max(mover.radius - world->skin / 2, 0);
    uint32_t walls = ym_walls_of(mover);
    const yomp_vec2 *points = path->points.items;
    ym_path_tally(path, world, tracer, mover, overlap);
    if (overlap > 0 && path->points.count > 0) {
        path->info.blocked |= !ym_is_free(world, points[0], overlap, walls);
    }
    for (uint32_t i = 0; i + 1 < path->points.count && !path->info.blocked; i++) {
        path->info.blocked =
            overlap > 0 ? !ym_is_clear(world, points[i], points[i + 1], overlap, walls)
                        : ym_point_is_blocked(world, tracer, points[i], points[i + 1], walls);
    }
}

void ym_path_list_target(yomp_path *path, const yomp_world *world, ym_memory *memory,
                         ym_mover mover, uint32_t slot) {
    uint32_t count = path->points.count;
    uint32_t listed = path->breaches.count;
    if (count == 0) return;
    breach_of(path, world, memory, slot, count > 1 ? count - 2 : 0, path->points.items[count - 1]);
    if (path->breaches.count == listed) return;
    path->info.cost += ym_surcharge(world, mover, world->shapes.items[slot].hp, 0, 1);
}

uint32_t ym_path_crossings(const yomp_path *path) {
    uint32_t crossed = 0;
    for (uint32_t i = 0; i < path->breaches.count; i++) {
        crossed += path->breaches.items[i].listed.depth > 0;
    }
    return crossed;
}

yomp_status yomp_path_get_info(const yomp_path *path, yomp_path_info *info, yomp_error *error) {
    YM_REQUIRE(path);
    yomp_path_info ours = path->info;
    ours.point_count = path->points.count;
    ours.breach_count = path->breaches.count;
    return ym_write_output(info, &ours, sizeof ours, "yomp_path_info", error);
}

yomp_outcome yomp_path_outcome(const yomp_path *path) {
    return path ? path->info.outcome : YOMP_PATH_UNREACHABLE;
}

double yomp_path_cost(const yomp_path *path) {
    return path ? path->info.cost : 0;
}

uint32_t yomp_path_points(const yomp_path *path, yomp_vec2 *points, uint32_t capacity,
                          size_t stride) {
    ym_list list = {points, capacity, stride};
    if (!path) return 0;
    return ym_list_fill(list, path->points.items, path->points.count, sizeof *points,
                        sizeof *points);
}

uint32_t yomp_path_breaches(const yomp_path *path, yomp_breach *breaches, uint32_t capacity,
                            size_t stride) {
    ym_list list = {breaches, capacity, stride};
    if (!path) return 0;
    return ym_list_fill(list, path->breaches.items, path->breaches.count, sizeof *breaches,
                        sizeof(ym_breach));
}

const char *yomp_outcome_name(yomp_outcome outcome) {
    static const char *const names[] = {"found", "attack", "partial", "unreachable", "searching"};
    return outcome >= 0 && outcome <= YOMP_PATH_SEARCHING ? names[outcome] : "unknown outcome";
}

yomp_status yomp_path_draw(const yomp_path *path, const yomp_draw *draw, yomp_error *error) {
    YM_REQUIRE(path);
    ym_canvas canvas;
    YM_TRY(ym_canvas_open(&canvas, draw, error));
    for (uint32_t i = 0; i < path->breaches.count; i++) {
        ym_box box = path->breaches.items[i].box;
        const yomp_vec2 corners[4] = {ym_box_corner(box, 0), ym_box_corner(box, 1),
                                      ym_box_corner(box, 2), ym_box_corner(box, 3)};
        ym_canvas_polygon(&canvas, corners, 4, BREACH_COLOR);
    }
    const ym_points *line = &path->points;
    ym_canvas_line(&canvas, line->items, line->count, PATH_COLOR);
    if (line->count > 0) {
        ym_canvas_circle(&canvas, line->items[0], ym_max(path->radius, path->marker), START_COLOR);
        ym_canvas_circle(&canvas, line->items[line->count - 1], path->marker, PATH_COLOR);
    }
    return ym_canvas_close(&canvas, error);
}
