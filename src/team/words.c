/* The plan, and the want of one, in words. */
#include "team/team.h"

#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Text that is cut short where it would not fit. */
typedef struct ym_phrase {
    char *text;
    size_t size, length;
} ym_phrase;

static void say_more(ym_phrase *phrase, const char *format, ...) YM_PRINTF(2, 3);
static void say_more(ym_phrase *phrase, const char *format, ...) {
    size_t room = phrase->size - phrase->length;
    va_list arguments;
    va_start(arguments, format);
    int wanted = vsnprintf(phrase->text + phrase->length, room, format, arguments);
    va_end(arguments);
    if (wanted > 0) phrase->length += (size_t)wanted < room ? (size_t)wanted : room - 1;
}

static void say_piece(ym_phrase *phrase, const yomp_team *team, uint32_t mechanism,
                      bool with_kind) {
    const yomp_piece_def *def = &ym_course_mechanism(team->course, mechanism)->def;
    const char *kind =
        def->kind == YOMP_PIECE_CRUMBLING ? "crumbling piece" : yomp_piece_kind_name(def->kind);
    if (!def->name[0]) {
        say_more(phrase, "the %s at (%g, %g)", kind, def->center.x, def->center.y);
    } else {
        say_more(phrase, "%s%s%.48s", with_kind ? kind : "", with_kind ? " " : "", def->name);
    }
}

/* "holds plate near", or for after "to", "hold plate near". */
static void say_deed(ym_phrase *phrase, const yomp_team *team, const ym_task *task, bool is_bare) {
    static const char *const verbs[][2] = {{"goes on to", "go on to"}, {"holds", "hold"},
                                           {"gets off", "get off"},    {"presses", "press"},
                                           {"passes", "pass"},         {"boards", "board"},
                                           {"rides", "ride"},          {"enters", "enter"}};
    if (task->piece == YM_NONE) {
        yomp_vec2 place = ym_berth_of(&team->members[task->member].sketch, task->node)->position;
        say_more(phrase, "%s (%g, %g)", verbs[0][is_bare], place.x, place.y);
        return;
    }
    say_more(phrase, "%s ", verbs[task->role][is_bare]);
    say_piece(phrase, team, task->piece, task->role <= YOMP_ROLE_PRESS);
}

static void append_words(ym_agenda *agenda, ym_memory *memory, const char *text, size_t length) {
    size_t start = agenda->words.count;
    if (YM_RESIZE(memory, agenda->words, start + length))
        memcpy(agenda->words.items + start, text, length);
}

void ym_word_last_move(const yomp_team *team, ym_agenda *agenda, ym_memory *memory) {
    uint32_t first = agenda->tasks.count;
    while (first > team->member_count &&
           agenda->tasks.items[first - 1].move + 1 == agenda->move_count)
        first--;
    uint32_t start = agenda->words.count;
    const ym_task *before = NULL;
    for (uint32_t i = first; i < agenda->tasks.count; i++) {
        ym_task *task = &agenda->tasks.items[i];
        task->words = start;
        /* One that rushes from its plate is said to press it. */
        if (task->role == YOMP_ROLE_HOLD && task->next != YM_NONE) continue;
        char text[256];
        ym_phrase phrase = {text, sizeof text, 0};
        if (before && before->member == task->member) {
            say_more(&phrase, " and then ");
        } else {
            bool turns = before && before->role == YOMP_ROLE_HOLD && task->role != YOMP_ROLE_HOLD;
            const char *link = !before ? "" : turns ? " while " : " and ";
            say_more(&phrase, "%s%s ", link, team->members[task->member].name);
        }
        say_deed(&phrase, team, task, false);
        append_words(agenda, memory, text, phrase.length);
        before = task;
    }
    append_words(agenda, memory, "", 1);
}

void ym_word_member(const yomp_team *team, const ym_task *own, const ym_task *awaited, char *text,
                    size_t size) {
    ym_phrase phrase = {text, size, 0};
    bool is_busy = !own->done || own->role == YOMP_ROLE_HOLD;
    bool says_own = is_busy && (!awaited || own->done);
    text[0] = '\0';
    say_more(&phrase, "%s ", team->members[own->member].name);
    if (says_own) say_deed(&phrase, team, own, false);
    if (awaited) {
        say_more(&phrase, "%swaits for %s to ", says_own ? " and " : "",
                 team->members[awaited->member].name);
        say_deed(&phrase, team, awaited, true);
    } else if (!says_own) {
        say_more(&phrase, "has done its part");
    }
}

/* All of a target's plates, or with `hoped`, those that are not in that row. */
static void say_plates(ym_phrase *phrase, const yomp_team *team, const ym_gear *target,
                       const uint32_t *hoped) {
    const char *link = "";
    for (uint32_t i = 0; i < target->wire_count; i++) {
        uint32_t plate = ym_gear_wire(&team->works, target, i);
        if (hoped && ym_row_has(hoped, plate)) continue;
        say_more(phrase, "%s", link);
        say_piece(phrase, team, plate, true);
        link = target->needs_all && !hoped ? " and " : " or ";
    }
}

static void say_why(ym_phrase *phrase, const yomp_team *team, uint32_t condition,
                    bool is_hopeless) {
    const ym_gear *gear = ym_gear_of(&team->works, condition / 2);
    bool is_mover = gear->kind == YOMP_PIECE_MOVER;
    if (gear->kind == YOMP_PIECE_LAVA || gear->kind == YOMP_PIECE_HAZARD) {
        say_more(phrase, "which would kill it");
    } else if (condition % 2 == 0) {
        say_more(phrase, "which is %s", gear->fragile ? "gone" : is_mover ? "away" : "open");
        say_more(phrase, is_hopeless ? " for good" : " by then");
    } else if (gear->jammed > 0) {
        say_more(phrase, "which did not answer to its plates");
    } else if (team->works.wiring) {
        say_more(phrase, "which the others cannot work for it");
    } else if (gear->wire_count == 0) {
        say_more(phrase, "which no plate opens");
    } else if (is_hopeless) {
        say_more(phrase, "since nobody who could press it can reach ");
        say_plates(phrase, team, gear, team->search.hoped.items);
    } else {
        say_more(phrase, "which needs ");
        say_plates(phrase, team, gear, NULL);
        say_more(phrase, ", and nobody is left to do that");
        if (gear->timer != YM_NONE) say_more(phrase, " within its %g s", gear->linger);
    }
}

void ym_word_failure(yomp_team *team, bool is_hopeless) {
    const ym_team_search *search = &team->search;
    ym_phrase phrase = {team->reason, sizeof team->reason, 0};
    say_more(&phrase, "the baked graph has no way to win: %s", is_hopeless ? "" : "at best, ");
    if (search->stuck == YM_NONE) {
        say_more(&phrase, "each reaches its goal, but not all together");
        return;
    }
    say_more(&phrase, "%s ", team->members[search->stuck].name);
    if (search->obstacle == YM_NONE || !ym_course_mechanism(team->course, search->obstacle / 2)) {
        say_more(&phrase, "has no route to its goal");
        return;
    }
    say_more(&phrase, "is stopped by ");
    say_piece(&phrase, team, search->obstacle / 2, true);
    say_more(&phrase, ", ");
    say_why(&phrase, team, search->obstacle, is_hopeless);
}
