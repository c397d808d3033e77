using System;
using AOT;

namespace Yomp
{
    /// <summary>Whether a condition holds.</summary>
    public delegate bool LeafTest(Turn turn);

    /// <summary>One tick of an action: success, failure or running.</summary>
    public delegate Verdict LeafTick(Turn turn);

    /// <summary>Begins an action.</summary>
    public delegate void LeafEnter(Turn turn);

    /// <summary>Ends an action. Each enter gets one exit, unless the arena is left to the garbage
    /// collector.</summary>
    public delegate void LeafExit(Turn turn, Verdict reason);

    /// <summary>A word of the game's own for brains. If it throws, it fails, the step runs to its
    /// end, and <see cref="Arena.Step"/> throws that exception.</summary>
    public sealed unsafe class Leaf
    {
        private static readonly IntPtr Tick = Context.Export<yomp_leaf_tick>(OnTick);
        private static readonly IntPtr Enter = Context.Export<yomp_leaf_enter>(OnEnter);
        private static readonly IntPtr Exit = Context.Export<yomp_leaf_exit>(OnExit);

        private readonly string name;
        private yomp_leaf raw;
        private LeafTick? tick;
        private LeafEnter? enter;
        private LeafExit? exit;
        private Helm? helm; // of a steering leaf, whose callbacks are C's

        private Leaf(string name) => this.name = Call.Given(name, nameof(name));

        /// <summary>A leaf that answers at once.</summary>
        public static Leaf Condition(string name, LeafTest test, byte leastArguments = 0, byte mostArguments = 0)
        {
            Call.Given(test, nameof(test));
            LeafTick tick = turn => test(turn) ? Verdict.Success : Verdict.Failure;
            Leaf leaf = Action(name, tick, null, null, 0, leastArguments, mostArguments);
            leaf.raw.isCondition = 1;
            return leaf;
        }

        /// <summary>A leaf that may run for many turns, with <paramref name="memorySize"/> bytes
        /// for each agent.</summary>
        public static Leaf Action(
            string name, LeafTick tick, LeafEnter? enter = null, LeafExit? exit = null, int memorySize = 0,
            byte leastArguments = 0, byte mostArguments = 0)
        {
            var raw = new yomp_leaf
            {
                tick = Tick,
                enter = enter == null ? IntPtr.Zero : Enter,
                exit = exit == null ? IntPtr.Zero : Exit,
                memorySize = memorySize,
                leastArguments = leastArguments,
                mostArguments = mostArguments,
            };
            return new Leaf(name) { raw = raw, tick = Call.Given(tick, nameof(tick)), enter = enter, exit = exit };
        }

        internal static Leaf[] Steering(Helm helm)
        {
            using var call = Call.Open();
            IntPtr pointer = call.Write(Call.Given(helm, nameof(helm)));
            var leaves = new Leaf[Native.yomp_harness_steering_leaves(pointer, null, 0, 0)];
            yomp_leaf* raw = call.Reserve<yomp_leaf>(leaves.Length);
            Native.yomp_harness_steering_leaves(pointer, raw, leaves.Length, (nuint)sizeof(yomp_leaf));
            for (int i = 0; i < leaves.Length; i++)
                leaves[i] = new Leaf(Utf8.Read(raw[i].name)) { raw = raw[i], helm = helm };
            return leaves;
        }

        internal yomp_leaf ToRaw(Call call)
        {
            yomp_leaf lent = raw;
            lent.name = call.Lend(name);
            if (helm == null) lent.context = call.ContextFor(this);
            call.Write(helm);
            call.Bequeath(helm, writes: true);
            return lent;
        }

        [MonoPInvokeCallback(typeof(yomp_leaf_tick))]
        private static Status OnTick(yomp_turn* turn, Verdict* verdict)
        {
            try
            {
                if (Context.Find<Leaf>(turn->context) is Leaf leaf) *verdict = leaf.tick!(leaf.TurnOf(turn));
            }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_leaf_enter))]
        private static Status OnEnter(yomp_turn* turn)
        {
            try
            {
                if (Context.Find<Leaf>(turn->context) is Leaf leaf) leaf.enter!(leaf.TurnOf(turn));
            }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_leaf_exit))]
        private static Status OnExit(yomp_turn* turn, Verdict reason)
        {
            try
            {
                if (Context.Find<Leaf>(turn->context) is Leaf leaf) leaf.exit!(leaf.TurnOf(turn), reason);
            }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        private Turn TurnOf(yomp_turn* turn) =>
            new Turn(new Span<yomp_turn>(turn, 1), raw.memorySize);
    }

    /// <summary>What a leaf is told. The compiler keeps it from outliving the call.</summary>
    public readonly unsafe ref struct Turn
    {
        private readonly ReadOnlySpan<yomp_turn> raw; // a span, so that default(Turn) throws
        private readonly int memorySize;

        internal Turn(ReadOnlySpan<yomp_turn> raw, int memorySize)
        {
            this.raw = raw;
            this.memorySize = memorySize;
        }

        /// <summary>The arena. A leaf may make any call on it but to add, remove, halt, trace, step
        /// or dispose.</summary>
        public Arena Arena => (Arena)Call.Current.Find(raw[0].arena)!.Wrapper!;

        /// <summary>Whose turn it is.</summary>
        public Id Agent => raw[0].agent;

        /// <summary>The agent's body, as its driver knows it.</summary>
        public ulong Body => raw[0].body;

        /// <summary>The agent's value of the game's own.</summary>
        public ulong User => raw[0].user;

        /// <summary>Seconds since this agent's last turn.</summary>
        public double Dt => raw[0].dt;

        /// <summary>Those of the leaf's line, with variables replaced by their values.</summary>
        public ReadOnlySpan<double> Arguments =>
            new Span<double>(raw[0].arguments, raw[0].argumentCount);

        /// <summary>A variable of the agent's blackboard.</summary>
        public double this[string variable]
        {
            get => Arena.Read(Agent, variable);
            set => Arena.Write(Agent, variable, value);
        }

        /// <summary>An action's own bytes for this agent, which are zero at its enter.</summary>
        public ref T Memory<T>() where T : unmanaged
        {
            if (sizeof(T) <= memorySize) return ref *(T*)raw[0].memory;
            throw new InvalidOperationException(
                $"A {typeof(T).Name} takes {sizeof(T)} bytes, but the leaf's memorySize is {memorySize}.");
        }
    }
}
