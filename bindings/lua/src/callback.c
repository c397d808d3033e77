/* Calls from Yomp back into Lua, and the structs that hold nothing but such calls. */
#include "binding.h"

typedef struct ylua_request {
    const ylua_context *context;
    const char *name;
    ylua_body *body;
    void *data;
} ylua_request;

/* The registry knows contexts only weakly. Else a function that mentions its own arena would keep
 * that from ever being collected. */
ylua_context *ylua_push_context(ylua_call *call) {
    lua_State *L = call->L;
    ylua_context *context = (ylua_context *)lua_newuserdata(L, sizeof *context);
    int index = lua_gettop(L);
    context->runtime = call->runtime;
    context->serial = ++call->runtime->last_context;
    context->size = 0;

    ylua_push_notes(call);
    lua_pushvalue(L, index);
    lua_pushboolean(L, 1);
    lua_rawset(L, -3);
    lua_rawgeti(L, LUA_REGISTRYINDEX, call->runtime->contexts);
    lua_pushnumber(L, context->serial);
    lua_pushvalue(L, index);
    lua_rawset(L, -3);
    lua_settop(L, index);

    lua_newtable(L);
    lua_pushvalue(L, -1);
    ylua_set_notes(L, index);
    lua_replace(L, index);
    return context;
}

void ylua_push_context_notes(ylua_call *call, const ylua_context *context) {
    lua_State *L = call->L;
    lua_rawgeti(L, LUA_REGISTRYINDEX, call->runtime->contexts);
    lua_pushnumber(L, context->serial);
    lua_rawget(L, -2);
    if (lua_isnil(L, -1)) {
        ylua_fail(call, YOMP_ERROR_STATE, "do not use it from a finalizer",
                  "the object's callbacks have been collected");
    }
    ylua_get_notes(L, -1);
    lua_replace(L, -3);
    lua_pop(L, 1);
}

bool ylua_take_function(ylua_call *call, int table, const char *key, bool required) {
    lua_State *L = call->L;
    int type = ylua_get(L, table, key);
    if (type != LUA_TFUNCTION && (required || type != LUA_TNIL)) {
        ylua_place place;
        ylua_enter(call, &place, key, 0);
        ylua_refuse(call, lua_gettop(L), "a function");
    }
    lua_setfield(L, -2, key);
    return type == LUA_TFUNCTION;
}

int ylua_dispatch(lua_State *L) {
    ylua_call call;
    const ylua_runtime *runtime = (const ylua_runtime *)lua_touserdata(L, lua_upvalueindex(1));
    ylua_request request = *runtime->request;
    ylua_begin(&call, L, runtime->active->name, YLUA_NOTES);
    ylua_push_context_notes(&call, request.context);
    lua_replace(L, YLUA_NOTES);
    ylua_place place;
    ylua_enter(&call, &place, request.name, 0);
    ylua_get(L, YLUA_NOTES, request.name);
    request.body(&call, request.data);
    return 0;
}

/* Nothing here allocates, so nothing can raise. A yield fails inside the lua_pcall(). */
yomp_status ylua_call_back(void *context, const char *name, ylua_body *body, void *data) {
    ylua_request request = {(const ylua_context *)context, name, body, data};
    ylua_runtime *runtime = request.context->runtime;
    ylua_call *call = runtime->active;
    if (!call) return YOMP_OK; /* the collector runs no code of the game's */
    lua_State *L = call->L;
    ylua_request *outer = runtime->request;
    runtime->request = &request;
    lua_rawgeti(L, LUA_REGISTRYINDEX, runtime->dispatcher);
    lua_pushvalue(L, 1);
    int failed = lua_pcall(L, 1, 0, 0);
    runtime->request = outer;
    if (!failed) return YOMP_OK;
    if (call->failed)
        lua_pop(L, 1);
    else
        lua_replace(L, call->failure);
    call->failed = true;
    return YOMP_ERROR_CALLBACK;
}

/* Drawing. */

typedef struct ylua_stroke {
    const yomp_vec2 *points;
    uint32_t count;
    double radius;
    const char *text;
    yomp_color color;
} ylua_stroke;

static void call_with_points(ylua_call *call, void *data) {
    const ylua_stroke *stroke = (const ylua_stroke *)data;
    ylua_push_list(call, YLUA_TYPE(vec2), stroke->points, stroke->count, 0);
    ylua_push_whole(call->L, stroke->color);
    lua_call(call->L, 2, 0);
}

static void call_with_center(ylua_call *call, void *data) {
    const ylua_stroke *stroke = (const ylua_stroke *)data;
    ylua_push(call, YLUA_TYPE(vec2), stroke->points);
    if (stroke->text)
        lua_pushstring(call->L, stroke->text);
    else
        lua_pushnumber(call->L, stroke->radius);
    ylua_push_whole(call->L, stroke->color);
    lua_call(call->L, 3, 0);
}

static yomp_status draw_line(void *context, const yomp_vec2 *points, uint32_t count,
                             yomp_color color) {
    ylua_stroke stroke = {points, count, 0, NULL, color};
    return ylua_call_back(context, "line", call_with_points, &stroke);
}

static yomp_status draw_polygon(void *context, const yomp_vec2 *points, uint32_t count,
                                yomp_color color) {
    ylua_stroke stroke = {points, count, 0, NULL, color};
    return ylua_call_back(context, "polygon", call_with_points, &stroke);
}

static yomp_status draw_circle(void *context, yomp_vec2 center, double radius, yomp_color color) {
    ylua_stroke stroke = {&center, 1, radius, NULL, color};
    return ylua_call_back(context, "circle", call_with_center, &stroke);
}

static yomp_status draw_text(void *context, yomp_vec2 center, const char *text, yomp_color color) {
    ylua_stroke stroke = {&center, 1, 0, text, color};
    return ylua_call_back(context, "text", call_with_center, &stroke);
}

static void finish_draw(ylua_call *call, int table, void *data) {
    yomp_draw *draw = (yomp_draw *)data;
    draw->context = ylua_push_context(call);
    if (ylua_take_function(call, table, "line", false)) draw->line = draw_line;
    if (ylua_take_function(call, table, "polygon", false)) draw->polygon = draw_polygon;
    if (ylua_take_function(call, table, "circle", false)) draw->circle = draw_circle;
    if (ylua_take_function(call, table, "text", false)) draw->text = draw_text;
    lua_pop(call->L, 1);
}

const ylua_custom ylua_custom_draw = {NULL, NULL, finish_draw, NULL};

/* A team's wiring. */

typedef struct ylua_switches {
    bool *active;
    uint32_t count;
} ylua_switches;

static void call_wiring(ylua_call *call, void *data) {
    const ylua_switches *switches = (const ylua_switches *)data;
    lua_State *L = call->L;
    int list = lua_gettop(L);
    ylua_push_list(call, YLUA_TYPE(bool), switches->active, switches->count, 0);
    lua_pushvalue(L, -1);
    lua_insert(L, list);
    lua_call(L, 1, 0);
    for (uint32_t i = 0; i < switches->count; i++) {
        lua_rawgeti(L, list, (int)i + 1);
        switches->active[i] = lua_toboolean(L, -1) != 0;
        lua_pop(L, 1);
    }
}

/* NOLINTNEXTLINE(readability-non-const-parameter): it is written through `switches` */
static yomp_status wire(void *context, bool *active, uint32_t count) {
    ylua_switches switches = {active, count};
    return ylua_call_back(context, "wiring", call_wiring, &switches);
}

static void finish_team_def(ylua_call *call, int table, void *data) {
    yomp_team_def *def = (yomp_team_def *)data;
    def->context = ylua_push_context(call);
    if (ylua_take_function(call, table, "wiring", false)) def->wiring = wire;
    lua_pop(call->L, 1);
}

const ylua_custom ylua_custom_team_def = {NULL, NULL, finish_team_def, NULL};
