/* A grid in a snapshot: its cells, and the bodies that it is prepared for, since those decide
 * between equal paths. And a query: its request, and how far it has come or its answer. */
#include "grid/grid_query.h"
#include "world/stored.h"

typedef struct grid_draft {
    yomp_grid grid; /* with the live one's floor, or with its own; and what is newly prepared */
    bool has_floor;
    ym_numbers radii; /* of all that is to be prepared, in the list's order */
} grid_draft;

static void match_tiling(ym_stream *stream, const yomp_grid *grid) {
    const ym_tiling *tiling = &grid->tiling;
    ym_stream_match(stream, (uint64_t)tiling->moves, "kind of moves for its grid");
    ym_stream_match(stream, (uint64_t)tiling->columns, "size for its grid");
    ym_stream_match(stream, (uint64_t)tiling->rows, "size for its grid");
    ym_stream_match_number(stream, tiling->origin.x, "origin for its grid");
    ym_stream_match_number(stream, tiling->origin.y, "origin for its grid");
    ym_stream_match_number(stream, tiling->size.x, "cell_size");
    ym_stream_match_number(stream, tiling->size.y * tiling->y_sign, "cell_size");
    ym_stream_match_number(stream, tiling->hex_side, "hex_side");
    ym_stream_match_number(stream, grid->margin, "radius for its grid");
}

/* Each row is runs of cells of one cost. */
static void write_grid_row(ym_stream *stream, const ym_grid_floor *ground, int32_t y) {
    for (int32_t x = 0; x < ground->tiling->columns;) {
        float cost = ym_floor_cost(ground, x, y);
        uint16_t length = 0;
        for (; x < ground->tiling->columns && ym_floor_cost(ground, x, y) == cost; x++)
            length++;
        ym_stream_u16(stream, &length);
        ym_stream_float(stream, &cost);
    }
}

static void read_grid_row(ym_stream *stream, ym_grid_floor *ground, int32_t y) {
    for (int32_t x = 0; x < ground->tiling->columns;) {
        float cost = 0;
        uint16_t length = 0;
        ym_stream_u16(stream, &length);
        ym_stream_float(stream, &cost);
        bool is_cost = cost == INFINITY ||
                       (cost >= (float)YM_LEAST_CELL_COST && cost <= (float)YM_MOST_CELL_COST);
        bool fits = length > 0 && length <= ground->tiling->columns - x;
        if (!ym_stream_check(stream, is_cost && fits, "cell")) return;
        bool has_memory = true;
        for (; length > 0 && has_memory; length--)
            has_memory = ym_floor_put(ground, stream->memory, x++, y, cost);
        (void)ym_stream_allocated(stream, has_memory);
    }
}

static void read_grid_floor(ym_stream *stream, const yomp_grid *live, grid_draft *draft) {
    ym_grid_floor *ground = &draft->grid.ground;
    draft->has_floor = true;
    (void)ym_stream_allocated(stream, ym_floor_open(ground, stream->memory, &live->tiling));
    for (int32_t y = 0; y < live->tiling.rows && ym_stream_ok(stream); y++)
        read_grid_row(stream, ground, y);
    if (ym_stream_ok(stream)) ym_floor_settle(ground);
}

static void write_prepared(ym_stream *stream, const yomp_grid *grid) {
    uint32_t count = 0;
    for (const ym_prepared *prepared = grid->prepared; prepared; prepared = prepared->next)
        count++;
    ym_stream_u32(stream, &count);
    for (ym_prepared *prepared = grid->prepared; prepared; prepared = prepared->next)
        ym_stream_number(stream, &prepared->radius);
}

static void read_prepared(ym_stream *stream, yomp_grid *live, grid_draft *draft) {
    ym_stream_numbers(stream, &draft->radii);
    const double *radii = draft->radii.items;
    for (uint32_t i = 0; i < draft->radii.count; i++) {
        if (!ym_stream_check(stream, radii[i] >= 0, "radius")) return;
        ym_footprint footprint = ym_grid_footprint(live, radii[i]);
        for (uint32_t k = 0; k < i; k++) {
            bool repeats = ym_same_footprint(footprint, ym_grid_footprint(live, radii[k]));
            if (!ym_stream_check(stream, !repeats, "radius")) return;
        }
        if (!draft->has_floor && ym_prepared_for(live, footprint)) continue;
        ym_prepared *made = ym_prepared_make(&draft->grid, radii[i], &live->prepared_memory);
        if (!ym_stream_allocated(stream, made != NULL) || !made) return;
        made->next = draft->grid.prepared;
        draft->grid.prepared = made;
    }
}

static void walk_grid(ym_stream *stream, void *object, void *state) {
    yomp_grid *live = (yomp_grid *)object;
    grid_draft *draft = stream->is_reading ? (grid_draft *)state : NULL;
    stream->memory = &live->memory;
    if (draft) {
        draft->grid = *live;
        draft->grid.prepared = NULL;
    }
    match_tiling(stream, live);
    if (ym_block_begin(stream, live->stamp, live->edit_count)) {
        if (draft) read_grid_floor(stream, live, draft);
        for (int32_t y = 0; !draft && y < live->tiling.rows; y++)
            write_grid_row(stream, &live->ground, y);
        ym_block_end(stream, draft ? &draft->grid.stamp : &live->stamp, live->edit_count);
    }
    if (draft) read_prepared(stream, live, draft);
    if (!draft) write_prepared(stream, live);
}

static ym_prepared *unlist_prepared(ym_prepared **link, ym_footprint footprint) {
    while (*link && !ym_same_footprint((*link)->footprint, footprint))
        link = &(*link)->next;
    ym_prepared *found = *link;
    if (found) *link = found->next;
    return found;
}

static void commit_grid(void *object, void *state) {
    yomp_grid *live = (yomp_grid *)object;
    grid_draft *draft = (grid_draft *)state;
    ym_prepared *wanted = NULL;
    for (uint32_t i = draft->radii.count; i-- > 0;) {
        ym_footprint footprint = ym_grid_footprint(live, draft->radii.items[i]);
        ym_prepared *prepared = unlist_prepared(&draft->grid.prepared, footprint);
        if (!prepared) prepared = unlist_prepared(&live->prepared, footprint);
        prepared->radius = draft->radii.items[i];
        prepared->next = wanted;
        wanted = prepared;
    }
    if (draft->has_floor || live->prepared) live->edit_count += YM_GRID_JOURNAL + 1;
    ym_grid_drop_prepared(live);
    live->prepared = wanted;
    if (draft->has_floor) YM_SWAP(live->ground, draft->grid.ground);
    live->stamp.digest = draft->grid.stamp.digest;
    live->stamp.revision = live->edit_count;
}

static void discard_grid_draft(void *object, void *state) {
    yomp_grid *live = (yomp_grid *)object;
    grid_draft *draft = (grid_draft *)state;
    for (ym_prepared *prepared; (prepared = draft->grid.prepared) != NULL;) {
        draft->grid.prepared = prepared->next;
        ym_prepared_free(prepared, &live->prepared_memory);
    }
    if (draft->has_floor) ym_floor_close(&draft->grid.ground, &live->memory);
    YM_RELEASE(&live->memory, draft->radii);
}

static const ym_kept_type KEPT_GRID = {YM_KEPT_GRID, "grid",      sizeof(grid_draft),
                                       walk_grid,    commit_grid, discard_grid_draft};

yomp_status yomp_history_add_grid(yomp_history *history, yomp_grid *grid, yomp_error *error) {
    return ym_history_add(history, &KEPT_GRID, grid, error);
}

/* An answer that an edit has outdated is worked out again at the next resume. */
enum {
    GRID_QUERY_IS_IDLE,
    GRID_QUERY_IS_ASKED,
    GRID_QUERY_IS_UNDER_WAY,
    GRID_QUERY_HAS_ANSWER,
    GRID_QUERY_HAS_OLD_ANSWER,
    GRID_QUERY_STATES
};

typedef struct grid_query_draft {
    yomp_grid_query query;
    uint32_t state;
} grid_query_draft;

static uint32_t state_of_grid_query(const yomp_grid_query *query) {
    if (query->phase == YM_GRID_IDLE) return GRID_QUERY_IS_IDLE;
    if (query->phase != YM_GRID_ANSWERED)
        return ym_grid_search_is_under_way(query) ? GRID_QUERY_IS_UNDER_WAY : GRID_QUERY_IS_ASKED;
    return query->edits_seen == query->grid->edit_count ? GRID_QUERY_HAS_ANSWER
                                                        : GRID_QUERY_HAS_OLD_ANSWER;
}

static void walk_grid_request(ym_stream *stream, ym_grid_request *request, double *radius) {
    ym_stream_vec2(stream, &request->from);
    ym_stream_points(stream, &request->goals);
    (void)ym_stream_check(stream, request->goals.count > 0, "count");
    ym_stream_length(stream, &request->goal_size.x, YM_LARGEST_NUMBER);
    ym_stream_length(stream, &request->goal_size.y, YM_LARGEST_NUMBER);
    ym_stream_length(stream, radius, YM_LARGEST_NUMBER);
    ym_stream_length(stream, &request->range, YM_LARGEST_NUMBER);
    ym_stream_choice(stream, &request->points, YOMP_POINTS_SMOOTH + 1);
    ym_stream_bool(stream, &request->partial);
}

static void walk_grid_query(ym_stream *stream, void *object, void *state) {
    yomp_grid_query *live = (yomp_grid_query *)object;
    yomp_grid_query *query = (yomp_grid_query *)state;
    stream->memory = &live->memory;
    if (!ym_stream_needs(stream, live->grid, "grid")) return;
    uint32_t doing = ym_stream_enum(stream, state_of_grid_query(live), GRID_QUERY_STATES);
    if (stream->is_reading) ((grid_query_draft *)state)->state = doing;
    if (doing == GRID_QUERY_IS_IDLE) return;
    if (doing >= GRID_QUERY_HAS_ANSWER) ym_stream_path(stream, &query->path);
    walk_grid_request(stream, &query->request, &query->path.radius);
    if (doing >= GRID_QUERY_HAS_ANSWER)
        ym_stream_index(stream, &query->goal, query->request.goals.count);
    if (doing != GRID_QUERY_IS_UNDER_WAY) return;
    ym_stream_bool(stream, &query->began_prepared);
    ym_stream_work(stream, &query->work_so_far);
}

static void commit_grid_query(void *object, void *state) {
    static const ym_grid_phase phases[] = {YM_GRID_IDLE, YM_GRID_ASKED, YM_GRID_REWOUND,
                                           YM_GRID_ANSWERED, YM_GRID_ANSWERED};
    yomp_grid_query *live = (yomp_grid_query *)object;
    grid_query_draft *draft = (grid_query_draft *)state;
    const yomp_grid *grid = live->grid;
    double radius = draft->query.path.radius;
    live->phase = phases[draft->state];
    live->edits_seen = grid->edit_count - (draft->state == GRID_QUERY_HAS_OLD_ANSWER);
    live->work_so_far = draft->query.work_so_far;
    live->began_prepared = draft->query.began_prepared;
    live->goal = draft->query.goal;
    if (live->phase == YM_GRID_IDLE) return;
    if (live->phase == YM_GRID_ANSWERED) YM_SWAP(live->path, draft->query.path);
    YM_SWAP(live->request, draft->query.request);
    live->request.radius = radius - grid->margin;
    live->request.footprint = ym_grid_footprint(grid, radius);
    live->path.radius = radius;
    live->path.marker = grid->tiling.size.x / 8;
}

static void discard_grid_query_draft(void *object, void *state) {
    ym_memory *memory = &((yomp_grid_query *)object)->memory;
    grid_query_draft *draft = (grid_query_draft *)state;
    YM_RELEASE(memory, draft->query.request.goals);
    ym_path_release(&draft->query.path, memory);
}

static const ym_kept_type KEPT_GRID_QUERY = {YM_KEPT_GRID_QUERY,       "grid query",
                                             sizeof(grid_query_draft), walk_grid_query,
                                             commit_grid_query,        discard_grid_query_draft};

yomp_status yomp_history_add_grid_query(yomp_history *history, yomp_grid_query *query,
                                        yomp_error *error) {
    return ym_history_add(history, &KEPT_GRID_QUERY, query, error);
}
