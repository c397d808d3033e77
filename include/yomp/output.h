/* Writes a file whole or not at all: a failure, a full disk or a crash leaves the old one. It is
 * for a game's snapshots and baked levels, and is part of the library yomp_level.
 *
 * The new content goes to a draft in the same folder, which then takes the file's place and keeps
 * its permissions. A symbolic link stays, and what it leads to is replaced. What cannot be
 * replaced, such as a pipe or /dev/stdout, is written to directly. A crash may leave a draft, named
 * .yomp-*.draft, behind. */
#ifndef YOMP_OUTPUT_H
#define YOMP_OUTPUT_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Makes the draft, writes the bytes to it, and commits it. */
YOMP_API yomp_status yomp_output_write_whole(const char *path, const void *bytes, size_t size,
                                             yomp_error *error);

/* For what is written bit by bit, or by another library. It uses the C library's memory. */
typedef struct yomp_output yomp_output;

/* Makes an empty draft. Fails with YOMP_ERROR_FILE if the file or its folder may not be written. */
YOMP_API yomp_status yomp_output_create(const char *path, yomp_output **output, yomp_error *error);

/* Open this path to append, write, and close it. The text lasts as long as the output. */
YOMP_API const char *yomp_output_draft(const yomp_output *output);

/* Flushes the draft to the disk, and puts it in the file's place. Call it only if every write
 * worked. */
YOMP_API yomp_status yomp_output_commit(yomp_output *output, yomp_error *error);

/* Deletes a draft that was not committed. NULL is ignored. */
YOMP_API void yomp_output_destroy(yomp_output *output);

#ifdef __cplusplus
}
#endif
#endif
