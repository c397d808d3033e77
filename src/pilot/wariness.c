/* What an enemy learns from being struck, as surcharges on its pilot's links. */
#include "base/error.h"
#include "pilot/pack.h"

/* Surcharges follow the fading in this many stages. */
enum { YM_FADING_STAGES = 16 };

static double lessons_left(const ym_enemy *enemy, const ym_danger *danger) {
    return danger->lessons * (1 - (enemy->time - danger->learnt_at) / enemy->def.wary_seconds);
}

static bool is_same_danger(const ym_enemy *enemy, const ym_danger *a, const ym_danger *b) {
    return ym_same(a->from, b->from) && ym_same(a->to, b->to) &&
           ym_distance(a->position, b->position) <= ym_enemy_traits(enemy)->height;
}

static ym_danger *room_for_danger(ym_enemy *enemy) {
    if (enemy->dangers.count < YM_MOST_DANGERS)
        return &enemy->dangers.items[enemy->dangers.count++];
    ym_danger *faintest = enemy->dangers.items;
    for (uint32_t i = 1; i < enemy->dangers.count; i++) {
        ym_danger *danger = &enemy->dangers.items[i];
        if (lessons_left(enemy, danger) < lessons_left(enemy, faintest)) faintest = danger;
    }
    return faintest;
}

void ym_enemy_learn(ym_enemy *enemy, const yomp_pilot_info *pilot) {
    if (pilot->edge == YOMP_NO_INDEX || !ym_random_chance(&enemy->random, enemy->def.intelligence))
        return;
    const yomp_graph_edge *edge = &ym_enemy_sheet(enemy)->links.items[pilot->edge].edge;
    ym_danger fresh = {enemy->seen.position, ym_enemy_place(enemy, edge->from)->middle,
                       ym_enemy_place(enemy, edge->to)->middle, 1, enemy->time};
    ym_danger *known = NULL;
    for (uint32_t i = 0; !known && i < enemy->dangers.count; i++) {
        if (is_same_danger(enemy, &enemy->dangers.items[i], &fresh))
            known = &enemy->dangers.items[i];
    }
    if (known) fresh.lessons += ym_max(lessons_left(enemy, known), 0);
    *(known ? known : room_for_danger(enemy)) = fresh;
    enemy->weighs_at = 0;
}

/* One gap is crossed by many links, each from another stretch of its edge. All those between the
 * same two floors that pass the spot, in either direction, are as dangerous. */
static bool charge_for_danger(yomp_pack *pack, const ym_enemy *enemy, const ym_danger *danger) {
    const ym_sheet *sheet = ym_enemy_sheet(enemy);
    const ym_traits *traits = ym_enemy_traits(enemy);
    if (sheet->links.count == 0) return true;
    uint32_t near = ym_enemy_place(enemy, ym_enemy_place_at(enemy, danger->from))->floor;
    uint32_t far = ym_enemy_place(enemy, ym_enemy_place_at(enemy, danger->to))->floor;
    double detour = enemy->def.detour * enemy->def.intelligence * lessons_left(enemy, danger);
    for (uint32_t i = 0; i < sheet->links.count; i++) {
        const ym_side_link *link = &sheet->links.items[i];
        const ym_place *from = ym_enemy_place(enemy, link->edge.from);
        const ym_place *to = ym_enemy_place(enemy, link->edge.to);
        if (!(from->floor == near && to->floor == far) &&
            !(from->floor == far && to->floor == near))
            continue;
        ym_box way = ym_box_union(link->swept, ym_box_of(from->middle, to->middle));
        /* Heights differ from plan to plan, where the line across does not. */
        double aside = fabs(ym_box_nearest(way, danger->position).x - danger->position.x);
        if (aside > (ym_link_is_stroll(link) ? traits->slop : 2 * traits->height)) continue;
        double cost = detour * enemy->crew->atlas->def.rates[link->edge.kind];
        yomp_surcharge surcharge = {i, 0, ym_min(cost, 1e9)};
        if (!YM_PUSH(&pack->memory, pack->surcharges, surcharge)) return false;
    }
    return true;
}

yomp_status ym_enemy_weigh_dangers(yomp_pack *pack, ym_enemy *enemy, yomp_error *error) {
    uint64_t edition = ym_enemy_sheet(enemy)->edition;
    if (enemy->time < enemy->weighs_at && (enemy->dangers.count == 0 || enemy->weighed == edition))
        return YOMP_OK;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < enemy->dangers.count; i++) {
        if (lessons_left(enemy, &enemy->dangers.items[i]) > 0)
            enemy->dangers.items[kept++] = enemy->dangers.items[i];
    }
    enemy->dangers.count = kept;
    pack->surcharges.count = 0;
    for (uint32_t i = 0; i < kept; i++) {
        if (!charge_for_danger(pack, enemy, &enemy->dangers.items[i]))
            return YM_OUT_OF_MEMORY(error);
    }
    YM_TRY(yomp_crew_set_surcharges(enemy->crew, enemy->pilot, pack->surcharges.items,
                                    pack->surcharges.count, error));
    enemy->weighed = edition;
    enemy->weighs_at =
        kept > 0 ? enemy->time + enemy->def.wary_seconds / YM_FADING_STAGES : INFINITY;
    return YOMP_OK;
}
