#include "geometry/predicates.h"

/* A sum held without rounding: parts that do not overlap, the smallest first. */
typedef struct exact_sum {
    double parts[12];
    uint32_t count;
} exact_sum;

static void add_exactly(exact_sum *sum, double value) {
    for (uint32_t i = 0; i < sum->count; i++) {
        double total = value + sum->parts[i];
        double taken = total - value;
        sum->parts[i] = (value - (total - taken)) + (sum->parts[i] - taken);
        value = total;
    }
    sum->parts[sum->count++] = value;
}

/* The upper 26 bits, whose products are exact. */
static double upper_half(double value) {
    double shifted = value * 134217729.0;
    return shifted - (shifted - value);
}

static void add_product_exactly(exact_sum *sum, double a, double b) {
    double product = a * b;
    double a_high = upper_half(a);
    double b_high = upper_half(b);
    double a_low = a - a_high;
    double b_low = b - b_high;
    add_exactly(sum, a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low);
    add_exactly(sum, product);
}

int ym_orientation(yomp_vec2 a, yomp_vec2 b, yomp_vec2 c) {
    double first = (b.x - a.x) * (c.y - a.y);
    double second = (b.y - a.y) * (c.x - a.x);
    if (fabs(first - second) > 1e-15 * (fabs(first) + fabs(second))) return first > second ? 1 : -1;

    exact_sum area = {{0}, 0};
    const yomp_vec2 corners[4] = {a, b, c, a};
    for (uint32_t i = 0; i < 3; i++) {
        add_product_exactly(&area, corners[i].x, corners[i + 1].y);
        add_product_exactly(&area, -corners[i].y, corners[i + 1].x);
    }
    for (uint32_t i = area.count; i-- > 0;) {
        if (area.parts[i] != 0) return area.parts[i] > 0 ? 1 : -1;
    }
    return 0;
}

bool ym_segments_touch(yomp_vec2 a, yomp_vec2 b, yomp_vec2 c, yomp_vec2 d) {
    return ym_boxes_overlap(ym_box_of(a, b), ym_box_of(c, d)) &&
           ym_orientation(a, b, c) * ym_orientation(a, b, d) <= 0 &&
           ym_orientation(c, d, a) * ym_orientation(c, d, b) <= 0;
}
