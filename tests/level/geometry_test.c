/* Shapes lie where Tiled draws them. */
#include "maps.h"

#include <stdio.h>

#define SOLID(attributes, form) \
    MAP(OBJECTS("<object type='solid' " attributes ">" form "</object>"))

/* Its one collider is near the top left corner, and wider than high. */
#define POST_TILE \
    "<tile id='0' type='solid'><objectgroup><object x='1' y='2' width='4' " \
    "height='1'/></objectgroup></tile>"

TEST(offsets_of_groups_add_up) {
    const yomp_scene *scene = load(
        MAP(TILESET("") "<group offsetx='1' class='solid'><group offsetx='2' offsety='-0.5'>" LAYER(
            "offsety='4'", CSV("1,1,0,0,0,0,0,0,0,0,0,0"))
                OBJECTS("<object x='10' y='20' width='5' height='5'/>") "</group></group>"));
    CHECK_BOUNDS(item(scene, 0), 3, 3.5, 23, 13.5);
    CHECK_BOUNDS(item(scene, 1), 13, 19.5, 18, 24.5);
}

TEST(rotation_is_clockwise_about_the_position) {
    yomp_item_def upright =
        item(load(SOLID("x='20' y='5' width='10' height='4' rotation='-270'", "")), 0);
    CHECK_EQUAL(upright.point_count, 0);
    CHECK_BOUNDS(upright, 16, 5, 20, 15);

    for (int degrees = -350; degrees < 720; degrees += 37) {
        char text[400];
        snprintf(text, sizeof text, SOLID("x='20' y='15' width='10' height='4' rotation='%d'", ""),
                 degrees);
        yomp_item_def turned = item(load(text), 0);
        CHECK_EQUAL(turned.point_count, 4);
        CHECK_NEAR(turned.points[1].x, 20 + 10 * cos(degrees * acos(-1) / 180), 1e-12);
        CHECK_NEAR(turned.points[1].y, 15 + 10 * sin(degrees * acos(-1) / 180), 1e-12);
    }
}

TEST(round_shapes_are_covered_from_outside) {
    double pi = acos(-1);
    const yomp_scene *scene = load(SOLID("x='5' y='5' width='20' height='10'", "<ellipse/>"));
    CHECK_BOUNDS(item(scene, 0), 5, 5, 25, 15);
    CHECK_BETWEEN(area(scene, YOMP_CLASS_SOLID), 50 * pi, 1.01 * 50 * pi);
    scene = load(SOLID("x='5' y='5' width='20' height='10'", "<capsule/>"));
    CHECK_BETWEEN(area(scene, YOMP_CLASS_SOLID), 100 + 25 * pi, 100 + 1.01 * 25 * pi);
}

TEST(a_polygon_may_repeat_its_points) {
    const yomp_scene *scene =
        load(SOLID("x='5' y='5'", "<polygon points='0,0 10,0 10,0 0,8 0,0'/>"));
    CHECK_EQUAL(item(scene, 0).point_count, 3);
    CHECK_EQUAL(area(scene, YOMP_CLASS_SOLID), 40);
}

TEST(polylines_and_flat_rectangles_are_fences) {
    yomp_item_def fence =
        item(load(SOLID("x='5' y='5'", "<polyline points='0,0 10,0 0,8 0,0'/>")), 0);
    CHECK(fence.open && fence.point_count == 4);
    fence = item(load(SOLID("x='5' y='6' width='20'", "")), 0);
    CHECK(fence.open && fence.point_count == 2);
    CHECK_BOUNDS(fence, 5, 6, 25, 6);
}

TEST(colliders_follow_each_flip_of_their_tile) {
    /* By the flags x, y and diagonal, from the highest bit down. */
    static const double expected[8][4] = {{1, 2, 5, 3}, {2, 1, 3, 5}, {1, 7, 5, 8}, {2, 5, 3, 9},
                                          {5, 2, 9, 3}, {7, 1, 8, 5}, {5, 7, 9, 8}, {7, 5, 8, 9}};
    for (uint32_t flips = 0; flips < 8; flips++) {
        char text[600];
        snprintf(text, sizeof text,
                 MAP(TILESET(POST_TILE) LAYER("", CSV("0,0,0,0,0,%lu,0,0,0,0,0,0"))),
                 (unsigned long)(flips << 29 | 1));
        const double *box = expected[flips];
        CHECK_BOUNDS(item(load(text), 0), 10 + box[0], 10 + box[1], 10 + box[2], 10 + box[3]);
    }
}

TEST(a_tall_tile_stands_on_its_cell_unless_scaled_to_it) {
#define TALL(attributes) \
    MAP("<tileset firstgid='1' tilewidth='10' tileheight='20' " attributes \
        "><tileoffset x='2'/>" POST_TILE "</tileset>" LAYER("", CSV("0,0,0,0,0,0,0,0,1,0,0,0")))
    CHECK_BOUNDS(item(load(TALL("")), 0), 3, 12, 7, 13);
    CHECK_BOUNDS(item(load(TALL("tilerendersize='grid'")), 0), 3, 21, 7, 21.5);
}

TEST(a_tile_object_is_anchored_scaled_flipped_and_turned) {
    CHECK_BOUNDS(
        item(load(MAP(TILESET("") OBJECTS("<object type='solid' gid='1' x='5' y='25'/>"))), 0), 5,
        15, 15, 25);
    CHECK_BOUNDS(
        item(load(MAP("<tileset firstgid='1' tilewidth='10' tileheight='10' "
                      "objectalignment='center'/>" OBJECTS(
                          "<object type='solid' gid='1' x='20' y='15' width='20' height='6'/>"))),
             0),
        10, 12, 30, 18);
    /* Doubled and mirrored, the collider is 10 to 18 along the foot, and 14 to 16 above it. */
    CHECK_BOUNDS(
        item(load(MAP(TILESET(POST_TILE) OBJECTS(
                 "<object gid='2147483649' x='5' y='5' width='20' height='20' rotation='90'/>"))),
             0),
        19, 15, 21, 23);
}

TEST(a_turned_flipped_l_in_an_offset_layer_of_an_infinite_map) {
    const yomp_scene *scene = load(MAP_WITH(
        "infinite='1'",
        TILESET("<tile id='0' type='solid'><objectgroup><object x='8' y='1' rotation='90'>"
                "<polygon points='0,0 6,0 6,2 2,2 2,4 0,4'/></object></objectgroup></tile>")
            LAYER("offsetx='3' offsety='-4'",
                  CSV("<chunk x='-2' y='4' width='2' height='1'>0,2147483649</chunk>"))));
    const yomp_vec2 expected[] = {{-5, 37}, {-5, 43}, {-3, 43}, {-3, 39}, {-1, 39}, {-1, 37}};
    yomp_item_def shape = item(scene, 0);
    CHECK_EQUAL(shape.point_count, COUNT(expected));
    for (uint32_t i = 0; i < COUNT(expected); i++)
        CHECK(shape.points[i].x == expected[i].x && shape.points[i].y == expected[i].y);
}
