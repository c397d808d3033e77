/* A busy arena, rolled back at every frame, here and into fresh objects. */
#include "base/hash.h"
#include "base/random.h"
#include "support/ledger.h"
#include "support/stored_file.h"

enum { BRAINS = 2, BODIES = 16, FRAMES = 120 };
#define DT 0.25

static const char schemer[] = "var mood 3\n"
                              "parallel\n"
                              "  repeat\n"
                              "    random\n"
                              "      cooldown 9\n"
                              "        add group.alarm 1\n"
                              "      timeout 1.5\n"
                              "        count\n"
                              "      retry 3\n"
                              "        chance 0.3\n"
                              "      sequence\n"
                              "        wait 0.6\n"
                              "        add mood group.alarm\n"
                              "  repeat\n"
                              "    reactive_selector\n"
                              "      sequence\n"
                              "        hurt\n"
                              "        remembers_target\n"
                              "        flee\n"
                              "      sequence\n"
                              "        chase\n"
                              "        attack\n"
                              "      patrol\n";

/* The game's own share, which it saves by copying. */
typedef struct bodies {
    yomp_vec2 at[BODIES], to[BODIES];
    uint64_t calls; /* a hash of what the arena has asked of it */
} bodies;

typedef struct game {
    bodies own;
    ledger accounts;
    yomp_brain *brains[BRAINS];
    yomp_arena *arena;
    yomp_history *history;
} game;

static yomp_status go(void *context, uint64_t body, yomp_vec2 to) {
    bodies *own = context;
    own->to[body % BODIES] = to;
    own->calls = ym_hash_number(ym_hash_word(own->calls, body), to.x);
    return YOMP_OK;
}

static yomp_status stop(void *context, uint64_t body) {
    return go(context, body, ((bodies *)context)->at[body % BODIES]);
}

static yomp_status locate(void *context, uint64_t body, yomp_whereabouts *report) {
    const bodies *own = context;
    yomp_vec2 to = own->to[body % BODIES];
    report->position = own->at[body % BODIES];
    bool is_there = report->position.x == to.x && report->position.y == to.y;
    report->progress = is_there ? YOMP_PROGRESS_THERE : YOMP_PROGRESS_UNDER_WAY;
    return YOMP_OK;
}

static yomp_status count(const yomp_turn *turn, yomp_verdict *verdict) {
    uint32_t *ticks = turn->memory;
    bodies *own = turn->context;
    own->calls = ym_hash_number(ym_hash_word(own->calls, ticks[2] += 3), turn->dt);
    *verdict = YOMP_VERDICT_RUNNING;
    return YOMP_OK;
}

static yomp_status note_exit(const yomp_turn *turn, yomp_verdict reason) {
    ((bodies *)turn->context)->calls += (uint64_t)reason + 1;
    return YOMP_OK;
}

static void open_game(game *g, uint32_t seed, const char *tree) {
    *g = (game){.accounts = {.refuse_once = true}};
    yomp_arena_def def = yomp_default_arena_def(0.5);
    def.seed = seed;
    def.interval = 1 + seed % 2;
    def.budget = seed % 3 ? 30 : YOMP_UNLIMITED;
    def.driver = (yomp_driver){go, stop, locate, .context = &g->own};
    def.allocator = ledger_allocator(&g->accounts);
    OK(yomp_arena_create(&def, &g->arena, &error));
    OK(yomp_history_create(NULL, &g->history, &error));
    OK(yomp_history_add_arena(g->history, g->arena, &error));
    yomp_leaf leaf = {"count", count, .exit = note_exit, .context = &g->own, .memory_size = 12};
    for (int i = 0; i < BRAINS; i++) {
        yomp_brain_def brain = yomp_default_brain_def(i ? tree : yomp_brain_guard_text());
        brain.leaves = &leaf;
        brain.leaf_count = 1;
        OK(yomp_brain_create(&brain, &g->brains[i], &error));
        OK(yomp_history_add_brain(g->history, g->brains[i], &error));
    }
}

static void close_game(game *g) {
    yomp_history_destroy(g->history);
    yomp_arena_destroy(g->arena);
    for (int i = 0; i < BRAINS; i++)
        yomp_brain_destroy(g->brains[i]);
    CHECK_EQUAL(g->accounts.bytes, 0);
}

static yomp_vec2 somewhere(ym_random *dice) {
    double x = ym_random_between(dice, 0, 20);
    return V(x, ym_random_between(dice, 0, 20));
}

static void recruit(game *g, ym_random *dice, uint32_t frame) {
    const yomp_vec2 beat[] = {{2, 2}, {18, 3}, {9, 17}};
    yomp_actor_def def = yomp_default_actor_def(1);
    def.body = 1 + frame % (BODIES - 1);
    def.position = g->own.at[def.body] = g->own.to[def.body] = somewhere(dice);
    def.facing = somewhere(dice);
    def.faction = def.group = ym_random_below(dice, 3);
    def.brain = frame % 5 == 4 ? NULL : g->brains[ym_random_below(dice, BRAINS)];
    def.patrol = beat;
    def.patrol_count = ym_random_below(dice, 4);
    def.patrol_loops = frame % 2;
    def.flee_below = 70;
    OK(yomp_arena_add_actor(g->arena, &def, NULL, &error));
}

/* What the game does depends on the frame alone. Calls on an actor with no brain may fail. */
static void meddle(game *g, uint32_t frame) {
    ym_random dice = ym_random_make(7, frame);
    yomp_id ids[64] = {0};
    uint32_t actors = yomp_arena_actors(g->arena, ids, COUNT(ids), sizeof *ids);
    yomp_id someone = ids[ym_random_below(&dice, actors)];
    yomp_vec2 place = somewhere(&dice);
    yomp_blow trap = {sizeof trap, frame % 3,   .center = place,
                      .radius = 9, .damage = 2, .interval = 3};
    if (actors < 12) recruit(g, &dice, frame);
    if (frame % 11 == 10) yomp_arena_remove_actor(g->arena, someone, NULL);
    if (frame % 7 == 0) yomp_arena_alert(g->arena, someone, place, NULL);
    if (frame % 9 == 0) yomp_arena_protect(g->arena, someone, 2, NULL);
    if (frame % 13 == 0) yomp_arena_set_health(g->arena, someone, 90, NULL);
    if (frame % 17 == 0) yomp_arena_set_focus(g->arena, &place, frame % 2, NULL);
    if (frame % 2 == 0) yomp_arena_strike(g->arena, &trap, NULL);
}

/* It meddles last, so that snapshots hold blows that have yet to land. */
static void play_frame(game *g, uint32_t frame) {
    for (int i = 0; i < BODIES; i++) {
        g->own.at[i].x = fmax(g->own.at[i].x - 1, fmin(g->own.to[i].x, g->own.at[i].x + 1));
        g->own.at[i].y = fmax(g->own.at[i].y - 1, fmin(g->own.to[i].y, g->own.at[i].y + 1));
    }
    yomp_arena_step(g->arena, DT, NULL);
    meddle(g, frame);
}

/* Of all that the game can see, and not of the snapshot's bytes. */
static uint64_t look_at(const game *g) {
    uint64_t hash = g->own.calls;
    yomp_id ids[64];
    uint32_t actors = yomp_arena_actors(g->arena, ids, COUNT(ids), sizeof *ids);
    for (uint32_t i = 0; i < actors; i++) {
        yomp_actor_info info = YOMP_INIT(yomp_actor_info);
        OK(yomp_arena_get_actor(g->arena, ids[i], &info, &error));
        double seen[] = {0,
                         0,
                         info.health,
                         info.facing.x,
                         info.position.y,
                         info.last_known.x,
                         info.state[0],
                         info.hurt,
                         info.in_range,
                         info.invulnerable};
        yomp_arena_read(g->arena, ids[i], "mood", &seen[0], NULL);
        yomp_arena_read(g->arena, ids[i], "group.alarm", &seen[1], NULL);
        hash = ym_hash_word(ym_hash_word(hash, ids[i]), info.target);
        for (uint32_t j = 0; j < COUNT(seen); j++)
            hash = ym_hash_number(hash, seen[j]);
    }
    yomp_arena_event events[64];
    uint32_t happened = yomp_arena_events(g->arena, events, COUNT(events), sizeof *events);
    for (uint32_t i = 0; i < happened && i < COUNT(events); i++)
        hash = ym_hash_word(ym_hash_word(hash, events[i].other), (uint64_t)events[i].kind);
    yomp_arena_info info = YOMP_INIT(yomp_arena_info);
    OK(yomp_arena_get_info(g->arena, &info, &error));
    return ym_hash_number(ym_hash_word(hash, info.work), info.time);
}

static yomp_id save(const game *g) {
    yomp_id snapshot = 0;
    OK(yomp_history_save(g->history, &snapshot, &error));
    return snapshot;
}

static uint64_t hash_of(const game *g, yomp_id snapshot) {
    yomp_snapshot_info info = YOMP_INIT(yomp_snapshot_info);
    OK(yomp_history_get_snapshot(g->history, snapshot, &info, &error));
    return info.hash;
}

typedef struct moment {
    yomp_id snapshot;
    bodies own;
    uint64_t look, hash;
} moment;

static void check_going_on(game *g, const moment *moments, uint32_t first, uint32_t frames) {
    g->own = moments[first].own;
    for (uint32_t frame = first; frame < FRAMES && frame <= first + frames; frame++) {
        REQUIRE(look_at(g) == moments[frame].look, "frame %u differs, from %u", frame, first);
        if (frame == first + frames) CHECK(hash_of(g, save(g)) == moments[frame].hash);
        play_frame(g, frame);
    }
}

TEST(restoring_at_any_frame_equals_never_stopping) {
    FOR_EACH_SEED(seed, 4) {
        static moment moments[FRAMES];
        game g, far;
        open_game(&g, seed, schemer);
        for (uint32_t frame = 0; frame < FRAMES; frame++) {
            yomp_id snapshot = save(&g);
            moments[frame] = (moment){snapshot, g.own, look_at(&g), hash_of(&g, snapshot)};
            CHECK(frame == 0 || moments[frame].hash != moments[frame - 1].hash);
            play_frame(&g, frame);
        }
        for (uint32_t frame = 0; frame < FRAMES; frame++) {
            uint64_t calls = g.own.calls;
            OK(yomp_history_restore(g.history, moments[frame].snapshot, &error));
            CHECK(g.own.calls == calls);
            check_going_on(&g, moments, frame, frame % 10 ? 3 : FRAMES);
            stored_file file = stored_snapshot(g.history, moments[frame].snapshot);
            open_game(&far, seed, schemer);
            OK(restore_stored(far.history, file, &error));
            check_going_on(&far, moments, frame, 15);
            close_game(&far);
            free(file.bytes);
        }
        close_game(&g);
    }
}

static stored_file play_and_store(game *g, uint32_t seed, uint32_t frames) {
    open_game(g, seed, schemer);
    for (uint32_t frame = 0; frame < frames; frame++)
        play_frame(g, frame);
    return stored_snapshot(g->history, save(g));
}

TEST(another_tree_or_def_is_refused_but_not_another_comment) {
    game g, other;
    stored_file file = play_and_store(&g, 1, 30);
    char text[sizeof schemer + 20] = "# a note\n";
    memcpy(text + strlen(text), schemer, sizeof schemer);
    open_game(&other, 1, text);
    OK(restore_stored(other.history, file, &error));
    close_game(&other);
    *strstr(text, "9") = '8';
    open_game(&other, 1, text);
    REFUSED(YOMP_ERROR_STATE, "another brain", restore_stored(other.history, file, &error));
    CHECK_EQUAL(yomp_arena_actors(other.arena, NULL, 0, 0), 0);
    close_game(&other);
    open_game(&other, 7, schemer);
    REFUSED(YOMP_ERROR_STATE, "seed", restore_stored(other.history, file, &error));
    close_game(&other);

    yomp_history_clear_objects(g.history);
    OK(yomp_history_add_arena(g.history, g.arena, &error));
    yomp_id unused = 0;
    REFUSED(YOMP_ERROR_STATE, "not its brain", yomp_history_save(g.history, &unused, &error));
    close_game(&g);
    free(file.bytes);
}

TEST(each_allocation_of_a_restore_may_fail) {
    game g;
    stored_file file = play_and_store(&g, 1, 60);
    uint64_t wanted = hash_of(&g, save(&g));
    for (uint32_t frame = 60; frame < 90; frame++)
        play_frame(&g, frame);
    uint64_t before = hash_of(&g, save(&g));
    uint64_t ahead = 1;
    for (;; ahead++) {
        g.accounts.refuse_from = g.accounts.requests + ahead;
        yomp_status status = restore_stored(g.history, file, NULL);
        if (status == YOMP_OK) break;
        CHECK(status == YOMP_ERROR_MEMORY && hash_of(&g, save(&g)) == before);
    }
    CHECK(ahead > 12 && hash_of(&g, save(&g)) == wanted);
    g.accounts.refuse_from = 0;
    uint64_t requests = g.accounts.requests;
    OK(yomp_arena_step(g.arena, DT, &error));
    CHECK_EQUAL(g.accounts.requests, requests);
    close_game(&g);
    free(file.bytes);
}

TEST(forged_bytes_change_nothing_or_can_be_played) {
    game g;
    stored_file file = play_and_store(&g, 3, 70);
    uint32_t refused = 0;
    FOR_EACH_SEED(seed, 1500) {
        uint64_t before = look_at(&g);
        stored_file forged = forge_stored(file);
        if (restore_stored(g.history, forged, NULL) == YOMP_OK) {
            for (uint32_t frame = 70; frame < 74; frame++)
                play_frame(&g, frame);
        } else {
            refused++;
            CHECK(look_at(&g) == before);
        }
        free(forged.bytes);
    }
    CHECK_AT_LEAST(refused, 100);
    close_game(&g);
    free(file.bytes);
}

static yomp_status save_in_a_turn(const yomp_turn *turn, yomp_verdict *verdict) {
    yomp_id unused = 0;
    REFUSED(YOMP_ERROR_STATE, "callback", yomp_history_save(turn->context, &unused, &error));
    *verdict = YOMP_VERDICT_RUNNING;
    return YOMP_OK;
}

TEST(a_leaf_cannot_save_its_arena) {
    game g;
    open_game(&g, 2, schemer);
    yomp_leaf leaf = {"save", save_in_a_turn, .context = g.history};
    yomp_brain_def def = yomp_default_brain_def("save");
    def.leaves = &leaf;
    def.leaf_count = 1;
    yomp_brain *brain = NULL;
    OK(yomp_brain_create(&def, &brain, &error));
    yomp_actor_def actor = yomp_default_actor_def(1);
    actor.brain = brain;
    yomp_id agent = 0;
    OK(yomp_arena_add_actor(g.arena, &actor, &agent, &error));
    OK(yomp_arena_step(g.arena, DT, &error));
    yomp_actor_info info = YOMP_INIT(yomp_actor_info);
    OK(yomp_arena_get_actor(g.arena, agent, &info, &error));
    CHECK(!strcmp(info.state, "save"));
    close_game(&g);
    yomp_brain_destroy(brain);
}
