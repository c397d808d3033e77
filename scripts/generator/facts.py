"""What the headers say in words alone. Keys are "function.parameter" or "struct.field"."""

# These headers, and those that include them, are of the library yomp_level.
LEVEL_HEADERS = ("level.h", "output.h")

# The count of an array that is not followed by one, and has none named after it.
COUNTS = {
    "yomp_graph_def.positions": "node_count",
    "yomp_mesh_def.sizes": "polygon_count",
    "yomp_mesh_def.walls": "index_count",
    "yomp_rig.crews": "pilot_count",
}

# How many items an array has that nothing counts, or how many bytes a void * has.
EXTENTS = {
    "yomp_tiles_def.tiles": "rows * (row_stride or columns * tile_bytes)",
    "yomp_tiles_def.shapes": "columns * rows",
    "yomp_grid_def.tiles": "rows * (row_stride or columns * tile_bytes)",
    "yomp_grid_def.costs": "columns * rows",
    "yomp_turn.board": "the brain's variables",
    "yomp_turn.memory": "the leaf's memory_size",
    "yomp_character.state": "the physics' state_size",
    "yomp_crew_step.keys": "observation.character_count",
    "yomp_team_step.keys": "observation.character_count",
    "yomp_movingai_map_tiles": "columns * rows",
}

# Structs that a call reads before it writes them.
UPDATED = {
    "yomp_body_step.state",
    "yomp_course_predict.state",
    "yomp_harness_top_down.def",
    "yomp_harness_side_view.def",
    "yomp_driver_locate.report",
    "yomp_driver_refuge.to",
}

# What may be NULL, though no comment says "`name` may be NULL". So may the object that an ..._init
# function takes, and every pointer in a struct.
NULLABLE = {
    "yomp_course_pieces.bounds",
    "yomp_world_shapes.bounds",
    "yomp_mesh_create_from_tiles.def",
    "yomp_mesh_file_load.def",
    "yomp_atlas_load.def",
    "yomp_level_load_memory.def",
    "yomp_movingai_map_load.def",
    "yomp_movingai_scenario_load.def",
    "yomp_grid_query_begin.search",
    "yomp_harness_top_down.crowd",
    "yomp_harness_top_down.world",
}

# A new object keeps each object that it was made from, but for these.
NOT_KEPT = {
    "yomp_grid_create_from_world.world",
    "yomp_mesh_create_from_world.world",
    "yomp_scene_make_atlas.scene",
    "yomp_scene_make_course.scene",
    "yomp_scene_make_stage.scene",
    "yomp_scene_make_world.scene",
    "yomp_run_create.scene",
}

# Other calls after which one thing uses another: (holder, held). A def passes on what it holds to
# the object that is made from it, as it does its callbacks and their contexts. A history
# keeps whatever is added to it, until yomp_history_clear_objects().
KEEPS = {
    "yomp_arena_add_actor": [("arena", "def.brain")],
    "yomp_team_add_member": [("team", "def.atlas")],
    "yomp_pack_add_enemy": [("pack", "crew")],
    "yomp_graph_query_find": [("query", "graph")],
    "yomp_graph_query_begin": [("query", "graph")],
    "yomp_body_get_physics": [("physics", "body")],
    "yomp_harness_top_down": [("def", "crowd"), ("def", "world")],
    "yomp_harness_side_view": [("def", "rig")],
    "yomp_harness_steering_leaves": [("leaves", "helm")],
}

# A borrowed object dies with its owner, and also at these calls on that owner. "*" stands for all
# that take the owner as other than const. Restoring its owner from a snapshot ends it too.
LASTS_UNTIL = {
    "yomp_path": ["*"],
    "yomp_graph_route": ["yomp_graph_query_find", "yomp_graph_query_begin"],
    "yomp_graph": ["yomp_atlas_update"],
    "yomp_crew": ["yomp_team_remove_member"],
}
