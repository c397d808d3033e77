/* The inside of a stage. */
#ifndef YM_STAGE_H
#define YM_STAGE_H

#include "body/body.h"

#include <yomp/stage.h>

/* What the stage keeps about a character, beside what it shows. */
typedef struct ym_actor {
    yomp_body body;
    yomp_body_state state;
    yomp_vec2 checkpoint;
    yomp_id checkpoint_piece; /* or 0 for where it began */
    bool bystander;
    bool arrived; /* it is in its goal, or left through it */
} ym_actor;

struct yomp_stage {
    ym_memory memory;
    const yomp_course *course;
    uint64_t revision; /* of the course, when `mechanisms` last caught up with it */

    YM_ARRAY(ym_actor) actors;
    YM_ARRAY(yomp_character) characters; /* in step with `actors` */
    YM_ARRAY(yomp_mechanism) mechanisms;
    YM_ARRAY(yomp_id) mechanism_pieces; /* whose each state is, since numbers are used again */
    YM_ARRAY(yomp_stage_event) events;

    uint32_t frame, deaths;
    bool won;
    uint64_t hash;
};

static inline ym_supposed ym_stage_mechanisms(const yomp_stage *stage) {
    ym_supposed supposed = {stage->mechanisms.items, stage->mechanisms.count};
    return supposed;
}

extern const struct ym_kept_type ym_kept_stage;

void ym_stage_release(yomp_stage *stage, ym_memory *memory);

/* Follows the course's edits, and makes room for a step's events with one more character. */
yomp_status ym_stage_catch_up(yomp_stage *stage, yomp_error *error);

/* Puts a character somewhere, alive, with a velocity. */
void ym_stage_put(yomp_stage *stage, uint32_t character, yomp_vec2 position, yomp_vec2 velocity);

#endif
