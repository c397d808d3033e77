/* Whether marks that were read are such as a turn could have left. */
#include "brain/brain.h"

static bool is_inside_nest(const ym_brain_node *nodes, uint32_t index) {
    return index > 0 && ym_brain_is_nesting(nodes[index].kind) &&
           ym_brain_is_nesting(nodes[nodes[index].parent].kind);
}

/* Its children, or of a nest its steps. */
static uint32_t count_running_under(const ym_brain_node *nodes, const uint32_t *marks,
                                    uint32_t index) {
    uint32_t count = 0;
    for (uint32_t child = index + 1; child < nodes[index].end; child = nodes[child].end) {
        count += is_inside_nest(nodes, child) ? count_running_under(nodes, marks, child)
                                              : ym_is_marked(marks, child);
    }
    return count;
}

static bool node_may_be_running(const ym_brain_node *nodes, const uint32_t *marks, uint32_t index) {
    ym_brain_kind kind = nodes[index].kind;
    if (kind == YM_BRAIN_CONDITION || kind == YM_BRAIN_GOTO || is_inside_nest(nodes, index))
        return false;
    uint32_t above = nodes[index].parent;
    while (above != YM_NONE && is_inside_nest(nodes, above)) {
        above = nodes[above].parent;
    }
    if (above != YM_NONE && !ym_is_marked(marks, above)) return false;
    bool runs_one =
        ym_brain_is_nesting(kind) || kind == YM_BRAIN_RANDOM || kind == YM_BRAIN_MACHINE;
    return !runs_one || count_running_under(nodes, marks, index) == 1;
}

bool ym_marks_are_sound(const yomp_brain *brain, const uint32_t *marks) {
    for (uint32_t i = 0; i < brain->nodes.count; i++) {
        if (ym_is_marked(marks, i) && !node_may_be_running(brain->nodes.items, marks, i))
            return false;
    }
    return true;
}
