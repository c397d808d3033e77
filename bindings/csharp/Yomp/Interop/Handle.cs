using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Yomp
{
    /// <summary>A native object, with all that it needs in order to work.</summary>
    /// <remarks><see cref="Custody"/> guards every mutable field.</remarks>
    internal sealed class Handle : SafeHandle
    {
        internal readonly List<Need> Needs = new List<Need>();
        internal readonly List<Context> Contexts = new List<Context>();

        // Of a borrowed object: who owns it, and whether that still has it.
        internal readonly Handle? Lender;
        internal readonly Func<bool>? IsStillLent;
        internal readonly bool IsReadOnly;

        internal YompObject? Wrapper;
        internal int Readers, Writers;
        internal int Dependents;
        internal int Answer; // counts a query's answers, so that a Loan can tell that it is old
        internal bool WasRestored; // so which of its needs are in use is no longer known
        internal Phase State;

        private readonly Action<IntPtr>? destroy;

        internal Handle(IntPtr pointer, Action<IntPtr> destroy) : base(IntPtr.Zero, true)
        {
            this.destroy = destroy;
            SetHandle(pointer);
        }

        internal Handle(IntPtr pointer, Handle lender, bool isReadOnly, Func<bool> isStillLent)
            : base(IntPtr.Zero, false)
        {
            Lender = lender;
            IsReadOnly = isReadOnly;
            IsStillLent = isStillLent;
            SetHandle(pointer);
        }

        internal enum Phase
        {
            Open,
            Released, // disposed or collected, but something may still need its memory
            BeingDestroyed,
            Destroyed,
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        internal IntPtr Pointer => handle;

        internal Handle Root => Lender?.Root ?? this;

        internal string Name => Wrapper?.GetType().Name ?? "object";

        internal void EndLoans() => Answer++;

        internal void Destroy()
        {
            State = Phase.BeingDestroyed;
            destroy!(handle);
            State = Phase.Destroyed;
            foreach (Context context in Contexts) context.Free();
            Contexts.Clear();
        }

        protected override bool ReleaseHandle()
        {
            Custody.Collect(this);
            return true;
        }
    }

    /// <summary>One object's use of another, which keeps the other's memory.</summary>
    internal sealed class Need
    {
        internal readonly Handle Target;
        internal readonly bool Writes; // changing the user may change the target
        internal int Uses; // at 0 the target is still kept, but may have been disposed

        internal Need(Handle target, bool writes)
        {
            Target = target;
            Writes = writes;
        }
    }

    /// <summary>An answer that belongs to a query, and ends with that query's next.</summary>
    internal readonly struct Loan
    {
        internal readonly Handle? Lender;
        internal readonly IntPtr Pointer;
        internal readonly int Answer;

        internal Loan(Handle lender, IntPtr pointer)
        {
            Lender = lender;
            Pointer = pointer;
            Answer = lender.Answer;
        }
    }
}
