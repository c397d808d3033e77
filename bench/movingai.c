#include "movingai.h"

#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

bool movingai_open(movingai *level, int index) {
    static const char *const names[MOVINGAI_MAPS] = {"den520d", "brc202d", "Aftershock",
                                                     "Berlin_0_512", "16room_000"};
    const char *data = getenv("YOMP_DATA");
    if (!data || !*data) {
        printf("  skipped: YOMP_DATA does not name the folder that holds movingai/\n");
        return false;
    }
    char path[4096];
    level->name = names[index];
    snprintf(path, sizeof path, "%s/movingai/%s.map", data, level->name);
    MUST(yomp_movingai_map_load(path, NULL, &level->map, &error));
    level->tiles = yomp_movingai_map_tiles(level->map, &level->columns, &level->rows);

    yomp_movingai_scenario *scenario = NULL;
    snprintf(path, sizeof path, "%s/movingai/%s.map.scen", data, level->name);
    MUST(yomp_movingai_scenario_load(path, NULL, &scenario, &error));
    level->trip_count = yomp_movingai_scenario_trips(scenario, NULL, 0, 0);
    level->trips = allocate(level->trip_count, sizeof *level->trips);
    yomp_movingai_scenario_trips(scenario, level->trips, level->trip_count, sizeof *level->trips);
    yomp_movingai_scenario_destroy(scenario);
    return true;
}

void movingai_close(movingai *level) {
    yomp_movingai_map_destroy(level->map);
    free(level->trips);
}
