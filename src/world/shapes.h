/* Storing shapes, and keeping the index of them. */
#ifndef YM_SHAPES_H
#define YM_SHAPES_H

#include "world/world.h"

/* Makes the index and the world's edge. After a failure, still call ym_shapes_close(). */
bool ym_shapes_open(yomp_world *world);
void ym_shapes_close(yomp_world *world);

/* Checks a caller's def, and makes a shape from it that is in no world yet. */
yomp_status ym_shape_make(const yomp_world *world, ym_memory *memory, const yomp_shape_def *def,
                          ym_shape *shape, yomp_error *error);
void ym_shape_free(ym_memory *memory, ym_shape *shape);

/* Makes a rectangle whose sides are exactly those of `box`, with the figures of `like`. */
bool ym_shape_make_box(ym_memory *memory, const yomp_shape_def *like, ym_box box, ym_shape *shape);

yomp_status ym_check_shape_figures(const yomp_shape_def *def, yomp_error *error);

/* Puts a made shape in the world, which then owns its points, and records nothing. Gives its slot,
 * or frees it and gives YM_NONE. */
uint32_t ym_shapes_insert(yomp_world *world, ym_shape *shape);

/* Takes back the latest ym_shapes_insert(). */
void ym_shapes_undo_insert(yomp_world *world, uint32_t slot);

/* Lists and counts the shape that a restore has put in a slot. False when memory runs out. */
bool ym_shapes_reinstate(yomp_world *world, uint32_t slot);

/* Sets an hp, and records nothing. True if a breakable thereby falls or stands again. */
bool ym_shapes_put_hp(yomp_world *world, uint32_t slot, double hp);

/* yomp_world_set_hp() without the checks. */
void ym_shapes_set_hp(yomp_world *world, uint32_t slot, double hp);

#endif
