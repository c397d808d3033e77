/* What cannot be read is refused, with its file, its line and the cause. */
#include "maps.h"

#include "support/ledger.h"

#define TILES(data) MAP(TILESET("") LAYER("class='solid'", data))
#define PACKED(compression, text) \
    TILES("<data encoding='base64' compression='" compression "'>" text "</data>")
#define OBJECT(attributes, body) MAP(OBJECTS("<object " attributes ">" body "</object>"))
#define SQUARE "width='5' height='5' "

static const char whole_map[] =
    MAP("<tileset firstgid='1' source='set.tsx'/>" LAYER(
        "class='solid'",
        "<data encoding='base64' compression='zlib'>eJxjZGBgYGRAAEYIbmDAAkByAA1MAIY=</data>")
            OBJECTS("<object template='box.tx'/><object template='box.tx'/><object type='soild'/>"
                    "<object type='solid'><polygon points='0,0 4,0 0,4'/></object>"));

static void write_companions(void) {
    write_text("set.tsx", "<tileset tilewidth='10' tileheight='10'><tile id='0'/></tileset>");
    write_text("box.tx", "<template><object name='box' type='breakable' " SQUARE "/></template>");
}

TEST(a_file_cut_off_anywhere) {
    write_companions();
    for (size_t size = 0; size < strlen(whole_map); size++)
        REFUSED(YOMP_ERROR_FORMAT, "cut off",
                try_loading(write_bytes("cut.tmx", whole_map, size), NULL, &error));
}

TEST(files_of_other_kinds) {
    CHECK_BAD("map.tmx:2: <map> has no tilewidth", "\xEF\xBB\xBF\n{\"type\": \"map\"}");
    CHECK_BAD("map.tmx:1: the file starts as neither", "type octile");
    CHECK_BAD("map.tmx:2: bad xml", "<map>\n</layer>");
    CHECK_BAD("found <tileset>", "<tileset/>");
    CHECK_BAD("oblique", MAP_WITH("orientation='oblique'", ""));
    CHECK_BAD("no tilewidth", "<map/>");
    CHECK_BAD("width of <map> is \"0\"",
              "<map width='0' height='1' tilewidth='1' tileheight='1'/>");
    REFUSED(YOMP_ERROR_FILE, "cannot read no/such.tmx", try_loading("no/such.tmx", NULL, &error));
    REFUSED(YOMP_ERROR_FILE, "cannot read", try_loading(".", NULL, &error));
}

TEST(bad_tile_data) {
    CHECK_BAD("map.tmx:2: there are 3 tiles, but 4 x 3 needs 12", TILES(CSV("1,1,1")));
    CHECK_BAD("there are 13 tiles", TILES(CSV("1,1,1,1,1,1,1,1,1,1,1,1,1")));
    CHECK_BAD("there are 1 tiles", TILES("<data><tile/></data>"));
    CHECK_BAD("map.tmx:4: \"x\" is not a tile", TILES(CSV("\n1,1,1,1,\n1,x,1,1,\n1,1,1,1")));
    CHECK_BAD("\"4294967296\" is not a tile", TILES(CSV("4294967296")));
    CHECK_BAD("\"\" is not a tile", TILES(CSV("1,,1")));
    CHECK_BAD("no <data>", TILES(""));
    CHECK_BAD("tile 1 is in no tileset", MAP(LAYER("", CSV("1,1,1,1,1,1,1,1,1,1,1,1"))));
    CHECK_BAD("encoding \"hex\"", TILES("<data encoding='hex'/>"));
    CHECK_BAD("compression \"lzma\"", PACKED("lzma", "AAAA"));
    CHECK_BAD("not valid base64", PACKED("", "AA*A"));
    CHECK_BAD("inside a tile", PACKED("", "AAAA"));
    CHECK_BAD("damaged", PACKED("zlib", "eJxjZGBgYGRAAA=="));
    CHECK_BAD("damaged", PACKED("zstd", "AAAAAAAA"));
    CHECK_BAD("there are 10 tiles", PACKED("zlib", "eJxjZGBgYGRAAEYIbmBAAwAJIACF"));
}

TEST(bad_objects) {
    CHECK_BAD("map.tmx:2: the x of <object> is \"1,5\"", OBJECT("x='1,5'", ""));
    CHECK_BAD("\"nan\"", OBJECT("y='nan'", ""));
    CHECK_BAD("\"1e999\"", OBJECT("y='1e999'", ""));
    CHECK_BAD("width is negative", OBJECT("type='solid' width='-5' height='5'", ""));
    CHECK_BAD("go wrong at \"4;0", OBJECT("", "<polygon points='0,0 4;0 0,4'/>"));
    CHECK_BAD("map.tmx:2: the polygon crosses",
              OBJECT("type='solid'", "<polygon points='0,0 4,4 4,0 0,4'/>"));
    CHECK_BAD("a rotated rectangle", OBJECT(SQUARE "type='breakable' rotation='30'", ""));
    CHECK_BAD("an ellipse", OBJECT(SQUARE "type='breakable'", "<ellipse/>"));
    CHECK_BAD("a goal cannot be a line", OBJECT("type='goal' width='5'", ""));
    CHECK_BAD("hp is \"lots\", which is not a number",
              OBJECT(SQUARE "type='breakable'", PROPERTY("hp", "lots")));
    CHECK_BAD("cost is \"0\"", OBJECT(SQUARE "type='terrain'", PROPERTY("cost", "0")));
    CHECK_BAD("radius is \"-1\"", OBJECT("type='spawn'", PROPERTY("radius", "-1")));
    CHECK_BAD("count is \"2.5\"", OBJECT("type='spawn'", PROPERTY("count", "2.5")));
    CHECK_BAD("quarry",
              OBJECT("type='spawn'", "<properties><property name='brain' value='guard'/><property "
                                     "name='quarry' type='object' value='9'/></properties>"));
}

TEST(bad_references) {
    CHECK_REFUSED(YOMP_ERROR_FILE, "map.tmx:2: cannot read",
                  MAP("<tileset firstgid='1' source='gone.tsx'/>"));
    write_text("torn.tsx", "<tileset>\n\n<tile id='-1'/></tileset>");
    CHECK_BAD("torn.tsx:3:", MAP("<tileset firstgid='1' source='torn.tsx'/>"));
    write_text("loop.tsx", "<tileset><tile id='0'>" OBJECTS(
                               "<object template='loop.tx'/>") "</tile></tileset>");
    write_text("loop.tx",
               "<template><tileset firstgid='1' source='loop.tsx'/><object/></template>");
    CHECK_BAD("cycle", OBJECT("template='loop.tx'", ""));
    write_text("spiral.tsx", "<tileset source='./spiral.tsx'/>");
    CHECK_REFUSED(YOMP_ERROR_LIMIT, "64 deep", MAP("<tileset firstgid='1' source='spiral.tsx'/>"));
}

TEST(small_files_that_ask_for_much) {
    CHECK_BAD("entities", "<!DOCTYPE map [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;&a;'>]>" MAP("&b;"));
    CHECK_BAD("more than 4 x 3 tiles", PACKED("zlib", "eNrtwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB"));
    CHECK_BAD(
        "more than 4 x 3 tiles",
        PACKED("zstd", "KLUv/QRoTAAACAABAPz/ORACAgAQAAIAEAACABAAAgAQAAIAEAACABAAAwAQAPE+FuE="));
    CHECK_REFUSED(YOMP_ERROR_LIMIT, "bytes",
                  MAP("<layer width='2000000000' height='2000000000'>" CSV("0") "</layer>"));
    CHECK_REFUSED(YOMP_ERROR_LIMIT, "units",
                  OBJECT("type='spawn'", PROPERTY("count", "4000000000")));
}

TEST(limits_can_be_set) {
    write_companions();
    const char *path = write_text("map.tmx", whole_map);
    yomp_level_def def = yomp_default_level_def();
    def.max_items = 5;
    CHECK_EQUAL(about(load_file(path, &def)).item_count, 5);
    def.max_items = 4;
    REFUSED(YOMP_ERROR_LIMIT, "4 shapes", try_loading(path, &def, &error));
    def.max_depth = 3;
    REFUSED(YOMP_ERROR_LIMIT, "3 deep", try_loading(path, &def, &error));
    def.max_bytes = 1000;
    REFUSED(YOMP_ERROR_LIMIT, "1000 bytes", try_loading(path, &def, &error));
}

TEST(bad_arguments) {
    const char *path = write_text("map.tmx", MAP(""));
    REFUSED(YOMP_ERROR_ARGUMENT, "path is null", try_loading(NULL, NULL, &error));
    yomp_level_def def = {0};
    REFUSED(YOMP_ERROR_ARGUMENT, "struct_size", try_loading(path, &def, &error));
    def = yomp_default_level_def();
    def.rule_count = 1;
    REFUSED(YOMP_ERROR_ARGUMENT, "rule 0", try_loading(path, &def, &error));
    static const char *const selectors[] = {"walls", "layer:", "prop:=1", "colour:red"};
    for (uint32_t i = 0; i < COUNT(selectors); i++) {
        yomp_level_rule rule = {YOMP_CLASS_SOLID, selectors[i]};
        def.rules = &rule;
        REFUSED(YOMP_ERROR_ARGUMENT, selectors[i], try_loading(path, &def, &error));
    }
}

TEST(each_allocation_may_fail) {
    write_companions();
    const char *path = write_text("map.tmx", whole_map);
    yomp_status status = YOMP_ERROR_MEMORY;
    for (uint64_t refused = 1; status != YOMP_OK; refused++) {
        ledger accounts = {.refuse_from = refused, .refuse_once = true};
        yomp_level_def def = yomp_default_level_def();
        def.allocator = ledger_allocator(&accounts);
        yomp_scene *scene = NULL;
        status = yomp_level_load(path, &def, &scene, NULL);
        CHECK_EQUAL(status, accounts.requests < refused ? YOMP_OK : YOMP_ERROR_MEMORY);
        CHECK((scene != NULL) == (status == YOMP_OK));
        yomp_scene_destroy(scene);
        CHECK_EQUAL(accounts.bytes, 0);
    }
}
