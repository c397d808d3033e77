/* Seams, slopes and speed, and random keys among random shapes with GEOS as the judge. */
#include "body/body.h"
#include "body/rig.h"

#include <geos_c.h>

TEST(no_seam_between_tiles_snags) {
    FOR_EACH_SEED(seed, 20) {
        double tile = random_between(3, 40);
        yomp_course *course = bare_course();
        for (int i = 0; i * tile < 900; i++) {
            put(course, box_of(YOMP_PIECE_SOLID, i * tile, 900.1, (i + 1) * tile, 910));
            put(course, box_of(YOMP_PIECE_SOLID, 850.3, i * tile, 860, (i + 1) * tile));
            if (i * tile < 500) /* a ceiling that the head just touches */
                put(course, box_of(YOMP_PIECE_SOLID, i * tile, 850, (i + 1) * tile, 860.1));
        }
        rig test = rig_at(course, NULL, 20, 900.1);
        hold(&test, R, 6);
        while (test.state.motion.position.x < 830) {
            CHECK_EQUAL(hold(&test, R, 1).velocity.x, 240);
            CHECK_NEAR(test.state.motion.position.y, 900.1, 1e-9);
        }
        hold(&test, R, 10);
        hold(&test, R | J, 60);
        CHECK_NEAR(900.1 - test.highest, 144, 1e-6);
        CHECK_NEAR(test.state.motion.position.y, 900.1, 1e-9);
        dismantle(&test, course);
    }
}

TEST(nothing_is_too_thin_to_stop_a_fast_body) {
    yomp_body_def def = yomp_default_body_def(32);
    def.run_speed = def.fall_limit = def.jump_speed = 60000;
    def.acceleration = def.air_acceleration = 1e7;
    yomp_course *course = bare_course();
    const yomp_vec2 cage[] = {{100, 100}, {900, 100}, {900, 700}, {100, 700}, {100, 100}};
    put_outline(course, YOMP_PIECE_SOLID, cage, COUNT(cage), true);
    rig test = rig_at(course, &def, 500, 700);
    CHECK_EQUAL(hold(&test, R, 1).position.x, 888);
    CHECK_EQUAL(hold(&test, J, 1).position.y, 140);
    CHECK_EQUAL(hold(&test, L, 2).position.x, 112);
    test.state.motion.velocity.y = 60000;
    CHECK_EQUAL(hold(&test, 0, 1).position.y, 700);
    dismantle(&test, course);
}

TEST(a_fast_fall_does_not_skip_a_thin_hazard) {
    yomp_body_def def = yomp_default_body_def(32);
    def.fall_limit = 30000;
    yomp_course *course = floored_course();
    put(course, box_of(YOMP_PIECE_HAZARD, 0, 300, 1000, 301));
    rig test = rig_at(course, &def, 500, 100);
    test.state.motion.velocity.y = 30000;
    hold(&test, 0, 1);
    CHECK(test.state.flags & YOMP_BODY_DEAD);
    dismantle(&test, course);
}

TEST(a_oneway_carries_from_above_and_down_drops_through_unless_it_is_firm) {
    yomp_course *course = floored_course();
    yomp_piece_def shelf = box_of(YOMP_PIECE_ONEWAY, 400, 700, 600, 732);
    yomp_id id = put(course, shelf);
    rig test = rig_at(course, NULL, 500, FLOOR);
    CHECK_EQUAL(hold(&test, J, 60).position.y, 700);
    hold(&test, D, 1);
    CHECK_EQUAL(hold(&test, 0, 60).position.y, FLOOR);
    shelf.firm = true;
    OK(yomp_course_change_piece(course, id, &shelf, &error));
    hold(&test, J, 60);
    CHECK_EQUAL(hold(&test, D, 60).position.y, 700);
    dismantle(&test, course);
}

/* Hills as one polygon, as a polygon for each stretch, as a line, and as a oneway line. */
static void put_hills(yomp_course *course, uint32_t style) {
    yomp_vec2 points[130] = {{0, 500}, {60, 500}};
    uint32_t count = 2;
    while (points[count - 1].x < 1000 && count < COUNT(points) - 3) {
        double run = random_between(2, 60);
        double slopes[] = {-1, 1, 0, random_between(-1, 1)};
        yomp_vec2 last = points[count - 1];
        double y = last.y + run * slopes[random_below(4)];
        points[count++] = V(last.x + run, fmin(fmax(y, 100), 900));
    }
    points[count] = V(2000, points[count - 1].y);
    count++;
    for (uint32_t i = 1; style == 1 && i < count; i++) {
        yomp_vec2 slab[] = {points[i - 1], points[i], {points[i].x, 990}, {points[i - 1].x, 990}};
        put_outline(course, YOMP_PIECE_SOLID, slab, 4, false);
    }
    if (style > 1)
        put_outline(course, style == 2 ? YOMP_PIECE_SOLID : YOMP_PIECE_ONEWAY, points, count, true);
    points[count++] = V(2000, 990);
    points[count++] = V(0, 990);
    if (style == 0) put_outline(course, YOMP_PIECE_SOLID, points, count, false);
}

TEST(hills_are_walked_both_ways_at_full_speed_without_a_hop) {
    FOR_EACH_SEED(seed, 200) {
        yomp_course *course = bare_course();
        put_hills(course, seed % 4);
        rig test = rig_at(course, NULL, 30, 500);
        for (int step = 0; step < 540; step++) {
            yomp_motion now = hold(&test, step < 270 ? R : L, 1);
            REQUIRE(now.footing == YOMP_FOOTING_GROUND && !(test.state.flags & YOMP_BODY_HIT_WALL),
                    "step %d, at (%g, %g)", step, now.position.x, now.position.y);
        }
        dismantle(&test, course);
    }
}

TEST(a_body_rests_on_a_gentle_slope_and_slides_off_a_steep_one) {
    yomp_course *course = floored_course();
    const yomp_vec2 peak[] = {{300, FLOOR}, {500, FLOOR - 200}, {600, FLOOR}};
    put_outline(course, YOMP_PIECE_SOLID, peak, 3, false);
    rig test = rig_at(course, NULL, 400, 600);
    CHECK_NEAR(hold(&test, 0, 120).position.y, FLOOR - 112, 1e-6);
    CHECK_EQUAL(test.state.motion.position.x, 400);
    yomp_body_destroy(test.body);

    test = rig_at(course, NULL, 550, 600);
    CHECK_EQUAL(hold(&test, 0, 120).position.y, FLOOR);
    CHECK_NEAR(hold(&test, L, 120).position.x, 612, 1e-6);
    CHECK_EQUAL(test.state.motion.position.y, FLOOR);
    dismantle(&test, course);
}

typedef struct jumble {
    yomp_course *course, *mirror; /* the mirror has y up, and a scale of 1 */
    GEOSGeometry *solids[400];
    uint32_t count;
} jumble;

static GEOSGeometry *geos_outline(const yomp_vec2 *points, uint32_t count, bool open) {
    GEOSCoordSequence *ring = GEOSCoordSeq_create(count + !open, 2);
    for (uint32_t i = 0; i < count + !open; i++)
        GEOSCoordSeq_setXY(ring, i, points[i % count].x, points[i % count].y);
    if (open) return GEOSGeom_createLineString(ring);
    return GEOSGeom_createPolygon(GEOSGeom_createLinearRing(ring), NULL, 0);
}

static void add_to_jumble(jumble *pile, double size, bool snapped) {
    yomp_vec2 points[3];
    yomp_vec2 mirrored[3];
    yomp_vec2 center = random_point(V(0, 100 + size), V(500, 500));
    for (uint32_t i = 0; i < 3; i++) {
        yomp_vec2 p =
            random_point(V(center.x - size, center.y - size), V(center.x + size, center.y + size));
        points[i] = snapped ? V(8 * round(p.x / 8), 8 * round(p.y / 8)) : p;
        mirrored[i] = V(points[i].x / 32, -points[i].y / 32);
    }
    yomp_piece_def def = yomp_default_piece_def(NULL, random_below(4) == 0);
    def.open = random_below(3) == 0;
    def.points = points;
    def.point_count = 3;
    if (yomp_course_add_piece(pile->course, &def, NULL, NULL) != YOMP_OK) return; /* no area */
    def.points = mirrored;
    put(pile->mirror, def);
    if (def.kind == YOMP_PIECE_SOLID)
        pile->solids[pile->count++] = geos_outline(points, 3, def.open);
}

/* It runs through whatever is there. */
static void add_mover_to_jumble(jumble *pile) {
    yomp_piece_def def = yomp_default_piece_def(NULL, YOMP_PIECE_MOVER);
    def.center = random_point(V(0, 100), V(500, 500));
    def.travel = random_point(V(-200, -200), V(200, 200));
    def.speed = random_between(30, 300);
    def.size = V(128, 16);
    put(pile->course, def);
    def.center = V(def.center.x / 32, def.center.y / -32);
    def.travel = V(def.travel.x / 32, def.travel.y / -32);
    def.speed /= 32;
    def.size = V(4, 0.5);
    put(pile->mirror, def);
}

static bool is_in_a_solid(const jumble *pile, yomp_vec2 feet) {
    const double in = 1e-3;
    GEOSGeometry *box =
        GEOSGeom_createRectangle(feet.x - 12 + in, feet.y - 40 + in, feet.x + 12 - in, feet.y - in);
    bool inside = false;
    for (uint32_t i = 0; i < pile->count; i++)
        inside = inside || GEOSIntersects(box, pile->solids[i]);
    GEOSGeom_destroy(box);
    return inside;
}

static void tumble(const jumble *pile) {
    double x = random_between(20, 480);
    rig test = rig_at(pile->course, NULL, x, 60);
    rig mirror = rig_at(pile->mirror, NULL, x / 32, -60.0 / 32);
    yomp_keys keys = 0;
    for (int step = 0; step < 300 && !(test.state.flags & YOMP_BODY_DEAD); step++) {
        if (random_below(8) == 0) keys = random_below(random_below(4) ? 8 : 16);
        yomp_vec2 was = test.state.motion.position;
        yomp_vec2 at = hold(&test, keys, 1).position;
        yomp_vec2 twin = hold(&mirror, keys, 1).position;
        REQUIRE(!is_in_a_solid(pile, at), "inside at step %d, (%.9g, %.9g)", step, at.x, at.y);
        CHECK(fabs(at.x - was.x) < 4 + 15 + 5 && fabs(at.y - was.y) < 4 + 15 + 5);
        REQUIRE(twin.x * 32 == at.x && twin.y * -32 == at.y, "the mirror strays at step %d", step);
    }
    yomp_body_destroy(test.body);
    yomp_body_destroy(mirror.body);
}

TEST(random_keys_never_enter_a_solid_and_a_mirror_image_moves_alike) {
    initGEOS(NULL, NULL);
    FOR_EACH_SEED(seed, 60) {
        jumble pile = {0};
        yomp_course_def def = yomp_default_course_def(512, 512, 32);
        OK(yomp_course_create(&def, &pile.course, &error));
        def = yomp_default_course_def(16, 16, 1);
        def.y_up = true;
        def.origin.y = -16;
        OK(yomp_course_create(&def, &pile.mirror, &error));
        bool gravel = seed % 10 == 0; /* more near the body than one batch holds */
        for (uint32_t i = 0; i < (gravel ? 400 : 24); i++)
            add_to_jumble(&pile, gravel ? 12 : 80, seed % 3 == 0);
        for (uint32_t i = 0; i < seed % 2 * 6; i++)
            add_mover_to_jumble(&pile);
        for (int i = 0; i < (gravel ? 1 : 4); i++)
            tumble(&pile);
        while (pile.count > 0)
            GEOSGeom_destroy(pile.solids[--pile.count]);
        yomp_course_destroy(pile.course);
        yomp_course_destroy(pile.mirror);
    }
    finishGEOS();
}

TEST(the_quick_path_gives_the_bits_of_the_general_one) {
    FOR_EACH_SEED(seed, 200) {
        yomp_course *course = floored_course();
        for (int i = 0; i < 60; i++) {
            yomp_vec2 at = random_point(V(0, 400), V(900, FLOOR));
            yomp_vec2 size = random_point(V(1, 1), V(150, 50));
            if (seed % 2) at = V(8 * round(at.x / 8), 8 * round(at.y / 8));
            yomp_piece_kind kind = (yomp_piece_kind)random_below(i < 6 ? 6 : 2);
            yomp_piece_def def = box_of(kind, at.x, at.y, at.x + size.x, at.y + size.y);
            def.firm = random_below(4) == 0;
            put(course, def);
        }
        yomp_body_def def = yomp_default_body_def(32);
        def.coyote_time = seed % 3 ? 0 : 0.1;
        rig quick = rig_at(course, &def, 400, 350);
        rig general = rig_at(course, &def, 400, 350);
        general.body->plain = false;
        for (int turn = 0; turn < 200; turn++) {
            yomp_keys keys = random_below(random_below(4) ? 8 : 16);
            int steps = 1 + (int)random_below(12);
            hold(&quick, keys, steps);
            hold(&general, keys, steps);
            CHECK(same_state(&quick.state, &general.state));
        }
        yomp_body_destroy(general.body);
        dismantle(&quick, course);
    }
}

TEST(a_floor_of_more_parts_than_a_batch_holds_still_carries) {
    yomp_course *course = bare_course();
    for (int i = 0; i < 2000; i++)
        put(course, box_of(YOMP_PIECE_SOLID, i / 4.0, FLOOR, (i + 1) / 4.0, FLOOR + 1));
    put(course, box_of(YOMP_PIECE_SOLID, 400, FLOOR - 1, 401, FLOOR));
    rig test = rig_at(course, NULL, 20, FLOOR - 50);
    CHECK_EQUAL(hold(&test, R, 200).position.x, 388);
    CHECK_EQUAL(test.state.motion.position.y, FLOOR);
    dismantle(&test, course);
}
