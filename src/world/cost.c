#include "world/cost.h"

static const ym_stretch NO_STRETCH = {0, INFINITY};

ym_mover ym_mover_of(const yomp_world *world, double radius, double speed, double dps) {
    ym_mover mover = {radius, 0, dps > 0};
    if (mover.armed && world->def.pricing == YOMP_PRICING_TIME) {
        mover.length_per_hp = ym_min(speed / dps, 1e30);
    }
    return mover;
}

void ym_tracer_release(ym_tracer *tracer) {
    YM_RELEASE(tracer->memory, tracer->contacts);
    YM_RELEASE(tracer->memory, tracer->cuts);
}

double ym_multiplier_at(const yomp_world *world, yomp_vec2 point) {
    if (world->live_count[YOMP_SHAPE_TERRAIN] == 0) return 1;
    const ym_shape *top = NULL;
    const ym_indices *slots = &world->shapes_in[ym_cells_at(&world->cells, point)];
    for (uint32_t i = 0; i < slots->count; i++) {
        const ym_shape *shape = &world->shapes.items[slots->items[i]];
        if (shape->acts_as != YM_TERRAIN || (top && top->rank > shape->rank)) continue;
        if (ym_shape_contains(shape, point)) top = shape;
    }
    return top ? top->multiplier : 1;
}

void ym_cuts_begin(ym_tracer *tracer, double length) {
    tracer->cuts.count = 0;
    if (!YM_RESIZE(tracer->memory, tracer->cuts, 2)) return;
    tracer->cuts.items[0] = 0;
    tracer->cuts.items[1] = length;
}

/* Cuts come nearly in order, so inserting each in place is quick. */
void ym_cuts_insert(ym_tracer *tracer, double cut) {
    uint32_t at = tracer->cuts.count;
    if (at == 0 || !(cut > 0 && cut < tracer->cuts.items[at - 1])) return;
    if (!YM_PUSH(tracer->memory, tracer->cuts, cut)) return;
    double *cuts = tracer->cuts.items;
    for (; cuts[at - 1] > cut; at--)
        cuts[at] = cuts[at - 1];
    cuts[at] = cut;
}

bool ym_cut_leg(const yomp_world *world, ym_tracer *tracer, const ym_capsule *leg, uint32_t kinds) {
    bool runs_along = false;
    ym_cuts_begin(tracer, leg->length);
    ym_side_walk walk = ym_sides_along(world, leg->from, leg->to, world->hair, kinds);
    for (const ym_side *side; ym_next_side(&walk, &side);) {
        /* Measured against the side too: a short leg's own line is unsteady far from it. */
        yomp_vec2 a = ym_capsule_local(leg, side->a);
        yomp_vec2 b = ym_capsule_local(leg, side->b);
        double slack = world->hair * (1 + (fabs(a.x) + fabs(b.x)) / leg->length);
        if (ym_min(a.y, b.y) > slack || ym_max(a.y, b.y) < -slack) continue;
        if (ym_max(fabs(a.y), fabs(b.y)) <= slack) {
            runs_along = true;
            ym_cuts_insert(tracer, a.x);
            ym_cuts_insert(tracer, b.x);
        } else {
            double share = a.y == b.y ? 0 : ym_clamp(a.y / (a.y - b.y), 0, 1);
            ym_cuts_insert(tracer, a.x + (b.x - a.x) * share);
        }
    }
    return runs_along;
}

/* A point just to one side (1 or -1; 0 for neither) of the middle of a cut leg's `piece`. */
static yomp_vec2 beside_piece(const yomp_world *world, const ym_tracer *tracer,
                              const ym_capsule *leg, uint32_t piece, double side) {
    double middle = (tracer->cuts.items[piece] + tracer->cuts.items[piece + 1]) / 2;
    yomp_vec2 point = ym_advance(leg->from, leg->along, middle);
    return ym_advance(point, ym_left(leg->along), side * 2 * world->hair);
}

double ym_ground_cost(const yomp_world *world, ym_tracer *tracer, yomp_vec2 from, yomp_vec2 to) {
    if (world->live_count[YOMP_SHAPE_TERRAIN] == 0 || ym_same(from, to))
        return ym_distance(from, to);
    ym_capsule leg = ym_capsule_of(from, to, 0);
    double side = ym_cut_leg(world, tracer, &leg, YM_TERRAIN) ? 1 : 0;
    double extra = 0;
    for (uint32_t i = 0; i + 1 < tracer->cuts.count; i++) {
        double length = tracer->cuts.items[i + 1] - tracer->cuts.items[i];
        if (length == 0) continue;
        double multiplier = ym_multiplier_at(world, beside_piece(world, tracer, &leg, i, side));
        if (side != 0) { /* a border costs what its cheaper side does */
            yomp_vec2 opposite = beside_piece(world, tracer, &leg, i, -side);
            multiplier = ym_min(multiplier, ym_multiplier_at(world, opposite));
        }
        extra += (multiplier - 1) * length;
    }
    return leg.length + extra;
}

static void *refuse_to_grow(void *context, void *block, size_t old_size, size_t new_size) {
    (void)context, (void)block, (void)old_size, (void)new_size;
    return NULL;
}

double ym_short_ground_cost(const yomp_world *world, yomp_vec2 from, yomp_vec2 to) {
    double cuts[64];
    ym_memory memory = {{refuse_to_grow, NULL}, 0, false};
    ym_tracer tracer = {&memory, {NULL, 0, 0}, {cuts, 0, sizeof cuts / sizeof *cuts}, NULL};
    return ym_ground_cost(world, &tracer, from, to);
}

bool ym_point_is_blocked(const yomp_world *world, ym_tracer *tracer, yomp_vec2 from, yomp_vec2 to,
                         uint32_t walls) {
    if (ym_same(from, to)) return false;
    ym_capsule leg = ym_capsule_of(from, to, 0);
    ym_cut_leg(world, tracer, &leg, YM_OBSTACLES);
    for (uint32_t i = 0; i + 1 < tracer->cuts.count; i++) {
        if (tracer->cuts.items[i + 1] - tracer->cuts.items[i] < world->skin) continue;
        yomp_vec2 left = beside_piece(world, tracer, &leg, i, 1);
        yomp_vec2 right = beside_piece(world, tracer, &leg, i, -1);
        if (ym_is_inside(world, left, walls) && ym_is_inside(world, right, YM_OBSTACLES))
            return true;
        if (ym_is_inside(world, right, walls) && ym_is_inside(world, left, YM_OBSTACLES))
            return true;
    }
    return false;
}

static bool has_contact(const ym_tracer *tracer, uint32_t shape) {
    for (uint32_t i = tracer->contacts.count; i-- > 0;) {
        if (tracer->contacts.items[i].shape == shape) return true;
    }
    return false;
}

static bool contact_comes_first(const yomp_world *world, const ym_contact *a, const ym_contact *b) {
    if (a->overlap.begin != b->overlap.begin) return a->overlap.begin < b->overlap.begin;
    return ym_box_before(world->shapes.items[a->shape].box, world->shapes.items[b->shape].box);
}

static void insert_contact(const yomp_world *world, ym_tracer *tracer, ym_contact contact) {
    if (!YM_PUSH(tracer->memory, tracer->contacts, contact)) return;
    ym_contact *contacts = tracer->contacts.items;
    uint32_t at = tracer->contacts.count - 1;
    for (; at > 0 && contact_comes_first(world, &contact, &contacts[at - 1]); at--) {
        contacts[at] = contacts[at - 1];
    }
    contacts[at] = contact;
}

/* Sets the contact's depth. Running along a side or touching a corner is no crossing. */
static void measure_crossing(const yomp_world *world, const ym_capsule *leg, ym_box box,
                             ym_contact *contact) {
    ym_span chord = ym_clip_axis(leg, box);
    if (!(chord.end - chord.begin >= world->skin)) return;
    yomp_vec2 middle = ym_advance(leg->from, leg->along, (chord.begin + chord.end) / 2);
    if (!ym_box_contains(ym_box_grow(box, -world->hair), middle)) return;
    contact->entry = chord.begin;
    contact->depth = chord.end - chord.begin;
}

static void gather_contacts(const yomp_world *world, ym_tracer *tracer, const ym_capsule *leg) {
    ym_walk walk = ym_walk_capsule(&world->cells, leg->from, leg->to, leg->radius);
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        const ym_indices *slots = &world->shapes_in[cell];
        for (uint32_t i = 0; i < slots->count; i++) {
            const ym_shape *shape = &world->shapes.items[slots->items[i]];
            if (shape->acts_as != YM_BREAKABLES || !ym_boxes_overlap(shape->box, walk.box))
                continue;
            if (has_contact(tracer, slots->items[i])) continue;
            ym_contact contact = {slots->items[i], ym_clip_disc(leg, shape->box), 0, 0};
            if (contact.overlap.begin > contact.overlap.end) continue;
            measure_crossing(world, leg, shape->box, &contact);
            /* A point brushes nothing. */
            if (leg->radius > 0 || contact.depth > 0) insert_contact(world, tracer, contact);
        }
    }
}

/* Where an upright or level leg runs within `slack` of a side of the box, and on which hand the box
 * lies. */
static ym_span run_along_box(const ym_capsule *leg, ym_box box, double slack, bool *on_left) {
    ym_span none = {0, 0};
    ym_span run = ym_clip_axis(leg, ym_box_grow(box, slack));
    if (run.begin > run.end) return none;
    yomp_vec2 middle = ym_advance(leg->from, leg->along, (run.begin + run.end) / 2);
    *on_left = ym_capsule_local(leg, ym_box_center(box)).y > 0;
    return ym_box_contains(ym_box_grow(box, -slack), middle) ? none : run;
}

static bool runs_on_seam(const yomp_world *world, const ym_capsule *leg) {
    /* Planners keep off a seam as they do off a wall, or refining would slide a line onto it. */
    double slack = leg->radius > 0 ? 2 * world->skin : world->hair;
    double shortest = ym_max(world->skin, 10 * slack);
    yomp_vec2 extent = ym_box_size(ym_box_of(leg->from, leg->to));
    if (ym_min(extent.x, extent.y) > 2 * slack) return false;
    ym_box near = ym_box_grow(ym_box_of(leg->from, leg->to), slack);
    ym_shape_walk walk = ym_shapes_near(world, near, YM_BREAKABLES);
    for (uint32_t slot; ym_next_shape(&walk, &slot);) {
        bool on_left = false;
        ym_span run = run_along_box(leg, world->shapes.items[slot].box, slack, &on_left);
        if (run.end - run.begin < shortest || !on_left) continue;
        ym_box beside =
            ym_box_intersection(near, ym_box_grow(world->shapes.items[slot].box, 2 * slack));
        ym_shape_walk others = ym_shapes_near(world, beside, YM_BREAKABLES);
        for (uint32_t other; ym_next_shape(&others, &other);) {
            ym_span too = run_along_box(leg, world->shapes.items[other].box, slack, &on_left);
            double shared = ym_min(run.end, too.end) - ym_max(run.begin, too.begin);
            if (shared >= shortest && !on_left) return true;
        }
    }
    return false;
}

double ym_stretch_share(const yomp_world *world, ym_stretch stretch) {
    return (stretch.billed + 4 * world->hair) / stretch.needed;
}

static void close_stretch(const yomp_world *world, ym_leg *leg, ym_stretch stretch, ym_span span) {
    bool at_start = span.begin <= 0;
    bool at_end = span.end >= leg->length;
    if (at_start) {
        leg->head = stretch;
    } else if (at_end) {
        leg->tail = stretch;
    } else {
        leg->shallow += ym_stretch_share(world, stretch) < 1;
    }
    leg->starts_buried |= at_start;
    leg->ends_buried |= at_end;
    leg->buried_throughout |= at_start && at_end;
}

static void find_stretches(const yomp_world *world, const ym_tracer *tracer, ym_leg *leg) {
    const ym_contact *contacts = tracer->contacts.items;
    for (uint32_t i = 0; i < tracer->contacts.count;) {
        ym_stretch stretch = NO_STRETCH;
        ym_span span = contacts[i].overlap;
        for (; i < tracer->contacts.count && contacts[i].overlap.begin <= span.end + world->hair;
             i++) {
            span.end = ym_max(span.end, contacts[i].overlap.end);
            if (contacts[i].depth == 0) continue;
            double side = ym_box_shorter_side(world->shapes.items[contacts[i].shape].box);
            stretch.billed += contacts[i].depth;
            stretch.needed = ym_min(stretch.needed, side);
        }
        close_stretch(world, leg, stretch, span);
    }
}

ym_leg ym_trace_leg(const yomp_world *world, ym_tracer *tracer, yomp_vec2 from, yomp_vec2 to,
                    double clearance) {
    ym_capsule capsule = ym_capsule_of(from, to, clearance);
    ym_leg leg = {capsule.length,
                  ym_ground_cost(world, tracer, from, to),
                  NO_STRETCH,
                  NO_STRETCH,
                  false,
                  false,
                  false,
                  false,
                  0};
    tracer->contacts.count = 0;
    if (world->live_count[YOMP_SHAPE_BREAKABLE] == 0) return leg;
    gather_contacts(world, tracer, &capsule);
    leg.on_seam = (tracer->contacts.count > 1 || clearance == 0) && runs_on_seam(world, &capsule);
    find_stretches(world, tracer, &leg);
    return leg;
}

double ym_leg_cost(const yomp_world *world, const ym_tracer *tracer, const ym_leg *leg,
                   ym_mover mover) {
    double cost = leg->ground;
    for (uint32_t i = 0; i < tracer->contacts.count; i++) {
        const ym_contact *contact = &tracer->contacts.items[i];
        cost += ym_surcharge(world, mover, ym_priced_hp(world, tracer, contact->shape),
                             contact->depth, ym_contact_share(contact, leg));
    }
    return cost;
}

void ym_count_stretches(const yomp_world *world, ym_stretch_count *count, const ym_leg *leg) {
    if (leg->starts_buried) {
        if (!count->is_open) count->open = NO_STRETCH;
        count->open.billed += leg->head.billed;
        count->open.needed = ym_min(count->open.needed, leg->head.needed);
        count->is_open = true;
    }
    if (leg->buried_throughout) return;
    count->shallow += leg->shallow + (count->is_open && ym_stretch_share(world, count->open) < 1);
    count->open = leg->tail;
    count->is_open = leg->ends_buried;
}
