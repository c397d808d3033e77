using System;
using System.Collections.Generic;

namespace Yomp
{
    /// <summary>An object that lives in the native library.</summary>
    /// <remarks>
    /// It keeps what it was made from alive. Using it once it or one of those is disposed throws an
    /// <see cref="ObjectDisposedException"/>. Any number of threads may read it at once. A call that
    /// would change it meanwhile throws an <see cref="InvalidOperationException"/>.
    /// </remarks>
    public abstract class YompObject : IDisposable
    {
        internal readonly Handle Handle;

        private protected YompObject(Handle handle)
        {
            Handle = handle;
            handle.Wrapper = this;
        }

        /// <summary>Whether the callbacks of a call that changes it may use it, and what it needs.</summary>
        internal virtual bool YieldsToCallbacks => false;

        /// <summary>
        /// Ends the object. Its memory goes once those made from it are gone too. A second call does
        /// nothing, nor does one on an object that belongs to another.
        /// </summary>
        /// <exception cref="InvalidOperationException">A running call that uses it has called back.</exception>
        public void Dispose() => Custody.Dispose(Handle);

        /// <summary>As <see cref="Dispose"/>, but it throws where that would do nothing.</summary>
        /// <exception cref="ObjectDisposedException">It has been closed or disposed already.</exception>
        /// <exception cref="InvalidOperationException">It belongs to another object.</exception>
        public void Close()
        {
            CheckIsOwn("close it");
            if (!Custody.Dispose(Handle))
                throw new ObjectDisposedException(Handle.Name, $"The {Handle.Name} is closed already.");
        }

        /// <summary>The bytes that it may read of a character's state, or 0 if it has no use for that type.</summary>
        internal virtual int RoomForState(Type type) => 0;

        /// <summary>Throws if it belongs to another object, which alone may do that.</summary>
        internal void CheckIsOwn(string deed)
        {
            if (Handle.Lender == null) return;
            throw new InvalidOperationException(
                $"This {Handle.Name} belongs to a {Handle.Lender.Name}, which alone may {deed}.");
        }

        /// <summary>Tells it that a snapshot has put it and the others back.</summary>
        internal virtual void OnRestored(List<YompObject> others)
        {
        }

        /// <summary>Keeps all that a snapshot may have made it need, though they may be disposed.</summary>
        private protected void KeepAll<T>(List<YompObject> others, Func<T, bool> writes)
            where T : YompObject
        {
            Custody.ForgetUses<T>(Handle);
            foreach (YompObject other in others)
            {
                if (other is T kept) Custody.AddUse(Handle, kept.Handle, writes(kept), uses: 0);
            }
        }

        private protected void StopNeeding(YompObject needed)
        {
            Custody.RemoveUse(Handle, needed.Handle);
            Custody.DropUnused(Handle);
        }
    }
}
