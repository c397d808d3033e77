/* Units stand on a hexagonal lattice, the widest that has a free site for each. */
#include "scene/muster.h"

#include "base/error.h"
#include "geometry/vec.h"

#include <stdlib.h>

#define MUSTER_ROW_PITCH 0.8660254037844387 /* the height of an equilateral triangle of side 1 */
#define MUSTER_SHRINK 0.96                  /* from one lattice's spacing to the next's */
#define MUSTER_TOUCHING 2.02                /* the least spacing without overlap, in radii */
#define MUSTER_POINT_REACH 7                /* how far from a point its units stand, in radii */

typedef struct muster_site {
    yomp_vec2 position;
    double order; /* lesser first */
} muster_site;

typedef struct muster_ground {
    ym_memory *memory;
    yomp_query *query;
    const yomp_item_def *spawn;
    bool huddled; /* packed about `center`, not spread over a rectangle */
    yomp_vec2 center;
    yomp_vec2 half;       /* how far from `center` a site may be */
    ym_stands neighbours; /* of other spawns, near enough to matter */
    YM_ARRAY(muster_site) sites;
} muster_ground;

typedef struct muster_lattice {
    double spacing, pitch; /* along a row, and between rows */
    double columns, rows;  /* whole numbers, but perhaps too large for an integer */
} muster_lattice;

static muster_lattice lay_lattice(const muster_ground *ground, double spacing) {
    muster_lattice lattice = {spacing, spacing, 1 + floor(2 * ground->half.x / spacing), 0};
    if (lattice.columns > 1) lattice.pitch *= MUSTER_ROW_PITCH;
    lattice.rows = 1 + floor(2 * ground->half.y / lattice.pitch);
    if (ground->huddled) {
        /* These counts put a site on the centre itself. */
        lattice.columns = 1 + 2 * ceil(ground->half.x / spacing);
        lattice.rows = 1 + 4 * ceil(ground->half.y / lattice.pitch / 2);
    }
    return lattice;
}

/* A huddle must not spill over to the far side of a wall. */
static yomp_status sees_muster_center(const muster_ground *ground, yomp_vec2 site, bool *sees,
                                      yomp_error *error) {
    yomp_path_def body = yomp_default_path_def(NULL);
    body.radius = ground->spawn->radius;
    yomp_vec2 line[2] = {ground->center, site};
    const yomp_path *path = NULL;
    yomp_path_info info = YOMP_INIT(yomp_path_info);
    YM_TRY(yomp_query_price_line(ground->query, &body, line, 2, &path, error));
    YM_TRY(yomp_path_get_info(path, &info, error));
    *sees = !info.blocked && info.breach_count == 0;
    return YOMP_OK;
}

static yomp_status try_muster_site(muster_ground *ground, yomp_vec2 position, yomp_error *error) {
    double radius = ground->spawn->radius;
    muster_site site = {position, ym_distance_squared(position, ground->center)};
    if (ground->huddled && site.order > ground->half.x * ground->half.x) return YOMP_OK;
    for (uint32_t i = 0; i < ground->neighbours.count; i++) {
        ym_stand other = ground->neighbours.items[i];
        double touch = radius + other.radius;
        if (ym_distance_squared(position, other.position) < touch * touch) return YOMP_OK;
    }

    yomp_vec2 nearest = position;
    bool clear = false;
    YM_TRY(yomp_query_nearest_free(ground->query, position, radius, &nearest, &clear, error));
    clear = clear && ym_same(nearest, position);
    if (clear && ground->huddled && site.order > 0)
        YM_TRY(sees_muster_center(ground, position, &clear, error));
    if (clear && !YM_PUSH(ground->memory, ground->sites, site)) return YM_OUT_OF_MEMORY(error);
    return YOMP_OK;
}

/* Rows run back and forth, so that each site is next to the one before. */
static yomp_status find_muster_sites(muster_ground *ground, muster_lattice lattice,
                                     yomp_error *error) {
    ground->sites.count = 0;
    for (uint64_t row = 0; row < (uint64_t)lattice.rows; row++) {
        bool odd = row % 2 == 1;
        double columns = odd && lattice.columns > 1 ? lattice.columns - 1 : lattice.columns;
        for (uint64_t column = 0; column < (uint64_t)columns; column++) {
            double x = ((double)column - (columns - 1) / 2) * lattice.spacing;
            double y = ((double)row - (lattice.rows - 1) / 2) * lattice.pitch;
            yomp_vec2 position = {ground->center.x + (odd ? -x : x), ground->center.y + y};
            YM_TRY(try_muster_site(ground, position, error));
        }
    }
    return YOMP_OK;
}

/* Leaves too few sites if even a lattice far denser than the units need has too few. */
static yomp_status tighten_until_all_fit(muster_ground *ground, yomp_error *error) {
    double count = ground->spawn->count;
    double touching = MUSTER_TOUCHING * ground->spawn->radius;
    double spacing = ground->huddled ? touching : 3 * ym_max(ground->half.x, ground->half.y);
    if (spacing == 0) return try_muster_site(ground, ground->center, error);

    while (ground->sites.count < ground->spawn->count) {
        muster_lattice lattice = lay_lattice(ground, spacing);
        double size = lattice.columns * lattice.rows;
        if (size > 1024 + (spacing < touching ? 8 : 64) * count) break;
        if (size >= count) YM_TRY(find_muster_sites(ground, lattice, error));
        double next = spacing * MUSTER_SHRINK;
        spacing = spacing > touching && next < touching ? touching : next;
    }
    return YOMP_OK;
}

static yomp_status survey_ground(muster_ground *ground, const ym_stands *stands,
                                 yomp_error *error) {
    const yomp_item_def *spawn = ground->spawn;
    ground->center = spawn->center;
    ground->half.x = ym_max(spawn->size.x / 2 - spawn->radius, 0);
    ground->half.y = ym_max(spawn->size.y / 2 - spawn->radius, 0);
    if (ground->huddled) {
        bool found = false;
        yomp_vec2 nearest = spawn->center;
        YM_TRY(yomp_query_nearest_free(ground->query, spawn->center, spawn->radius, &nearest,
                                       &found, error));
        if (!found) {
            return YM_FAIL(error, YOMP_ERROR_STATE, "give it a smaller radius",
                           "the units of spawn \"%s\", of radius %g, fit nowhere on the map",
                           spawn->name, spawn->radius);
        }
        ground->center = nearest;
        ground->half.x = ground->half.y = MUSTER_POINT_REACH * spawn->radius;
    }

    ground->neighbours.count = 0;
    for (uint32_t i = 0; i < stands->count; i++) {
        ym_stand other = stands->items[i];
        double touch = spawn->radius + other.radius;
        if (fabs(other.position.x - ground->center.x) >= ground->half.x + touch) continue;
        if (fabs(other.position.y - ground->center.y) >= ground->half.y + touch) continue;
        if (!YM_PUSH(ground->memory, ground->neighbours, other)) return YM_OUT_OF_MEMORY(error);
    }
    return tighten_until_all_fit(ground, error);
}

static int compare_muster_sites(const void *first, const void *second) {
    const muster_site *a = (const muster_site *)first;
    const muster_site *b = (const muster_site *)second;
    if (a->order != b->order) return a->order < b->order ? -1 : 1;
    return ym_before(b->position, a->position) - ym_before(a->position, b->position);
}

static yomp_status muster_on(muster_ground *ground, ym_stands *stands, yomp_error *error) {
    const yomp_item_def *spawn = ground->spawn;
    if (!YM_RESERVE(ground->memory, *stands, (size_t)stands->count + spawn->count))
        return YM_OUT_OF_MEMORY(error);

    bool too_small = ym_max(spawn->size.x, spawn->size.y) <= 2 * spawn->radius;
    if (!too_small) YM_TRY(survey_ground(ground, stands, error));
    if (ground->sites.count == 0) {
        ground->huddled = true;
        YM_TRY(survey_ground(ground, stands, error));
    }

    /* A huddle takes the innermost sites. Otherwise, spare or doubled sites are spread evenly. */
    uint64_t sites = ground->sites.count;
    if (ground->huddled && sites > 0) {
        qsort(ground->sites.items, ground->sites.count, sizeof(muster_site), compare_muster_sites);
        if (sites > spawn->count) sites = spawn->count;
    }
    for (uint64_t i = 0; i < spawn->count; i++) {
        ym_stand stand = {ground->center, spawn->radius};
        uint64_t site = (i * sites + sites / 2) / spawn->count;
        if (sites > 0) stand.position = ground->sites.items[site].position;
        stands->items[stands->count++] = stand;
    }
    return YOMP_OK;
}

yomp_status ym_muster(ym_memory *memory, yomp_query *query, const yomp_item_def *spawn,
                      ym_stands *stands, yomp_error *error) {
    if (spawn->count == 0) return YOMP_OK;
    muster_ground ground = {.memory = memory, .query = query, .spawn = spawn};
    yomp_status status = muster_on(&ground, stands, error);
    YM_RELEASE(memory, ground.neighbours);
    YM_RELEASE(memory, ground.sites);
    return status;
}
