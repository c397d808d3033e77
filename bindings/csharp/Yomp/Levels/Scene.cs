using System;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>A level as plain data: named shapes, spawns and goals. Get one from <see cref="Level"/>, or
    /// build your own.</summary>
    public sealed class Scene : YompObject
    {
        /// <summary>An empty scene.</summary>
        public Scene(SceneDef def) : base(yomp_scene_create(def))
        {
        }

        internal Scene(Handle handle) : base(handle)
        {
        }

        /// <summary>A baked level: what <see cref="Save()"/> or <c>yomp bake</c> gave. It needs no
        /// level readers.</summary>
        public static Scene Load(ReadOnlySpan<byte> bytes, Allocator? allocator = null) =>
            new Scene(yomp_scene_load(bytes, allocator));

        /// <summary>In side view, bakes an atlas for each body, and keeps those until it is
        /// changed.</summary>
        public void Bake() => yomp_scene_bake(this);

        /// <summary>The scene and its bake, as bytes that every platform and later release can
        /// load.</summary>
        public byte[] Save() => yomp_scene_save(this);

        /// <summary>Writes those bytes to a span with room for them, and returns their number. An
        /// empty span counts.</summary>
        public int Save(Span<byte> into) => yomp_scene_save(this, into);

        /// <summary>Its view, bounds and number of items.</summary>
        public SceneInfo GetInfo() => yomp_scene_get_info(this);

        /// <summary>Sets the side-view body of every spawn that has none of its own.</summary>
        public void SetBody(BodyDef def) => yomp_scene_set_body(this, def);

        /// <summary>A copy of that body.</summary>
        public BodyDef GetBody() => yomp_scene_get_body(this);

        /// <summary>Adds an item. Items are numbered from 0.</summary>
        public void AddItem(ItemDef def) => yomp_scene_add_item(this, def);

        /// <summary>Adds a rectangle that is otherwise like an item.</summary>
        public void CopyItem(int item, Vec2 center, Vec2 size) =>
            yomp_scene_copy_item(this, item, center, size);

        /// <summary>Replaces an item.</summary>
        public void ChangeItem(int item, ItemDef def) => yomp_scene_change_item(this, item, def);

        /// <summary>A copy that <see cref="ChangeItem"/> takes back.</summary>
        public ItemDef GetItem(int item) => yomp_scene_get_item(this, item);

        /// <summary>Adds a warning.</summary>
        public void AddWarning(string text) => yomp_scene_add_warning(this, text);

        /// <summary>What a reader doubted but went on with.</summary>
        public string[] Warnings() => yomp_scene_warnings(this);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Warnings(Span<string> into) => yomp_scene_warnings(this, into);

        /// <summary>Once it is complete, throws for a name that resolves to nothing or a spawn
        /// inside a solid.</summary>
        public void Check() => yomp_scene_check(this);

        /// <summary>A new world with its shapes. Each shape's User is its item's number.</summary>
        public World MakeWorld() => new World(yomp_scene_make_world(this));

        /// <summary>A new course with its pieces, wired. Each piece's User is its item's
        /// number.</summary>
        public Course MakeCourse() => new Course(yomp_scene_make_course(this));

        /// <summary>A new stage on that course, with a character for each spawn.</summary>
        public Stage MakeStage(Course course) => new Stage(yomp_scene_make_stage(this, course));

        /// <summary>A new atlas for a spawn's body on that course: loaded if the scene is baked, and
        /// else baked now.</summary>
        public Atlas MakeAtlas(Course course, int spawn) =>
            new Atlas(yomp_scene_make_atlas(this, course, spawn), null);

        /// <summary>The body of a side-view spawn, with its immunities.</summary>
        public BodyDef GetSpawnBody(int spawn) => yomp_scene_get_spawn_body(this, spawn);

        /// <summary>The area of the union of one class's items.</summary>
        public double GetArea(Class kind) => yomp_scene_get_area(this, kind);

        /// <summary>The search for one of a spawn's units, from its centre to its goal.</summary>
        public PathDef GetTrip(int spawn) => yomp_scene_get_trip(this, spawn);

        /// <summary>Draws the ground and every item.</summary>
        public void Draw(Draw draw) => yomp_scene_draw(this, draw);

        /// <summary>Draws one item.</summary>
        public void DrawItem(int item, Draw draw) => yomp_scene_draw_item(this, item, draw);
    }
}
