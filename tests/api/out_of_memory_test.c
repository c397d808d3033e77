/* Each allocation of a short game fails in turn. The call must say so and change nothing, so that
 * after trying it again the game ends just as it would have. */
#include "support/sandbox.h"

typedef struct game {
    ledger memory;
    yomp_world *world;
    yomp_query *query;
    yomp_crowd *crowd;
    yomp_path_def body;
    yomp_id rock, gate;
    uint64_t digest; /* of every answer so far */
    int failures;
} game;

static void mix(uint64_t *digest, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    *digest = (*digest ^ bits ^ *digest >> 29) * 0x100000001B3U;
}

/* All that can be read without allocating. */
static uint64_t visible_state(const game *g) {
    uint64_t digest = 0;
    yomp_world_info info = YOMP_INIT(yomp_world_info);
    if (g->world) OK(yomp_world_get_info(g->world, &info, &error));
    mix(&digest, (double)info.shape_count);
    const yomp_id watched[] = {g->rock, g->gate};
    for (uint32_t i = 0; i < COUNT(watched); i++) {
        yomp_shape_def shape = YOMP_INIT(yomp_shape_def);
        if (watched[i]) OK(yomp_world_get_shape(g->world, watched[i], &shape, &error));
        mix(&digest, shape.hp + shape.center.x + shape.point_count);
    }
    yomp_vec2 at[16];
    uint32_t units = g->crowd ? yomp_crowd_positions(g->crowd, at, COUNT(at), sizeof *at) : 0;
    for (uint32_t i = 0; i < units; i++)
        mix(&digest, at[i].x + 100 * at[i].y);
    return digest;
}

static bool ran_out(game *g, yomp_status status, const yomp_error *error, uint64_t state_before,
                    const char *call) {
    if (status == YOMP_OK) return false;
    unsigned request = (unsigned)g->memory.refuse_from;
    REQUIRE(status == YOMP_ERROR_MEMORY && error->status == status && g->memory.refuse_from &&
                g->memory.requests >= g->memory.refuse_from,
            "request %u: %s: %s", request, call, error->cause);
    REQUIRE(visible_state(g) == state_before, "request %u: %s failed but acted", request, call);
    g->failures++;
    g->memory.refuse_from = 0;
    return true;
}

#define PERSIST(call) \
    do { \
        yomp_error error = YOMP_INIT(yomp_error); \
        uint64_t before = visible_state(g); \
        if (ran_out(g, call, &error, before, #call)) \
            REQUIRE((call) == YOMP_OK, "%s", error.cause); \
    } while (0)

static void build_world(game *g) {
    yomp_world_def def = yomp_default_world_def(14, 8);
    def.allocator = ledger_allocator(&g->memory);
    PERSIST(yomp_world_create(&def, &g->world, &error));
    PERSIST(yomp_query_create(g->world, NULL, &g->query, &error));

    const yomp_vec2 corners[] = {{4, 1}, {6, 2}, {5, 3}, {6, 5}, {3.5, 4}};
    const piece rock = polygon_piece(YOMP_SHAPE_SOLID, corners, 3, 0);
    const piece larger_rock = polygon_piece(YOMP_SHAPE_SOLID, corners, 5, 0);
    const piece gate = box_piece(YOMP_SHAPE_BREAKABLE, 8, 0, 9, 5, 5);
    const piece mud = box_piece(YOMP_SHAPE_TERRAIN, 10, 2, 11, 5, 2);
    const yomp_shape_def shapes[] = {piece_def(&rock), piece_def(&gate), piece_def(&mud),
                                     piece_def(&larger_rock)};
    PERSIST(yomp_world_add_shape(g->world, &shapes[0], &g->rock, &error));
    PERSIST(yomp_world_add_shape(g->world, &shapes[1], &g->gate, &error));
    PERSIST(yomp_world_add_shape(g->world, &shapes[2], NULL, &error));
    PERSIST(yomp_world_change_shape(g->world, g->rock, &shapes[3], &error));

    const uint8_t column[] = {1, 1, 1};
    yomp_tiles_def tiles = yomp_default_tiles_def(g->world);
    tiles.tiles = column;
    tiles.columns = 1;
    tiles.rows = 3;
    tiles.origin = V(8, 5);
    tiles.merge = false;
    PERSIST(yomp_world_add_tiles(g->world, &tiles, &error));

    g->body = yomp_default_path_def(g->world);
    g->body.from = V(1, 3);
    g->body.to = V(13, 3);
}

static void find_path(game *g) {
    const yomp_path *path;
    PERSIST(yomp_query_find(g->query, &g->body, &path, &error));
    mix(&g->digest, yomp_path_cost(path) + yomp_path_outcome(path));
}

static void play_queries(game *g) {
    find_path(g);
    PERSIST(yomp_world_prepare(g->world, &g->body, &error));
    find_path(g);

    const piece wall = box_piece(YOMP_SHAPE_SOLID, 11.5, 0, 12, 8, 0);
    const yomp_shape_def seal = piece_def(&wall);
    bool seals, found;
    yomp_vec2 nearest;
    PERSIST(yomp_query_would_seal(g->query, &g->body, &seal, &seals, &error));
    PERSIST(yomp_query_nearest_free(g->query, V(4.5, 3), 0.5, &nearest, &found, &error));
    CHECK(seals && found);
    mix(&g->digest, nearest.x);

    yomp_id id;
    PERSIST(yomp_world_add_shape(g->world, &seal, &id, &error));
    find_path(g);
    PERSIST(yomp_world_prepare(g->world, &g->body, &error));
    PERSIST(yomp_world_remove_shape(g->world, id, &error));
    PERSIST(yomp_world_set_hp(g->world, g->gate, 0, &error));
    find_path(g);
}

static void play_fields(game *g) {
    yomp_field *field;
    const yomp_path *path;
    PERSIST(yomp_field_create(g->world, &g->body, &field, &error));
    PERSIST(yomp_field_update(field, 100, NULL, &error));
    for (int hp = 50; hp >= 0; hp -= 50) {
        PERSIST(yomp_world_set_hp(g->world, g->gate, hp, &error));
        PERSIST(yomp_field_refresh(field, &error));
        PERSIST(yomp_query_follow_field(g->query, field, g->body.from, &path, &error));
        mix(&g->digest, yomp_path_cost(path) + sample_field(field, V(2, 6)).cost);
    }
    yomp_field_destroy(field);
}

static void play_crowd(game *g) {
    PERSIST(yomp_crowd_create(g->world, NULL, &g->crowd, &error));
    yomp_unit_def def = yomp_default_unit_def(g->world);
    const yomp_vec2 patrol[] = {{2, 7}, {7, 7}, {7, 1}};
    for (int i = 0; i < 7; i++) {
        yomp_id unit;
        def.position = V(2, 1 + i);
        PERSIST(yomp_crowd_add_unit(g->crowd, &def, &unit, &error));
        if (i < 6)
            PERSIST(yomp_crowd_send(g->crowd, unit, i < 5 ? g->body.to : V(13, 7), &error));
        else
            PERSIST(yomp_crowd_follow_points(g->crowd, unit, patrol, COUNT(patrol), &error));
    }
    for (int frame = 0; frame < 80; frame++) {
        PERSIST(yomp_crowd_step(g->crowd, 0.05, &error));
        mix(&g->digest, yomp_crowd_events(g->crowd, NULL, 0, sizeof(yomp_crowd_event)));
    }
}

static game play(void (*script)(game *), uint64_t refuse_from, bool refuse_once) {
    game g = {.memory = {.refuse_from = refuse_from, .refuse_once = refuse_once}};
    build_world(&g);
    script(&g);
    g.digest ^= visible_state(&g);
    yomp_crowd_destroy(g.crowd);
    yomp_query_destroy(g.query);
    yomp_world_destroy(g.world);
    REQUIRE(g.memory.bytes == 0, "request %u: %zu bytes leak", (unsigned)refuse_from,
            g.memory.bytes);
    return g;
}

static void fail_each_allocation(void (*script)(game *)) {
    game plain = play(script, 0, false);
    uint64_t failures = 0;
    uint64_t games = 0;
    for (uint64_t request = 1; request <= plain.memory.requests; request += is_brief() ? 7 : 1) {
        game starved = play(script, request, games++ % 2);
        REQUIRE(starved.digest == plain.digest, "request %u: the game went another way",
                (unsigned)request);
        failures += (uint64_t)starved.failures;
    }
    CHECK_AT_LEAST(2 * failures, games);
}

TEST(edits_and_queries_survive) {
    fail_each_allocation(play_queries);
}

TEST(fields_survive) {
    fail_each_allocation(play_fields);
}

TEST(crowds_survive) {
    fail_each_allocation(play_crowd);
}
