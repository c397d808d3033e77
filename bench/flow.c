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
    yomp_path_def def;
    int side; /* in samples */
    int goal_x, goal_y;
    double first_build_ms;
} flow;

static yomp_vec2 cell_center(int x, int y) {
    return (yomp_vec2){(x + 0.5) * SPACING, (y + 0.5) * SPACING};
}

/* A goal that has moved by a hair gets a whole new field, in the memory of the last. */
static double time_rebuild(flow *f) {
    f->def.to.x += 1e-7;
    yomp_field_destroy(f->field);
    double start = now_ms();
    MUST(yomp_field_create(f->world, &f->def, &f->field, &error));
    MUST(yomp_field_refresh(f->field, &error));
    return now_ms() - start;
}

static void flow_start(flow *f, uint32_t solids, bool priced) {
    f->map = layout_square(solids);
    f->map.field_memory = 1;
    f->world = layout_make_world(&f->map, priced);
    f->side = (int)(f->map.size.x / SPACING);
    f->goal_x = f->goal_y = f->side / 2;
    while (!layout_is_clear(&f->map, cell_center(f->goal_x, f->goal_y), 1))
        f->goal_x++;

    f->def = yomp_default_path_def(f->world);
    f->def.radius = BODY_RADIUS;
    f->def.to = cell_center(f->goal_x, f->goal_y);
    double start = now_ms();
    MUST(yomp_field_create(f->world, &f->def, &f->field, &error));

    MUST(yomp_field_refresh(f->field, &error));
    f->first_build_ms = now_ms() - start;
}

static void flow_end(flow *f) {
    yomp_field_destroy(f->field);
    yomp_world_destroy(f->world);
    layout_free(&f->map);
}

static double median_rebuild(flow *f) {
    double times[9];
    for (int i = 0; i < 9; i++)
        times[i] = time_rebuild(f);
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
        ours[round] = time_rebuild(&f);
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
    report_figure("priced_ms", median_rebuild(&f), "a field among breakables and terrain");
    report_figure("priced_first_build_ms", f.first_build_ms, "the same, cold");
    flow_end(&f);
}

BENCHMARK(bench_flow_larger, "flow/x10") {
    flow f;
    flow_start(&f, 10 * SOLIDS, false);
    report_figure("x10_ms", median_rebuild(&f), "a field of ten times the samples and solids");
    report_figure("x10_first_build_ms", f.first_build_ms, "the same, cold");
    report_figure("x10_memory_mb", (double)f.map.bytes / 1e6, "the world and its field");
    flow_end(&f);
}

static yomp_id add_random_wall(flow *f) {
    yomp_shape_def def = yomp_default_shape_def(YOMP_SHAPE_BREAKABLE);
    double length = layout_random(&f->map, 1, 6);
    def.center = layout_random_point(&f->map);
    def.size = layout_random(&f->map, 0, 1) < 0.5 ? (yomp_vec2){length, 1} : (yomp_vec2){1, length};
    yomp_id wall;
    MUST(yomp_world_add_shape(f->world, &def, &wall, &error));
    return wall;
}

/* The edit, the mending of the lattice and the repair, against a rebuild on a mended lattice. */
BENCHMARK(bench_flow_edit, "flow-edit") {
    enum { WALLS = 100, EDITS = 200 };
    flow f;
    flow_start(&f, 25 * SOLIDS, false);
    yomp_id walls[WALLS];
    for (int i = 0; i < WALLS; i++)
        walls[i] = add_random_wall(&f);
    MUST(yomp_field_refresh(f.field, &error));

    double total = 0, worst = 0, times[EDITS];
    for (int i = 0; i < EDITS; i++) {
        double start = now_ms();
        if (i % 2)
            walls[i / 2] = add_random_wall(&f);
        else
            MUST(yomp_world_set_hp(f.world, walls[i / 2], 0, &error));
        MUST(yomp_field_refresh(f.field, &error));
        times[i] = now_ms() - start;
        total += times[i];
        if (times[i] > worst) worst = times[i];
    }
    report_race("our own rebuild", total / EDITS, median_rebuild(&f), 10, NULL);
    report_figure("median_ms", median(times, EDITS), "a repair of a 1,000 x 1,000 field");
    report_figure("worst_ms", worst, "the same, with no budget");
    report_figure("memory_mb", (double)f.map.bytes / 1e6,
                  "the world of 10,000 solids and its field");
    flow_end(&f);
}
