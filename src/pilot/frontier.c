/* The costly part of a bake is spent only where it could open up something new: from a group of
 * places that reach one another, towards the places near it that it cannot reach yet. */
#include "base/hash.h"
#include "pilot/baker.h"
#include "pilot/chambers.h"
#include "pilot/components.h"
#include "pilot/propose.h"
#include "pilot/survey.h"

#include <string.h>

enum { YM_HARD_TARGETS = 24, YM_FEW_HARD_TARGETS = 4, YM_STEPS_A_SEED = 250000 };

/* Suppositions under which the graph should lack nothing. */
typedef struct ym_outlook {
    uint8_t barred; /* demands */
    uint32_t kinds; /* it differs from the first only on a course with one of these */
} ym_outlook;

static const ym_outlook outlooks[YM_OUTLOOKS] = {
    {YM_DEMANDS_IMMUNITY, UINT32_MAX},
    {YM_DEMANDS_IMMUNITY | YM_DEMANDS_WORKS, YM_BIT(DOOR) | YM_BIT(CRUMBLING) | YM_BIT(MOVER)},
    {0, YM_HARMFUL}};

typedef enum ym_effort { YM_HARD_PLANS, YM_COARSE_KEYS, YM_FINE_KEYS, YM_GIVING_UP } ym_effort;

typedef struct ym_frontier {
    ym_baker *baker;
    uint32_t outlook;
    uint8_t barred;
    ym_effort effort;
    YM_ARRAY(uint8_t) efforts; /* by place and outlook: how many have been made from it */
    YM_ARRAY(uint8_t) matters; /* by place: it can be reached from a start */
    ym_indices chambers;
    ym_components components;
    const uint32_t *members; /* of the component in hand */
    uint32_t member_count;
    ym_indices reached, queue; /* a place is reached if it has the stamp */
    uint32_t stamp;
    bool knows_reach;
    ym_indices wanted;
    ym_points starts; /* of the key search, with their places in `start_places` */
    ym_indices start_places;
    ym_key_search search;
} ym_frontier;

static void reach_from(ym_frontier *frontier, uint32_t first) {
    const ym_sheet *sheet = frontier->baker->sheet;
    uint32_t *reached = frontier->reached.items;
    uint32_t count = 0;
    if (reached[first] == frontier->stamp) return;
    reached[first] = frontier->stamp;
    frontier->queue.items[count++] = first;
    while (count > 0) {
        uint32_t i = sheet->heads.items[frontier->queue.items[--count]];
        for (; i != YM_NONE; i = sheet->links.items[i].next) {
            const ym_side_link *link = &sheet->links.items[i];
            if (link->demands & frontier->barred || !link->proved) continue;
            if (reached[link->edge.to] == frontier->stamp) continue;
            reached[link->edge.to] = frontier->stamp;
            frontier->queue.items[count++] = link->edge.to;
        }
    }
}

static bool is_reached(ym_frontier *frontier, uint32_t place) {
    const uint32_t *of = frontier->components.of.items;
    if (of[place] == of[frontier->members[0]]) return true;
    if (!frontier->knows_reach) reach_from(frontier, frontier->members[0]);
    frontier->knows_reach = true;
    return frontier->reached.items[place] == frontier->stamp;
}

static bool is_allowed(const ym_frontier *frontier, const ym_place *place) {
    const ym_baker *baker = frontier->baker;
    if (place->form == YM_ON_DOCK) {
        bool driven = ym_course_mechanism(baker->rig->course, place->support)->wires.count > 0;
        return !driven || !(frontier->barred & YM_DEMANDS_WORKS);
    }
    return place->need_count == 0 ||
           !(ym_demands_of(baker->rig->course, baker->land->needs.items + place->first_need,
                           place->need_count) &
             frontier->barred);
}

/* Whether one flight by the figures is all that a body can do from here. */
static bool is_ballistic(const ym_frontier *frontier, const ym_place *place) {
    const ym_baker *baker = frontier->baker;
    const ym_traits *traits = baker->traits;
    const yomp_body_def *figures = &traits->figures;
    double extras = figures->ground_probe + figures->overlap_probe + figures->coyote_time +
                    figures->jump_sustain;
    if (!baker->rig->body || extras > 0 || traits->run_up > 1.5 * traits->width) return false;
    ym_lens *lens = &baker->rig->lens;
    ym_lens_look(lens, ym_reach_box(traits, place, traits->stretch), YM_BIT(WATER) | YM_HARMFUL);
    for (uint32_t i = 0; i < lens->parts.count; i++) {
        const yomp_piece_def *def = lens->parts.items[i].def;
        if (def->kind == YOMP_PIECE_WATER ? def->swim || figures->water_gravity < 1
                                          : def->grace > 0) {
            return false;
        }
    }
    return true;
}

/* Lists what is near a place and not reached, and gives a hash of that; 0 if there is nothing. */
static uint32_t find_wanted(ym_frontier *frontier, uint32_t from) {
    ym_baker *baker = frontier->baker;
    const ym_traits *traits = baker->traits;
    const ym_place *start = ym_baker_place(baker, from);
    frontier->wanted.count = 0;
    if (start->form == YM_IN_PASSING || !is_allowed(frontier, start)) return 0;
    bool ballistic = is_ballistic(frontier, start);
    double depth = ym_min(baker->rig->course->walls.max.y - start->middle.y, 16 * traits->stretch);
    ym_box box = ym_reach_box(traits, start, ym_max(depth, 0));
    if (!ballistic) box = ym_box_grow(box, 6 * traits->stretch);
    baker->near.count = 0;
    ym_land_gather(baker->land, box, baker->memory, &baker->near);
    uint32_t hash = 0;
    for (uint32_t i = 0; i < baker->near.count; i++) {
        uint32_t to = baker->near.items[i];
        const ym_place *end = ym_baker_place(baker, to);
        if (is_reached(frontier, to) || !is_allowed(frontier, end)) continue;
        if (frontier->chambers.count == 0)
            ym_find_chambers(&baker->rig->lens, traits, baker->land, &frontier->chambers);
        if (baker->memory->refused) return 0;
        if (!ym_chambers_may_join(frontier->chambers.items[from], frontier->chambers.items[to]))
            continue;
        if (ballistic && !ym_is_in_reach(traits, start, end)) continue;
        YM_APPEND(baker->memory, frontier->wanted, to);
        hash += (uint32_t)ym_hash_point(0, end->middle) | 1;
    }
    return frontier->wanted.count > 0 && hash == 0 ? 1 : hash;
}

static uint32_t *sought_from(const ym_frontier *frontier, uint32_t place) {
    return &frontier->baker->sheet->sought.items[place * YM_OUTLOOKS + frontier->outlook];
}

/* Far from any edit, a place that wants just what it sought in vain before is left alone. */
static bool has_business(ym_frontier *frontier, uint32_t place) {
    uint8_t *efforts = &frontier->efforts.items[place * YM_OUTLOOKS + frontier->outlook];
    if (*efforts > frontier->effort) return false;
    *efforts = (uint8_t)(frontier->effort + 1);
    uint32_t hash = find_wanted(frontier, place);
    return hash != 0 &&
           (frontier->baker->fresh.items[place] || hash != *sought_from(frontier, place));
}

static uint32_t take_nearest_wanted(ym_frontier *frontier, const ym_place *start) {
    ym_indices *wanted = &frontier->wanted;
    uint32_t best = YM_NONE;
    double least = INFINITY;
    for (uint32_t i = 0; i < wanted->count; i++) {
        const ym_place *end = ym_baker_place(frontier->baker, wanted->items[i]);
        double distance = ym_box_distance(ym_place_box(end), start->middle);
        if (distance >= least || !ym_is_in_reach(frontier->baker->traits, start, end)) continue;
        least = distance;
        best = i;
    }
    if (best == YM_NONE) return YM_NONE;
    uint32_t place = wanted->items[best];
    wanted->items[best] = wanted->items[--wanted->count];
    return place;
}

static void try_hard_plans(ym_frontier *frontier) {
    ym_baker *baker = frontier->baker;
    for (uint32_t i = 0; i < frontier->member_count && ym_baker_may_step(baker); i++) {
        uint32_t from = frontier->members[i];
        if (!has_business(frontier, from)) continue;
        /* Most of the budget is kept for the search over keys. */
        bool has_plenty = baker->rig->steps < baker->until / 3;
        for (uint32_t tried = 0; tried < (has_plenty ? YM_HARD_TARGETS : YM_FEW_HARD_TARGETS);) {
            uint32_t to = take_nearest_wanted(frontier, ym_baker_place(baker, from));
            if (to == YM_NONE) break;
            if (is_reached(frontier, to)) continue;
            if (ym_link_by_plans(baker, from, to, true, frontier->barred)) {
                reach_from(frontier, to);
            } else {
                tried++;
            }
        }
    }
}

static void start_search_at(ym_frontier *frontier, uint32_t from, yomp_vec2 feet) {
    ym_baker *baker = frontier->baker;
    const ym_place *place = ym_baker_place(baker, from);
    if (place->form != YM_ON_FLOOR && !ym_has_room(&baker->rig->lens, baker->traits, feet)) return;
    ym_rig_stand(baker->rig, &baker->dummy, feet);
    if (!ym_place_holds(baker->land, place, baker->traits, &baker->dummy.now,
                        ym_rig_world(baker->rig)))
        return;
    ym_key_search_start_from(&frontier->search, &baker->dummy, frontier->starts.count);
    YM_APPEND(baker->memory, frontier->starts, feet);
    YM_APPEND(baker->memory, frontier->start_places, from);
}

static void start_search_on(ym_frontier *frontier, uint32_t from) {
    const ym_traits *traits = frontier->baker->traits;
    const ym_place *place = ym_baker_place(frontier->baker, from);
    yomp_vec2 first = ym_start_at(place, ym_place_inside(place, 2 * traits->slop, place->left.x));
    yomp_vec2 last = ym_start_at(place, ym_place_inside(place, 2 * traits->slop, place->right.x));
    if (place->form == YM_ON_RUNGS) {
        first = ym_vec(place->middle.x, place->left.y + 4 * traits->slop);
        last = place->middle;
    }
    double gaps = ceil(ym_distance(first, last) * frontier->search.per_length / 1.3);
    uint32_t count = (uint32_t)ym_clamp(gaps, 1, 1000);
    for (uint32_t i = 0; i <= count; i++)
        start_search_at(frontier, from, ym_lerp(first, last, (double)i / count));
}

static void link_arrival(ym_frontier *frontier, ym_arrival arrival) {
    ym_baker *baker = frontier->baker;
    ym_key_search *search = &frontier->search;
    ym_plan plan;
    uint32_t tag = ym_key_search_script(search, arrival, &baker->sheet->strokes, &plan);
    if (baker->memory->refused) return;
    uint32_t from = frontier->start_places.items[tag];
    plan.approach = YM_FROM_EXACTLY;
    plan.start = frontier->starts.items[tag];
    plan.take_off = plan.start.x;
    ym_outcome outcome = ym_prove(baker, &plan, from, arrival.place);
    uint32_t made = YM_NONE;
    if (outcome.verdict == YM_LANDED) {
        made = ym_add_link(baker, &plan, from, &outcome,
                           ym_kind_of_leap(baker, &plan, from, &outcome));
    }
    if (made == YM_NONE) {
        baker->sheet->strokes.count = plan.first_stroke;
        return;
    }
    if (baker->sheet->links.items[made].demands & frontier->barred) return;
    reach_from(frontier, outcome.place);
    for (uint32_t i = search->wanted.count; i-- > 0;) {
        uint32_t place = search->wanted.items[i];
        if (is_reached(frontier, place)) ym_key_search_unwant(search, place);
    }
}

static void search_keys(ym_frontier *frontier, uint32_t fineness) {
    ym_baker *baker = frontier->baker;
    ym_key_search *search = &frontier->search;
    uint32_t seeds = 0;
    for (uint32_t i = 0; i < frontier->member_count; i++) {
        uint32_t from = frontier->members[i];
        if (!has_business(frontier, from)) continue;
        if (seeds++ == 0) {
            if (!ym_key_search_begin(search, baker->rig, baker->land, fineness)) return;
            frontier->starts.count = frontier->start_places.count = 0;
            search->ballistic = true;
        }
        for (uint32_t k = 0; k < frontier->wanted.count; k++)
            ym_key_search_want(search, frontier->wanted.items[k]);
        search->ballistic =
            search->ballistic && is_ballistic(frontier, ym_baker_place(baker, from));
        search->roles.items[from] = YM_WAY_THROUGH;
        start_search_on(frontier, from);
    }
    if (seeds == 0 || !ym_baker_may_step(baker)) return;
    /* Most is left for the other components, so that one hopeless search starves none. */
    double weight = ym_clamp((double)frontier->member_count / baker->land->places.count, 0.15, 0.5);
    double share = ym_min((double)seeds * YM_STEPS_A_SEED,
                          weight * (double)(baker->until - baker->rig->steps));
    uint64_t until = baker->rig->steps + (uint64_t)share + 1;
    ym_arrival arrival;
    while (ym_baker_may_step(baker) && ym_key_search_next(search, until, &arrival))
        link_arrival(frontier, arrival);
    if (fineness == 0 && !ym_key_search_is_over(search)) baker->sheet->exhausted = true;
}

static void note_sought(ym_frontier *frontier) {
    for (uint32_t i = 0; i < frontier->member_count; i++)
        *sought_from(frontier, frontier->members[i]) = find_wanted(frontier, frontier->members[i]);
}

static void find_what_matters(ym_frontier *frontier) {
    const ym_baker *baker = frontier->baker;
    const ym_points *starts = &baker->atlas->starts;
    frontier->barred = 0;
    frontier->stamp++;
    for (uint32_t i = 0; i < starts->count && baker->land->places.count > 0; i++) {
        uint32_t place = ym_land_nearest(baker->land, baker->traits, starts->items[i]);
        if (place != YM_NONE) reach_from(frontier, place);
    }
    for (uint32_t i = 0; i < baker->land->places.count; i++)
        frontier->matters.items[i] =
            starts->count == 0 || frontier->reached.items[i] == frontier->stamp;
}

static void push_frontiers(ym_frontier *frontier) {
    ym_baker *baker = frontier->baker;
    ym_components *components = &frontier->components;
    ym_effort effort = frontier->effort;
    find_what_matters(frontier);
    frontier->barred = outlooks[frontier->outlook].barred;
    if (!ym_find_components(components, baker->sheet, frontier->barred, baker->memory)) return;
    if (components->starts.count <= 2) return;
    ym_suppose_doors(baker->rig, !(frontier->barred & YM_DEMANDS_WORKS));
    baker->rig->lenient = frontier->barred & YM_DEMANDS_IMMUNITY ? 0 : baker->atlas->def.immunities;
    for (uint32_t i = 0; i + 1 < components->starts.count; i++) {
        if (effort != YM_GIVING_UP && !ym_baker_may_step(baker)) break;
        frontier->members = components->members.items + components->starts.items[i];
        frontier->member_count = components->starts.items[i + 1] - components->starts.items[i];
        if (!frontier->matters.items[frontier->members[0]]) continue;
        frontier->stamp++;
        frontier->knows_reach = false;
        if (effort == YM_HARD_PLANS) try_hard_plans(frontier);
        if (effort == YM_COARSE_KEYS) search_keys(frontier, 0);
        if (effort == YM_FINE_KEYS) search_keys(frontier, 2);
        if (effort == YM_GIVING_UP) note_sought(frontier);
    }
}

/* Each find may bring more places into play, and those get the cheap efforts first. */
static void make_efforts(ym_frontier *frontier) {
    ym_baker *baker = frontier->baker;
    for (int effort = YM_HARD_PLANS; effort <= YM_GIVING_UP; effort++) {
        uint32_t links = baker->sheet->links.count;
        frontier->effort = (ym_effort)effort;
        for (frontier->outlook = 0; frontier->outlook < YM_OUTLOOKS; frontier->outlook++) {
            const ym_outlook *outlook = &outlooks[frontier->outlook];
            if (!(outlook->kinds & baker->kinds) || ym_rig_is_broken(baker->rig)) continue;
            if (outlook->barred == 0 && (effort == YM_FINE_KEYS || !baker->atlas->def.immunities))
                continue;
            push_frontiers(frontier);
            if (baker->atlas->starts.count > 0 && baker->sheet->links.count > links) {
                effort = YM_HARD_PLANS - 1;
                break;
            }
        }
    }
}

void ym_link_frontiers(ym_baker *baker) {
    ym_memory *memory = baker->memory;
    ym_frontier frontier;
    memset(&frontier, 0, sizeof frontier);
    frontier.baker = baker;
    size_t count = (size_t)baker->land->places.count + 1;
    if (YM_RESIZE(memory, frontier.reached, count) && YM_RESIZE(memory, frontier.queue, count) &&
        YM_RESIZE(memory, frontier.matters, count) &&
        YM_RESIZE(memory, frontier.efforts, count * YM_OUTLOOKS)) {
        memset(frontier.reached.items, 0, count * sizeof(uint32_t));
        memset(frontier.efforts.items, 0, count * YM_OUTLOOKS);
        make_efforts(&frontier);
    }
    ym_key_search_release(&frontier.search, memory);
    ym_components_release(&frontier.components, memory);
    YM_RELEASE(memory, frontier.efforts);
    YM_RELEASE(memory, frontier.matters);
    YM_RELEASE(memory, frontier.chambers);
    YM_RELEASE(memory, frontier.reached);
    YM_RELEASE(memory, frontier.queue);
    YM_RELEASE(memory, frontier.wanted);
    YM_RELEASE(memory, frontier.starts);
    YM_RELEASE(memory, frontier.start_places);
}
