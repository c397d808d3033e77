using System;
using System.Collections.Generic;
using UnityEngine;

namespace Yomp
{
    /// <summary>Gives Yomp the outline of this object's Collider2D, and again whenever it moves.</summary>
    public abstract class YompShape : MonoBehaviour
    {
        private protected readonly List<Id> Ids = new List<Id>();

        private Collider2D? outline;
        private UnityEngine.Bounds? given;

        /// <summary>Call it after a change to the fields, or to the collider within its bounds.</summary>
        public void Refresh()
        {
            outline = GetComponent<Collider2D>();
            if (outline == null) throw new InvalidOperationException($"Give {name} a Collider2D.");
            Remove();
            UnityEngine.Bounds box = outline.bounds;
            given = box;
            if (box.size.x <= 0 || box.size.y <= 0) return; // the collider is switched off
            foreach (Vec2[]? points in Polygons(outline)) Ids.Add(Add(box.center.ToVec2(), box.size.ToVec2(), points));
        }

        private protected abstract bool IsRectangle { get; }

        private protected abstract Id Add(Vec2 center, Vec2 size, Vec2[]? points);

        private protected abstract void Remove();

        protected void Start() => Update();

        protected void Update()
        {
            if (given == null || (outline != null && outline.bounds != given.Value)) Refresh();
        }

        protected void OnDisable()
        {
            Remove();
            given = null;
        }

        // One null stands for the collider's bounds.
        private List<Vec2[]?> Polygons(Collider2D source)
        {
            var bounds = new List<Vec2[]?> { null };
            if (IsRectangle) return bounds;
            var polygons = new List<Vec2[]?>();
            var group = new PhysicsShapeGroup2D();
            var corners = new List<Vector2>();
            for (int i = 0, count = source.GetShapes(group); i < count; i++)
            {
                PhysicsShapeType2D type = group.GetShape(i).shapeType;
                if (type == PhysicsShapeType2D.Edges)
                    throw new InvalidOperationException($"The collider of {name} has no inside. Make it of polygons.");
                if (type != PhysicsShapeType2D.Polygon) return bounds;
                corners.Clear();
                group.GetShapeVertices(i, corners);
                polygons.Add(
                    corners.ConvertAll(at => group.localToWorldMatrix.MultiplyPoint3x4(at).ToVec2()).ToArray());
            }
            return polygons;
        }
    }
}
