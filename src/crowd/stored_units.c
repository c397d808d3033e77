/* The units' bytes. A save and a restore spend most of their time here, so a unit's fields are
 * listed by type, and each list is copied and checked in one tight loop. */
#include "base/bits.h"
#include "crowd/stored.h"

#include <float.h>

#define YM_UNIT_AT(field) ((uint16_t)offsetof(ym_unit_data, field))
#define YM_LISTED(list) (list), sizeof(list) / sizeof *(list)

/* Lengths and speeds, which float arithmetic in tiles must be able to square. */
static const uint16_t UNIT_LENGTHS[] = {
    YM_UNIT_AT(position.x), YM_UNIT_AT(position.y), YM_UNIT_AT(velocity.x),
    YM_UNIT_AT(velocity.y), YM_UNIT_AT(wanted.x),   YM_UNIT_AT(wanted.y),
    YM_UNIT_AT(radius),     YM_UNIT_AT(speed),      YM_UNIT_AT(range)};
static const uint16_t UNIT_NUMBERS[] = {YM_UNIT_AT(shove.x),       YM_UNIT_AT(shove.y),
                                        YM_UNIT_AT(dps),           YM_UNIT_AT(remaining),
                                        YM_UNIT_AT(route.rest),    YM_UNIT_AT(route.leg_cost),
                                        YM_UNIT_AT(route.distance)};
static const uint16_t UNIT_URGES[] = {YM_UNIT_AT(urge[0]), YM_UNIT_AT(urge[1]),
                                      YM_UNIT_AT(wariness)};
static const uint16_t UNIT_FLOATS[] = {
    YM_UNIT_AT(room),          YM_UNIT_AT(best_remaining), YM_UNIT_AT(record),
    YM_UNIT_AT(borrowed_rank), YM_UNIT_AT(drift),          YM_UNIT_AT(settled_at),
    YM_UNIT_AT(stalled),       YM_UNIT_AT(fruitless),      YM_UNIT_AT(blocked),
    YM_UNIT_AT(insisting),     YM_UNIT_AT(favour_left),    YM_UNIT_AT(favoured_for)};
static const uint16_t UNIT_IDS[] = {YM_UNIT_AT(user), YM_UNIT_AT(attacked)};
static const uint16_t UNIT_WORDS[] = {
    YM_UNIT_AT(slot),       YM_UNIT_AT(gathering), YM_UNIT_AT(flock),      YM_UNIT_AT(errand),
    YM_UNIT_AT(approached), YM_UNIT_AT(builds),    YM_UNIT_AT(ordered_at), YM_UNIT_AT(route.next)};
static const uint16_t UNIT_BYTES[] = {YM_UNIT_AT(state), YM_UNIT_AT(guide), YM_UNIT_AT(outcome),
                                      YM_UNIT_AT(waited)};
static const uint16_t UNIT_FLAGS[] = {
    YM_UNIT_AT(flying),          YM_UNIT_AT(partial),           YM_UNIT_AT(external),
    YM_UNIT_AT(wants_plan),      YM_UNIT_AT(must_review),       YM_UNIT_AT(is_outdated),
    YM_UNIT_AT(off_field),       YM_UNIT_AT(has_sharpened),     YM_UNIT_AT(keeps_lead),
    YM_UNIT_AT(is_in_open),      YM_UNIT_AT(may_carry_on),      YM_UNIT_AT(hugs_wall),
    YM_UNIT_AT(is_trapped),      YM_UNIT_AT(goal_moved),        YM_UNIT_AT(was_jostled),
    YM_UNIT_AT(strayed),         YM_UNIT_AT(evicted),           YM_UNIT_AT(crowded),
    YM_UNIT_AT(begins_attack),   YM_UNIT_AT(announced_arrival), YM_UNIT_AT(announced_failure),
    YM_UNIT_AT(announced_stuck), YM_UNIT_AT(route.ends_here)};

enum {
    UNIT_RECORD_BYTES = (8 * (sizeof UNIT_LENGTHS + sizeof UNIT_NUMBERS + sizeof UNIT_IDS) +
                         4 * (sizeof UNIT_URGES + sizeof UNIT_FLOATS + sizeof UNIT_WORDS) +
                         sizeof UNIT_BYTES + sizeof UNIT_FLAGS) /
                        sizeof(uint16_t),
    BARRIER_BYTES = 16
};

typedef struct unit_record {
    uint8_t *bytes; /* the next of the stream's */
    uint8_t *unit;
    bool is_reading, is_sound;
} unit_record;

static YM_ALWAYS_INLINE void copy_unit_fields(unit_record *record, const uint16_t *offsets,
                                              size_t count, size_t size) {
    YM_UNROLL
    for (size_t i = 0; i < count; i++, record->bytes += size) {
        if (record->is_reading) {
            ym_copy_little(record->unit + offsets[i], record->bytes, size);
        } else {
            ym_copy_little(record->bytes, record->unit + offsets[i], size);
        }
    }
}

static YM_ALWAYS_INLINE void copy_unit_numbers(unit_record *record, const uint16_t *offsets,
                                               size_t count, size_t size, double most) {
    copy_unit_fields(record, offsets, count, size);
    if (!record->is_reading) return;
    YM_UNROLL
    for (size_t i = 0; i < count; i++) {
        const void *field = record->unit + offsets[i];
        record->is_sound &= size == sizeof(float) ? fabsf(*(const float *)field) <= (float)most
                                                  : fabs(*(const double *)field) <= most;
    }
}

static YM_ALWAYS_INLINE void copy_unit_flags(unit_record *record, const uint16_t *offsets,
                                             size_t count) {
    uint8_t all = 0;
    for (size_t i = 0; record->is_reading && i < count; i++)
        all |= record->bytes[i];
    record->is_sound &= all <= 1;
    if (all <= 1) copy_unit_fields(record, offsets, count, 1);
}

static YM_ALWAYS_INLINE bool copy_unit(uint8_t *bytes, ym_unit_data *unit, bool is_reading,
                                       double reach) {
    unit_record record = {NULL, (uint8_t *)unit, is_reading, true};
    record.bytes = bytes;
    copy_unit_numbers(&record, YM_LISTED(UNIT_LENGTHS), 8, reach);
    copy_unit_numbers(&record, YM_LISTED(UNIT_NUMBERS), 8, 1e100);
    copy_unit_fields(&record, YM_LISTED(UNIT_IDS), 8);
    copy_unit_numbers(&record, YM_LISTED(UNIT_URGES), 4, 1e9);
    copy_unit_numbers(&record, YM_LISTED(UNIT_FLOATS), 4, INFINITY);
    copy_unit_fields(&record, YM_LISTED(UNIT_WORDS), 4);
    copy_unit_fields(&record, YM_LISTED(UNIT_BYTES), 1);
    copy_unit_flags(&record, YM_LISTED(UNIT_FLAGS));
    return record.is_sound;
}

static void walk_barriers(ym_stream *stream, ym_route *route) {
    for (uint32_t i = 0; i < route->barriers.count; i++) {
        ym_barrier *barrier = &route->barriers.items[i];
        ym_stream_u64(stream, &barrier->shape);
        ym_stream_float(stream, &barrier->depth);
        ym_stream_index(stream, &barrier->leg, route->points.count);
        (void)ym_stream_check(stream, barrier->depth >= 0 && barrier->depth <= FLT_MAX, "route");
    }
}

static void write_unit(ym_stream *stream, ym_unit_data *unit) {
    ym_route *route = &unit->route;
    uint8_t *bytes = ym_stream_take(stream, UNIT_RECORD_BYTES + 8);
    if (!bytes) return;
    (void)copy_unit(bytes, unit, false, 0);
    ym_copy_little(bytes + UNIT_RECORD_BYTES, &route->points.count, 4);
    ym_copy_little(bytes + UNIT_RECORD_BYTES + 4, &route->barriers.count, 4);
    if (route->points.count == 0) return;
    ym_stream_values(stream, route->points.items, 2 * (size_t)route->points.count, sizeof(double));
    walk_barriers(stream, route);
}

static void read_route(ym_stream *stream, ym_route *route, uint32_t points, uint32_t barriers,
                       double reach) {
    size_t left = stream->end - stream->at;
    bool fits = route->next < points && points <= left / sizeof(yomp_vec2) &&
                barriers <= left / BARRIER_BYTES;
    if (!ym_stream_check(stream, fits, "route")) return;
    if (!YM_RESIZE(stream->memory, route->points, points) ||
        !YM_RESIZE(stream->memory, route->barriers, barriers)) {
        (void)ym_stream_allocated(stream, false);
        return;
    }
    ym_stream_values(stream, route->points.items, 2 * (size_t)points, sizeof(double));
    bool is_near = true;
    for (uint32_t i = 0; i < points; i++)
        is_near &=
            fabs(route->points.items[i].x) <= reach && fabs(route->points.items[i].y) <= reach;
    (void)ym_stream_check(stream, is_near, "route");
    walk_barriers(stream, route);
}

static void read_unit(ym_stream *stream, ym_unit_data *unit, double reach) {
    uint8_t *bytes = ym_stream_take(stream, UNIT_RECORD_BYTES + 8);
    if (!bytes) return;
    uint32_t points = 0, barriers = 0;
    bool is_sound = copy_unit(bytes, unit, true, reach);
    ym_copy_little(&points, bytes + UNIT_RECORD_BYTES, 4);
    ym_copy_little(&barriers, bytes + UNIT_RECORD_BYTES + 4, 4);
    is_sound = is_sound && unit->radius >= 0 && unit->speed >= 0 && unit->range >= 0 &&
               unit->dps >= 0 && unit->state <= YOMP_UNIT_ARRIVED && unit->guide <= YM_FIELD &&
               unit->outcome < YOMP_PATH_SEARCHING;
    if (!ym_stream_check(stream, is_sound, "unit")) return;
    unit->route.is_airborne = unit->flying;
    unit->route.points.count = unit->route.barriers.count = 0;
    if ((points | barriers | unit->route.next) != 0)
        read_route(stream, &unit->route, points, barriers, reach);
}

static bool resize_units(ym_unit_list *units, ym_memory *memory, uint32_t count) {
    ym_units_truncate(units, memory, count);
    if (!YM_RESERVE(memory, *units, count)) return false;
    while (units->count < count) {
        ym_unit_data *unit = &units->items[units->count++];
        memset(unit, 0, sizeof *unit);
        if (!ym_route_reserve(&unit->route, memory)) return false;
    }
    return true;
}

void ym_stream_units(ym_stream *stream, ym_unit_list *units, double reach) {
    uint32_t count = units->count;
    ym_stream_count(stream, &count, UNIT_RECORD_BYTES);
    if (ym_stream_has_read(stream))
        (void)ym_stream_allocated(stream, resize_units(units, stream->memory, count));
    for (uint32_t i = 0; i < count && ym_stream_ok(stream); i++) {
        if (stream->is_reading) {
            read_unit(stream, &units->items[i], reach);
        } else {
            write_unit(stream, &units->items[i]);
        }
    }
}
