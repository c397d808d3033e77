/* The classes and properties of side view. */
#include "maps.h"

#define SIDE(body) \
    "<map width='4' height='3' tilewidth='10' tileheight='10'>" PROPERTY("view", "side") "\n" body \
                                                                                         "</map>"
#define KEY(key, value) "<property name='" key "' value='" value "'/>"
#define LINK(key, id) "<property name='" key "' type='object' value='" id "'/>"
#define THING(attributes, keys) \
    "<object width='8' height='4' " attributes "><properties>" keys "</properties></object>"
#define TILES(kind, cells) SIDE(TILESET("") LAYER("name='Part' class='" kind "'", CSV(cells)))

TEST(every_property_reaches_its_item) {
    /* clang-format off */
    const yomp_scene *scene = load(SIDE(OBJECTS(
        THING("type='spawn' name='ash' x='10' y='20'", KEY("immune", "lava")
              KEY("intelligence", "0.25") KEY("restlessness", "1") KEY("teleport", "true"))
        THING("type='plate'", KEY("opens", "gate, lift,out") KEY("for", "ash") KEY("latch", "1"))
        THING("type='door' name='gate'", KEY("needs", "ALL") KEY("linger", "2")
              KEY("open_speed", "3") KEY("close_speed", "4"))
        THING("type='mover' name='lift'", KEY("dx", "-5") KEY("dy", "6") KEY("speed", "7")
              KEY("wait", "0.5") KEY("firm", "true"))
        THING("type='goal' name='out'", KEY("needs", "any") KEY("touch", "true") KEY("reach", "9"))
        THING("type='crumbling'", KEY("delay", "1.5") KEY("respawn", "3"))
        THING("type='water'", KEY("swim", "yes"))
        THING("type='lava'", KEY("grace", "2"))
        THING("type='breakable'", ""))));
    /* clang-format on */
    CHECK_EQUAL(about(scene).item_count, 8);
    CHECK(!warns(scene, "property"));
    yomp_item_def it = item(scene, 0);
    CHECK_TEXT(it.immune, "lava");
    CHECK(it.intelligence == 0.25 && it.restlessness == 1 && it.teleport);
    it = item(scene, 1);
    CHECK_TEXT(it.opens, "gate,lift,out");
    CHECK_TEXT(it.owner, "ash");
    CHECK(it.latch);
    it = item(scene, 2);
    CHECK(it.needs_all && it.linger == 2 && it.open_speed == 3 && it.close_speed == 4);
    it = item(scene, 3);
    CHECK(it.travel.x == -5 && it.travel.y == 6 && it.speed == 7 && it.wait == 0.5 && it.firm);
    it = item(scene, 4);
    CHECK(it.wins_alone && !it.needs_all && it.touch && it.reach == 9);
    CHECK(item(scene, 5).delay == 1.5 && item(scene, 5).respawn == 3);
    CHECK(item(scene, 6).swim && item(scene, 7).grace == 2);
}

TEST(tiles_join_as_their_class_needs) {
#define STEP "1,1,0,0,1,1,0,0,1,0,0,0"
    const yomp_scene *scene = load(TILES("oneway", STEP));
    CHECK_EQUAL(about(scene).item_count, 3);
    CHECK_BOUNDS(item(scene, 1), 0, 10, 20, 20);
    scene = load(TILES("ladder", STEP));
    CHECK_EQUAL(about(scene).item_count, 2);
    CHECK_BOUNDS(item(scene, 0), 0, 0, 10, 30);
    CHECK_EQUAL(about(load(TILES("crumbling", STEP))).item_count, 5);
    CHECK_EQUAL(about(load(TILES("lava", STEP))).item_count, 2);
    scene = load(TILES("door", "0,1,0,1,1,1,0,0,0,0,1,0"));
    CHECK_EQUAL(about(scene).item_count, 3);
    CHECK_BOUNDS(item(scene, 0), 0, 0, 20, 20);
    CHECK_TEXT(item(scene, 1).name, "Part@3:0");
}

TEST(a_name_opens_all_that_bear_it_and_a_pointer_only_one) {
    /* clang-format off */
    const yomp_scene *scene = load(SIDE(OBJECTS(
        THING("type='plate'", KEY("opens", "gate"))
        THING("type='plate'", LINK("opens", "8"))
        THING("id='7' type='door' name='gate'", "")
        THING("id='8' type='door' name='gate'", ""))));
    /* clang-format on */
    CHECK_TEXT(item(scene, 0).opens, "gate#7,gate#8");
    CHECK_TEXT(item(scene, 1).opens, "gate#8");
}

TEST(lines_carry_and_mechanisms_drawn_as_lines_get_a_thickness) {
    const yomp_scene *scene =
        load(SIDE(OBJECTS("<object type='oneway' y='10' width='20'/>"
                          "<object type='plate' y='20' width='10'/>"
                          "<object type='ladder' x='25'><polyline points='0,0 0,20'/></object>")));
    CHECK(item(scene, 0).open);
    CHECK_BOUNDS(item(scene, 1), 0, 17.5, 10, 20);
    CHECK_BOUNDS(item(scene, 2), 20, 0, 30, 20);
}

TEST(faults_name_their_object) {
    CHECK_BAD("\"gaet\"", SIDE(OBJECTS(THING("type='plate' name='pad'", KEY("opens", "gaet")))));
    CHECK_BAD("map.tmx:2: \"opens\" points at object 9",
              SIDE(OBJECTS(THING("type='plate'", LINK("opens", "9")))));
    CHECK_BAD("\"ash\"", SIDE(OBJECTS(THING("type='solid' y='16'", "")
                                          THING("type='spawn' name='ash' y='16'", ""))));
    CHECK_BAD("latch is \"maybe\"", SIDE(OBJECTS(THING("type='plate'", KEY("latch", "maybe")))));
    CHECK_BAD("needs is \"both\"", SIDE(OBJECTS(THING("type='door'", KEY("needs", "both")))));
    const yomp_scene *scene =
        load(SIDE(OBJECTS(THING("type='door' name='gate'", KEY("lingr", "1")))));
    CHECK(warns(scene, "wired to nothing") && warns(scene, "did you mean \"linger\"?"));
}
