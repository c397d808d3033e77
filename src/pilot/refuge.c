/* Dijkstra's search over the few places round a pilot. It needs no memory, and changes nothing. */
#include "pilot/refuge.h"

#include "base/error.h"
#include "geometry/segment.h"
#include "pilot/crew.h"
#include "pilot/propose.h"

enum { REFUGE_MOST_PLACES = 64 };

/* How much of its lead it may give up on the way, and what a length of the way takes off a lead. */
#define REFUGE_DARING 0.5
#define REFUGE_TOIL 0.1

typedef struct refuge_stop {
    uint32_t place;
    bool settled;
    yomp_vec2 entry;
    double length;
} refuge_stop;

typedef struct refuge_search {
    const yomp_crew *crew;
    const ym_pilot *pilot;
    yomp_vec2 threat;
    double margin, distance;
    uint32_t count;
    refuge_stop stops[REFUGE_MOST_PLACES];
} refuge_search;

static bool keeps_its_distance(const refuge_search *search, yomp_vec2 from, yomp_vec2 to) {
    return ym_distance(ym_segment_nearest(from, to, search->threat), search->threat) >=
           search->margin;
}

static bool is_open_to_fugitive(const refuge_search *search, uint32_t number) {
    const yomp_crew *crew = search->crew;
    const ym_pilot *pilot = search->pilot;
    const yomp_graph_edge *edge = &crew->sheet->links.items[number].edge;
    for (uint32_t i = 0; i < edge->condition_count; i++) {
        if (!ym_condition_holds(crew->rig.course,
                                crew->sheet->conditions.items[edge->first_condition + i],
                                pilot->immune, ym_rig_world(&crew->rig)))
            return false;
    }
    for (uint32_t i = 0; ym_crew_is_up_to_date(crew) && i < pilot->marks.count; i++) {
        if (pilot->marks.items[i].link == number && ym_mark_blocks(crew, &pilot->marks.items[i]))
            return false;
    }
    /* There is no time to wait for a mover. */
    return ym_crew_place(crew, edge->to)->form != YM_ON_DOCK;
}

static void offer_refuge_stop(refuge_search *search, refuge_stop stop) {
    uint32_t at = 0;
    while (at < search->count && search->stops[at].place != stop.place)
        at++;
    if (at == REFUGE_MOST_PLACES || (at < search->count && search->stops[at].length <= stop.length))
        return;
    search->count += at == search->count;
    search->stops[at] = stop;
}

static void spread_from_stop(refuge_search *search, refuge_stop from) {
    const ym_sheet *sheet = search->crew->sheet;
    for (uint32_t i = sheet->heads.items[from.place]; i != YM_NONE;
         i = sheet->links.items[i].next) {
        const ym_side_link *link = &sheet->links.items[i];
        double length = from.length + ym_distance(from.entry, link->take_off) +
                        ym_distance(link->take_off, link->landing);
        refuge_stop stop = {link->edge.to, false, link->landing, length};
        if (length <= search->distance && is_open_to_fugitive(search, i) &&
            keeps_its_distance(search, from.entry, link->take_off) &&
            keeps_its_distance(search, link->take_off, link->landing))
            offer_refuge_stop(search, stop);
    }
}

static refuge_stop *settle_nearest_stop(refuge_search *search) {
    refuge_stop *nearest = NULL;
    for (uint32_t i = 0; i < search->count; i++) {
        refuge_stop *stop = &search->stops[i];
        if (!stop->settled && (!nearest || stop->length < nearest->length)) nearest = stop;
    }
    if (nearest) nearest->settled = true;
    return nearest;
}

static void weigh_ends_of_stop(const refuge_search *search, const refuge_stop *stop, double *best,
                               yomp_vec2 *to) {
    const ym_place *place = ym_crew_place(search->crew, stop->place);
    const double ends[] = {place->left.x, place->right.x};
    for (uint32_t i = 0; place->restful && place->form == YM_ON_FLOOR && i < 2; i++) {
        double inset = ym_aim_inset(&search->crew->atlas->traits);
        yomp_vec2 spot = ym_start_at(place, ym_place_inside(place, inset, ends[i]));
        double worth = ym_distance(spot, search->threat) -
                       REFUGE_TOIL * (stop->length + ym_distance(stop->entry, spot));
        if (worth <= *best || !keeps_its_distance(search, stop->entry, spot)) continue;
        *best = worth;
        *to = ym_flip(search->crew->atlas->course, spot);
    }
}

yomp_status ym_crew_find_refuge(const yomp_crew *crew, yomp_id pilot, yomp_vec2 threat,
                                double distance, yomp_vec2 *to) {
    ym_pilot *found = NULL;
    YM_TRY(ym_find_pilot(crew, pilot, &found, NULL));
    if (!found->has_shadow) return YOMP_OK;
    yomp_vec2 feet = found->seen.position;
    refuge_stop start = {found->place, false, feet, 0};
    if (start.place == YM_NONE || !ym_crew_is_up_to_date(crew))
        start.place = ym_land_nearest(&crew->sheet->land, &crew->atlas->traits, feet);
    if (start.place == YM_NONE) return YOMP_OK;

    refuge_search search;
    search.crew = crew;
    search.pilot = found;
    search.threat = ym_flip(crew->atlas->course, threat);
    search.margin = (1 - REFUGE_DARING) * ym_distance(feet, search.threat);
    search.distance = distance;
    search.count = 0;
    offer_refuge_stop(&search, start);
    double best = -(double)INFINITY;
    for (const refuge_stop *stop; (stop = settle_nearest_stop(&search));) {
        weigh_ends_of_stop(&search, stop, &best, to);
        spread_from_stop(&search, *stop);
    }
    return YOMP_OK;
}
