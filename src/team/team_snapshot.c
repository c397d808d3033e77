/* A team in a snapshot. Its sketches are not stored, as they follow from the course and the
 * atlases: a restore keeps the live ones if it can, and otherwise draws them. Nor is its search. */
#include "pilot/stored.h"
#include "team/team.h"

typedef struct team_draft {
    /* It starts as a shallow copy of the live one. It has its own agenda, inquiry and gears, and if
     * `is_redrawn` all of its works and sketches. Until it commits, it is on the drafts of the
     * course and the atlases. */
    yomp_team team;
    bool is_begun, is_redrawn;
    const yomp_atlas *atlases[YOMP_TEAM_MOST_MEMBERS]; /* the live ones */
    ym_indices blocked[YOMP_TEAM_MOST_MEMBERS];        /* edges */
    yomp_crew *crews[YOMP_TEAM_MOST_MEMBERS];          /* that these are the drafts of: */
    yomp_crew crew_drafts[YOMP_TEAM_MOST_MEMBERS];
} team_draft;

static void begin_team_draft(team_draft *draft, const yomp_team *live, const yomp_course *course) {
    yomp_team *team = &draft->team;
    *team = *live;
    team->course = course;
    team->member_count = 0;
    memset(team->members, 0, sizeof team->members);
    memset(&team->agenda, 0, sizeof team->agenda);
    memset(&team->inquiry, 0, sizeof team->inquiry);
    memset(&team->works.gears, 0, sizeof team->works.gears);
    team->log.is_checked = false;
    draft->is_begun = true;
}

static bool team_has_crew(const yomp_team *team, const yomp_crew *crew) {
    for (uint32_t i = 0; i < team->member_count; i++) {
        if (team->members[i].crew == crew) return true;
    }
    return false;
}

/* A member that is still there keeps its crew, to which the game may point. */
static void give_member_a_crew(ym_stream *stream, const yomp_team *live, ym_member *member,
                               const yomp_atlas *atlas) {
    for (uint32_t i = 0; i < live->member_count; i++) {
        const ym_member *twin = &live->members[i];
        if (twin->def.character == member->def.character && twin->def.atlas == atlas)
            member->crew = twin->crew;
    }
    if (!member->crew)
        ym_stream_stop(stream, yomp_crew_create(atlas, &live->crew, &member->crew, stream->error));
}

static bool may_join_draft(const yomp_team *team, const ym_member *member) {
    for (const ym_member *other = team->members; other < member; other++) {
        if (other->def.character == member->def.character) return false;
    }
    return member->def.atlas->course == team->course;
}

static void read_member_crew(ym_stream *stream, const yomp_team *live, team_draft *draft,
                             uint32_t number) {
    ym_member *member = &draft->team.members[number];
    yomp_crew *crew = &draft->crew_drafts[number];
    if (!ym_stream_check(stream, may_join_draft(&draft->team, member), "member")) return;
    give_member_a_crew(stream, live, member, draft->atlases[number]);
    if (!ym_stream_ok(stream)) return;
    draft->team.member_count++;
    draft->crews[number] = member->crew;
    ym_kept_crew.walk(stream, member->crew, crew);
    uint32_t slot = ym_stream_ok(stream) ? ym_ids_find(&crew->ids, member->pilot) : YM_NONE;
    (void)ym_stream_check(
        stream, slot != YM_NONE && crew->pilots.items[slot].character == member->def.character,
        "member");
}

/* Its crew is walked in place, since a reader may have to make that, and destroy it on failure. */
static void walk_member(ym_stream *stream, yomp_team *live, yomp_team *team, uint32_t number) {
    ym_member *member = &team->members[number];
    const void *atlas = ym_stream_choose(stream, YM_KEPT_ATLAS, member->def.atlas, "atlas");
    const yomp_atlas *state = (const yomp_atlas *)ym_stream_walked(stream, atlas);
    if (!state || !ym_stream_ok(stream)) return;
    ym_stream_u32(stream, &member->def.character);
    ym_stream_u32(stream, &member->def.immune);
    ym_stream_bool(stream, &member->def.person);
    ym_stream_text(stream, member->name, sizeof member->name);
    ym_stream_u64(stream, &member->pilot);
    ym_stream_bool(stream, &member->gone);
    ym_stream_number(stream, &member->resting);
    ym_stream_number(stream, &member->unsteady);
    uint32_t heading = ym_stream_enum(stream, (uint32_t)(member->heading + 1), 3);
    if (stream->is_reading) {
        member->heading = (int)heading - 1;
        member->def.struct_size = sizeof member->def;
        member->def.atlas = state;
        ((team_draft *)team)->atlases[number] = (const yomp_atlas *)atlas;
        read_member_crew(stream, live, (team_draft *)team, number);
    } else {
        ym_kept_crew.walk(stream, member->crew, member->crew);
    }
    stream->memory = &live->memory;
}

static bool live_sketches_serve(const yomp_team *live, const team_draft *draft) {
    const yomp_team *team = &draft->team;
    if (!live->is_sketched || live->sketched != team->course->revision ||
        live->member_count != team->member_count)
        return false;
    for (uint32_t i = 0; i < team->member_count; i++) {
        const ym_member *ours = &team->members[i];
        const ym_member *twin = &live->members[i];
        if (twin->crew != ours->crew || twin->sketched != ours->def.atlas->sheet.edition ||
            twin->def.immune != ours->def.immune || strcmp(twin->name, ours->name) != 0)
            return false;
    }
    return true;
}

static void borrow_live_sketches(ym_stream *stream, const yomp_team *live, yomp_team *team) {
    for (uint32_t i = 0; i < team->member_count; i++) {
        team->members[i].sketch = live->members[i].sketch;
        team->members[i].sketched = live->members[i].sketched;
    }
    uint32_t count = live->works.gears.count;
    if (count > 0 &&
        ym_stream_allocated(stream, YM_RESIZE(stream->memory, team->works.gears, count)))
        memcpy(team->works.gears.items, live->works.gears.items, count * sizeof(ym_gear));
}

static void clear_draft_sketches(yomp_team *live, team_draft *draft) {
    yomp_team *team = &draft->team;
    draft->is_redrawn = true;
    team->is_sketched = false;
    team->log.origin = 0;
    memset(&team->lasting, 0, sizeof team->lasting);
    memset(&team->works, 0, sizeof team->works);
    team->works.memory = &live->memory;
    team->works.course = team->course;
    team->works.wiring = live->works.wiring;
    team->works.context = live->works.context;
}

static void draw_draft_sketches(ym_stream *stream, yomp_team *team) {
    ym_heap scratch = {NULL, 0, 0};
    bool is_drawn = ym_team_sketch(team, &scratch);
    YM_RELEASE(stream->memory, scratch);
    if (team->works.failure != YOMP_OK && ym_stream_ok(stream))
        ym_stream_stop(stream, ym_report_wiring(team->works.failure, stream->error));
    (void)ym_stream_allocated(stream, is_drawn);
}

static void write_blocked_ways(ym_stream *stream, const ym_sketch *sketch) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < sketch->ways.count; i++)
        count += sketch->ways.items[i].blocked;
    ym_stream_u32(stream, &count);
    for (uint32_t i = 0; count > 0 && i < sketch->ways.count; i++) {
        if (sketch->ways.items[i].blocked) ym_stream_u32(stream, &sketch->ways.items[i].edge);
    }
}

static void walk_what_was_learnt(ym_stream *stream, yomp_team *team) {
    ym_stream_bool(stream, &team->has_looked);
    for (uint32_t i = 0; i < team->works.gears.count; i++) {
        ym_gear *gear = &team->works.gears.items[i];
        ym_stream_cost(stream, &gear->at_odds);
        ym_stream_number(stream, &gear->jammed);
        ym_stream_u32(stream, &gear->misses);
    }
    for (uint32_t i = 0; i < team->member_count; i++) {
        ym_member *member = &team->members[i];
        ym_stream_index_or_none(stream, &member->node, member->sketch.berth_count);
        uint32_t order = ym_stream_enum(stream, member->order, YM_TOLD_TO_GO + 1);
        if (order == YM_TOLD_TO_TREAD)
            ym_stream_index(stream, &member->trodden, team->works.gears.count);
        if (stream->is_reading) {
            member->order = (ym_order)order;
            ym_stream_indices(stream, &((team_draft *)team)->blocked[i], YM_NONE);
        } else {
            write_blocked_ways(stream, &member->sketch);
        }
    }
}

static void walk_inquiry(ym_stream *stream, yomp_team *team) {
    ym_inquiry *inquiry = &team->inquiry;
    ym_stream_bool(stream, &inquiry->is_open);
    if (!inquiry->is_open) return;
    for (uint32_t i = 0; i < team->member_count; i++) {
        ym_outset *outset = &inquiry->outsets[i];
        ym_stream_index_or_none(stream, &outset->node, team->members[i].sketch.berth_count);
        ym_stream_bool(stream, &outset->person);
        uint32_t heading = ym_stream_enum(stream, (uint32_t)(outset->heading + 1), 3);
        if (stream->is_reading) outset->heading = (int)heading - 1;
    }
    ym_stream_index_or_none(stream, &inquiry->stranded, team->member_count);
    ym_stream_indices(stream, &inquiry->rows, YM_NONE);
    ym_stream_indices(stream, &inquiry->budgets, YM_NONE);
    (void)ym_stream_check(stream, inquiry->rows.count == 2 * team->works.width, "search");
}

static void walk_team_counters(ym_stream *stream, yomp_team *team) {
    uint32_t *const counts[] = {&team->unblockings, &team->stuck, &team->searches, &team->states,
                                &team->progress};
    YM_STREAM_WORDS(stream, counts);
    ym_stream_choice(stream, &team->state, YOMP_TEAM_GAVE_UP + 1);
    ym_stream_text(stream, team->reason, sizeof team->reason);
    ym_stream_bool(stream, &team->wants_search);
    ym_stream_u64(stream, &team->sight);
    ym_stream_u64(stream, &team->persons_sight);
    ym_stream_u64(stream, &team->work);
    ym_stream_number(stream, &team->since_search);
    ym_stream_number(stream, &team->quiet);
}

static void walk_team(ym_stream *stream, void *object, void *state) {
    yomp_team *live = (yomp_team *)object;
    yomp_team *team = (yomp_team *)state;
    stream->memory = &live->memory;
    const yomp_course *course =
        (const yomp_course *)ym_stream_needs(stream, live->course, "course");
    if (!course) return;
    if (stream->is_reading) begin_team_draft((team_draft *)state, live, course);
    ym_stream_tunable(stream, live->def.budget, "budget for a team");
    ym_stream_tunable(stream, (double)live->def.search_memory, "search_memory");
    ym_stream_tunable(stream, live->def.patience, "patience for a team");
    ym_stream_match(stream, live->def.wiring != NULL, "wiring");
    walk_team_counters(stream, team);
    uint32_t count = ym_stream_enum(stream, team->member_count, YOMP_TEAM_MOST_MEMBERS + 1);
    for (uint32_t i = 0; i < count && ym_stream_ok(stream); i++)
        walk_member(stream, live, team, i);

    /* Without sketches, its next step drops all that refers to them. Another release may draw them
     * in another way, and so plans afresh. */
    bool is_sketched = !stream->is_reading && ym_team_is_sketched(team);
    size_t mark = 0;
    ym_stream_bool(stream, &is_sketched);
    is_sketched = is_sketched && ym_perishable_begin(stream, &mark);
    if (!ym_stream_ok(stream)) return;
    if (stream->is_reading) {
        if (is_sketched && live_sketches_serve(live, (team_draft *)state)) {
            borrow_live_sketches(stream, live, team);
        } else {
            clear_draft_sketches(live, (team_draft *)state);
            if (is_sketched) draw_draft_sketches(stream, team);
        }
    }
    if (!is_sketched || !ym_stream_ok(stream)) return;
    walk_what_was_learnt(stream, team);
    walk_inquiry(stream, team);
    if (ym_team_has_plan(team)) ym_stream_agenda(stream, team);
    ym_perishable_end(stream, mark);
}

static void commit_team(void *object, void *state) {
    yomp_team *live = (yomp_team *)object;
    team_draft *draft = (team_draft *)state;
    draft->team.memory = live->memory;
    draft->team.course = draft->team.works.course = live->course;
    ym_exchange(live, &draft->team, sizeof *live);
    for (uint32_t i = 0; i < live->member_count; i++) {
        ym_member *member = &live->members[i];
        const ym_indices *blocked = &draft->blocked[i];
        member->def.atlas = draft->atlases[i];
        ym_kept_crew.commit(member->crew, &draft->crew_drafts[i]);
        for (uint32_t k = 0; k < member->sketch.ways.count; k++) {
            ym_way *way = &member->sketch.ways.items[k];
            way->blocked = ym_is_listed(blocked->items, blocked->count, way->edge);
        }
    }
}

static void discard_team(void *object, void *state) {
    yomp_team *live = (yomp_team *)object;
    team_draft *draft = (team_draft *)state;
    yomp_team *team = &draft->team;
    if (!draft->is_begun) return;
    for (uint32_t i = 0; i < YOMP_TEAM_MOST_MEMBERS; i++) {
        if (draft->crews[i]) ym_kept_crew.discard(draft->crews[i], &draft->crew_drafts[i]);
        YM_RELEASE(&live->memory, draft->blocked[i]);
    }
    for (uint32_t i = 0; i < team->member_count; i++) {
        ym_member *member = &team->members[i];
        if (!team_has_crew(live, member->crew)) yomp_crew_destroy(member->crew);
        if (draft->is_redrawn) ym_sketch_release(&member->sketch, &live->memory);
    }
    ym_agenda_release(&team->agenda, &live->memory);
    ym_inquiry_release(&team->inquiry, &live->memory);
    YM_RELEASE(&live->memory, team->works.gears);
    if (!draft->is_redrawn) return;
    ym_works_release(&team->works);
    YM_RELEASE(&live->memory, team->lasting);
}

const ym_kept_type ym_kept_team = {YM_KEPT_TEAM, "team",      sizeof(team_draft),
                                   walk_team,    commit_team, discard_team};

yomp_status yomp_history_add_team(yomp_history *history, yomp_team *team, yomp_error *error) {
    return ym_history_add(history, &ym_kept_team, team, error);
}
