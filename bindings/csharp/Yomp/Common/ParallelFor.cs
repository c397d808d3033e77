using System;
using System.Threading.Tasks;
using AOT;

namespace Yomp
{
    /// <summary>Shares a step's work among threads of the pool. It changes no result.</summary>
    /// <remarks>The pool allocates a little for each step.</remarks>
    public sealed unsafe class ParallelFor
    {
        private static readonly IntPtr Run = Context.Export<yomp_parallel_for_run>(OnRun);

        private readonly int threads;

        /// <summary>Uses at most that many threads, the caller's included.</summary>
        public ParallelFor(int threads) => this.threads = threads > 0
            ? threads
            : throw new ArgumentOutOfRangeException(nameof(threads), threads, "Give at least 1.");

        internal yomp_parallel_for ToRaw(Call _) =>
            new yomp_parallel_for { run = Run, context = (void*)threads };

        [MonoPInvokeCallback(typeof(yomp_parallel_for_run))]
        private static Status OnRun(void* context, IntPtr task, void* taskContext, int count)
        {
            try { Share(Math.Min((int)context, count), task, (IntPtr)taskContext, count); }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }

        private static void Share(int parts, IntPtr task, IntPtr taskContext, long count) =>
            Parallel.For(0, parts, part => ((delegate* unmanaged[Cdecl]<IntPtr, int, int, void>)task)(
                taskContext, (int)(count * part / parts), (int)(count * (part + 1) / parts)));
    }
}
