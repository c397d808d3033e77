/* The shape of the tables in which raw_types.c and raw_functions.c describe the C API. */
#ifndef YLUA_SCHEMA_H
#define YLUA_SCHEMA_H

#include "host.h"

typedef struct ylua_call ylua_call;
typedef struct ylua_type ylua_type;

/* What a C type is in Lua. */
typedef enum ylua_kind {
    YLUA_BOOLEAN,
    YLUA_SIGNED,
    YLUA_UNSIGNED,
    YLUA_HASH, /* 16 hexadecimal digits, since a double holds only 53 bits */
    YLUA_REAL,
    YLUA_ENUM,
    YLUA_SET, /* bits, as a table from names to booleans */
    YLUA_STRING,
    YLUA_VECTOR,
    YLUA_STRUCT,
    YLUA_OBJECT
} ylua_kind;

/* How a field or a parameter holds its type. */
typedef enum ylua_role {
    YLUA_VALUE,
    YLUA_POINTER,
    YLUA_ARRAY, /* with its count at `count_at` */
    YLUA_BYTES, /* the same, as a string */
    YLUA_FIXED, /* up to `length` in place, with their count at `count_at` */
    YLUA_TEXT,
    YLUA_CUSTOM, /* left to its struct's ylua_custom */

    /* Parameters only. */
    YLUA_OUTPUT,
    YLUA_CREATED,
    YLUA_BORROWED,
    YLUA_LIST,  /* followed by its capacity and its stride. Its total is at `count_at` */
    YLUA_SAVED, /* bytes, followed by their capacity. Their total is at `count_at` */
    YLUA_KEYS,  /* one for each character of the observation at `count_at` */
    YLUA_ERROR,
    YLUA_RESULT
} ylua_role;

enum {
    YLUA_NULLABLE = 1,  /* nil is NULL */
    YLUA_UNLIMITED = 2, /* nil is UINT32_MAX */
    YLUA_NO_ID = 4,     /* nil is 0 */
    YLUA_RETURNED = 8,  /* an input that the call changes */
    YLUA_WRITTEN = 16,  /* an object that is not const */
    YLUA_PARENT = 32,   /* an object that the new one cannot be used without */
    YLUA_KEPT = 64,     /* an object that the first parameter uses from now on */
    YLUA_LATEST = 128   /* the same, in place of the one before */
};

typedef struct ylua_slot {
    const char *name;
    ylua_role role;
    uint16_t type, flags;
    uint16_t at; /* an offset into the struct, or into the arguments */
    uint16_t count_at, count_size, length;
} ylua_slot;

typedef struct ylua_name {
    const char *name;
    int64_t value;
} ylua_name;

/* What a struct needs beyond its fields. `index` is that of the Lua value. Any may be NULL. */
typedef void ylua_hook(ylua_call *call, int index, void *data);
typedef struct ylua_custom {
    ylua_hook *adopt;    /* fills it from an object, in place of a table */
    ylua_hook *start;    /* follows the defaults */
    ylua_hook *finish;   /* follows the fields */
    ylua_hook *decorate; /* adds to the table that was made from it */
} ylua_custom;

struct ylua_type {
    const char *name;
    ylua_kind kind;
    uint16_t size, count;   /* `count` is of the names or the fields */
    const ylua_name *names; /* of a set: its lowest bits, in order */
    const ylua_slot *fields;
    bool sized;
    ylua_hook *fill; /* with the defaults */
    const ylua_custom *custom;
    void (*destroy)(void *object);
};

/* Room for any parameter or result. */
typedef union ylua_argument {
    void *pointer;
    uint32_t count;
    size_t size;
    yomp_status status;
    yomp_bounds largest;
} ylua_argument;

enum { YLUA_MOST_ARGUMENTS = 16 };

/* Calls a C function. The result goes to arguments[0], and the parameters follow it. */
typedef void ylua_thunk(ylua_argument *arguments);

typedef struct ylua_function {
    const char *name;  /* as in messages: "crowd:step" or "yomp.crowd" */
    int owner;         /* the type that it is a method of, or -1 */
    ylua_thunk *thunk; /* NULL if this build has no level readers */
    const ylua_slot *slots;
    uint16_t slot_count;
    bool expires;     /* what was borrowed from its first parameter */
    unsigned dropped; /* the flags of the links that it drops */
    void (*after)(ylua_call *call, const ylua_argument *arguments);
} ylua_function;

/* The last two end with a NULL name. */
extern const ylua_type ylua_types[];
extern const ylua_function ylua_functions[];
extern const ylua_name ylua_constants[];

#define YLUA_TYPE(name) (&ylua_types[YLUA_T_##name])

#endif
