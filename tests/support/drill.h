/* A crowd under test. Every step checks that no unit is in a wall or too fast. */
#ifndef DRILL_H
#define DRILL_H

#include "sandbox.h"

#define DT (1.0 / 60)

enum { MAX_UNITS = 256, EVENT_KINDS = YOMP_CROWD_STUCK + 1 };

typedef struct recruit {
    yomp_unit_def def;
    yomp_unit_info info; /* after the last step; `unit` is 0 once it is removed */
    int events[EVENT_KINDS];
    unsigned states_seen; /* a bit for each yomp_unit_state */
    double walked;
    yomp_vec2 goal, arrived_at; /* of its last order, if send_unit() gave that */
} recruit;

typedef struct drill {
    sandbox *s;
    yomp_crowd *crowd;
    yomp_unit_def def; /* for the next unit; its `user` is set to its index */
    double dt;
    recruit units[MAX_UNITS];
    uint32_t unit_count;
    int frame;
    int events[EVENT_KINDS];
    yomp_crowd_event last_event[EVENT_KINDS];
    double squeezed, sampled; /* units over all frames, and those too deep in a neighbour */
    double deepest;           /* of the overlaps sampled, as a share of the joint radii */
} drill;

drill *open_drill(sandbox *s);
drill *open_drill_with(sandbox *s, yomp_crowd_def def);

/* Closes its sandbox too. */
void close_drill(drill *d);

recruit *add_unit(drill *d, yomp_vec2 position);

/* A block of units, 1 apart, all sent to `to`. */
void add_squad(drill *d, yomp_vec2 corner, int columns, int rows, yomp_vec2 to);
void send_unit(drill *d, recruit *unit, yomp_vec2 to);
void remove_unit(drill *d, recruit *unit);

/* Brings `info` up to date without a step. */
void read_unit(const drill *d, recruit *unit);

void step(drill *d);
void step_for(drill *d, double seconds);

/* These fail if it takes longer than `seconds`. Idle units need not arrive unless they failed. */
void step_until_state(drill *d, const recruit *unit, yomp_unit_state state, double seconds);
void step_until_all_arrive(drill *d, double seconds);

void check_few_overlap(const drill *d);

/* Gives the crowd a second to settle, then checks that nobody stirs for two more. */
void check_at_rest(drill *d);

#endif
