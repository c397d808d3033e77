/* Four characters and twelve plates: the worst of many levels, winnable or not. No library offers
 * this to race against, so these are plain figures. */
#include "bench.h"

#include <math.h>
#include <stdlib.h>
#include <yomp/team.h>

enum { LEVELS = 12, WIRINGS = 20, PLATES = 12, ROOM = 384, FLOOR = 128 };

static uint32_t draw_below(uint32_t *seed, uint32_t limit) {
    *seed = *seed * 1664525U + 1013904223U;
    return (*seed >> 16) % limit;
}

static yomp_id add_box(yomp_course *course, yomp_piece_def def, double x, double bottom,
                       yomp_vec2 size) {
    yomp_id id = 0;
    def.center = (yomp_vec2){x, bottom - size.y / 2};
    def.size = size;
    MUST(yomp_course_add_piece(course, &def, &id, &error));
    return id;
}

typedef struct gatehouse {
    yomp_course *course;
    yomp_id doors[PLATES], plates[PLATES];
    uint32_t door_count;
} gatehouse;

static gatehouse build_gatehouse(uint32_t door_count, uint32_t *seed) {
    gatehouse house = {.door_count = door_count};
    double width = (door_count + 1.0) * ROOM;
    yomp_course_def def = yomp_default_course_def(width, FLOOR + 32, 32);
    MUST(yomp_course_create(&def, &house.course, &error));
    yomp_course *course = house.course;
    add_box(course, yomp_default_piece_def(course, YOMP_PIECE_SOLID), width / 2, FLOOR + 32,
            (yomp_vec2){width, 32});
    add_box(course, yomp_default_piece_def(course, YOMP_PIECE_GOAL), width - 20, FLOOR,
            (yomp_vec2){32, 64});
    for (uint32_t i = 0; i < door_count; i++) {
        yomp_piece_def door = yomp_default_piece_def(course, YOMP_PIECE_DOOR);
        door.needs_all = draw_below(seed, 8) == 0;
        door.latch = draw_below(seed, 8) == 0;
        door.linger = draw_below(seed, 6) == 0;
        house.doors[i] = add_box(course, door, (i + 1.0) * ROOM, FLOOR, (yomp_vec2){32, FLOOR});
    }
    for (uint32_t i = 0; i < PLATES; i++) {
        yomp_piece_def plate = yomp_default_piece_def(course, YOMP_PIECE_PLATE);
        plate.latch = draw_below(seed, 6) == 0;
        double x = (i % (door_count + 1)) * ROOM + 80 + 72 * floor((double)i / (door_count + 1));
        house.plates[i] = add_box(course, plate, x, FLOOR, (yomp_vec2){32, 8});
    }
    return house;
}

/* A plate opens the door ahead of its room, mostly the one behind too, and sometimes any other. */
static void rewire(const gatehouse *house, uint32_t *seed) {
    for (uint32_t i = 0; i < PLATES; i++) {
        uint32_t room = i % (house->door_count + 1);
        for (uint32_t k = 0; k < house->door_count; k++) {
            uint32_t odds = k == room ? 100 : k + 1 == room ? 80 : 3;
            bool wired = draw_below(seed, 100) < odds;
            MUST(yomp_course_wire(house->course, house->plates[i], house->doors[k], wired, &error));
        }
    }
}

static yomp_team_info time_planning(const gatehouse *house, const yomp_atlas *atlas, double *ms) {
    yomp_character characters[4] = {0};
    yomp_observation seen = {sizeof seen, 0, 4, 0, characters, NULL};
    yomp_team *team = NULL;
    MUST(yomp_team_create(house->course, NULL, &team, &error));
    for (uint32_t i = 0; i < 4; i++) {
        yomp_member_def member = yomp_default_member_def(atlas, i);
        characters[i].motion.position = (yomp_vec2){20 + 8.0 * i, FLOOR};
        MUST(yomp_team_add_member(team, &member, &error));
    }
    double start = now_ms();
    MUST(yomp_team_plan(team, &seen, YOMP_UNLIMITED, &error));
    *ms = now_ms() - start;
    yomp_team_info info = YOMP_INIT(yomp_team_info);
    MUST(yomp_team_get_info(team, &info, &error));
    yomp_team_destroy(team);
    return info;
}

BENCHMARK(plan_for_four, "team") {
    double times[LEVELS * WIRINGS];
    double bytes = 0;
    double verdicts[YOMP_TEAM_GAVE_UP + 1] = {0};
    uint32_t seed = 1;
    for (uint32_t level = 0; level < LEVELS; level++) {
        gatehouse house = build_gatehouse(2 + level * 10 / LEVELS + level % 2, &seed);
        yomp_atlas *atlas = NULL;
        MUST(yomp_atlas_create(house.course, NULL, &atlas, &error));
        for (uint32_t i = 0; i < WIRINGS; i++) {
            rewire(&house, &seed);
            yomp_team_info info = time_planning(&house, atlas, &times[level * WIRINGS + i]);
            bytes = fmax(bytes, (double)info.bytes);
            verdicts[info.state]++;
        }
        yomp_atlas_destroy(atlas);
        yomp_course_destroy(house.course);
    }
    report_figure("median_ms", median(times, LEVELS * WIRINGS),
                  "to plan for 4 characters and 12 plates");
    report_figure("worst_ms", times[LEVELS * WIRINGS - 1], "of 240 levels; the target is 1,000");
    report_figure("worst_mb", bytes / 1e6, "held by the team; the target is 100");
    report_figure("winnable", verdicts[YOMP_TEAM_PLAYING], "levels");
    report_figure("gave_up", verdicts[YOMP_TEAM_GAVE_UP], "levels");
}
