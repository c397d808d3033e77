#include "board.h"

#include "base/heap.h"

static bool shifts_rows(const board *b) {
    return b->def.moves == YOMP_MOVES_HEX_ODD_ROWS || b->def.moves == YOMP_MOVES_HEX_EVEN_ROWS;
}

bool is_hexagonal(const board *b) {
    return b->def.moves >= YOMP_MOVES_HEX_ODD_ROWS;
}

board *plan_board(int columns, int rows, yomp_moves moves) {
    board *b = calloc(1, sizeof *b);
    size_t count = (size_t)columns * (size_t)rows;
    CHECK(b);
    b->columns = columns;
    b->rows = rows;
    b->costs = malloc(count * sizeof *b->costs);
    b->distances = malloc(count * sizeof *b->distances);
    CHECK(b->costs && b->distances);
    for (size_t i = 0; i < count; i++)
        b->costs[i] = 1;
    b->def = yomp_default_grid_def((uint32_t)columns, (uint32_t)rows);
    b->def.moves = moves;
    b->def.costs = b->costs;
    b->def.allocator = ledger_allocator(&b->memory);
    b->def.cell_size = V(1, 1);
    if (is_hexagonal(b)) {
        b->def.cell_size = shifts_rows(b) ? V(1, 2 / sqrt(3)) : V(2 / sqrt(3), 1);
        b->def.hex_side = 1 / sqrt(3);
    }
    return b;
}

board *build_board(board *b) {
    OK(yomp_grid_create(&b->def, &b->grid, &error));
    OK(yomp_grid_query_create(b->grid, NULL, &b->query, &error));
    b->body = yomp_default_grid_path_def(b->grid);
    b->search = yomp_default_grid_search_def();
    return b;
}

board *draw_board(yomp_moves moves, const char *picture) {
    int columns = (int)strcspn(picture, "\n");
    board *b = plan_board(columns, (int)strlen(picture) / (columns + 1), moves);
    FOR_EACH_CELL(b, cell) {
        char letter = picture[cell.row * (columns + 1) + cell.column];
        b->costs[cell.row * columns + cell.column] = letter == '#'   ? YOMP_BLOCKED
                                                     : letter == '.' ? 1
                                                     : letter == '_' ? 0.1F
                                                                     : (float)(letter - '0');
    }
    return build_board(b);
}

double random_cost(void) {
    static const double usual[] = {0.1, 0.5, 1, 1, 2, 3, 7.25, 1.0001};
    return random_below(60) ? usual[random_below(COUNT(usual))] : pow(10, random_between(-4, 5));
}

static void paint_random_block(board *b, uint32_t widest, uint32_t tallest, double cost) {
    yomp_cell corner = random_cell(b);
    int right = corner.column + (int)random_below(widest);
    int bottom = corner.row + (int)random_below(tallest);
    for (int y = corner.row; y <= bottom && y < b->rows; y++) {
        for (int x = corner.column; x <= right && x < b->columns; x++)
            b->costs[y * b->columns + x] = (float)cost;
    }
}

board *plan_random_board(yomp_moves moves, bool weighted, int longest_side) {
    int columns = 1 + (int)random_below((uint32_t)longest_side);
    board *b = plan_board(columns, 1 + (int)random_below((uint32_t)longest_side), moves);
    int cells = b->columns * b->rows;
    for (int i = 0; weighted && i < cells / 6 + 1; i++)
        paint_random_block(b, 5, 5, random_cost());
    uint32_t style = random_below(4);
    double crowding = pow(random_between(0, 1), 2) * cells;
    for (int i = 0; i < crowding * (style == 0 ? 0.6 : 0.04); i++) {
        uint32_t side = style == 0 ? 1 : style == 1 ? 7 : 24;
        paint_random_block(b, style > 1 && i % 2 ? 1 : side, style > 1 && !(i % 2) ? 1 : side,
                           YOMP_BLOCKED);
    }
    if (random_below(2)) return b;
    double scale = random_between(0.05, 40);
    b->def.origin = random_point(V(-500, -500), V(500, 500));
    b->def.cell_size.x *= scale;
    b->def.cell_size.y *= random_below(2) ? scale : -scale;
    b->def.hex_side *= scale;
    if (random_below(2)) return b;
    b->def.cell_size.x *= random_between(0.8, 1.6);
    b->def.hex_side *= random_between(0.6, 1.3);
    return b;
}

void close_board(board *b) {
    yomp_grid_query_destroy(b->query);
    yomp_grid_destroy(b->grid);
    CHECK_EQUAL(b->memory.bytes, 0);
    free(b->costs);
    free(b->distances);
    free(b);
}

void set_cost(board *b, yomp_cell cell, double cost) {
    OK(yomp_grid_set_cost(b->grid, cell, cost, &error));
    b->costs[cell.row * b->columns + cell.column] = (float)cost;
}

/* The cells must be squares or regular hexagons. */
void set_spread(board *b, int spread) {
    double side = fmin(b->def.cell_size.x, fabs(b->def.cell_size.y));
    b->spread = spread;
    b->body.radius = side * (is_hexagonal(b) && spread ? spread * sqrt(3) / 2 + 0.28
                                                       : (spread + random_between(0.05, 1)) / 2);
}

yomp_cell random_cell(const board *b) {
    int column = (int)random_below((uint32_t)b->columns);
    return CELL(column, (int)random_below((uint32_t)b->rows));
}

yomp_grid_info grid_info(const board *b) {
    yomp_grid_info info = YOMP_INIT(yomp_grid_info);
    OK(yomp_grid_get_info(b->grid, &info, &error));
    return info;
}

static int is_shifted(const board *b, yomp_cell cell) {
    yomp_moves moves = b->def.moves;
    bool is_odd = (shifts_rows(b) ? cell.row : cell.column) % 2 != 0;
    return is_odd == (moves == YOMP_MOVES_HEX_ODD_ROWS || moves == YOMP_MOVES_HEX_ODD_COLUMNS);
}

static yomp_vec2 cell_center(const board *b, yomp_cell cell) {
    yomp_vec2 size = V(b->def.cell_size.x, fabs(b->def.cell_size.y));
    yomp_vec2 corner = V(cell.column * size.x, cell.row * size.y);
    if (shifts_rows(b)) {
        corner = V(corner.x + is_shifted(b, cell) * size.x / 2,
                   cell.row * (size.y + b->def.hex_side) / 2);
    } else if (is_hexagonal(b)) {
        corner = V(cell.column * (size.x + b->def.hex_side) / 2,
                   corner.y + is_shifted(b, cell) * size.y / 2);
    }
    return V(b->def.origin.x + corner.x + size.x / 2,
             b->def.origin.y + copysign(1, b->def.cell_size.y) * (corner.y + size.y / 2));
}

static yomp_vec2 body_offset(const board *b) {
    double cells = is_hexagonal(b) ? 0 : b->spread / 2.0;
    return V(cells * b->def.cell_size.x, cells * b->def.cell_size.y);
}

yomp_vec2 body_center(const board *b, yomp_cell cell) {
    yomp_vec2 center = cell_center(b, cell);
    return V(center.x + body_offset(b).x, center.y + body_offset(b).y);
}

int cell_outline(const board *b, yomp_cell cell, yomp_vec2 corners[6]) {
    double w = b->def.cell_size.x / 2, h = fabs(b->def.cell_size.y) / 2, s = b->def.hex_side / 2;
    const yomp_vec2 shapes[3][6] = {{{-w, -h}, {w, -h}, {w, h}, {-w, h}},
                                    {{0, -h}, {w, -s}, {w, s}, {0, h}, {-w, s}, {-w, -s}},
                                    {{-w, 0}, {-s, -h}, {s, -h}, {w, 0}, {s, h}, {-s, h}}};
    const yomp_vec2 *shape = shapes[shifts_rows(b) ? 1 : is_hexagonal(b) ? 2 : 0];
    yomp_vec2 center = cell_center(b, cell);
    for (int i = 0; i < 6; i++)
        corners[i] = V(center.x + shape[i].x, center.y + shape[i].y);
    return is_hexagonal(b) ? 6 : 4;
}

static int hex_steps(const board *b, yomp_cell from, yomp_cell to) {
    int along = shifts_rows(b) ? to.column - from.column : to.row - from.row;
    int across = abs(shifts_rows(b) ? to.row - from.row : to.column - from.column);
    int halves = abs(2 * along + is_shifted(b, to) - is_shifted(b, from));
    return across + (halves > across ? (halves - across) / 2 : 0);
}

static double cell_cost(const board *b, int x, int y) {
    if (x < 0 || y < 0 || x >= b->columns || y >= b->rows) return INFINITY;
    float cost = b->costs[y * b->columns + x];
    return cost == YOMP_BLOCKED ? INFINITY : cost;
}

double body_cost(const board *b, yomp_cell cell) {
    if (b->spread == 0) return cell_cost(b, cell.column, cell.row);
    double dearest = 0;
    int back = is_hexagonal(b) ? b->spread : 0;
    for (int y = cell.row - back; y <= cell.row + b->spread; y++) {
        for (int x = cell.column - back; x <= cell.column + b->spread; x++) {
            if (!is_hexagonal(b) || hex_steps(b, cell, CELL(x, y)) <= b->spread)
                dearest = fmax(dearest, cell_cost(b, x, y));
        }
    }
    return dearest;
}

double step_cost(const board *b, yomp_cell from, yomp_cell to) {
    int dx = to.column - from.column, dy = to.row - from.row;
    yomp_vec2 size = b->def.cell_size;
    double length = sqrt(dx * dx * size.x * size.x + dy * dy * size.y * size.y);
    if (abs(dx) > 1 || abs(dy) > 1 || (!dx && !dy)) return INFINITY;
    if (is_hexagonal(b)) {
        if (hex_steps(b, from, to) != 1) return INFINITY;
        length = shifts_rows(b) ? size.x : fabs(size.y);
    } else if (dx && dy) {
        int free = isfinite(body_cost(b, CELL(to.column, from.row))) +
                   isfinite(body_cost(b, CELL(from.column, to.row)));
        if (b->def.moves == YOMP_MOVES_FOUR || (b->def.moves == YOMP_MOVES_EIGHT && free < 2) ||
            (b->def.moves == YOMP_MOVES_CUT_CORNERS && free < 1))
            return INFINITY;
    }
    return length * (body_cost(b, from) + body_cost(b, to)) / 2;
}

void flood(board *b, yomp_cell from) {
    ym_memory memory = ym_memory_make(NULL);
    ym_heap queue = {0};
    for (int i = 0; i < b->columns * b->rows; i++)
        b->distances[i] = INFINITY;
    b->distances[from.row * b->columns + from.column] = 0;
    ym_heap_push(&queue, &memory, 0, 0, (uint32_t)(from.row * b->columns + from.column));
    while (queue.count > 0) {
        ym_heap_entry next = ym_heap_pop(&queue);
        yomp_cell cell = CELL((int)next.item % b->columns, (int)next.item / b->columns);
        for (int i = 0; i < 9 && next.key == b->distances[next.item]; i++) {
            yomp_cell to = CELL(cell.column + i % 3 - 1, cell.row + i / 3 - 1);
            double cost = next.key + step_cost(b, cell, to);
            if (cost == INFINITY || cost >= distance_to(b, to)) continue;
            b->distances[to.row * b->columns + to.column] = cost;
            ym_heap_push(&queue, &memory, cost, 0, (uint32_t)(to.row * b->columns + to.column));
        }
    }
    YM_RELEASE(&memory, queue);
}

double distance_to(const board *b, yomp_cell cell) {
    return b->distances[cell.row * b->columns + cell.column];
}

const trail *copy_trail(const yomp_path *path) {
    static trail way;
    way.info.struct_size = sizeof way.info;
    CHECK_EQUAL(yomp_path_get_info(path, &way.info, NULL), YOMP_OK);
    CHECK_AT_MOST(yomp_path_points(path, way.points, MAX_TRAIL, sizeof *way.points), MAX_TRAIL);
    return &way;
}

const trail *find_between(board *b, yomp_vec2 from, yomp_vec2 to) {
    const yomp_path *path = NULL;
    b->body.from = from;
    b->body.to = to;
    OK(yomp_grid_query_find(b->query, &b->body, &b->search, &path, &error));
    return copy_trail(path);
}

const trail *find_trail(board *b, yomp_cell from, yomp_cell to) {
    return find_between(b, body_center(b, from), body_center(b, to));
}

yomp_cell cell_under(const board *b, yomp_vec2 point) {
    yomp_cell cell =
        yomp_grid_cell_at(b->grid, V(point.x - body_offset(b).x, point.y - body_offset(b).y));
    CHECK_AT_MOST(gap_between(body_center(b, cell), point), 1e-9);
    return cell;
}

yomp_cell trail_end(const board *b, const trail *way) {
    CHECK_AT_LEAST(way->info.point_count, 1);
    return cell_under(b, way->points[way->info.point_count - 1]);
}

void check_trail_steps(const board *b, const trail *way) {
    double cost = 0, length = 0;
    yomp_cell at = cell_under(b, way->points[0]);
    CHECK(isfinite(body_cost(b, at)));
    for (uint32_t i = 1; i < way->info.point_count; i++) {
        yomp_vec2 from = way->points[i - 1], to = way->points[i];
        yomp_cell end = cell_under(b, to);
        int steps = is_hexagonal(b) ? hex_steps(b, at, end)
                                    : (int)fmax(abs(end.column - at.column), abs(end.row - at.row));
        CHECK_BETWEEN(steps, 1, b->search.points == YOMP_POINTS_CELLS ? 1 : INFINITY);
        for (int step = 1; step <= steps; step++) {
            yomp_cell next = cell_under(b, V(from.x + (to.x - from.x) * step / steps,
                                             from.y + (to.y - from.y) * step / steps));
            cost += step_cost(b, at, next);
            at = next;
        }
        length += gap_between(from, to);
        if (i > 1 && b->search.points == YOMP_POINTS_TURNS) {
            yomp_vec2 before = way->points[i - 2];
            CHECK(gap_between(before, to) <
                  gap_between(before, from) + gap_between(from, to) - 1e-6);
        }
    }
    CHECK(isfinite(cost));
    CHECK_NEAR(way->info.cost, cost, 1e-10 * cost);
    CHECK_NEAR(way->info.length, length, 1e-10 * length);
}

void check_cheapest(board *b, yomp_cell from, yomp_cell to) {
    const trail *way = find_trail(b, from, to);
    double least = distance_to(b, to);
    if (least == INFINITY) {
        CHECK(way->info.outcome == YOMP_PATH_UNREACHABLE && *way->info.reason);
        CHECK(way->info.point_count == 0 && way->info.work == 0);
        return;
    }
    CHECK(way->info.outcome == YOMP_PATH_FOUND && !way->info.start_moved && !way->info.goal_moved);
    CHECK(same_cell(cell_under(b, way->points[0]), from) && same_cell(trail_end(b, way), to));
    check_trail_steps(b, way);
    CHECK_NEAR(way->info.cost, least, 1e-9 * least);
}

void check_random_trips(board *b, int count) {
    yomp_cell from = random_cell(b);
    for (int tries = 0; !isfinite(body_cost(b, from)); tries++) {
        if (tries == 20) return;
        from = random_cell(b);
    }
    flood(b, from);
    for (int i = 0; i < count; i++) {
        yomp_cell to = random_cell(b);
        b->search.points = i % 4 ? YOMP_POINTS_TURNS : YOMP_POINTS_CELLS;
        if (isfinite(body_cost(b, to))) check_cheapest(b, from, to);
    }
    b->search.points = YOMP_POINTS_TURNS;
}
