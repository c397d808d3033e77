/* When fields are shared, dated, rebuilt and evicted. */
#include "support/random_world.h"

static bool update(yomp_field *field, uint32_t budget) {
    bool current;
    OK(yomp_field_update(field, budget, &current, &error));
    return current;
}

static bool is_current(const yomp_field *field) {
    return sample_field(field, V(1, 1)).current;
}

static yomp_field *create_field(sandbox *s, yomp_vec2 to) {
    s->body.to = to;
    yomp_field *field;
    OK(yomp_field_create(s->world, &s->body, &field, &error));
    return field;
}

static void check_same_field(const yomp_field *a, const yomp_field *b) {
    for (int i = 0; i < 200; i++) {
        yomp_vec2 point = random_point(V(0, 0), V(20, 14));
        yomp_field_sample first = sample_field(a, point), second = sample_field(b, point);
        CHECK_EQUAL(first.reachable, second.reachable);
        CHECK_EQUAL(first.cost, second.cost);
        CHECK_EQUAL(distance(first.direction, second.direction), 0);
    }
}

TEST(no_direction_leads_through_a_door_that_has_closed) {
    sandbox *s = open_sandbox(20, 10);
    add_solid(s, 9, 0, 10, 4);
    add_solid(s, 9, 6, 10, 10);
    yomp_field *field = build_field(s, V(18, 5));
    CHECK(sample_field(field, V(8.5, 5)).direction.x > 0.9);

    yomp_id door = add_solid(s, 9, 4, 10, 6);
    yomp_field_sample stale = sample_field(field, V(8.69, 5));
    CHECK(!stale.current && stale.direction.x <= 0);
    CHECK_EQUAL(follow(s, field, V(2, 5)).info.outcome, YOMP_PATH_UNREACHABLE);
    CHECK(update(field, YOMP_UNLIMITED));
    CHECK(!sample_field(field, V(8.5, 5)).reachable && !sample_field(field, V(2, 5)).reachable);

    remove_piece(s, door);
    CHECK(!is_current(field) && update(field, YOMP_UNLIMITED));
    CHECK(sample_field(field, V(2, 5)).reachable);
    yomp_field_destroy(field);
    close_sandbox(s);
}

TEST(hp_dates_a_field_once_it_has_changed_by_the_set_share) {
    const double shares[] = {0.2, 0.5};
    for (uint32_t i = 0; i < COUNT(shares); i++) {
        yomp_world_def def = yomp_default_world_def(20, 10);
        if (i > 0) def.field_hp_change = shares[i];
        sandbox *s = open_sandbox_with(def);
        yomp_id wall = add_breakable(s, 9, 0, 10, 10, 100);
        yomp_field *field = build_field(s, V(18, 5));
        double built = sample_field(field, V(2, 5)).cost, limit = 100 * shares[i];

        /* Small blows add up, since the change counts from the build. */
        for (int blow = 1; blow < limit; blow++) {
            set_hp(s, wall, 100 - blow);
            CHECK(is_current(field) && update(field, YOMP_UNLIMITED));
        }
        CHECK_EQUAL(sample_field(field, V(2, 5)).cost, built);
        set_hp(s, wall, 99 - limit);
        CHECK(!is_current(field) && update(field, YOMP_UNLIMITED));
        CHECK_NEAR(sample_field(field, V(2, 5)).cost, built - (limit + 1) / 10, 0.2);

        set_hp(s, wall, 200);
        CHECK(!is_current(field) && update(field, YOMP_UNLIMITED));
        set_hp(s, wall, 190);
        OK(yomp_field_refresh(field, &error));
        CHECK_NEAR(sample_field(field, V(2, 5)).cost, built + 9, 0.2);
        set_hp(s, wall, 0);
        CHECK(!is_current(field));
        yomp_field_destroy(field);
        close_sandbox(s);
    }
}

TEST(a_field_is_built_across_frames_while_the_old_one_answers) {
    sandbox *s = open_sandbox(40, 40);
    yomp_id wall = add_solid(s, 19, 0, 20, 35);
    yomp_field *field = create_field(s, V(38, 2));
    yomp_field_sample sample = YOMP_INIT(yomp_field_sample);
    REFUSED(YOMP_ERROR_STATE, "built", yomp_field_get_sample(field, V(2, 2), &sample, &error));
    CHECK(update(field, YOMP_UNLIMITED));
    double roundabout = sample_field(field, V(2, 2)).cost;

    remove_piece(s, wall);
    int frames = 1;
    for (; !update(field, 500); frames++) {
        CHECK_AT_MOST(frames, 200);
        CHECK_NEAR(sample_field(field, V(2, 2)).cost, roundabout, 0.01);
    }
    CHECK_AT_LEAST(frames, 0.5 * 80 * 80 / 500);
    CHECK_NEAR(sample_field(field, V(2, 2)).cost, 36, 1);
    yomp_field_destroy(field);
    close_sandbox(s);
}

TEST(after_a_refresh_an_edited_world_has_the_field_of_a_fresh_one) {
    FOR_EACH_SEED(seed, 30) {
        sandbox *s = varied_world(seed);
        yomp_field *field = build_field(s, random_free_point(s));
        for (int round = 0; round < 3; round++) {
            random_edit(s, WITH_EVERYTHING);
            update(field,
                   1 + random_below(2000)); /* so that the next edit may find it half built */
            random_edit(s, WITH_EVERYTHING);
            OK(yomp_field_refresh(field, &error));

            sandbox *fresh = copy_sandbox(s, 1);
            yomp_field *sliced = create_field(fresh, s->body.to);
            for (int slices = 0; !update(sliced, 97); slices++)
                CHECK_AT_MOST(slices, 100000);
            check_same_field(field, sliced);
            yomp_field_destroy(sliced);
            close_sandbox(fresh);
        }
        yomp_field_destroy(field);
        close_sandbox(s);
    }
}

/* A field that is born built was found in the cache. */
static bool is_cached(sandbox *s, yomp_path_def def) {
    yomp_field *field;
    OK(yomp_field_create(s->world, &def, &field, &error));
    yomp_field_sample sample = YOMP_INIT(yomp_field_sample);
    bool cached = yomp_field_get_sample(field, V(1, 1), &sample, NULL) == YOMP_OK;
    yomp_field_destroy(field);
    return cached;
}

TEST(requests_share_a_field_unless_their_routes_can_differ) {
    for (yomp_pricing pricing = 0; pricing < 2; pricing++) {
        yomp_world_def def = yomp_default_world_def(20, 10);
        def.pricing = pricing;
        sandbox *s = open_sandbox_with(def);
        add_breakable(s, 9, 0, 10, 8, 100);
        yomp_field *field = build_field(s, V(18, 5));
        yomp_path_def elsewhere = s->body, wider = s->body, unarmed = s->body, faster = s->body;
        yomp_path_def in_proportion = s->body;
        elsewhere.to.y = 7;
        wider.radius *= 2;
        unarmed.dps = 0;
        faster.speed *= 2;
        in_proportion.from = V(4, 4);
        in_proportion.speed *= 2;
        in_proportion.dps *= 2;
        CHECK(is_cached(s, s->body) && is_cached(s, in_proportion));
        CHECK(!is_cached(s, elsewhere) && !is_cached(s, wider) && !is_cached(s, unarmed));
        CHECK_EQUAL(is_cached(s, faster), pricing == YOMP_PRICING_DEPTH);
        CHECK(sample_field(field, V(2, 5)).reachable);
        yomp_field_destroy(field);
        close_sandbox(s);
    }
}

TEST(unused_fields_make_room_and_used_ones_hit_the_limit) {
    yomp_world_def def = yomp_default_world_def(40, 40);
    def.field_memory = 1 << 20;
    sandbox *s = open_sandbox_with(def);
    yomp_field_destroy(build_field(s, V(1, 1)));
    size_t with_one = s->memory.bytes;
    for (int i = 0; i < 100; i++)
        yomp_field_destroy(build_field(s, V(2 + 0.3 * i, 5)));
    CHECK_AT_MOST(s->memory.bytes, with_one + def.field_memory);

    enum { TOO_MANY = 100 };
    yomp_field *held[TOO_MANY];
    uint32_t count = 0;
    for (;; count++) {
        CHECK(count < TOO_MANY);
        s->body.to = V(2 + 0.3 * count, 9);
        if (yomp_field_create(s->world, &s->body, &held[count], NULL) != YOMP_OK) break;
        CHECK(update(held[count], YOMP_UNLIMITED));
    }
    CHECK(count > 1);
    REFUSED(YOMP_ERROR_LIMIT, "", yomp_field_create(s->world, &s->body, &held[count], &error));
    yomp_field_destroy(held[0]);
    held[0] = build_field(s, V(30, 30));
    while (count > 0)
        yomp_field_destroy(held[--count]);
    close_sandbox(s);
}

TEST(the_first_field_is_granted_whatever_the_limit) {
    yomp_world_def def = yomp_default_world_def(40, 40);
    def.field_memory = 1;
    sandbox *s = open_sandbox_with(def);
    CHECK_EQUAL(find_by_field(s, V(2, 2), V(30, 30)).info.outcome, YOMP_PATH_FOUND);
    CHECK_EQUAL(find_by_field(s, V(2, 2), V(20, 30)).info.outcome, YOMP_PATH_FOUND);
    close_sandbox(s);
}

/* What a field costs after its wall has lost too little hp to date it. */
static double cost_after_a_scratch(uint64_t field_memory) {
    yomp_world_def def = yomp_default_world_def(20, 10);
    def.field_memory = field_memory;
    sandbox *s = open_sandbox_with(def);
    yomp_id wall = add_breakable(s, 9, 0, 10, 10, 100);
    yomp_field_destroy(build_field(s, V(18, 5)));
    set_hp(s, wall, 85);
    yomp_field *other = create_field(s, V(15, 2));
    CHECK(update(other, YOMP_UNLIMITED));
    yomp_field_destroy(other);

    yomp_field *field = create_field(s, V(18, 5));
    CHECK(update(field, YOMP_UNLIMITED));
    double cost = sample_field(field, V(2, 5)).cost;
    yomp_field_destroy(field);
    close_sandbox(s);
    return cost;
}

TEST(eviction_changes_no_answer) {
    CHECK_EQUAL(cost_after_a_scratch(1), cost_after_a_scratch(1 << 26));
}
