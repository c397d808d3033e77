/* A scene with every kind of unit and neighbour. It needs only the core, so that a cross-compiler
 * can build it: with MELEE_MAIN defined, melee.c prints its hash for each instruction set. */
#ifndef MELEE_H
#define MELEE_H

#include <yomp/crowd.h>

/* A hash of every position and event in every step. 0 if a call fails. */
uint64_t play_melee(const yomp_crowd_def *def);

#endif
