/* A small world that has a little of everything. */
#ifndef SHOWCASE_H
#define SHOWCASE_H

#include "support/drill.h"

#define SHOWCASE_START V(2, 3)
#define SHOWCASE_GOAL V(18, 4)

/* The indices of its pieces. The best path skirts the rock and breaks the gate. */
enum { ROCK, WALL, GATE, MUD, SHOWCASE_PIECES };

sandbox *open_showcase(void);

#endif
