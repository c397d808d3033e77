/* The side view's plain values, and its course, in a stream. */
#ifndef YM_BODY_STORED_H
#define YM_BODY_STORED_H

#include "body/body.h"
#include "history/member.h"

void ym_stream_box(ym_stream *stream, ym_box *box);
/* Walks an array of pointers to fields, each as by ym_stream_number(), _u32() or _bool(). Taking
 * their bytes at once is what keeps a snapshot of a thousand pilots cheap. */
#define YM_STREAM_NUMBERS(stream, fields) \
    ym_stream_number_fields(stream, fields, sizeof(fields) / sizeof(double *))
#define YM_STREAM_WORDS(stream, fields) \
    ym_stream_word_fields(stream, fields, sizeof(fields) / sizeof(uint32_t *))
#define YM_STREAM_FLAGS(stream, fields) \
    ym_stream_flag_fields(stream, fields, sizeof(fields) / sizeof(bool *))

/* A field that cannot be read stays as it was, which in a draft is zero. */
static inline void ym_stream_number_fields(ym_stream *stream, double *const *fields, size_t count) {
    uint8_t *bytes = ym_stream_take(stream, count * sizeof(double));
    if (!bytes) return;
    if (!stream->is_reading) {
        for (size_t i = 0; i < count; i++)
            ym_copy_little(bytes + i * sizeof(double), fields[i], sizeof(double));
        return;
    }
    for (size_t i = 0; i < count; i++) {
        double value = 0;
        ym_copy_little(&value, bytes + i * sizeof value, sizeof value);
        if (fabs(value) <= YM_LARGEST_NUMBER)
            *fields[i] = value;
        else
            ym_stream_reject(stream, "number");
    }
}

static inline void ym_stream_word_fields(ym_stream *stream, uint32_t *const *fields, size_t count) {
    uint8_t *bytes = ym_stream_take(stream, count * sizeof(uint32_t));
    if (!bytes) return;
    if (stream->is_reading) {
        for (size_t i = 0; i < count; i++)
            ym_copy_little(fields[i], bytes + i * sizeof(uint32_t), sizeof(uint32_t));
    } else {
        for (size_t i = 0; i < count; i++)
            ym_copy_little(bytes + i * sizeof(uint32_t), fields[i], sizeof(uint32_t));
    }
}

static inline void ym_stream_flag_fields(ym_stream *stream, bool *const *fields, size_t count) {
    uint8_t *bytes = ym_stream_take(stream, count);
    if (!bytes) return;
    if (!stream->is_reading) {
        for (size_t i = 0; i < count; i++)
            bytes[i] = *fields[i];
        return;
    }
    unsigned all = 0;
    for (size_t i = 0; i < count; i++) {
        all |= bytes[i];
        *fields[i] = bytes[i] != 0;
    }
    (void)ym_stream_check(stream, all <= 1, "flag");
}

void ym_stream_motion(ym_stream *stream, yomp_motion *motion);
void ym_stream_body_state(ym_stream *stream, yomp_body_state *state);
void ym_stream_mechanism(ym_stream *stream, yomp_mechanism *state);

/* A reader checks that the figures make a body at that scale. */
void ym_stream_body_def(ym_stream *stream, yomp_body_def *def, double scale);

/* course_snapshot.c. Its draft can be used as a course. */
extern const ym_kept_type ym_kept_course;

/* A revision of a course, as how many edits ago it was: peers that have rolled back differently
 * count differently. */
void ym_stream_revision(ym_stream *stream, const yomp_course *course, uint64_t *revision);

/* A hash of all that a bake depends on. It is stored, so it may never change. */
uint64_t ym_course_fingerprint(const yomp_course *course);

#endif
