/* The header of every stored file. It is the same in all versions, and little-endian:
 *
 *     0  magic: 0x89 "YOMP" \r \n 0x1A     16  the body's length, 8 bytes
 *     8  kind: four letters                24  the body's CRC-32
 *    12  the kind's format version         28  the CRC-32 of the 28 bytes before
 */
#ifndef YM_ENVELOPE_H
#define YM_ENVELOPE_H

#include "base/stream.h"

enum { YM_ENVELOPE_SIZE = 32 };

typedef enum ym_file_kind {
    YM_SNAPSHOT_FILE,
    YM_GRAPH_FILE,
    YM_ATLAS_FILE,
    YM_LEVEL_FILE,
    YM_FILE_KINDS
} ym_file_kind;

/* The format version that this release writes. It reads those from 1 up to that. */
uint32_t ym_file_version(ym_file_kind kind);

/* Whether bytes start as a stored file does, however short or damaged they are after that. */
bool ym_is_stored_file(const void *bytes, size_t size);

/* Checks the envelope, and opens `stream` on the body. Walk it, then call ym_stream_finish(). */
yomp_status ym_envelope_open(ym_stream *stream, ym_file_kind kind, const void *bytes, size_t size,
                             ym_memory *memory, yomp_error *error);

/* A stream that writes a body into the caller's `bytes`, or with NULL only counts. */
ym_stream ym_envelope_begin(ym_file_kind kind, void *bytes, size_t capacity, yomp_error *error);

/* Puts the header before that body, and gives the whole `size`. Fails if it did not fit. */
yomp_status ym_envelope_seal(ym_stream *stream, ym_file_kind kind, size_t *size);

/* Passes on how a call that was given what was read has ended. A refusal is the file's fault. */
yomp_status ym_blame_stored(yomp_status status, const yomp_error *fault, ym_file_kind kind,
                            yomp_error *error);

/* As zlib's and PNG's. */
uint32_t ym_crc32(const void *bytes, size_t size);

#endif
