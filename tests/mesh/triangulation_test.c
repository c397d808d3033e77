/* The triangulation stays whole on input that is as degenerate as it can be made. */
#include "geometry/segment.h"
#include "geometry/triangulation.h"
#include "support/testing.h"

enum { LOOPS = 14, CORNERS = 3 * LOOPS };

static bool is_well_in_circle(yomp_vec2 a, yomp_vec2 b, yomp_vec2 c, yomp_vec2 d) {
    const yomp_vec2 rows[3] = {ym_sub(a, d), ym_sub(b, d), ym_sub(c, d)};
    long double volume = 0, size = 0;
    for (int i = 0; i < 3; i++) {
        yomp_vec2 p = rows[(i + 1) % 3], q = rows[(i + 2) % 3];
        long double lift = ym_dot(rows[i], rows[i]);
        volume += lift * ((long double)p.x * q.y - (long double)p.y * q.x);
        size += lift * ym_length(p) * ym_length(q);
    }
    return volume > 1e-13L * size;
}

static void check_triangles(const ym_triangulation *net) {
    const ym_half_edge *edges = net->edges.items;
    const yomp_vec2 *points = net->points.items;
    CHECK_EQUAL(net->edges.count, 4 * (2 * net->points.count - 6));
    for (uint32_t edge = 0; edge < net->edges.count; edge += edge % 4 == 2 ? 2 : 1) {
        yomp_vec2 a = points[edges[edge].vertex], b = points[edges[ym_edge_after(edge)].vertex];
        yomp_vec2 c = points[edges[ym_edge_before(edge)].vertex];
        uint32_t twin = edges[edge].twin;
        CHECK(ym_orientation(a, b, c) > 0);
        if (twin == YM_NONE) continue;
        CHECK(edges[twin].twin == edge && edges[twin].vertex == edges[ym_edge_after(edge)].vertex);
        CHECK(net->marks.items[edge] ||
              !is_well_in_circle(a, b, c, points[edges[ym_edge_before(twin)].vertex]));
    }
}

/* Away from their sides, the winding is that of the loops as they were given. */
static void check_windings(const ym_triangulation *net, const ym_covers *covers,
                           const yomp_vec2 *corners) {
    for (int i = 0; i < 100; i++) {
        yomp_vec2 point =
            ym_lerp(corners[random_below(CORNERS)], corners[random_below(CORNERS)], 0.37);
        point = ym_lerp(point, corners[random_below(CORNERS)], random_between(0, 1));
        int winding = 0;
        bool is_clear = true;
        for (const yomp_vec2 *loop = corners; loop < corners + CORNERS; loop += 3) {
            int sides = 0;
            for (int k = 0; k < 3; k++) {
                sides += ym_orientation(loop[k], loop[(k + 1) % 3], point);
                is_clear &= ym_segment_distance_squared(loop[k], loop[(k + 1) % 3], point) > 1e-9;
            }
            winding += sides / 3;
        }
        uint32_t edge = ym_walk_triangles(net->edges.items, net->points.items, 2, point);
        if (is_clear) CHECK(covers->items[edge / 4].winding == winding);
    }
}

/* Corners on a small lattice, so that many sides overlap or cross in one point, then turned and
 * shaken by anything from a rounding to a few times the tolerance. */
TEST(loops_that_touch_overlap_and_cross_keep_their_windings) {
    static const double shakes[] = {0, 0, 1e-15, 1e-12, 1e-9, 3e-7, 1e-6, 3e-6, 1e-5};
    FOR_EACH_SEED(seed, 450) {
        ym_memory memory = ym_memory_make(NULL);
        ym_triangulation net = {.memory = &memory, .tolerance = 1e-6};
        double angle = seed % 2 ? random_between(0, 7) : 0, shake = shakes[seed % COUNT(shakes)];
        yomp_vec2 axis = V(cos(angle), sin(angle)), corners[CORNERS];
        uint32_t span = 2 + random_below(6);
        for (uint32_t i = 0; i < CORNERS; i++) {
            corners[i] = ym_advance(random_point(V(-shake, -shake), V(shake, shake)), axis,
                                    random_below(span));
            corners[i] = ym_advance(corners[i], ym_left(axis), random_below(span));
            ym_constraint side = {i, i % 3 == 2 ? i - 2 : i + 1, {1, 0}, true};
            CHECK(YM_PUSH(&memory, net.constraints, side));
        }
        ym_covers covers = {0};
        CHECK(ym_triangulate(&net, corners, CORNERS) && ym_triangulation_cover(&net, &covers));
        check_triangles(&net);
        check_windings(&net, &covers, corners);
        YM_RELEASE(&memory, covers);
        ym_triangulation_release(&net);
        CHECK_EQUAL(memory.bytes, 0);
    }
}
