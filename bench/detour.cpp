#include "detour.h"

#include "detour_tile.hpp"

#include <DetourCommon.h>
#include <DetourCrowd.h>
#include <DetourNavMeshQuery.h>
#include <Recast.h>

#include <algorithm>
#include <array>
#include <memory>

namespace {

// Recast advises cells of a half to a third of the radius.
constexpr int CELLS_PER_RADIUS = 3;
constexpr float CELL = static_cast<float>(BODY_RADIUS) / CELLS_PER_RADIUS;
constexpr float CELL_HEIGHT = 0.1F, BODY_HEIGHT = 1;
constexpr int MAX_PATH = 2048;
constexpr int MAX_CORRIDOR = 255; // fixed by dtCrowd

using point3 = std::array<float, 3>;

point3 lift(yomp_vec2 point) {
    return {static_cast<float>(point.x), 0, static_cast<float>(point.y)};
}

template <typename T> std::unique_ptr<T, void (*)(T *)> own(T *object, void (*release)(T *)) {
    return {object, release};
}

// A floor with the solids cut out, and worn back by the body's radius.
bool build_floor(rcContext *context, const layout &map, rcCompactHeightfield &floor) {
    point3 least = {0, -1, 0}, most = lift(map.size);
    most[1] = 2;
    int columns = 0, rows = 0;
    rcCalcGridSize(least.data(), most.data(), CELL, &columns, &rows);
    const float corners[] = {0, 0, 0, 0, 0, most[2], most[0], 0, most[2], most[0], 0, 0};
    const int triangles[] = {0, 1, 2, 0, 2, 3};
    const unsigned char areas[] = {RC_WALKABLE_AREA, RC_WALKABLE_AREA};

    auto heights = own(rcAllocHeightfield(), rcFreeHeightField);
    if (!rcCreateHeightfield(context, *heights, columns, rows, least.data(), most.data(), CELL,
                             CELL_HEIGHT) ||
        !rcRasterizeTriangles(context, corners, 4, triangles, areas, 2, *heights) ||
        !rcBuildCompactHeightfield(context, 10, 2, *heights, floor))
        return false;
    for (uint32_t i = 0; i < map.solid_count; i++) {
        float outline[12];
        for (int corner = 0; corner < 4; corner++)
            dtVcopy(&outline[3 * corner], lift(map.solids[i].corners[corner]).data());
        rcMarkConvexPolyArea(context, outline, 4, -1, 2, RC_NULL_AREA, floor);
    }
    return rcErodeWalkableArea(context, CELLS_PER_RADIUS, floor);
}

// Watershed regions, six-sided polygons and no limit on edges give the fewest polygons to search.
bool build_polygons(const layout &map, rcPolyMesh &polygons) {
    rcContext context(false);
    auto floor = own(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    auto contours = own(rcAllocContourSet(), rcFreeContourSet);
    return build_floor(&context, map, *floor) && rcBuildDistanceField(&context, *floor) &&
           rcBuildRegions(&context, *floor, 0, 8 * 8, 20 * 20) &&
           rcBuildContours(&context, *floor, 1.3F, 0, *contours) &&
           rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, polygons);
}

} // namespace

struct detour {
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    dtCrowd crowd;
    int polygon_count = 0;

    point3 start{}, end{};
    std::array<dtPolyRef, MAX_PATH> corridor{};
    std::array<float, 3 * MAX_PATH> corners{};

    // Fills `start`, `end` and `corridor`. Returns the corridor's length, or 0 if it falls short.
    int find_corridor(yomp_vec2 from, yomp_vec2 to) {
        const point3 reach = {0.2F, 1, 0.2F};
        dtPolyRef first = 0, last = 0;
        query.findNearestPoly(lift(from).data(), reach.data(), &filter, &first, start.data());
        query.findNearestPoly(lift(to).data(), reach.data(), &filter, &last, end.data());
        int count = 0;
        dtStatus status = query.findPath(first, last, start.data(), end.data(), &filter,
                                         corridor.data(), &count, MAX_PATH);
        return status == DT_SUCCESS ? count : 0;
    }
};

detour *detour_create(const layout *map) {
    auto peer = std::make_unique<detour>();
    auto polygons = own(rcAllocPolyMesh(), rcFreePolyMesh);
    // With a node for each polygon, no search runs out.
    if (!build_polygons(*map, *polygons) ||
        !hand_to_detour(*polygons, BODY_HEIGHT, static_cast<float>(BODY_RADIUS), peer->mesh) ||
        dtStatusFailed(peer->query.init(&peer->mesh, polygons->npolys + 4)))
        return nullptr;
    peer->polygon_count = polygons->npolys;
    return peer.release();
}

void detour_destroy(detour *peer) {
    delete peer;
}

int detour_polygon_count(const detour *peer) {
    return peer->polygon_count;
}

double detour_find(detour *peer, yomp_vec2 from, yomp_vec2 to) {
    int polygons = peer->find_corridor(from, to), count = 0;
    if (polygons == 0) return -1;
    float *corners = peer->corners.data();
    peer->query.findStraightPath(peer->start.data(), peer->end.data(), peer->corridor.data(),
                                 polygons, corners, nullptr, nullptr, &count, MAX_PATH);
    double length = 0;
    for (int i = 1; i < count; i++)
        length += dtVdist2D(&corners[3 * i - 3], &corners[3 * i]);
    return length;
}

bool detour_start_crowd(detour *peer, int capacity) {
    if (!peer->crowd.init(capacity, static_cast<float>(BODY_RADIUS), &peer->mesh)) return false;
    // The medium quality of Recast's demo, which takes fewer samples than the default.
    dtObstacleAvoidanceParams avoidance = *peer->crowd.getObstacleAvoidanceParams(0);
    avoidance.velBias = 0.5F;
    avoidance.adaptiveDivs = 5;
    avoidance.adaptiveRings = 2;
    avoidance.adaptiveDepth = 2;
    peer->crowd.setObstacleAvoidanceParams(0, &avoidance);
    return true;
}

bool detour_add_agent(detour *peer, yomp_vec2 from, yomp_vec2 to) {
    dtCrowdAgentParams params{};
    params.radius = static_cast<float>(BODY_RADIUS);
    params.height = BODY_HEIGHT;
    params.maxSpeed = static_cast<float>(BODY_SPEED);
    params.maxAcceleration = 30;                    // Yomp's units turn at once
    params.collisionQueryRange = 4 * params.radius; // faster than 8, and jams less
    params.pathOptimizationRange = 30 * params.radius;
    params.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE |
                         DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO;
    int polygons = peer->find_corridor(from, to);
    int index = peer->crowd.addAgent(peer->start.data(), &params);
    if (polygons == 0 || polygons > MAX_CORRIDOR || index < 0) return false;

    // The crowd's own planner takes 100 search steps a frame, which would keep most agents waiting
    // for many seconds. Handing each its corridor lets all start at once.
    dtCrowdAgent *agent = peer->crowd.getEditableAgent(index);
    agent->corridor.setCorridor(peer->end.data(), peer->corridor.data(), polygons);
    agent->targetRef = agent->corridor.getLastPoly();
    dtVcopy(agent->targetPos, peer->end.data());
    agent->targetState = DT_CROWDAGENT_TARGET_VALID;
    return true;
}

void detour_remove_agent(detour *peer, int agent) {
    peer->crowd.removeAgent(agent);
}

yomp_vec2 detour_agent_position(detour *peer, int agent) {
    const float *position = peer->crowd.getAgent(agent)->npos;
    return {position[0], position[2]};
}

void detour_step(detour *peer, double dt) {
    peer->crowd.update(static_cast<float>(dt), nullptr);
}
