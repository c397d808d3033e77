/* What the panel says of a side-view character: its task, its route, and its searches. */
#include "inspector.h"

#include <algorithm>

constexpr size_t MOST_EDGES_SHOWN = 8;

static std::string key_names(yomp_keys keys) {
    std::string names;
    const char *const all[] = {"left ", "right ", "jump ", "down "};
    for (uint32_t i = 0; i < 4; i++)
        names += keys >> i & 1 ? all[i] : "";
    return names.empty() ? "none" : names.substr(0, names.size() - 1);
}

static std::string piece_name(const yomp_course *course, yomp_id id) {
    auto piece = sized<yomp_piece_def>();
    if (yomp_course_get_piece(course, id, &piece, nullptr) != YOMP_OK) return "nothing";
    return formatted("%s %s", yomp_piece_kind_name(piece.kind), piece.name);
}

static std::string task_of(const Game &game, uint32_t unit) {
    if (game.units[unit].agent) return "what its tree says";
    auto member = sized<yomp_member_info>();
    if (yomp_team_get_member(yomp_run_team(game.run.get()), unit, &member, nullptr) == YOMP_OK &&
        member.words[0])
        return member.words;
    uint32_t goal = listed<yomp_run_spawn>(yomp_run_spawns, game.run.get())[unit].goal;
    if (goal == YOMP_NO_INDEX) return "none";
    return formatted("get to goal %s", level_item(game.scene.get(), goal).name);
}

/* A partner, or else a door or a platform. */
static std::string awaited_by(const Game &game, uint32_t unit, const yomp_pilot_info &pilot) {
    auto member = sized<yomp_member_info>();
    if (yomp_team_get_member(yomp_run_team(game.run.get()), unit, &member, nullptr) == YOMP_OK &&
        member.waits_for < game.units.size())
        return game.name_of(member.waits_for);
    return piece_name(yomp_run_course(game.run.get()), pilot.waits_for);
}

static Fact edge_fact(const yomp_atlas_edge &edge, const std::string &remark) {
    return {yomp_edge_kind_name(edge.kind),
            formatted("to %.0f, %.0f", edge.landing.x, edge.landing.y) + remark};
}

/* The pilot's own search, made again from where it is, with nothing left out. */
static Section compare_searches(const Game &game, uint32_t unit, yomp_graph_search_def search,
                                const std::vector<yomp_failure> &failures) {
    const yomp_atlas *atlas = yomp_run_atlas(game.run.get(), unit);
    auto seen = sized<yomp_observation>();
    auto body = sized<yomp_body_def>();
    yomp_stage_observe(yomp_run_stage(game.run.get()), &seen, nullptr);
    yomp_scene_get_spawn_body(game.scene.get(), game.units[unit].spawn, &body, nullptr);
    auto holding = listed<uint32_t>(yomp_atlas_holding, atlas, body.immune, seen.mechanisms,
                                    seen.mechanism_count);
    std::vector<uint32_t> blocked;
    std::vector<uint32_t> recent;
    for (const yomp_failure &failure : failures) {
        if (failure.blocked) blocked.push_back(failure.edge);
        if (failure.recent) recent.push_back(failure.edge);
    }
    search.method = YOMP_SEARCH_HYBRID;
    search.holding = holding.data();
    search.holding_count = static_cast<uint32_t>(holding.size());
    search.blocked = blocked.data();
    search.blocked_count = static_cast<uint32_t>(blocked.size());
    search.recent = recent.data();
    search.recent_count = static_cast<uint32_t>(recent.size());

    yomp_graph_query *made = nullptr;
    yomp_graph_query_create(nullptr, &made, nullptr);
    Owned<yomp_graph_query, yomp_graph_query_destroy> query(made);
    auto winner = sized<yomp_graph_route_info>();
    /* A team's pilot counts on doors that are still shut. */
    for (bool supposes : {false, true}) {
        const yomp_graph_route *route = nullptr;
        search.all_hold = supposes;
        yomp_graph_query_find(made, yomp_atlas_graph(atlas), &search, &route, nullptr);
        yomp_graph_route_get_info(route, &winner, nullptr);
        if (winner.found) break;
    }
    Section section = {search.all_hold ? "Searches, with all doors open" : "Searches",
                       {{"", "   cost  edges  expanded"}}};
    for (yomp_search_method method : {YOMP_SEARCH_BFS, YOMP_SEARCH_DFS, YOMP_SEARCH_ASTAR}) {
        auto route = sized<yomp_graph_route_info>();
        yomp_graph_route_get_info(yomp_graph_query_route_by(made, method), &route, nullptr);
        bool wins = winner.found && method == winner.method;
        section.facts.push_back({yomp_search_method_name(method),
                                 formatted("%7.0f %6u %9u%s", route.cost, route.edge_count,
                                           route.expanded, wins ? "  wins" : ""),
                                 wins ? DETOUR_COLOR : 0});
    }
    return section;
}

void inspect_pilot(const Game &game, uint32_t unit, std::vector<Section> &sections) {
    yomp_run *run = game.run.get();
    const yomp_crew *crew = yomp_run_crew(run, unit);
    const yomp_run_unit &shown = game.units[unit];
    auto pilot = sized<yomp_pilot_info>();
    yomp_crew_get_pilot(crew, shown.body, &pilot, nullptr);
    std::vector<Fact> &facts = sections.back().facts;
    facts.push_back({"keys", key_names(shown.keys)});
    facts.push_back({"task", task_of(game, unit)});
    facts.push_back({"pilot", shown.person ? "you" : yomp_pilot_state_name(pilot.state)});
    if (shown.person) return;
    facts.push_back({"waits for", awaited_by(game, unit, pilot)});

    auto edges = listed<yomp_atlas_edge>(yomp_atlas_edges, yomp_run_atlas(run, unit));
    auto route = listed<uint32_t>(yomp_crew_route, crew, shown.body);
    auto failures = listed<yomp_failure>(yomp_crew_failures, crew, shown.body);
    if (!route.empty()) {
        yomp_graph_search_def search = yomp_default_graph_search_def();
        search.from = edges[route.front()].from;
        search.to = edges[route.back()].to;
        sections.push_back(compare_searches(game, unit, search, failures));
    }
    sections.push_back({formatted("Route: %zu edges", route.size()), {}});
    for (size_t i = 0; i < std::min(route.size(), MOST_EDGES_SHOWN); i++)
        sections.back().facts.push_back(edge_fact(edges[route[i]], ""));
    sections.push_back({formatted("Blocked edges: %u", pilot.blocked_edges), {}});
    for (const yomp_failure &failure : failures) {
        sections.back().facts.push_back(
            edge_fact(edges[failure.edge], formatted(": failed %u, %s", failure.count,
                                                     failure.blocked ? "blocked" : "open")));
    }
}
