#include "reader.h"

#include "text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Small allocations share a block, so AddressSanitizer must be told where each one ends. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#endif
#if defined(SANITIZED) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
enum { GUARD_SIZE = 8 };
#else
#define ASAN_POISON_MEMORY_REGION(memory, size)
#define ASAN_UNPOISON_MEMORY_REGION(memory, size)
enum { GUARD_SIZE = 0 };
#endif

enum {
    ALIGNMENT = 16,
    LARGEST_SMALL = 1024, /* anything larger has a block of its own */
    SHARED_BLOCK = 16384,
    MOST_WARNINGS = 20, /* more would bury the answer */
    LONGEST_WARNING = 1024,
    LONGEST_PATH_SHOWN = 200
};

/* Its memory follows it, HEADER_SIZE from its start. */
struct yl_block {
    yl_block *previous, *next;
    size_t size;
};
#define HEADER_SIZE ((sizeof(yl_block) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT)

bool yl_afford(yl_reader *reader, uint64_t size) {
    return (size <= reader->def.max_bytes - reader->bytes && size <= SIZE_MAX - HEADER_SIZE) ||
           YL_FAIL(reader, YOMP_ERROR_LIMIT, reader->place, "raise max_bytes (--max-bytes)",
                   "reading this would take more than %llu bytes of memory",
                   (unsigned long long)reader->def.max_bytes);
}

static void *allocate_block(yl_reader *reader, size_t size) {
    if (!yl_afford(reader, size)) return NULL;
    yomp_allocator allocator = reader->def.allocator;
    size_t whole = HEADER_SIZE + size;
    yl_block *block =
        allocator.resize ? allocator.resize(allocator.context, NULL, 0, whole) : calloc(1, whole);
    if (!block) {
        yl_report_no_memory(reader, reader->place);
        return NULL;
    }
    if (allocator.resize) memset(block, 0, whole);
    block->size = size;
    block->next = reader->blocks;
    if (block->next) block->next->previous = block;
    reader->blocks = block;
    reader->bytes += size;
    return (char *)block + HEADER_SIZE;
}

static void free_block(const yl_reader *reader, yl_block *block) {
    ASAN_UNPOISON_MEMORY_REGION(block, HEADER_SIZE + block->size);
    yomp_allocator allocator = reader->def.allocator;
    if (allocator.resize) {
        allocator.resize(allocator.context, block, HEADER_SIZE + block->size, 0);
    } else {
        free(block);
    }
}

void yl_reader_close(yl_reader *reader) {
    while (reader->blocks) {
        yl_block *block = reader->blocks;
        reader->blocks = block->next;
        free_block(reader, block);
    }
}

void *yl_allocate(yl_reader *reader, size_t size) {
    if (size > LARGEST_SMALL) return allocate_block(reader, size);
    size_t room = (size + GUARD_SIZE + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!reader->spare || room > reader->spare_size) {
        char *fresh = allocate_block(reader, SHARED_BLOCK);
        if (!fresh) return NULL;
        ASAN_POISON_MEMORY_REGION(fresh, SHARED_BLOCK);
        reader->spare = fresh;
        reader->spare_size = SHARED_BLOCK;
    }
    void *memory = reader->spare;
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    reader->spare += room;
    reader->spare_size -= room;
    return memory;
}

void yl_release(yl_reader *reader, void *memory, size_t size) {
    if (size <= LARGEST_SMALL) return;
    yl_block *block = (void *)((char *)memory - HEADER_SIZE);
    *(block->previous ? &block->previous->next : &reader->blocks) = block->next;
    if (block->next) block->next->previous = block->previous;
    reader->bytes -= block->size;
    free_block(reader, block);
}

/* A large block can often grow where it is, which spares copying it and touching fresh pages. */
static void *enlarge_block(yl_reader *reader, void *memory, size_t size) {
    yl_block *block = (void *)((char *)memory - HEADER_SIZE);
    size_t old_size = block->size;
    if (!yl_afford(reader, size - old_size)) return NULL;
    yomp_allocator allocator = reader->def.allocator;
    size_t whole = HEADER_SIZE + size;
    block = allocator.resize
                ? allocator.resize(allocator.context, block, HEADER_SIZE + old_size, whole)
                : realloc(block, whole);
    if (!block) {
        yl_report_no_memory(reader, reader->place);
        return NULL;
    }
    *(block->previous ? &block->previous->next : &reader->blocks) = block;
    if (block->next) block->next->previous = block;
    block->size = size;
    reader->bytes += size - old_size;
    return (char *)block + HEADER_SIZE;
}

bool yl_grow(yl_reader *reader, void *items, size_t *capacity, size_t item_size, size_t wanted) {
    size_t grown = *capacity + *capacity / 2 + 1;
    if (grown < wanted) grown = wanted;
    if (grown > SIZE_MAX / 2 / item_size) return yl_afford(reader, UINT64_MAX);
    size_t size = grown * item_size;
    size_t old_size = *capacity * item_size;
    void *old = NULL;
    memcpy(&old, items, sizeof old);
    bool large = old_size > LARGEST_SMALL;
    void *fresh = large ? enlarge_block(reader, old, size) : yl_allocate(reader, size);
    if (!fresh) return false;
    if (old && !large) memcpy(fresh, old, old_size);
    memcpy(items, &fresh, sizeof fresh);
    *capacity = grown;
    return true;
}

char *yl_copy_text(yl_reader *reader, const char *text, size_t length) {
    char *copy = yl_allocate(reader, length + 1);
    if (copy && length > 0) memcpy(copy, text, length);
    return copy;
}

const char *yl_trim(yl_reader *reader, const char *text) {
    text = yl_skip_spaces(text);
    size_t length = strlen(text);
    while (length > 0 && yl_is_space(text[length - 1]))
        length--;
    return text[length] ? yl_copy_text(reader, text, length) : text;
}

char *yl_next_name(yl_reader *reader, const char **list) {
    const char *name = yl_skip_spaces(*list);
    size_t length = strcspn(name, ",");
    *list = name + length + (name[length] == ',');
    while (length > 0 && yl_is_space(name[length - 1]))
        length--;
    return yl_copy_text(reader, name, length);
}

char *yl_format(yl_reader *reader, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = vsnprintf(NULL, 0, format, values);
    va_end(values);

    size_t size = length < 0 ? SIZE_MAX : (size_t)length + 1;
    char *text = yl_allocate(reader, size);
    if (!text) return NULL;
    va_start(values, format);
    vsnprintf(text, size, format, values);
    va_end(values);
    return text;
}

/* Writes "file:line: " and returns its length. A long path loses its head, to leave room. */
static size_t write_place(char *text, size_t size, yl_place place) {
    if (!place.file) return 0;
    size_t length = strlen(place.file);
    const char *cut = length > LONGEST_PATH_SHOWN ? "..." : "";
    const char *file = *cut ? place.file + length - LONGEST_PATH_SHOWN : place.file;
    if (place.line == 0) return (size_t)snprintf(text, size, "%s%s: ", cut, file);
    return (size_t)snprintf(text, size, "%s%s:%lu: ", cut, file, (unsigned long)place.line);
}

void yl_report(yl_reader *reader, yomp_status status, yl_place place, const char *remedy,
               const char *cause, ...) {
    yomp_error *error = &reader->error;
    error->status = status;
    size_t used = write_place(error->cause, sizeof error->cause, place);
    va_list values;
    va_start(values, cause);
    vsnprintf(error->cause + used, sizeof error->cause - used, cause, values);
    va_end(values);
    snprintf(error->remedy, sizeof error->remedy, "%s", remedy);
}

bool yl_warn(yl_reader *reader, yl_place place, const char *format, ...) {
    if (reader->warnings.count > MOST_WARNINGS) return true;
    char text[LONGEST_WARNING];
    size_t used = write_place(text, sizeof text, place);
    va_list values;
    va_start(values, format);
    vsnprintf(text + used, sizeof text - used, format, values);
    va_end(values);

    for (size_t i = 0; i < reader->warnings.count; i++) {
        if (strcmp(reader->warnings.items[i], text) == 0) return true;
    }
    const char *kept = reader->warnings.count < MOST_WARNINGS
                           ? yl_copy_text(reader, text, strlen(text))
                           : "further warnings are left out";
    return kept && YL_PUSH(reader, reader->warnings, kept);
}
