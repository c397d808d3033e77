/* A crew's life cycle, and its step. */
#include "pilot/crew.h"

#include "base/abi.h"
#include "base/error.h"
#include "base/hash.h"

#include <string.h>

static yomp_crew_def crew_defaults(void) {
    yomp_crew_def def;
    memset(&def, 0, sizeof def);
    def.budget = 40000;
    def.search_steps = 300000;
    def.failures_to_block = 3;
    def.empty_searches = 6;
    def.learns = true;
    def.patience = 1.5;
    def.retry_seconds = 0.25;
    def.recent_seconds = 5;
    return def;
}

void yomp_crew_def_init(yomp_crew_def *def, size_t struct_size) {
    yomp_crew_def defaults = crew_defaults();
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

static yomp_status check_crew_def(const yomp_crew_def *def, yomp_error *error) {
    YM_TRY(ym_check_positive(def->budget, "budget", error));
    YM_TRY(ym_check_positive(def->failures_to_block, "failures_to_block", error));
    YM_TRY(ym_check_positive(def->empty_searches, "empty_searches", error));
    YM_TRY(ym_check_positive(def->patience, "patience", error));
    YM_TRY(ym_check_not_negative(def->retry_seconds, "retry_seconds", error));
    return ym_check_not_negative(def->recent_seconds, "recent_seconds", error);
}

yomp_status yomp_crew_create(const yomp_atlas *atlas, const yomp_crew_def *def, yomp_crew **crew,
                             yomp_error *error) {
    YM_REQUIRE(atlas);
    YM_REQUIRE(crew);
    yomp_crew_def ours = crew_defaults();
    if (def) YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_crew_def", error));
    YM_TRY(check_crew_def(&ours, error));
    ym_memory memory = ym_memory_make(&ours.allocator);
    yomp_crew *made = (yomp_crew *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->memory = memory;
    made->atlas = atlas;
    made->sheet = &atlas->sheet;
    made->def = ours;
    made->ids.family = YM_UNIT_IDS;
    made->baked = atlas->sheet.edition;
    made->edited = atlas->course->revision;
    made->long_search.pilot = YM_NONE;
    /* A copy, since the atlas may be destroyed first and the states still have to be. */
    made->physics = atlas->physics;
    ym_atlas_rig(atlas, &made->rig, &made->memory);
    made->rig.physics = &made->physics;
    if (ym_rig_prepare(&made->rig)) {
        for (uint32_t i = 0; i <= YM_LOOK_AHEAD; i++)
            made->dummies[i].state = ym_rig_take(&made->rig);
    }
    yomp_status status = ym_rig_status(&made->rig, error);
    if (status == YOMP_OK) status = yomp_graph_query_create(&ours.allocator, &made->query, error);
    if (status == YOMP_OK) {
        *crew = made;
    } else {
        yomp_crew_destroy(made);
    }
    return status;
}

void ym_release_pilot(yomp_crew *crew, ym_pilot *pilot) {
    ym_release_errand(&pilot->errand, &crew->memory);
    YM_RELEASE(&crew->memory, pilot->route);
    YM_RELEASE(&crew->memory, pilot->script);
    YM_RELEASE(&crew->memory, pilot->boardings);
    YM_RELEASE(&crew->memory, pilot->marks);
    YM_RELEASE(&crew->memory, pilot->surcharges);
    if (pilot->belief) ym_free(&crew->memory, pilot->belief, sizeof *pilot->belief);
    ym_rig_give(&crew->rig, pilot->shadow.state);
    memset(pilot, 0, sizeof *pilot);
}

void yomp_crew_destroy(yomp_crew *crew) {
    if (!crew) return;
    ym_memory *memory = &crew->memory;
    for (uint32_t i = 0; i < crew->pilots.count; i++)
        ym_release_pilot(crew, &crew->pilots.items[i]);
    ym_key_search_release(&crew->quick_search, memory);
    ym_key_search_release(&crew->slow_search, memory);
    ym_rig_release(&crew->rig);
    yomp_graph_query_destroy(crew->query);
    YM_RELEASE(memory, crew->ids.slots);
    YM_RELEASE(memory, crew->pilots);
    YM_RELEASE(memory, crew->events);
    YM_RELEASE(memory, crew->plans);
    YM_RELEASE(memory, crew->strokes);
    YM_RELEASE(memory, crew->holding);
    YM_RELEASE(memory, crew->blocked);
    YM_RELEASE(memory, crew->recent);
    YM_RELEASE(memory, crew->near);
    YM_RELEASE(memory, crew->refuted);
    YM_RELEASE(memory, crew->waits);
    YM_RELEASE(memory, crew->surcharges);
    YM_RELEASE(memory, crew->restless);
    YM_RELEASE(memory, crew->saved);
    ym_memory last = *memory;
    ym_free(&last, crew, sizeof *crew);
}

void yomp_pilot_def_init(yomp_pilot_def *def, size_t struct_size) {
    yomp_pilot_def defaults;
    memset(&defaults, 0, sizeof defaults);
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

yomp_status yomp_crew_add_pilot(yomp_crew *crew, const yomp_pilot_def *def, yomp_id *pilot,
                                yomp_error *error) {
    YM_REQUIRE(crew);
    YM_REQUIRE(def);
    YM_REQUIRE(pilot);
    yomp_pilot_def ours = yomp_default_pilot_def(0);
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_pilot_def", error));
    void *state = ym_rig_take(&crew->rig);
    uint32_t slot = YM_NONE;
    if (state && YM_RESERVE(&crew->memory, crew->pilots, (size_t)crew->pilots.count + 1)) {
        slot = ym_ids_take(&crew->ids, &crew->memory);
    }
    if (slot == YM_NONE) {
        ym_rig_give(&crew->rig, state);
        YM_TRY(ym_rig_status(&crew->rig, error));
        return YM_OUT_OF_MEMORY(error);
    }
    if (slot == crew->pilots.count) crew->pilots.count++;
    ym_pilot *made = &crew->pilots.items[slot];
    memset(made, 0, sizeof *made);
    made->live = true;
    made->character = ours.character;
    made->immune = ours.immune | crew->atlas->traits.figures.immune;
    made->shadow.state = state;
    made->nearest = INFINITY;
    made->place = made->end = made->leg_link = made->waits_for = made->puzzle = YM_NONE;
    crew->pilot_count++;
    *pilot = ym_ids_name(&crew->ids, slot);
    return YOMP_OK;
}

yomp_status ym_find_pilot(const yomp_crew *crew, yomp_id id, ym_pilot **pilot, yomp_error *error) {
    YM_REQUIRE(crew);
    uint32_t slot = ym_ids_find(&crew->ids, id);
    if (slot == YM_NONE) {
        return YM_FAIL(error, YOMP_ERROR_STALE_ID,
                       "use an id from yomp_crew_add_pilot() on this crew",
                       "the crew has no pilot %llu", (unsigned long long)id);
    }
    *pilot = &crew->pilots.items[slot];
    return YOMP_OK;
}

yomp_status yomp_crew_remove_pilot(yomp_crew *crew, yomp_id pilot, yomp_error *error) {
    ym_pilot *found = NULL;
    YM_TRY(ym_find_pilot(crew, pilot, &found, error));
    uint32_t slot = (uint32_t)(found - crew->pilots.items);
    if (crew->long_search.pilot == slot) crew->long_search.pilot = YM_NONE;
    ym_release_pilot(crew, found);
    ym_ids_free(&crew->ids, slot);
    crew->pilot_count--;
    return YOMP_OK;
}

yomp_status yomp_crew_report_hit(yomp_crew *crew, yomp_id pilot, yomp_error *error) {
    ym_pilot *found = NULL;
    YM_TRY(ym_find_pilot(crew, pilot, &found, error));
    found->struck = true;
    return YOMP_OK;
}

yomp_status yomp_crew_clear_blocks(yomp_crew *crew, yomp_id pilot, yomp_error *error) {
    ym_pilot *found = NULL;
    YM_TRY(ym_find_pilot(crew, pilot, &found, error));
    found->stale = found->stale || found->marks.count > 0;
    found->marks.count = 0;
    return YOMP_OK;
}

void ym_crew_emit(yomp_crew *crew, const ym_pilot *pilot, yomp_crew_event_kind kind,
                  uint32_t link) {
    yomp_crew_event event = {ym_ids_name(&crew->ids, (uint32_t)(pilot - crew->pilots.items)), kind,
                             pilot->character, link, 0};
    YM_APPEND(&crew->memory, crew->events, event);
}

static yomp_status check_pilot_sight(const ym_pilot *pilot, const yomp_observation *observation,
                                     yomp_error *error) {
    uint32_t quarry =
        pilot->errand.kind == YOMP_ERRAND_CHASE ? pilot->errand.character : pilot->character;
    uint32_t watched[] = {pilot->character, quarry};
    for (uint32_t i = 0; i < 2; i++) {
        if (watched[i] >= observation->character_count) {
            return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "observe all that are piloted or chased",
                           "the observation has %lu characters, so none numbered %lu",
                           (unsigned long)observation->character_count, (unsigned long)watched[i]);
        }
        if (!ym_motion_is_sane(&observation->characters[watched[i]].motion)) {
            return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give finite numbers",
                           "the position or velocity of character %lu is not a number, or is huge",
                           (unsigned long)watched[i]);
        }
    }
    return YOMP_OK;
}

static yomp_status check_crew_sight(const yomp_crew *crew, const yomp_observation *observation,
                                    yomp_error *error) {
    if (observation->character_count > 0) YM_REQUIRE(observation->characters);
    if (observation->mechanism_count > 0) YM_REQUIRE(observation->mechanisms);
    for (uint32_t i = 0; i < observation->mechanism_count; i++) {
        const yomp_mechanism *state = &observation->mechanisms[i];
        if (fabs(state->progress) + fabs(state->before) + fabs(state->timer) < 1e12) continue;
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give finite numbers",
                       "the state of mechanism %lu is not a number", (unsigned long)i);
    }
    for (uint32_t i = 0; i < crew->pilots.count; i++) {
        const ym_pilot *pilot = &crew->pilots.items[i];
        if (pilot->live) YM_TRY(check_pilot_sight(pilot, observation, error));
    }
    return YOMP_OK;
}

static void take_in_mechanisms(yomp_crew *crew, const yomp_observation *observation) {
    ym_rig *rig = &crew->rig;
    uint32_t given = observation->mechanism_count < rig->world.count ? observation->mechanism_count
                                                                     : rig->world.count;
    if (given > 0)
        memcpy(rig->world.items, observation->mechanisms, given * sizeof(yomp_mechanism));
    if (given < rig->world.count) {
        memset(rig->world.items + given, 0, (rig->world.count - given) * sizeof(yomp_mechanism));
    }
    uint64_t hash = 0;
    for (uint32_t i = 0; i < crew->sheet->asked.count; i++) {
        uint32_t condition = crew->sheet->asked.items[i];
        if (ym_condition_holds(rig->course, condition, 0, ym_rig_world(rig))) {
            hash = ym_hash_word(hash, condition);
        }
    }
    crew->conditions_changed = hash != crew->conditions;
    crew->conditions = hash;
}

/* The numbers of places and links mean nothing after a bake. */
static void forget_numbers(const yomp_crew *crew, ym_pilot *pilot) {
    ym_drop_route(pilot);
    pilot->place = pilot->leg_link = pilot->leg_to.floor = pilot->leg_from.floor = YM_NONE;
    pilot->errand.resolved = false;
    pilot->boardings.count = 0;
    pilot->has_leg = pilot->has_leg && pilot->leg.flew;
    if (pilot->errand.edition == crew->sheet->edition) return;
    pilot->errand.forbidden_edges.count = 0;
    pilot->errand.node = YM_NONE;
}

static void catch_up(yomp_crew *crew) {
    bool rebaked = crew->baked != crew->sheet->edition;
    bool edited = crew->edited != crew->atlas->course->revision;
    if (!rebaked && !edited && !crew->conditions_changed) return;
    crew->refuted.count = 0;
    if (rebaked || edited) crew->long_search.pilot = YM_NONE;
    for (uint32_t i = 0; i < crew->pilots.count; i++) {
        ym_pilot *pilot = &crew->pilots.items[i];
        if (!pilot->live) continue;
        if (rebaked) forget_numbers(crew, pilot);
        ym_review_marks(crew, pilot);
        pilot->stale = true;
        pilot->drift = INFINITY;
    }
    crew->baked = crew->sheet->edition;
    crew->edited = crew->atlas->course->revision;
}

/* Whoever had to wait for the budget first is served first next time. */
static void drive_pilots(yomp_crew *crew, yomp_keys *keys) {
    uint32_t count = crew->pilots.count;
    uint32_t slot = crew->first < count ? crew->first : 0;
    bool had_budget = true;
    for (uint32_t i = 0; i < count; i++, slot = slot + 1 < count ? slot + 1 : 0) {
        ym_pilot *pilot = &crew->pilots.items[slot];
        if (!pilot->live) continue;
        if (had_budget && !ym_crew_has_budget(crew)) {
            had_budget = false;
            crew->first = slot;
        }
        keys[pilot->character] = pilot->keys = ym_drive(crew, pilot);
        if (!ym_rig_is_broken(&crew->rig)) continue;
        ym_drop_route(pilot);
        pilot->has_leg = pilot->has_shadow = pilot->errand.resolved = false;
        crew->long_search.pilot = YM_NONE;
    }
}

yomp_status yomp_crew_step(yomp_crew *crew, const yomp_observation *observation, yomp_keys *keys,
                           yomp_error *error) {
    YM_REQUIRE(crew);
    YM_REQUIRE(observation);
    if (crew->pilot_count > 0) YM_REQUIRE(keys);
    yomp_observation ours;
    memset(&ours, 0, sizeof ours);
    YM_TRY(ym_read_def(&ours, sizeof ours, observation, "yomp_observation", error));
    YM_TRY(check_crew_sight(crew, &ours, error));
    if (!ym_rig_prepare(&crew->rig)) return ym_rig_status(&crew->rig, error);

    crew->frame++;
    crew->events.count = 0;
    crew->steps_before = crew->rig.steps;
    crew->search_work = 0;
    crew->characters = ours.characters;
    crew->character_count = ours.character_count;
    take_in_mechanisms(crew, &ours);
    catch_up(crew);
    drive_pilots(crew, keys);
    ym_review_long_search(crew);
    crew->characters = NULL;
    crew->work = ym_crew_work(crew);
    return ym_rig_status(&crew->rig, error);
}
