/* A run's agents in a snapshot. Their bodies, and in side view their pilots, come before them. */
#include "brain/arena.h"
#include "brain/snapshot.h"
#include "crowd/stored.h"
#include "pilot/pack.h"
#include "scene/agents.h"

/* The runner finds a combatant by its actor's `user`. */
static bool combatants_have_actors(const yomp_arena *arena, const ym_agents *agents) {
    for (uint32_t i = 0; i < agents->combatants.count; i++) {
        yomp_id id = agents->combatants.items[i].actor;
        const ym_arena_actor *actor = ym_actor_named(arena, id);
        if (id && (!actor || actor->user != i)) return false;
    }
    return true;
}

static void walk_combatants(ym_stream *stream, const ym_agents *live, ym_agents *agents) {
    uint32_t count = live->combatants.count;
    ym_stream_match(stream, count, "number of agents and quarries");
    if (stream->is_reading &&
        !ym_stream_allocated(stream, YM_RESIZE(stream->memory, agents->combatants, count)))
        return;
    for (uint32_t i = 0; i < count; i++) {
        ym_combatant *combatant = &agents->combatants.items[i];
        if (stream->is_reading) *combatant = live->combatants.items[i];
        ym_stream_u64(stream, &combatant->actor);
        ym_stream_u32(stream, &combatant->swung_frame);
        ym_stream_u32(stream, &combatant->fell_frame);
        ym_stream_u32(stream, &combatant->falls);
    }
}

static void walk_agents(ym_stream *stream, void *object, void *state) {
    const ym_agents *live = (const ym_agents *)object;
    ym_agents *agents = (ym_agents *)state;
    stream->memory = live->memory;
    if (live->helm) ym_stream_object(stream, &ym_kept_helm, live->helm);
    if (live->pack) ym_stream_object(stream, &ym_kept_pack, live->pack);
    for (uint32_t i = 0; i < live->brains.count; i++)
        ym_stream_object(stream, &ym_kept_brain, live->brains.items[i]);
    const yomp_arena *arena =
        (const yomp_arena *)ym_stream_object(stream, &ym_kept_arena, live->arena);
    walk_combatants(stream, live, agents);
    ym_stream_u32(stream, &agents->thought_frames);
    ym_stream_u32(stream, &agents->kills);
    ym_stream_u32(stream, &agents->mishaps);
    if (arena && ym_stream_has_read(stream))
        ym_stream_check(stream, combatants_have_actors(arena, agents), "agent");
}

static void commit_agents(void *object, void *state) {
    ym_agents *live = (ym_agents *)object;
    const ym_agents *draft = (const ym_agents *)state;
    for (uint32_t i = 0; i < live->combatants.count; i++)
        live->combatants.items[i] = draft->combatants.items[i];
    live->thought_frames = draft->thought_frames;
    live->kills = draft->kills;
    live->mishaps = draft->mishaps;
}

static void discard_agents_draft(void *object, void *state) {
    YM_RELEASE(((ym_agents *)object)->memory, ((ym_agents *)state)->combatants);
}

const ym_kept_type ym_kept_agents = {YM_KEPT_RUN, "run",         sizeof(ym_agents),
                                     walk_agents, commit_agents, discard_agents_draft};
