/* A course with a stage, a team on it, and a hand that plays one member as a person would. */
#ifndef HOUSE_H
#define HOUSE_H

#include "support/testing.h"

#include <yomp/stage.h>
#include <yomp/team.h>

enum { TILE = 32, MOST = YOMP_TEAM_MOST_MEMBERS };

typedef struct house {
    yomp_team_def def; /* these two may be changed until open_house() */
    yomp_body_def bodies[MOST];

    double down; /* -1 with y up. Every y given here is as if it were down */
    yomp_course *course;
    yomp_stage *stage;
    yomp_atlas *atlases[MOST];
    yomp_team *team;
    yomp_vec2 starts[MOST];
    uint32_t count, frame;
    yomp_keys keys[MOST];

    uint32_t person; /* or YOMP_ANYONE */
    yomp_crew *hand;
    yomp_id hand_pilot;
} house;

house *new_house(double width, double height, bool y_up);
void free_house(house *h);

yomp_piece_def box(const house *h, yomp_piece_kind kind, const char *name, double left, double top,
                   double width, double height);
yomp_id put(house *h, yomp_piece_def def);
void wire(house *h, yomp_id plate, yomp_id target);

/* These stand on `floor`. A door has a wall above it, up to `ceiling`. */
yomp_piece_def plate_at(const house *h, const char *name, double left, double floor);
yomp_piece_def goal_at(const house *h, double left, double floor);
yomp_piece_def door_in_wall(house *h, const char *name, double left, double ceiling, double floor);

/* They are called ash, fern, reed and moss. */
void add_character(house *h, double x, double floor);

void open_house(house *h); /* bakes, and makes the stage and the team */
void form_team(house *h);  /* a new one, from `def` */
void make_person(house *h, uint32_t character);

yomp_observation observe(const house *h);
yomp_vec2 feet_of(const house *h, uint32_t character);
double progress_of(const house *h, yomp_id piece);
yomp_team_info team_info(const house *h);
yomp_member_info member_of(const house *h, uint32_t character);
bool is_won(const house *h);

/* Plans without a limit. */
yomp_team_info plan(house *h);
bool plan_says(const house *h, const char *words);

void play_frame(house *h);
void play_for(house *h, double seconds);
void check_wins(house *h, double seconds); /* with no death */

/* What the person does from now on. */
void walk_person_to(house *h, yomp_vec2 place);
void follow_advice(house *h);

#endif
