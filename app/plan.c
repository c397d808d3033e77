#include "plan.h"

#include "message.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

bool plan_copy(plan *moves, yomp_run *run) {
    const yomp_team *team = yomp_run_team(run);
    uint32_t count = yomp_team_parts(team, NULL, 0, 0);
    yomp_team_part *parts = calloc((size_t)count + 1, sizeof *parts);
    moves->lines = calloc((size_t)count + 1, sizeof *moves->lines);
    bool has_room = parts && moves->lines;
    if (has_room) yomp_team_parts(team, parts, count, sizeof *parts);
    for (uint32_t i = 0; has_room && i < count; i++) {
        if (i > 0 && parts[i].move == parts[i - 1].move) continue;
        size_t size = strlen(parts[i].words) + 1;
        char *line = malloc(size);
        has_room = line != NULL;
        if (line) moves->lines[moves->count++] = memcpy(line, parts[i].words, size);
    }
    free(parts);
    return has_room || complain("out of memory");
}

void plan_free(plan *moves) {
    for (uint32_t i = 0; i < moves->count; i++)
        free(moves->lines[i]);
    free(moves->lines);
}

void plan_print(const plan *moves) {
    for (uint32_t i = 0; i < moves->count; i++) {
        printf("%3lu. ", (unsigned long)i + 1);
        put_plain(stdout, moves->lines[i]);
        printf("\n");
    }
}

void plan_print_json(const plan *moves) {
    printf("[");
    for (uint32_t i = 0; i < moves->count; i++) {
        printf("%s", i ? ", " : "");
        put_json_string(stdout, moves->lines[i]);
    }
    printf("]");
}
