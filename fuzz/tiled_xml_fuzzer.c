/* Tiled's XML: maps, tilesets and templates, with selectors. */
#include "bundle.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    load_bundle("map.tmx", bytes, size);
    return 0;
}
