/* What units show each other in a step, laid out for the vector code. */
#include "crowd/crowd.h"

#include <string.h>

/* Seconds in which a unit closes a gap, or opens an overlap. */
#define CLOSING_TIME 0.12
/* Seconds over which its swerves are smoothed. */
#define SMOOTHING_TIME 0.05
/* In radii. Each unit is shown this little way off, so that two on the very same spot can part. */
#define NUDGE 1e-4

bool ym_throng_reserve(yomp_crowd *crowd, uint32_t count) {
    ym_memory *memory = &crowd->memory;
    ym_throng *throng = &crowd->throng;
    size_t padded = (size_t)count + YM_WIDEST_VECTOR;
    return YM_RESERVE(memory, crowd->whereabouts, count) &&
           YM_RESERVE(memory, crowd->chores, count) &&
           YM_RESERVE(memory, crowd->bodies, (size_t)count + 1) &&
           YM_RESERVE(memory, throng->x, padded) && YM_RESERVE(memory, throng->y, padded) &&
           YM_RESERVE(memory, throng->radius, padded) && YM_RESERVE(memory, throng->kind, padded) &&
           ym_point_index_reserve(&crowd->index, memory, count) &&
           YM_RESERVE(memory, crowd->index.order, padded);
}

void ym_throng_release(yomp_crowd *crowd) {
    ym_memory *memory = &crowd->memory;
    ym_point_index_release(&crowd->index, memory);
    YM_RELEASE(memory, crowd->whereabouts);
    YM_RELEASE(memory, crowd->chores);
    YM_RELEASE(memory, crowd->bodies);
    YM_RELEASE(memory, crowd->throng.x);
    YM_RELEASE(memory, crowd->throng.y);
    YM_RELEASE(memory, crowd->throng.radius);
    YM_RELEASE(memory, crowd->throng.kind);
}

/* One more is reserved, so that each can have a cache line to itself. */
static ym_body *aligned_bodies(const yomp_crowd *crowd) {
    char *block = (char *)crowd->bodies.items;
    return (ym_body *)(void *)(block + (0 - (uintptr_t)block) % sizeof(ym_body));
}

static uint32_t flags_of_body(const ym_unit_data *unit) {
    bool is_under_way = ym_is_travelling(unit) || unit->errand;
    bool insists = unit->insisting > 0 || unit->favour_left > 0 || unit->borrowed_rank < INFINITY;
    uint32_t flags = unit->announced_arrival ? YM_RETURNS : 0;
    if (unit->state == YOMP_UNIT_ATTACKING || unit->speed == 0) flags |= YM_IS_FIXED;
    if (ym_is_shoved(unit)) return flags;
    if (!is_under_way) flags |= YM_RESTS;
    if (flags & YM_IS_FIXED) return flags;
    if (unit->wariness > 0) flags |= YM_IS_WARY;
    if (insists) return flags | YM_INSISTS;
    return unit->wanted.x != 0 || unit->wanted.y != 0 ? flags | YM_STROLLS : flags;
}

void ym_show_body(yomp_crowd *crowd, uint32_t index) {
    const ym_unit_data *unit = &crowd->units.items[index];
    double per_tile = crowd->per_tile;
    ym_whereabouts where = {unit->position, (float)(unit->radius * per_tile),
                            (float)(unit->speed * per_tile)};
    crowd->whereabouts.items[index] = where;

    uint32_t mixed = (unit->slot + 1) * 0x9E3779B1U;
    yomp_vec2 nudge = ym_vec(mixed >> 16, (mixed ^ mixed >> 13) * 0x85EBCA6BU >> 16);
    yomp_vec2 at = ym_scale(ym_sub(unit->position, crowd->world->bounds.min), per_tile);
    ym_body *body = &aligned_bodies(crowd)[index];
    body->x = (float)at.x;
    body->y = (float)at.y;
    body->fine_x = (float)(at.x - body->x + nudge.x * (NUDGE / 65536 * where.radius));
    body->fine_y = (float)(at.y - body->y + nudge.y * (NUDGE / 65536 * where.radius));
    body->velocity[0] = (float)(unit->velocity.x * per_tile);
    body->velocity[1] = (float)(unit->velocity.y * per_tile);
    body->urge[0] = unit->urge[0];
    body->urge[1] = unit->urge[1];
    body->wanted[0] = (float)(unit->wanted.x * per_tile);
    body->wanted[1] = (float)(unit->wanted.y * per_tile);
    body->radius = where.radius;
    body->rank = ym_rank(crowd, unit);
    body->kind = (unit->gathering == YM_NONE ? ~index : unit->gathering) << 1 | unit->flying;
    body->flags = flags_of_body(unit);
    body->unit = index;
    body->mood = body->flags & YM_RESTS ? unit->stalled : unit->wariness;
}

static void fill_columns(ym_throng *throng, uint32_t *order, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const ym_body *body = &throng->bodies[order[i]];
        throng->x.items[i] = body->x;
        throng->y.items[i] = body->y;
        throng->radius.items[i] = body->radius;
        throng->kind.items[i] = body->kind;
    }
    for (uint32_t i = count; i < count + YM_WIDEST_VECTOR; i++) {
        throng->x.items[i] = throng->y.items[i] = throng->radius.items[i] = 0;
        throng->kind.items[i] = order[i] = 0;
    }
}

void ym_sort_throng(yomp_crowd *crowd) {
    const ym_whereabouts *whereabouts = crowd->whereabouts.items;
    uint32_t count = crowd->units.count;
    double scale = crowd->world->def.scale;
    float widest = 0, fastest = 0;
    uint32_t unlike = 0;
    ym_body *bodies = aligned_bodies(crowd);
    for (uint32_t i = 0; i < count; i++) {
        widest = whereabouts[i].radius > widest ? whereabouts[i].radius : widest;
        fastest = whereabouts[i].speed > fastest ? whereabouts[i].speed : fastest;
        unlike |= bodies[i].kind ^ bodies->kind;
    }
    ym_throng *throng = &crowd->throng;
    throng->index = &crowd->index;
    throng->bodies = bodies;
    throng->most_heeding = unlike ? YM_STRANGER_HEEDING : YM_FELLOW_HEEDING;
    throng->least_heeding = (float)ym_max(2 * YM_HASTE * fastest * crowd->dt, 1e-9);
    throng->closing_rate = (float)(1 / ym_max(CLOSING_TIME, 2 * crowd->dt));
    throng->half_rate = (float)(0.5 / crowd->dt);
    crowd->smoothing = SMOOTHING_TIME / (SMOOTHING_TIME + crowd->dt);
    crowd->widest = widest * scale;
    crowd->index_slack = YM_HASTE * fastest * scale * crowd->dt;

    double reach = 2 * widest + ym_heeding(throng, throng->most_heeding * widest);
    ym_point_index_build(&crowd->index, crowd->world->bounds, ym_max(reach, 0.01) * scale,
                         &whereabouts->position, count, sizeof *whereabouts);
    fill_columns(throng, crowd->index.order.items, count);
    crowd->index_is_current = true;
}
