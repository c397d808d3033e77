/* Actors' defs: their defaults and checks, and the one copy that like actors share. */
#include "base/abi.h"
#include "base/hash.h"
#include "base/trig.h"
#include "brain/arena.h"

void yomp_actor_def_init(yomp_actor_def *def, size_t struct_size, double scale) {
    yomp_actor_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.facing = ym_vec(1, 0);
    defaults.radius = 0.3 * scale;
    defaults.health = 100;
    defaults.hunts = YOMP_OTHER_FACTIONS;
    defaults.sight = 8 * scale;
    defaults.cone = 120;
    defaults.memory = 8;
    defaults.range = 1.5 * scale;
    defaults.damage = 10;
    defaults.cooldown = 1;
    defaults.flee_below = 25;
    defaults.margin = 0.2;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

/* The shared numbers. All but the first two may not be negative. */
enum { YM_ROLE_FIGURES = 13 };

typedef struct ym_role_figures {
    double values[YM_ROLE_FIGURES];
} ym_role_figures;

static ym_role_figures figures_of_role(const yomp_actor_def *def) {
    ym_role_figures figures = {{def->offset.x, def->offset.y, def->size.x, def->size.y, def->radius,
                                def->sight, def->cone, def->memory, def->range, def->damage,
                                def->cooldown, def->flee_below, def->margin}};
    return figures;
}

yomp_status ym_role_check(const yomp_actor_def *def, yomp_error *error) {
    static const char *const names[YM_ROLE_FIGURES] = {
        "offset", "offset", "size",   "size",     "radius",     "sight", "cone",
        "memory", "range",  "damage", "cooldown", "flee_below", "margin"};
    ym_role_figures figures = figures_of_role(def);
    for (uint32_t i = 0; i < YM_ROLE_FIGURES; i++) {
        YM_TRY(i < 2 ? ym_check_number(figures.values[i], names[i], error)
                     : ym_check_not_negative(figures.values[i], names[i], error));
    }
    YM_TRY(ym_check_point(def->position, "position", error));
    YM_TRY(ym_check_point(def->facing, "facing", error));
    YM_TRY(ym_check_not_negative(def->health, "health", error));
    if (def->cone > 360) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass 360 to see all round",
                       "the cone is %g degrees", def->cone);
    }
    if (def->patrol_count > 0) YM_REQUIRE(def->patrol);
    for (uint32_t i = 0; i < def->patrol_count; i++) {
        YM_TRY(ym_check_point(def->patrol[i], "a point of the patrol", error));
    }
    return YOMP_OK;
}

static uint64_t hash_of_role(const yomp_actor_def *def) {
    ym_role_figures figures = figures_of_role(def);
    uint64_t hash = ym_hash_word(ym_hash_word(def->faction, def->hunts), def->group);
    for (uint32_t i = 0; i < YM_ROLE_FIGURES; i++) {
        hash = ym_hash_number(hash, figures.values[i]);
    }
    for (uint32_t i = 0; i < def->patrol_count; i++) {
        hash = ym_hash_point(hash, def->patrol[i]);
    }
    return hash;
}

static bool is_same_role(const yomp_actor_def *a, const yomp_actor_def *b) {
    bool same = a->brain == b->brain && a->faction == b->faction && a->hunts == b->hunts &&
                a->group == b->group && a->patrol_count == b->patrol_count &&
                a->patrol_loops == b->patrol_loops;
    ym_role_figures of_a = figures_of_role(a);
    ym_role_figures of_b = figures_of_role(b);
    for (uint32_t i = 0; same && i < YM_ROLE_FIGURES; i++) {
        same = of_a.values[i] == of_b.values[i];
    }
    for (uint32_t i = 0; same && i < a->patrol_count; i++) {
        same = ym_same(a->patrol[i], b->patrol[i]);
    }
    return same;
}

bool ym_role_fill(ym_arena_role *role, ym_memory *memory, const yomp_actor_def *def) {
    size_t bytes = def->patrol_count * sizeof *def->patrol;
    void *patrol = bytes > 0 ? ym_allocate(memory, bytes) : NULL;
    if (bytes > 0 && !patrol) return false;
    if (patrol) memcpy(patrol, def->patrol, bytes);
    role->def = *def;
    role->def.patrol = (const yomp_vec2 *)patrol;
    role->def.position = role->def.facing = ym_vec(0, 0);
    role->def.health = 0;
    role->def.body = role->def.user = 0;
    role->least_cosine = def->cone < 360 ? ym_cos_sin(def->cone / 720).x : -2;
    role->hash = hash_of_role(def);
    role->users = 1;
    return true;
}

uint32_t ym_role_take(yomp_arena *arena, const yomp_actor_def *def) {
    uint64_t hash = hash_of_role(def);
    uint32_t vacant = arena->roles.count;
    for (uint32_t i = arena->roles.count; i-- > 0;) {
        ym_arena_role *role = &arena->roles.items[i];
        if (role->users == 0) {
            vacant = i;
        } else if (role->hash == hash && is_same_role(&role->def, def)) {
            role->users++;
            return i;
        }
    }
    if (!YM_RESERVE(&arena->memory, arena->roles, (size_t)vacant + 1) ||
        !ym_role_fill(&arena->roles.items[vacant], &arena->memory, def))
        return YM_NONE;
    if (vacant == arena->roles.count) arena->roles.count++;
    return vacant;
}

void ym_role_drop(yomp_arena *arena, ym_memory *memory, uint32_t index) {
    ym_arena_role *role = &arena->roles.items[index];
    if (--role->users > 0) return;
    ym_free(memory, (void *)role->def.patrol, role->def.patrol_count * sizeof(yomp_vec2));
    role->def.patrol = NULL;
    while (arena->roles.count > 0 && arena->roles.items[arena->roles.count - 1].users == 0) {
        arena->roles.count--;
    }
}
