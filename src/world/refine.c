#include "world/refine.h"

#include "world/path.h"

#include <string.h>

/* The rule lets a line brush breakables for nothing, but the unit must then break them. So a
 * shortcut has to save this share of the whole cost for each more that it lists. */
#define RELUCTANCE 0.003
/* In tiles. */
#define FIRST_SLIDE 0.5
/* The share of the cost that one round must save for there to be another. */
#define WORTH_A_ROUND 0.01
enum { MOST_ROUNDS = 3, SLIDES = 6, PASSES_A_SLIDE = 12, LONGEST_SKIP = 4, WORK_A_LEG = 30 };

void ym_refiner_release(ym_refiner *refiner) {
    YM_RELEASE(refiner->tracer->memory, refiner->bends);
    YM_RELEASE(refiner->tracer->memory, refiner->trial);
}

void ym_price_bend(ym_refiner *refiner, yomp_vec2 from, ym_bend *bend) {
    const yomp_world *world = refiner->world;
    const ym_tracer *tracer = refiner->tracer;
    refiner->work += WORK_A_LEG;
    bend->leg = ym_trace_leg(world, refiner->tracer, from, bend->at,
                             ym_clearance(world, refiner->mover.radius));
    bend->cost = ym_leg_cost(world, tracer, &bend->leg, refiner->mover);
    for (uint32_t i = 0; i < tracer->contacts.count; i++) {
        bend->cost +=
            refiner->reluctance * ym_contact_share(&tracer->contacts.items[i], &bend->leg);
    }
}

/* The shallow stretches if `trial` stood for the bends from `first` to `last`. */
static uint32_t count_shallow(const ym_refiner *refiner, uint32_t first, uint32_t last) {
    ym_stretch_count count = {{0, INFINITY}, false, 0};
    for (uint32_t i = 1; i < first; i++) {
        ym_count_stretches(refiner->world, &count, &refiner->bends.items[i].leg);
    }
    for (uint32_t i = 0; i < refiner->trial.count; i++) {
        ym_count_stretches(refiner->world, &count, &refiner->trial.items[i].leg);
    }
    for (uint32_t i = last + 1; i < refiner->bends.count; i++) {
        ym_count_stretches(refiner->world, &count, &refiner->bends.items[i].leg);
    }
    return count.shallow;
}

bool ym_bend_is_clear(const ym_refiner *refiner, yomp_vec2 from, const ym_bend *bend) {
    /* A little over the clearance, so that a unit can stand on the line. */
    double clearance = refiner->mover.radius + refiner->world->skin * 0.9;
    return !bend->leg.on_seam && bend->leg.length > 0 &&
           ym_is_clear(refiner->world, from, bend->at, clearance, ym_walls_of(refiner->mover));
}

static bool trial_is_clear(const ym_refiner *refiner, yomp_vec2 from) {
    for (uint32_t i = 0; i < refiner->trial.count; from = refiner->trial.items[i++].at) {
        if (!ym_bend_is_clear(refiner, from, &refiner->trial.items[i])) return false;
    }
    return true;
}

/* Puts `trial` in place of the bends from `first` to `last`, if it is legal and saves `gain`.
 * It ends where they did, and is no longer than they are. */
static bool adopt_trial(ym_refiner *refiner, uint32_t first, uint32_t last, double gain) {
    ym_bend *bends = refiner->bends.items;
    yomp_vec2 from = bends[first - 1].at;
    double allowed = -gain;
    for (uint32_t i = first; i <= last; i++)
        allowed += bends[i].cost;
    for (uint32_t i = 0; i < refiner->trial.count; from = refiner->trial.items[i++].at) {
        ym_price_bend(refiner, from, &refiner->trial.items[i]);
        allowed -= refiner->trial.items[i].cost;
        if (allowed < 0) return false;
    }

    uint32_t shallow = count_shallow(refiner, first, last);
    if (shallow > refiner->shallow || !trial_is_clear(refiner, bends[first - 1].at)) return false;

    uint32_t after = first + refiner->trial.count;
    memmove(bends + after, bends + last + 1, (refiner->bends.count - last - 1) * sizeof *bends);
    memcpy(bends + first, refiner->trial.items, refiner->trial.count * sizeof *bends);
    refiner->bends.count -= last + 1 - after;
    refiner->shallow = shallow;
    return true;
}

static bool skip_bends(ym_refiner *refiner, uint32_t first, uint32_t count) {
    if (first + count >= refiner->bends.count) return false;
    refiner->trial.count = 1;
    refiner->trial.items[0] = refiner->bends.items[first + count];
    return adopt_trial(refiner, first, first + count, -refiner->world->hair * 100);
}

static bool shift_bends(ym_refiner *refiner, uint32_t first, uint32_t count, yomp_vec2 shift) {
    refiner->trial.count = count + 1;
    memcpy(refiner->trial.items, refiner->bends.items + first, (count + 1) * sizeof(ym_bend));
    for (uint32_t i = 0; i < count; i++) {
        refiner->trial.items[i].at = ym_add(refiner->trial.items[i].at, shift);
    }
    return adopt_trial(refiner, first, first + count, refiner->world->skin);
}

static void skip_all_bends(ym_refiner *refiner) {
    for (uint32_t i = 1; i + 1 < refiner->bends.count;) {
        uint32_t count = 1;
        while (count <= LONGEST_SKIP && !skip_bends(refiner, i, count))
            count++;
        if (count > LONGEST_SKIP) {
            i++;
        } else if (i > 1) {
            i--;
        }
    }
}

static bool is_on_border(const ym_bend *bend) {
    return bend->slide.x != 0 || bend->slide.y != 0;
}

static uint32_t priced_kinds(const ym_refiner *refiner) {
    return refiner->mover.armed ? YM_TERRAIN | YM_BREAKABLES : YM_TERRAIN;
}

/* The direction of the border at a point; of several, the most square to `heading`. */
static yomp_vec2 border_direction(const ym_refiner *refiner, yomp_vec2 point, yomp_vec2 heading) {
    double near = refiner->world->skin * 20;
    yomp_vec2 best = {0, 0};
    double best_squareness = -1;
    ym_side_walk walk =
        ym_sides_near(refiner->world, ym_box_around(point, near), priced_kinds(refiner));
    for (const ym_side *side; ym_next_side(&walk, &side);) {
        if (ym_segment_distance_squared(side->a, side->b, point) > near * near) continue;
        yomp_vec2 along = ym_unit(ym_before(side->a, side->b) ? ym_sub(side->b, side->a)
                                                              : ym_sub(side->a, side->b));
        double squareness = fabs(ym_cross(along, heading));
        if (squareness > best_squareness ||
            (squareness == best_squareness && ym_before(along, best))) {
            best = along;
            best_squareness = squareness;
        }
    }
    return best;
}

static void append_bend(ym_refiner *refiner, yomp_vec2 at) {
    ym_bend bend;
    memset(&bend, 0, sizeof bend);
    bend.at = at;
    YM_APPEND(refiner->tracer->memory, refiner->bends, bend);
}

/* Adds a bend wherever a leg crosses a priced border, since that is where it may want to turn. */
static void append_crossings(ym_refiner *refiner, yomp_vec2 from, yomp_vec2 to) {
    ym_capsule leg = ym_capsule_of(from, to, 0);
    double apart = refiner->world->skin * 100;
    double last = 0;
    ym_cut_leg(refiner->world, refiner->tracer, &leg, priced_kinds(refiner));
    for (uint32_t i = 0; i < refiner->tracer->cuts.count; i++) {
        double cut = refiner->tracer->cuts.items[i];
        if (cut - last < apart || leg.length - cut < apart) continue;
        append_bend(refiner, ym_advance(from, leg.along, cut));
        last = cut;
    }
}

static bool load_line(ym_refiner *refiner, const ym_points *line, bool split) {
    ym_memory *memory = refiner->tracer->memory;
    refiner->bends.count = refiner->trial.count = 0;
    for (uint32_t i = 0; i < line->count; i++) {
        if (split && i > 0) append_crossings(refiner, line->items[i - 1], line->items[i]);
        append_bend(refiner, line->items[i]);
    }
    if (!YM_RESERVE(memory, refiner->trial, refiner->bends.count) || memory->refused) return false;
    ym_bend *bends = refiner->bends.items;
    for (uint32_t i = 1; i < refiner->bends.count; i++) {
        ym_price_bend(refiner, bends[i - 1].at, &bends[i]);
        if (!split || i + 1 == refiner->bends.count) continue;
        bends[i].slide =
            border_direction(refiner, bends[i].at, ym_sub(bends[i + 1].at, bends[i - 1].at));
    }
    refiner->shallow = count_shallow(refiner, 1, 0);
    return true;
}

static void store_line(const ym_refiner *refiner, ym_points *line) {
    line->count = 0;
    for (uint32_t i = 0; i < refiner->bends.count; i++) {
        ym_extend_line(line, refiner->tracer->memory, refiner->bends.items[i].at);
    }
}

static bool shift_either_way(ym_refiner *refiner, uint32_t first, uint32_t count, yomp_vec2 shift) {
    return shift_bends(refiner, first, count, shift) ||
           shift_bends(refiner, first, count, ym_scale(shift, -1));
}

/* How many bends from `first` on slide the same way: the faces of one wall, as a rule. */
static uint32_t parallel_run(const ym_refiner *refiner, uint32_t first) {
    const ym_bend *bends = refiner->bends.items;
    uint32_t end = first + 1;
    while (end + 1 < refiner->bends.count && ym_dot(bends[end].slide, bends[first].slide) > 0.999)
        end++;
    return end - first;
}

/* A breach across a corner is as short as is legal, so it can turn only if it keeps its length. */
static bool turn_chord(ym_refiner *refiner, uint32_t first, double step) {
    const ym_bend *ends = refiner->bends.items + first;
    if (first + 2 >= refiner->bends.count || !is_on_border(&ends[1]) ||
        !ends[1].leg.buried_throughout || fabs(ym_dot(ends[0].slide, ends[1].slide)) > 0.5)
        return false;
    yomp_vec2 start = ym_advance(ends[0].at, ends[0].slide, step);
    yomp_vec2 chord = ym_sub(ends[1].at, start);
    double along = ym_dot(chord, ends[1].slide);
    double across = ym_cross(chord, ends[1].slide);
    double length = ends[1].leg.length + refiner->world->skin;
    if (ends[1].leg.head.billed > ends[1].leg.head.needed)
        length -= ends[1].leg.head.billed - ends[1].leg.head.needed - refiner->world->skin;
    if (fabs(across) >= length) return false;
    refiner->trial.count = 3;
    memcpy(refiner->trial.items, ends, 3 * sizeof *ends);
    refiner->trial.items[0].at = start;
    refiner->trial.items[1].at =
        ym_advance(ends[1].at, ends[1].slide,
                   copysign(sqrt(length * length - across * across), along) - along);
    return adopt_trial(refiner, first, first + 2, refiner->world->skin);
}

static bool slide_bend(ym_refiner *refiner, uint32_t i, double step) {
    const ym_bend *bends = refiner->bends.items;
    if (!is_on_border(&bends[i])) {
        /* Away from borders a bend is at a wall's corner, and right already. */
        if (!is_on_border(&bends[i - 1]) && !is_on_border(&bends[i + 1])) return false;
        return skip_bends(refiner, i, 1) || shift_either_way(refiner, i, 1, ym_vec(step, 0)) ||
               shift_either_way(refiner, i, 1, ym_vec(0, step));
    }
    yomp_vec2 shift = ym_scale(bends[i].slide, step);
    uint32_t run = parallel_run(refiner, i);
    bool starts_run = ym_dot(bends[i - 1].slide, bends[i].slide) <= 0.999;
    bool moved = run > 2 && starts_run && shift_either_way(refiner, i, run, shift);
    moved |= run > 1 && shift_either_way(refiner, i, 2, shift);
    moved |= turn_chord(refiner, i, step) || turn_chord(refiner, i, -step);
    if (shift_either_way(refiner, i, 1, shift) || moved) return true;
    /* At a corner it may do better along the other side. */
    yomp_vec2 other = border_direction(refiner, bends[i].at, bends[i].slide);
    if (fabs(ym_dot(other, bends[i].slide)) > 0.999 ||
        !shift_either_way(refiner, i, 1, ym_scale(other, step)))
        return false;
    refiner->bends.items[i].slide = other;
    return true;
}

static void slide_all_bends(ym_refiner *refiner, double step) {
    bool moved = true;
    for (uint32_t pass = 0; moved && pass < PASSES_A_SLIDE; pass++) {
        moved = false;
        for (uint32_t i = 1; i + 1 < refiner->bends.count; i++)
            moved |= slide_bend(refiner, i, step);
    }
}

static double line_cost(const ym_refiner *refiner) {
    double cost = 0;
    for (uint32_t i = 1; i < refiner->bends.count; i++)
        cost += refiner->bends.items[i].cost;
    return cost;
}

void ym_straighten(ym_refiner *refiner, ym_mover mover, ym_points *line) {
    refiner->mover = mover;
    refiner->reluctance = 0;
    if (line->count < 3 || !load_line(refiner, line, false)) return;
    skip_all_bends(refiner);
    store_line(refiner, line);
}

double ym_weigh_line(ym_refiner *refiner, ym_mover mover, const ym_points *line) {
    refiner->mover = mover;
    refiner->reluctance = 0;
    if (!load_line(refiner, line, false)) return 0;
    refiner->reluctance = RELUCTANCE * line_cost(refiner);
    return load_line(refiner, line, false) ? line_cost(refiner) : 0;
}

void ym_refine(ym_refiner *refiner, ym_mover mover, ym_points *line) {
    double scale = refiner->world->def.scale;
    if (line->count < 2 || ym_weigh_line(refiner, mover, line) == 0) return;

    skip_all_bends(refiner);
    store_line(refiner, line);

    /* Sliding may take a leg over new borders, where it wants new bends. */
    for (uint32_t round = 0; round < MOST_ROUNDS && load_line(refiner, line, true); round++) {
        double before = line_cost(refiner);
        for (uint32_t halving = 0; halving < SLIDES; halving++) {
            slide_all_bends(refiner, FIRST_SLIDE * scale / (1U << halving));
        }
        skip_all_bends(refiner);
        store_line(refiner, line);
        if (line_cost(refiner) > before * (1 - WORTH_A_ROUND)) break;
    }
}

void ym_drop_straight_bends(const yomp_world *world, ym_points *line) {
    if (line->count < 3) return;
    yomp_vec2 *points = line->items;
    uint32_t kept = 1;
    for (uint32_t i = 1; i + 1 < line->count; i++) {
        double aside = ym_segment_distance_squared(points[kept - 1], points[i + 1], points[i]);
        if (aside > world->hair * world->hair / 4) points[kept++] = points[i];
    }
    points[kept++] = points[line->count - 1];
    line->count = kept;
}
