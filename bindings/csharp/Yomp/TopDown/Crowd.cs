using System;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>Units that plan, follow, avoid each other and break what is in their way.</summary>
    public sealed class Crowd : YompObject
    {
        /// <summary>An empty crowd.</summary>
        public Crowd(World world, CrowdDef? def = null) : base(yomp_crowd_create(world, def))
        {
        }

        internal Crowd(Handle handle) : base(handle)
        {
        }

        /// <summary>A unit that does not fit where it is added stands at the nearest free
        /// point.</summary>
        public Id AddUnit(UnitDef def) => yomp_crowd_add_unit(this, def);

        /// <summary>Removes a unit.</summary>
        public void RemoveUnit(Id unit) => yomp_crowd_remove_unit(this, unit);

        /// <summary>Sends a unit to a point, where its group gathers. To chase, repeat it each
        /// step.</summary>
        public void Send(Id unit, Vec2 to) => yomp_crowd_send(this, unit, to);

        /// <summary>Sends a unit to a rectangle. It arrives when its centre is inside.</summary>
        public void SendToArea(Id unit, Vec2 center, Vec2 size) =>
            yomp_crowd_send_to_area(this, unit, center, size);

        /// <summary>Sends a unit along a copy of any planner's path.</summary>
        public void FollowPath(Id unit, PathResult path) =>
            yomp_crowd_follow_path(this, unit, path.Loan);

        /// <summary>Sends a unit along the game's own points.</summary>
        public void FollowPoints(Id unit, ReadOnlySpan<Vec2> points) =>
            yomp_crowd_follow_points(this, unit, points);

        /// <summary>Drops a unit's order. It stands idle, and makes way for others.</summary>
        public void Halt(Id unit) => yomp_crowd_halt(this, unit);

        /// <summary>Shoves a unit over the next steps, and never into a wall.</summary>
        public void Push(Id unit, Vec2 offset) => yomp_crowd_push(this, unit, offset);

        /// <summary>Puts a unit somewhere at once: a teleport, or where the game's physics has
        /// moved it.</summary>
        public void Place(Id unit, Vec2 position) => yomp_crowd_place(this, unit, position);

        /// <summary>Sets a unit's speed, as a length a second.</summary>
        public void SetSpeed(Id unit, double speed) => yomp_crowd_set_speed(this, unit, speed);

        /// <summary>Plans, attacks, and moves every unit by that many seconds.</summary>
        public void Step(double dt) => yomp_crowd_step(this, dt);

        /// <summary>A unit's state, position and velocity.</summary>
        public UnitInfo GetUnit(Id unit) => yomp_crowd_get_unit(this, unit);

        /// <summary>All units. Adding or removing one changes the order.</summary>
        public Id[] Units() => yomp_crowd_units(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Units(Span<Id> into) => yomp_crowd_units(this, into);

        /// <summary>All units' positions, in the same order.</summary>
        public Vec2[] Positions() => yomp_crowd_positions(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Positions(Span<Vec2> into) => yomp_crowd_positions(this, into);

        /// <summary>The units whose centres are within a radius.</summary>
        public Id[] UnitsNear(Vec2 center, double radius) =>
            yomp_crowd_units_near(this, center, radius);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int UnitsNear(Vec2 center, double radius, Span<Id> into) =>
            yomp_crowd_units_near(this, center, radius, into);

        /// <summary>What happened in the last step.</summary>
        public CrowdEvent[] Events() => yomp_crowd_events(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Events(Span<CrowdEvent> into) => yomp_crowd_events(this, into);

        /// <summary>Draws each unit, and what remains of its path.</summary>
        public void Draw(Draw draw) => yomp_crowd_draw(this, draw);

        /// <summary>Draws the flow field that a unit follows, if it follows one.</summary>
        public void DrawField(Id unit, Draw draw) => yomp_crowd_draw_field(this, unit, draw);
    }
}
