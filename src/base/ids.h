/* Index-and-generation ids. A freed slot's generation moves on, so an old id is stale. */
#ifndef YM_IDS_H
#define YM_IDS_H

#include "base/memory.h"

/* Part of each id, so that a unit's id cannot pass for a shape's. */
typedef enum ym_id_family { YM_SHAPE_IDS, YM_UNIT_IDS } ym_id_family;

typedef struct ym_id_slot {
    uint32_t generation; /* odd while in use */
    uint32_t value;      /* the owner's while in use; else the next free slot + 1 */
} ym_id_slot;

typedef struct ym_ids {
    YM_ARRAY(ym_id_slot) slots;
    uint32_t first_free; /* slot + 1, or 0 */
    ym_id_family family;
} ym_ids;

/* Gives a slot, or YM_NONE when memory runs out. */
uint32_t ym_ids_take(ym_ids *ids, ym_memory *memory);
void ym_ids_free(ym_ids *ids, uint32_t slot);

/* Takes back the latest ym_ids_take(), so that a failed call changes neither later ids nor a
 * snapshot. A slot that was new goes again. */
void ym_ids_undo_take(ym_ids *ids, uint32_t slot);

yomp_id ym_ids_name(const ym_ids *ids, uint32_t slot);

/* The id's slot, or YM_NONE if it is stale. */
uint32_t ym_ids_find(const ym_ids *ids, yomp_id id);

/* Whether an id is in use, and was among the first `count` given out, before any was freed. */
bool ym_ids_is_original(const ym_ids *ids, yomp_id id, uint32_t count);

/* Whether it is on the free list: neither in use nor retired. */
bool ym_id_slot_is_free(const ym_id_slot *slot);

/* For ids that were read, whose links are in range: whether the list holds each free slot once. */
bool ym_ids_are_sound(const ym_ids *ids);

#endif
