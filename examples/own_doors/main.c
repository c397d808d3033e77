/* A game with its own doors and plates, and a rule that no wire can express: the inner gate opens
 * only while exactly one of two plates is pressed. Yomp is told the shapes and asked for keys. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <yomp/team.h>

enum { PLAYERS = 2, FLOOR = 288, EXIT_X = 1100 };
enum { OUTER_GATE, INNER_GATE, PORCH, HALL, YARD, THINGS };

static const struct {
    const char *name;
    double x;
} things[THINGS] = {{"outer", 400}, {"inner", 800}, {"porch", 240}, {"hall", 600}, {"yard", 960}};

typedef struct game {
    uint32_t numbers[THINGS]; /* by which Yomp knows each */
    bool pressed[THINGS];
} game;

/* The game's rule. It serves its own frame, and the team's questions. */
static bool is_open(int gate, const bool *pressed) {
    return gate == OUTER_GATE ? pressed[PORCH] || pressed[HALL] : pressed[HALL] != pressed[YARD];
}

static yomp_status answer_team(void *context, bool *active, uint32_t count) {
    const game *play = context;
    bool pressed[THINGS];
    if (count < THINGS) return YOMP_ERROR_STATE;
    for (int i = 0; i < THINGS; i++)
        pressed[i] = active[play->numbers[i]];
    for (int gate = OUTER_GATE; gate <= INNER_GATE; gate++)
        active[play->numbers[gate]] = is_open(gate, pressed);
    return YOMP_OK;
}

static yomp_error error = YOMP_INIT(yomp_error);

static void must(yomp_status status) {
    if (status == YOMP_OK) return;
    fprintf(stderr, "%s: %s\n", error.cause, error.remedy);
    exit(1);
}

static uint32_t describe(yomp_course *course, yomp_piece_kind kind, const char *name, double x,
                         double bottom, yomp_vec2 size) {
    yomp_piece_def def = yomp_default_piece_def(course, kind);
    def.name = name;
    def.center = (yomp_vec2){x, bottom - size.y / 2};
    def.size = size;
    yomp_id piece = 0;
    must(yomp_course_add_piece(course, &def, &piece, &error));
    return yomp_course_mechanism_of(course, piece);
}

static yomp_course *describe_level(game *play) {
    yomp_course_def def = yomp_default_course_def(1200, FLOOR + 32, 32);
    yomp_course *course = NULL;
    must(yomp_course_create(&def, &course, &error));
    describe(course, YOMP_PIECE_SOLID, "", 600, FLOOR + 32, (yomp_vec2){1200, 32});
    for (int i = 0; i < THINGS; i++) {
        bool is_gate = i <= INNER_GATE;
        play->numbers[i] =
            describe(course, is_gate ? YOMP_PIECE_DOOR : YOMP_PIECE_PLATE, things[i].name,
                     things[i].x, FLOOR, (yomp_vec2){32, is_gate ? FLOOR : 8});
    }
    describe(course, YOMP_PIECE_GOAL, "exit", EXIT_X, FLOOR, (yomp_vec2){64, 64});
    return course;
}

static void work_doors(game *play, const yomp_body_state *players, yomp_mechanism *mechanisms) {
    for (int i = PORCH; i < THINGS; i++) {
        play->pressed[i] = false;
        for (int k = 0; k < PLAYERS; k++) {
            yomp_vec2 feet = players[k].motion.position;
            play->pressed[i] |= fabs(feet.x - things[i].x) < 28 && feet.y > FLOOR - 8;
        }
        mechanisms[play->numbers[i]].progress = play->pressed[i];
    }
    for (int gate = OUTER_GATE; gate <= INNER_GATE; gate++)
        mechanisms[play->numbers[gate]].progress = is_open(gate, play->pressed);
}

static void print_plan(const yomp_team *team) {
    yomp_team_part parts[32];
    uint32_t count = yomp_team_parts(team, parts, 32, sizeof *parts);
    for (uint32_t i = 0; i < count && i < 32; i++) {
        if (i == 0 || parts[i].move != parts[i - 1].move) puts(parts[i].words);
    }
}

int main(void) {
    game play = {{0}, {false}};
    yomp_course *course = describe_level(&play);
    yomp_body *body = NULL;
    yomp_atlas *atlas = NULL;
    yomp_team *team = NULL;
    yomp_team_def rules = yomp_default_team_def();
    rules.wiring = answer_team;
    rules.context = &play;
    must(yomp_body_create(course, NULL, &body, &error));
    must(yomp_atlas_create(course, NULL, &atlas, &error));
    must(yomp_team_create(course, &rules, &team, &error));

    yomp_body_state players[PLAYERS];
    yomp_character characters[PLAYERS] = {0};
    yomp_mechanism mechanisms[THINGS] = {0};
    for (uint32_t i = 0; i < PLAYERS; i++) {
        yomp_motion start = {.position = {48 + 64.0 * i, FLOOR}};
        yomp_member_def member = yomp_default_member_def(atlas, i);
        member.name = i ? "fern" : "ash";
        must(yomp_body_place(body, &players[i], &start, mechanisms, THINGS, &error));
        must(yomp_team_add_member(team, &member, &error));
    }

    int home = 0;
    yomp_observation seen = {sizeof seen, 0, PLAYERS, THINGS, characters, mechanisms};
    for (; seen.frame < 1200 && home < PLAYERS; seen.frame++) {
        yomp_keys keys[PLAYERS] = {0};
        for (int i = 0; i < PLAYERS; i++)
            characters[i].motion = players[i].motion;
        must(yomp_team_step(team, &seen, keys, &error));
        if (seen.frame == 10) print_plan(team);
        home = 0;
        for (int i = 0; i < PLAYERS; i++) {
            must(yomp_body_step(body, &players[i], keys[i], mechanisms, THINGS, &error));
            home += fabs(players[i].motion.position.x - EXIT_X) < 44;
        }
        work_doors(&play, players, mechanisms);
    }
    printf("%d of %d home after %u frames\n", home, PLAYERS, seen.frame);
    yomp_team_destroy(team);
    yomp_atlas_destroy(atlas);
    yomp_body_destroy(body);
    yomp_course_destroy(course);
    return home == PLAYERS ? 0 : 1;
}
