/* Grids, meshes and their sliced searches, across snapshots. */
#include "base/hash.h"
#include "base/random.h"
#include "skirmish.h"

enum { SIDE = 40, TURNS = 120, LINKS = 4 };

typedef struct maze {
    uint32_t seed;
    yomp_grid *grid;
    yomp_grid_query *on_grid, *onlooker; /* the second is in no history */
    yomp_mesh *mesh;
    yomp_mesh_query *on_mesh;
    yomp_history *history;
    tally tally; /* its shapes are the links */
} maze;

static maze open_maze(uint32_t seed) {
    maze game = {.seed = seed};
    uint8_t tiles[SIDE * SIDE];
    ym_random random = ym_random_make(seed, 999);
    for (uint32_t i = 0; i < COUNT(tiles); i++)
        tiles[i] = ym_random_chance(&random, seed % 2 ? 0.25 : 0.08);
    yomp_grid_def grid = yomp_default_grid_def(SIDE, SIDE);
    grid.moves = seed % 3 == 0 ? (int32_t)(seed / 3 % 8) : YOMP_MOVES_EIGHT;
    grid.tiles = tiles;
    yomp_tiles_def ground = yomp_default_tiles_def(NULL);
    ground.tiles = tiles;
    ground.columns = ground.rows = SIDE;
    OK(yomp_grid_create(&grid, &game.grid, &error));
    OK(yomp_grid_query_create(game.grid, NULL, &game.on_grid, &error));
    OK(yomp_grid_query_create(game.grid, NULL, &game.onlooker, &error));
    OK(yomp_mesh_create_from_tiles(&ground, NULL, &game.mesh, &error));
    OK(yomp_mesh_query_create(game.mesh, NULL, &game.on_mesh, &error));
    OK(yomp_history_create(NULL, &game.history, &error));
    OK(yomp_history_add_mesh_query(game.history, game.on_mesh, &error));
    OK(yomp_history_add_grid_query(game.history, game.on_grid, &error));
    OK(yomp_history_add_grid(game.history, game.grid, &error));
    OK(yomp_history_add_mesh(game.history, game.mesh, &error));
    return game;
}

static void close_maze(maze *game) {
    yomp_history_destroy(game->history);
    yomp_grid_query_destroy(game->on_grid);
    yomp_grid_query_destroy(game->onlooker);
    yomp_grid_destroy(game->grid);
    yomp_mesh_query_destroy(game->on_mesh);
    yomp_mesh_destroy(game->mesh);
}

static yomp_vec2 in_maze(ym_random *random) {
    double x = ym_random_between(random, 0, SIDE);
    return V(x, ym_random_between(random, 0, SIDE));
}

static void edit_maze(maze *game, ym_random *random) {
    static const double costs[] = {YOMP_BLOCKED, 1, 1, 2.5};
    yomp_mesh_link_def link = yomp_default_mesh_link_def();
    link.from = in_maze(random);
    link.to = in_maze(random);
    link.multiplier = 0.1;
    yomp_id *id = &game->tally.shapes[ym_random_below(random, LINKS)];
    double cost = costs[ym_random_below(random, game->seed % 4 < 2 ? 3 : 4)];
    uint32_t draw = ym_random_below(random, 60);
    if (draw < 4)
        OK(yomp_grid_set_cost(
            game->grid, yomp_grid_cell_at(game->grid, V(link.to.x * 0.7 + 1, link.to.y * 0.7 + 1)),
            cost, &error));
    if (draw == 4 || draw == 5) OK(yomp_grid_prepare(game->grid, draw == 4 ? 0.3 : 0.8, &error));
    if (draw == 6 && game->tally.frame > TURNS / 3) OK(yomp_mesh_prepare(game->mesh, &error));
    if (draw >= 7 && draw < 12 && !*id) {
        OK(yomp_mesh_add_link(game->mesh, &link, id, &error));
    } else if (draw == 7) {
        OK(yomp_mesh_remove_link(game->mesh, *id, &error));
        *id = 0;
    } else if (draw == 8 || draw == 9) {
        OK(yomp_mesh_enable_link(game->mesh, *id, draw == 8, &error));
    }
}

static void take_turn(maze *game, uint32_t variant) {
    ym_random random = ym_random_make(game->seed + 7919ULL * variant, game->tally.frame);
    yomp_path_def trip = yomp_default_path_def(NULL);
    yomp_grid_search_def search = yomp_default_grid_search_def();
    yomp_vec2 goals[2];
    goals[0] = trip.to = in_maze(&random);
    goals[1] = in_maze(&random);
    trip.from = in_maze(&random);
    trip.radius = ym_random_chance(&random, 0.3) ? 0.8 : 0.3;
    trip.partial = ym_random_chance(&random, 0.5);
    search.points = (int32_t)ym_random_below(&random, 3);
    search.goals = goals;
    search.goal_count = ym_random_below(&random, 3);
    if (game->tally.frame % 10 == 0) {
        OK(yomp_grid_query_begin(game->on_grid, &trip, &search, &error));
        OK(yomp_mesh_query_begin(game->on_mesh, &trip, &error));
    }
    const yomp_path *path = NULL;
    uint64_t hash = game->tally.outputs + yomp_grid_query_goal(game->on_grid);
    OK(yomp_grid_query_resume(game->on_grid, ym_random_below(&random, 60), &path, &error));
    hash = hash_path(hash, path);
    OK(yomp_grid_query_find(game->onlooker, &trip, NULL, &path, &error));
    hash = hash_path(hash, path);
    OK(yomp_mesh_query_resume(game->on_mesh, ym_random_below(&random, 600), &path, &error));
    yomp_mesh_hop hop = {0};
    hash += yomp_mesh_query_hops(game->on_mesh, &hop, 1, sizeof hop);
    game->tally.outputs = ym_hash_word(hash_path(hash, path), hop.link + hop.leg);
    for (uint32_t i = 0; i < (variant > 0 ? 6 : 1); i++)
        edit_maze(game, &random);
    game->tally.frame++;
}

TEST(searches_go_on_as_if_they_had_never_stopped) {
    static tally tallies[TURNS + 1];
    FOR_EACH_SEED(seed, 4) {
        yomp_id snapshots[TURNS + 1];
        maze first = open_maze(seed), second = open_maze(seed);
        for (uint32_t turn = 0; turn <= TURNS; take_turn(&first, 0), turn++) {
            tallies[turn] = first.tally;
            snapshots[turn] = save(first.history);
        }
        for (uint32_t turn = 0; turn + 6 <= TURNS; turn += 1 + random_below(8)) {
            maze *game = random_below(2) ? &first : &second;
            stored_file saved = stored_snapshot(first.history, snapshots[turn]);
            OK(restore_stored(game->history, saved, &error));
            free(saved.bytes);
            for (game->tally = tallies[turn]; game->tally.frame <= turn + 6; take_turn(game, 0)) {
                uint32_t now = game->tally.frame;
                REQUIRE(game->tally.outputs == tallies[now].outputs, "other answers by turn %u",
                        now);
                REQUIRE(hash_now(game->history) == hash_of(first.history, snapshots[now]),
                        "another state in turn %u, going on from %u", now, turn);
            }
            take_turn(game, 1 + turn);
        }
        close_maze(&first);
        close_maze(&second);
    }
}

TEST(a_mesh_of_other_ground_is_refused) {
    maze first = open_maze(1), second = open_maze(2);
    stored_file saved = stored_snapshot(first.history, save(first.history));
    yomp_id snapshot = 0;
    uint64_t before = hash_now(second.history);
    OK(yomp_history_read(second.history, saved.bytes, saved.size, &snapshot, &error));
    REFUSED(YOMP_ERROR_STATE, "another mesh",
            yomp_history_restore(second.history, snapshot, &error));
    CHECK(hash_now(second.history) == before);
    free(saved.bytes);
    close_maze(&first);
    close_maze(&second);
}
