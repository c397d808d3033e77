using System;
using AOT;

namespace Yomp
{
    /// <summary>Reports on a body. The report starts as the last one, with no facing.</summary>
    public delegate void BodyLocator(ulong body, ref Whereabouts report);

    /// <summary>Where a body should flee to, going about that distance at most. It starts as where
    /// it is.</summary>
    public delegate void RefugeFinder(ulong body, Vec2 threat, double distance, ref Vec2 to);

    /// <summary>How agents get about, for a game with its own movement. Each part is optional, and
    /// is called only for actors with a body. For Yomp's own, see <see
    /// cref="ArenaDef.Harness(Crowd, World)"/>.</summary>
    public sealed unsafe class Driver
    {
        private static readonly yomp_driver Callbacks = new yomp_driver
        {
            go = Context.Export<yomp_driver_go>(OnGo),
            stop = Context.Export<yomp_driver_stop>(OnStop),
            locate = Context.Export<yomp_driver_locate>(OnLocate),
            hurry = Context.Export<yomp_driver_hurry>(OnHurry),
            wander = Context.Export<yomp_driver_wander>(OnWander),
            struck = Context.Export<yomp_driver_struck>(OnStruck),
            refuge = Context.Export<yomp_driver_refuge>(OnRefuge),
        };

        private readonly YompObject? harnessed;

        /// <summary>A driver that does nothing yet. Set its parts before the arena is
        /// made.</summary>
        public Driver()
        {
        }

        internal Driver(YompObject harnessed) => this.harnessed = harnessed;

        /// <summary>Sends a body to a point.</summary>
        public Action<ulong, Vec2>? Go { get; set; }

        /// <summary>Stops a body.</summary>
        public Action<ulong>? Stop { get; set; }

        /// <summary>Without it, report with <see cref="Arena.Place"/>.</summary>
        public BodyLocator? Locate { get; set; }

        /// <summary>Follows a <see cref="Go"/> to chase or flee: any quicker way there is
        /// welcome.</summary>
        public Action<ulong, Vec2>? Hurry { get; set; }

        /// <summary>Lets a body roam until the next stop, and returns whether it does.</summary>
        public Func<ulong, bool>? Wander { get; set; }

        /// <summary>Tells that a blow has hit a body.</summary>
        public Action<ulong>? Struck { get; set; }

        /// <summary>Without it, a body flees straight away from the threat.</summary>
        public RefugeFinder? Refuge { get; set; }

        internal Rig? Rig => harnessed as Rig;

        internal yomp_driver ToRaw(Call call) =>
            harnessed != null ? Harness.Of(harnessed, call).driver : new yomp_driver
        {
            go = Go == null ? default : Callbacks.go,
            stop = Stop == null ? default : Callbacks.stop,
            locate = Locate == null ? default : Callbacks.locate,
            hurry = Hurry == null ? default : Callbacks.hurry,
            wander = Wander == null ? default : Callbacks.wander,
            struck = Struck == null ? default : Callbacks.struck,
            refuge = Refuge == null ? default : Callbacks.refuge,
            context = call.ContextFor(this),
        };

        [MonoPInvokeCallback(typeof(yomp_driver_go))]
        private static Status OnGo(void* context, ulong body, Vec2 to)
        {
            try { Context.Find<Driver>(context)?.Go?.Invoke(body, to); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_driver_stop))]
        private static Status OnStop(void* context, ulong body)
        {
            try { Context.Find<Driver>(context)?.Stop?.Invoke(body); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_driver_locate))]
        private static Status OnLocate(void* context, ulong body, Whereabouts* report)
        {
            try { Context.Find<Driver>(context)?.Locate?.Invoke(body, ref *report); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_driver_hurry))]
        private static Status OnHurry(void* context, ulong body, Vec2 to)
        {
            try { Context.Find<Driver>(context)?.Hurry?.Invoke(body, to); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_driver_wander))]
        private static Status OnWander(void* context, ulong body, byte* wanders)
        {
            try { *(bool*)wanders = Context.Find<Driver>(context)?.Wander?.Invoke(body) ?? false; }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_driver_struck))]
        private static Status OnStruck(void* context, ulong body)
        {
            try { Context.Find<Driver>(context)?.Struck?.Invoke(body); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        [MonoPInvokeCallback(typeof(yomp_driver_refuge))]
        private static Status OnRefuge(void* context, ulong body, Vec2 threat, double distance, Vec2* to)
        {
            try { Context.Find<Driver>(context)?.Refuge?.Invoke(body, threat, distance, ref *to); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }
    }
}
