using System;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>The built-in side-view body. It has no state, so characters and threads may share
    /// it.</summary>
    public sealed class Body : YompObject
    {
        /// <summary>With no def, the default body at the course's scale.</summary>
        public Body(Course course, BodyDef? def = null) : base(yomp_body_create(course, def))
        {
        }

        /// <summary>A copy of its figures.</summary>
        public BodyDef GetDef() => yomp_body_get_def(this);

        /// <summary>This body as a physics, whose states are <see cref="BodyState"/>.</summary>
        public BodyPhysics GetPhysics() => new BuiltIn(this, yomp_body_get_physics(this));

        /// <summary>A state from a position, a velocity, keys and air jumps.</summary>
        public BodyState Place(Motion motion, ReadOnlySpan<Mechanism> mechanisms = default) =>
            yomp_body_place(this, motion, mechanisms);

        /// <summary>One step. The mechanisms are as they will be at its end.</summary>
        public void Step(ref BodyState state, Keys keys, ReadOnlySpan<Mechanism> mechanisms = default) =>
            yomp_body_step(this, ref state, keys, mechanisms);

        private sealed class BuiltIn : BodyPhysics
        {
            private readonly Body body;
            private readonly yomp_physics raw;

            internal BuiltIn(Body body, yomp_physics raw) : base(StateKind.OfBody) =>
                (this.body, this.raw) = (body, raw);

            internal override yomp_physics ToRaw(Call call)
            {
                call.Read(body);
                call.Bequeath(body, writes: false);
                return raw;
            }
        }
    }
}
