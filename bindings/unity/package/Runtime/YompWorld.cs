using System;
using System.Collections.Generic;
using UnityEngine;

namespace Yomp
{
    /// <summary>A top-down world in the XY plane, centred on this object. It moves the agents.</summary>
    [DefaultExecutionOrder(-100)]
    public sealed class YompWorld : MonoBehaviour
    {
        public Vector2 size = new Vector2(40, 24);

        [Tooltip("The length of a tile, or of about two bodies side by side.")]
        public float scale = 1;

        internal readonly Dictionary<Id, YompAgent> Agents = new Dictionary<Id, YompAgent>();
        internal readonly Dictionary<Id, YompObstacle> Obstacles = new Dictionary<Id, YompObstacle>();

        private static YompWorld? latest;

        private World? world;
        private Crowd? crowd;
        private CrowdEvent[] events = Array.Empty<CrowdEvent>();

        /// <summary>For queries, brains and all else that the components do not cover.</summary>
        public World World => world ??= new World(new WorldDef
        {
            Origin = transform.position.ToVec2() - size.ToVec2() / 2,
            Size = size.ToVec2(),
            Scale = scale,
        });

        public Crowd Crowd => crowd ??= new Crowd(World);

        internal bool IsClosed { get; private set; }

        internal static YompWorld Of(Component member) => member.InParentOr(latest);

        private void OnEnable() => latest = this;

        private void LateUpdate()
        {
            if (Time.deltaTime <= 0) return;
            Crowd.Step(Time.deltaTime);
            foreach (YompAgent agent in Agents.Values) agent.transform.MoveTo(agent.Info.Position);

            int count;
            while ((count = Crowd.Events(events)) > events.Length) events = new CrowdEvent[2 * count];
            for (int i = 0; i < count; i++)
            {
                CrowdEvent happened = events[i];
                if (Agents.TryGetValue(happened.Unit, out var agent)) agent.Tell(happened);
                bool hasFallen = happened.Kind == CrowdEventKind.Destroyed;
                if (hasFallen && Obstacles.TryGetValue(happened.Shape, out var obstacle)) obstacle.Fall();
            }
        }

        private void OnDestroy()
        {
            IsClosed = true;
            crowd?.Dispose();
            world?.Dispose();
        }

        private void OnDrawGizmos()
        {
            GizmoDraw.Frame(transform.position, size);
            if (IsClosed) return;
            world?.Draw(GizmoDraw.Shared);
            crowd?.Draw(GizmoDraw.Shared);
        }
    }
}
