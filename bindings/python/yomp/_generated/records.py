# Made by scripts/generate from the C headers. Do not edit.
# fmt: off
# ruff: noqa
"""A class for each plain struct."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._values import Record

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from concurrent.futures import Executor
    from typing import Any

    import yomp

    from .._values import Cell, CellLike, FilePath, Point, Tiles, Vec2
    from . import enums

__all__ = [
    "Bounds", "Argument", "BrainLine", "BrainDef", "Whereabouts", "ArenaDef", "ActorDef", "Blow",
    "ActorInfo", "ArenaEvent", "TracedNode", "ArenaInfo", "WorldDef", "WorldInfo", "ShapeDef",
    "TilesDef", "CourseDef", "CourseInfo", "PieceDef", "Mechanism", "Motion", "Character",
    "Observation", "BodyDef", "BodyState", "GraphEdge", "GraphDef", "GraphInfo", "Surcharge",
    "GraphSearchDef", "GraphRouteInfo", "AtlasDef", "AtlasInfo", "AtlasNode", "AtlasEdge",
    "PathDef", "PathInfo", "Breach", "CrowdDef", "UnitDef", "UnitInfo", "CrowdEvent",
    "CharacterDef", "StageInfo", "StageEvent", "SceneDef", "SceneInfo", "ItemDef", "FieldSample",
    "GridDef", "GridBuildDef", "GridInfo", "GridSearchDef", "ReachedCell", "Steering",
    "SteeringInfo", "CrewDef", "PilotDef", "Errand", "PilotInfo", "Intent", "Failure", "CrewEvent",
    "CrewInfo", "PackDef", "EnemyDef", "Teleport", "EnemyInfo", "LevelRule", "LevelDef", "MeshDef",
    "MeshBuildDef", "MeshInfo", "MeshLinkDef", "MeshHop", "MeshPlace", "MeshRay", "MovingaiTrip",
    "TeamDef", "MemberDef", "TeamInfo", "TeamPart", "MemberInfo", "RunDef", "RunInfo", "RunSpawn",
    "RunUnit", "RunLoss", "HistoryDef", "SnapshotInfo",
]


class Bounds(Record):
    _positional = ('min', 'max')
    min: Vec2
    max: Vec2
    if TYPE_CHECKING:
        def __init__(
            self,
            min: Point = ...,
            max: Point = ...,
        ) -> None: ...


class Argument(Record):
    _positional = ('name', 'number')
    name: str
    """of a variable, a state or a tree; or NULL for `number`"""
    number: float
    if TYPE_CHECKING:
        def __init__(
            self,
            name: str = ...,
            number: float = ...,
        ) -> None: ...


class BrainLine(Record):
    """A line of a brain that is built in code."""
    _positional = ('depth', 'word', 'arguments')
    depth: int
    """0 at the top; a child follows its parent, one deeper"""
    word: str
    arguments: list[yomp.Argument]
    if TYPE_CHECKING:
        def __init__(
            self,
            depth: int = ...,
            word: str = ...,
            arguments: Iterable[yomp.Argument] = ...,
        ) -> None: ...


class BrainDef(Record):
    """Give `text` or `lines`. Everything is copied."""
    _positional = ('text', 'leaves')
    lines: list[yomp.BrainLine]
    text: str
    """ends with a 0 byte"""
    leaves: list[yomp.Leaf]
    if TYPE_CHECKING:
        def __init__(
            self,
            text: str = ...,
            leaves: Iterable[yomp.Leaf] = ...,
            *,
            lines: Iterable[yomp.BrainLine] = ...,
        ) -> None: ...


class Whereabouts(Record):
    """A driver's report on a body. It starts as the last report, with no facing."""
    _positional = ()
    progress: enums.Progress
    """of its last order"""
    position: Vec2
    facing: Vec2
    """of any length; 0, 0 to keep it"""
    invulnerable: bool
    """in this step, as while it teleports; starts false"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            progress: enums.Progress = ...,
            position: Point = ...,
            facing: Point = ...,
            invulnerable: bool = ...,
        ) -> None: ...


class ArenaDef(Record):
    _positional = ()
    interval: int
    """agents think every Nth step, spread evenly; default 1"""
    budget: int
    """Work in a step, after which the other agents wait their turn. A unit is a turn, a leaf or
    decorator ticked, or a ray cast. One agent always thinks. Default YOMP_UNLIMITED."""
    far_slowdown: int
    """the most that distance multiplies `interval` by; default 8"""
    far_distance: float
    """each such length from the focus adds one; default 20 x scale"""
    cell_size: float
    """of the spatial hash; default 4 x scale"""
    seed: int
    deal_damage: bool
    """hits lower health; default true"""
    driver: yomp.Driver | yomp.Crowd | yomp.Rig
    sight: Callable[[Vec2, Vec2], bool] | yomp.World | yomp.Rig
    """by default nothing blocks it"""
    scale: float
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            interval: int = ...,
            budget: int = ...,
            far_slowdown: int = ...,
            far_distance: float = ...,
            cell_size: float = ...,
            seed: int = ...,
            deal_damage: bool = ...,
            driver: yomp.Driver | yomp.Crowd | yomp.Rig = ...,
            sight: Callable[[Vec2, Vec2], bool] | yomp.World | yomp.Rig = ...,
            scale: float = ...,
        ) -> None: ...


class ActorDef(Record):
    _positional = ('position',)
    faction: int
    """blows spare their own faction"""
    position: Vec2
    """also an agent's post, which it returns to if it has no patrol"""
    facing: Vec2
    """default 1, 0"""
    size: Vec2
    """Its shape is a rectangle of `size`, grown all round by `radius`. Its centre, which is also
    its eye, lies `offset` from its position. Defaults: a disc of 0.3 x scale, no offset."""
    offset: Vec2
    """Its shape is a rectangle of `size`, grown all round by `radius`. Its centre, which is also
    its eye, lies `offset` from its position. Defaults: a disc of 0.3 x scale, no offset."""
    radius: float
    health: float
    """default 100"""
    body: int
    """what the driver calls it, such as a unit's or a pilot's id; or 0"""
    user: int
    """the game's own value"""
    brain: yomp.Brain | None
    """The rest is for agents. must last as long as the agent"""
    hunts: int
    """a faction; default YOMP_OTHER_FACTIONS"""
    group: int
    """whose blackboard it shares; default 0"""
    sight: float
    """to a target's centre; default 8 x scale. With 0 it is blind"""
    cone: float
    """degrees from edge to edge; default 120"""
    memory: float
    """seconds until a lost target is forgotten; default 8"""
    range: float
    """of attack, from its centre to a shape; default 1.5 x scale"""
    damage: float
    """default 10"""
    cooldown: float
    """seconds between attacks; default 1"""
    flee_below: float
    """health; default 25"""
    margin: float
    """Hysteresis: once within sight or range, or hurt, it stays so until the figure is passed by
    this share. Default 0.2."""
    patrol: list[Vec2]
    """copied"""
    patrol_loops: bool
    """else it goes back and forth; default false"""
    scale: float
    if TYPE_CHECKING:
        def __init__(
            self,
            position: Point = ...,
            *,
            faction: int = ...,
            facing: Point = ...,
            size: Point = ...,
            offset: Point = ...,
            radius: float = ...,
            health: float = ...,
            body: int = ...,
            user: int = ...,
            brain: yomp.Brain | None = ...,
            hunts: int = ...,
            group: int = ...,
            sight: float = ...,
            cone: float = ...,
            memory: float = ...,
            range: float = ...,
            damage: float = ...,
            cooldown: float = ...,
            flee_below: float = ...,
            margin: float = ...,
            patrol: Iterable[Point] = ...,
            patrol_loops: bool = ...,
            scale: float = ...,
        ) -> None: ...


class Blow(Record):
    """A hitbox for one step. Repeat it for as long as a swing lasts."""
    _positional = ()
    weapon: int
    """the game's number for it"""
    attacker: int
    """or 0, as for a trap, which spares no faction"""
    only: int
    """if not 0, it can hit this actor alone, of whatever faction"""
    center: Vec2
    """from the attacker's centre; without one, in the world"""
    size: Vec2
    """of a rectangle, which `radius` grows all round"""
    radius: float
    damage: float
    interval: float
    """seconds before this attacker's weapon can hit the same actor again"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            weapon: int = ...,
            attacker: int = ...,
            only: int = ...,
            center: Point = ...,
            size: Point = ...,
            radius: float = ...,
            damage: float = ...,
            interval: float = ...,
        ) -> None: ...


class ActorInfo(Record):
    _positional = ()
    faction: int
    body: int
    user: int
    position: Vec2
    facing: Vec2
    health: float
    state: str
    """Its machine's state, or else its running action, or "". It lasts as long as the brain."""
    target: int
    """that it sees or remembers, or 0"""
    last_known: Vec2
    """if it remembers"""
    sees_target: bool
    remembers_target: bool
    in_range: bool
    hurt: bool
    invulnerable: bool
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            faction: int = ...,
            body: int = ...,
            user: int = ...,
            position: Point = ...,
            facing: Point = ...,
            health: float = ...,
            state: str = ...,
            target: int = ...,
            last_known: Point = ...,
            sees_target: bool = ...,
            remembers_target: bool = ...,
            in_range: bool = ...,
            hurt: bool = ...,
            invulnerable: bool = ...,
        ) -> None: ...


class ArenaEvent(Record):
    _positional = ('kind', 'weapon', 'actor', 'other', 'damage')
    kind: enums.ArenaEventKind
    weapon: int
    actor: int
    other: int
    damage: float
    if TYPE_CHECKING:
        def __init__(
            self,
            kind: enums.ArenaEventKind = ...,
            weapon: int = ...,
            actor: int = ...,
            other: int = ...,
            damage: float = ...,
        ) -> None: ...


class TracedNode(Record):
    _positional = ('name', 'line', 'depth', 'verdict')
    name: str
    """its word, or for a state or a goto the state's name"""
    line: int
    depth: int
    verdict: enums.Verdict
    if TYPE_CHECKING:
        def __init__(
            self,
            name: str = ...,
            line: int = ...,
            depth: int = ...,
            verdict: enums.Verdict = ...,
        ) -> None: ...


class ArenaInfo(Record):
    _positional = ()
    turns: int
    """in the last step"""
    work: int
    """in the last step, in the unit of `budget`"""
    bytes: int
    time: float
    """the sum of all steps"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            turns: int = ...,
            work: int = ...,
            bytes: int = ...,
            time: float = ...,
        ) -> None: ...


class WorldDef(Record):
    _positional = ('size',)
    pricing: enums.Pricing
    origin: Vec2
    """the corner with the least x and y; default 0, 0"""
    size: Vec2
    """must be set"""
    scale: float
    """The length of a tile, or of about two bodies side by side; default 1. Every default length,
    speed and tolerance is a multiple of it."""
    field_spacing: float
    """length between a flow field's samples; 0 for half of `scale`"""
    field_hp_change: float
    """share of its hp by which a breakable dates a field; default 0.2"""
    field_memory: int
    """bytes for flow fields; default 64 MiB"""
    roadmap_memory: int
    """bytes for the planners' cached graphs; default 40 MiB"""
    if TYPE_CHECKING:
        def __init__(
            self,
            size: Point = ...,
            *,
            pricing: enums.Pricing = ...,
            origin: Point = ...,
            scale: float = ...,
            field_spacing: float = ...,
            field_hp_change: float = ...,
            field_memory: int = ...,
            roadmap_memory: int = ...,
        ) -> None: ...


class WorldInfo(Record):
    _positional = ()
    pricing: enums.Pricing
    origin: Vec2
    size: Vec2
    scale: float
    field_spacing: float
    shape_count: int
    cache_bytes: int
    """held by roadmaps and fields"""
    upkeep: int
    """work spent so far on building and mending roadmaps"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            pricing: enums.Pricing = ...,
            origin: Point = ...,
            size: Point = ...,
            scale: float = ...,
            field_spacing: float = ...,
            shape_count: int = ...,
            cache_bytes: int = ...,
            upkeep: int = ...,
        ) -> None: ...


class ShapeDef(Record):
    """A shape is the simple polygon `points`, or without points, the rectangle `center` and
    `size`."""
    _positional = ('center', 'size')
    kind: enums.ShapeKind
    center: Vec2
    size: Vec2
    points: list[Vec2]
    """in either winding; copied; not for a breakable"""
    hp: float
    """of a breakable; default 100"""
    multiplier: float
    """of terrain, above 0; plain ground, and the default, is 1"""
    user: int
    """the game's own value"""
    if TYPE_CHECKING:
        def __init__(
            self,
            center: Point = ...,
            size: Point = ...,
            *,
            kind: enums.ShapeKind = ...,
            points: Iterable[Point] = ...,
            hp: float = ...,
            multiplier: float = ...,
            user: int = ...,
        ) -> None: ...


class TilesDef(Record):
    """Shapes of one kind, from the game's own tile array."""
    _positional = ('tiles',)
    kind: enums.ShapeKind
    tiles: Tiles
    """unsigned integers, row after row"""
    value: int | str
    """the tiles to take; 0 (the default) takes all that are not 0"""
    merge: bool
    """Joins neighbours into large rectangles, which plan faster; default true. Turn it off to edit
    single tiles later. Breakables are never joined."""
    origin: Vec2
    """the outer corner of the first tile; default: the world's origin"""
    tile_size: Vec2
    """default: the world's scale. With a negative y, rows run to lesser y"""
    hp: float
    multiplier: float
    if TYPE_CHECKING:
        def __init__(
            self,
            tiles: Tiles = ...,
            *,
            kind: enums.ShapeKind = ...,
            value: int | str = ...,
            merge: bool = ...,
            origin: Point = ...,
            tile_size: Point = ...,
            hp: float = ...,
            multiplier: float = ...,
        ) -> None: ...


class CourseDef(Record):
    _positional = ('size', 'scale')
    y_up: bool
    """default false: bodies fall towards greater y"""
    origin: Vec2
    """the corner with the least x and y; default 0, 0"""
    size: Vec2
    """must be set"""
    scale: float
    """the length of a tile. Every default length and speed follows it"""
    if TYPE_CHECKING:
        def __init__(
            self,
            size: Point = ...,
            scale: float = ...,
            *,
            y_up: bool = ...,
            origin: Point = ...,
        ) -> None: ...


class CourseInfo(Record):
    _positional = ()
    y_up: bool
    origin: Vec2
    size: Vec2
    scale: float
    piece_count: int
    mechanism_count: int
    """the length of an array of yomp_mechanism; no edit lowers it"""
    revision: int
    """rises with every edit, and when a restore changes the course"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            y_up: bool = ...,
            origin: Point = ...,
            size: Point = ...,
            scale: float = ...,
            piece_count: int = ...,
            mechanism_count: int = ...,
            revision: int = ...,
        ) -> None: ...


class PieceDef(Record):
    """A piece is the simple polygon `points`, or without points, the rectangle `center` and `size`.
    Solids, oneways, water, lava and hazards may have points. Each reads only its own figures."""
    _positional = ('kind', 'center', 'size')
    kind: enums.PieceKind
    name: str
    """for messages; copied; default "" """
    center: Vec2
    size: Vec2
    points: list[Vec2]
    """in either winding; copied"""
    owner: int
    """plate, goal: the one character that it is for; default YOMP_ANYONE"""
    harm: int
    """lava, hazard: bits added to its own. Immunity to any one of them saves"""
    open: bool
    """the points are a line from the first to the last, with no inside"""
    firm: bool
    """oneway, crumbling, mover: down does not drop through"""
    swim: bool
    """water: jump works at any depth"""
    latch: bool
    """plate: stays pressed. Door, goal, mover: stays powered"""
    needs_all: bool
    """door, goal, mover: all of its plates at once, not any"""
    touch: bool
    """goal: overlap is enough, in the air too, and the character leaves play"""
    wins_alone: bool
    """goal: one character in it wins the level"""
    reach: float
    """goal: if above 0, the body's centre must be this near on both axes"""
    grace: float
    """lava, hazard: seconds of unbroken contact that a body survives"""
    delay: float
    """crumbling: seconds from the first touch until it goes; default 0.5"""
    respawn: float
    """crumbling: seconds until it is back; 0, the default, is never"""
    linger: float
    """door, goal, mover: seconds that it stays powered after its plates"""
    open_speed: float
    """Door: the speed of each of its halves, which part along its longer side; 0 is at once."""
    close_speed: float
    """Door: the speed of each of its halves, which part along its longer side; 0 is at once."""
    travel: Vec2
    """mover: from home to its far end"""
    speed: float
    """mover: default 2 tiles a second"""
    wait: float
    """mover: seconds at each end, home first, unless plates drive it"""
    user: int
    """the game's own value"""
    if TYPE_CHECKING:
        def __init__(
            self,
            kind: enums.PieceKind = ...,
            center: Point = ...,
            size: Point = ...,
            *,
            name: str = ...,
            points: Iterable[Point] = ...,
            owner: int = ...,
            harm: int = ...,
            open: bool = ...,
            firm: bool = ...,
            swim: bool = ...,
            latch: bool = ...,
            needs_all: bool = ...,
            touch: bool = ...,
            wins_alone: bool = ...,
            reach: float = ...,
            grace: float = ...,
            delay: float = ...,
            respawn: float = ...,
            linger: float = ...,
            open_speed: float = ...,
            close_speed: float = ...,
            travel: Point = ...,
            speed: float = ...,
            wait: float = ...,
            user: int = ...,
        ) -> None: ...


class Mechanism(Record):
    """The state of a mechanism. All zero is how a level starts. It will not grow. These come in
    arrays, by mechanism number. Any past the end of an array count as zero."""
    _positional = ('progress', 'before', 'timer', 'heading', 'latched')
    progress: float
    """From 0 to 1. At 1 a door or a goal is open, a mover at its far end, a plate pressed, a
    crumbling piece gone, and lava or a hazard switched off."""
    before: float
    """mover: its progress one step earlier, which is how it carries a rider"""
    timer: float
    """Seconds that a mover has waited at this end, or since a crumbling piece was touched or went.
    For what plates power, the seconds of `linger` that are left."""
    heading: int
    """1 while progress rises, and -1 while it falls; else 0. 1 for a touched crumbling piece."""
    latched: bool
    if TYPE_CHECKING:
        def __init__(
            self,
            progress: float = ...,
            before: float = ...,
            timer: float = ...,
            heading: int = ...,
            latched: bool = ...,
        ) -> None: ...


class Motion(Record):
    """What can be seen of a body. It will not grow."""
    _positional = ('position', 'velocity', 'footing', 'keys', 'air_jumps', 'floor')
    position: Vec2
    """the middle of its feet"""
    velocity: Vec2
    """its own, without that of a mover which carries it"""
    footing: enums.Footing
    keys: enums.Keys
    """held in the last step"""
    air_jumps: int
    """in hand"""
    floor: int
    """1 + the number of the mechanism that it stands on; else 0"""
    if TYPE_CHECKING:
        def __init__(
            self,
            position: Point = ...,
            velocity: Point = ...,
            footing: enums.Footing = ...,
            keys: int = ...,
            air_jumps: int = ...,
            floor: int = ...,
        ) -> None: ...


class Character(Record):
    """It will not grow."""
    _positional = ('motion', 'size', 'state', 'presence', 'hits')
    motion: yomp.Motion
    size: Vec2
    state: Any
    """Its state in the physics that its pilot uses, which is only ever copied from. With NULL, a
    state is placed from `motion`."""
    presence: enums.Presence
    hits: int
    """rises whenever it is struck, pushed or put elsewhere"""
    if TYPE_CHECKING:
        def __init__(
            self,
            motion: yomp.Motion = ...,
            size: Point = ...,
            state: Any = ...,
            presence: enums.Presence = ...,
            hits: int = ...,
        ) -> None: ...


class Observation(Record):
    """All that the AI sees in a frame. The stage fills one, or the game does, from YOMP_INIT."""
    _positional = ('characters', 'mechanisms')
    frame: int
    characters: list[yomp.Character]
    """an `owner` is a place in this array"""
    mechanisms: list[yomp.Mechanism]
    if TYPE_CHECKING:
        def __init__(
            self,
            characters: Iterable[yomp.Character] = ...,
            mechanisms: Iterable[yomp.Mechanism] = ...,
            *,
            frame: int = ...,
        ) -> None: ...


class BodyDef(Record):
    """No figure is negative, whichever way y points. Accelerations, braking and gravity are speeds
    gained or lost in a second. The defaults are given for a scale of 32."""
    _positional = ()
    integration: enums.Integration
    step: float
    """seconds; 1/60"""
    size: Vec2
    """24 x 40"""
    run_speed: float
    """240"""
    acceleration: float
    """with and without a key; 2400"""
    braking: float
    """with and without a key; 2400"""
    air_acceleration: float
    """1600"""
    air_braking: float
    """1600"""
    drag: float
    """share of its speed lost a second, after those; 0"""
    gravity: float
    """1800"""
    fall_gravity: float
    """times gravity, when falling; 1"""
    fall_limit: float
    """a speed; 900"""
    fast_fall: float
    """added to gravity while down is held in the air; 0"""
    jump_speed: float
    """720"""
    jump_cut: float
    """the most rising speed kept once jump is let go; 0 is off"""
    jump_sustain: float
    """seconds for which holding jump keeps gravity off; 0"""
    coyote_time: float
    """seconds after leaving a ledge in which it can still jump; 0"""
    air_jump_window: float
    """the most vertical speed at which an air jump works; 144"""
    ground_probe: float
    """A body that is not rising may jump from a floor this far below its feet, or from a oneway
    that it overlaps whose top is this far above them; both 0."""
    overlap_probe: float
    """A body that is not rising may jump from a floor this far below its feet, or from a oneway
    that it overlaps whose top is this far above them; both 0."""
    climb_speed: float
    """120"""
    descent_speed: float
    """120"""
    ladder_slip: float
    """share of its vertical speed kept each step with no key; 0"""
    water_run: float
    """In water, times the figures above: 0.6, 1, 0.7 and 1."""
    water_acceleration: float
    """In water, times the figures above: 0.6, 1, 0.7 and 1."""
    water_jump: float
    """In water, times the figures above: 0.6, 1, 0.7 and 1."""
    water_gravity: float
    """In water, times the figures above: 0.6, 1, 0.7 and 1."""
    water_fall_limit: float
    """a speed; 0 for `fall_limit`"""
    air_jumps: int
    """after a jump; 1"""
    immune: int
    """bits of harm; 0"""
    jump_while_held: bool
    """jump needs no new press; false"""
    air_jump_after_fall: bool
    """walking off a ledge leaves the air jumps in hand; false"""
    scale: float
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            integration: enums.Integration = ...,
            step: float = ...,
            size: Point = ...,
            run_speed: float = ...,
            acceleration: float = ...,
            braking: float = ...,
            air_acceleration: float = ...,
            air_braking: float = ...,
            drag: float = ...,
            gravity: float = ...,
            fall_gravity: float = ...,
            fall_limit: float = ...,
            fast_fall: float = ...,
            jump_speed: float = ...,
            jump_cut: float = ...,
            jump_sustain: float = ...,
            coyote_time: float = ...,
            air_jump_window: float = ...,
            ground_probe: float = ...,
            overlap_probe: float = ...,
            climb_speed: float = ...,
            descent_speed: float = ...,
            ladder_slip: float = ...,
            water_run: float = ...,
            water_acceleration: float = ...,
            water_jump: float = ...,
            water_gravity: float = ...,
            water_fall_limit: float = ...,
            air_jumps: int = ...,
            immune: int = ...,
            jump_while_held: bool = ...,
            air_jump_after_fall: bool = ...,
            scale: float = ...,
        ) -> None: ...


class BodyState(Record):
    """Plain bytes, without padding: copy it, compare it and save it. It will not grow."""
    _positional = ('motion', 'flags', 'touching', 'coyote', 'sustain', 'harm', 'exposure')
    motion: yomp.Motion
    flags: int
    """YOMP_BODY_ bits"""
    touching: int
    """1 << kind for each kind that it overlaps. A door counts when open too"""
    coyote: int
    """steps left of each"""
    sustain: int
    """steps left of each"""
    harm: int
    """the bits of all that it overlaps, whether it is immune or not"""
    exposure: int
    """steps of unbroken contact with what can kill it"""
    if TYPE_CHECKING:
        def __init__(
            self,
            motion: yomp.Motion = ...,
            flags: int = ...,
            touching: int = ...,
            coyote: int = ...,
            sustain: int = ...,
            harm: int = ...,
            exposure: int = ...,
        ) -> None: ...


class GraphEdge(Record):
    """It may be taken only while all its conditions hold. A condition is any number of the game's.
    It will not grow."""
    _positional = ('from_', 'to', 'cost', 'kind', 'first_condition', 'condition_count')
    from_: int
    to: int
    cost: float
    """0 or more"""
    kind: enums.EdgeKind
    first_condition: int
    """a range of the def's `conditions`"""
    condition_count: int
    """a range of the def's `conditions`"""
    if TYPE_CHECKING:
        def __init__(
            self,
            from_: int = ...,
            to: int = ...,
            cost: float = ...,
            kind: enums.EdgeKind = ...,
            first_condition: int = ...,
            condition_count: int = ...,
        ) -> None: ...


class GraphDef(Record):
    """Everything is copied. With strides, nodes and edges may be parts of the game's own
    structs."""
    _positional = ('positions', 'edges')
    positions: list[Vec2]
    """of the nodes"""
    edges: list[yomp.GraphEdge]
    """in any order; a node's own are tried in this order"""
    conditions: list[int]
    if TYPE_CHECKING:
        def __init__(
            self,
            positions: Iterable[Point] = ...,
            edges: Iterable[yomp.GraphEdge] = ...,
            *,
            conditions: Iterable[int] = ...,
        ) -> None: ...


class GraphInfo(Record):
    _positional = ()
    node_count: int
    edge_count: int
    condition_count: int
    least_rate: float
    """The least cost of any edge for each unit of straight distance. A* scales its estimate by
    it."""
    bytes: int
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            node_count: int = ...,
            edge_count: int = ...,
            condition_count: int = ...,
            least_rate: float = ...,
            bytes: int = ...,
        ) -> None: ...


class Surcharge(Record):
    """What an edge costs in one search on top of its own cost, such as a wait or wariness. It will
    not grow."""
    _positional = ('edge', 'cost')
    edge: int
    cost: float
    """0 or more; those of one edge add up"""
    if TYPE_CHECKING:
        def __init__(
            self,
            edge: int = ...,
            cost: float = ...,
        ) -> None: ...


class GraphSearchDef(Record):
    """The lists may be in any order, and are not read after the call that they are given to."""
    _positional = ('from_', 'to')
    method: enums.SearchMethod
    """default YOMP_SEARCH_ASTAR"""
    from_: int
    """nodes; default YOMP_NO_INDEX"""
    to: int
    """nodes; default YOMP_NO_INDEX"""
    goals: list[int]
    """nodes that will do as well as `to`, or instead of it"""
    holding: list[int]
    """the conditions that hold"""
    blocked: list[int]
    """edges that may not be taken"""
    recent: list[int]
    """edges that failed recently, for the hybrid"""
    surcharges: list[yomp.Surcharge]
    all_hold: bool
    """suppose that every condition holds; default false"""
    skip_losers: bool
    """the hybrid runs BFS and DFS only if one could win; default false"""
    if TYPE_CHECKING:
        def __init__(
            self,
            from_: int = ...,
            to: int = ...,
            *,
            method: enums.SearchMethod = ...,
            goals: Iterable[int] = ...,
            holding: Iterable[int] = ...,
            blocked: Iterable[int] = ...,
            recent: Iterable[int] = ...,
            surcharges: Iterable[yomp.Surcharge] = ...,
            all_hold: bool = ...,
            skip_losers: bool = ...,
        ) -> None: ...


class GraphRouteInfo(Record):
    _positional = ()
    method: enums.SearchMethod
    """that found it: of a hybrid, the winner"""
    cost: float
    """with surcharges; infinite unless found"""
    work: int
    """in the unit of budgets; of a hybrid, of all its searches"""
    goal: int
    """the node where it ends, or YOMP_NO_INDEX"""
    edge_count: int
    expanded: int
    """how many nodes `method` expanded"""
    finished: bool
    found: bool
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            method: enums.SearchMethod = ...,
            cost: float = ...,
            work: int = ...,
            goal: int = ...,
            edge_count: int = ...,
            expanded: int = ...,
            finished: bool = ...,
            found: bool = ...,
        ) -> None: ...


class AtlasDef(Record):
    _positional = ()
    terrain: enums.TerrainMode
    """default YOMP_TERRAIN_COMPLEX"""
    body: yomp.BodyDef | None
    """One of these two, or neither for the default body. Both structs are copied."""
    physics: yomp.Physics[Any] | yomp.Body | None
    rates: list[float]
    """By kind of edge: cost for each unit of length, 1.2; and on top, 0 to 5 at a scale of 32."""
    surcharges: list[float]
    """By kind of edge: cost for each unit of length, 1.2; and on top, 0 to 5 at a scale of 32."""
    steps: int
    """A bake steps the body at most `steps` + `steps_per_node` x nodes times, and one trial more.
    The defaults are 6,000,000 and 10,000."""
    steps_per_node: int
    """A bake steps the body at most `steps` + `steps_per_node` x nodes times, and one trial more.
    The defaults are 6,000,000 and 10,000."""
    starts: list[Vec2]
    """Where characters begin; copied. If any are given, the costly search for hard moves is made
    only from what can be reached from them."""
    immunities: int
    """The bits of harm that any character is ever spared; default all. Ways through other lava and
    hazards are not baked, even if the game switches those off."""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            terrain: enums.TerrainMode = ...,
            body: yomp.BodyDef | None = ...,
            physics: yomp.Physics[Any] | yomp.Body | None = ...,
            rates: Iterable[float] = ...,
            surcharges: Iterable[float] = ...,
            steps: int = ...,
            steps_per_node: int = ...,
            starts: Iterable[Point] = ...,
            immunities: int = ...,
        ) -> None: ...


class AtlasInfo(Record):
    _positional = ()
    terrain: enums.TerrainMode
    node_count: int
    edge_count: int
    floor_count: int
    exhausted: bool
    """the last bake ran out of steps, so edges may be missing"""
    revision: int
    """of the course, when it was last baked"""
    identity: int
    """of the physics"""
    steps: int
    """that the last bake took"""
    bytes: int
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            terrain: enums.TerrainMode = ...,
            node_count: int = ...,
            edge_count: int = ...,
            floor_count: int = ...,
            exhausted: bool = ...,
            revision: int = ...,
            identity: int = ...,
            steps: int = ...,
            bytes: int = ...,
        ) -> None: ...


class AtlasNode(Record):
    _positional = ('kind', 'floor', 'piece', 'position', 'extent', 'progress', 'restful', 'airborne')
    kind: enums.NodeKind
    floor: int
    """The nodes of one floor are joined by walking both ways, with no condition between them."""
    piece: int
    position: Vec2
    extent: yomp.Bounds
    """of where the middle of the feet can be"""
    progress: float
    restful: bool
    """any character can stay: it does not crumble, burn, move or shut"""
    airborne: bool
    """a plate or goal that is touched in passing"""
    if TYPE_CHECKING:
        def __init__(
            self,
            kind: enums.NodeKind = ...,
            floor: int = ...,
            piece: int = ...,
            position: Point = ...,
            extent: yomp.Bounds = ...,
            progress: float = ...,
            restful: bool = ...,
            airborne: bool = ...,
        ) -> None: ...


class AtlasEdge(Record):
    _positional = ('from_', 'to', 'kind', 'frames', 'length', 'cost', 'take_off', 'landing', 'proved')
    from_: int
    to: int
    kind: enums.EdgeKind
    frames: int
    """about how many steps it takes from node to node, without waiting"""
    length: float
    """that the feet travel from node to node"""
    cost: float
    take_off: Vec2
    landing: Vec2
    proved: bool
    """by stepping the body through it"""
    if TYPE_CHECKING:
        def __init__(
            self,
            from_: int = ...,
            to: int = ...,
            kind: enums.EdgeKind = ...,
            frames: int = ...,
            length: float = ...,
            cost: float = ...,
            take_off: Point = ...,
            landing: Point = ...,
            proved: bool = ...,
        ) -> None: ...


class PathDef(Record):
    """Who goes where. A start or goal where the body does not fit moves to the nearest free
    point."""
    _positional = ('from_', 'to')
    partial: bool
    """If the goal is sealed off and there is nothing to attack, go as near as possible rather than
    fail; default false."""
    from_: Vec2
    to: Vec2
    to_size: Vec2
    """if not 0, 0: any point of this rectangle, centred on `to`, will do"""
    radius: float
    """0 for a point; default 0.3 x scale"""
    speed: float
    """length a second, for YOMP_PRICING_TIME; default 3 x scale"""
    dps: float
    """hp a second; default 20. With 0, breakables are solids"""
    if TYPE_CHECKING:
        def __init__(
            self,
            from_: Point = ...,
            to: Point = ...,
            *,
            partial: bool = ...,
            to_size: Point = ...,
            radius: float = ...,
            speed: float = ...,
            dps: float = ...,
        ) -> None: ...


class PathInfo(Record):
    _positional = ()
    outcome: enums.Outcome
    reason: str
    """why the goal is not reached, or ""; lasts for good"""
    cost: float
    """under the world's pricing, as a length of plain ground"""
    length: float
    work: int
    """what the search took, in the unit of budgets"""
    point_count: int
    breach_count: int
    start_moved: bool
    """to the nearest free point"""
    goal_moved: bool
    """to the nearest free point"""
    shallow: bool
    """it only nicks a breakable, as nothing else reaches the goal"""
    blocked: bool
    """from yomp_query_price_line(): it hits a solid or a seam"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            outcome: enums.Outcome = ...,
            reason: str = ...,
            cost: float = ...,
            length: float = ...,
            work: int = ...,
            point_count: int = ...,
            breach_count: int = ...,
            start_moved: bool = ...,
            goal_moved: bool = ...,
            shallow: bool = ...,
            blocked: bool = ...,
        ) -> None: ...


class Breach(Record):
    """A breakable that must fall for the body to pass."""
    _positional = ('shape', 'user', 'entry', 'exit', 'depth')
    shape: int
    user: int
    """the shape's"""
    entry: Vec2
    """of the rectangle; if it is only brushed, of contact with it"""
    exit: Vec2
    """of the rectangle; if it is only brushed, of contact with it"""
    depth: float
    """the path's length inside the rectangle; 0 if it is only brushed"""
    if TYPE_CHECKING:
        def __init__(
            self,
            shape: int = ...,
            user: int = ...,
            entry: Point = ...,
            exit: Point = ...,
            depth: float = ...,
        ) -> None: ...


class CrowdDef(Record):
    _positional = ()
    field_group: int
    """like units with one target share a field from this many; default 5"""
    search_budget: int
    """A* work in a step; default 100,000"""
    field_budget: int
    """field samples in a step; default 60,000"""
    vectors: enums.Vectors
    """default YOMP_VECTORS_BEST"""
    deal_damage: bool
    """Attacks take dps x dt from their breakable; default true. Turn it off to deal the damage with
    yomp_world_set_hp()."""
    patience: float
    """Seconds without getting nearer after which a unit is reported stuck; default 10. Time spent
    waiting for its turn counts a sixth."""
    parallel_for: Executor
    """Called twice in a step. If the first call fails, so does the step. By the second, units are
    walking, so what that one leaves undone is done on the calling thread."""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            field_group: int = ...,
            search_budget: int = ...,
            field_budget: int = ...,
            vectors: enums.Vectors = ...,
            deal_damage: bool = ...,
            patience: float = ...,
            parallel_for: Executor = ...,
        ) -> None: ...


class UnitDef(Record):
    _positional = ('position',)
    flying: bool
    """passes over shapes, and avoids only other fliers"""
    partial: bool
    """as in yomp_path_def"""
    external: bool
    """the game moves it: read `velocity`, and report back with yomp_crowd_place()"""
    position: Vec2
    radius: float
    """default 0.3 x scale. Each radius needs its own roadmap, so use few"""
    speed: float
    """length a second; default 3 x scale"""
    range: float
    """of attack, from its centre; default 1.5 x scale. Touching is always enough"""
    dps: float
    """hp a second; default 20. With 0, breakables are solids"""
    user: int
    """the game's own value"""
    if TYPE_CHECKING:
        def __init__(
            self,
            position: Point = ...,
            *,
            flying: bool = ...,
            partial: bool = ...,
            external: bool = ...,
            radius: float = ...,
            speed: float = ...,
            range: float = ...,
            dps: float = ...,
            user: int = ...,
        ) -> None: ...


class UnitInfo(Record):
    _positional = ()
    state: enums.UnitState
    unit: int
    user: int
    position: Vec2
    velocity: Vec2
    """in the last step; for an external unit, the one that it wants"""
    radius: float
    speed: float
    remaining_cost: float
    """to its target; 0 with none, and the straight distance until planned"""
    breaking: int
    """the breakable that it approaches or attacks, or 0"""
    on_field: bool
    """it follows a flow field, not a path of its own"""
    waiting: bool
    """for its path or field"""
    stuck: bool
    """from YOMP_CROWD_STUCK until it gets nearer, or has a new order"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            state: enums.UnitState = ...,
            unit: int = ...,
            user: int = ...,
            position: Point = ...,
            velocity: Point = ...,
            radius: float = ...,
            speed: float = ...,
            remaining_cost: float = ...,
            breaking: int = ...,
            on_field: bool = ...,
            waiting: bool = ...,
            stuck: bool = ...,
        ) -> None: ...


class CrowdEvent(Record):
    _positional = ('kind', 'outcome', 'unit', 'shape', 'unit_user', 'shape_user', 'position', 'reason')
    kind: enums.CrowdEventKind
    outcome: enums.Outcome
    """of the path, for PATH_READY and FAILED"""
    unit: int
    """0 where they do not apply"""
    shape: int
    """0 where they do not apply"""
    unit_user: int
    shape_user: int
    position: Vec2
    """the unit's, or the field's goal"""
    reason: str
    """as in yomp_path_info, or why it is stuck"""
    if TYPE_CHECKING:
        def __init__(
            self,
            kind: enums.CrowdEventKind = ...,
            outcome: enums.Outcome = ...,
            unit: int = ...,
            shape: int = ...,
            unit_user: int = ...,
            shape_user: int = ...,
            position: Point = ...,
            reason: str = ...,
        ) -> None: ...


class CharacterDef(Record):
    _positional = ('position',)
    bystander: bool
    """the level can be won without it, as without an enemy; default false"""
    name: str
    """for messages; default "" """
    position: Vec2
    """of the middle of its feet, and its first checkpoint"""
    body: yomp.BodyDef | None
    """Copied; NULL, the default, is the default body. All on a stage have the same `step`."""
    if TYPE_CHECKING:
        def __init__(
            self,
            position: Point = ...,
            *,
            bystander: bool = ...,
            name: str = ...,
            body: yomp.BodyDef | None = ...,
        ) -> None: ...


class StageInfo(Record):
    _positional = ()
    won: bool
    """in this frame or an earlier one"""
    frame: int
    deaths: int
    hash: int
    """of every frame so far"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            won: bool = ...,
            frame: int = ...,
            deaths: int = ...,
            hash: int = ...,
        ) -> None: ...


class StageEvent(Record):
    _positional = ('kind', 'character', 'piece')
    kind: enums.StageEventKind
    character: int
    """or YOMP_ANYONE"""
    piece: int
    """or 0"""
    if TYPE_CHECKING:
        def __init__(
            self,
            kind: enums.StageEventKind = ...,
            character: int = ...,
            piece: int = ...,
        ) -> None: ...


class SceneDef(Record):
    _positional = ('size',)
    view: enums.View
    """default YOMP_VIEW_TOP"""
    pricing: enums.Pricing
    origin: Vec2
    """the corner with the least x and y; default 0, 0"""
    size: Vec2
    """must be set"""
    tile_size: float
    """the scale of its worlds; default 1"""
    terrain: enums.TerrainMode
    """in side view"""
    y_up: bool
    """in side view; default false"""
    if TYPE_CHECKING:
        def __init__(
            self,
            size: Point = ...,
            *,
            view: enums.View = ...,
            pricing: enums.Pricing = ...,
            origin: Point = ...,
            tile_size: float = ...,
            terrain: enums.TerrainMode = ...,
            y_up: bool = ...,
        ) -> None: ...


class SceneInfo(Record):
    _positional = ()
    view: enums.View
    pricing: enums.Pricing
    item_count: int
    origin: Vec2
    size: Vec2
    tile_size: float
    terrain: enums.TerrainMode
    y_up: bool
    baked: bool
    """see baked.h"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            view: enums.View = ...,
            pricing: enums.Pricing = ...,
            item_count: int = ...,
            origin: Point = ...,
            size: Point = ...,
            tile_size: float = ...,
            terrain: enums.TerrainMode = ...,
            y_up: bool = ...,
            baked: bool = ...,
        ) -> None: ...


class ItemDef(Record):
    """An item is the simple polygon `points`, or without points, the rectangle `center` and `size`.
    Solids, terrain, oneways, water, lava and hazards may have points. Only spawns, goals and
    checkpoints may have a size of 0. A patrol may have any points or size."""
    _positional = ('kind', 'center', 'size')
    kind: enums.Class
    name: str
    """default "" """
    rule: str
    """what made a reader pick it, such as "layer:Walls"; default "" """
    target: str
    """a spawn goes to the nearest goal of this name; "", the default, is any"""
    points: list[Vec2]
    count: int
    """of a spawn's units; default 1"""
    open: bool
    """the points are a line from the first to the last, with no inside"""
    center: Vec2
    size: Vec2
    hp: float
    """as in yomp_shape_def"""
    multiplier: float
    """as in yomp_shape_def"""
    radius: float
    """of a spawn's units, as in yomp_unit_def"""
    speed: float
    """of a spawn's units, as in yomp_unit_def"""
    range: float
    """of a spawn's units, as in yomp_unit_def"""
    dps: float
    """of a spawn's units, as in yomp_unit_def"""
    opens: str
    """Side view. Lists of names have commas between them, and a name stands for all that bear it.
    The texts default to "". The rest is as in yomp_piece_def; a mover reads `speed` too. plate: a
    list of doors, movers and goals"""
    owner: str
    """plate, goal: the spawn that it is for"""
    immune: str
    """spawn: a list of "lava", "hazard" and names of either"""
    body: yomp.BodyDef | None
    """spawn: copied; NULL, the default, is the scene's"""
    travel: Vec2
    reach: float
    grace: float
    delay: float
    respawn: float
    linger: float
    open_speed: float
    close_speed: float
    wait: float
    intelligence: float
    """of an enemy's spawn, from 0 to 1; default 0.5"""
    restlessness: float
    """of an enemy's spawn, from 0 to 1; default 0.5"""
    teleport: bool
    """of an enemy's spawn"""
    firm: bool
    swim: bool
    latch: bool
    needs_all: bool
    touch: bool
    wins_alone: bool
    brain: str
    """A spawn with a `brain` is an agent, which needs no goal. The texts default to "". "guard", or
    what to call `brain_text` in messages"""
    brain_text: str
    """as in yomp_brain_def; top-down, it may use the steering leaves"""
    quarry: str
    """the spawn that it hunts"""
    patrol: str
    """the item that it walks"""
    sight: float
    """default 8 tiles"""
    if TYPE_CHECKING:
        def __init__(
            self,
            kind: enums.Class = ...,
            center: Point = ...,
            size: Point = ...,
            *,
            name: str = ...,
            rule: str = ...,
            target: str = ...,
            points: Iterable[Point] = ...,
            count: int = ...,
            open: bool = ...,
            hp: float = ...,
            multiplier: float = ...,
            radius: float = ...,
            speed: float = ...,
            range: float = ...,
            dps: float = ...,
            opens: str = ...,
            owner: str = ...,
            immune: str = ...,
            body: yomp.BodyDef | None = ...,
            travel: Point = ...,
            reach: float = ...,
            grace: float = ...,
            delay: float = ...,
            respawn: float = ...,
            linger: float = ...,
            open_speed: float = ...,
            close_speed: float = ...,
            wait: float = ...,
            intelligence: float = ...,
            restlessness: float = ...,
            teleport: bool = ...,
            firm: bool = ...,
            swim: bool = ...,
            latch: bool = ...,
            needs_all: bool = ...,
            touch: bool = ...,
            wins_alone: bool = ...,
            brain: str = ...,
            brain_text: str = ...,
            quarry: str = ...,
            patrol: str = ...,
            sight: float = ...,
        ) -> None: ...


class FieldSample(Record):
    _positional = ()
    reachable: bool
    """false with no way from here, or none since the last edit"""
    current: bool
    """false if the field is out of date"""
    direction: Vec2
    """of length 1; 0, 0 at the goal or with no way"""
    cost: float
    """about what remains, as a length of plain ground"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            reachable: bool = ...,
            current: bool = ...,
            direction: Point = ...,
            cost: float = ...,
        ) -> None: ...


class GridDef(Record):
    """A cell's cost multiplies the length walked in it, so a step pays half to each of its two
    cells. Plain ground is 1. A cost lies between 1e-9 and 1e9, and is kept as a float. Arrays are
    copied."""
    _positional = ('tiles',)
    moves: enums.Moves
    columns: int
    """at most 65,535 each, and 2^28 cells in all"""
    rows: int
    """at most 65,535 each, and 2^28 cells in all"""
    tiles: Tiles
    """Unsigned integers, row after row, or NULL for open ground. Without `tile_costs`, 0 is free
    and all else is blocked."""
    tile_costs: list[float]
    """NULL, or for each tile value, its cost or YOMP_BLOCKED"""
    costs: Iterable[Iterable[float]]
    """NULL, or for each cell, its cost or YOMP_BLOCKED; multiplies the above"""
    origin: Vec2
    """the outer corner of the first row and column; default 0, 0"""
    cell_size: Vec2
    """Of a cell's bounds. With a negative y, rows run to lesser y. The default of 0, 0 gives
    squares or regular hexagons whose centres are 1 apart."""
    hex_side: float
    """Tiled's hex side length; 0, the default, for that of a regular hexagon"""
    if TYPE_CHECKING:
        def __init__(
            self,
            tiles: Tiles = ...,
            *,
            moves: enums.Moves = ...,
            columns: int = ...,
            rows: int = ...,
            tile_costs: Iterable[float] = ...,
            costs: Iterable[Iterable[float]] = ...,
            origin: Point = ...,
            cell_size: Point = ...,
            hex_side: float = ...,
        ) -> None: ...


class GridBuildDef(Record):
    """A grid over a world as it is now. A cell is blocked if a solid or a live breakable overlaps
    it, or is too near for the body. Its cost is the terrain's at its centre."""
    _positional = ()
    moves: enums.Moves
    """YOMP_MOVES_EIGHT, the default, or YOMP_MOVES_FOUR"""
    cell_size: float
    """default: the world's scale"""
    radius: float
    """default 0.3 x scale"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            moves: enums.Moves = ...,
            cell_size: float = ...,
            radius: float = ...,
        ) -> None: ...


class GridInfo(Record):
    _positional = ()
    moves: enums.Moves
    columns: int
    rows: int
    origin: Vec2
    cell_size: Vec2
    bytes: int
    """held by the grid, with what is prepared and without its queries"""
    prepared_bytes: int
    """0 if it is not prepared"""
    upkeep: int
    """work spent so far on edits"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            moves: enums.Moves = ...,
            columns: int = ...,
            rows: int = ...,
            origin: Point = ...,
            cell_size: Point = ...,
            bytes: int = ...,
            prepared_bytes: int = ...,
            upkeep: int = ...,
        ) -> None: ...


class GridSearchDef(Record):
    """What only a search on a grid can be asked."""
    _positional = ()
    points: enums.GridPoints
    range: float
    """stops this near to the goal, in a straight line and through walls; default 0"""
    goals: list[Vec2]
    """If there are any, they stand in for `to`, and the cheapest to reach wins. They are copied."""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            points: enums.GridPoints = ...,
            range: float = ...,
            goals: Iterable[Point] = ...,
        ) -> None: ...


class ReachedCell(Record):
    _positional = ('cell', 'previous', 'center', 'cost')
    cell: Cell
    """of a body on several, the first of its block or its middle hexagon"""
    previous: Cell
    """on the cheapest way there; for the start, itself"""
    center: Vec2
    """of the body"""
    cost: float
    if TYPE_CHECKING:
        def __init__(
            self,
            cell: CellLike = ...,
            previous: CellLike = ...,
            center: Point = ...,
            cost: float = ...,
        ) -> None: ...


class Steering(Record):
    _positional = ('kind',)
    kind: enums.SteeringKind
    unit: int
    """The target is this unit, or with 0, `point`, which moves at `velocity`. A unit whose target
    has been removed halts."""
    point: Vec2
    velocity: Vec2
    distance: float
    """default 2 x scale to arrive, and 8 x scale to flee"""
    foresight: float
    """default 2"""
    offset: Vec2
    """In a formation, x is ahead of the leader, and y is a quarter turn on, from x towards y."""
    facing: Vec2
    """the leader's until it moves, if it has no followers yet; default 1, 0"""
    turning: float
    """the formation's, in degrees a second; default 120"""
    haste: float
    """times its own speed that it may go at to catch up; default 1.5"""
    points: list[Vec2]
    """copied"""
    loops: bool
    """else back and forth; default false"""
    if TYPE_CHECKING:
        def __init__(
            self,
            kind: enums.SteeringKind = ...,
            *,
            unit: int = ...,
            point: Point = ...,
            velocity: Point = ...,
            distance: float = ...,
            foresight: float = ...,
            offset: Point = ...,
            facing: Point = ...,
            turning: float = ...,
            haste: float = ...,
            points: Iterable[Point] = ...,
            loops: bool = ...,
        ) -> None: ...


class SteeringInfo(Record):
    _positional = ()
    kind: enums.SteeringKind
    aim: Vec2
    """where it is making for"""
    squeeze: float
    """Of a follower: from 0 with its offset in use, to 1 in single file."""
    waypoint: int
    """of a patrol"""
    there: bool
    """it has arrived, is far enough away, or is in its place"""
    no_way: bool
    """or its target has been removed"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            kind: enums.SteeringKind = ...,
            aim: Point = ...,
            squeeze: float = ...,
            waypoint: int = ...,
            there: bool = ...,
            no_way: bool = ...,
        ) -> None: ...


class CrewDef(Record):
    _positional = ()
    budget: int
    """Work in a step, after which pilots that can afford to wait do so. A unit is a step of the
    body or four units of a graph search. Default 40,000."""
    search_steps: int
    """the most that one search over keys may take; default 300,000"""
    failures_to_block: int
    """of one edge; default 3"""
    empty_searches: int
    """in a row, before it asks for the checkpoint; default 6"""
    learns: bool
    """With the built-in body: take gravity, jump speed and run speed from what is observed, where
    they differ from the figures. Default true."""
    patience: float
    """seconds without progress before it plans again; default 1.5"""
    retry_seconds: float
    """between searches that find nothing; default 0.25"""
    recent_seconds: float
    """for which a failed edge counts as recent; default 5"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            budget: int = ...,
            search_steps: int = ...,
            failures_to_block: int = ...,
            empty_searches: int = ...,
            learns: bool = ...,
            patience: float = ...,
            retry_seconds: float = ...,
            recent_seconds: float = ...,
        ) -> None: ...


class PilotDef(Record):
    _positional = ('character',)
    character: int
    """its place in the observation"""
    immune: int
    """bits of harm, on top of those of the atlas's body"""
    if TYPE_CHECKING:
        def __init__(
            self,
            character: int = ...,
            *,
            immune: int = ...,
        ) -> None: ...


class Errand(Record):
    """The lists are copied. Numbers of nodes and edges are those of the atlas at the time."""
    _positional = ('kind',)
    kind: enums.ErrandKind
    point: Vec2
    piece: int
    node: int
    character: int
    tolerance: float
    """How near a point or a character is near enough; 0 for half a body's width."""
    supposed: list[int]
    """Conditions to count on. The pilot routes as if they held, goes as far as it safely can, and
    waits there until they do."""
    forbidden_edges: list[int]
    forbidden_pieces: list[int]
    """plates, goals, doors, movers, crumbling pieces: keep off"""
    if TYPE_CHECKING:
        def __init__(
            self,
            kind: enums.ErrandKind = ...,
            *,
            point: Point = ...,
            piece: int = ...,
            node: int = ...,
            character: int = ...,
            tolerance: float = ...,
            supposed: Iterable[int] = ...,
            forbidden_edges: Iterable[int] = ...,
            forbidden_pieces: Iterable[int] = ...,
        ) -> None: ...


class PilotInfo(Record):
    _positional = ()
    state: enums.PilotState
    keys: enums.Keys
    node: int
    """that it is on, or last was; else YOMP_NO_INDEX"""
    edge: int
    """that it is taking or waits to take; else YOMP_NO_INDEX"""
    method: enums.SearchMethod
    """that won the last search"""
    waits_for: int
    searches: int
    """of the graph, so far"""
    empty_searches: int
    """in a row"""
    blocked_edges: int
    corrections: int
    """plans changed because the body drifted from them, so far"""
    gravity: float
    """as it now believes them to be"""
    jump_speed: float
    """as it now believes them to be"""
    run_speed: float
    """as it now believes them to be"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            state: enums.PilotState = ...,
            keys: int = ...,
            node: int = ...,
            edge: int = ...,
            method: enums.SearchMethod = ...,
            waits_for: int = ...,
            searches: int = ...,
            empty_searches: int = ...,
            blocked_edges: int = ...,
            corrections: int = ...,
            gravity: float = ...,
            jump_speed: float = ...,
            run_speed: float = ...,
        ) -> None: ...


class Intent(Record):
    """What the keys are for, for a game that moves its characters by velocity."""
    _positional = ()
    kind: enums.EdgeKind
    """of the edge that it is taking; walk if there is none"""
    take_off: Vec2
    landing: Vec2
    velocity: Vec2
    """wanted at the end of the coming step"""
    jump_speed: float
    """above 0 if it jumps in the coming step"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            kind: enums.EdgeKind = ...,
            take_off: Point = ...,
            landing: Point = ...,
            velocity: Point = ...,
            jump_speed: float = ...,
        ) -> None: ...


class Failure(Record):
    """An edge that has failed a pilot."""
    _positional = ('edge', 'count', 'recent', 'blocked')
    edge: int
    count: int
    recent: bool
    """so the hybrid search looks for another first edge"""
    blocked: bool
    """so it is not taken"""
    if TYPE_CHECKING:
        def __init__(
            self,
            edge: int = ...,
            count: int = ...,
            recent: bool = ...,
            blocked: bool = ...,
        ) -> None: ...


class CrewEvent(Record):
    _positional = ('pilot', 'kind', 'character', 'edge')
    pilot: int
    kind: enums.CrewEventKind
    character: int
    edge: int
    """or YOMP_NO_INDEX"""
    if TYPE_CHECKING:
        def __init__(
            self,
            pilot: int = ...,
            kind: enums.CrewEventKind = ...,
            character: int = ...,
            edge: int = ...,
        ) -> None: ...


class CrewInfo(Record):
    _positional = ()
    pilot_count: int
    work: int
    """of the last step, in the unit of `budget`"""
    bytes: int
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            pilot_count: int = ...,
            work: int = ...,
            bytes: int = ...,
        ) -> None: ...


class PackDef(Record):
    _positional = ()
    seed: int
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            seed: int = ...,
        ) -> None: ...


class EnemyDef(Record):
    _positional = ()
    teleports: bool
    """default false"""
    teleports_anywhere: bool
    """even where it could not have travelled; default false"""
    intelligence: float
    """From 0 to 1: the chance that a hit teaches it, and the share of `detour` that it will then go
    out of its way. Default 0.5."""
    detour: float
    """a length; default 100 body heights"""
    wary_seconds: float
    """until a lesson has faded to nothing; default 30"""
    restlessness: float
    """From 0 to 1: how often it moves while it wanders. At 0 it does not wander, at 0.5 it rests
    about 2 s between moves, and at 1 not at all. Default 0.5."""
    roaming: float
    """the share of moves that are to another surface; default 0.5"""
    reach: Vec2
    """How far it wanders across, and up or down, from where it began to. The default is the length
    and the height of its greatest jump, and a body more."""
    teleport_seconds: float
    """of invulnerability, with the move in the middle; default 0.6"""
    teleport_cooldown: float
    """seconds from the end of one to the next; default 4"""
    teleport_distance: float
    """the least that is worth it; default 4 body heights"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            teleports: bool = ...,
            teleports_anywhere: bool = ...,
            intelligence: float = ...,
            detour: float = ...,
            wary_seconds: float = ...,
            restlessness: float = ...,
            roaming: float = ...,
            reach: Point = ...,
            teleport_seconds: float = ...,
            teleport_cooldown: float = ...,
            teleport_distance: float = ...,
        ) -> None: ...


class Teleport(Record):
    _positional = ('character', 'to')
    character: int
    to: Vec2
    """for the middle of its feet"""
    if TYPE_CHECKING:
        def __init__(
            self,
            character: int = ...,
            to: Point = ...,
        ) -> None: ...


class EnemyInfo(Record):
    _positional = ()
    phase: enums.TeleportPhase
    progress: float
    """of that phase, from 0 to 1"""
    destination: Vec2
    """of that teleport"""
    box: yomp.Bounds
    """that it wanders in"""
    danger_count: int
    """places that it is wary of"""
    wanders: bool
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            phase: enums.TeleportPhase = ...,
            progress: float = ...,
            destination: Point = ...,
            box: yomp.Bounds = ...,
            danger_count: int = ...,
            wanders: bool = ...,
        ) -> None: ...


class LevelRule(Record):
    """Gives a class to what a map does not mark with one of ours. The selector is "layer:GLOB",
    "class:NAME", "name:NAME", "prop:KEY[=VALUE]", "tile:[TILESET:]FIRST[-LAST]" or
    "id:FIRST[-LAST]", or several with " and " between them. Each may start with "not "."""
    _positional = ('kind', 'selector')
    kind: enums.Class | int
    selector: str
    if TYPE_CHECKING:
        def __init__(
            self,
            kind: enums.Class | int = ...,
            selector: str = ...,
        ) -> None: ...


class LevelDef(Record):
    _positional = ()
    view: enums.View
    """overrides the map's and the profile's; default 0, which does not"""
    level: str
    """which of an LDtk project's; default NULL, the first"""
    profile: FilePath
    """the path of one; default NULL"""
    project: FilePath
    """the path of a Tiled project, for its classes' defaults; default NULL"""
    rules: list[yomp.LevelRule]
    """they follow the profile's. On one thing, the later wins"""
    undetected: int
    """A class that has no mark and no rule is detected, unless its bit, 1 << class, is set here."""
    max_depth: int
    """Past a limit, reading fails with YOMP_ERROR_LIMIT. of elements in elements, and of files that
    name files; default 64"""
    max_items: int
    """in the scene, and also its units; default 1,000,000"""
    max_bytes: int
    """held at once while reading; default 512 MiB"""
    files: Callable[[str], bytes]
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            view: enums.View = ...,
            level: str = ...,
            profile: FilePath = ...,
            project: FilePath = ...,
            rules: Iterable[yomp.LevelRule] = ...,
            undetected: int = ...,
            max_depth: int = ...,
            max_items: int = ...,
            max_bytes: int = ...,
            files: Callable[[str], bytes] = ...,
        ) -> None: ...


class MeshDef(Record):
    """Convex polygons in either winding, which may not overlap. They join wherever their sides run
    together, whether or not they share vertices. All arrays are copied."""
    _positional = ('vertices', 'indices')
    vertices: list[Vec2]
    indices: list[int]
    """into `vertices`, from 0: each polygon's corners in turn"""
    sizes: list[int]
    """each polygon's number of corners; NULL if all are triangles"""
    walls: list[bool]
    """NULL, or for each index: the side from it to the next can't be crossed"""
    scale: float
    """as a world's; default 1. Things within a millionth of it touch"""
    if TYPE_CHECKING:
        def __init__(
            self,
            vertices: Iterable[Point] = ...,
            indices: Iterable[int] = ...,
            *,
            sizes: Iterable[int] = ...,
            walls: Iterable[bool] = ...,
            scale: float = ...,
        ) -> None: ...


class MeshBuildDef(Record):
    """How to generate a mesh. A gap under 2 radii never passes, and one of 2.05 always does."""
    _positional = ()
    radius: float
    """0 for a point; default 0.3 x scale"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            radius: float = ...,
        ) -> None: ...


class MeshInfo(Record):
    _positional = ()
    triangle_count: int
    """walkable ones; polygons laid by hand are cut into triangles too"""
    island_count: int
    """parts that only links can join"""
    link_count: int
    origin: Vec2
    """the box about all that is walkable"""
    size: Vec2
    """the box about all that is walkable"""
    area: float
    radius: float
    bytes: int
    prepared: bool
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            triangle_count: int = ...,
            island_count: int = ...,
            link_count: int = ...,
            origin: Point = ...,
            size: Point = ...,
            area: float = ...,
            radius: float = ...,
            bytes: int = ...,
            prepared: bool = ...,
        ) -> None: ...


class MeshLinkDef(Record):
    """A way from one point to another that is not walked: a door, a ladder or a teleporter."""
    _positional = ('from_', 'to')
    two_way: bool
    """default true"""
    enabled: bool
    """default true"""
    from_: Vec2
    """an end that is off the mesh moves to the nearest point on it"""
    to: Vec2
    """an end that is off the mesh moves to the nearest point on it"""
    cost: float
    """Taking it costs `cost` + `multiplier` x its length. The defaults, 0 and 1, suit a door. A
    teleporter has a multiplier of 0."""
    multiplier: float
    """Taking it costs `cost` + `multiplier` x its length. The defaults, 0 and 1, suit a door. A
    teleporter has a multiplier of 0."""
    user: int
    """the game's own value"""
    if TYPE_CHECKING:
        def __init__(
            self,
            from_: Point = ...,
            to: Point = ...,
            *,
            two_way: bool = ...,
            enabled: bool = ...,
            cost: float = ...,
            multiplier: float = ...,
            user: int = ...,
        ) -> None: ...


class MeshHop(Record):
    """A link that a path takes."""
    _positional = ('link', 'user', 'leg', 'backward')
    link: int
    user: int
    """the link's"""
    leg: int
    """it leads from the path's point `leg` to the next"""
    backward: bool
    """from the link's `to` to its `from`"""
    if TYPE_CHECKING:
        def __init__(
            self,
            link: int = ...,
            user: int = ...,
            leg: int = ...,
            backward: bool = ...,
        ) -> None: ...


class MeshPlace(Record):
    """A point of the mesh. The calls that give one leave the query's path and search as they
    were."""
    _positional = ()
    found: bool
    """if not, the rest is 0"""
    point: Vec2
    polygon: int
    """as laid by hand; in a generated mesh, the number of a triangle"""
    island: int
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            found: bool = ...,
            point: Point = ...,
            polygon: int = ...,
            island: int = ...,
        ) -> None: ...


class MeshRay(Record):
    _positional = ()
    hit: bool
    point: Vec2
    """where it stops"""
    normal: Vec2
    """of the wall, into the mesh; 0, 0 with no hit, or from off the mesh"""
    share: float
    """of the way that is clear, from 0 to 1"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            hit: bool = ...,
            point: Point = ...,
            normal: Point = ...,
            share: float = ...,
        ) -> None: ...


class MovingaiTrip(Record):
    _positional = ('from_', 'to', 'map_size', 'length', 'bucket', 'line')
    from_: Vec2
    """on a grid, a column and a row"""
    to: Vec2
    """on a grid, a column and a row"""
    map_size: Vec2
    """of the map that it was made for"""
    length: float
    """the shortest, as published"""
    bucket: int
    """groups trips of like length"""
    line: int
    """in the file"""
    if TYPE_CHECKING:
        def __init__(
            self,
            from_: Point = ...,
            to: Point = ...,
            map_size: Point = ...,
            length: float = ...,
            bucket: int = ...,
            line: int = ...,
        ) -> None: ...


class TeamDef(Record):
    _positional = ()
    budget: int
    """Planning work in a step, where a unit is an edge or a joint state looked at. It is passed by
    at most a few searches of an atlas. Default 20,000."""
    search_memory: int
    """bytes at which a search gives up; default 48,000,000"""
    patience: float
    """seconds in which nothing happens before it plans again; default 10"""
    wiring: Callable[[list[bool]], None]
    """default NULL: the course's wires alone"""
    crew: yomp.CrewDef | None
    """for each member's pilot; copied; default NULL, for the defaults"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            budget: int = ...,
            search_memory: int = ...,
            patience: float = ...,
            wiring: Callable[[list[bool]], None] = ...,
            crew: yomp.CrewDef | None = ...,
        ) -> None: ...


class MemberDef(Record):
    _positional = ('atlas', 'character')
    character: int
    """its place in the observation, by which the other calls know it"""
    atlas: yomp.Atlas | None
    """of its body, on the team's course"""
    name: str
    """for the plan in words; copied; default "", for "character 0" """
    immune: int
    """bits of harm, on top of those of the atlas's body"""
    person: bool
    """somebody else presses its keys; default false"""
    if TYPE_CHECKING:
        def __init__(
            self,
            atlas: yomp.Atlas | None = ...,
            character: int = ...,
            *,
            name: str = ...,
            immune: int = ...,
            person: bool = ...,
        ) -> None: ...


class TeamInfo(Record):
    _positional = ()
    state: enums.TeamState
    reason: str
    """why it has no plan, or ""; lasts until the team next changes"""
    stuck: int
    """the character that the reason is about, or YOMP_ANYONE"""
    searches: int
    """begun so far"""
    states: int
    """joint states that the last search met"""
    progress: int
    """rises whenever a member finishes its part of a move"""
    work: int
    """of planning, in the last call"""
    bytes: int
    """without those of its pilots"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            state: enums.TeamState = ...,
            reason: str = ...,
            stuck: int = ...,
            searches: int = ...,
            states: int = ...,
            progress: int = ...,
            work: int = ...,
            bytes: int = ...,
        ) -> None: ...


class TeamPart(Record):
    """One member's part in a move of the plan."""
    _positional = ('move', 'character', 'role', 'done', 'piece', 'place', 'words')
    move: int
    """from 0. Parts of different moves overlap in play where they can"""
    character: int
    role: enums.Role
    done: bool
    piece: int
    """or 0"""
    place: Vec2
    """where the feet end up"""
    words: str
    """The whole move, as "ash holds plate near while fern passes gate". It lasts until the team
    next changes."""
    if TYPE_CHECKING:
        def __init__(
            self,
            move: int = ...,
            character: int = ...,
            role: enums.Role = ...,
            done: bool = ...,
            piece: int = ...,
            place: Point = ...,
            words: str = ...,
        ) -> None: ...


class MemberInfo(Record):
    _positional = ()
    role: enums.Role
    """What it is at. For a person, that is what the team takes them to be doing, or hopes for."""
    piece: int
    place: Vec2
    waits_for: int
    """the character that it cannot go on without, or YOMP_ANYONE"""
    early: bool
    """others have something to do before it may go all the way"""
    words: str
    """as "ash waits for fern to hold plate near" """
    crew: yomp.Crew | None
    """Its pilot, for intents, events and hits. The team steps the crew and sends the errands. The
    crew lasts until the member leaves, which a restore can bring about."""
    pilot: int
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            role: enums.Role = ...,
            piece: int = ...,
            place: Point = ...,
            waits_for: int = ...,
            early: bool = ...,
            words: str = ...,
            crew: yomp.Crew | None = ...,
            pilot: int = ...,
        ) -> None: ...


class RunDef(Record):
    _positional = ()
    seconds: float
    """until it times out; default 600"""
    patience: float
    """seconds with no progress until it gives up; default 30"""
    parallel_for: Executor
    prove: bool
    """in side view, prove every edge whatever the terrain mode; default false"""
    plays_on: bool
    """it may be stepped after it is over, as in a sandbox; default false"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            seconds: float = ...,
            patience: float = ...,
            parallel_for: Executor = ...,
            prove: bool = ...,
            plays_on: bool = ...,
        ) -> None: ...


class RunInfo(Record):
    _positional = ()
    state: enums.RunState
    reason: str
    """why it ended without being done, or ""; lasts as long as the run"""
    frame: int
    """0 at the start"""
    unit_count: int
    arrived_count: int
    destroyed_count: int
    hash: int
    """of every frame so far"""
    seconds: float
    """played so far"""
    deaths: int
    """of those who are not agents"""
    returns: int
    """to a checkpoint, at a pilot's request"""
    agent_count: int
    """among the units"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            state: enums.RunState = ...,
            reason: str = ...,
            frame: int = ...,
            unit_count: int = ...,
            arrived_count: int = ...,
            destroyed_count: int = ...,
            hash: int = ...,
            seconds: float = ...,
            deaths: int = ...,
            returns: int = ...,
            agent_count: int = ...,
        ) -> None: ...


class RunSpawn(Record):
    """Whether a spawn's units could reach their goal at the start."""
    _positional = ('spawn', 'goal', 'unit_count', 'stranded_count', 'start', 'reason')
    spawn: int
    """item numbers; an agent or a helper has the goal YOMP_NO_INDEX"""
    goal: int
    """item numbers; an agent or a helper has the goal YOMP_NO_INDEX"""
    unit_count: int
    stranded_count: int
    """units with no way to the goal"""
    start: Vec2
    """of the first stranded unit, or with none, of a middle one"""
    reason: str
    """why that unit is stranded, or ""; lasts as long as the run"""
    if TYPE_CHECKING:
        def __init__(
            self,
            spawn: int = ...,
            goal: int = ...,
            unit_count: int = ...,
            stranded_count: int = ...,
            start: Point = ...,
            reason: str = ...,
        ) -> None: ...


class RunUnit(Record):
    _positional = ('position', 'state', 'spawn', 'rank', 'arrival_frame', 'removed', 'agent', 'person', 'keys', 'word', 'body', 'actor')
    position: Vec2
    state: enums.UnitState
    spawn: int
    """its item number"""
    rank: int
    """among the units of its spawn, from 0"""
    arrival_frame: int
    """0 until it arrives"""
    removed: bool
    """by its goal, in `arrival_frame`"""
    agent: bool
    person: bool
    """see yomp_run_set_person()"""
    keys: enums.Keys
    """in side view, held in the last step"""
    word: str
    """The name of its state. In side view: "ground", "air", "ladder", "water", "dead", "arrived",
    or "sent-back" if it was put at its checkpoint before the last step. An agent's is its brain's
    state or action, "vanishing", "appearing" or "dead", and lasts as long as the run."""
    body: int
    """its unit in the crowd, or its pilot; 0 once it has left the crowd"""
    actor: int
    """in the arena, or 0"""
    if TYPE_CHECKING:
        def __init__(
            self,
            position: Point = ...,
            state: enums.UnitState = ...,
            spawn: int = ...,
            rank: int = ...,
            arrival_frame: int = ...,
            removed: bool = ...,
            agent: bool = ...,
            person: bool = ...,
            keys: int = ...,
            word: str = ...,
            body: int = ...,
            actor: int = ...,
        ) -> None: ...


class RunLoss(Record):
    _positional = ('item', 'frame')
    item: int
    """the breakable"""
    frame: int
    """the first without it"""
    if TYPE_CHECKING:
        def __init__(
            self,
            item: int = ...,
            frame: int = ...,
        ) -> None: ...


class HistoryDef(Record):
    _positional = ()
    if TYPE_CHECKING:
        def __init__(
            self,
        ) -> None: ...


class SnapshotInfo(Record):
    _positional = ()
    format_version: int
    """of its bytes; one that was read keeps its own"""
    hash: int
    """Of the state. Within one release, it is the same on every platform and thread count, and
    whatever is cached, so peers can compare it to find a desync."""
    size: int
    """bytes that yomp_history_write() gives"""
    if TYPE_CHECKING:
        def __init__(
            self,
            *,
            format_version: int = ...,
            hash: int = ...,
            size: int = ...,
        ) -> None: ...
