/* The snapshots that rewinding goes back through. */
#ifndef VIEW_TIMELINE_H
#define VIEW_TIMELINE_H

#include "common.h"

#include <deque>

class Timeline {
  public:
    /* Forgets the past, and keeps the run's first frame for good. `run` may be NULL. */
    yomp_status begin(yomp_run *run, yomp_error *error);

    /* After each step. It keeps some frames, and drops the oldest to stay within its memory. */
    yomp_status record(uint32_t frame, yomp_error *error);

    /* Goes to the latest kept frame before this one, or to the first. */
    yomp_status rewind(uint32_t before, yomp_error *error);

  private:
    struct Moment {
        uint32_t frame;
        yomp_id snapshot;
    };

    size_t bytes = 0; /* before `history`, which gives them back as it goes */
    Owned<yomp_history, yomp_history_destroy> history;
    std::deque<Moment> moments;
};

#endif
