#include "visibility/planner.h"

#include "roadmap/nodes.h"
#include "world/free_space.h"
#include "world/reasons.h"

/* Most searches end before the seal is looked at. From then on it gets a share of the work. */
enum { WORK_BEFORE_WATCHING = 6000, SEARCH_TURN = 2000, SEAL_TURN = 240 };

void ym_planner_open(ym_planner *planner, const yomp_world *world, ym_memory *memory) {
    planner->memory = planner->tracer.memory = planner->search.memory = planner->seal.memory =
        memory;
    planner->world = planner->refiner.world = world;
    planner->search.reader.draft.tracer = planner->refiner.tracer = &planner->tracer;
    planner->rerouter.refiner = &planner->refiner;
    planner->stage = YM_PLAN_DONE;
}

void ym_planner_close(ym_planner *planner) {
    ym_search_release(&planner->search);
    ym_seal_release(&planner->seal);
    ym_refiner_release(&planner->refiner);
    ym_rerouter_release(&planner->rerouter);
    ym_tracer_release(&planner->tracer);
    ym_path_release(&planner->path, planner->memory);
    ym_path_release(&planner->rival, planner->memory);
    YM_RELEASE(planner->memory, planner->hp);
    YM_RELEASE(planner->memory, planner->goal.anchors);
    YM_RELEASE(planner->memory, planner->substitutes);
    YM_RELEASE(planner->memory, planner->nearest_substitutes);
    YM_RELEASE(planner->memory, planner->rival_stops);
}

double ym_open_gap(const yomp_world *world, double radius) {
    return 2 * YM_ARC_BULGE * ym_standoff(world, radius);
}

static uint64_t work_done(const ym_planner *planner) {
    return planner->search.work + planner->seal.work + planner->refiner.work;
}

uint64_t ym_planner_work(const ym_planner *planner) {
    return planner->work_to_redo > 0 ? planner->work_to_redo : work_done(planner);
}

void ym_planner_begin(ym_planner *planner, const ym_request *request) {
    planner->request = *request;
    ym_planner_rewind(planner);
    planner->work_to_redo = planner->hp.count = 0;
}

void ym_planner_rewind(ym_planner *planner) {
    planner->work_to_redo = ym_planner_work(planner);
    planner->stage = YM_PLAN_BEGIN;
    planner->outcome = YOMP_PATH_FOUND;
    planner->attacked = YM_NONE;
    planner->search.work = planner->seal.work = planner->refiner.work = 0;
    ym_seal_forget_rings(&planner->seal);
    ym_path_reset(&planner->path, YOMP_PATH_SEARCHING, "");
}

void ym_planner_give_up(ym_planner *planner, const char *reason) {
    ym_path_reset(&planner->path, YOMP_PATH_UNREACHABLE, reason);
    planner->stage = YM_PLAN_DONE;
}

/* Starts the seal's test on the next anchor that no known ring cuts off. False with none left. */
static bool watch_next_anchor(ym_planner *planner, double gap) {
    const ym_points *anchors = &planner->goal.anchors;
    for (; planner->anchors_sealed < anchors->count; planner->anchors_sealed++) {
        yomp_vec2 anchor = anchors->items[planner->anchors_sealed];
        if (ym_seal_known_apart(&planner->seal, planner->start, anchor)) continue;
        ym_seal_begin(&planner->seal, planner->world, planner->start, anchor, gap,
                      ym_walls_of(planner->request.mover));
        return true;
    }
    return false;
}

void ym_planner_aim(ym_planner *planner) {
    planner->anchors_sealed = 0;
    planner->is_watching =
        watch_next_anchor(planner, ym_closed_gap(planner->world, planner->request.mover.radius));
    planner->stage = planner->is_watching ? YM_PLAN_SEARCH : YM_PLAN_FALL_BACK;
    if (!planner->is_watching) return;
    planner->next_watch = planner->search.work + WORK_BEFORE_WATCHING;
    ym_search_begin(&planner->search, planner->request.mover, planner->start, &planner->goal);
}

static void free_the_ends(ym_planner *planner) {
    const ym_request *request = &planner->request;
    double radius = request->mover.radius;
    if (!ym_nearest_free(planner->world, request->from, radius, ym_box_center(request->to),
                         &planner->start)) {
        ym_planner_give_up(planner, ym_reason_text(YM_FITS_NOWHERE));
        return;
    }
    ym_goal_set_near(&planner->goal, planner->world, &planner->tracer, request->to, radius,
                     planner->start);
    if (ym_box_contains(request->to, planner->start)) {
        ym_goal_set(&planner->goal, planner->world, &planner->tracer,
                    ym_box_around(planner->start, 0), radius);
    }
    planner->goal_moved = planner->goal.moved;
    ym_planner_aim(planner);
}

static void watch_for_seal(ym_planner *planner) {
    ym_seal *seal = &planner->seal;
    planner->next_watch = planner->search.work + SEARCH_TURN;
    for (uint64_t until = seal->work + SEAL_TURN; seal->work < until && planner->is_watching;) {
        ym_seal_verdict verdict = ym_seal_step(seal);
        planner->is_watching = verdict != YM_SEAL_OPEN;
        if (verdict != YM_SEAL_CLOSED) continue;
        planner->anchors_sealed++;
        if (watch_next_anchor(planner, seal->gap)) continue;
        planner->stage = YM_PLAN_FALL_BACK;
        return;
    }
}

/* The search ran dry first. The ring that stopped it saves trying each substitute behind it. */
static void learn_why_sealed(ym_planner *planner) {
    bool has_substitutes = planner->request.partial || ym_has_gates(planner->search.reader.roadmap);
    if (has_substitutes &&
        watch_next_anchor(planner, ym_open_gap(planner->world, planner->request.mover.radius))) {
        (void)ym_seal_finish(&planner->seal);
    }
    planner->stage = YM_PLAN_FALL_BACK;
}

static void weigh_route(ym_planner *planner) {
    const ym_search *search = &planner->search;
    ym_path_reset(&planner->rival, YOMP_PATH_SEARCHING, "");
    ym_route_points(search, &planner->rival.points);
    ym_rivals_weigh(planner, search->tie,
                    !search->is_priced && search->starts.count + search->finishes.count <= 2);
}

static void finish_plan(ym_planner *planner) {
    yomp_path *path = &planner->path;
    static const ym_reason reasons[] = {YM_NO_REASON, YM_SEALED_SO_ATTACKS, YM_SEALED_SO_PARTIAL};
    if (planner->tracer.hp) { /* the answer has the live prices */
        ym_mover mover = planner->request.mover;
        planner->tracer.hp = NULL;
        ym_path_tally(path, planner->world, &planner->tracer, mover,
                      ym_clearance(planner->world, mover.radius));
    }
    path->info.outcome = planner->outcome;
    path->info.reason = ym_reason_text(reasons[planner->outcome]);
    path->info.start_moved = ym_really_moved(planner->world, planner->request.from, planner->start);
    path->info.goal_moved = planner->goal_moved;
    if (planner->outcome == YOMP_PATH_ATTACK) {
        ym_path_list_target(path, planner->world, planner->memory, planner->request.mover,
                            planner->attacked);
    }
    planner->stage = YM_PLAN_DONE;
}

static void take_first_route(ym_planner *planner) {
    double cost = ym_route_cost(&planner->search);
    planner->limit = cost + ym_max(ym_rivals_margin(planner, cost), 2 * planner->search.tie);
    ym_rivals_begin(planner);
    planner->stage = YM_PLAN_COMPARE;
    weigh_route(planner);
    if (!planner->search.is_priced) finish_plan(planner);
}

static void search_for_route(ym_planner *planner, uint64_t work_limit) {
    if (planner->is_watching && planner->search.work >= planner->next_watch) {
        watch_for_seal(planner);
        return;
    }
    if (planner->is_watching && planner->next_watch < work_limit) work_limit = planner->next_watch;
    ym_search_result result = ym_search_run(&planner->search, INFINITY, work_limit);
    if (result == YM_ROUTE_FOUND) take_first_route(planner);
    if (result == YM_NO_MORE_ROUTES) learn_why_sealed(planner);
}

static void compare_routes(ym_planner *planner, uint64_t work_limit) {
    ym_search_result result = ym_rivals_suffice(planner)
                                  ? YM_NO_MORE_ROUTES
                                  : ym_search_run(&planner->search, planner->limit, work_limit);
    if (result == YM_ROUTE_FOUND) weigh_route(planner);
    if (result != YM_NO_MORE_ROUTES) return;
    ym_rivals_end(planner, planner->search.reader.roadmap);
    finish_plan(planner);
}

static void keep_prices(ym_planner *planner) {
    const yomp_world *world = planner->world;
    if (!ym_has_gates(planner->search.reader.roadmap) ||
        !YM_RESIZE(planner->memory, planner->hp, world->shapes.count))
        return;
    for (uint32_t slot = 0; slot < world->shapes.count; slot++) {
        const ym_shape *shape = &world->shapes.items[slot];
        planner->hp.items[slot] = shape->acts_as == YM_BREAKABLES ? shape->hp : 0;
    }
}

void ym_planner_run(ym_planner *planner, uint64_t budget) {
    if (!ym_planner_is_warm(planner)) ym_planner_rewind(planner);
    uint64_t before = ym_planner_work(planner);
    uint64_t until = before + budget;
    planner->work_to_redo = 0;
    planner->listings = planner->world->listings;
    planner->tracer.hp = planner->hp.count > 0 ? &planner->hp : NULL;
    while (planner->stage != YM_PLAN_DONE && work_done(planner) < until &&
           !planner->memory->refused) {
        uint64_t work_limit = planner->search.work + (until - work_done(planner));
        switch (planner->stage) {
        case YM_PLAN_BEGIN:
            free_the_ends(planner);
            break;
        case YM_PLAN_SEARCH:
            search_for_route(planner, work_limit);
            break;
        case YM_PLAN_COMPARE:
            compare_routes(planner, work_limit);
            break;
        default:
            ym_planner_fall_back(planner);
            break;
        }
    }
    planner->tracer.hp = NULL;
    planner->path.info.work = work_done(planner);
    if (before == 0 && work_done(planner) > 0 && planner->stage != YM_PLAN_DONE)
        keep_prices(planner);
}
