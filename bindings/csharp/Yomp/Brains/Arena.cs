using System;
using System.Collections.Generic;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>Holds actors. In each step, those with brains sense, decide and give orders to a
    /// driver, and then blows land. Step it once a frame, after the bodies have moved.</summary>
    public sealed class Arena : YompObject
    {
        private readonly Dictionary<Id, Brain> brains = new Dictionary<Id, Brain>();
        private readonly Rig? driverRig, sightRig;

        /// <summary>An arena with no actors.</summary>
        public Arena(ArenaDef def) : base(yomp_arena_create(def)) =>
            (driverRig, sightRig) = (def.Driver?.Rig, def.Sight?.Rig);

        internal Arena(Handle handle) : base(handle)
        {
        }

        internal override bool YieldsToCallbacks => true;

        /// <summary>Adds whoever can be seen and hit. With a brain, it is an agent.</summary>
        public Id AddActor(ActorDef def)
        {
            using var call = Call.Open();
            call.Host(this);
            Brain? brain = Call.Given(def, nameof(def)).Brain;
            if (brain != null) CheckIsOwn("add agents");
            call.Host(brain, writes: false);
            Id actor = yomp_arena_add_actor(this, def);
            if (brain == null) return actor;
            Custody.AddUse(Handle, brain.Handle, brain.Steers);
            brains[actor] = brain;
            return actor;
        }

        /// <summary>Removes an actor, whose running actions get their exits. If one throws, it is
        /// gone all the same.</summary>
        public void RemoveActor(Id actor)
        {
            CheckIsOwn("remove actors");
            using Call call = OpenWithRigs();
            call.Host(this);
            yomp_arena_remove_actor(this, actor);
            if (brains.Remove(actor, out Brain? brain)) StopNeeding(brain);
        }

        /// <summary>Gives an agent's running actions their exits. It starts from the top at its
        /// next turn.</summary>
        public void Halt(Id agent)
        {
            using Call call = OpenWithRigs();
            yomp_arena_halt(this, agent);
        }

        /// <summary>Lets the agents think, and lands the blows.</summary>
        public void Step(double dt)
        {
            CheckIsOwn("step it");
            using Call call = OpenWithRigs();
            yomp_arena_step(this, dt);
        }

        /// <summary>Whether one actor has another within its sight and cone, and not
        /// hidden.</summary>
        public bool Sees(Id from, Id to)
        {
            using Call call = OpenWithRigs();
            return yomp_arena_sees(this, from, to);
        }

        /// <summary>Reports where an actor is, if the driver does not. A facing of 0, 0 keeps the
        /// old one.</summary>
        public void Place(Id actor, Vec2 position, Vec2 facing = default) =>
            yomp_arena_place(this, actor, position, facing);

        /// <summary>At 0 an actor is dead: it does not think, and is neither hunted nor
        /// hit.</summary>
        public void SetHealth(Id actor, double health) =>
            yomp_arena_set_health(this, actor, health);

        /// <summary>Makes an actor invulnerable for that long from now.</summary>
        public void Protect(Id actor, double seconds) => yomp_arena_protect(this, actor, seconds);

        /// <summary>Gives an agent a last known position, as from a noise.</summary>
        public void Alert(Id agent, Vec2 position) => yomp_arena_alert(this, agent, position);

        /// <summary>Where the players or cameras are. Agents far from them all think less
        /// often.</summary>
        public void SetFocus(ReadOnlySpan<Vec2> points) => yomp_arena_set_focus(this, points);

        /// <summary>A hitbox that lands at the end of this or the coming step.</summary>
        public void Strike(Blow blow) => yomp_arena_strike(this, blow);

        /// <summary>A variable of an agent's blackboard, or with "group." in front, of its
        /// group's.</summary>
        public double Read(Id agent, string name) => yomp_arena_read(this, agent, name);

        /// <summary>Sets such a variable.</summary>
        public void Write(Id agent, string name, double value) =>
            yomp_arena_write(this, agent, name, value);

        /// <summary>An actor's position, health, state and target.</summary>
        public ActorInfo GetActor(Id actor) => yomp_arena_get_actor(this, actor);

        /// <summary>All actors.</summary>
        public Id[] Actors() => yomp_arena_actors(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Actors(Span<Id> into) => yomp_arena_actors(this, into);

        /// <summary>The actors within a radius.</summary>
        public Id[] ActorsNear(Vec2 center, double radius) =>
            yomp_arena_actors_near(this, center, radius);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int ActorsNear(Vec2 center, double radius, Span<Id> into) =>
            yomp_arena_actors_near(this, center, radius, into);

        /// <summary>What happened in the last step.</summary>
        public ArenaEvent[] Events() => yomp_arena_events(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Events(Span<ArenaEvent> into) => yomp_arena_events(this, into);

        /// <summary>Traces one agent from now on, or none for <see cref="Id.None"/>.</summary>
        public void SetTraced(Id agent) => yomp_arena_set_traced(this, agent);

        /// <summary>The nodes of the traced agent's last turn, children before their
        /// parents.</summary>
        public TracedNode[] Trace() => yomp_arena_trace(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Trace(Span<TracedNode> into) => yomp_arena_trace(this, into);

        /// <summary>Its work, memory and time.</summary>
        public ArenaInfo GetInfo() => yomp_arena_get_info(this);

        /// <summary>Draws each actor, and each agent's cone, patrol and state.</summary>
        public void Draw(Draw draw) => yomp_arena_draw(this, draw);

        internal override void OnRestored(List<YompObject> others)
        {
            KeepAll<Brain>(others, brain => brain.Steers);
            brains.Clear();
        }

        // For the calls that may reach the driver or the sight.
        private Call OpenWithRigs()
        {
            var call = Call.Open();
            try
            {
                driverRig?.Lend(call);
                sightRig?.Lend(call);
                return call;
            }
            catch
            {
                call.Dispose();
                throw;
            }
        }
    }

    public sealed partial class ArenaDef
    {
        /// <summary>Makes agents move as units of a crowd, and a world block their sight. An
        /// actor's body is its unit's id. A null leaves that part as it is. Returns this
        /// def.</summary>
        public ArenaDef Harness(Crowd? crowd, World? world)
        {
            if (crowd != null) Driver = new Driver(crowd);
            if (world != null) Sight = new Sight(world);
            return this;
        }

        /// <summary>Makes agents move by pilots, and a course block their sight. An actor's body is
        /// 1 + its character's number. Returns this def.</summary>
        public ArenaDef Harness(Rig rig)
        {
            Driver = new Driver(Call.Given(rig, nameof(rig)));
            Sight = new Sight(rig);
            return this;
        }
    }
}
