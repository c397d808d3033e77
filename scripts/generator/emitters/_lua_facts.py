"""Where Lua departs from C. Names lack their "yomp_". bindings/lua/src has the other half."""

# Functions that are not called by their own name: what stands for each in Lua.
COVERED = {
    "abi_version": "yomp.ABI_VERSION, which loading checks",
    "arena_step": "arena:step",
    "body_get_physics": "a body as `physics`",
    "harness_side_view": "an arena's `course`",
    "harness_steering_leaves": "a brain's `helm`",
    "harness_top_down": "an arena's `crowd` and `world`",
    "movingai_map_tiles": "movingai_map:tiles",
}

# Lua has one thread, and no use for another allocator. The rig is arena.c's.
HIDDEN_TYPES = {"allocator", "parallel_for", "error", "rig"}

# What the hand-written code sets itself, or has no need of.
HIDDEN_FIELDS = {
    "tiles_def.tile_bytes",
    "tiles_def.row_stride",
    "grid_def.tile_bytes",
    "grid_def.row_stride",
    "physics.state_size",
    "physics.create",
    "physics.destroy",
    "physics.copy",
    "physics.save",
    "physics.load",
    "leaf.name",
    "leaf.memory_size",
    "turn.board",
}

# Structs that have a ylua_custom.
CUSTOM = {
    "arena_def",
    "brain_def",
    "character",
    "course_def",
    "draw",
    "driver",
    "grid_def",
    "leaf",
    "level_files",
    "mesh_def",
    "observation",
    "physics",
    "scene_def",
    "sight",
    "team_def",
    "tiles_def",
}

TILES = (
    "(string|integer[])[]|integer[]",
    'rows, each a list or a string in which "." and " " are 0; or with `columns`, one list',
)
SCALE = ("number", "what the defaults follow; default: the scale of the object in hand, or 1")
MECHANISMS = "mechanisms: yomp.Mechanism[]"

# Keys that hand-written code reads or writes: their LuaLS type, and if it differs, their comment.
KEYS: dict[str, dict[str, tuple[str, str]]] = {
    "actor_def": {"scale": SCALE},
    "arena_def": {
        "scale": SCALE,
        "crowd": ("yomp.Crowd", "moves the agents. An actor's `body` is its unit"),
        "world": ("yomp.World", "blocks sight; default: the crowd's"),
        "course": ("yomp.Course", "for side view. An actor's `body` is 1 + its character"),
        "pack": ("yomp.Pack", "in side view"),
    },
    "body_def": {"scale": SCALE},
    "brain_def": {
        "leaves": ("table<string, yomp.Leaf|yomp.Tick>", "by name"),
        "helm": ("yomp.Helm", "adds the steering leaves"),
    },
    "character": {"state": ("table", "a yomp.BodyState, or one like the physics' `state`")},
    "draw": {
        "line": ("fun(points: yomp.Vec2[], color: integer)", ""),
        "polygon": ("fun(points: yomp.Vec2[], color: integer)", ""),
        "circle": ("fun(center: yomp.Vec2, radius: number, color: integer)", ""),
        "text": ("fun(center: yomp.Vec2, text: string, color: integer)", ""),
    },
    "driver": {
        "go": ("fun(body: integer, to: yomp.Vec2)", ""),
        "stop": ("fun(body: integer)", ""),
        "locate": ("fun(body: integer): yomp.Whereabouts", ""),
        "hurry": ("fun(body: integer, to: yomp.Vec2)", ""),
        "wander": ("fun(body: integer): boolean?", "whether it roams until the next `stop`"),
        "struck": ("fun(body: integer)", ""),
        "refuge": (
            "fun(body: integer, threat: yomp.Vec2, distance: number): yomp.Point?",
            "where `flee` should take it, going about `distance` at most; nil to stay",
        ),
    },
    "grid_def": {"tiles": TILES, "costs": ("number[]", "")},
    "leaf": {
        "tick": ("yomp.Tick", "no answer is success for an action, and failure for a condition"),
        "enter": ("fun(turn: yomp.Turn)", ""),
        "exit": ("fun(turn: yomp.Turn, reason: yomp.Verdict)", ""),
        "memory": ("table", "what `turn.memory` starts as. It keeps these keys and types"),
    },
    "level_files": {"read": ("fun(path: string): string?", "the whole file, or nil")},
    "physics": {
        "state": ("table", "an example. Every state has these keys and types, and its metatable"),
        "place": (f"fun(state: table, motion: yomp.Motion, {MECHANISMS})", "given the example"),
        "step": (f"fun(state: table, keys: yomp.Keys, {MECHANISMS})", "changes the state"),
        "read": ("fun(state: table): yomp.Motion", "position, velocity and footing are needed"),
        "correct": (f"fun(state: table, motion: yomp.Motion, {MECHANISMS})", ""),
    },
    "sight": {"is_blocked": ("fun(a: yomp.Vec2, b: yomp.Vec2): boolean?", "")},
    "team_def": {"wiring": ("fun(active: boolean[])", "changes the list; by mechanism + 1")},
    "tiles_def": {
        "tiles": TILES,
        "value": ("integer|string", "the number or letter to take; default: all that are not 0"),
        "shapes": ("integer[]", "a table to fill with each tile's shape or 0, row after row"),
    },
    "turn": {"memory": ("table", "the action's own, for this agent")},
}

ALIASES = {"Tick": "fun(turn: yomp.Turn): yomp.Verdict|boolean|nil"}

# Structs for which an object can stand.
ADOPTS = {"observation": "stage", "physics": "body"}

# Integers whose bits have names, by the name of the field or parameter: the set's name, and the
# enum that numbers the bits, or the prefix of the constants that are them.
SETS = {
    "harm": ("harms", "YOMP_HARM_"),
    "immune": ("harms", "YOMP_HARM_"),
    "immunities": ("harms", "YOMP_HARM_"),
    "body_state.flags": ("body_flags", "YOMP_BODY_"),
    "touching": ("touched_kinds", "yomp_piece_kind"),
    "course_pieces.kinds": ("piece_kinds", "yomp_piece_kind"),
    "world_shapes.kinds": ("shape_kinds", "yomp_shape_kind"),
    "undetected": ("classes", "yomp_class"),
}

# Arrays that an enum numbers.
KEYED = {"atlas_def.rates": "edge_kind", "atlas_def.surcharges": "edge_kind"}

# Enums that take one more value in one place.
WIDENED = {"level_rule.kind": ("rule_class", "ignore", "YOMP_LEVEL_IGNORE")}

# A uint64_t with such a name uses all its bits.
HASHES = ("hash", "identity", "seed")

# Parameters that may be left out: the first kind for UINT32_MAX, and the second for 0.
UNLIMITED = {"budget", "course_pieces.kinds", "world_shapes.kinds", "atlas_draw.from"}
NO_ID = {"arena_set_traced.agent"}

# Calls that hand-written code follows.
AFTER = {
    "course_add_tiles": "add_tiles",
    "world_add_tiles": "add_tiles",
    "crew_add_pilot": "crew_add_pilot",
    "team_add_member": "team_add_member",
    "history_clear_objects": "history_clear_objects",
    "history_restore": "history_restore",
}

# Hand-written functions: their comment, parameters and results. A "?" marks what may be nil.
WRITTEN: dict[str, tuple[str, dict[str, str], dict[str, str]]] = {
    "yomp.condition": (
        "The number of the condition that a mechanism be at its far end, or else its near one.",
        {"mechanism": "integer", "far_end": "boolean"},
        {"condition": "integer"},
    ),
    "yomp.defaults": (
        'Options such as "unit_def", with their defaults for that object filled in.',
        {"name": "string", "object": "userdata?", "options": "table?"},
        {"options": "table"},
    ),
    "yomp.explain": (
        "Takes one of Yomp's errors apart. It gives nil for any other.",
        {"message": "any"},
        {"status": "string?", "cause": "string?", "remedy": "string?"},
    ),
    "yomp.rgba": (
        "Splits a colour into parts from 0 to 1.",
        {"color": "integer"},
        {"red": "number", "green": "number", "blue": "number", "alpha": "number"},
    ),
    "arena:set_pilot": (
        "In side view, names the pilot that moves a character; or without a crew, none.",
        {"character": "integer", "crew": "yomp.Crew?", "pilot": "integer?"},
        {},
    ),
    "arena:step": (
        "One frame, after the bodies have moved. In side view, it needs the observation.",
        {"dt": "number", "observation": "yomp.Observation|yomp.Stage?"},
        {},
    ),
    "history:add": (
        "Names objects of any kinds to save and restore.",
        {"...": "userdata"},
        {},
    ),
    "movingai_map:tiles": (
        "Row after row: 0 for ground and swamp, and 1 for the rest.",
        {},
        {"tiles": "integer[]", "columns": "integer", "rows": "integer"},
    ),
}
