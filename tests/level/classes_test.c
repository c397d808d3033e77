/* How things get their classes, figures and names. */
#include "maps.h"

#define BOX(attributes, body) "<object width='10' height='10' " attributes ">" body "</object>"
#define ROW(cells) CSV(cells ",0,0,0,0,0,0,0,0")

TEST(class_and_type_are_one_in_any_letter_case) {
    const yomp_scene *scene = load(MAP(TILESET("<tile id='0' class='Solid'/>") LAYER(
        "", ROW("1,0,2,0")) OBJECTS(BOX("type=' SOLID ' y='10'", "") BOX("class='solid' y='20'", "")
                                        BOX("class='tree' x='30'", ""))));
    CHECK_EQUAL(area(scene, YOMP_CLASS_SOLID), 300);
    CHECK_TEXT(item(scene, 0).rule, "class:solid");
    CHECK_EQUAL(yomp_scene_warnings(scene, NULL, 0, 0), 0);
}

TEST(the_nearest_mark_and_the_nearest_figure_win) {
    const yomp_scene *scene = load(MAP("<group class='breakable'>" PROPERTY("hp", "40") OBJECTS(
        BOX("", "") BOX("", PROPERTY("hp", "7"))
            BOX("type='goal'",
                "") "<object><point/></object>" BOX("", "<text>a note</text>")) "</group>"));
    CHECK_EQUAL(about(scene).item_count, 3);
    CHECK_EQUAL(item(scene, 0).hp, 40);
    CHECK_EQUAL(item(scene, 1).hp, 7);
    CHECK_EQUAL(item(scene, 2).kind, YOMP_CLASS_GOAL);
}

TEST(a_spawn_has_figures_and_a_target) {
    const yomp_scene *scene =
        load(MAP(OBJECTS("<object type='spawn'/>"
                         "<object type='spawn'><properties><property name='count' "
                         "value='12'/><property name='radius' value='2.5'/>"
                         "<property name='speed' value='50'/><property name='range' "
                         "value='8'/><property name='dps' value='0'/>"
                         "<property name='target' type='object' value='9'/></properties></object>"
                         "<object id='9' name='home' type='goal'/>")));
    yomp_item_def plain = item(scene, 0);
    CHECK(plain.count == 1 && plain.radius == 3 && plain.speed == 30 && plain.range == 15 &&
          plain.dps == 20);
    yomp_item_def set = item(scene, 1);
    CHECK(set.count == 12 && set.radius == 2.5 && set.speed == 50 && set.range == 8 &&
          set.dps == 0);
    CHECK_TEXT(set.target, "home");
}

TEST(terrain_merges_by_cost_and_breakables_not_at_all) {
    const yomp_scene *scene =
        load(MAP(TILESET("<tile id='0'>" PROPERTY("cost", "3") "</tile><tile id='1'>" PROPERTY(
            "cost", "0.5") "</tile>") LAYER("class='terrain'", ROW("1,1,1,2"))
                     LAYER("name='Bricks' class='breakable'", ROW("0,1,1,0"))));
    CHECK_EQUAL(about(scene).item_count, 4);
    CHECK_BOUNDS(item(scene, 0), 0, 0, 30, 10);
    CHECK(item(scene, 0).multiplier == 3 && item(scene, 1).multiplier == 0.5);
    CHECK_TEXT(item(scene, 2).name, "Bricks@1:0");
    CHECK_TEXT(item(scene, 3).name, "Bricks@2:0");
}

TEST(breakables_get_names_that_tell_them_apart) {
    const yomp_scene *scene = load_picking(
        MAP(OBJECTS(BOX("id='7' type='brick'", "") BOX("id='8' type='brick' name='door'", "") BOX(
            "id='9' type='brick' name='door'", "") BOX("id='10' type='brick' name='gate'", ""))),
        YOMP_CLASS_BREAKABLE, "class:brick");
    static const char *const names[] = {"brick#7", "door#8", "door#9", "gate"};
    for (uint32_t i = 0; i < COUNT(names); i++)
        CHECK_TEXT(item(scene, i).name, names[i]);
}

TEST(an_object_marked_by_its_layer_is_named_after_it) {
    const yomp_scene *scene =
        load_picking(MAP(OBJECTS(BOX("id='3'", ""))), YOMP_CLASS_BREAKABLE, "layer:t*");
    CHECK_TEXT(item(scene, 0).name, "things#3");
}

static const char foreign_map[] = MAP(TILESET(
    "<tile id='0'>" PROPERTY("collides", "true") "</tile><tile id='1' type='tree'>" PROPERTY(
        "collides",
        "false") "</tile>") "<group name='Town'>" LAYER("name='Walls 1'",
                                                        PROPERTY("collides", "true") ROW(
                                                            "1,2,2,3")) "</group>" OBJECTS(BOX("nam"
                                                                                               "e='"
                                                                                               "wal"
                                                                                               "l' "
                                                                                               "y='"
                                                                                               "10"
                                                                                               "'",
                                                                                               PROPERTY(
                                                                                                   "height",
                                                                                                   "2.0"))
                                                                                               BOX("name='well' y='20' type='goal'",
                                                                                                   "")));

static double area_picked_by(const char *selector) {
    return area(load_picking(foreign_map, YOMP_CLASS_SOLID, selector), YOMP_CLASS_SOLID);
}

TEST(selectors_pick_layers_classes_names_and_properties) {
    CHECK_EQUAL(area_picked_by("layer:Walls 1"), 400);
    CHECK_EQUAL(area_picked_by("layer:w*s ?"), 400);
    CHECK_EQUAL(area_picked_by("layer:Town"), 400);
    CHECK_EQUAL(area_picked_by("layer:Town/W*"), 400);
    CHECK_EQUAL(area_picked_by("layer:Walls"), 0);
    CHECK_EQUAL(area_picked_by("layer:things"), 100); /* the goal stays a goal */
    CHECK_EQUAL(area_picked_by("class:Tree"), 200);
    CHECK_EQUAL(area_picked_by("class:goal"), 100);
    CHECK_EQUAL(area_picked_by("name:wall"), 100);
    CHECK_EQUAL(area_picked_by("prop:collides"), 200); /* the trees say false */
    CHECK_EQUAL(area_picked_by("prop:collides=false"), 200);
    CHECK_EQUAL(area_picked_by("prop:height=2"), 100);
    CHECK_EQUAL(area_picked_by("prop:height=3"), 0);
}

TEST(a_map_with_nothing_solid_gets_advice) {
    const yomp_scene *scene = load_picking(foreign_map, YOMP_CLASS_SOLID, "name:wal");
    CHECK(warns(scene, "\"name:wal\" picks nothing"));
    CHECK(warns(scene, "nothing is solid"));
    CHECK(warns(scene, "Layers: \"Town/Walls 1\", \"things\""));
    CHECK(warns(scene, "--solid \"name:wall\""));
}

TEST(near_misses_get_warnings) {
    const yomp_scene *scene =
        load(MAP(OBJECTS("<object type='spawn'>" PROPERTY("raduis", "4") "</object>\n" BOX(
            "type='breakable'", PROPERTY("HP", "4")) BOX("type='soild'", "") BOX("type='goat'", "")
                             BOX("type='spawn'", PROPERTY("colour", "red"))
                                 BOX("type='terrain'", "") "<object type='solid'/>")));
    CHECK(warns(scene, "map.tmx:2: the property \"raduis\" is ignored; did you mean \"radius\"?"));
    CHECK(warns(scene, "map.tmx:3: the property \"HP\" is read as \"hp\""));
    CHECK(item(scene, 0).radius == 3 && item(scene, 1).hp == 4);
    CHECK(warns(scene, "did you mean \"solid\"?"));
    CHECK(warns(scene, "no \"cost\""));
    CHECK(warns(scene, "a point, with no area"));
    CHECK(!warns(scene, "\"goal\"?") && !warns(scene, "colour"));
}

TEST(the_map_sets_its_view_and_pricing) {
#define BARE_MAP(body) "<map width='1' height='1' tilewidth='8' tileheight='8'>" body "</map>"
    CHECK_EQUAL(about(load(BARE_MAP(PROPERTY("pricing", "time")))).pricing, YOMP_PRICING_TIME);
    CHECK(warns(load(BARE_MAP("")), "read as top-down"));
    CHECK_BAD("pricing \"cheap\"", BARE_MAP(PROPERTY("pricing", "cheap")));
    CHECK_BAD("view \"above\"", BARE_MAP(PROPERTY("view", "above")));
    CHECK_EQUAL(about(load(BARE_MAP(PROPERTY("view", "side")))).view, YOMP_VIEW_SIDE);
    yomp_level_def def = yomp_default_level_def();
    def.view = YOMP_VIEW_TOP;
    CHECK_EQUAL(about(load_with(BARE_MAP(PROPERTY("view", "side")), &def)).view, YOMP_VIEW_TOP);
}
