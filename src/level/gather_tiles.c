/* Makes pieces of a layer's tiles.
 *
 * Until they are finished, pieces of whole tiles lie where they would on an orthogonal map with no
 * offset, as a fractional one would round neighbours' sides apart. */
#include "gather.h"

#include <math.h>

/* A layer's tiles have few meanings. Looking further back for a like one would cost too much. */
enum { MEANINGS_COMPARED = 64 };

/* What one of the layer's stamps means. */
typedef struct known_tile {
    const yl_meaning *whole;      /* NULL if it does not count whole */
    const yl_meaning **colliders; /* one for each, or NULL if none counts */
} known_tile;

/* The last piece that started in a column. */
typedef struct stack_top {
    size_t piece;
    yl_span next; /* the run that would lengthen it */
} stack_top;

typedef struct tile_layer {
    yl_gatherer *work;
    const yl_layer *layer;
    yl_layout layout;
    known_tile *known; /* by the numbers in the cells */
    const yl_meaning *recent[MEANINGS_COMPARED];
    size_t meaning_count;
    stack_top *above;  /* for each column of a chunk */
    uint32_t *changes; /* likewise, and one more */
    bool has_wholes, has_colliders, has_patches;
    bool has_fancies; /* meanings that ask for more than the box of their tiles */
} tile_layer;

static const yl_meaning *share_meaning(tile_layer *tiles, const yl_meaning *meaning) {
    const yl_rule *rule = meaning->rule;
    if (yl_needs_name(meaning) || rule->shape.count > 0 || rule->at_least.x > 0 ||
        rule->at_least.y > 0)
        tiles->has_fancies = true;
    for (size_t i = 0; i < tiles->meaning_count && i < MEANINGS_COMPARED; i++) {
        if (yl_same_meaning(tiles->recent[i], meaning)) return tiles->recent[i];
    }
    tiles->recent[tiles->meaning_count++ % MEANINGS_COMPARED] = meaning;
    return meaning;
}

static bool know_tile(tile_layer *tiles, const yl_stamp *stamp, known_tile *known) {
    yl_gatherer *work = tiles->work;
    yl_thing thing = {NULL, NULL, stamp, tiles->layer};
    const yl_meaning *meaning = NULL;
    if (!yl_classify(work->classifier, thing, &meaning)) return false;
    if (yl_counts_whole(meaning)) {
        tiles->has_wholes = true;
        tiles->has_patches = tiles->has_patches || meaning->grouping == YL_PATCHES;
        known->whole = share_meaning(tiles, meaning);
    }
    size_t count = stamp->tile ? stamp->tile->colliders.count : 0;
    for (size_t i = 0; i < count; i++) {
        thing.collider = &stamp->tile->colliders.items[i];
        if (!yl_classify(work->classifier, thing, &meaning)) return false;
        if (!yl_counts_as_collider(meaning)) continue;
        if (!known->colliders)
            known->colliders = yl_allocate(work->reader, count * sizeof(const yl_meaning *));
        if (!known->colliders) return false;
        known->colliders[i] = share_meaning(tiles, meaning);
        tiles->has_colliders = true;
    }
    return true;
}

static bool add_run(tile_layer *tiles, const yl_meaning *meaning, yl_span run, stack_top *above) {
    yl_pieces *pieces = tiles->work->pieces;
    yomp_vec2 size = tiles->layer->cell_size;
    double bottom = (double)(run.row + 1) * size.y;
    /* One test, which is seldom true, is quicker than three that often are. */
    int64_t apart = (above->next.column ^ run.column) | (above->next.row ^ run.row) |
                    (above->next.columns ^ run.columns);
    above->next = (yl_span){run.column, run.row + 1, run.columns, 1};
    if (!apart && pieces->items[above->piece].meaning == meaning &&
        tiles->layout.orientation < YL_STAGGERED &&
        (meaning->grouping == YL_COLUMNS || meaning->grouping == YL_BLOCKS)) {
        pieces->items[above->piece].bounds.high.y = bottom;
        return true;
    }
    above->piece = pieces->count;
    yl_box box = {{(double)run.column * size.x, (double)run.row * size.y},
                  {(double)(run.column + run.columns) * size.x, bottom}};
    return yl_add_piece(tiles->work, (yl_piece){meaning, box, NULL});
}

/* Lists the columns where the meaning changes, and then the row's end. It has no branch on the
 * cells, as walls cannot be foretold. */
static size_t find_changes(const known_tile *known, const uint32_t *cells, uint32_t columns,
                           uint32_t *changes) {
    size_t count = 0;
    const yl_meaning *before = NULL;
    for (uint32_t column = 0; column < columns; column++) {
        const yl_meaning *meaning = known[cells[column]].whole;
        changes[count] = column;
        count += meaning != before;
        before = meaning;
    }
    changes[count] = columns;
    return count;
}

/* Joining tiles as they come keeps a large layer from ever being a piece for each cell. */
static bool add_runs(tile_layer *tiles, const uint32_t *cells, yl_span row) {
    const uint32_t *changes = tiles->changes;
    size_t count = find_changes(tiles->known, cells, (uint32_t)row.columns, tiles->changes);
    bool joins = tiles->layout.orientation < YL_STAGGERED;
    for (size_t i = 0; i < count; i++) {
        const yl_meaning *meaning = tiles->known[cells[changes[i]]].whole;
        if (!meaning) continue;
        bool whole = joins && (meaning->grouping == YL_ROWS || meaning->grouping == YL_BLOCKS);
        uint32_t step = whole ? changes[i + 1] - changes[i] : 1;
        for (uint32_t start = changes[i]; start < changes[i + 1]; start += step) {
            yl_span run = {row.column + start, row.row, step, 1};
            if (!add_run(tiles, meaning, run, &tiles->above[start])) return false;
        }
    }
    return true;
}

static bool add_colliders(tile_layer *tiles, const uint32_t *cells, yl_span row) {
    yl_gatherer *work = tiles->work;
    for (int64_t column = 0; column < row.columns; column++) {
        const yl_meaning **meanings = tiles->known[cells[column]].colliders;
        if (!meanings) continue;
        const yl_stamp *stamp = &tiles->layer->stamps.items[cells[column] - 1];
        yl_box cell =
            yl_block_bounds(&tiles->layout, (yl_span){row.column + column, row.row, 1, 1});
        yl_holder holder = yl_cell_holder(stamp, cell, tiles->layout.orientation == YL_HEXAGONAL);
        for (size_t i = 0; i < stamp->tile->colliders.count; i++) {
            const yl_object *collider = &stamp->tile->colliders.items[i];
            yl_piece piece = {.meaning = meanings[i]};
            if (piece.meaning &&
                !(yl_trace_outline(work->reader, collider, holder, &work->outline) &&
                  yl_shape_piece(work, &piece, collider->form, collider->tags.place) &&
                  yl_add_piece(work, piece)))
                return false;
        }
    }
    return true;
}

static bool for_each_row(tile_layer *tiles, bool (*add)(tile_layer *, const uint32_t *, yl_span)) {
    for (size_t i = 0; i < tiles->layer->chunks.count; i++) {
        const yl_chunk *chunk = &tiles->layer->chunks.items[i];
        yl_span span = chunk->span;
        tiles->work->reader->place = chunk->place;
        for (int64_t row = 0; row < span.rows && span.columns > 0; row++) {
            yl_span one = {span.column, span.row + row, span.columns, 1};
            if (!add(tiles, chunk->cells + row * span.columns, one)) return false;
        }
    }
    return true;
}

static yl_span span_of(yl_box box, yomp_vec2 cell) {
    double most = 1e15; /* a collider can lie anywhere */
    yomp_vec2 size = yl_box_size(box);
    return (yl_span){(int64_t)fmax(-most, fmin(floor(box.low.x / cell.x), most)),
                     (int64_t)fmax(-most, fmin(floor(box.low.y / cell.y), most)),
                     (int64_t)fmin(size.x / cell.x + 0.5, most),
                     (int64_t)fmin(size.y / cell.y + 0.5, most)};
}

static void shift_piece(yl_piece *piece, yomp_vec2 offset) {
    yl_frame frame = yl_shifted_frame(offset);
    piece->bounds.low = yl_place_point(frame, piece->bounds.low);
    piece->bounds.high = yl_place_point(frame, piece->bounds.high);
    for (uint32_t i = 0; piece->details && i < piece->details->point_count; i++)
        piece->details->points[i] = yl_place_point(frame, piece->details->points[i]);
}

static bool finish_piece(tile_layer *tiles, yl_piece *piece, bool slanted) {
    yl_gatherer *work = tiles->work;
    yl_reader *reader = work->reader;
    const yl_meaning *meaning = piece->meaning;
    if (yl_is_too_small(meaning, piece->bounds)) {
        piece->meaning = NULL;
        return true;
    }
    bool named = yl_needs_name(meaning);
    bool shaped = meaning->rule->shape.count > 0;
    yl_span span = {0};
    if (named || slanted) span = span_of(piece->bounds, tiles->layer->cell_size);
    if (named) {
        if (!yl_detail_piece(reader, piece)) return false;
        piece->details->column = span.column;
        piece->details->row = span.row;
        if (!yl_name_piece(reader, piece)) return false;
    }
    if (slanted) {
        if (!yl_trace_block(reader, &tiles->layout, span, &work->outline.points)) return false;
        yl_measure_outline(&work->outline, true);
        piece->bounds = work->outline.bounds;
    }
    if (shaped && !yl_trace_given_shape(work, meaning, piece->bounds)) return false;
    if ((shaped || slanted) && !yl_shape_piece(work, piece, YL_POLYGON, reader->place))
        return false;
    shift_piece(piece, tiles->layer->offset);
    return true;
}

static bool finish_pieces(tile_layer *tiles, size_t start, bool slanted) {
    yl_pieces *pieces = tiles->work->pieces;
    yomp_vec2 offset = tiles->layer->offset;
    if (!slanted && !tiles->has_fancies && offset.x == 0 && offset.y == 0) return true;
    size_t kept = start;
    for (size_t i = start; i < pieces->count; i++) {
        if (!finish_piece(tiles, &pieces->items[i], slanted)) return false;
        if (pieces->items[i].meaning) pieces->items[kept++] = pieces->items[i];
    }
    pieces->count = kept;
    return true;
}

bool yl_gather_tiles(yl_gatherer *work, const yl_layer *layer) {
    if (layer->stamps.count == 0) return true;
    yl_reader *reader = work->reader;
    tile_layer tiles = {work, layer, .layout = work->map->layout};
    tiles.layout.cell_size = layer->cell_size;
    tiles.known = yl_allocate(reader, (layer->stamps.count + 1) * sizeof *tiles.known);
    int64_t widest = 0;
    for (size_t i = 0; i < layer->chunks.count; i++) {
        yl_span span = layer->chunks.items[i].span;
        if (span.rows > 0 && span.columns > widest) widest = span.columns;
    }
    tiles.above = tiles.known ? yl_allocate(reader, (size_t)widest * sizeof *tiles.above) : NULL;
    if (tiles.above) tiles.changes = yl_allocate(reader, (size_t)(widest + 1) * sizeof(uint32_t));
    if (!tiles.changes) return false;
    for (size_t i = 0; i < layer->stamps.count; i++) {
        if (!know_tile(&tiles, &layer->stamps.items[i], &tiles.known[i + 1])) return false;
    }

    size_t start = work->pieces->count;
    if (tiles.has_wholes && !for_each_row(&tiles, add_runs)) return false;
    if (tiles.layout.orientation != YL_ORTHOGONAL) {
        bool joins = tiles.layout.orientation == YL_ISOMETRIC;
        if (joins && !yl_merge_pieces(reader, work->pieces, start)) return false;
        if (!finish_pieces(&tiles, start, true)) return false;
        start = work->pieces->count;
    }
    bool joined = layer->chunks.count == 1 && !tiles.has_colliders && !tiles.has_patches;
    return (!tiles.has_colliders || for_each_row(&tiles, add_colliders)) &&
           (joined || yl_merge_pieces(reader, work->pieces, start)) &&
           finish_pieces(&tiles, start, false);
}
