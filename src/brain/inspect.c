/* Reading the arena: actors, events, the trace, and a drawing. */
#include "base/abi.h"
#include "base/canvas.h"
#include "base/trig.h"
#include "brain/tick.h"

/* The innermost current state, or else the first running action or wait. */
static const char *state_name_of_actor(const yomp_arena *arena, const ym_arena_actor *actor) {
    if (!actor->mind) return "";
    const yomp_brain *brain = ym_role_of(arena, actor)->def.brain;
    const uint32_t *marks = ym_mind_cells(actor->mind) + brain->first_mark;
    const char *state = NULL;
    for (uint32_t i = 0, end = brain->nodes.count; i < end; i++) {
        const ym_brain_node *node = &brain->nodes.items[i];
        if (!ym_is_marked(marks, i)) continue;
        end = node->end;
        if (node->kind == YM_BRAIN_STATE || (!state && end == i + 1)) state = node->name.text;
    }
    return state ? state : "";
}

yomp_status yomp_arena_get_actor(const yomp_arena *arena, yomp_id actor, yomp_actor_info *info,
                                 yomp_error *error) {
    ym_arena_actor *found = NULL;
    YM_TRY(ym_arena_find(arena, actor, &found, error));
    yomp_actor_info ours;
    memset(&ours, 0, sizeof ours);
    ours.faction = ym_role_of(arena, found)->def.faction;
    ours.body = found->body;
    ours.user = found->user;
    ours.position = found->position;
    ours.facing = ym_actor_facing(found);
    ours.health = found->health;
    ours.state = state_name_of_actor(arena, found);
    ours.invulnerable = !ym_arena_has_reached(arena, found->vulnerable_at);
    const ym_mind *mind = found->mind;
    if (mind) {
        ours.target = mind->target;
        if (mind->remembers) ours.last_known = mind->last_known;
        ours.sees_target = mind->sees;
        ours.remembers_target = mind->remembers;
        ours.in_range = mind->in_range;
        ours.hurt = mind->hurt;
    }
    return ym_write_output(info, &ours, sizeof ours, "yomp_actor_info", error);
}

uint32_t yomp_arena_actors(const yomp_arena *arena, yomp_id *actors, uint32_t capacity,
                           size_t stride) {
    uint32_t count = 0;
    for (uint32_t slot = 0; arena && slot < arena->actors.count; slot++) {
        if (arena->actors.items[slot].role == YM_NONE) continue;
        yomp_id id = ym_ids_name(&arena->ids, slot);
        ym_list_put(ym_list_of(actors, capacity, stride), count++, &id, sizeof id);
    }
    return count;
}

uint32_t yomp_arena_events(const yomp_arena *arena, yomp_arena_event *events, uint32_t capacity,
                           size_t stride) {
    if (!arena) return 0;
    return ym_list_fill(ym_list_of(events, capacity, stride), arena->events.items,
                        arena->events.count, sizeof *events, sizeof *events);
}

yomp_status yomp_arena_set_traced(yomp_arena *arena, yomp_id agent, yomp_error *error) {
    YM_TRY(ym_arena_check_at_rest(arena, error));
    if (agent) {
        ym_arena_actor *found = NULL;
        YM_TRY(ym_arena_find_agent(arena, agent, &found, error));
        /* A node may be stopped, ticked, and stopped again. */
        size_t most = 3 * (size_t)ym_role_of(arena, found)->def.brain->nodes.count;
        if (!YM_RESERVE(&arena->memory, arena->trace, most)) return YM_OUT_OF_MEMORY(error);
    }
    if (arena->traced != agent) arena->trace.count = 0;
    arena->traced = agent;
    return YOMP_OK;
}

uint32_t yomp_arena_trace(const yomp_arena *arena, yomp_traced_node *nodes, uint32_t capacity,
                          size_t stride) {
    if (!arena) return 0;
    return ym_list_fill(ym_list_of(nodes, capacity, stride), arena->trace.items, arena->trace.count,
                        sizeof *nodes, sizeof *nodes);
}

yomp_status yomp_arena_get_info(const yomp_arena *arena, yomp_arena_info *info, yomp_error *error) {
    YM_REQUIRE(arena);
    yomp_arena_info ours = {0, arena->turns, arena->work, arena->memory.bytes, arena->time};
    return ym_write_output(info, &ours, sizeof ours, "yomp_arena_info", error);
}

#define YM_ARENA_AGENT_COLOR 0xC62828FFU
#define YM_ARENA_ACTOR_COLOR 0x1565C0FFU
#define YM_ARENA_DEAD_COLOR 0x9E9E9EFFU
#define YM_ARENA_CONE_COLOR 0xF9A825C0U
#define YM_ARENA_PATROL_COLOR 0x78909CC0U
#define YM_ARENA_MEMORY_COLOR 0xC6282880U
#define YM_ARENA_TEXT_COLOR 0x212121FFU

enum { YM_CONE_PIECES = 24, YM_CORNER_PIECES = 5 };

static void draw_actor_shape(ym_canvas *canvas, const yomp_actor_def *def, yomp_vec2 center,
                             yomp_color color) {
    if (def->size.x == 0 && def->size.y == 0) {
        ym_canvas_circle(canvas, center, def->radius, color);
        return;
    }
    yomp_vec2 outline[4 * (YM_CORNER_PIECES + 1)];
    uint32_t count = 0;
    for (uint32_t corner = 0; corner < 4; corner++) {
        yomp_vec2 point = ym_box_corner(ym_box_centered(center, def->size), corner);
        for (uint32_t i = 0; i <= (def->radius > 0 ? YM_CORNER_PIECES : 0U); i++) {
            double turns = (corner + 2 + (double)i / YM_CORNER_PIECES) / 4;
            outline[count++] = ym_advance(point, ym_cos_sin(turns), def->radius);
        }
    }
    ym_canvas_polygon(canvas, outline, count, color);
}

static void draw_agent_senses(ym_canvas *canvas, const ym_arena_actor *actor,
                              const yomp_actor_def *def) {
    yomp_vec2 eye = ym_add(actor->position, def->offset);
    yomp_vec2 cone[YM_CONE_PIECES + 3];
    cone[0] = cone[YM_CONE_PIECES + 2] = eye;
    for (uint32_t i = 0; i <= YM_CONE_PIECES; i++) {
        yomp_vec2 aside = ym_cos_sin(def->cone / 360 * ((double)i / YM_CONE_PIECES - 0.5));
        cone[i + 1] = ym_advance(eye, ym_turn_by(ym_actor_facing(actor), aside), def->sight);
    }
    if (def->sight > 0) ym_canvas_line(canvas, cone, YM_CONE_PIECES + 3, YM_ARENA_CONE_COLOR);
    ym_canvas_line(canvas, def->patrol, def->patrol_count, YM_ARENA_PATROL_COLOR);
    if (def->patrol_loops && def->patrol_count > 2) {
        yomp_vec2 ends[] = {def->patrol[def->patrol_count - 1], def->patrol[0]};
        ym_canvas_line(canvas, ends, 2, YM_ARENA_PATROL_COLOR);
    }
    yomp_vec2 to_target[] = {eye, actor->mind->last_known};
    if (actor->mind->remembers) ym_canvas_line(canvas, to_target, 2, YM_ARENA_MEMORY_COLOR);
}

yomp_status yomp_arena_draw(const yomp_arena *arena, const yomp_draw *draw, yomp_error *error) {
    YM_REQUIRE(arena);
    ym_canvas canvas;
    YM_TRY(ym_canvas_open(&canvas, draw, error));
    for (uint32_t slot = 0; slot < arena->actors.count; slot++) {
        const ym_arena_actor *actor = &arena->actors.items[slot];
        if (actor->role == YM_NONE) continue;
        const yomp_actor_def *def = &ym_role_of(arena, actor)->def;
        yomp_vec2 center = ym_actor_center(arena, actor);
        yomp_color color = actor->mind ? YM_ARENA_AGENT_COLOR : YM_ARENA_ACTOR_COLOR;
        if (actor->mind && actor->health > 0) draw_agent_senses(&canvas, actor, def);
        draw_actor_shape(&canvas, def, center, actor->health > 0 ? color : YM_ARENA_DEAD_COLOR);
        const char *state = state_name_of_actor(arena, actor);
        if (state[0] && canvas.draw.text && canvas.status == YOMP_OK)
            canvas.status =
                canvas.draw.text(canvas.draw.context, center, state, YM_ARENA_TEXT_COLOR);
    }
    return ym_canvas_close(&canvas, error);
}
