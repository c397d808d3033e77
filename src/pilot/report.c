/* What a crew tells the game. */
#include "base/abi.h"
#include "base/canvas.h"
#include "base/error.h"
#include "pilot/crew.h"

#include <string.h>

static uint32_t link_in_hand(const ym_pilot *pilot) {
    if (pilot->has_leg) return pilot->leg_link;
    return pilot->cursor < pilot->route.count ? pilot->route.items[pilot->cursor] : YM_NONE;
}

yomp_status yomp_crew_get_pilot(const yomp_crew *crew, yomp_id pilot, yomp_pilot_info *info,
                                yomp_error *error) {
    ym_pilot *found = NULL;
    YM_TRY(ym_find_pilot(crew, pilot, &found, error));
    const ym_traits *traits = found->belief ? &found->belief->traits : &crew->atlas->traits;
    yomp_pilot_info ours;
    memset(&ours, 0, sizeof ours);
    ours.state = found->state;
    ours.keys = found->keys;
    ours.node = ym_crew_is_up_to_date(crew) ? found->place : YOMP_NO_INDEX;
    ours.edge = ym_crew_is_up_to_date(crew) ? link_in_hand(found) : YOMP_NO_INDEX;
    ours.method = found->method;
    if (found->state == YOMP_PILOT_WAITING) {
        ours.waits_for = yomp_course_piece_of(crew->atlas->course, found->waits_for);
    }
    ours.searches = found->searches;
    ours.empty_searches = found->empty_searches;
    for (uint32_t i = 0; i < found->marks.count; i++)
        ours.blocked_edges += ym_mark_blocks(crew, &found->marks.items[i]);
    ours.corrections = found->corrections;
    ours.gravity = traits->figures.gravity;
    ours.jump_speed = traits->figures.jump_speed;
    ours.run_speed = traits->figures.run_speed;
    return ym_write_output(info, &ours, sizeof ours, "yomp_pilot_info", error);
}

uint32_t yomp_crew_failures(const yomp_crew *crew, yomp_id pilot, yomp_failure *failures,
                            uint32_t capacity, size_t stride) {
    ym_pilot *found = NULL;
    if (ym_find_pilot(crew, pilot, &found, NULL) != YOMP_OK || !ym_crew_is_up_to_date(crew))
        return 0;
    for (uint32_t i = 0; i < found->marks.count; i++) {
        const ym_failure *mark = &found->marks.items[i];
        yomp_failure failure = {mark->link,
                                mark->failures,
                                ym_mark_is_recent(crew, mark),
                                ym_mark_blocks(crew, mark),
                                {0}};
        ym_list_put(ym_list_of(failures, capacity, stride), i, &failure, sizeof failure);
    }
    return found->marks.count;
}

/* Steps a copy with the keys that it has chosen. */
static void foresee_step(yomp_crew *crew, const ym_pilot *pilot, yomp_intent *intent) {
    ym_rig *rig = &crew->rig;
    ym_dummy *dummy = &crew->dummies[0];
    ym_fit_rig(crew, pilot);
    ym_rig_copy(rig, dummy, &pilot->shadow);
    ym_rig_move(rig, dummy, pilot->keys, ym_rig_world(rig));
    intent->velocity = ym_flip(rig->course, dummy->now.velocity);
    const yomp_body_def *figures = &rig->traits->figures;
    bool jumps = pilot->keys & YOMP_KEY_JUMP && dummy->now.footing != YOMP_FOOTING_LADDER &&
                 dummy->now.velocity.y < ym_min(0, pilot->shadow.now.velocity.y);
    if (!jumps) return;
    bool wet = dummy->now.footing == YOMP_FOOTING_WATER;
    intent->jump_speed =
        !rig->body ? -dummy->now.velocity.y : figures->jump_speed * (wet ? figures->water_jump : 1);
}

yomp_status yomp_crew_get_intent(yomp_crew *crew, yomp_id pilot, yomp_intent *intent,
                                 yomp_error *error) {
    ym_pilot *found = NULL;
    YM_TRY(ym_find_pilot(crew, pilot, &found, error));
    const yomp_course *course = crew->atlas->course;
    yomp_intent ours;
    memset(&ours, 0, sizeof ours);
    ours.take_off = ours.landing = ym_flip(course, found->seen.position);
    uint32_t link = ym_crew_is_up_to_date(crew) ? link_in_hand(found) : YM_NONE;
    if (link != YM_NONE) {
        const ym_side_link *taken = &crew->sheet->links.items[link];
        ours.kind = taken->edge.kind;
        ours.take_off = ym_flip(course, taken->take_off);
        ours.landing = ym_flip(course, taken->landing);
    } else if (found->has_leg) {
        ours.kind = YOMP_EDGE_DROP;
    }
    if (found->has_leg) {
        ours.take_off = ym_flip(course, found->take_off);
        ours.landing = ym_flip(course, found->landing);
    }
    if (found->has_shadow) foresee_step(crew, found, &ours);
    YM_TRY(ym_rig_status(&crew->rig, error));
    return ym_write_output(intent, &ours, sizeof ours, "yomp_intent", error);
}

uint32_t yomp_crew_route(const yomp_crew *crew, yomp_id pilot, uint32_t *edges, uint32_t capacity,
                         size_t stride) {
    ym_pilot *found = NULL;
    if (ym_find_pilot(crew, pilot, &found, NULL) != YOMP_OK || !ym_crew_is_up_to_date(crew))
        return 0;
    if (found->cursor == found->route.count) return 0;
    return ym_list_fill(ym_list_of(edges, capacity, stride), found->route.items + found->cursor,
                        found->route.count - found->cursor, sizeof(uint32_t), sizeof(uint32_t));
}

uint32_t yomp_crew_events(const yomp_crew *crew, yomp_crew_event *events, uint32_t capacity,
                          size_t stride) {
    if (!crew) return 0;
    return ym_list_fill(ym_list_of(events, capacity, stride), crew->events.items,
                        crew->events.count, sizeof(yomp_crew_event), sizeof(yomp_crew_event));
}

yomp_status yomp_crew_get_info(const yomp_crew *crew, yomp_crew_info *info, yomp_error *error) {
    YM_REQUIRE(crew);
    yomp_crew_info ours = {0, crew->pilot_count, crew->work, crew->memory.bytes};
    return ym_write_output(info, &ours, sizeof ours, "yomp_crew_info", error);
}

static void draw_route_link(const yomp_crew *crew, ym_canvas *canvas, uint32_t number,
                            yomp_color color) {
    const ym_side_link *link = &crew->sheet->links.items[number];
    yomp_vec2 peak = ym_lerp(link->take_off, link->landing, 0.5);
    if (link->edge.kind == YOMP_EDGE_JUMP) peak.y = link->swept.min.y;
    yomp_vec2 points[] = {ym_crew_place(crew, link->edge.from)->middle, link->take_off, peak,
                          link->landing, ym_crew_place(crew, link->edge.to)->middle};
    for (uint32_t i = 0; i < 5; i++)
        points[i] = ym_flip(crew->atlas->course, points[i]);
    ym_canvas_line(canvas, points, 5, color ? color : yomp_edge_kind_color(link->edge.kind));
}

yomp_status yomp_crew_draw(const yomp_crew *crew, const yomp_draw *draw, yomp_error *error) {
    YM_REQUIRE(crew);
    ym_canvas canvas;
    YM_TRY(ym_canvas_open(&canvas, draw, error));
    for (uint32_t i = 0; ym_crew_is_up_to_date(crew) && i < crew->pilots.count; i++) {
        const ym_pilot *pilot = &crew->pilots.items[i];
        for (uint32_t k = pilot->cursor; k < pilot->route.count; k++)
            draw_route_link(crew, &canvas, pilot->route.items[k], 0);
        for (uint32_t k = 0; k < pilot->marks.count; k++) {
            const ym_failure *mark = &pilot->marks.items[k];
            if (ym_mark_blocks(crew, mark)) draw_route_link(crew, &canvas, mark->link, 0xE02020FF);
        }
    }
    return ym_canvas_close(&canvas, error);
}

const char *yomp_pilot_state_name(yomp_pilot_state state) {
    static const char *const names[] = {"idle",    "moving",  "thinking",
                                        "waiting", "arrived", "no route"};
    return state >= 0 && state <= YOMP_PILOT_NO_ROUTE ? names[state] : "unknown";
}
