/* A side-view level drawn from the current seed, for the default body. */
#ifndef RANDOM_LEVEL_H
#define RANDOM_LEVEL_H

#include <yomp/scene.h>

/* Islands of every still kind over a pit, with one spawn and one goal. */
yomp_scene *random_level(void);

#endif
