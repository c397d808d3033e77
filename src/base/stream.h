/* A stream of portable bytes. One function walks a struct field by field, and writes or reads it
 * as the stream says, so the two cannot drift apart. A walk that writes changes nothing.
 *
 * The first failure sticks. After it, reads give zeroes and counts of 0, so a walk can go on to its
 * end; but it must ask ym_stream_ok() before it follows an index or computes with what it read. */
#ifndef YM_STREAM_H
#define YM_STREAM_H

#include "base/error.h"
#include "base/ids.h"

#include <string.h>

typedef YM_ARRAY(uint8_t) ym_bytes;

typedef struct ym_stream {
    uint8_t *bytes;
    size_t at, end;
    bool is_reading;
    uint32_t version; /* of the format. A later release reads an old one by testing this */
    yomp_status status;
    yomp_error *error;
    const char *subject; /* for messages, such as "snapshot" */
    ym_memory *memory;   /* for the arrays that are read */

    /* What a writer grows. With none, it only counts the bytes that do not fit. */
    ym_bytes *buffer;
    ym_memory *buffer_memory;
    size_t excess;

    struct yomp_history *history; /* while it is a snapshot's */
} ym_stream;

ym_stream ym_stream_reader(const void *bytes, size_t size, ym_memory *memory, const char *subject,
                           yomp_error *error);
ym_stream ym_stream_writer(ym_bytes *buffer, ym_memory *memory, yomp_error *error);

static inline bool ym_stream_ok(const ym_stream *stream) {
    return stream->status == YOMP_OK;
}

/* Whether to work out what is derived from the fields just walked. */
static inline bool ym_stream_has_read(const ym_stream *stream) {
    return stream->is_reading && stream->status == YOMP_OK;
}

/* Fails the stream with a status whose error is already filled in. YOMP_OK does nothing. */
void ym_stream_stop(ym_stream *stream, yomp_status status);

/* As YM_FAIL, but only the first failure counts. */
#define YM_STREAM_FAIL(stream, status, ...) \
    ym_stream_stop(stream, ym_stream_ok(stream) ? YM_FAIL((stream)->error, status, __VA_ARGS__) : 0)

/* Fails for want of memory unless `succeeded`, and clears the `refused` of the stream's memory. */
bool ym_stream_allocated(ym_stream *stream, bool succeeded);

void ym_stream_reject(ym_stream *stream, const char *what);

/* Refuses what was read unless it `holds`: "... has a bad `what`". Gives ym_stream_ok(). */
static inline bool ym_stream_check(ym_stream *stream, bool holds, const char *what) {
    if (!holds && stream->is_reading) ym_stream_reject(stream, what);
    return ym_stream_ok(stream);
}

/* Stores a setting that the reader must have too, else YOMP_ERROR_STATE names `what`. */
void ym_stream_match(ym_stream *stream, uint64_t value, const char *what);
void ym_stream_match_number(ym_stream *stream, double value, const char *what);

uint8_t *ym_stream_overrun(ym_stream *stream, size_t size);

/* The next `size` bytes, to fill or to read; or NULL. */
static inline uint8_t *ym_stream_take(ym_stream *stream, size_t size) {
    if (size > stream->end - stream->at) return ym_stream_overrun(stream, size);
    stream->at += size;
    return stream->bytes + (stream->at - size);
}

/* Copies one value of 1, 2, 4 or 8 bytes to or from little-endian order. */
static inline void ym_copy_little(void *to, const void *from, size_t size) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)to)[i] = ((const uint8_t *)from)[size - 1 - i];
#else
    memcpy(to, from, size);
#endif
}

static inline void ym_stream_value(ym_stream *stream, void *value, size_t size) {
    uint8_t *bytes = ym_stream_take(stream, size);
    if (!stream->is_reading) {
        if (bytes) ym_copy_little(bytes, value, size);
    } else if (bytes) {
        ym_copy_little(value, bytes, size);
    } else {
        memset(value, 0, size);
    }
}

static inline void ym_stream_u8(ym_stream *stream, uint8_t *value) {
    ym_stream_value(stream, value, sizeof *value);
}

static inline void ym_stream_u16(ym_stream *stream, uint16_t *value) {
    ym_stream_value(stream, value, sizeof *value);
}

static inline void ym_stream_u32(ym_stream *stream, uint32_t *value) {
    ym_stream_value(stream, value, sizeof *value);
}

static inline void ym_stream_i32(ym_stream *stream, int32_t *value) {
    ym_stream_value(stream, value, sizeof *value);
}

static inline void ym_stream_u64(ym_stream *stream, uint64_t *value) {
    ym_stream_value(stream, value, sizeof *value);
}

/* `count` values of `size` bytes each, with no check. Far quicker than one at a time. */
void ym_stream_values(ym_stream *stream, void *values, size_t count, size_t size);

void ym_stream_bool(ym_stream *stream, bool *value);

/* These refuse NaN, infinity and sizes over 1e30... */
void ym_stream_number(ym_stream *stream, double *value);
void ym_stream_vec2(ym_stream *stream, yomp_vec2 *value);

/* ...and these only NaN. */
void ym_stream_cost(ym_stream *stream, double *value);
void ym_stream_float(ym_stream *stream, float *value);

/* Each is from 0 up to, but not, `limit`. */
void ym_stream_index(ym_stream *stream, uint32_t *index, uint32_t limit);
void ym_stream_index_or_none(ym_stream *stream, uint32_t *index, uint32_t limit);
void ym_stream_choice(ym_stream *stream, int32_t *value, int32_t limit);

/* The same by value, for an enum or a bit field: assign the result if the stream is reading. */
uint32_t ym_stream_enum(ym_stream *stream, uint32_t value, uint32_t limit);

/* A string in a buffer of `size` bytes. */
void ym_stream_text(ym_stream *stream, char *text, size_t size);

/* A number of items that take at least `least_bytes` each, which the bytes left must allow. */
void ym_stream_count(ym_stream *stream, uint32_t *count, size_t least_bytes);

void ym_stream_array(ym_stream *stream, void *items, uint32_t *count, uint32_t *capacity,
                     size_t item_size, size_t least_bytes);

/* Walks an array's count. A reader gets that many zeroed items, for the caller to walk. */
#define YM_STREAM_ARRAY(stream, array, least_bytes) \
    ym_stream_array(stream, &(array).items, &(array).count, &(array).capacity, \
                    sizeof *(array).items, least_bytes)

/* Whole arrays. A `limit` of YM_NONE allows any value. */
void ym_stream_indices(ym_stream *stream, ym_indices *indices, uint32_t limit);
void ym_stream_numbers(ym_stream *stream, ym_numbers *numbers);
void ym_stream_points(ym_stream *stream, ym_points *points);

/* The slots and their free list. The caller sets `family`, and the values of slots in use. */
void ym_stream_ids(ym_stream *stream, ym_ids *ids);

/* Ends a walk, and gives its status. A reader must have used all its bytes. */
yomp_status ym_stream_finish(ym_stream *stream);

#endif
