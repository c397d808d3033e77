#include "pilot/propose.h"

/* A line to take: where to leave, what to steer round, and where to come down. */
typedef struct ym_line {
    ym_plan plan;
    double span; /* the least distance that it must cover in the air */
} ym_line;

typedef struct ym_proposer {
    const ym_traits *traits;
    const ym_place *from, *to;
    ym_memory *memory;
    ym_plans *plans;
    double rise, gap, margin;
    bool thorough;
    uint32_t line_count;
    ym_line lines[8];
} ym_proposer;

static double gap_between(const ym_place *a, const ym_place *b) {
    return ym_max(0, ym_max(a->left.x - b->right.x, b->left.x - a->right.x));
}

static double least_rise(const ym_place *from, const ym_place *to) {
    return ym_place_box(from).min.y - ym_place_box(to).max.y;
}

/* How far it gets sideways before it falls below `rise`; negative if it never gets that high. */
static double range_of(const ym_traits *traits, double rise, uint32_t jumps, bool late) {
    double time = ym_time_aloft(traits, rise - traits->slop, jumps, late);
    if (time < 0) return -1;
    time += 2 * traits->dt + (jumps ? traits->figures.coyote_time : 0);
    return time * ym_max(traits->air.top, traits->ground.top);
}

static double best_range(const ym_traits *traits, double rise) {
    uint32_t jumps = 1 + traits->air_jumps;
    return ym_max(range_of(traits, rise, jumps, false), range_of(traits, rise, jumps, true));
}

bool ym_is_in_reach(const ym_traits *traits, const ym_place *from, const ym_place *to) {
    double probe =
        traits->figures.ground_probe + (to->passable ? traits->figures.overlap_probe : 0);
    return gap_between(from, to) <= best_range(traits, least_rise(from, to) - probe);
}

ym_box ym_reach_box(const ym_traits *traits, const ym_place *from, double depth) {
    ym_box box = ym_place_box(from);
    double range = best_range(traits, -depth);
    box.min.x -= range;
    box.max.x += range;
    box.min.y -= (1 + traits->air_jumps) * traits->rise + traits->height;
    box.max.y += depth;
    return box;
}

yomp_vec2 ym_start_at(const ym_place *from, double x) {
    return ym_vec(x, ym_place_height(from, x));
}

static void add_plan(const ym_proposer *proposer, ym_plan plan, double spare) {
    const ym_traits *traits = proposer->traits;
    const ym_place *from = proposer->from;
    double back = plan.take_off - plan.way * (traits->run_up + spare);
    plan.start = ym_start_at(from, ym_inside(from->runway.left, from->runway.right,
                                             ym_min(proposer->margin, traits->slop + spare), back));
    if (plan.way == 0) plan.start = ym_start_at(from, plan.take_off);
    plan.approach = YM_FROM_EXACTLY;
    plan.swims = true;
    YM_APPEND(proposer->memory, *proposer->plans, plan);
}

static void add_line(ym_proposer *proposer, double take_off, double aim, yomp_vec2 gate,
                     int gate_way) {
    ym_line line = {ym_plan_to(aim), proposer->gap};
    double first = gate_way ? gate.x : aim;
    line.plan.take_off = take_off;
    line.plan.gate = gate;
    line.plan.gate_way = (int8_t)gate_way;
    if (fabs(first - take_off) > proposer->traits->slop)
        line.plan.way = ym_way_of(first - take_off);
    if (gate_way < 0) line.span = ym_max(line.span, fabs(gate.x - take_off) - 2 * proposer->margin);
    proposer->lines[proposer->line_count++] = line;
}

static double end_of(ym_x_range reach, int side) {
    return side < 0 ? reach.left : reach.right;
}

static bool is_at_end(const ym_traits *traits, const ym_place *place, int side) {
    double own = side < 0 ? place->left.x : place->right.x;
    return fabs(end_of(place->runway, side) - own) < 0.5 * traits->stretch;
}

/* Up past one end of a ledge, and then over onto it. */
static void add_line_round(ym_proposer *proposer, int side) {
    const ym_traits *traits = proposer->traits;
    const ym_place *to = proposer->to;
    if (!is_at_end(traits, to, side)) return;
    double x = end_of(to->runway, side) + side * 2 * traits->slop;
    double take_off = ym_place_inside(proposer->from, proposer->margin, x + side * traits->width);
    add_line(proposer, take_off, ym_place_inside(to, ym_aim_inset(traits), x),
             ym_vec(x, ym_place_height(to, x) + traits->slop), -1);
}

/* Off one end of a ledge, and then back under it. */
static void add_line_off(ym_proposer *proposer, int side) {
    const ym_traits *traits = proposer->traits;
    const ym_place *from = proposer->from;
    if (!is_at_end(traits, from, side)) return;
    double end = end_of(from->runway, side);
    double x = end + side * proposer->margin;
    add_line(proposer, ym_place_inside(from, proposer->margin, end),
             ym_place_inside(proposer->to, ym_aim_inset(traits), x),
             ym_vec(x, ym_place_height(from, end) + traits->slop), 1);
}

static void find_lines(ym_proposer *proposer, double take_off, double aim) {
    const ym_traits *traits = proposer->traits;
    const ym_place *from = proposer->from;
    const ym_place *to = proposer->to;
    yomp_vec2 no_gate = {0, 0};
    if (proposer->rise > traits->slop) {
        int near = from->middle.x < 0.5 * (to->runway.left + to->runway.right) ? -1 : 1;
        bool is_under = from->right.x > to->runway.left && from->left.x < to->runway.right;
        if (to->passable) add_line(proposer, take_off, aim, no_gate, 0);
        if (!to->passable || proposer->thorough) add_line_round(proposer, near);
        if ((!to->passable && is_under) || proposer->thorough) add_line_round(proposer, -near);
        if (!to->passable && proposer->thorough) add_line(proposer, take_off, aim, no_gate, 0);
    } else if (aim < from->runway.left || aim > from->runway.right || to->form == YM_IN_PASSING ||
               proposer->rise > -traits->slop) {
        add_line(proposer, take_off, aim, no_gate, 0);
    } else {
        int near = aim < 0.5 * (from->runway.left + from->runway.right) ? -1 : 1;
        add_line_off(proposer, near);
        add_line_off(proposer, -near);
    }
    if (proposer->thorough && proposer->rise > traits->height && proposer->gap > 0) {
        /* Straight up first, for what hangs in the way. */
        add_line(proposer, take_off, aim, ym_vec(take_off, to->middle.y + traits->height), -1);
    }
}

static ym_plan with_jumps(const ym_traits *traits, ym_plan plan, uint32_t jumps, double again) {
    plan.launch = jumps ? YM_BY_JUMPING : YM_BY_WALKING;
    plan.air_jumps = (uint8_t)(jumps ? jumps - 1 : 0);
    plan.hold = jumps ? YM_HOLD_ON : 0;
    /* The first step at or past `again` is the one meant. */
    plan.again = (float)(again - 0.999 * traits->fall_gravity * traits->dt);
    return plan;
}

static void add_other_take_offs(const ym_proposer *proposer, ym_plan plan, double spare_range) {
    const ym_traits *traits = proposer->traits;
    const ym_place *from = proposer->from;
    double step = traits->ground.top * traits->dt;
    double usual = plan.take_off;
    if (plan.way != 0 && is_at_end(traits, from, plan.way) &&
        fabs(end_of(from->runway, plan.way) - usual) < 2 * proposer->margin) {
        /* From the very brink. Where the run starts decides how near to it the last step falls. */
        plan.take_off = end_of(from->runway, plan.way) +
                        plan.way * (traits->figures.coyote_time * traits->ground.top - step / 64);
        int phases = spare_range < 4 * step ? 4 : 1;
        for (int i = 0; i < phases; i++)
            add_plan(proposer, plan, step * i / 4);
    }
    int way = plan.way ? plan.way : usual < from->middle.x ? -1 : 1;
    double last = usual;
    for (int i = 1; i <= 4; i++) {
        double back = 0.25 * (i * i + i) * traits->width;
        plan.take_off =
            ym_inside(from->runway.left, from->runway.right, traits->slop, usual - way * back);
        if (back > spare_range + proposer->margin || plan.take_off == last) break;
        last = plan.take_off;
        add_plan(proposer, plan, 0);
    }
}

/* It gives whether any line could be flown so. */
static bool add_flights(const ym_proposer *proposer, uint32_t jumps, double again, double spare) {
    const ym_traits *traits = proposer->traits;
    double probe = proposer->to->passable ? traits->figures.overlap_probe : 0;
    double range =
        range_of(traits, proposer->rise - probe, jumps, again > 0.5 * traits->late_speed);
    if (proposer->from->wet && jumps == 1) range = ym_max(range, traits->stretch);
    bool any = false;
    for (uint32_t i = 0; i < proposer->line_count; i++) {
        const ym_line *line = &proposer->lines[i];
        if (range < line->span + spare || (jumps > 0 && line->plan.gate_way > 0)) continue;
        any = true;
        ym_plan plan = with_jumps(traits, line->plan, jumps, again);
        add_plan(proposer, plan, 0);
        if (!proposer->thorough || jumps == 0) continue;
        add_other_take_offs(proposer, plan, range - line->span);
        for (int share = 1; traits->holds && jumps == 1 && share <= 2; share++) {
            plan.hold = (uint16_t)ym_min(traits->rise_time / traits->dt * share * share / 10, 1000);
            add_plan(proposer, plan, 0);
        }
    }
    return any;
}

static void add_jumps(const ym_proposer *proposer) {
    const ym_traits *traits = proposer->traits;
    double apex = 0.5 * traits->fall_gravity * traits->dt;
    uint32_t most = 1 + traits->air_jumps;
    if (!proposer->thorough) {
        /* The fewest jumps that will do with room to spare, and one more. */
        uint32_t kinds = 0;
        for (uint32_t jumps = 0; jumps <= most && kinds < 2; jumps++)
            kinds += add_flights(proposer, jumps, apex,
                                 jumps && proposer->gap > 0 ? 2 * proposer->margin : 0);
        if (kinds == 0 && most > 1)
            add_flights(proposer, most, traits->late_speed, proposer->margin);
        return;
    }
    add_flights(proposer, 0, 0, 0);
    add_flights(proposer, 1, 0, 0);
    for (uint32_t jumps = 2; jumps <= most; jumps++) {
        add_flights(proposer, jumps, apex, 0);
        add_flights(proposer, jumps, traits->late_speed, 0);
        add_flights(proposer, jumps, 0.5 * traits->late_speed, 0);
        add_flights(proposer, jumps, 2 * apex - traits->late_speed, 0);
    }
}

static void add_climb(const ym_proposer *proposer, double aim) {
    const ym_place *from = proposer->from;
    const ym_place *to = proposer->to;
    const ym_place *ladder = from->form == YM_ON_RUNGS ? from : to;
    ym_box near = ym_box_grow(ym_place_box(from), proposer->traits->height);
    if (ladder->form != YM_ON_RUNGS || !ym_boxes_overlap(near, ym_place_box(to))) return;
    if (proposer->gap > 0 || to->form == YM_IN_PASSING) return;
    ym_plan plan = ym_plan_to(ym_place_inside(to, proposer->margin, ladder->middle.x));
    if (plan.aim < ladder->left.x || plan.aim > ladder->right.x) plan.aim = aim;
    plan.launch = YM_BY_CLIMBING;
    plan.approach = YM_FROM_EXACTLY;
    plan.take_off = ym_place_inside(from, proposer->margin, ladder->middle.x);
    plan.start = ym_start_at(from, plan.take_off);
    YM_APPEND(proposer->memory, *proposer->plans, plan);
}

/* There is no jumping off a ladder, but one may climb to any height first. */
static void add_steps_off(const ym_proposer *proposer, double aim) {
    const ym_traits *traits = proposer->traits;
    const ym_place *from = proposer->from;
    double top = from->left.y + 4 * traits->slop;
    double level = ym_place_height(proposer->to, aim);
    ym_plan plan = ym_plan_to(aim);
    plan.approach = YM_FROM_EXACTLY;
    plan.swims = true;
    plan.take_off = from->middle.x;
    double heights[] = {level - 0.25 * traits->height, top, level - traits->height, from->middle.y};
    for (uint32_t i = 0; i < (proposer->thorough ? 4U : 2U); i++) {
        plan.start =
            ym_vec(from->middle.x,
                   ym_clamp(heights[i], top,
                            ym_max(top, from->middle.y + 0.25 * (from->right.y - from->left.y))));
        double rise = plan.start.y - level - (proposer->thorough ? traits->height : 0);
        if (range_of(traits, rise, 0, false) < proposer->gap) continue;
        for (plan.hold = 0; plan.hold <= proposer->thorough; plan.hold++)
            YM_APPEND(proposer->memory, *proposer->plans, plan);
    }
}

static void add_drop(const ym_proposer *proposer, double take_off, double aim) {
    const ym_traits *traits = proposer->traits;
    if (!proposer->from->passable || proposer->rise > -traits->slop) return;
    if (range_of(traits, proposer->rise, 0, false) < proposer->gap) return;
    if (proposer->gap > 0 && !proposer->thorough &&
        is_at_end(traits, proposer->from, ym_way_of(aim - take_off)))
        return;
    ym_plan plan = ym_plan_to(aim);
    plan.launch = YM_BY_DROPPING;
    plan.take_off = take_off;
    plan.gate = ym_vec(take_off, ym_place_height(proposer->from, take_off) + 0.25 * traits->slop);
    plan.gate_way = 1;
    add_plan(proposer, plan, 0);
    plan.hold = (uint16_t)ym_min(ym_fall_time(traits, traits->height, 0) / traits->dt, 1000);
    if (proposer->thorough) add_plan(proposer, plan, 0);
}

void ym_propose(const ym_traits *traits, const ym_place *from, const ym_place *to, bool thorough,
                ym_memory *memory, ym_plans *plans) {
    ym_proposer proposer;
    proposer.traits = traits;
    proposer.from = from;
    proposer.to = to;
    proposer.memory = memory;
    proposer.plans = plans;
    proposer.thorough = thorough;
    proposer.line_count = 0;
    proposer.margin = 0.25 * traits->width;
    proposer.gap = gap_between(from, to);
    double aim = ym_place_inside(to, ym_aim_inset(traits), ym_place_inside(from, 0, to->middle.x));
    if (to->form == YM_ON_RUNGS) aim = to->middle.x;
    double take_off = ym_place_inside(from, proposer.margin, aim);
    double level = to->form >= YM_ON_RUNGS ? to->right.y : ym_place_height(to, aim);
    proposer.rise = ym_place_height(from, take_off) - ym_max(level, ym_place_height(to, take_off));
    plans->count = 0;

    add_climb(&proposer, aim);
    if (from->form == YM_ON_RUNGS) {
        add_steps_off(&proposer, aim);
        return;
    }
    add_drop(&proposer, take_off, aim);
    find_lines(&proposer, take_off, aim);
    add_jumps(&proposer);
    if (thorough && fabs(proposer.rise) < traits->height && proposer.gap > 0) {
        /* Wading through what only kills after a while. */
        ym_plan plan = ym_plan_to(aim);
        plan.take_off = take_off;
        add_plan(&proposer, plan, 0);
    }
}

void ym_propose_leaving(const ym_traits *traits, const ym_place *from, ym_memory *memory,
                        ym_plans *plans) {
    ym_proposer proposer;
    proposer.traits = traits;
    proposer.from = from;
    proposer.memory = memory;
    proposer.plans = plans;
    proposer.margin = 0.25 * traits->width;
    plans->count = 0;
    if (from->form >= YM_ON_RUNGS) return;
    for (int side = -1; side <= 1; side += 2) {
        double end = end_of(from->runway, side);
        if (end != (side < 0 ? from->left.x : from->right.x)) continue;
        ym_plan plan = ym_plan_to(end + side * 2 * proposer.margin);
        plan.take_off = ym_place_inside(from, proposer.margin, end);
        add_plan(&proposer, plan, 0);
        plan.way = (int8_t)side;
        plan.aim = end + side * 8 * traits->stretch;
        add_plan(&proposer, plan, 0);
    }
    if (!from->passable) return;
    ym_plan plan = ym_plan_to(from->middle.x);
    plan.launch = YM_BY_DROPPING;
    plan.take_off = from->middle.x;
    add_plan(&proposer, plan, 0);
}
