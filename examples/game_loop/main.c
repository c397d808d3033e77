/* A tower defence in a game loop. Frames come at uneven times, and the crowd is stepped at a fixed
 * rate. The player builds walls in the creeps' way, but is refused the one that would seal the
 * lane. It compiles as C and as C++. */
#include <stdio.h>
#include <stdlib.h>
#include <yomp/yomp.h>

enum { WIDTH = 24, HEIGHT = 8, CREEPS = 30, STEPS_A_SECOND = 60 };

static const yomp_vec2 GATE = {1, 4}, BASE = {22.5, 4}, BASE_SIZE = {2, 4};

typedef struct game {
    yomp_world *world;
    yomp_crowd *crowd;
    yomp_query *query;
    yomp_error error;
    int steps, spawned, leaked, built, refused;
} game;

static void must(const game *play, yomp_status status) {
    if (status == YOMP_OK) return;
    (void)fprintf(stderr, "%s: %s\n", play->error.cause, play->error.remedy);
    exit(EXIT_FAILURE);
}

static void spawn_creep(game *play) {
    yomp_id creep;
    yomp_unit_def def = yomp_default_unit_def(play->world);
    def.position = GATE;
    must(play, yomp_crowd_add_unit(play->crowd, &def, &creep, &play->error));
    must(play, yomp_crowd_send_to_area(play->crowd, creep, BASE, BASE_SIZE, &play->error));
    play->spawned++;
}

static void try_to_build(game *play, int column, int row) {
    yomp_shape_def wall = yomp_default_shape_def(YOMP_SHAPE_SOLID);
    wall.center.x = column + 0.5;
    wall.center.y = row + 0.5;
    wall.size.x = wall.size.y = 1;
    yomp_path_def lane = yomp_default_path_def(play->world);
    lane.from = GATE;
    lane.to = BASE;

    bool seals;
    must(play, yomp_query_would_seal(play->query, &lane, &wall, &seals, &play->error));
    if (seals) {
        play->refused++;
        return;
    }
    must(play, yomp_world_add_shape(play->world, &wall, NULL, &play->error));
    play->built++;
}

static void step(game *play) {
    if (play->steps % 20 == 0 && play->spawned < CREEPS) spawn_creep(play);
    if (play->steps % 30 == 0 && play->steps / 30 < HEIGHT)
        try_to_build(play, 14, play->steps / 30);
    must(play, yomp_crowd_step(play->crowd, 1.0 / STEPS_A_SECOND, &play->error));
    play->steps++;

    yomp_crowd_event events[4 * CREEPS];
    uint32_t count = yomp_crowd_events(play->crowd, events, 4 * CREEPS, sizeof *events);
    for (uint32_t i = 0; i < count && i < 4 * CREEPS; i++) {
        if (events[i].kind != YOMP_CROWD_ARRIVED) continue;
        must(play, yomp_crowd_remove_unit(play->crowd, events[i].unit, &play->error));
        play->leaked++;
    }
}

/* A real game would draw a sprite at each position. */
static void render(const game *play) {
    yomp_vec2 positions[CREEPS];
    uint32_t count = yomp_crowd_positions(play->crowd, positions, CREEPS, sizeof *positions);
    printf("step %d: %u creeps", play->steps, (unsigned)count);
    if (count > 0) printf(", one at %.17g, %.17g", positions[0].x, positions[0].y);
    printf("\n");
}

int main(void) {
    static game play;
    play.error.struct_size = sizeof play.error;
    yomp_world_def map = yomp_default_world_def(WIDTH, HEIGHT);
    must(&play, yomp_world_create(&map, &play.world, &play.error));
    must(&play, yomp_crowd_create(play.world, NULL, &play.crowd, &play.error));
    must(&play, yomp_query_create(play.world, NULL, &play.query, &play.error));

    double owed = 0; /* seconds that have passed but are not yet stepped */
    for (int frame = 0; frame < 3000 && play.leaked < CREEPS; frame++) {
        owed += (10 + 4 * (frame % 5)) / 1000.0; /* in place of a clock */
        while (owed >= 1.0 / STEPS_A_SECOND) {
            step(&play);
            owed -= 1.0 / STEPS_A_SECOND;
        }
        if (frame % 200 == 0) render(&play);
    }
    printf("%d walls built, %d refused, %d creeps got through\n", play.built, play.refused,
           play.leaked);

    yomp_query_destroy(play.query);
    yomp_crowd_destroy(play.crowd);
    yomp_world_destroy(play.world);
    return play.leaked == CREEPS && play.refused == 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
