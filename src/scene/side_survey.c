/* What each character of a side-view run can reach from its spawn, and if not its goal, why. */
#include "scene/side_run.h"

#include "base/error.h"
#include "body/course.h"

#include <stdio.h>
#include <string.h>

/* What a flood supposes, from the strictest. */
typedef enum survey_hope {
    HOPE_NOTHING,  /* all is as the level starts */
    HOPE_PLATES,   /* whatever plates can do is done */
    HOPE_IMMUNITY, /* and nothing hurts */
    HOPE_ALL
} survey_hope;

/* What bars a goal that needs that much hope. */
static const char *const survey_obstacles[] = {
    "", "the way, or the goal, waits on a plate", "lava or a hazard bars every way",
    "every way leads through a door that no plate opens"};

typedef struct side_survey {
    yomp_run *run;
    const yomp_course *course;
    yomp_graph_query *query;
    ym_indices holding, at_piece;
    YM_ARRAY(yomp_atlas_node) nodes;
    YM_ARRAY(bool) reached; /* by slot: someone can get to the piece */

    /* The character in hand. */
    uint32_t character, start;
    ym_player *player;
    const ym_troupe *troupe;
    const yomp_atlas *atlas;
} side_survey;

static bool hope_for_mechanisms(side_survey *survey, survey_hope hope) {
    const yomp_course *course = survey->course;
    ym_memory *memory = &survey->run->memory;
    for (uint32_t i = 0; i < course->mechanisms.count; i++) {
        const ym_piece *piece = ym_course_mechanism(course, i);
        bool hoped = piece->wires.count > 0 || (hope == HOPE_IMMUNITY && ym_piece_harm(piece));
        if (hoped && !YM_PUSH(memory, survey->holding, yomp_condition(i, true))) return false;
    }
    return true;
}

static yomp_status flood_atlas(side_survey *survey, survey_hope hope, yomp_error *error) {
    const yomp_atlas *atlas = survey->atlas;
    ym_indices *holding = &survey->holding;
    if (!YM_RESERVE(&survey->run->memory, *holding, 2 * (size_t)survey->course->mechanisms.count))
        return YM_OUT_OF_MEMORY(error);
    yomp_observation seen = ym_side_run_seen(survey->run->side);
    holding->count =
        yomp_atlas_holding(atlas, survey->player->immune, seen.mechanisms, seen.mechanism_count,
                           holding->items, holding->capacity, sizeof *holding->items);
    if (hope != HOPE_NOTHING && !hope_for_mechanisms(survey, hope)) return YM_OUT_OF_MEMORY(error);

    yomp_graph_search_def search = yomp_default_graph_search_def();
    search.method = YOMP_SEARCH_FLOOD;
    search.from = survey->start;
    search.holding = holding->items;
    search.holding_count = holding->count;
    search.all_hold = hope == HOPE_ALL;
    return yomp_graph_query_find(survey->query, yomp_atlas_graph(atlas), &search, NULL, error);
}

/* After a flood. It leaves the piece's nodes in `at_piece`, which has room for all. */
static double cost_to_piece(side_survey *survey, uint32_t slot) {
    ym_indices *nodes = &survey->at_piece;
    nodes->count = yomp_atlas_nodes_at(survey->atlas, ym_ids_name(&survey->course->ids, slot),
                                       nodes->items, nodes->capacity, sizeof *nodes->items);
    double least = INFINITY;
    for (uint32_t i = 0; i < nodes->count; i++)
        least = ym_min(least, yomp_graph_query_cost_at(survey->query, nodes->items[i]));
    return least;
}

/* The cheapest of its goals that is open, or could be; with none in reach, the first.
 * `*slot` stays YM_NONE if it has no goal. */
static bool pick_side_goal(side_survey *survey, survey_hope hope, uint32_t *slot) {
    double least = INFINITY;
    for (uint32_t i = 0; i < survey->course->pieces.count; i++) {
        const ym_piece *goal = &survey->course->pieces.items[i];
        if (goal->def.kind != YOMP_PIECE_GOAL || !ym_piece_is_for(goal, survey->character))
            continue;
        bool shut = hope == HOPE_NOTHING && goal->wires.count > 0;
        double cost = shut || survey->start == YOMP_NO_INDEX ? INFINITY : cost_to_piece(survey, i);
        if (*slot == YM_NONE || cost < least) *slot = i;
        least = ym_min(least, cost);
    }
    return isfinite(least);
}

/* Where the flood came nearest to the goal, and how far off that is. */
static void describe_nearest_miss(side_survey *survey, const ym_piece *goal) {
    const yomp_course *course = survey->course;
    yomp_vec2 foot =
        ym_vec(goal->def.center.x, course->down > 0 ? goal->box.max.y : goal->box.min.y);
    yomp_vec2 best = survey->nodes.items[survey->start].position;
    for (uint32_t i = 0; i < survey->nodes.count; i++) {
        const yomp_bounds *extent = &survey->nodes.items[i].extent;
        yomp_vec2 place = ym_box_nearest(ym_box_of(extent->min, extent->max), foot);
        if (isfinite(yomp_graph_query_cost_at(survey->query, i)) &&
            ym_distance(place, foot) < ym_distance(best, foot))
            best = place;
    }
    const yomp_body_def *body = &survey->troupe->body;
    double rise = (1.0 + body->air_jumps) * body->jump_speed *
                  (body->jump_speed / (2 * body->gravity) + body->jump_sustain);
    double below = (best.y - foot.y) * course->down;
    char limit[64] = "";
    if (below > rise) (void)snprintf(limit, sizeof limit, ", and its jumps rise about %.4g", rise);
    (void)snprintf(survey->player->obstacle, sizeof survey->player->obstacle,
                   "it gets no nearer than (%g, %g), which is %.4g across and %.4g %s%s", best.x,
                   best.y, fabs(best.x - foot.x), fabs(below), below < 0 ? "above" : "below",
                   limit);
}

static void set_obstacle(side_survey *survey, const char *text) {
    (void)snprintf(survey->player->obstacle, sizeof survey->player->obstacle, "%s", text);
}

/* Reads its nodes, and finds the character's start among them. */
static yomp_status open_atlas(side_survey *survey, const yomp_atlas *atlas, yomp_error *error) {
    yomp_run *run = survey->run;
    survey->atlas = atlas;
    uint32_t count = yomp_atlas_nodes(atlas, NULL, 0, 0);
    if (!YM_RESIZE(&run->memory, survey->nodes, count) ||
        !YM_RESERVE(&run->memory, survey->at_piece, count))
        return YM_OUT_OF_MEMORY(error);
    yomp_atlas_nodes(atlas, survey->nodes.items, count, sizeof *survey->nodes.items);

    yomp_observation seen = ym_side_run_seen(run->side);
    const yomp_motion *motion = &seen.characters[survey->character].motion;
    survey->start = yomp_atlas_locate(atlas, motion, seen.mechanisms, seen.mechanism_count);
    if (survey->start == YOMP_NO_INDEX) survey->start = yomp_atlas_nearest(atlas, motion->position);
    return YOMP_OK;
}

static bool has_unbaked_harm(const side_survey *survey) {
    for (uint32_t i = 0; i < survey->course->pieces.count; i++) {
        uint32_t harm = ym_piece_harm(&survey->course->pieces.items[i]);
        if (harm && !(harm & survey->run->side->immunities)) return true;
    }
    return false;
}

/* The run's atlas has no ways through what nobody is immune to, so this takes a bake of its own. */
static yomp_status suspect_harm(side_survey *survey, uint32_t goal, yomp_error *error) {
    yomp_atlas_def def = yomp_default_atlas_def(survey->course);
    def.body = &survey->troupe->body;
    def.starts = &survey->run->side->starts.items[survey->character];
    def.start_count = 1;
    def.allocator = survey->run->def.allocator;
    yomp_atlas *fearless = NULL;
    YM_TRY(yomp_atlas_create(survey->course, &def, &fearless, error));
    yomp_status status = open_atlas(survey, fearless, error);
    bool stands = status == YOMP_OK && survey->start != YOMP_NO_INDEX;
    if (stands) status = flood_atlas(survey, HOPE_IMMUNITY, error);
    if (stands && status == YOMP_OK && isfinite(cost_to_piece(survey, goal)))
        set_obstacle(survey, survey_obstacles[HOPE_IMMUNITY]);
    yomp_atlas_destroy(fearless);
    return status == YOMP_OK ? open_atlas(survey, survey->troupe->atlas, error) : status;
}

/* Floods with more and more hope, until the goal is reached. The last hope needed is the reason. */
static yomp_status find_side_goal(side_survey *survey, uint32_t *slot, yomp_error *error) {
    if (survey->start == YOMP_NO_INDEX) {
        pick_side_goal(survey, HOPE_NOTHING, slot);
        set_obstacle(survey, "the body has nowhere to stand");
        return YOMP_OK;
    }
    for (int hope = HOPE_NOTHING; hope <= HOPE_ALL; hope++) {
        YM_TRY(flood_atlas(survey, (survey_hope)hope, error));
        set_obstacle(survey, survey_obstacles[hope]);
        survey->player->needs_plates = hope == HOPE_PLATES;
        if (pick_side_goal(survey, (survey_hope)hope, slot) || *slot == YM_NONE) return YOMP_OK;
    }
    YM_TRY(flood_atlas(survey, HOPE_PLATES, error));
    const ym_piece *goal = &survey->course->pieces.items[*slot];
    cost_to_piece(survey, *slot);
    if (survey->at_piece.count == 0 && !goal->def.touch)
        set_obstacle(survey, "the body has nowhere to stand in the goal");
    else
        describe_nearest_miss(survey, goal);
    return has_unbaked_harm(survey) ? suspect_harm(survey, *slot, error) : YOMP_OK;
}

static bool is_landmark(const ym_piece *piece) {
    yomp_piece_kind kind = piece->def.kind;
    return kind == YOMP_PIECE_GOAL || kind == YOMP_PIECE_PLATE || kind == YOMP_PIECE_MOVER;
}

static yomp_status mark_reached(side_survey *survey, yomp_error *error) {
    if (survey->start == YOMP_NO_INDEX) return YOMP_OK;
    YM_TRY(flood_atlas(survey, HOPE_PLATES, error));
    for (uint32_t i = 0; i < survey->reached.count; i++) {
        const ym_piece *piece = &survey->course->pieces.items[i];
        if (is_landmark(piece) && ym_piece_is_for(piece, survey->character) &&
            isfinite(cost_to_piece(survey, i)))
            survey->reached.items[i] = true;
    }
    return YOMP_OK;
}

static yomp_status survey_character(side_survey *survey, uint32_t character, yomp_error *error) {
    yomp_run *run = survey->run;
    yomp_run_spawn *spawn = &run->spawns.items[character];
    survey->character = character;
    survey->player = &run->side->players.items[character];
    survey->troupe = ym_troupe_of(run->side, character);
    YM_TRY(open_atlas(survey, survey->troupe->atlas, error));
    if (run->units.items[character].agent) return mark_reached(survey, error);
    uint32_t goal = YM_NONE;
    YM_TRY(find_side_goal(survey, &goal, error));
    if (goal == YM_NONE) {
        set_obstacle(survey, "");
    } else {
        survey->player->goal = ym_ids_name(&survey->course->ids, goal);
        spawn->goal = (uint32_t)survey->course->pieces.items[goal].def.user;
    }
    spawn->reason = survey->player->obstacle;
    spawn->stranded_count = spawn->reason[0] != '\0';
    return mark_reached(survey, error);
}

static yomp_status survey_everyone(side_survey *survey, yomp_error *error) {
    yomp_run *run = survey->run;
    uint32_t count = survey->course->pieces.count;
    YM_TRY(yomp_graph_query_create(&run->def.allocator, &survey->query, error));
    if (!YM_RESIZE(&run->memory, survey->reached, count)) return YM_OUT_OF_MEMORY(error);
    for (uint32_t i = 0; i < count; i++)
        survey->reached.items[i] = false;
    /* What only an enemy can reach is of no use to a player, unless there are none. */
    bool has_agents_alone = run->agent_count == run->side->players.count;
    for (uint32_t i = 0; i < run->side->players.count; i++) {
        if (has_agents_alone || !run->units.items[i].agent)
            YM_TRY(survey_character(survey, i, error));
    }
    for (uint32_t i = 0; i < count; i++) {
        const ym_piece *piece = &survey->course->pieces.items[i];
        if (!is_landmark(piece) || survey->reached.items[i]) continue;
        if (!YM_PUSH(&run->memory, run->side->unreachable, (uint32_t)piece->def.user))
            return YM_OUT_OF_MEMORY(error);
    }
    return YOMP_OK;
}

yomp_status ym_side_run_survey(yomp_run *run, yomp_error *error) {
    side_survey survey;
    memset(&survey, 0, sizeof survey);
    survey.run = run;
    survey.course = run->side->course;
    yomp_status status = survey_everyone(&survey, error);
    yomp_graph_query_destroy(survey.query);
    YM_RELEASE(&run->memory, survey.holding);
    YM_RELEASE(&run->memory, survey.at_piece);
    YM_RELEASE(&run->memory, survey.nodes);
    YM_RELEASE(&run->memory, survey.reached);
    return status;
}
