/* Playing a side-view run: the pilots see, the stage steps, and the runner judges. */
#include "scene/side_run.h"

#include "base/abi.h"
#include "base/error.h"
#include "scene/agents.h"
#include "stage/stage.h"

#include <string.h>

static uint8_t *trodden_by(const ym_side_run *side, uint32_t character) {
    return side->trodden.items + (size_t)character * ym_cells_count(&side->course->cells);
}

void ym_side_run_start_afresh(ym_side_run *side, uint32_t character) {
    if (side->players.items[character].fresh_starts++ < YM_MOST_FRESH_STARTS)
        memset(trodden_by(side, character), 0, ym_cells_count(&side->course->cells));
}

static bool waits_for_shuttle(const ym_side_run *side, uint32_t character) {
    yomp_pilot_info pilot;
    pilot.struct_size = sizeof pilot;
    const yomp_crew *crew = side->players.items[character].crew;
    if (yomp_crew_get_pilot(crew, side->players.items[character].pilot, &pilot, NULL) != YOMP_OK ||
        pilot.state != YOMP_PILOT_WAITING)
        return false;
    const ym_piece *piece =
        ym_course_mechanism(side->course, yomp_course_mechanism_of(side->course, pilot.waits_for));
    return piece && piece->def.kind == YOMP_PIECE_MOVER && piece->wires.count == 0;
}

/* Progress is being somewhere new, or waiting for a mover that is bound to come. */
static void watch_side_progress(yomp_run *run, uint32_t character, yomp_vec2 position) {
    const yomp_course *course = run->side->course;
    yomp_vec2 place = ym_vec(position.x, position.y * course->down);
    uint8_t *cell = trodden_by(run->side, character) + ym_cells_at(&course->cells, place);
    if (!*cell || waits_for_shuttle(run->side, character)) run->progress_frame = run->frame;
    *cell = 1;
}

static const char *side_unit_word(const ym_player *player, const yomp_character *shown,
                                  bool arrived) {
    static const char *const footings[] = {"air", "ground", "ladder", "water"};
    if (shown->presence == YOMP_CHARACTER_DEAD) return "dead";
    if (player->was_sent_back) return "sent-back";
    return arrived ? "arrived" : footings[shown->motion.footing];
}

void ym_side_run_name_states(yomp_run *run) {
    const ym_side_run *side = run->side;
    for (uint32_t i = 0; i < run->units.count; i++) {
        run->units.items[i].word =
            side_unit_word(&side->players.items[i], &side->stage->characters.items[i],
                           side->stage->actors.items[i].arrived);
    }
}

static void observe_side_unit(yomp_run *run, uint32_t character, const yomp_character *shown) {
    ym_side_run *side = run->side;
    yomp_run_unit *unit = &run->units.items[character];
    bool arrived = side->stage->actors.items[character].arrived;
    run->arrived_count += arrived;
    if (unit->removed) return;
    unit->position = shown->motion.position;
    unit->keys = side->keys.items[character];
    unit->state = arrived ? YOMP_UNIT_ARRIVED : YOMP_UNIT_MOVING;
    side->players.items[character].was_sent_back = side->players.items[character].sent_back;
    unit->word = side_unit_word(&side->players.items[character], shown, arrived);
    unit->removed = shown->presence == YOMP_CHARACTER_GONE;
    if (!arrived)
        unit->arrival_frame = 0;
    else if (unit->arrival_frame == 0 || unit->removed)
        unit->arrival_frame = run->frame;
    side->players.items[character].sent_back = false;
    if (!unit->agent) watch_side_progress(run, character, unit->position);
}

void ym_side_run_observe(yomp_run *run) {
    const yomp_stage *stage = run->side->stage;
    run->frame = stage->frame;
    run->hash = stage->hash;
    run->deaths = stage->deaths;
    run->arrived_count = 0;
    for (uint32_t i = 0; i < run->units.count; i++)
        observe_side_unit(run, i, &stage->characters.items[i]);
    ym_agents_observe(run);
    if (run->state == YOMP_RUN_PLAYING) ym_run_judge(run, stage->won);
}

yomp_status ym_side_run_send_back(yomp_run *run, uint32_t character, yomp_error *error) {
    ym_side_run *side = run->side;
    const ym_actor *actor = &side->stage->actors.items[character];
    if (run->units.items[character].agent || side->players.items[character].is_person)
        return YOMP_OK;
    if (ym_same(actor->checkpoint, actor->state.motion.position)) return YOMP_OK;
    YM_TRY(yomp_stage_send_to_checkpoint(side->stage, character, error));
    side->keys.items[character] = 0;
    side->players.items[character].sent_back = true;
    ym_side_run_start_afresh(side, character);
    run->returns++;
    return YOMP_OK;
}

static yomp_status grant_checkpoints(yomp_run *run, const yomp_crew *crew, yomp_error *error) {
    ym_side_run *side = run->side;
    uint32_t count = yomp_crew_events(crew, NULL, 0, 0);
    if (!YM_RESIZE(&run->memory, side->pilot_events, count)) return YM_OUT_OF_MEMORY(error);
    yomp_crew_events(crew, side->pilot_events.items, count, sizeof(yomp_crew_event));
    for (uint32_t i = 0; i < count; i++) {
        const yomp_crew_event *event = &side->pilot_events.items[i];
        if (event->kind == YOMP_CREW_CHECKPOINT)
            YM_TRY(ym_side_run_send_back(run, event->character, error));
    }
    return YOMP_OK;
}

static yomp_status decide_keys(yomp_run *run, yomp_error *error) {
    ym_side_run *side = run->side;
    yomp_observation seen = ym_side_run_seen(side);
    for (; side->crews_decided < side->troupes.count; side->crews_decided++) {
        yomp_crew *crew = side->troupes.items[side->crews_decided].crew;
        YM_TRY(yomp_crew_step(crew, &seen, side->keys.items, error));
    }
    if (!side->team) return YOMP_OK;
    YM_TRY(yomp_team_step(side->team, &seen, side->keys.items, error));
    return ym_side_run_heed_team(run, error);
}

yomp_status ym_side_run_step(yomp_run *run, yomp_error *error) {
    ym_side_run *side = run->side;
    YM_TRY(decide_keys(run, error));
    for (uint32_t i = 0; i < side->troupes.count; i++)
        YM_TRY(grant_checkpoints(run, side->troupes.items[i].crew, error));
    for (uint32_t i = 0; i < side->players.count; i++) {
        if (side->players.items[i].is_person) side->keys.items[i] = side->players.items[i].held;
    }
    YM_TRY(yomp_stage_step(side->stage, side->keys.items, side->keys.count, error));
    side->crews_decided = 0;
    for (uint32_t i = 0; i < side->stage->events.count; i++) {
        const yomp_stage_event *event = &side->stage->events.items[i];
        if (event->kind == YOMP_STAGE_CAME_BACK) ym_side_run_start_afresh(side, event->character);
    }
    ym_side_run_observe(run);
    return YOMP_OK;
}

uint32_t yomp_run_unreachable(const yomp_run *run, uint32_t *items, uint32_t capacity,
                              size_t stride) {
    if (!run || !run->side) return 0;
    const ym_indices *ours = &run->side->unreachable;
    return ym_list_fill(ym_list_of(items, capacity, stride), ours->items, ours->count,
                        sizeof *items, sizeof *items);
}
