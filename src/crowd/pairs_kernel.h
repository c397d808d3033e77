/* The body of ym_find_pairs_*(), with a neighbour in each lane. It has no include guard: each
 * pairs_*.c defines the macros that are undefined at the end, and includes it.
 *
 * Every width gives the same bits, since a lane uses only exactly rounded operations, and sums are
 * taken in the neighbours' order. A test is true in all of a vector lane's bits but in one of a
 * scalar's, so tests are joined with & and |, and negated with == 0. */
#include <string.h>

/* Keeps a divisor from 0. */
#define YM_TINY 1e-15F
#define ym_others YM_TWIN(ym_others)

typedef struct ym_others {
    ym_floats toward_x, toward_y, distance, gap, joint;
    ym_floats velocity_x, velocity_y, urge_x, urge_y, wanted_x, wanted_y, rank;
    ym_ints flags, unit;
    ym_ints is_stranger, rests, is_fixed;
} ym_others;

YM_TARGET static inline ym_floats YM_TWIN(floats_at)(const float *items) {
    ym_floats lanes;
    memcpy(&lanes, items, sizeof lanes);
    return lanes;
}

YM_TARGET static inline ym_ints YM_TWIN(ints_at)(const void *items) {
    ym_ints lanes;
    memcpy(&lanes, items, sizeof lanes);
    return lanes;
}

/* A bit for each of the throng from place `first` that is near enough to heed. */
YM_TARGET static inline uint32_t YM_TWIN(sift)(const ym_throng *throng, const uint32_t *order,
                                               const ym_body *own, const float reach[2],
                                               uint32_t first) {
    ym_floats x = YM_TWIN(floats_at)(throng->x.items + first) - own->x;
    ym_floats y = YM_TWIN(floats_at)(throng->y.items + first) - own->y;
    ym_floats radius = YM_TWIN(floats_at)(throng->radius.items + first);
    ym_ints unlike = YM_TWIN(ints_at)(throng->kind.items + first) ^ (int32_t)own->kind;
    ym_ints unit = YM_TWIN(ints_at)(order + first);
    ym_floats within = radius + YM_PICK(unlike == 0, YM_SPLAT(reach[0]), YM_SPLAT(reach[1]));
    return YM_LANE_BITS((x * x + y * y < within * within) & ((unlike & 1) == 0) &
                        (unit != (int32_t)own->unit) & (radius + own->radius > 0.0F));
}

/* Which are near is an even bet, so they are listed with no branch. */
YM_TARGET static inline uint32_t YM_TWIN(list_set)(uint32_t *list, uint32_t bits, uint32_t first) {
    uint32_t count = 0;
    for (uint32_t lane = 0; lane < YM_LANES; lane += 4) {
        uint32_t set[4];
        memcpy(set, YM_SET_BITS[bits >> lane & 15], sizeof set);
        for (uint32_t i = 0; i < 4; i++)
            set[i] += first + lane;
        memcpy(list + count, set, sizeof set);
        count += YM_SET_BITS[bits >> lane & 15][4];
    }
    return count;
}

YM_TARGET static inline void YM_TWIN(list_neighbours)(const ym_throng *throng,
                                                      const ym_looker *looker,
                                                      const float heeding[2], ym_pairs *pairs) {
    const ym_body *own = &looker->body;
    const uint32_t *order = throng->index->order.items;
    float rounding = (fabsf(own->x) + fabsf(own->y)) * 2.4e-7F;
    const float reach[2] = {own->radius + heeding[0] + rounding,
                            own->radius + heeding[1] + rounding};
    uint32_t near[YM_MOST_NEIGHBOURS + YM_WIDEST_VECTOR];
    uint32_t count = 0;
    ym_shortlist nearest;
    nearest.count = 0;
    /* Copies, which no store below can be taken to change. */
    const ym_throng columns = *throng;
    const ym_point_index index = *throng->index;
    const ym_body self = *own;
    ym_point_walk walk = ym_points_near(&index, looker->sight);
    for (uint32_t begin, end; ym_next_point_run(&walk, &begin, &end);) {
        for (; begin < end; begin += YM_LANES) {
            uint32_t lanes = end - begin < YM_LANES ? end - begin : YM_LANES;
            uint32_t bits =
                YM_TWIN(sift)(&columns, order, &self, reach, begin) & ((1U << lanes) - 1);
            count += YM_TWIN(list_set)(near + count, bits, begin);
            if (count <= YM_MOST_NEIGHBOURS) continue;
            ym_shortlist_add(&nearest, throng, own, near, count);
            count = 0;
        }
    }
    if (nearest.count > 0) {
        ym_shortlist_add(&nearest, throng, own, near, count);
        memcpy(near, nearest.place, sizeof nearest.place);
        count = nearest.count;
    }
    pairs->count = count;
    /* Spare lanes hold the unit itself. */
    for (uint32_t i = 0; i < YM_MOST_NEIGHBOURS; i++)
        pairs->unit[i] = own->unit;
    for (uint32_t i = 0; i < count; i++)
        pairs->unit[i] = order[near[i]];
}

YM_TARGET static inline void YM_TWIN(load_others)(const ym_body *bodies, const uint32_t *units,
                                                  const ym_body *own, ym_others *others) {
    ym_floats row[4];
    YM_TWIN(load_rows)(bodies, units, 0, row);
    ym_floats x = (row[0] - own->x) + (row[2] - own->fine_x);
    ym_floats y = (row[1] - own->y) + (row[3] - own->fine_y);
    others->distance = YM_ROOT(x * x + y * y);
    ym_floats inverse = 1.0F / (others->distance + YM_TINY);
    others->toward_x = x * inverse;
    others->toward_y = y * inverse;

    YM_TWIN(load_rows)(bodies, units, 1, row);
    others->velocity_x = row[0];
    others->velocity_y = row[1];
    others->urge_x = row[2];
    others->urge_y = row[3];

    YM_TWIN(load_rows)(bodies, units, 2, row);
    others->wanted_x = row[0];
    others->wanted_y = row[1];
    others->joint = row[2] + own->radius;
    others->gap = others->distance - others->joint;
    others->rank = row[3];

    YM_TWIN(load_rows)(bodies, units, 3, row);
    others->is_stranger = YM_TWIN(ints_at)(&row[0]) != (int32_t)own->kind;
    others->flags = YM_TWIN(ints_at)(&row[1]);
    others->unit = YM_TWIN(ints_at)(&row[2]);
    others->rests = (others->flags & (int32_t)YM_RESTS) != 0;
    others->is_fixed = (others->flags & (int32_t)YM_IS_FIXED) != 0;
}

/* Exactly one of two units goes first, unless both rest. */
YM_TARGET static inline ym_ints YM_TWIN(go_first)(const ym_body *own, const ym_others *others) {
    ym_ints by_rank =
        (others->rank < own->rank) | ((others->rank == own->rank) & (others->rank < INFINITY) &
                                      (others->unit < (int32_t)own->unit));
    ym_ints strolls = others->is_stranger & ((others->flags & (int32_t)YM_STROLLS) != 0);
    if (!(own->flags & YM_STROLLS) || YM_LANE_BITS(strolls) == 0) return by_rank;

    /* Ranks say who is ahead only of those with one goal. Of others going one way, places do. */
    float own_inverse =
        1.0F / (sqrtf(own->wanted[0] * own->wanted[0] + own->wanted[1] * own->wanted[1]) + YM_TINY);
    ym_floats inverse =
        1.0F / (YM_ROOT(others->wanted_x * others->wanted_x + others->wanted_y * others->wanted_y) +
                YM_TINY);
    float own_x = own->wanted[0] * own_inverse, own_y = own->wanted[1] * own_inverse;
    ym_floats x = others->wanted_x * inverse, y = others->wanted_y * inverse;
    ym_floats lead = (x + own_x) * others->toward_x + (y + own_y) * others->toward_y;
    ym_ints by_place = strolls & (x * own_x + y * own_y > -0.3F) & (lead * lead > 0.09F);
    return (by_place & (lead > 0.0F)) | ((by_place == 0) & by_rank);
}

/* The velocity with which to sidestep each, as `swerve[0]` and `swerve[1]`. */
YM_TARGET static inline void YM_TWIN(swerve_from)(const ym_looker *looker, const float heeding[2],
                                                  const ym_others *others, ym_floats swerve[2]) {
    const ym_body *own = &looker->body;
    const ym_floats zero = YM_SPLAT(0.0F), one = YM_SPLAT(1.0F);
    ym_ints is_stranger = others->is_stranger;
    ym_ints is_oncoming = is_stranger & (others->rests == 0);
    /* Those who have settled do not step aside for their own, and their own do not go round. */
    ym_ints counts = is_oncoming;
    ym_floats x = -others->urge_x, y = -others->urge_y;
    ym_floats hand = zero;
    if (!(own->flags & YM_RESTS)) {
        counts = (is_stranger | (others->rests == 0)) & (others->gap <= looker->remaining);
        /* A stranger that is being pushed along is still in the way. */
        x = own->wanted[0] - YM_PICK(is_stranger, others->wanted_x, others->velocity_x);
        y = own->wanted[1] - YM_PICK(is_stranger, others->wanted_y, others->velocity_y);
        /* Both of a head-on pair pick the same hand, unless they are well off to the other. */
        hand = YM_PICK(is_oncoming, YM_SPLAT(-0.4F), zero);
    }
    ym_floats pace = YM_ROOT(x * x + y * y) + YM_TINY;
    ym_floats aside = (x * others->toward_y - y * others->toward_x) * others->distance /
                      (1.1F * others->joint * pace + YM_TINY);
    counts = counts & (x * others->toward_x + y * others->toward_y > 0.0F) & (aside > -1.0F) &
             (aside < 1.0F);
    ym_floats closeness = one - others->gap * YM_PICK(is_stranger, YM_SPLAT(1 / heeding[1]),
                                                      YM_SPLAT(1 / heeding[0]));
    ym_floats side = YM_PICK(aside > hand, -one, one);
    ym_floats strength = side * YM_LEAST(closeness, one) * YM_LEAST(one + side * aside, one) *
                         YM_LEAST(looker->speed / pace, one) *
                         YM_PICK(is_stranger | others->is_fixed, one, YM_SPLAT(0.5F));
    strength = YM_PICK(counts, strength, zero);
    swerve[0] = -y * strength;
    swerve[1] = x * strength;
}

/* The fastest that the unit should close on each. */
YM_TARGET static inline ym_floats YM_TWIN(closing_allowed)(const ym_throng *throng,
                                                           const ym_body *own,
                                                           const ym_others *others, ym_ints first,
                                                           ym_floats pushing) {
    const ym_floats zero = YM_SPLAT(0.0F);
    ym_floats overlap = YM_MOST(-others->gap, zero);
    ym_floats spare =
        (others->gap + YM_LEAST(overlap, YM_COMFORT * others->joint)) * throng->closing_rate;
    ym_floats going = others->velocity_x * others->toward_x + others->velocity_y * others->toward_y;
    ym_floats allowed =
        YM_PICK(overlap > YM_TANGLED * others->joint, YM_MOST(going, zero), YM_SPLAT(INFINITY));
    if (own->rank == INFINITY)
        allowed = YM_PICK(others->rests, YM_LEAST(pushing, zero) * 0.8F + spare, allowed);
    ym_floats meaning = YM_PICK(others->is_fixed, zero, pushing);
    return YM_PICK(first, YM_LEAST(going, meaning) + spare, allowed);
}

YM_TARGET static inline ym_ints YM_TWIN(traits_of)(const ym_looker *looker, const ym_others *others,
                                                   ym_ints first, ym_floats pushing,
                                                   ym_floats soft) {
    const ym_body *own = &looker->body;
    ym_floats closing = own->wanted[0] * others->toward_x + own->wanted[1] * others->toward_y;
    ym_ints stirs = others->rests == 0;
    ym_ints is_close = others->gap < own->radius;
    ym_ints touches = others->gap < own->radius / 4;
    ym_ints is_ahead = is_close & (closing > 0.0F);
    ym_ints lends = first & ((others->flags & (int32_t)YM_INSISTS) != 0) & (pushing < 0.0F) &
                    (soft < looker->speed / 5);
    ym_ints passes =
        is_close & others->is_stranger & stirs & ((others->flags & (int32_t)YM_RETURNS) == 0);
    ym_floats along = own->wanted[0] * others->wanted_x + own->wanted[1] * others->wanted_y;
    ym_floats across = own->wanted[0] * others->wanted_y - own->wanted[1] * others->wanted_x;
    ym_ints opposes = along < 0.0F;
    ym_ints is_in_line = (closing > 0.0F) & (along * along > across * across);
    ym_ints warns = is_in_line & (opposes == 0) & ((others->flags & (int32_t)YM_IS_WARY) != 0);
    ym_ints has_turn = is_ahead & first & (others->is_fixed == 0) & (closing > soft);
    return YM_FLAG(stirs, (int32_t)YM_STIRS) | YM_FLAG(lends, (int32_t)YM_LENDS_RANK) |
           YM_FLAG(is_close, (int32_t)YM_IS_CLOSE) | YM_FLAG(passes, (int32_t)YM_PASSES) |
           YM_FLAG(touches & others->rests & (others->is_stranger == 0), (int32_t)YM_IS_SETTLED) |
           YM_FLAG(is_ahead & touches & others->is_stranger, (int32_t)YM_HOLDS_UP) |
           YM_FLAG(is_in_line & opposes & others->is_stranger, (int32_t)YM_MEETS) |
           YM_FLAG(warns, (int32_t)YM_WARNS) | YM_FLAG(has_turn, (int32_t)YM_HAS_TURN) |
           YM_FLAG(is_ahead & opposes, (int32_t)YM_OPPOSES);
}

YM_TARGET void YM_TWIN(ym_find_pairs)(const ym_throng *throng, const ym_looker *looker,
                                      ym_pairs *pairs) {
    const ym_body *own = &looker->body;
    const float heeding[2] = {ym_heeding(throng, YM_FELLOW_HEEDING * own->radius),
                              ym_heeding(throng, YM_STRANGER_HEEDING * own->radius)};
    YM_TWIN(list_neighbours)(throng, looker, heeding, pairs);

    float swerves[2][YM_MOST_NEIGHBOURS];
    uint32_t hard_set = 0, soft_set = 0;
    for (uint32_t at = 0; at < pairs->count; at += YM_LANES) {
        ym_others others;
        ym_floats swerve[2];
        YM_TWIN(load_others)(throng->bodies, pairs->unit + at, own, &others);
        YM_TWIN(swerve_from)(looker, heeding, &others, swerve);
        ym_ints first = YM_TWIN(go_first)(own, &others);
        ym_floats pushing = others.urge_x * others.toward_x + others.urge_y * others.toward_y;
        ym_floats soft = YM_TWIN(closing_allowed)(throng, own, &others, first, pushing);
        ym_ints traits = YM_TWIN(traits_of)(looker, &others, first, pushing, soft);
        /* Each of the two may close half of what is left. */
        ym_floats left = others.gap + YM_SOFTNESS * others.joint;
        ym_floats hard = YM_MOST(left, YM_SPLAT(0.0F)) * throng->half_rate;
        hard_set |=
            YM_LANE_BITS((hard < looker->fastest) & (others.gap > -YM_TANGLED * others.joint))
            << at;
        soft_set |= YM_LANE_BITS(soft < looker->fastest) << at;
        memcpy(pairs->traits + at, &traits, sizeof traits);
        memcpy(pairs->toward_x + at, &others.toward_x, sizeof hard);
        memcpy(pairs->toward_y + at, &others.toward_y, sizeof hard);
        memcpy(pairs->gap + at, &others.gap, sizeof hard);
        memcpy(pairs->hard + at, &hard, sizeof hard);
        memcpy(pairs->soft + at, &soft, sizeof soft);
        memcpy(swerves[0] + at, &swerve[0], sizeof hard);
        memcpy(swerves[1] + at, &swerve[1], sizeof hard);
    }

    float swerve_x = 0, swerve_y = 0;
    uint32_t all_traits = 0;
    for (uint32_t i = 0; i < pairs->count; i++) {
        swerve_x += swerves[0][i];
        swerve_y += swerves[1][i];
        all_traits |= pairs->traits[i];
    }
    pairs->swerve[0] = swerve_x;
    pairs->swerve[1] = swerve_y;
    pairs->all_traits = all_traits;
    pairs->hard_set = hard_set & ((1U << pairs->count) - 1);
    pairs->soft_set = soft_set & ((1U << pairs->count) - 1);
}

#undef YM_TINY
#undef ym_others
#undef YM_TWIN   /* a name, with the instruction set's after it */
#undef YM_TARGET /* what lets a function use that set */
#undef YM_LANES
#undef ym_floats
#undef ym_ints
#undef YM_SPLAT     /* one value in all lanes */
#undef YM_PICK      /* test ? yes : no */
#undef YM_FLAG      /* test ? flag : 0 */
#undef YM_LANE_BITS /* a bit for each lane whose test is true */
#undef YM_ROOT
#undef YM_LEAST /* a < b ? a : b */
#undef YM_MOST  /* a > b ? a : b */
