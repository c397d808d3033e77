/* Proving a plan, and recording it as a link. */
#include "pilot/baker.h"
#include "pilot/propose.h"
#include "pilot/survey.h"

#include <string.h>

bool ym_baker_may_step(ym_baker *baker) {
    if (baker->rig->steps >= baker->until) baker->sheet->exhausted = true;
    return baker->rig->steps < baker->until && !ym_rig_is_broken(baker->rig);
}

uint8_t ym_demands_of(const yomp_course *course, const uint32_t *conditions, uint32_t count) {
    uint8_t demands = 0;
    for (uint32_t i = 0; i < count; i++) {
        const ym_piece *piece = ym_course_mechanism(course, conditions[i] / 2);
        if (ym_piece_harm(piece)) {
            demands |= YM_DEMANDS_IMMUNITY;
        } else if (piece->def.kind == YOMP_PIECE_DOOR
                       ? conditions[i] % 2 == 1
                       : piece->def.kind == YOMP_PIECE_CRUMBLING || piece->wires.count > 0) {
            demands |= YM_DEMANDS_WORKS;
        }
    }
    return demands;
}

uint32_t ym_find_link(const ym_sheet *sheet, uint32_t from, uint32_t to, uint8_t barred) {
    for (uint32_t i = sheet->heads.items[from]; i != YM_NONE; i = sheet->links.items[i].next) {
        const ym_side_link *link = &sheet->links.items[i];
        if (link->edge.to == to && !(link->demands & barred)) return i;
    }
    return YM_NONE;
}

void ym_suppose_doors(ym_rig *rig, bool open) {
    for (uint32_t i = 0; i < rig->world.count; i++) {
        const ym_piece *piece = ym_course_mechanism(rig->course, i);
        memset(&rig->world.items[i], 0, sizeof(yomp_mechanism));
        rig->world.items[i].progress = open && piece && piece->def.kind == YOMP_PIECE_DOOR;
    }
}

static void suppose_met(ym_rig *rig, const ym_indices *conditions, uint32_t first, uint32_t count) {
    for (uint32_t i = first; i < first + count; i++) {
        uint32_t need = conditions->items[i];
        const ym_piece *piece = ym_course_mechanism(rig->course, need / 2);
        if (piece &&
            (piece->def.kind == YOMP_PIECE_DOOR || piece->def.kind == YOMP_PIECE_CRUMBLING)) {
            ym_rig_suppose(rig, need / 2, need % 2);
        }
    }
}

void ym_suppose_place(ym_rig *rig, const ym_land *land, const ym_place *place) {
    if (place->support != YM_NONE) ym_rig_suppose(rig, place->support, place->progress);
    suppose_met(rig, &land->needs, place->first_need, place->need_count);
}

void ym_suppose_link(ym_rig *rig, const ym_sheet *sheet, const ym_side_link *link) {
    suppose_met(rig, &sheet->conditions, link->edge.first_condition, link->edge.condition_count);
    ym_suppose_place(rig, &sheet->land, &sheet->land.places.items[link->edge.to]);
    ym_suppose_place(rig, &sheet->land, &sheet->land.places.items[link->edge.from]);
}

ym_place ym_inner_part(const ym_place *place, const ym_traits *traits) {
    ym_place inner = *place;
    inner.left = ym_start_at(place, ym_place_inside(place, 2 * traits->slop, place->left.x));
    inner.right = ym_start_at(place, ym_place_inside(place, 2 * traits->slop, place->right.x));
    return inner;
}

ym_outcome ym_prove(ym_baker *baker, const ym_plan *plan, uint32_t from, uint32_t to) {
    ym_rig *rig = baker->rig;
    const ym_place *start = ym_baker_place(baker, from);
    ym_rig_mark mark = ym_rig_note(rig);
    ym_suppose_place(rig, baker->land, start);
    const ym_place *end = to == YM_NONE ? NULL : ym_baker_place(baker, to);
    if (end && !ym_same_footing(start, end)) ym_suppose_place(rig, baker->land, end);
    rig->needs.count = rig->touches.count = 0;

    ym_outcome outcome;
    memset(&outcome, 0, sizeof outcome);
    outcome.verdict = YM_LOST;
    ym_rig_stand(rig, &baker->dummy, plan->start);
    yomp_footing footing = baker->dummy.now.footing;
    if ((footing == YOMP_FOOTING_GROUND || footing == YOMP_FOOTING_LADDER) &&
        (start->form == YM_ON_FLOOR || ym_has_room(&rig->lens, baker->traits, plan->start))) {
        ym_place inner;
        if (end && end->form == YM_ON_FLOOR && plan->launch == YM_BY_WALKING) {
            inner = ym_inner_part(end, baker->traits);
            end = &inner;
        }
        ym_side_leg leg = ym_leg_of(plan, start, end, baker->sheet->strokes.items);
        leg.phase = YM_RUNNING_UP;
        outcome = ym_try_leg(rig, baker->land, leg, &baker->dummy, NULL);
    }
    if (outcome.verdict == YM_LANDED && outcome.place == YM_NONE) outcome.place = to;
    ym_rig_rewind(rig, mark);
    return outcome;
}

yomp_edge_kind ym_kind_of_leap(const ym_baker *baker, const ym_plan *plan, uint32_t from,
                               const ym_outcome *outcome) {
    bool jumps = plan->launch == YM_BY_JUMPING;
    for (uint32_t i = 0; i < plan->stroke_count; i++) {
        yomp_keys keys = baker->sheet->strokes.items[plan->first_stroke + i].keys;
        jumps = jumps || keys & ~(yomp_keys)(YOMP_KEY_LEFT | YOMP_KEY_RIGHT | YOMP_KEY_DOWN);
    }
    bool on_ladder = ym_baker_place(baker, from)->form == YM_ON_RUNGS ||
                     ym_baker_place(baker, outcome->place)->form == YM_ON_RUNGS;
    if (plan->launch == YM_BY_CLIMBING || (on_ladder && !outcome->flew)) return YOMP_EDGE_STAIRS;
    return jumps ? YOMP_EDGE_JUMP : outcome->flew ? YOMP_EDGE_DROP : YOMP_EDGE_WALK;
}

uint32_t ym_append_link(ym_baker *baker, ym_side_link link) {
    ym_sheet *sheet = baker->sheet;
    const ym_place *from = ym_baker_place(baker, link.edge.from);
    const ym_place *to = ym_baker_place(baker, link.edge.to);
    link.length = ym_max(link.length, ym_distance(from->middle, to->middle));
    if (!YM_PUSH(baker->memory, sheet->links, link)) return YM_NONE;
    ym_sheet_thread_link(sheet, &baker->atlas->def, sheet->links.count - 1);
    return sheet->links.count - 1;
}

/* A mover that plates drive stays only at its ends, so those are where one can get on. */
static bool add_end_needs(ym_baker *baker, const ym_place *from, const ym_place *to) {
    ym_rig *rig = baker->rig;
    for (uint32_t i = 0; i < to->need_count; i++)
        ym_note_once(baker->memory, &rig->needs, baker->land->needs.items[to->first_need + i]);
    if (to->form != YM_ON_DOCK) return true;
    if (ym_same_footing(from, to)) {
        ym_note_once(baker->memory, &rig->needs,
                     yomp_condition(to->support, to->progress > from->progress));
    } else if (to->progress == 0 || to->progress == 1) {
        ym_note_once(baker->memory, &rig->needs, yomp_condition(to->support, to->progress == 1));
    } else if (ym_course_mechanism(rig->course, to->support)->wires.count > 0) {
        return false;
    }
    return true;
}

static bool is_outdone(const ym_baker *baker, uint32_t from, uint32_t to) {
    const ym_sheet *sheet = baker->sheet;
    const ym_indices *needs = &baker->rig->needs;
    for (uint32_t i = sheet->heads.items[from]; i != YM_NONE; i = sheet->links.items[i].next) {
        const yomp_graph_edge *edge = &sheet->links.items[i].edge;
        bool asks_less = edge->to == to;
        for (uint32_t k = 0; asks_less && k < edge->condition_count; k++) {
            asks_less = ym_is_listed(needs->items, needs->count,
                                     sheet->conditions.items[edge->first_condition + k]);
        }
        if (asks_less) return true;
    }
    return false;
}

static uint32_t append_list(ym_memory *memory, ym_indices *to, const ym_indices *list) {
    for (uint32_t i = 0; i < list->count; i++)
        YM_APPEND(memory, *to, list->items[i]);
    return list->count;
}

/* The dummy has just touched a plate in the air. If it can get back to where it jumped from, or
 * else down to anywhere, then a route can go on from the plate. */
static void link_way_down(ym_baker *baker, uint32_t from, uint32_t plate) {
    ym_rig *rig = baker->rig;
    const ym_place *start = ym_baker_place(baker, plate);
    const ym_place *home = ym_baker_place(baker, from);
    ym_dummy touched = baker->dummy;
    touched.state = ym_rig_take(rig);
    if (!touched.state) return;
    ym_rig_copy(rig, &touched, &baker->dummy);
    ym_plan plan =
        ym_plan_to(ym_place_inside(home, ym_aim_inset(baker->traits), touched.now.position.x));
    ym_outcome outcome;
    outcome.verdict = YM_LOST;
    for (int anywhere = 0; anywhere <= 1 && outcome.verdict == YM_LOST; anywhere++) {
        ym_rig_mark mark = ym_rig_note(rig);
        ym_rig_copy(rig, &baker->dummy, &touched);
        rig->needs.count = rig->touches.count = 0;
        if (anywhere) plan.aim = touched.now.position.x;
        outcome =
            ym_try_leg(rig, baker->land, ym_leg_of(&plan, start, anywhere ? NULL : home, NULL),
                       &baker->dummy, NULL);
        ym_rig_rewind(rig, mark);
    }
    ym_rig_give(rig, touched.state);
    if (outcome.verdict == YM_LOST) return;
    if (outcome.place == YM_NONE) outcome.place = from;
    plan.start = outcome.take_off;
    ym_add_link(baker, &plan, plate, &outcome, YOMP_EDGE_DROP);
}

uint32_t ym_add_link(ym_baker *baker, const ym_plan *plan, uint32_t from, const ym_outcome *outcome,
                     yomp_edge_kind kind) {
    ym_sheet *sheet = baker->sheet;
    ym_rig *rig = baker->rig;
    const ym_traits *traits = baker->traits;
    const ym_place *start = ym_baker_place(baker, from);
    const ym_place *end = ym_baker_place(baker, outcome->place);
    if (!add_end_needs(baker, start, end) || is_outdone(baker, from, outcome->place)) {
        return YM_NONE;
    }
    ym_side_link link;
    memset(&link, 0, sizeof link);
    link.edge.from = from;
    link.edge.to = outcome->place;
    link.edge.kind = kind;
    link.edge.first_condition = sheet->conditions.count;
    link.edge.condition_count = append_list(baker->memory, &sheet->conditions, &rig->needs);
    link.first_touch = sheet->touches.count;
    link.touch_count = append_list(baker->memory, &sheet->touches, &rig->touches);
    link.demands = ym_demands_of(rig->course, rig->needs.items, rig->needs.count);
    link.plan = *plan;
    link.take_off = outcome->take_off;
    link.landing = baker->dummy.now.position;
    link.swept = outcome->swept;
    link.proved = outcome->frames > 0;

    /* The run-up counts only as far as it is on the way from the place's middle. */
    double walked =
        ym_distance(start->middle, outcome->take_off) - ym_distance(plan->start, outcome->take_off);
    if (end->form != YM_IN_PASSING) walked += ym_distance(link.landing, end->middle);
    link.length = outcome->length + walked;
    if (!outcome->flew) link.length = 0;
    double frames = outcome->frames + ym_max(0, walked) / (traits->ground.top * traits->dt);
    link.frames = (uint32_t)ym_clamp(frames + 0.5, 1, 1e9);
    if (kind == YOMP_EDGE_STAIRS) {
        double speed = end->middle.y < start->middle.y ? traits->figures.climb_speed
                                                       : traits->figures.descent_speed;
        double step = ym_max(speed * traits->dt, traits->slop / 64);
        link.frames = (uint32_t)ym_clamp(ym_distance(start->middle, end->middle) / step, 1, 1e9);
    }
    uint32_t made = baker->memory->refused ? YM_NONE : ym_append_link(baker, link);
    if (end->form == YM_IN_PASSING && end->kind == YOMP_NODE_PLATE && link.proved)
        link_way_down(baker, from, outcome->place);
    return made;
}
