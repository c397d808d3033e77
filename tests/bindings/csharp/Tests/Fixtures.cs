static class Fixtures
{
    public const double Dt = 1 / 60.0;

    public static string Example(string name) =>
        Path.Combine(Environment.GetEnvironmentVariable("YOMP_SOURCE_DIR")!, "examples/levels", name);

    // A field of 20 x 10, with a wall in the middle.
    public static World MakeWorld(Allocator? allocator = null)
    {
        var world = new World(new WorldDef { Size = (20, 10), Allocator = allocator });
        world.AddShape(new ShapeDef { Center = (10, 5), Size = (1, 6) });
        return world;
    }

    public static PathDef Across(World? world) => new(world) { From = (2, 5), To = (18, 5) };

    public static Id AddUnit(World world, Crowd crowd, double x, double y) =>
        crowd.AddUnit(new UnitDef(world) { Position = (x, y) });

    // A room of 640 x 320, with its floor at 288.
    public static Course MakeCourse(Allocator? allocator = null)
    {
        var course = new Course(new CourseDef { Size = (640, 320), Scale = 32, Allocator = allocator });
        AddPiece(course, PieceKind.Solid, 320, 304, 640, 32);
        return course;
    }

    public static Id AddPiece(Course course, PieceKind kind, double x, double y, double width, double height) =>
        course.AddPiece(new PieceDef(course) { Kind = kind, Center = (x, y), Size = (width, height) });

    // A door with a plate on each side, and a goal beyond it.
    public static Course MakePuzzle()
    {
        Course course = MakeCourse();
        Id door = AddPiece(course, PieceKind.Door, 320, 144, 32, 288);
        for (int x = 160; x <= 480; x += 320) course.Wire(AddPiece(course, PieceKind.Plate, x, 284, 32, 8), door);
        AddPiece(course, PieceKind.Goal, 592, 264, 64, 48);
        return course;
    }

    public static Stage MakeStage(Course course, params double[] places)
    {
        var stage = new Stage(course);
        foreach (double x in places) stage.AddCharacter(new CharacterDef { Position = (x, 288) });
        return stage;
    }

    public static Graph MakeTriangle() => new(new GraphDef
    {
        Positions = [(0, 0), (1, 0), (1, 1)],
        Edges =
        [
            new() { From = 0, To = 1, Cost = 1 },
            new() { From = 1, To = 2, Cost = 1 },
            new() { From = 0, To = 2, Cost = 1.5, ConditionCount = 1 },
        ],
        Conditions = [7],
    });

    // An arena with one agent, whose whole brain is the leaf, which must be called "act".
    public static (Arena Arena, Brain Brain, Id Agent) MakeAgent(Leaf leaf, Allocator? allocator = null)
    {
        var brain = new Brain(new BrainDef { Text = "act", Leaves = [leaf], Allocator = allocator });
        var arena = new Arena(new ArenaDef(1) { Allocator = allocator });
        return (arena, brain, arena.AddActor(new ActorDef(1) { Brain = brain }));
    }

    public static int ShapesIn(Action<Draw> draw)
    {
        int count = 0;
        draw(new Sketch(() => count++));
        return count;
    }
}

sealed class Sketch(Action onShape) : Draw
{
    public override void Line(ReadOnlySpan<Vec2> points, Rgba color) => onShape();
    public override void Polygon(ReadOnlySpan<Vec2> points, Rgba color) => onShape();
    public override void Circle(Vec2 center, double radius, Rgba color) => onShape();
    public override void Text(Vec2 center, string text, Rgba color) => onShape();
}

// A body that knows the floor, and a shelf at 224 from x = 400 on.
record struct Hopper(double X, double Y, double Vx, double Vy)
{
    public static BodyDef Figures => new(32) { JumpSpeed = 615, AirJumps = 0 };

    public readonly bool IsGrounded => Vy == 0 && (Y == 288 || (Y == 224 && X > 388));

    public readonly Motion Motion =>
        new() { Position = (X, Y), Velocity = (Vx, Vy), Footing = IsGrounded ? Footing.Ground : Footing.Air };

    public static Hopper At(Motion at) => new(at.Position.X, at.Position.Y, at.Velocity.X, at.Velocity.Y);

    public void Hop(Keys keys)
    {
        Vx = ((keys & Keys.Right) != 0 ? 240 : 0) - ((keys & Keys.Left) != 0 ? 240 : 0);
        Vy = (keys & Keys.Jump) != 0 && IsGrounded ? -615 : Vy + 30;
        X = Math.Clamp(X + Vx / 60, 12, 628);
        double ground = Y <= 224 && X > 388 ? 224 : 288;
        Y = Math.Min(Y + Vy / 60, ground);
        if (Y == ground) Vy = 0;
    }
}

class HopperPhysics() : BodyPhysics<Hopper>(Hopper.Figures, identity: 0)
{
    public Action? OnStep;

    public override void Place(ref Hopper state, in Motion motion, ReadOnlySpan<Mechanism> mechanisms) =>
        state = Hopper.At(motion);

    public override void Step(ref Hopper state, Keys keys, ReadOnlySpan<Mechanism> mechanisms)
    {
        OnStep?.Invoke();
        state.Hop(keys);
    }

    public override Motion Read(in Hopper state) => state.Motion;
}
