#include "window.h"

#include <cstdlib>
#include <imgui.h>
#include <stb_image_write.h>
#include <yomp/output.h>

constexpr int WIDTH = 1280;
constexpr int HEIGHT = 760;

/* With no display, SDL falls back on a driver that shows nothing. */
static bool is_invisible() {
    std::string driver = SDL_GetCurrentVideoDriver();
    return (driver == "offscreen" || driver == "dummy") && !std::getenv("SDL_VIDEODRIVER");
}

/* Which of Dear ImGui's SDL back ends a distribution builds varies, so this file is its own. */
static SDL_Texture *make_font_texture(SDL_Renderer *renderer) {
    unsigned char *pixels = nullptr;
    int width = 0;
    int height = 0;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
    SDL_Texture *font = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                          SDL_TEXTUREACCESS_STATIC, width, height);
    SDL_UpdateTexture(font, nullptr, pixels, 4 * width);
    SDL_SetTextureBlendMode(font, SDL_BLENDMODE_BLEND);
    return font;
}

static void draw_widgets(SDL_Renderer *renderer, SDL_Texture *font) {
    const ImDrawData *widgets = ImGui::GetDrawData();
    for (int i = 0; i < widgets->CmdListsCount; i++) {
        const ImDrawList &list = *widgets->CmdLists[i];
        const ImDrawVert *first = list.VtxBuffer.Data;
        for (const ImDrawCmd &batch : list.CmdBuffer) {
            const ImVec4 &clip = batch.ClipRect;
            const SDL_Rect shown = {static_cast<int>(clip.x), static_cast<int>(clip.y),
                                    static_cast<int>(clip.z - clip.x),
                                    static_cast<int>(clip.w - clip.y)};
            if (batch.ElemCount == 0 || SDL_RectEmpty(&shown)) continue;
            SDL_RenderSetClipRect(renderer, &shown);
            SDL_RenderGeometryRaw(renderer, font, &first->pos.x, sizeof *first,
                                  reinterpret_cast<const SDL_Color *>(&first->col), sizeof *first,
                                  &first->uv.x, sizeof *first, list.VtxBuffer.Size,
                                  list.IdxBuffer.Data + batch.IdxOffset,
                                  static_cast<int>(batch.ElemCount), sizeof(ImDrawIdx));
        }
    }
    SDL_RenderSetClipRect(renderer, nullptr);
}

bool Window::open(const std::string &title) {
    static const char *const instead = "yomp run LEVEL --svg FILE draws an animation instead";
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || is_invisible())
        return complain("there is no display to open a window on; %s", instead);
    window = SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, WIDTH,
                              HEIGHT, SDL_WINDOW_RESIZABLE);
    if (window) renderer = SDL_CreateRenderer(window, -1, 0);
    if (!renderer) return complain("cannot open a window: %s; %s", SDL_GetError(), instead);
    SDL_SetWindowMinimumSize(window, WIDTH / 2, HEIGHT / 2);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    font = make_font_texture(renderer);
    return font || complain("cannot open a window: %s; %s", SDL_GetError(), instead);
}

Window::~Window() {
    if (renderer) {
        ImGui::DestroyContext();
        SDL_DestroyRenderer(renderer);
    }
    if (window) SDL_DestroyWindow(window);
    SDL_Quit();
}

bool Window::next_event(SDL_Event *event) {
    if (!SDL_PollEvent(event)) return false;
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT)
        was_clicked = true;
    if (event->type == SDL_MOUSEWHEEL)
        ImGui::GetIO().MouseWheel += static_cast<float>(event->wheel.y);
    return true;
}

void Window::begin_frame() {
    ImGuiIO &io = ImGui::GetIO();
    SDL_Point size;
    SDL_Point pointer;
    SDL_GetWindowSize(window, &size.x, &size.y);
    bool is_held = SDL_GetMouseState(&pointer.x, &pointer.y) & SDL_BUTTON_LMASK;
    io.DisplaySize = ImVec2(static_cast<float>(size.x), static_cast<float>(size.y));
    io.MousePos = ImVec2(static_cast<float>(pointer.x), static_cast<float>(pointer.y));
    io.MouseDown[0] = is_held || was_clicked;
    was_clicked = false;
    ImGui::NewFrame();
}

bool Window::end_frame(const Painter &painter, const char *screenshot) {
    ImGui::Render();
    SDL_SetRenderDrawColor(renderer, 0xD8, 0xD5, 0xCE, 0xFF);
    SDL_RenderClear(renderer);
    if (!painter.indices.empty()) {
        SDL_RenderGeometry(renderer, nullptr, painter.vertices.data(),
                           static_cast<int>(painter.vertices.size()), painter.indices.data(),
                           static_cast<int>(painter.indices.size()));
    }
    draw_widgets(renderer, font);
    bool is_saved = !screenshot || save_png(screenshot);
    SDL_RenderPresent(renderer);
    return is_saved;
}

static void append_bytes(void *text, void *bytes, int size) {
    static_cast<std::string *>(text)->append(static_cast<char *>(bytes), static_cast<size_t>(size));
}

bool Window::save_png(const char *path) {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    std::vector<uint8_t> pixels(3 * static_cast<size_t>(width) * static_cast<size_t>(height));
    if (SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGB24, pixels.data(), 3 * width) !=
        0)
        return complain("cannot read the window's pixels: %s", SDL_GetError());
    std::string png;
    if (!stbi_write_png_to_func(append_bytes, &png, width, height, 3, pixels.data(), 3 * width))
        return complain("out of memory");
    auto error = sized<yomp_error>();
    return succeeded(yomp_output_write_whole(path, png.data(), png.size(), &error), &error,
                     nullptr);
}
