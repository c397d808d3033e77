/* Generated from include/yomp by scripts/generate. Do not edit. */
/* clang-format off */
/* NOLINTBEGIN */
#include "binding.h"

static const ylua_name names_status[] = {
    {"ok", YOMP_OK},
    {"error_argument", YOMP_ERROR_ARGUMENT},
    {"error_stale_id", YOMP_ERROR_STALE_ID},
    {"error_memory", YOMP_ERROR_MEMORY},
    {"error_limit", YOMP_ERROR_LIMIT},
    {"error_state", YOMP_ERROR_STATE},
    {"error_file", YOMP_ERROR_FILE},
    {"error_format", YOMP_ERROR_FORMAT},
    {"error_callback", YOMP_ERROR_CALLBACK},
};
static const ylua_name names_verdict[] = {
    {"success", YOMP_VERDICT_SUCCESS},
    {"failure", YOMP_VERDICT_FAILURE},
    {"running", YOMP_VERDICT_RUNNING},
    {"preempted", YOMP_VERDICT_PREEMPTED},
    {"timed_out", YOMP_VERDICT_TIMED_OUT},
    {"halted", YOMP_VERDICT_HALTED},
};
static const ylua_name names_progress[] = {
    {"under_way", YOMP_PROGRESS_UNDER_WAY},
    {"there", YOMP_PROGRESS_THERE},
    {"no_way", YOMP_PROGRESS_NO_WAY},
};
static const ylua_name names_arena_event_kind[] = {
    {"spotted", YOMP_ARENA_SPOTTED},
    {"attacked", YOMP_ARENA_ATTACKED},
    {"hit", YOMP_ARENA_HIT},
    {"killed", YOMP_ARENA_KILLED},
};
static const ylua_name names_pricing[] = {
    {"depth", YOMP_PRICING_DEPTH},
    {"time", YOMP_PRICING_TIME},
};
static const ylua_name names_shape_kind[] = {
    {"solid", YOMP_SHAPE_SOLID},
    {"breakable", YOMP_SHAPE_BREAKABLE},
    {"terrain", YOMP_SHAPE_TERRAIN},
};
static const ylua_name names_terrain_mode[] = {
    {"complex", YOMP_TERRAIN_COMPLEX},
    {"stable", YOMP_TERRAIN_STABLE},
    {"dynamic", YOMP_TERRAIN_DYNAMIC},
};
static const ylua_name names_piece_kind[] = {
    {"solid", YOMP_PIECE_SOLID},
    {"oneway", YOMP_PIECE_ONEWAY},
    {"ladder", YOMP_PIECE_LADDER},
    {"water", YOMP_PIECE_WATER},
    {"checkpoint", YOMP_PIECE_CHECKPOINT},
    {"crumbling", YOMP_PIECE_CRUMBLING},
    {"lava", YOMP_PIECE_LAVA},
    {"hazard", YOMP_PIECE_HAZARD},
    {"plate", YOMP_PIECE_PLATE},
    {"door", YOMP_PIECE_DOOR},
    {"mover", YOMP_PIECE_MOVER},
    {"goal", YOMP_PIECE_GOAL},
};
static const ylua_name names_keys[] = {
    {"left", YOMP_KEY_LEFT},
    {"right", YOMP_KEY_RIGHT},
    {"jump", YOMP_KEY_JUMP},
    {"down", YOMP_KEY_DOWN},
};
static const ylua_name names_footing[] = {
    {"air", YOMP_FOOTING_AIR},
    {"ground", YOMP_FOOTING_GROUND},
    {"ladder", YOMP_FOOTING_LADDER},
    {"water", YOMP_FOOTING_WATER},
};
static const ylua_name names_presence[] = {
    {"present", YOMP_CHARACTER_PRESENT},
    {"dead", YOMP_CHARACTER_DEAD},
    {"gone", YOMP_CHARACTER_GONE},
};
static const ylua_name names_integration[] = {
    {"exact", YOMP_INTEGRATE_EXACT},
    {"speed_first", YOMP_INTEGRATE_SPEED_FIRST},
};
static const ylua_name names_edge_kind[] = {
    {"walk", YOMP_EDGE_WALK},
    {"stairs", YOMP_EDGE_STAIRS},
    {"door", YOMP_EDGE_DOOR},
    {"ride", YOMP_EDGE_RIDE},
    {"drop", YOMP_EDGE_DROP},
    {"jump", YOMP_EDGE_JUMP},
};
static const ylua_name names_search_method[] = {
    {"astar", YOMP_SEARCH_ASTAR},
    {"bfs", YOMP_SEARCH_BFS},
    {"dfs", YOMP_SEARCH_DFS},
    {"hybrid", YOMP_SEARCH_HYBRID},
    {"reverse", YOMP_SEARCH_REVERSE},
    {"flood", YOMP_SEARCH_FLOOD},
};
static const ylua_name names_node_kind[] = {
    {"surface", YOMP_NODE_SURFACE},
    {"plate", YOMP_NODE_PLATE},
    {"door_side", YOMP_NODE_DOOR_SIDE},
    {"doorway", YOMP_NODE_DOORWAY},
    {"ladder", YOMP_NODE_LADDER},
    {"dock", YOMP_NODE_DOCK},
    {"goal", YOMP_NODE_GOAL},
};
static const ylua_name names_outcome[] = {
    {"found", YOMP_PATH_FOUND},
    {"attack", YOMP_PATH_ATTACK},
    {"partial", YOMP_PATH_PARTIAL},
    {"unreachable", YOMP_PATH_UNREACHABLE},
    {"searching", YOMP_PATH_SEARCHING},
};
static const ylua_name names_vectors[] = {
    {"best", YOMP_VECTORS_BEST},
    {"none", YOMP_VECTORS_NONE},
    {"sse2", YOMP_VECTORS_SSE2},
    {"avx2", YOMP_VECTORS_AVX2},
    {"neon", YOMP_VECTORS_NEON},
};
static const ylua_name names_unit_state[] = {
    {"idle", YOMP_UNIT_IDLE},
    {"moving", YOMP_UNIT_MOVING},
    {"approaching", YOMP_UNIT_APPROACHING},
    {"attacking", YOMP_UNIT_ATTACKING},
    {"arrived", YOMP_UNIT_ARRIVED},
};
static const ylua_name names_crowd_event_kind[] = {
    {"path_ready", YOMP_CROWD_PATH_READY},
    {"failed", YOMP_CROWD_FAILED},
    {"attack_begun", YOMP_CROWD_ATTACK_BEGUN},
    {"destroyed", YOMP_CROWD_DESTROYED},
    {"field_rebuilt", YOMP_CROWD_FIELD_REBUILT},
    {"arrived", YOMP_CROWD_ARRIVED},
    {"displaced", YOMP_CROWD_DISPLACED},
    {"stuck", YOMP_CROWD_STUCK},
};
static const ylua_name names_stage_event_kind[] = {
    {"died", YOMP_STAGE_DIED},
    {"came_back", YOMP_STAGE_CAME_BACK},
    {"checkpoint", YOMP_STAGE_CHECKPOINT},
    {"arrived", YOMP_STAGE_ARRIVED},
    {"pressed", YOMP_STAGE_PRESSED},
    {"released", YOMP_STAGE_RELEASED},
    {"crumbled", YOMP_STAGE_CRUMBLED},
};
static const ylua_name names_view[] = {
    {"top", YOMP_VIEW_TOP},
    {"side", YOMP_VIEW_SIDE},
};
static const ylua_name names_class[] = {
    {"solid", YOMP_CLASS_SOLID},
    {"breakable", YOMP_CLASS_BREAKABLE},
    {"terrain", YOMP_CLASS_TERRAIN},
    {"spawn", YOMP_CLASS_SPAWN},
    {"goal", YOMP_CLASS_GOAL},
    {"oneway", YOMP_CLASS_ONEWAY},
    {"crumbling", YOMP_CLASS_CRUMBLING},
    {"ladder", YOMP_CLASS_LADDER},
    {"water", YOMP_CLASS_WATER},
    {"lava", YOMP_CLASS_LAVA},
    {"hazard", YOMP_CLASS_HAZARD},
    {"plate", YOMP_CLASS_PLATE},
    {"door", YOMP_CLASS_DOOR},
    {"mover", YOMP_CLASS_MOVER},
    {"checkpoint", YOMP_CLASS_CHECKPOINT},
    {"patrol", YOMP_CLASS_PATROL},
};
static const ylua_name names_moves[] = {
    {"eight", YOMP_MOVES_EIGHT},
    {"cut_corners", YOMP_MOVES_CUT_CORNERS},
    {"squeeze", YOMP_MOVES_SQUEEZE},
    {"four", YOMP_MOVES_FOUR},
    {"hex_odd_rows", YOMP_MOVES_HEX_ODD_ROWS},
    {"hex_even_rows", YOMP_MOVES_HEX_EVEN_ROWS},
    {"hex_odd_columns", YOMP_MOVES_HEX_ODD_COLUMNS},
    {"hex_even_columns", YOMP_MOVES_HEX_EVEN_COLUMNS},
};
static const ylua_name names_grid_points[] = {
    {"turns", YOMP_POINTS_TURNS},
    {"cells", YOMP_POINTS_CELLS},
    {"smooth", YOMP_POINTS_SMOOTH},
};
static const ylua_name names_steering_kind[] = {
    {"none", YOMP_STEER_NONE},
    {"seek", YOMP_STEER_SEEK},
    {"arrive", YOMP_STEER_ARRIVE},
    {"flee", YOMP_STEER_FLEE},
    {"pursue", YOMP_STEER_PURSUE},
    {"patrol", YOMP_STEER_PATROL},
    {"formation", YOMP_STEER_FORMATION},
};
static const ylua_name names_errand_kind[] = {
    {"wait", YOMP_ERRAND_WAIT},
    {"point", YOMP_ERRAND_POINT},
    {"piece", YOMP_ERRAND_PIECE},
    {"node", YOMP_ERRAND_NODE},
    {"chase", YOMP_ERRAND_CHASE},
};
static const ylua_name names_pilot_state[] = {
    {"idle", YOMP_PILOT_IDLE},
    {"moving", YOMP_PILOT_MOVING},
    {"thinking", YOMP_PILOT_THINKING},
    {"waiting", YOMP_PILOT_WAITING},
    {"arrived", YOMP_PILOT_ARRIVED},
    {"no_route", YOMP_PILOT_NO_ROUTE},
};
static const ylua_name names_crew_event_kind[] = {
    {"arrived", YOMP_CREW_ARRIVED},
    {"failed", YOMP_CREW_FAILED},
    {"blocked", YOMP_CREW_BLOCKED},
    {"checkpoint", YOMP_CREW_CHECKPOINT},
};
static const ylua_name names_teleport_phase[] = {
    {"none", YOMP_TELEPORT_NONE},
    {"vanishing", YOMP_TELEPORT_VANISHING},
    {"appearing", YOMP_TELEPORT_APPEARING},
};
static const ylua_name names_team_state[] = {
    {"planning", YOMP_TEAM_PLANNING},
    {"playing", YOMP_TEAM_PLAYING},
    {"finished", YOMP_TEAM_FINISHED},
    {"unwinnable", YOMP_TEAM_UNWINNABLE},
    {"gave_up", YOMP_TEAM_GAVE_UP},
};
static const ylua_name names_role[] = {
    {"none", YOMP_ROLE_NONE},
    {"hold", YOMP_ROLE_HOLD},
    {"clear", YOMP_ROLE_CLEAR},
    {"press", YOMP_ROLE_PRESS},
    {"pass", YOMP_ROLE_PASS},
    {"board", YOMP_ROLE_BOARD},
    {"ride", YOMP_ROLE_RIDE},
    {"exit", YOMP_ROLE_EXIT},
};
static const ylua_name names_run_state[] = {
    {"playing", YOMP_RUN_PLAYING},
    {"done", YOMP_RUN_DONE},
    {"timeout", YOMP_RUN_TIMEOUT},
    {"unwinnable", YOMP_RUN_UNWINNABLE},
    {"gave_up", YOMP_RUN_GAVE_UP},
};
static void destroy_arena(void *it) { yomp_arena_destroy((yomp_arena *)it); }
static void destroy_brain(void *it) { yomp_brain_destroy((yomp_brain *)it); }
static void destroy_world(void *it) { yomp_world_destroy((yomp_world *)it); }
static void destroy_course(void *it) { yomp_course_destroy((yomp_course *)it); }
static void destroy_body(void *it) { yomp_body_destroy((yomp_body *)it); }
static void destroy_graph(void *it) { yomp_graph_destroy((yomp_graph *)it); }
static void destroy_graph_query(void *it) { yomp_graph_query_destroy((yomp_graph_query *)it); }
static void destroy_atlas(void *it) { yomp_atlas_destroy((yomp_atlas *)it); }
static void destroy_crowd(void *it) { yomp_crowd_destroy((yomp_crowd *)it); }
static void destroy_stage(void *it) { yomp_stage_destroy((yomp_stage *)it); }
static void destroy_scene(void *it) { yomp_scene_destroy((yomp_scene *)it); }
static void destroy_query(void *it) { yomp_query_destroy((yomp_query *)it); }
static void destroy_field(void *it) { yomp_field_destroy((yomp_field *)it); }
static void destroy_grid(void *it) { yomp_grid_destroy((yomp_grid *)it); }
static void destroy_grid_query(void *it) { yomp_grid_query_destroy((yomp_grid_query *)it); }
static void destroy_helm(void *it) { yomp_helm_destroy((yomp_helm *)it); }
static void destroy_crew(void *it) { yomp_crew_destroy((yomp_crew *)it); }
static void destroy_pack(void *it) { yomp_pack_destroy((yomp_pack *)it); }
static void destroy_mesh(void *it) { yomp_mesh_destroy((yomp_mesh *)it); }
static void destroy_mesh_query(void *it) { yomp_mesh_query_destroy((yomp_mesh_query *)it); }
#ifdef YOMP_LUA_LEVEL
static void destroy_movingai_map(void *it) { yomp_movingai_map_destroy((yomp_movingai_map *)it); }
#endif
#ifdef YOMP_LUA_LEVEL
static void destroy_movingai_scenario(void *it) { yomp_movingai_scenario_destroy((yomp_movingai_scenario *)it); }
#endif
#ifdef YOMP_LUA_LEVEL
static void destroy_output(void *it) { yomp_output_destroy((yomp_output *)it); }
#endif
static void destroy_team(void *it) { yomp_team_destroy((yomp_team *)it); }
static void destroy_run(void *it) { yomp_run_destroy((yomp_run *)it); }
static void destroy_history(void *it) { yomp_history_destroy((yomp_history *)it); }
static const ylua_slot fields_bounds[] = {
    {"min", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_bounds, min), 0, 0, 0},
    {"max", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_bounds, max), 0, 0, 0},
};
static const ylua_slot fields_turn[] = {
    {"arguments", YLUA_ARRAY, YLUA_T_double, 0, offsetof(yomp_turn, arguments), offsetof(yomp_turn, argument_count), sizeof(uint32_t), 0},
    {"arena", YLUA_VALUE, YLUA_T_arena, YLUA_WRITTEN | YLUA_KEPT, offsetof(yomp_turn, arena), 0, 0, 0},
    {"agent", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_turn, agent), 0, 0, 0},
    {"body", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_turn, body), 0, 0, 0},
    {"user", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_turn, user), 0, 0, 0},
    {"dt", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_turn, dt), 0, 0, 0},
    {"memory", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
};
static const ylua_slot fields_leaf[] = {
    {"least_arguments", YLUA_VALUE, YLUA_T_uint8_t, 0, offsetof(yomp_leaf, least_arguments), 0, 0, 0},
    {"most_arguments", YLUA_VALUE, YLUA_T_uint8_t, 0, offsetof(yomp_leaf, most_arguments), 0, 0, 0},
    {"is_condition", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_leaf, is_condition), 0, 0, 0},
    {"tick", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"enter", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"exit", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"memory", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
};
static const ylua_slot fields_argument[] = {
    {"name", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_argument, name), 0, 0, 0},
    {"number", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_argument, number), 0, 0, 0},
};
static const ylua_slot fields_brain_line[] = {
    {"depth", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_brain_line, depth), 0, 0, 0},
    {"word", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_brain_line, word), 0, 0, 0},
    {"arguments", YLUA_FIXED, YLUA_T_argument, 0, offsetof(yomp_brain_line, arguments), offsetof(yomp_brain_line, argument_count), sizeof(uint32_t), 4},
};
static const ylua_slot fields_brain_def[] = {
    {"lines", YLUA_ARRAY, YLUA_T_brain_line, 0, offsetof(yomp_brain_def, lines), offsetof(yomp_brain_def, line_count), sizeof(uint32_t), 0},
    {"text", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_brain_def, text), 0, 0, 0},
    {"leaves", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"helm", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
};
static void fill_brain_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_brain_def_init((yomp_brain_def *)data, sizeof(yomp_brain_def));
}
static const ylua_slot fields_draw[] = {
    {"line", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"polygon", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"circle", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"text", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
};
static const ylua_slot fields_whereabouts[] = {
    {"progress", YLUA_VALUE, YLUA_T_progress, 0, offsetof(yomp_whereabouts, progress), 0, 0, 0},
    {"position", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_whereabouts, position), 0, 0, 0},
    {"facing", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_whereabouts, facing), 0, 0, 0},
    {"invulnerable", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_whereabouts, invulnerable), 0, 0, 0},
};
static const ylua_slot fields_driver[] = {
    {"go", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"stop", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"locate", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"hurry", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"wander", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"struck", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"refuge", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
};
static const ylua_slot fields_sight[] = {
    {"is_blocked", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
};
static const ylua_slot fields_arena_def[] = {
    {"interval", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_arena_def, interval), 0, 0, 0},
    {"budget", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_arena_def, budget), 0, 0, 0},
    {"far_slowdown", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_arena_def, far_slowdown), 0, 0, 0},
    {"far_distance", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_arena_def, far_distance), 0, 0, 0},
    {"cell_size", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_arena_def, cell_size), 0, 0, 0},
    {"seed", YLUA_VALUE, YLUA_T_hash, 0, offsetof(yomp_arena_def, seed), 0, 0, 0},
    {"deal_damage", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_arena_def, deal_damage), 0, 0, 0},
    {"driver", YLUA_VALUE, YLUA_T_driver, 0, offsetof(yomp_arena_def, driver), 0, 0, 0},
    {"sight", YLUA_VALUE, YLUA_T_sight, 0, offsetof(yomp_arena_def, sight), 0, 0, 0},
    {"scale", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"crowd", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"world", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"course", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"pack", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
};
static void fill_arena_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_arena_def_init((yomp_arena_def *)data, sizeof(yomp_arena_def), ylua_scale(call, table));
}
static const ylua_slot fields_actor_def[] = {
    {"faction", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_actor_def, faction), 0, 0, 0},
    {"position", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_actor_def, position), 0, 0, 0},
    {"facing", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_actor_def, facing), 0, 0, 0},
    {"size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_actor_def, size), 0, 0, 0},
    {"offset", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_actor_def, offset), 0, 0, 0},
    {"radius", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_actor_def, radius), 0, 0, 0},
    {"health", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_actor_def, health), 0, 0, 0},
    {"body", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_actor_def, body), 0, 0, 0},
    {"user", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_actor_def, user), 0, 0, 0},
    {"brain", YLUA_VALUE, YLUA_T_brain, YLUA_KEPT, offsetof(yomp_actor_def, brain), 0, 0, 0},
    {"hunts", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_actor_def, hunts), 0, 0, 0},
    {"group", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_actor_def, group), 0, 0, 0},
    {"sight", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_actor_def, sight), 0, 0, 0},
    {"cone", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_actor_def, cone), 0, 0, 0},
    {"memory", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_actor_def, memory), 0, 0, 0},
    {"range", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_actor_def, range), 0, 0, 0},
    {"damage", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_actor_def, damage), 0, 0, 0},
    {"cooldown", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_actor_def, cooldown), 0, 0, 0},
    {"flee_below", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_actor_def, flee_below), 0, 0, 0},
    {"margin", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_actor_def, margin), 0, 0, 0},
    {"patrol", YLUA_ARRAY, YLUA_T_vec2, 0, offsetof(yomp_actor_def, patrol), offsetof(yomp_actor_def, patrol_count), sizeof(uint32_t), 0},
    {"patrol_loops", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_actor_def, patrol_loops), 0, 0, 0},
    {"scale", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
};
static void fill_actor_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_actor_def_init((yomp_actor_def *)data, sizeof(yomp_actor_def), ylua_scale(call, table));
}
static const ylua_slot fields_blow[] = {
    {"weapon", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_blow, weapon), 0, 0, 0},
    {"attacker", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_blow, attacker), 0, 0, 0},
    {"only", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_blow, only), 0, 0, 0},
    {"center", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_blow, center), 0, 0, 0},
    {"size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_blow, size), 0, 0, 0},
    {"radius", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_blow, radius), 0, 0, 0},
    {"damage", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_blow, damage), 0, 0, 0},
    {"interval", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_blow, interval), 0, 0, 0},
};
static const ylua_slot fields_actor_info[] = {
    {"faction", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_actor_info, faction), 0, 0, 0},
    {"body", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_actor_info, body), 0, 0, 0},
    {"user", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_actor_info, user), 0, 0, 0},
    {"position", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_actor_info, position), 0, 0, 0},
    {"facing", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_actor_info, facing), 0, 0, 0},
    {"health", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_actor_info, health), 0, 0, 0},
    {"state", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_actor_info, state), 0, 0, 0},
    {"target", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_actor_info, target), 0, 0, 0},
    {"last_known", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_actor_info, last_known), 0, 0, 0},
    {"sees_target", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_actor_info, sees_target), 0, 0, 0},
    {"remembers_target", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_actor_info, remembers_target), 0, 0, 0},
    {"in_range", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_actor_info, in_range), 0, 0, 0},
    {"hurt", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_actor_info, hurt), 0, 0, 0},
    {"invulnerable", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_actor_info, invulnerable), 0, 0, 0},
};
static const ylua_slot fields_arena_event[] = {
    {"kind", YLUA_VALUE, YLUA_T_arena_event_kind, 0, offsetof(yomp_arena_event, kind), 0, 0, 0},
    {"weapon", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_arena_event, weapon), 0, 0, 0},
    {"actor", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_arena_event, actor), 0, 0, 0},
    {"other", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_arena_event, other), 0, 0, 0},
    {"damage", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_arena_event, damage), 0, 0, 0},
};
static const ylua_slot fields_traced_node[] = {
    {"name", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_traced_node, name), 0, 0, 0},
    {"line", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_traced_node, line), 0, 0, 0},
    {"depth", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_traced_node, depth), 0, 0, 0},
    {"verdict", YLUA_VALUE, YLUA_T_verdict, 0, offsetof(yomp_traced_node, verdict), 0, 0, 0},
};
static const ylua_slot fields_arena_info[] = {
    {"turns", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_arena_info, turns), 0, 0, 0},
    {"work", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_arena_info, work), 0, 0, 0},
    {"bytes", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_arena_info, bytes), 0, 0, 0},
    {"time", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_arena_info, time), 0, 0, 0},
};
static const ylua_slot fields_world_def[] = {
    {"pricing", YLUA_VALUE, YLUA_T_pricing, 0, offsetof(yomp_world_def, pricing), 0, 0, 0},
    {"origin", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_world_def, origin), 0, 0, 0},
    {"size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_world_def, size), 0, 0, 0},
    {"scale", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_world_def, scale), 0, 0, 0},
    {"field_spacing", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_world_def, field_spacing), 0, 0, 0},
    {"field_hp_change", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_world_def, field_hp_change), 0, 0, 0},
    {"field_memory", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_world_def, field_memory), 0, 0, 0},
    {"roadmap_memory", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_world_def, roadmap_memory), 0, 0, 0},
};
static void fill_world_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_world_def_init((yomp_world_def *)data, sizeof(yomp_world_def));
}
static const ylua_slot fields_world_info[] = {
    {"pricing", YLUA_VALUE, YLUA_T_pricing, 0, offsetof(yomp_world_info, pricing), 0, 0, 0},
    {"origin", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_world_info, origin), 0, 0, 0},
    {"size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_world_info, size), 0, 0, 0},
    {"scale", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_world_info, scale), 0, 0, 0},
    {"field_spacing", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_world_info, field_spacing), 0, 0, 0},
    {"shape_count", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_world_info, shape_count), 0, 0, 0},
    {"cache_bytes", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_world_info, cache_bytes), 0, 0, 0},
    {"upkeep", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_world_info, upkeep), 0, 0, 0},
};
static const ylua_slot fields_shape_def[] = {
    {"kind", YLUA_VALUE, YLUA_T_shape_kind, 0, offsetof(yomp_shape_def, kind), 0, 0, 0},
    {"center", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_shape_def, center), 0, 0, 0},
    {"size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_shape_def, size), 0, 0, 0},
    {"points", YLUA_ARRAY, YLUA_T_vec2, 0, offsetof(yomp_shape_def, points), offsetof(yomp_shape_def, point_count), sizeof(uint32_t), 0},
    {"hp", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_shape_def, hp), 0, 0, 0},
    {"multiplier", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_shape_def, multiplier), 0, 0, 0},
    {"user", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_shape_def, user), 0, 0, 0},
};
static void fill_shape_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_shape_def_init((yomp_shape_def *)data, sizeof(yomp_shape_def));
}
static const ylua_slot fields_tiles_def[] = {
    {"kind", YLUA_VALUE, YLUA_T_shape_kind, 0, offsetof(yomp_tiles_def, kind), 0, 0, 0},
    {"columns", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_tiles_def, columns), 0, 0, 0},
    {"rows", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_tiles_def, rows), 0, 0, 0},
    {"merge", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_tiles_def, merge), 0, 0, 0},
    {"origin", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_tiles_def, origin), 0, 0, 0},
    {"tile_size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_tiles_def, tile_size), 0, 0, 0},
    {"hp", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_tiles_def, hp), 0, 0, 0},
    {"multiplier", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_tiles_def, multiplier), 0, 0, 0},
    {"tiles", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"value", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"shapes", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
};
static void fill_tiles_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_tiles_def_init((yomp_tiles_def *)data, sizeof(yomp_tiles_def), (const yomp_world *)ylua_find(call, YLUA_TYPE(world)));
}
static const ylua_slot fields_course_def[] = {
    {"y_up", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_course_def, y_up), 0, 0, 0},
    {"origin", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_course_def, origin), 0, 0, 0},
    {"size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_course_def, size), 0, 0, 0},
    {"scale", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_course_def, scale), 0, 0, 0},
};
static void fill_course_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_course_def_init((yomp_course_def *)data, sizeof(yomp_course_def));
}
static const ylua_slot fields_course_info[] = {
    {"y_up", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_course_info, y_up), 0, 0, 0},
    {"origin", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_course_info, origin), 0, 0, 0},
    {"size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_course_info, size), 0, 0, 0},
    {"scale", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_course_info, scale), 0, 0, 0},
    {"piece_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_course_info, piece_count), 0, 0, 0},
    {"mechanism_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_course_info, mechanism_count), 0, 0, 0},
    {"revision", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_course_info, revision), 0, 0, 0},
};
static const ylua_slot fields_piece_def[] = {
    {"kind", YLUA_VALUE, YLUA_T_piece_kind, 0, offsetof(yomp_piece_def, kind), 0, 0, 0},
    {"name", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_piece_def, name), 0, 0, 0},
    {"center", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_piece_def, center), 0, 0, 0},
    {"size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_piece_def, size), 0, 0, 0},
    {"points", YLUA_ARRAY, YLUA_T_vec2, 0, offsetof(yomp_piece_def, points), offsetof(yomp_piece_def, point_count), sizeof(uint32_t), 0},
    {"owner", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_piece_def, owner), 0, 0, 0},
    {"harm", YLUA_VALUE, YLUA_T_harms, 0, offsetof(yomp_piece_def, harm), 0, 0, 0},
    {"open", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_piece_def, open), 0, 0, 0},
    {"firm", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_piece_def, firm), 0, 0, 0},
    {"swim", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_piece_def, swim), 0, 0, 0},
    {"latch", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_piece_def, latch), 0, 0, 0},
    {"needs_all", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_piece_def, needs_all), 0, 0, 0},
    {"touch", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_piece_def, touch), 0, 0, 0},
    {"wins_alone", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_piece_def, wins_alone), 0, 0, 0},
    {"reach", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_piece_def, reach), 0, 0, 0},
    {"grace", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_piece_def, grace), 0, 0, 0},
    {"delay", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_piece_def, delay), 0, 0, 0},
    {"respawn", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_piece_def, respawn), 0, 0, 0},
    {"linger", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_piece_def, linger), 0, 0, 0},
    {"open_speed", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_piece_def, open_speed), 0, 0, 0},
    {"close_speed", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_piece_def, close_speed), 0, 0, 0},
    {"travel", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_piece_def, travel), 0, 0, 0},
    {"speed", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_piece_def, speed), 0, 0, 0},
    {"wait", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_piece_def, wait), 0, 0, 0},
    {"user", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_piece_def, user), 0, 0, 0},
};
static void fill_piece_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_piece_def_init((yomp_piece_def *)data, sizeof(yomp_piece_def), (const yomp_course *)ylua_find(call, YLUA_TYPE(course)));
}
static const ylua_slot fields_mechanism[] = {
    {"progress", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_mechanism, progress), 0, 0, 0},
    {"before", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_mechanism, before), 0, 0, 0},
    {"timer", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_mechanism, timer), 0, 0, 0},
    {"heading", YLUA_VALUE, YLUA_T_int32_t, 0, offsetof(yomp_mechanism, heading), 0, 0, 0},
    {"latched", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_mechanism, latched), 0, 0, 0},
};
static const ylua_slot fields_motion[] = {
    {"position", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_motion, position), 0, 0, 0},
    {"velocity", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_motion, velocity), 0, 0, 0},
    {"footing", YLUA_VALUE, YLUA_T_footing, 0, offsetof(yomp_motion, footing), 0, 0, 0},
    {"keys", YLUA_VALUE, YLUA_T_keys, 0, offsetof(yomp_motion, keys), 0, 0, 0},
    {"air_jumps", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_motion, air_jumps), 0, 0, 0},
    {"floor", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_motion, floor), 0, 0, 0},
};
static const ylua_slot fields_character[] = {
    {"motion", YLUA_VALUE, YLUA_T_motion, 0, offsetof(yomp_character, motion), 0, 0, 0},
    {"size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_character, size), 0, 0, 0},
    {"presence", YLUA_VALUE, YLUA_T_presence, 0, offsetof(yomp_character, presence), 0, 0, 0},
    {"hits", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_character, hits), 0, 0, 0},
    {"state", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
};
static const ylua_slot fields_observation[] = {
    {"frame", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_observation, frame), 0, 0, 0},
    {"characters", YLUA_ARRAY, YLUA_T_character, 0, offsetof(yomp_observation, characters), offsetof(yomp_observation, character_count), sizeof(uint32_t), 0},
    {"mechanisms", YLUA_ARRAY, YLUA_T_mechanism, 0, offsetof(yomp_observation, mechanisms), offsetof(yomp_observation, mechanism_count), sizeof(uint32_t), 0},
};
static const ylua_slot fields_body_def[] = {
    {"integration", YLUA_VALUE, YLUA_T_integration, 0, offsetof(yomp_body_def, integration), 0, 0, 0},
    {"step", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, step), 0, 0, 0},
    {"size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_body_def, size), 0, 0, 0},
    {"run_speed", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, run_speed), 0, 0, 0},
    {"acceleration", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, acceleration), 0, 0, 0},
    {"braking", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, braking), 0, 0, 0},
    {"air_acceleration", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, air_acceleration), 0, 0, 0},
    {"air_braking", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, air_braking), 0, 0, 0},
    {"drag", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, drag), 0, 0, 0},
    {"gravity", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, gravity), 0, 0, 0},
    {"fall_gravity", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, fall_gravity), 0, 0, 0},
    {"fall_limit", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, fall_limit), 0, 0, 0},
    {"fast_fall", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, fast_fall), 0, 0, 0},
    {"jump_speed", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, jump_speed), 0, 0, 0},
    {"jump_cut", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, jump_cut), 0, 0, 0},
    {"jump_sustain", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, jump_sustain), 0, 0, 0},
    {"coyote_time", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, coyote_time), 0, 0, 0},
    {"air_jump_window", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, air_jump_window), 0, 0, 0},
    {"ground_probe", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, ground_probe), 0, 0, 0},
    {"overlap_probe", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, overlap_probe), 0, 0, 0},
    {"climb_speed", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, climb_speed), 0, 0, 0},
    {"descent_speed", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, descent_speed), 0, 0, 0},
    {"ladder_slip", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, ladder_slip), 0, 0, 0},
    {"water_run", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, water_run), 0, 0, 0},
    {"water_acceleration", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, water_acceleration), 0, 0, 0},
    {"water_jump", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, water_jump), 0, 0, 0},
    {"water_gravity", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, water_gravity), 0, 0, 0},
    {"water_fall_limit", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_body_def, water_fall_limit), 0, 0, 0},
    {"air_jumps", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_body_def, air_jumps), 0, 0, 0},
    {"immune", YLUA_VALUE, YLUA_T_harms, 0, offsetof(yomp_body_def, immune), 0, 0, 0},
    {"jump_while_held", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_body_def, jump_while_held), 0, 0, 0},
    {"air_jump_after_fall", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_body_def, air_jump_after_fall), 0, 0, 0},
    {"scale", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
};
static void fill_body_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_body_def_init((yomp_body_def *)data, sizeof(yomp_body_def), ylua_scale(call, table));
}
static const ylua_slot fields_body_state[] = {
    {"motion", YLUA_VALUE, YLUA_T_motion, 0, offsetof(yomp_body_state, motion), 0, 0, 0},
    {"flags", YLUA_VALUE, YLUA_T_body_flags, 0, offsetof(yomp_body_state, flags), 0, 0, 0},
    {"touching", YLUA_VALUE, YLUA_T_touched_kinds, 0, offsetof(yomp_body_state, touching), 0, 0, 0},
    {"coyote", YLUA_VALUE, YLUA_T_uint16_t, 0, offsetof(yomp_body_state, coyote), 0, 0, 0},
    {"sustain", YLUA_VALUE, YLUA_T_uint16_t, 0, offsetof(yomp_body_state, sustain), 0, 0, 0},
    {"harm", YLUA_VALUE, YLUA_T_harms, YLUA_UNLIMITED, offsetof(yomp_body_state, harm), 0, 0, 0},
    {"exposure", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_body_state, exposure), 0, 0, 0},
};
static const ylua_slot fields_physics[] = {
    {"extra_buttons", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_physics, extra_buttons), 0, 0, 0},
    {"identity", YLUA_VALUE, YLUA_T_hash, 0, offsetof(yomp_physics, identity), 0, 0, 0},
    {"figures", YLUA_POINTER, YLUA_T_body_def, 0, offsetof(yomp_physics, figures), 0, 0, 0},
    {"state", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"place", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"step", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"read", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"correct", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
};
static const ylua_slot fields_graph_edge[] = {
    {"from", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_graph_edge, from), 0, 0, 0},
    {"to", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_graph_edge, to), 0, 0, 0},
    {"cost", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_graph_edge, cost), 0, 0, 0},
    {"kind", YLUA_VALUE, YLUA_T_edge_kind, 0, offsetof(yomp_graph_edge, kind), 0, 0, 0},
    {"first_condition", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_graph_edge, first_condition), 0, 0, 0},
    {"condition_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_graph_edge, condition_count), 0, 0, 0},
};
static const ylua_slot fields_graph_def[] = {
    {"positions", YLUA_ARRAY, YLUA_T_vec2, 0, offsetof(yomp_graph_def, positions), offsetof(yomp_graph_def, node_count), sizeof(uint32_t), 0},
    {"edges", YLUA_ARRAY, YLUA_T_graph_edge, 0, offsetof(yomp_graph_def, edges), offsetof(yomp_graph_def, edge_count), sizeof(uint32_t), 0},
    {"conditions", YLUA_ARRAY, YLUA_T_uint32_t, 0, offsetof(yomp_graph_def, conditions), offsetof(yomp_graph_def, condition_count), sizeof(uint32_t), 0},
};
static void fill_graph_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_graph_def_init((yomp_graph_def *)data, sizeof(yomp_graph_def));
}
static const ylua_slot fields_graph_info[] = {
    {"node_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_graph_info, node_count), 0, 0, 0},
    {"edge_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_graph_info, edge_count), 0, 0, 0},
    {"condition_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_graph_info, condition_count), 0, 0, 0},
    {"least_rate", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_graph_info, least_rate), 0, 0, 0},
    {"bytes", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_graph_info, bytes), 0, 0, 0},
};
static const ylua_slot fields_surcharge[] = {
    {"edge", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_surcharge, edge), 0, 0, 0},
    {"cost", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_surcharge, cost), 0, 0, 0},
};
static const ylua_slot fields_graph_search_def[] = {
    {"method", YLUA_VALUE, YLUA_T_search_method, 0, offsetof(yomp_graph_search_def, method), 0, 0, 0},
    {"from", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_graph_search_def, from), 0, 0, 0},
    {"to", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_graph_search_def, to), 0, 0, 0},
    {"goals", YLUA_ARRAY, YLUA_T_uint32_t, 0, offsetof(yomp_graph_search_def, goals), offsetof(yomp_graph_search_def, goal_count), sizeof(uint32_t), 0},
    {"holding", YLUA_ARRAY, YLUA_T_uint32_t, 0, offsetof(yomp_graph_search_def, holding), offsetof(yomp_graph_search_def, holding_count), sizeof(uint32_t), 0},
    {"blocked", YLUA_ARRAY, YLUA_T_uint32_t, 0, offsetof(yomp_graph_search_def, blocked), offsetof(yomp_graph_search_def, blocked_count), sizeof(uint32_t), 0},
    {"recent", YLUA_ARRAY, YLUA_T_uint32_t, 0, offsetof(yomp_graph_search_def, recent), offsetof(yomp_graph_search_def, recent_count), sizeof(uint32_t), 0},
    {"surcharges", YLUA_ARRAY, YLUA_T_surcharge, 0, offsetof(yomp_graph_search_def, surcharges), offsetof(yomp_graph_search_def, surcharge_count), sizeof(uint32_t), 0},
    {"all_hold", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_graph_search_def, all_hold), 0, 0, 0},
    {"skip_losers", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_graph_search_def, skip_losers), 0, 0, 0},
};
static void fill_graph_search_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_graph_search_def_init((yomp_graph_search_def *)data, sizeof(yomp_graph_search_def));
}
static const ylua_slot fields_graph_route_info[] = {
    {"method", YLUA_VALUE, YLUA_T_search_method, 0, offsetof(yomp_graph_route_info, method), 0, 0, 0},
    {"cost", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_graph_route_info, cost), 0, 0, 0},
    {"work", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_graph_route_info, work), 0, 0, 0},
    {"goal", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_graph_route_info, goal), 0, 0, 0},
    {"edge_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_graph_route_info, edge_count), 0, 0, 0},
    {"expanded", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_graph_route_info, expanded), 0, 0, 0},
    {"finished", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_graph_route_info, finished), 0, 0, 0},
    {"found", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_graph_route_info, found), 0, 0, 0},
};
static const ylua_slot fields_atlas_def[] = {
    {"terrain", YLUA_VALUE, YLUA_T_terrain_mode, 0, offsetof(yomp_atlas_def, terrain), 0, 0, 0},
    {"body", YLUA_POINTER, YLUA_T_body_def, 0, offsetof(yomp_atlas_def, body), 0, 0, 0},
    {"physics", YLUA_POINTER, YLUA_T_physics, 0, offsetof(yomp_atlas_def, physics), 0, 0, 0},
    {"rates", YLUA_VALUE, YLUA_T_by_edge_kind, 0, offsetof(yomp_atlas_def, rates), 0, 0, 6},
    {"surcharges", YLUA_VALUE, YLUA_T_by_edge_kind, 0, offsetof(yomp_atlas_def, surcharges), 0, 0, 6},
    {"steps", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_atlas_def, steps), 0, 0, 0},
    {"steps_per_node", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_atlas_def, steps_per_node), 0, 0, 0},
    {"starts", YLUA_ARRAY, YLUA_T_vec2, 0, offsetof(yomp_atlas_def, starts), offsetof(yomp_atlas_def, start_count), sizeof(uint32_t), 0},
    {"immunities", YLUA_VALUE, YLUA_T_harms, 0, offsetof(yomp_atlas_def, immunities), 0, 0, 0},
};
static void fill_atlas_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_atlas_def_init((yomp_atlas_def *)data, sizeof(yomp_atlas_def), (const yomp_course *)ylua_find(call, YLUA_TYPE(course)));
}
static const ylua_slot fields_atlas_info[] = {
    {"terrain", YLUA_VALUE, YLUA_T_terrain_mode, 0, offsetof(yomp_atlas_info, terrain), 0, 0, 0},
    {"node_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_atlas_info, node_count), 0, 0, 0},
    {"edge_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_atlas_info, edge_count), 0, 0, 0},
    {"floor_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_atlas_info, floor_count), 0, 0, 0},
    {"exhausted", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_atlas_info, exhausted), 0, 0, 0},
    {"revision", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_atlas_info, revision), 0, 0, 0},
    {"identity", YLUA_VALUE, YLUA_T_hash, 0, offsetof(yomp_atlas_info, identity), 0, 0, 0},
    {"steps", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_atlas_info, steps), 0, 0, 0},
    {"bytes", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_atlas_info, bytes), 0, 0, 0},
};
static const ylua_slot fields_atlas_node[] = {
    {"kind", YLUA_VALUE, YLUA_T_node_kind, 0, offsetof(yomp_atlas_node, kind), 0, 0, 0},
    {"floor", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_atlas_node, floor), 0, 0, 0},
    {"piece", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_atlas_node, piece), 0, 0, 0},
    {"position", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_atlas_node, position), 0, 0, 0},
    {"extent", YLUA_VALUE, YLUA_T_bounds, 0, offsetof(yomp_atlas_node, extent), 0, 0, 0},
    {"progress", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_atlas_node, progress), 0, 0, 0},
    {"restful", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_atlas_node, restful), 0, 0, 0},
    {"airborne", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_atlas_node, airborne), 0, 0, 0},
};
static const ylua_slot fields_atlas_edge[] = {
    {"from", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_atlas_edge, from), 0, 0, 0},
    {"to", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_atlas_edge, to), 0, 0, 0},
    {"kind", YLUA_VALUE, YLUA_T_edge_kind, 0, offsetof(yomp_atlas_edge, kind), 0, 0, 0},
    {"frames", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_atlas_edge, frames), 0, 0, 0},
    {"length", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_atlas_edge, length), 0, 0, 0},
    {"cost", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_atlas_edge, cost), 0, 0, 0},
    {"take_off", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_atlas_edge, take_off), 0, 0, 0},
    {"landing", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_atlas_edge, landing), 0, 0, 0},
    {"proved", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_atlas_edge, proved), 0, 0, 0},
};
static const ylua_slot fields_path_def[] = {
    {"partial", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_path_def, partial), 0, 0, 0},
    {"from", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_path_def, from), 0, 0, 0},
    {"to", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_path_def, to), 0, 0, 0},
    {"to_size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_path_def, to_size), 0, 0, 0},
    {"radius", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_path_def, radius), 0, 0, 0},
    {"speed", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_path_def, speed), 0, 0, 0},
    {"dps", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_path_def, dps), 0, 0, 0},
};
static void fill_path_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_path_def_init((yomp_path_def *)data, sizeof(yomp_path_def), (const yomp_world *)ylua_find(call, YLUA_TYPE(world)));
    if (ylua_find(call, YLUA_TYPE(grid)))
        yomp_grid_path_def_init((yomp_path_def *)data, sizeof(yomp_path_def), (const yomp_grid *)ylua_find(call, YLUA_TYPE(grid)));
}
static const ylua_slot fields_path_info[] = {
    {"outcome", YLUA_VALUE, YLUA_T_outcome, 0, offsetof(yomp_path_info, outcome), 0, 0, 0},
    {"reason", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_path_info, reason), 0, 0, 0},
    {"cost", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_path_info, cost), 0, 0, 0},
    {"length", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_path_info, length), 0, 0, 0},
    {"work", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_path_info, work), 0, 0, 0},
    {"point_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_path_info, point_count), 0, 0, 0},
    {"breach_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_path_info, breach_count), 0, 0, 0},
    {"start_moved", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_path_info, start_moved), 0, 0, 0},
    {"goal_moved", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_path_info, goal_moved), 0, 0, 0},
    {"shallow", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_path_info, shallow), 0, 0, 0},
    {"blocked", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_path_info, blocked), 0, 0, 0},
};
static const ylua_slot fields_breach[] = {
    {"shape", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_breach, shape), 0, 0, 0},
    {"user", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_breach, user), 0, 0, 0},
    {"entry", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_breach, entry), 0, 0, 0},
    {"exit", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_breach, exit), 0, 0, 0},
    {"depth", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_breach, depth), 0, 0, 0},
};
static const ylua_slot fields_crowd_def[] = {
    {"field_group", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_crowd_def, field_group), 0, 0, 0},
    {"search_budget", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_crowd_def, search_budget), 0, 0, 0},
    {"field_budget", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_crowd_def, field_budget), 0, 0, 0},
    {"vectors", YLUA_VALUE, YLUA_T_vectors, 0, offsetof(yomp_crowd_def, vectors), 0, 0, 0},
    {"deal_damage", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_crowd_def, deal_damage), 0, 0, 0},
    {"patience", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_crowd_def, patience), 0, 0, 0},
};
static void fill_crowd_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_crowd_def_init((yomp_crowd_def *)data, sizeof(yomp_crowd_def));
}
static const ylua_slot fields_unit_def[] = {
    {"flying", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_unit_def, flying), 0, 0, 0},
    {"partial", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_unit_def, partial), 0, 0, 0},
    {"external", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_unit_def, external), 0, 0, 0},
    {"position", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_unit_def, position), 0, 0, 0},
    {"radius", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_unit_def, radius), 0, 0, 0},
    {"speed", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_unit_def, speed), 0, 0, 0},
    {"range", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_unit_def, range), 0, 0, 0},
    {"dps", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_unit_def, dps), 0, 0, 0},
    {"user", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_unit_def, user), 0, 0, 0},
};
static void fill_unit_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_unit_def_init((yomp_unit_def *)data, sizeof(yomp_unit_def), (const yomp_world *)ylua_find(call, YLUA_TYPE(world)));
}
static const ylua_slot fields_unit_info[] = {
    {"state", YLUA_VALUE, YLUA_T_unit_state, 0, offsetof(yomp_unit_info, state), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_unit_info, unit), 0, 0, 0},
    {"user", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_unit_info, user), 0, 0, 0},
    {"position", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_unit_info, position), 0, 0, 0},
    {"velocity", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_unit_info, velocity), 0, 0, 0},
    {"radius", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_unit_info, radius), 0, 0, 0},
    {"speed", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_unit_info, speed), 0, 0, 0},
    {"remaining_cost", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_unit_info, remaining_cost), 0, 0, 0},
    {"breaking", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_unit_info, breaking), 0, 0, 0},
    {"on_field", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_unit_info, on_field), 0, 0, 0},
    {"waiting", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_unit_info, waiting), 0, 0, 0},
    {"stuck", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_unit_info, stuck), 0, 0, 0},
};
static const ylua_slot fields_crowd_event[] = {
    {"kind", YLUA_VALUE, YLUA_T_crowd_event_kind, 0, offsetof(yomp_crowd_event, kind), 0, 0, 0},
    {"outcome", YLUA_VALUE, YLUA_T_outcome, 0, offsetof(yomp_crowd_event, outcome), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_crowd_event, unit), 0, 0, 0},
    {"shape", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_crowd_event, shape), 0, 0, 0},
    {"unit_user", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_crowd_event, unit_user), 0, 0, 0},
    {"shape_user", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_crowd_event, shape_user), 0, 0, 0},
    {"position", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_crowd_event, position), 0, 0, 0},
    {"reason", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_crowd_event, reason), 0, 0, 0},
};
static const ylua_slot fields_character_def[] = {
    {"bystander", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_character_def, bystander), 0, 0, 0},
    {"name", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_character_def, name), 0, 0, 0},
    {"position", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_character_def, position), 0, 0, 0},
    {"body", YLUA_POINTER, YLUA_T_body_def, 0, offsetof(yomp_character_def, body), 0, 0, 0},
};
static void fill_character_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_character_def_init((yomp_character_def *)data, sizeof(yomp_character_def));
}
static const ylua_slot fields_stage_info[] = {
    {"won", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_stage_info, won), 0, 0, 0},
    {"frame", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_stage_info, frame), 0, 0, 0},
    {"deaths", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_stage_info, deaths), 0, 0, 0},
    {"hash", YLUA_VALUE, YLUA_T_hash, 0, offsetof(yomp_stage_info, hash), 0, 0, 0},
};
static const ylua_slot fields_stage_event[] = {
    {"kind", YLUA_VALUE, YLUA_T_stage_event_kind, 0, offsetof(yomp_stage_event, kind), 0, 0, 0},
    {"character", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_stage_event, character), 0, 0, 0},
    {"piece", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_stage_event, piece), 0, 0, 0},
};
static const ylua_slot fields_scene_def[] = {
    {"view", YLUA_VALUE, YLUA_T_view, 0, offsetof(yomp_scene_def, view), 0, 0, 0},
    {"pricing", YLUA_VALUE, YLUA_T_pricing, 0, offsetof(yomp_scene_def, pricing), 0, 0, 0},
    {"origin", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_scene_def, origin), 0, 0, 0},
    {"size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_scene_def, size), 0, 0, 0},
    {"tile_size", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_scene_def, tile_size), 0, 0, 0},
    {"terrain", YLUA_VALUE, YLUA_T_terrain_mode, 0, offsetof(yomp_scene_def, terrain), 0, 0, 0},
    {"y_up", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_scene_def, y_up), 0, 0, 0},
};
static void fill_scene_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_scene_def_init((yomp_scene_def *)data, sizeof(yomp_scene_def));
}
static const ylua_slot fields_scene_info[] = {
    {"view", YLUA_VALUE, YLUA_T_view, 0, offsetof(yomp_scene_info, view), 0, 0, 0},
    {"pricing", YLUA_VALUE, YLUA_T_pricing, 0, offsetof(yomp_scene_info, pricing), 0, 0, 0},
    {"item_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_scene_info, item_count), 0, 0, 0},
    {"origin", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_scene_info, origin), 0, 0, 0},
    {"size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_scene_info, size), 0, 0, 0},
    {"tile_size", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_scene_info, tile_size), 0, 0, 0},
    {"terrain", YLUA_VALUE, YLUA_T_terrain_mode, 0, offsetof(yomp_scene_info, terrain), 0, 0, 0},
    {"y_up", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_scene_info, y_up), 0, 0, 0},
    {"baked", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_scene_info, baked), 0, 0, 0},
};
static const ylua_slot fields_item_def[] = {
    {"kind", YLUA_VALUE, YLUA_T_class, 0, offsetof(yomp_item_def, kind), 0, 0, 0},
    {"name", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_item_def, name), 0, 0, 0},
    {"rule", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_item_def, rule), 0, 0, 0},
    {"target", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_item_def, target), 0, 0, 0},
    {"points", YLUA_ARRAY, YLUA_T_vec2, 0, offsetof(yomp_item_def, points), offsetof(yomp_item_def, point_count), sizeof(uint32_t), 0},
    {"count", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_item_def, count), 0, 0, 0},
    {"open", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_item_def, open), 0, 0, 0},
    {"center", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_item_def, center), 0, 0, 0},
    {"size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_item_def, size), 0, 0, 0},
    {"hp", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_item_def, hp), 0, 0, 0},
    {"multiplier", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_item_def, multiplier), 0, 0, 0},
    {"radius", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_item_def, radius), 0, 0, 0},
    {"speed", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_item_def, speed), 0, 0, 0},
    {"range", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_item_def, range), 0, 0, 0},
    {"dps", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_item_def, dps), 0, 0, 0},
    {"opens", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_item_def, opens), 0, 0, 0},
    {"owner", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_item_def, owner), 0, 0, 0},
    {"immune", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_item_def, immune), 0, 0, 0},
    {"body", YLUA_POINTER, YLUA_T_body_def, 0, offsetof(yomp_item_def, body), 0, 0, 0},
    {"travel", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_item_def, travel), 0, 0, 0},
    {"reach", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_item_def, reach), 0, 0, 0},
    {"grace", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_item_def, grace), 0, 0, 0},
    {"delay", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_item_def, delay), 0, 0, 0},
    {"respawn", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_item_def, respawn), 0, 0, 0},
    {"linger", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_item_def, linger), 0, 0, 0},
    {"open_speed", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_item_def, open_speed), 0, 0, 0},
    {"close_speed", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_item_def, close_speed), 0, 0, 0},
    {"wait", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_item_def, wait), 0, 0, 0},
    {"intelligence", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_item_def, intelligence), 0, 0, 0},
    {"restlessness", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_item_def, restlessness), 0, 0, 0},
    {"teleport", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_item_def, teleport), 0, 0, 0},
    {"firm", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_item_def, firm), 0, 0, 0},
    {"swim", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_item_def, swim), 0, 0, 0},
    {"latch", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_item_def, latch), 0, 0, 0},
    {"needs_all", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_item_def, needs_all), 0, 0, 0},
    {"touch", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_item_def, touch), 0, 0, 0},
    {"wins_alone", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_item_def, wins_alone), 0, 0, 0},
    {"brain", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_item_def, brain), 0, 0, 0},
    {"brain_text", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_item_def, brain_text), 0, 0, 0},
    {"quarry", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_item_def, quarry), 0, 0, 0},
    {"patrol", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_item_def, patrol), 0, 0, 0},
    {"sight", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_item_def, sight), 0, 0, 0},
};
static void fill_item_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_item_def_init((yomp_item_def *)data, sizeof(yomp_item_def), (const yomp_scene *)ylua_find(call, YLUA_TYPE(scene)));
}
static const ylua_slot fields_field_sample[] = {
    {"reachable", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_field_sample, reachable), 0, 0, 0},
    {"current", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_field_sample, current), 0, 0, 0},
    {"direction", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_field_sample, direction), 0, 0, 0},
    {"cost", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_field_sample, cost), 0, 0, 0},
};
static const ylua_slot fields_grid_def[] = {
    {"moves", YLUA_VALUE, YLUA_T_moves, 0, offsetof(yomp_grid_def, moves), 0, 0, 0},
    {"columns", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_grid_def, columns), 0, 0, 0},
    {"rows", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_grid_def, rows), 0, 0, 0},
    {"tile_costs", YLUA_ARRAY, YLUA_T_double, 0, offsetof(yomp_grid_def, tile_costs), offsetof(yomp_grid_def, tile_cost_count), sizeof(uint32_t), 0},
    {"origin", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_grid_def, origin), 0, 0, 0},
    {"cell_size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_grid_def, cell_size), 0, 0, 0},
    {"hex_side", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_grid_def, hex_side), 0, 0, 0},
    {"tiles", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"costs", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
};
static void fill_grid_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_grid_def_init((yomp_grid_def *)data, sizeof(yomp_grid_def));
}
static const ylua_slot fields_grid_build_def[] = {
    {"moves", YLUA_VALUE, YLUA_T_moves, 0, offsetof(yomp_grid_build_def, moves), 0, 0, 0},
    {"cell_size", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_grid_build_def, cell_size), 0, 0, 0},
    {"radius", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_grid_build_def, radius), 0, 0, 0},
};
static void fill_grid_build_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_grid_build_def_init((yomp_grid_build_def *)data, sizeof(yomp_grid_build_def), (const yomp_world *)ylua_find(call, YLUA_TYPE(world)));
}
static const ylua_slot fields_grid_info[] = {
    {"moves", YLUA_VALUE, YLUA_T_moves, 0, offsetof(yomp_grid_info, moves), 0, 0, 0},
    {"columns", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_grid_info, columns), 0, 0, 0},
    {"rows", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_grid_info, rows), 0, 0, 0},
    {"origin", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_grid_info, origin), 0, 0, 0},
    {"cell_size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_grid_info, cell_size), 0, 0, 0},
    {"bytes", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_grid_info, bytes), 0, 0, 0},
    {"prepared_bytes", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_grid_info, prepared_bytes), 0, 0, 0},
    {"upkeep", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_grid_info, upkeep), 0, 0, 0},
};
static const ylua_slot fields_cell[] = {
    {"column", YLUA_VALUE, YLUA_T_int32_t, 0, offsetof(yomp_cell, column), 0, 0, 0},
    {"row", YLUA_VALUE, YLUA_T_int32_t, 0, offsetof(yomp_cell, row), 0, 0, 0},
};
static const ylua_slot fields_grid_search_def[] = {
    {"points", YLUA_VALUE, YLUA_T_grid_points, 0, offsetof(yomp_grid_search_def, points), 0, 0, 0},
    {"range", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_grid_search_def, range), 0, 0, 0},
    {"goals", YLUA_ARRAY, YLUA_T_vec2, 0, offsetof(yomp_grid_search_def, goals), offsetof(yomp_grid_search_def, goal_count), sizeof(uint32_t), 0},
};
static void fill_grid_search_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_grid_search_def_init((yomp_grid_search_def *)data, sizeof(yomp_grid_search_def));
}
static const ylua_slot fields_reached_cell[] = {
    {"cell", YLUA_VALUE, YLUA_T_cell, 0, offsetof(yomp_reached_cell, cell), 0, 0, 0},
    {"previous", YLUA_VALUE, YLUA_T_cell, 0, offsetof(yomp_reached_cell, previous), 0, 0, 0},
    {"center", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_reached_cell, center), 0, 0, 0},
    {"cost", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_reached_cell, cost), 0, 0, 0},
};
static const ylua_slot fields_steering[] = {
    {"kind", YLUA_VALUE, YLUA_T_steering_kind, 0, offsetof(yomp_steering, kind), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_steering, unit), 0, 0, 0},
    {"point", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_steering, point), 0, 0, 0},
    {"velocity", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_steering, velocity), 0, 0, 0},
    {"distance", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_steering, distance), 0, 0, 0},
    {"foresight", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_steering, foresight), 0, 0, 0},
    {"offset", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_steering, offset), 0, 0, 0},
    {"facing", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_steering, facing), 0, 0, 0},
    {"turning", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_steering, turning), 0, 0, 0},
    {"haste", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_steering, haste), 0, 0, 0},
    {"points", YLUA_ARRAY, YLUA_T_vec2, 0, offsetof(yomp_steering, points), offsetof(yomp_steering, point_count), sizeof(uint32_t), 0},
    {"loops", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_steering, loops), 0, 0, 0},
};
static void fill_steering(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_steering_kind kind = 0;
    ylua_read_key(call, table, "kind", YLUA_TYPE(steering_kind), &kind);
    yomp_steering_init((yomp_steering *)data, sizeof(yomp_steering), (const yomp_helm *)ylua_find(call, YLUA_TYPE(helm)), kind);
}
static const ylua_slot fields_steering_info[] = {
    {"kind", YLUA_VALUE, YLUA_T_steering_kind, 0, offsetof(yomp_steering_info, kind), 0, 0, 0},
    {"aim", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_steering_info, aim), 0, 0, 0},
    {"squeeze", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_steering_info, squeeze), 0, 0, 0},
    {"waypoint", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_steering_info, waypoint), 0, 0, 0},
    {"there", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_steering_info, there), 0, 0, 0},
    {"no_way", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_steering_info, no_way), 0, 0, 0},
};
static const ylua_slot fields_crew_def[] = {
    {"budget", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_crew_def, budget), 0, 0, 0},
    {"search_steps", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_crew_def, search_steps), 0, 0, 0},
    {"failures_to_block", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_crew_def, failures_to_block), 0, 0, 0},
    {"empty_searches", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_crew_def, empty_searches), 0, 0, 0},
    {"learns", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_crew_def, learns), 0, 0, 0},
    {"patience", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_crew_def, patience), 0, 0, 0},
    {"retry_seconds", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_crew_def, retry_seconds), 0, 0, 0},
    {"recent_seconds", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_crew_def, recent_seconds), 0, 0, 0},
};
static void fill_crew_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_crew_def_init((yomp_crew_def *)data, sizeof(yomp_crew_def));
}
static const ylua_slot fields_pilot_def[] = {
    {"character", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_pilot_def, character), 0, 0, 0},
    {"immune", YLUA_VALUE, YLUA_T_harms, 0, offsetof(yomp_pilot_def, immune), 0, 0, 0},
};
static void fill_pilot_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_pilot_def_init((yomp_pilot_def *)data, sizeof(yomp_pilot_def));
}
static const ylua_slot fields_errand[] = {
    {"kind", YLUA_VALUE, YLUA_T_errand_kind, 0, offsetof(yomp_errand, kind), 0, 0, 0},
    {"point", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_errand, point), 0, 0, 0},
    {"piece", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_errand, piece), 0, 0, 0},
    {"node", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_errand, node), 0, 0, 0},
    {"character", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_errand, character), 0, 0, 0},
    {"tolerance", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_errand, tolerance), 0, 0, 0},
    {"supposed", YLUA_ARRAY, YLUA_T_uint32_t, 0, offsetof(yomp_errand, supposed), offsetof(yomp_errand, supposed_count), sizeof(uint32_t), 0},
    {"forbidden_edges", YLUA_ARRAY, YLUA_T_uint32_t, 0, offsetof(yomp_errand, forbidden_edges), offsetof(yomp_errand, forbidden_edge_count), sizeof(uint32_t), 0},
    {"forbidden_pieces", YLUA_ARRAY, YLUA_T_uint64_t, 0, offsetof(yomp_errand, forbidden_pieces), offsetof(yomp_errand, forbidden_piece_count), sizeof(uint32_t), 0},
};
static void fill_errand(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_errand_init((yomp_errand *)data, sizeof(yomp_errand));
}
static const ylua_slot fields_pilot_info[] = {
    {"state", YLUA_VALUE, YLUA_T_pilot_state, 0, offsetof(yomp_pilot_info, state), 0, 0, 0},
    {"keys", YLUA_VALUE, YLUA_T_keys, 0, offsetof(yomp_pilot_info, keys), 0, 0, 0},
    {"node", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_pilot_info, node), 0, 0, 0},
    {"edge", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_pilot_info, edge), 0, 0, 0},
    {"method", YLUA_VALUE, YLUA_T_search_method, 0, offsetof(yomp_pilot_info, method), 0, 0, 0},
    {"waits_for", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_pilot_info, waits_for), 0, 0, 0},
    {"searches", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_pilot_info, searches), 0, 0, 0},
    {"empty_searches", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_pilot_info, empty_searches), 0, 0, 0},
    {"blocked_edges", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_pilot_info, blocked_edges), 0, 0, 0},
    {"corrections", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_pilot_info, corrections), 0, 0, 0},
    {"gravity", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_pilot_info, gravity), 0, 0, 0},
    {"jump_speed", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_pilot_info, jump_speed), 0, 0, 0},
    {"run_speed", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_pilot_info, run_speed), 0, 0, 0},
};
static const ylua_slot fields_intent[] = {
    {"kind", YLUA_VALUE, YLUA_T_edge_kind, 0, offsetof(yomp_intent, kind), 0, 0, 0},
    {"take_off", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_intent, take_off), 0, 0, 0},
    {"landing", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_intent, landing), 0, 0, 0},
    {"velocity", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_intent, velocity), 0, 0, 0},
    {"jump_speed", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_intent, jump_speed), 0, 0, 0},
};
static const ylua_slot fields_failure[] = {
    {"edge", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_failure, edge), 0, 0, 0},
    {"count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_failure, count), 0, 0, 0},
    {"recent", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_failure, recent), 0, 0, 0},
    {"blocked", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_failure, blocked), 0, 0, 0},
};
static const ylua_slot fields_crew_event[] = {
    {"pilot", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_crew_event, pilot), 0, 0, 0},
    {"kind", YLUA_VALUE, YLUA_T_crew_event_kind, 0, offsetof(yomp_crew_event, kind), 0, 0, 0},
    {"character", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_crew_event, character), 0, 0, 0},
    {"edge", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_crew_event, edge), 0, 0, 0},
};
static const ylua_slot fields_crew_info[] = {
    {"pilot_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_crew_info, pilot_count), 0, 0, 0},
    {"work", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_crew_info, work), 0, 0, 0},
    {"bytes", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_crew_info, bytes), 0, 0, 0},
};
static const ylua_slot fields_pack_def[] = {
    {"seed", YLUA_VALUE, YLUA_T_hash, 0, offsetof(yomp_pack_def, seed), 0, 0, 0},
};
static void fill_pack_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_pack_def_init((yomp_pack_def *)data, sizeof(yomp_pack_def));
}
static const ylua_slot fields_enemy_def[] = {
    {"teleports", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_enemy_def, teleports), 0, 0, 0},
    {"teleports_anywhere", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_enemy_def, teleports_anywhere), 0, 0, 0},
    {"intelligence", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_enemy_def, intelligence), 0, 0, 0},
    {"detour", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_enemy_def, detour), 0, 0, 0},
    {"wary_seconds", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_enemy_def, wary_seconds), 0, 0, 0},
    {"restlessness", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_enemy_def, restlessness), 0, 0, 0},
    {"roaming", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_enemy_def, roaming), 0, 0, 0},
    {"reach", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_enemy_def, reach), 0, 0, 0},
    {"teleport_seconds", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_enemy_def, teleport_seconds), 0, 0, 0},
    {"teleport_cooldown", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_enemy_def, teleport_cooldown), 0, 0, 0},
    {"teleport_distance", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_enemy_def, teleport_distance), 0, 0, 0},
};
static void fill_enemy_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_enemy_def_init((yomp_enemy_def *)data, sizeof(yomp_enemy_def), (const yomp_crew *)ylua_find(call, YLUA_TYPE(crew)));
}
static const ylua_slot fields_teleport[] = {
    {"character", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_teleport, character), 0, 0, 0},
    {"to", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_teleport, to), 0, 0, 0},
};
static const ylua_slot fields_enemy_info[] = {
    {"phase", YLUA_VALUE, YLUA_T_teleport_phase, 0, offsetof(yomp_enemy_info, phase), 0, 0, 0},
    {"progress", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_enemy_info, progress), 0, 0, 0},
    {"destination", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_enemy_info, destination), 0, 0, 0},
    {"box", YLUA_VALUE, YLUA_T_bounds, 0, offsetof(yomp_enemy_info, box), 0, 0, 0},
    {"danger_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_enemy_info, danger_count), 0, 0, 0},
    {"wanders", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_enemy_info, wanders), 0, 0, 0},
};
#ifdef YOMP_LUA_LEVEL
static const ylua_slot fields_level_rule[] = {
    {"kind", YLUA_VALUE, YLUA_T_rule_class, 0, offsetof(yomp_level_rule, kind), 0, 0, 0},
    {"selector", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_level_rule, selector), 0, 0, 0},
};
#endif
#ifdef YOMP_LUA_LEVEL
static const ylua_slot fields_level_files[] = {
    {"read", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
};
#endif
#ifdef YOMP_LUA_LEVEL
static const ylua_slot fields_level_def[] = {
    {"view", YLUA_VALUE, YLUA_T_view, 0, offsetof(yomp_level_def, view), 0, 0, 0},
    {"level", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_level_def, level), 0, 0, 0},
    {"profile", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_level_def, profile), 0, 0, 0},
    {"project", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_level_def, project), 0, 0, 0},
    {"rules", YLUA_ARRAY, YLUA_T_level_rule, 0, offsetof(yomp_level_def, rules), offsetof(yomp_level_def, rule_count), sizeof(uint32_t), 0},
    {"undetected", YLUA_VALUE, YLUA_T_classes, 0, offsetof(yomp_level_def, undetected), 0, 0, 0},
    {"max_depth", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_level_def, max_depth), 0, 0, 0},
    {"max_items", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_level_def, max_items), 0, 0, 0},
    {"max_bytes", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_level_def, max_bytes), 0, 0, 0},
    {"files", YLUA_VALUE, YLUA_T_level_files, 0, offsetof(yomp_level_def, files), 0, 0, 0},
};
static void fill_level_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_level_def_init((yomp_level_def *)data, sizeof(yomp_level_def));
}
#endif
static const ylua_slot fields_mesh_def[] = {
    {"vertices", YLUA_ARRAY, YLUA_T_vec2, 0, offsetof(yomp_mesh_def, vertices), offsetof(yomp_mesh_def, vertex_count), sizeof(uint32_t), 0},
    {"indices", YLUA_ARRAY, YLUA_T_uint32_t, 0, offsetof(yomp_mesh_def, indices), offsetof(yomp_mesh_def, index_count), sizeof(uint32_t), 0},
    {"sizes", YLUA_ARRAY, YLUA_T_uint32_t, 0, offsetof(yomp_mesh_def, sizes), offsetof(yomp_mesh_def, polygon_count), sizeof(uint32_t), 0},
    {"walls", YLUA_ARRAY, YLUA_T_bool, 0, offsetof(yomp_mesh_def, walls), offsetof(yomp_mesh_def, index_count), sizeof(uint32_t), 0},
    {"scale", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_mesh_def, scale), 0, 0, 0},
};
static void fill_mesh_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_mesh_def_init((yomp_mesh_def *)data, sizeof(yomp_mesh_def));
}
static const ylua_slot fields_mesh_build_def[] = {
    {"radius", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_mesh_build_def, radius), 0, 0, 0},
};
static void fill_mesh_build_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_mesh_build_def_init((yomp_mesh_build_def *)data, sizeof(yomp_mesh_build_def), (const yomp_world *)ylua_find(call, YLUA_TYPE(world)));
}
static const ylua_slot fields_mesh_info[] = {
    {"triangle_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_mesh_info, triangle_count), 0, 0, 0},
    {"island_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_mesh_info, island_count), 0, 0, 0},
    {"link_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_mesh_info, link_count), 0, 0, 0},
    {"origin", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_mesh_info, origin), 0, 0, 0},
    {"size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_mesh_info, size), 0, 0, 0},
    {"area", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_mesh_info, area), 0, 0, 0},
    {"radius", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_mesh_info, radius), 0, 0, 0},
    {"bytes", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_mesh_info, bytes), 0, 0, 0},
    {"prepared", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_mesh_info, prepared), 0, 0, 0},
};
static const ylua_slot fields_mesh_link_def[] = {
    {"two_way", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_mesh_link_def, two_way), 0, 0, 0},
    {"enabled", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_mesh_link_def, enabled), 0, 0, 0},
    {"from", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_mesh_link_def, from), 0, 0, 0},
    {"to", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_mesh_link_def, to), 0, 0, 0},
    {"cost", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_mesh_link_def, cost), 0, 0, 0},
    {"multiplier", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_mesh_link_def, multiplier), 0, 0, 0},
    {"user", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_mesh_link_def, user), 0, 0, 0},
};
static void fill_mesh_link_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_mesh_link_def_init((yomp_mesh_link_def *)data, sizeof(yomp_mesh_link_def));
}
static const ylua_slot fields_mesh_hop[] = {
    {"link", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_mesh_hop, link), 0, 0, 0},
    {"user", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_mesh_hop, user), 0, 0, 0},
    {"leg", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_mesh_hop, leg), 0, 0, 0},
    {"backward", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_mesh_hop, backward), 0, 0, 0},
};
static const ylua_slot fields_mesh_place[] = {
    {"found", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_mesh_place, found), 0, 0, 0},
    {"point", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_mesh_place, point), 0, 0, 0},
    {"polygon", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_mesh_place, polygon), 0, 0, 0},
    {"island", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_mesh_place, island), 0, 0, 0},
};
static const ylua_slot fields_mesh_ray[] = {
    {"hit", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_mesh_ray, hit), 0, 0, 0},
    {"point", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_mesh_ray, point), 0, 0, 0},
    {"normal", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_mesh_ray, normal), 0, 0, 0},
    {"share", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_mesh_ray, share), 0, 0, 0},
};
#ifdef YOMP_LUA_LEVEL
static const ylua_slot fields_movingai_trip[] = {
    {"from", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_movingai_trip, from), 0, 0, 0},
    {"to", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_movingai_trip, to), 0, 0, 0},
    {"map_size", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_movingai_trip, map_size), 0, 0, 0},
    {"length", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_movingai_trip, length), 0, 0, 0},
    {"bucket", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_movingai_trip, bucket), 0, 0, 0},
    {"line", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_movingai_trip, line), 0, 0, 0},
};
#endif
static const ylua_slot fields_team_def[] = {
    {"budget", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_team_def, budget), 0, 0, 0},
    {"search_memory", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_team_def, search_memory), 0, 0, 0},
    {"patience", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_team_def, patience), 0, 0, 0},
    {"crew", YLUA_POINTER, YLUA_T_crew_def, 0, offsetof(yomp_team_def, crew), 0, 0, 0},
    {"wiring", YLUA_CUSTOM, YLUA_T_bool, 0, 0, 0, 0, 0},
};
static void fill_team_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_team_def_init((yomp_team_def *)data, sizeof(yomp_team_def));
}
static const ylua_slot fields_member_def[] = {
    {"character", YLUA_VALUE, YLUA_T_uint32_t, 0, offsetof(yomp_member_def, character), 0, 0, 0},
    {"atlas", YLUA_VALUE, YLUA_T_atlas, YLUA_KEPT, offsetof(yomp_member_def, atlas), 0, 0, 0},
    {"name", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_member_def, name), 0, 0, 0},
    {"immune", YLUA_VALUE, YLUA_T_harms, 0, offsetof(yomp_member_def, immune), 0, 0, 0},
    {"person", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_member_def, person), 0, 0, 0},
};
static void fill_member_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_member_def_init((yomp_member_def *)data, sizeof(yomp_member_def));
}
static const ylua_slot fields_team_info[] = {
    {"state", YLUA_VALUE, YLUA_T_team_state, 0, offsetof(yomp_team_info, state), 0, 0, 0},
    {"reason", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_team_info, reason), 0, 0, 0},
    {"stuck", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_team_info, stuck), 0, 0, 0},
    {"searches", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_team_info, searches), 0, 0, 0},
    {"states", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_team_info, states), 0, 0, 0},
    {"progress", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_team_info, progress), 0, 0, 0},
    {"work", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_team_info, work), 0, 0, 0},
    {"bytes", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_team_info, bytes), 0, 0, 0},
};
static const ylua_slot fields_team_part[] = {
    {"move", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_team_part, move), 0, 0, 0},
    {"character", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_team_part, character), 0, 0, 0},
    {"role", YLUA_VALUE, YLUA_T_role, 0, offsetof(yomp_team_part, role), 0, 0, 0},
    {"done", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_team_part, done), 0, 0, 0},
    {"piece", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_team_part, piece), 0, 0, 0},
    {"place", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_team_part, place), 0, 0, 0},
    {"words", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_team_part, words), 0, 0, 0},
};
static const ylua_slot fields_member_info[] = {
    {"role", YLUA_VALUE, YLUA_T_role, 0, offsetof(yomp_member_info, role), 0, 0, 0},
    {"piece", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_member_info, piece), 0, 0, 0},
    {"place", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_member_info, place), 0, 0, 0},
    {"waits_for", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_member_info, waits_for), 0, 0, 0},
    {"early", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_member_info, early), 0, 0, 0},
    {"words", YLUA_TEXT, YLUA_T_string, 0, offsetof(yomp_member_info, words), 0, 0, 256},
    {"crew", YLUA_VALUE, YLUA_T_crew, YLUA_WRITTEN | YLUA_KEPT, offsetof(yomp_member_info, crew), 0, 0, 0},
    {"pilot", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_member_info, pilot), 0, 0, 0},
};
static const ylua_slot fields_run_def[] = {
    {"seconds", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_run_def, seconds), 0, 0, 0},
    {"patience", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_run_def, patience), 0, 0, 0},
    {"prove", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_run_def, prove), 0, 0, 0},
    {"plays_on", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_run_def, plays_on), 0, 0, 0},
};
static void fill_run_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_run_def_init((yomp_run_def *)data, sizeof(yomp_run_def));
}
static const ylua_slot fields_run_info[] = {
    {"state", YLUA_VALUE, YLUA_T_run_state, 0, offsetof(yomp_run_info, state), 0, 0, 0},
    {"reason", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_run_info, reason), 0, 0, 0},
    {"frame", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_run_info, frame), 0, 0, 0},
    {"unit_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_run_info, unit_count), 0, 0, 0},
    {"arrived_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_run_info, arrived_count), 0, 0, 0},
    {"destroyed_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_run_info, destroyed_count), 0, 0, 0},
    {"hash", YLUA_VALUE, YLUA_T_hash, 0, offsetof(yomp_run_info, hash), 0, 0, 0},
    {"seconds", YLUA_VALUE, YLUA_T_double, 0, offsetof(yomp_run_info, seconds), 0, 0, 0},
    {"deaths", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_run_info, deaths), 0, 0, 0},
    {"returns", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_run_info, returns), 0, 0, 0},
    {"agent_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_run_info, agent_count), 0, 0, 0},
};
static const ylua_slot fields_run_spawn[] = {
    {"spawn", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_run_spawn, spawn), 0, 0, 0},
    {"goal", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_run_spawn, goal), 0, 0, 0},
    {"unit_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_run_spawn, unit_count), 0, 0, 0},
    {"stranded_count", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_run_spawn, stranded_count), 0, 0, 0},
    {"start", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_run_spawn, start), 0, 0, 0},
    {"reason", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_run_spawn, reason), 0, 0, 0},
};
static const ylua_slot fields_run_unit[] = {
    {"position", YLUA_VALUE, YLUA_T_vec2, 0, offsetof(yomp_run_unit, position), 0, 0, 0},
    {"state", YLUA_VALUE, YLUA_T_unit_state, 0, offsetof(yomp_run_unit, state), 0, 0, 0},
    {"spawn", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_run_unit, spawn), 0, 0, 0},
    {"rank", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_run_unit, rank), 0, 0, 0},
    {"arrival_frame", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_run_unit, arrival_frame), 0, 0, 0},
    {"removed", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_run_unit, removed), 0, 0, 0},
    {"agent", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_run_unit, agent), 0, 0, 0},
    {"person", YLUA_VALUE, YLUA_T_bool, 0, offsetof(yomp_run_unit, person), 0, 0, 0},
    {"keys", YLUA_VALUE, YLUA_T_keys, 0, offsetof(yomp_run_unit, keys), 0, 0, 0},
    {"word", YLUA_VALUE, YLUA_T_string, 0, offsetof(yomp_run_unit, word), 0, 0, 0},
    {"body", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_run_unit, body), 0, 0, 0},
    {"actor", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, offsetof(yomp_run_unit, actor), 0, 0, 0},
};
static const ylua_slot fields_run_loss[] = {
    {"item", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_run_loss, item), 0, 0, 0},
    {"frame", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_run_loss, frame), 0, 0, 0},
};
static void fill_history_def(ylua_call *call, int table, void *data) {
    (void)call, (void)table;
    yomp_history_def_init((yomp_history_def *)data, sizeof(yomp_history_def));
}
static const ylua_slot fields_snapshot_info[] = {
    {"format_version", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, offsetof(yomp_snapshot_info, format_version), 0, 0, 0},
    {"hash", YLUA_VALUE, YLUA_T_hash, 0, offsetof(yomp_snapshot_info, hash), 0, 0, 0},
    {"size", YLUA_VALUE, YLUA_T_uint64_t, 0, offsetof(yomp_snapshot_info, size), 0, 0, 0},
};
static const ylua_name names_harms[] = {
    {"lava", YOMP_HARM_LAVA},
    {"hazard", YOMP_HARM_HAZARD},
};
static const ylua_name names_body_flags[] = {
    {"dead", YOMP_BODY_DEAD},
    {"can_jump", YOMP_BODY_CAN_JUMP},
    {"jumped", YOMP_BODY_JUMPED},
    {"hit_wall", YOMP_BODY_HIT_WALL},
    {"hit_ceiling", YOMP_BODY_HIT_CEILING},
    {"in_jump", YOMP_BODY_IN_JUMP},
    {"on_ladder", YOMP_BODY_ON_LADDER},
};
static const ylua_name names_touched_kinds[] = {
    {"solid", 1 << YOMP_PIECE_SOLID},
    {"oneway", 1 << YOMP_PIECE_ONEWAY},
    {"ladder", 1 << YOMP_PIECE_LADDER},
    {"water", 1 << YOMP_PIECE_WATER},
    {"checkpoint", 1 << YOMP_PIECE_CHECKPOINT},
    {"crumbling", 1 << YOMP_PIECE_CRUMBLING},
    {"lava", 1 << YOMP_PIECE_LAVA},
    {"hazard", 1 << YOMP_PIECE_HAZARD},
    {"plate", 1 << YOMP_PIECE_PLATE},
    {"door", 1 << YOMP_PIECE_DOOR},
    {"mover", 1 << YOMP_PIECE_MOVER},
    {"goal", 1 << YOMP_PIECE_GOAL},
};
static const ylua_slot fields_by_edge_kind[] = {
    {"walk", YLUA_VALUE, YLUA_T_double, 0, YOMP_EDGE_WALK * sizeof(double), 0, 0, 0},
    {"stairs", YLUA_VALUE, YLUA_T_double, 0, YOMP_EDGE_STAIRS * sizeof(double), 0, 0, 0},
    {"door", YLUA_VALUE, YLUA_T_double, 0, YOMP_EDGE_DOOR * sizeof(double), 0, 0, 0},
    {"ride", YLUA_VALUE, YLUA_T_double, 0, YOMP_EDGE_RIDE * sizeof(double), 0, 0, 0},
    {"drop", YLUA_VALUE, YLUA_T_double, 0, YOMP_EDGE_DROP * sizeof(double), 0, 0, 0},
    {"jump", YLUA_VALUE, YLUA_T_double, 0, YOMP_EDGE_JUMP * sizeof(double), 0, 0, 0},
};
#ifdef YOMP_LUA_LEVEL
static const ylua_name names_rule_class[] = {
    {"solid", YOMP_CLASS_SOLID},
    {"breakable", YOMP_CLASS_BREAKABLE},
    {"terrain", YOMP_CLASS_TERRAIN},
    {"spawn", YOMP_CLASS_SPAWN},
    {"goal", YOMP_CLASS_GOAL},
    {"oneway", YOMP_CLASS_ONEWAY},
    {"crumbling", YOMP_CLASS_CRUMBLING},
    {"ladder", YOMP_CLASS_LADDER},
    {"water", YOMP_CLASS_WATER},
    {"lava", YOMP_CLASS_LAVA},
    {"hazard", YOMP_CLASS_HAZARD},
    {"plate", YOMP_CLASS_PLATE},
    {"door", YOMP_CLASS_DOOR},
    {"mover", YOMP_CLASS_MOVER},
    {"checkpoint", YOMP_CLASS_CHECKPOINT},
    {"patrol", YOMP_CLASS_PATROL},
    {"ignore", YOMP_LEVEL_IGNORE},
};
#endif
static const ylua_name names_classes[] = {
    {"solid", 1 << YOMP_CLASS_SOLID},
    {"breakable", 1 << YOMP_CLASS_BREAKABLE},
    {"terrain", 1 << YOMP_CLASS_TERRAIN},
    {"spawn", 1 << YOMP_CLASS_SPAWN},
    {"goal", 1 << YOMP_CLASS_GOAL},
    {"oneway", 1 << YOMP_CLASS_ONEWAY},
    {"crumbling", 1 << YOMP_CLASS_CRUMBLING},
    {"ladder", 1 << YOMP_CLASS_LADDER},
    {"water", 1 << YOMP_CLASS_WATER},
    {"lava", 1 << YOMP_CLASS_LAVA},
    {"hazard", 1 << YOMP_CLASS_HAZARD},
    {"plate", 1 << YOMP_CLASS_PLATE},
    {"door", 1 << YOMP_CLASS_DOOR},
    {"mover", 1 << YOMP_CLASS_MOVER},
    {"checkpoint", 1 << YOMP_CLASS_CHECKPOINT},
    {"patrol", 1 << YOMP_CLASS_PATROL},
};
static const ylua_name names_shape_kinds[] = {
    {"solid", 1 << YOMP_SHAPE_SOLID},
    {"breakable", 1 << YOMP_SHAPE_BREAKABLE},
    {"terrain", 1 << YOMP_SHAPE_TERRAIN},
};
static const ylua_name names_piece_kinds[] = {
    {"solid", 1 << YOMP_PIECE_SOLID},
    {"oneway", 1 << YOMP_PIECE_ONEWAY},
    {"ladder", 1 << YOMP_PIECE_LADDER},
    {"water", 1 << YOMP_PIECE_WATER},
    {"checkpoint", 1 << YOMP_PIECE_CHECKPOINT},
    {"crumbling", 1 << YOMP_PIECE_CRUMBLING},
    {"lava", 1 << YOMP_PIECE_LAVA},
    {"hazard", 1 << YOMP_PIECE_HAZARD},
    {"plate", 1 << YOMP_PIECE_PLATE},
    {"door", 1 << YOMP_PIECE_DOOR},
    {"mover", 1 << YOMP_PIECE_MOVER},
    {"goal", 1 << YOMP_PIECE_GOAL},
};

const ylua_type ylua_types[] = {
    {"bool", YLUA_BOOLEAN, sizeof(bool), 0, NULL, NULL, false, NULL, NULL, NULL},
    {"string", YLUA_STRING, sizeof(const char *), 0, NULL, NULL, false, NULL, NULL, NULL},
    {"hash", YLUA_HASH, sizeof(uint64_t), 0, NULL, NULL, false, NULL, NULL, NULL},
    {"float", YLUA_REAL, sizeof(float), 0, NULL, NULL, false, NULL, NULL, NULL},
    {"double", YLUA_REAL, sizeof(double), 0, NULL, NULL, false, NULL, NULL, NULL},
    {"uint8_t", YLUA_UNSIGNED, sizeof(uint8_t), 0, NULL, NULL, false, NULL, NULL, NULL},
    {"uint16_t", YLUA_UNSIGNED, sizeof(uint16_t), 0, NULL, NULL, false, NULL, NULL, NULL},
    {"uint32_t", YLUA_UNSIGNED, sizeof(uint32_t), 0, NULL, NULL, false, NULL, NULL, NULL},
    {"uint64_t", YLUA_UNSIGNED, sizeof(uint64_t), 0, NULL, NULL, false, NULL, NULL, NULL},
    {"status", YLUA_ENUM, sizeof(yomp_status), 9, names_status, NULL, false, NULL, NULL, NULL},
    {"verdict", YLUA_ENUM, sizeof(yomp_verdict), 6, names_verdict, NULL, false, NULL, NULL, NULL},
    {"progress", YLUA_ENUM, sizeof(yomp_progress), 3, names_progress, NULL, false, NULL, NULL, NULL},
    {"arena_event_kind", YLUA_ENUM, sizeof(yomp_arena_event_kind), 4, names_arena_event_kind, NULL, false, NULL, NULL, NULL},
    {"pricing", YLUA_ENUM, sizeof(yomp_pricing), 2, names_pricing, NULL, false, NULL, NULL, NULL},
    {"shape_kind", YLUA_ENUM, sizeof(yomp_shape_kind), 3, names_shape_kind, NULL, false, NULL, NULL, NULL},
    {"terrain_mode", YLUA_ENUM, sizeof(yomp_terrain_mode), 3, names_terrain_mode, NULL, false, NULL, NULL, NULL},
    {"piece_kind", YLUA_ENUM, sizeof(yomp_piece_kind), 12, names_piece_kind, NULL, false, NULL, NULL, NULL},
    {"keys", YLUA_SET, sizeof(yomp_keys), 4, names_keys, NULL, false, NULL, NULL, NULL},
    {"footing", YLUA_ENUM, sizeof(yomp_footing), 4, names_footing, NULL, false, NULL, NULL, NULL},
    {"presence", YLUA_ENUM, sizeof(yomp_presence), 3, names_presence, NULL, false, NULL, NULL, NULL},
    {"integration", YLUA_ENUM, sizeof(yomp_integration), 2, names_integration, NULL, false, NULL, NULL, NULL},
    {"edge_kind", YLUA_ENUM, sizeof(yomp_edge_kind), 6, names_edge_kind, NULL, false, NULL, NULL, NULL},
    {"search_method", YLUA_ENUM, sizeof(yomp_search_method), 6, names_search_method, NULL, false, NULL, NULL, NULL},
    {"node_kind", YLUA_ENUM, sizeof(yomp_node_kind), 7, names_node_kind, NULL, false, NULL, NULL, NULL},
    {"outcome", YLUA_ENUM, sizeof(yomp_outcome), 5, names_outcome, NULL, false, NULL, NULL, NULL},
    {"vectors", YLUA_ENUM, sizeof(yomp_vectors), 5, names_vectors, NULL, false, NULL, NULL, NULL},
    {"unit_state", YLUA_ENUM, sizeof(yomp_unit_state), 5, names_unit_state, NULL, false, NULL, NULL, NULL},
    {"crowd_event_kind", YLUA_ENUM, sizeof(yomp_crowd_event_kind), 8, names_crowd_event_kind, NULL, false, NULL, NULL, NULL},
    {"stage_event_kind", YLUA_ENUM, sizeof(yomp_stage_event_kind), 7, names_stage_event_kind, NULL, false, NULL, NULL, NULL},
    {"view", YLUA_ENUM, sizeof(yomp_view), 2, names_view, NULL, false, NULL, NULL, NULL},
    {"class", YLUA_ENUM, sizeof(yomp_class), 16, names_class, NULL, false, NULL, NULL, NULL},
    {"moves", YLUA_ENUM, sizeof(yomp_moves), 8, names_moves, NULL, false, NULL, NULL, NULL},
    {"grid_points", YLUA_ENUM, sizeof(yomp_grid_points), 3, names_grid_points, NULL, false, NULL, NULL, NULL},
    {"steering_kind", YLUA_ENUM, sizeof(yomp_steering_kind), 7, names_steering_kind, NULL, false, NULL, NULL, NULL},
    {"errand_kind", YLUA_ENUM, sizeof(yomp_errand_kind), 5, names_errand_kind, NULL, false, NULL, NULL, NULL},
    {"pilot_state", YLUA_ENUM, sizeof(yomp_pilot_state), 6, names_pilot_state, NULL, false, NULL, NULL, NULL},
    {"crew_event_kind", YLUA_ENUM, sizeof(yomp_crew_event_kind), 4, names_crew_event_kind, NULL, false, NULL, NULL, NULL},
    {"teleport_phase", YLUA_ENUM, sizeof(yomp_teleport_phase), 3, names_teleport_phase, NULL, false, NULL, NULL, NULL},
    {"team_state", YLUA_ENUM, sizeof(yomp_team_state), 5, names_team_state, NULL, false, NULL, NULL, NULL},
    {"role", YLUA_ENUM, sizeof(yomp_role), 8, names_role, NULL, false, NULL, NULL, NULL},
    {"run_state", YLUA_ENUM, sizeof(yomp_run_state), 5, names_run_state, NULL, false, NULL, NULL, NULL},
    {"arena", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_arena},
    {"brain", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_brain},
    {"world", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_world},
    {"course", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_course},
    {"body", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_body},
    {"graph", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_graph},
    {"graph_query", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_graph_query},
    {"graph_route", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, NULL},
    {"atlas", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_atlas},
    {"path", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, NULL},
    {"crowd", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_crowd},
    {"stage", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_stage},
    {"scene", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_scene},
    {"query", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_query},
    {"field", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_field},
    {"grid", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_grid},
    {"grid_query", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_grid_query},
    {"helm", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_helm},
    {"crew", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_crew},
    {"pack", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_pack},
    {"mesh", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_mesh},
    {"mesh_query", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_mesh_query},
#ifdef YOMP_LUA_LEVEL
    {"movingai_map", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_movingai_map},
#endif
#ifdef YOMP_LUA_LEVEL
    {"movingai_scenario", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_movingai_scenario},
#endif
#ifdef YOMP_LUA_LEVEL
    {"output", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_output},
#endif
    {"team", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_team},
    {"run", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_run},
    {"history", YLUA_OBJECT, sizeof(void *), 0, NULL, NULL, false, NULL, NULL, destroy_history},
    {"vec2", YLUA_VECTOR, sizeof(yomp_vec2), 0, NULL, NULL, false, NULL, NULL, NULL},
    {"bounds", YLUA_STRUCT, sizeof(yomp_bounds), 2, NULL, fields_bounds, false, NULL, NULL, NULL},
    {"turn", YLUA_STRUCT, sizeof(yomp_turn), 7, NULL, fields_turn, true, NULL, NULL, NULL},
    {"leaf", YLUA_STRUCT, sizeof(yomp_leaf), 7, NULL, fields_leaf, false, NULL, &ylua_custom_leaf, NULL},
    {"argument", YLUA_STRUCT, sizeof(yomp_argument), 2, NULL, fields_argument, false, NULL, NULL, NULL},
    {"brain_line", YLUA_STRUCT, sizeof(yomp_brain_line), 3, NULL, fields_brain_line, false, NULL, NULL, NULL},
    {"brain_def", YLUA_STRUCT, sizeof(yomp_brain_def), 4, NULL, fields_brain_def, true, fill_brain_def, &ylua_custom_brain_def, NULL},
    {"draw", YLUA_STRUCT, sizeof(yomp_draw), 4, NULL, fields_draw, true, NULL, &ylua_custom_draw, NULL},
    {"whereabouts", YLUA_STRUCT, sizeof(yomp_whereabouts), 4, NULL, fields_whereabouts, true, NULL, NULL, NULL},
    {"driver", YLUA_STRUCT, sizeof(yomp_driver), 7, NULL, fields_driver, false, NULL, &ylua_custom_driver, NULL},
    {"sight", YLUA_STRUCT, sizeof(yomp_sight), 1, NULL, fields_sight, false, NULL, &ylua_custom_sight, NULL},
    {"arena_def", YLUA_STRUCT, sizeof(yomp_arena_def), 14, NULL, fields_arena_def, true, fill_arena_def, &ylua_custom_arena_def, NULL},
    {"actor_def", YLUA_STRUCT, sizeof(yomp_actor_def), 23, NULL, fields_actor_def, true, fill_actor_def, NULL, NULL},
    {"blow", YLUA_STRUCT, sizeof(yomp_blow), 8, NULL, fields_blow, true, NULL, NULL, NULL},
    {"actor_info", YLUA_STRUCT, sizeof(yomp_actor_info), 14, NULL, fields_actor_info, true, NULL, NULL, NULL},
    {"arena_event", YLUA_STRUCT, sizeof(yomp_arena_event), 5, NULL, fields_arena_event, false, NULL, NULL, NULL},
    {"traced_node", YLUA_STRUCT, sizeof(yomp_traced_node), 4, NULL, fields_traced_node, false, NULL, NULL, NULL},
    {"arena_info", YLUA_STRUCT, sizeof(yomp_arena_info), 4, NULL, fields_arena_info, true, NULL, NULL, NULL},
    {"world_def", YLUA_STRUCT, sizeof(yomp_world_def), 8, NULL, fields_world_def, true, fill_world_def, NULL, NULL},
    {"world_info", YLUA_STRUCT, sizeof(yomp_world_info), 8, NULL, fields_world_info, true, NULL, NULL, NULL},
    {"shape_def", YLUA_STRUCT, sizeof(yomp_shape_def), 7, NULL, fields_shape_def, true, fill_shape_def, NULL, NULL},
    {"tiles_def", YLUA_STRUCT, sizeof(yomp_tiles_def), 11, NULL, fields_tiles_def, true, fill_tiles_def, &ylua_custom_tiles_def, NULL},
    {"course_def", YLUA_STRUCT, sizeof(yomp_course_def), 4, NULL, fields_course_def, true, fill_course_def, &ylua_custom_course_def, NULL},
    {"course_info", YLUA_STRUCT, sizeof(yomp_course_info), 7, NULL, fields_course_info, true, NULL, NULL, NULL},
    {"piece_def", YLUA_STRUCT, sizeof(yomp_piece_def), 25, NULL, fields_piece_def, true, fill_piece_def, NULL, NULL},
    {"mechanism", YLUA_STRUCT, sizeof(yomp_mechanism), 5, NULL, fields_mechanism, false, NULL, NULL, NULL},
    {"motion", YLUA_STRUCT, sizeof(yomp_motion), 6, NULL, fields_motion, false, NULL, NULL, NULL},
    {"character", YLUA_STRUCT, sizeof(yomp_character), 5, NULL, fields_character, false, NULL, &ylua_custom_character, NULL},
    {"observation", YLUA_STRUCT, sizeof(yomp_observation), 3, NULL, fields_observation, true, NULL, &ylua_custom_observation, NULL},
    {"body_def", YLUA_STRUCT, sizeof(yomp_body_def), 33, NULL, fields_body_def, true, fill_body_def, NULL, NULL},
    {"body_state", YLUA_STRUCT, sizeof(yomp_body_state), 7, NULL, fields_body_state, false, NULL, NULL, NULL},
    {"physics", YLUA_STRUCT, sizeof(yomp_physics), 8, NULL, fields_physics, true, NULL, &ylua_custom_physics, NULL},
    {"graph_edge", YLUA_STRUCT, sizeof(yomp_graph_edge), 6, NULL, fields_graph_edge, false, NULL, NULL, NULL},
    {"graph_def", YLUA_STRUCT, sizeof(yomp_graph_def), 3, NULL, fields_graph_def, true, fill_graph_def, NULL, NULL},
    {"graph_info", YLUA_STRUCT, sizeof(yomp_graph_info), 5, NULL, fields_graph_info, true, NULL, NULL, NULL},
    {"surcharge", YLUA_STRUCT, sizeof(yomp_surcharge), 2, NULL, fields_surcharge, false, NULL, NULL, NULL},
    {"graph_search_def", YLUA_STRUCT, sizeof(yomp_graph_search_def), 10, NULL, fields_graph_search_def, true, fill_graph_search_def, NULL, NULL},
    {"graph_route_info", YLUA_STRUCT, sizeof(yomp_graph_route_info), 8, NULL, fields_graph_route_info, true, NULL, NULL, NULL},
    {"atlas_def", YLUA_STRUCT, sizeof(yomp_atlas_def), 9, NULL, fields_atlas_def, true, fill_atlas_def, NULL, NULL},
    {"atlas_info", YLUA_STRUCT, sizeof(yomp_atlas_info), 9, NULL, fields_atlas_info, true, NULL, NULL, NULL},
    {"atlas_node", YLUA_STRUCT, sizeof(yomp_atlas_node), 8, NULL, fields_atlas_node, false, NULL, NULL, NULL},
    {"atlas_edge", YLUA_STRUCT, sizeof(yomp_atlas_edge), 9, NULL, fields_atlas_edge, false, NULL, NULL, NULL},
    {"path_def", YLUA_STRUCT, sizeof(yomp_path_def), 7, NULL, fields_path_def, true, fill_path_def, NULL, NULL},
    {"path_info", YLUA_STRUCT, sizeof(yomp_path_info), 11, NULL, fields_path_info, true, NULL, NULL, NULL},
    {"breach", YLUA_STRUCT, sizeof(yomp_breach), 5, NULL, fields_breach, false, NULL, NULL, NULL},
    {"crowd_def", YLUA_STRUCT, sizeof(yomp_crowd_def), 6, NULL, fields_crowd_def, true, fill_crowd_def, NULL, NULL},
    {"unit_def", YLUA_STRUCT, sizeof(yomp_unit_def), 9, NULL, fields_unit_def, true, fill_unit_def, NULL, NULL},
    {"unit_info", YLUA_STRUCT, sizeof(yomp_unit_info), 12, NULL, fields_unit_info, true, NULL, NULL, NULL},
    {"crowd_event", YLUA_STRUCT, sizeof(yomp_crowd_event), 8, NULL, fields_crowd_event, false, NULL, NULL, NULL},
    {"character_def", YLUA_STRUCT, sizeof(yomp_character_def), 4, NULL, fields_character_def, true, fill_character_def, NULL, NULL},
    {"stage_info", YLUA_STRUCT, sizeof(yomp_stage_info), 4, NULL, fields_stage_info, true, NULL, NULL, NULL},
    {"stage_event", YLUA_STRUCT, sizeof(yomp_stage_event), 3, NULL, fields_stage_event, false, NULL, NULL, NULL},
    {"scene_def", YLUA_STRUCT, sizeof(yomp_scene_def), 7, NULL, fields_scene_def, true, fill_scene_def, &ylua_custom_scene_def, NULL},
    {"scene_info", YLUA_STRUCT, sizeof(yomp_scene_info), 9, NULL, fields_scene_info, true, NULL, NULL, NULL},
    {"item_def", YLUA_STRUCT, sizeof(yomp_item_def), 42, NULL, fields_item_def, true, fill_item_def, NULL, NULL},
    {"field_sample", YLUA_STRUCT, sizeof(yomp_field_sample), 4, NULL, fields_field_sample, true, NULL, NULL, NULL},
    {"grid_def", YLUA_STRUCT, sizeof(yomp_grid_def), 9, NULL, fields_grid_def, true, fill_grid_def, &ylua_custom_grid_def, NULL},
    {"grid_build_def", YLUA_STRUCT, sizeof(yomp_grid_build_def), 3, NULL, fields_grid_build_def, true, fill_grid_build_def, NULL, NULL},
    {"grid_info", YLUA_STRUCT, sizeof(yomp_grid_info), 8, NULL, fields_grid_info, true, NULL, NULL, NULL},
    {"cell", YLUA_STRUCT, sizeof(yomp_cell), 2, NULL, fields_cell, false, NULL, NULL, NULL},
    {"grid_search_def", YLUA_STRUCT, sizeof(yomp_grid_search_def), 3, NULL, fields_grid_search_def, true, fill_grid_search_def, NULL, NULL},
    {"reached_cell", YLUA_STRUCT, sizeof(yomp_reached_cell), 4, NULL, fields_reached_cell, false, NULL, NULL, NULL},
    {"steering", YLUA_STRUCT, sizeof(yomp_steering), 12, NULL, fields_steering, true, fill_steering, NULL, NULL},
    {"steering_info", YLUA_STRUCT, sizeof(yomp_steering_info), 6, NULL, fields_steering_info, true, NULL, NULL, NULL},
    {"crew_def", YLUA_STRUCT, sizeof(yomp_crew_def), 8, NULL, fields_crew_def, true, fill_crew_def, NULL, NULL},
    {"pilot_def", YLUA_STRUCT, sizeof(yomp_pilot_def), 2, NULL, fields_pilot_def, true, fill_pilot_def, NULL, NULL},
    {"errand", YLUA_STRUCT, sizeof(yomp_errand), 9, NULL, fields_errand, true, fill_errand, NULL, NULL},
    {"pilot_info", YLUA_STRUCT, sizeof(yomp_pilot_info), 13, NULL, fields_pilot_info, true, NULL, NULL, NULL},
    {"intent", YLUA_STRUCT, sizeof(yomp_intent), 5, NULL, fields_intent, true, NULL, NULL, NULL},
    {"failure", YLUA_STRUCT, sizeof(yomp_failure), 4, NULL, fields_failure, false, NULL, NULL, NULL},
    {"crew_event", YLUA_STRUCT, sizeof(yomp_crew_event), 4, NULL, fields_crew_event, false, NULL, NULL, NULL},
    {"crew_info", YLUA_STRUCT, sizeof(yomp_crew_info), 3, NULL, fields_crew_info, true, NULL, NULL, NULL},
    {"pack_def", YLUA_STRUCT, sizeof(yomp_pack_def), 1, NULL, fields_pack_def, true, fill_pack_def, NULL, NULL},
    {"enemy_def", YLUA_STRUCT, sizeof(yomp_enemy_def), 11, NULL, fields_enemy_def, true, fill_enemy_def, NULL, NULL},
    {"teleport", YLUA_STRUCT, sizeof(yomp_teleport), 2, NULL, fields_teleport, false, NULL, NULL, NULL},
    {"enemy_info", YLUA_STRUCT, sizeof(yomp_enemy_info), 6, NULL, fields_enemy_info, true, NULL, NULL, NULL},
#ifdef YOMP_LUA_LEVEL
    {"level_rule", YLUA_STRUCT, sizeof(yomp_level_rule), 2, NULL, fields_level_rule, false, NULL, NULL, NULL},
#endif
#ifdef YOMP_LUA_LEVEL
    {"level_files", YLUA_STRUCT, sizeof(yomp_level_files), 1, NULL, fields_level_files, false, NULL, &ylua_custom_level_files, NULL},
#endif
#ifdef YOMP_LUA_LEVEL
    {"level_def", YLUA_STRUCT, sizeof(yomp_level_def), 10, NULL, fields_level_def, true, fill_level_def, NULL, NULL},
#endif
    {"mesh_def", YLUA_STRUCT, sizeof(yomp_mesh_def), 5, NULL, fields_mesh_def, true, fill_mesh_def, &ylua_custom_mesh_def, NULL},
    {"mesh_build_def", YLUA_STRUCT, sizeof(yomp_mesh_build_def), 1, NULL, fields_mesh_build_def, true, fill_mesh_build_def, NULL, NULL},
    {"mesh_info", YLUA_STRUCT, sizeof(yomp_mesh_info), 9, NULL, fields_mesh_info, true, NULL, NULL, NULL},
    {"mesh_link_def", YLUA_STRUCT, sizeof(yomp_mesh_link_def), 7, NULL, fields_mesh_link_def, true, fill_mesh_link_def, NULL, NULL},
    {"mesh_hop", YLUA_STRUCT, sizeof(yomp_mesh_hop), 4, NULL, fields_mesh_hop, false, NULL, NULL, NULL},
    {"mesh_place", YLUA_STRUCT, sizeof(yomp_mesh_place), 4, NULL, fields_mesh_place, true, NULL, NULL, NULL},
    {"mesh_ray", YLUA_STRUCT, sizeof(yomp_mesh_ray), 4, NULL, fields_mesh_ray, true, NULL, NULL, NULL},
#ifdef YOMP_LUA_LEVEL
    {"movingai_trip", YLUA_STRUCT, sizeof(yomp_movingai_trip), 6, NULL, fields_movingai_trip, false, NULL, NULL, NULL},
#endif
    {"team_def", YLUA_STRUCT, sizeof(yomp_team_def), 5, NULL, fields_team_def, true, fill_team_def, &ylua_custom_team_def, NULL},
    {"member_def", YLUA_STRUCT, sizeof(yomp_member_def), 5, NULL, fields_member_def, true, fill_member_def, NULL, NULL},
    {"team_info", YLUA_STRUCT, sizeof(yomp_team_info), 8, NULL, fields_team_info, true, NULL, NULL, NULL},
    {"team_part", YLUA_STRUCT, sizeof(yomp_team_part), 7, NULL, fields_team_part, false, NULL, NULL, NULL},
    {"member_info", YLUA_STRUCT, sizeof(yomp_member_info), 8, NULL, fields_member_info, true, NULL, NULL, NULL},
    {"run_def", YLUA_STRUCT, sizeof(yomp_run_def), 4, NULL, fields_run_def, true, fill_run_def, NULL, NULL},
    {"run_info", YLUA_STRUCT, sizeof(yomp_run_info), 11, NULL, fields_run_info, true, NULL, NULL, NULL},
    {"run_spawn", YLUA_STRUCT, sizeof(yomp_run_spawn), 6, NULL, fields_run_spawn, false, NULL, NULL, NULL},
    {"run_unit", YLUA_STRUCT, sizeof(yomp_run_unit), 12, NULL, fields_run_unit, false, NULL, NULL, NULL},
    {"run_loss", YLUA_STRUCT, sizeof(yomp_run_loss), 2, NULL, fields_run_loss, false, NULL, NULL, NULL},
    {"history_def", YLUA_STRUCT, sizeof(yomp_history_def), 0, NULL, NULL, true, fill_history_def, NULL, NULL},
    {"snapshot_info", YLUA_STRUCT, sizeof(yomp_snapshot_info), 3, NULL, fields_snapshot_info, true, NULL, NULL, NULL},
    {"harms", YLUA_SET, sizeof(uint32_t), 2, names_harms, NULL, false, NULL, NULL, NULL},
    {"int32_t", YLUA_SIGNED, sizeof(int32_t), 0, NULL, NULL, false, NULL, NULL, NULL},
    {"body_flags", YLUA_SET, sizeof(uint16_t), 7, names_body_flags, NULL, false, NULL, NULL, NULL},
    {"touched_kinds", YLUA_SET, sizeof(uint16_t), 12, names_touched_kinds, NULL, false, NULL, NULL, NULL},
    {"by_edge_kind", YLUA_STRUCT, 6 * sizeof(double), 6, NULL, fields_by_edge_kind, false, NULL, NULL, NULL},
#ifdef YOMP_LUA_LEVEL
    {"rule_class", YLUA_ENUM, sizeof(yomp_class), 17, names_rule_class, NULL, false, NULL, NULL, NULL},
#endif
    {"classes", YLUA_SET, sizeof(uint32_t), 16, names_classes, NULL, false, NULL, NULL, NULL},
    {"shape_kinds", YLUA_SET, sizeof(uint32_t), 3, names_shape_kinds, NULL, false, NULL, NULL, NULL},
    {"piece_kinds", YLUA_SET, sizeof(uint32_t), 12, names_piece_kinds, NULL, false, NULL, NULL, NULL},
};

const ylua_name ylua_constants[] = {
    {"ABI_VERSION", YOMP_ABI_VERSION},
    {"NO_INDEX", YOMP_NO_INDEX},
    {"UNLIMITED", YOMP_UNLIMITED},
    {"BRAIN_MOST_NODES", YOMP_BRAIN_MOST_NODES},
    {"BRAIN_MOST_DEPTH", YOMP_BRAIN_MOST_DEPTH},
    {"BRAIN_MOST_ARGUMENTS", YOMP_BRAIN_MOST_ARGUMENTS},
    {"BRAIN_LONGEST_NAME", YOMP_BRAIN_LONGEST_NAME},
    {"BRAIN_MOST_LEAF_MEMORY", YOMP_BRAIN_MOST_LEAF_MEMORY},
    {"OTHER_FACTIONS", YOMP_OTHER_FACTIONS},
    {"ANYONE", YOMP_ANYONE},
    {"EDGE_KINDS", YOMP_EDGE_KINDS},
    {"BLOCKED", YOMP_BLOCKED},
    {"TEAM_MOST_MEMBERS", YOMP_TEAM_MOST_MEMBERS},
    {"RUN_HZ", YOMP_RUN_HZ},
    {NULL, 0}
};

/* NOLINTEND */
