#include "brain/yard.h"

#include <stdio.h>

yomp_arena *arena;

const char guard_tree[] = "reactive_selector\n"
                          "  sequence\n"
                          "    hurt\n"
                          "    remembers_target\n"
                          "    flee\n"
                          "  sequence\n"
                          "    in_range\n"
                          "    attack\n"
                          "  sequence\n"
                          "    sees_target\n"
                          "    chase\n"
                          "  sequence\n"
                          "    remembers_target\n"
                          "    search\n"
                          "  patrol\n";

static yomp_brain *brains[8];
static uint32_t brain_count;
static char log_text[1 << 14];
static size_t log_length;

__attribute__((destructor)) void close_yard(void) {
    yomp_arena_destroy(arena);
    arena = NULL;
    while (brain_count > 0) {
        yomp_brain_destroy(brains[--brain_count]);
    }
}

void open_yard(const yomp_arena_def *def) {
    close_yard();
    log_length = 0;
    yomp_arena_def defaults = yomp_default_arena_def(1);
    OK(yomp_arena_create(def ? def : &defaults, &arena, &error));
}

static yomp_status log_leaf(const char *before, const yomp_turn *turn, const char *reason) {
    if (log_length > sizeof log_text - 64) return YOMP_OK;
    log_length += (size_t)snprintf(log_text + log_length, 64, " %s%d%s%s", before,
                                   (int)turn->arguments[0], reason[0] ? ":" : "", reason);
    return YOMP_OK;
}

static yomp_status enter_act(const yomp_turn *turn) {
    uint32_t *memory = turn->memory;
    CHECK(memory[0] == 0 && memory[2] == 0);
    memory[0] = memory[2] = (uint32_t)turn->arguments[0] + 1;
    return log_leaf("+", turn, "");
}

static void check_memory_is_its_own(const yomp_turn *turn) {
    const uint32_t *memory = turn->memory;
    CHECK(memory[0] == turn->arguments[0] + 1 && memory[2] == memory[0]);
}

static yomp_status tick_act(const yomp_turn *turn, yomp_verdict *verdict) {
    check_memory_is_its_own(turn);
    *verdict = (yomp_verdict)turn->arguments[1];
    return log_leaf("", turn, "");
}

static yomp_status exit_act(const yomp_turn *turn, yomp_verdict reason) {
    check_memory_is_its_own(turn);
    return log_leaf("-", turn, yomp_verdict_name(reason));
}

static yomp_status tick_ask(const yomp_turn *turn, yomp_verdict *verdict) {
    *verdict = (yomp_verdict)turn->arguments[1];
    return log_leaf("?", turn, "");
}

const char *take_log(void) {
    bool is_empty = log_length == 0;
    log_length = 0;
    return is_empty ? "" : log_text + 1;
}

yomp_brain_def logging_brain_def(const char *text) {
    static const yomp_leaf leaves[] = {
        {"act", tick_act, enter_act, exit_act, .memory_size = 12, .least_arguments = 2},
        {"ask", tick_ask, .least_arguments = 2, .is_condition = true}};
    yomp_brain_def def = yomp_default_brain_def(text);
    def.leaves = leaves;
    def.leaf_count = COUNT(leaves);
    return def;
}

const yomp_brain *keep_brain(const yomp_brain_def *def) {
    CHECK(brain_count < sizeof brains / sizeof(yomp_brain *));
    OK(yomp_brain_create(def, &brains[brain_count], &error));
    return brains[brain_count++];
}

const yomp_brain *brain_of(const char *text) {
    yomp_brain_def def = logging_brain_def(text);
    return keep_brain(&def);
}

yomp_id add_actor(const yomp_actor_def *def) {
    yomp_id actor = 0;
    OK(yomp_arena_add_actor(arena, def, &actor, &error));
    return actor;
}

yomp_id add_agent(const char *text) {
    yomp_actor_def def = yomp_default_actor_def(1);
    def.brain = brain_of(text);
    return add_actor(&def);
}

yomp_id add_player(yomp_vec2 position) {
    yomp_actor_def def = yomp_default_actor_def(1);
    def.faction = 1;
    def.position = position;
    return add_actor(&def);
}

void step(double dt) {
    OK(yomp_arena_step(arena, dt, &error));
}

yomp_actor_info actor_info(yomp_id actor) {
    yomp_actor_info info = YOMP_INIT(yomp_actor_info);
    OK(yomp_arena_get_actor(arena, actor, &info, &error));
    return info;
}

yomp_arena_info arena_info(void) {
    yomp_arena_info info = YOMP_INIT(yomp_arena_info);
    OK(yomp_arena_get_info(arena, &info, &error));
    return info;
}

void put(yomp_id actor, yomp_vec2 position) {
    OK(yomp_arena_place(arena, actor, position, V(0, 0), &error));
}

void write_variable(yomp_id agent, const char *name, double value) {
    OK(yomp_arena_write(arena, agent, name, value, &error));
}

double read_variable(yomp_id agent, const char *name) {
    double value = NAN;
    OK(yomp_arena_read(arena, agent, name, &value, &error));
    return value;
}

uint32_t count_events(yomp_arena_event_kind kind) {
    yomp_arena_event events[256];
    uint32_t count = yomp_arena_events(arena, events, COUNT(events), sizeof *events);
    CHECK_AT_MOST(count, COUNT(events));
    uint32_t found = 0;
    for (uint32_t i = 0; i < count; i++) {
        found += events[i].kind == kind;
    }
    return found;
}

void note_state(history *states, yomp_id agent) {
    const char *state = actor_info(agent).state;
    if (!state[0] || (states->last && !strcmp(state, states->last))) return;
    size_t length = strlen(states->text);
    snprintf(states->text + length, sizeof states->text - length, length ? " %s" : "%s", state);
    states->last = state;
}
