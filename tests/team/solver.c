/* The exhaustive search that the team's verdicts are held against. */
#include "puzzle.h"

/* A spot is a room's slot, its bare floor, or its lift. */
enum { BARE = SLOTS, ABOARD = SLOTS + 1, SPOTS = SLOTS + 2, TABLE_BITS = 21 };

typedef struct position {
    uint8_t spots[MOST];
    uint32_t latched;
} position;

typedef struct solver {
    const puzzle *p;
    uint64_t *seen;        /* a hash table of positions, which are never 0 there */
    position *now, *later; /* with as many hand-overs as so far, and with one more */
    size_t now_count, later_count, seen_count;
} solver;

static uint32_t pressed_plates(const puzzle *p, const position *at, uint32_t left_out) {
    uint32_t pressed = at->latched;
    for (uint32_t i = 0; i < p->count; i++) {
        uint32_t slot = at->spots[i] % SPOTS;
        if (slot >= SLOTS || i == left_out) continue;
        uint32_t number = at->spots[i] / SPOTS * SLOTS + slot;
        uint32_t owner = p->plates[number].owner;
        if (owner == YOMP_ANYONE || owner == i) pressed |= 1U << number;
    }
    return pressed;
}

static bool is_powered(const puzzle *p, uint32_t link, uint32_t pressed) {
    uint32_t plates = 0;
    for (uint32_t i = 0; i < ROOMS * SLOTS; i++) {
        if (p->plates[i].is_there && p->plates[i].link == link) plates |= 1U << i;
    }
    if (pressed >> (ROOMS * SLOTS + link) & 1) return true;
    return (pressed & plates) && (!p->links[link].needs_all || (pressed & plates) == plates);
}

static bool is_new(solver *s, position at) {
    uint64_t key = (uint64_t)1 << 63 | (uint64_t)at.latched << 32;
    for (uint32_t i = 0; i < MOST; i++)
        key |= (uint64_t)at.spots[i] << 8 * i;
    size_t slot = key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - TABLE_BITS);
    while (s->seen[slot] && s->seen[slot] != key)
        slot = (slot + 1) % (1U << TABLE_BITS);
    if (s->seen[slot]) return false;
    CHECK(++s->seen_count < 1U << (TABLE_BITS - 1));
    s->seen[slot] = key;
    return true;
}

static void step(solver *s, position at, uint32_t who, uint32_t room, uint32_t slot,
                 bool is_helped) {
    const puzzle *p = s->p;
    at.spots[who] = (uint8_t)(room * SPOTS + slot);
    uint32_t pressed = pressed_plates(p, &at, MOST);
    for (uint32_t i = 0; i < ROOMS * SLOTS; i++) {
        if (p->plates[i].latch) at.latched |= pressed & 1U << i;
    }
    for (uint32_t i = 0; i < LINKS; i++) {
        if (p->links[i].latch && is_powered(p, i, pressed)) at.latched |= 1U << (ROOMS * SLOTS + i);
    }
    if (is_helped) {
        CHECK(s->later_count < 1U << TABLE_BITS);
        s->later[s->later_count++] = at;
    } else if (is_new(s, at)) {
        s->now[s->now_count++] = at;
    }
}

static void try_link(solver *s, position at, uint32_t who, uint32_t number) {
    const room_link *link = &s->p->links[number];
    uint32_t room = at.spots[who] / SPOTS;
    if (room != link->from && room != link->to) return;
    uint32_t other = link->from + link->to - room;
    bool powered = is_powered(s->p, number, pressed_plates(s->p, &at, who));
    bool is_helped = !is_powered(s->p, number, at.latched);
    if (at.spots[who] % SPOTS == ABOARD) {
        if (link->kind == LIFT && powered) step(s, at, who, other, BARE, true);
    } else if (link->kind == DOOR) {
        if (powered) step(s, at, who, other, BARE, is_helped);
    } else if (link->kind == LIFT && room == link->to) {
        if (!powered) step(s, at, who, room, ABOARD, false);
    } else if (link->kind == LAVA
                   ? s->p->immune[who]
                   : link->kind != WALL && (link->kind != HOLE || room == link->from)) {
        step(s, at, who, other, BARE, false);
    }
}

static bool spread(solver *s, position at) {
    bool all_home = true;
    for (uint32_t who = 0; who < s->p->count; who++) {
        uint32_t room = at.spots[who] / SPOTS;
        uint32_t slot = at.spots[who] % SPOTS;
        all_home = all_home && room == s->p->goals[who];
        for (uint32_t i = 0; slot == BARE && i < SLOTS; i++) {
            if (s->p->plates[room * SLOTS + i].is_there) step(s, at, who, room, i, false);
        }
        if (slot != BARE) step(s, at, who, room, BARE, false);
        for (uint32_t i = 0; slot >= BARE && i < LINKS; i++)
            try_link(s, at, who, i);
    }
    return all_home;
}

int fewest_hand_overs(const puzzle *p, situation from) {
    solver s = {p,
                calloc(1U << TABLE_BITS, sizeof *s.seen),
                calloc(1U << TABLE_BITS, sizeof *s.now),
                calloc(1U << TABLE_BITS, sizeof *s.later),
                0,
                1,
                0};
    CHECK(s.seen && s.now && s.later);
    s.later[0].latched = from.latched;
    for (uint32_t i = 0; i < p->count; i++)
        s.later[0].spots[i] = (uint8_t)(from.rooms[i] * SPOTS + BARE);
    int answer = -1;
    for (int hand_overs = 0; answer < 0 && s.later_count > 0; hand_overs++) {
        while (s.later_count > 0) {
            position at = s.later[--s.later_count];
            if (is_new(&s, at)) s.now[s.now_count++] = at;
        }
        while (answer < 0 && s.now_count > 0) {
            if (spread(&s, s.now[--s.now_count])) answer = hand_overs;
        }
    }
    free(s.seen);
    free(s.now);
    free(s.later);
    return answer;
}
