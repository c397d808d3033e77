#include "trace.h"

#include "level.h"

#include <math.h>
#include <string.h>

enum { DECIMALS = 4, DECIMAL_SCALE = 10000 };

/* Up to here, a coordinate in ten-thousandths fits an integer. */
#define LARGEST_QUICK_COORDINATE 1e14

bool trace_open(trace *rows, const char *path, const yomp_scene *scene, uint32_t every) {
    *rows =
        (trace){.scene = scene, .every = every, .side = level_info(scene).view == YOMP_VIEW_SIDE};
    if (!output_open(&rows->out, path)) return false;
    fputs("frame,unit,x,y,state,keys\n", rows->out.file);
    return true;
}

/* These write at `end` and return the new end. printf() would take longer than the run itself. */
static char *append_digits(char *end, uint64_t value, int least_digits) {
    char digits[20];
    int count = 0;
    for (; value > 0 || count < least_digits; value /= 10)
        digits[count++] = (char)('0' + value % 10);
    while (count > 0)
        *end++ = digits[--count];
    return end;
}

static char *append_coordinate(char *end, double value) {
    *end++ = ',';
    if (fabs(value) > LARGEST_QUICK_COORDINATE) return end + snprintf(end, 32, "%.17g", value);
    uint64_t scaled = (uint64_t)llround(fabs(value) * DECIMAL_SCALE);
    if (value < 0 && scaled > 0) *end++ = '-';
    end = append_digits(end, scaled / DECIMAL_SCALE, 1);
    *end++ = '.';
    return append_digits(end, scaled % DECIMAL_SCALE, DECIMALS);
}

static void put_row(FILE *file, uint32_t frame, const yomp_item_def *spawn,
                    const yomp_run_unit *unit, bool numbered) {
    bool quoted = strpbrk(spawn->name, ",\"\r\n") != NULL;
    char text[160];
    char *end = append_digits(text, frame, 1);
    *end++ = ',';
    if (quoted) *end++ = '"';
    fwrite(text, 1, (size_t)(end - text), file);
    for (const char *letter = spawn->name; *letter; letter++) {
        if (*letter == '"') putc('"', file);
        putc(*letter, file);
    }

    end = text;
    if (numbered) {
        *end++ = '.';
        end = append_digits(end, unit->rank, 1);
    }
    if (quoted) *end++ = '"';
    end = append_coordinate(append_coordinate(end, unit->position.x), unit->position.y);
    *end++ = ',';
    for (const char *state = unit->word; *state; state++)
        *end++ = *state;
    *end++ = ',';
    for (unsigned key = 0; key < 4; key++) {
        if (unit->keys >> key & 1) *end++ = "LRJD"[key];
    }
    *end++ = '\n';
    fwrite(text, 1, (size_t)(end - text), file);
}

void trace_frame(const trace *rows, const yomp_run_info *info, const yomp_run_unit *units) {
    bool sampled = info->frame % rows->every == 0 || info->state != YOMP_RUN_PLAYING;
    uint32_t spawn_number = UINT32_MAX;
    yomp_item_def spawn = {.name = ""};
    for (uint32_t i = 0; i < info->unit_count; i++) {
        const yomp_run_unit *unit = &units[i];
        if (unit->arrival_frame != info->frame && (unit->removed || !sampled)) continue;
        if (unit->spawn != spawn_number) spawn = level_item(rows->scene, unit->spawn);
        spawn_number = unit->spawn;
        put_row(rows->out.file, info->frame, &spawn, unit, !rows->side && spawn.count > 1);
    }
}
