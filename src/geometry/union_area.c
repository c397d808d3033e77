/* The box is cut into horizontal bands, and each band into vertical slabs at the polygons' corners,
 * so that every edge in a slab spans it. Going up a slab, an edge bounds the union wherever it
 * takes the count of covering polygons to or from 0. No outline is ever built, so shapes that touch
 * or coincide need no special case. */
#include "geometry/union_area.h"

#include "geometry/vec.h"

#include <stdlib.h>

/* Part of an edge within the band, from left to right. Its y is measured from the band's foot. */
typedef struct slab_edge {
    yomp_vec2 left, right;
    int32_t step; /* 1 if its polygon lies at greater y, else -1 */
    /* In the current slab: */
    int32_t cover; /* polygons over the ground just before it, at the slab's left side */
    uint32_t rank; /* its place in order of y there */
    double y0, y1; /* at the slab's two sides */
} slab_edge;

/* Where another edge crosses an edge, and so changes its `cover`. */
typedef struct slab_crossing {
    uint32_t rank;
    int32_t change;
    double t; /* across the slab, from 0 to 1 */
} slab_crossing;

typedef struct ring_extent {
    double low, high; /* in y */
    int32_t winding;
} ring_extent;

typedef struct area_sweep {
    ym_memory *memory;
    yomp_vec2 low, high; /* of the band */
    YM_ARRAY(ring_extent) extents;
    YM_ARRAY(slab_edge) edges, active, ranked;
    YM_ARRAY(slab_crossing) crossings;
    double area;
} area_sweep;

static ring_extent measure_ring(ym_ring ring) {
    yomp_vec2 first = ring.points[0];
    ring_extent extent = {first.y, first.y, 1};
    double twice_area = 0;
    for (uint32_t i = 1; i < ring.count; i++) {
        yomp_vec2 a = ring.points[i - 1];
        yomp_vec2 b = ring.points[i];
        twice_area += ym_cross(ym_sub(a, first), ym_sub(b, first));
        extent.low = ym_min(extent.low, b.y);
        extent.high = ym_max(extent.high, b.y);
    }
    if (twice_area < 0) extent.winding = -1;
    return extent;
}

static double height_at(yomp_vec2 left, yomp_vec2 right, double x) {
    if (x >= right.x) return right.y;
    return left.y + (right.y - left.y) * ((x - left.x) / (right.x - left.x));
}

/* What leaves the band is laid flat along its border, which keeps the counts inside it right. */
static bool add_band_edge(area_sweep *sweep, yomp_vec2 left, yomp_vec2 right, int32_t step) {
    double from = ym_max(left.x, sweep->low.x);
    double to = ym_min(right.x, sweep->high.x);
    if (from >= to) return true;

    double foot = sweep->low.y;
    double head = sweep->high.y;
    double first = ym_clamp(height_at(left, right, from), foot, head);
    double last = ym_clamp(height_at(left, right, to), foot, head);
    yomp_vec2 bends[4] = {{from, first}, {from, first}, {to, last}, {to, last}};
    if (first != last) {
        double run = (right.x - left.x) / (right.y - left.y);
        bends[1].x = ym_clamp(left.x + (first - left.y) * run, from, to);
        bends[2].x = ym_clamp(left.x + (last - left.y) * run, bends[1].x, to);
    }
    for (int i = 0; i < 3; i++) {
        if (bends[i].x >= bends[i + 1].x) continue;
        slab_edge edge = {{bends[i].x, bends[i].y - foot},
                          {bends[i + 1].x, bends[i + 1].y - foot},
                          step,
                          0,
                          0,
                          0,
                          0};
        if (!YM_PUSH(sweep->memory, sweep->edges, edge)) return false;
    }
    return true;
}

static bool add_band_ring(area_sweep *sweep, ym_ring ring, int32_t winding) {
    for (uint32_t i = 0; i < ring.count; i++) {
        yomp_vec2 a = ring.points[i];
        yomp_vec2 b = ring.points[i + 1 < ring.count ? i + 1 : 0];
        bool added =
            a.x < b.x ? add_band_edge(sweep, a, b, winding) : add_band_edge(sweep, b, a, -winding);
        if (!added) return false;
    }
    return true;
}

static int order_of_numbers(double a, double b) {
    return (a > b) - (a < b);
}

/* A total order, as qsort() settles ties in its own way on each platform. */
static int compare_slab_edges(const void *first, const void *second) {
    const slab_edge *a = (const slab_edge *)first;
    const slab_edge *b = (const slab_edge *)second;
    int order = order_of_numbers(a->left.x, b->left.x);
    if (!order) order = order_of_numbers(a->left.y, b->left.y);
    if (!order) order = order_of_numbers(a->right.x, b->right.x);
    if (!order) order = order_of_numbers(a->right.y, b->right.y);
    return order ? order : b->step - a->step;
}

static int compare_slab_crossings(const void *first, const void *second) {
    const slab_crossing *a = (const slab_crossing *)first;
    const slab_crossing *b = (const slab_crossing *)second;
    if (a->rank != b->rank) return a->rank < b->rank ? -1 : 1;
    int order = order_of_numbers(a->t, b->t);
    return order ? order : a->change - b->change;
}

/* By insertion, as the last slab left them almost in order. */
static void rank_at_left_side(area_sweep *sweep, double x0, double x1) {
    slab_edge *active = sweep->active.items;
    for (uint32_t i = 0; i < sweep->active.count; i++) {
        slab_edge edge = active[i];
        edge.y0 = height_at(edge.left, edge.right, x0);
        edge.y1 = height_at(edge.left, edge.right, x1);
        uint32_t place = i;
        for (; place > 0 && active[place - 1].y0 > edge.y0; place--)
            active[place] = active[place - 1];
        active[place] = edge;
    }
    int32_t cover = 0;
    for (uint32_t i = 0; i < sweep->active.count; i++) {
        active[i].rank = i;
        active[i].cover = cover;
        cover += active[i].step;
        sweep->ranked.items[i] = active[i];
    }
}

/* Sorts by y at the right side. Each swap on the way is a crossing. */
static bool find_slab_crossings(area_sweep *sweep) {
    slab_edge *active = sweep->active.items;
    sweep->crossings.count = 0;
    for (uint32_t i = 1; i < sweep->active.count; i++) {
        for (uint32_t j = i; j > 0 && active[j - 1].y1 > active[j].y1; j--) {
            slab_edge rising = active[j - 1];
            slab_edge falling = active[j];
            double gap = falling.y0 - rising.y0;
            double t = gap / (gap + (rising.y1 - falling.y1));
            slab_crossing gains = {rising.rank, falling.step, t};
            slab_crossing loses = {falling.rank, -rising.step, t};
            if (!YM_PUSH(sweep->memory, sweep->crossings, gains)) return false;
            if (!YM_PUSH(sweep->memory, sweep->crossings, loses)) return false;
            active[j - 1] = falling;
            active[j] = rising;
        }
    }
    if (sweep->crossings.count > 0) {
        qsort(sweep->crossings.items, sweep->crossings.count, sizeof(slab_crossing),
              compare_slab_crossings);
    }
    return true;
}

/* The area under an edge from t0 to t1: plus where it ends the union, minus where it begins it. */
static double bounding_share(const slab_edge *edge, int32_t cover, double t0, double t1) {
    int sign = (cover > 0) - (cover + edge->step > 0);
    return sign * (t1 - t0) * (edge->y0 + (edge->y1 - edge->y0) * (t0 + t1) / 2);
}

static bool measure_slab(area_sweep *sweep, double x0, double x1) {
    if (!YM_RESIZE(sweep->memory, sweep->ranked, sweep->active.count)) return false;
    rank_at_left_side(sweep, x0, x1);
    if (!find_slab_crossings(sweep)) return false;

    double height = 0;
    uint32_t next = 0;
    for (uint32_t rank = 0; rank < sweep->ranked.count; rank++) {
        const slab_edge *edge = &sweep->ranked.items[rank];
        int32_t cover = edge->cover;
        double t = 0;
        for (; next < sweep->crossings.count && sweep->crossings.items[next].rank == rank; next++) {
            slab_crossing crossing = sweep->crossings.items[next];
            height += bounding_share(edge, cover, t, crossing.t);
            cover += crossing.change;
            t = crossing.t;
        }
        height += bounding_share(edge, cover, t, 1);
    }
    sweep->area += height * (x1 - x0);
    return true;
}

static bool measure_band(area_sweep *sweep) {
    if (sweep->edges.count == 0) return true;
    qsort(sweep->edges.items, sweep->edges.count, sizeof(slab_edge), compare_slab_edges);
    sweep->active.count = 0;
    uint32_t next = 0;
    for (double x = sweep->low.x; x < sweep->high.x;) {
        for (; next < sweep->edges.count && sweep->edges.items[next].left.x <= x; next++) {
            if (!YM_PUSH(sweep->memory, sweep->active, sweep->edges.items[next])) return false;
        }
        double end = next < sweep->edges.count ? sweep->edges.items[next].left.x : sweep->high.x;
        uint32_t kept = 0;
        for (uint32_t i = 0; i < sweep->active.count; i++) {
            if (sweep->active.items[i].right.x <= x) continue;
            end = ym_min(end, sweep->active.items[i].right.x);
            sweep->active.items[kept++] = sweep->active.items[i];
        }
        sweep->active.count = kept;
        if (!measure_slab(sweep, x, end)) return false;
        x = end;
    }
    return true;
}

static bool measure_bands(area_sweep *sweep, const ym_ring *rings, uint32_t count) {
    if (!YM_RESIZE(sweep->memory, sweep->extents, count)) return false;
    for (uint32_t i = 0; i < count; i++)
        sweep->extents.items[i] = measure_ring(rings[i]);

    /* Bands this thin leave only a few edges of evenly spread shapes in each slab. Their height is
     * a power of two, so that whole-number rectangles give a whole-number area. */
    double foot = sweep->low.y;
    double head = sweep->high.y;
    int exponent = 0;
    (void)frexp((head - foot) / (1 + sqrt(count) / 2), &exponent);
    sweep->high.y = foot;
    for (uint32_t band = 1; sweep->high.y < head; band++) {
        sweep->low.y = sweep->high.y;
        sweep->high.y = ym_min(foot + ldexp(band, exponent), head);
        sweep->edges.count = 0;
        for (uint32_t i = 0; i < count; i++) {
            ring_extent extent = sweep->extents.items[i];
            if (extent.high <= sweep->low.y || extent.low >= sweep->high.y) continue;
            if (!add_band_ring(sweep, rings[i], extent.winding)) return false;
        }
        if (!measure_band(sweep)) return false;
    }
    return true;
}

bool ym_union_area(ym_memory *memory, const ym_ring *rings, uint32_t count, yomp_vec2 low,
                   yomp_vec2 high, double *area) {
    area_sweep sweep = {.memory = memory, .low = low, .high = high};
    bool measured = measure_bands(&sweep, rings, count);
    YM_RELEASE(memory, sweep.extents);
    YM_RELEASE(memory, sweep.edges);
    YM_RELEASE(memory, sweep.active);
    YM_RELEASE(memory, sweep.ranked);
    YM_RELEASE(memory, sweep.crossings);
    if (measured) *area = ym_max(sweep.area, 0);
    return measured;
}
