#include "side_game.h"

#include "base/random.h"

enum { TILE = 32, COLUMNS = 36, ROWS = 14, FLOOR = ROWS - 1 };

static yomp_piece_def tiles(const side_game *game, yomp_piece_kind kind, double column, double row,
                            double columns, double rows) {
    yomp_piece_def def = yomp_default_piece_def(game->course, kind);
    def.center = V((column + columns / 2) * TILE, game->down * (row + rows / 2) * TILE);
    def.size = V(columns * TILE, rows * TILE);
    return def;
}

static yomp_id put(side_game *game, yomp_piece_def def) {
    yomp_id id = 0;
    OK(yomp_course_add_piece(game->course, &def, &id, &error));
    return id;
}

static void lay_ramp(side_game *game, double column) {
    const yomp_vec2 corners[] = {{column * TILE, game->down * FLOOR * TILE},
                                 {(column + 2) * TILE, game->down * FLOOR * TILE},
                                 {(column + 2) * TILE, game->down * (FLOOR - 1) * TILE}};
    yomp_piece_def ramp = yomp_default_piece_def(game->course, YOMP_PIECE_SOLID);
    ramp.name = "ramp";
    ramp.points = corners;
    ramp.point_count = COUNT(corners);
    put(game, ramp);
}

/* Two banks, a ferry, and all kinds of piece strewn above. */
static void lay_playground(side_game *game, ym_random *random) {
    static const yomp_piece_kind kinds[] = {YOMP_PIECE_SOLID,  YOMP_PIECE_SOLID,
                                            YOMP_PIECE_ONEWAY, YOMP_PIECE_CRUMBLING,
                                            YOMP_PIECE_WATER,  YOMP_PIECE_LAVA};
    put(game, tiles(game, YOMP_PIECE_SOLID, 0, FLOOR, 12, 1));
    put(game, tiles(game, YOMP_PIECE_SOLID, 23, FLOOR, 13, 1));
    put(game, tiles(game, YOMP_PIECE_LADDER, 33, 5, 1, FLOOR - 5));
    put(game, tiles(game, YOMP_PIECE_CHECKPOINT, 26, FLOOR - 2, 1, 2));
    lay_ramp(game, 28);
    yomp_piece_def ferry = tiles(game, YOMP_PIECE_MOVER, 12, FLOOR, 2, 0.5);
    ferry.travel = V(9 * TILE, 0);
    ferry.speed = 160;
    put(game, ferry);
    for (int i = 0; i < 9; i++) {
        yomp_piece_kind kind = kinds[ym_random_below(random, COUNT(kinds))];
        uint32_t column = 5 + ym_random_below(random, 26);
        uint32_t row = 3 + ym_random_below(random, 7);
        yomp_piece_def def = tiles(game, kind, column, row, 1 + ym_random_below(random, 3), 1);
        def.respawn = i % 2;
        put(game, def);
    }
}

/* Doors in a row, each with a plate on both sides. */
static void lay_corridor(side_game *game, ym_random *random) {
    put(game, tiles(game, YOMP_PIECE_SOLID, 0, FLOOR, COLUMNS, 1));
    put(game, tiles(game, YOMP_PIECE_GOAL, 32, FLOOR - 2, 3, 2));
    for (uint32_t column = 9; column < 30; column += 9) {
        put(game, tiles(game, YOMP_PIECE_SOLID, column, 0, 1, FLOOR - 3));
        yomp_piece_def door = tiles(game, YOMP_PIECE_DOOR, column, FLOOR - 3, 1, 3);
        door.linger = ym_random_chance(random, 0.3) ? 1.5 : 0;
        door.open_speed = ym_random_chance(random, 0.5) ? 200 : 0;
        yomp_id target = put(game, door);
        for (int side = -3; side <= 3; side += 6) {
            if (side > 0 && ym_random_chance(random, 0.1)) continue;
            yomp_piece_def plate =
                tiles(game, YOMP_PIECE_PLATE, (double)column + side, FLOOR - 0.25, 1, 0.25);
            plate.latch = ym_random_chance(random, 0.15);
            OK(yomp_course_wire(game->course, put(game, plate), target, true, &error));
        }
    }
}

/* Gaps that only a dash clears. */
static void lay_chasms(side_game *game, ym_random *random) {
    put(game, tiles(game, YOMP_PIECE_SOLID, 0, FLOOR, 5, 1));
    put(game, tiles(game, YOMP_PIECE_SOLID, 14, FLOOR, 2 + ym_random_below(random, 2), 1));
    put(game, tiles(game, YOMP_PIECE_SOLID, 25, FLOOR, 11, 1));
}

static void make_course(side_game *game) {
    ym_random random = ym_random_make(game->seed, game->genre);
    yomp_course_def def = yomp_default_course_def(COLUMNS * TILE, ROWS * TILE, TILE);
    def.y_up = game->down < 0;
    def.origin.y = def.y_up ? -ROWS * TILE : 0;
    def.allocator = ledger_allocator(&game->accounts);
    OK(yomp_course_create(&def, &game->course, &error));
    if (game->genre == SIDE_CO_OP)
        lay_corridor(game, &random);
    else if (game->genre >= SIDE_PLAIN)
        lay_chasms(game, &random);
    else
        lay_playground(game, &random);
}

static void make_atlas(side_game *game, const stored_file *baked) {
    yomp_atlas_def *def = &game->atlas_def;
    *def = yomp_default_atlas_def(game->course);
    def->allocator = ledger_allocator(&game->accounts);
    def->starts = &game->start;
    def->start_count = 1;
    def->steps_per_node = def->immunities = 0;
    if (game->genre >= SIDE_PLAIN) {
        give_side_physics(game);
        def->physics = &game->physics;
        def->steps = 400000;
    } else {
        def->body = &game->figures;
        def->steps = 40000;
        def->terrain = game->seed % 4 == 3 ? YOMP_TERRAIN_DYNAMIC : YOMP_TERRAIN_COMPLEX;
    }
    if (baked)
        OK(yomp_atlas_load(game->course, def, baked->bytes, baked->size, &game->atlas, &error));
    else
        OK(yomp_atlas_create(game->course, def, &game->atlas, &error));
}

static void make_stage(side_game *game) {
    OK(yomp_stage_create(game->course, &game->stage, &error));
    for (uint32_t i = 0; i < SIDE_CAST; i++) {
        yomp_body_def real = game->figures;
        if (game->genre != SIDE_CO_OP) real.jump_speed *= 1 - 0.12 * i;
        yomp_character_def def = yomp_default_character_def(game->start.x + 30 * i, game->start.y);
        def.body = &real;
        OK(yomp_stage_add_character(game->stage, &def, NULL, &error));
    }
}

static void make_team(side_game *game, const yomp_crew_def *crew) {
    yomp_team_def def = yomp_default_team_def();
    def.allocator = crew->allocator;
    def.crew = crew;
    def.budget = 150;
    OK(yomp_team_create(game->course, &def, &game->team, &error));
    for (uint32_t i = 0; i < SIDE_CAST - game->seed % 2; i++) {
        yomp_member_def member = yomp_default_member_def(game->atlas, i);
        OK(yomp_team_add_member(game->team, &member, &error));
    }
    OK(yomp_history_add_team(game->history, game->team, &error));
}

static void make_pilots(side_game *game, const yomp_crew_def *crew) {
    OK(yomp_crew_create(game->atlas, crew, &game->crew, &error));
    OK(yomp_history_add_crew(game->history, game->crew, &error));
    for (uint32_t i = 0; i < (game->legs ? 1 : SIDE_CAST); i++) {
        yomp_pilot_def pilot = yomp_default_pilot_def(i);
        OK(yomp_crew_add_pilot(game->crew, &pilot, &game->memory.pilots[i], &error));
        yomp_errand errand = yomp_default_errand(YOMP_ERRAND_POINT);
        errand.point = V(32 * TILE, game->start.y);
        OK(yomp_crew_send(game->crew, game->memory.pilots[i], &errand, &error));
    }
    if (game->genre != SIDE_ENEMIES) return;
    yomp_pack_def def = yomp_default_pack_def();
    def.allocator = crew->allocator;
    def.seed = game->seed;
    OK(yomp_pack_create(&def, &game->pack, &error));
    OK(yomp_history_add_pack(game->history, game->pack, &error));
}

side_game *open_side_game(side_genre genre, uint32_t seed, const stored_file *baked) {
    side_game *game = calloc(1, sizeof *game);
    CHECK(game);
    game->genre = genre;
    game->seed = seed;
    game->down = seed % 3 == 2 ? -1 : 1;
    game->start = V(TILE, game->down * FLOOR * TILE);
    game->figures = yomp_default_body_def(TILE);
    game->figures.air_jumps = genre < SIDE_PLAIN && seed % 2;
    make_course(game);
    make_atlas(game, baked);
    make_stage(game);

    yomp_history_def history = yomp_default_history_def();
    history.allocator = ledger_allocator(&game->accounts);
    OK(yomp_history_create(&history, &game->history, &error));
    OK(yomp_history_add_atlas(game->history, game->atlas, &error));
    OK(yomp_history_add_stage(game->history, game->stage, &error));
    OK(yomp_history_add_course(game->history, game->course, &error));
    yomp_crew_def crew = yomp_default_crew_def();
    crew.allocator = history.allocator;
    crew.budget = 600;
    crew.search_steps = 24000;
    if (genre == SIDE_CO_OP)
        make_team(game, &crew);
    else
        make_pilots(game, &crew);
    return game;
}

void close_side_game(side_game *game) {
    yomp_history_destroy(game->history);
    yomp_team_destroy(game->team);
    yomp_pack_destroy(game->pack);
    yomp_crew_destroy(game->crew);
    yomp_atlas_destroy(game->atlas);
    yomp_stage_destroy(game->stage);
    yomp_body_destroy(game->legs);
    yomp_course_destroy(game->course);
    CHECK_EQUAL(game->accounts.bytes, 0);
    CHECK_EQUAL(game->handles, 0);
    free(game);
}

stored_file save_side_atlas(const side_game *game) {
    stored_file file;
    STORE(file, yomp_atlas_save(game->atlas, bytes, size, &size, &error));
    return file;
}

yomp_status load_side_game(side_game *game, stored_file file, yomp_error *error) {
    return restore_stored(game->history, file, error);
}

yomp_id save_side_game(side_game *game) {
    yomp_id snapshot = 0;
    OK(yomp_history_save(game->history, &snapshot, &error));
    return snapshot;
}

uint64_t hash_side_state(side_game *game) {
    yomp_id snapshot = save_side_game(game);
    yomp_snapshot_info info = YOMP_INIT(yomp_snapshot_info);
    OK(yomp_history_get_snapshot(game->history, snapshot, &info, &error));
    OK(yomp_history_remove_snapshot(game->history, snapshot, &error));
    return info.hash;
}

void damage_stored_file(stored_file file, size_t from) {
    for (uint32_t left = 1 + random_below(3); left > 0; left--) {
        uint8_t *at = file.bytes + from + random_below((uint32_t)(file.size - from - 3));
        uint32_t how = random_below(5);
        if (how == 0) *at ^= (uint8_t)(1U << random_below(8));
        if (how == 1) *at = (uint8_t)random_below(256);
        if (how == 2) *at = (uint8_t)(*at + (random_below(2) ? 1 : -1));
        if (how >= 3) memset(at, how == 3 ? 0 : 0xFF, 4);
    }
    mend_stored(file.bytes, file.size);
}
