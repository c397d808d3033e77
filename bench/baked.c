/* From a file's bytes to the city's atlas: by way of a baked level, and by baking. */
#include "bench.h"

#include <stdlib.h>
#include <yomp/level.h>

enum { BAKES = 3, LOADS = 5 };

static void make_and_drop_atlas(const yomp_scene *scene) {
    yomp_course *course = NULL;
    yomp_atlas *atlas = NULL;
    yomp_body_def body = yomp_default_body_def(1);
    uint32_t spawn = 0;
    while (yomp_scene_get_spawn_body(scene, spawn, &body, NULL) != YOMP_OK)
        spawn++;
    MUST(yomp_scene_make_course(scene, &course, &error));
    MUST(yomp_scene_make_atlas(scene, course, spawn, &atlas, &error));
    yomp_atlas_destroy(atlas);
    yomp_course_destroy(course);
}

static double time_loading(const void *bytes, size_t size) {
    double times[LOADS];
    for (int i = 0; i < LOADS; i++) {
        double start = now_ms();
        yomp_scene *scene = NULL;
        MUST(yomp_scene_load(bytes, size, NULL, &scene, &error));
        make_and_drop_atlas(scene);
        yomp_scene_destroy(scene);
        times[i] = now_ms() - start;
    }
    return median(times, LOADS);
}

BENCHMARK(bench_baked_city, "baked-city") {
    yomp_scene *source = NULL;
    yomp_scene *baked = NULL;
    MUST(yomp_level_load(YOMP_SOURCE_DIR "/bench/levels/city.tmx", NULL, &source, &error));
    MUST(yomp_level_load(YOMP_SOURCE_DIR "/bench/levels/city.tmx", NULL, &baked, &error));
    MUST(yomp_scene_bake(baked, &error));
    size_t size = 0;
    MUST(yomp_scene_save(baked, NULL, 0, &size, &error));
    void *bytes = allocate(size, 1);
    MUST(yomp_scene_save(baked, bytes, size, &size, &error));

    double bakes[BAKES], loads[BAKES];
    for (int i = 0; i < BAKES; i++) {
        double start = now_ms();
        make_and_drop_atlas(source);
        bakes[i] = now_ms() - start;
        loads[i] = time_loading(bytes, size);
    }
    report_race("baking it", median(loads, BAKES), median(bakes, BAKES), 10, NULL);
    report_figure("file_bytes", (double)size, "of the baked level");
    free(bytes);
    yomp_scene_destroy(baked);
    yomp_scene_destroy(source);
}
