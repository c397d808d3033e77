#include "team/chart.h"

#include "base/bits.h"
#include "pilot/atlas.h"

#include <string.h>

typedef struct ym_charter {
    ym_chart *chart;
    ym_works *works;
    ym_memory *memory;
    ym_heap *heap;
    const yomp_atlas *atlas;
    uint32_t character, immune;
} ym_charter;

/* NULL for what the course has lost since the atlas was baked. */
static const ym_piece *charted_piece(const ym_charter *charter, uint32_t mechanism) {
    return ym_course_mechanism(charter->works->course, mechanism);
}

/* Some conditions hold for this character always, or after a wait that needs nobody's help. */
static bool can_fail(const ym_charter *charter, uint32_t condition) {
    const ym_piece *piece = charted_piece(charter, condition / 2);
    if (!piece) return condition % 2 == 0;
    if (ym_piece_harm(piece)) return condition % 2 && !(ym_piece_harm(piece) & charter->immune);
    const ym_gear *gear = ym_gear_of(charter->works, condition / 2);
    return gear->kind == YOMP_PIECE_DOOR || gear->governed || gear->fragile;
}

static bool can_stay_on(const ym_charter *charter, const ym_place *place, uint32_t lift) {
    if (place->form == YM_IN_PASSING || place->crumbles) return false;
    if (place->form == YM_ON_DOCK)
        return lift != YM_NONE && (place->progress == 0 || place->progress == 1);
    const ym_indices *needs = &charter->atlas->sheet.land.needs;
    for (uint32_t i = 0; i < place->need_count; i++) {
        if (can_fail(charter, needs->items[place->first_need + i])) return false;
    }
    return true;
}

static uint32_t post_at(const ym_charter *charter, const ym_place *place) {
    ym_works *works = charter->works;
    const yomp_course *course = works->course;
    uint32_t *row = works->draft.items;
    memset(row, 0, works->width * sizeof *row);
    row[works->width] = YM_NONE;
    if (place && place->form != YM_ON_DOCK) {
        ym_box body = ym_course_flip(course, ym_body_at(&charter->atlas->traits, place->middle));
        ym_piece_walk walk =
            ym_walk_pieces(course, body, YM_KIND(YOMP_PIECE_PLATE) | YM_KIND(YOMP_PIECE_GOAL));
        for (uint32_t slot; ym_next_piece(&walk, &slot);) {
            const ym_piece *piece = &course->pieces.items[slot];
            if (!ym_piece_is_for(piece, charter->character) ||
                !ym_place_is_at(charter->atlas, place, piece))
                continue;
            if (piece->def.kind == YOMP_PIECE_PLATE) {
                ym_row_put(row, piece->mechanism, piece->wires.count > 0 || works->wiring);
            } else if (piece->def.touch || place->form == YM_ON_FLOOR) {
                row[works->width] = piece->mechanism;
            }
        }
    }
    uint32_t post = ym_row_table_number(&charter->chart->posts, charter->memory, row);
    return post == YM_NONE ? 0 : post;
}

static ym_stand chart_stand(const ym_charter *charter, const ym_place *place) {
    ym_stand stand;
    memset(&stand, 0, sizeof stand);
    bool is_driven = place->form == YM_ON_DOCK && charted_piece(charter, place->support) &&
                     ym_gear_of(charter->works, place->support)->governed;
    stand.position = ym_flip(charter->works->course, place->middle);
    stand.post = post_at(charter, place);
    stand.lift = is_driven ? place->support : YM_NONE;
    stand.stays = can_stay_on(charter, place, stand.lift);
    stand.airborne = place->form == YM_IN_PASSING;
    return stand;
}

/* A body that is in a door may walk out of it, open or not. */
static bool is_caught_in(const ym_charter *charter, const ym_link *link, uint32_t condition) {
    const ym_land *land = &charter->atlas->sheet.land;
    const ym_place *from = &land->places.items[link->edge.from];
    bool walks = link->edge.kind == YOMP_EDGE_WALK || link->edge.kind == YOMP_EDGE_DOOR;
    return walks && condition % 2 && from->need_count > 0 &&
           ym_gear_of(charter->works, condition / 2)->kind == YOMP_PIECE_DOOR &&
           ym_is_listed(land->needs.items + from->first_need, from->need_count, condition);
}

static void chart_need(const ym_charter *charter, ym_way *way, uint32_t condition) {
    way->need_count += YM_PUSH(charter->memory, charter->chart->lists, condition);
    ym_works_need(charter->works, condition);
}

static bool is_worth_noting(const ym_charter *charter, uint32_t mechanism) {
    const ym_piece *piece = charted_piece(charter, mechanism);
    if (!piece) return false;
    const ym_gear *gear = ym_gear_of(charter->works, mechanism);
    bool feels = gear->touch || gear->kind == YOMP_PIECE_PLATE;
    return gear->fragile || (feels && ym_piece_is_for(piece, charter->character));
}

static float half_crossing(const ym_charter *charter, const ym_place *place) {
    const ym_traits *traits = &charter->atlas->traits;
    if (place->form != YM_ON_FLOOR || !(traits->ground.top > 0)) return 0;
    double frames = 0.5 * (place->right.x - place->left.x) / (traits->ground.top * traits->dt);
    return (float)ym_min(frames, 1e9);
}

static void chart_way(const ym_charter *charter, uint32_t edge) {
    ym_chart *chart = charter->chart;
    const ym_sheet *sheet = &charter->atlas->sheet;
    const ym_link *link = &sheet->links.items[edge];
    const ym_place *from = &sheet->land.places.items[link->edge.from];
    ym_way way;
    memset(&way, 0, sizeof way);
    way.from = link->edge.from;
    way.to = link->edge.to;
    way.edge = edge;
    way.frames = (float)link->frames;
    if (link->edge.kind == YOMP_EDGE_WALK || link->edge.kind == YOMP_EDGE_DOOR) {
        way.head = half_crossing(charter, from);
        way.tail = half_crossing(charter, &sheet->land.places.items[way.to]);
    }

    way.first_need = chart->lists.count;
    for (uint32_t i = 0; i < link->edge.condition_count; i++) {
        uint32_t condition = sheet->conditions.items[link->edge.first_condition + i];
        if (can_fail(charter, condition) && !is_caught_in(charter, link, condition))
            chart_need(charter, &way, condition);
    }
    /* A rider can leave from an end only while the mover is kept there. */
    const ym_stand *start = ym_stand_of(chart, way.from);
    if (start->lift != YM_NONE && start->stays && ym_stand_of(chart, way.to)->lift != start->lift)
        chart_need(charter, &way, yomp_condition(start->lift, from->progress == 1));

    way.first_touch = chart->lists.count;
    for (uint32_t i = 0; i < link->touch_count; i++) {
        uint32_t mechanism = sheet->touches.items[link->first_touch + i];
        if (is_worth_noting(charter, mechanism))
            way.touch_count += YM_PUSH(charter->memory, chart->lists, mechanism);
    }
    YM_APPEND(charter->memory, chart->ways, way);
}

static bool list_entries(ym_chart *chart, ym_memory *memory) {
    ym_stand *stands = chart->stands.items;
    if (!YM_RESIZE(memory, chart->entries, chart->ways.count)) return false;
    for (uint32_t i = 0; i < chart->ways.count; i++)
        stands[chart->ways.items[i].to].first_entry++;
    for (uint32_t i = 1; i <= chart->stand_count; i++)
        stands[i].first_entry += stands[i - 1].first_entry;
    for (uint32_t i = chart->ways.count; i-- > 0;)
        chart->entries.items[--stands[chart->ways.items[i].to].first_entry] = i;
    return true;
}

/* Another's goal has to stay open until this member is in its own. */
static bool is_use_of(const ym_charter *charter, uint32_t node, uint32_t mechanism) {
    const ym_chart *chart = charter->chart;
    if (mechanism == YM_NONE || ym_gear_of(charter->works, mechanism)->kind == YOMP_PIECE_GOAL)
        return ym_post_goal(chart, node) != YM_NONE;
    for (uint32_t i = ym_stand_of(chart, node)->first_way;
         i < ym_stand_of(chart, node + 1)->first_way; i++) {
        const ym_way *way = &chart->ways.items[i];
        for (uint32_t k = 0; k < way->need_count; k++) {
            if (ym_way_need(chart, way, k) == yomp_condition(mechanism, true)) return true;
        }
    }
    return false;
}

/* Frames from each stand to where a mechanism is needed, or with YM_NONE, to any goal. */
static void time_to_uses(const ym_charter *charter, uint32_t mechanism, float *frames) {
    const ym_chart *chart = charter->chart;
    ym_heap *heap = charter->heap;
    heap->count = 0;
    for (uint32_t i = 0; i < chart->stand_count; i++) {
        frames[i] = is_use_of(charter, i, mechanism) ? 0 : INFINITY;
        if (frames[i] == 0) ym_heap_push(heap, charter->memory, 0, 0, i);
    }
    while (heap->count > 0) {
        ym_heap_entry next = ym_heap_pop(heap);
        if (next.key > frames[next.item]) continue;
        const ym_stand *stand = ym_stand_of(chart, next.item);
        for (uint32_t i = stand->first_entry; i < stand[1].first_entry; i++) {
            const ym_way *way = &chart->ways.items[chart->entries.items[i]];
            float total = frames[next.item] + way->frames;
            if (total >= frames[way->from]) continue;
            frames[way->from] = total;
            ym_heap_push(heap, charter->memory, total, 0, way->from);
        }
    }
}

static bool time_chart(const ym_charter *charter) {
    ym_chart *chart = charter->chart;
    const ym_indices *timed = &charter->works->timed;
    size_t count = chart->stand_count;
    if (!YM_RESIZE(charter->memory, chart->to_timed, (timed->count + (size_t)1) * count + 1))
        return false;
    time_to_uses(charter, YM_NONE, chart->to_timed.items);
    for (size_t i = 0; i < count; i++)
        chart->stands.items[i].to_goal = chart->to_timed.items[i];
    for (uint32_t i = 0; i < timed->count; i++)
        time_to_uses(charter, timed->items[i], chart->to_timed.items + i * count);
    return !charter->memory->refused;
}

bool ym_chart_draw_up(ym_chart *chart, ym_works *works, ym_heap *heap,
                      const yomp_member_def *member) {
    const yomp_atlas *atlas = member->atlas;
    const ym_sheet *sheet = &atlas->sheet;
    ym_charter charter = {chart, works,             works->memory,
                          heap,  atlas,             member->character,
                          member->immune | atlas->traits.figures.immune};
    chart->stand_count = sheet->land.places.count;
    chart->step = atlas->traits.dt;
    chart->ways.count = chart->lists.count = 0;
    chart->has_goal = chart->wins_alone = false;
    for (uint32_t i = 0; i < works->gears.count; i++) {
        if (ym_gear_of(works, i)->kind != YOMP_PIECE_GOAL ||
            !ym_piece_is_for(charted_piece(&charter, i), member->character))
            continue;
        chart->has_goal = true;
        chart->wins_alone |= ym_gear_of(works, i)->wins_alone;
    }

    ym_row_table_reset(&chart->posts, works->width + 1);
    post_at(&charter, NULL);
    if (works->memory->refused ||
        !YM_RESIZE(works->memory, chart->stands, chart->stand_count + (size_t)1))
        return false;
    memset(&chart->stands.items[chart->stand_count], 0, sizeof(ym_stand));
    for (uint32_t i = 0; i < chart->stand_count; i++)
        chart->stands.items[i] = chart_stand(&charter, &sheet->land.places.items[i]);
    for (uint32_t i = 0; i < chart->stand_count; i++) {
        for (uint32_t k = sheet->heads.items[i]; k != YM_NONE; k = sheet->links.items[k].next)
            chart_way(&charter, k);
        chart->stands.items[i + 1].first_way = chart->ways.count;
    }
    return !works->memory->refused && list_entries(chart, works->memory) && time_chart(&charter);
}

void ym_chart_release(ym_chart *chart, ym_memory *memory) {
    YM_RELEASE(memory, chart->stands);
    YM_RELEASE(memory, chart->ways);
    YM_RELEASE(memory, chart->entries);
    YM_RELEASE(memory, chart->lists);
    YM_RELEASE(memory, chart->to_timed);
    ym_row_table_release(&chart->posts, memory);
}

uint32_t ym_post_first_plate(const ym_chart *chart, uint32_t node) {
    const uint32_t *plates = ym_post_plates(chart, node);
    for (uint32_t i = 0; i + 1 < chart->posts.width; i++) {
        if (plates[i]) return 32 * i + ym_lowest_bit(plates[i]);
    }
    return YM_NONE;
}

bool ym_way_is_free(const ym_chart *chart, const ym_works *works, const ym_way *way,
                    const uint32_t *lasting, const uint32_t *active) {
    for (uint32_t i = 0; i < way->need_count; i++) {
        if (!ym_holds_for_good(works, ym_way_need(chart, way, i), lasting, active)) return false;
    }
    for (uint32_t i = 0; i < way->touch_count; i++) {
        uint32_t mechanism = ym_way_touch(chart, way, i);
        const ym_gear *gear = ym_gear_of(works, mechanism);
        if (gear->touch || gear->fragile || (gear->spoils && !ym_row_has(lasting, mechanism)))
            return false;
    }
    return !way->blocked;
}
