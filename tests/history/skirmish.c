#include "skirmish.h"

#include "base/hash.h"
#include "base/random.h"

enum { MOST_UNITS = 64 };
#define FRAME (1.0 / 30)

yomp_id save(yomp_history *history) {
    yomp_id snapshot = 0;
    OK(yomp_history_save(history, &snapshot, &error));
    return snapshot;
}

uint64_t hash_of(const yomp_history *history, yomp_id snapshot) {
    yomp_snapshot_info info = YOMP_INIT(yomp_snapshot_info);
    OK(yomp_history_get_snapshot(history, snapshot, &info, &error));
    return info.hash;
}

uint64_t hash_now(yomp_history *history) {
    yomp_id snapshot = save(history);
    uint64_t hash = hash_of(history, snapshot);
    OK(yomp_history_remove_snapshot(history, snapshot, &error));
    return hash;
}

static uint64_t hash_point(uint64_t hash, yomp_vec2 point) {
    return ym_hash_number(ym_hash_number(hash, point.x), point.y);
}

uint64_t hash_path(uint64_t hash, const yomp_path *path) {
    yomp_path_info info = YOMP_INIT(yomp_path_info);
    yomp_vec2 points[64];
    OK(yomp_path_get_info(path, &info, &error));
    uint32_t count = yomp_path_points(path, points, COUNT(points), sizeof *points);
    for (uint32_t i = 0; i < count && i < COUNT(points); i++)
        hash = hash_point(hash, points[i]);
    hash = ym_hash_word(ym_hash_word(hash, info.work), (uint64_t)info.outcome);
    return ym_hash_number(ym_hash_word(hash, strlen(info.reason) + info.breach_count), info.cost);
}

static yomp_vec2 somewhere(const skirmish *game, ym_random *random) {
    double x = ym_random_between(random, 1, game->side - 1);
    return V(x, ym_random_between(random, 1, game->side - 1));
}

/* There are few, so that units share fields, and come back to ones that are cached. */
static yomp_vec2 rally_point(const skirmish *game, uint32_t number) {
    ym_random random = ym_random_make(game->seed, 1000 + number);
    return somewhere(game, &random);
}

skirmish skirmish_open(uint32_t seed, const yomp_allocator *allocator) {
    skirmish game = {.seed = seed, .side = seed % 3 == 0 ? 16 : 12};
    yomp_world_def land = yomp_default_world_def(game.side, game.side);
    yomp_history_def kept = yomp_default_history_def();
    land.pricing = seed % 6 == 5 ? YOMP_PRICING_TIME : YOMP_PRICING_DEPTH;
    if (seed % 3 == 0) land.field_spacing = 0.25; /* so that a chart is copied in several parts */
    if (seed % 5 == 2) land.field_memory = 300000;
    if (allocator) land.allocator = kept.allocator = *allocator;
    OK(yomp_world_create(&land, &game.world, &error));

    yomp_crowd_def crowd = yomp_default_crowd_def();
    crowd.field_group = 3;
    crowd.search_budget = seed % 2 ? 1500 : 6000;
    crowd.field_budget = seed % 4 < 2 ? 200 : 1200;
    crowd.patience = 1;
    yomp_path_def trip = yomp_default_path_def(game.world);
    trip.to = rally_point(&game, 0);
    OK(yomp_crowd_create(game.world, &crowd, &game.crowd, &error));
    OK(yomp_helm_create(game.crowd, &game.helm, &error));
    OK(yomp_field_create(game.world, &trip, &game.field, &error));
    OK(yomp_query_create(game.world, NULL, &game.query, &error));
    OK(yomp_query_create(game.world, NULL, &game.onlooker, &error));

    OK(yomp_history_create(&kept, &game.history, &error));
    OK(yomp_history_add_helm(game.history, game.helm, &error));
    OK(yomp_history_add_crowd(game.history, game.crowd, &error));
    OK(yomp_history_add_query(game.history, game.query, &error));
    OK(yomp_history_add_field(game.history, game.field, &error));
    OK(yomp_history_add_world(game.history, game.world, &error));
    return game;
}

void skirmish_close(skirmish *game) {
    yomp_query_destroy(game->query);
    yomp_query_destroy(game->onlooker);
    yomp_field_destroy(game->field);
    yomp_helm_destroy(game->helm);
    yomp_crowd_destroy(game->crowd);
    yomp_world_destroy(game->world);
    yomp_history_destroy(game->history);
}

static yomp_shape_def any_shape(const skirmish *game, ym_random *random, yomp_vec2 corners[3]) {
    uint32_t draw = ym_random_below(random, game->seed % 2 ? 10 : 8);
    yomp_shape_def def = yomp_default_shape_def(draw < 4   ? YOMP_SHAPE_BREAKABLE
                                                : draw < 8 ? YOMP_SHAPE_SOLID
                                                           : YOMP_SHAPE_TERRAIN);
    def.center = somewhere(game, random);
    def.size.x = 0.5 + ym_random_below(random, 3);
    def.size.y = 0.5 + ym_random_below(random, 2);
    if (def.kind == YOMP_SHAPE_BREAKABLE) def.size = V(1, 0.8); /* large ones are slow to cross */
    def.hp = ym_random_between(random, 2, 30);
    def.multiplier = ym_random_between(random, 0.5, 3);
    if (draw == 7 || draw == 9) {
        corners[0] = def.center;
        corners[1] = V(def.center.x + def.size.x, def.center.y + 0.3);
        corners[2] = V(def.center.x, def.center.y + def.size.y);
        def.points = corners;
        def.point_count = 3;
    }
    return def;
}

static void add_shape(skirmish *game, const yomp_shape_def *def) {
    if (game->tally.shape_count == SKIRMISH_SHAPES) return;
    OK(yomp_world_add_shape(game->world, def, &game->tally.shapes[game->tally.shape_count++],
                            &error));
}

static void send_to_rally(skirmish *game, yomp_id unit, uint32_t number) {
    yomp_vec2 size = number == 2 ? V(3, 2) : V(0, 0);
    OK(yomp_crowd_send_to_area(game->crowd, unit, rally_point(game, number), size, &error));
}

static void add_unit(skirmish *game, ym_random *random) {
    yomp_unit_def def = yomp_default_unit_def(game->world);
    uint32_t draw = ym_random_below(random, 16);
    def.position = somewhere(game, random);
    def.speed = draw == 0 ? 0 : 5;
    def.flying = draw == 1;
    def.external = draw == 2;
    def.partial = draw % 2 == 1;
    def.dps = draw >= 12 ? 0 : 20;
    yomp_id unit = 0;
    OK(yomp_crowd_add_unit(game->crowd, &def, &unit, &error));
    send_to_rally(game, unit, ym_random_below(random, 3));
}

void skirmish_fill(skirmish *game) {
    ym_random random = ym_random_make(game->seed, 999);
    for (uint32_t i = 0; i < 2 * game->side; i++) { /* a wall, in places two bricks thick */
        yomp_shape_def brick = yomp_default_shape_def(YOMP_SHAPE_BREAKABLE);
        uint32_t row = i / 2;
        brick.center = V(game->side / 2 + i % 2, row + 0.5);
        brick.size = V(1, 1);
        brick.hp = ym_random_between(&random, 5, 25);
        if (game->seed % 7 != 0 && (i % 2 == 0 || row % 6 < 2)) add_shape(game, &brick);
    }
    for (uint32_t i = 0; i < game->side / 2; i++) {
        yomp_vec2 corners[3];
        yomp_shape_def def = any_shape(game, &random, corners);
        add_shape(game, &def);
    }
    for (uint32_t i = 0; i < 24; i++)
        add_unit(game, &random);
}

static void edit_world(skirmish *game, ym_random *random) {
    yomp_vec2 corners[3];
    yomp_shape_def def = any_shape(game, random, corners);
    yomp_id *shape = &game->tally.shapes[ym_random_below(random, game->tally.shape_count)];
    uint32_t draw = ym_random_below(random, game->seed % 8 == 5 ? 30 : 100);
    if (draw == 0) add_shape(game, &def);
    if (draw == 1) OK(yomp_world_change_shape(game->world, *shape, &def, &error));
    if ((draw == 2 || draw == 3) && game->tally.shape_count > 4) {
        OK(yomp_world_remove_shape(game->world, *shape, &error));
        *shape = game->tally.shapes[--game->tally.shape_count];
    }
    if (draw >= 4 && draw < 10) /* refused unless it is a breakable */
        (void)yomp_world_set_hp(game->world, *shape, draw == 4 ? 0 : def.hp, NULL);
}

static void steer(skirmish *game, ym_random *random, yomp_id unit, yomp_id other) {
    yomp_steering steering = yomp_default_steering(game->helm, (int32_t)ym_random_below(random, 7));
    yomp_vec2 beat[] = {rally_point(game, 3), rally_point(game, 4), rally_point(game, 5)};
    steering.unit = other;
    steering.offset = V(-1, 1);
    steering.points = beat;
    steering.point_count = COUNT(beat);
    if (unit != other) OK(yomp_helm_steer(game->helm, unit, &steering, &error));
    OK(yomp_helm_separate(game->helm, unit, 1.5 * ym_random_below(random, 2), 0.5, &error));
}

static void give_orders(skirmish *game, ym_random *random) {
    yomp_id units[MOST_UNITS];
    uint32_t count = yomp_crowd_units(game->crowd, units, MOST_UNITS, sizeof *units);
    uint32_t first = ym_random_below(random, count);
    yomp_id unit = units[first];
    yomp_vec2 place = somewhere(game, random);
    uint32_t draw = ym_random_below(random, 40);
    for (uint32_t i = 0, to = ym_random_below(random, 3); draw == 0 && i < count; i++)
        send_to_rally(game, units[i], i % 4 == 0 ? 0 : to);
    if (draw >= 1 && draw <= 8) OK(yomp_crowd_send(game->crowd, unit, place, &error));
    if (draw == 9) OK(yomp_crowd_halt(game->crowd, unit, &error));
    if (draw == 10) OK(yomp_crowd_push(game->crowd, unit, V(0.7, -0.4), &error));
    if (draw == 11) OK(yomp_crowd_place(game->crowd, unit, place, &error));
    if (draw == 12) OK(yomp_crowd_follow_points(game->crowd, unit, &place, 1, &error));
    if (draw == 13) OK(yomp_crowd_set_speed(game->crowd, unit, 3, &error));
    if (draw == 14 && count < MOST_UNITS) add_unit(game, random);
    if (draw == 15 || draw == 16) steer(game, random, unit, units[(first + 1) % count]);

    double lap = game->tally.frame % 120 / 120.0;
    for (uint32_t i = 0; i < 6 && game->seed % 3 != 1; i++) /* chasers */
        OK(yomp_crowd_send(game->crowd, units[i], V(2 + lap * (game->side - 4), 3), &error));
    if (draw == 17 && count > 10) OK(yomp_crowd_remove_unit(game->crowd, unit, &error));
}

static void note_crowd(skirmish *game) {
    uint64_t hash = game->tally.outputs;
    yomp_id units[MOST_UNITS];
    uint32_t count = yomp_crowd_units(game->crowd, units, MOST_UNITS, sizeof *units);
    for (uint32_t i = 0; i < count; i++) {
        yomp_unit_info info = YOMP_INIT(yomp_unit_info);
        OK(yomp_crowd_get_unit(game->crowd, units[i], &info, &error));
        hash = ym_hash_word(hash_point(hash, info.position), info.unit + (uint64_t)info.state);
        hash = ym_hash_number(hash_point(hash, info.velocity), info.remaining_cost);
    }
    yomp_crowd_event events[2 * MOST_UNITS];
    count = yomp_crowd_events(game->crowd, events, COUNT(events), sizeof *events);
    for (uint32_t i = 0; i < count && i < COUNT(events); i++) {
        hash = ym_hash_word(hash, events[i].unit + events[i].shape + strlen(events[i].reason));
        hash = ym_hash_word(hash, (uint64_t)events[i].kind);
    }
    OK(yomp_crowd_units_near(game->crowd, rally_point(game, 1), 5, units, MOST_UNITS, sizeof *units,
                             &count, &error));
    for (uint32_t i = 0; i < count; i++)
        hash = ym_hash_word(hash, units[i]);
    game->tally.outputs = hash;
}

static void ask_questions(skirmish *game, ym_random *random) {
    uint64_t hash = game->tally.outputs;
    const yomp_path *path = NULL;
    yomp_path_def trip = yomp_default_path_def(game->world);
    trip.from = somewhere(game, random);
    trip.to = somewhere(game, random);
    trip.dps = ym_random_chance(random, 0.7) ? 20 : 0;
    trip.partial = true;
    if (game->tally.frame % 12 == 0) OK(yomp_query_begin(game->query, &trip, &error));
    OK(yomp_query_resume(game->query, 700, &path, &error));
    hash = hash_path(hash, path);

    yomp_field_sample sample = YOMP_INIT(yomp_field_sample);
    if (yomp_field_get_sample(game->field, trip.from, &sample, NULL) == YOMP_OK) {
        hash = ym_hash_number(hash_point(hash, sample.direction), sample.cost + sample.current);
        if (game->tally.frame % 8 == 0) {
            OK(yomp_query_follow_field(game->onlooker, game->field, trip.from, &path, &error));
            hash = ym_hash_number(hash, yomp_path_cost(path));
        }
    }
    if (ym_random_chance(random, 0.5)) OK(yomp_field_update(game->field, 500, NULL, &error));
    game->tally.outputs = hash;
}

void skirmish_play(skirmish *game, uint32_t variant) {
    ym_random random = ym_random_make(game->seed + 7919ULL * variant, game->tally.frame);
    note_crowd(game);
    ask_questions(game, &random);
    for (uint32_t i = 0; i < (variant > 0 ? 4 : 1); i++)
        edit_world(game, &random);
    give_orders(game, &random);
    OK(yomp_helm_step(game->helm, FRAME, &error));
    OK(yomp_crowd_step(game->crowd, FRAME, &error));
    /* So that snapshots also find edits that nothing has seen yet. */
    edit_world(game, &random);
    game->tally.frame++;
}

void skirmish_warm(skirmish *game) {
    yomp_path_def trip = yomp_default_path_def(game->world);
    trip.dps = game->tally.frame % 2 ? 20 : 0;
    OK(yomp_world_prepare(game->world, &trip, &error));
}
