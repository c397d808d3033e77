using System;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>The top-down world: a rectangle of the plane, walled at its edge, that holds
    /// shapes.</summary>
    public sealed class World : YompObject
    {
        /// <summary>An empty world from 0, 0. Default lengths and speeds follow the length of a
        /// tile, <paramref name="scale"/>.</summary>
        public World(double width, double height, double scale = 1)
            : this(new WorldDef { Size = new Vec2(width, height), Scale = scale })
        {
        }

        /// <summary>An empty world.</summary>
        public World(WorldDef def) : base(yomp_world_create(def))
        {
        }

        internal World(Handle handle) : base(handle)
        {
        }

        /// <summary>Its bounds, scale and memory.</summary>
        public WorldInfo GetInfo() => yomp_world_get_info(this);

        /// <summary>Adds a solid, a breakable or terrain.</summary>
        public Id AddShape(ShapeDef def) => yomp_world_add_shape(this, def);

        /// <summary>Replaces all of a shape but its id and its rank among overlapping
        /// terrain.</summary>
        public void ChangeShape(Id shape, ShapeDef def) =>
            yomp_world_change_shape(this, shape, def);

        /// <summary>Removes a shape.</summary>
        public void RemoveShape(Id shape) => yomp_world_remove_shape(this, shape);

        /// <summary>Damages or repairs a breakable. At 0 it neither costs nor blocks, but keeps its
        /// id.</summary>
        public void SetHp(Id shape, double hp) => yomp_world_set_hp(this, shape, hp);

        /// <summary>A copy that <see cref="ChangeShape"/> takes back.</summary>
        public ShapeDef GetShape(Id shape) => yomp_world_get_shape(this, shape);

        /// <summary>The shapes of these kinds that touch the bounds. Null is everywhere, and no
        /// kind is all. Fallen breakables are left out.</summary>
        public Id[] Shapes(Bounds? bounds = null, params ShapeKind[] kinds) =>
            yomp_world_shapes(this, bounds, Kinds.ToBits<ShapeKind>(kinds));

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Shapes(Bounds? bounds, ReadOnlySpan<ShapeKind> kinds, Span<Id> into) =>
            yomp_world_shapes(this, bounds, Kinds.ToBits(kinds), into);

        /// <summary>Adds shapes of one kind from the game's own tile array.</summary>
        public void AddTiles(TilesDef def) => yomp_world_add_tiles(this, def);

        /// <summary>Fills the roadmap that queries share for that radius and dps. It changes no
        /// answer.</summary>
        public void Prepare(PathDef def) => yomp_world_prepare(this, def);

        /// <summary>Draws terrain, then solids, then live breakables.</summary>
        public void Draw(Draw draw) => yomp_world_draw(this, draw);
    }

    public sealed unsafe partial class TilesDef
    {
        /// <summary>Integers of 1, 2 or 4 bytes, row after row. An array of [row, column] needs no
        /// <see cref="Columns"/> or <see cref="Rows"/>.</summary>
        public Array? Tiles { get; set; }

        /// <summary>Null, or a place for each tile, which gets the id of its shape or
        /// piece.</summary>
        public Id[]? Shapes { get; set; }

        /// <summary>The defaults for tiles of a course's scale, from its origin.</summary>
        public static TilesDef For(Course course)
        {
            CourseInfo info = Call.Given(course, nameof(course)).GetInfo();
            return new TilesDef(null) { Origin = info.Origin, TileSize = new Vec2(info.Scale, info.Scale) };
        }

        private partial void Finish(ref yomp_tiles_def raw, Call call)
        {
            raw.tiles = TileArray.Lend(call, Tiles, ref raw.columns, ref raw.rows, ref raw.tileBytes, RowStride);
            raw.shapes = (Id*)TileArray.LendCells(call, Shapes, raw.columns, raw.rows, nameof(Shapes));
        }
    }
}
