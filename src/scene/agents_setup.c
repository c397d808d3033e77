/* Giving a run's agents their brains, and putting them and their quarries in an arena. */
#include "scene/agents.h"

#include "base/error.h"
#include "geometry/vec.h"
#include "scene/scene.h"
#include "scene/side_run.h"

#include <string.h>

/* A faction is the item number of the first spawn of its name, so nobody belongs to this one. */
#define YM_EMPTY_FACTION (YOMP_OTHER_FACTIONS - 1)

static yomp_status harness_crowd_run(yomp_run *run, yomp_arena_def *def, yomp_error *error) {
    YM_TRY(yomp_helm_create(run->crowd, &run->agents->helm, error));
    return yomp_harness_top_down(def, run->crowd, run->world, error);
}

static yomp_status harness_stage_run(yomp_run *run, yomp_arena_def *def, yomp_error *error) {
    ym_agents *agents = run->agents;
    uint32_t count = run->units.count;
    yomp_pack_def pack = yomp_default_pack_def();
    pack.allocator = run->def.allocator;
    YM_TRY(yomp_pack_create(&pack, &agents->pack, error));
    if (!YM_RESIZE(&run->memory, agents->pilots, count) ||
        !YM_RESERVE(&run->memory, agents->teleports, count))
        return YM_OUT_OF_MEMORY(error);
    agents->crews = (yomp_crew **)ym_allocate(&run->memory, count * sizeof(void *));
    if (!agents->crews) return YM_OUT_OF_MEMORY(error);
    for (uint32_t i = 0; i < count; i++) {
        bool is_agent = run->units.items[i].agent;
        agents->pilots.items[i] = is_agent ? run->side->players.items[i].pilot : 0;
        agents->crews[i] = ym_troupe_of(run->side, i)->crew;
    }
    yomp_rig rig = {sizeof rig,        count,         agents->pilots.items, agents->crews,
                    run->side->course, &agents->seen, agents->pack};
    agents->rig = rig;
    return yomp_harness_side_view(def, &agents->rig, error);
}

static bool spawn_is_hunted(const yomp_scene *scene, const yomp_item_def *spawn) {
    for (uint32_t i = 0; spawn->name[0] && i < scene->items.count; i++) {
        const yomp_item_def *item = ym_scene_item(scene, i);
        if (ym_item_is_agent(item) && strcmp(item->quarry, spawn->name) == 0) return true;
    }
    return false;
}

/* `corners` is room for a patrol that is a rectangle. */
static void give_actor_patrol(const yomp_item_def *patrol, yomp_actor_def *def,
                              yomp_vec2 corners[4]) {
    def->patrol = patrol->points;
    def->patrol_count = patrol->point_count;
    def->patrol_loops = !patrol->open;
    if (patrol->point_count > 0) return;
    ym_item_corners(patrol, corners);
    def->patrol = corners;
    def->patrol_count = ym_item_is_point(patrol) ? 1 : 4;
}

static yomp_status give_actor_brain(yomp_run *run, const yomp_scene *scene,
                                    const yomp_item_def *spawn, yomp_actor_def *def,
                                    yomp_error *error) {
    ym_agents *agents = run->agents;
    yomp_brain *brain = NULL;
    if (!YM_PUSH(&run->memory, agents->brains, brain)) return YM_OUT_OF_MEMORY(error);
    YM_TRY(ym_make_agent_brain(scene, spawn, agents->helm, run->def.allocator, &brain, error));
    agents->brains.items[agents->brains.count - 1] = brain;
    def->brain = brain;
    uint32_t quarry = ym_scene_find_named(scene, YOMP_CLASS_SPAWN, spawn->quarry);
    def->hunts = quarry == YM_NONE ? YM_EMPTY_FACTION : quarry;
    def->sight = spawn->sight;
    def->range = spawn->range;
    return YOMP_OK;
}

static yomp_status embody_in_crowd(const yomp_run *run, uint32_t unit, yomp_actor_def *def,
                                   yomp_error *error) {
    yomp_unit_info info;
    info.struct_size = sizeof info;
    def->body = run->runners.items[unit].unit;
    YM_TRY(yomp_crowd_get_unit(run->crowd, def->body, &info, error));
    def->position = info.position;
    def->radius = info.radius;
    return YOMP_OK;
}

static yomp_status embody_on_stage(const yomp_run *run, const yomp_scene *scene, uint32_t unit,
                                   yomp_actor_def *def, yomp_error *error) {
    const yomp_item_def *spawn = ym_scene_item(scene, run->units.items[unit].spawn);
    def->body = (uint64_t)unit + 1;
    def->position = ym_spawn_feet(scene, spawn);
    def->radius = 0;
    def->size = ym_troupe_of(run->side, unit)->body.size;
    def->offset = ym_vec(0, def->size.y / (scene->def.y_up ? 2 : -2));
    if (!def->brain) return YOMP_OK;
    yomp_crew *crew = run->agents->crews[unit];
    yomp_enemy_def enemy = yomp_default_enemy_def(crew);
    enemy.intelligence = spawn->intelligence;
    enemy.restlessness = spawn->restlessness;
    enemy.teleports = spawn->teleport;
    return yomp_pack_add_enemy(run->agents->pack, crew, run->agents->pilots.items[unit], &enemy,
                               error);
}

/* A spawn's units are `count` in a row from `first`. Agents start out facing their quarry's spawn.
 */
static yomp_status enter_spawn_in_arena(yomp_run *run, const yomp_scene *scene, uint32_t first,
                                        uint32_t count, yomp_error *error) {
    ym_agents *agents = run->agents;
    uint32_t number = run->units.items[first].spawn;
    const yomp_item_def *spawn = ym_scene_item(scene, number);
    if (!ym_item_is_agent(spawn) && !spawn_is_hunted(scene, spawn)) return YOMP_OK;
    yomp_actor_def def = yomp_default_actor_def(scene->def.tile_size);
    yomp_vec2 corners[4];
    def.faction =
        spawn->name[0] ? ym_scene_find_named(scene, YOMP_CLASS_SPAWN, spawn->name) : number;
    if (ym_item_is_agent(spawn)) {
        YM_TRY(give_actor_brain(run, scene, spawn, &def, error));
        uint32_t patrol = ym_scene_find_named(scene, YOMP_CLASS_PATROL, spawn->patrol);
        if (patrol != YM_NONE) give_actor_patrol(ym_scene_item(scene, patrol), &def, corners);
        if (patrol == YM_NONE && def.hunts != YM_EMPTY_FACTION)
            def.facing = ym_sub(ym_scene_item(scene, def.hunts)->center, spawn->center);
    }
    for (uint32_t unit = first; unit < first + count; unit++) {
        YM_TRY(run->side ? embody_on_stage(run, scene, unit, &def, error)
                         : embody_in_crowd(run, unit, &def, error));
        ym_combatant combatant = {unit, 0, def.position, def.health, YM_NONE, YM_NONE, 0};
        def.user = agents->combatants.count;
        YM_TRY(yomp_arena_add_actor(agents->arena, &def, &combatant.actor, error));
        if (!YM_PUSH(&run->memory, agents->combatants, combatant)) return YM_OUT_OF_MEMORY(error);
    }
    return YOMP_OK;
}

yomp_status ym_agents_set_up(yomp_run *run, const yomp_scene *scene, yomp_error *error) {
    if (run->agent_count == 0) return YOMP_OK;
    YM_TRY(ym_scene_check_agents(scene, error));
    run->agents = (ym_agents *)ym_allocate(&run->memory, sizeof *run->agents);
    if (!run->agents) return YM_OUT_OF_MEMORY(error);
    run->agents->memory = &run->memory;
    yomp_arena_def def = yomp_default_arena_def(scene->def.tile_size);
    def.allocator = run->def.allocator;
    YM_TRY(run->side ? harness_stage_run(run, &def, error) : harness_crowd_run(run, &def, error));
    YM_TRY(yomp_arena_create(&def, &run->agents->arena, error));
    for (uint32_t i = 0, first = 0; i < run->spawns.count; i++) {
        uint32_t count = run->spawns.items[i].unit_count;
        if (count > 0) YM_TRY(enter_spawn_in_arena(run, scene, first, count, error));
        first += count;
    }
    return YOMP_OK;
}

void ym_agents_release(yomp_run *run) {
    ym_agents *agents = run->agents;
    if (!agents) return;
    yomp_arena_destroy(agents->arena);
    yomp_helm_destroy(agents->helm);
    yomp_pack_destroy(agents->pack);
    for (uint32_t i = 0; i < agents->brains.count; i++)
        yomp_brain_destroy((yomp_brain *)agents->brains.items[i]);
    YM_RELEASE(&run->memory, agents->brains);
    YM_RELEASE(&run->memory, agents->combatants);
    YM_RELEASE(&run->memory, agents->events);
    ym_free(&run->memory, agents->crews, agents->pilots.count * sizeof(void *));
    YM_RELEASE(&run->memory, agents->pilots);
    YM_RELEASE(&run->memory, agents->teleports);
    ym_free(&run->memory, agents, sizeof *agents);
}
