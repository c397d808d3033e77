using System;
using System.Collections.Generic;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>The pilots that share an atlas. Each takes one character where it is sent, by keys
    /// alone.</summary>
    public sealed class Crew : YompObject
    {
        private readonly Dictionary<Id, int> characters = new Dictionary<Id, int>();
        private readonly StateKind stateKind;

        /// <summary>A crew with no pilots.</summary>
        public Crew(Atlas atlas, CrewDef? def = null) : base(yomp_crew_create(atlas, def)) =>
            stateKind = atlas.StateKind;

        // Its owner steps it, so it has no use for states.
        internal Crew(Handle handle) : base(handle)
        {
        }

        /// <summary>Adds a pilot for the character of that number in the observation.</summary>
        public Id AddPilot(int character) => AddPilot(new PilotDef { Character = character });

        /// <summary>Adds a pilot.</summary>
        public Id AddPilot(PilotDef def)
        {
            using var call = Call.Open();
            call.Host(this);
            Id pilot = yomp_crew_add_pilot(this, def);
            characters[pilot] = def.Character;
            return pilot;
        }

        /// <summary>Removes a pilot.</summary>
        public void RemovePilot(Id pilot)
        {
            CheckIsOwn("remove pilots");
            using var call = Call.Open();
            call.Host(this);
            yomp_crew_remove_pilot(this, pilot);
            characters.Remove(pilot);
        }

        /// <summary>Gives a pilot an errand. Sending the same one again changes nothing.</summary>
        public void Send(Id pilot, Errand errand) => yomp_crew_send(this, pilot, errand);

        /// <summary>Decides one frame. <paramref name="keys"/> has a place for each character, and
        /// only those of this crew's pilots are written.</summary>
        public void Step(Observation observation, Span<Keys> keys)
        {
            CheckIsOwn("step it");
            Call.Given(observation, nameof(observation)).CheckRoomIn(keys);
            yomp_crew_step(this, observation, keys);
        }

        /// <summary>Tells of a hit or a push, so that the edge it is on is not blamed for
        /// failing.</summary>
        public void ReportHit(Id pilot) => yomp_crew_report_hit(this, pilot);

        /// <summary>What edges cost this pilot on top, until the next call or bake.</summary>
        public void SetSurcharges(Id pilot, ReadOnlySpan<Surcharge> surcharges) =>
            yomp_crew_set_surcharges(this, pilot, surcharges);

        /// <summary>Forgets a pilot's failures.</summary>
        public void ClearBlocks(Id pilot) => yomp_crew_clear_blocks(this, pilot);

        /// <summary>What a pilot is doing.</summary>
        public PilotInfo GetPilot(Id pilot) => yomp_crew_get_pilot(this, pilot);

        /// <summary>What its keys are for, for a game that moves its characters by
        /// velocity.</summary>
        public Intent GetIntent(Id pilot) => yomp_crew_get_intent(this, pilot);

        /// <summary>The edges that are left of a pilot's route.</summary>
        public int[] Route(Id pilot) => yomp_crew_route(this, pilot);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Route(Id pilot, Span<int> into) => yomp_crew_route(this, pilot, into);

        /// <summary>The edges that have failed a pilot.</summary>
        public Failure[] Failures(Id pilot) => yomp_crew_failures(this, pilot);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Failures(Id pilot, Span<Failure> into) => yomp_crew_failures(this, pilot, into);

        /// <summary>What happened in the last step.</summary>
        public CrewEvent[] Events() => yomp_crew_events(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Events(Span<CrewEvent> into) => yomp_crew_events(this, into);

        /// <summary>Its work and memory.</summary>
        public CrewInfo GetInfo() => yomp_crew_get_info(this);

        /// <summary>Draws each pilot's route, and its blocked edges in red.</summary>
        public void Draw(Draw draw) => yomp_crew_draw(this, draw);

        internal bool TryGetCharacter(Id pilot, out int character) =>
            characters.TryGetValue(pilot, out character);

        internal override int RoomForState(Type type) => type == stateKind.Type ? stateKind.Size : 0;

        internal override void OnRestored(List<YompObject> others) => characters.Clear();
    }

    public sealed partial class Errand
    {
        /// <summary>To stand at a point, or on what is under it.</summary>
        public static Errand To(Vec2 point) =>
            new Errand { Kind = ErrandKind.Point, Point = point };

        /// <summary>To hold a plate, enter a goal, ride a mover or stand on a piece.</summary>
        public static Errand To(Id piece) => new Errand { Kind = ErrandKind.Piece, Piece = piece };

        /// <summary>To keep going to where a character is.</summary>
        public static Errand Chase(int character) =>
            new Errand { Kind = ErrandKind.Chase, Character = character };
    }
}
