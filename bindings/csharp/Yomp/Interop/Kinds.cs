using System;
using System.Runtime.InteropServices;

namespace Yomp
{
    internal static class Kinds
    {
        /// <summary>C's set of kinds. An empty list stands for all.</summary>
        public static int ToBits<TKind>(ReadOnlySpan<TKind> kinds) where TKind : struct, Enum
        {
            int bits = kinds.IsEmpty ? -1 : 0;
            foreach (int kind in MemoryMarshal.Cast<TKind, int>(kinds))
                bits |= kind is >= 0 and < 32 ? 1 << kind : throw new ArgumentOutOfRangeException(nameof(kinds));
            return bits;
        }
    }
}
