/* The tour's levels, one of each view, which the runner plays. */
#include "tour.h"

static struct {
    yomp_scene *scene;
    yomp_run *run;
} level;

static void make_scene(yomp_view view, double width, double height) {
    yomp_scene_def def = yomp_default_scene_def(width, height);
    def.view = view;
    def.tile_size = 32;
    def.allocator = tour.allocator;
    CALL(yomp_scene_create(&def, &level.scene, &tour.error));
}

static yomp_item_def item(yomp_class kind, const char *name, yomp_vec2 center, yomp_vec2 size) {
    yomp_item_def def = yomp_default_item_def(level.scene, kind);
    def.name = name;
    def.center = center;
    def.size = size;
    return def;
}

static void add(yomp_item_def def) {
    CALL(yomp_scene_add_item(level.scene, &def, &tour.error));
}

static void add_guard(yomp_vec2 post) {
    yomp_item_def guard = item(YOMP_CLASS_SPAWN, "guard", post, AT(0, 0));
    guard.brain = "guard";
    guard.quarry = "hero";
    add(guard);
}

/* The run is of the level as it comes back from a file. */
static void start(const char *file) {
    double area = 0;
    CALL(yomp_scene_add_warning(level.scene, "this level is small", &tour.error));
    CALL(yomp_scene_check(level.scene, &tour.error));
    CALL(yomp_scene_get_area(level.scene, YOMP_CLASS_SOLID, &area, &tour.error));
    CALL(yomp_scene_draw(level.scene, &tour_canvas, &tour.error));
    note(area);
    CALL(yomp_scene_bake(level.scene, &tour.error));
    SAVE(file, yomp_scene_save, level.scene);
    yomp_scene_destroy(level.scene);
    CALL(yomp_scene_load(tour_file.bytes, tour_file.size, &tour.allocator, &level.scene,
                         &tour.error));
    CALL(yomp_run_create(level.scene, NULL, &level.run, &tour.error));
    KEEP(run, level.run);
}

static void set_up_siege(void) {
    make_scene(YOMP_VIEW_TOP, 330.1, 210.7);
    yomp_item_def gate = item(YOMP_CLASS_BREAKABLE, "gate", AT(170.3, 105), AT(20.1, 90));
    yomp_item_def army = item(YOMP_CLASS_SPAWN, "hero", AT(70.7, 100.3), AT(0, 0));
    add(item(YOMP_CLASS_SOLID, "wall", AT(170.3, 30), AT(20.1, 60)));
    CALL(yomp_scene_copy_item(level.scene, 0, AT(170.3, 181), AT(20.1, 62), &tour.error));
    add(gate);
    gate.hp = 13.7;
    CALL(yomp_scene_change_item(level.scene, 2, &gate, &tour.error));
    army.count = 9;
    add(army);
    add(item(YOMP_CLASS_GOAL, "keep", AT(290.3, 60.1), AT(50.3, 70.9)));
    add_guard(AT(230.9, 170.3));
    yomp_world *world = NULL;
    CALL(yomp_scene_make_world(level.scene, &world, &tour.error));
    yomp_world_destroy(world);
    start("top-down-level");
    CALL(yomp_run_send(level.run, 0, AT(40.3, 170.9), &tour.error));
}

static void set_up_puzzle(void) {
    make_scene(YOMP_VIEW_SIDE, 400, 160);
    yomp_item_def plate = item(YOMP_CLASS_PLATE, "plate", AT(30.7, 126), AT(30.1, 4));
    plate.opens = "door";
    plate.latch = true;
    add(item(YOMP_CLASS_SOLID, "floor", AT(200, 144), AT(400, 32)));
    add(item(YOMP_CLASS_SOLID, "step", AT(280.3, 115), AT(40.9, 26)));
    add(item(YOMP_CLASS_DOOR, "door", AT(190.3, 64), AT(16.1, 128)));
    add(plate);
    add(item(YOMP_CLASS_SPAWN, "hero", AT(110.9, 128), AT(0, 0)));
    add(item(YOMP_CLASS_GOAL, "exit", AT(370.3, 108), AT(40.7, 40)));
    add_guard(AT(230.1, 128));
    yomp_course *course = NULL;
    yomp_stage *stage = NULL;
    CALL(yomp_scene_make_course(level.scene, &course, &tour.error));
    CALL(yomp_scene_make_stage(level.scene, course, &stage, &tour.error));
    yomp_stage_destroy(stage);
    yomp_course_destroy(course);
    start("side-view-level");
    CALL(yomp_run_set_person(level.run, 0, true, &tour.error));
    CALL(yomp_run_set_person(level.run, 0, false, &tour.error));
}

static void play(uint32_t frame) {
    (void)frame;
    yomp_run_info info = YOMP_INIT(yomp_run_info);
    CALL(yomp_run_step(level.run, &tour.error));
    CALL(yomp_run_get_info(level.run, &info, &tour.error));
    note((double)(info.hash >> 11));
}

static void tear_down(void) {
    yomp_run_destroy(level.run);
    yomp_scene_destroy(level.scene);
}

const tour_scene siege_scene = {"siege", 120, set_up_siege, play, tear_down, &level, sizeof level};
const tour_scene puzzle_scene = {"puzzle",  100,    set_up_puzzle, play,
                                 tear_down, &level, sizeof level};
