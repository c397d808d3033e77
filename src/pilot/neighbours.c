/* Walks between places that touch, and rides between a mover's docks. */
#include "pilot/baker.h"
#include "pilot/propose.h"
#include "pilot/survey.h"

#include <string.h>

/* Where two stretches meet, if they do. */
static bool find_meeting(const ym_place *a, const ym_place *b, double slop, double *x) {
    double left = ym_max(a->left.x, b->left.x);
    double right = ym_min(a->right.x, b->right.x);
    if (left > right + slop) return false;
    double tries[] = {ym_clamp(a->middle.x, ym_min(left, right), ym_max(left, right)), left, right};
    for (uint32_t i = 0; i < 3; i++) {
        *x = tries[i];
        if (fabs(ym_place_height(a, *x) - ym_place_height(b, *x)) <= slop) return true;
    }
    return false;
}

static void link_walk(ym_baker *baker, uint32_t from, uint32_t to) {
    const ym_traits *traits = baker->traits;
    const ym_place *start = ym_baker_place(baker, from);
    const ym_place *end = ym_baker_place(baker, to);
    double meeting = 0;
    if (!find_meeting(start, end, traits->slop, &meeting)) return;
    ym_plan plan = ym_plan_to(ym_place_inside(end, 0.5 * traits->width, meeting));
    plan.take_off = ym_place_inside(start, 0.5 * traits->width, meeting);
    plan.start = ym_start_at(start, plan.take_off);

    ym_place inner = ym_inner_part(end, traits);
    ym_rig *rig = baker->rig;
    ym_rig_mark mark = ym_rig_note(rig);
    ym_suppose_place(rig, baker->land, start);
    ym_suppose_place(rig, baker->land, end);
    rig->needs.count = rig->touches.count = 0;
    ym_rig_stand(rig, &baker->dummy, plan.start);
    ym_outcome outcome =
        ym_try_leg(rig, baker->land, ym_leg_of(&plan, start, &inner, NULL), &baker->dummy, NULL);
    if (outcome.verdict == YM_LANDED && rig->world.count > 0) {
        /* Only what the far place sets off counts, so that a body can always walk out of a door. */
        rig->touches.count = 0;
        ym_rig_stand(rig, &baker->dummy, end->middle);
        ym_rig_watch(rig, &baker->dummy, end->middle.y);
    }
    ym_rig_rewind(rig, mark);
    if (outcome.verdict != YM_LANDED) return;

    rig->needs.count = 0;
    outcome.place = to;
    outcome.flew = false;
    outcome.take_off = ym_start_at(start, meeting);
    bool enters_door = end->kind == YOMP_NODE_DOORWAY && start->piece != end->piece;
    enters_door = enters_door || (end->kind == YOMP_NODE_DOORWAY && start->kind != end->kind);
    uint32_t made =
        ym_add_link(baker, &plan, from, &outcome, enters_door ? YOMP_EDGE_DOOR : YOMP_EDGE_WALK);
    if (made == YM_NONE) return;
    ym_side_link *link = &baker->sheet->links.items[made];
    double speed = traits->ground.top * (start->wet ? traits->figures.water_run : 1);
    link->frames =
        (uint32_t)ym_clamp(link->length / ym_max(speed * traits->dt, 1e-9) + 0.5, 1, 1e9);
    link->swept = ym_box_of(start->middle, end->middle);
    link->landing = outcome.take_off;
}

/* Stands still at `x` while the mover goes from one dock to the next; or hops in step `hop`, and
 * comes down there again. */
static bool try_ride(ym_baker *baker, const ym_place *start, const ym_place *end, double x,
                     uint32_t hop, ym_outcome *outcome) {
    ym_rig *rig = baker->rig;
    const ym_piece *mover = ym_course_mechanism(rig->course, start->support);
    double share = mover->def.speed * baker->traits->dt / ym_length(start->travel);
    double whole = end->progress - start->progress;
    uint32_t frames = (uint32_t)ym_clamp(ceil(fabs(whole) / share), 1, 1e9);
    /* A very slow mover is hurried: what is in a rider's way does not depend on its speed. */
    uint32_t steps = frames < 400 ? frames : 400;
    ym_rig_mark mark = ym_rig_note(rig);
    ym_suppose_place(rig, baker->land, start);
    rig->needs.count = rig->touches.count = 0;
    ym_rig_stand(rig, &baker->dummy, ym_start_at(start, x));
    bool rides = ym_has_room(&rig->lens, baker->traits, ym_start_at(start, x));
    const yomp_motion *now = &baker->dummy.now;
    bool flies = false;
    for (uint32_t i = 1; rides && (i <= steps || (flies && i < steps + 400)); i++) {
        yomp_mechanism *state = &rig->world.items[start->support];
        double ahead = x + ym_place_shift(start, ym_rig_world(rig)).x - now->position.x;
        yomp_keys keys = flies ? ym_steer_to(baker->traits, now, ahead, 0) : 0;
        if (i == hop || (flies && now->velocity.y < 0)) keys |= YOMP_KEY_JUMP;
        state->before = state->progress;
        state->progress = ym_clamp(start->progress + whole * i / steps, 0, 1);
        rides = ym_rig_step(rig, &baker->dummy, keys);
        flies = (flies || i == hop) && now->footing == YOMP_FOOTING_AIR;
    }
    rides = rides &&
            ym_place_holds(baker->land, end, baker->traits, &baker->dummy.now, ym_rig_world(rig));
    ym_rig_rewind(rig, mark);
    memset(outcome, 0, sizeof *outcome);
    outcome->frames = frames;
    outcome->take_off = start->middle;
    outcome->swept = ym_box_union(ym_place_box(start), ym_place_box(end));
    return rides;
}

static void link_ride(ym_baker *baker, uint32_t from, uint32_t to) {
    const ym_place *start = ym_baker_place(baker, from);
    const ym_place *end = ym_baker_place(baker, to);
    double spots[] = {start->middle.x, start->left.x, start->right.x};
    ym_outcome outcome;
    outcome.frames = 0;
    /* Each spot standing still, and then with a hop at ever later times. */
    for (uint32_t i = 0; ym_baker_may_step(baker); i++) {
        double x = ym_place_inside(start, 0.6 * baker->traits->width, spots[i % 3]);
        uint32_t hop = i < 3 ? 0 : 1 + (i / 3 - 1) * (1 + outcome.frames / 12);
        if (hop > outcome.frames || (hop > 0 && outcome.frames > 400)) return;
        if (!try_ride(baker, start, end, x, hop, &outcome)) continue;
        outcome.place = to;
        ym_plan plan = ym_plan_to(x + end->middle.x - start->middle.x);
        plan.take_off = x;
        plan.start = ym_start_at(start, x);
        /* A ride through harm serves only the immune, so the others still need one. */
        bool harms = false;
        for (uint32_t k = 0; k < baker->rig->needs.count; k++) {
            uint32_t mechanism = baker->rig->needs.items[k] / 2;
            harms = harms || ym_piece_harm(ym_course_mechanism(baker->rig->course, mechanism));
        }
        ym_add_link(baker, &plan, from, &outcome, YOMP_EDGE_RIDE);
        if (!harms) return;
    }
}

static uint32_t root_of_group(uint32_t *groups, uint32_t place) {
    while (groups[place] != place)
        place = groups[place] = groups[groups[place]];
    return place;
}

static bool is_plain_floor(const ym_place *place) {
    return place->form == YM_ON_FLOOR && place->need_count == 0;
}

/* Groups the places that are joined end to end by plain walks both ways. */
static void group_places(ym_baker *baker, uint32_t *groups, bool across_plates) {
    const ym_sheet *sheet = baker->sheet;
    double slop = baker->traits->slop;
    for (uint32_t i = 0; i < baker->land->places.count; i++)
        groups[i] = i;
    for (uint32_t i = 0; i < sheet->links.count; i++) {
        const ym_side_link *link = &sheet->links.items[i];
        const ym_place *a = ym_baker_place(baker, link->edge.from);
        const ym_place *b = ym_baker_place(baker, link->edge.to);
        if (!ym_link_is_stroll(link) || !is_plain_floor(a) || !is_plain_floor(b)) continue;
        if (fabs(a->right.x - b->left.x) > slop) continue;
        if (!across_plates && (a->apart || b->apart)) continue;
        uint32_t back = ym_find_link(sheet, link->edge.to, link->edge.from, 0);
        if (back == YM_NONE || !ym_link_is_stroll(&sheet->links.items[back])) continue;
        uint32_t left = root_of_group(groups, link->edge.from);
        uint32_t right = root_of_group(groups, link->edge.to);
        ym_x_range *reach = &ym_baker_place(baker, left)->runway;
        ym_x_range other = ym_baker_place(baker, right)->runway;
        /* Where ways fork, as under a ramp, a floor takes one: x alone must say where on it. */
        if (left == right || other.left < reach->right - slop) continue;
        groups[right] = left;
        reach->right = other.right;
    }
}

static void find_floors(ym_baker *baker) {
    ym_land *land = baker->land;
    ym_place *places = land->places.items;
    uint32_t count = land->places.count;
    if (!YM_RESIZE(baker->memory, baker->near, count)) return;
    uint32_t *groups = baker->near.items;
    group_places(baker, groups, false);
    land->floor_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (groups[i] == i) places[i].floor = land->floor_count++;
        places[i].runway.left = places[i].left.x;
        places[i].runway.right = places[i].right.x;
    }
    for (uint32_t i = 0; i < count; i++)
        places[i].floor = places[root_of_group(groups, i)].floor;
    group_places(baker, groups, true);
    for (uint32_t i = 0; i < count; i++)
        places[i].runway = places[root_of_group(groups, i)].runway;
}

void ym_link_neighbours(ym_baker *baker) {
    uint32_t count = baker->land->places.count;
    for (uint32_t from = 0; from < count && ym_baker_may_step(baker); from++) {
        const ym_place *start = ym_baker_place(baker, from);
        if (!baker->fresh.items[from]) continue;
        if (start->form == YM_ON_DOCK) {
            if (from > 0 && ym_same_footing(start, start - 1)) link_ride(baker, from, from - 1);
            if (from + 1 < count && ym_same_footing(start, start + 1)) {
                link_ride(baker, from, from + 1);
            }
        }
        if (start->form != YM_ON_FLOOR) continue;
        baker->near.count = 0;
        ym_land_gather(baker->land, ym_box_grow(ym_place_box(start), baker->traits->slop),
                       baker->memory, &baker->near);
        for (uint32_t i = 0; i < baker->near.count; i++) {
            uint32_t to = baker->near.items[i];
            if (to != from && ym_baker_place(baker, to)->form == YM_ON_FLOOR) {
                link_walk(baker, from, to);
            }
        }
    }
    find_floors(baker);
}
