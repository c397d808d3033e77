/* The mesh readers, and the lengths that are published for other people's maps. */
#include "maps.h"
#include "support/ledger.h"

#include <stdio.h>
#include <yomp/mesh_file.h>
#include <yomp/movingai.h>

/* Each is an L of three unit squares. */
static const char version_2[] = "mesh\n2\n7 2\n"
                                "0 0 2 0 -1\n2 0 2 0 -1\n2 1 2 0 -1\n1 1 3 0 -1 1\n"
                                "1 2 2 1 -1\n0 2 2 1 -1\n0 1 3 1 -1 0\n"
                                "5 0 1 2 3 6 -1 -1 -1 -1 1\n4 6 3 4 5 -1 0 -1 -1\n";
static const char version_3[] = "mesh\r\n3\r\n8 3 // vertices, polygons\r\n// a remark\r\n"
                                "0 0  2 0  2 1  1 1  1 2  0 2  0 1  2.0 2e0\r\n"
                                "0 4  4 3 8 5  -3 -2 0 0\r\n"
                                "1 5  1 2 3 4 7  0 0 0 -1 3\r\n1 4  7 4 5 6  0 2 -1 0";
static const char json[] =
    "\xEF\xBB\xBF {\"name\": \"hall\", \"polygons\": [[0,1,2,6], [6,3,4,5.0]],"
    "\"vertices\": [[0,0], [2,0], [2,1], [1,1], [1,2], [0,2],"
    "{\"x\": 0, \"y\": 1}]}";

static double cost_on(const yomp_mesh *mesh, yomp_mesh_query **query, yomp_vec2 from,
                      yomp_vec2 to) {
    if (!*query) OK(yomp_mesh_query_create(mesh, NULL, query, &error));
    yomp_path_def def = yomp_default_path_def(NULL);
    def.from = from;
    def.to = to;
    const yomp_path *path = NULL;
    OK(yomp_mesh_query_find(*query, &def, &path, &error));
    return yomp_path_outcome(path) == YOMP_PATH_FOUND ? yomp_path_cost(path) : -1;
}

static double cost_round_the_l(const char *text) {
    yomp_mesh *mesh = NULL;
    yomp_mesh_query *query = NULL;
    OK(yomp_mesh_file_load(write_text("room", text), NULL, &mesh, &error));
    double cost = cost_on(mesh, &query, V(2, 1), V(1, 2));
    yomp_mesh_query_destroy(query);
    yomp_mesh_destroy(mesh);
    return cost;
}

TEST(three_formats_give_one_room) {
    CHECK_EQUAL(cost_round_the_l(version_2), 2);
    CHECK_EQUAL(cost_round_the_l(version_3), 2);
    CHECK_EQUAL(cost_round_the_l(json), 2);
}

TEST(a_closed_side_between_walkable_polygons_is_a_wall) {
    CHECK_EQUAL(cost_round_the_l("mesh 3 7 2  0 0 2 0 2 1 1 1 1 2 0 2 0 1\n"
                                 "1 5 1 2 3 4 7 0 0 0 0 -2\n1 4 7 4 5 6 0 -1 0 0\n"),
                -1);
}

static void check_mesh_refused(const char *words, const char *text) {
    yomp_mesh *mesh = NULL;
    REFUSED(YOMP_ERROR_FORMAT, words,
            yomp_mesh_file_load(write_text("room", text), NULL, &mesh, &error));
}

TEST(a_file_cut_off_anywhere_says_so) {
    const char *const texts[] = {version_2, version_3, json};
    for (uint32_t i = 0; i < COUNT(texts); i++) {
        char text[512];
        for (int size = 5; size + 1 < (int)strlen(texts[i]); size++) {
            snprintf(text, sizeof text, "%.*s", size, texts[i]);
            check_mesh_refused("cut off", text);
        }
    }
}

TEST(faults_are_named) {
#define SQUARE "4 1\n0 0\n1 0\n1 1\n0 1\n"
    check_mesh_refused("empty", "");
    check_mesh_refused("not a mesh", "<map/>");
    check_mesh_refused("room:1: the version is 1", "mesh 1");
    check_mesh_refused("room:6: a vertex index is 5", "mesh 3 " SQUARE "1 3 1 2 5 0 0 0\n");
    check_mesh_refused("a vertex index is 0", "mesh 3 " SQUARE "1 3 0 1 2 0 0 0\n");
    check_mesh_refused("a neighbour's index is 2", "mesh 3 " SQUARE "1 3 1 2 3 0 2 0\n");
    check_mesh_refused("follows the last", "mesh 3 " SQUARE "1 3 1 2 3 0 0 0\n1 3\n");
    check_mesh_refused("no walkable polygon", "mesh 3 " SQUARE "0 3 1 2 3 0 0 0\n");
    check_mesh_refused("concave", "mesh 3 " SQUARE "1 4 1 2 4 3 0 0 0 0\n");
    check_mesh_refused("\"0,5\", which is not a number", "mesh 3 3 1\n0,5 0\n");
    check_mesh_refused("cut off", "mesh 2 2000000000 2000000000\n");
#define TRIANGLE "{\"vertices\": [[0,0], [1,0], [0,1]], \"polygons\": "
    check_mesh_refused("polygon 0 has the index 3", TRIANGLE "[[1,2,3]]}");
    check_mesh_refused("bad index", TRIANGLE "[[0,1,-2]]}");
    check_mesh_refused("bad index", TRIANGLE "[[0,1,1.5]]}");
    check_mesh_refused("not a list of indices", TRIANGLE "[0,1,2]}");
    check_mesh_refused("overlap", TRIANGLE "[[0,1,2], [1,2,0]]}");
    check_mesh_refused("\"polygons\" is missing", TRIANGLE "null}");
    check_mesh_refused("vertex 0 is not two numbers", "{\"vertices\": [[0,0,0]]}");
    check_mesh_refused("room:2: bad json", TRIANGLE "\n[[0,1,2],]}");
    yomp_mesh *mesh = NULL;
    REFUSED(YOMP_ERROR_FILE, "no/such", yomp_mesh_file_load("no/such.mesh", NULL, &mesh, &error));
}

TEST(a_mesh_is_not_mistaken_for_a_level) {
    REFUSED(YOMP_ERROR_FORMAT, "navigation mesh",
            try_loading(write_text("room.mesh", version_2), NULL, &error));
    REFUSED(YOMP_ERROR_FORMAT, "navigation mesh",
            try_loading(write_text("room.json", json), NULL, &error));
}

TEST(each_allocation_fails_in_turn) {
    const char *const texts[] = {version_3, json};
    for (uint32_t i = 0; i < COUNT(texts); i++) {
        const char *path = write_text("room", texts[i]);
        yomp_mesh *mesh = NULL;
        for (uint64_t request = 1; !mesh; request++) {
            ledger memory = {.refuse_from = request};
            yomp_level_def def = yomp_default_level_def();
            def.allocator = ledger_allocator(&memory);
            yomp_status status = yomp_mesh_file_load(path, &def, &mesh, NULL);
            CHECK_EQUAL(status, mesh ? YOMP_OK : YOMP_ERROR_MEMORY);
            yomp_mesh_destroy(mesh);
            CHECK_EQUAL(memory.bytes, 0);
        }
    }
}

TEST(published_lengths_are_met_with_and_without_preparing) {
    const char *data = getenv("YOMP_DATA");
    if (!data || !*data) {
        printf("skipped: YOMP_DATA is not set\n");
        return;
    }
    char path[4096];
    yomp_mesh *mesh = NULL;
    yomp_mesh_query *query = NULL;
    yomp_movingai_scenario *scenario = NULL;
    static yomp_movingai_trip trips[2000];
    snprintf(path, sizeof path, "%s/meshes/scene_mp_2p_01.mesh", data);
    OK(yomp_mesh_file_load(path, NULL, &mesh, &error));
    snprintf(path, sizeof path, "%s/meshes/scene_mp_2p_01.mesh.scen", data);
    OK(yomp_movingai_scenario_load(path, NULL, &scenario, &error));
    CHECK_AT_LEAST(yomp_movingai_scenario_trips(scenario, trips, COUNT(trips), sizeof *trips),
                   COUNT(trips));
    for (uint32_t pass = 0; pass < 2; pass++) {
        if (pass) OK(yomp_mesh_prepare(mesh, &error));
        for (uint32_t i = pass; i < COUNT(trips); i += 4)
            CHECK_NEAR(cost_on(mesh, &query, trips[i].from, trips[i].to), trips[i].length, 1e-4);
    }
    yomp_movingai_scenario_destroy(scenario);
    yomp_mesh_query_destroy(query);
    yomp_mesh_destroy(mesh);
}
