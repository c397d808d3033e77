#include "options.h"

#include "flags.h"
#include "message.h"
#include "paths.h"
#include "pool.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_COMPARED = 32 };

/* The fewest letters to add, drop or change to turn one word into the other. */
static size_t edit_distance(const char *typed, const char *known) {
    size_t length = strlen(known);
    if (length >= LONGEST_COMPARED) return SIZE_MAX;
    size_t row[LONGEST_COMPARED] = {0};
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (; *typed; typed++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t changed = diagonal + (*typed != known[j - 1]);
            size_t shifted = 1 + (row[j] < row[j - 1] ? row[j] : row[j - 1]);
            diagonal = row[j];
            row[j] = changed < shifted ? changed : shifted;
        }
    }
    return row[length];
}

typedef struct suggestion {
    const char *word;
    size_t distance;
} suggestion;

static void consider(suggestion *best, const char *typed, const char *known) {
    bool abbreviates = strlen(typed) > 2 && strncmp(typed, known, strlen(typed)) == 0;
    size_t distance = abbreviates ? 1 : edit_distance(typed, known);
    if (distance <= 2 && (!best->word || distance < best->distance))
        *best = (suggestion){known, distance};
}

static bool refuse_word(const char *kind, const char *typed, suggestion best) {
    if (best.word) return complain("unknown %s \"%s\"; did you mean %s?", kind, typed, best.word);
    return complain("unknown %s \"%s\"; see yomp --help", kind, typed);
}

static bool parse_command(const char *word, options *given) {
    suggestion best = {NULL, 0};
    for (const command_entry *entry = commands; entry->name; entry++) {
        if (strcmp(word, entry->name) == 0) given->command = entry->command;
        consider(&best, word, entry->name);
    }
    if (given->command) return true;
    if (strcmp(word, "help") != 0) return refuse_word("command", word, best);
    given->help = true;
    return true;
}

/* The command never sets a locale, so strtod() takes a full stop. */
static const char *scan_number(const char *text, double *number) {
    char *end = NULL;
    *number = strtod(text, &end);
    return end != text && isfinite(*number) ? end + strspn(end, " ") : NULL;
}

static bool parse_point(const flag *entry, const char *text, yomp_vec2 *point) {
    const char *comma = scan_number(text, &point->x);
    const char *end = comma && *comma == ',' ? scan_number(comma + 1, &point->y) : NULL;
    return (end && !*end) ||
           complain("%s needs two finite numbers, as in 96,168.5, not \"%s\"", entry->name, text);
}

static bool parse_number(const flag *entry, const char *text, double *number) {
    const char *end = scan_number(text, number);
    if (!end || *end) return complain("%s needs a finite number, not \"%s\"", entry->name, text);
    if (*number < 0) return complain("%s cannot be negative, but is %s", entry->name, text);
    if (entry->type != FROM_ZERO && *number == 0)
        return complain("%s must be above 0", entry->name);
    if (entry->type != WHOLE || (*number == floor(*number) && *number <= UINT32_MAX)) return true;
    return complain("%s needs a whole number from 1 to 4294967295, not %s", entry->name, text);
}

static bool parse_view(const char *text, yomp_view *view) {
    *view = strcmp(text, "top") == 0 ? YOMP_VIEW_TOP : YOMP_VIEW_SIDE;
    return *view == YOMP_VIEW_TOP || strcmp(text, "side") == 0 ||
           complain("--view is top or side, not \"%s\"", text);
}

static bool parse_planner(const char *text, planner *choice) {
    static const char *const names[] = {"astar", "flow", "grid", "mesh"};
    for (planner each = ASTAR; each <= MESH; each++) {
        *choice = each;
        if (strcmp(text, names[each]) == 0) return true;
    }
    return complain("--planner is astar, flow, grid or mesh, not \"%s\"", text);
}

static bool take_value(const flag *entry, const char *text, options *given) {
    void *field = (char *)given + entry->target;
    switch (entry->type) {
    case SWITCH:
        *(bool *)field = true;
        return true;
    case FILE_NAME:
        *(const char **)field = text;
        return *text || complain("%s needs a file name", entry->name);
    case NAME:
        *(const char **)field = text;
        return *text || complain("%s needs a name", entry->name);
    case POINT:
        return parse_point(entry, text, field);
    case VIEW_NAME:
        return parse_view(text, field);
    case PLANNER:
        return parse_planner(text, field);
    case SELECTOR:
    case EXCLUSION:
        given->rules[given->rule_count++] = (yomp_level_rule){
            entry->type == SELECTOR ? (yomp_class)entry->target : YOMP_LEVEL_IGNORE, text};
        return true;
    default:
        return parse_number(entry, text, field);
    }
}

static const flag *find_flag(const char *word) {
    char name[2 * LONGEST_COMPARED];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    if (strcmp(name, "-h") == 0) return find_flag("--help");
    if (strcmp(name, "-o") == 0) return find_flag("--output");
    suggestion best = {NULL, 0};
    for (const flag *entry = flags; entry->name; entry++) {
        if (strcmp(name, entry->name) == 0) return entry;
        consider(&best, name, entry->name);
    }
    refuse_word("flag", name, best);
    return NULL;
}

/* Takes `--flag value` or `--flag=value`, and moves `at` past it. */
static const flag *parse_flag(char ***at, options *given) {
    const char *word = *(*at)++;
    const flag *entry = find_flag(word);
    if (!entry) return NULL;
    const char *equals = strchr(word, '=');
    const char *value = equals ? equals + 1 : "";
    if (entry->type == SWITCH && equals) {
        complain("%s takes no value", entry->name);
        return NULL;
    }
    if (entry->type != SWITCH && !equals) {
        if (!**at || strncmp(**at, "--", 2) == 0) {
            complain("%s needs a value: %s %s", entry->name, entry->name, entry->value);
            return NULL;
        }
        value = *(*at)++;
    }
    return take_value(entry, value, given) ? entry : NULL;
}

static bool check_outputs(const options *given) {
    if (given->command == BAKE && !given->output)
        return complain("give the file to write: yomp bake LEVEL -o FILE");
    if (given->output && (has_ending(given->output, ".map") || has_ending(given->output, ".mesh")))
        return complain("%s would be taken for another format; name it *.yomp", given->output);
    enum { OUTPUTS = 4, FILES = 7 };
    const char *files[FILES] = {given->svg,   given->trace,   given->output, given->screenshot,
                                given->level, given->profile, given->project};
    for (int i = 0; i < OUTPUTS; i++) {
        for (int j = i + 1; files[i] && j < FILES; j++) {
            if (files[j] && is_same_file(files[i], files[j]))
                return complain("%s is named twice, and would be overwritten", files[i]);
        }
    }
    return true;
}

/* `misfits` has, for each command, a given flag that it does not take. */
static bool check_whole(const options *given, const flag *const misfits[]) {
    if (given->help || given->version) return true;
    if (!given->command)
        return complain("give a command, such as path, run, check or info; see yomp --help");
    for (const command_entry *entry = commands; entry->name; entry++) {
        if (entry->command != given->command) continue;
        if (misfits[entry->command]) {
            return complain("%s is not a flag of %s; see yomp %s --help",
                            misfits[entry->command]->name, entry->name, entry->name);
        }
        if (given->command == BATCH && !given->scenario)
            return complain("give a map and a scenario: yomp batch %s", entry->operands);
        if (!given->level)
            return complain("give a level: yomp %s %s", entry->name, entry->operands);
    }
    if (given->command == BATCH && given->planner != GRID && given->planner != MESH)
        return complain("batch needs --planner grid or --planner mesh");
    if (!isnan(given->trace_every) && !given->trace) return complain("--trace-every needs --trace");
    if (given->threads > POOL_MOST_THREADS)
        return complain("--threads may be at most %d", POOL_MOST_THREADS);
    return check_outputs(given);
}

bool parse_options(int count, char **words, options *given) {
    *given = (options){.rules = calloc((size_t)count + 1, sizeof *given->rules)};
    if (!given->rules) return complain("out of memory");
    given->from = given->to = (yomp_vec2){NAN, NAN};
    given->max_bytes = given->max_items = given->max_depth = NAN;
    given->radius = given->speed = given->dps = given->count = given->cell = NAN;
    given->seconds = given->trace_every = given->threads = given->frames = NAN;

    const flag *misfits[ANY_COMMAND + 1] = {NULL};
    bool flags_ended = false;
    for (char **at = words + (count > 0); *at;) {
        if (!flags_ended && strcmp(*at, "--") == 0) {
            flags_ended = true;
            at++;
        } else if (!flags_ended && (*at)[0] == '-' && (*at)[1]) {
            const flag *entry = parse_flag(&at, given);
            if (!entry) return false;
            for (const command_entry *other = commands; other->name; other++) {
                if (!(entry->commands & other->command)) misfits[other->command] = entry;
            }
        } else if (!given->command) {
            if (!parse_command(*at++, given)) return false;
        } else if (!given->level) {
            given->level = *at++;
        } else if (given->command == BATCH && !given->scenario) {
            given->scenario = *at++;
        } else {
            return complain(
                "unexpected \"%s\" after the level \"%s\"; quote a path that has spaces", *at,
                given->level);
        }
    }
    return check_whole(given, misfits);
}

void release_options(options *given) {
    free(given->rules);
}
