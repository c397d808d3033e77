static class TopDownTests
{
    static readonly byte[,] Maze = { { 0, 1, 0, 0 }, { 0, 1, 0, 0 }, { 0, 0, 0, 0 } };

    public static void AQueryBreaksThroughSlicesAndFollowsAField()
    {
        using var world = new World(20, 10);
        Id wall = world.AddShape(
            new ShapeDef { Kind = ShapeKind.Breakable, Center = (10, 5), Size = (1, 10), Hp = 50, User = 7 });
        using var query = new Query(world);
        world.Prepare(Across(world));
        PathResult path = query.Find(Across(world));
        Near(16 + 5, path.Cost);
        That(path.Breaches() is [{ User: 7 } breach] && breach.Shape == wall);

        query.Begin(Across(world));
        while ((path = query.Resume(1)).Outcome == Outcome.Searching) continue;
        Near(21, path.GetInfo().Cost);
        Near(21, query.PriceLine(Across(world), [(2, 5), (18, 5)]).Cost);
        That(query.WouldSeal(Across(world), new ShapeDef { Center = (5, 5), Size = (1, 10) }));
        Near(9, query.NearestFree((9.6, 5), 0.5)!.Value.X, 0.02);
        That(query.NearestFree((5, 5), 100) == null);

        using var field = new Field(world, Across(world));
        That(field.Update());
        world.SetHp(wall, 0);
        field.Refresh();
        Near(1, field.GetSample((2, 5)).Direction.X, 0.05);
        Near(16, query.FollowField(field, (2, 5)).Cost, 0.2);
        That(ShapesIn(field.Draw) > 100);
    }

    public static void AHelmSteersAlongAPatrol()
    {
        using World world = MakeWorld();
        using var crowd = new Crowd(world);
        using var helm = new Helm(crowd);
        Id unit = AddUnit(world, crowd, 2, 2);
        helm.Steer(unit, new Steering(helm, SteeringKind.Patrol) { Points = [(2, 8), (6, 8)] });
        for (int frame = 0; frame < 150; frame++)
        {
            helm.Step(Dt);
            crowd.Step(Dt);
        }
        Equal(1, helm.GetUnit(unit).Waypoint);
        Equal(unit, crowd.UnitsNear((3, 8), 2).Single());
    }

    public static void OneTileArrayServesEveryPlanner()
    {
        var trip = new PathDef((World?)null) { From = (0.5, 0.5), To = (2.5, 0.5), Radius = 0 };
        var shapes = new Id[12];
        using var world = new World(4, 3);
        world.AddTiles(new TilesDef(world) { Tiles = Maze, Shapes = shapes });
        That(shapes[1] != Id.None && shapes[1] == shapes[5] && shapes[0] == Id.None);
        double taut = 1 + 2 * Math.Sqrt(2.5);
        Near(taut, new Query(world).Find(trip).Cost);

        using var mesh = Mesh.FromTiles(new TilesDef(null) { Tiles = Maze }, new MeshBuildDef(null) { Radius = 0 });
        using var onMesh = new MeshQuery(mesh);
        PathResult path = onMesh.Find(trip);
        That(onMesh.CastRay(trip.From, trip.To).Hit && !onMesh.Locate((1.5, 0.5)).Found);
        Near(taut, path.Cost);
        Id link = mesh.AddLink(new MeshLinkDef { From = trip.From, To = trip.To, Cost = 1, Multiplier = 0 });
        Near(1, onMesh.Find(trip).Cost);
        Equal(link, onMesh.Hops().Single().Link);

        using var grid = new Grid(new GridDef { Tiles = Maze, Moves = Moves.Four, TileCosts = [2, Constants.Blocked] });
        using var onGrid = new GridQuery(grid);
        Near(12, onGrid.Find(trip).Cost);
        Near(2, onGrid.Find(trip, new GridSearchDef { Goals = [(3.5, 2.5), (0.5, 1.5)] }).Cost);
        Equal(1, onGrid.Goal);
        Equal(3, onGrid.Reach(trip, 4).Length);
        Equal(new Cell(2, 1), grid.CellAt(grid.Center(new Cell(2, 1))));

        using var square =
            new Mesh(new MeshDef { Vertices = [(0, 0), (2, 0), (2, 2), (0, 2)], Indices = [0, 1, 2, 0, 2, 3] });
        Near(4, square.GetInfo().Area);
    }

    public static void AGraphIsSearchedUnderConditionsAndSaved()
    {
        using Graph graph = Graph.Load(MakeTriangle().Save());
        using var query = new GraphQuery();
        That(query.Find(graph, new GraphSearchDef { From = 0, To = 2 }).Edges() is [0, 1]);
        That(query.Find(graph, new GraphSearchDef { From = 0, To = 2, Holding = [7] }).Edges() is [2]);
        That(query.RouteBy(SearchMethod.Dfs) == null);
        query.Find(graph, new GraphSearchDef { To = 2, Method = SearchMethod.Reverse });
        That(query.CostAt(1) == 1 && query.EdgesAt(1) is [1] && graph.EdgesFrom(0) is [0, 2]);
    }

    public static void ARestoreRewindsACrowdAndEndsPaths()
    {
        using World world = MakeWorld();
        using var crowd = new Crowd(world);
        using var query = new Query(world);
        crowd.FollowPath(AddUnit(world, crowd, 2, 5), query.Find(Across(world)));
        using var history = new History();
        history.Add(world, crowd, query);
        PathResult path = query.Find(Across(world));
        Id snapshot = history.Save();
        That(path.Cost > 16);
        crowd.Step(0.1);
        Vec2 later = crowd.Positions()[0];
        history.Restore(snapshot);
        Throws<InvalidOperationException>(() => path.Points());
        Equal(history.GetSnapshot(snapshot).Hash, history.GetSnapshot(history.Save()).Hash);
        crowd.Step(0.1);
        Equal(later, crowd.Positions()[0]);
    }

    public static void AGamesOwnDriverCarriesOutABrainBuiltInCode()
    {
        var orders = new List<(ulong, Vec2)>();
        using var brain = new Brain(new BrainDef
        {
            Lines = [new(0, "var", "pause", 0.5), new(0, "sequence"), new(1, "wait", "pause"), new(1, "chase")],
        });
        var driver = new Driver { Go = (body, to) => orders.Add((body, to)) };
        using var arena = new Arena(new ArenaDef(1) { Driver = driver });
        Id guard = arena.AddActor(new ActorDef(1) { Brain = brain, Body = 9 });
        Id prey = arena.AddActor(new ActorDef(1) { Position = (5, 0), Faction = 1 });
        arena.SetTraced(guard);
        for (int frame = 0; frame < 40; frame++) arena.Step(Dt);
        Equal((9UL, new Vec2(5, 0)), orders[0]);
        That(arena.Trace().Any(node => node.Name == "chase"));
        arena.Strike(new Blow { Center = (5, 0), Radius = 1, Damage = 30 });
        arena.Step(Dt);
        That(arena.GetActor(prey).Health == 70 && arena.Events() is [{ Kind: ArenaEventKind.Hit }]);
    }
}
