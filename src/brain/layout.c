/* What is worked out once for all agents: where each keeps its state, and where a tick goes next.
 */
#include "brain/brain.h"

static bool is_reactive_kind(ym_brain_kind kind) {
    return kind == YM_BRAIN_REACTIVE_SEQUENCE || kind == YM_BRAIN_REACTIVE_SELECTOR;
}

typedef enum ym_cell_use {
    YM_CELLS_OF_ACTIONS,
    YM_CELLS_OF_CLOCKS,
    YM_CELLS_OF_COUNTS
} ym_cell_use;

/* How many cells of that use a node needs while it runs. */
static uint32_t cells_of_brain_node(const ym_brain_node *node, ym_cell_use use) {
    switch (node->kind) {
    case YM_BRAIN_ACTION:
        return use == YM_CELLS_OF_ACTIONS ? (node->leaf.memory_size + 3) / 4 : 0;
    case YM_BRAIN_TIMEOUT:
    case YM_BRAIN_WAIT:
    case YM_BRAIN_STATE:
    case YM_BRAIN_GOTO:
        return use == YM_CELLS_OF_CLOCKS && node->argument_count > 0;
    case YM_BRAIN_REPEAT:
    case YM_BRAIN_RETRY:
        return use == YM_CELLS_OF_COUNTS && node->argument_count > 0;
    default:
        return 0;
    }
}

/* Whether no two of a node's children use their cells at the same time. Under a reactive node an
 * earlier branch may start a clock while a later one runs, but it may not enter an action. */
static bool children_share_cells(ym_brain_kind kind, ym_cell_use use) {
    return is_reactive_kind(kind) ? use == YM_CELLS_OF_ACTIONS : kind != YM_BRAIN_PARALLEL;
}

/* Gives cells from `first` on to a node and those under it, and returns the next free one. */
static uint32_t lay_out_brain_cells(ym_brain_node *nodes, uint32_t index, uint32_t first,
                                    ym_cell_use use) {
    ym_brain_node *node = &nodes[index];
    uint32_t own = cells_of_brain_node(node, use);
    if (own > 1) first += first % 2; /* it may hold a double */
    if (own > 0) node->cell = first;
    first += own;
    for (uint32_t child = index + 1; child < node->end; child = nodes[child].end) {
        if (nodes[child].kind == YM_BRAIN_GOTO)
            first = lay_out_brain_cells(nodes, child, first, use);
    }
    uint32_t next = first;
    for (uint32_t child = index + 1; child < node->end; child = nodes[child].end) {
        if (nodes[child].kind == YM_BRAIN_GOTO) continue;
        uint32_t start = children_share_cells(node->kind, use) ? first : next;
        uint32_t end = lay_out_brain_cells(nodes, child, start, use);
        if (end > next) next = end;
    }
    return next;
}

/* Cooldowns outlast their runs, so they share with nothing. */
static void lay_out_agent_state(yomp_brain *brain) {
    ym_brain_node *nodes = brain->nodes.items;
    uint32_t next = brain->first_clock =
        lay_out_brain_cells(nodes, 0, 2 * brain->own_variable_count, YM_CELLS_OF_ACTIONS);
    uint32_t marks = brain->nodes.count;
    for (uint32_t i = 0; i < brain->nodes.count; i++) {
        if (nodes[i].kind == YM_BRAIN_COOLDOWN) nodes[i].cell = next++;
        if (nodes[i].kind == YM_BRAIN_PARALLEL) marks = YM_MARK_KINDS * brain->nodes.count;
    }
    brain->first_count = lay_out_brain_cells(nodes, 0, next, YM_CELLS_OF_CLOCKS);
    brain->flight = lay_out_brain_cells(nodes, 0, brain->first_count, YM_CELLS_OF_COUNTS);
    brain->first_mark = brain->flight + brain->flees;
    brain->cell_count = brain->first_mark + (marks + 31) / 32;
}

/* A sequence goes on to its next child after a success, and a selector after a failure. Otherwise
 * a child's verdict is its parent's. */
static void link_brain_jumps(yomp_brain *brain) {
    for (uint32_t i = 0; i < brain->nodes.count; i++) {
        ym_brain_node *node = &brain->nodes.items[i];
        const ym_brain_node *parent = i > 0 ? &brain->nodes.items[node->parent] : NULL;
        node->after[YOMP_VERDICT_SUCCESS] = node->after[YOMP_VERDICT_FAILURE] = node->end;
        if (!parent || !ym_brain_is_nesting(parent->kind)) continue;
        bool in_sequence =
            parent->kind == YM_BRAIN_SEQUENCE || parent->kind == YM_BRAIN_REACTIVE_SEQUENCE;
        memcpy(node->after, parent->after, sizeof node->after);
        if (node->end < parent->end)
            node->after[in_sequence ? YOMP_VERDICT_SUCCESS : YOMP_VERDICT_FAILURE] = node->end;
    }
}

/* From the step upwards. A reactive node starts over unless the step is in its first child. */
static bool list_step_resumptions(yomp_brain *brain, uint32_t step) {
    ym_brain_node *nodes = brain->nodes.items;
    uint32_t first = nodes[step].first_resumption = brain->resumptions.count;
    if (!YM_RESIZE(&brain->memory, brain->resumptions, (size_t)first + nodes[step].depth + 1))
        return false;
    uint32_t goes_to = step;
    for (uint32_t at = step; at != YM_NONE; at = nodes[at].parent) {
        brain->resumptions.items[first + nodes[at].depth] = goes_to;
        uint32_t parent = nodes[at].parent;
        if (parent != YM_NONE && is_reactive_kind(nodes[parent].kind) && at != parent + 1)
            goes_to = nodes[parent].first_step;
    }
    return true;
}

bool ym_brain_lay_out(yomp_brain *brain) {
    lay_out_agent_state(brain);
    link_brain_jumps(brain);
    ym_brain_node *nodes = brain->nodes.items;
    for (uint32_t i = brain->nodes.count; i-- > 0;) {
        nodes[i].first_step = ym_brain_is_nesting(nodes[i].kind) ? nodes[i + 1].first_step : i;
    }
    for (uint32_t i = 0; i < brain->nodes.count; i++) {
        if (nodes[i].first_step == i && !list_step_resumptions(brain, i)) return false;
    }
    return true;
}
