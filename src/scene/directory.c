#include "scene/directory.h"

#include "base/hash.h"

static ym_directory_entry *directory_place(const ym_directory *directory, ym_name name) {
    uint64_t hash = 0;
    for (size_t i = 0; i < name.length; i++)
        hash = ym_hash_word(hash, (unsigned char)name.text[i]);
    return &directory->entries.items[hash % directory->entries.count];
}

bool ym_directory_make(ym_directory *directory, const yomp_scene *scene, ym_memory *memory) {
    directory->scene = scene;
    uint32_t count = scene->items.count;
    if (!YM_RESIZE(memory, directory->entries, count)) return false;
    uint32_t spawns = 0;
    for (uint32_t i = 0; i < count; i++) {
        ym_directory_entry entry = {YM_NONE, YM_NONE, spawns};
        directory->entries.items[i] = entry;
        spawns += ym_scene_item(scene, i)->kind == YOMP_CLASS_SPAWN;
    }
    for (uint32_t i = count; i-- > 0;) {
        const char *text = ym_scene_item(scene, i)->name;
        if (!text[0]) continue;
        ym_directory_entry *place = directory_place(directory, ym_name_of(text));
        directory->entries.items[i].next = place->first;
        place->first = i;
    }
    return true;
}

bool ym_directory_next(const ym_directory *directory, ym_name name, uint32_t *item) {
    const ym_directory_entry *entries = directory->entries.items;
    if (directory->entries.count == 0) return false;
    uint32_t next =
        *item == YM_NONE ? directory_place(directory, name)->first : entries[*item].next;
    while (next != YM_NONE && !ym_name_is(name, ym_scene_item(directory->scene, next)->name))
        next = entries[next].next;
    *item = next;
    return next != YM_NONE;
}
