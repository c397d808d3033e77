#include "city.h"

#include "bench.h"

#include <yomp/level.h>

city city_open(void) {
    city town = {0};
    MUST(yomp_level_load(YOMP_SOURCE_DIR "/bench/levels/city.tmx", NULL, &town.scene, &error));
    MUST(yomp_scene_make_course(town.scene, &town.course, &error));
    double start = now_ms();
    MUST(yomp_atlas_create(town.course, NULL, &town.atlas, &error));
    town.bake_ms = now_ms() - start;
    return town;
}

void city_close(city *town) {
    yomp_atlas_destroy(town->atlas);
    yomp_course_destroy(town->course);
    yomp_scene_destroy(town->scene);
}
