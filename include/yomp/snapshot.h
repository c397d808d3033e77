/* Snapshots, for rollback, replays and saved games. A history keeps snapshots of the objects that
 * the game names, and puts them back into those objects.
 *
 *     yomp_history_create(NULL, &history, NULL);
 *     yomp_history_add_world(history, world, NULL);
 *     yomp_history_add_crowd(history, crowd, NULL);
 *     yomp_history_save(history, &snapshot, NULL);
 *     ...
 *     yomp_history_restore(history, snapshot, NULL);
 *
 * Within one release, the same calls then give the same bits as they did after the save. */
#ifndef YOMP_SNAPSHOT_H
#define YOMP_SNAPSHOT_H

#include "arena.h"
#include "field.h"
#include "graph.h"
#include "grid.h"
#include "helm.h"
#include "mesh.h"
#include "pack.h"
#include "query.h"
#include "run.h"
#include "stage.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct yomp_history yomp_history;

typedef struct yomp_history_def {
    uint32_t struct_size;
    uint32_t reserved;
    yomp_allocator allocator; /* for the snapshots; a restored object uses its own */
} yomp_history_def;

YOMP_API void yomp_history_def_init(yomp_history_def *def, size_t struct_size);
static inline yomp_history_def yomp_default_history_def(void) {
    yomp_history_def def;
    yomp_history_def_init(&def, sizeof def);
    return def;
}

/* `def` may be NULL for the defaults. */
YOMP_API yomp_status yomp_history_create(const yomp_history_def *def, yomp_history **history,
                                         yomp_error *error);

/* Frees its snapshots too. It does not touch its objects, which may be gone by then. */
YOMP_API void yomp_history_destroy(yomp_history *history);

/* Each of these names an object to save and restore. The history does not keep it alive: before
 * saving or restoring again after one is destroyed, call yomp_history_clear_objects().
 *
 * An object needs the one that it was made on, and a world needs all its fields and crowds. Kinds
 * may come in any order. Objects of one kind are told apart by the order in which they came. */
YOMP_API yomp_status yomp_history_add_world(yomp_history *history, yomp_world *world,
                                            yomp_error *error);
YOMP_API yomp_status yomp_history_add_field(yomp_history *history, yomp_field *field,
                                            yomp_error *error);
YOMP_API yomp_status yomp_history_add_query(yomp_history *history, yomp_query *query,
                                            yomp_error *error);
YOMP_API yomp_status yomp_history_add_crowd(yomp_history *history, yomp_crowd *crowd,
                                            yomp_error *error);
YOMP_API yomp_status yomp_history_add_helm(yomp_history *history, yomp_helm *helm,
                                           yomp_error *error);
YOMP_API yomp_status yomp_history_add_grid(yomp_history *history, yomp_grid *grid,
                                           yomp_error *error);
YOMP_API yomp_status yomp_history_add_grid_query(yomp_history *history, yomp_grid_query *query,
                                                 yomp_error *error);
YOMP_API yomp_status yomp_history_add_mesh(yomp_history *history, yomp_mesh *mesh,
                                           yomp_error *error);
YOMP_API yomp_status yomp_history_add_mesh_query(yomp_history *history, yomp_mesh_query *query,
                                                 yomp_error *error);
YOMP_API yomp_status yomp_history_add_graph(yomp_history *history, const yomp_graph *graph,
                                            yomp_error *error);
YOMP_API yomp_status yomp_history_add_graph_query(yomp_history *history, yomp_graph_query *query,
                                                  yomp_error *error);
YOMP_API yomp_status yomp_history_add_course(yomp_history *history, yomp_course *course,
                                             yomp_error *error);
YOMP_API yomp_status yomp_history_add_stage(yomp_history *history, yomp_stage *stage,
                                            yomp_error *error);
YOMP_API yomp_status yomp_history_add_atlas(yomp_history *history, yomp_atlas *atlas,
                                            yomp_error *error);
YOMP_API yomp_status yomp_history_add_crew(yomp_history *history, yomp_crew *crew,
                                           yomp_error *error);
YOMP_API yomp_status yomp_history_add_pack(yomp_history *history, yomp_pack *pack,
                                           yomp_error *error);
YOMP_API yomp_status yomp_history_add_team(yomp_history *history, yomp_team *team,
                                           yomp_error *error);
/* An arena needs the brain of each agent that it has or had in a snapshot. Restoring calls no leaf:
 * a running action just goes on, with its memory as it was. */
YOMP_API yomp_status yomp_history_add_brain(yomp_history *history, const yomp_brain *brain,
                                            yomp_error *error);
YOMP_API yomp_status yomp_history_add_arena(yomp_history *history, yomp_arena *arena,
                                            yomp_error *error);

/* A run brings all its parts. */
YOMP_API yomp_status yomp_history_add_run(yomp_history *history, yomp_run *run, yomp_error *error);

/* Forgets the objects, and keeps the snapshots. */
YOMP_API void yomp_history_clear_objects(yomp_history *history);

/* Takes a snapshot of the objects, while no other call is using them. What is large and has not
 * changed is shared with earlier snapshots. Remove the oldest first, and a warm save allocates
 * nothing. Fails with YOMP_ERROR_STATE if an object lacks one that it needs. */
YOMP_API yomp_status yomp_history_save(yomp_history *history, yomp_id *snapshot, yomp_error *error);

/* Puts all the objects back as they were, or on failure none. They keep their allocators and
 * callbacks. Ids mean what they meant then, and any given out since will be given out again.
 * Pointers into the objects, such as paths, end.
 *
 * The objects may be others than were saved, even in another process, if they were made with the
 * same defs. Fails with YOMP_ERROR_STATE if they do not match, and YOMP_ERROR_FORMAT if what
 * yomp_history_read() took makes no sense. */
YOMP_API yomp_status yomp_history_restore(yomp_history *history, yomp_id snapshot,
                                          yomp_error *error);

YOMP_API yomp_status yomp_history_remove_snapshot(yomp_history *history, yomp_id snapshot,
                                                  yomp_error *error);

typedef struct yomp_snapshot_info {
    uint32_t struct_size;
    uint32_t format_version; /* of its bytes; one that was read keeps its own */
    /* Of the state. Within one release, it is the same on every platform and thread count, and
     * whatever is cached, so peers can compare it to find a desync. */
    uint64_t hash;
    uint64_t size; /* bytes that yomp_history_write() gives */
} yomp_snapshot_info;

YOMP_API yomp_status yomp_history_get_snapshot(const yomp_history *history, yomp_id snapshot,
                                               yomp_snapshot_info *info, yomp_error *error);

/* Gives a snapshot as bytes that every platform and later release can read, and their number in
 * `size`. Pass NULL for `bytes` to count. Otherwise too small a `capacity` is an error. */
YOMP_API yomp_status yomp_history_write(const yomp_history *history, yomp_id snapshot, void *bytes,
                                        size_t capacity, size_t *size, yomp_error *error);

/* Copies such bytes in as a new snapshot, and touches no object. Fails with YOMP_ERROR_FORMAT if
 * they are cut off, corrupted, newer than this release, or something else. */
YOMP_API yomp_status yomp_history_read(yomp_history *history, const void *bytes, size_t size,
                                       yomp_id *snapshot, yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif
