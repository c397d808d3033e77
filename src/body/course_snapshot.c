/* A course in a snapshot. It is one block, so it costs nothing until it is edited. */
#include "base/hash.h"
#include "base/heap.h"
#include "body/stored.h"

typedef struct course_draft {
    yomp_course course; /* a shallow copy of the live one, unless `is_read` */
    bool is_read;
    ym_points points;
    YM_ARRAY(char) name;
} course_draft;

/* Unchecked, as making the piece checks those that its kind reads. */
static void walk_piece_figures(ym_stream *stream, yomp_piece_def *def) {
    double *const numbers[] = {&def->center.x, &def->center.y,   &def->size.x,      &def->size.y,
                               &def->reach,    &def->grace,      &def->delay,       &def->respawn,
                               &def->linger,   &def->open_speed, &def->close_speed, &def->travel.x,
                               &def->travel.y, &def->speed,      &def->wait};
    bool *const flags[] = {&def->open,      &def->firm,  &def->swim,      &def->latch,
                           &def->needs_all, &def->touch, &def->wins_alone};
    ym_stream_i32(stream, &def->kind);
    ym_stream_u32(stream, &def->owner);
    ym_stream_u32(stream, &def->harm);
    ym_stream_u64(stream, &def->user);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        ym_stream_value(stream, numbers[i], sizeof(double));
    YM_STREAM_FLAGS(stream, flags);
}

static void write_piece(ym_stream *stream, ym_piece *piece) {
    yomp_piece_def *def = &piece->def;
    ym_points points = {(yomp_vec2 *)def->points, def->point_count, def->point_count};
    uint32_t length = (uint32_t)strlen(def->name) + 1;
    walk_piece_figures(stream, def);
    ym_stream_points(stream, &points);
    ym_stream_u32(stream, &length);
    ym_stream_values(stream, (char *)def->name, length, 1);
}

static void read_piece(ym_stream *stream, course_draft *draft, ym_piece *piece) {
    yomp_piece_def def = yomp_default_piece_def(&draft->course, YOMP_PIECE_SOLID);
    walk_piece_figures(stream, &def);
    ym_stream_points(stream, &draft->points);
    YM_STREAM_ARRAY(stream, draft->name, 1);
    ym_stream_values(stream, draft->name.items, draft->name.count, 1);
    bool ends = draft->name.count > 0 && draft->name.items[draft->name.count - 1] == '\0';
    if (!ym_stream_check(stream, ends, "name")) return;
    def.points = draft->points.items;
    def.point_count = draft->points.count;
    def.name = draft->name.items;
    yomp_status status = ym_piece_make(&draft->course, &def, piece, NULL);
    (void)ym_stream_allocated(stream, status != YOMP_ERROR_MEMORY);
    (void)ym_stream_check(stream, status == YOMP_OK, "piece");
}

static void walk_pieces(ym_stream *stream, yomp_course *course) {
    ym_stream_ids(stream, &course->ids);
    uint32_t count = course->ids.slots.count;
    if (ym_stream_has_read(stream) && count > 0) {
        if (!ym_stream_allocated(stream, YM_RESIZE(stream->memory, course->pieces, count))) return;
        memset(course->pieces.items, 0, count * sizeof(ym_piece));
    }
    ym_stream_u64(stream, &course->turns);
    (void)ym_stream_check(stream, course->turns >> 53 == 0, "count");
    for (uint32_t slot = 0; slot < count && ym_stream_ok(stream); slot++) {
        if (course->ids.slots.items[slot].generation % 2 == 0) continue;
        ym_piece *piece = &course->pieces.items[slot];
        if (stream->is_reading) {
            read_piece(stream, (course_draft *)course, piece);
            course->piece_count++;
        } else {
            write_piece(stream, piece);
        }
        ym_stream_u64(stream, &piece->turn);
        ym_stream_indices(stream, &piece->wires, count);
    }
}

static bool number_mechanisms(yomp_course *course) {
    for (uint32_t i = 0; i < course->mechanisms.count; i++) {
        uint32_t slot = course->mechanisms.items[i];
        course->vacant_mechanisms += slot == YM_NONE;
        if (slot == YM_NONE) continue;
        if (slot >= course->pieces.count) return false;
        ym_piece *piece = &course->pieces.items[slot];
        if (!ym_kind_is_mechanism(piece->def.kind) || piece->mechanism != YM_NONE) return false;
        piece->mechanism = i;
    }
    for (uint32_t slot = 0; slot < course->pieces.count; slot++) {
        const ym_piece *piece = &course->pieces.items[slot];
        if (ym_kind_is_mechanism(piece->def.kind) && piece->mechanism == YM_NONE) return false;
    }
    return true;
}

static bool wires_are_sound(const yomp_course *course) {
    for (uint32_t slot = 0; slot < course->pieces.count; slot++) {
        const ym_piece *piece = &course->pieces.items[slot];
        bool is_plate = piece->def.kind == YOMP_PIECE_PLATE;
        for (uint32_t i = 0; i < piece->wires.count; i++) {
            const ym_piece *other = &course->pieces.items[piece->wires.items[i]];
            if ((is_plate ? piece : other)->def.kind != YOMP_PIECE_PLATE ||
                !ym_kind_takes_plates((is_plate ? other : piece)->def.kind) ||
                !ym_piece_is_wired_to(other, slot))
                return false;
        }
    }
    return true;
}

static bool index_in_turn(yomp_course *course) {
    ym_heap turns = {NULL, 0, 0};
    bool listed = YM_RESERVE(&course->memory, turns, course->piece_count);
    for (uint32_t slot = 0; listed && slot < course->pieces.count; slot++) {
        const ym_piece *piece = &course->pieces.items[slot];
        if (piece->live) ym_heap_push(&turns, &course->memory, (double)piece->turn, 0, slot);
    }
    while (listed && turns.count > 0) {
        uint32_t slot = ym_heap_pop(&turns).item;
        listed = ym_index_add(course, &course->pieces.items[slot], slot);
    }
    YM_RELEASE(&course->memory, turns);
    return listed;
}

/* The revision jumps past the journal, so whatever was left out of the history sees that anything
 * may have changed. */
static void walk_journal(ym_stream *stream, const yomp_course *live, yomp_course *course) {
    ym_stream_index(stream, &course->journaled, YM_COURSE_JOURNAL + 1);
    if (stream->is_reading) course->revision = live->revision + course->journaled + 1;
    for (uint32_t age = course->journaled; age-- > 0;) {
        ym_box *box = &course->journal[(course->revision - age) % YM_COURSE_JOURNAL];
        double *const numbers[] = {&box->min.x, &box->min.y, &box->max.x, &box->max.y};
        for (size_t i = 0; i < 4; i++)
            ym_stream_cost(stream, numbers[i]);
    }
}

static void walk_course(ym_stream *stream, void *object, void *state) {
    const yomp_course *live = (const yomp_course *)object;
    yomp_course *course = (yomp_course *)state;
    const yomp_course_def *def = &live->def;
    stream->memory = &course->memory;
    ym_stream_match(stream, def->y_up, "y_up");
    ym_stream_match_number(stream, def->origin.x, "origin");
    ym_stream_match_number(stream, def->origin.y, "origin");
    ym_stream_match_number(stream, def->size.x, "size of course");
    ym_stream_match_number(stream, def->size.y, "size of course");
    ym_stream_match_number(stream, def->scale, "scale");
    if (!ym_block_begin(stream, live->stamp, live->revision)) {
        if (stream->is_reading) *course = *live;
        return;
    }
    if (stream->is_reading) {
        ((course_draft *)state)->is_read = true;
        if (!ym_stream_allocated(stream, ym_course_init(course, def))) return;
    }
    walk_pieces(stream, course);
    ym_stream_indices(stream, &course->mechanisms, YM_NONE);
    walk_journal(stream, live, course);
    if (ym_stream_has_read(stream) &&
        ym_stream_check(stream, number_mechanisms(course), "mechanism") &&
        ym_stream_check(stream, wires_are_sound(course), "wire"))
        (void)ym_stream_allocated(stream, index_in_turn(course));
    if (stream->is_reading) {
        YM_RELEASE(stream->memory, ((course_draft *)state)->points);
        YM_RELEASE(stream->memory, ((course_draft *)state)->name);
    }
    ym_block_end(stream, &course->stamp, course->revision);
}

static void commit_course(void *object, void *draft) {
    if (((course_draft *)draft)->is_read) ym_exchange(object, draft, sizeof(yomp_course));
}

static void discard_course(void *object, void *draft) {
    (void)object;
    if (((course_draft *)draft)->is_read) ym_course_release((yomp_course *)draft);
}

const ym_kept_type ym_kept_course = {YM_KEPT_COURSE, "course",      sizeof(course_draft),
                                     walk_course,    commit_course, discard_course};

yomp_status yomp_history_add_course(yomp_history *history, yomp_course *course, yomp_error *error) {
    return ym_history_add(history, &ym_kept_course, course, error);
}

void ym_stream_revision(ym_stream *stream, const yomp_course *course, uint64_t *revision) {
    uint32_t age = ym_course_has_forgotten(course, *revision)
                       ? course->journaled + 1
                       : (uint32_t)(course->revision - *revision);
    ym_stream_index(stream, &age, course->journaled + 2);
    if (ym_stream_check(stream, age <= course->revision, "revision") && stream->is_reading)
        *revision = course->revision - age;
}

static uint64_t hash_piece(uint64_t hash, const ym_piece *piece) {
    const yomp_piece_def *def = &piece->def;
    const uint64_t words[] = {(uint64_t)def->kind, piece->mechanism, def->harm,
                              def->point_count,    def->open,        def->firm,
                              def->swim,           def->touch,       piece->wires.count};
    const double numbers[] = {def->reach, def->grace, def->delay, def->respawn};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        hash = ym_hash_word(hash, words[i]);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        hash = ym_hash_number(hash, numbers[i]);
    for (uint32_t i = 0; i < def->point_count; i++)
        hash = ym_hash_point(hash, def->points[i]);
    if (def->kind == YOMP_PIECE_MOVER)
        hash = ym_hash_number(ym_hash_point(hash, def->travel), def->speed);
    return ym_hash_point(ym_hash_point(hash, def->center), def->size);
}

uint64_t ym_course_fingerprint(const yomp_course *course) {
    uint64_t hash = ym_hash_number(course->def.y_up, course->def.scale);
    hash = ym_hash_point(ym_hash_point(hash, course->def.origin), course->def.size);
    for (uint32_t slot = 0; slot < course->pieces.count; slot++) {
        const ym_piece *piece = &course->pieces.items[slot];
        if (piece->live)
            hash = hash_piece(ym_hash_word(hash, ym_ids_name(&course->ids, slot)), piece);
    }
    return hash;
}
