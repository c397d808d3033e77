/* The pilot loses no round of a lift. */
#include "drafting.h"
#include "playing.h"

enum { BOTTOM = 23, TOP = 7 };

/* A floor, and a lift up the side of a cliff. */
static void check_pace(double home, double speed, double wait, bool upwards, int frames) {
    yomp_scene *scene = blank_level(16, BOTTOM + 2);
    add_block(scene, YOMP_CLASS_SOLID, 0, BOTTOM, 16, 2);
    add_block(scene, YOMP_CLASS_SOLID, 8, TOP, 8, BOTTOM - TOP);
    yomp_item_def lift = block(scene, YOMP_CLASS_MOVER, 4, home, 4, 0.5);
    lift.travel = V(0, (home < BOTTOM / 2.0 ? 1 : -1) * (BOTTOM - TOP) * TILE);
    lift.speed = speed;
    lift.wait = wait;
    OK(yomp_scene_add_item(scene, &lift, &error));
    yomp_vec2 ends[] = {{1.5, BOTTOM}, {13, TOP}};
    add_ends(scene, ends[!upwards], ends[upwards]);
    played run = play(scene);
    CHECK_EQUAL(run.info.state, YOMP_RUN_DONE);
    CHECK_AT_MOST(run.info.frame, frames);
    CHECK(!run.jitters);
    yomp_scene_destroy(scene);
}

TEST(it_jumps_off_a_slow_lift_before_the_top) {
    check_pace(BOTTOM, 64, 2, true, 480); /* it is at the top after 600 */
}

TEST(it_jumps_on_from_a_lift_that_is_going_the_wrong_way) {
    check_pace(TOP, 96, 1, true, 380); /* it is at the bottom after as many */
}

TEST(it_drops_through_a_lift_that_is_in_its_way) {
    check_pace(TOP - 0.5, 60, 0, false, 110);
}
