/* The moves from a joint state. In a move, some members take posts in their zones and one goes on;
 * or several leave their plates at once, to rush for what lingers. Holders are only ever added for
 * something that stopped a mover, which keeps their combinations few. */
#include "team/search.h"

#include <string.h>

/* Efforts, in frames. A person is asked for as little as will do, and is served first. The large
 * ones must not depend on how early in a plan they fall, or each new plan would put them off. */
enum {
    EFFORT_PERSON_FACTOR = 4,
    EFFORT_PERSON_TURNS = 120, /* against the way that they are heading */
    EFFORT_PERSON_HOLDS = 3000,
    EFFORT_PERSON_STAYS_BEHIND = 1500,
    EFFORT_PERSON_HURRIES = 12000,
    EFFORT_LEAVING_A_PERSON = 100000,
    EFFORT_HURRY = 60
};

/* A move in the making. */
typedef struct ym_stance {
    ym_team_search *search;
    ym_works *works;
    ym_joint from;
    ym_findings zones[YOMP_TEAM_MOST_MEMBERS]; /* each member's posts */
    uint32_t posts[YOMP_TEAM_MOST_MEMBERS], moves[YOMP_TEAM_MOST_MEMBERS];
    ym_findings ahead[YOMP_TEAM_MOST_MEMBERS]; /* of each mover, under these posts */
    uint32_t movers;                           /* bits */
    bool is_rush;
    bool is_finale;   /* all that have a goal end in it */
    uint32_t answers; /* that the scout had when this began */
    bool paused;
} ym_stance;

static bool is_mover(const ym_stance *stance, uint32_t member) {
    return stance->movers >> member & 1;
}

static bool is_past_the_last(const ym_stance *stance, uint32_t member) {
    return member >= YOMP_TEAM_MOST_MEMBERS || member >= stance->search->member_count;
}

static bool is_in_play(const ym_stance *stance, uint32_t member) {
    return stance->from.nodes[member] != YM_NONE;
}

static uint32_t count_answers(const ym_ranger *scout) {
    return scout->findings.count + scout->zone_starts.count;
}

static bool must_pause(ym_stance *stance) {
    const ym_team_search *search = stance->search;
    stance->paused |=
        ym_works_are_broken(stance->works) || (ym_team_search_work(search) >= search->until &&
                                               count_answers(&search->scout) != stance->answers);
    return stance->paused;
}

static uint32_t goal_at(const ym_stance *stance, uint32_t member, uint32_t node) {
    return ym_post_goal(stance->search->scout.sketches[member], node);
}

static float effort_of(const ym_stance *stance, uint32_t member, const ym_find *find, bool holds) {
    const ym_outset *outset = &stance->search->outsets[member];
    if (!outset->person) return find->hurried ? find->cost + EFFORT_HURRY : find->cost;
    const ym_sketch *sketch = stance->search->scout.sketches[member];
    bool is_first = stance->from.clocks[member] == 0;
    double across =
        ym_berth_of(sketch, find->node)->position.x - ym_berth_of(sketch, outset->node)->position.x;
    float effort = EFFORT_PERSON_FACTOR * find->cost;
    if (is_first && across * outset->heading < 0) effort += EFFORT_PERSON_TURNS;
    if (find->hurried) effort += EFFORT_PERSON_HURRIES;
    bool is_there = find->node == stance->from.nodes[member] && (!is_first || outset->heading == 0);
    if (holds && !is_there) effort += EFFORT_PERSON_HOLDS;
    return effort;
}

/* Whether the move ends with everybody in a goal that is open. */
static bool is_win(const ym_stance *stance, const ym_joint *joint) {
    const ym_team_search *search = stance->search;
    uint32_t pressed = joint->lasting;
    uint32_t lit = 0;
    for (uint32_t i = 0; i < search->member_count; i++) {
        uint32_t last = joint->moves[i] != YM_NONE ? joint->moves[i] : joint->posts[i];
        if (last == YM_NONE) continue;
        const ym_find *find = ym_find_of(search, last);
        if (find->at_goal && ym_gear_of(stance->works, goal_at(stance, i, find->node))->wins_alone)
            return true;
        pressed = ym_set_union(stance->works, pressed, find->plates);
        lit = ym_set_union(stance->works, lit, find->lit);
    }
    uint32_t open =
        ym_set_union(stance->works, ym_works_effect(stance->works, pressed).active, lit);
    for (uint32_t i = 0; i < search->member_count; i++) {
        if (joint->nodes[i] == YM_NONE || !search->scout.sketches[i]->has_goal) continue;
        bool is_placed =
            is_mover(stance, i) ? ym_find_of(search, joint->moves[i])->at_goal : stance->is_finale;
        if (!is_placed || !ym_set_has(stance->works, open, goal_at(stance, i, joint->nodes[i])))
            return false;
    }
    return true;
}

static bool is_pure_gain(const ym_stance *stance, const ym_successor *next) {
    ym_ranger *scout = &stance->search->scout;
    const ym_works *works = stance->works;
    uint32_t lasting = next->joint.lasting;
    if (!ym_set_exceeds(works, lasting, stance->from.lasting, works->helps) ||
        ym_set_exceeds(works, lasting, stance->from.lasting, works->hurts))
        return false;
    for (uint32_t i = 0; i < stance->search->member_count; i++) {
        if (is_mover(stance, i) && ym_scout_zone(scout, ym_scout_zoning(scout, i, lasting),
                                                 stance->from.nodes[i]) != next->key[1 + i])
            return false;
    }
    return true;
}

/* Gives when the last is at its post. */
static float take_posts(const ym_stance *stance, ym_joint *joint) {
    float ready = 0;
    for (uint32_t i = 0; i < stance->search->member_count; i++) {
        if (joint->posts[i] == YM_NONE) continue;
        const ym_find *post = ym_find_of(stance->search, joint->posts[i]);
        joint->nodes[i] = post->node;
        joint->clocks[i] += post->frames;
        joint->effort += effort_of(stance, i, post, post->plates != 0) + 1;
        ready = fmaxf(ready, joint->clocks[i]);
    }
    return ready;
}

static bool leaves_a_person(const ym_stance *stance, uint32_t member) {
    const ym_team_search *search = stance->search;
    for (uint32_t i = 0; i < search->member_count && !search->outsets[member].person; i++) {
        if (search->outsets[i].person && is_in_play(stance, i) &&
            search->scout.sketches[i]->has_goal)
            return true;
    }
    return false;
}

/* Whether a person holds a plate for one who thereby gets ahead of them. */
static bool overtakes_a_person(const ym_stance *stance, const ym_joint *joint, uint32_t member) {
    const ym_team_search *search = stance->search;
    float left = ym_berth_of(search->scout.sketches[member], joint->nodes[member])->to_goal;
    for (uint32_t i = 0; i < search->member_count; i++) {
        if (search->outsets[i].person && joint->posts[i] != YM_NONE && !is_mover(stance, i) &&
            ym_find_of(search, joint->posts[i])->plates != 0 &&
            ym_berth_of(search->scout.sketches[i], joint->nodes[i])->to_goal > left)
            return true;
    }
    return false;
}

/* False if two of them would need the same fragile piece. */
static bool make_moves(const ym_stance *stance, ym_joint *joint, float ready) {
    ym_works *works = stance->works;
    float end = ready;
    for (uint32_t i = 0; i < stance->search->member_count; i++) {
        if (!is_mover(stance, i)) continue;
        const ym_find *move = ym_find_of(stance->search, joint->moves[i]);
        if (stance->is_rush) {
            uint32_t broken = ym_set_without(works, move->lasting, stance->from.lasting);
            uint32_t fresh = ym_set_without(works, broken, joint->lasting);
            if (ym_set_exceeds(works, broken, fresh, works->fragile)) return false;
        }
        joint->lasting = ym_set_union(works, joint->lasting, move->lasting);
        joint->clocks[i] = fmaxf(joint->clocks[i] + move->frames,
                                 ready + (move->hurried ? move->frames : move->gated));
        joint->effort += effort_of(stance, i, move, false);
        joint->nodes[i] = move->node;
        end = fmaxf(end, joint->clocks[i]);
        if (overtakes_a_person(stance, joint, i)) joint->effort += EFFORT_PERSON_STAYS_BEHIND;
        if (!move->at_goal) continue;
        const ym_gear *goal = ym_gear_of(works, goal_at(stance, i, move->node));
        if (goal->touch) joint->nodes[i] = YM_NONE;
        if (goal->touch && !goal->wins_alone && leaves_a_person(stance, i))
            joint->effort += EFFORT_LEAVING_A_PERSON;
    }
    for (uint32_t i = 0; i < stance->search->member_count; i++) {
        if (joint->posts[i] != YM_NONE && !is_mover(stance, i)) joint->clocks[i] = end;
    }
    return true;
}

static void offer_move(ym_stance *stance) {
    ym_team_search *search = stance->search;
    ym_successor next;
    ym_joint *joint = &next.joint;
    *joint = stance->from;
    joint->parent = search->current;
    joint->closed = false;
    memcpy(joint->posts, stance->posts, sizeof joint->posts);
    memcpy(joint->moves, stance->moves, sizeof joint->moves);
    search->work++;
    if (!make_moves(stance, joint, take_posts(stance, joint))) return;
    bool stands_in_goal = false;
    bool reaches_goal = false;
    for (uint32_t i = 0; i < search->member_count; i++) {
        if (!is_mover(stance, i) || !ym_find_of(search, joint->moves[i])->at_goal) continue;
        reaches_goal = true;
        stands_in_goal |= joint->nodes[i] != YM_NONE;
    }
    joint->wins = reaches_goal && is_win(stance, joint);
    if ((stance->is_finale || stands_in_goal) && !joint->wins) return;
    if (!ym_weigh_successor(search, &next)) return;
    next.is_pure_gain = search->hasty && is_pure_gain(stance, &next);
    YM_APPEND(stance->works->memory, search->successors, next);
}

static void choose_moves(ym_stance *stance, uint32_t member) {
    while (!is_past_the_last(stance, member) && !is_mover(stance, member))
        member++;
    if (is_past_the_last(stance, member)) {
        offer_move(stance);
        return;
    }
    for (uint32_t i = 0; i < stance->ahead[member].count && !must_pause(stance); i++) {
        stance->moves[member] = stance->ahead[member].first + i;
        const ym_find *move = ym_find_of(stance->search, stance->moves[member]);
        if (stance->is_rush && !move->hurried) continue;
        if (move->at_goal || !stance->is_finale) choose_moves(stance, member + 1);
    }
    stance->moves[member] = YM_NONE;
}

static uint32_t plates_of_posts(const ym_stance *stance, bool with_movers) {
    uint32_t set = 0;
    for (uint32_t i = 0; i < stance->search->member_count; i++) {
        if (stance->posts[i] != YM_NONE && (with_movers || !is_mover(stance, i)))
            set = ym_set_union(stance->works, set,
                               ym_find_of(stance->search, stance->posts[i])->plates);
    }
    return set;
}

/* Gives the plates that could take the movers further, or open a goal that someone waits in. */
static uint32_t scout_ahead(ym_stance *stance, uint32_t pressed) {
    ym_team_search *search = stance->search;
    ym_works *works = stance->works;
    uint32_t held = plates_of_posts(stance, false);
    uint32_t active = ym_works_effect(works, pressed).active;
    uint32_t useful = 0;
    for (uint32_t i = 0; i < search->member_count && !must_pause(stance); i++) {
        uint32_t post = stance->posts[i];
        uint32_t node = post == YM_NONE ? stance->from.nodes[i] : ym_find_of(search, post)->node;
        if (is_mover(stance, i)) {
            ym_sortie sortie = {i, node, stance->from.lasting, held, stance->is_rush ? active : 0};
            stance->ahead[i] = ym_scout_ask(&search->scout, sortie);
            useful = ym_set_union(works, useful, stance->ahead[i].useful);
        } else if (stance->is_finale && post != YM_NONE) {
            uint32_t goal = goal_at(stance, i, node);
            if (goal == YM_NONE || ym_set_has(works, active, goal)) continue;
            useful =
                ym_set_union(works, useful, ym_set_of_plates(works, ym_set_with(works, 0, goal)));
        }
    }
    return useful;
}

/* Offers what the movers can do under these posts, and then under one more. Where every plate is
 * useful, the order in which holders are added does not matter, and they start at `first`. */
static void try_stance(ym_stance *stance, uint32_t first) {
    ym_team_search *search = stance->search;
    ym_works *works = stance->works;
    uint32_t pressed = ym_set_union(works, stance->from.lasting, plates_of_posts(stance, true));
    uint32_t useful = scout_ahead(stance, pressed);
    search->work++;
    if (must_pause(stance)) return;
    choose_moves(stance, 0);
    for (uint32_t i = works->wiring ? first : 0; useful && i < search->member_count; i++) {
        if (stance->posts[i] != YM_NONE || is_mover(stance, i)) continue;
        for (uint32_t k = 0; k < stance->zones[i].count && !stance->paused; k++) {
            stance->posts[i] = stance->zones[i].first + k;
            if (ym_set_exceeds(works, ym_find_of(search, stance->posts[i])->plates, pressed,
                               useful))
                try_stance(stance, i + 1);
        }
        stance->posts[i] = YM_NONE;
    }
}

static bool can_keep_off_plates(const ym_stance *stance, uint32_t member) {
    const ym_findings *zone = &stance->zones[member];
    for (uint32_t i = 0; i < zone->count; i++) {
        if (ym_find_of(stance->search, zone->first + i)->plates == 0) return true;
    }
    return zone->count == 0;
}

static bool is_standing_goal(const ym_stance *stance, uint32_t member, uint32_t post) {
    uint32_t goal = goal_at(stance, member, ym_find_of(stance->search, post)->node);
    return goal != YM_NONE && !ym_gear_of(stance->works, goal)->touch;
}

/* Places those that have no choice but to be somewhere: in a goal, or on some plate. */
static void place_the_rest(ym_stance *stance, uint32_t member) {
    if (is_past_the_last(stance, member)) {
        try_stance(stance, 0);
        return;
    }
    bool needs_goal = stance->is_finale && stance->search->scout.sketches[member]->has_goal;
    if (is_mover(stance, member) || !is_in_play(stance, member) ||
        (!needs_goal && can_keep_off_plates(stance, member))) {
        place_the_rest(stance, member + 1);
        return;
    }
    for (uint32_t i = 0; i < stance->zones[member].count && !stance->paused; i++) {
        stance->posts[member] = stance->zones[member].first + i;
        if (!needs_goal || is_standing_goal(stance, member, stance->posts[member]))
            place_the_rest(stance, member + 1);
    }
    stance->posts[member] = YM_NONE;
}

static void try_movers(ym_stance *stance) {
    stance->is_finale = false;
    place_the_rest(stance, 0);
    stance->is_finale = true;
    place_the_rest(stance, 0);
}

/* The plates of all that lingers, and that somebody cannot get past by itself. */
static uint32_t plates_worth_a_rush(ym_stance *stance, uint32_t *stopped) {
    ym_works *works = stance->works;
    uint32_t targets = 0;
    for (uint32_t i = 0; i < stance->search->member_count && !must_pause(stance); i++) {
        if (!is_in_play(stance, i)) continue;
        ym_sortie alone = {i, stance->from.nodes[i], stance->from.lasting, 0, 0};
        uint32_t wanted = ym_scout_ask(&stance->search->scout, alone).wanted;
        for (uint32_t k = 0; k < works->timed.count; k++) {
            if (!ym_set_has(works, wanted, works->timed.items[k])) continue;
            targets = ym_set_with(works, targets, works->timed.items[k]);
            *stopped |= 1U << i;
        }
    }
    for (uint32_t k = 0; targets && k < works->timed.count; k++)
        targets = ym_set_with(works, targets, works->timed.items[k]);
    return ym_set_of_plates(works, targets);
}

static void line_up_rush(ym_stance *stance, uint32_t member, uint32_t stopped, uint32_t plates) {
    if (is_past_the_last(stance, member)) {
        if (stance->movers & (stance->movers - 1)) try_movers(stance);
        return;
    }
    line_up_rush(stance, member + 1, stopped, plates);
    if (!(stopped >> member & 1)) return;
    uint32_t pressed =
        ym_set_union(stance->works, stance->from.lasting, plates_of_posts(stance, true));
    stance->movers |= 1U << member;
    for (uint32_t i = 0; i < stance->zones[member].count && !stance->paused; i++) {
        stance->posts[member] = stance->zones[member].first + i;
        if (ym_set_exceeds(stance->works, ym_find_of(stance->search, stance->posts[member])->plates,
                           pressed, plates))
            line_up_rush(stance, member + 1, stopped, plates);
    }
    stance->posts[member] = YM_NONE;
    stance->movers &= ~(1U << member);
}

bool ym_list_successors(ym_team_search *search) {
    ym_stance stance;
    memset(&stance, 0, sizeof stance);
    memset(stance.posts, 0xFF, sizeof stance.posts);
    memset(stance.moves, 0xFF, sizeof stance.moves);
    stance.search = search;
    stance.works = search->works;
    stance.from = search->joints.items[search->current];
    stance.answers = count_answers(&search->scout);
    search->successors.count = 0;
    for (uint32_t i = 0; i < search->member_count && !must_pause(&stance); i++) {
        if (!is_in_play(&stance, i)) continue;
        ym_sortie sortie = ym_posts_sortie(i, stance.from.nodes[i], stance.from.lasting);
        stance.zones[i] = ym_scout_ask(&search->scout, sortie);
    }
    for (uint32_t i = 0; i < search->member_count && !must_pause(&stance); i++) {
        stance.movers = 1U << i;
        if (is_in_play(&stance, i)) try_movers(&stance);
    }
    uint32_t stopped = 0;
    uint32_t plates = search->works->timed.count > 0 ? plates_worth_a_rush(&stance, &stopped) : 0;
    stance.movers = 0;
    stance.is_rush = true;
    if (plates && !must_pause(&stance)) line_up_rush(&stance, 0, stopped, plates);
    return !stance.paused;
}
