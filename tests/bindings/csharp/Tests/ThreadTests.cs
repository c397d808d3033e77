static class ThreadTests
{
    public static void ThreadsSearchOneWorldAtOnce()
    {
        using World world = MakeWorld();
        using var bothInside = new Barrier(2);
        double[] costs = Task.WhenAll(Enumerable.Range(0, 2).Select(_ => Task.Run(() =>
        {
            using var query = new Query(world);
            PathResult path = query.Find(Across(world));
            path.Draw(new Sketch(() => That(bothInside.SignalAndWait(TimeSpan.FromSeconds(60)))));
            return path.Cost;
        }))).Result;
        Equal(costs[0], costs[1]);
    }

    public static void AnotherThreadCannotChangeOrFreeWhatIsBeingRead()
    {
        var allocator = new Allocator();
        World world = MakeWorld(allocator);
        world.Draw(new Sketch(() =>
        {
            var other = new Thread(() =>
            {
                Throws<InvalidOperationException>(() => world.Prepare(Across(null)), "another thread");
                world.Dispose();
            });
            other.Start();
            other.Join();
            That(allocator.Bytes > 0);
        }));
        Equal(0, allocator.Bytes);
    }

    // Destroying a crowd or a field changes its world, so the finalizer must wait for the game's call.
    public static void TheFinalizerWaitsForTheGame()
    {
        var allocator = new Allocator();
        using World world = MakeWorld();
        var kept = new object?[] { Apart(() => new Crowd(world, new CrowdDef { Allocator = allocator })) };
        world.Draw(new Sketch(() =>
        {
            kept[0] = null;
            Collect();
            That(allocator.Bytes > 0);
        }));
        Equal(0, allocator.Bytes);
    }

    public static void FinalizersRacingTheGameChangeNothing()
    {
        static Vec2[] Play(bool litters)
        {
            using World world = MakeWorld();
            using var crowd = new Crowd(world, new CrowdDef { ParallelFor = litters ? new ParallelFor(3) : null });
            for (int i = 0; i < 100; i++)
                crowd.Send(AddUnit(world, crowd, 1 + i % 10 * 0.7, 1 + i / 10 * 0.7), (18, 5));
            for (int frame = 0; frame < 200; frame++)
            {
                for (int i = 0; litters && i < 10; i++) _ = new Helm(new Crowd(world));
                if (litters && frame % 4 == 0) GC.Collect(0);
                crowd.Step(Dt);
            }
            return crowd.Positions();
        }
        That(Play(litters: true).SequenceEqual(Play(litters: false)));
    }
}
