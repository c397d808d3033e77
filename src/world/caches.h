/* The world's list of what planners keep in it, most recently used first. */
#ifndef YM_CACHES_H
#define YM_CACHES_H

#include "world/world.h"

/* A zeroed struct of `size` that starts with a ym_cache, or NULL. Listed, but not yet held. */
ym_cache *ym_cache_create(yomp_world *world, const ym_cache_type *type, size_t size);

void ym_cache_hold(ym_cache *cache);
void ym_cache_let_go(ym_cache *cache);

/* Marks it as the most recently used. */
void ym_cache_touch(ym_cache *cache);

void ym_cache_evict(ym_cache *cache);

/* The bytes of all fields, or of all else. */
uint64_t ym_caches_bytes(const yomp_world *world, bool fields);

/* Evicts fields, or the others, that nothing holds, until `more` bytes would fit their limit.
 * False if they still would not. */
bool ym_caches_make_room(yomp_world *world, bool fields, uint64_t more);

void ym_caches_destroy_all(yomp_world *world);

/* Of those that nobody holds, or NULL. */
ym_cache *ym_least_recently_used(const yomp_world *world, bool fields);

#endif
