/* Tiled's JSON and projects, LDtk's projects and levels, and profiles with their selectors. */
#include "bundle.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    load_bundle("map.json", bytes, size);
    return 0;
}
