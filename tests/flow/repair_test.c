/* After any run of edits, a repaired field is the one that a fresh world gives, bit for bit. */
#include "flow/field.h"
#include "support/random_world.h"

static void check_same_way(const ym_chart *a, uint32_t one, const ym_chart *b, uint32_t other) {
    const ym_mark *first = &a->marks.items[one], *second = &b->marks.items[other];
    yomp_vec2 at = ym_vertex_place(a, one);
    REQUIRE(first->cost == second->cost, "at %g,%g it costs %.17g, and afresh %.17g", at.x, at.y,
            first->cost, second->cost);
    CHECK(ym_same(at, ym_vertex_place(b, other)));
    REQUIRE(first->steps == second->steps && first->flags == second->flags,
            "at %g,%g its steps and flags are %x %x, and afresh %x %x", at.x, at.y, first->steps,
            first->flags, second->steps, second->flags);
    if (isinf(first->cost)) return;
    CHECK_EQUAL(first->next, second->next);
    CHECK_EQUAL(first->ahead == YM_NONE, second->ahead == YM_NONE);
    if (first->ahead == YM_NONE) return;
    CHECK(ym_same(ym_vertex_place(a, first->ahead), ym_vertex_place(b, second->ahead)));
    CHECK_EQUAL(a->marks.items[first->ahead].cost, b->marks.items[second->ahead].cost);
}

static void check_same_as_fresh(const sandbox *s, const yomp_field *field) {
    sandbox *fresh = copy_sandbox(s, 1);
    yomp_field *built = build_field(fresh, s->body.to);
    const ym_chart *a = &field->chart, *b = &built->chart;
    for (uint32_t sample = 0; sample < a->sample_count; sample++)
        check_same_way(a, sample, b, sample);
    for (uint32_t cell = 0; cell < a->first_stop.count; cell++) {
        uint32_t one = a->first_stop.items[cell], other = b->first_stop.items[cell];
        for (; one != YM_NONE && other != YM_NONE;
             one = a->stops.items[one].neighbour, other = b->stops.items[other].neighbour)
            check_same_way(a, a->sample_count + one, b, b->sample_count + other);
        CHECK_EQUAL(one, other);
    }
    yomp_field_destroy(built);
    close_sandbox(fresh);
}

static sandbox *large_world(uint32_t seed, unsigned contents) {
    static const double radii[] = {0, 0.3, 0.3, 0.7};
    yomp_world_def def = yomp_default_world_def(44, 30);
    def.pricing = seed % 3 ? YOMP_PRICING_DEPTH : YOMP_PRICING_TIME;
    sandbox *s = open_sandbox_with(def);
    s->body.radius = radii[random_below(COUNT(radii))];
    if (seed % 7 == 0) s->body.dps = 0;
    if (seed % 5 == 0) s->body.to_size = V(2, 3);
    for (uint32_t left = 10 + random_below(70); left > 0; left--)
        add_piece(s, random_piece(s, contents));
    return s;
}

TEST(a_repaired_field_equals_one_built_afresh) {
    static const unsigned mixes[] = {WITH_ROCKS | WITH_TILES, WITH_TILES | WITH_BRICKS,
                                     WITH_CRATES | WITH_BRICKS | WITH_ROCKS, WITH_EVERYTHING};
    int repairs = 0, refreshes = 0;
    FOR_EACH_SEED(seed, 16) {
        unsigned contents = mixes[seed % COUNT(mixes)];
        sandbox *s = large_world(seed, contents);
        yomp_field *rival = build_field(s, random_free_point(s));
        yomp_field *field = build_field(s, random_free_point(s));
        for (int round = 0; round < 8; round++, refreshes++) {
            for (uint32_t edits = random_below(3); edits > 0; edits--) {
                random_edit(s, contents);
                /* Either may be overtaken by an edit, or by the other's mending of the lattice. */
                OK(yomp_field_update(random_below(2) ? field : rival, 1 + random_below(600), NULL,
                                     &error));
            }
            random_edit(s, contents);
            OK(yomp_field_refresh(field, &error));
            repairs += field->integration.is_repair;
            check_same_as_fresh(s, field);
        }
        yomp_field_destroy(rival);
        yomp_field_destroy(field);
        close_sandbox(s);
    }
    CHECK_AT_LEAST(repairs, 0.5 * refreshes);
}

TEST(a_field_is_repaired_as_more_and_more_shapes_come) {
    sandbox *s = open_sandbox(60, 40);
    yomp_field *field = build_field(s, V(1, 1));
    for (int i = 0; i < 60; i++) {
        yomp_vec2 at = random_point(V(10, 0), V(58, 38));
        add_breakable(s, at.x, at.y, at.x + 1, at.y + 2, 5);
        OK(yomp_field_refresh(field, &error));
        CHECK(field->integration.is_repair);
    }
    check_same_as_fresh(s, field);
    yomp_field_destroy(field);
    close_sandbox(s);
}

TEST(an_edit_that_changes_most_of_a_field_ends_as_a_rebuild) {
    sandbox *s = open_sandbox(60, 60);
    yomp_field *field = build_field(s, V(1, 1));
    add_solid(s, 8, 0, 9, 50);
    OK(yomp_field_refresh(field, &error));
    CHECK(!field->integration.is_repair);
    check_same_as_fresh(s, field);
    yomp_field_destroy(field);
    close_sandbox(s);
}

static int frames_to_mend(yomp_field *field, uint32_t budget) {
    int frames = 0;
    for (bool current = false; !current; frames++)
        OK(yomp_field_update(field, budget, &current, &error));
    return frames;
}

/* The first repair also copies the chart, so this counts the second. */
static int frames_to_repair(double size) {
    sandbox *s = open_sandbox(size, size);
    yomp_field *field = build_field(s, V(2, 2));
    add_solid(s, size - 20, size - 3, size - 19, size - 2);
    OK(yomp_field_refresh(field, &error));
    add_solid(s, size - 8, size - 9, size - 7, size - 6);
    int frames = frames_to_mend(field, 100);
    yomp_field_destroy(field);
    close_sandbox(s);
    return frames;
}

TEST(a_repair_keeps_to_its_budget_and_follows_the_edit_not_the_map) {
    int small = frames_to_repair(50);
    CHECK_AT_LEAST(small, 5);
    CHECK_AT_MOST(frames_to_repair(400), 1.2 * small);
}

TEST(the_first_repair_copies_the_chart_within_its_budget) {
    sandbox *s = open_sandbox(120, 120);
    yomp_field *field = build_field(s, V(2, 2));
    uint32_t parts = ym_chart_parts(&field->chart);
    CHECK_AT_LEAST(parts, 10);
    for (uint32_t part = 1; part <= parts; part++) {
        if (part % 5 == 1) add_breakable(s, 100, 50 + 3 * part, 101, 52 + 3 * part, 30);
        OK(yomp_field_update(field, YM_WORK_A_PART, NULL, &error));
        CHECK_EQUAL(field->integration.parts_twinned, part);
    }
    (void)frames_to_mend(field, 500);
    CHECK(field->integration.is_repair);
    check_same_as_fresh(s, field);
    yomp_field_destroy(field);
    close_sandbox(s);
}

TEST(edits_without_end_reuse_the_lattices_links) {
    sandbox *s = open_sandbox(60, 40);
    for (int i = 0; i < 40; i++)
        add_piece(s, random_piece(s, WITH_CRATES));
    yomp_field *field = build_field(s, V(1, 1));
    uint32_t links = field->lattice->links.count;
    for (int i = 0; i < 150; i++) {
        yomp_vec2 at = random_point(V(10, 0), V(58, 38));
        yomp_id wall = add_breakable(s, at.x, at.y, at.x + 1, at.y + 2, 5);
        OK(yomp_field_refresh(field, &error));
        remove_piece(s, wall);
        OK(yomp_field_refresh(field, &error));
    }
    CHECK_AT_MOST(field->lattice->links.count, 1.5 * links);
    CHECK_AT_MOST(field->lattice->breaches.count, 200); /* a few walls' worth */
    check_same_as_fresh(s, field);
    yomp_field_destroy(field);
    close_sandbox(s);
}

TEST(behind_a_wall_of_enormous_hp_the_way_has_no_loop) {
    sandbox *s = open_sandbox(30, 10);
    add_breakable(s, 20, 0, 21, 10, 1e18);
    yomp_field *field = build_field(s, V(28, 5));
    const yomp_path *line;
    OK(yomp_query_follow_field(s->query, field, V(2, 5), &line, &error));
    CHECK_NEAR(yomp_path_cost(line), 1e17, 1e15);
    yomp_field_destroy(field);

    close_sandbox(s);
}
