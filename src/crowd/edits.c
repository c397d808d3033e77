/* What the world's edits since the last step mean for each unit. */
#include "crowd/crowd.h"

/* The game's own line is kept for as long as it can be walked or broken through. */
static void check_given_line(yomp_crowd *crowd, ym_unit_data *unit) {
    const ym_route *route = &unit->route;
    ym_path_reset(&crowd->scratch, YOMP_PATH_FOUND, "");
    ym_extend_line(&crowd->scratch.points, &crowd->memory, ym_unit_footing(crowd, unit));
    for (uint32_t i = route->next; i < route->points.count; i++) {
        ym_extend_line(&crowd->scratch.points, &crowd->memory, route->points.items[i]);
    }
    if (!ym_load_given_line(crowd, unit, 0) && !crowd->memory.refused) ym_plan_afresh(crowd, unit);
}

static void notice_addition(yomp_crowd *crowd, ym_unit_data *unit, ym_box box) {
    double clearance = ym_clearance(crowd->world, unit->radius);
    if (ym_box_distance(box, unit->position) > clearance + unit->room) return;
    if (!ym_room_for_events(crowd, 1)) return;
    if (!ym_unit_make_fit(crowd, unit)) return;
    (void)ym_announce(crowd, YOMP_CROWD_DISPLACED, unit, YM_NONE);
    unit->strayed = unit->evicted = true;
    unit->keeps_lead = false;
    ym_forget_progress(unit);
    unit->must_review = true;
    crowd->index_is_current = false;
}

/* Whether a removal may have opened a way to its goal, or uncovered it. */
static bool may_now_do_better(const yomp_crowd *crowd, const ym_unit_data *unit, ym_box removed) {
    if (unit->outcome != YOMP_PATH_FOUND) return true;
    if (!unit->goal_moved || unit->guide != YM_OWN_PATH || unit->route.points.count == 0)
        return false;
    ym_box target = ym_unit_target(crowd, unit);
    double moved_by =
        ym_box_distance(target, unit->route.points.items[unit->route.points.count - 1]);
    return ym_boxes_overlap(removed, ym_box_grow(target, moved_by + unit->radius));
}

static void notice_edit(yomp_crowd *crowd, ym_unit_data *unit, ym_edit edit) {
    if (edit.effects & YM_ADDED) notice_addition(crowd, unit, edit.box);
    if (unit->gathering == YM_NONE) return;
    if (edit.effects & YM_REMOVED) unit->wants_plan |= may_now_do_better(crowd, unit, edit.box);
    if (!(edit.effects & (YM_ADDED | YM_STRENGTHENED)) || !ym_is_travelling(unit)) return;
    if (!ym_route_meets(&unit->route, unit->position, edit.box,
                        ym_clearance(crowd->world, unit->radius)))
        return;
    ym_forget_progress(unit);
    if (unit->guide == YM_FIELD) {
        unit->must_review = true;
        unit->keeps_lead = false;
    } else if (unit->guide == YM_OWN_PATH) {
        unit->wants_plan = true;
    } else if (edit.effects & YM_ADDED) {
        check_given_line(crowd, unit);
    }
}

void ym_notice_edits(yomp_crowd *crowd) {
    uint64_t seen = crowd->edits_seen;
    for (ym_edit edit; ym_world_next_edit(crowd->world, &seen, &edit); crowd->edits_seen = seen) {
        crowd->has_requests = true;
        for (uint32_t i = 0; i < crowd->units.count; i++) {
            if (!crowd->units.items[i].flying) notice_edit(crowd, &crowd->units.items[i], edit);
        }
        if (crowd->memory.refused) return;
    }
}
