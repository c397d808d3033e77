using System;

namespace Yomp
{
    /// <summary>How a character moves. Derive from <see cref="BodyPhysics{TState}"/>.</summary>
    public abstract unsafe class BodyPhysics
    {
        internal readonly StateKind StateKind;

        private protected BodyPhysics(StateKind stateKind) => StateKind = stateKind;

        internal abstract yomp_physics ToRaw(Call call);
    }

    /// <summary>A game's own physics, which pilots try out on copies of a character's state. No
    /// method may touch a live player, and the same calls must give the same results.</summary>
    /// <typeparam name="TState">All that a step reads and writes.</typeparam>
    public abstract unsafe class BodyPhysics<TState> : BodyPhysics, IRawPhysics where TState : unmanaged
    {
        private readonly BodyDef figures;
        private readonly ulong identity;
        private readonly int extraButtons;

        /// <summary>Describes the physics.</summary>
        /// <param name="figures">Size, Step and Immune must be true. The rest is a rough guide.</param>
        /// <param name="identity">Differs whenever the physics does. A saved atlas records it.</param>
        /// <param name="extraButtons">How many keys it has from <see cref="Keys.Extra"/> on.</param>
        protected BodyPhysics(BodyDef figures, ulong identity, int extraButtons = 0)
            : base(new StateKind(typeof(TState), sizeof(TState)))
        {
            this.figures = Call.Given(figures, nameof(figures));
            this.identity = identity;
            this.extraButtons = extraButtons;
        }

        /// <summary>Sets all of a state from a motion.</summary>
        public abstract void Place(ref TState state, in Motion motion, ReadOnlySpan<Mechanism> mechanisms);

        /// <summary>One step. The mechanisms are as they will be at its end.</summary>
        public abstract void Step(ref TState state, Keys keys, ReadOnlySpan<Mechanism> mechanisms);

        /// <summary>What can be seen of a state. Position, velocity and footing are
        /// needed.</summary>
        public abstract Motion Read(in TState state);

        /// <summary>Sets the position and velocity alone, for a character that is observed without
        /// its state.</summary>
        public virtual void Correct(ref TState state, in Motion motion, ReadOnlySpan<Mechanism> mechanisms) =>
            Place(ref state, motion, mechanisms);

        void IRawPhysics.Place(void* state, Motion* motion, ReadOnlySpan<Mechanism> mechanisms) =>
            Place(ref *(TState*)state, *motion, mechanisms);

        void IRawPhysics.Correct(void* state, Motion* motion, ReadOnlySpan<Mechanism> mechanisms) =>
            Correct(ref *(TState*)state, *motion, mechanisms);

        void IRawPhysics.Step(void* state, Keys keys, ReadOnlySpan<Mechanism> mechanisms) =>
            Step(ref *(TState*)state, keys, mechanisms);

        Motion IRawPhysics.Read(void* state) => Read(*(TState*)state);

        internal override yomp_physics ToRaw(Call call)
        {
            yomp_physics raw = this is IRawHandles ? PhysicsCallbacks.ForHandles : PhysicsCallbacks.ForBytes;
            raw.extraButtons = extraButtons;
            raw.identity = identity;
            raw.stateSize = (ulong)sizeof(TState);
            raw.figures = call.Place(figures.ToRaw(call));
            raw.context = call.ContextFor(this);
            return raw;
        }
    }

    /// <summary>A physics whose state only names something of the game's, such as a body in a
    /// physics engine.</summary>
    /// <typeparam name="TState">That name, such as an index.</typeparam>
    public abstract unsafe class HandlePhysics<TState> : BodyPhysics<TState>, IRawHandles where TState : unmanaged
    {
        /// <inheritdoc/>
        protected HandlePhysics(BodyDef figures, ulong identity, int extraButtons = 0)
            : base(figures, identity, extraButtons)
        {
        }

        /// <summary>Makes a new state.</summary>
        public abstract TState Create();

        /// <summary>Frees one. It is not called for objects that are left to the garbage
        /// collector.</summary>
        public abstract void Destroy(in TState state);

        /// <summary>Makes one state like another.</summary>
        public abstract void Copy(ref TState to, in TState from);

        /// <summary>For snapshots: a state's portable form.</summary>
        public virtual byte[] Save(in TState state) => throw NoSnapshots();

        /// <summary>For snapshots: puts that back. It must throw if the bytes are
        /// damaged.</summary>
        public virtual void Load(ref TState state, ReadOnlySpan<byte> bytes) => throw NoSnapshots();

        void IRawHandles.Create(void* state) => *(TState*)state = Create();

        void IRawHandles.Destroy(void* state) => Destroy(*(TState*)state);

        void IRawHandles.Copy(void* to, void* from) => Copy(ref *(TState*)to, *(TState*)from);

        byte[] IRawHandles.Save(void* state) => Save(*(TState*)state);

        void IRawHandles.Load(void* state, ReadOnlySpan<byte> bytes) => Load(ref *(TState*)state, bytes);

        private Exception NoSnapshots() =>
            new NotSupportedException($"For snapshots, override Save and Load in {GetType().Name}.");
    }
}
