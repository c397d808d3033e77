using System;

namespace Yomp
{
    /// <summary>Checks a game's tile arrays, since C cannot see where they end.</summary>
    internal static unsafe class TileArray
    {
        /// <summary>An array of [rows, columns] gives the sizes that were left at 0.</summary>
        internal static void* Lend(
            Call call, Array? tiles, ref int columns, ref int rows, ref int tileBytes, int rowStride)
        {
            if (tiles == null) return null;
            tileBytes = Type.GetTypeCode(tiles.GetType().GetElementType()) switch
            {
                TypeCode.Byte or TypeCode.SByte => 1,
                TypeCode.UInt16 or TypeCode.Int16 => 2,
                TypeCode.UInt32 or TypeCode.Int32 => 4,
                _ => throw new ArgumentException(
                    $"Tiles must hold integers of 1, 2 or 4 bytes, but is a {tiles.GetType().Name}."),
            };
            if (tiles.Rank == 2 && rows == 0) rows = tiles.GetLength(0);
            if (tiles.Rank == 2 && columns == 0) columns = tiles.GetLength(1);
            if (columns < 0 || rows < 0 || rowStride < 0)
                throw new ArgumentException("Columns, Rows and RowStride cannot be negative.");
            if (tiles.Rank == 2 && rowStride == 0 && columns != tiles.GetLength(1))
            {
                throw new ArgumentException(
                    $"Columns is {columns}, but Tiles, read as [row, column], has {tiles.GetLength(1)}.");
            }

            double rowBytes = (double)columns * tileBytes;
            double needed = (rows - 1.0) * (rowStride == 0 ? rowBytes : rowStride) + rowBytes;
            if (needed > (double)tiles.Length * tileBytes)
                throw new ArgumentException($"Tiles has {tiles.Length} items: too few for {columns} x {rows}.");
            return call.Pin(tiles);
        }

        /// <summary>An array with an item for each cell.</summary>
        internal static void* LendCells(Call call, Array? cells, int columns, int rows, string name)
        {
            if (cells == null) return null;
            if (columns >= 0 && rows >= 0 && cells.Length >= (long)columns * rows) return call.Pin(cells);
            throw new ArgumentException($"{name} has {cells.Length} items: too few for {columns} x {rows}.");
        }
    }
}
