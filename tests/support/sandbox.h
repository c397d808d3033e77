/* A world under test, with a query, a body, and the tests' own record of its shapes. */
#ifndef SANDBOX_H
#define SANDBOX_H

#include "ledger.h"
#include "piece.h"

typedef struct sandbox {
    yomp_world *world;
    yomp_query *query;
    yomp_world_def def;
    yomp_path_def body; /* tests set its radius, dps and so on; find() sets its ends */
    ledger memory;
    piece *pieces; /* in the order of adding. The `user` of each shape is its index here */
    uint32_t piece_count, piece_capacity;
} sandbox;

enum { MAX_POINTS = 2048, MAX_BREACHES = 64 };

/* A path, copied out of its query. */
typedef struct route {
    yomp_path_info info;
    yomp_vec2 points[MAX_POINTS];
    yomp_breach breaches[MAX_BREACHES];
} route;

sandbox *open_sandbox(double width, double height);
sandbox *open_sandbox_with(yomp_world_def def);

/* A fresh world with the shapes and the body of `original`, and every length times `factor`. */
sandbox *copy_sandbox(const sandbox *original, double factor);

/* Also checks that nothing has leaked. */
void close_sandbox(sandbox *s);

/* Boxes are given by their least and greatest corners. */
yomp_id add_piece(sandbox *s, piece shape);
yomp_id add_solid(sandbox *s, double x0, double y0, double x1, double y1);
yomp_id add_breakable(sandbox *s, double x0, double y0, double x1, double y1, double hp);
yomp_id add_terrain(sandbox *s, double x0, double y0, double x1, double y1, double multiplier);

/* Four solids, 1 thick, just outside the box. */
void add_enclosure(sandbox *s, double x0, double y0, double x1, double y1);

piece *piece_of(const sandbox *s, yomp_id shape);
void change_piece(sandbox *s, yomp_id shape, piece changed);
void remove_piece(sandbox *s, yomp_id shape);
void set_hp(sandbox *s, yomp_id shape, double hp);
double live_hp(const sandbox *s, yomp_id shape);
yomp_world_info world_info(const sandbox *s);
void prepare(sandbox *s);

/* To the nearest obstacle or edge of the map. */
double clearance_at(const sandbox *s, yomp_vec2 point);

/* A failed check prints these. `way` may be NULL. */
void remember_for_failure(const sandbox *s, const route *way);

route copy_route(const yomp_path *path);
yomp_vec2 route_end(const route *way);
bool breaches(const route *way, yomp_id shape);

/* Bit for bit, but for the shapes' ids and the work done. */
void check_same_route(const route *a, const route *b);

/* The path of A*, and the line along a field. Both are put before judge_route(). */
route find(sandbox *s, yomp_vec2 from, yomp_vec2 to);
route follow(sandbox *s, const yomp_field *field, yomp_vec2 from);

/* Up to date, for the sandbox's body. */
yomp_field *build_field(sandbox *s, yomp_vec2 to);
yomp_field_sample sample_field(const yomp_field *field, yomp_vec2 point);

/* As find(), but along a field built for the purpose. */
route find_by_field(sandbox *s, yomp_vec2 from, yomp_vec2 to);

route price_line(sandbox *s, const yomp_vec2 *points, uint32_t count);
route price_segment(sandbox *s, yomp_vec2 from, yomp_vec2 to);

#endif
