using static Yomp.Checked;

namespace Yomp
{
    /// <summary>A flow field: the way to one goal from everywhere. A crowd makes its own.</summary>
    public sealed class Field : YompObject
    {
        /// <summary>A field to that goal for that body. Update it before you read it.</summary>
        public Field(World world, PathDef def) : base(yomp_field_create(world, def))
        {
        }

        /// <summary>Builds or repairs about that many samples, and returns whether it is now
        /// current.</summary>
        public bool Update(int budget = Constants.Unlimited) => yomp_field_update(this, budget);

        /// <summary>Brings it wholly up to date, however little has changed.</summary>
        public void Refresh() => yomp_field_refresh(this);

        /// <summary>The direction and the cost at a point.</summary>
        public FieldSample GetSample(Vec2 point) => yomp_field_get_sample(this, point);

        /// <summary>Draws a stroke along each sample's direction.</summary>
        public void Draw(Draw draw) => yomp_field_draw(this, draw);
    }
}
