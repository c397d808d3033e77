/* A history's objects, and its snapshots' ids. */
#include "history/history.h"

#include "base/abi.h"

void yomp_history_def_init(yomp_history_def *def, size_t struct_size) {
    yomp_history_def defaults;
    memset(&defaults, 0, sizeof defaults);
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

yomp_status yomp_history_create(const yomp_history_def *def, yomp_history **history,
                                yomp_error *error) {
    YM_REQUIRE(history);
    *history = NULL;
    yomp_history_def ours = yomp_default_history_def();
    if (def) YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_history_def", error));
    ym_memory memory = ym_memory_make(&ours.allocator);
    *history = (yomp_history *)ym_allocate(&memory, sizeof **history);
    if (!*history) return YM_OUT_OF_MEMORY(error);
    (*history)->memory = memory;
    return YOMP_OK;
}

void yomp_history_destroy(yomp_history *history) {
    if (!history) return;
    ym_memory *memory = &history->memory;
    for (uint32_t i = 0; i < history->snapshots.count; i++) {
        ym_history_let_go(history, &history->snapshots.items[i]);
        YM_RELEASE(memory, history->snapshots.items[i]); /* NOLINT(bugprone-sizeof-expression) */
    }
    ym_history_free_spares(history, 0);
    for (uint32_t i = 0; i < history->drafts.count; i++)
        YM_RELEASE(memory, history->drafts.items[i]);
    YM_RELEASE(memory, history->snapshots);
    YM_RELEASE(memory, history->drafts);
    YM_RELEASE(memory, history->ids.slots);
    YM_RELEASE(memory, history->named);
    YM_RELEASE(memory, history->walked);
    YM_RELEASE(memory, history->scratch);
    ym_free(memory, history, sizeof *history);
}

static bool is_named(const yomp_history *history, const void *object) {
    for (uint32_t i = 0; i < history->named.count; i++) {
        if (history->named.items[i].object == object) return true;
    }
    return false;
}

yomp_status ym_history_add(yomp_history *history, const ym_kept_type *type, void *object,
                           yomp_error *error) {
    YM_REQUIRE(history);
    if (!object) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass a valid pointer", "the %s is NULL",
                       type->name);
    }
    if (is_named(history, object)) {
        /* Fields to one goal are one object, which the game may hold several times. */
        if (type->kind == YM_KEPT_FIELD) return YOMP_OK;
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "add each object once",
                       "the history has this %s already", type->name);
    }
    ym_kept kept = {type, object, NULL};
    if (!YM_PUSH(&history->memory, history->named, kept)) return YM_OUT_OF_MEMORY(error);
    ym_kept *named = history->named.items;
    uint32_t at = history->named.count - 1;
    for (; at > 0 && named[at - 1].type->kind > type->kind; at--)
        named[at] = named[at - 1];
    named[at] = kept;
    return YOMP_OK;
}

void yomp_history_clear_objects(yomp_history *history) {
    if (history) history->named.count = 0;
}

yomp_status ym_snapshot_begin(yomp_history *history, yomp_id *snapshot, yomp_error *error) {
    YM_REQUIRE(snapshot);
    *snapshot = 0;
    YM_REQUIRE(history);
    ym_snapshot empty = {NULL, 0, 0};
    uint32_t slot = ym_ids_take(&history->ids, &history->memory);
    if (slot == YM_NONE) return YM_OUT_OF_MEMORY(error);
    if (slot == history->snapshots.count && !YM_PUSH(&history->memory, history->snapshots, empty)) {
        ym_ids_undo_take(&history->ids, slot);
        return YM_OUT_OF_MEMORY(error);
    }
    history->snapshot = &history->snapshots.items[slot];
    return YOMP_OK;
}

yomp_status ym_snapshot_end(yomp_history *history, yomp_status status, yomp_id *id) {
    uint32_t slot = (uint32_t)(history->snapshot - history->snapshots.items);
    if (status == YOMP_OK) {
        *id = ym_ids_name(&history->ids, slot);
    } else {
        ym_history_let_go(history, history->snapshot);
        ym_ids_undo_take(&history->ids, slot);
    }
    return status;
}

yomp_status ym_find_snapshot(const yomp_history *history, yomp_id id, ym_snapshot **snapshot,
                             yomp_error *error) {
    YM_REQUIRE(history);
    uint32_t slot = ym_ids_find(&history->ids, id);
    if (slot == YM_NONE) {
        return YM_FAIL(error, YOMP_ERROR_STALE_ID, "pass an id that this history gave",
                       "the id %llu names no snapshot", (unsigned long long)id);
    }
    *snapshot = &history->snapshots.items[slot];
    return YOMP_OK;
}

yomp_status yomp_history_remove_snapshot(yomp_history *history, yomp_id snapshot,
                                         yomp_error *error) {
    ym_snapshot *found = NULL;
    YM_TRY(ym_find_snapshot(history, snapshot, &found, error));
    ym_history_let_go(history, found);
    ym_ids_free(&history->ids, (uint32_t)(found - history->snapshots.items));
    return YOMP_OK;
}
