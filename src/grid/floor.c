#include "grid/floor.h"

bool ym_floor_open(ym_grid_floor *ground, ym_memory *memory, const ym_tiling *tiling) {
    memset(ground, 0, sizeof *ground);
    ground->tiling = tiling;
    ground->least = 1;
    if (!ym_bitmap_open(&ground->walls, memory, tiling->columns, tiling->rows, true)) return false;
    ground->index_count = ym_cell_index_count(&ground->walls, tiling->columns, tiling->rows);
    return ym_regions_open(&ground->regions, memory, tiling);
}

static size_t floor_cost_bytes(const ym_grid_floor *ground) {
    return ((size_t)ground->index_count + (size_t)ground->tiling->rows) * sizeof *ground->costs +
           ground->index_count;
}

void ym_floor_close(ym_grid_floor *ground, ym_memory *memory) {
    if (ground->costs) ym_free(memory, ground->costs, floor_cost_bytes(ground));
    ground->costs = NULL;
    ym_regions_close(&ground->regions, memory);
    ym_bitmap_close(&ground->walls, memory);
}

/* Stops early on reaching `bound`, which none is below. */
static float least_of_costs(const float *costs, int32_t count, float bound) {
    float least = INFINITY;
    for (int32_t i = 0; i < count && least > bound; i++)
        least = costs[i] < least ? costs[i] : least;
    return least;
}

static float least_in_row(const ym_grid_floor *ground, int32_t y, float bound) {
    return least_of_costs(&ground->costs[ym_cell_index(&ground->walls, 0, y)],
                          ground->tiling->columns, bound);
}

static void note_setting(ym_grid_floor *ground, int32_t x, int32_t y) {
    uint32_t index = ym_cell_index(&ground->walls, x, y);
    float cost = ground->costs[index];
    if (cost == INFINITY || ground->tiling->moves > YOMP_MOVES_SQUEEZE) return;
    bool is_calm = true;
    for (int32_t i = 0; i < 9 && is_calm; i++)
        is_calm =
            ground->costs[ym_cell_index(&ground->walls, x + i % 3 - 1, y + i / 3 - 1)] == cost;
    ground->settings[index] = is_calm                                 ? YM_CALM
                              : ym_bits_around(&ground->walls, index) ? YM_HEMMED
                                                                      : YM_MIXED;
}

static void survey_costs(ym_grid_floor *ground) {
    for (int32_t y = 0; y < ground->tiling->rows; y++) {
        ground->row_least[y] = least_in_row(ground, y, 0);
        for (int32_t x = 0; x < ground->tiling->columns; x++)
            note_setting(ground, x, y);
    }
    ground->least = least_of_costs(ground->row_least, ground->tiling->rows, 0);
}

static bool make_room_for_cost(ym_grid_floor *ground, ym_memory *memory, float cost) {
    if (ground->costs || cost == 1 || cost == INFINITY) return true;
    ground->costs = (float *)ym_allocate(memory, floor_cost_bytes(ground));
    if (!ground->costs) return false;
    ground->row_least = ground->costs + ground->index_count;
    ground->settings = (uint8_t *)(ground->row_least + ground->tiling->rows);
    for (uint32_t i = 0; i < ground->index_count; i++)
        ground->costs[i] = ym_bit_at(&ground->walls, i) ? INFINITY : 1;
    survey_costs(ground);
    return true;
}

static uint32_t cost_pattern(float cost) {
    uint32_t bits = 0;
    memcpy(&bits, &cost, sizeof bits);
    return bits;
}

/* Does all but flip the wall, and says whether that is due. */
static bool replace_cost(ym_grid_floor *ground, int32_t x, int32_t y, float cost) {
    float old = ym_floor_cost(ground, x, y);
    if (old != INFINITY) {
        ground->free_count--;
        ground->uneven_count -= old != 1;
        ground->cost_bits -= cost_pattern(old);
    }
    if (cost != INFINITY) {
        ground->free_count++;
        ground->uneven_count += cost != 1;
        ground->cost_bits += cost_pattern(cost);
    }
    if (ground->costs) ground->costs[ym_cell_index(&ground->walls, x, y)] = cost;
    return (old == INFINITY) != (cost == INFINITY);
}

bool ym_floor_put(ym_grid_floor *ground, ym_memory *memory, int32_t x, int32_t y, float cost) {
    if (!make_room_for_cost(ground, memory, cost)) return false;
    if (replace_cost(ground, x, y, cost)) ym_bitmap_flip(&ground->walls, x, y);
    return true;
}

void ym_floor_settle(ym_grid_floor *ground) {
    if (ground->costs) survey_costs(ground);
    ym_regions_label_all(&ground->regions, ground->tiling, &ground->walls);
}

bool ym_floor_set(ym_grid_floor *ground, ym_memory *memory, int32_t x, int32_t y, float cost) {
    if (!make_room_for_cost(ground, memory, cost)) return false;
    float old = ym_floor_cost(ground, x, y);
    if (replace_cost(ground, x, y, cost))
        ym_regions_flip(&ground->regions, ground->tiling, &ground->walls, x, y);
    if (!ground->costs) return true;
    for (int32_t i = 0; i < 9; i++)
        note_setting(ground, x + i % 3 - 1, y + i / 3 - 1);
    if (cost < ground->row_least[y]) ground->row_least[y] = cost;
    if (cost < ground->least) ground->least = cost;
    if (old == ground->row_least[y]) ground->row_least[y] = least_in_row(ground, y, old);
    if (old == ground->least && old < ground->row_least[y])
        ground->least = least_of_costs(ground->row_least, ground->tiling->rows, old);
    return true;
}

/* A float's bit pattern grows much as its logarithm does. */
double ym_floor_usual_cost(const ym_grid_floor *ground) {
    if (ground->uneven_count == 0) return 1;
    uint32_t bits = (uint32_t)(ground->cost_bits / ground->free_count);
    float cost = 0;
    memcpy(&cost, &bits, sizeof cost);
    return cost;
}
