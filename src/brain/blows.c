/* Hitboxes. They wait for the end of the step, so that the order of turns decides no hit. */
#include "base/abi.h"
#include "brain/tick.h"

yomp_status yomp_arena_strike(yomp_arena *arena, const yomp_blow *blow, yomp_error *error) {
    YM_REQUIRE(arena);
    yomp_blow ours;
    memset(&ours, 0, sizeof ours);
    YM_TRY(ym_read_def(&ours, sizeof ours, blow, "yomp_blow", error));
    ym_arena_actor *named = NULL;
    if (ours.attacker) YM_TRY(ym_arena_find(arena, ours.attacker, &named, error));
    if (ours.only) YM_TRY(ym_arena_find(arena, ours.only, &named, error));
    YM_TRY(ym_check_point(ours.center, "center", error));
    YM_TRY(ym_check_not_negative(ours.size.x, "size", error));
    YM_TRY(ym_check_not_negative(ours.size.y, "size", error));
    YM_TRY(ym_check_not_negative(ours.radius, "radius", error));
    YM_TRY(ym_check_not_negative(ours.damage, "damage", error));
    YM_TRY(ym_check_not_negative(ours.interval, "interval", error));
    return YM_PUSH(&arena->memory, arena->blows, ours) ? YOMP_OK : YM_OUT_OF_MEMORY(error);
}

static uint32_t *first_wound_of(yomp_arena *arena, const ym_arena_actor *actor) {
    return &arena->ids.slots.items[actor - arena->actors.items].value;
}

static void unlink_wound(yomp_arena *arena, uint32_t *link) {
    uint32_t index = *link;
    *link = arena->wounds.items[index].next;
    arena->wounds.items[index].next = arena->free_wound;
    arena->free_wound = index;
}

void ym_wounds_drop(yomp_arena *arena, const ym_arena_actor *actor) {
    for (uint32_t *first = first_wound_of(arena, actor); *first != YM_NONE;) {
        unlink_wound(arena, first);
    }
}

/* Drops healed wounds on the way. */
static bool has_fresh_wound_from(yomp_arena *arena, ym_arena_actor *actor, const yomp_blow *blow) {
    for (uint32_t *link = first_wound_of(arena, actor); *link != YM_NONE;) {
        ym_wound *wound = &arena->wounds.items[*link];
        if (ym_arena_has_reached(arena, wound->heals_at)) {
            unlink_wound(arena, link);
        } else if (wound->attacker == blow->attacker && wound->weapon == blow->weapon) {
            return true;
        } else {
            link = &wound->next;
        }
    }
    return false;
}

static bool note_wound(yomp_arena *arena, ym_arena_actor *actor, const yomp_blow *blow) {
    uint32_t *first = first_wound_of(arena, actor);
    ym_wound wound = {blow->attacker, arena->time + blow->interval, blow->weapon, *first};
    if (arena->free_wound == YM_NONE) {
        if (!YM_PUSH(&arena->memory, arena->wounds, wound)) return false;
        *first = arena->wounds.count - 1;
        return true;
    }
    *first = arena->free_wound;
    arena->free_wound = arena->wounds.items[*first].next;
    arena->wounds.items[*first] = wound;
    return true;
}

/* `blow` has its centre in the world. */
static void try_blow_on(yomp_arena *arena, const yomp_blow *blow, const ym_arena_actor *attacker,
                        ym_arena_actor *actor) {
    if (actor->health == 0 || !ym_arena_has_reached(arena, actor->vulnerable_at) ||
        ym_actor_gap(arena, actor, blow->center, blow->size) > blow->radius ||
        has_fresh_wound_from(arena, actor, blow))
        return;
    if (blow->interval > 0 && !note_wound(arena, actor, blow)) return;

    yomp_id id = ym_actor_id(arena, actor);
    ym_arena_announce(arena, YOMP_ARENA_HIT, blow->attacker, id, blow);
    if (attacker && attacker != actor && actor->mind && !actor->mind->sees) {
        ym_mind_learn(arena, actor, blow->attacker, attacker->position);
        ym_actor_face(actor, ym_sub(attacker->position, actor->position));
    }
    if (!arena->def.deal_damage) return;
    actor->health = ym_max(actor->health - blow->damage, 0);
    if (actor->health == 0) ym_arena_announce(arena, YOMP_ARENA_KILLED, blow->attacker, id, blow);
}

static void land_blow(yomp_arena *arena, yomp_blow *blow) {
    const ym_arena_actor *attacker = ym_actor_named(arena, blow->attacker);
    if (blow->attacker && !attacker) return;
    if (attacker) blow->center = ym_add(blow->center, ym_actor_center(arena, attacker));
    if (blow->only) {
        ym_arena_actor *only = ym_actor_named(arena, blow->only);
        if (only) try_blow_on(arena, blow, attacker, only);
        return;
    }
    ym_box box = ym_box_centered(blow->center, blow->size);
    ym_actor_walk walk =
        ym_actors_near(arena, ym_box_grow(box, blow->radius + arena->greatest_reach));
    for (ym_arena_actor *actor; (actor = ym_next_actor(arena, &walk)) != NULL;) {
        if (!attacker ||
            ym_role_of(arena, actor)->def.faction != ym_role_of(arena, attacker)->def.faction)
            try_blow_on(arena, blow, attacker, actor);
    }
}

void ym_blows_land(yomp_arena *arena) {
    uint32_t first_event = arena->events.count;
    for (uint32_t i = 0; i < arena->blows.count; i++) {
        land_blow(arena, &arena->blows.items[i]);
    }
    arena->blows.count = 0;

    /* Only now, as a callback may move someone or strike. */
    const yomp_driver *driver = &arena->def.driver;
    for (uint32_t i = first_event; i < arena->events.count; i++) {
        yomp_arena_event event = arena->events.items[i];
        ym_arena_actor *victim = ym_actor_named(arena, event.other);
        if (!victim) continue;
        if (event.kind == YOMP_ARENA_HIT && victim->body && driver->struck)
            ym_arena_accept(arena, driver->struck(driver->context, victim->body), "struck");
        if (event.kind == YOMP_ARENA_KILLED && victim->mind) ym_agent_halt(arena, victim);
    }
}
