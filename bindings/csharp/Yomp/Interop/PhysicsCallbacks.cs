using System;
using AOT;

namespace Yomp
{
    /// <summary>A game's physics without its type of state, since a callback cannot be
    /// generic.</summary>
    internal unsafe interface IRawPhysics
    {
        void Place(void* state, Motion* motion, ReadOnlySpan<Mechanism> mechanisms);
        void Correct(void* state, Motion* motion, ReadOnlySpan<Mechanism> mechanisms);
        void Step(void* state, Keys keys, ReadOnlySpan<Mechanism> mechanisms);
        Motion Read(void* state);
    }

    internal unsafe interface IRawHandles
    {
        void Create(void* state);
        void Destroy(void* state);
        void Copy(void* to, void* from);
        byte[] Save(void* state);
        void Load(void* state, ReadOnlySpan<byte> bytes);
    }

    /// <summary>The type of a physics' states. C copies that many bytes from an
    /// observation.</summary>
    internal readonly unsafe struct StateKind
    {
        internal static readonly StateKind OfBody = new StateKind(typeof(BodyState), sizeof(BodyState));

        internal readonly Type Type;
        internal readonly int Size;

        internal StateKind(Type type, int size) => (Type, Size) = (type, size);
    }

    internal static unsafe class PhysicsCallbacks
    {
        internal static readonly yomp_physics ForBytes = new yomp_physics
        {
            structSize = sizeof(yomp_physics),
            place = Context.Export<yomp_physics_place>(OnPlace),
            correct = Context.Export<yomp_physics_correct>(OnCorrect),
            step = Context.Export<yomp_physics_step>(OnStep),
            read = Context.Export<yomp_physics_read>(OnRead),
        };

        internal static readonly yomp_physics ForHandles = WithHandles(ForBytes);

        private static yomp_physics WithHandles(yomp_physics raw)
        {
            raw.create = Context.Export<yomp_physics_create>(OnCreate);
            raw.destroy = Context.Export<yomp_physics_destroy>(OnDestroy);
            raw.copy = Context.Export<yomp_physics_copy>(OnCopy);
            raw.save = Context.Export<yomp_physics_save>(OnSave);
            raw.load = Context.Export<yomp_physics_load>(OnLoad);
            return raw;
        }

        [MonoPInvokeCallback(typeof(yomp_physics_place))]
        private static Status OnPlace(void* context, void* state, Motion* motion, Mechanism* mechanisms, int count)
        {
            try { Context.Find<IRawPhysics>(context)?.Place(state, motion, new Span<Mechanism>(mechanisms, count)); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_physics_correct))]
        private static Status OnCorrect(void* context, void* state, Motion* motion, Mechanism* mechanisms, int count)
        {
            try { Context.Find<IRawPhysics>(context)?.Correct(state, motion, new Span<Mechanism>(mechanisms, count)); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_physics_step))]
        private static Status OnStep(void* context, void* state, Keys keys, Mechanism* mechanisms, int count)
        {
            try { Context.Find<IRawPhysics>(context)?.Step(state, keys, new Span<Mechanism>(mechanisms, count)); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_physics_read))]
        private static Status OnRead(void* context, void* state, Motion* motion)
        {
            try { *motion = Context.Find<IRawPhysics>(context)?.Read(state) ?? default; }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_physics_create))]
        private static Status OnCreate(void* context, void* state)
        {
            try { Context.Find<IRawHandles>(context)?.Create(state); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_physics_destroy))]
        private static void OnDestroy(void* context, void* state)
        {
            try { Context.Find<IRawHandles>(context)?.Destroy(state); }
            catch (Exception thrown) { Call.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(yomp_physics_copy))]
        private static Status OnCopy(void* context, void* to, void* from)
        {
            try { Context.Find<IRawHandles>(context)?.Copy(to, from); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_physics_save))]
        private static Status OnSave(void* context, void* state, void* bytes, nuint capacity, nuint* size)
        {
            try
            {
                byte[] saved = Context.Find<IRawHandles>(context)!.Save(state);
                *size = (nuint)saved.Length;
                if (*size <= capacity) saved.CopyTo(new Span<byte>(bytes, saved.Length));
            }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_physics_load))]
        private static Status OnLoad(void* context, void* state, void* bytes, nuint size)
        {
            try { Context.Find<IRawHandles>(context)!.Load(state, new Span<byte>(bytes, checked((int)size))); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }
    }
}
