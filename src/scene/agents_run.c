/* The agents' share of a frame. As their game, the runner grants teleports and buries the dead. */
#include "scene/agents.h"

#include "base/error.h"
#include "scene/side_run.h"
#include "stage/stage.h"

/* Seconds after a swing for which a unit is shown as attacking. */
#define YM_SWING_SECONDS 0.6

static yomp_actor_info info_of_combatant(const ym_agents *agents, yomp_id actor) {
    yomp_actor_info info;
    info.struct_size = sizeof info;
    info.user = UINT64_MAX;
    info.health = 0;
    info.state = "";
    yomp_arena_get_actor(agents->arena, actor, &info, NULL);
    return info;
}

/* One that has reached its goal is safe. In side view it may yet walk out again. */
static yomp_status retire_arrivals(yomp_run *run, yomp_error *error) {
    ym_agents *agents = run->agents;
    for (uint32_t i = 0; i < agents->combatants.count; i++) {
        ym_combatant *combatant = &agents->combatants.items[i];
        const yomp_run_unit *unit = &run->units.items[combatant->unit];
        if (!combatant->actor || unit->arrival_frame == 0) continue;
        if (run->side && !unit->removed) {
            YM_TRY(yomp_arena_protect(agents->arena, combatant->actor, 2 * run->step, error));
            continue;
        }
        yomp_id actor = combatant->actor;
        combatant->actor = 0;
        YM_TRY(yomp_arena_remove_actor(agents->arena, actor, error));
    }
    return YOMP_OK;
}

static yomp_status grant_teleports(yomp_run *run, yomp_error *error) {
    ym_agents *agents = run->agents;
    agents->seen = ym_side_run_seen(run->side);
    YM_TRY(yomp_pack_step(agents->pack, &agents->seen, error));
    uint32_t count = yomp_pack_teleports(agents->pack, agents->teleports.items,
                                         agents->teleports.capacity, sizeof(yomp_teleport));
    /* The stage refuses a place where the body does not fit, and the pack copes with that. */
    for (uint32_t i = 0; i < count; i++) {
        const yomp_teleport *request = &agents->teleports.items[i];
        yomp_stage_teleport(run->side->stage, request->character, request->to, NULL);
    }
    agents->seen = ym_side_run_seen(run->side);
    return YOMP_OK;
}

/* An agent stays down. Anyone else comes back, as from any other death. */
static yomp_status bury_combatant(yomp_run *run, ym_combatant *fallen, yomp_error *error) {
    ym_agents *agents = run->agents;
    if (run->units.items[fallen->unit].agent) {
        if (!run->side)
            return yomp_helm_separate(agents->helm, run->runners.items[fallen->unit].unit, 0, 0,
                                      error);
        return yomp_pack_set_teleports(agents->pack, fallen->unit, false, error);
    }
    agents->kills++;
    fallen->fell_frame = run->frame + 1;
    YM_TRY(yomp_arena_set_health(agents->arena, fallen->actor, fallen->health, error));
    if (run->side) {
        ym_side_run_start_afresh(run->side, fallen->unit);
        return yomp_stage_send_to_checkpoint(run->side->stage, fallen->unit, error);
    }
    ym_runner *runner = &run->runners.items[fallen->unit];
    if (fallen->falls++ < YM_MOST_FRESH_STARTS) runner->least_cost = INFINITY;
    return yomp_crowd_place(run->crowd, runner->unit, fallen->start, error);
}

/* NULL for an actor that the game has added. */
static ym_combatant *combatant_of(const ym_agents *agents, yomp_id actor) {
    uint64_t place = info_of_combatant(agents, actor).user;
    bool is_ours =
        place < agents->combatants.count && agents->combatants.items[place].actor == actor;
    return is_ours ? &agents->combatants.items[place] : NULL;
}

static yomp_status heed_arena_events(yomp_run *run, yomp_error *error) {
    ym_agents *agents = run->agents;
    uint32_t count = yomp_arena_events(agents->arena, NULL, 0, 0);
    if (!YM_RESIZE(&run->memory, agents->events, count)) return YM_OUT_OF_MEMORY(error);
    yomp_arena_events(agents->arena, agents->events.items, count, sizeof(yomp_arena_event));
    for (uint32_t i = 0; i < count; i++) {
        const yomp_arena_event *event = &agents->events.items[i];
        if (event->kind == YOMP_ARENA_ATTACKED) {
            ym_combatant *attacker = combatant_of(agents, event->actor);
            if (attacker) attacker->swung_frame = run->frame;
        } else if (event->kind == YOMP_ARENA_KILLED) {
            ym_combatant *fallen = combatant_of(agents, event->other);
            if (fallen) YM_TRY(bury_combatant(run, fallen, error));
        }
    }
    return YOMP_OK;
}

yomp_status ym_agents_step(yomp_run *run, yomp_error *error) {
    ym_agents *agents = run->agents;
    if (!agents || agents->thought_frames > run->frame) return YOMP_OK;
    YM_TRY(retire_arrivals(run, error));
    agents->thought_frames = run->frame + 1;
    if (run->side) YM_TRY(grant_teleports(run, error));
    YM_TRY(yomp_arena_step(agents->arena, run->step, error));
    YM_TRY(heed_arena_events(run, error));
    return agents->helm ? yomp_helm_step(agents->helm, run->step, error) : YOMP_OK;
}

static const char *word_for_agent(const yomp_run *run, const ym_combatant *combatant) {
    yomp_actor_info info = info_of_combatant(run->agents, combatant->actor);
    if (info.health == 0) return "dead";
    if (run->side) {
        if (run->side->stage->characters.items[combatant->unit].presence == YOMP_CHARACTER_DEAD)
            return "dead";
        yomp_enemy_info enemy;
        enemy.struct_size = sizeof enemy;
        enemy.phase = YOMP_TELEPORT_NONE;
        yomp_pack_get_enemy(run->agents->pack, combatant->unit, &enemy, NULL);
        if (enemy.phase == YOMP_TELEPORT_VANISHING) return "vanishing";
        if (enemy.phase == YOMP_TELEPORT_APPEARING) return "appearing";
    }
    return info.state[0] ? info.state : "idle";
}

void ym_agents_name_states(yomp_run *run) {
    for (uint32_t i = 0; run->agents && i < run->agents->combatants.count; i++) {
        const ym_combatant *combatant = &run->agents->combatants.items[i];
        yomp_run_unit *unit = &run->units.items[combatant->unit];
        if (combatant->fell_frame == run->frame) unit->word = "sent-back";
        if (unit->agent) unit->word = word_for_agent(run, combatant);
    }
}

void ym_agents_observe(yomp_run *run) {
    ym_agents *agents = run->agents;
    if (!agents) return;
    ym_agents_name_states(run);
    for (uint32_t i = 0; i < agents->combatants.count; i++) {
        const ym_combatant *combatant = &agents->combatants.items[i];
        yomp_run_unit *unit = &run->units.items[combatant->unit];
        if (!unit->agent) continue;
        bool swings = combatant->swung_frame != YM_NONE &&
                      (run->frame - combatant->swung_frame) * run->step <= YM_SWING_SECONDS;
        if (swings) unit->state = YOMP_UNIT_ATTACKING;
        if (unit->state == YOMP_UNIT_ARRIVED) unit->state = YOMP_UNIT_IDLE;
    }
    const yomp_stage *stage = run->side ? run->side->stage : NULL;
    for (uint32_t i = 0; stage && i < stage->events.count; i++) {
        const yomp_stage_event *event = &stage->events.items[i];
        agents->mishaps +=
            event->kind == YOMP_STAGE_DIED && run->units.items[event->character].agent;
    }
    run->deaths = (stage ? stage->deaths - agents->mishaps : 0) + agents->kills;
}
