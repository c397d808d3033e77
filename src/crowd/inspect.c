/* What a game reads from a crowd. */
#include "base/abi.h"
#include "base/canvas.h"
#include "base/error.h"
#include "crowd/crowd.h"

enum { FEW_NEAR = 256 };

#define ROUTE_COLOR 0x1F6FEB60U

const char *yomp_unit_state_name(yomp_unit_state state) {
    static const char *const names[] = {"idle", "moving", "approaching", "attacking", "arrived"};
    return state >= 0 && state <= YOMP_UNIT_ARRIVED ? names[state] : "unknown state";
}

yomp_status yomp_crowd_get_unit(const yomp_crowd *crowd, yomp_id unit, yomp_unit_info *info,
                                yomp_error *error) {
    ym_unit_data *found = NULL;
    YM_TRY(ym_find_unit(crowd, unit, &found, error));
    bool is_breaking =
        (found->state == YOMP_UNIT_APPROACHING || found->state == YOMP_UNIT_ATTACKING) &&
        found->route.barriers.count > 0;
    yomp_unit_info ours = {sizeof ours,
                           found->state,
                           unit,
                           found->user,
                           found->position,
                           found->velocity,
                           found->radius,
                           found->speed,
                           found->remaining,
                           is_breaking ? found->route.barriers.items[0].shape : 0,
                           found->guide == YM_FIELD,
                           found->wants_plan,
                           found->announced_stuck,
                           {0}};
    return ym_write_output(info, &ours, sizeof ours, "yomp_unit_info", error);
}

uint32_t yomp_crowd_units(const yomp_crowd *crowd, yomp_id *units, uint32_t capacity,
                          size_t stride) {
    ym_list list = ym_list_of(units, capacity, stride);
    if (!crowd) return 0;
    for (uint32_t i = 0; i < crowd->units.count && i < capacity; i++) {
        yomp_id id = ym_unit_id(crowd, &crowd->units.items[i]);
        ym_list_put(list, i, &id, sizeof id);
    }
    return crowd->units.count;
}

uint32_t yomp_crowd_positions(const yomp_crowd *crowd, yomp_vec2 *positions, uint32_t capacity,
                              size_t stride) {
    ym_list list = {positions, capacity, stride};
    if (!crowd || crowd->units.count == 0) return 0;
    return ym_list_fill(list, &crowd->units.items->position, crowd->units.count, sizeof *positions,
                        sizeof(ym_unit_data));
}

/* Finds them by the index, but in the units' own order, since whether there is an index is no part
 * of the crowd's state. YM_NONE with no index, or with so many that a scan is as quick. */
static uint32_t find_few_near(const yomp_crowd *crowd, yomp_vec2 center, double radius,
                              uint32_t found[FEW_NEAR]) {
    if (!crowd->index_is_current) return YM_NONE;
    uint32_t count = 0;
    ym_point_walk walk =
        ym_points_near(&crowd->index, ym_box_around(center, radius + 1.01 * crowd->index_slack));
    for (uint32_t begin, end; ym_next_point_run(&walk, &begin, &end);) {
        for (uint32_t i = begin; i < end; i++) {
            uint32_t index = crowd->index.order.items[i];
            if (ym_distance(crowd->units.items[index].position, center) > radius) continue;
            if (count == FEW_NEAR) return YM_NONE;
            uint32_t at = count++;
            for (; at > 0 && found[at - 1] > index; at--)
                found[at] = found[at - 1];
            found[at] = index;
        }
    }
    return count;
}

yomp_status yomp_crowd_units_near(const yomp_crowd *crowd, yomp_vec2 center, double radius,
                                  yomp_id *units, uint32_t capacity, size_t stride, uint32_t *count,
                                  yomp_error *error) {
    YM_REQUIRE(crowd);
    YM_REQUIRE(count);
    YM_TRY(ym_check_point(center, "center", error));
    YM_TRY(ym_check_not_negative(radius, "radius", error));
    ym_list list = ym_list_of(units, capacity, stride);
    *count = 0;
    uint32_t found[FEW_NEAR];
    uint32_t few = find_few_near(crowd, center, radius, found);
    for (uint32_t i = 0; i < (few == YM_NONE ? crowd->units.count : few); i++) {
        const ym_unit_data *unit = &crowd->units.items[few == YM_NONE ? i : found[i]];
        if (few == YM_NONE && ym_distance(unit->position, center) > radius) continue;
        yomp_id id = ym_unit_id(crowd, unit);
        ym_list_put(list, (*count)++, &id, sizeof id);
    }
    return YOMP_OK;
}

yomp_status yomp_crowd_draw(const yomp_crowd *crowd, const yomp_draw *draw, yomp_error *error) {
    static const yomp_color colors[] = {0x8B949EFFU, 0x1F6FEBFFU, 0xE3A008FFU, 0xE5484DFFU,
                                        0x2DA44EFFU};
    YM_REQUIRE(crowd);
    ym_canvas canvas;
    YM_TRY(ym_canvas_open(&canvas, draw, error));
    for (uint32_t i = 0; i < crowd->units.count; i++) {
        const ym_unit_data *unit = &crowd->units.items[i];
        yomp_vec2 leg[2] = {unit->position, unit->position};
        for (uint32_t k = unit->route.next; k < unit->route.points.count; k++, leg[0] = leg[1]) {
            leg[1] = unit->route.points.items[k];
            ym_canvas_line(&canvas, leg, 2, ROUTE_COLOR);
        }
    }
    for (uint32_t i = 0; i < crowd->units.count; i++) {
        const ym_unit_data *unit = &crowd->units.items[i];
        ym_canvas_circle(&canvas, unit->position,
                         unit->radius > 0 ? unit->radius : crowd->world->def.scale / 16,
                         colors[unit->state]);
    }
    return ym_canvas_close(&canvas, error);
}

yomp_status yomp_crowd_draw_field(const yomp_crowd *crowd, yomp_id unit, const yomp_draw *draw,
                                  yomp_error *error) {
    ym_unit_data *found = NULL;
    YM_TRY(ym_find_unit(crowd, unit, &found, error));
    YM_REQUIRE(draw);
    const yomp_field *field = found->guide == YM_FIELD ? ym_unit_field(crowd, found) : NULL;
    return field ? yomp_field_draw(field, draw, error) : YOMP_OK;
}
