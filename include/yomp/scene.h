/* A level as plain data.
 *
 * A scene is a list of named items: shapes, spawns and goals. level.h reads one from a file, or a
 * game builds its own. It makes a world or a course to query, and run.h plays it. */
#ifndef YOMP_SCENE_H
#define YOMP_SCENE_H

#include "crowd.h"
#include "stage.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct yomp_scene yomp_scene;

typedef int32_t yomp_view;
enum { YOMP_VIEW_TOP = 1, YOMP_VIEW_SIDE = 2 };

typedef struct yomp_scene_def {
    uint32_t struct_size;
    yomp_view view; /* default YOMP_VIEW_TOP */
    yomp_pricing pricing;
    yomp_vec2 origin; /* the corner with the least x and y; default 0, 0 */
    yomp_vec2 size;   /* must be set */
    double tile_size; /* the scale of its worlds; default 1 */
    yomp_allocator allocator;
    yomp_terrain_mode terrain; /* in side view */
    bool y_up;                 /* in side view; default false */
    uint8_t reserved[3];
} yomp_scene_def;

YOMP_API void yomp_scene_def_init(yomp_scene_def *def, size_t struct_size);
static inline yomp_scene_def yomp_default_scene_def(double width, double height) {
    yomp_scene_def def;
    yomp_scene_def_init(&def, sizeof def);
    def.size.x = width;
    def.size.y = height;
    return def;
}

YOMP_API yomp_status yomp_scene_create(const yomp_scene_def *def, yomp_scene **scene,
                                       yomp_error *error);

/* NULL is ignored. Its worlds and runs do not need it. */
YOMP_API void yomp_scene_destroy(yomp_scene *scene);

typedef struct yomp_scene_info {
    uint32_t struct_size;
    yomp_view view;
    yomp_pricing pricing;
    uint32_t item_count;
    yomp_vec2 origin, size;
    double tile_size;
    yomp_terrain_mode terrain;
    bool y_up;
    bool baked; /* see baked.h */
    uint8_t reserved[2];
} yomp_scene_info;

YOMP_API yomp_status yomp_scene_get_info(const yomp_scene *scene, yomp_scene_info *info,
                                         yomp_error *error);

/* The side-view body of every spawn that has none of its own. It starts as the default body at
 * the scale of `tile_size`. */
YOMP_API yomp_status yomp_scene_set_body(yomp_scene *scene, const yomp_body_def *def,
                                         yomp_error *error);
YOMP_API yomp_status yomp_scene_get_body(const yomp_scene *scene, yomp_body_def *def,
                                         yomp_error *error);

/* Breakables and terrain are for top-down scenes, and those after the goal for side view, where
 * a spawn is one character, with its feet at the point or the middle of the rectangle's bottom. */
typedef int32_t yomp_class;
enum {
    YOMP_CLASS_SOLID = 0,
    YOMP_CLASS_BREAKABLE = 1,
    YOMP_CLASS_TERRAIN = 2,
    YOMP_CLASS_SPAWN = 3, /* a point that units pack around, or a rectangle that they fill */
    YOMP_CLASS_GOAL = 4,  /* a point to gather at, or a rectangle that removes who enters it */
    YOMP_CLASS_ONEWAY = 5,
    YOMP_CLASS_CRUMBLING = 6,
    YOMP_CLASS_LADDER = 7,
    YOMP_CLASS_WATER = 8,
    YOMP_CLASS_LAVA = 9,
    YOMP_CLASS_HAZARD = 10,
    YOMP_CLASS_PLATE = 11,
    YOMP_CLASS_DOOR = 12,
    YOMP_CLASS_MOVER = 13,
    YOMP_CLASS_CHECKPOINT = 14,
    YOMP_CLASS_PATROL = 15 /* in either view: a line to walk back and forth, or a loop */
};

/* "solid", "breakable" and so on; NULL past the last class. */
YOMP_API const char *yomp_class_name(yomp_class kind);

/* An item is the simple polygon `points`, or without points, the rectangle `center` and `size`.
 * Solids, terrain, oneways, water, lava and hazards may have points. Only spawns, goals and
 * checkpoints may have a size of 0. A patrol may have any points or size. */
typedef struct yomp_item_def {
    uint32_t struct_size;
    yomp_class kind;
    const char *name;   /* default "" */
    const char *rule;   /* what made a reader pick it, such as "layer:Walls"; default "" */
    const char *target; /* a spawn goes to the nearest goal of this name; "", the default, is any */
    const yomp_vec2 *points;
    uint32_t point_count;
    uint32_t count; /* of a spawn's units; default 1 */
    bool open;      /* the points are a line from the first to the last, with no inside */
    yomp_vec2 center, size;
    double hp, multiplier;            /* as in yomp_shape_def */
    double radius, speed, range, dps; /* of a spawn's units, as in yomp_unit_def */

    /* Side view. Lists of names have commas between them, and a name stands for all that bear it.
     * The texts default to "". The rest is as in yomp_piece_def; a mover reads `speed` too. */
    const char *opens;         /* plate: a list of doors, movers and goals */
    const char *owner;         /* plate, goal: the spawn that it is for */
    const char *immune;        /* spawn: a list of "lava", "hazard" and names of either */
    const yomp_body_def *body; /* spawn: copied; NULL, the default, is the scene's */
    yomp_vec2 travel;
    double reach, grace, delay, respawn, linger, open_speed, close_speed, wait;
    double intelligence, restlessness; /* of an enemy's spawn, from 0 to 1; default 0.5 */
    bool teleport;                     /* of an enemy's spawn */
    bool firm, swim, latch, needs_all, touch, wins_alone;
    uint8_t reserved[1];

    /* A spawn with a `brain` is an agent, which needs no goal. The texts default to "". */
    const char *brain;      /* "guard", or what to call `brain_text` in messages */
    const char *brain_text; /* as in yomp_brain_def; top-down, it may use the steering leaves */
    const char *quarry;     /* the spawn that it hunts */
    const char *patrol;     /* the item that it walks */
    double sight;           /* default 8 tiles */
} yomp_item_def;

YOMP_API void yomp_item_def_init(yomp_item_def *def, size_t struct_size, const yomp_scene *scene);
static inline yomp_item_def yomp_default_item_def(const yomp_scene *scene, yomp_class kind) {
    yomp_item_def def;
    yomp_item_def_init(&def, sizeof def, scene);
    def.kind = kind;
    return def;
}

/* Items are numbered from 0 in the order that they were added. Texts and points are copied. */
YOMP_API yomp_status yomp_scene_add_item(yomp_scene *scene, const yomp_item_def *def,
                                         yomp_error *error);

/* Adds a rectangle that is otherwise like the item of that number. For solids, this takes a seventh
 * of the memory, and less time. */
YOMP_API yomp_status yomp_scene_copy_item(yomp_scene *scene, uint32_t item, yomp_vec2 center,
                                          yomp_vec2 size, yomp_error *error);
YOMP_API yomp_status yomp_scene_change_item(yomp_scene *scene, uint32_t item,
                                            const yomp_item_def *def, yomp_error *error);

/* For a polygon, `center` and `size` are its bounds. Pointers last until the item is changed. */
YOMP_API yomp_status yomp_scene_get_item(const yomp_scene *scene, uint32_t item, yomp_item_def *def,
                                         yomp_error *error);

/* What a reader doubted but went on with. The texts last as long as the scene. */
YOMP_API yomp_status yomp_scene_add_warning(yomp_scene *scene, const char *text, yomp_error *error);
YOMP_API uint32_t yomp_scene_warnings(const yomp_scene *scene, const char **texts,
                                      uint32_t capacity, size_t stride);

/* Call it once a scene is complete. It fails, naming the item, on a name that resolves to nothing
 * or a side-view spawn inside a solid, and adds a warning for each mechanism wired to nothing. */
YOMP_API yomp_status yomp_scene_check(yomp_scene *scene, yomp_error *error);

/* A new course with a side-view scene's pieces, wired. Each piece's `user` is its item's number,
 * and spawns are characters 0, 1, 2... in their order. */
YOMP_API yomp_status yomp_scene_make_course(const yomp_scene *scene, yomp_course **course,
                                            yomp_error *error);

/* A new stage on that course, with a character for each spawn. */
YOMP_API yomp_status yomp_scene_make_stage(const yomp_scene *scene, const yomp_course *course,
                                           yomp_stage **stage, yomp_error *error);

/* The body of a side-view spawn on that course: its own or the scene's, with its immunities. */
YOMP_API yomp_status yomp_scene_get_spawn_body(const yomp_scene *scene, uint32_t spawn,
                                               yomp_body_def *def, yomp_error *error);

/* The area of the union of one class's items, within the scene's bounds. */
YOMP_API yomp_status yomp_scene_get_area(const yomp_scene *scene, yomp_class kind, double *area,
                                         yomp_error *error);

/* A new world with the scene's shapes. Each shape's `user` is its item's number. */
YOMP_API yomp_status yomp_scene_make_world(const yomp_scene *scene, yomp_world **world,
                                           yomp_error *error);

/* The query for one of a spawn's units, from the spawn's centre to its goal. Fails with
 * YOMP_ERROR_STATE if it has no goal. */
YOMP_API yomp_status yomp_scene_get_trip(const yomp_scene *scene, uint32_t spawn,
                                         yomp_path_def *trip, yomp_error *error);

/* The ground, then every item, with spawns and goals on top. */
YOMP_API yomp_status yomp_scene_draw(const yomp_scene *scene, const yomp_draw *draw,
                                     yomp_error *error);

/* One item, with its name if it is a spawn or a goal. */
YOMP_API yomp_status yomp_scene_draw_item(const yomp_scene *scene, uint32_t item,
                                          const yomp_draw *draw, yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif
