/* A level of movers and crumbling pieces, drawn from the current seed, that the default body can
 * win by the way that it is built. */
#ifndef MOVING_LEVEL_H
#define MOVING_LEVEL_H

#include <yomp/scene.h>

/* Firm islands over a pit, with a crossing between each two. `*seconds` is the time of a player
 * who takes each crossing plainly, and always just misses the mover. */
yomp_scene *moving_level(double *seconds);

#endif
