/* Each allocation of the tour fails in turn. The call must say so and leave the state's hash as it
 * was, nothing may leak, and each scene must end as it does with memory to spare. */
#include "support/ledger.h"
#include "support/testing.h"
#include "tour.h"

#include <stdio.h>

/* Their headers say what a failure leaves done, and a query loses its last answer at any call.
 * The test undoes that from a snapshot. */
static const char *const PARTLY_DONE[] = {
    "yomp_arena_step",   "yomp_helm_step",     "yomp_pack_step", "yomp_crew_step",
    "yomp_crowd_step",   "yomp_team_step",     "yomp_team_plan", "yomp_run_step",
    "yomp_field_update", "yomp_field_refresh", "_query_"};

static struct shortage {
    ledger memory;
    yomp_id before;
    uint64_t granted; /* requests of this attempt, before the one that is refused */
    size_t most_kept; /* bytes after any attempt at this call */
    uint64_t digest;
    uint32_t failures, changes;
    bool goes_on; /* from a failure, with no rollback */
} shortage;

static uint64_t hash_of(yomp_id snapshot) {
    yomp_snapshot_info info = YOMP_INIT(yomp_snapshot_info);
    OK(yomp_history_get_snapshot(tour.history, snapshot, &info, &error));
    return info.hash;
}

static uint64_t state_hash(void) {
    yomp_id now = 0;
    OK(yomp_history_save(tour.history, &now, &error));
    uint64_t hash = hash_of(now);
    OK(yomp_history_remove_snapshot(tour.history, now, &error));
    return hash;
}

static void arm(void) {
    shortage.memory.refuse_from = shortage.memory.requests + shortage.granted + 1;
    shortage.memory.refuse_once = shortage.failures % 2;
    tour.error = (yomp_error)YOMP_INIT(yomp_error);
}

static void before_call(void) {
    OK(yomp_history_save(tour.history, &shortage.before, &error));
    shortage.granted = 0;
    shortage.most_kept = shortage.memory.bytes;
    shortage.digest = tour.digest;
    arm();
}

static bool may_be_partly_done(const char *call) {
    for (uint32_t i = 0; i < COUNT(PARTLY_DONE); i++) {
        if (strstr(call, PARTLY_DONE[i])) return true;
    }
    return false;
}

static bool settled(yomp_status status, const char *call) {
    bool refused = shortage.memory.requests >= shortage.memory.refuse_from;
    shortage.memory.refuse_from = 0;
    if (status == YOMP_OK) {
        OK(yomp_history_remove_snapshot(tour.history, shortage.before, &error));
        return true;
    }
    REQUIRE(refused && status == YOMP_ERROR_MEMORY, "%s: %s", call, tour.error.cause);
    check_refusal(status, &tour.error, YOMP_ERROR_MEMORY, "memory", call, 0);
    shortage.failures++;
    if (!shortage.goes_on && state_hash() != hash_of(shortage.before)) {
        if (!may_be_partly_done(call)) {
            printf("%s failed at its request %u, but changed the state\n", call,
                   (unsigned)shortage.granted + 1);
            shortage.changes++;
        }
        OK(yomp_history_restore(tour.history, shortage.before, &error));
    }
    tour.digest = shortage.digest;

    /* What it has kept it will not ask for again, so counting starts afresh. */
    bool kept_more = shortage.memory.bytes > shortage.most_kept;
    if (kept_more) shortage.most_kept = shortage.memory.bytes;
    shortage.granted = kept_more ? 0 : shortage.granted + 1;
    if (is_brief()) shortage.granted += 6;
    arm();
    return false;
}

static void set_short(bool is_short) {
    tour.before_call = is_short ? before_call : NULL;
    tour.settled = is_short ? settled : NULL;
}

static void begin(const tour_scene *scene, bool is_short) {
    shortage = (struct shortage){0};
    tour.allocator = ledger_allocator(&shortage.memory);
    set_short(is_short);
    open_scene(scene);
}

static uint64_t play(const tour_scene *scene, bool is_short) {
    begin(scene, is_short);
    for (uint32_t frame = 0; frame < scene->frames; frame++)
        scene->play(frame);
    uint64_t outcome = tour.digest ^ state_hash();
    close_scene(scene);
    CHECK_EQUAL(shortage.memory.bytes, 0);
    return outcome;
}

static void fail_each_allocation(const tour_scene *scene) {
    uint64_t plain = play(scene, false);
    uint64_t requests = shortage.memory.requests;
    REQUIRE(play(scene, true) == plain, "the scene went another way");
    CHECK_EQUAL(shortage.changes, 0);
    CHECK_AT_LEAST(shortage.failures, (is_brief() ? 0.1 : 0.9) * (double)requests);
}

TEST(planners_survive) {
    fail_each_allocation(&planners_scene);
}

TEST(crowds_and_brains_survive) {
    fail_each_allocation(&crowd_scene);
}

TEST(pilots_and_packs_survive) {
    fail_each_allocation(&platforms_scene);
}

TEST(teams_survive) {
    fail_each_allocation(&team_scene);
}

TEST(top_down_runs_survive) {
    fail_each_allocation(&siege_scene);
}

TEST(side_view_runs_survive) {
    fail_each_allocation(&puzzle_scene);
}

/* A game need not roll back. Given time, each scene comes to the end that its last frame insists
 * on: a broken gate, an arrival or a win. */
TEST(play_goes_on_after_steps_that_were_partly_done) {
    const tour_scene scenes[] = {crowd_scene, platforms_scene, team_scene};
    for (size_t i = 0; i < COUNT(scenes); i++) {
        const tour_scene *scene = &scenes[i];
        begin(scene, true);
        shortage.goes_on = true;
        for (uint32_t frame = 0; frame < 2 * scene->frames; frame++) {
            if (frame == scene->frames / 2) set_short(false);
            scene->play(frame + 1 < scene->frames ? frame : scene->frames - 2);
        }
        scene->play(scene->frames - 1);
        close_scene(scene);
        CHECK_EQUAL(shortage.memory.bytes, 0);
    }
}
