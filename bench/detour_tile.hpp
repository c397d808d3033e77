// The last step of a build: from Recast's polygons to a mesh that Detour can search.
#ifndef BENCH_DETOUR_TILE_HPP
#define BENCH_DETOUR_TILE_HPP

#include <DetourCommon.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>

// The ground is flat, so no detail mesh is built.
inline bool hand_to_detour(rcPolyMesh &outlines, float height, float radius, dtNavMesh &mesh) {
    dtNavMeshCreateParams params{};
    std::fill_n(outlines.flags, outlines.npolys, 1);
    params.nvp = outlines.nvp;
    params.polyCount = outlines.npolys;
    params.vertCount = outlines.nverts;
    params.polys = outlines.polys;
    params.verts = outlines.verts;
    params.polyFlags = outlines.flags;
    params.polyAreas = outlines.areas;
    params.cs = outlines.cs;
    params.ch = outlines.ch;
    params.walkableHeight = height;
    params.walkableClimb = height / 2;
    params.walkableRadius = radius;
    params.buildBvTree = true;
    dtVcopy(params.bmin, outlines.bmin);
    dtVcopy(params.bmax, outlines.bmax);
    unsigned char *tile = nullptr;
    int bytes = 0;
    return dtCreateNavMeshData(&params, &tile, &bytes) &&
           dtStatusSucceed(mesh.init(tile, bytes, DT_TILE_FREE_DATA));
}

#endif
