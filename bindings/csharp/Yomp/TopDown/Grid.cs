using System;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>A grid of rectangles or hexagons, each with a cost.</summary>
    public sealed class Grid : YompObject
    {
        /// <summary>A grid from the game's own tiles or costs.</summary>
        public Grid(GridDef def) : base(yomp_grid_create(def))
        {
        }

        private Grid(Handle handle) : base(handle)
        {
        }

        /// <summary>A grid over a world as it is now. It does not need the world
        /// afterwards.</summary>
        public static Grid FromWorld(World world, GridBuildDef? def = null) =>
            new Grid(yomp_grid_create_from_world(world, def));

        /// <summary>Its shape and memory.</summary>
        public GridInfo GetInfo() => yomp_grid_get_info(this);

        /// <summary>The cell at a point, beyond the edge too.</summary>
        public Cell CellAt(Vec2 point) => yomp_grid_cell_at(this, point);

        /// <summary>The centre of a cell, beyond the edge too.</summary>
        public Vec2 Center(Cell cell) => yomp_grid_center(this, cell);

        /// <summary>A cell's cost, or <see cref="Constants.Blocked"/>.</summary>
        public double Cost(Cell cell) => yomp_grid_cost(this, cell);

        /// <summary>Gives a cell a cost, or blocks it with <see
        /// cref="Constants.Blocked"/>.</summary>
        public void SetCost(Cell cell, double cost) => yomp_grid_set_cost(this, cell, cost);

        /// <summary>Makes searches for a body of that radius faster, until the next edit.</summary>
        public void Prepare(double radius) => yomp_grid_prepare(this, radius);

        /// <summary>Draws the cells that are not plain ground.</summary>
        public void Draw(Draw draw) => yomp_grid_draw(this, draw);
    }

    /// <summary>Finds paths on a grid. It only reads the grid, so each thread may search with its
    /// own.</summary>
    public sealed class GridQuery : YompObject
    {
        /// <summary>With no allocator, it uses the grid's.</summary>
        public GridQuery(Grid grid, Allocator? allocator = null)
            : base(yomp_grid_query_create(grid, allocator))
        {
        }

        /// <summary>Which of the search's goals the last path leads to.</summary>
        public int Goal => yomp_grid_query_goal(this);

        /// <summary>The cheapest path. Finding none is an outcome, not an exception.</summary>
        public PathResult Find(PathDef def, GridSearchDef? search = null) =>
            new PathResult(yomp_grid_query_find(this, def, search));

        /// <summary>Begins the same search, to be done in slices.</summary>
        public void Begin(PathDef def, GridSearchDef? search = null) =>
            yomp_grid_query_begin(this, def, search);

        /// <summary>Does about that much work. Repeat it while the outcome is <see
        /// cref="Outcome.Searching"/>.</summary>
        public PathResult Resume(int budget = Constants.Unlimited) =>
            new PathResult(yomp_grid_query_resume(this, budget));

        /// <summary>All cells within a cost of the start, the start first. It ends any
        /// search.</summary>
        public ReachedCell[] Reach(PathDef def, double mostCost) =>
            yomp_grid_query_reach(this, def, mostCost);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Reach(PathDef def, double mostCost, Span<ReachedCell> into) =>
            yomp_grid_query_reach(this, def, mostCost, into);
    }

    public sealed unsafe partial class GridDef
    {
        /// <summary>Integers of 1, 2 or 4 bytes, row after row; null for open ground. An array of
        /// [row, column] needs no <see cref="Columns"/> or <see cref="Rows"/>. Without <see
        /// cref="TileCosts"/>, 0 is free and all else is blocked.</summary>
        public Array? Tiles { get; set; }

        /// <summary>Null, or for each cell, a cost that multiplies its tile's, or <see
        /// cref="Constants.Blocked"/>.</summary>
        public float[]? Costs { get; set; }

        private partial void Finish(ref yomp_grid_def raw, Call call)
        {
            raw.tiles = TileArray.Lend(call, Tiles, ref raw.columns, ref raw.rows, ref raw.tileBytes, RowStride);
            raw.costs = (float*)TileArray.LendCells(call, Costs, raw.columns, raw.rows, nameof(Costs));
        }
    }
}
