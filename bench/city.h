/* A side-view level of about 2,000 surfaces, loaded and baked for the default body. */
#ifndef BENCH_CITY_H
#define BENCH_CITY_H

#include <yomp/atlas.h>
#include <yomp/scene.h>

typedef struct city {
    yomp_scene *scene;
    yomp_course *course;
    yomp_atlas *atlas;
    double bake_ms;
} city;

city city_open(void);
void city_close(city *town);

#endif
