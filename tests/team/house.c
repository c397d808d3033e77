#include "house.h"

#include <stdio.h>

static const house *open_one;

static void describe_house(void) {
    const house *h = open_one;
    if (!h || !h->team) return;
    yomp_team_info info = team_info(h);
    printf("frame %u, search %u: %s %s\n", h->frame, info.searches,
           yomp_team_state_name(info.state), info.reason);
    for (uint32_t i = 0; i < h->count; i++)
        printf("  at %g, %g%s: %s\n", feet_of(h, i).x, feet_of(h, i).y,
               i == h->person ? " (a person)" : "", member_of(h, i).words);
    yomp_team_part parts[64];
    uint32_t count = yomp_team_parts(h->team, parts, COUNT(parts), sizeof *parts);
    for (uint32_t i = 0; i < count && i < COUNT(parts); i++)
        printf("  [%c] %u to %g, %g: %s\n", parts[i].done ? 'x' : ' ', parts[i].character,
               parts[i].place.x, parts[i].place.y, parts[i].words);
}

house *new_house(double width, double height, bool y_up) {
    house *h = calloc(1, sizeof *h);
    CHECK(h);
    yomp_course_def def = yomp_default_course_def(width, height, TILE);
    def.y_up = y_up;
    def.origin.y = y_up ? -height : 0;
    OK(yomp_course_create(&def, &h->course, &error));
    h->down = y_up ? -1 : 1;
    h->def = yomp_default_team_def();
    h->person = YOMP_ANYONE;
    for (uint32_t i = 0; i < MOST; i++)
        h->bodies[i] = yomp_default_body_def(TILE);
    put(h, box(h, YOMP_PIECE_SOLID, "", 0, height - TILE, width, TILE));
    return h;
}

void free_house(house *h) {
    open_one = NULL;
    yomp_team_destroy(h->team);
    yomp_crew_destroy(h->hand);
    for (uint32_t i = h->count; i-- > 0;) {
        if (i == 0 || h->atlases[i] != h->atlases[0]) yomp_atlas_destroy(h->atlases[i]);
    }
    yomp_stage_destroy(h->stage);
    yomp_course_destroy(h->course);
    free(h);
}

yomp_piece_def box(const house *h, yomp_piece_kind kind, const char *name, double left, double top,
                   double width, double height) {
    yomp_piece_def def = yomp_default_piece_def(h->course, kind);
    def.name = name;
    def.center = V(left + width / 2, h->down * (top + height / 2));
    def.size = V(width, height);
    return def;
}

yomp_id put(house *h, yomp_piece_def def) {
    yomp_id id = 0;
    OK(yomp_course_add_piece(h->course, &def, &id, &error));
    return id;
}

void wire(house *h, yomp_id plate, yomp_id target) {
    OK(yomp_course_wire(h->course, plate, target, true, &error));
}

yomp_piece_def plate_at(const house *h, const char *name, double left, double floor) {
    return box(h, YOMP_PIECE_PLATE, name, left, floor - 8, TILE, 8);
}

yomp_piece_def goal_at(const house *h, double left, double floor) {
    return box(h, YOMP_PIECE_GOAL, "exit", left, floor - 64, TILE, 64);
}

yomp_piece_def door_in_wall(house *h, const char *name, double left, double ceiling, double floor) {
    put(h, box(h, YOMP_PIECE_SOLID, "", left, ceiling, TILE, floor - 96 - ceiling));
    return box(h, YOMP_PIECE_DOOR, name, left, floor - 96, TILE, 96);
}

void add_character(house *h, double x, double floor) {
    h->starts[h->count++] = V(x, h->down * floor);
}

void form_team(house *h) {
    static const char *const names[] = {"ash", "fern", "reed", "moss"};
    yomp_team_destroy(h->team);
    OK(yomp_team_create(h->course, &h->def, &h->team, &error));
    for (uint32_t i = 0; i < h->count && i < MOST; i++) {
        yomp_member_def def = yomp_default_member_def(h->atlases[i], i);
        def.name = names[i];
        def.immune = h->bodies[i].immune;
        OK(yomp_team_add_member(h->team, &def, &error));
    }
}

void open_house(house *h) {
    OK(yomp_stage_create(h->course, &h->stage, &error));
    for (uint32_t i = 0; i < h->count; i++) {
        yomp_character_def character = yomp_default_character_def(h->starts[i].x, h->starts[i].y);
        character.body = &h->bodies[i];
        OK(yomp_stage_add_character(h->stage, &character, NULL, &error));
        yomp_body_def body = h->bodies[i];
        body.immune = 0;
        yomp_atlas_def def = yomp_default_atlas_def(h->course);
        def.body = &body;
        def.starts = h->starts;
        def.start_count = h->count;
        def.immunities = h->bodies[0].immune | h->bodies[1].immune;
        if (i > 0 && body.size.y == h->bodies[0].size.y &&
            body.air_jumps == h->bodies[0].air_jumps) {
            h->atlases[i] = h->atlases[0];
        } else {
            OK(yomp_atlas_create(h->course, &def, &h->atlases[i], &error));
        }
    }
    form_team(h);
    open_one = h;
    explain_failure_with(describe_house);
}

void make_person(house *h, uint32_t character) {
    yomp_pilot_def def = yomp_default_pilot_def(character);
    def.immune = h->bodies[character].immune;
    h->person = character;
    OK(yomp_team_set_person(h->team, character, true, &error));
    OK(yomp_crew_create(h->atlases[character], NULL, &h->hand, &error));
    OK(yomp_crew_add_pilot(h->hand, &def, &h->hand_pilot, &error));
}

yomp_observation observe(const house *h) {
    yomp_observation seen = YOMP_INIT(yomp_observation);
    OK(yomp_stage_observe(h->stage, &seen, &error));
    return seen;
}

yomp_vec2 feet_of(const house *h, uint32_t character) {
    yomp_vec2 feet = observe(h).characters[character].motion.position;
    return V(feet.x, h->down * feet.y);
}

double progress_of(const house *h, yomp_id piece) {
    return observe(h).mechanisms[yomp_course_mechanism_of(h->course, piece)].progress;
}

yomp_team_info team_info(const house *h) {
    yomp_team_info info = YOMP_INIT(yomp_team_info);
    OK(yomp_team_get_info(h->team, &info, &error));
    return info;
}

yomp_member_info member_of(const house *h, uint32_t character) {
    yomp_member_info member = YOMP_INIT(yomp_member_info);
    OK(yomp_team_get_member(h->team, character, &member, &error));
    return member;
}

static yomp_stage_info stage_info(const house *h) {
    yomp_stage_info info = YOMP_INIT(yomp_stage_info);
    OK(yomp_stage_get_info(h->stage, &info, &error));
    return info;
}

bool is_won(const house *h) {
    return stage_info(h).won;
}

yomp_team_info plan(house *h) {
    yomp_observation seen = observe(h);
    OK(yomp_team_plan(h->team, &seen, YOMP_UNLIMITED, &error));
    return team_info(h);
}

bool plan_says(const house *h, const char *words) {
    yomp_team_part parts[256];
    uint32_t count = yomp_team_parts(h->team, parts, COUNT(parts), sizeof *parts);
    for (uint32_t i = 0; i < count && i < COUNT(parts); i++) {
        if (strstr(parts[i].words, words)) return true;
    }
    return false;
}

void play_frame(house *h) {
    yomp_observation seen = observe(h);
    if (h->hand) OK(yomp_crew_step(h->hand, &seen, h->keys, &error));
    yomp_keys own = h->hand ? h->keys[h->person] : 0;
    OK(yomp_team_step(h->team, &seen, h->keys, &error));
    REQUIRE(!h->hand || h->keys[h->person] == own, "the team pressed the person's keys");
    OK(yomp_stage_step(h->stage, h->keys, h->count, &error));
    h->frame++;
}

void play_for(house *h, double seconds) {
    for (uint32_t i = 0; i < seconds * 60; i++)
        play_frame(h);
}

void check_wins(house *h, double seconds) {
    for (uint32_t i = 0; !is_won(h); i++) {
        REQUIRE(i < seconds * 60, "not won in %g s", seconds);
        if (h->hand) follow_advice(h);
        play_frame(h);
    }
    CHECK_EQUAL(stage_info(h).deaths, 0);
}

void walk_person_to(house *h, yomp_vec2 place) {
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_POINT);
    errand.point = V(place.x, h->down * place.y);
    errand.tolerance = 6;
    OK(yomp_crew_send(h->hand, h->hand_pilot, &errand, &error));
}

void follow_advice(house *h) {
    yomp_member_info advice = member_of(h, h->person);
    bool is_piece = advice.role == YOMP_ROLE_BOARD || advice.role == YOMP_ROLE_EXIT;
    yomp_errand errand = yomp_default_errand(is_piece ? YOMP_ERRAND_PIECE : YOMP_ERRAND_WAIT);
    errand.piece = advice.piece;
    if (advice.role == YOMP_ROLE_NONE || advice.early) {
        errand.kind = YOMP_ERRAND_WAIT;
    } else if (advice.role == YOMP_ROLE_BOARD && progress_of(h, advice.piece) > 0) {
        /* Off the winch, to wait beside the shaft. */
        walk_person_to(h, V(advice.place.x + 2 * TILE, h->down * advice.place.y));
        return;
    } else if (!is_piece) {
        walk_person_to(h, V(advice.place.x, h->down * advice.place.y));
        return;
    }
    OK(yomp_crew_send(h->hand, h->hand_pilot, &errand, &error));
}
