static class ValueTests
{
    public static void AnErrorHasItsCauseAndRemedy()
    {
        YompException thrown = Throws<YompException>(() => new World(double.NaN, 1), "size");
        That(thrown.Status == Status.ErrorArgument && thrown.Remedy != "" && thrown.Message.Contains(thrown.Remedy));
        Refused(Status.ErrorStaleId, () => MakeWorld().RemoveShape((Id)12345));
        Refused(Status.ErrorArgument, () => MakeWorld().AddShape(new ShapeDef { Kind = (ShapeKind)99, Size = (1, 1) }));
        Refused(Status.ErrorMemory, () => MakeWorld(new Allocator { Limit = 64 }));
        Refused(Status.ErrorFormat, () => new Brain("no_such_word"));
        Refused(Status.ErrorFormat, () => Graph.Load([1, 2, 3]));
        Refused(Status.ErrorFile, () => Level.Load("no such file.tmx"));
        Equal("stale id", Status.ErrorStaleId.Name());
    }

    public static void NullsAndShortArraysAreRefusedBeforeCReadsThem()
    {
        using World world = MakeWorld();
        Throws<ArgumentNullException>(() => new Crowd(null!), "world");
        Throws<ArgumentNullException>(() => new Brain("wait 1", [null!]));
        Throws<ArgumentException>(() => new Brain("wait 1\0wait 2"), "U+0000");
        Throws<ArgumentException>(() => new BrainLine(0, "wait", 1, 2, 3, 4, 5));
        foreach (Array tiles in
            new Array[] { new byte[11], new int[11], new byte[4, 3], new double[12], new string[12] })
            Throws<ArgumentException>(
                () => world.AddTiles(new TilesDef(world) { Tiles = tiles, Columns = 4, Rows = 3 }));
        Throws<ArgumentException>(() => world.AddTiles(new TilesDef(world) { Tiles = new byte[3, 4], RowStride = 5 }));
        Throws<ArgumentException>(() => world.AddTiles(new TilesDef(world) { Tiles = new byte[3, 4], Rows = -1 }));
        Throws<ArgumentException>(
            () => world.AddTiles(new TilesDef(world) { Tiles = new byte[3, 4], Shapes = new Id[11] }));
        Throws<ArgumentException>(() => new Grid(new GridDef { Columns = 4, Rows = 3, Costs = new float[11] }));
        Throws<ArgumentException>(() => new Mesh(new MeshDef { Indices = [0, 1, 2], Walls = [true] }));

        using Course course = MakeCourse();
        Throws<ArgumentException>(
            () => new Crew(new Atlas(course)).Step(new Observation(2), new Keys[1]), "room for 1");
        Throws<ArgumentException>(() => new Team(course).Step(new Observation(2), new Keys[1]), "room for 1");
    }

    public static void AListFillsWhatFitsAndCountsTheRest()
    {
        using World world = MakeWorld();
        using var crowd = new Crowd(world);
        for (int y = 1; y <= 3; y++) crowd.Send(AddUnit(world, crowd, 2, y), (4, y));
        var positions = new Vec2[3];
        Equal(3, crowd.Positions(positions.AsSpan(0, 2)));
        That(positions is [{ Y: 1 }, { Y: 2 }, { Y: 0 }]);
        crowd.Step(Dt);
        var events = new CrowdEvent[1];
        Equal(3, crowd.Events(events));
        Equal(CrowdEventKind.PathReady, events[0].Kind);
        Refused(Status.ErrorArgument, () => MakeTriangle().Save(new byte[4]));
    }

    public static void WhatIsReadBackIsACopy()
    {
        using Course course = MakeCourse();
        Vec2[] ramp = [(100, 288), (200, 288), (200, 200)];
        Id piece =
            course.AddPiece(new PieceDef(course) { Name = "rampe à gauche 坂", Points = ramp, User = ulong.MaxValue });
        PieceDef copy = course.GetPiece(piece);
        course.RemovePiece(piece);
        copy = course.GetPiece(course.AddPiece(copy));
        That(copy.Name == "rampe à gauche 坂" && copy.User == ulong.MaxValue && copy.Owner == Constants.Anyone);
        That(copy.Points!.ToHashSet().SetEquals(ramp));

        using var scene = new Scene(new SceneDef { View = View.Side, Size = (100, 100) });
        scene.AddItem(
            new ItemDef(scene) { Kind = Class.Spawn, Center = (9, 9), Body = new BodyDef(1) { AirJumps = 4 } });
        scene.AddWarning(new string('w', 20000));
        Equal(4, scene.GetItem(0).Body!.AirJumps);
        Equal(20000, scene.Warnings().Single().Length);
    }
}
