/* One tick of 10,000 agents on a tree of 20 nodes, against a hand-written switch. Both call the
 * same leaves, which the compiler may inline into the switch, and must end in the same state. */
#include "bench.h"
#include "layout.h"

#include <math.h>
#include <stdlib.h>
#include <yomp/arena.h>

enum { AGENTS = 10000, WARM_TICKS = 300, TICKS = 301 };
#define DT (1.0 / 60)

static const char tree[] = "reactive_selector\n"
                           "  sequence\n"
                           "    is_weak\n"
                           "    run_home\n"
                           "    heal\n"
                           "  reactive_sequence\n"
                           "    foe_in_sight\n"
                           "    reactive_selector\n"
                           "      sequence\n"
                           "        foe_in_reach\n"
                           "        fight\n"
                           "      approach\n"
                           "  sequence\n"
                           "    is_hungry\n"
                           "    run_home\n"
                           "    eat\n"
                           "  sequence\n"
                           "    walk_out\n"
                           "    run_home\n"
                           "    heal\n";

typedef enum activity {
    NOTHING,
    RETREATING,
    HEALING,
    FIGHTING,
    APPROACHING,
    GOING_TO_EAT,
    EATING,
    WALKING_OUT,
    WALKING_BACK,
    RESTING
} activity;

typedef struct soldier {
    yomp_vec2 at, home, outpost, foe;
    double health, hunger, foe_health;
    activity doing; /* the switch's */
} soldier;

static double distance_squared(yomp_vec2 a, yomp_vec2 b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static yomp_verdict holds_if(bool condition) {
    return condition ? YOMP_VERDICT_SUCCESS : YOMP_VERDICT_FAILURE;
}

static yomp_verdict done_if(bool condition) {
    return condition ? YOMP_VERDICT_SUCCESS : YOMP_VERDICT_RUNNING;
}

static yomp_verdict walk_to(soldier *s, yomp_vec2 to) {
    double left = sqrt(distance_squared(s->at, to));
    if (left <= 3 * DT) return YOMP_VERDICT_SUCCESS;
    double share = 3 * DT / left;
    s->at.x += (to.x - s->at.x) * share;
    s->at.y += (to.y - s->at.y) * share;
    s->hunger += DT;
    return YOMP_VERDICT_RUNNING;
}

/* Defines a leaf as a plain function, and as the callback that the tree calls it through. */
#define LEAF(name) \
    static yomp_verdict name(soldier *s); \
    static yomp_status call_##name(const yomp_turn *turn, yomp_verdict *verdict) { \
        *verdict = name((soldier *)turn->context + turn->user); \
        return YOMP_OK; \
    } \
    static yomp_verdict name(soldier *s)

LEAF(is_weak) {
    return holds_if(s->health < 30);
}

LEAF(foe_in_sight) {
    return holds_if(s->foe_health > 0 && distance_squared(s->at, s->foe) < 36);
}

LEAF(foe_in_reach) {
    return holds_if(distance_squared(s->at, s->foe) < 2);
}

LEAF(is_hungry) {
    return holds_if(s->hunger > 8);
}

LEAF(run_home) {
    return walk_to(s, s->home);
}

LEAF(walk_out) {
    return walk_to(s, s->outpost);
}

LEAF(approach) {
    return walk_to(s, s->foe);
}

LEAF(heal) {
    s->health += 40 * DT;
    return done_if(s->health >= 100);
}

LEAF(eat) {
    s->hunger -= 6 * DT;
    return done_if(s->hunger <= 0);
}

LEAF(fight) {
    s->health -= 30 * DT;
    s->foe_health -= 20 * DT;
    return done_if(s->foe_health <= 0);
}

static activity next_after(yomp_verdict verdict, activity same) {
    return verdict == YOMP_VERDICT_RUNNING ? same : NOTHING;
}

static activity decide_by_hand(soldier *s) {
    activity doing = s->doing;
    if (doing != RETREATING && doing != HEALING) {
        if (is_weak(s) == YOMP_VERDICT_SUCCESS) {
            doing = RETREATING;
        } else if (foe_in_sight(s) == YOMP_VERDICT_SUCCESS) {
            doing = doing == FIGHTING || foe_in_reach(s) == YOMP_VERDICT_SUCCESS ? FIGHTING
                                                                                 : APPROACHING;
        } else if (doing != GOING_TO_EAT && doing != EATING &&
                   is_hungry(s) == YOMP_VERDICT_SUCCESS) {
            doing = GOING_TO_EAT;
        } else if (doing < GOING_TO_EAT) {
            doing = WALKING_OUT;
        }
    }
    switch (doing) {
    case RETREATING:
        return run_home(s) == YOMP_VERDICT_RUNNING ? RETREATING : next_after(heal(s), HEALING);
    case FIGHTING:
        return next_after(fight(s), FIGHTING);
    case APPROACHING:
        return next_after(approach(s), APPROACHING);
    case GOING_TO_EAT:
        return run_home(s) == YOMP_VERDICT_RUNNING ? doing : next_after(eat(s), EATING);
    case EATING:
        return next_after(eat(s), EATING);
    case WALKING_OUT:
        if (walk_out(s) == YOMP_VERDICT_RUNNING) return WALKING_OUT;
        /* fall through */
    case WALKING_BACK:
        return run_home(s) == YOMP_VERDICT_RUNNING ? WALKING_BACK : next_after(heal(s), RESTING);
    default:
        return next_after(heal(s), doing);
    }
}

static yomp_vec2 scatter_about(layout *dice, yomp_vec2 center, double reach) {
    center.x += layout_random(dice, -reach, reach);
    center.y += layout_random(dice, -reach, reach);
    return center;
}

static soldier *muster_soldiers(void) {
    soldier *soldiers = allocate(AGENTS, sizeof *soldiers);
    layout dice = {.random = 1};
    for (soldier *s = soldiers; s < soldiers + AGENTS; s++) {
        s->at = s->home = scatter_about(&dice, (yomp_vec2){0, 0}, 500);
        s->outpost = scatter_about(&dice, s->home, 12);
        s->foe = scatter_about(&dice, s->outpost, 10);
        s->health = layout_random(&dice, 20, 100);
        s->hunger = layout_random(&dice, 0, 8);
        s->foe_health = layout_random(&dice, 50, 300);
    }
    return soldiers;
}

static yomp_brain *make_tree(soldier *soldiers) {
#define CONDITION(name) \
    { #name, call_##name, .context = soldiers, .is_condition = true }
#define ACTION(name) \
    { #name, call_##name, .context = soldiers }
    const yomp_leaf leaves[] = {CONDITION(is_weak),
                                CONDITION(foe_in_sight),
                                CONDITION(foe_in_reach),
                                CONDITION(is_hungry),
                                ACTION(run_home),
                                ACTION(walk_out),
                                ACTION(approach),
                                ACTION(heal),
                                ACTION(eat),
                                ACTION(fight)};
    yomp_brain_def def = yomp_default_brain_def(tree);
    def.leaves = leaves;
    def.leaf_count = sizeof leaves / sizeof *leaves;
    yomp_brain *brain = NULL;
    MUST(yomp_brain_create(&def, &brain, &error));
    return brain;
}

static yomp_arena *make_arena(void) {
    yomp_arena_def def = yomp_default_arena_def(1);
    yomp_arena *arena = NULL;
    MUST(yomp_arena_create(&def, &arena, &error));
    return arena;
}

static const char *compare_soldiers(const soldier *ours, const soldier *theirs) {
    for (uint32_t i = 0; i < AGENTS; i++) {
        if (distance_squared(ours[i].at, theirs[i].at) > 0 || ours[i].health != theirs[i].health ||
            ours[i].hunger != theirs[i].hunger)
            return "the tree and the switch decided differently";
    }
    return NULL;
}

BENCHMARK(bench_brain, "brain-10000") {
    soldier *by_tree = muster_soldiers();
    soldier *by_hand = muster_soldiers();
    yomp_brain *brain = make_tree(by_tree);
    yomp_arena *arena = make_arena();
    yomp_actor_def def = yomp_default_actor_def(1);
    def.brain = brain;
    def.sight = 0; /* its leaves do the sensing */
    for (def.user = 0; def.user < AGENTS; def.user++)
        MUST(yomp_arena_add_actor(arena, &def, NULL, &error));

    double ours[TICKS], theirs[TICKS];
    for (int tick = 0; tick < WARM_TICKS + TICKS; tick++) {
        double start = now_ms();
        MUST(yomp_arena_step(arena, DT, &error));
        double middle = now_ms();
        for (soldier *s = by_hand; s < by_hand + AGENTS; s++)
            s->doing = decide_by_hand(s);
        theirs[tick % TICKS] = now_ms() - middle;
        ours[tick % TICKS] = middle - start;
    }
    report_race("a hand-written switch", median(ours, TICKS), median(theirs, TICKS), 0.2,
                compare_soldiers(by_tree, by_hand));
    yomp_arena_info info = YOMP_INIT(yomp_arena_info);
    MUST(yomp_arena_get_info(arena, &info, &error));
    report_figure("leaves_a_turn", (double)info.work / AGENTS - 2, "ticked, on average");
    report_figure("agent_bytes", (double)info.bytes / AGENTS, "all of the arena, for each agent");

    yomp_arena_destroy(arena);
    yomp_brain_destroy(brain);
    free(by_tree);
    free(by_hand);
}

BENCHMARK(bench_brain_guards, "brain-10000/guards") {
    yomp_brain_def brain_def = yomp_default_brain_def(yomp_brain_guard_text());
    yomp_brain *brain = NULL;
    MUST(yomp_brain_create(&brain_def, &brain, &error));
    yomp_arena *arena = make_arena();
    layout dice = {.random = 1};
    for (uint32_t i = 0; i < AGENTS + AGENTS / 100; i++) {
        yomp_actor_def def = yomp_default_actor_def(1);
        def.brain = i < AGENTS ? brain : NULL;
        def.faction = i >= AGENTS;
        def.position = scatter_about(&dice, (yomp_vec2){0, 0}, 250);
        MUST(yomp_arena_add_actor(arena, &def, NULL, &error));
    }
    double times[21];
    for (int tick = 0; tick < 21; tick++) {
        double start = now_ms();
        MUST(yomp_arena_step(arena, DT, &error));
        times[tick] = now_ms() - start;
    }
    report_figure("guards_ms", median(times, 21),
                  "ready-made guards that look out for 100 enemies");
    yomp_arena_destroy(arena);
    yomp_brain_destroy(brain);
}
