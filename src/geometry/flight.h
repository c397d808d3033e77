/* Which way to run from a threat, among obstacles that only a callback knows. */
#ifndef YM_FLIGHT_H
#define YM_FLIGHT_H

#include "geometry/vec.h"

/* Eight directions, starting straight away from the threat, at three lengths. */
enum { YM_FLIGHT_WAYS = 24, YM_NO_FLIGHT = YM_FLIGHT_WAYS };

typedef struct ym_flight {
    yomp_vec2 from, threat;
    yomp_vec2 away; /* of length 1 */
    double length;  /* of the longest ways */
} ym_flight;

typedef bool ym_way_test(void *context, yomp_vec2 from, yomp_vec2 to);

/* It runs along `facing` if it is right on the threat. */
ym_flight ym_flight_from(yomp_vec2 from, yomp_vec2 threat, yomp_vec2 facing, double length);

yomp_vec2 ym_flight_end(const ym_flight *flight, uint32_t way);

/* The open way that ends farthest from the threat, counting how far a second leg could go on from
 * there, so that a dead end loses to a way out. `spent` has a bit for each way to leave out. */
uint32_t ym_choose_flight(const ym_flight *flight, uint32_t spent, ym_way_test *is_open,
                          void *context);

#endif
