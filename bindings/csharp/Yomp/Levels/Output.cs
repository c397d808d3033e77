using System;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>Writes a file whole or not at all: a failure, a full disk or a crash leaves the old
    /// one.</summary>
    public sealed class Output : YompObject
    {
        /// <summary>Makes an empty draft beside the file. Disposing deletes it, unless it was
        /// committed.</summary>
        public Output(string path) : base(yomp_output_create(path))
        {
        }

        /// <summary>The draft's path. Open that to append, write, and close it.</summary>
        public string Draft => yomp_output_draft(this);

        /// <summary>All of it in one call.</summary>
        public static void WriteWhole(string path, ReadOnlySpan<byte> bytes) =>
            yomp_output_write_whole(path, bytes);

        /// <summary>Puts the draft in the file's place.</summary>
        public void Commit() => yomp_output_commit(this);
    }
}
