/* A save and a restore in every frame, against the step between them. */
#include "bench.h"
#include "layout.h"

#include <math.h>

enum { UNITS = 1000, ROWS = 50, RATE = 60, FRAMES = 25 * RATE, KEPT = 4 };

typedef struct frame_costs {
    double step_ms, save_ms, restore_ms; /* means */
    double worst_step_ms, worst_save_ms, worst_restore_ms;
    double bytes;
} frame_costs;

static yomp_crowd *muster(yomp_world *world, yomp_vec2 size) {
    yomp_crowd *crowd = NULL;
    MUST(yomp_crowd_create(world, NULL, &crowd, &error));
    for (int unit = 0; unit < UNITS; unit++) {
        yomp_unit_def def = yomp_default_unit_def(world);
        int column = unit / ROWS;
        def.position = (yomp_vec2){21 - column, 5 + unit % ROWS + 0.5 * (column % 2)};
        yomp_id id = 0;
        MUST(yomp_crowd_add_unit(crowd, &def, &id, &error));
        MUST(yomp_crowd_send_to_area(crowd, id, (yomp_vec2){size.x - 8, size.y / 2},
                                     (yomp_vec2){6, ROWS - 10}, &error));
    }
    return crowd;
}

static void note_time(double since, double *mean, double *worst) {
    double ms = now_ms() - since;
    *mean += ms / FRAMES;
    *worst = fmax(*worst, ms);
}

/* Each frame is saved, played, rolled back and played again. */
static frame_costs roll_back(bool has_breakables) {
    yomp_vec2 size = {110, 60};
    layout map = layout_scatter(size, (uint32_t)((size.x - 50) * size.y / AREA_PER_OBSTACLE), 25);
    yomp_world *world = layout_make_world(&map, has_breakables);
    yomp_crowd *crowd = muster(world, size);
    yomp_history *history = NULL;
    MUST(yomp_history_create(NULL, &history, &error));
    MUST(yomp_history_add_world(history, world, &error));
    MUST(yomp_history_add_crowd(history, crowd, &error));

    frame_costs costs = {0};
    yomp_id kept[KEPT] = {0};
    for (int frame = 0; frame < FRAMES; frame++) {
        yomp_id *snapshot = &kept[frame % KEPT];
        double start = now_ms();
        if (*snapshot) MUST(yomp_history_remove_snapshot(history, *snapshot, &error));
        MUST(yomp_history_save(history, snapshot, &error));
        note_time(start, &costs.save_ms, &costs.worst_save_ms);

        start = now_ms();
        MUST(yomp_crowd_step(crowd, 1.0 / RATE, &error));
        note_time(start, &costs.step_ms, &costs.worst_step_ms);

        start = now_ms();
        MUST(yomp_history_restore(history, *snapshot, &error));
        note_time(start, &costs.restore_ms, &costs.worst_restore_ms);
        MUST(yomp_crowd_step(crowd, 1.0 / RATE, &error));
    }
    yomp_snapshot_info info = YOMP_INIT(yomp_snapshot_info);
    MUST(yomp_history_get_snapshot(history, kept[0], &info, &error));
    costs.bytes = (double)info.size;
    yomp_history_destroy(history);
    yomp_crowd_destroy(crowd);
    yomp_world_destroy(world);
    layout_free(&map);
    return costs;
}

BENCHMARK(bench_snapshot, "snapshot-1000") {
    frame_costs march = roll_back(false);
    report_figure("step_ms", march.step_ms, "the march of crowd-1000, a mean over 25 s");
    report_figure("save_ms", march.save_ms, "with the hash, and removing an old one");
    report_figure("restore_ms", march.restore_ms, "of the frame before");
    report_figure("worst_save_ms", march.worst_save_ms, "it works out the first field");
    report_figure("bytes", march.bytes, "as a file");
    report_race("one step of Yomp's", march.save_ms + march.restore_ms, march.step_ms, 1, NULL);

    frame_costs siege = roll_back(true);
    report_figure("breaching_step_ms", siege.step_ms, "the same with breakables and terrain");
    report_figure("breaching_save_ms", siege.save_ms, "");
    report_figure("breaching_restore_ms", siege.restore_ms, "");
    report_figure("breaching_worst_save_ms", siege.worst_save_ms, "");
    report_figure("breaching_worst_restore_ms", siege.worst_restore_ms, "");
}
