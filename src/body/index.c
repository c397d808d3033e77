/* Cutting pieces into parts, listing those by cell, and finding pieces again. */
#include "body/course.h"

#include "base/abi.h"
#include "geometry/polygon.h"

/* In skins. A side that leans by less is taken as upright, since the height of such a
 * slope would be all rounding. */
#define INDEX_LEAST_LEAN 64

static bool list_part(yomp_course *course, ym_part part) {
    ym_walk walk = ym_walk_box(&course->cells, ym_box_grow(part.box, course->slack));
    if (part.roles & YM_PART_SLOPES) {
        uint32_t left = part.roles & YM_PART_DESCENDS ? 0 : 3;
        walk = ym_walk_capsule(&course->cells, ym_box_corner(part.box, left),
                               ym_box_corner(part.box, left ^ 2), course->slack);
        /* A capsule's walk loses its way outside the cells. */
        if (!ym_same_box(ym_box_union(course->walls, walk.box), course->walls))
            walk = ym_walk_box(&course->cells, walk.box);
    }
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        if (!YM_PUSH(&course->memory, course->lists[cell], part)) return false;
    }
    return true;
}

static uint16_t roles_of_piece(const yomp_piece_def *def) {
    unsigned carries = YM_PART_CARRIES | (def->firm ? YM_PART_FIRM : 0U);
    switch (def->kind) {
    case YOMP_PIECE_SOLID:
        return YM_PART_BLOCKS;
    case YOMP_PIECE_ONEWAY:
    case YOMP_PIECE_CRUMBLING:
    case YOMP_PIECE_MOVER:
        return (uint16_t)carries;
    case YOMP_PIECE_LADDER:
        return YM_PART_CARRIES | YM_PART_SENSES;
    default:
        return YM_PART_SENSES;
    }
}

/* `part` has all but its box and its slope. */
static bool list_piece_sides(yomp_course *course, const yomp_piece_def *def, ym_part part) {
    uint16_t roles = part.roles;
    for (uint32_t i = 0; i + def->open < def->point_count; i++) {
        yomp_vec2 a = def->points[i];
        yomp_vec2 b = def->points[ym_next_corner(i, def->point_count)];
        yomp_vec2 along = ym_vec(b.x - a.x, (b.y - a.y) * course->down);
        bool faces_up = def->open || along.x * course->down > 0;
        bool walkable = fabs(along.y) <= fabs(along.x) + course->skin;
        if (roles & YM_PART_CARRIES && !(faces_up && walkable)) continue;
        part.box = ym_course_flip(course, ym_box_of(a, b));
        part.roles = roles;
        if (fabs(along.x) > INDEX_LEAST_LEAN * course->skin && fabs(along.y) > course->skin / 4)
            part.roles |= along.x * along.y > 0 ? YM_PART_DESCENDS : YM_PART_ASCENDS;
        if (!list_part(course, part)) return false;
    }
    return true;
}

bool ym_index_add(yomp_course *course, const ym_piece *piece, uint32_t slot) {
    const yomp_piece_def *def = &piece->def;
    ym_part part = {ym_course_flip(course, piece->extent), slot, roles_of_piece(def),
                    (uint8_t)def->kind, piece->edition};
    bool listed = true;
    if (def->point_count > 0) {
        if (part.roles != YM_PART_SENSES) listed = list_piece_sides(course, def, part);
        part.roles = (part.roles & YM_PART_SENSES) | YM_PART_OUTLINE;
    }
    part.roles |= YM_PART_LEAD;
    if (ym_kind_is_mechanism(def->kind)) part.roles |= YM_PART_CHANGES;
    if (listed && list_part(course, part)) return true;
    ym_index_remove(course, piece, slot);
    return false;
}

void ym_index_remove(yomp_course *course, const ym_piece *piece, uint32_t slot) {
    ym_box covered = ym_box_grow(ym_course_flip(course, piece->extent), course->slack);
    ym_walk walk = ym_walk_box(&course->cells, ym_box_grow(covered, course->cells.size / 1024));
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        ym_parts *list = &course->lists[cell];
        uint32_t kept = 0;
        for (uint32_t i = 0; i < list->count; i++) {
            const ym_part *part = &list->items[i];
            if (part->slot != slot || part->edition != piece->edition) list->items[kept++] = *part;
        }
        list->count = kept;
    }
}

ym_piece_walk ym_walk_pieces(const yomp_course *course, ym_box box, uint32_t kinds) {
    ym_piece_walk walk = {
        course, ym_walk_box(&course->cells, ym_course_flip(course, box)), kinds, 0, NULL, 0};
    return walk;
}

bool ym_next_piece(ym_piece_walk *walk, uint32_t *slot) {
    const yomp_course *course = walk->course;
    for (;;) {
        while (walk->left == 0) {
            if (!ym_walk_next(&walk->cells, &walk->cell)) return false;
            walk->next = course->lists[walk->cell].items;
            walk->left = course->lists[walk->cell].count;
        }
        const ym_part *part = walk->next++;
        walk->left--;
        if (!(part->roles & YM_PART_LEAD) || !(walk->kinds & YM_KIND(part->kind))) continue;
        if (!ym_boxes_overlap(part->box, walk->cells.box)) continue;
        if (!ym_cells_first_meeting(&course->cells, walk->cell, walk->cells.box, part->box))
            continue;
        *slot = part->slot;
        return true;
    }
}

uint32_t ym_course_solid_at(const yomp_course *course, ym_box box) {
    ym_piece_walk walk = ym_walk_pieces(course, box, YM_KIND(YOMP_PIECE_SOLID));
    for (uint32_t slot; ym_next_piece(&walk, &slot);) {
        if (ym_piece_overlaps(course, &course->pieces.items[slot], box)) return slot;
    }
    return YM_NONE;
}

uint32_t yomp_course_pieces(const yomp_course *course, const yomp_bounds *bounds, uint32_t kinds,
                            yomp_id *pieces, uint32_t capacity, size_t stride) {
    if (!course) return 0;
    ym_box box = ym_box_around(ym_vec(0, 0), INFINITY);
    if (bounds) box = ym_box_of(bounds->min, bounds->max);
    ym_piece_walk walk = ym_walk_pieces(course, box, kinds);
    uint32_t count = 0;
    for (uint32_t slot; ym_next_piece(&walk, &slot);) {
        yomp_id id = ym_ids_name(&course->ids, slot);
        ym_list_put(ym_list_of(pieces, capacity, stride), count++, &id, sizeof id);
    }
    return count;
}
