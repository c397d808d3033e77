/* One frame of a pilot: see, then play out the leg in hand, or else find the next. */
#include "pilot/crew.h"

/* It gives up a leg whose link is not at fault, or blames the link. */
static void end_leg(yomp_crew *crew, ym_pilot *pilot, bool failed) {
    if (failed && pilot->has_leg && pilot->leg_link != YM_NONE) {
        ym_mark_failure(crew, pilot, pilot->leg_link, false);
    }
    pilot->has_leg = false;
}

static void land_leg(yomp_crew *crew, ym_pilot *pilot) {
    if (!pilot->has_hopped) pilot->nearest = INFINITY;
    pilot->has_leg = false;
    /* A rider that hops over something is still waiting to get off. */
    if (pilot->leg_link != YM_NONE || pilot->leg_to.form != YM_ON_DOCK) pilot->waited = 0;
    for (uint32_t i = pilot->cursor; i < pilot->route.count; i++) {
        if (pilot->route.items[i] != pilot->leg_link) continue;
        pilot->cursor = i + 1;
        /* BFS and DFS are trusted only to get round the edge that failed. */
        pilot->stale = pilot->stale || pilot->method != YOMP_SEARCH_ASTAR;
        bool is_last = pilot->cursor == pilot->route.count;
        if (is_last && pilot->leg_to.form == YM_IN_PASSING) ym_arrive(crew, pilot);
        if (ym_shuttle_of(crew, &pilot->leg_to)) ym_note_boarding(crew, pilot, pilot->leg_link);
        return;
    }
}

static bool is_route_in_doubt(yomp_crew *crew, ym_pilot *pilot) {
    if (pilot->place != YM_NONE) ym_resolve_errand(crew, pilot);
    return pilot->end == YM_NONE || (pilot->stale && ym_crew_has_budget(crew));
}

static void follow_leg(yomp_crew *crew, ym_pilot *pilot) {
    const ym_traits *traits = crew->rig.traits;
    ym_side_leg *leg = ym_pilot_leg(pilot);
    uint32_t elsewhere = YM_NONE;
    ym_verdict verdict = ym_leg_judge(leg, &crew->sheet->land, traits, &pilot->seen,
                                      ym_rig_world(&crew->rig), &elsewhere);
    if (verdict == YM_LANDED) {
        land_leg(crew, pilot);
        return;
    }
    if (verdict != YM_GOING || leg->frames > pilot->leg_limit) {
        end_leg(crew, pilot, true);
        return;
    }
    bool can_turn_back = !leg->flew && pilot->leg_link != YM_NONE && !pilot->leg_from.crumbles &&
                         (leg->phase < YM_SCRIPTED || leg->plan.launch == YM_BY_WALKING);
    if (can_turn_back && is_route_in_doubt(crew, pilot)) {
        end_leg(crew, pilot, false);
        return;
    }
    if (pilot->drift <= traits->slop) return;

    /* A body that does not do as it is told drifts every frame, and each new trial succeeds. */
    uint32_t limit = pilot->leg_limit;
    uint32_t corrections = pilot->corrections;
    if (leg->stuck > ym_crew_frames(crew, crew->def.patience)) {
        end_leg(crew, pilot, true);
        return;
    }
    ym_rig_mark mark = ym_stir_near(crew, pilot);
    bool mended = ym_mend_leg(crew, pilot);
    ym_rig_rewind(&crew->rig, mark);
    if (mended && corrections == pilot->corrections) pilot->leg_limit = limit;
    if (!mended) end_leg(crew, pilot, pilot->leg.flew || ++pilot->false_starts > 20);
}

/* Of overlapping places, the one that the route expects. */
static uint32_t find_own_place(const yomp_crew *crew, const ym_pilot *pilot) {
    const ym_traits *traits = crew->rig.traits;
    ym_supposed world = ym_rig_world(&crew->rig);
    uint32_t expected = pilot->cursor < pilot->route.count
                            ? ym_route_link(crew, pilot, pilot->cursor)->edge.from
                            : pilot->end;
    const ym_place *place = expected == YM_NONE ? NULL : ym_crew_place(crew, expected);
    bool is_on = place && place->form != YM_IN_PASSING &&
                 ym_place_holds(&crew->sheet->land, place, traits, &pilot->seen, world);
    if (is_on && place->form != YM_ON_DOCK) return expected;
    uint32_t found = ym_land_locate(&crew->sheet->land, traits, &pilot->seen, world);
    if (is_on && (found == YM_NONE || !ym_same_footing(place, ym_crew_place(crew, found)))) {
        return expected;
    }
    return found;
}

static void find_footing(yomp_crew *crew, ym_pilot *pilot) {
    if (crew->frame < pilot->next_try) return;
    ym_rig_mark mark = ym_stir_near(crew, pilot);
    bool rescued = ym_rescue(crew, pilot);
    ym_rig_rewind(&crew->rig, mark);
    if (rescued && !ym_has_touched_goal(crew, pilot) &&
        (pilot->place == YM_NONE ||
         !ym_same_footing(&pilot->leg_to, ym_crew_place(crew, pilot->place)))) {
        ym_drop_route(pilot);
    }
    if (rescued) return;
    pilot->next_try = crew->frame + ym_crew_frames(crew, 0.2);
    if (pilot->seen.footing == YOMP_FOOTING_AIR || crew->frame < pilot->next_search) return;
    if (pilot->errand.kind != YOMP_ERRAND_WAIT) pilot->state = YOMP_PILOT_NO_ROUTE;
    ym_note_empty_search(crew, pilot);
}

static void sit_out(yomp_crew *crew, ym_pilot *pilot, yomp_presence presence) {
    /* Killed while walking or riding, it blames the link that it was on. */
    if (presence == YOMP_CHARACTER_DEAD && (!pilot->has_leg || pilot->leg_link == YM_NONE) &&
        pilot->cursor < pilot->route.count) {
        ym_mark_failure(crew, pilot, pilot->route.items[pilot->cursor], false);
    }
    end_leg(crew, pilot, presence == YOMP_CHARACTER_DEAD);
    ym_drop_route(pilot);
    pilot->has_shadow = false;
    pilot->boardings.count = 0;
    pilot->place = YM_NONE;
    if (presence == YOMP_CHARACTER_GONE && pilot->errand.kind == YOMP_ERRAND_PIECE) {
        ym_arrive(crew, pilot);
    } else {
        pilot->state = YOMP_PILOT_IDLE;
    }
}

yomp_keys ym_drive(yomp_crew *crew, ym_pilot *pilot) {
    const yomp_character *character = &crew->characters[pilot->character];
    ym_fit_rig(crew, pilot);
    pilot->struck = pilot->struck || (pilot->has_shadow && character->hits != pilot->hits);
    pilot->hits = character->hits;
    if (pilot->struck) {
        pilot->nearest = INFINITY;
        pilot->boardings.count = 0;
    }
    if (character->presence != YOMP_CHARACTER_PRESENT) {
        sit_out(crew, pilot, character->presence);
        return 0;
    }

    if (!ym_observe(crew, pilot, character)) {
        end_leg(crew, pilot, true);
        ym_drop_route(pilot);
        pilot->place = YM_NONE;
    }
    if (pilot->has_leg) follow_leg(crew, pilot);
    if (!pilot->has_leg) {
        uint32_t place = find_own_place(crew, pilot);
        if (place == YM_NONE) {
            if (pilot->state == YOMP_PILOT_ARRIVED && !ym_has_touched_goal(crew, pilot)) {
                pilot->state = YOMP_PILOT_MOVING;
            }
            find_footing(crew, pilot);
            if (!pilot->has_leg) return 0;
        } else {
            if (place != pilot->place) pilot->false_starts = 0;
            /* A mover has taken it on, perhaps past where it meant to get off. */
            if (place != pilot->place && ym_shuttle_of(crew, ym_crew_place(crew, place)))
                pilot->stale = true;
            if (place != pilot->place || ym_crew_place(crew, place)->restful)
                pilot->has_searched_keys = false;
            pilot->place = place;
            pilot->struck =
                pilot->struck && fabs(pilot->seen.velocity.x) > crew->rig.traits->ground.top;
            yomp_keys keys = ym_travel(crew, pilot);
            bool rides = !pilot->has_leg && ym_crew_place(crew, place)->form == YM_ON_DOCK;
            if (rides) keys = ym_dodge(crew, pilot, keys);
            if (!pilot->has_leg) return keys;
        }
    }
    return ym_leg_play(ym_pilot_leg(pilot), crew->rig.traits, &pilot->seen,
                       ym_rig_world(&crew->rig));
}
