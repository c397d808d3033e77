/* Turning a script's lines into nodes: words, arguments, variables and subtrees. */
#include "brain/brain.h"

typedef struct ym_brain_keyword {
    const char *word;
    ym_brain_kind kind;
    uint8_t least_arguments, most_arguments; /* not counting a state's name */
} ym_brain_keyword;

static const ym_brain_keyword *find_brain_keyword(const char *word) {
    static const ym_brain_keyword keywords[] = {
        {"sequence", YM_BRAIN_SEQUENCE, 0, 0},
        {"selector", YM_BRAIN_SELECTOR, 0, 0},
        {"reactive_sequence", YM_BRAIN_REACTIVE_SEQUENCE, 0, 0},
        {"reactive_selector", YM_BRAIN_REACTIVE_SELECTOR, 0, 0},
        {"parallel", YM_BRAIN_PARALLEL, 0, 2},
        {"random", YM_BRAIN_RANDOM, 0, 0},
        {"weight", YM_BRAIN_WEIGHT, 1, 1},
        {"invert", YM_BRAIN_INVERT, 0, 0},
        {"repeat", YM_BRAIN_REPEAT, 0, 1},
        {"retry", YM_BRAIN_RETRY, 0, 1},
        {"timeout", YM_BRAIN_TIMEOUT, 1, 1},
        {"cooldown", YM_BRAIN_COOLDOWN, 1, 1},
        {"wait", YM_BRAIN_WAIT, 1, 1},
        {"machine", YM_BRAIN_MACHINE, 0, 0},
        {"state", YM_BRAIN_STATE, 0, 1},
        {"goto", YM_BRAIN_GOTO, 0, 1},
        {"succeeded", YM_BRAIN_SUCCEEDED, 0, 0},
        {"failed", YM_BRAIN_FAILED, 0, 0}};
    for (size_t i = 0; i < sizeof keywords / sizeof *keywords; i++) {
        if (strcmp(keywords[i].word, word) == 0) return &keywords[i];
    }
    return NULL;
}

static bool is_brain_declaration(const char *word) {
    return strcmp(word, "var") == 0 || strcmp(word, "tree") == 0;
}

bool ym_brain_is_keyword(const char *word) {
    return find_brain_keyword(word) || is_brain_declaration(word) || strcmp(word, "subtree") == 0;
}

typedef struct ym_brain_compiler {
    yomp_brain *brain;
    ym_script *script;
    const yomp_brain_def *def;
    uint32_t expanded; /* lines so far, subtrees' again for each use */
} ym_brain_compiler;

/* Where a line is being written out. */
typedef struct ym_brain_place {
    uint32_t parent;  /* a node, or YM_NONE */
    uint32_t nesting; /* of nodes and subtrees */
    bool in_guard;
} ym_brain_place;

static bool find_brain_leaf(const yomp_brain_def *def, const ym_word *word, ym_ready_leaf *found) {
    for (uint32_t i = 0; i < def->leaf_count; i++) {
        found->leaf = ym_brain_given_leaf(def, i);
        if (ym_word_is(word, found->leaf.name)) return true;
    }
    const ym_ready_leaf *lists[] = {ym_ready_conditions(), ym_ready_actions()};
    for (size_t i = 0; i < 2; i++) {
        for (const ym_ready_leaf *ready = lists[i]; ready->leaf.name; ready++) {
            if (!ym_word_is(word, ready->leaf.name)) continue;
            *found = *ready;
            return true;
        }
    }
    return false;
}

static yomp_status check_line_has_name(const ym_script_line *line, yomp_error *error) {
    if (line->arguments[0].name.text[0]) return YOMP_OK;
    return YM_BAD_LINE(line->number, "write the name after it", "`%s` needs a name",
                       line->word.text);
}

static yomp_status check_argument_count(const ym_script_line *line, uint32_t least, uint32_t most,
                                        yomp_error *error) {
    if (most < least) most = least;
    if (line->argument_count >= least && line->argument_count <= most) return YOMP_OK;
    bool too_few = line->argument_count < least;
    return YM_BAD_LINE(line->number, "put each node on a line of its own, with its arguments",
                       "`%s` has %lu arguments, but takes at %s %lu", line->word.text,
                       (unsigned long)line->argument_count, too_few ? "least" : "most",
                       (unsigned long)(too_few ? least : most));
}

static yomp_status link_brain_variable(yomp_brain *brain, const ym_word *name, uint32_t line,
                                       uint32_t *index, yomp_error *error) {
    *index = ym_brain_find_variable(brain, name->text);
    if (*index != YM_NONE) return YOMP_OK;
    if (!ym_word_is_shared(name)) {
        return YM_BAD_LINE(line, "declare it on a line such as `var ammo 6`",
                           "unknown variable `%s`", name->text);
    }
    ym_brain_variable shared = {*name, 0};
    *index = brain->variables.count;
    return YM_PUSH(&brain->memory, brain->variables, shared) ? YOMP_OK : YM_OUT_OF_MEMORY(error);
}

/* The line's arguments from `first` on, of which `written` must be variables. */
static yomp_status link_brain_arguments(yomp_brain *brain, const ym_script_line *line,
                                        uint32_t first, uint32_t written, ym_brain_node *node,
                                        yomp_error *error) {
    node->argument_count = (uint8_t)(line->argument_count - first);
    for (uint32_t i = 0; i < YOMP_BRAIN_MOST_ARGUMENTS; i++) {
        node->variables[i] = YM_NONE;
        if (i >= node->argument_count) continue;
        const ym_script_argument *argument = &line->arguments[first + i];
        if (argument->name.text[0]) {
            node->has_variables = true;
            YM_TRY(link_brain_variable(brain, &argument->name, line->number, &node->variables[i],
                                       error));
        } else if (i < written) {
            return YM_BAD_LINE(line->number, "name a variable there",
                               "`%s` cannot write to a number", line->word.text);
        } else {
            node->numbers[i] = argument->number;
        }
    }
    return YOMP_OK;
}

static yomp_status read_keyword_node(yomp_brain *brain, const ym_script_line *line,
                                     const ym_brain_keyword *keyword, ym_brain_node *node,
                                     yomp_error *error) {
    node->kind = keyword->kind;
    uint32_t names = node->kind == YM_BRAIN_STATE || node->kind == YM_BRAIN_GOTO;
    if (names) {
        YM_TRY(check_line_has_name(line, error));
        node->name = line->arguments[0].name;
    }
    YM_TRY(check_argument_count(line, names + keyword->least_arguments,
                                names + keyword->most_arguments, error));
    YM_TRY(link_brain_arguments(brain, line, names, 0, node, error));
    if (node->numbers[0] < 0) {
        return YM_BAD_LINE(line->number, "write 0 or more", "`%s` has a negative argument",
                           line->word.text);
    }
    return YOMP_OK;
}

static yomp_status read_brain_node(const ym_brain_compiler *compiler, const ym_script_line *line,
                                   ym_brain_node *node, yomp_error *error) {
    memset(node, 0, sizeof *node);
    node->line = line->number;
    node->name = line->word;
    const ym_brain_keyword *keyword = find_brain_keyword(line->word.text);
    if (keyword) return read_keyword_node(compiler->brain, line, keyword, node, error);
    if (is_brain_declaration(line->word.text)) {
        return YM_BAD_LINE(line->number, "remove its indentation", "`%s` belongs at the top",
                           line->word.text);
    }
    ym_ready_leaf found;
    memset(&found, 0, sizeof found);
    if (!find_brain_leaf(compiler->def, &line->word, &found)) {
        return YM_BAD_LINE(line->number, "check its spelling, or give a leaf of that name",
                           "unknown node `%s`", line->word.text);
    }
    node->kind = found.leaf.is_condition ? YM_BRAIN_CONDITION : YM_BRAIN_ACTION;
    node->leaf = found.leaf;
    node->leaf.name = NULL;
    if (found.flees) compiler->brain->flees = true;
    YM_TRY(
        check_argument_count(line, found.leaf.least_arguments, found.leaf.most_arguments, error));
    return link_brain_arguments(compiler->brain, line, 0, found.written, node, error);
}

/* Why a node may not stand where it does, or NULL. `parent` is a condition's kind for none. */
static const char *misplacement_of_node(ym_brain_kind kind, ym_brain_kind parent, bool in_guard) {
    bool is_outcome = kind == YM_BRAIN_SUCCEEDED || kind == YM_BRAIN_FAILED;
    bool is_logic = kind == YM_BRAIN_INVERT || ym_brain_is_nesting(kind);
    if (in_guard) {
        if (kind == YM_BRAIN_CONDITION || is_outcome || is_logic) return NULL;
        return "cannot guard a `goto`, as it is not a condition";
    }
    if (is_outcome) return "belongs under a `goto`";
    if (kind == YM_BRAIN_STATE)
        return parent == YM_BRAIN_MACHINE ? NULL : "belongs directly under a `machine`";
    if (kind == YM_BRAIN_GOTO) {
        if (parent == YM_BRAIN_MACHINE || parent == YM_BRAIN_STATE) return NULL;
        return "belongs directly under a `machine` or a `state`";
    }
    if (parent == YM_BRAIN_MACHINE) return "belongs in one of its machine's states";
    if (kind == YM_BRAIN_WEIGHT && parent != YM_BRAIN_RANDOM)
        return "belongs directly under a `random`";
    return NULL;
}

static uint32_t find_script_tree(const ym_script *script, const ym_word *name) {
    for (uint32_t i = 0; i < script->count; i = script->items[i].end) {
        const ym_script_line *line = &script->items[i];
        if (ym_word_is(&line->word, "tree") && ym_word_is(&line->arguments[0].name, name->text))
            return i;
    }
    return YM_NONE;
}

static yomp_status expand_script_line(ym_brain_compiler *compiler, uint32_t at,
                                      ym_brain_place place, yomp_error *error);

static yomp_status expand_script_tree(ym_brain_compiler *compiler, uint32_t at,
                                      ym_brain_place place, yomp_error *error) {
    ym_script_line *tree = &compiler->script->items[at];
    tree->is_expanding = tree->was_expanded = true;
    YM_TRY(expand_script_line(compiler, at + 1, place, error));
    tree->is_expanding = false;
    return YOMP_OK;
}

static yomp_status expand_subtree_line(ym_brain_compiler *compiler, uint32_t at,
                                       ym_brain_place place, yomp_error *error) {
    const ym_script_line *line = &compiler->script->items[at];
    YM_TRY(check_line_has_name(line, error));
    YM_TRY(check_argument_count(line, 1, 1, error));
    const ym_word *name = &line->arguments[0].name;
    if (line->end != at + 1) {
        return YM_BAD_LINE(line[1].number, "indent it less",
                           "bad indentation: `subtree %s` takes no children", name->text);
    }
    uint32_t tree = find_script_tree(compiler->script, name);
    if (tree == YM_NONE) {
        return YM_BAD_LINE(line->number, "define it under a line `tree NAME`", "unknown tree `%s`",
                           name->text);
    }
    if (compiler->script->items[tree].is_expanding) {
        return YM_BAD_LINE(line->number, "use `repeat` to loop",
                           "a cycle of subtrees: `%s` contains itself", name->text);
    }
    return expand_script_tree(compiler, tree, place, error);
}

static yomp_status expand_script_line(ym_brain_compiler *compiler, uint32_t at,
                                      ym_brain_place place, yomp_error *error) {
    yomp_brain *brain = compiler->brain;
    const ym_script_line *lines = compiler->script->items;
    if (++place.nesting > YOMP_BRAIN_MOST_DEPTH) {
        return YM_BAD_LINE(lines[at].number, "flatten the tree", "nesting is deeper than %d",
                           YOMP_BRAIN_MOST_DEPTH);
    }
    if (++compiler->expanded > YOMP_BRAIN_MOST_NODES) {
        return YM_BAD_LINE(lines[at].number, "use large subtrees in fewer places",
                           "there are more than %d nodes", YOMP_BRAIN_MOST_NODES);
    }
    if (ym_word_is(&lines[at].word, "subtree"))
        return expand_subtree_line(compiler, at, place, error);

    ym_brain_node node;
    YM_TRY(read_brain_node(compiler, &lines[at], &node, error));
    ym_brain_kind parent = YM_BRAIN_CONDITION;
    node.parent = place.parent;
    if (place.parent != YM_NONE) {
        parent = brain->nodes.items[place.parent].kind;
        node.depth = brain->nodes.items[place.parent].depth + 1;
    }
    const char *fault = misplacement_of_node(node.kind, parent, place.in_guard);
    if (fault) {
        return YM_BAD_LINE(node.line, "move it, or check its indentation", "`%s` %s",
                           lines[at].word.text, fault);
    }
    place.parent = brain->nodes.count;
    place.in_guard = place.in_guard || node.kind == YM_BRAIN_GOTO;
    if (!YM_PUSH(&brain->memory, brain->nodes, node)) return YM_OUT_OF_MEMORY(error);
    for (uint32_t child = at + 1; child < lines[at].end; child = lines[child].end) {
        YM_TRY(expand_script_line(compiler, child, place, error));
    }
    brain->nodes.items[place.parent].end = brain->nodes.count;
    return ym_brain_check_children(brain, place.parent, error);
}

static yomp_status declare_brain_variable(yomp_brain *brain, const ym_script *script, uint32_t at,
                                          yomp_error *error) {
    const ym_script_line *line = &script->items[at];
    YM_TRY(check_line_has_name(line, error));
    YM_TRY(check_argument_count(line, 1, 2, error));
    ym_brain_variable variable = {line->arguments[0].name, line->arguments[1].number};
    const char *fault = NULL;
    if (line->end != at + 1) fault = "takes no children";
    if (line->arguments[1].name.text[0]) fault = "must start as a number";
    if (ym_word_is_shared(&variable.name)) fault = "is its group's, and is not declared";
    if (ym_brain_find_variable(brain, variable.name.text) != YM_NONE) fault = "is declared twice";
    if (fault) {
        return YM_BAD_LINE(line->number, "write one line such as `var ammo 6`",
                           "the variable `%s` %s", variable.name.text, fault);
    }
    brain->own_variable_count++;
    return YM_PUSH(&brain->memory, brain->variables, variable) ? YOMP_OK : YM_OUT_OF_MEMORY(error);
}

static yomp_status check_tree_declaration(const ym_script *script, uint32_t at, yomp_error *error) {
    const ym_script_line *line = &script->items[at];
    YM_TRY(check_line_has_name(line, error));
    YM_TRY(check_argument_count(line, 1, 1, error));
    const ym_word *name = &line->arguments[0].name;
    if (find_script_tree(script, name) != at)
        return YM_BAD_LINE(line->number, "rename one", "the tree `%s` is defined twice",
                           name->text);
    if (line->end > at + 1 && line[1].end == line->end) return YOMP_OK;
    return YM_BAD_LINE(line->number, "put several under a `sequence` or a `selector`",
                       "the tree `%s` needs exactly one child", name->text);
}

/* The root is the one node at the top, or else the first tree. */
static yomp_status read_script_top(yomp_brain *brain, const ym_script *script, uint32_t *root,
                                   yomp_error *error) {
    uint32_t first_tree = *root = YM_NONE;
    for (uint32_t at = 0; at < script->count; at = script->items[at].end) {
        const ym_script_line *line = &script->items[at];
        if (ym_word_is(&line->word, "var")) {
            YM_TRY(declare_brain_variable(brain, script, at, error));
        } else if (ym_word_is(&line->word, "tree")) {
            YM_TRY(check_tree_declaration(script, at, error));
            if (first_tree == YM_NONE) first_tree = at;
        } else if (*root == YM_NONE) {
            *root = at;
        } else {
            return YM_BAD_LINE(line->number, "indent it under its parent",
                               "bad indentation: `%s` is a second root", line->word.text);
        }
    }
    if (*root == YM_NONE) *root = first_tree;
    if (*root != YM_NONE) return YOMP_OK;
    return YM_BAD_LINE(script->items[0].number, "write at least one node", "%s",
                       "it has only variables");
}

yomp_status ym_brain_compile(yomp_brain *brain, ym_script *script, const yomp_brain_def *def,
                             yomp_error *error) {
    uint32_t root = YM_NONE;
    YM_TRY(read_script_top(brain, script, &root, error));
    ym_brain_compiler compiler = {brain, script, def, 0};
    ym_brain_place top = {YM_NONE, 0, false};
    YM_TRY(ym_word_is(&script->items[root].word, "tree")
               ? expand_script_tree(&compiler, root, top, error)
               : expand_script_line(&compiler, root, top, error));

    /* Trees that nothing uses are checked too, and dropped. */
    uint32_t used = brain->nodes.count;
    for (uint32_t at = 0; at < script->count; at = script->items[at].end) {
        if (ym_word_is(&script->items[at].word, "tree") && !script->items[at].was_expanded)
            YM_TRY(expand_script_tree(&compiler, at, top, error));
    }
    brain->nodes.count = used;
    return YOMP_OK;
}
