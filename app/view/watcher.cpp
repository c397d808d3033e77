#include "watcher.h"

#include <filesystem>
#include <fstream>

/* A missing file has a stamp too, so that its coming is noticed. */
Watcher::Stamp Watcher::stamp_of(const std::string &path) {
    std::error_code ignored;
    return {std::filesystem::last_write_time(path, ignored).time_since_epoch().count(),
            std::filesystem::file_size(path, ignored)};
}

yomp_status Watcher::read(void *context, const char *path, const void **bytes, size_t *size) {
    auto *watcher = static_cast<Watcher *>(context);
    try {
        uintmax_t length = std::get<1>(watcher->stamps[path] = stamp_of(path));
        if (length > watcher->limit) return YOMP_ERROR_FILE;
        watcher->content.resize(length);
        std::ifstream file(path, std::ios::binary);
        if (!file.read(watcher->content.data(), static_cast<std::streamsize>(length)))
            return YOMP_ERROR_FILE;
    } catch (const std::bad_alloc &) {
        return YOMP_ERROR_MEMORY;
    }
    *bytes = watcher->content.data();
    *size = watcher->content.size();
    return YOMP_OK;
}

yomp_level_files Watcher::begin_load(uint64_t most_bytes) {
    stamps.clear();
    limit = most_bytes;
    return {read, this};
}

bool Watcher::was_saved() {
    bool had_changed = has_changed;
    has_changed = false;
    for (auto &[path, stamp] : stamps) {
        Stamp now = stamp_of(path);
        has_changed |= now != stamp;
        stamp = now;
    }
    return had_changed && !has_changed;
}
