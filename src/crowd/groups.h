/* Units counted by where they are sent. */
#ifndef YM_GROUPS_H
#define YM_GROUPS_H

#include "flow/field.h"

typedef struct ym_group {
    ym_box target;
    ym_mover mover; /* of a flock; a gathering has YM_ANY_MOVER */
    yomp_field *field;
    uint32_t members;
    uint32_t next; /* with the same hash, or among the spare */
    union {
        float
            settled_area; /* of a gathering: the sum of squared radii of those that have arrived */
        /* Of a flock whose field needs work: the tiles that its travellers have to go, and 1 more
         * for each. */
        float distance_left;
    };
    bool is_fleeting; /* chasers began it, and will soon leave it */
} ym_group;

extern const ym_mover YM_ANY_MOVER;

typedef struct ym_groups {
    YM_ARRAY(ym_group) items;
    ym_indices by_hash;
    uint32_t first_spare; /* index + 1, or 0 */
} ym_groups;

/* Makes room for two more groups, after which joining them cannot fail. */
bool ym_groups_reserve(ym_groups *groups, ym_memory *memory);
uint32_t ym_groups_join(ym_groups *groups, ym_box target, ym_mover mover);

/* YM_NONE is ignored. The last to leave lets go of the field. */
void ym_groups_leave(ym_groups *groups, uint32_t group);
void ym_groups_release(ym_groups *groups, ym_memory *memory);

#endif
