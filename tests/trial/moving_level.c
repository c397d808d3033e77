#include "moving_level.h"

#include "drafting.h"

enum { COLUMNS = 100, ROWS = 40, HIGHEST = 10, LOWEST = 36, CROSSINGS = 3 };

#define TILES_A_SECOND 7.5

/* In tiles. It is built from left to right, and perhaps mirrored. */
typedef struct site {
    yomp_scene *scene;
    bool mirrored;
    double x, y; /* the edge that has been reached */
    double seconds;
} site;

static double across(const site *at, double x) {
    return at->mirrored ? COLUMNS - x : x;
}

static yomp_item_def piece_at(const site *at, yomp_class kind, double left, double top,
                              double width, double height) {
    return block(at->scene, kind, across(at, left + (at->mirrored ? width : 0)), top, width,
                 height);
}

static void add(const site *at, yomp_item_def item) {
    OK(yomp_scene_add_item(at->scene, &item, &error));
}

static void add_island(site *at, double width) {
    add(at, piece_at(at, YOMP_CLASS_SOLID, at->x, at->y, width, ROWS - at->y));
    at->x += width;
}

/* Its home is at either end. */
static void add_mover(site *at, double dx, double dy) {
    double width = between(2, 4);
    double far = between(0, 1);
    yomp_item_def mover =
        piece_at(at, YOMP_CLASS_MOVER, at->x + far * dx, at->y + far * dy, width, 0.5);
    double way = TILE * (1 - 2 * far);
    mover.travel = V(dx * (at->mirrored ? -way : way), dy * way);
    mover.speed = between(96, 200);
    mover.wait = between(0, 4) / 2;
    add(at, mover);
    at->x += dx + width;
    at->y += dy;
    at->seconds += 3 * hypot(dx, dy) * TILE / mover.speed + 2 * mover.wait;
}

static void add_lift(site *at, double dx) {
    double dy = between(10, 13);
    add_mover(at, dx, at->y - dy < HIGHEST ? dy : -dy);
}

static void add_stones(site *at, int count) {
    for (int i = 0; i < count; i++) {
        at->x += between(1, 4);
        at->y = fmin(fmax(at->y + between(-2, 2), HIGHEST), LOWEST);
        yomp_item_def stone = piece_at(at, YOMP_CLASS_CRUMBLING, at->x++, at->y, 1, 0.5);
        stone.delay = between(3, 10) / 10;
        stone.respawn = 2 * between(0, 1);
        add(at, stone);
        at->seconds += 0.5;
    }
    at->x += between(1, 3);
}

/* Something to hop over, in the middle of the ride. */
static void add_ferry_past(site *at, yomp_class kind) {
    add(at, piece_at(at, kind, at->x + between(9, 12), at->y - 1, 1, 1));
    add_mover(at, 18, 0);
}

static void add_crossing(site *at) {
    switch (random_below(8)) {
    case 0:
        add_mover(at, between(14, 22), 0);
        break;
    case 1:
        add_lift(at, 0);
        break;
    case 2:
        add_lift(at, between(6, 16));
        break;
    case 3:
        add_stones(at, (int)between(3, 5));
        break;
    case 4: /* to be timed from before the stones */
        add_stones(at, (int)between(1, 2));
        add_mover(at, 12, 0);
        break;
    case 5:
        add_mover(at, 12, 0);
        add_stones(at, (int)between(1, 2));
        break;
    default:
        add_ferry_past(at, random_below(2) ? YOMP_CLASS_SOLID : YOMP_CLASS_LAVA);
        break;
    }
}

yomp_scene *moving_level(double *seconds) {
    site at = {blank_level(COLUMNS, ROWS), random_below(2), 0, 0, 0};
    at.y = between(HIGHEST + 4, LOWEST);
    yomp_vec2 start = V(across(&at, 1.5), at.y);
    add_island(&at, between(3, 6));
    for (int i = 0; i < CROSSINGS && at.x < COLUMNS - 35; i++) {
        add_crossing(&at);
        add_island(&at, between(2, 4));
    }
    add_ends(at.scene, start, V(across(&at, at.x - 1), at.y));
    *seconds = at.seconds + at.x / TILES_A_SECOND;
    return at.scene;
}
