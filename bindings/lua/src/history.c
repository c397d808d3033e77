/* What a history does to the objects that it holds. */
#include "binding.h"

/* Passes each object to the method that is named after its type. */
int ylua_history_add(lua_State *L) {
    ylua_call call;
    int count = lua_gettop(L) ? lua_gettop(L) : 1;
    ylua_begin(&call, L, "history:add", count);
    const ylua_object *history = ylua_to_object(&call, 1);
    if (!history || history->type != YLUA_TYPE(history)) ylua_refuse(&call, 1, "a history");
    for (int i = 2; i <= count; i++) {
        const ylua_object *object = ylua_to_object(&call, i);
        lua_getfield(L, 1, lua_pushfstring(L, "add_%s", object ? object->type->name : ""));
        if (lua_isnil(L, -1)) ylua_refuse(&call, i, "objects that have a state, such as a world");
        lua_pushvalue(L, 1);
        lua_pushvalue(L, i);
        lua_call(L, 2, 0);
        lua_pop(L, 1);
    }
    return 0;
}

void ylua_after_history_clear_objects(ylua_call *call, const ylua_argument *arguments) {
    (void)arguments;
    ylua_let_all_go(call);
}

/* The flags with which a restored object may now be using another of the history's, or 0. */
static unsigned restored_link(const ylua_type *holder, const ylua_type *held) {
    if (holder == YLUA_TYPE(graph_query))
        return held == YLUA_TYPE(graph) || held == YLUA_TYPE(atlas) ? YLUA_LATEST : 0;
    if (holder == YLUA_TYPE(arena)) return held == YLUA_TYPE(brain) ? YLUA_KEPT : 0;
    if (holder == YLUA_TYPE(pack))
        return held == YLUA_TYPE(crew) || held == YLUA_TYPE(team) ? YLUA_KEPT | YLUA_WRITTEN : 0;
    return holder == YLUA_TYPE(team) && held == YLUA_TYPE(atlas) ? YLUA_KEPT : 0;
}

void ylua_after_history_restore(ylua_call *call, const ylua_argument *arguments) {
    (void)arguments;
    lua_State *L = call->L;
    for (const ylua_link *link = call->uses[0].object->links; link; link = link->next)
        link->target->version++;
    ylua_get_notes(L, 1);
    int notes = lua_gettop(L), first = notes + 1, second = notes + 3;
    for (lua_pushnil(L); lua_next(L, notes); lua_pop(L, 1)) {
        const ylua_object *holder = ylua_to_object(call, first);
        if (!holder || holder->owner) continue;
        for (lua_pushnil(L); lua_next(L, notes); lua_pop(L, 1)) {
            const ylua_object *held = ylua_to_object(call, second);
            unsigned flags = held ? restored_link(holder->type, held->type) : 0;
            if (flags) ylua_hold(call, first, second, flags);
        }
    }
    lua_pop(L, 1);
}
