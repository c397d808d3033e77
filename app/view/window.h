/* The SDL2 window, with Dear ImGui in it. */
#ifndef VIEW_WINDOW_H
#define VIEW_WINDOW_H

#include "painter.h"

class Window {
  public:
    Window() = default;
    Window(const Window &) = delete;
    Window &operator=(const Window &) = delete;
    ~Window();

    /* Complains on failure. */
    bool open(const std::string &title);

    bool next_event(SDL_Event *event);
    void begin_frame();

    /* Draws the batch and then the widgets. `screenshot` may be NULL. False if that fails. */
    bool end_frame(const Painter &painter, const char *screenshot);

  private:
    bool save_png(const char *path);

    SDL_Window *window = nullptr;
    SDL_Renderer *renderer = nullptr;
    SDL_Texture *font = nullptr; /* goes with the renderer */
    bool was_clicked = false;    /* since the last frame, which a short click must not miss */
};

#endif
