using System;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>A behaviour tree or a state machine. It never changes, so agents and threads may
    /// share it.</summary>
    public sealed class Brain : YompObject
    {
        /// <summary>A brain from its text, a node a line, with the game's own leaves.</summary>
        public Brain(string text, params Leaf[] leaves) : this(new BrainDef { Text = text, Leaves = leaves })
        {
        }

        /// <summary>A brain from text or from lines.</summary>
        public Brain(BrainDef def) : base(yomp_brain_create(def))
        {
        }

        /// <summary>The ready-made guard: it idles, patrols, chases, attacks, searches and
        /// flees.</summary>
        public static string GuardText => yomp_brain_guard_text();

        // Through steering leaves, whoever ticks it changes a helm.
        internal bool Steers => Handle.Needs.Count > 0;
    }

    /// <summary>A line of a brain that is built in code.</summary>
    public sealed unsafe class BrainLine
    {
        private readonly int depth;
        private readonly string word;
        private readonly Argument[] arguments;

        /// <summary>A child follows its parent, one deeper. The top has a depth of 0.</summary>
        public BrainLine(int depth, string word, params Argument[] arguments)
        {
            this.depth = depth;
            this.word = Call.Given(word, nameof(word));
            this.arguments = Call.Given(arguments, nameof(arguments));
            if (arguments.Length > Constants.BrainMostArguments)
                throw new ArgumentException($"A line has at most {Constants.BrainMostArguments}.", nameof(arguments));
        }

        internal yomp_brain_line ToRaw(Call call)
        {
            var raw = new yomp_brain_line { depth = depth, word = call.Lend(word), argumentCount = arguments.Length };
            for (int i = 0; i < arguments.Length; i++) (&raw.arguments0)[i] = arguments[i].ToRaw(call);
            return raw;
        }
    }

    /// <summary>A number or a name in a <see cref="BrainLine"/>. Either converts to one.</summary>
    public readonly unsafe struct Argument
    {
        private readonly string? name;
        private readonly double number;

        private Argument(string? name, double number) => (this.name, this.number) = (name, number);

        /// <summary>A number.</summary>
        public static implicit operator Argument(double number) => new Argument(null, number);

        /// <summary>The name of a variable, a state or a tree.</summary>
        public static implicit operator Argument(string name) =>
            new Argument(Call.Given(name, nameof(name)), 0);

        internal yomp_argument ToRaw(Call call) =>
            new yomp_argument { name = name == null ? null : call.Lend(name), number = number };
    }
}
