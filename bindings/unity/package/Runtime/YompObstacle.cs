using System;
using UnityEngine;

namespace Yomp
{
    /// <summary>A solid, a breakable or terrain in a <see cref="YompWorld"/>.</summary>
    public sealed class YompObstacle : YompShape
    {
        public ShapeKind kind = ShapeKind.Solid;

        [Tooltip("Of a breakable.")]
        public float hp = 100;

        [Tooltip("Of terrain: times the cost of plain ground.")]
        public float multiplier = 2;

        private YompWorld? world;

        /// <summary>Agents have broken it. Its object is then switched off.</summary>
        public event Action? Broken;

        private protected override bool IsRectangle => kind == ShapeKind.Breakable;

        internal void Fall()
        {
            Broken?.Invoke();
            gameObject.SetActive(false);
        }

        private protected override Id Add(Vec2 center, Vec2 size, Vec2[]? points)
        {
            world = YompWorld.Of(this);
            Id shape = world.World.AddShape(new ShapeDef
            {
                Kind = kind,
                Center = center,
                Size = size,
                Points = points,
                Hp = hp,
                Multiplier = multiplier,
            });
            world.Obstacles[shape] = this;
            return shape;
        }

        private protected override void Remove()
        {
            foreach (Id shape in Ids)
            {
                if (world != null && !world.IsClosed && world.Obstacles.Remove(shape)) world.World.RemoveShape(shape);
            }
            Ids.Clear();
        }
    }
}
