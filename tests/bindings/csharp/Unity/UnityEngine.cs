// The parts of Unity that the package uses, declared as its scripting reference gives them. They do
// just enough for Player.cs to play the sample, which says nothing of how the real engine behaves.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace AOT
{
    [AttributeUsage(AttributeTargets.Method)]
    public class MonoPInvokeCallbackAttribute : Attribute { public MonoPInvokeCallbackAttribute(Type type) { } }
}

namespace UnityEditor
{
    public class Handles { public static void Label(UnityEngine.Vector3 position, string text) { } }
}

namespace UnityEngine
{
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public sealed class RequireComponent : Attribute { public RequireComponent(Type requiredComponent) { } }

    // Unused, but they share their names with types of Yomp's, as the real ones do.
    public class Grid { }
    public class Mesh { }
    public class Motion { }

    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
    }

    public struct Bounds
    {
        public Bounds(Vector3 center, Vector3 size) => (this.center, this.size) = (center, size);
        public Vector3 center { get; set; }
        public Vector3 size { get; set; }
        public static bool operator ==(Bounds a, Bounds b) => a.Equals(b);
        public static bool operator !=(Bounds a, Bounds b) => !a.Equals(b);
        public override bool Equals(object other) => base.Equals(other);
        public override int GetHashCode() => base.GetHashCode();
    }

    public struct Matrix4x4 { public Vector3 MultiplyPoint3x4(Vector3 point) => point; }
    public struct Rect { public Rect(float x, float y, float width, float height) { } }

    public struct Color
    {
        public static Color gray => default;
        public static Color red => default;
        public static Color green => default;
        public static Color blue => default;
        public static Color yellow => default;
    }

    public struct Color32
    {
        public Color32(byte r, byte g, byte b, byte a) { }
        public static implicit operator Color(Color32 c) => default;
    }

    public class Time
    {
        public static float deltaTime => 0.02f;
        public static float fixedDeltaTime => 0.02f;
    }

    public class Debug { public static void Log(object message) => Console.WriteLine(message); }

    public sealed class Gizmos
    {
        internal static int Drawn;
        public static Color color { get; set; }
        public static void DrawLine(Vector3 from, Vector3 to) => Drawn++;
        public static void DrawWireSphere(Vector3 center, float radius) => Drawn++;
        public static void DrawWireCube(Vector3 center, Vector3 size) => Drawn++;
    }

    public class Object { public string name { get; set; } }
    public class Texture2D : Object { public static Texture2D whiteTexture => null; }
    public class Sprite : Object
    {
        public static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit) => null;
    }

    public sealed class GameObject : Object
    {
        internal static readonly List<Component> All = new List<Component>();

        public GameObject(string name) => (this.name, transform) = (name, new Transform { gameObject = this });
        public Transform transform { get; }
        public bool activeSelf { get; private set; } = true;

        public T AddComponent<T>() where T : Component
        {
            var added = Activator.CreateInstance<T>();
            (added.gameObject, added.name) = (this, name);
            All.Add(added);
            if (activeSelf) added.Send("OnEnable");
            return added;
        }

        public void SetActive(bool value)
        {
            activeSelf = value;
            foreach (Component each in All.FindAll(each => each.gameObject == this))
                each.Send(value ? "OnEnable" : "OnDisable");
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() =>
            GameObject.All.Where(each => each.gameObject == gameObject).OfType<T>().FirstOrDefault();
        public T GetComponentInParent<T>() => GetComponent<T>();

        internal void Send(string message) =>
            GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)?.Invoke(this, null);
    }

    public class MonoBehaviour : Component { }

    public class Transform : Component
    {
        public Vector3 position { get; set; }
        public Vector3 localPosition { get; set; }
        public Vector3 localScale { get; set; }
        public void SetParent(Transform parent, bool worldPositionStays) { }
    }

    public class SpriteRenderer : Component
    {
        public Sprite sprite { get; set; }
        public Color color { get; set; }
    }

    public enum PhysicsShapeType2D { Circle, Capsule, Polygon, Edges }
    public struct PhysicsShape2D { public PhysicsShapeType2D shapeType { get; set; } }

    public class PhysicsShapeGroup2D
    {
        internal Bounds Box;
        public PhysicsShapeGroup2D(int shapeCapacity = 1, int vertexCapacity = 8) { }
        public Matrix4x4 localToWorldMatrix { get; set; }
        public PhysicsShape2D GetShape(int shapeIndex) => new PhysicsShape2D { shapeType = PhysicsShapeType2D.Polygon };

        public void GetShapeVertices(int shapeIndex, List<Vector2> vertices)
        {
            foreach (var (x, y) in new[] { (-1, -1), (1, -1), (1, 1), (-1, 1) })
                vertices.Add(new Vector2(Box.center.x + x * Box.size.x / 2, Box.center.y + y * Box.size.y / 2));
        }
    }

    public class Collider2D : Component
    {
        public Bounds bounds => new Bounds(transform.position, ((BoxCollider2D)this).size);

        public int GetShapes(PhysicsShapeGroup2D physicsShapeGroup)
        {
            physicsShapeGroup.Box = bounds;
            return 1;
        }
    }

    public sealed class BoxCollider2D : Collider2D { public Vector2 size { get; set; } }
}
