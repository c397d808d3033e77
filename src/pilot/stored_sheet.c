/* A bake's places and links. Saved atlases and snapshots hold them alike. */
#include "pilot/stored.h"

/* Every trial plays a script to its end. No search finds one that is nearly this long. */
#define LONGEST_SCRIPT_SECONDS 300.0

enum { STORED_PLACE_BYTES = 120, STORED_LINK_BYTES = 160 };

static inline void walk_small_choice(ym_stream *stream, uint8_t *value, uint8_t limit) {
    ym_stream_u8(stream, value);
    if (!ym_stream_check(stream, *value < limit, "kind") && stream->is_reading) *value = 0;
}

static void walk_way(ym_stream *stream, int8_t *way) {
    ym_stream_value(stream, way, sizeof *way);
    (void)ym_stream_check(stream, *way >= -1 && *way <= 1, "direction");
}

void ym_stream_place(ym_stream *stream, ym_place *place) {
    bool *const flags[] = {&place->hot,      &place->wet,     &place->passable,
                           &place->crumbles, &place->restful, &place->apart};
    double *const numbers[] = {&place->left.x,      &place->left.y,       &place->right.x,
                               &place->right.y,     &place->middle.x,     &place->middle.y,
                               &place->runway.left, &place->runway.right, &place->travel.x,
                               &place->travel.y,    &place->progress};
    YM_STREAM_NUMBERS(stream, numbers);
    ym_stream_u64(stream, &place->piece);
    ym_stream_u32(stream, &place->support);
    ym_stream_u32(stream, &place->floor);
    walk_small_choice(stream, &place->form, YM_IN_PASSING + 1);
    walk_small_choice(stream, &place->kind, YOMP_NODE_GOAL + 1);
    YM_STREAM_FLAGS(stream, flags);
    (void)ym_stream_check(
        stream, place->left.x <= place->right.x && place->progress >= 0 && place->progress <= 1,
        "node");
}

void ym_stream_plan(ym_stream *stream, ym_plan *plan) {
    double *const numbers[] = {&plan->start.x, &plan->start.y, &plan->take_off,
                               &plan->gate.x,  &plan->gate.y,  &plan->aim};
    YM_STREAM_NUMBERS(stream, numbers);
    ym_stream_float(stream, &plan->again);
    ym_stream_u32(stream, &plan->first_stroke);
    ym_stream_u32(stream, &plan->stroke_count);
    ym_stream_u16(stream, &plan->hold);
    walk_small_choice(stream, &plan->approach, YM_FROM_EXACTLY + 1);
    walk_small_choice(stream, &plan->launch, YM_BY_SCRIPT + 1);
    ym_stream_u8(stream, &plan->air_jumps);
    walk_way(stream, &plan->way);
    walk_way(stream, &plan->gate_way);
    ym_stream_bool(stream, &plan->swims);
    ym_stream_bool(stream, &plan->dives);
}

void ym_stream_strokes(ym_stream *stream, ym_strokes *strokes) {
    YM_STREAM_ARRAY(stream, *strokes, sizeof(ym_stroke));
    for (uint32_t i = 0; i < strokes->count; i++) {
        ym_stream_u32(stream, &strokes->items[i].keys);
        ym_stream_u32(stream, &strokes->items[i].frames);
    }
}

static bool lies_within(uint32_t first, uint32_t count, uint32_t whole) {
    return first <= whole && count <= whole - first;
}

bool ym_script_is_sound(const ym_plan *plan, const ym_strokes *strokes, const ym_traits *traits) {
    if (!lies_within(plan->first_stroke, plan->stroke_count, strokes->count)) return false;
    double frames = 0;
    for (uint32_t i = 0; i < plan->stroke_count; i++) {
        uint32_t held = strokes->items[plan->first_stroke + i].frames;
        frames += held;
        if (held == 0 || frames * traits->dt > LONGEST_SCRIPT_SECONDS) return false;
    }
    return true;
}

static void walk_places(ym_stream *stream, ym_sheet *sheet) {
    ym_land *land = &sheet->land;
    ym_stream_u32(stream, &land->floor_count);
    YM_STREAM_ARRAY(stream, land->places, STORED_PLACE_BYTES);
    (void)ym_stream_check(stream, land->floor_count <= land->places.count, "count");
    for (uint32_t i = 0; i < land->places.count && ym_stream_ok(stream); i++) {
        ym_place *place = &land->places.items[i];
        ym_stream_place(stream, place);
        ym_stream_u32(stream, &place->first_need);
        ym_stream_u32(stream, &place->need_count);
        bool is_borne = place->support < sheet->mechanism_count ||
                        (place->support == YM_NONE && place->form != YM_ON_DOCK);
        (void)ym_stream_check(
            stream,
            is_borne && place->floor < land->floor_count &&
                lies_within(place->first_need, place->need_count, land->needs.count),
            "node");
    }
}

static bool link_is_sound(const yomp_atlas *atlas, const ym_side_link *link) {
    const ym_sheet *sheet = &atlas->sheet;
    const yomp_graph_edge *edge = &link->edge;
    const ym_place *places = sheet->land.places.items;
    return (places[edge->from].form != YM_IN_PASSING || places[edge->to].form != YM_IN_PASSING) &&
           link->length >= 0 &&
           lies_within(edge->first_condition, edge->condition_count, sheet->conditions.count) &&
           lies_within(link->first_touch, link->touch_count, sheet->touches.count) &&
           ym_script_is_sound(&link->plan, &sheet->strokes, &atlas->traits);
}

static void walk_link(ym_stream *stream, const yomp_atlas *atlas, ym_side_link *link) {
    ym_stream_index(stream, &link->edge.from, atlas->sheet.land.places.count);
    ym_stream_index(stream, &link->edge.to, atlas->sheet.land.places.count);
    ym_stream_choice(stream, &link->edge.kind, YOMP_EDGE_KINDS);
    ym_stream_u32(stream, &link->edge.first_condition);
    ym_stream_u32(stream, &link->edge.condition_count);
    ym_stream_u32(stream, &link->first_touch);
    ym_stream_u32(stream, &link->touch_count);
    ym_stream_u32(stream, &link->frames);
    double *const numbers[] = {&link->length, &link->take_off.x, &link->take_off.y,
                               &link->landing.x, &link->landing.y};
    YM_STREAM_NUMBERS(stream, numbers);
    ym_stream_box(stream, &link->swept);
    walk_small_choice(stream, &link->demands, (YM_DEMANDS_IMMUNITY | YM_DEMANDS_WORKS) + 1);
    ym_stream_bool(stream, &link->proved);
    ym_stream_plan(stream, &link->plan);
    if (ym_stream_has_read(stream))
        (void)ym_stream_check(stream, link_is_sound(atlas, link), "edge");
}

static void complete_read_sheet(ym_stream *stream, yomp_atlas *atlas) {
    ym_sheet *sheet = &atlas->sheet;
    ym_memory *memory = stream->memory;
    size_t count = (size_t)sheet->land.places.count + 1;
    if (!ym_stream_check(stream, sheet->sought.count == count * YM_OUTLOOKS, "count") ||
        !ym_stream_allocated(stream, YM_RESIZE(memory, sheet->heads, count)))
        return;
    memset(sheet->heads.items, 0xFF, count * sizeof(uint32_t));
    for (uint32_t i = 0; i < sheet->links.count; i++)
        ym_sheet_thread_link(sheet, &atlas->def, i);
    ym_land_index(&sheet->land, memory, atlas->course->walls, &atlas->traits);
    yomp_status status = ym_sheet_finish(sheet, atlas->course, memory, NULL);
    (void)ym_stream_allocated(stream, status != YOMP_ERROR_MEMORY);
    (void)ym_stream_check(stream, status == YOMP_OK, "edge");
}

void ym_stream_sheet(ym_stream *stream, yomp_atlas *atlas) {
    ym_sheet *sheet = &atlas->sheet;
    ym_stream_index(stream, &sheet->mechanism_count, atlas->course->mechanisms.count + 1);
    ym_stream_u64(stream, &sheet->steps);
    ym_stream_bool(stream, &sheet->exhausted);
    ym_stream_indices(stream, &sheet->land.needs, 2 * sheet->mechanism_count);
    ym_stream_indices(stream, &sheet->conditions, 2 * sheet->mechanism_count);
    ym_stream_indices(stream, &sheet->touches, sheet->mechanism_count);
    ym_stream_strokes(stream, &sheet->strokes);
    walk_places(stream, sheet);
    YM_STREAM_ARRAY(stream, sheet->links, STORED_LINK_BYTES);
    for (uint32_t i = 0; i < sheet->links.count && ym_stream_ok(stream); i++)
        walk_link(stream, atlas, &sheet->links.items[i]);
    ym_stream_indices(stream, &sheet->sought, YM_NONE);
    if (ym_stream_has_read(stream)) complete_read_sheet(stream, atlas);
}
