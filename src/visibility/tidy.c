/* Planners keep a skin's width from everything. Where that shows, a game would rather see its own
 * numbers: an end that touches a wall, and a point's path through exact corners. */
#include "visibility/query.h"

static yomp_vec2 tidy_point(const ym_planner *planner, uint32_t index) {
    const ym_points *line = &planner->path.points;
    yomp_vec2 point = line->items[index];
    yomp_vec2 asked =
        index == 0 ? planner->request.from : ym_box_nearest(planner->request.to, point);
    bool is_end = index == 0 || index + 1 == line->count;
    if (is_end && !ym_really_moved(planner->world, asked, point)) return asked;
    if (planner->request.mover.radius == 0)
        (void)ym_nearest_corner(planner->world, point, 2 * planner->world->skin, &point);
    return point;
}

void ym_tidy_path(ym_planner *planner) {
    yomp_path *path = &planner->path;
    yomp_path *tidy = &planner->rival;
    bool differs = false;
    ym_path_reset(tidy, path->info.outcome, path->info.reason);
    for (uint32_t i = 0; i < path->points.count; i++) {
        yomp_vec2 point = tidy_point(planner, i);
        differs |= !ym_same(point, path->points.items[i]);
        ym_extend_line(&tidy->points, planner->memory, point);
    }
    if (!differs) return;
    tidy->info = path->info;
    ym_drop_straight_bends(planner->world, &tidy->points);
    ym_path_tally_exact(tidy, planner->world, &planner->tracer, planner->request.mover);
    if (path->info.outcome == YOMP_PATH_ATTACK) {
        ym_path_list_target(tidy, planner->world, planner->memory, planner->request.mover,
                            planner->attacked);
    }
    bool is_same_route = tidy->breaches.count == path->breaches.count &&
                         tidy->info.shallow == path->info.shallow &&
                         tidy->info.cost <= path->info.cost + 1000 * planner->world->skin;
    if (tidy->info.blocked || !is_same_route) return;
    yomp_path untidy = *path;
    *path = *tidy;
    *tidy = untidy;
}
