#include "base/stream.h"

#include <math.h>

#define YM_REMAKE_REMEDY "make it again from its source"

ym_stream ym_stream_reader(const void *bytes, size_t size, ym_memory *memory, const char *subject,
                           yomp_error *error) {
    ym_stream stream;
    memset(&stream, 0, sizeof stream);
    stream.bytes = (uint8_t *)bytes;
    stream.end = size;
    stream.is_reading = true;
    stream.error = error;
    stream.subject = subject;
    stream.memory = memory;
    return stream;
}

ym_stream ym_stream_writer(ym_bytes *buffer, ym_memory *memory, yomp_error *error) {
    ym_stream stream = ym_stream_reader(buffer->items, buffer->capacity, memory, "", error);
    stream.is_reading = false;
    stream.buffer = buffer;
    stream.buffer_memory = memory;
    return stream;
}

void ym_stream_stop(ym_stream *stream, yomp_status status) {
    if (status == YOMP_OK || !ym_stream_ok(stream)) return;
    stream->status = status;
    stream->end = stream->at;
}

bool ym_stream_allocated(ym_stream *stream, bool succeeded) {
    if (stream->memory && stream->memory->refused) stream->memory->refused = false;
    if (!succeeded && ym_stream_ok(stream)) ym_stream_stop(stream, YM_OUT_OF_MEMORY(stream->error));
    return ym_stream_ok(stream);
}

void ym_stream_reject(ym_stream *stream, const char *what) {
    YM_STREAM_FAIL(stream, YOMP_ERROR_FORMAT, YM_REMAKE_REMEDY,
                   "the %s is corrupted: it has a bad %s", stream->subject, what);
}

void ym_stream_match(ym_stream *stream, uint64_t value, const char *what) {
    uint64_t stored = value;
    ym_stream_u64(stream, &stored);
    if (stored == value) return;
    YM_STREAM_FAIL(stream, YOMP_ERROR_STATE, "make the objects as they were made then",
                   "the %s does not match: it was made with another %s", stream->subject, what);
}

void ym_stream_match_number(ym_stream *stream, double value, const char *what) {
    uint64_t bits = 0;
    if (value != 0) memcpy(&bits, &value, sizeof bits);
    ym_stream_match(stream, bits, what);
}

uint8_t *ym_stream_overrun(ym_stream *stream, size_t size) {
    if (!ym_stream_check(stream, false, "length")) return NULL;
    if (!stream->buffer) {
        stream->end = stream->at;
        stream->excess += size;
        return NULL;
    }
    if (size > SIZE_MAX - stream->at ||
        !YM_RESERVE(stream->buffer_memory, *stream->buffer, stream->at + size)) {
        stream->buffer_memory->refused = false;
        ym_stream_stop(stream, YM_OUT_OF_MEMORY(stream->error));
        return NULL;
    }
    stream->bytes = stream->buffer->items;
    stream->end = stream->buffer->capacity;
    stream->at += size;
    return stream->bytes + (stream->at - size);
}

static void copy_little_values(uint8_t *to, const uint8_t *from, size_t count, size_t size) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    for (size_t i = 0; i < count; i++)
        ym_copy_little(to + i * size, from + i * size, size);
#else
    memcpy(to, from, count * size);
#endif
}

void ym_stream_values(ym_stream *stream, void *values, size_t count, size_t size) {
    if (count == 0) return;
    uint8_t *bytes = ym_stream_take(stream, count * size);
    if (!stream->is_reading) {
        if (bytes) copy_little_values(bytes, (const uint8_t *)values, count, size);
    } else if (bytes) {
        copy_little_values((uint8_t *)values, bytes, count, size);
    } else {
        memset(values, 0, count * size);
    }
}

void ym_stream_bool(ym_stream *stream, bool *value) {
    uint8_t byte = !stream->is_reading && *value;
    ym_stream_u8(stream, &byte);
    if (stream->is_reading) *value = ym_stream_check(stream, byte <= 1, "flag") && byte;
}

static void check_stored_number(ym_stream *stream, double *value, double most) {
    if (!stream->is_reading || fabs(*value) <= most) return;
    ym_stream_reject(stream, "number");
    *value = 0;
}

void ym_stream_number(ym_stream *stream, double *value) {
    ym_stream_value(stream, value, sizeof *value);
    check_stored_number(stream, value, YM_LARGEST_NUMBER);
}

void ym_stream_vec2(ym_stream *stream, yomp_vec2 *value) {
    ym_stream_number(stream, &value->x);
    ym_stream_number(stream, &value->y);
}

void ym_stream_cost(ym_stream *stream, double *value) {
    ym_stream_value(stream, value, sizeof *value);
    check_stored_number(stream, value, INFINITY);
}

void ym_stream_float(ym_stream *stream, float *value) {
    ym_stream_value(stream, value, sizeof *value);
    if (stream->is_reading && !ym_stream_check(stream, !isnan(*value), "number")) *value = 0;
}

void ym_stream_index(ym_stream *stream, uint32_t *index, uint32_t limit) {
    ym_stream_u32(stream, index);
    if (stream->is_reading && !ym_stream_check(stream, *index < limit, "index")) *index = 0;
}

void ym_stream_index_or_none(ym_stream *stream, uint32_t *index, uint32_t limit) {
    ym_stream_u32(stream, index);
    if (!stream->is_reading) return;
    if (!ym_stream_check(stream, *index < limit || *index == YM_NONE, "index")) *index = YM_NONE;
}

uint32_t ym_stream_enum(ym_stream *stream, uint32_t value, uint32_t limit) {
    ym_stream_u32(stream, &value);
    return ym_stream_check(stream, value < limit, "kind or state") ? value : 0;
}

void ym_stream_choice(ym_stream *stream, int32_t *value, int32_t limit) {
    uint32_t stored =
        ym_stream_enum(stream, stream->is_reading ? 0 : (uint32_t)*value, (uint32_t)limit);
    if (stream->is_reading) *value = (int32_t)stored;
}

void ym_stream_text(ym_stream *stream, char *text, size_t size) {
    uint32_t length = stream->is_reading ? 0 : (uint32_t)strlen(text);
    ym_stream_u32(stream, &length);
    if (!ym_stream_check(stream, length < size, "text")) length = 0;
    ym_stream_values(stream, text, length, 1);
    if (!stream->is_reading) return;
    memset(text + length, 0, size - length);
    (void)ym_stream_check(stream, strlen(text) == length, "text");
}

void ym_stream_count(ym_stream *stream, uint32_t *count, size_t least_bytes) {
    ym_stream_u32(stream, count);
    if (!stream->is_reading) return;
    size_t most = (stream->end - stream->at) / (least_bytes > 0 ? least_bytes : 1);
    if (!ym_stream_check(stream, *count <= most, "count")) *count = 0;
}

void ym_stream_array(ym_stream *stream, void *items, uint32_t *count, uint32_t *capacity,
                     size_t item_size, size_t least_bytes) {
    ym_stream_count(stream, count, least_bytes);
    if (!stream->is_reading || *count == 0) return;
    if (*count > *capacity &&
        !ym_stream_allocated(stream, ym_grow(stream->memory, items, capacity, item_size, *count))) {
        *count = 0;
        return;
    }
    void *block = NULL;
    memcpy(&block, items, sizeof block);
    memset(block, 0, *count * item_size);
}

void ym_stream_indices(ym_stream *stream, ym_indices *indices, uint32_t limit) {
    YM_STREAM_ARRAY(stream, *indices, sizeof(uint32_t));
    ym_stream_values(stream, indices->items, indices->count, sizeof(uint32_t));
    for (uint32_t i = 0; stream->is_reading && limit != YM_NONE && i < indices->count; i++) {
        if (!ym_stream_check(stream, indices->items[i] < limit, "index")) indices->count = 0;
    }
}

void ym_stream_numbers(ym_stream *stream, ym_numbers *numbers) {
    YM_STREAM_ARRAY(stream, *numbers, sizeof(double));
    ym_stream_values(stream, numbers->items, numbers->count, sizeof(double));
    for (uint32_t i = 0; stream->is_reading && i < numbers->count; i++)
        check_stored_number(stream, &numbers->items[i], YM_LARGEST_NUMBER);
}

void ym_stream_points(ym_stream *stream, ym_points *points) {
    YM_STREAM_ARRAY(stream, *points, sizeof(yomp_vec2));
    ym_stream_values(stream, points->items, 2 * (size_t)points->count, sizeof(double));
    for (uint32_t i = 0; stream->is_reading && i < points->count; i++) {
        check_stored_number(stream, &points->items[i].x, YM_LARGEST_NUMBER);
        check_stored_number(stream, &points->items[i].y, YM_LARGEST_NUMBER);
    }
}

void ym_stream_ids(ym_stream *stream, ym_ids *ids) {
    YM_STREAM_ARRAY(stream, ids->slots, sizeof(uint32_t));
    for (uint32_t i = 0; i < ids->slots.count; i++) {
        ym_id_slot *slot = &ids->slots.items[i];
        ym_stream_u32(stream, &slot->generation);
        if (ym_id_slot_is_free(slot)) ym_stream_index(stream, &slot->value, ids->slots.count + 1);
    }
    ym_stream_index(stream, &ids->first_free, ids->slots.count + 1);
    if (ym_stream_has_read(stream)) (void)ym_stream_check(stream, ym_ids_are_sound(ids), "id");
}

yomp_status ym_stream_finish(ym_stream *stream) {
    (void)ym_stream_check(stream, stream->at == stream->end, "length");
    return stream->status;
}
