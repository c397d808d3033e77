/* Drawing a graph, and a route over it. */
#include "base/canvas.h"
#include "base/error.h"
#include "graph/search.h"

#define YM_GRAPH_NODE_COLOR 0x37474FFFU
#define YM_GRAPH_EXPANDED_COLOR 0xFFB300A0U
#define YM_GRAPH_ROUTE_COLOR 0xD81B60FFU

yomp_color yomp_edge_kind_color(yomp_edge_kind kind) {
    static const yomp_color colors[] = {0x43A047C0, 0x8D6E63C0, 0x8E24AAC0,
                                        0x00ACC1C0, 0xFB8C00C0, 0x1E88E5C0};
    return kind >= 0 && kind <= YOMP_EDGE_JUMP ? colors[kind] : YM_GRAPH_NODE_COLOR;
}

/* It ends at the rim of its node. With one barb, the two ways of a link can be told apart. */
static void draw_graph_arrow(ym_canvas *canvas, yomp_vec2 from, yomp_vec2 to, double radius,
                             yomp_color color) {
    double length = ym_csr_distance(from, to);
    if (length <= radius) return;
    yomp_vec2 back = {(from.x - to.x) / length * radius, (from.y - to.y) / length * radius};
    yomp_vec2 points[] = {from,
                          {to.x + back.x, to.y + back.y},
                          {to.x + 3 * back.x - back.y, to.y + 3 * back.y + back.x}};
    ym_canvas_line(canvas, points, 3, color);
}

yomp_status yomp_graph_draw(const yomp_graph *graph, double node_radius, const yomp_draw *draw,
                            yomp_error *error) {
    YM_REQUIRE(graph);
    YM_TRY(ym_check_not_negative(node_radius, "node_radius", error));
    ym_canvas canvas;
    YM_TRY(ym_canvas_open(&canvas, draw, error));
    const yomp_vec2 *positions = graph->positions.items;
    for (uint32_t i = 0; i < graph->edges.count; i++) {
        const yomp_graph_edge *edge = &graph->edges.items[i];
        draw_graph_arrow(&canvas, positions[edge->from], positions[edge->to], node_radius,
                         yomp_edge_kind_color(edge->kind));
    }
    for (uint32_t i = 0; i < graph->positions.count; i++) {
        ym_canvas_circle(&canvas, positions[i], node_radius, YM_GRAPH_NODE_COLOR);
    }
    return ym_canvas_close(&canvas, error);
}

yomp_status yomp_graph_route_draw(const yomp_graph_route *route, double node_radius,
                                  const yomp_draw *draw, yomp_error *error) {
    YM_REQUIRE(route);
    YM_TRY(ym_check_not_negative(node_radius, "node_radius", error));
    ym_canvas canvas;
    YM_TRY(ym_canvas_open(&canvas, draw, error));
    const yomp_vec2 *positions = route->graph->positions.items;
    for (uint32_t i = 0; i < route->expanded.count; i++) {
        ym_canvas_circle(&canvas, positions[route->expanded.items[i]], node_radius,
                         YM_GRAPH_EXPANDED_COLOR);
    }
    for (uint32_t i = 0; i < route->edges.count; i++) {
        const yomp_graph_edge *edge = &route->graph->edges.items[route->edges.items[i]];
        yomp_vec2 ends[] = {positions[edge->from], positions[edge->to]};
        ym_canvas_line(&canvas, ends, 2, YM_GRAPH_ROUTE_COLOR);
    }
    return ym_canvas_close(&canvas, error);
}
