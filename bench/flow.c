/* A whole flow field, against libtcod's Dijkstra map. The peer's map holds no directions, and has
 * eight neighbours a cell: both spare it work. */
#include "bench.h"
#include "layout.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>

enum { SOLIDS = 400, ROUNDS = 41 };
#define SPACING 0.5

typedef struct flow {
    layout map;
    yomp_world *world;
    yomp_field *field;
    int side; /* in samples */
    int goal_x, goal_y;
    double first_build_ms;
} flow;

static yomp_vec2 cell_center(int x, int y) {
    return (yomp_vec2){(x + 0.5) * SPACING, (y + 0.5) * SPACING};
}

static double time_refresh(flow *f) {
    double start = now_ms();
    MUST(yomp_field_refresh(f->field, &error));
    return now_ms() - start;
}

static void flow_start(flow *f, uint32_t solids, bool priced) {
    f->map = layout_square(solids);
    f->world = layout_make_world(&f->map, priced);
    f->side = (int)(f->map.size.x / SPACING);
    f->goal_x = f->goal_y = f->side / 2;
    while (!layout_is_clear(&f->map, cell_center(f->goal_x, f->goal_y), 1))
        f->goal_x++;

    yomp_path_def def = yomp_default_path_def(f->world);
    def.radius = BODY_RADIUS;
    def.to = cell_center(f->goal_x, f->goal_y);
    double start = now_ms();
    MUST(yomp_field_create(f->world, &def, &f->field, &error));
    MUST(yomp_field_refresh(f->field, &error));
    f->first_build_ms = now_ms() - start;
}

static void flow_end(flow *f) {
    yomp_field_destroy(f->field);
    yomp_world_destroy(f->world);
    layout_free(&f->map);
}

static double median_refresh(flow *f) {
    double times[9];
    for (int i = 0; i < 9; i++)
        times[i] = time_refresh(f);
    return median(times, 9);
}

static const char *compare_answers(const flow *f, TCOD_dijkstra_t peer) {
    double ours = 0, theirs = 0, reached = 0, missed = 0;
    for (int cell = 0; cell < f->side * f->side; cell++) {
        int x = cell % f->side, y = cell / f->side;
        double distance = (double)TCOD_dijkstra_get_distance(peer, x, y) * SPACING;
        if (distance < 0) continue;
        yomp_field_sample sample = YOMP_INIT(yomp_field_sample);
        MUST(yomp_field_get_sample(f->field, cell_center(x, y), &sample, &error));
        if (!sample.reachable) {
            missed++;
            continue;
        }
        reached++;
        ours += sample.cost;
        theirs += distance;
    }
    report_figure("cost_over_peer", ours / theirs, "our mean cost to the goal over the peer's");
    if (reached < f->side * f->side / 2.0) return "the goal is walled in";
    return missed > 0.01 * reached ? "our field misses cells that the peer reaches" : NULL;
}

BENCHMARK(bench_flow, "flow") {
    flow f;
    flow_start(&f, SOLIDS, false);
    TCOD_map_t grid = TCOD_map_new(f.side, f.side);
    for (int y = 0; y < f.side; y++)
        for (int x = 0; x < f.side; x++)
            TCOD_map_set_properties(grid, x, y, true,
                                    layout_is_clear(&f.map, cell_center(x, y), BODY_RADIUS));
    TCOD_dijkstra_t peer = TCOD_dijkstra_new(grid, 1.41F);

    double ours[ROUNDS], theirs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        ours[round] = time_refresh(&f);
        double start = now_ms();
        TCOD_dijkstra_compute(peer, f.goal_x, f.goal_y);
        theirs[round] = now_ms() - start;
    }
    report_race("libtcod's Dijkstra map", median(ours, ROUNDS), median(theirs, ROUNDS), 4,
                compare_answers(&f, peer));
    report_figure("first_build_ms", f.first_build_ms, "cold, with the sampling of the world");
    report_figure("memory_mb", (double)f.map.bytes / 1e6, "the world and its 200x200 field");

    TCOD_dijkstra_delete(peer);
    TCOD_map_delete(grid);
    flow_end(&f);
}

BENCHMARK(bench_flow_priced, "flow/priced") {
    flow f;
    flow_start(&f, SOLIDS, true);
    report_figure("priced_ms", median_refresh(&f), "a field among breakables and terrain");
    report_figure("priced_first_build_ms", f.first_build_ms, "the same, cold");
    flow_end(&f);
}

BENCHMARK(bench_flow_larger, "flow/x10") {
    flow f;
    flow_start(&f, 10 * SOLIDS, false);
    report_figure("x10_ms", median_refresh(&f), "a field of ten times the samples and solids");
    report_figure("x10_first_build_ms", f.first_build_ms, "the same, cold");
    report_figure("x10_memory_mb", (double)f.map.bytes / 1e6, "the world and its field");
    flow_end(&f);
}
