/* Generated from include/yomp by scripts/generate. Do not edit. */
/* clang-format off */
/* NOLINTBEGIN */
#ifndef YLUA_RAW_H
#define YLUA_RAW_H

#include "schema.h"

#ifdef YOMP_LUA_LEVEL
#include <yomp/level.h>
#include <yomp/mesh_file.h>
#include <yomp/movingai.h>
#include <yomp/output.h>
#endif

enum {
    YLUA_T_bool,
    YLUA_T_string,
    YLUA_T_hash,
    YLUA_T_float,
    YLUA_T_double,
    YLUA_T_uint8_t,
    YLUA_T_uint16_t,
    YLUA_T_uint32_t,
    YLUA_T_uint64_t,
    YLUA_T_status,
    YLUA_T_verdict,
    YLUA_T_progress,
    YLUA_T_arena_event_kind,
    YLUA_T_pricing,
    YLUA_T_shape_kind,
    YLUA_T_terrain_mode,
    YLUA_T_piece_kind,
    YLUA_T_keys,
    YLUA_T_footing,
    YLUA_T_presence,
    YLUA_T_integration,
    YLUA_T_edge_kind,
    YLUA_T_search_method,
    YLUA_T_node_kind,
    YLUA_T_outcome,
    YLUA_T_vectors,
    YLUA_T_unit_state,
    YLUA_T_crowd_event_kind,
    YLUA_T_stage_event_kind,
    YLUA_T_view,
    YLUA_T_class,
    YLUA_T_moves,
    YLUA_T_grid_points,
    YLUA_T_steering_kind,
    YLUA_T_errand_kind,
    YLUA_T_pilot_state,
    YLUA_T_crew_event_kind,
    YLUA_T_teleport_phase,
    YLUA_T_team_state,
    YLUA_T_role,
    YLUA_T_run_state,
    YLUA_T_arena,
    YLUA_T_brain,
    YLUA_T_world,
    YLUA_T_course,
    YLUA_T_body,
    YLUA_T_graph,
    YLUA_T_graph_query,
    YLUA_T_graph_route,
    YLUA_T_atlas,
    YLUA_T_path,
    YLUA_T_crowd,
    YLUA_T_stage,
    YLUA_T_scene,
    YLUA_T_query,
    YLUA_T_field,
    YLUA_T_grid,
    YLUA_T_grid_query,
    YLUA_T_helm,
    YLUA_T_crew,
    YLUA_T_pack,
    YLUA_T_mesh,
    YLUA_T_mesh_query,
#ifdef YOMP_LUA_LEVEL
    YLUA_T_movingai_map,
#endif
#ifdef YOMP_LUA_LEVEL
    YLUA_T_movingai_scenario,
#endif
#ifdef YOMP_LUA_LEVEL
    YLUA_T_output,
#endif
    YLUA_T_team,
    YLUA_T_run,
    YLUA_T_history,
    YLUA_T_vec2,
    YLUA_T_bounds,
    YLUA_T_turn,
    YLUA_T_leaf,
    YLUA_T_argument,
    YLUA_T_brain_line,
    YLUA_T_brain_def,
    YLUA_T_draw,
    YLUA_T_whereabouts,
    YLUA_T_driver,
    YLUA_T_sight,
    YLUA_T_arena_def,
    YLUA_T_actor_def,
    YLUA_T_blow,
    YLUA_T_actor_info,
    YLUA_T_arena_event,
    YLUA_T_traced_node,
    YLUA_T_arena_info,
    YLUA_T_world_def,
    YLUA_T_world_info,
    YLUA_T_shape_def,
    YLUA_T_tiles_def,
    YLUA_T_course_def,
    YLUA_T_course_info,
    YLUA_T_piece_def,
    YLUA_T_mechanism,
    YLUA_T_motion,
    YLUA_T_character,
    YLUA_T_observation,
    YLUA_T_body_def,
    YLUA_T_body_state,
    YLUA_T_physics,
    YLUA_T_graph_edge,
    YLUA_T_graph_def,
    YLUA_T_graph_info,
    YLUA_T_surcharge,
    YLUA_T_graph_search_def,
    YLUA_T_graph_route_info,
    YLUA_T_atlas_def,
    YLUA_T_atlas_info,
    YLUA_T_atlas_node,
    YLUA_T_atlas_edge,
    YLUA_T_path_def,
    YLUA_T_path_info,
    YLUA_T_breach,
    YLUA_T_crowd_def,
    YLUA_T_unit_def,
    YLUA_T_unit_info,
    YLUA_T_crowd_event,
    YLUA_T_character_def,
    YLUA_T_stage_info,
    YLUA_T_stage_event,
    YLUA_T_scene_def,
    YLUA_T_scene_info,
    YLUA_T_item_def,
    YLUA_T_field_sample,
    YLUA_T_grid_def,
    YLUA_T_grid_build_def,
    YLUA_T_grid_info,
    YLUA_T_cell,
    YLUA_T_grid_search_def,
    YLUA_T_reached_cell,
    YLUA_T_steering,
    YLUA_T_steering_info,
    YLUA_T_crew_def,
    YLUA_T_pilot_def,
    YLUA_T_errand,
    YLUA_T_pilot_info,
    YLUA_T_intent,
    YLUA_T_failure,
    YLUA_T_crew_event,
    YLUA_T_crew_info,
    YLUA_T_pack_def,
    YLUA_T_enemy_def,
    YLUA_T_teleport,
    YLUA_T_enemy_info,
#ifdef YOMP_LUA_LEVEL
    YLUA_T_level_rule,
#endif
#ifdef YOMP_LUA_LEVEL
    YLUA_T_level_files,
#endif
#ifdef YOMP_LUA_LEVEL
    YLUA_T_level_def,
#endif
    YLUA_T_mesh_def,
    YLUA_T_mesh_build_def,
    YLUA_T_mesh_info,
    YLUA_T_mesh_link_def,
    YLUA_T_mesh_hop,
    YLUA_T_mesh_place,
    YLUA_T_mesh_ray,
#ifdef YOMP_LUA_LEVEL
    YLUA_T_movingai_trip,
#endif
    YLUA_T_team_def,
    YLUA_T_member_def,
    YLUA_T_team_info,
    YLUA_T_team_part,
    YLUA_T_member_info,
    YLUA_T_run_def,
    YLUA_T_run_info,
    YLUA_T_run_spawn,
    YLUA_T_run_unit,
    YLUA_T_run_loss,
    YLUA_T_history_def,
    YLUA_T_snapshot_info,
    YLUA_T_harms,
    YLUA_T_int32_t,
    YLUA_T_body_flags,
    YLUA_T_touched_kinds,
    YLUA_T_by_edge_kind,
#ifdef YOMP_LUA_LEVEL
    YLUA_T_rule_class,
#endif
    YLUA_T_classes,
    YLUA_T_shape_kinds,
    YLUA_T_piece_kinds,
    YLUA_TYPE_COUNT
};

/* These are written by hand. */
extern const ylua_custom ylua_custom_arena_def;
extern const ylua_custom ylua_custom_brain_def;
extern const ylua_custom ylua_custom_character;
extern const ylua_custom ylua_custom_course_def;
extern const ylua_custom ylua_custom_draw;
extern const ylua_custom ylua_custom_driver;
extern const ylua_custom ylua_custom_grid_def;
extern const ylua_custom ylua_custom_leaf;
extern const ylua_custom ylua_custom_level_files;
extern const ylua_custom ylua_custom_mesh_def;
extern const ylua_custom ylua_custom_observation;
extern const ylua_custom ylua_custom_physics;
extern const ylua_custom ylua_custom_scene_def;
extern const ylua_custom ylua_custom_sight;
extern const ylua_custom ylua_custom_team_def;
extern const ylua_custom ylua_custom_tiles_def;
void ylua_after_add_tiles(ylua_call *call, const ylua_argument *arguments);
void ylua_after_crew_add_pilot(ylua_call *call, const ylua_argument *arguments);
void ylua_after_history_clear_objects(ylua_call *call, const ylua_argument *arguments);
void ylua_after_history_restore(ylua_call *call, const ylua_argument *arguments);
void ylua_after_team_add_member(ylua_call *call, const ylua_argument *arguments);

/* Reached by other names:
 *   yomp_abi_version: yomp.ABI_VERSION, which loading checks
 *   yomp_arena_step: arena:step
 *   yomp_body_get_physics: a body as `physics`
 *   yomp_harness_side_view: an arena's `course`
 *   yomp_harness_steering_leaves: a brain's `helm`
 *   yomp_harness_top_down: an arena's `crowd` and `world`
 *   yomp_movingai_map_tiles: movingai_map:tiles
 */

#endif

/* NOLINTEND */
