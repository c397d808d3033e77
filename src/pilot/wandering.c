/* An enemy with nothing to do: it paces its surface, or moves to the next one within its box. */
#include "base/error.h"
#include "pilot/pack.h"

#include <string.h>

#define YM_USUAL_REST_SECONDS 2.0

static bool is_stopping_place(const ym_place *place) {
    return place->restful && place->form == YM_ON_FLOOR && !place->apart;
}

/* Whether anyone can take it at any time, without leaving the box. */
static bool suits_wanderer(const ym_enemy *enemy, const ym_side_link *link) {
    ym_box box = ym_enemy_box(enemy);
    const ym_place *to = ym_enemy_place(enemy, link->edge.to);
    return link->edge.condition_count == 0 && to->form != YM_ON_DOCK &&
           ym_boxes_overlap(box, ym_place_box(to)) &&
           (ym_link_is_stroll(link) ||
            (ym_box_contains(box, link->take_off) && ym_box_contains(box, link->landing)));
}

/* Lists the places where it could stop on the floor of `start`, and where it first could on each
 * way off that floor. Both lists have room for every place. */
static void list_neighbourhood(yomp_pack *pack, const ym_enemy *enemy, uint32_t start) {
    const ym_sheet *sheet = ym_enemy_sheet(enemy);
    uint32_t floor = ym_enemy_place(enemy, start)->floor;
    uint32_t *found = pack->found.items;
    uint32_t count = 0;
    pack->visited.items[found[count++] = start] = true;
    for (uint32_t i = 0; i < count; i++) {
        const ym_place *place = ym_enemy_place(enemy, found[i]);
        if (place->floor != floor && is_stopping_place(place)) continue;
        for (uint32_t k = sheet->heads.items[found[i]]; k != YM_NONE;
             k = sheet->links.items[k].next) {
            const ym_side_link *link = &sheet->links.items[k];
            if (pack->visited.items[link->edge.to] || !suits_wanderer(enemy, link)) continue;
            pack->visited.items[found[count++] = link->edge.to] = true;
        }
    }
    pack->found.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        pack->visited.items[found[i]] = false;
        if (is_stopping_place(ym_enemy_place(enemy, found[i])))
            found[pack->found.count++] = found[i];
    }
}

/* One of the listed places that is on a floor, or one that is not; or YM_NONE. */
static uint32_t draw_listed_place(const yomp_pack *pack, ym_enemy *enemy, uint32_t floor,
                                  bool on_it) {
    uint32_t drawn = YM_NONE;
    for (uint32_t i = 0, seen = 0; i < pack->found.count; i++) {
        uint32_t place = pack->found.items[i];
        if ((ym_enemy_place(enemy, place)->floor == floor) == on_it &&
            ym_random_below(&enemy->random, ++seen) == 0)
            drawn = place;
    }
    return drawn;
}

/* It goes only where it can come straight back from, or it would end up in the deepest pit. */
static uint32_t choose_stroll(yomp_pack *pack, ym_enemy *enemy) {
    uint32_t floor = ym_enemy_place(enemy, enemy->place)->floor;
    list_neighbourhood(pack, enemy, enemy->place);
    uint32_t here = draw_listed_place(pack, enemy, floor, true);
    if (!ym_random_chance(&enemy->random, enemy->def.roaming)) return here;
    uint32_t there = draw_listed_place(pack, enemy, floor, false);
    if (there == YM_NONE) return here;
    list_neighbourhood(pack, enemy, there);
    return draw_listed_place(pack, enemy, floor, true) == YM_NONE ? here : there;
}

static yomp_status begin_stroll(yomp_pack *pack, ym_enemy *enemy, yomp_error *error) {
    uint32_t count = ym_enemy_sheet(enemy)->land.places.count;
    if (!YM_RESERVE(&pack->memory, pack->found, count)) return YM_OUT_OF_MEMORY(error);
    if (pack->visited.count < count) {
        if (!YM_RESIZE(&pack->memory, pack->visited, count)) return YM_OUT_OF_MEMORY(error);
        memset(pack->visited.items, 0, count * sizeof *pack->visited.items);
    }
    uint32_t chosen = choose_stroll(pack, enemy);
    if (chosen != YM_NONE) {
        const ym_place *place = ym_enemy_place(enemy, chosen);
        ym_box box = ym_enemy_box(enemy);
        double x = ym_random_between(&enemy->random, place->left.x, place->right.x);
        x = ym_place_inside(place, 0,
                            ym_inside(box.min.x, box.max.x, ym_enemy_traits(enemy)->width, x));
        yomp_errand errand = yomp_default_errand(YOMP_ERRAND_POINT);
        errand.point = ym_enemy_flip(enemy, ym_vec(x, ym_place_height(place, x)));
        YM_TRY(yomp_crew_send(enemy->crew, enemy->pilot, &errand, error));
    }
    enemy->is_strolling = true;
    return YOMP_OK;
}

static void begin_rest(ym_enemy *enemy) {
    double restlessness = enemy->def.restlessness;
    double usual = YM_USUAL_REST_SECONDS * (1 - restlessness) / restlessness;
    enemy->rests_until = enemy->time + usual * ym_random_between(&enemy->random, 0.5, 1.5);
    enemy->is_strolling = false;
}

yomp_status ym_enemy_wander(yomp_pack *pack, ym_enemy *enemy, const yomp_pilot_info *pilot,
                            yomp_error *error) {
    bool is_free = pilot->state == YOMP_PILOT_IDLE || pilot->state == YOMP_PILOT_ARRIVED ||
                   pilot->state == YOMP_PILOT_NO_ROUTE;
    if (enemy->place == YM_NONE || !is_free) return YOMP_OK;
    /* One that is carried or knocked out of its box makes its home where it is. */
    ym_box bounds = ym_box_grow(ym_enemy_box(enemy), ym_enemy_traits(enemy)->width);
    if (!enemy->has_home || !ym_box_contains(bounds, enemy->seen.position)) {
        enemy->home = enemy->seen.position;
        enemy->has_home = enemy->is_strolling = true;
    }
    if (enemy->is_strolling) begin_rest(enemy);
    return enemy->time < enemy->rests_until ? YOMP_OK : begin_stroll(pack, enemy, error);
}
