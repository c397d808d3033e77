/* What a person does to the units and the walls. */
#include "game.h"

#include <cmath>
#include <utility>

yomp_bounds Game::bounds_of(uint32_t unit) const {
    yomp_vec2 at = units[unit].position;
    if (!is_side_view()) {
        auto walker = sized<yomp_unit_info>();
        yomp_crowd_get_unit(yomp_run_crowd(run.get()), units[unit].body, &walker, nullptr);
        return {{at.x - walker.radius, at.y - walker.radius},
                {at.x + walker.radius, at.y + walker.radius}};
    }
    auto seen = sized<yomp_observation>();
    yomp_stage_observe(yomp_run_stage(run.get()), &seen, nullptr);
    yomp_vec2 size = seen.characters[unit].size;
    double least = level.y_up ? at.y : at.y - size.y;
    return {{at.x - size.x / 2, least}, {at.x + size.x / 2, least + size.y}};
}

std::string Game::name_of(uint32_t unit) const {
    yomp_item_def spawn = level_item(scene.get(), units[unit].spawn);
    std::string name = spawn.name[0] ? spawn.name : "unit";
    return spawn.count > 1 && !is_side_view() ? name + formatted(".%u", units[unit].rank) : name;
}

void Game::select(std::vector<uint32_t> chosen) {
    selected = std::move(chosen);
    target.reset();
    choices++;
    tell(selected.size() == 1 ? "selected " + name_of(selected[0])
                              : formatted("selected %zu units", selected.size()));
}

void Game::send_selected(yomp_vec2 to) {
    if (is_side_view())
        return tell("only top-down units can be sent; Enter takes over a character");
    if (selected.empty()) return tell("select someone first");
    size_t sent = 0;
    yomp_status status = YOMP_OK;
    for (uint32_t unit : selected) {
        status = yomp_run_send(run.get(), unit, to, &error);
        sent += status == YOMP_OK;
    }
    if (sent == 0 && !accept(status)) return;
    if (sent > 0) target = to;
    choices++;
    tell(formatted("sent %zu to %.0f,%.0f", sent, to.x, to.y));
}

void Game::add_wall(yomp_shape_kind kind, yomp_vec2 at) {
    yomp_world *world = yomp_run_world(run.get());
    if (!world) return;
    double tile = level.tile_size;
    yomp_shape_def wall = yomp_default_shape_def(kind);
    wall.center = {level.origin.x + (std::floor((at.x - level.origin.x) / tile) + 0.5) * tile,
                   level.origin.y + (std::floor((at.y - level.origin.y) / tile) + 0.5) * tile};
    wall.size = {tile, tile};
    wall.user = UINT64_MAX; /* no item of the scene */
    /* A held key would otherwise pile them up. */
    const yomp_bounds middle = {wall.center, wall.center};
    for (yomp_id id : listed<yomp_id>(yomp_world_shapes, world, &middle, 1U << kind)) {
        auto there = sized<yomp_shape_def>();
        yomp_world_get_shape(world, id, &there, nullptr);
        if (!there.points) return;
    }
    if (!accept(yomp_world_add_shape(world, &wall, nullptr, &error))) return;
    edits++;
    choices++;
    tell(formatted("added a %s at %.0f,%.0f", kind == YOMP_SHAPE_SOLID ? "solid" : "breakable",
                   wall.center.x, wall.center.y));
}

static bool contains(const yomp_shape_def &shape, yomp_vec2 at) {
    bool is_inside = !shape.points;
    for (uint32_t i = 0; i < shape.point_count && shape.points; i++) {
        yomp_vec2 a = shape.points[i];
        yomp_vec2 b = shape.points[(i + 1) % shape.point_count];
        if ((a.y > at.y) != (b.y > at.y) && at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x))
            is_inside = !is_inside;
    }
    return is_inside;
}

void Game::remove_walls(yomp_vec2 at) {
    yomp_world *world = yomp_run_world(run.get());
    const yomp_bounds spot = {at, at};
    uint32_t walls = 1U << YOMP_SHAPE_SOLID | 1U << YOMP_SHAPE_BREAKABLE;
    for (yomp_id id : listed<yomp_id>(yomp_world_shapes, world, &spot, walls)) {
        auto shape = sized<yomp_shape_def>();
        yomp_world_get_shape(world, id, &shape, nullptr);
        if (!contains(shape, at) || !accept(yomp_world_remove_shape(world, id, &error))) continue;
        edits++;
        choices++;
        tell(formatted("removed the wall at %.0f,%.0f", shape.center.x, shape.center.y));
    }
}

/* One keyboard serves one character, so any other goes back to the AI. */
void Game::swap_hands() {
    if (!is_side_view()) return tell("only a side-view character can be taken over");
    if (selected.empty()) return tell("select someone first");
    uint32_t chosen = selected[0];
    bool takes_over = !units[chosen].person;
    if (!accept(yomp_run_set_person(run.get(), chosen, takes_over, &error))) return;
    for (uint32_t unit = 0; unit < units.size(); unit++) {
        if (unit != chosen && units[unit].person)
            accept(yomp_run_set_person(run.get(), unit, false, &error));
    }
    observe();
    tell((takes_over ? "you play " : "the AI plays ") + name_of(chosen));
}

void Game::hold_keys(yomp_keys keys) {
    for (uint32_t unit = 0; unit < units.size(); unit++) {
        if (units[unit].person) accept(yomp_run_set_keys(run.get(), unit, keys, &error));
    }
}
