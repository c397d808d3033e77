/* The keyboard and the mouse. */
#include "viewer.h"

#include <cmath>

/* In pixels. */
constexpr double CLICK_SLACK = 5;
constexpr double PAN_STEP = 60;
constexpr double ZOOM_STEP = 1.25;

void Viewer::step() {
    game.hold_keys(keys_down | keys_tapped);
    keys_tapped = 0;
    const yomp_run_unit *unit = game.first_selected();
    yomp_arena_set_traced(yomp_run_arena(game.run.get()), unit && unit->agent ? unit->actor : 0,
                          nullptr);
    game.step();
}

void Viewer::toggle(Overlay overlay) {
    scenery.shown[overlay] = !scenery.shown[overlay];
    game.tell(formatted("%s %s", OVERLAY_ENTRIES[overlay].name,
                        scenery.shown[overlay] ? "shown" : "hidden"));
}

/* A drag takes all that it touches, and a click the nearest. */
static void select_between(Viewer &viewer, yomp_vec2 from, yomp_vec2 to) {
    Game &game = viewer.game;
    bool is_click = std::hypot(to.x - from.x, to.y - from.y) < CLICK_SLACK;
    yomp_bounds area = is_click ? viewer.camera.between({to.x - CLICK_SLACK, to.y - CLICK_SLACK},
                                                        {to.x + CLICK_SLACK, to.y + CLICK_SLACK})
                                : viewer.camera.between(from, to);
    std::vector<uint32_t> chosen;
    for (uint32_t unit = 0; unit < game.units.size(); unit++) {
        if (!game.units[unit].removed && overlap(game.bounds_of(unit), area))
            chosen.push_back(unit);
    }
    if (is_click && chosen.size() > 1) {
        yomp_vec2 at = viewer.camera.to_level(to);
        auto distance = [&](uint32_t unit) {
            return std::hypot(game.units[unit].position.x - at.x,
                              game.units[unit].position.y - at.y);
        };
        chosen = {*std::min_element(chosen.begin(), chosen.end(), [&](uint32_t a, uint32_t b) {
            return distance(a) < distance(b);
        })};
    }
    game.select(chosen);
}

static void select_next(Game &game) {
    auto count = static_cast<uint32_t>(game.units.size());
    uint32_t first = game.selected.empty() ? 0 : game.selected[0] + 1;
    for (uint32_t turn = 0; turn < count; turn++) {
        if (game.units[(first + turn) % count].removed) continue;
        game.select({(first + turn) % count});
        return;
    }
}

static yomp_keys character_key(SDL_Keycode key) {
    switch (key) {
    case SDLK_LEFT:
        return YOMP_KEY_LEFT;
    case SDLK_RIGHT:
        return YOMP_KEY_RIGHT;
    case SDLK_UP:
        return YOMP_KEY_JUMP;
    case SDLK_DOWN:
        return YOMP_KEY_DOWN;
    default:
        return 0;
    }
}

static void press_arrow(Viewer &viewer, yomp_keys key) {
    const auto &units = viewer.game.units;
    if (std::any_of(units.begin(), units.end(), [](auto &unit) { return unit.person; })) {
        viewer.keys_down |= key;
        viewer.keys_tapped |= key;
        return;
    }
    auto along = [&](yomp_keys less, yomp_keys more) {
        return key == less ? PAN_STEP : key == more ? -PAN_STEP : 0;
    };
    viewer.camera.pan({along(YOMP_KEY_LEFT, YOMP_KEY_RIGHT), along(YOMP_KEY_JUMP, YOMP_KEY_DOWN)});
}

static void press_key(Viewer &viewer, SDL_Keycode key) {
    Game &game = viewer.game;
    yomp_vec2 at = viewer.camera.to_level(viewer.pointer);
    switch (key) {
    case SDLK_ESCAPE:
        viewer.is_closed = true;
        return;
    case SDLK_SPACE:
        return game.set_paused(!game.paused);
    case SDLK_PERIOD:
        viewer.step();
        return game.set_paused(true);
    case SDLK_COMMA:
        return game.rewind(game.info.frame);
    case SDLK_HOME:
        return game.rewind(0);
    case SDLK_MINUS:
        return game.scale_speed(0.5);
    case SDLK_EQUALS:
    case SDLK_PLUS:
        return game.scale_speed(2);
    case SDLK_f:
        return viewer.fit();
    case SDLK_TAB:
        return select_next(game);
    case SDLK_RETURN:
        return game.swap_hands();
    case SDLK_w:
        return game.add_wall(YOMP_SHAPE_SOLID, at);
    case SDLK_b:
        return game.add_wall(YOMP_SHAPE_BREAKABLE, at);
    case SDLK_x:
        return game.remove_walls(at);
    case SDLK_s:
        return game.stand_in(YOMP_CLASS_SPAWN, at);
    case SDLK_g:
        return game.stand_in(YOMP_CLASS_GOAL, at);
    default:
        if (character_key(key)) press_arrow(viewer, character_key(key));
        if (key >= SDLK_1 && key - SDLK_1 < OVERLAYS)
            viewer.toggle(static_cast<Overlay>(key - SDLK_1));
    }
}

static void use_button(Viewer &viewer, const SDL_MouseButtonEvent &button) {
    viewer.pointer = {static_cast<double>(button.x), static_cast<double>(button.y)};
    if (button.state == SDL_RELEASED) {
        if (button.button != SDL_BUTTON_LEFT || !viewer.drag_start) return;
        select_between(viewer, *viewer.drag_start, viewer.pointer);
        viewer.drag_start.reset();
    } else if (viewer.pointer.x < viewer.camera.screen.x) {
        if (button.button == SDL_BUTTON_LEFT) viewer.drag_start = viewer.pointer;
        if (button.button == SDL_BUTTON_RIGHT)
            viewer.game.send_selected(viewer.camera.to_level(viewer.pointer));
    }
}

void obey(Viewer &viewer, const SDL_Event &event) {
    switch (event.type) {
    case SDL_QUIT:
        viewer.is_closed = true;
        return;
    case SDL_KEYDOWN:
        return press_key(viewer, event.key.keysym.sym);
    case SDL_KEYUP:
        viewer.keys_down &= ~character_key(event.key.keysym.sym);
        return;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return use_button(viewer, event.button);
    case SDL_MOUSEMOTION: {
        yomp_vec2 before = viewer.pointer;
        viewer.pointer = {static_cast<double>(event.motion.x), static_cast<double>(event.motion.y)};
        if (event.motion.state & SDL_BUTTON_MMASK)
            viewer.camera.pan({viewer.pointer.x - before.x, viewer.pointer.y - before.y});
        return;
    }
    case SDL_MOUSEWHEEL:
        if (viewer.pointer.x < viewer.camera.screen.x)
            viewer.camera.zoom_at(viewer.pointer, std::pow(ZOOM_STEP, event.wheel.y));
        return;
    default:
        return;
    }
}
