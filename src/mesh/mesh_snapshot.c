/* A mesh in a snapshot: its links, and whether it is prepared. Its ground never changes, and is
 * only compared. And a query: its request, and how far it has come or its answer. */
#include "base/hash.h"
#include "mesh/patch.h"
#include "mesh/planner.h"
#include "world/stored.h"

typedef struct stored_mesh {
    yomp_mesh mesh; /* only its links */
    bool is_prepared;
    bool has_prepared; /* the live mesh, which a failure has to take back */
} stored_mesh;

static uint64_t fingerprint_mesh(const yomp_mesh *mesh) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < 3 * mesh->by_island.count; i++) {
        uint32_t edge = 4 * mesh->by_island.items[i / 3] + i % 3;
        yomp_vec2 corner = ym_mesh_start_of(mesh, edge);
        hash = ym_hash_point(hash, corner);
        hash = ym_hash_word(hash, 2 * (uint64_t)edge + ym_mesh_is_wall(mesh, edge));
    }
    return hash | 1;
}

/* True if the triangles are known to be the same. Another release may cut the same ground in
 * another way, so then they are not compared. */
static bool match_mesh(ym_stream *stream, yomp_mesh *mesh) {
    if (!mesh->fingerprint) mesh->fingerprint = fingerprint_mesh(mesh);
    uint64_t fingerprint = mesh->fingerprint;
    ym_stream_match_number(stream, mesh->scale, "scale for its mesh");
    ym_stream_match_number(stream, mesh->radius, "radius for its mesh");
    bool is_same_release = ym_stream_is_of_this_release(stream);
    if (is_same_release) ym_stream_match(stream, fingerprint, "mesh");
    if (!is_same_release) ym_stream_u64(stream, &fingerprint);
    return fingerprint == mesh->fingerprint;
}

static bool is_on_its_triangle(const yomp_mesh *mesh, ym_mesh_spot spot) {
    if (spot.triangle >= ym_mesh_triangle_count(mesh) ||
        ym_mesh_island_of(mesh, spot.triangle) == YM_NONE)
        return false;
    yomp_vec2 nearest =
        ym_mesh_nearest_in_triangle(mesh, spot.triangle, ym_box_around(spot.point, 0));
    return ym_distance(nearest, spot.point) <= 2 * mesh->hair;
}

static void place_link_end(ym_stream *stream, yomp_mesh *mesh, ym_mesh_spot *end) {
    ym_mesh_probe probe;
    if (ym_mesh_probe_open(&probe, mesh, &mesh->memory))
        *end = ym_mesh_probe_place(&probe, end->point, end->point);
    ym_mesh_probe_close(&probe);
    (void)ym_stream_allocated(stream, !mesh->memory.refused);
    (void)ym_stream_check(stream, end->triangle != YM_NONE, "link");
}

static void walk_mesh_link(ym_stream *stream, yomp_mesh *live, ym_mesh_link *link, bool is_same) {
    for (uint32_t i = 0; i < 2; i++) {
        ym_mesh_spot *end = &link->ends[i];
        ym_stream_spot(stream, &end->point, 2e7 * live->scale);
        ym_stream_u32(stream, &end->triangle);
        if (!ym_stream_has_read(stream) || is_on_its_triangle(live, *end)) continue;
        if (ym_stream_check(stream, !is_same && live->islands.count > 0, "link"))
            place_link_end(stream, live, end);
    }
    ym_stream_length(stream, &link->cost, 1e100);
    ym_stream_u64(stream, &link->user);
    ym_stream_bool(stream, &link->two_way);
    ym_stream_bool(stream, &link->enabled);
}

static void walk_mesh(ym_stream *stream, void *object, void *state) {
    yomp_mesh *live = (yomp_mesh *)object;
    yomp_mesh *mesh = (yomp_mesh *)state;
    stream->memory = &live->memory;
    bool is_same = match_mesh(stream, live);
    ym_stream_ids(stream, &mesh->link_ids);
    uint32_t count = mesh->link_ids.slots.count;
    if (ym_stream_has_read(stream) && count > 0 &&
        ym_stream_allocated(stream, YM_RESIZE(stream->memory, mesh->links, count)))
        memset(mesh->links.items, 0, count * sizeof *mesh->links.items);
    for (uint32_t slot = 0; slot < count && ym_stream_ok(stream); slot++) {
        if (mesh->link_ids.slots.items[slot].generation % 2 == 0) continue;
        walk_mesh_link(stream, live, &mesh->links.items[slot], is_same);
        if (stream->is_reading) mesh->link_count++;
    }
    bool is_prepared = live->landmarks.count > 0;
    ym_stream_bool(stream, &is_prepared);
    if (!ym_stream_has_read(stream)) return;
    stored_mesh *draft = (stored_mesh *)state;
    draft->is_prepared = is_prepared;
    draft->has_prepared = is_prepared && live->landmarks.count == 0;
    if (draft->has_prepared) ym_stream_stop(stream, yomp_mesh_prepare(live, stream->error));
}

static void unprepare_mesh(yomp_mesh *mesh) {
    YM_RELEASE(&mesh->memory, mesh->landmarks);
    YM_RELEASE(&mesh->memory, mesh->sight_gates);
}

static void commit_mesh(void *object, void *state) {
    yomp_mesh *live = (yomp_mesh *)object;
    stored_mesh *draft = (stored_mesh *)state;
    draft->mesh.link_ids.family = live->link_ids.family;
    YM_SWAP(live->link_ids, draft->mesh.link_ids);
    YM_SWAP(live->links, draft->mesh.links);
    live->link_count = draft->mesh.link_count;
    live->version++;
    draft->has_prepared = false;
    if (!draft->is_prepared) unprepare_mesh(live);
}

static void discard_mesh_draft(void *object, void *state) {
    yomp_mesh *live = (yomp_mesh *)object;
    stored_mesh *draft = (stored_mesh *)state;
    YM_RELEASE(&live->memory, draft->mesh.link_ids.slots);
    YM_RELEASE(&live->memory, draft->mesh.links);
    if (draft->has_prepared) unprepare_mesh(live);
}

static const ym_kept_type KEPT_MESH = {YM_KEPT_MESH, "mesh",      sizeof(stored_mesh),
                                       walk_mesh,    commit_mesh, discard_mesh_draft};

yomp_status yomp_history_add_mesh(yomp_history *history, yomp_mesh *mesh, yomp_error *error) {
    return ym_history_add(history, &KEPT_MESH, mesh, error);
}

static void walk_mesh_answer(ym_stream *stream, yomp_mesh_query *query) {
    ym_stream_path(stream, &query->path);
    YM_STREAM_ARRAY(stream, query->hops, 21);
    for (uint32_t i = 0; i < query->hops.count; i++) {
        yomp_mesh_hop *hop = &query->hops.items[i];
        ym_stream_u64(stream, &hop->link);
        ym_stream_u64(stream, &hop->user);
        ym_stream_index(stream, &hop->leg, query->path.points.count);
        ym_stream_bool(stream, &hop->backward);
    }
}

/* In the order that they are stored in. */
static const ym_mesh_stage STORED_MESH_STAGES[] = {YM_MESH_IDLE, YM_MESH_BEGUN, YM_MESH_REWOUND,
                                                   YM_MESH_DONE};

static void walk_mesh_query(ym_stream *stream, void *object, void *state) {
    yomp_mesh_query *live = (yomp_mesh_query *)object;
    yomp_mesh_query *query = (yomp_mesh_query *)state;
    stream->memory = &live->memory;
    if (!ym_stream_needs(stream, live->mesh, "mesh")) return;
    uint32_t number = live->stage == YM_MESH_IDLE         ? 0
                      : live->stage == YM_MESH_DONE       ? 3
                      : ym_mesh_search_is_under_way(live) ? 2
                                                          : 1;
    ym_mesh_stage stage = STORED_MESH_STAGES[ym_stream_enum(stream, number, 4)];
    if (stream->is_reading) query->stage = stage;
    if (stage == YM_MESH_DONE) walk_mesh_answer(stream, query);
    if (stage == YM_MESH_IDLE || stage == YM_MESH_DONE) return;
    ym_stream_spot(stream, &query->from, 1e7 * live->mesh->scale);
    ym_stream_area(stream, &query->to, 2e7 * live->mesh->scale);
    ym_stream_bool(stream, &query->partial);
    if (stage == YM_MESH_BEGUN) return;
    ym_stream_bool(stream, &query->began_prepared);
    ym_stream_work(stream, &query->work_so_far);
}

static void commit_mesh_query(void *object, void *state) {
    yomp_mesh_query *live = (yomp_mesh_query *)object;
    yomp_mesh_query *draft = (yomp_mesh_query *)state;
    live->stage = draft->stage;
    live->version = live->mesh->version;
    live->from = draft->from;
    live->to = draft->to;
    live->partial = draft->partial;
    live->work_so_far = draft->work_so_far;
    live->began_prepared = draft->began_prepared && live->mesh->landmarks.count > 0;
    ym_path_reset(&live->path, YOMP_PATH_SEARCHING, "");
    live->hops.count = 0;
    if (live->stage != YM_MESH_DONE) return;
    YM_SWAP(live->path, draft->path);
    YM_SWAP(live->hops, draft->hops);
}

static void discard_mesh_query_draft(void *object, void *state) {
    ym_memory *memory = &((yomp_mesh_query *)object)->memory;
    yomp_mesh_query *draft = (yomp_mesh_query *)state;
    ym_path_release(&draft->path, memory);
    YM_RELEASE(memory, draft->hops);
}

static const ym_kept_type KEPT_MESH_QUERY = {YM_KEPT_MESH_QUERY,      "mesh query",
                                             sizeof(yomp_mesh_query), walk_mesh_query,
                                             commit_mesh_query,       discard_mesh_query_draft};

yomp_status yomp_history_add_mesh_query(yomp_history *history, yomp_mesh_query *query,
                                        yomp_error *error) {
    return ym_history_add(history, &KEPT_MESH_QUERY, query, error);
}
