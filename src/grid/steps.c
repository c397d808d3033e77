#include "grid/steps.h"

enum { ARRIVAL_HEADING = 7, ARRIVAL_IS_OPEN = 8, ARRIVAL_IS_LISTED = 16 };

/* Costs that differ by less than this share differ only by rounding. */
#define STEP_COST_HAIR 1e-13
/* In steps of the usual cost. */
#define STEP_BUCKET_WIDTH 0.5

enum { STEP_BATCH = 64, MOST_BATCH_STEPS = YM_HEADINGS * STEP_BATCH };

/* Cells are sorted by their ym_setting, and the calm ones by how they were entered. */
enum { CALM_AFTER_STRAIGHT = YM_CALM, CALM_AFTER_DIAGONAL, STEP_SORTS };

/* The cell that a step enters, times 8, plus its heading. */
typedef uint32_t cell_step;

/* Each list has room for a write past its end, so that adding to it needs no branch. */
typedef struct step_batch {
    uint32_t cells[STEP_SORTS][STEP_BATCH + 1];
    size_t counts[STEP_SORTS];
    cell_step taken[MOST_BATCH_STEPS + 1]; /* the steps that were the cheapest way so far */
    size_t taken_count;
    double keys[MOST_BATCH_STEPS]; /* of the cells that those enter */

    /* By heading. */
    ptrdiff_t offsets[YM_HEADINGS];
    cell_step step_offsets[YM_HEADINGS];
    double half_lengths[YM_HEADINGS];
} step_batch;

static bool open_step_search(ym_step_search *search, const ym_grid_floor *ground,
                             ym_memory *memory) {
    if (!YM_RESIZE(memory, search->arrivals, ground->index_count) ||
        !YM_RESIZE(memory, search->costs, ground->index_count))
        return false;
    for (uint32_t i = 0; i < ground->index_count; i++)
        search->costs.items[i] = INFINITY;
    memset(search->arrivals.items, 0, ground->index_count);
    for (uint32_t walls = 0; walls < 512; walls++) {
        for (int32_t shift = 0; shift < 2; shift++) {
            search->legal_steps[shift][walls] =
                (uint8_t)ym_legal_steps(ground->tiling, shift, ym_free_headings(walls));
        }
    }
    return true;
}

static void forget_reached_cells(ym_step_search *search) {
    const ym_indices reached = search->reached;
    double *costs = search->costs.items;
    uint8_t *arrivals = search->arrivals.items;
    for (uint32_t i = 0; i < reached.count; i++) {
        uint32_t index = reached.items[i];
        costs[index] = INFINITY;
        arrivals[index] = 0;
    }
    search->reached.count = search->ties.count = 0;
}

static double key_of_cell(const ym_step_search *search, const ym_aim *aim, uint32_t index) {
    ym_grid_spot spot = ym_index_spot(aim->ground, index);
    return search->costs.items[index] +
           ym_aim_estimate(aim, ym_spot_x(spot), ym_spot_y(spot), index);
}

bool ym_steps_begin(ym_step_search *search, const ym_aim *aim, double bound, ym_memory *memory) {
    const ym_grid_floor *ground = aim->ground;
    uint32_t index = ym_spot_index(ground, aim->start);
    if (search->costs.count == 0 && !open_step_search(search, ground, memory)) return false;
    forget_reached_cells(search);
    if (!YM_PUSH(memory, search->reached, index) || !YM_PUSH(memory, search->ties, index))
        return false;

    const double *lengths = ground->tiling->step_lengths;
    double step = ym_min(lengths[0], lengths[2]) * ym_floor_usual_cost(ground);
    ym_buckets_begin(&search->queue, STEP_BUCKET_WIDTH * step, YM_MOST_BUCKETS);
    search->costs.items[index] = 0;
    search->arrivals.items[index] = ARRIVAL_IS_OPEN | ARRIVAL_IS_LISTED;
    search->floor_key = key_of_cell(search, aim, index);
    search->bound = bound;
    search->best = YM_NONE;
    search->work = 0;
    return true;
}

/* Drops the cells that were queued twice and have been taken, and sorts the rest. The start counts
 * as hemmed, so that all its steps are tried. */
static void sort_batch(const ym_step_search *search, const ym_grid_floor *ground,
                       const uint32_t *cells, uint32_t count, step_batch *batch) {
    const uint8_t *settings = ground->uneven_count && search->work ? ground->settings : NULL;
    uint8_t *arrivals = search->arrivals.items;
    memset(batch->counts, 0, sizeof batch->counts);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = cells[i];
        uint32_t arrival = arrivals[index];
        size_t sort = settings ? settings[index] : (size_t)YM_HEMMED;
        sort += sort / YM_CALM & arrival;
        size_t sorted = batch->counts[sort];
        batch->cells[sort][sorted] = index;
        batch->counts[sort] = sorted + (arrival / ARRIVAL_IS_OPEN & 1);
        arrivals[index] = (uint8_t)(arrival & ~(uint32_t)ARRIVAL_IS_OPEN);
    }
}

/* A cell that steps are being tried from. */
typedef struct step_source {
    double *known;
    double here, hair;
    cell_step first;
} step_source;

static inline step_source step_source_at(const ym_step_search *search, uint32_t index) {
    double *known = search->costs.items;
    step_source from = {&known[index], known[index], known[index] * STEP_COST_HAIR,
                        index * YM_HEADINGS};
    return from;
}

/* `costs` is the sum of the two cells'. Gives 1 if the step is to be kept in `taken`. */
static inline size_t try_step(const step_source *from, const step_batch *batch, size_t heading,
                              double costs, cell_step *taken) {
    double *known = from->known + batch->offsets[heading];
    double cost = from->here + costs * batch->half_lengths[heading];
    double before = *known;
    *known = ym_min(cost, before);
    *taken = from->first + batch->step_offsets[heading];
    return cost + from->hair < before;
}

/* Of equal paths among calm cells, only the one that takes its diagonals first is followed. */
static cell_step *step_from_calm_cells(const ym_step_search *search, const float *costs,
                                       const step_batch *batch, size_t sort, cell_step *taken) {
    for (size_t i = 0; i < batch->counts[sort]; i++) {
        uint32_t index = batch->cells[sort][i];
        step_source from = step_source_at(search, index);
        size_t heading = search->arrivals.items[index] & ARRIVAL_HEADING;
        double both = 2.0 * costs[index];
        if (sort == CALM_AFTER_DIAGONAL) {
            taken += try_step(&from, batch, (heading + 1) % YM_HEADINGS, both, taken);
            taken += try_step(&from, batch, heading - 1, both, taken);
        }
        /* Last, so that a dive keeps to the diagonal. */
        taken += try_step(&from, batch, heading, both, taken);
    }
    return taken;
}

static cell_step *step_from_mixed_cells(const ym_step_search *search, const float *costs,
                                        const step_batch *batch, cell_step *taken) {
    for (size_t i = 0; i < batch->counts[YM_MIXED]; i++) {
        uint32_t index = batch->cells[YM_MIXED][i];
        step_source from = step_source_at(search, index);
        const float *own = &costs[index];
        for (size_t heading = 0; heading < YM_HEADINGS; heading++) {
            double both = (double)own[0] + own[batch->offsets[heading]];
            taken += try_step(&from, batch, heading, both, taken);
        }
    }
    return taken;
}

static cell_step *step_from_hemmed_cells(const ym_step_search *search, const ym_grid_floor *ground,
                                         const step_batch *batch, cell_step *taken) {
    for (size_t i = 0; i < batch->counts[YM_HEMMED]; i++) {
        uint32_t index = batch->cells[YM_HEMMED][i];
        step_source from = step_source_at(search, index);
        const float *own = ground->costs ? &ground->costs[index] : NULL;
        ym_grid_spot spot = ym_is_hexagonal(ground->tiling) ? ym_index_spot(ground, index) : 0;
        int32_t shift = ym_shift_of(ground->tiling, ym_spot_x(spot), ym_spot_y(spot));
        uint32_t steps = search->legal_steps[shift][ym_bits_around(&ground->walls, index)];
        for (; steps; steps &= steps - 1) {
            size_t heading = ym_first_bit(steps);
            double both = own ? (double)own[0] + own[batch->offsets[heading]] : 2;
            taken += try_step(&from, batch, heading, both, taken);
        }
    }
    return taken;
}

static void take_batch_steps(ym_step_search *search, const ym_grid_floor *ground,
                             step_batch *batch) {
    cell_step *end = step_from_mixed_cells(search, ground->costs, batch, batch->taken);
    end = step_from_calm_cells(search, ground->costs, batch, CALM_AFTER_DIAGONAL, end);
    end = step_from_calm_cells(search, ground->costs, batch, CALM_AFTER_STRAIGHT, end);
    end = step_from_hemmed_cells(search, ground, batch, end);
    batch->taken_count = (size_t)(end - batch->taken);

    const double *known = search->costs.items;
    uint8_t *arrivals = search->arrivals.items;
    uint32_t *reached = search->reached.items + search->reached.count;
    double *key = batch->keys;
    for (const cell_step *step = batch->taken; step < end; step++) {
        uint32_t index = *step / YM_HEADINGS;
        uint32_t arrival = *step % YM_HEADINGS | ARRIVAL_IS_OPEN | ARRIVAL_IS_LISTED;
        *reached = index;
        reached += arrivals[index] == 0;
        arrivals[index] = (uint8_t)arrival;
        *key++ = known[index];
    }
    search->reached.count = (uint32_t)(reached - search->reached.items);
}

static void note_if_best_target(ym_step_search *search, const ym_aim *aim, uint32_t index) {
    if (search->costs.items[index] >= search->bound) return;
    search->bound = search->costs.items[index];
    search->best = ym_index_spot(aim->ground, index);
}

/* For one target and no landmarks. The compiler can do several cells at once. */
static void add_simple_estimates(ym_step_search *search, const ym_aim *aim, step_batch *batch) {
    const ym_open_rates rates = aim->rates;
    double stride = aim->ground->walls.views[0].per_row;
    double per_stride = 1 / stride;
    double column = ym_spot_x(aim->target) + 0.5;
    double row = ym_spot_y(aim->target) + 1;
    for (size_t i = 0; i < batch->taken_count; i++) {
        /* Half a cell into the row, so that rounding cannot fall short of it. */
        double place = (int32_t)(batch->taken[i] / YM_HEADINGS) - 0.5;
        double y = (int32_t)(place * per_stride);
        batch->keys[i] +=
            ym_open_estimate(&rates, fabs(place - y * stride - column), fabs(y - row));
    }
    note_if_best_target(search, aim, ym_spot_index(aim->ground, aim->target));
}

static void add_any_estimates(ym_step_search *search, const ym_aim *aim, step_batch *batch) {
    for (size_t i = 0; i < batch->taken_count; i++) {
        uint32_t index = batch->taken[i] / YM_HEADINGS;
        batch->keys[i] = key_of_cell(search, aim, index);
        if (ym_bit_at(&aim->marks, index)) note_if_best_target(search, aim, index);
    }
}

/* `level` is the key of a cell of the batch. */
static void queue_batch_steps(ym_step_search *search, const step_batch *batch, double level,
                              ym_memory *memory) {
    ym_buckets *queue = &search->queue;
    double bound = search->bound * (1 - STEP_COST_HAIR);
    double hair = level * STEP_COST_HAIR;
    double base = search->floor_key + queue->base;
    /* Below this, a key needs no more than its place in the ring. */
    double unusual = ym_min(bound, base + (YM_MOST_BUCKETS - 1) * queue->width);
    double inverse = queue->inverse;
    uint32_t current = queue->current;
    for (size_t i = 0, count = batch->taken_count; i < count; i++) {
        double key = batch->keys[i];
        uint32_t index = batch->taken[i] / YM_HEADINGS;
        if (key < unusual && key >= base && fabs(key - level) > hair) {
            uint32_t ahead = (uint32_t)(int32_t)((key - base) * inverse);
            ym_indices *bucket = &queue->ring[(current + ahead) % YM_MOST_BUCKETS];
            YM_APPEND(memory, *bucket, index);
        } else if (key < bound && fabs(key - level) <= hair) {
            YM_APPEND(memory, search->ties, index);
        } else if (key < bound) {
            ym_buckets_push(queue, memory, key - search->floor_key, index);
        }
    }
}

bool ym_steps_resume(ym_step_search *search, const ym_aim *aim, uint64_t limit, ym_memory *memory) {
    const ym_grid_floor *ground = aim->ground;
    step_batch batch;
    for (uint32_t heading = 0; heading < YM_HEADINGS; heading++) {
        batch.offsets[heading] = ym_heading_x(heading) +
                                 ym_heading_y(heading) * (ptrdiff_t)ground->walls.views[0].per_row;
        batch.step_offsets[heading] = (cell_step)batch.offsets[heading] * YM_HEADINGS + heading;
        batch.half_lengths[heading] = ground->tiling->step_lengths[heading] / 2;
    }
    while (search->work < limit && !memory->refused) {
        const uint32_t *cells = NULL;
        uint32_t count = 1;
        if (search->ties.count > 0) {
            cells = &search->ties.items[--search->ties.count];
        } else {
            count = ym_buckets_take(&search->queue, memory, STEP_BATCH, &cells);
            if (count == 0 || search->queue.base + search->floor_key >= search->bound) return true;
        }
        if (!YM_RESERVE(memory, search->reached, search->reached.count + YM_HEADINGS * count))
            break;
        double level = key_of_cell(search, aim, cells[count - 1]);
        sort_batch(search, ground, cells, count, &batch);
        take_batch_steps(search, ground, &batch);
        (aim->is_simple ? add_simple_estimates : add_any_estimates)(search, aim, &batch);
        queue_batch_steps(search, &batch, level, memory);
        search->work += count;
    }
    return false;
}

ym_grid_spot ym_steps_previous(const ym_step_search *search, const ym_aim *aim, ym_grid_spot spot) {
    if (spot == aim->start) return spot;
    uint32_t heading = search->arrivals.items[ym_spot_index(aim->ground, spot)] & ARRIVAL_HEADING;
    return ym_spot_of(ym_spot_x(spot) - ym_heading_x(heading),
                      ym_spot_y(spot) - ym_heading_y(heading));
}

void ym_steps_trace(const ym_step_search *search, const ym_aim *aim, ym_indices *route,
                    ym_memory *memory) {
    for (ym_grid_spot spot = search->best; spot != aim->start;
         spot = ym_steps_previous(search, aim, spot))
        YM_APPEND(memory, *route, spot);
    YM_APPEND(memory, *route, aim->start);
}

void ym_steps_release(ym_step_search *search, ym_memory *memory) {
    YM_RELEASE(memory, search->costs);
    YM_RELEASE(memory, search->arrivals);
    YM_RELEASE(memory, search->reached);
    YM_RELEASE(memory, search->ties);
    ym_buckets_release(&search->queue, memory);
}
