/* A short way that a unit takes before it goes on: aside, to let another by; or round units that
 * cannot move, of which the planners know nothing. */
#ifndef YM_ERRAND_H
#define YM_ERRAND_H

#include <yomp/base.h>

enum { YM_ERRAND_POINTS = 12, YM_SCOUT_PLACES = 4096, YM_SCOUT_SIDE = 256 };

/* When all errands are taken, a unit that needs one asks again later. */
enum { YM_FEWEST_ERRANDS = 8, YM_UNITS_AN_ERRAND = 128 };

typedef struct ym_unit_errand {
    yomp_vec2 points[YM_ERRAND_POINTS];
    yomp_id owner; /* it is free once that unit is gone, or no longer names it */
    uint32_t count, next;
    uint32_t rejoins; /* the waypoint of its owner that it leads to, or 0 */
    float time_left;
} ym_unit_errand;

/* Scratch for the search, which spreads over places a stride apart, one to a cell. */
typedef struct ym_detour_scout {
    yomp_vec2 places[YM_SCOUT_PLACES];
    uint16_t came_from[YM_SCOUT_PLACES];
    uint8_t visited[YM_SCOUT_SIDE * YM_SCOUT_SIDE / 8];
} ym_detour_scout;

#endif
