/* The promises of base.h: structs that grow, strided lists, lifetimes and drawing. */
#include "showcase.h"

enum { CANARY = 0x5A };

static void check_canary(const void *object, size_t from, size_t to) {
    for (size_t i = from; i < to; i++)
        CHECK_EQUAL(((const unsigned char *)object)[i], CANARY);
}

TEST(the_binary_matches_its_headers_and_names_its_constants) {
    CHECK(strcmp(yomp_version(), YOMP_VERSION) == 0 && yomp_abi_version() == YOMP_ABI_VERSION);
    for (yomp_status status = 0; status < YOMP_ERROR_CALLBACK; status++)
        CHECK(strcmp(yomp_status_name(status), yomp_status_name(status + 1)) != 0);
    CHECK(strcmp(yomp_outcome_name(YOMP_PATH_ATTACK), "attack") == 0);
    CHECK(strcmp(yomp_unit_state_name(YOMP_UNIT_APPROACHING), "approaching") == 0);
    CHECK(yomp_status_name(-1) && yomp_outcome_name(99) && yomp_unit_state_name(-1));
}

TEST(an_older_callers_def_gets_defaults_for_what_it_lacks) {
    sandbox *s = open_showcase();
    yomp_shape_def def;
    size_t old_size = offsetof(yomp_shape_def, hp);
    memset(&def, CANARY, sizeof def);
    yomp_shape_def_init(&def, old_size);
    CHECK_EQUAL(def.struct_size, old_size);
    def.kind = YOMP_SHAPE_BREAKABLE;
    def.size = V(1, 1);
    yomp_id id;
    OK(yomp_world_add_shape(s->world, &def, &id, &error));
    CHECK_EQUAL(live_hp(s, id), 100);

    OK(yomp_world_get_shape(s->world, id, &def, &error));
    CHECK_EQUAL(def.struct_size, old_size);
    check_canary(&def, old_size, sizeof def);
    close_sandbox(s);
}

TEST(a_newer_callers_structs_work_too) {
    sandbox *s = open_showcase();
    struct {
        yomp_path_def def;
        double later[2];
    } newer;
    memset(&newer, CANARY, sizeof newer);
    yomp_path_def_init(&newer.def, sizeof newer, s->world);
    newer.def.from = SHOWCASE_START;
    newer.def.to = SHOWCASE_GOAL;
    const yomp_path *path;
    OK(yomp_query_find(s->query, &newer.def, &path, &error));

    struct {
        yomp_path_info info;
        double later[2];
    } answer = {.info.struct_size = sizeof answer};
    OK(yomp_path_get_info(path, &answer.info, &error));
    CHECK(answer.info.struct_size == sizeof answer && answer.later[0] == 0);
    CHECK_EQUAL(answer.info.cost, find(s, SHOWCASE_START, SHOWCASE_GOAL).info.cost);
    close_sandbox(s);
}

TEST(errors_are_written_only_on_failure_and_within_their_size) {
    sandbox *s = open_showcase();
    yomp_error error;
    memset(&error, CANARY, sizeof error);
    error.struct_size = sizeof error;
    CHECK_EQUAL(yomp_world_set_hp(s->world, s->pieces[GATE].id, 5, &error), YOMP_OK);
    check_canary(&error, sizeof error.struct_size, sizeof error);

    error.struct_size = offsetof(yomp_error, remedy);
    CHECK_EQUAL(yomp_world_set_hp(s->world, 0, 5, &error), YOMP_ERROR_STALE_ID);
    check_canary(&error, offsetof(yomp_error, remedy), sizeof error);
    close_sandbox(s);
}

TEST(an_output_with_no_size_is_refused) {
    sandbox *s = open_showcase();
    yomp_world_info info = {0};
    REFUSED(YOMP_ERROR_ARGUMENT, "struct_size", yomp_world_get_info(s->world, &info, &error));
    close_sandbox(s);
}

TEST(lists_keep_to_their_capacity_and_stride) {
    sandbox *s = open_showcase();
    const yomp_path *path;
    OK(yomp_query_find(s->query, &s->body, &path, &error));
    route way = copy_route(path);
    CHECK(way.info.point_count > 2 && way.info.breach_count == 1);
    CHECK_EQUAL(yomp_path_points(path, NULL, 0, 0), way.info.point_count);

    struct {
        yomp_vec2 point;
        double games_own;
    } items[3];
    memset(items, CANARY, sizeof items);
    CHECK_EQUAL(yomp_path_points(path, &items[0].point, 2, sizeof *items), way.info.point_count);
    for (int i = 0; i < 2; i++) {
        CHECK_EQUAL(distance(items[i].point, way.points[i]), 0);
        check_canary(&items[i], sizeof(yomp_vec2), sizeof *items);
    }
    check_canary(&items[2], 0, sizeof *items);

    yomp_breach older;
    memset(&older, CANARY, sizeof older);
    CHECK_EQUAL(yomp_path_breaches(path, &older, 1, offsetof(yomp_breach, entry)), 1);
    CHECK(older.shape == s->pieces[GATE].id && older.user == GATE);
    check_canary(&older, offsetof(yomp_breach, entry), sizeof older);
    close_sandbox(s);
}

TEST(events_fit_an_older_struct_and_last_one_step) {
    drill *d = open_drill(open_sandbox(20, 10));
    send_unit(d, add_unit(d, V(2, 2)), V(18, 2));
    send_unit(d, add_unit(d, V(2, 8)), V(18, 8));
    step(d);
    yomp_crowd_event event;
    memset(&event, CANARY, sizeof event);
    CHECK_EQUAL(yomp_crowd_events(d->crowd, &event, 1, offsetof(yomp_crowd_event, position)), 2);
    CHECK_EQUAL(event.kind, YOMP_CROWD_PATH_READY);
    check_canary(&event, offsetof(yomp_crowd_event, position), sizeof event);
    step(d);
    CHECK_EQUAL(yomp_crowd_events(d->crowd, NULL, 0, sizeof event), 0);
    close_drill(d);
}

TEST(fields_and_crowds_keep_their_world_alive) {
    drill *d = open_drill(open_showcase());
    yomp_field *field = build_field(d->s, SHOWCASE_GOAL);
    recruit *unit = add_unit(d, SHOWCASE_START);
    send_unit(d, unit, SHOWCASE_GOAL);
    yomp_world_destroy(d->s->world);
    d->s->world = NULL;

    for (int i = 0; i < 600; i++)
        OK(yomp_crowd_step(d->crowd, DT, &error));
    read_unit(d, unit);
    CHECK_EQUAL(unit->info.state, YOMP_UNIT_ARRIVED);
    yomp_crowd_destroy(d->crowd);
    d->crowd = NULL;
    OK(yomp_field_refresh(field, &error));
    CHECK(sample_field(field, SHOWCASE_START).reachable);
    yomp_field_destroy(field);
    close_drill(d);
}

TEST(queries_and_crowds_can_have_allocators_of_their_own) {
    sandbox *s = open_showcase();
    ledger memory = {0};
    yomp_allocator allocator = ledger_allocator(&memory);
    yomp_query *query;
    const yomp_path *path;
    uint64_t worlds_requests = s->memory.requests;
    OK(yomp_query_create(s->world, &allocator, &query, &error));
    OK(yomp_query_find(query, &s->body, &path, &error));
    CHECK(memory.bytes > 0 && s->memory.requests == worlds_requests);
    yomp_query_destroy(query);
    CHECK_EQUAL(memory.bytes, 0);

    yomp_crowd_def def = yomp_default_crowd_def();
    def.allocator = allocator;
    drill *d = open_drill_with(s, def);
    add_squad(d, V(1, 6), 3, 2, SHOWCASE_GOAL);
    step(d);
    CHECK(memory.bytes > 0);
    close_drill(d);
    CHECK_EQUAL(memory.bytes, 0);
}
