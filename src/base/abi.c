#include "base/abi.h"

#include "base/error.h"

#include <string.h>

/* Anything outside this range is a struct that was never initialised. */
enum { SMALLEST_STRUCT = 8, LARGEST_STRUCT = 4096 };

const char *yomp_version(void) {
    return YOMP_VERSION;
}

uint32_t yomp_abi_version(void) {
    return YOMP_ABI_VERSION;
}

void ym_give_defaults(void *def, size_t def_size, const void *defaults, size_t size) {
    if (!def || def_size < SMALLEST_STRUCT || def_size > LARGEST_STRUCT) return;
    memset(def, 0, def_size);
    memcpy(def, defaults, def_size < size ? def_size : size);
    uint32_t struct_size = (uint32_t)def_size;
    memcpy(def, &struct_size, sizeof struct_size);
}

static yomp_status read_struct_size(const void *theirs, const char *type, const char *remedy,
                                    uint32_t *size, yomp_error *error) {
    if (!theirs) return YM_FAIL(error, YOMP_ERROR_ARGUMENT, remedy, "the %s is NULL", type);
    memcpy(size, theirs, sizeof *size);
    if (*size >= SMALLEST_STRUCT && *size <= LARGEST_STRUCT && *size % 4 == 0) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, remedy, "the %s has a struct_size of %lu", type,
                   (unsigned long)*size);
}

yomp_status ym_read_def(void *ours, size_t size, const void *def, const char *type,
                        yomp_error *error) {
    uint32_t their_size = 0;
    YM_TRY(read_struct_size(def, type, "start from its default def, or YOMP_INIT", &their_size,
                            error));
    for (size_t i = size; i < their_size; i++) {
        if (((const unsigned char *)def)[i] == 0) continue;
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "link the Yomp that these headers came with",
                       "the %s sets an option that Yomp " YOMP_VERSION " does not have", type);
    }
    memcpy(ours, def, their_size < size ? their_size : size);
    uint32_t struct_size = (uint32_t)size;
    memcpy(ours, &struct_size, sizeof struct_size);
    return YOMP_OK;
}

yomp_status ym_write_output(void *output, const void *ours, size_t size, const char *type,
                            yomp_error *error) {
    uint32_t their_size = 0;
    YM_TRY(read_struct_size(output, type, "start it with YOMP_INIT", &their_size, error));
    ym_give_defaults(output, their_size, ours, size);
    return YOMP_OK;
}

void ym_list_put(ym_list list, uint32_t index, const void *item, size_t size) {
    if (!list.items || index >= list.capacity) return;
    memcpy((char *)list.items + index * list.stride, item, list.stride < size ? list.stride : size);
}

uint32_t ym_list_fill(ym_list list, const void *items, uint32_t count, size_t size, size_t stride) {
    for (uint32_t i = 0; i < count && i < list.capacity; i++) {
        ym_list_put(list, i, (const char *)items + i * stride, size);
    }
    return count;
}
