#include "support/stored_file.h"

#include <stdio.h>

stored_file copy_of_stored(stored_file file, size_t size) {
    stored_file copy = {calloc(size ? size : 1, 1), size};
    CHECK(copy.bytes);
    memcpy(copy.bytes, file.bytes, size < file.size ? size : file.size);
    return copy;
}

bool is_same_stored(stored_file one, stored_file other) {
    return one.size == other.size && memcmp(one.bytes, other.bytes, one.size) == 0;
}

stored_file stored_snapshot(const yomp_history *history, yomp_id snapshot) {
    stored_file file;
    STORE(file, yomp_history_write(history, snapshot, bytes, size, &size, &error));
    return file;
}

yomp_status restore_stored(yomp_history *history, stored_file file, yomp_error *error) {
    yomp_id snapshot = 0;
    yomp_status status = yomp_history_read(history, file.bytes, file.size, &snapshot, error);
    if (status != YOMP_OK) return status;
    status = yomp_history_restore(history, snapshot, error);
    yomp_history_remove_snapshot(history, snapshot, NULL);
    return status;
}

stored_file read_stored(const char *path) {
    static uint8_t bytes[1 << 20];
    char whole[1024];
    snprintf(whole, sizeof whole, "%s/%s", YOMP_SOURCE_DIR, path);
    FILE *file = fopen(whole, "rb");
    REQUIRE(file, "cannot read %s", whole);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return copy_of_stored((stored_file){bytes, size}, size);
}

/* From the manual's words, and not the library's code. */
static uint32_t checksum_of(const uint8_t *bytes, size_t size) {
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        sum ^= bytes[i];
        for (int bit = 0; bit < 8; bit++)
            sum = sum >> 1 ^ (sum & 1) * 0xEDB88320U;
    }
    return ~sum;
}

static void put_little(uint8_t *at, uint64_t value, size_t size) {
    for (size_t i = 0; i < size; i++)
        at[i] = (uint8_t)(value >> 8 * i);
}

void mend_stored(uint8_t *bytes, size_t size) {
    put_little(bytes + 16, size - STORED_HEADER, 8);
    put_little(bytes + 24, checksum_of(bytes + STORED_HEADER, size - STORED_HEADER), 4);
    put_little(bytes + 28, checksum_of(bytes, 28), 4);
}

static uint32_t get_u32(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

/* The text at the start of its last block, from its length on. */
static uint8_t *release_of(stored_file snapshot) {
    uint8_t *block = snapshot.bytes + STORED_HEADER + 4;
    for (uint32_t left = get_u32(snapshot.bytes + STORED_HEADER); left > 1; left--)
        block += 4 + get_u32(block);
    return block + 4;
}

void sign_as_another_release(stored_file snapshot) {
    release_of(snapshot)[4] = 'x';
    mend_stored(snapshot.bytes, snapshot.size);
}

bool is_of_this_release(stored_file snapshot) {
    const uint8_t *release = release_of(snapshot);
    return get_u32(release) == strlen(YOMP_VERSION) &&
           memcmp(release + 4, YOMP_VERSION, strlen(YOMP_VERSION)) == 0;
}

stored_file forge_stored(stored_file file) {
    static const uint8_t telling[] = {0, 1, 2, 0x7F, 0x80, 0xF0, 0xFF};
    stored_file forged = copy_of_stored(file, file.size);
    for (uint32_t changes = 1 + random_below(3); changes > 0; changes--) {
        uint8_t *at =
            forged.bytes + STORED_HEADER + random_below((uint32_t)file.size - STORED_HEADER);
        uint8_t flipped = (uint8_t)(*at ^ 1U << random_below(8));
        *at = random_below(2) ? telling[random_below(COUNT(telling))] : flipped;
    }
    mend_stored(forged.bytes, forged.size);
    return forged;
}
