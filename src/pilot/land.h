/* The land: the places where a body can be, which are the nodes of an atlas. */
#ifndef YM_LAND_H
#define YM_LAND_H

#include <yomp/atlas.h>

#include "body/mechanism.h"
#include "pilot/traits.h"

typedef enum ym_form {
    YM_ON_FLOOR,  /* a straight stretch */
    YM_ON_DOCK,   /* the top of a mover, at one place on its track */
    YM_ON_RUNGS,  /* a length of ladder */
    YM_IN_PASSING /* a plate or a goal in the air */
} ym_form;

/* A range of x. */
typedef struct ym_x_range {
    double left, right;
} ym_x_range;

typedef struct ym_place {
    /* The middle of the feet is on the line between these, or for the last two forms in the box.
     * `left` has the lesser x. */
    yomp_vec2 left, right;
    yomp_vec2 middle;
    ym_x_range runway; /* what it can walk to and from, safely and whatever the mechanisms do */
    yomp_vec2 travel;  /* of a dock's mover */
    double progress;   /* of a dock's mover */
    yomp_id piece;
    uint32_t support; /* the mechanism that carries it, or YM_NONE */
    uint32_t floor;
    uint32_t first_need, need_count; /* conditions for being here, in the land's `needs` */
    uint8_t form, kind;
    bool hot;      /* in lava or a hazard */
    bool wet;      /* in water */
    bool passable; /* from below */
    bool crumbles;
    bool restful;
    bool apart; /* a plate or a goal, which a route may have to keep off: a floor of its own */
} ym_place;

typedef struct ym_land {
    YM_ARRAY(ym_place) places;
    ym_indices needs;
    uint32_t floor_count;
    ym_cells cells;
    ym_indices starts, listed; /* each cell's places */
} ym_land;

void ym_land_release(ym_land *land, ym_memory *memory);
void ym_land_index(ym_land *land, ym_memory *memory, ym_box bounds, const ym_traits *traits);

/* Appends each place whose extent meets the box, once. */
void ym_land_gather(const ym_land *land, ym_box box, ym_memory *memory, ym_indices *found);

/* How far a dock's mover is from it; nothing for any other place. */
static inline yomp_vec2 ym_place_shift(const ym_place *place, ym_supposed works) {
    if (place->form != YM_ON_DOCK) return ym_vec(0, 0);
    return ym_scale(place->travel, ym_supposed_progress(works, place->support) - place->progress);
}

static inline ym_box ym_place_box(const ym_place *place) {
    return ym_box_of(place->left, place->right);
}

static inline double ym_place_height(const ym_place *place, double x) {
    if (place->form >= YM_ON_RUNGS || place->left.y == place->right.y) return place->middle.y;
    double share = ym_clamp((x - place->left.x) / (place->right.x - place->left.x), 0, 1);
    return place->left.y + share * (place->right.y - place->left.y);
}

/* The x nearest to `x` that is `inset` inside a range, or else its middle. */
static inline double ym_inside(double left, double right, double inset, double x) {
    inset = ym_min(inset, 0.5 * (right - left));
    return ym_clamp(x, left + inset, right - inset);
}

static inline double ym_place_inside(const ym_place *place, double inset, double x) {
    return ym_inside(place->left.x, place->right.x, inset, x);
}

/* Whether a body is on a place, or on a dock's mover anywhere. */
bool ym_place_holds(const ym_land *land, const ym_place *place, const ym_traits *traits,
                    const yomp_motion *motion, ym_supposed works);

/* The place that a body is on, a lasting one for choice; or YM_NONE. */
uint32_t ym_land_locate(const ym_land *land, const ym_traits *traits, const yomp_motion *motion,
                        ym_supposed works);

/* The place at or under a point, or else the nearest; YM_NONE only if there are none. */
uint32_t ym_land_nearest(const ym_land *land, const ym_traits *traits, yomp_vec2 point);

/* Whether a body gets from one to the other just by steering: one floor, or one mover. */
static inline bool ym_same_footing(const ym_place *a, const ym_place *b) {
    if (a->form == YM_ON_DOCK) return b->form == YM_ON_DOCK && a->support == b->support;
    return a->floor == b->floor;
}

#endif
