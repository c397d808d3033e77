/* Bad brains get an error with their line. */
#include "brain/yard.h"

#include <stdio.h>

static void check_refused(const char *text, const char *cause) {
    yomp_brain_def def = logging_brain_def(text);
    yomp_brain *brain = NULL;
    REFUSED(YOMP_ERROR_FORMAT, cause, yomp_brain_create(&def, &brain, &error));
    CHECK(!brain);
}

TEST(each_fault_names_its_line) {
    const char *const cases[][2] = {
        {"# nothing\n", "line 1: it is empty"},
        {"\nvar a", "line 2: it has only variables"},
        {"sequence\n\n  # why\n  chace", "line 4: unknown node `chace`"},
        {"sequence\r\n  idle\r\n  chace\r\n", "line 3: unknown node"},
        {"  idle", "line 1: bad indentation"},
        {"sequence\n    idle\n  idle", "line 3: bad indentation"},
        {"sequence\n idle\n\tidle", "line 3: bad indentation"},
        {"sequence\n idle\n  idle", "line 3: bad indentation"},
        {"invert\n sequence\n  idle\n idle", "line 4: bad indentation"},
        {"sequence\n idle\nidle", "line 3: bad indentation"},
        {"subtree a\n idle\ntree a\n idle", "line 2: bad indentation"},
        {"selector\n sequence\n idle", "line 2: `sequence` has no child"},
        {"tree a\n subtree b\ntree b\n invert\n  subtree a", "line 5: a cycle of subtrees"},
        {"idle\ntree unused\n subtree unused", "line 3: a cycle of subtrees"},
        {"idle\ntree unused\n chace", "line 3: unknown node"},
        {"subtree a", "line 1: unknown tree `a`"},
        {"subtree", "line 1: `subtree` needs a name"},
        {"tree a\n idle\ntree a\n idle", "line 3: the tree `a` is defined twice"},
        {"tree a\n idle\n idle", "line 1: the tree `a` needs exactly one child"},
        {"idle\ntree a", "line 2: the tree `a` needs"},
        {"sequence\n var a", "line 2: `var` belongs at the top"},
        {"var a\nvar a 1\nidle", "line 2: the variable `a` is declared twice"},
        {"var group.a\nidle", "line 1: the variable `group.a`"},
        {"var a b\nidle", "line 1: the variable `a` must start"},
        {"wait pause", "line 1: unknown variable `pause`"},
        {"set 1 2", "line 1: `set` cannot write"},
        {"wait", "line 1: `wait` has 0 arguments, but takes at least 1"},
        {"idle 1", "line 1: `idle` has 1 arguments, but takes at most 0"},
        {"act 1 2 3 4 5", "line 1: `act` has more than 4"},
        {"wait -1", "line 1: `wait` has a negative"},
        {"wait 1,5", "line 1: cannot read \"1,5\""},
        {"wait 1e3", "line 1: cannot read"},
        {"wait 1.2.3", "line 1: cannot read"},
        {"wait -", "line 1: cannot read"},
        {"a_word_of_more_than_thirty_one_bytes", "line 1: cannot read"},
        {"repeat 1.5\n idle", "line 1: `repeat` cannot count"},
        {"parallel 3\n idle\n idle", "line 1: `parallel` cannot count to 3"},
        {"sequence\n weight 1\n  idle", "line 2: `weight` belongs"},
        {"machine", "line 1: `machine` has no state"},
        {"machine\n idle", "line 2: `idle` belongs"},
        {"state a\n idle", "line 1: `state` belongs"},
        {"sequence\n goto a", "line 2: `goto` belongs"},
        {"failed", "line 1: `failed` belongs"},
        {"machine\n state a", "line 2: the state `a` needs"},
        {"machine\n state a\n  idle\n  idle", "line 4: the state `a` needs"},
        {"machine\n state a\n  idle\n  goto b", "line 4: unknown state `b`"},
        {"machine\n state a\n  idle\n state a\n  idle", "line 4: the state `a` is defined twice"},
        {"machine\n state a\n  idle\n  goto a\n   invert\n    chase",
         "line 6: `chase` cannot guard"},
    };
    for (uint32_t i = 0; i < COUNT(cases); i++) {
        check_refused(cases[i][0], cases[i][1]);
    }
}

static char text[1 << 18];

static const char *nested(int depth) {
    size_t length = 0;
    for (int i = 0; i < depth; i++) {
        length +=
            (size_t)sprintf(text + length, "%*s%s\n", i, "", i + 1 < depth ? "invert" : "idle");
    }
    return text;
}

static const char *chain_of_trees(int count, int uses) {
    size_t length = 0;
    for (int i = 0; i < count; i++) {
        length += (size_t)sprintf(text + length, "tree t%d\n sequence\n", i);
        for (int use = 0; use < uses; use++) {
            length += (size_t)sprintf(text + length, "  subtree t%d\n", i + 1);
        }
    }
    sprintf(text + length, "tree t%d\n idle", count);
    return text;
}

TEST(limits_are_stated_and_kept) {
    open_yard(NULL);
    add_agent(nested(YOMP_BRAIN_MOST_DEPTH));
    step(1);
    check_refused(nested(YOMP_BRAIN_MOST_DEPTH + 1), "line 65: nesting is deeper than 64");
    check_refused(nested(500), "nesting is deeper than 64");
    check_refused(chain_of_trees(100, 1), "line 98: nesting is deeper than 64");
    check_refused(chain_of_trees(30, 2), "more than 10000 nodes");
    check_refused(chain_of_trees(1, 10000), "line 10001: there are more than 10000 nodes");
}

TEST(marks_tabs_comments_and_line_ends_are_read) {
    open_yard(NULL);
    yomp_id agent =
        add_agent("\xEF\xBB\xBFvar n .25 # a quarter\r\nsequence#\r\tadd\tn  0.5 \n \n");
    step(1);
    CHECK_EQUAL(read_variable(agent, "n"), 0.75);
}

TEST(bad_defs_and_lines_in_code_are_refused) {
    yomp_brain *brain = NULL;
    yomp_brain_def def = yomp_default_brain_def(NULL);
    REFUSED(YOMP_ERROR_ARGUMENT, "neither", yomp_brain_create(&def, &brain, &error));
    yomp_brain_line lines[] = {{0, .word = "invert"}, {2, 1, "wait", {{.number = NAN}}}};
    def.lines = lines;
    def.line_count = 2;
    REFUSED(YOMP_ERROR_FORMAT, "line 2: an argument", yomp_brain_create(&def, &brain, &error));
    lines[1].arguments[0].number = 1;
    REFUSED(YOMP_ERROR_FORMAT, "line 2: bad indent", yomp_brain_create(&def, &brain, &error));
    lines[0].word = NULL;
    REFUSED(YOMP_ERROR_FORMAT, "line 1: cannot read", yomp_brain_create(&def, &brain, &error));

    def = logging_brain_def("idle");
    yomp_leaf leaves[] = {def.leaves[0], def.leaves[0]};
    def.leaves = leaves;
    REFUSED(YOMP_ERROR_ARGUMENT, "twice", yomp_brain_create(&def, &brain, &error));
    leaves[1].name = "wait";
    REFUSED(YOMP_ERROR_ARGUMENT, "built-in", yomp_brain_create(&def, &brain, &error));
    leaves[0].is_condition = true;
    REFUSED(YOMP_ERROR_ARGUMENT, "no enter", yomp_brain_create(&def, &brain, &error));
    leaves[0].tick = NULL;
    REFUSED(YOMP_ERROR_ARGUMENT, "no tick", yomp_brain_create(&def, &brain, &error));
}

TEST(a_mangled_file_is_refused_or_runs) {
    uint32_t accepted = 0;
    FOR_EACH_SEED(seed, 3000) {
        size_t length =
            (size_t)sprintf(text, "%s", seed % 2 ? yomp_brain_guard_text() : guard_tree);
        for (uint32_t edits = 1 + random_below(2); edits > 0; edits--) {
            size_t at = random_below((uint32_t)length);
            size_t other = random_below((uint32_t)(length - at));
            if (random_below(2)) text[at] = " \n#\t1a-\xFF"[random_below(8)];
            if (random_below(2)) memmove(text + at, text + at + other, length - at - other + 1);
        }
        yomp_brain_def def = yomp_default_brain_def(text);
        yomp_brain *brain = NULL;
        yomp_error fault = YOMP_INIT(yomp_error);
        if (yomp_brain_create(&def, &brain, &fault) != YOMP_OK) {
            CHECK(fault.status == YOMP_ERROR_FORMAT && !strncmp(fault.cause, "line ", 5));
            continue;
        }
        yomp_brain_destroy(brain);
        accepted++;
        open_yard(NULL);
        add_agent(text);
        add_player(V(1, 0));
        for (int i = 0; i < 4; i++) {
            step(1);
        }
    }
    CHECK_AT_LEAST(accepted, 1);
}
