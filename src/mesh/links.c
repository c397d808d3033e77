/* Adding, switching and removing links. */
#include "base/abi.h"
#include "base/error.h"
#include "mesh/probe.h"

#include <string.h>

void yomp_mesh_link_def_init(yomp_mesh_link_def *def, size_t struct_size) {
    yomp_mesh_link_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.two_way = defaults.enabled = true;
    defaults.multiplier = 1;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

static yomp_status make_mesh_link(yomp_mesh *mesh, const yomp_mesh_link_def *def,
                                  ym_mesh_link *link, yomp_error *error) {
    YM_TRY(ym_mesh_check_place(mesh->scale, def->from, "the link's start (from)", error));
    YM_TRY(ym_mesh_check_place(mesh->scale, def->to, "the link's end (to)", error));
    YM_TRY(ym_check_not_negative(def->cost, "cost", error));
    YM_TRY(ym_check_not_negative(def->multiplier, "multiplier", error));
    if (mesh->islands.count == 0) {
        return YM_FAIL(error, YOMP_ERROR_STATE, "make the mesh for a smaller radius",
                       "the mesh is empty, so a link has nowhere to end");
    }
    ym_mesh_probe probe;
    if (ym_mesh_probe_open(&probe, mesh, &mesh->memory)) {
        /* An end amid a wall goes to the side away from the other, so that the link crosses it. */
        link->ends[0] = ym_mesh_probe_place(&probe, def->from, ym_lerp(def->to, def->from, 2));
        link->ends[1] = ym_mesh_probe_place(&probe, def->to, ym_lerp(def->from, def->to, 2));
    }
    ym_mesh_probe_close(&probe);
    link->cost =
        def->cost + def->multiplier * ym_distance(link->ends[0].point, link->ends[1].point);
    link->user = def->user;
    link->two_way = def->two_way;
    link->enabled = def->enabled;
    return ym_was_refused(&mesh->memory) ? YM_OUT_OF_MEMORY(error) : YOMP_OK;
}

yomp_status yomp_mesh_add_link(yomp_mesh *mesh, const yomp_mesh_link_def *def, yomp_id *link,
                               yomp_error *error) {
    YM_REQUIRE(mesh);
    yomp_mesh_link_def ours = yomp_default_mesh_link_def();
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_mesh_link_def", error));
    ym_mesh_link made;
    memset(&made, 0, sizeof made);
    YM_TRY(make_mesh_link(mesh, &ours, &made, error));
    uint32_t slot = YM_RESERVE(&mesh->memory, mesh->links, (size_t)mesh->links.count + 1)
                        ? ym_ids_take(&mesh->link_ids, &mesh->memory)
                        : YM_NONE;
    if (ym_was_refused(&mesh->memory) || slot == YM_NONE) return YM_OUT_OF_MEMORY(error);
    mesh->links.items[slot] = made;
    mesh->links.count = mesh->link_ids.slots.count;
    mesh->link_count++;
    mesh->version++;
    if (link) *link = ym_ids_name(&mesh->link_ids, slot);
    return YOMP_OK;
}

yomp_status yomp_mesh_enable_link(yomp_mesh *mesh, yomp_id link, bool enabled, yomp_error *error) {
    YM_REQUIRE(mesh);
    uint32_t slot = ym_ids_find(&mesh->link_ids, link);
    if (slot == YM_NONE) {
        return YM_FAIL(error, YOMP_ERROR_STALE_ID, "use an id that this mesh gave",
                       "no link has the id %llu; it may have been removed",
                       (unsigned long long)link);
    }
    mesh->version += mesh->links.items[slot].enabled != enabled;
    mesh->links.items[slot].enabled = enabled;
    return YOMP_OK;
}

yomp_status yomp_mesh_remove_link(yomp_mesh *mesh, yomp_id link, yomp_error *error) {
    YM_TRY(yomp_mesh_enable_link(mesh, link, false, error));
    ym_ids_free(&mesh->link_ids, ym_ids_find(&mesh->link_ids, link));
    mesh->link_count--;
    return YOMP_OK;
}
