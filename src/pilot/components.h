/* Groups of places that can all reach one another. */
#ifndef YM_COMPONENTS_H
#define YM_COMPONENTS_H

#include "pilot/atlas.h"

typedef struct ym_components {
    ym_indices of;      /* by place */
    ym_indices members; /* each component's places lie together */
    ym_indices starts;  /* in `members`; one more than there are components */
    ym_indices rank, low, cursor, path, stack;
} ym_components;

/* Over the links that make none of the demands `barred`. False if memory runs out. */
bool ym_find_components(ym_components *components, const ym_sheet *sheet, uint8_t barred,
                        ym_memory *memory);
void ym_components_release(ym_components *components, ym_memory *memory);

#endif
