/* Editing and querying a course, and predicting its mechanisms. */
#include "body/rig.h"
#include "support/ledger.h"

static yomp_course_info info_of(const yomp_course *course) {
    yomp_course_info info = YOMP_INIT(yomp_course_info);
    OK(yomp_course_get_info(course, &info, &error));
    return info;
}

static yomp_piece_def random_piece(yomp_piece_kind kind) {
    yomp_vec2 at = random_point(V(-200, -200), V(2100, 1100));
    return box_of(kind, at.x, at.y, at.x + random_between(1, 300), at.y + random_between(1, 300));
}

static bool meets(const yomp_piece_def *def, yomp_bounds box) {
    return def->center.x - def->size.x / 2 <= box.max.x &&
           def->center.x + def->size.x / 2 >= box.min.x &&
           def->center.y - def->size.y / 2 <= box.max.y &&
           def->center.y + def->size.y / 2 >= box.min.y;
}

TEST(a_query_after_edits_finds_what_a_scan_does) {
    FOR_EACH_SEED(seed, 30) {
        yomp_course *course = bare_course();
        yomp_id ids[40] = {0};
        yomp_piece_def defs[40];
        for (int edit = 0; edit < 150; edit++) {
            uint32_t i = random_below(40);
            defs[i] = random_piece((yomp_piece_kind)(i % 12));
            if (!ids[i]) {
                ids[i] = put(course, defs[i]);
            } else if (random_below(2)) {
                OK(yomp_course_change_piece(course, ids[i], &defs[i], &error));
            } else {
                OK(yomp_course_remove_piece(course, ids[i], &error));
                ids[i] = 0;
            }
            yomp_vec2 at = random_point(V(-300, -300), V(2200, 1200));
            yomp_bounds box = {at, {at.x + random_between(0, 500), at.y + random_between(0, 500)}};
            uint32_t kinds = random_below(1 << 12);
            uint32_t wanted = 0;
            for (uint32_t k = 0; k < 40; k++)
                wanted += ids[k] && kinds >> (k % 12) & 1 && meets(&defs[k], box);
            CHECK_EQUAL(yomp_course_pieces(course, &box, kinds, NULL, 0, 0), wanted);
        }
        CHECK_EQUAL(yomp_course_pieces(course, NULL, UINT32_MAX, NULL, 0, 0),
                    info_of(course).piece_count);
        yomp_course_destroy(course);
    }
}

TEST(the_journal_tells_where_it_changed) {
    yomp_course *course = floored_course();
    uint64_t seen = info_of(course).revision;
    yomp_id crate = put(course, box_of(YOMP_PIECE_SOLID, 10, 20, 30, 40));
    yomp_piece_def moved = box_of(YOMP_PIECE_SOLID, 110, 20, 130, 40);
    OK(yomp_course_change_piece(course, crate, &moved, &error));
    yomp_bounds edits[4];
    CHECK_EQUAL(yomp_course_edits(course, seen, edits, 4, sizeof *edits), 3);
    CHECK(edits[1].min.x == 10 && edits[2].max.x == 130);
    CHECK_EQUAL(yomp_course_edits(course, info_of(course).revision, NULL, 0, 0), 0);
    for (int i = 0; i < 300; i++)
        OK(yomp_course_change_piece(course, crate, &moved, &error));
    CHECK_EQUAL(yomp_course_edits(course, seen, edits, 4, sizeof *edits), 1);
    CHECK(edits[0].min.x == 0 && edits[0].max.x == 2000);
    yomp_course_destroy(course);
}

TEST(bad_pieces_and_stale_ids_are_refused) {
    yomp_course *course = NULL;
    yomp_course_def vast = yomp_default_course_def(1e9, 10, 1);
    REFUSED(YOMP_ERROR_ARGUMENT, "scale", yomp_course_create(&vast, &course, &error));
    course = bare_course();
    yomp_piece_def def = box_of(YOMP_PIECE_MOVER, 0, 0, 10, 10);
    def.name = "ferry";
    def.speed = 0;
    REFUSED(YOMP_ERROR_ARGUMENT, "\"ferry\": speed",
            yomp_course_add_piece(course, &def, NULL, &error));
    const yomp_vec2 bow[] = {{0, 0}, {9, 9}, {9, 0}, {0, 9}};
    def.points = bow;
    def.point_count = 4;
    REFUSED(YOMP_ERROR_ARGUMENT, "polygon", yomp_course_add_piece(course, &def, NULL, &error));
    def.kind = YOMP_PIECE_SOLID;
    REFUSED(YOMP_ERROR_ARGUMENT, "crosses", yomp_course_add_piece(course, &def, NULL, &error));
    def.kind = 12;
    REFUSED(YOMP_ERROR_ARGUMENT, "kind", yomp_course_add_piece(course, &def, NULL, &error));

    yomp_id plate = put(course, box_of(YOMP_PIECE_PLATE, 0, 0, 10, 10));
    yomp_id door = put(course, def = box_of(YOMP_PIECE_DOOR, 0, 0, 10, 10));
    REFUSED(YOMP_ERROR_ARGUMENT, "wired", yomp_course_wire(course, door, plate, true, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "kind", yomp_course_change_piece(course, plate, &def, &error));
    OK(yomp_course_wire(course, plate, door, true, &error));
    OK(yomp_course_wire(course, plate, door, true, &error));
    CHECK_EQUAL(yomp_course_wires(course, door, NULL, 0, 0), 1);
    OK(yomp_course_remove_piece(course, plate, &error));
    CHECK_EQUAL(yomp_course_wires(course, door, NULL, 0, 0), 0);
    CHECK(put(course, def) != plate && info_of(course).mechanism_count == 2);
    REFUSED(YOMP_ERROR_STALE_ID, "id", yomp_course_remove_piece(course, plate, &error));
    REFUSED(YOMP_ERROR_STALE_ID, "id", yomp_course_get_piece(course, plate, &def, &error));
    CHECK_EQUAL(yomp_course_mechanism_of(course, plate), YOMP_NO_INDEX);
    yomp_course_destroy(course);
}

static yomp_status add_some_tiles(yomp_course *course, yomp_piece_kind kind, yomp_id *ids) {
    static const uint8_t cells[] = {1, 1, 0, 1, 1, 1, 0, 0};
    yomp_piece_def piece = yomp_default_piece_def(course, kind);
    yomp_tiles_def tiles = yomp_default_course_tiles_def(course);
    tiles.tiles = cells;
    tiles.columns = 4;
    tiles.rows = 2;
    tiles.shapes = ids;
    return yomp_course_add_tiles(course, &piece, &tiles, NULL);
}

TEST(tiles_merge_unless_they_crumble) {
    yomp_course *course = bare_course();
    yomp_id ids[8];
    CHECK(add_some_tiles(course, YOMP_PIECE_SOLID, ids) == YOMP_OK);
    CHECK(info_of(course).piece_count == 2 && ids[0] == ids[5] && !ids[2] && ids[3]);
    yomp_piece_def block = YOMP_INIT(yomp_piece_def);
    OK(yomp_course_get_piece(course, ids[0], &block, &error));
    CHECK(block.center.x == 32 && block.size.y == 64);
    CHECK(add_some_tiles(course, YOMP_PIECE_CRUMBLING, NULL) == YOMP_OK);
    CHECK_EQUAL(info_of(course).mechanism_count, 5);
    yomp_course_destroy(course);
}

static yomp_status edit_number(yomp_course *course, int number, yomp_id ids[2]) {
    static const yomp_vec2 ramp[] = {{0, 300}, {300, 0}, {300, 300}};
    yomp_piece_def def =
        box_of(number ? YOMP_PIECE_DOOR : YOMP_PIECE_PLATE, 0, 0, 90.0 * number + 9, 99);
    if (number < 2) return yomp_course_add_piece(course, &def, &ids[number], NULL);
    if (number == 2) return yomp_course_wire(course, ids[0], ids[1], true, NULL);
    if (number == 3) return yomp_course_change_piece(course, ids[1], &def, NULL);
    if (number == 4) return add_some_tiles(course, YOMP_PIECE_CRUMBLING, NULL);
    def.kind = YOMP_PIECE_SOLID;
    def.points = ramp;
    def.point_count = 3;
    return yomp_course_add_piece(course, &def, NULL, NULL);
}

TEST(each_allocation_may_fail_and_loses_nothing) {
    bool refused = true;
    for (uint64_t turn = 1; refused; turn++) {
        ledger accounts = {.refuse_from = turn, .refuse_once = true};
        yomp_course_def def = yomp_default_course_def(400, 400, 32);
        def.allocator = ledger_allocator(&accounts);
        yomp_course *course = NULL;
        if (yomp_course_create(&def, &course, NULL) != YOMP_OK)
            OK(yomp_course_create(&def, &course, &error));
        yomp_id ids[2];
        for (int number = 0; number < 6; number++) {
            yomp_course_info before = info_of(course);
            yomp_status status = edit_number(course, number, ids);
            if (status == YOMP_OK) continue;
            yomp_course_info after = info_of(course);
            CHECK(status == YOMP_ERROR_MEMORY && after.revision == before.revision);
            CHECK(after.mechanism_count == before.mechanism_count);
            CHECK_EQUAL(yomp_course_pieces(course, NULL, ~0U, NULL, 0, 0), before.piece_count);
            CHECK(edit_number(course, number, ids) == YOMP_OK);
        }
        CHECK(info_of(course).piece_count == 8 && info_of(course).mechanism_count == 7);
        refused = accounts.requests >= turn;
        yomp_course_destroy(course);
        CHECK_EQUAL(accounts.bytes, 0);
    }
}

TEST(adding_and_removing_keeps_memory_flat) {
    ledger accounts = {0};
    yomp_course_def def = yomp_default_course_def(400, 400, 32);
    def.allocator = ledger_allocator(&accounts);
    yomp_course *course = NULL;
    OK(yomp_course_create(&def, &course, &error));
    size_t warm = 0;
    for (int i = 0; i < 20000; i++) {
        yomp_id door = put(course, box_of(YOMP_PIECE_DOOR, -900, 0, -800, 50));
        OK(yomp_course_remove_piece(course, door, &error));
        if (i == 1) warm = accounts.bytes;
    }
    CHECK_EQUAL(accounts.bytes, warm);
    yomp_course_destroy(course);
}

TEST(a_mover_is_where_the_clock_says_whether_stepped_or_predicted) {
    FOR_EACH_SEED(seed, 50) {
        yomp_course *course = bare_course();
        yomp_piece_def def = box_of(YOMP_PIECE_MOVER, 0, 0, 96, 16);
        def.travel = random_point(V(-300, -300), V(300, 300));
        def.speed = random_between(30, 300);
        def.wait = seed % 2 ? random_between(0, 2) : 0;
        put(course, def);
        double trip = hypot(def.travel.x, def.travel.y) / def.speed;
        yomp_mechanism stepped = {0};
        for (int frame = 1; frame <= 2000; frame++) {
            CHECK(yomp_course_advance(course, &stepped, 1, 1.0 / 60, NULL) == YOMP_OK);
            double time = fmod(frame / 60.0, 2 * (trip + def.wait));
            double gone = fmin(fmin(fmax(0, time - def.wait), trip), 2 * (trip + def.wait) - time);
            yomp_mechanism leapt = {0};
            CHECK(yomp_course_predict(course, 0, false, frame / 60.0, &leapt, NULL) == YOMP_OK);
            CHECK_NEAR(stepped.progress, gone / trip, 1e-6);
            CHECK_NEAR(leapt.progress, gone / trip, 1e-6);
        }
        yomp_course_destroy(course);
    }
}
