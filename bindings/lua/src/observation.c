/* Observations, from a stage or from the game's table.
 *
 * A character's `state` means nothing without its physics. So crews and teams note which characters
 * they were given, each with its atlas, and only those have their states read. */
#include "binding.h"

static void note_atlas(ylua_call *call, uint32_t character, ylua_object *atlas) {
    lua_State *L = call->L;
    if (!atlas) return;
    ylua_get_notes(L, 1);
    lua_pushnumber(L, character + 1.0);
    *(ylua_object **)lua_newuserdata(L, sizeof(ylua_object *)) = atlas;
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

void ylua_after_crew_add_pilot(ylua_call *call, const ylua_argument *arguments) {
    if (call->uses[0].object->owner) return;
    note_atlas(call, ((const yomp_pilot_def *)arguments[2].pointer)->character,
               ylua_find_in(call->uses[0].object, YLUA_TYPE(atlas)));
}

void ylua_after_team_add_member(ylua_call *call, const ylua_argument *arguments) {
    note_atlas(call, ((const yomp_member_def *)arguments[2].pointer)->character,
               call->uses[1].object);
}

static const ylua_object *noted_atlas(const ylua_call *call, uint32_t character) {
    if (call->uses[0].object->owner) return NULL; /* its notes hold its owner instead */
    ylua_get_notes(call->L, 1);
    lua_rawgeti(call->L, -1, (int)character + 1);
    ylua_object *const *atlas = (ylua_object *const *)lua_touserdata(call->L, -1);
    lua_pop(call->L, 2);
    return atlas ? *atlas : NULL;
}

static bool reads_states(const ylua_call *call) {
    const ylua_type *type = call->uses[0].object->type;
    return type == YLUA_TYPE(crew) || type == YLUA_TYPE(team);
}

/* Pushes the layout of an atlas's physics, or nil for the built-in body. */
static void push_layout_of(ylua_call *call, const ylua_object *atlas) {
    if (!atlas->extra) {
        lua_pushnil(call->L);
        return;
    }
    ylua_push_context_notes(call, (const ylua_context *)atlas->extra);
    ylua_get(call->L, lua_gettop(call->L), "layout");
    lua_remove(call->L, -2);
}

static bool has_first_key(ylua_call *call, const ylua_object *atlas, int state) {
    lua_State *L = call->L;
    if (!lua_istable(L, state)) return false;
    push_layout_of(call, atlas);
    if (atlas->extra)
        lua_rawgeti(L, -1, 1);
    else
        lua_pushliteral(L, "exposure");
    lua_rawget(L, state);
    bool has_it = !lua_isnil(L, -1);
    lua_pop(L, 2);
    return has_it;
}

/* For a pilot that was not added, but came with a snapshot. */
static const ylua_object *likely_atlas(ylua_call *call, int state) {
    for (const ylua_link *link = call->uses[0].object->links; link; link = link->next) {
        if (link->target->type == YLUA_TYPE(atlas) && has_first_key(call, link->target, state))
            return link->target;
    }
    return NULL;
}

/* Every state gets room for the largest, so that no mix-up can make Yomp read past one. */
static const void *read_character_state(ylua_call *call, uint32_t character, int state) {
    const ylua_object *atlas = noted_atlas(call, character);
    if (!atlas) atlas = likely_atlas(call, state);
    if (!atlas) return NULL;
    void *bytes = ylua_scratch(call, 1, call->runtime->largest_state + sizeof(yomp_body_state));
    push_layout_of(call, atlas);
    if (atlas->extra)
        ylua_pack(call, lua_gettop(call->L), state, bytes, false);
    else
        ylua_read(call, YLUA_TYPE(body_state), state, bytes);
    lua_pop(call->L, 1);
    return bytes;
}

static void finish_observation(ylua_call *call, int table, void *data) {
    lua_State *L = call->L;
    const yomp_observation *observation = (const yomp_observation *)data;
    if (!reads_states(call)) return;
    yomp_character *characters = (yomp_character *)observation->characters;
    ylua_get(L, table, "characters");
    int list = lua_gettop(L);
    for (uint32_t i = 0; i < observation->character_count; i++) {
        ylua_place places[3];
        ylua_enter(call, &places[0], "characters", 0);
        ylua_enter(call, &places[1], NULL, i + 1);
        ylua_enter(call, &places[2], "state", 0);
        lua_rawgeti(L, list, (int)i + 1);
        if (ylua_get(L, list + 1, "state") != LUA_TNIL)
            characters[i].state = read_character_state(call, i, list + 2);
        lua_settop(L, list);
        call->place = places[0].outer;
    }
    lua_pop(L, 1);
}

static bool uses_own_physics(const ylua_object *object) {
    if (object->type == YLUA_TYPE(atlas) && object->extra) return true;
    for (const ylua_link *link = object->links; link; link = link->next) {
        if (uses_own_physics(link->target)) return true;
    }
    return object->owner && uses_own_physics(object->owner);
}

/* A stage stands for its observation, which then never becomes a table. */
static void adopt_stage(ylua_call *call, int index, void *data) {
    yomp_observation *observation = (yomp_observation *)data;
    const ylua_object *stage = ylua_use_object(call, YLUA_TYPE(stage), index, 0);
    yomp_error error;
    error.struct_size = sizeof error;
    ylua_check(call, yomp_stage_observe((const yomp_stage *)stage->pointer, observation, &error),
               &error);
    if (!reads_states(call) || !uses_own_physics(call->uses[0].object)) return;
    ylua_push(call, YLUA_TYPE(observation), observation);
    memset(observation, 0, sizeof *observation);
    ylua_read(call, YLUA_TYPE(observation), lua_gettop(call->L), observation);
    lua_pop(call->L, 1);
}

const ylua_custom ylua_custom_observation = {adopt_stage, NULL, finish_observation, NULL};

/* Yomp gives out only the built-in body's states. */
static void add_state(ylua_call *call, int table, void *data) {
    const yomp_character *character = (const yomp_character *)data;
    if (!character->state) return;
    ylua_push(call, YLUA_TYPE(body_state), character->state);
    lua_setfield(call->L, table, "state");
}

const ylua_custom ylua_custom_character = {NULL, NULL, NULL, add_state};
