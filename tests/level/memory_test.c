/* Loading from memory, with the other files from a callback. */
#include "maps.h"

#include "support/ledger.h"

#include <locale.h>
#include <stdio.h>

/* JSON here is written with single quotes, which reading turns into double ones. */
static const char *const archive[][2] = {
    {"game/maps/cave.tmj",
     "{'width':4,'height':3,'tilewidth':10,'tileheight':10,"
     "'tilesets':[{'firstgid':1,'source':'..\\\\art\\\\.\\\\set.tsx'}],'layers':["
     "{'type':'tilelayer','name':'Ground','width':4,'height':3,'data':[0,0,0,0,0,0,0,2,1,1,1,1]},"
     "{'type':'objectgroup','objects':[{'id':1,'template':'../../gate.tj','x':20.5,'y':0},"
     "{'name':'player','x':5,'y':21},{'type':'hazard','polygon':[{'x':0,'y':0},{'x':1.5,'y':0},"
     "{'x':0,'y':1}]}]}]}"},
    {"game/art/set.tsx",
     "<tileset tilewidth='10' tileheight='10'><tile id='1' type='pad'/></tileset>"},
    {"gate.tj", "{'type':'template','object':{'type':'door','width':2,'height':20}}"},
    {"profile.json",
     "{'view':'side','scale':0.5,'body':{'gravity':100.25},'rules':[{'pick':'class:pad','class':"
     "'plate','opens_nearest':'class:door'}],'add':[{'class':'goal','at':[35,20]}]}"},
    {"world.ldtk",
     "{'defs':{'layers':[{'uid':1,'intGridValues':[{'value':1,'identifier':'wall'}]}]},"
     "'levels':[{'identifier':'A','externalRelPath':'world/A.ldtkl'}]}"},
    {"world/A.ldtkl",
     "{'pxWid':40,'pxHei':30,'layerInstances':[{'__type':'Entities','__gridSize':10,"
     "'entityInstances':[{'__identifier':'Player','iid':'a','px':[5,20],'__tags':['actor']}]},"
     "{'__type':'IntGrid','__gridSize':10,'__cWid':2,'__cHei':1,'layerDefUid':1,"
     "'intGridCsv':[0,1]}]}"},
    {"hex.tmx", MAP_WITH("orientation='hexagonal' hexsidelength='4'",
                         TILESET("") LAYER("name='Walls'", CSV("1,0,0,0,0,1,0,0,0,0,0,0")))}};

/* Each file is given in the same buffer, which is all that the reader may ask. */
typedef struct unpacker {
    char buffer[1024];
    yomp_status failure;
} unpacker;

static yomp_status unpack(void *context, const char *path, const void **bytes, size_t *size) {
    unpacker *state = context;
    for (uint32_t i = 0; !state->failure && i < COUNT(archive); i++) {
        if (strcmp(path, archive[i][0]) != 0) continue;
        *size = (size_t)snprintf(state->buffer, sizeof state->buffer, "%s", archive[i][1]);
        for (char *c = strchr(state->buffer, '\''); c; c = strchr(c, '\''))
            *c = '"';
        *bytes = state->buffer;
        return YOMP_OK;
    }
    return state->failure ? state->failure : YOMP_ERROR_FILE;
}

static yomp_level_def packed_def(unpacker *state, const char *profile) {
    yomp_level_def def = yomp_default_level_def();
    def.files = (yomp_level_files){unpack, state};
    def.profile = profile;
    return def;
}

static void check_cave(const yomp_scene *scene) {
    CHECK(area(scene, YOMP_CLASS_SOLID) == 400 && area(scene, YOMP_CLASS_HAZARD) == 0.75);
    CHECK_TEXT(item(scene, 0).opens, "door#1");
    CHECK_BOUNDS(item(scene, 2), 20.5, 0, 22.5, 20);
    yomp_body_def body = YOMP_INIT(yomp_body_def);
    OK(yomp_scene_get_body(scene, &body, &error));
    CHECK_EQUAL(body.gravity, 200.5);
}

TEST(every_file_comes_through_the_callback) {
    unpacker outer = {0};
    unpacker inner = {0};
    yomp_level_def def = packed_def(&inner, "profile.json");
    check_cave(load_file("game/maps/cave.tmj", &def));

    const void *bytes = NULL;
    size_t size = 0;
    yomp_scene *scene = NULL;
    CHECK(unpack(&outer, "game/maps/cave.tmj", &bytes, &size) == YOMP_OK);
    OK(yomp_level_load_memory("game\\maps\\any name", bytes, size, &def, &scene, &error));
    check_cave(scene);
    yomp_scene_destroy(scene);

    def.profile = NULL;
    CHECK_EQUAL(area(load_file("world.ldtk", &def), YOMP_CLASS_SOLID), 100);
}

TEST(json_reads_the_same_in_any_locale) {
    /* Where this is not installed, the C locale is tested. */
    setlocale(LC_ALL, "de_DE.UTF-8");
    unpacker files = {0};
    yomp_level_def def = packed_def(&files, "profile.json");
    check_cave(load_file("game/maps/cave.tmj", &def));
    setlocale(LC_ALL, "C");
}

TEST(a_level_from_memory_never_opens_a_file) {
    static const char map[] = MAP("<tileset firstgid='1' source='set.tsx'/>");
    write_text("set.tsx", "<tileset/>");
    const char *path = write_text("map.tmx", map);
    yomp_scene *scene = NULL;
    REFUSED(YOMP_ERROR_FILE, "opens no files",
            yomp_level_load_memory(path, map, strlen(map), NULL, &scene, &error));
    REFUSED(YOMP_ERROR_FORMAT, "empty",
            yomp_level_load_memory(path, NULL, 0, NULL, &scene, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "bytes is null",
            yomp_level_load_memory(path, NULL, 1, NULL, &scene, &error));
    CHECK(!scene);
}

TEST(a_callback_may_fail) {
    unpacker files = {0};
    yomp_level_def def = packed_def(&files, NULL);
    REFUSED(YOMP_ERROR_FILE, "cannot read gone.tmx", try_loading("gone.tmx", &def, &error));
    files.failure = YOMP_ERROR_STATE;
    REFUSED(YOMP_ERROR_CALLBACK, "world.ldtk", try_loading("world.ldtk", &def, &error));
}

TEST(each_allocation_may_fail) {
    static const char *const levels[][2] = {
        {"game/maps/cave.tmj", "profile.json"}, {"world.ldtk", NULL}, {"hex.tmx", NULL}};
    for (uint32_t i = 0; i < COUNT(levels); i++) {
        yomp_status status = YOMP_ERROR_MEMORY;
        for (uint64_t refused = 1; status != YOMP_OK; refused++) {
            ledger accounts = {.refuse_from = refused, .refuse_once = true};
            unpacker files = {0};
            yomp_level_def def = packed_def(&files, levels[i][1]);
            def.allocator = ledger_allocator(&accounts);
            yomp_scene *scene = NULL;
            status = yomp_level_load(levels[i][0], &def, &scene, NULL);
            CHECK_EQUAL(status, accounts.requests < refused ? YOMP_OK : YOMP_ERROR_MEMORY);
            yomp_scene_destroy(scene);
            CHECK_EQUAL(accounts.bytes, 0);
        }
    }
}

static void damage(char *text, size_t *size) {
    static const char letters[] = "0123456789-.e,:\"[]{}<>/ x";
    size_t at = random_below((uint32_t)*size);
    size_t lost = random_below(3) == 0 ? random_below((uint32_t)(*size - at)) % 30 : 0;
    memmove(text + at, text + at + lost, *size - at - lost);
    *size -= lost;
    if (lost == 0) text[at] = letters[random_below(sizeof letters - 1)];
}

typedef struct vandal {
    unpacker files;
    uint32_t victim;
} vandal;

static yomp_status unpack_damaged(void *context, const char *path, const void **bytes,
                                  size_t *size) {
    vandal *state = context;
    yomp_status status = unpack(&state->files, path, bytes, size);
    if (status == YOMP_OK && strcmp(path, archive[state->victim][0]) == 0)
        damage(state->files.buffer, size);
    return status;
}

TEST(a_damaged_file_loads_or_is_refused_with_a_cause) {
    uint32_t loaded = 0;
    FOR_EACH_SEED(seed, 3000) {
        vandal damager = {.victim = random_below(COUNT(archive))};
        yomp_level_def def = yomp_default_level_def();
        def.files = (yomp_level_files){unpack_damaged, &damager};
        def.profile = damager.victim < 4 ? "profile.json" : NULL;
        uint32_t level = damager.victim < 4 ? 0 : damager.victim < 6 ? 4 : 6;
        yomp_error error = YOMP_INIT(yomp_error);
        yomp_status status = try_loading(archive[level][0], &def, &error);
        loaded += status == YOMP_OK;
        CHECK(status == YOMP_OK || (strchr(error.cause, ':') && *error.remedy));
    }
    CHECK_AT_LEAST(loaded, 1);
}
