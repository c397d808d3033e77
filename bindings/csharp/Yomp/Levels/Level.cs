using System;
using AOT;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>Reads Tiled maps, LDtk projects, Moving AI maps and baked levels.</summary>
    public static class Level
    {
        /// <summary>Reads a file. Look at the scene's warnings too.</summary>
        public static Scene Load(string path, LevelDef? def = null) =>
            new Scene(yomp_level_load(path, def));

        /// <summary>Reads a file's content. The files that it names come through the def, and never
        /// from the disk.</summary>
        public static Scene Load(string path, ReadOnlySpan<byte> bytes, LevelDef? def = null) =>
            new Scene(yomp_level_load_memory(path, bytes, def));
    }

    /// <summary>Gives a class to what a map does not mark with one of Yomp's.</summary>
    public sealed unsafe class LevelRule
    {
        private readonly Class kind;
        private readonly string selector;

        /// <summary>A selector is such as "layer:Walls" or "class:Crate and not prop:ghost". With a
        /// null kind, what it picks is left out.</summary>
        public LevelRule(Class? kind, string selector)
        {
            this.kind = kind ?? (Class)Constants.LevelIgnore;
            this.selector = Call.Given(selector, nameof(selector));
        }

        internal yomp_level_rule ToRaw(Call call) =>
            new yomp_level_rule { kind = kind, selector = call.Lend(selector) };
    }

    /// <summary>Where a game with packed assets keeps its files.</summary>
    public sealed unsafe class LevelFiles
    {
        private static readonly IntPtr Read = Context.Export<yomp_level_files_read>(OnRead);

        private readonly Func<string, byte[]?> read;

        /// <summary>The function gives a whole file by its path, or null if there is
        /// none.</summary>
        public LevelFiles(Func<string, byte[]?> read) => this.read = Call.Given(read, nameof(read));

        internal yomp_level_files ToRaw(Call call) =>
            new yomp_level_files { read = Read, context = call.ContextFor(this) };

        [MonoPInvokeCallback(typeof(yomp_level_files_read))]
        private static Status OnRead(void* context, byte* path, void** bytes, nuint* size)
        {
            try
            {
                byte[]? file = Context.Find<LevelFiles>(context)!.read(Utf8.Read(path));
                if (file == null) return Status.ErrorFile;
                *bytes = Call.Current.Pin(file);
                *size = (nuint)file.Length;
            }
            catch (Exception thrown) { return Call.Fail(thrown); }
            return Status.Ok;
        }
    }
}
