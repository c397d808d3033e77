using System;
using UnityEngine;

namespace Yomp
{
    /// <summary>Between Unity's values and Yomp's. Yomp's plane is XY.</summary>
    public static class UnityExtensions
    {
        public static Vec2 ToVec2(this Vector2 point) => new Vec2(point.x, point.y);

        public static Vec2 ToVec2(this Vector3 point) => new Vec2(point.x, point.y);

        public static Vector2 ToVector2(this Vec2 point) => new Vector2((float)point.X, (float)point.Y);

        public static Color ToColor(this Rgba color) => new Color32(color.R, color.G, color.B, color.A);

        internal static void MoveTo(this Transform transform, Vec2 to) =>
            transform.position = new Vector3((float)to.X, (float)to.Y, transform.position.z);

        // Not with ??, which does not see that Unity has destroyed an object.
        internal static T InParentOr<T>(this Component member, T? latest) where T : Component
        {
            T parent = member.GetComponentInParent<T>();
            if (parent != null) return parent;
            if (latest != null) return latest;
            throw new InvalidOperationException($"{member.name} needs a {typeof(T).Name} in the scene.");
        }
    }
}
