using UnityEngine;

namespace Yomp
{
    /// <summary>Takes a character across a <see cref="YompCourse"/>. Its transform is at its feet.</summary>
    public sealed class YompPilot : MonoBehaviour
    {
        [Tooltip("Yomp's own body moves it. Turn this off to pass Decide()'s keys to your controller.")]
        public bool movesItself = true;

        [Tooltip("What it chases, if anything.")]
        public Transform? target;

        public Vector2 size = new Vector2(0.75f, 1.25f);
        public float runSpeed = 7.5f;
        public float jumpSpeed = 22.5f;
        public float gravity = 56.25f;
        public int airJumps = 1;

        private readonly Observation seen = new Observation(characters: 1);
        private readonly Keys[] keys = new Keys[1];
        private Errand? errand;
        private Stage? stage;
        private Crew? crew;
        private Id pilot;

        public PilotState State => crew?.GetPilot(pilot).State ?? PilotState.Idle;

        private Errand Errand => errand ??= new Errand();

        /// <summary>Sends it to stand at a point, or on what is under that.</summary>
        public void Send(Vector2 to) => (Errand.Kind, Errand.Point) = (ErrandKind.Point, to.ToVec2());

        public void Halt() => Errand.Kind = ErrandKind.Wait;

        /// <summary>The keys to hold. Call it once in each FixedUpdate of your own controller.</summary>
        public Keys Decide(Vector2 velocity, Footing footing, int airJumpsLeft)
        {
            var motion = new Motion
            {
                Position = transform.position.ToVec2(),
                Velocity = velocity.ToVec2(),
                Footing = footing,
                Keys = keys[0],
                AirJumps = airJumpsLeft,
            };
            seen.Characters[0] = new Character { Motion = motion, Size = size.ToVec2() };
            seen.Frame++;
            return Decide();
        }

        private Keys Decide()
        {
            if (crew == null)
            {
                YompCourse course = YompCourse.Of(this);
                crew = new Crew(course.AtlasFor((size, runSpeed, jumpSpeed, gravity, airJumps), BodyOn(course)));
                pilot = crew.AddPilot(0);
            }
            if (target != null) Send(target.position);
            crew.Send(pilot, Errand);
            crew.Step(seen, keys);
            return keys[0];
        }

        private BodyDef BodyOn(YompCourse course) => new BodyDef(course.scale)
        {
            Step = Time.fixedDeltaTime,
            Size = size.ToVec2(),
            RunSpeed = runSpeed,
            JumpSpeed = jumpSpeed,
            Gravity = gravity,
            AirJumps = airJumps,
        };

        private Stage Enter(YompCourse course)
        {
            var own = new Stage(course.Course);
            own.AddCharacter(
                new CharacterDef { Name = name, Position = transform.position.ToVec2(), Body = BodyOn(course) });
            own.Observe(seen);
            return own;
        }

        private void FixedUpdate()
        {
            if (!movesItself) return;
            stage ??= Enter(YompCourse.Of(this));
            Decide();
            stage.Step(keys);
            transform.MoveTo(stage.Observe(seen).Characters[0].Motion.Position);
        }

        private void OnDisable()
        {
            crew?.Dispose();
            stage?.Dispose();
            (crew, stage) = (null, null);
            seen.ClearState(0);
        }

        private void OnDrawGizmosSelected()
        {
            GizmoDraw.Frame(transform.position + new Vector3(0, size.y / 2, 0), size);
            crew?.Draw(GizmoDraw.Shared);
        }
    }
}
