using static Yomp.Checked;

namespace Yomp
{
    /// <summary>Steers a crowd's units by standing orders. Step it before each step of the
    /// crowd.</summary>
    public sealed class Helm : YompObject
    {
        /// <summary>A helm that steers nobody yet.</summary>
        public Helm(Crowd crowd) : base(yomp_helm_create(crowd))
        {
        }

        /// <summary>Replaces a unit's steering. It may be repeated every frame.</summary>
        public void Steer(Id unit, Steering steering) => yomp_helm_steer(this, unit, steering);

        /// <summary>Lets the units within a radius push this one away. A radius of 0 ends
        /// that.</summary>
        public void Separate(Id unit, double radius, double strength) =>
            yomp_helm_separate(this, unit, radius, strength);

        /// <summary>Gives the crowd its orders for the coming step.</summary>
        public void Step(double dt) => yomp_helm_step(this, dt);

        /// <summary>Where a unit is making for, and whether it is there.</summary>
        public SteeringInfo GetUnit(Id unit) => yomp_helm_get_unit(this, unit);

        /// <summary>The leaves seek, arrive, pursue, keep_away, follow and separate, for an arena
        /// that is harnessed to this helm's crowd.</summary>
        public Leaf[] SteeringLeaves() => Leaf.Steering(this);
    }
}
