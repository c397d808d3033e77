using System.Text;

namespace Yomp
{
    /// <summary>Reads C's texts. States and reasons recur, so those seen lately are reused.</summary>
    internal static unsafe class Utf8
    {
        private const int Ways = 4, LongestKept = 256;

        private static readonly string?[] Recent = new string?[256 * Ways];

        internal static string? ReadOrNull(byte* text) => text == null ? null : Read(text);

        internal static string Read(byte* text)
        {
            if (text == null || text[0] == 0) return "";
            int length = 0;
            uint hash = 2166136261;
            for (; text[length] != 0; length++) hash = unchecked((hash ^ text[length]) * 16777619);
            if (length > LongestKept) return Encoding.UTF8.GetString(text, length);

            int first = (int)(hash >> 24) * Ways;
            for (int i = first; i < first + Ways; i++)
            {
                if (Recent[i] is string known && IsAsciiOf(known, text, length)) return known;
            }
            string read = Encoding.UTF8.GetString(text, length);
            for (int i = first + Ways - 1; i > first; i--) Recent[i] = Recent[i - 1];
            return Recent[first] = read;
        }

        private static bool IsAsciiOf(string known, byte* text, int length)
        {
            if (known.Length != length) return false;
            for (int i = 0; i < length; i++)
            {
                if (text[i] >= 128 || known[i] != text[i]) return false;
            }
            return true;
        }
    }
}
