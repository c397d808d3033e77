/* What every part of Yomp shares. The conventions:
 *
 * - A call that can fail returns a yomp_status and leaves its object as it was. Its last argument
 *   is a yomp_error, or NULL, which is filled only on failure.
 * - A struct that starts with `struct_size` may grow in a later release. Get a `_def` from its
 *   yomp_default_..._def(), and start any other with YOMP_INIT:
 *
 *       yomp_error error = YOMP_INIT(yomp_error);
 *
 * - Defaults that take a world follow its scale. With NULL, they are for a scale of 1.
 * - Lists are copied out as (items, capacity, stride). The call writes at most `capacity` items,
 *   `stride` bytes apart, and returns how many there are. Pass a capacity of 0 to count.
 * - A listed struct may grow too, unless it says otherwise, so pass its size as the `stride`. Only
 *   what does not grow, such as ids, numbers, points and bounds, may be a field of a larger item.
 * - An enum may gain values. Ignore events of kinds that you do not know.
 * - Lengths are in the game's own unit, with y up or y down. Times are in seconds, and
 *   speeds are lengths a second.
 * - A call that takes an object as const only reads it, so threads may make such calls at once.
 */
#ifndef YOMP_BASE_H
#define YOMP_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(YOMP_EXPORTS)
#define YOMP_API __declspec(dllexport)
#elif defined(__GNUC__) && defined(YOMP_EXPORTS)
#define YOMP_API __attribute__((visibility("default")))
#else
#define YOMP_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define YOMP_VERSION "0.1.0"
#define YOMP_ABI_VERSION 1

/* Starts a struct that the library fills: zero, but for its size. */
#define YOMP_INIT(type) \
    { .struct_size = sizeof(type) }

typedef int32_t yomp_status;
enum {
    YOMP_OK = 0,
    YOMP_ERROR_ARGUMENT = 1, /* NULL, NaN, a negative size, a self-crossing polygon... */
    YOMP_ERROR_STALE_ID = 2, /* the id names nothing, or something since removed */
    YOMP_ERROR_MEMORY = 3,   /* the allocator refused */
    YOMP_ERROR_LIMIT = 4,    /* a limit set in a def would be passed */
    YOMP_ERROR_STATE = 5,    /* the object is not ready for this call */
    YOMP_ERROR_FILE = 6,     /* a file could not be read or written */
    YOMP_ERROR_FORMAT = 7,   /* a file's content is wrong or not supported */
    YOMP_ERROR_CALLBACK = 8  /* a callback of the game's failed */
};

typedef struct yomp_error {
    uint32_t struct_size;
    yomp_status status;
    char cause[512];  /* what was wrong */
    char remedy[512]; /* what to do about it */
} yomp_error;

/* Names a thing inside an object. It fits 53 bits, and is never reused. 0 names nothing. */
typedef uint64_t yomp_id;

/* In place of the number of a node, an edge, a mechanism or an item: none. */
#define YOMP_NO_INDEX UINT32_MAX

typedef struct yomp_vec2 {
    double x, y;
} yomp_vec2;

typedef struct yomp_bounds {
    yomp_vec2 min, max;
} yomp_bounds;

/* Where an object gets its memory. Leave `resize` NULL for the C library's.
 * `block` is NULL to allocate, and `new_size` is 0 to free. Return NULL to refuse, leaving `block`
 * as it was. Blocks must be aligned as malloc's are. */
typedef struct yomp_allocator {
    void *(*resize)(void *context, void *block, size_t old_size, size_t new_size);
    void *context;
} yomp_allocator;

/* The game's way to share work among its threads. Leave `run` NULL to work on the calling thread.
 * `run` calls `task` on ranges that cover [0, count) once, in any order and on any threads, and
 * returns when all are done. The split changes no result. */
typedef void yomp_task(void *task_context, uint32_t begin, uint32_t end);
typedef struct yomp_parallel_for {
    yomp_status (*run)(void *context, yomp_task *task, void *task_context, uint32_t count);
    void *context;
} yomp_parallel_for;

/* A work budget that never runs out. Budgets count work, not time, so results repeat exactly. */
#define YOMP_UNLIMITED UINT32_MAX

/* The binary's YOMP_VERSION and YOMP_ABI_VERSION. A binding refuses another ABI version. */
YOMP_API const char *yomp_version(void);
YOMP_API uint32_t yomp_abi_version(void);

/* A status in a word or two, such as "stale id". */
YOMP_API const char *yomp_status_name(yomp_status status);

#ifdef __cplusplus
}
#endif
#endif
