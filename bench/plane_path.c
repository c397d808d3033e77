/* Single paths between random points, against Detour. Every query has ends of its own. */
#include "bench.h"
#include "detour.h"

enum { SOLIDS = 1000, ROUNDS = 9, BATCH = 200 };

typedef struct planner {
    layout map;
    yomp_world *world;
    yomp_query *query;
    yomp_path_def def;
    double prepare_ms;
} planner;

static double time_prepare(planner *p) {
    double start = now_ms();
    MUST(yomp_world_prepare(p->world, &p->def, &error));
    return now_ms() - start;
}

static void planner_start(planner *p, uint32_t solids, bool priced) {
    p->map = layout_square(solids);
    p->world = layout_make_world(&p->map, priced);
    MUST(yomp_query_create(p->world, NULL, &p->query, &error));
    p->def = yomp_default_path_def(p->world);
    p->def.radius = BODY_RADIUS;
    p->prepare_ms = time_prepare(p);
}

static void planner_end(planner *p) {
    yomp_query_destroy(p->query);
    yomp_world_destroy(p->world);
    layout_free(&p->map);
}

/* The cost, or -1. It copies the points out, as the peer does. */
static double find(planner *p, yomp_vec2 from, yomp_vec2 to) {
    p->def.from = from;
    p->def.to = to;
    const yomp_path *path;
    MUST(yomp_query_find(p->query, &p->def, &path, &error));
    yomp_vec2 points[2048];
    yomp_path_points(path, points, 2048, sizeof *points);
    return yomp_path_outcome(path) == YOMP_PATH_FOUND ? yomp_path_cost(path) : -1;
}

static double mean_query_ms(planner *p, int count) {
    double total = 0;
    int found = 0;
    for (int i = -count / 10; i < count; i++) {
        yomp_vec2 from = layout_random_point(&p->map), to = layout_random_point(&p->map);
        double start = now_ms();
        double cost = find(p, from, to);
        if (i < 0) continue; /* warming up */
        total += now_ms() - start;
        found += cost >= 0;
    }
    if (found < count * 9 / 10) give_up("too many queries found no path");
    return total / count;
}

/* Only the peer vets the ends, since it has no cache that doing so could warm. */
static void pick_ends(layout *map, detour *peer, yomp_vec2 *from, yomp_vec2 *to) {
    for (int i = 0, tries = 0; i < BATCH; tries++) {
        if (tries > 2 * BATCH) give_up("the peer's mesh is in pieces");
        from[i] = layout_random_point(map);
        to[i] = layout_random_point(map);
        i += detour_find(peer, from[i], to[i]) >= 0;
    }
}

BENCHMARK(bench_plane_path, "plane-path") {
    planner p;
    planner_start(&p, SOLIDS, false);
    double start = now_ms();
    detour *peer = detour_create(&p.map);
    double peer_prepare_ms = now_ms() - start;
    if (!peer) give_up("Recast could not build its mesh");

    double ours[1 + ROUNDS], theirs[1 + ROUNDS], our_length = 0, their_length = 0;
    const char *flaw = NULL;
    for (int round = 0; round <= ROUNDS; round++) {
        yomp_vec2 from[BATCH], to[BATCH];
        pick_ends(&p.map, peer, from, to);
        start = now_ms();
        for (int i = 0; i < BATCH; i++) {
            double length = find(&p, from[i], to[i]);
            if (length < 0) flaw = "we missed a goal that the peer reached";
            our_length += length;
        }
        double middle = now_ms();
        for (int i = 0; i < BATCH; i++)
            their_length += detour_find(peer, from[i], to[i]);
        theirs[round] = (now_ms() - middle) / BATCH;
        ours[round] = (middle - start) / BATCH;
    }
    if (our_length > 1.01 * their_length) flaw = "our paths are longer than the peer's";

    /* Round 0 was the warm-up. */
    report_race("Detour", median(ours + 1, ROUNDS), median(theirs + 1, ROUNDS), 1, flaw);
    report_figure("length_over_peer", our_length / their_length, "our mean length over the peer's");
    report_figure("prepare_ms", p.prepare_ms, "yomp_world_prepare() among 1,000 solids");
    report_figure("peer_prepare_ms", peer_prepare_ms, "Recast's build");
    report_figure("peer_polygons", detour_polygon_count(peer), "in Recast's mesh");
    report_figure("memory_mb", (double)p.map.bytes / 1e6, "the prepared world and a query");
    detour_destroy(peer);
    planner_end(&p);
}

BENCHMARK(bench_plane_path_priced, "plane-path/priced") {
    planner p;
    planner_start(&p, SOLIDS, true);
    report_figure("priced_ms", mean_query_ms(&p, 50), "a query among breakables and terrain");
    report_figure("priced_prepare_ms", p.prepare_ms, "preparing that world");
    report_figure("priced_memory_mb", (double)p.map.bytes / 1e6, "that world and a query");
    planner_end(&p);
}

/* Adds a solid and removes it, preparing the world again after each. */
static double mean_edit_ms(planner *p) {
    enum { PAIRS = 20 };
    double start = now_ms();
    for (int i = 0; i < PAIRS; i++) {
        solid crate = layout_random_solid(&p->map, 0);
        yomp_id id = add_solid(p->world, &crate);
        time_prepare(p);
        MUST(yomp_world_remove_shape(p->world, id, &error));
        time_prepare(p);
    }
    return (now_ms() - start) / (2 * PAIRS);
}

BENCHMARK(bench_plane_path_edit, "plane-path/edit") {
    planner p;
    planner_start(&p, SOLIDS, false);
    report_figure("edit_ms", mean_edit_ms(&p), "adding or removing a solid, and preparing again");
    planner_end(&p);
}

BENCHMARK(bench_plane_path_larger, "plane-path/x10") {
    planner p;
    planner_start(&p, 10 * SOLIDS, false);
    report_figure("x10_ms", mean_query_ms(&p, 100), "a query among 10,000 solids");
    report_figure("x10_prepare_ms", p.prepare_ms, "preparing that world");
    report_figure("x10_memory_mb", (double)p.map.bytes / 1e6, "that world and a query");
    report_figure("x10_edit_ms", mean_edit_ms(&p), "an edit there, and preparing again");
    planner_end(&p);
}
