/* Reads the maps (.map) and scenarios (.scen) of the Moving AI Lab's pathfinding benchmarks. This
 * is part of the library yomp_level. yomp_level_load() also opens a map, as a scene.
 *
 * Of a yomp_level_def, which may be NULL, these use the limits and the allocator. An error's cause
 * starts with the file and the line. */
#ifndef YOMP_MOVINGAI_H
#define YOMP_MOVINGAI_H

#include "level.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct yomp_movingai_map yomp_movingai_map;

YOMP_API yomp_status yomp_movingai_map_load(const char *path, const yomp_level_def *def,
                                            yomp_movingai_map **map, yomp_error *error);
YOMP_API void yomp_movingai_map_destroy(yomp_movingai_map *map);

/* One byte a cell, row after row: 0 for ground and swamp (. G S), and 1 for the rest (@ O T W).
 * They last as long as the map. `columns` and `rows` may be NULL. */
YOMP_API const uint8_t *yomp_movingai_map_tiles(const yomp_movingai_map *map, uint32_t *columns,
                                                uint32_t *rows);

typedef struct yomp_movingai_scenario yomp_movingai_scenario;

/* Scenarios for meshes have the same form, with fractions in their coordinates. */
YOMP_API yomp_status yomp_movingai_scenario_load(const char *path, const yomp_level_def *def,
                                                 yomp_movingai_scenario **scenario,
                                                 yomp_error *error);
YOMP_API void yomp_movingai_scenario_destroy(yomp_movingai_scenario *scenario);

typedef struct yomp_movingai_trip {
    yomp_vec2 from, to; /* on a grid, a column and a row */
    yomp_vec2 map_size; /* of the map that it was made for */
    double length;      /* the shortest, as published */
    uint32_t bucket;    /* groups trips of like length */
    uint32_t line;      /* in the file */
} yomp_movingai_trip;

/* In the file's order. */
YOMP_API uint32_t yomp_movingai_scenario_trips(const yomp_movingai_scenario *scenario,
                                               yomp_movingai_trip *trips, uint32_t capacity,
                                               size_t stride);

#ifdef __cplusplus
}
#endif
#endif
