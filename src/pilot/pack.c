/* A pack as an object, and its enemies' frames. */
#include "pilot/pack.h"

#include "base/abi.h"
#include "base/error.h"

#include <string.h>

void yomp_pack_def_init(yomp_pack_def *def, size_t struct_size) {
    yomp_pack_def defaults;
    memset(&defaults, 0, sizeof defaults);
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

yomp_status yomp_pack_create(const yomp_pack_def *def, yomp_pack **pack, yomp_error *error) {
    YM_REQUIRE(pack);
    *pack = NULL;
    yomp_pack_def ours = yomp_default_pack_def();
    if (def) YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_pack_def", error));
    ym_memory memory = ym_memory_make(&ours.allocator);
    yomp_pack *made = (yomp_pack *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->memory = memory;
    made->def = ours;
    yomp_status status = yomp_graph_query_create(&ours.allocator, &made->query, error);
    if (status == YOMP_OK)
        *pack = made;
    else
        yomp_pack_destroy(made);
    return status;
}

void ym_pack_release_enemies(yomp_pack *pack, ym_memory *memory) {
    for (uint32_t i = 0; i < pack->enemies.count; i++)
        YM_RELEASE(memory, pack->enemies.items[i].dangers);
    YM_RELEASE(memory, pack->enemies);
    YM_RELEASE(memory, pack->requests);
}

void yomp_pack_destroy(yomp_pack *pack) {
    if (!pack) return;
    ym_memory *memory = &pack->memory;
    ym_pack_release_enemies(pack, memory);
    yomp_graph_query_destroy(pack->query);
    YM_RELEASE(memory, pack->surcharges);
    YM_RELEASE(memory, pack->visited);
    YM_RELEASE(memory, pack->found);
    YM_RELEASE(memory, pack->holding);
    ym_free(memory, pack, sizeof *pack);
}

void yomp_enemy_def_init(yomp_enemy_def *def, size_t struct_size, const yomp_crew *crew) {
    yomp_body_def usual = yomp_default_body_def(1);
    ym_traits traits = crew ? crew->atlas->traits : ym_traits_of(&usual);
    uint32_t jumps = 1 + traits.air_jumps;
    yomp_enemy_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.intelligence = defaults.restlessness = defaults.roaming = 0.5;
    defaults.detour = 100 * traits.height;
    defaults.wary_seconds = 30;
    defaults.reach.x =
        traits.air.top * ym_max(ym_time_aloft(&traits, 0, jumps, false), 0) + traits.width;
    defaults.reach.y = traits.rise * jumps + traits.height;
    defaults.teleport_seconds = 0.6;
    defaults.teleport_cooldown = 4;
    defaults.teleport_distance = 4 * traits.height;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

yomp_status ym_check_enemy_def(const yomp_enemy_def *def, yomp_error *error) {
    static const char *const names[] = {"intelligence", "restlessness", "roaming"};
    const double shares[] = {def->intelligence, def->restlessness, def->roaming};
    for (uint32_t i = 0; i < 3; i++) {
        if (shares[i] >= 0 && shares[i] <= 1) continue;
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give a number from 0 to 1", "%s is %g",
                       names[i], shares[i]);
    }
    YM_TRY(ym_check_not_negative(def->detour, "detour", error));
    YM_TRY(ym_check_positive(def->wary_seconds, "wary_seconds", error));
    YM_TRY(ym_check_not_negative(def->reach.x, "reach", error));
    YM_TRY(ym_check_not_negative(def->reach.y, "reach", error));
    YM_TRY(ym_check_not_negative(def->teleport_seconds, "teleport_seconds", error));
    YM_TRY(ym_check_not_negative(def->teleport_cooldown, "teleport_cooldown", error));
    return ym_check_not_negative(def->teleport_distance, "teleport_distance", error);
}

/* Where a character is among the enemies, or would go. */
static uint32_t rank_in_pack(const yomp_pack *pack, uint32_t character) {
    uint32_t low = 0;
    for (uint32_t high = pack->enemies.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (pack->enemies.items[middle].character < character)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static yomp_status find_enemy(const yomp_pack *pack, uint32_t character, ym_enemy **enemy,
                              yomp_error *error) {
    YM_REQUIRE(pack);
    uint32_t rank = rank_in_pack(pack, character);
    if (rank == pack->enemies.count || pack->enemies.items[rank].character != character) {
        return YM_FAIL(error, YOMP_ERROR_STALE_ID, "add its pilot to the pack first",
                       "character %lu is no enemy of this pack", (unsigned long)character);
    }
    *enemy = &pack->enemies.items[rank];
    return YOMP_OK;
}

yomp_status yomp_pack_add_enemy(yomp_pack *pack, yomp_crew *crew, yomp_id pilot,
                                const yomp_enemy_def *def, yomp_error *error) {
    YM_REQUIRE(pack);
    ym_pilot *found = NULL;
    YM_TRY(ym_find_pilot(crew, pilot, &found, error));
    ym_enemy enemy;
    memset(&enemy, 0, sizeof enemy);
    enemy.def = yomp_default_enemy_def(crew);
    if (def) YM_TRY(ym_read_def(&enemy.def, sizeof enemy.def, def, "yomp_enemy_def", error));
    YM_TRY(ym_check_enemy_def(&enemy.def, error));
    ym_enemy *twin = NULL;
    if (find_enemy(pack, found->character, &twin, NULL) == YOMP_OK) {
        return YM_FAIL(error, YOMP_ERROR_STATE, "remove it first",
                       "character %lu is an enemy already", (unsigned long)found->character);
    }
    enemy.crew = crew;
    enemy.pilot = pilot;
    enemy.character = found->character;
    enemy.immune = found->immune;
    enemy.random = ym_random_make(pack->def.seed, found->character);
    enemy.hit_is_known = true;
    enemy.weighs_at = INFINITY;

    size_t count = (size_t)pack->enemies.count + 1;
    if (!YM_RESERVE(&pack->memory, pack->enemies, count) ||
        !YM_RESERVE(&pack->memory, pack->requests, count) ||
        !YM_RESERVE(&pack->memory, enemy.dangers, YM_MOST_DANGERS))
        return YM_OUT_OF_MEMORY(error);
    uint32_t rank = rank_in_pack(pack, enemy.character);
    ym_enemy *slot = pack->enemies.items + rank;
    memmove(slot + 1, slot, (pack->enemies.count++ - rank) * sizeof enemy);
    *slot = enemy;
    return YOMP_OK;
}

yomp_status yomp_pack_remove_enemy(yomp_pack *pack, uint32_t character, yomp_error *error) {
    ym_enemy *enemy = NULL;
    YM_TRY(find_enemy(pack, character, &enemy, error));
    yomp_crew_set_surcharges(enemy->crew, enemy->pilot, NULL, 0, NULL);
    YM_RELEASE(&pack->memory, enemy->dangers);
    const ym_enemy *last = pack->enemies.items + --pack->enemies.count;
    memmove(enemy, enemy + 1, (size_t)(last - enemy) * sizeof *enemy);
    return YOMP_OK;
}

yomp_status yomp_pack_report_hit(yomp_pack *pack, uint32_t character, yomp_error *error) {
    ym_enemy *enemy = NULL;
    YM_TRY(find_enemy(pack, character, &enemy, error));
    yomp_pilot_info pilot;
    pilot.struct_size = sizeof pilot;
    YM_TRY(yomp_crew_get_pilot(enemy->crew, enemy->pilot, &pilot, error));
    if (enemy->time > 0) ym_enemy_learn(enemy, &pilot);
    enemy->hit_is_known = true;
    return yomp_crew_report_hit(enemy->crew, enemy->pilot, error);
}

yomp_status yomp_pack_set_wandering(yomp_pack *pack, uint32_t character, bool wanders,
                                    yomp_error *error) {
    ym_enemy *enemy = NULL;
    YM_TRY(find_enemy(pack, character, &enemy, error));
    wanders = wanders && enemy->def.restlessness > 0;
    if (wanders == enemy->wanders) return YOMP_OK;
    yomp_errand wait = yomp_default_errand(YOMP_ERRAND_WAIT);
    YM_TRY(yomp_crew_send(enemy->crew, enemy->pilot, &wait, error));
    enemy->wanders = wanders;
    enemy->has_home = false;
    return YOMP_OK;
}

yomp_status yomp_pack_set_teleports(yomp_pack *pack, uint32_t character, bool teleports,
                                    yomp_error *error) {
    ym_enemy *enemy = NULL;
    YM_TRY(find_enemy(pack, character, &enemy, error));
    enemy->def.teleports = teleports;
    if (!teleports && enemy->phase == YOMP_TELEPORT_VANISHING) ym_enemy_end_teleport(enemy);
    return YOMP_OK;
}

yomp_status yomp_pack_hurry(yomp_pack *pack, uint32_t character, yomp_vec2 to, yomp_error *error) {
    ym_enemy *enemy = NULL;
    YM_TRY(find_enemy(pack, character, &enemy, error));
    YM_TRY(ym_check_point(to, "to", error));
    enemy->hurries = true;
    enemy->wish = ym_enemy_flip(enemy, to);
    return YOMP_OK;
}

static yomp_status check_pack_sight(const yomp_pack *pack, const yomp_observation *observation,
                                    yomp_error *error) {
    if (observation->character_count > 0) YM_REQUIRE(observation->characters);
    if (observation->mechanism_count > 0) YM_REQUIRE(observation->mechanisms);
    for (uint32_t i = 0; i < pack->enemies.count; i++) {
        const ym_enemy *enemy = &pack->enemies.items[i];
        ym_pilot *pilot = NULL;
        YM_TRY(ym_find_pilot(enemy->crew, enemy->pilot, &pilot, error));
        if (enemy->character >= observation->character_count) {
            return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "observe every character",
                           "the observation lacks character %lu", (unsigned long)enemy->character);
        }
        YM_TRY(ym_check_point(observation->characters[enemy->character].motion.position,
                              "a character's position", error));
    }
    return YOMP_OK;
}

static yomp_status step_enemy(yomp_pack *pack, ym_enemy *enemy, const yomp_observation *observation,
                              yomp_error *error) {
    const yomp_character *shown = &observation->characters[enemy->character];
    const yomp_atlas *atlas = enemy->crew->atlas;
    yomp_pilot_info pilot;
    pilot.struct_size = sizeof pilot;
    YM_TRY(yomp_crew_get_pilot(enemy->crew, enemy->pilot, &pilot, error));

    /* The push may have moved it, so the lesson is of where it was before. */
    if (shown->hits != enemy->hits && !enemy->hit_is_known) ym_enemy_learn(enemy, &pilot);
    enemy->hits = shown->hits;
    enemy->hit_is_known = false;
    enemy->time += atlas->traits.dt;
    enemy->seen = ym_flip_motion(atlas->course, shown->motion);
    enemy->place = yomp_atlas_locate(atlas, &shown->motion, observation->mechanisms,
                                     observation->mechanism_count);
    if (shown->presence != YOMP_CHARACTER_PRESENT) {
        if (enemy->phase != YOMP_TELEPORT_NONE) ym_enemy_end_teleport(enemy);
        enemy->has_home = enemy->hurries = false;
        return YOMP_OK;
    }
    YM_TRY(ym_enemy_teleport(pack, enemy, observation, error));
    YM_TRY(ym_enemy_weigh_dangers(pack, enemy, error));
    return enemy->wanders ? ym_enemy_wander(pack, enemy, &pilot, error) : YOMP_OK;
}

yomp_status yomp_pack_step(yomp_pack *pack, const yomp_observation *observation,
                           yomp_error *error) {
    YM_REQUIRE(pack);
    yomp_observation seen;
    memset(&seen, 0, sizeof seen);
    YM_TRY(ym_read_def(&seen, sizeof seen, observation, "yomp_observation", error));
    YM_TRY(check_pack_sight(pack, &seen, error));
    pack->requests.count = 0;
    yomp_status first = YOMP_OK;
    for (uint32_t i = 0; i < pack->enemies.count; i++) {
        yomp_status status =
            step_enemy(pack, &pack->enemies.items[i], &seen, first == YOMP_OK ? error : NULL);
        if (first == YOMP_OK) first = status;
    }
    return first;
}

uint32_t yomp_pack_teleports(const yomp_pack *pack, yomp_teleport *requests, uint32_t capacity,
                             size_t stride) {
    if (!pack) return 0;
    return ym_list_fill(ym_list_of(requests, capacity, stride), pack->requests.items,
                        pack->requests.count, sizeof *requests, sizeof *requests);
}

yomp_status yomp_pack_get_enemy(const yomp_pack *pack, uint32_t character, yomp_enemy_info *info,
                                yomp_error *error) {
    ym_enemy *enemy = NULL;
    YM_TRY(find_enemy(pack, character, &enemy, error));
    yomp_enemy_info ours;
    memset(&ours, 0, sizeof ours);
    ours.phase = enemy->phase;
    if (enemy->phase != YOMP_TELEPORT_NONE) {
        double half = enemy->def.teleport_seconds / 2;
        ours.progress = half > 0 ? ym_min((enemy->time - enemy->phase_began) / half, 1) : 1;
        ours.destination = ym_enemy_flip(enemy, enemy->destination);
    }
    ours.wanders = enemy->wanders;
    if (enemy->wanders && enemy->has_home) {
        ym_box box = ym_enemy_box(enemy);
        box = ym_box_of(ym_enemy_flip(enemy, box.min), ym_enemy_flip(enemy, box.max));
        ours.box.min = box.min;
        ours.box.max = box.max;
    }
    ours.danger_count = enemy->dangers.count;
    return ym_write_output(info, &ours, sizeof ours, "yomp_enemy_info", error);
}
