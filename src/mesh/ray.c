/* A ray floods the triangles that it touches, and so needs no case for a vertex on its line. */
#include "base/abi.h"
#include "base/error.h"
#include "geometry/segment.h"
#include "mesh/patch.h"
#include "mesh/planner.h"

#include <string.h>

/* Keeps the farthest wall that the ray would leave the ground by. */
static void meet_wall(const yomp_mesh *mesh, uint32_t wall, yomp_vec2 from, yomp_vec2 to,
                      yomp_mesh_ray *ray) {
    yomp_vec2 corner = ym_mesh_start_of(mesh, wall);
    yomp_vec2 normal = ym_left(ym_unit(ym_sub(ym_mesh_end_of(mesh, wall), corner)));
    double before = ym_max(ym_dot(normal, ym_sub(from, corner)), 0);
    double beyond = -ym_dot(normal, ym_sub(to, corner));
    if (beyond <= mesh->hair || before / (before + beyond) < ray->share) return;
    ray->share = before / (before + beyond);
    ray->normal = normal;
}

/* True if the ray gets to its end. */
static bool flood_along_ray(ym_mesh_probe *probe, ym_mesh_spot start, yomp_vec2 to,
                            yomp_mesh_ray *ray) {
    const yomp_mesh *mesh = probe->mesh;
    ym_capsule line = ym_capsule_of(start.point, to, 2 * mesh->hair);
    ym_mesh_probe_around(probe, start);
    for (uint32_t i = 0; i < probe->triangles.count; i++) {
        uint32_t triangle = probe->triangles.items[i];
        yomp_vec2 nearest = ym_mesh_nearest_in_triangle(mesh, triangle, ym_box_around(to, 0));
        if (ym_distance(nearest, to) <= line.radius) return true;
        for (uint32_t edge = 4 * triangle; edge < 4 * triangle + 3; edge++) {
            if (!ym_capsule_hits(&line, ym_mesh_start_of(mesh, edge), ym_mesh_end_of(mesh, edge)))
                continue;
            uint32_t beyond = ym_mesh_twin(mesh, edge) / 4;
            if (ym_mesh_is_wall(mesh, edge))
                meet_wall(mesh, edge, start.point, to, ray);
            else if (ym_mesh_probe_visit(probe, beyond))
                YM_APPEND(probe->memory, probe->triangles, beyond);
        }
    }
    return false;
}

yomp_status yomp_mesh_query_cast_ray(yomp_mesh_query *query, yomp_vec2 from, yomp_vec2 to,
                                     yomp_mesh_ray *ray, yomp_error *error) {
    YM_REQUIRE(query);
    const yomp_mesh *mesh = query->mesh;
    YM_TRY(ym_mesh_check_place(mesh->scale, from, "the ray's start (from)", error));
    YM_TRY(ym_mesh_check_place(mesh->scale, to, "the ray's end (to)", error));
    yomp_mesh_ray ours;
    memset(&ours, 0, sizeof ours);
    ours.hit = true;
    ours.point = from;
    ym_mesh_spot start = ym_mesh_probe_place(&query->probe, from, to);
    if (start.triangle != YM_NONE &&
        !ym_mesh_really_moved(mesh, ym_box_around(from, 0), start.point)) {
        /* A start that moved by the tolerance takes the end with it, to keep along its wall. */
        yomp_vec2 end = ym_add(to, ym_sub(start.point, from));
        ours.hit = !flood_along_ray(&query->probe, start, end, &ours);
        ours.point = ours.hit ? ym_lerp(start.point, end, ours.share) : to;
    }
    if (!ours.hit) {
        ours.share = 1;
        ours.normal = ym_vec(0, 0);
    }
    if (ym_was_refused(&query->memory)) return YM_OUT_OF_MEMORY(error);
    return ym_write_output(ray, &ours, sizeof ours, "yomp_mesh_ray", error);
}
