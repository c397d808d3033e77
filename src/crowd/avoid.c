/* From the velocity that a unit wants to the one that it takes, in three stages.
 *
 * It sidesteps whoever it is about to meet, keeping to one side of oncoming traffic.
 * It gives way to neighbours that are nearer their goals, and never pushes them. So no pressure
 * builds up behind a queue, and its head can always move.
 * It keeps hard limits: no step enters a wall, or closes more than half of what is left before two
 * units overlap by YM_SOFTNESS. */
#include "crowd/neighbours.h"

/* Overlaps under this share of joint radii are let be, so that a group comes to rest. */
#define COMFORT 0.02
/* Seconds in which a unit closes a gap, or opens an overlap. */
#define CLOSING_TIME 0.12
/* Seconds over which its swerves are smoothed. */
#define SMOOTHING_TIME 0.05

/* Seconds without progress after which it feels for a way round. */
#define FEELING_AFTER 1.0
/* Seconds for which a resting unit shuffles for room. */
#define SLEEP_AFTER 0.6
/* Seconds of that which a stir loses from one unit to the next. */
#define STIR_FADING 0.02

static yomp_vec2 vec_of(const float pair[2]) {
    return ym_vec(pair[0], pair[1]);
}

/* `toward` is from `a` to `b`. Exactly one of two units goes first, unless both rest. */
static bool goes_first(const ym_body *a, const ym_body *b, yomp_vec2 toward) {
    /* Ranks say who is ahead only of those with one goal. Of others going one way, their places do.
     */
    if (ym_is_stranger(a, b) && a->rank >= 0 && b->rank >= 0) {
        yomp_vec2 heading_a = ym_unit(vec_of(a->wanted));
        yomp_vec2 heading_b = ym_unit(vec_of(b->wanted));
        double lag = ym_dot(ym_add(heading_a, heading_b), toward);
        if (ym_dot(heading_a, heading_b) > -0.3 && fabs(lag) > 0.3 &&
            ym_dot(heading_a, heading_a) * ym_dot(heading_b, heading_b) > 0)
            return lag < 0;
    }
    return a->rank != b->rank ? a->rank < b->rank : !a->at_rest && a < b;
}

/* How hard, and to which side of `heading`, to turn from one neighbour. */
static double swerve_from(const ym_body *own, const ym_neighbour *seen, yomp_vec2 heading,
                          double heeding) {
    const ym_body *other = seen->body;
    double distance = seen->gap + seen->joint;
    double aside = ym_cross(heading, seen->toward) * distance / (1.1 * seen->joint);
    if (ym_dot(heading, seen->toward) <= 0 || fabs(aside) >= 1) return 0;
    double nearness = ym_min(1 - seen->gap / heeding, 1);
    /* Both of a head-on pair pick the same hand, unless they are well off to the other already. */
    bool is_oncoming = !own->at_rest && !other->at_rest && ym_is_stranger(own, other);
    double side = aside > (is_oncoming ? -0.4 : 0) ? -1 : 1;
    return side * nearness * ym_min(1 + side * aside, 1);
}

static yomp_vec2 sidestep(const yomp_crowd *crowd, const ym_unit_data *unit, const ym_body *own,
                          const ym_surroundings *around) {

    yomp_vec2 swerve = {0, 0};
    for (uint32_t i = 0; i < around->count; i++) {
        const ym_neighbour *seen = &around->neighbours[i];
        const ym_body *other = seen->body;
        /* Those who have settled do not step aside for their own, and their own do not go round. */
        if (!ym_is_stranger(own, other) && (own->at_rest || other->at_rest)) continue;
        if (own->at_rest && other->at_rest) continue;
        if (!own->at_rest && seen->gap > unit->remaining) continue;
        /* A stranger that is being pushed along is still in the way. */
        const float *coming = own->at_rest                 ? other->urge
                              : ym_is_stranger(own, other) ? other->wanted
                                                           : other->velocity;
        yomp_vec2 closing = ym_sub(unit->wanted, vec_of(coming));
        if (ym_dot(closing, seen->toward) <= 0) continue;
        double heeding = ym_heeding_distance(crowd, own->radius, ym_is_stranger(own, other));
        double pace = ym_length(closing);
        yomp_vec2 heading = ym_scale(closing, 1 / pace);
        double strength = swerve_from(own, seen, heading, heeding) * ym_min(pace, unit->speed);
        swerve = ym_advance(swerve, ym_left(heading),
                            ym_is_stranger(own, other) || other->fixed ? strength : strength / 2);
    }
    double pace = own->at_rest ? unit->speed : ym_length(unit->wanted);
    return ym_limit(ym_add(unit->wanted, ym_limit(swerve, pace)), pace);
}

/* Held up by strangers, a unit feels its way along them: first to one hand, then to the other. */
static yomp_vec2 feel_for_way(const ym_unit_data *unit, const ym_body *own,
                              const ym_surroundings *around, yomp_vec2 velocity) {
    if (own->at_rest || unit->stalled < FEELING_AFTER) return velocity;
    bool is_held_up = false;
    for (uint32_t i = 0; i < around->count && around->neighbours[i].gap < own->radius / 2; i++) {
        const ym_neighbour *seen = &around->neighbours[i];
        is_held_up |= ym_is_stranger(own, seen->body) && ym_dot(unit->wanted, seen->toward) > 0;
    }
    if (!is_held_up) return velocity;
    bool goes_right = unit->stalled < 2.5 * FEELING_AFTER;
    yomp_vec2 aside = goes_right ? ym_right(unit->wanted) : ym_left(unit->wanted);
    return ym_advance(ym_scale(aside, 0.95), unit->wanted, 0.3);
}

/* The fastest that a unit should close on a neighbour. Negative to make way. */
static double closing_allowed(const ym_body *own, const ym_neighbour *seen, double rate) {
    const ym_body *other = seen->body;
    double spare = seen->gap + (seen->gap < 0 ? ym_min(-seen->gap, COMFORT * seen->joint) : 0);
    double going = ym_dot(vec_of(other->velocity), seen->toward);
    double pushing = ym_dot(vec_of(other->urge), seen->toward);
    if (goes_first(other, own, ym_scale(seen->toward, -1)))
        return ym_min(going, other->fixed ? 0 : pushing) + spare * rate;
    if (own->at_rest && other->at_rest) return ym_min(pushing, 0) * 0.8 + spare * rate;
    return seen->gap < -YM_TANGLED * seen->joint ? ym_max(going, 0) : INFINITY;
}

/* `limits` holds the walls'. The neighbours' follow by rank, so that the first has its way. */
static yomp_vec2 give_way(const yomp_crowd *crowd, const ym_body *own,
                          const ym_surroundings *around, ym_limits *limits, yomp_vec2 velocity,
                          double fastest) {
    double rate = 1 / ym_max(CLOSING_TIME, 2 * crowd->dt);
    uint32_t first = limits->count;
    float ranks[YM_MOST_LIMITS];
    for (uint32_t i = 0; i < around->count && limits->count < YM_MOST_LIMITS; i++) {
        const ym_neighbour *seen = &around->neighbours[i];
        ym_limit_line line = {seen->toward, closing_allowed(own, seen, rate)};
        if (line.most >= fastest) continue;
        uint32_t at = limits->count++;
        for (; at > first && ranks[at - 1] > seen->body->rank; at--) {
            limits->lines[at] = limits->lines[at - 1];
            ranks[at] = ranks[at - 1];
        }
        limits->lines[at] = line;
        ranks[at] = seen->body->rank;
    }
    return ym_limits_solve(limits, velocity, fastest);
}

static bool leads_the_way(const ym_body *own, const ym_neighbour *seen) {
    const ym_body *other = seen->body;
    if (ym_dot(vec_of(own->wanted), seen->toward) <= 0) return false;
    return other->fixed || (ym_dot(vec_of(own->wanted), vec_of(other->wanted)) > 0 &&
                            goes_first(other, own, ym_scale(seen->toward, -1)));
}

/* A stir fades as it is passed on, so that a resting group cannot keep itself awake. */
static double calm_beside(const ym_neighbour *seen) {
    if (seen->gap < -1.5 * YM_SOFTNESS * seen->joint) return 0;
    return ym_dot(vec_of(seen->body->urge), seen->toward) < 0 ? seen->body->calm + STIR_FADING
                                                              : INFINITY;
}

static void note_company(ym_choice *choice, const ym_unit_data *unit, const ym_body *own,
                         const ym_surroundings *around) {
    choice->calm = own->calm;
    choice->has_company = around->count > 0;
    choice->crowded = around->count > 0 && around->neighbours[0].gap < own->radius;
    choice->meets_settled = choice->is_passed = choice->queues = false;
    for (uint32_t i = 0; i < around->count && around->neighbours[i].gap < own->radius; i++) {
        const ym_neighbour *seen = &around->neighbours[i];
        const ym_body *other = seen->body;
        if (own->at_rest) {
            choice->is_passed |=
                !other->at_rest && !other->is_returning && ym_is_stranger(own, other);
            choice->calm = (float)ym_min(choice->calm, calm_beside(seen));
        } else if (other->at_rest) {
            choice->meets_settled |= seen->gap < own->radius / 4 && !ym_is_stranger(own, other);
        } else if (unit->stalled > FEELING_AFTER) {
            choice->queues |= leads_the_way(own, seen);
        }
    }
}

/* Each side is convex, so one limit keeps the unit off all of it, however long the stride. */
static bool wall_limit(const yomp_crowd *crowd, const ym_unit_data *unit, const ym_side *side,
                       ym_limit_line *line) {
    yomp_vec2 offset = ym_sub(ym_segment_nearest(side->a, side->b, unit->position), unit->position);
    double distance = ym_length(offset);
    if (distance == 0) return false;
    line->toward = ym_scale(offset, 1 / distance);
    line->most = ym_max(distance - unit->radius - 0.75 * crowd->world->skin, 0) / crowd->dt;
    return true;
}

static ym_side_walk walls_in_reach(const yomp_crowd *crowd, const ym_unit_data *unit,
                                   double fastest) {
    double reach = ym_standoff(crowd->world, unit->radius) + fastest * crowd->dt;
    return ym_sides_near(crowd->world, ym_box_around(unit->position, reach), YM_OBSTACLES);
}

static void look_at_walls(const yomp_crowd *crowd, ym_unit_data *unit, double fastest,
                          ym_limits *limits) {
    const yomp_world *world = crowd->world;
    double stride = fastest * crowd->dt;
    if (unit->flying || unit->is_trapped || unit->room >= stride) return;
    if (!unit->hugs_wall) {
        double standoff = ym_standoff(world, unit->radius);
        double room = ym_room_around(world, unit->position, standoff + stride + world->def.scale,
                                     YM_OBSTACLES);
        unit->room = (float)(0.999 * ym_max(room - standoff, 0));
        if (unit->room >= stride) return;
    }
    ym_limit_line line;
    ym_side_walk walk = walls_in_reach(crowd, unit, fastest);
    for (const ym_side *side; ym_next_side(&walk, &side);) {
        if (wall_limit(crowd, unit, side, &line) && line.most < fastest)
            ym_limits_insert(limits, line);
    }
    unit->hugs_wall = limits->count > 0;
}

/* Slows a unit that would still enter a wall, through rounding or a limit left out. */
static yomp_vec2 brake_for_walls(const yomp_crowd *crowd, const ym_unit_data *unit,
                                 yomp_vec2 velocity) {
    double pace = ym_length(velocity);
    double share = 1;
    ym_limit_line line;
    ym_side_walk walk = walls_in_reach(crowd, unit, pace);
    for (const ym_side *side; ym_next_side(&walk, &side);) {
        if (!wall_limit(crowd, unit, side, &line)) continue;
        double closing = ym_dot(velocity, line.toward);
        if (closing > line.most + pace * 1e-9) share = ym_min(share, line.most / closing);
    }
    return ym_scale(velocity, share);
}

static yomp_vec2 choose_urge(const yomp_crowd *crowd, const ym_unit_data *unit, const ym_body *own,
                             const ym_surroundings *around, ym_limits *walls) {
    double fastest = unit->speed * YM_HASTE;
    if (unit->shove.x != 0 || unit->shove.y != 0)
        return ym_limit(ym_scale(unit->shove, 1 / crowd->dt), fastest);
    if (around->count == 0) return unit->wanted;
    yomp_vec2 urge = own->fixed ? unit->wanted : sidestep(crowd, unit, own, around);
    urge = feel_for_way(unit, own, around, urge);
    urge = give_way(crowd, own, around, walls, urge, fastest);
    if (ym_same(urge, unit->wanted)) return urge;
    /* Only what the neighbours add is smoothed: alone, a unit turns at once. */
    urge = ym_limit(ym_lerp(urge, vec_of(own->urge), SMOOTHING_TIME / (SMOOTHING_TIME + crowd->dt)),
                    fastest);
    return own->at_rest && ym_length(urge) < unit->speed / 200 ? ym_vec(0, 0) : urge;
}

static bool is_approached(const ym_surroundings *around) {
    for (uint32_t i = 0; i < around->count; i++) {
        if (!around->neighbours[i].body->at_rest) return true;
    }
    return false;
}

static void avoid_for(yomp_crowd *crowd, uint32_t index) {
    const ym_body *own = &crowd->bodies.items[index];
    ym_unit_data *unit = &crowd->units.items[crowd->index.order.items[index]];
    double fastest = unit->speed * YM_HASTE;
    ym_limits walls;
    ym_surroundings around;
    walls.count = around.count = around.limits.count = 0;
    look_at_walls(crowd, unit, fastest, &walls);
    bool is_by_wall = walls.count > 0;
    for (uint32_t i = 0; i < walls.count; i++)
        ym_limits_append(&around.limits, walls.lines[i]);
    ym_look_around(crowd, index, fastest, &around);

    ym_choice *choice = &crowd->choices.items[index];
    note_company(choice, unit, own, &around);
    /* With too little room for comfort, a group would otherwise shuffle for good. */
    bool is_asleep =
        own->at_rest && choice->calm > SLEEP_AFTER && !unit->is_trapped && !is_approached(&around);
    yomp_vec2 urge = is_asleep ? ym_vec(0, 0) : choose_urge(crowd, unit, own, &around, &walls);
    choice->urge[0] = (float)urge.x;
    choice->urge[1] = (float)urge.y;
    choice->velocity =
        around.limits.count == 0 ? urge : ym_limits_solve(&around.limits, urge, ym_length(urge));
    if (is_by_wall) choice->velocity = brake_for_walls(crowd, unit, choice->velocity);
}

void ym_avoid(void *crowd, uint32_t begin, uint32_t end) {
    for (uint32_t i = begin; i < end; i++)
        avoid_for((yomp_crowd *)crowd, i);
}
