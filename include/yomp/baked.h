/* Baked levels: a scene as portable bytes, with what is slow to work out from it. `yomp bake` makes
 * them from level files, so that a game can ship the core alone.
 *
 *     yomp_scene_load(bytes, size, NULL, &scene, &error);
 *
 * A run of the loaded scene gives the same hashes as one of the scene that was saved. */
#ifndef YOMP_BAKED_H
#define YOMP_BAKED_H

#include "atlas.h"
#include "scene.h"

#ifdef __cplusplus
extern "C" {
#endif

/* In side view, bakes an atlas for each body among the spawns, and keeps those for runs, for
 * yomp_scene_make_atlas() and for saving. A top-down scene needs nothing more than its items.
 * Any later change to the scene's items or body drops the bake. */
YOMP_API yomp_status yomp_scene_bake(yomp_scene *scene, yomp_error *error);

/* Gives a scene, but for its warnings, as bytes that every platform and later release can load, and
 * their number in `size`. Pass NULL for `bytes` to count. Otherwise too small a `capacity` is an
 * error. */
YOMP_API yomp_status yomp_scene_save(const yomp_scene *scene, void *bytes, size_t capacity,
                                     size_t *size, yomp_error *error);

/* Fails with YOMP_ERROR_FORMAT if the bytes are cut off, corrupted, newer than this release, baked
 * for other physics, or something else. They are not needed afterwards. `allocator` may be NULL for
 * the C library's. */
YOMP_API yomp_status yomp_scene_load(const void *bytes, size_t size,
                                     const yomp_allocator *allocator, yomp_scene **scene,
                                     yomp_error *error);

/* A new atlas for the body of a side-view spawn, on an unedited course that the scene made. It is
 * loaded if the scene is baked, and else baked now. */
YOMP_API yomp_status yomp_scene_make_atlas(const yomp_scene *scene, const yomp_course *course,
                                           uint32_t spawn, yomp_atlas **atlas, yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif
