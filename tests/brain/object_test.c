/* Brains and arenas as objects: input, ids, memory and drawing. */
#include "brain/yard.h"
#include "support/ledger.h"

#define BAD_ACTOR(word, change) \
    do { \
        yomp_actor_def def = yomp_default_actor_def(1); \
        (change); \
        REFUSED(YOMP_ERROR_ARGUMENT, word, yomp_arena_add_actor(arena, &def, NULL, &error)); \
    } while (0)

TEST(bad_input_is_refused_by_name) {
    open_yard(NULL);
    yomp_vec2 nowhere = {NAN, 0};
    BAD_ACTOR("position", def.position = nowhere);
    BAD_ACTOR("facing", def.facing = nowhere);
    BAD_ACTOR("offset", def.offset = nowhere);
    BAD_ACTOR("size", def.size.y = -1);
    BAD_ACTOR("sight", def.sight = INFINITY);
    BAD_ACTOR("cone", def.cone = 361);
    BAD_ACTOR("margin", def.margin = -1);
    BAD_ACTOR("health", def.health = -1);
    BAD_ACTOR("patrol", def.patrol_count = 1);
    BAD_ACTOR("patrol", (def.patrol = &nowhere, def.patrol_count = 1));
    CHECK_EQUAL(yomp_arena_actors(arena, NULL, 0, 0), 0);

    yomp_id player = add_player(V(0, 0));
    yomp_blow blow = {sizeof blow, .radius = -1};
    REFUSED(YOMP_ERROR_ARGUMENT, "radius", yomp_arena_strike(arena, &blow, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "dt", yomp_arena_step(arena, -1, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "arena", yomp_arena_step(NULL, 1, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "focus", yomp_arena_set_focus(arena, &nowhere, 1, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "no brain", yomp_arena_halt(arena, player, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "position",
            yomp_arena_place(arena, player, nowhere, V(0, 0), &error));

    yomp_arena *other = NULL;
    yomp_arena_def def = yomp_default_arena_def(0);
    REFUSED(YOMP_ERROR_ARGUMENT, "far_distance", yomp_arena_create(&def, &other, &error));
    def.interval = 0;
    REFUSED(YOMP_ERROR_ARGUMENT, "interval", yomp_arena_create(&def, &other, &error));
}

TEST(a_stale_id_is_refused_everywhere) {
    open_yard(NULL);
    yomp_id gone = add_agent("idle");
    yomp_blow blow = {sizeof blow, .attacker = gone, .radius = 5};
    OK(yomp_arena_strike(arena, &blow, &error));
    OK(yomp_arena_remove_actor(arena, gone, &error));
    yomp_id heir = add_player(V(0, 0));
    step(1);
    CHECK_EQUAL(count_events(YOMP_ARENA_HIT), 0);

    yomp_actor_info info = YOMP_INIT(yomp_actor_info);
    bool sees = false;
    double value = 0;
    const yomp_status answers[] = {yomp_arena_remove_actor(arena, gone, NULL),
                                   yomp_arena_halt(arena, gone, NULL),
                                   yomp_arena_place(arena, gone, V(0, 0), V(0, 0), NULL),
                                   yomp_arena_set_health(arena, gone, 1, NULL),
                                   yomp_arena_protect(arena, gone, 1, NULL),
                                   yomp_arena_alert(arena, gone, V(0, 0), NULL),
                                   yomp_arena_strike(arena, &blow, NULL),
                                   yomp_arena_sees(arena, heir, gone, &sees, NULL),
                                   yomp_arena_read(arena, gone, "group.a", &value, NULL),
                                   yomp_arena_write(arena, gone, "group.a", 1, NULL),
                                   yomp_arena_set_traced(arena, gone, NULL),
                                   yomp_arena_get_actor(arena, gone, &info, NULL)};
    for (uint32_t i = 0; i < COUNT(answers); i++) {
        CHECK_EQUAL(answers[i], YOMP_ERROR_STALE_ID);
    }
}

/* A refused call is made again, and must then succeed as if nothing had happened. */
#define PERSIST(call) \
    do { \
        yomp_status first = (call); \
        CHECK(first == YOMP_OK || (first == YOMP_ERROR_MEMORY && (call) == YOMP_OK)); \
    } while (0)

static yomp_id play_with(ledger *accounts) {
    yomp_brain_def brain_def = yomp_default_brain_def("var n\nsequence\n add group.n 1\n attack");
    yomp_arena_def arena_def = yomp_default_arena_def(1);
    brain_def.allocator = arena_def.allocator = ledger_allocator(accounts);
    yomp_brain *brain = NULL;
    yomp_arena *own = NULL;
    PERSIST(yomp_brain_create(&brain_def, &brain, NULL));
    PERSIST(yomp_arena_create(&arena_def, &own, NULL));
    yomp_id agent = 0;
    yomp_actor_def def = yomp_default_actor_def(1);
    def.brain = brain;
    def.patrol = &def.position;
    def.patrol_count = 1;
    for (def.faction = 0; def.faction < 5; def.faction++) {
        PERSIST(yomp_arena_add_actor(own, &def, &agent, NULL));
    }
    yomp_blow trap = {sizeof trap, .interval = 1};
    PERSIST(yomp_arena_strike(own, &trap, NULL));
    PERSIST(yomp_arena_set_focus(own, &def.position, 1, NULL));
    PERSIST(yomp_arena_set_traced(own, agent, NULL));
    PERSIST(yomp_arena_write(own, agent, "group.other", 1, NULL));
    PERSIST(yomp_arena_step(own, 1, NULL));
    CHECK_EQUAL(yomp_arena_actors(own, NULL, 0, 0), 5);
    yomp_arena_destroy(own);
    yomp_brain_destroy(brain);
    CHECK_EQUAL(accounts->bytes, 0);
    return agent;
}

TEST(each_allocation_may_fail) {
    ledger plain = {0};
    yomp_id last = play_with(&plain);
    for (uint64_t request = 1; request <= plain.requests; request++) {
        ledger accounts = {.refuse_from = request, .refuse_once = true};
        CHECK_EQUAL(play_with(&accounts), last);
    }
}

TEST(a_warm_fight_and_a_stream_of_agents_take_no_more_memory) {
    ledger accounts = {0};
    yomp_arena_def def = yomp_default_arena_def(1);
    def.allocator = ledger_allocator(&accounts);
    def.deal_damage = false;
    open_yard(&def);
    yomp_actor_def actor = yomp_default_actor_def(1);
    actor.brain = brain_of(guard_tree);
    yomp_id agent = 0;
    for (actor.faction = 0; actor.faction < 10; actor.faction++) {
        agent = add_actor(&actor);
    }
    OK(yomp_arena_set_traced(arena, agent, &error));
    yomp_blow trap = {sizeof trap, .interval = 0.2};
    uint64_t requests = 0;
    for (int frame = 0; frame < 600; frame++) {
        OK(yomp_arena_strike(arena, &trap, &error));
        step(FRAME);
        if (frame == 0) requests = accounts.requests;
    }
    CHECK_EQUAL(accounts.requests, requests);

    size_t bytes = 0;
    for (int round = 0; round < 1000; round++) {
        actor.sight++;
        OK(yomp_arena_remove_actor(arena, agent, &error));
        agent = add_actor(&actor);
        if (round == 0) bytes = accounts.bytes;
    }
    CHECK_EQUAL(accounts.bytes, bytes);
    close_yard();
}

static yomp_status keep_label(void *context, yomp_vec2 center, const char *text, yomp_color color) {
    (void)center;
    (void)color;
    *(const char **)context = text;
    return YOMP_OK;
}

static yomp_status check_cone(void *context, const yomp_vec2 *points, uint32_t count,
                              yomp_color color) {
    (void)color;
    CHECK_NEAR(points[1].x, 4, 1e-6);
    CHECK_NEAR(points[count / 2].x, 8, 1e-6);
    return *(const char **)context ? YOMP_ERROR_FILE : YOMP_OK;
}

TEST(an_agent_is_drawn_with_its_cone_and_state) {
    open_yard(NULL);
    add_agent(yomp_brain_guard_text());
    step(FRAME);
    const char *label = NULL;
    yomp_draw draw = {sizeof draw, (void *)&label, .line = check_cone, .text = keep_label};
    OK(yomp_arena_draw(arena, &draw, &error));
    CHECK(label && !strcmp(label, "idle"));
    REFUSED(YOMP_ERROR_CALLBACK, "callback", yomp_arena_draw(arena, &draw, &error));
}
