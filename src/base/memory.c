#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void *resize_with_libc(void *context, void *block, size_t old_size, size_t new_size) {
    (void)context;
    (void)old_size;
    if (new_size > 0) return realloc(block, new_size);
    free(block);
    return NULL;
}

ym_memory ym_memory_make(const yomp_allocator *allocator) {
    ym_memory memory = {{resize_with_libc, NULL}, 0, false};
    if (allocator && allocator->resize) memory.allocator = *allocator;
    return memory;
}

static bool refuse(ym_memory *memory) {
    memory->refused = true;
    return false;
}

bool ym_was_refused(ym_memory *memory) {
    bool refused = memory->refused;
    memory->refused = false;
    return refused;
}

void *ym_allocate(ym_memory *memory, size_t size) {
    void *block = memory->allocator.resize(memory->allocator.context, NULL, 0, size);
    if (!block) {
        refuse(memory);
        return NULL;
    }
    memory->bytes += size;
    return memset(block, 0, size);
}

void ym_free(ym_memory *memory, void *block, size_t size) {
    if (!block) return;
    /* The block may be the object that holds `memory`. */
    yomp_allocator allocator = memory->allocator;
    memory->bytes -= size;
    allocator.resize(allocator.context, block, size, 0);
}

bool ym_grow(ym_memory *memory, void *items, uint32_t *capacity, size_t item_size, size_t wanted) {
    size_t most = SIZE_MAX / item_size < YM_NONE ? SIZE_MAX / item_size : YM_NONE - 1;
    if (wanted > most) return refuse(memory);
    size_t roomy = (size_t)*capacity + *capacity / (*capacity < 64 ? 2 : 6) + 2;
    size_t grown = roomy > wanted && roomy <= most ? roomy : wanted;

    void *block = NULL;
    memcpy(&block, items, sizeof block);
    block = memory->allocator.resize(memory->allocator.context, block, *capacity * item_size,
                                     grown * item_size);
    if (!block) return refuse(memory);
    memcpy(items, &block, sizeof block);
    memory->bytes += (grown - *capacity) * item_size;
    *capacity = (uint32_t)grown;
    return true;
}
