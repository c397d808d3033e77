/* The inside of a course. */
#ifndef YM_COURSE_H
#define YM_COURSE_H

#include "base/ids.h"
#include "base/stamp.h"
#include "geometry/cells.h"

#include <yomp/course.h>

#define YM_KIND(kind) (1U << (kind))

enum { YM_PIECE_KINDS = YOMP_PIECE_GOAL + 1, YM_COURSE_JOURNAL = 256 };

/* A piece is in the game's coordinates. */
typedef struct ym_piece {
    yomp_piece_def def; /* its points and name lie in `block` */
    ym_box box;         /* a mover's is at home */
    ym_box extent;      /* all that it can cover or sense */
    ym_indices wires;   /* the slots of its plates, or of a plate's targets */
    uint32_t mechanism; /* or YOMP_NO_INDEX */
    bool live;
    uint8_t edition; /* tells its parts from those that a change is about to replace */
    uint64_t turn;   /* a cell lists parts by this, and their order can decide a tie */
    void *block;
    size_t block_size;
} ym_piece;

typedef enum ym_part_role {
    YM_PART_BLOCKS = 1,
    YM_PART_CARRIES = 2,  /* from above only */
    YM_PART_SENSES = 4,   /* a body notices that it overlaps */
    YM_PART_DESCENDS = 8, /* a line from the box's top left to its bottom right */
    YM_PART_ASCENDS = 16, /* or from its bottom left to its top right */
    YM_PART_FIRM = 32,
    YM_PART_OUTLINE = 64,  /* the box only bounds the piece's points */
    YM_PART_LEAD = 128,    /* one part of each piece has this, and the piece's whole extent */
    YM_PART_CHANGES = 256, /* it is a mechanism's */
    YM_PART_SLOPES = YM_PART_DESCENDS | YM_PART_ASCENDS
} ym_part_role;

/* A rectangle, or one side of an outline, as the index holds it: always with y down. */
typedef struct ym_part {
    ym_box box;
    uint32_t slot;
    uint16_t roles;
    uint8_t kind, edition;
} ym_part;

typedef YM_ARRAY(ym_part) ym_parts;

struct yomp_course {
    ym_memory memory;
    yomp_course_def def;
    double down;   /* 1, or -1 with y up: what turns the game's y into the index's, and back */
    double skin;   /* an overlap no deeper than this is none */
    ym_box bounds; /* in the game's coordinates */
    ym_box walls;  /* the same with y down */
    ym_ids ids;
    YM_ARRAY(ym_piece) pieces; /* by slot */
    ym_indices mechanisms;     /* by number: a slot, or YM_NONE */
    uint32_t piece_count, vacant_mechanisms;

    /* A cell lists every part within `slack` of it, so one cell serves a whole step of a body. */
    ym_cells cells;
    double slack;
    ym_parts *lists;

    uint64_t turns; /* given to pieces so far */

    /* It only ever rises, even at a restore, so no two states of a course share one. */
    uint64_t revision;
    ym_box journal[YM_COURSE_JOURNAL]; /* the edit that made revision r is at r % its length */
    uint32_t journaled;                /* how many of the latest edits are there */
    ym_stamp stamp;
};

/* Whether the journal cannot tell what has changed since a revision. */
static inline bool ym_course_has_forgotten(const yomp_course *course, uint64_t revision) {
    return course->revision - revision > course->journaled;
}

/* Whether a body with its middle at `x` is above or below a part. */
static inline bool ym_part_spans(const ym_part *part, double x, double half_width, double skin) {
    return x + half_width > part->box.min.x + skin && x - half_width < part->box.max.x - skin;
}

/* The one list that holds all that a box with y down can meet; NULL if it is too large for one. */
static inline const ym_parts *ym_course_list_for(const yomp_course *course, ym_box box) {
    if (ym_max(box.max.x - box.min.x, box.max.y - box.min.y) > 2 * course->slack) return NULL;
    return &course->lists[ym_cells_at(&course->cells, ym_box_center(box))];
}

/* From the game's coordinates to the index's, or back. */
static inline ym_box ym_course_flip(const yomp_course *course, ym_box box) {
    ym_box flipped = {{box.min.x, -box.max.y}, {box.max.x, -box.min.y}};
    return course->down > 0 ? box : flipped;
}

/* The box of a body whose feet are at `position`. */
static inline ym_box ym_course_body_box(const yomp_course *course, yomp_vec2 position,
                                        yomp_vec2 size) {
    return ym_box_of(ym_vec(position.x - size.x / 2, position.y - course->down * size.y),
                     ym_vec(position.x + size.x / 2, position.y));
}

static inline bool ym_kind_is_mechanism(yomp_piece_kind kind) {
    return kind >= YOMP_PIECE_CRUMBLING;
}

static inline bool ym_kind_takes_plates(yomp_piece_kind kind) {
    return kind == YOMP_PIECE_DOOR || kind == YOMP_PIECE_MOVER || kind == YOMP_PIECE_GOAL;
}

static inline bool ym_kind_takes_points(yomp_piece_kind kind) {
    return kind == YOMP_PIECE_SOLID || kind == YOMP_PIECE_ONEWAY || kind == YOMP_PIECE_WATER ||
           kind == YOMP_PIECE_LAVA || kind == YOMP_PIECE_HAZARD;
}

/* The bits of harm of lava or a hazard; 0 for the rest. */
static inline uint32_t ym_piece_harm(const ym_piece *piece) {
    if (piece->def.kind == YOMP_PIECE_LAVA) return piece->def.harm | YOMP_HARM_LAVA;
    return piece->def.kind == YOMP_PIECE_HAZARD ? piece->def.harm | YOMP_HARM_HAZARD : 0;
}

static inline bool ym_piece_is_for(const ym_piece *piece, uint32_t character) {
    return piece->def.owner == YOMP_ANYONE || piece->def.owner == character;
}

static inline bool ym_piece_is_wired_to(const ym_piece *piece, uint32_t slot) {
    for (uint32_t i = 0; i < piece->wires.count; i++) {
        if (piece->wires.items[i] == slot) return true;
    }
    return false;
}

/* NULL if the number is not in use. */
static inline const ym_piece *ym_course_mechanism(const yomp_course *course, uint32_t number) {
    bool used = number < course->mechanisms.count && course->mechanisms.items[number] != YM_NONE;
    return used ? &course->pieces.items[course->mechanisms.items[number]] : NULL;
}

/* Makes a zeroed course an empty one, from a def that has been checked. False if memory runs out.
 */
bool ym_course_init(yomp_course *course, const yomp_course_def *def);
void ym_course_release(yomp_course *course);

yomp_status ym_course_find(const yomp_course *course, yomp_id id, uint32_t *slot,
                           yomp_error *error);
void ym_course_record(yomp_course *course, ym_box changed);

/* Checks the figures that a piece of its kind reads. */
yomp_status ym_check_piece_figures(const yomp_piece_def *def, yomp_error *error);

/* Checks a def and copies it into a piece, which has no slot yet. */
yomp_status ym_piece_make(yomp_course *course, const yomp_piece_def *def, ym_piece *piece,
                          yomp_error *error);
void ym_piece_release(yomp_course *course, ym_piece *piece);

/* Gives it a slot, or releases it and gives YM_NONE. The latest can be taken back. */
uint32_t ym_course_insert(yomp_course *course, ym_piece *piece);
void ym_course_undo_insert(yomp_course *course, uint32_t slot, uint32_t mechanism_count);

/* Whether a box reaches more than a skin into the piece's rectangle or outline. */
bool ym_piece_overlaps(const yomp_course *course, const ym_piece *piece, ym_box box);

/* Whether a body with this box is inside a goal, open or not, or within its reach. */
bool ym_goal_holds(const yomp_course *course, const ym_piece *goal, ym_box body);

/* On failure the index is as it was. */
bool ym_index_add(yomp_course *course, const ym_piece *piece, uint32_t slot);
void ym_index_remove(yomp_course *course, const ym_piece *piece, uint32_t slot);

/* Meets once each piece of some kinds whose extent overlaps or touches a box:
 *
 *     ym_piece_walk walk = ym_walk_pieces(course, box, YM_KIND(YOMP_PIECE_PLATE));
 *     for (uint32_t slot; ym_next_piece(&walk, &slot);) ...
 */
typedef struct ym_piece_walk {
    const yomp_course *course;
    ym_walk cells;
    uint32_t kinds, cell;
    const ym_part *next;
    uint32_t left;
} ym_piece_walk;

ym_piece_walk ym_walk_pieces(const yomp_course *course, ym_box box, uint32_t kinds);
bool ym_next_piece(ym_piece_walk *walk, uint32_t *slot);

/* The slot of a solid that a box is inside, or YM_NONE. */
uint32_t ym_course_solid_at(const yomp_course *course, ym_box box);

#endif
