/* What each kind of node asks of its children. */
#include "brain/brain.h"

#include <math.h>

static uint32_t count_brain_children(const ym_brain_node *nodes, uint32_t index) {
    uint32_t count = 0;
    for (uint32_t child = index + 1; child < nodes[index].end; child = nodes[child].end) {
        count++;
    }
    return count;
}

/* With a name of NULL, the first. */
static uint32_t find_machine_state(const ym_brain_node *nodes, uint32_t machine, const char *name) {
    for (uint32_t child = machine + 1; child < nodes[machine].end; child = nodes[child].end) {
        if (nodes[child].kind == YM_BRAIN_STATE && (!name || ym_word_is(&nodes[child].name, name)))
            return child;
    }
    return YM_NONE;
}

/* Links the gotos among the children of `parent`, which is the machine or one of its states. */
static yomp_status link_machine_gotos(ym_brain_node *nodes, uint32_t machine, uint32_t parent,
                                      yomp_error *error) {
    for (uint32_t child = parent + 1; child < nodes[parent].end; child = nodes[child].end) {
        ym_brain_node *node = &nodes[child];
        uint32_t state = find_machine_state(nodes, machine, node->name.text);
        if (node->kind == YM_BRAIN_STATE && state != child) {
            return YM_BAD_LINE(node->line, "rename one", "the state `%s` is defined twice",
                               node->name.text);
        }
        if (node->kind == YM_BRAIN_STATE) YM_TRY(link_machine_gotos(nodes, machine, child, error));
        if (node->kind != YM_BRAIN_GOTO) continue;
        node->target = state;
        if (state != YM_NONE) continue;
        return YM_BAD_LINE(node->line, "name a state of the same machine", "unknown state `%s`",
                           node->name.text);
    }
    return YOMP_OK;
}

static yomp_status check_machine_children(ym_brain_node *nodes, uint32_t index, yomp_error *error) {
    nodes[index].target = find_machine_state(nodes, index, NULL);
    if (nodes[index].target != YM_NONE) return link_machine_gotos(nodes, index, index, error);
    return YM_BAD_LINE(nodes[index].line, "indent a `state NAME` under it", "`%s` has no state",
                       nodes[index].name.text);
}

static yomp_status check_state_children(const ym_brain_node *nodes, uint32_t index,
                                        yomp_error *error) {
    const ym_brain_node *state = &nodes[index];
    const ym_brain_node *wrong = state->end == index + 1 ? state : NULL;
    for (uint32_t child = index + 1; child < state->end && !wrong; child = nodes[child].end) {
        if ((nodes[child].kind == YM_BRAIN_GOTO) == (child == index + 1)) wrong = &nodes[child];
    }
    if (!wrong) return YOMP_OK;
    return YM_BAD_LINE(wrong->line, "put several actions under a `sequence`",
                       "the state `%s` needs one behaviour, and after it only gotos",
                       state->name.text);
}

/* A count that a variable gives cannot be checked here. */
static yomp_status check_node_counts(const ym_brain_node *node, double most, yomp_error *error) {
    for (uint32_t i = 0; i < node->argument_count; i++) {
        double count = node->numbers[i];
        if (node->variables[i] != YM_NONE || (count >= 1 && count <= most && count == floor(count)))
            continue;
        return YM_BAD_LINE(
            node->line,
            "write a whole number from 1 to 4294967295, and for a `parallel` no more "
            "than it has children",
            "`%s` cannot count to %g", node->name.text, count);
    }
    return YOMP_OK;
}

static yomp_status check_child_count(const ym_brain_node *nodes, uint32_t index, uint32_t most,
                                     yomp_error *error) {
    const ym_brain_node *node = &nodes[index];
    uint32_t count = count_brain_children(nodes, index);
    if (most > 0 && count == 0) {
        return YM_BAD_LINE(node->line, "indent its children under it", "`%s` has no child",
                           node->name.text);
    }
    if (count <= most) return YOMP_OK;
    return YM_BAD_LINE(nodes[most == 0 ? index + 1 : node[1].end].line,
                       "indent it less, or put several under a `sequence`",
                       "bad indentation: `%s` takes %s", node->name.text,
                       most == 0 ? "no children" : "only one child");
}

yomp_status ym_brain_check_children(yomp_brain *brain, uint32_t index, yomp_error *error) {
    ym_brain_node *nodes = brain->nodes.items;
    switch (nodes[index].kind) {
    case YM_BRAIN_MACHINE:
        return check_machine_children(nodes, index, error);
    case YM_BRAIN_STATE:
        return check_state_children(nodes, index, error);
    case YM_BRAIN_GOTO:
        return YOMP_OK;
    case YM_BRAIN_PARALLEL:
        YM_TRY(check_child_count(nodes, index, UINT32_MAX, error));
        return check_node_counts(&nodes[index], count_brain_children(nodes, index), error);
    case YM_BRAIN_SEQUENCE:
    case YM_BRAIN_SELECTOR:
    case YM_BRAIN_REACTIVE_SEQUENCE:
    case YM_BRAIN_REACTIVE_SELECTOR:
    case YM_BRAIN_RANDOM:
        return check_child_count(nodes, index, UINT32_MAX, error);
    case YM_BRAIN_REPEAT:
    case YM_BRAIN_RETRY:
        YM_TRY(check_child_count(nodes, index, 1, error));
        return check_node_counts(&nodes[index], UINT32_MAX, error);
    case YM_BRAIN_WEIGHT:
    case YM_BRAIN_INVERT:
    case YM_BRAIN_TIMEOUT:
    case YM_BRAIN_COOLDOWN:
        return check_child_count(nodes, index, 1, error);
    default:
        return check_child_count(nodes, index, 0, error);
    }
}
