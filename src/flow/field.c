#include "flow/field.h"

#include "base/error.h"
#include "world/caches.h"
#include "world/path.h"

/* About sizeof(yomp_field), which differs between platforms. */
enum { FIELD_STRUCT_BYTES = 5000 };

static void note_hp_change(ym_cache *cache, uint32_t shape) {
    yomp_field *field = (yomp_field *)cache;
    const ym_chart *newest = field->is_building ? &field->draft : &field->chart;
    if (!field->mover.armed || shape >= newest->hp.count) return;
    double priced = newest->hp.items[shape];
    field->hp_dated |= fabs(cache->world->shapes.items[shape].hp - priced) >
                       cache->world->def.field_hp_change * priced;
}

static void destroy_field(ym_cache *cache) {
    yomp_field *field = (yomp_field *)cache;
    ym_chart_release(&field->chart, &cache->memory);
    ym_chart_release(&field->draft, &cache->memory);
    ym_integration_release(&field->integration);
    ym_free(&cache->memory, field, sizeof *field);
}

static const ym_cache_type FIELD = {NULL, note_hp_change, destroy_field, true};

/* What a field is reckoned to take. It does not depend on what was built, so neither does whether
 * one more fits. */
static uint64_t field_bytes(const yomp_world *world) {
    ym_cells grid = ym_lattice_grid(world);

    uint64_t a_chart = ym_cells_count(&grid) * sizeof(ym_mark) +
                       ym_cells_count(&world->cells) * sizeof(uint32_t) +
                       (uint64_t)world->shape_count * 32 * (sizeof(ym_stop) + sizeof(ym_mark));
    return FIELD_STRUCT_BYTES + 2 * a_chart;
}

static yomp_field *look_up_field(const yomp_world *world, ym_mover mover, ym_box goal,
                                 uint64_t *held) {
    yomp_field *found = NULL;
    *held = 0;
    for (ym_cache *cache = world->caches; cache; cache = cache->next) {
        if (cache->type != &FIELD) continue;
        yomp_field *field = (yomp_field *)cache;
        *held += cache->holders > 0;
        if (ym_same_mover(field->mover, mover) && ym_same_box(field->goal, goal)) {
            found = field;
        }
    }
    return found;
}

/* A goal that moves asks for one field after another, so an old one's memory is used again. */
static yomp_field *create_field(yomp_world *world, ym_mover mover, ym_box goal) {
    bool fits = ym_caches_bytes(world, true) + field_bytes(world) <= world->def.field_memory;
    ym_cache *spare = fits ? NULL : ym_least_recently_used(world, true);
    yomp_field *field =
        (yomp_field *)(spare ? spare : ym_cache_create(world, &FIELD, sizeof *field));
    if (!field) return NULL;
    field->integration.is_done = field->hp_dated = false;
    field->mover = mover;
    field->goal = goal;
    field->integration.memory = field->integration.tracer.memory = &field->cache.memory;
    return field;
}

yomp_field *ym_field_hold_regardless(yomp_world *world, ym_mover mover, ym_box goal) {
    uint64_t held = 0;
    yomp_field *field = look_up_field(world, mover, goal, &held);
    if (!field) field = create_field(world, mover, goal);
    if (field && !field->lattice) field->lattice = ym_lattice_hold(world, mover);
    if (!field || !field->lattice) return NULL;
    ym_cache_hold(&field->cache);
    return field;
}

yomp_status ym_field_hold(yomp_world *world, ym_mover mover, ym_box goal, yomp_field **field,
                          yomp_error *error) {
    uint64_t held = 0;
    const yomp_field *found = look_up_field(world, mover, goal, &held);
    bool is_one_more = !found || found->cache.holders == 0;
    if (is_one_more && held > 0 && (held + 1) * field_bytes(world) > world->def.field_memory) {
        return YM_FAIL(
            error, YOMP_ERROR_LIMIT, "destroy a field, or raise field_memory or field_spacing",
            "%llu fields in use fill the world's field_memory", (unsigned long long)held);
    }
    *field = ym_field_hold_regardless(world, mover, goal);
    return *field ? YOMP_OK : YM_OUT_OF_MEMORY(error);
}

void ym_field_let_go(yomp_field *field) {
    ym_cache_let_go(&field->cache);
    if (field->cache.holders > 0) return;
    ym_cache_let_go(&field->lattice->cache);
    field->lattice = NULL;
    /* Put back as the draft of a build that is done but not yet paid for. */
    if (field->is_ready && !field->is_building) {
        ym_chart shown = field->chart;
        field->chart = field->draft;
        field->draft = shown;
    }
    field->is_ready = field->is_building = field->integration.has_twin = false;
    field->restarts = field->integration.parts_twinned = 0;
    field->builds = 0;
    (void)ym_caches_make_room(field->cache.world, true, 0);
}

bool ym_field_is_current(const yomp_field *field) {
    return field->is_ready && !field->is_building && !field->hp_dated &&
           field->chart.outline_version == field->cache.world->outline_version;
}

/* A cached draft is reused only if it is exactly what a build would make. It is then still paid for
 * in full, so that a warm cache changes no result, not even when a field is ready. */
static bool draft_is_fit(const yomp_field *field) {
    const yomp_world *world = field->cache.world;
    return !field->is_ready && field->integration.is_done && !field->integration.is_repair &&
           field->draft.lattice_generation == field->lattice->generation &&
           field->built_on == field->lattice->cache.serial &&
           field->draft.outline_version == world->outline_version &&
           field->draft.hp_version == world->hp_version;
}

static bool begin_build(yomp_field *field) {
    field->is_building = false;
    if (!ym_lattice_catch_up(field->lattice)) return false;
    if (!draft_is_fit(field)) {
        bool had_twin = field->integration.has_twin;
        ym_integration_begin(&field->integration, field->lattice, field->mover, field->goal,
                             &field->draft, field->is_ready ? &field->chart : NULL);
        field->built_on = field->lattice->cache.serial;
        if (ym_was_refused(&field->cache.memory)) {
            field->integration.has_twin = had_twin; /* it need not be paid for again, */
            field->draft.lattice_generation = 0;    /* but copied */
            return false;
        }
    }
    field->is_building = true;
    field->hp_dated = field->was_overtaken = false;
    field->allowance = 0;
    field->lattice_version = field->lattice->version;
    return true;
}

static void show_draft(yomp_field *field) {
    ym_chart old = field->chart;
    field->chart = field->draft;
    field->draft = old;
    field->is_ready = true;
    field->integration.has_twin = field->integration.is_repair;
    field->is_building = false;
    field->restarts = 0;
    field->builds++;
    (void)ym_caches_make_room(field->cache.world, true, 0);
}

static bool abandon_build(yomp_field *field) {
    field->is_building = field->integration.is_done = false;
    field->hp_dated = true;
    return false;
}

/* A repair works on a copy of the chart, which the first one after a whole build has to make. */
static bool make_twin(yomp_field *field, uint64_t *budget) {
    field->hp_dated = true;
    field->integration.is_done = false;
    /* Roadmaps over their limit would go at the repair anyway, so they need not add to the peak. */
    (void)ym_caches_make_room(field->cache.world, false, 0);
    bool has_memory =
        ym_repair_make_twin(&field->integration, &field->draft, &field->chart, budget);
    return !ym_was_refused(&field->cache.memory) && has_memory;
}

bool ym_field_is_overtaken(const yomp_field *field) {
    if (!field->is_building || field->was_overtaken) return field->is_building;
    if (field->lattice_version == field->lattice->version) return false;
    /* Catching up with a restore is no edit. */
    return !ym_chart_is_restored(&field->draft) ||
           field->lattice->outline_seen != field->draft.outline_version;
}

bool ym_field_work_ahead(yomp_field *field) {
    ym_integration_run(&field->integration, UINT64_MAX);
    return !ym_was_refused(&field->cache.memory);
}

bool ym_field_update(yomp_field *field, uint64_t *budget) {
    if (ym_field_is_current(field) || *budget == 0) return true;
    bool is_overtaken = ym_field_is_overtaken(field);
    if (is_overtaken && field->restarts < YM_MOST_RESTARTS) field->restarts++;
    if (is_overtaken) field->is_building = false;

    ym_integration *integration = &field->integration;
    if (field->is_ready && !field->is_building && !integration->has_twin) {
        if (!make_twin(field, budget)) return abandon_build(field);
        if (*budget == 0) return true;
    }
    if (!field->is_building && !begin_build(field)) return abandon_build(field);

    uint64_t paid = field->allowance;
    ym_integration_run(integration, paid + (*budget << field->restarts));
    if (ym_was_refused(&field->cache.memory)) return false;
    field->allowance += *budget << field->restarts;
    if (!integration->is_done || integration->work > field->allowance) {
        *budget = 0;
        return true;
    }
    *budget -= (integration->work - paid) >> field->restarts;
    show_draft(field);
    return true;
}

yomp_status yomp_field_create(yomp_world *world, const yomp_path_def *def, yomp_field **field,
                              yomp_error *error) {
    YM_REQUIRE(field);
    *field = NULL;
    YM_REQUIRE(world);
    ym_request request;
    YM_TRY(ym_read_request(world, def, &request, error));
    YM_TRY(ym_field_hold(world, request.mover, request.to, field, error));
    world->owners++;
    world->dependents += (*field)->handles++ == 0;
    return YOMP_OK;
}

void yomp_field_destroy(yomp_field *field) {
    if (!field) return;
    yomp_world *world = field->cache.world;
    world->dependents -= --field->handles == 0;
    ym_field_let_go(field);
    ym_world_release(world);
}

yomp_status yomp_field_update(yomp_field *field, uint32_t budget, bool *current,
                              yomp_error *error) {
    YM_REQUIRE(field);
    /* What is left after one build may start the next, if the world has moved on meanwhile. */
    uint64_t left = budget == YOMP_UNLIMITED ? (uint64_t)1 << 40 : budget;
    while (left > 0 && !ym_field_is_current(field)) {
        if (!ym_field_update(field, &left)) return YM_OUT_OF_MEMORY(error);
    }
    if (current) *current = ym_field_is_current(field);
    return YOMP_OK;
}

yomp_status yomp_field_refresh(yomp_field *field, yomp_error *error) {
    YM_REQUIRE(field);
    field->is_building = field->integration.is_done = false;
    field->hp_dated = true;
    return yomp_field_update(field, YOMP_UNLIMITED, NULL, error);
}
