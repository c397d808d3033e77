/* Checks everything that a path claims, with GEOS for clearance and rules.h for the rest. */
#ifndef JUDGE_H
#define JUDGE_H

#include "sandbox.h"

/* Fails the test unless `way` is a legal and rightly priced answer for the sandbox's body. Whether
 * it is the cheapest is for reference.h to say. */
void judge_route(const sandbox *s, const route *way);

#endif
