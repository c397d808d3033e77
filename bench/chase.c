/* A crowd chases a goal that moves in every frame. */
#include "bench.h"
#include "layout.h"

#include <math.h>
#include <stdlib.h>

enum { UNITS = 1000, SOLIDS = 1000, WARM_FRAMES = 120, FRAMES = 1800 };

BENCHMARK(bench_crowd_chase, "crowd-1000/chase") {
    layout map = layout_square(SOLIDS);
    yomp_world *world = layout_make_world(&map, false);
    yomp_crowd *crowd;
    MUST(yomp_crowd_create(world, NULL, &crowd, &error));
    yomp_id *units = allocate(UNITS, sizeof *units);
    yomp_unit_def def = yomp_default_unit_def(world);
    def.radius = BODY_RADIUS;
    for (int i = 0; i < UNITS; i++) {
        def.position = layout_random_point(&map);
        MUST(yomp_crowd_add_unit(crowd, &def, &units[i], &error));
    }
    def.position = layout_random_point(&map);
    def.speed *= 1.5;
    yomp_id quarry;
    MUST(yomp_crowd_add_unit(crowd, &def, &quarry, &error));

    double total_ms = 0, worst_ms = 0;
    for (int frame = -WARM_FRAMES; frame < FRAMES; frame++) {
        yomp_unit_info hunted = YOMP_INIT(yomp_unit_info);
        MUST(yomp_crowd_get_unit(crowd, quarry, &hunted, &error));
        if (hunted.state != YOMP_UNIT_MOVING)
            MUST(yomp_crowd_send(crowd, quarry, layout_random_point(&map), &error));
        double start = now_ms();
        for (int i = 0; i < UNITS; i++)
            MUST(yomp_crowd_send(crowd, units[i], hunted.position, &error));
        MUST(yomp_crowd_step(crowd, 1.0 / 60, &error));
        double ms = frame < 0 ? 0 : now_ms() - start;
        total_ms += ms;
        worst_ms = fmax(worst_ms, ms);
    }
    report_figure("chase_mean_ms", total_ms / FRAMES,
                  "a frame as 1,000 units chase a running one, among 1,000 solids");
    report_figure("chase_worst_ms", worst_ms, "the worst of those frames");
    free(units);
    yomp_crowd_destroy(crowd);
    yomp_world_destroy(world);
    layout_free(&map);
}
