/* A side-view run whose players need each other, or a plate: a team presses their keys. */
#include "scene/side_run.h"

#include "base/error.h"
#include "stage/stage.h"

#include <stdio.h>

/* Times that a team which has slipped into a dead end is put back at its checkpoints. */
enum { SIDE_MOST_REGROUPINGS = 6, SIDE_REGROUPING_SECONDS = 3 };

static bool is_anyone_stranded_by_plates(const ym_side_run *side) {
    for (uint32_t i = 0; i < side->players.count; i++) {
        if (side->players.items[i].needs_plates) return true;
    }
    return false;
}

bool ym_side_run_needs_team(const yomp_run *run) {
    const ym_side_run *side = run->side;
    uint32_t count = side->players.count - run->agent_count;
    if (count == 0) return false;
    if (count > YOMP_TEAM_MOST_MEMBERS) return is_anyone_stranded_by_plates(side);
    for (uint32_t i = 0; i < side->course->mechanisms.count; i++) {
        const ym_piece *piece = ym_course_mechanism(side->course, i);
        bool is_fragile = piece->def.kind == YOMP_PIECE_CRUMBLING && piece->def.respawn == 0;
        if (piece->wires.count > 0 || (is_fragile && count > 1)) return true;
    }
    return false;
}

/* The team's pilot takes over from the troupe's. */
static yomp_status enrol_player(ym_side_run *side, uint32_t character, yomp_error *error) {
    ym_player *player = &side->players.items[character];
    yomp_member_def def = yomp_default_member_def(ym_troupe_of(side, character)->atlas, character);
    def.name = player->name;
    def.immune = player->immune;
    yomp_member_info member;
    member.struct_size = sizeof member;
    YM_TRY(yomp_team_add_member(side->team, &def, error));
    YM_TRY(yomp_team_get_member(side->team, character, &member, error));
    YM_TRY(yomp_crew_remove_pilot(player->crew, player->pilot, error));
    player->crew = member.crew;
    player->pilot = member.pilot;
    return YOMP_OK;
}

static yomp_team_info info_of_team(const ym_side_run *side) {
    yomp_team_info info;
    info.struct_size = sizeof info;
    yomp_team_get_info(side->team, &info, NULL);
    return info;
}

/* The survey took each as if alone. What it found stands only where no plate could have helped. */
static void take_verdict(yomp_run *run) {
    yomp_team_info info = info_of_team(run->side);
    bool has_plan = info.state == YOMP_TEAM_PLAYING;
    if (!has_plan) {
        run->state = info.state == YOMP_TEAM_GAVE_UP ? YOMP_RUN_GAVE_UP : YOMP_RUN_UNWINNABLE;
        (void)snprintf(run->reason, sizeof run->reason, "%s", info.reason);
    }
    for (uint32_t i = 0; i < run->spawns.count; i++) {
        const ym_player *player = &run->side->players.items[i];
        yomp_run_spawn *spawn = &run->spawns.items[i];
        if (player->obstacle[0] && !player->needs_plates) {
            if (i != info.stuck) continue;
            (void)snprintf(run->reason, sizeof run->reason,
                           "the baked graph has no route for \"%.60s\" to its goal: %s",
                           player->name, player->obstacle);
        } else {
            spawn->stranded_count = i == info.stuck;
            spawn->reason = i == info.stuck ? run->reason : "";
        }
    }
}

yomp_status ym_side_run_form_team(yomp_run *run, yomp_error *error) {
    ym_side_run *side = run->side;
    if (side->players.count - run->agent_count > YOMP_TEAM_MOST_MEMBERS) {
        run->state = YOMP_RUN_GAVE_UP;
        (void)snprintf(run->reason, sizeof run->reason,
                       "the level needs its plates and has %lu spawns, but a team has at most %d",
                       (unsigned long)(side->players.count - run->agent_count),
                       (int)YOMP_TEAM_MOST_MEMBERS);
        return YOMP_OK;
    }
    yomp_team_def def = yomp_default_team_def();
    def.allocator = run->def.allocator;
    YM_TRY(yomp_team_create(side->course, &def, &side->team, error));
    for (uint32_t i = 0; i < side->players.count; i++) {
        if (!run->units.items[i].agent) YM_TRY(enrol_player(side, i, error));
    }
    yomp_observation seen = ym_side_run_seen(side);
    YM_TRY(yomp_team_plan(side->team, &seen, YOMP_UNLIMITED, error));
    take_verdict(run);
    return YOMP_OK;
}

yomp_status ym_side_run_heed_team(yomp_run *run, yomp_error *error) {
    ym_side_run *side = run->side;
    yomp_team_info info = info_of_team(side);
    if (info.progress != side->team_progress) run->progress_frame = run->frame;
    side->team_progress = info.progress;
    if (info.state < YOMP_TEAM_UNWINNABLE || run->frame < side->next_regrouping ||
        run->state != YOMP_RUN_PLAYING)
        return YOMP_OK;
    side->next_regrouping = run->frame + (uint32_t)ym_min(SIDE_REGROUPING_SECONDS / run->step, 1e9);
    if (side->regroupings++ == SIDE_MOST_REGROUPINGS) {
        run->state = YOMP_RUN_GAVE_UP;
        (void)snprintf(run->reason, sizeof run->reason,
                       "the team had a plan, but from where play led, %s", info.reason);
        return YOMP_OK;
    }
    /* First the one that is stuck, and if that is not enough, everybody. */
    for (uint32_t i = 0; i < side->players.count; i++) {
        bool is_due = i == info.stuck || side->regroupings % 2 == 0 || info.stuck == YOMP_ANYONE;
        if (is_due && side->stage->characters.items[i].presence == YOMP_CHARACTER_PRESENT)
            YM_TRY(ym_side_run_send_back(run, i, error));
    }
    return YOMP_OK;
}
