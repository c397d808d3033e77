/* The profile for Before Nightfall is no easier than the game. The figures are in its screen
 * pixels, from its MIT-licensed source. The level here is our own, so this needs no data. */
#include "support/testing.h"

#include <stdio.h>
#include <yomp/level.h>
#include <yomp/scene.h>

enum { COLUMNS = 60, ROWS = 20, FLOOR = ROWS - 1, DOOR_TILES = 4 };

typedef struct trial {
    yomp_scene *scene;
    yomp_course *course;
    yomp_stage *stage;
    double scale;
} trial;

static void put_layer(FILE *file, const char *name, int left, int top, int right, int bottom) {
    fprintf(file, "<layer name='%s' width='%d' height='%d'><data encoding='csv'>", name, COLUMNS,
            ROWS);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int x = i % COLUMNS;
        int y = i / COLUMNS;
        fprintf(file, "%s%d", i ? "," : "", x >= left && x <= right && y >= top && y <= bottom);
    }
    fprintf(file, "</data></layer>");
}

static yomp_motion hold(const trial *t, yomp_keys keys, int frames) {
    for (int i = 0; i < frames; i++)
        OK(yomp_stage_step(t->stage, &keys, 1, &error));
    yomp_observation seen = YOMP_INIT(yomp_observation);
    OK(yomp_stage_observe(t->stage, &seen, &error));
    return seen.characters[0].motion;
}

static trial open_trial(const char *name, double scale) {
    trial t = {.scale = scale};
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    CHECK(file);
    fprintf(
        file,
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='8' tileheight='8'>"
        "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' tilecount='1' columns='1'/>",
        COLUMNS, ROWS);
    put_layer(file, "Floor", 0, FLOOR, COLUMNS, FLOOR);
    put_layer(file, "SpawnA", 2, FLOOR - 1, 2, FLOOR - 1);
    put_layer(file, "Door", 55, FLOOR - DOOR_TILES, 55, FLOOR - 1);
    put_layer(file, "DoorPressure", 50, FLOOR - 1, 50, FLOOR - 1);
    fprintf(file, "</map>");
    fclose(file);

    char path[64];
    char folder[] = "/tmp/yomp-XXXXXX";
    CHECK(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/%s", folder, name);
    file = fopen(path, "w");
    CHECK(file && fputs(text, file) >= 0 && fclose(file) == 0);
    free(text);
    yomp_level_def def = yomp_default_level_def();
    def.profile = YOMP_SOURCE_DIR "/examples/profiles/before-nightfall.json";
    OK(yomp_level_load(path, &def, &t.scene, &error));
    remove(path);
    remove(folder);
    OK(yomp_scene_make_course(t.scene, &t.course, &error));
    OK(yomp_scene_make_stage(t.scene, t.course, &t.stage, &error));
    hold(&t, 0, 30);
    return t;
}

/* The most that it rises with jump held for so many frames. */
static double rise(const trial *t, int frames) {
    double floor = hold(t, 0, 120).position.y;
    double top = floor;
    for (int i = 0; i < 60; i++)
        top = fmin(top, hold(t, i < frames ? YOMP_KEY_JUMP : 0, 1).position.y);
    return (floor - top) * t->scale;
}

static double seconds_until_door(const trial *t, double x, double progress) {
    yomp_id door = 0;
    yomp_course_pieces(t->course, NULL, 1U << YOMP_PIECE_DOOR, &door, 1, sizeof door);
    OK(yomp_stage_teleport(t->stage, 0, V(x, 8 * FLOOR), &error));
    for (int frames = 0; frames < 600; frames++) {
        hold(t, 0, 1);
        yomp_observation seen = YOMP_INIT(yomp_observation);
        OK(yomp_stage_observe(t->stage, &seen, &error));
        if (seen.mechanisms[yomp_course_mechanism_of(t->course, door)].progress == progress)
            return frames / 60.0;
    }
    return INFINITY;
}

static void check_figures(const char *name, double tile, double side) {
    trial t = open_trial(name, tile / 8);
    yomp_body_def body = YOMP_INIT(yomp_body_def);
    OK(yomp_scene_get_body(t.scene, &body, &error));
    CHECK_NEAR(body.size.x * t.scale, side, 1e-9);
    CHECK_NEAR(body.size.y * t.scale, side, 1e-9);
    CHECK_NEAR(hold(&t, YOMP_KEY_RIGHT, 90).velocity.x * t.scale, 183, 0.5);

    /* With speed before position, a jump of 720 against 1,800 rises 138, and two about 276. */
    CHECK_NEAR(rise(&t, 1), 138, 0.5);
    for (int frames = 20; frames <= 30; frames++)
        CHECK_AT_MOST(rise(&t, frames), 277);
    CHECK_AT_LEAST(rise(&t, 30), 265);

    double half = DOOR_TILES * tile / 2;
    CHECK_NEAR(seconds_until_door(&t, 404, 1), half / 120, 1.01 / 60);
    CHECK_NEAR(seconds_until_door(&t, 100, 0), half / 200, 1.01 / 60);
    yomp_stage_destroy(t.stage);
    yomp_course_destroy(t.course);
    yomp_scene_destroy(t.scene);
}

TEST(the_tutorial_has_the_games_figures) {
    check_figures("tutorial_001.tmx", 32, 50);
}

TEST(the_other_levels_have_the_games_figures) {
    check_figures("level_002.tmx", 40, 62);
}
