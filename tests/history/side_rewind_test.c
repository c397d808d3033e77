/* Side view: a game that is restored goes on just as one that never stopped. That is judged by all
 * that the public calls tell, and by the hash of the state. */
#include "side_game.h"

#include "pilot/pack.h"
#include "team/team.h"

enum { FRAMES = 400, WINDOW = 8 };

/* The moments that are hard to save, which the games have to pass through. */
enum {
    IN_A_JUMP,
    IN_A_KEY_SEARCH,
    IN_A_TEAM_SEARCH,
    BEFORE_AN_UPDATE,
    AFTER_AN_UPDATE,
    WARY,
    MOMENTS
};

typedef struct record {
    side_genre genre;
    uint32_t seed;
    stored_file baked;
    uint64_t told[FRAMES], states[FRAMES];
} record;

static void note_moments(const side_game *game, uint32_t *met) {
    const yomp_crew *crew = game->team ? game->team->members[0].crew : game->crew;
    met[IN_A_JUMP] += crew->pilots.items[0].has_leg && crew->pilots.items[0].leg.flew;
    met[IN_A_KEY_SEARCH] += crew->long_search.pilot != YM_NONE && crew->long_search.steps > 0;
    met[IN_A_TEAM_SEARCH] += game->team && game->team->inquiry.is_open;
    met[BEFORE_AN_UPDATE] += game->atlas->sheet.revision != game->course->revision;
    met[AFTER_AN_UPDATE] += !ym_crew_is_up_to_date(crew);
    met[WARY] += game->pack && game->pack->enemies.count > 0 &&
                 game->pack->enemies.items[0].dangers.count > 0;
}

static void record_game(record *straight, uint32_t *met) {
    side_game *game = open_side_game(straight->genre, straight->seed, NULL);
    straight->baked = save_side_atlas(game);
    (void)save_side_game(game); /* which keeps the course and the atlas shared */
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        straight->told[frame] = play_side_frame(game, 0);
        straight->states[frame] = hash_side_state(game);
        note_moments(game, met);
    }
    close_side_game(game);
}

static side_game *open_again(const record *straight) {
    return open_side_game(straight->genre, straight->seed, &straight->baked);
}

static void check_frame(side_game *game, const record *straight) {
    uint32_t frame = game->memory.frame;
    REQUIRE(play_side_frame(game, 0) == straight->told[frame], "genre %d plays frame %u otherwise",
            game->genre, frame);
    REQUIRE(hash_side_state(game) == straight->states[frame],
            "genre %d has another state after frame %u", game->genre, frame);
}

/* As a peer does whose guesses at the other's input are often wrong. */
static void roll_back_in_every_frame(const record *straight) {
    side_game *game = open_again(straight);
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        uint64_t told = hash_side_getters(game);
        yomp_id snapshot = save_side_game(game);
        side_memory memory = game->memory;
        for (uint32_t ahead = random_below(WINDOW); ahead > 0; ahead--)
            play_side_frame(game, frame % 3 ? 0 : frame);
        OK(yomp_history_restore(game->history, snapshot, &error));
        game->memory = memory;
        REQUIRE(hash_side_getters(game) == told, "genre %d, frame %u", game->genre, frame);
        check_frame(game, straight);
        OK(yomp_history_remove_snapshot(game->history, snapshot, &error));
    }
    close_side_game(game);
}

static void hand_over_to_fresh_objects_in_every_frame(const record *straight) {
    side_game *game = open_again(straight);
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        stored_file file = stored_snapshot(game->history, save_side_game(game));
        side_game *heir = open_again(straight);
        OK(load_side_game(heir, file, &error));
        heir->memory = game->memory;
        REQUIRE(hash_side_getters(heir) == hash_side_getters(game), "genre %d, frame %u",
                game->genre, frame);
        close_side_game(game);
        free(file.bytes);
        game = heir;
        check_frame(game, straight);
    }
    close_side_game(game);
}

static void scrub_both_ways(const record *straight) {
    static yomp_id snapshots[FRAMES];
    static side_memory memories[FRAMES];
    side_game *game = open_again(straight);
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        snapshots[frame] = save_side_game(game);
        memories[frame] = game->memory;
        play_side_frame(game, 0);
    }
    for (int jump = 0; jump < 25; jump++) {
        uint32_t frame = random_below(FRAMES - WINDOW);
        OK(yomp_history_restore(game->history, snapshots[frame], &error));
        game->memory = memories[frame];
        for (int i = 0; i < WINDOW; i++)
            check_frame(game, straight);
    }
    close_side_game(game);
}

static void play_without_saving(const record *straight) {
    side_game *game = open_again(straight);
    for (uint32_t frame = 0; frame < FRAMES; frame++)
        CHECK(play_side_frame(game, 0) == straight->told[frame]);
    close_side_game(game);
}

/* `moments` has a bit for each that the games must meet, or they would prove little. The
 * `offset` of the seed gives the genres different ways up, terrain modes and casts. */
static void check_genre(side_genre genre, uint32_t offset, uint32_t moments) {
    uint32_t met[MOMENTS] = {0};
    FOR_EACH_SEED(seed, 1) {
        record straight = {.genre = genre, .seed = seed + offset};
        record_game(&straight, met);
        play_without_saving(&straight);
        roll_back_in_every_frame(&straight);
        hand_over_to_fresh_objects_in_every_frame(&straight);
        scrub_both_ways(&straight);
        free(straight.baked.bytes);
    }
    for (int moment = 0; first_seed() == 1 && moment < MOMENTS; moment++)
        REQUIRE(met[moment] > 0 || !(moments >> moment & 1), "moment %d never came", moment);
}

TEST(pilots_on_a_course_that_is_edited) {
    check_genre(SIDE_SOLO, 1,
                1 << IN_A_JUMP | 1 << IN_A_KEY_SEARCH | 1 << BEFORE_AN_UPDATE |
                    1 << AFTER_AN_UPDATE);
}

TEST(enemies) {
    check_genre(SIDE_ENEMIES, 2, 1 << IN_A_JUMP | 1 << WARY);
}

TEST(a_team) {
    check_genre(SIDE_CO_OP, 1, 1 << IN_A_TEAM_SEARCH | 1 << BEFORE_AN_UPDATE);
}

TEST(a_games_own_physics_in_plain_bytes) {
    check_genre(SIDE_PLAIN, 1, 1 << IN_A_JUMP | 1 << IN_A_KEY_SEARCH);
}

TEST(a_games_own_physics_behind_handles) {
    check_genre(SIDE_HANDLES, 0, 1 << IN_A_JUMP | 1 << IN_A_KEY_SEARCH);
}
