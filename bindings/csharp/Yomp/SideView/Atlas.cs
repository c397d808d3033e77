using System;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>The graph of where one body can go on a course. Characters with the same body share
    /// one.</summary>
    public sealed unsafe class Atlas : YompObject
    {
        internal readonly StateKind StateKind;

        private Graph? graph;
        private Func<bool>? isGraphCurrent;

        /// <summary>Bakes, by stepping the body.</summary>
        public Atlas(Course course, AtlasDef? def = null) : this(yomp_atlas_create(course, def), def)
        {
        }

        internal Atlas(Handle handle, AtlasDef? def) : base(handle) =>
            StateKind = def?.Physics?.StateKind ?? StateKind.OfBody;

        /// <summary>Its graph, for searches under any conditions. That ends when the atlas is baked
        /// again.</summary>
        public Graph Graph
        {
            get
            {
                using var call = Call.Open();
                call.Read(this);
                if (graph != null && isGraphCurrent!()) return graph;
                IntPtr pointer = yomp_atlas_graph(this);
                (ulong, int) bake = Bake();
                isGraphCurrent = () => Bake() == bake;
                return graph = new Graph(new Handle(pointer, Handle, isReadOnly: true, isGraphCurrent));
            }
        }

        /// <summary>Takes the bake from what <see cref="Save()"/> gave, for the same course and
        /// physics.</summary>
        public static Atlas Load(Course course, AtlasDef? def, ReadOnlySpan<byte> bytes) =>
            new Atlas(yomp_atlas_load(course, def ?? new AtlasDef(course), bytes), def);

        /// <summary>The graph's condition that a mechanism is at its far or its near end.</summary>
        public static int Condition(int mechanism, bool farEnd) => 2 * mechanism + (farEnd ? 1 : 0);

        /// <summary>The bake as bytes that every platform and later release can load.</summary>
        public byte[] Save() => yomp_atlas_save(this);

        /// <summary>Writes those bytes to a span with room for them, and returns their number. An
        /// empty span counts.</summary>
        public int Save(Span<byte> into) => yomp_atlas_save(this, into);

        /// <summary>Bakes again near the course's edits, if there are any. Nodes and edges get new
        /// numbers.</summary>
        public void Update() => yomp_atlas_update(this);

        /// <summary>Its counts and memory.</summary>
        public AtlasInfo GetInfo() => yomp_atlas_get_info(this);

        /// <summary>The conditions that hold for a character with those immunities, or will by
        /// waiting.</summary>
        public int[] Holding(int immune, ReadOnlySpan<Mechanism> mechanisms) =>
            yomp_atlas_holding(this, immune, mechanisms);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Holding(int immune, ReadOnlySpan<Mechanism> mechanisms, Span<int> into) =>
            yomp_atlas_holding(this, immune, mechanisms, into);

        /// <summary>Its nodes.</summary>
        public AtlasNode[] Nodes() => yomp_atlas_nodes(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Nodes(Span<AtlasNode> into) => yomp_atlas_nodes(this, into);

        /// <summary>Its edges.</summary>
        public AtlasEdge[] Edges() => yomp_atlas_edges(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Edges(Span<AtlasEdge> into) => yomp_atlas_edges(this, into);

        /// <summary>The mechanisms that a body sets off on an edge.</summary>
        public int[] EdgeTouches(int edge) => yomp_atlas_edge_touches(this, edge);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int EdgeTouches(int edge, Span<int> into) =>
            yomp_atlas_edge_touches(this, edge, into);

        /// <summary>The nodes on which a body is in or on a piece.</summary>
        public int[] NodesAt(Id piece) => yomp_atlas_nodes_at(this, piece);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int NodesAt(Id piece, Span<int> into) => yomp_atlas_nodes_at(this, piece, into);

        /// <summary>Where the feet go on an edge. It steps the body.</summary>
        public Vec2[] Arc(int edge) => yomp_atlas_arc(this, edge);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Arc(int edge, Span<Vec2> into) => yomp_atlas_arc(this, edge, into);

        /// <summary>The node that a body's feet are on, or <see cref="Constants.NoIndex"/>, as in
        /// the air.</summary>
        public int Locate(Motion motion, ReadOnlySpan<Mechanism> mechanisms = default) =>
            yomp_atlas_locate(this, motion, mechanisms);

        /// <summary>The node at or under a point, or else the nearest.</summary>
        public int Nearest(Vec2 point) => yomp_atlas_nearest(this, point);

        /// <summary>Draws nodes and arcs. What the node <paramref name="from"/> cannot reach is
        /// red; <see cref="Constants.NoIndex"/> is for none.</summary>
        public void Draw(int from, Draw draw) => yomp_atlas_draw(this, from, draw);

        // Differs after every new bake, and after a restore of the atlas or of the run that owns it.
        private (ulong Revision, int Restores) Bake()
        {
            var info = new AtlasInfo { structSize = sizeof(AtlasInfo) };
            Native.yomp_atlas_get_info(Handle.Pointer, &info, null);
            return (info.Revision, Handle.Answer + Handle.Root.Answer);
        }
    }
}
