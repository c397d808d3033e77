using System;
using System.Collections.Generic;
using AOT;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>Wins a level together: works out who holds, passes and rides, and presses the
    /// keys.</summary>
    public sealed unsafe class Team : YompObject
    {
        private readonly Dictionary<int, Atlas> atlases = new Dictionary<int, Atlas>();
        private readonly Dictionary<int, Crew> crews = new Dictionary<int, Crew>();
        private readonly HashSet<Type> stateTypes = new HashSet<Type>();
        private int largestState;

        /// <summary>A team with no members.</summary>
        public Team(Course course, TeamDef? def = null) : base(yomp_team_create(course, def))
        {
        }

        internal Team(Handle handle) : base(handle)
        {
        }

        /// <summary>Adds the character of that number in the observation. Members may join in
        /// play.</summary>
        public void AddMember(Atlas atlas, int character) =>
            AddMember(new MemberDef { Atlas = atlas, Character = character });

        /// <summary>Adds a member, with a name, immunities, or a person at its keys.</summary>
        public void AddMember(MemberDef def)
        {
            CheckIsOwn("add members");
            using var call = Call.Open();
            call.Host(this);
            Atlas atlas = Call.Given(Call.Given(def, nameof(def)).Atlas, nameof(def.Atlas));
            call.Read(atlas);
            yomp_team_add_member(this, def);
            Custody.AddUse(Handle, atlas.Handle, writes: false);
            atlases[def.Character] = atlas;
            AcceptStatesOf(atlas);
        }

        /// <summary>Removes a member.</summary>
        public void RemoveMember(int character)
        {
            CheckIsOwn("remove members");
            using var call = Call.Open();
            call.Host(this);
            yomp_team_remove_member(this, character);
            if (atlases.Remove(character, out Atlas? atlas)) StopNeeding(atlas);
        }

        /// <summary>Hands a member's keys to a person, or takes them back.</summary>
        public void SetPerson(int character, bool person = true) =>
            yomp_team_set_person(this, character, person);

        /// <summary>Decides one frame. <paramref name="keys"/> has a place for each character, and
        /// only those of members that are not persons are written.</summary>
        public void Step(Observation observation, Span<Keys> keys)
        {
            CheckIsOwn("step it");
            Call.Given(observation, nameof(observation)).CheckRoomIn(keys);
            yomp_team_step(this, observation, keys);
        }

        /// <summary>Only plans: to check a level, or to be ready before play starts.</summary>
        public void Plan(Observation observation, int budget = Constants.Unlimited) =>
            yomp_team_plan(this, observation, budget);

        /// <summary>Whether it has a plan, and if not, why.</summary>
        public TeamInfo GetInfo() => yomp_team_get_info(this);

        /// <summary>The plan, in order.</summary>
        public TeamPart[] Parts() => yomp_team_parts(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Parts(Span<TeamPart> into) => yomp_team_parts(this, into);

        /// <summary>What a member is at.</summary>
        public MemberInfo GetMember(int character) => yomp_team_get_member(this, character);

        /// <summary>The crew of a member's pilot, for intents, events and hits. It belongs to the
        /// team.</summary>
        public Crew GetCrew(int character)
        {
            using var call = Call.Open();
            call.Host(this);
            GetMember(character); // throws if there is none
            IntPtr crew = CrewOf(character);
            if (crews.TryGetValue(character, out Crew? known) && known.Handle.Pointer == crew) return known;
            return crews[character] = LendCrew(character, crew);
        }

        internal override int RoomForState(Type type) =>
            stateTypes.Contains(type) ? largestState : 0;

        internal override void OnRestored(List<YompObject> others)
        {
            KeepAll<Atlas>(others, _ => false);
            atlases.Clear();
            foreach (YompObject other in others)
            {
                if (other is Atlas atlas) AcceptStatesOf(atlas);
            }
        }

        private void AcceptStatesOf(Atlas atlas)
        {
            stateTypes.Add(atlas.StateKind.Type);
            largestState = Math.Max(largestState, atlas.StateKind.Size);
        }

        private Crew LendCrew(int character, IntPtr crew) =>
            new Crew(new Handle(crew, Handle, isReadOnly: false, () => CrewOf(character) == crew));

        private IntPtr CrewOf(int character)
        {
            var info = new yomp_member_info { structSize = sizeof(yomp_member_info) };
            Native.yomp_team_get_member(Handle.Pointer, character, &info, null);
            return info.crew;
        }
    }

    /// <summary>A game's own rule from plates to doors. It may depend on nothing but its
    /// argument.</summary>
    /// <param name="active">By mechanism: which plates are pressed, and what the wires make of that.
    /// Change it for any door, goal, wired mover, lava or hazard.</param>
    public delegate void Wiring(Span<bool> active);

    public sealed unsafe partial class TeamDef
    {
        private static readonly IntPtr Callback = Context.Export<yomp_wiring>(OnWiring);

        /// <summary>Null, the default, is for the course's wires alone.</summary>
        public Wiring? Wiring { get; set; }

        private partial void Finish(ref yomp_team_def raw, Call call)
        {
            if (Wiring == null) return;
            raw.wiring = Callback;
            raw.context = call.ContextFor(Wiring);
        }

        [MonoPInvokeCallback(typeof(yomp_wiring))]
        private static Status OnWiring(void* context, byte* active, int count)
        {
            try { Context.Find<Wiring>(context)?.Invoke(new Span<bool>(active, count)); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }
    }
}
