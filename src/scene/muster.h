/* Where a spawn's units stand at the start. */
#ifndef YM_MUSTER_H
#define YM_MUSTER_H

#include "base/memory.h"

#include <yomp/query.h>
#include <yomp/scene.h>

typedef struct ym_stand {
    yomp_vec2 position;
    double radius;
} ym_stand;

typedef YM_ARRAY(ym_stand) ym_stands;

/* Adds a stand for each unit of `spawn`. Where there is room, they are clear of the obstacles in
 * the world of `query`, of each other, and of the stands already in the list. */
yomp_status ym_muster(ym_memory *memory, yomp_query *query, const yomp_item_def *spawn,
                      ym_stands *stands, yomp_error *error);

#endif
