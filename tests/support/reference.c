#include "reference.h"

#include "rules.h"

enum { MAX_NODES = 8192, RING_NODES = 24 };

typedef struct node {
    yomp_vec2 at;
    double cost;
    double least_left; /* no path from here to the goal is cheaper */
} node;

typedef struct search {
    const sandbox *s;
    double radius; /* a point gets a tiny one, which closes seams and pinches */
    double multiplier, limit;
    node *open;
    uint32_t count;
} search;

static void add_node(search *graph, yomp_vec2 at) {
    const yomp_path_def *body = &graph->s->body;
    double least_left = graph->multiplier * distance(at, body->to);
    if (graph->multiplier * distance(body->from, at) + least_left >= graph->limit) return;
    if (clearance_at(graph->s, at) < graph->radius) return;
    CHECK(graph->count < MAX_NODES);
    graph->open[graph->count++] = (node){at, INFINITY, least_left};
}

static void add_nodes_round(search *graph, const piece *shape, double spacing) {
    const double turn = 2 * acos(-1) / RING_NODES;
    double offset = shape->kind == YOMP_SHAPE_TERRAIN ? 0 : 1.0001 * graph->radius;
    for (uint32_t i = 0, j = shape->corner_count - 1; i < shape->corner_count; j = i++) {
        yomp_vec2 a = shape->corners[j], b = shape->corners[i];
        double ring = offset / cos(turn / 2), length = distance(a, b);
        for (int k = 0; k < (offset > 0 ? RING_NODES : 1); k++)
            add_node(graph,
                     V(a.x + ring * cos(turn * (k + 0.5)), a.y + ring * sin(turn * (k + 0.5))));

        if (spacing <= 0 || shape->kind == YOMP_SHAPE_SOLID) continue;
        int parts = (int)ceil(2 * length / spacing);
        for (int k = 1; k < parts; k++) {
            /* A box winds anticlockwise, so its outside is on the right. */
            yomp_vec2 on = between(a, b, (double)k / parts);
            add_node(graph,
                     V(on.x + offset * (b.y - a.y) / length, on.y - offset * (b.x - a.x) / length));
        }
    }
}

static void add_grid(search *graph, double spacing) {
    const yomp_world_def *world = &graph->s->def;
    /* Odd offsets keep its lines off the sides of tiles. */
    for (int row = 0; row * spacing < world->size.y; row++)
        for (int column = 0; column * spacing < world->size.x; column++)
            add_node(graph, V(world->origin.x + (column + 0.4871) * spacing,
                              world->origin.y + (row + 0.5137) * spacing));
}

/* Nodes are clear of every obstacle, so each stretch lies within one edge. Under the time pricing,
 * a rectangle met by two edges is paid twice, which only makes the reference dearer.
 * Infinite if the edge is not legal, or costs `most` or more. */
static double edge_cost(const search *graph, yomp_vec2 a, yomp_vec2 b, double most) {
    const sandbox *s = graph->s;
    double price = 0, least_ground = graph->multiplier * distance(a, b);
    bool touches = false;
    for (const piece *shape = s->pieces; shape < s->pieces + s->piece_count; shape++) {
        if (!is_obstacle(shape) || !piece_is_near(shape, a, b, graph->radius)) continue;
        if (shape->is_box) {
            span contact = box_contact(shape, a, b, graph->radius);
            if (contact.begin >= contact.end) continue;
        } else if (piece_distance(shape, a, b) >= graph->radius) {
            continue;
        }
        if (shape->kind == YOMP_SHAPE_SOLID || s->body.dps == 0) return INFINITY;
        price += surcharge(s, shape, billed_depth(s, shape, a, b));
        if (price + least_ground >= most) return INFINITY;
        touches = true;
    }
    price += ground_cost(s, a, b);
    if (price >= most) return INFINITY;

    const yomp_vec2 edge[] = {a, b};
    if (touches && (has_shallow_stretch(s, edge, 2, graph->radius, 0) ||
                    has_shallow_stretch(s, edge, 2, s->body.radius, 0) || runs_along_seam(s, a, b)))
        return INFINITY;
    return price;
}

/* Edges that cannot lead to anything under the limit are not priced. */
static void relax_edges(search *graph, node from) {
    for (node *to = graph->open; to < graph->open + graph->count; to++) {
        double most = fmin(to->cost, graph->limit - to->least_left) - from.cost;
        if (graph->multiplier * distance(from.at, to->at) >= most) continue;
        to->cost = fmin(to->cost, from.cost + edge_cost(graph, from.at, to->at, most));
    }
}

static node take_cheapest(search *graph) {
    uint32_t best = 0;
    for (uint32_t i = 1; i < graph->count; i++)
        if (graph->open[i].cost < graph->open[best].cost) best = i;
    node taken = graph->open[best];
    graph->open[best] = graph->open[--graph->count];
    return taken;
}

double reference_cost(const sandbox *s, double spacing, double limit) {
    static node nodes[MAX_NODES];
    double radius = fmax(1.026 * s->body.radius, 1e-4 * s->def.scale);
    search graph = {s, radius, least_multiplier(s), limit, nodes, 0};
    for (const piece *shape = s->pieces; shape < s->pieces + s->piece_count; shape++)
        if (is_obstacle(shape) || (shape->id && shape->kind == YOMP_SHAPE_TERRAIN))
            add_nodes_round(&graph, shape, spacing);
    if (spacing > 0) add_grid(&graph, spacing);

    double best = INFINITY;
    for (node next = {s->body.from, 0, 0}; next.cost < graph.limit; next = take_cheapest(&graph)) {
        if (next.cost + next.least_left < graph.limit) {
            double cost = next.cost + edge_cost(&graph, next.at, s->body.to, INFINITY);
            if (cost < graph.limit) best = graph.limit = cost;
            relax_edges(&graph, next);
        }
        if (graph.count == 0) break;
    }
    return best;
}
