#include "picture.h"

#include <algorithm>
#include <utility>

static bool is_convex(const yomp_vec2 *corners, uint32_t count) {
    bool turns_left = false;
    bool turns_right = false;
    for (uint32_t i = 0; i < count; i++) {
        yomp_vec2 a = corners[i];
        yomp_vec2 b = corners[(i + 1) % count];
        yomp_vec2 c = corners[(i + 2) % count];
        double turn = (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
        turns_left |= turn > 0;
        turns_right |= turn < 0;
    }
    return !(turns_left && turns_right);
}

void Picture::clear() {
    marks.clear();
    points.clear();
    texts.clear();
}

void Picture::add(Kind kind, const yomp_vec2 *through, uint32_t count, yomp_color color) {
    yomp_bounds bounds = {through[0], through[0]};
    for (uint32_t i = 1; i < count; i++) {
        bounds.min = {std::min(bounds.min.x, through[i].x), std::min(bounds.min.y, through[i].y)};
        bounds.max = {std::max(bounds.max.x, through[i].x), std::max(bounds.max.y, through[i].y)};
    }
    marks.push_back({kind, color, bounds, static_cast<uint32_t>(points.size()), count});
    points.insert(points.end(), through, through + count);
}

/* Between the heights of two corners, a simple polygon is a row of trapezoids. */
void Picture::add_slabs(const yomp_vec2 *corners, uint32_t count, yomp_color color) {
    std::vector<double> heights(count);
    std::transform(corners, corners + count, heights.begin(), [](yomp_vec2 at) { return at.y; });
    std::sort(heights.begin(), heights.end());
    std::vector<std::pair<double, double>> sides;
    for (uint32_t slab = 1; slab < count; slab++) {
        double low = heights[slab - 1];
        double high = heights[slab];
        sides.clear();
        for (uint32_t i = 0; i < count && low < high; i++) {
            yomp_vec2 a = corners[i];
            yomp_vec2 b = corners[(i + 1) % count];
            if (std::min(a.y, b.y) > low || std::max(a.y, b.y) < high) continue;
            double slope = (b.x - a.x) / (b.y - a.y);
            sides.emplace_back(a.x + (low - a.y) * slope, a.x + (high - a.y) * slope);
        }
        std::sort(sides.begin(), sides.end(),
                  [](auto a, auto b) { return a.first + a.second < b.first + b.second; });
        for (size_t i = 1; i < sides.size(); i += 2) {
            const yomp_vec2 slice[] = {{sides[i - 1].first, low},
                                       {sides[i].first, low},
                                       {sides[i].second, high},
                                       {sides[i - 1].second, high}};
            add(CONVEX, slice, 4, color);
        }
    }
}

void Picture::line(const yomp_vec2 *through, uint32_t count, yomp_color color) {
    if (count >= 2) add(LINE, through, count, color);
}

void Picture::polygon(const yomp_vec2 *corners, uint32_t count, yomp_color color) {
    if (count < 3) return;
    if (is_convex(corners, count)) {
        add(CONVEX, corners, count, color);
    } else {
        add_slabs(corners, count, color);
    }
}

void Picture::disc(yomp_vec2 center, double radius, yomp_color color) {
    yomp_bounds bounds = {{center.x - radius, center.y - radius},
                          {center.x + radius, center.y + radius}};
    marks.push_back({DISC, color, bounds, 0, 0});
}

void Picture::text(yomp_vec2 center, const char *words, yomp_color color) {
    marks.push_back({TEXT, color, {center, center}, static_cast<uint32_t>(texts.size()), 0});
    texts.emplace_back(words);
}

void Picture::rectangle(yomp_bounds bounds, yomp_color color) {
    const yomp_vec2 corners[] = {
        bounds.min, {bounds.max.x, bounds.min.y}, bounds.max, {bounds.min.x, bounds.max.y}};
    add(CONVEX, corners, 4, color);
}

/* No exception may pass through the library. */
template <auto method, typename... Arguments>
static yomp_status draw_into(void *picture, Arguments... arguments) {
    try {
        (static_cast<Picture *>(picture)->*method)(arguments...);
    } catch (const std::bad_alloc &) {
        return YOMP_ERROR_MEMORY;
    }
    return YOMP_OK;
}

yomp_draw Picture::pen() {
    return {sizeof(yomp_draw),         this,
            draw_into<&Picture::line>, draw_into<&Picture::polygon>,
            draw_into<&Picture::disc>, draw_into<&Picture::text>};
}
