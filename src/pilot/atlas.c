/* The public face of an atlas. */
#include "pilot/atlas.h"

#include "base/abi.h"
#include "base/error.h"
#include "base/hash.h"
#include "pilot/survey.h"

#include <string.h>

static yomp_atlas_def atlas_defaults(const yomp_course *course) {
    yomp_atlas_def def;
    memset(&def, 0, sizeof def);
    for (int kind = 0; kind < YOMP_EDGE_KINDS; kind++) {
        def.rates[kind] = 1.2;
        def.surcharges[kind] = kind * (course ? course->def.scale : 1) / 32;
    }
    def.immunities = UINT32_MAX;
    def.steps = 6000000;
    def.steps_per_node = 10000;
    return def;
}

void yomp_atlas_def_init(yomp_atlas_def *def, size_t struct_size, const yomp_course *course) {
    yomp_atlas_def defaults = atlas_defaults(course);
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

static yomp_status check_atlas_def(const yomp_atlas_def *def, yomp_error *error) {
    if (def->terrain < YOMP_TERRAIN_COMPLEX || def->terrain > YOMP_TERRAIN_DYNAMIC) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "use a YOMP_TERRAIN_ mode", "terrain is %d",
                       (int)def->terrain);
    }
    if (def->body && def->physics) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give a physics its figures in yomp_physics",
                       "both body and physics are set");
    }
    if (def->start_count > 0) YM_REQUIRE(def->starts);
    for (uint32_t i = 0; i < def->start_count; i++)
        YM_TRY(ym_check_point(def->starts[i], "one of the starts", error));
    for (int kind = 0; kind < YOMP_EDGE_KINDS; kind++) {
        YM_TRY(ym_check_not_negative(def->rates[kind], "one of the rates", error));
        YM_TRY(ym_check_not_negative(def->surcharges[kind], "one of the surcharges", error));
    }
    return YOMP_OK;
}

static yomp_status adopt_body(yomp_atlas *atlas, yomp_error *error) {
    const yomp_atlas_def *def = &atlas->def;
    if (def->physics) YM_TRY(ym_read_physics(&atlas->physics, def->physics, error));
    yomp_body_def figures;
    YM_TRY(ym_read_body_def(&figures, atlas->course->def.scale,
                            def->physics ? atlas->physics.figures : def->body, error));
    atlas->traits = ym_traits_of(&figures);
    atlas->def.immunities |= figures.immune;
    yomp_vec2 size = ym_box_size(atlas->course->walls);
    if (ym_max(size.x, size.y) > 1e6 * atlas->traits.stretch) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give the body and the course in the same unit",
                       "the course is over a million times what the body covers in a second");
    }
    atlas->built_in = !def->physics || ym_physics_body(&atlas->physics);
    if (atlas->built_in) {
        /* The rig judges harm itself, so that one atlas serves every immunity. */
        figures.immune = UINT32_MAX;
        ym_body_init(&atlas->body, atlas->course, &figures);
        atlas->physics.struct_size = sizeof atlas->physics;
        YM_TRY(yomp_body_get_physics(&atlas->body, &atlas->physics, error));
    }
    atlas->physics.figures = &atlas->traits.figures;
    atlas->def.body = NULL;
    atlas->def.physics = NULL;
    return YOMP_OK;
}

uint64_t ym_hash_of_starts(const yomp_atlas *atlas) {
    uint64_t hash = atlas->starts.count;
    for (uint32_t i = 0; i < atlas->starts.count; i++)
        hash = ym_hash_number(ym_hash_number(hash, atlas->starts.items[i].x),
                              atlas->starts.items[i].y);
    return hash;
}

void ym_atlas_rig(const yomp_atlas *atlas, ym_rig *rig, ym_memory *memory) {
    ym_rig_init(rig, atlas->course, &atlas->physics, &atlas->traits, memory);
    rig->body = atlas->built_in ? &atlas->body : NULL;
}

static yomp_status bake_atlas(yomp_atlas *atlas, yomp_error *error) {
    ym_sheet sheet;
    memset(&sheet, 0, sizeof sheet);
    yomp_status status = ym_bake(atlas, &sheet, error);
    ym_sheet_release(status == YOMP_OK ? &atlas->sheet : &sheet, &atlas->memory);
    if (status == YOMP_OK) atlas->sheet = sheet;
    return status;
}

yomp_status ym_atlas_make_blank(const yomp_course *course, const yomp_atlas_def *def,
                                yomp_atlas **atlas, yomp_error *error) {
    YM_REQUIRE(course);
    yomp_atlas_def ours = atlas_defaults(course);
    if (def) YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_atlas_def", error));
    YM_TRY(check_atlas_def(&ours, error));
    ym_memory memory = ym_memory_make(&ours.allocator);
    yomp_atlas *made = (yomp_atlas *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->memory = memory;
    made->course = course;
    made->def = ours;
    for (uint32_t i = 0; i < ours.start_count; i++)
        YM_APPEND(&made->memory, made->starts, ym_flip(course, ours.starts[i]));
    made->def.starts = NULL;
    yomp_status status = made->memory.refused ? YM_OUT_OF_MEMORY(error) : adopt_body(made, error);
    if (status == YOMP_OK) {
        *atlas = made;
    } else {
        yomp_atlas_destroy(made);
    }
    return status;
}

yomp_status yomp_atlas_create(const yomp_course *course, const yomp_atlas_def *def,
                              yomp_atlas **atlas, yomp_error *error) {
    YM_REQUIRE(atlas);
    yomp_atlas *made = NULL;
    YM_TRY(ym_atlas_make_blank(course, def, &made, error));
    yomp_status status = bake_atlas(made, error);
    if (status == YOMP_OK)
        *atlas = made;
    else
        yomp_atlas_destroy(made);
    return status;
}

void yomp_atlas_destroy(yomp_atlas *atlas) {
    if (!atlas) return;
    ym_sheet_release(&atlas->sheet, &atlas->memory);
    YM_RELEASE(&atlas->memory, atlas->starts);
    ym_memory memory = atlas->memory;
    ym_free(&memory, atlas, sizeof *atlas);
}

yomp_status yomp_atlas_update(yomp_atlas *atlas, yomp_error *error) {
    YM_REQUIRE(atlas);
    return atlas->sheet.revision == atlas->course->revision ? YOMP_OK : bake_atlas(atlas, error);
}

yomp_status yomp_atlas_get_info(const yomp_atlas *atlas, yomp_atlas_info *info, yomp_error *error) {
    YM_REQUIRE(atlas);
    const ym_sheet *sheet = &atlas->sheet;
    yomp_atlas_info ours;
    memset(&ours, 0, sizeof ours);
    ours.terrain = atlas->def.terrain;
    ours.node_count = sheet->land.places.count;
    ours.edge_count = sheet->links.count;
    ours.floor_count = sheet->land.floor_count;
    ours.exhausted = sheet->exhausted;
    ours.revision = sheet->revision;
    ours.identity = atlas->physics.identity;
    ours.steps = sheet->steps;
    yomp_graph_info graph;
    graph.struct_size = sizeof graph;
    YM_TRY(yomp_graph_get_info(sheet->graph, &graph, error));
    ours.bytes = atlas->memory.bytes + graph.bytes;
    return ym_write_output(info, &ours, sizeof ours, "yomp_atlas_info", error);
}

const yomp_graph *yomp_atlas_graph(const yomp_atlas *atlas) {
    return atlas ? atlas->sheet.graph : NULL;
}

bool ym_condition_holds(const yomp_course *course, uint32_t condition, uint32_t immune,
                        ym_supposed world) {
    uint32_t mechanism = condition / 2;
    bool far_end = condition % 2;
    const ym_piece *piece = ym_course_mechanism(course, mechanism);
    yomp_mechanism state;
    memset(&state, 0, sizeof state);
    if (mechanism < world.count) state = world.items[mechanism];
    if (!piece) return far_end;
    if (ym_piece_harm(piece))
        return !far_end || ym_piece_harm(piece) & immune || state.progress >= 1;
    if (piece->def.kind == YOMP_PIECE_CRUMBLING) {
        return far_end ? state.progress >= 1 : state.progress < 1 || piece->def.respawn > 0;
    }
    if (piece->def.kind == YOMP_PIECE_MOVER && piece->wires.count == 0) return true;
    /* What the game shows comes before what the plates would suggest. */
    bool going_far = state.heading != 0 ? state.heading > 0 : state.progress > 0;
    return going_far == far_end;
}

uint32_t yomp_atlas_holding(const yomp_atlas *atlas, uint32_t immune,
                            const yomp_mechanism *mechanisms, uint32_t mechanism_count,
                            uint32_t *conditions, uint32_t capacity, size_t stride) {
    if (!atlas) return 0;
    ym_supposed world = {mechanisms, mechanisms ? mechanism_count : 0};
    uint32_t count = 0;
    for (uint32_t i = 0; i < atlas->sheet.asked.count; i++) {
        const uint32_t *condition = &atlas->sheet.asked.items[i];
        if (ym_condition_holds(atlas->course, *condition, immune | atlas->traits.figures.immune,
                               world)) {
            ym_list_put(ym_list_of(conditions, capacity, stride), count++, condition,
                        sizeof *condition);
        }
    }
    return count;
}

uint32_t yomp_atlas_nodes(const yomp_atlas *atlas, yomp_atlas_node *nodes, uint32_t capacity,
                          size_t stride) {
    if (!atlas) return 0;
    const ym_land *land = &atlas->sheet.land;
    for (uint32_t i = 0; i < land->places.count && i < capacity; i++) {
        const ym_place *place = &land->places.items[i];
        ym_box extent = ym_course_flip(atlas->course, ym_place_box(place));
        yomp_atlas_node node;
        memset(&node, 0, sizeof node);
        node.kind = place->kind;
        node.floor = place->floor;
        node.piece = place->piece;
        node.position = ym_flip(atlas->course, place->middle);
        node.extent.min = extent.min;
        node.extent.max = extent.max;
        node.progress = place->progress;
        node.restful = place->restful;
        node.airborne = place->form == YM_IN_PASSING;
        ym_list_put(ym_list_of(nodes, capacity, stride), i, &node, sizeof node);
    }
    return land->places.count;
}

uint32_t yomp_atlas_edges(const yomp_atlas *atlas, yomp_atlas_edge *edges, uint32_t capacity,
                          size_t stride) {
    if (!atlas) return 0;
    for (uint32_t i = 0; i < atlas->sheet.links.count && i < capacity; i++) {
        const ym_side_link *link = &atlas->sheet.links.items[i];
        yomp_atlas_edge edge;
        memset(&edge, 0, sizeof edge);
        edge.from = link->edge.from;
        edge.to = link->edge.to;
        edge.kind = link->edge.kind;
        edge.frames = link->frames;
        edge.length = link->length;
        edge.cost = link->edge.cost;
        edge.take_off = ym_flip(atlas->course, link->take_off);
        edge.landing = ym_flip(atlas->course, link->landing);
        edge.proved = link->proved;
        ym_list_put(ym_list_of(edges, capacity, stride), i, &edge, sizeof edge);
    }
    return atlas->sheet.links.count;
}

uint32_t yomp_atlas_edge_touches(const yomp_atlas *atlas, uint32_t edge, uint32_t *mechanisms,
                                 uint32_t capacity, size_t stride) {
    if (!atlas || edge >= atlas->sheet.links.count) return 0;
    const ym_side_link *link = &atlas->sheet.links.items[edge];
    if (link->touch_count == 0) return 0;
    return ym_list_fill(ym_list_of(mechanisms, capacity, stride),
                        atlas->sheet.touches.items + link->first_touch, link->touch_count,
                        sizeof(uint32_t), sizeof(uint32_t));
}

bool ym_place_is_at(const yomp_atlas *atlas, const ym_place *place, const ym_piece *piece) {
    const yomp_course *course = atlas->course;
    const ym_traits *traits = &atlas->traits;
    ym_box body = ym_body_at(traits, place->middle);
    if (place->form == YM_IN_PASSING) {
        return yomp_course_mechanism_of(course, place->piece) == piece->mechanism;
    }
    switch (piece->def.kind) {
    case YOMP_PIECE_MOVER:
    case YOMP_PIECE_CRUMBLING:
        return place->support == piece->mechanism;
    case YOMP_PIECE_SOLID:
    case YOMP_PIECE_ONEWAY:
        body.min.y = body.max.y - traits->slop;
        body.max.y += traits->slop;
        return place->form == YM_ON_FLOOR && ym_body_is_in(course, piece, body);
    default:
        return ym_body_is_in(course, piece, body);
    }
}

uint32_t yomp_atlas_nodes_at(const yomp_atlas *atlas, yomp_id piece, uint32_t *nodes,
                             uint32_t capacity, size_t stride) {
    uint32_t slot = 0;
    if (!atlas || ym_course_find(atlas->course, piece, &slot, NULL) != YOMP_OK) return 0;
    const ym_land *land = &atlas->sheet.land;
    uint32_t count = 0;
    for (uint32_t i = 0; i < land->places.count; i++) {
        if (ym_place_is_at(atlas, &land->places.items[i], &atlas->course->pieces.items[slot])) {
            ym_list_put(ym_list_of(nodes, capacity, stride), count++, &i, sizeof i);
        }
    }
    return count;
}

uint32_t yomp_atlas_locate(const yomp_atlas *atlas, const yomp_motion *motion,
                           const yomp_mechanism *mechanisms, uint32_t mechanism_count) {
    if (!atlas || !motion || !ym_motion_is_sane(motion)) return YOMP_NO_INDEX;
    ym_supposed world = {mechanisms, mechanisms ? mechanism_count : 0};
    yomp_motion ours = ym_flip_motion(atlas->course, *motion);
    return ym_land_locate(&atlas->sheet.land, &atlas->traits, &ours, world);
}

uint32_t yomp_atlas_nearest(const yomp_atlas *atlas, yomp_vec2 point) {
    if (!atlas || ym_check_point(point, "point", NULL) != YOMP_OK) return YOMP_NO_INDEX;
    return ym_land_nearest(&atlas->sheet.land, &atlas->traits, ym_flip(atlas->course, point));
}
