/* Joins the core into one yomp.c and one yomp.h. It is in C, since everyone who builds Yomp has a
 * compiler for that. From the project's root:
 *
 *     amalgamate OUTPUT_FOLDER SOURCE...
 *
 * Sources in src/level are left out, so a wildcard may name them. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 4096 };

static const char BANNER[] = "/* Yomp's core, generated from its sources: edit those. */\n";

typedef struct known_file {
    struct known_file *next;
    char path[];
} known_file;

typedef struct joiner {
    FILE *source, *header;
    known_file *written; /* the guarded files that a later #include can skip */
} joiner;

static void fail(const char *what, const char *path) {
    (void)fprintf(stderr, "amalgamate: %s %s\n", what, path);
    exit(EXIT_FAILURE);
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static FILE *open_or_fail(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    if (!file) fail("cannot open", path);
    return file;
}

/* Ends the line with a bare \n, whatever the checkout's line endings. */
static bool read_line(FILE *file, const char *path, char line[LONGEST_LINE]) {
    if (!fgets(line, LONGEST_LINE - 1, file)) return false;
    size_t length = strcspn(line, "\r\n");
    if (!line[length] && !feof(file)) fail("too long a line in", path);
    memcpy(line + length, "\n", 2);
    return true;
}

static bool is_written(const joiner *join, const char *path) {
    for (const known_file *file = join->written; file; file = file->next) {
        if (strcmp(file->path, path) == 0) return true;
    }
    return false;
}

static void mark_written(joiner *join, const char *path) {
    known_file *file = malloc(sizeof *file + strlen(path) + 1);
    if (!file) fail("out of memory at", path);
    memcpy(file->path, path, strlen(path) + 1);
    file->next = join->written;
    join->written = file;
}

/* Whether `line` includes a file of Yomp's, and which. */
static bool find_included(const char *line, bool is_public, char path[LONGEST_LINE]) {
    const char *folder = is_public ? "include/yomp/" : "src/";
    if (starts_with(line, "#include <yomp/")) {
        folder = "include/";
    } else if (!starts_with(line, "#include \"")) {
        return false;
    }
    const char *name = line + strlen("#include <");
    (void)snprintf(path, LONGEST_LINE, "%s%.*s", folder, (int)strcspn(name, "\">"), name);
    return true;
}

/* A header is written again at each #include if it has no guard, or if an #if may have hidden it.
 */
static void write_file(joiner *join, const char *path, int open_ifs) { // NOLINT(misc-no-recursion)
    if (is_written(join, path)) return;
    bool is_public = starts_with(path, "include/");
    bool may_open_guard = path[strlen(path) - 1] == 'h';
    FILE *in = open_or_fail(path, "rb");
    FILE *out = is_public ? join->header : join->source;
    (void)fprintf(out, "\n/* ---- %s ---- */\n", path);

    char line[LONGEST_LINE], included[LONGEST_LINE];
    while (read_line(in, path, line)) {
        if (may_open_guard && starts_with(line, "#ifndef")) {
            if (open_ifs == 0 || is_public) mark_written(join, path);
        } else {
            open_ifs += starts_with(line, "#if") - starts_with(line, "#endif");
        }
        if (line[0] == '#') may_open_guard = false;
        if (find_included(line, is_public, included)) {
            write_file(join, included, open_ifs);
        } else {
            (void)fputs(line, out);
        }
    }
    if (ferror(in) | fclose(in)) fail("cannot read", path);
}

static FILE *start_output(const char *folder, const char *name) {
    char path[LONGEST_LINE], line[LONGEST_LINE];
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *licence = open_or_fail("LICENSE", "rb");
    FILE *out = open_or_fail(path, "wb");
    (void)fprintf(out, "%s/*\n", BANNER);
    while (read_line(licence, "LICENSE", line))
        (void)fputs(line, out);
    (void)fputs("*/\n", out);
    (void)fclose(licence);
    return out;
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

int main(int count, char **words) {
    if (count < 3)
        fail("usage, from Yomp's root:", "amalgamate OUTPUT_FOLDER src/FOLDER/FILE.c...");
    const char *folder = words[1];
    joiner join = {start_output(folder, "yomp.c"), start_output(folder, "yomp.h"), NULL};

    write_file(&join, "include/yomp/yomp.h", 0);
    write_file(&join, "scripts/single_file/prelude.h", 0);
    (void)fputs("\n#include \"yomp.h\"\n", join.source);
    qsort(words + 2, (size_t)count - 2, sizeof *words, by_name);
    for (int i = 2; i < count; i++) {
        if (!starts_with(words[i], "src/level/")) write_file(&join, words[i], 0);
    }

    while (join.written) {
        known_file *next = join.written->next;
        free(join.written);
        join.written = next;
    }
    bool has_failed = ferror(join.source) || ferror(join.header);
    if (fclose(join.source) || fclose(join.header) || has_failed) fail("cannot write to", folder);
    return EXIT_SUCCESS;
}
