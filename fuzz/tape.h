/* An input read as a series of choices. Past its end, every choice is the first. */
#ifndef TAPE_H
#define TAPE_H

#include "fuzz.h"

void load_tape(const uint8_t *bytes, size_t size);
bool tape_has_ended(void);

/* To make the same choices again. */
const uint8_t *tape_place(void);
void wind_tape(const uint8_t *place);

uint32_t choose(uint32_t count);
bool toss(void);

/* One of 241 values from 0 to `most`, or now and then one that is huge, tiny or no number. */
double choose_number(double most);
yomp_vec2 choose_point(yomp_vec2 most);
uint32_t choose_budget(void);

enum { MOST_POINTS = 8 };
uint32_t choose_points(yomp_vec2 *points, yomp_vec2 most);

/* Changes up to three of the figures, each to at most three times what it was, or from 0 to 3. */
#define VARY(...) vary((double *[]){__VA_ARGS__}, COUNT(((double *[]){__VA_ARGS__})))
void vary(double *const *figures, uint32_t count);

/* The latest ids of one kind, whether or not they have gone stale. */
typedef struct id_pool {
    yomp_id ids[16];
    uint32_t count;
} id_pool;

yomp_id *new_id(id_pool *pool);
yomp_id choose_id(const id_pool *pool);

/* Makes chosen moves until the tape ends. A new move goes last, so old inputs keep their sense. */
typedef void move(void);
void play_tape(move *const *moves, uint32_t count);

/* The move that makes an allocation fail. */
void run_short_of_memory(void);

#endif
