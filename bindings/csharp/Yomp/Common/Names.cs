namespace Yomp
{
    /// <summary>The words that Yomp's messages, files and command use for its enums.</summary>
    public static class Names
    {
        /// <summary>Its name in a word or two.</summary>
        public static string Name(this Status value) => Checked.yomp_status_name(value);

        /// <summary>Its name in a word or two.</summary>
        public static string Name(this Outcome value) => Checked.yomp_outcome_name(value);

        /// <summary>Its name in a word or two.</summary>
        public static string Name(this UnitState value) => Checked.yomp_unit_state_name(value);

        /// <summary>Its name in a word or two.</summary>
        public static string Name(this EdgeKind value) => Checked.yomp_edge_kind_name(value);

        /// <summary>Its name in a word or two.</summary>
        public static string Name(this SearchMethod value) => Checked.yomp_search_method_name(value);

        /// <summary>Its name in a word or two.</summary>
        public static string Name(this PieceKind value) => Checked.yomp_piece_kind_name(value);

        /// <summary>Its name in a word or two.</summary>
        public static string Name(this PilotState value) => Checked.yomp_pilot_state_name(value);

        /// <summary>Its name in a word or two.</summary>
        public static string Name(this TeamState value) => Checked.yomp_team_state_name(value);

        /// <summary>Its name in a word or two.</summary>
        public static string Name(this Verdict value) => Checked.yomp_verdict_name(value);

        /// <summary>Its name in a word or two.</summary>
        public static string Name(this Class value) => Checked.yomp_class_name(value);

        /// <summary>Its name in a word or two.</summary>
        public static string Name(this RunState value) => Checked.yomp_run_state_name(value);

        /// <summary>The colour that it is drawn in.</summary>
        public static Rgba Color(this EdgeKind kind) => new Rgba(Checked.yomp_edge_kind_color(kind));
    }
}
