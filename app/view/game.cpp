/* Loading the level, and its time. */
#include "game.h"

#include <algorithm>
#include <cmath>

extern "C" {
#include "../text.h"
}

constexpr double SLOWEST = 1.0 / 16;
constexpr double FASTEST = 16;
/* A person may stand and think for as long as they like. */
constexpr double FOR_EVER = 1e7;

void Game::tell(const std::string &line) {
    notice = line;
    if (given.json) return;
    put_plain(stdout, line.c_str());
    putchar('\n');
    fflush(stdout);
}

bool Game::accept(yomp_status status) {
    if (status != YOMP_OK) tell(std::string("cannot: ") + error.cause);
    return status == YOMP_OK;
}

void Game::observe() {
    yomp_run_state before = info.state;
    info = sized<yomp_run_info>();
    info.reason = "";
    yomp_run_get_info(run.get(), &info, nullptr);
    units = listed<yomp_run_unit>(yomp_run_units, run.get());
    if (info.state == before || info.state == YOMP_RUN_PLAYING) return;
    tell(formatted("%s at frame %u%s%s", yomp_run_state_name(info.state), info.frame,
                   info.reason[0] ? ": " : "", info.reason));
}

void Game::start() {
    (void)timeline.begin(nullptr, nullptr);
    run.reset();
    if (!complete_level(&given, scene.get())) {
        fault = std::string(last_complaint()) +
                "\nOr point at the map, and press S for a spawn and G for a goal.";
        return;
    }
    yomp_run_def def = yomp_default_run_def();
    def.plays_on = true;
    def.seconds = def.patience = FOR_EVER;
    def.parallel_for = given.parallel_for;
    yomp_run *made = nullptr;
    yomp_status status = yomp_run_create(scene.get(), &def, &made, &error);
    run.reset(made);
    if (status == YOMP_OK) status = timeline.begin(made, &error);
    if (!succeeded(status, &error, given.level)) fault = last_complaint();
}

bool Game::load() {
    given.files = watcher.begin_load(level_def(&given).max_bytes);
    yomp_scene *loaded = load_level(&given);
    fault = loaded ? "" : last_complaint();
    if (!loaded) return false;
    scene.reset(loaded);
    start();
    level = level_info(loaded);
    loads++;
    edits++;
    choices++;
    info.state = YOMP_RUN_PLAYING;
    observe();
    target.reset();
    selected.assign(units.empty() ? 0 : 1, 0);
    return true;
}

void Game::reload_if_saved() {
    if (!watcher.was_saved()) return;
    tell(load() ? formatted("reloaded, with %u items", level.item_count)
                : "not reloaded: " + fault);
}

void Game::stand_in(yomp_class kind, yomp_vec2 at) {
    if (run && std::isnan(given.from.x) && std::isnan(given.to.x))
        return tell("the map has its own spawns and goals");
    yomp_vec2 within = {at.x - level.origin.x, at.y - level.origin.y};
    if (within.x < 0 || within.y < 0 || within.x > level.size.x || within.y > level.size.y)
        return tell("point at the map first");
    (kind == YOMP_CLASS_SPAWN ? given.from : given.to) = at;
    load();
    tell(formatted("as with %s %.0f,%.0f", kind == YOMP_CLASS_SPAWN ? "--from" : "--to", at.x,
                   at.y));
}

void Game::step() {
    if (!run) return;
    bool has_stepped = accept(yomp_run_step(run.get(), &error));
    observe();
    for (const auto &event : listed<yomp_crowd_event>(yomp_crowd_events, yomp_run_crowd(run.get())))
        edits += event.kind == YOMP_CROWD_DESTROYED;
    if (!has_stepped || !accept(timeline.record(info.frame, &error))) paused = true;
}

void Game::rewind(uint32_t before) {
    if (!run || !accept(timeline.rewind(before, &error))) return;
    paused = true;
    edits++;
    choices++;
    observe();
    tell(formatted("rewound to frame %u", info.frame));
}

void Game::set_paused(bool pauses) {
    paused = pauses;
    tell(formatted("%s at frame %u", pauses ? "paused" : "playing", info.frame));
}

void Game::scale_speed(double factor) {
    speed = std::clamp(speed * factor, SLOWEST, FASTEST);
    tell(formatted("speed x%g", speed));
}
