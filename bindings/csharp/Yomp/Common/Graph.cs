using System;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>A directed graph whose edges may depend on conditions. It never changes.</summary>
    public sealed class Graph : YompObject
    {
        /// <summary>A graph of the game's own nodes and edges.</summary>
        public Graph(GraphDef def) : base(yomp_graph_create(def))
        {
        }

        internal Graph(Handle handle) : base(handle)
        {
        }

        /// <summary>A graph from what <see cref="Save()"/> gave.</summary>
        public static Graph Load(ReadOnlySpan<byte> bytes, Allocator? allocator = null) =>
            new Graph(yomp_graph_load(bytes, allocator));

        /// <summary>The graph as bytes that every platform and later release can load.</summary>
        public byte[] Save() => yomp_graph_save(this);

        /// <summary>Writes those bytes to a span with room for them, and returns their number. An
        /// empty span counts.</summary>
        public int Save(Span<byte> into) => yomp_graph_save(this, into);

        /// <summary>Its counts and memory.</summary>
        public GraphInfo GetInfo() => yomp_graph_get_info(this);

        /// <summary>The nodes' positions.</summary>
        public Vec2[] Positions() => yomp_graph_positions(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Positions(Span<Vec2> into) => yomp_graph_positions(this, into);

        /// <summary>The edges, in the order that they were given.</summary>
        public GraphEdge[] Edges() => yomp_graph_edges(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Edges(Span<GraphEdge> into) => yomp_graph_edges(this, into);

        /// <summary>The conditions that the edges refer to.</summary>
        public int[] Conditions() => yomp_graph_conditions(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Conditions(Span<int> into) => yomp_graph_conditions(this, into);

        /// <summary>The edges that leave a node.</summary>
        public int[] EdgesFrom(int node) => yomp_graph_edges_from(this, node);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int EdgesFrom(int node, Span<int> into) => yomp_graph_edges_from(this, node, into);

        /// <summary>Draws each edge as an arrow, and each node as a disc.</summary>
        public void Draw(double nodeRadius, Draw draw) =>
            yomp_graph_draw(this, nodeRadius, draw);
    }
}
