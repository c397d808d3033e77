/* Many units ask for paths in one frame. Each has a target of its own, so none shares a field. */
#include "bench.h"
#include "layout.h"

#include <math.h>
#include <stdlib.h>

enum { UNITS = 1000, SOLIDS = 1000, MAX_FRAMES = 20000 };

static bool any_waiting(const yomp_crowd *crowd, const yomp_id *units, int count) {
    for (int i = 0; i < count; i++) {
        yomp_unit_info info = YOMP_INIT(yomp_unit_info);
        MUST(yomp_crowd_get_unit(crowd, units[i], &info, &error));
        if (info.waiting) return true;
    }
    return false;
}

/* Returns the worst frame, of which the first also gives the orders. */
static double run_burst(int count, bool prepared, int *frames) {
    layout map = layout_square(SOLIDS);
    yomp_world *world = layout_make_world(&map, false);
    yomp_path_def body = yomp_default_path_def(world);
    body.radius = BODY_RADIUS;
    if (prepared) MUST(yomp_world_prepare(world, &body, &error));

    yomp_crowd *crowd;
    MUST(yomp_crowd_create(world, NULL, &crowd, &error));
    yomp_id *units = allocate((size_t)count, sizeof *units);
    yomp_vec2 *targets = allocate((size_t)count, sizeof *targets);
    yomp_unit_def def = yomp_default_unit_def(world);
    def.radius = BODY_RADIUS;
    for (int i = 0; i < count; i++) {
        def.position = layout_random_point(&map);
        targets[i] = layout_random_point(&map);
        MUST(yomp_crowd_add_unit(crowd, &def, &units[i], &error));
    }

    double worst_ms = 0;
    *frames = 0;
    do {
        if (*frames == MAX_FRAMES) give_up("some units never got their paths");
        double start = now_ms();
        for (int i = 0; *frames == 0 && i < count; i++)
            MUST(yomp_crowd_send(crowd, units[i], targets[i], &error));
        MUST(yomp_crowd_step(crowd, 1.0 / 60, &error));
        worst_ms = fmax(worst_ms, now_ms() - start);
        ++*frames;
    } while (any_waiting(crowd, units, count));

    free(units);
    free(targets);
    yomp_crowd_destroy(crowd);
    yomp_world_destroy(world);
    layout_free(&map);
    return worst_ms;
}

BENCHMARK(bench_crowd_burst, "crowd-1000/burst") {
    int frames;
    report_figure("burst_worst_ms", run_burst(UNITS, true, &frames),
                  "the worst frame as 1,000 units ask at once, among 1,000 solids");
    report_figure("burst_frames", frames, "until the last has its path");
    report_figure("burst_cold_worst_ms", run_burst(UNITS, false, &frames),
                  "the worst frame if the world was not prepared");
    report_figure("burst_x10_worst_ms", run_burst(10 * UNITS, true, &frames),
                  "the worst frame with 10,000 units");
    report_figure("burst_x10_frames", frames, "until the last has its path");
}
