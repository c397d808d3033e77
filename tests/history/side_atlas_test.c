/* Saved atlases. That one plays as its source does is in side_rewind_test.c. */
#include "side_game.h"

static side_game *game;
static stored_file baked;

__attribute__((destructor)) static void clear_game(void) {
    if (game) close_side_game(game);
    free(baked.bytes);
}

static void bake(side_genre genre, uint32_t seed) {
    clear_game();
    game = open_side_game(genre, seed, NULL);
    baked = save_side_atlas(game);
}

static yomp_status try_bytes(stored_file file, yomp_error *error) {
    yomp_atlas *atlas = NULL;
    yomp_status status =
        yomp_atlas_load(game->course, &game->atlas_def, file.bytes, file.size, &atlas, error);
    CHECK(!atlas == (status != YOMP_OK));
    yomp_atlas_destroy(atlas);
    return status;
}

static void take_atlas_from(stored_file file) {
    side_game *loaded = open_side_game(game->genre, game->seed, &file);
    close_side_game(game);
    game = loaded;
}

TEST(what_is_loaded_saves_to_the_same_bytes) {
    for (side_genre genre = 0; genre < SIDE_GENRES; genre++) {
        bake(genre, 2);
        take_atlas_from(baked);
        stored_file again = save_side_atlas(game);
        CHECK(again.size == baked.size && memcmp(again.bytes, baked.bytes, baked.size) == 0);
        free(again.bytes);
    }
}

TEST(costs_are_those_of_the_def_that_loads_it) {
    bake(SIDE_SOLO, 1);
    yomp_atlas *atlas = NULL;
    yomp_atlas_edge edge;
    for (int kind = 0; kind < YOMP_EDGE_KINDS; kind++) {
        game->atlas_def.rates[kind] = 3;
        game->atlas_def.surcharges[kind] = 7;
    }
    game->atlas_def.steps = 1;
    OK(yomp_atlas_load(game->course, &game->atlas_def, baked.bytes, baked.size, &atlas, &error));
    CHECK_EQUAL(yomp_atlas_edges(atlas, &edge, 1, sizeof edge),
                yomp_atlas_edges(game->atlas, NULL, 0, 0));
    CHECK_NEAR(edge.cost, 3 * edge.length + 7, 1e-9);
    yomp_atlas_destroy(atlas);
}

TEST(another_body_or_def_is_refused_by_name) {
    bake(SIDE_SOLO, 1);
    yomp_body_def figures = game->figures;
    game->figures.jump_speed = 700;
    REFUSED(YOMP_ERROR_FORMAT, "jump_speed was 720, and is now 700", try_bytes(baked, &error));
    game->figures = figures;
    game->figures.air_jumps = 2;
    REFUSED(YOMP_ERROR_FORMAT, "air_jumps", try_bytes(baked, &error));
    game->figures = figures;

    yomp_atlas_def def = game->atlas_def;
    game->atlas_def.terrain = YOMP_TERRAIN_STABLE;
    REFUSED(YOMP_ERROR_FORMAT, "terrain", try_bytes(baked, &error));
    game->atlas_def = def;
    game->atlas_def.immunities = YOMP_HARM_LAVA;
    REFUSED(YOMP_ERROR_FORMAT, "immunities", try_bytes(baked, &error));
    game->atlas_def = def;
    game->atlas_def.start_count = 0;
    REFUSED(YOMP_ERROR_FORMAT, "starts", try_bytes(baked, &error));
    game->atlas_def = def;
    give_side_physics(game);
    game->atlas_def.body = NULL;
    game->atlas_def.physics = &game->physics;
    REFUSED(YOMP_ERROR_FORMAT, "the built-in body", try_bytes(baked, &error));
}

TEST(another_course_is_refused_but_not_another_name) {
    bake(SIDE_SOLO, 1);
    yomp_id ladder = 0;
    yomp_piece_def def = YOMP_INIT(yomp_piece_def);
    yomp_course_pieces(game->course, NULL, 1 << YOMP_PIECE_LADDER, &ladder, 1, sizeof ladder);
    OK(yomp_course_get_piece(game->course, ladder, &def, &error));
    def.name = "renamed";
    OK(yomp_course_change_piece(game->course, ladder, &def, &error));
    OK(try_bytes(baked, &error));
    def.center.x += 0.01;
    OK(yomp_course_change_piece(game->course, ladder, &def, &error));
    REFUSED(YOMP_ERROR_FORMAT, "another course", try_bytes(baked, &error));
    REFUSED(YOMP_ERROR_STATE, "edited", yomp_atlas_save(game->atlas, NULL, 0, &baked.size, &error));
}

TEST(a_games_own_physics_is_found_out_even_if_its_identity_lies) {
    bake(SIDE_HANDLES, 1);
    game->dash_speed = 900 * (1 + 1e-9); /* as on another processor */
    OK(try_bytes(baked, &error));
    game->dash_speed = 905;
    REFUSED(YOMP_ERROR_FORMAT, "other physics: on edge", try_bytes(baked, &error));
    game->dash_speed = 900;

    yomp_body_def heavier = game->figures;
    heavier.gravity *= 1.005;
    yomp_body_destroy(game->legs);
    OK(yomp_body_create(game->course, &heavier, &game->legs, &error));
    REFUSED(YOMP_ERROR_FORMAT, "other physics: on edge", try_bytes(baked, &error));
    game->physics.identity++;
    REFUSED(YOMP_ERROR_FORMAT, "identity was 7", try_bytes(baked, &error));
}

TEST(cut_corrupted_and_newer_files_are_refused) {
    bake(SIDE_SOLO, 1);
    for (size_t size = 0; size < baked.size; size += 1 + size / 8)
        REFUSED(YOMP_ERROR_FORMAT, "cut off", try_bytes((stored_file){baked.bytes, size}, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "capacity",
            yomp_atlas_save(game->atlas, baked.bytes, baked.size - 1, NULL, &error));
    OK(yomp_atlas_save(game->atlas, baked.bytes, baked.size, NULL, &error));
    baked.bytes[baked.size / 2] ^= 1;
    REFUSED(YOMP_ERROR_FORMAT, "checksum", try_bytes(baked, &error));
    baked.bytes[12]++;
    mend_stored(baked.bytes, baked.size);
    REFUSED(YOMP_ERROR_FORMAT, "newer", try_bytes(baked, &error));
}

TEST(each_allocation_of_a_load_may_fail) {
    for (side_genre genre = SIDE_SOLO; genre < SIDE_GENRES; genre += SIDE_HANDLES) {
        bake(genre, 1);
        size_t bytes = game->accounts.bytes;
        yomp_status status = YOMP_ERROR_MEMORY;
        for (uint64_t more = 1; status != YOMP_OK; more++) {
            game->accounts.refuse_from = game->accounts.requests + more;
            game->accounts.refuse_once = true;
            status = try_bytes(baked, NULL);
            CHECK_EQUAL(status, game->accounts.requests < game->accounts.refuse_from
                                    ? YOMP_OK
                                    : YOMP_ERROR_MEMORY);
            CHECK_EQUAL(game->accounts.bytes, bytes);
        }
    }
}

TEST(a_damaged_file_with_good_checksums_is_refused_or_can_be_played) {
    FOR_EACH_SEED(seed, 3) {
        bake((side_genre)(seed % SIDE_GENRES), seed);
        for (int round = 0; round < 60; round++) {
            stored_file damaged = copy_of_stored(baked, baked.size);
            damage_stored_file(damaged, STORED_HEADER);
            yomp_status status = try_bytes(damaged, NULL);
            CHECK(status == YOMP_OK || status == YOMP_ERROR_FORMAT);
            if (status == YOMP_OK) {
                side_game *loaded = open_side_game(game->genre, seed, &damaged);
                for (int frame = 0; frame < 60; frame++)
                    play_side_frame(loaded, 0);
                close_side_game(loaded);
            }
            free(damaged.bytes);
        }
    }
}

static void check_far_bank_is_reached(void) {
    yomp_observation seen = YOMP_INIT(yomp_observation);
    yomp_character hero = {.state = &game->memory.hero};
    yomp_keys keys[SIDE_CAST] = {0};
    yomp_pilot_info pilot = YOMP_INIT(yomp_pilot_info);
    for (int frame = 0; pilot.state != YOMP_PILOT_ARRIVED; frame++) {
        CHECK_AT_MOST(frame, 1200);
        OK(yomp_stage_observe(game->stage, &seen, &error));
        hero.motion = game->memory.hero.body.motion;
        if (game->legs) seen = (yomp_observation){sizeof seen, 0, 1, 0, &hero, NULL};
        OK(yomp_crew_step(game->crew, &seen, keys, &error));
        if (game->legs) step_dasher(game, &game->memory.hero, keys[0], NULL, 0);
        OK(yomp_stage_step(game->stage, keys, SIDE_CAST, &error));
        OK(yomp_crew_get_pilot(game->crew, game->memory.pilots[0], &pilot, &error));
    }
}

/* These files stay for good. So must the levels and the physics that they were made on. */
TEST(atlases_of_format_version_1_still_load_and_play) {
    static const char *const names[] = {"tests/stored/files/atlas-1-built-in.yomp",
                                        "tests/stored/files/atlas-1-dasher.yomp"};
    for (int i = 0; i < 2; i++) {
        clear_game();
        game = NULL;
        baked = read_stored(names[i]);
        game = open_side_game(i ? SIDE_PLAIN : SIDE_SOLO, 1, &baked);
        check_far_bank_is_reached();
    }
}
