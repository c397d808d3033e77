namespace Yomp
{
    /// <summary>A solid, a oneway, a ladder, water, lava or a hazard in a <see cref="YompCourse"/>.</summary>
    public sealed class YompPiece : YompShape
    {
        public PieceKind kind = PieceKind.Solid;

        private YompCourse? course;

        private protected override bool IsRectangle =>
            !(kind is PieceKind.Solid or PieceKind.Oneway or PieceKind.Water or PieceKind.Lava or PieceKind.Hazard);

        private protected override Id Add(Vec2 center, Vec2 size, Vec2[]? points)
        {
            course = YompCourse.Of(this);
            var def =
                new PieceDef(course.Course) { Kind = kind, Name = name, Center = center, Size = size, Points = points };
            return course.Course.AddPiece(def);
        }

        private protected override void Remove()
        {
            foreach (Id piece in Ids)
            {
                if (course != null && !course.IsClosed) course.Course.RemovePiece(piece);
            }
            Ids.Clear();
        }
    }
}
