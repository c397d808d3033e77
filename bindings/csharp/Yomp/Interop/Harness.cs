using System;

namespace Yomp
{
    /// <summary>Gets C's own driver or sight for a crowd, a world or a rig, which the arena then
    /// needs.</summary>
    internal static unsafe class Harness
    {
        internal static yomp_arena_def Of(YompObject target, Call call)
        {
            yomp_arena_def def = new ArenaDef(1).Raw;
            call.Check(target switch
            {
                Crowd => Native.yomp_harness_top_down(&def, call.Write(target), IntPtr.Zero, call.Error),
                World => Native.yomp_harness_top_down(&def, IntPtr.Zero, call.Read(target), call.Error),
                _ => Native.yomp_harness_side_view(&def, (yomp_rig*)call.Write(target), call.Error),
            });
            call.Bequeath(target, writes: !(target is World));
            return def;
        }
    }
}
