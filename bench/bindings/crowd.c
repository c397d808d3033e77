/* What every binding is timed against: 1,000 units cross a field, and their positions are read
 * after each step. It prints the processor's milliseconds for a frame, and the first unit's x. */
#include <stdio.h>
#include <time.h>
#include <yomp/crowd.h>

enum { COLUMNS = 25, ROWS = 40, UNITS = COLUMNS * ROWS, WARM_FRAMES = 30, FRAMES = 600 };

int main(void) {
    yomp_world *world;
    yomp_crowd *crowd;
    yomp_world_def def = yomp_default_world_def(100, 50);
    if (yomp_world_create(&def, &world, NULL) || yomp_crowd_create(world, NULL, &crowd, NULL))
        return 1;
    yomp_unit_def unit = yomp_default_unit_def(world);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            yomp_id id;
            unit.position = (yomp_vec2){5 + column, 5 + row};
            if (yomp_crowd_add_unit(crowd, &unit, &id, NULL) ||
                yomp_crowd_send(crowd, id, (yomp_vec2){90, 25}, NULL))
                return 1;
        }
    }

    static yomp_vec2 positions[UNITS];
    clock_t start = 0;
    for (int frame = -WARM_FRAMES; frame < FRAMES; frame++) {
        if (frame == 0) start = clock();
        if (yomp_crowd_step(crowd, 1 / 60.0, NULL)) return 1;
        yomp_crowd_positions(crowd, positions, UNITS, sizeof *positions);
    }
    double ms = (double)(clock() - start) * 1000 / CLOCKS_PER_SEC / FRAMES;
    printf("%.6f %.6f\n", ms, positions[0].x);
    yomp_crowd_destroy(crowd);
    yomp_world_destroy(world);
}
