#include "crowd/neighbours.h"

enum { BODIES_A_BATCH = 24 };

/* Units on the very same spot part along a line that their numbers pick. */
static yomp_vec2 parting_direction(uint32_t own, uint32_t other) {
    uint32_t mixed = (own + other) * 0x9E3779B1U + own * other * 0x85EBCA6BU;
    yomp_vec2 direction = ym_unit(ym_vec((mixed >> 8 & 0xFFF) - 2047.5, (mixed >> 20) - 2047.5));
    return own < other ? direction : ym_scale(direction, -1);
}

static void note_neighbour(const yomp_crowd *crowd, uint32_t index, uint32_t other_index,
                           double fastest, ym_surroundings *around) {
    const ym_body *own = &crowd->bodies.items[index];
    const ym_body *other = &crowd->bodies.items[other_index];
    double joint = (double)own->radius + other->radius;
    if (other_index == index || other->flying != own->flying || joint == 0) return;
    if ((own->squeezes && !other->fixed) || (other->squeezes && !own->fixed)) return;
    yomp_vec2 offset = ym_sub(other->position, own->position);
    double distance = ym_length(offset);
    ym_neighbour seen = {other,
                         distance > 0 ? ym_scale(offset, 1 / distance)
                                      : parting_direction(index, other_index),
                         distance - joint, joint};

    /* Each of the two may close half of what is left. */
    double left = ym_max(seen.gap + YM_SOFTNESS * joint, 0) / 2;
    if (left < fastest * crowd->dt && seen.gap > -YM_TANGLED * joint) {
        ym_limit_line line = {seen.toward, left / crowd->dt};
        ym_limits_insert(&around->limits, line);
    }

    uint32_t at = around->count;
    if (at < YM_MOST_NEIGHBOURS) {
        around->count++;
    } else if (around->neighbours[--at].gap <= seen.gap) {
        return;
    }
    for (; at > 0 && around->neighbours[at - 1].gap > seen.gap; at--)
        around->neighbours[at] = around->neighbours[at - 1];
    around->neighbours[at] = seen;
}

void ym_look_around(const yomp_crowd *crowd, uint32_t index, double fastest,
                    ym_surroundings *around) {
    const ym_body *bodies = crowd->bodies.items;
    const ym_body own = bodies[index];
    const double reach[2] = {own.radius + ym_heeding_distance(crowd, own.radius, false),
                             own.radius + ym_heeding_distance(crowd, own.radius, true)};
    uint32_t near[BODIES_A_BATCH] = {0};
    uint32_t count = 0;
    ym_point_walk walk =
        ym_points_near(&crowd->index, ym_box_around(own.position, reach[1] + crowd->widest));
    for (uint32_t begin, end; ym_next_point_run(&walk, &begin, &end);) {
        /* Which are near is an even bet, so they are sifted with no branch. */
        for (uint32_t i = begin; i < end; i++) {
            bool is_stranger = (bodies[i].gathering != own.gathering) | (own.gathering == YM_NONE);
            double within = reach[is_stranger] + bodies[i].radius;
            near[count] = i;
            count += ym_distance_squared(bodies[i].position, own.position) < within * within;
            if (count < BODIES_A_BATCH) continue;
            for (uint32_t k = 0; k < count; k++)
                note_neighbour(crowd, index, near[k], fastest, around);
            count = 0;
        }
    }
    for (uint32_t k = 0; k < count; k++)
        note_neighbour(crowd, index, near[k], fastest, around);
}
