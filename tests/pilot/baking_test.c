/* What is in the graph. */
#include "arena.h"

static const char *const everything[] = {
    "                              ", "                              ",
    "               #              ", "               #              ",
    "  ---H###      #              ", "     H         #              ",
    "     H         D              ", " @   H    P    D            G ",
    "####################       ###", NULL};

static arena *open_everything(void) {
    arena *a = draw_arena(everything);
    build_arena(a);
    add_piece(a, tiles_at(a, YOMP_PIECE_SOLID, 15, 0, 1, 2));
    yomp_piece_def mover = tiles_at(a, YOMP_PIECE_MOVER, 20, 8, 2, 0.5);
    mover.travel = V(5 * TILE, 0);
    add_piece(a, mover);
    start_arena(a);
    return a;
}

TEST(every_kind_of_node_and_edge_is_baked) {
    arena *a = open_everything();
    uint32_t node_kinds = 0;
    uint32_t edge_kinds = 0;
    for (uint32_t i = 0; i < info_of(a).node_count; i++)
        node_kinds |= 1U << node_of(a, i).kind;
    for (uint32_t i = 0; i < info_of(a).edge_count; i++) {
        edge_kinds |= 1U << edge_of(a, i).kind;
        CHECK(edge_of(a, i).proved);
    }
    CHECK_EQUAL(node_kinds, (1U << (YOMP_NODE_GOAL + 1)) - 1);
    CHECK_EQUAL(edge_kinds, (1U << YOMP_EDGE_KINDS) - 1);
    CHECK(node_of(a, node_at(a, 10, 7)).piece == a->plate);
    CHECK_EQUAL(node_of(a, node_at(a, 14, 7)).kind, YOMP_NODE_DOOR_SIDE);
    CHECK_EQUAL(node_of(a, node_at(a, 16, 7)).kind, YOMP_NODE_DOOR_SIDE);
    close_arena(a);
}

TEST(cost_is_a_rate_and_a_surcharge_by_kind) {
    arena *a = open_everything();
    for (uint32_t i = 0; i < info_of(a).edge_count; i++) {
        yomp_atlas_edge edge = edge_of(a, i);
        yomp_vec2 from = node_of(a, edge.from).position;
        yomp_vec2 to = node_of(a, edge.to).position;
        CHECK_NEAR(edge.cost, 1.2 * edge.length + edge.kind, 1e-9);
        CHECK_AT_LEAST(edge.length, hypot(to.x - from.x, to.y - from.y) - 1e-9);
    }
    close_arena(a);

    /* Jumping up is shorter than the ladder, until it is made dear. */
    for (int dear = 0; dear <= 1; dear++) {
        a = draw_arena(ROWS("          ", "          ", " G        ", "--------H ", "        H ",
                            " @      H ", "##########"));
        a->atlas_def.surcharges[YOMP_EDGE_JUMP] = dear * 5000;
        start_arena(a);
        check_clean_arrival(a, 6);
        CHECK_EQUAL(a->kinds_taken >> YOMP_EDGE_STAIRS & 1, dear);
        CHECK_EQUAL(a->kinds_taken >> YOMP_EDGE_JUMP & 1, !dear);
        close_arena(a);
    }
}

TEST(an_edge_carries_its_conditions_and_lists_what_it_presses) {
    arena *a = open_everything();
    CHECK(!has_route(a, node_at(a, 1, 7), node_at(a, 18, 7), 0));
    yomp_graph_edge edges[256];
    uint32_t conditions[256];
    uint32_t count = yomp_graph_edges(yomp_atlas_graph(a->atlas), edges, 256, sizeof *edges);
    yomp_graph_conditions(yomp_atlas_graph(a->atlas), conditions, 256, sizeof *conditions);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t touched[4] = {YOMP_NO_INDEX};
        yomp_atlas_edge_touches(a->atlas, i, touched, 4, sizeof *touched);
        if (edges[i].kind == YOMP_EDGE_DOOR) {
            CHECK_EQUAL(conditions[edges[i].first_condition],
                        yomp_condition(yomp_course_mechanism_of(a->course, a->door), true));
        }
        if (edges[i].to == node_at(a, 10, 7)) {
            CHECK_EQUAL(touched[0], yomp_course_mechanism_of(a->course, a->plate));
        }
    }
    close_arena(a);
}

TEST(one_atlas_serves_the_immune_and_the_mortal) {
    const char *const *rows = ROWS("############", "    LLLL    ", " @  LLLL  G ", "############");
    arena *a = open_arena(rows);
    CHECK(!has_route(a, node_at(a, 1, 2), node_at(a, 10, 2), 0));
    CHECK(!has_route(a, node_at(a, 1, 2), node_at(a, 10, 2), YOMP_HARM_HAZARD));
    CHECK(has_route(a, node_at(a, 1, 2), node_at(a, 10, 2), YOMP_HARM_LAVA));
    uint32_t with_lava = info_of(a).node_count;
    close_arena(a);

    a = draw_arena(rows);
    a->atlas_def.immunities = 0;
    start_arena(a);
    CHECK(info_of(a).node_count < with_lava);
    close_arena(a);
}

TEST(a_body_is_on_a_node_when_its_feet_overlap_it) {
    arena *a = open_arena(ROWS("        ", "        ", "   @    ", "  ###   ", "        "));
    yomp_motion motion = {.position = {5 * TILE + 11.5, 3 * TILE}, .footing = YOMP_FOOTING_GROUND};
    CHECK_EQUAL(yomp_atlas_locate(a->atlas, &motion, NULL, 0), node_at(a, 3, 2));
    motion.position.x += 2;
    CHECK_EQUAL(yomp_atlas_locate(a->atlas, &motion, NULL, 0), YOMP_NO_INDEX);
    motion.position.x = 3 * TILE;
    motion.footing = YOMP_FOOTING_AIR;
    CHECK_EQUAL(yomp_atlas_locate(a->atlas, &motion, NULL, 0), YOMP_NO_INDEX);
    close_arena(a);
}

TEST(a_route_can_go_on_from_a_plate_in_the_air) {
    arena *a = open_arena(ROWS("         ", "      P  ", "         ", "         ", "         ",
                               "         ", " @       ", "####     "));
    uint32_t plate = 0;
    CHECK_EQUAL(yomp_atlas_nodes_at(a->atlas, a->plate, &plate, 1, sizeof plate), 1);
    CHECK(node_of(a, plate).airborne && has_route(a, plate, node_at(a, 1, 6), 0));
    send_to_piece(a, a->plate);
    check_clean_arrival(a, 3);
    play_for(a, 3);
    CHECK(a->deaths == 0 && a->info.state == YOMP_PILOT_ARRIVED);
    close_arena(a);
}

TEST(a_walk_needs_headroom) {
    for (int height = 39; height <= 41; height++) {
        arena *a = draw_arena(ROWS("         ", "         ", " @     G ", "#########"));
        build_arena(a);
        add_piece(a, tiles_at(a, YOMP_PIECE_SOLID, 4, 0, 1, 3 - height / 32.0));
        start_arena(a);
        CHECK_EQUAL(has_route(a, node_at(a, 1, 2), node_at(a, 7, 2), 0), height >= 40);
        close_arena(a);
    }
}

static arena *open_wall_between(yomp_terrain_mode terrain, yomp_id *wall) {
    arena *a = draw_arena(ROWS("            ", "            ", "            ", "            ",
                               " @        G ", "####    ####"));
    a->atlas_def.terrain = terrain;
    build_arena(a);
    *wall = add_piece(a, tiles_at(a, YOMP_PIECE_SOLID, 5.5, 0, 1, 6));
    start_arena(a);
    return a;
}

TEST(the_three_terrain_modes_differ) {
    yomp_id wall = 0;
    /* Stable trusts the jump through the wall, and finds out only when it gets there. */
    arena *a = open_wall_between(YOMP_TERRAIN_STABLE, &wall);
    CHECK(has_route(a, node_at(a, 1, 4), node_at(a, 10, 4), 0));
    CHECK_AT_MOST(info_of(a).steps, 100);
    play_until(a, YOMP_PILOT_NO_ROUTE, 5);
    CHECK_AT_LEAST(a->events[YOMP_CREW_FAILED], 1);
    close_arena(a);

    /* Complex knows of the wall, and goes on believing in it until it is told. */
    a = open_wall_between(YOMP_TERRAIN_COMPLEX, &wall);
    CHECK(!has_route(a, node_at(a, 1, 4), node_at(a, 10, 4), 0));
    OK(yomp_course_remove_piece(a->course, wall, &error));
    play_for(a, 2);
    CHECK_EQUAL(a->info.state, YOMP_PILOT_NO_ROUTE);
    OK(yomp_atlas_update(a->atlas, &error));
    check_clean_arrival(a, 4);
    close_arena(a);

    /* Dynamic sees the wall when it plans, and sees it go without being told. */
    a = open_wall_between(YOMP_TERRAIN_DYNAMIC, &wall);
    play_frame(a);
    CHECK_EQUAL(a->info.state, YOMP_PILOT_NO_ROUTE);
    OK(yomp_course_remove_piece(a->course, wall, &error));
    check_clean_arrival(a, 4);
    close_arena(a);
}

TEST(a_pilot_crosses_open_terrain_in_every_mode) {
    for (yomp_terrain_mode mode = 0; mode <= YOMP_TERRAIN_DYNAMIC; mode++) {
        arena *a = draw_arena(ROWS("                  ", "                  ", "                G ",
                                   "               ###", "                  ", "        ###       ",
                                   " @                ", "####              "));
        a->atlas_def.terrain = mode;
        start_arena(a);
        check_clean_arrival(a, 5);
        close_arena(a);
    }
}

static arena *open_terraces(int columns) {
    static char text[12][401];
    static const char *rows[13];
    for (int row = 0; row < 12; row++) {
        for (int column = 0; column < columns; column++)
            text[row][column] = row % 4 == 3 && (column + row) % 6 < 3 ? '#' : ' ';
        text[row][columns] = 0;
        rows[row] = text[row];
    }
    text[2][4] = '@';
    return open_arena(rows);
}

TEST(an_edit_bakes_only_nearby_edges_again) {
    double steps[2];
    for (int large = 0; large <= 1; large++) {
        arena *a = open_terraces(large ? 400 : 80);
        double whole = (double)info_of(a).steps;
        add_piece(a, tiles_at(a, YOMP_PIECE_ONEWAY, 30, 5, 2, 1));
        OK(yomp_atlas_update(a->atlas, &error));
        steps[large] = (double)info_of(a).steps;
        CHECK(has_route(a, node_at(a, 4, 2), node_at(a, 30.5, 4), 0));
        CHECK_NEAR(node_of(a, node_at(a, 30.5, 4)).position.y, 5 * TILE, 0);
        if (large) CHECK_AT_MOST(steps[1], whole / 10.0);
        close_arena(a);
    }
    CHECK_NEAR(steps[1], steps[0], 0.1 * steps[0]);
}

TEST(an_updated_atlas_reaches_what_a_fresh_one_does) {
    FOR_EACH_SEED(seed, 6) {
        arena *a = open_terraces(30);
        for (int edit = 0; edit < 3; edit++) {
            add_piece(a, tiles_at(a, YOMP_PIECE_SOLID, 8 + random_below(20), random_below(4),
                                  1 + random_below(2), 2 + random_below(10)));
            OK(yomp_atlas_update(a->atlas, &error));
        }
        arena fresh = *a;
        OK(yomp_atlas_create(a->course, &a->atlas_def, &fresh.atlas, &error));
        CHECK_EQUAL(info_of(a).node_count, info_of(&fresh).node_count);
        for (uint32_t i = 0; i < info_of(a).node_count; i++) {
            CHECK_EQUAL(has_route(a, node_at(a, 4, 2), i, 0),
                        has_route(&fresh, node_at(a, 4, 2), i, 0));
        }
        yomp_atlas_destroy(fresh.atlas);
        close_arena(a);
    }
}

TEST(a_bake_keeps_to_its_budget_and_says_when_it_ran_out) {
    arena *a = draw_arena(everything);
    a->atlas_def.steps = 500;
    a->atlas_def.steps_per_node = 10;
    start_arena(a);
    CHECK(info_of(a).exhausted);
    CHECK_AT_MOST(info_of(a).steps, 500 + 10 * info_of(a).node_count + 1000);
    close_arena(a);
}

TEST(a_walled_off_place_costs_no_search) {
    arena *a = open_arena(ROWS("     #     ", "     #     ", " @   #   G ", "###########"));
    CHECK_AT_MOST(info_of(a).steps, 5000);
    close_arena(a);
}

TEST(an_arc_runs_from_the_take_off_to_the_landing) {
    arena *a = open_everything();
    for (uint32_t i = 0; i < info_of(a).edge_count; i++) {
        yomp_atlas_edge edge = edge_of(a, i);
        yomp_vec2 points[1024];
        uint32_t count = yomp_atlas_arc(a->atlas, i, points, COUNT(points), sizeof *points);
        CHECK_BETWEEN(count, 2, COUNT(points));
        if (edge.kind != YOMP_EDGE_JUMP) continue;
        CHECK_NEAR(points[count - 1].x, edge.landing.x, 1e-9);
        CHECK_NEAR(points[count - 1].y, edge.landing.y, 1e-9);
    }
    close_arena(a);
}
