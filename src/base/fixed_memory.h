/* For arrays laid over a caller's own buffer: one that would outgrow it sets `refused` instead. */
#ifndef YM_FIXED_MEMORY_H
#define YM_FIXED_MEMORY_H

#include "base/memory.h"

static inline void *ym_never_resize(void *context, void *block, size_t old_size, size_t new_size) {
    (void)context, (void)block, (void)old_size, (void)new_size;
    return NULL;
}

static inline ym_memory ym_fixed_memory(void) {
    ym_memory memory = {{ym_never_resize, NULL}, 0, false};
    return memory;
}

#endif
