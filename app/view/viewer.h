/* All that the window holds, and the two ways in which a person reaches it. */
#ifndef VIEW_VIEWER_H
#define VIEW_VIEWER_H

#include "inspector.h"
#include "scenery.h"

constexpr float PANEL_WIDTH = 340;

struct Viewer {
    explicit Viewer(const options &given) : game(given) {
    }

    Game game;
    Camera camera;
    Scenery scenery;
    bool is_closed = false;
    double frame_ms = 0; /* without the wait for the next frame */

    yomp_vec2 pointer = {0, 0};
    std::optional<yomp_vec2> drag_start;
    yomp_keys keys_down = 0;
    yomp_keys keys_tapped = 0; /* since the last step, which a short tap must not miss */

    void step();
    void fit() {
        camera.fit(game.level.origin, game.level.size);
    }
    void toggle(Overlay overlay);
};

/* In controls.cpp. */
void obey(Viewer &viewer, const SDL_Event &event);

/* In panel.cpp. */
void show_panel(Viewer &viewer);

#endif
