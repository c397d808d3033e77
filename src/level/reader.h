/* What every stage of reading a level shares: its memory, its limits, its error and its warnings.
 *
 * A function that gives false or NULL has filled the reader's error. All memory goes when the
 * reader closes, so a failure has nothing to undo. */
#ifndef YL_READER_H
#define YL_READER_H

#include <yomp/level.h>

#ifdef __GNUC__
#define YL_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define YL_PRINTF(text, first)
#endif

typedef struct yl_place {
    const char *file; /* NULL if the fault is in no file */
    uint32_t line;    /* 0 for the file as a whole */
} yl_place;

/* A zeroed struct of this shape is an empty list. */
#define YL_LIST(type) \
    struct { \
        type *items; \
        size_t count, capacity; \
    }

typedef YL_LIST(char) yl_bytes;
typedef YL_LIST(yomp_vec2) yl_points;
typedef struct yl_block yl_block;

typedef struct yl_reader {
    yomp_level_def def;
    yomp_error error;
    yl_place place; /* what is being read, for faults that have no place of their own */
    YL_LIST(const char *) warnings;

    /* A file that is already in memory. It is known by the address of its path. */
    const char *held_path;
    const void *held_bytes;
    size_t held_size;
    bool diskless; /* no file may be opened */

    yl_block *blocks;
    char *spare; /* the rest of the block that small things are cut from */
    size_t spare_size;
    uint64_t bytes;
} yl_reader;

void yl_reader_close(yl_reader *reader);

/* Fails if holding this many more bytes would pass the limit. */
bool yl_afford(yl_reader *reader, uint64_t size);

/* Zeroed memory. */
void *yl_allocate(yl_reader *reader, size_t size);

/* Gives memory back early, which is worth doing only for what may be large. */
void yl_release(yl_reader *reader, void *memory, size_t size);

/* `items` is the address of a list's pointer. The room that is gained may hold anything. */
bool yl_grow(yl_reader *reader, void *items, size_t *capacity, size_t item_size, size_t wanted);

#define YL_RESERVE(reader, list, wanted) \
    ((wanted) <= (list).capacity || \
     yl_grow(reader, &(list).items, &(list).capacity, sizeof *(list).items, wanted))
#define YL_PUSH(reader, list, item) \
    (YL_RESERVE(reader, list, (list).count + 1) && ((list).items[(list).count++] = (item), true))

char *yl_copy_text(yl_reader *reader, const char *text, size_t length);

/* The text without the spaces at its ends, copied only if need be. */
const char *yl_trim(yl_reader *reader, const char *text);

/* Copies the first name of a list with commas, without its spaces, and moves `list` past it. */
char *yl_next_name(yl_reader *reader, const char **list);

char *yl_format(yl_reader *reader, const char *format, ...) YL_PRINTF(2, 3);

void yl_report(yl_reader *reader, yomp_status status, yl_place place, const char *remedy,
               const char *cause, ...) YL_PRINTF(5, 6);

/* Both give false. After the place come the remedy, then the cause as for printf. They are macros
 * so that static analysis sees the result. */
#define YL_FAIL(reader, status, ...) (yl_report(reader, status, __VA_ARGS__), false)
#define YL_BAD(reader, ...) YL_FAIL(reader, YOMP_ERROR_FORMAT, __VA_ARGS__)

static inline bool yl_report_no_memory(yl_reader *reader, yl_place place) {
    return YL_FAIL(reader, YOMP_ERROR_MEMORY, place, "free some memory and try again",
                   "out of memory");
}

/* A repeated warning is kept once. */
bool yl_warn(yl_reader *reader, yl_place place, const char *format, ...) YL_PRINTF(3, 4);

#endif
