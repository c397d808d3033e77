/* Moving AI maps and scenarios. */
#include "maps.h"
#include "support/ledger.h"

#include <yomp/movingai.h>

#define HEADER "type octile\nheight 2\nwidth 4\nmap\n"
#define SMALL_MAP HEADER ".G@O\nSTW.\n"
#define SMALL_SCENARIO \
    "version 1.0\n0\tmy map.map\t4\t2\t0\t0\t1\t0\t1\n\n7 a.mesh 9 8 -1.5 2 3 4.25 6.5\r\n"

static yomp_status try_map(const char *text, const yomp_level_def *def, yomp_error *error) {
    yomp_movingai_map *map = NULL;
    yomp_status status = yomp_movingai_map_load(write_text("a.map", text), def, &map, error);
    CHECK((status == YOMP_OK) == (map != NULL));
    yomp_movingai_map_destroy(map);
    return status;
}

static yomp_status try_scenario(const char *text, const yomp_level_def *def, yomp_error *error) {
    yomp_movingai_scenario *scenario = NULL;
    yomp_status status =
        yomp_movingai_scenario_load(write_text("a.scen", text), def, &scenario, error);
    CHECK((status == YOMP_OK) == (scenario != NULL));
    yomp_movingai_scenario_destroy(scenario);
    return status;
}

#define BAD_MAP(words, text) REFUSED(YOMP_ERROR_FORMAT, words, try_map(text, NULL, &error))
#define BAD_SCENARIO(words, text) \
    REFUSED(YOMP_ERROR_FORMAT, words, try_scenario(text, NULL, &error))

TEST(a_map_gives_a_byte_a_cell_whatever_its_line_ends) {
    const char *texts[] = {SMALL_MAP,
                           "\xEF\xBB\xBFtype octile\r\nwidth 4\r\nheight 2\r\nmap\r\n.G@O\r\nSTW."};
    for (uint32_t i = 0; i < COUNT(texts); i++) {
        yomp_movingai_map *map = NULL;
        uint32_t columns = 0, rows = 0;
        OK(yomp_movingai_map_load(write_text("a.map", texts[i]), NULL, &map, &error));
        const uint8_t *tiles = yomp_movingai_map_tiles(map, &columns, &rows);
        CHECK(columns == 4 && rows == 2 && memcmp(tiles, "\0\0\1\1\0\1\1\0", 8) == 0);
        yomp_movingai_map_destroy(map);
    }
}

TEST(a_bad_map_is_refused_with_its_line) {
    BAD_MAP("cut off", "");
    BAD_MAP("a.map:5: the file is cut off after 1 of its 2 rows", HEADER "....\n");
    BAD_MAP("a.map:6: the file is cut off", HEADER "....\n..");
    BAD_MAP("a.map:5: the row has 3 cells", HEADER "...\n....\n");
    BAD_MAP("a.map:7: there are more rows", SMALL_MAP "....\n");
    BAD_MAP("'x' in column 2", HEADER ".x..\n....\n");
    BAD_MAP("no width", "type octile\nheight 2\nmap\n");
    BAD_MAP("height is \"-2\"", "type octile\nheight -2\n");
    BAD_MAP("\"hex\"", "type hex\n");
    BAD_MAP("header", "<map>\n");
    BAD_MAP("cut off", "height 2000000000\nwidth 2000000000\nmap\n..");
    yomp_movingai_map *map = NULL;
    REFUSED(YOMP_ERROR_FORMAT, "zero byte",
            yomp_movingai_map_load(write_bytes("a.map", "t\0y", 3), NULL, &map, &error));
    REFUSED(YOMP_ERROR_FILE, "cannot read", yomp_movingai_map_load("no.map", NULL, &map, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "map is null", yomp_movingai_map_load("a", NULL, NULL, &error));
}

TEST(a_map_cut_off_anywhere_is_refused) {
    char text[] = SMALL_MAP;
    for (size_t length = sizeof text - 2; length-- > 0;) {
        text[length] = '\0';
        CHECK_EQUAL(try_map(text, NULL, NULL), YOMP_ERROR_FORMAT);
    }
}

TEST(a_scenario_lists_its_trips) {
    yomp_movingai_scenario *scenario = NULL;
    yomp_movingai_trip trips[2];
    OK(yomp_movingai_scenario_load(write_text("a.scen", SMALL_SCENARIO), NULL, &scenario, &error));
    CHECK_EQUAL(yomp_movingai_scenario_trips(scenario, trips, 2, sizeof *trips), 2);
    CHECK(trips[0].to.x == 1 && trips[0].map_size.x == 4 && trips[0].map_size.y == 2);
    CHECK(trips[1].from.x == -1.5 && trips[1].from.y == 2 && trips[1].to.y == 4.25);
    CHECK(trips[1].length == 6.5 && trips[1].bucket == 7 && trips[1].line == 4);
    yomp_movingai_scenario_destroy(scenario);
}

TEST(a_bad_scenario_is_refused_with_its_line) {
    BAD_SCENARIO("no version", "");
    BAD_SCENARIO("no version", SMALL_MAP);
    BAD_SCENARIO("\"2\"", "version 2\n");
    BAD_SCENARIO("a.scen:2: the file is cut off", "version 1\n0 a.map 4 2 0 0 1");
    BAD_SCENARIO("fewer than nine", "version 1\n0 a.map 4 2 0 0 1 1\n");
    BAD_SCENARIO("goal x \"nan\"", "version 1\n0 a.map 4 2 0 0 nan 1 1\n");
    BAD_SCENARIO("bucket", "version 1\n-1 a.map 4 2 0 0 1 1 1\n");
    yomp_level_def def = yomp_default_level_def();
    def.max_items = 1;
    REFUSED(YOMP_ERROR_LIMIT, "more than 1 trips", try_scenario(SMALL_SCENARIO, &def, &error));
}

TEST(each_allocation_may_fail) {
    for (int is_map = 0; is_map < 2; is_map++) {
        yomp_status status = YOMP_ERROR_MEMORY;
        for (uint64_t turn = 1; status == YOMP_ERROR_MEMORY; turn++) {
            ledger accounts = {.refuse_from = turn};
            yomp_level_def def = yomp_default_level_def();
            def.allocator = ledger_allocator(&accounts);
            status =
                is_map ? try_map(SMALL_MAP, &def, NULL) : try_scenario(SMALL_SCENARIO, &def, NULL);
            CHECK(accounts.bytes == 0 && (turn > 1 || status == YOMP_ERROR_MEMORY));
        }
        CHECK_EQUAL(status, YOMP_OK);
    }
}
