/* A block of units crosses a field of solids, against DetourCrowd. On both sides a unit leaves
 * once its centre is in the goal, and the time counts planning as well as stepping. */
#include "bench.h"
#include "detour.h"

#include "../app/pool.c" /* NOLINT(bugprone-suspicious-include): the command's own */

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum { UNITS = 1000, RATE = 60, MAX_FRAMES = 400 * RATE, OVERLAP_EVERY = 10 };

typedef struct march {
    layout map;
    int count;
    bool opposed;  /* every other unit goes from right to left */
    double growth; /* of every length */
    int rows;      /* of the block */
    int frames;    /* at most */
    yomp_crowd_def def;
} march;

/* One library's crowd. Its units are numbered in the order that they are added. */
typedef struct contender {
    void (*add)(struct contender *, int unit, yomp_vec2 from, yomp_vec2 goal, yomp_vec2 goal_size);
    void (*step)(struct contender *);
    yomp_vec2 (*position)(struct contender *, int unit);
    void (*remove)(struct contender *, int unit);
    yomp_world *world;
    yomp_crowd *crowd;
    yomp_id *ids;
    detour *peer;
} contender;

typedef struct result {
    double step_ms, worst_ms;
    double worst_later_ms; /* after the first second, in which the field is built */
    double clock_ms;       /* a step by the wall's clock, which alone can tell what threads gain */
    double seconds;        /* until 95% had arrived; infinite if they never did */
    double overlap;        /* percent of units, by over a fifth of their joint radii */
    double bytes_a_unit;   /* ours, with the fields and roadmaps that they share */
} result;

static void ours_add(contender *c, int unit, yomp_vec2 from, yomp_vec2 goal, yomp_vec2 goal_size) {
    yomp_unit_def def = yomp_default_unit_def(c->world);
    def.position = from;
    def.radius = BODY_RADIUS;
    def.speed = BODY_SPEED;
    MUST(yomp_crowd_add_unit(c->crowd, &def, &c->ids[unit], &error));
    MUST(yomp_crowd_send_to_area(c->crowd, c->ids[unit], goal, goal_size, &error));
}

static void ours_step(contender *c) {
    MUST(yomp_crowd_step(c->crowd, 1.0 / RATE, &error));
}

static yomp_vec2 ours_position(contender *c, int unit) {
    yomp_unit_info info = YOMP_INIT(yomp_unit_info);
    MUST(yomp_crowd_get_unit(c->crowd, c->ids[unit], &info, &error));
    return info.position;
}

static void ours_remove(contender *c, int unit) {
    MUST(yomp_crowd_remove_unit(c->crowd, c->ids[unit], &error));
}

/* Detour's goals are points, so each agent aims at the part of the area that is level with it. */
static void peer_add(contender *c, int unit, yomp_vec2 from, yomp_vec2 goal, yomp_vec2 goal_size) {
    (void)unit;
    double reach = goal_size.y / 2 - 1;
    goal.y = fmin(fmax(from.y, goal.y - reach), goal.y + reach);
    if (!detour_add_agent(c->peer, from, goal)) give_up("Detour found no path for an agent");
}

static void peer_step(contender *c) {
    detour_step(c->peer, 1.0 / RATE);
}

static yomp_vec2 peer_position(contender *c, int unit) {
    return detour_agent_position(c->peer, unit);
}

static void peer_remove(contender *c, int unit) {
    detour_remove_agent(c->peer, unit);
}

/* A larger crowd has a broader front, or if `grows`, more ground each way, with solids all over it.
 */
static march plan_march(int count, bool opposed, bool grows) {
    double growth = grows ? sqrt((double)count / UNITS) : 1;
    double front = round(50.0 * count / UNITS / growth);
    yomp_vec2 size = {round(110 * growth), front + round(10 * growth)};
    double margin = grows ? 0 : 25;
    uint32_t solids = (uint32_t)((size.x - 2 * margin) * size.y / AREA_PER_OBSTACLE);
    layout map = layout_scatter(size, solids, margin);
    return (march){map, count, opposed, growth, (int)front, MAX_FRAMES, yomp_default_crowd_def()};
}

static bool goes_left(const march *m, int unit) {
    return m->opposed && unit % 2 == 1;
}

static yomp_vec2 start_of(const march *m, int unit) {
    int rows = m->rows, place = m->opposed ? unit / 2 : unit;
    int column = place / rows;
    double x = 21 * m->growth - column, y = 5 * m->growth + place % rows + 0.5 * (column % 2);
    return (yomp_vec2){goes_left(m, unit) ? m->map.size.x - x : x, y};
}

static yomp_vec2 goal_of(const march *m, int unit) {
    double x = 8 * m->growth;
    return (yomp_vec2){goes_left(m, unit) ? x : m->map.size.x - x, m->map.size.y / 2};
}

static int compare_y(const void *a, const void *b) {
    double p = ((const yomp_vec2 *)a)->y, q = ((const yomp_vec2 *)b)->y;
    return (p > q) - (p < q);
}

/* Sorts `at`. */
static int count_overlapping(yomp_vec2 *at, int count) {
    const double limit = 0.8 * 2 * BODY_RADIUS;
    qsort(at, (size_t)count, sizeof *at, compare_y);
    int overlapping = 0;
    for (int i = 0; i < count; i++) {
        bool hit = false;
        for (int way = -1; way <= 1; way += 2) {
            for (int j = i + way; j >= 0 && j < count && fabs(at[j].y - at[i].y) < limit;
                 j += way) {
                double x = at[j].x - at[i].x, y = at[j].y - at[i].y;
                hit = hit || x * x + y * y < limit * limit;
            }
        }
        overlapping += hit;
    }
    return overlapping;
}

static double wall_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec * 1e-6;
}

static result run_march(const march *m, contender *c) {
    const yomp_vec2 goal_size = {6 * m->growth, m->rows - 10 * m->growth};
    bool *arrived = allocate((size_t)m->count, sizeof *arrived);
    yomp_vec2 *marching = allocate((size_t)m->count, sizeof *marching);
    double start = now_ms();
    for (int unit = 0; unit < m->count; unit++)
        c->add(c, unit, start_of(m, unit), goal_of(m, unit), goal_size);
    double total_ms = now_ms() - start, overlapping = 0, sampled = 0;
    result got = {0};

    int frame = 0, left = m->count;
    for (; left > m->count / 20 && frame < m->frames; frame++) {
        double began = wall_ms();
        start = now_ms();
        c->step(c);
        double step_ms = now_ms() - start;
        total_ms += step_ms;
        got.clock_ms += wall_ms() - began;
        got.worst_ms = fmax(got.worst_ms, step_ms);
        if (frame >= RATE) got.worst_later_ms = fmax(got.worst_later_ms, step_ms);

        left = 0;
        for (int unit = 0; unit < m->count; unit++) {
            if (arrived[unit]) continue;
            yomp_vec2 at = c->position(c, unit), goal = goal_of(m, unit);
            arrived[unit] =
                fabs(at.x - goal.x) <= goal_size.x / 2 && fabs(at.y - goal.y) <= goal_size.y / 2;
            if (arrived[unit])
                c->remove(c, unit);
            else
                marching[left++] = at;
        }
        if (frame % OVERLAP_EVERY != 0) continue;
        overlapping += count_overlapping(marching, left);
        sampled += left;
    }
    free(arrived);
    free(marching);
    got.seconds = frame < m->frames ? (double)frame / RATE : INFINITY;
    got.step_ms = total_ms / frame;
    got.clock_ms /= frame;
    got.overlap = 100 * overlapping / sampled;
    return got;
}

static result run_ours(march *m) {
    contender c = {ours_add, ours_step, ours_position, ours_remove, NULL, NULL, NULL, NULL};
    c.world = layout_make_world(&m->map, false);
    c.ids = allocate((size_t)m->count, sizeof *c.ids);
    size_t bytes_before = m->map.bytes;
    MUST(yomp_crowd_create(c.world, &m->def, &c.crowd, &error));
    result ours = run_march(m, &c);
    ours.bytes_a_unit = (double)(m->map.bytes - bytes_before) / m->count;
    yomp_crowd_destroy(c.crowd);
    yomp_world_destroy(c.world);
    free(c.ids);
    return ours;
}

static result run_peer(march *m) {
    contender c = {peer_add, peer_step, peer_position, peer_remove, NULL, NULL, NULL, NULL};
    c.peer = detour_create(&m->map);
    if (!c.peer || !detour_start_crowd(c.peer, m->count)) give_up("DetourCrowd could not start");
    result theirs = run_march(m, &c);
    detour_destroy(c.peer);
    return theirs;
}

static void race(int count, double target) {
    march m = plan_march(count, false, false);
    result ours = run_ours(&m), theirs = run_peer(&m);
    const char *flaw = NULL;
    if (ours.overlap > 1) flaw = "over 1% of our units overlap";
    if (ours.seconds > 1.25 * theirs.seconds) flaw = "our units arrive too late";
    if (isinf(theirs.seconds)) flaw = "the peer's units do not arrive";
    report_race("DetourCrowd", ours.step_ms, theirs.step_ms, target, flaw);
    report_figure("arrival_s", ours.seconds, "game time until 95% have arrived");
    report_figure("peer_arrival_s", theirs.seconds, "the same for the peer");
    report_figure("overlap_percent", ours.overlap, "units deeper than a fifth into a neighbour");
    report_figure("peer_overlap_percent", theirs.overlap, "the same for the peer");
    report_figure("worst_step_ms", ours.worst_ms, "from a cold world");
    report_figure("worst_later_step_ms", ours.worst_later_ms, "after the first second");
    report_figure("peer_worst_step_ms", theirs.worst_ms, "whose paths are found beforehand");
    report_figure("bytes_a_unit", ours.bytes_a_unit, "with its share of the field and roadmap");
    layout_free(&m.map);
}

BENCHMARK(bench_crowd, "crowd-1000") {
    race(UNITS, 4);
}

BENCHMARK(bench_crowd_opposed, "crowd-1000/opposed") {
    march m = plan_march(UNITS, true, false);
    result ours = run_ours(&m), theirs = run_peer(&m);
    report_figure("opposed_ms", ours.step_ms, "a step as two halves swap sides");
    report_figure("opposed_peer_ms", theirs.step_ms, "the same for the peer");
    report_figure("opposed_arrival_s", ours.seconds, "game time until 95% have arrived");
    report_figure("opposed_peer_arrival_s", theirs.seconds, "the same for the peer");
    report_figure("opposed_overlap_percent", ours.overlap, "units too deep in a neighbour");
    report_figure("opposed_peer_overlap_percent", theirs.overlap, "the same for the peer");
    layout_free(&m.map);
}

BENCHMARK(bench_crowd_larger, "crowd-10000") {
    race(10 * UNITS, 10);
}

/* The first seconds of a march among solids, with the building of its field. */
BENCHMARK(bench_crowd_sizes, "crowd-10000/sizes") {
    static const char *const keys[] = {"ns_a_unit_1000", "ns_a_unit_10000", "ns_a_unit_100000"};
    for (int i = 0, count = UNITS; i < 3; i++, count *= 10) {
        march m = plan_march(count, false, true);
        m.frames = 5 * RATE;
        report_figure(keys[i], run_ours(&m).step_ms * 1e6 / count, "the mean step, over its units");
        layout_free(&m.map);
    }
}

static yomp_status run_and_time(void *spent_ms, yomp_task *task, void *context, uint32_t count) {
    double start = now_ms();
    task(context, 0, count);
    *(double *)spent_ms += now_ms() - start;
    return YOMP_OK;
}

BENCHMARK(bench_crowd_settings, "crowd-10000/settings") {
    static const struct {
        yomp_vectors vectors;
        const char *key;
    } sets[] = {{YOMP_VECTORS_NONE, "scalar_ms"},
                {YOMP_VECTORS_SSE2, "sse2_ms"},
                {YOMP_VECTORS_AVX2, "avx2_ms"},
                {YOMP_VECTORS_NEON, "neon_ms"}};
    march m = plan_march(10 * UNITS, false, true);
    m.frames = 5 * RATE;
    for (size_t i = 0; i < sizeof sets / sizeof *sets; i++) {
        m.def.vectors = sets[i].vectors;
        if (yomp_has_vectors(sets[i].vectors))
            report_figure(sets[i].key, run_ours(&m).step_ms, "a step in the first 5 s");
    }
    double shared_ms = 0;
    m.def.vectors = YOMP_VECTORS_BEST;
    m.def.parallel_for = (yomp_parallel_for){run_and_time, &shared_ms};
    result alone = run_ours(&m);
    report_figure("shared_percent", 100 * shared_ms / (alone.step_ms * m.frames),
                  "of that step is in the parallel-for");
    pool *workers = pool_open(2);
    if (!workers) give_up("cannot start a thread");
    m.def.parallel_for = pool_parallel_for(workers);
    result pair = run_ours(&m);
    pool_close(workers);
    report_figure("one_thread_ms", alone.clock_ms, "by the wall's clock");
    report_figure("two_threads_ms", pair.clock_ms, "the same");
    report_figure("two_threads_gain", alone.clock_ms / pair.clock_ms, "needs two idle cores");
    layout_free(&m.map);
}
