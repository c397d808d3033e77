/* The inside of an atlas. */
#ifndef YM_ATLAS_H
#define YM_ATLAS_H

#include "pilot/plan.h"
#include "pilot/rig.h"

/* What a link's or a place's conditions ask for. */
enum { YM_DEMANDS_IMMUNITY = 1, YM_DEMANDS_WORKS = 2 };

typedef struct ym_side_link {
    yomp_graph_edge edge;
    ym_plan plan;
    yomp_vec2 take_off, landing;
    ym_box swept; /* by the feet */
    double length;
    uint32_t frames;
    uint32_t first_touch, touch_count;
    uint32_t next; /* from the same place, or YM_NONE */
    uint8_t demands;
    bool proved;
} ym_side_link;

/* Whether it is a walk between stretches that touch. */
static inline bool ym_link_is_stroll(const ym_side_link *link) {
    return link->plan.approach == YM_AT_ONCE &&
           (link->edge.kind == YOMP_EDGE_WALK || link->edge.kind == YOMP_EDGE_DOOR);
}

/* The searches for what is still out of reach run under this many sets of suppositions. */
enum { YM_OUTLOOKS = 3 };

/* One bake's result. But for the graph, which is made from the rest, it is plain data. */
typedef struct ym_sheet {
    ym_land land;
    YM_ARRAY(ym_side_link) links;
    ym_indices heads; /* each place's first link */
    ym_indices conditions, touches;
    ym_strokes strokes;
    ym_indices sought; /* by place and outlook: a hash of what was searched for in vain */
    ym_indices asked;  /* every condition that some link has, once */
    ym_indices docked; /* the links onto, along and off movers */
    yomp_graph *graph;
    uint64_t revision; /* of the course that it was baked on */
    /* From 1, and higher for each sheet that an atlas has had, restored ones too. Whoever keeps
     * numbers of places or links keeps this with them. */
    uint64_t edition;
    uint32_t mechanism_count; /* of that course */
    uint64_t steps;
    bool exhausted;
} ym_sheet;

struct yomp_atlas {
    ym_memory memory;
    const yomp_course *course;
    yomp_atlas_def def;
    yomp_physics physics;
    ym_traits traits;
    yomp_body body; /* if `built_in` */
    bool built_in;
    ym_points starts;
    ym_sheet sheet;
    ym_stamp stamp; /* of the sheet, by its edition */
};

/* All of yomp_atlas_create() but the bake. */
yomp_status ym_atlas_make_blank(const yomp_course *course, const yomp_atlas_def *def,
                                yomp_atlas **atlas, yomp_error *error);

uint64_t ym_hash_of_starts(const yomp_atlas *atlas);

/* A rig for the atlas's body. */
void ym_atlas_rig(const yomp_atlas *atlas, ym_rig *rig, ym_memory *memory);

void ym_sheet_release(ym_sheet *sheet, ym_memory *memory);

/* Prices a link, and puts it first among those that leave its place. */
void ym_sheet_thread_link(ym_sheet *sheet, const yomp_atlas_def *def, uint32_t number);

/* Once it has all its links: makes `asked`, `docked` and the graph. */
yomp_status ym_sheet_finish(ym_sheet *sheet, const yomp_course *course, ym_memory *memory,
                            yomp_error *error);

/* Bakes into an empty sheet, keeping what it can of the atlas's own if that has a graph. */
yomp_status ym_bake(yomp_atlas *atlas, ym_sheet *sheet, yomp_error *error);

/* Whether the course has changed within a box since a revision. */
bool ym_course_changed_in(const yomp_course *course, uint64_t revision, ym_box box);

/* All that the body covers on a link, and what it stands on. */
ym_box ym_link_box(const ym_side_link *link, const ym_traits *traits);

bool ym_condition_holds(const yomp_course *course, uint32_t condition, uint32_t immune,
                        ym_supposed world);

/* Whether a body anywhere on a place is in or on a piece. */
bool ym_place_is_at(const yomp_atlas *atlas, const ym_place *place, const ym_piece *piece);

/* Sets a rig's world as for baking, with every door open or every door shut. */
void ym_suppose_doors(ym_rig *rig, bool open);

/* Supposes what it takes to be on a place. */
void ym_suppose_place(ym_rig *rig, const ym_land *land, const ym_place *place);

/* Supposes both its ends, and that its doors are as it needs them. */
void ym_suppose_link(ym_rig *rig, const ym_sheet *sheet, const ym_side_link *link);

#endif
