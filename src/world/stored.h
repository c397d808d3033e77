/* The world in a snapshot, and the walks that its planners share. */
#ifndef YM_WORLD_STORED_H
#define YM_WORLD_STORED_H

#include "history/member.h"
#include "world/path.h"

/* Its state is a yomp_world, of which those made on it may read the def and the shapes' count. */
extern const ym_kept_type ym_kept_world;

/* No length or coordinate in a world is larger: a goal's far corner, with room to spare. */
static inline double ym_world_reach(const yomp_world *world) {
    return 4e7 * world->def.scale;
}

/* These refuse a coordinate or a length over `reach`. */
void ym_stream_spot(ym_stream *stream, yomp_vec2 *spot, double reach);
void ym_stream_area(ym_stream *stream, ym_box *area, double reach);
void ym_stream_length(ym_stream *stream, double *length, double reach);

/* How far a search has come. */
void ym_stream_work(ym_stream *stream, uint64_t *work);

void ym_stream_mover(ym_stream *stream, ym_mover *mover, double reach);
void ym_stream_request(ym_stream *stream, ym_request *request, double reach);

/* A finished answer. */
void ym_stream_path(ym_stream *stream, yomp_path *path);

#endif
