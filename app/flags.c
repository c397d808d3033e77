#include "flags.h"

#include <string.h>

#define AT(field) offsetof(options, field)
#define MOVERS (PATH | RUN | CHECK | BAKE | VIEW)
#define READERS (MOVERS | INFO)

const command_entry commands[] = {
    {"path", PATH, "LEVEL", "find the cheapest way between two points"},
    {"run", RUN, "LEVEL", "play the level at 60 frames a second, with no window"},
    {"check", CHECK, "LEVEL", "say which spawns can reach their goals"},
    {"info", INFO, "LEVEL", "say what was read from the level, and by which rule"},
    {"batch", BATCH, "MAP SCEN", "answer every query of a Moving AI scenario file"},
    {"bake", BAKE, "LEVEL -o FILE", "save the prepared level, for the core and for every command"},
    {"view", VIEW, "LEVEL", "play the level in a window, and see what the AI thinks"},
    {NULL, ANY_COMMAND, NULL, NULL}};

const flag flags[] = {
    {"--from", "X,Y", POINT, MOVERS, AT(from), "the start, or the spawn of a level that has none"},
    {"--to", "X,Y", POINT, MOVERS, AT(to), "the end, or the goal of spawns that have none"},
    {"--radius", "R", FROM_ZERO, MOVERS, AT(radius), "of a unit, in pixels (default 0.3 tile)"},
    {"--speed", "V", ABOVE_ZERO, MOVERS, AT(speed), "in pixels a second (default 3 tiles)"},
    {"--dps", "D", FROM_ZERO, MOVERS, AT(dps), "damage a second (default 20); 0 breaks nothing"},
    {"--count", "N", WHOLE, MOVERS & ~PATH, AT(count), "units in each spawn"},
    {"--planner", "NAME", PLANNER, PATH | BATCH, AT(planner),
     "astar (default), flow, grid or mesh"},
    {"--prepare", "", SWITCH, BATCH, AT(prepare), "prepare the grid first"},
    {"--cell", "SIZE", ABOVE_ZERO, PATH, AT(cell), "of the grid planner (default a tile)"},
    {"--smooth", "", SWITCH, PATH, AT(smooth), "cut a grid path's corners by line of sight"},
    {"--partial", "", SWITCH, PATH, AT(partial), "if the goal is sealed off, get near it"},
    {"--seconds", "S", FROM_ZERO, RUN, AT(seconds), "game time to allow (default 600)"},
    {"--trace", "FILE", FILE_NAME, RUN, AT(trace), "write each unit's positions as CSV"},
    {"--trace-every", "N", WHOLE, RUN, AT(trace_every), "frames between rows (default 1)"},
    {"--threads", "N", WHOLE, RUN | VIEW, AT(threads), "that share a crowd's step (default 1)"},
    {"--paused", "", SWITCH, VIEW, AT(paused), "start at frame 0, and wait"},
    {"--frames", "N", WHOLE, VIEW, AT(frames), "play this many, without waiting, and exit"},
    {"--screenshot", "FILE", FILE_NAME, VIEW, AT(screenshot), "write the last frame as a PNG"},
    {"--output", "FILE", FILE_NAME, BAKE, AT(output), "the baked level to write; -o for short"},
    {"--y-up", "", SWITCH, BAKE, AT(y_up), "mirror the level for an engine whose y points up"},
    {"--svg", "FILE", FILE_NAME, PATH | RUN | CHECK | INFO, AT(svg),
     "draw the answer; a run is animated"},
    {"--view", "top|side", VIEW_NAME, READERS, AT(view), "override the map's view property"},
    {"--level", "NAME", NAME, READERS, AT(level_name), "of an LDtk project (default the first)"},
    {"--profile", "FILE", FILE_NAME, READERS, AT(profile), "a game's rules, scale and body"},
    {"--project", "FILE", FILE_NAME, READERS, AT(project), "a Tiled project, for class defaults"},
    {"--solid", "PICK", SELECTOR, READERS, YOMP_CLASS_SOLID, "make these solid"},
    {"--breakable", "PICK", SELECTOR, READERS, YOMP_CLASS_BREAKABLE, "make these breakable"},
    {"--oneway", "PICK", SELECTOR, READERS, YOMP_CLASS_ONEWAY, "make these carry from above"},
    {"--ladder", "PICK", SELECTOR, READERS, YOMP_CLASS_LADDER, "make these ladders"},
    {"--hazard", "PICK", SELECTOR, READERS, YOMP_CLASS_HAZARD, "make these kill"},
    {"--spawn", "PICK", SELECTOR, READERS, YOMP_CLASS_SPAWN, "make these spawns"},
    {"--goal", "PICK", SELECTOR, READERS, YOMP_CLASS_GOAL, "make these goals"},
    {"--ignore", "PICK", EXCLUSION, READERS, 0, "leave these out"},
    {"--max-bytes", "N", ABOVE_ZERO, ANY_COMMAND, AT(max_bytes),
     "memory for reading the level (default 536870912)"},
    {"--max-items", "N", WHOLE, ANY_COMMAND, AT(max_items),
     "shapes, and units, in the level (default 1000000)"},
    {"--max-depth", "N", WHOLE, ANY_COMMAND, AT(max_depth), "nesting in its files (default 64)"},
    {"--json", "", SWITCH, ANY_COMMAND, AT(json), "print the answer as one JSON object"},
    {"--help", "", SWITCH, ANY_COMMAND, AT(help), "print this, or one command's flags"},
    {"--version", "", SWITCH, ANY_COMMAND, AT(version), "print the version"},
    {NULL, NULL, SWITCH, 0, 0, NULL}};

static void print_heading(unsigned takers) {
    const char *separator = "\nFlags of ";
    for (const command_entry *entry = commands; entry->name; entry++) {
        if (!(takers & entry->command)) continue;
        printf("%s%s", separator, entry->name);
        separator = ", ";
    }
    printf(":\n");
}

static void print_flags(unsigned wanted) {
    unsigned heading = 0;
    for (const flag *entry = flags; entry->name; entry++) {
        unsigned takers = entry->commands & wanted;
        if (!takers) continue;
        if (takers != heading) print_heading(takers);
        heading = takers;
        printf("  %s %-*s %s\n", entry->name, 17 - (int)strlen(entry->name), entry->value,
               entry->summary);
    }
}

void print_help(command which) {
    if (!which) printf("Usage: yomp COMMAND LEVEL [FLAG...]\n\nCommands:\n");
    for (const command_entry *entry = commands; entry->name; entry++) {
        if (!which) printf("  %-6s %s\n", entry->name, entry->summary);
        if (entry->command == which)
            printf("Usage: yomp %s %s [FLAG...]\n\nTo %s.\n", entry->name, entry->operands,
                   entry->summary);
    }
    print_flags(which ? which : ANY_COMMAND);
    printf(
        "\nPICK is layer:GLOB, class:NAME, name:NAME, prop:KEY[=VALUE], tile:[TILESET:]N[-M] or\n"
        "id:N[-M], as in \"layer:Ground and not prop:decor\". These flags may be repeated.\n"
        "Positions are map pixels, with y down.\n"
        "The exit status is 0 for yes, 1 for no, and 2 for bad usage or input.\n");
    if (which) return;
    printf("\nExamples:\n"
           "  yomp path town.tmx --view top --solid layer:Walls --from 48,48 --to 600,400\n"
           "  yomp run siege.tmx --svg siege.svg\n"
           "  yomp bake tower.tmx -o tower.yomp\n");
}
