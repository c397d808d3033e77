/* A brain as the tick reads it: nodes in preorder, with subtrees written out in place. */
#ifndef YM_BRAIN_BRAIN_H
#define YM_BRAIN_BRAIN_H

#include "brain/script.h"

/* A brain's digest is stored, and has these numbers in it, so add at the end. */
typedef enum ym_brain_kind {
    YM_BRAIN_CONDITION,
    YM_BRAIN_ACTION,
    YM_BRAIN_SEQUENCE,
    YM_BRAIN_SELECTOR,
    YM_BRAIN_REACTIVE_SEQUENCE,
    YM_BRAIN_REACTIVE_SELECTOR,
    YM_BRAIN_PARALLEL,
    YM_BRAIN_RANDOM,
    YM_BRAIN_WEIGHT,
    YM_BRAIN_INVERT,
    YM_BRAIN_REPEAT,
    YM_BRAIN_RETRY,
    YM_BRAIN_TIMEOUT,
    YM_BRAIN_COOLDOWN,
    YM_BRAIN_WAIT,
    YM_BRAIN_MACHINE,
    YM_BRAIN_STATE,
    YM_BRAIN_GOTO,
    YM_BRAIN_SUCCEEDED,
    YM_BRAIN_FAILED
} ym_brain_kind;

/* A node's first child follows it, and each child's `end` is the next. */
typedef struct ym_brain_node {
    ym_brain_kind kind;
    uint32_t end;
    /* In a nest: the node to go on with after success and after failure, or the nest's end. */
    uint32_t after[2];
    uint32_t first_step;       /* under it; a step's is itself */
    uint32_t first_resumption; /* of a step */
    uint32_t depth;
    uint32_t cell; /* where its clock, count or memory starts, among an agent's cells */
    uint8_t argument_count;
    bool has_variables;
    yomp_leaf leaf; /* without its name */
    double numbers[YOMP_BRAIN_MOST_ARGUMENTS];
    uint32_t variables[YOMP_BRAIN_MOST_ARGUMENTS]; /* by argument; YM_NONE for a number */
    uint32_t target;                               /* of a goto: its state */
    uint32_t parent, line;
    ym_word name;
} ym_brain_node;

/* Sequences and selectors that hang directly from one another form a nest, which is run as one
 * list of jumps. Its other children are its steps. */
static inline bool ym_brain_is_nesting(ym_brain_kind kind) {
    return kind >= YM_BRAIN_SEQUENCE && kind <= YM_BRAIN_REACTIVE_SELECTOR;
}

/* An agent's marks are a row of bits, by node, for each of these. Of a nest, only the top and the
 * steps are ever marked as running. The other two rows are for a parallel's children, and a brain
 * with no parallel lacks them. */
typedef enum ym_mark_kind {
    YM_MARK_RUNNING,
    YM_MARK_SUCCEEDED,
    YM_MARK_FAILED,
    YM_MARK_KINDS
} ym_mark_kind;

static inline bool ym_is_marked(const uint32_t *marks, uint32_t bit) {
    return marks[bit / 32] >> bit % 32 & 1;
}

static inline void ym_set_mark(uint32_t *marks, uint32_t bit, bool on) {
    marks[bit / 32] = (marks[bit / 32] & ~(1U << bit % 32)) | (uint32_t)on << bit % 32;
}

typedef struct ym_brain_variable {
    ym_word name;
    double initial;
} ym_brain_variable;

/* An agent's share is `cell_count` cells of 4 bytes. In order, they are its board, its actions'
 * memory, its clocks, its counts, its flight, and its marks. */
struct yomp_brain {
    ym_memory memory;
    YM_ARRAY(ym_brain_node) nodes;
    YM_ARRAY(ym_brain_variable) variables; /* the agent's own, then its group's */
    /* For each step, by the depth of a node above it: the step where that node takes up its work
     * while the first is running. */
    ym_indices resumptions;
    uint32_t own_variable_count;
    uint32_t first_clock, first_count, flight, first_mark, cell_count;
    bool flees;      /* it has the ready-made `flee`, and so a cell for the flight */
    uint64_t digest; /* of all but its layout as text, and what its leaves do */
};

/* Looks up the script's words, checks its shape, and fills the brain. */
yomp_status ym_brain_compile(yomp_brain *brain, ym_script *script, const yomp_brain_def *def,
                             yomp_error *error);

/* Checks a node against its children, which are complete, and links a machine's gotos. */
yomp_status ym_brain_check_children(yomp_brain *brain, uint32_t index, yomp_error *error);

/* The last part of making a brain. False without memory. */
bool ym_brain_lay_out(yomp_brain *brain);

bool ym_marks_are_sound(const yomp_brain *brain, const uint32_t *marks);

/* YM_NONE if there is none. */
uint32_t ym_brain_find_variable(const yomp_brain *brain, const char *name);

static inline yomp_leaf ym_brain_given_leaf(const yomp_brain_def *def, uint32_t index) {
    yomp_leaf leaf;
    memcpy(&leaf, (const char *)def->leaves + index * def->leaf_stride, sizeof leaf);
    return leaf;
}

/* Whether a word is the language's own, and so cannot name a leaf. */
bool ym_brain_is_keyword(const char *word);

typedef struct ym_ready_leaf {
    yomp_leaf leaf;
    uint32_t written; /* how many of its first arguments must be variables */
    bool flees;
} ym_ready_leaf;

/* The ready-made leaves. Each list ends with a name of NULL. */
const ym_ready_leaf *ym_ready_conditions(void);
const ym_ready_leaf *ym_ready_actions(void);

#endif
