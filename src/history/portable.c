/* A snapshot as a stored file: the number of its blocks, then each one's size and bytes. */
#include "base/abi.h"
#include "base/envelope.h"
#include "base/hash.h"
#include "history/history.h"

enum { STORED_BLOCK_HEAD = 4 };

yomp_status yomp_history_write(const yomp_history *history, yomp_id snapshot, void *bytes,
                               size_t capacity, size_t *size, yomp_error *error) {
    ym_snapshot *found = NULL;
    YM_TRY(ym_find_snapshot(history, snapshot, &found, error));
    ym_stream stream = ym_envelope_begin(YM_SNAPSHOT_FILE, bytes, capacity, error);
    stream.version = ym_last_block(found)->version;
    ym_stream_count(&stream, &found->count, STORED_BLOCK_HEAD);
    for (uint32_t i = 0; i < found->count; i++) {
        ym_stored_block *block = found->items[i];
        uint32_t block_size = (uint32_t)block->size;
        ym_stream_count(&stream, &block_size, 1);
        ym_stream_values(&stream, ym_block_bytes(block), block_size, 1);
    }
    return ym_envelope_seal(&stream, YM_SNAPSHOT_FILE, size);
}

static yomp_status read_stored_blocks(yomp_history *history, const void *bytes, size_t size,
                                      yomp_error *error) {
    ym_stream stream;
    YM_TRY(ym_envelope_open(&stream, YM_SNAPSHOT_FILE, bytes, size, &history->memory, error));
    uint32_t count = 0;
    ym_stream_count(&stream, &count, STORED_BLOCK_HEAD);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t block_size = 0;
        ym_stream_count(&stream, &block_size, 1);
        const uint8_t *block = ym_stream_take(&stream, block_size);
        if (!ym_stream_ok(&stream)) break;
        bool stored = ym_history_store(history, block, block_size, stream.version) != NULL;
        (void)ym_stream_allocated(&stream, stored);
    }
    (void)ym_stream_check(&stream, count > 0, "count");
    return ym_stream_finish(&stream);
}

yomp_status yomp_history_read(yomp_history *history, const void *bytes, size_t size,
                              yomp_id *snapshot, yomp_error *error) {
    YM_TRY(ym_snapshot_begin(history, snapshot, error));
    return ym_snapshot_end(history, read_stored_blocks(history, bytes, size, error), snapshot);
}

yomp_status yomp_history_get_snapshot(const yomp_history *history, yomp_id snapshot,
                                      yomp_snapshot_info *info, yomp_error *error) {
    ym_snapshot *found = NULL;
    YM_TRY(ym_find_snapshot(history, snapshot, &found, error));
    yomp_snapshot_info ours = {sizeof ours, ym_last_block(found)->version, 0,
                               YM_ENVELOPE_SIZE + sizeof found->count};
    for (uint32_t i = 0; i < found->count; i++) {
        const ym_stored_block *block = found->items[i];
        ours.hash = ym_hash_word(ours.hash, block->digest);
        ours.size += STORED_BLOCK_HEAD + block->size;
    }
    return ym_write_output(info, &ours, sizeof ours, "yomp_snapshot_info", error);
}
