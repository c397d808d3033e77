#include "drill.h"

drill *open_drill_with(sandbox *s, yomp_crowd_def def) {
    drill *d = calloc(1, sizeof *d);
    CHECK(d);
    d->s = s;
    d->dt = DT;
    d->def = yomp_default_unit_def(s->world);
    OK(yomp_crowd_create(s->world, &def, &d->crowd, &error));
    return d;
}

drill *open_drill(sandbox *s) {
    return open_drill_with(s, yomp_default_crowd_def());
}

void close_drill(drill *d) {
    yomp_crowd_destroy(d->crowd);
    close_sandbox(d->s);
    free(d);
}

void read_unit(const drill *d, recruit *unit) {
    OK(yomp_crowd_get_unit(d->crowd, unit->info.unit, &unit->info, &error));
}

recruit *add_unit(drill *d, yomp_vec2 position) {
    CHECK(d->unit_count < MAX_UNITS);
    recruit *unit = &d->units[d->unit_count];
    *unit = (recruit){.def = d->def, .info = YOMP_INIT(yomp_unit_info)};
    unit->def.position = position;
    unit->def.user = d->unit_count++;
    OK(yomp_crowd_add_unit(d->crowd, &unit->def, &unit->info.unit, &error));
    read_unit(d, unit);
    return unit;
}

void send_unit(drill *d, recruit *unit, yomp_vec2 to) {
    OK(yomp_crowd_send(d->crowd, unit->info.unit, to, &error));
    unit->goal = to;
    read_unit(d, unit);
}

void add_squad(drill *d, yomp_vec2 corner, int columns, int rows, yomp_vec2 to) {
    double gap = d->s->def.scale;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            send_unit(d, add_unit(d, V(corner.x + column * gap, corner.y + row * gap)), to);
}

void remove_unit(drill *d, recruit *unit) {
    OK(yomp_crowd_remove_unit(d->crowd, unit->info.unit, &error));
    unit->info.unit = 0;
}

/* Marks the units that a new shape has moved, and so may have jumped. */
static void read_events(drill *d, bool *displaced) {
    static yomp_crowd_event events[8 * MAX_UNITS];
    uint32_t count = yomp_crowd_events(d->crowd, events, COUNT(events), sizeof *events);
    CHECK(count <= COUNT(events));
    for (const yomp_crowd_event *event = events; event < events + count; event++) {
        CHECK(event->kind >= 0 && event->kind < EVENT_KINDS);
        d->events[event->kind]++;
        d->last_event[event->kind] = *event;
        if (event->shape)
            CHECK_EQUAL(event->shape_user, piece_of(d->s, event->shape) - d->s->pieces);
        if (!event->unit) continue;
        CHECK(event->unit_user < d->unit_count);
        CHECK(d->units[event->unit_user].info.unit == event->unit);
        d->units[event->unit_user].events[event->kind]++;
        if (event->kind == YOMP_CROWD_ARRIVED)
            d->units[event->unit_user].arrived_at = event->position;
        if (event->kind == YOMP_CROWD_DISPLACED) displaced[event->unit_user] = true;
    }
}

static void check_move(drill *d, recruit *unit, bool displaced) {
    yomp_vec2 before = unit->info.position;
    read_unit(d, unit);
    yomp_vec2 at = unit->info.position;
    double moved = distance(before, at), radius = unit->def.radius, slack = 1e-6 * d->s->def.scale;
    unit->walked += moved;
    unit->states_seen |= 1U << unit->info.state;
    REQUIRE(displaced || moved <= 1.25 * unit->info.speed * d->dt + slack,
            "unit %td jumps %g in frame %d", unit - d->units, moved, d->frame);
    if (unit->def.flying || unit->def.external) return;

    bool clear = clearance_at(d->s, at) >= 0.98 * radius;
    for (const piece *shape = d->s->pieces; shape < d->s->pieces + d->s->piece_count; shape++) {
        /* This catches a point in a wall, and a stride right through one. */
        if (displaced || !shape->is_box || !is_obstacle(shape)) continue;
        if (!piece_is_near(shape, before, at, 0)) continue;
        span inside = box_contact(shape, before, at, -slack);
        if (inside.begin < inside.end) clear = false;
    }
    REQUIRE(clear, "unit %td enters a wall from %.10g,%.10g to %.10g,%.10g in frame %d",
            unit - d->units, before.x, before.y, at.x, at.y, d->frame);
}

/* As a share of the joint radii. */
static double deepest_overlap(const drill *d, const recruit *unit) {
    double deepest = 0;
    for (const recruit *other = d->units; other < d->units + d->unit_count; other++) {
        if (other == unit || !other->info.unit || other->def.flying != unit->def.flying) continue;
        double joint = unit->def.radius + other->def.radius;
        if (fabs(unit->info.position.x - other->info.position.x) < joint)
            deepest =
                fmax(deepest, 1 - distance(unit->info.position, other->info.position) / joint);
    }
    return deepest;
}

void step(drill *d) {
    OK(yomp_crowd_step(d->crowd, d->dt, &error));
    d->frame++;
    for (piece *shape = d->s->pieces; shape < d->s->pieces + d->s->piece_count; shape++)
        if (shape->id && shape->kind == YOMP_SHAPE_BREAKABLE)
            shape->value = live_hp(d->s, shape->id);

    bool displaced[MAX_UNITS] = {false};
    read_events(d, displaced);
    for (uint32_t i = 0; i < d->unit_count; i++)
        if (d->units[i].info.unit) check_move(d, &d->units[i], displaced[i]);
    for (uint32_t i = 0; d->frame % 5 == 0 && i < d->unit_count; i++) {
        if (!d->units[i].info.unit) continue;
        d->sampled++;
        double overlap = deepest_overlap(d, &d->units[i]);
        d->squeezed += overlap > 0.2;
        d->deepest = fmax(d->deepest, overlap);
    }
}

void step_for(drill *d, double seconds) {
    for (long left = lround(seconds / d->dt); left > 0; left--)
        step(d);
}

static _Noreturn void fail_as_late(const drill *d, const recruit *unit, double seconds) {
    FAIL("after %g s, unit %td from %.10g,%.10g is still %s at %g,%g", seconds, unit - d->units,
         unit->def.position.x, unit->def.position.y, yomp_unit_state_name(unit->info.state),
         unit->info.position.x, unit->info.position.y);
}

void step_until_state(drill *d, const recruit *unit, yomp_unit_state state, double seconds) {
    for (int frames = 0; unit->info.state != state; frames++) {
        if (frames * d->dt > seconds) fail_as_late(d, unit, seconds);
        step(d);
    }
}

static const recruit *find_straggler(const drill *d) {
    for (const recruit *unit = d->units; unit < d->units + d->unit_count; unit++) {
        bool excused = unit->info.state == YOMP_UNIT_IDLE && !unit->events[YOMP_CROWD_FAILED];
        if (unit->info.unit && unit->info.state != YOMP_UNIT_ARRIVED && !excused) return unit;
    }
    return NULL;
}

void step_until_all_arrive(drill *d, double seconds) {
    for (int frames = 0;; frames++) {
        const recruit *straggler = find_straggler(d);
        if (!straggler) return;
        if (frames * d->dt > seconds) fail_as_late(d, straggler, seconds);
        step(d);
    }
}

void check_few_overlap(const drill *d) {
    CHECK_AT_MOST(d->squeezed / d->sampled, 0.01);
}

void check_at_rest(drill *d) {
    step_for(d, 1);
    for (uint32_t i = 0; i < d->unit_count; i++)
        d->units[i].walked = 0;
    step_for(d, 2);
    for (uint32_t i = 0; i < d->unit_count; i++)
        CHECK_AT_MOST(d->units[i].walked, 0.1 * d->units[i].def.radius);
}
