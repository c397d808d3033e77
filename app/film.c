#include "film.h"

#include "level.h"
#include "message.h"
#include "track.h"

#include <math.h>
#include <stdlib.h>

enum {
    KEY_BUDGET = 16000, /* about 250 KB. Past it, all motion is thinned further */
    KEYS_A_UNIT = 12,   /* the budget of a crowd so large that the one above would ruin it */
    MOST_TRAILS = 48,
    MOST_BOLD_TRAILS = 8,
    MOST_FIGHTS = 4,      /* shown for a unit; later ones run together */
    LULL_FRAMES = 30,     /* a shorter pause does not end a fight */
    LONGEST_SHOWING = 30, /* seconds; a longer run is sped up */
    FADE_FRAMES = 15
};

#define LAST_FRAME_SECONDS 1.5 /* before it starts again */
#define FIGHT_COLOR "#e5383b"

static const yomp_color team_colors[] = {0x2F6FD0FFU, 0x8E4EC6FFU, 0x0E9AA7FFU,
                                         0xD6409FFFU, 0x4C5FD5FFU, 0xB58900FFU};

typedef struct actor {
    track motion;
    uint32_t spawn;
    bool removed;
    uint32_t fight_count;
    uint32_t fights[MOST_FIGHTS][2]; /* first and last frames */
} actor;

struct film {
    svg picture;
    actor *actors;
    uint32_t actor_count, item_count;
    double tolerance;
    uint32_t *fall_frames; /* for each item; 0 if it stands to the end */
    track *workings;       /* for each item: how a mechanism moves, or fades */
    double frames;         /* in one showing, with the pause at its end */
    double seconds;        /* that a showing takes */
};

static void free_film(film *reel) {
    for (uint32_t i = 0; i < reel->actor_count; i++)
        free(reel->actors[i].motion.keys);
    for (uint32_t i = 0; i < reel->item_count; i++)
        free(reel->workings[i].keys);
    free(reel->workings);
    free(reel->actors);
    free(reel->fall_frames);
    free(reel);
}

film *film_open(const char *path, const yomp_scene *scene, uint32_t unit_count) {
    film *reel = calloc(1, sizeof *reel);
    if (!reel) {
        complain("out of memory");
        return NULL;
    }
    reel->actors = calloc((size_t)unit_count + 1, sizeof *reel->actors);
    reel->fall_frames = calloc((size_t)level_info(scene).item_count + 1, sizeof(uint32_t));
    reel->workings = calloc((size_t)level_info(scene).item_count + 1, sizeof(track));
    bool allocated = reel->actors && reel->fall_frames && reel->workings;
    if (!allocated) complain("out of memory");
    if (!allocated || !svg_open(&reel->picture, path, scene)) {
        free_film(reel);
        return NULL;
    }
    reel->actor_count = unit_count;
    reel->item_count = level_info(scene).item_count;
    reel->tolerance = reel->picture.dot / 2;
    return reel;
}

void film_abandon(film *reel) {
    if (!reel) return;
    svg_abandon(&reel->picture);
    free_film(reel);
}

static void record_fight(actor *unit, uint32_t frame) {
    uint32_t count = unit->fight_count;
    bool fresh = count == 0 || frame - unit->fights[count - 1][1] > LULL_FRAMES;
    if (fresh && count < MOST_FIGHTS) unit->fights[unit->fight_count++][0] = frame;
    unit->fights[unit->fight_count - 1][1] = frame;
}

/* A mover's track is its offset from home. Any other's has its progress as x. */
static bool record_workings(film *reel, const yomp_run *run, uint32_t frame) {
    const yomp_course *course = yomp_run_course(run);
    yomp_observation seen = YOMP_INIT(yomp_observation);
    if (course) yomp_stage_observe(yomp_run_stage(run), &seen, NULL);
    for (uint32_t i = 0; i < seen.mechanism_count; i++) {
        yomp_piece_def piece = YOMP_INIT(yomp_piece_def);
        yomp_course_get_piece(course, yomp_course_piece_of(course, i), &piece, NULL);
        double progress = seen.mechanisms[i].progress;
        bool moves = piece.kind == YOMP_PIECE_MOVER;
        keyframe next = {frame, {progress, 0}};
        if (moves)
            next.position = (yomp_vec2){progress * piece.travel.x, progress * piece.travel.y};
        if (!track_add(&reel->workings[piece.user], next, moves ? reel->picture.dot / 2 : 0.05))
            return complain("out of memory");
    }
    return true;
}

bool film_record(film *reel, const yomp_run *run, uint32_t frame, const yomp_run_unit *units) {
    if (!record_workings(reel, run, frame)) return false;
    size_t keys = 0;
    for (uint32_t i = 0; i < reel->actor_count; i++) {
        actor *unit = &reel->actors[i];
        if (!unit->removed) {
            keyframe next = {frame, units[i].position};
            if (!track_add(&unit->motion, next, reel->tolerance)) return complain("out of memory");
            if (units[i].state == YOMP_UNIT_ATTACKING) record_fight(unit, frame);
            unit->spawn = units[i].spawn;
            unit->removed = units[i].removed;
        }
        keys += unit->motion.count;
    }
    if (keys <= KEY_BUDGET || keys <= (size_t)KEYS_A_UNIT * reel->actor_count) return true;
    reel->tolerance *= 1.5;
    for (uint32_t i = 0; i < reel->actor_count; i++)
        track_coarsen(&reel->actors[i].motion, reel->tolerance);
    return true;
}

/* Adds to a list of key times, which are shares of a showing. */
static void put_key_time(const film *reel, double frame) {
    double share = fmin(frame / reel->frames, 0.9999);
    fprintf(reel->picture.out.file, ";.%04ld", (long)(share * 10000 + 0.5));
}

static void end_animation(const film *reel) {
    fprintf(reel->picture.out.file, "\" dur=\"%.4gs\" repeatCount=\"indefinite\"/>", reel->seconds);
}

static void put_fade(const film *reel, uint32_t frame, const char *opacity) {
    FILE *file = reel->picture.out.file;
    fprintf(file, "<animate attributeName=\"opacity\" values=\"1;1;%s;%s\" keyTimes=\"0", opacity,
            opacity);
    put_key_time(reel, frame);
    put_key_time(reel, frame + FADE_FRAMES);
    fputs(";1", file);
    end_animation(reel);
}

/* Whole pixels of the map will do where they are no larger than the picture's. */
static yomp_vec2 rounded_to_dots(const film *reel, yomp_vec2 point) {
    double steps = fmax(1, pow(10, ceil(-log10(reel->picture.dot))));
    return (yomp_vec2){round(point.x * steps) / steps, round(point.y * steps) / steps};
}

static void end_with_key_times(const film *reel, const track *motion) {
    fputs("\" keyTimes=\"0", reel->picture.out.file);
    for (size_t i = 1; i < motion->count; i++)
        put_key_time(reel, motion->keys[i].frame);
    fputs(";1", reel->picture.out.file);
    end_animation(reel);
}

static void put_motion(const film *reel, const track *motion) {
    FILE *file = reel->picture.out.file;
    yomp_vec2 start = motion->keys[0].position;
    fputs("<animateTransform attributeName=\"transform\" type=\"translate\" values=\"0 0", file);
    for (size_t i = 1; i <= motion->count; i++) {
        yomp_vec2 at = motion->keys[i < motion->count ? i : i - 1].position;
        yomp_vec2 offset = rounded_to_dots(reel, (yomp_vec2){at.x - start.x, at.y - start.y});
        fputc(';', file);
        svg_put_length(&reel->picture, offset.x);
        fputc(' ', file);
        svg_put_length(&reel->picture, offset.y);
    }
    end_with_key_times(reel, motion);
}

/* An open door, a pressed plate and a crumbled piece are faint, and so is a goal that is shut. */
static void put_working(const film *reel, const track *working, bool is_goal) {
    FILE *file = reel->picture.out.file;
    fputs("<animate attributeName=\"opacity\" values=\"", file);
    for (size_t i = 0; i <= working->count; i++) {
        double progress = working->keys[i < working->count ? i : i - 1].position.x;
        fprintf(file, "%s%.2g", i ? ";" : "", 1 - 0.85 * (is_goal ? 1 - progress : progress));
    }
    end_with_key_times(reel, working);
}

static void animate_item(svg *picture, uint32_t item, void *context) {
    const film *reel = context;
    const track *working = &reel->workings[item];
    /* A fallen breakable leaves a faint mark of where it stood. */
    if (reel->fall_frames[item]) put_fade(reel, reel->fall_frames[item], ".1");
    bool changes = false;
    for (size_t i = 0; i < working->count; i++)
        changes = changes || working->keys[i].position.x != 0 || working->keys[i].position.y != 0;
    yomp_class kind = level_item(picture->scene, item).kind;
    if (changes && kind == YOMP_CLASS_MOVER)
        put_motion(reel, working);
    else if (changes)
        put_working(reel, working, kind == YOMP_CLASS_GOAL);
}

/* A red ring, for as long as it attacks. */
static void put_fights(const film *reel, const actor *unit) {
    FILE *file = reel->picture.out.file;
    fputs("<animate attributeName=\"stroke\" calcMode=\"discrete\" values=\"#fff", file);
    for (uint32_t i = 0; i < unit->fight_count; i++)
        fputs(";" FIGHT_COLOR ";#fff", file);
    fputs("\" keyTimes=\"0", file);
    for (uint32_t i = 0; i < unit->fight_count; i++) {
        put_key_time(reel, unit->fights[i][0]);
        put_key_time(reel, unit->fights[i][1] + 1.0);
    }
    end_animation(reel);
}

static void draw_actor(film *reel, const actor *unit, yomp_color color) {
    svg *picture = &reel->picture;
    const track *motion = &unit->motion;
    fputs("<g>", svg_markup(picture));
    if (motion->count > 1) put_motion(reel, motion);
    if (unit->fight_count > 0) put_fights(reel, unit);
    if (unit->removed) put_fade(reel, motion->keys[motion->count - 1].frame, "0");
    yomp_vec2 at = motion->keys[0].position;
    yomp_body_def body = YOMP_INIT(yomp_body_def);
    if (yomp_scene_get_spawn_body(picture->scene, unit->spawn, &body, NULL) == YOMP_OK) {
        double half = body.size.x / 2;
        double top = at.y + (picture->map.y_up ? body.size.y : -body.size.y);
        const yomp_vec2 box[4] = {
            {at.x - half, top}, {at.x + half, top}, {at.x + half, at.y}, {at.x - half, at.y}};
        picture->draw.polygon(picture, box, 4, color);
    } else {
        picture->draw.circle(picture, at, level_item(picture->scene, unit->spawn).radius, color);
    }
    svg_end_group(picture);
}

/* Whether a key is farther from the one before than anything walks or falls. */
static bool is_teleport(const film *reel, const keyframe *key) {
    double distance =
        hypot(key->position.x - key[-1].position.x, key->position.y - key[-1].position.y);
    return distance > 2 * reel->picture.map.tile_size * (key->frame - key[-1].frame);
}

/* Trails tell the story to a viewer that shows only the first frame. */
static void draw_trail(film *reel, const actor *unit, yomp_color color) {
    yomp_vec2 *points = calloc(unit->motion.count, sizeof *points);
    if (!points) return; /* the picture does without */
    for (size_t i = 0; i < unit->motion.count; i++)
        points[i] = rounded_to_dots(reel, unit->motion.keys[i].position);
    for (size_t first = 0, end = 1; end <= unit->motion.count; end++) {
        if (end < unit->motion.count && !is_teleport(reel, &unit->motion.keys[end])) continue;
        reel->picture.draw.line(&reel->picture, points + first, (uint32_t)(end - first),
                                color & 0xFFFFFF48U);
        first = end;
    }
    svg_markup(&reel->picture); /* an element each, so that they darken where they bunch */
    free(points);
}

static void draw_each(film *reel, uint32_t every, void (*draw)(film *, const actor *, yomp_color)) {
    size_t team = 0;
    for (uint32_t i = 0; i < reel->actor_count; i++) {
        const actor *unit = &reel->actors[i];
        if (i > 0 && unit->spawn != unit[-1].spawn) team++;
        if (i % every == 0)
            draw(reel, unit, team_colors[team % (sizeof team_colors / sizeof *team_colors)]);
    }
}

static void draw_clock(film *reel, uint32_t last_frame) {
    yomp_scene_info map = reel->picture.map;
    FILE *file = svg_markup(&reel->picture);
    double height = 3 * reel->picture.dot;
    fprintf(file,
            "<rect x=\"%.10g\" y=\"%.10g\" width=\"0\" height=\"%.3g\" fill=\"#2f6fd0\">"
            "<animate attributeName=\"width\" values=\"0;%.10g;%.10g\" keyTimes=\"0",
            map.origin.x, map.origin.y + (map.y_up ? 0 : map.size.y - height), height, map.size.x,
            map.size.x);
    put_key_time(reel, last_frame);
    fputs(";1", file);
    end_animation(reel);
    fputs("</rect>\n", file);
}

bool film_finish(film *reel, const yomp_run_info *info, const yomp_run_loss *losses) {
    svg *picture = &reel->picture;
    double game_seconds = info->seconds;
    double rate = info->frame > 0 ? info->frame / game_seconds : YOMP_RUN_HZ;
    double speed = fmax(ceil(game_seconds / LONGEST_SHOWING), 1);
    reel->seconds = game_seconds / speed + LAST_FRAME_SECONDS;
    reel->frames = reel->seconds * speed * rate;
    for (uint32_t i = 0; i < info->destroyed_count; i++)
        reel->fall_frames[losses[i].item] = losses[i].frame;

    svg_draw_terrain(picture);
    svg_draw_items(picture, animate_item, reel);
    bool is_bold = reel->actor_count <= MOST_BOLD_TRAILS;
    if (is_bold) svg_begin_group(picture, 3);
    draw_each(reel, 1 + reel->actor_count / MOST_TRAILS, draw_trail);
    if (is_bold) svg_end_group(picture);
    fprintf(svg_markup(picture), "<g stroke=\"#fff\" stroke-width=\"%.3g\">\n",
            fmin(1.2 * picture->dot, picture->map.tile_size / 12));
    draw_each(reel, 1, draw_actor);
    svg_end_group(picture);
    draw_clock(reel, info->frame);

    char pace[48] = "";
    if (speed > 1) snprintf(pace, sizeof pace, " (shown %.0f times as fast)", speed);
    bool side = picture->map.view == YOMP_VIEW_SIDE;
    char caption[200];
    char agents[32] = "";
    if (info->agent_count > 0)
        snprintf(agents, sizeof agents, "; agents: %lu", (unsigned long)info->agent_count);
    snprintf(caption, sizeof caption, "%s: %lu of %lu arrived, %lu %s, in %.1f s%s%s",
             yomp_run_state_name(info->state), (unsigned long)info->arrived_count,
             (unsigned long)(info->unit_count - info->agent_count),
             (unsigned long)(side ? info->deaths : info->destroyed_count), side ? "died" : "broken",
             game_seconds, pace, agents);
    bool written = svg_close(picture, caption);
    free_film(reel);
    return written;
}
