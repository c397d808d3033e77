#include "world/caches.h"

ym_cache *ym_cache_create(yomp_world *world, const ym_cache_type *type, size_t size) {
    ym_memory memory = ym_memory_make(&world->memory.allocator);
    ym_cache *cache = (ym_cache *)ym_allocate(&memory, size);
    if (!cache) return NULL;
    cache->type = type;
    cache->world = world;
    cache->memory = memory;
    cache->serial = ++world->caches_made;
    cache->next = world->caches;
    world->caches = cache;
    return cache;
}

static void unlist_cache(const ym_cache *cache) {
    ym_cache **link = &cache->world->caches;
    while (*link != cache)
        link = &(*link)->next;
    *link = cache->next;
}

void ym_cache_touch(ym_cache *cache) {
    unlist_cache(cache);
    cache->next = cache->world->caches;
    cache->world->caches = cache;
}

void ym_cache_hold(ym_cache *cache) {
    cache->holders++;
    ym_cache_touch(cache);
}

void ym_cache_let_go(ym_cache *cache) {
    cache->holders--;
}

void ym_cache_evict(ym_cache *cache) {
    unlist_cache(cache);
    cache->type->destroy(cache);
}

uint64_t ym_caches_bytes(const yomp_world *world, bool fields) {
    uint64_t bytes = 0;
    for (const ym_cache *cache = world->caches; cache; cache = cache->next) {
        if (cache->type->is_field == fields) bytes += cache->memory.bytes;
    }
    return bytes;
}

ym_cache *ym_least_recently_used(const yomp_world *world, bool fields) {
    ym_cache *found = NULL;
    for (ym_cache *cache = world->caches; cache; cache = cache->next) {
        if (cache->type->is_field == fields && cache->holders == 0) found = cache;
    }
    return found;
}

bool ym_caches_make_room(yomp_world *world, bool fields, uint64_t more) {
    uint64_t limit = fields ? world->def.field_memory : world->def.roadmap_memory;
    while (ym_caches_bytes(world, fields) + more > limit) {
        ym_cache *spare = ym_least_recently_used(world, fields);
        if (!spare) return false;
        ym_cache_evict(spare);
    }
    return true;
}

void ym_caches_destroy_all(yomp_world *world) {
    /* Fields hold other caches, so they go first. */
    for (ym_cache *field; (field = ym_least_recently_used(world, true)) != NULL;)
        ym_cache_evict(field);
    while (world->caches)
        ym_cache_evict(world->caches);
}
