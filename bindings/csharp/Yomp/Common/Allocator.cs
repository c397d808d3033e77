using System;
using System.Runtime.InteropServices;
using AOT;

namespace Yomp
{
    /// <summary>Counts the native memory of the objects that it is given to, and may limit it.</summary>
    public sealed unsafe class Allocator
    {
        private static readonly IntPtr Resize = Context.Export<yomp_allocator_resize>(OnResize);

        private readonly object gate = new object();
        private readonly IntPtr context;
        private GCHandle root; // while any block is out, since objects pass their allocators on
        private long bytes;

        /// <summary>Starts with no limit.</summary>
        public Allocator() =>
            context = GCHandle.ToIntPtr(GCHandle.Alloc(this, GCHandleType.WeakTrackResurrection));

        /// <summary>Runs only once no object has memory from it.</summary>
        ~Allocator() => GCHandle.FromIntPtr(context).Free();

        /// <summary>A call that would pass this many bytes fails with <see cref="Status.ErrorMemory"/>.</summary>
        public long Limit { get; set; } = long.MaxValue;

        /// <summary>What the objects hold now.</summary>
        public long Bytes
        {
            get
            {
                lock (gate) return bytes;
            }
        }

        internal yomp_allocator ToRaw(Call call)
        {
            call.ContextFor(this); // keeps it until the first block does
            return new yomp_allocator { resize = Resize, context = (void*)context };
        }

        [MonoPInvokeCallback(typeof(yomp_allocator_resize))]
        private static void* OnResize(void* context, void* block, nuint oldSize, nuint newSize)
        {
            var allocator = (Allocator)GCHandle.FromIntPtr((IntPtr)context).Target;
            try { return (void*)allocator.Change((IntPtr)block, (long)oldSize, checked((long)newSize)); }
            catch (Exception refusal) when (refusal is OutOfMemoryException or OverflowException) { return null; }
        }

        private IntPtr Change(IntPtr block, long oldSize, long newSize)
        {
            lock (gate)
            {
                IntPtr result = IntPtr.Zero;
                if (newSize > oldSize && newSize - oldSize > Limit - bytes) return result;
                if (newSize == 0) Marshal.FreeHGlobal(block);
                else if (block == IntPtr.Zero) result = Marshal.AllocHGlobal(new IntPtr(newSize));
                else result = Marshal.ReAllocHGlobal(block, new IntPtr(newSize));

                bytes += newSize - oldSize;
                if (bytes > 0 && !root.IsAllocated) root = GCHandle.Alloc(this);
                if (bytes == 0 && root.IsAllocated) root.Free();
                return result;
            }
        }
    }
}
