/* Bad input, stale ids, memory, drawing, and a physics of the game's that fails. */
#include "arena.h"
#include "support/ledger.h"

static const char *const small[] = {"          ", "          ", "        G ", "  -H   ###",
                                    "   H      ", " @ H P    ", "#######~  ", NULL};

TEST(bad_defs_are_refused) {
    arena *a = open_arena(small);
    yomp_atlas *atlas = NULL;
    yomp_crew *crew = NULL;
    REFUSED(YOMP_ERROR_ARGUMENT, "course", yomp_atlas_create(NULL, NULL, &atlas, &error));
    yomp_atlas_def def = a->atlas_def;
    def.terrain = 7;
    REFUSED(YOMP_ERROR_ARGUMENT, "terrain", yomp_atlas_create(a->course, &def, &atlas, &error));
    def = a->atlas_def;
    def.rates[YOMP_EDGE_JUMP] = -1;
    REFUSED(YOMP_ERROR_ARGUMENT, "rates", yomp_atlas_create(a->course, &def, &atlas, &error));
    def = a->atlas_def;
    def.start_count = 1;
    REFUSED(YOMP_ERROR_ARGUMENT, "starts", yomp_atlas_create(a->course, &def, &atlas, &error));
    yomp_physics physics = YOMP_INIT(yomp_physics);
    def = a->atlas_def;
    def.physics = &physics;
    REFUSED(YOMP_ERROR_ARGUMENT, "both", yomp_atlas_create(a->course, &def, &atlas, &error));
    def.body = NULL;
    REFUSED(YOMP_ERROR_ARGUMENT, "figures", yomp_atlas_create(a->course, &def, &atlas, &error));
    a->body.gravity = NAN;
    REFUSED(YOMP_ERROR_ARGUMENT, "gravity",
            yomp_atlas_create(a->course, &a->atlas_def, &atlas, &error));
    a->crew_def.patience = 0;
    REFUSED(YOMP_ERROR_ARGUMENT, "patience",
            yomp_crew_create(a->atlas, &a->crew_def, &crew, &error));
    CHECK(!atlas && !crew);
    close_arena(a);
}

TEST(a_bad_errand_or_observation_is_refused_and_changes_nothing) {
    arena *a = open_arena(small);
    yomp_errand errand = yomp_default_errand(9);
    REFUSED(YOMP_ERROR_ARGUMENT, "kind", yomp_crew_send(a->crew, a->pilot, &errand, &error));
    errand.kind = YOMP_ERRAND_NODE;
    errand.node = 999;
    REFUSED(YOMP_ERROR_ARGUMENT, "node", yomp_crew_send(a->crew, a->pilot, &errand, &error));
    errand.kind = YOMP_ERRAND_PIECE;
    REFUSED(YOMP_ERROR_STALE_ID, "piece", yomp_crew_send(a->crew, a->pilot, &errand, &error));
    errand.kind = YOMP_ERRAND_POINT;
    errand.forbidden_edges = &errand.node;
    errand.forbidden_edge_count = 1;
    REFUSED(YOMP_ERROR_ARGUMENT, "edge", yomp_crew_send(a->crew, a->pilot, &errand, &error));
    errand.point.x = NAN;
    REFUSED(YOMP_ERROR_ARGUMENT, "point", yomp_crew_send(a->crew, a->pilot, &errand, &error));

    yomp_observation seen = observe_arena(a);
    yomp_character lost = seen.characters[0];
    lost.motion.velocity.y = INFINITY;
    seen.characters = &lost;
    REFUSED(YOMP_ERROR_ARGUMENT, "character 0", yomp_crew_step(a->crew, &seen, &a->keys, &error));
    seen.character_count = 0;
    REFUSED(YOMP_ERROR_ARGUMENT, "0 characters", yomp_crew_step(a->crew, &seen, &a->keys, &error));
    check_clean_arrival(a, 4);
    close_arena(a);
}

TEST(a_removed_pilot_is_stale) {
    arena *a = open_arena(small);
    yomp_id old = a->pilot;
    yomp_pilot_def def = yomp_default_pilot_def(0);
    yomp_intent intent = YOMP_INIT(yomp_intent);
    play_for(a, 0.3);
    OK(yomp_crew_remove_pilot(a->crew, old, &error));
    OK(yomp_crew_add_pilot(a->crew, &def, &a->pilot, &error));
    REFUSED(YOMP_ERROR_STALE_ID, "pilot", yomp_crew_remove_pilot(a->crew, old, &error));
    REFUSED(YOMP_ERROR_STALE_ID, "pilot", yomp_crew_report_hit(a->crew, old, &error));
    REFUSED(YOMP_ERROR_STALE_ID, "pilot", yomp_crew_clear_blocks(a->crew, old, &error));
    REFUSED(YOMP_ERROR_STALE_ID, "pilot", yomp_crew_get_intent(a->crew, old, &intent, &error));
    CHECK_EQUAL(yomp_crew_route(a->crew, old, NULL, 0, 0), 0);
    close_arena(a);
}

TEST(a_course_with_nowhere_to_stand_is_no_error) {
    arena *a = open_arena(ROWS("    ", "    ", " @  ", "    "));
    CHECK_EQUAL(info_of(a).node_count, 0);
    CHECK_EQUAL(node_at(a, 1, 1), YOMP_NO_INDEX);
    send_to_point(a, V(10, 10));
    play_for(a, 2);
    CHECK_AT_LEAST(a->deaths, 1);
    close_arena(a);
}

/* Games need not update the atlas at once, and mechanism numbers get used again. */
TEST(pieces_may_go_while_the_atlas_is_out_of_date) {
    FOR_EACH_SEED(seed, 20) {
        arena *a = draw_arena(small);
        build_arena(a);
        yomp_piece_def mover = tiles_at(a, YOMP_PIECE_MOVER, 4, 4, 1, 0.5);
        mover.travel = V(2 * TILE, -TILE);
        add_piece(a, mover);
        a->atlas_def.terrain = (yomp_terrain_mode)(seed % 3);
        start_arena(a);
        for (int edit = 0; edit < 8; edit++) {
            yomp_id ids[64];
            uint32_t count = yomp_course_pieces(a->course, NULL, UINT32_MAX, ids, 64, sizeof *ids);
            OK(yomp_course_remove_piece(a->course, ids[random_below(count)], &error));
            add_piece(a, tiles_at(a, (yomp_piece_kind)random_below(YOMP_PIECE_GOAL + 1),
                                  3 + random_below(7), random_below(7), 1, 1));
            if (random_below(3) == 0) OK(yomp_atlas_update(a->atlas, &error));
            CHECK(yomp_atlas_arc(a->atlas, 0, NULL, 0, 0) > 0 || info_of(a).edge_count == 0);
            send_to_point(a, random_point(V(0, 0), V(10 * TILE, 7 * TILE)));
            play_for(a, 0.5);
        }
        close_arena(a);
    }
}

TEST(each_allocation_of_a_bake_may_fail) {
    arena *a = draw_arena(small);
    a->body.air_jumps = 0;
    build_arena(a);
    add_piece(a, tiles_at(a, YOMP_PIECE_ONEWAY, 0, 6.5, 1, 0.5));
    a->atlas_def.body = &a->body;
    a->atlas_def.steps = 20000;
    a->atlas_def.steps_per_node = 0;
    yomp_status status = YOMP_ERROR_MEMORY;
    for (uint64_t refused = 1; status != YOMP_OK; refused++) {
        ledger accounts = {.refuse_from = refused, .refuse_once = refused % 2};
        a->atlas_def.allocator = ledger_allocator(&accounts);
        yomp_atlas *atlas = NULL;
        status = yomp_atlas_create(a->course, &a->atlas_def, &atlas, NULL);
        CHECK_EQUAL(status, accounts.requests < refused ? YOMP_OK : YOMP_ERROR_MEMORY);
        yomp_atlas_destroy(atlas);
        CHECK_EQUAL(accounts.bytes, 0);
    }
    close_arena(a);
}

TEST(a_failed_update_leaves_the_atlas_as_it_was) {
    ledger accounts = {0};
    arena *a = draw_arena(small);
    a->atlas_def.allocator = ledger_allocator(&accounts);
    start_arena(a);
    yomp_atlas_info before = info_of(a);
    add_piece(a, tiles_at(a, YOMP_PIECE_ONEWAY, 5, 2, 1, 1));
    for (uint64_t more = 1;; more++) {
        accounts.refuse_from = accounts.requests + more;
        if (yomp_atlas_update(a->atlas, NULL) == YOMP_OK) break;
        yomp_atlas_info after = info_of(a);
        CHECK(after.edge_count == before.edge_count && after.bytes == before.bytes);
    }
    CHECK(info_of(a).node_count > before.node_count);
    close_arena(a);
    CHECK_EQUAL(accounts.bytes, 0);
}

static bool try_crew(arena *a, ledger *accounts) {
    yomp_crew_def def = yomp_default_crew_def();
    def.allocator = ledger_allocator(accounts);
    yomp_pilot_def pilot = yomp_default_pilot_def(0);
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_PIECE);
    errand.piece = a->goal;
    errand.forbidden_pieces = &a->plate;
    errand.forbidden_piece_count = 1;
    yomp_crew_destroy(a->crew);
    a->crew = NULL;
    int failures = yomp_crew_create(a->atlas, &def, &a->crew, NULL) != YOMP_OK;
    if (failures) OK(yomp_crew_create(a->atlas, &def, &a->crew, &error));
    while (yomp_crew_add_pilot(a->crew, &pilot, &a->pilot, NULL) != YOMP_OK)
        failures++;
    while (yomp_crew_send(a->crew, a->pilot, &errand, NULL) != YOMP_OK)
        failures++;
    for (int frame = 0; frame < 300; frame++) {
        yomp_observation seen = observe_arena(a);
        while (yomp_crew_step(a->crew, &seen, &a->keys, NULL) != YOMP_OK)
            failures++;
        OK(yomp_stage_step(a->stage, &a->keys, 1, &error));
    }
    CHECK_AT_MOST(failures, 1);
    play_until(a, YOMP_PILOT_ARRIVED, 1);
    return failures > 0;
}

TEST(a_crew_goes_on_after_any_one_allocation_fails) {
    bool failed = true;
    for (uint64_t refused = 1; failed; refused++) {
        ledger accounts = {.refuse_from = refused, .refuse_once = true};
        arena *a = open_arena(small);
        failed = try_crew(a, &accounts);
        CHECK_EQUAL(failed, accounts.requests >= refused);
        close_arena(a);
        CHECK_EQUAL(accounts.bytes, 0);
    }
}

TEST(a_warm_step_allocates_nothing) {
    ledger accounts = {0};
    arena *a = draw_arena(small);
    a->crew_def.allocator = ledger_allocator(&accounts);
    a->crumbling.delay = 1000;
    start_arena(a);
    uint64_t warm = 0;
    for (int lap = 0; lap < 4; lap++) {
        if (lap == 2) warm = accounts.requests;
        send_to_piece(a, a->goal);
        check_clean_arrival(a, 4);
        send_to_point(a, a->start);
        check_clean_arrival(a, 4);
    }
    CHECK_EQUAL(accounts.requests, warm);
    close_arena(a);
}

typedef struct picture {
    int lines, red;
} picture;

static yomp_status count_line(void *context, const yomp_vec2 *points, uint32_t count,
                              yomp_color color) {
    (void)points, (void)count, (void)color;
    ((picture *)context)->lines++;
    return YOMP_OK;
}

static yomp_status count_red(void *context, yomp_vec2 center, double radius, yomp_color color) {
    (void)center, (void)radius;
    ((picture *)context)->red += color == 0xE02020FF;
    return YOMP_OK;
}

TEST(drawing_shows_arcs_routes_and_what_is_out_of_reach) {
    arena *a = open_arena(ROWS("        #   ", "        #   ", "        #   ", "      G #   ",
                               " @   ####   ", "###  #######"));
    picture drawn = {0, 0};
    yomp_draw draw = {
        .struct_size = sizeof draw, .context = &drawn, .line = count_line, .circle = count_red};
    OK(yomp_atlas_draw(a->atlas, YOMP_NO_INDEX, &draw, &error));
    CHECK(drawn.lines == (int)info_of(a).edge_count && drawn.red == 0);
    OK(yomp_atlas_draw(a->atlas, node_at(a, 1, 4), &draw, &error));
    CHECK_EQUAL(drawn.red, 1);
    drawn.lines = 0;
    play_frame(a);
    OK(yomp_crew_draw(a->crew, &draw, &error));
    CHECK_AT_LEAST(drawn.lines, 1);
    CHECK_EQUAL(drawn.lines, yomp_crew_route(a->crew, a->pilot, NULL, 0, 0));
    close_arena(a);
}

/* The built-in body behind handles, as an engine's objects would be, with a dash on a button. */
typedef struct engine {
    yomp_body *body;
    int alive, steps_left;
} engine;

typedef struct dasher {
    yomp_body_state body;
    int dashing;
    bool has_dash;
} dasher;

static yomp_status create_dasher(void *context, void *state) {
    ((engine *)context)->alive++;
    *(dasher **)state = calloc(1, sizeof(dasher));
    return YOMP_OK;
}

static void destroy_dasher(void *context, void *state) {
    ((engine *)context)->alive--;
    free(*(dasher **)state);
}

static yomp_status copy_dasher(void *context, void *to, const void *from) {
    (void)context;
    **(dasher **)to = **(dasher *const *)from;
    return YOMP_OK;
}

static yomp_status place_dasher(void *context, void *state, const yomp_motion *motion,
                                const yomp_mechanism *mechanisms, uint32_t count) {
    dasher *own = *(dasher **)state;
    own->dashing = 0;
    own->has_dash = true;
    return yomp_body_place(((engine *)context)->body, &own->body, motion, mechanisms, count, NULL);
}

static yomp_status step_dasher(void *context, void *state, yomp_keys keys,
                               const yomp_mechanism *mechanisms, uint32_t count) {
    engine *game = context;
    dasher *own = *(dasher **)state;
    if (game->steps_left-- == 0) return YOMP_ERROR_STATE;
    if (keys & YOMP_KEY_EXTRA && own->has_dash) own->dashing = 12;
    own->has_dash =
        own->dashing == 0 && (own->has_dash || own->body.motion.footing == YOMP_FOOTING_GROUND);
    if (own->dashing > 0) own->body.motion.velocity = V(--own->dashing ? 900 : 240, 0);
    return yomp_body_step(game->body, &own->body, keys & 15, mechanisms, count, NULL);
}

static yomp_status read_dasher(void *context, const void *state, yomp_motion *motion) {
    (void)context;
    *motion = (*(dasher *const *)state)->body.motion;
    return YOMP_OK;
}

TEST(a_games_own_objects_are_searched_freed_and_may_fail) {
    arena *a =
        draw_arena(ROWS("              ", "              ", "              ", "              ",
                        "              ", "              ", " @          G ", "##         ###"));
    a->body.air_jumps = 0;
    build_arena(a);
    engine game = {NULL, 0, 100};
    OK(yomp_body_create(a->course, &a->body, &game.body, &error));
    yomp_physics physics = {.struct_size = sizeof physics,
                            .extra_buttons = 1,
                            .state_size = sizeof(dasher *),
                            .figures = &a->body,
                            .context = &game,
                            .create = create_dasher,
                            .destroy = destroy_dasher,
                            .copy = copy_dasher,
                            .place = place_dasher,
                            .step = step_dasher,
                            .read = read_dasher};
    a->atlas_def.physics = &physics;
    a->atlas_def.starts = &a->start;
    a->atlas_def.start_count = 1;
    a->atlas_def.steps = 150000;
    REFUSED(YOMP_ERROR_CALLBACK, "physics",
            yomp_atlas_create(a->course, &a->atlas_def, &a->atlas, &error));
    CHECK_EQUAL(game.alive, 0);
    game.steps_left = -1;
    start_arena(a);

    dasher hero;
    dasher *handle = &hero;
    yomp_character character = {.state = &handle};
    yomp_observation seen = {sizeof seen, 0, 1, 0, &character, NULL};
    CHECK(place_dasher(&game, &handle, &a->motion, NULL, 0) == YOMP_OK);
    yomp_keys used = 0;
    for (int frame = 0; frame < 300; frame++) {
        character.motion = hero.body.motion;
        OK(yomp_crew_step(a->crew, &seen, &a->keys, &error));
        CHECK(step_dasher(&game, &handle, a->keys, NULL, 0) == YOMP_OK);
        used |= a->keys;
    }
    CHECK(used & YOMP_KEY_EXTRA);
    CHECK_NEAR(hero.body.motion.position.x, 12.5 * TILE, 28);
    CHECK_EQUAL(hero.body.motion.footing, YOMP_FOOTING_GROUND);
    game.steps_left = 0;
    REFUSED(YOMP_ERROR_CALLBACK, "physics", yomp_crew_step(a->crew, &seen, &a->keys, &error));
    yomp_body_destroy(game.body);
    close_arena(a);
    CHECK_EQUAL(game.alive, 0);
}
