#include "puzzle.h"

/* A storey is higher than two jumps. No body can press two plates, or one while in a door. */
enum { PITCH = 480, STOREY = 416, SLOT_PITCH = 72, HOLE_LEFT = 288, HOLE_WIDTH = 64 };

static bool chance(double share) {
    return random_between(0, 1) < share;
}

static void add_plate(puzzle *p, uint32_t room, uint32_t link, bool is_plain) {
    uint32_t first = random_below(SLOTS);
    for (uint32_t i = 0; i < SLOTS; i++) {
        room_plate *plate = &p->plates[room * SLOTS + (first + i) % SLOTS];
        if (plate->is_there) continue;
        *plate = (room_plate){true, !is_plain && chance(0.12), link, YOMP_ANYONE};
        if (!is_plain && chance(0.1)) plate->owner = random_below(p->count);
        return;
    }
}

static uint32_t near_or_anywhere(uint32_t room) {
    return chance(0.8) ? room : random_below(ROOMS);
}

static void wire_link(puzzle *p, uint32_t number) {
    room_link *link = &p->links[number];
    if (link->kind == LIFT) {
        add_plate(p, near_or_anywhere(link->to), number, true);
        add_plate(p, near_or_anywhere(link->from), number, true);
    }
    if (link->kind != DOOR) return;
    link->needs_all = chance(0.12);
    link->latch = chance(link->needs_all ? 0.7 : 0.05);
    link->is_quick = chance(0.2);
    add_plate(p, near_or_anywhere(link->from), number, false);
    if (chance(0.92))
        add_plate(p, near_or_anywhere(link->needs_all ? link->from : link->to), number, false);
}

puzzle make_puzzle(void) {
    static const link_kind across[] = {DOOR, DOOR, DOOR, DOOR, DOOR, DOOR,     DOOR,
                                       DOOR, DOOR, LAVA, ARCH, WALL, SLOW_DOOR};
    static const link_kind down[] = {WALL, WALL, WALL, HOLE, HOLE, LIFT, LIFT, LADDER};
    puzzle p = {.count = chance(0.6) ? 2 : 3 + chance(0.3)};
    uint32_t count = 0;
    for (uint32_t room = 0; room < ROOMS; room++) {
        if (room % COLUMNS + 1 < COLUMNS)
            p.links[count++] =
                (room_link){across[random_below(COUNT(across))], room, room + 1, 0, 0, 0};
        if (room < COLUMNS)
            p.links[count++] =
                (room_link){down[random_below(COUNT(down))], room, room + COLUMNS, 0, 0, 0};
    }
    /* Slow doors come first, so that there is room for both their plates. */
    for (uint32_t i = 0; i < LINKS; i++) {
        if (p.links[i].kind != SLOW_DOOR) continue;
        add_plate(&p, p.links[i].from, i, true);
        add_plate(&p, p.links[i].to, i, true);
    }
    for (uint32_t i = 0; i < LINKS; i++)
        wire_link(&p, i);
    uint32_t start = chance(0.7) ? 0 : COLUMNS;
    uint32_t goal = chance(0.7) ? ROOMS - 1 : COLUMNS - 1;
    for (uint32_t i = 0; i < p.count; i++) {
        p.starts[i] = chance(0.9) ? start : random_below(ROOMS);
        p.goals[i] = chance(0.9) ? goal : random_below(ROOMS);
        p.immune[i] = i == 0;
    }
    return p;
}

static double left_of(uint32_t room) {
    return room % COLUMNS * PITCH;
}

static double floor_of(uint32_t room) {
    return room < COLUMNS ? STOREY / 2 : STOREY / 2 + STOREY;
}

yomp_vec2 place_in(uint32_t room, uint32_t slot) {
    double x = slot < SLOTS ? 80 + slot * SLOT_PITCH : slot == SLOTS ? 24 : 432;
    return V(left_of(room) + x, floor_of(room));
}

static yomp_id build_partition(house *h, const room_link *link) {
    double floor = floor_of(link->from);
    double ceiling = link->from < COLUMNS ? 0 : floor_of(0) + TILE;
    yomp_piece_def def = door_in_wall(h, "door", left_of(link->to) - TILE, ceiling, floor);
    def.needs_all = link->needs_all;
    def.latch = link->latch;
    def.linger = link->kind == SLOW_DOOR ? 3 : link->is_quick ? 0.1 : 0;
    if (link->kind == WALL) def.kind = YOMP_PIECE_SOLID;
    if (link->kind == LAVA) def.kind = YOMP_PIECE_LAVA;
    return link->kind == ARCH ? 0 : put(h, def);
}

static bool has_plate(const puzzle *p, uint32_t link) {
    for (uint32_t i = 0; i < ROOMS * SLOTS; i++) {
        if (p->plates[i].is_there && p->plates[i].link == link) return true;
    }
    return false;
}

static yomp_id build_shaft(house *h, const room_link *link, bool is_wired) {
    double left = left_of(link->from);
    double hole = left + HOLE_LEFT;
    double top = floor_of(link->from);
    put(h, box(h, YOMP_PIECE_SOLID, "", left, top, HOLE_LEFT, TILE));
    put(h,
        box(h, YOMP_PIECE_SOLID, "", hole + HOLE_WIDTH, top, PITCH - HOLE_LEFT - HOLE_WIDTH, TILE));
    if (link->kind == WALL) put(h, box(h, YOMP_PIECE_SOLID, "", hole, top, HOLE_WIDTH, TILE));
    if (link->kind == LADDER) put(h, box(h, YOMP_PIECE_LADDER, "", hole, top, HOLE_WIDTH, STOREY));
    if (link->kind != LIFT || !is_wired) return 0;
    yomp_piece_def lift = box(h, YOMP_PIECE_MOVER, "lift", hole, top + STOREY - 16, HOLE_WIDTH, 8);
    lift.travel = V(0, 16 - STOREY);
    lift.speed = 200;
    return put(h, lift);
}

house *build_puzzle(puzzle *p) {
    house *h = new_house(COLUMNS * PITCH, floor_of(COLUMNS) + TILE, false);
    for (uint32_t i = 0; i < LINKS; i++) {
        const room_link *link = &p->links[i];
        p->link_ids[i] = link->to == link->from + 1 ? build_partition(h, link)
                                                    : build_shaft(h, link, has_plate(p, i));
    }
    for (uint32_t i = 0; i < ROOMS * SLOTS; i++) {
        if (!p->plates[i].is_there) continue;
        yomp_vec2 place = place_in(i / SLOTS, i % SLOTS);
        yomp_piece_def def = plate_at(h, "", place.x - TILE / 2.0, place.y);
        def.latch = p->plates[i].latch;
        def.owner = p->plates[i].owner;
        p->plate_ids[i] = put(h, def);
        wire(h, p->plate_ids[i], p->link_ids[p->plates[i].link]);
    }
    for (uint32_t i = 0; i < p->count; i++) {
        yomp_piece_def goal = goal_at(h, left_of(p->goals[i]) + 384, floor_of(p->goals[i]));
        goal.owner = i;
        put(h, goal);
        add_character(h, left_of(p->starts[i]) + 20 + 4 * i, floor_of(p->starts[i]));
        h->bodies[i].immune = p->immune[i] ? YOMP_HARM_LAVA : 0;
    }
    open_house(h);
    return h;
}

situation start_of(const puzzle *p) {
    situation start = {{0}, 0};
    memcpy(start.rooms, p->starts, sizeof start.rooms);
    return start;
}

bool read_situation(const puzzle *p, const house *h, situation *now) {
    *now = (situation){{0}, 0};
    for (uint32_t i = 0; i < p->count; i++) {
        yomp_vec2 feet = feet_of(h, i);
        uint32_t room = (uint32_t)(feet.x / PITCH) + (feet.y > floor_of(0) + 1 ? COLUMNS : 0);
        double x = feet.x - left_of(room);
        bool is_over_hole = room < COLUMNS && x > HOLE_LEFT && x < HOLE_LEFT + HOLE_WIDTH;
        if (fabs(feet.y - floor_of(room)) > 0.01 || x < 11.9 || x > PITCH - TILE - 11.9 ||
            is_over_hole)
            return false;
        now->rooms[i] = room;
    }
    for (uint32_t i = 0; i < ROOMS * SLOTS; i++) {
        if (p->plates[i].latch && progress_of(h, p->plate_ids[i]) == 1) now->latched |= 1U << i;
    }
    for (uint32_t i = 0; i < LINKS; i++) {
        if (p->links[i].latch && progress_of(h, p->link_ids[i]) == 1)
            now->latched |= 1U << (ROOMS * SLOTS + i);
    }
    return true;
}
