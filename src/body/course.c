/* A course's life, and the pieces and wires that come and go in it. */
#include "body/course.h"

#include "base/abi.h"
#include "base/error.h"

#include <string.h>

/* In tiles. The slack covers half of the default body and its fastest step. */
#define COURSE_CELL 2.0
#define COURSE_SLACK 1.25
#define COURSE_SKIN (1.0 / 1048576)
#define COURSE_FARTHEST 1e7 /* beyond it, rounding would come near the skin */

enum { COURSE_MOST_CELLS = 1 << 20 };

void yomp_course_def_init(yomp_course_def *def, size_t struct_size) {
    yomp_course_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.scale = 1;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

static yomp_status check_course_def(const yomp_course_def *def, yomp_error *error) {
    YM_TRY(ym_check_point(def->origin, "origin", error));
    YM_TRY(ym_check_positive(def->size.x, "the course's width", error));
    YM_TRY(ym_check_positive(def->size.y, "the course's height", error));
    YM_TRY(ym_check_positive(def->scale, "scale", error));
    double far = ym_max(fabs(def->origin.x) + def->size.x, fabs(def->origin.y) + def->size.y);
    if (far <= COURSE_FARTHEST * def->scale) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "set scale to the length of a tile",
                   "the course reaches %g, over ten million times its scale", far);
}

bool ym_course_init(yomp_course *course, const yomp_course_def *def) {
    course->memory = ym_memory_make(&def->allocator);
    course->memory.bytes = sizeof *course;
    course->def = *def;
    course->down = def->y_up ? -1 : 1;
    course->skin = COURSE_SKIN * def->scale;
    course->slack = COURSE_SLACK * def->scale;
    course->bounds = ym_box_of(def->origin, ym_add(def->origin, def->size));
    course->walls = ym_course_flip(course, course->bounds);
    course->cells = ym_cells_covering(course->walls, COURSE_CELL * def->scale, COURSE_MOST_CELLS);
    course->lists =
        (ym_parts *)ym_allocate(&course->memory, ym_cells_count(&course->cells) * sizeof(ym_parts));
    return course->lists != NULL;
}

yomp_status yomp_course_create(const yomp_course_def *def, yomp_course **course,
                               yomp_error *error) {
    YM_REQUIRE(course);
    yomp_course_def ours = yomp_default_course_def(0, 0, 1);
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_course_def", error));
    YM_TRY(check_course_def(&ours, error));

    ym_memory memory = ym_memory_make(&ours.allocator);
    yomp_course *made = (yomp_course *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    if (!ym_course_init(made, &ours)) {
        ym_free(&memory, made, sizeof *made);
        return YM_OUT_OF_MEMORY(error);
    }
    *course = made;
    return YOMP_OK;
}

void ym_course_release(yomp_course *course) {
    if (!course->lists) return;
    ym_memory *memory = &course->memory;
    uint32_t cell_count = ym_cells_count(&course->cells);
    for (uint32_t i = 0; i < cell_count; i++)
        YM_RELEASE(memory, course->lists[i]);
    ym_free(memory, course->lists, cell_count * sizeof(ym_parts));
    for (uint32_t i = 0; i < course->pieces.count; i++)
        ym_piece_release(course, &course->pieces.items[i]);
    YM_RELEASE(memory, course->pieces);
    YM_RELEASE(memory, course->mechanisms);
    YM_RELEASE(memory, course->ids.slots);
}

void yomp_course_destroy(yomp_course *course) {
    if (!course) return;
    ym_course_release(course);
    ym_free(&course->memory, course, sizeof *course);
}

yomp_status yomp_course_get_info(const yomp_course *course, yomp_course_info *info,
                                 yomp_error *error) {
    YM_REQUIRE(course);
    yomp_course_info ours = {
        sizeof ours,       course->def.y_up,    course->def.origin,       course->def.size,
        course->def.scale, course->piece_count, course->mechanisms.count, course->revision};
    return ym_write_output(info, &ours, sizeof ours, "yomp_course_info", error);
}

yomp_status ym_course_find(const yomp_course *course, yomp_id id, uint32_t *slot,
                           yomp_error *error) {
    YM_REQUIRE(course);
    *slot = ym_ids_find(&course->ids, id);
    if (*slot != YM_NONE) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_STALE_ID, "pass the id of a piece that is in this course",
                   "no piece has the id %llu", (unsigned long long)id);
}

void ym_course_record(yomp_course *course, ym_box changed) {
    course->journal[++course->revision % YM_COURSE_JOURNAL] = changed;
    course->journaled += course->journaled < YM_COURSE_JOURNAL;
}

uint32_t yomp_course_edits(const yomp_course *course, uint64_t revision, yomp_bounds *edits,
                           uint32_t capacity, size_t stride) {
    if (!course || revision >= course->revision) return 0;
    ym_list list = ym_list_of(edits, capacity, stride);
    if (ym_course_has_forgotten(course, revision))
        return ym_list_fill(list, &course->bounds, 1, sizeof(ym_box), 0);
    uint32_t count = 0;
    while (revision++ < course->revision)
        ym_list_put(list, count++, &course->journal[revision % YM_COURSE_JOURNAL], sizeof(ym_box));
    return count;
}

/* The array has room for one more. */
static uint32_t take_mechanism_number(yomp_course *course, uint32_t slot) {
    uint32_t number = course->mechanisms.count;
    if (course->vacant_mechanisms > 0) {
        course->vacant_mechanisms--;
        for (number = 0; course->mechanisms.items[number] != YM_NONE;)
            number++;
    } else {
        course->mechanisms.count++;
    }
    course->mechanisms.items[number] = slot;
    return number;
}

static void take_back_slot(yomp_course *course, uint32_t slot) {
    ym_ids_undo_take(&course->ids, slot);
    course->pieces.count = course->ids.slots.count;
}

uint32_t ym_course_insert(yomp_course *course, ym_piece *piece) {
    ym_memory *memory = &course->memory;
    bool has_room = YM_RESERVE(memory, course->pieces, (size_t)course->pieces.count + 1) &&
                    YM_RESERVE(memory, course->mechanisms, (size_t)course->mechanisms.count + 1);
    uint32_t slot = has_room ? ym_ids_take(&course->ids, memory) : YM_NONE;
    if (slot != YM_NONE && !ym_index_add(course, piece, slot)) {
        take_back_slot(course, slot);
        slot = YM_NONE;
    }
    if (slot == YM_NONE) {
        ym_piece_release(course, piece);
        return YM_NONE;
    }
    if (ym_kind_is_mechanism(piece->def.kind))
        piece->mechanism = take_mechanism_number(course, slot);
    if (slot == course->pieces.count) course->pieces.count++;
    piece->turn = course->turns++;
    course->pieces.items[slot] = *piece;
    course->piece_count++;
    return slot;
}

static void drop_wire(ym_piece *piece, uint32_t other) {
    ym_indices *wires = &piece->wires;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < wires->count; i++) {
        if (wires->items[i] != other) wires->items[kept++] = wires->items[i];
    }
    wires->count = kept;
}

static void evict_piece(yomp_course *course, uint32_t slot) {
    ym_piece *piece = &course->pieces.items[slot];
    ym_index_remove(course, piece, slot);
    if (piece->mechanism != YOMP_NO_INDEX) {
        course->mechanisms.items[piece->mechanism] = YM_NONE;
        course->vacant_mechanisms++;
    }
    ym_piece_release(course, piece);
    course->piece_count--;
}

void ym_course_undo_insert(yomp_course *course, uint32_t slot, uint32_t mechanism_count) {
    uint32_t number = course->pieces.items[slot].mechanism;
    evict_piece(course, slot);
    take_back_slot(course, slot);
    course->turns--;
    if (number == YOMP_NO_INDEX || number < mechanism_count) return;
    course->mechanisms.count--;
    course->vacant_mechanisms--;
}

yomp_status yomp_course_add_piece(yomp_course *course, const yomp_piece_def *def, yomp_id *piece,
                                  yomp_error *error) {
    YM_REQUIRE(course);
    ym_piece made;
    YM_TRY(ym_piece_make(course, def, &made, error));
    uint32_t slot = ym_course_insert(course, &made);
    if (slot == YM_NONE) return YM_OUT_OF_MEMORY(error);
    ym_course_record(course, made.extent);
    if (piece) *piece = ym_ids_name(&course->ids, slot);
    return YOMP_OK;
}

yomp_status yomp_course_change_piece(yomp_course *course, yomp_id piece, const yomp_piece_def *def,
                                     yomp_error *error) {
    uint32_t slot = 0;
    ym_piece made;
    YM_TRY(ym_course_find(course, piece, &slot, error));
    YM_TRY(ym_piece_make(course, def, &made, error));
    ym_piece *old = &course->pieces.items[slot];
    made.edition = !old->edition;
    bool same_kind = made.def.kind == old->def.kind;
    if (!same_kind || !ym_index_add(course, &made, slot)) {
        ym_piece_release(course, &made);
        if (same_kind) return YM_OUT_OF_MEMORY(error);
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "remove it, and add another",
                       "a %s cannot change its kind", yomp_piece_kind_name(old->def.kind));
    }
    ym_index_remove(course, old, slot);
    ym_course_record(course, old->extent);
    if (!ym_same_box(old->extent, made.extent)) ym_course_record(course, made.extent);
    made.turn = course->turns++;
    made.wires = old->wires;
    made.mechanism = old->mechanism;
    ym_free(&course->memory, old->block, old->block_size);
    *old = made;
    return YOMP_OK;
}

yomp_status yomp_course_remove_piece(yomp_course *course, yomp_id piece, yomp_error *error) {
    uint32_t slot = 0;
    YM_TRY(ym_course_find(course, piece, &slot, error));
    const ym_piece *old = &course->pieces.items[slot];
    ym_course_record(course, old->extent);
    for (uint32_t i = 0; i < old->wires.count; i++) {
        ym_piece *other = &course->pieces.items[old->wires.items[i]];
        drop_wire(other, slot);
        if (other->def.kind != YOMP_PIECE_PLATE) ym_course_record(course, other->extent);
    }
    evict_piece(course, slot);
    ym_ids_free(&course->ids, slot);
    return YOMP_OK;
}

yomp_status yomp_course_get_piece(const yomp_course *course, yomp_id piece, yomp_piece_def *def,
                                  yomp_error *error) {
    uint32_t slot = 0;
    YM_TRY(ym_course_find(course, piece, &slot, error));
    return ym_write_output(def, &course->pieces.items[slot].def, sizeof *def, "yomp_piece_def",
                           error);
}

yomp_status yomp_course_wire(yomp_course *course, yomp_id plate, yomp_id target, bool wired,
                             yomp_error *error) {
    uint32_t from_slot = 0;
    uint32_t to_slot = 0;
    YM_TRY(ym_course_find(course, plate, &from_slot, error));
    YM_TRY(ym_course_find(course, target, &to_slot, error));
    ym_piece *from = &course->pieces.items[from_slot];
    ym_piece *to = &course->pieces.items[to_slot];
    if (from->def.kind != YOMP_PIECE_PLATE || !ym_kind_takes_plates(to->def.kind)) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "wire a plate to a door, a mover or a goal",
                       "the %s \"%.100s\" cannot be wired to the %s \"%.100s\"",
                       yomp_piece_kind_name(from->def.kind), from->def.name,
                       yomp_piece_kind_name(to->def.kind), to->def.name);
    }
    if (ym_piece_is_wired_to(from, to_slot) == wired) return YOMP_OK;
    if (wired && (!YM_RESERVE(&course->memory, from->wires, (size_t)from->wires.count + 1) ||
                  !YM_RESERVE(&course->memory, to->wires, (size_t)to->wires.count + 1)))
        return YM_OUT_OF_MEMORY(error);
    drop_wire(from, to_slot);
    drop_wire(to, from_slot);
    ym_course_record(course, to->extent);
    if (!wired) return YOMP_OK;
    from->wires.items[from->wires.count++] = to_slot;
    to->wires.items[to->wires.count++] = from_slot;
    return YOMP_OK;
}

uint32_t yomp_course_wires(const yomp_course *course, yomp_id piece, yomp_id *pieces,
                           uint32_t capacity, size_t stride) {
    uint32_t slot = 0;
    if (ym_course_find(course, piece, &slot, NULL) != YOMP_OK) return 0;
    const ym_indices *wires = &course->pieces.items[slot].wires;
    for (uint32_t i = 0; i < wires->count; i++) {
        yomp_id id = ym_ids_name(&course->ids, wires->items[i]);
        ym_list_put(ym_list_of(pieces, capacity, stride), i, &id, sizeof id);
    }
    return wires->count;
}

uint32_t yomp_course_mechanism_of(const yomp_course *course, yomp_id piece) {
    uint32_t slot = 0;
    if (ym_course_find(course, piece, &slot, NULL) != YOMP_OK) return YOMP_NO_INDEX;
    return course->pieces.items[slot].mechanism;
}

yomp_id yomp_course_piece_of(const yomp_course *course, uint32_t mechanism) {
    if (!course || !ym_course_mechanism(course, mechanism)) return 0;
    return ym_ids_name(&course->ids, course->mechanisms.items[mechanism]);
}
