#include "inspector.h"

#include <map>
#include <sstream>

static std::string price_text(std::optional<double> price) {
    return price ? formatted("%.1f", *price) : "no such way";
}

static void inspect_walker(const Game &game, const yomp_run_unit &unit, const Prices &prices,
                           std::vector<Section> &sections) {
    auto walker = sized<yomp_unit_info>();
    if (yomp_crowd_get_unit(yomp_run_crowd(game.run.get()), unit.body, &walker, nullptr) != YOMP_OK)
        return;
    std::vector<Fact> &facts = sections.back().facts;
    facts.push_back({"follows", walker.on_field ? "a flow field" : "its own path"});
    facts.push_back({"cost left", formatted("%.1f", walker.remaining_cost)});
    if (walker.waiting) facts.push_back({"waits for", "its path or field"});
    if (walker.stuck) facts.push_back({"stuck", "it gets no nearer", BREACH_COLOR});
    auto wall = sized<yomp_shape_def>();
    if (yomp_world_get_shape(yomp_run_world(game.run.get()), walker.breaking, &wall, nullptr) ==
        YOMP_OK)
        facts.push_back({"breaks", formatted("a wall with %.0f hp left", wall.hp)});
    if (!prices.are_known) return;
    std::string walls =
        prices.breach ? formatted(", through %u wall%s", prices.walls, plural(prices.walls)) : "";
    sections.push_back({"Prices, from the line's start",
                        {{"breach", price_text(prices.breach) + walls, BREACH_COLOR},
                         {"detour", price_text(prices.detour), DETOUR_COLOR}}});
}

static yomp_color verdict_color(yomp_verdict verdict) {
    if (verdict == YOMP_VERDICT_RUNNING) return 0xFFB000FF;
    return verdict == YOMP_VERDICT_SUCCESS ? DETOUR_COLOR : BREACH_COLOR;
}

/* The tree's own text, with each line's answer in the agent's last turn. */
static Section inspect_tree(const Game &game, const yomp_run_unit &unit) {
    const yomp_arena *arena = yomp_run_arena(game.run.get());
    std::map<uint32_t, yomp_verdict> verdicts;
    for (const auto &node : listed<yomp_traced_node>(yomp_arena_trace, arena))
        verdicts[node.line] = node.verdict;
    const char *text = level_item(game.scene.get(), unit.spawn).brain_text;
    std::istringstream lines(text[0] ? text : yomp_brain_guard_text());
    Section tree = {"Tree", {}};
    uint32_t number = 0;
    for (std::string line; std::getline(lines, line);) {
        auto found = verdicts.find(++number);
        line = line.substr(0, line.find('#'));
        line.erase(line.find_last_not_of(" \t\r") + 1);
        if (line.empty()) continue;
        if (found == verdicts.end()) {
            tree.facts.push_back({"", line, 0x8B949EFF});
        } else {
            tree.facts.push_back(
                {yomp_verdict_name(found->second), line, verdict_color(found->second)});
        }
    }
    return tree;
}

static void inspect_agent(const Game &game, const yomp_run_unit &unit,
                          std::vector<Section> &sections) {
    auto actor = sized<yomp_actor_info>();
    if (yomp_arena_get_actor(yomp_run_arena(game.run.get()), unit.actor, &actor, nullptr) !=
        YOMP_OK)
        return;
    std::vector<Fact> &facts = sections.front().facts;
    facts.push_back({"health", formatted("%.0f", actor.health)});
    if (!unit.agent) return;
    const char *memory = actor.remembers_target ? "remembered" : "none";
    facts.push_back({"target", actor.sees_target ? "in sight" : memory});
    sections.insert(sections.begin() + 1, inspect_tree(game, unit));
}

std::vector<Section> inspect_selected(const Game &game, const Prices &prices) {
    const yomp_run_unit *unit = game.first_selected();
    if (!unit) return {};
    std::vector<Section> sections = {
        {game.name_of(game.selected[0]),
         {{"state", unit->word},
          {"position", formatted("%.1f, %.1f", unit->position.x, unit->position.y)}}}};
    if (game.is_side_view()) {
        inspect_pilot(game, game.selected[0], sections);
    } else {
        inspect_walker(game, *unit, prices, sections);
    }
    inspect_agent(game, *unit, sections);
    return sections;
}
