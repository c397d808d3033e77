using System.Collections.Generic;
using UnityEngine;

namespace Yomp
{
    /// <summary>A side-view level with y up, centred on this object.</summary>
    [DefaultExecutionOrder(-100)]
    public sealed class YompCourse : MonoBehaviour
    {
        public Vector2 size = new Vector2(40, 24);

        [Tooltip("The length of a tile.")]
        public float scale = 1;

        private static YompCourse? latest;

        private readonly Dictionary<object, Atlas> atlases = new Dictionary<object, Atlas>();
        private Course? course;

        /// <summary>For mechanisms, teams and all else that the components do not cover.</summary>
        public Course Course => course ??= new Course(new CourseDef
        {
            Origin = transform.position.ToVec2() - size.ToVec2() / 2,
            Size = size.ToVec2(),
            Scale = scale,
            YUp = true,
        });

        internal bool IsClosed { get; private set; }

        internal static YompCourse Of(Component member) => member.InParentOr(latest);

        /// <summary>Pilots with the same figures share a bake.</summary>
        internal Atlas AtlasFor(object figures, BodyDef body) =>
            atlases.TryGetValue(figures, out var atlas)
                ? atlas
                : atlases[figures] = new Atlas(Course, new AtlasDef(Course) { Body = body });

        private void OnEnable() => latest = this;

        private void FixedUpdate()
        {
            foreach (Atlas atlas in atlases.Values) atlas.Update();
        }

        private void OnDestroy()
        {
            IsClosed = true;
            foreach (Atlas atlas in atlases.Values) atlas.Dispose();
            course?.Dispose();
        }

        private void OnDrawGizmos()
        {
            GizmoDraw.Frame(transform.position, size);
            if (!IsClosed) course?.Draw(null, GizmoDraw.Shared);
        }

        private void OnDrawGizmosSelected()
        {
            if (IsClosed) return;
            foreach (Atlas atlas in atlases.Values) atlas.Draw(Constants.NoIndex, GizmoDraw.Shared);
        }
    }
}
