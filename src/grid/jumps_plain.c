/* The sweep for one target, where no corner may be cut. A path then turns only at the corner of a
 * wall, and only into the quadrant round that corner. */
#include "grid/jumps.h"
#include "grid/rays.h"

typedef struct plain_sweep {
    ym_jump_search *search;
    const ym_aim *aim;
    const ym_bitmap *walls;
    ym_memory *memory;
    uint32_t parent;
} plain_sweep;

static inline uint64_t plain_estimate(const plain_sweep *sweep, int32_t x, int32_t y,
                                      uint32_t index) {
    const ym_aim *aim = sweep->aim;
    const uint64_t *steps = sweep->search->step_lengths;
    uint64_t wide = (uint64_t)abs(x - ym_spot_x(aim->target));
    uint64_t high = (uint64_t)abs(y - ym_spot_y(aim->target));
    uint64_t both = wide < high ? wide : high;
    uint64_t open = (wide - both) * steps[0] + both * steps[1] + (high - both) * steps[2];
    if (!aim->bearings) return open;
    double marked = ym_landmark_estimate(aim, index) * sweep->search->units_per_length;
    return (uint64_t)(int64_t)ym_max((double)(int64_t)open, marked);
}

/* Queues the corner that a ray of length `ray` found. False if the ray's own start is nearer by way
 * of that corner: no shortest path then comes along this diagonal, and the sweep can stop. */
static inline bool offer_plain_corner(const plain_sweep *sweep, int32_t x, int32_t y,
                                      uint64_t length, uint64_t ray, uint32_t view) {
    ym_jump_search *search = sweep->search;
    uint32_t index = ym_cell_index(sweep->walls, x, y);
    uint64_t known = search->lengths.items[index];
    if (length + ray >= known) return known + ray >= length;
    if (!YM_RESERVE(sweep->memory, search->nodes, (size_t)search->nodes.count + 1)) return false;
    search->lengths.items[index] = length + ray;
    ym_jump_node node = {length + ray, ym_spot_of(x, y), sweep->parent, 0, 2 * view};
    ym_jumps_queue(search, node, plain_estimate(sweep, x, y, index));
    return true;
}

/* The node's heading is odd, and half of it is the quadrant. */
static void put_off_diagonal(const plain_sweep *sweep, const ym_jump_node *from,
                             uint32_t quadrant) {
    ym_jump_search *search = sweep->search;
    int32_t x = ym_spot_x(from->spot) + YM_LONGEST_SWEEP * ym_quadrant_x(quadrant);
    int32_t y = ym_spot_y(from->spot) + YM_LONGEST_SWEEP * ym_quadrant_y(quadrant);
    ym_jump_node node = {from->length + YM_LONGEST_SWEEP * search->step_lengths[1],
                         ym_spot_of(x, y), sweep->parent, 0, 2 * quadrant + 1};
    if (YM_RESERVE(sweep->memory, search->nodes, (size_t)search->nodes.count + 1))
        ym_jumps_queue(search, node,
                       plain_estimate(sweep, x, y, ym_cell_index(sweep->walls, x, y)));
}

/* Casts two rays from each cell of a diagonal. Gives how many cells it got to. */
static inline int32_t sweep_plain_diagonal(const plain_sweep *sweep, const ym_jump_node *node,
                                           uint32_t quadrant) {
    int32_t dx = ym_quadrant_x(quadrant);
    int32_t dy = ym_quadrant_y(quadrant);
    const ym_bitmap *walls = sweep->walls;
    const uint64_t *steps = sweep->search->step_lengths;
    const uint8_t *bytes = walls->bytes;
    size_t row_line = walls->views[YM_EASTWARD].line_bytes;
    size_t column_line = walls->views[YM_SOUTHWARD].line_bytes;
    int32_t x = ym_spot_x(node->spot);
    int32_t y = ym_spot_y(node->spot);
    uint32_t row_view = ym_quadrant_view(quadrant, false);
    uint32_t column_view = ym_quadrant_view(quadrant, true);
    uint32_t in_row = ym_bit_address(walls, row_view, x, y);
    uint32_t in_column = ym_bit_address(walls, column_view, x, y);
    uint32_t row_step = 1 + (uint32_t)dy * (uint32_t)row_line * 8;
    uint32_t column_step = 1 + (uint32_t)dx * (uint32_t)column_line * 8;
    for (int32_t count = 0; count < YM_LONGEST_SWEEP;
         count++, in_row += row_step, in_column += column_step) {
        ym_ray_bits along = ym_read_ray(bytes, row_line, in_row);
        ym_ray_bits down = ym_read_ray(bytes, column_line, in_column);
        uint32_t wide = ym_follow_ray(along, bytes, row_line, in_row);
        uint32_t high = ym_follow_ray(down, bytes, column_line, in_column);
        if (wide | high) {
            uint64_t length = node->length + (uint64_t)count * steps[1];
            int32_t at_x = x + count * dx;
            int32_t at_y = y + count * dy;
            if (wide && !offer_plain_corner(sweep, at_x + (int32_t)wide * dx, at_y, length,
                                            wide * steps[0], row_view))
                return count + 1;
            if (high && !offer_plain_corner(sweep, at_x, at_y + (int32_t)high * dy, length,
                                            high * steps[2], column_view))
                return count + 1;
        }
        if (((along.walls | down.walls) >> 1 | ym_bit_at(walls, in_row + row_step)) & 1)
            return count + 1;
    }
    put_off_diagonal(sweep, node, quadrant);
    return YM_LONGEST_SWEEP;
}

/* No ray looks for the target. It can only be in line with one cell of the diagonal. */
static inline void sweep_plain_quadrant(const plain_sweep *sweep, const ym_jump_node *node,
                                        uint32_t quadrant) {
    ym_jump_search *search = sweep->search;
    ym_grid_spot target = sweep->aim->target;
    int32_t count = sweep_plain_diagonal(sweep, node, quadrant);
    search->work += 2 * (uint64_t)count;
    int32_t wide = (ym_spot_x(target) - ym_spot_x(node->spot)) * ym_quadrant_x(quadrant);
    int32_t high = (ym_spot_y(target) - ym_spot_y(node->spot)) * ym_quadrant_y(quadrant);
    if ((uint32_t)ym_least(wide, high) >= (uint32_t)count) return;
    ym_dogleg leg = ym_dogleg_between(node->spot, target);
    if (!ym_is_clear_after_bend(sweep->walls, &leg)) return;
    ym_jumps_offer_path(search, target, sweep->parent,
                        node->length + (uint64_t)leg.diagonals * search->step_lengths[1] +
                            (uint64_t)leg.straights * ym_jump_step(search, 2 * leg.view));
}

/* As a set. */
static inline uint32_t quadrants_to_sweep(uint32_t walls_around, uint32_t heading) {
    static const uint8_t ahead[YM_VIEWS] = {0x5, 0x3, 0xA, 0xC};
    uint32_t corners = ym_corners_around(walls_around);
    /* A path that passed a corner along a row turns north or south round it. */
    uint32_t turned =
        heading & 2 ? (corners >> 2 | corners << 2) : ((corners & 0x5) << 1 | (corners & 0xA) >> 1);
    return heading & 1 ? 1U << heading / 2 : turned & ahead[heading / 2];
}

bool ym_jumps_resume_plain(ym_jump_search *search, const ym_aim *aim, uint64_t limit,
                           ym_memory *memory) {
    plain_sweep sweep = {search, aim, &aim->ground->walls, memory, 0};
    while (search->work < limit && !memory->refused) {
        sweep.parent = ym_jumps_take(search);
        if (!sweep.parent) return true;
        ym_jump_node node = search->nodes.items[sweep.parent];
        uint32_t index = ym_spot_index(aim->ground, node.spot);
        if (node.length > search->lengths.items[index]) continue;
        uint32_t quadrants = quadrants_to_sweep(ym_bits_around(sweep.walls, index), node.heading);
        if (sweep.parent == YM_START_NODE) quadrants = 0xF;
        for (; quadrants; quadrants &= quadrants - 1)
            sweep_plain_quadrant(&sweep, &node, ym_first_bit(quadrants));
    }
    return false;
}
