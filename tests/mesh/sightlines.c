#include "sightlines.h"

static bool is_blocked(const sightlines *graph, int x, int y) {
    return x < 0 || y < 0 || x >= MAP_COLUMNS || y >= MAP_ROWS ||
           graph->tiles[y * MAP_COLUMNS + x] == '#';
}

static bool is_pinch(const sightlines *graph, int x, int y) {
    return is_blocked(graph, x, y) == is_blocked(graph, x - 1, y - 1) &&
           is_blocked(graph, x - 1, y) == is_blocked(graph, x, y - 1) &&
           is_blocked(graph, x, y) != is_blocked(graph, x - 1, y);
}

/* Whether a segment enters an open box. Products of quarters are exact. */
static bool enters(yomp_vec2 a, yomp_vec2 b, int x0, int y0, int x1, int y1) {
    if (fmax(a.x, b.x) <= x0 || fmin(a.x, b.x) >= x1 || fmax(a.y, b.y) <= y0 ||
        fmin(a.y, b.y) >= y1)
        return false;
    bool has_left = false, has_right = false;
    for (int i = 0; i < 4; i++) {
        double side =
            (b.x - a.x) * ((i / 2 ? y1 : y0) - a.y) - (b.y - a.y) * ((i % 2 ? x1 : x0) - a.x);
        has_left |= side > 0;
        has_right |= side < 0;
    }
    return has_left && has_right;
}

bool tiles_let_through(const sightlines *graph, yomp_vec2 from, yomp_vec2 to) {
    for (int y = (int)fmin(from.y, to.y) - 1; y <= (int)fmax(from.y, to.y); y++) {
        for (int x = (int)fmin(from.x, to.x) - 1; x <= (int)fmax(from.x, to.x); x++) {
            bool passes_corner = (to.x - from.x) * (y - from.y) == (to.y - from.y) * (x - from.x) &&
                                 (x - from.x) * (x - to.x) + (y - from.y) * (y - to.y) < 0;
            if (passes_corner && is_pinch(graph, x, y)) return false;
            if (!is_blocked(graph, x, y)) continue;
            /* Taken in pairs too, so that the seam between two tiles is closed. */
            if (enters(from, to, x, y, x + 1 + is_blocked(graph, x + 1, y), y + 1) ||
                enters(from, to, x, y, x + 1, y + 1 + is_blocked(graph, x, y + 1)))
                return false;
        }
    }
    return true;
}

static yomp_vec2 random_end(const sightlines *graph) {
    for (;;) {
        int x = (int)random_below(MAP_COLUMNS), y = (int)random_below(MAP_ROWS);
        yomp_vec2 within =
            random_below(2) ? V(0, 0) : V(random_below(4) / 4.0, random_below(4) / 4.0);
        bool is_on_pinch = within.x == 0 && within.y == 0 && is_pinch(graph, x, y);
        if (!is_blocked(graph, x, y) && !is_on_pinch) return V(x + within.x, y + within.y);
    }
}

void draw_sightlines(sightlines *graph, uint32_t end_count) {
    random_tile_map(graph->tiles, MAP_COLUMNS, MAP_ROWS, random_between(0.03, 0.42));
    graph->end_count = graph->node_count = end_count;
    for (uint32_t i = 0; i < end_count; i++)
        graph->nodes[i] = random_end(graph);
    for (int y = 1; y < MAP_ROWS; y++) {
        for (int x = 1; x < MAP_COLUMNS; x++) {
            int blocked = is_blocked(graph, x, y) + is_blocked(graph, x - 1, y) +
                          is_blocked(graph, x, y - 1) + is_blocked(graph, x - 1, y - 1);
            if (blocked == 1) graph->nodes[graph->node_count++] = V(x, y);
        }
    }
    for (uint32_t i = 0; i < graph->node_count; i++) {
        for (uint32_t k = 0; k <= i; k++) {
            yomp_vec2 a = graph->nodes[i], b = graph->nodes[k];
            graph->cost[i][k] = graph->cost[k][i] =
                tiles_let_through(graph, a, b) ? distance(a, b) : INFINITY;
        }
    }
}

void shorten_sightlines(sightlines *graph) {
    for (uint32_t via = 0; via < graph->node_count; via++) {
        for (uint32_t i = 0; i < graph->node_count; i++) {
            for (uint32_t k = 0; k < graph->node_count; k++) {
                double cost = graph->cost[i][via] + graph->cost[via][k];
                if (cost < graph->cost[i][k]) graph->cost[i][k] = cost;
            }
        }
    }
}
