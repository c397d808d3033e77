/* A side-view run in a snapshot: its objects, and what the runner keeps beside them. */
#include "pilot/stored.h"
#include "scene/side_run.h"
#include "stage/stage.h"
#include "team/team.h"

/* Events are acted on from a snapshot only if it was taken after a step that failed. */
static void walk_troupe(ym_stream *stream, const ym_side_run *live, const ym_troupe *troupe) {
    (void)ym_stream_object(stream, &ym_kept_atlas, troupe->atlas);
    const yomp_crew *crew =
        (const yomp_crew *)ym_stream_object(stream, &ym_kept_crew, troupe->crew);
    for (uint32_t i = 0; crew && i < crew->events.count; i++)
        (void)ym_stream_check(stream, crew->events.items[i].character < live->players.count,
                              "event");
}

/* Players point to their members' crews, so those have to stay. */
static bool has_same_members(const yomp_team *team, const yomp_team *live) {
    for (uint32_t i = 0; i < live->member_count; i++) {
        if (team->members[i].crew != live->members[i].crew) return false;
    }
    return team->member_count == live->member_count;
}

static void walk_side_objects(ym_stream *stream, const ym_side_run *live) {
    ym_stream_match(stream, live->players.count, "number of spawns");
    ym_stream_match(stream, live->troupes.count, "number of bodies");
    ym_stream_match(stream, live->team != NULL, "kind of level");
    (void)ym_stream_object(stream, &ym_kept_course, live->course);
    const yomp_stage *stage =
        (const yomp_stage *)ym_stream_object(stream, &ym_kept_stage, live->stage);
    if (!stage) return;
    (void)ym_stream_check(stream, stage->actors.count == live->players.count, "count");
    for (uint32_t i = 0; i < live->troupes.count; i++)
        walk_troupe(stream, live, &live->troupes.items[i]);
    if (!live->team) return;
    const yomp_team *team = (const yomp_team *)ym_stream_object(stream, &ym_kept_team, live->team);
    if (team) (void)ym_stream_check(stream, has_same_members(team, live->team), "member");
}

static void walk_players(ym_stream *stream, const ym_side_run *live, ym_side_run *side) {
    uint32_t count = live->players.count;
    if (stream->is_reading) {
        bool has_room = YM_RESIZE(stream->memory, side->players, count) &&
                        YM_RESIZE(stream->memory, side->keys, count);
        if (!ym_stream_allocated(stream, has_room)) return;
    }
    for (uint32_t i = 0; i < count; i++) {
        ym_player *player = &side->players.items[i];
        ym_stream_u32(stream, &player->fresh_starts);
        ym_stream_bool(stream, &player->sent_back);
        ym_stream_bool(stream, &player->was_sent_back);
        ym_stream_bool(stream, &player->is_person);
        ym_stream_u32(stream, &player->held);
        ym_stream_u32(stream, &side->keys.items[i]);
    }
}

/* It goes by the cells of the course's index, which another release may size in another way. */
static void walk_trodden(ym_stream *stream, const ym_side_run *live, ym_side_run *side) {
    uint32_t count = live->trodden.count;
    if (stream->is_reading) {
        if (!ym_stream_allocated(stream, YM_RESIZE(stream->memory, side->trodden, count))) return;
        memset(side->trodden.items, 0, count);
    }
    size_t mark = 0;
    if (!ym_perishable_begin(stream, &mark)) return;
    ym_stream_values(stream, side->trodden.items, count, 1);
    ym_perishable_end(stream, mark);
}

static void walk_side_run(ym_stream *stream, void *object, void *state) {
    const ym_side_run *live = (const ym_side_run *)object;
    ym_side_run *side = (ym_side_run *)state;
    stream->memory = live->memory;
    ym_stream_match(stream, live->fingerprint, "level");
    walk_side_objects(stream, live);
    walk_players(stream, live, side);
    walk_trodden(stream, live, side);
    ym_stream_u32(stream, &side->team_progress);
    ym_stream_u32(stream, &side->regroupings);
    ym_stream_u32(stream, &side->next_regrouping);
    ym_stream_index(stream, &side->crews_decided, live->troupes.count + 1);
}

/* The players are not swapped, since the run's spawns point to their words. */
static void commit_side_run(void *object, void *state) {
    ym_side_run *live = (ym_side_run *)object;
    ym_side_run *draft = (ym_side_run *)state;
    for (uint32_t i = 0; i < live->players.count; i++) {
        ym_player *player = &live->players.items[i];
        player->fresh_starts = draft->players.items[i].fresh_starts;
        player->sent_back = draft->players.items[i].sent_back;
        player->was_sent_back = draft->players.items[i].was_sent_back;
        player->is_person = draft->players.items[i].is_person;
        player->held = draft->players.items[i].held;
    }
    YM_SWAP(live->keys, draft->keys);
    YM_SWAP(live->trodden, draft->trodden);
    live->team_progress = draft->team_progress;
    live->regroupings = draft->regroupings;
    live->next_regrouping = draft->next_regrouping;
    live->crews_decided = draft->crews_decided;
}

static void discard_side_run(void *object, void *state) {
    ym_memory *memory = ((ym_side_run *)object)->memory;
    ym_side_run *draft = (ym_side_run *)state;
    YM_RELEASE(memory, draft->players);
    YM_RELEASE(memory, draft->keys);
    YM_RELEASE(memory, draft->trodden);
}

const ym_kept_type ym_kept_side_run = {YM_KEPT_RUN,   "run",           sizeof(ym_side_run),
                                       walk_side_run, commit_side_run, discard_side_run};
