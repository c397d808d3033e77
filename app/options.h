/* The command line. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include <stdio.h>
#include <yomp/level.h>

/* Bits, so that a flag can list the commands that take it. */
typedef enum command {
    PATH = 1,
    RUN = 2,
    CHECK = 4,
    INFO = 8,
    BATCH = 16,
    BAKE = 32,
    VIEW = 64,
    ANY_COMMAND = 127
} command;

typedef enum planner { ASTAR, FLOW, GRID, MESH } planner;

/* A number or point that was not given is NaN, and a file NULL. */
typedef struct options {
    enum command command; /* 0 with only --help or --version */
    bool help, version, json, partial, smooth, prepare, y_up, paused;
    const char *level, *svg, *trace, *output, *screenshot;
    const char *scenario; /* of batch, whose map is `level` */

    yomp_view view;
    const char *level_name, *profile, *project;
    yomp_level_rule *rules;
    uint32_t rule_count;
    double max_bytes, max_items, max_depth;

    enum planner planner;
    yomp_vec2 from, to;
    double radius, speed, dps, count, cell;
    double seconds, trace_every, threads, frames;
    yomp_parallel_for parallel_for; /* on those threads, once they are started */
    yomp_level_files files;         /* for a command that reads the level's files itself */
} options;

/* Says what is wrong, if anything is. Release the options either way. */
bool parse_options(int count, char **words, options *given);
void release_options(options *given);

/* For one command, or with 0, for all. */
void print_help(command which);

#endif
