/* A search over key presses, which shares nothing with the pilot but the body's step. */
#ifndef BRUTE_FORCE_H
#define BRUTE_FORCE_H

#include <yomp/body.h>

enum { NO_WAY = -1 };

/* The fewest take-offs, a double jump being one, with which it finds the body standing in a goal;
 * or NO_WAY. Every key is tried in each frame on the ground, and each second one off it. Of states
 * within 4 pixels and like speeds only the first goes on, so a way is real, but may be missed. */
int fewest_jumps(const yomp_course *course, const yomp_body_def *figures, yomp_vec2 start);

#endif
