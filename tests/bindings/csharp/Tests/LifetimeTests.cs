using System.Reflection;

static class LifetimeTests
{
    // One of every kind of object, each after those that it needs.
    static YompObject[] MakeEveryKind(Allocator allocator)
    {
        World world = MakeWorld(allocator);
        var crowd = new Crowd(world);
        var helm = new Helm(crowd);
        var grid = Grid.FromWorld(world);
        var mesh = Mesh.FromWorld(world);
        Course course = MakeCourse(allocator);
        var atlas = new Atlas(course, new AtlasDef(course) { Allocator = allocator });
        var crew = new Crew(atlas, new CrewDef { Allocator = allocator });
        var pack = new Pack(new PackDef { Allocator = allocator });
        pack.AddEnemy(crew, crew.AddPilot(0));
        var team = new Team(course, new TeamDef { Allocator = allocator });
        team.AddMember(atlas, 0);
        var brain = new Brain(new BrainDef { Text = "seek 5 5", Leaves = helm.SteeringLeaves(), Allocator = allocator });
        var arena = new Arena(new ArenaDef(1) { Allocator = allocator }.Harness(crowd, world));
        arena.AddActor(new ActorDef(1) { Brain = brain, Body = (ulong)AddUnit(world, crowd, 2, 2) });
        arena.Step(Dt);
        Scene scene = Level.Load(Example("side/steps.tmx"), new LevelDef { Allocator = allocator });
        return
        [
            world, crowd, helm, new Query(world), new Field(world, Across(world)), grid, new GridQuery(grid), mesh,
            new MeshQuery(mesh), MakeTriangle(), new GraphQuery(allocator), course, new Body(course),
            new Stage(course), atlas, crew, pack, team, new Rig(course, pack), brain, arena, scene, new Run(scene),
            new History(new HistoryDef { Allocator = allocator }), new Output(Path.GetRandomFileName()),
        ];
    }

    // Calls each method and getter that reflection can, and gives what each threw.
    static IEnumerable<(string Name, Exception? Thrown)> CallAll(YompObject target, Func<Type, object?> argument)
    {
        const BindingFlags Own = BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly;
        foreach (MethodInfo method in target.GetType().GetMethods(Own))
        {
            Type[] types = method.GetParameters().Select(each => each.ParameterType).ToArray();
            if (types.Any(type => type.IsByRefLike || type.IsByRef) || method.Name.EndsWith("_Observation")) continue;
            Exception? thrown = null;
            try
            {
                method.Invoke(target, types.Select(argument).ToArray());
            }
            catch (TargetInvocationException wrapper)
            {
                thrown = wrapper.InnerException;
            }
            yield return ($"{target.GetType().Name}.{method.Name}", thrown);
        }
    }

    static bool IsOrdinary(Exception? thrown) =>
        thrown is null or YompException or ArgumentException or InvalidOperationException;

    public static void EveryCallAfterDisposeThrows()
    {
        var allocator = new Allocator();
        YompObject[] all = MakeEveryKind(allocator);
        Equal(typeof(World).Assembly.GetExportedTypes().Count(type => type.BaseType == typeof(YompObject)), all.Length);
        foreach (YompObject each in all.Reverse())
        {
            each.Close();
            each.Dispose();
            Throws<ObjectDisposedException>(each.Close, "closed already");
            foreach (var (name, thrown) in CallAll(each, _ => null))
                That(thrown is ObjectDisposedException or ArgumentNullException, $"{name} gave {thrown}");
        }
        Equal(0, allocator.Bytes);
    }

    public static void NonsenseArgumentsNeverCrash()
    {
        foreach (int number in new[] { 0, -1, -7, 99999 })
        {
            object? Nonsense(Type type) =>
                type.IsEnum ? Enum.ToObject(type, number) : type == typeof(int) ? number
                : type == typeof(double) ? double.NaN : type == typeof(Vec2) ? new Vec2(double.NaN, 1e300)
                : type == typeof(Cell) ? new Cell(number, int.MinValue) : type == typeof(string) ? "?" : null;
            var allocator = new Allocator();
            YompObject[] all = MakeEveryKind(allocator);
            foreach (var (name, thrown) in
                all.Where(each => each is not Output).SelectMany(each => CallAll(each, Nonsense)))
                That(IsOrdinary(thrown), $"{name} gave {thrown}");
            foreach (YompObject each in all) each.Dispose();
            Collect(); // what the calls made
            Equal(0, allocator.Bytes);
        }
    }

    public static void AnyOrderOfDisposingAndCollectingFreesAll()
    {
        for (int seed = 0; seed < 12; seed++)
        {
            var allocator = new Allocator();
            Apart(() =>
            {
                YompObject[] all = MakeEveryKind(allocator);
                new Random(seed).Shuffle(all);
                foreach (YompObject each in all.Take(seed * all.Length / 11)) each.Dispose();
                return 0;
            });
            Collect();
            Equal(0, allocator.Bytes);
        }
    }

    public static void AChildOfADisposedParentNamesIt()
    {
        World world = MakeWorld();
        using var crowd = new Crowd(world);
        using var helm = new Helm(crowd);
        world.Dispose();
        Throws<ObjectDisposedException>(() => helm.Step(Dt), "The World, which this Helm needs, has been");
        Throws<ObjectDisposedException>(() => new Query(world));
    }

    public static void AChildKeepsItsParentsAndTheirCallbacks()
    {
        using Query query = Apart(() => new Query(MakeWorld(new Allocator())));
        using Crew crew = Apart(() =>
        {
            Course course = MakeCourse();
            return new Crew(new Atlas(course, new AtlasDef(course) { Physics = new HopperPhysics() }));
        });
        int ticks = 0;
        using Arena arena = Apart(() => MakeAgent(Leaf.Condition("act", _ => ++ticks > 0)).Arena);
        Collect();

        Equal(Outcome.Found, query.Find(Across(null)).Outcome);
        arena.Step(Dt);
        Equal(1, ticks);
        var seen = new Observation(1);
        seen.Characters[0] = new Character { Size = (24, 40), Motion = new Hopper(48, 288, 0, 0).Motion };
        var keys = new Keys[1];
        crew.Send(crew.AddPilot(0), Errand.To((500, 288)));
        crew.Step(seen, keys);
        Equal(Keys.Right, keys[0]);
    }

    public static void WhatIsNoLongerUsedMayBeDisposed()
    {
        var allocator = new Allocator();
        var (arena, brain, agent) = MakeAgent(Leaf.Condition("act", _ => true), allocator);
        arena.RemoveActor(agent);
        long before = allocator.Bytes;
        brain.Dispose();
        That(allocator.Bytes < before);
        arena.Step(Dt);

        using Course course = MakeCourse();
        var atlas = new Atlas(course);
        var crew = new Crew(atlas);
        using var pack = new Pack();
        using var team = new Team(course);
        pack.AddEnemy(crew, crew.AddPilot(3));
        team.AddMember(atlas, 0);
        pack.RemoveEnemy(3);
        team.RemoveMember(0);
        crew.Dispose();
        atlas.Dispose();
        pack.Step(new Observation());
        team.GetInfo();
    }

    public static void APathEndsWithTheNextSearch()
    {
        using World world = MakeWorld();
        var query = new Query(world);
        PathResult first = query.Find(Across(world)), second = query.Find(Across(world));
        Throws<InvalidOperationException>(() => first.Points(), "ended with a later call on its Query");
        That(second.Cost > 16);
        query.Dispose();
        Throws<ObjectDisposedException>(() => second.Points());
        Throws<InvalidOperationException>(() => default(PathResult).GetInfo(), "empty");

        PathResult kept = Apart(() => new Query(MakeWorld()).Find(Across(null)));
        Collect();
        Equal(new Vec2(18, 5), kept.Points()[^1]);
    }

    public static void AGraphQueryOutlivesItsLastGraph()
    {
        using var query = new GraphQuery();
        var search = new GraphSearchDef { From = 0, To = 2 };
        Graph first = MakeTriangle(), second = MakeTriangle();
        GraphRoute route = query.Find(first, search);
        first.Dispose();
        Throws<ObjectDisposedException>(() => route.Edges());
        Refused(Status.ErrorArgument, () => query.Find(second, new GraphSearchDef { From = 9, To = 2 }));
        Throws<ObjectDisposedException>(() => query.Resume(1));
        Equal(2, query.Find(second, search).GetInfo().Cost);
    }

    public static void BorrowedObjectsEndWithTheirOwners()
    {
        using Course course = MakeCourse();
        using var atlas = new Atlas(course);
        Graph graph = atlas.Graph;
        graph.Dispose();
        atlas.Update();
        That(graph == atlas.Graph && graph.GetInfo().NodeCount > 0);
        using var query = new GraphQuery();
        query.Begin(graph, new GraphSearchDef { From = 0, Method = SearchMethod.Flood });
        AddPiece(course, PieceKind.Solid, 320, 256, 64, 64);
        atlas.Update();
        Throws<InvalidOperationException>(() => graph.Edges(), "The Atlas no longer has this Graph");
        Throws<InvalidOperationException>(() => query.Resume(100));
        Equal(atlas.GetInfo().EdgeCount, atlas.Graph.Edges().Length);

        using var team = new Team(course);
        team.AddMember(atlas, 0);
        Crew crew = team.GetCrew(0);
        Equal(1, crew.GetInfo().PilotCount);
        team.RemoveMember(0);
        Throws<InvalidOperationException>(() => crew.GetInfo(), "no longer");

        var allocator = new Allocator();
        using Scene scene = Level.Load(Example("side/steps.tmx"));
        var run = new Run(scene, new RunDef { Allocator = allocator });
        Stage stage = run.Stage!;
        Throws<InvalidOperationException>(() => stage.Step([]), "can only be read");
        run.Dispose();
        Throws<ObjectDisposedException>(() => stage.GetInfo());
        Equal(0, allocator.Bytes);
    }

    public static void TamperingWithARunsPartsNeverCrashes()
    {
        foreach (string level in new[] { "agents/guards.tmx", "agents/monsters.tmx", "coop/hold-the-door.tmx" })
        {
            using Scene scene = Level.Load(Example(level));
            using var run = new Run(scene);
            run.Step();
            RunUnit unit = run.Units()[0];
            YompObject?[] parts = [run.World, run.Crowd, run.Arena, run.Team, run.Course, run.Crew(0), run.Atlas(0)];
            That(parts.Count(part => part != null) >= 3);
            foreach (YompObject part in parts.OfType<YompObject>().Append(run))
            {
                object? Argument(Type type) => type == typeof(Id) ? (part is Arena ? unit.Actor : unit.Body) : null;
                foreach (var (name, thrown) in CallAll(part, Argument))
                    That(IsOrdinary(thrown), $"{name} gave {thrown}");
            }
            Throws<InvalidOperationException>(() => new History().Add(run.Crew(0) ?? parts[0]!), "belongs to a Run");
        }
    }

    public static void ARestoredAgentKeepsItsBrain()
    {
        int ticks = 0;
        var (arena, brain, agent) = MakeAgent(Leaf.Condition("act", _ => ++ticks > 0));
        using var history = new History();
        history.Add(arena, brain);
        Id snapshot = history.Save();
        arena.RemoveActor(agent);
        history.Restore(snapshot);
        brain.Dispose();
        arena.Step(Dt);
        Equal(1, ticks);
        Throws<ObjectDisposedException>(() => history.Save());
        history.ClearObjects();
        That(history.Write(snapshot).Length > 0);
    }
}
