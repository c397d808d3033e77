using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Yomp
{
    /// <summary>How a static callback, the only kind that IL2CPP has, finds the game's object.</summary>
    /// <remarks>
    /// C's reference is weak, and the strong one is in the <see cref="Handle"/>. So a callback that
    /// captures its own arena does not keep that from being collected.
    /// </remarks>
    internal readonly unsafe struct Context
    {
        /// <summary>Set while an object is destroyed on a thread or at a time of no one's choosing.</summary>
        [ThreadStatic] internal static bool IsMuted;

        internal readonly object Target;

        private static readonly List<Delegate> Exported = new List<Delegate>();

        private readonly IntPtr weak;

        internal Context(object target)
        {
            Target = target;
            weak = GCHandle.ToIntPtr(GCHandle.Alloc(target, GCHandleType.Weak));
        }

        internal void* Pointer => (void*)weak;

        internal static T? Find<T>(void* pointer) where T : class =>
            IsMuted ? null : (T?)GCHandle.FromIntPtr((IntPtr)pointer).Target;

        /// <summary>A C pointer to a static method, which lasts for good.</summary>
        internal static IntPtr Export<T>(T method) where T : Delegate
        {
            lock (Exported) Exported.Add(method);
            return Marshal.GetFunctionPointerForDelegate(method);
        }

        internal void Free() => GCHandle.FromIntPtr(weak).Free();
    }
}

#if !UNITY_5_3_OR_NEWER
namespace AOT
{
    /// <summary>Unity has its own. Ahead-of-time compilers know it by its name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => _ = type;
    }
}
#endif
