using System;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>A scene being played, wired together as a game would wire it.</summary>
    public sealed class Run : YompObject
    {
        /// <summary>Places the units, and checks that each can reach its goal. It does not need the
        /// scene afterwards.</summary>
        public Run(Scene scene, RunDef? def = null) : base(yomp_run_create(scene, def))
        {
        }

        /// <summary>The course of a side-view run, to read; or null.</summary>
        public Course? Course =>
            Lend(yomp_run_course(this), Native.yomp_run_course) is Handle lent ? new Course(lent) : null;

        /// <summary>The stage of a side-view run, to read; or null.</summary>
        public Stage? Stage =>
            Lend(yomp_run_stage(this), Native.yomp_run_stage) is Handle lent ? new Stage(lent) : null;

        /// <summary>The team of a co-op run, to read; or null.</summary>
        public Team? Team =>
            Lend(yomp_run_team(this), Native.yomp_run_team) is Handle lent ? new Team(lent) : null;

        /// <summary>The atlas of a unit of a side-view run, to read; or null.</summary>
        public Atlas? Atlas(int unit) =>
            Lend(yomp_run_atlas(this, unit), run => Native.yomp_run_atlas(run, unit)) is Handle lent ? new Atlas(lent, null) : null;

        /// <summary>Plays one frame. It throws once the run is over.</summary>
        public void Step() => yomp_run_step(this);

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
        public RunLoss[] Destroyed() => yomp_run_destroyed(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Destroyed(Span<RunLoss> into) => yomp_run_destroyed(this, into);

        /// <summary>The side-view goals, plates and movers that nobody can get to, as item
        /// numbers.</summary>
        public int[] Unreachable() => yomp_run_unreachable(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Unreachable(Span<int> into) => yomp_run_unreachable(this, into);

        private Handle? Lend(IntPtr part, Func<IntPtr, IntPtr> ask) =>
            part == IntPtr.Zero ? null : new Handle(part, Handle, isReadOnly: true, () => ask(Handle.Pointer) == part);
    }
}
