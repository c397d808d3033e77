/* The tables of commands and flags, from which both the parser and the help work. */
#ifndef FLAGS_H
#define FLAGS_H

#include "options.h"

typedef struct command_entry {
    const char *name;
    command command;
    const char *operands;
    const char *summary;
} command_entry;

typedef enum value_type {
    SWITCH,
    FILE_NAME,
    NAME,
    POINT,
    FROM_ZERO,
    ABOVE_ZERO,
    WHOLE, /* from 1 to UINT32_MAX */
    VIEW_NAME,
    PLANNER,
    SELECTOR,
    EXCLUSION
} value_type;

typedef struct flag {
    const char *name;
    const char *value; /* its placeholder in the help; "" for a switch */
    value_type type;
    unsigned commands;
    size_t target; /* its offset in `options`, or for a selector, the class that it gives */
    const char *summary;
} flag;

/* Each ends with an entry that has no name. */
extern const command_entry commands[];
extern const flag flags[];

#endif
