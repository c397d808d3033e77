/* Side view: restores that fail, damaged snapshots, and objects that are left out. */
#include "side_game.h"

#include "pilot/crew.h"

static void play(side_game *game, uint32_t frames, uint32_t variant) {
    while (frames-- > 0)
        play_side_frame(game, variant);
}

static stored_file write_now(side_game *game) {
    return stored_snapshot(game->history, save_side_game(game));
}

static yomp_status try_to_save(side_game *game, stored_file file, yomp_error *error) {
    (void)file;
    yomp_id snapshot = 0;
    yomp_status status = yomp_history_save(game->history, &snapshot, error);
    return status == YOMP_OK ? yomp_history_remove_snapshot(game->history, snapshot, error)
                             : status;
}

static void fail_each_allocation(side_game *game, stored_file file,
                                 yomp_status (*call)(side_game *, stored_file, yomp_error *)) {
    uint64_t told = hash_side_getters(game);
    uint64_t state = call == try_to_save ? 0 : hash_side_state(game);
    for (uint64_t more = 1;; more++) {
        yomp_error error = YOMP_INIT(yomp_error);
        game->accounts.refuse_from = game->accounts.requests + more;
        game->accounts.refuse_once = more % 2;
        yomp_status status = call(game, file, &error);
        game->accounts.refuse_from = 0;
        if (status == YOMP_OK) return;
        check_refusal(status, &error, YOMP_ERROR_MEMORY, "memory", __FILE__, __LINE__);
        CHECK(hash_side_getters(game) == told);
        CHECK(!state || hash_side_state(game) == state);
    }
}

TEST(each_allocation_of_a_save_or_a_restore_may_fail) {
    for (side_genre genre = 0; genre < SIDE_GENRES; genre++) {
        side_game *game = open_side_game(genre, 1, NULL);
        stored_file baked = save_side_atlas(game);
        side_game *other = open_side_game(genre, 1, &baked);
        play(game, 70, 0);
        play(other, 90, 5);
        if (other->team) OK(yomp_team_remove_member(other->team, 0, &error));
        fail_each_allocation(game, baked, try_to_save);
        stored_file file = write_now(game);
        fail_each_allocation(other, file, load_side_game);
        other->memory = game->memory;
        for (int frame = 0; frame < 50; frame++)
            CHECK(play_side_frame(game, 0) == play_side_frame(other, 0));
        close_side_game(game);
        close_side_game(other);
        free(file.bytes);
        free(baked.bytes);
    }
}

static yomp_status add_a_row_of_tiles(side_game *game, stored_file tiles, yomp_error *error) {
    yomp_piece_def piece = yomp_default_piece_def(game->course, YOMP_PIECE_CRUMBLING);
    yomp_tiles_def def = yomp_default_course_tiles_def(game->course);
    def.tiles = tiles.bytes;
    def.columns = (uint32_t)tiles.size;
    def.rows = 1;
    return yomp_course_add_tiles(game->course, &piece, &def, error);
}

TEST(a_failed_edit_does_not_show_in_the_hash) {
    uint8_t tiles[] = {1, 1, 0, 1};
    side_game *game = open_side_game(SIDE_CO_OP, 1, NULL);
    fail_each_allocation(game, (stored_file){tiles, sizeof tiles}, add_a_row_of_tiles);
    close_side_game(game);
}

/* Most of the bytes are the course's and the atlas's, and come first. */
static void damage_and_play(side_game *game, stored_file whole) {
    stored_file file = copy_of_stored(whole, whole.size);
    size_t tail = (size_t)500 << random_below(8);
    damage_stored_file(file, tail + STORED_HEADER < file.size ? file.size - tail : STORED_HEADER);
    uint64_t state = hash_side_state(game);
    yomp_error refusal = YOMP_INIT(yomp_error);
    if (load_side_game(game, file, &refusal) == YOMP_OK)
        play(game, 12, 0);
    else
        CHECK(refusal.cause[0] && refusal.status != YOMP_ERROR_MEMORY &&
              hash_side_state(game) == state);
    OK(load_side_game(game, whole, &error));
    free(file.bytes);
}

TEST(a_damaged_snapshot_changes_nothing_or_can_be_played) {
    FOR_EACH_SEED(seed, 1) {
        for (side_genre genre = 0; genre < SIDE_GENRES; genre++) {
            side_game *game = open_side_game(genre, seed, NULL);
            for (int round = 0; round < 4; round++) {
                play(game, 1 + random_below(90), 0);
                side_memory memory = game->memory;
                stored_file whole = write_now(game);
                for (int i = 0; i < 20; i++) {
                    damage_and_play(game, whole);
                    game->memory = memory;
                }
                free(whole.bytes);
            }
            close_side_game(game);
        }
    }
}

TEST(other_objects_than_were_saved_are_refused) {
    side_game *game = open_side_game(SIDE_SOLO, 1, NULL);
    side_game *flipped = open_side_game(SIDE_SOLO, 5, NULL);
    side_game *weaker = open_side_game(SIDE_SOLO, 4, NULL);
    stored_file file = write_now(game);
    REFUSED(YOMP_ERROR_STATE, "y_up", load_side_game(flipped, file, &error));
    REFUSED(YOMP_ERROR_STATE, "physics", load_side_game(weaker, file, &error));
    yomp_id snapshot = 0;
    yomp_history_clear_objects(game->history);
    OK(yomp_history_add_crew(game->history, game->crew, &error));
    REFUSED(YOMP_ERROR_STATE, "atlas", yomp_history_save(game->history, &snapshot, &error));
    free(file.bytes);
    close_side_game(game);
    close_side_game(flipped);
    close_side_game(weaker);
}

static void play_into_a_key_search(side_game *game) {
    const ym_long_search *search = &game->crew->long_search;
    for (int frame = 0; search->pilot == YM_NONE || search->steps == 0; frame++) {
        CHECK_AT_MOST(frame, 400);
        play(game, 1, 0);
    }
}

TEST(another_releases_key_search_is_begun_again) {
    side_game *game = open_side_game(SIDE_PLAIN, 2, NULL);
    play_into_a_key_search(game);
    uint32_t link = game->crew->long_search.link;
    stored_file file = write_now(game);
    sign_as_another_release(file);
    OK(load_side_game(game, file, &error));
    CHECK_EQUAL(game->crew->long_search.pilot, YM_NONE);
    play_into_a_key_search(game);
    CHECK_EQUAL(game->crew->long_search.link, link);
    free(file.bytes);
    close_side_game(game);
}

static yomp_status refuse_to_save(void *context, const void *state, void *bytes, size_t capacity,
                                  size_t *size) {
    (void)context, (void)state, (void)bytes;
    *size = capacity;
    return YOMP_ERROR_FILE;
}

static void replace_atlas_and_crew(side_game *game) {
    yomp_pilot_def pilot = yomp_default_pilot_def(0);
    yomp_crew_destroy(game->crew);
    yomp_atlas_destroy(game->atlas);
    game->atlas_def.steps = 1000;
    OK(yomp_atlas_create(game->course, &game->atlas_def, &game->atlas, &error));
    OK(yomp_crew_create(game->atlas, NULL, &game->crew, &error));
    OK(yomp_crew_add_pilot(game->crew, &pilot, &game->memory.pilots[0], &error));
    yomp_history_clear_objects(game->history);
    OK(yomp_history_add_course(game->history, game->course, &error));
    OK(yomp_history_add_atlas(game->history, game->atlas, &error));
    OK(yomp_history_add_crew(game->history, game->crew, &error));
    play(game, 1, 0);
}

TEST(handles_need_a_way_to_be_saved) {
    side_game *game = open_side_game(SIDE_HANDLES, 1, NULL);
    yomp_id snapshot = 0;
    yomp_atlas *atlas = NULL;
    game->physics.save = refuse_to_save;
    replace_atlas_and_crew(game);
    REFUSED(YOMP_ERROR_CALLBACK, "could not save",
            yomp_history_save(game->history, &snapshot, &error));
    game->physics.save = NULL;
    REFUSED(YOMP_ERROR_ARGUMENT, "no save",
            yomp_atlas_create(game->course, &game->atlas_def, &atlas, &error));
    game->physics.load = NULL;
    replace_atlas_and_crew(game);
    REFUSED(YOMP_ERROR_STATE, "no way to save",
            yomp_history_save(game->history, &snapshot, &error));
    close_side_game(game);
}

static uint64_t revision_of(const yomp_course *course) {
    yomp_course_info info = YOMP_INIT(yomp_course_info);
    OK(yomp_course_get_info(course, &info, &error));
    return info.revision;
}

/* Such as the crew of characters that are only for show. */
TEST(what_is_left_out_takes_a_restore_as_an_edit) {
    FOR_EACH_SEED(seed, 2) {
        for (side_genre genre = SIDE_ENEMIES; genre <= SIDE_CO_OP; genre++) {
            side_game *game = open_side_game(genre, seed, NULL);
            yomp_history_clear_objects(game->history);
            OK(yomp_history_add_course(game->history, game->course, &error));
            if (seed % 2) OK(yomp_history_add_atlas(game->history, game->atlas, &error));
            yomp_id snapshot = save_side_game(game);
            for (uint32_t variant = 1; variant <= 3; variant++) {
                yomp_piece_def tile = yomp_default_piece_def(game->course, YOMP_PIECE_CRUMBLING);
                tile.center = V(100, game->down * 350);
                tile.size = V(64, 16);
                OK(yomp_course_add_piece(game->course, &tile, NULL, &error));
                OK(yomp_atlas_update(game->atlas, &error));
                play(game, 30, variant);
                uint64_t revision = revision_of(game->course);
                OK(yomp_history_restore(game->history, snapshot, &error));
                yomp_bounds edit;
                CHECK_EQUAL(yomp_course_edits(game->course, revision, &edit, 1, sizeof edit), 1);
                CHECK_EQUAL(edit.max.x - edit.min.x, 36 * 32);
                play(game, 30, 0);
            }
            close_side_game(game);
        }
    }
}

TEST(a_warm_save_allocates_nothing_and_shares_the_course_and_the_atlas) {
    side_game *game = open_side_game(SIDE_CO_OP, 1, NULL);
    yomp_id first = save_side_game(game);
    stored_file file = stored_snapshot(game->history, first);
    size_t before = game->accounts.bytes;
    OK(yomp_stage_step(game->stage, NULL, 0, &error));
    (void)save_side_game(game);
    CHECK_AT_MOST(3 * (game->accounts.bytes - before), file.size);

    play(game, 60, 0);
    (void)save_side_game(game);
    uint64_t warm = 0;
    for (int frame = 0; frame < 6; frame++) {
        if (frame == 2) warm = game->accounts.requests;
        OK(yomp_stage_step(game->stage, NULL, 0, &error));
        (void)hash_side_state(game);
    }
    CHECK_EQUAL(game->accounts.requests, warm);
    free(file.bytes);
    close_side_game(game);
}
