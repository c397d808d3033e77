using System.Runtime.InteropServices;

static class SideViewTests
{
    // Its states are keys of a table, as they would be with a physics engine.
    sealed class TablePhysics() : HandlePhysics<int>(Hopper.Figures, identity: 1)
    {
        public readonly Dictionary<int, Hopper> Bodies = [];
        int last;

        public override int Create()
        {
            Bodies[++last] = default;
            return last;
        }

        public override void Destroy(in int state) => That(Bodies.Remove(state));
        public override void Copy(ref int to, in int from) => Bodies[to] = Bodies[from];
        public override Motion Read(in int state) => Bodies[state].Motion;
        public override byte[] Save(in int state) => MemoryMarshal.AsBytes<Hopper>([Bodies[state]]).ToArray();
        public override void Load(ref int state, ReadOnlySpan<byte> bytes) =>
            Bodies[state] = MemoryMarshal.Read<Hopper>(bytes);
        public override void Place(ref int state, in Motion motion, ReadOnlySpan<Mechanism> _) =>
            Bodies[state] = Hopper.At(motion);

        public override void Step(ref int state, Keys keys, ReadOnlySpan<Mechanism> _) =>
            CollectionsMarshal.GetValueRefOrNullRef(Bodies, state).Hop(keys);
    }

    public static void StatesThatAreHandlesAreSavedAndAllDestroyed()
    {
        var physics = new TablePhysics();
        using Course course = MakeCourse();
        AddPiece(course, PieceKind.Oneway, 520, 228, 240, 8);
        var atlas = new Atlas(course, new AtlasDef(course) { Physics = physics });
        var crew = new Crew(atlas);
        Id pilot = crew.AddPilot(0);
        crew.Send(pilot, Errand.To((560, 224)));
        using var history = new History();
        history.Add(course, atlas, crew);
        int player = physics.Create();
        physics.Bodies[player] = new Hopper(48, 288, 0, 0);
        var (seen, keys) = (new Observation(1), new Keys[1]);
        seen.SetState(0, player);
        for (; seen.Frame < 240; seen.Frame++)
        {
            if (seen.Frame == 50) history.Restore(history.Save());
            seen.Characters[0] = new Character { Size = (24, 40), Motion = physics.Read(player) };
            crew.Step(seen, keys);
            physics.Step(ref player, keys[0], []);
        }
        Equal(PilotState.Arrived, crew.GetPilot(pilot).State);
        atlas.Dispose();
        crew.Dispose();
        Equal(player, physics.Bodies.Keys.Single());
    }

    public static void TheBuiltInBodyStepsAndServesAsAPhysics()
    {
        using var course = new Course(20, 10, scale: 1, yUp: true);
        TilesDef tiles = TilesDef.For(course);
        tiles.Tiles = new[,] { { 1, 1, 1, 1, 1, 1, 1, 1 } };
        course.AddTiles(new PieceDef(course), tiles);
        Equal(1, course.Pieces().Length);
        Equal(0, course.Pieces(null, PieceKind.Goal, PieceKind.Ladder).Length);
        Equal(0, course.Pieces(new Bounds { Min = (0, 5), Max = (9, 9) }).Length);

        AddPiece(course, PieceKind.Goal, 6, 1.5, 1, 1);
        using var body = new Body(course);
        BodyState state = body.Place(new Motion { Position = (2, 1) });
        body.Step(ref state, Keys.Jump);
        That(state.Motion.Velocity.Y > 0 && (state.Flags & Constants.BodyJumped) != 0);

        var def = new AtlasDef(course) { Physics = body.GetPhysics() };
        def.Rates[(int)EdgeKind.Walk] = 3;
        using Atlas atlas = Atlas.Load(course, def, new Atlas(course, def).Save());
        AtlasEdge walk = atlas.Edges().First(edge => edge.Kind == EdgeKind.Walk);
        Near(3 * walk.Length, walk.Cost);
    }

    public static void AGuardHuntsThroughARig()
    {
        using Course course = MakeCourse();
        using Stage stage = MakeStage(course, 48, 250);
        using var crew = new Crew(new Atlas(course));
        using var pack = new Pack();
        using var rig = new Rig(course, pack);
        Id pilot = crew.AddPilot(0);
        pack.AddEnemy(crew, pilot);
        rig.SetPilot(0, crew, pilot);
        using var arena = new Arena(new ArenaDef(32).Harness(rig));
        using var brain = new Brain(Brain.GuardText);
        arena.AddActor(new ActorDef(32) { Body = 1, Position = (48, 288), Offset = (0, -20), Brain = brain });
        Id prey = arena.AddActor(new ActorDef(32) { Body = 2, Position = (250, 288), Offset = (0, -20), Faction = 1 });
        var keys = new Keys[2];
        for (int frame = 0; frame < 120; frame++)
        {
            stage.Observe(rig.Observation);
            pack.Step(rig.Observation);
            arena.Step(Dt);
            crew.Step(rig.Observation, keys);
            stage.Step(keys);
        }
        That(arena.GetActor(prey).Health < 100);
        That(rig.Observation.GetState<BodyState>(0)!.Value.Motion.Position.X > 150);
    }

    public static void ATeamPlansByTheGamesOwnWiring()
    {
        using Course course = MakePuzzle();
        using Stage stage = MakeStage(course, 48);
        TeamInfo Plan(Wiring? wiring)
        {
            using var team = new Team(course, new TeamDef { Wiring = wiring });
            team.AddMember(new MemberDef { Atlas = new Atlas(course), Name = "ash" });
            team.Plan(stage.Observe());
            That(wiring == null || team.Parts()[^1].Words.Contains("ash"));
            return team.GetInfo();
        }
        That(Plan(null) is { State: TeamState.Unwinnable, Reason: not "" });
        Equal(TeamState.Playing, Plan(active => active[0] = true).State);
    }

    public static void APersonTakesARunsCharacterOver()
    {
        using Scene scene = Level.Load(Example("side/steps.tmx"));
        using var run = new Run(scene);
        double start = run.Units()[0].Position.X;
        run.SetPerson(0, true);
        run.SetKeys(0, Keys.Left);
        for (int frame = 0; frame < 10; frame++) run.Step();
        That(run.Units()[0].Position.X < start);
    }

    public static void ALevelIsReadBakedAndPlayed()
    {
        string path = Example("coop/hold-the-door.tmx");
        var files = new LevelFiles(name => name == "packed.tmx" ? File.ReadAllBytes(path) : null);
        using Scene read = Level.Load("packed.tmx", new LevelDef { Files = files });
        read.Bake();
        Output.WriteWhole("level.yomp", read.Save());
        using Scene scene = Scene.Load(File.ReadAllBytes("level.yomp"));
        using var run = new Run(scene);
        while (run.GetInfo().State == RunState.Playing) run.Step();
        That(run.GetInfo().State == RunState.Done && run.Stage!.GetInfo().Won && run.Team != null);
        That(run.Units().All(unit => unit.Word == "arrived") && run.Atlas(0)!.Graph.Edges().Length > 0);

        var noGoal = new LevelDef { Rules = [new LevelRule(null, "class:goal")] };
        That(read.GetArea(Class.Goal) > 0);
        Equal(0, Level.Load(path, File.ReadAllBytes(path), noGoal).GetArea(Class.Goal));

        File.WriteAllText("tiny.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
        File.WriteAllText("tiny.scen", "version 1\n0\ttiny.map\t3\t2\t0\t0\t2\t0\t4\n");
        That(Movingai.LoadMap("tiny.map").Cast<byte>().ToArray() is [0, 1, 0, 0, 0, 0]);
        That(Movingai.LoadScenario("tiny.scen") is [{ Length: 4, To.X: 2 }]);
    }
}
