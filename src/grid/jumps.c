#include "grid/jumps.h"

/* No path is as long as 2^47, even with its estimate added. The bits above tell searches apart. */
enum { JUMP_LENGTH_BITS = 48, FINEST_JUMP_BITS = 32 };
#define JUMP_EPOCH (UINT64_C(1) << JUMP_LENGTH_BITS)

static bool open_jump_search(ym_jump_search *search, const ym_grid_floor *ground,
                             ym_memory *memory) {
    const ym_tiling *tiling = ground->tiling;
    uint32_t side_bits = FINEST_JUMP_BITS;
    while ((uint64_t)ground->index_count << side_bits > JUMP_EPOCH / 4)
        side_bits--;
    search->bucket_shift = side_bits - 1;
    search->units_per_length =
        (double)(UINT64_C(1) << side_bits) / ym_max(tiling->size.x, tiling->size.y);
    /* Rounded up, so that an estimate is never too long. */
    for (uint32_t i = 0; i < 3; i++)
        search->step_lengths[i] =
            (uint64_t)ceil(tiling->step_lengths[i] * search->units_per_length);

    /* A jump adds at most twice its length to a node's key. */
    uint64_t longest = (uint64_t)ym_most(tiling->columns, tiling->rows) * search->step_lengths[1];
    uint32_t ring = 8;
    while (ring < (2 * longest >> search->bucket_shift) + 8)
        ring *= 2;
    return YM_RESIZE(memory, search->buckets, ring) && YM_RESERVE(memory, search->nodes, 64) &&
           YM_RESIZE(memory, search->lengths, ground->index_count);
}

bool ym_jumps_begin(ym_jump_search *search, const ym_aim *aim, ym_memory *memory) {
    if (search->lengths.count == 0 && !open_jump_search(search, aim->ground, memory)) return false;
    if (search->base == 0) {
        memset(search->lengths.items, 0xFF, search->lengths.count * sizeof(uint64_t));
        search->base = UINT64_C(1) << 63;
    }
    search->base -= JUMP_EPOCH;
    memset(search->buckets.items, 0, search->buckets.count * sizeof(uint32_t));
    search->nodes.count = YM_START_NODE;
    search->waiting = 0;
    search->bound = UINT64_MAX;
    search->best = YM_NONE;
    search->work = 0;

    uint32_t index = ym_spot_index(aim->ground, aim->start);
    uint64_t estimate =
        ym_jump_estimate(search, aim, ym_spot_x(aim->start), ym_spot_y(aim->start), index);
    ym_jump_node start = {search->base, aim->start, 0, 0, 0};
    search->lengths.items[index] = start.length;
    search->bucket = (start.length + estimate) >> search->bucket_shift;
    ym_jumps_queue(search, start, estimate);
    return true;
}

void ym_jumps_trace(const ym_jump_search *search, ym_indices *route, ym_memory *memory) {
    YM_APPEND(memory, *route, search->best);
    for (uint32_t node = search->best_parent; node; node = search->nodes.items[node].parent)
        YM_APPEND(memory, *route, search->nodes.items[node].spot);
}

void ym_jumps_release(ym_jump_search *search, ym_memory *memory) {
    YM_RELEASE(memory, search->lengths);
    YM_RELEASE(memory, search->nodes);
    YM_RELEASE(memory, search->buckets);
}
