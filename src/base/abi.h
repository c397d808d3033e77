/* Passing structs that may be smaller or larger in the caller's release than in ours.
 *
 * Such a struct starts with `uint32_t struct_size`, only ever gains fields at its end, and has no
 * padding there, so that its size tells which fields it has. */
#ifndef YM_ABI_H
#define YM_ABI_H

#include <yomp/base.h>

/* For a yomp_..._def_init(): gives the caller as much of `defaults` as its struct holds. */
void ym_give_defaults(void *def, size_t def_size, const void *defaults, size_t size);

/* Lays the caller's `def` over `ours`, which holds the defaults. `type` is for the message. */
yomp_status ym_read_def(void *ours, size_t size, const void *def, const char *type,
                        yomp_error *error);

/* Gives the caller as much of `ours` as `output` holds, and keeps its struct_size. */
yomp_status ym_write_output(void *output, const void *ours, size_t size, const char *type,
                            yomp_error *error);

/* The caller's side of a list that is copied out. */
typedef struct ym_list {
    void *items;
    uint32_t capacity;
    size_t stride;
} ym_list;

static inline ym_list ym_list_of(void *items, uint32_t capacity, size_t stride) {
    ym_list list = {items, capacity, stride};
    return list;
}

/* Writes one item, if the list has room for it. */
void ym_list_put(ym_list list, uint32_t index, const void *item, size_t size);

/* Writes `count` items, which lie `stride` apart on our side, and returns `count`. */
uint32_t ym_list_fill(ym_list list, const void *items, uint32_t count, size_t size, size_t stride);

#endif
