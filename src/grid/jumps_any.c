/* The sweep for any rule on corners, and any number of targets. */
#include "grid/jumps.h"

typedef struct any_sweep {
    ym_jump_search *search;
    const ym_aim *aim;
    const ym_bitmap *walls;
    ym_memory *memory;
    bool cuts_corners;
    uint32_t parent;
} any_sweep;

/* A cell on the way from the node that is being expanded. */
typedef struct swept_cell {
    int32_t x, y;
    uint64_t length;
} swept_cell;

static swept_cell sweep_on(const any_sweep *sweep, swept_cell cell, uint32_t heading,
                           int32_t steps) {
    cell.x += steps * ym_heading_x(heading);
    cell.y += steps * ym_heading_y(heading);
    cell.length += (uint64_t)steps * ym_jump_step(sweep->search, heading);
    return cell;
}

static bool is_wall_towards(const any_sweep *sweep, swept_cell cell, uint32_t heading) {
    return ym_bit_of(sweep->walls, cell.x + ym_heading_x(heading), cell.y + ym_heading_y(heading));
}

static bool can_step_diagonally(const any_sweep *sweep, swept_cell cell, uint32_t heading) {
    /* These rules are numbered by how many walls they allow beside a diagonal. */
    return is_wall_towards(sweep, cell, heading + 7) + is_wall_towards(sweep, cell, heading + 1) <=
               sweep->aim->ground->tiling->moves &&
           !is_wall_towards(sweep, cell, heading);
}

static void stop_at_cell(const any_sweep *sweep, swept_cell cell, uint32_t heading) {
    ym_jump_search *search = sweep->search;
    uint32_t index = ym_cell_index(sweep->walls, cell.x, cell.y);
    ym_jump_node node = {cell.length, ym_spot_of(cell.x, cell.y), sweep->parent, 0,
                         heading % YM_HEADINGS};
    if (ym_bit_at(&sweep->aim->marks, index)) {
        ym_jumps_offer_path(search, node.spot, node.parent, node.length);
    } else if (cell.length < search->lengths.items[index] &&
               YM_RESERVE(sweep->memory, search->nodes, (size_t)search->nodes.count + 1)) {
        search->lengths.items[index] = cell.length;
        ym_jumps_queue(search, node, ym_jump_estimate(search, sweep->aim, cell.x, cell.y, index));
    }
}

/* Stops at a target, or where a wall beside the ray ends: on the cell past its end, or if corners
 * may be cut, on the one before that. */
static void cast_any_ray(const any_sweep *sweep, swept_cell from, uint32_t heading) {
    const ym_bitmap *walls = sweep->walls;
    uint32_t view = heading % YM_HEADINGS / 2;
    uint32_t line = walls->views[view].line_bytes * 8;
    uint32_t address = ym_bit_address(walls, view, from.x, from.y);
    sweep->search->work++;
    for (uint32_t passed = 0;; passed += YM_READ_BITS) {
        uint64_t left = ym_read_bits(walls, address + passed + sweep->cuts_corners - line);
        uint64_t right = ym_read_bits(walls, address + passed + sweep->cuts_corners + line);
        uint64_t ahead = ym_read_bits(walls, address + passed + 1);
        uint64_t stops = (left & ~(left >> 1)) | (right & ~(right >> 1)) | ahead |
                         ym_read_bits(&sweep->aim->marks, address + passed + 1);
        if (!(stops & YM_READ_MASK)) continue;
        uint32_t first = ym_first_bit(stops);
        if (!(ahead >> first & 1))
            stop_at_cell(sweep, sweep_on(sweep, from, heading, (int32_t)(passed + first + 1)),
                         heading);
        return;
    }
}

/* Whether a path that cuts corners may have to turn here onto the diagonal to one `side`, which is
 * 1 or 7 eighths of a turn. */
static bool must_cut_corner(const any_sweep *sweep, swept_cell cell, uint32_t heading,
                            uint32_t side) {
    uint32_t turned = heading + side * (heading & 1 ? 2 : 1);
    return is_wall_towards(sweep, cell, turned + side) && can_step_diagonally(sweep, cell, turned);
}

static void sweep_any_diagonal(const any_sweep *sweep, swept_cell cell, uint32_t heading) {
    for (uint32_t count = 1; can_step_diagonally(sweep, cell, heading); count++) {
        cell = sweep_on(sweep, cell, heading, 1);
        if (count == YM_LONGEST_SWEEP || ym_bit_of(&sweep->aim->marks, cell.x, cell.y) ||
            (sweep->cuts_corners && (must_cut_corner(sweep, cell, heading, 1) ||
                                     must_cut_corner(sweep, cell, heading, 7)))) {
            stop_at_cell(sweep, cell, heading);
            return;
        }
        cast_any_ray(sweep, cell, heading + 1);
        cast_any_ray(sweep, cell, heading + 7);
    }
}

static void head_off(const any_sweep *sweep, swept_cell cell, uint32_t heading) {
    (heading & 1 ? sweep_any_diagonal : cast_any_ray)(sweep, cell, heading);
}

static void expand_any_node(const any_sweep *sweep, swept_cell cell, uint32_t heading) {
    head_off(sweep, cell, heading);
    for (uint32_t side = 1; side < YM_HEADINGS; side += 6) {
        if (heading & 1) head_off(sweep, cell, heading + side);
        if (sweep->cuts_corners) {
            if (must_cut_corner(sweep, cell, heading, side))
                head_off(sweep, cell, heading + side * (heading & 1 ? 2 : 1));
        } else if (is_wall_towards(sweep, cell, heading + 3 * side)) {
            head_off(sweep, cell, heading + side);
            head_off(sweep, cell, heading + 2 * side);
        }
    }
}

bool ym_jumps_resume_any(ym_jump_search *search, const ym_aim *aim, uint64_t limit,
                         ym_memory *memory) {
    bool cuts_corners = aim->ground->tiling->moves != YOMP_MOVES_EIGHT;
    any_sweep sweep = {search, aim, &aim->ground->walls, memory, cuts_corners, 0};
    while (search->work < limit && !memory->refused) {
        sweep.parent = ym_jumps_take(search);
        if (!sweep.parent) return true;
        ym_jump_node node = search->nodes.items[sweep.parent];
        swept_cell cell = {ym_spot_x(node.spot), ym_spot_y(node.spot), node.length};
        if (node.length > search->lengths.items[ym_spot_index(aim->ground, node.spot)]) continue;
        if (sweep.parent != YM_START_NODE) {
            expand_any_node(&sweep, cell, node.heading);
            continue;
        }
        for (uint32_t heading = 0; heading < YM_HEADINGS; heading++)
            head_off(&sweep, cell, heading);
    }
    return false;
}
