#include "prices.h"

#include <algorithm>

using World = Owned<yomp_world, yomp_world_destroy>;
using Query = Owned<yomp_query, yomp_query_destroy>;

/* Of their hp. Walls so weak are broken wherever that shortens the way. */
constexpr double PAPER = 0.001;

static Query query_on(const yomp_world *world) {
    yomp_query *query = nullptr;
    yomp_query_create(world, nullptr, &query, nullptr);
    return Query(query);
}

static World with_paper_walls(const yomp_world *world) {
    auto info = sized<yomp_world_info>();
    yomp_world_get_info(world, &info, nullptr);
    yomp_world_def def = yomp_default_world_def(info.size.x, info.size.y);
    def.origin = info.origin;
    def.scale = info.scale;
    def.pricing = info.pricing;
    yomp_world *copy = nullptr;
    yomp_world_create(&def, &copy, nullptr);
    auto ids = listed<yomp_id>(yomp_world_shapes, world, nullptr, UINT32_MAX);
    std::vector<yomp_shape_def> shapes(ids.size(), sized<yomp_shape_def>());
    for (size_t i = 0; i < ids.size(); i++) {
        yomp_world_get_shape(world, ids[i], &shapes[i], nullptr);
        shapes[i].hp *= PAPER;
    }
    /* In the order of their items, as the later terrain wins an overlap. */
    std::sort(shapes.begin(), shapes.end(), [](auto &a, auto &b) { return a.user < b.user; });
    for (const yomp_shape_def &shape : shapes)
        yomp_world_add_shape(copy, &shape, nullptr, nullptr);
    return World(copy);
}

static yomp_path_info info_of(const yomp_path *path) {
    auto info = sized<yomp_path_info>();
    info.outcome = YOMP_PATH_UNREACHABLE;
    yomp_path_get_info(path, &info, nullptr);
    return info;
}

static const yomp_path *find(const Query &query, const yomp_path_def &trip) {
    const yomp_path *path = nullptr;
    yomp_query_find(query.get(), &trip, &path, nullptr);
    return info_of(path).outcome == YOMP_PATH_FOUND ? path : nullptr;
}

/* The cheapest way if it breaches, and else the shortest one at its true price. */
static const yomp_path *find_breach(const yomp_world *world, const Query &query,
                                    const yomp_path_def &trip) {
    const yomp_path *path = find(query, trip);
    if (!path || info_of(path).breach_count > 0) return path;
    if (yomp_world_shapes(world, nullptr, 1U << YOMP_SHAPE_BREAKABLE, nullptr, 0, 0) == 0)
        return nullptr;
    World paper = with_paper_walls(world);
    Query paper_query = query_on(paper.get());
    auto line = listed<yomp_vec2>(yomp_path_points, find(paper_query, trip));
    path = nullptr;
    yomp_query_price_line(query.get(), &trip, line.data(), static_cast<uint32_t>(line.size()),
                          &path, nullptr);
    return info_of(path).breach_count > 0 ? path : nullptr;
}

static std::optional<double> draw_and_price(const yomp_path *path, Picture &lines,
                                            yomp_color color) {
    if (!path) return std::nullopt;
    auto points = listed<yomp_vec2>(yomp_path_points, path);
    lines.line(points.data(), static_cast<uint32_t>(points.size()), color);
    return yomp_path_cost(path);
}

void Prices::follow(const Game &game) {
    if (choices_seen == game.choices) return;
    choices_seen = game.choices;
    lines.clear();
    const yomp_world *world = yomp_run_world(game.run.get());
    const yomp_run_unit *unit = game.first_selected();
    auto trip = sized<yomp_path_def>();
    are_known = world && unit && !unit->agent && !unit->removed &&
                yomp_scene_get_trip(game.scene.get(), unit->spawn, &trip, nullptr) == YOMP_OK;
    if (!are_known) return;
    trip.from = unit->position;
    if (game.target) {
        trip.to = *game.target;
        trip.to_size = {0, 0};
    }

    Query query = query_on(world);
    const yomp_path *path = trip.dps > 0 ? find_breach(world, query, trip) : nullptr;
    walls = info_of(path).breach_count;
    breach = draw_and_price(path, lines, BREACH_COLOR);
    trip.dps = 0;
    detour = draw_and_price(find(query, trip), lines, DETOUR_COLOR);
}
