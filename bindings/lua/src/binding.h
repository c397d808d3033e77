/* What the files of the Lua module share.
 *
 * A Lua error is a longjmp. So all memory that a call needs belongs to Lua, and nothing may raise
 * while a function of Yomp's is on the C stack: callbacks run under lua_pcall(), and their error is
 * raised again once Yomp has returned. */
#ifndef YLUA_BINDING_H
#define YLUA_BINDING_H

#include "raw.h"

#include <string.h>

#if LUA_VERSION_NUM == 501
#define ylua_length lua_objlen
#define ylua_get_notes lua_getfenv
#define ylua_set_notes lua_setfenv
#else
#define ylua_length lua_rawlen
#define ylua_get_notes lua_getuservalue
#define ylua_set_notes lua_setuservalue
#endif

#ifdef __GNUC__
#define YLUA_RAISES(text, rest) __attribute__((noreturn, format(printf, text, rest)))
#else
#define YLUA_RAISES(text, rest)
#endif

/* An engine's ways. Without the functions, vectors are tables. */
typedef struct ylua_engine {
    bool y_up; /* the default of courses and scenes */
    void (*push_vector)(lua_State *L, yomp_vec2 vector);
    /* These two give false if the value is not one of the engine's vectors. */
    bool (*get_vector)(lua_State *L, int index, yomp_vec2 *vector);
    bool (*set_vector)(lua_State *L, int index, yomp_vec2 vector);
} ylua_engine;

/* One for each Lua state. It is the first upvalue of every function. */
typedef struct ylua_runtime {
    ylua_engine engine;
    ylua_call *active; /* the innermost call that is inside Yomp */
    struct ylua_request *request;
    double last_context;
    size_t largest_state; /* of any physics so far */
    bool has_garbage;
    int metatables, contexts, garbage, spare, dispatcher; /* references into the registry */
} ylua_runtime;

/* object.c */

typedef struct ylua_object ylua_object;

typedef struct ylua_link {
    ylua_object *target;
    struct ylua_link *next;
    unsigned flags;
} ylua_link;

/* Its notes, a Lua table, keep alive all that these pointers lead to. */
struct ylua_object {
    void *pointer; /* NULL once it is destroyed, which waits for its holders */
    const ylua_type *type;
    ylua_link *links;   /* to what it holds */
    ylua_object *owner; /* if it is borrowed */
    void *extra;        /* an atlas's physics or an arena's rig */
    double scale;       /* of an arena */
    uint64_t version;   /* rises when what is borrowed from it expires */
    uint64_t lent_at;   /* its owner's version then */
    uint32_t holders;
    bool closed, read_only;
};

/* An object among a call's arguments. */
typedef struct ylua_use {
    ylua_object *object;
    unsigned flags;
    int anchor; /* its index on the stack, or if negative, among the call's anchors */
    bool newly_linked;
} ylua_use;

/* A step on the way to the value in hand, for messages. */
typedef struct ylua_place {
    const char *name; /* or NULL for `index` */
    size_t index;
    const struct ylua_place *outer;
} ylua_place;

enum { YLUA_MOST_USES = 16, YLUA_LOCAL_BYTES = 2048 };

struct ylua_call {
    lua_State *L;
    ylua_runtime *runtime;
    const char *name;
    const ylua_place *place;
    ylua_call *outer;
    int anchors, notes, failure; /* places on the stack */
    int anchor_count, use_count, depth;
    ylua_use uses[YLUA_MOST_USES];
    unsigned dropped; /* links with these flags may be dead, as the call is about to drop them */
    bool failed;      /* a callback has, with the value at `failure` */
    void *extra;      /* these two and the notes are for the object that it creates */
    double scale;
    yomp_id *shapes; /* from tiles.c, for after the call */
    size_t shape_count;
    int shapes_anchor;
    size_t used;
    double local[YLUA_LOCAL_BYTES / sizeof(double)];
};

void ylua_make_metatable(lua_State *L, const ylua_type *type, int runtime, int methods);

/* NULL if the value is no object of Yomp's. */
ylua_object *ylua_to_object(const ylua_call *call, int index);

/* Checks an argument, and adds it to the call's uses. */
ylua_object *ylua_use_object(ylua_call *call, const ylua_type *type, int index, unsigned flags);
void ylua_check_uses(ylua_call *call);

/* The nearest object of a type among those that the call uses or they hold, or NULL. */
void *ylua_find(const ylua_call *call, const ylua_type *type);
ylua_object *ylua_find_in(ylua_object *object, const ylua_type *type);

/* Pushes an object with no pointer yet, which holds the call's parents. */
ylua_object *ylua_push_new(ylua_call *call, const ylua_type *type);
void ylua_discard(ylua_object *object);

/* Pushes what belongs to the value at index 1, or nil for NULL. */
void ylua_push_borrowed(ylua_call *call, const ylua_type *type, void *pointer, unsigned flags);

/* Makes the object at index 1 hold the call's kept ones, and settles that once it has returned. */
void ylua_link_kept(ylua_call *call);
void ylua_settle_kept(ylua_call *call, bool succeeded);

/* Takes the indices of two objects. */
void ylua_hold(ylua_call *call, int holder, int held, unsigned flags);

/* Makes the object at index 1 hold nothing. */
void ylua_let_all_go(ylua_call *call);

void ylua_destroy_garbage(ylua_call *call);

/* call.c */

/* Starts a Lua function that takes at most `count` arguments. */
void ylua_begin(ylua_call *call, lua_State *L, const char *name, int count);

/* Runs C code that may call back. Follow it with ylua_check(). */
void ylua_run(ylua_call *call, ylua_thunk *thunk, ylua_argument *arguments);

/* Raises a callback's error if there was one, and otherwise Yomp's. */
void ylua_check(ylua_call *call, yomp_status status, const yomp_error *error);

YLUA_RAISES(4, 5)
void ylua_fail(const ylua_call *call, yomp_status status, const char *remedy, const char *format,
               ...);

/* Pops a value, and keeps it until the call ends. */
int ylua_anchor(ylua_call *call);
void ylua_push_anchor(const ylua_call *call, int anchor);
void ylua_push_notes(ylua_call *call);

/* Zeroed memory until the call ends. */
void *ylua_scratch(ylua_call *call, size_t count, size_t size);

/* Calls the ylua_function that its second upvalue numbers. */
int ylua_call_function(lua_State *L);

/* read.c. Indices are absolute. */

void ylua_read(ylua_call *call, const ylua_type *type, int index, void *to);
void ylua_read_slot(ylua_call *call, const ylua_slot *slot, int index, void *base);
void ylua_read_named(ylua_call *call, const char *name, const ylua_type *type, int index, void *to);

/* False, leaving `to` as it is, if the table has no such key. */
bool ylua_read_key(ylua_call *call, int table, const char *key, const ylua_type *type, void *to);

/* The object at table[key], as a parent of what the call creates; or NULL. */
void *ylua_use_key(ylua_call *call, int table, const char *key, const ylua_type *type,
                   unsigned flags);
void ylua_read_items(ylua_call *call, const ylua_type *type, int index, void *to, size_t count);
void *ylua_read_list(ylua_call *call, const ylua_type *type, int index, size_t *count);
size_t ylua_list_length(ylua_call *call, int index);

/* Pushes table[key], and gives its Lua type. */
int ylua_get(lua_State *L, int table, const char *key);
void ylua_enter(ylua_call *call, ylua_place *place, const char *name, size_t index);
void ylua_leave(ylua_call *call);
YLUA_RAISES(3, 4) void ylua_refuse(const ylua_call *call, int index, const char *wanted, ...);

/* push.c */

void ylua_push(ylua_call *call, const ylua_type *type, const void *from);
void ylua_push_slot(ylua_call *call, const ylua_slot *slot, const void *base);
void ylua_push_whole(lua_State *L, int64_t number);

/* Refills and pushes the table at `into`, or with 0, a new one. */
void ylua_push_list(ylua_call *call, const ylua_type *type, const void *items, size_t count,
                    int into);

/* callback.c */

/* What Yomp hands back to a callback. Its notes hold the Lua functions. */
typedef struct ylua_context {
    ylua_runtime *runtime;
    double serial;
    size_t size; /* of the physics' state or the leaf's memory */
} ylua_context;

/* Pushes its notes. It lasts as long as what the call creates, or else as long as the call. */
ylua_context *ylua_push_context(ylua_call *call);
void ylua_push_context_notes(ylua_call *call, const ylua_context *context);

/* Copies a function from a table to the notes on top of the stack. False if there is none. */
bool ylua_take_function(ylua_call *call, int table, const char *key, bool required);

/* Runs `body` protected. Its stack has the first argument of the call that led here, then the
 * context's notes, and on top the function called `name`, or nil. */
enum { YLUA_NOTES = 2 };
typedef void ylua_body(ylua_call *call, void *data);
yomp_status ylua_call_back(void *context, const char *name, ylua_body *body, void *data);
int ylua_dispatch(lua_State *L);

/* layout.c: a table of fixed shape as plain bytes, which Yomp can copy, compare and save. */

/* Takes table[key] as the example. The notes on top of the stack get its "layout", and its bytes
 * as "example", and the context gets their size. */
void ylua_take_layout(ylua_call *call, int table, const char *key, ylua_context *context);

/* Pushes a list of the table's keys, and gives their number. */
int ylua_push_sorted_keys(ylua_call *call, int table);

/* With `exact`, keys that the layout lacks are an error. */
void ylua_pack(ylua_call *call, int layout, int value, void *to, bool exact);
void ylua_unpack(ylua_call *call, int layout, const void *from);

/* defaults.c */

/* The table's `scale`, or else that of the call's objects. */
double ylua_scale(ylua_call *call, int table);
int ylua_defaults(lua_State *L);

/* arena.c */

int ylua_arena_step(lua_State *L);
int ylua_arena_set_pilot(lua_State *L);

/* level.c */

int ylua_history_add(lua_State *L);
int ylua_movingai_map_tiles(lua_State *L);

/* module.c */

/* Pushes the module, or raises an error if this binary fails its checks. `engine` may be NULL. */
int ylua_open(lua_State *L, const ylua_engine *engine);

#endif
