#include "flow/lattice.h"

#include "world/caches.h"

#include <string.h>

#define ROOT_2 (5793.0F / 4096)
#define ROOT_5 (9159.0F / 4096)

const int8_t YM_STEP_X[YM_STEPS] = {1, 2, 1, 1, 0, -1, -1, -2, -1, -2, -1, -1, 0, 1, 1, 2};
const int8_t YM_STEP_Y[YM_STEPS] = {0, 1, 1, 2, 1, 2, 1, 1, 0, -1, -1, -2, -1, -2, -1, -1};
const float YM_STEP_LENGTH[YM_STEPS] = {1, ROOT_5, ROOT_2, ROOT_5, 1, ROOT_5, ROOT_2, ROOT_5,
                                        1, ROOT_5, ROOT_2, ROOT_5, 1, ROOT_5, ROOT_2, ROOT_5};

/* Samples lie on whole multiples of the spacing, which is the middle of a one-tile corridor. One
 * more row on each side lets every point in the world have four about it. */
ym_cells ym_lattice_grid(const yomp_world *world) {
    double spacing = world->def.field_spacing;
    ym_cells grid = {ym_advance(world->bounds.min, ym_vec(1.5, 1.5), -spacing), spacing,
                     1 / spacing, (int32_t)(world->def.size.x / spacing + 3.001),
                     (int32_t)(world->def.size.y / spacing + 3.001)};
    return grid;
}

static void destroy_lattice(ym_cache *cache) {
    ym_lattice *lattice = (ym_lattice *)cache;
    ym_memory *memory = &cache->memory;
    ym_roadmap_close(&lattice->roadmap);
    ym_draft_release(&lattice->draft);
    ym_tracer_release(&lattice->tracer);
    YM_RELEASE(memory, lattice->samples);
    YM_RELEASE(memory, lattice->tariffs);
    YM_RELEASE(memory, lattice->spare_tariffs);
    YM_RELEASE(memory, lattice->first_link);
    YM_RELEASE(memory, lattice->spare_lists);
    YM_RELEASE(memory, lattice->breaches);
    YM_RELEASE(memory, lattice->relinking);
    YM_RELEASE(memory, lattice->links);
    ym_free(memory, lattice, sizeof *lattice);
}

/* It follows edits only when a field is next built, so that one under way can finish. */
static const ym_cache_type LATTICE = {NULL, NULL, destroy_lattice, false};

static ym_lattice *create_lattice(yomp_world *world, ym_mover mover) {
    (void)ym_caches_make_room(world, false, world->def.roadmap_memory / 4);
    ym_lattice *lattice = (ym_lattice *)ym_cache_create(world, &LATTICE, sizeof *lattice);
    if (!lattice) return NULL;
    lattice->grid = ym_lattice_grid(world);
    for (uint32_t k = 0; k < YM_STEPS; k++) {
        lattice->offsets[k] = YM_STEP_Y[k] * lattice->grid.columns + YM_STEP_X[k];
    }
    lattice->tracer.memory = &lattice->cache.memory;
    lattice->draft.tracer = &lattice->tracer;
    ym_roadmap_open(&lattice->roadmap, world, &lattice->cache.memory, mover,
                    2 * lattice->grid.size);
    return lattice;
}

ym_lattice *ym_lattice_hold(yomp_world *world, ym_mover mover) {
    ym_cache *cache = world->caches;
    while (cache && !(cache->type == &LATTICE &&
                      ym_roadmap_serves(&((ym_lattice *)cache)->roadmap, mover))) {
        cache = cache->next;
    }
    ym_lattice *lattice = cache ? (ym_lattice *)cache : create_lattice(world, mover);
    if (lattice) ym_cache_hold(&lattice->cache);
    return lattice;
}

static void survey_all_samples(ym_lattice *lattice) {
    ym_memory *memory = &lattice->cache.memory;
    uint32_t count = ym_cells_count(&lattice->grid);
    lattice->tariffs.count = lattice->spare_tariffs.count = 0;
    if (!YM_RESIZE(memory, lattice->samples, count)) return;
    memset(lattice->samples.items, 0, count * sizeof(ym_sample));
    ym_survey_samples(lattice, lattice->cache.world->bounds);
}

bool ym_lattice_catch_up(ym_lattice *lattice) {
    const yomp_world *world = lattice->cache.world;
    ym_memory *memory = &lattice->cache.memory;
    if (ym_lattice_is_current(lattice)) return true;
    bool is_mending = lattice->is_whole;
    lattice->version++;
    if (!is_mending) {
        lattice->generation++;
        survey_all_samples(lattice);
        lattice->reshapes_seen = world->reshape_count;
    }
    for (ym_box box; ym_world_next_reshape(world, &lattice->reshapes_seen, &box);)
        ym_survey_samples(lattice, ym_box_grow(box, ym_sample_influence(lattice)));
    lattice->restores_seen = world->restores;
    lattice->outline_seen = world->outline_version;
    bool has_nodes = !memory->refused && ym_roadmap_catch_up(&lattice->roadmap);
    if (has_nodes) (is_mending ? ym_relink_lattice : ym_link_lattice)(lattice);
    lattice->roadmap.unlinked.count = 0;
    ym_report_upkeep(&lattice->cache, &lattice->roadmap);
    (void)ym_caches_make_room(lattice->cache.world, false, 0);
    lattice->is_whole = !ym_was_refused(memory) && has_nodes;
    return lattice->is_whole;
}
