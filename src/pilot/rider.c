/* A pilot that waits on a mover keeps a lookout, and gets past what comes at it. */
#include "pilot/crew.h"

#define YM_LOOKOUT_SECONDS 0.7

/* The seconds for which the first dummy stays alive and aboard, steering for `x` on the deck. */
static double ride_out(yomp_crew *crew, const ym_place *dock, double x) {
    ym_rig *rig = &crew->rig;
    const ym_traits *traits = rig->traits;
    ym_dummy *dummy = &crew->dummies[0];
    uint32_t frames = ym_crew_frames(crew, YM_LOOKOUT_SECONDS);
    for (uint32_t frame = 0; frame < frames; frame++) {
        double ahead = x + ym_place_shift(dock, ym_rig_world(rig)).x - dummy->now.position.x;
        bool lives = ym_rig_step(rig, dummy, ym_steer_to(traits, &dummy->now, ahead, traits->slop));
        if (!lives || dummy->now.footing == YOMP_FOOTING_AIR) return frame * traits->dt;
        /* Held against a wall while the deck slides away. */
        if (dummy->now.velocity.x == 0 && frame > 0 && fabs(ahead) > traits->width)
            return frame * traits->dt;
    }
    return INFINITY;
}

/* The same for the pilot, after one step with `keys`. */
static double time_left_at(yomp_crew *crew, const ym_pilot *pilot, const ym_place *dock, double x,
                           yomp_keys keys) {
    ym_rig_copy(&crew->rig, &crew->dummies[0], &pilot->shadow);
    ym_rig_mark mark = ym_rig_save(&crew->rig);
    double seconds = ym_rig_step(&crew->rig, &crew->dummies[0], keys) ? ride_out(crew, dock, x) : 0;
    ym_rig_rewind(&crew->rig, mark);
    return seconds;
}

/* A jump that comes down on the same mover with the trouble behind it. */
static bool hop_aboard(yomp_crew *crew, ym_pilot *pilot, const ym_place *dock) {
    ym_rig *rig = &crew->rig;
    const ym_traits *traits = rig->traits;
    const double aims[] = {dock->middle.x, dock->left.x, dock->right.x};
    for (uint32_t i = 0; i < (traits->air_jumps > 0 ? 6U : 3U); i++) {
        ym_plan plan = ym_plan_to(ym_place_inside(dock, 0.75 * traits->width, aims[i % 3]));
        plan.launch = YM_BY_JUMPING;
        plan.hold = YM_HOLD_ON;
        plan.air_jumps = (uint8_t)(i / 3);
        ym_side_leg leg = ym_leg_of(&plan, dock, dock, NULL);
        ym_rig_copy(rig, &crew->dummies[0], &pilot->shadow);
        ym_rig_mark mark = ym_rig_save(rig);
        ym_outcome outcome = ym_try_leg(rig, &crew->sheet->land, leg, &crew->dummies[0], NULL);
        bool clears = outcome.verdict == YM_LANDED && ride_out(crew, dock, plan.aim) == INFINITY;
        ym_rig_rewind(rig, mark);
        if (!clears) continue;
        ym_commit_leg(crew, pilot, &leg, &outcome, YM_NONE);
        return true;
    }
    return false;
}

static yomp_keys keys_to_step_aside(yomp_crew *crew, const ym_pilot *pilot, const ym_place *dock,
                                    double x, yomp_keys keys) {
    const ym_traits *traits = crew->rig.traits;
    const double spots[] = {x, dock->middle.x, dock->left.x, dock->right.x};
    for (uint32_t i = 0; i < 4; i++) {
        double spot = ym_place_inside(dock, 0.25 * traits->width, spots[i]);
        yomp_keys aside = ym_steer_to(traits, &pilot->seen, spot - x, traits->slop);
        if (time_left_at(crew, pilot, dock, spot, aside) == INFINITY) return aside;
    }
    return keys;
}

yomp_keys ym_dodge(yomp_crew *crew, ym_pilot *pilot, yomp_keys keys) {
    ym_rig *rig = &crew->rig;
    const ym_traits *traits = rig->traits;
    const ym_place *dock = ym_crew_place(crew, pilot->place);
    ym_lens_look(&rig->lens, ym_box_around(pilot->seen.position, traits->stretch),
                 YM_HARMFUL | YM_BIT(SOLID) | YM_BIT(DOOR));
    if (rig->lens.parts.count == 0) return keys;
    double x = pilot->seen.position.x - ym_place_shift(dock, ym_rig_world(rig)).x;
    double way = keys & YOMP_KEY_RIGHT ? 1 : keys & YOMP_KEY_LEFT ? -1 : 0;
    /* Where it could stop, after one more step with these keys, and with room to coast. */
    double speed = fabs(pilot->seen.velocity.x) + traits->ground.push;
    double stop = speed * traits->dt + ym_stop_distance(&traits->ground, speed);
    double spot = ym_place_inside(dock, 0.25 * traits->width, x + way * (stop + traits->width));
    ym_rig_mark mark = ym_stir_near(crew, pilot);
    double seconds = time_left_at(crew, pilot, dock, spot, keys);
    if (seconds < INFINITY && way != 0 && time_left_at(crew, pilot, dock, x, 0) == INFINITY) {
        keys = 0;
    } else if (seconds < INFINITY && !hop_aboard(crew, pilot, dock) &&
               seconds < 0.3 * YM_LOOKOUT_SECONDS) {
        keys = keys_to_step_aside(crew, pilot, dock, x, keys);
    }
    ym_rig_rewind(rig, mark);
    return keys;
}
