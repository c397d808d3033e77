/* Loading a Tiled map with one CSV layer, against expat reading the same text and keeping nothing.
 */
#include "bench.h"

#include <expat.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yomp/level.h>

enum { SIDE = 1000, TEN_TIMES_SIDE = 3162, ROOM = 12, TILE_KINDS = 200, ROUNDS = 7 };

typedef struct map_text {
    char *bytes;
    size_t size;
} map_text;

static uint32_t scramble(uint32_t x, uint32_t y) {
    uint64_t hash = ((uint64_t)x << 32 | y) * UINT64_C(0x9E3779B97F4A7C15);
    return (uint32_t)((hash ^ hash >> 32) * UINT64_C(0xD6E8FEB86659FD93) >> 32);
}

/* Rooms with a door in each wall, and a pillar on 1 cell in 100. */
static bool is_dungeon_wall(uint32_t x, uint32_t y) {
    uint32_t door = 1 + scramble(x / ROOM, y / ROOM) % (ROOM - 1);
    if (x % ROOM == 0) return y % ROOM != door;
    if (y % ROOM == 0) return x % ROOM != door;
    return scramble(y, x) % 100 == 0;
}

/* The worst case for joining tiles. */
static bool is_noise_wall(uint32_t x, uint32_t y) {
    return scramble(y, x) % 100 < 30;
}

static map_text write_map(uint32_t side, bool (*is_wall)(uint32_t, uint32_t)) {
    size_t room = (size_t)side * side * 5 + 1000;
    char *text = allocate(room, 1);
    size_t used =
        (size_t)snprintf(text, room,
                         "<map width='%u' height='%u' tilewidth='16' tileheight='16'>\n"
                         "<tileset firstgid='1' tilewidth='16' tileheight='16'/>\n"
                         "<layer name='Walls' width='%u' height='%u'><data encoding='csv'>\n",
                         side, side, side, side);
    for (uint32_t i = 0; i < side * side; i++) {
        uint32_t tile = is_wall(i % side, i / side) ? 1 + scramble(i, 0) % TILE_KINDS : 0;
        const char *after = i + 1 == side * side ? "\n" : (i + 1) % side ? "," : ",\n";
        used += (size_t)snprintf(text + used, room - used, "%u%s", tile, after);
    }
    used += (size_t)snprintf(text + used, room - used, "</data></layer></map>\n");
    return (map_text){text, used};
}

static void XMLCALL drop_text(void *context, const char *text, int length) {
    (void)text;
    *(size_t *)context += (size_t)length;
}

static double time_expat(map_text map) {
    size_t seen = 0;
    double start = now_ms();
    XML_Parser parser = XML_ParserCreate(NULL);
    XML_SetUserData(parser, &seen);
    XML_SetCharacterDataHandler(parser, drop_text);
    if (XML_Parse(parser, map.bytes, (int)map.size, XML_TRUE) != XML_STATUS_OK || seen == 0)
        give_up("expat could not read the map");
    XML_ParserFree(parser);
    return now_ms() - start;
}

typedef struct tally {
    size_t held, peak;
} tally;

static void *count_bytes(void *context, void *block, size_t old_size, size_t new_size) {
    tally *bytes = context;
    bytes->held += new_size - old_size;
    if (bytes->held > bytes->peak) bytes->peak = bytes->held;
    if (new_size > 0) return realloc(block, new_size);
    free(block);
    return NULL;
}

/* With `bytes`, it counts the memory of the reader and the scene. */
static double time_loading(map_text map, tally *bytes, uint32_t *item_count) {
    yomp_level_def def = yomp_default_level_def();
    def.view = YOMP_VIEW_TOP;
    if (bytes) def.allocator = (yomp_allocator){count_bytes, bytes};
    yomp_scene *scene = NULL;
    double start = now_ms();
    MUST(yomp_level_load_memory("map.tmx", map.bytes, map.size, &def, &scene, &error));
    double spent = now_ms() - start;
    yomp_scene_info info = YOMP_INIT(yomp_scene_info);
    MUST(yomp_scene_get_info(scene, &info, &error));
    *item_count = info.item_count;
    yomp_scene_destroy(scene);
    return spent;
}

typedef struct load_figures {
    double ours_ms, first_ms, expat_ms, megabytes;
    uint32_t item_count;
} load_figures;

static load_figures measure(uint32_t side, bool (*is_wall)(uint32_t, uint32_t)) {
    map_text map = write_map(side, is_wall);
    load_figures figures = {0};
    double ours[ROUNDS];
    double expat[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        ours[i] = time_loading(map, NULL, &figures.item_count);
        expat[i] = time_expat(map);
    }
    tally bytes = {0};
    time_loading(map, &bytes, &figures.item_count);
    free(map.bytes);
    figures.first_ms = ours[0];
    figures.ours_ms = median(ours, ROUNDS);
    figures.expat_ms = median(expat, ROUNDS);
    figures.megabytes = (double)bytes.peak / 1e6;
    return figures;
}

BENCHMARK(bench_level_csv, "level-csv") {
    load_figures dungeon = measure(SIDE, is_dungeon_wall);
    report_race("expat alone", dungeon.ours_ms, dungeon.expat_ms, 0.2, NULL);
    report_figure("first_ms", dungeon.first_ms, "the first load, which is cold if this runs alone");
    report_figure("shapes", dungeon.item_count, "in a dungeon of 1,000 x 1,000 cells");
    report_figure("peak_mb", dungeon.megabytes, "of the reader and the scene");

    load_figures larger = measure(TEN_TIMES_SIDE, is_dungeon_wall);
    report_figure("x10_ms", larger.ours_ms, "with ten times the cells");
    report_figure("x10_peak_mb", larger.megabytes, "with ten times the cells");

    load_figures noise = measure(SIDE, is_noise_wall);
    report_figure("noise_ms", noise.ours_ms, "with 30% of the cells solid at random");
    report_figure("noise_expat_ms", noise.expat_ms, "expat alone on that");
    report_figure("noise_shapes", noise.item_count, "in that");
}
