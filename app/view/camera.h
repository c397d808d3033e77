/* Between the level's coordinates and the window's pixels. */
#ifndef VIEW_CAMERA_H
#define VIEW_CAMERA_H

#include <algorithm>
#include <yomp/base.h>

struct Camera {
    yomp_vec2 screen = {1, 1}; /* the size of the part of the window that shows the level */
    yomp_vec2 center = {0, 0};
    double zoom = 1;        /* pixels for each unit of length */
    double fitted_zoom = 1; /* at which the whole level shows */
    double down = 1;        /* -1 if the level's y points up */

    yomp_vec2 to_screen(yomp_vec2 at) const {
        return {screen.x / 2 + (at.x - center.x) * zoom,
                screen.y / 2 + (at.y - center.y) * zoom * down};
    }

    yomp_vec2 to_level(yomp_vec2 pixel) const {
        return {center.x + (pixel.x - screen.x / 2) / zoom,
                center.y + (pixel.y - screen.y / 2) / zoom * down};
    }

    /* The part of the level between two corners on the screen. */
    yomp_bounds between(yomp_vec2 one, yomp_vec2 other) const {
        yomp_vec2 a = to_level(one);
        yomp_vec2 b = to_level(other);
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    void fit(yomp_vec2 origin, yomp_vec2 size) {
        center = {origin.x + size.x / 2, origin.y + size.y / 2};
        zoom = fitted_zoom = 0.96 * std::min(screen.x / size.x, screen.y / size.y);
    }

    void pan(yomp_vec2 pixels) {
        center = {center.x - pixels.x / zoom, center.y - pixels.y / zoom * down};
    }

    void zoom_at(yomp_vec2 pixel, double factor) {
        yomp_vec2 held = to_level(pixel);
        zoom = std::clamp(zoom * factor, fitted_zoom / 4, fitted_zoom * 1000);
        yomp_vec2 moved = to_screen(held);
        pan({pixel.x - moved.x, pixel.y - moved.y});
    }
};

inline bool overlap(yomp_bounds a, yomp_bounds b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

#endif
