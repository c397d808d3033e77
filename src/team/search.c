/* Best first over joint states, by the time until the last is home and by everyone's effort. */
#include "team/search.h"

#include <string.h>

enum { TEAM_CAREFUL_WORK = 1500000, TEAM_OFFER_WORK = 4 };

#define TEAM_EFFORT_WEIGHT 0.3F

static bool one_may_win_alone(const ym_team_search *search) {
    for (uint32_t i = 0; i < search->member_count; i++) {
        if (search->scout.sketches[i]->wins_alone) return true;
    }
    return false;
}

static float frames_to_goal(const ym_team_search *search, const ym_joint *joint, uint32_t member) {
    const ym_sketch *sketch = search->scout.sketches[member];
    if (joint->wins || joint->nodes[member] == YM_NONE || !sketch->has_goal) return 0;
    return ym_berth_of(sketch, joint->nodes[member])->to_goal;
}

static float frames_left(const ym_team_search *search, const ym_joint *joint, float *finish) {
    bool is_race = one_may_win_alone(search) && !joint->wins;
    float left = is_race ? INFINITY : 0;
    *finish = 0;
    for (uint32_t i = 0; i < search->member_count; i++) {
        float frames = frames_to_goal(search, joint, i);
        *finish = fmaxf(*finish, joint->clocks[i] + (is_race ? 0 : frames));
        if (!is_race) {
            left += frames;
        } else if (joint->nodes[i] != YM_NONE && search->scout.sketches[i]->has_goal) {
            left = fminf(left, frames);
        }
    }
    return left;
}

bool ym_weigh_successor(ym_team_search *search, ym_successor *next) {
    ym_joint *joint = &next->joint;
    float finish = 0;
    float left = frames_left(search, joint, &finish);
    if (left == INFINITY) return false;
    joint->score = search->hasty ? TEAM_EFFORT_WEIGHT * joint->effort + 3 * left
                                 : finish + TEAM_EFFORT_WEIGHT * (joint->effort + left);
    if (search->hasty && joint->wins) joint->score = 0;
    memset(next->key, 0xFF, sizeof next->key);
    if (joint->wins) return true;
    next->key[0] = joint->lasting;
    for (uint32_t i = 0; i < search->member_count; i++) {
        if (joint->nodes[i] == YM_NONE) continue;
        uint32_t zoning = ym_scout_zoning(&search->scout, i, joint->lasting);
        next->key[1 + i] = ym_scout_zone(&search->scout, zoning, joint->nodes[i]);
    }
    return true;
}

static void admit_successor(ym_team_search *search, const ym_successor *next) {
    ym_memory *memory = search->works->memory;
    uint32_t number = ym_row_table_number(&search->keys, memory, next->key);
    search->offers++;
    if (memory->refused) return;
    if (number == search->joints.count) {
        if (!YM_PUSH(memory, search->joints, next->joint)) return;
    } else {
        ym_joint *known = &search->joints.items[number];
        if (known->closed || known->score <= next->joint.score) return;
        *known = next->joint;
    }
    ym_heap_push(&search->open, memory, next->joint.score, number, number);
}

/* A pure gain can be part of any win, so a hasty search takes it and looks at nothing else. */
static void admit_successors(ym_team_search *search) {
    const ym_successor *gain = NULL;
    for (uint32_t i = 0; search->hasty && i < search->successors.count; i++) {
        const ym_successor *next = &search->successors.items[i];
        if ((next->is_pure_gain || next->joint.wins) &&
            (!gain || next->joint.score < gain->joint.score))
            gain = next;
    }
    if (gain) admit_successor(search, gain);
    for (uint32_t i = 0; !gain && i < search->successors.count; i++)
        admit_successor(search, &search->successors.items[i]);
}

static void plant_root(ym_team_search *search) {
    ym_row_table_reset(&search->keys, 1 + YOMP_TEAM_MOST_MEMBERS);
    search->joints.count = search->open.count = 0;
    search->current = YM_NONE;
    ym_successor root;
    memset(&root, 0, sizeof root);
    root.joint.parent = YM_NONE;
    root.joint.lasting = search->works->start;
    root.joint.wins = true;
    for (uint32_t i = 0; i < YOMP_TEAM_MOST_MEMBERS; i++) {
        root.joint.nodes[i] = i < search->member_count ? search->outsets[i].node : YM_NONE;
        root.joint.posts[i] = root.joint.moves[i] = YM_NONE;
        if (root.joint.nodes[i] != YM_NONE && search->scout.sketches[i]->has_goal)
            root.joint.wins = false;
    }
    if (ym_weigh_successor(search, &root)) admit_successor(search, &root);
}

void ym_team_search_begin(ym_team_search *search, const uint32_t *lasting, const uint32_t *jammed) {
    ym_works *works = search->works;
    search->phase = YM_TEAM_HOPING;
    search->hasty = false;
    search->work = search->scout.work = search->offers = 0;
    search->joints.count = 0;
    search->stuck = search->obstacle = YM_NONE;
    ym_scout_begin(&search->scout);
    if (ym_works_begin(works, lasting, jammed) &&
        YM_RESIZE(works->memory, search->hoped, works->width))
        memcpy(search->hoped.items, lasting, works->width * sizeof *lasting);
}

/* The state with the least left to do shows best what goes wrong. */
static void find_who_is_stuck(ym_team_search *search) {
    const ym_joint *best = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < search->joints.count; i++) {
        float finish = 0;
        float left = frames_left(search, &search->joints.items[i], &finish);
        if (left >= least) continue;
        least = left;
        best = &search->joints.items[i];
    }
    for (uint32_t i = 0; best && i < search->member_count && search->obstacle == YM_NONE; i++) {
        if (best->nodes[i] == YM_NONE || !search->scout.sketches[i]->has_goal) continue;
        ym_sortie alone = {i, best->nodes[i], best->lasting, 0, 0};
        ym_findings findings = ym_scout_ask(&search->scout, alone);
        bool is_home = false;
        for (uint32_t k = 0; k < findings.count; k++)
            is_home |= ym_find_of(search, findings.first + k)->at_goal;
        if (is_home) continue;
        search->stuck = i;
        search->obstacle = findings.obstacle;
    }
}

static size_t bytes_of_search(const ym_team_search *search) {
    return ym_scout_bytes(&search->scout) + ym_row_table_bytes(&search->keys) +
           search->joints.count * sizeof(ym_joint) + search->open.count * sizeof(ym_heap_entry);
}

static void take_next_joint(ym_team_search *search) {
    if (search->open.count == 0) {
        search->phase = YM_TEAM_EXHAUSTED;
        find_who_is_stuck(search);
        return;
    }
    uint32_t number = ym_heap_pop(&search->open).item;
    ym_joint *joint = &search->joints.items[number];
    search->work++;
    if (joint->closed) return;
    joint->closed = true;
    search->current = number;
    if (joint->wins) {
        search->phase = YM_TEAM_SOLVED;
    } else if (bytes_of_search(search) > search->most_bytes) {
        search->phase = YM_TEAM_OVERFULL;
    } else if (!search->hasty &&
               search->scout.work + TEAM_OFFER_WORK * search->offers > TEAM_CAREFUL_WORK) {
        search->hasty = true;
        plant_root(search);
    }
}

void ym_team_search_resume(ym_team_search *search, uint64_t budget) {
    search->until = ym_team_search_work(search) + budget;
    while (ym_team_search_work(search) < search->until && !ym_works_are_broken(search->works)) {
        if (search->phase == YM_TEAM_HOPING) {
            ym_team_hope(search);
            if (search->phase == YM_TEAM_SEARCHING) plant_root(search);
        } else if (search->phase != YM_TEAM_SEARCHING) {
            return;
        } else if (search->current == YM_NONE) {
            take_next_joint(search);
        } else if (ym_list_successors(search)) {
            admit_successors(search);
            search->current = YM_NONE;
        }
    }
}

void ym_team_search_release(ym_team_search *search) {
    ym_memory *memory = search->works->memory;
    ym_scout_release(&search->scout);
    ym_row_table_release(&search->keys, memory);
    YM_RELEASE(memory, search->joints);
    YM_RELEASE(memory, search->open);
    YM_RELEASE(memory, search->successors);
    YM_RELEASE(memory, search->hoped);
}
