#include "pilot/keysearch.h"

#include <string.h>

#include "base/bits.h"
#include "base/hash.h"
#include "pilot/propose.h"

enum { YM_FIRST_SEEN = 1024, YM_MOST_HOPES = 48 };

/* Why a stroke ended early. States at these moments decide the longest and highest jumps, so they
 * are kept apart from their neighbours. */
typedef enum ym_moment { YM_ANY_MOMENT, YM_AT_BRINK, YM_AT_APEX, YM_AT_LAST_CHANCE } ym_moment;

void ym_key_search_release(ym_key_search *search, ym_memory *memory) {
    YM_RELEASE(memory, search->roles);
    YM_RELEASE(memory, search->wanted);
    YM_RELEASE(memory, search->presses);
    YM_RELEASE(memory, search->probes);
    YM_RELEASE(memory, search->vacant);
    YM_RELEASE(memory, search->open);
    YM_RELEASE(memory, search->seen);
    YM_RELEASE(memory, search->arrivals);
}

void ym_key_search_end(ym_key_search *search, ym_rig *rig) {
    for (uint32_t i = 0; i < search->open.count; i++)
        ym_rig_give(rig, search->probes.items[search->open.items[i].item].dummy.state);
    search->open.count = 0;
}

bool ym_key_search_begin(ym_key_search *search, ym_rig *rig, const ym_land *land,
                         uint32_t fineness) {
    const ym_traits *traits = rig->traits;
    ym_key_search_end(search, rig);
    search->rig = rig;
    search->land = land;
    search->probes.count = search->vacant.count = search->presses.count = 0;
    search->wanted.count = search->arrivals.count = search->seen_count = 0;
    search->ballistic = search->greedy = false;
    search->bounds = ym_box_grow(rig->course->walls, traits->height);

    double seconds = fineness == 0 ? 1.0 / 15 : fineness == 1 ? 1.0 / 20 : 1.0 / 30;
    search->stride = (uint32_t)ym_clamp(seconds / traits->dt + 0.5, 1, YM_LONGEST_STRIDE);
    double length = ym_min(0.5 * traits->ground.top * seconds, 0.5 * traits->width);
    search->per_length = (fineness < 2 ? 1 : 1.25) / length;
    search->per_run = (2.0 + fineness) / traits->ground.top;
    search->per_fall = 1 / (traits->figures.gravity * seconds);
    search->offset = 0.37 * fineness;

    if (!YM_RESIZE(rig->memory, search->seen, YM_FIRST_SEEN) ||
        !YM_RESIZE(rig->memory, search->roles, (size_t)land->places.count + 1)) {
        return false;
    }
    memset(search->seen.items, 0, YM_FIRST_SEEN * sizeof(uint32_t));
    memset(search->roles.items, YM_DEAD_END, search->roles.count);
    return true;
}

void ym_key_search_want(ym_key_search *search, uint32_t place) {
    if (search->roles.items[place] == YM_WANTED) return;
    search->roles.items[place] = YM_WANTED;
    YM_APPEND(search->rig->memory, search->wanted, place);
}

void ym_key_search_unwant(ym_key_search *search, uint32_t place) {
    search->roles.items[place] = YM_DEAD_END;
    for (uint32_t i = 0; i < search->wanted.count; i++) {
        if (search->wanted.items[i] != place) continue;
        search->wanted.items[i] = search->wanted.items[--search->wanted.count];
        return;
    }
}

static uint32_t *slot_of_key(uint32_t *table, uint32_t size, uint32_t key) {
    uint32_t at = key & (size - 1);
    while (table[at] != 0 && table[at] != key)
        at = (at + 1) & (size - 1);
    return &table[at];
}

/* The old keys are moved past the end of the doubled table, and put back from there. */
static bool grow_seen(ym_key_search *search) {
    size_t size = search->seen.count;
    if (!YM_RESERVE(search->rig->memory, search->seen, 3 * size)) return false;
    uint32_t *table = search->seen.items;
    memcpy(table + 2 * size, table, size * sizeof *table);
    memset(table, 0, 2 * size * sizeof *table);
    search->seen.count *= 2;
    for (size_t i = 2 * size; i < 3 * size; i++) {
        if (table[i]) *slot_of_key(table, search->seen.count, table[i]) = table[i];
    }
    return true;
}

static bool is_new_key(ym_key_search *search, uint32_t key) {
    if (2 * search->seen_count > search->seen.count && !grow_seen(search)) return false;
    uint32_t *slot = slot_of_key(search->seen.items, search->seen.count, key);
    if (*slot) return false;
    *slot = key;
    search->seen_count++;
    return true;
}

static uint64_t cell_of(double value) {
    return (uint64_t)(int64_t)(ym_clamp(value, -1e12, 1e12) + 2e12) & 0xFFFFFF;
}

static uint32_t key_of_probe(const ym_key_search *search, const ym_probe *probe, ym_moment moment) {
    const yomp_motion *now = &probe->dummy.now;
    double across = search->per_length * (moment == YM_AT_BRINK ? 4 : 1);
    uint64_t where = cell_of(now->position.x * across + search->offset) << 24 |
                     cell_of(now->position.y * search->per_length + search->offset + 0.01);
    uint64_t speed = cell_of(now->velocity.x * search->per_run + 0.5) << 24 |
                     cell_of(now->velocity.y * search->per_fall + 0.5);
    uint64_t exposure = (uint64_t)(probe->dummy.exposure * search->rig->traits->dt * 3);
    where |= (uint64_t)((uint32_t)now->footing & 3) << 48 | (uint64_t)moment << 50 |
             (uint64_t)(now->air_jumps & 15) << 52 |
             (uint64_t)((now->keys & YOMP_KEY_JUMP) != 0) << 56;
    bool hugs_wall = now->velocity.x == 0 && now->keys & (YOMP_KEY_LEFT | YOMP_KEY_RIGHT);
    uint64_t hash = ym_hash_word(ym_hash_word(where, hugs_wall), speed | exposure << 48);
    hash = ym_hash_word(hash, (uint64_t)probe->spent << 32 | probe->needs);
    return (uint32_t)(hash >> 32) ? (uint32_t)(hash >> 32) : 1;
}

/* Whether a falling or rising body could still come down on a wanted place. */
static bool has_hope(const ym_key_search *search, const yomp_motion *now) {
    const ym_traits *traits = search->rig->traits;
    if (!search->ballistic || now->footing != YOMP_FOOTING_AIR) return true;
    if (search->wanted.count > YM_MOST_HOPES) return true;
    double rising = ym_max(0, -now->velocity.y);
    uint32_t jumps = now->velocity.y <= traits->figures.air_jump_window ? now->air_jumps : 0;
    double peak = now->position.y - rising * rising / (2 * traits->figures.gravity) -
                  jumps * traits->rise - traits->slop;
    double time = rising / traits->figures.gravity + 2 * traits->dt +
                  jumps * (traits->rise_time + traits->late_speed / traits->fall_gravity);
    double falling = jumps ? 0 : ym_max(0, now->velocity.y);
    for (uint32_t i = 0; i < search->wanted.count; i++) {
        ym_box box = ym_place_box(&search->land->places.items[search->wanted.items[i]]);
        if (box.max.y < peak) continue;
        double aside = ym_max(box.min.x - now->position.x, now->position.x - box.max.x);
        double aloft = time + ym_fall_time(traits, box.max.y - peak, falling);
        if (aside <= aloft * ym_max(traits->air.top, traits->ground.top)) return true;
    }
    return false;
}

/* To the nearest wanted place, in a straight line at a run. */
static double frames_to_go(const ym_key_search *search, yomp_vec2 feet) {
    const ym_traits *traits = search->rig->traits;
    if (search->wanted.count == 0 || search->wanted.count > YM_MOST_HOPES) return 0;
    double least = INFINITY;
    for (uint32_t i = 0; i < search->wanted.count; i++) {
        ym_box box = ym_place_box(&search->land->places.items[search->wanted.items[i]]);
        least = ym_min(least, ym_distance_squared(feet, ym_box_nearest(box, feet)));
    }
    return sqrt(least) / (traits->ground.top * traits->dt);
}

/* It takes the probe's state, or gives it back to the rig. */
static void keep_probe(ym_key_search *search, const ym_probe *probe) {
    ym_memory *memory = search->rig->memory;
    if (!YM_RESERVE(memory, search->open, (size_t)search->open.count + 1) ||
        !YM_RESERVE(memory, search->probes, (size_t)search->probes.count + 1) ||
        !YM_RESERVE(memory, search->vacant, (size_t)search->probes.count + 1)) {
        ym_rig_give(search->rig, probe->dummy.state);
        return;
    }
    uint32_t at = search->vacant.count ? search->vacant.items[--search->vacant.count]
                                       : search->probes.count++;
    search->probes.items[at] = *probe;
    double rank =
        probe->frames + (search->greedy ? 2 : 1) * frames_to_go(search, probe->dummy.now.position);
    ym_heap_push(&search->open, memory, rank, -(double)probe->press, at);
}

void ym_key_search_start_from(ym_key_search *search, const ym_dummy *dummy, uint32_t tag) {
    ym_probe probe;
    memset(&probe, 0, sizeof probe);
    probe.dummy = *dummy;
    probe.press = search->presses.count;
    probe.key = key_of_probe(search, &probe, YM_ANY_MOMENT);
    ym_press press = {YM_NONE, {tag, 0}};
    if (!is_new_key(search, probe.key) || !YM_PUSH(search->rig->memory, search->presses, press)) {
        return;
    }
    probe.dummy.state = ym_rig_take(search->rig);
    if (!probe.dummy.state) return;
    ym_rig_copy(search->rig, &probe.dummy, dummy);
    keep_probe(search, &probe);
}

static uint32_t place_in_passing(const ym_key_search *search, const yomp_motion *now) {
    for (uint32_t i = 0; i < search->wanted.count; i++) {
        const ym_place *place = &search->land->places.items[search->wanted.items[i]];
        if (place->form == YM_IN_PASSING && ym_box_contains(ym_place_box(place), now->position)) {
            return search->wanted.items[i];
        }
    }
    return YM_NONE;
}

static bool is_too_footsore(const ym_key_search *search, ym_probe *probe, uint32_t floor_before) {
    uint32_t floor = probe->dummy.now.floor;
    probe->footsore = floor != 0 && floor == floor_before ? probe->footsore + 1 : 0;
    const ym_piece *piece = floor ? ym_course_mechanism(search->rig->course, floor - 1) : NULL;
    return piece && piece->def.kind == YOMP_PIECE_CRUMBLING &&
           probe->footsore * search->rig->traits->dt > 0.7 * piece->def.delay;
}

static ym_moment moment_of(const ym_key_search *search, const yomp_motion *before,
                           const yomp_motion *now) {
    const ym_traits *traits = search->rig->traits;
    bool may_jump = search->rig->body ? now->air_jumps > 0 : traits->air_jumps > 0;
    if (now->footing != YOMP_FOOTING_AIR || !may_jump) return YM_ANY_MOMENT;
    double pull = traits->fall_gravity * traits->dt;
    double apex = -0.5 * pull;
    double last = traits->late_speed - pull;
    if (before->velocity.y < apex && now->velocity.y >= apex) return YM_AT_APEX;
    return before->velocity.y <= last && now->velocity.y > last ? YM_AT_LAST_CHANCE : YM_ANY_MOMENT;
}

/* Holds keys for a stride, or longer if that changes too little to tell. False if it dies. */
static bool hold_keys(ym_key_search *search, ym_probe *probe, yomp_keys keys) {
    ym_rig *rig = search->rig;
    ym_dummy *dummy = &probe->dummy;
    ym_dummy behind = *dummy;
    behind.state = rig->spare;
    uint32_t first_key = probe->key;
    ym_moment moment = YM_ANY_MOMENT;
    rig->needs.count = rig->touches.count = 0;
    for (uint32_t frames = 1;; frames++) {
        yomp_motion before = dummy->now;
        bool runs = before.footing == YOMP_FOOTING_GROUND && frames > 1 && keys < YOMP_KEY_JUMP;
        if (runs) ym_rig_copy(rig, &behind, dummy);
        if (!ym_rig_step(rig, dummy, keys) || is_too_footsore(search, probe, before.floor)) {
            return false;
        }
        if (runs && dummy->now.footing != YOMP_FOOTING_GROUND) {
            ym_rig_copy(rig, dummy, &behind);
            moment = YM_AT_BRINK;
            break;
        }
        probe->frames++;
        moment = moment_of(search, &before, &dummy->now);
        bool lands = dummy->now.footing != before.footing && dummy->now.footing != YOMP_FOOTING_AIR;
        if (moment != YM_ANY_MOMENT || lands || frames >= YM_MOST_STRIDES * search->stride) break;
        if (frames % search->stride != 0) continue;
        if (ym_same(before.position, dummy->now.position)) break;
        if (key_of_probe(search, probe, moment) != first_key) break;
    }
    for (uint32_t i = 0; i < rig->needs.count; i++)
        probe->needs |= 1U << (rig->needs.items[i] / 2 % 32);
    probe->key = moment; /* until its buttons are known */
    return ym_box_contains(search->bounds, dummy->now.position);
}

/* Notes an arrival, if this is one. False if the search does not go on from here. */
static bool touch_down(ym_key_search *search, const ym_probe *probe) {
    const yomp_motion *now = &probe->dummy.now;
    uint32_t place = place_in_passing(search, now);
    if (place == YM_NONE) {
        place = ym_land_locate(search->land, search->rig->traits, now, ym_rig_world(search->rig));
    }
    if (place == YM_NONE) return true;
    if (search->roles.items[place] == YM_WANTED) {
        ym_arrival arrival = {probe->press, place, now->position.x};
        YM_APPEND(search->rig->memory, search->arrivals, arrival);
        return false;
    }
    return search->roles.items[place] == YM_WAY_THROUGH || search->land->places.items[place].hot;
}

/* `plain` is what the same way gave with no button, and is set by that stroke. */
static void try_stroke(ym_key_search *search, const ym_probe *parent, yomp_keys keys,
                       yomp_motion *plain) {
    ym_rig *rig = search->rig;
    ym_probe probe = *parent;
    probe.dummy.state = ym_rig_take(rig);
    if (!probe.dummy.state) return;
    ym_rig_copy(rig, &probe.dummy, &parent->dummy);
    bool keeps = hold_keys(search, &probe, keys);
    const yomp_motion *now = &probe.dummy.now;
    yomp_keys buttons = keys & ~(yomp_keys)(YOMP_KEY_LEFT | YOMP_KEY_RIGHT);
    if (!buttons) {
        *plain = *now;
    } else if (ym_same(plain->position, now->position) && ym_same(plain->velocity, now->velocity)) {
        keeps = false;
    } else if (!rig->body && buttons & ~parent->dummy.now.keys & ~(yomp_keys)YOMP_KEY_DOWN) {
        /* What a game's body has left is hidden, so tell once, twice and often apart. */
        uint32_t shift = 2 * (ym_lowest_bit(buttons) % 16);
        if ((probe.spent >> shift & 3) < 3) probe.spent += 1U << shift;
    }
    if (now->footing == YOMP_FOOTING_GROUND) probe.spent = 0;
    probe.key = key_of_probe(search, &probe, (ym_moment)probe.key);
    probe.press = search->presses.count;
    ym_press press = {parent->press, {keys, probe.frames - parent->frames}};
    if (keeps && is_new_key(search, probe.key) && YM_PUSH(rig->memory, search->presses, press) &&
        touch_down(search, &probe) && has_hope(search, now)) {
        keep_probe(search, &probe);
    } else {
        ym_rig_give(rig, probe.dummy.state);
    }
}

/* Of the built-in body it is known when a button does nothing. */
static bool might_act(const ym_key_search *search, const ym_dummy *dummy, yomp_keys button) {
    const yomp_body *body = search->rig->body;
    if (!body || dummy->now.footing != YOMP_FOOTING_AIR) return true;
    if (button == YOMP_KEY_DOWN) return body->def.fast_fall > 0;
    if (dummy->now.keys & YOMP_KEY_JUMP && search->rig->traits->holds) return true;
    if (((const yomp_body_state *)dummy->state)->flags & YOMP_BODY_CAN_JUMP) return true;
    if (body->def.jump_while_held && body->def.ground_probe + body->def.overlap_probe > 0) {
        return dummy->now.velocity.y > -body->def.air_jump_window;
    }
    return dummy->now.air_jumps > 0 && fabs(dummy->now.velocity.y) <= body->def.air_jump_window;
}

static void expand_probe(ym_key_search *search, const ym_probe *probe) {
    static const yomp_keys ways[] = {YOMP_KEY_RIGHT, YOMP_KEY_LEFT, 0};
    uint32_t buttons = 2 + search->rig->physics->extra_buttons;
    for (uint32_t i = 0; i < 3; i++) {
        yomp_motion plain = probe->dummy.now;
        try_stroke(search, probe, ways[i], &plain);
        for (uint32_t k = 0; k < buttons; k++) {
            yomp_keys button = (yomp_keys)YOMP_KEY_JUMP << k;
            if (might_act(search, &probe->dummy, button)) {
                try_stroke(search, probe, ways[i] | button, &plain);
            }
        }
    }
}

bool ym_key_search_next(ym_key_search *search, uint64_t until, ym_arrival *arrival) {
    ym_rig *rig = search->rig;
    bool was_frozen = rig->frozen;
    rig->frozen = true;
    bool found = false;
    while (!found && !ym_rig_is_broken(rig)) {
        if (search->arrivals.count > 0) {
            *arrival = search->arrivals.items[--search->arrivals.count];
            found = search->roles.items[arrival->place] == YM_WANTED;
            continue;
        }
        if (ym_key_search_is_over(search) || rig->steps >= until) break;
        uint32_t at = ym_heap_pop(&search->open).item;
        ym_probe probe = search->probes.items[at];
        search->vacant.items[search->vacant.count++] = at;
        expand_probe(search, &probe);
        ym_rig_give(rig, probe.dummy.state);
    }
    rig->frozen = was_frozen;
    return found;
}

uint32_t ym_key_search_script(const ym_key_search *search, ym_arrival arrival, ym_strokes *strokes,
                              ym_plan *plan) {
    const ym_place *to = &search->land->places.items[arrival.place];
    *plan = ym_plan_to(ym_place_inside(to, ym_aim_inset(search->rig->traits), arrival.x));
    plan->launch = YM_BY_SCRIPT;
    plan->first_stroke = strokes->count;
    const ym_press *press = &search->presses.items[arrival.press];
    while (press->parent != YM_NONE) {
        ym_stroke stroke = {press->stroke.keys, 0};
        for (; press->parent != YM_NONE && press->stroke.keys == stroke.keys;
             press = &search->presses.items[press->parent])
            stroke.frames += press->stroke.frames;
        YM_APPEND(search->rig->memory, *strokes, stroke);
    }
    plan->stroke_count = strokes->count - plan->first_stroke;
    for (uint32_t i = 0; i < plan->stroke_count / 2; i++) {
        ym_stroke swapped = strokes->items[plan->first_stroke + i];
        strokes->items[plan->first_stroke + i] = strokes->items[strokes->count - 1 - i];
        strokes->items[strokes->count - 1 - i] = swapped;
    }
    return press->stroke.keys;
}
