using System;
using System.Collections.Generic;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>Gives pilots the habits of enemies: wariness, wandering and teleports. Each frame,
    /// step it, grant its teleports, and then step the crews.</summary>
    public sealed class Pack : YompObject
    {
        private readonly Dictionary<int, Crew> crews = new Dictionary<int, Crew>();

        /// <summary>A pack with no enemies.</summary>
        public Pack(PackDef? def = null) : base(yomp_pack_create(def))
        {
        }

        /// <summary>Makes a pilot's character an enemy, which the other calls know by its number.
        /// Remove it before its pilot.</summary>
        public void AddEnemy(Crew crew, Id pilot, EnemyDef? def = null)
        {
            using var call = Call.Open();
            call.Host(this);
            call.Host(Call.Given(crew, nameof(crew)));
            yomp_pack_add_enemy(this, crew, pilot, def);
            Custody.AddUse(Handle, crew.Handle, writes: true);
            if (crew.TryGetCharacter(pilot, out int character)) crews[character] = crew;
        }

        /// <summary>Its pilot forgets its wariness, and keeps its last errand.</summary>
        public void RemoveEnemy(int character)
        {
            using var call = Call.Open();
            call.Host(this);
            yomp_pack_remove_enemy(this, character);
            if (crews.Remove(character, out Crew? crew)) StopNeeding(crew);
        }

        /// <summary>Tells of a hit. Its crew is told too.</summary>
        public void ReportHit(int character) => yomp_pack_report_hit(this, character);

        /// <summary>While it wanders, the pack gives its pilot errands.</summary>
        public void SetWandering(int character, bool wanders) =>
            yomp_pack_set_wandering(this, character, wanders);

        /// <summary>Lets it teleport, or not.</summary>
        public void SetTeleports(int character, bool teleports) =>
            yomp_pack_set_teleports(this, character, teleports);

        /// <summary>Says that it is in a hurry to get to a point, so that it may
        /// teleport.</summary>
        public void Hurry(int character, Vec2 to) => yomp_pack_hurry(this, character, to);

        /// <summary>One frame.</summary>
        public void Step(Observation observation) => yomp_pack_step(this, observation);

        /// <summary>The last step's requests. To grant one, put the body there at rest before the
        /// next.</summary>
        public Teleport[] Teleports() => yomp_pack_teleports(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Teleports(Span<Teleport> into) => yomp_pack_teleports(this, into);

        /// <summary>What an enemy is doing.</summary>
        public EnemyInfo GetEnemy(int character) => yomp_pack_get_enemy(this, character);

        internal override void OnRestored(List<YompObject> others)
        {
            KeepAll<Crew>(others, _ => true);
            crews.Clear();
        }
    }
}
