/* The quick proof that a level cannot be won: not even if every plate that anybody can reach stayed
 * down for good, and nothing were ever lost. */
#include "team/search.h"

static bool may_hold(const ym_works *works, uint32_t opened, uint32_t condition) {
    if (ym_set_has(works, works->jammed, condition / 2)) return condition % 2 == 0;
    if (condition % 2 == 0) return !ym_set_has(works, works->start, condition / 2);
    const ym_gear *gear = ym_gear_of(works, condition / 2);
    return ym_set_has(works, opened, condition / 2) || gear->fragile ||
           (works->wiring && gear->governed);
}

static uint32_t hopeless_need(const ym_works *works, const ym_sketch *sketch, const ym_way *way,
                              uint32_t opened) {
    for (uint32_t i = 0; i < way->need_count; i++) {
        if (!may_hold(works, opened, ym_way_need(sketch, way, i)))
            return ym_way_need(sketch, way, i);
    }
    return YM_NONE;
}

typedef struct ym_prospect {
    bool is_home;
    uint32_t obstacle;
    float distance; /* from that to a goal */
} ym_prospect;

static void note_obstacle(ym_prospect *prospect, uint32_t condition, float distance) {
    if (distance >= prospect->distance) return;
    prospect->distance = distance;
    prospect->obstacle = condition;
}

static void hope_at(ym_team_search *search, const ym_sketch *sketch, uint32_t node, uint32_t opened,
                    ym_prospect *prospect) {
    const ym_works *works = search->works;
    for (uint32_t i = 0; i < works->width; i++)
        search->hoped.items[i] |= ym_post_plates(sketch, node)[i];
    uint32_t goal = ym_post_goal(sketch, node);
    if (goal == YM_NONE) return;
    prospect->is_home |= may_hold(works, opened, yomp_condition(goal, true));
    note_obstacle(prospect, yomp_condition(goal, true), -1);
}

static ym_prospect hope_for_member(ym_team_search *search, uint32_t member, uint32_t opened) {
    ym_ranger *scout = &search->scout;
    const ym_works *works = search->works;
    const ym_sketch *sketch = scout->sketches[member];
    ym_prospect prospect = {false, YM_NONE, INFINITY};
    if (!ym_indices_fill(&scout->heads, works->memory, sketch->berth_count, 0) ||
        !YM_RESERVE(works->memory, scout->stack, sketch->berth_count))
        return prospect;
    uint32_t *reached = scout->heads.items;
    uint32_t depth = 0;
    scout->stack.items[depth++] = search->outsets[member].node;
    reached[search->outsets[member].node] = 1;
    while (depth > 0) {
        uint32_t node = scout->stack.items[--depth];
        const ym_berth *berth = ym_berth_of(sketch, node);
        hope_at(search, sketch, node, opened, &prospect);
        for (uint32_t i = berth->first_way; i < berth[1].first_way; i++) {
            const ym_way *way = &sketch->ways.items[i];
            if (hopeless_need(works, sketch, way, opened) != YM_NONE) continue;
            for (uint32_t k = 0; k < way->touch_count; k++) {
                uint32_t mechanism = ym_way_touch(sketch, way, k);
                if (ym_gear_of(works, mechanism)->kind == YOMP_PIECE_PLATE)
                    ym_row_put(search->hoped.items, mechanism, true);
            }
            if (!reached[way->to]++) scout->stack.items[depth++] = way->to;
        }
    }
    for (uint32_t i = 0; !prospect.is_home && i < sketch->ways.count; i++) {
        const ym_way *way = &sketch->ways.items[i];
        if (!reached[way->from] || reached[way->to]) continue;
        note_obstacle(&prospect, hopeless_need(works, sketch, way, opened),
                      ym_berth_of(sketch, way->to)->to_goal);
    }
    search->work += sketch->ways.count + sketch->berth_count;
    return prospect;
}

void ym_team_hope(ym_team_search *search) {
    ym_works *works = search->works;
    uint32_t pressed = ym_set_of(works, search->hoped.items);
    uint32_t opened = ym_works_effect(works, pressed).active;
    bool one_wins = false;
    search->stuck = search->obstacle = YM_NONE;
    search->work++;
    for (uint32_t i = 0; i < search->member_count; i++) {
        if (search->outsets[i].node == YM_NONE) continue;
        const ym_sketch *sketch = search->scout.sketches[i];
        ym_prospect prospect = hope_for_member(search, i, opened);
        one_wins |= prospect.is_home && sketch->wins_alone;
        if (prospect.is_home || !sketch->has_goal || search->stuck != YM_NONE) continue;
        search->stuck = i;
        search->obstacle = prospect.obstacle;
    }
    if (one_wins || search->stuck == YM_NONE) {
        search->stuck = search->obstacle = YM_NONE;
        search->phase = YM_TEAM_SEARCHING;
    } else if (ym_set_of(works, search->hoped.items) == pressed) {
        search->phase = YM_TEAM_HOPELESS;
    }
}
