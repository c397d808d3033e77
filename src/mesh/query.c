/* A mesh query's life, and its searches. */
#include "base/abi.h"
#include "base/error.h"
#include "mesh/planner.h"

yomp_status yomp_mesh_query_create(const yomp_mesh *mesh, const yomp_allocator *allocator,
                                   yomp_mesh_query **query, yomp_error *error) {
    YM_REQUIRE(query);
    *query = NULL;
    YM_REQUIRE(mesh);
    ym_memory memory = ym_memory_make(allocator ? allocator : &mesh->memory.allocator);
    yomp_mesh_query *made = (yomp_mesh_query *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->memory = memory;
    made->mesh = mesh;
    bool has_probe = ym_mesh_probe_open(&made->probe, mesh, &made->memory);
    if (!ym_mesh_search_open(&made->search, &made->probe) || !has_probe) {
        yomp_mesh_query_destroy(made);
        return YM_OUT_OF_MEMORY(error);
    }
    *query = made;
    return YOMP_OK;
}

void yomp_mesh_query_destroy(yomp_mesh_query *query) {
    if (!query) return;
    ym_mesh_search_close(&query->search);
    ym_mesh_probe_close(&query->probe);
    ym_path_release(&query->path, &query->memory);
    YM_RELEASE(&query->memory, query->hops);
    ym_free(&query->memory, query, sizeof *query);
}

static void restart_mesh_query(yomp_mesh_query *query) {
    ym_path_reset(&query->path, YOMP_PATH_SEARCHING, "");
    query->hops.count = 0;
    query->stage = YM_MESH_BEGUN;
}

yomp_status yomp_mesh_query_begin(yomp_mesh_query *query, const yomp_path_def *def,
                                  yomp_error *error) {
    YM_REQUIRE(query);
    double scale = query->mesh->scale;
    yomp_path_def ours = yomp_default_path_def(NULL);
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_path_def", error));
    YM_TRY(ym_mesh_check_place(scale, ours.from, "the start (from)", error));
    YM_TRY(ym_mesh_check_place(scale, ours.to, "the goal (to)", error));
    YM_TRY(ym_check_not_negative(ours.to_size.x, "the goal's width (to_size.x)", error));
    YM_TRY(ym_check_not_negative(ours.to_size.y, "the goal's height (to_size.y)", error));
    YM_TRY(ym_mesh_check_place(scale, ours.to_size, "the goal's size (to_size)", error));
    query->from = ours.from;
    query->to = ym_box_centered(ours.to, ours.to_size);
    query->partial = ours.partial;
    restart_mesh_query(query);
    return YOMP_OK;
}

yomp_status yomp_mesh_query_resume(yomp_mesh_query *query, uint32_t budget, const yomp_path **path,
                                   yomp_error *error) {
    YM_REQUIRE(path);
    *path = NULL;
    YM_REQUIRE(query);
    if (query->stage == YM_MESH_IDLE) {
        return YM_FAIL(error, YOMP_ERROR_STATE, "call yomp_mesh_query_begin() first",
                       "no search has begun");
    }
    bool was_under_way = ym_mesh_search_is_under_way(query);
    ym_mesh_plan(query, budget);
    if (ym_was_refused(&query->memory)) {
        restart_mesh_query(query);
        if (was_under_way) query->stage = YM_MESH_REWOUND;
        return YM_OUT_OF_MEMORY(error);
    }
    *path = &query->path;
    return YOMP_OK;
}

yomp_status yomp_mesh_query_find(yomp_mesh_query *query, const yomp_path_def *def,
                                 const yomp_path **path, yomp_error *error) {
    YM_REQUIRE(path);
    *path = NULL;
    YM_TRY(yomp_mesh_query_begin(query, def, error));
    return yomp_mesh_query_resume(query, YOMP_UNLIMITED, path, error);
}

uint32_t yomp_mesh_query_hops(const yomp_mesh_query *query, yomp_mesh_hop *hops, uint32_t capacity,
                              size_t stride) {
    uint32_t count = query ? query->hops.count : 0;
    for (uint32_t i = 0; i < count; i++) {
        ym_list_put(ym_list_of(hops, capacity, stride), i, &query->hops.items[count - 1 - i],
                    sizeof *hops);
    }
    return count;
}
