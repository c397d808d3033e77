/* Taking an errand from the game, and working out which places end it. */
#include "base/abi.h"
#include "base/error.h"
#include "pilot/crew.h"

#include <string.h>

void yomp_errand_init(yomp_errand *errand, size_t struct_size) {
    yomp_errand defaults;
    memset(&defaults, 0, sizeof defaults);
    ym_give_defaults(errand, struct_size, &defaults, sizeof defaults);
}

void ym_release_errand(ym_errand *errand, ym_memory *memory) {
    YM_RELEASE(memory, errand->supposed);
    YM_RELEASE(memory, errand->forbidden_edges);
    YM_RELEASE(memory, errand->forbidden);
    YM_RELEASE(memory, errand->goals);
    YM_RELEASE(memory, errand->barred);
}

static yomp_status check_below(uint32_t number, uint32_t count, const char *what,
                               yomp_error *error) {
    if (number < count) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "use the numbers of the atlas as it is now",
                   "there is no %s %lu", what, (unsigned long)number);
}

static yomp_status check_errand_lists(const yomp_crew *crew, const yomp_errand *errand,
                                      yomp_error *error) {
    const yomp_course *course = crew->atlas->course;
    if (errand->supposed_count > 0) YM_REQUIRE(errand->supposed);
    if (errand->forbidden_edge_count > 0) YM_REQUIRE(errand->forbidden_edges);
    if (errand->forbidden_piece_count > 0) YM_REQUIRE(errand->forbidden_pieces);
    for (uint32_t i = 0; i < errand->supposed_count; i++)
        YM_TRY(check_below(errand->supposed[i], 2 * course->mechanisms.count, "condition", error));
    for (uint32_t i = 0; i < errand->forbidden_edge_count; i++)
        YM_TRY(check_below(errand->forbidden_edges[i], crew->sheet->links.count, "edge", error));
    for (uint32_t i = 0; i < errand->forbidden_piece_count; i++) {
        uint32_t slot = 0;
        YM_TRY(ym_course_find(course, errand->forbidden_pieces[i], &slot, error));
        const ym_piece *piece = &course->pieces.items[slot];
        if (piece->mechanism != YM_NONE) continue;
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "forbid its edges instead",
                       "a forbidden piece is a %s, which is no mechanism",
                       yomp_piece_kind_name(piece->def.kind));
    }
    return YOMP_OK;
}

static yomp_status check_errand(const yomp_crew *crew, const yomp_errand *errand,
                                yomp_error *error) {
    uint32_t slot = 0;
    if (errand->kind < YOMP_ERRAND_WAIT || errand->kind > YOMP_ERRAND_CHASE) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "use a YOMP_ERRAND_ kind",
                       "the errand's kind is %d", (int)errand->kind);
    }
    YM_TRY(ym_check_point(errand->point, "point", error));
    YM_TRY(ym_check_not_negative(errand->tolerance, "tolerance", error));
    if (errand->kind == YOMP_ERRAND_PIECE) {
        YM_TRY(ym_course_find(crew->atlas->course, errand->piece, &slot, error));
    }
    if (errand->kind == YOMP_ERRAND_NODE) {
        YM_TRY(check_below(errand->node, crew->sheet->land.places.count, "node", error));
    }
    return check_errand_lists(crew, errand, error);
}

/* The list has room. It gives whether that changed anything. */
static bool set_number(ym_indices *list, uint32_t index, uint32_t number) {
    bool differs = index >= list->count || list->items[index] != number;
    list->items[index] = number;
    return differs;
}

static bool set_errand_lists(const yomp_course *course, ym_errand *ours,
                             const yomp_errand *errand) {
    bool changed = ours->supposed.count != errand->supposed_count ||
                   ours->forbidden_edges.count != errand->forbidden_edge_count ||
                   ours->forbidden.count != errand->forbidden_piece_count;
    for (uint32_t i = 0; i < errand->supposed_count; i++)
        changed |= set_number(&ours->supposed, i, errand->supposed[i]);
    for (uint32_t i = 0; i < errand->forbidden_edge_count; i++)
        changed |= set_number(&ours->forbidden_edges, i, errand->forbidden_edges[i]);
    for (uint32_t i = 0; i < errand->forbidden_piece_count; i++) {
        changed |= set_number(&ours->forbidden, i,
                              yomp_course_mechanism_of(course, errand->forbidden_pieces[i]));
    }
    ours->supposed.count = errand->supposed_count;
    ours->forbidden_edges.count = errand->forbidden_edge_count;
    ours->forbidden.count = errand->forbidden_piece_count;
    return changed;
}

static bool is_same_target(const ym_errand *ours, const yomp_errand *errand, yomp_vec2 point) {
    if (ours->kind != errand->kind) return false;
    if (ours->kind == YOMP_ERRAND_POINT) return ym_same(ours->point, point);
    if (ours->kind == YOMP_ERRAND_PIECE) return ours->piece == errand->piece;
    if (ours->kind == YOMP_ERRAND_NODE) return ours->node == errand->node;
    return ours->kind == YOMP_ERRAND_WAIT || ours->character == errand->character;
}

yomp_status yomp_crew_send(yomp_crew *crew, yomp_id pilot, const yomp_errand *errand,
                           yomp_error *error) {
    ym_pilot *found = NULL;
    YM_TRY(ym_find_pilot(crew, pilot, &found, error));
    YM_REQUIRE(errand);
    yomp_errand given = yomp_default_errand(YOMP_ERRAND_WAIT);
    YM_TRY(ym_read_def(&given, sizeof given, errand, "yomp_errand", error));
    YM_TRY(check_errand(crew, &given, error));
    ym_errand *ours = &found->errand;
    if (!YM_RESERVE(&crew->memory, ours->supposed, given.supposed_count) ||
        !YM_RESERVE(&crew->memory, ours->forbidden_edges, given.forbidden_edge_count) ||
        !YM_RESERVE(&crew->memory, ours->forbidden, given.forbidden_piece_count)) {
        return ym_rig_status(&crew->rig, error);
    }

    const yomp_course *course = crew->atlas->course;
    yomp_vec2 point = ym_flip(course, given.point);
    ours->tolerance = given.tolerance > 0 ? given.tolerance : 0.5 * crew->atlas->traits.width;
    if (ours->edition != crew->sheet->edition) {
        ours->node = YM_NONE;
        ours->forbidden_edges.count = 0;
    }
    ours->edition = crew->sheet->edition;
    if (set_errand_lists(course, ours, &given)) {
        ours->resolved = false;
        found->stale = true;
        found->drift = INFINITY;
    }
    if (is_same_target(ours, &given, point)) return YOMP_OK;
    ours->kind = given.kind;
    ours->point = point;
    ours->piece = given.piece;
    ours->node = given.node;
    ours->character = given.character;
    ours->resolved = false;
    ours->goals.count = 0;
    /* A node is remembered by where it is, for after a bake. */
    if (given.kind == YOMP_ERRAND_NODE) ours->point = ym_crew_place(crew, given.node)->middle;
    found->state = given.kind == YOMP_ERRAND_WAIT ? YOMP_PILOT_IDLE : YOMP_PILOT_MOVING;
    return YOMP_OK;
}

yomp_status yomp_crew_set_surcharges(yomp_crew *crew, yomp_id pilot,
                                     const yomp_surcharge *surcharges, uint32_t count,
                                     yomp_error *error) {
    ym_pilot *found = NULL;
    YM_TRY(ym_find_pilot(crew, pilot, &found, error));
    if (count > 0) YM_REQUIRE(surcharges);
    double before = 0;
    double after = 0;
    for (uint32_t i = 0; i < found->surcharges.count; i++)
        before += found->surcharges.items[i].cost;
    for (uint32_t i = 0; i < count; i++) {
        YM_TRY(check_below(surcharges[i].edge, crew->sheet->links.count, "edge", error));
        YM_TRY(ym_check_not_negative(surcharges[i].cost, "a surcharge", error));
        after += surcharges[i].cost;
    }
    if (!YM_RESIZE(&crew->memory, found->surcharges, count))
        return ym_rig_status(&crew->rig, error);
    if (count > 0) memcpy(found->surcharges.items, surcharges, count * sizeof *surcharges);
    found->surcharged = crew->sheet->edition;
    found->stale = found->stale || after > before;
    return YOMP_OK;
}

static bool is_forbidden_link(const yomp_crew *crew, const ym_errand *errand,
                              const ym_side_link *link) {
    const ym_sheet *sheet = crew->sheet;
    for (uint32_t i = 0; i < errand->forbidden.count; i++) {
        uint32_t mechanism = errand->forbidden.items[i];
        for (uint32_t k = 0; k < link->touch_count; k++) {
            if (sheet->touches.items[link->first_touch + k] == mechanism) return true;
        }
        for (uint32_t k = 0; k < link->edge.condition_count; k++) {
            if (sheet->conditions.items[link->edge.first_condition + k] / 2 == mechanism)
                return true;
        }
        if (ym_crew_place(crew, link->edge.to)->support == mechanism) return true;
    }
    return false;
}

static void list_barred(yomp_crew *crew, ym_errand *errand) {
    errand->barred.count = 0;
    for (uint32_t i = 0; i < errand->forbidden_edges.count; i++)
        YM_APPEND(&crew->memory, errand->barred, errand->forbidden_edges.items[i]);
    for (uint32_t i = 0; errand->forbidden.count > 0 && i < crew->sheet->links.count; i++) {
        if (is_forbidden_link(crew, errand, &crew->sheet->links.items[i])) {
            YM_APPEND(&crew->memory, errand->barred, i);
        }
    }
}

static void set_goal(yomp_crew *crew, ym_errand *errand, uint32_t place) {
    errand->goals.count = 0;
    if (place != YM_NONE) YM_APPEND(&crew->memory, errand->goals, place);
}

static void list_goals(yomp_crew *crew, ym_errand *errand) {
    const ym_land *land = &crew->sheet->land;
    const yomp_course *course = crew->atlas->course;
    uint32_t slot = 0;
    errand->goals.count = 0;
    if (errand->kind == YOMP_ERRAND_NODE && errand->node != YM_NONE) {
        set_goal(crew, errand, errand->node);
    } else if (errand->kind == YOMP_ERRAND_NODE || errand->kind == YOMP_ERRAND_POINT) {
        set_goal(crew, errand, ym_land_nearest(land, &crew->atlas->traits, errand->point));
    } else if (errand->kind == YOMP_ERRAND_PIECE &&
               ym_course_find(course, errand->piece, &slot, NULL) == YOMP_OK) {
        for (uint32_t i = 0; i < land->places.count; i++) {
            if (ym_place_is_at(crew->atlas, &land->places.items[i], &course->pieces.items[slot])) {
                YM_APPEND(&crew->memory, errand->goals, i);
            }
        }
    }
}

/* A quarry in the air is still taken to be where it last stood. */
static void follow_quarry(yomp_crew *crew, ym_errand *errand) {
    const yomp_character *quarry = &crew->characters[errand->character];
    const ym_traits *traits = &crew->atlas->traits;
    if (quarry->presence != YOMP_CHARACTER_PRESENT) return;
    yomp_motion motion = ym_flip_motion(crew->atlas->course, quarry->motion);
    errand->point = motion.position;
    uint32_t place = ym_land_locate(&crew->sheet->land, traits, &motion, ym_rig_world(&crew->rig));
    if (place == YM_NONE && errand->goals.count > 0 && motion.footing == YOMP_FOOTING_AIR) return;
    if (place == YM_NONE) place = ym_land_nearest(&crew->sheet->land, traits, motion.position);
    set_goal(crew, errand, place);
}

/* One that waits where it cannot stay moves to where it can. */
static void find_refuge(yomp_crew *crew, ym_pilot *pilot) {
    const ym_sheet *sheet = crew->sheet;
    const ym_place *place = ym_crew_place(crew, pilot->place);
    set_goal(crew, &pilot->errand, pilot->place);
    if (place->restful || place->form == YM_ON_DOCK) return;
    pilot->errand.goals.count = 0;
    crew->near.count = 0;
    ym_land_gather(&sheet->land, ym_box_around(place->middle, 4 * crew->atlas->traits.stretch),
                   &crew->memory, &crew->near);
    for (uint32_t i = 0; i < crew->near.count; i++) {
        if (!ym_crew_place(crew, crew->near.items[i])->restful) continue;
        YM_APPEND(&crew->memory, pilot->errand.goals, crew->near.items[i]);
    }
}

void ym_resolve_errand(yomp_crew *crew, ym_pilot *pilot) {
    ym_errand *errand = &pilot->errand;
    if (errand->resolved && errand->kind != YOMP_ERRAND_CHASE && errand->kind != YOMP_ERRAND_WAIT) {
        return;
    }
    if (!errand->resolved) {
        list_barred(crew, errand);
        list_goals(crew, errand);
        pilot->boardings.count = 0;
        if (pilot->empty_searches == 0) pilot->next_search = 0;
    }
    errand->resolved = true;
    if (errand->kind == YOMP_ERRAND_CHASE) follow_quarry(crew, errand);
    if (errand->kind == YOMP_ERRAND_WAIT) find_refuge(crew, pilot);

    /* A target that has only moved along its floor needs no new route. */
    if (pilot->end == YM_NONE ||
        ym_is_listed(errand->goals.items, errand->goals.count, pilot->end)) {
        return;
    }
    if (errand->goals.count == 1 && ym_same_footing(ym_crew_place(crew, pilot->end),
                                                    ym_crew_place(crew, errand->goals.items[0]))) {
        pilot->end = errand->goals.items[0];
    } else {
        ym_drop_route(pilot);
        pilot->boardings.count = 0;
    }
}

double ym_errand_spot(const yomp_crew *crew, const ym_pilot *pilot, uint32_t end, double x) {
    const ym_place *place = ym_crew_place(crew, end);
    const ym_errand *errand = &pilot->errand;
    const ym_traits *traits = &crew->atlas->traits;
    if (place->form == YM_ON_RUNGS) return place->middle.x;
    if (errand->kind == YOMP_ERRAND_POINT || errand->kind == YOMP_ERRAND_CHASE) {
        double shift = ym_place_shift(place, ym_rig_world(&crew->rig)).x;
        double wanted = ym_place_inside(place, 0, errand->point.x - shift);
        return ym_inside(place->runway.left, place->runway.right, 0.25 * traits->width, wanted);
    }
    return ym_place_inside(place, traits->width, x);
}
