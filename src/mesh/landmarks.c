/* Preparing a mesh: each corner's distance from a few landmarks, spread as far apart as can be. */
#include "base/error.h"
#include "mesh/search.h"

#include <string.h>

/* A sweep may cross thousands of slivers from each of thousands of corners. Rather than take
 * quadratic time, a mesh gets only the landmarks that this much work pays for. */
enum { SURVEY_WORK = 1 << 24, SURVEY_WORK_A_TRIANGLE = 1024 };

typedef struct mesh_survey {
    ym_mesh_probe probe;
    ym_mesh_search search;
    ym_numbers remoteness; /* by vertex: how far it is from the nearest landmark */
    ym_indices chosen;     /* by island: its next landmark, or YM_NONE */
} mesh_survey;

static uint64_t survey_allowance(const yomp_mesh *mesh) {
    return SURVEY_WORK + (uint64_t)SURVEY_WORK_A_TRIANGLE * mesh->by_island.count;
}

/* Landmarks are corners of the core, so that no way to one leads through a closed pocket. */
static void choose_landmarks(mesh_survey *survey, const yomp_mesh *mesh) {
    const double *remoteness = survey->remoteness.items;
    memset(survey->chosen.items, 0xFF, survey->chosen.count * sizeof *survey->chosen.items);
    for (uint32_t vertex = 0; vertex < mesh->points.count; vertex++) {
        uint32_t edge = mesh->turns.items[2 * vertex].first;
        if (edge == YM_NONE) continue;
        uint32_t *chosen = &survey->chosen.items[ym_mesh_island_of(mesh, edge / 4)];
        if (*chosen == YM_NONE || remoteness[vertex] > remoteness[*chosen]) *chosen = vertex;
    }
}

/* False, with nothing written, once the allowance is spent. */
static bool measure_from_landmark(mesh_survey *survey, yomp_mesh *mesh, uint32_t landmark,
                                  uint32_t column, bool is_first) {
    ym_mesh_search *search = &survey->search;
    ym_mesh_spot spot = {mesh->points.items[landmark], mesh->turns.items[2 * landmark].first / 4};
    ym_mesh_search_rewind(search, YM_MESH_SURVEY);
    ym_mesh_search_set_out(search, spot);
    if (!ym_mesh_search_run(search, survey_allowance(mesh))) return false;
    for (uint32_t i = 0; i < search->labelled.count; i++) {
        uint32_t node = search->labelled.items[i];
        if (node >= mesh->points.count) continue;
        double distance = search->labels.items[node].cost;
        double *remoteness = &survey->remoteness.items[node];
        *remoteness = is_first ? distance : ym_min(*remoteness, distance);
        mesh->landmarks.items[node].from[column] = (float)distance;
        mesh->landmark_error = ym_max(mesh->landmark_error, 4e-7 * distance);
    }
    return true;
}

/* Round 0 starts anywhere, only to find a far corner, and round 1 writes over it. */
static void measure_from_landmarks(mesh_survey *survey, yomp_mesh *mesh) {
    for (uint32_t round = 0; round <= YM_MESH_LANDMARKS; round++) {
        uint32_t column = round > 0 ? round - 1 : 0;
        choose_landmarks(survey, mesh);
        for (uint32_t island = 0; island < mesh->islands.count; island++) {
            uint32_t landmark = survey->chosen.items[island];
            if (landmark != YM_NONE &&
                !measure_from_landmark(survey, mesh, landmark, column, round <= 1))
                return;
        }
    }
}

/* The way from a landmark may come out of any wing. */
static void open_sight_gates(yomp_mesh *mesh) {
    for (uint32_t edge = 0; edge < mesh->edges.count; edge++) {
        uint32_t twin = ym_mesh_twin(mesh, edge);
        bool is_shut =
            edge % 4 == 3 || ym_mesh_is_wall(mesh, edge) ||
            (mesh->edges.items[edge].twin != twin && ym_mesh_is_in_pocket(mesh, twin / 4));
        mesh->sight_gates.items[edge] = is_shut ? twin | YM_SHUT_GATE : twin;
    }
}

/* From triangles spread over the whole area. */
static void measure_sighting_work(ym_mesh_search *search, yomp_mesh *mesh) {
    enum { SAMPLES = 64 };
    double area = 0;
    for (uint32_t i = 0; i < mesh->islands.count; i++)
        area += mesh->islands.items[i].area;
    uint64_t work = 0;
    double next = area / SAMPLES / 2;
    for (uint32_t i = 0; i < mesh->islands.count; i++) {
        const ym_mesh_island *island = &mesh->islands.items[i];
        for (uint32_t k = island->first; k < island->first + island->count; k++) {
            while (next < mesh->area_so_far.items[k] && ym_mesh_search_clear(search)) {
                search->goal_triangle = mesh->by_island.items[k];
                search->goal = ym_box_around(ym_mesh_middle_of(mesh, search->goal_triangle), 0);
                ym_mesh_sight_landmarks(search);
                ym_mesh_sweep(search, survey_allowance(mesh) / SAMPLES);
                work += search->work;
                next += area / SAMPLES;
            }
        }
        next -= island->area;
    }
    mesh->sighting_work = work / SAMPLES;
}

static void survey_mesh(mesh_survey *survey, yomp_mesh *mesh) {
    for (uint32_t vertex = 0; vertex < mesh->landmarks.count; vertex++) {
        for (uint32_t k = 0; k < YM_MESH_LANDMARKS; k++)
            mesh->landmarks.items[vertex].from[k] = YM_FAR_FROM_LANDMARKS;
    }
    memset(survey->remoteness.items, 0, survey->remoteness.count * sizeof(double));
    for (uint32_t i = 0; i < mesh->by_island.count; i++)
        ym_mesh_search_open_up(&survey->search, mesh->by_island.items[i]);
    measure_from_landmarks(survey, mesh);
    open_sight_gates(mesh);
    measure_sighting_work(&survey->search, mesh);
}

yomp_status yomp_mesh_prepare(yomp_mesh *mesh, yomp_error *error) {
    YM_REQUIRE(mesh);
    if (mesh->landmarks.count > 0) return YOMP_OK;
    ym_memory *memory = &mesh->memory;
    mesh_survey survey;
    memset(&survey, 0, sizeof survey);
    bool has_probe = ym_mesh_probe_open(&survey.probe, mesh, memory);
    if (ym_mesh_search_open(&survey.search, &survey.probe) && has_probe &&
        YM_RESIZE(memory, survey.remoteness, mesh->points.count) &&
        YM_RESIZE(memory, survey.chosen, (size_t)mesh->islands.count + 1) &&
        YM_RESIZE(memory, mesh->sight_gates, mesh->edges.count) &&
        YM_RESIZE(memory, mesh->landmarks, mesh->points.count))
        survey_mesh(&survey, mesh);
    ym_mesh_search_close(&survey.search);
    ym_mesh_probe_close(&survey.probe);
    YM_RELEASE(memory, survey.remoteness);
    YM_RELEASE(memory, survey.chosen);
    if (!ym_was_refused(memory)) return YOMP_OK;
    YM_RELEASE(memory, mesh->landmarks);
    YM_RELEASE(memory, mesh->sight_gates);
    return YM_OUT_OF_MEMORY(error);
}
