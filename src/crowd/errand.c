#include "crowd/crowd.h"
#include "crowd/walls.h"

#include <string.h>

/* In radii: a cell of the search, and a stride, which must leave its cell. */
#define SCOUT_CELL 1.2
#define SCOUT_STRIDE 1.8
/* A search holds up the next for a step for each so many places that it tried. */
enum { PLACES_A_STEP = 128, WAY_POINTS = 64 };
/* In tiles: how much of a field's way is looked at. */
#define WAY_LENGTH 12
/* Seconds more than usual for which one that has stood aside keeps out of the way. */
#define LINGERING 1.5F

/* What lies ahead of a unit, from where it stands. */
typedef struct way_ahead {
    yomp_vec2 points[WAY_POINTS];
    uint32_t count;
    bool breaches;
} way_ahead;

typedef struct errand_search {
    yomp_crowd *crowd;
    ym_unit_data *unit;
    const ym_unit_data *passer; /* NULL if it goes round */
    way_ahead way;              /* the passer's */
    yomp_vec2 rejoining;        /* where it goes round to */
    double cell;
    uint32_t count;
} errand_search;

static void look_ahead(const yomp_crowd *crowd, const ym_unit_data *unit, way_ahead *way) {
    const ym_route *route = &unit->route;
    ym_memory memory = ym_fixed_memory();
    ym_points line = {way->points, 0, WAY_POINTS};
    YM_APPEND(&memory, line, unit->position);
    way->breaches = route->barriers.count > 0 && unit->state != YOMP_UNIT_MOVING;
    if (unit->guide == YM_FIELD && !unit->keeps_lead) {
        const yomp_field *field = ym_unit_field(crowd, unit);
        double cost = 0;
        uint32_t entry = ym_field_entry(field, ym_unit_footing(crowd, unit), &cost);
        double length = WAY_LENGTH * crowd->world->def.scale;
        if (entry != YM_NONE)
            way->breaches |= ym_field_lead(field, entry, length, &line, &memory).breaches;
    } else {
        for (uint32_t i = route->next; i < route->points.count; i++)
            YM_APPEND(&memory, line, route->points.items[i]);
    }
    way->count = line.count;
}

/* A walk over the units near a box that cannot move, and that the searching unit cannot pass. */
typedef struct fixture_walk {
    const errand_search *search;
    ym_point_walk runs;
    uint32_t next, end;
} fixture_walk;

static fixture_walk fixtures_near(const errand_search *search, ym_box box) {
    double reach = search->unit->radius + search->crowd->widest;
    fixture_walk walk = {search, ym_points_near(&search->crowd->index, ym_box_grow(box, reach)), 0,
                         0};
    return walk;
}

static const ym_unit_data *next_fixture(fixture_walk *walk) {
    const yomp_crowd *crowd = walk->search->crowd;
    for (;;) {
        while (walk->next == walk->end) {
            if (!ym_next_point_run(&walk->runs, &walk->next, &walk->end)) return NULL;
        }
        uint32_t index = crowd->index.order.items[walk->next++];
        const ym_unit_data *other = &crowd->units.items[index];
        if (crowd->throng.bodies[index].flags & YM_IS_FIXED &&
            other->flying == walk->search->unit->flying)
            return other;
    }
}

/* Lenient, since a unit slides round whatever it only clips. */
static bool can_walk(const errand_search *search, yomp_vec2 from, yomp_vec2 to) {
    const ym_unit_data *unit = search->unit;
    const yomp_world *world = search->crowd->world;
    fixture_walk walk = fixtures_near(search, ym_box_of(from, to));
    for (const ym_unit_data *other; (other = next_fixture(&walk));) {
        double least = 0.85 * (unit->radius + other->radius);
        if (ym_segment_distance_squared(from, to, other->position) < least * least) return false;
    }
    return unit->flying ||
           ym_is_clear(world, from, to, ym_clearance(world, 0.9 * unit->radius), YM_OBSTACLES);
}

static double distance_from_way(const way_ahead *way, yomp_vec2 place) {
    double least = ym_distance_squared(way->points[0], place);
    for (uint32_t i = 1; i < way->count; i++)
        least =
            ym_min(least, ym_segment_distance_squared(way->points[i - 1], way->points[i], place));
    return sqrt(least);
}

/* To stand aside, a place must be off the passer's way, and wide enough for both. */
static bool ends_errand(const errand_search *search, yomp_vec2 place) {
    if (!search->passer) {
        return ym_distance(place, search->rejoining) < 2 * search->cell &&
               can_walk(search, place, search->rejoining);
    }
    double joint = search->unit->radius + search->passer->radius;
    return distance_from_way(&search->way, place) > 1.1 * joint &&
           (search->unit->flying ||
            ym_room_around(search->crowd->world, place, joint, YM_OBSTACLES) >= joint);
}

static void visit_place(errand_search *search, yomp_vec2 place, uint32_t came_from) {
    ym_detour_scout *scout = search->crowd->scout;
    yomp_vec2 at = ym_scale(ym_sub(place, search->unit->position), 1 / search->cell);
    if (search->count == YM_SCOUT_PLACES ||
        ym_max(fabs(at.x), fabs(at.y)) >= YM_SCOUT_SIDE / 2.0 - 1 ||
        (search->count > 0 && !ym_box_contains(search->crowd->world->bounds, place)))
        return;
    uint32_t cell = (uint32_t)(at.y + (YM_SCOUT_SIDE + 1) / 2.0) * YM_SCOUT_SIDE +
                    (uint32_t)(at.x + (YM_SCOUT_SIDE + 1) / 2.0);
    if (scout->visited[cell / 8] >> cell % 8 & 1) return;
    scout->visited[cell / 8] |= (uint8_t)(1U << cell % 8);
    scout->places[search->count] = place;
    scout->came_from[search->count++] = (uint16_t)came_from;
}

/* Strides slide along what they meet, as a unit's do, so they thread any passage that it can. */
static void stride_out(errand_search *search, uint32_t index) {
    static const yomp_vec2 directions[] = {{1, 0},     {0, 1},      {-1, 0},      {0, -1},
                                           {0.7, 0.7}, {-0.7, 0.7}, {-0.7, -0.7}, {0.7, -0.7}};
    const ym_unit_data *unit = search->unit;
    const yomp_world *world = search->crowd->world;
    ym_stride stride = {search->crowd->scout->places[index], unit->radius,
                        search->cell * (SCOUT_STRIDE / SCOUT_CELL), 1};
    ym_limits limits;
    limits.count = 0;
    if (!unit->flying) (void)ym_wall_limits(world, &stride, 0, &limits);
    uint32_t walls = limits.count;
    fixture_walk walk = fixtures_near(search, ym_box_around(stride.from, stride.fastest));
    for (const ym_unit_data *other; (other = next_fixture(&walk));) {
        yomp_vec2 offset = ym_sub(other->position, stride.from);
        ym_limit_line line = {ym_unit(offset),
                              ym_max(ym_length(offset) - unit->radius - other->radius, 0)};
        if (line.most < stride.fastest) ym_limits_append(&limits, line);
    }
    for (uint32_t i = 0; i < sizeof directions / sizeof *directions; i++) {
        yomp_vec2 whole = ym_scale(directions[i], stride.fastest);
        yomp_vec2 step = ym_limits_solve(&limits, whole, stride.fastest);
        step = ym_brake_for_walls(world, &stride, &limits, walls, step);
        /* A corner's limit also forbids long strides that would clear it. */
        if (ym_distance(step, whole) > stride.fastest / 8 &&
            can_walk(search, stride.from, ym_add(stride.from, whole)))
            step = whole;
        visit_place(search, ym_add(stride.from, step), index);
    }
}

/* The nearest place that ends the errand, or YM_NONE. */
static uint32_t scout_for_end(errand_search *search) {
    yomp_crowd *crowd = search->crowd;
    search->cell = SCOUT_CELL * ym_max(search->unit->radius, crowd->world->def.scale / 10);
    search->count = 0;
    memset(crowd->scout->visited, 0, sizeof crowd->scout->visited);
    visit_place(search, search->unit->position, 0);
    uint32_t at = 0;
    for (; at < search->count && !ends_errand(search, crowd->scout->places[at]); at++)
        stride_out(search, at);
    crowd->next_errand_step = crowd->steps + 1 + at / PLACES_A_STEP;
    return at < search->count ? at : YM_NONE;
}

/* Lists the bends on the way to a place, leaving room for one more point. */
static bool straighten_errand(const errand_search *search, uint32_t end, ym_unit_errand *errand) {
    const ym_detour_scout *scout = search->crowd->scout;
    yomp_vec2 bends[YM_ERRAND_POINTS - 1];
    uint32_t count = 0;
    for (uint32_t at = end; at != 0;) {
        if (count == YM_ERRAND_POINTS - 1) return false;
        bends[count] = scout->places[at];
        at = scout->came_from[at];
        while (at != 0 && can_walk(search, scout->places[scout->came_from[at]], bends[count]))
            at = scout->came_from[at];
        count++;
    }
    for (errand->count = 0; count > 0;)
        errand->points[errand->count++] = bends[--count];
    return errand->count > 0;
}

static ym_unit_errand *free_errand(const yomp_crowd *crowd) {
    for (uint32_t i = 0; i < crowd->errands.count; i++) {
        ym_unit_data *owner = NULL;
        if (ym_find_unit(crowd, crowd->errands.items[i].owner, &owner, NULL) != YOMP_OK ||
            owner->errand != i + 1)
            return &crowd->errands.items[i];
    }
    return NULL;
}

static ym_unit_errand *find_errand(errand_search *search) {
    search->unit->errand = 0;
    ym_unit_errand *errand = free_errand(search->crowd);
    uint32_t end = errand ? scout_for_end(search) : YM_NONE;
    return end != YM_NONE && straighten_errand(search, end, errand) ? errand : NULL;
}

static void begin_errand(const yomp_crowd *crowd, ym_unit_data *unit, ym_unit_errand *errand) {
    double length = ym_distance(unit->position, errand->points[0]);
    for (uint32_t i = 1; i < errand->count; i++)
        length += ym_distance(errand->points[i - 1], errand->points[i]);
    errand->owner = ym_unit_id(crowd, unit);
    errand->next = 0;
    errand->time_left = (float)(2 + 3 * length / unit->speed);
    unit->errand = (uint32_t)(errand - crowd->errands.items) + 1;
}

bool ym_send_aside(yomp_crowd *crowd, ym_unit_data *unit, const ym_unit_data *passer) {
    errand_search search;
    search.crowd = crowd;
    search.unit = unit;
    search.passer = passer;
    look_ahead(crowd, passer, &search.way);
    ym_unit_errand *errand = find_errand(&search);
    if (!errand) return false;

    /* The passer may have to back out ahead of it, and will then come in by the same line. */
    yomp_vec2 last = errand->points[errand->count - 1];
    yomp_vec2 before = errand->count > 1 ? errand->points[errand->count - 2] : unit->position;
    yomp_vec2 ahead = ym_scale(ym_unit(ym_sub(last, before)), unit->radius + passer->radius);
    for (int hand = 1; hand >= -1; hand -= 2) {
        yomp_vec2 aside = ym_advance(ym_advance(last, ahead, 0.3), ym_right(ahead), 1.5 * hand);
        if (!can_walk(&search, last, aside)) continue;
        errand->points[errand->count++] = aside;
        break;
    }
    errand->rejoins = 0;
    begin_errand(crowd, unit, errand);
    return true;
}

/* The first free place on its way beyond the fixtures that block it. Gives the leg, or 0. */
static uint32_t find_rejoining(errand_search *search) {
    const way_ahead *way = &search->way;
    double stride = ym_max(search->unit->radius, search->crowd->world->def.scale / 10);
    uint32_t strides = 0, free_strides = 0;
    for (uint32_t leg = 1; leg < way->count; leg++) {
        for (yomp_vec2 at = way->points[leg - 1]; !ym_same(at, way->points[leg]); strides++) {
            yomp_vec2 left = ym_sub(way->points[leg], at);
            at = ym_length(left) <= stride ? way->points[leg] : ym_add(at, ym_limit(left, stride));
            free_strides = can_walk(search, at, at) ? free_strides + 1 : 0;
            search->rejoining = at;
            if (free_strides >= 2 && ym_distance(at, way->points[0]) > 6 * stride) return leg;
            if (strides > YM_SCOUT_SIDE) return 0;
        }
    }
    return free_strides > 0 ? way->count - 1 : 0;
}

bool ym_send_round(yomp_crowd *crowd, ym_unit_data *unit) {
    errand_search search;
    search.crowd = crowd;
    search.unit = unit;
    search.passer = NULL;
    look_ahead(crowd, unit, &search.way);
    /* Behind those who break its way open, it does well to wait. */
    uint32_t leg = search.way.breaches ? 0 : find_rejoining(&search);
    ym_unit_errand *errand = leg > 0 ? find_errand(&search) : NULL;
    if (!errand) return false;
    errand->points[errand->count++] = search.rejoining;
    errand->rejoins = unit->guide == YM_FIELD && !unit->keeps_lead ? 0 : unit->route.next + leg - 1;
    begin_errand(crowd, unit, errand);
    return true;
}

bool ym_follow_errand(const ym_follower *follower, ym_unit_data *unit) {
    const yomp_crowd *crowd = follower->crowd;
    const ym_unit_errand *errand = &crowd->errands.items[unit->errand - 1];
    bool is_done = errand->next == errand->count;
    if (!is_done && errand->time_left > 0) {
        yomp_vec2 offset = ym_sub(errand->points[errand->next], unit->position);
        unit->wanted = ym_limit(ym_scale(offset, 1 / crowd->dt), unit->speed);
        return true;
    }
    if (is_done && errand->rejoins > unit->route.next && errand->rejoins < unit->route.points.count)
        ym_route_turn(&unit->route, crowd->world, follower->tracer, errand->rejoins,
                      unit->position);
    unit->errand = 0;
    unit->strayed = unit->must_review = unit->evicted = true;
    if (ym_is_travelling(unit)) return false;
    unit->stalled = -LINGERING;
    unit->favour_left = 0;
    return false;
}

void ym_advance_errand(const yomp_crowd *crowd, ym_unit_data *unit) {
    ym_unit_errand *errand = &crowd->errands.items[unit->errand - 1];
    errand->time_left -= (float)crowd->dt;
    double near = unit->radius / 2 + crowd->world->skin;
    if (ym_distance(unit->position, errand->points[errand->next]) <= near) errand->next++;
}
