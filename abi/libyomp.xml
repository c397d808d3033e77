<abi-corpus version="2.1" soname="libyomp.so.1">
<elf-function-symbols>
<elf-symbol name="yomp_abi_version" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_actor_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_actors" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_actors_near" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_add_actor" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_alert" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_draw" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_events" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_get_actor" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_get_info" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_halt" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_place" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_protect" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_read" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_remove_actor" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_sees" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_set_focus" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_set_health" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_set_traced" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_step" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_strike" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_trace" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_arena_write" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_atlas_arc" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_atlas_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_atlas_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_atlas_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_atlas_draw" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_atlas_edge_touches" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_atlas_edges" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_atlas_get_info" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_atlas_graph" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_atlas_holding" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_atlas_load" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_atlas_locate" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_atlas_nearest" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_atlas_nodes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_atlas_nodes_at" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_atlas_save" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_atlas_update" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_body_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_body_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_body_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_body_get_def" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_body_get_physics" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_body_place" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_body_step" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_brain_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_brain_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_brain_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_brain_guard_text" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_character_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_class_name" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_add_piece" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_add_tiles" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_advance" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_change_piece" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_draw" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_edits" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_get_info" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_get_piece" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_mechanism_bounds" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_mechanism_of" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_piece_of" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_pieces" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_predict" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_remove_piece" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_wire" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_course_wires" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crew_add_pilot" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crew_clear_blocks" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crew_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crew_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crew_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crew_draw" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crew_events" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crew_failures" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crew_get_info" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crew_get_intent" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crew_get_pilot" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crew_remove_pilot" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crew_report_hit" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crew_route" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crew_send" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crew_set_surcharges" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crew_step" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_add_unit" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_draw" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_draw_field" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_events" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_follow_path" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_follow_points" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_get_unit" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_halt" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_place" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_positions" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_push" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_remove_unit" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_send" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_send_to_area" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_set_speed" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_step" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_units" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_crowd_units_near" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_edge_kind_color" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_edge_kind_name" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_enemy_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_errand_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_field_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_field_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_field_draw" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_field_get_sample" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_field_refresh" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_field_update" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_conditions" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_draw" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_edges" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_edges_from" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_get_info" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_load" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_positions" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_query_begin" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_query_cost_at" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_query_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_query_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_query_edges_at" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_query_find" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_query_resume" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_query_route_by" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_route_draw" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_route_edges" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_route_expansions" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_route_get_info" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_save" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_graph_search_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_build_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_cell_at" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_center" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_cost" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_create_from_world" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_draw" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_get_info" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_path_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_prepare" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_query_begin" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_query_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_query_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_query_find" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_query_goal" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_query_reach" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_query_resume" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_search_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_grid_set_cost" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_harness_side_view" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_harness_steering_leaves" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_harness_top_down" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_has_vectors" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_helm_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_helm_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_helm_get_unit" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_helm_separate" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_helm_steer" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_helm_step" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_arena" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_atlas" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_brain" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_course" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_crew" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_crowd" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_field" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_graph" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_graph_query" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_grid" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_grid_query" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_helm" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_mesh" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_mesh_query" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_pack" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_query" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_run" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_stage" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_team" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_add_world" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_clear_objects" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_get_snapshot" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_read" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_remove_snapshot" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_restore" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_save" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_history_write" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_item_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_member_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_add_link" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_build_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_create_from_tiles" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_create_from_world" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_draw" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_enable_link" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_get_info" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_link_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_prepare" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_query_begin" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_query_cast_ray" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_query_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_query_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_query_find" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_query_hops" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_query_locate" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_query_nearest" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_query_random_point" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_query_resume" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_mesh_remove_link" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_outcome_name" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_pack_add_enemy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_pack_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_pack_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_pack_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_pack_get_enemy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_pack_hurry" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_pack_remove_enemy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_pack_report_hit" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_pack_set_teleports" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_pack_set_wandering" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_pack_step" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_pack_teleports" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_path_breaches" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_path_cost" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_path_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_path_draw" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_path_get_info" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_path_outcome" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_path_points" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_piece_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_piece_kind_name" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_pilot_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_pilot_state_name" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_query_begin" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_query_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_query_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_query_find" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_query_follow_field" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_query_nearest_free" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_query_price_line" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_query_resume" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_query_would_seal" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_arena" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_atlas" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_course" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_crew" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_crowd" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_get_info" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_losses" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_send" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_set_keys" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_set_person" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_spawns" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_stage" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_state_name" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_step" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_team" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_units" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_unreachable" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_run_world" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_add_item" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_add_warning" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_bake" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_change_item" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_check" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_copy_item" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_draw" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_draw_item" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_get_area" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_get_body" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_get_info" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_get_item" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_get_spawn_body" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_get_trip" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_load" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_make_atlas" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_make_course" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_make_stage" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_make_world" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_save" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_set_body" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_scene_warnings" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_search_method_name" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_shape_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_stage_add_character" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_stage_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_stage_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_stage_events" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_stage_get_info" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_stage_observe" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_stage_push" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_stage_remove_character" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_stage_send_to_checkpoint" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_stage_set_mechanism" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_stage_step" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_stage_teleport" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_status_name" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_steering_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_team_add_member" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_team_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_team_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_team_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_team_get_info" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_team_get_member" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_team_parts" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_team_plan" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_team_remove_member" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_team_set_person" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_team_state_name" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_team_step" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_tiles_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_unit_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_unit_state_name" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_verdict_name" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_version" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_world_add_shape" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_world_add_tiles" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_world_change_shape" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_world_create" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_world_def_init" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_world_destroy" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_world_draw" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_world_get_info" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_world_get_shape" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_world_prepare" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_world_remove_shape" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_world_set_hp" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
<elf-symbol name="yomp_world_shapes" type="func-type" binding="global-binding" visibility="default-visibility" is-defined="yes" />
</elf-function-symbols>
<abi-instr address-size="64" path="libyomp" language="LANG_C11">
<type-decl name="bool" size-in-bits="8" id="c894953d" />
<type-decl name="char" size-in-bits="8" id="a84c031d" />
<array-type-def dimensions="1" type-id="a84c031d" size-in-bits="2048" id="d1617432">
<subrange length="256" type-id="f0981eeb" id="36e5b9fa" />
</array-type-def>
<array-type-def dimensions="1" type-id="a84c031d" size-in-bits="4096" id="9b924fd5">
<subrange length="512" type-id="f0981eeb" id="c11630dd" />
</array-type-def>
<type-decl name="double" size-in-bits="64" id="a0eb0f08" />
<array-type-def dimensions="1" type-id="a0eb0f08" size-in-bits="384" id="a60d5e30">
<subrange length="6" type-id="f0981eeb" id="52fa524b" />
</array-type-def>
<type-decl name="float" size-in-bits="32" id="a6c45d85" />
<type-decl name="int" size-in-bits="32" id="95e97e5e" />
<class-decl name="yomp_actor_def" size-in-bits="1600" is-struct="yes" id="532401a2">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="faction" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="position" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="facing" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="offset" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="radius" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="640">
<var-decl name="health" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="704">
<var-decl name="body" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="768">
<var-decl name="user" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="832">
<var-decl name="brain" type-id="13ed4d80" />
</data-member>
<data-member layout-offset-in-bits="896">
<var-decl name="hunts" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="928">
<var-decl name="group" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="960">
<var-decl name="sight" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1024">
<var-decl name="cone" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1088">
<var-decl name="memory" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1152">
<var-decl name="range" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1216">
<var-decl name="damage" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1280">
<var-decl name="cooldown" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1344">
<var-decl name="flee_below" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1408">
<var-decl name="margin" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1472">
<var-decl name="patrol" type-id="64b96b10" />
</data-member>
<data-member layout-offset-in-bits="1536">
<var-decl name="patrol_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="1568">
<var-decl name="patrol_loops" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="1576">
<var-decl name="reserved" type-id="d3490169" />
</data-member>
</class-decl>
<class-decl name="yomp_actor_info" size-in-bits="832" is-struct="yes" id="b799d347">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="faction" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="body" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="user" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="position" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="facing" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="health" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="state" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="target" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="640">
<var-decl name="last_known" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="768">
<var-decl name="sees_target" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="776">
<var-decl name="remembers_target" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="784">
<var-decl name="in_range" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="792">
<var-decl name="hurt" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="800">
<var-decl name="invulnerable" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="808">
<var-decl name="reserved" type-id="d3490169" />
</data-member>
</class-decl>
<class-decl name="yomp_allocator" size-in-bits="128" is-struct="yes" id="4b868c1e">
<data-member layout-offset-in-bits="0">
<var-decl name="resize" type-id="0d3caf00" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="context" type-id="eaa32e2f" />
</data-member>
</class-decl>
<class-decl name="yomp_arena" is-struct="yes" id="4749e39c" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_arena_def" size-in-bits="1152" is-struct="yes" id="01d2f680">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="interval" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="budget" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="far_slowdown" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="far_distance" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="cell_size" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="seed" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="deal_damage" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="328">
<var-decl name="reserved" type-id="d3538ec5" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="driver" type-id="25e81970" />
</data-member>
<data-member layout-offset-in-bits="896">
<var-decl name="sight" type-id="66dccd3b" />
</data-member>
<data-member layout-offset-in-bits="1024">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
</class-decl>
<class-decl name="yomp_arena_event" size-in-bits="256" is-struct="yes" id="1f72f073">
<data-member layout-offset-in-bits="0">
<var-decl name="kind" type-id="e23ac3f9" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="weapon" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="actor" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="other" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="damage" type-id="a0eb0f08" />
</data-member>
</class-decl>
<class-decl name="yomp_arena_info" size-in-bits="256" is-struct="yes" id="8f0e9ba1">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="turns" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="work" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="bytes" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="time" type-id="a0eb0f08" />
</data-member>
</class-decl>
<class-decl name="yomp_argument" size-in-bits="128" is-struct="yes" id="5690f922">
<data-member layout-offset-in-bits="0">
<var-decl name="name" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="number" type-id="a0eb0f08" />
</data-member>
</class-decl>
<class-decl name="yomp_atlas" is-struct="yes" id="97df6600" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_atlas_def" size-in-bits="1280" is-struct="yes" id="46fb2a64">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="terrain" type-id="49a13203" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="body" type-id="98f54d44" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="physics" type-id="e55c1d07" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="rates" type-id="a60d5e30" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="surcharges" type-id="a60d5e30" />
</data-member>
<data-member layout-offset-in-bits="960">
<var-decl name="steps" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="992">
<var-decl name="steps_per_node" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="1024">
<var-decl name="starts" type-id="64b96b10" />
</data-member>
<data-member layout-offset-in-bits="1088">
<var-decl name="start_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="1120">
<var-decl name="immunities" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="1152">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
</class-decl>
<class-decl name="yomp_atlas_edge" size-in-bits="576" is-struct="yes" id="bb61ffc4">
<data-member layout-offset-in-bits="0">
<var-decl name="from" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="to" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="kind" type-id="3137d7ba" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="frames" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="length" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="cost" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="take_off" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="landing" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="proved" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="520">
<var-decl name="reserved" type-id="d3538ec5" />
</data-member>
</class-decl>
<class-decl name="yomp_atlas_info" size-in-bits="448" is-struct="yes" id="654bd8fd">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="terrain" type-id="49a13203" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="node_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="edge_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="floor_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="160">
<var-decl name="exhausted" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="168">
<var-decl name="reserved" type-id="d3490169" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="revision" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="identity" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="steps" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="bytes" type-id="9c313c2d" />
</data-member>
</class-decl>
<class-decl name="yomp_atlas_node" size-in-bits="640" is-struct="yes" id="f9d36fd5">
<data-member layout-offset-in-bits="0">
<var-decl name="kind" type-id="db00cab5" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="floor" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="piece" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="position" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="extent" type-id="954b376f" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="progress" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="restful" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="584">
<var-decl name="airborne" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="592">
<var-decl name="reserved" type-id="0f562bd0" />
</data-member>
</class-decl>
<class-decl name="yomp_blow" size-in-bits="640" is-struct="yes" id="912a70c5">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="weapon" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="attacker" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="only" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="center" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="radius" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="damage" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="interval" type-id="a0eb0f08" />
</data-member>
</class-decl>
<class-decl name="yomp_body" is-struct="yes" id="061bd961" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_body_def" size-in-bits="1984" is-struct="yes" id="a6d2fe91">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="integration" type-id="4caaf6b0" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="step" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="run_speed" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="acceleration" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="braking" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="air_acceleration" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="air_braking" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="drag" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="640">
<var-decl name="gravity" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="704">
<var-decl name="fall_gravity" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="768">
<var-decl name="fall_limit" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="832">
<var-decl name="fast_fall" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="896">
<var-decl name="jump_speed" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="960">
<var-decl name="jump_cut" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1024">
<var-decl name="jump_sustain" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1088">
<var-decl name="coyote_time" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1152">
<var-decl name="air_jump_window" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1216">
<var-decl name="ground_probe" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1280">
<var-decl name="overlap_probe" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1344">
<var-decl name="climb_speed" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1408">
<var-decl name="descent_speed" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1472">
<var-decl name="ladder_slip" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1536">
<var-decl name="water_run" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1600">
<var-decl name="water_acceleration" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1664">
<var-decl name="water_jump" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1728">
<var-decl name="water_gravity" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1792">
<var-decl name="water_fall_limit" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1856">
<var-decl name="air_jumps" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="1888">
<var-decl name="immune" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="1920">
<var-decl name="jump_while_held" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="1928">
<var-decl name="air_jump_after_fall" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="1936">
<var-decl name="reserved" type-id="0f562bd0" />
</data-member>
</class-decl>
<class-decl name="yomp_body_state" size-in-bits="512" is-struct="yes" id="d02f808f">
<data-member layout-offset-in-bits="0">
<var-decl name="motion" type-id="72a68dfc" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="flags" type-id="149c6638" />
</data-member>
<data-member layout-offset-in-bits="400">
<var-decl name="touching" type-id="149c6638" />
</data-member>
<data-member layout-offset-in-bits="416">
<var-decl name="coyote" type-id="149c6638" />
</data-member>
<data-member layout-offset-in-bits="432">
<var-decl name="sustain" type-id="149c6638" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="harm" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="480">
<var-decl name="exposure" type-id="8f92235e" />
</data-member>
</class-decl>
<class-decl name="yomp_bounds" size-in-bits="256" is-struct="yes" id="41b44cd4">
<data-member layout-offset-in-bits="0">
<var-decl name="min" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="max" type-id="b2c1ddca" />
</data-member>
</class-decl>
<class-decl name="yomp_brain" is-struct="yes" id="9822f3ff" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_brain_def" size-in-bits="576" is-struct="yes" id="2887fc97">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="line_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="lines" type-id="678977a5" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="line_stride" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="text" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="leaves" type-id="f110d810" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="leaf_stride" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="leaf_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="416">
<var-decl name="reserved" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
</class-decl>
<class-decl name="yomp_brain_line" size-in-bits="640" is-struct="yes" id="80bc329a">
<data-member layout-offset-in-bits="0">
<var-decl name="depth" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="argument_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="word" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="arguments" type-id="e2778b78" />
</data-member>
</class-decl>
<class-decl name="yomp_breach" size-in-bits="448" is-struct="yes" id="04e31b9c">
<data-member layout-offset-in-bits="0">
<var-decl name="shape" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="user" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="entry" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="exit" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="depth" type-id="a0eb0f08" />
</data-member>
</class-decl>
<class-decl name="yomp_cell" size-in-bits="64" is-struct="yes" id="b1f945c9">
<data-member layout-offset-in-bits="0">
<var-decl name="column" type-id="3ff5601b" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="row" type-id="3ff5601b" />
</data-member>
</class-decl>
<class-decl name="yomp_character" size-in-bits="704" is-struct="yes" id="ca1da564">
<data-member layout-offset-in-bits="0">
<var-decl name="motion" type-id="72a68dfc" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="state" type-id="eaa32e2f" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="presence" type-id="02ad0a53" />
</data-member>
<data-member layout-offset-in-bits="608">
<var-decl name="hits" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="640">
<var-decl name="reserved" type-id="9c313c2d" />
</data-member>
</class-decl>
<class-decl name="yomp_character_def" size-in-bits="320" is-struct="yes" id="4e8121f8">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="bystander" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="name" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="position" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="body" type-id="98f54d44" />
</data-member>
</class-decl>
<class-decl name="yomp_course" is-struct="yes" id="6c1f3dcc" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_course_def" size-in-bits="512" is-struct="yes" id="a39b4d90">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="y_up" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="origin" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="scale" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
</class-decl>
<class-decl name="yomp_course_info" size-in-bits="512" is-struct="yes" id="bb145791">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="y_up" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="origin" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="scale" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="piece_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="416">
<var-decl name="mechanism_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="revision" type-id="9c313c2d" />
</data-member>
</class-decl>
<class-decl name="yomp_crew" is-struct="yes" id="4616d034" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_crew_def" size-in-bits="512" is-struct="yes" id="492b04a8">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="budget" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="search_steps" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="failures_to_block" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="empty_searches" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="160">
<var-decl name="learns" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="168">
<var-decl name="reserved" type-id="d3490169" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="patience" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="retry_seconds" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="recent_seconds" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
</class-decl>
<class-decl name="yomp_crew_event" size-in-bits="192" is-struct="yes" id="584acb2b">
<data-member layout-offset-in-bits="0">
<var-decl name="pilot" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="kind" type-id="8886fd3f" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="character" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="edge" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="160">
<var-decl name="reserved" type-id="8f92235e" />
</data-member>
</class-decl>
<class-decl name="yomp_crew_info" size-in-bits="192" is-struct="yes" id="17ab18c9">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="pilot_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="work" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="bytes" type-id="9c313c2d" />
</data-member>
</class-decl>
<class-decl name="yomp_crowd" is-struct="yes" id="0c3c634a" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_crowd_def" size-in-bits="512" is-struct="yes" id="ae021bee">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="field_group" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="search_budget" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="field_budget" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="vectors" type-id="646d0722" />
</data-member>
<data-member layout-offset-in-bits="160">
<var-decl name="deal_damage" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="patience" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="parallel_for" type-id="e88a4da1" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
</class-decl>
<class-decl name="yomp_crowd_event" size-in-bits="512" is-struct="yes" id="54c1e5cd">
<data-member layout-offset-in-bits="0">
<var-decl name="kind" type-id="1565efc7" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="outcome" type-id="794c65ea" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="unit" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="shape" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="unit_user" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="shape_user" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="position" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="reason" type-id="80f4b756" />
</data-member>
</class-decl>
<class-decl name="yomp_draw" size-in-bits="384" is-struct="yes" id="7430995f">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="context" type-id="eaa32e2f" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="line" type-id="8dddec90" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="polygon" type-id="8dddec90" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="circle" type-id="cbab3fd8" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="text" type-id="3ee0c3b4" />
</data-member>
</class-decl>
<class-decl name="yomp_driver" size-in-bits="512" is-struct="yes" id="2664dfe3">
<data-member layout-offset-in-bits="0">
<var-decl name="go" type-id="619ee3ed" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="stop" type-id="817f6c77" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="locate" type-id="60520c2c" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="hurry" type-id="619ee3ed" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="wander" type-id="4cae1e35" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="struck" type-id="817f6c77" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="refuge" type-id="caffa290" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="context" type-id="eaa32e2f" />
</data-member>
</class-decl>
<class-decl name="yomp_enemy_def" size-in-bits="704" is-struct="yes" id="e1934427">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="teleports" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="40">
<var-decl name="teleports_anywhere" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="48">
<var-decl name="reserved" type-id="0f4b9e74" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="intelligence" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="detour" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="wary_seconds" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="restlessness" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="roaming" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="reach" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="teleport_seconds" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="teleport_cooldown" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="640">
<var-decl name="teleport_distance" type-id="a0eb0f08" />
</data-member>
</class-decl>
<class-decl name="yomp_enemy_info" size-in-bits="576" is-struct="yes" id="13beb0ac">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="phase" type-id="d29f9651" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="progress" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="destination" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="box" type-id="954b376f" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="danger_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="544">
<var-decl name="wanders" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="552">
<var-decl name="reserved" type-id="d3490169" />
</data-member>
</class-decl>
<class-decl name="yomp_errand" size-in-bits="704" is-struct="yes" id="eef1cec1">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="kind" type-id="6812d355" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="point" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="piece" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="node" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="288">
<var-decl name="character" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="tolerance" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="supposed" type-id="a6798dcc" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="forbidden_edges" type-id="a6798dcc" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="forbidden_pieces" type-id="4559d6eb" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="supposed_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="608">
<var-decl name="forbidden_edge_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="640">
<var-decl name="forbidden_piece_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="672">
<var-decl name="reserved" type-id="8f92235e" />
</data-member>
</class-decl>
<class-decl name="yomp_error" size-in-bits="8256" is-struct="yes" id="e5eb0875">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="status" type-id="fc980310" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="cause" type-id="9b924fd5" />
</data-member>
<data-member layout-offset-in-bits="4160">
<var-decl name="remedy" type-id="9b924fd5" />
</data-member>
</class-decl>
<class-decl name="yomp_failure" size-in-bits="96" is-struct="yes" id="6ba4b905">
<data-member layout-offset-in-bits="0">
<var-decl name="edge" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="recent" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="72">
<var-decl name="blocked" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="80">
<var-decl name="reserved" type-id="0f4b9e74" />
</data-member>
</class-decl>
<class-decl name="yomp_field" is-struct="yes" id="ed990cdb" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_field_sample" size-in-bits="256" is-struct="yes" id="fda017f6">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="reachable" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="40">
<var-decl name="current" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="direction" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="cost" type-id="a0eb0f08" />
</data-member>
</class-decl>
<class-decl name="yomp_graph" is-struct="yes" id="14340d13" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_graph_def" size-in-bits="576" is-struct="yes" id="28c3721b">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="node_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="edge_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="condition_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="positions" type-id="64b96b10" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="position_stride" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="edges" type-id="af8dc744" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="edge_stride" type-id="b59d7dce" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="conditions" type-id="a6798dcc" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
</class-decl>
<class-decl name="yomp_graph_edge" size-in-bits="256" is-struct="yes" id="e79799e9">
<data-member layout-offset-in-bits="0">
<var-decl name="from" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="to" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="cost" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="kind" type-id="3137d7ba" />
</data-member>
<data-member layout-offset-in-bits="160">
<var-decl name="first_condition" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="condition_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="224">
<var-decl name="reserved" type-id="8f92235e" />
</data-member>
</class-decl>
<class-decl name="yomp_graph_info" size-in-bits="256" is-struct="yes" id="e796c9f8">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="node_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="edge_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="condition_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="least_rate" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="bytes" type-id="9c313c2d" />
</data-member>
</class-decl>
<class-decl name="yomp_graph_query" is-struct="yes" id="a5b62c80" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_graph_route" is-struct="yes" id="6daa0189" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_graph_route_info" size-in-bits="320" is-struct="yes" id="9ba4b9da">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="method" type-id="e2669fa2" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="cost" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="work" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="goal" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="224">
<var-decl name="edge_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="expanded" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="288">
<var-decl name="finished" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="296">
<var-decl name="found" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="304">
<var-decl name="reserved" type-id="149c6638" />
</data-member>
</class-decl>
<class-decl name="yomp_graph_search_def" size-in-bits="640" is-struct="yes" id="bee5a8ec">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="method" type-id="e2669fa2" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="from" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="to" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="goals" type-id="a6798dcc" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="holding" type-id="a6798dcc" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="blocked" type-id="a6798dcc" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="recent" type-id="a6798dcc" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="surcharges" type-id="aa98c1d6" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="goal_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="480">
<var-decl name="holding_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="blocked_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="544">
<var-decl name="recent_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="surcharge_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="608">
<var-decl name="all_hold" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="616">
<var-decl name="skip_losers" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="624">
<var-decl name="reserved" type-id="149c6638" />
</data-member>
</class-decl>
<class-decl name="yomp_grid" is-struct="yes" id="19a4b74d" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_grid_build_def" size-in-bits="320" is-struct="yes" id="b7224fd2">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="moves" type-id="756ffd18" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="cell_size" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="radius" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
</class-decl>
<class-decl name="yomp_grid_def" size-in-bits="896" is-struct="yes" id="efec795d">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="moves" type-id="756ffd18" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="columns" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="rows" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="tiles" type-id="eaa32e2f" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="tile_bytes" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="224">
<var-decl name="row_stride" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="tile_costs" type-id="a6370261" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="tile_cost_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="costs" type-id="bc47ccdc" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="origin" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="cell_size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="704">
<var-decl name="hex_side" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="768">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
</class-decl>
<class-decl name="yomp_grid_info" size-in-bits="576" is-struct="yes" id="3bf5e206">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="moves" type-id="756ffd18" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="columns" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="rows" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="origin" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="cell_size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="bytes" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="prepared_bytes" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="upkeep" type-id="9c313c2d" />
</data-member>
</class-decl>
<class-decl name="yomp_grid_query" is-struct="yes" id="a9975ada" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_grid_search_def" size-in-bits="256" is-struct="yes" id="ef36768a">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="points" type-id="53293f00" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="range" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="goals" type-id="64b96b10" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="goal_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="224">
<var-decl name="reserved" type-id="8f92235e" />
</data-member>
</class-decl>
<class-decl name="yomp_helm" is-struct="yes" id="36d42a1d" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_history" is-struct="yes" id="d6798293" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_history_def" size-in-bits="192" is-struct="yes" id="594abf9b">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="reserved" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
</class-decl>
<class-decl name="yomp_intent" size-in-bits="512" is-struct="yes" id="e75db66f">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="kind" type-id="3137d7ba" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="take_off" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="landing" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="velocity" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="jump_speed" type-id="a0eb0f08" />
</data-member>
</class-decl>
<class-decl name="yomp_item_def" size-in-bits="2496" is-struct="yes" id="bd1b522e">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="kind" type-id="c17bd94e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="name" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="rule" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="target" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="points" type-id="64b96b10" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="point_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="352">
<var-decl name="count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="open" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="center" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="704">
<var-decl name="hp" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="768">
<var-decl name="multiplier" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="832">
<var-decl name="radius" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="896">
<var-decl name="speed" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="960">
<var-decl name="range" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1024">
<var-decl name="dps" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1088">
<var-decl name="opens" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="1152">
<var-decl name="owner" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="1216">
<var-decl name="immune" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="1280">
<var-decl name="body" type-id="98f54d44" />
</data-member>
<data-member layout-offset-in-bits="1344">
<var-decl name="travel" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="1472">
<var-decl name="reach" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1536">
<var-decl name="grace" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1600">
<var-decl name="delay" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1664">
<var-decl name="respawn" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1728">
<var-decl name="linger" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1792">
<var-decl name="open_speed" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1856">
<var-decl name="close_speed" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1920">
<var-decl name="wait" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1984">
<var-decl name="intelligence" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="2048">
<var-decl name="restlessness" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="2112">
<var-decl name="teleport" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="2120">
<var-decl name="firm" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="2128">
<var-decl name="swim" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="2136">
<var-decl name="latch" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="2144">
<var-decl name="needs_all" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="2152">
<var-decl name="touch" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="2160">
<var-decl name="wins_alone" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="2168">
<var-decl name="reserved" type-id="0f44e2af" />
</data-member>
<data-member layout-offset-in-bits="2176">
<var-decl name="brain" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="2240">
<var-decl name="brain_text" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="2304">
<var-decl name="quarry" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="2368">
<var-decl name="patrol" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="2432">
<var-decl name="sight" type-id="a0eb0f08" />
</data-member>
</class-decl>
<class-decl name="yomp_leaf" size-in-bits="384" is-struct="yes" id="e9a80ef9">
<data-member layout-offset-in-bits="0">
<var-decl name="name" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="tick" type-id="b010c302" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="enter" type-id="8c3e51d9" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="exit" type-id="62c6e220" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="context" type-id="eaa32e2f" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="memory_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="352">
<var-decl name="least_arguments" type-id="b96825af" />
</data-member>
<data-member layout-offset-in-bits="360">
<var-decl name="most_arguments" type-id="b96825af" />
</data-member>
<data-member layout-offset-in-bits="368">
<var-decl name="is_condition" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="376">
<var-decl name="reserved" type-id="b96825af" />
</data-member>
</class-decl>
<class-decl name="yomp_mechanism" size-in-bits="256" is-struct="yes" id="5541843a">
<data-member layout-offset-in-bits="0">
<var-decl name="progress" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="before" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="timer" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="heading" type-id="3ff5601b" />
</data-member>
<data-member layout-offset-in-bits="224">
<var-decl name="latched" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="232">
<var-decl name="reserved" type-id="d3490169" />
</data-member>
</class-decl>
<class-decl name="yomp_member_def" size-in-bits="256" is-struct="yes" id="8a171567">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="character" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="atlas" type-id="cb44c7f5" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="name" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="immune" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="224">
<var-decl name="person" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="232">
<var-decl name="reserved" type-id="d3490169" />
</data-member>
</class-decl>
<class-decl name="yomp_member_info" size-in-bits="2496" is-struct="yes" id="ff7ac3ec">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="role" type-id="a85dbab6" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="piece" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="place" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="waits_for" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="288">
<var-decl name="early" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="296">
<var-decl name="reserved" type-id="d3490169" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="words" type-id="d1617432" />
</data-member>
<data-member layout-offset-in-bits="2368">
<var-decl name="crew" type-id="022a5fe2" />
</data-member>
<data-member layout-offset-in-bits="2432">
<var-decl name="pilot" type-id="a973c0d3" />
</data-member>
</class-decl>
<class-decl name="yomp_mesh" is-struct="yes" id="63137128" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_mesh_build_def" size-in-bits="256" is-struct="yes" id="27b2d67b">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="radius" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
</class-decl>
<class-decl name="yomp_mesh_def" size-in-bits="576" is-struct="yes" id="89908d3c">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="vertex_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="vertices" type-id="64b96b10" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="indices" type-id="a6798dcc" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="sizes" type-id="a6798dcc" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="walls" type-id="cfe2266a" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="index_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="352">
<var-decl name="polygon_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="scale" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
</class-decl>
<class-decl name="yomp_mesh_hop" size-in-bits="192" is-struct="yes" id="9efa7dd8">
<data-member layout-offset-in-bits="0">
<var-decl name="link" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="user" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="leg" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="160">
<var-decl name="backward" type-id="c894953d" />
</data-member>
</class-decl>
<class-decl name="yomp_mesh_info" size-in-bits="640" is-struct="yes" id="b37f0d55">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="triangle_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="island_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="link_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="origin" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="area" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="radius" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="bytes" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="prepared" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="608">
<var-decl name="reserved" type-id="8f92235e" />
</data-member>
</class-decl>
<class-decl name="yomp_mesh_link_def" size-in-bits="512" is-struct="yes" id="5c962039">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="two_way" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="40">
<var-decl name="enabled" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="from" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="to" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="cost" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="multiplier" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="user" type-id="9c313c2d" />
</data-member>
</class-decl>
<class-decl name="yomp_mesh_place" size-in-bits="256" is-struct="yes" id="e7a4ec4c">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="found" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="point" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="polygon" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="224">
<var-decl name="island" type-id="8f92235e" />
</data-member>
</class-decl>
<class-decl name="yomp_mesh_query" is-struct="yes" id="f2633993" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_mesh_ray" size-in-bits="384" is-struct="yes" id="4246146f">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="hit" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="point" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="normal" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="share" type-id="a0eb0f08" />
</data-member>
</class-decl>
<class-decl name="yomp_motion" size-in-bits="384" is-struct="yes" id="33044deb">
<data-member layout-offset-in-bits="0">
<var-decl name="position" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="velocity" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="footing" type-id="e1d18a22" />
</data-member>
<data-member layout-offset-in-bits="288">
<var-decl name="keys" type-id="51944eb2" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="air_jumps" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="352">
<var-decl name="floor" type-id="8f92235e" />
</data-member>
</class-decl>
<class-decl name="yomp_observation" size-in-bits="256" is-struct="yes" id="9a55e391">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="frame" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="character_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="mechanism_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="characters" type-id="c2741e79" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="mechanisms" type-id="b5d96cdb" />
</data-member>
</class-decl>
<class-decl name="yomp_pack" is-struct="yes" id="8513c60c" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_pack_def" size-in-bits="256" is-struct="yes" id="ef1745d0">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="reserved" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="seed" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
</class-decl>
<class-decl name="yomp_parallel_for" size-in-bits="128" is-struct="yes" id="daf38786">
<data-member layout-offset-in-bits="0">
<var-decl name="run" type-id="df2dca8e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="context" type-id="eaa32e2f" />
</data-member>
</class-decl>
<class-decl name="yomp_path" is-struct="yes" id="85e4696a" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_path_def" size-in-bits="640" is-struct="yes" id="bcc4eace">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="partial" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="from" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="to" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="to_size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="radius" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="speed" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="dps" type-id="a0eb0f08" />
</data-member>
</class-decl>
<class-decl name="yomp_path_info" size-in-bits="448" is-struct="yes" id="09ff1d5b">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="outcome" type-id="794c65ea" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="reason" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="cost" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="length" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="work" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="point_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="352">
<var-decl name="breach_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="start_moved" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="392">
<var-decl name="goal_moved" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="400">
<var-decl name="shallow" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="408">
<var-decl name="blocked" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="416">
<var-decl name="reserved" type-id="8f92235e" />
</data-member>
</class-decl>
<class-decl name="yomp_physics" size-in-bits="896" is-struct="yes" id="b4e01576">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="extra_buttons" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="identity" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="state_size" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="figures" type-id="98f54d44" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="context" type-id="eaa32e2f" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="create" type-id="585e1de9" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="destroy" type-id="debb4ee8" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="copy" type-id="84812415" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="place" type-id="7882b21a" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="step" type-id="23fbd0f1" />
</data-member>
<data-member layout-offset-in-bits="640">
<var-decl name="read" type-id="f00ba6bf" />
</data-member>
<data-member layout-offset-in-bits="704">
<var-decl name="correct" type-id="7882b21a" />
</data-member>
<data-member layout-offset-in-bits="768">
<var-decl name="save" type-id="1a1f034b" />
</data-member>
<data-member layout-offset-in-bits="832">
<var-decl name="load" type-id="24966f97" />
</data-member>
</class-decl>
<class-decl name="yomp_piece_def" size-in-bits="1408" is-struct="yes" id="cdf69bc9">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="kind" type-id="467d80bb" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="name" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="center" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="points" type-id="64b96b10" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="point_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="480">
<var-decl name="owner" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="harm" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="544">
<var-decl name="open" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="552">
<var-decl name="firm" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="560">
<var-decl name="swim" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="568">
<var-decl name="latch" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="needs_all" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="584">
<var-decl name="touch" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="592">
<var-decl name="wins_alone" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="640">
<var-decl name="reach" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="704">
<var-decl name="grace" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="768">
<var-decl name="delay" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="832">
<var-decl name="respawn" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="896">
<var-decl name="linger" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="960">
<var-decl name="open_speed" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1024">
<var-decl name="close_speed" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1088">
<var-decl name="travel" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="1216">
<var-decl name="speed" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1280">
<var-decl name="wait" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="1344">
<var-decl name="user" type-id="9c313c2d" />
</data-member>
</class-decl>
<class-decl name="yomp_pilot_def" size-in-bits="128" is-struct="yes" id="0f6b9b9d">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="character" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="immune" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="reserved" type-id="8f92235e" />
</data-member>
</class-decl>
<class-decl name="yomp_pilot_info" size-in-bits="576" is-struct="yes" id="9393ff46">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="state" type-id="a045a96a" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="keys" type-id="51944eb2" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="node" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="edge" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="160">
<var-decl name="method" type-id="e2669fa2" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="waits_for" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="searches" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="288">
<var-decl name="empty_searches" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="blocked_edges" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="352">
<var-decl name="corrections" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="gravity" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="jump_speed" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="run_speed" type-id="a0eb0f08" />
</data-member>
</class-decl>
<class-decl name="yomp_query" is-struct="yes" id="a7e075c7" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_reached_cell" size-in-bits="320" is-struct="yes" id="339f6136">
<data-member layout-offset-in-bits="0">
<var-decl name="cell" type-id="c4ef96a6" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="previous" type-id="c4ef96a6" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="center" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="cost" type-id="a0eb0f08" />
</data-member>
</class-decl>
<class-decl name="yomp_rig" size-in-bits="384" is-struct="yes" id="d3ff1ed5">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="pilot_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="pilots" type-id="4559d6eb" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="crews" type-id="74107cc5" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="course" type-id="3a58fcdb" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="observation" type-id="d8bd5fe6" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="pack" type-id="4e7cf18a" />
</data-member>
</class-decl>
<class-decl name="yomp_run" is-struct="yes" id="baf46a1e" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_run_def" size-in-bits="512" is-struct="yes" id="ab32cb82">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="seconds" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="patience" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="parallel_for" type-id="e88a4da1" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="prove" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="456">
<var-decl name="plays_on" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="464">
<var-decl name="reserved" type-id="0f562bd0" />
</data-member>
</class-decl>
<class-decl name="yomp_run_info" size-in-bits="512" is-struct="yes" id="746607a7">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="state" type-id="00a26e8d" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="reason" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="frame" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="160">
<var-decl name="unit_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="arrived_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="224">
<var-decl name="destroyed_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="hash" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="seconds" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="deaths" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="416">
<var-decl name="returns" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="agent_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="480">
<var-decl name="reserved" type-id="8f92235e" />
</data-member>
</class-decl>
<class-decl name="yomp_run_loss" size-in-bits="64" is-struct="yes" id="93bbaeb4">
<data-member layout-offset-in-bits="0">
<var-decl name="item" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="frame" type-id="8f92235e" />
</data-member>
</class-decl>
<class-decl name="yomp_run_spawn" size-in-bits="320" is-struct="yes" id="0583bb76">
<data-member layout-offset-in-bits="0">
<var-decl name="spawn" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="goal" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="unit_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="stranded_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="start" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="reason" type-id="80f4b756" />
</data-member>
</class-decl>
<class-decl name="yomp_run_unit" size-in-bits="512" is-struct="yes" id="099a23a9">
<data-member layout-offset-in-bits="0">
<var-decl name="position" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="state" type-id="8ef5e316" />
</data-member>
<data-member layout-offset-in-bits="160">
<var-decl name="spawn" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="rank" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="224">
<var-decl name="arrival_frame" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="removed" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="264">
<var-decl name="agent" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="272">
<var-decl name="person" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="280">
<var-decl name="reserved" type-id="b96825af" />
</data-member>
<data-member layout-offset-in-bits="288">
<var-decl name="keys" type-id="51944eb2" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="word" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="body" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="actor" type-id="a973c0d3" />
</data-member>
</class-decl>
<class-decl name="yomp_scene" is-struct="yes" id="83690ebf" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_scene_def" size-in-bits="640" is-struct="yes" id="ac7a9c57">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="view" type-id="46dc576f" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="pricing" type-id="ec44bfe8" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="origin" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="tile_size" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="terrain" type-id="49a13203" />
</data-member>
<data-member layout-offset-in-bits="608">
<var-decl name="y_up" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="616">
<var-decl name="reserved" type-id="d3490169" />
</data-member>
</class-decl>
<class-decl name="yomp_scene_info" size-in-bits="512" is-struct="yes" id="6c131a3c">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="view" type-id="46dc576f" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="pricing" type-id="ec44bfe8" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="item_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="origin" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="tile_size" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="terrain" type-id="49a13203" />
</data-member>
<data-member layout-offset-in-bits="480">
<var-decl name="y_up" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="488">
<var-decl name="baked" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="496">
<var-decl name="reserved" type-id="0f4b9e74" />
</data-member>
</class-decl>
<class-decl name="yomp_shape_def" size-in-bits="640" is-struct="yes" id="58215016">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="kind" type-id="7fe02d3e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="center" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="points" type-id="64b96b10" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="point_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="hp" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="multiplier" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="user" type-id="9c313c2d" />
</data-member>
</class-decl>
<class-decl name="yomp_sight" size-in-bits="128" is-struct="yes" id="416870f2">
<data-member layout-offset-in-bits="0">
<var-decl name="is_blocked" type-id="eb13bfb7" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="context" type-id="eaa32e2f" />
</data-member>
</class-decl>
<class-decl name="yomp_snapshot_info" size-in-bits="192" is-struct="yes" id="d901ce12">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="format_version" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="hash" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="size" type-id="9c313c2d" />
</data-member>
</class-decl>
<class-decl name="yomp_stage" is-struct="yes" id="a7ee77c9" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_stage_event" size-in-bits="128" is-struct="yes" id="abd0b45e">
<data-member layout-offset-in-bits="0">
<var-decl name="kind" type-id="1cc2c922" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="character" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="piece" type-id="a973c0d3" />
</data-member>
</class-decl>
<class-decl name="yomp_stage_info" size-in-bits="192" is-struct="yes" id="52eddb1a">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="won" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="frame" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="deaths" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="hash" type-id="9c313c2d" />
</data-member>
</class-decl>
<class-decl name="yomp_steering" size-in-bits="1024" is-struct="yes" id="f689e77e">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="kind" type-id="5acc01a0" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="unit" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="point" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="velocity" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="distance" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="foresight" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="offset" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="640">
<var-decl name="facing" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="768">
<var-decl name="turning" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="832">
<var-decl name="haste" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="896">
<var-decl name="points" type-id="64b96b10" />
</data-member>
<data-member layout-offset-in-bits="960">
<var-decl name="point_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="992">
<var-decl name="loops" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="1000">
<var-decl name="reserved" type-id="d3490169" />
</data-member>
</class-decl>
<class-decl name="yomp_steering_info" size-in-bits="320" is-struct="yes" id="8026ac47">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="kind" type-id="5acc01a0" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="aim" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="squeeze" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="waypoint" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="288">
<var-decl name="there" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="296">
<var-decl name="no_way" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="304">
<var-decl name="reserved" type-id="0f4b9e74" />
</data-member>
</class-decl>
<class-decl name="yomp_surcharge" size-in-bits="128" is-struct="yes" id="fbe74d8d">
<data-member layout-offset-in-bits="0">
<var-decl name="edge" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="reserved" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="cost" type-id="a0eb0f08" />
</data-member>
</class-decl>
<class-decl name="yomp_team" is-struct="yes" id="5ef9d750" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_team_def" size-in-bits="512" is-struct="yes" id="5f1a2554">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="budget" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="search_memory" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="patience" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="wiring" type-id="09bdf15f" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="context" type-id="eaa32e2f" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="crew" type-id="4850c3cb" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
</class-decl>
<class-decl name="yomp_team_info" size-in-bits="384" is-struct="yes" id="724a278d">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="state" type-id="a042c4ad" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="reason" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="stuck" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="160">
<var-decl name="searches" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="states" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="224">
<var-decl name="progress" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="work" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="bytes" type-id="9c313c2d" />
</data-member>
</class-decl>
<class-decl name="yomp_team_part" size-in-bits="384" is-struct="yes" id="1501206c">
<data-member layout-offset-in-bits="0">
<var-decl name="move" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="character" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="role" type-id="a85dbab6" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="done" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="104">
<var-decl name="reserved" type-id="d3490169" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="piece" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="place" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="words" type-id="80f4b756" />
</data-member>
</class-decl>
<class-decl name="yomp_teleport" size-in-bits="192" is-struct="yes" id="e6f369ea">
<data-member layout-offset-in-bits="0">
<var-decl name="character" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="reserved" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="to" type-id="b2c1ddca" />
</data-member>
</class-decl>
<class-decl name="yomp_tiles_def" size-in-bits="768" is-struct="yes" id="d26db62e">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="kind" type-id="7fe02d3e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="tiles" type-id="eaa32e2f" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="columns" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="160">
<var-decl name="rows" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="tile_bytes" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="224">
<var-decl name="row_stride" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="value" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="288">
<var-decl name="merge" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="origin" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="tile_size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="hp" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="640">
<var-decl name="multiplier" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="704">
<var-decl name="shapes" type-id="1f5cdd22" />
</data-member>
</class-decl>
<class-decl name="yomp_traced_node" size-in-bits="192" is-struct="yes" id="ab185c77">
<data-member layout-offset-in-bits="0">
<var-decl name="name" type-id="80f4b756" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="line" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="96">
<var-decl name="depth" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="verdict" type-id="230acdcf" />
</data-member>
<data-member layout-offset-in-bits="160">
<var-decl name="reserved" type-id="8f92235e" />
</data-member>
</class-decl>
<class-decl name="yomp_turn" size-in-bits="640" is-struct="yes" id="729c7a7e">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="argument_count" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="arguments" type-id="a6370261" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="context" type-id="eaa32e2f" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="memory" type-id="eaa32e2f" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="arena" type-id="a047ee6a" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="agent" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="body" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="user" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="board" type-id="7408d286" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="dt" type-id="a0eb0f08" />
</data-member>
</class-decl>
<class-decl name="yomp_unit_def" size-in-bits="512" is-struct="yes" id="4b9121e3">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="flying" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="40">
<var-decl name="partial" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="48">
<var-decl name="external" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="position" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="radius" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="256">
<var-decl name="speed" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="range" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="dps" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="user" type-id="9c313c2d" />
</data-member>
</class-decl>
<class-decl name="yomp_unit_info" size-in-bits="768" is-struct="yes" id="c8b32b20">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="state" type-id="8ef5e316" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="unit" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="128">
<var-decl name="user" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="position" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="velocity" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="radius" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="speed" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="remaining_cost" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="640">
<var-decl name="breaking" type-id="a973c0d3" />
</data-member>
<data-member layout-offset-in-bits="704">
<var-decl name="on_field" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="712">
<var-decl name="waiting" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="720">
<var-decl name="stuck" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="728">
<var-decl name="reserved" type-id="0f4ddd0b" />
</data-member>
</class-decl>
<class-decl name="yomp_vec2" size-in-bits="128" is-struct="yes" id="fe4f23b1">
<data-member layout-offset-in-bits="0">
<var-decl name="x" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="y" type-id="a0eb0f08" />
</data-member>
</class-decl>
<class-decl name="yomp_whereabouts" size-in-bits="384" is-struct="yes" id="0f40cc8e">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="progress" type-id="4c82a021" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="position" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="facing" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="invulnerable" type-id="c894953d" />
</data-member>
<data-member layout-offset-in-bits="328">
<var-decl name="reserved" type-id="d3538ec5" />
</data-member>
</class-decl>
<class-decl name="yomp_world" is-struct="yes" id="f1734a67" is-declaration-only="yes">
      </class-decl>
<class-decl name="yomp_world_def" size-in-bits="768" is-struct="yes" id="b2449aef">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="pricing" type-id="ec44bfe8" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="origin" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="scale" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="field_spacing" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="field_hp_change" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="field_memory" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="roadmap_memory" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="640">
<var-decl name="allocator" type-id="31a52b67" />
</data-member>
</class-decl>
<class-decl name="yomp_world_info" size-in-bits="640" is-struct="yes" id="914d1a54">
<data-member layout-offset-in-bits="0">
<var-decl name="struct_size" type-id="8f92235e" />
</data-member>
<data-member layout-offset-in-bits="32">
<var-decl name="pricing" type-id="ec44bfe8" />
</data-member>
<data-member layout-offset-in-bits="64">
<var-decl name="origin" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="192">
<var-decl name="size" type-id="b2c1ddca" />
</data-member>
<data-member layout-offset-in-bits="320">
<var-decl name="scale" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="384">
<var-decl name="field_spacing" type-id="a0eb0f08" />
</data-member>
<data-member layout-offset-in-bits="448">
<var-decl name="shape_count" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="512">
<var-decl name="cache_bytes" type-id="9c313c2d" />
</data-member>
<data-member layout-offset-in-bits="576">
<var-decl name="upkeep" type-id="9c313c2d" />
</data-member>
</class-decl>
<typedef-decl name="__int32_t" type-id="95e97e5e" id="33f57a65" />
<typedef-decl name="__uint16_t" type-id="f0981eec" id="253c2d2a" />
<typedef-decl name="__uint32_t" type-id="f0981eed" id="62f1140c" />
<typedef-decl name="__uint64_t" type-id="f0981eeb" id="8910171f" />
<typedef-decl name="__uint8_t" type-id="002ac4a6" id="c51d6389" />
<typedef-decl name="int32_t" type-id="33f57a65" id="3ff5601b" />
<typedef-decl name="size_t" type-id="f0981eeb" id="b59d7dce" />
<typedef-decl name="uint16_t" type-id="253c2d2a" id="149c6638" />
<typedef-decl name="uint32_t" type-id="62f1140c" id="8f92235e" />
<typedef-decl name="uint64_t" type-id="8910171f" id="9c313c2d" />
<typedef-decl name="uint8_t" type-id="c51d6389" id="b96825af" />
<typedef-decl name="yomp_actor_def" type-id="532401a2" id="bd69bbdf" />
<typedef-decl name="yomp_actor_info" type-id="b799d347" id="d2748724" />
<typedef-decl name="yomp_allocator" type-id="4b868c1e" id="31a52b67" />
<typedef-decl name="yomp_arena" type-id="4749e39c" id="7dc170a9" />
<typedef-decl name="yomp_arena_def" type-id="01d2f680" id="b96f1909" />
<typedef-decl name="yomp_arena_event" type-id="1f72f073" id="52535bfe" />
<typedef-decl name="yomp_arena_event_kind" type-id="3ff5601b" id="e23ac3f9" />
<typedef-decl name="yomp_arena_info" type-id="8f0e9ba1" id="208a423a" />
<typedef-decl name="yomp_argument" type-id="5690f922" id="13598849" />
<typedef-decl name="yomp_atlas" type-id="97df6600" id="5a923e4d" />
<typedef-decl name="yomp_atlas_def" type-id="46fb2a64" id="e7eb705d" />
<typedef-decl name="yomp_atlas_edge" type-id="bb61ffc4" id="b9b2032f" />
<typedef-decl name="yomp_atlas_info" type-id="654bd8fd" id="a254b706" />
<typedef-decl name="yomp_atlas_node" type-id="f9d36fd5" id="79c0cea2" />
<typedef-decl name="yomp_blow" type-id="912a70c5" id="e7106aa6" />
<typedef-decl name="yomp_body" type-id="061bd961" id="3a950b42" />
<typedef-decl name="yomp_body_def" type-id="a6d2fe91" id="faf397f6" />
<typedef-decl name="yomp_body_state" type-id="d02f808f" id="680dfc28" />
<typedef-decl name="yomp_bounds" type-id="41b44cd4" id="954b376f" />
<typedef-decl name="yomp_brain" type-id="9822f3ff" id="7758649a" />
<typedef-decl name="yomp_brain_def" type-id="2887fc97" id="bac6eb5e" />
<typedef-decl name="yomp_brain_line" type-id="80bc329a" id="6f27d97d" />
<typedef-decl name="yomp_breach" type-id="04e31b9c" id="7aea968f" />
<typedef-decl name="yomp_cell" type-id="b1f945c9" id="c4ef96a6" />
<typedef-decl name="yomp_character" type-id="ca1da564" id="40684299" />
<typedef-decl name="yomp_character_def" type-id="4e8121f8" id="fcf37059" />
<typedef-decl name="yomp_class" type-id="3ff5601b" id="c17bd94e" />
<typedef-decl name="yomp_color" type-id="8f92235e" id="d9a491f1" />
<typedef-decl name="yomp_course" type-id="6c1f3dcc" id="61cfee43" />
<typedef-decl name="yomp_course_def" type-id="a39b4d90" id="89dc992b" />
<typedef-decl name="yomp_course_info" type-id="bb145791" id="99c07368" />
<typedef-decl name="yomp_crew" type-id="4616d034" id="5422525b" />
<typedef-decl name="yomp_crew_def" type-id="492b04a8" id="1fd3dd53" />
<typedef-decl name="yomp_crew_event" type-id="584acb2b" id="b247f9a4" />
<typedef-decl name="yomp_crew_event_kind" type-id="3ff5601b" id="8886fd3f" />
<typedef-decl name="yomp_crew_info" type-id="17ab18c9" id="86ecc230" />
<typedef-decl name="yomp_crowd" type-id="0c3c634a" id="3d100ff3" />
<typedef-decl name="yomp_crowd_def" type-id="ae021bee" id="f22968bb" />
<typedef-decl name="yomp_crowd_event" type-id="54c1e5cd" id="142de8fc" />
<typedef-decl name="yomp_crowd_event_kind" type-id="3ff5601b" id="1565efc7" />
<typedef-decl name="yomp_draw" type-id="7430995f" id="b2f1fc58" />
<typedef-decl name="yomp_driver" type-id="2664dfe3" id="25e81970" />
<typedef-decl name="yomp_edge_kind" type-id="3ff5601b" id="3137d7ba" />
<typedef-decl name="yomp_enemy_def" type-id="e1934427" id="26ce2af6" />
<typedef-decl name="yomp_enemy_info" type-id="13beb0ac" id="14659643" />
<typedef-decl name="yomp_errand" type-id="eef1cec1" id="5f1fe5da" />
<typedef-decl name="yomp_errand_kind" type-id="3ff5601b" id="6812d355" />
<typedef-decl name="yomp_error" type-id="e5eb0875" id="385891f8" />
<typedef-decl name="yomp_failure" type-id="6ba4b905" id="e9905104" />
<typedef-decl name="yomp_field" type-id="ed990cdb" id="82b45f9a" />
<typedef-decl name="yomp_field_sample" type-id="fda017f6" id="f3a20f6d" />
<typedef-decl name="yomp_footing" type-id="3ff5601b" id="e1d18a22" />
<typedef-decl name="yomp_graph" type-id="14340d13" id="68104756" />
<typedef-decl name="yomp_graph_def" type-id="28c3721b" id="7031afca" />
<typedef-decl name="yomp_graph_edge" type-id="e79799e9" id="75e286d6" />
<typedef-decl name="yomp_graph_info" type-id="e796c9f8" id="b038fb6f" />
<typedef-decl name="yomp_graph_query" type-id="a5b62c80" id="4431e739" />
<typedef-decl name="yomp_graph_route" type-id="6daa0189" id="2e12f3d8" />
<typedef-decl name="yomp_graph_route_info" type-id="9ba4b9da" id="ed65c5c5" />
<typedef-decl name="yomp_graph_search_def" type-id="bee5a8ec" id="987f967b" />
<typedef-decl name="yomp_grid" type-id="19a4b74d" id="97227b76" />
<typedef-decl name="yomp_grid_build_def" type-id="b7224fd2" id="a7018371" />
<typedef-decl name="yomp_grid_def" type-id="efec795d" id="7b06d7aa" />
<typedef-decl name="yomp_grid_info" type-id="3bf5e206" id="db4cbccf" />
<typedef-decl name="yomp_grid_points" type-id="3ff5601b" id="53293f00" />
<typedef-decl name="yomp_grid_query" type-id="a9975ada" id="9aff0119" />
<typedef-decl name="yomp_grid_search_def" type-id="ef36768a" id="422dbb1b" />
<typedef-decl name="yomp_helm" type-id="36d42a1d" id="105c4ce2" />
<typedef-decl name="yomp_history" type-id="d6798293" id="69e69f26" />
<typedef-decl name="yomp_history_def" type-id="594abf9b" id="8f16b03a" />
<typedef-decl name="yomp_id" type-id="9c313c2d" id="a973c0d3" />
<typedef-decl name="yomp_integration" type-id="3ff5601b" id="4caaf6b0" />
<typedef-decl name="yomp_intent" type-id="e75db66f" id="30609b1c" />
<typedef-decl name="yomp_item_def" type-id="bd1b522e" id="c66f913d" />
<typedef-decl name="yomp_keys" type-id="8f92235e" id="51944eb2" />
<typedef-decl name="yomp_leaf" type-id="e9a80ef9" id="334c290a" />
<typedef-decl name="yomp_mechanism" type-id="5541843a" id="d5a47823" />
<typedef-decl name="yomp_member_def" type-id="8a171567" id="cf331b0c" />
<typedef-decl name="yomp_member_info" type-id="ff7ac3ec" id="11456485" />
<typedef-decl name="yomp_mesh" type-id="63137128" id="74e84197" />
<typedef-decl name="yomp_mesh_build_def" type-id="27b2d67b" id="83b3dcfc" />
<typedef-decl name="yomp_mesh_def" type-id="89908d3c" id="07cb743f" />
<typedef-decl name="yomp_mesh_hop" type-id="9efa7dd8" id="11032827" />
<typedef-decl name="yomp_mesh_info" type-id="b37f0d55" id="70fd7604" />
<typedef-decl name="yomp_mesh_link_def" type-id="5c962039" id="dff1f97c" />
<typedef-decl name="yomp_mesh_place" type-id="e7a4ec4c" id="47cdc3cb" />
<typedef-decl name="yomp_mesh_query" type-id="f2633993" id="c119bd1c" />
<typedef-decl name="yomp_mesh_ray" type-id="4246146f" id="7a78347c" />
<typedef-decl name="yomp_motion" type-id="33044deb" id="72a68dfc" />
<typedef-decl name="yomp_moves" type-id="3ff5601b" id="756ffd18" />
<typedef-decl name="yomp_node_kind" type-id="3ff5601b" id="db00cab5" />
<typedef-decl name="yomp_observation" type-id="9a55e391" id="de9c0178" />
<typedef-decl name="yomp_outcome" type-id="3ff5601b" id="794c65ea" />
<typedef-decl name="yomp_pack" type-id="8513c60c" id="3ee7cd37" />
<typedef-decl name="yomp_pack_def" type-id="ef1745d0" id="ceebeb9f" />
<typedef-decl name="yomp_parallel_for" type-id="daf38786" id="e88a4da1" />
<typedef-decl name="yomp_path" type-id="85e4696a" id="42173025" />
<typedef-decl name="yomp_path_def" type-id="bcc4eace" id="9c016305" />
<typedef-decl name="yomp_path_info" type-id="09ff1d5b" id="014ee84e" />
<typedef-decl name="yomp_physics" type-id="b4e01576" id="4ad73e67" />
<typedef-decl name="yomp_piece_def" type-id="cdf69bc9" id="7889c7e4" />
<typedef-decl name="yomp_piece_kind" type-id="3ff5601b" id="467d80bb" />
<typedef-decl name="yomp_pilot_def" type-id="0f6b9b9d" id="2a4b7010" />
<typedef-decl name="yomp_pilot_info" type-id="9393ff46" id="425aa711" />
<typedef-decl name="yomp_pilot_state" type-id="3ff5601b" id="a045a96a" />
<typedef-decl name="yomp_presence" type-id="3ff5601b" id="02ad0a53" />
<typedef-decl name="yomp_pricing" type-id="3ff5601b" id="ec44bfe8" />
<typedef-decl name="yomp_progress" type-id="3ff5601b" id="4c82a021" />
<typedef-decl name="yomp_query" type-id="a7e075c7" id="20a52432" />
<typedef-decl name="yomp_reached_cell" type-id="339f6136" id="d91522d1" />
<typedef-decl name="yomp_rig" type-id="d3ff1ed5" id="4444d680" />
<typedef-decl name="yomp_role" type-id="3ff5601b" id="a85dbab6" />
<typedef-decl name="yomp_run" type-id="baf46a1e" id="6cfff287" />
<typedef-decl name="yomp_run_def" type-id="ab32cb82" id="f9e6ff4f" />
<typedef-decl name="yomp_run_info" type-id="746607a7" id="f3771934" />
<typedef-decl name="yomp_run_loss" type-id="93bbaeb4" id="96a871f7" />
<typedef-decl name="yomp_run_spawn" type-id="0583bb76" id="62d36c37" />
<typedef-decl name="yomp_run_state" type-id="3ff5601b" id="00a26e8d" />
<typedef-decl name="yomp_run_unit" type-id="099a23a9" id="9a3f2cb6" />
<typedef-decl name="yomp_scene" type-id="83690ebf" id="19f0fbce" />
<typedef-decl name="yomp_scene_def" type-id="ac7a9c57" id="19a01c92" />
<typedef-decl name="yomp_scene_info" type-id="6c131a3c" id="3a3f5597" />
<typedef-decl name="yomp_search_method" type-id="3ff5601b" id="e2669fa2" />
<typedef-decl name="yomp_shape_def" type-id="58215016" id="c6caee43" />
<typedef-decl name="yomp_shape_kind" type-id="3ff5601b" id="7fe02d3e" />
<typedef-decl name="yomp_sight" type-id="416870f2" id="66dccd3b" />
<typedef-decl name="yomp_snapshot_info" type-id="d901ce12" id="76a4a2d3" />
<typedef-decl name="yomp_stage" type-id="a7ee77c9" id="7ec978f8" />
<typedef-decl name="yomp_stage_event" type-id="abd0b45e" id="1204063f" />
<typedef-decl name="yomp_stage_event_kind" type-id="3ff5601b" id="1cc2c922" />
<typedef-decl name="yomp_stage_info" type-id="52eddb1a" id="11a24725" />
<typedef-decl name="yomp_status" type-id="3ff5601b" id="fc980310" />
<typedef-decl name="yomp_steering" type-id="f689e77e" id="215b79c5" />
<typedef-decl name="yomp_steering_info" type-id="8026ac47" id="cd1c97ae" />
<typedef-decl name="yomp_steering_kind" type-id="3ff5601b" id="5acc01a0" />
<typedef-decl name="yomp_surcharge" type-id="fbe74d8d" id="1736d548" />
<typedef-decl name="yomp_task" type-id="7c5064e4" id="c2a58673" />
<typedef-decl name="yomp_team" type-id="5ef9d750" id="2ff0bde7" />
<typedef-decl name="yomp_team_def" type-id="5f1a2554" id="9205c66f" />
<typedef-decl name="yomp_team_info" type-id="724a278d" id="4e6494d4" />
<typedef-decl name="yomp_team_part" type-id="1501206c" id="a18fd1dd" />
<typedef-decl name="yomp_team_state" type-id="3ff5601b" id="a042c4ad" />
<typedef-decl name="yomp_teleport" type-id="e6f369ea" id="fd1692f1" />
<typedef-decl name="yomp_teleport_phase" type-id="3ff5601b" id="d29f9651" />
<typedef-decl name="yomp_terrain_mode" type-id="3ff5601b" id="49a13203" />
<typedef-decl name="yomp_tiles_def" type-id="d26db62e" id="a5b0cd33" />
<typedef-decl name="yomp_traced_node" type-id="ab185c77" id="0ab1f3ca" />
<typedef-decl name="yomp_turn" type-id="729c7a7e" id="e2c82545" />
<typedef-decl name="yomp_unit_def" type-id="4b9121e3" id="1564f9ac" />
<typedef-decl name="yomp_unit_info" type-id="c8b32b20" id="0b14bda5" />
<typedef-decl name="yomp_unit_state" type-id="3ff5601b" id="8ef5e316" />
<typedef-decl name="yomp_vec2" type-id="fe4f23b1" id="b2c1ddca" />
<typedef-decl name="yomp_vectors" type-id="3ff5601b" id="646d0722" />
<typedef-decl name="yomp_verdict" type-id="3ff5601b" id="230acdcf" />
<typedef-decl name="yomp_view" type-id="3ff5601b" id="46dc576f" />
<typedef-decl name="yomp_whereabouts" type-id="0f40cc8e" id="7e0e2b37" />
<typedef-decl name="yomp_wiring" type-id="1cd23379" id="2438b34c" />
<typedef-decl name="yomp_world" type-id="f1734a67" id="e3315dc2" />
<typedef-decl name="yomp_world_def" type-id="b2449aef" id="d3a29276" />
<typedef-decl name="yomp_world_info" type-id="914d1a54" id="a6c484c3" />
<array-type-def dimensions="1" type-id="b96825af" size-in-bits="8" id="0f44e2af">
<subrange length="1" type-id="f0981eeb" id="52f813b4" />
</array-type-def>
<array-type-def dimensions="1" type-id="b96825af" size-in-bits="16" id="0f4b9e74">
<subrange length="2" type-id="f0981eeb" id="52efc4ef" />
</array-type-def>
<array-type-def dimensions="1" type-id="b96825af" size-in-bits="24" id="d3490169">
<subrange length="3" type-id="f0981eeb" id="56f209d2" />
</array-type-def>
<array-type-def dimensions="1" type-id="b96825af" size-in-bits="40" id="0f4ddd0b">
<subrange length="5" type-id="f0981eeb" id="53010e10" />
</array-type-def>
<array-type-def dimensions="1" type-id="b96825af" size-in-bits="48" id="0f562bd0">
<subrange length="6" type-id="f0981eeb" id="52fa524b" />
</array-type-def>
<array-type-def dimensions="1" type-id="b96825af" size-in-bits="56" id="d3538ec5">
<subrange length="7" type-id="f0981eeb" id="16fc326e" />
</array-type-def>
<type-decl name="unsigned char" size-in-bits="8" id="002ac4a6" />
<type-decl name="unsigned int" size-in-bits="32" id="f0981eed" />
<type-decl name="unsigned long int" size-in-bits="64" id="f0981eeb" />
<type-decl name="unsigned short int" size-in-bits="16" id="f0981eec" />
<array-type-def dimensions="1" type-id="13598849" size-in-bits="512" id="e2778b78">
<subrange length="4" type-id="f0981eeb" id="16fe7105" />
</array-type-def>
<pointer-type-def type-id="c894953d" size-in-bits="64" id="d8e6b335" />
<qualified-type-def type-id="c894953d" const="yes" id="4ab96a04" />
<pointer-type-def type-id="4ab96a04" size-in-bits="64" id="cfe2266a" />
<qualified-type-def type-id="a84c031d" const="yes" id="9b45d938" />
<pointer-type-def type-id="9b45d938" size-in-bits="64" id="80f4b756" />
<pointer-type-def type-id="80f4b756" size-in-bits="64" id="7d3cd834" />
<qualified-type-def type-id="a0eb0f08" const="yes" id="c80c3491" />
<pointer-type-def type-id="c80c3491" size-in-bits="64" id="a6370261" />
<qualified-type-def type-id="a6c45d85" const="yes" id="73f3791e" />
<pointer-type-def type-id="73f3791e" size-in-bits="64" id="bc47ccdc" />
<qualified-type-def type-id="8f92235e" const="yes" id="b9930aae" />
<pointer-type-def type-id="b9930aae" size-in-bits="64" id="a6798dcc" />
<qualified-type-def type-id="bd69bbdf" const="yes" id="e97d53ef" />
<pointer-type-def type-id="e97d53ef" size-in-bits="64" id="554adf1f" />
<qualified-type-def type-id="31a52b67" const="yes" id="5f967997" />
<pointer-type-def type-id="5f967997" size-in-bits="64" id="36e1a487" />
<qualified-type-def type-id="7dc170a9" const="yes" id="b4ccbdb9" />
<pointer-type-def type-id="b4ccbdb9" size-in-bits="64" id="314e6e69" />
<qualified-type-def type-id="b96f1909" const="yes" id="15b6bc39" />
<pointer-type-def type-id="15b6bc39" size-in-bits="64" id="41aa11e9" />
<qualified-type-def type-id="5a923e4d" const="yes" id="ea0e257d" />
<pointer-type-def type-id="ea0e257d" size-in-bits="64" id="cb44c7f5" />
<qualified-type-def type-id="e7eb705d" const="yes" id="d67e286d" />
<pointer-type-def type-id="d67e286d" size-in-bits="64" id="ef9967c5" />
<qualified-type-def type-id="e7106aa6" const="yes" id="1567d5d6" />
<pointer-type-def type-id="1567d5d6" size-in-bits="64" id="ae75dbb4" />
<qualified-type-def type-id="3a950b42" const="yes" id="6b654c72" />
<pointer-type-def type-id="6b654c72" size-in-bits="64" id="68772e88" />
<qualified-type-def type-id="faf397f6" const="yes" id="ee7bd806" />
<pointer-type-def type-id="ee7bd806" size-in-bits="64" id="98f54d44" />
<qualified-type-def type-id="954b376f" const="yes" id="5d093c3f" />
<pointer-type-def type-id="5d093c3f" size-in-bits="64" id="8a89950f" />
<qualified-type-def type-id="7758649a" const="yes" id="d343ecaa" />
<pointer-type-def type-id="d343ecaa" size-in-bits="64" id="13ed4d80" />
<qualified-type-def type-id="bac6eb5e" const="yes" id="fb208e0e" />
<pointer-type-def type-id="fb208e0e" size-in-bits="64" id="783fc2ac" />
<qualified-type-def type-id="6f27d97d" const="yes" id="458f44cd" />
<pointer-type-def type-id="458f44cd" size-in-bits="64" id="678977a5" />
<qualified-type-def type-id="40684299" const="yes" id="33229769" />
<pointer-type-def type-id="33229769" size-in-bits="64" id="c2741e79" />
<qualified-type-def type-id="fcf37059" const="yes" id="34e273c9" />
<pointer-type-def type-id="34e273c9" size-in-bits="64" id="237c6e59" />
<qualified-type-def type-id="61cfee43" const="yes" id="637f44b3" />
<pointer-type-def type-id="637f44b3" size-in-bits="64" id="3a58fcdb" />
<qualified-type-def type-id="89dc992b" const="yes" id="f93e557b" />
<pointer-type-def type-id="f93e557b" size-in-bits="64" id="ae204e83" />
<qualified-type-def type-id="5422525b" const="yes" id="ce32092b" />
<pointer-type-def type-id="ce32092b" size-in-bits="64" id="99c42c93" />
<qualified-type-def type-id="1fd3dd53" const="yes" id="939c77c3" />
<pointer-type-def type-id="939c77c3" size-in-bits="64" id="4850c3cb" />
<qualified-type-def type-id="3d100ff3" const="yes" id="b3cda2e3" />
<pointer-type-def type-id="b3cda2e3" size-in-bits="64" id="d5b7426b" />
<qualified-type-def type-id="f22968bb" const="yes" id="0a417e8b" />
<pointer-type-def type-id="0a417e8b" size-in-bits="64" id="c61a5773" />
<qualified-type-def type-id="b2f1fc58" const="yes" id="2b26ade8" />
<pointer-type-def type-id="2b26ade8" size-in-bits="64" id="afe38866" />
<qualified-type-def type-id="26ce2af6" const="yes" id="1b4da6a6" />
<pointer-type-def type-id="1b4da6a6" size-in-bits="64" id="873d2e64" />
<qualified-type-def type-id="5f1fe5da" const="yes" id="f10e0c6a" />
<pointer-type-def type-id="f10e0c6a" size-in-bits="64" id="b91d48c0" />
<qualified-type-def type-id="82b45f9a" const="yes" id="8d85adca" />
<pointer-type-def type-id="8d85adca" size-in-bits="64" id="a970b7a0" />
<qualified-type-def type-id="68104756" const="yes" id="b81a2a86" />
<pointer-type-def type-id="b81a2a86" size-in-bits="64" id="7d312cc4" />
<qualified-type-def type-id="7031afca" const="yes" id="d0b89dda" />
<pointer-type-def type-id="d0b89dda" size-in-bits="64" id="82a0a0d0" />
<qualified-type-def type-id="75e286d6" const="yes" id="7535b606" />
<pointer-type-def type-id="7535b606" size-in-bits="64" id="af8dc744" />
<qualified-type-def type-id="4431e739" const="yes" id="2a5d9b49" />
<pointer-type-def type-id="2a5d9b49" size-in-bits="64" id="145b9cd9" />
<qualified-type-def type-id="2e12f3d8" const="yes" id="19702708" />
<pointer-type-def type-id="19702708" size-in-bits="64" id="2d8d9a86" />
<pointer-type-def type-id="2d8d9a86" size-in-bits="64" id="61ea7cc4" />
<qualified-type-def type-id="987f967b" const="yes" id="ea48e94b" />
<pointer-type-def type-id="ea48e94b" size-in-bits="64" id="31c763b3" />
<qualified-type-def type-id="97227b76" const="yes" id="eeb796e6" />
<pointer-type-def type-id="eeb796e6" size-in-bits="64" id="97026324" />
<qualified-type-def type-id="a7018371" const="yes" id="b820f6c1" />
<pointer-type-def type-id="b820f6c1" size-in-bits="64" id="c6e4b3f1" />
<qualified-type-def type-id="7b06d7aa" const="yes" id="41677efa" />
<pointer-type-def type-id="41677efa" size-in-bits="64" id="c5eca170" />
<qualified-type-def type-id="9aff0119" const="yes" id="4ec32169" />
<pointer-type-def type-id="4ec32169" size-in-bits="64" id="402d5c79" />
<qualified-type-def type-id="422dbb1b" const="yes" id="7bc5d52b" />
<pointer-type-def type-id="7bc5d52b" size-in-bits="64" id="d96e5093" />
<qualified-type-def type-id="105c4ce2" const="yes" id="ccf668f2" />
<pointer-type-def type-id="ccf668f2" size-in-bits="64" id="7fe70c08" />
<qualified-type-def type-id="69e69f26" const="yes" id="92746916" />
<pointer-type-def type-id="92746916" size-in-bits="64" id="c941a974" />
<qualified-type-def type-id="8f16b03a" const="yes" id="d6287b8a" />
<pointer-type-def type-id="d6287b8a" size-in-bits="64" id="c1ba9ce0" />
<qualified-type-def type-id="a973c0d3" const="yes" id="78af8c63" />
<pointer-type-def type-id="78af8c63" size-in-bits="64" id="4559d6eb" />
<qualified-type-def type-id="c66f913d" const="yes" id="1ecf48cd" />
<pointer-type-def type-id="1ecf48cd" size-in-bits="64" id="674fc3a5" />
<qualified-type-def type-id="51944eb2" const="yes" id="2e7e4f02" />
<pointer-type-def type-id="2e7e4f02" size-in-bits="64" id="58d69bf8" />
<qualified-type-def type-id="334c290a" const="yes" id="6857119a" />
<pointer-type-def type-id="6857119a" size-in-bits="64" id="f110d810" />
<qualified-type-def type-id="d5a47823" const="yes" id="880314b3" />
<pointer-type-def type-id="880314b3" size-in-bits="64" id="b5d96cdb" />
<qualified-type-def type-id="cf331b0c" const="yes" id="83352b9c" />
<pointer-type-def type-id="83352b9c" size-in-bits="64" id="42b3cf82" />
<qualified-type-def type-id="74e84197" const="yes" id="71d27447" />
<pointer-type-def type-id="71d27447" size-in-bits="64" id="9b4d4797" />
<qualified-type-def type-id="83b3dcfc" const="yes" id="e1fb3b4c" />
<pointer-type-def type-id="e1fb3b4c" size-in-bits="64" id="247e8192" />
<qualified-type-def type-id="07cb743f" const="yes" id="5c18b10f" />
<pointer-type-def type-id="5c18b10f" size-in-bits="64" id="1fdedd3f" />
<qualified-type-def type-id="dff1f97c" const="yes" id="8415ed0c" />
<pointer-type-def type-id="8415ed0c" size-in-bits="64" id="148452d2" />
<qualified-type-def type-id="c119bd1c" const="yes" id="0ec47aec" />
<pointer-type-def type-id="0ec47aec" size-in-bits="64" id="054d45b2" />
<qualified-type-def type-id="72a68dfc" const="yes" id="e2c220ec" />
<pointer-type-def type-id="e2c220ec" size-in-bits="64" id="bd9997b2" />
<qualified-type-def type-id="de9c0178" const="yes" id="964a2868" />
<pointer-type-def type-id="964a2868" size-in-bits="64" id="d8bd5fe6" />
<qualified-type-def type-id="3ee7cd37" const="yes" id="bc4dfde7" />
<pointer-type-def type-id="bc4dfde7" size-in-bits="64" id="3bc689b7" />
<qualified-type-def type-id="ceebeb9f" const="yes" id="d6f7066f" />
<pointer-type-def type-id="d6f7066f" size-in-bits="64" id="abdede9f" />
<qualified-type-def type-id="42173025" const="yes" id="bf2daef5" />
<pointer-type-def type-id="bf2daef5" size-in-bits="64" id="d3ea490d" />
<pointer-type-def type-id="d3ea490d" size-in-bits="64" id="c0d12865" />
<qualified-type-def type-id="9c016305" const="yes" id="250ac8b5" />
<pointer-type-def type-id="250ac8b5" size-in-bits="64" id="eef9d24d" />
<qualified-type-def type-id="4ad73e67" const="yes" id="79bf6f17" />
<pointer-type-def type-id="79bf6f17" size-in-bits="64" id="e55c1d07" />
<qualified-type-def type-id="7889c7e4" const="yes" id="18e244d4" />
<pointer-type-def type-id="18e244d4" size-in-bits="64" id="2a329bda" />
<qualified-type-def type-id="2a4b7010" const="yes" id="d0fc4a20" />
<pointer-type-def type-id="d0fc4a20" size-in-bits="64" id="07288dbe" />
<qualified-type-def type-id="4444d680" const="yes" id="71531110" />
<pointer-type-def type-id="71531110" size-in-bits="64" id="9fc41e4e" />
<qualified-type-def type-id="6cfff287" const="yes" id="5a5d7a37" />
<pointer-type-def type-id="5a5d7a37" size-in-bits="64" id="5e273ba7" />
<qualified-type-def type-id="f9e6ff4f" const="yes" id="534f689f" />
<pointer-type-def type-id="534f689f" size-in-bits="64" id="db01d4ef" />
<qualified-type-def type-id="19f0fbce" const="yes" id="cac2f41e" />
<pointer-type-def type-id="cac2f41e" size-in-bits="64" id="64e66ddc" />
<qualified-type-def type-id="19a01c92" const="yes" id="43dff582" />
<pointer-type-def type-id="43dff582" size-in-bits="64" id="818fb778" />
<qualified-type-def type-id="c6caee43" const="yes" id="b83c1013" />
<pointer-type-def type-id="b83c1013" size-in-bits="64" id="3f8d89bb" />
<qualified-type-def type-id="7ec978f8" const="yes" id="d5dd9c68" />
<pointer-type-def type-id="d5dd9c68" size-in-bits="64" id="eddcfbe6" />
<qualified-type-def type-id="215b79c5" const="yes" id="3c6ce6b5" />
<pointer-type-def type-id="3c6ce6b5" size-in-bits="64" id="be6f0c4d" />
<qualified-type-def type-id="1736d548" const="yes" id="4a6234b8" />
<pointer-type-def type-id="4a6234b8" size-in-bits="64" id="aa98c1d6" />
<qualified-type-def type-id="2ff0bde7" const="yes" id="a7a1f6d7" />
<pointer-type-def type-id="a7a1f6d7" size-in-bits="64" id="e0f7d047" />
<qualified-type-def type-id="9205c66f" const="yes" id="1f33587f" />
<pointer-type-def type-id="1f33587f" size-in-bits="64" id="72d40dcf" />
<qualified-type-def type-id="a5b0cd33" const="yes" id="7fd3a4c3" />
<pointer-type-def type-id="7fd3a4c3" size-in-bits="64" id="232c9acb" />
<qualified-type-def type-id="e2c82545" const="yes" id="fad9a375" />
<pointer-type-def type-id="fad9a375" size-in-bits="64" id="439c2e8d" />
<qualified-type-def type-id="1564f9ac" const="yes" id="3c381b1c" />
<pointer-type-def type-id="3c381b1c" size-in-bits="64" id="0252d602" />
<qualified-type-def type-id="b2c1ddca" const="yes" id="ca74129a" />
<pointer-type-def type-id="ca74129a" size-in-bits="64" id="64b96b10" />
<qualified-type-def type-id="e3315dc2" const="yes" id="09d8e1f2" />
<pointer-type-def type-id="09d8e1f2" size-in-bits="64" id="586b8708" />
<qualified-type-def type-id="d3a29276" const="yes" id="97f34586" />
<pointer-type-def type-id="97f34586" size-in-bits="64" id="dff6adc4" />
<pointer-type-def type-id="a0eb0f08" size-in-bits="64" id="7408d286" />
<pointer-type-def type-id="b59d7dce" size-in-bits="64" id="78c01427" />
<pointer-type-def type-id="a3560fa5" size-in-bits="64" id="8c3e51d9" />
<pointer-type-def type-id="10dc2a86" size-in-bits="64" id="62c6e220" />
<pointer-type-def type-id="c90a2610" size-in-bits="64" id="b010c302" />
<pointer-type-def type-id="a22d1736" size-in-bits="64" id="8dddec90" />
<pointer-type-def type-id="80b387f3" size-in-bits="64" id="817f6c77" />
<pointer-type-def type-id="2770d5f1" size-in-bits="64" id="4cae1e35" />
<pointer-type-def type-id="2a183ec1" size-in-bits="64" id="619ee3ed" />
<pointer-type-def type-id="cd72c3d6" size-in-bits="64" id="caffa290" />
<pointer-type-def type-id="578ae422" size-in-bits="64" id="60520c2c" />
<pointer-type-def type-id="4796200a" size-in-bits="64" id="3ee0c3b4" />
<pointer-type-def type-id="f2af365e" size-in-bits="64" id="cbab3fd8" />
<pointer-type-def type-id="6d4a8df3" size-in-bits="64" id="eb13bfb7" />
<pointer-type-def type-id="96ee24a5" size-in-bits="64" id="585e1de9" />
<pointer-type-def type-id="5b2fc4c8" size-in-bits="64" id="7882b21a" />
<pointer-type-def type-id="0f9022fd" size-in-bits="64" id="23fbd0f1" />
<pointer-type-def type-id="add6e811" size-in-bits="64" id="84812415" />
<pointer-type-def type-id="ce1aacf3" size-in-bits="64" id="24966f97" />
<pointer-type-def type-id="4d6e1427" size-in-bits="64" id="1a1f034b" />
<pointer-type-def type-id="7171f223" size-in-bits="64" id="f00ba6bf" />
<pointer-type-def type-id="de29156c" size-in-bits="64" id="df2dca8e" />
<pointer-type-def type-id="8f92235e" size-in-bits="64" id="90421557" />
<pointer-type-def type-id="c039af2e" size-in-bits="64" id="debb4ee8" />
<pointer-type-def type-id="48b5725f" size-in-bits="64" id="eaa32e2f" />
<pointer-type-def type-id="b469976e" size-in-bits="64" id="0d3caf00" />
<pointer-type-def type-id="bd69bbdf" size-in-bits="64" id="c7b07bd0" />
<pointer-type-def type-id="d2748724" size-in-bits="64" id="24ffa9af" />
<pointer-type-def type-id="7dc170a9" size-in-bits="64" id="a047ee6a" />
<pointer-type-def type-id="a047ee6a" size-in-bits="64" id="913c0ec0" />
<pointer-type-def type-id="b96f1909" size-in-bits="64" id="b1d122f6" />
<pointer-type-def type-id="52535bfe" size-in-bits="64" id="d6d87863" />
<pointer-type-def type-id="208a423a" size-in-bits="64" id="b0620389" />
<pointer-type-def type-id="5a923e4d" size-in-bits="64" id="2c7ab966" />
<pointer-type-def type-id="2c7ab966" size-in-bits="64" id="5131b2a4" />
<pointer-type-def type-id="e7eb705d" size-in-bits="64" id="b74cade2" />
<pointer-type-def type-id="b9b2032f" size-in-bits="64" id="70bb0b92" />
<pointer-type-def type-id="a254b706" size-in-bits="64" id="e3bac72d" />
<pointer-type-def type-id="79c0cea2" size-in-bits="64" id="dd0f9215" />
<pointer-type-def type-id="3a950b42" size-in-bits="64" id="a901f559" />
<pointer-type-def type-id="a901f559" size-in-bits="64" id="81156409" />
<pointer-type-def type-id="faf397f6" size-in-bits="64" id="1a1b4c79" />
<pointer-type-def type-id="680dfc28" size-in-bits="64" id="39a35d77" />
<pointer-type-def type-id="954b376f" size-in-bits="64" id="39c31f82" />
<pointer-type-def type-id="7758649a" size-in-bits="64" id="14944587" />
<pointer-type-def type-id="14944587" size-in-bits="64" id="1269af57" />
<pointer-type-def type-id="bac6eb5e" size-in-bits="64" id="5100160f" />
<pointer-type-def type-id="7aea968f" size-in-bits="64" id="eb5e28ba" />
<pointer-type-def type-id="fcf37059" size-in-bits="64" id="021a0bee" />
<pointer-type-def type-id="61cfee43" size-in-bits="64" id="26eaaf0a" />
<pointer-type-def type-id="26eaaf0a" size-in-bits="64" id="6371af60" />
<pointer-type-def type-id="89dc992b" size-in-bits="64" id="7ab40ad6" />
<pointer-type-def type-id="99c07368" size-in-bits="64" id="8c576fe9" />
<pointer-type-def type-id="5422525b" size-in-bits="64" id="022a5fe2" />
<qualified-type-def type-id="022a5fe2" const="yes" id="782bdf6d" />
<pointer-type-def type-id="782bdf6d" size-in-bits="64" id="74107cc5" />
<pointer-type-def type-id="022a5fe2" size-in-bits="64" id="30b4c7d8" />
<pointer-type-def type-id="1fd3dd53" size-in-bits="64" id="1abd4f3e" />
<pointer-type-def type-id="b247f9a4" size-in-bits="64" id="9bf5003b" />
<pointer-type-def type-id="86ecc230" size-in-bits="64" id="e29acf71" />
<pointer-type-def type-id="3d100ff3" size-in-bits="64" id="bcdddf08" />
<pointer-type-def type-id="bcdddf08" size-in-bits="64" id="73464286" />
<pointer-type-def type-id="f22968bb" size-in-bits="64" id="cf3685c4" />
<pointer-type-def type-id="142de8fc" size-in-bits="64" id="8e19ad6d" />
<pointer-type-def type-id="26ce2af6" size-in-bits="64" id="20f89f8f" />
<pointer-type-def type-id="14659643" size-in-bits="64" id="557599ea" />
<pointer-type-def type-id="5f1fe5da" size-in-bits="64" id="11725b89" />
<pointer-type-def type-id="385891f8" size-in-bits="64" id="736b5775" />
<pointer-type-def type-id="e9905104" size-in-bits="64" id="53391db5" />
<pointer-type-def type-id="82b45f9a" size-in-bits="64" id="8872cddb" />
<pointer-type-def type-id="8872cddb" size-in-bits="64" id="bdba3263" />
<pointer-type-def type-id="f3a20f6d" size-in-bits="64" id="c66736ac" />
<pointer-type-def type-id="68104756" size-in-bits="64" id="28555a83" />
<pointer-type-def type-id="28555a83" size-in-bits="64" id="275db80b" />
<pointer-type-def type-id="7031afca" size-in-bits="64" id="276e7f5b" />
<pointer-type-def type-id="75e286d6" size-in-bits="64" id="ab389ec1" />
<pointer-type-def type-id="b038fb6f" size-in-bits="64" id="92ced8ce" />
<pointer-type-def type-id="4431e739" size-in-bits="64" id="17618cc6" />
<pointer-type-def type-id="17618cc6" size-in-bits="64" id="ba90d784" />
<pointer-type-def type-id="ed65c5c5" size-in-bits="64" id="86352208" />
<pointer-type-def type-id="987f967b" size-in-bits="64" id="797bc17a" />
<pointer-type-def type-id="97227b76" size-in-bits="64" id="21882dbd" />
<pointer-type-def type-id="21882dbd" size-in-bits="64" id="605fc4b5" />
<pointer-type-def type-id="a7018371" size-in-bits="64" id="f80a0b20" />
<pointer-type-def type-id="7b06d7aa" size-in-bits="64" id="10d6d45d" />
<pointer-type-def type-id="db4cbccf" size-in-bits="64" id="c6bd944c" />
<pointer-type-def type-id="9aff0119" size-in-bits="64" id="ea71aa28" />
<pointer-type-def type-id="ea71aa28" size-in-bits="64" id="12eea126" />
<pointer-type-def type-id="422dbb1b" size-in-bits="64" id="35c4c138" />
<pointer-type-def type-id="105c4ce2" size-in-bits="64" id="354780ed" />
<pointer-type-def type-id="354780ed" size-in-bits="64" id="a68fb945" />
<pointer-type-def type-id="69e69f26" size-in-bits="64" id="c0f0a074" />
<pointer-type-def type-id="c0f0a074" size-in-bits="64" id="13cc6c1b" />
<pointer-type-def type-id="8f16b03a" size-in-bits="64" id="7748c2eb" />
<pointer-type-def type-id="a973c0d3" size-in-bits="64" id="1f5cdd22" />
<pointer-type-def type-id="30609b1c" size-in-bits="64" id="c2d51c37" />
<pointer-type-def type-id="c66f913d" size-in-bits="64" id="9b038de4" />
<pointer-type-def type-id="51944eb2" size-in-bits="64" id="d44aec89" />
<pointer-type-def type-id="334c290a" size-in-bits="64" id="d61c5be1" />
<pointer-type-def type-id="d5a47823" size-in-bits="64" id="efc86858" />
<pointer-type-def type-id="cf331b0c" size-in-bits="64" id="3d55ff0f" />
<pointer-type-def type-id="11456485" size-in-bits="64" id="7c72f06a" />
<pointer-type-def type-id="74e84197" size-in-bits="64" id="ff4bcbee" />
<pointer-type-def type-id="ff4bcbee" size-in-bits="64" id="a851c58c" />
<pointer-type-def type-id="83b3dcfc" size-in-bits="64" id="0a79e94b" />
<pointer-type-def type-id="07cb743f" size-in-bits="64" id="0b6eb17a" />
<pointer-type-def type-id="11032827" size-in-bits="64" id="7eaf8bee" />
<pointer-type-def type-id="70fd7604" size-in-bits="64" id="0ede3785" />
<pointer-type-def type-id="dff1f97c" size-in-bits="64" id="2c5bee21" />
<pointer-type-def type-id="47cdc3cb" size-in-bits="64" id="b2932dda" />
<pointer-type-def type-id="c119bd1c" size-in-bits="64" id="bd3f6923" />
<pointer-type-def type-id="bd3f6923" size-in-bits="64" id="f3d2592b" />
<pointer-type-def type-id="7a78347c" size-in-bits="64" id="a00ad9e7" />
<pointer-type-def type-id="72a68dfc" size-in-bits="64" id="dc27cf0b" />
<pointer-type-def type-id="de9c0178" size-in-bits="64" id="d6aa2019" />
<pointer-type-def type-id="3ee7cd37" size-in-bits="64" id="4e7cf18a" />
<pointer-type-def type-id="4e7cf18a" size-in-bits="64" id="2eb05ee0" />
<pointer-type-def type-id="ceebeb9f" size-in-bits="64" id="87c7f556" />
<pointer-type-def type-id="9c016305" size-in-bits="64" id="0bc607b4" />
<pointer-type-def type-id="014ee84e" size-in-bits="64" id="3fa861ab" />
<pointer-type-def type-id="4ad73e67" size-in-bits="64" id="515b5c7c" />
<pointer-type-def type-id="7889c7e4" size-in-bits="64" id="ffddb6d1" />
<pointer-type-def type-id="2a4b7010" size-in-bits="64" id="5f1b6fed" />
<pointer-type-def type-id="425aa711" size-in-bits="64" id="a49d63bc" />
<pointer-type-def type-id="20a52432" size-in-bits="64" id="7a0b3a1f" />
<pointer-type-def type-id="7a0b3a1f" size-in-bits="64" id="54aca16f" />
<pointer-type-def type-id="d91522d1" size-in-bits="64" id="bff9c5fc" />
<pointer-type-def type-id="6cfff287" size-in-bits="64" id="d7e8ae24" />
<pointer-type-def type-id="d7e8ae24" size-in-bits="64" id="f14a000a" />
<pointer-type-def type-id="f9e6ff4f" size-in-bits="64" id="a5ac9c70" />
<pointer-type-def type-id="f3771934" size-in-bits="64" id="fb6109cf" />
<pointer-type-def type-id="96a871f7" size-in-bits="64" id="91a53622" />
<pointer-type-def type-id="62d36c37" size-in-bits="64" id="5eedbb5c" />
<pointer-type-def type-id="9a3f2cb6" size-in-bits="64" id="64bfe7c1" />
<pointer-type-def type-id="19f0fbce" size-in-bits="64" id="7f94f5d7" />
<pointer-type-def type-id="7f94f5d7" size-in-bits="64" id="d47f3d47" />
<pointer-type-def type-id="19a01c92" size-in-bits="64" id="bddd737f" />
<pointer-type-def type-id="3a3f5597" size-in-bits="64" id="32da78ba" />
<pointer-type-def type-id="c6caee43" size-in-bits="64" id="f141d2cc" />
<pointer-type-def type-id="76a4a2d3" size-in-bits="64" id="66ca84d0" />
<pointer-type-def type-id="7ec978f8" size-in-bits="64" id="c32ecc51" />
<pointer-type-def type-id="c32ecc51" size-in-bits="64" id="bdabe5a1" />
<pointer-type-def type-id="1204063f" size-in-bits="64" id="29e2b934" />
<pointer-type-def type-id="11a24725" size-in-bits="64" id="276040d8" />
<pointer-type-def type-id="215b79c5" size-in-bits="64" id="3317fe44" />
<pointer-type-def type-id="cd1c97ae" size-in-bits="64" id="aa75fd2f" />
<pointer-type-def type-id="c2a58673" size-in-bits="64" id="255de356" />
<pointer-type-def type-id="2ff0bde7" size-in-bits="64" id="6e5d5166" />
<pointer-type-def type-id="6e5d5166" size-in-bits="64" id="08e6faa4" />
<pointer-type-def type-id="9205c66f" size-in-bits="64" id="fac0c5e2" />
<pointer-type-def type-id="4e6494d4" size-in-bits="64" id="137c8f2d" />
<pointer-type-def type-id="a18fd1dd" size-in-bits="64" id="de3430aa" />
<pointer-type-def type-id="fd1692f1" size-in-bits="64" id="39e56d88" />
<pointer-type-def type-id="a5b0cd33" size-in-bits="64" id="9429b254" />
<pointer-type-def type-id="0ab1f3ca" size-in-bits="64" id="1d262a6f" />
<pointer-type-def type-id="1564f9ac" size-in-bits="64" id="ddf81ba3" />
<pointer-type-def type-id="0b14bda5" size-in-bits="64" id="6dfc0716" />
<pointer-type-def type-id="b2c1ddca" size-in-bits="64" id="1a336b09" />
<pointer-type-def type-id="230acdcf" size-in-bits="64" id="27a406d8" />
<pointer-type-def type-id="7e0e2b37" size-in-bits="64" id="236b2184" />
<pointer-type-def type-id="2438b34c" size-in-bits="64" id="09bdf15f" />
<pointer-type-def type-id="e3315dc2" size-in-bits="64" id="839070cf" />
<pointer-type-def type-id="839070cf" size-in-bits="64" id="0161b87f" />
<pointer-type-def type-id="d3a29276" size-in-bits="64" id="04ce7e07" />
<pointer-type-def type-id="a6c484c3" size-in-bits="64" id="074c90e2" />
<type-decl name="void" id="48b5725f" />
<function-decl name="yomp_version" size-in-bits="64" elf-symbol-id="yomp_version">
<return type-id="80f4b756" />
</function-decl>
<function-decl name="yomp_abi_version" size-in-bits="64" elf-symbol-id="yomp_abi_version">
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_status_name" size-in-bits="64" elf-symbol-id="yomp_status_name">
<parameter type-id="fc980310" name="status" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="yomp_body_def_init" size-in-bits="64" elf-symbol-id="yomp_body_def_init">
<parameter type-id="1a1b4c79" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<parameter type-id="a0eb0f08" name="scale" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_body_create" size-in-bits="64" elf-symbol-id="yomp_body_create">
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="98f54d44" name="def" />
<parameter type-id="81156409" name="body" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_body_destroy" size-in-bits="64" elf-symbol-id="yomp_body_destroy">
<parameter type-id="a901f559" name="body" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_body_get_def" size-in-bits="64" elf-symbol-id="yomp_body_get_def">
<parameter type-id="68772e88" name="body" />
<parameter type-id="1a1b4c79" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_body_place" size-in-bits="64" elf-symbol-id="yomp_body_place">
<parameter type-id="68772e88" name="body" />
<parameter type-id="39a35d77" name="state" />
<parameter type-id="bd9997b2" name="motion" />
<parameter type-id="b5d96cdb" name="mechanisms" />
<parameter type-id="8f92235e" name="mechanism_count" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_body_step" size-in-bits="64" elf-symbol-id="yomp_body_step">
<parameter type-id="68772e88" name="body" />
<parameter type-id="39a35d77" name="state" />
<parameter type-id="51944eb2" name="keys" />
<parameter type-id="b5d96cdb" name="mechanisms" />
<parameter type-id="8f92235e" name="mechanism_count" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_body_get_physics" size-in-bits="64" elf-symbol-id="yomp_body_get_physics">
<parameter type-id="68772e88" name="body" />
<parameter type-id="515b5c7c" name="physics" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_course_def_init" size-in-bits="64" elf-symbol-id="yomp_course_def_init">
<parameter type-id="7ab40ad6" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_course_create" size-in-bits="64" elf-symbol-id="yomp_course_create">
<parameter type-id="ae204e83" name="def" />
<parameter type-id="6371af60" name="course" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_course_destroy" size-in-bits="64" elf-symbol-id="yomp_course_destroy">
<parameter type-id="26eaaf0a" name="course" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_course_get_info" size-in-bits="64" elf-symbol-id="yomp_course_get_info">
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="8c576fe9" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_course_edits" size-in-bits="64" elf-symbol-id="yomp_course_edits">
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="9c313c2d" name="revision" />
<parameter type-id="39c31f82" name="edits" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_course_add_piece" size-in-bits="64" elf-symbol-id="yomp_course_add_piece">
<parameter type-id="26eaaf0a" name="course" />
<parameter type-id="2a329bda" name="def" />
<parameter type-id="1f5cdd22" name="piece" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_course_change_piece" size-in-bits="64" elf-symbol-id="yomp_course_change_piece">
<parameter type-id="26eaaf0a" name="course" />
<parameter type-id="a973c0d3" name="piece" />
<parameter type-id="2a329bda" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_course_remove_piece" size-in-bits="64" elf-symbol-id="yomp_course_remove_piece">
<parameter type-id="26eaaf0a" name="course" />
<parameter type-id="a973c0d3" name="piece" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_course_get_piece" size-in-bits="64" elf-symbol-id="yomp_course_get_piece">
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="a973c0d3" name="piece" />
<parameter type-id="ffddb6d1" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_course_wire" size-in-bits="64" elf-symbol-id="yomp_course_wire">
<parameter type-id="26eaaf0a" name="course" />
<parameter type-id="a973c0d3" name="plate" />
<parameter type-id="a973c0d3" name="target" />
<parameter type-id="c894953d" name="wired" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_course_wires" size-in-bits="64" elf-symbol-id="yomp_course_wires">
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="a973c0d3" name="piece" />
<parameter type-id="1f5cdd22" name="pieces" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_course_mechanism_of" size-in-bits="64" elf-symbol-id="yomp_course_mechanism_of">
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="a973c0d3" name="piece" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_course_piece_of" size-in-bits="64" elf-symbol-id="yomp_course_piece_of">
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="8f92235e" name="mechanism" />
<return type-id="a973c0d3" />
</function-decl>
<function-decl name="yomp_course_draw" size-in-bits="64" elf-symbol-id="yomp_course_draw">
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="d8bd5fe6" name="observation" />
<parameter type-id="afe38866" name="draw" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_course" size-in-bits="64" elf-symbol-id="yomp_history_add_course">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="26eaaf0a" name="course" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_course_add_tiles" size-in-bits="64" elf-symbol-id="yomp_course_add_tiles">
<parameter type-id="26eaaf0a" name="course" />
<parameter type-id="2a329bda" name="piece" />
<parameter type-id="232c9acb" name="tiles" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_course_pieces" size-in-bits="64" elf-symbol-id="yomp_course_pieces">
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="8a89950f" name="bounds" />
<parameter type-id="8f92235e" name="kinds" />
<parameter type-id="1f5cdd22" name="pieces" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_course_advance" size-in-bits="64" elf-symbol-id="yomp_course_advance">
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="efc86858" name="mechanisms" />
<parameter type-id="8f92235e" name="count" />
<parameter type-id="a0eb0f08" name="seconds" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_course_predict" size-in-bits="64" elf-symbol-id="yomp_course_predict">
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="8f92235e" name="mechanism" />
<parameter type-id="c894953d" name="pressed" />
<parameter type-id="a0eb0f08" name="seconds" />
<parameter type-id="efc86858" name="state" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_course_mechanism_bounds" size-in-bits="64" elf-symbol-id="yomp_course_mechanism_bounds">
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="8f92235e" name="mechanism" />
<parameter type-id="b5d96cdb" name="state" />
<parameter type-id="39c31f82" name="bounds" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_piece_kind_name" size-in-bits="64" elf-symbol-id="yomp_piece_kind_name">
<parameter type-id="467d80bb" name="kind" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="yomp_piece_def_init" size-in-bits="64" elf-symbol-id="yomp_piece_def_init">
<parameter type-id="ffddb6d1" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<parameter type-id="3a58fcdb" name="course" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_arena_def_init" size-in-bits="64" elf-symbol-id="yomp_arena_def_init">
<parameter type-id="b1d122f6" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<parameter type-id="a0eb0f08" name="scale" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_arena_create" size-in-bits="64" elf-symbol-id="yomp_arena_create">
<parameter type-id="41aa11e9" name="def" />
<parameter type-id="913c0ec0" name="arena" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_arena_destroy" size-in-bits="64" elf-symbol-id="yomp_arena_destroy">
<parameter type-id="a047ee6a" name="arena" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_arena_add_actor" size-in-bits="64" elf-symbol-id="yomp_arena_add_actor">
<parameter type-id="a047ee6a" name="arena" />
<parameter type-id="554adf1f" name="def" />
<parameter type-id="1f5cdd22" name="actor" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_arena_remove_actor" size-in-bits="64" elf-symbol-id="yomp_arena_remove_actor">
<parameter type-id="a047ee6a" name="arena" />
<parameter type-id="a973c0d3" name="actor" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_arena_halt" size-in-bits="64" elf-symbol-id="yomp_arena_halt">
<parameter type-id="a047ee6a" name="arena" />
<parameter type-id="a973c0d3" name="agent" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_arena_place" size-in-bits="64" elf-symbol-id="yomp_arena_place">
<parameter type-id="a047ee6a" name="arena" />
<parameter type-id="a973c0d3" name="actor" />
<parameter type-id="b2c1ddca" name="position" />
<parameter type-id="b2c1ddca" name="facing" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_arena_set_health" size-in-bits="64" elf-symbol-id="yomp_arena_set_health">
<parameter type-id="a047ee6a" name="arena" />
<parameter type-id="a973c0d3" name="actor" />
<parameter type-id="a0eb0f08" name="health" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_arena_protect" size-in-bits="64" elf-symbol-id="yomp_arena_protect">
<parameter type-id="a047ee6a" name="arena" />
<parameter type-id="a973c0d3" name="actor" />
<parameter type-id="a0eb0f08" name="seconds" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_brain" size-in-bits="64" elf-symbol-id="yomp_history_add_brain">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="13ed4d80" name="brain" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_arena" size-in-bits="64" elf-symbol-id="yomp_history_add_arena">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="a047ee6a" name="arena" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_arena_strike" size-in-bits="64" elf-symbol-id="yomp_arena_strike">
<parameter type-id="a047ee6a" name="arena" />
<parameter type-id="ae75dbb4" name="blow" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_arena_read" size-in-bits="64" elf-symbol-id="yomp_arena_read">
<parameter type-id="314e6e69" name="arena" />
<parameter type-id="a973c0d3" name="agent" />
<parameter type-id="80f4b756" name="name" />
<parameter type-id="7408d286" name="value" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_arena_write" size-in-bits="64" elf-symbol-id="yomp_arena_write">
<parameter type-id="a047ee6a" name="arena" />
<parameter type-id="a973c0d3" name="agent" />
<parameter type-id="80f4b756" name="name" />
<parameter type-id="a0eb0f08" name="value" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_brain_def_init" size-in-bits="64" elf-symbol-id="yomp_brain_def_init">
<parameter type-id="5100160f" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_brain_create" size-in-bits="64" elf-symbol-id="yomp_brain_create">
<parameter type-id="783fc2ac" name="def" />
<parameter type-id="1269af57" name="brain" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_brain_destroy" size-in-bits="64" elf-symbol-id="yomp_brain_destroy">
<parameter type-id="14944587" name="brain" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_verdict_name" size-in-bits="64" elf-symbol-id="yomp_verdict_name">
<parameter type-id="230acdcf" name="verdict" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="yomp_brain_guard_text" size-in-bits="64" elf-symbol-id="yomp_brain_guard_text">
<return type-id="80f4b756" />
</function-decl>
<function-decl name="yomp_arena_get_actor" size-in-bits="64" elf-symbol-id="yomp_arena_get_actor">
<parameter type-id="314e6e69" name="arena" />
<parameter type-id="a973c0d3" name="actor" />
<parameter type-id="24ffa9af" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_arena_actors" size-in-bits="64" elf-symbol-id="yomp_arena_actors">
<parameter type-id="314e6e69" name="arena" />
<parameter type-id="1f5cdd22" name="actors" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_arena_events" size-in-bits="64" elf-symbol-id="yomp_arena_events">
<parameter type-id="314e6e69" name="arena" />
<parameter type-id="d6d87863" name="events" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_arena_set_traced" size-in-bits="64" elf-symbol-id="yomp_arena_set_traced">
<parameter type-id="a047ee6a" name="arena" />
<parameter type-id="a973c0d3" name="agent" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_arena_trace" size-in-bits="64" elf-symbol-id="yomp_arena_trace">
<parameter type-id="314e6e69" name="arena" />
<parameter type-id="1d262a6f" name="nodes" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_arena_get_info" size-in-bits="64" elf-symbol-id="yomp_arena_get_info">
<parameter type-id="314e6e69" name="arena" />
<parameter type-id="b0620389" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_arena_draw" size-in-bits="64" elf-symbol-id="yomp_arena_draw">
<parameter type-id="314e6e69" name="arena" />
<parameter type-id="afe38866" name="draw" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_actor_def_init" size-in-bits="64" elf-symbol-id="yomp_actor_def_init">
<parameter type-id="c7b07bd0" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<parameter type-id="a0eb0f08" name="scale" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_arena_actors_near" size-in-bits="64" elf-symbol-id="yomp_arena_actors_near">
<parameter type-id="a047ee6a" name="arena" />
<parameter type-id="b2c1ddca" name="center" />
<parameter type-id="a0eb0f08" name="radius" />
<parameter type-id="1f5cdd22" name="actors" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<parameter type-id="90421557" name="count" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_arena_sees" size-in-bits="64" elf-symbol-id="yomp_arena_sees">
<parameter type-id="314e6e69" name="arena" />
<parameter type-id="a973c0d3" name="from" />
<parameter type-id="a973c0d3" name="to" />
<parameter type-id="d8e6b335" name="sees" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_arena_alert" size-in-bits="64" elf-symbol-id="yomp_arena_alert">
<parameter type-id="a047ee6a" name="arena" />
<parameter type-id="a973c0d3" name="agent" />
<parameter type-id="b2c1ddca" name="position" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_arena_set_focus" size-in-bits="64" elf-symbol-id="yomp_arena_set_focus">
<parameter type-id="a047ee6a" name="arena" />
<parameter type-id="64b96b10" name="points" />
<parameter type-id="8f92235e" name="count" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_arena_step" size-in-bits="64" elf-symbol-id="yomp_arena_step">
<parameter type-id="a047ee6a" name="arena" />
<parameter type-id="a0eb0f08" name="dt" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crowd_def_init" size-in-bits="64" elf-symbol-id="yomp_crowd_def_init">
<parameter type-id="cf3685c4" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_unit_def_init" size-in-bits="64" elf-symbol-id="yomp_unit_def_init">
<parameter type-id="ddf81ba3" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<parameter type-id="586b8708" name="world" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_crowd_create" size-in-bits="64" elf-symbol-id="yomp_crowd_create">
<parameter type-id="839070cf" name="world" />
<parameter type-id="c61a5773" name="def" />
<parameter type-id="73464286" name="crowd" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crowd_destroy" size-in-bits="64" elf-symbol-id="yomp_crowd_destroy">
<parameter type-id="bcdddf08" name="crowd" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_crowd_add_unit" size-in-bits="64" elf-symbol-id="yomp_crowd_add_unit">
<parameter type-id="bcdddf08" name="crowd" />
<parameter type-id="0252d602" name="def" />
<parameter type-id="1f5cdd22" name="unit" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crowd_remove_unit" size-in-bits="64" elf-symbol-id="yomp_crowd_remove_unit">
<parameter type-id="bcdddf08" name="crowd" />
<parameter type-id="a973c0d3" name="unit" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crowd_push" size-in-bits="64" elf-symbol-id="yomp_crowd_push">
<parameter type-id="bcdddf08" name="crowd" />
<parameter type-id="a973c0d3" name="unit" />
<parameter type-id="b2c1ddca" name="offset" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crowd_place" size-in-bits="64" elf-symbol-id="yomp_crowd_place">
<parameter type-id="bcdddf08" name="crowd" />
<parameter type-id="a973c0d3" name="unit" />
<parameter type-id="b2c1ddca" name="position" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_crowd" size-in-bits="64" elf-symbol-id="yomp_history_add_crowd">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="bcdddf08" name="crowd" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crowd_events" size-in-bits="64" elf-symbol-id="yomp_crowd_events">
<parameter type-id="d5b7426b" name="crowd" />
<parameter type-id="8e19ad6d" name="events" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_helm_create" size-in-bits="64" elf-symbol-id="yomp_helm_create">
<parameter type-id="bcdddf08" name="crowd" />
<parameter type-id="a68fb945" name="helm" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_helm_destroy" size-in-bits="64" elf-symbol-id="yomp_helm_destroy">
<parameter type-id="354780ed" name="helm" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_steering_init" size-in-bits="64" elf-symbol-id="yomp_steering_init">
<parameter type-id="3317fe44" name="steering" />
<parameter type-id="b59d7dce" name="struct_size" />
<parameter type-id="7fe70c08" name="helm" />
<parameter type-id="5acc01a0" name="kind" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_helm_steer" size-in-bits="64" elf-symbol-id="yomp_helm_steer">
<parameter type-id="354780ed" name="helm" />
<parameter type-id="a973c0d3" name="unit" />
<parameter type-id="be6f0c4d" name="steering" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_helm_separate" size-in-bits="64" elf-symbol-id="yomp_helm_separate">
<parameter type-id="354780ed" name="helm" />
<parameter type-id="a973c0d3" name="unit" />
<parameter type-id="a0eb0f08" name="radius" />
<parameter type-id="a0eb0f08" name="strength" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_helm_step" size-in-bits="64" elf-symbol-id="yomp_helm_step">
<parameter type-id="354780ed" name="helm" />
<parameter type-id="a0eb0f08" name="dt" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_helm_get_unit" size-in-bits="64" elf-symbol-id="yomp_helm_get_unit">
<parameter type-id="7fe70c08" name="helm" />
<parameter type-id="a973c0d3" name="unit" />
<parameter type-id="aa75fd2f" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_helm" size-in-bits="64" elf-symbol-id="yomp_history_add_helm">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="354780ed" name="helm" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_unit_state_name" size-in-bits="64" elf-symbol-id="yomp_unit_state_name">
<parameter type-id="8ef5e316" name="state" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="yomp_crowd_get_unit" size-in-bits="64" elf-symbol-id="yomp_crowd_get_unit">
<parameter type-id="d5b7426b" name="crowd" />
<parameter type-id="a973c0d3" name="unit" />
<parameter type-id="6dfc0716" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crowd_units" size-in-bits="64" elf-symbol-id="yomp_crowd_units">
<parameter type-id="d5b7426b" name="crowd" />
<parameter type-id="1f5cdd22" name="units" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_crowd_positions" size-in-bits="64" elf-symbol-id="yomp_crowd_positions">
<parameter type-id="d5b7426b" name="crowd" />
<parameter type-id="1a336b09" name="positions" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_crowd_units_near" size-in-bits="64" elf-symbol-id="yomp_crowd_units_near">
<parameter type-id="d5b7426b" name="crowd" />
<parameter type-id="b2c1ddca" name="center" />
<parameter type-id="a0eb0f08" name="radius" />
<parameter type-id="1f5cdd22" name="units" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<parameter type-id="90421557" name="count" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crowd_draw" size-in-bits="64" elf-symbol-id="yomp_crowd_draw">
<parameter type-id="d5b7426b" name="crowd" />
<parameter type-id="afe38866" name="draw" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crowd_draw_field" size-in-bits="64" elf-symbol-id="yomp_crowd_draw_field">
<parameter type-id="d5b7426b" name="crowd" />
<parameter type-id="a973c0d3" name="unit" />
<parameter type-id="afe38866" name="draw" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crowd_send_to_area" size-in-bits="64" elf-symbol-id="yomp_crowd_send_to_area">
<parameter type-id="bcdddf08" name="crowd" />
<parameter type-id="a973c0d3" name="unit" />
<parameter type-id="b2c1ddca" name="center" />
<parameter type-id="b2c1ddca" name="size" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crowd_send" size-in-bits="64" elf-symbol-id="yomp_crowd_send">
<parameter type-id="bcdddf08" name="crowd" />
<parameter type-id="a973c0d3" name="unit" />
<parameter type-id="b2c1ddca" name="to" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crowd_halt" size-in-bits="64" elf-symbol-id="yomp_crowd_halt">
<parameter type-id="bcdddf08" name="crowd" />
<parameter type-id="a973c0d3" name="unit" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crowd_set_speed" size-in-bits="64" elf-symbol-id="yomp_crowd_set_speed">
<parameter type-id="bcdddf08" name="crowd" />
<parameter type-id="a973c0d3" name="unit" />
<parameter type-id="a0eb0f08" name="speed" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crowd_follow_points" size-in-bits="64" elf-symbol-id="yomp_crowd_follow_points">
<parameter type-id="bcdddf08" name="crowd" />
<parameter type-id="a973c0d3" name="unit" />
<parameter type-id="64b96b10" name="points" />
<parameter type-id="8f92235e" name="count" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crowd_follow_path" size-in-bits="64" elf-symbol-id="yomp_crowd_follow_path">
<parameter type-id="bcdddf08" name="crowd" />
<parameter type-id="a973c0d3" name="unit" />
<parameter type-id="d3ea490d" name="path" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_has_vectors" size-in-bits="64" elf-symbol-id="yomp_has_vectors">
<parameter type-id="646d0722" name="vectors" />
<return type-id="c894953d" />
</function-decl>
<function-decl name="yomp_crowd_step" size-in-bits="64" elf-symbol-id="yomp_crowd_step">
<parameter type-id="bcdddf08" name="crowd" />
<parameter type-id="a0eb0f08" name="dt" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_field_create" size-in-bits="64" elf-symbol-id="yomp_field_create">
<parameter type-id="839070cf" name="world" />
<parameter type-id="eef9d24d" name="def" />
<parameter type-id="bdba3263" name="field" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_field_destroy" size-in-bits="64" elf-symbol-id="yomp_field_destroy">
<parameter type-id="8872cddb" name="field" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_field_update" size-in-bits="64" elf-symbol-id="yomp_field_update">
<parameter type-id="8872cddb" name="field" />
<parameter type-id="8f92235e" name="budget" />
<parameter type-id="d8e6b335" name="current" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_field_refresh" size-in-bits="64" elf-symbol-id="yomp_field_refresh">
<parameter type-id="8872cddb" name="field" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_field" size-in-bits="64" elf-symbol-id="yomp_history_add_field">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="8872cddb" name="field" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_field_get_sample" size-in-bits="64" elf-symbol-id="yomp_field_get_sample">
<parameter type-id="a970b7a0" name="field" />
<parameter type-id="b2c1ddca" name="point" />
<parameter type-id="c66736ac" name="sample" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_query_follow_field" size-in-bits="64" elf-symbol-id="yomp_query_follow_field">
<parameter type-id="7a0b3a1f" name="query" />
<parameter type-id="a970b7a0" name="field" />
<parameter type-id="b2c1ddca" name="from" />
<parameter type-id="c0d12865" name="path" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_field_draw" size-in-bits="64" elf-symbol-id="yomp_field_draw">
<parameter type-id="a970b7a0" name="field" />
<parameter type-id="afe38866" name="draw" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_graph_def_init" size-in-bits="64" elf-symbol-id="yomp_graph_def_init">
<parameter type-id="276e7f5b" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_graph_create" size-in-bits="64" elf-symbol-id="yomp_graph_create">
<parameter type-id="82a0a0d0" name="def" />
<parameter type-id="275db80b" name="graph" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_graph_destroy" size-in-bits="64" elf-symbol-id="yomp_graph_destroy">
<parameter type-id="28555a83" name="graph" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_graph_positions" size-in-bits="64" elf-symbol-id="yomp_graph_positions">
<parameter type-id="7d312cc4" name="graph" />
<parameter type-id="1a336b09" name="positions" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_graph_edges" size-in-bits="64" elf-symbol-id="yomp_graph_edges">
<parameter type-id="7d312cc4" name="graph" />
<parameter type-id="ab389ec1" name="edges" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_graph_conditions" size-in-bits="64" elf-symbol-id="yomp_graph_conditions">
<parameter type-id="7d312cc4" name="graph" />
<parameter type-id="90421557" name="conditions" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_graph_edges_from" size-in-bits="64" elf-symbol-id="yomp_graph_edges_from">
<parameter type-id="7d312cc4" name="graph" />
<parameter type-id="8f92235e" name="node" />
<parameter type-id="90421557" name="edges" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_graph_get_info" size-in-bits="64" elf-symbol-id="yomp_graph_get_info">
<parameter type-id="7d312cc4" name="graph" />
<parameter type-id="92ced8ce" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_edge_kind_name" size-in-bits="64" elf-symbol-id="yomp_edge_kind_name">
<parameter type-id="3137d7ba" name="kind" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="yomp_edge_kind_color" size-in-bits="64" elf-symbol-id="yomp_edge_kind_color">
<parameter type-id="3137d7ba" name="kind" />
<return type-id="d9a491f1" />
</function-decl>
<function-decl name="yomp_graph_draw" size-in-bits="64" elf-symbol-id="yomp_graph_draw">
<parameter type-id="7d312cc4" name="graph" />
<parameter type-id="a0eb0f08" name="node_radius" />
<parameter type-id="afe38866" name="draw" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_graph_route_draw" size-in-bits="64" elf-symbol-id="yomp_graph_route_draw">
<parameter type-id="2d8d9a86" name="route" />
<parameter type-id="a0eb0f08" name="node_radius" />
<parameter type-id="afe38866" name="draw" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_graph_save" size-in-bits="64" elf-symbol-id="yomp_graph_save">
<parameter type-id="7d312cc4" name="graph" />
<parameter type-id="eaa32e2f" name="bytes" />
<parameter type-id="b59d7dce" name="capacity" />
<parameter type-id="78c01427" name="size" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_graph_load" size-in-bits="64" elf-symbol-id="yomp_graph_load">
<parameter type-id="eaa32e2f" name="bytes" />
<parameter type-id="b59d7dce" name="size" />
<parameter type-id="36e1a487" name="allocator" />
<parameter type-id="275db80b" name="graph" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_graph" size-in-bits="64" elf-symbol-id="yomp_history_add_graph">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="7d312cc4" name="graph" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_graph_query" size-in-bits="64" elf-symbol-id="yomp_history_add_graph_query">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="17618cc6" name="query" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_graph_search_def_init" size-in-bits="64" elf-symbol-id="yomp_graph_search_def_init">
<parameter type-id="797bc17a" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_graph_query_create" size-in-bits="64" elf-symbol-id="yomp_graph_query_create">
<parameter type-id="36e1a487" name="allocator" />
<parameter type-id="ba90d784" name="query" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_graph_query_destroy" size-in-bits="64" elf-symbol-id="yomp_graph_query_destroy">
<parameter type-id="17618cc6" name="query" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_graph_query_begin" size-in-bits="64" elf-symbol-id="yomp_graph_query_begin">
<parameter type-id="17618cc6" name="query" />
<parameter type-id="7d312cc4" name="graph" />
<parameter type-id="31c763b3" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_graph_query_resume" size-in-bits="64" elf-symbol-id="yomp_graph_query_resume">
<parameter type-id="17618cc6" name="query" />
<parameter type-id="8f92235e" name="budget" />
<parameter type-id="61ea7cc4" name="route" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_graph_query_find" size-in-bits="64" elf-symbol-id="yomp_graph_query_find">
<parameter type-id="17618cc6" name="query" />
<parameter type-id="7d312cc4" name="graph" />
<parameter type-id="31c763b3" name="def" />
<parameter type-id="61ea7cc4" name="route" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_graph_query_route_by" size-in-bits="64" elf-symbol-id="yomp_graph_query_route_by">
<parameter type-id="145b9cd9" name="query" />
<parameter type-id="e2669fa2" name="method" />
<return type-id="2d8d9a86" />
</function-decl>
<function-decl name="yomp_graph_query_cost_at" size-in-bits="64" elf-symbol-id="yomp_graph_query_cost_at">
<parameter type-id="145b9cd9" name="query" />
<parameter type-id="8f92235e" name="node" />
<return type-id="a0eb0f08" />
</function-decl>
<function-decl name="yomp_graph_query_edges_at" size-in-bits="64" elf-symbol-id="yomp_graph_query_edges_at">
<parameter type-id="145b9cd9" name="query" />
<parameter type-id="8f92235e" name="node" />
<parameter type-id="90421557" name="edges" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_graph_route_get_info" size-in-bits="64" elf-symbol-id="yomp_graph_route_get_info">
<parameter type-id="2d8d9a86" name="route" />
<parameter type-id="86352208" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_graph_route_edges" size-in-bits="64" elf-symbol-id="yomp_graph_route_edges">
<parameter type-id="2d8d9a86" name="route" />
<parameter type-id="90421557" name="edges" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_graph_route_expansions" size-in-bits="64" elf-symbol-id="yomp_graph_route_expansions">
<parameter type-id="2d8d9a86" name="route" />
<parameter type-id="90421557" name="nodes" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_search_method_name" size-in-bits="64" elf-symbol-id="yomp_search_method_name">
<parameter type-id="e2669fa2" name="method" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="yomp_grid_build_def_init" size-in-bits="64" elf-symbol-id="yomp_grid_build_def_init">
<parameter type-id="f80a0b20" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<parameter type-id="586b8708" name="world" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_grid_create_from_world" size-in-bits="64" elf-symbol-id="yomp_grid_create_from_world">
<parameter type-id="586b8708" name="world" />
<parameter type-id="c6e4b3f1" name="def" />
<parameter type-id="605fc4b5" name="grid" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_grid_def_init" size-in-bits="64" elf-symbol-id="yomp_grid_def_init">
<parameter type-id="10d6d45d" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_grid_destroy" size-in-bits="64" elf-symbol-id="yomp_grid_destroy">
<parameter type-id="21882dbd" name="grid" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_grid_create" size-in-bits="64" elf-symbol-id="yomp_grid_create">
<parameter type-id="c5eca170" name="def" />
<parameter type-id="605fc4b5" name="grid" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_grid_get_info" size-in-bits="64" elf-symbol-id="yomp_grid_get_info">
<parameter type-id="97026324" name="grid" />
<parameter type-id="c6bd944c" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_grid_cell_at" size-in-bits="64" elf-symbol-id="yomp_grid_cell_at">
<parameter type-id="97026324" name="grid" />
<parameter type-id="b2c1ddca" name="point" />
<return type-id="c4ef96a6" />
</function-decl>
<function-decl name="yomp_grid_center" size-in-bits="64" elf-symbol-id="yomp_grid_center">
<parameter type-id="97026324" name="grid" />
<parameter type-id="c4ef96a6" name="cell" />
<return type-id="b2c1ddca" />
</function-decl>
<function-decl name="yomp_grid_cost" size-in-bits="64" elf-symbol-id="yomp_grid_cost">
<parameter type-id="97026324" name="grid" />
<parameter type-id="c4ef96a6" name="cell" />
<return type-id="a0eb0f08" />
</function-decl>
<function-decl name="yomp_grid_set_cost" size-in-bits="64" elf-symbol-id="yomp_grid_set_cost">
<parameter type-id="21882dbd" name="grid" />
<parameter type-id="c4ef96a6" name="cell" />
<parameter type-id="a0eb0f08" name="cost" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_grid_draw" size-in-bits="64" elf-symbol-id="yomp_grid_draw">
<parameter type-id="97026324" name="grid" />
<parameter type-id="afe38866" name="draw" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_grid_path_def_init" size-in-bits="64" elf-symbol-id="yomp_grid_path_def_init">
<parameter type-id="0bc607b4" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<parameter type-id="97026324" name="grid" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_grid_search_def_init" size-in-bits="64" elf-symbol-id="yomp_grid_search_def_init">
<parameter type-id="35c4c138" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_grid_query_create" size-in-bits="64" elf-symbol-id="yomp_grid_query_create">
<parameter type-id="97026324" name="grid" />
<parameter type-id="36e1a487" name="allocator" />
<parameter type-id="12eea126" name="query" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_grid_query_destroy" size-in-bits="64" elf-symbol-id="yomp_grid_query_destroy">
<parameter type-id="ea71aa28" name="query" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_grid_query_begin" size-in-bits="64" elf-symbol-id="yomp_grid_query_begin">
<parameter type-id="ea71aa28" name="query" />
<parameter type-id="eef9d24d" name="def" />
<parameter type-id="d96e5093" name="search" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_grid_query_resume" size-in-bits="64" elf-symbol-id="yomp_grid_query_resume">
<parameter type-id="ea71aa28" name="query" />
<parameter type-id="8f92235e" name="budget" />
<parameter type-id="c0d12865" name="path" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_grid_query_find" size-in-bits="64" elf-symbol-id="yomp_grid_query_find">
<parameter type-id="ea71aa28" name="query" />
<parameter type-id="eef9d24d" name="def" />
<parameter type-id="d96e5093" name="search" />
<parameter type-id="c0d12865" name="path" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_grid_query_goal" size-in-bits="64" elf-symbol-id="yomp_grid_query_goal">
<parameter type-id="402d5c79" name="query" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_grid_query_reach" size-in-bits="64" elf-symbol-id="yomp_grid_query_reach">
<parameter type-id="ea71aa28" name="query" />
<parameter type-id="eef9d24d" name="def" />
<parameter type-id="a0eb0f08" name="most_cost" />
<parameter type-id="bff9c5fc" name="cells" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<parameter type-id="90421557" name="count" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_grid" size-in-bits="64" elf-symbol-id="yomp_history_add_grid">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="21882dbd" name="grid" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_grid_query" size-in-bits="64" elf-symbol-id="yomp_history_add_grid_query">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="ea71aa28" name="query" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_grid_prepare" size-in-bits="64" elf-symbol-id="yomp_grid_prepare">
<parameter type-id="21882dbd" name="grid" />
<parameter type-id="a0eb0f08" name="radius" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_harness_side_view" size-in-bits="64" elf-symbol-id="yomp_harness_side_view">
<parameter type-id="b1d122f6" name="def" />
<parameter type-id="9fc41e4e" name="rig" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_harness_steering_leaves" size-in-bits="64" elf-symbol-id="yomp_harness_steering_leaves">
<parameter type-id="354780ed" name="helm" />
<parameter type-id="d61c5be1" name="leaves" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_harness_top_down" size-in-bits="64" elf-symbol-id="yomp_harness_top_down">
<parameter type-id="b1d122f6" name="def" />
<parameter type-id="bcdddf08" name="crowd" />
<parameter type-id="586b8708" name="world" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_def_init" size-in-bits="64" elf-symbol-id="yomp_history_def_init">
<parameter type-id="7748c2eb" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_history_create" size-in-bits="64" elf-symbol-id="yomp_history_create">
<parameter type-id="c1ba9ce0" name="def" />
<parameter type-id="13cc6c1b" name="history" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_destroy" size-in-bits="64" elf-symbol-id="yomp_history_destroy">
<parameter type-id="c0f0a074" name="history" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_history_clear_objects" size-in-bits="64" elf-symbol-id="yomp_history_clear_objects">
<parameter type-id="c0f0a074" name="history" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_history_remove_snapshot" size-in-bits="64" elf-symbol-id="yomp_history_remove_snapshot">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="a973c0d3" name="snapshot" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_write" size-in-bits="64" elf-symbol-id="yomp_history_write">
<parameter type-id="c941a974" name="history" />
<parameter type-id="a973c0d3" name="snapshot" />
<parameter type-id="eaa32e2f" name="bytes" />
<parameter type-id="b59d7dce" name="capacity" />
<parameter type-id="78c01427" name="size" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_read" size-in-bits="64" elf-symbol-id="yomp_history_read">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="eaa32e2f" name="bytes" />
<parameter type-id="b59d7dce" name="size" />
<parameter type-id="1f5cdd22" name="snapshot" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_get_snapshot" size-in-bits="64" elf-symbol-id="yomp_history_get_snapshot">
<parameter type-id="c941a974" name="history" />
<parameter type-id="a973c0d3" name="snapshot" />
<parameter type-id="66ca84d0" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_save" size-in-bits="64" elf-symbol-id="yomp_history_save">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="1f5cdd22" name="snapshot" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_restore" size-in-bits="64" elf-symbol-id="yomp_history_restore">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="a973c0d3" name="snapshot" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_mesh_build_def_init" size-in-bits="64" elf-symbol-id="yomp_mesh_build_def_init">
<parameter type-id="0a79e94b" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<parameter type-id="586b8708" name="world" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_mesh_create_from_world" size-in-bits="64" elf-symbol-id="yomp_mesh_create_from_world">
<parameter type-id="586b8708" name="world" />
<parameter type-id="247e8192" name="def" />
<parameter type-id="a851c58c" name="mesh" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_mesh_create_from_tiles" size-in-bits="64" elf-symbol-id="yomp_mesh_create_from_tiles">
<parameter type-id="232c9acb" name="tiles" />
<parameter type-id="247e8192" name="def" />
<parameter type-id="a851c58c" name="mesh" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_mesh_prepare" size-in-bits="64" elf-symbol-id="yomp_mesh_prepare">
<parameter type-id="ff4bcbee" name="mesh" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_mesh_link_def_init" size-in-bits="64" elf-symbol-id="yomp_mesh_link_def_init">
<parameter type-id="2c5bee21" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_mesh_add_link" size-in-bits="64" elf-symbol-id="yomp_mesh_add_link">
<parameter type-id="ff4bcbee" name="mesh" />
<parameter type-id="148452d2" name="def" />
<parameter type-id="1f5cdd22" name="link" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_mesh_enable_link" size-in-bits="64" elf-symbol-id="yomp_mesh_enable_link">
<parameter type-id="ff4bcbee" name="mesh" />
<parameter type-id="a973c0d3" name="link" />
<parameter type-id="c894953d" name="enabled" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_mesh_remove_link" size-in-bits="64" elf-symbol-id="yomp_mesh_remove_link">
<parameter type-id="ff4bcbee" name="mesh" />
<parameter type-id="a973c0d3" name="link" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_mesh_destroy" size-in-bits="64" elf-symbol-id="yomp_mesh_destroy">
<parameter type-id="ff4bcbee" name="mesh" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_mesh_get_info" size-in-bits="64" elf-symbol-id="yomp_mesh_get_info">
<parameter type-id="9b4d4797" name="mesh" />
<parameter type-id="0ede3785" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_mesh_draw" size-in-bits="64" elf-symbol-id="yomp_mesh_draw">
<parameter type-id="9b4d4797" name="mesh" />
<parameter type-id="afe38866" name="draw" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_mesh" size-in-bits="64" elf-symbol-id="yomp_history_add_mesh">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="ff4bcbee" name="mesh" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_mesh_query" size-in-bits="64" elf-symbol-id="yomp_history_add_mesh_query">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="bd3f6923" name="query" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_mesh_query_locate" size-in-bits="64" elf-symbol-id="yomp_mesh_query_locate">
<parameter type-id="bd3f6923" name="query" />
<parameter type-id="b2c1ddca" name="point" />
<parameter type-id="b2932dda" name="place" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_mesh_query_nearest" size-in-bits="64" elf-symbol-id="yomp_mesh_query_nearest">
<parameter type-id="bd3f6923" name="query" />
<parameter type-id="b2c1ddca" name="point" />
<parameter type-id="b2932dda" name="place" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_mesh_query_random_point" size-in-bits="64" elf-symbol-id="yomp_mesh_query_random_point">
<parameter type-id="bd3f6923" name="query" />
<parameter type-id="b2c1ddca" name="from" />
<parameter type-id="9c313c2d" name="seed" />
<parameter type-id="b2932dda" name="place" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_mesh_def_init" size-in-bits="64" elf-symbol-id="yomp_mesh_def_init">
<parameter type-id="0b6eb17a" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_mesh_create" size-in-bits="64" elf-symbol-id="yomp_mesh_create">
<parameter type-id="1fdedd3f" name="def" />
<parameter type-id="a851c58c" name="mesh" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_mesh_query_create" size-in-bits="64" elf-symbol-id="yomp_mesh_query_create">
<parameter type-id="9b4d4797" name="mesh" />
<parameter type-id="36e1a487" name="allocator" />
<parameter type-id="f3d2592b" name="query" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_mesh_query_destroy" size-in-bits="64" elf-symbol-id="yomp_mesh_query_destroy">
<parameter type-id="bd3f6923" name="query" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_mesh_query_begin" size-in-bits="64" elf-symbol-id="yomp_mesh_query_begin">
<parameter type-id="bd3f6923" name="query" />
<parameter type-id="eef9d24d" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_mesh_query_resume" size-in-bits="64" elf-symbol-id="yomp_mesh_query_resume">
<parameter type-id="bd3f6923" name="query" />
<parameter type-id="8f92235e" name="budget" />
<parameter type-id="c0d12865" name="path" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_mesh_query_find" size-in-bits="64" elf-symbol-id="yomp_mesh_query_find">
<parameter type-id="bd3f6923" name="query" />
<parameter type-id="eef9d24d" name="def" />
<parameter type-id="c0d12865" name="path" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_mesh_query_hops" size-in-bits="64" elf-symbol-id="yomp_mesh_query_hops">
<parameter type-id="054d45b2" name="query" />
<parameter type-id="7eaf8bee" name="hops" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_mesh_query_cast_ray" size-in-bits="64" elf-symbol-id="yomp_mesh_query_cast_ray">
<parameter type-id="bd3f6923" name="query" />
<parameter type-id="b2c1ddca" name="from" />
<parameter type-id="b2c1ddca" name="to" />
<parameter type-id="a00ad9e7" name="ray" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_atlas_def_init" size-in-bits="64" elf-symbol-id="yomp_atlas_def_init">
<parameter type-id="b74cade2" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<parameter type-id="3a58fcdb" name="course" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_atlas_create" size-in-bits="64" elf-symbol-id="yomp_atlas_create">
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="ef9967c5" name="def" />
<parameter type-id="5131b2a4" name="atlas" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_atlas_destroy" size-in-bits="64" elf-symbol-id="yomp_atlas_destroy">
<parameter type-id="2c7ab966" name="atlas" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_atlas_update" size-in-bits="64" elf-symbol-id="yomp_atlas_update">
<parameter type-id="2c7ab966" name="atlas" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_atlas_get_info" size-in-bits="64" elf-symbol-id="yomp_atlas_get_info">
<parameter type-id="cb44c7f5" name="atlas" />
<parameter type-id="e3bac72d" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_atlas_graph" size-in-bits="64" elf-symbol-id="yomp_atlas_graph">
<parameter type-id="cb44c7f5" name="atlas" />
<return type-id="7d312cc4" />
</function-decl>
<function-decl name="yomp_atlas_holding" size-in-bits="64" elf-symbol-id="yomp_atlas_holding">
<parameter type-id="cb44c7f5" name="atlas" />
<parameter type-id="8f92235e" name="immune" />
<parameter type-id="b5d96cdb" name="mechanisms" />
<parameter type-id="8f92235e" name="mechanism_count" />
<parameter type-id="90421557" name="conditions" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_atlas_nodes" size-in-bits="64" elf-symbol-id="yomp_atlas_nodes">
<parameter type-id="cb44c7f5" name="atlas" />
<parameter type-id="dd0f9215" name="nodes" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_atlas_edges" size-in-bits="64" elf-symbol-id="yomp_atlas_edges">
<parameter type-id="cb44c7f5" name="atlas" />
<parameter type-id="70bb0b92" name="edges" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_atlas_edge_touches" size-in-bits="64" elf-symbol-id="yomp_atlas_edge_touches">
<parameter type-id="cb44c7f5" name="atlas" />
<parameter type-id="8f92235e" name="edge" />
<parameter type-id="90421557" name="mechanisms" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_atlas_nodes_at" size-in-bits="64" elf-symbol-id="yomp_atlas_nodes_at">
<parameter type-id="cb44c7f5" name="atlas" />
<parameter type-id="a973c0d3" name="piece" />
<parameter type-id="90421557" name="nodes" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_atlas_locate" size-in-bits="64" elf-symbol-id="yomp_atlas_locate">
<parameter type-id="cb44c7f5" name="atlas" />
<parameter type-id="bd9997b2" name="motion" />
<parameter type-id="b5d96cdb" name="mechanisms" />
<parameter type-id="8f92235e" name="mechanism_count" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_atlas_nearest" size-in-bits="64" elf-symbol-id="yomp_atlas_nearest">
<parameter type-id="cb44c7f5" name="atlas" />
<parameter type-id="b2c1ddca" name="point" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_atlas_arc" size-in-bits="64" elf-symbol-id="yomp_atlas_arc">
<parameter type-id="cb44c7f5" name="atlas" />
<parameter type-id="8f92235e" name="edge" />
<parameter type-id="1a336b09" name="points" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_atlas_draw" size-in-bits="64" elf-symbol-id="yomp_atlas_draw">
<parameter type-id="cb44c7f5" name="atlas" />
<parameter type-id="8f92235e" name="from" />
<parameter type-id="afe38866" name="draw" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_atlas_save" size-in-bits="64" elf-symbol-id="yomp_atlas_save">
<parameter type-id="cb44c7f5" name="atlas" />
<parameter type-id="eaa32e2f" name="bytes" />
<parameter type-id="b59d7dce" name="capacity" />
<parameter type-id="78c01427" name="size" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_atlas_load" size-in-bits="64" elf-symbol-id="yomp_atlas_load">
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="ef9967c5" name="def" />
<parameter type-id="eaa32e2f" name="bytes" />
<parameter type-id="b59d7dce" name="size" />
<parameter type-id="5131b2a4" name="atlas" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_atlas" size-in-bits="64" elf-symbol-id="yomp_history_add_atlas">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="2c7ab966" name="atlas" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crew_def_init" size-in-bits="64" elf-symbol-id="yomp_crew_def_init">
<parameter type-id="1abd4f3e" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_crew_create" size-in-bits="64" elf-symbol-id="yomp_crew_create">
<parameter type-id="cb44c7f5" name="atlas" />
<parameter type-id="4850c3cb" name="def" />
<parameter type-id="30b4c7d8" name="crew" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crew_destroy" size-in-bits="64" elf-symbol-id="yomp_crew_destroy">
<parameter type-id="022a5fe2" name="crew" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_pilot_def_init" size-in-bits="64" elf-symbol-id="yomp_pilot_def_init">
<parameter type-id="5f1b6fed" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_crew_add_pilot" size-in-bits="64" elf-symbol-id="yomp_crew_add_pilot">
<parameter type-id="022a5fe2" name="crew" />
<parameter type-id="07288dbe" name="def" />
<parameter type-id="1f5cdd22" name="pilot" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crew_remove_pilot" size-in-bits="64" elf-symbol-id="yomp_crew_remove_pilot">
<parameter type-id="022a5fe2" name="crew" />
<parameter type-id="a973c0d3" name="pilot" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crew_report_hit" size-in-bits="64" elf-symbol-id="yomp_crew_report_hit">
<parameter type-id="022a5fe2" name="crew" />
<parameter type-id="a973c0d3" name="pilot" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crew_clear_blocks" size-in-bits="64" elf-symbol-id="yomp_crew_clear_blocks">
<parameter type-id="022a5fe2" name="crew" />
<parameter type-id="a973c0d3" name="pilot" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crew_step" size-in-bits="64" elf-symbol-id="yomp_crew_step">
<parameter type-id="022a5fe2" name="crew" />
<parameter type-id="d8bd5fe6" name="observation" />
<parameter type-id="d44aec89" name="keys" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_crew" size-in-bits="64" elf-symbol-id="yomp_history_add_crew">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="022a5fe2" name="crew" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_errand_init" size-in-bits="64" elf-symbol-id="yomp_errand_init">
<parameter type-id="11725b89" name="errand" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_crew_send" size-in-bits="64" elf-symbol-id="yomp_crew_send">
<parameter type-id="022a5fe2" name="crew" />
<parameter type-id="a973c0d3" name="pilot" />
<parameter type-id="b91d48c0" name="errand" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crew_set_surcharges" size-in-bits="64" elf-symbol-id="yomp_crew_set_surcharges">
<parameter type-id="022a5fe2" name="crew" />
<parameter type-id="a973c0d3" name="pilot" />
<parameter type-id="aa98c1d6" name="surcharges" />
<parameter type-id="8f92235e" name="count" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_pack_def_init" size-in-bits="64" elf-symbol-id="yomp_pack_def_init">
<parameter type-id="87c7f556" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_pack_create" size-in-bits="64" elf-symbol-id="yomp_pack_create">
<parameter type-id="abdede9f" name="def" />
<parameter type-id="2eb05ee0" name="pack" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_pack_destroy" size-in-bits="64" elf-symbol-id="yomp_pack_destroy">
<parameter type-id="4e7cf18a" name="pack" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_enemy_def_init" size-in-bits="64" elf-symbol-id="yomp_enemy_def_init">
<parameter type-id="20f89f8f" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<parameter type-id="99c42c93" name="crew" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_pack_add_enemy" size-in-bits="64" elf-symbol-id="yomp_pack_add_enemy">
<parameter type-id="4e7cf18a" name="pack" />
<parameter type-id="022a5fe2" name="crew" />
<parameter type-id="a973c0d3" name="pilot" />
<parameter type-id="873d2e64" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_pack_remove_enemy" size-in-bits="64" elf-symbol-id="yomp_pack_remove_enemy">
<parameter type-id="4e7cf18a" name="pack" />
<parameter type-id="8f92235e" name="character" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_pack_report_hit" size-in-bits="64" elf-symbol-id="yomp_pack_report_hit">
<parameter type-id="4e7cf18a" name="pack" />
<parameter type-id="8f92235e" name="character" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_pack_set_wandering" size-in-bits="64" elf-symbol-id="yomp_pack_set_wandering">
<parameter type-id="4e7cf18a" name="pack" />
<parameter type-id="8f92235e" name="character" />
<parameter type-id="c894953d" name="wanders" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_pack_set_teleports" size-in-bits="64" elf-symbol-id="yomp_pack_set_teleports">
<parameter type-id="4e7cf18a" name="pack" />
<parameter type-id="8f92235e" name="character" />
<parameter type-id="c894953d" name="teleports" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_pack_hurry" size-in-bits="64" elf-symbol-id="yomp_pack_hurry">
<parameter type-id="4e7cf18a" name="pack" />
<parameter type-id="8f92235e" name="character" />
<parameter type-id="b2c1ddca" name="to" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_pack_step" size-in-bits="64" elf-symbol-id="yomp_pack_step">
<parameter type-id="4e7cf18a" name="pack" />
<parameter type-id="d8bd5fe6" name="observation" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_pack_teleports" size-in-bits="64" elf-symbol-id="yomp_pack_teleports">
<parameter type-id="3bc689b7" name="pack" />
<parameter type-id="39e56d88" name="requests" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_pack_get_enemy" size-in-bits="64" elf-symbol-id="yomp_pack_get_enemy">
<parameter type-id="3bc689b7" name="pack" />
<parameter type-id="8f92235e" name="character" />
<parameter type-id="557599ea" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_pack" size-in-bits="64" elf-symbol-id="yomp_history_add_pack">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="4e7cf18a" name="pack" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crew_get_pilot" size-in-bits="64" elf-symbol-id="yomp_crew_get_pilot">
<parameter type-id="99c42c93" name="crew" />
<parameter type-id="a973c0d3" name="pilot" />
<parameter type-id="a49d63bc" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crew_failures" size-in-bits="64" elf-symbol-id="yomp_crew_failures">
<parameter type-id="99c42c93" name="crew" />
<parameter type-id="a973c0d3" name="pilot" />
<parameter type-id="53391db5" name="failures" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_crew_get_intent" size-in-bits="64" elf-symbol-id="yomp_crew_get_intent">
<parameter type-id="022a5fe2" name="crew" />
<parameter type-id="a973c0d3" name="pilot" />
<parameter type-id="c2d51c37" name="intent" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crew_route" size-in-bits="64" elf-symbol-id="yomp_crew_route">
<parameter type-id="99c42c93" name="crew" />
<parameter type-id="a973c0d3" name="pilot" />
<parameter type-id="90421557" name="edges" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_crew_events" size-in-bits="64" elf-symbol-id="yomp_crew_events">
<parameter type-id="99c42c93" name="crew" />
<parameter type-id="9bf5003b" name="events" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_crew_get_info" size-in-bits="64" elf-symbol-id="yomp_crew_get_info">
<parameter type-id="99c42c93" name="crew" />
<parameter type-id="e29acf71" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_crew_draw" size-in-bits="64" elf-symbol-id="yomp_crew_draw">
<parameter type-id="99c42c93" name="crew" />
<parameter type-id="afe38866" name="draw" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_pilot_state_name" size-in-bits="64" elf-symbol-id="yomp_pilot_state_name">
<parameter type-id="a045a96a" name="state" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="yomp_scene_get_spawn_body" size-in-bits="64" elf-symbol-id="yomp_scene_get_spawn_body">
<parameter type-id="64e66ddc" name="scene" />
<parameter type-id="8f92235e" name="spawn" />
<parameter type-id="1a1b4c79" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_class_name" size-in-bits="64" elf-symbol-id="yomp_class_name">
<parameter type-id="c17bd94e" name="kind" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="yomp_item_def_init" size-in-bits="64" elf-symbol-id="yomp_item_def_init">
<parameter type-id="9b038de4" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<parameter type-id="64e66ddc" name="scene" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_scene_add_item" size-in-bits="64" elf-symbol-id="yomp_scene_add_item">
<parameter type-id="7f94f5d7" name="scene" />
<parameter type-id="674fc3a5" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_copy_item" size-in-bits="64" elf-symbol-id="yomp_scene_copy_item">
<parameter type-id="7f94f5d7" name="scene" />
<parameter type-id="8f92235e" name="item" />
<parameter type-id="b2c1ddca" name="center" />
<parameter type-id="b2c1ddca" name="size" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_change_item" size-in-bits="64" elf-symbol-id="yomp_scene_change_item">
<parameter type-id="7f94f5d7" name="scene" />
<parameter type-id="8f92235e" name="item" />
<parameter type-id="674fc3a5" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_get_item" size-in-bits="64" elf-symbol-id="yomp_scene_get_item">
<parameter type-id="64e66ddc" name="scene" />
<parameter type-id="8f92235e" name="item" />
<parameter type-id="9b038de4" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_run_def_init" size-in-bits="64" elf-symbol-id="yomp_run_def_init">
<parameter type-id="a5ac9c70" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_run_create" size-in-bits="64" elf-symbol-id="yomp_run_create">
<parameter type-id="64e66ddc" name="scene" />
<parameter type-id="db01d4ef" name="def" />
<parameter type-id="f14a000a" name="run" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_run_destroy" size-in-bits="64" elf-symbol-id="yomp_run_destroy">
<parameter type-id="d7e8ae24" name="run" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_run_step" size-in-bits="64" elf-symbol-id="yomp_run_step">
<parameter type-id="d7e8ae24" name="run" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_run_state_name" size-in-bits="64" elf-symbol-id="yomp_run_state_name">
<parameter type-id="00a26e8d" name="state" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="yomp_run_get_info" size-in-bits="64" elf-symbol-id="yomp_run_get_info">
<parameter type-id="5e273ba7" name="run" />
<parameter type-id="fb6109cf" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_run_spawns" size-in-bits="64" elf-symbol-id="yomp_run_spawns">
<parameter type-id="5e273ba7" name="run" />
<parameter type-id="5eedbb5c" name="spawns" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_run_units" size-in-bits="64" elf-symbol-id="yomp_run_units">
<parameter type-id="5e273ba7" name="run" />
<parameter type-id="64bfe7c1" name="units" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_run_losses" size-in-bits="64" elf-symbol-id="yomp_run_losses">
<parameter type-id="5e273ba7" name="run" />
<parameter type-id="91a53622" name="losses" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_run_send" size-in-bits="64" elf-symbol-id="yomp_run_send">
<parameter type-id="d7e8ae24" name="run" />
<parameter type-id="8f92235e" name="unit" />
<parameter type-id="b2c1ddca" name="to" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_run_set_person" size-in-bits="64" elf-symbol-id="yomp_run_set_person">
<parameter type-id="d7e8ae24" name="run" />
<parameter type-id="8f92235e" name="unit" />
<parameter type-id="c894953d" name="person" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_run_set_keys" size-in-bits="64" elf-symbol-id="yomp_run_set_keys">
<parameter type-id="d7e8ae24" name="run" />
<parameter type-id="8f92235e" name="unit" />
<parameter type-id="51944eb2" name="keys" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_run_world" size-in-bits="64" elf-symbol-id="yomp_run_world">
<parameter type-id="d7e8ae24" name="run" />
<return type-id="839070cf" />
</function-decl>
<function-decl name="yomp_run_crowd" size-in-bits="64" elf-symbol-id="yomp_run_crowd">
<parameter type-id="d7e8ae24" name="run" />
<return type-id="bcdddf08" />
</function-decl>
<function-decl name="yomp_run_arena" size-in-bits="64" elf-symbol-id="yomp_run_arena">
<parameter type-id="d7e8ae24" name="run" />
<return type-id="a047ee6a" />
</function-decl>
<function-decl name="yomp_run_course" size-in-bits="64" elf-symbol-id="yomp_run_course">
<parameter type-id="5e273ba7" name="run" />
<return type-id="3a58fcdb" />
</function-decl>
<function-decl name="yomp_run_stage" size-in-bits="64" elf-symbol-id="yomp_run_stage">
<parameter type-id="5e273ba7" name="run" />
<return type-id="eddcfbe6" />
</function-decl>
<function-decl name="yomp_run_atlas" size-in-bits="64" elf-symbol-id="yomp_run_atlas">
<parameter type-id="d7e8ae24" name="run" />
<parameter type-id="8f92235e" name="unit" />
<return type-id="2c7ab966" />
</function-decl>
<function-decl name="yomp_run_crew" size-in-bits="64" elf-symbol-id="yomp_run_crew">
<parameter type-id="d7e8ae24" name="run" />
<parameter type-id="8f92235e" name="unit" />
<return type-id="022a5fe2" />
</function-decl>
<function-decl name="yomp_run_team" size-in-bits="64" elf-symbol-id="yomp_run_team">
<parameter type-id="d7e8ae24" name="run" />
<return type-id="6e5d5166" />
</function-decl>
<function-decl name="yomp_history_add_run" size-in-bits="64" elf-symbol-id="yomp_history_add_run">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="d7e8ae24" name="run" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_def_init" size-in-bits="64" elf-symbol-id="yomp_scene_def_init">
<parameter type-id="bddd737f" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_scene_create" size-in-bits="64" elf-symbol-id="yomp_scene_create">
<parameter type-id="818fb778" name="def" />
<parameter type-id="d47f3d47" name="scene" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_destroy" size-in-bits="64" elf-symbol-id="yomp_scene_destroy">
<parameter type-id="7f94f5d7" name="scene" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_scene_get_info" size-in-bits="64" elf-symbol-id="yomp_scene_get_info">
<parameter type-id="64e66ddc" name="scene" />
<parameter type-id="32da78ba" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_set_body" size-in-bits="64" elf-symbol-id="yomp_scene_set_body">
<parameter type-id="7f94f5d7" name="scene" />
<parameter type-id="98f54d44" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_get_body" size-in-bits="64" elf-symbol-id="yomp_scene_get_body">
<parameter type-id="64e66ddc" name="scene" />
<parameter type-id="1a1b4c79" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_add_warning" size-in-bits="64" elf-symbol-id="yomp_scene_add_warning">
<parameter type-id="7f94f5d7" name="scene" />
<parameter type-id="80f4b756" name="text" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_warnings" size-in-bits="64" elf-symbol-id="yomp_scene_warnings">
<parameter type-id="64e66ddc" name="scene" />
<parameter type-id="7d3cd834" name="texts" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_scene_get_area" size-in-bits="64" elf-symbol-id="yomp_scene_get_area">
<parameter type-id="64e66ddc" name="scene" />
<parameter type-id="c17bd94e" name="kind" />
<parameter type-id="7408d286" name="area" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_make_atlas" size-in-bits="64" elf-symbol-id="yomp_scene_make_atlas">
<parameter type-id="64e66ddc" name="scene" />
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="8f92235e" name="spawn" />
<parameter type-id="5131b2a4" name="atlas" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_bake" size-in-bits="64" elf-symbol-id="yomp_scene_bake">
<parameter type-id="7f94f5d7" name="scene" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_check" size-in-bits="64" elf-symbol-id="yomp_scene_check">
<parameter type-id="7f94f5d7" name="scene" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_make_course" size-in-bits="64" elf-symbol-id="yomp_scene_make_course">
<parameter type-id="64e66ddc" name="scene" />
<parameter type-id="6371af60" name="course" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_draw_item" size-in-bits="64" elf-symbol-id="yomp_scene_draw_item">
<parameter type-id="64e66ddc" name="scene" />
<parameter type-id="8f92235e" name="item" />
<parameter type-id="afe38866" name="draw" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_draw" size-in-bits="64" elf-symbol-id="yomp_scene_draw">
<parameter type-id="64e66ddc" name="scene" />
<parameter type-id="afe38866" name="draw" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_save" size-in-bits="64" elf-symbol-id="yomp_scene_save">
<parameter type-id="64e66ddc" name="scene" />
<parameter type-id="eaa32e2f" name="bytes" />
<parameter type-id="b59d7dce" name="capacity" />
<parameter type-id="78c01427" name="size" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_load" size-in-bits="64" elf-symbol-id="yomp_scene_load">
<parameter type-id="eaa32e2f" name="bytes" />
<parameter type-id="b59d7dce" name="size" />
<parameter type-id="36e1a487" name="allocator" />
<parameter type-id="d47f3d47" name="scene" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_make_stage" size-in-bits="64" elf-symbol-id="yomp_scene_make_stage">
<parameter type-id="64e66ddc" name="scene" />
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="bdabe5a1" name="stage" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_make_world" size-in-bits="64" elf-symbol-id="yomp_scene_make_world">
<parameter type-id="64e66ddc" name="scene" />
<parameter type-id="0161b87f" name="world" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_scene_get_trip" size-in-bits="64" elf-symbol-id="yomp_scene_get_trip">
<parameter type-id="64e66ddc" name="scene" />
<parameter type-id="8f92235e" name="spawn" />
<parameter type-id="0bc607b4" name="trip" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_run_unreachable" size-in-bits="64" elf-symbol-id="yomp_run_unreachable">
<parameter type-id="5e273ba7" name="run" />
<parameter type-id="90421557" name="items" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_stage_step" size-in-bits="64" elf-symbol-id="yomp_stage_step">
<parameter type-id="c32ecc51" name="stage" />
<parameter type-id="58d69bf8" name="keys" />
<parameter type-id="8f92235e" name="count" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_stage_create" size-in-bits="64" elf-symbol-id="yomp_stage_create">
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="bdabe5a1" name="stage" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_stage_destroy" size-in-bits="64" elf-symbol-id="yomp_stage_destroy">
<parameter type-id="c32ecc51" name="stage" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_character_def_init" size-in-bits="64" elf-symbol-id="yomp_character_def_init">
<parameter type-id="021a0bee" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_stage_add_character" size-in-bits="64" elf-symbol-id="yomp_stage_add_character">
<parameter type-id="c32ecc51" name="stage" />
<parameter type-id="237c6e59" name="def" />
<parameter type-id="90421557" name="character" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_stage_remove_character" size-in-bits="64" elf-symbol-id="yomp_stage_remove_character">
<parameter type-id="c32ecc51" name="stage" />
<parameter type-id="8f92235e" name="character" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_stage_push" size-in-bits="64" elf-symbol-id="yomp_stage_push">
<parameter type-id="c32ecc51" name="stage" />
<parameter type-id="8f92235e" name="character" />
<parameter type-id="b2c1ddca" name="velocity" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_stage_teleport" size-in-bits="64" elf-symbol-id="yomp_stage_teleport">
<parameter type-id="c32ecc51" name="stage" />
<parameter type-id="8f92235e" name="character" />
<parameter type-id="b2c1ddca" name="position" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_stage_send_to_checkpoint" size-in-bits="64" elf-symbol-id="yomp_stage_send_to_checkpoint">
<parameter type-id="c32ecc51" name="stage" />
<parameter type-id="8f92235e" name="character" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_stage_set_mechanism" size-in-bits="64" elf-symbol-id="yomp_stage_set_mechanism">
<parameter type-id="c32ecc51" name="stage" />
<parameter type-id="8f92235e" name="mechanism" />
<parameter type-id="b5d96cdb" name="state" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_stage_observe" size-in-bits="64" elf-symbol-id="yomp_stage_observe">
<parameter type-id="eddcfbe6" name="stage" />
<parameter type-id="d6aa2019" name="observation" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_stage_get_info" size-in-bits="64" elf-symbol-id="yomp_stage_get_info">
<parameter type-id="eddcfbe6" name="stage" />
<parameter type-id="276040d8" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_stage_events" size-in-bits="64" elf-symbol-id="yomp_stage_events">
<parameter type-id="eddcfbe6" name="stage" />
<parameter type-id="29e2b934" name="events" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_history_add_stage" size-in-bits="64" elf-symbol-id="yomp_history_add_stage">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="c32ecc51" name="stage" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_team_state_name" size-in-bits="64" elf-symbol-id="yomp_team_state_name">
<parameter type-id="a042c4ad" name="state" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="yomp_team_get_info" size-in-bits="64" elf-symbol-id="yomp_team_get_info">
<parameter type-id="e0f7d047" name="team" />
<parameter type-id="137c8f2d" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_team_parts" size-in-bits="64" elf-symbol-id="yomp_team_parts">
<parameter type-id="e0f7d047" name="team" />
<parameter type-id="de3430aa" name="parts" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_team_get_member" size-in-bits="64" elf-symbol-id="yomp_team_get_member">
<parameter type-id="6e5d5166" name="team" />
<parameter type-id="8f92235e" name="character" />
<parameter type-id="7c72f06a" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_team_def_init" size-in-bits="64" elf-symbol-id="yomp_team_def_init">
<parameter type-id="fac0c5e2" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_member_def_init" size-in-bits="64" elf-symbol-id="yomp_member_def_init">
<parameter type-id="3d55ff0f" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_team_create" size-in-bits="64" elf-symbol-id="yomp_team_create">
<parameter type-id="3a58fcdb" name="course" />
<parameter type-id="72d40dcf" name="def" />
<parameter type-id="08e6faa4" name="team" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_team_destroy" size-in-bits="64" elf-symbol-id="yomp_team_destroy">
<parameter type-id="6e5d5166" name="team" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_team_add_member" size-in-bits="64" elf-symbol-id="yomp_team_add_member">
<parameter type-id="6e5d5166" name="team" />
<parameter type-id="42b3cf82" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_team_remove_member" size-in-bits="64" elf-symbol-id="yomp_team_remove_member">
<parameter type-id="6e5d5166" name="team" />
<parameter type-id="8f92235e" name="character" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_team_set_person" size-in-bits="64" elf-symbol-id="yomp_team_set_person">
<parameter type-id="6e5d5166" name="team" />
<parameter type-id="8f92235e" name="character" />
<parameter type-id="c894953d" name="person" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_team_step" size-in-bits="64" elf-symbol-id="yomp_team_step">
<parameter type-id="6e5d5166" name="team" />
<parameter type-id="d8bd5fe6" name="observation" />
<parameter type-id="d44aec89" name="keys" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_team_plan" size-in-bits="64" elf-symbol-id="yomp_team_plan">
<parameter type-id="6e5d5166" name="team" />
<parameter type-id="d8bd5fe6" name="observation" />
<parameter type-id="8f92235e" name="budget" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_team" size-in-bits="64" elf-symbol-id="yomp_history_add_team">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="6e5d5166" name="team" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_query_create" size-in-bits="64" elf-symbol-id="yomp_query_create">
<parameter type-id="586b8708" name="world" />
<parameter type-id="36e1a487" name="allocator" />
<parameter type-id="54aca16f" name="query" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_query_destroy" size-in-bits="64" elf-symbol-id="yomp_query_destroy">
<parameter type-id="7a0b3a1f" name="query" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_world_prepare" size-in-bits="64" elf-symbol-id="yomp_world_prepare">
<parameter type-id="839070cf" name="world" />
<parameter type-id="eef9d24d" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_query_begin" size-in-bits="64" elf-symbol-id="yomp_query_begin">
<parameter type-id="7a0b3a1f" name="query" />
<parameter type-id="eef9d24d" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_query_resume" size-in-bits="64" elf-symbol-id="yomp_query_resume">
<parameter type-id="7a0b3a1f" name="query" />
<parameter type-id="8f92235e" name="budget" />
<parameter type-id="c0d12865" name="path" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_query_find" size-in-bits="64" elf-symbol-id="yomp_query_find">
<parameter type-id="7a0b3a1f" name="query" />
<parameter type-id="eef9d24d" name="def" />
<parameter type-id="c0d12865" name="path" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_query_price_line" size-in-bits="64" elf-symbol-id="yomp_query_price_line">
<parameter type-id="7a0b3a1f" name="query" />
<parameter type-id="eef9d24d" name="def" />
<parameter type-id="64b96b10" name="points" />
<parameter type-id="8f92235e" name="count" />
<parameter type-id="c0d12865" name="path" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_query_nearest_free" size-in-bits="64" elf-symbol-id="yomp_query_nearest_free">
<parameter type-id="7a0b3a1f" name="query" />
<parameter type-id="b2c1ddca" name="point" />
<parameter type-id="a0eb0f08" name="radius" />
<parameter type-id="1a336b09" name="nearest" />
<parameter type-id="d8e6b335" name="found" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_query" size-in-bits="64" elf-symbol-id="yomp_history_add_query">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="7a0b3a1f" name="query" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_query_would_seal" size-in-bits="64" elf-symbol-id="yomp_query_would_seal">
<parameter type-id="7a0b3a1f" name="query" />
<parameter type-id="eef9d24d" name="def" />
<parameter type-id="3f8d89bb" name="shape" />
<parameter type-id="d8e6b335" name="seals" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_path_get_info" size-in-bits="64" elf-symbol-id="yomp_path_get_info">
<parameter type-id="d3ea490d" name="path" />
<parameter type-id="3fa861ab" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_path_outcome" size-in-bits="64" elf-symbol-id="yomp_path_outcome">
<parameter type-id="d3ea490d" name="path" />
<return type-id="794c65ea" />
</function-decl>
<function-decl name="yomp_path_cost" size-in-bits="64" elf-symbol-id="yomp_path_cost">
<parameter type-id="d3ea490d" name="path" />
<return type-id="a0eb0f08" />
</function-decl>
<function-decl name="yomp_path_points" size-in-bits="64" elf-symbol-id="yomp_path_points">
<parameter type-id="d3ea490d" name="path" />
<parameter type-id="1a336b09" name="points" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_path_breaches" size-in-bits="64" elf-symbol-id="yomp_path_breaches">
<parameter type-id="d3ea490d" name="path" />
<parameter type-id="eb5e28ba" name="breaches" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_outcome_name" size-in-bits="64" elf-symbol-id="yomp_outcome_name">
<parameter type-id="794c65ea" name="outcome" />
<return type-id="80f4b756" />
</function-decl>
<function-decl name="yomp_path_draw" size-in-bits="64" elf-symbol-id="yomp_path_draw">
<parameter type-id="d3ea490d" name="path" />
<parameter type-id="afe38866" name="draw" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_path_def_init" size-in-bits="64" elf-symbol-id="yomp_path_def_init">
<parameter type-id="0bc607b4" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<parameter type-id="586b8708" name="world" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_shape_def_init" size-in-bits="64" elf-symbol-id="yomp_shape_def_init">
<parameter type-id="f141d2cc" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_world_add_shape" size-in-bits="64" elf-symbol-id="yomp_world_add_shape">
<parameter type-id="839070cf" name="world" />
<parameter type-id="3f8d89bb" name="def" />
<parameter type-id="1f5cdd22" name="shape" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_world_change_shape" size-in-bits="64" elf-symbol-id="yomp_world_change_shape">
<parameter type-id="839070cf" name="world" />
<parameter type-id="a973c0d3" name="shape" />
<parameter type-id="3f8d89bb" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_world_remove_shape" size-in-bits="64" elf-symbol-id="yomp_world_remove_shape">
<parameter type-id="839070cf" name="world" />
<parameter type-id="a973c0d3" name="shape" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_world_set_hp" size-in-bits="64" elf-symbol-id="yomp_world_set_hp">
<parameter type-id="839070cf" name="world" />
<parameter type-id="a973c0d3" name="shape" />
<parameter type-id="a0eb0f08" name="hp" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_world_shapes" size-in-bits="64" elf-symbol-id="yomp_world_shapes">
<parameter type-id="586b8708" name="world" />
<parameter type-id="8a89950f" name="bounds" />
<parameter type-id="8f92235e" name="kinds" />
<parameter type-id="1f5cdd22" name="shapes" />
<parameter type-id="8f92235e" name="capacity" />
<parameter type-id="b59d7dce" name="stride" />
<return type-id="8f92235e" />
</function-decl>
<function-decl name="yomp_world_get_shape" size-in-bits="64" elf-symbol-id="yomp_world_get_shape">
<parameter type-id="586b8708" name="world" />
<parameter type-id="a973c0d3" name="shape" />
<parameter type-id="f141d2cc" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_tiles_def_init" size-in-bits="64" elf-symbol-id="yomp_tiles_def_init">
<parameter type-id="9429b254" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<parameter type-id="586b8708" name="world" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_world_add_tiles" size-in-bits="64" elf-symbol-id="yomp_world_add_tiles">
<parameter type-id="839070cf" name="world" />
<parameter type-id="232c9acb" name="def" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_world_def_init" size-in-bits="64" elf-symbol-id="yomp_world_def_init">
<parameter type-id="04ce7e07" name="def" />
<parameter type-id="b59d7dce" name="struct_size" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_world_create" size-in-bits="64" elf-symbol-id="yomp_world_create">
<parameter type-id="dff6adc4" name="def" />
<parameter type-id="0161b87f" name="world" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_world_destroy" size-in-bits="64" elf-symbol-id="yomp_world_destroy">
<parameter type-id="839070cf" name="world" />
<return type-id="48b5725f" />
</function-decl>
<function-decl name="yomp_world_get_info" size-in-bits="64" elf-symbol-id="yomp_world_get_info">
<parameter type-id="586b8708" name="world" />
<parameter type-id="074c90e2" name="info" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_world_draw" size-in-bits="64" elf-symbol-id="yomp_world_draw">
<parameter type-id="586b8708" name="world" />
<parameter type-id="afe38866" name="draw" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-decl name="yomp_history_add_world" size-in-bits="64" elf-symbol-id="yomp_history_add_world">
<parameter type-id="c0f0a074" name="history" />
<parameter type-id="839070cf" name="world" />
<parameter type-id="736b5775" name="error" />
<return type-id="fc980310" />
</function-decl>
<function-type size-in-bits="64" id="a3560fa5">
<parameter type-id="439c2e8d" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="10dc2a86">
<parameter type-id="439c2e8d" />
<parameter type-id="230acdcf" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="c90a2610">
<parameter type-id="439c2e8d" />
<parameter type-id="27a406d8" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="1cd23379">
<parameter type-id="eaa32e2f" />
<parameter type-id="d8e6b335" />
<parameter type-id="8f92235e" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="6d4a8df3">
<parameter type-id="eaa32e2f" />
<parameter type-id="b2c1ddca" />
<parameter type-id="b2c1ddca" />
<parameter type-id="d8e6b335" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="4796200a">
<parameter type-id="eaa32e2f" />
<parameter type-id="b2c1ddca" />
<parameter type-id="80f4b756" />
<parameter type-id="d9a491f1" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="f2af365e">
<parameter type-id="eaa32e2f" />
<parameter type-id="b2c1ddca" />
<parameter type-id="a0eb0f08" />
<parameter type-id="d9a491f1" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="a22d1736">
<parameter type-id="eaa32e2f" />
<parameter type-id="64b96b10" />
<parameter type-id="8f92235e" />
<parameter type-id="d9a491f1" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="80b387f3">
<parameter type-id="eaa32e2f" />
<parameter type-id="9c313c2d" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="2770d5f1">
<parameter type-id="eaa32e2f" />
<parameter type-id="9c313c2d" />
<parameter type-id="d8e6b335" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="2a183ec1">
<parameter type-id="eaa32e2f" />
<parameter type-id="9c313c2d" />
<parameter type-id="b2c1ddca" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="cd72c3d6">
<parameter type-id="eaa32e2f" />
<parameter type-id="9c313c2d" />
<parameter type-id="b2c1ddca" />
<parameter type-id="a0eb0f08" />
<parameter type-id="1a336b09" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="578ae422">
<parameter type-id="eaa32e2f" />
<parameter type-id="9c313c2d" />
<parameter type-id="236b2184" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="96ee24a5">
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="5b2fc4c8">
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="bd9997b2" />
<parameter type-id="b5d96cdb" />
<parameter type-id="8f92235e" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="0f9022fd">
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="51944eb2" />
<parameter type-id="b5d96cdb" />
<parameter type-id="8f92235e" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="add6e811">
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="ce1aacf3">
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="b59d7dce" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="4d6e1427">
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="b59d7dce" />
<parameter type-id="78c01427" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="7171f223">
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="dc27cf0b" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="de29156c">
<parameter type-id="eaa32e2f" />
<parameter type-id="255de356" />
<parameter type-id="eaa32e2f" />
<parameter type-id="8f92235e" />
<return type-id="fc980310" />
</function-type>
<function-type size-in-bits="64" id="7c5064e4">
<parameter type-id="eaa32e2f" />
<parameter type-id="8f92235e" />
<parameter type-id="8f92235e" />
<return type-id="48b5725f" />
</function-type>
<function-type size-in-bits="64" id="c039af2e">
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<return type-id="48b5725f" />
</function-type>
<function-type size-in-bits="64" id="b469976e">
<parameter type-id="eaa32e2f" />
<parameter type-id="eaa32e2f" />
<parameter type-id="b59d7dce" />
<parameter type-id="b59d7dce" />
<return type-id="eaa32e2f" />
</function-type>
</abi-instr>
</abi-corpus>
