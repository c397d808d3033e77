/* One arena at a time, with brains that are cleared away with it and a log of what leaves did. */
#ifndef YARD_H
#define YARD_H

#include "support/testing.h"

#include <yomp/arena.h>

#define FRAME (1.0 / 60)
#define CHECK_TEXT(text, wanted) REQUIRE(!strcmp(text, wanted), "\"%s\", not \"%s\"", text, wanted)

extern yomp_arena *arena;

/* `def` may be NULL for the defaults. */
void open_yard(const yomp_arena_def *def);
void close_yard(void);

/* Besides the ready-made leaves it knows two that answer their second argument as a verdict:
 *
 *     act ID VERDICT    logs "+ID" on enter, "ID" on a tick, and "-ID:reason" on exit
 *     ask ID VERDICT    a condition; logs "?ID"
 */
const yomp_brain *brain_of(const char *text);
const yomp_brain *keep_brain(const yomp_brain_def *def);
yomp_brain_def logging_brain_def(const char *text);

/* What was logged since the last call. */
const char *take_log(void);

yomp_id add_actor(const yomp_actor_def *def);
yomp_id add_agent(const char *text);
yomp_id add_player(yomp_vec2 position); /* of faction 1 */

void step(double dt);
yomp_actor_info actor_info(yomp_id actor);
yomp_arena_info arena_info(void);
void put(yomp_id actor, yomp_vec2 position);
void write_variable(yomp_id agent, const char *name, double value);
double read_variable(yomp_id agent, const char *name);
uint32_t count_events(yomp_arena_event_kind kind);

/* The states that an agent has been in, such as "idle chase", growing by one call a step. */
typedef struct history {
    char text[2048];
    const char *last;
} history;
void note_state(history *states, yomp_id agent);

/* A tree that behaves as the ready-made guard does. */
extern const char guard_tree[];

#endif
