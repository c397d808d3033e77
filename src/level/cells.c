#include "cells.h"

#include "text.h"

#include <limits.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#define SAVE_AGAIN "save the map again from its editor"

enum { CELL_BYTES = 4, ZLIB_OR_GZIP = MAX_WBITS + 32, BLOCK = 256 };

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

/* Reads the numbers that end within BLOCK letters, and gives how many letters they take. It reads
 * none if any is long or odd. Digits cannot be foretold, so it has no branch on them, and the
 * compiler takes many at a time. */
static size_t decode_block(const char *text, uint32_t *cells, size_t *count) {
    enum { LEAD = 5 };
    uint8_t digits[LEAD + BLOCK] = {0};
    uint8_t masks[LEAD + BLOCK] = {0}; /* all ones for a digit */
    uint8_t commas[BLOCK];
    uint16_t before[BLOCK]; /* the number that ends before each letter */
    uint8_t odd = 0;
    for (size_t i = 0; i < BLOCK; i++) {
        uint8_t digit = (uint8_t)(text[i] - '0');
        masks[LEAD + i] = (uint8_t)(0 - (digit < 10));
        digits[LEAD + i] = digit & masks[LEAD + i];
        commas[i] = text[i] == ',';
        odd |= (uint8_t)((digit < 10) + commas[i] + (text[i] == ' ') + (text[i] == '\n') +
                             (text[i] == '\r') ==
                         0);
    }
    for (size_t i = 0; i < BLOCK; i++) {
        const uint8_t *digit = digits + LEAD + i;
        const uint8_t *mask = masks + LEAD + i;
        uint8_t three = mask[-2] & mask[-3];
        before[i] = (uint16_t)(digit[-1] + 10 * digit[-2] + 100 * (digit[-3] & mask[-2]) +
                               1000 * (digit[-4] & three));
        uint8_t ends = mask[-1] & (uint8_t)~mask[0] & 1;
        odd |= (uint8_t)((ends ^ commas[i]) | (ends & three & mask[-4] & mask[-5]));
    }
    if (odd) return 0;
    size_t found = *count;
    for (size_t i = 0; i < BLOCK; i++) {
        cells[found] = before[i];
        found += commas[i];
    }
    *count = found;
    size_t length = BLOCK;
    while (length > 0 && !commas[length - 1])
        length--;
    return length;
}

static bool decode_csv(yl_reader *reader, const char *text, yl_chunk *chunk) {
    size_t count = 0;
    size_t room = cell_count(chunk);
    const char *end = text + strlen(text);
    const char *tried = text; /* up to here, numbers are read one by one */
    for (const char *at = yl_skip_spaces(text); *at; count++) {
        while (at >= tried && end - at > BLOCK && count + BLOCK < room) {
            size_t length = decode_block(at, chunk->cells, &count);
            if (length == 0) tried = at + BLOCK;
            at = yl_skip_spaces(at + length);
        }
        if (!*at) break;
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
