/* Point location, the nearest point, and a random one. */
#include "base/abi.h"
#include "base/error.h"
#include "base/random.h"
#include "mesh/planner.h"

#include <string.h>

/* A spot on a wall is edged into its triangle until it is in a polygon. */
static uint32_t polygon_at_spot(const yomp_mesh *mesh, ym_mesh_spot spot) {
    const yomp_mesh *laid = mesh->as_laid;
    yomp_vec2 middle = ym_mesh_middle_of(mesh, spot.triangle);
    for (uint64_t parts = UINT64_C(1) << 36; parts > 0; parts /= 8) {
        uint32_t triangle =
            ym_mesh_triangle_under(laid, ym_lerp(spot.point, middle, 1 / (double)parts));
        if (ym_mesh_island_of(laid, triangle) != YM_NONE) return laid->polygons.items[triangle];
    }
    return 0;
}

static yomp_status give_mesh_place(yomp_mesh_query *query, ym_mesh_spot spot,
                                   yomp_mesh_place *place, yomp_error *error) {
    const yomp_mesh *mesh = query->mesh;
    if (ym_was_refused(&query->memory)) return YM_OUT_OF_MEMORY(error);
    yomp_mesh_place ours;
    memset(&ours, 0, sizeof ours);
    if (spot.triangle != YM_NONE) {
        ours.found = true;
        ours.point = spot.point;
        ours.polygon = mesh->as_laid ? polygon_at_spot(mesh, spot) : spot.triangle;
        ours.island = ym_mesh_island_of(mesh, spot.triangle);
    }
    return ym_write_output(place, &ours, sizeof ours, "yomp_mesh_place", error);
}

static yomp_status find_mesh_spot(yomp_mesh_query *query, yomp_vec2 point, ym_mesh_spot *spot,
                                  yomp_error *error) {
    YM_REQUIRE(query);
    YM_TRY(ym_mesh_check_place(query->mesh->scale, point, "the point", error));
    *spot = ym_mesh_probe_place(&query->probe, point, point);
    return YOMP_OK;
}

yomp_status yomp_mesh_query_locate(yomp_mesh_query *query, yomp_vec2 point, yomp_mesh_place *place,
                                   yomp_error *error) {
    ym_mesh_spot spot;
    YM_TRY(find_mesh_spot(query, point, &spot, error));
    if (ym_mesh_really_moved(query->mesh, ym_box_around(point, 0), spot.point))
        spot.triangle = YM_NONE;
    spot.point = point;
    return give_mesh_place(query, spot, place, error);
}

yomp_status yomp_mesh_query_nearest(yomp_mesh_query *query, yomp_vec2 point, yomp_mesh_place *place,
                                    yomp_error *error) {
    ym_mesh_spot spot;
    YM_TRY(find_mesh_spot(query, point, &spot, error));
    return give_mesh_place(query, spot, place, error);
}

/* The triangle at `share` of the way through the area of the reached islands. */
static uint32_t triangle_by_area(const ym_mesh_probe *probe, double share) {
    const yomp_mesh *mesh = probe->mesh;
    double area = 0;
    for (uint32_t i = 0; i < probe->reached.count; i++)
        area += mesh->islands.items[probe->reached.items[i]].area;
    area *= share;
    const ym_mesh_island *island = &mesh->islands.items[probe->reached.items[0]];
    for (uint32_t i = 1; i < probe->reached.count && area >= island->area; i++) {
        area -= island->area;
        island = &mesh->islands.items[probe->reached.items[i]];
    }
    uint32_t low = island->first;
    for (uint32_t high = low + island->count - 1; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (mesh->area_so_far.items[middle] > area)
            high = middle;
        else
            low = middle + 1;
    }
    return mesh->by_island.items[low];
}

yomp_status yomp_mesh_query_random_point(yomp_mesh_query *query, yomp_vec2 from, uint64_t seed,
                                         yomp_mesh_place *place, yomp_error *error) {
    ym_mesh_spot spot;
    YM_TRY(find_mesh_spot(query, from, &spot, error));
    if (spot.triangle != YM_NONE) {
        ym_random random = ym_random_make(seed, 0);
        ym_mesh_probe_reach(&query->probe, spot.triangle);
        spot.triangle = triangle_by_area(&query->probe, ym_random_unit(&random));
        yomp_vec2 corners[3];
        ym_mesh_corners(query->mesh, spot.triangle, corners);
        yomp_vec2 on_base = ym_lerp(corners[1], corners[2], ym_random_unit(&random));
        spot.point = ym_lerp(corners[0], on_base, sqrt(ym_random_unit(&random)));
    }
    return give_mesh_place(query, spot, place, error);
}
