using System;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>A navigation mesh: the ground that a body's centre may walk on.</summary>
    public sealed class Mesh : YompObject
    {
        /// <summary>A mesh of the game's own convex polygons.</summary>
        public Mesh(MeshDef def) : base(yomp_mesh_create(def))
        {
        }

        private Mesh(Handle handle) : base(handle)
        {
        }

        /// <summary>A world as it is now, less what blocks. It does not need the world
        /// afterwards.</summary>
        public static Mesh FromWorld(World world, MeshBuildDef? def = null) =>
            new Mesh(yomp_mesh_create_from_world(world, def));

        /// <summary>A grid, less the tiles that are taken.</summary>
        public static Mesh FromTiles(TilesDef tiles, MeshBuildDef? def = null) =>
            new Mesh(yomp_mesh_create_from_tiles(tiles, def));

        /// <summary>Reads Polyanya's format, or JSON.</summary>
        public static Mesh LoadFile(string path, LevelDef? def = null) =>
            new Mesh(yomp_mesh_file_load(path, def));

        /// <summary>Measures from a few landmarks, which makes long searches faster and changes no
        /// length.</summary>
        public void Prepare() => yomp_mesh_prepare(this);

        /// <summary>Its counts, bounds and memory.</summary>
        public MeshInfo GetInfo() => yomp_mesh_get_info(this);

        /// <summary>Adds a way that is not walked: a door, a ladder or a teleporter.</summary>
        public Id AddLink(MeshLinkDef def) => yomp_mesh_add_link(this, def);

        /// <summary>Opens or shuts a link.</summary>
        public void EnableLink(Id link, bool enabled = true) => yomp_mesh_enable_link(this, link, enabled);

        /// <summary>Removes a link.</summary>
        public void RemoveLink(Id link) => yomp_mesh_remove_link(this, link);

        /// <summary>Draws the triangles, the walls and the links.</summary>
        public void Draw(Draw draw) => yomp_mesh_draw(this, draw);
    }

    /// <summary>Finds paths on a mesh. It only reads the mesh, so each thread may search with its
    /// own.</summary>
    public sealed class MeshQuery : YompObject
    {
        /// <summary>With no allocator, it uses the mesh's.</summary>
        public MeshQuery(Mesh mesh, Allocator? allocator = null)
            : base(yomp_mesh_query_create(mesh, allocator))
        {
        }

        /// <summary>The shortest path, for the mesh's own radius. Finding none is an outcome, not
        /// an exception.</summary>
        public PathResult Find(PathDef def) => new PathResult(yomp_mesh_query_find(this, def));

        /// <summary>Begins the same search, to be done in slices.</summary>
        public void Begin(PathDef def) => yomp_mesh_query_begin(this, def);

        /// <summary>Does about that much work. Repeat it while the outcome is <see
        /// cref="Outcome.Searching"/>.</summary>
        public PathResult Resume(int budget = Constants.Unlimited) =>
            new PathResult(yomp_mesh_query_resume(this, budget));

        /// <summary>The links that the latest path takes, in order.</summary>
        public MeshHop[] Hops() => yomp_mesh_query_hops(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Hops(Span<MeshHop> into) => yomp_mesh_query_hops(this, into);

        /// <summary>Where a point is. It is not found if it is off the mesh.</summary>
        public MeshPlace Locate(Vec2 point) => yomp_mesh_query_locate(this, point);

        /// <summary>The nearest point of the mesh.</summary>
        public MeshPlace Nearest(Vec2 point) => yomp_mesh_query_nearest(this, point);

        /// <summary>A point that can be reached, drawn evenly by area. A seed always gives the same
        /// one.</summary>
        public MeshPlace RandomPoint(Vec2 from, ulong seed) =>
            yomp_mesh_query_random_point(this, from, seed);

        /// <summary>Walks straight until a wall stops it.</summary>
        public MeshRay CastRay(Vec2 from, Vec2 to) => yomp_mesh_query_cast_ray(this, from, to);
    }

    public sealed unsafe partial class MeshDef
    {
        /// <summary>Null, or for each index, whether the side from it to the next cannot be
        /// crossed.</summary>
        public bool[]? Walls { get; set; }

        private partial void Finish(ref yomp_mesh_def raw, Call call)
        {
            if (Sizes == null) raw.polygonCount = raw.indexCount / 3;
            raw.walls = (byte*)call.Lend(Walls, out int count);
            if (Walls != null && count != raw.indexCount)
                throw new ArgumentException($"Walls has {count} items, but Indices has {raw.indexCount}.");
        }
    }
}
