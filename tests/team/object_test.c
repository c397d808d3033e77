/* A team as an object: bad input, memory, budgets and limits. */
#include "house.h"
#include "support/ledger.h"

enum { FLOOR = 128, ROOM = 256 };

/* A row of doors, each with a plate on either side but for `missing` at the end. */
static house *open_row(uint32_t doors, uint32_t count, uint32_t missing) {
    house *h = new_house((doors + 1) * ROOM, FLOOR + TILE, false);
    for (uint32_t i = 1; i <= doors; i++) {
        yomp_id door = put(h, door_in_wall(h, "", i * ROOM, 0, FLOOR));
        wire(h, put(h, plate_at(h, "", i * ROOM - 80, FLOOR)), door);
        if (i + missing <= doors) wire(h, put(h, plate_at(h, "", i * ROOM + 90, FLOOR)), door);
    }
    put(h, goal_at(h, doors * ROOM + 200, FLOOR));
    for (uint32_t i = 0; i < count; i++)
        add_character(h, 24 + 16 * i, FLOOR);
    open_house(h);
    return h;
}

static yomp_status fail_to_answer(void *context, bool *active, uint32_t count) {
    (void)context;
    active[count - 1] = true;
    return YOMP_ERROR_STATE;
}

TEST(bad_input_is_refused_with_its_cause) {
    house *h = open_row(1, 4, 0);
    house *other = open_row(1, 1, 0);
    yomp_member_def def = yomp_default_member_def(h->atlases[0], 4);
    yomp_member_info member = YOMP_INIT(yomp_member_info);
    REFUSED(YOMP_ERROR_LIMIT, "at most 4", yomp_team_add_member(h->team, &def, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "another course", yomp_team_add_member(other->team, &def, &error));
    def.character = 3;
    REFUSED(YOMP_ERROR_ARGUMENT, "already", yomp_team_add_member(h->team, &def, &error));
    yomp_atlas *hasty = NULL;
    yomp_atlas_def figures = yomp_default_atlas_def(h->course);
    yomp_body_def body = h->bodies[0];
    body.step /= 2;
    figures.body = &body;
    figures.terrain = YOMP_TERRAIN_STABLE;
    OK(yomp_atlas_create(h->course, &figures, &hasty, &error));
    def.atlas = hasty;
    REFUSED(YOMP_ERROR_ARGUMENT, "step", yomp_team_add_member(h->team, &def, &error));
    yomp_atlas_destroy(hasty);
    def.atlas = NULL;
    REFUSED(YOMP_ERROR_ARGUMENT, "atlas", yomp_team_add_member(h->team, &def, &error));

    yomp_observation seen = observe(other);
    REFUSED(YOMP_ERROR_ARGUMENT, "no character 1", yomp_team_step(h->team, &seen, h->keys, &error));
    yomp_character lost = {.motion.position = {NAN, 0}};
    seen.characters = &lost;
    REFUSED(YOMP_ERROR_ARGUMENT, "position", yomp_team_plan(other->team, &seen, 1, &error));
    seen = observe(other);
    REFUSED(YOMP_ERROR_ARGUMENT, "keys", yomp_team_step(other->team, &seen, NULL, &error));
    OK(yomp_team_remove_member(other->team, 0, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "not in the team",
            yomp_team_get_member(other->team, 0, &member, &error));
    REFUSED(YOMP_ERROR_STATE, "no member", yomp_team_step(other->team, &seen, h->keys, &error));

    other->def.wiring = fail_to_answer;
    form_team(other);
    REFUSED(YOMP_ERROR_CALLBACK, "wiring", yomp_team_step(other->team, &seen, h->keys, &error));
    other->def.budget = 0;
    REFUSED(YOMP_ERROR_ARGUMENT, "budget",
            yomp_team_create(h->course, &other->def, &h->team, &error));
    free_house(other);

    play_for(h, 0.5);
    OK(yomp_team_remove_member(h->team, 1, &error));
    OK(yomp_stage_remove_character(h->stage, 1, &error));
    check_wins(h, 10);
    free_house(h);
}

TEST(each_allocation_may_fail_and_the_plan_is_the_same_after) {
    house *h = open_row(2, 2, 0);
    yomp_observation seen = observe(h);
    plan(h);
    uint32_t parts = yomp_team_parts(h->team, NULL, 0, 0);
    for (uint64_t turn = 1, requests = 1; turn <= requests; turn++) {
        ledger accounts = {.refuse_from = turn, .refuse_once = true};
        yomp_team_def def = yomp_default_team_def();
        def.allocator = ledger_allocator(&accounts);
        yomp_team *team = NULL;
        if (yomp_team_create(h->course, &def, &team, NULL) != YOMP_OK)
            OK(yomp_team_create(h->course, &def, &team, &error));
        for (uint32_t i = 0; i < 2; i++) {
            yomp_member_def member = yomp_default_member_def(h->atlases[i], i);
            if (yomp_team_add_member(team, &member, NULL) != YOMP_OK)
                OK(yomp_team_add_member(team, &member, &error));
        }
        for (uint32_t i = 0; i < 3; i++) {
            yomp_status status = yomp_team_step(team, &seen, h->keys, NULL);
            CHECK(status == YOMP_OK || status == YOMP_ERROR_MEMORY);
        }
        CHECK_EQUAL(yomp_team_parts(team, NULL, 0, 0), parts);
        yomp_team_destroy(team);
        CHECK_EQUAL(accounts.bytes, 0);
        requests = accounts.requests;
    }
    free_house(h);
}

TEST(a_warm_team_allocates_nothing) {
    ledger accounts = {0};
    house *h = open_row(2, 2, 0);
    h->def.allocator = ledger_allocator(&accounts);
    form_team(h);
    uint64_t requests = 0;
    for (uint32_t round = 0; round < 3; round++) {
        requests = accounts.requests;
        for (uint32_t i = 0; i < 2; i++)
            OK(yomp_stage_teleport(h->stage, i, h->starts[i], &error));
        plan(h);
        play_for(h, 8);
        CHECK_EQUAL(team_info(h).state, YOMP_TEAM_FINISHED);
    }
    CHECK_EQUAL(accounts.requests, requests);
    free_house(h);
}

TEST(four_with_twelve_plates_plan_in_slices_as_they_do_at_once) {
    ledger accounts = {0};
    house *h = open_row(6, 4, 0);
    h->def.allocator = ledger_allocator(&accounts);
    form_team(h);
    yomp_team_info whole = plan(h);
    uint32_t parts = yomp_team_parts(h->team, NULL, 0, 0);
    yomp_atlas_info atlas = YOMP_INIT(yomp_atlas_info);
    OK(yomp_atlas_get_info(h->atlases[0], &atlas, &error));
    yomp_observation seen = observe(h);
    uint32_t slices = 0;
    do {
        OK(yomp_team_plan(h->team, &seen, 500, &error));
        CHECK_AT_MOST(team_info(h).work, 500 + 2 * MOST * (atlas.edge_count + atlas.node_count));
        slices++;
    } while (team_info(h).state == YOMP_TEAM_PLANNING);
    CHECK_AT_LEAST(slices, 20);
    CHECK_EQUAL(team_info(h).states, whole.states);
    CHECK_EQUAL(yomp_team_parts(h->team, NULL, 0, 0), parts);
    CHECK_AT_MOST(accounts.peak_bytes, 100e6);
    check_wins(h, 60);
    free_house(h);
}

TEST(a_search_at_its_limit_gives_up_and_claims_nothing) {
    house *h = open_row(6, 4, 1);
    CHECK_EQUAL(plan(h).state, YOMP_TEAM_UNWINNABLE);
    h->def.search_memory = 20000;
    form_team(h);
    yomp_team_info info = plan(h);
    CHECK_EQUAL(info.state, YOMP_TEAM_GAVE_UP);
    CHECK(strstr(info.reason, "gave up") && !strstr(info.reason, "no way"));
    free_house(h);
}

/* Each of the 4,096 sets of switches is a state, which is more than a careful search will take. */
TEST(twelve_switches_in_one_room_are_set_greedily) {
    house *h = new_house(1200, FLOOR + TILE, false);
    yomp_piece_def def = door_in_wall(h, "vault", 1040, 0, FLOOR);
    def.needs_all = true;
    yomp_id vault = put(h, def);
    for (uint32_t i = 0; i < 12; i++) {
        def = plate_at(h, "", 120 + 72 * i, FLOOR);
        def.latch = true;
        wire(h, put(h, def), vault);
    }
    put(h, goal_at(h, 1140, FLOOR));
    for (uint32_t i = 0; i < MOST; i++)
        add_character(h, 24 + 16 * i, FLOOR);
    open_house(h);
    yomp_team_info info = plan(h);
    CHECK_EQUAL(info.state, YOMP_TEAM_PLAYING);
    CHECK_BETWEEN(info.work, 1e6, 1e7);
    CHECK_AT_MOST(info.states, 100);
    check_wins(h, 30);
    free_house(h);
}
