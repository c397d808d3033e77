#include "rollback.h"

static yomp_history *past;
static void (*name_all)(yomp_history *history);
static id_pool snapshots;

void open_history(void (*name_objects)(yomp_history *history)) {
    yomp_history_def def = yomp_default_history_def();
    def.allocator = watched_allocator();
    EXPECT(TRY(yomp_history_create(&def, &past, &fault)));
    name_all = name_objects;
    snapshots = (id_pool){0};
}

void close_history(void) {
    yomp_history_destroy(past);
}

/* Gives the refusal that was due, which must wait while the checks allocate. */
static uint32_t gather(void) {
    uint32_t refusal = refuse_request(0);
    yomp_history_clear_objects(past);
    name_all(past);
    return refusal;
}

static uint64_t hash_of(const yomp_history *history, yomp_id snapshot) {
    yomp_snapshot_info info = YOMP_INIT(yomp_snapshot_info);
    EXPECT(TRY(yomp_history_get_snapshot(history, snapshot, &info, &fault)));
    return info.hash;
}

uint64_t hash_state(yomp_history *history) {
    yomp_id now = 0;
    EXPECT(TRY(yomp_history_save(history, &now, &fault)));
    uint64_t hash = hash_of(history, now);
    EXPECT(TRY(yomp_history_remove_snapshot(history, now, &fault)));
    return hash;
}

void take_snapshot(void) {
    refuse_request(gather());
    TRY(yomp_history_save(past, new_id(&snapshots), &fault));
}

void restore_snapshot(void) {
    uint32_t refusal = gather();
    yomp_id snapshot = choose_id(&snapshots);
    uint64_t before = hash_state(past);
    refuse_request(refusal);
    bool restored = TRY(yomp_history_restore(past, snapshot, &fault));
    refuse_request(0);
    EXPECT(restored || fault.status != YOMP_ERROR_FORMAT);
    EXPECT(hash_state(past) == (restored ? hash_of(past, snapshot) : before));
}

void roll_back(move *make_move) {
    gather();
    yomp_id start = 0;
    EXPECT(TRY(yomp_history_save(past, &start, &fault)));
    const uint8_t *place = tape_place();
    make_move();
    uint64_t first_time = hash_state(past);
    EXPECT(TRY(yomp_history_restore(past, start, &fault)));
    wind_tape(place);
    make_move();
    EXPECT(hash_state(past) == first_time);
    EXPECT(TRY(yomp_history_remove_snapshot(past, start, &fault)));
}
