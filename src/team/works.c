#include "team/works.h"

#include <string.h>

static ym_gear read_gear(ym_works *works, uint32_t number) {
    const ym_piece *piece = ym_course_mechanism(works->course, number);
    ym_gear gear;
    memset(&gear, 0, sizeof gear);
    gear.timer = YM_NONE;
    if (!piece) return gear;
    const yomp_piece_def *def = &piece->def;
    bool is_wired = piece->wires.count > 0;
    bool is_target = ym_kind_takes_plates(def->kind);
    bool is_switched = def->kind == YOMP_PIECE_MOVER ? is_wired : is_target || ym_piece_harm(piece);
    gear.kind = def->kind;
    gear.governed = works->wiring ? is_switched : is_target && is_wired;
    gear.fragile = def->kind == YOMP_PIECE_CRUMBLING && def->respawn == 0;
    gear.latch = def->latch && (def->kind == YOMP_PIECE_PLATE || (is_target && gear.governed));
    gear.needs_all = def->needs_all;
    gear.touch = def->kind == YOMP_PIECE_GOAL && def->touch;
    gear.wins_alone = def->kind == YOMP_PIECE_GOAL && def->wins_alone;
    gear.helps = def->kind == YOMP_PIECE_GOAL;
    gear.hurts = gear.spoils = gear.fragile;
    gear.first_wire = works->wires.count;
    gear.wire_count = piece->wires.count;
    for (uint32_t i = 0; i < piece->wires.count; i++) {
        const ym_piece *other = &works->course->pieces.items[piece->wires.items[i]];
        YM_APPEND(works->memory, works->wires, other->mechanism);
    }
    if (is_target && gear.governed && !gear.latch && def->linger > 0) {
        gear.linger = def->linger;
        gear.timer = works->timed.count;
        YM_APPEND(works->memory, works->timed, number);
    }
    return gear;
}

bool ym_works_read(ym_works *works) {
    uint32_t count = works->course->mechanisms.count;
    works->width = count / 32 + 1;
    works->wires.count = works->timed.count = 0;
    if (!YM_RESIZE(works->memory, works->gears, count) ||
        !YM_RESIZE(works->memory, works->flags, count) ||
        !YM_RESIZE(works->memory, works->draft, 2 * (size_t)works->width))
        return false;
    for (uint32_t i = 0; i < count; i++)
        works->gears.items[i] = read_gear(works, i);
    return !works->memory->refused;
}

void ym_works_release(ym_works *works) {
    YM_RELEASE(works->memory, works->gears);
    YM_RELEASE(works->memory, works->wires);
    YM_RELEASE(works->memory, works->timed);
    YM_RELEASE(works->memory, works->flags);
    YM_RELEASE(works->memory, works->effects);
    YM_RELEASE(works->memory, works->draft);
    ym_row_table_release(&works->sets, works->memory);
}

void ym_works_need(ym_works *works, uint32_t condition) {
    ym_gear *gear = &works->gears.items[condition / 2];
    /* A piece is crumbled where that is needed, and never in advance. */
    if (!gear->fragile) *(condition % 2 ? &gear->helps : &gear->hurts) = true;
}

void ym_works_judge_plates(ym_works *works) {
    for (uint32_t i = 0; i < works->gears.count; i++) {
        ym_gear *plate = &works->gears.items[i];
        if (plate->kind != YOMP_PIECE_PLATE) continue;
        /* Under a game's own rule, any plate may open or shut anything. */
        plate->helps = plate->hurts = works->wiring != NULL;
        plate->spoils = plate->hurts && plate->latch;
        for (uint32_t k = 0; k < plate->wire_count; k++) {
            const ym_gear *target = ym_gear_of(works, ym_gear_wire(works, plate, k));
            plate->helps |= target->helps;
            plate->hurts |= target->hurts;
            plate->spoils |= target->hurts && (plate->latch || target->latch);
        }
    }
}

uint32_t *ym_set_draft(ym_works *works, uint32_t set) {
    memcpy(works->draft.items, ym_set_row(works, set), works->width * sizeof(uint32_t));
    return works->draft.items;
}

uint32_t ym_set_of(ym_works *works, const uint32_t *row) {
    uint32_t set = ym_row_table_number(&works->sets, works->memory, row);
    return set == YM_NONE ? 0 : set;
}

uint32_t ym_set_with_row(ym_works *works, uint32_t set, const uint32_t *row) {
    uint32_t *draft = ym_set_draft(works, set);
    uint32_t added = 0;
    for (uint32_t i = 0; i < works->width; i++) {
        added |= row[i] & ~draft[i];
        draft[i] |= row[i];
    }
    return added ? ym_set_of(works, draft) : set;
}

uint32_t ym_set_with(ym_works *works, uint32_t set, uint32_t mechanism) {
    if (ym_set_has(works, set, mechanism)) return set;
    uint32_t *draft = ym_set_draft(works, set);
    ym_row_put(draft, mechanism, true);
    return ym_set_of(works, draft);
}

uint32_t ym_set_without(ym_works *works, uint32_t set, uint32_t other) {
    if (other == 0) return set;
    uint32_t *draft = ym_set_draft(works, set);
    for (uint32_t i = 0; i < works->width; i++)
        draft[i] &= ~ym_set_row(works, other)[i];
    return ym_set_of(works, draft);
}

uint32_t ym_set_of_plates(ym_works *works, uint32_t targets) {
    if (targets == 0) return 0;
    uint32_t *draft = ym_set_draft(works, 0);
    for (uint32_t i = 0; i < works->gears.count; i++) {
        const ym_gear *gear = ym_gear_of(works, i);
        if (gear->kind == YOMP_PIECE_PLATE && works->wiring) ym_row_put(draft, i, true);
        for (uint32_t k = 0; ym_set_has(works, targets, i) && k < gear->wire_count; k++)
            ym_row_put(draft, ym_gear_wire(works, gear, k), true);
    }
    return ym_set_of(works, draft);
}

bool ym_set_exceeds(const ym_works *works, uint32_t set, uint32_t other, uint32_t among) {
    for (uint32_t i = 0; set != other && i < works->width; i++) {
        if (ym_set_row(works, set)[i] & ~ym_set_row(works, other)[i] & ym_set_row(works, among)[i])
            return true;
    }
    return false;
}

bool ym_works_begin(ym_works *works, const uint32_t *lasting, const uint32_t *jammed) {
    ym_row_table_reset(&works->sets, works->width);
    works->effects.count = 0;
    memset(works->draft.items, 0, works->width * sizeof(uint32_t));
    if (ym_row_table_number(&works->sets, works->memory, works->draft.items) == YM_NONE)
        return false;
    works->start = ym_set_of(works, lasting);
    uint32_t *const sets[] = {&works->helps, &works->hurts, &works->fragile};
    for (uint32_t which = 0; which < sizeof sets / sizeof *sets; which++) {
        uint32_t *draft = ym_set_draft(works, 0);
        for (uint32_t i = 0; i < works->gears.count; i++) {
            const ym_gear *gear = ym_gear_of(works, i);
            const bool traits[] = {gear->helps, gear->hurts, gear->fragile};
            ym_row_put(draft, i, traits[which]);
        }
        *sets[which] = ym_set_of(works, draft);
    }
    works->jammed = ym_set_of(works, jammed);
    return !works->memory->refused;
}

static bool wires_ask_for(const ym_works *works, const ym_gear *gear, const uint32_t *row) {
    if (gear->wire_count == 0) return gear->kind == YOMP_PIECE_GOAL;
    uint32_t pressed = 0;
    for (uint32_t i = 0; i < gear->wire_count; i++)
        pressed += ym_row_has(row, ym_gear_wire(works, gear, i));
    return gear->needs_all ? pressed == gear->wire_count : pressed > 0;
}

void ym_works_apply(ym_works *works, uint32_t *row) {
    uint32_t count = works->gears.count;
    bool *flags = works->flags.items;
    for (uint32_t i = 0; i < count; i++) {
        const ym_gear *gear = ym_gear_of(works, i);
        flags[i] = ym_row_has(row, i) ||
                   (ym_kind_takes_plates(gear->kind) && wires_ask_for(works, gear, row));
    }
    if (works->wiring && count > 0 && works->failure == YOMP_OK)
        works->failure = works->wiring(works->context, flags, count);
    for (uint32_t i = 0; i < count; i++) {
        const ym_gear *gear = ym_gear_of(works, i);
        if (flags[i] && (gear->governed || gear->kind == YOMP_PIECE_GOAL)) ym_row_put(row, i, true);
    }
}

static ym_effect work_out_effect(ym_works *works, uint32_t set) {
    uint32_t *active = ym_set_draft(works, set);
    uint32_t *lasting = active + works->width;
    ym_works_apply(works, active);
    for (uint32_t i = 0; i < works->width; i++) {
        active[i] &= ~ym_set_row(works, works->jammed)[i];
        lasting[i] = ym_set_row(works, works->start)[i];
    }
    for (uint32_t i = 0; i < works->gears.count; i++) {
        const ym_gear *gear = ym_gear_of(works, i);
        if ((gear->latch || gear->fragile) && ym_row_has(active, i)) ym_row_put(lasting, i, true);
    }
    ym_effect effect;
    effect.active = ym_set_of(works, active);
    effect.lasting = ym_set_of(works, lasting);
    return effect;
}

ym_effect ym_works_effect(ym_works *works, uint32_t set) {
    const ym_effect unknown = {YM_NONE, YM_NONE};
    const ym_effect nothing = {0, 0};
    while (works->effects.count <= set) {
        if (!YM_PUSH(works->memory, works->effects, unknown)) return nothing;
    }
    if (works->effects.items[set].active == YM_NONE)
        works->effects.items[set] = work_out_effect(works, set);
    return works->effects.items[set];
}

bool ym_holds_for_good(const ym_works *works, uint32_t condition, const uint32_t *lasting,
                       const uint32_t *active) {
    const ym_gear *gear = ym_gear_of(works, condition / 2);
    if (condition % 2) return ym_row_has(works->wiring ? lasting : active, condition / 2);
    return !gear->governed && !gear->fragile && !ym_row_has(lasting, condition / 2);
}
