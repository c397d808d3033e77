/* The blocks of bytes that snapshots share. */
#include "base/hash.h"
#include "history/history.h"

enum { SPARE_BLOCKS = 16 };

/* Four sums at once, since each step of one waits for its last. */
static uint64_t digest_block(const uint8_t *bytes, size_t size, uint32_t version) {
    uint64_t sums[4] = {size, version, 2, 3};
    size_t at = 0;
    for (; size - at >= sizeof sums; at += sizeof sums) {
        uint64_t words[4];
        for (size_t i = 0; i < 4; i++)
            ym_copy_little(&words[i], bytes + at + 8 * i, 8);
        sums[0] = ym_hash_word(sums[0], words[0]);
        sums[1] = ym_hash_word(sums[1], words[1]);
        sums[2] = ym_hash_word(sums[2], words[2]);
        sums[3] = ym_hash_word(sums[3], words[3]);
    }
    uint64_t digest = 0;
    for (size_t i = 0; i < 4; i++)
        digest = ym_hash_word(digest, sums[i]);
    for (; at < size; at++)
        digest = ym_hash_word(digest, bytes[at]);
    return digest ? digest : 1;
}

static ym_stored_block **chain_for_digest(yomp_history *history, uint64_t digest) {
    return &history->blocks[digest % YM_BLOCK_CHAINS];
}

static ym_stored_block *find_block(yomp_history *history, uint64_t digest) {
    ym_stored_block *block = *chain_for_digest(history, digest);
    while (block && block->digest != digest)
        block = block->next;
    return block;
}

static ym_stored_block *take_spare_block(yomp_history *history, size_t size) {
    ym_stored_block **best = NULL;
    for (ym_stored_block **link = &history->spares; *link; link = &(*link)->next) {
        size_t capacity = (*link)->capacity;
        if (capacity < size || capacity / 2 > size + 256) continue;
        if (!best || capacity < (*best)->capacity) best = link;
    }
    if (!best) return NULL;
    ym_stored_block *block = *best;
    *best = block->next;
    return block;
}

static ym_stored_block *make_block(yomp_history *history, size_t size, uint64_t digest) {
    ym_stored_block *block = take_spare_block(history, size);
    if (!block) {
        size_t capacity = size + size / 4 + 256;
        if (size > SIZE_MAX / 2) return NULL;
        block = (ym_stored_block *)ym_allocate(&history->memory, sizeof *block + capacity);
        if (!block) return NULL;
        block->capacity = capacity;
    }
    block->size = size;
    block->digest = digest;
    block->next = *chain_for_digest(history, digest);
    return *chain_for_digest(history, digest) = block;
}

static void hold_block(yomp_history *history, ym_stored_block *block) {
    history->snapshot->items[history->snapshot->count++] = block;
    block->holders++;
}

static bool make_room_for_block(yomp_history *history) {
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    return YM_RESERVE(&history->memory, *history->snapshot, (size_t)history->snapshot->count + 1);
}

ym_stored_block *ym_history_store(yomp_history *history, const uint8_t *bytes, size_t size,
                                  uint32_t version) {
    if (!make_room_for_block(history)) return NULL;
    uint64_t digest = digest_block(bytes, size, version);
    ym_stored_block *block = find_block(history, digest);
    if (!block || block->size != size || block->version != version ||
        (size > 0 && memcmp(ym_block_bytes(block), bytes, size) != 0)) {
        block = make_block(history, size, digest);
        if (!block) return NULL;
        if (size > 0) memcpy(ym_block_bytes(block), bytes, size);
        block->version = version;
    }
    hold_block(history, block);
    return block;
}

void ym_history_free_spares(yomp_history *history, uint32_t kept) {
    ym_stored_block **link = &history->spares;
    for (; *link && kept > 0; kept--)
        link = &(*link)->next;
    while (*link) {
        ym_stored_block *block = *link;
        *link = block->next;
        ym_free(&history->memory, block, sizeof *block + block->capacity);
    }
}

void ym_history_let_go(yomp_history *history, ym_snapshot *snapshot) {
    for (uint32_t i = 0; i < snapshot->count; i++) {
        ym_stored_block *block = snapshot->items[i];
        if (--block->holders > 0) continue;
        ym_stored_block **link = chain_for_digest(history, block->digest);
        while (*link != block)
            link = &(*link)->next;
        *link = block->next;
        block->next = history->spares;
        history->spares = block;
    }
    ym_history_free_spares(history, SPARE_BLOCKS + snapshot->count);
    snapshot->count = 0;
}

static void read_from_block(ym_stream *stream, ym_stored_block *block, size_t at) {
    stream->bytes = ym_block_bytes(block);
    stream->at = at;
    stream->end = block->size;
}

bool ym_block_begin(ym_stream *stream, ym_stamp stamp, uint64_t revision) {
    yomp_history *history = stream->history;
    uint64_t digest = stamp.revision == revision ? stamp.digest : 0;
    history->resume_at = stream->at;
    if (!stream->is_reading) {
        ym_stored_block *block = digest ? find_block(history, digest) : NULL;
        if (!block || block->version != stream->version) return ym_stream_ok(stream);
        if (ym_stream_allocated(stream, make_room_for_block(history))) hold_block(history, block);
        return false;
    }
    if (!ym_stream_check(stream, history->blocks_read + 1 < history->snapshot->count, "block"))
        return false;
    ym_stored_block *block = history->snapshot->items[history->blocks_read++];
    if (block->digest == digest) return false;
    read_from_block(stream, block, 0);
    return true;
}

void ym_block_end(ym_stream *stream, ym_stamp *stamp, uint64_t revision) {
    yomp_history *history = stream->history;
    if (ym_stream_finish(stream) != YOMP_OK) return;
    ym_stored_block *block = NULL;
    if (stream->is_reading) {
        block = history->snapshot->items[history->blocks_read - 1];
        read_from_block(stream, ym_last_block(history->snapshot), history->resume_at);
    } else {
        block = ym_history_store(history, stream->bytes + history->resume_at,
                                 stream->at - history->resume_at, stream->version);
        stream->at = history->resume_at;
        if (!ym_stream_allocated(stream, block != NULL) || !block) return;
    }
    stamp->revision = revision;
    stamp->digest = block->digest;
}

bool ym_block_is_next(const ym_stream *stream, ym_stamp stamp) {
    const yomp_history *history = stream->history;
    return history->snapshot->items[history->blocks_read]->digest == stamp.digest;
}
