using System;

namespace Yomp
{
    /// <summary>All that the AI sees in a frame. A stage fills one, or the game does.</summary>
    public sealed unsafe class Observation
    {
        private Character[] characters = Array.Empty<Character>();
        private Mechanism[] mechanisms = Array.Empty<Mechanism>();
        private (Type? Type, byte[]? Bytes)[] states = Array.Empty<(Type?, byte[]?)>();

        /// <summary>One with that many characters and mechanisms, all zero.</summary>
        public Observation(int characters = 0, int mechanisms = 0) =>
            Resize(characters, mechanisms);

        /// <summary>Counts the game's steps.</summary>
        public int Frame { get; set; }

        /// <summary>By character number.</summary>
        public Span<Character> Characters => characters;

        /// <summary>By mechanism number.</summary>
        public Span<Mechanism> Mechanisms => mechanisms;

        /// <summary>Changes the counts, and keeps what fits.</summary>
        public void Resize(int characters, int mechanisms)
        {
            if (characters < 0 || mechanisms < 0)
                throw new ArgumentOutOfRangeException(characters < 0 ? nameof(characters) : nameof(mechanisms));
            Array.Resize(ref this.characters, characters);
            Array.Resize(ref states, characters);
            Array.Resize(ref this.mechanisms, mechanisms);
        }

        /// <summary>Copies in a character's whole state, so that its pilot knows what its motion
        /// does not show, such as a dash's cooldown. A pilot whose physics has another type of
        /// state ignores it.</summary>
        public void SetState<TState>(int character, TState state) where TState : unmanaged
        {
            ref (Type? Type, byte[]? Bytes) slot = ref states[character];
            if (slot.Type != typeof(TState)) slot = (typeof(TState), new byte[sizeof(TState)]);
            new Span<byte>(&state, sizeof(TState)).CopyTo(slot.Bytes);
        }

        /// <summary>A character's state, or null if it has none of that type.</summary>
        public TState? GetState<TState>(int character) where TState : unmanaged
        {
            if (states[character].Type != typeof(TState)) return null;
            TState state;
            states[character].Bytes.AsSpan().CopyTo(new Span<byte>(&state, sizeof(TState)));
            return state;
        }

        /// <summary>Leaves a character's pilot to work from its motion alone.</summary>
        public void ClearState(int character) => states[character] = default;

        internal void CheckRoomIn(Span<Keys> keys)
        {
            if (keys.Length >= characters.Length) return;
            throw new ArgumentException(
                $"There are {characters.Length} characters, but keys has room for {keys.Length}.", nameof(keys));
        }

        internal yomp_observation ToRaw(Call call)
        {
            var raw = new yomp_observation { structSize = sizeof(yomp_observation), frame = Frame };
            raw.characters = call.Lend(characters, out raw.characterCount);
            raw.mechanisms = call.Lend(mechanisms, out raw.mechanismCount);
            for (int i = 0; i < raw.characterCount; i++)
            {
                (Type? type, byte[]? bytes) = states[i];
                int room = type == null ? 0 : call.Subject.Wrapper!.RoomForState(type);
                raw.characters[i].state = room == 0 ? null : call.Reserve<byte>(room);
                if (room == 0) continue;
                var lent = new Span<byte>(raw.characters[i].state, room);
                lent.Clear();
                bytes.AsSpan().CopyTo(lent);
            }
            return raw;
        }
    }
}
