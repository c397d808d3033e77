/* Maps written out in a test, and checks on what is read from them. */
#ifndef MAPS_H
#define MAPS_H

#include "support/testing.h"

#include <yomp/level.h>

/* A top-down map of 4 x 3 tiles of 10 pixels. Its head is line 1, and the body starts line 2. */
#define MAP_WITH(attributes, body) \
    "<map width='4' height='3' tilewidth='10' tileheight='10' " attributes ">" \
    "<properties><property name='view' value='top'/></properties>\n" body "</map>"
#define MAP(body) MAP_WITH("", body)
#define TILESET(body) "<tileset firstgid='1' tilewidth='10' tileheight='10'>" body "</tileset>"
#define LAYER(attributes, data) "<layer width='4' height='3' " attributes ">" data "</layer>"
#define CSV(cells) "<data encoding='csv'>" cells "</data>"
#define OBJECTS(body) "<objectgroup name='things'>" body "</objectgroup>"
#define PROPERTY(key, value) "<properties><property name='" key "' value='" value "'/></properties>"

/* Writes a file in a scratch folder that lasts until the program ends, and gives its path, which
 * lasts until the next call. */
const char *write_bytes(const char *name, const void *bytes, size_t size);
const char *write_text(const char *name, const char *text);

/* These load `text` as map.tmx. The scene lasts until the next load. */
const yomp_scene *load(const char *text);
const yomp_scene *load_with(const char *text, const yomp_level_def *def);
const yomp_scene *load_picking(const char *text, yomp_class kind, const char *selector);
const yomp_scene *load_file(const char *path, const yomp_level_def *def);

#define CHECK_REFUSED(status, words, text) \
    REFUSED(status, words, try_loading(write_text("map.tmx", text), NULL, &error))
#define CHECK_BAD(words, text) CHECK_REFUSED(YOMP_ERROR_FORMAT, words, text)
yomp_status try_loading(const char *path, const yomp_level_def *def, yomp_error *error);

yomp_scene_info about(const yomp_scene *scene);
yomp_item_def item(const yomp_scene *scene, uint32_t number);
double area(const yomp_scene *scene, yomp_class kind);
bool warns(const yomp_scene *scene, const char *words);

#define CHECK_BOUNDS(def, x0, y0, x1, y1) \
    do { \
        yomp_item_def bounded = (def); \
        CHECK_NEAR(bounded.center.x - bounded.size.x / 2, x0, 1e-9); \
        CHECK_NEAR(bounded.center.y - bounded.size.y / 2, y0, 1e-9); \
        CHECK_NEAR(bounded.center.x + bounded.size.x / 2, x1, 1e-9); \
        CHECK_NEAR(bounded.center.y + bounded.size.y / 2, y1, 1e-9); \
    } while (0)
#define CHECK_TEXT(text, wanted) REQUIRE(strcmp(text, wanted) == 0, "%s is \"%s\"", #text, text)

#endif
