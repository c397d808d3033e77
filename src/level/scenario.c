/* A Moving AI scenario: "version 1", then a trip a line. */
#include "entry.h"
#include "lines.h"
#include "text.h"

#include <math.h>
#include <string.h>
#include <yomp/movingai.h>

typedef YL_LIST(yomp_movingai_trip) trip_list;

struct yomp_movingai_scenario {
    yl_reader reader; /* holds the memory */
    trip_list trips;
};

#define TRIP_REMEDY \
    "give a bucket, the map's name, its width and height, the start's x and y, the goal's x and " \
    "y, and the length"

/* Cuts the last word off a line. NULL if there is only one. */
static const char *take_last_word(char *line) {
    char *word = line + strlen(line);
    while (word > line && !yl_is_space(word[-1]))
        word--;
    char *end = word;
    while (end > line && yl_is_space(end[-1]))
        end--;
    if (end == line) return NULL;
    *end = '\0';
    return word;
}

/* From the end, as the map's name may hold spaces. */
static bool read_trip(yl_reader *reader, const yl_lines *lines, char *line,
                      yomp_movingai_trip *trip) {
    static const char *const names[] = {"length",  "goal y", "goal x", "start y",
                                        "start x", "height", "width"};
    double *const fields[] = {&trip->length, &trip->to.y,       &trip->to.x,      &trip->from.y,
                              &trip->from.x, &trip->map_size.y, &trip->map_size.x};
    enum { NUMBERS = sizeof names / sizeof *names };
    const char *words[NUMBERS] = {0};
    for (size_t i = 0; i < NUMBERS; i++)
        words[i] = take_last_word(line);
    if (!take_last_word(line)) {
        return YL_BAD(reader, lines->place, TRIP_REMEDY, "%s",
                      lines->unended ? "the file is cut off within a trip"
                                     : "the trip has fewer than nine fields");
    }
    for (size_t i = 0; i < NUMBERS; i++) {
        if (yl_parse_number(words[i], fields[i])) continue;
        return YL_BAD(reader, lines->place, TRIP_REMEDY, "the %s \"%.40s\" is not a number",
                      names[i], words[i]);
    }
    double bucket = 0;
    const char *rest = yl_scan_number(yl_skip_spaces(line), &bucket);
    if (!rest || (*rest && !yl_is_space(*rest)) || bucket < 0 || bucket > UINT32_MAX ||
        bucket != floor(bucket))
        return YL_BAD(reader, lines->place, TRIP_REMEDY, "the bucket is not a whole number");
    trip->bucket = (uint32_t)bucket;
    trip->line = lines->place.line;
    return true;
}

static bool read_version(yl_reader *reader, yl_lines *lines) {
    char *line = yl_next_line(lines);
    const char *number = line ? take_last_word(line) : NULL;
    if (!number || !yl_same_word(line, "version")) {
        return YL_BAD(reader, lines->place, "begin with the line \"version 1\"",
                      "this is not a Moving AI scenario: it names no version");
    }
    double version = 0;
    return (yl_parse_number(number, &version) && version == 1) ||
           YL_BAD(reader, lines->place, "use a scenario of version 1",
                  "the version \"%.40s\" is not supported", number);
}

static bool read_scenario(yl_reader *reader, const char *path, trip_list *trips) {
    yl_lines lines;
    if (!yl_lines_open(reader, path, &lines) || !read_version(reader, &lines)) return false;
    for (char *line; (line = yl_next_line(&lines));) {
        if (trips->count == reader->def.max_items) {
            return YL_FAIL(reader, YOMP_ERROR_LIMIT, lines.place, "raise max_items (--max-items)",
                           "the scenario has more than %zu trips", trips->count);
        }
        yomp_movingai_trip trip = {0};
        if (!read_trip(reader, &lines, line, &trip) || !YL_PUSH(reader, *trips, trip)) return false;
    }
    yl_lines_close(reader, &lines);
    return true;
}

yomp_status yomp_movingai_scenario_load(const char *path, const yomp_level_def *def,
                                        yomp_movingai_scenario **scenario, yomp_error *error) {
    yl_reader reader;
    trip_list trips = {0};
    bool read =
        yl_enter(&reader, def, path, scenario, "scenario") && read_scenario(&reader, path, &trips);
    yomp_movingai_scenario *made = read ? yl_allocate(&reader, sizeof *made) : NULL;
    if (scenario) *scenario = made;
    if (!made) return yl_leave_failed(&reader, error);
    *made = (yomp_movingai_scenario){reader, trips};
    return YOMP_OK;
}

void yomp_movingai_scenario_destroy(yomp_movingai_scenario *scenario) {
    if (scenario) yl_close_kept(&scenario->reader);
}

uint32_t yomp_movingai_scenario_trips(const yomp_movingai_scenario *scenario,
                                      yomp_movingai_trip *trips, uint32_t capacity, size_t stride) {
    if (!scenario) return 0;
    for (size_t i = 0; trips && i < capacity && i < scenario->trips.count; i++) {
        memcpy((char *)trips + i * stride, &scenario->trips.items[i],
               stride < sizeof *trips ? stride : sizeof *trips);
    }
    return (uint32_t)scenario->trips.count;
}
