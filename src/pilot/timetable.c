/* What movers that run by themselves cost a route in time: the waits, and the slowness of a ride.
 * A second costs what running for as long would. */
#include "pilot/crew.h"

/* Seconds on top for a leap between a mover and anything else that cannot be waited on. */
#define TIMETABLE_RISK 2.0

enum { TIMETABLE_PASSES = 6 };

const ym_piece *ym_shuttle_of(const yomp_crew *crew, const ym_place *place) {
    const ym_piece *mover =
        place->form == YM_ON_DOCK ? ym_course_mechanism(crew->rig.course, place->support) : NULL;
    bool shuttles = mover && mover->def.kind == YOMP_PIECE_MOVER && mover->wires.count == 0 &&
                    ym_length(mover->def.travel) > crew->atlas->traits.slop;
    return shuttles ? mover : NULL;
}

/* Seconds from `time` until the mover is at a dock, going out (`way` 1), back (-1) or either (0).
 * A dock that it has left by less than `slack` in length still counts. */
static double wait_for_dock(const yomp_crew *crew, const ym_place *dock, int way, double time,
                            double slack) {
    const ym_piece *mover = ym_shuttle_of(crew, dock);
    if (!mover) return 0;
    const yomp_mechanism *state = &crew->rig.world.items[dock->support];
    double trip = ym_length(mover->def.travel) / mover->def.speed;
    double pause = mover->def.wait;
    double period = 2 * (trip + pause);
    double phase = state->heading > 0    ? pause + state->progress * trip
                   : state->heading < 0  ? period - state->progress * trip
                   : state->progress < 1 ? state->timer
                                         : pause + trip + state->timer;
    double late = slack / mover->def.speed;
    double least = period;
    for (int pass = -1; pass <= 1; pass += 2) {
        if (pass == -way) continue;
        double leaves = pass > 0 ? pause + dock->progress * trip : period - dock->progress * trip;
        double wait = leaves + late - phase - time;
        wait -= floor(wait / period) * period + late;
        bool pauses = way == 0 && dock->progress == (pass > 0 ? 0 : 1);
        least = ym_min(least, wait - (pauses ? pause : 0));
    }
    /* A rider that is past the dock has that much less to go. */
    return way != 0 ? least : ym_max(least, 0);
}

static double seconds_of_link(const yomp_crew *crew, const ym_side_link *link) {
    return link->frames * crew->atlas->traits.dt;
}

/* From `time` until a link can be set out on. */
static double wait_for_link(const yomp_crew *crew, const ym_side_link *link, double time) {
    const ym_place *from = ym_crew_place(crew, link->edge.from);
    const ym_place *to = ym_crew_place(crew, link->edge.to);
    double stretch = crew->atlas->traits.stretch;
    if (link->edge.kind == YOMP_EDGE_RIDE)
        return wait_for_dock(crew, from, to->progress > from->progress ? 1 : -1, time, stretch / 2);
    const ym_piece *leaving = ym_shuttle_of(crew, from);
    double start = time;
    for (int pass = 0; pass < TIMETABLE_PASSES; pass++) {
        start += wait_for_dock(crew, from, 0, start, stretch / 4);
        double more = wait_for_dock(crew, to, 0, start + seconds_of_link(crew, link), stretch / 4);
        start += more;
        if (more == 0 || !leaving) break;
    }
    return start - time;
}

static double price_of_wait(const yomp_crew *crew, const ym_side_link *link, double wait) {
    const ym_place *from = ym_crew_place(crew, link->edge.from);
    const ym_place *to = ym_crew_place(crew, link->edge.to);
    double speed = crew->atlas->traits.ground.top;
    if (link->edge.kind == YOMP_EDGE_RIDE)
        wait = ym_max(wait, 0) + ym_max(seconds_of_link(crew, link) - link->length / speed, 0);
    else if (!from->restful && !to->restful)
        wait += TIMETABLE_RISK;
    return ym_min(crew->atlas->def.rates[YOMP_EDGE_RIDE] * speed * wait, 1e9);
}

void ym_guess_waits(yomp_crew *crew, const ym_pilot *pilot) {
    const ym_sheet *sheet = crew->sheet;
    crew->waits.count = 0;
    for (uint32_t i = 0; i < sheet->docked.count; i++) {
        const ym_side_link *link = &sheet->links.items[sheet->docked.items[i]];
        const ym_place *from = ym_crew_place(crew, link->edge.from);
        if (!ym_shuttle_of(crew, from) && !ym_shuttle_of(crew, ym_crew_place(crew, link->edge.to)))
            continue;
        double soonest =
            ym_distance(pilot->seen.position, link->take_off) / crew->atlas->traits.ground.top;
        double wait = from->form == YM_ON_DOCK ? 0 : wait_for_link(crew, link, soonest);
        yomp_surcharge surcharge = {sheet->docked.items[i], 0, price_of_wait(crew, link, wait)};
        YM_APPEND(&crew->memory, crew->waits, surcharge);
    }
}

/* They are in the order of their links. */
static yomp_surcharge *find_wait(const yomp_crew *crew, uint32_t link) {
    uint32_t low = 0;
    for (uint32_t high = crew->waits.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (crew->waits.items[middle].edge < link)
            low = middle + 1;
        else
            high = middle;
    }
    bool found = low < crew->waits.count && crew->waits.items[low].edge == link;
    return found ? &crew->waits.items[low] : NULL;
}

double ym_correct_waits(yomp_crew *crew, const ym_pilot *pilot, const ym_indices *route) {
    double speed = crew->atlas->traits.ground.top;
    double time = 0;
    double rise = 0;
    yomp_vec2 at = pilot->seen.position;
    for (uint32_t i = 0; i < route->count; i++) {
        const ym_side_link *link = &crew->sheet->links.items[route->items[i]];
        const ym_place *from = ym_crew_place(crew, link->edge.from);
        yomp_surcharge *guess = find_wait(crew, route->items[i]);
        /* A link's frames count from the middle of its place. */
        if (i == 0 && from->form == YM_ON_FLOOR)
            time =
                (fabs(link->take_off.x - at.x) - fabs(link->take_off.x - from->middle.x)) / speed;
        if (guess) {
            double wait = wait_for_link(crew, link, time);
            double price = price_of_wait(crew, link, wait);
            rise += price - guess->cost;
            guess->cost = price;
            time += wait;
        }
        time += seconds_of_link(crew, link);
    }
    return rise;
}
