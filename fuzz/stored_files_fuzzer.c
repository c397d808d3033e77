/* Snapshots, graphs, and baked levels with their atlases. An input picks one of the tour's files,
 * and says how to damage it. The checksums are mended, and what is then accepted is played. */
#include "../tests/api/tour.h"
#include "rollback.h"

#include <stdlib.h>
#include <string.h>
#include <yomp/level.h>
#include <zlib.h>

enum { HEADER_SIZE = 32, MOST_SIZE = 1 << 20, MOST_EDITS = 6, FRAMES = 3 };

typedef struct file {
    const char *name;
    uint8_t *bytes;
    size_t size;
    /* Of a snapshot. */
    int scene;
    uint32_t frame;
    yomp_id snapshot;
} file;

/* Baking for each input would take most of the time, so the scenes stay open. */
static struct {
    yomp_history *history;
    void *variables;
} scenes[TOUR_SCENES];
static file files[32];
static uint32_t file_count;
static uint8_t damaged[MOST_SIZE];

static void *duplicate(const void *bytes, size_t size) {
    void *copy = malloc(size);
    EXPECT(copy);
    return memcpy(copy, bytes, size);
}

static void take_file(const char *name, const void *bytes, size_t size) {
    EXPECT(file_count < COUNT(files));
    files[file_count++] = (file){.name = name, .bytes = duplicate(bytes, size), .size = size};
}

static void take_moment(int scene, uint32_t frame) {
    yomp_id snapshot = 0;
    size_t size = 0;
    EXPECT(TRY(yomp_history_save(tour.history, &snapshot, &fault)));
    EXPECT(TRY(yomp_history_write(tour.history, snapshot, damaged, MOST_SIZE / 2, &size, &fault)));
    take_file("snapshot", damaged, size);
    files[file_count - 1].scene = scene;
    files[file_count - 1].frame = frame;
    files[file_count - 1].snapshot = snapshot;
}

static void enter_scene(int scene) {
    tour.history = scenes[scene].history;
    memcpy(tour_scenes[scene]->variables, scenes[scene].variables,
           tour_scenes[scene]->variables_size);
}

static void close_scenes(void) {
    for (int i = 0; i < TOUR_SCENES; i++) {
        enter_scene(i);
        close_scene(tour_scenes[i]);
    }
    expect_all_freed();
}

static bool go_on(yomp_status status, const char *call) {
    fault = tour.error;
    succeeded(status, call);
    return true;
}

/* Each is saved just after its start, while plans are being made, and half way. */
static void open_scenes(void) {
    tour.allocator = watched_allocator();
    tour.take_file = take_file;
    for (int i = 0; i < TOUR_SCENES; i++) {
        const tour_scene *scene = tour_scenes[i];
        open_scene(scene);
        for (uint32_t frame = 1; frame <= scene->frames / 2; frame++) {
            scene->play(frame - 1);
            if (frame == 2 || frame == scene->frames / 2) take_moment(i, frame);
        }
        scenes[i].history = tour.history;
        scenes[i].variables = duplicate(scene->variables, scene->variables_size);
    }
    tour.settled = go_on;
    tour.is_damaged = true;
    EXPECT(atexit(close_scenes) == 0);
}

static void put(size_t at, uint64_t value, int size) {
    for (int i = 0; i < size; i++)
        damaged[at + (size_t)i] = (uint8_t)(value >> 8 * i);
}

static size_t choose_place(size_t size) {
    size_t place = 0;
    for (int i = 0; i < 3; i++)
        place = place << 8 | choose(256);
    return HEADER_SIZE + place % (size - HEADER_SIZE);
}

static size_t make_edit(size_t size) {
    static const uint32_t counts[] = {0, 1, 2, 255, 65536, 1U << 27, INT32_MAX, UINT32_MAX};
    size_t at = choose_place(size), length = 1 + choose(64);
    uint32_t edit = choose(8);
    if (edit == 0) damaged[at] = (uint8_t)choose(256);
    if (edit == 1) damaged[at] = (uint8_t)(damaged[at] + (toss() ? 1 : -1));
    if (edit == 2) damaged[at] ^= (uint8_t)(1 << choose(8));
    if (edit == 3) put(at, counts[choose(COUNT(counts))], 4);
    if (edit == 4) {
        double number = choose_number(480);
        memcpy(damaged + at, &number, sizeof number);
    }
    if (edit == 5) memmove(damaged + at, damaged + choose_place(size), length);
    if (edit == 6 && at + length < size) {
        memmove(damaged + at, damaged + at + length, size - at - length);
        return size - length;
    }
    if (edit == 7 && at + length < size) {
        memmove(damaged + at + length, damaged + at, size - at);
        return size + length;
    }
    return size;
}

/* The inner first, as a baked level holds its atlases as whole files. */
static void mend_checksums(size_t at, size_t size) {
    for (const uint8_t *next = damaged + at + 1; next + HEADER_SIZE <= damaged + size; next++) {
        next = memchr(next, damaged[0], (size_t)(damaged + size - next));
        if (!next || next + HEADER_SIZE > damaged + size) break;
        if (memcmp(next, damaged, 8) != 0) continue;
        mend_checksums((size_t)(next - damaged), size);
        break;
    }
    uint64_t length = 0;
    for (size_t i = 8; i-- > 0;)
        length = length << 8 | damaged[at + 16 + i];
    if (length > size - at - HEADER_SIZE) return;
    put(at + 24, crc32(0, damaged + at + HEADER_SIZE, (uInt)length), 4);
    put(at + 28, crc32(0, damaged + at, 28), 4);
}

static size_t damage(const file *original) {
    size_t size = original->size;
    memset((uint8_t *)memcpy(damaged, original->bytes, size) + size, 0, 1024);
    for (int edits = 0; edits < MOST_EDITS && !tape_has_ended(); edits++)
        size = make_edit(size);
    put(16, size - HEADER_SIZE, 8);
    mend_checksums(0, size);
    return size;
}

static void restore(const file *original, const uint8_t *bytes, size_t size) {
    enter_scene(original->scene);
    yomp_id snapshot = 0;
    if (!TRY(yomp_history_read(tour.history, bytes, size, &snapshot, &fault))) return;
    EXPECT(TRY(yomp_history_restore(tour.history, original->snapshot, &fault)));
    uint64_t before = hash_state(tour.history);
    if (TRY(yomp_history_restore(tour.history, snapshot, &fault))) {
        for (uint32_t frame = 0; frame < FRAMES; frame++)
            tour_scenes[original->scene]->play(original->frame + frame);
        hash_state(tour.history);
    } else {
        EXPECT(hash_state(tour.history) == before);
    }
    EXPECT(TRY(yomp_history_remove_snapshot(tour.history, snapshot, &fault)));
}

static void search_graph(const uint8_t *bytes, size_t size) {
    yomp_graph *graph = NULL;
    yomp_graph_query *query = NULL;
    if (!TRY(yomp_graph_load(bytes, size, &tour.allocator, &graph, &fault))) return;
    EXPECT(TRY(yomp_graph_query_create(&tour.allocator, &query, &fault)));
    yomp_graph_search_def search = yomp_default_graph_search_def();
    search.from = 0;
    search.to = 27;
    for (search.method = 0; search.method <= YOMP_SEARCH_FLOOD; search.method++)
        TRY(yomp_graph_query_find(query, graph, &search, NULL, &fault));
    yomp_graph_query_destroy(query);
    yomp_graph_destroy(graph);
}

static void play_level(const uint8_t *bytes, size_t size) {
    yomp_scene *scene = NULL;
    yomp_run *run = NULL;
    yomp_level_def def = yomp_default_level_def();
    def.allocator = tour.allocator;
    def.max_items = 300; /* a sound level with thousands of agents would rightly take long */
    if (!TRY(yomp_level_load_memory("baked", bytes, size, &def, &scene, &fault))) return;
    if (TRY(yomp_run_create(scene, NULL, &run, &fault))) {
        for (int frame = 0; frame < 10 * FRAMES && TRY(yomp_run_step(run, &fault)); frame++)
            continue;
    }
    yomp_run_destroy(run);
    yomp_scene_destroy(scene);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (file_count == 0) open_scenes();
    load_tape(bytes, size);
    const file *original = &files[choose(file_count)];
    size_t damaged_size = damage(original);
    uint8_t *content = duplicate(damaged, damaged_size);
    if (original->snapshot) {
        restore(original, content, damaged_size);
    } else if (strcmp(original->name, "graph") == 0) {
        search_graph(content, damaged_size);
    } else {
        play_level(content, damaged_size);
    }
    free(content);
    return 0;
}
