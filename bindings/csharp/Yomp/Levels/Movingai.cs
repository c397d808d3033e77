using System;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>Reads the files of the Moving AI Lab's pathfinding benchmarks.</summary>
    public static unsafe class Movingai
    {
        /// <summary>A map as [row, column]: 0 for ground and swamp, and 1 for the rest.</summary>
        public static byte[,] LoadMap(string path, LevelDef? def = null)
        {
            using var map = new Loaded(yomp_movingai_map_load(path, def));
            int columns, rows;
            byte* cells = Native.yomp_movingai_map_tiles(map.Handle.Pointer, &columns, &rows);
            var tiles = new byte[rows, columns];
            fixed (byte* copy = tiles) Buffer.MemoryCopy(cells, copy, tiles.Length, tiles.Length);
            return tiles;
        }

        /// <summary>A scenario's trips, in the file's order.</summary>
        public static MovingaiTrip[] LoadScenario(string path, LevelDef? def = null)
        {
            using var scenario = new MovingaiScenario(yomp_movingai_scenario_load(path, def));
            return yomp_movingai_scenario_trips(scenario);
        }

        private sealed class Loaded : YompObject
        {
            internal Loaded(Handle handle) : base(handle)
            {
            }
        }
    }

    internal sealed class MovingaiScenario : YompObject
    {
        internal MovingaiScenario(Handle handle) : base(handle)
        {
        }
    }
}
