using System;
using UnityEngine;
using Yomp;

// Put this on an empty object, give the 2D camera a size of 12, and press Play.
// Above, a crowd breaks through a gate. Below, a pilot climbs to a ledge and comes back.
public class YompBasics : MonoBehaviour
{
    static readonly Vector2 Home = new Vector2(-12, -10), Ledge = new Vector2(10, -4);

    Sprite square;
    YompPilot pilot;

    void Start()
    {
        square = Sprite.Create(Texture2D.whiteTexture, new Rect(0, 0, 1, 1), new Vector2(0.5f, 0.5f), 1);

        Make<YompWorld>(new Vector2(0, 6), world => world.size = new Vector2(30, 10));
        Block<YompObstacle>(new Vector2(0, 3), new Vector2(1, 4), Color.gray, _ => { });
        Block<YompObstacle>(new Vector2(0, 9), new Vector2(1, 4), Color.gray, _ => { });
        Block<YompObstacle>(
            new Vector2(0, 6), new Vector2(1, 2), Color.yellow, gate => gate.kind = ShapeKind.Breakable);
        for (int i = 0; i < 20; i++)
        {
            YompAgent agent = Make<YompAgent>(new Vector2(-12 + i % 4, 4 + i / 4), _ => { });
            Show(agent, new Vector2(0, 0), new Vector2(0.5f, 0.5f), Color.red);
            agent.Send(new Vector2(10, 6));
        }

        Make<YompCourse>(new Vector2(0, -6), course => course.size = new Vector2(30, 10));
        Block<YompPiece>(new Vector2(0, -10.5f), new Vector2(30, 1), Color.gray, _ => { });
        Block<YompPiece>(new Vector2(0, -8.5f), new Vector2(4, 3), Color.gray, _ => { });
        Block<YompPiece>(
            new Vector2(9, -4.25f), new Vector2(8, 0.5f), Color.green, ledge => ledge.kind = PieceKind.Oneway);
        pilot = Make<YompPilot>(Home, _ => { });
        Show(pilot, new Vector2(0, pilot.size.y / 2), pilot.size, Color.blue);
        pilot.Send(Ledge);
    }

    void FixedUpdate()
    {
        if (pilot.State != PilotState.Arrived) return;
        pilot.Send(pilot.transform.position.x > 0 ? Home : Ledge);
    }

    // A component reads its fields when it is enabled, so its object starts switched off.
    static T Make<T>(Vector2 at, Action<T> setUp) where T : Component
    {
        var made = new GameObject(typeof(T).Name);
        made.SetActive(false);
        made.transform.position = at;
        T component = made.AddComponent<T>();
        setUp(component);
        made.SetActive(true);
        return component;
    }

    void Block<T>(Vector2 at, Vector2 size, Color color, Action<T> setUp) where T : YompShape =>
        Make<T>(at, block =>
        {
            block.gameObject.AddComponent<BoxCollider2D>().size = size;
            Show(block, new Vector2(0, 0), size, color);
            setUp(block);
        });

    void Show(Component owner, Vector2 offset, Vector2 size, Color color)
    {
        var picture = new GameObject("Picture").AddComponent<SpriteRenderer>();
        picture.transform.SetParent(owner.transform, false);
        picture.transform.localPosition = offset;
        picture.transform.localScale = new Vector3(size.x, size.y, 1);
        picture.sprite = square;
        picture.color = color;
    }
}
