using System;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>Finds paths in a world. It only reads the world, so each thread may search with its
    /// own.</summary>
    public sealed class Query : YompObject
    {
        /// <summary>With no allocator, it uses the world's.</summary>
        public Query(World world, Allocator? allocator = null)
            : base(yomp_query_create(world, allocator))
        {
        }

        /// <summary>The cheapest path. Finding none is an outcome, not an exception.</summary>
        public PathResult Find(PathDef def) => new PathResult(yomp_query_find(this, def));

        /// <summary>Begins the same search, to be done in slices.</summary>
        public void Begin(PathDef def) => yomp_query_begin(this, def);

        /// <summary>Does about that much work. Repeat it while the outcome is <see
        /// cref="Outcome.Searching"/>.</summary>
        public PathResult Resume(int budget = Constants.Unlimited) => new PathResult(yomp_query_resume(this, budget));

        /// <summary>Prices the game's own line, and lists what it would have to break.</summary>
        public PathResult PriceLine(PathDef def, ReadOnlySpan<Vec2> points) =>
            new PathResult(yomp_query_price_line(this, def, points));

        /// <summary>The line that a lone unit would follow down a field.</summary>
        public PathResult FollowField(Field field, Vec2 from) =>
            new PathResult(yomp_query_follow_field(this, field, from));

        /// <summary>Whether there is a way to the goal now, and would be none with the shape
        /// added.</summary>
        public bool WouldSeal(PathDef def, ShapeDef shape) =>
            yomp_query_would_seal(this, def, shape);

        /// <summary>The nearest point where a disc touches nothing that blocks, or null if there is
        /// none.</summary>
        public Vec2? NearestFree(Vec2 point, double radius)
        {
            (Vec2 nearest, bool found) = yomp_query_nearest_free(this, point, radius);
            return found ? nearest : (Vec2?)null;
        }
    }
}
