/* Lists of names with commas between them. Spaces round a name do not count. */
#ifndef YM_NAMES_H
#define YM_NAMES_H

#include <stdbool.h>
#include <string.h>

typedef struct ym_name {
    const char *text;
    size_t length;
} ym_name;

static inline ym_name ym_name_of(const char *text) {
    ym_name name = {text, strlen(text)};
    return name;
}

/* Takes the next name off the front of a list. False when there is none. */
static inline bool ym_next_name(const char **list, ym_name *name) {
    name->text = *list + strspn(*list, ", \t\r\n");
    name->length = strcspn(name->text, ",");
    *list = name->text + name->length;
    while (name->length > 0 && strchr(" \t\r\n", name->text[name->length - 1]))
        name->length--;
    return name->length > 0;
}

static inline bool ym_name_is(ym_name name, const char *text) {
    return strncmp(name.text, text, name.length) == 0 && text[name.length] == '\0';
}

static inline bool ym_names_hold(const char *list, const char *text) {
    for (ym_name name; ym_next_name(&list, &name);) {
        if (ym_name_is(name, text)) return true;
    }
    return false;
}

#endif
