using System;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>A side-view level: its pieces, and how its mechanisms move.</summary>
    public sealed class Course : YompObject
    {
        /// <summary>An empty course from 0, 0. Default lengths and speeds follow the length of a
        /// tile, <paramref name="scale"/>.</summary>
        public Course(double width, double height, double scale, bool yUp = false)
            : this(new CourseDef { Size = new Vec2(width, height), Scale = scale, YUp = yUp })
        {
        }

        /// <summary>An empty course.</summary>
        public Course(CourseDef def) : base(yomp_course_create(def))
        {
        }

        internal Course(Handle handle) : base(handle)
        {
        }

        /// <summary>Its bounds, counts and revision.</summary>
        public CourseInfo GetInfo() => yomp_course_get_info(this);

        /// <summary>Adds a solid, a ladder, a door or any other piece.</summary>
        public Id AddPiece(PieceDef def) => yomp_course_add_piece(this, def);

        /// <summary>Replaces all of a piece but its kind, its id, its mechanism number and its
        /// wires.</summary>
        public void ChangePiece(Id piece, PieceDef def) =>
            yomp_course_change_piece(this, piece, def);

        /// <summary>Removes a piece and its wires.</summary>
        public void RemovePiece(Id piece) => yomp_course_remove_piece(this, piece);

        /// <summary>A copy that <see cref="ChangePiece"/> takes back.</summary>
        public PieceDef GetPiece(Id piece) => yomp_course_get_piece(this, piece);

        /// <summary>Adds pieces like one from a tile array. Start that with <see
        /// cref="TilesDef.For"/>.</summary>
        public void AddTiles(PieceDef piece, TilesDef tiles) =>
            yomp_course_add_tiles(this, piece, tiles);

        /// <summary>Lets a plate open a door or a goal, or drive a mover; or no longer.</summary>
        public void Wire(Id plate, Id target, bool wired = true) =>
            yomp_course_wire(this, plate, target, wired);

        /// <summary>The plates of a door, goal or mover, or the targets of a plate.</summary>
        public Id[] Wires(Id piece) => yomp_course_wires(this, piece);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Wires(Id piece, Span<Id> into) => yomp_course_wires(this, piece, into);

        /// <summary>The pieces of these kinds that touch the bounds. Null is everywhere, and no
        /// kind is all.</summary>
        public Id[] Pieces(Bounds? bounds = null, params PieceKind[] kinds) =>
            yomp_course_pieces(this, bounds, Kinds.ToBits<PieceKind>(kinds));

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Pieces(Bounds? bounds, ReadOnlySpan<PieceKind> kinds, Span<Id> into) =>
            yomp_course_pieces(this, bounds, Kinds.ToBits(kinds), into);

        /// <summary>Where it has changed since a revision.</summary>
        public Bounds[] Edits(ulong revision) => yomp_course_edits(this, revision);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Edits(ulong revision, Span<Bounds> into) =>
            yomp_course_edits(this, revision, into);

        /// <summary>A piece's place in arrays of mechanisms, or <see
        /// cref="Constants.NoIndex"/>.</summary>
        public int MechanismOf(Id piece) => yomp_course_mechanism_of(this, piece);

        /// <summary>The piece in such a place, or <see cref="Id.None"/>.</summary>
        public Id PieceOf(int mechanism) => yomp_course_piece_of(this, mechanism);

        /// <summary>Moves all mechanisms on, with the plates staying as they are.</summary>
        public void Advance(Span<Mechanism> mechanisms, double seconds) =>
            yomp_course_advance(this, mechanisms, seconds);

        /// <summary>Moves one on by any time, supposing that its plates are pressed throughout, or
        /// not.</summary>
        public void Predict(int mechanism, bool pressed, double seconds, ref Mechanism state) =>
            yomp_course_predict(this, mechanism, pressed, seconds, ref state);

        /// <summary>Where a mechanism is in a state: a mover's box, a door's two halves, or
        /// nothing.</summary>
        public Bounds[] MechanismBounds(int mechanism, Mechanism state) =>
            yomp_course_mechanism_bounds(this, mechanism, state);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int MechanismBounds(int mechanism, Mechanism state, Span<Bounds> into) =>
            yomp_course_mechanism_bounds(this, mechanism, state, into);

        /// <summary>Draws the pieces, with mechanisms and characters as observed.</summary>
        public void Draw(Observation? observation, Draw draw) =>
            yomp_course_draw(this, observation, draw);
    }
}
