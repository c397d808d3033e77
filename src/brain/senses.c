/* Sight, neighbours, and what an agent makes of them. */
#include "base/abi.h"
#include "brain/arena.h"

static void rebuild_actor_index(yomp_arena *arena) {
    ym_box bounds = ym_box_empty();
    for (uint32_t i = 0; i < arena->actors.count; i++) {
        bounds = ym_box_union(bounds, ym_box_around(arena->actors.items[i].position, 0));
    }
    ym_point_index_build(&arena->index, bounds, arena->def.cell_size,
                         &arena->actors.items->position, arena->actors.count,
                         sizeof(ym_arena_actor));
    arena->index_is_stale = false;
}

ym_actor_walk ym_actors_near(yomp_arena *arena, ym_box box) {
    ym_actor_walk walk;
    memset(&walk, 0, sizeof walk);
    if (!arena->actors.items || arena->actors.count == 0) return walk;
    /* Leaves that place their agents would otherwise have it built again for every turn. */
    if (arena->index_is_stale && !arena->index_will_do) rebuild_actor_index(arena);
    arena->index_will_do = arena->is_busy;
    walk.runs = ym_points_near(&arena->index, box);
    return walk;
}

yomp_status yomp_arena_actors_near(yomp_arena *arena, yomp_vec2 center, double radius,
                                   yomp_id *actors, uint32_t capacity, size_t stride,
                                   uint32_t *count, yomp_error *error) {
    YM_REQUIRE(arena);
    YM_REQUIRE(count);
    YM_TRY(ym_check_point(center, "center", error));
    YM_TRY(ym_check_not_negative(radius, "radius", error));
    *count = 0;
    ym_actor_walk walk = ym_actors_near(arena, ym_box_around(center, radius));
    for (const ym_arena_actor *actor; (actor = ym_next_actor(arena, &walk)) != NULL;) {
        if (ym_distance(actor->position, center) > radius) continue;
        yomp_id id = ym_actor_id(arena, actor);
        ym_list_put(ym_list_of(actors, capacity, stride), (*count)++, &id, sizeof id);
    }
    return YOMP_OK;
}

static yomp_status cast_sight_ray(const yomp_sight *sight, yomp_vec2 a, yomp_vec2 b,
                                  bool *blocked) {
    *blocked = false;
    if (!sight->is_blocked) return YOMP_OK;
    bool swap = ym_before(b, a);
    return sight->is_blocked(sight->context, swap ? b : a, swap ? a : b, blocked);
}

bool ym_arena_is_clear(yomp_arena *arena, yomp_vec2 a, yomp_vec2 b) {
    bool blocked = false;
    arena->work++;
    return ym_arena_accept(arena, cast_sight_ray(&arena->def.sight, a, b, &blocked),
                           "is_blocked") &&
           !blocked;
}

static bool is_in_field_of_view(const yomp_arena *arena, const ym_arena_actor *from,
                                const ym_arena_actor *to) {
    const ym_arena_role *role = ym_role_of(arena, from);
    yomp_vec2 line = ym_sub(ym_actor_center(arena, to), ym_actor_center(arena, from));
    double distance = ym_length(line);
    /* The slack covers the rounding of the facing, so that the cone's very edge is in it. */
    return role->def.sight > 0 && distance <= role->def.sight &&
           ym_dot(line, ym_actor_facing(from)) >= (role->least_cosine - 1e-6) * distance;
}

yomp_status yomp_arena_sees(const yomp_arena *arena, yomp_id from, yomp_id to, bool *sees,
                            yomp_error *error) {
    ym_arena_actor *viewer = NULL;
    ym_arena_actor *other = NULL;
    YM_TRY(ym_arena_find(arena, from, &viewer, error));
    YM_TRY(ym_arena_find(arena, to, &other, error));
    YM_REQUIRE(sees);
    bool blocked = true;
    if (is_in_field_of_view(arena, viewer, other)) {
        yomp_status status = cast_sight_ray(&arena->def.sight, ym_actor_center(arena, viewer),
                                            ym_actor_center(arena, other), &blocked);
        if (status != YOMP_OK) {
            return YM_FAIL(error, YOMP_ERROR_CALLBACK, "return YOMP_OK from it",
                           "the callback `is_blocked` failed: %s", yomp_status_name(status));
        }
    }
    *sees = !blocked;
    return YOMP_OK;
}

void ym_mind_learn(const yomp_arena *arena, ym_arena_actor *actor, yomp_id target,
                   yomp_vec2 position) {
    ym_mind *mind = actor->mind;
    if (!mind->remembers || !ym_same(mind->last_known, position)) mind->has_news = true;
    mind->remembers = true;
    mind->target = target;
    mind->last_known = position;
    mind->forgets_at = ym_clock_in(arena, ym_role_of(arena, actor)->def.memory);
}

void ym_mind_forget(ym_mind *mind) {
    mind->sees = mind->remembers = mind->in_range = mind->has_news = false;
    mind->target = 0;
}

yomp_status yomp_arena_alert(yomp_arena *arena, yomp_id agent, yomp_vec2 position,
                             yomp_error *error) {
    ym_arena_actor *found = NULL;
    YM_TRY(ym_arena_find_agent(arena, agent, &found, error));
    YM_TRY(ym_check_point(position, "position", error));
    if (!found->mind->sees) ym_mind_learn(arena, found, 0, position);
    return YOMP_OK;
}

/* It also hunts whoever of another faction has struck it, until it forgets. */
static bool is_hunted_by(const yomp_arena *arena, const ym_arena_actor *other,
                         const ym_arena_actor *hunter) {
    const yomp_actor_def *def = &ym_role_of(arena, hunter)->def;
    uint32_t faction = ym_role_of(arena, other)->def.faction;
    bool is_quarry =
        def->hunts == YOMP_OTHER_FACTIONS ? faction != def->faction : faction == def->hunts;
    if (!is_quarry && hunter->mind->target && faction != def->faction)
        is_quarry = ym_actor_id(arena, other) == hunter->mind->target;
    return is_quarry && other != hunter && other->health > 0;
}

static const ym_arena_actor *nearest_quarry_in_sight(yomp_arena *arena,
                                                     const ym_arena_actor *actor) {
    yomp_vec2 eye = ym_actor_center(arena, actor);
    double reach = ym_role_of(arena, actor)->def.sight + arena->greatest_reach;
    ym_actor_walk walk = ym_actors_near(arena, ym_box_around(eye, reach));
    const ym_arena_actor *nearest = NULL;
    double least = INFINITY;
    for (const ym_arena_actor *other; (other = ym_next_actor(arena, &walk)) != NULL;) {
        if (!is_hunted_by(arena, other, actor)) continue;
        yomp_vec2 center = ym_actor_center(arena, other);
        double distance = ym_distance_squared(eye, center);
        bool is_nearer = distance < least || (distance == least && other < nearest);
        if (!is_nearer || !is_in_field_of_view(arena, actor, other) ||
            !ym_arena_is_clear(arena, eye, center))
            continue;
        nearest = other;
        least = distance;
    }
    return nearest;
}

/* Its head follows a target that it sees, so the cone does not matter. */
static bool keeps_sight_of(yomp_arena *arena, const ym_arena_actor *actor,
                           const ym_arena_actor *target) {
    const yomp_actor_def *def = &ym_role_of(arena, actor)->def;
    yomp_vec2 eye = ym_actor_center(arena, actor);
    yomp_vec2 center = ym_actor_center(arena, target);
    return ym_distance(eye, center) <= def->sight * (1 + def->margin) &&
           ym_arena_is_clear(arena, eye, center);
}

void ym_look_for_target(yomp_arena *arena, ym_arena_actor *actor, const yomp_actor_def *def) {
    ym_mind *mind = actor->mind;
    const ym_arena_actor *target = ym_actor_named(arena, mind->target);
    if (mind->target && (!target || target->health == 0)) ym_mind_forget(mind);
    arena->target_shift = ym_vec(0, 0);
    if (mind->sees && target && keeps_sight_of(arena, actor, target)) {
        arena->target_shift = ym_sub(target->position, mind->last_known);
    } else {
        target = def->sight > 0 ? nearest_quarry_in_sight(arena, actor) : NULL;
        mind->in_range = false;
        mind->sees = target != NULL;
        if (!target) {
            if (ym_clock_has_run(arena, mind->forgets_at)) ym_mind_forget(mind);
            return;
        }
        ym_arena_announce(arena, YOMP_ARENA_SPOTTED, ym_actor_id(arena, actor),
                          ym_actor_id(arena, target), NULL);
    }
    yomp_vec2 eye = ym_actor_center(arena, actor);
    ym_mind_learn(arena, actor, ym_actor_id(arena, target), target->position);
    ym_actor_face(actor, ym_sub(ym_actor_center(arena, target), eye));
    double range = def->range * (mind->in_range ? 1 + def->margin : 1);
    mind->in_range = ym_actor_gap(arena, target, eye, ym_vec(0, 0)) <= range;
}
