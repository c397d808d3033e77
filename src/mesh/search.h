/* The interval search: A* whose nodes are the corners that a path can bend round.
 *
 * A node is expanded by sweeping cones of sight through the triangles. A cone is bounded by rays
 * through vertices, so nothing is intersected and no error builds up. One that strays far from the
 * goal waits in the heap, as an interval does in Polyanya. */
#ifndef YM_MESH_SEARCH_H
#define YM_MESH_SEARCH_H

#include "mesh/probe.h"
#include "mesh/queue.h"

typedef enum ym_mesh_task {
    YM_MESH_SEEK,  /* a goal */
    YM_MESH_SIGHT, /* find the goal's distances from the landmarks, by the corners that it sees */
    YM_MESH_SURVEY /* label every corner */
} ym_mesh_task;

/* Nodes are the mesh's vertices, then these, then the far end of each passage. */
enum { YM_MESH_START_NODE, YM_MESH_GOAL_NODE, YM_MESH_FIRST_PASSAGE_NODE };

enum { YM_TURNS_RIGHT = 1, YM_TURNS_LEFT = 2 };

typedef struct ym_mesh_label {
    double cost; /* INFINITY until it is reached */
    uint32_t parent;
    uint16_t turns;      /* the ways on that are still to be swept */
    uint16_t is_exposed; /* a pocket beside it is open */
} ym_mesh_label;

/* The node that a sweep looks out from. */
typedef struct ym_mesh_root {
    yomp_vec2 point;
    double cost;
    uint32_t node;
} ym_mesh_root;

typedef struct ym_mesh_cone {
    uint32_t right, left; /* rays, under half a turn apart */
    uint32_t gate;        /* by which it enters its next triangle */
} ym_mesh_cone;

typedef struct ym_mesh_waiting_cone {
    ym_mesh_root root;
    yomp_vec2 right, left;
    uint32_t gate;
} ym_mesh_waiting_cone;

/* A gate is the twin of an edge, with flags for what this search finds beyond it. */
#define YM_SHUT_GATE 0x80000000U
#define YM_GATE_TO_STOP 0x40000000U

/* Something in a triangle that a sweep looks for. */
typedef struct ym_mesh_stop {
    uint32_t passage; /* whose entry it is, or YM_NONE for the goal */
    uint32_t next;    /* a mark */
} ym_mesh_stop;

/* A triangle's mark is one of these, or YM_FIRST_STOP + the index of a stop in it. */
enum { YM_UNMARKED, YM_OPENED, YM_OPENED_TWICE, YM_FIRST_STOP };

/* What the estimates of a search rest on. */
typedef struct ym_mesh_bearings {
    /* The least that a path can have left once it takes its last link; and its last shortcut, which
     * is a link that costs less than its length. INFINITY if there is none. */
    double after_link, after_shortcut;
    ym_box shortcuts; /* holds their entries */
    /* Landmarks are used once a search has done so much work, as they cost a sweep from the goal.
     */
    uint64_t landmarks_due;
    bool has_landmarks;
    ym_landmark_row goal;
    double error; /* the most that rounding adds to a gap between that and a corner's row */
} ym_mesh_bearings;

typedef struct ym_mesh_search {
    const yomp_mesh *mesh;
    ym_memory *memory;
    ym_mesh_probe *probe;
    ym_mesh_task task;
    uint64_t work;

    ym_mesh_spot start;
    ym_box goal;
    uint32_t goal_triangle; /* if the goal is a point */
    yomp_vec2 end;          /* of the best path so far */
    double best_cost;       /* of that path, or INFINITY */
    ym_mesh_bearings bearings;

    YM_ARRAY(ym_mesh_label) labels; /* by node */
    ym_indices labelled;
    ym_indices gates; /* by edge; a triangle's fourth place holds its mark */
    ym_indices marked;
    YM_ARRAY(ym_mesh_stop) stops;

    ym_word_heap open; /* of nodes, and of YM_WAITING_CONE + an index in `waiting` */
    YM_ARRAY(ym_mesh_waiting_cone) waiting;
    ym_mesh_root root;
    double level;       /* the key with which the root left the heap */
    ym_points rays;     /* from the root */
    ym_indices sighted; /* beside those: the vertex that each meets, or else one of the frame */
    YM_ARRAY(ym_mesh_cone) cones; /* a queue, which is empty between sweeps */
    uint32_t cones_done;
    uint32_t next_check,
        checks; /* of whether cones should wait: after how many; how often so far */
} ym_mesh_search;

#define YM_WAITING_CONE 0x80000000U

/* Close it even if this fails. */
bool ym_mesh_search_open(ym_mesh_search *search, ym_mesh_probe *probe);
void ym_mesh_search_close(ym_mesh_search *search);

/* Forgets the last search. False if memory runs out. */
bool ym_mesh_search_clear(ym_mesh_search *search);

/* Forgets what was reached, but keeps the marks. */
void ym_mesh_search_rewind(ym_mesh_search *search, ym_mesh_task task);

/* Opens the dead ends that lead to a triangle. */
void ym_mesh_search_open_up(ym_mesh_search *search, uint32_t triangle);

/* Once all is opened that will be, shuts the way out of the least dead end that holds all of it. */
void ym_mesh_search_shut_in(ym_mesh_search *search);

/* Puts a stop in each triangle that the probe has found. */
void ym_mesh_search_add_stops(ym_mesh_search *search, uint32_t passage);

/* Sweeps all round a spot, from the start node. */
void ym_mesh_search_set_out(ym_mesh_search *search, ym_mesh_spot spot);

/* False if it stopped because its work reached `limit`. */
bool ym_mesh_search_run(ym_mesh_search *search, uint64_t limit);

static inline uint32_t ym_mesh_node(const ym_mesh_search *search, uint32_t special) {
    return search->mesh->points.count + special;
}

static inline ym_mesh_spot ym_mesh_node_spot(const ym_mesh_search *search, uint32_t node) {
    if (node == ym_mesh_node(search, YM_MESH_START_NODE)) return search->start;
    return ym_mesh_exit(search->mesh, node - ym_mesh_node(search, YM_MESH_FIRST_PASSAGE_NODE));
}

static inline yomp_vec2 ym_mesh_node_point(const ym_mesh_search *search, uint32_t node) {
    if (node < search->mesh->points.count) return search->mesh->points.items[node];
    return ym_mesh_node_spot(search, node).point;
}

static inline uint32_t *ym_mesh_mark(const ym_mesh_search *search, uint32_t triangle) {
    return &search->gates.items[4 * triangle + 3];
}

/* In sweep.c. The first three begin a sweep. The next is false if `limit` stopped it. */
void ym_mesh_look_around(ym_mesh_search *search, ym_mesh_spot spot);
void ym_mesh_look_past_corner(ym_mesh_search *search, uint32_t turns);
void ym_mesh_look_further(ym_mesh_search *search, const ym_mesh_waiting_cone *waiting);
bool ym_mesh_sweep(ym_mesh_search *search, uint64_t limit);
void ym_mesh_end_sweep(ym_mesh_search *search);

/* In bearings.c. The first begins the sweep from the goal, and the second takes in what it saw. */
void ym_mesh_sight_landmarks(ym_mesh_search *search);
void ym_mesh_take_bearings(ym_mesh_search *search);

/* In stops.c. `cone` is NULL if the root sees all of the triangle. */
void ym_mesh_visit_stops(ym_mesh_search *search, uint32_t triangle, const ym_mesh_cone *cone);

/* A cost that is lower only by rounding is not worth a second sweep. */
static inline bool ym_mesh_relabel(ym_mesh_search *search, uint32_t node, double cost) {
    ym_mesh_label *label = &search->labels.items[node];
    if (cost * (1 + 1e-13) >= label->cost) return false;
    if (label->cost == INFINITY) search->labelled.items[search->labelled.count++] = node;
    label->cost = cost;
    label->parent = search->root.node;
    return true;
}

#endif
