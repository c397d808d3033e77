using System;
using System.Collections.Generic;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>Searches any graph. Each thread may search the same graph with its own.</summary>
    public sealed class GraphQuery : YompObject
    {
        private Graph? searched;

        /// <summary>A query with no answer yet.</summary>
        public GraphQuery(Allocator? allocator = null) : base(yomp_graph_query_create(allocator))
        {
        }

        /// <summary>Searches to the end. Finding no route is an answer, not an exception.</summary>
        public GraphRoute Find(Graph graph, GraphSearchDef def)
        {
            Begin(graph, def, whole: true, out Loan route);
            return new GraphRoute(route);
        }

        /// <summary>Begins the same search, to be done in slices.</summary>
        public void Begin(Graph graph, GraphSearchDef def) =>
            Begin(graph, def, whole: false, out _);

        /// <summary>Does about that much work. Repeat it until the route is finished.</summary>
        public GraphRoute Resume(int budget = Constants.Unlimited) =>
            new GraphRoute(yomp_graph_query_resume(this, budget));

        /// <summary>What one of the hybrid's three searches found, or null if it has not
        /// run.</summary>
        public GraphRoute? RouteBy(SearchMethod method)
        {
            Loan route = yomp_graph_query_route_by(this, method);
            return route.Pointer == IntPtr.Zero ? (GraphRoute?)null : new GraphRoute(route);
        }

        /// <summary>After a reverse search or a flood, the least cost at a node. Infinite if there
        /// is no way.</summary>
        public double CostAt(int node) => yomp_graph_query_cost_at(this, node);

        /// <summary>The edges of that way, in the order of travel.</summary>
        public int[] EdgesAt(int node) => yomp_graph_query_edges_at(this, node);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int EdgesAt(int node, Span<int> into) => yomp_graph_query_edges_at(this, node, into);

        internal override void OnRestored(List<YompObject> others)
        {
            KeepAll<Graph>(others, _ => false);
            searched = null;
        }

        // The last graph may be gone by now, which must not stop a search of another.
        private void Begin(Graph graph, GraphSearchDef def, bool whole, out Loan route)
        {
            route = default;
            using var call = Call.Open();
            call.Read(Call.Given(graph, nameof(graph)));
            Graph? last = searched;
            if (last != null) Custody.RemoveUse(Handle, last.Handle);
            try
            {
                call.Host(this);
                if (whole) route = yomp_graph_query_find(this, graph, def);
                else yomp_graph_query_begin(this, graph, def);
                last = searched = graph;
            }
            finally
            {
                if (last != null) Custody.AddUse(Handle, last.Handle, writes: false);
            }
            Custody.DropUnused(Handle);
        }
    }

    /// <summary>A search's answer. It belongs to its query, and ends when that begins another
    /// search.</summary>
    public readonly struct GraphRoute
    {
        private readonly Loan loan;

        internal GraphRoute(Loan loan) => this.loan = loan;

        /// <summary>Whether it is finished and found, and its cost.</summary>
        public GraphRouteInfo GetInfo() => yomp_graph_route_get_info(loan);

        /// <summary>Its edges, from the start to the goal.</summary>
        public int[] Edges() => yomp_graph_route_edges(loan);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Edges(Span<int> into) => yomp_graph_route_edges(loan, into);

        /// <summary>The nodes in the order that the search expanded them.</summary>
        public int[] Expansions() => yomp_graph_route_expansions(loan);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Expansions(Span<int> into) => yomp_graph_route_expansions(loan, into);

        /// <summary>Draws the expanded nodes, and the route's line.</summary>
        public void Draw(double nodeRadius, Draw draw) =>
            yomp_graph_route_draw(loan, nodeRadius, draw);
    }
}
