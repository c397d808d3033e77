#include "timeline.h"

#include <cstdlib>

constexpr uint32_t FRAMES_APART = 10;
constexpr size_t MOST_BYTES = size_t{256} << 20;
constexpr size_t FEWEST_MOMENTS = 3;

static void *resize_counted(void *context, void *block, size_t old_size, size_t new_size) {
    void *resized = nullptr;
    if (new_size == 0) {
        std::free(block);
    } else {
        resized = std::realloc(block, new_size);
        if (!resized) return nullptr;
    }
    *static_cast<size_t *>(context) += new_size - old_size;
    return resized;
}

yomp_status Timeline::begin(yomp_run *run, yomp_error *error) {
    moments.clear();
    history.reset();
    if (!run) return YOMP_OK;
    yomp_history_def def = yomp_default_history_def();
    def.allocator = {resize_counted, &bytes};
    yomp_history *made = nullptr;
    yomp_status status = yomp_history_create(&def, &made, error);
    history.reset(made);
    if (status == YOMP_OK) status = yomp_history_add_run(made, run, error);
    return status == YOMP_OK ? record(0, error) : status;
}

yomp_status Timeline::record(uint32_t frame, yomp_error *error) {
    if (frame % FRAMES_APART != 0) return YOMP_OK;
    if (bytes > MOST_BYTES && moments.size() >= FEWEST_MOMENTS) {
        yomp_history_remove_snapshot(history.get(), moments[1].snapshot, nullptr);
        moments.erase(moments.begin() + 1);
    }
    Moment moment = {frame, 0};
    yomp_status status = yomp_history_save(history.get(), &moment.snapshot, error);
    if (status == YOMP_OK) moments.push_back(moment);
    return status;
}

yomp_status Timeline::rewind(uint32_t before, yomp_error *error) {
    while (moments.size() > 1 && moments.back().frame >= before) {
        yomp_history_remove_snapshot(history.get(), moments.back().snapshot, nullptr);
        moments.pop_back();
    }
    return yomp_history_restore(history.get(), moments.empty() ? 0 : moments.back().snapshot,
                                error);
}
