/* Bad input gets an error that names it, and changes nothing. */
#include "showcase.h"

#define BAD(word, call) REFUSED(YOMP_ERROR_ARGUMENT, word, call)
#define STALE(call) REFUSED(YOMP_ERROR_STALE_ID, "", call)

/* Spoils one field of the variable `def` for one call. The cause must hold `word`. */
#define BAD_FIELD(field, value, word, call) \
    do { \
        __typeof__(def) good = def; \
        def.field = value; \
        BAD(word, call); \
        def = good; \
    } while (0)

static const double not_numbers[] = {NAN, INFINITY, -INFINITY};
static const double not_sizes[] = {NAN, INFINITY, -1};

static void check_untouched_and_close(sandbox *s) {
    sandbox *fresh = open_showcase();
    route got = find(s, SHOWCASE_START, SHOWCASE_GOAL);
    route wanted = find(fresh, SHOWCASE_START, SHOWCASE_GOAL);
    check_same_route(&got, &wanted);
    CHECK_EQUAL(world_info(s).shape_count, SHOWCASE_PIECES);
    close_sandbox(fresh);
    close_sandbox(s);
}

TEST(bad_world_defs) {
    yomp_world_def def = yomp_default_world_def(10, 10);
    yomp_world *world = NULL;
    for (int i = 0; i < 3; i++) {
        BAD_FIELD(origin.y, not_numbers[i], "origin", yomp_world_create(&def, &world, &error));
        BAD_FIELD(size.x, not_sizes[i], "size", yomp_world_create(&def, &world, &error));
        BAD_FIELD(scale, not_sizes[i], "scale", yomp_world_create(&def, &world, &error));
        BAD_FIELD(field_spacing, not_sizes[i], "spacing", yomp_world_create(&def, &world, &error));
        BAD_FIELD(field_hp_change, not_sizes[i], "hp", yomp_world_create(&def, &world, &error));
    }
    BAD_FIELD(size.y, 0, "size", yomp_world_create(&def, &world, &error));
    BAD_FIELD(scale, 0, "scale", yomp_world_create(&def, &world, &error));
    BAD_FIELD(pricing, 7, "pricing", yomp_world_create(&def, &world, &error));
    BAD_FIELD(struct_size, 0, "struct_size", yomp_world_create(&def, &world, &error));
    BAD("null", yomp_world_create(NULL, &world, &error));
    BAD("null", yomp_world_create(&def, NULL, &error));
    CHECK(world == NULL);
}

/* Each call that takes a shape must refuse it alike. */
static void check_shape_refused(sandbox *s, yomp_shape_def def, const char *word) {
    bool seals;
    BAD(word, yomp_world_add_shape(s->world, &def, NULL, &error));
    BAD(word, yomp_world_change_shape(s->world, s->pieces[ROCK].id, &def, &error));
    BAD(word, yomp_query_would_seal(s->query, &s->body, &def, &seals, &error));
}

static void check_piece_refused(sandbox *s, piece shape, const char *word) {
    check_shape_refused(s, piece_def(&shape), word);
}

TEST(bad_rectangles) {
    sandbox *s = open_showcase();
    piece box = box_piece(YOMP_SHAPE_SOLID, 8, 0, 9, 9, 0);
    for (int i = 0; i < 3; i++) {
        yomp_shape_def def = piece_def(&box);
        def.size.y = not_sizes[i];
        check_shape_refused(s, def, "size");
        def = piece_def(&box);
        def.center.x = not_numbers[i];
        check_shape_refused(s, def, "cent");
        check_piece_refused(s, box_piece(YOMP_SHAPE_BREAKABLE, 8, 0, 9, 9, not_sizes[i]), "hp");
        check_piece_refused(s, box_piece(YOMP_SHAPE_TERRAIN, 8, 0, 9, 9, not_sizes[i]),
                            "multiplier");
        BAD("hp", yomp_world_set_hp(s->world, s->pieces[GATE].id, not_sizes[i], &error));
    }
    check_piece_refused(s, box_piece(YOMP_SHAPE_TERRAIN, 8, 0, 9, 9, 0), "multiplier");
    check_piece_refused(s, box_piece(YOMP_SHAPE_SOLID, 8, 0, 8, 9, 0), "size");
    check_piece_refused(s, box_piece(9, 8, 0, 9, 9, 0), "kind");
    BAD("breakable", yomp_world_set_hp(s->world, s->pieces[ROCK].id, 0, &error));
    check_untouched_and_close(s);
}

TEST(bad_polygons) {
    sandbox *s = open_showcase();
    const yomp_vec2 bow_tie[] = {{1, 1}, {5, 6}, {5, 1}, {1, 5}};
    const yomp_vec2 star[] = {{5, 9}, {7, 1}, {1, 6}, {9, 6}, {3, 1}};
    const yomp_vec2 flat[] = {{1, 1}, {2, 2}, {3, 3}}, holed[] = {{1, 1}, {5, NAN}, {3, 6}};
    check_piece_refused(s, polygon_piece(YOMP_SHAPE_SOLID, bow_tie, 4, 0), "cross");
    check_piece_refused(s, polygon_piece(YOMP_SHAPE_TERRAIN, star, 5, 2), "cross");
    check_piece_refused(s, polygon_piece(YOMP_SHAPE_SOLID, flat, 3, 0), "polygon");
    check_piece_refused(s, polygon_piece(YOMP_SHAPE_SOLID, holed, 3, 0), "point");
    check_piece_refused(s, polygon_piece(YOMP_SHAPE_BREAKABLE, star, 3, 10), "rectangle");

    yomp_shape_def def = yomp_default_shape_def(YOMP_SHAPE_SOLID);
    def.points = star;
    def.point_count = 2;
    check_shape_refused(s, def, "point");
    def.points = NULL;
    def.point_count = 3;
    check_shape_refused(s, def, "point");
    check_untouched_and_close(s);
}

TEST(corners_too_close_to_measure_between_are_one) {
    sandbox *s = open_sandbox(10, 10);
    const yomp_vec2 corners[] = {{0, 4}, {1e-300, 4}, {6, 3}, {6, 6}};
    yomp_shape_def def = yomp_default_shape_def(YOMP_SHAPE_SOLID);
    def.points = corners;
    def.point_count = 3;
    BAD("2 distinct points", yomp_world_add_shape(s->world, &def, NULL, &error));
    def.point_count = 4;
    yomp_id shape = 0;
    OK(yomp_world_add_shape(s->world, &def, &shape, &error));
    OK(yomp_world_get_shape(s->world, shape, &def, &error));
    CHECK_EQUAL(def.point_count, 3);
    yomp_field_destroy(build_field(s, V(2, 9)));
    close_sandbox(s);
}

TEST(bad_tiles) {
    sandbox *s = open_showcase();
    const uint8_t tiles[16] = {1, 1, 1, 1};
    yomp_tiles_def def = yomp_default_tiles_def(s->world);
    def.tiles = tiles;
    def.columns = def.rows = 2;
    def.kind = YOMP_SHAPE_BREAKABLE;
    BAD_FIELD(tiles, NULL, "tiles", yomp_world_add_tiles(s->world, &def, &error));
    BAD_FIELD(tile_bytes, 3, "tile_bytes", yomp_world_add_tiles(s->world, &def, &error));
    BAD_FIELD(row_stride, 1, "row_stride", yomp_world_add_tiles(s->world, &def, &error));
    BAD_FIELD(tile_size.x, 0, "size", yomp_world_add_tiles(s->world, &def, &error));
    BAD_FIELD(origin.x, NAN, "origin", yomp_world_add_tiles(s->world, &def, &error));
    BAD_FIELD(hp, -1, "hp", yomp_world_add_tiles(s->world, &def, &error));
    BAD_FIELD(kind, -1, "kind", yomp_world_add_tiles(s->world, &def, &error));
    check_untouched_and_close(s);
}

TEST(bad_path_defs) {
    sandbox *s = open_showcase();
    yomp_path_def def = s->body;
    const yomp_path *path;
    yomp_field *field;
    yomp_vec2 nearest;
    bool found;
    for (int i = 0; i < 3; i++) {
        double number = not_numbers[i], size = not_sizes[i];
        BAD_FIELD(from.x, number, "from", yomp_query_find(s->query, &def, &path, &error));
        BAD_FIELD(to.y, number, "to", yomp_query_find(s->query, &def, &path, &error));
        BAD_FIELD(to_size.x, size, "size", yomp_query_find(s->query, &def, &path, &error));
        BAD_FIELD(radius, size, "radius", yomp_query_find(s->query, &def, &path, &error));
        BAD_FIELD(speed, size, "speed", yomp_query_find(s->query, &def, &path, &error));
        BAD_FIELD(dps, size, "dps", yomp_query_find(s->query, &def, &path, &error));
        BAD_FIELD(radius, size, "radius", yomp_query_begin(s->query, &def, &error));
        BAD_FIELD(radius, size, "radius", yomp_world_prepare(s->world, &def, &error));
        BAD_FIELD(radius, size, "radius", yomp_field_create(s->world, &def, &field, &error));
        BAD_FIELD(to.x, number, "to", yomp_field_create(s->world, &def, &field, &error));

        yomp_vec2 line[] = {{1, 1}, {number, 2}};
        BAD("point", yomp_query_price_line(s->query, &def, line, 2, &path, &error));
        BAD("point", yomp_query_nearest_free(s->query, line[1], 1, &nearest, &found, &error));
        BAD("radius", yomp_query_nearest_free(s->query, line[0], size, &nearest, &found, &error));
    }
    REFUSED(YOMP_ERROR_STATE, "", yomp_query_resume(s->query, 10, &path, &error));
    check_untouched_and_close(s);
}

TEST(bad_uses_of_a_field) {
    sandbox *s = open_showcase(), *other = open_showcase();
    yomp_field *field = build_field(s, SHOWCASE_GOAL);
    yomp_field_sample sample = YOMP_INIT(yomp_field_sample);
    const yomp_path *path;
    BAD("point", yomp_field_get_sample(field, V(NAN, 1), &sample, &error));
    BAD("from", yomp_query_follow_field(s->query, field, V(1, INFINITY), &path, &error));
    BAD("world", yomp_query_follow_field(other->query, field, V(1, 1), &path, &error));
    yomp_field_destroy(field);
    close_sandbox(other);
    check_untouched_and_close(s);
}

TEST(bad_units_and_orders) {
    drill *d = open_drill(open_showcase());
    yomp_crowd *crowd = d->crowd;
    recruit *unit = add_unit(d, SHOWCASE_START);
    send_unit(d, unit, SHOWCASE_GOAL);
    yomp_id id = unit->info.unit;
    yomp_unit_def def = unit->def;
    uint32_t count;
    for (int i = 0; i < 3; i++) {
        double size = not_sizes[i];
        yomp_vec2 nowhere = {1, not_numbers[i]};
        BAD_FIELD(position, nowhere, "position", yomp_crowd_add_unit(crowd, &def, NULL, &error));
        BAD_FIELD(radius, size, "radius", yomp_crowd_add_unit(crowd, &def, NULL, &error));
        BAD_FIELD(speed, size, "speed", yomp_crowd_add_unit(crowd, &def, NULL, &error));
        BAD_FIELD(range, size, "range", yomp_crowd_add_unit(crowd, &def, NULL, &error));
        BAD_FIELD(dps, size, "dps", yomp_crowd_add_unit(crowd, &def, NULL, &error));
        BAD("", yomp_crowd_send(crowd, id, nowhere, &error));
        BAD("size", yomp_crowd_send_to_area(crowd, id, V(1, 1), V(size, 1), &error));
        BAD("point", yomp_crowd_follow_points(crowd, id, &nowhere, 1, &error));
        BAD("offset", yomp_crowd_push(crowd, id, nowhere, &error));
        BAD("position", yomp_crowd_place(crowd, id, nowhere, &error));
        BAD("speed", yomp_crowd_set_speed(crowd, id, size, &error));
        BAD("dt", yomp_crowd_step(crowd, size, &error));
        BAD("radius", yomp_crowd_units_near(crowd, V(1, 1), size, NULL, 0, 0, &count, &error));
    }
    CHECK_EQUAL(yomp_crowd_units(crowd, NULL, 0, sizeof id), 1);
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 9);
    CHECK_AT_MOST(distance(unit->info.position, SHOWCASE_GOAL), def.radius);
    close_drill(d);
}

TEST(stale_shape_ids) {
    sandbox *s = open_showcase();
    yomp_id gone = add_breakable(s, 1, 8, 2, 9, 10);
    remove_piece(s, gone);
    yomp_id heir = add_breakable(s, 1, 8, 2, 9, 10);
    yomp_shape_def def = piece_def(&s->pieces[WALL]);
    const yomp_id ids[] = {gone, 0, heir + 1000, UINT64_MAX, heir | 1ULL << 60};
    for (uint32_t i = 0; i < COUNT(ids); i++) {
        STALE(yomp_world_change_shape(s->world, ids[i], &def, &error));
        STALE(yomp_world_remove_shape(s->world, ids[i], &error));
        STALE(yomp_world_set_hp(s->world, ids[i], 5, &error));
        STALE(yomp_world_get_shape(s->world, ids[i], &def, &error));
    }
    CHECK_EQUAL(live_hp(s, heir), 10);
    remove_piece(s, heir);
    check_untouched_and_close(s);
}

TEST(stale_unit_ids) {
    drill *d = open_drill(open_showcase());
    yomp_id gone = add_unit(d, V(2, 8))->info.unit;
    remove_unit(d, &d->units[0]);
    recruit *heir = add_unit(d, V(2, 8));
    CHECK(heir->info.unit >> 53 == 0);
    yomp_unit_info info = YOMP_INIT(yomp_unit_info);
    const yomp_vec2 point = {1, 1};
    const yomp_id ids[] = {gone, 0, UINT64_MAX};
    for (uint32_t i = 0; i < COUNT(ids); i++) {
        STALE(yomp_crowd_remove_unit(d->crowd, ids[i], &error));
        STALE(yomp_crowd_send(d->crowd, ids[i], point, &error));
        STALE(yomp_crowd_send_to_area(d->crowd, ids[i], point, point, &error));
        STALE(yomp_crowd_follow_points(d->crowd, ids[i], &point, 1, &error));
        STALE(yomp_crowd_halt(d->crowd, ids[i], &error));
        STALE(yomp_crowd_push(d->crowd, ids[i], point, &error));
        STALE(yomp_crowd_place(d->crowd, ids[i], point, &error));
        STALE(yomp_crowd_set_speed(d->crowd, ids[i], 1, &error));
        STALE(yomp_crowd_get_unit(d->crowd, ids[i], &info, &error));
    }
    step_for(d, 0.5);
    CHECK_EQUAL(distance(heir->info.position, V(2, 8)), 0);
    close_drill(d);
}

TEST(null_arguments) {
    drill *d = open_drill(open_showcase());
    sandbox *s = d->s;
    yomp_id unit = add_unit(d, V(2, 8))->info.unit;
    const yomp_path *path;
    yomp_path_info info = YOMP_INIT(yomp_path_info);
    yomp_query *query;
    yomp_crowd *crowd;
    BAD("null", yomp_world_add_shape(s->world, NULL, NULL, &error));
    BAD("null", yomp_world_remove_shape(NULL, 1, &error));
    BAD("null", yomp_world_get_info(s->world, NULL, &error));
    BAD("null", yomp_world_draw(s->world, NULL, &error));
    BAD("null", yomp_world_prepare(NULL, &s->body, &error));
    BAD("null", yomp_query_create(NULL, NULL, &query, &error));
    BAD("null", yomp_query_find(NULL, &s->body, &path, &error));
    BAD("null", yomp_query_find(s->query, NULL, &path, &error));
    BAD("null", yomp_query_find(s->query, &s->body, NULL, &error));
    BAD("null", yomp_query_price_line(s->query, &s->body, NULL, 2, &path, &error));
    BAD("null", yomp_path_get_info(NULL, &info, &error));
    BAD("null", yomp_field_create(s->world, &s->body, NULL, &error));
    BAD("null", yomp_field_refresh(NULL, &error));
    BAD("null", yomp_crowd_create(NULL, NULL, &crowd, &error));
    BAD("null", yomp_crowd_step(NULL, DT, &error));
    BAD("null", yomp_crowd_get_unit(d->crowd, unit, NULL, &error));
    BAD("null", yomp_crowd_follow_path(d->crowd, unit, NULL, &error));
    CHECK_EQUAL(yomp_world_remove_shape(s->world, 0, NULL), YOMP_ERROR_STALE_ID);
    yomp_world_destroy(NULL);
    yomp_query_destroy(NULL);
    yomp_field_destroy(NULL);
    yomp_crowd_destroy(NULL);
    close_drill(d);
}

TEST(huge_numbers_are_refused_or_handled) {
    const double huge[] = {1e9, 1e15, 1e100, 1e308};
    for (uint32_t i = 0; i < COUNT(huge); i++) {
        sandbox *s = open_showcase();
        const yomp_path *path;
        yomp_path_def def = s->body;
        def.to.x = huge[i];
        if (yomp_query_find(s->query, &def, &path, NULL) == YOMP_OK)
            CHECK(isfinite(yomp_path_cost(path)));
        def = s->body;
        def.radius = huge[i];
        if (yomp_query_find(s->query, &def, &path, NULL) == YOMP_OK)
            CHECK_EQUAL(yomp_path_outcome(path), YOMP_PATH_UNREACHABLE);

        piece blanket = box_piece(YOMP_SHAPE_SOLID, -huge[i], -huge[i], huge[i], huge[i], 0);
        yomp_shape_def shape = piece_def(&blanket);
        yomp_id id;
        if (yomp_world_add_shape(s->world, &shape, &id, NULL) == YOMP_OK) {
            CHECK_EQUAL(find(s, SHOWCASE_START, SHOWCASE_GOAL).info.outcome, YOMP_PATH_UNREACHABLE);
            OK(yomp_world_remove_shape(s->world, id, &error));
        }
        check_untouched_and_close(s);
    }
}
