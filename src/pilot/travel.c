/* A pilot on a place: it keeps a route, walks along its floor, waits, or begins the next leg. */
#include "pilot/crew.h"
#include "pilot/propose.h"

static double own_x(const yomp_crew *crew, const ym_pilot *pilot, const ym_place *place) {
    return pilot->seen.position.x - ym_place_shift(place, ym_rig_world(&crew->rig)).x;
}

/* `x` is in the frame of `place`, which matters on a mover. */
static yomp_keys stand_at(const yomp_crew *crew, const ym_pilot *pilot, const ym_place *place,
                          double x, double near) {
    return ym_steer_to(crew->rig.traits, &pilot->seen, x - own_x(crew, pilot, place), near);
}

static yomp_keys stand_still(const yomp_crew *crew, const ym_pilot *pilot) {
    const ym_traits *traits = crew->rig.traits;
    const ym_place *place = ym_crew_place(crew, pilot->place);
    double speed = pilot->seen.velocity.x;
    double rest = own_x(crew, pilot, place) +
                  ym_way_of(speed) * ym_stop_distance(&traits->ground, fabs(speed));
    double x = ym_inside(place->runway.left, place->runway.right, 0.25 * traits->width, rest);
    return stand_at(crew, pilot, place, x, 2 * traits->slop);
}

/* Floors were proved when they were baked, so walking needs no trial, only watching. */
static yomp_keys walk_to(yomp_crew *crew, ym_pilot *pilot, const ym_place *place, double x,
                         double near) {
    double distance = fabs(x - own_x(crew, pilot, place));
    double slop = crew->rig.traits->slop;
    pilot->state = YOMP_PILOT_MOVING;
    if (distance < pilot->nearest - slop || fabs(x - pilot->spot) > slop) {
        pilot->nearest = distance;
        pilot->spot = x;
        pilot->advanced = crew->frame;
        pilot->has_hopped = false;
    } else if (crew->frame - pilot->advanced >= ym_crew_frames(crew, crew->def.patience)) {
        bool has_link = pilot->cursor < pilot->route.count;
        ym_mark_failure(crew, pilot, has_link ? pilot->route.items[pilot->cursor] : YM_NONE, false);
        if (!has_link) ym_note_empty_search(crew, pilot);
        pilot->stale = true;
    } else if (!pilot->has_hopped && place->form == YM_ON_FLOOR && pilot->seen.velocity.x == 0 &&
               crew->frame - pilot->advanced >= ym_crew_frames(crew, 0.25)) {
        /* A seam, a pebble, or something that the atlas has not been told of. */
        pilot->has_hopped = true;
        ym_hop(crew, pilot, place, x);
    }
    return stand_at(crew, pilot, place, x, near);
}

void ym_arrive(yomp_crew *crew, ym_pilot *pilot) {
    if (pilot->state != YOMP_PILOT_ARRIVED) {
        ym_crew_emit(crew, pilot, YOMP_CREW_ARRIVED, YM_NONE);
    }
    pilot->state = YOMP_PILOT_ARRIVED;
    pilot->empty_searches = pilot->boardings.count = 0;
    pilot->nearest = INFINITY;
}

/* Inside a dead zone every key is let go. It is entered a little deeper than it is left, and from
 * outside the only key pressed is the one towards it, so the body never dithers. */
static yomp_keys settle(yomp_crew *crew, ym_pilot *pilot) {
    const ym_traits *traits = crew->rig.traits;
    const ym_place *end = ym_crew_place(crew, pilot->end);
    yomp_errand_kind kind = pilot->errand.kind;
    if (kind == YOMP_ERRAND_WAIT) {
        pilot->state = YOMP_PILOT_IDLE;
        return stand_still(crew, pilot);
    }
    double x = own_x(crew, pilot, end);
    double spot = ym_errand_spot(crew, pilot, pilot->end, x);
    bool has_point = kind == YOMP_ERRAND_POINT || kind == YOMP_ERRAND_CHASE;
    double half = 0.5 * (end->right.x - end->left.x);
    double zone = has_point ? pilot->errand.tolerance : 0.6 * ym_min(traits->width, half);
    if (end->form == YM_ON_RUNGS) zone = ym_min(zone, 4 * traits->slop);
    double speed = pilot->seen.velocity.x;
    double rest = x + ym_way_of(speed) * ym_stop_distance(&traits->ground, fabs(speed));
    zone = ym_max(zone, (traits->ground.slippery ? 4 : 1) * traits->ground.push * traits->dt);
    bool is_in = fabs(x - spot) <= zone &&
                 fabs(rest - ym_errand_spot(crew, pilot, pilot->end, rest)) <= zone;
    is_in = is_in && (!traits->ground.slippery || fabs(speed) <= 2 * traits->ground.push);
    if (!is_in) return walk_to(crew, pilot, end, spot, 0.25 * zone);

    double away = ym_length(ym_place_shift(end, ym_rig_world(&crew->rig)));
    if (kind == YOMP_ERRAND_NODE && away > traits->width) {
        pilot->state = YOMP_PILOT_WAITING;
        pilot->waits_for = end->support;
    } else {
        ym_arrive(crew, pilot);
    }
    return traits->ground.slippery ? stand_still(crew, pilot) : 0;
}

/* The first mechanism that is not as the route needs, up to where the pilot could wait again. */
static uint32_t find_hold_up(const yomp_crew *crew, const ym_pilot *pilot, uint32_t departure) {
    for (uint32_t i = pilot->cursor; i < pilot->route.count; i++) {
        const yomp_graph_edge *edge = &ym_route_link(crew, pilot, i)->edge;
        for (uint32_t k = 0; k < edge->condition_count; k++) {
            uint32_t condition = crew->sheet->conditions.items[edge->first_condition + k];
            if (!ym_condition_holds(crew->rig.course, condition, pilot->immune,
                                    ym_rig_world(&crew->rig))) {
                return condition / 2;
            }
        }
        const ym_place *to = ym_crew_place(crew, edge->to);
        if (i >= departure && (to->restful || to->form == YM_ON_DOCK)) break;
        if (ym_crew_place(crew, pilot->place)->crumbles) break;
    }
    return YM_NONE;
}

static bool is_under_way(const ym_rig *rig, uint32_t mechanism) {
    for (uint32_t i = 0; i < rig->stirring.count; i++) {
        if (rig->stirring.items[i].mechanism == mechanism) return true;
    }
    double progress = ym_supposed_progress(ym_rig_world(rig), mechanism);
    return progress > 0 && progress < 1;
}

/* A mechanism of the link that is on the move, so that what fails now may work in a moment. */
static uint32_t find_moving_part(const yomp_crew *crew, const ym_side_link *link) {
    const ym_place *ends[] = {ym_crew_place(crew, link->edge.from),
                              ym_crew_place(crew, link->edge.to)};

    for (uint32_t i = 0; i < 2; i++) {
        if (ends[i]->form == YM_ON_DOCK && is_under_way(&crew->rig, ends[i]->support)) {
            return ends[i]->support;
        }
    }
    for (uint32_t i = 0; i < link->edge.condition_count; i++) {
        uint32_t mechanism = crew->sheet->conditions.items[link->edge.first_condition + i] / 2;
        if (is_under_way(&crew->rig, mechanism)) return mechanism;
    }
    ym_box box = ym_course_flip(crew->rig.course, ym_link_box(link, crew->rig.traits));
    for (uint32_t i = 0; i < crew->rig.stirring.count; i++) {
        const ym_piece *piece =
            ym_course_mechanism(crew->rig.course, crew->rig.stirring.items[i].mechanism);
        if (piece->def.kind != YOMP_PIECE_CRUMBLING && ym_boxes_overlap(piece->extent, box))
            return piece->mechanism;
    }
    return YM_NONE;
}

/* There is no waiting on what crumbles, so what lies beyond it has to be timed from before. */
static uint32_t find_what_to_time(const yomp_crew *crew, const ym_pilot *pilot,
                                  uint32_t departure) {
    if (ym_crew_place(crew, ym_route_link(crew, pilot, departure)->edge.from)->crumbles)
        return YM_NONE;
    for (uint32_t i = departure; i < pilot->route.count; i++) {
        const ym_side_link *link = ym_route_link(crew, pilot, i);
        uint32_t moving = find_moving_part(crew, link);
        if (moving != YM_NONE || !ym_crew_place(crew, link->edge.to)->crumbles) return moving;
    }
    return YM_NONE;
}

/* Whether a dock's mover is near it now, or will be in some frames. */
static bool is_mover_near(const yomp_crew *crew, const ym_place *dock, uint32_t frames) {
    const ym_rig *rig = &crew->rig;
    const ym_piece *mover =
        dock->form == YM_ON_DOCK ? ym_course_mechanism(rig->course, dock->support) : NULL;
    if (!mover) return true;
    yomp_mechanism state = rig->world.items[dock->support];
    double now = fabs(state.progress - dock->progress);
    if (state.heading != 0 || mover->wires.count == 0) {
        ym_mechanism_advance(mover, state.heading > 0, frames * rig->traits->dt, &state);
    }
    double least = ym_min(now, fabs(state.progress - dock->progress));
    return least * ym_length(dock->travel) <= 0.6 * rig->traits->stretch;
}

/* Two rounds of a mover, or whatever else it is, and then some. */
static uint32_t longest_wait(const yomp_crew *crew, uint32_t mechanism) {
    const ym_piece *piece = ym_course_mechanism(crew->rig.course, mechanism);
    double seconds = 20;
    if (piece && piece->def.kind == YOMP_PIECE_MOVER) {
        seconds = 5 + 4 * (ym_length(piece->def.travel) / piece->def.speed + piece->def.wait);
    } else if (piece) {
        seconds += piece->def.respawn + piece->def.delay;
    }
    return ym_crew_frames(crew, seconds);
}

static yomp_keys wait_for(yomp_crew *crew, ym_pilot *pilot, uint32_t departure,
                          uint32_t mechanism) {
    const ym_traits *traits = crew->rig.traits;
    const ym_side_link *link = ym_route_link(crew, pilot, departure);
    const ym_place *from = ym_crew_place(crew, link->edge.from);
    double x = link->plan.start.x;
    if (from->form == YM_ON_DOCK && pilot->cursor < departure && !is_mover_near(crew, from, 0)) {
        /* Where the ride was proved safe. */
        link = ym_route_link(crew, pilot, pilot->cursor);
        from = ym_crew_place(crew, link->edge.from);
        x = link->plan.start.x;
    }
    x = ym_inside(from->runway.left, from->runway.right, 0.5 * traits->width, x);
    /* Off its floor it would no longer be waiting, but on its way here. */
    if (ym_link_is_stroll(link) || from->apart) x = ym_place_inside(from, 0.5 * traits->width, x);
    pilot->waits_for = mechanism;
    bool is_far = fabs(x - own_x(crew, pilot, from)) > traits->width;
    if (is_far && from->form == YM_ON_FLOOR) return walk_to(crew, pilot, from, x, 2 * traits->slop);
    pilot->state = YOMP_PILOT_WAITING;
    pilot->nearest = INFINITY;
    return stand_at(crew, pilot, from, x, 4 * traits->slop);
}

static yomp_keys time_departure(yomp_crew *crew, ym_pilot *pilot, uint32_t departure,
                                uint32_t mechanism) {
    const ym_side_link *link = ym_route_link(crew, pilot, departure);
    if (crew->frame >= pilot->next_try && ym_crew_has_budget(crew) &&
        is_mover_near(crew, ym_crew_place(crew, link->edge.from), 0) &&
        is_mover_near(crew, ym_crew_place(crew, link->edge.to), link->frames)) {
        pilot->next_try = crew->frame + ym_crew_frames(crew, 0.05);
        /* But for its start, the first round of waiting is cheap. */
        bool thorough = pilot->waited == 0 ||
                        (3 * pilot->waited > longest_wait(crew, mechanism) && crew->frame % 4 == 0);
        bool patient = 3 * pilot->waited < 2 * longest_wait(crew, mechanism);
        if (ym_choose_leg(crew, pilot, departure, thorough, patient)) return 0;
    }
    if (++pilot->waited <= longest_wait(crew, mechanism)) {
        return wait_for(crew, pilot, departure, mechanism);
    }
    ym_mark_failure(crew, pilot, pilot->route.items[departure], true);
    return stand_still(crew, pilot);
}

/* No plan fits, so it stands where the link was proved from and searches over keys. */
static yomp_keys puzzle_over(yomp_crew *crew, ym_pilot *pilot, uint32_t number) {
    const ym_traits *traits = crew->rig.traits;
    const ym_side_link *link = &crew->sheet->links.items[number];
    const ym_place *from = ym_crew_place(crew, link->edge.from);
    ym_choice choice = YM_NO_PLAN;
    pilot->puzzle = number;
    pilot->state = YOMP_PILOT_THINKING;
    if (from->crumbles || from->hot) {
        if (ym_search_keys_now(crew, pilot, ym_crew_place(crew, link->edge.to), number)) {
            choice = YM_CHOSEN;
        }
    } else if (link->proved) {
        yomp_keys keys = stand_at(crew, pilot, from, link->plan.start.x, traits->slop);
        bool is_moving = keys || fabs(pilot->seen.velocity.x) > 0.1 * traits->still;
        if (is_moving && ++pilot->waited < ym_crew_frames(crew, 2 * crew->def.patience))
            return keys;
        choice = ym_search_keys_slowly(crew, pilot, number);
    }
    if (choice == YM_NOT_YET) return 0;
    pilot->puzzle = YM_NONE;
    pilot->state = YOMP_PILOT_MOVING;
    /* From what crumbles, it may only have been too late this time. */
    if (choice == YM_NO_PLAN) ym_mark_failure(crew, pilot, number, !from->crumbles);
    if (choice == YM_NO_PLAN && from->crumbles)
        pilot->next_search = crew->frame + ym_crew_frames(crew, 0.1);
    return stand_still(crew, pilot);
}

static yomp_keys depart(yomp_crew *crew, ym_pilot *pilot, uint32_t departure) {
    uint32_t number = pilot->route.items[departure];
    const ym_side_link *link = &crew->sheet->links.items[number];
    const ym_place *from = ym_crew_place(crew, link->edge.from);
    uint32_t moving = find_what_to_time(crew, pilot, departure);
    pilot->state = YOMP_PILOT_MOVING;
    if (moving != YM_NONE) return time_departure(crew, pilot, departure, moving);
    if (pilot->puzzle == number) return puzzle_over(crew, pilot, number);
    if (from->restful && !ym_crew_has_budget(crew)) {
        pilot->state = YOMP_PILOT_THINKING;
        return stand_still(crew, pilot);
    }
    if (ym_choose_leg(crew, pilot, departure, true, false)) return 0;
    pilot->waited = 0;
    return puzzle_over(crew, pilot, number);
}

/* Moves the cursor past the walks that are behind it. False if the route does not start here. */
static bool keep_to_route(const yomp_crew *crew, ym_pilot *pilot, uint32_t *departure) {
    const ym_place *place = ym_crew_place(crew, pilot->place);
    if (pilot->end == YM_NONE) return false;
    *departure = ym_next_departure(crew, pilot, pilot->cursor, place);
    for (uint32_t i = pilot->cursor; i < *departure; i++) {
        if (ym_route_link(crew, pilot, i)->edge.to == pilot->place) pilot->cursor = i + 1;
    }
    uint32_t next = *departure < pilot->route.count
                        ? ym_route_link(crew, pilot, *departure)->edge.from
                        : pilot->end;
    return ym_same_footing(place, ym_crew_place(crew, next));
}

/* False if it has none. */
static bool have_route(yomp_crew *crew, ym_pilot *pilot, uint32_t *departure) {
    const ym_errand *errand = &pilot->errand;
    bool is_on_route = keep_to_route(crew, pilot, departure);
    if (is_on_route && !pilot->stale) return true;
    if (!is_on_route && pilot->route.count > 0 && pilot->state != YOMP_PILOT_ARRIVED) {
        /* It has strayed by itself, and would do so for ever if nothing were to blame. */
        uint32_t last = pilot->cursor - (pilot->cursor == pilot->route.count);
        ym_mark_failure(crew, pilot, pilot->route.items[last], false);
    }
    if (ym_is_listed(errand->goals.items, errand->goals.count, pilot->place)) {
        ym_drop_route(pilot);
        pilot->end = pilot->place;
        pilot->stale = false;
        *departure = 0;
        return true;
    }
    if (!is_on_route && !pilot->stale && crew->frame < pilot->next_search) {
        pilot->state = YOMP_PILOT_NO_ROUTE;
        return false;
    }
    bool may_wait = !ym_crew_has_budget(crew) && !ym_crew_place(crew, pilot->place)->crumbles;
    if (may_wait && is_on_route) return true;
    uint32_t puzzle = pilot->puzzle;
    if (may_wait || !ym_find_route(crew, pilot, pilot->place)) {
        pilot->state = YOMP_PILOT_THINKING;
        return false;
    }
    pilot->puzzle = puzzle;
    if (keep_to_route(crew, pilot, departure)) return true;
    pilot->state = YOMP_PILOT_NO_ROUTE;
    return false;
}

/* The hybrid search judges a route by its next edge. So on coming to the floor of one that failed
 * recently, the pilot searches again from where that edge starts. False if that leaves no route. */
static bool weigh_recent_failure(yomp_crew *crew, ym_pilot *pilot, uint32_t *departure) {
    for (uint32_t i = 0; i < pilot->marks.count && *departure < pilot->route.count; i++) {
        ym_failure *mark = &pilot->marks.items[i];
        if (mark->link != pilot->route.items[*departure] || mark->weighed ||
            !ym_mark_is_recent(crew, mark))
            continue;
        mark->weighed = true;
        return ym_find_route(crew, pilot, crew->sheet->links.items[mark->link].edge.from) &&
               keep_to_route(crew, pilot, departure);
    }
    return true;
}

yomp_keys ym_travel(yomp_crew *crew, ym_pilot *pilot) {
    const ym_traits *traits = crew->rig.traits;
    ym_resolve_errand(crew, pilot);
    if (ym_has_touched_goal(crew, pilot)) return stand_still(crew, pilot);
    uint32_t departure = 0;
    if (!have_route(crew, pilot, &departure) || !weigh_recent_failure(crew, pilot, &departure)) {
        if (pilot->errand.kind == YOMP_ERRAND_WAIT) pilot->state = YOMP_PILOT_IDLE;
        return stand_still(crew, pilot);
    }
    if (departure == pilot->route.count) return settle(crew, pilot);

    const ym_side_link *link = ym_route_link(crew, pilot, departure);
    const ym_place *from = ym_crew_place(crew, link->edge.from);
    double x = link->plan.start.x;
    if (from->form == YM_ON_FLOOR && from->restful &&
        fabs(x - pilot->seen.position.x) > 1.5 * traits->stretch) {
        return walk_to(crew, pilot, from, x, traits->slop);
    }
    uint32_t hold_up = find_hold_up(crew, pilot, departure);
    if (hold_up != YM_NONE) {
        bool was_waiting = pilot->state == YOMP_PILOT_WAITING;
        yomp_keys keys = wait_for(crew, pilot, departure, hold_up);
        bool can_rest = was_waiting && pilot->state == YOMP_PILOT_WAITING &&
                        from->form == YM_ON_FLOOR && !traits->ground.slippery;
        return can_rest && pilot->keys == 0 ? 0 : keys;
    }
    pilot->nearest = INFINITY;
    ym_rig_mark mark = ym_stir_near(crew, pilot);
    yomp_keys keys = depart(crew, pilot, departure);
    ym_rig_rewind(&crew->rig, mark);
    return keys;
}
