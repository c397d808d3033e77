/* A scene as data: its items, its world and its picture. */
#include "scenery.h"

#include "support/ledger.h"

static yomp_item_def item_at(const yomp_scene *scene, uint32_t number) {
    yomp_item_def item = YOMP_INIT(yomp_item_def);
    OK(yomp_scene_get_item(scene, number, &item, &error));
    return item;
}

TEST(defaults_follow_the_tile_size) {
    yomp_scene_def def = yomp_default_scene_def(320, 320);
    def.tile_size = 32;
    yomp_scene *scene = NULL;
    OK(yomp_scene_create(&def, &scene, &error));
    yomp_item_def spawn = yomp_default_item_def(scene, YOMP_CLASS_SPAWN);
    CHECK_NEAR(spawn.radius, 9.6, 1e-12);
    CHECK_EQUAL(spawn.speed, 96);
    CHECK_EQUAL(spawn.range, 48);
    CHECK_EQUAL(spawn.dps, 20);
    CHECK_EQUAL(spawn.hp, 100);
    CHECK_EQUAL(spawn.count, 1);
    yomp_scene_destroy(scene);
}

TEST(an_item_owns_its_texts_and_points) {
    yomp_scene *scene = open_scene(10, 10);
    char name[] = "rock";
    yomp_vec2 points[] = {{1, 1}, {5, 1}, {1, 3}};
    yomp_item_def rock = yomp_default_item_def(scene, YOMP_CLASS_SOLID);
    rock.name = name;
    rock.points = points;
    rock.point_count = 3;
    put_item(scene, rock);
    name[0] = 's';
    points[1].x = 9;

    /* What it gives out can be handed straight back. */
    yomp_item_def kept = item_at(scene, 0);
    kept.kind = YOMP_CLASS_TERRAIN;
    OK(yomp_scene_change_item(scene, 0, &kept, &error));
    kept = item_at(scene, 0);
    CHECK(strcmp(kept.name, "rock") == 0);
    CHECK_EQUAL(kept.center.x, 3);
    CHECK_EQUAL(kept.size.y, 2);
    CHECK_EQUAL(area_of(scene, YOMP_CLASS_TERRAIN), 4);
    yomp_scene_destroy(scene);
}

static void check_item_refused(yomp_scene *scene, yomp_item_def item, const char *word) {
    REFUSED(YOMP_ERROR_ARGUMENT, word, yomp_scene_add_item(scene, &item, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, word, yomp_scene_change_item(scene, 0, &item, &error));
    CHECK_EQUAL(item_count(scene), 1);
    CHECK(strcmp(item_at(scene, 0).name, "first") == 0);
}

TEST(a_bad_item_is_refused_and_changes_nothing) {
    yomp_scene *scene = open_scene(10, 10);
    put_box(scene, YOMP_CLASS_SOLID, "first", V(1, 1), V(2, 2));
    check_item_refused(scene, box_item(scene, YOMP_CLASS_SOLID, "", V(NAN, 1), V(2, 2)), "nan");
    check_item_refused(scene, box_item(scene, YOMP_CLASS_SOLID, "", V(3, 1), V(2, 2)), "negative");
    check_item_refused(scene, box_item(scene, YOMP_CLASS_GOAL, "", V(1, 1), V(2, 1)), "height");
    check_item_refused(scene, box_item(scene, 17, "", V(1, 1), V(2, 2)), "kind");

    yomp_item_def item = box_item(scene, YOMP_CLASS_SPAWN, "", V(1, 1), V(1, 1));
    item.radius = -1;
    check_item_refused(scene, item, "radius");
    item = box_item(scene, YOMP_CLASS_TERRAIN, "", V(1, 1), V(2, 2));
    item.multiplier = 0;
    check_item_refused(scene, item, "multiplier");

    const yomp_vec2 bow_tie[] = {{0, 0}, {2, 2}, {2, 0}, {0, 2}};
    item = yomp_default_item_def(scene, YOMP_CLASS_SOLID);
    item.points = bow_tie;
    item.point_count = 4;
    check_item_refused(scene, item, "crosses");
    item.kind = YOMP_CLASS_BREAKABLE;
    check_item_refused(scene, item, "polygon");
    item.open = true;
    check_item_refused(scene, item, "open line");

    REFUSED(YOMP_ERROR_ARGUMENT, "no item 1", yomp_scene_get_item(scene, 1, &item, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "null", yomp_scene_add_item(scene, NULL, &error));
    yomp_scene_destroy(scene);
}

TEST(a_bad_scene_is_refused) {
    yomp_scene *scene = NULL;
    yomp_scene_def def = yomp_default_scene_def(10, 0);
    REFUSED(YOMP_ERROR_ARGUMENT, "height", yomp_scene_create(&def, &scene, &error));
    def = yomp_default_scene_def(10, 10);
    def.view = 3;
    REFUSED(YOMP_ERROR_ARGUMENT, "view", yomp_scene_create(&def, &scene, &error));
    CHECK(!scene);
}

static yomp_path_def trip_of(const yomp_scene *scene, uint32_t spawn) {
    yomp_path_def trip = YOMP_INIT(yomp_path_def);
    OK(yomp_scene_get_trip(scene, spawn, &trip, &error));
    return trip;
}

TEST(a_spawn_heads_for_the_nearest_goal_of_its_target) {
    yomp_scene *scene = open_scene(20, 10);
    yomp_item_def spawn = box_item(scene, YOMP_CLASS_SPAWN, "squad", V(1, 1), V(1, 1));
    put_item(scene, spawn);
    yomp_path_def trip = YOMP_INIT(yomp_path_def);
    REFUSED(YOMP_ERROR_STATE, "squad", yomp_scene_get_trip(scene, 0, &trip, &error));

    put_box(scene, YOMP_CLASS_GOAL, "exit", V(18, 1), V(18, 1));
    put_box(scene, YOMP_CLASS_GOAL, "exit", V(11, 0), V(13, 2));
    put_box(scene, YOMP_CLASS_GOAL, "well", V(5, 1), V(5, 1));
    CHECK_EQUAL(trip_of(scene, 0).to.x, 5);
    spawn.target = "exit";
    trip = trip_of(scene, put_item(scene, spawn));
    CHECK_EQUAL(trip.to.x, 12);
    CHECK_EQUAL(trip.to_size.x, 2);

    spawn.target = "home";
    uint32_t lost = put_item(scene, spawn);
    REFUSED(YOMP_ERROR_STATE, "home", yomp_scene_get_trip(scene, lost, &trip, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "is a goal", yomp_scene_get_trip(scene, 1, &trip, &error));
    yomp_scene_destroy(scene);
}

TEST(its_world_has_fences_that_block_and_breakables_that_name_their_items) {
    yomp_scene *scene = open_scene(10, 10);
    put_spawn(scene, 1, V(1, 9), V(1, 9));
    put_box(scene, YOMP_CLASS_GOAL, "", V(9, 9), V(9, 9));
    const yomp_vec2 posts[] = {{5, 2}, {6, 6}, {5, 10}};
    yomp_item_def fence = yomp_default_item_def(scene, YOMP_CLASS_SOLID);
    fence.points = posts;
    fence.point_count = 3;
    fence.open = true;
    put_item(scene, fence);
    uint32_t gate = put_box(scene, YOMP_CLASS_BREAKABLE, "gate", V(4.5, 0), V(5.5, 2));
    CHECK_EQUAL(area_of(scene, YOMP_CLASS_SOLID), 0);

    yomp_path_def trip = trip_of(scene, 0);
    trip.radius = 0;
    yomp_world *world = NULL;
    yomp_query *query = NULL;
    const yomp_path *path = NULL;
    OK(yomp_scene_make_world(scene, &world, &error));
    yomp_scene_destroy(scene);
    OK(yomp_query_create(world, NULL, &query, &error));
    OK(yomp_query_find(query, &trip, &path, &error));
    yomp_breach breach = {0};
    CHECK_EQUAL(yomp_path_breaches(path, &breach, 1, sizeof breach), 1);
    CHECK_EQUAL(breach.user, gate);
    yomp_query_destroy(query);
    yomp_world_destroy(world);
}

TEST(an_item_that_a_world_refuses_is_named) {
    yomp_scene *scene = open_scene(10, 10);
    put_box(scene, YOMP_CLASS_SOLID, "sliver", V(1, 1), V(3, 1 + 1e-12));
    yomp_world *world = NULL;
    REFUSED(YOMP_ERROR_ARGUMENT, "solid sliver at (2, 1)",
            yomp_scene_make_world(scene, &world, &error));
    CHECK(!world);
    yomp_scene_destroy(scene);
}

typedef struct tally {
    int polygons, names;
    yomp_status answer;
} tally;

static yomp_status count_polygon(void *context, const yomp_vec2 *points, uint32_t count,
                                 yomp_color color) {
    CHECK(points && count >= 3 && color != 0);
    ((tally *)context)->polygons++;
    return ((tally *)context)->answer;
}

static yomp_status count_name(void *context, yomp_vec2 center, const char *text, yomp_color color) {
    CHECK(center.x == 8 && strcmp(text, "exit") == 0 && color != 0);
    ((tally *)context)->names++;
    return YOMP_OK;
}

TEST(drawing_shows_each_item_and_stops_at_a_failure) {
    yomp_scene *scene = open_scene(10, 10);
    put_box(scene, YOMP_CLASS_GOAL, "exit", V(7, 7), V(9, 9));
    put_box(scene, YOMP_CLASS_SOLID, "wall", V(1, 1), V(2, 2));
    tally drawn = {0};
    yomp_draw draw = YOMP_INIT(yomp_draw);
    draw.context = &drawn;
    draw.polygon = count_polygon;
    draw.text = count_name;
    OK(yomp_scene_draw(scene, &draw, &error));
    CHECK(drawn.polygons == 3 && drawn.names == 1);
    OK(yomp_scene_draw_item(scene, 1, &draw, &error));
    CHECK(drawn.polygons == 4 && drawn.names == 1);

    drawn = (tally){.answer = YOMP_ERROR_FILE};
    REFUSED(YOMP_ERROR_CALLBACK, "", yomp_scene_draw(scene, &draw, &error));
    CHECK(drawn.polygons == 1 && drawn.names == 0);
    yomp_scene_destroy(scene);
}

/* Makes the call again after the one refusal, which must have left nothing behind. */
#define SURVIVE(call) \
    do { \
        yomp_status status = (call); \
        if (status == YOMP_ERROR_MEMORY) status = (call); \
        CHECK_EQUAL(status, YOMP_OK); \
    } while (0)

TEST(each_allocation_may_fail) {
    const yomp_vec2 points[] = {{1, 1}, {5, 1}, {1, 3}};
    for (uint64_t refused = 1;; refused++) {
        ledger accounts = {.refuse_from = refused, .refuse_once = true};
        yomp_scene_def def = yomp_default_scene_def(10, 10);
        def.allocator = ledger_allocator(&accounts);
        yomp_scene *scene = NULL;
        SURVIVE(yomp_scene_create(&def, &scene, NULL));
        yomp_item_def item = box_item(scene, YOMP_CLASS_SOLID, "", V(0, 0), V(2, 2));
        SURVIVE(yomp_scene_add_item(scene, &item, NULL));
        SURVIVE(yomp_scene_add_item(scene, &item, NULL));
        item.points = points;
        item.point_count = 3;
        SURVIVE(yomp_scene_change_item(scene, 1, &item, NULL));
        SURVIVE(yomp_scene_add_warning(scene, "careful", NULL));
        double area = 0;
        SURVIVE(yomp_scene_get_area(scene, YOMP_CLASS_SOLID, &area, NULL));
        yomp_world *world = NULL;
        SURVIVE(yomp_scene_make_world(scene, &world, NULL));

        const char *warnings[2] = {"", ""};
        CHECK_EQUAL(yomp_scene_warnings(scene, warnings, 2, sizeof *warnings), 1);
        CHECK(strcmp(warnings[0], "careful") == 0);
        CHECK_EQUAL(item_count(scene), 2);
        CHECK_NEAR(area, 7, 1e-12);
        yomp_world_destroy(world);
        yomp_scene_destroy(scene);
        CHECK_EQUAL(accounts.bytes, 0);
        if (accounts.requests < refused) break;
    }
}
