/* What all the fields of one body size share: which steps between samples are open and what they
 * cost, and a roadmap for all that samples cannot do. Its nodes turn corners exactly, thread narrow
 * passages and cross breakables, and are linked to the samples near them. */
#ifndef YM_LATTICE_H
#define YM_LATTICE_H

#include "roadmap/edges.h"

/* Sixteen directions err by at most 2.7%. They go round in order, so step k + 8 undoes step k. */
enum { YM_STEPS = 16 };
extern const int8_t YM_STEP_X[YM_STEPS], YM_STEP_Y[YM_STEPS];
/* In spacings. Sums of them are exact, so routes that tie do so to the bit. */
extern const float YM_STEP_LENGTH[YM_STEPS];

/* In spacings: a little over the longest step. */
#define YM_LINK_REACH 2.3

/* Samples and nodes are numbered as vertices, the samples first. */
/* In a link's target, this makes the rest an index into the lattice's `breaches`. */
#define YM_IS_BREACH 0x80000000U
/* Ends a list as YM_NONE does, and stands for its node's crossings, which stay in the roadmap. */
#define YM_ALL_CROSSINGS (YM_NONE - 1)

enum {
    YM_SAMPLE_OPEN = 1,   /* no obstacle or border is near the square towards +x and +y */
    YM_SAMPLE_PRICED = 2, /* its multiplier is not 1 */
    YM_SAMPLE_BORDER = 4, /* some step meets the border of terrain */
    YM_SAMPLE_LINKED = 8,
    YM_IS_STOP = 16, /* these two are for a chart's other vertices */
    YM_STOP_BURIED = 32,
    YM_CHANGED = 64 /* in a chart, by the repair under way */
};

typedef struct ym_sample {
    uint16_t steps; /* a bit for each that is clear of obstacles */
    uint8_t flags;
    union {
        float multiplier;
        uint32_t tariff; /* of a YM_SAMPLE_BORDER */
    } ground;
} ym_sample;

typedef struct ym_tariff {
    float costs[YM_STEPS]; /* in spacings */
} ym_tariff;

/* An edge to or from a node, packed for integration. */
typedef struct ym_link {
    uint32_t target; /* YM_NONE after the last of a list */
    float cost;      /* in spacings */
} ym_link;

/* The rest of a link that touches breakables: the roadmap's own edge, or its reverse. */
typedef struct ym_breach_link {
    const ym_edge *edge;
    uint32_t target;
    uint32_t charges_at : 31; /* bytes after the edge, as they are in one block */
    uint32_t is_reversed : 1;
} ym_breach_link;

typedef struct ym_lattice {
    ym_cache cache;
    ym_roadmap roadmap;
    ym_cells grid; /* a sample is the middle of a cell */
    int32_t offsets[YM_STEPS];
    YM_ARRAY(ym_sample) samples;
    YM_ARRAY(ym_tariff) tariffs;
    ym_indices spare_tariffs;

    YM_ARRAY(ym_link) links;
    YM_ARRAY(ym_breach_link) breaches;
    ym_indices first_link; /* by vertex; YM_NONE for one that has no list */
    /* Lists and breaches that are out of use, each chained through its first `target`. */
    ym_indices spare_lists; /* by length */
    uint32_t spare_breach;
    ym_indices relinking; /* samples */

    ym_tracer tracer;
    ym_draft draft;
    uint64_t reshapes_seen, outline_seen, restores_seen;
    uint64_t version;    /* moves on whenever anything above changes */
    uint64_t generation; /* moves on when the nodes get new numbers */
    bool is_whole;
} ym_lattice;

/* The samples' cells for a world. */
ym_cells ym_lattice_grid(const yomp_world *world);

/* The world's lattice for a mover, held. NULL when memory runs out. */
ym_lattice *ym_lattice_hold(yomp_world *world, ym_mover mover);

static inline bool ym_lattice_is_current(const ym_lattice *lattice) {
    const yomp_world *world = lattice->cache.world;
    return lattice->is_whole && lattice->outline_seen == world->outline_version &&
           lattice->restores_seen == world->restores;
}

/* Mends it where the world has been edited. False when memory runs out. */
bool ym_lattice_catch_up(ym_lattice *lattice);

static inline yomp_vec2 ym_sample_place(const ym_cells *grid, uint32_t sample) {
    uint32_t row = sample / (uint32_t)grid->columns;
    uint32_t column = sample - row * (uint32_t)grid->columns;
    return ym_advance(grid->origin, ym_vec(column + 0.5, row + 0.5), grid->size);
}

static inline uint32_t ym_node_vertex(const ym_lattice *lattice, uint32_t node) {
    return lattice->samples.count + node;
}

/* How far apart two nodes are linked: an arc's side grows with the radius. */
static inline double ym_node_reach(const ym_lattice *lattice) {
    return YM_LINK_REACH * lattice->grid.size + 0.45 * lattice->roadmap.radius;
}

/* In samples.c. Works out again the samples in a box. */
void ym_survey_samples(ym_lattice *lattice, ym_box box);
double ym_sample_influence(const ym_lattice *lattice);

/* In links.c. Drafts the short edges from a node to the vertices about it. */
void ym_draft_links(ym_lattice *lattice, const ym_node *node);

/* Gives each node the edges that it lacks, and packs them as links, from both ends. */
void ym_link_lattice(ym_lattice *lattice);

/* The same about the roadmap's `unlinked` places only. */
void ym_relink_lattice(ym_lattice *lattice);

#endif
