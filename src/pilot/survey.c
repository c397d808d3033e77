/* Each ledge is cut wherever the body starts or stops overlapping something. A bit between two cuts
 * is judged at its middle, and neighbours that are judged alike join into one place. */
#include "pilot/survey.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "geometry/polygon.h"
#include "pilot/ledges.h"

#define YM_SURVEYED \
    (YM_BIT(SOLID) | YM_BIT(LADDER) | YM_BIT(WATER) | YM_HARMFUL | YM_BIT(PLATE) | YM_BIT(DOOR) | \
     YM_BIT(GOAL))

typedef struct ym_surveyor {
    ym_lens *lens;
    const ym_traits *traits;
    ym_land *land;
    ym_memory *memory;
    uint32_t immunities;
    ym_numbers cuts;
} ym_surveyor;

static int compare_cuts(const void *one, const void *other) {
    double a = *(const double *)one;
    double b = *(const double *)other;
    return (a > b) - (a < b);
}

static double door_side_length(const ym_traits *traits) {
    return 1.5 * traits->width;
}

static void look_around(const ym_surveyor *surveyor, yomp_vec2 left, yomp_vec2 right) {
    const ym_traits *traits = surveyor->traits;
    ym_box near = ym_box_union(ym_body_at(traits, left), ym_body_at(traits, right));
    ym_lens_look(surveyor->lens, ym_box_grow(near, door_side_length(traits) + traits->slop),
                 YM_SURVEYED);
}

/* Narrows a range of x to where |value + rate (x - from)| < limit. */
static void keep_within(ym_x_range *range, double from, double value, double rate, double limit) {
    if (rate == 0) {
        if (fabs(value) >= limit) range->left = INFINITY;
        return;
    }
    double one = from + (-limit - value) / rate;
    double other = from + (limit - value) / rate;
    range->left = ym_max(range->left, ym_min(one, other));
    range->right = ym_min(range->right, ym_max(one, other));
}

/* Cuts where a box that moves along the ledge meets and leaves the side from `a` to `b`. */
static void cut_by_side(ym_surveyor *surveyor, const ym_ledge *ledge, ym_x_range window, ym_box box,
                        yomp_vec2 a, yomp_vec2 b) {
    yomp_vec2 half = ym_scale(ym_box_size(box), 0.5);
    yomp_vec2 side = ym_sub(b, a);
    yomp_vec2 apart = ym_sub(ym_box_center(box), ym_lerp(a, b, 0.5));
    double slope = (ledge->right.y - ledge->left.y) / (ledge->right.x - ledge->left.x);
    ym_x_range range = window;
    keep_within(&range, window.left, apart.x, 1, half.x + 0.5 * fabs(side.x));
    keep_within(&range, window.left, apart.y, slope, half.y + 0.5 * fabs(side.y));
    keep_within(&range, window.left, ym_cross(side, apart), ym_cross(side, ym_vec(1, slope)),
                fabs(side.x) * half.y + fabs(side.y) * half.x);
    if (range.left >= range.right) return;
    YM_APPEND(surveyor->memory, surveyor->cuts, range.left);
    YM_APPEND(surveyor->memory, surveyor->cuts, range.right);
}

static ym_box soles_at(const ym_traits *traits, yomp_vec2 feet) {
    ym_box box = ym_body_at(traits, feet);
    box.min.y = feet.y - traits->slop;
    box.max.y = feet.y + traits->slop;
    return box;
}

static void cut_window(ym_surveyor *surveyor, const ym_ledge *ledge, ym_x_range window) {
    const ym_traits *traits = surveyor->traits;
    const ym_lens *lens = surveyor->lens;
    yomp_vec2 feet = ym_ledge_at(ledge, window.left);
    surveyor->cuts.count = 0;
    YM_APPEND(surveyor->memory, surveyor->cuts, window.left);
    YM_APPEND(surveyor->memory, surveyor->cuts, window.right);
    for (uint32_t i = 0; i < lens->parts.count; i++) {
        const ym_sight *part = &lens->parts.items[i];
        for (uint32_t k = 0; k < ym_sight_side_count(part); k++) {
            yomp_vec2 a = ym_sight_corner(lens, part, k);
            yomp_vec2 b =
                ym_sight_corner(lens, part, ym_next_corner(k, ym_sight_corner_count(part)));
            cut_by_side(surveyor, ledge, window, ym_body_at(traits, feet), a, b);
            if (part->def->kind != YOMP_PIECE_SOLID) continue;
            cut_by_side(surveyor, ledge, window, soles_at(traits, feet), a, b);
        }
        ym_box box = ym_goal_box(part);
        if (part->def->kind == YOMP_PIECE_DOOR) {
            box = ym_box_grow(box, 0.5 * traits->width + door_side_length(traits));
        }
        YM_APPEND(surveyor->memory, surveyor->cuts, ym_clamp(box.min.x, window.left, window.right));
        YM_APPEND(surveyor->memory, surveyor->cuts, ym_clamp(box.max.x, window.left, window.right));
    }
    if (surveyor->cuts.count == 0) return;
    qsort(surveyor->cuts.items, surveyor->cuts.count, sizeof(double), compare_cuts);
}

static void name_place(ym_place *place, yomp_node_kind kind, yomp_id piece) {
    /* Indexed by kind: what a place is called when it is several things. */
    static const uint8_t rank[] = {0, 6, 1, 3, 2, 4, 5};
    if (rank[kind] <= rank[place->kind]) return;
    place->kind = (uint8_t)kind;
    place->piece = piece;
}

static void add_need(const ym_surveyor *surveyor, ym_place *place, uint32_t condition) {
    if (YM_PUSH(surveyor->memory, surveyor->land->needs, condition)) place->need_count++;
    place->restful = false;
}

/* Notes a part that the body overlaps. */
static void note_part(const ym_surveyor *surveyor, ym_place *place, const ym_sight *part) {
    switch (part->def->kind) {
    case YOMP_PIECE_WATER:
        place->wet = true;
        break;
    case YOMP_PIECE_DOOR:
        name_place(place, YOMP_NODE_DOORWAY, part->id);
        add_need(surveyor, place, yomp_condition(part->mechanism, true));
        break;
    case YOMP_PIECE_PLATE:
    case YOMP_PIECE_GOAL:
        name_place(place, part->def->kind == YOMP_PIECE_PLATE ? YOMP_NODE_PLATE : YOMP_NODE_GOAL,
                   part->id);
        place->apart = true;
        break;
    default:
        place->hot = true;
        add_need(surveyor, place, yomp_condition(part->mechanism, true));
    }
}

static bool is_inside_walls(const ym_lens *lens, ym_box body) {
    body = ym_box_grow(body, -lens->course->skin);
    return body.min.x >= lens->course->walls.min.x && body.max.x <= lens->course->walls.max.x &&
           body.min.y >= lens->course->walls.min.y && body.min.y < lens->course->walls.max.y;
}

/* Says what a place is like at `feet`, among the parts in view. Gives a number that differs between
 * unlike places, or 0 if the body does not fit. Its needs go on the end of the land's. */
static uint64_t judge_spot(const ym_surveyor *surveyor, yomp_vec2 feet, ym_place *place) {
    const ym_lens *lens = surveyor->lens;
    const ym_traits *traits = surveyor->traits;
    ym_box body = ym_body_at(traits, feet);
    ym_box beside = body;
    beside.min.x -= door_side_length(traits);
    beside.max.x += door_side_length(traits);
    memset(place, 0, sizeof *place);
    place->first_need = surveyor->land->needs.count;
    place->support = YM_NONE;
    place->passable = place->restful = true;
    if (!is_inside_walls(lens, body)) return 0;

    uint64_t likeness = 0;
    for (uint32_t i = 0; i < lens->parts.count; i++) {
        const ym_sight *part = &lens->parts.items[i];
        if (part->def->kind == YOMP_PIECE_LADDER) {
            ym_box middle = {{feet.x, feet.y - traits->height + traits->slop},
                             {feet.x, feet.y + traits->slop}};
            if (ym_boxes_overlap(part->box, middle)) name_place(place, YOMP_NODE_LADDER, part->id);
        } else if (part->def->kind == YOMP_PIECE_SOLID) {
            if (ym_body_is_in(lens->course, part->piece, body)) return 0;
            if (ym_body_is_in(lens->course, part->piece, soles_at(traits, feet)))
                place->passable = false;
        } else if (ym_body_is_in(lens->course, part->piece, body)) {
            uint32_t harm = ym_piece_harm(part->piece);
            if (harm && !(harm & surveyor->immunities) && part->def->grace == 0) return 0;
            note_part(surveyor, place, part);
            if (part->mechanism != YM_NONE) likeness += ym_hash_word(1, part->mechanism);
        } else if (part->def->kind == YOMP_PIECE_DOOR &&
                   ym_body_is_in(lens->course, part->piece, beside)) {
            name_place(place, YOMP_NODE_DOOR_SIDE, part->id);
        }
    }
    return ym_hash_word(likeness, 4u * place->kind + 2u * place->wet + place->passable) | 1;
}

static void add_place(const ym_surveyor *surveyor, ym_place place, yomp_vec2 left,
                      yomp_vec2 right) {
    place.left = left;
    place.right = right;
    place.middle = ym_lerp(left, right, 0.5);
    place.runway.left = left.x;
    place.runway.right = right.x;
    place.floor = surveyor->land->places.count;
    YM_APPEND(surveyor->memory, surveyor->land->places, place);
}

/* A long stretch is cut on a fixed grid, so that an edit leaves distant places as they were. */
static void add_stretch(const ym_surveyor *surveyor, const ym_ledge *ledge, ym_place place,
                        ym_x_range range) {
    double length = surveyor->traits->stretch;
    if (range.right - range.left < surveyor->traits->slop / 8) return;
    double from = range.left;
    while (!place.apart) {
        double cut = (floor(from / length + 0.5) + 1) * length;
        if (cut <= from || cut > range.right - 0.5 * length) break;
        add_place(surveyor, place, ym_ledge_at(ledge, from), ym_ledge_at(ledge, cut));
        from = cut;
    }
    add_place(surveyor, place, ym_ledge_at(ledge, from), ym_ledge_at(ledge, range.right));
}

static void give_support(const ym_surveyor *surveyor, ym_place *place, uint32_t support) {
    if (support == YM_NONE) return;
    const yomp_course *course = surveyor->lens->course;
    ym_sight part = ym_sight_of(course, course->mechanisms.items[support]);
    place->support = support;
    place->crumbles = part.def->kind == YOMP_PIECE_CRUMBLING;
    place->passable = place->passable && place->crumbles;
    if (!place->piece) place->piece = part.id;
    add_need(surveyor, place, yomp_condition(support, false));
}

static void survey_ledge(ym_surveyor *surveyor, const ym_ledge *ledge) {
    const ym_traits *traits = surveyor->traits;
    double end = ym_min(ledge->right.x, surveyor->lens->course->walls.max.x - 0.5 * traits->width);
    ym_x_range window;
    window.right = ym_max(ledge->left.x, surveyor->lens->course->walls.min.x + 0.5 * traits->width);
    ym_x_range run = {window.right, window.right};
    uint64_t run_likeness = 0;
    ym_place run_place;
    memset(&run_place, 0, sizeof run_place);
    while (window.right < end && !surveyor->memory->refused) {
        window.left = window.right;
        window.right = ym_min(end, window.left + traits->stretch);
        look_around(surveyor, ym_ledge_at(ledge, window.left), ym_ledge_at(ledge, window.right));
        cut_window(surveyor, ledge, window);
        for (uint32_t i = 1; i < surveyor->cuts.count; i++) {
            double cut = surveyor->cuts.items[i];
            if (cut - run.right < traits->slop / 128) continue;
            ym_place place;
            uint64_t likeness =
                judge_spot(surveyor, ym_ledge_at(ledge, 0.5 * (run.right + cut)), &place);
            if (likeness == run_likeness || likeness == 0) {
                surveyor->land->needs.count = place.first_need;
            }
            if (likeness != run_likeness) {
                if (run_likeness) add_stretch(surveyor, ledge, run_place, run);
                if (likeness) give_support(surveyor, &place, ledge->support);
                run.left = run.right;
                run_likeness = likeness;
                run_place = place;
            }
            run.right = cut;
        }
    }
    if (run_likeness) add_stretch(surveyor, ledge, run_place, run);
}

static void survey_ladder(const ym_surveyor *surveyor, const ym_sight *ladder) {
    const ym_traits *traits = surveyor->traits;
    ym_box box = ym_box_intersection(ladder->box, surveyor->lens->course->walls);
    double length = box.max.y - box.min.y;
    if (length <= 0) return;
    uint32_t count = (uint32_t)ceil(length / (0.75 * traits->stretch));
    for (uint32_t i = 0; i < count; i++) {
        yomp_vec2 left = ym_vec(box.min.x, box.min.y + length * i / count);
        yomp_vec2 right = ym_vec(box.max.x, box.min.y + length * (i + 1) / count);
        look_around(surveyor, left, right);
        /* A body wider than the ladder fits only off its middle, if there is a wall beside it. */
        static const double shares[] = {0.5, 0.25, 0.75, 0.05, 0.95};
        for (uint32_t k = 0; k < sizeof shares / sizeof *shares; k++) {
            yomp_vec2 feet = ym_vec(left.x + shares[k] * (right.x - left.x),
                                    ym_min(right.y, 0.5 * (left.y + right.y + traits->height)));
            ym_place place;
            if (!judge_spot(surveyor, feet, &place)) continue;
            place.form = YM_ON_RUNGS;
            place.kind = YOMP_NODE_LADDER;
            place.piece = ladder->id;
            if (i + 1 == count) right.y += traits->height;
            add_place(surveyor, place, left, right);
            if (surveyor->memory->refused) return;
            surveyor->land->places.items[surveyor->land->places.count - 1].middle = feet;
            break;
        }
    }
}

static void survey_mover(const ym_surveyor *surveyor, const ym_sight *mover) {
    const ym_traits *traits = surveyor->traits;
    ym_place place;
    memset(&place, 0, sizeof place);
    place.form = YM_ON_DOCK;
    place.kind = YOMP_NODE_DOCK;
    place.piece = mover->id;
    place.support = mover->mechanism;
    place.passable = true;
    place.travel = ym_flip(surveyor->lens->course, mover->def->travel);
    double length =
        ym_min(ym_length(place.travel), ym_length(ym_box_size(surveyor->lens->course->walls)));
    uint32_t gaps = (uint32_t)ceil(length / (0.75 * traits->stretch));
    for (uint32_t i = 0; i <= gaps; i++) {
        place.progress = gaps ? (double)i / gaps : 0;
        yomp_vec2 corner = ym_advance(mover->box.min, place.travel, place.progress);
        double half = 0.5 * traits->width;
        add_place(surveyor, place, ym_vec(corner.x - half, corner.y),
                  ym_vec(corner.x + ym_box_size(mover->box).x + half, corner.y));
    }
}

static bool has_floor_in(const ym_surveyor *surveyor, const ym_sight *part) {
    for (uint32_t i = 0; i < surveyor->land->places.count; i++) {
        const ym_place *place = &surveyor->land->places.items[i];
        if (!place->apart || place->form != YM_ON_FLOOR) continue;
        ym_box body = ym_body_at(surveyor->traits, place->middle);
        if (ym_body_is_in(surveyor->lens->course, part->piece, body)) return true;
    }
    return false;
}

static void survey_passing(const ym_surveyor *surveyor, const ym_sight *part) {
    const ym_traits *traits = surveyor->traits;
    bool is_goal = part->def->kind == YOMP_PIECE_GOAL;
    if (is_goal ? !part->def->touch : has_floor_in(surveyor, part)) return;
    ym_place place;
    memset(&place, 0, sizeof place);
    place.form = YM_IN_PASSING;
    place.kind = is_goal ? YOMP_NODE_GOAL : YOMP_NODE_PLATE;
    place.piece = part->id;
    place.support = YM_NONE;
    place.passable = place.apart = true;
    yomp_vec2 half = ym_vec(0.5 * traits->width, 0.5 * traits->height);
    yomp_vec2 spread = is_goal && part->def->reach > 0 ? ym_vec(0, 0) : half;
    ym_box box = ym_goal_box(part);
    box = ym_box_of(ym_sub(box.min, spread), ym_add(box.max, spread));
    box = ym_box_grow(box, -ym_min(1.5 * traits->slop, 0.25 * ym_box_shorter_side(box)));
    add_place(surveyor, place, ym_vec(box.min.x, box.min.y + half.y),
              ym_vec(box.max.x, box.max.y + half.y));
}

/* The pieces that give places other than floors. */
static void survey_pieces(const ym_surveyor *surveyor) {
    const yomp_course *course = surveyor->lens->course;
    for (uint32_t slot = 0; slot < course->pieces.count; slot++) {
        if (!course->pieces.items[slot].live) continue;
        ym_sight part = ym_sight_of(course, slot);
        yomp_piece_kind kind = part.def->kind;
        if (kind == YOMP_PIECE_LADDER) survey_ladder(surveyor, &part);
        if (kind == YOMP_PIECE_MOVER) survey_mover(surveyor, &part);
        if (kind == YOMP_PIECE_PLATE || kind == YOMP_PIECE_GOAL) survey_passing(surveyor, &part);
    }
}

void ym_survey(ym_lens *lens, const ym_traits *traits, uint32_t immunities, ym_land *land) {
    ym_surveyor surveyor = {lens, traits, land, lens->memory, immunities, {NULL, 0, 0}};
    ym_ledges ledges = {NULL, 0, 0};
    ym_find_ledges(lens, traits, &ledges);
    for (uint32_t i = 0; i < ledges.count; i++)
        survey_ledge(&surveyor, &ledges.items[i]);
    survey_pieces(&surveyor);
    YM_RELEASE(lens->memory, ledges);
    YM_RELEASE(lens->memory, surveyor.cuts);
    land->floor_count = land->places.count;
    ym_land_index(land, lens->memory, lens->course->walls, traits);
}

bool ym_has_room(ym_lens *lens, const ym_traits *traits, yomp_vec2 feet) {
    ym_box body = ym_body_at(traits, feet);
    ym_lens_look(lens, body, YM_BIT(SOLID));
    for (uint32_t i = 0; i < lens->parts.count; i++) {
        if (ym_body_is_in(lens->course, lens->parts.items[i].piece, body)) return false;
    }
    return is_inside_walls(lens, body);
}
