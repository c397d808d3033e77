/* A side-view level drawn in text, with a stage and one piloted character.
 *
 *     # solid    - oneway   H ladder   ~ crumbling   w water   L lava   / \ slopes
 *     @ start    G goal     P plate    D door
 *
 * The first plate opens the door. There is at most one each of G and D, as a run of tiles. */
#ifndef ARENA_H
#define ARENA_H

#include "support/testing.h"

#include <yomp/pilot.h>
#include <yomp/stage.h>

enum { TILE = 32, PILOT_EVENT_KINDS = YOMP_CREW_CHECKPOINT + 1 };

#define ROWS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct arena {
    /* These may be changed between draw_arena() and start_arena(). */
    yomp_body_def body, real_body;
    yomp_atlas_def atlas_def;
    yomp_crew_def crew_def;
    yomp_piece_def water, lava, crumbling, door_def, plate_def, goal_def;
    double tile;
    bool y_up;

    /* These at any time. */
    bool hides_state; /* the pilot sees only the body's motion */
    yomp_keys jammed; /* keys that never reach the body */

    const char *const *rows;
    uint32_t row_count;
    yomp_vec2 start;
    yomp_course *course;
    yomp_stage *stage;
    yomp_atlas *atlas;
    yomp_crew *crew;
    yomp_id pilot, goal, plate, door;

    yomp_motion motion;   /* after the last step */
    yomp_pilot_info info; /* as it decided the last step */
    yomp_keys keys;
    uint32_t frame, deaths, turns; /* turns are changes between left and right on the ground */
    yomp_keys last_way;
    int events[PILOT_EVENT_KINDS];
    uint32_t kinds_taken; /* a bit for each kind of edge */
    bool won;
} arena;

arena *draw_arena(const char *const *rows);
arena *draw_arena_at(const char *const *rows, double tile, bool y_up);
void build_arena(arena *a); /* the course alone, so that pieces can be added before the bake */
void start_arena(arena *a); /* builds it if need be; with a goal, the pilot is sent there */
arena *open_arena(const char *const *rows);
void close_arena(arena *a);

/* The middle of the bottom of a tile. */
yomp_vec2 feet_at(const arena *a, double column, double row);
yomp_piece_def tiles_at(const arena *a, yomp_piece_kind kind, double column, double row,
                        double columns, double rows);
yomp_id add_piece(arena *a, yomp_piece_def def);

void send_to_point(arena *a, yomp_vec2 point);
void send_to_piece(arena *a, yomp_id piece);

yomp_observation observe_arena(const arena *a);
void play_frame(arena *a);
void play_for(arena *a, double seconds);

/* These fail if it takes longer. */
void play_until(arena *a, yomp_pilot_state status, double seconds);
void play_until_airborne(arena *a, double seconds);

/* It must arrive with no death and no failed edge. */
void check_clean_arrival(arena *a, double seconds);

yomp_atlas_info info_of(const arena *a);
yomp_atlas_node node_of(const arena *a, uint32_t node);
yomp_atlas_edge edge_of(const arena *a, uint32_t edge);
uint32_t node_at(const arena *a, double column, double row);

/* Whether the graph has a route, with the conditions that hold at the start. */
bool has_route(const arena *a, uint32_t from, uint32_t to, uint32_t immune);

#endif
