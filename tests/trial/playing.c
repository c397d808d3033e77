#include "playing.h"

#include "support/testing.h"

enum { TURNS = 4, CALM_FRAMES = 24 };

typedef struct turning {
    yomp_keys way;
    double y;
    uint32_t frames[TURNS], count;
} turning;

static bool turns_too_often(turning *turns, const yomp_run_unit *unit, uint32_t frame) {
    yomp_keys way = unit->keys & (YOMP_KEY_LEFT | YOMP_KEY_RIGHT);
    bool turned = way && turns->way && way != turns->way && unit->position.y == turns->y;
    turns->y = unit->position.y;
    if (way) turns->way = way;
    if (!turned) return false;
    turns->frames[turns->count++ % TURNS] = frame;
    return turns->count >= TURNS && frame - turns->frames[turns->count % TURNS] < CALM_FRAMES;
}

played play(const yomp_scene *scene) {
    yomp_run_def def = yomp_default_run_def();
    def.seconds = SECONDS;
    def.prove = true;
    yomp_run *run = NULL;
    played result = {.info = YOMP_INIT(yomp_run_info)};
    turning turns = {0};
    OK(yomp_run_create(scene, &def, &run, &error));
    while (yomp_run_get_info(run, &result.info, NULL) == YOMP_OK &&
           result.info.state == YOMP_RUN_PLAYING) {
        OK(yomp_run_step(run, &error));
        yomp_run_unit unit;
        yomp_run_units(run, &unit, 1, sizeof unit);
        result.jitters |= turns_too_often(&turns, &unit, result.info.frame);
    }
    yomp_run_destroy(run);
    result.info.reason = "";
    return result;
}

yomp_body_def body_off(uint32_t seed) {
    yomp_body_def body = yomp_default_body_def(32);
    body.gravity *= seed & 1 ? 1.05 : 0.95;
    body.jump_speed *= seed & 2 ? 1.05 : 0.95;
    body.run_speed *= seed & 4 ? 1.05 : 0.95;
    return body;
}

bool wins_with(const yomp_course *course, const yomp_body_def *real, yomp_vec2 start) {
    yomp_stage *stage = NULL;
    yomp_atlas *atlas = NULL;
    yomp_crew *crew = NULL;
    yomp_id pilot = 0;
    yomp_character_def runner = yomp_default_character_def(start.x, start.y);
    runner.body = real;
    yomp_pilot_def seat = yomp_default_pilot_def(0);
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_PIECE);
    yomp_course_pieces(course, NULL, 1U << YOMP_PIECE_GOAL, &errand.piece, 1, sizeof errand.piece);
    OK(yomp_stage_create(course, &stage, &error));
    OK(yomp_stage_add_character(stage, &runner, NULL, &error));
    yomp_atlas_def bake = yomp_default_atlas_def(course);
    bake.starts = &start;
    bake.start_count = 1;
    OK(yomp_atlas_create(course, &bake, &atlas, &error));
    OK(yomp_crew_create(atlas, NULL, &crew, &error));
    OK(yomp_crew_add_pilot(crew, &seat, &pilot, &error));
    OK(yomp_crew_send(crew, pilot, &errand, &error));

    yomp_stage_info info = YOMP_INIT(yomp_stage_info);
    while (!info.won && info.frame < SECONDS * 60) {
        yomp_observation seen = YOMP_INIT(yomp_observation);
        OK(yomp_stage_observe(stage, &seen, &error));
        yomp_character outside = seen.characters[0];
        outside.state = NULL;
        seen.characters = &outside;
        yomp_keys keys = 0;
        OK(yomp_crew_step(crew, &seen, &keys, &error));
        OK(yomp_stage_step(stage, &keys, 1, &error));
        OK(yomp_stage_get_info(stage, &info, &error));
    }
    yomp_crew_destroy(crew);
    yomp_atlas_destroy(atlas);
    yomp_stage_destroy(stage);
    return info.won;
}
