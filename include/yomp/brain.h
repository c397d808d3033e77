/* A brain is a behaviour tree, a state machine, or one inside the other. It never changes, so any
 * number of agents and threads may share it: see arena.h. It is written as text, a node a line,
 *
 *     reactive_selector
 *       sequence
 *         sees_target
 *         chase
 *         attack
 *       patrol
 *
 * or as the same lines in an array. The manual's "Brains" lists the words.
 */
#ifndef YOMP_BRAIN_H
#define YOMP_BRAIN_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The first two count subtrees as if they were written out in place. */
enum {
    YOMP_BRAIN_MOST_NODES = 10000,
    YOMP_BRAIN_MOST_DEPTH = 64,
    YOMP_BRAIN_MOST_ARGUMENTS = 4,
    YOMP_BRAIN_LONGEST_NAME = 31,       /* bytes */
    YOMP_BRAIN_MOST_LEAF_MEMORY = 65536 /* bytes */
};

/* A node answers with one of the first three. An action's exit is told any but
 * YOMP_VERDICT_RUNNING. */
typedef int32_t yomp_verdict;
enum {
    YOMP_VERDICT_SUCCESS = 0,
    YOMP_VERDICT_FAILURE = 1,
    YOMP_VERDICT_RUNNING = 2,
    YOMP_VERDICT_PREEMPTED = 3, /* by an earlier branch, a transition, or the end of a parallel */
    YOMP_VERDICT_TIMED_OUT = 4,
    YOMP_VERDICT_HALTED = 5 /* by the game, or because the agent died or was removed */
};

/* "success", "failure", "running", "preempted", "timed out" or "halted". */
YOMP_API const char *yomp_verdict_name(yomp_verdict verdict);

typedef struct yomp_arena yomp_arena;

/* What a leaf is told. It lasts for the call. */
typedef struct yomp_turn {
    uint32_t struct_size;
    uint32_t argument_count;
    const double *arguments; /* of the leaf's line, with variables replaced by their values */
    void *context;           /* the leaf's */
    void *memory; /* an action's bytes for this agent, zero at enter; 8 or more may hold doubles */
    yomp_arena *arena;
    yomp_id agent;
    uint64_t body, user; /* the agent's */
    double *board;       /* its variables, in the order of their `var` lines; may be written */
    double dt;           /* seconds since this agent's last turn */
} yomp_turn;

/* A word of the game's own. It may take the place of a ready-made leaf. A callback that returns
 * anything but YOMP_OK makes its leaf fail, and the step then returns YOMP_ERROR_CALLBACK, or
 * YOMP_ERROR_MEMORY if that is what it was. */
typedef struct yomp_leaf {
    const char *name;
    /* Sets `verdict`, which starts as YOMP_VERDICT_SUCCESS. */
    yomp_status (*tick)(const yomp_turn *turn, yomp_verdict *verdict);
    /* For actions, and optional. Each enter gets exactly one exit. */
    yomp_status (*enter)(const yomp_turn *turn);
    yomp_status (*exit)(const yomp_turn *turn, yomp_verdict reason);
    void *context;
    uint32_t memory_size;                    /* for actions */
    uint8_t least_arguments, most_arguments; /* a `most` under `least` counts as equal to it */
    /* It answers at once: never YOMP_VERDICT_RUNNING, and it pre-empts nothing. */
    bool is_condition;
    uint8_t reserved;
} yomp_leaf;

typedef struct yomp_argument {
    const char *name; /* of a variable, a state or a tree; or NULL for `number` */
    double number;
} yomp_argument;

/* A line of a brain that is built in code. */
typedef struct yomp_brain_line {
    uint32_t depth; /* 0 at the top; a child follows its parent, one deeper */
    uint32_t argument_count;
    const char *word;
    yomp_argument arguments[YOMP_BRAIN_MOST_ARGUMENTS];
} yomp_brain_line;

/* Give `text` or `lines`. Everything is copied. */
typedef struct yomp_brain_def {
    uint32_t struct_size;
    uint32_t line_count;
    const yomp_brain_line *lines;
    size_t line_stride; /* in bytes; default sizeof(yomp_brain_line) */
    const char *text;   /* ends with a 0 byte */
    const yomp_leaf *leaves;
    size_t leaf_stride; /* in bytes; default sizeof(yomp_leaf) */
    uint32_t leaf_count;
    uint32_t reserved;
    yomp_allocator allocator;
} yomp_brain_def;

YOMP_API void yomp_brain_def_init(yomp_brain_def *def, size_t struct_size);
static inline yomp_brain_def yomp_default_brain_def(const char *text) {
    yomp_brain_def def;
    yomp_brain_def_init(&def, sizeof def);
    def.text = text;
    return def;
}

typedef struct yomp_brain yomp_brain;

/* A fault in a line is a YOMP_ERROR_FORMAT whose cause starts "line N: ", counting from 1. */
YOMP_API yomp_status yomp_brain_create(const yomp_brain_def *def, yomp_brain **brain,
                                       yomp_error *error);

/* Remove its agents first, or destroy their arenas. */
YOMP_API void yomp_brain_destroy(yomp_brain *brain);

/* The ready-made guard: a machine with the states idle, patrol, chase, attack, search and flee. */
YOMP_API const char *yomp_brain_guard_text(void);

#ifdef __cplusplus
}
#endif
#endif
