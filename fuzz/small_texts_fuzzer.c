/* Moving AI maps and scenarios, mesh files and the text of brains. Each reader gets every input. */
#include "bundle.h"

#include <stdlib.h>
#include <string.h>
#include <yomp/mesh_file.h>
#include <yomp/movingai.h>

typedef struct input {
    const uint8_t *bytes;
    size_t size;
} input;

static yomp_status read_input(void *context, const char *path, const void **bytes, size_t *size) {
    (void)path;
    *bytes = ((const input *)context)->bytes;
    *size = ((const input *)context)->size;
    return YOMP_OK;
}

static void read_map(const yomp_level_def *def) {
    yomp_movingai_map *map = NULL;
    if (!TRY(yomp_movingai_map_load("a.map", def, &map, &fault))) return;
    uint32_t columns = 0, rows = 0;
    const uint8_t *tiles = yomp_movingai_map_tiles(map, &columns, &rows);
    for (size_t i = 0; i < (size_t)columns * rows; i++)
        EXPECT(tiles[i] <= 1);
    yomp_movingai_map_destroy(map);
}

static void read_scenario(const yomp_level_def *def) {
    yomp_movingai_scenario *scenario = NULL;
    if (!TRY(yomp_movingai_scenario_load("a.scen", def, &scenario, &fault))) return;
    yomp_movingai_trip trips[8];
    if (yomp_movingai_scenario_trips(scenario, trips, COUNT(trips), sizeof *trips) > 0)
        EXPECT(trips[0].line > 0);
    yomp_movingai_scenario_destroy(scenario);
}

static void read_mesh(const yomp_level_def *def) {
    yomp_mesh *mesh = NULL;
    if (!TRY(yomp_mesh_file_load("a.mesh", def, &mesh, &fault))) return;
    yomp_mesh_info info = YOMP_INIT(yomp_mesh_info);
    yomp_mesh_query *query = NULL;
    EXPECT(TRY(yomp_mesh_get_info(mesh, &info, &fault)));
    EXPECT(TRY(yomp_mesh_query_create(mesh, NULL, &query, &fault)));
    yomp_path_def trip = yomp_default_path_def(NULL);
    trip.partial = true;
    trip.from = info.origin;
    trip.to = (yomp_vec2){info.origin.x + info.size.x, info.origin.y + info.size.y};
    const yomp_path *path = NULL;
    TRY(yomp_mesh_query_find(query, &trip, &path, &fault));
    TRY(yomp_mesh_prepare(mesh, &fault));
    TRY(yomp_mesh_query_find(query, &trip, &path, &fault));
    yomp_mesh_query_destroy(query);
    yomp_mesh_destroy(mesh);
}

/* An agent thinks with it for a while, in sight of an enemy. */
static void think(const yomp_brain *brain) {
    yomp_arena_def def = yomp_default_arena_def(1);
    def.allocator = watched_allocator();
    yomp_arena *arena = NULL;
    EXPECT(TRY(yomp_arena_create(&def, &arena, &fault)));
    yomp_actor_def agent = yomp_default_actor_def(1), enemy = agent;
    agent.brain = brain;
    enemy.faction = 1;
    enemy.position.x = 1;
    yomp_id id = 0;
    EXPECT(TRY(yomp_arena_add_actor(arena, &enemy, NULL, &fault)));
    EXPECT(TRY(yomp_arena_add_actor(arena, &agent, &id, &fault)));
    EXPECT(TRY(yomp_arena_set_traced(arena, id, &fault)));
    for (int step = 0; step < 12; step++)
        TRY(yomp_arena_step(arena, 0.25, &fault));
    EXPECT(TRY(yomp_arena_draw(arena, blind_canvas(), &fault)));
    yomp_arena_destroy(arena);
}

static void read_brain(const uint8_t *bytes, size_t size) {
    char *text = calloc(size + 1, 1);
    EXPECT(text);
    yomp_brain_def def = yomp_default_brain_def(memcpy(text, bytes, size));
    def.allocator = watched_allocator();
    yomp_brain *brain = NULL;
    bool made = TRY(yomp_brain_create(&def, &brain, &fault));
    free(text);
    if (made) think(brain);
    yomp_brain_destroy(brain);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    input file = {bytes, size};
    yomp_level_def def = yomp_default_level_def();
    def.max_bytes = 2 << 20;
    def.allocator = watched_allocator();
    def.files = (yomp_level_files){read_input, &file};
    read_map(&def);
    read_scenario(&def);
    read_mesh(&def);
    read_brain(bytes, size);
    load_bundle("a.map", bytes, size);
    return 0;
}
