/* The world's insides, which the planners and the crowd read. */
#ifndef YM_WORLD_H
#define YM_WORLD_H

#include "base/ids.h"
#include "base/stamp.h"
#include "geometry/cells.h"

#include <yomp/world.h>

/* Sets of shape kinds. A fallen breakable, like a free slot, is in none. */
enum {
    YM_SOLIDS = 1 << YOMP_SHAPE_SOLID,
    YM_BREAKABLES = 1 << YOMP_SHAPE_BREAKABLE,
    YM_TERRAIN = 1 << YOMP_SHAPE_TERRAIN,
    YM_OBSTACLES = YM_SOLIDS | YM_BREAKABLES,
    YM_ALL_KINDS = YM_OBSTACLES | YM_TERRAIN
};

/* Slot 0 is the world's edge: a solid turned inside out, whose sides alone are indexed. */
enum { YM_EDGE_SHAPE = 0 };

typedef struct ym_shape {
    ym_box box;
    uint32_t acts_as; /* its kind as a set, or 0 */
    uint32_t point_count;
    yomp_vec2 *points; /* the inside is to the left of each side; NULL in a free slot */
    double hp, multiplier;
    uint64_t rank; /* the higher wins where terrain overlaps */
    uint64_t user;
    yomp_vec2 center, size; /* as the game gave them */
    yomp_shape_kind kind;
    bool is_rectangle;
} ym_shape;

/* A copy of a shape's side, kept in each cell that it passes so that tests follow no pointer. */
typedef struct ym_side {
    yomp_vec2 a, b;
    uint32_t shape;
    uint32_t corner; /* the index of `a` */
    uint32_t acts_as;
} ym_side;

typedef YM_ARRAY(ym_side) ym_sides;

/* What an edit did. All but STRENGTHENED change the world's outline. */
enum { YM_ADDED = 1, YM_REMOVED = 2, YM_STRENGTHENED = 4, YM_RESHAPED = YM_ADDED | YM_REMOVED };

typedef struct ym_edit {
    ym_box box;
    uint32_t effects;
} ym_edit;

/* Something that a planner keeps in the world, to be shared and kept current. */
typedef struct ym_cache ym_cache;
typedef struct ym_cache_type {
    void (*reshaped)(ym_cache *cache);                   /* may be NULL */
    void (*hp_changed)(ym_cache *cache, uint32_t shape); /* may be NULL */
    void (*destroy)(ym_cache *cache);
    bool is_field; /* which of the two memory limits it counts against */
} ym_cache_type;

struct ym_cache {
    const ym_cache_type *type;
    ym_cache *next; /* less recently used */
    yomp_world *world;
    ym_memory memory;
    uint64_t serial;  /* tells it from a later one at the same address */
    uint32_t holders; /* it is never evicted while held */
};

/* A snapshot holds the ring as it lies, so another length needs a new format version. */
enum { YM_JOURNAL_LENGTH = 256 };

struct yomp_world {
    ym_memory memory;
    yomp_world_def def;
    ym_box bounds;
    /* Bodies keep this much more than their radius from obstacles. It absorbs rounding, and closes
     * seams and pinches to a point. It is also the cost rule's 1e-6, scaled. */
    double skin;
    double hair; /* a point this near to a line is on it */

    ym_ids ids;
    YM_ARRAY(ym_shape) shapes; /* by slot */
    uint32_t shape_count;
    uint32_t live_count[3]; /* by kind */
    uint64_t next_rank;
    double least_multiplier; /* at most 1 */
    uint32_t least_count;    /* terrain shapes that have it */

    /* A cell's lists go by slot, so their order does not depend on the edits made. */
    ym_cells cells;
    ym_sides *sides_in;    /* by cell */
    ym_indices *shapes_in; /* by cell: the shapes whose boxes overlap it */

    /* The latest edits, in a ring. A reader that has fallen further behind takes all as changed. */
    ym_edit journal[YM_JOURNAL_LENGTH];
    uint64_t edit_count;
    uint64_t outline_version; /* counts edits that reshape */
    ym_stamp shapes_stamp, hp_stamp, journal_stamp;

    /* The rest is for caches. A restore is one more edit to them, so it puts none of this back. */
    ym_box reshapes[YM_JOURNAL_LENGTH]; /* where the outline lately changed, in a ring */
    uint64_t reshape_count;
    uint64_t hp_version; /* moves on with any hp */
    uint64_t listings;   /* moves on with the shapes' array and the cells' lists */
    uint64_t restores;

    ym_cache *caches;
    uint64_t caches_made;
    uint64_t upkeep;
    uint32_t owners;     /* the game, and each of its fields and crowds */
    uint32_t dependents; /* its crowds, and the distinct fields that the game holds */
};

/* The nearest that a body's centre may come to an obstacle. */
static inline double ym_clearance(const yomp_world *world, double radius) {
    return radius + world->skin / 2;
}

/* Where planners put their points: safely clear. */
static inline double ym_standoff(const yomp_world *world, double radius) {
    return radius + world->skin;
}

/* Refuses a point that is not finite, or too far out for `skin` to survive rounding. */
yomp_status ym_check_place(const yomp_world *world, yomp_vec2 point, const char *name,
                           yomp_error *error);

/* The same for a radius, a width or a range, which also may not be negative. */
yomp_status ym_check_extent(const yomp_world *world, double length, const char *name,
                            yomp_error *error);

/* Notes an edit, and lets the caches catch up. */
void ym_world_record(yomp_world *world, ym_box box, uint32_t effects);

/* The two halves of that for caches alone: noting where the outline changed, and telling them. */
void ym_world_note_reshape(yomp_world *world, ym_box box);
void ym_world_mend_caches(yomp_world *world);

/* As below, for those places. */
bool ym_world_next_reshape(const yomp_world *world, uint64_t *seen, ym_box *box);

/* The next edit after the first `*seen`, which it moves on. False when there is none. */
bool ym_world_next_edit(const yomp_world *world, uint64_t *seen, ym_edit *edit);

/* Drops one owner, and frees the world with the last. */
void ym_world_release(yomp_world *world);

#endif
