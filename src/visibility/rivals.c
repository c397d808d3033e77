/* Seeded crossings overprice a route, each by another amount. So the few that cost nearly the same
 * are all refined before one is chosen. */
#include "visibility/planner.h"

enum { MOST_ROUTES_SEEN = 40 };

static void tally_route(ym_planner *planner, yomp_path *path) {
    ym_mover mover = planner->request.mover;
    ym_path_tally(path, planner->world, &planner->tracer, mover,
                  ym_clearance(planner->world, mover.radius));
}

static ym_route_sketch sketch_route(const yomp_path *path) {
    ym_route_sketch sketch = {0, {0, 0}};
    for (uint32_t i = 0; i < path->breaches.count; i++) {
        const ym_breach *breach = &path->breaches.items[i];
        if (breach->listed.depth > 0)
            sketch.crossed = (sketch.crossed + breach->slot) * 0x9E3779B97F4A7C15U;
    }
    for (uint32_t i = 0; i + 1 < path->points.count && path->info.length > 0; i++) {
        const yomp_vec2 *ends = &path->points.items[i];
        double weight = ym_distance(ends[0], ends[1]) / path->info.length;
        sketch.middle = ym_advance(sketch.middle, ym_lerp(ends[0], ends[1], 0.5), weight);
    }
    return sketch;
}

/* Notes a route, unless one like it has been refined already. */
static bool is_new_route(ym_planner *planner, const yomp_path *route) {
    ym_route_sketch sketch = sketch_route(route);
    for (uint32_t i = 0; i < planner->sketch_count; i++) {
        const ym_route_sketch *known = &planner->sketches[i];
        if (known->crossed == sketch.crossed &&
            ym_distance(known->middle, sketch.middle) < planner->world->def.scale * 0.37) {
            return false;
        }
    }
    planner->sketches[planner->sketch_count++] = sketch;
    return true;
}

static bool beats(double tie, const yomp_path *rival, const yomp_path *best) {
    if (rival->info.shallow != best->info.shallow) return best->info.shallow;
    if (fabs(rival->info.cost - best->info.cost) > tie) return rival->info.cost < best->info.cost;
    return ym_path_crossings(rival) < ym_path_crossings(best);
}

void ym_rivals_begin(ym_planner *planner) {
    planner->sketch_count = planner->routes_seen = 0;
}

bool ym_rivals_suffice(const ym_planner *planner) {
    return planner->sketch_count == YM_MOST_ROUTES || planner->routes_seen == MOST_ROUTES_SEEN;
}

double ym_rivals_margin(const ym_planner *planner, double cost) {
    /* On a long way the overpricing is too little to be worth a wider search. */
    return planner->world->def.scale + 2 * planner->request.mover.radius - cost / 100;
}

void ym_rivals_weigh(ym_planner *planner, double tie, bool is_taut) {
    yomp_path *rival = &planner->rival;
    ym_drop_straight_bends(planner->world, &rival->points);
    tally_route(planner, rival);
    bool is_first = planner->routes_seen++ == 0;
    bool is_plain = rival->breaches.count == 0 && rival->info.cost == rival->info.length;
    if (!is_new_route(planner, rival) && !beats(tie, rival, &planner->path)) return;
    if (!is_plain || !is_taut) {
        (is_plain ? ym_straighten : ym_refine)(&planner->refiner, planner->request.mover,
                                               &rival->points);
        tally_route(planner, rival);
    }
    if (!is_first && !beats(tie, rival, &planner->path)) return;
    yomp_path loser = planner->path;
    planner->path = *rival;
    *rival = loser;
}

void ym_rivals_end(ym_planner *planner, const ym_roadmap *roadmap) {
    ym_reroute(&planner->rerouter, roadmap, planner->request.mover, &planner->path.points);
    tally_route(planner, &planner->path);
}
