/* What a level holds, by class and by the rule that picked it. */
#ifndef INVENTORY_H
#define INVENTORY_H

#include <yomp/scene.h>

enum { CLASS_COUNT = YOMP_CLASS_PATROL + 1 };

/* A class and a rule that go together. */
typedef struct pick {
    yomp_class kind;
    const char *rule;
    uint32_t count;
    uint32_t largest; /* the number of its item with the largest box */
    double largest_area;
} pick;

typedef struct inventory {
    yomp_scene_info map;
    double areas[CLASS_COUNT];
    uint32_t counts[CLASS_COUNT];
    pick *picks; /* by class, then by rule */
    uint32_t pick_count;
    const char **warnings;
    uint32_t warning_count;
} inventory;

/* Complains on failure, after `file`. Release the stock either way. */
bool take_stock(inventory *stock, const yomp_scene *scene, const char *file);
void release_stock(inventory *stock);

bool is_of_view(yomp_class kind, yomp_view view);

#endif
