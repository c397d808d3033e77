/* An arena's driver and sight from pilots and a course. */
#include "base/abi.h"
#include "base/error.h"
#include "body/course.h"
#include "geometry/segment.h"
#include "pilot/refuge.h"

#include <yomp/harness.h>

/* Its pilot, or 0. */
static yomp_id pilot_of_rigged_body(const yomp_rig *rig, uint64_t body) {
    return body <= rig->pilot_count && rig->pilots && rig->crews ? rig->pilots[body - 1] : 0;
}

/* False if the body is no enemy of the rig's pack. */
static bool read_rigged_enemy(const yomp_rig *rig, uint64_t body, yomp_enemy_info *state) {
    state->struct_size = sizeof *state;
    return rig->pack && body <= UINT32_MAX &&
           yomp_pack_get_enemy(rig->pack, (uint32_t)body - 1, state, NULL) == YOMP_OK;
}

static yomp_status send_rigged_body(const yomp_rig *rig, uint64_t body, const yomp_errand *errand) {
    yomp_enemy_info enemy;
    if (read_rigged_enemy(rig, body, &enemy))
        YM_TRY(yomp_pack_set_wandering(rig->pack, (uint32_t)body - 1, false, NULL));
    yomp_id pilot = pilot_of_rigged_body(rig, body);
    return pilot ? yomp_crew_send(rig->crews[body - 1], pilot, errand, NULL) : YOMP_ERROR_STALE_ID;
}

static yomp_status send_harnessed_pilot(void *rig, uint64_t body, yomp_vec2 to) {
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_POINT);
    errand.point = to;
    return send_rigged_body((const yomp_rig *)rig, body, &errand);
}

static yomp_status halt_harnessed_pilot(void *rig, uint64_t body) {
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_WAIT);
    return send_rigged_body((const yomp_rig *)rig, body, &errand);
}

static yomp_status hurry_harnessed_enemy(void *context, uint64_t body, yomp_vec2 to) {
    const yomp_rig *rig = (const yomp_rig *)context;
    yomp_enemy_info enemy;
    if (!read_rigged_enemy(rig, body, &enemy)) return YOMP_OK;
    return yomp_pack_hurry(rig->pack, (uint32_t)body - 1, to, NULL);
}

static yomp_status free_harnessed_enemy(void *context, uint64_t body, bool *wanders) {
    const yomp_rig *rig = (const yomp_rig *)context;
    yomp_enemy_info enemy;
    if (!read_rigged_enemy(rig, body, &enemy)) return YOMP_OK;
    YM_TRY(yomp_pack_set_wandering(rig->pack, (uint32_t)body - 1, true, NULL));
    *wanders = read_rigged_enemy(rig, body, &enemy) && enemy.wanders;
    return YOMP_OK;
}

static yomp_status tell_harnessed_pilot_of_hit(void *context, uint64_t body) {
    const yomp_rig *rig = (const yomp_rig *)context;
    yomp_enemy_info enemy;
    if (read_rigged_enemy(rig, body, &enemy))
        return yomp_pack_report_hit(rig->pack, (uint32_t)body - 1, NULL);
    yomp_id pilot = pilot_of_rigged_body(rig, body);
    return pilot ? yomp_crew_report_hit(rig->crews[body - 1], pilot, NULL) : YOMP_OK;
}

static yomp_status shelter_harnessed_pilot(void *context, uint64_t body, yomp_vec2 threat,
                                           double distance, yomp_vec2 *to) {
    const yomp_rig *rig = (const yomp_rig *)context;
    yomp_id pilot = pilot_of_rigged_body(rig, body);
    return pilot ? ym_crew_find_refuge(rig->crews[body - 1], pilot, threat, distance, to) : YOMP_OK;
}

static yomp_status locate_harnessed_character(void *context, uint64_t body,
                                              yomp_whereabouts *report) {
    const yomp_rig *rig = (const yomp_rig *)context;
    if (!rig->observation || body > rig->observation->character_count) return YOMP_ERROR_STALE_ID;
    const yomp_motion *motion = &rig->observation->characters[body - 1].motion;
    report->position = motion->position;
    report->facing.x = motion->velocity.x;
    yomp_enemy_info enemy;
    report->invulnerable =
        read_rigged_enemy(rig, body, &enemy) && enemy.phase != YOMP_TELEPORT_NONE;

    yomp_id pilot = pilot_of_rigged_body(rig, body);
    if (!pilot) return YOMP_OK;
    yomp_pilot_info info;
    info.struct_size = sizeof info;
    YM_TRY(yomp_crew_get_pilot(rig->crews[body - 1], pilot, &info, NULL));
    bool has_no_way = info.state == YOMP_PILOT_NO_ROUTE || info.state == YOMP_PILOT_IDLE;
    report->progress = info.state == YOMP_PILOT_ARRIVED ? YOMP_PROGRESS_THERE
                       : has_no_way                     ? YOMP_PROGRESS_NO_WAY
                                                        : YOMP_PROGRESS_UNDER_WAY;
    return YOMP_OK;
}

/* Touching counts, or sight would pass along the seam between two tiles. */
static bool box_blocks_ray(const ym_capsule *ray, ym_box box) {
    ym_span span = ym_clip_axis(ray, ym_box_grow(box, ray->radius));
    return span.begin <= span.end;
}

static bool solid_blocks_ray(const ym_capsule *ray, const ym_piece *solid) {
    if (!box_blocks_ray(ray, solid->box)) return false;
    uint32_t count = solid->def.point_count;
    for (uint32_t i = solid->def.open; i < count; i++) {
        if (ym_capsule_hits(ray, solid->def.points[(i + count - 1) % count], solid->def.points[i]))
            return true;
    }
    return count == 0;
}

static bool door_blocks_ray(const yomp_rig *rig, const ym_capsule *ray, const ym_piece *door) {
    const yomp_observation *seen = rig->observation;
    yomp_mechanism state = {0, 0, 0, 0, false, {0, 0, 0}};
    if (seen && door->mechanism < seen->mechanism_count) state = seen->mechanisms[door->mechanism];
    yomp_bounds halves[2];
    uint32_t count = yomp_course_mechanism_bounds(rig->course, door->mechanism, &state, halves, 2,
                                                  sizeof *halves);
    for (uint32_t i = 0; i < count && i < 2; i++) {
        if (box_blocks_ray(ray, ym_box_of(halves[i].min, halves[i].max))) return true;
    }
    return false;
}

static yomp_status course_blocks_sight(void *context, yomp_vec2 a, yomp_vec2 b, bool *blocked) {
    const yomp_rig *rig = (const yomp_rig *)context;
    if (!rig->course) return YOMP_ERROR_ARGUMENT;
    ym_capsule ray = ym_capsule_of(a, b, rig->course->skin);
    ym_piece_walk walk = ym_walk_pieces(rig->course, ym_box_of(a, b),
                                        YM_KIND(YOMP_PIECE_SOLID) | YM_KIND(YOMP_PIECE_DOOR));
    *blocked = false;
    for (uint32_t slot = 0; !*blocked && ym_next_piece(&walk, &slot);) {
        const ym_piece *piece = &rig->course->pieces.items[slot];
        *blocked = piece->def.kind == YOMP_PIECE_DOOR ? door_blocks_ray(rig, &ray, piece)
                                                      : solid_blocks_ray(&ray, piece);
    }
    return YOMP_OK;
}

yomp_status yomp_harness_side_view(yomp_arena_def *def, const yomp_rig *rig, yomp_error *error) {
    YM_REQUIRE(rig);
    if (rig->struct_size < sizeof *rig) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "start it with YOMP_INIT",
                       "the yomp_rig has a struct_size of %lu", (unsigned long)rig->struct_size);
    }
    YM_REQUIRE(rig->course);
    yomp_arena_def ours = yomp_default_arena_def(1);
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_arena_def", error));
    yomp_driver driver = {send_harnessed_pilot,       halt_harnessed_pilot,
                          locate_harnessed_character, hurry_harnessed_enemy,
                          free_harnessed_enemy,       tell_harnessed_pilot_of_hit,
                          shelter_harnessed_pilot,    (void *)rig};
    yomp_sight sight = {course_blocks_sight, (void *)rig};
    ours.driver = driver;
    ours.sight = sight;
    return ym_write_output(def, &ours, sizeof ours, "yomp_arena_def", error);
}
