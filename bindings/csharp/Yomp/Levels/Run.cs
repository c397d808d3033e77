using System;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>A scene being played, wired together as a game would wire it.</summary>
    /// <remarks>
    /// Its parts belong to it, and are null where it has none. A game may edit the world and give
    /// orders, but may not step a part or remove what the run put there, except for shapes.
    /// </remarks>
    public sealed class Run : YompObject
    {
        /// <summary>Places the units, and checks that each can reach its goal. It does not need the
        /// scene afterwards.</summary>
        public Run(Scene scene, RunDef? def = null) : base(yomp_run_create(scene, def))
        {
        }

        /// <summary>The world of a top-down run.</summary>
        public World? World =>
            Part(yomp_run_world(this), Native.yomp_run_world, lent => new World(lent));

        /// <summary>The crowd of a top-down run.</summary>
        public Crowd? Crowd =>
            Part(yomp_run_crowd(this), Native.yomp_run_crowd, lent => new Crowd(lent));

        /// <summary>The arena of a run with agents.</summary>
        public Arena? Arena =>
            Part(yomp_run_arena(this), Native.yomp_run_arena, lent => new Arena(lent));

        /// <summary>The team of a co-op run.</summary>
        public Team? Team =>
            Part(yomp_run_team(this), Native.yomp_run_team, lent => new Team(lent));

        /// <summary>The course of a side-view run, to read.</summary>
        public Course? Course =>
            Part(yomp_run_course(this), Native.yomp_run_course, lent => new Course(lent), readOnly: true);

        /// <summary>The stage of a side-view run, to read. Units are its characters, in
        /// order.</summary>
        public Stage? Stage =>
            Part(yomp_run_stage(this), Native.yomp_run_stage, lent => new Stage(lent), readOnly: true);

        /// <summary>The atlas of a side-view unit, to read.</summary>
        public Atlas? Atlas(int unit) => Part(
            yomp_run_atlas(this, unit), run => Native.yomp_run_atlas(run, unit), lent => new Atlas(lent, null),
            readOnly: true);

        /// <summary>The crew of a side-view unit's pilot.</summary>
        public Crew? Crew(int unit) =>
            Part(yomp_run_crew(this, unit), run => Native.yomp_run_crew(run, unit), lent => new Crew(lent));

        /// <summary>Plays one frame. It throws once the run is over, unless it plays on.</summary>
        public void Step() => yomp_run_step(this);

        /// <summary>Sends a top-down unit to gather at a point, in place of its goal.</summary>
        public void Send(int unit, Vec2 to) => yomp_run_send(this, unit, to);

        /// <summary>Hands a side-view character to a person, or back to the AI.</summary>
        public void SetPerson(int unit, bool person = true) => yomp_run_set_person(this, unit, person);

        /// <summary>The keys that a person's character holds from now on.</summary>
        public void SetKeys(int unit, Keys keys) => yomp_run_set_keys(this, unit, keys);

        /// <summary>Whether it is over, and a hash of every frame so far.</summary>
        public RunInfo GetInfo() => yomp_run_get_info(this);

        /// <summary>Whether each spawn's units could reach their goal at the start.</summary>
        public RunSpawn[] Spawns() => yomp_run_spawns(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Spawns(Span<RunSpawn> into) => yomp_run_spawns(this, into);

        /// <summary>All units, the removed too, always in the same order.</summary>
        public RunUnit[] Units() => yomp_run_units(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Units(Span<RunUnit> into) => yomp_run_units(this, into);

        /// <summary>The breakables that fell, in order.</summary>
        public RunLoss[] Losses() => yomp_run_losses(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Losses(Span<RunLoss> into) => yomp_run_losses(this, into);

        /// <summary>The side-view goals, plates and movers that nobody can get to, as item
        /// numbers.</summary>
        public int[] Unreachable() => yomp_run_unreachable(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Unreachable(Span<int> into) => yomp_run_unreachable(this, into);

        private T? Part<T>(IntPtr part, Func<IntPtr, IntPtr> ask, Func<Handle, T> wrap, bool readOnly = false)
            where T : YompObject =>
            part == IntPtr.Zero ? null : wrap(new Handle(part, Handle, readOnly, () => ask(Handle.Pointer) == part));
    }
}
