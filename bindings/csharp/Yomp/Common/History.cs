using System;
using System.Collections.Generic;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>Keeps snapshots of the objects that it is given, for rollback, replays and saved
    /// games.</summary>
    public sealed class History : YompObject
    {
        private readonly List<YompObject> objects = new List<YompObject>();

        /// <summary>A history with no objects.</summary>
        public History(HistoryDef? def = null) : base(yomp_history_create(def))
        {
        }

        /// <summary>Names objects to save and restore. Each needs those that it was made on, a
        /// world needs its fields and crowds, and an arena its brains. Objects of one kind are told
        /// apart by their order.</summary>
        public void Add(params YompObject[] targets)
        {
            using var call = Call.Open();
            call.Host(this);
            foreach (YompObject target in Call.Given(targets, nameof(targets)))
            {
                Call.Given(target, nameof(targets)).CheckIsOwn("join a history, and brings it along");
                AddNative(target);
                objects.Add(target);
            }
        }

        /// <summary>Forgets the objects, and keeps the snapshots. Call it after one of them is
        /// disposed.</summary>
        public void ClearObjects()
        {
            using var call = Call.Open();
            call.Host(this);
            yomp_history_clear_objects(this);
            objects.Clear();
        }

        /// <summary>Takes a snapshot of the objects.</summary>
        public Id Save()
        {
            using Call call = HoldObjects();
            return yomp_history_save(this);
        }

        /// <summary>Puts all the objects back as they were, or none. Their paths and routes
        /// end.</summary>
        public void Restore(Id snapshot)
        {
            using Call call = HoldObjects();
            yomp_history_restore(this, snapshot);
            foreach (YompObject each in objects)
            {
                each.Handle.EndLoans();
                each.OnRestored(objects);
            }
        }

        /// <summary>Frees a snapshot. Remove the oldest first, and a warm save allocates
        /// nothing.</summary>
        public void RemoveSnapshot(Id snapshot) => yomp_history_remove_snapshot(this, snapshot);

        /// <summary>A snapshot's size, and a hash that peers can compare.</summary>
        public SnapshotInfo GetSnapshot(Id snapshot) => yomp_history_get_snapshot(this, snapshot);

        /// <summary>A snapshot as bytes that every platform and later release can read.</summary>
        public byte[] Write(Id snapshot) => yomp_history_write(this, snapshot);

        /// <summary>Writes those bytes to a span with room for them, and returns their number. An
        /// empty span counts.</summary>
        public int Write(Id snapshot, Span<byte> into) => yomp_history_write(this, snapshot, into);

        /// <summary>Copies such bytes in as a new snapshot, and touches no object.</summary>
        public Id Read(ReadOnlySpan<byte> bytes) => yomp_history_read(this, bytes);

        private Call HoldObjects()
        {
            var call = Call.Open();
            try
            {
                call.Host(this);
                foreach (YompObject each in objects) _ = each is Brain or Graph ? call.Read(each) : call.Write(each);
                return call;
            }
            catch
            {
                call.Dispose();
                throw;
            }
        }

        private void AddNative(YompObject target)
        {
            switch (target)
            {
                case World world: yomp_history_add_world(this, world); break;
                case Field field: yomp_history_add_field(this, field); break;
                case Query query: yomp_history_add_query(this, query); break;
                case Crowd crowd: yomp_history_add_crowd(this, crowd); break;
                case Helm helm: yomp_history_add_helm(this, helm); break;
                case Grid grid: yomp_history_add_grid(this, grid); break;
                case GridQuery query: yomp_history_add_grid_query(this, query); break;
                case Mesh mesh: yomp_history_add_mesh(this, mesh); break;
                case MeshQuery query: yomp_history_add_mesh_query(this, query); break;
                case Graph graph: yomp_history_add_graph(this, graph); break;
                case GraphQuery query: yomp_history_add_graph_query(this, query); break;
                case Course course: yomp_history_add_course(this, course); break;
                case Stage stage: yomp_history_add_stage(this, stage); break;
                case Atlas atlas: yomp_history_add_atlas(this, atlas); break;
                case Crew crew: yomp_history_add_crew(this, crew); break;
                case Pack pack: yomp_history_add_pack(this, pack); break;
                case Team team: yomp_history_add_team(this, team); break;
                case Brain brain: yomp_history_add_brain(this, brain); break;
                case Arena arena: yomp_history_add_arena(this, arena); break;
                case Run run: yomp_history_add_run(this, run); break;
                default: throw new ArgumentException($"A {target.GetType().Name} has no state to save.");
            }
        }
    }
}
