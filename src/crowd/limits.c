#include "crowd/limits.h"

static bool is_tighter(const ym_limit_line *a, const ym_limit_line *b) {
    return a->most != b->most ? a->most < b->most : ym_before(a->toward, b->toward);
}

/* Kept sorted, so that the answer does not depend on the order in which walls were listed. */
void ym_limits_add(ym_limits *limits, yomp_vec2 toward, double most) {
    ym_limit_line line = {toward, most};
    uint32_t at = limits->count;
    while (at > 0 && is_tighter(&line, &limits->lines[at - 1]))
        at--;
    if (at == YM_MOST_LIMITS || (at > 0 && !is_tighter(&limits->lines[at - 1], &line))) return;
    if (limits->count < YM_MOST_LIMITS) limits->count++;
    for (uint32_t i = limits->count - 1; i > at; i--)
        limits->lines[i] = limits->lines[i - 1];
    limits->lines[at] = line;
}

/* The point on limit `index`'s line that is nearest to `wanted`, within the limits before it. */
static yomp_vec2 nearest_on_line(const ym_limits *limits, uint32_t index, yomp_vec2 wanted) {
    const ym_limit_line *line = &limits->lines[index];
    yomp_vec2 foot = ym_scale(line->toward, line->most);
    yomp_vec2 along = ym_left(line->toward);
    double low = -INFINITY;
    double high = INFINITY;
    for (uint32_t i = 0; i < index; i++) {
        double closing = ym_dot(along, limits->lines[i].toward);
        double spare = limits->lines[i].most - ym_dot(foot, limits->lines[i].toward);
        if (closing > 1e-9) high = ym_min(high, spare / closing);
        if (closing < -1e-9) low = ym_max(low, spare / closing);
    }
    return ym_advance(foot, along, ym_clamp(ym_dot(wanted, along), low, high));
}

yomp_vec2 ym_limits_nearest(const ym_limits *limits, yomp_vec2 wanted) {
    yomp_vec2 best = wanted;
    for (uint32_t i = 0; i < limits->count; i++) {
        if (ym_dot(best, limits->lines[i].toward) > limits->lines[i].most)
            best = nearest_on_line(limits, i, wanted);
    }
    return best;
}
