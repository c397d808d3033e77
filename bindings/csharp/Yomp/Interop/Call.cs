using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Yomp
{
    /// <summary>One call into C: the objects that it holds, and the memory that it lends.</summary>
    /// <remarks>Each thread keeps one for each depth of callbacks, so opening allocates nothing.</remarks>
    internal sealed unsafe class Call : IDisposable
    {
        internal readonly List<Hold> Holds = new List<Hold>();
        internal readonly Call? Outer;

        [ThreadStatic] private static Call? outermost;
        [ThreadStatic] private static Call? current;

        private readonly Scratch scratch = new Scratch();
        private readonly List<GCHandle> pins = new List<GCHandle>();
        private readonly List<Context> contexts = new List<Context>();
        private readonly List<(Handle Target, bool Writes)> bequests = new List<(Handle, bool)>();
        private readonly List<Action> endings = new List<Action>();
        private Call? inner;
        private Handle? subject;
        private yomp_error* error;
        private ExceptionDispatchInfo? thrown;

        private Call(Call? outer) => Outer = outer;

        /// <summary>The call that a callback runs in.</summary>
        internal static Call Current => current!;

        /// <summary>The first object that it held.</summary>
        internal Handle Subject => subject!;

        internal yomp_error* Error
        {
            get
            {
                error = Reserve<yomp_error>(1);
                error->structSize = sizeof(yomp_error);
                error->cause[0] = error->remedy[0] = 0;
                return error;
            }
        }

        internal static Call Open()
        {
            Library.Load();
            Call? outer = current;
            return current = outer == null ? outermost ??= new Call(null) : outer.inner ??= new Call(outer);
        }

        internal static Call OpenLevel()
        {
            Library.LoadLevelReaders();
            return Open();
        }

        internal static T Given<T>(T? argument, string name) where T : class =>
            argument ?? throw new ArgumentNullException(name);

        internal static T[] NewArray<T>(int count) => count == 0 ? Array.Empty<T>() : new T[count];

        /// <summary>Keeps a callback's exception, to throw it once C has returned.</summary>
        internal static Status Fail(Exception exception)
        {
            if (current != null) current.thrown ??= ExceptionDispatchInfo.Capture(exception);
            return Status.ErrorCallback;
        }

        public void Dispose()
        {
            foreach (Action ending in endings) ending();
            endings.Clear();
            if (Holds.Count > 0) Custody.GiveBack(Holds);
            foreach (GCHandle pin in pins) pin.Free();
            foreach (Context context in contexts) context.Free();
            pins.Clear();
            contexts.Clear();
            bequests.Clear();
            scratch.Clear();
            subject = null;
            current = Outer;
            ThrowForCallback();
        }

        internal void Check(Status status)
        {
            // On success a new object must first be adopted, so that is left to Dispose().
            if (status == Status.Ok) return;
            ThrowForCallback();
            throw new YompException(status, Utf8.Read(error->cause), Utf8.Read(error->remedy));
        }

        internal IntPtr Read(YompObject? target) => Take(target?.Handle, false, false);

        internal IntPtr Write(YompObject? target) =>
            Take(target?.Handle, true, target != null && target.YieldsToCallbacks);

        /// <summary>Holds an object against other threads, but not against calls inside this one.</summary>
        internal void Host(YompObject? target, bool writes = true) => Take(target?.Handle, writes, true);

        /// <summary>Runs before the call lets go of its objects.</summary>
        internal void WhenDone(Action action) => endings.Add(action);

        internal IntPtr Read(Loan loan)
        {
            if (loan.Lender == null)
                throw new InvalidOperationException("This result is empty: get one from a query.");
            Take(loan.Lender, false, false);
            if (loan.Answer == loan.Lender.Answer) return loan.Pointer;
            throw new InvalidOperationException(
                $"This result ended with a later call on its {loan.Lender.Name}. "
                + "Copy what you need from it first, or use another query.");
        }

        internal void SetSubject(Handle handle) => subject = handle;

        internal bool ThreadHolds(Handle handle) => Find(handle.Pointer) != null;

        /// <summary>The object at an address that C passes to a callback.</summary>
        internal Handle? Find(IntPtr pointer)
        {
            if (subject?.Pointer == pointer) return subject;
            foreach (Hold hold in Holds)
            {
                if (hold.Handle.Pointer == pointer) return hold.Handle;
            }
            return Outer?.Find(pointer);
        }

        /// <summary>Says that the object which this call makes will need another.</summary>
        internal void Bequeath(YompObject? needed, bool writes)
        {
            if (needed != null) bequests.Add((needed.Handle, writes));
        }

        /// <summary>What C passes back to the callbacks of <paramref name="target"/>.</summary>
        internal void* ContextFor(object target)
        {
            var context = new Context(target);
            contexts.Add(context);
            return context.Pointer;
        }

        /// <summary>Owns a new object, which takes over the call's bequests and contexts.</summary>
        internal Handle Adopt(IntPtr pointer, Action<IntPtr> destroy)
        {
            var handle = new Handle(pointer, destroy);
            foreach (var (target, writes) in bequests) Custody.AddUse(handle, target, writes);
            handle.Contexts.AddRange(contexts);
            contexts.Clear();
            return handle;
        }

        internal T* Reserve<T>(int count) where T : unmanaged =>
            (T*)scratch.Reserve((long)count * sizeof(T));

        internal T* Place<T>(T value) where T : unmanaged
        {
            T* place = Reserve<T>(1);
            *place = value;
            return place;
        }

        internal T* Lend<T>(ReadOnlySpan<T> items) where T : unmanaged
        {
            T* copy = Reserve<T>(items.Length);
            items.CopyTo(new Span<T>(copy, items.Length));
            return copy;
        }

        internal T* Lend<T>(T[]? items, out int count) where T : unmanaged
        {
            count = items?.Length ?? 0;
            return count == 0 ? null : Lend<T>(items);
        }

        internal TRaw* Lend<T, TRaw>(T[]? items, Func<T, Call, TRaw> convert, out int count)
            where T : class
            where TRaw : unmanaged
        {
            count = items?.Length ?? 0;
            TRaw* copy = count == 0 ? null : Reserve<TRaw>(count);
            for (int i = 0; i < count; i++) copy[i] = convert(Given(items![i], typeof(T).Name), this);
            return copy;
        }

        internal byte* Lend(string text)
        {
            if (text.IndexOf('\0') >= 0)
                throw new ArgumentException("A text for Yomp cannot hold the character U+0000.");
            int length = Encoding.UTF8.GetByteCount(text);
            byte* bytes = Reserve<byte>(length + 1);
            Encoding.UTF8.GetBytes(text, new Span<byte>(bytes, length));
            bytes[length] = 0;
            return bytes;
        }

        internal void* Pin(Array items)
        {
            pins.Add(GCHandle.Alloc(items, GCHandleType.Pinned));
            return (void*)pins[pins.Count - 1].AddrOfPinnedObject();
        }

        private IntPtr Take(Handle? handle, bool writes, bool yields)
        {
            if (handle == null) return IntPtr.Zero;
            subject ??= handle;
            Custody.Take(this, handle, writes, yields);
            return handle.Pointer;
        }

        private void ThrowForCallback()
        {
            ExceptionDispatchInfo? first = thrown;
            thrown = null;
            first?.Throw();
        }
    }
}
