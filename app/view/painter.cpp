#include "painter.h"

#include <cmath>
#include <imgui.h>

/* In pixels. Anything smaller would flicker, and larger need not be rounder. */
constexpr double LEAST_RADIUS = 0.9;
constexpr double SQUARE_BELOW = 2;
constexpr int MOST_SIDES = 48;
/* More labels than this would only hide each other. */
constexpr int MOST_TEXTS = 200;

void Painter::clear() {
    vertices.clear();
    indices.clear();
}

void Painter::fan(yomp_color color) {
    const SDL_Color tint = {static_cast<Uint8>(color >> 24), static_cast<Uint8>(color >> 16),
                            static_cast<Uint8>(color >> 8), static_cast<Uint8>(color)};
    int first = static_cast<int>(vertices.size());
    for (yomp_vec2 at : corners)
        vertices.push_back({{static_cast<float>(at.x), static_cast<float>(at.y)}, tint, {0, 0}});
    for (int last = first + 2; last < static_cast<int>(vertices.size()); last++)
        indices.insert(indices.end(), {first, last - 1, last});
    corners.clear();
}

void Painter::stroke(yomp_vec2 from, yomp_vec2 to, double width, yomp_color color) {
    yomp_vec2 along = {to.x - from.x, to.y - from.y};
    double length = std::sqrt(along.x * along.x + along.y * along.y);
    if (length == 0) return;
    yomp_vec2 side = {-along.y / length * width / 2, along.x / length * width / 2};
    corners = {{from.x + side.x, from.y + side.y},
               {to.x + side.x, to.y + side.y},
               {to.x - side.x, to.y - side.y},
               {from.x - side.x, from.y - side.y}};
    fan(color);
}

void Painter::disc(yomp_vec2 center, double radius, yomp_color color) {
    if (radius < SQUARE_BELOW) {
        double half = std::max(radius, LEAST_RADIUS) * 0.9;
        stroke({center.x - half, center.y}, {center.x + half, center.y}, 2 * half, color);
        return;
    }
    int sides = static_cast<int>(std::min<double>(4 * std::sqrt(radius) + 1, MOST_SIDES));
    const yomp_vec2 turn = {std::cos(2 * M_PI / sides), std::sin(2 * M_PI / sides)};
    yomp_vec2 spoke = {radius, 0};
    for (int i = 0; i < sides; i++) {
        corners.push_back({center.x + spoke.x, center.y + spoke.y});
        spoke = {spoke.x * turn.x - spoke.y * turn.y, spoke.x * turn.y + spoke.y * turn.x};
    }
    fan(color);
}

static void label(yomp_vec2 center, const std::string &text, yomp_color color) {
    ImVec2 size = ImGui::CalcTextSize(text.c_str());
    ImVec2 corner(std::round(static_cast<float>(center.x) - size.x / 2),
                  std::round(static_cast<float>(center.y) - size.y / 2));
    ImGui::GetBackgroundDrawList()->AddText(corner, widget_color(color), text.c_str());
}

void Painter::paint(const Picture &picture, const Camera &camera, double line_width,
                    double text_lift) {
    yomp_bounds shown = camera.between({0, 0}, camera.screen);
    int texts = 0;
    for (const Picture::Mark &mark : picture.marks) {
        if (!overlap(mark.bounds, shown)) continue;
        yomp_vec2 low = camera.to_screen(mark.bounds.min);
        yomp_vec2 high = camera.to_screen(mark.bounds.max);
        switch (mark.kind) {
        case Picture::LINE:
            for (uint32_t i = mark.first + 1; i < mark.first + mark.count; i++)
                stroke(camera.to_screen(picture.points[i - 1]), camera.to_screen(picture.points[i]),
                       line_width, mark.color);
            break;
        case Picture::CONVEX:
            for (uint32_t i = mark.first; i < mark.first + mark.count; i++)
                corners.push_back(camera.to_screen(picture.points[i]));
            fan(mark.color);
            break;
        case Picture::DISC:
            disc({(low.x + high.x) / 2, (low.y + high.y) / 2}, (high.x - low.x) / 2, mark.color);
            break;
        case Picture::TEXT:
            if (texts++ < MOST_TEXTS)
                label({low.x, low.y - text_lift}, picture.texts[mark.first], mark.color);
        }
    }
}
