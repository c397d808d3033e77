/* Turns pictures into one batch of triangles, leaving out what is off the screen. */
#ifndef VIEW_PAINTER_H
#define VIEW_PAINTER_H

#include "camera.h"
#include "picture.h"

#include <SDL.h>

struct Painter {
    std::vector<SDL_Vertex> vertices;
    std::vector<int> indices;

    void clear();
    /* The last two are in pixels. */
    void paint(const Picture &picture, const Camera &camera, double line_width = 1.3,
               double text_lift = 0);

  private:
    void fan(yomp_color color);
    void stroke(yomp_vec2 from, yomp_vec2 to, double width, yomp_color color);
    void disc(yomp_vec2 center, double radius, yomp_color color);

    std::vector<yomp_vec2> corners; /* on the screen, of the next fan */
};

/* A colour as Dear ImGui packs it. */
inline uint32_t widget_color(yomp_color color) {
    return SDL_Swap32(color);
}

#endif
