# Made by scripts/generate from the C headers. Do not edit.
# fmt: off
# ruff: noqa
"""The constants and the enums."""

from __future__ import annotations

from enum import IntFlag
from typing import Final

from .._values import Named

__all__ = [
    "VERSION", "ABI_VERSION", "NO_INDEX", "UNLIMITED", "BRAIN_MOST_NODES", "BRAIN_MOST_DEPTH",
    "BRAIN_MOST_ARGUMENTS", "BRAIN_LONGEST_NAME", "BRAIN_MOST_LEAF_MEMORY", "OTHER_FACTIONS",
    "HARM_LAVA", "HARM_HAZARD", "ANYONE", "BODY_DEAD", "BODY_CAN_JUMP", "BODY_JUMPED",
    "BODY_HIT_WALL", "BODY_HIT_CEILING", "BODY_IN_JUMP", "BODY_ON_LADDER", "EDGE_KINDS", "BLOCKED",
    "LEVEL_IGNORE", "TEAM_MOST_MEMBERS", "RUN_HZ", "Status", "Verdict", "Progress",
    "ArenaEventKind", "Pricing", "ShapeKind", "TerrainMode", "PieceKind", "Keys", "Footing",
    "Presence", "Integration", "EdgeKind", "SearchMethod", "NodeKind", "Outcome", "Vectors",
    "UnitState", "CrowdEventKind", "StageEventKind", "View", "Class", "Moves", "GridPoints",
    "SteeringKind", "ErrandKind", "PilotState", "CrewEventKind", "TeleportPhase", "TeamState",
    "Role", "RunState",
]

VERSION: Final = '0.1.0'
ABI_VERSION: Final = 1
NO_INDEX: Final = 4294967295
UNLIMITED: Final = 4294967295
BRAIN_MOST_NODES: Final = 10000
BRAIN_MOST_DEPTH: Final = 64
BRAIN_MOST_ARGUMENTS: Final = 4
BRAIN_LONGEST_NAME: Final = 31
BRAIN_MOST_LEAF_MEMORY: Final = 65536
OTHER_FACTIONS: Final = 4294967295
HARM_LAVA: Final = 1
HARM_HAZARD: Final = 2
ANYONE: Final = 4294967295
BODY_DEAD: Final = 1
BODY_CAN_JUMP: Final = 2
BODY_JUMPED: Final = 4
BODY_HIT_WALL: Final = 8
BODY_HIT_CEILING: Final = 16
BODY_IN_JUMP: Final = 32
BODY_ON_LADDER: Final = 64
EDGE_KINDS: Final = 6
BLOCKED: Final = -1
LEVEL_IGNORE: Final = -1
TEAM_MOST_MEMBERS: Final = 4
RUN_HZ: Final = 60


class Status(Named):
    OK = 0
    ERROR_ARGUMENT = 1
    """NULL, NaN, a negative size, a self-crossing polygon..."""
    ERROR_STALE_ID = 2
    """the id names nothing, or something since removed"""
    ERROR_MEMORY = 3
    """the allocator refused"""
    ERROR_LIMIT = 4
    """a limit set in a def would be passed"""
    ERROR_STATE = 5
    """the object is not ready for this call"""
    ERROR_FILE = 6
    """a file could not be read or written"""
    ERROR_FORMAT = 7
    """a file's content is wrong or not supported"""
    ERROR_CALLBACK = 8
    """a callback of the game's failed"""


class Verdict(Named):
    """A node answers with one of the first three. An action's exit is told any but
    YOMP_VERDICT_RUNNING."""
    SUCCESS = 0
    FAILURE = 1
    RUNNING = 2
    PREEMPTED = 3
    """by an earlier branch, a transition, or the end of a parallel"""
    TIMED_OUT = 4
    HALTED = 5
    """by the game, or because the agent died or was removed"""


class Progress(Named):
    UNDER_WAY = 0
    THERE = 1
    NO_WAY = 2


class ArenaEventKind(Named):
    SPOTTED = 0
    """`actor` has come to see `other`"""
    ATTACKED = 1
    """`actor` swung at `other`, by the leaf `attack`"""
    HIT = 2
    """`actor`, or a trap if 0, hit `other`"""
    KILLED = 3
    """and that hit took the last of its health"""


class Pricing(Named):
    """What a path pays for a breakable, on top of its length."""
    DEPTH = 0
    """hp / 10 for each unit of length inside the rectangle"""
    TIME = 1
    """hp / dps x speed, once for each rectangle that must fall"""


class ShapeKind(Named):
    SOLID = 0
    """blocks; may touch or overlap anything"""
    BREAKABLE = 1
    """a rectangle that blocks until its hp is 0"""
    TERRAIN = 2
    """multiplies the cost of walking; the later added wins an overlap"""


class TerrainMode(Named):
    """When a pilot checks its arcs for obstruction."""
    COMPLEX = 0
    """once, and again after an edit there"""
    STABLE = 1
    """never"""
    DYNAMIC = 2
    """at every plan"""


class PieceKind(Named):
    """Those from YOMP_PIECE_CRUMBLING on are mechanisms: they have a state."""
    SOLID = 0
    """blocks; slopes up to 45 degrees are walkable"""
    ONEWAY = 1
    """carries from above; down drops through"""
    LADDER = 2
    """jump climbs and down descends; its top is a oneway"""
    WATER = 3
    """slows, and weakens jumps"""
    CHECKPOINT = 4
    """where a character that has touched it comes back"""
    CRUMBLING = 5
    """a oneway that vanishes after it is stood on"""
    LAVA = 6
    """kills"""
    HAZARD = 7
    """kills"""
    PLATE = 8
    """is pressed while a body overlaps it"""
    DOOR = 9
    """is solid unless its plates open it"""
    MOVER = 10
    """a oneway that carries riders there and back"""
    GOAL = 11
    """if plates are wired to it, it counts only while they open it"""


class Keys(IntFlag):
    """The keys held during a step, as bits. A game's own buttons are YOMP_KEY_EXTRA << 0, 1,
    2..."""
    LEFT = 1
    RIGHT = 2
    JUMP = 4
    DOWN = 8
    EXTRA = 16


class Footing(Named):
    AIR = 0
    GROUND = 1
    LADDER = 2
    """on one, with nothing under the feet"""
    WATER = 3
    """in it, with nothing under the feet"""


class Presence(Named):
    PRESENT = 0
    DEAD = 1
    """and about to come back"""
    GONE = 2
    """out of play, as through a goal with `touch`"""


class Integration(Named):
    EXACT = 0
    """height moves by the mean of the old and the new speed"""
    SPEED_FIRST = 1
    """by the new speed"""


class EdgeKind(Named):
    """From the safest: walk and stairs, then door and ride, then drop and jump."""
    WALK = 0
    STAIRS = 1
    DOOR = 2
    RIDE = 3
    DROP = 4
    JUMP = 5


class SearchMethod(Named):
    ASTAR = 0
    """the cheapest route"""
    BFS = 1
    """the fewest edges"""
    DFS = 2
    """the edge that points most directly at a goal is tried first"""
    HYBRID = 3
    """All three. A* wins unless its first edge failed recently. Then the cheaper of the other two
    whose first edge did not wins, and at equal costs the safer. With neither, A* still does."""
    REVERSE = 4
    """The last two answer for every node: see yomp_graph_query_cost_at(). to the goals from
    everywhere, for chasers; `from` is optional"""
    FLOOD = 5
    """from `from` to all that it can reach; goals are optional"""


class NodeKind(Named):
    SURFACE = 0
    """`piece` is 0, or the crumbling piece or door that it lies on"""
    PLATE = 1
    """a body anywhere on it presses the plate"""
    DOOR_SIDE = 2
    """next to a door, and clear of it"""
    DOORWAY = 3
    """in a door; an edge into it needs the door open"""
    LADDER = 4
    """at a ladder's foot or top, or on it"""
    DOCK = 5
    """on a mover, at `progress` along its track"""
    GOAL = 6


class Outcome(Named):
    FOUND = 0
    """it reaches the goal"""
    ATTACK = 1
    """the goal is sealed off; it ends at the breakable nearest to the goal"""
    PARTIAL = 2
    """the goal is sealed off; it ends as near as it can"""
    UNREACHABLE = 3
    """it has no points"""
    SEARCHING = 4
    """a sliced search needs more work"""


class Vectors(Named):
    """The instructions that a step uses. All give the same bits."""
    BEST = 0
    """the widest that this processor has"""
    NONE = 1
    SSE2 = 2
    AVX2 = 3
    NEON = 4


class UnitState(Named):
    IDLE = 0
    """has no order, or no way to its target"""
    MOVING = 1
    """also while it waits for its path"""
    APPROACHING = 2
    """a breakable that it must break"""
    ATTACKING = 3
    ARRIVED = 4


class CrowdEventKind(Named):
    PATH_READY = 0
    """`unit` has a new path, or has joined a field"""
    FAILED = 1
    """`unit` has no way. It tries again when a shape goes"""
    ATTACK_BEGUN = 2
    """by `unit`, on `shape`"""
    DESTROYED = 3
    """`shape`, by a blow of `unit`"""
    FIELD_REBUILT = 4
    """the field to `position` was built, or built again"""
    ARRIVED = 5
    """`unit`, once for each order"""
    DISPLACED = 6
    """`unit` was under a new shape, and now stands at `position`"""
    STUCK = 7
    """`unit` has run out of patience, for `reason`. It tries on"""


class StageEventKind(Named):
    DIED = 0
    """with no piece if it fell out"""
    CAME_BACK = 1
    """at its checkpoint"""
    CHECKPOINT = 2
    """it touched a new one"""
    ARRIVED = 3
    """it is in its goal, and was not before"""
    PRESSED = 4
    RELEASED = 5
    """this and the next have no character"""
    CRUMBLED = 6


class View(Named):
    TOP = 1
    SIDE = 2


class Class(Named):
    """Breakables and terrain are for top-down scenes, and those after the goal for side view, where
    a spawn is one character, with its feet at the point or the middle of the rectangle's bottom."""
    SOLID = 0
    BREAKABLE = 1
    TERRAIN = 2
    SPAWN = 3
    """a point that units pack around, or a rectangle that they fill"""
    GOAL = 4
    """a point to gather at, or a rectangle that removes who enters it"""
    ONEWAY = 5
    CRUMBLING = 6
    LADDER = 7
    WATER = 8
    LAVA = 9
    HAZARD = 10
    PLATE = 11
    DOOR = 12
    MOVER = 13
    CHECKPOINT = 14
    PATROL = 15
    """in either view: a line to walk back and forth, or a loop"""


class Moves(Named):
    """The cells' shape, and the steps between them."""
    EIGHT = 0
    """a diagonal needs both cells beside it free"""
    CUT_CORNERS = 1
    """it needs one of them"""
    SQUEEZE = 2
    """it needs neither"""
    FOUR = 3
    HEX_ODD_ROWS = 4
    """Hexagons, named for the rows or columns that are shifted by half a cell. In Tiled, rows have
    the stagger axis Y and columns X, and odd or even is the stagger index."""
    HEX_EVEN_ROWS = 5
    HEX_ODD_COLUMNS = 6
    HEX_EVEN_COLUMNS = 7


class GridPoints(Named):
    """Which points a path lists."""
    TURNS = 0
    """its ends, and where it turns"""
    CELLS = 1
    """every cell"""
    SMOOTH = 2
    """shortcuts at any angle, which clip no corner and never cost more"""


class SteeringKind(Named):
    NONE = 0
    """the game gives the unit its orders"""
    SEEK = 1
    """go to the target at full speed"""
    ARRIVE = 2
    """the same, but slow down over the last `distance`"""
    FLEE = 3
    """get `distance` away from it, and stay so"""
    PURSUE = 4
    """go to where it will be by then, at most `foresight` seconds on"""
    PATROL = 5
    """follow `points`, leaving out any that cannot be reached"""
    FORMATION = 6
    """keep to `offset` from it, or where there is no room, file behind"""


class ErrandKind(Named):
    """A pilot that has arrived stays, and comes back if it is pushed away."""
    WAIT = 0
    """land safely, and stand still"""
    POINT = 1
    """stand at `point`, or on what is under it"""
    PIECE = 2
    """hold the plate, enter the goal, ride the mover or stand on `piece`"""
    NODE = 3
    """stand on `node`"""
    CHASE = 4
    """keep going to where `character` is"""


class PilotState(Named):
    IDLE = 0
    """it has no errand but to wait, or is out of play"""
    MOVING = 1
    THINKING = 2
    """it waits for its share of the budget"""
    WAITING = 3
    """for the piece `waits_for`"""
    ARRIVED = 4
    """standing there; or for a goal with `touch`, having touched it"""
    NO_ROUTE = 5
    """it keeps looking"""


class CrewEventKind(Named):
    ARRIVED = 0
    FAILED = 1
    """`edge` did, and is marked recent"""
    BLOCKED = 2
    """`edge` has failed too often"""
    CHECKPOINT = 3
    """it asks to be put back; the game may refuse"""


class TeleportPhase(Named):
    """It is invulnerable in both phases. A refusal ends them."""
    NONE = 0
    VANISHING = 1
    APPEARING = 2


class TeamState(Named):
    """After either of the last two, it looks again whenever somebody or something has moved."""
    PLANNING = 0
    PLAYING = 1
    """it has a plan that wins"""
    FINISHED = 2
    """every move of that plan is made"""
    UNWINNABLE = 3
    """from here, by the edges of the atlases"""
    GAVE_UP = 4
    """at a limit, so the level may or may not be winnable"""


class Role(Named):
    NONE = 0
    HOLD = 1
    """stay on the plate"""
    CLEAR = 2
    """get off the plate"""
    PRESS = 3
    """touch the plate, which sets a latch or starts a timer"""
    PASS = 4
    """go through the door, or with no piece, where there is no way back"""
    BOARD = 5
    """get on the mover"""
    RIDE = 6
    """and get off it again"""
    EXIT = 7
    """enter the goal"""


class RunState(Named):
    PLAYING = 0
    DONE = 1
    """all have arrived, and those at a point have rested for a second; or the stage is won"""
    TIMEOUT = 2
    UNWINNABLE = 3
    GAVE_UP = 4
    """no progress for `patience` seconds, or a team's search hit its limit"""
