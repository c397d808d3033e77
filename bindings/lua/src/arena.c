/* How an arena's agents move and see: by a harness, or by Lua functions. */
#include "binding.h"

typedef struct ylua_order {
    uint64_t body;
    const yomp_vec2 *to;
    bool *answer;
    yomp_whereabouts *report;
} ylua_order;

static void call_driver(ylua_call *call, void *data) {
    const ylua_order *order = (const ylua_order *)data;
    lua_State *L = call->L;
    ylua_push(call, YLUA_TYPE(uint64_t), &order->body);
    if (order->to) ylua_push(call, YLUA_TYPE(vec2), order->to);
    lua_call(L, order->to ? 2 : 1, 1);
    if (order->answer) *order->answer = lua_toboolean(L, -1) != 0;
    if (order->report)
        ylua_read_named(call, "result", YLUA_TYPE(whereabouts), lua_gettop(L), order->report);
}

static yomp_status drive_go(void *context, uint64_t body, yomp_vec2 to) {
    ylua_order order = {body, &to, NULL, NULL};
    return ylua_call_back(context, "go", call_driver, &order);
}

static yomp_status drive_hurry(void *context, uint64_t body, yomp_vec2 to) {
    ylua_order order = {body, &to, NULL, NULL};
    return ylua_call_back(context, "hurry", call_driver, &order);
}

static yomp_status drive_stop(void *context, uint64_t body) {
    ylua_order order = {body, NULL, NULL, NULL};
    return ylua_call_back(context, "stop", call_driver, &order);
}

static yomp_status drive_struck(void *context, uint64_t body) {
    ylua_order order = {body, NULL, NULL, NULL};
    return ylua_call_back(context, "struck", call_driver, &order);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): it is written through `order` */
static yomp_status drive_wander(void *context, uint64_t body, bool *wanders) {
    ylua_order order = {body, NULL, wanders, NULL};
    return ylua_call_back(context, "wander", call_driver, &order);
}

static yomp_status drive_locate(void *context, uint64_t body, yomp_whereabouts *report) {
    ylua_order order = {body, NULL, NULL, report};
    return ylua_call_back(context, "locate", call_driver, &order);
}

typedef struct ylua_flight {
    uint64_t body;
    yomp_vec2 threat;
    double distance;
    yomp_vec2 *to;
} ylua_flight;

static void call_refuge(ylua_call *call, void *data) {
    const ylua_flight *flight = (const ylua_flight *)data;
    lua_State *L = call->L;
    ylua_push(call, YLUA_TYPE(uint64_t), &flight->body);
    ylua_push(call, YLUA_TYPE(vec2), &flight->threat);
    lua_pushnumber(L, flight->distance);
    lua_call(L, 3, 1);
    if (!lua_isnil(L, -1))
        ylua_read_named(call, "result", YLUA_TYPE(vec2), lua_gettop(L), flight->to);
}

static yomp_status drive_refuge(void *context, uint64_t body, yomp_vec2 threat, double distance,
                                yomp_vec2 *to) {
    ylua_flight flight = {body, threat, distance, to};
    return ylua_call_back(context, "refuge", call_refuge, &flight);
}

static void finish_driver(ylua_call *call, int table, void *data) {
    yomp_driver *driver = (yomp_driver *)memset(data, 0, sizeof(yomp_driver));
    driver->context = ylua_push_context(call);
    if (ylua_take_function(call, table, "go", false)) driver->go = drive_go;
    if (ylua_take_function(call, table, "stop", false)) driver->stop = drive_stop;
    if (ylua_take_function(call, table, "locate", false)) driver->locate = drive_locate;
    if (ylua_take_function(call, table, "hurry", false)) driver->hurry = drive_hurry;
    if (ylua_take_function(call, table, "wander", false)) driver->wander = drive_wander;
    if (ylua_take_function(call, table, "struck", false)) driver->struck = drive_struck;
    if (ylua_take_function(call, table, "refuge", false)) driver->refuge = drive_refuge;
    lua_pop(call->L, 1);
}

const ylua_custom ylua_custom_driver = {NULL, NULL, finish_driver, NULL};

typedef struct ylua_ray {
    yomp_vec2 a, b;
    bool blocked;
} ylua_ray;

static void call_sight(ylua_call *call, void *data) {
    ylua_ray *ray = (ylua_ray *)data;
    ylua_push(call, YLUA_TYPE(vec2), &ray->a);
    ylua_push(call, YLUA_TYPE(vec2), &ray->b);
    lua_call(call->L, 2, 1);
    ray->blocked = lua_toboolean(call->L, -1) != 0;
}

static yomp_status cast_ray(void *context, yomp_vec2 a, yomp_vec2 b, bool *blocked) {
    ylua_ray ray = {a, b, false};
    yomp_status status = ylua_call_back(context, "is_blocked", call_sight, &ray);
    *blocked = ray.blocked;
    return status;
}

static void finish_sight(ylua_call *call, int table, void *data) {
    yomp_sight *sight = (yomp_sight *)data;
    sight->context = ylua_push_context(call);
    sight->is_blocked = ylua_take_function(call, table, "is_blocked", false) ? cast_ray : NULL;
    lua_pop(call->L, 1);
}

const ylua_custom ylua_custom_sight = {NULL, NULL, finish_sight, NULL};

/* Replaces a block in the notes on top of the stack with a larger one, which starts as `old`. */
static void *note_block(lua_State *L, const char *key, size_t size, const void *old,
                        size_t old_size) {
    void *block = memset(lua_newuserdata(L, size + 1), 0, size);
    if (old_size) memcpy(block, old, old_size);
    lua_setfield(L, -2, key);
    return block;
}

static yomp_rig *make_rig(ylua_call *call, const yomp_course *course, yomp_pack *pack) {
    ylua_push_notes(call);
    yomp_rig *rig = (yomp_rig *)note_block(call->L, "rig", sizeof *rig, NULL, 0);
    lua_pop(call->L, 1);
    rig->struct_size = sizeof *rig;
    rig->course = course;
    rig->pack = pack;
    call->extra = rig;
    return rig;
}

/* The harness comes first, so that the table's own `driver` or `sight` replaces that half of it. */
static void start_arena_def(ylua_call *call, int table, void *data) {
    yomp_arena_def *def = (yomp_arena_def *)data;
    void *world = ylua_use_key(call, table, "world", YLUA_TYPE(world), 0);
    void *crowd = ylua_use_key(call, table, "crowd", YLUA_TYPE(crowd), YLUA_WRITTEN);
    void *course = ylua_use_key(call, table, "course", YLUA_TYPE(course), 0);
    void *pack = ylua_use_key(call, table, "pack", YLUA_TYPE(pack), YLUA_WRITTEN);
    if (course ? world || crowd : pack != NULL) {
        ylua_fail(call, YOMP_ERROR_ARGUMENT, "give a crowd or a world, or a course and its pack",
                  "the arena is neither top-down nor in side view");
    }
    if (crowd && !world) world = ylua_find(call, YLUA_TYPE(world));
    call->scale = ylua_scale(call, table);
    yomp_arena_def_init(def, sizeof *def, call->scale);

    yomp_error error;
    error.struct_size = sizeof error;
    yomp_status status = YOMP_OK;
    if (course) {
        const yomp_rig *rig = make_rig(call, (const yomp_course *)course, (yomp_pack *)pack);
        status = yomp_harness_side_view(def, rig, &error);
    } else {
        status = yomp_harness_top_down(def, (yomp_crowd *)crowd, (const yomp_world *)world, &error);
    }
    ylua_check(call, status, &error);
}

const ylua_custom ylua_custom_arena_def = {NULL, start_arena_def, NULL, NULL};

static ylua_object *begin_at_rest(ylua_call *call, lua_State *L, const char *name, int count) {
    ylua_begin(call, L, name, count);
    ylua_object *arena = ylua_use_object(call, YLUA_TYPE(arena), 1, YLUA_WRITTEN);
    for (const ylua_call *outer = call->runtime->active; outer; outer = outer->outer) {
        if (outer->use_count == 0 || outer->uses[0].object != arena) continue;
        ylua_fail(call, YOMP_ERROR_STATE, "note the wish, and make the call afterwards",
                  "a callback of %s cannot make this call", outer->name);
    }
    return arena;
}

static yomp_rig *rig_of(const ylua_call *call, const ylua_object *arena) {
    if (arena->extra) return (yomp_rig *)arena->extra;
    ylua_fail(call, YOMP_ERROR_STATE, "make it with yomp.arena{course = course}",
              "the arena is not in side view");
    return NULL;
}

int ylua_arena_set_pilot(lua_State *L) {
    ylua_call call;
    yomp_rig *rig = rig_of(&call, begin_at_rest(&call, L, "arena:set_pilot", 4));
    uint16_t character = 0;
    yomp_id pilot = 0;
    yomp_crew *crew = NULL;
    ylua_read_named(&call, "character", YLUA_TYPE(uint16_t), 2, &character);
    if (!lua_isnil(L, 3)) {
        ylua_read_named(&call, "crew", YLUA_TYPE(crew), 3, (void *)&crew);
        ylua_read_named(&call, "pilot", YLUA_TYPE(uint64_t), 4, &pilot);
        call.uses[1].flags |= YLUA_WRITTEN;
    }
    ylua_check_uses(&call);
    ylua_link_kept(&call);
    size_t old = rig->pilot_count, count = (size_t)character + 1;
    if (count > old) {
        ylua_get_notes(L, 1);
        rig->pilots = (const yomp_id *)note_block(L, "pilots", count * sizeof pilot, rig->pilots,
                                                  old * sizeof pilot);
        rig->crews = (yomp_crew *const *)note_block(L, "crews", count * sizeof(void *),
                                                    (const void *)rig->crews, old * sizeof(void *));
        rig->pilot_count = (uint32_t)count;
    }
    ((yomp_id *)rig->pilots)[character] = pilot;
    ((yomp_crew **)rig->crews)[character] = crew;
    return 0;
}

/* A copy, since sight needs it after the step too, and a leaf may change the stage. */
static void keep_observation(ylua_call *call, yomp_rig *rig, int index) {
    lua_State *L = call->L;
    yomp_observation seen;
    memset(&seen, 0, sizeof seen);
    ylua_read_named(call, "observation", YLUA_TYPE(observation), index, &seen);
    size_t bodies = seen.character_count * sizeof(yomp_character);
    size_t mechanisms = seen.mechanism_count * sizeof(yomp_mechanism);
    ylua_get_notes(L, 1);
    rig->observation = NULL;
    yomp_character *characters =
        (yomp_character *)note_block(L, "characters", bodies, seen.characters, bodies);
    for (uint32_t i = 0; i < seen.character_count; i++)
        characters[i].state = NULL;
    seen.characters = characters;
    seen.mechanisms = (const yomp_mechanism *)note_block(L, "mechanisms", mechanisms,
                                                         seen.mechanisms, mechanisms);
    rig->observation =
        (const yomp_observation *)note_block(L, "observation", sizeof seen, &seen, sizeof seen);
    lua_pop(L, 1);
}

static void step_thunk(ylua_argument *arguments) {
    arguments[0].status =
        yomp_arena_step((yomp_arena *)arguments[1].pointer, *(const double *)arguments[2].pointer,
                        (yomp_error *)arguments[3].pointer);
}

int ylua_arena_step(lua_State *L) {
    ylua_call call;
    const ylua_object *arena = begin_at_rest(&call, L, "arena:step", 3);
    double dt = 0;
    ylua_read_named(&call, "dt", YLUA_TYPE(double), 2, &dt);
    ylua_check_uses(&call);
    if (arena->extra || !lua_isnil(L, 3)) keep_observation(&call, rig_of(&call, arena), 3);
    ylua_check_uses(&call);

    yomp_error error;
    error.struct_size = sizeof error;
    ylua_argument arguments[4];
    arguments[1].pointer = arena->pointer;
    arguments[2].pointer = &dt;
    arguments[3].pointer = &error;
    ylua_run(&call, step_thunk, arguments);
    ylua_check(&call, arguments[0].status, &error);
    return 0;
}
