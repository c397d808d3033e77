/* Copies of items, which share what they can. */
#include "scenery.h"

#include "support/ledger.h"

static yomp_item_def read_item(const yomp_scene *scene, uint32_t number) {
    yomp_item_def item = YOMP_INIT(yomp_item_def);
    OK(yomp_scene_get_item(scene, number, &item, &error));
    return item;
}

static yomp_scene *scene_with_one(yomp_class kind, ledger *accounts) {
    yomp_scene_def def = yomp_default_scene_def(2000, 10);
    def.allocator = ledger_allocator(accounts);
    yomp_scene *scene = NULL;
    OK(yomp_scene_create(&def, &scene, &error));
    yomp_item_def first = yomp_default_item_def(scene, kind);
    first.name = "first";
    first.center = first.size = (yomp_vec2){1, 1};
    put_item(scene, first);
    return scene;
}

TEST(a_copy_has_its_own_place_and_outlives_its_original) {
    for (yomp_class kind = YOMP_CLASS_SOLID; kind <= YOMP_CLASS_GOAL; kind++) {
        ledger accounts = {0};
        yomp_scene *scene = scene_with_one(kind, &accounts);
        OK(yomp_scene_copy_item(scene, 0, (yomp_vec2){6, 5}, (yomp_vec2){2, 3}, &error));
        yomp_item_def first = read_item(scene, 0);
        first.name = "changed";
        OK(yomp_scene_change_item(scene, 0, &first, &error));
        CHECK(strcmp(read_item(scene, 1).name, "first") == 0);
        CHECK_EQUAL(read_item(scene, 1).center.x, 6);
        double area = 0;
        OK(yomp_scene_get_area(scene, kind, &area, &error));
        CHECK_EQUAL(area, 7);
        REFUSED(YOMP_ERROR_ARGUMENT, "height",
                yomp_scene_copy_item(scene, 1, first.center, (yomp_vec2){2, -3}, &error));
        REFUSED(YOMP_ERROR_ARGUMENT, "no item 2",
                yomp_scene_copy_item(scene, 2, first.center, first.size, &error));
        yomp_scene_destroy(scene);
        CHECK_EQUAL(accounts.bytes, 0);
    }
}

TEST(copies_of_a_solid_are_small_and_survive_a_lack_of_memory) {
    ledger accounts = {0};
    yomp_scene *scene = scene_with_one(YOMP_CLASS_SOLID, &accounts);
    yomp_vec2 size = {1, 1};
    for (int i = 1; i < 1000; i++)
        OK(yomp_scene_copy_item(scene, 0, (yomp_vec2){2 * i, 1}, size, &error));
    CHECK(accounts.bytes < 100000);
    accounts.refuse_from = accounts.requests + 1;
    yomp_status status = YOMP_OK;
    while (status == YOMP_OK)
        status = yomp_scene_copy_item(scene, 0, size, size, NULL);
    CHECK_EQUAL(status, YOMP_ERROR_MEMORY);
    yomp_scene_destroy(scene);
    CHECK_EQUAL(accounts.bytes, 0);
}
