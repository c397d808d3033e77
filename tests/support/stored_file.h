/* The bytes of a stored file, and ways to spoil them. */
#ifndef STORED_FILE_H
#define STORED_FILE_H

#include "support/testing.h"

enum { STORED_HEADER = 32, STORED_VERSION_AT = 12 };

typedef struct stored_file {
    uint8_t *bytes; /* from malloc(), with none to spare */
    size_t size;
} stored_file;

/* Takes a call that ends in `bytes, size, &size, &error`, and makes it twice: first to count. */
#define STORE(file, call) \
    do { \
        uint8_t *bytes = NULL; \
        size_t size = 0; \
        OK(call); \
        bytes = malloc(size); \
        OK(call); \
        (file) = (stored_file){bytes, size}; \
    } while (0)

stored_file copy_of_stored(stored_file file, size_t size);
bool is_same_stored(stored_file one, stored_file other);

stored_file stored_snapshot(const yomp_history *history, yomp_id snapshot);

/* Reads it and restores it, and keeps no snapshot. */
yomp_status restore_stored(yomp_history *history, stored_file file, yomp_error *error);

/* `path` is from the project's root. */
stored_file read_stored(const char *path);

/* Makes the length and the checksums right again, as a forger would. */
void mend_stored(uint8_t *bytes, size_t size);

/* Changes the release that a snapshot says it is from, and mends it. */
void sign_as_another_release(stored_file snapshot);

/* Whether it says that it is from this one. */
bool is_of_this_release(stored_file snapshot);

/* A copy with a few random changes to its body, and mended. */
stored_file forge_stored(stored_file file);

#endif
