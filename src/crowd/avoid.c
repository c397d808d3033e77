/* From the velocity that a unit wants to the one that it takes, in three stages.
 *
 * It sidesteps whoever it is about to meet, and keeps to one side of oncoming traffic.
 * It gives way to neighbours that go first, and never pushes them. So no pressure builds up behind
 * a queue, and its head can always move.
 * It keeps hard limits: no step enters a wall, or closes more than half of what is left before two
 * units overlap by YM_SOFTNESS. */
#include "base/bits.h"
#include "crowd/crowd.h"
#include "crowd/walls.h"

/* Seconds without progress after which it feels for a way round. */
#define FEELING_AFTER 1.0
/* Seconds of fruitless effort after which it works loose from those that it was placed on. */
#define LOOSENING_AFTER 1.0F
/* Seconds for which a resting unit shuffles for room. */
#define SLEEP_AFTER 0.6
/* Seconds for which resting units that overlap deeply try to part, without that getting better. */
#define GIVING_UP_AFTER 8.0F
/* Seconds of that which a stir loses from one unit to the next. */
#define STIR_FADING 0.02F
/* In tiles: how far beyond its stride a unit looks for walls, so that it need not look each step.
 */
#define WALL_SIGHT 0.6
/* In radii: a stride more, taken blind, then overlaps equals by under a tenth of their joint radii.
 */
#define SHORT_STRIDE 0.2
/* Seconds since its last progress within which it counts as flowing. */
#define FLOWING 0.15
/* A wary unit bears to its side by this share of its speed. Wariness grows by the second figure a
 * second among oncoming units, loses the third as it is passed back, and fades by 1 a second. */
#define LANE_PULL 0.5
#define WARINESS_RATE 3
#define WARINESS_FADING 0.1F
#define MOST_WARINESS 1.5

typedef struct avoider {
    const yomp_crowd *crowd;
    const ym_unit_data *unit;
    const ym_pairs *pairs;
    uint32_t flags; /* its body's */
    double scale, fastest;
    ym_limits limits; /* the first are the walls' */
    uint32_t walls;
} avoider;

static yomp_vec2 toward_neighbour(const ym_pairs *pairs, uint32_t i) {
    return ym_vec(pairs->toward_x[i], pairs->toward_y[i]);
}

/* Word of oncoming traffic passes back along a stream, which so draws to one side before it meets
 * that. A single meeting is too brief to count for much. */
static float wariness_among(const yomp_crowd *crowd, float wariness, const ym_pairs *pairs) {
    float dt = (float)crowd->dt;
    wariness += pairs->all_traits & YM_MEETS ? WARINESS_RATE * dt : -dt;
    for (uint32_t i = 0; pairs->all_traits & YM_WARNS && i < pairs->count; i++) {
        float heard = crowd->throng.bodies[pairs->unit[i]].mood - WARINESS_FADING;
        if (pairs->traits[i] & YM_WARNS && heard > wariness) wariness = heard;
    }
    return (float)ym_clamp(wariness, 0, MOST_WARINESS);
}

static yomp_vec2 sidestep(const avoider *own) {
    const ym_unit_data *unit = own->unit;
    yomp_vec2 swerve = ym_scale(ym_vec(own->pairs->swerve[0], own->pairs->swerve[1]), own->scale);
    if (unit->wariness > 0)
        swerve = ym_advance(swerve, ym_right(unit->wanted), LANE_PULL * ym_min(unit->wariness, 1));
    if (own->flags & YM_IS_FIXED || (swerve.x == 0 && swerve.y == 0)) return unit->wanted;
    double pace = own->flags & YM_RESTS ? unit->speed : ym_length(unit->wanted);
    return ym_limit(ym_add(unit->wanted, ym_limit(swerve, pace)), pace);
}

/* Held up by strangers, a unit feels its way along them: first to one hand, then to the other. */
static yomp_vec2 feel_for_way(const avoider *own, yomp_vec2 velocity) {
    const ym_unit_data *unit = own->unit;
    if (!(own->pairs->all_traits & YM_HOLDS_UP) || unit->stalled < FEELING_AFTER || unit->errand)
        return velocity;
    bool goes_right = unit->stalled < 2.5 * FEELING_AFTER;
    yomp_vec2 aside = goes_right ? ym_right(unit->wanted) : ym_left(unit->wanted);
    return ym_advance(ym_scale(aside, 0.95), unit->wanted, 0.3);
}

/* Lays after the walls' limits those of the neighbours in `set`. False if `velocity` keeps all. */
static bool lay_limits(avoider *own, uint32_t set, const float *most, yomp_vec2 velocity) {
    ym_limit_line *lines = own->limits.lines;
    uint32_t count = own->walls;
    bool breaks = false;
    for (uint32_t i = 0; i < count; i++)
        breaks |= ym_dot(velocity, lines[i].toward) > lines[i].most;
    for (; set != 0; set &= set - 1) {
        uint32_t i = ym_lowest_bit(set);
        ym_limit_line line = {toward_neighbour(own->pairs, i), most[i] * own->scale};
        breaks |= ym_dot(velocity, line.toward) > line.most;
        lines[count++] = line;
    }
    own->limits.count = count;
    return breaks;
}

/* Where it cannot give way to all, the first has its way; and of equals, the nearest. */
static void sort_limits_by_rank(avoider *own) {
    ym_limit_line *lines = own->limits.lines + own->walls;
    float ranks[YM_MOST_NEIGHBOURS];
    uint32_t count = 0;
    for (uint32_t set = own->pairs->soft_set; set != 0; set &= set - 1) {
        float rank = own->crowd->throng.bodies[own->pairs->unit[ym_lowest_bit(set)]].rank;
        ym_limit_line line = lines[count];
        uint32_t at = count++;
        for (; at > 0 &&
               (ranks[at - 1] > rank || (ranks[at - 1] == rank && lines[at - 1].most > line.most));
             at--) {
            lines[at] = lines[at - 1];
            ranks[at] = ranks[at - 1];
        }
        lines[at] = line;
        ranks[at] = rank;
    }
}

static yomp_vec2 give_way(avoider *own, yomp_vec2 velocity) {
    if (!lay_limits(own, own->pairs->soft_set, own->pairs->soft, velocity)) return velocity;
    yomp_vec2 best;
    if (ym_limits_try(&own->limits, velocity, own->fastest, &best)) return best;
    sort_limits_by_rank(own);
    return ym_limits_solve(&own->limits, velocity, own->fastest);
}

static yomp_vec2 choose_urge(avoider *own) {
    const ym_unit_data *unit = own->unit;
    double dt = own->crowd->dt;
    if (ym_is_shoved(unit)) return ym_limit(ym_scale(unit->shove, 1 / dt), own->fastest);
    if (own->pairs->count == 0) return unit->wanted;
    yomp_vec2 urge = give_way(own, feel_for_way(own, sidestep(own)));
    if (ym_same(urge, unit->wanted)) return urge;
    /* Only what the neighbours add is smoothed: alone, a unit turns at once. */
    yomp_vec2 last = ym_scale(ym_vec(unit->urge[0], unit->urge[1]), own->scale);
    urge = ym_limit(ym_lerp(urge, last, own->crowd->smoothing), own->fastest);
    return own->flags & YM_RESTS && ym_length(urge) < unit->speed / 200 ? ym_vec(0, 0) : urge;
}

/* Whether a resting unit overlaps others deeply, and may yet get clear. Between walls there may be
 * no room for that. Its `record` is the least overlap that it has had. */
static bool strives_for_room(const yomp_crowd *crowd, ym_unit_data *unit, const ym_body *own,
                             const ym_pairs *pairs) {
    float overlap = 0;
    for (uint32_t i = 0; i < pairs->count; i++) {
        float joint = own->radius + crowd->throng.bodies[pairs->unit[i]].radius;
        if (pairs->traits[i] & YM_IS_CLOSE && pairs->gap[i] < -1.5F * YM_SOFTNESS * joint)
            overlap -= pairs->gap[i];
    }
    bool is_better = overlap > 0 && overlap < unit->record - 0.1F * own->radius;
    bool is_at_ease = overlap == 0 && own->mood > SLEEP_AFTER;
    if (is_better || is_at_ease || pairs->all_traits & YM_STIRS) {
        unit->record = is_better ? overlap : INFINITY;
        unit->fruitless = 0;
    }
    if (overlap == 0 || unit->fruitless > GIVING_UP_AFTER) return false;
    unit->fruitless += (float)crowd->dt;
    return true;
}

/* A stir fades as it is passed on, so that a resting group cannot keep itself awake. */
static float calm_among(const ym_throng *throng, const ym_body *own, const ym_pairs *pairs) {
    float calm = own->mood;
    for (uint32_t i = 0; i < pairs->count; i++) {
        const ym_body *other = &throng->bodies[pairs->unit[i]];
        if (!(pairs->traits[i] & YM_IS_CLOSE)) continue;
        bool presses =
            other->urge[0] * pairs->toward_x[i] + other->urge[1] * pairs->toward_y[i] < 0;
        float passed_on = (other->flags & YM_RESTS ? other->mood : 0) + STIR_FADING;
        if (presses && passed_on < calm) calm = passed_on;
    }
    return calm;
}

static void look_at_walls(const yomp_world *world, ym_unit_data *unit, const ym_stride *stride,
                          ym_limits *limits) {
    limits->count = 0;
    if (unit->flying || unit->is_trapped || unit->room >= stride->fastest * stride->dt) return;
    double beyond = unit->hugs_wall ? 0 : WALL_SIGHT * world->def.scale;
    unit->room = (float)(0.999 * ym_wall_limits(world, stride, beyond, limits));
    unit->hugs_wall = limits->count > 0;
}

static void look_at_neighbours(const yomp_crowd *crowd, uint32_t index, ym_pairs *pairs) {
    const ym_unit_data *unit = &crowd->units.items[index];
    const ym_body *body = &crowd->throng.bodies[index];
    float speed = crowd->whereabouts.items[index].speed;
    float heeding = ym_heeding(&crowd->throng, crowd->throng.most_heeding * body->radius);
    double sight = unit->radius + heeding * crowd->world->def.scale + crowd->widest;
    ym_looker looker = {*body, ym_box_around(unit->position, sight), speed, speed * (float)YM_HASTE,
                        unit->errand ? INFINITY
                                     : (float)ym_min(unit->remaining * crowd->per_tile, 1e30)};
    crowd->find_pairs(&crowd->throng, &looker, pairs);
}

/* Whether another stride could take it well past the softness, if a neighbour stopped dead. */
static bool is_too_near(const ym_pairs *pairs, const ym_body *own) {
    bool is_near = false;
    for (uint32_t set = pairs->hard_set; set != 0; set &= set - 1)
        is_near |= pairs->gap[ym_lowest_bit(set)] < -YM_SOFTNESS / 2 * own->radius;
    return is_near;
}

/* No step overlaps two units this deeply, so the game placed them so. Between walls, their hard
 * limits can lock a whole knot of them for good. */
static bool is_knotted(const ym_throng *throng, const ym_body *own, const ym_pairs *pairs) {
    for (uint32_t i = 0; i < pairs->count; i++) {
        float joint = own->radius + throng->bodies[pairs->unit[i]].radius;
        if (pairs->gap[i] < -2 * YM_SOFTNESS * joint) return true;
    }
    return false;
}

void ym_avoid(const yomp_crowd *crowd, uint32_t index, ym_pairs *pairs) {
    ym_unit_data *unit = &crowd->units.items[index];
    const ym_body *body = &crowd->throng.bodies[index];
    ym_stride stride = {unit->position, unit->radius, unit->speed * YM_HASTE, crowd->dt};
    avoider own;
    own.crowd = crowd;
    own.unit = unit;
    own.pairs = pairs;
    own.flags = body->flags;
    own.scale = crowd->world->def.scale;
    own.fastest = stride.fastest;
    look_at_neighbours(crowd, index, pairs);
    look_at_walls(crowd->world, unit, &stride, &own.limits);
    own.walls = own.limits.count;

    if (unit->wariness > 0 || pairs->all_traits & (YM_MEETS | YM_WARNS))
        unit->wariness = body->flags & YM_RESTS ? 0 : wariness_among(crowd, unit->wariness, pairs);

    /* With too little room for comfort, a group would otherwise shuffle for good. */
    bool may_sleep = body->flags & YM_RESTS && !strives_for_room(crowd, unit, body, pairs);
    float calm = may_sleep ? calm_among(&crowd->throng, body, pairs) : 0;
    bool is_asleep = calm > SLEEP_AFTER && !unit->is_trapped && !(pairs->all_traits & YM_STIRS);
    yomp_vec2 velocity = is_asleep ? ym_vec(0, 0) : choose_urge(&own);
    if (!ym_is_travelling(unit)) unit->stalled = calm;
    unit->urge[0] = (float)(velocity.x * crowd->per_tile);
    unit->urge[1] = (float)(velocity.y * crowd->per_tile);

    if (unit->fruitless > LOOSENING_AFTER && is_knotted(&crowd->throng, body, pairs))
        pairs->hard_set = 0;
    if (lay_limits(&own, pairs->hard_set, pairs->hard, velocity))
        velocity = ym_limits_solve(&own.limits, velocity, ym_length(velocity));
    unit->may_carry_on =
        pairs->count > 0 && (body->flags & YM_STROLLS) && unit->wariness == 0 &&
        !is_too_near(pairs, body) &&
        !(pairs->all_traits & (YM_OPPOSES | YM_LENDS_RANK | YM_IS_SETTLED | YM_HOLDS_UP));
    if (own.walls > 0)
        velocity = ym_brake_for_walls(crowd->world, &stride, &own.limits, own.walls, velocity);
    unit->velocity = velocity;
}

/* Swerves are smoothed over several steps anyway, so in a stream that flows, units with short
 * strides take turns to heed each other. Walls are heeded in every step. */
bool ym_carries_on(const yomp_crowd *crowd, ym_unit_data *unit) {
    bool has_pause = unit->may_carry_on && (crowd->steps + unit->slot) % 2 == 1;
    unit->may_carry_on = false;
    if (!has_pause || unit->speed * crowd->dt > SHORT_STRIDE * unit->radius ||
        unit->state != YOMP_UNIT_MOVING || unit->stalled > FLOWING || unit->blocked > 0 ||
        unit->remaining < 4 * unit->radius || unit->must_review || unit->external || unit->errand ||
        ym_is_shoved(unit))
        return false;
    ym_stride stride = {unit->position, unit->radius, unit->speed * YM_HASTE, crowd->dt};
    ym_limits walls;
    look_at_walls(crowd->world, unit, &stride, &walls);
    if (walls.count == 0) return true;
    unit->velocity = ym_limits_solve(&walls, unit->velocity, stride.fastest);
    unit->velocity = ym_brake_for_walls(crowd->world, &stride, &walls, walls.count, unit->velocity);
    return true;
}
