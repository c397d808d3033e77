using System;
using AOT;

namespace Yomp
{
    /// <summary>What hides one point from another, such as an engine's ray cast.</summary>
    public sealed unsafe class Sight
    {
        private static readonly IntPtr IsBlocked = Context.Export<yomp_sight_is_blocked>(OnIsBlocked);

        private readonly Func<Vec2, Vec2, bool>? isBlocked;
        private readonly YompObject? harnessed;

        /// <summary>A pair of points is always asked about in the same order.</summary>
        public Sight(Func<Vec2, Vec2, bool> isBlocked) =>
            this.isBlocked = Call.Given(isBlocked, nameof(isBlocked));

        internal Sight(YompObject harnessed) => this.harnessed = harnessed;

        internal Rig? Rig => harnessed as Rig;

        internal yomp_sight ToRaw(Call call) => harnessed != null
            ? Harness.Of(harnessed, call).sight
            : new yomp_sight { isBlocked = IsBlocked, context = call.ContextFor(this) };

        [MonoPInvokeCallback(typeof(yomp_sight_is_blocked))]
        private static Status OnIsBlocked(void* context, Vec2 a, Vec2 b, byte* blocked)
        {
            try { *(bool*)blocked = Context.Find<Sight>(context)?.isBlocked!(a, b) ?? false; }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }
    }
}
