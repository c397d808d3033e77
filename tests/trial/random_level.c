#include "random_level.h"

#include "drafting.h"

enum { COLUMNS = 52, ROWS = 26 };

/* In tiles. */
typedef struct island {
    double left, top, width;
} island;

static void add_ramp(yomp_scene *scene, island on) {
    double peak = random_below(2) ? on.left : on.left + on.width;
    double rise = fmin(on.width, between(1, 3));
    const yomp_vec2 points[] = {{on.left * TILE, on.top * TILE},
                                {(on.left + on.width) * TILE, on.top * TILE},
                                {peak * TILE, (on.top - rise) * TILE}};
    yomp_item_def item = yomp_default_item_def(scene, YOMP_CLASS_SOLID);
    item.points = points;
    item.point_count = 3;
    OK(yomp_scene_add_item(scene, &item, &error));
}

/* Something on an island, over it or beside it. */
static void add_feature(yomp_scene *scene, island on) {
    double spot = on.left + between(0, (int)on.width - 1);
    double height = between(3, 11);
    switch (random_below(12)) {
    case 0:
        add_ramp(scene, on);
        break;
    case 1:
        add_block(scene, YOMP_CLASS_LADDER, spot, on.top - height, 1, height);
        break;
    case 2:
        add_block(scene, YOMP_CLASS_WATER, on.left, on.top - 2, on.width, 2);
        break;
    case 3:
        add_block(scene, YOMP_CLASS_HAZARD, spot, on.top - 0.5, 1, 0.5);
        break;
    case 4:
    case 5: /* a low ceiling */
        add_block(scene, YOMP_CLASS_SOLID, on.left - 1, on.top - 3 - floor(height / 3),
                  on.width + 3, 1);
        break;
    case 6: /* a wall to get over */
        add_block(scene, YOMP_CLASS_SOLID, on.left + on.width, on.top - height, 1, height + 1);
        break;
    case 7: /* and one to get under */
        add_block(scene, YOMP_CLASS_SOLID, on.left + on.width + 1, 0, 1, fmax(1, on.top - 2));
        break;
    case 8:
        add_block(scene, YOMP_CLASS_LAVA, on.left + on.width + 2, on.top - height, 1, 2);
        break;
    default:
        break;
    }
}

static void add_island(yomp_scene *scene, island at, bool plain) {
    uint32_t style = random_below(3);
    add_block(scene, style == 0 ? YOMP_CLASS_ONEWAY : YOMP_CLASS_SOLID, at.left, at.top, at.width,
              style == 1 ? ROWS - at.top : 1);
    if (!plain) add_feature(scene, at);
}

/* A chain of islands from side to side, in which a gap or a rise may be too much, and strays. */
static void add_islands(yomp_scene *scene, island *first, island *last) {
    /* A third of the levels are off the grid. */
    double fraction = random_below(3) == 0 ? 1.0 / TILE : 0;
    island at = {1, between(8, ROWS - 2), 3};
    *first = at;
    do {
        add_island(scene, at, at.left == first->left);
        at.left += at.width + between(2, 9);
        at.left += fraction * between(0, TILE - 1);
        at.top = fmin(fmax(at.top + between(-8, 9), 8), ROWS - 2);
        at.top += fraction * between(0, TILE - 1);
        at.width = between(1, 5);
    } while (at.left < COLUMNS - 8);
    *last = (island){fmin(at.left, COLUMNS - 3), at.top, 3};
    add_island(scene, *last, true);
    for (int strays = (int)between(0, 3); strays > 0; strays--) {
        island stray = {between(8, COLUMNS - 14), 0, 0};
        stray.top = between(5, ROWS - 2);
        stray.width = between(1, 4);
        add_island(scene, stray, false);
    }
}

static yomp_scene *draft_level(void) {
    yomp_scene *scene = blank_level(COLUMNS, ROWS);
    island ends[2];
    add_islands(scene, &ends[0], &ends[1]);
    uint32_t start = random_below(4) == 0;
    add_ends(scene, V(ends[start].left + 1, ends[start].top),
             V(ends[!start].left + 1, ends[!start].top));
    return scene;
}

yomp_scene *random_level(void) {
    for (;;) {
        yomp_scene *scene = draft_level();
        if (yomp_scene_check(scene, NULL) == YOMP_OK) return scene;
        yomp_scene_destroy(scene); /* its spawn was buried */
    }
}
