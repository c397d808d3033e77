/* Reads a level's files for the library, and so knows which to watch: tilesets and trees too. */
#ifndef VIEW_WATCHER_H
#define VIEW_WATCHER_H

#include "common.h"

#include <map>
#include <tuple>

class Watcher {
  public:
    /* Forgets the files so far. A file over `most_bytes` is not read. */
    yomp_level_files begin_load(uint64_t most_bytes);

    /* True once a file has changed, and then stayed the same from one call to the next. */
    bool was_saved();

  private:
    using Stamp = std::tuple<int64_t, uintmax_t>;

    static Stamp stamp_of(const std::string &path);
    static yomp_status read(void *context, const char *path, const void **bytes, size_t *size);

    std::map<std::string, Stamp> stamps;
    std::string content;
    uint64_t limit = 0;
    bool has_changed = false;
};

#endif
