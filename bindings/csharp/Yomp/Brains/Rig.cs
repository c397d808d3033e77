using System;
using System.Runtime.InteropServices;

namespace Yomp
{
    /// <summary>Joins a side-view arena to its pilots, their course and each frame's
    /// observation.</summary>
    public sealed unsafe class Rig : YompObject
    {
        private Id[] pilots = Array.Empty<Id>();
        private Crew?[] crews = Array.Empty<Crew?>();
        private Observation observation = new Observation();
        private readonly Action takeBack;

        /// <summary>With a pack, enemies learn from blows, wander and teleport. Step that before
        /// the arena.</summary>
        public Rig(Course course, Pack? pack = null)
            : base(Make(course, pack)) => takeBack = TakeBack;

        /// <summary>What the arena sees. Fill or replace it before each step.</summary>
        public Observation Observation
        {
            get => observation;
            set => observation = Call.Given(value, nameof(value));
        }

        private yomp_rig* Raw => (yomp_rig*)Handle.Pointer;

        /// <summary>Says who pilots a character. With a null crew nobody does, as for the
        /// player.</summary>
        public void SetPilot(int character, Crew? crew, Id pilot)
        {
            if (character < 0) throw new ArgumentOutOfRangeException(nameof(character));
            using var call = Call.Open();
            call.Host(this);
            call.Write(crew);
            if (character >= pilots.Length)
            {
                Array.Resize(ref pilots, checked(character + 1));
                Array.Resize(ref crews, pilots.Length);
            }
            if (crew != null) Custody.AddUse(Handle, crew.Handle, writes: true);
            if (crews[character] is Crew old) StopNeeding(old);
            crews[character] = crew;
            pilots[character] = crew == null ? Id.None : pilot;
        }

        /// <summary>C sees the pilots and the observation until the call ends.</summary>
        internal void Lend(Call call)
        {
            call.Host(this);
            if (Raw->observation != null) return;
            call.WhenDone(takeBack);
            Raw->observation = call.Place(Observation.ToRaw(call));
            Raw->pilots = call.Lend(pilots, out Raw->pilotCount);
            Raw->crews = call.Reserve<IntPtr>(crews.Length);
            for (int i = 0; i < crews.Length; i++) Raw->crews[i] = crews[i]?.Handle.Pointer ?? IntPtr.Zero;
        }

        private static Handle Make(Course course, Pack? pack)
        {
            using var call = Call.Open();
            var raw = new yomp_rig
            {
                structSize = sizeof(yomp_rig),
                course = call.Read(Call.Given(course, nameof(course))),
                pack = call.Write(pack),
            };
            call.Bequeath(course, writes: false);
            call.Bequeath(pack, writes: true);
            IntPtr block = Marshal.AllocHGlobal(sizeof(yomp_rig));
            *(yomp_rig*)block = raw;
            return call.Adopt(block, Marshal.FreeHGlobal);
        }

        private void TakeBack() =>
            *Raw = new yomp_rig { structSize = Raw->structSize, course = Raw->course, pack = Raw->pack };
    }
}
