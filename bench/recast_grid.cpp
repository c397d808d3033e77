#include "recast_grid.h"

#include "detour_tile.hpp"

#include <DetourCommon.h>
#include <DetourNavMeshQuery.h>
#include <Recast.h>

#include <array>
#include <memory>

namespace {

constexpr int HEADROOM = 3, MOST_CORNERS = 4096;
// The default of Recast's demo, in cells. It lets an outline cut through the corners of walls,
// which leaves Detour far fewer polygons than an exact mesh has.
constexpr float OUTLINE_ERROR = 1.3F;

// A tile is one cell, and its span is added as it is, so nothing is rasterised, filtered or eroded.
bool lay_floor(rcContext *context, const uint8_t *tiles, int columns, int rows,
               rcCompactHeightfield &floor) {
    const float least[] = {0, 0, 0};
    const float most[] = {static_cast<float>(columns), 2 * HEADROOM, static_cast<float>(rows)};
    rcHeightfield heights;
    if (!rcCreateHeightfield(context, heights, columns, rows, least, most, 1, 1)) return false;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (tiles[row * columns + column] == 0 &&
                !rcAddSpan(context, heights, column, row, 0, 1, RC_WALKABLE_AREA, 1))
                return false;
        }
    }
    return rcBuildCompactHeightfield(context, HEADROOM, 1, heights, floor);
}

bool cut_regions(rcContext *context, rcCompactHeightfield &floor, recast_regions regions) {
    constexpr int MERGED_AREA = 20 * 20;
    if (regions == RECAST_MONOTONE)
        return rcBuildRegionsMonotone(context, floor, 0, 0, MERGED_AREA);
    return rcBuildDistanceField(context, floor) &&
           rcBuildRegions(context, floor, 0, 0, MERGED_AREA);
}

} // namespace

struct recast_grid {
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    int polygon_count = 0;
    std::array<dtPolyRef, MOST_CORNERS> corridor{};
    std::array<float, 3 * MOST_CORNERS> corners{};

    dtPolyRef locate(yomp_vec2 point, float *nearest) const {
        const float place[] = {static_cast<float>(point.x), 1, static_cast<float>(point.y)};
        const float reach[] = {OUTLINE_ERROR, 1, OUTLINE_ERROR};
        dtPolyRef polygon = 0;
        query.findNearestPoly(place, reach, &filter, &polygon, nearest);
        return polygon;
    }
};

recast_grid *recast_grid_create(const uint8_t *tiles, int columns, int rows,
                                recast_regions regions) {
    auto peer = std::make_unique<recast_grid>();
    rcContext context(false);
    rcCompactHeightfield floor;
    rcContourSet contours;
    rcPolyMesh polygons;
    if (!lay_floor(&context, tiles, columns, rows, floor) ||
        !cut_regions(&context, floor, regions) ||
        !rcBuildContours(&context, floor, OUTLINE_ERROR, 0, contours) ||
        !rcBuildPolyMesh(&context, contours, DT_VERTS_PER_POLYGON, polygons) ||
        !hand_to_detour(polygons, HEADROOM, 0, peer->mesh))
        return nullptr;
    peer->polygon_count = polygons.npolys;
    return peer.release();
}

void recast_grid_destroy(recast_grid *peer) {
    delete peer;
}

int recast_grid_polygon_count(const recast_grid *peer) {
    return peer->polygon_count;
}

// With a node for each polygon, no search runs out.
bool recast_grid_start_queries(recast_grid *peer) {
    return dtStatusSucceed(peer->query.init(&peer->mesh, peer->polygon_count + 4));
}

double recast_grid_find(recast_grid *peer, yomp_vec2 from, yomp_vec2 to) {
    float start[3] = {}, end[3] = {};
    dtPolyRef first = peer->locate(from, start), last = peer->locate(to, end);
    int polygons = 0, count = 0;
    if (peer->query.findPath(first, last, start, end, &peer->filter, peer->corridor.data(),
                             &polygons, MOST_CORNERS) != DT_SUCCESS)
        return -1;
    const float *corner = peer->corners.data();
    peer->query.findStraightPath(start, end, peer->corridor.data(), polygons, peer->corners.data(),
                                 nullptr, nullptr, &count, MOST_CORNERS);
    double length = 0;
    for (; count > 1; count--, corner += 3)
        length += dtVdist2D(corner, corner + 3);
    return length;
}
