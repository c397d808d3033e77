/* An arena's driver and sight from a crowd and a world. */
#include "base/abi.h"
#include "base/error.h"
#include "world/clearance.h"

#include <yomp/harness.h>

static yomp_status send_harnessed_unit(void *crowd, uint64_t unit, yomp_vec2 to) {
    return yomp_crowd_send((yomp_crowd *)crowd, unit, to, NULL);
}

static yomp_status halt_harnessed_unit(void *crowd, uint64_t unit) {
    return yomp_crowd_halt((yomp_crowd *)crowd, unit, NULL);
}

static yomp_status locate_harnessed_unit(void *crowd, uint64_t unit, yomp_whereabouts *report) {
    yomp_unit_info info;
    info.struct_size = sizeof info;
    YM_TRY(yomp_crowd_get_unit((const yomp_crowd *)crowd, unit, &info, NULL));
    report->position = info.position;
    report->progress = info.state == YOMP_UNIT_ARRIVED ? YOMP_PROGRESS_THERE
                       : info.state == YOMP_UNIT_IDLE  ? YOMP_PROGRESS_NO_WAY
                                                       : YOMP_PROGRESS_UNDER_WAY;
    /* One that is only jostled does not turn round. */
    if (report->progress == YOMP_PROGRESS_UNDER_WAY) report->facing = info.velocity;
    return YOMP_OK;
}

static yomp_status world_blocks_sight(void *context, yomp_vec2 a, yomp_vec2 b, bool *blocked) {
    const yomp_world *world = (const yomp_world *)context;
    *blocked = !ym_is_clear(world, a, b, ym_clearance(world, 0), YM_OBSTACLES);
    return YOMP_OK;
}

yomp_status yomp_harness_top_down(yomp_arena_def *def, yomp_crowd *crowd, const yomp_world *world,
                                  yomp_error *error) {
    yomp_arena_def ours = yomp_default_arena_def(1);
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_arena_def", error));
    yomp_driver driver = {send_harnessed_unit,
                          halt_harnessed_unit,
                          locate_harnessed_unit,
                          NULL,
                          NULL,
                          NULL,
                          NULL,
                          crowd};
    yomp_sight sight = {world_blocks_sight, (void *)world};
    if (crowd) ours.driver = driver;
    if (world) ours.sight = sight;
    return ym_write_output(def, &ours, sizeof ours, "yomp_arena_def", error);
}
