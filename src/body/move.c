/* Moving a body among pieces of any kind, and what it finds where it ends up. Inside, y is down. */
#include "body/move.h"

#include "body/sweep.h"

#include <string.h>

/* What a body notices where it ends up. */
typedef struct body_senses {
    bool on_ladder, swimming;
    double grace; /* the least of what can kill it here */
} body_senses;

/* How far the mover under the feet goes in this step. */
static yomp_vec2 carried_by(const yomp_course *course, uint32_t floor, ym_supposed supposed) {
    const ym_piece *piece = floor ? ym_course_mechanism(course, floor - 1) : NULL;
    if (!piece || piece->def.kind != YOMP_PIECE_MOVER) return ym_vec(0, 0);
    double share =
        ym_supposed_progress(supposed, floor - 1) - ym_supposed_before(supposed, floor - 1);
    return ym_vec(piece->def.travel.x * share, piece->def.travel.y * share * course->down);
}

/* Gathers all that a move by `shift` can meet. */
static void open_hull(ym_hull *hull, const yomp_body *body, yomp_vec2 position, yomp_vec2 shift,
                      ym_supposed supposed) {
    const yomp_course *course = body->course;
    hull->x = position.x;
    hull->y = position.y * course->down;
    hull->start = ym_vec(hull->x, hull->y);
    hull->half_width = body->def.size.x / 2;
    hull->height = body->def.size.y;
    hull->skin = course->skin;
    hull->placed = false;
    hull->near.course = course;
    hull->near.supposed = supposed;

    /* A slide turns y into x. */
    ym_box box = ym_body_reach(body, hull->start, shift);
    box.min.x -= ym_max(shift.y, 0);
    box.max.x += ym_max(shift.y, 0);
    box.max.y += body->def.ground_probe;
    ym_near_open(&hull->near, box);
}

static bool hull_is_on(const ym_hull *hull, const ym_part *ladder) {
    return ladder->kind == YOMP_PIECE_LADDER && ladder->box.min.x <= hull->x &&
           hull->x <= ladder->box.max.x && ladder->box.min.y < hull->y - hull->skin &&
           ladder->box.max.y > hull->y - hull->height + hull->skin;
}

/* Of the ladders that the hull is on; or far up, if it has left them. */
static double top_of_ladder(ym_hull *hull) {
    double top = INFINITY;
    for (uint32_t round = 0; ym_near_batch(&hull->near, round); round++) {
        for (uint32_t i = 0; i < hull->near.count; i++) {
            const ym_part *part = &hull->near.items[i].part;
            if (hull_is_on(hull, part)) top = ym_min(top, part->box.min.y);
        }
    }
    return isfinite(top) ? top : -(double)INFINITY;
}

static void sense_part(const yomp_body *body, const ym_hull *hull, const ym_part *part,
                       yomp_body_state *state, body_senses *senses) {
    const yomp_course *course = body->course;
    const ym_piece *piece = &course->pieces.items[part->slot];
    uint32_t harm = ym_piece_harm(piece);
    ym_box box = ym_hull_box(hull);
    /* A body that falls further than its height in a step must not skip a thin hazard. */
    if (harm) box.min.y = ym_min(box.min.y, hull->start.y);
    box = ym_course_flip(course, box);
    if (!(part->kind == YOMP_PIECE_GOAL ? ym_goal_holds(course, piece, box)
                                        : ym_piece_overlaps(course, piece, box)))
        return;
    state->touching |= (uint16_t)YM_KIND(part->kind);
    state->harm |= harm;
    if (harm && !(harm & body->def.immune)) senses->grace = ym_min(senses->grace, piece->def.grace);
    senses->on_ladder = senses->on_ladder || hull_is_on(hull, part);
    senses->swimming = senses->swimming || (part->kind == YOMP_PIECE_WATER && piece->def.swim);
}

static body_senses sense_around(const yomp_body *body, ym_hull *hull, yomp_body_state *state) {
    ym_near *near = &hull->near;
    body_senses senses = {false, false, INFINITY};
    state->touching = 0;
    state->harm = 0;
    for (uint32_t round = 0; near->roles & YM_PART_SENSES && ym_near_batch(near, round); round++) {
        for (uint32_t i = 0; i < near->count; i++) {
            const ym_part *part = &near->items[i].part;
            if (part->roles & YM_PART_SENSES) sense_part(body, hull, part, state, &senses);
        }
    }
    return senses;
}

static bool probes_find_floor(const yomp_body_def *def, ym_hull *hull) {
    ym_near *near = &hull->near;
    for (uint32_t round = 0; ym_near_batch(near, round); round++) {
        for (uint32_t i = 0; i < near->count; i++) {
            const ym_part *part = &near->items[i].part;
            bool carries = part->roles & YM_PART_CARRIES && !hull->dropping;
            if (!carries && !(part->roles & YM_PART_BLOCKS)) continue;
            if (!ym_hull_spans(hull, hull->x, part)) continue;
            yomp_vec2 size = ym_box_size(part->box);
            if (part->roles & YM_PART_SLOPES && size.y > size.x + hull->skin) continue;
            double below = ym_hull_top_of(hull, hull->x, part) - hull->y;
            bool overlaps = carries && part->kind != YOMP_PIECE_LADDER;
            double above = overlaps ? ym_min(def->overlap_probe, hull->height) : 0;
            if (below < def->ground_probe && below >= -above) return true;
        }
    }
    return false;
}

/* Writes down where the hull ended up, and what it finds there. */
static void settle_body(const yomp_body *body, ym_hull *hull, ym_floor floor, yomp_vec2 velocity,
                        yomp_body_state *state) {
    const yomp_body_def *def = &body->def;
    yomp_motion *motion = &state->motion;
    body_senses senses = sense_around(body, hull, state);
    bool wet = state->touching & YM_KIND(YOMP_PIECE_WATER);
    bool has_probes = def->ground_probe + def->overlap_probe > 0;
    /* A ladder's speed held for the whole step, so it is the speed of half a step ago. */
    if (state->flags & YOMP_BODY_ON_LADDER && !senses.on_ladder && !floor.found &&
        def->integration == YOMP_INTEGRATE_EXACT)
        velocity.y += body->media[wet].pull[0] / 2;
    ym_body_land(body, state, ym_vec(hull->x, hull->y), velocity, floor.found);

    motion->floor = floor.found ? floor.mechanism : 0;
    if (wet || senses.on_ladder) {
        motion->air_jumps = 0;
        if (!floor.found)
            motion->footing = senses.on_ladder ? YOMP_FOOTING_LADDER : YOMP_FOOTING_WATER;
    }
    if (senses.on_ladder) {
        state->flags &= (uint16_t) ~(YOMP_BODY_CAN_JUMP | YOMP_BODY_IN_JUMP);
        state->flags |= YOMP_BODY_ON_LADDER;
        state->sustain = 0;
    } else if (senses.swimming ||
               (has_probes && !floor.found && velocity.y >= 0 && probes_find_floor(def, hull))) {
        state->flags |= YOMP_BODY_CAN_JUMP;
    }
    state->exposure = isfinite(senses.grace) ? state->exposure + 1 : 0;
    if ((state->exposure + 1e-6) * def->step >= senses.grace) state->flags |= YOMP_BODY_DEAD;
}

/* Moves up or down by `dy`, and takes `speed` away if that ends against something. */
static ym_floor move_upright(ym_hull *hull, double dy, double *speed, yomp_body_state *state) {
    ym_floor floor = {0, false, 0, 0};
    if (dy < 0) {
        double top = state->flags & YOMP_BODY_ON_LADDER ? top_of_ladder(hull) : -(double)INFINITY;
        if (ym_hull_rise(hull, ym_max(hull->y + dy, top))) {
            state->flags |= YOMP_BODY_HIT_CEILING;
            *speed = ym_max(*speed, 0);
        }
        if (hull->y == top) {
            hull->start.y = top;
            floor = ym_hull_fall(hull, top);
        } else if (hull->near.kinds & YM_KIND(YOMP_PIECE_MOVER)) {
            /* A mover may overtake a body that rises more slowly. */
            floor = ym_hull_find_floor(hull, hull->y - 2 * hull->skin);
            if (floor.found) floor = ym_hull_fall(hull, hull->y);
        }
    } else if (hull->near.roles & (YM_PART_BLOCKS | YM_PART_CARRIES)) {
        floor = ym_hull_fall(hull, hull->y + dy);
    } else {
        hull->y += dy;
    }
    if (floor.found) *speed = 0;
    return floor;
}

void ym_body_move(const yomp_body *body, yomp_body_state *state, yomp_vec2 velocity, double fall,
                  ym_supposed supposed) {
    const yomp_motion *motion = &state->motion;
    yomp_vec2 carry = carried_by(body->course, motion->floor, supposed);
    double dx = velocity.x * body->def.step;
    double dy = fall >= 0 ? fall + ym_max(carry.y, 0) : fall;
    ym_hull hull;
    hull.dropping = motion->keys & YOMP_KEY_DOWN;
    open_hull(&hull, body, motion->position, ym_vec(fabs(dx) + fabs(carry.x), dy), supposed);
    ym_hull_cross(&hull, carry.x, false);
    if (ym_hull_cross(&hull, dx, motion->footing == YOMP_FOOTING_GROUND && fall >= 0)) {
        state->flags |= YOMP_BODY_HIT_WALL;
        velocity.x = 0;
    }
    ym_floor floor = move_upright(&hull, dy, &velocity.y, state);
    settle_body(body, &hull, floor, velocity, state);
}

void ym_body_place(const yomp_body *body, yomp_body_state *state, const yomp_motion *motion,
                   ym_supposed supposed) {
    yomp_motion given = *motion;
    memset(state, 0, sizeof *state);
    state->motion.keys = given.keys;
    state->motion.air_jumps =
        given.air_jumps < body->def.air_jumps ? given.air_jumps : body->def.air_jumps;
    yomp_vec2 velocity = ym_vec(given.velocity.x, given.velocity.y * body->course->down);
    if (velocity.y < 0) state->flags = YOMP_BODY_IN_JUMP;

    ym_hull hull;
    hull.dropping = false;
    open_hull(&hull, body, given.position, ym_vec(0, 0), supposed);
    hull.placed = true;
    ym_floor floor = {0, false, 0, 0};
    if (velocity.y >= 0) floor = ym_hull_find_floor(&hull, hull.y);
    floor.found = floor.found && floor.slide == 0;
    if (floor.found) velocity.y = 0;
    settle_body(body, &hull, floor, velocity, state);
}
