/* Baking the city, and a thousand pilots in it. */
#include "bench.h"
#include "city.h"

#include <stdlib.h>
#include <string.h>
#include <yomp/pilot.h>

enum { PILOTS = 1000, FRAMES = 1200, FRAMES_AN_ERRAND = 300 };

typedef struct throng {
    yomp_body *body;
    yomp_crew *crew;
    yomp_atlas_node *nodes;
    uint32_t node_count, seed;
    yomp_body_state first[PILOTS], states[PILOTS];
    yomp_character characters[PILOTS];
    yomp_id pilots[PILOTS];
    yomp_keys keys[FRAMES][PILOTS];
} throng;

static yomp_vec2 any_surface(throng *all) {
    all->seed = all->seed * 1664525U + 1013904223U;
    return all->nodes[(all->seed >> 8) % all->node_count].position;
}

static throng *gather_throng(const city *town) {
    throng *all = allocate(1, sizeof *all);
    all->node_count = yomp_atlas_nodes(town->atlas, NULL, 0, 0);
    all->nodes = allocate(all->node_count, sizeof *all->nodes);
    yomp_atlas_nodes(town->atlas, all->nodes, all->node_count, sizeof *all->nodes);
    MUST(yomp_body_create(town->course, NULL, &all->body, &error));
    MUST(yomp_crew_create(town->atlas, NULL, &all->crew, &error));
    for (uint32_t i = 0; i < PILOTS; i++) {
        yomp_motion motion = {.position = any_surface(all)};
        yomp_pilot_def def = yomp_default_pilot_def(i);
        MUST(yomp_body_place(all->body, &all->first[i], &motion, NULL, 0, &error));
        MUST(yomp_crew_add_pilot(all->crew, &def, &all->pilots[i], &error));
        all->characters[i].state = &all->states[i];
    }
    memcpy(all->states, all->first, sizeof all->states);
    return all;
}

/* All are sent in the first frame, and each again every five seconds, anywhere in the city.
 * Chasers are sent after the first character, which itself keeps changing its mind. */
static void send_some(throng *all, uint32_t frame, bool chasing) {
    for (uint32_t i = 0; i < (chasing && frame > 0 ? 1 : PILOTS); i++) {
        if (frame > 0 && (frame + i) % FRAMES_AN_ERRAND != 0) continue;
        yomp_errand errand =
            yomp_default_errand(chasing && i > 0 ? YOMP_ERRAND_CHASE : YOMP_ERRAND_POINT);
        errand.point = any_surface(all);
        MUST(yomp_crew_send(all->crew, all->pilots[i], &errand, &error));
    }
}

static void step_bodies(throng *all, uint32_t frame) {
    for (uint32_t i = 0; i < PILOTS; i++)
        yomp_body_step(all->body, &all->states[i], all->keys[frame][i], NULL, 0, NULL);
}

static double pilot_frame(throng *all, uint32_t frame, bool chasing) {
    double start = now_ms();
    send_some(all, frame, chasing);
    for (uint32_t i = 0; i < PILOTS; i++)
        all->characters[i].motion = all->states[i].motion;
    yomp_observation seen = {sizeof seen, frame, PILOTS, 0, all->characters, NULL};
    MUST(yomp_crew_step(all->crew, &seen, all->keys[frame], &error));
    step_bodies(all, frame);
    return now_ms() - start;
}

static uint32_t count_thinking(const throng *all) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < PILOTS; i++) {
        yomp_pilot_info info = YOMP_INIT(yomp_pilot_info);
        MUST(yomp_crew_get_pilot(all->crew, all->pilots[i], &info, &error));
        if (info.state == YOMP_PILOT_NO_ROUTE) give_up("a pilot found no route in the city");
        count += info.state == YOMP_PILOT_THINKING;
    }
    return count;
}

static void disband_throng(throng *all) {
    yomp_crew_destroy(all->crew);
    yomp_body_destroy(all->body);
    free(all->nodes);
    free(all);
}

BENCHMARK(bench_pilot_snapshot, "pilot-snapshot") {
    city town = city_open();
    throng *all = gather_throng(&town);
    yomp_history *history = NULL;
    yomp_id snapshot = 0;
    MUST(yomp_history_create(NULL, &history, &error));
    MUST(yomp_history_add_course(history, town.course, &error));
    MUST(yomp_history_add_atlas(history, town.atlas, &error));
    MUST(yomp_history_add_crew(history, all->crew, &error));
    MUST(yomp_history_save(history, &snapshot, &error)); /* later ones share its course and atlas */
    double stepping = 0, saving = 0, restoring = 0;
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        stepping += pilot_frame(all, frame, false);
        if (frame % 2) continue; /* so that half of the steps are not the first after a restore */
        double start = now_ms();
        MUST(yomp_history_save(history, &snapshot, &error));
        double saved = now_ms();
        MUST(yomp_history_restore(history, snapshot, &error));
        MUST(yomp_history_remove_snapshot(history, snapshot, &error));
        saving += 2 * (saved - start);
        restoring += 2 * (now_ms() - saved);
    }
    report_figure("step_ms", stepping / FRAMES, "of the crew and the bodies");
    report_figure("save_ms", saving / FRAMES, "for 1,000 pilots");
    report_figure("restore_ms", restoring / FRAMES, "likewise");
    yomp_history_destroy(history);
    disband_throng(all);
    city_close(&town);
}

static void race_throng(bool chasing) {
    city town = city_open();
    throng *all = gather_throng(&town);
    double ours = 0;
    double worst = 0;
    double thinking = 0;
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        double taken = pilot_frame(all, frame, chasing);
        ours += taken;
        worst = taken > worst ? taken : worst;
        thinking += count_thinking(all);
    }
    yomp_vec2 end = all->states[PILOTS - 1].motion.position;
    memcpy(all->states, all->first, sizeof all->states);
    double start = now_ms();
    for (uint32_t frame = 0; frame < FRAMES; frame++)
        step_bodies(all, frame);
    double replay = now_ms() - start;
    yomp_vec2 again = all->states[PILOTS - 1].motion.position;
    bool same = end.x == again.x && end.y == again.y;
    report_race("replaying the keys", ours / FRAMES, replay / FRAMES, 0.05,
                same ? NULL : "the replay ended elsewhere");
    report_figure("worst_frame_ms", worst, "the first frames too, when all ask at once");
    report_figure("thinking_share", thinking / FRAMES / PILOTS, "of frames, waiting for budget");
    disband_throng(all);
    city_close(&town);
}

BENCHMARK(bench_pilots, "pilot-1000") {
    race_throng(false);
}

BENCHMARK(bench_chasers, "pilot-chase") {
    race_throng(true);
}

typedef struct tally {
    size_t bytes, peak;
} tally;

static void *count_bytes(void *context, void *block, size_t old_size, size_t new_size) {
    tally *sum = context;
    sum->bytes += new_size - old_size;
    sum->peak = sum->bytes > sum->peak ? sum->bytes : sum->peak;
    if (new_size > 0) return realloc(block, new_size);
    free(block);
    return NULL;
}

/* The pieces that lie wholly in a share of the city's width, and its ground. */
static yomp_course *cut_city(const yomp_course *whole, double share) {
    yomp_course_info info = YOMP_INIT(yomp_course_info);
    MUST(yomp_course_get_info(whole, &info, &error));
    yomp_course_def def = yomp_default_course_def(share * info.size.x, info.size.y, info.scale);
    yomp_course *course = NULL;
    MUST(yomp_course_create(&def, &course, &error));
    yomp_id *ids = allocate(info.piece_count, sizeof *ids);
    uint32_t count =
        yomp_course_pieces(whole, NULL, UINT32_MAX, ids, info.piece_count, sizeof *ids);
    for (uint32_t i = 0; i < count; i++) {
        yomp_piece_def piece = YOMP_INIT(yomp_piece_def);
        MUST(yomp_course_get_piece(whole, ids[i], &piece, &error));
        if (piece.center.x - piece.size.x / 2 >= def.size.x) continue;
        MUST(yomp_course_add_piece(course, &piece, NULL, &error));
    }
    free(ids);
    return course;
}

static void bake_share(const yomp_course *whole, double share, const char *const keys[5]) {
    yomp_course *course = cut_city(whole, share);
    tally sum = {0, 0};
    yomp_atlas_def def = yomp_default_atlas_def(course);
    def.allocator = (yomp_allocator){count_bytes, &sum};
    yomp_atlas *atlas = NULL;
    double start = now_ms();
    MUST(yomp_atlas_create(course, &def, &atlas, &error));
    report_figure(keys[0], now_ms() - start, "to bake");
    yomp_atlas_info info = YOMP_INIT(yomp_atlas_info);
    MUST(yomp_atlas_get_info(atlas, &info, &error));
    report_figure(keys[1], (double)sum.peak / 1e6, "held at most while baking");
    report_figure(keys[2], info.node_count, "surfaces");
    report_figure(keys[3], (double)info.steps, "of the body");

    yomp_piece_def crate = yomp_default_piece_def(course, YOMP_PIECE_SOLID);
    crate.center = (yomp_vec2){656, 2000};
    crate.size = (yomp_vec2){32, 32};
    MUST(yomp_course_add_piece(course, &crate, NULL, &error));
    start = now_ms();
    MUST(yomp_atlas_update(atlas, &error));
    report_figure(keys[4], now_ms() - start, "to bake again after adding a block");
    yomp_atlas_destroy(atlas);
    yomp_course_destroy(course);
}

BENCHMARK(bench_bake, "pilot-bake") {
    static const char *const tenth[] = {"tenth_ms", "tenth_mb", "tenth_nodes", "tenth_steps",
                                        "tenth_edit_ms"};
    static const char *const third[] = {"third_ms", "third_mb", "third_nodes", "third_steps",
                                        "third_edit_ms"};
    static const char *const whole[] = {"city_ms", "city_mb", "city_nodes", "city_steps",
                                        "city_edit_ms"};
    city town = city_open();
    bake_share(town.course, 0.1, tenth);
    bake_share(town.course, 1.0 / 3, third);
    bake_share(town.course, 1, whole);
    city_close(&town);
}
