/* Short scenes that between them use every module, and need only the core and the C library.
 * They are played on each platform, short of memory, and from damaged snapshots. */
#ifndef TOUR_H
#define TOUR_H

#include <yomp/yomp.h>

/* A frame depends only on its number and on the objects, so play can go on from a snapshot. */
typedef struct tour_scene {
    const char *name;
    uint32_t frames;
    void (*set_up)(void);
    void (*play)(uint32_t frame);
    void (*tear_down)(void);
    /* All its variables. Copy them out and in again to have several scenes open at once. */
    void *variables;
    size_t variables_size;
} tour_scene;

enum { TOUR_SCENES = 6 };
extern const tour_scene *const tour_scenes[TOUR_SCENES];

extern struct tour {
    yomp_allocator allocator; /* for a scene's objects, but not for the history */
    yomp_history *history;    /* of the objects that have been made so far */
    uint64_t digest;          /* of the answers so far */
    yomp_error error;
    /* Each may be NULL. `settled` says whether to go on, rather than make the call again.
     * Without it, a failure ends the program. */
    void (*before_call)(void);
    bool (*settled)(yomp_status status, const char *call);
    void (*take_file)(const char *name, const void *bytes, size_t size); /* that a scene saved */
    bool is_damaged; /* so a scene insists on nothing */
} tour;

void open_scene(const tour_scene *scene);
void close_scene(const tour_scene *scene);

/* The rest is for the scenes. */
extern const tour_scene planners_scene, crowd_scene, platforms_scene, team_scene, siege_scene,
    puzzle_scene;

#define LENGTH(array) ((uint32_t)(sizeof(array) / sizeof *(array)))
#define AT(x, y) ((yomp_vec2){x, y})

/* Takes a call whose last argument is `&tour.error`. */
#define CALL(call) \
    for (begin_call(); !end_call(call, #call);) \
    continue
void begin_call(void);
bool end_call(yomp_status status, const char *call);

/* Adds an object to the history, as in KEEP(world, object). */
#define KEEP(kind, object) keep(yomp_history_add_##kind(tour.history, object, &tour.error))
void keep(yomp_status status);

/* Where a scene saves a file, which it then loads again. */
extern struct tour_file {
    unsigned char bytes[1 << 18];
    size_t size;
} tour_file;
#define SAVE(name, save, object) \
    do { \
        CALL(save(object, tour_file.bytes, sizeof tour_file.bytes, &tour_file.size, &tour.error)); \
        if (tour.take_file) tour.take_file(name, tour_file.bytes, tour_file.size); \
    } while (0)

/* These add to the digest, and so does all that is drawn on the canvas. */
void note(double number);
void note_point(yomp_vec2 point);
void note_text(const char *text);
void note_path(const yomp_path *path);
extern const yomp_draw tour_canvas;

/* Ends the program if it fails, so that a scene cannot quietly stop showing what it is meant to. */
#define INSIST(condition) insist(condition, "not true: " #condition)
void insist(bool holds, const char *complaint);

#endif
