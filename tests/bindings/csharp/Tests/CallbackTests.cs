static class CallbackTests
{
    sealed class Trouble : Exception;

    static T Fail<T>() => throw new Trouble();

    public static void AnExceptionInAnyCallbackReachesTheCaller()
    {
        var allocator = new Allocator();
        using (World world = MakeWorld(allocator))
        {
            Trouble thrown = Throws<Trouble>(() => world.Draw(new Sketch(() => Fail<int>())));
            That(thrown.StackTrace!.Contains(nameof(Draw)));
            That(ShapesIn(world.Draw) > 0);
        }
        using (Course course = MakeCourse(allocator))
        {
            var physics = new HopperPhysics { OnStep = () => Fail<int>() };
            var def = new AtlasDef(course) { Physics = physics, Allocator = allocator };
            Throws<Trouble>(() => new Atlas(course, def));
        }
        Equal(0, allocator.Bytes);

        Throws<Trouble>(() => MakeAgent(Leaf.Condition("act", _ => Fail<bool>())).Arena.Step(Dt));
        Throws<Trouble>(() => MakeAgent(Leaf.Action("act", _ => Verdict.Running, _ => Fail<int>())).Arena.Step(Dt));
        Throws<Trouble>(() => Level.Load("a.tmx", new LevelDef { Files = new LevelFiles(_ => Fail<byte[]>()) }));

        var driver = new Driver { Locate = (ulong _, ref Whereabouts _) => Fail<int>() };
        using var arena = new Arena(new ArenaDef(1) { Driver = driver, Sight = new Sight((_, _) => Fail<bool>()) });
        Id one = arena.AddActor(new ActorDef(1) { Body = 1, Brain = new Brain("wait 1") });
        Id other = arena.AddActor(new ActorDef(1) { Position = (1, 0) });
        Throws<Trouble>(() => arena.Step(Dt));
        Throws<Trouble>(() => arena.Sees(one, other));

        using Course puzzle = MakePuzzle();
        using var team = new Team(puzzle, new TeamDef { Wiring = _ => Fail<int>() });
        team.AddMember(new Atlas(puzzle), 0);
        Throws<Trouble>(() => team.Plan(MakeStage(puzzle, 48).Observe()));
    }

    public static void AnExitThatThrowsInDisposeLeaksNothing()
    {
        var allocator = new Allocator();
        var (arena, brain, _) =
            MakeAgent(Leaf.Action("act", _ => Verdict.Running, exit: (_, _) => Fail<int>()), allocator);
        arena.Step(Dt);
        brain.Dispose();
        Throws<Trouble>(arena.Dispose);
        arena.Dispose();
        Equal(0, allocator.Bytes);
    }

    public static void ExitsRunInDisposeButNeverOnTheFinalizerThread()
    {
        var exits = new List<(Verdict, double)>();
        var allocator = new Allocator();
        (Arena, Brain, Id) Start()
        {
            Arena? captured = null;
            var made = MakeAgent(Leaf.Action("act", _ => Verdict.Running, exit: (turn, reason) =>
                exits.Add((reason, turn.Arena == captured ? turn.Arena.GetActor(turn.Agent).Health : 0))), allocator);
            (captured = made.Arena).Step(Dt);
            return made;
        }
        Apart(() => Start().Item3);
        Collect();
        Equal(0, allocator.Bytes);
        Equal(0, exits.Count);
        Start().Item1.Dispose();
        Equal((Verdict.Halted, 100.0), exits.Single());
    }

    public static void ACallbackCannotDisposeOrChangeWhatIsInUse()
    {
        using World world = MakeWorld();
        using var crowd = new Crowd(world);
        AddUnit(world, crowd, 2, 2);
        Throws<InvalidOperationException>(() => crowd.Draw(new Sketch(crowd.Dispose)), "cannot dispose the Crowd");
        Throws<InvalidOperationException>(() => crowd.Draw(new Sketch(world.Dispose)), "cannot dispose the World");
        Throws<InvalidOperationException>(() => world.Draw(new Sketch(() => crowd.Step(Dt))), "The World is in use");
        crowd.Draw(new Sketch(() => Equal(1, crowd.Units().Length)));

        Action<Arena>? act = null;
        var (arena, brain, agent) = MakeAgent(Leaf.Action("act", turn =>
        {
            act!(turn.Arena);
            return Verdict.Success;
        }));
        act = own => own.Dispose();
        Throws<InvalidOperationException>(() => arena.Step(Dt), "cannot dispose the Arena");
        act = _ => brain.Dispose();
        Throws<InvalidOperationException>(() => arena.Step(Dt), "cannot dispose the Brain");
        act = own => own.RemoveActor(agent);
        Refused(Status.ErrorState, () => arena.Step(Dt));
        act = own => own.SetHealth(agent, 5);
        arena.Step(Dt);
        Equal(5, arena.GetActor(agent).Health);
    }

    public static void WhatIsDisposedInACallbackWaitsForTheCall()
    {
        var allocator = new Allocator();
        using World world = MakeWorld();
        var crowd = new Crowd(world, new CrowdDef { Allocator = allocator });
        world.Draw(new Sketch(() =>
        {
            crowd.Dispose();
            That(allocator.Bytes > 0);
        }));
        Equal(0, allocator.Bytes);
    }

    public static void ALeafMayChangeTheWorldAndCrowdOfItsArena()
    {
        using World world = MakeWorld();
        using var crowd = new Crowd(world);
        Id unit = AddUnit(world, crowd, 2, 2);
        using var brain = new Brain("var built 0\nbuild 4", Leaf.Action("build", turn =>
        {
            world.AddShape(new ShapeDef { Center = (turn.Arguments[0], 8), Size = (1, 1) });
            crowd.Send((Id)turn.Body, (5, 2));
            turn["built"] = ++turn.Memory<int>();
            return Verdict.Running;
        }, memorySize: 4, leastArguments: 1));
        using var arena = new Arena(new ArenaDef(1).Harness(crowd, world));
        Id agent = arena.AddActor(new ActorDef(1) { Brain = brain, Body = (ulong)unit });
        arena.Step(Dt);
        arena.Step(Dt);
        Equal(3UL, world.GetInfo().ShapeCount);
        Equal(2, arena.Read(agent, "built"));
        Equal(UnitState.Moving, crowd.GetUnit(unit).State);

        Leaf greedy = Leaf.Action("act", turn => (Verdict)turn.Memory<long>(), memorySize: 4);
        Throws<InvalidOperationException>(() => MakeAgent(greedy).Arena.Step(Dt), "takes 8 bytes");
    }

    public static void AWarmFrameAllocatesNothing()
    {
        using World world = MakeWorld();
        using var crowd = new Crowd(world);
        using var query = new Query(world);
        Id unit = AddUnit(world, crowd, 2, 2);
        var (arena, _, agent) =
            MakeAgent(Leaf.Action("act", turn => turn["group.x"]++ < 0 ? Verdict.Failure : Verdict.Running));
        using Course course = MakeCourse();
        using Stage stage = MakeStage(course, 48);
        using var crew = new Crew(new Atlas(course, new AtlasDef(course) { Physics = new HopperPhysics() }));
        Id pilot = crew.AddPilot(0);
        var (trip, errand, seen, sketch) =
            (Across(world), Errand.To((600, 288)), new Observation(), new Sketch(() => { }));
        var (points, events, keys) = (new Vec2[64], new CrowdEvent[8], new Keys[1]);

        long before = 0;
        for (int frame = 0; frame < 40; frame++)
        {
            if (frame == 10) before = GC.GetAllocatedBytesForCurrentThread();
            crowd.Send(unit, (18, 2 + frame % 2 * 6));
            crowd.Step(Dt);
            crowd.Positions(points);
            crowd.Events(events);
            query.Find(trip).Points(points);
            arena.Step(Dt);
            That(arena.GetActor(agent).State == "act");
            arena.Draw(sketch);
            crew.Send(pilot, errand);
            crew.Step(stage.Observe(seen), keys);
            stage.Step(keys);
        }
        Equal(0, GC.GetAllocatedBytesForCurrentThread() - before);
    }

    public static void EveryCallbackSuitsAnAheadOfTimeCompiler()
    {
        const System.Reflection.BindingFlags Hidden =
            System.Reflection.BindingFlags.NonPublic | System.Reflection.BindingFlags.Static;
        Type[] types = typeof(World).Assembly.GetTypes();
        foreach (Type type in types.Where(each => !each.ContainsGenericParameters))
            System.Runtime.CompilerServices.RuntimeHelpers.RunClassConstructor(type.TypeHandle);
        var exported =
            (List<Delegate>)types.Single(each => each.Name == "Context").GetField("Exported", Hidden)!.GetValue(null)!;
        foreach (Delegate callback in exported)
        {
            That(callback.Method.IsStatic && !callback.Method.DeclaringType!.IsGenericType);
            var mark = callback.Method.CustomAttributes
                .Single(each => each.AttributeType.Name == "MonoPInvokeCallbackAttribute");
            Equal(callback.GetType(), mark.ConstructorArguments[0].Value);
        }
        // A task is the one callback that C writes.
        var unbound = types.Where(each => each.BaseType == typeof(MulticastDelegate) && each.Name.StartsWith("yomp_"));
        Equal("yomp_task", unbound.Except(exported.Select(each => each.GetType())).Single().Name);
    }
}
