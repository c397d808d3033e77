/* Saving and restoring: one walk over a history's objects. */
#include "base/envelope.h"
#include "history/history.h"

#define YM_SAME_OBJECTS "add the same kinds of object as were saved, each kind in the same order"

static uint32_t find_walked(const yomp_history *history, const void *object) {
    for (uint32_t i = 0; i < history->walked.count; i++) {
        if (history->walked.items[i].object == object) return i;
    }
    return YM_NONE;
}

static void *take_draft(yomp_history *history, size_t size) {
    ym_bytes empty = {NULL, 0, 0};
    if (history->drafts_used == history->drafts.count &&
        !YM_PUSH(&history->memory, history->drafts, empty))
        return NULL;
    ym_bytes *draft = &history->drafts.items[history->drafts_used++];
    return YM_RESERVE(&history->memory, *draft, size) ? memset(draft->items, 0, size) : NULL;
}

static void walk_kind(ym_stream *stream, const ym_kept_type *type, const void *object) {
    uint32_t kind = type->kind;
    ym_stream_u32(stream, &kind);
    if (kind != (uint32_t)type->kind) {
        YM_STREAM_FAIL(stream, YOMP_ERROR_STATE, YM_SAME_OBJECTS,
                       "the snapshot does not match: it has another kind of object where the "
                       "history has its %s",
                       type->name);
    }
    if (find_walked(stream->history, object) != YM_NONE) {
        YM_STREAM_FAIL(stream, YOMP_ERROR_STATE, "add the owner alone",
                       "the history has a %s twice, as it is also part of another object",
                       type->name);
    }
}

void *ym_stream_object(ym_stream *stream, const ym_kept_type *type, void *object) {
    yomp_history *history = stream->history;
    walk_kind(stream, type, object);
    if (!ym_stream_ok(stream)) return NULL;
    ym_kept kept = {type, object,
                    stream->is_reading ? take_draft(history, type->draft_size) : object};
    if (!ym_stream_allocated(stream, kept.state != NULL)) return NULL;

    ym_memory *owners_memory = stream->memory;
    const char *owner = history->walking;
    history->walking = type->name;
    type->walk(stream, object, kept.state);
    history->walking = owner;
    stream->memory = owners_memory;

    if (!YM_PUSH(&history->memory, history->walked, kept)) {
        if (stream->is_reading) type->discard(object, kept.state);
        (void)ym_stream_allocated(stream, false);
    }
    return ym_stream_ok(stream) ? kept.state : NULL;
}

static uint32_t find_needed(ym_stream *stream, const void *object, const char *name) {
    const yomp_history *history = stream->history;
    uint32_t place = find_walked(history, object);
    if (place == YM_NONE) {
        YM_STREAM_FAIL(stream, YOMP_ERROR_STATE, "add that to the history too",
                       "the history has a %s, but not its %s", history->walking, name);
    }
    return place;
}

const void *ym_stream_choose(ym_stream *stream, ym_kept_kind kind, const void *object,
                             const char *name) {
    const yomp_history *history = stream->history;
    uint32_t place = stream->is_reading ? 0 : find_needed(stream, object, name);
    ym_stream_index(stream, &place, history->walked.count);
    if (!ym_stream_ok(stream)) return NULL;
    const ym_kept *kept = &history->walked.items[place];
    return ym_stream_check(stream, kept->type->kind == kind, name) ? kept->object : NULL;
}

void *ym_stream_needs(ym_stream *stream, const void *object, const char *name) {
    const yomp_history *history = stream->history;
    uint32_t place = find_needed(stream, object, name);
    uint32_t stored = place;
    ym_stream_u32(stream, &stored);
    if (stored != place) {
        YM_STREAM_FAIL(stream, YOMP_ERROR_STATE, YM_SAME_OBJECTS,
                       "the snapshot does not match: its %s was made on another %s",
                       history->walking, name);
    }
    return ym_stream_ok(stream) ? history->walked.items[place].state : NULL;
}

void *ym_stream_walked(const ym_stream *stream, const void *object) {
    uint32_t place = find_walked(stream->history, object);
    return place == YM_NONE ? NULL : stream->history->walked.items[place].state;
}

void ym_stream_expect(ym_stream *stream, int64_t dependents) {
    stream->history->expected += dependents;
}

bool ym_stream_is_of_this_release(const ym_stream *stream) {
    return stream->history->is_of_this_release;
}

void ym_stream_tunable(ym_stream *stream, double value, const char *what) {
    if (ym_stream_is_of_this_release(stream)) {
        ym_stream_match_number(stream, value, what);
    } else {
        ym_stream_cost(stream, &value);
    }
}

/* A writer marks where the part starts, and a reader where it ends. */
bool ym_perishable_begin(ym_stream *stream, size_t *mark) {
    uint32_t length = 0;
    ym_stream_count(stream, &length, 1);
    *mark = stream->at + length;
    if (ym_stream_is_of_this_release(stream)) return ym_stream_ok(stream);
    (void)ym_stream_take(stream, length);
    return false;
}

void ym_perishable_end(ym_stream *stream, size_t mark) {
    if (!ym_stream_check(stream, stream->at == mark, "length") || stream->is_reading) return;
    uint32_t length = (uint32_t)(stream->at - mark);
    ym_copy_little(stream->bytes + mark - sizeof length, &length, sizeof length);
}

static void walk_named(ym_stream *stream, yomp_history *history) {
    stream->history = history;
    history->expected = 0;
    char release[32] = YOMP_VERSION;
    ym_stream_text(stream, release, sizeof release);
    history->is_of_this_release = strcmp(release, YOMP_VERSION) == 0;
    uint32_t count = history->named.count;
    ym_stream_u32(stream, &count);
    if (count != history->named.count) {
        YM_STREAM_FAIL(stream, YOMP_ERROR_STATE, YM_SAME_OBJECTS,
                       "the snapshot does not match: it has %lu objects, and the history %lu",
                       (unsigned long)count, (unsigned long)history->named.count);
    }
    for (uint32_t i = 0; i < history->named.count; i++) {
        const ym_kept *kept = &history->named.items[i];
        /* A crowd may share one of the game's fields for a while, and then walks it. It counts only
         * here, so that one which was left out is missed in every frame. */
        if (kept->type->kind == YM_KEPT_FIELD) {
            ym_stream_expect(stream, -1);
            if (ym_stream_walked(stream, kept->object)) continue;
        }
        (void)ym_stream_object(stream, kept->type, kept->object);
    }
    if (history->expected == 0) return;
    YM_STREAM_FAIL(stream, YOMP_ERROR_STATE, "add them to the history too",
                   "the history has a world, but lacks %lld of its fields and crowds",
                   (long long)history->expected);
}

yomp_status yomp_history_save(yomp_history *history, yomp_id *snapshot, yomp_error *error) {
    YM_TRY(ym_snapshot_begin(history, snapshot, error));
    ym_stream stream = ym_stream_writer(&history->scratch, &history->memory, error);
    stream.version = ym_file_version(YM_SNAPSHOT_FILE);
    walk_named(&stream, history);
    history->walked.count = 0;
    if (ym_stream_ok(&stream)) {
        bool stored = ym_history_store(history, stream.bytes, stream.at, stream.version) != NULL;
        (void)ym_stream_allocated(&stream, stored);
    }
    return ym_snapshot_end(history, stream.status, snapshot);
}

yomp_status yomp_history_restore(yomp_history *history, yomp_id snapshot, yomp_error *error) {
    YM_REQUIRE(history);
    YM_TRY(ym_find_snapshot(history, snapshot, &history->snapshot, error));
    ym_stored_block *last = ym_last_block(history->snapshot);
    ym_stream stream =
        ym_stream_reader(ym_block_bytes(last), last->size, &history->memory, "snapshot", error);
    stream.version = last->version;
    history->drafts_used = history->blocks_read = 0;
    walk_named(&stream, history);
    (void)ym_stream_check(&stream, history->blocks_read + 1 == history->snapshot->count, "block");

    const ym_kept *walked = history->walked.items;
    if (ym_stream_finish(&stream) == YOMP_OK) {
        for (uint32_t i = 0; i < history->walked.count; i++)
            walked[i].type->commit(walked[i].object, walked[i].state);
    }
    for (; history->walked.count > 0; history->walked.count--) {
        const ym_kept *kept = &walked[history->walked.count - 1];
        kept->type->discard(kept->object, kept->state);
    }
    return stream.status;
}

void ym_exchange(void *one, void *other, size_t size) {
    uint8_t held[256];
    for (size_t at = 0; at < size; at += sizeof held) {
        size_t length = size - at < sizeof held ? size - at : sizeof held;
        memcpy(held, (uint8_t *)one + at, length);
        memcpy((uint8_t *)one + at, (uint8_t *)other + at, length);
        memcpy((uint8_t *)other + at, held, length);
    }
}
