/* Locating points, random points, rays, tile layouts and drawing. */
#include "ground.h"

/* Two squares side by side, and a third that is twice as large, apart from them. */
static const yomp_vec2 vertices[] = {{0, 0}, {1, 0}, {2, 0}, {0, 1}, {1, 1},
                                     {2, 1}, {5, 0}, {7, 0}, {7, 2}, {5, 2}};
static const uint32_t indices[] = {0, 1, 4, 3, 4, 5, 2, 1, 6, 7, 8, 9}, sizes[] = {4, 4, 4};

TEST(a_point_is_in_the_polygon_that_was_laid_there) {
    ground *g = ground_from_polygons(POLYGONS(vertices, indices, sizes));
    FOR_EACH_SEED(seed, 300) {
        yomp_vec2 point = random_point(V(-1, -1), V(8, 3));
        bool is_left = point.x > 0 && point.x < 2 && point.y > 0 && point.y < 1;
        bool is_right = point.x > 5 && point.x < 7 && point.y > 0 && point.y < 2;
        yomp_mesh_place place = locate(g, point);
        CHECK_EQUAL(place.found, is_left || is_right);
        if (place.found) CHECK_EQUAL(place.polygon, fmin(floor(point.x), 2));

        yomp_vec2 left = V(fmin(fmax(point.x, 0), 2), fmin(fmax(point.y, 0), 1));
        yomp_vec2 right = V(fmin(fmax(point.x, 5), 7), fmin(fmax(point.y, 0), 2));
        yomp_vec2 wanted = distance(point, left) < distance(point, right) ? left : right;
        OK(yomp_mesh_query_nearest(g->query, point, &place, &error));
        CHECK_AT_MOST(distance(place.point, wanted), 1e-9);
        CHECK_EQUAL(place.polygon, wanted.x < 1 ? 0 : wanted.x < 3 ? 1 : 2);
    }
    CHECK(locate(g, V(0, 0)).island == locate(g, V(2, 1)).island);
    CHECK(locate(g, V(0, 0)).island != locate(g, V(7, 2)).island);
    yomp_mesh_info info = mesh_info(g);
    CHECK(info.area == 6 && info.island_count == 2 && info.size.x == 7 && info.size.y == 2);
    close_ground(g);
}

static void count_random_points(ground *g, yomp_vec2 from, uint32_t in_column[7]) {
    memset(in_column, 0, 7 * sizeof *in_column);
    for (uint64_t seed = 0; seed < 6000; seed++) {
        yomp_mesh_place place = YOMP_INIT(yomp_mesh_place), again = place;
        OK(yomp_mesh_query_random_point(g->query, from, seed, &place, &error));
        OK(yomp_mesh_query_random_point(g->query, from, seed, &again, &error));
        CHECK(distance(place.point, again.point) == 0 && locate(g, place.point).found);
        in_column[(int)place.point.x]++;
    }
}

TEST(random_points_are_even_over_what_can_be_reached) {
    ground *g = ground_from_polygons(POLYGONS(vertices, indices, sizes));
    yomp_mesh_link_def link = yomp_default_mesh_link_def();
    link.to = V(6, 1);
    link.two_way = false;
    OK(yomp_mesh_add_link(g->mesh, &link, NULL, &error));
    uint32_t in_column[7];
    count_random_points(g, V(6, 1), in_column);
    CHECK_EQUAL(in_column[5] + in_column[6], 6000);
    CHECK_NEAR(in_column[5], 3000, 150);
    count_random_points(g, V(1, 1), in_column);
    for (int column = 0; column < 7; column++)
        CHECK_NEAR(in_column[column], column < 2 ? 1000 : column < 5 ? 0 : 2000, 130);
    close_ground(g);
}

TEST(a_ray_tells_where_it_hits_and_how_the_wall_faces) {
    ground *g = ground_from_polygons(POLYGONS(vertices, indices, sizes));
    yomp_mesh_ray ray = cast_ray(g, V(1, 0.5), V(6, 0.5));
    CHECK(ray.hit && ray.share == 0.2 && ray.point.x == 2 && ray.normal.x == -1);
    ray = cast_ray(g, V(0, 1), V(2, 1));
    CHECK(!ray.hit && ray.share == 1 && ray.point.x == 2);
    ray = cast_ray(g, V(3, 0.5), V(6, 0.5));
    CHECK(ray.hit && ray.share == 0 && ray.point.x == 3);
    CHECK(!cast_ray(g, V(1, 1), V(1, 1)).hit);
    close_ground(g);
}

TEST(tiles_may_be_wide_padded_stretched_and_run_upwards) {
    static const uint16_t tiles[2][4] = {{0, 256, 0, 9}, {0, 0, 0, 9}};
    yomp_tiles_def grid = yomp_default_tiles_def(NULL);
    grid.tiles = tiles;
    grid.columns = 3;
    grid.rows = 2;
    grid.tile_bytes = sizeof **tiles;
    grid.row_stride = sizeof *tiles;
    grid.origin = V(100, 50);
    grid.tile_size = V(30, -40);
    yomp_mesh_build_def def = yomp_default_mesh_build_def(NULL);
    def.radius = 0;
    ground g = {.ask = yomp_default_path_def(NULL)};
    OK(yomp_mesh_create_from_tiles(&grid, &def, &g.mesh, &error));
    OK(yomp_mesh_query_create(g.mesh, NULL, &g.query, &error));
    CHECK_EQUAL(mesh_info(&g).area, 5 * 30 * 40);
    CHECK_EQUAL(cost_across(&g, V(100, 50), V(190, 50)), 50 + 30 + 50);
    yomp_mesh_query_destroy(g.query);
    yomp_mesh_destroy(g.mesh);
}

static yomp_status add_area(void *context, const yomp_vec2 *p, uint32_t count, yomp_color color) {
    *(double *)context +=
        ((p[1].x - p[0].x) * (p[2].y - p[0].y) - (p[1].y - p[0].y) * (p[2].x - p[0].x)) / 2;
    return count == 3 && color != 0 ? YOMP_OK : YOMP_ERROR_ARGUMENT;
}

static yomp_status refuse_circle(void *context, yomp_vec2 center, double radius, yomp_color color) {
    (void)context, (void)center, (void)radius, (void)color;
    return YOMP_ERROR_LIMIT;
}

TEST(the_drawing_covers_the_ground_and_marks_links) {
    ground *g = ground_from_polygons(POLYGONS(vertices, indices, sizes));
    double area = 0;
    yomp_draw draw = {
        .struct_size = sizeof draw, .context = &area, .polygon = add_area, .circle = refuse_circle};
    OK(yomp_mesh_draw(g->mesh, &draw, &error));
    CHECK_EQUAL(area, 6);
    yomp_mesh_link_def link = yomp_default_mesh_link_def();
    OK(yomp_mesh_add_link(g->mesh, &link, NULL, &error));
    REFUSED(YOMP_ERROR_CALLBACK, "callback", yomp_mesh_draw(g->mesh, &draw, &error));
    close_ground(g);
}
