// Plays the sample on the stand-in for the engine, sending Unity's messages in Unity's order.
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Yomp;

static class Player
{
    static readonly HashSet<Component> Started = new HashSet<Component>();

    static void Send(string message)
    {
        foreach (Component each in GameObject.All.FindAll(each => each.gameObject.activeSelf)) each.Send(message);
    }

    static void PlayFrame()
    {
        Component fresh;
        while ((fresh = GameObject.All.Find(each => !Started.Contains(each))) != null && Started.Add(fresh))
            fresh.Send("Start");
        foreach (string message in new[] { "FixedUpdate", "Update", "LateUpdate" }) Send(message);
    }

    static void Expect(bool holds, string what)
    {
        if (!holds) throw new Exception($"In the Unity sample, it is not true that {what}.");
    }

    static void Main()
    {
        new GameObject("Sample").AddComponent<YompBasics>();
        PlayFrame();
        YompPilot pilot = GameObject.All.OfType<YompPilot>().Single();
        int arrivals = 0, trips = 0;
        foreach (YompAgent agent in GameObject.All.OfType<YompAgent>())
            agent.Happened += happened => arrivals += happened.Kind == CrowdEventKind.Arrived ? 1 : 0;

        // A second pilot, whose own controller is a body that Yomp's component knows nothing of.
        var own = new GameObject("Own").AddComponent<YompPilot>();
        own.movesItself = false;
        own.Send(new Vector2(10, -4));
        Course course = GameObject.All.OfType<YompCourse>().Single().Course;
        var body = new Body(course, new BodyDef(1) { Step = Time.fixedDeltaTime });
        BodyState state = body.Place(new Yomp.Motion { Position = (-10, -10) });

        for (int frame = 0; frame < 1000; frame++)
        {
            PlayFrame();
            Vector3 at = pilot.transform.position;
            if (trips % 2 == 0 ? at.x > 9 && at.y == -4 : at.x < -11) trips++;
            own.transform.position = state.Motion.Position.ToVector2();
            body.Step(
                ref state, own.Decide(state.Motion.Velocity.ToVector2(), state.Motion.Footing, state.Motion.AirJumps));
        }
        Expect(arrivals == 20, "all agents arrive");
        Expect(GameObject.All.OfType<YompAgent>().All(agent => agent.transform.position.x > 5), "they are moved");
        Expect(GameObject.All.OfType<YompObstacle>().Count(each => !each.gameObject.activeSelf) == 1, "the gate falls");
        Expect(trips >= 2, "the pilot goes there and back");
        Expect(own.State == PilotState.Arrived && state.Motion.Position.Y == -4, "a game's own controller gets there");
        Send("OnDrawGizmos");
        Send("OnDrawGizmosSelected");
        Expect(Gizmos.Drawn > 100, "gizmos are drawn");

        // The world goes before its members here, which Unity allows.
        foreach (Component each in GameObject.All)
        {
            each.Send("OnDisable");
            each.Send("OnDestroy");
        }
        Console.WriteLine("The Unity sample plays on a stand-in for the engine");
    }
}
