/* What follows from a sheet's places and links, whether they were baked or read. */
#include "base/error.h"
#include "pilot/atlas.h"

#include <string.h>

void ym_sheet_release(ym_sheet *sheet, ym_memory *memory) {
    ym_land_release(&sheet->land, memory);
    YM_RELEASE(memory, sheet->links);
    YM_RELEASE(memory, sheet->heads);
    YM_RELEASE(memory, sheet->conditions);
    YM_RELEASE(memory, sheet->touches);
    YM_RELEASE(memory, sheet->strokes);
    YM_RELEASE(memory, sheet->sought);
    YM_RELEASE(memory, sheet->asked);
    YM_RELEASE(memory, sheet->docked);
    yomp_graph_destroy(sheet->graph);
    sheet->graph = NULL;
}

void ym_sheet_thread_link(ym_sheet *sheet, const yomp_atlas_def *def, uint32_t number) {
    ym_side_link *link = &sheet->links.items[number];
    link->edge.cost = def->rates[link->edge.kind] * link->length + def->surcharges[link->edge.kind];
    link->next = sheet->heads.items[link->edge.from];
    sheet->heads.items[link->edge.from] = number;
}

static void list_asked(ym_sheet *sheet, ym_memory *memory) {
    size_t count = 2 * (size_t)sheet->mechanism_count + 1;
    bool *is_asked = (bool *)ym_allocate(memory, count * sizeof(bool));
    if (!is_asked) return;
    for (uint32_t i = 0; i < sheet->conditions.count; i++)
        is_asked[sheet->conditions.items[i]] = true;
    for (uint32_t i = 0; i < count; i++) {
        if (is_asked[i]) YM_APPEND(memory, sheet->asked, i);
    }
    ym_free(memory, is_asked, count * sizeof(bool));
}

static void list_docked(ym_sheet *sheet, ym_memory *memory) {
    const ym_place *places = sheet->land.places.items;
    for (uint32_t i = 0; i < sheet->links.count; i++) {
        const yomp_graph_edge *edge = &sheet->links.items[i].edge;
        if (places[edge->from].form == YM_ON_DOCK || places[edge->to].form == YM_ON_DOCK)
            YM_APPEND(memory, sheet->docked, i);
    }
}

yomp_status ym_sheet_finish(ym_sheet *sheet, const yomp_course *course, ym_memory *memory,
                            yomp_error *error) {
    list_asked(sheet, memory);
    list_docked(sheet, memory);
    ym_points positions = {NULL, 0, 0};
    if (memory->refused || !YM_RESIZE(memory, positions, sheet->land.places.count)) {
        ym_was_refused(memory);
        return YM_OUT_OF_MEMORY(error);
    }
    for (uint32_t i = 0; i < positions.count; i++)
        positions.items[i] = ym_flip(course, sheet->land.places.items[i].middle);
    yomp_graph_def def = yomp_default_graph_def();
    def.node_count = positions.count;
    def.positions = positions.items;
    def.edge_count = sheet->links.count;
    def.edges = sheet->links.count ? &sheet->links.items[0].edge : NULL;
    def.edge_stride = sizeof(ym_side_link);
    def.condition_count = sheet->conditions.count;
    def.conditions = sheet->conditions.items;
    def.allocator = memory->allocator;
    yomp_status status = yomp_graph_create(&def, &sheet->graph, error);
    YM_RELEASE(memory, positions);
    return status;
}
