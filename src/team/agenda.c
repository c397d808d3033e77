/* Turns the moves of a search into tasks, ordered only where one depends on another. */
#include "team/agenda.h"

#include <string.h>

/* One member's way in one move. Places on it are indices of the scout's `order`. */
typedef struct ym_passage {
    ym_agenda *agenda;
    ym_team_search *search;
    ym_ranger *scout;
    ym_works *works;
    const ym_sketch *sketch;
    ym_find find;
    ym_sortie sortie;
    uint32_t zoning, length;
} ym_passage;

static ym_passage retrace_passage(ym_agenda *agenda, ym_team_search *search, uint32_t find) {
    ym_passage passage;
    passage.agenda = agenda;
    passage.search = search;
    passage.scout = &search->scout;
    passage.works = search->works;
    passage.find = *ym_find_of(search, find);
    passage.sortie = ym_scout_retrace(passage.scout, &passage.find);
    passage.length = passage.scout->order.count;
    passage.sketch = passage.scout->sketches[passage.sortie.member];
    passage.zoning = ym_scout_zoning(passage.scout, passage.sortie.member, passage.sortie.lasting);
    if (ym_works_are_broken(passage.works)) passage.length = 0;
    return passage;
}

static const ym_trace *trace_at(const ym_passage *passage, uint32_t place) {
    return &passage->scout->traces.items[passage->scout->order.items[place]];
}

/* The way that leads to a place. */
static const ym_way *way_to(const ym_passage *passage, uint32_t place) {
    return &passage->sketch->ways.items[trace_at(passage, place)->way];
}

static uint32_t zone_at(const ym_passage *passage, uint32_t place) {
    return ym_scout_zone(passage->scout, passage->zoning, trace_at(passage, place)->node);
}

static void list_once(ym_agenda *agenda, ym_memory *memory, ym_listing *listing, uint32_t number) {
    if (listing->count == 0) listing->first = agenda->lists.count;
    if (!ym_listing_has(agenda, *listing, number))
        listing->count += YM_PUSH(memory, agenda->lists, number);
}

/* Marks a node's zone, or all of its mover; with `post_only`, just where it is in the same things.
 */
static void mark_alike(const ym_ranger *scout, uint32_t zoning, const ym_sketch *sketch,
                       uint8_t *marks, uint32_t node, bool post_only, uint8_t mark) {
    const ym_berth *model = ym_berth_of(sketch, node);
    for (uint32_t i = 0; i < sketch->berth_count; i++) {
        const ym_berth *berth = ym_berth_of(sketch, i);
        bool is_alike = ym_scout_zone(scout, zoning, i) == ym_scout_zone(scout, zoning, node) &&
                        (!post_only || berth->post == model->post) &&
                        (mark != YM_THERE || berth->stays || i == node);
        if (is_alike || (model->lift != YM_NONE && berth->lift == model->lift)) marks[i] = mark;
    }
}

/* Gives NULL if memory runs out. */
static ym_task *add_task(ym_agenda *agenda, const ym_team_search *search, uint32_t member,
                         uint32_t node) {
    ym_memory *memory = search->works->memory;
    uint32_t count = search->scout.sketches[member]->berth_count;
    ym_task task;
    memset(&task, 0, sizeof task);
    memset(task.after, 0xFF, sizeof task.after);
    memcpy(task.release, agenda->served[member], sizeof task.release);
    task.member = member;
    task.move = agenda->move_count;
    task.node = node;
    task.piece = task.approach = task.next = YM_NONE;
    task.marks = agenda->marks.count;
    if (memory->refused || !YM_RESIZE(memory, agenda->marks, (size_t)task.marks + count + 1) ||
        !YM_PUSH(memory, agenda->tasks, task))
        return NULL;
    memset(agenda->marks.items + task.marks, YM_ASTRAY, (size_t)count + 1);
    memset(agenda->served[member], 0xFF, sizeof agenda->served[member]);
    uint32_t number = agenda->tasks.count - 1;
    if (agenda->last[member] != YM_NONE) agenda->tasks.items[agenda->last[member]].next = number;
    agenda->last[member] = number;
    return &agenda->tasks.items[number];
}

static bool is_upset_by_plates(const ym_works *works, uint32_t condition) {
    return ym_gear_of(works, condition / 2)->governed && (condition % 2 == 0 || works->wiring);
}

static void list_way(const ym_passage *passage, ym_task *task, uint32_t from, uint32_t to) {
    ym_agenda *agenda = passage->agenda;
    ym_memory *memory = passage->works->memory;
    for (uint32_t place = from + 1; place <= to; place++) {
        const ym_way *way = way_to(passage, place);
        for (uint32_t i = 0; i < way->need_count; i++)
            list_once(agenda, memory, &task->needs, ym_way_need(passage->sketch, way, i));
    }
    for (uint32_t place = from + 1; place <= to; place++) {
        const ym_way *way = way_to(passage, place);
        for (uint32_t i = 0; i < way->touch_count; i++)
            list_once(agenda, memory, &task->touches, ym_way_touch(passage->sketch, way, i));
    }
    for (uint32_t i = 0; i < task->needs.count; i++) {
        uint32_t condition = ym_listed(agenda, task->needs, i);
        if (condition % 2 && ym_gear_of(passage->works, condition / 2)->fragile)
            list_once(agenda, memory, &task->touches, condition / 2);
    }
}

/* Whether it changes something that an earlier task may need as it was. */
static bool may_upset(const ym_passage *passage, const ym_task *task) {
    const ym_works *works = passage->works;
    const uint32_t *plates = ym_post_plates(passage->sketch, task->node);
    for (uint32_t i = 0; i < works->width; i++) {
        if (plates[i] & ym_set_row(works, works->hurts)[i]) return true;
    }
    for (uint32_t i = 0; i < task->touches.count; i++) {
        const ym_gear *gear = ym_gear_of(works, ym_listed(passage->agenda, task->touches, i));
        if (gear->spoils && !gear->fragile) return true;
    }
    return false;
}

/* It treads on nothing fragile before those that need it first. */
static void yield_passage(const ym_passage *passage, ym_task *task, uint32_t mechanism) {
    const ym_agenda *agenda = passage->agenda;
    for (uint32_t i = 0; i + 1 < agenda->tasks.count; i++) {
        const ym_task *other = &agenda->tasks.items[i];
        uint32_t *after = &task->after[other->member];
        if (ym_listing_has(agenda, other->needs, yomp_condition(mechanism, false)) &&
            (*after == YM_NONE || *after < i))
            *after = i;
    }
}

static void order_task(const ym_passage *passage, ym_task *task) {
    ym_agenda *agenda = passage->agenda;
    if (may_upset(passage, task)) memcpy(task->after, agenda->delicate, sizeof task->after);
    for (uint32_t i = 0; i < task->touches.count; i++) {
        uint32_t mechanism = ym_listed(agenda, task->touches, i);
        if (ym_gear_of(passage->works, mechanism)->fragile) yield_passage(passage, task, mechanism);
    }
    for (uint32_t i = 0; i < task->needs.count; i++) {
        if (is_upset_by_plates(passage->works, ym_listed(agenda, task->needs, i)))
            agenda->delicate[task->member] = agenda->last[task->member];
    }
}

/* The last place before it leaves its zone where it can wait and press nothing. */
static uint32_t find_approach(const ym_passage *passage, uint32_t to) {
    uint32_t approach = YM_NONE;
    for (uint32_t place = 1; place <= to && zone_at(passage, place) == zone_at(passage, 0);
         place++) {
        uint32_t node = trace_at(passage, place)->node;
        if (ym_berth_of(passage->sketch, node)->stays &&
            ym_post_first_plate(passage->sketch, node) == YM_NONE)
            approach = node;
    }
    return approach;
}

/* The part of a passage between two places. With `post_only` it ends on the same plates or goal;
 * otherwise anywhere in the zone. */
static ym_task *add_leg(const ym_passage *passage, uint32_t from, uint32_t to, bool post_only) {
    ym_agenda *agenda = passage->agenda;
    const ym_sketch *sketch = passage->sketch;
    ym_task *task =
        add_task(agenda, passage->search, passage->sortie.member, trace_at(passage, to)->node);
    if (!task) return NULL;
    uint8_t *marks = agenda->marks.items + task->marks;
    for (uint32_t place = 0; place <= to; place++) {
        uint32_t node = trace_at(passage, place)->node;
        if (marks[node] == YM_ASTRAY)
            mark_alike(passage->scout, passage->zoning, sketch, marks, node, false, YM_ON_COURSE);
    }
    mark_alike(passage->scout, passage->zoning, sketch, marks, task->node, post_only, YM_THERE);
    list_way(passage, task, from, to);
    order_task(passage, task);
    task->approach = from == 0 ? find_approach(passage, to) : YM_NONE;
    passage->search->work += sketch->berth_count;
    return task;
}

static void add_post(ym_agenda *agenda, ym_team_search *search, uint32_t find, bool ends_in_goal) {
    ym_passage passage = retrace_passage(agenda, search, find);
    ym_task *task = passage.length ? add_leg(&passage, 0, passage.length - 1, true) : NULL;
    if (!task) return;
    uint32_t goal = ends_in_goal ? ym_post_goal(passage.sketch, task->node) : YM_NONE;
    task->piece = goal != YM_NONE ? goal : ym_post_first_plate(passage.sketch, task->node);
    task->role = goal != YM_NONE ? YOMP_ROLE_EXIT : YOMP_ROLE_HOLD;
}

static uint32_t active_at(const ym_passage *passage, uint32_t place, bool with_post) {
    ym_works *works = passage->works;
    const ym_trace *trace = trace_at(passage, place);
    uint32_t set = ym_set_union(works, trace->lasting, passage->sortie.held);
    if (with_post) set = ym_set_with_post(works, set, passage->sketch, trace->node);
    uint32_t active = ym_works_effect(works, set).active;
    return with_post && place == 0 ? ym_set_union(works, active, passage->sortie.lit) : active;
}

/* Whether the way on from a place needs a timer that starts there, and is not started again. */
static bool starts_timer(const ym_passage *passage, uint32_t start, uint32_t mechanism) {
    const ym_works *works = passage->works;
    if (!ym_set_has(works, active_at(passage, start, true), mechanism) ||
        ym_set_has(works, active_at(passage, start, false), mechanism))
        return false;
    for (uint32_t place = start + 1; place < passage->length; place++) {
        if (ym_set_has(works, active_at(passage, place, true), mechanism)) return false;
        const ym_way *way = way_to(passage, place);
        for (uint32_t i = 0; i < way->need_count; i++) {
            if (ym_way_need(passage->sketch, way, i) == yomp_condition(mechanism, true))
                return true;
        }
    }
    return start + 1 < passage->length && ym_set_has(works, passage->find.lit, mechanism);
}

/* The latches that it sets at a place, and the timers that it starts there. */
static ym_listing list_awaits(const ym_passage *passage, uint32_t place, bool *is_timed) {
    const ym_works *works = passage->works;
    ym_listing awaits = {0, 0};
    const ym_trace *trace = trace_at(passage, place);
    uint32_t plate = ym_post_first_plate(passage->sketch, trace->node);
    uint32_t before = place ? trace_at(passage, place - 1)->lasting : passage->sortie.lasting;
    bool is_passing = !ym_berth_of(passage->sketch, trace->node)->stays;
    for (uint32_t i = 0; plate != YM_NONE && i < works->gears.count; i++) {
        const ym_gear *gear = ym_gear_of(works, i);
        if (gear->timer != YM_NONE && starts_timer(passage, place, i)) {
            *is_timed = true;
            list_once(passage->agenda, works->memory, &awaits, is_passing ? plate : i);
        } else if (gear->latch && gear->helps && ym_set_has(works, trace->lasting, i) &&
                   !ym_set_has(works, before, i)) {
            list_once(passage->agenda, works->memory, &awaits, i);
        }
    }
    return awaits;
}

static void name_last_leg(const ym_passage *passage, ym_task *task) {
    ym_works *works = passage->works;
    const ym_berth *end = ym_berth_of(passage->sketch, task->node);
    task->role = passage->find.at_goal  ? YOMP_ROLE_EXIT
                 : end->lift != YM_NONE ? YOMP_ROLE_BOARD
                                        : YOMP_ROLE_PASS;
    task->piece = passage->find.at_goal ? ym_post_goal(passage->sketch, task->node) : end->lift;
    uint32_t open = ym_works_effect(works, passage->sortie.lasting).active;
    for (uint32_t i = 0; task->piece == YM_NONE && i < task->needs.count; i++) {
        uint32_t condition = ym_listed(passage->agenda, task->needs, i);
        const ym_gear *gear = ym_gear_of(works, condition / 2);
        if (gear->kind == YOMP_PIECE_MOVER) task->role = YOMP_ROLE_RIDE;
        if (gear->kind == YOMP_PIECE_MOVER || !ym_set_meets(works, open, condition))
            task->piece = condition / 2;
    }
}

/* With a person about, nothing that cannot be taken back is done ahead of its turn. */
static bool must_keep_its_turn(const ym_passage *passage) {
    const ym_works *works = passage->works;
    const ym_outset *outsets = passage->search->outsets;
    bool has_person = false;
    for (uint32_t i = 0; i < passage->search->member_count; i++)
        has_person |= outsets[i].person;
    if (!has_person || outsets[passage->sortie.member].person) return false;
    uint32_t goal = ym_post_goal(passage->sketch, passage->find.node);
    return (passage->find.at_goal && ym_gear_of(works, goal)->touch) ||
           zone_at(passage, 0) != zone_at(passage, passage->length - 1) ||
           ym_set_exceeds(works, passage->find.lasting, passage->sortie.lasting, works->hurts);
}

static bool presses_in_passing(const ym_passage *passage) {
    for (uint32_t place = 0; place < passage->length; place++) {
        uint32_t node = trace_at(passage, place)->node;
        if (!ym_berth_of(passage->sketch, node)->stays &&
            ym_post_first_plate(passage->sketch, node) != YM_NONE)
            return true;
    }
    return false;
}

/* A mover's way, cut at each plate that it has to press. `earlier` is all that went before. */
static void add_passage(ym_agenda *agenda, ym_team_search *search, uint32_t find,
                        const uint32_t *earlier) {
    ym_passage passage = retrace_passage(agenda, search, find);
    if (passage.length == 0) return;
    bool in_turn =
        passage.find.hurried || presses_in_passing(&passage) || must_keep_its_turn(&passage);
    uint32_t from = 0;
    for (uint32_t place = 0; place < passage.length; place++) {
        bool is_timed = false;
        bool is_last = place + 1 == passage.length;
        ym_listing awaits = list_awaits(&passage, place, &is_timed);
        if (awaits.count == 0 && !is_last) continue;
        ym_task *task =
            add_leg(&passage, from, place, is_timed || (is_last && passage.find.at_goal));
        if (!task) return;
        task->awaits = awaits;
        task->hurried = passage.find.hurried;
        if (in_turn) memcpy(task->after, earlier, sizeof task->after);
        if (awaits.count == 0 || (is_last && passage.find.at_goal)) {
            name_last_leg(&passage, task);
        } else {
            task->role = YOMP_ROLE_PRESS;
            task->piece = ym_post_first_plate(passage.sketch, task->node);
        }
        from = place;
    }
}

/* Whether the plates that idle members happen to stand on would spoil a mover's way. */
static bool is_hindered(const ym_passage *passage, uint32_t idle_plates) {
    ym_works *works = passage->works;
    uint32_t held = ym_set_union(works, passage->sortie.lasting, passage->sortie.held);
    ym_effect planned = ym_works_effect(works, held);
    ym_effect actual = ym_works_effect(works, ym_set_union(works, held, idle_plates));
    for (uint32_t place = 1; place < passage->length; place++) {
        const ym_way *way = way_to(passage, place);
        for (uint32_t i = 0; i < way->need_count; i++) {
            uint32_t condition = ym_way_need(passage->sketch, way, i);
            if (ym_set_meets(works, planned.active, condition) &&
                !ym_set_meets(works, actual.active, condition))
                return true;
        }
    }
    for (uint32_t i = 0; i < works->gears.count; i++) {
        if (ym_set_has(works, idle_plates, i) &&
            (ym_gear_of(works, i)->spoils || (works->wiring && passage->find.plates)))
            return true;
    }
    return false;
}

static void step_off(ym_agenda *agenda, ym_team_search *search, uint32_t member, uint32_t lasting) {
    uint32_t node = agenda->tasks.items[agenda->last[member]].node;
    ym_findings posts = ym_scout_ask(&search->scout, ym_posts_sortie(member, node, lasting));
    for (uint32_t i = posts.first; i < posts.first + posts.count; i++) {
        if (ym_find_of(search, i)->plates != 0) continue;
        add_post(agenda, search, i, false);
        if (ym_works_are_broken(search->works)) return;
        ym_task *task = &agenda->tasks.items[agenda->last[member]];
        task->role = YOMP_ROLE_CLEAR;
        task->piece = ym_post_first_plate(search->scout.sketches[member], node);
        return;
    }
}

/* The search takes those with no part in a move to press nothing. Where it matters, that is so. */
static void clear_idle_plates(ym_agenda *agenda, ym_team_search *search, const ym_joint *joint) {
    uint32_t lasting = search->joints.items[joint->parent].lasting;
    uint32_t idlers = 0;
    uint32_t plates = 0;
    for (uint32_t i = 0; i < search->member_count; i++) {
        if (joint->nodes[i] == YM_NONE || joint->posts[i] != YM_NONE || joint->moves[i] != YM_NONE)
            continue;
        uint32_t own = ym_set_with_post(search->works, 0, search->scout.sketches[i],
                                        agenda->tasks.items[agenda->last[i]].node);
        if (!ym_set_exceeds(search->works, own, lasting, search->works->hurts)) continue;
        idlers |= 1U << i;
        plates = ym_set_union(search->works, plates, own);
    }
    bool matters = false;
    for (uint32_t i = 0; idlers && i < search->member_count; i++) {
        if (joint->moves[i] == YM_NONE) continue;
        ym_passage passage = retrace_passage(agenda, search, joint->moves[i]);
        matters |= is_hindered(&passage, plates);
    }
    for (uint32_t i = 0; matters && i < search->member_count; i++) {
        if (idlers >> i & 1) step_off(agenda, search, i, lasting);
    }
}

void ym_agenda_add_move(ym_agenda *agenda, ym_team_search *search) {
    const ym_joint *joint = &search->joints.items[agenda->path.items[--agenda->path.count]];
    clear_idle_plates(agenda, search, joint);
    for (uint32_t i = 0; i < search->member_count; i++) {
        if (joint->posts[i] != YM_NONE)
            add_post(agenda, search, joint->posts[i], joint->wins && joint->moves[i] == YM_NONE);
    }
    uint32_t earlier[YOMP_TEAM_MOST_MEMBERS];
    memcpy(earlier, agenda->last, sizeof earlier);
    for (uint32_t i = 0; i < search->member_count; i++) {
        if (joint->moves[i] == YM_NONE) continue;
        add_passage(agenda, search, joint->moves[i], earlier);
        for (uint32_t k = 0; k < search->member_count; k++) {
            if (joint->posts[k] != YM_NONE && joint->moves[k] == YM_NONE)
                agenda->served[k][i] = agenda->last[i];
        }
    }
    agenda->move_count++;
}

void ym_agenda_begin(ym_agenda *agenda, ym_team_search *search) {
    ym_works *works = search->works;
    agenda->tasks.count = agenda->lists.count = agenda->marks.count = agenda->path.count = 0;
    agenda->words.count = agenda->move_count = 0;
    memset(agenda->last, 0xFF, sizeof agenda->last);
    memset(agenda->delicate, 0xFF, sizeof agenda->delicate);
    memset(agenda->served, 0xFF, sizeof agenda->served);
    const ym_joint *joints = search->joints.items;
    for (uint32_t i = search->current; joints[i].parent != YM_NONE; i = joints[i].parent)
        YM_APPEND(works->memory, agenda->path, i);
    if (!YM_RESIZE(works->memory, agenda->outlook, 2 * (size_t)works->width)) return;
    size_t size = works->width * sizeof(uint32_t);
    memcpy(agenda->outlook.items, ym_set_row(works, works->start), size);
    memcpy(agenda->outlook.items + works->width, ym_set_row(works, joints[search->current].lasting),
           size);
    for (uint32_t i = 0; i < search->member_count; i++) {
        ym_task *task = add_task(agenda, search, i, search->outsets[i].node);
        if (!task) return;
        task->done = true;
        if (task->node == YM_NONE) continue;
        uint32_t zoning = ym_scout_zoning(&search->scout, i, works->start);
        mark_alike(&search->scout, zoning, search->scout.sketches[i],
                   agenda->marks.items + task->marks, task->node, false, YM_ON_COURSE);
    }
}

static uint32_t copy_agenda_items(void *to, const void *from, uint32_t count, size_t size) {
    if (count > 0) memcpy(to, from, count * size);
    return count;
}

bool ym_agenda_copy(ym_agenda *to, const ym_agenda *from, ym_memory *memory) {
    if (!YM_RESERVE(memory, to->tasks, from->tasks.count) ||
        !YM_RESERVE(memory, to->lists, from->lists.count) ||
        !YM_RESERVE(memory, to->marks, from->marks.count) ||
        !YM_RESERVE(memory, to->words, from->words.count) ||
        !YM_RESERVE(memory, to->outlook, from->outlook.count))
        return false;
    to->tasks.count =
        copy_agenda_items(to->tasks.items, from->tasks.items, from->tasks.count, sizeof(ym_task));
    to->lists.count =
        copy_agenda_items(to->lists.items, from->lists.items, from->lists.count, sizeof(uint32_t));
    to->marks.count = copy_agenda_items(to->marks.items, from->marks.items, from->marks.count, 1);
    to->words.count = copy_agenda_items(to->words.items, from->words.items, from->words.count, 1);
    to->outlook.count = copy_agenda_items(to->outlook.items, from->outlook.items,
                                          from->outlook.count, sizeof(uint32_t));
    return true;
}

void ym_agenda_release(ym_agenda *agenda, ym_memory *memory) {
    YM_RELEASE(memory, agenda->tasks);
    YM_RELEASE(memory, agenda->lists);
    YM_RELEASE(memory, agenda->marks);
    YM_RELEASE(memory, agenda->words);
    YM_RELEASE(memory, agenda->outlook);
    YM_RELEASE(memory, agenda->path);
}
