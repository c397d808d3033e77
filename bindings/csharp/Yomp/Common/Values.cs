using System;
using System.Globalization;
using System.Numerics;

namespace Yomp
{
    /// <summary>Names a thing inside an object, such as a shape or a unit. It is never reused.</summary>
    public enum Id : ulong
    {
        /// <summary>Names nothing.</summary>
        None = 0,
    }

    public partial struct Vec2 : IEquatable<Vec2>
    {
        /// <summary>A point or a vector. A tuple converts to one too.</summary>
        public Vec2(double x, double y) => (X, Y) = (x, y);

        /// <summary>The distance from 0, 0.</summary>
        public readonly double Length => Math.Sqrt(X * X + Y * Y);

        /// <summary>From a tuple.</summary>
        public static implicit operator Vec2((double X, double Y) pair) => new Vec2(pair.X, pair.Y);

        /// <summary>From floats, exactly.</summary>
        public static implicit operator Vec2(Vector2 vector) => new Vec2(vector.X, vector.Y);

        /// <summary>Rounds to floats.</summary>
        public static explicit operator Vector2(Vec2 a) => new Vector2((float)a.X, (float)a.Y);

        /// <summary>The sum.</summary>
        public static Vec2 operator +(Vec2 a, Vec2 b) => new Vec2(a.X + b.X, a.Y + b.Y);

        /// <summary>The difference.</summary>
        public static Vec2 operator -(Vec2 a, Vec2 b) => new Vec2(a.X - b.X, a.Y - b.Y);

        /// <summary>The opposite.</summary>
        public static Vec2 operator -(Vec2 a) => new Vec2(-a.X, -a.Y);

        /// <summary>Scales.</summary>
        public static Vec2 operator *(Vec2 a, double by) => new Vec2(a.X * by, a.Y * by);

        /// <summary>Scales.</summary>
        public static Vec2 operator *(double by, Vec2 a) => a * by;

        /// <summary>Scales down.</summary>
        public static Vec2 operator /(Vec2 a, double by) => new Vec2(a.X / by, a.Y / by);

        /// <summary>Whether they are exactly equal.</summary>
        public static bool operator ==(Vec2 a, Vec2 b) => a.X == b.X && a.Y == b.Y;

        /// <summary>Whether they differ at all.</summary>
        public static bool operator !=(Vec2 a, Vec2 b) => !(a == b);

        /// <summary>Gives X and Y.</summary>
        public readonly void Deconstruct(out double x, out double y) => (x, y) = (X, Y);

        /// <inheritdoc/>
        public readonly bool Equals(Vec2 other) => X.Equals(other.X) && Y.Equals(other.Y);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Vec2 other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => HashCode.Combine(X, Y);

        /// <inheritdoc/>
        public override readonly string ToString() =>
            string.Format(CultureInfo.InvariantCulture, "({0:0.###}, {1:0.###})", X, Y);
    }

    public partial struct Cell : IEquatable<Cell>
    {
        /// <summary>A cell of a grid.</summary>
        public Cell(int column, int row) => (Column, Row) = (column, row);

        /// <summary>Whether they are the same cell.</summary>
        public static bool operator ==(Cell a, Cell b) => a.Equals(b);

        /// <summary>Whether they are different cells.</summary>
        public static bool operator !=(Cell a, Cell b) => !a.Equals(b);

        /// <inheritdoc/>
        public readonly bool Equals(Cell other) => Column == other.Column && Row == other.Row;

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Cell other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => HashCode.Combine(Column, Row);

        /// <inheritdoc/>
        public override readonly string ToString() => $"({Column}, {Row})";
    }

    /// <summary>A colour to draw in.</summary>
    public readonly struct Rgba
    {
        /// <summary>From 0xRRGGBBAA.</summary>
        public Rgba(uint bits) => Bits = bits;

        /// <summary>0xRRGGBBAA.</summary>
        public uint Bits { get; }

        /// <summary>Red.</summary>
        public byte R => (byte)(Bits >> 24);

        /// <summary>Green.</summary>
        public byte G => (byte)(Bits >> 16);

        /// <summary>Blue.</summary>
        public byte B => (byte)(Bits >> 8);

        /// <summary>Opacity.</summary>
        public byte A => (byte)Bits;

        /// <summary>As in CSS: #rrggbbaa.</summary>
        public override string ToString() => $"#{Bits:x8}";
    }
}
