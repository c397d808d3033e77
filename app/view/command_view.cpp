/* `yomp view`: the window's loop. */
#include "viewer.h"
#include "window.h"

#include <chrono>
#include <cinttypes>
#include <cmath>
#include <imgui.h>
#include <utility>

extern "C" {
#include "../text.h"
}

/* In seconds. */
constexpr double FRAME = 1.0 / YOMP_RUN_HZ;
constexpr double BETWEEN_FILE_CHECKS = 0.15;
/* Past this, the game slows down so that the window still answers. */
constexpr double LONGEST_STEPPING = 0.02;

static double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

struct Timing {
    double owed_steps = 0;
    double last_frame = now(), last_file_check = now();
    double stepping = 0, drawing = 0; /* in all */
    uint32_t frames = 0;
};

static void keep_up(Viewer &viewer, Timing &timing, double start) {
    timing.owed_steps += (start - timing.last_frame) / FRAME * viewer.game.speed;
    while (timing.owed_steps >= 1 && now() - start < LONGEST_STEPPING) {
        viewer.step();
        timing.owed_steps--;
    }
    timing.owed_steps = std::fmod(timing.owed_steps, 1);
}

static bool draw_frame(Viewer &viewer, Window &window, Painter &painter, const char *screenshot) {
    window.begin_frame();
    ImVec2 size = ImGui::GetIO().DisplaySize;
    bool is_first = viewer.camera.screen.x == 1;
    viewer.camera.screen = {std::max(size.x - PANEL_WIDTH, 2.0F), std::max(size.y, 2.0F)};
    viewer.camera.down = viewer.game.level.y_up ? -1 : 1;
    if (is_first) viewer.fit();
    painter.clear();
    viewer.scenery.paint(viewer.game, viewer.camera, painter);
    show_panel(viewer);
    return window.end_frame(painter, screenshot);
}

static void print_json(const Viewer &viewer, const Timing &timing) {
    const Game &game = viewer.game;
    printf("{\"status\": \"%s\", \"frames\": %u, \"hash\": \"%016" PRIx64 "\", ",
           yomp_run_state_name(game.info.state), game.info.frame, game.info.hash);
    printf("\"step_ms\": %.3f, \"draw_ms\": %.3f, \"panel\": [",
           1000 * timing.stepping / timing.frames, 1000 * timing.drawing / timing.frames);
    const char *separator = "";
    for (const Section &section : inspect_selected(game, viewer.scenery.prices)) {
        for (const Fact &fact : section.facts) {
            const char *opening = "[";
            printf("%s", std::exchange(separator, ", "));
            for (const std::string *text : {&section.title, &fact.label, &fact.text}) {
                printf("%s", std::exchange(opening, ", "));
                put_json_string(stdout, text->c_str());
            }
            putchar(']');
        }
    }
    printf("]}\n");
}

/* With --frames, each frame is one step and none waits, so that the last is always the same. */
static bool play(Viewer &viewer, Window &window) {
    const options &given = viewer.game.given;
    bool is_counted = !std::isnan(given.frames);
    Painter painter;
    Timing timing;
    if (!draw_frame(viewer, window, painter, nullptr)) return false;
    viewer.game.tell(formatted("showing %s", given.level));
    while (!viewer.is_closed) {
        for (SDL_Event event; !viewer.is_closed && window.next_event(&event);)
            obey(viewer, event);
        if (now() - timing.last_file_check > BETWEEN_FILE_CHECKS) {
            viewer.game.reload_if_saved();
            timing.last_file_check = now();
        }
        double start = now();
        if (!viewer.game.paused && !viewer.is_closed)
            is_counted ? viewer.step() : keep_up(viewer, timing, start);
        timing.last_frame = start;
        double stepped = now();
        timing.frames++;
        viewer.is_closed |= is_counted && timing.frames >= given.frames;
        if (!draw_frame(viewer, window, painter, viewer.is_closed ? given.screenshot : nullptr))
            return false;
        timing.stepping += stepped - start;
        timing.drawing += now() - stepped;
        double spent = now() - start;
        viewer.frame_ms += (1000 * spent - viewer.frame_ms) / std::min(timing.frames, 30U);
        if (!is_counted && spent < FRAME) SDL_Delay(static_cast<Uint32>(1000 * (FRAME - spent)));
    }
    if (!viewer.game.run) return false; /* loading has said why */
    if (given.json) print_json(viewer, timing);
    return true;
}

exit_status show_window(const options *given) {
    try {
        Window window;
        Viewer viewer(*given);
        viewer.game.paused = given->paused;
        bool is_fine = viewer.game.load() && window.open(std::string("yomp: ") + given->level) &&
                       play(viewer, window);
        return is_fine ? EXIT_YES : EXIT_FAULT;
    } catch (const std::bad_alloc &) {
        complain("out of memory");
        return EXIT_FAULT;
    }
}
