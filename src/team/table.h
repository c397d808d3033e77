/* Numbers rows of words in the order that they are first met, so that equal rows share a number. */
#ifndef YM_TEAM_TABLE_H
#define YM_TEAM_TABLE_H

#include "base/memory.h"

typedef struct ym_row_table {
    uint32_t width, count;
    ym_indices words;
    ym_indices slots; /* 1 + a row's number, or 0; open addressing, never over half full */
} ym_row_table;

/* Forgets every row, and keeps the memory. */
void ym_row_table_reset(ym_row_table *table, uint32_t width);
void ym_row_table_release(ym_row_table *table, ym_memory *memory);

/* A new row gets the number `count` had. YM_NONE if memory runs out. `row` is not the table's. */
uint32_t ym_row_table_number(ym_row_table *table, ym_memory *memory, const uint32_t *row);

static inline const uint32_t *ym_row_table_row(const ym_row_table *table, uint32_t number) {
    return table->words.items + (size_t)number * table->width;
}

static inline size_t ym_row_table_bytes(const ym_row_table *table) {
    return ((size_t)table->words.count + table->slots.count) * sizeof(uint32_t);
}

/* A row as a set of small numbers. */
static inline bool ym_row_has(const uint32_t *row, uint32_t bit) {
    return row[bit / 32] >> bit % 32 & 1;
}

static inline void ym_row_put(uint32_t *row, uint32_t bit, bool value) {
    row[bit / 32] = (row[bit / 32] & ~(1U << bit % 32)) | (uint32_t)value << bit % 32;
}

/* Gives a list that many copies of a number. False if memory runs out. */
bool ym_indices_fill(ym_indices *list, ym_memory *memory, size_t count, uint32_t number);

#endif
