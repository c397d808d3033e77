#include "cells.h"

#include "text.h"

#include <limits.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#define SAVE_AGAIN "save the map again from its editor"

enum {
    CELL_BYTES = 4,
    ZLIB_OR_GZIP = MAX_WBITS + 32,
    SHORTEST_STRETCH = 16, /* of CSV without spaces that is worth looking for */
    SPACED_TEXT = 4096     /* how far to go on without looking, after a shorter one */
};

static size_t cell_count(const yl_chunk *chunk) {
    return (size_t)(chunk->span.columns * chunk->span.rows);
}

bool yl_allocate_cells(yl_reader *reader, yl_chunk *chunk) {
    uint64_t count = (uint64_t)chunk->span.columns * (uint64_t)chunk->span.rows;
    reader->place = chunk->place;
    chunk->cells =
        yl_allocate(reader, count > SIZE_MAX / CELL_BYTES ? SIZE_MAX : (size_t)count * CELL_BYTES);
    return chunk->cells != NULL;
}

bool yl_check_cell_count(yl_reader *reader, const yl_chunk *chunk, size_t count) {
    return count == cell_count(chunk) ||
           YL_BAD(reader, chunk->place, SAVE_AGAIN,
                  "there are %zu tiles, but %lld x %lld needs %zu", count,
                  (long long)chunk->span.columns, (long long)chunk->span.rows, cell_count(chunk));
}

static yl_place place_in_text(const yl_chunk *chunk, const char *text, const char *at) {
    yl_place place = chunk->place;
    for (; text < at; text++)
        place.line += *text == '\n';
    return place;
}

/* Reads the numbers of a stretch of digits and commas that ends in a comma, with no branch on what
 * they are, as that cannot be foretold. If one is empty or too large, it reads none. */
static bool decode_stretch(const char *at, const char *end, yl_chunk *chunk, size_t *count) {
    uint32_t *cell = chunk->cells + *count;
    const uint32_t *past = chunk->cells + cell_count(chunk);
    uint64_t value = 0;
    uint64_t seen = 0;
    uint64_t after_digit = 0;
    uint64_t filled = UINT64_MAX;
    for (; at < end && cell < past; at++) {
        uint64_t on_digit = 0 - (uint64_t)(*at >> 4 & 1); /* digits are 0x3_, a comma is 0x2C */
        *cell = (uint32_t)value;
        cell += (size_t)(on_digit + 1);
        value = (value * 10 + (uint64_t)(*at & 15)) & on_digit;
        seen |= value;
        filled &= on_digit | after_digit;
        after_digit = on_digit;
    }
    if (at < end || seen > UINT32_MAX || !filled) return false;
    *count = (size_t)(cell - chunk->cells);
    return true;
}

static bool decode_csv(yl_reader *reader, const char *text, yl_chunk *chunk) {
    size_t count = 0;
    size_t room = cell_count(chunk);
    size_t tried = 0; /* no stretch is looked for before here */
    for (const char *at = yl_skip_spaces(text); *at; count++) {
        if ((size_t)(at - text) >= tried && count < room) {
            size_t length = strspn(at, "0123456789,");
            tried = (size_t)(at - text) + (length < SHORTEST_STRETCH ? SPACED_TEXT : length);
            while (length > 0 && at[length - 1] != ',')
                length--;
            if (decode_stretch(at, at + length, chunk, &count)) at = yl_skip_spaces(at + length);
            if (!*at) break;
        }
        const char *start = at;
        uint64_t cell = 0;
        for (; yl_is_digit(*at) && cell <= UINT32_MAX; at++)
            cell = cell * 10 + (uint64_t)(*at - '0');
        if (at == start || cell > UINT32_MAX || (*at && *at != ',' && !yl_is_space(*at))) {
            size_t length = strcspn(start, ",\r\n");
            return YL_BAD(reader, place_in_text(chunk, text, start), SAVE_AGAIN,
                          "\"%.*s\" is not a tile number", length < 20 ? (int)length : 20, start);
        }
        if (count < room) chunk->cells[count] = (uint32_t)cell;
        while (yl_is_space(*at))
            at++;
        if (*at == ',') at++;
        while (yl_is_space(*at))
            at++;
    }
    return yl_check_cell_count(reader, chunk, count);
}

static int base64_value(char c) {
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (yl_is_digit(c)) return c - '0' + 52;
    return c == '+' ? 62 : c == '/' ? 63 : -1;
}

static bool decode_base64(yl_reader *reader, const char *text, const yl_chunk *chunk,
                          yl_bytes *bytes) {
    bytes->capacity = strlen(text) / 4 * 3 + 3;
    bytes->items = yl_allocate(reader, bytes->capacity);
    if (!bytes->items) return false;
    unsigned char *out = (unsigned char *)bytes->items;
    uint32_t bits = 0;
    int bit_count = 0;
    bool padded = false;
    for (const char *at = text; *at; at++) {
        padded = padded || *at == '=';
        if (*at == '=' || yl_is_space(*at)) continue;
        int value = base64_value(*at);
        if (value < 0 || padded) {
            return YL_BAD(reader, place_in_text(chunk, text, at), SAVE_AGAIN,
                          "the tile data is not valid base64");
        }
        bits = (bits << 6 | (uint32_t)value) & 0xFFFF;
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        out[bytes->count++] = (unsigned char)(bits >> bit_count);
    }
    return true;
}

/* The decompressors write into the cells and nowhere else, so a bomb stops where they end. */
static bool refuse_surplus(yl_reader *reader, const yl_chunk *chunk) {
    return YL_BAD(reader, chunk->place, SAVE_AGAIN,
                  "the compressed data holds more than %lld x %lld tiles",
                  (long long)chunk->span.columns, (long long)chunk->span.rows);
}

static bool refuse_unpacking(yl_reader *reader, const yl_chunk *chunk, bool no_memory,
                             const char *fault) {
    if (no_memory) return yl_report_no_memory(reader, chunk->place);
    return YL_BAD(reader, chunk->place, SAVE_AGAIN, "the compressed tile data is damaged: %s",
                  fault);
}

static bool unpack_deflate(yl_reader *reader, const yl_bytes *bytes, yl_chunk *chunk,
                           size_t *size) {
    size_t room = cell_count(chunk) * CELL_BYTES;
    if (room > UINT_MAX || bytes->count > UINT_MAX) {
        return YL_BAD(reader, chunk->place, "store the layer with zstd",
                      "zlib data of over 4 GiB is not supported");
    }
    z_stream stream = {.next_in = (Bytef *)bytes->items,
                       .avail_in = (uInt)bytes->count,
                       .next_out = (Bytef *)chunk->cells,
                       .avail_out = (uInt)room};
    int result = inflateInit2(&stream, ZLIB_OR_GZIP);
    if (result == Z_OK) result = inflate(&stream, Z_FINISH);
    const char *fault = stream.msg ? stream.msg : "it ends early";
    *size = room - stream.avail_out;
    bool surplus = result == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0;
    inflateEnd(&stream);
    if (result == Z_STREAM_END) return true;
    return surplus ? refuse_surplus(reader, chunk)
                   : refuse_unpacking(reader, chunk, result == Z_MEM_ERROR, fault);
}

static bool unpack_zstd(yl_reader *reader, const yl_bytes *bytes, yl_chunk *chunk, size_t *size) {
    *size =
        ZSTD_decompress(chunk->cells, cell_count(chunk) * CELL_BYTES, bytes->items, bytes->count);
    if (!ZSTD_isError(*size)) return true;
    ZSTD_ErrorCode code = ZSTD_getErrorCode(*size);
    if (code == ZSTD_error_dstSize_tooSmall) return refuse_surplus(reader, chunk);
    return refuse_unpacking(reader, chunk, code == ZSTD_error_memory_allocation,
                            ZSTD_getErrorName(*size));
}

/* Puts the bytes into the cells, and gives in `size` how many there were. */
static bool unpack(yl_reader *reader, const yl_bytes *bytes, const char *compression,
                   yl_chunk *chunk, size_t *size) {
    if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0)
        return unpack_deflate(reader, bytes, chunk, size);
    if (strcmp(compression, "zstd") == 0) return unpack_zstd(reader, bytes, chunk, size);
    if (*compression) {
        return YL_BAD(reader, chunk->place, "use zlib, gzip, zstd or none",
                      "the compression \"%.40s\" is not supported", compression);
    }
    *size = bytes->count;
    if (*size > 0 && *size == cell_count(chunk) * CELL_BYTES)
        memcpy(chunk->cells, bytes->items, *size);
    return true;
}

bool yl_decode_cells(yl_reader *reader, const char *text, const char *encoding,
                     const char *compression, yl_chunk *chunk) {
    if (strcmp(encoding, "csv") == 0) return decode_csv(reader, text, chunk);
    if (strcmp(encoding, "base64") != 0) {
        return YL_BAD(reader, chunk->place, "use csv or base64",
                      "the encoding \"%.40s\" is not supported", encoding);
    }

    yl_bytes bytes = {0};
    size_t size = 0;
    if (!decode_base64(reader, text, chunk, &bytes)) return false;
    if (!unpack(reader, &bytes, compression, chunk, &size)) return false;
    yl_release(reader, bytes.items, bytes.capacity);
    if (size % CELL_BYTES != 0)
        return YL_BAD(reader, chunk->place, SAVE_AGAIN, "the tile data ends inside a tile");
    if (!yl_check_cell_count(reader, chunk, size / CELL_BYTES)) return false;

    for (size_t i = 0; i < cell_count(chunk); i++) {
        const unsigned char *low_first = (const unsigned char *)&chunk->cells[i];
        chunk->cells[i] = (uint32_t)low_first[0] | (uint32_t)low_first[1] << 8 |
                          (uint32_t)low_first[2] << 16 | (uint32_t)low_first[3] << 24;
    }
    return true;
}
