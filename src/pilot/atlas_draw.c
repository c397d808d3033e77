/* Arcs are not stored. They are played again when someone wants to see them. */
#include "base/abi.h"
#include "base/canvas.h"
#include "base/error.h"
#include "pilot/atlas.h"
#include "pilot/trial.h"

#include <string.h>

enum { YM_UNREACHED_COLOR = 0xE02020, YM_POINTS_AN_ARC = 16 };

typedef struct ym_arc_tracer {
    const yomp_atlas *atlas;
    ym_memory memory;
    ym_rig rig;
    ym_dummy dummy;
    ym_points trail;
} ym_arc_tracer;

static bool open_tracer(ym_arc_tracer *tracer, const yomp_atlas *atlas) {
    memset(tracer, 0, sizeof *tracer);
    tracer->atlas = atlas;
    tracer->memory = ym_memory_make(&atlas->memory.allocator);
    ym_atlas_rig(atlas, &tracer->rig, &tracer->memory);
    tracer->rig.immune = UINT32_MAX;
    if (ym_rig_prepare(&tracer->rig)) tracer->dummy.state = ym_rig_take(&tracer->rig);
    if (tracer->dummy.state) ym_suppose_doors(&tracer->rig, false);
    return tracer->dummy.state != NULL;
}

static yomp_status close_tracer(ym_arc_tracer *tracer, yomp_error *error) {
    YM_RELEASE(&tracer->memory, tracer->trail);
    ym_rig_release(&tracer->rig);
    return ym_rig_status(&tracer->rig, error);
}

/* Leaves the arc in `trail`, in the course's coordinates. */
static void trace_link(ym_arc_tracer *tracer, const ym_side_link *link) {
    const ym_sheet *sheet = &tracer->atlas->sheet;
    const ym_place *from = &sheet->land.places.items[link->edge.from];
    const ym_place *to = &sheet->land.places.items[link->edge.to];
    ym_rig *rig = &tracer->rig;
    tracer->trail.count = 0;
    if (link->plan.approach == YM_AT_ONCE || !link->proved) {
        YM_APPEND(&tracer->memory, tracer->trail, link->proved ? from->middle : link->take_off);
        YM_APPEND(&tracer->memory, tracer->trail, link->proved ? to->middle : link->landing);
    } else {
        ym_rig_mark mark = ym_rig_note(rig);
        ym_suppose_link(rig, sheet, link);
        ym_rig_stand(rig, &tracer->dummy, link->plan.start);
        ym_side_leg leg = ym_leg_of(&link->plan, from, to, sheet->strokes.items);
        leg.phase = YM_RUNNING_UP;
        ym_try_leg(rig, &sheet->land, leg, &tracer->dummy, &tracer->trail);
        ym_rig_rewind(rig, mark);
    }
    for (uint32_t i = 0; i < tracer->trail.count; i++)
        tracer->trail.items[i] = ym_flip(rig->course, tracer->trail.items[i]);
}

uint32_t yomp_atlas_arc(const yomp_atlas *atlas, uint32_t edge, yomp_vec2 *points,
                        uint32_t capacity, size_t stride) {
    if (!atlas || edge >= atlas->sheet.links.count) return 0;
    ym_arc_tracer tracer;
    if (open_tracer(&tracer, atlas)) trace_link(&tracer, &atlas->sheet.links.items[edge]);
    uint32_t count = ym_list_fill(ym_list_of(points, capacity, stride), tracer.trail.items,
                                  tracer.trail.count, sizeof(yomp_vec2), sizeof(yomp_vec2));
    return close_tracer(&tracer, NULL) == YOMP_OK ? count : 0;
}

static void thin_trail(ym_points *trail) {
    uint32_t every = trail->count / YM_POINTS_AN_ARC + 1;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < trail->count; i++) {
        if (i % every == 0 || i + 1 == trail->count) trail->items[kept++] = trail->items[i];
    }
    trail->count = kept;
}

static void draw_place(const yomp_atlas *atlas, ym_canvas *canvas, const ym_place *place,
                       bool reached) {
    static const yomp_color colors[] = {0x2E8B57FF, 0xE0A000FF, 0x8050C0FF, 0x8050C0FF,
                                        0xA06020FF, 0x2080C0FF, 0x10B040FF};
    yomp_color color = reached ? colors[place->kind] : (yomp_color)YM_UNREACHED_COLOR << 8 | 0xFF;
    const yomp_course *course = atlas->course;
    if (place->form < YM_ON_RUNGS) {
        double thick = 0.08 * atlas->traits.height;
        yomp_vec2 bar[] = {place->left, place->right,
                           ym_vec(place->right.x, place->right.y - thick),
                           ym_vec(place->left.x, place->left.y - thick)};
        for (uint32_t i = 0; i < 4; i++)
            bar[i] = ym_flip(course, bar[i]);
        ym_canvas_polygon(canvas, bar, 4, color);
    }
    ym_canvas_circle(canvas, ym_flip(course, place->middle), 0.15 * atlas->traits.width, color);
}

static void draw_sheet(ym_arc_tracer *tracer, ym_canvas *canvas, const yomp_graph_query *flood) {
    const ym_sheet *sheet = &tracer->atlas->sheet;
    for (uint32_t i = 0; i < sheet->links.count && canvas->status == YOMP_OK; i++) {
        const ym_side_link *link = &sheet->links.items[i];
        if (flood && yomp_graph_query_cost_at(flood, link->edge.from) == INFINITY) continue;
        trace_link(tracer, link);
        if (ym_rig_is_broken(&tracer->rig)) return;
        thin_trail(&tracer->trail);
        yomp_color color = (yomp_edge_kind_color(link->edge.kind) & 0xFFFFFF00) | 0x60;
        if (tracer->trail.count < 2) continue;
        ym_canvas_line(canvas, tracer->trail.items, tracer->trail.count, color);
    }
    for (uint32_t i = 0; i < sheet->land.places.count; i++) {
        bool reached = !flood || yomp_graph_query_cost_at(flood, i) < INFINITY;
        draw_place(tracer->atlas, canvas, &sheet->land.places.items[i], reached);
    }
}

yomp_status yomp_atlas_draw(const yomp_atlas *atlas, uint32_t from, const yomp_draw *draw,
                            yomp_error *error) {
    YM_REQUIRE(atlas);
    ym_canvas canvas;
    YM_TRY(ym_canvas_open(&canvas, draw, error));
    yomp_graph_query *flood = NULL;
    yomp_status status = YOMP_OK;
    if (from != YOMP_NO_INDEX) {
        YM_TRY(yomp_graph_query_create(&atlas->memory.allocator, &flood, error));
        yomp_graph_search_def def = yomp_default_graph_search_def();
        def.method = YOMP_SEARCH_FLOOD;
        def.from = from;
        def.all_hold = true;
        status = yomp_graph_query_find(flood, atlas->sheet.graph, &def, NULL, error);
    }
    if (status == YOMP_OK) {
        ym_arc_tracer tracer;
        if (open_tracer(&tracer, atlas)) draw_sheet(&tracer, &canvas, flood);
        status = close_tracer(&tracer, error);
    }
    yomp_graph_query_destroy(flood);
    return status == YOMP_OK ? ym_canvas_close(&canvas, error) : status;
}
