/* Allocation through the game's allocator, and growable arrays on top of it. */
#ifndef YM_MEMORY_H
#define YM_MEMORY_H

#include <yomp/base.h>

/* No index: an empty slot, the end of a list. */
#define YM_NONE UINT32_MAX

/* An object's allocator, and the bytes that it holds now. */
typedef struct ym_memory {
    yomp_allocator allocator;
    size_t bytes;
    /* Set by any failed allocation. Inner loops carry on with what they have, and the call that
     * began them tests this before it keeps or reports anything. */
    bool refused;
} ym_memory;

/* `allocator` may be NULL for the C library's. */
ym_memory ym_memory_make(const yomp_allocator *allocator);

/* Zeroed memory, or NULL. */
void *ym_allocate(ym_memory *memory, size_t size);
void ym_free(ym_memory *memory, void *block, size_t size);

/* Reads and clears `refused`. */
bool ym_was_refused(ym_memory *memory);

/* A zeroed struct of this shape is an empty array. */
#define YM_ARRAY(type) \
    struct { \
        type *items; \
        uint32_t count, capacity; \
    }

/* `items` is the address of an array's pointer. On failure nothing changes. */
bool ym_grow(ym_memory *memory, void *items, uint32_t *capacity, size_t item_size, size_t wanted);

/* These three give false when memory runs out. They evaluate their arguments more than once. */
#define YM_RESERVE(memory, array, wanted) \
    ((size_t)(wanted) <= (array).capacity || \
     ym_grow(memory, &(array).items, &(array).capacity, sizeof *(array).items, wanted))
#define YM_RESIZE(memory, array, wanted) \
    (YM_RESERVE(memory, array, wanted) && ((array).count = (uint32_t)(wanted), true))
#define YM_PUSH(memory, array, item) \
    (YM_RESERVE(memory, array, (size_t)(array).count + 1) && \
     ((array).items[(array).count] = (item), (array).count++, true))

/* For inner loops, which leave the failure in `refused`. */
#define YM_APPEND(memory, array, item) ((void)YM_PUSH(memory, array, item))

#define YM_RELEASE(memory, array) \
    (ym_free(memory, (array).items, (array).capacity * sizeof *(array).items), \
     (array).items = NULL, (array).count = (array).capacity = 0)

typedef YM_ARRAY(uint32_t) ym_indices;
typedef YM_ARRAY(double) ym_numbers;
typedef YM_ARRAY(yomp_vec2) ym_points;

#endif
