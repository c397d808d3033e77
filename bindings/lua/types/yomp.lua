---@meta yomp
-- Generated from include/yomp by scripts/generate. Do not edit.

---@class yomp
---@field ABI_VERSION integer
---@field NO_INDEX integer
---@field UNLIMITED integer
---@field BRAIN_MOST_NODES integer
---@field BRAIN_MOST_DEPTH integer
---@field BRAIN_MOST_ARGUMENTS integer
---@field BRAIN_LONGEST_NAME integer
---@field BRAIN_MOST_LEAF_MEMORY integer
---@field OTHER_FACTIONS integer
---@field ANYONE integer
---@field EDGE_KINDS integer
---@field BLOCKED integer
---@field TEAM_MOST_MEMBERS integer
---@field RUN_HZ integer
---@field HAS_LEVEL_READERS boolean
local yomp = {}

---@class yomp.Vec2
---@field x number
---@field y number

---@alias yomp.Point yomp.Vec2|number[]
---@alias yomp.Tick fun(turn: yomp.Turn): yomp.Verdict|boolean|nil

---@alias yomp.Status
---| "ok"
---| "error_argument"
---| "error_stale_id"
---| "error_memory"
---| "error_limit"
---| "error_state"
---| "error_file"
---| "error_format"
---| "error_callback"

---A node answers with one of the first three. An action's exit is told any but "running".
---@alias yomp.Verdict
---| "success"
---| "failure"
---| "running"
---| "preempted"
---| "timed_out"
---| "halted"

---@alias yomp.Progress
---| "under_way"
---| "there"
---| "no_way"

---@alias yomp.ArenaEventKind
---| "spotted"
---| "attacked"
---| "hit"
---| "killed"

---What a path pays for a breakable, on top of its length.
---@alias yomp.Pricing
---| "depth"
---| "time"

---@alias yomp.ShapeKind
---| "solid"
---| "breakable"
---| "terrain"

---When a pilot checks its arcs for obstruction.
---@alias yomp.TerrainMode
---| "complex"
---| "stable"
---| "dynamic"

---Those from "crumbling" on are mechanisms: they have a state.
---@alias yomp.PieceKind
---| "solid"
---| "oneway"
---| "ladder"
---| "water"
---| "checkpoint"
---| "crumbling"
---| "lava"
---| "hazard"
---| "plate"
---| "door"
---| "mover"
---| "goal"

---The keys held during a step, as bits. A game's own buttons are "extra" << 0, 1, 2...
---@class yomp.Keys
---@field left? boolean
---@field right? boolean
---@field jump? boolean
---@field down? boolean
---@field [string] boolean? the game's own bits: "extra1" and so on

---@alias yomp.Footing
---| "air"
---| "ground"
---| "ladder"
---| "water"

---@alias yomp.Presence
---| "present"
---| "dead"
---| "gone"

---@alias yomp.Integration
---| "exact"
---| "speed_first"

---From the safest: walk and stairs, then door and ride, then drop and jump.
---@alias yomp.EdgeKind
---| "walk"
---| "stairs"
---| "door"
---| "ride"
---| "drop"
---| "jump"

---@alias yomp.SearchMethod
---| "astar"
---| "bfs"
---| "dfs"
---| "hybrid"
---| "reverse"
---| "flood"

---@alias yomp.NodeKind
---| "surface"
---| "plate"
---| "door_side"
---| "doorway"
---| "ladder"
---| "dock"
---| "goal"

---@alias yomp.Outcome
---| "found"
---| "attack"
---| "partial"
---| "unreachable"
---| "searching"

---The instructions that a step uses. All give the same bits.
---@alias yomp.Vectors
---| "best"
---| "none"
---| "sse2"
---| "avx2"
---| "neon"

---@alias yomp.UnitState
---| "idle"
---| "moving"
---| "approaching"
---| "attacking"
---| "arrived"

---@alias yomp.CrowdEventKind
---| "path_ready"
---| "failed"
---| "attack_begun"
---| "destroyed"
---| "field_rebuilt"
---| "arrived"
---| "displaced"
---| "stuck"

---@alias yomp.StageEventKind
---| "died"
---| "came_back"
---| "checkpoint"
---| "arrived"
---| "pressed"
---| "released"
---| "crumbled"

---@alias yomp.View
---| "top"
---| "side"

---Breakables and terrain are for top-down scenes, and those after the goal for side view, where a
---spawn is one character, with its feet at the point or the middle of the rectangle's bottom.
---@alias yomp.Class
---| "solid"
---| "breakable"
---| "terrain"
---| "spawn"
---| "goal"
---| "oneway"
---| "crumbling"
---| "ladder"
---| "water"
---| "lava"
---| "hazard"
---| "plate"
---| "door"
---| "mover"
---| "checkpoint"
---| "patrol"

---The cells' shape, and the steps between them.
---@alias yomp.Moves
---| "eight"
---| "cut_corners"
---| "squeeze"
---| "four"
---| "hex_odd_rows"
---| "hex_even_rows"
---| "hex_odd_columns"
---| "hex_even_columns"

---Which points a path lists.
---@alias yomp.GridPoints
---| "turns"
---| "cells"
---| "smooth"

---@alias yomp.SteeringKind
---| "none"
---| "seek"
---| "arrive"
---| "flee"
---| "pursue"
---| "patrol"
---| "formation"

---A pilot that has arrived stays, and comes back if it is pushed away.
---@alias yomp.ErrandKind
---| "wait"
---| "point"
---| "piece"
---| "node"
---| "chase"

---@alias yomp.PilotState
---| "idle"
---| "moving"
---| "thinking"
---| "waiting"
---| "arrived"
---| "no_route"

---@alias yomp.CrewEventKind
---| "arrived"
---| "failed"
---| "blocked"
---| "checkpoint"

---It is invulnerable in both phases. A refusal ends them.
---@alias yomp.TeleportPhase
---| "none"
---| "vanishing"
---| "appearing"

---After either of the last two, it looks again whenever somebody or something has moved.
---@alias yomp.TeamState
---| "planning"
---| "playing"
---| "finished"
---| "unwinnable"
---| "gave_up"

---@alias yomp.Role
---| "none"
---| "hold"
---| "clear"
---| "press"
---| "pass"
---| "board"
---| "ride"
---| "exit"

---@alias yomp.RunState
---| "playing"
---| "done"
---| "timeout"
---| "unwinnable"
---| "gave_up"

---@class yomp.Arena
local Arena = {}

---@class yomp.Brain
local Brain = {}

---@class yomp.World
local World = {}

---@class yomp.Course
local Course = {}

---A set of figures on a course. It has no state, so any characters and threads may share it.
---@class yomp.Body
local Body = {}

---@class yomp.Graph
local Graph = {}

---A search's scratch and its answer. It serves any graph, and allocates only to outgrow the
---searches before. The graph must last as long as the answer is resumed or read.
---@class yomp.GraphQuery
local GraphQuery = {}

---It belongs to the query that found it, and lasts until that query begins another search.
---@class yomp.GraphRoute
local GraphRoute = {}

---@class yomp.Atlas
local Atlas = {}

---A path belongs to the query that found it, and lasts until that query's next call.
---@class yomp.Path
local Path = {}

---@class yomp.Crowd
local Crowd = {}

---@class yomp.Stage
local Stage = {}

---@class yomp.Scene
local Scene = {}

---@class yomp.Query
local Query = {}

---@class yomp.Field
local Field = {}

---@class yomp.Grid
local Grid = {}

---@class yomp.GridQuery
local GridQuery = {}

---@class yomp.Helm
local Helm = {}

---@class yomp.Crew
local Crew = {}

---@class yomp.Pack
local Pack = {}

---@class yomp.Mesh
local Mesh = {}

---@class yomp.MeshQuery
local MeshQuery = {}

---@class yomp.MovingaiMap
local MovingaiMap = {}

---@class yomp.MovingaiScenario
local MovingaiScenario = {}

---For what is written bit by bit, or by another library. It uses the C library's memory.
---@class yomp.Output
local Output = {}

---@class yomp.Team
local Team = {}

---@class yomp.Run
local Run = {}

---@class yomp.History
local History = {}

---@class yomp.Bounds
---@field min? yomp.Vec2
---@field max? yomp.Vec2

---What a leaf is told. It lasts for the call.
---@class yomp.Turn
---@field arguments number[] # of the leaf's line, with variables replaced by their values
---@field arena yomp.Arena
---@field agent integer
---@field body integer # the agent's
---@field user integer # the agent's
---@field dt number # seconds since this agent's last turn
---@field memory table # the action's own, for this agent

---A word of the game's own. It may take the place of a ready-made leaf. A callback that returns
---anything but "ok" makes its leaf fail, and the step then returns "error_callback", or
---"error_memory" if that is what it was.
---@class yomp.Leaf
---@field least_arguments? integer # a `most` under `least` counts as equal to it
---@field most_arguments? integer # a `most` under `least` counts as equal to it
---@field is_condition? boolean # It answers at once: never "running", and it pre-empts nothing.
---@field tick? yomp.Tick # no answer is success for an action, and failure for a condition
---@field enter? fun(turn: yomp.Turn) # For actions, and optional. Each enter gets exactly one exit.
---@field exit? fun(turn: yomp.Turn, reason: yomp.Verdict)
---@field memory? table # what `turn.memory` starts as. It keeps these keys and types

---@class yomp.Argument
---@field name? string # of a variable, a state or a tree; or nil for `number`
---@field number? number

---A line of a brain that is built in code.
---@class yomp.BrainLine
---@field depth? integer # 0 at the top; a child follows its parent, one deeper
---@field word? string
---@field arguments? yomp.Argument[]

---Give `text` or `lines`. Everything is copied.
---@class yomp.BrainDef
---@field lines? yomp.BrainLine[]
---@field text? string # ends with a 0 byte
---@field leaves? table<string, yomp.Leaf|yomp.Tick> # by name
---@field helm? yomp.Helm # adds the steering leaves

---Start with YOMP_INIT(yomp_draw). A callback left nil is skipped. One that returns anything but
---"ok" stops the drawing, which then fails with "error_callback".
---@class yomp.Draw
---@field line? fun(points: yomp.Vec2[], color: integer) # An open line through `count` points.
---@field polygon? fun(points: yomp.Vec2[], color: integer) # A filled simple polygon, perhaps concave.
---@field circle? fun(center: yomp.Vec2, radius: number, color: integer) # A filled disc.
---@field text? fun(center: yomp.Vec2, text: string, color: integer) # UTF-8 text, centred on a point.

---A driver's report on a body. It starts as the last report, with no facing.
---@class yomp.Whereabouts
---@field progress? yomp.Progress # of its last order
---@field position? yomp.Vec2
---@field facing? yomp.Vec2 # of any length; 0, 0 to keep it
---@field invulnerable? boolean # in this step, as while it teleports; starts false

---How agents get about: harness.h has one for crowds and one for pilots. It is called only for
---actors with a `body`. Without `locate`, report with arena:place(): an agent is then there once
---its shape covers the point.
---@class yomp.Driver
---@field go? fun(body: integer, to: yomp.Vec2)
---@field stop? fun(body: integer)
---@field locate? fun(body: integer): yomp.Whereabouts
---@field hurry? fun(body: integer, to: yomp.Vec2) # The rest are for bodies with habits of their own, and may be nil. Follows a `go` by `chase` or `flee`: any quicker way there, such as a teleport, is welcome.
---@field wander? fun(body: integer): boolean? # whether it roams until the next `stop`
---@field struck? fun(body: integer) # a blow has hit it
---@field refuge? fun(body: integer, threat: yomp.Vec2, distance: number): yomp.Point? # where `flee` should take it, going about `distance` at most; nil to stay

---What hides one point from another: an engine's ray cast, or one from harness.h. A pair is always
---asked in the same order, so sight is the same both ways even if the ray cast is not.
---@class yomp.Sight
---@field is_blocked? fun(a: yomp.Vec2, b: yomp.Vec2): boolean?

---@class yomp.ArenaDef
---@field interval? integer # agents think every Nth step, spread evenly; default 1
---@field budget? integer # Work in a step, after which the other agents wait their turn. A unit is a turn, a leaf or decorator ticked, or a ray cast. One agent always thinks. Default yomp.UNLIMITED.
---@field far_slowdown? integer # the most that distance multiplies `interval` by; default 8
---@field far_distance? number # each such length from the focus adds one; default 20 x scale
---@field cell_size? number # of the spatial hash; default 4 x scale
---@field seed? string|integer
---@field deal_damage? boolean # hits lower health; default true
---@field driver? yomp.Driver
---@field sight? yomp.Sight # by default nothing blocks it
---@field scale? number # what the defaults follow; default: the scale of the object in hand, or 1
---@field crowd? yomp.Crowd # moves the agents. An actor's `body` is its unit
---@field world? yomp.World # blocks sight; default: the crowd's
---@field course? yomp.Course # for side view. An actor's `body` is 1 + its character
---@field pack? yomp.Pack # in side view

---@class yomp.ActorDef
---@field faction? integer # blows spare their own faction
---@field position? yomp.Point # also an agent's post, which it returns to if it has no patrol
---@field facing? yomp.Point # default 1, 0
---@field size? yomp.Point # Its shape is a rectangle of `size`, grown all round by `radius`. Its centre, which is also its eye, lies `offset` from its position. Defaults: a disc of 0.3 x scale, no offset.
---@field offset? yomp.Point # Its shape is a rectangle of `size`, grown all round by `radius`. Its centre, which is also its eye, lies `offset` from its position. Defaults: a disc of 0.3 x scale, no offset.
---@field radius? number
---@field health? number # default 100
---@field body? integer # what the driver calls it, such as a unit's or a pilot's id; or 0
---@field user? integer # the game's own value
---@field brain? yomp.Brain # The rest is for agents. must last as long as the agent
---@field hunts? integer # a faction; default yomp.OTHER_FACTIONS
---@field group? integer # whose blackboard it shares; default 0
---@field sight? number # to a target's centre; default 8 x scale. With 0 it is blind
---@field cone? number # degrees from edge to edge; default 120
---@field memory? number # seconds until a lost target is forgotten; default 8
---@field range? number # of attack, from its centre to a shape; default 1.5 x scale
---@field damage? number # default 10
---@field cooldown? number # seconds between attacks; default 1
---@field flee_below? number # health; default 25
---@field margin? number # Hysteresis: once within sight or range, or hurt, it stays so until the figure is passed by this share. Default 0.2.
---@field patrol? yomp.Point[] # copied
---@field patrol_loops? boolean # else it goes back and forth; default false
---@field scale? number # what the defaults follow; default: the scale of the object in hand, or 1

---A hitbox for one step. Repeat it for as long as a swing lasts.
---@class yomp.Blow
---@field weapon? integer # the game's number for it
---@field attacker? integer # or 0, as for a trap, which spares no faction
---@field only? integer # if not 0, it can hit this actor alone, of whatever faction
---@field center? yomp.Point # from the attacker's centre; without one, in the world
---@field size? yomp.Point # of a rectangle, which `radius` grows all round
---@field radius? number
---@field damage? number
---@field interval? number # seconds before this attacker's weapon can hit the same actor again

---@class yomp.ActorInfo
---@field faction integer
---@field body integer
---@field user integer
---@field position yomp.Vec2
---@field facing yomp.Vec2
---@field health number
---@field state string # Its machine's state, or else its running action, or "". It lasts as long as the brain.
---@field target? integer # that it sees or remembers, or 0
---@field last_known yomp.Vec2 # if it remembers
---@field sees_target boolean
---@field remembers_target boolean
---@field in_range boolean
---@field hurt boolean
---@field invulnerable boolean

---@class yomp.ArenaEvent
---@field kind yomp.ArenaEventKind
---@field weapon integer
---@field actor integer
---@field other integer
---@field damage number

---@class yomp.TracedNode
---@field name string # its word, or for a state or a goto the state's name
---@field line integer
---@field depth integer
---@field verdict yomp.Verdict

---@class yomp.ArenaInfo
---@field turns integer # in the last step
---@field work integer # in the last step, in the unit of `budget`
---@field bytes integer
---@field time number # the sum of all steps

---@class yomp.WorldDef
---@field pricing? yomp.Pricing
---@field origin? yomp.Point # the corner with the least x and y; default 0, 0
---@field size? yomp.Point # must be set
---@field scale? number # The length of a tile, or of about two bodies side by side; default 1. Every default length, speed and tolerance is a multiple of it.
---@field field_spacing? number # length between a flow field's samples; 0 for half of `scale`
---@field field_hp_change? number # share of its hp by which a breakable dates a field; default 0.2
---@field field_memory? integer # bytes for flow fields; default 64 MiB
---@field roadmap_memory? integer # bytes for the planners' cached graphs; default 40 MiB

---@class yomp.WorldInfo
---@field pricing yomp.Pricing
---@field origin yomp.Vec2
---@field size yomp.Vec2
---@field scale number
---@field field_spacing number
---@field shape_count integer
---@field cache_bytes integer # held by roadmaps and fields
---@field upkeep integer # work spent so far on building and mending roadmaps

---A shape is the simple polygon `points`, or without points, the rectangle `center` and `size`.
---@class yomp.ShapeDef
---@field kind? yomp.ShapeKind
---@field center? yomp.Point
---@field size? yomp.Point
---@field points? yomp.Point[] # in either winding; copied; not for a breakable
---@field hp? number # of a breakable; default 100
---@field multiplier? number # of terrain, above 0; plain ground, and the default, is 1
---@field user? integer # the game's own value

---Shapes of one kind, from the game's own tile array.
---@class yomp.TilesDef
---@field kind? yomp.ShapeKind
---@field columns? integer
---@field rows? integer
---@field merge? boolean # Joins neighbours into large rectangles, which plan faster; default true. Turn it off to edit single tiles later. Breakables are never joined.
---@field origin? yomp.Point # the outer corner of the first tile; default: the world's origin
---@field tile_size? yomp.Point # default: the world's scale. With a negative y, rows run to lesser y
---@field hp? number
---@field multiplier? number
---@field tiles? (string|integer[])[]|integer[] # rows, each a list or a string in which "." and " " are 0; or with `columns`, one list
---@field value? integer|string # the number or letter to take; default: all that are not 0
---@field shapes? integer[] # a table to fill with each tile's shape or 0, row after row

---@class yomp.CourseDef
---@field y_up? boolean # default false: bodies fall towards greater y
---@field origin? yomp.Point # the corner with the least x and y; default 0, 0
---@field size? yomp.Point # must be set
---@field scale? number # the length of a tile. Every default length and speed follows it

---@class yomp.CourseInfo
---@field y_up boolean
---@field origin yomp.Vec2
---@field size yomp.Vec2
---@field scale number
---@field piece_count integer
---@field mechanism_count integer # the length of an array of yomp_mechanism; no edit lowers it
---@field revision integer # rises with every edit, and when a restore changes the course

---A piece is the simple polygon `points`, or without points, the rectangle `center` and `size`.
---Solids, oneways, water, lava and hazards may have points. Each reads only its own figures.
---@class yomp.PieceDef
---@field kind? yomp.PieceKind
---@field name? string # for messages; copied; default ""
---@field center? yomp.Point
---@field size? yomp.Point
---@field points? yomp.Point[] # in either winding; copied
---@field owner? integer # plate, goal: the one character that it is for; default yomp.ANYONE
---@field harm? yomp.Harms|string[]|string|integer # lava, hazard: bits added to its own. Immunity to any one of them saves
---@field open? boolean # the points are a line from the first to the last, with no inside
---@field firm? boolean # oneway, crumbling, mover: down does not drop through
---@field swim? boolean # water: jump works at any depth
---@field latch? boolean # plate: stays pressed. Door, goal, mover: stays powered
---@field needs_all? boolean # door, goal, mover: all of its plates at once, not any
---@field touch? boolean # goal: overlap is enough, in the air too, and the character leaves play
---@field wins_alone? boolean # goal: one character in it wins the level
---@field reach? number # goal: if above 0, the body's centre must be this near on both axes
---@field grace? number # lava, hazard: seconds of unbroken contact that a body survives
---@field delay? number # crumbling: seconds from the first touch until it goes; default 0.5
---@field respawn? number # crumbling: seconds until it is back; 0, the default, is never
---@field linger? number # door, goal, mover: seconds that it stays powered after its plates
---@field open_speed? number # Door: the speed of each of its halves, which part along its longer side; 0 is at once.
---@field close_speed? number # Door: the speed of each of its halves, which part along its longer side; 0 is at once.
---@field travel? yomp.Point # mover: from home to its far end
---@field speed? number # mover: default 2 tiles a second
---@field wait? number # mover: seconds at each end, home first, unless plates drive it
---@field user? integer # the game's own value

---The state of a mechanism. All zero is how a level starts. It will not grow. These come in arrays,
---by mechanism number. Any past the end of an array count as zero.
---@class yomp.Mechanism
---@field progress? number # From 0 to 1. At 1 a door or a goal is open, a mover at its far end, a plate pressed, a crumbling piece gone, and lava or a hazard switched off.
---@field before? number # mover: its progress one step earlier, which is how it carries a rider
---@field timer? number # Seconds that a mover has waited at this end, or since a crumbling piece was touched or went. For what plates power, the seconds of `linger` that are left.
---@field heading? integer # 1 while progress rises, and -1 while it falls; else 0. 1 for a touched crumbling piece.
---@field latched? boolean

---What can be seen of a body. It will not grow.
---@class yomp.Motion
---@field position? yomp.Vec2 # the middle of its feet
---@field velocity? yomp.Vec2 # its own, without that of a mover which carries it
---@field footing? yomp.Footing
---@field keys? yomp.Keys # held in the last step
---@field air_jumps? integer # in hand
---@field floor? integer # 1 + the number of the mechanism that it stands on; else 0

---It will not grow.
---@class yomp.Character
---@field motion? yomp.Motion
---@field size? yomp.Vec2
---@field presence? yomp.Presence
---@field hits? integer # rises whenever it is struck, pushed or put elsewhere
---@field state? table # a yomp.BodyState, or one like the physics' `state`

---All that the AI sees in a frame. The stage fills one, or the game does, from YOMP_INIT.
---@class yomp.Observation
---@field frame? integer
---@field characters? yomp.Character[] # an `owner` is a place in this array
---@field mechanisms? yomp.Mechanism[]

---No figure is negative, whichever way y points. Accelerations, braking and gravity are speeds
---gained or lost in a second. The defaults are given for a scale of 32.
---@class yomp.BodyDef
---@field integration? yomp.Integration
---@field step? number # seconds; 1/60
---@field size? yomp.Point # 24 x 40
---@field run_speed? number # 240
---@field acceleration? number # with and without a key; 2400
---@field braking? number # with and without a key; 2400
---@field air_acceleration? number # 1600
---@field air_braking? number # 1600
---@field drag? number # share of its speed lost a second, after those; 0
---@field gravity? number # 1800
---@field fall_gravity? number # times gravity, when falling; 1
---@field fall_limit? number # a speed; 900
---@field fast_fall? number # added to gravity while down is held in the air; 0
---@field jump_speed? number # 720
---@field jump_cut? number # the most rising speed kept once jump is let go; 0 is off
---@field jump_sustain? number # seconds for which holding jump keeps gravity off; 0
---@field coyote_time? number # seconds after leaving a ledge in which it can still jump; 0
---@field air_jump_window? number # the most vertical speed at which an air jump works; 144
---@field ground_probe? number # A body that is not rising may jump from a floor this far below its feet, or from a oneway that it overlaps whose top is this far above them; both 0.
---@field overlap_probe? number # A body that is not rising may jump from a floor this far below its feet, or from a oneway that it overlaps whose top is this far above them; both 0.
---@field climb_speed? number # 120
---@field descent_speed? number # 120
---@field ladder_slip? number # share of its vertical speed kept each step with no key; 0
---@field water_run? number # In water, times the figures above: 0.6, 1, 0.7 and 1.
---@field water_acceleration? number # In water, times the figures above: 0.6, 1, 0.7 and 1.
---@field water_jump? number # In water, times the figures above: 0.6, 1, 0.7 and 1.
---@field water_gravity? number # In water, times the figures above: 0.6, 1, 0.7 and 1.
---@field water_fall_limit? number # a speed; 0 for `fall_limit`
---@field air_jumps? integer # after a jump; 1
---@field immune? yomp.Harms|string[]|string|integer # bits of harm; 0
---@field jump_while_held? boolean # jump needs no new press; false
---@field air_jump_after_fall? boolean # walking off a ledge leaves the air jumps in hand; false
---@field scale? number # what the defaults follow; default: the scale of the object in hand, or 1

---Plain bytes, without padding: copy it, compare it and save it. It will not grow.
---@class yomp.BodyState
---@field motion? yomp.Motion
---@field flags? yomp.BodyFlags # YOMP_BODY_ bits
---@field touching? yomp.TouchedKinds # 1 << kind for each kind that it overlaps. A door counts when open too
---@field coyote? integer # steps left of each
---@field sustain? integer # steps left of each
---@field harm? yomp.Harms # the bits of all that it overlaps, whether it is immune or not
---@field exposure? integer # steps of unbroken contact with what can kill it

---A game's own physics. Start with YOMP_INIT(yomp_physics). A state is `state_size` bytes that the
---library owns, aligned as malloc's are. They may be all of it, or a handle to an object of the
---game's. No call may touch a live player, and the same calls must give the same results.
---@class yomp.Physics
---@field extra_buttons? integer # how many keys it has from "extra" on
---@field identity? string # differs whenever the physics does; a saved atlas records it
---@field figures? yomp.BodyDef # `size`, `step` and `immune` must be true. The rest is a rough guide to what it can do.
---@field state? table # an example. Every state has these keys and types, and its metatable
---@field place? fun(state: table, motion: yomp.Motion, mechanisms: yomp.Mechanism[]) # given the example
---@field step? fun(state: table, keys: yomp.Keys, mechanisms: yomp.Mechanism[]) # changes the state
---@field read? fun(state: table): yomp.Motion # position, velocity and footing are needed
---@field correct? fun(state: table, motion: yomp.Motion, mechanisms: yomp.Mechanism[]) # Sets the position and velocity alone, and keeps the rest, such as a dash's cooldown. It serves a character that is observed without a `state`. With nil, `place` is used.

---It may be taken only while all its conditions hold. A condition is any number of the game's. It
---will not grow.
---@class yomp.GraphEdge
---@field from? integer
---@field to? integer
---@field cost? number # 0 or more
---@field kind? yomp.EdgeKind
---@field first_condition? integer # a range of the def's `conditions`
---@field condition_count? integer # a range of the def's `conditions`

---Everything is copied. With strides, nodes and edges may be parts of the game's own structs.
---@class yomp.GraphDef
---@field positions? yomp.Point[] # of the nodes
---@field edges? yomp.GraphEdge[] # in any order; a node's own are tried in this order
---@field conditions? integer[]

---@class yomp.GraphInfo
---@field node_count integer
---@field edge_count integer
---@field condition_count integer
---@field least_rate number # The least cost of any edge for each unit of straight distance. A* scales its estimate by it.
---@field bytes integer

---What an edge costs in one search on top of its own cost, such as a wait or wariness. It will not
---grow.
---@class yomp.Surcharge
---@field edge? integer
---@field cost? number # 0 or more; those of one edge add up

---The lists may be in any order, and are not read after the call that they are given to.
---@class yomp.GraphSearchDef
---@field method? yomp.SearchMethod # default "astar"
---@field from? integer # nodes; default yomp.NO_INDEX
---@field to? integer # nodes; default yomp.NO_INDEX
---@field goals? integer[] # nodes that will do as well as `to`, or instead of it
---@field holding? integer[] # the conditions that hold
---@field blocked? integer[] # edges that may not be taken
---@field recent? integer[] # edges that failed recently, for the hybrid
---@field surcharges? yomp.Surcharge[]
---@field all_hold? boolean # suppose that every condition holds; default false
---@field skip_losers? boolean # the hybrid runs BFS and DFS only if one could win; default false

---@class yomp.GraphRouteInfo
---@field method yomp.SearchMethod # that found it: of a hybrid, the winner
---@field cost number # with surcharges; infinite unless found
---@field work integer # in the unit of budgets; of a hybrid, of all its searches
---@field goal? integer # the node where it ends, or yomp.NO_INDEX
---@field edge_count integer
---@field expanded integer # how many nodes `method` expanded
---@field finished boolean
---@field found boolean

---@class yomp.AtlasDef
---@field terrain? yomp.TerrainMode # default "complex"
---@field body? yomp.BodyDef # One of these two, or neither for the default body. Both structs are copied.
---@field physics? yomp.Physics|yomp.Body
---@field rates? yomp.ByEdgeKind # By kind of edge: cost for each unit of length, 1.2; and on top, 0 to 5 at a scale of 32.
---@field surcharges? yomp.ByEdgeKind # By kind of edge: cost for each unit of length, 1.2; and on top, 0 to 5 at a scale of 32.
---@field steps? integer # A bake steps the body at most `steps` + `steps_per_node` x nodes times, and one trial more. The defaults are 6,000,000 and 10,000.
---@field steps_per_node? integer # A bake steps the body at most `steps` + `steps_per_node` x nodes times, and one trial more. The defaults are 6,000,000 and 10,000.
---@field starts? yomp.Point[] # Where characters begin; copied. If any are given, the costly search for hard moves is made only from what can be reached from them.
---@field immunities? yomp.Harms|string[]|string|integer # The bits of harm that any character is ever spared; default all. Ways through other lava and hazards are not baked, even if the game switches those off.

---@class yomp.AtlasInfo
---@field terrain yomp.TerrainMode
---@field node_count integer
---@field edge_count integer
---@field floor_count integer
---@field exhausted boolean # the last bake ran out of steps, so edges may be missing
---@field revision integer # of the course, when it was last baked
---@field identity string # of the physics
---@field steps integer # that the last bake took
---@field bytes integer

---@class yomp.AtlasNode
---@field kind yomp.NodeKind
---@field floor integer # The nodes of one floor are joined by walking both ways, with no condition between them.
---@field piece integer
---@field position yomp.Vec2
---@field extent yomp.Bounds # of where the middle of the feet can be
---@field progress number
---@field restful boolean # any character can stay: it does not crumble, burn, move or shut
---@field airborne boolean # a plate or goal that is touched in passing

---@class yomp.AtlasEdge
---@field from integer
---@field to integer
---@field kind yomp.EdgeKind
---@field frames integer # about how many steps it takes from node to node, without waiting
---@field length number # that the feet travel from node to node
---@field cost number
---@field take_off yomp.Vec2
---@field landing yomp.Vec2
---@field proved boolean # by stepping the body through it

---Who goes where. A start or goal where the body does not fit moves to the nearest free point.
---@class yomp.PathDef
---@field partial? boolean # If the goal is sealed off and there is nothing to attack, go as near as possible rather than fail; default false.
---@field from? yomp.Point
---@field to? yomp.Point
---@field to_size? yomp.Point # if not 0, 0: any point of this rectangle, centred on `to`, will do
---@field radius? number # 0 for a point; default 0.3 x scale
---@field speed? number # length a second, for "time"; default 3 x scale
---@field dps? number # hp a second; default 20. With 0, breakables are solids

---@class yomp.PathInfo
---@field outcome yomp.Outcome
---@field reason string # why the goal is not reached, or ""; lasts for good
---@field cost number # under the world's pricing, as a length of plain ground
---@field length number
---@field work integer # what the search took, in the unit of budgets
---@field point_count integer
---@field breach_count integer
---@field start_moved boolean # to the nearest free point
---@field goal_moved boolean # to the nearest free point
---@field shallow boolean # it only nicks a breakable, as nothing else reaches the goal
---@field blocked boolean # from query:price_line(): it hits a solid or a seam

---A breakable that must fall for the body to pass.
---@class yomp.Breach
---@field shape integer
---@field user integer # the shape's
---@field entry yomp.Vec2 # of the rectangle; if it is only brushed, of contact with it
---@field exit yomp.Vec2 # of the rectangle; if it is only brushed, of contact with it
---@field depth number # the path's length inside the rectangle; 0 if it is only brushed

---@class yomp.CrowdDef
---@field field_group? integer # like units with one target share a field from this many; default 5
---@field search_budget? integer # A* work in a step; default 100,000
---@field field_budget? integer # field samples in a step; default 60,000
---@field vectors? yomp.Vectors # default "best"
---@field deal_damage? boolean # Attacks take dps x dt from their breakable; default true. Turn it off to deal the damage with world:set_hp().
---@field patience? number # Seconds without getting nearer after which a unit is reported stuck; default 10. Time spent waiting for its turn counts a sixth.

---@class yomp.UnitDef
---@field flying? boolean # passes over shapes, and avoids only other fliers
---@field partial? boolean # as in yomp_path_def
---@field external? boolean # the game moves it: read `velocity`, and report back with crowd:place()
---@field position? yomp.Point
---@field radius? number # default 0.3 x scale. Each radius needs its own roadmap, so use few
---@field speed? number # length a second; default 3 x scale
---@field range? number # of attack, from its centre; default 1.5 x scale. Touching is always enough
---@field dps? number # hp a second; default 20. With 0, breakables are solids
---@field user? integer # the game's own value

---@class yomp.UnitInfo
---@field state yomp.UnitState
---@field unit integer
---@field user integer
---@field position yomp.Vec2
---@field velocity yomp.Vec2 # in the last step; for an external unit, the one that it wants
---@field radius number
---@field speed number
---@field remaining_cost number # to its target; 0 with none, and the straight distance until planned
---@field breaking? integer # the breakable that it approaches or attacks, or 0
---@field on_field boolean # it follows a flow field, not a path of its own
---@field waiting boolean # for its path or field
---@field stuck boolean # from "stuck" until it gets nearer, or has a new order

---@class yomp.CrowdEvent
---@field kind yomp.CrowdEventKind
---@field outcome yomp.Outcome # of the path, for PATH_READY and FAILED
---@field unit? integer # 0 where they do not apply
---@field shape? integer # 0 where they do not apply
---@field unit_user integer
---@field shape_user integer
---@field position yomp.Vec2 # the unit's, or the field's goal
---@field reason string # as in yomp_path_info, or why it is stuck

---@class yomp.CharacterDef
---@field bystander? boolean # the level can be won without it, as without an enemy; default false
---@field name? string # for messages; default ""
---@field position? yomp.Point # of the middle of its feet, and its first checkpoint
---@field body? yomp.BodyDef # Copied; nil, the default, is the default body. All on a stage have the same `step`.

---@class yomp.StageInfo
---@field won boolean # in this frame or an earlier one
---@field frame integer
---@field deaths integer
---@field hash string # of every frame so far

---@class yomp.StageEvent
---@field kind yomp.StageEventKind
---@field character? integer # or yomp.ANYONE
---@field piece? integer # or 0

---@class yomp.SceneDef
---@field view? yomp.View # default "top"
---@field pricing? yomp.Pricing
---@field origin? yomp.Point # the corner with the least x and y; default 0, 0
---@field size? yomp.Point # must be set
---@field tile_size? number # the scale of its worlds; default 1
---@field terrain? yomp.TerrainMode # in side view
---@field y_up? boolean # in side view; default false

---@class yomp.SceneInfo
---@field view yomp.View
---@field pricing yomp.Pricing
---@field item_count integer
---@field origin yomp.Vec2
---@field size yomp.Vec2
---@field tile_size number
---@field terrain yomp.TerrainMode
---@field y_up boolean
---@field baked boolean # see baked.h

---An item is the simple polygon `points`, or without points, the rectangle `center` and `size`.
---Solids, terrain, oneways, water, lava and hazards may have points. Only spawns, goals and
---checkpoints may have a size of 0. A patrol may have any points or size.
---@class yomp.ItemDef
---@field kind? yomp.Class
---@field name? string # default ""
---@field rule? string # what made a reader pick it, such as "layer:Walls"; default ""
---@field target? string # a spawn goes to the nearest goal of this name; "", the default, is any
---@field points? yomp.Point[]
---@field count? integer # of a spawn's units; default 1
---@field open? boolean # the points are a line from the first to the last, with no inside
---@field center? yomp.Point
---@field size? yomp.Point
---@field hp? number # as in yomp_shape_def
---@field multiplier? number # as in yomp_shape_def
---@field radius? number # of a spawn's units, as in yomp_unit_def
---@field speed? number # of a spawn's units, as in yomp_unit_def
---@field range? number # of a spawn's units, as in yomp_unit_def
---@field dps? number # of a spawn's units, as in yomp_unit_def
---@field opens? string # Side view. Lists of names have commas between them, and a name stands for all that bear it. The texts default to "". The rest is as in yomp_piece_def; a mover reads `speed` too. plate: a list of doors, movers and goals
---@field owner? string # plate, goal: the spawn that it is for
---@field immune? string # spawn: a list of "lava", "hazard" and names of either
---@field body? yomp.BodyDef # spawn: copied; nil, the default, is the scene's
---@field travel? yomp.Point
---@field reach? number
---@field grace? number
---@field delay? number
---@field respawn? number
---@field linger? number
---@field open_speed? number
---@field close_speed? number
---@field wait? number
---@field intelligence? number # of an enemy's spawn, from 0 to 1; default 0.5
---@field restlessness? number # of an enemy's spawn, from 0 to 1; default 0.5
---@field teleport? boolean # of an enemy's spawn
---@field firm? boolean
---@field swim? boolean
---@field latch? boolean
---@field needs_all? boolean
---@field touch? boolean
---@field wins_alone? boolean
---@field brain? string # A spawn with a `brain` is an agent, which needs no goal. The texts default to "". "guard", or what to call `brain_text` in messages
---@field brain_text? string # as in yomp_brain_def; top-down, it may use the steering leaves
---@field quarry? string # the spawn that it hunts
---@field patrol? string # the item that it walks
---@field sight? number # default 8 tiles

---@class yomp.FieldSample
---@field reachable boolean # false with no way from here, or none since the last edit
---@field current boolean # false if the field is out of date
---@field direction yomp.Vec2 # of length 1; 0, 0 at the goal or with no way
---@field cost number # about what remains, as a length of plain ground

---A cell's cost multiplies the length walked in it, so a step pays half to each of its two cells.
---Plain ground is 1. A cost lies between 1e-9 and 1e9, and is kept as a float. Arrays are copied.
---@class yomp.GridDef
---@field moves? yomp.Moves
---@field columns? integer # at most 65,535 each, and 2^28 cells in all
---@field rows? integer # at most 65,535 each, and 2^28 cells in all
---@field tile_costs? number[] # nil, or for each tile value, its cost or yomp.BLOCKED
---@field origin? yomp.Point # the outer corner of the first row and column; default 0, 0
---@field cell_size? yomp.Point # Of a cell's bounds. With a negative y, rows run to lesser y. The default of 0, 0 gives squares or regular hexagons whose centres are 1 apart.
---@field hex_side? number # Tiled's hex side length; 0, the default, for that of a regular hexagon
---@field tiles? (string|integer[])[]|integer[] # rows, each a list or a string in which "." and " " are 0; or with `columns`, one list
---@field costs? number[] # nil, or for each cell, its cost or yomp.BLOCKED; multiplies the above

---A grid over a world as it is now. A cell is blocked if a solid or a live breakable overlaps it,
---or is too near for the body. Its cost is the terrain's at its centre.
---@class yomp.GridBuildDef
---@field moves? yomp.Moves # "eight", the default, or "four"
---@field cell_size? number # default: the world's scale
---@field radius? number # default 0.3 x scale

---@class yomp.GridInfo
---@field moves yomp.Moves
---@field columns integer
---@field rows integer
---@field origin yomp.Vec2
---@field cell_size yomp.Vec2
---@field bytes integer # held by the grid, with what is prepared and without its queries
---@field prepared_bytes integer # 0 if it is not prepared
---@field upkeep integer # work spent so far on edits

---@class yomp.Cell
---@field column? integer
---@field row? integer

---What only a search on a grid can be asked.
---@class yomp.GridSearchDef
---@field points? yomp.GridPoints
---@field range? number # stops this near to the goal, in a straight line and through walls; default 0
---@field goals? yomp.Point[] # If there are any, they stand in for `to`, and the cheapest to reach wins. They are copied.

---@class yomp.ReachedCell
---@field cell yomp.Cell # of a body on several, the first of its block or its middle hexagon
---@field previous yomp.Cell # on the cheapest way there; for the start, itself
---@field center yomp.Vec2 # of the body
---@field cost number

---@class yomp.Steering
---@field kind? yomp.SteeringKind
---@field unit? integer # The target is this unit, or with 0, `point`, which moves at `velocity`. A unit whose target has been removed halts.
---@field point? yomp.Point
---@field velocity? yomp.Point
---@field distance? number # default 2 x scale to arrive, and 8 x scale to flee
---@field foresight? number # default 2
---@field offset? yomp.Point # In a formation, x is ahead of the leader, and y is a quarter turn on, from x towards y.
---@field facing? yomp.Point # the leader's until it moves, if it has no followers yet; default 1, 0
---@field turning? number # the formation's, in degrees a second; default 120
---@field haste? number # times its own speed that it may go at to catch up; default 1.5
---@field points? yomp.Point[] # copied
---@field loops? boolean # else back and forth; default false

---@class yomp.SteeringInfo
---@field kind yomp.SteeringKind
---@field aim yomp.Vec2 # where it is making for
---@field squeeze number # Of a follower: from 0 with its offset in use, to 1 in single file.
---@field waypoint integer # of a patrol
---@field there boolean # it has arrived, is far enough away, or is in its place
---@field no_way boolean # or its target has been removed

---@class yomp.CrewDef
---@field budget? integer # Work in a step, after which pilots that can afford to wait do so. A unit is a step of the body or four units of a graph search. Default 40,000.
---@field search_steps? integer # the most that one search over keys may take; default 300,000
---@field failures_to_block? integer # of one edge; default 3
---@field empty_searches? integer # in a row, before it asks for the checkpoint; default 6
---@field learns? boolean # With the built-in body: take gravity, jump speed and run speed from what is observed, where they differ from the figures. Default true.
---@field patience? number # seconds without progress before it plans again; default 1.5
---@field retry_seconds? number # between searches that find nothing; default 0.25
---@field recent_seconds? number # for which a failed edge counts as recent; default 5

---@class yomp.PilotDef
---@field character? integer # its place in the observation
---@field immune? yomp.Harms|string[]|string|integer # bits of harm, on top of those of the atlas's body

---The lists are copied. Numbers of nodes and edges are those of the atlas at the time.
---@class yomp.Errand
---@field kind? yomp.ErrandKind
---@field point? yomp.Point
---@field piece? integer
---@field node? integer
---@field character? integer
---@field tolerance? number # How near a point or a character is near enough; 0 for half a body's width.
---@field supposed? integer[] # Conditions to count on. The pilot routes as if they held, goes as far as it safely can, and waits there until they do.
---@field forbidden_edges? integer[]
---@field forbidden_pieces? integer[] # plates, goals, doors, movers, crumbling pieces: keep off

---@class yomp.PilotInfo
---@field state yomp.PilotState
---@field keys yomp.Keys
---@field node? integer # that it is on, or last was; else yomp.NO_INDEX
---@field edge? integer # that it is taking or waits to take; else yomp.NO_INDEX
---@field method yomp.SearchMethod # that won the last search
---@field waits_for integer
---@field searches integer # of the graph, so far
---@field empty_searches integer # in a row
---@field blocked_edges integer
---@field corrections integer # plans changed because the body drifted from them, so far
---@field gravity number # as it now believes them to be
---@field jump_speed number # as it now believes them to be
---@field run_speed number # as it now believes them to be

---What the keys are for, for a game that moves its characters by velocity.
---@class yomp.Intent
---@field kind yomp.EdgeKind # of the edge that it is taking; walk if there is none
---@field take_off yomp.Vec2
---@field landing yomp.Vec2
---@field velocity yomp.Vec2 # wanted at the end of the coming step
---@field jump_speed number # above 0 if it jumps in the coming step

---An edge that has failed a pilot.
---@class yomp.Failure
---@field edge integer
---@field count integer
---@field recent boolean # so the hybrid search looks for another first edge
---@field blocked boolean # so it is not taken

---@class yomp.CrewEvent
---@field pilot integer
---@field kind yomp.CrewEventKind
---@field character integer
---@field edge? integer # or yomp.NO_INDEX

---@class yomp.CrewInfo
---@field pilot_count integer
---@field work integer # of the last step, in the unit of `budget`
---@field bytes integer

---@class yomp.PackDef
---@field seed? string|integer

---@class yomp.EnemyDef
---@field teleports? boolean # default false
---@field teleports_anywhere? boolean # even where it could not have travelled; default false
---@field intelligence? number # From 0 to 1: the chance that a hit teaches it, and the share of `detour` that it will then go out of its way. Default 0.5.
---@field detour? number # a length; default 100 body heights
---@field wary_seconds? number # until a lesson has faded to nothing; default 30
---@field restlessness? number # From 0 to 1: how often it moves while it wanders. At 0 it does not wander, at 0.5 it rests about 2 s between moves, and at 1 not at all. Default 0.5.
---@field roaming? number # the share of moves that are to another surface; default 0.5
---@field reach? yomp.Point # How far it wanders across, and up or down, from where it began to. The default is the length and the height of its greatest jump, and a body more.
---@field teleport_seconds? number # of invulnerability, with the move in the middle; default 0.6
---@field teleport_cooldown? number # seconds from the end of one to the next; default 4
---@field teleport_distance? number # the least that is worth it; default 4 body heights

---@class yomp.Teleport
---@field character integer
---@field to yomp.Vec2 # for the middle of its feet

---@class yomp.EnemyInfo
---@field phase yomp.TeleportPhase
---@field progress number # of that phase, from 0 to 1
---@field destination yomp.Vec2 # of that teleport
---@field box yomp.Bounds # that it wanders in
---@field danger_count integer # places that it is wary of
---@field wanders boolean

---Gives a class to what a map does not mark with one of ours. The selector is "layer:GLOB",
---"class:NAME", "name:NAME", "prop:KEY[=VALUE]", "tile:[TILESET:]FIRST[-LAST]" or
---"id:FIRST[-LAST]", or several with " and " between them. Each may start with "not ".
---@class yomp.LevelRule
---@field kind? yomp.RuleClass
---@field selector? string

---Where a game with packed assets keeps its files. Leave `read` nil for the disk. `read` gives a
---whole file, whose bytes must last until its next call or the end of the load, or returns
---"error_file". The path of a file that another names is joined to that one's folder, with slashes,
---and with "." and ".." worked out.
---@class yomp.LevelFiles
---@field read? fun(path: string): string? # the whole file, or nil

---@class yomp.LevelDef
---@field view? yomp.View # overrides the map's and the profile's; default 0, which does not
---@field level? string # which of an LDtk project's; default nil, the first
---@field profile? string # the path of one; default nil
---@field project? string # the path of a Tiled project, for its classes' defaults; default nil
---@field rules? yomp.LevelRule[] # they follow the profile's. On one thing, the later wins
---@field undetected? yomp.Classes|string[]|string|integer # A class that has no mark and no rule is detected, unless its bit, 1 << class, is set here.
---@field max_depth? integer # Past a limit, reading fails with "error_limit". of elements in elements, and of files that name files; default 64
---@field max_items? integer # in the scene, and also its units; default 1,000,000
---@field max_bytes? integer # held at once while reading; default 512 MiB
---@field files? yomp.LevelFiles

---Convex polygons in either winding, which may not overlap. They join wherever their sides run
---together, whether or not they share vertices. All arrays are copied.
---@class yomp.MeshDef
---@field vertices? yomp.Point[]
---@field indices? integer[] # into `vertices`, from 0: each polygon's corners in turn
---@field sizes? integer[] # each polygon's number of corners; nil if all are triangles
---@field walls? boolean[] # nil, or for each index: the side from it to the next can't be crossed
---@field scale? number # as a world's; default 1. Things within a millionth of it touch

---How to generate a mesh. A gap under 2 radii never passes, and one of 2.05 always does.
---@class yomp.MeshBuildDef
---@field radius? number # 0 for a point; default 0.3 x scale

---@class yomp.MeshInfo
---@field triangle_count integer # walkable ones; polygons laid by hand are cut into triangles too
---@field island_count integer # parts that only links can join
---@field link_count integer
---@field origin yomp.Vec2 # the box about all that is walkable
---@field size yomp.Vec2 # the box about all that is walkable
---@field area number
---@field radius number
---@field bytes integer
---@field prepared boolean

---A way from one point to another that is not walked: a door, a ladder or a teleporter.
---@class yomp.MeshLinkDef
---@field two_way? boolean # default true
---@field enabled? boolean # default true
---@field from? yomp.Point # an end that is off the mesh moves to the nearest point on it
---@field to? yomp.Point # an end that is off the mesh moves to the nearest point on it
---@field cost? number # Taking it costs `cost` + `multiplier` x its length. The defaults, 0 and 1, suit a door. A teleporter has a multiplier of 0.
---@field multiplier? number # Taking it costs `cost` + `multiplier` x its length. The defaults, 0 and 1, suit a door. A teleporter has a multiplier of 0.
---@field user? integer # the game's own value

---A link that a path takes.
---@class yomp.MeshHop
---@field link integer
---@field user integer # the link's
---@field leg integer # it leads from the path's point `leg` to the next
---@field backward boolean # from the link's `to` to its `from`

---A point of the mesh. The calls that give one leave the query's path and search as they were.
---@class yomp.MeshPlace
---@field found boolean # if not, the rest is 0
---@field point yomp.Vec2
---@field polygon integer # as laid by hand; in a generated mesh, the number of a triangle
---@field island integer

---@class yomp.MeshRay
---@field hit boolean
---@field point yomp.Vec2 # where it stops
---@field normal yomp.Vec2 # of the wall, into the mesh; 0, 0 with no hit, or from off the mesh
---@field share number # of the way that is clear, from 0 to 1

---@class yomp.MovingaiTrip
---@field from yomp.Vec2 # on a grid, a column and a row
---@field to yomp.Vec2 # on a grid, a column and a row
---@field map_size yomp.Vec2 # of the map that it was made for
---@field length number # the shortest, as published
---@field bucket integer # groups trips of like length
---@field line integer # in the file

---@class yomp.TeamDef
---@field budget? integer # Planning work in a step, where a unit is an edge or a joint state looked at. It is passed by at most a few searches of an atlas. Default 20,000.
---@field search_memory? integer # bytes at which a search gives up; default 48,000,000
---@field patience? number # seconds in which nothing happens before it plans again; default 10
---@field crew? yomp.CrewDef # for each member's pilot; copied; default nil, for the defaults
---@field wiring? fun(active: boolean[]) # changes the list; by mechanism + 1

---@class yomp.MemberDef
---@field character? integer # its place in the observation, by which the other calls know it
---@field atlas? yomp.Atlas # of its body, on the team's course
---@field name? string # for the plan in words; copied; default "", for "character 0"
---@field immune? yomp.Harms|string[]|string|integer # bits of harm, on top of those of the atlas's body
---@field person? boolean # somebody else presses its keys; default false

---@class yomp.TeamInfo
---@field state yomp.TeamState
---@field reason string # why it has no plan, or ""; lasts until the team next changes
---@field stuck? integer # the character that the reason is about, or yomp.ANYONE
---@field searches integer # begun so far
---@field states integer # joint states that the last search met
---@field progress integer # rises whenever a member finishes its part of a move
---@field work integer # of planning, in the last call
---@field bytes integer # without those of its pilots

---One member's part in a move of the plan.
---@class yomp.TeamPart
---@field move integer # from 0. Parts of different moves overlap in play where they can
---@field character integer
---@field role yomp.Role
---@field done boolean
---@field piece? integer # or 0
---@field place yomp.Vec2 # where the feet end up
---@field words string # The whole move, as "ash holds plate near while fern passes gate". It lasts until the team next changes.

---@class yomp.MemberInfo
---@field role yomp.Role # What it is at. For a person, that is what the team takes them to be doing, or hopes for.
---@field piece integer
---@field place yomp.Vec2
---@field waits_for? integer # the character that it cannot go on without, or yomp.ANYONE
---@field early boolean # others have something to do before it may go all the way
---@field words string # as "ash waits for fern to hold plate near"
---@field crew yomp.Crew # Its pilot, for intents, events and hits. The team steps the crew and sends the errands. The crew lasts until the member leaves, which a restore can bring about.
---@field pilot integer

---@class yomp.RunDef
---@field seconds? number # until it times out; default 600
---@field patience? number # seconds with no progress until it gives up; default 30
---@field prove? boolean # in side view, prove every edge whatever the terrain mode; default false
---@field plays_on? boolean # it may be stepped after it is over, as in a sandbox; default false

---@class yomp.RunInfo
---@field state yomp.RunState
---@field reason string # why it ended without being done, or ""; lasts as long as the run
---@field frame integer # 0 at the start
---@field unit_count integer
---@field arrived_count integer
---@field destroyed_count integer
---@field hash string # of every frame so far
---@field seconds number # played so far
---@field deaths integer # of those who are not agents
---@field returns integer # to a checkpoint, at a pilot's request
---@field agent_count integer # among the units

---Whether a spawn's units could reach their goal at the start.
---@class yomp.RunSpawn
---@field spawn? integer # item numbers; an agent or a helper has the goal yomp.NO_INDEX
---@field goal? integer # item numbers; an agent or a helper has the goal yomp.NO_INDEX
---@field unit_count integer
---@field stranded_count integer # units with no way to the goal
---@field start yomp.Vec2 # of the first stranded unit, or with none, of a middle one
---@field reason string # why that unit is stranded, or ""; lasts as long as the run

---@class yomp.RunUnit
---@field position yomp.Vec2
---@field state yomp.UnitState
---@field spawn integer # its item number
---@field rank integer # among the units of its spawn, from 0
---@field arrival_frame integer # 0 until it arrives
---@field removed boolean # by its goal, in `arrival_frame`
---@field agent boolean
---@field person boolean # see run:set_person()
---@field keys yomp.Keys # in side view, held in the last step
---@field word string # The name of its state. In side view: "ground", "air", "ladder", "water", "dead", "arrived", or "sent-back" if it was put at its checkpoint before the last step. An agent's is its brain's state or action, "vanishing", "appearing" or "dead", and lasts as long as the run.
---@field body? integer # its unit in the crowd, or its pilot; 0 once it has left the crowd
---@field actor? integer # in the arena, or 0

---@class yomp.RunLoss
---@field item integer # the breakable
---@field frame integer # the first without it

---@class yomp.HistoryDef

---@class yomp.SnapshotInfo
---@field format_version integer # of its bytes; one that was read keeps its own
---@field hash string # Of the state. Within one release, it is the same on every platform and thread count, and whatever is cached, so peers can compare it to find a desync.
---@field size integer # bytes that history:write() gives

---@class yomp.Harms
---@field lava? boolean
---@field hazard? boolean
---@field [string] boolean? the game's own bits: "extra1" and so on

---@class yomp.BodyFlags
---@field dead? boolean
---@field can_jump? boolean
---@field jumped? boolean
---@field hit_wall? boolean
---@field hit_ceiling? boolean
---@field in_jump? boolean
---@field on_ladder? boolean
---@field [string] boolean? the game's own bits: "extra1" and so on

---@class yomp.TouchedKinds
---@field solid? boolean
---@field oneway? boolean
---@field ladder? boolean
---@field water? boolean
---@field checkpoint? boolean
---@field crumbling? boolean
---@field lava? boolean
---@field hazard? boolean
---@field plate? boolean
---@field door? boolean
---@field mover? boolean
---@field goal? boolean
---@field [string] boolean? the game's own bits: "extra1" and so on

---@class yomp.ByEdgeKind
---@field walk? number
---@field stairs? number
---@field door? number
---@field ride? number
---@field drop? number
---@field jump? number

---@alias yomp.RuleClass
---| "solid"
---| "breakable"
---| "terrain"
---| "spawn"
---| "goal"
---| "oneway"
---| "crumbling"
---| "ladder"
---| "water"
---| "lava"
---| "hazard"
---| "plate"
---| "door"
---| "mover"
---| "checkpoint"
---| "patrol"
---| "ignore"

---@class yomp.Classes
---@field solid? boolean
---@field breakable? boolean
---@field terrain? boolean
---@field spawn? boolean
---@field goal? boolean
---@field oneway? boolean
---@field crumbling? boolean
---@field ladder? boolean
---@field water? boolean
---@field lava? boolean
---@field hazard? boolean
---@field plate? boolean
---@field door? boolean
---@field mover? boolean
---@field checkpoint? boolean
---@field patrol? boolean
---@field [string] boolean? the game's own bits: "extra1" and so on

---@class yomp.ShapeKinds
---@field solid? boolean
---@field breakable? boolean
---@field terrain? boolean
---@field [string] boolean? the game's own bits: "extra1" and so on

---@class yomp.PieceKinds
---@field solid? boolean
---@field oneway? boolean
---@field ladder? boolean
---@field water? boolean
---@field checkpoint? boolean
---@field crumbling? boolean
---@field lava? boolean
---@field hazard? boolean
---@field plate? boolean
---@field door? boolean
---@field mover? boolean
---@field goal? boolean
---@field [string] boolean? the game's own bits: "extra1" and so on

---The binary's yomp.VERSION and yomp.ABI_VERSION. A binding refuses another ABI version.
---@return string result
function yomp.version() end

---A status in a word or two, such as "stale id".
---@param status yomp.Status
---@return string result
function yomp.status_name(status) end

---"success", "failure", "running", "preempted", "timed out" or "halted".
---@param verdict yomp.Verdict
---@return string result
function yomp.verdict_name(verdict) end

---A fault in a line is a "error_format" whose cause starts "line N: ", counting from 1.
---@param def? yomp.BrainDef
---@return yomp.Brain brain
function yomp.brain(def) end

---The ready-made guard: a machine with the states idle, patrol, chase, attack, search and flee.
---@return string result
function yomp.brain_guard_text() end

---@param def? yomp.ArenaDef
---@return yomp.Arena arena
function yomp.arena(def) end

---`actor` may be nil.
---@param def? yomp.ActorDef
---@return integer actor
function Arena:add_actor(def) end

---These two give running actions their exits, and take effect even if one fails. A halted agent
---starts from the top at its next turn.
---@param actor integer
function Arena:remove_actor(actor) end

---These two give running actions their exits, and take effect even if one fails. A halted agent
---starts from the top at its next turn.
---@param agent integer
function Arena:halt(agent) end

---Reports where an actor is, if the driver does not. A `facing` of 0, 0 keeps the old one.
---@param actor integer
---@param position yomp.Point
---@param facing yomp.Point
function Arena:place(actor, position, facing) end

---At 0 an actor is dead: it does not think, and is neither hunted nor hit.
---@param actor integer
---@param health number
function Arena:set_health(actor, health) end

---Makes an actor invulnerable for `seconds` from now, in place of any time that it had left.
---@param actor integer
---@param seconds number
function Arena:protect(actor, seconds) end

---Gives an agent a last known position, as from a noise. One that sees its target ignores it.
---@param agent integer
---@param position yomp.Point
function Arena:alert(agent, position) end

---Where the players or cameras are. Agents far from them all think less often. With none, all are
---near. The points are copied.
---@param points? yomp.Point[]
function Arena:set_focus(points) end

---Start `blow` with YOMP_INIT. It lands at the end of this or the coming step, on those who overlap
---it then, after every agent has had its turn.
---@param blow yomp.Blow
function Arena:strike(blow) end

---Whether `to` is within the sight and cone of `from`, and not hidden.
---@param from integer
---@param to integer
---@return boolean sees
function Arena:sees(from, to) end

---The actors whose positions are within `radius` of `center`. `count` gets how many there are.
---Inside a step, it may miss one that has been placed there during the same step.
---@param center yomp.Point
---@param radius number
---@param into? table
---@return integer[] actors
function Arena:actors_near(center, radius, into) end

---An agent's blackboard, by the names of its brain's `var` lines. A name that starts with "group."
---is on its group's board instead, needs no such line, and is 0 until it is set. Values are
---numbers, which also hold ids exactly.
---@param agent integer
---@param name string
---@return number value
function Arena:read(agent, name) end

---An agent's blackboard, by the names of its brain's `var` lines. A name that starts with "group."
---is on its group's board instead, needs no such line, and is 0 until it is set. Values are
---numbers, which also hold ids exactly.
---@param agent integer
---@param name string
---@param value number
function Arena:write(agent, name, value) end

---@param actor integer
---@return yomp.ActorInfo info
function Arena:get_actor(actor) end

---@param into? table
---@return integer[] actors
function Arena:actors(into) end

---Those of the last step.
---@param into? table
---@return yomp.ArenaEvent[] events
function Arena:events(into) end

---Traces one agent from now on, or none for 0. The trace holds the nodes of its last turn in the
---order that they answered or were stopped, so children come before their parents.
---@param agent? integer
function Arena:set_traced(agent) end

---Traces one agent from now on, or none for 0. The trace holds the nodes of its last turn in the
---order that they answered or were stopped, so children come before their parents.
---@param into? table
---@return yomp.TracedNode[] nodes
function Arena:trace(into) end

---@return yomp.ArenaInfo info
function Arena:get_info() end

---Each actor's shape, and each agent's cone, patrol, last known position and state.
---@param draw yomp.Draw
function Arena:draw(draw) end

---@param def? yomp.WorldDef
---@return yomp.World world
function yomp.world(def) end

---@return yomp.WorldInfo info
function World:get_info() end

---`shape` may be nil.
---@param def? yomp.ShapeDef
---@return integer shape
function World:add_shape(def) end

---Replaces all of a shape but its id and its rank among overlapping terrain.
---@param shape integer
---@param def? yomp.ShapeDef
function World:change_shape(shape, def) end

---@param shape integer
function World:remove_shape(shape) end

---Damages or repairs a breakable. At 0 it neither costs nor blocks, but keeps its id.
---@param shape integer
---@param hp number
function World:set_hp(shape, hp) end

---Reads a shape as a def that world:change_shape() takes back. For a polygon, `center` and `size`
---are its bounds, and `points` lasts until the shape is changed or removed.
---@param shape integer
---@return yomp.ShapeDef def
function World:get_shape(shape) end

---The shapes whose bounds overlap or touch `bounds`, each once; with nil, all. `kinds` has the bit
---1 << kind for each kind wanted. A fallen breakable is left out.
---@param bounds? yomp.Bounds
---@param kinds? yomp.ShapeKinds|string[]|string|integer
---@param into? table
---@return integer[] shapes
function World:shapes(bounds, kinds, into) end

---@param def? yomp.TilesDef
function World:add_tiles(def) end

---Terrain, then solids, then live breakables, darker for more hp.
---@param draw yomp.Draw
function World:draw(draw) end

---@param def? yomp.CourseDef
---@return yomp.Course course
function yomp.course(def) end

---@return yomp.CourseInfo info
function Course:get_info() end

---"solid", "oneway" and so on; nil past the last kind.
---@param kind yomp.PieceKind
---@return string result
function yomp.piece_kind_name(kind) end

---`piece` may be nil.
---@param def? yomp.PieceDef
---@return integer piece
function Course:add_piece(def) end

---Replaces all of a piece but its kind, its id, its mechanism number and its wires.
---@param piece integer
---@param def? yomp.PieceDef
function Course:change_piece(piece, def) end

---Its wires go with it, and its mechanism number may be given to a later piece.
---@param piece integer
function Course:remove_piece(piece) end

---For a polygon, `center` and `size` are its bounds. Pointers last until the piece is changed.
---@param piece integer
---@return yomp.PieceDef def
function Course:get_piece(piece) end

---Pieces like `piece`, from the game's own tile array. Of `tiles`, the kind, hp and multiplier are
---not read. Crumbling tiles are never merged.
---@param piece? yomp.PieceDef
---@param tiles? yomp.TilesDef
function Course:add_tiles(piece, tiles) end

---Lets a plate open a door or a goal, or drive a mover; or with `wired` false, no longer.
---@param plate integer
---@param target integer
---@param wired boolean
function Course:wire(plate, target, wired) end

---The plates of a door, goal or mover, or the targets of a plate.
---@param piece integer
---@param into? table
---@return integer[] pieces
function Course:wires(piece, into) end

---The pieces that overlap or touch `bounds`, each once; with nil, all. `kinds` has the bit 1 <<
---kind for each kind wanted. A mover counts with its whole track, and a door when open too.
---@param bounds? yomp.Bounds
---@param kinds? yomp.PieceKinds|string[]|string|integer
---@param into? table
---@return integer[] pieces
function Course:pieces(bounds, kinds, into) end

---Where the course has changed since `revision`. Far behind, that is all of it.
---@param revision integer
---@param into? table
---@return yomp.Bounds[] edits
function Course:edits(revision, into) end

---A piece's place in those arrays, or yomp.NO_INDEX; and the piece in a place, or 0.
---@param piece integer
---@return integer? result
function Course:mechanism_of(piece) end

---A piece's place in those arrays, or yomp.NO_INDEX; and the piece in a place, or 0.
---@param mechanism integer
---@return integer? result
function Course:piece_of(mechanism) end

---Moves all mechanisms on by `seconds`, with the plates staying as the array has them.
---@param mechanisms? yomp.Mechanism[]
---@param seconds number
---@return yomp.Mechanism[] mechanisms
function Course:advance(mechanisms, seconds) end

---Moves one on by any time, supposing that its plates do or do not ask for it throughout.
---@param mechanism integer
---@param pressed boolean
---@param seconds number
---@param state yomp.Mechanism
---@return yomp.Mechanism state
function Course:predict(mechanism, pressed, seconds, state) end

---Where a mechanism is in that state: a mover's box, a door's two halves, or nothing if gone.
---@param mechanism integer
---@param state yomp.Mechanism
---@param into? table
---@return yomp.Bounds[] bounds
function Course:mechanism_bounds(mechanism, state, into) end

---The pieces, with mechanisms and characters as observed. `observation` may be nil.
---@param observation? yomp.Observation|yomp.Stage
---@param draw yomp.Draw
function Course:draw(observation, draw) end

---`def` may be nil for the defaults at the course's scale. It sees every later edit.
---@param course yomp.Course
---@param def? yomp.BodyDef
---@return yomp.Body body
function yomp.body(course, def) end

---`def` may be nil for the defaults at the course's scale. It sees every later edit.
---@return yomp.BodyDef def
function Body:get_def() end

---Makes a state from a position, a velocity, keys and air jumps. It works out the rest.
---@param motion yomp.Motion
---@param mechanisms? yomp.Mechanism[]
---@return yomp.BodyState state
function Body:place(motion, mechanisms) end

---One step. `mechanisms` are as they will be at its end: advance them first.
---@param state yomp.BodyState
---@param keys yomp.Keys|string[]|string|integer
---@param mechanisms? yomp.Mechanism[]
---@return yomp.BodyState state
function Body:step(state, keys, mechanisms) end

---@param def? yomp.GraphDef
---@return yomp.Graph graph
function yomp.graph(def) end

---Gives a graph as bytes that every platform and later release can load, and their number in
---`size`. Pass nil for `bytes` to count. Otherwise too small a `capacity` is an error.
---@return string bytes
function Graph:save() end

---Fails with "error_format" if the bytes are cut off, corrupted, newer than this release, or
---something else. They are not needed afterwards. `allocator` may be nil for the C library's.
---@param bytes string
---@return yomp.Graph graph
function yomp.graph_load(bytes) end

---What the graph was made from, in the same order.
---@param into? table
---@return yomp.Vec2[] positions
function Graph:positions(into) end

---What the graph was made from, in the same order.
---@param into? table
---@return yomp.GraphEdge[] edges
function Graph:edges(into) end

---What the graph was made from, in the same order.
---@param into? table
---@return integer[] conditions
function Graph:conditions(into) end

---The edges that leave a node. One that the graph lacks has none.
---@param node integer
---@param into? table
---@return integer[] edges
function Graph:edges_from(node, into) end

---@return yomp.GraphInfo info
function Graph:get_info() end

---Each edge as an arrow in its kind's colour, and each node as a disc of `node_radius`.
---@param node_radius number
---@param draw yomp.Draw
function Graph:draw(node_radius, draw) end

---"walk", "stairs", "door", "ride", "drop" or "jump", and the colour that it is drawn in.
---@param kind yomp.EdgeKind
---@return string result
function yomp.edge_kind_name(kind) end

---"walk", "stairs", "door", "ride", "drop" or "jump", and the colour that it is drawn in.
---@param kind yomp.EdgeKind
---@return integer result
function yomp.edge_kind_color(kind) end

---`allocator` may be nil for the C library's.
---@return yomp.GraphQuery query
function yomp.graph_query() end

---Finding no route is an answer, not an error. `route` may be nil.
---@param graph yomp.Graph
---@param def? yomp.GraphSearchDef
---@return yomp.GraphRoute route
function GraphQuery:find(graph, def) end

---The same search in slices: begin it, then resume it until the route is `finished`. A unit of work
---is a node expanded or an edge looked at. A slice ends with the node that uses up its budget.
---@param graph yomp.Graph
---@param def? yomp.GraphSearchDef
function GraphQuery:begin(graph, def) end

---The same search in slices: begin it, then resume it until the route is `finished`. A unit of work
---is a node expanded or an edge looked at. A slice ends with the node that uses up its budget.
---@param budget? integer
---@return yomp.GraphRoute route
function GraphQuery:resume(budget) end

---What one of the hybrid's three searches found, or nil if it has not run.
---@param method yomp.SearchMethod
---@return yomp.GraphRoute? result
function GraphQuery:route_by(method) end

---After a reverse search, the least cost from a node to a goal; after a flood, from the start to
---the node. Infinite if there is no way, or if a sliced search has not got there yet.
---@param node integer
---@return number result
function GraphQuery:cost_at(node) end

---The edges of that way, in the order of travel.
---@param node integer
---@param into? table
---@return integer[] edges
function GraphQuery:edges_at(node, into) end

---@return yomp.GraphRouteInfo info
function GraphRoute:get_info() end

---From the start to the goal.
---@param into? table
---@return integer[] edges
function GraphRoute:edges(into) end

---The nodes in the order that the search took them from its queue, stack or heap.
---@param into? table
---@return integer[] nodes
function GraphRoute:expansions(into) end

---The expanded nodes as discs of `node_radius`, and the route's line.
---@param node_radius number
---@param draw yomp.Draw
function GraphRoute:draw(node_radius, draw) end

---"astar", "bfs", "dfs", "hybrid", "reverse" or "flood".
---@param method yomp.SearchMethod
---@return string result
function yomp.search_method_name(method) end

---Bakes. `def` may be nil for the defaults.
---@param course yomp.Course
---@param def? yomp.AtlasDef
---@return yomp.Atlas atlas
function yomp.atlas(course, def) end

---Gives the bake as bytes that every platform and later release can load, and their number in
---`size`. Pass nil for `bytes` to count. Otherwise too small a `capacity` is an error. It steps a
---game's own physics. Fails with "error_state" if the course was edited since the last bake.
---@return string bytes
function Atlas:save() end

---As yomp.atlas(), but takes the bake from such bytes. Fails with "error_format" if they are
---damaged or newer than this release, or were baked for another course, other physics, or another
---`terrain`, `starts` or `immunities`. The rest of `def` may differ. A game's own physics must have
---the same `identity` and figures, and take recorded keys to the same places.
---@param course yomp.Course
---@param def? yomp.AtlasDef
---@param bytes string
---@return yomp.Atlas atlas
function yomp.atlas_load(course, def, bytes) end

---Bakes again near the course's edits since the last bake; with none, it does nothing. Otherwise
---nodes and edges get new numbers, and the old graph is gone. Crews follow.
function Atlas:update() end

---@return yomp.AtlasInfo info
function Atlas:get_info() end

---For searches under any supposed conditions. Its nodes and edges have the numbers used here.
---@return yomp.Graph result
function Atlas:graph() end

---Those of the graph's conditions that hold for a character with these bits of immunity, or that
---will come to by waiting: a door is opening, a mover runs by itself, a piece will come back.
---@param immune yomp.Harms|string[]|string|integer
---@param mechanisms? yomp.Mechanism[]
---@param into? table
---@return integer[] conditions
function Atlas:holding(immune, mechanisms, into) end

---@param into? table
---@return yomp.AtlasNode[] nodes
function Atlas:nodes(into) end

---@param into? table
---@return yomp.AtlasEdge[] edges
function Atlas:edges(into) end

---The mechanisms that a body sets off on an edge, where it ends too: plates that it presses, goals
---that it enters and crumbling pieces that it stands on.
---@param edge integer
---@param into? table
---@return integer[] mechanisms
function Atlas:edge_touches(edge, into) end

---The nodes on which a body is in or on a piece: it presses the plate, is in the goal, rides the
---mover or stands on the solid.
---@param piece integer
---@param into? table
---@return integer[] nodes
function Atlas:nodes_at(piece, into) end

---The node that a body's feet are on, or yomp.NO_INDEX, as in the air. On a mover it is the nearest
---dock.
---@param motion yomp.Motion
---@param mechanisms? yomp.Mechanism[]
---@return integer? result
function Atlas:locate(motion, mechanisms) end

---The node that stands for a point: the one at it or under it, or else the nearest.
---@param point yomp.Point
---@return integer result
function Atlas:nearest(point) end

---Where the feet go on an edge. It steps the body. It gives 0 if memory or the physics fails.
---@param edge integer
---@param into? table
---@return yomp.Vec2[] points
function Atlas:arc(edge, into) end

---Nodes, and edges as arcs. Given a node `from`, what cannot be reached from it even with every
---condition holding is drawn in red.
---@param from? integer
---@param draw yomp.Draw
function Atlas:draw(from, draw) end

---@return yomp.PathInfo info
function Path:get_info() end

---@return yomp.Outcome result
function Path:outcome() end

---@return number result
function Path:cost() end

---From the start to the end.
---@param into? table
---@return yomp.Vec2[] points
function Path:points(into) end

---In the order that the body meets them, each once.
---@param into? table
---@return yomp.Breach[] breaches
function Path:breaches(into) end

---"found", "attack", "partial", "unreachable" or "searching".
---@param outcome yomp.Outcome
---@return string result
function yomp.outcome_name(outcome) end

---The line, its ends, and its breaches.
---@param draw yomp.Draw
function Path:draw(draw) end

---Whether this build can use them on this processor.
---@param vectors yomp.Vectors
---@return boolean result
function yomp.has_vectors(vectors) end

---`def` may be nil for the defaults.
---@param world yomp.World
---@param def? yomp.CrowdDef
---@return yomp.Crowd crowd
function yomp.crowd(world, def) end

---A unit added where it does not fit stands at the nearest free point. `unit` may be nil.
---@param def? yomp.UnitDef
---@return integer unit
function Crowd:add_unit(def) end

---A unit added where it does not fit stands at the nearest free point. `unit` may be nil.
---@param unit? integer
function Crowd:remove_unit(unit) end

---Sends a unit to a point, where its group gathers. Repeating an order changes nothing. To chase,
---send it again each step: it keeps its path or field while the point has moved little.
---@param unit integer
---@param to yomp.Point
function Crowd:send(unit, to) end

---Sends a unit to a rectangle. It arrives when its centre is inside.
---@param unit integer
---@param center yomp.Point
---@param size yomp.Point
function Crowd:send_to_area(unit, center, size) end

---Sends a unit along any planner's path, or the game's own points. Both are copied. It breaks what
---lies on the line, and if the line is blocked, plans its own way to the last point.
---@param unit integer
---@param path yomp.Path
function Crowd:follow_path(unit, path) end

---Sends a unit along any planner's path, or the game's own points. Both are copied. It breaks what
---lies on the line, and if the line is blocked, plans its own way to the last point.
---@param unit integer
---@param points? yomp.Point[]
function Crowd:follow_points(unit, points) end

---Drops a unit's order. It stands idle, and makes way for others.
---@param unit integer
function Crowd:halt(unit) end

---Shoves a unit by `offset` over the next steps, as fast as it may move, and never into a wall.
---@param unit integer
---@param offset yomp.Point
function Crowd:push(unit, offset) end

---Puts a unit somewhere at once: a teleport, or where the game's physics has moved it.
---@param unit integer
---@param position yomp.Point
function Crowd:place(unit, position) end

---@param unit integer
---@param speed number
function Crowd:set_speed(unit, speed) end

---Plans within the budgets, attacks, and moves every unit by `dt` seconds. If it fails, no unit has
---walked and nothing is damaged, though one under a new shape may have been displaced. It may be
---tried again, but a plan that was being made in slices can then be ready a few steps later.
---@param dt number
function Crowd:step(dt) end

---"idle", "moving", "approaching", "attacking" or "arrived".
---@param state yomp.UnitState
---@return string result
function yomp.unit_state_name(state) end

---@param unit integer
---@return yomp.UnitInfo info
function Crowd:get_unit(unit) end

---All units' ids and positions, in the same order. Adding or removing a unit changes the order.
---@param into? table
---@return integer[] units
function Crowd:units(into) end

---All units' ids and positions, in the same order. Adding or removing a unit changes the order.
---@param into? table
---@return yomp.Vec2[] positions
function Crowd:positions(into) end

---The units whose centres are within `radius` of `center`. `count` gets how many there are.
---@param center yomp.Point
---@param radius number
---@param into? table
---@return integer[] units
function Crowd:units_near(center, radius, into) end

---What happened in the last step.
---@param into? table
---@return yomp.CrowdEvent[] events
function Crowd:events(into) end

---Each unit, coloured by its state, and what remains of its path.
---@param draw yomp.Draw
function Crowd:draw(draw) end

---The flow field that a unit follows, if it follows one.
---@param unit integer
---@param draw yomp.Draw
function Crowd:draw_field(unit, draw) end

---It takes its memory where the course does, and follows the course's edits.
---@param course yomp.Course
---@return yomp.Stage stage
function yomp.stage(course) end

---Characters are numbered from 0 in the order that they were added. `character` may be nil. A place
---inside a solid or off the course is an error.
---@param def? yomp.CharacterDef
---@return integer character
function Stage:add_character(def) end

---It is "gone" from then on, and the level can be won without it.
---@param character integer
function Stage:remove_character(character) end

---One frame: mechanisms move, then bodies, and then plates, checkpoints and goals feel them. `keys`
---is by character; those past `count` hold none. The dead come back a frame later.
---@param keys? (yomp.Keys|string[]|string|integer)[]
function Stage:step(keys) end

---Its arrays last until the stage next changes. Each character's state is a yomp_body_state.
---@return yomp.Observation observation
function Stage:observe() end

---The game's own acts. The first three count as a hit.
---@param character integer
---@param velocity yomp.Point
function Stage:push(character, velocity) end

---The game's own acts. The first three count as a hit.
---@param character integer
---@param position yomp.Point
function Stage:teleport(character, position) end

---The game's own acts. The first three count as a hit.
---@param character integer
function Stage:send_to_checkpoint(character) end

---The game's own acts. The first three count as a hit.
---@param mechanism integer
---@param state yomp.Mechanism
function Stage:set_mechanism(mechanism, state) end

---@return yomp.StageInfo info
function Stage:get_info() end

---Those of the last step.
---@param into? table
---@return yomp.StageEvent[] events
function Stage:events(into) end

---@param def? yomp.SceneDef
---@return yomp.Scene scene
function yomp.scene(def) end

---@return yomp.SceneInfo info
function Scene:get_info() end

---The side-view body of every spawn that has none of its own. It starts as the default body at the
---scale of `tile_size`.
---@param def? yomp.BodyDef
function Scene:set_body(def) end

---The side-view body of every spawn that has none of its own. It starts as the default body at the
---scale of `tile_size`.
---@return yomp.BodyDef def
function Scene:get_body() end

---"solid", "breakable" and so on; nil past the last class.
---@param kind yomp.Class
---@return string result
function yomp.class_name(kind) end

---Items are numbered from 0 in the order that they were added. Texts and points are copied.
---@param def? yomp.ItemDef
function Scene:add_item(def) end

---Adds a rectangle that is otherwise like the item of that number. For solids, this takes a seventh
---of the memory, and less time.
---@param item integer
---@param center yomp.Point
---@param size yomp.Point
function Scene:copy_item(item, center, size) end

---Adds a rectangle that is otherwise like the item of that number. For solids, this takes a seventh
---of the memory, and less time.
---@param item integer
---@param def? yomp.ItemDef
function Scene:change_item(item, def) end

---For a polygon, `center` and `size` are its bounds. Pointers last until the item is changed.
---@param item integer
---@return yomp.ItemDef def
function Scene:get_item(item) end

---What a reader doubted but went on with. The texts last as long as the scene.
---@param text string
function Scene:add_warning(text) end

---What a reader doubted but went on with. The texts last as long as the scene.
---@param into? table
---@return string[] texts
function Scene:warnings(into) end

---Call it once a scene is complete. It fails, naming the item, on a name that resolves to nothing
---or a side-view spawn inside a solid, and adds a warning for each mechanism wired to nothing.
function Scene:check() end

---A new course with a side-view scene's pieces, wired. Each piece's `user` is its item's number,
---and spawns are characters 0, 1, 2... in their order.
---@return yomp.Course course
function Scene:make_course() end

---A new stage on that course, with a character for each spawn.
---@param course yomp.Course
---@return yomp.Stage stage
function Scene:make_stage(course) end

---The body of a side-view spawn on that course: its own or the scene's, with its immunities.
---@param spawn integer
---@return yomp.BodyDef def
function Scene:get_spawn_body(spawn) end

---The area of the union of one class's items, within the scene's bounds.
---@param kind yomp.Class
---@return number area
function Scene:get_area(kind) end

---A new world with the scene's shapes. Each shape's `user` is its item's number.
---@return yomp.World world
function Scene:make_world() end

---The query for one of a spawn's units, from the spawn's centre to its goal. Fails with
---"error_state" if it has no goal.
---@param spawn integer
---@return yomp.PathDef trip
function Scene:get_trip(spawn) end

---The ground, then every item, with spawns and goals on top.
---@param draw yomp.Draw
function Scene:draw(draw) end

---One item, with its name if it is a spawn or a goal.
---@param item integer
---@param draw yomp.Draw
function Scene:draw_item(item, draw) end

---In side view, bakes an atlas for each body among the spawns, and keeps those for runs, for
---scene:make_atlas() and for saving. A top-down scene needs nothing more than its items. Any later
---change to the scene's items or body drops the bake.
function Scene:bake() end

---Gives a scene, but for its warnings, as bytes that every platform and later release can load, and
---their number in `size`. Pass nil for `bytes` to count. Otherwise too small a `capacity` is an
---error.
---@return string bytes
function Scene:save() end

---Fails with "error_format" if the bytes are cut off, corrupted, newer than this release, baked for
---other physics, or something else. They are not needed afterwards. `allocator` may be nil for the
---C library's.
---@param bytes string
---@return yomp.Scene scene
function yomp.scene_load(bytes) end

---A new atlas for the body of a side-view spawn, on an unedited course that the scene made. It is
---loaded if the scene is baked, and else baked now.
---@param course yomp.Course
---@param spawn integer
---@return yomp.Atlas atlas
function Scene:make_atlas(course, spawn) end

---`allocator` may be nil for the world's.
---@param world yomp.World
---@return yomp.Query query
function yomp.query(world) end

---Fills the roadmap that all queries share for the `radius` and `dps` of `def`. It is optional, and
---changes no answer: without it, each query builds what it needs for itself. After edits, call it
---again to refill what they dropped.
---@param def? yomp.PathDef
function World:prepare(def) end

---The cheapest path. Finding none is an answer, not an error: see path:outcome().
---@param def? yomp.PathDef
---@return yomp.Path path
function Query:find(def) end

---The same search in slices: begin it, then resume it while the outcome is "searching". A unit of
---work is about one edge looked at. If shapes come or go between slices, it starts over. It chooses
---by the hp of its first slice, and prices its answer with the live hp.
---@param def? yomp.PathDef
function Query:begin(def) end

---The same search in slices: begin it, then resume it while the outcome is "searching". A unit of
---work is about one edge looked at. If shapes come or go between slices, it starts over. It chooses
---by the hp of its first slice, and prices its answer with the live hp.
---@param budget? integer
---@return yomp.Path path
function Query:resume(budget) end

---Prices the game's own line for the body of `def`, and lists what it would have to break.
---@param def? yomp.PathDef
---@param points? yomp.Point[]
---@return yomp.Path path
function Query:price_line(def, points) end

---Whether `def` has a way to its goal now, and would have none if `shape` were added. A breakable
---seals only for a body with no dps: ask so to keep a lane open. A shape that covers the goal seals
---it, and so does one that leaves a gap under 2.05 radii. One that leaves only a sliver of an area
---in reach may.
---@param def? yomp.PathDef
---@param shape? yomp.ShapeDef
---@return boolean seals
function Query:would_seal(def, shape) end

---The point nearest to `point` where a disc touches no solid and no live breakable. `found` is
---false if there is no such place in the world.
---@param point yomp.Point
---@param radius number
---@return yomp.Vec2 nearest
---@return boolean found
function Query:nearest_free(point, radius) end

---A field to the goal of `def` for its body; `from` and `partial` are not used. Reading it before
---it is built is "error_state". The world caches fields, so like requests share one. Fails with
---"error_limit" if the fields in use would pass the world's `field_memory`; the first is always
---granted.
---@param world yomp.World
---@param def? yomp.PathDef
---@return yomp.Field field
function yomp.field(world, def) end

---Builds the field if it is empty, or repairs what edits have changed, spending about `budget`
---work: a unit is one sample. Surveying the world for the first field of a body size, and about
---each edit for later ones, comes on top of the budget. The old field answers until the new one is
---whole. `current` may be nil. A field is out of date once a shape comes, goes or falls, or a
---breakable's hp has changed by more than the world's `field_hp_change`.
---@param budget? integer
---@return boolean current
function Field:update(budget) end

---Brings the field wholly up to date now, with the live hp, however little that has changed. If
---memory runs out here or in an update, the old field still answers, and is out of date.
function Field:refresh() end

---@param point yomp.Point
---@return yomp.FieldSample sample
function Field:get_sample(point) end

---The line that a lone unit would follow from `from`, with its breaches. Where the field has no
---way, the answer is query:find()'s.
---@param field yomp.Field
---@param from yomp.Point
---@return yomp.Path path
function Query:follow_field(field, from) end

---A short stroke along each sample's direction.
---@param draw yomp.Draw
function Field:draw(draw) end

---@param def? yomp.GridDef
---@return yomp.Grid grid
function yomp.grid(def) end

---`def` may be nil for the defaults. The grid does not need the world afterwards.
---@param world yomp.World
---@param def? yomp.GridBuildDef
---@return yomp.Grid grid
function yomp.grid_from_world(world, def) end

---@return yomp.GridInfo info
function Grid:get_info() end

---Between points and cells. Both go on beyond the grid's edge.
---@param point yomp.Point
---@return yomp.Cell result
function Grid:cell_at(point) end

---Between points and cells. Both go on beyond the grid's edge.
---@param cell yomp.Cell
---@return yomp.Vec2 result
function Grid:center(cell) end

---yomp.BLOCKED for a blocked cell, and beyond the edge.
---@param cell yomp.Cell
---@return number result
function Grid:cost(cell) end

---Gives a cell a cost, which frees it, or blocks it with yomp.BLOCKED.
---@param cell yomp.Cell
---@param cost number
function Grid:set_cost(cell, cost) end

---Makes later searches for a body of `radius` faster, until the next edit. It changes no path's
---cost, but may change which of two equal paths is taken.
---@param radius number
function Grid:prepare(radius) end

---Cells that are not plain ground.
---@param draw yomp.Draw
function Grid:draw(draw) end

---`allocator` may be nil for the grid's.
---@param grid yomp.Grid
---@return yomp.GridQuery query
function yomp.grid_query(grid) end

---The cheapest path. Finding none is an answer, not an error, and takes no search. Of cells that
---are equally near to a blocked goal, it ends at the cheapest. `search` may be nil.
---@param def? yomp.PathDef
---@param search? yomp.GridSearchDef
---@return yomp.Path path
function GridQuery:find(def, search) end

---The same search in slices: begin it, then resume it while the outcome is "searching". A unit of
---work is about one cell, or one run of cells, looked at. After an edit, it starts over.
---@param def? yomp.PathDef
---@param search? yomp.GridSearchDef
function GridQuery:begin(def, search) end

---The same search in slices: begin it, then resume it while the outcome is "searching". A unit of
---work is about one cell, or one run of cells, looked at. After an edit, it starts over.
---@param budget? integer
---@return yomp.Path path
function GridQuery:resume(budget) end

---Which of `goals` the last path leads to. 0 if it has no points, or there was only `to`.
---@return integer result
function GridQuery:goal() end

---All cells that the body of `def` can reach from `from` for at most `most_cost`, the start first.
---`count` gets how many there are. This ends any search that the query had begun.
---@param def? yomp.PathDef
---@param most_cost number
---@param into? table
---@return yomp.ReachedCell[] cells
function GridQuery:reach(def, most_cost, into) end

---It takes its memory where the crowd does.
---@param crowd yomp.Crowd
---@return yomp.Helm helm
function yomp.helm(crowd) end

---Replaces a unit's steering. A game may repeat it every frame, with a target that has moved.
---Ending one halts the unit, and gives it back the speed that it had. Removed units are dropped.
---@param unit integer
---@param steering? yomp.Steering
function Helm:steer(unit, steering) end

---On top of any steering or order, each unit whose centre is within `radius` pushes this one away:
---not at all at that distance, and rising to `strength` times its speed at none. It is never pushed
---into a wall, nor faster than its speed. A radius of 0 ends it.
---@param unit integer
---@param radius number
---@param strength number
function Helm:separate(unit, radius, strength) end

---If memory runs out, some units keep their last orders until the next step.
---@param dt number
function Helm:step(dt) end

---@param unit integer
---@return yomp.SteeringInfo info
function Helm:get_unit(unit) end

---`def` may be nil for the defaults.
---@param atlas yomp.Atlas
---@param def? yomp.CrewDef
---@return yomp.Crew crew
function yomp.crew(atlas, def) end

---@param def? yomp.PilotDef
---@return integer pilot
function Crew:add_pilot(def) end

---@param pilot integer
function Crew:remove_pilot(pilot) end

---A pilot in the air lands first. Sending the same errand again changes nothing, so a game may do
---so every frame.
---@param pilot integer
---@param errand? yomp.Errand
function Crew:send(pilot, errand) end

---Decides one frame. `keys` has a place for each character of the observation, and only those of
---this crew's pilots are written. Call it once before each step of the game's bodies. If memory or
---the physics fails, pilots lose their plans but not their errands, and the frame can be decided
---again.
---@param observation yomp.Observation|yomp.Stage
---@param into? table
---@return yomp.Keys[] keys
function Crew:step(observation, into) end

---Tells of a hit or a push, as a rise in the character's `hits` also does. The edge that it is on
---will not be blamed for failing.
---@param pilot integer
function Crew:report_hit(pilot) end

---What edges cost this pilot on top, on every errand, until the next call or bake. The list is
---copied. It plans again if their sum has risen. A pack of enemies sets these for its own.
---@param pilot integer
---@param surcharges? yomp.Surcharge[]
function Crew:set_surcharges(pilot, surcharges) end

---Forgets a pilot's failures, and so its blocks.
---@param pilot integer
function Crew:clear_blocks(pilot) end

---@param pilot integer
---@return yomp.PilotInfo info
function Crew:get_pilot(pilot) end

---@param pilot integer
---@return yomp.Intent intent
function Crew:get_intent(pilot) end

---The edges that are left of its route.
---@param pilot integer
---@param into? table
---@return integer[] edges
function Crew:route(pilot, into) end

---@param pilot integer
---@param into? table
---@return yomp.Failure[] failures
function Crew:failures(pilot, into) end

---Those of the last step.
---@param into? table
---@return yomp.CrewEvent[] events
function Crew:events(into) end

---@return yomp.CrewInfo info
function Crew:get_info() end

---Each pilot's route, and its blocked edges in red.
---@param draw yomp.Draw
function Crew:draw(draw) end

---"idle", "moving", "thinking", "waiting", "arrived" or "no route".
---@param state yomp.PilotState
---@return string result
function yomp.pilot_state_name(state) end

---`def` may be nil for the defaults.
---@param def? yomp.PackDef
---@return yomp.Pack pack
function yomp.pack(def) end

---Makes a pilot's character an enemy. `def` may be nil for the defaults. Remove it before its
---pilot, which then forgets its wariness and keeps its last errand.
---@param crew yomp.Crew
---@param pilot integer
---@param def? yomp.EnemyDef
function Pack:add_enemy(crew, pilot, def) end

---Makes a pilot's character an enemy. `def` may be nil for the defaults. Remove it before its
---pilot, which then forgets its wariness and keeps its last errand.
---@param character integer
function Pack:remove_enemy(character) end

---Tells of a hit, as a rise in the character's `hits` also does. Its crew is told too.
---@param character integer
function Pack:report_hit(character) end

---While it wanders, the pack gives its pilot errands. Switch that off before you give one.
---@param character integer
---@param wanders boolean
function Pack:set_wandering(character, wanders) end

---Switching it off also calls off a teleport that has not been asked for yet.
---@param character integer
---@param teleports boolean
function Pack:set_teleports(character, teleports) end

---Says that it is in a hurry to get to a point, to chase or to retreat. At the next step it begins
---to teleport to where a route there ends, if its def allows. Send its pilot there too, in case.
---@param character integer
---@param to yomp.Point
function Pack:hurry(character, to) end

---One frame. If memory runs out, the other enemies still have their frame, and the one in hand
---tries again in the next.
---@param observation yomp.Observation|yomp.Stage
function Pack:step(observation) end

---The requests of the last step. To grant one, put the body there, at rest, before the next.
---@param into? table
---@return yomp.Teleport[] requests
function Pack:teleports(into) end

---@param character integer
---@return yomp.EnemyInfo info
function Pack:get_enemy(character) end

---An error's cause starts with the file and the line. Look at scene:warnings() too. `def` may be
---nil for the defaults. A baked level is told by its content, and takes no `level`, `profile`,
---`project`, `rules` or other `view`.
---@param path string
---@param def? yomp.LevelDef
---@return yomp.Scene scene
function yomp.level_load(path, def) end

---The same for a file's content. `path` is for messages, and for finding the files that it names.
---Those, the profile and the project come through the def's `files`, and never from the disk.
---@param path string
---@param bytes string
---@param def? yomp.LevelDef
---@return yomp.Scene scene
function yomp.level_load_memory(path, bytes, def) end

---@param def? yomp.MeshDef
---@return yomp.Mesh mesh
function yomp.mesh(def) end

---The world as it is now, less its solids and live breakables. Terrain is ignored. `def` may be nil
---for the defaults.
---@param world yomp.World
---@param def? yomp.MeshBuildDef
---@return yomp.Mesh mesh
function yomp.mesh_from_world(world, def) end

---A grid, less the tiles that `tiles` takes. Its kind, merge, hp, multiplier and shapes are not
---used. Start it from yomp_default_tiles_def(nil). With no `def`, the radius is 0.3 of a tile.
---@param tiles? yomp.TilesDef
---@param def? yomp.MeshBuildDef
---@return yomp.Mesh mesh
function yomp.mesh_from_tiles(tiles, def) end

---Measures distances from a few landmarks, which make long searches several times faster. It is
---optional, stores no path, and changes no length. Its work is bounded by the mesh's size: where
---each landmark is dear, there are fewer.
function Mesh:prepare() end

---@return yomp.MeshInfo info
function Mesh:get_info() end

---The triangles, the walls and the links.
---@param draw yomp.Draw
function Mesh:draw(draw) end

---`link` may be nil.
---@param def? yomp.MeshLinkDef
---@return integer link
function Mesh:add_link(def) end

---`link` may be nil.
---@param link? integer
---@param enabled boolean
function Mesh:enable_link(link, enabled) end

---`link` may be nil.
---@param link? integer
function Mesh:remove_link(link) end

---`allocator` may be nil for the mesh's.
---@param mesh yomp.Mesh
---@return yomp.MeshQuery query
function yomp.mesh_query(mesh) end

---The shortest path. Of `def`, it uses from, to, to_size and partial: the radius is the mesh's own.
---Finding none is an answer, not an error: see path:outcome().
---@param def? yomp.PathDef
---@return yomp.Path path
function MeshQuery:find(def) end

---The same search in slices: begin it, then resume it while the outcome is "searching". A unit of
---work is about one triangle looked at. If links change between slices, it starts over.
---@param def? yomp.PathDef
function MeshQuery:begin(def) end

---The same search in slices: begin it, then resume it while the outcome is "searching". A unit of
---work is about one triangle looked at. If links change between slices, it starts over.
---@param budget? integer
---@return yomp.Path path
function MeshQuery:resume(budget) end

---The links of the query's latest path, in order.
---@param into? table
---@return yomp.MeshHop[] hops
function MeshQuery:hops(into) end

---Where a point is. It is not found if it is off the mesh.
---@param point yomp.Point
---@return yomp.MeshPlace place
function MeshQuery:locate(point) end

---The nearest point of the mesh. It is found unless the mesh is empty.
---@param point yomp.Point
---@return yomp.MeshPlace place
function MeshQuery:nearest(point) end

---A point that can be reached from `from`, by enabled links too, drawn evenly by area. The same
---seed gives the same point.
---@param from yomp.Point
---@param seed string|integer
---@return yomp.MeshPlace place
function MeshQuery:random_point(from, seed) end

---Walks straight until a wall stops it. It may graze walls, and takes no link. From off the mesh,
---it hits at once.
---@param from yomp.Point
---@param to yomp.Point
---@return yomp.MeshRay ray
function MeshQuery:cast_ray(from, to) end

---Reads Polyanya's .mesh, versions 2 and 3, or JSON. The content tells which: {"vertices": [[0, 0],
---[4, 0], [4, 3], [0, 3]], "polygons": [[0, 1, 2, 3]]} Of `def`, which may be nil, it uses
---max_bytes and the allocator. An error's cause starts with the file.
---@param path string
---@param def? yomp.LevelDef
---@return yomp.Mesh mesh
function yomp.mesh_file_load(path, def) end

---@param path string
---@param def? yomp.LevelDef
---@return yomp.MovingaiMap map
function yomp.movingai_map_load(path, def) end

---Scenarios for meshes have the same form, with fractions in their coordinates.
---@param path string
---@param def? yomp.LevelDef
---@return yomp.MovingaiScenario scenario
function yomp.movingai_scenario_load(path, def) end

---In the file's order.
---@param into? table
---@return yomp.MovingaiTrip[] trips
function MovingaiScenario:trips(into) end

---Makes the draft, writes the bytes to it, and commits it.
---@param path string
---@param bytes string
function yomp.output_write_whole(path, bytes) end

---Makes an empty draft. Fails with "error_file" if the file or its folder may not be written.
---@param path string
---@return yomp.Output output
function yomp.output(path) end

---Open this path to append, write, and close it. The text lasts as long as the output.
---@return string result
function Output:draft() end

---Flushes the draft to the disk, and puts it in the file's place. Call it only if every write
---worked.
function Output:commit() end

---`def` may be nil for the defaults. It follows the course's edits and its atlases' updates.
---@param course yomp.Course
---@param def? yomp.TeamDef
---@return yomp.Team team
function yomp.team(course, def) end

---Members may join, leave and change hands in play. One for whom there is no goal only helps.
---@param def? yomp.MemberDef
function Team:add_member(def) end

---Members may join, leave and change hands in play. One for whom there is no goal only helps.
---@param character integer
function Team:remove_member(character) end

---Members may join, leave and change hands in play. One for whom there is no goal only helps.
---@param character integer
---@param person boolean
function Team:set_person(character, person) end

---Decides one frame, planning within its budget if it must. `keys` has a place for each character
---of the observation, and only those of members that are not persons are written. If memory, the
---physics or `wiring` fails, here or in the next call, a search under way is lost, and the frame
---can be decided again.
---@param observation yomp.Observation|yomp.Stage
---@param into? table
---@return yomp.Keys[] keys
function Team:step(observation, into) end

---Only plans, for `budget` units of work: to check a level, or to be ready before play starts. It
---goes on with a search that is under way, and otherwise begins one from `observation`.
---@param observation yomp.Observation|yomp.Stage
---@param budget? integer
function Team:plan(observation, budget) end

---"planning", "playing", "finished", "unwinnable" or "gave-up".
---@param state yomp.TeamState
---@return string result
function yomp.team_state_name(state) end

---@return yomp.TeamInfo info
function Team:get_info() end

---The plan, in order.
---@param into? table
---@return yomp.TeamPart[] parts
function Team:parts(into) end

---@param character integer
---@return yomp.MemberInfo info
function Team:get_member(character) end

---Places the units, and checks that each can reach its goal: if one cannot, the run is "unwinnable"
---from the start. Fails with "error_state" if there is no spawn, or one has no goal; in side view,
---only if none has. Agents need none, and a run is judged on the others: with agents alone, it is
---done after `seconds`. `def` may be nil for the defaults.
---@param scene yomp.Scene
---@param def? yomp.RunDef
---@return yomp.Run run
function yomp.run(scene, def) end

---Plays one frame. Fails with "error_state" once the run is over, unless it `plays_on`. If memory
---runs out, the frame may be partly played. The run can go on from there.
function Run:step() end

---"playing", "done", "timeout", "unwinnable" or "gave-up".
---@param state yomp.RunState
---@return string result
function yomp.run_state_name(state) end

---@return yomp.RunInfo info
function Run:get_info() end

---@param into? table
---@return yomp.RunSpawn[] spawns
function Run:spawns(into) end

---All units, the removed too, always in the same order. A `unit` below is a place in this list.
---@param into? table
---@return yomp.RunUnit[] units
function Run:units(into) end

---The `destroyed_count` breakables of the scene, in the order that they fell.
---@param into? table
---@return yomp.RunLoss[] losses
function Run:losses(into) end

---Sends a top-down unit to gather at a point, in place of its goal. Agents and the removed are
---refused.
---@param unit integer
---@param to yomp.Point
function Run:send(unit, to) end

---Hands a side-view character to a person, or back to the AI. A team works with the person. Agents
---are refused.
---@param unit integer
---@param person boolean
function Run:set_person(unit, person) end

---The keys that a person's character holds from now on.
---@param unit integer
---@param keys yomp.Keys|string[]|string|integer
function Run:set_keys(unit, keys) end

---The parts of a run belong to it, and are nil where it has none. A game may edit the world, give
---orders, and add units and actors of its own. It may not step a part, or remove what the run put
---there but for shapes.
---@return yomp.World? result
function Run:world() end

---The parts of a run belong to it, and are nil where it has none. A game may edit the world, give
---orders, and add units and actors of its own. It may not step a part, or remove what the run put
---there but for shapes.
---@return yomp.Crowd? result
function Run:crowd() end

---The parts of a run belong to it, and are nil where it has none. A game may edit the world, give
---orders, and add units and actors of its own. It may not step a part, or remove what the run put
---there but for shapes.
---@return yomp.Arena? result
function Run:arena() end

---In side view, units are the stage's characters, in the same order.
---@return yomp.Course result
function Run:course() end

---In side view, units are the stage's characters, in the same order.
---@return yomp.Stage result
function Run:stage() end

---In side view, units are the stage's characters, in the same order.
---@param unit integer
---@return yomp.Atlas result
function Run:atlas(unit) end

---In side view, units are the stage's characters, in the same order.
---@param unit integer
---@return yomp.Crew result
function Run:crew(unit) end

---There is a team if a plate is wired to something, or several players share what crumbles for
---good.
---@return yomp.Team result
function Run:team() end

---The item numbers of the side-view goals, plates and movers that no character they are for can get
---to, whichever plates are pressed.
---@param into? table
---@return integer[] items
function Run:unreachable(into) end

---`def` may be nil for the defaults.
---@param def? yomp.HistoryDef
---@return yomp.History history
function yomp.history(def) end

---Each of these names an object to save and restore. The history does not keep it alive: before
---saving or restoring again after one is destroyed, call history:clear_objects(). An object needs
---the one that it was made on, and a world needs all its fields and crowds. Kinds may come in any
---order. Objects of one kind are told apart by the order in which they came.
---@param world yomp.World
function History:add_world(world) end

---Each of these names an object to save and restore. The history does not keep it alive: before
---saving or restoring again after one is destroyed, call history:clear_objects(). An object needs
---the one that it was made on, and a world needs all its fields and crowds. Kinds may come in any
---order. Objects of one kind are told apart by the order in which they came.
---@param field yomp.Field
function History:add_field(field) end

---Each of these names an object to save and restore. The history does not keep it alive: before
---saving or restoring again after one is destroyed, call history:clear_objects(). An object needs
---the one that it was made on, and a world needs all its fields and crowds. Kinds may come in any
---order. Objects of one kind are told apart by the order in which they came.
---@param query yomp.Query
function History:add_query(query) end

---Each of these names an object to save and restore. The history does not keep it alive: before
---saving or restoring again after one is destroyed, call history:clear_objects(). An object needs
---the one that it was made on, and a world needs all its fields and crowds. Kinds may come in any
---order. Objects of one kind are told apart by the order in which they came.
---@param crowd yomp.Crowd
function History:add_crowd(crowd) end

---Each of these names an object to save and restore. The history does not keep it alive: before
---saving or restoring again after one is destroyed, call history:clear_objects(). An object needs
---the one that it was made on, and a world needs all its fields and crowds. Kinds may come in any
---order. Objects of one kind are told apart by the order in which they came.
---@param helm yomp.Helm
function History:add_helm(helm) end

---Each of these names an object to save and restore. The history does not keep it alive: before
---saving or restoring again after one is destroyed, call history:clear_objects(). An object needs
---the one that it was made on, and a world needs all its fields and crowds. Kinds may come in any
---order. Objects of one kind are told apart by the order in which they came.
---@param grid yomp.Grid
function History:add_grid(grid) end

---Each of these names an object to save and restore. The history does not keep it alive: before
---saving or restoring again after one is destroyed, call history:clear_objects(). An object needs
---the one that it was made on, and a world needs all its fields and crowds. Kinds may come in any
---order. Objects of one kind are told apart by the order in which they came.
---@param query yomp.GridQuery
function History:add_grid_query(query) end

---Each of these names an object to save and restore. The history does not keep it alive: before
---saving or restoring again after one is destroyed, call history:clear_objects(). An object needs
---the one that it was made on, and a world needs all its fields and crowds. Kinds may come in any
---order. Objects of one kind are told apart by the order in which they came.
---@param mesh yomp.Mesh
function History:add_mesh(mesh) end

---Each of these names an object to save and restore. The history does not keep it alive: before
---saving or restoring again after one is destroyed, call history:clear_objects(). An object needs
---the one that it was made on, and a world needs all its fields and crowds. Kinds may come in any
---order. Objects of one kind are told apart by the order in which they came.
---@param query yomp.MeshQuery
function History:add_mesh_query(query) end

---Each of these names an object to save and restore. The history does not keep it alive: before
---saving or restoring again after one is destroyed, call history:clear_objects(). An object needs
---the one that it was made on, and a world needs all its fields and crowds. Kinds may come in any
---order. Objects of one kind are told apart by the order in which they came.
---@param graph yomp.Graph
function History:add_graph(graph) end

---Each of these names an object to save and restore. The history does not keep it alive: before
---saving or restoring again after one is destroyed, call history:clear_objects(). An object needs
---the one that it was made on, and a world needs all its fields and crowds. Kinds may come in any
---order. Objects of one kind are told apart by the order in which they came.
---@param query yomp.GraphQuery
function History:add_graph_query(query) end

---Each of these names an object to save and restore. The history does not keep it alive: before
---saving or restoring again after one is destroyed, call history:clear_objects(). An object needs
---the one that it was made on, and a world needs all its fields and crowds. Kinds may come in any
---order. Objects of one kind are told apart by the order in which they came.
---@param course yomp.Course
function History:add_course(course) end

---Each of these names an object to save and restore. The history does not keep it alive: before
---saving or restoring again after one is destroyed, call history:clear_objects(). An object needs
---the one that it was made on, and a world needs all its fields and crowds. Kinds may come in any
---order. Objects of one kind are told apart by the order in which they came.
---@param stage yomp.Stage
function History:add_stage(stage) end

---Each of these names an object to save and restore. The history does not keep it alive: before
---saving or restoring again after one is destroyed, call history:clear_objects(). An object needs
---the one that it was made on, and a world needs all its fields and crowds. Kinds may come in any
---order. Objects of one kind are told apart by the order in which they came.
---@param atlas yomp.Atlas
function History:add_atlas(atlas) end

---Each of these names an object to save and restore. The history does not keep it alive: before
---saving or restoring again after one is destroyed, call history:clear_objects(). An object needs
---the one that it was made on, and a world needs all its fields and crowds. Kinds may come in any
---order. Objects of one kind are told apart by the order in which they came.
---@param crew yomp.Crew
function History:add_crew(crew) end

---Each of these names an object to save and restore. The history does not keep it alive: before
---saving or restoring again after one is destroyed, call history:clear_objects(). An object needs
---the one that it was made on, and a world needs all its fields and crowds. Kinds may come in any
---order. Objects of one kind are told apart by the order in which they came.
---@param pack yomp.Pack
function History:add_pack(pack) end

---Each of these names an object to save and restore. The history does not keep it alive: before
---saving or restoring again after one is destroyed, call history:clear_objects(). An object needs
---the one that it was made on, and a world needs all its fields and crowds. Kinds may come in any
---order. Objects of one kind are told apart by the order in which they came.
---@param team yomp.Team
function History:add_team(team) end

---An arena needs the brain of each agent that it has or had in a snapshot. Restoring calls no leaf:
---a running action just goes on, with its memory as it was.
---@param brain yomp.Brain
function History:add_brain(brain) end

---An arena needs the brain of each agent that it has or had in a snapshot. Restoring calls no leaf:
---a running action just goes on, with its memory as it was.
---@param arena yomp.Arena
function History:add_arena(arena) end

---A run brings all its parts.
---@param run yomp.Run
function History:add_run(run) end

---Forgets the objects, and keeps the snapshots.
function History:clear_objects() end

---Takes a snapshot of the objects, while no other call is using them. What is large and has not
---changed is shared with earlier snapshots. Remove the oldest first, and a warm save allocates
---nothing. Fails with "error_state" if an object lacks one that it needs.
---@return integer snapshot
function History:save() end

---Puts all the objects back as they were, or on failure none. They keep their allocators and
---callbacks. Ids mean what they meant then, and any given out since will be given out again.
---Pointers into the objects, such as paths, end. The objects may be others than were saved, even in
---another process, if they were made with the same defs. Fails with "error_state" if they do not
---match, and "error_format" if what history:read() took makes no sense.
---@param snapshot integer
function History:restore(snapshot) end

---@param snapshot integer
function History:remove_snapshot(snapshot) end

---@param snapshot integer
---@return yomp.SnapshotInfo info
function History:get_snapshot(snapshot) end

---Gives a snapshot as bytes that every platform and later release can read, and their number in
---`size`. Pass nil for `bytes` to count. Otherwise too small a `capacity` is an error.
---@param snapshot integer
---@return string bytes
function History:write(snapshot) end

---Copies such bytes in as a new snapshot, and touches no object. Fails with "error_format" if they
---are cut off, corrupted, newer than this release, or something else.
---@param bytes string
---@return integer snapshot
function History:read(bytes) end

---The number of the condition that a mechanism be at its far end, or else its near one.
---@param mechanism integer
---@param far_end boolean
---@return integer condition
function yomp.condition(mechanism, far_end) end

---Options such as "unit_def", with their defaults for that object filled in.
---@param name string
---@param object? userdata
---@param options? table
---@return table options
function yomp.defaults(name, object, options) end

---Takes one of Yomp's errors apart. It gives nil for any other.
---@param message any
---@return string? status
---@return string? cause
---@return string? remedy
function yomp.explain(message) end

---Splits a colour into parts from 0 to 1.
---@param color integer
---@return number red
---@return number green
---@return number blue
---@return number alpha
function yomp.rgba(color) end

---In side view, names the pilot that moves a character; or without a crew, none.
---@param character integer
---@param crew? yomp.Crew
---@param pilot? integer
function Arena:set_pilot(character, crew, pilot) end

---One frame, after the bodies have moved. In side view, it needs the observation.
---@param dt number
---@param observation? yomp.Observation|yomp.Stage
function Arena:step(dt, observation) end

---Names objects of any kinds to save and restore.
---@param ... userdata
function History:add(...) end

---Row after row: 0 for ground and swamp, and 1 for the rest.
---@return integer[] tiles
---@return integer columns
---@return integer rows
function MovingaiMap:tiles() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Arena:close() end

---False once it is closed or has expired.
---@return boolean open
function Arena:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Brain:close() end

---False once it is closed or has expired.
---@return boolean open
function Brain:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function World:close() end

---False once it is closed or has expired.
---@return boolean open
function World:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Course:close() end

---False once it is closed or has expired.
---@return boolean open
function Course:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Body:close() end

---False once it is closed or has expired.
---@return boolean open
function Body:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Graph:close() end

---False once it is closed or has expired.
---@return boolean open
function Graph:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function GraphQuery:close() end

---False once it is closed or has expired.
---@return boolean open
function GraphQuery:is_open() end

---False once it is closed or has expired.
---@return boolean open
function GraphRoute:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Atlas:close() end

---False once it is closed or has expired.
---@return boolean open
function Atlas:is_open() end

---False once it is closed or has expired.
---@return boolean open
function Path:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Crowd:close() end

---False once it is closed or has expired.
---@return boolean open
function Crowd:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Stage:close() end

---False once it is closed or has expired.
---@return boolean open
function Stage:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Scene:close() end

---False once it is closed or has expired.
---@return boolean open
function Scene:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Query:close() end

---False once it is closed or has expired.
---@return boolean open
function Query:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Field:close() end

---False once it is closed or has expired.
---@return boolean open
function Field:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Grid:close() end

---False once it is closed or has expired.
---@return boolean open
function Grid:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function GridQuery:close() end

---False once it is closed or has expired.
---@return boolean open
function GridQuery:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Helm:close() end

---False once it is closed or has expired.
---@return boolean open
function Helm:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Crew:close() end

---False once it is closed or has expired.
---@return boolean open
function Crew:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Pack:close() end

---False once it is closed or has expired.
---@return boolean open
function Pack:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Mesh:close() end

---False once it is closed or has expired.
---@return boolean open
function Mesh:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function MeshQuery:close() end

---False once it is closed or has expired.
---@return boolean open
function MeshQuery:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function MovingaiMap:close() end

---False once it is closed or has expired.
---@return boolean open
function MovingaiMap:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function MovingaiScenario:close() end

---False once it is closed or has expired.
---@return boolean open
function MovingaiScenario:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Output:close() end

---False once it is closed or has expired.
---@return boolean open
function Output:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Team:close() end

---False once it is closed or has expired.
---@return boolean open
function Team:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function Run:close() end

---False once it is closed or has expired.
---@return boolean open
function Run:is_open() end

---Frees it, once nothing else holds it. The collector does so too, in time.
function History:close() end

---False once it is closed or has expired.
---@return boolean open
function History:is_open() end

return yomp
