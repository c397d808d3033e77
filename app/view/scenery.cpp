#include "scenery.h"

#include <cmath>

constexpr yomp_color GROUND_COLOR = 0xF4F1EAFF;
constexpr yomp_color MARGIN_COLOR = 0xF5CFBEFF;
constexpr yomp_color SELECTION_COLOR = 0xFFB000FF;

const OverlayEntry OVERLAY_ENTRIES[OVERLAYS] = {
    {"inflated obstacles", true, false}, {"graph", false, true}, {"jump arcs", false, true},
    {"flow field", true, false},         {"mesh", true, false},  {"paths", true, true},
    {"sight cones", true, true}};

bool Scenery::Kept::is_stale(std::array<uint64_t, 3> now) {
    if (key == now) return false;
    key = now;
    picture.clear();
    return true;
}

/* Of the selected unit, or of a usual one. */
static double radius_shown(const Game &game) {
    const yomp_run_unit *unit = game.first_selected();
    return unit ? level_item(game.scene.get(), unit->spawn).radius : 0.3 * game.level.tile_size;
}

static void draw_margins(const yomp_world *world, double radius, Picture &picture) {
    uint32_t walls = 1U << YOMP_SHAPE_SOLID | 1U << YOMP_SHAPE_BREAKABLE;
    for (yomp_id id : listed<yomp_id>(yomp_world_shapes, world, nullptr, walls)) {
        auto shape = sized<yomp_shape_def>();
        yomp_world_get_shape(world, id, &shape, nullptr);
        yomp_vec2 low = {shape.center.x - shape.size.x / 2, shape.center.y - shape.size.y / 2};
        yomp_vec2 high = {low.x + shape.size.x, low.y + shape.size.y};
        const yomp_vec2 box[] = {low, {high.x, low.y}, high, {low.x, high.y}};
        const yomp_vec2 *corners = shape.points ? shape.points : box;
        uint32_t count = shape.points ? shape.point_count : 4;
        for (uint32_t i = 0; i < count; i++) {
            yomp_vec2 a = corners[i];
            yomp_vec2 b = corners[(i + 1) % count];
            double share = radius / std::hypot(b.x - a.x, b.y - a.y);
            yomp_vec2 out = {(a.y - b.y) * share, (b.x - a.x) * share};
            const yomp_vec2 band[] = {{a.x + out.x, a.y + out.y},
                                      {b.x + out.x, b.y + out.y},
                                      {b.x - out.x, b.y - out.y},
                                      {a.x - out.x, a.y - out.y}};
            picture.polygon(band, 4, MARGIN_COLOR);
            picture.disc(a, radius, MARGIN_COLOR);
        }
    }
}

static void draw_mesh(const yomp_world *world, double radius, Picture &picture) {
    yomp_mesh_build_def def = yomp_default_mesh_build_def(world);
    def.radius = radius;
    yomp_mesh *mesh = nullptr;
    yomp_draw pen = picture.pen();
    if (yomp_mesh_create_from_world(world, &def, &mesh, nullptr) == YOMP_OK)
        yomp_mesh_draw(mesh, &pen, nullptr);
    yomp_mesh_destroy(mesh);
}

/* What a run's own parts do not draw. */
static void draw_markers(const Game &game, Picture &picture) {
    yomp_draw pen = picture.pen();
    for (uint32_t item = 0; item < game.level.item_count; item++) {
        yomp_class kind = level_item(game.scene.get(), item).kind;
        if (kind == YOMP_CLASS_SPAWN || kind == YOMP_CLASS_GOAL)
            yomp_scene_draw_item(game.scene.get(), item, &pen, nullptr);
    }
}

void Scenery::paint_top_down(const Game &game, const Camera &camera, Painter &painter) {
    const yomp_world *world = yomp_run_world(game.run.get());
    const yomp_crowd *crowd = yomp_run_crowd(game.run.get());
    const yomp_run_unit *unit = game.first_selected();
    std::array<uint64_t, 3> walls = {game.loads, game.edits, unit ? unit->spawn + 1U : 0U};
    if (shown[MARGINS]) {
        if (kept[MARGINS].is_stale(walls))
            draw_margins(world, radius_shown(game), kept[MARGINS].picture);
        painter.paint(kept[MARGINS].picture, camera);
    }
    passing.clear();
    yomp_draw pen = passing.pen();
    yomp_world_draw(world, &pen, nullptr);
    if (shown[FIELD] && unit) yomp_crowd_draw_field(crowd, unit->body, &pen, nullptr);
    painter.paint(passing, camera, 1);
    if (shown[MESH_CELLS]) {
        if (kept[MESH_CELLS].is_stale(walls))
            draw_mesh(world, radius_shown(game), kept[MESH_CELLS].picture);
        painter.paint(kept[MESH_CELLS].picture, camera, 1);
    }
    painter.paint(markers.picture, camera);
    prices.follow(game);
    if (shown[PATHS]) painter.paint(prices.lines, camera, 2.5);

    passing.clear();
    for (uint32_t chosen : game.selected) {
        if (game.units[chosen].removed) continue;
        yomp_bounds bounds = game.bounds_of(chosen);
        passing.disc(game.units[chosen].position,
                     (bounds.max.x - bounds.min.x) / 2 + 3 / camera.zoom, SELECTION_COLOR);
    }
    if (game.target) passing.disc(*game.target, 4 / camera.zoom, SELECTION_COLOR);
    if (!shown[PATHS]) pen.line = nullptr;
    yomp_crowd_draw(crowd, &pen, nullptr);
}

const Scenery::Arc &Scenery::arc_of(const yomp_atlas *atlas, uint32_t edge) {
    std::vector<Arc> &all = arcs[atlas];
    if (all.empty()) {
        for (const auto &each : listed<yomp_atlas_edge>(yomp_atlas_edges, atlas))
            all.push_back({yomp_edge_kind_color(each.kind), {}});
    }
    if (all[edge].points.empty()) all[edge].points = listed<yomp_vec2>(yomp_atlas_arc, atlas, edge);
    return all[edge];
}

void Scenery::draw_route(const Game &game, uint32_t unit) {
    const yomp_crew *crew = yomp_run_crew(game.run.get(), unit);
    auto draw = [&](uint32_t edge, bool is_blocked) {
        const Arc &arc = arc_of(yomp_run_atlas(game.run.get(), unit), edge);
        passing.line(arc.points.data(), static_cast<uint32_t>(arc.points.size()),
                     is_blocked ? BREACH_COLOR : arc.color);
    };
    for (uint32_t edge : listed<uint32_t>(yomp_crew_route, crew, game.units[unit].body))
        draw(edge, false);
    for (auto failure : listed<yomp_failure>(yomp_crew_failures, crew, game.units[unit].body)) {
        if (failure.blocked) draw(failure.edge, true);
    }
}

void Scenery::paint_side_view(const Game &game, const Camera &camera, Painter &painter) {
    yomp_run *run = game.run.get();
    uint32_t chosen = game.selected.empty() ? 0 : game.selected[0];
    const yomp_atlas *atlas = yomp_run_atlas(run, chosen);
    auto seen = sized<yomp_observation>();
    yomp_stage_observe(yomp_run_stage(run), &seen, nullptr);
    passing.clear();
    yomp_draw pen = passing.pen();
    yomp_course_draw(yomp_run_course(run), &seen, &pen, nullptr);
    painter.paint(passing, camera);
    for (Overlay overlay : {GRAPH, ARCS}) {
        if (!shown[overlay]) continue;
        yomp_draw keeper = kept[overlay].picture.pen();
        if (kept[overlay].is_stale({game.loads, 0, chosen})) {
            if (overlay == ARCS) {
                yomp_atlas_draw(atlas, YOMP_NO_INDEX, &keeper, nullptr);
            } else {
                yomp_graph_draw(yomp_atlas_graph(atlas), game.level.tile_size / 8, &keeper,
                                nullptr);
            }
        }
        painter.paint(kept[overlay].picture, camera, 1);
    }

    passing.clear();
    for (uint32_t unit = 0; unit < game.units.size() && shown[PATHS]; unit++)
        draw_route(game, unit);
    for (uint32_t unit : game.selected) {
        auto [low, high] = game.bounds_of(unit);
        const yomp_vec2 rim[] = {low, {high.x, low.y}, high, {low.x, high.y}, low};
        if (!game.units[unit].removed) passing.line(rim, 5, SELECTION_COLOR);
    }
    painter.paint(passing, camera, 3);
    passing.clear();
}

void Scenery::paint(const Game &game, const Camera &camera, Painter &painter) {
    yomp_vec2 origin = game.level.origin;
    yomp_draw pen = passing.pen();
    passing.clear();
    passing.rectangle({origin, {origin.x + game.level.size.x, origin.y + game.level.size.y}},
                      GROUND_COLOR);
    if (!game.run) yomp_scene_draw(game.scene.get(), &pen, nullptr);
    painter.paint(passing, camera);
    if (!game.run) return;

    if (markers.is_stale({game.loads, 0, 0})) {
        draw_markers(game, markers.picture);
        arcs.clear();
    }
    if (game.is_side_view()) {
        paint_side_view(game, camera, painter);
    } else {
        paint_top_down(game, camera, painter);
    }
    painter.paint(passing, camera);
    passing.clear();
    if (shown[SIGHT]) yomp_arena_draw(yomp_run_arena(game.run.get()), &pen, nullptr);
    /* An agent's state is written at its centre, where it would hide it. */
    painter.paint(passing, camera, 1.3, 8 + 0.6 * game.level.tile_size * camera.zoom);
}
