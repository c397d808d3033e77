#include "grid/prepared.h"

#include "base/error.h"
#include "grid/steps.h"

/* A search in a smaller region is quick as it is. */
enum { LEAST_CELLS_FOR_LANDMARKS = 64 };

typedef struct bearing_survey {
    const ym_grid_floor *ground;
    ym_memory *memory;
    ym_bearings *bearings;
    ym_aim aim;
    ym_step_search search;
    ym_bitmap surveyed;
} bearing_survey;

static bool flood_from_landmark(bearing_survey *survey, ym_grid_spot spot) {
    ym_grid_ends ends;
    memset(&ends, 0, sizeof ends);
    ends.start = spot;
    ym_aim_begin(&survey->aim, survey->ground, &ends, NULL);
    return ym_aim_mark_targets(&survey->aim, &ends, survey->memory) &&
           ym_steps_begin(&survey->search, &survey->aim, INFINITY, survey->memory) &&
           ym_steps_resume(&survey->search, &survey->aim, UINT64_MAX, survey->memory) &&
           !survey->memory->refused;
}

/* Keeps the last flood as one landmark's costs, and gives the cell that is furthest from all the
 * landmarks so far. */
static ym_grid_spot record_landmark(bearing_survey *survey, uint32_t landmark) {
    const ym_indices *reached = &survey->search.reached;
    uint32_t furthest = reached->items[0];
    float most = 0;
    for (uint32_t i = 0; i < reached->count; i++) {
        uint32_t index = reached->items[i];
        float *costs = survey->bearings[index].costs;
        float least = costs[landmark] = (float)ym_min(survey->search.costs.items[index], 1e38);
        for (uint32_t other = 0; other < landmark; other++)
            least = costs[other] < least ? costs[other] : least;
        if (least <= most) continue;
        most = least;
        furthest = index;
    }
    return ym_index_spot(survey->ground, furthest);
}

/* Searches never leave a region, so each has landmarks of its own in the one table. */
static bool survey_region(bearing_survey *survey, ym_grid_spot spot) {
    if (!flood_from_landmark(survey, spot)) return false;
    const ym_indices *reached = &survey->search.reached;
    for (uint32_t i = 0; i < reached->count; i++) {
        ym_grid_spot each = ym_index_spot(survey->ground, reached->items[i]);
        ym_bitmap_flip(&survey->surveyed, ym_spot_x(each), ym_spot_y(each));
    }
    if (reached->count < LEAST_CELLS_FOR_LANDMARKS) return true;
    spot = record_landmark(survey, 0);
    for (uint32_t landmark = 0; landmark < YM_GRID_LANDMARKS; landmark++) {
        if (!flood_from_landmark(survey, spot)) return false;
        spot = record_landmark(survey, landmark);
    }
    return true;
}

static bool place_landmarks(ym_prepared *prepared, const ym_grid_floor *ground, ym_memory *memory) {
    const ym_tiling *tiling = ground->tiling;
    if (!YM_RESIZE(memory, prepared->bearings, ground->index_count)) return false;
    memset(prepared->bearings.items, 0, prepared->bearings.count * sizeof(ym_bearings));
    bearing_survey survey;
    memset(&survey, 0, sizeof survey);
    survey.ground = ground;
    survey.memory = memory;
    survey.bearings = prepared->bearings.items;
    bool placed = ym_bitmap_open(&survey.surveyed, memory, tiling->columns, tiling->rows, false);
    for (int32_t y = 0; placed && y < tiling->rows; y++) {
        for (int32_t x = 0; placed && x < tiling->columns; x++) {
            if (!ym_bit_of(&ground->walls, x, y) && !ym_bit_of(&survey.surveyed, x, y))
                placed = survey_region(&survey, ym_spot_of(x, y));
        }
    }
    ym_bitmap_close(&survey.surveyed, memory);
    ym_aim_release(&survey.aim, memory);
    ym_steps_release(&survey.search, memory);
    return placed;
}

void ym_prepared_free(ym_prepared *prepared, ym_memory *memory) {
    ym_hubs_release(&prepared->hubs, memory);
    YM_RELEASE(memory, prepared->bearings);
    ym_free(memory, prepared, sizeof *prepared);
}

void ym_grid_drop_prepared(yomp_grid *grid) {
    while (grid->prepared) {
        ym_prepared *first = grid->prepared;
        grid->prepared = first->next;
        ym_prepared_free(first, &grid->prepared_memory);
    }
}

const ym_prepared *ym_prepared_for(const yomp_grid *grid, ym_footprint footprint) {
    const ym_prepared *prepared = grid->prepared;
    while (prepared && !ym_same_footprint(prepared->footprint, footprint))
        prepared = prepared->next;
    return prepared;
}

ym_prepared *ym_prepared_make(const yomp_grid *grid, double radius, ym_memory *memory) {
    ym_footprint footprint = ym_grid_footprint(grid, radius);
    ym_wide_floors wide;
    memset(&wide, 0, sizeof wide);
    const ym_grid_floor *ground = ym_floor_for(grid, footprint, &wide, memory);
    YM_RELEASE(memory, wide.window);
    ym_prepared *made = ground ? (ym_prepared *)ym_allocate(memory, sizeof *made) : NULL;
    if (made) {
        made->has_hubs = ym_hubs_build(&made->hubs, ground, memory);
        if (!made->has_hubs && !memory->refused) place_landmarks(made, ground, memory);
    }
    ym_wide_floors_release(&wide, memory);
    if (ym_was_refused(memory) || !made) {
        if (made) ym_prepared_free(made, memory);
        return NULL;
    }
    made->radius = radius;
    made->footprint = footprint;
    return made;
}

yomp_status yomp_grid_prepare(yomp_grid *grid, double radius, yomp_error *error) {
    YM_REQUIRE(grid);
    YM_TRY(ym_check_not_negative(radius, "radius", error));
    if (ym_prepared_for(grid, ym_grid_footprint(grid, radius))) return YOMP_OK;
    ym_prepared *made = ym_prepared_make(grid, radius, &grid->prepared_memory);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->next = grid->prepared;
    grid->prepared = made;
    return YOMP_OK;
}
