/* An enemy's teleport: where to, its phases, and the request. The game alone moves the body. */
#include "base/error.h"
#include "pilot/pack.h"

void ym_enemy_end_teleport(ym_enemy *enemy) {
    enemy->phase = YOMP_TELEPORT_NONE;
    enemy->has_asked = false;
    enemy->ready_at = enemy->time + enemy->def.teleport_cooldown;
}

/* By the doors, movers and harms as they are now, and without what its pilot is forbidden. */
static yomp_status could_travel_to(yomp_pack *pack, const ym_enemy *enemy, uint32_t from,
                                   uint32_t to, const yomp_observation *observation, bool *could,
                                   yomp_error *error) {
    const yomp_atlas *atlas = enemy->crew->atlas;
    ym_pilot *pilot = NULL;
    YM_TRY(ym_find_pilot(enemy->crew, enemy->pilot, &pilot, error));
    if (!YM_RESERVE(&pack->memory, pack->holding, 2 * (size_t)atlas->course->mechanisms.count))
        return YM_OUT_OF_MEMORY(error);
    yomp_graph_search_def search = yomp_default_graph_search_def();
    search.from = from;
    search.to = to;
    search.holding = pack->holding.items;
    search.holding_count = yomp_atlas_holding(atlas, enemy->immune, observation->mechanisms,
                                              observation->mechanism_count, pack->holding.items,
                                              pack->holding.capacity, sizeof(uint32_t));
    if (pilot->errand.resolved && ym_crew_is_up_to_date(enemy->crew)) {
        search.blocked = pilot->errand.barred.items;
        search.blocked_count = pilot->errand.barred.count;
    }
    const yomp_graph_route *route = NULL;
    YM_TRY(yomp_graph_query_find(pack->query, yomp_atlas_graph(atlas), &search, &route, error));
    yomp_graph_route_info info;
    info.struct_size = sizeof info;
    YM_TRY(yomp_graph_route_get_info(route, &info, error));
    *could = info.found;
    return YOMP_OK;
}

static yomp_status consider_teleport(yomp_pack *pack, ym_enemy *enemy,
                                     const yomp_observation *observation, yomp_error *error) {
    uint32_t end = ym_enemy_place_at(enemy, enemy->wish);
    if (end == YM_NONE) return YOMP_OK;
    /* What moves, shuts or crumbles may be gone by the time that it appears. */
    const ym_place *place = ym_enemy_place(enemy, end);
    if (!place->restful || place->form != YM_ON_FLOOR) return YOMP_OK;
    const ym_traits *traits = ym_enemy_traits(enemy);
    double x = ym_place_inside(place, traits->slop, enemy->wish.x);
    yomp_vec2 spot = ym_vec(x, ym_place_height(place, x));
    if (ym_distance(spot, enemy->seen.position) < enemy->def.teleport_distance) return YOMP_OK;

    bool may = enemy->def.teleports_anywhere;
    if (!may) YM_TRY(could_travel_to(pack, enemy, enemy->place, end, observation, &may, error));
    if (!may) return YOMP_OK;
    enemy->destination = spot;
    enemy->phase = YOMP_TELEPORT_VANISHING;
    enemy->phase_began = enemy->time;
    return YOMP_OK;
}

static bool phase_is_over(const ym_enemy *enemy) {
    double slack = ym_enemy_traits(enemy)->dt / 2;
    return enemy->time + slack >= enemy->phase_began + enemy->def.teleport_seconds / 2;
}

static void ask_for_teleport(yomp_pack *pack, ym_enemy *enemy) {
    yomp_teleport request = {enemy->character, 0, ym_enemy_flip(enemy, enemy->destination)};
    pack->requests.items[pack->requests.count++] = request;
    enemy->phase = YOMP_TELEPORT_APPEARING;
    enemy->phase_began = enemy->time;
    enemy->has_asked = enemy->hit_is_known = true;
    /* Else the link that it is on would be blamed. */
    yomp_crew_report_hit(enemy->crew, enemy->pilot, NULL);
}

yomp_status ym_enemy_teleport(yomp_pack *pack, ym_enemy *enemy, const yomp_observation *observation,
                              yomp_error *error) {
    if (enemy->phase == YOMP_TELEPORT_APPEARING) {
        bool refused = enemy->has_asked && ym_distance(enemy->seen.position, enemy->destination) >
                                               ym_enemy_traits(enemy)->height;
        enemy->has_asked = false;
        if (refused || phase_is_over(enemy)) ym_enemy_end_teleport(enemy);
    }
    bool is_ready = enemy->def.teleports && enemy->phase == YOMP_TELEPORT_NONE &&
                    enemy->time >= enemy->ready_at;
    /* In the air it is on no route's start, and the wish waits for the landing. */
    if (is_ready && enemy->place == YM_NONE) return YOMP_OK;
    if (is_ready && enemy->hurries) YM_TRY(consider_teleport(pack, enemy, observation, error));
    enemy->hurries = false;
    if (enemy->phase == YOMP_TELEPORT_VANISHING && phase_is_over(enemy))
        ask_for_teleport(pack, enemy);
    return YOMP_OK;
}
