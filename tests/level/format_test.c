/* The ways that Tiled stores a map, and the ways that people's files differ. */
#include "maps.h"

#include <locale.h>
#include <stdio.h>

#define SOLID_LAYER(data) MAP(TILESET("") LAYER("class='solid'", data))
#define PACKED(compression, text) \
    SOLID_LAYER("<data encoding='base64' compression='" compression "'>\n  " text "\n</data>")
#define PLAIN_MAP SOLID_LAYER(CSV("1,1,0,0,\n1,2147483649,0,0,\n0,0,0,1\n"))

static void check_block_and_corner(const yomp_scene *scene) {
    CHECK_EQUAL(about(scene).size.x, 40);
    CHECK_EQUAL(about(scene).item_count, 2);
    CHECK_BOUNDS(item(scene, 0), 0, 0, 20, 20);
    CHECK_BOUNDS(item(scene, 1), 30, 20, 40, 30);
}

TEST(every_encoding_gives_the_same_level) {
    check_block_and_corner(load(PLAIN_MAP));
    check_block_and_corner(
        load(PACKED("", "AQAAAAEAAAAAAAAAAAAAAAEAAAABAACAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAA")));
    check_block_and_corner(load(PACKED("zlib", "eJxjZGBgYGRAAEYIbmDAAkByAA1MAIY=")));
    check_block_and_corner(
        load(PACKED("gzip", "H4sIAAAAAAACA2NkYGBgZEAARghuYMACQHIASsnoADAAAAA=")));
    check_block_and_corner(
        load(PACKED("zstd", "KLUv/QRo3QAAmAEAAAABAAEAAAABAACAAAEAAAACACCdDRQBcX/84Q==")));
    check_block_and_corner(
        load(SOLID_LAYER("<data><tile gid='1'/><tile gid='1'/><tile/><tile/>"
                         "<tile gid='1'/><tile gid='2147483649'/><tile/><tile/><tile/><tile/><tile "
                         "gid='0'/><tile gid='1'/></data>")));
}

TEST(byte_order_marks_line_ends_and_doctypes_change_nothing) {
    check_block_and_corner(load("\xEF\xBB\xBF" PLAIN_MAP));
    check_block_and_corner(load("<!DOCTYPE map SYSTEM 'map.dtd'>" PLAIN_MAP));
    check_block_and_corner(load(SOLID_LAYER(CSV("\r\n1, 1, 0, 0,\r\n1,1,0,0\r\n0,0,0,1,\r\n"))));

    unsigned char wide[2 * sizeof PLAIN_MAP] = {0xFF, 0xFE};
    for (size_t i = 0; PLAIN_MAP[i]; i++)
        wide[2 + 2 * i] = (unsigned char)PLAIN_MAP[i];
    check_block_and_corner(load_file(write_bytes("wide.tmx", wide, sizeof wide), NULL));
}

TEST(numbers_read_exactly_and_in_any_locale) {
    /* Where none of these is installed, the C locale is tested. */
    static const char *const comma_locales[] = {"de_DE.UTF-8", "fr_FR.UTF-8", "de_DE"};
    for (uint32_t i = 0; i < COUNT(comma_locales) && !setlocale(LC_NUMERIC, comma_locales[i]);)
        i++;
    const struct {
        const char *text;
        double value;
    } numbers[] = {{"0.1", 0.1},
                   {" 300.8 ", 300.8},
                   {"+.5", 0.5},
                   {"1.25E2", 125},
                   {"007.", 7},
                   {"0.000123e-2", 0.000123e-2},
                   {"3.14159265358979323846264338327950288419716939937510", 3.141592653589793}};
    for (uint32_t i = 0; i < COUNT(numbers); i++) {
        char text[400];
        snprintf(text, sizeof text,
                 MAP(OBJECTS("<object type='spawn'>" PROPERTY("radius", "%s") "</object>")),
                 numbers[i].text);
        CHECK_EQUAL(item(load(text), 0).radius, numbers[i].value);
    }
    setlocale(LC_NUMERIC, "C");
}

TEST(tilesets_and_templates_are_found_beside_the_map) {
    write_text("w\xC3\xA4lls.tsx",
               "<tileset tilewidth='10' tileheight='10'><tile id='1' class='breakable'>" PROPERTY(
                   "hp", "30") "</tile></tileset>");
    write_text("crate.tx", "<template><tileset firstgid='5' source='w\xC3\xA4lls.tsx'/>"
                           "<object name='crate' gid='6' width='20' height='10'>" PROPERTY(
                               "hp", "50") "</object></template>");
    const yomp_scene *scene = load(MAP(
        "<tileset firstgid='1' source='.\\w\xC3\xA4lls.tsx'/>" LAYER("name='bricks'",
                                                                     CSV("0,0,0,0,0,0,2,0,0,0,0,0"))
            OBJECTS(
                "<object id='1' template='crate.tx' name='big' x='0' y='30' width='30'>" PROPERTY(
                    "hp", "70") "</object>"
                                "<object id='2' template='crate.tx' x='5' y='10'/>")));
    CHECK_EQUAL(about(scene).item_count, 3);
    CHECK_EQUAL(item(scene, 0).hp, 30);
    CHECK_TEXT(item(scene, 1).name, "big");
    CHECK_EQUAL(item(scene, 1).hp, 70);
    CHECK_BOUNDS(item(scene, 1), 0, 20, 30, 30);
    CHECK_TEXT(item(scene, 2).name, "crate");
    CHECK_EQUAL(item(scene, 2).hp, 50);
    CHECK_BOUNDS(item(scene, 2), 5, 0, 25, 10);
}

TEST(an_infinite_map_spans_its_chunks_and_merges_across_them) {
    const yomp_scene *scene = load(MAP_WITH(
        "infinite='1'",
        TILESET("")
            LAYER("class='solid'", CSV("<chunk x='-2' y='-2' width='2' height='2'>0,1,0,1</chunk>"
                                       "<chunk x='0' y='-2' width='2' height='2'>1,0,1,0</chunk>"))
                LAYER("", CSV(""))));
    CHECK(about(scene).origin.x == -20 && about(scene).origin.y == -20);
    CHECK(about(scene).size.x == 40 && about(scene).size.y == 20);
    CHECK_EQUAL(about(scene).item_count, 1);
    CHECK_BOUNDS(item(scene, 0), -10, -20, 10, 0);
}

TEST(merged_tiles_cover_exactly_the_tiles) {
    FOR_EACH_SEED(seed, 50) {
        char cells[32] = "";
        double expected[3] = {0};
        for (size_t i = 0; i < 12; i++) {
            uint32_t tile = random_below(3);
            snprintf(cells + 2 * i, 3, "%c,", "012"[tile]);
            expected[tile] += 100;
        }
        char text[600];
        snprintf(text, sizeof text,
                 MAP(TILESET("<tile id='0' type='solid'/><tile id='1' type='terrain'/>")
                         LAYER("", CSV("%s"))),
                 cells);
        const yomp_scene *scene = load(text);
        double sum = 0;
        for (uint32_t i = 0; i < about(scene).item_count; i++)
            sum += item(scene, i).size.x * item(scene, i).size.y;
        CHECK_EQUAL(area(scene, YOMP_CLASS_SOLID), expected[1]);
        CHECK_EQUAL(area(scene, YOMP_CLASS_TERRAIN), expected[2]);
        CHECK_EQUAL(sum, expected[1] + expected[2]);
    }
}
