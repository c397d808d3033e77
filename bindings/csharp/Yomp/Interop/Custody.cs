using System;
using System.Collections.Generic;

namespace Yomp
{
    /// <summary>Decides who may use a native object, and when it is destroyed.</summary>
    /// <remarks>
    /// A call holds its objects and all that they need: many may read, or one may write. A clash
    /// throws. An object is destroyed once nothing needs it and no call holds what that would
    /// touch, so the finalizer thread never works under the game's feet. The lock covers only the
    /// counting and the destroying, so threads run their calls side by side.
    /// </remarks>
    internal static class Custody
    {
        private static readonly object Gate = new object();
        private static readonly List<Handle> Waiting = new List<Handle>();

        internal static void Take(Call call, Handle handle, bool writes, bool yields)
        {
            lock (Gate) Take(call, handle, writes, yields, handle);
        }

        internal static void GiveBack(List<Hold> holds)
        {
            lock (Gate)
            {
                foreach (Hold hold in holds) Count(hold.Handle, hold.Writes, -1);
                holds.Clear();
                int next;
                while (Waiting.Count > 0 && (next = Waiting.FindIndex(each => !IsBusy(each))) >= 0)
                {
                    Handle handle = Waiting[next];
                    Waiting.RemoveAt(next);
                    DestroyIfDue(handle, null);
                }
            }
        }

        /// <summary>Makes <paramref name="user"/> need one more time what the caller holds.</summary>
        internal static void AddUse(Handle user, Handle target, bool writes, int uses = 1)
        {
            lock (Gate)
            {
                Need? need = Find(user, target);
                if (need == null)
                {
                    user.Needs.Add(need = new Need(target, writes));
                    target.Root.Dependents++;
                }
                need.Uses += uses;
            }
        }

        /// <summary>The target stays until <see cref="DropUnused"/>, but may be disposed.</summary>
        internal static void RemoveUse(Handle user, Handle target)
        {
            lock (Gate)
            {
                if (Find(user, target) is { Uses: > 0 } need) need.Uses--;
            }
        }

        /// <summary>Makes it keep its needs of one type for good, whether in use or not.</summary>
        internal static void ForgetUses<T>(Handle user)
        {
            lock (Gate)
            {
                user.WasRestored = true;
                foreach (Need need in user.Needs)
                {
                    if (need.Target.Wrapper is T) need.Uses = 0;
                }
            }
        }

        internal static void DropUnused(Handle user)
        {
            lock (Gate)
            {
                if (user.WasRestored) return;
                for (int i = user.Needs.Count - 1; i >= 0; i--)
                {
                    Need need = user.Needs[i];
                    if (need.Uses > 0) continue;
                    user.Needs.RemoveAt(i);
                    Drop(need, null);
                }
            }
        }

        /// <summary>False if it has ended already, or belongs to another.</summary>
        internal static bool Dispose(Handle handle)
        {
            if (handle.Lender != null) return false;
            using var call = Call.Open();
            lock (Gate)
            {
                if (handle.State != Handle.Phase.Open) return false;
                if (call.ThreadHolds(handle))
                {
                    throw new InvalidOperationException(
                        $"A callback cannot dispose the {handle.Name}, which its caller is using. "
                        + "Dispose it after that call has returned.");
                }
                handle.State = Handle.Phase.Released;
                DestroyIfDue(handle, call);
            }
            handle.Dispose();
            return true;
        }

        internal static void Collect(Handle handle)
        {
            lock (Gate)
            {
                if (handle.State != Handle.Phase.Open) return;
                handle.State = Handle.Phase.Released;
                DestroyIfDue(handle, null);
            }
        }

        // `asked` is the object that the game named, or null where a disposed one will do.
        private static void Take(Call call, Handle handle, bool writes, bool yields, Handle? asked)
        {
            if (handle.Lender != null)
            {
                TakeBorrowed(call, handle, writes, yields, asked);
                return;
            }
            if (asked != null && handle.State is Handle.Phase.Released or Handle.Phase.Destroyed)
            {
                string user = asked == handle ? "" : $", which this {asked.Name} needs,";
                throw new ObjectDisposedException(
                    handle.Name, $"The {handle.Name}{user} has been disposed.");
            }
            if ((handle.Writers > 0 || (writes && handle.Readers > 0)) && Clashes(call, handle, writes))
            {
                throw new InvalidOperationException(
                    $"The {handle.Name} is in use, by another thread or by the call that runs this "
                    + "callback. Many calls may read it at once, but one that changes it must be alone.");
            }
            Count(handle, writes, 1);
            call.Holds.Add(new Hold(handle, writes, yields));
            foreach (Need need in handle.Needs)
                Take(call, need.Target, writes && need.Writes, yields, need.Uses > 0 ? asked : null);
        }

        private static void TakeBorrowed(Call call, Handle handle, bool writes, bool yields, Handle? asked)
        {
            Handle lender = handle.Lender!;
            if (writes && handle.IsReadOnly)
            {
                throw new InvalidOperationException(
                    $"This {handle.Name} belongs to its {lender.Name}, and can only be read.");
            }
            Take(call, lender, writes, yields, asked);
            if (asked != null && !handle.IsStillLent!())
            {
                throw new InvalidOperationException(
                    $"The {lender.Name} no longer has this {handle.Name}. Ask it for the current one.");
            }
        }

        // A call's own holds are no obstacle to it. Nor are those that its callers yield.
        private static bool Clashes(Call call, Handle handle, bool writes)
        {
            int obstacles = handle.Writers + (writes ? handle.Readers : 0);
            for (Call? each = call; each != null; each = each.Outer)
            {
                foreach (Hold hold in each.Holds)
                {
                    bool counted = hold.Handle == handle && (writes || hold.Writes);
                    if (counted && (each == call || hold.Yields)) obstacles--;
                }
            }
            return obstacles > 0;
        }

        private static void Count(Handle handle, bool writes, int change)
        {
            if (writes) handle.Writers += change;
            else handle.Readers += change;
        }

        private static Need? Find(Handle user, Handle target)
        {
            foreach (Need need in user.Needs)
            {
                if (need.Target == target) return need;
            }
            return null;
        }

        private static bool IsBusy(Handle handle)
        {
            if (handle.Readers + handle.Writers > 0) return true;
            foreach (Need need in handle.Needs)
            {
                if (need.Writes && IsBusy(need.Target.Root)) return true;
            }
            return false;
        }

        // The game's callbacks run only inside its own Dispose(), which is `disposal`.
        private static void DestroyIfDue(Handle handle, Call? disposal)
        {
            if (handle.State != Handle.Phase.Released || handle.Dependents > 0) return;
            if (IsBusy(handle))
            {
                Waiting.Add(handle);
                return;
            }
            bool wasMuted = Context.IsMuted;
            Context.IsMuted = disposal == null;
            disposal?.SetSubject(handle);
            handle.Destroy();
            Context.IsMuted = wasMuted;
            foreach (Need need in handle.Needs) Drop(need, disposal);
            handle.Needs.Clear();
        }

        private static void Drop(Need need, Call? disposal)
        {
            need.Target.Root.Dependents--;
            DestroyIfDue(need.Target.Root, disposal);
        }
    }

    /// <summary>A call's use of one object.</summary>
    internal readonly struct Hold
    {
        internal readonly Handle Handle;
        internal readonly bool Writes;
        internal readonly bool Yields; // to the calls that its callbacks make

        internal Hold(Handle handle, bool writes, bool yields)
        {
            Handle = handle;
            Writes = writes;
            Yields = yields;
        }
    }
}
