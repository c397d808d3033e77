// What bench/bindings/crowd.c does.
using System.Diagnostics;
using Yomp;

const int Columns = 25, Rows = 40, WarmFrames = 30, Frames = 600;

using var world = new World(100, 50);
using var crowd = new Crowd(world);
for (int i = 0; i < Columns * Rows; i++)
    crowd.Send(crowd.AddUnit(new UnitDef(world) { Position = (5 + i % Columns, 5 + i / Columns) }), (90, 25));

var positions = new Vec2[Columns * Rows];
TimeSpan start = default;
for (int frame = -WarmFrames; frame < Frames; frame++)
{
    if (frame == 0) start = Process.GetCurrentProcess().TotalProcessorTime;
    crowd.Step(1 / 60.0);
    crowd.Positions(positions);
}
double milliseconds = (Process.GetCurrentProcess().TotalProcessorTime - start).TotalMilliseconds / Frames;
Console.WriteLine(FormattableString.Invariant($"{milliseconds:F6} {positions[0].X:F6}"));
