using System;
using UnityEngine;

namespace Yomp
{
    /// <summary>A unit of a <see cref="YompWorld"/>'s crowd, which moves this object's transform.</summary>
    public sealed class YompAgent : MonoBehaviour
    {
        [Tooltip("Each radius needs its own roadmap, so use few.")]
        public float radius = 0.3f;

        public float speed = 3;

        [Tooltip("Damage a second to breakables in its way. With 0 it goes round them.")]
        public float dps = 20;

        [Tooltip("What it chases, if anything.")]
        public Transform? target;

        private YompWorld? world;

        /// <summary>It has arrived, is stuck, has begun to attack, and so on.</summary>
        public event Action<CrowdEvent>? Happened;

        public Id Unit { get; private set; }

        public UnitInfo Info => Crowd.GetUnit(Unit);

        private Crowd Crowd => Unit != Id.None
            ? world!.Crowd
            : throw new InvalidOperationException($"Enable the YompAgent of {name} first.");

        public void Send(Vector2 to) => Crowd.Send(Unit, to.ToVec2());

        public void Halt() => Crowd.Halt(Unit);

        public void Place(Vector2 to) => Crowd.Place(Unit, to.ToVec2());

        internal void Tell(CrowdEvent happened) => Happened?.Invoke(happened);

        private void OnEnable()
        {
            world = YompWorld.Of(this);
            Unit = world.Crowd.AddUnit(new UnitDef(world.World)
            {
                Position = transform.position.ToVec2(),
                Radius = radius,
                Speed = speed,
                Dps = dps,
            });
            world.Agents[Unit] = this;
        }

        private void Update()
        {
            if (Unit == Id.None) return;
            if (Info.Speed != speed) Crowd.SetSpeed(Unit, speed);
            if (target != null) Send(target.position);
        }

        private void OnDisable()
        {
            if (world != null && !world.IsClosed && world.Agents.Remove(Unit)) Crowd.RemoveUnit(Unit);
            Unit = Id.None;
        }

        private void OnDrawGizmosSelected() => Gizmos.DrawWireSphere(transform.position, radius);
    }
}
