using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Yomp
{
    /// <summary>Native memory that lasts for one call, aligned as malloc's is.</summary>
    internal sealed unsafe class Scratch
    {
        private const int Size = 16384, Alignment = 16;

        private readonly IntPtr block = Marshal.AllocHGlobal(Size);
        private readonly List<IntPtr> overflow = new List<IntPtr>();
        private long used;

        ~Scratch() => Marshal.FreeHGlobal(block);

        internal void* Reserve(long bytes)
        {
            if (bytes > Size - used)
            {
                overflow.Add(Marshal.AllocHGlobal(new IntPtr(bytes)));
                return (void*)overflow[overflow.Count - 1];
            }
            byte* start = (byte*)block + used;
            used += (bytes + Alignment - 1) / Alignment * Alignment;
            return start;
        }

        internal void Clear()
        {
            foreach (IntPtr extra in overflow) Marshal.FreeHGlobal(extra);
            overflow.Clear();
            used = 0;
        }
    }
}
