#include "tiled_project.h"

#include "paths.h"

#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#include <io.h>
#else
#include <dirent.h>
#endif

#define SUFFIX ".tiled-project"

enum { FOLDERS_UP = 3, LONGEST_PATH = 1024 };

/* `folder` ends with a slash. */
static bool find_project(const char *folder, char *path, size_t size) {
    bool found = false;
#ifdef _WIN32
    struct _finddata_t entry;
    snprintf(path, size, "%s*" SUFFIX, folder);
    intptr_t search = _findfirst(path, &entry);
    if (search == -1) return false;
    found = snprintf(path, size, "%s%s", folder, entry.name) < (int)size;
    _findclose(search);
#else
    DIR *listing = opendir(folder);
    if (!listing) return false;
    for (const struct dirent *entry = NULL; !found && (entry = readdir(listing)) != NULL;) {
        found = has_ending(entry->d_name, SUFFIX) &&
                snprintf(path, size, "%s%s", folder, entry->d_name) < (int)size;
    }
    closedir(listing);
#endif
    return found;
}

/* Tiled writes each key on a line of its own, and this one only for a property. */
static bool holds_defaults(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) return false;
    bool found = false;
    for (char line[LONGEST_PATH]; !found && fgets(line, sizeof line, file);)
        found = strstr(line, "\"value\"") != NULL;
    fclose(file);
    return found;
}

void mention_tiled_project(const char *map, yomp_scene *scene) {
    if (has_ending(map, ".ldtk") || has_ending(map, ".map")) return;
    int length = 0;
    for (int i = 0; map[i]; i++) {
        if (map[i] == '/' || map[i] == '\\') length = i + 1;
    }
    for (int up = 0; up <= FOLDERS_UP; up++) {
        char folder[LONGEST_PATH];
        char path[LONGEST_PATH];
        snprintf(folder, sizeof folder, "%.*s%.*s", length, map, 3 * up, "../../../");
        if (!find_project(*folder ? folder : "./", path, sizeof path)) continue;
        char text[2 * LONGEST_PATH];
        snprintf(text, sizeof text,
                 "%s holds defaults for classes, which are read only if you pass it to --project",
                 path);
        if (holds_defaults(path)) yomp_scene_add_warning(scene, text, NULL);
        return;
    }
}
