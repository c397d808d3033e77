#include "tape.h"

#include <math.h>

enum { PLAIN_STEPS = 240, MOVE_SLOTS = 64, MOST_MOVES = 100 };

static const uint8_t *next, *end;

void load_tape(const uint8_t *bytes, size_t size) {
    next = bytes;
    end = bytes + size;
}

bool tape_has_ended(void) {
    return next == end;
}

const uint8_t *tape_place(void) {
    return next;
}

void wind_tape(const uint8_t *place) {
    next = place;
}

uint32_t choose(uint32_t count) {
    return next < end ? *next++ % count : 0;
}

bool toss(void) {
    return choose(2);
}

double choose_number(double most) {
    static const double odd[] = {NAN,  INFINITY, -INFINITY, -1,   -0.0,  5e-324, 1e-300, 1e-12,
                                 1e-6, 1e4,      1e9,       1e18, 1e150, 1e308,  -1e308};
    uint32_t choice = choose(256);
    return choice <= PLAIN_STEPS ? most * choice / PLAIN_STEPS : odd[choice - PLAIN_STEPS - 1];
}

yomp_vec2 choose_point(yomp_vec2 most) {
    double x = choose_number(most.x);
    return (yomp_vec2){x, choose_number(most.y)};
}

uint32_t choose_budget(void) {
    static const uint32_t budgets[] = {YOMP_UNLIMITED, 0, 1, 7, 60, 500, 4000};
    return budgets[choose(COUNT(budgets))];
}

uint32_t choose_points(yomp_vec2 *points, yomp_vec2 most) {
    uint32_t count = choose(MOST_POINTS);
    for (uint32_t i = 0; i < count; i++)
        points[i] = choose_point(most);
    return count;
}

void vary(double *const *figures, uint32_t count) {
    for (uint32_t changes = choose(4); changes > 0; changes--) {
        double *figure = figures[choose(count)];
        *figure = choose_number(*figure > 0 ? 3 * *figure : 3);
    }
}

yomp_id *new_id(id_pool *pool) {
    return &pool->ids[pool->count++ % COUNT(pool->ids)];
}

yomp_id choose_id(const id_pool *pool) {
    uint32_t choice = choose(COUNT(pool->ids));
    return pool->count ? pool->ids[choice % pool->count] : 0;
}

void play_tape(move *const *moves, uint32_t count) {
    for (int made = 0; made < MOST_MOVES && next < end; made++) {
        uint32_t choice = choose(MOVE_SLOTS);
        if (choice < count) moves[choice]();
    }
    refuse_request(0);
}

void run_short_of_memory(void) {
    refuse_request(1 + choose(64));
}
