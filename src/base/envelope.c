#include "base/envelope.h"

#define YM_COPY_REMEDY "copy it again in binary mode, or make it again from its source"

/* As in PNG, the odd bytes show up a copy that was made as text. */
static const uint8_t FILE_MAGIC[8] = {0x89, 'Y', 'O', 'M', 'P', '\r', '\n', 0x1A};

static const struct {
    char tag[5];
    const char *name;
    uint32_t version;
} FILE_KINDS[YM_FILE_KINDS] = {
    {"SNAP", "snapshot", 1},
    {"GRPH", "saved graph", 1},
    {"ATLS", "saved atlas", 1},
    {"LEVL", "baked level", 1},
};

typedef struct ym_envelope {
    uint8_t magic[8];
    char tag[4];
    uint32_t version;
    uint64_t length;
    uint32_t body_crc, crc;
} ym_envelope;

static void walk_envelope(ym_stream *stream, ym_envelope *envelope) {
    ym_stream_values(stream, envelope->magic, sizeof envelope->magic, 1);
    ym_stream_values(stream, envelope->tag, sizeof envelope->tag, 1);
    ym_stream_u32(stream, &envelope->version);
    ym_stream_u64(stream, &envelope->length);
    ym_stream_u32(stream, &envelope->body_crc);
    if (!stream->is_reading) envelope->crc = ym_crc32(stream->bytes, stream->at);
    ym_stream_u32(stream, &envelope->crc);
}

enum { CRC_STRIDE = 16 };

/* Row r tells what a byte does to the sum when r more bytes follow it. */
static void fill_crc_table(uint32_t table[CRC_STRIDE][256]) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t sum = byte;
        for (int bit = 0; bit < 8; bit++)
            sum = sum >> 1 ^ (sum & 1 ? 0xEDB88320U : 0);
        table[0][byte] = sum;
    }
    for (uint32_t row = 1; row < CRC_STRIDE; row++) {
        for (uint32_t byte = 0; byte < 256; byte++)
            table[row][byte] = table[row - 1][byte] >> 8 ^ table[0][table[row - 1][byte] & 255];
    }
}

uint32_t ym_crc32(const void *bytes, size_t size) {
    uint32_t table[CRC_STRIDE][256];
    fill_crc_table(table);
    const uint8_t *at = (const uint8_t *)bytes;
    uint32_t sum = UINT32_MAX;
    for (; size >= CRC_STRIDE; size -= CRC_STRIDE, at += CRC_STRIDE) {
        uint32_t ahead = 0;
        for (size_t i = sizeof sum; i < CRC_STRIDE; i++)
            ahead ^= table[CRC_STRIDE - 1 - i][at[i]];
        for (size_t i = 0; i < sizeof sum; i++)
            ahead ^= table[CRC_STRIDE - 1 - i][(at[i] ^ sum >> 8 * i) & 255];
        sum = ahead;
    }
    for (; size > 0; size--, at++)
        sum = sum >> 8 ^ table[0][(sum ^ *at) & 255];
    return ~sum;
}

uint32_t ym_file_version(ym_file_kind kind) {
    return FILE_KINDS[kind].version;
}

bool ym_is_stored_file(const void *bytes, size_t size) {
    return bytes && size > 0 && memcmp(bytes, FILE_MAGIC, size < 5 ? size : 5) == 0;
}

static yomp_status check_file_kind(const ym_envelope *envelope, ym_file_kind kind,
                                   yomp_error *error) {
    const char *name = FILE_KINDS[kind].name;
    if (memcmp(envelope->tag, FILE_KINDS[kind].tag, sizeof envelope->tag) != 0) {
        const char *found = "kind of file that this release does not know";
        for (int other = 0; other < YM_FILE_KINDS; other++) {
            if (memcmp(envelope->tag, FILE_KINDS[other].tag, sizeof envelope->tag) == 0)
                found = FILE_KINDS[other].name;
        }
        return YM_FAIL(error, YOMP_ERROR_FORMAT, "pass the right file", "this is a %s, not a %s",
                       found, name);
    }
    if (envelope->version == 0) {
        return YM_FAIL(error, YOMP_ERROR_FORMAT, YM_COPY_REMEDY,
                       "the %s is corrupted: its format version is 0", name);
    }
    if (envelope->version <= FILE_KINDS[kind].version) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_FORMAT, "use a newer Yomp, or make it again with this one",
                   "the %s is newer than Yomp " YOMP_VERSION
                   ": its format version is %lu, and the latest known is %lu",
                   name, (unsigned long)envelope->version, (unsigned long)FILE_KINDS[kind].version);
}

static yomp_status check_file_body(const ym_envelope *envelope, const uint8_t *body, size_t size,
                                   const char *name, yomp_error *error) {
    if (size < envelope->length) {
        return YM_FAIL(error, YOMP_ERROR_FORMAT, YM_COPY_REMEDY,
                       "the %s is cut off: it lacks its last %llu bytes", name,
                       (unsigned long long)(envelope->length - size));
    }
    if (size > envelope->length) {
        return YM_FAIL(error, YOMP_ERROR_FORMAT, YM_COPY_REMEDY,
                       "the %s is corrupted: %llu bytes follow its end", name,
                       (unsigned long long)(size - envelope->length));
    }
    if (ym_crc32(body, size) == envelope->body_crc) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_FORMAT, YM_COPY_REMEDY,
                   "the %s is corrupted: its checksum is wrong", name);
}

yomp_status ym_envelope_open(ym_stream *stream, ym_file_kind kind, const void *bytes, size_t size,
                             ym_memory *memory, yomp_error *error) {
    const char *name = FILE_KINDS[kind].name;
    if (size > 0) YM_REQUIRE(bytes);
    if (size > 0 && !ym_is_stored_file(bytes, size)) {
        return YM_FAIL(error, YOMP_ERROR_FORMAT, "pass the right file",
                       "this is not a %s: it lacks Yomp's magic number", name);
    }
    if (size < YM_ENVELOPE_SIZE) {
        return YM_FAIL(error, YOMP_ERROR_FORMAT, YM_COPY_REMEDY,
                       "the %s is cut off: it has only %lu bytes", name, (unsigned long)size);
    }
    ym_envelope envelope;
    *stream = ym_stream_reader(bytes, size, memory, name, error);
    walk_envelope(stream, &envelope);
    if (memcmp(envelope.magic, FILE_MAGIC, sizeof FILE_MAGIC) != 0 ||
        envelope.crc != ym_crc32(bytes, YM_ENVELOPE_SIZE - sizeof envelope.crc)) {
        return YM_FAIL(error, YOMP_ERROR_FORMAT, YM_COPY_REMEDY,
                       "the %s is corrupted: its header's checksum is wrong", name);
    }
    stream->version = envelope.version;
    YM_TRY(check_file_kind(&envelope, kind, error));
    return check_file_body(&envelope, stream->bytes + YM_ENVELOPE_SIZE, size - YM_ENVELOPE_SIZE,
                           name, error);
}

ym_stream ym_envelope_begin(ym_file_kind kind, void *bytes, size_t capacity, yomp_error *error) {
    ym_stream stream =
        ym_stream_reader(bytes, bytes ? capacity : 0, NULL, FILE_KINDS[kind].name, error);
    stream.is_reading = false;
    stream.version = FILE_KINDS[kind].version;
    (void)ym_stream_take(&stream, YM_ENVELOPE_SIZE);
    return stream;
}

yomp_status ym_envelope_seal(ym_stream *stream, ym_file_kind kind, size_t *size) {
    YM_TRY(stream->status);
    if (size) *size = stream->at + stream->excess;
    if (!stream->bytes) return YOMP_OK;
    if (stream->excess > 0) {
        return YM_FAIL(stream->error, YOMP_ERROR_ARGUMENT, "count first, by passing NULL for bytes",
                       "the %s takes %llu bytes, which is more than the capacity", stream->subject,
                       (unsigned long long)stream->at + stream->excess);
    }
    ym_envelope envelope;
    memcpy(envelope.magic, FILE_MAGIC, sizeof envelope.magic);
    memcpy(envelope.tag, FILE_KINDS[kind].tag, sizeof envelope.tag);
    envelope.version = stream->version;
    envelope.length = stream->at - YM_ENVELOPE_SIZE;
    envelope.body_crc = ym_crc32(stream->bytes + YM_ENVELOPE_SIZE, (size_t)envelope.length);
    stream->at = 0;
    walk_envelope(stream, &envelope);
    return YOMP_OK;
}

yomp_status ym_blame_stored(yomp_status status, const yomp_error *fault, ym_file_kind kind,
                            yomp_error *error) {
    if (status == YOMP_OK) return YOMP_OK;
    if (status == YOMP_ERROR_MEMORY) return YM_OUT_OF_MEMORY(error);
    return YM_FAIL(error, YOMP_ERROR_FORMAT, "make it again from its source",
                   "the %s cannot be used: %s", FILE_KINDS[kind].name, fault->cause);
}
