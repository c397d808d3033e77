using System;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>A live side-view game, stepped by keys, for games that have none of their
    /// own.</summary>
    public sealed unsafe class Stage : YompObject
    {
        /// <summary>A stage with no characters. It follows the course's edits.</summary>
        public Stage(Course course) : base(yomp_stage_create(course))
        {
        }

        internal Stage(Handle handle) : base(handle)
        {
        }

        /// <summary>Adds a character, and returns its number: 0, 1, 2...</summary>
        public int AddCharacter(CharacterDef def) => yomp_stage_add_character(this, def);

        /// <summary>Takes a character out of play. The level can be won without it.</summary>
        public void RemoveCharacter(int character) => yomp_stage_remove_character(this, character);

        /// <summary>One frame, with each character's keys. Those past the end hold none.</summary>
        public void Step(ReadOnlySpan<Keys> keys) => yomp_stage_step(this, keys);

        /// <summary>A copy of the frame. Pass last frame's to reuse it, and nothing is
        /// allocated.</summary>
        public Observation Observe(Observation? into = null)
        {
            using var call = Call.Open();
            call.Read(this);
            yomp_observation raw = yomp_stage_observe(this);
            into ??= new Observation();
            into.Resize(raw.characterCount, raw.mechanismCount);
            into.Frame = raw.frame;
            new Span<Mechanism>(raw.mechanisms, raw.mechanismCount).CopyTo(into.Mechanisms);
            new Span<Character>(raw.characters, raw.characterCount).CopyTo(into.Characters);
            for (int i = 0; i < raw.characterCount; i++) into.SetState(i, *(BodyState*)raw.characters[i].state);
            return into;
        }

        /// <summary>Knocks a character. It counts as a hit.</summary>
        public void Push(int character, Vec2 velocity) =>
            yomp_stage_push(this, character, velocity);

        /// <summary>Puts a character's feet somewhere. It counts as a hit.</summary>
        public void Teleport(int character, Vec2 position) =>
            yomp_stage_teleport(this, character, position);

        /// <summary>Puts a character at its checkpoint. It counts as a hit.</summary>
        public void SendToCheckpoint(int character) =>
            yomp_stage_send_to_checkpoint(this, character);

        /// <summary>Overrides a mechanism's state.</summary>
        public void SetMechanism(int mechanism, Mechanism state) =>
            yomp_stage_set_mechanism(this, mechanism, state);

        /// <summary>Whether it is won, and a hash of every frame so far.</summary>
        public StageInfo GetInfo() => yomp_stage_get_info(this);

        /// <summary>What happened in the last step.</summary>
        public StageEvent[] Events() => yomp_stage_events(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Events(Span<StageEvent> into) => yomp_stage_events(this, into);
    }
}
