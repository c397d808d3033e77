#include "mesh/probe.h"

#include "geometry/segment.h"
#include "mesh/patch.h"

#include <string.h>

bool ym_mesh_probe_open(ym_mesh_probe *probe, const yomp_mesh *mesh, ym_memory *memory) {
    memset(probe, 0, sizeof *probe);
    probe->mesh = mesh;
    probe->memory = memory;
    probe->flood = UINT32_MAX; /* so that the first clears `seen` */
    if (!YM_RESIZE(memory, probe->seen, ym_mesh_triangle_count(mesh)) ||
        !YM_RESIZE(memory, probe->is_reached, (size_t)mesh->islands.count + 1) ||
        !YM_RESERVE(memory, probe->reached, probe->is_reached.count))
        return false;
    memset(probe->is_reached.items, 0, probe->is_reached.count * sizeof(bool));
    return true;
}

void ym_mesh_probe_close(ym_mesh_probe *probe) {
    YM_RELEASE(probe->memory, probe->seen);
    YM_RELEASE(probe->memory, probe->waiting);
    YM_RELEASE(probe->memory, probe->triangles);
    YM_RELEASE(probe->memory, probe->is_reached);
    YM_RELEASE(probe->memory, probe->reached);
}

void ym_mesh_probe_restart(ym_mesh_probe *probe) {
    probe->waiting.count = probe->triangles.count = 0;
    if (++probe->flood != 0) return;
    memset(probe->seen.items, 0, probe->seen.count * sizeof *probe->seen.items);
    probe->flood = 1;
}

static void queue_by_distance(ym_mesh_probe *probe, uint32_t triangle, ym_box box) {
    if (!ym_mesh_probe_visit(probe, triangle)) return;
    yomp_vec2 nearest = ym_mesh_nearest_in_triangle(probe->mesh, triangle, box);
    ym_heap_push(&probe->waiting, probe->memory, ym_box_distance(box, nearest), 0, triangle);
}

/* Blocked triangles are flooded too, so the triangles come up in the order of their distance. */
ym_mesh_spot ym_mesh_probe_nearest(ym_mesh_probe *probe, ym_box box, yomp_vec2 toward,
                                   bool only_reached) {
    const yomp_mesh *mesh = probe->mesh;
    ym_mesh_spot best = {{0, 0}, YM_NONE};
    ym_mesh_probe_restart(probe);
    if (mesh->islands.count == 0) return best;
    queue_by_distance(probe, ym_mesh_triangle_under(mesh, ym_box_center(box)), box);
    double farthest = INFINITY;
    while (probe->waiting.count > 0 && probe->waiting.items[0].key <= farthest) {
        ym_heap_entry entry = ym_heap_pop(&probe->waiting);
        uint32_t triangle = entry.item;
        for (uint32_t edge = 4 * triangle; edge < 4 * triangle + 3; edge++) {
            if (mesh->edges.items[edge].twin != YM_NONE)
                queue_by_distance(probe, ym_mesh_twin(mesh, edge) / 4, box);
        }
        if (ym_mesh_island_of(mesh, triangle) == YM_NONE ||
            (only_reached && !ym_mesh_probe_reaches(probe, triangle)))
            continue;
        if (entry.key + 2 * mesh->hair < farthest) {
            probe->triangles.count = 0;
            best.triangle = YM_NONE;
            farthest = entry.key + mesh->hair;
        }
        YM_APPEND(probe->memory, probe->triangles, triangle);
        ym_mesh_spot spot = {ym_mesh_nearest_in_triangle(mesh, triangle, box), triangle};
        if (best.triangle == YM_NONE ||
            ym_distance_squared(spot.point, toward) < ym_distance_squared(best.point, toward))
            best = spot;
    }
    return best;
}

ym_mesh_spot ym_mesh_probe_place(ym_mesh_probe *probe, yomp_vec2 point, yomp_vec2 toward) {
    const yomp_mesh *mesh = probe->mesh;
    ym_box box = {point, point};
    if (mesh->islands.count > 0) {
        /* Leaning picks the side of a pinch. It may also cross an edge, which the second mends. */
        const yomp_vec2 tried[2] = {ym_add(point, mesh->lean), point};
        for (uint32_t i = 0; i < 2; i++) {
            ym_mesh_spot spot = {point, ym_mesh_triangle_under(mesh, tried[i])};
            if (ym_mesh_island_of(mesh, spot.triangle) != YM_NONE &&
                ym_distance_squared(ym_mesh_nearest_in_triangle(mesh, spot.triangle, box), point) <=
                    mesh->hair * mesh->hair)
                return spot;
        }
    }
    return ym_mesh_probe_nearest(probe, box, toward, false);
}

void ym_mesh_probe_around(ym_mesh_probe *probe, ym_mesh_spot spot) {
    const yomp_mesh *mesh = probe->mesh;
    ym_mesh_probe_restart(probe);
    ym_mesh_probe_visit(probe, spot.triangle);
    YM_APPEND(probe->memory, probe->triangles, spot.triangle);
    for (uint32_t i = 0; i < probe->triangles.count; i++) {
        uint32_t first = 4 * probe->triangles.items[i];
        for (uint32_t edge = first; edge < first + 3; edge++) {
            uint32_t beyond = ym_mesh_twin(mesh, edge) / 4;
            if (!ym_mesh_is_wall(mesh, edge) &&
                ym_segment_distance_squared(ym_mesh_start_of(mesh, edge),
                                            ym_mesh_end_of(mesh, edge),
                                            spot.point) <= 4 * mesh->hair * mesh->hair &&
                ym_mesh_probe_visit(probe, beyond))
                YM_APPEND(probe->memory, probe->triangles, beyond);
        }
    }
}

static void reach_island_of(ym_mesh_probe *probe, uint32_t triangle) {
    uint32_t island = ym_mesh_island_of(probe->mesh, triangle);
    if (probe->is_reached.items[island]) return;
    probe->is_reached.items[island] = true;
    probe->reached.items[probe->reached.count++] = island;
}

void ym_mesh_probe_reach(ym_mesh_probe *probe, uint32_t triangle) {
    const yomp_mesh *mesh = probe->mesh;
    while (probe->reached.count > 0)
        probe->is_reached.items[probe->reached.items[--probe->reached.count]] = false;
    reach_island_of(probe, triangle);
    for (uint32_t known = 0; known < probe->reached.count;) {
        known = probe->reached.count;
        for (uint32_t passage = 0; passage < 2 * mesh->links.count; passage++) {
            if (ym_mesh_passage_is_open(mesh, passage) &&
                ym_mesh_probe_reaches(probe, ym_mesh_entry(mesh, passage).triangle))
                reach_island_of(probe, ym_mesh_exit(mesh, passage).triangle);
        }
    }
}
