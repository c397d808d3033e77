#include "paths.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

bool has_ending(const char *path, const char *ending) {
    if (strlen(path) < strlen(ending)) return false;
    for (path += strlen(path) - strlen(ending); *path; path++) {
        if (tolower((unsigned char)*path) != *ending++) return false;
    }
    return true;
}

/* Windows gives no file a number. */
bool is_same_file(const char *one, const char *other) {
    struct stat first;
    struct stat second;
    return strcmp(one, other) == 0 ||
           (stat(one, &first) == 0 && stat(other, &second) == 0 && first.st_ino != 0 &&
            first.st_ino == second.st_ino && first.st_dev == second.st_dev);
}

bool is_standard_output(const char *path) {
    return strcmp(path, "/dev/stdout") == 0;
}

bool is_baked_file(const char *path) {
    static const char magic[] = "\x89YOMP";
    char start[sizeof magic] = "";
    struct stat facts;
    FILE *file = stat(path, &facts) == 0 && facts.st_size > 0 ? fopen(path, "rb") : NULL;
    if (!file) return false;
    size_t size = fread(start, 1, sizeof magic - 1, file);
    fclose(file);
    return size > 0 && memcmp(start, magic, size) == 0;
}
