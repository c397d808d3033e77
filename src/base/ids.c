#include "base/ids.h"

/* With the family's bit these make 53, which a Lua number holds exactly. */
enum { SLOT_BITS = 27, GENERATION_BITS = 25 };

uint32_t ym_ids_take(ym_ids *ids, ym_memory *memory) {
    if (ids->first_free == 0) {
        ym_id_slot fresh = {0, 0};
        if (ids->slots.count >> SLOT_BITS || !YM_PUSH(memory, ids->slots, fresh)) return YM_NONE;
        ids->first_free = ids->slots.count;
    }
    uint32_t slot = ids->first_free - 1;
    ids->first_free = ids->slots.items[slot].value;
    ids->slots.items[slot].generation++;
    return slot;
}

static void list_as_free(ym_ids *ids, uint32_t slot) {
    ids->slots.items[slot].value = ids->first_free;
    ids->first_free = slot + 1;
}

void ym_ids_free(ym_ids *ids, uint32_t slot) {
    /* A slot that has used up its generations retires, so no id is ever reused. */
    if (++ids->slots.items[slot].generation >> GENERATION_BITS == 0) list_as_free(ids, slot);
}

void ym_ids_undo_take(ym_ids *ids, uint32_t slot) {
    bool was_new = --ids->slots.items[slot].generation == 0 && slot + 1 == ids->slots.count;
    if (was_new) {
        ids->slots.count--;
    } else {
        list_as_free(ids, slot);
    }
}

yomp_id ym_ids_name(const ym_ids *ids, uint32_t slot) {
    yomp_id high = (yomp_id)ids->family << GENERATION_BITS | ids->slots.items[slot].generation;
    return high << SLOT_BITS | slot;
}

uint32_t ym_ids_find(const ym_ids *ids, yomp_id id) {
    uint32_t slot = (uint32_t)(id & ((1U << SLOT_BITS) - 1));
    bool in_use = slot < ids->slots.count && ids->slots.items[slot].generation % 2 == 1;
    return in_use && ym_ids_name(ids, slot) == id ? slot : YM_NONE;
}

bool ym_ids_is_original(const ym_ids *ids, yomp_id id, uint32_t count) {
    uint32_t slot = ym_ids_find(ids, id);
    return slot < count && ids->slots.items[slot].generation == 1;
}

bool ym_id_slot_is_free(const ym_id_slot *slot) {
    return slot->generation % 2 == 0 && slot->generation >> GENERATION_BITS == 0;
}

bool ym_ids_are_sound(const ym_ids *ids) {
    uint32_t unlisted = 0;
    for (uint32_t i = 0; i < ids->slots.count; i++) {
        if (ids->slots.items[i].generation > 1U << GENERATION_BITS) return false;
        unlisted += ym_id_slot_is_free(&ids->slots.items[i]);
    }
    for (uint32_t link = ids->first_free; link != 0; link = ids->slots.items[link - 1].value) {
        if (unlisted-- == 0 || !ym_id_slot_is_free(&ids->slots.items[link - 1])) return false;
    }
    return unlisted == 0 && ids->slots.count <= 1U << SLOT_BITS;
}
