/* The public face of a team. */
#include "team/team.h"

#include "base/abi.h"
#include "base/error.h"
#include "pilot/atlas.h"

#include <stdio.h>
#include <string.h>

static yomp_team_def team_defaults(void) {
    yomp_team_def def;
    memset(&def, 0, sizeof def);
    def.budget = 20000;
    def.search_memory = 48000000;
    def.patience = 10;
    return def;
}

void yomp_team_def_init(yomp_team_def *def, size_t struct_size) {
    yomp_team_def defaults = team_defaults();
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

void yomp_member_def_init(yomp_member_def *def, size_t struct_size) {
    yomp_member_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.name = "";
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

yomp_status yomp_team_create(const yomp_course *course, const yomp_team_def *def, yomp_team **team,
                             yomp_error *error) {
    YM_REQUIRE(course);
    YM_REQUIRE(team);
    yomp_team_def ours = team_defaults();
    yomp_crew_def crew = yomp_default_crew_def();
    if (def) YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_team_def", error));
    if (ours.crew) YM_TRY(ym_read_def(&crew, sizeof crew, ours.crew, "yomp_crew_def", error));
    YM_TRY(ym_check_positive(ours.budget, "budget", error));
    YM_TRY(ym_check_positive(ours.patience, "patience", error));
    if (!crew.allocator.resize) crew.allocator = ours.allocator;
    ours.crew = NULL;

    ym_memory memory = ym_memory_make(&ours.allocator);
    yomp_team *made = (yomp_team *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->memory = memory;
    made->def = ours;
    made->crew = crew;
    made->course = made->works.course = course;
    made->works.memory = &made->memory;
    made->works.wiring = ours.wiring;
    made->works.context = ours.context;
    made->search.works = made->search.scout.works = &made->works;
    ym_team_drop_plan(made);
    *team = made;
    return YOMP_OK;
}

static void release_member(yomp_team *team, ym_member *member) {
    yomp_crew_destroy(member->crew);
    ym_sketch_release(&member->sketch, &team->memory);
}

void yomp_team_destroy(yomp_team *team) {
    if (!team) return;
    for (uint32_t i = 0; i < team->member_count; i++)
        release_member(team, &team->members[i]);
    ym_team_search_release(&team->search);
    ym_works_release(&team->works);
    ym_agenda_release(&team->agenda, &team->memory);
    ym_agenda_release(&team->draft, &team->memory);
    ym_inquiry_release(&team->inquiry, &team->memory);
    YM_RELEASE(&team->memory, team->log.slices);
    YM_RELEASE(&team->memory, team->lasting);
    YM_RELEASE(&team->memory, team->edges);
    YM_RELEASE(&team->memory, team->pieces);
    YM_RELEASE(&team->memory, team->events);
    ym_memory memory = team->memory;
    ym_free(&memory, team, sizeof *team);
}

static ym_member *member_playing(yomp_team *team, uint32_t character) {
    for (uint32_t i = 0; i < team->member_count; i++) {
        if (team->members[i].def.character == character) return &team->members[i];
    }
    return NULL;
}

yomp_status ym_team_find_member(yomp_team *team, uint32_t character, ym_member **member,
                                yomp_error *error) {
    YM_REQUIRE(team);
    *member = member_playing(team, character);
    if (*member) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "add it with yomp_team_add_member()",
                   "character %lu is not in the team", (unsigned long)character);
}

static yomp_status check_newcomer(yomp_team *team, const yomp_member_def *def, yomp_error *error) {
    YM_REQUIRE(def->atlas);
    if (def->atlas->course != team->course) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "bake it on the team's course",
                       "the atlas is of another course");
    }
    if (team->member_count > 0 && def->atlas->traits.dt != team->members[0].def.atlas->traits.dt) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give all the bodies in a team one step",
                       "its step is %g, and that of the others %g", def->atlas->traits.dt,
                       team->members[0].def.atlas->traits.dt);
    }
    if (member_playing(team, def->character)) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "add each character once",
                       "character %lu is in the team already", (unsigned long)def->character);
    }
    if (team->member_count < YOMP_TEAM_MOST_MEMBERS) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_LIMIT, "give the others pilots of their own",
                   "a team has at most %d members", (int)YOMP_TEAM_MOST_MEMBERS);
}

yomp_status yomp_team_add_member(yomp_team *team, const yomp_member_def *def, yomp_error *error) {
    YM_REQUIRE(team);
    YM_REQUIRE(def);
    ym_member member;
    memset(&member, 0, sizeof member);
    member.def = yomp_default_member_def(NULL, 0);
    YM_TRY(ym_read_def(&member.def, sizeof member.def, def, "yomp_member_def", error));
    YM_TRY(check_newcomer(team, &member.def, error));
    if (member.def.name && member.def.name[0]) {
        (void)snprintf(member.name, sizeof member.name, "%s", member.def.name);
    } else {
        (void)snprintf(member.name, sizeof member.name, "character %lu",
                       (unsigned long)member.def.character);
    }
    member.def.name = NULL;
    yomp_pilot_def pilot = yomp_default_pilot_def(member.def.character);
    pilot.immune = member.def.immune;
    YM_TRY(yomp_crew_create(member.def.atlas, &team->crew, &member.crew, error));
    yomp_status status = yomp_crew_add_pilot(member.crew, &pilot, &member.pilot, error);
    if (status != YOMP_OK) {
        yomp_crew_destroy(member.crew);
        return status;
    }
    team->members[team->member_count++] = member;
    team->is_sketched = false;
    ym_team_drop_plan(team);
    return YOMP_OK;
}

yomp_status yomp_team_remove_member(yomp_team *team, uint32_t character, yomp_error *error) {
    ym_member *member = NULL;
    YM_TRY(ym_team_find_member(team, character, &member, error));
    release_member(team, member);
    const ym_member *last = &team->members[--team->member_count];
    memmove(member, member + 1, (size_t)(last - member) * sizeof *member);
    team->is_sketched = false;
    ym_team_drop_plan(team);
    return YOMP_OK;
}

yomp_status yomp_team_set_person(yomp_team *team, uint32_t character, bool person,
                                 yomp_error *error) {
    ym_member *member = NULL;
    YM_TRY(ym_team_find_member(team, character, &member, error));
    if (member->def.person == person) return YOMP_OK;
    member->def.person = person;
    ym_team_drop_plan(team);
    return yomp_crew_report_hit(member->crew, member->pilot, error);
}

static yomp_status read_team_sight(const yomp_team *team, const yomp_observation *observation,
                                   yomp_observation *ours, yomp_error *error) {
    YM_REQUIRE(team);
    YM_REQUIRE(observation);
    memset(ours, 0, sizeof *ours);
    YM_TRY(ym_read_def(ours, sizeof *ours, observation, "yomp_observation", error));
    if (team->member_count == 0)
        return YM_FAIL(error, YOMP_ERROR_STATE, "call yomp_team_add_member()",
                       "the team has no member");
    YM_REQUIRE(ours->characters);
    if (ours->mechanism_count > 0) YM_REQUIRE(ours->mechanisms);
    for (uint32_t i = 0; i < team->member_count; i++) {
        uint32_t character = team->members[i].def.character;
        if (character >= ours->character_count) {
            return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "observe every member",
                           "the observation has no character %lu", (unsigned long)character);
        }
        YM_TRY(ym_check_point(ours->characters[character].motion.position, "a member's position",
                              error));
        YM_TRY(ym_check_point(ours->characters[character].motion.velocity, "a member's velocity",
                              error));
    }
    for (uint32_t i = 0; i < ours->mechanism_count; i++) {
        const yomp_mechanism *state = &ours->mechanisms[i];
        YM_TRY(ym_check_number(state->progress + state->before + state->timer,
                               "a mechanism's state", error));
    }
    return YOMP_OK;
}

yomp_status ym_report_wiring(yomp_status failure, yomp_error *error) {
    return YM_FAIL(error, YOMP_ERROR_CALLBACK, "look into the game's `wiring`",
                   "the wiring function failed (%s)", yomp_status_name(failure));
}

/* After a failure, no half-made search is trusted. A plan in hand still is. */
static yomp_status end_team_call(yomp_team *team, yomp_status status, yomp_error *error) {
    yomp_status failure = team->works.failure;
    team->seen = NULL;
    if (!ym_works_are_broken(&team->works)) return status;
    team->works.failure = YOMP_OK;
    team->inquiry.is_open = false;
    team->log.origin = 0;
    team->wants_search = true;
    if (ym_was_refused(&team->memory)) return YM_OUT_OF_MEMORY(error);
    return ym_report_wiring(failure, error);
}

yomp_status yomp_team_step(yomp_team *team, const yomp_observation *observation, yomp_keys *keys,
                           yomp_error *error) {
    yomp_observation seen;
    YM_TRY(read_team_sight(team, observation, &seen, error));
    YM_REQUIRE(keys);
    double seconds = team->members[0].def.atlas->traits.dt;
    team->seen = &seen;
    team->work = 0;
    if (ym_team_watch(team, seconds)) {
        ym_team_review(team, seconds);
        ym_team_think(team);
        if (ym_team_has_plan(team) && team->members[0].order == YM_UNTOLD) ym_team_review(team, 0);
    }
    bool is_broken = ym_works_are_broken(&team->works);
    return end_team_call(team, is_broken ? YOMP_OK : ym_team_direct(team, keys, error), error);
}

yomp_status yomp_team_plan(yomp_team *team, const yomp_observation *observation, uint32_t budget,
                           yomp_error *error) {
    yomp_observation seen;
    YM_TRY(read_team_sight(team, observation, &seen, error));
    team->seen = &seen;
    team->work = 0;
    if (!team->inquiry.is_open) {
        ym_team_drop_plan(team);
        for (uint32_t i = 0; i < team->member_count; i++)
            team->members[i].node = YM_NONE;
    }
    if (ym_team_watch(team, 0)) {
        if (!team->inquiry.is_open) ym_team_begin_search(team);
        ym_team_resume_search(team, budget, true);
    }
    return end_team_call(team, YOMP_OK, error);
}
