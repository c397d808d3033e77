/* Followers that hold offsets from a leader, and close into a file where there is no room. */
#include "crowd/helm.h"

#include "base/trig.h"

/* Seconds: how far ahead a follower looks for walls, and how long it takes to make up a lag. */
#define YM_FORMATION_FORESIGHT 0.75
#define YM_FORMATION_LAG 0.4

/* In radii of the follower: the spacing of a file, and how near its place counts as in it. */
#define YM_FILE_SPACING 2.5
#define YM_PLACE_SLACK 1.0

/* The stages between open order and single file, and the seconds that opening out takes. */
enum { YM_SQUEEZE_STAGES = 4 };
#define YM_OPENING_SECONDS 0.75

static bool follow_one_leader(const ym_steered *a, const ym_steered *b) {
    return a != b && a->steering.kind == YOMP_STEER_FORMATION &&
           b->steering.kind == YOMP_STEER_FORMATION && a->steering.unit == b->steering.unit;
}

static bool files_before(const ym_steered *a, const ym_steered *b) {
    double lead = a->steering.offset.x - b->steering.offset.x;
    return lead != 0 ? lead > 0 : a->unit < b->unit;
}

void ym_formation_join(yomp_helm *helm, ym_steered *follower) {
    yomp_vec2 facing = follower->steering.facing;
    follower->heading = ym_same(facing, ym_vec(0, 0)) ? ym_vec(1, 0) : ym_unit(facing);
    follower->rank = 0;
    for (uint32_t i = 0; i < helm->units.count; i++) {
        ym_steered *mate = &helm->units.items[i];
        if (!follow_one_leader(mate, follower)) continue;
        follower->heading = mate->heading;
        (files_before(mate, follower) ? follower : mate)->rank++;
    }
}

void ym_formation_leave(yomp_helm *helm, const ym_steered *follower) {
    if (follower->steering.kind != YOMP_STEER_FORMATION) return;
    for (uint32_t i = 0; i < helm->units.count; i++) {
        ym_steered *mate = &helm->units.items[i];
        if (follow_one_leader(mate, follower) && mate->rank > follower->rank) mate->rank--;
    }
}

/* A leader that is only jostled does not turn its formation. */
static bool leader_is_marching(const ym_helm_turn *turn) {
    const yomp_unit_info *leader = &turn->target;
    bool has_errand = leader->state == YOMP_UNIT_MOVING || leader->state == YOMP_UNIT_APPROACHING;
    return has_errand && ym_length(leader->velocity) > 0.25 * leader->speed;
}

static void turn_with_leader(ym_helm_turn *turn) {
    ym_steered *follower = turn->steered;
    yomp_vec2 wanted = ym_unit(turn->target.velocity);
    yomp_vec2 most = ym_cos_sin(ym_min(follower->steering.turning / 360 * turn->dt, 0.5));
    if (ym_cross(follower->heading, wanted) < 0) most.y = -most.y;
    bool is_within = ym_dot(follower->heading, wanted) >= most.x;
    follower->heading = is_within ? wanted : ym_unit(ym_turn_by(follower->heading, most));
}

static yomp_vec2 place_at_squeeze(const ym_helm_turn *turn, double squeeze) {
    const ym_steered *follower = turn->steered;
    double behind = turn->target.radius +
                    (follower->rank + 1) * YM_FILE_SPACING * turn->unit.radius - turn->unit.radius;
    yomp_vec2 offset = ym_lerp(follower->steering.offset, ym_vec(-behind, 0), squeeze);
    return ym_add(turn->target.position, ym_turn_by(offset, follower->heading));
}

/* The leader must see the place, and a follower in it must be able to march on. */
static bool has_room_at_squeeze(const ym_helm_turn *turn, double squeeze, double foresight) {
    yomp_vec2 place = place_at_squeeze(turn, squeeze);
    return ym_helm_sees_way(turn, turn->target.position, place) &&
           ym_helm_sees_way(turn, place, ym_advance(place, turn->steered->heading, foresight));
}

/* It closes up at once, and opens out by degrees, so that a row of pillars makes no flutter. */
static void squeeze_to_fit(ym_helm_turn *turn, double foresight) {
    double *squeeze = &turn->steered->state.squeeze;
    double needed = 0;
    while (needed < 1 && !has_room_at_squeeze(turn, needed, foresight))
        needed += 1.0 / YM_SQUEEZE_STAGES;
    *squeeze = ym_max(needed, *squeeze - turn->dt / YM_OPENING_SECONDS);
}

/* Round a corner even the file has no room, and it makes for as much of it as the leader sees. */
static yomp_vec2 place_in_sight(const ym_helm_turn *turn) {
    yomp_vec2 leader = turn->target.position;
    yomp_vec2 place = place_at_squeeze(turn, turn->steered->state.squeeze);
    for (int tries = 0; tries < 8 && !ym_helm_sees_way(turn, leader, place); tries++)
        place = ym_lerp(leader, place, 0.75);
    return place;
}

yomp_status ym_formation_keep_place(ym_helm_turn *turn) {
    ym_steered *follower = turn->steered;
    bool marches = leader_is_marching(turn);
    yomp_vec2 march = marches ? turn->target.velocity : ym_vec(0, 0);
    if (marches) turn_with_leader(turn);
    squeeze_to_fit(turn,
                   ym_min(ym_length(march) * YM_FORMATION_FORESIGHT, turn->target.remaining_cost));

    yomp_vec2 at = turn->unit.position;
    yomp_vec2 place = place_in_sight(turn);
    double slack = YM_PLACE_SLACK * turn->unit.radius;
    double top = follower->speed * follower->steering.haste;
    yomp_vec2 aim = ym_advance(place, march, YM_FORMATION_LAG);
    if (!ym_helm_sees_way(turn, place, aim)) aim = place;
    /* A place that has hardly moved keeps its order, so that the follower can come to rest. */
    if (!marches && follower->has_order && ym_distance(aim, follower->state.aim) < slack / 4)
        aim = follower->state.aim;
    double pace = ym_helm_sees_way(turn, at, aim) ? ym_distance(at, aim) / YM_FORMATION_LAG : top;
    YM_TRY(ym_helm_set_pace(turn, ym_clamp(pace, marches ? top / 8 : top / 2, top)));
    YM_TRY(ym_helm_head_for(turn, aim));
    follower->state.there = ym_distance(at, place) <= slack;
    return YOMP_OK;
}
