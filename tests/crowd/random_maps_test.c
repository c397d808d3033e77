/* Random groups on random maps: every unit that has a way arrives, and none slides through another.
 * YOMP_SEEDS=1-100 runs all the maps. */
#include "support/drill.h"
#include "support/random_world.h"

#include <stdio.h>

enum { WIDTH = 36, HEIGHT = 24, MOST_GROUPS = 5, FEWEST_SENT = 15 };

static drill *running;

/* A wall across the map with doors, some of them one body wide and some of them long. */
static void add_wall_with_doors(sandbox *s, double x) {
    static const double doors[] = {0.7, 1, 1, 1.5, 2, 3};
    double thickness = random_below(3) ? 1 : random_between(2, 6), y = 0;
    for (uint32_t left = 1 + random_below(2); left > 0; left--) {
        double door = y + random_between(1, 9);
        add_solid(s, x, y, x + thickness, door);
        y = door + doors[random_below(COUNT(doors))];
    }
    add_solid(s, x, y, x + thickness, HEIGHT);
}

static sandbox *random_map(uint32_t seed) {
    static const unsigned mixes[] = {WITH_ROCKS, WITH_TILES, WITH_ROCKS | WITH_CRATES,
                                     WITH_EVERYTHING};
    sandbox *s = open_sandbox(WIDTH, HEIGHT);
    for (uint32_t i = 0; i < seed % 3; i++)
        add_wall_with_doors(s, 9 + 12 * i + random_between(0, 3));
    for (uint32_t left = (seed % 3 ? 6 : 25) + random_below(12); left > 0; left--)
        add_piece(s, random_piece(s, mixes[seed % COUNT(mixes)]));
    return s;
}

static bool is_vacant(const drill *d, yomp_vec2 place) {
    for (const recruit *unit = d->units; unit < d->units + d->unit_count; unit++)
        if (distance(unit->info.position, place) < unit->def.radius + d->def.radius) return false;
    return clearance_at(d->s, place) > 1.05 * d->def.radius;
}

/* Those whom A* finds no way for stand idle, as does one group in six. Gives how many go. */
static uint32_t add_party(drill *d) {
    static const double radii[] = {0.2, 0.3, 0.3, 0.3, 0.45, 0.7};
    d->s->body.radius = d->def.radius = radii[random_below(COUNT(radii))];
    d->s->body.dps = d->def.dps = random_below(3) ? 20 : 0;
    d->def.speed = random_between(2, 5);
    yomp_vec2 home = random_free_point(d->s);
    yomp_vec2 goal = random_free_point(d->s);
    uint32_t sent = 0;
    bool is_idle = random_below(6) == 0;
    uint32_t count = 1 + random_below(d->def.radius > 0.5 ? 6 : 30);
    for (int tries = 0; count > 0 && tries < 300; tries++) {
        yomp_vec2 place = random_point(V(home.x - 4, home.y - 4), V(home.x + 4, home.y + 4));
        if (!is_vacant(d, place)) continue;
        recruit *unit = add_unit(d, place);
        count--;
        if (is_idle || find(d->s, place, goal).info.outcome != YOMP_PATH_FOUND) continue;
        send_unit(d, unit, goal);
        sent++;
    }
    return sent;
}

static void list_stragglers(void) {
    for (const recruit *unit = running->units; unit < running->units + running->unit_count;
         unit++) {
        if (unit->info.state == YOMP_UNIT_IDLE || unit->info.state == YOMP_UNIT_ARRIVED) continue;
        fprintf(stderr, "unit %td of radius %g is at %.2f,%.2f with %.1f to go\n",
                unit - running->units, unit->def.radius, unit->info.position.x,
                unit->info.position.y, unit->info.remaining_cost);
    }
}

/* Arriving is no use far from the goal. Walls may string a group out, and others sit on its goal.
 */
static void check_gathered(drill *d) {
    for (const recruit *unit = d->units; unit < d->units + d->unit_count; unit++) {
        if (!unit->events[YOMP_CROWD_ARRIVED]) continue;
        double away = distance(unit->arrived_at, unit->goal), room = 0;
        for (const recruit *other = d->units; other < d->units + d->unit_count; other++)
            if (distance(other->goal, unit->goal) == 0)
                room += other->def.radius * other->def.radius;
        REQUIRE(away <= 3 * sqrt(room) + 3, "unit %td arrives %g from its goal at %g,%g",
                unit - d->units, away, unit->goal.x, unit->goal.y);
    }
}

TEST(every_unit_that_has_a_way_arrives) {
    FOR_EACH_SEED(seed, 12) {
        drill *d = running = open_drill(random_map(seed));
        uint32_t group_count = 2 + random_below(MOST_GROUPS - 1);
        for (uint32_t i = 0, sent = 0; i < group_count || sent < FEWEST_SENT; i++)
            sent += add_party(d);
        explain_failure_with(list_stragglers);
        step_until_all_arrive(d, 240);
        check_gathered(d);
        CHECK_AT_MOST(d->deepest, 0.25);
        check_few_overlap(d);
        close_drill(d);
    }
}
