/* Where a pilot can run to from a threat, by the edges that its body can take. */
#ifndef YM_REFUGE_H
#define YM_REFUGE_H

#include <yomp/pilot.h>

/* The place to stand that is farthest from `threat`, of those that it can travel to in about
 * `distance` without coming near the threat. `*to` is left alone if it has nowhere to stand. */
yomp_status ym_crew_find_refuge(const yomp_crew *crew, yomp_id pilot, yomp_vec2 threat,
                                double distance, yomp_vec2 *to);

#endif
