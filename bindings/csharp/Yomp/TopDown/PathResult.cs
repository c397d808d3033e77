using System;
using static Yomp.Checked;

namespace Yomp
{
    /// <summary>A planner's answer. It belongs to its query: reading it after that query's next
    /// search throws an <see cref="InvalidOperationException"/>.</summary>
    public readonly struct PathResult
    {
        internal readonly Loan Loan;

        internal PathResult(Loan loan) => Loan = loan;

        /// <summary>Whether it reaches the goal.</summary>
        public Outcome Outcome => yomp_path_outcome(Loan);

        /// <summary>Under the world's pricing, as a length of plain ground.</summary>
        public double Cost => yomp_path_cost(Loan);

        /// <summary>Its length, its work, and why it falls short if it does.</summary>
        public PathInfo GetInfo() => yomp_path_get_info(Loan);

        /// <summary>Its points, from the start to the end.</summary>
        public Vec2[] Points() => yomp_path_points(Loan);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Points(Span<Vec2> into) => yomp_path_points(Loan, into);

        /// <summary>The breakables that must fall, in the order that the body meets them.</summary>
        public Breach[] Breaches() => yomp_path_breaches(Loan);

        /// <summary>Copies as many of those as fit, and returns how many there are.</summary>
        public int Breaches(Span<Breach> into) => yomp_path_breaches(Loan, into);

        /// <summary>Draws the line, its ends and its breaches.</summary>
        public void Draw(Draw draw) => yomp_path_draw(Loan, draw);
    }
}
