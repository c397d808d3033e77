/* Flow fields: the way to one goal from everywhere. A crowd makes and refreshes its own; these
 * calls are for a game that steers its units itself. */
#ifndef YOMP_FIELD_H
#define YOMP_FIELD_H

#include "query.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct yomp_field yomp_field;

/* A field to the goal of `def` for its body; `from` and `partial` are not used. Reading it before
 * it is built is YOMP_ERROR_STATE. The world caches fields, so like requests share one. Fails with
 * YOMP_ERROR_LIMIT if the fields in use would pass the world's `field_memory`; the first is always
 * granted. */
YOMP_API yomp_status yomp_field_create(yomp_world *world, const yomp_path_def *def,
                                       yomp_field **field, yomp_error *error);
YOMP_API void yomp_field_destroy(yomp_field *field);

/* Builds the field if it is empty, or repairs what edits have changed, spending about `budget`
 * work: a unit is one sample. Surveying the world for the first field of a body size, and about
 * each edit for later ones, comes on top of the budget. The old field answers until the new one is
 * whole. `current` may be NULL. A field is out of date once a shape comes, goes or falls, or a
 * breakable's hp has changed by more than the world's `field_hp_change`. */
YOMP_API yomp_status yomp_field_update(yomp_field *field, uint32_t budget, bool *current,
                                       yomp_error *error);

/* Brings the field wholly up to date now, with the live hp, however little that has changed.
 * If memory runs out here or in an update, the old field still answers, and is out of date. */
YOMP_API yomp_status yomp_field_refresh(yomp_field *field, yomp_error *error);

typedef struct yomp_field_sample {
    uint32_t struct_size;
    bool reachable;      /* false with no way from here, or none since the last edit */
    bool current;        /* false if the field is out of date */
    yomp_vec2 direction; /* of length 1; 0, 0 at the goal or with no way */
    double cost;         /* about what remains, as a length of plain ground */
} yomp_field_sample;

YOMP_API yomp_status yomp_field_get_sample(const yomp_field *field, yomp_vec2 point,
                                           yomp_field_sample *sample, yomp_error *error);

/* The line that a lone unit would follow from `from`, with its breaches. Where the field has no
 * way, the answer is yomp_query_find()'s. */
YOMP_API yomp_status yomp_query_follow_field(yomp_query *query, const yomp_field *field,
                                             yomp_vec2 from, const yomp_path **path,
                                             yomp_error *error);

/* A short stroke along each sample's direction. */
YOMP_API yomp_status yomp_field_draw(const yomp_field *field, const yomp_draw *draw,
                                     yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif
