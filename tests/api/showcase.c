#include "showcase.h"

sandbox *open_showcase(void) {
    sandbox *s = open_sandbox(20, 10);
    yomp_vec2 rock[] = {{5, 1}, {7, 2}, {6, 3}, {7, 5}, {4, 4}};
    add_piece(s, polygon_piece(YOMP_SHAPE_SOLID, rock, COUNT(rock), 0));
    add_solid(s, 10, 6, 11, 10);
    add_breakable(s, 10, 0, 11, 6, 20);
    add_terrain(s, 13, 2, 15, 7, 2);
    s->body.from = SHOWCASE_START;
    s->body.to = SHOWCASE_GOAL;
    return s;
}
