// The scenes of tests/bindings/reference.c, which must give the same hashes.
static class Reference
{
    static double hash;

    public static void PlayAll()
    {
        PlayCrowd();
        PlayBrainsAndDraw();
        PlayPlatformAndSnapshots();
        PlayTeams();
        PlayPhysics();
    }

    static void Mix(double value) => hash = (hash * 65599 + Math.Floor(Math.Abs(value) * 1073741824)) % 2147483647;

    static void Mix(Vec2 point)
    {
        Mix(point.X);
        Mix(point.Y);
    }

    static void Report(string scene)
    {
        Console.WriteLine($"{scene} {(long)hash}");
        hash = 0;
    }

    static void StepCrowd(Crowd crowd)
    {
        crowd.Step(Dt);
        foreach (Vec2 position in crowd.Positions()) Mix(position);
    }

    static void PlayCrowd()
    {
        using World world = MakeWorld();
        using var crowd = new Crowd(world);
        for (int y = 1; y <= 8; y++) crowd.Send(AddUnit(world, crowd, 2, y), (18, 5));
        for (int frame = 0; frame < 300; frame++) StepCrowd(crowd);
        Report("crowd");
    }

    static bool Tally(Turn turn)
    {
        Mix(turn.Arguments[0]);
        return false;
    }

    static void PlayBrainsAndDraw()
    {
        using World world = MakeWorld();
        using var crowd = new Crowd(world);
        using var brain = new Brain(
            "reactive_selector\n  tally 7\n  chase\n", Leaf.Condition("tally", Tally, leastArguments: 1));
        using var arena = new Arena(new ArenaDef(1).Harness(crowd, world));
        arena.AddActor(new ActorDef(1) { Position = (2, 5), Body = (ulong)AddUnit(world, crowd, 2, 5), Brain = brain });
        arena.AddActor(new ActorDef(1) { Position = (8, 7), Faction = 1 });
        for (int frame = 0; frame < 60; frame++)
        {
            StepCrowd(crowd);
            arena.Step(Dt);
        }
        Report("brains");

        world.Draw(new Mixer());
        crowd.Draw(new Mixer());
        arena.Draw(new Mixer());
        Report("draw");
    }

    static Crew MakeCrew(Atlas atlas, Vec2 goal)
    {
        var crew = new Crew(atlas);
        crew.Send(crew.AddPilot(0), Errand.To(goal));
        return crew;
    }

    static void PlayStage(Stage stage, Crew? crew, Team? team, int frames)
    {
        for (int frame = 0; frame < frames; frame++)
        {
            Observation seen = stage.Observe();
            var keys = new Keys[seen.Characters.Length];
            foreach (Character character in seen.Characters) Mix(character.Motion.Position);
            crew?.Step(seen, keys);
            team?.Step(seen, keys);
            stage.Step(keys);
        }
    }

    static void PlayPlatformAndSnapshots()
    {
        using Course course = MakeCourse();
        AddPiece(course, PieceKind.Solid, 320, 256, 64, 64);
        using Stage stage = MakeStage(course, 48);
        using var atlas = new Atlas(course);
        using Crew crew = MakeCrew(atlas, (592, 288));
        using var history = new History();
        history.Add(course, stage, atlas, crew);
        PlayStage(stage, crew, null, 30);
        Id snapshot = history.Save();
        PlayStage(stage, crew, null, 170);
        Report("platform");

        history.Restore(history.Read(history.Write(snapshot)));
        PlayStage(stage, crew, null, 170);
        Report("snapshots");
    }

    static void PlayTeams()
    {
        using Course course = MakePuzzle();
        using Stage stage = MakeStage(course, 48, 96);
        using var atlas = new Atlas(course);
        using var team = new Team(course);
        team.AddMember(atlas, 0);
        team.AddMember(atlas, 1);
        PlayStage(stage, null, team, 400);
        That(stage.GetInfo().Won);
        Report("teams");
    }

    static void PlayPhysics()
    {
        using Course course = MakeCourse();
        AddPiece(course, PieceKind.Oneway, 520, 228, 240, 8);
        using var atlas = new Atlas(course, new AtlasDef(course) { Physics = new HopperPhysics() });
        using Crew crew = MakeCrew(atlas, (560, 224));

        var player = new Hopper(48, 288, 0, 0);
        var seen = new Observation(characters: 1);
        for (; seen.Frame < 240; seen.Frame++)
        {
            var keys = new Keys[1];
            seen.Characters[0] = new Character { Size = (24, 40), Motion = player.Motion };
            crew.Step(seen, keys);
            player.Hop(keys[0]);
            Mix(new Vec2(player.X, player.Y));
        }
        Equal(224, player.Y);
        Report("physics");
    }

    sealed class Mixer : Draw
    {
        public override void Line(ReadOnlySpan<Vec2> points, Rgba color)
        {
            foreach (Vec2 point in points) Mix(point);
            Mix(color.Bits / 65536.0);
        }

        public override void Polygon(ReadOnlySpan<Vec2> points, Rgba color) => Line(points, color);

        public override void Circle(Vec2 center, double radius, Rgba color)
        {
            Mix(radius);
            Line([center], color);
        }

        public override void Text(Vec2 center, string text, Rgba color) => Circle(center, text[0], color);
    }
}
