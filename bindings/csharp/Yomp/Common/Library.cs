using System;
using System.Runtime.InteropServices;

namespace Yomp
{
    /// <summary>The native library.</summary>
    public static unsafe class Library
    {
        private const string Replace =
            "Use the binary that came with this package, and remove other copies from the search path.";

        private static readonly object Gate = new object();
        private static volatile bool isLoaded, hasLevelReaders;
        private static bool isChecking;

        /// <summary>The version of the binary.</summary>
        public static string Version => Checked.yomp_version();

        /// <summary>Whether this processor and binary can use those instructions.</summary>
        public static bool HasVectors(Vectors vectors) => Checked.yomp_has_vectors(vectors);

        /// <summary>Loads and checks the binary. Any other call does so too; use this to fail early.</summary>
        /// <exception cref="YompLoadException">It is missing, of another version, or faulty.</exception>
        public static void Load()
        {
            if (isLoaded) return;
            lock (Gate)
            {
                if (isLoaded || isChecking) return;
                isChecking = true;
                try
                {
                    CheckAbi();
                    CheckBehaviour();
                    isLoaded = true;
                }
                finally
                {
                    isChecking = false;
                }
            }
        }

        internal static void LoadLevelReaders()
        {
            if (hasLevelReaders) return;
            Load();
            try
            {
                yomp_level_def def;
                Native.yomp_level_def_init(&def, (nuint)sizeof(yomp_level_def));
                hasLevelReaders = true;
            }
            catch (Exception cause) when (IsLoadFailure(cause))
            {
                throw Missing("yomp_level", "It needs expat, jansson, zlib and zstd. ", cause);
            }
        }

        private static bool IsLoadFailure(Exception cause) =>
            cause is DllNotFoundException or BadImageFormatException or EntryPointNotFoundException;

        private static YompLoadException Missing(string name, string hint, Exception cause) =>
            new YompLoadException(
                $"The native library \"{name}\" cannot be loaded on {RuntimeInformation.OSDescription}, "
                + $"{RuntimeInformation.ProcessArchitecture}. {hint}Build Yomp for this platform and "
                + "add it to the package, as \"Native platforms\" in docs/csharp.md shows.",
                cause);

        private static void CheckAbi()
        {
            int abi;
            try
            {
                abi = Native.yomp_abi_version();
            }
            catch (Exception cause) when (IsLoadFailure(cause))
            {
                throw Missing("yomp", "", cause);
            }
            if (abi == Constants.AbiVersion) return;
            throw new YompLoadException(
                $"Yomp's native library has ABI version {abi}, but this package needs "
                + $"{Constants.AbiVersion}. {Replace}");
        }

        private static void CheckBehaviour()
        {
            string? fault;
            Exception? cause = null;
            try
            {
                fault = FindFault();
            }
            catch (Exception thrown) when (thrown is YompException or FormatException || IsLoadFailure(thrown))
            {
                (fault, cause) = (thrown.Message, thrown);
            }
            if (fault == null) return;
            throw new YompLoadException(
                $"Yomp's native library failed its self-check ({fault}). {Replace}", cause);
        }

        // Structs go both ways, by value and by pointer, and the answer is exact: two legs of 5.
        private static string? FindFault()
        {
            if (new Version(Version) < new Version(Constants.Version))
                return $"it is version {Version}, which is older than this package's {Constants.Version}";
            using var world = new World(8, 8);
            world.AddShape(new ShapeDef { Points = new Vec2[] { (2, 0), (6, 0), (4, 5) } });
            using var query = new Query(world);
            double cost = query.Find(new PathDef(world) { From = (1, 1), To = (7, 1), Radius = 0 }).Cost;
            return Math.Abs(cost - 10) < 1e-3 ? null : $"a path that costs 10 came out as {cost}";
        }
    }

    internal static partial class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Core = "__Internal", Level = "__Internal";
#else
        private const string Core = "yomp", Level = "yomp_level";
#endif
    }
}
