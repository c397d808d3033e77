#include "mesh/planner.h"

#include "geometry/polygon.h"
#include "world/reasons.h"

static void end_mesh_plan(yomp_mesh_query *query, yomp_outcome outcome, const char *reason) {
    ym_path_reset(&query->path, outcome, reason);
    query->path.info.start_moved = query->start_moved;
    query->path.info.goal_moved = query->goal_moved;
    query->path.radius = query->mesh->radius;
    query->path.marker = query->mesh->scale / 8;
    query->stage = YM_MESH_DONE;
}

static void open_up_around(ym_mesh_search *search, ym_mesh_spot spot) {
    ym_mesh_probe_around(search->probe, spot);
    for (uint32_t i = 0; i < search->probe->triangles.count; i++)
        ym_mesh_search_open_up(search, search->probe->triangles.items[i]);
}

/* Puts stops on the links that can be reached, and bounds what they can save. */
static void add_link_stops(ym_mesh_search *search) {
    const yomp_mesh *mesh = search->mesh;
    ym_mesh_bearings *bearings = &search->bearings;
    bearings->after_link = bearings->after_shortcut = INFINITY;
    bearings->shortcuts = ym_box_empty();
    for (uint32_t passage = 0; passage < 2 * mesh->links.count; passage++) {
        ym_mesh_spot entry = ym_mesh_entry(mesh, passage);
        ym_mesh_spot far_end = ym_mesh_exit(mesh, passage);
        if (!ym_mesh_passage_is_open(mesh, passage) ||
            !ym_mesh_probe_reaches(search->probe, entry.triangle))
            continue;
        search->work++;
        open_up_around(search, far_end);
        ym_mesh_probe_around(search->probe, entry);
        ym_mesh_search_add_stops(search, passage);
        double cost = mesh->links.items[passage / 2].cost;
        double rest = cost + ym_box_distance(search->goal, far_end.point);
        bearings->after_link = ym_min(bearings->after_link, rest);
        if (cost >= ym_distance(entry.point, far_end.point)) continue;
        bearings->after_shortcut = ym_min(bearings->after_shortcut, rest);
        bearings->shortcuts = ym_box_union(bearings->shortcuts, ym_box_around(entry.point, 0));
    }
}

/* If any of an area is on reachable ground, makes that the goal. Otherwise gives the spot nearest
 * to it. */
static bool aim_at_area(yomp_mesh_query *query, ym_mesh_spot *goal) {
    ym_mesh_probe *probe = &query->probe;
    *goal = ym_mesh_probe_nearest(probe, query->to, query->from, false);
    if (ym_box_distance(query->to, goal->point) > query->mesh->hair) return false;
    for (uint32_t i = 0; i < probe->triangles.count; i++) {
        if (!ym_mesh_probe_reaches(probe, probe->triangles.items[i])) continue;
        query->search.goal = query->to;
        ym_mesh_search_add_stops(&query->search, YM_NONE);
        return true;
    }
    return false;
}

/* False if there is nowhere to go. */
static bool aim_at_spot(yomp_mesh_query *query, ym_mesh_spot *goal) {
    ym_mesh_probe *probe = &query->probe;
    if (goal->triangle == YM_NONE) return false;
    query->goal_moved = ym_mesh_really_moved(query->mesh, query->to, goal->point);
    if (!ym_mesh_probe_reaches(probe, goal->triangle)) {
        if (!query->partial) return false;
        query->outcome = YOMP_PATH_PARTIAL;
        *goal = ym_mesh_probe_nearest(probe, query->to, query->from, true);
        if (goal->triangle == YM_NONE) return false;
    }
    query->search.goal = ym_box_around(goal->point, 0);
    ym_mesh_probe_around(probe, *goal);
    ym_mesh_search_add_stops(&query->search, YM_NONE);
    return true;
}

static void set_out_on_mesh(yomp_mesh_query *query) {
    ym_mesh_search *search = &query->search;
    query->version = query->mesh->version;
    query->outcome = YOMP_PATH_FOUND;
    query->start_moved = query->goal_moved = false;
    if (!ym_mesh_search_clear(search)) return;
    query->start = ym_mesh_probe_place(&query->probe, query->from, ym_box_center(query->to));
    if (query->start.triangle == YM_NONE) {
        end_mesh_plan(query, YOMP_PATH_UNREACHABLE, ym_reason_text(YM_FITS_NOWHERE_ON_MESH));
        return;
    }
    query->start_moved =
        ym_mesh_really_moved(query->mesh, ym_box_around(query->from, 0), query->start.point);
    ym_mesh_probe_reach(&query->probe, query->start.triangle);

    ym_mesh_spot goal;
    bool is_area = !ym_same(query->to.min, query->to.max);
    if (is_area)
        is_area = aim_at_area(query, &goal);
    else
        goal = ym_mesh_probe_place(&query->probe, query->to.min, query->from);
    if (!is_area && !aim_at_spot(query, &goal)) {
        end_mesh_plan(query, YOMP_PATH_UNREACHABLE, ym_reason_text(YM_GOAL_ON_ISLAND));
        return;
    }
    add_link_stops(search);
    search->bearings.has_landmarks = false;
    search->bearings.landmarks_due =
        is_area || !query->began_prepared ? UINT64_MAX : query->mesh->sighting_work / 2;
    search->goal_triangle = goal.triangle;
    open_up_around(search, query->start);
    if (query->memory.refused) return;
    ym_mesh_search_shut_in(search);
    ym_mesh_search_set_out(search, query->start);
    query->stage = YM_MESH_SEEKING;
}

/* Adds a point to a line that is built from its end. A bend of nothing is left out, unless it is
 * one of the first `fixed` points. */
static void extend_mesh_line(yomp_mesh_query *query, yomp_vec2 point, uint32_t fixed) {
    ym_points *line = &query->path.points;
    if (line->count > fixed) {
        yomp_vec2 middle = line->items[line->count - 1];
        yomp_vec2 in = ym_sub(middle, line->items[line->count - 2]);
        yomp_vec2 out = ym_sub(point, middle);
        line->count -= fabs(ym_cross(in, out)) <= 1e-12 * ym_dot(in, out);
    }
    ym_extend_line(line, &query->memory, point);
}

/* Follows the parents back from the goal. Gives what the links cost beyond their lengths. */
static double trace_mesh_path(yomp_mesh_query *query, yomp_vec2 start, yomp_vec2 end) {
    const ym_mesh_search *search = &query->search;
    const yomp_mesh *mesh = query->mesh;
    ym_points *line = &query->path.points;
    double surcharge = 0;
    uint32_t fixed = 1;
    YM_APPEND(&query->memory, *line, end);
    for (uint32_t node = search->labels.items[ym_mesh_node(search, YM_MESH_GOAL_NODE)].parent;
         node != ym_mesh_node(search, YM_MESH_START_NODE);
         node = search->labels.items[node].parent) {
        yomp_vec2 point = ym_mesh_node_point(search, node);
        extend_mesh_line(query, point, fixed);
        if (node < mesh->points.count) continue;
        uint32_t passage = node - ym_mesh_node(search, YM_MESH_FIRST_PASSAGE_NODE);
        const ym_mesh_link *link = &mesh->links.items[passage / 2];
        yomp_mesh_hop hop = {ym_ids_name(&mesh->link_ids, passage / 2), link->user, line->count,
                             passage % 2 == 1};
        YM_APPEND(&query->memory, query->hops, hop);
        YM_APPEND(&query->memory, *line, ym_mesh_entry(mesh, passage).point);
        surcharge += link->cost - ym_distance(link->ends[0].point, link->ends[1].point);
        fixed = line->count;
    }
    extend_mesh_line(query, start, fixed);
    return surcharge;
}

static void finish_mesh_path(yomp_mesh_query *query) {
    const ym_mesh_search *search = &query->search;
    if (search->best_cost == INFINITY) {
        end_mesh_plan(query, YOMP_PATH_UNREACHABLE, ym_reason_text(YM_WAY_HAS_NO_WIDTH));
        return;
    }
    bool is_partial = query->outcome == YOMP_PATH_PARTIAL;
    end_mesh_plan(query, query->outcome, is_partial ? ym_reason_text(YM_ISLAND_SO_PARTIAL) : "");
    yomp_path *path = &query->path;
    double surcharge = trace_mesh_path(
        query, query->start_moved ? query->start.point : query->from,
        query->goal_moved || is_partial ? search->end : ym_box_nearest(query->to, search->end));
    if (query->memory.refused) return;
    ym_reverse_points(path->points.items, path->points.count);
    for (uint32_t i = 1; i < path->points.count; i++)
        path->info.length += ym_distance(path->points.items[i - 1], path->points.items[i]);
    path->info.cost = ym_max(path->info.length + surcharge, 0);
    for (uint32_t i = 0; i < query->hops.count; i++)
        query->hops.items[i].leg = path->points.count - 1 - query->hops.items[i].leg;
}

void ym_mesh_plan(yomp_mesh_query *query, uint32_t budget) {
    ym_mesh_search *search = &query->search;
    if (query->stage == YM_MESH_DONE) return;
    if (!ym_mesh_search_is_under_way(query)) {
        query->work_so_far = 0;
        query->began_prepared = query->mesh->landmarks.count > 0;
        query->stage = YM_MESH_BEGUN;
    }
    if (query->stage != YM_MESH_SEEKING) set_out_on_mesh(query);
    if (query->memory.refused) return;
    uint64_t done = search->work > query->work_so_far ? search->work : query->work_so_far;
    uint64_t limit = budget == YOMP_UNLIMITED ? UINT64_MAX : done + budget;
    if (query->stage == YM_MESH_SEEKING && ym_mesh_search_run(search, limit) &&
        !query->memory.refused)
        finish_mesh_path(query);
    query->path.info.work = search->work;
    if (!query->memory.refused) query->work_so_far = search->work;
}
