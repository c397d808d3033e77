#include "geometry/flight.h"

#include "base/trig.h"

/* How much the end of the second leg counts, beside that of the first. */
#define YM_ONWARD_WEIGHT 3

ym_flight ym_flight_from(yomp_vec2 from, yomp_vec2 threat, yomp_vec2 facing, double length) {
    ym_flight flight = {from, threat,
                        ym_same(from, threat) ? facing : ym_unit(ym_sub(from, threat)), length};
    return flight;
}

yomp_vec2 ym_flight_end(const ym_flight *flight, uint32_t way) {
    return ym_advance(flight->from, ym_turn_by(flight->away, ym_cos_sin(way % 8 / 8.0)),
                      flight->length / (1 << way / 8));
}

/* The farthest from the threat that one more leg gets, or `enough` if that is no less. */
static double farthest_onward(const ym_flight *first, yomp_vec2 from, double enough,
                              ym_way_test *is_open, void *context) {
    ym_flight second = *first;
    second.from = from;
    double farthest = ym_max(ym_distance(from, first->threat), enough);
    for (uint32_t way = 0; way < YM_FLIGHT_WAYS; way++) {
        yomp_vec2 end = ym_flight_end(&second, way);
        double distance = ym_distance(end, first->threat);
        if (distance > farthest && is_open(context, from, end)) farthest = distance;
    }
    return farthest;
}

uint32_t ym_choose_flight(const ym_flight *flight, uint32_t spent, ym_way_test *is_open,
                          void *context) {
    uint32_t best = YM_NO_FLIGHT;
    double most = 0;
    for (uint32_t way = 0; way < YM_FLIGHT_WAYS; way++) {
        yomp_vec2 end = ym_flight_end(flight, way);
        double distance = ym_distance(end, flight->threat);
        double to_tie = (most - distance) / YM_ONWARD_WEIGHT;
        if (spent >> way & 1 || to_tie >= distance + flight->length ||
            !is_open(context, flight->from, end))
            continue;
        double onward = farthest_onward(flight, end, to_tie, is_open, context);
        if (onward <= to_tie) continue;
        best = way;
        most = distance + YM_ONWARD_WEIGHT * onward;
    }
    return best;
}
