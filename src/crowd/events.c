#include "base/abi.h"
#include "crowd/crowd.h"

bool ym_room_for_events(yomp_crowd *crowd, uint32_t count) {
    return YM_RESERVE(&crowd->memory, crowd->events, (size_t)crowd->events.count + count);
}

yomp_crowd_event *ym_announce(yomp_crowd *crowd, yomp_crowd_event_kind kind,
                              const ym_unit_data *unit, uint32_t shape) {
    yomp_crowd_event event = {kind, YOMP_PATH_FOUND, 0, 0, 0, 0, {0, 0}, ""};
    if (unit) {
        event.outcome = unit->outcome;
        event.unit = ym_unit_id(crowd, unit);
        event.unit_user = unit->user;
        event.position = unit->position;
    }
    if (shape != YM_NONE) {
        event.shape = ym_ids_name(&crowd->world->ids, shape);
        event.shape_user = crowd->world->shapes.items[shape].user;
    }
    crowd->events.items[crowd->events.count] = event;
    return &crowd->events.items[crowd->events.count++];
}

uint32_t yomp_crowd_events(const yomp_crowd *crowd, yomp_crowd_event *events, uint32_t capacity,
                           size_t stride) {
    ym_list list = {events, capacity, stride};
    if (!crowd || !crowd->events_are_out) return 0;
    return ym_list_fill(list, crowd->events.items, crowd->events.count, sizeof *events,
                        sizeof *events);
}
