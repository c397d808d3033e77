#include "team/table.h"

#include "base/hash.h"

void ym_row_table_reset(ym_row_table *table, uint32_t width) {
    table->width = width;
    table->count = table->words.count = table->slots.count = 0;
}

void ym_row_table_release(ym_row_table *table, ym_memory *memory) {
    YM_RELEASE(memory, table->words);
    YM_RELEASE(memory, table->slots);
}

bool ym_indices_fill(ym_indices *list, ym_memory *memory, size_t count, uint32_t number) {
    if (!YM_RESIZE(memory, *list, count)) return false;
    for (size_t i = 0; i < count; i++)
        list->items[i] = number;
    return true;
}

/* The row's slot, or the empty one where it belongs. */
static uint32_t *slot_of_row(const ym_row_table *table, const uint32_t *row) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < table->width; i++)
        hash = ym_hash_word(hash, row[i]);
    uint32_t mask = table->slots.count - 1;
    for (uint32_t at = (uint32_t)(hash >> 20) & mask;; at = (at + 1) & mask) {
        uint32_t *slot = &table->slots.items[at];
        if (*slot == 0) return slot;
        const uint32_t *other = ym_row_table_row(table, *slot - 1);
        uint32_t same = 0;
        while (same < table->width && other[same] == row[same])
            same++;
        if (same == table->width) return slot;
    }
}

static bool spread_rows(ym_row_table *table, ym_memory *memory) {
    size_t count = table->slots.count ? 2 * (size_t)table->slots.count : 64;
    if (!ym_indices_fill(&table->slots, memory, count, 0)) return false;
    for (uint32_t i = 0; i < table->count; i++)
        *slot_of_row(table, ym_row_table_row(table, i)) = i + 1;
    return true;
}

uint32_t ym_row_table_number(ym_row_table *table, ym_memory *memory, const uint32_t *row) {
    if (table->count >= table->slots.count / 2 && !spread_rows(table, memory)) return YM_NONE;
    uint32_t *slot = slot_of_row(table, row);
    if (*slot) return *slot - 1;
    size_t end = table->words.count;
    if (!YM_RESIZE(memory, table->words, end + table->width)) return YM_NONE;
    memcpy(table->words.items + end, row, table->width * sizeof *row);
    *slot = ++table->count;
    return *slot - 1;
}
