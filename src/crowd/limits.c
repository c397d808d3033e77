#include "crowd/limits.h"

static bool is_tighter(const ym_limit_line *a, const ym_limit_line *b) {
    return a->most != b->most ? a->most < b->most : ym_before(a->toward, b->toward);
}

void ym_limits_insert(ym_limits *limits, ym_limit_line line) {
    uint32_t at = limits->count;
    while (at > 0 && is_tighter(&line, &limits->lines[at - 1]))
        at--;
    if (at == YM_MOST_SORTED_LIMITS || (at > 0 && !is_tighter(&limits->lines[at - 1], &line)))
        return;
    if (limits->count < YM_MOST_SORTED_LIMITS) limits->count++;
    for (uint32_t i = limits->count - 1; i > at; i--)
        limits->lines[i] = limits->lines[i - 1];
    limits->lines[at] = line;
}

/* Moves `best` to the point on line `index` that is nearest to `wanted`, within the limits before
 * it. False if there is none. */
static bool move_onto_line(const ym_limit_line *lines, uint32_t index, yomp_vec2 wanted,
                           double fastest, yomp_vec2 *best) {
    const ym_limit_line *line = &lines[index];
    if (fabs(line->most) > fastest) return false;
    yomp_vec2 foot = ym_scale(line->toward, line->most);
    yomp_vec2 along = ym_left(line->toward);
    double high = sqrt(fastest * fastest - line->most * line->most);
    double low = -high;
    for (uint32_t i = 0; i < index; i++) {
        double closing = ym_dot(along, lines[i].toward);
        double spare = lines[i].most - ym_dot(foot, lines[i].toward);
        if (fabs(closing) <= 1e-9) {
            if (spare < -1e-9 * fastest) return false;
        } else if (closing > 0) {
            high = ym_min(high, spare / closing);
        } else {
            low = ym_max(low, spare / closing);
        }
    }
    if (low > high + 1e-6 * fastest) return false;
    if (low > high) low = high = fabs(low) < fabs(high) ? low : high; /* rounding */
    *best = ym_advance(foot, along, ym_clamp(ym_dot(wanted, along), low, high));
    return true;
}

/* The velocity that comes nearest to keeping line `index`, within those before it, which `known`
 * keeps. */
static yomp_vec2 least_breach_of(const ym_limit_line *lines, uint32_t index, double fastest,
                                 yomp_vec2 known) {
    yomp_vec2 best = ym_scale(lines[index].toward, -fastest);
    yomp_vec2 far_off = ym_scale(best, 1000);
    for (uint32_t i = 0; i < index; i++) {
        if (ym_dot(best, lines[i].toward) > lines[i].most &&
            !move_onto_line(lines, i, far_off, fastest, &best))
            return known;
    }
    return best;
}

yomp_vec2 ym_limits_solve(ym_limits *limits, yomp_vec2 wanted, double fastest) {
    ym_limit_line *lines = limits->lines;
    yomp_vec2 best = ym_limit(wanted, fastest);
    for (uint32_t i = 0; i < limits->count; i++) {
        if (ym_dot(best, lines[i].toward) <= lines[i].most ||
            move_onto_line(lines, i, wanted, fastest, &best))
            continue;
        best = least_breach_of(lines, i, fastest, best);
        lines[i].most = ym_dot(best, lines[i].toward);
    }
    return best;
}

bool ym_limits_try(const ym_limits *limits, yomp_vec2 wanted, double fastest, yomp_vec2 *best) {
    const ym_limit_line *lines = limits->lines;
    *best = ym_limit(wanted, fastest);
    for (uint32_t i = 0; i < limits->count; i++) {
        if (ym_dot(*best, lines[i].toward) > lines[i].most &&
            !move_onto_line(lines, i, wanted, fastest, best))
            return false;
    }
    return true;
}
