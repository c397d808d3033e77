/* Reports and wires refer to pieces by name, so those without one get one that says where they are
 * in the editor. */
#include "gather.h"

#include <stdlib.h>
#include <string.h>

#define NAMELESS (YL_OF(SOLID) | YL_OF(TERRAIN) | YL_OF(ONEWAY) | YL_OF(LADDER) | YL_OF(WATER))

bool yl_needs_name(const yl_meaning *meaning) {
    yomp_class kind = meaning->item.kind;
    return kind >= 0 && (meaning->rule->given.name || !(NAMELESS & YL_BIT(kind)));
}

static const char *name_by_cell(yl_reader *reader, const yl_details *details) {
    return yl_format(reader, "%s@%lld:%lld", details->family, (long long)details->column,
                     (long long)details->row);
}

bool yl_name_piece(yl_reader *reader, yl_piece *piece) {
    const yl_meaning *meaning = piece->meaning;
    yl_details *details = piece->details;
    const yl_object *object = details->object;
    const char *layer = meaning->thing.layer->tags.name;
    const char *own = meaning->rule->given.name ? meaning->rule->given.name
                      : object                  ? object->tags.name
                                                : "";
    if (!*own && !yl_needs_name(meaning)) return true;
    details->name = details->family = *own ? own : object || !*layer ? meaning->label : layer;

    yomp_class kind = meaning->item.kind;
    if (*own || kind == YOMP_CLASS_LAVA || kind == YOMP_CLASS_HAZARD) return true;
    if (object && object->id > 0)
        details->name = yl_format(reader, "%s#%lu", details->family, (unsigned long)object->id);
    if (!object && kind == YOMP_CLASS_BREAKABLE) details->name = name_by_cell(reader, details);
    return details->name != NULL;
}

typedef struct name_holder {
    yomp_class kind;
    size_t rank;
    yl_details *details;
} name_holder;

static int compare_names(const name_holder *a, const name_holder *b) {
    return a->kind != b->kind ? a->kind - b->kind : strcmp(a->details->name, b->details->name);
}

static int compare_holders(const void *first, const void *second) {
    const name_holder *a = first;
    const name_holder *b = second;
    int order = compare_names(a, b);
    return order ? order : (a->rank > b->rank) - (a->rank < b->rank);
}

static uint32_t id_of(const name_holder *holder) {
    return holder->details->object ? holder->details->object->id : 0;
}

/* Gives each of a run of namesakes its cell or its object's id, or where those may repeat, its
 * rank. */
static bool number_namesakes(yl_reader *reader, const name_holder *holders, size_t count) {
    bool by_cell = true;
    bool by_id = true;
    for (size_t i = 0; i < count; i++) {
        const yl_details *details = holders[i].details;
        const yl_details *before = i > 0 ? holders[i - 1].details : NULL;
        by_id = by_id && id_of(&holders[i]) > 0 &&
                (!before || id_of(&holders[i]) != id_of(&holders[i - 1]));
        by_cell = by_cell && !details->object && details->name == details->family &&
                  (!before || before->column != details->column || before->row != details->row);
    }
    for (size_t i = 0; i < count; i++) {
        yl_details *details = holders[i].details;
        size_t number = by_id ? id_of(&holders[i]) : i + 1;
        details->name = by_cell ? name_by_cell(reader, details)
                                : yl_format(reader, "%s#%zu", details->name, number);
        if (!details->name) return false;
    }
    return true;
}

/* Top-down goals keep a shared name, since a spawn goes to the nearest that bears it. */
bool yl_distinguish_names(yl_reader *reader, yomp_view view, yl_pieces *pieces) {
    uint32_t classes = YL_OF(BREAKABLE) | YL_OF(SPAWN) | YL_OF(CRUMBLING) | YL_OF(PLATE) |
                       YL_OF(DOOR) | YL_OF(MOVER) | YL_OF(CHECKPOINT) |
                       (view == YOMP_VIEW_SIDE ? YL_OF(GOAL) : 0);
    YL_LIST(name_holder) holders = {0};
    for (size_t i = 0; i < pieces->count; i++) {
        name_holder holder = {yl_class_of(&pieces->items[i]), i, pieces->items[i].details};
        if (holder.kind >= 0 && classes & YL_BIT(holder.kind) && !YL_PUSH(reader, holders, holder))
            return false;
    }
    if (holders.count < 2) return true;
    qsort(holders.items, holders.count, sizeof(name_holder), compare_holders);
    for (size_t first = 0, end = 0; first < holders.count; first = end) {
        while (end < holders.count &&
               compare_names(&holders.items[end], &holders.items[first]) == 0)
            end++;
        if (end - first > 1 && !number_namesakes(reader, holders.items + first, end - first))
            return false;
    }
    return true;
}
