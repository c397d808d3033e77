/* Yomp's objects as userdata, and their lifetimes.
 *
 * An object holds what it uses. Closing one only marks it while others hold it, and the last of
 * those destroys it. So Yomp sees objects go in a safe order, whichever Lua chooses. */
#include "binding.h"

static ylua_object *root_of(ylua_object *object) {
    while (object->owner)
        object = object->owner;
    return object;
}

ylua_object *ylua_to_object(const ylua_call *call, int index) {
    lua_State *L = call->L;
    if (lua_type(L, index) != LUA_TUSERDATA || !lua_getmetatable(L, index)) return NULL;
    lua_rawgeti(L, -1, 1);
    bool is_ours = lua_touserdata(L, -1) == call->runtime;
    lua_pop(L, 2);
    return is_ours ? (ylua_object *)lua_touserdata(L, index) : NULL;
}

/* What keeps an object from being used, or NULL. Closing a brain does not stop its agents, so
 * being closed counts only along parents. */
static const ylua_object *obstacle_to(const ylua_object *object, bool must_be_open,
                                      unsigned skipped) {
    if (must_be_open && object->closed) return object;
    if (object->owner) {
        const ylua_object *found = obstacle_to(object->owner, must_be_open, 0);
        return found || object->lent_at == object->owner->version ? found : object;
    }
    for (const ylua_link *link = object->links; link; link = link->next) {
        if (link->flags & skipped) continue;
        const ylua_object *found =
            obstacle_to(link->target, must_be_open && (link->flags & YLUA_PARENT), 0);
        if (found) return found;
    }
    return NULL;
}

static void check_alive(const ylua_call *call, const ylua_object *object) {
    const ylua_object *found = obstacle_to(object, true, call->dropped);
    if (!found) return;
    const char *name = object->type->name, *other = found->type->name;
    if (found == object && found->closed)
        ylua_fail(call, YOMP_ERROR_STATE, "make a new one", "the %s is closed", name);
    if (found->closed) {
        ylua_fail(call, YOMP_ERROR_STATE, "close things after all that was made from them",
                  "the %s's %s is closed", name, other);
    }
    const char *remedy = "read it before that call, or ask for it again";
    if (found == object) {
        ylua_fail(call, YOMP_ERROR_STATE, remedy, "the %s expired at a later call on its %s", name,
                  found->owner->type->name);
    }
    ylua_fail(call, YOMP_ERROR_STATE, remedy, "the %s's %s expired at a later call on its %s", name,
              other, found->owner->type->name);
}

static bool reaches(const ylua_object *from, const ylua_object *to) {
    if (from == to || (from->owner && reaches(from->owner, to))) return true;
    for (const ylua_link *link = from->links; link; link = link->next) {
        if (reaches(link->target, to)) return true;
    }
    return false;
}

/* Whether changing `writer` can change anything that `reader` uses. */
static bool disturbs(const ylua_object *writer, const ylua_object *reader) {
    if (reaches(reader, writer) || (writer->owner && disturbs(writer->owner, reader))) return true;
    for (const ylua_link *link = writer->links; link; link = link->next) {
        if ((link->flags & YLUA_WRITTEN) && disturbs(link->target, reader)) return true;
    }
    return false;
}

/* An arena expects calls from its leaves and drivers, and itself refuses those that it must. */
static bool expects_calls(const ylua_call *call) {
    return call->use_count > 0 && call->uses[0].object->type == YLUA_TYPE(arena) &&
           (call->uses[0].flags & YLUA_WRITTEN);
}

static const char *const later = "note the wish, and make the call afterwards";

static void check_undisturbed(const ylua_call *call, const ylua_object *object, unsigned flags) {
    for (const ylua_call *outer = call->runtime->active; outer; outer = outer->outer) {
        for (int i = 0; i < outer->use_count && !expects_calls(outer); i++) {
            const ylua_use *use = &outer->uses[i];
            bool is_changing = (use->flags & YLUA_WRITTEN) && reaches(object, use->object);
            if (!is_changing && !((flags & YLUA_WRITTEN) && disturbs(object, use->object)))
                continue;
            ylua_fail(call, YOMP_ERROR_STATE, later, "a callback of %s cannot %s the %s",
                      outer->name, is_changing ? "use" : "change", object->type->name);
        }
    }
}

ylua_object *ylua_use_object(ylua_call *call, const ylua_type *type, int index, unsigned flags) {
    ylua_object *object = ylua_to_object(call, index);
    if (!object || (type && object->type != type))
        ylua_refuse(call, index, "a Yomp %s", type ? type->name : "object");
    check_alive(call, object);
    if (object->read_only && (flags & YLUA_WRITTEN)) {
        ylua_fail(call, YOMP_ERROR_STATE, "only read it", "this %s is its %s's to change",
                  object->type->name, object->owner->type->name);
    }
    if (call->use_count == YLUA_MOST_USES)
        ylua_fail(call, YOMP_ERROR_LIMIT, "pass fewer", "the call has too many objects");
    int anchor = index;
    if (index > call->failure) {
        lua_pushvalue(call->L, index);
        anchor = ylua_anchor(call);
    }
    ylua_use use = {object, flags, anchor, false};
    call->uses[call->use_count++] = use;
    return object;
}

/* A finalizer of the game's may have closed something while the arguments were read. */
void ylua_check_uses(ylua_call *call) {
    for (int i = 0; i < call->use_count; i++) {
        check_alive(call, call->uses[i].object);
        check_undisturbed(call, call->uses[i].object, call->uses[i].flags);
    }
}

ylua_object *ylua_find_in(ylua_object *object, const ylua_type *type) {
    if (object->type == type) return object;
    ylua_object *found = object->owner ? ylua_find_in(object->owner, type) : NULL;
    for (const ylua_link *link = object->links; link && !found; link = link->next)
        found = ylua_find_in(link->target, type);
    return found;
}

void *ylua_find(const ylua_call *call, const ylua_type *type) {
    for (int i = 0; i < call->use_count; i++) {
        const ylua_object *found = ylua_find_in(call->uses[i].object, type);
        if (found) return found->pointer;
    }
    /* A run's parts have no links to each other. */
    yomp_run *run = type == YLUA_TYPE(run) ? NULL : (yomp_run *)ylua_find(call, YLUA_TYPE(run));
    if (run && type == YLUA_TYPE(world)) return yomp_run_world(run);
    if (run && type == YLUA_TYPE(course)) return (void *)yomp_run_course(run);
    return NULL;
}

/* False if it held it already. */
static bool hold(ylua_call *call, int holder_index, const ylua_use *use) {
    lua_State *L = call->L;
    ylua_object *holder = (ylua_object *)lua_touserdata(L, holder_index);
    for (const ylua_link *link = holder->links; link; link = link->next) {
        if (link->target == use->object) return false;
    }
    ylua_get_notes(L, holder_index);
    ylua_push_anchor(call, use->anchor);
    ylua_link *link = (ylua_link *)lua_newuserdata(L, sizeof *link);
    lua_rawset(L, -3);
    lua_pop(L, 1);
    link->target = use->object;
    link->flags = use->flags;
    link->next = holder->links;
    holder->links = link;
    root_of(use->object)->holders++;
    return true;
}

void ylua_hold(ylua_call *call, int holder, int held, unsigned flags) {
    ylua_use use = {ylua_to_object(call, held), flags, held, false};
    hold(call, holder, &use);
}

static void destroy_if_unheld(ylua_object *object);

static void release(ylua_object *target) {
    ylua_object *root = root_of(target);
    root->holders--;
    destroy_if_unheld(root);
}

static void destroy_if_unheld(ylua_object *object) {
    if (!object->closed || object->holders > 0) return;
    if (object->pointer) object->type->destroy(object->pointer);
    object->pointer = NULL;
    while (object->links) {
        ylua_object *target = object->links->target;
        object->links = object->links->next;
        release(target);
    }
}

void ylua_discard(ylua_object *object) {
    object->closed = true;
    destroy_if_unheld(object);
}

/* Pops the notes. */
static ylua_object *push_object(ylua_call *call, const ylua_type *type) {
    lua_State *L = call->L;
    ylua_object *object = (ylua_object *)lua_newuserdata(L, sizeof *object);
    memset(object, 0, sizeof *object);
    object->type = type;
    lua_insert(L, -2);
    ylua_set_notes(L, -2);
    lua_rawgeti(L, LUA_REGISTRYINDEX, call->runtime->metatables);
    lua_rawgeti(L, -1, (int)(type - ylua_types));
    lua_setmetatable(L, -3);
    lua_pop(L, 1);
    return object;
}

ylua_object *ylua_push_new(ylua_call *call, const ylua_type *type) {
    ylua_push_notes(call);
    ylua_object *object = push_object(call, type);
    object->extra = call->extra;
    object->scale = call->scale;
    for (int i = 0; i < call->use_count; i++) {
        if (call->uses[i].flags & (YLUA_PARENT | YLUA_KEPT))
            hold(call, lua_gettop(call->L), &call->uses[i]);
    }
    return object;
}

/* One thing has one userdata, so that a call through any copy expires what any has lent. */
void ylua_push_borrowed(ylua_call *call, const ylua_type *type, void *pointer, unsigned flags) {
    lua_State *L = call->L;
    ylua_object *owner = ylua_to_object(call, 1);
    if (!pointer || !owner) {
        lua_pushnil(L);
        return;
    }
    if (owner->type == type && owner->pointer == pointer) {
        lua_pushvalue(L, 1);
        return;
    }
    ylua_get_notes(L, 1);
    lua_pushlstring(L, (const char *)&pointer, sizeof pointer);
    lua_pushvalue(L, -1);
    lua_rawget(L, -3);
    ylua_object *object = (ylua_object *)lua_touserdata(L, -1);
    if (!object || object->lent_at != owner->version || object->type != type) {
        lua_pop(L, 1);
        lua_createtable(L, 1, 0);
        lua_pushvalue(L, 1);
        lua_rawseti(L, -2, 1);
        object = push_object(call, type);
        object->pointer = pointer;
        object->owner = owner;
        object->lent_at = owner->version;
        object->read_only = true;
        lua_pushvalue(L, -2);
        lua_pushvalue(L, -2);
        lua_rawset(L, -5);
    }
    if (flags & YLUA_WRITTEN) object->read_only = false;
    lua_replace(L, -3);
    lua_pop(L, 1);
}

void ylua_link_kept(ylua_call *call) {
    for (int i = 1; i < call->use_count; i++) {
        ylua_use *use = &call->uses[i];
        if (!(use->flags & (YLUA_KEPT | YLUA_LATEST))) continue;
        if (call->uses[0].object->owner) {
            ylua_fail(call, YOMP_ERROR_STATE, "make one of your own",
                      "a borrowed %s cannot keep a %s", call->uses[0].object->type->name,
                      use->object->type->name);
        }
        use->newly_linked = hold(call, 1, use);
    }
}

static void let_go(ylua_call *call, ylua_link **place) {
    lua_State *L = call->L;
    ylua_link *link = *place;
    *place = link->next;
    release(link->target);
    ylua_get_notes(L, 1);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        if (lua_touserdata(L, -1) != link) continue;
        lua_pushvalue(L, -2);
        lua_pushnil(L);
        lua_rawset(L, -5);
    }
    lua_pop(L, 1);
}

void ylua_let_all_go(ylua_call *call) {
    while (call->uses[0].object->links)
        let_go(call, &call->uses[0].object->links);
}

void ylua_settle_kept(ylua_call *call, bool succeeded) {
    for (int i = 1; i < call->use_count; i++) {
        const ylua_use *use = &call->uses[i];
        if (!(succeeded ? use->flags & YLUA_LATEST : use->newly_linked)) continue;
        for (ylua_link **place = &call->uses[0].object->links; *place;) {
            bool is_this = (*place)->target == use->object;
            if (succeeded ? !is_this && ((*place)->flags & YLUA_LATEST) : is_this)
                let_go(call, place);
            else
                place = &(*place)->next;
        }
    }
}

static void destroy_thunk(ylua_argument *arguments) {
    ylua_object *object = (ylua_object *)arguments[1].pointer;
    if (object->holders > 0) return;
    object->type->destroy(object->pointer);
    object->pointer = NULL;
}

static ylua_object *begin_method(ylua_call *call, lua_State *L, const char *name) {
    lua_settop(L, 1);
    ylua_begin(call, L, name, 1);
    ylua_object *object = ylua_to_object(call, 1);
    if (!object) ylua_fail(call, YOMP_ERROR_ARGUMENT, "call it with a colon", "it has no object");
    return object;
}

static void close_object(ylua_call *call, ylua_object *object) {
    for (const ylua_call *outer = call->runtime->active; outer; outer = outer->outer) {
        for (int i = 0; i < outer->use_count; i++) {
            if (!reaches(outer->uses[i].object, object)) continue;
            ylua_fail(call, YOMP_ERROR_STATE, later, "a callback of %s cannot close the %s",
                      outer->name, object->type->name);
        }
    }
    check_undisturbed(call, object, YLUA_WRITTEN);

    /* It is still open for the exits of an arena's actions. */
    ylua_use use = {object, YLUA_WRITTEN, 1, false};
    call->uses[call->use_count++] = use;
    ylua_argument arguments[2];
    arguments[1].pointer = object;
    ylua_run(call, destroy_thunk, arguments);
    ylua_discard(object);
    ylua_check(call, YOMP_OK, NULL);
}

static int method_close(lua_State *L) {
    ylua_call call;
    ylua_object *object = begin_method(&call, L, "close");
    if (object->owner) {
        ylua_fail(&call, YOMP_ERROR_STATE, "close that instead", "this %s belongs to its %s",
                  object->type->name, object->owner->type->name);
    }
    if (object->closed) {
        ylua_fail(&call, YOMP_ERROR_STATE, "close it once, or ask is_open() first",
                  "the %s is closed already", object->type->name);
    }
    close_object(&call, object);
    return 0;
}

static int method_is_open(lua_State *L) {
    ylua_call call;
    const ylua_object *object = begin_method(&call, L, "is_open");
    lua_pushboolean(L, object->owner ? !obstacle_to(object, true, 0) : !object->closed);
    return 1;
}

static int leave_scope(lua_State *L) {
    ylua_call call;
    ylua_object *object = begin_method(&call, L, "close");
    if (!object->owner && !object->closed) close_object(&call, object);
    return 0;
}

/* The collector also runs inside callbacks. What it finds then waits until Yomp has returned. */
static int collect(lua_State *L) {
    ylua_call call;
    ylua_object *object = begin_method(&call, L, "close");
    if (object->owner || object->closed) return 0;
    if (!call.runtime->active) {
        ylua_discard(object);
        return 0;
    }
    lua_rawgeti(L, LUA_REGISTRYINDEX, call.runtime->garbage);
    lua_pushvalue(L, 1);
    lua_rawseti(L, -2, (int)ylua_length(L, -2) + 1);
    call.runtime->has_garbage = true;
    return 0;
}

void ylua_destroy_garbage(ylua_call *call) {
    lua_State *L = call->L;
    call->runtime->has_garbage = false;
    lua_rawgeti(L, LUA_REGISTRYINDEX, call->runtime->garbage);
    for (int i = (int)ylua_length(L, -1); i > 0; i--) {
        lua_rawgeti(L, -1, i);
        ylua_discard((ylua_object *)lua_touserdata(L, -1));
        lua_pushnil(L);
        lua_rawseti(L, -3, i);
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

static int describe(lua_State *L) {
    ylua_call call;
    const ylua_object *object = begin_method(&call, L, "tostring");
    lua_pushfstring(L, "yomp.%s: %p%s", object->type->name, (const void *)object,
                    object->closed ? " (closed)" : "");
    return 1;
}

static void set_function(lua_State *L, int table, const char *name, lua_CFunction function,
                         int runtime) {
    lua_pushvalue(L, runtime);
    lua_pushcclosure(L, function, 1);
    lua_setfield(L, table, name);
}

void ylua_make_metatable(lua_State *L, const ylua_type *type, int runtime, int methods) {
    set_function(L, methods, "close", method_close, runtime);
    set_function(L, methods, "is_open", method_is_open, runtime);
    lua_newtable(L);
    int metatable = lua_gettop(L);
    lua_pushvalue(L, runtime);
    lua_rawseti(L, metatable, 1);
    lua_pushvalue(L, methods);
    lua_setfield(L, metatable, "__index");
    lua_pushfstring(L, "yomp.%s", type->name);
    lua_setfield(L, metatable, "__metatable");
    set_function(L, metatable, "__gc", collect, runtime);
    set_function(L, metatable, "__close", leave_scope, runtime);
    set_function(L, metatable, "__tostring", describe, runtime);
}
