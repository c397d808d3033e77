/* A game with its own physics: a body that jumps off walls, and has a dash button.
 * Yomp is told the shapes and given the game's step. It finds both tricks by itself. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <yomp/pilot.h>

enum { TILE = 32, COLUMNS = 30, ROWS = 16 };

/* The shaft is too high for a jump, and the gap after it too wide. */
/* clang-format off */
static const char map[ROWS][COLUMNS + 1] = {
    "#                             ",
    "#                             ",
    "#                             ",
    "#                             ",
    "#                         GG  ",
    "#   #########       ##########",
    "#   #                         ",
    "#   #                         ",
    "#   #                         ",
    "#   #                         ",
    "#   #                         ",
    "#   #                         ",
    "#   #                         ",
    "#   #                         ",
    "#   #                         ",
    "#####                         ",
};
/* clang-format on */

/* The game's own player code, which knows nothing of Yomp but the bits of the keys. */

#define STEP (1.0 / 60)
#define WIDTH 20.0
#define HEIGHT 30.0
#define GRAVITY 1800.0
#define RUN_SPEED 200.0
#define ACCELERATION 2400.0
#define JUMP_SPEED 600.0
#define FALL_LIMIT 800.0
#define DASH_SPEED 660.0

enum { KEY_DASH = YOMP_KEY_EXTRA, DASH_FRAMES = 12, KICK_FRAMES = 8 };

typedef struct hero {
    double x, y, vx, vy; /* of the middle of its feet */
    yomp_keys held;
    int32_t locked; /* frames of a dash or a kick, in which it does not steer */
    int32_t dashing, dash_used;
} hero;

static bool is_blocked(double x, double y) {
    if (x < WIDTH / 2 || x > COLUMNS * TILE - WIDTH / 2 || y < HEIGHT) return true;
    for (int row = (int)((y - HEIGHT) / TILE); row * TILE < y && row < ROWS; row++) {
        for (int column = (int)((x - WIDTH / 2) / TILE); column * TILE < x + WIDTH / 2; column++) {
            if (map[row][column] == '#') return true;
        }
    }
    return false;
}

static bool stands(const hero *self) {
    return self->vy >= 0 && is_blocked(self->x, self->y + 0.001);
}

static void act(hero *self, yomp_keys keys) {
    yomp_keys pressed = keys & ~self->held;
    int way = (keys & YOMP_KEY_RIGHT ? 1 : 0) - (keys & YOMP_KEY_LEFT ? 1 : 0);
    int wall = is_blocked(self->x + 1, self->y) - is_blocked(self->x - 1, self->y);
    self->held = keys;
    if (stands(self)) self->dash_used = false;

    if (self->locked > 0 && --self->locked > 0) return;
    self->dashing = false;
    if (pressed & KEY_DASH && way != 0 && !self->dash_used) {
        self->vx = way * DASH_SPEED;
        self->vy = 0;
        self->locked = DASH_FRAMES;
        self->dashing = self->dash_used = true;
    } else if (pressed & YOMP_KEY_JUMP && !stands(self) && wall != 0) {
        self->vx = -wall * RUN_SPEED;
        self->vy = -JUMP_SPEED;
        self->locked = KICK_FRAMES;
    } else {
        if (pressed & YOMP_KEY_JUMP && stands(self)) self->vy = -JUMP_SPEED;
        double change = ACCELERATION * STEP;
        self->vx = fmin(fmax(self->vx, -RUN_SPEED), RUN_SPEED);
        self->vx = fmin(fmax(way * RUN_SPEED, self->vx - change), self->vx + change);
    }
}

static void step_hero(hero *self, yomp_keys keys) {
    act(self, keys);
    if (!self->dashing) self->vy = fmin(self->vy + GRAVITY * STEP, FALL_LIMIT);
    self->x += self->vx * STEP;
    if (is_blocked(self->x, self->y)) {
        self->x = self->vx > 0 ? floor((self->x + WIDTH / 2) / TILE) * TILE - WIDTH / 2
                               : ceil((self->x - WIDTH / 2) / TILE) * TILE + WIDTH / 2;
        self->vx = 0;
    }
    self->y += self->vy * STEP;
    if (is_blocked(self->x, self->y)) {
        self->y = self->vy > 0 ? floor(self->y / TILE) * TILE
                               : ceil((self->y - HEIGHT) / TILE) * TILE + HEIGHT;
        self->vy = 0;
    }
}

/* What Yomp needs of it. A hero is plain bytes, so three functions do. This level has no doors or
 * movers, so the supposed mechanisms go unread. */

static yomp_status place(void *context, void *state, const yomp_motion *motion,
                         const yomp_mechanism *mechanisms, uint32_t count) {
    (void)context, (void)mechanisms, (void)count;
    *(hero *)state = (hero){.x = motion->position.x,
                            .y = motion->position.y,
                            .vx = motion->velocity.x,
                            .vy = motion->velocity.y,
                            .held = motion->keys};
    return YOMP_OK;
}

static yomp_status step(void *context, void *state, yomp_keys keys,
                        const yomp_mechanism *mechanisms, uint32_t count) {
    (void)context, (void)mechanisms, (void)count;
    step_hero(state, keys);
    return YOMP_OK;
}

static yomp_status read_motion(void *context, const void *state, yomp_motion *motion) {
    (void)context;
    const hero *self = state;
    motion->position = (yomp_vec2){self->x, self->y};
    motion->velocity = (yomp_vec2){self->vx, self->vy};
    motion->footing = stands(self) ? YOMP_FOOTING_GROUND : YOMP_FOOTING_AIR;
    motion->keys = self->held;
    return YOMP_OK;
}

static yomp_error error = YOMP_INIT(yomp_error);

static void must(yomp_status status) {
    if (status == YOMP_OK) return;
    fprintf(stderr, "%s; %s\n", error.cause, error.remedy);
    exit(EXIT_FAILURE);
}

static void add_tiles(yomp_course *course, yomp_piece_kind kind, char letter) {
    yomp_piece_def piece = yomp_default_piece_def(course, kind);
    yomp_tiles_def tiles = yomp_default_course_tiles_def(course);
    tiles.tiles = map;
    tiles.columns = COLUMNS;
    tiles.rows = ROWS;
    tiles.row_stride = sizeof *map;
    tiles.value = (uint32_t)letter;
    must(yomp_course_add_tiles(course, &piece, &tiles, &error));
}

static yomp_atlas *bake(const yomp_course *course) {
    yomp_body_def figures = yomp_default_body_def(TILE);
    figures.size = (yomp_vec2){WIDTH, HEIGHT};
    figures.run_speed = RUN_SPEED;
    figures.jump_speed = JUMP_SPEED;
    figures.air_jumps = 0;
    yomp_physics physics = {.struct_size = sizeof physics,
                            .extra_buttons = 1,
                            .identity = 1,
                            .state_size = sizeof(hero),
                            .figures = &figures,
                            .place = place,
                            .step = step,
                            .read = read_motion};
    yomp_atlas_def def = yomp_default_atlas_def(course);
    def.physics = &physics;
    yomp_atlas *atlas = NULL;
    must(yomp_atlas_create(course, &def, &atlas, &error));
    return atlas;
}

int main(void) {
    yomp_course_def def = yomp_default_course_def(COLUMNS * TILE, ROWS * TILE, TILE);
    yomp_course *course = NULL;
    must(yomp_course_create(&def, &course, &error));
    add_tiles(course, YOMP_PIECE_SOLID, '#');
    add_tiles(course, YOMP_PIECE_GOAL, 'G');

    yomp_atlas *atlas = bake(course);
    yomp_crew *crew = NULL;
    yomp_pilot_def seat = yomp_default_pilot_def(0);
    yomp_id pilot = 0;
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_PIECE);
    yomp_course_pieces(course, NULL, 1U << YOMP_PIECE_GOAL, &errand.piece, 1, sizeof errand.piece);
    must(yomp_crew_create(atlas, NULL, &crew, &error));
    must(yomp_crew_add_pilot(crew, &seat, &pilot, &error));
    must(yomp_crew_send(crew, pilot, &errand, &error));

    hero player = {.x = 2.5 * TILE, .y = 15 * TILE};
    yomp_character character = {.size = {WIDTH, HEIGHT}, .state = &player};
    yomp_observation seen = {
        .struct_size = sizeof seen, .character_count = 1, .characters = &character};
    int kicks = 0;
    int dashes = 0;
    bool won = false;
    for (; !won && seen.frame < 1800; seen.frame++) {
        yomp_keys keys = 0;
        read_motion(NULL, &player, &character.motion);
        must(yomp_crew_step(crew, &seen, &keys, &error));
        step_hero(&player, keys);
        kicks += player.locked == KICK_FRAMES && !player.dashing;
        dashes += player.locked == DASH_FRAMES;
        won = stands(&player) && player.x + WIDTH / 2 > 26 * TILE;
    }
    printf("%s after %u frames; wall jumps: %d, dashes: %d\n", won ? "won" : "lost", seen.frame,
           kicks, dashes);
    yomp_crew_destroy(crew);
    yomp_atlas_destroy(atlas);
    yomp_course_destroy(course);
    return won && kicks > 0 && dashes > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
