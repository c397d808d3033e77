/* The side view's plain values, and its course, in a stream. */
#ifndef YM_BODY_STORED_H
#define YM_BODY_STORED_H

#include "body/body.h"
#include "history/member.h"

void ym_stream_box(ym_stream *stream, ym_box *box);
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
