// A siege in a console: raiders break into a keep, and the game mends its walls while it can.
// See docs/csharp.md for how to make a project for it.
using Yomp;

string[] map =
[
    "........................................",
    "......................####=====#####....",
    "......................#............#....",
    "......................=............#....",
    "......................=............#....",
    "......................#............#....",
    "......................####=====#####....",
    "........................................",
];
const double Dt = 1 / 60.0;
int columns = map[0].Length, rows = map.Length;
Vec2 treasure = (31, 4);

using var world = new World(columns, rows);
byte[] tiles = map.SelectMany(row => row).Select(tile => (byte)tile).ToArray();
var gates = new Id[tiles.Length];
world.AddTiles(new TilesDef(world) { Tiles = tiles, Columns = columns, Rows = rows, Value = '#' });
world.AddTiles(new TilesDef(world)
{
    Tiles = tiles,
    Columns = columns,
    Rows = rows,
    Value = '=',
    Kind = ShapeKind.Breakable,
    Hp = 60,
    Shapes = gates,
});

using var crowd = new Crowd(world);
const int Raiders = 12;
for (int i = 0; i < Raiders; i++)
    crowd.Send(crowd.AddUnit(new UnitDef(world) { Position = (1.5 + i % 3, 2.5 + i / 3) }), treasure);

int arrived = 0, repairs = 2;
for (int frame = 0; frame < 3600 && arrived < Raiders; frame++)
{
    crowd.Step(Dt);
    foreach (CrowdEvent happened in crowd.Events())
    {
        if (happened.Kind == CrowdEventKind.Arrived) arrived++;
        if (happened.Kind != CrowdEventKind.Destroyed) continue;
        bool isMended = repairs-- > 0;
        if (isMended) world.SetHp(happened.Shape, 60);
        Console.WriteLine($"{frame * Dt:0.0} s: a gate falls{(isMended ? ", and is mended" : "")}");
    }
    if (frame % 240 == 0) Show();
}
Show();
Console.WriteLine($"{arrived} of {Raiders} raiders reached the treasure");
return arrived == Raiders ? 0 : 1;

void Show()
{
    char[] screen = string.Concat(map).ToCharArray();
    for (int i = 0; i < screen.Length; i++)
    {
        if (gates[i] != Id.None && world.GetShape(gates[i]).Hp == 0) screen[i] = '.';
    }
    foreach ((double x, double y) in crowd.Positions()) screen[(int)y * columns + (int)x] = 'r';
    foreach (char[] line in screen.Chunk(columns)) Console.WriteLine(line);
    Console.WriteLine();
}
