#include "arena.h"

arena *draw_arena_at(const char *const *rows, double tile, bool y_up) {
    arena *a = calloc(1, sizeof *a);
    CHECK(a && rows[0]);
    a->rows = rows;
    a->tile = tile;
    a->y_up = y_up;
    while (rows[a->row_count])
        a->row_count++;
    yomp_course_def def =
        yomp_default_course_def((double)strlen(rows[0]) * tile, a->row_count * tile, tile);
    def.y_up = y_up;
    OK(yomp_course_create(&def, &a->course, &error));
    a->body = yomp_default_body_def(tile);
    a->atlas_def = yomp_default_atlas_def(a->course);
    a->atlas_def.steps = 600000;
    a->crew_def = yomp_default_crew_def();
    a->water = yomp_default_piece_def(a->course, YOMP_PIECE_WATER);
    a->lava = yomp_default_piece_def(a->course, YOMP_PIECE_LAVA);
    a->crumbling = yomp_default_piece_def(a->course, YOMP_PIECE_CRUMBLING);
    a->door_def = yomp_default_piece_def(a->course, YOMP_PIECE_DOOR);
    a->plate_def = yomp_default_piece_def(a->course, YOMP_PIECE_PLATE);
    a->goal_def = yomp_default_piece_def(a->course, YOMP_PIECE_GOAL);
    return a;
}

arena *draw_arena(const char *const *rows) {
    return draw_arena_at(rows, TILE, false);
}

static yomp_vec2 corner_at(const arena *a, double column, double row) {
    return V(column * a->tile, (a->y_up ? a->row_count - row : row) * a->tile);
}

yomp_vec2 feet_at(const arena *a, double column, double row) {
    return corner_at(a, column + 0.5, row + 1);
}

static yomp_piece_def put_at(const arena *a, yomp_piece_def def, double column, double row,
                             double columns, double rows) {
    def.center = corner_at(a, column + columns / 2, row + rows / 2);
    def.size = V(columns * a->tile, rows * a->tile);
    return def;
}

yomp_piece_def tiles_at(const arena *a, yomp_piece_kind kind, double column, double row,
                        double columns, double rows) {
    return put_at(a, yomp_default_piece_def(a->course, kind), column, row, columns, rows);
}

yomp_id add_piece(arena *a, yomp_piece_def def) {
    yomp_id id = 0;
    OK(yomp_course_add_piece(a->course, &def, &id, &error));
    return id;
}

static void add_slope(arena *a, uint32_t column, uint32_t row, bool rises) {
    const yomp_vec2 points[] = {corner_at(a, column, row + 1), corner_at(a, column + 1, row + 1),
                                corner_at(a, column + rises, row)};
    yomp_piece_def def = yomp_default_piece_def(a->course, YOMP_PIECE_SOLID);
    def.points = points;
    def.point_count = 3;
    add_piece(a, def);
}

/* Ladders and doors are one piece from top to bottom. */
static void add_column(arena *a, uint32_t column, uint32_t row) {
    char mark = a->rows[row][column];
    if (row > 0 && a->rows[row - 1][column] == mark) return;
    uint32_t rows = 1;
    while (row + rows < a->row_count && a->rows[row + rows][column] == mark)
        rows++;
    if (mark == 'H') add_piece(a, tiles_at(a, YOMP_PIECE_LADDER, column, row, 1, rows));
    if (mark == 'D') a->door = add_piece(a, put_at(a, a->door_def, column, row, 1, rows));
}

static void add_tile(arena *a, uint32_t column, uint32_t row) {
    char mark = a->rows[row][column];
    if (mark == '#') add_piece(a, tiles_at(a, YOMP_PIECE_SOLID, column, row, 1, 1));
    if (mark == '-') add_piece(a, tiles_at(a, YOMP_PIECE_ONEWAY, column, row, 1, 1));
    if (mark == '~') add_piece(a, put_at(a, a->crumbling, column, row, 1, 1));
    if (mark == 'w') add_piece(a, put_at(a, a->water, column, row, 1, 1));
    if (mark == 'L') add_piece(a, put_at(a, a->lava, column, row, 1, 1));
    if (mark == '/' || mark == '\\') add_slope(a, column, row, mark == '/');
    if (mark == 'H' || mark == 'D') add_column(a, column, row);
    if (mark == '@') a->start = feet_at(a, column, row);
    if (mark == 'G') a->goal = add_piece(a, put_at(a, a->goal_def, column, row, 1, 1));
    if (mark != 'P') return;
    yomp_id plate = add_piece(a, put_at(a, a->plate_def, column, row + 0.75, 1, 0.25));
    if (!a->plate) a->plate = plate;
}

void build_arena(arena *a) {
    for (uint32_t row = 0; row < a->row_count; row++) {
        CHECK_EQUAL(strlen(a->rows[row]), strlen(a->rows[0]));
        for (uint32_t column = 0; a->rows[row][column]; column++)
            add_tile(a, column, row);
    }
    if (a->plate && a->door) OK(yomp_course_wire(a->course, a->plate, a->door, true, &error));
    a->rows = NULL;
}

void start_arena(arena *a) {
    if (a->rows) build_arena(a);
    if (!a->atlas_def.physics) a->atlas_def.body = &a->body;
    yomp_character_def character = yomp_default_character_def(a->start.x, a->start.y);
    character.body = a->real_body.struct_size ? &a->real_body : &a->body;
    yomp_pilot_def pilot = yomp_default_pilot_def(0);
    pilot.immune = character.body->immune;
    OK(yomp_stage_create(a->course, &a->stage, &error));
    OK(yomp_stage_add_character(a->stage, &character, NULL, &error));
    OK(yomp_atlas_create(a->course, &a->atlas_def, &a->atlas, &error));
    OK(yomp_crew_create(a->atlas, &a->crew_def, &a->crew, &error));
    OK(yomp_crew_add_pilot(a->crew, &pilot, &a->pilot, &error));
    a->motion = observe_arena(a).characters[0].motion;
    if (a->goal) send_to_piece(a, a->goal);
}

arena *open_arena(const char *const *rows) {
    arena *a = draw_arena(rows);
    start_arena(a);
    return a;
}

void close_arena(arena *a) {
    yomp_atlas_destroy(a->atlas);
    yomp_crew_destroy(a->crew);
    yomp_stage_destroy(a->stage);
    yomp_course_destroy(a->course);
    free(a);
}

void send_to_point(arena *a, yomp_vec2 point) {
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_POINT);
    errand.point = point;
    OK(yomp_crew_send(a->crew, a->pilot, &errand, &error));
}

void send_to_piece(arena *a, yomp_id piece) {
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_PIECE);
    errand.piece = piece;
    OK(yomp_crew_send(a->crew, a->pilot, &errand, &error));
}

yomp_observation observe_arena(const arena *a) {
    yomp_observation seen = YOMP_INIT(yomp_observation);
    OK(yomp_stage_observe(a->stage, &seen, &error));
    return seen;
}

static void note_decision(arena *a) {
    a->info.struct_size = sizeof a->info;
    OK(yomp_crew_get_pilot(a->crew, a->pilot, &a->info, &error));
    yomp_crew_event events[8];
    uint32_t count = yomp_crew_events(a->crew, events, COUNT(events), sizeof *events);
    for (uint32_t i = 0; i < count && i < COUNT(events); i++)
        a->events[events[i].kind] += events[i].pilot == a->pilot;
    if (a->info.edge != YOMP_NO_INDEX) a->kinds_taken |= 1U << edge_of(a, a->info.edge).kind;
    yomp_keys way = a->keys & (YOMP_KEY_LEFT | YOMP_KEY_RIGHT);
    a->turns +=
        way && a->last_way && way != a->last_way && a->motion.footing == YOMP_FOOTING_GROUND;
    if (way) a->last_way = way;
}

void play_frame(arena *a) {
    yomp_observation seen = observe_arena(a);
    yomp_character characters[4];
    yomp_keys keys[COUNT(characters)] = {0};
    CHECK(seen.character_count <= COUNT(characters));
    memcpy(characters, seen.characters, seen.character_count * sizeof *characters);
    if (a->hides_state) characters[0].state = NULL;
    seen.characters = characters;
    OK(yomp_crew_step(a->crew, &seen, keys, &error));
    a->keys = keys[0];
    note_decision(a);
    keys[0] &= ~a->jammed;
    OK(yomp_stage_step(a->stage, keys, seen.character_count, &error));
    yomp_stage_info info = YOMP_INIT(yomp_stage_info);
    OK(yomp_stage_get_info(a->stage, &info, &error));
    a->frame++;
    a->deaths = info.deaths;
    a->won = info.won;
    a->motion = observe_arena(a).characters[0].motion;
}

void play_for(arena *a, double seconds) {
    for (int frame = 0; frame < seconds * 60 - 0.5; frame++)
        play_frame(a);
}

void play_until(arena *a, yomp_pilot_state status, double seconds) {
    for (int frame = 0; frame < seconds * 60; frame++) {
        play_frame(a);
        if (a->info.state == status) return;
    }
    FAIL("not %s after %g s, but %s at (%g, %g)", yomp_pilot_state_name(status), seconds,
         yomp_pilot_state_name(a->info.state), a->motion.position.x, a->motion.position.y);
}

void play_until_airborne(arena *a, double seconds) {
    for (int frame = 0; frame == 0 || a->motion.footing != YOMP_FOOTING_AIR; frame++) {
        REQUIRE(frame < seconds * 60, "still on the ground after %g s", seconds);
        play_frame(a);
    }
}

void check_clean_arrival(arena *a, double seconds) {
    play_until(a, YOMP_PILOT_ARRIVED, seconds);
    CHECK_EQUAL(a->deaths, 0);
    CHECK_EQUAL(a->events[YOMP_CREW_FAILED], 0);
}

yomp_atlas_info info_of(const arena *a) {
    yomp_atlas_info info = YOMP_INIT(yomp_atlas_info);
    OK(yomp_atlas_get_info(a->atlas, &info, &error));
    return info;
}

yomp_atlas_node node_of(const arena *a, uint32_t node) {
    yomp_atlas_node *nodes = calloc((size_t)node + 1, sizeof *nodes);
    CHECK(nodes && yomp_atlas_nodes(a->atlas, nodes, node + 1, sizeof *nodes) > node);
    yomp_atlas_node found = nodes[node];
    free(nodes);
    return found;
}

yomp_atlas_edge edge_of(const arena *a, uint32_t edge) {
    yomp_atlas_edge *edges = calloc((size_t)edge + 1, sizeof *edges);
    CHECK(edges && yomp_atlas_edges(a->atlas, edges, edge + 1, sizeof *edges) > edge);
    yomp_atlas_edge found = edges[edge];
    free(edges);
    return found;
}

uint32_t node_at(const arena *a, double column, double row) {
    return yomp_atlas_nearest(a->atlas, feet_at(a, column, row));
}

bool has_route(const arena *a, uint32_t from, uint32_t to, uint32_t immune) {
    uint32_t holding[512];
    yomp_graph_search_def def = yomp_default_graph_search_def();
    def.from = from;
    def.to = to;
    def.holding = holding;
    def.holding_count =
        yomp_atlas_holding(a->atlas, immune, NULL, 0, holding, COUNT(holding), sizeof *holding);
    CHECK(def.holding_count <= COUNT(holding));
    yomp_graph_query *query = NULL;
    const yomp_graph_route *route = NULL;
    yomp_graph_route_info info = YOMP_INIT(yomp_graph_route_info);
    OK(yomp_graph_query_create(NULL, &query, &error));
    OK(yomp_graph_query_find(query, yomp_atlas_graph(a->atlas), &def, &route, &error));
    OK(yomp_graph_route_get_info(route, &info, &error));
    yomp_graph_query_destroy(query);
    return info.found;
}
