/* Blackboards: an agent's own lies among its cells, and all groups' lie in one sorted list. */
#include "brain/arena.h"

int ym_group_order(const ym_group_entry *entry, uint32_t group, const ym_word *name) {
    if (entry->group == group) return strcmp(entry->name.text, name->text);
    return entry->group < group ? -1 : 1;
}

/* Where the entry is, or would go. */
static uint32_t place_of_group_entry(const yomp_arena *arena, uint32_t group, const ym_word *name,
                                     bool *found) {
    uint32_t low = 0;
    uint32_t high = arena->group_boards.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        int order = ym_group_order(&arena->group_boards.items[middle], group, name);
        if (order == 0) {
            *found = true;
            return middle;
        }
        if (order < 0) low = middle + 1;
        if (order > 0) high = middle;
    }
    *found = false;
    return low;
}

double ym_group_read(const yomp_arena *arena, uint32_t group, const ym_word *name) {
    bool found = false;
    uint32_t place = place_of_group_entry(arena, group, name, &found);
    return found ? arena->group_boards.items[place].value : 0;
}

bool ym_group_write(yomp_arena *arena, uint32_t group, const ym_word *name, double value) {
    bool found = false;
    uint32_t place = place_of_group_entry(arena, group, name, &found);
    uint32_t count = arena->group_boards.count;
    if (!found && value == 0) return true;
    if (!found && !YM_RESIZE(&arena->memory, arena->group_boards, (size_t)count + 1)) return false;
    ym_group_entry *entry = &arena->group_boards.items[place];
    if (value == 0) {
        memmove(entry, entry + 1, (--arena->group_boards.count - place) * sizeof *entry);
        return true;
    }
    if (!found) memmove(entry + 1, entry, (count - place) * sizeof *entry);
    entry->group = group;
    entry->name = *name;
    entry->value = value;
    return true;
}

typedef struct ym_board_entry {
    double *own; /* or NULL for its group's */
    uint32_t group;
    ym_word name;
} ym_board_entry;

static yomp_status find_board_entry(const yomp_arena *arena, yomp_id agent, const char *name,
                                    ym_board_entry *entry, yomp_error *error) {
    ym_arena_actor *actor = NULL;
    YM_TRY(ym_arena_find_agent(arena, agent, &actor, error));
    YM_REQUIRE(name);
    const yomp_actor_def *def = &ym_role_of(arena, actor)->def;
    entry->own = NULL;
    entry->group = def->group;
    if (ym_word_read(&entry->name, name, strlen(name)) && ym_word_is_shared(&entry->name))
        return YOMP_OK;
    uint32_t variable = ym_brain_find_variable(def->brain, name);
    if (variable == YM_NONE) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "declare it in the brain with `var NAME`",
                       "the agent has no variable `%.60s`", name);
    }
    entry->own = &ym_mind_board(actor->mind)[variable];
    return YOMP_OK;
}

yomp_status yomp_arena_read(const yomp_arena *arena, yomp_id agent, const char *name, double *value,
                            yomp_error *error) {
    ym_board_entry entry;
    YM_TRY(find_board_entry(arena, agent, name, &entry, error));
    YM_REQUIRE(value);
    *value = entry.own ? *entry.own : ym_group_read(arena, entry.group, &entry.name);
    return YOMP_OK;
}

yomp_status yomp_arena_write(yomp_arena *arena, yomp_id agent, const char *name, double value,
                             yomp_error *error) {
    ym_board_entry entry;
    YM_TRY(find_board_entry(arena, agent, name, &entry, error));
    YM_TRY(ym_check_number(value, "value", error));
    if (entry.own) *entry.own = value;
    if (entry.own || ym_group_write(arena, entry.group, &entry.name, value)) return YOMP_OK;
    return YM_OUT_OF_MEMORY(error);
}
