/* The brain as an object, and the ready-made guard. */
#include "brain/brain.h"

#include "base/abi.h"
#include "base/hash.h"

void yomp_brain_def_init(yomp_brain_def *def, size_t struct_size) {
    yomp_brain_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.line_stride = sizeof(yomp_brain_line);
    defaults.leaf_stride = sizeof(yomp_leaf);
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

static const char *fault_of_given_leaf(const yomp_brain_def *def, uint32_t index) {
    yomp_leaf leaf = ym_brain_given_leaf(def, index);
    ym_word word;
    if (!leaf.name || !ym_word_read(&word, leaf.name, strlen(leaf.name)))
        return "needs a name of up to 31 letters, digits, dots and _";
    if (ym_brain_is_keyword(leaf.name)) return "has the name of a built-in node";
    if (!leaf.tick) return "has no tick";
    if (leaf.is_condition && (leaf.enter || leaf.exit || leaf.memory_size > 0))
        return "is a condition, which has no enter, exit or memory";
    if (leaf.memory_size > YOMP_BRAIN_MOST_LEAF_MEMORY) return "has over 65536 bytes of memory";
    for (uint32_t i = 0; i < index; i++) {
        if (ym_word_is(&word, ym_brain_given_leaf(def, i).name)) return "is given twice";
    }
    return NULL;
}

static yomp_status check_brain_def(const yomp_brain_def *def, yomp_error *error) {
    if (!def->text == !def->lines) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give one of them", "the def has %s lines",
                       def->text ? "both text and" : "neither text nor");
    }
    if (def->line_stride < sizeof(yomp_brain_line) || def->leaf_stride < sizeof(yomp_leaf)) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass the bytes from one item to the next",
                       "line_stride or leaf_stride is less than an item's size");
    }
    if (def->leaf_count > 0) YM_REQUIRE(def->leaves);
    for (uint32_t i = 0; i < def->leaf_count; i++) {
        const char *fault = fault_of_given_leaf(def, i);
        if (!fault) continue;
        const char *name = ym_brain_given_leaf(def, i).name;
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "see yomp_leaf in brain.h",
                       "leaf %lu (%.60s) %s", (unsigned long)i, name ? name : "NULL", fault);
    }
    return YOMP_OK;
}

static uint64_t hash_brain_word(uint64_t hash, const ym_word *word) {
    for (const char *letter = word->text; *letter; letter++) {
        hash = ym_hash_word(hash, (unsigned char)*letter);
    }
    return ym_hash_word(hash, 0);
}

static uint64_t digest_of_brain(const yomp_brain *brain) {
    uint64_t hash = ym_hash_word(brain->flees, (uint64_t)brain->nodes.count << 32);
    for (uint32_t i = 0; i < brain->nodes.count; i++) {
        const ym_brain_node *node = &brain->nodes.items[i];
        hash = ym_hash_word(hash_brain_word(hash, &node->name), (uint64_t)node->kind);
        hash = ym_hash_word(hash, (uint64_t)node->end << 32 | node->leaf.memory_size);
        for (uint32_t j = 0; j < node->argument_count; j++) {
            hash = ym_hash_number(ym_hash_word(hash, node->variables[j]), node->numbers[j]);
        }
    }
    for (uint32_t i = 0; i < brain->variables.count; i++) {
        const ym_brain_variable *variable = &brain->variables.items[i];
        hash = ym_hash_number(hash_brain_word(hash, &variable->name), variable->initial);
    }
    return hash;
}

yomp_status yomp_brain_create(const yomp_brain_def *def, yomp_brain **brain, yomp_error *error) {
    YM_REQUIRE(brain);
    *brain = NULL;
    yomp_brain_def ours = yomp_default_brain_def(NULL);
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_brain_def", error));
    YM_TRY(check_brain_def(&ours, error));

    ym_memory memory = ym_memory_make(&ours.allocator);
    yomp_brain *made = (yomp_brain *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->memory = memory;
    ym_script script = {NULL, 0, 0};
    yomp_status status = ym_script_read(&script, &made->memory, &ours, error);
    if (status == YOMP_OK) status = ym_brain_compile(made, &script, &ours, error);
    YM_RELEASE(&made->memory, script);
    if (status == YOMP_OK && !ym_brain_lay_out(made)) status = YM_OUT_OF_MEMORY(error);
    if (status != YOMP_OK) {
        yomp_brain_destroy(made);
        return status;
    }
    made->digest = digest_of_brain(made);
    *brain = made;
    return YOMP_OK;
}

void yomp_brain_destroy(yomp_brain *brain) {
    if (!brain) return;
    YM_RELEASE(&brain->memory, brain->nodes);
    YM_RELEASE(&brain->memory, brain->variables);
    YM_RELEASE(&brain->memory, brain->resumptions);
    ym_free(&brain->memory, brain, sizeof *brain);
}

uint32_t ym_brain_find_variable(const yomp_brain *brain, const char *name) {
    for (uint32_t i = 0; i < brain->variables.count; i++) {
        if (ym_word_is(&brain->variables.items[i].name, name)) return i;
    }
    return YM_NONE;
}

const char *yomp_verdict_name(yomp_verdict verdict) {
    static const char *const names[] = {"success",   "failure",   "running",
                                        "preempted", "timed out", "halted"};
    return verdict >= 0 && verdict <= YOMP_VERDICT_HALTED ? names[verdict] : "unknown verdict";
}

const char *yomp_brain_guard_text(void) {
    return "machine\n"
           "  goto flee\n"
           "    hurt\n"
           "    remembers_target\n"
           "  state idle\n"
           "    wander\n"
           "    goto chase\n"
           "      sees_target\n"
           "    goto search\n"
           "      remembers_target\n"
           "    goto patrol\n"
           "      has_patrol\n"
           "  state patrol\n"
           "    patrol\n"
           "    goto chase\n"
           "      sees_target\n"
           "    goto search\n"
           "      remembers_target\n"
           "  state chase\n"
           "    chase\n"
           "    goto attack\n"
           "      in_range\n"
           "    goto idle\n"
           "      failed\n"
           "    goto search 0.5\n"
           "      invert\n"
           "        sees_target\n"
           "  state attack\n"
           "    attack\n"
           "    goto chase\n"
           "      failed\n"
           "  state search\n"
           "    search\n"
           "    goto chase\n"
           "      sees_target\n"
           "    goto idle\n"
           "      invert\n"
           "        remembers_target\n"
           "  state flee\n"
           "    flee\n"
           "    goto idle\n"
           "      invert\n"
           "        sequence\n"
           "          hurt\n"
           "          remembers_target\n";
}
