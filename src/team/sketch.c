#include "team/sketch.h"

#include "base/bits.h"
#include "pilot/atlas.h"

#include <string.h>

typedef struct ym_sketcher {
    ym_sketch *sketch;
    ym_works *works;
    ym_memory *memory;
    ym_heap *heap;
    const yomp_atlas *atlas;
    uint32_t character, immune;
} ym_sketcher;

/* NULL for what the course has lost since the atlas was baked. */
static const ym_piece *sketched_piece(const ym_sketcher *sketcher, uint32_t mechanism) {
    return ym_course_mechanism(sketcher->works->course, mechanism);
}

/* Some conditions hold for this character always, or after a wait that needs nobody's help. */
static bool can_fail(const ym_sketcher *sketcher, uint32_t condition) {
    const ym_piece *piece = sketched_piece(sketcher, condition / 2);
    if (!piece) return condition % 2 == 0;
    if (ym_piece_harm(piece)) return condition % 2 && !(ym_piece_harm(piece) & sketcher->immune);
    const ym_gear *gear = ym_gear_of(sketcher->works, condition / 2);
    return gear->kind == YOMP_PIECE_DOOR || gear->governed || gear->fragile;
}

static bool can_stay_on(const ym_sketcher *sketcher, const ym_place *place, uint32_t lift) {
    if (place->form == YM_IN_PASSING || place->crumbles) return false;
    if (place->form == YM_ON_DOCK)
        return lift != YM_NONE && (place->progress == 0 || place->progress == 1);
    const ym_indices *needs = &sketcher->atlas->sheet.land.needs;
    for (uint32_t i = 0; i < place->need_count; i++) {
        if (can_fail(sketcher, needs->items[place->first_need + i])) return false;
    }
    return true;
}

static uint32_t post_at(const ym_sketcher *sketcher, const ym_place *place) {
    ym_works *works = sketcher->works;
    const yomp_course *course = works->course;
    uint32_t *row = works->draft.items;
    memset(row, 0, works->width * sizeof *row);
    row[works->width] = YM_NONE;
    if (place && place->form != YM_ON_DOCK) {
        ym_box body = ym_course_body_box(course, ym_flip(course, place->middle),
                                         sketcher->atlas->traits.figures.size);
        ym_piece_walk walk =
            ym_walk_pieces(course, body, YM_KIND(YOMP_PIECE_PLATE) | YM_KIND(YOMP_PIECE_GOAL));
        for (uint32_t slot; ym_next_piece(&walk, &slot);) {
            const ym_piece *piece = &course->pieces.items[slot];
            if (!ym_piece_is_for(piece, sketcher->character) ||
                !ym_place_is_at(sketcher->atlas, place, piece))
                continue;
            if (piece->def.kind == YOMP_PIECE_PLATE) {
                ym_row_put(row, piece->mechanism, piece->wires.count > 0 || works->wiring);
            } else if (piece->def.touch || place->form == YM_ON_FLOOR) {
                row[works->width] = piece->mechanism;
            }
        }
    }
    uint32_t post = ym_row_table_number(&sketcher->sketch->posts, sketcher->memory, row);
    return post == YM_NONE ? 0 : post;
}

static ym_berth sketch_berth(const ym_sketcher *sketcher, const ym_place *place) {
    ym_berth berth;
    memset(&berth, 0, sizeof berth);
    bool is_driven = place->form == YM_ON_DOCK && sketched_piece(sketcher, place->support) &&
                     ym_gear_of(sketcher->works, place->support)->governed;
    berth.position = ym_flip(sketcher->works->course, place->middle);
    berth.post = post_at(sketcher, place);
    berth.support = place->support;
    berth.lift = is_driven ? place->support : YM_NONE;
    berth.stays = can_stay_on(sketcher, place, berth.lift);

    return berth;
}

/* A body that is in a door may walk out of it, open or not. */
static bool is_caught_in(const ym_sketcher *sketcher, const ym_side_link *link,
                         uint32_t condition) {
    const ym_land *land = &sketcher->atlas->sheet.land;
    const ym_place *from = &land->places.items[link->edge.from];
    bool walks = link->edge.kind == YOMP_EDGE_WALK || link->edge.kind == YOMP_EDGE_DOOR;
    return walks && condition % 2 && from->need_count > 0 &&
           ym_gear_of(sketcher->works, condition / 2)->kind == YOMP_PIECE_DOOR &&
           ym_is_listed(land->needs.items + from->first_need, from->need_count, condition);
}

static void sketch_need(const ym_sketcher *sketcher, ym_way *way, uint32_t condition) {
    way->need_count += YM_PUSH(sketcher->memory, sketcher->sketch->lists, condition);
    ym_works_need(sketcher->works, condition);
}

static bool is_worth_noting(const ym_sketcher *sketcher, uint32_t mechanism) {
    const ym_piece *piece = sketched_piece(sketcher, mechanism);
    if (!piece) return false;
    const ym_gear *gear = ym_gear_of(sketcher->works, mechanism);
    bool feels = gear->touch || gear->kind == YOMP_PIECE_PLATE;
    return gear->fragile || (feels && ym_piece_is_for(piece, sketcher->character));
}

static float half_crossing(const ym_sketcher *sketcher, const ym_place *place) {
    const ym_traits *traits = &sketcher->atlas->traits;
    if (place->form != YM_ON_FLOOR || !(traits->ground.top > 0)) return 0;
    double frames = 0.5 * (place->right.x - place->left.x) / (traits->ground.top * traits->dt);
    return (float)ym_min(frames, 1e9);
}

static bool is_futile(const ym_sketcher *sketcher, const ym_way *way) {
    ym_works *works = sketcher->works;
    if (way->need_count == 0 || ym_post_first_plate(sketcher->sketch, way->from) == YM_NONE)
        return false;
    uint32_t *idle = works->draft.items;
    uint32_t *pressed = idle + works->width;
    memset(idle, 0, works->width * sizeof *idle);
    memcpy(pressed, ym_post_plates(sketcher->sketch, way->from), works->width * sizeof *pressed);
    ym_works_apply(works, idle);
    ym_works_apply(works, pressed);
    for (uint32_t i = 0; i < way->need_count; i++) {
        uint32_t condition = ym_way_need(sketcher->sketch, way, i);
        bool wanted = condition % 2;
        if (ym_row_has(idle, condition / 2) == wanted &&
            ym_row_has(pressed, condition / 2) != wanted)
            return true;
    }
    return false;
}

/* A course that was restored without this atlas may have fewer mechanisms than it names. */
static bool has_gears_for(const ym_sketcher *sketcher, const yomp_graph_edge *edge) {
    const ym_indices *conditions = &sketcher->atlas->sheet.conditions;
    for (uint32_t i = 0; i < edge->condition_count; i++) {
        if (conditions->items[edge->first_condition + i] / 2 >= sketcher->works->gears.count)
            return false;
    }
    return true;
}

static void sketch_way(const ym_sketcher *sketcher, uint32_t edge) {
    ym_sketch *sketch = sketcher->sketch;
    const ym_sheet *sheet = &sketcher->atlas->sheet;
    const ym_side_link *link = &sheet->links.items[edge];
    const ym_place *from = &sheet->land.places.items[link->edge.from];
    ym_way way;
    memset(&way, 0, sizeof way);
    way.from = link->edge.from;
    way.to = link->edge.to;
    way.edge = edge;
    way.frames = (float)link->frames;
    if (link->edge.kind == YOMP_EDGE_WALK || link->edge.kind == YOMP_EDGE_DOOR) {
        way.head = half_crossing(sketcher, from);
        way.tail = half_crossing(sketcher, &sheet->land.places.items[way.to]);
    }

    way.first_need = sketch->lists.count;
    for (uint32_t i = 0; i < link->edge.condition_count; i++) {
        uint32_t condition = sheet->conditions.items[link->edge.first_condition + i];
        if (can_fail(sketcher, condition) && !is_caught_in(sketcher, link, condition))
            sketch_need(sketcher, &way, condition);
    }
    /* A rider can leave from an end only while the mover is kept there. */
    const ym_berth *start = ym_berth_of(sketch, way.from);
    if (start->lift != YM_NONE && start->stays && ym_berth_of(sketch, way.to)->lift != start->lift)
        sketch_need(sketcher, &way, yomp_condition(start->lift, from->progress == 1));

    way.futile = is_futile(sketcher, &way);
    way.first_touch = sketch->lists.count;
    for (uint32_t i = 0; i < link->touch_count; i++) {
        uint32_t mechanism = sheet->touches.items[link->first_touch + i];
        if (is_worth_noting(sketcher, mechanism))
            way.touch_count += YM_PUSH(sketcher->memory, sketch->lists, mechanism);
    }
    YM_APPEND(sketcher->memory, sketch->ways, way);
}

static bool list_entries(ym_sketch *sketch, ym_memory *memory) {
    ym_berth *berths = sketch->berths.items;
    if (!YM_RESIZE(memory, sketch->entries, sketch->ways.count)) return false;
    for (uint32_t i = 0; i < sketch->ways.count; i++)
        berths[sketch->ways.items[i].to].first_entry++;
    for (uint32_t i = 1; i <= sketch->berth_count; i++)
        berths[i].first_entry += berths[i - 1].first_entry;
    for (uint32_t i = sketch->ways.count; i-- > 0;)
        sketch->entries.items[--berths[sketch->ways.items[i].to].first_entry] = i;
    return true;
}

/* Another's goal has to stay open until this member is in its own. */
static bool is_use_of(const ym_sketcher *sketcher, uint32_t node, uint32_t mechanism) {
    const ym_sketch *sketch = sketcher->sketch;
    if (mechanism == YM_NONE || ym_gear_of(sketcher->works, mechanism)->kind == YOMP_PIECE_GOAL)
        return ym_post_goal(sketch, node) != YM_NONE;
    for (uint32_t i = ym_berth_of(sketch, node)->first_way;
         i < ym_berth_of(sketch, node + 1)->first_way; i++) {
        const ym_way *way = &sketch->ways.items[i];
        for (uint32_t k = 0; k < way->need_count; k++) {
            if (ym_way_need(sketch, way, k) == yomp_condition(mechanism, true)) return true;
        }
    }
    return false;
}

/* Frames from each berth to where a mechanism is needed, or with YM_NONE, to any goal. */
static void time_to_uses(const ym_sketcher *sketcher, uint32_t mechanism, float *frames) {
    const ym_sketch *sketch = sketcher->sketch;
    ym_heap *heap = sketcher->heap;
    heap->count = 0;
    for (uint32_t i = 0; i < sketch->berth_count; i++) {
        frames[i] = is_use_of(sketcher, i, mechanism) ? 0 : INFINITY;
        if (frames[i] == 0) ym_heap_push(heap, sketcher->memory, 0, 0, i);
    }
    while (heap->count > 0) {
        ym_heap_entry next = ym_heap_pop(heap);
        if (next.key > frames[next.item]) continue;
        const ym_berth *berth = ym_berth_of(sketch, next.item);
        for (uint32_t i = berth->first_entry; i < berth[1].first_entry; i++) {
            const ym_way *way = &sketch->ways.items[sketch->entries.items[i]];
            float total = frames[next.item] + way->frames;
            if (total >= frames[way->from]) continue;
            frames[way->from] = total;
            ym_heap_push(heap, sketcher->memory, total, 0, way->from);
        }
    }
}

static bool time_sketch(const ym_sketcher *sketcher) {
    ym_sketch *sketch = sketcher->sketch;
    const ym_indices *timed = &sketcher->works->timed;
    size_t count = sketch->berth_count;
    if (!YM_RESIZE(sketcher->memory, sketch->to_timed, (timed->count + (size_t)1) * count + 1))
        return false;
    time_to_uses(sketcher, YM_NONE, sketch->to_timed.items);
    for (size_t i = 0; i < count; i++)
        sketch->berths.items[i].to_goal = sketch->to_timed.items[i];
    for (uint32_t i = 0; i < timed->count; i++)
        time_to_uses(sketcher, timed->items[i], sketch->to_timed.items + i * count);
    return !sketcher->memory->refused;
}

bool ym_sketch_draw_up(ym_sketch *sketch, ym_works *works, ym_heap *heap,
                       const yomp_member_def *member) {
    const yomp_atlas *atlas = member->atlas;
    const ym_sheet *sheet = &atlas->sheet;
    ym_sketcher sketcher = {sketch,
                            works,
                            works->memory,
                            heap,
                            atlas,
                            member->character,
                            member->immune | atlas->traits.figures.immune};
    sketch->berth_count = sheet->land.places.count;
    sketch->step = atlas->traits.dt;
    sketch->ways.count = sketch->lists.count = 0;
    sketch->has_goal = sketch->wins_alone = false;
    for (uint32_t i = 0; i < works->gears.count; i++) {
        if (ym_gear_of(works, i)->kind != YOMP_PIECE_GOAL ||
            !ym_piece_is_for(sketched_piece(&sketcher, i), member->character))
            continue;
        sketch->has_goal = true;
        sketch->wins_alone |= ym_gear_of(works, i)->wins_alone;
    }

    ym_row_table_reset(&sketch->posts, works->width + 1);
    post_at(&sketcher, NULL);
    if (works->memory->refused ||
        !YM_RESIZE(works->memory, sketch->berths, sketch->berth_count + (size_t)1))
        return false;
    memset(&sketch->berths.items[sketch->berth_count], 0, sizeof(ym_berth));
    for (uint32_t i = 0; i < sketch->berth_count; i++)
        sketch->berths.items[i] = sketch_berth(&sketcher, &sheet->land.places.items[i]);
    for (uint32_t i = 0; i < sketch->berth_count; i++) {
        for (uint32_t k = sheet->heads.items[i]; k != YM_NONE; k = sheet->links.items[k].next) {
            if (has_gears_for(&sketcher, &sheet->links.items[k].edge)) sketch_way(&sketcher, k);
        }
        sketch->berths.items[i + 1].first_way = sketch->ways.count;
    }
    return !works->memory->refused && list_entries(sketch, works->memory) && time_sketch(&sketcher);
}

void ym_sketch_release(ym_sketch *sketch, ym_memory *memory) {
    YM_RELEASE(memory, sketch->berths);
    YM_RELEASE(memory, sketch->ways);
    YM_RELEASE(memory, sketch->entries);
    YM_RELEASE(memory, sketch->lists);
    YM_RELEASE(memory, sketch->to_timed);
    ym_row_table_release(&sketch->posts, memory);
}

uint32_t ym_post_first_plate(const ym_sketch *sketch, uint32_t node) {
    const uint32_t *plates = ym_post_plates(sketch, node);
    for (uint32_t i = 0; i + 1 < sketch->posts.width; i++) {
        if (plates[i]) return 32 * i + ym_lowest_bit(plates[i]);
    }
    return YM_NONE;
}

static bool has_way_between(const ym_sketch *sketch, uint32_t from, uint32_t to) {
    const ym_berth *berth = ym_berth_of(sketch, from);
    for (uint32_t i = berth->first_way; i < berth[1].first_way; i++) {
        if (sketch->ways.items[i].to == to) return true;
    }
    return false;
}

bool ym_can_crumble_from(const ym_sketch *sketch, uint32_t node, uint32_t mechanism) {
    const ym_berth *berth = ym_berth_of(sketch, node);
    for (uint32_t i = berth->first_way; berth->stays && i < berth[1].first_way; i++) {
        const ym_way *way = &sketch->ways.items[i];
        if (ym_berth_of(sketch, way->to)->support == mechanism &&
            has_way_between(sketch, way->to, node))
            return true;
    }
    return false;
}

bool ym_way_is_free(const ym_sketch *sketch, const ym_works *works, const ym_way *way,
                    const uint32_t *lasting, const uint32_t *active) {
    for (uint32_t i = 0; i < way->need_count; i++) {
        if (!ym_holds_for_good(works, ym_way_need(sketch, way, i), lasting, active)) return false;
    }
    for (uint32_t i = 0; i < way->touch_count; i++) {
        uint32_t mechanism = ym_way_touch(sketch, way, i);
        const ym_gear *gear = ym_gear_of(works, mechanism);
        if (gear->touch || gear->fragile || (gear->spoils && !ym_row_has(lasting, mechanism)))
            return false;
    }
    return !way->blocked && !way->futile;
}
