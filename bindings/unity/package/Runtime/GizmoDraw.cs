using System;
using UnityEngine;

namespace Yomp
{
    /// <summary>Pass <see cref="Shared"/> to any Draw method from OnDrawGizmos. It draws outlines.</summary>
    public sealed class GizmoDraw : Draw
    {
        public static readonly GizmoDraw Shared = new GizmoDraw();

        public override void Line(ReadOnlySpan<Vec2> points, Rgba color)
        {
            Gizmos.color = color.ToColor();
            for (int i = 1; i < points.Length; i++) Gizmos.DrawLine(points[i - 1].ToVector2(), points[i].ToVector2());
        }

        public override void Polygon(ReadOnlySpan<Vec2> points, Rgba color)
        {
            Line(points, color);
            if (points.Length > 2) Gizmos.DrawLine(points[points.Length - 1].ToVector2(), points[0].ToVector2());
        }

        public override void Circle(Vec2 center, double radius, Rgba color)
        {
            Gizmos.color = color.ToColor();
            Gizmos.DrawWireSphere(center.ToVector2(), (float)radius);
        }

#if UNITY_EDITOR
        public override void Text(Vec2 center, string text, Rgba color) =>
            UnityEditor.Handles.Label(center.ToVector2(), text);
#endif

        internal static void Frame(Vector3 center, Vector2 size)
        {
            Gizmos.color = Color.gray;
            Gizmos.DrawWireCube(center, size);
        }
    }
}
