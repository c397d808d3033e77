/* The pictures of a game: its level, its units, and the overlays that are switched on. */
#ifndef VIEW_SCENERY_H
#define VIEW_SCENERY_H

#include "painter.h"
#include "prices.h"

#include <array>
#include <map>

enum Overlay { MARGINS, GRAPH, ARCS, FIELD, MESH_CELLS, PATHS, SIGHT, OVERLAYS };

struct OverlayEntry {
    const char *name;
    bool top_down, side_view; /* where it applies */
};

extern const OverlayEntry OVERLAY_ENTRIES[OVERLAYS];

struct Scenery {
    std::array<bool, OVERLAYS> shown = {false, false, false, false, false, true, true};
    Prices prices;

    void paint(const Game &game, const Camera &camera, Painter &painter);

  private:
    /* A picture that is slow to draw, and what it was drawn for. */
    struct Kept {
        Picture picture;
        std::array<uint64_t, 3> key{};

        bool is_stale(std::array<uint64_t, 3> now);
    };

    void paint_top_down(const Game &game, const Camera &camera, Painter &painter);
    void paint_side_view(const Game &game, const Camera &camera, Painter &painter);

    /* An edge as the feet travel it, which takes the body's steps to find. */
    struct Arc {
        yomp_color color;
        std::vector<yomp_vec2> points;
    };

    const Arc &arc_of(const yomp_atlas *atlas, uint32_t edge);
    void draw_route(const Game &game, uint32_t unit);

    std::map<const yomp_atlas *, std::vector<Arc>> arcs;
    std::array<Kept, OVERLAYS> kept;
    Kept markers;
    Picture passing; /* what is drawn anew in each frame */
};

#endif
