#include "random_world.h"

static yomp_vec2 random_tile(const sandbox *s) {
    yomp_vec2 point = random_point(V(0, 0), s->def.size);
    return V(floor(point.x), floor(point.y));
}

/* Corners in order of angle round a centre always make a simple polygon. */
static piece random_star(const sandbox *s, yomp_shape_kind kind, double reach, double value) {
    yomp_vec2 center = random_point(V(0, 0), s->def.size), corners[8];
    uint32_t count = 3 + random_below(6);
    double start = random_between(0, 7), turn = (random_below(2) ? 2 : -2) * acos(-1) / count;
    for (uint32_t i = 0; i < count; i++) {
        double angle = start + turn * (i + random_between(0, 0.4));
        double length = reach * random_between(0.25, 1);
        corners[i] = V(center.x + length * cos(angle), center.y + length * sin(angle));
    }
    return polygon_piece(kind, corners, count, value);
}

static piece random_tiles(const sandbox *s, yomp_shape_kind kind, uint32_t most, double value) {
    yomp_vec2 at = random_tile(s);
    double length = 1 + random_below(most), width = 1 + random_below(most / 3);
    if (random_below(2)) return box_piece(kind, at.x, at.y, at.x + length, at.y + width, value);
    return box_piece(kind, at.x, at.y, at.x + width, at.y + length, value);
}

static double random_hp(void) {
    static const double hp[] = {2, 10, 25, 50, 100};
    return hp[random_below(COUNT(hp))];
}

static piece random_crate(const sandbox *s) {
    yomp_vec2 at = random_point(V(0, 0), s->def.size), size = random_point(V(0.3, 1), V(2, 8));
    if (random_below(2)) size = V(size.y, size.x);
    return box_piece(YOMP_SHAPE_BREAKABLE, at.x - size.x / 2, at.y - size.y / 2, at.x + size.x / 2,
                     at.y + size.y / 2, random_hp());
}

static piece random_ground(const sandbox *s) {
    static const double multipliers[] = {0.3, 0.6, 1, 1.5, 3, 6};
    double multiplier = multipliers[random_below(COUNT(multipliers))];
    return random_below(2) ? random_star(s, YOMP_SHAPE_TERRAIN, 5, multiplier)
                           : random_tiles(s, YOMP_SHAPE_TERRAIN, 12, multiplier);
}

piece random_piece(const sandbox *s, unsigned contents) {
    for (;;) {
        switch (contents & 1U << random_below(5)) {
        case WITH_ROCKS:
            return random_star(s, YOMP_SHAPE_SOLID, 2.8, 0);
        case WITH_TILES:
            return random_tiles(s, YOMP_SHAPE_SOLID, 6, 0);
        case WITH_CRATES:
            return random_crate(s);
        case WITH_BRICKS:
            return random_tiles(s, YOMP_SHAPE_BREAKABLE, 3, random_hp());
        case WITH_GROUND:
            return random_ground(s);
        default:
            break;
        }
    }
}

/* From one edge of the map to the other, or nearly. */
static void add_brick_wall(sandbox *s) {
    double x = 3 + random_below((uint32_t)s->def.size.x - 6), hp = random_hp();
    uint32_t layers = 1 + random_below(2), height = 1 + random_below(3);
    uint32_t top = (uint32_t)s->def.size.y - 3 * random_below(2);
    for (uint32_t layer = 0; layer < layers; layer++)
        for (uint32_t y = layer; y < top; y += height)
            add_breakable(s, x + layer, y, x + layer + 1, y + height,
                          random_below(4) ? hp : random_hp());
}

sandbox *random_world(unsigned contents, yomp_pricing pricing) {
    static const double radii[] = {0, 0.3, 0.3, 0.45, 0.7};
    yomp_world_def def = yomp_default_world_def(20, 14);
    def.pricing = pricing;
    sandbox *s = open_sandbox_with(def);
    s->body.radius = radii[random_below(COUNT(radii))];
    if (contents & WITH_BRICKS) add_brick_wall(s);
    for (uint32_t left = 6 + random_below(9); left > 0; left--)
        add_piece(s, random_piece(s, contents));
    return s;
}

sandbox *varied_world(uint32_t seed) {
    static const unsigned mixes[] = {WITH_ROCKS | WITH_TILES, WITH_ROCKS | WITH_CRATES,
                                     WITH_TILES | WITH_BRICKS, WITH_ROCKS | WITH_GROUND,
                                     WITH_EVERYTHING};
    return random_world(mixes[seed % COUNT(mixes)],
                        seed % 3 ? YOMP_PRICING_DEPTH : YOMP_PRICING_TIME);
}

void random_edit(sandbox *s, unsigned contents) {
    piece old = s->pieces[random_below(s->piece_count)];
    uint32_t choice = old.id ? random_below(5) : 0;
    if (choice <= 1)
        add_piece(s, random_piece(s, contents));
    else if (choice == 2)
        remove_piece(s, old.id);
    else if (choice == 3 && old.kind == YOMP_SHAPE_BREAKABLE)
        set_hp(s, old.id, random_below(2) ? 0 : random_hp());
    else
        change_piece(s, old.id, random_piece(s, contents));
}

yomp_vec2 random_free_point(const sandbox *s) {
    for (int tries = 0; tries < 10000; tries++) {
        yomp_vec2 point = random_point(V(0, 0), s->def.size);
        if (clearance_at(s, point) > 1.05 * s->body.radius + 0.01) return point;
    }
    FAIL("the world has no room");
}
