using System;

namespace Yomp
{
    /// <summary>A call that Yomp refused. Its object is as it was before.</summary>
    public sealed class YompException : Exception
    {
        internal YompException(Status status, string cause, string remedy)
            : base(remedy.Length == 0 ? cause : $"{cause}: {remedy}")
        {
            Status = status;
            Cause = cause;
            Remedy = remedy;
        }

        /// <summary>The kind of failure.</summary>
        public Status Status { get; }

        /// <summary>What was wrong.</summary>
        public string Cause { get; }

        /// <summary>What to do about it.</summary>
        public string Remedy { get; }
    }

    /// <summary>The native library is missing, is of another version, or gives wrong answers.</summary>
    public sealed class YompLoadException : Exception
    {
        internal YompLoadException(string message, Exception? cause = null) : base(message, cause)
        {
        }
    }
}
