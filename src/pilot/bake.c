/* The order of a bake, and carrying over what an edit has left alone. */
#include "base/error.h"
#include "pilot/baker.h"
#include "pilot/propose.h"
#include "pilot/survey.h"

#include <string.h>

bool ym_course_changed_in(const yomp_course *course, uint64_t revision, ym_box box) {
    if (ym_course_has_forgotten(course, revision)) return true;
    box = ym_course_flip(course, box);
    for (uint64_t edit = revision + 1; edit <= course->revision; edit++) {
        if (ym_boxes_overlap(course->journal[edit % YM_COURSE_JOURNAL], box)) return true;
    }
    return false;
}

static ym_box covered_by(const ym_traits *traits, ym_box feet) {
    ym_box box = ym_box_union(ym_body_at(traits, feet.min), ym_body_at(traits, feet.max));
    return ym_box_grow(box, 2 * traits->slop + traits->figures.ground_probe);
}

ym_box ym_link_box(const ym_side_link *link, const ym_traits *traits) {
    /* Stopping after the landing was part of its proof. */
    double stop = ym_min(ym_stop_distance(&traits->ground, traits->ground.top), traits->stretch);
    ym_box landing = {{link->landing.x - stop, link->landing.y},
                      {link->landing.x + stop, link->landing.y}};
    return covered_by(traits, ym_box_union(link->swept, landing));
}

/* The new place that is just as an old one was, or YM_NONE. */
static uint32_t find_twin(ym_baker *baker, const ym_sheet *old, const ym_place *place) {
    ym_box extent = ym_place_box(place);
    if (ym_course_changed_in(baker->rig->course, old->revision,
                             covered_by(baker->traits, extent))) {
        return YM_NONE;
    }
    baker->near.count = 0;
    ym_land_gather(baker->land, ym_box_around(place->middle, baker->traits->slop), baker->memory,
                   &baker->near);
    for (uint32_t i = 0; i < baker->near.count; i++) {
        const ym_place *twin = ym_baker_place(baker, baker->near.items[i]);
        double moved =
            ym_distance(twin->left, place->left) + ym_distance(twin->right, place->right);
        if (moved < baker->traits->slop / 64 && twin->form == place->form &&
            twin->kind == place->kind && twin->piece == place->piece &&
            twin->support == place->support) {
            return baker->near.items[i];
        }
    }
    return YM_NONE;
}

static uint32_t carry_list(ym_memory *memory, ym_indices *to, const ym_indices *from,
                           uint32_t first, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        YM_APPEND(memory, *to, from->items[first + i]);
    return to->count - count;
}

static void carry_link(ym_baker *baker, const ym_sheet *old, ym_side_link link) {
    ym_sheet *sheet = baker->sheet;
    ym_memory *memory = baker->memory;
    link.edge.first_condition = carry_list(memory, &sheet->conditions, &old->conditions,
                                           link.edge.first_condition, link.edge.condition_count);
    link.first_touch =
        carry_list(memory, &sheet->touches, &old->touches, link.first_touch, link.touch_count);
    for (uint32_t i = 0; i < link.plan.stroke_count; i++)
        YM_APPEND(memory, sheet->strokes, old->strokes.items[link.plan.first_stroke + i]);
    link.plan.first_stroke = sheet->strokes.count - link.plan.stroke_count;
    ym_append_link(baker, link);
}

static void carry_over(ym_baker *baker, const ym_sheet *old) {
    const yomp_course *course = baker->rig->course;
    const ym_traits *traits = baker->traits;
    ym_indices twins = {NULL, 0, 0};
    if (!YM_RESIZE(baker->memory, twins, old->land.places.count) || !twins.items) return;
    for (uint32_t i = 0; i < twins.count; i++) {
        const ym_place *place = &old->land.places.items[i];
        uint32_t twin = twins.items[i] = find_twin(baker, old, place);
        if (twin == YM_NONE) continue;
        ym_box near = covered_by(traits, ym_reach_box(traits, place, ym_leap_depth(traits)));
        baker->fresh.items[twin] = old->exhausted && old->heads.items[i] == YM_NONE;
        baker->fresh.items[twin] |= ym_course_changed_in(course, old->revision, near);
        memcpy(&baker->sheet->sought.items[twin * YM_OUTLOOKS], &old->sought.items[i * YM_OUTLOOKS],
               YM_OUTLOOKS * sizeof(uint32_t));
    }
    for (uint32_t i = 0; i < old->links.count; i++) {
        ym_side_link link = old->links.items[i];
        link.edge.from = twins.items[link.edge.from];
        link.edge.to = twins.items[link.edge.to];
        if (link.edge.from == YM_NONE) continue;
        if (link.edge.to == YM_NONE ||
            ym_course_changed_in(course, old->revision, ym_link_box(&link, traits))) {
            baker->fresh.items[link.edge.from] = true;
        } else if (link.proved || !baker->fresh.items[link.edge.from]) {
            carry_link(baker, old, link);
        }
    }
    YM_RELEASE(baker->memory, twins);
}

static bool prepare_sheet(ym_baker *baker) {
    ym_sheet *sheet = baker->sheet;
    const yomp_course *course = baker->rig->course;
    for (uint32_t i = 0; i < course->pieces.count; i++) {
        if (course->pieces.items[i].live) baker->kinds |= YM_KIND(course->pieces.items[i].def.kind);
    }
    ym_survey(&baker->rig->lens, baker->traits, baker->atlas->def.immunities, baker->land);
    size_t count = (size_t)baker->land->places.count + 1;
    if (baker->memory->refused || !YM_RESIZE(baker->memory, sheet->heads, count) ||
        !YM_RESIZE(baker->memory, baker->fresh, count) ||
        !YM_RESIZE(baker->memory, sheet->sought, count * YM_OUTLOOKS)) {
        return false;
    }
    memset(sheet->heads.items, 0xFF, count * sizeof(uint32_t));
    memset(sheet->sought.items, 0, count * YM_OUTLOOKS * sizeof(uint32_t));
    memset(baker->fresh.items, true, count);
    return true;
}

static void link_places(ym_baker *baker) {
    const yomp_atlas *atlas = baker->atlas;
    ym_rig *rig = baker->rig;
    baker->until =
        atlas->def.steps + (uint64_t)atlas->def.steps_per_node * baker->land->places.count;
    if (atlas->sheet.graph) carry_over(baker, &atlas->sheet);
    if (baker->memory->refused) return;
    rig->noting = true;
    rig->lenient = atlas->def.immunities;
    ym_suppose_doors(rig, true);
    ym_link_neighbours(baker);
    if (atlas->def.terrain != YOMP_TERRAIN_STABLE && !ym_rig_is_broken(rig)) {
        ym_link_leaps(baker);
        ym_link_frontiers(baker);
    }
    if (atlas->def.terrain != YOMP_TERRAIN_COMPLEX) ym_link_on_trust(baker);
}

yomp_status ym_bake(yomp_atlas *atlas, ym_sheet *sheet, yomp_error *error) {
    ym_baker baker;
    memset(&baker, 0, sizeof baker);
    baker.atlas = atlas;
    baker.sheet = sheet;
    baker.land = &sheet->land;
    baker.traits = &atlas->traits;
    baker.memory = &atlas->memory;
    ym_rig own_rig;
    ym_rig *rig = baker.rig = &own_rig;
    ym_atlas_rig(atlas, rig, &atlas->memory);
    if (ym_rig_prepare(rig)) baker.dummy.state = ym_rig_take(rig);
    if (baker.dummy.state && prepare_sheet(&baker)) link_places(&baker);
    sheet->revision = atlas->course->revision;
    sheet->edition = atlas->sheet.edition + 1;
    sheet->mechanism_count = atlas->course->mechanisms.count;
    sheet->steps = rig->steps;

    YM_RELEASE(baker.memory, baker.fresh);
    YM_RELEASE(baker.memory, baker.near);
    YM_RELEASE(baker.memory, baker.gone);
    YM_RELEASE(baker.memory, baker.caught);
    YM_RELEASE(baker.memory, baker.plans);
    ym_rig_release(rig);
    YM_TRY(ym_rig_status(rig, error));
    return ym_sheet_finish(sheet, atlas->course, &atlas->memory, error);
}
