/* A block of units crosses a field of solids, against DetourCrowd. On both sides a unit leaves
 * once its centre is in the goal, and the time counts planning as well as stepping. */
#include "bench.h"
#include "detour.h"

#include <math.h>
#include <stdlib.h>

enum { UNITS = 1000, RATE = 60, MAX_FRAMES = 400 * RATE, OVERLAP_EVERY = 10 };

typedef struct march {
    layout map;
    int count;
    bool opposed;  /* every other unit goes from right to left */
    double growth; /* of every length */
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
    double seconds;      /* until 95% had arrived; infinite if they never did */
    double overlap;      /* percent of units, by over a fifth of their joint radii */
    double bytes_a_unit; /* ours, with the fields and roadmaps that they share */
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

static march plan_march(int count, bool opposed) {
    double growth = sqrt((double)count / UNITS);
    yomp_vec2 size = {round(110 * growth), round(60 * growth)};
    double margin = 25 * growth;
    uint32_t solids = (uint32_t)((size.x - 2 * margin) * size.y / AREA_PER_OBSTACLE);
    return (march){layout_scatter(size, solids, margin), count, opposed, growth};
}

static bool goes_left(const march *m, int unit) {
    return m->opposed && unit % 2 == 1;
}

static yomp_vec2 start_of(const march *m, int unit) {
    int rows = (int)(50 * m->growth), place = m->opposed ? unit / 2 : unit;
    int column = place / rows;
    double x = 21 * m->growth - column, y = 5 * m->growth + place % rows + 0.5 * (column % 2);
    return (yomp_vec2){goes_left(m, unit) ? m->map.size.x - x : x, y};
}

static yomp_vec2 goal_of(const march *m, int unit) {
    double x = 8 * m->growth;
    return (yomp_vec2){goes_left(m, unit) ? x : m->map.size.x - x, m->map.size.y / 2};
}

static int compare_x(const void *a, const void *b) {
    double p = ((const yomp_vec2 *)a)->x, q = ((const yomp_vec2 *)b)->x;
    return (p > q) - (p < q);
}

/* Sorts `at`. */
static int count_overlapping(yomp_vec2 *at, int count) {
    const double limit = 0.8 * 2 * BODY_RADIUS;
    qsort(at, (size_t)count, sizeof *at, compare_x);
    int overlapping = 0;
    for (int i = 0; i < count; i++) {
        bool hit = false;
        for (int way = -1; way <= 1; way += 2)
            for (int j = i + way; j >= 0 && j < count && fabs(at[j].x - at[i].x) < limit; j += way)
                hit = hit || hypot(at[j].x - at[i].x, at[j].y - at[i].y) < limit;
        overlapping += hit;
    }
    return overlapping;
}

static result run_march(const march *m, contender *c) {
    const yomp_vec2 goal_size = {6 * m->growth, 40 * m->growth};
    bool *arrived = allocate((size_t)m->count, sizeof *arrived);
    yomp_vec2 *marching = allocate((size_t)m->count, sizeof *marching);
    double start = now_ms();
    for (int unit = 0; unit < m->count; unit++)
        c->add(c, unit, start_of(m, unit), goal_of(m, unit), goal_size);
    double total_ms = now_ms() - start, worst_ms = 0, overlapping = 0, sampled = 0;

    int frame = 0, left = m->count;
    for (; left > m->count / 20 && frame < MAX_FRAMES; frame++) {
        start = now_ms();
        c->step(c);
        double step_ms = now_ms() - start;
        total_ms += step_ms;
        worst_ms = fmax(worst_ms, step_ms);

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
    double seconds = frame < MAX_FRAMES ? (double)frame / RATE : INFINITY;
    return (result){total_ms / frame, worst_ms, seconds, 100 * overlapping / sampled, 0};
}

static result run_ours(march *m) {
    contender c = {ours_add, ours_step, ours_position, ours_remove, NULL, NULL, NULL, NULL};
    c.world = layout_make_world(&m->map, false);
    c.ids = allocate((size_t)m->count, sizeof *c.ids);
    size_t bytes_before = m->map.bytes;
    MUST(yomp_crowd_create(c.world, NULL, &c.crowd, &error));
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

BENCHMARK(bench_crowd, "crowd-1000") {
    march m = plan_march(UNITS, false);
    result ours = run_ours(&m), theirs = run_peer(&m);
    const char *flaw = NULL;
    if (ours.overlap > 1) flaw = "over 1% of our units overlap";
    if (ours.seconds > 1.25 * theirs.seconds) flaw = "our units arrive too late";
    if (isinf(theirs.seconds)) flaw = "the peer's units do not arrive";
    report_race("DetourCrowd", ours.step_ms, theirs.step_ms, 4, flaw);
    report_figure("arrival_s", ours.seconds, "game time until 95% have arrived");
    report_figure("peer_arrival_s", theirs.seconds, "the same for the peer");
    report_figure("overlap_percent", ours.overlap, "units deeper than a fifth into a neighbour");
    report_figure("peer_overlap_percent", theirs.overlap, "the same for the peer");
    report_figure("worst_step_ms", ours.worst_ms, "from a cold world");
    report_figure("bytes_a_unit", ours.bytes_a_unit, "with its share of the field and roadmap");
    layout_free(&m.map);
}

BENCHMARK(bench_crowd_opposed, "crowd-1000/opposed") {
    march m = plan_march(UNITS, true);
    result ours = run_ours(&m), theirs = run_peer(&m);
    report_figure("opposed_ms", ours.step_ms, "a step as two halves swap sides");
    report_figure("opposed_peer_ms", theirs.step_ms, "the same for the peer");
    report_figure("opposed_arrival_s", ours.seconds, "game time until 95% have arrived");
    report_figure("opposed_peer_arrival_s", theirs.seconds, "the same for the peer");
    report_figure("opposed_overlap_percent", ours.overlap, "units too deep in a neighbour");
    report_figure("opposed_peer_overlap_percent", theirs.overlap, "the same for the peer");
    layout_free(&m.map);
}

BENCHMARK(bench_crowd_larger, "crowd-1000/x10") {
    march m = plan_march(10 * UNITS, false);
    result ours = run_ours(&m);
    report_figure("x10_ms", ours.step_ms, "a step of 10,000 units on ten times the ground");
    report_figure("x10_worst_step_ms", ours.worst_ms, "from a cold world");
    report_figure("x10_arrival_s", ours.seconds, "game time until 95% have arrived");
    report_figure("x10_overlap_percent", ours.overlap, "units too deep in a neighbour");
    layout_free(&m.map);
}
