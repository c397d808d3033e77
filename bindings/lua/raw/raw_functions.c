/* Generated from include/yomp by scripts/generate. Do not edit. */
/* clang-format off */
/* NOLINTBEGIN */
#include "binding.h"

#define AT(index) ((index) * sizeof(ylua_argument))
#define ARG(type, index) (*(type *)(void *)&a[index])

static void call_version(ylua_argument *a) {
    ARG(const char *, 0) = yomp_version();
}
static const ylua_slot slots_version[] = {
    {"result", YLUA_RESULT, YLUA_T_string, 0, 0, 0, 0, 0},
};
static void call_status_name(ylua_argument *a) {
    ARG(const char *, 0) = yomp_status_name(ARG(yomp_status, 1));
}
static const ylua_slot slots_status_name[] = {
    {"result", YLUA_RESULT, YLUA_T_string, 0, 0, 0, 0, 0},
    {"status", YLUA_VALUE, YLUA_T_status, 0, AT(1), 0, 0, 0},
};
static void call_verdict_name(ylua_argument *a) {
    ARG(const char *, 0) = yomp_verdict_name(ARG(yomp_verdict, 1));
}
static const ylua_slot slots_verdict_name[] = {
    {"result", YLUA_RESULT, YLUA_T_string, 0, 0, 0, 0, 0},
    {"verdict", YLUA_VALUE, YLUA_T_verdict, 0, AT(1), 0, 0, 0},
};
static void call_brain_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_brain_create(ARG(const yomp_brain_def *, 1), ARG(yomp_brain **, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_brain_create[] = {
    {"def", YLUA_POINTER, YLUA_T_brain_def, 0, AT(1), 0, 0, 0},
    {"brain", YLUA_CREATED, YLUA_T_brain, YLUA_WRITTEN, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_brain_guard_text(ylua_argument *a) {
    ARG(const char *, 0) = yomp_brain_guard_text();
}
static const ylua_slot slots_brain_guard_text[] = {
    {"result", YLUA_RESULT, YLUA_T_string, 0, 0, 0, 0, 0},
};
static void call_arena_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_create(ARG(const yomp_arena_def *, 1), ARG(yomp_arena **, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_arena_create[] = {
    {"def", YLUA_POINTER, YLUA_T_arena_def, 0, AT(1), 0, 0, 0},
    {"arena", YLUA_CREATED, YLUA_T_arena, YLUA_WRITTEN, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_arena_add_actor(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_add_actor(ARG(yomp_arena *, 1), ARG(const yomp_actor_def *, 2), ARG(yomp_id *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_arena_add_actor[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_actor_def, 0, AT(2), 0, 0, 0},
    {"actor", YLUA_OUTPUT, YLUA_T_uint64_t, YLUA_NO_ID, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_arena_remove_actor(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_remove_actor(ARG(yomp_arena *, 1), ARG(yomp_id, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_arena_remove_actor[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"actor", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_arena_halt(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_halt(ARG(yomp_arena *, 1), ARG(yomp_id, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_arena_halt[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"agent", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_arena_place(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_place(ARG(yomp_arena *, 1), ARG(yomp_id, 2), ARG(yomp_vec2, 3), ARG(yomp_vec2, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_arena_place[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"actor", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"position", YLUA_VALUE, YLUA_T_vec2, 0, AT(3), 0, 0, 0},
    {"facing", YLUA_VALUE, YLUA_T_vec2, 0, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_arena_set_health(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_set_health(ARG(yomp_arena *, 1), ARG(yomp_id, 2), ARG(double, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_arena_set_health[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"actor", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"health", YLUA_VALUE, YLUA_T_double, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_arena_protect(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_protect(ARG(yomp_arena *, 1), ARG(yomp_id, 2), ARG(double, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_arena_protect[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"actor", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"seconds", YLUA_VALUE, YLUA_T_double, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_arena_alert(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_alert(ARG(yomp_arena *, 1), ARG(yomp_id, 2), ARG(yomp_vec2, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_arena_alert[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"agent", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"position", YLUA_VALUE, YLUA_T_vec2, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_arena_set_focus(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_set_focus(ARG(yomp_arena *, 1), ARG(const yomp_vec2 *, 2), ARG(uint32_t, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_arena_set_focus[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"points", YLUA_ARRAY, YLUA_T_vec2, 0, AT(2), AT(3), sizeof(uint32_t), 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_arena_strike(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_strike(ARG(yomp_arena *, 1), ARG(const yomp_blow *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_arena_strike[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"blow", YLUA_POINTER, YLUA_T_blow, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_arena_sees(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_sees(ARG(const yomp_arena *, 1), ARG(yomp_id, 2), ARG(yomp_id, 3), ARG(bool *, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_arena_sees[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, 0, AT(1), 0, 0, 0},
    {"from", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"to", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(3), 0, 0, 0},
    {"sees", YLUA_OUTPUT, YLUA_T_bool, 0, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_arena_actors_near(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_actors_near(ARG(yomp_arena *, 1), ARG(yomp_vec2, 2), ARG(double, 3), ARG(yomp_id *, 4), ARG(uint32_t, 5), ARG(size_t, 6), ARG(uint32_t *, 7), ARG(yomp_error *, 8));
}
static const ylua_slot slots_arena_actors_near[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"center", YLUA_VALUE, YLUA_T_vec2, 0, AT(2), 0, 0, 0},
    {"radius", YLUA_VALUE, YLUA_T_double, 0, AT(3), 0, 0, 0},
    {"actors", YLUA_LIST, YLUA_T_uint64_t, 0, AT(4), AT(7), 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(8), 0, 0, 0},
};
static void call_arena_read(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_read(ARG(const yomp_arena *, 1), ARG(yomp_id, 2), ARG(const char *, 3), ARG(double *, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_arena_read[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, 0, AT(1), 0, 0, 0},
    {"agent", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"name", YLUA_VALUE, YLUA_T_string, 0, AT(3), 0, 0, 0},
    {"value", YLUA_OUTPUT, YLUA_T_double, 0, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_arena_write(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_write(ARG(yomp_arena *, 1), ARG(yomp_id, 2), ARG(const char *, 3), ARG(double, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_arena_write[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"agent", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"name", YLUA_VALUE, YLUA_T_string, 0, AT(3), 0, 0, 0},
    {"value", YLUA_VALUE, YLUA_T_double, 0, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_arena_get_actor(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_get_actor(ARG(const yomp_arena *, 1), ARG(yomp_id, 2), ARG(yomp_actor_info *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_arena_get_actor[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, 0, AT(1), 0, 0, 0},
    {"actor", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_actor_info, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_arena_actors(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_arena_actors(ARG(const yomp_arena *, 1), ARG(yomp_id *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_arena_actors[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, 0, AT(1), 0, 0, 0},
    {"actors", YLUA_LIST, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
};
static void call_arena_events(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_arena_events(ARG(const yomp_arena *, 1), ARG(yomp_arena_event *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_arena_events[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, 0, AT(1), 0, 0, 0},
    {"events", YLUA_LIST, YLUA_T_arena_event, 0, AT(2), 0, 0, 0},
};
static void call_arena_set_traced(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_set_traced(ARG(yomp_arena *, 1), ARG(yomp_id, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_arena_set_traced[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"agent", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NO_ID, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_arena_trace(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_arena_trace(ARG(const yomp_arena *, 1), ARG(yomp_traced_node *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_arena_trace[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, 0, AT(1), 0, 0, 0},
    {"nodes", YLUA_LIST, YLUA_T_traced_node, 0, AT(2), 0, 0, 0},
};
static void call_arena_get_info(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_get_info(ARG(const yomp_arena *, 1), ARG(yomp_arena_info *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_arena_get_info[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, 0, AT(1), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_arena_info, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_arena_draw(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_arena_draw(ARG(const yomp_arena *, 1), ARG(const yomp_draw *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_arena_draw[] = {
    {"arena", YLUA_VALUE, YLUA_T_arena, 0, AT(1), 0, 0, 0},
    {"draw", YLUA_POINTER, YLUA_T_draw, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_world_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_world_create(ARG(const yomp_world_def *, 1), ARG(yomp_world **, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_world_create[] = {
    {"def", YLUA_POINTER, YLUA_T_world_def, 0, AT(1), 0, 0, 0},
    {"world", YLUA_CREATED, YLUA_T_world, YLUA_WRITTEN, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_world_get_info(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_world_get_info(ARG(const yomp_world *, 1), ARG(yomp_world_info *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_world_get_info[] = {
    {"world", YLUA_VALUE, YLUA_T_world, 0, AT(1), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_world_info, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_world_add_shape(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_world_add_shape(ARG(yomp_world *, 1), ARG(const yomp_shape_def *, 2), ARG(yomp_id *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_world_add_shape[] = {
    {"world", YLUA_VALUE, YLUA_T_world, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_shape_def, 0, AT(2), 0, 0, 0},
    {"shape", YLUA_OUTPUT, YLUA_T_uint64_t, YLUA_NO_ID, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_world_change_shape(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_world_change_shape(ARG(yomp_world *, 1), ARG(yomp_id, 2), ARG(const yomp_shape_def *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_world_change_shape[] = {
    {"world", YLUA_VALUE, YLUA_T_world, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"shape", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_shape_def, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_world_remove_shape(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_world_remove_shape(ARG(yomp_world *, 1), ARG(yomp_id, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_world_remove_shape[] = {
    {"world", YLUA_VALUE, YLUA_T_world, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"shape", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_world_set_hp(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_world_set_hp(ARG(yomp_world *, 1), ARG(yomp_id, 2), ARG(double, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_world_set_hp[] = {
    {"world", YLUA_VALUE, YLUA_T_world, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"shape", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"hp", YLUA_VALUE, YLUA_T_double, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_world_get_shape(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_world_get_shape(ARG(const yomp_world *, 1), ARG(yomp_id, 2), ARG(yomp_shape_def *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_world_get_shape[] = {
    {"world", YLUA_VALUE, YLUA_T_world, 0, AT(1), 0, 0, 0},
    {"shape", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"def", YLUA_OUTPUT, YLUA_T_shape_def, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_world_shapes(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_world_shapes(ARG(const yomp_world *, 1), ARG(const yomp_bounds *, 2), ARG(uint32_t, 3), ARG(yomp_id *, 4), ARG(uint32_t, 5), ARG(size_t, 6));
}
static const ylua_slot slots_world_shapes[] = {
    {"world", YLUA_VALUE, YLUA_T_world, 0, AT(1), 0, 0, 0},
    {"bounds", YLUA_POINTER, YLUA_T_bounds, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"kinds", YLUA_VALUE, YLUA_T_shape_kinds, YLUA_UNLIMITED, AT(3), 0, 0, 0},
    {"shapes", YLUA_LIST, YLUA_T_uint64_t, 0, AT(4), 0, 0, 0},
};
static void call_world_add_tiles(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_world_add_tiles(ARG(yomp_world *, 1), ARG(const yomp_tiles_def *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_world_add_tiles[] = {
    {"world", YLUA_VALUE, YLUA_T_world, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_tiles_def, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_world_draw(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_world_draw(ARG(const yomp_world *, 1), ARG(const yomp_draw *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_world_draw[] = {
    {"world", YLUA_VALUE, YLUA_T_world, 0, AT(1), 0, 0, 0},
    {"draw", YLUA_POINTER, YLUA_T_draw, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_course_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_course_create(ARG(const yomp_course_def *, 1), ARG(yomp_course **, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_course_create[] = {
    {"def", YLUA_POINTER, YLUA_T_course_def, 0, AT(1), 0, 0, 0},
    {"course", YLUA_CREATED, YLUA_T_course, YLUA_WRITTEN, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_course_get_info(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_course_get_info(ARG(const yomp_course *, 1), ARG(yomp_course_info *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_course_get_info[] = {
    {"course", YLUA_VALUE, YLUA_T_course, 0, AT(1), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_course_info, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_piece_kind_name(ylua_argument *a) {
    ARG(const char *, 0) = yomp_piece_kind_name(ARG(yomp_piece_kind, 1));
}
static const ylua_slot slots_piece_kind_name[] = {
    {"result", YLUA_RESULT, YLUA_T_string, 0, 0, 0, 0, 0},
    {"kind", YLUA_VALUE, YLUA_T_piece_kind, 0, AT(1), 0, 0, 0},
};
static void call_course_add_piece(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_course_add_piece(ARG(yomp_course *, 1), ARG(const yomp_piece_def *, 2), ARG(yomp_id *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_course_add_piece[] = {
    {"course", YLUA_VALUE, YLUA_T_course, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_piece_def, 0, AT(2), 0, 0, 0},
    {"piece", YLUA_OUTPUT, YLUA_T_uint64_t, YLUA_NO_ID, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_course_change_piece(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_course_change_piece(ARG(yomp_course *, 1), ARG(yomp_id, 2), ARG(const yomp_piece_def *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_course_change_piece[] = {
    {"course", YLUA_VALUE, YLUA_T_course, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"piece", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_piece_def, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_course_remove_piece(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_course_remove_piece(ARG(yomp_course *, 1), ARG(yomp_id, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_course_remove_piece[] = {
    {"course", YLUA_VALUE, YLUA_T_course, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"piece", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_course_get_piece(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_course_get_piece(ARG(const yomp_course *, 1), ARG(yomp_id, 2), ARG(yomp_piece_def *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_course_get_piece[] = {
    {"course", YLUA_VALUE, YLUA_T_course, 0, AT(1), 0, 0, 0},
    {"piece", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"def", YLUA_OUTPUT, YLUA_T_piece_def, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_course_add_tiles(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_course_add_tiles(ARG(yomp_course *, 1), ARG(const yomp_piece_def *, 2), ARG(const yomp_tiles_def *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_course_add_tiles[] = {
    {"course", YLUA_VALUE, YLUA_T_course, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"piece", YLUA_POINTER, YLUA_T_piece_def, 0, AT(2), 0, 0, 0},
    {"tiles", YLUA_POINTER, YLUA_T_tiles_def, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_course_wire(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_course_wire(ARG(yomp_course *, 1), ARG(yomp_id, 2), ARG(yomp_id, 3), ARG(bool, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_course_wire[] = {
    {"course", YLUA_VALUE, YLUA_T_course, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"plate", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"target", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(3), 0, 0, 0},
    {"wired", YLUA_VALUE, YLUA_T_bool, 0, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_course_wires(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_course_wires(ARG(const yomp_course *, 1), ARG(yomp_id, 2), ARG(yomp_id *, 3), ARG(uint32_t, 4), ARG(size_t, 5));
}
static const ylua_slot slots_course_wires[] = {
    {"course", YLUA_VALUE, YLUA_T_course, 0, AT(1), 0, 0, 0},
    {"piece", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"pieces", YLUA_LIST, YLUA_T_uint64_t, 0, AT(3), 0, 0, 0},
};
static void call_course_pieces(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_course_pieces(ARG(const yomp_course *, 1), ARG(const yomp_bounds *, 2), ARG(uint32_t, 3), ARG(yomp_id *, 4), ARG(uint32_t, 5), ARG(size_t, 6));
}
static const ylua_slot slots_course_pieces[] = {
    {"course", YLUA_VALUE, YLUA_T_course, 0, AT(1), 0, 0, 0},
    {"bounds", YLUA_POINTER, YLUA_T_bounds, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"kinds", YLUA_VALUE, YLUA_T_piece_kinds, YLUA_UNLIMITED, AT(3), 0, 0, 0},
    {"pieces", YLUA_LIST, YLUA_T_uint64_t, 0, AT(4), 0, 0, 0},
};
static void call_course_edits(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_course_edits(ARG(const yomp_course *, 1), ARG(uint64_t, 2), ARG(yomp_bounds *, 3), ARG(uint32_t, 4), ARG(size_t, 5));
}
static const ylua_slot slots_course_edits[] = {
    {"course", YLUA_VALUE, YLUA_T_course, 0, AT(1), 0, 0, 0},
    {"revision", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"edits", YLUA_LIST, YLUA_T_bounds, 0, AT(3), 0, 0, 0},
};
static void call_course_mechanism_of(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_course_mechanism_of(ARG(const yomp_course *, 1), ARG(yomp_id, 2));
}
static const ylua_slot slots_course_mechanism_of[] = {
    {"result", YLUA_RESULT, YLUA_T_uint32_t, YLUA_UNLIMITED, 0, 0, 0, 0},
    {"course", YLUA_VALUE, YLUA_T_course, 0, AT(1), 0, 0, 0},
    {"piece", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
};
static void call_course_piece_of(ylua_argument *a) {
    ARG(yomp_id, 0) = yomp_course_piece_of(ARG(const yomp_course *, 1), ARG(uint32_t, 2));
}
static const ylua_slot slots_course_piece_of[] = {
    {"result", YLUA_RESULT, YLUA_T_uint64_t, YLUA_NO_ID, 0, 0, 0, 0},
    {"course", YLUA_VALUE, YLUA_T_course, 0, AT(1), 0, 0, 0},
    {"mechanism", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
};
static void call_course_advance(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_course_advance(ARG(const yomp_course *, 1), ARG(yomp_mechanism *, 2), ARG(uint32_t, 3), ARG(double, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_course_advance[] = {
    {"course", YLUA_VALUE, YLUA_T_course, 0, AT(1), 0, 0, 0},
    {"mechanisms", YLUA_ARRAY, YLUA_T_mechanism, YLUA_RETURNED, AT(2), AT(3), sizeof(uint32_t), 0},
    {"seconds", YLUA_VALUE, YLUA_T_double, 0, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_course_predict(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_course_predict(ARG(const yomp_course *, 1), ARG(uint32_t, 2), ARG(bool, 3), ARG(double, 4), ARG(yomp_mechanism *, 5), ARG(yomp_error *, 6));
}
static const ylua_slot slots_course_predict[] = {
    {"course", YLUA_VALUE, YLUA_T_course, 0, AT(1), 0, 0, 0},
    {"mechanism", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"pressed", YLUA_VALUE, YLUA_T_bool, 0, AT(3), 0, 0, 0},
    {"seconds", YLUA_VALUE, YLUA_T_double, 0, AT(4), 0, 0, 0},
    {"state", YLUA_POINTER, YLUA_T_mechanism, YLUA_RETURNED, AT(5), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(6), 0, 0, 0},
};
static void call_course_mechanism_bounds(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_course_mechanism_bounds(ARG(const yomp_course *, 1), ARG(uint32_t, 2), ARG(const yomp_mechanism *, 3), ARG(yomp_bounds *, 4), ARG(uint32_t, 5), ARG(size_t, 6));
}
static const ylua_slot slots_course_mechanism_bounds[] = {
    {"course", YLUA_VALUE, YLUA_T_course, 0, AT(1), 0, 0, 0},
    {"mechanism", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"state", YLUA_POINTER, YLUA_T_mechanism, 0, AT(3), 0, 0, 0},
    {"bounds", YLUA_LIST, YLUA_T_bounds, 0, AT(4), 0, 0, 0},
};
static void call_course_draw(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_course_draw(ARG(const yomp_course *, 1), ARG(const yomp_observation *, 2), ARG(const yomp_draw *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_course_draw[] = {
    {"course", YLUA_VALUE, YLUA_T_course, 0, AT(1), 0, 0, 0},
    {"observation", YLUA_POINTER, YLUA_T_observation, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"draw", YLUA_POINTER, YLUA_T_draw, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_body_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_body_create(ARG(const yomp_course *, 1), ARG(const yomp_body_def *, 2), ARG(yomp_body **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_body_create[] = {
    {"course", YLUA_VALUE, YLUA_T_course, YLUA_PARENT, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_body_def, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"body", YLUA_CREATED, YLUA_T_body, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_body_get_def(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_body_get_def(ARG(const yomp_body *, 1), ARG(yomp_body_def *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_body_get_def[] = {
    {"body", YLUA_VALUE, YLUA_T_body, 0, AT(1), 0, 0, 0},
    {"def", YLUA_OUTPUT, YLUA_T_body_def, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_body_place(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_body_place(ARG(const yomp_body *, 1), ARG(yomp_body_state *, 2), ARG(const yomp_motion *, 3), ARG(const yomp_mechanism *, 4), ARG(uint32_t, 5), ARG(yomp_error *, 6));
}
static const ylua_slot slots_body_place[] = {
    {"body", YLUA_VALUE, YLUA_T_body, 0, AT(1), 0, 0, 0},
    {"state", YLUA_OUTPUT, YLUA_T_body_state, 0, AT(2), 0, 0, 0},
    {"motion", YLUA_POINTER, YLUA_T_motion, 0, AT(3), 0, 0, 0},
    {"mechanisms", YLUA_ARRAY, YLUA_T_mechanism, 0, AT(4), AT(5), sizeof(uint32_t), 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(6), 0, 0, 0},
};
static void call_body_step(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_body_step(ARG(const yomp_body *, 1), ARG(yomp_body_state *, 2), ARG(yomp_keys, 3), ARG(const yomp_mechanism *, 4), ARG(uint32_t, 5), ARG(yomp_error *, 6));
}
static const ylua_slot slots_body_step[] = {
    {"body", YLUA_VALUE, YLUA_T_body, 0, AT(1), 0, 0, 0},
    {"state", YLUA_POINTER, YLUA_T_body_state, YLUA_RETURNED, AT(2), 0, 0, 0},
    {"keys", YLUA_VALUE, YLUA_T_keys, 0, AT(3), 0, 0, 0},
    {"mechanisms", YLUA_ARRAY, YLUA_T_mechanism, 0, AT(4), AT(5), sizeof(uint32_t), 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(6), 0, 0, 0},
};
static void call_graph_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_graph_create(ARG(const yomp_graph_def *, 1), ARG(yomp_graph **, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_graph_create[] = {
    {"def", YLUA_POINTER, YLUA_T_graph_def, 0, AT(1), 0, 0, 0},
    {"graph", YLUA_CREATED, YLUA_T_graph, YLUA_WRITTEN, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_graph_save(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_graph_save(ARG(const yomp_graph *, 1), ARG(void *, 2), ARG(size_t, 3), ARG(size_t *, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_graph_save[] = {
    {"graph", YLUA_VALUE, YLUA_T_graph, 0, AT(1), 0, 0, 0},
    {"bytes", YLUA_SAVED, YLUA_T_string, 0, AT(2), AT(4), 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_graph_load(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_graph_load(ARG(const void *, 1), ARG(size_t, 2), ARG(const yomp_allocator *, 3), ARG(yomp_graph **, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_graph_load[] = {
    {"bytes", YLUA_BYTES, YLUA_T_string, 0, AT(1), AT(2), sizeof(size_t), 0},
    {"graph", YLUA_CREATED, YLUA_T_graph, YLUA_WRITTEN, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_graph_positions(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_graph_positions(ARG(const yomp_graph *, 1), ARG(yomp_vec2 *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_graph_positions[] = {
    {"graph", YLUA_VALUE, YLUA_T_graph, 0, AT(1), 0, 0, 0},
    {"positions", YLUA_LIST, YLUA_T_vec2, 0, AT(2), 0, 0, 0},
};
static void call_graph_edges(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_graph_edges(ARG(const yomp_graph *, 1), ARG(yomp_graph_edge *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_graph_edges[] = {
    {"graph", YLUA_VALUE, YLUA_T_graph, 0, AT(1), 0, 0, 0},
    {"edges", YLUA_LIST, YLUA_T_graph_edge, 0, AT(2), 0, 0, 0},
};
static void call_graph_conditions(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_graph_conditions(ARG(const yomp_graph *, 1), ARG(uint32_t *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_graph_conditions[] = {
    {"graph", YLUA_VALUE, YLUA_T_graph, 0, AT(1), 0, 0, 0},
    {"conditions", YLUA_LIST, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
};
static void call_graph_edges_from(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_graph_edges_from(ARG(const yomp_graph *, 1), ARG(uint32_t, 2), ARG(uint32_t *, 3), ARG(uint32_t, 4), ARG(size_t, 5));
}
static const ylua_slot slots_graph_edges_from[] = {
    {"graph", YLUA_VALUE, YLUA_T_graph, 0, AT(1), 0, 0, 0},
    {"node", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"edges", YLUA_LIST, YLUA_T_uint32_t, 0, AT(3), 0, 0, 0},
};
static void call_graph_get_info(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_graph_get_info(ARG(const yomp_graph *, 1), ARG(yomp_graph_info *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_graph_get_info[] = {
    {"graph", YLUA_VALUE, YLUA_T_graph, 0, AT(1), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_graph_info, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_graph_draw(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_graph_draw(ARG(const yomp_graph *, 1), ARG(double, 2), ARG(const yomp_draw *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_graph_draw[] = {
    {"graph", YLUA_VALUE, YLUA_T_graph, 0, AT(1), 0, 0, 0},
    {"node_radius", YLUA_VALUE, YLUA_T_double, 0, AT(2), 0, 0, 0},
    {"draw", YLUA_POINTER, YLUA_T_draw, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_edge_kind_name(ylua_argument *a) {
    ARG(const char *, 0) = yomp_edge_kind_name(ARG(yomp_edge_kind, 1));
}
static const ylua_slot slots_edge_kind_name[] = {
    {"result", YLUA_RESULT, YLUA_T_string, 0, 0, 0, 0, 0},
    {"kind", YLUA_VALUE, YLUA_T_edge_kind, 0, AT(1), 0, 0, 0},
};
static void call_edge_kind_color(ylua_argument *a) {
    ARG(yomp_color, 0) = yomp_edge_kind_color(ARG(yomp_edge_kind, 1));
}
static const ylua_slot slots_edge_kind_color[] = {
    {"result", YLUA_RESULT, YLUA_T_uint32_t, 0, 0, 0, 0, 0},
    {"kind", YLUA_VALUE, YLUA_T_edge_kind, 0, AT(1), 0, 0, 0},
};
static void call_graph_query_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_graph_query_create(ARG(const yomp_allocator *, 1), ARG(yomp_graph_query **, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_graph_query_create[] = {
    {"query", YLUA_CREATED, YLUA_T_graph_query, YLUA_WRITTEN, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_graph_query_find(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_graph_query_find(ARG(yomp_graph_query *, 1), ARG(const yomp_graph *, 2), ARG(const yomp_graph_search_def *, 3), ARG(const yomp_graph_route **, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_graph_query_find[] = {
    {"query", YLUA_VALUE, YLUA_T_graph_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"graph", YLUA_VALUE, YLUA_T_graph, YLUA_LATEST, AT(2), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_graph_search_def, 0, AT(3), 0, 0, 0},
    {"route", YLUA_BORROWED, YLUA_T_graph_route, 0, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_graph_query_begin(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_graph_query_begin(ARG(yomp_graph_query *, 1), ARG(const yomp_graph *, 2), ARG(const yomp_graph_search_def *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_graph_query_begin[] = {
    {"query", YLUA_VALUE, YLUA_T_graph_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"graph", YLUA_VALUE, YLUA_T_graph, YLUA_LATEST, AT(2), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_graph_search_def, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_graph_query_resume(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_graph_query_resume(ARG(yomp_graph_query *, 1), ARG(uint32_t, 2), ARG(const yomp_graph_route **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_graph_query_resume[] = {
    {"query", YLUA_VALUE, YLUA_T_graph_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"budget", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, AT(2), 0, 0, 0},
    {"route", YLUA_BORROWED, YLUA_T_graph_route, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_graph_query_route_by(ylua_argument *a) {
    ARG(const yomp_graph_route *, 0) = yomp_graph_query_route_by(ARG(const yomp_graph_query *, 1), ARG(yomp_search_method, 2));
}
static const ylua_slot slots_graph_query_route_by[] = {
    {"result", YLUA_RESULT, YLUA_T_graph_route, 0, 0, 0, 0, 0},
    {"query", YLUA_VALUE, YLUA_T_graph_query, 0, AT(1), 0, 0, 0},
    {"method", YLUA_VALUE, YLUA_T_search_method, 0, AT(2), 0, 0, 0},
};
static void call_graph_query_cost_at(ylua_argument *a) {
    ARG(double, 0) = yomp_graph_query_cost_at(ARG(const yomp_graph_query *, 1), ARG(uint32_t, 2));
}
static const ylua_slot slots_graph_query_cost_at[] = {
    {"result", YLUA_RESULT, YLUA_T_double, 0, 0, 0, 0, 0},
    {"query", YLUA_VALUE, YLUA_T_graph_query, 0, AT(1), 0, 0, 0},
    {"node", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
};
static void call_graph_query_edges_at(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_graph_query_edges_at(ARG(const yomp_graph_query *, 1), ARG(uint32_t, 2), ARG(uint32_t *, 3), ARG(uint32_t, 4), ARG(size_t, 5));
}
static const ylua_slot slots_graph_query_edges_at[] = {
    {"query", YLUA_VALUE, YLUA_T_graph_query, 0, AT(1), 0, 0, 0},
    {"node", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"edges", YLUA_LIST, YLUA_T_uint32_t, 0, AT(3), 0, 0, 0},
};
static void call_graph_route_get_info(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_graph_route_get_info(ARG(const yomp_graph_route *, 1), ARG(yomp_graph_route_info *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_graph_route_get_info[] = {
    {"route", YLUA_VALUE, YLUA_T_graph_route, 0, AT(1), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_graph_route_info, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_graph_route_edges(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_graph_route_edges(ARG(const yomp_graph_route *, 1), ARG(uint32_t *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_graph_route_edges[] = {
    {"route", YLUA_VALUE, YLUA_T_graph_route, 0, AT(1), 0, 0, 0},
    {"edges", YLUA_LIST, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
};
static void call_graph_route_expansions(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_graph_route_expansions(ARG(const yomp_graph_route *, 1), ARG(uint32_t *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_graph_route_expansions[] = {
    {"route", YLUA_VALUE, YLUA_T_graph_route, 0, AT(1), 0, 0, 0},
    {"nodes", YLUA_LIST, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
};
static void call_graph_route_draw(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_graph_route_draw(ARG(const yomp_graph_route *, 1), ARG(double, 2), ARG(const yomp_draw *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_graph_route_draw[] = {
    {"route", YLUA_VALUE, YLUA_T_graph_route, 0, AT(1), 0, 0, 0},
    {"node_radius", YLUA_VALUE, YLUA_T_double, 0, AT(2), 0, 0, 0},
    {"draw", YLUA_POINTER, YLUA_T_draw, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_search_method_name(ylua_argument *a) {
    ARG(const char *, 0) = yomp_search_method_name(ARG(yomp_search_method, 1));
}
static const ylua_slot slots_search_method_name[] = {
    {"result", YLUA_RESULT, YLUA_T_string, 0, 0, 0, 0, 0},
    {"method", YLUA_VALUE, YLUA_T_search_method, 0, AT(1), 0, 0, 0},
};
static void call_atlas_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_atlas_create(ARG(const yomp_course *, 1), ARG(const yomp_atlas_def *, 2), ARG(yomp_atlas **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_atlas_create[] = {
    {"course", YLUA_VALUE, YLUA_T_course, YLUA_PARENT, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_atlas_def, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"atlas", YLUA_CREATED, YLUA_T_atlas, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_atlas_save(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_atlas_save(ARG(const yomp_atlas *, 1), ARG(void *, 2), ARG(size_t, 3), ARG(size_t *, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_atlas_save[] = {
    {"atlas", YLUA_VALUE, YLUA_T_atlas, 0, AT(1), 0, 0, 0},
    {"bytes", YLUA_SAVED, YLUA_T_string, 0, AT(2), AT(4), 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_atlas_load(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_atlas_load(ARG(const yomp_course *, 1), ARG(const yomp_atlas_def *, 2), ARG(const void *, 3), ARG(size_t, 4), ARG(yomp_atlas **, 5), ARG(yomp_error *, 6));
}
static const ylua_slot slots_atlas_load[] = {
    {"course", YLUA_VALUE, YLUA_T_course, YLUA_PARENT, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_atlas_def, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"bytes", YLUA_BYTES, YLUA_T_string, 0, AT(3), AT(4), sizeof(size_t), 0},
    {"atlas", YLUA_CREATED, YLUA_T_atlas, YLUA_WRITTEN, AT(5), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(6), 0, 0, 0},
};
static void call_atlas_update(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_atlas_update(ARG(yomp_atlas *, 1), ARG(yomp_error *, 2));
}
static const ylua_slot slots_atlas_update[] = {
    {"atlas", YLUA_VALUE, YLUA_T_atlas, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(2), 0, 0, 0},
};
static void call_atlas_get_info(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_atlas_get_info(ARG(const yomp_atlas *, 1), ARG(yomp_atlas_info *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_atlas_get_info[] = {
    {"atlas", YLUA_VALUE, YLUA_T_atlas, 0, AT(1), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_atlas_info, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_atlas_graph(ylua_argument *a) {
    ARG(const yomp_graph *, 0) = yomp_atlas_graph(ARG(const yomp_atlas *, 1));
}
static const ylua_slot slots_atlas_graph[] = {
    {"result", YLUA_RESULT, YLUA_T_graph, 0, 0, 0, 0, 0},
    {"atlas", YLUA_VALUE, YLUA_T_atlas, 0, AT(1), 0, 0, 0},
};
static void call_atlas_holding(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_atlas_holding(ARG(const yomp_atlas *, 1), ARG(uint32_t, 2), ARG(const yomp_mechanism *, 3), ARG(uint32_t, 4), ARG(uint32_t *, 5), ARG(uint32_t, 6), ARG(size_t, 7));
}
static const ylua_slot slots_atlas_holding[] = {
    {"atlas", YLUA_VALUE, YLUA_T_atlas, 0, AT(1), 0, 0, 0},
    {"immune", YLUA_VALUE, YLUA_T_harms, 0, AT(2), 0, 0, 0},
    {"mechanisms", YLUA_ARRAY, YLUA_T_mechanism, 0, AT(3), AT(4), sizeof(uint32_t), 0},
    {"conditions", YLUA_LIST, YLUA_T_uint32_t, 0, AT(5), 0, 0, 0},
};
static void call_atlas_nodes(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_atlas_nodes(ARG(const yomp_atlas *, 1), ARG(yomp_atlas_node *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_atlas_nodes[] = {
    {"atlas", YLUA_VALUE, YLUA_T_atlas, 0, AT(1), 0, 0, 0},
    {"nodes", YLUA_LIST, YLUA_T_atlas_node, 0, AT(2), 0, 0, 0},
};
static void call_atlas_edges(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_atlas_edges(ARG(const yomp_atlas *, 1), ARG(yomp_atlas_edge *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_atlas_edges[] = {
    {"atlas", YLUA_VALUE, YLUA_T_atlas, 0, AT(1), 0, 0, 0},
    {"edges", YLUA_LIST, YLUA_T_atlas_edge, 0, AT(2), 0, 0, 0},
};
static void call_atlas_edge_touches(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_atlas_edge_touches(ARG(const yomp_atlas *, 1), ARG(uint32_t, 2), ARG(uint32_t *, 3), ARG(uint32_t, 4), ARG(size_t, 5));
}
static const ylua_slot slots_atlas_edge_touches[] = {
    {"atlas", YLUA_VALUE, YLUA_T_atlas, 0, AT(1), 0, 0, 0},
    {"edge", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"mechanisms", YLUA_LIST, YLUA_T_uint32_t, 0, AT(3), 0, 0, 0},
};
static void call_atlas_nodes_at(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_atlas_nodes_at(ARG(const yomp_atlas *, 1), ARG(yomp_id, 2), ARG(uint32_t *, 3), ARG(uint32_t, 4), ARG(size_t, 5));
}
static const ylua_slot slots_atlas_nodes_at[] = {
    {"atlas", YLUA_VALUE, YLUA_T_atlas, 0, AT(1), 0, 0, 0},
    {"piece", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"nodes", YLUA_LIST, YLUA_T_uint32_t, 0, AT(3), 0, 0, 0},
};
static void call_atlas_locate(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_atlas_locate(ARG(const yomp_atlas *, 1), ARG(const yomp_motion *, 2), ARG(const yomp_mechanism *, 3), ARG(uint32_t, 4));
}
static const ylua_slot slots_atlas_locate[] = {
    {"result", YLUA_RESULT, YLUA_T_uint32_t, YLUA_UNLIMITED, 0, 0, 0, 0},
    {"atlas", YLUA_VALUE, YLUA_T_atlas, 0, AT(1), 0, 0, 0},
    {"motion", YLUA_POINTER, YLUA_T_motion, 0, AT(2), 0, 0, 0},
    {"mechanisms", YLUA_ARRAY, YLUA_T_mechanism, 0, AT(3), AT(4), sizeof(uint32_t), 0},
};
static void call_atlas_nearest(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_atlas_nearest(ARG(const yomp_atlas *, 1), ARG(yomp_vec2, 2));
}
static const ylua_slot slots_atlas_nearest[] = {
    {"result", YLUA_RESULT, YLUA_T_uint32_t, YLUA_UNLIMITED, 0, 0, 0, 0},
    {"atlas", YLUA_VALUE, YLUA_T_atlas, 0, AT(1), 0, 0, 0},
    {"point", YLUA_VALUE, YLUA_T_vec2, 0, AT(2), 0, 0, 0},
};
static void call_atlas_arc(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_atlas_arc(ARG(const yomp_atlas *, 1), ARG(uint32_t, 2), ARG(yomp_vec2 *, 3), ARG(uint32_t, 4), ARG(size_t, 5));
}
static const ylua_slot slots_atlas_arc[] = {
    {"atlas", YLUA_VALUE, YLUA_T_atlas, 0, AT(1), 0, 0, 0},
    {"edge", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"points", YLUA_LIST, YLUA_T_vec2, 0, AT(3), 0, 0, 0},
};
static void call_atlas_draw(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_atlas_draw(ARG(const yomp_atlas *, 1), ARG(uint32_t, 2), ARG(const yomp_draw *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_atlas_draw[] = {
    {"atlas", YLUA_VALUE, YLUA_T_atlas, 0, AT(1), 0, 0, 0},
    {"from", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, AT(2), 0, 0, 0},
    {"draw", YLUA_POINTER, YLUA_T_draw, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_path_get_info(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_path_get_info(ARG(const yomp_path *, 1), ARG(yomp_path_info *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_path_get_info[] = {
    {"path", YLUA_VALUE, YLUA_T_path, 0, AT(1), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_path_info, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_path_outcome(ylua_argument *a) {
    ARG(yomp_outcome, 0) = yomp_path_outcome(ARG(const yomp_path *, 1));
}
static const ylua_slot slots_path_outcome[] = {
    {"result", YLUA_RESULT, YLUA_T_outcome, 0, 0, 0, 0, 0},
    {"path", YLUA_VALUE, YLUA_T_path, 0, AT(1), 0, 0, 0},
};
static void call_path_cost(ylua_argument *a) {
    ARG(double, 0) = yomp_path_cost(ARG(const yomp_path *, 1));
}
static const ylua_slot slots_path_cost[] = {
    {"result", YLUA_RESULT, YLUA_T_double, 0, 0, 0, 0, 0},
    {"path", YLUA_VALUE, YLUA_T_path, 0, AT(1), 0, 0, 0},
};
static void call_path_points(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_path_points(ARG(const yomp_path *, 1), ARG(yomp_vec2 *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_path_points[] = {
    {"path", YLUA_VALUE, YLUA_T_path, 0, AT(1), 0, 0, 0},
    {"points", YLUA_LIST, YLUA_T_vec2, 0, AT(2), 0, 0, 0},
};
static void call_path_breaches(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_path_breaches(ARG(const yomp_path *, 1), ARG(yomp_breach *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_path_breaches[] = {
    {"path", YLUA_VALUE, YLUA_T_path, 0, AT(1), 0, 0, 0},
    {"breaches", YLUA_LIST, YLUA_T_breach, 0, AT(2), 0, 0, 0},
};
static void call_outcome_name(ylua_argument *a) {
    ARG(const char *, 0) = yomp_outcome_name(ARG(yomp_outcome, 1));
}
static const ylua_slot slots_outcome_name[] = {
    {"result", YLUA_RESULT, YLUA_T_string, 0, 0, 0, 0, 0},
    {"outcome", YLUA_VALUE, YLUA_T_outcome, 0, AT(1), 0, 0, 0},
};
static void call_path_draw(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_path_draw(ARG(const yomp_path *, 1), ARG(const yomp_draw *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_path_draw[] = {
    {"path", YLUA_VALUE, YLUA_T_path, 0, AT(1), 0, 0, 0},
    {"draw", YLUA_POINTER, YLUA_T_draw, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_has_vectors(ylua_argument *a) {
    ARG(bool, 0) = yomp_has_vectors(ARG(yomp_vectors, 1));
}
static const ylua_slot slots_has_vectors[] = {
    {"result", YLUA_RESULT, YLUA_T_bool, 0, 0, 0, 0, 0},
    {"vectors", YLUA_VALUE, YLUA_T_vectors, 0, AT(1), 0, 0, 0},
};
static void call_crowd_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crowd_create(ARG(yomp_world *, 1), ARG(const yomp_crowd_def *, 2), ARG(yomp_crowd **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_crowd_create[] = {
    {"world", YLUA_VALUE, YLUA_T_world, YLUA_WRITTEN | YLUA_PARENT, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_crowd_def, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"crowd", YLUA_CREATED, YLUA_T_crowd, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_crowd_add_unit(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crowd_add_unit(ARG(yomp_crowd *, 1), ARG(const yomp_unit_def *, 2), ARG(yomp_id *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_crowd_add_unit[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_unit_def, 0, AT(2), 0, 0, 0},
    {"unit", YLUA_OUTPUT, YLUA_T_uint64_t, YLUA_NO_ID, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_crowd_remove_unit(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crowd_remove_unit(ARG(yomp_crowd *, 1), ARG(yomp_id, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_crowd_remove_unit[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_crowd_send(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crowd_send(ARG(yomp_crowd *, 1), ARG(yomp_id, 2), ARG(yomp_vec2, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_crowd_send[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"to", YLUA_VALUE, YLUA_T_vec2, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_crowd_send_to_area(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crowd_send_to_area(ARG(yomp_crowd *, 1), ARG(yomp_id, 2), ARG(yomp_vec2, 3), ARG(yomp_vec2, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_crowd_send_to_area[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"center", YLUA_VALUE, YLUA_T_vec2, 0, AT(3), 0, 0, 0},
    {"size", YLUA_VALUE, YLUA_T_vec2, 0, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_crowd_follow_path(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crowd_follow_path(ARG(yomp_crowd *, 1), ARG(yomp_id, 2), ARG(const yomp_path *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_crowd_follow_path[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"path", YLUA_VALUE, YLUA_T_path, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_crowd_follow_points(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crowd_follow_points(ARG(yomp_crowd *, 1), ARG(yomp_id, 2), ARG(const yomp_vec2 *, 3), ARG(uint32_t, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_crowd_follow_points[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"points", YLUA_ARRAY, YLUA_T_vec2, 0, AT(3), AT(4), sizeof(uint32_t), 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_crowd_halt(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crowd_halt(ARG(yomp_crowd *, 1), ARG(yomp_id, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_crowd_halt[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_crowd_push(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crowd_push(ARG(yomp_crowd *, 1), ARG(yomp_id, 2), ARG(yomp_vec2, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_crowd_push[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"offset", YLUA_VALUE, YLUA_T_vec2, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_crowd_place(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crowd_place(ARG(yomp_crowd *, 1), ARG(yomp_id, 2), ARG(yomp_vec2, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_crowd_place[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"position", YLUA_VALUE, YLUA_T_vec2, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_crowd_set_speed(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crowd_set_speed(ARG(yomp_crowd *, 1), ARG(yomp_id, 2), ARG(double, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_crowd_set_speed[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"speed", YLUA_VALUE, YLUA_T_double, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_crowd_step(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crowd_step(ARG(yomp_crowd *, 1), ARG(double, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_crowd_step[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"dt", YLUA_VALUE, YLUA_T_double, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_unit_state_name(ylua_argument *a) {
    ARG(const char *, 0) = yomp_unit_state_name(ARG(yomp_unit_state, 1));
}
static const ylua_slot slots_unit_state_name[] = {
    {"result", YLUA_RESULT, YLUA_T_string, 0, 0, 0, 0, 0},
    {"state", YLUA_VALUE, YLUA_T_unit_state, 0, AT(1), 0, 0, 0},
};
static void call_crowd_get_unit(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crowd_get_unit(ARG(const yomp_crowd *, 1), ARG(yomp_id, 2), ARG(yomp_unit_info *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_crowd_get_unit[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, 0, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_unit_info, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_crowd_units(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_crowd_units(ARG(const yomp_crowd *, 1), ARG(yomp_id *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_crowd_units[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, 0, AT(1), 0, 0, 0},
    {"units", YLUA_LIST, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
};
static void call_crowd_positions(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_crowd_positions(ARG(const yomp_crowd *, 1), ARG(yomp_vec2 *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_crowd_positions[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, 0, AT(1), 0, 0, 0},
    {"positions", YLUA_LIST, YLUA_T_vec2, 0, AT(2), 0, 0, 0},
};
static void call_crowd_units_near(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crowd_units_near(ARG(const yomp_crowd *, 1), ARG(yomp_vec2, 2), ARG(double, 3), ARG(yomp_id *, 4), ARG(uint32_t, 5), ARG(size_t, 6), ARG(uint32_t *, 7), ARG(yomp_error *, 8));
}
static const ylua_slot slots_crowd_units_near[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, 0, AT(1), 0, 0, 0},
    {"center", YLUA_VALUE, YLUA_T_vec2, 0, AT(2), 0, 0, 0},
    {"radius", YLUA_VALUE, YLUA_T_double, 0, AT(3), 0, 0, 0},
    {"units", YLUA_LIST, YLUA_T_uint64_t, 0, AT(4), AT(7), 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(8), 0, 0, 0},
};
static void call_crowd_events(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_crowd_events(ARG(const yomp_crowd *, 1), ARG(yomp_crowd_event *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_crowd_events[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, 0, AT(1), 0, 0, 0},
    {"events", YLUA_LIST, YLUA_T_crowd_event, 0, AT(2), 0, 0, 0},
};
static void call_crowd_draw(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crowd_draw(ARG(const yomp_crowd *, 1), ARG(const yomp_draw *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_crowd_draw[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, 0, AT(1), 0, 0, 0},
    {"draw", YLUA_POINTER, YLUA_T_draw, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_crowd_draw_field(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crowd_draw_field(ARG(const yomp_crowd *, 1), ARG(yomp_id, 2), ARG(const yomp_draw *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_crowd_draw_field[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, 0, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"draw", YLUA_POINTER, YLUA_T_draw, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_stage_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_stage_create(ARG(const yomp_course *, 1), ARG(yomp_stage **, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_stage_create[] = {
    {"course", YLUA_VALUE, YLUA_T_course, YLUA_PARENT, AT(1), 0, 0, 0},
    {"stage", YLUA_CREATED, YLUA_T_stage, YLUA_WRITTEN, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_stage_add_character(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_stage_add_character(ARG(yomp_stage *, 1), ARG(const yomp_character_def *, 2), ARG(uint32_t *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_stage_add_character[] = {
    {"stage", YLUA_VALUE, YLUA_T_stage, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_character_def, 0, AT(2), 0, 0, 0},
    {"character", YLUA_OUTPUT, YLUA_T_uint32_t, YLUA_UNLIMITED, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_stage_remove_character(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_stage_remove_character(ARG(yomp_stage *, 1), ARG(uint32_t, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_stage_remove_character[] = {
    {"stage", YLUA_VALUE, YLUA_T_stage, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"character", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_stage_step(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_stage_step(ARG(yomp_stage *, 1), ARG(const yomp_keys *, 2), ARG(uint32_t, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_stage_step[] = {
    {"stage", YLUA_VALUE, YLUA_T_stage, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"keys", YLUA_ARRAY, YLUA_T_keys, 0, AT(2), AT(3), sizeof(uint32_t), 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_stage_observe(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_stage_observe(ARG(const yomp_stage *, 1), ARG(yomp_observation *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_stage_observe[] = {
    {"stage", YLUA_VALUE, YLUA_T_stage, 0, AT(1), 0, 0, 0},
    {"observation", YLUA_OUTPUT, YLUA_T_observation, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_stage_push(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_stage_push(ARG(yomp_stage *, 1), ARG(uint32_t, 2), ARG(yomp_vec2, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_stage_push[] = {
    {"stage", YLUA_VALUE, YLUA_T_stage, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"character", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"velocity", YLUA_VALUE, YLUA_T_vec2, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_stage_teleport(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_stage_teleport(ARG(yomp_stage *, 1), ARG(uint32_t, 2), ARG(yomp_vec2, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_stage_teleport[] = {
    {"stage", YLUA_VALUE, YLUA_T_stage, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"character", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"position", YLUA_VALUE, YLUA_T_vec2, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_stage_send_to_checkpoint(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_stage_send_to_checkpoint(ARG(yomp_stage *, 1), ARG(uint32_t, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_stage_send_to_checkpoint[] = {
    {"stage", YLUA_VALUE, YLUA_T_stage, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"character", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_stage_set_mechanism(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_stage_set_mechanism(ARG(yomp_stage *, 1), ARG(uint32_t, 2), ARG(const yomp_mechanism *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_stage_set_mechanism[] = {
    {"stage", YLUA_VALUE, YLUA_T_stage, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"mechanism", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"state", YLUA_POINTER, YLUA_T_mechanism, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_stage_get_info(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_stage_get_info(ARG(const yomp_stage *, 1), ARG(yomp_stage_info *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_stage_get_info[] = {
    {"stage", YLUA_VALUE, YLUA_T_stage, 0, AT(1), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_stage_info, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_stage_events(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_stage_events(ARG(const yomp_stage *, 1), ARG(yomp_stage_event *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_stage_events[] = {
    {"stage", YLUA_VALUE, YLUA_T_stage, 0, AT(1), 0, 0, 0},
    {"events", YLUA_LIST, YLUA_T_stage_event, 0, AT(2), 0, 0, 0},
};
static void call_scene_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_create(ARG(const yomp_scene_def *, 1), ARG(yomp_scene **, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_scene_create[] = {
    {"def", YLUA_POINTER, YLUA_T_scene_def, 0, AT(1), 0, 0, 0},
    {"scene", YLUA_CREATED, YLUA_T_scene, YLUA_WRITTEN, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_scene_get_info(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_get_info(ARG(const yomp_scene *, 1), ARG(yomp_scene_info *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_scene_get_info[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, 0, AT(1), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_scene_info, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_scene_set_body(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_set_body(ARG(yomp_scene *, 1), ARG(const yomp_body_def *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_scene_set_body[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_body_def, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_scene_get_body(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_get_body(ARG(const yomp_scene *, 1), ARG(yomp_body_def *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_scene_get_body[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, 0, AT(1), 0, 0, 0},
    {"def", YLUA_OUTPUT, YLUA_T_body_def, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_class_name(ylua_argument *a) {
    ARG(const char *, 0) = yomp_class_name(ARG(yomp_class, 1));
}
static const ylua_slot slots_class_name[] = {
    {"result", YLUA_RESULT, YLUA_T_string, 0, 0, 0, 0, 0},
    {"kind", YLUA_VALUE, YLUA_T_class, 0, AT(1), 0, 0, 0},
};
static void call_scene_add_item(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_add_item(ARG(yomp_scene *, 1), ARG(const yomp_item_def *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_scene_add_item[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_item_def, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_scene_copy_item(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_copy_item(ARG(yomp_scene *, 1), ARG(uint32_t, 2), ARG(yomp_vec2, 3), ARG(yomp_vec2, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_scene_copy_item[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"item", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"center", YLUA_VALUE, YLUA_T_vec2, 0, AT(3), 0, 0, 0},
    {"size", YLUA_VALUE, YLUA_T_vec2, 0, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_scene_change_item(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_change_item(ARG(yomp_scene *, 1), ARG(uint32_t, 2), ARG(const yomp_item_def *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_scene_change_item[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"item", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_item_def, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_scene_get_item(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_get_item(ARG(const yomp_scene *, 1), ARG(uint32_t, 2), ARG(yomp_item_def *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_scene_get_item[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, 0, AT(1), 0, 0, 0},
    {"item", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"def", YLUA_OUTPUT, YLUA_T_item_def, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_scene_add_warning(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_add_warning(ARG(yomp_scene *, 1), ARG(const char *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_scene_add_warning[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"text", YLUA_VALUE, YLUA_T_string, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_scene_warnings(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_scene_warnings(ARG(const yomp_scene *, 1), ARG(const char **, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_scene_warnings[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, 0, AT(1), 0, 0, 0},
    {"texts", YLUA_LIST, YLUA_T_string, 0, AT(2), 0, 0, 0},
};
static void call_scene_check(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_check(ARG(yomp_scene *, 1), ARG(yomp_error *, 2));
}
static const ylua_slot slots_scene_check[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(2), 0, 0, 0},
};
static void call_scene_make_course(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_make_course(ARG(const yomp_scene *, 1), ARG(yomp_course **, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_scene_make_course[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, 0, AT(1), 0, 0, 0},
    {"course", YLUA_CREATED, YLUA_T_course, YLUA_WRITTEN, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_scene_make_stage(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_make_stage(ARG(const yomp_scene *, 1), ARG(const yomp_course *, 2), ARG(yomp_stage **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_scene_make_stage[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, 0, AT(1), 0, 0, 0},
    {"course", YLUA_VALUE, YLUA_T_course, YLUA_PARENT, AT(2), 0, 0, 0},
    {"stage", YLUA_CREATED, YLUA_T_stage, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_scene_get_spawn_body(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_get_spawn_body(ARG(const yomp_scene *, 1), ARG(uint32_t, 2), ARG(yomp_body_def *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_scene_get_spawn_body[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, 0, AT(1), 0, 0, 0},
    {"spawn", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"def", YLUA_OUTPUT, YLUA_T_body_def, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_scene_get_area(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_get_area(ARG(const yomp_scene *, 1), ARG(yomp_class, 2), ARG(double *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_scene_get_area[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, 0, AT(1), 0, 0, 0},
    {"kind", YLUA_VALUE, YLUA_T_class, 0, AT(2), 0, 0, 0},
    {"area", YLUA_OUTPUT, YLUA_T_double, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_scene_make_world(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_make_world(ARG(const yomp_scene *, 1), ARG(yomp_world **, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_scene_make_world[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, 0, AT(1), 0, 0, 0},
    {"world", YLUA_CREATED, YLUA_T_world, YLUA_WRITTEN, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_scene_get_trip(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_get_trip(ARG(const yomp_scene *, 1), ARG(uint32_t, 2), ARG(yomp_path_def *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_scene_get_trip[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, 0, AT(1), 0, 0, 0},
    {"spawn", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"trip", YLUA_OUTPUT, YLUA_T_path_def, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_scene_draw(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_draw(ARG(const yomp_scene *, 1), ARG(const yomp_draw *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_scene_draw[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, 0, AT(1), 0, 0, 0},
    {"draw", YLUA_POINTER, YLUA_T_draw, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_scene_draw_item(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_draw_item(ARG(const yomp_scene *, 1), ARG(uint32_t, 2), ARG(const yomp_draw *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_scene_draw_item[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, 0, AT(1), 0, 0, 0},
    {"item", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"draw", YLUA_POINTER, YLUA_T_draw, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_scene_bake(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_bake(ARG(yomp_scene *, 1), ARG(yomp_error *, 2));
}
static const ylua_slot slots_scene_bake[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(2), 0, 0, 0},
};
static void call_scene_save(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_save(ARG(const yomp_scene *, 1), ARG(void *, 2), ARG(size_t, 3), ARG(size_t *, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_scene_save[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, 0, AT(1), 0, 0, 0},
    {"bytes", YLUA_SAVED, YLUA_T_string, 0, AT(2), AT(4), 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_scene_load(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_load(ARG(const void *, 1), ARG(size_t, 2), ARG(const yomp_allocator *, 3), ARG(yomp_scene **, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_scene_load[] = {
    {"bytes", YLUA_BYTES, YLUA_T_string, 0, AT(1), AT(2), sizeof(size_t), 0},
    {"scene", YLUA_CREATED, YLUA_T_scene, YLUA_WRITTEN, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_scene_make_atlas(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_scene_make_atlas(ARG(const yomp_scene *, 1), ARG(const yomp_course *, 2), ARG(uint32_t, 3), ARG(yomp_atlas **, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_scene_make_atlas[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, 0, AT(1), 0, 0, 0},
    {"course", YLUA_VALUE, YLUA_T_course, YLUA_PARENT, AT(2), 0, 0, 0},
    {"spawn", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(3), 0, 0, 0},
    {"atlas", YLUA_CREATED, YLUA_T_atlas, YLUA_WRITTEN, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_query_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_query_create(ARG(const yomp_world *, 1), ARG(const yomp_allocator *, 2), ARG(yomp_query **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_query_create[] = {
    {"world", YLUA_VALUE, YLUA_T_world, YLUA_PARENT, AT(1), 0, 0, 0},
    {"query", YLUA_CREATED, YLUA_T_query, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_world_prepare(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_world_prepare(ARG(yomp_world *, 1), ARG(const yomp_path_def *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_world_prepare[] = {
    {"world", YLUA_VALUE, YLUA_T_world, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_path_def, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_query_find(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_query_find(ARG(yomp_query *, 1), ARG(const yomp_path_def *, 2), ARG(const yomp_path **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_query_find[] = {
    {"query", YLUA_VALUE, YLUA_T_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_path_def, 0, AT(2), 0, 0, 0},
    {"path", YLUA_BORROWED, YLUA_T_path, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_query_begin(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_query_begin(ARG(yomp_query *, 1), ARG(const yomp_path_def *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_query_begin[] = {
    {"query", YLUA_VALUE, YLUA_T_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_path_def, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_query_resume(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_query_resume(ARG(yomp_query *, 1), ARG(uint32_t, 2), ARG(const yomp_path **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_query_resume[] = {
    {"query", YLUA_VALUE, YLUA_T_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"budget", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, AT(2), 0, 0, 0},
    {"path", YLUA_BORROWED, YLUA_T_path, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_query_price_line(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_query_price_line(ARG(yomp_query *, 1), ARG(const yomp_path_def *, 2), ARG(const yomp_vec2 *, 3), ARG(uint32_t, 4), ARG(const yomp_path **, 5), ARG(yomp_error *, 6));
}
static const ylua_slot slots_query_price_line[] = {
    {"query", YLUA_VALUE, YLUA_T_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_path_def, 0, AT(2), 0, 0, 0},
    {"points", YLUA_ARRAY, YLUA_T_vec2, 0, AT(3), AT(4), sizeof(uint32_t), 0},
    {"path", YLUA_BORROWED, YLUA_T_path, 0, AT(5), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(6), 0, 0, 0},
};
static void call_query_would_seal(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_query_would_seal(ARG(yomp_query *, 1), ARG(const yomp_path_def *, 2), ARG(const yomp_shape_def *, 3), ARG(bool *, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_query_would_seal[] = {
    {"query", YLUA_VALUE, YLUA_T_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_path_def, 0, AT(2), 0, 0, 0},
    {"shape", YLUA_POINTER, YLUA_T_shape_def, 0, AT(3), 0, 0, 0},
    {"seals", YLUA_OUTPUT, YLUA_T_bool, 0, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_query_nearest_free(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_query_nearest_free(ARG(yomp_query *, 1), ARG(yomp_vec2, 2), ARG(double, 3), ARG(yomp_vec2 *, 4), ARG(bool *, 5), ARG(yomp_error *, 6));
}
static const ylua_slot slots_query_nearest_free[] = {
    {"query", YLUA_VALUE, YLUA_T_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"point", YLUA_VALUE, YLUA_T_vec2, 0, AT(2), 0, 0, 0},
    {"radius", YLUA_VALUE, YLUA_T_double, 0, AT(3), 0, 0, 0},
    {"nearest", YLUA_OUTPUT, YLUA_T_vec2, 0, AT(4), 0, 0, 0},
    {"found", YLUA_OUTPUT, YLUA_T_bool, 0, AT(5), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(6), 0, 0, 0},
};
static void call_field_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_field_create(ARG(yomp_world *, 1), ARG(const yomp_path_def *, 2), ARG(yomp_field **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_field_create[] = {
    {"world", YLUA_VALUE, YLUA_T_world, YLUA_WRITTEN | YLUA_PARENT, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_path_def, 0, AT(2), 0, 0, 0},
    {"field", YLUA_CREATED, YLUA_T_field, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_field_update(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_field_update(ARG(yomp_field *, 1), ARG(uint32_t, 2), ARG(bool *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_field_update[] = {
    {"field", YLUA_VALUE, YLUA_T_field, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"budget", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, AT(2), 0, 0, 0},
    {"current", YLUA_OUTPUT, YLUA_T_bool, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_field_refresh(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_field_refresh(ARG(yomp_field *, 1), ARG(yomp_error *, 2));
}
static const ylua_slot slots_field_refresh[] = {
    {"field", YLUA_VALUE, YLUA_T_field, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(2), 0, 0, 0},
};
static void call_field_get_sample(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_field_get_sample(ARG(const yomp_field *, 1), ARG(yomp_vec2, 2), ARG(yomp_field_sample *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_field_get_sample[] = {
    {"field", YLUA_VALUE, YLUA_T_field, 0, AT(1), 0, 0, 0},
    {"point", YLUA_VALUE, YLUA_T_vec2, 0, AT(2), 0, 0, 0},
    {"sample", YLUA_OUTPUT, YLUA_T_field_sample, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_query_follow_field(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_query_follow_field(ARG(yomp_query *, 1), ARG(const yomp_field *, 2), ARG(yomp_vec2, 3), ARG(const yomp_path **, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_query_follow_field[] = {
    {"query", YLUA_VALUE, YLUA_T_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"field", YLUA_VALUE, YLUA_T_field, 0, AT(2), 0, 0, 0},
    {"from", YLUA_VALUE, YLUA_T_vec2, 0, AT(3), 0, 0, 0},
    {"path", YLUA_BORROWED, YLUA_T_path, 0, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_field_draw(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_field_draw(ARG(const yomp_field *, 1), ARG(const yomp_draw *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_field_draw[] = {
    {"field", YLUA_VALUE, YLUA_T_field, 0, AT(1), 0, 0, 0},
    {"draw", YLUA_POINTER, YLUA_T_draw, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_grid_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_grid_create(ARG(const yomp_grid_def *, 1), ARG(yomp_grid **, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_grid_create[] = {
    {"def", YLUA_POINTER, YLUA_T_grid_def, 0, AT(1), 0, 0, 0},
    {"grid", YLUA_CREATED, YLUA_T_grid, YLUA_WRITTEN, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_grid_create_from_world(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_grid_create_from_world(ARG(const yomp_world *, 1), ARG(const yomp_grid_build_def *, 2), ARG(yomp_grid **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_grid_create_from_world[] = {
    {"world", YLUA_VALUE, YLUA_T_world, 0, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_grid_build_def, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"grid", YLUA_CREATED, YLUA_T_grid, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_grid_get_info(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_grid_get_info(ARG(const yomp_grid *, 1), ARG(yomp_grid_info *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_grid_get_info[] = {
    {"grid", YLUA_VALUE, YLUA_T_grid, 0, AT(1), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_grid_info, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_grid_cell_at(ylua_argument *a) {
    ARG(yomp_cell, 0) = yomp_grid_cell_at(ARG(const yomp_grid *, 1), ARG(yomp_vec2, 2));
}
static const ylua_slot slots_grid_cell_at[] = {
    {"result", YLUA_RESULT, YLUA_T_cell, 0, 0, 0, 0, 0},
    {"grid", YLUA_VALUE, YLUA_T_grid, 0, AT(1), 0, 0, 0},
    {"point", YLUA_VALUE, YLUA_T_vec2, 0, AT(2), 0, 0, 0},
};
static void call_grid_center(ylua_argument *a) {
    ARG(yomp_vec2, 0) = yomp_grid_center(ARG(const yomp_grid *, 1), ARG(yomp_cell, 2));
}
static const ylua_slot slots_grid_center[] = {
    {"result", YLUA_RESULT, YLUA_T_vec2, 0, 0, 0, 0, 0},
    {"grid", YLUA_VALUE, YLUA_T_grid, 0, AT(1), 0, 0, 0},
    {"cell", YLUA_VALUE, YLUA_T_cell, 0, AT(2), 0, 0, 0},
};
static void call_grid_cost(ylua_argument *a) {
    ARG(double, 0) = yomp_grid_cost(ARG(const yomp_grid *, 1), ARG(yomp_cell, 2));
}
static const ylua_slot slots_grid_cost[] = {
    {"result", YLUA_RESULT, YLUA_T_double, 0, 0, 0, 0, 0},
    {"grid", YLUA_VALUE, YLUA_T_grid, 0, AT(1), 0, 0, 0},
    {"cell", YLUA_VALUE, YLUA_T_cell, 0, AT(2), 0, 0, 0},
};
static void call_grid_set_cost(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_grid_set_cost(ARG(yomp_grid *, 1), ARG(yomp_cell, 2), ARG(double, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_grid_set_cost[] = {
    {"grid", YLUA_VALUE, YLUA_T_grid, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"cell", YLUA_VALUE, YLUA_T_cell, 0, AT(2), 0, 0, 0},
    {"cost", YLUA_VALUE, YLUA_T_double, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_grid_prepare(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_grid_prepare(ARG(yomp_grid *, 1), ARG(double, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_grid_prepare[] = {
    {"grid", YLUA_VALUE, YLUA_T_grid, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"radius", YLUA_VALUE, YLUA_T_double, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_grid_draw(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_grid_draw(ARG(const yomp_grid *, 1), ARG(const yomp_draw *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_grid_draw[] = {
    {"grid", YLUA_VALUE, YLUA_T_grid, 0, AT(1), 0, 0, 0},
    {"draw", YLUA_POINTER, YLUA_T_draw, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_grid_query_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_grid_query_create(ARG(const yomp_grid *, 1), ARG(const yomp_allocator *, 2), ARG(yomp_grid_query **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_grid_query_create[] = {
    {"grid", YLUA_VALUE, YLUA_T_grid, YLUA_PARENT, AT(1), 0, 0, 0},
    {"query", YLUA_CREATED, YLUA_T_grid_query, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_grid_query_find(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_grid_query_find(ARG(yomp_grid_query *, 1), ARG(const yomp_path_def *, 2), ARG(const yomp_grid_search_def *, 3), ARG(const yomp_path **, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_grid_query_find[] = {
    {"query", YLUA_VALUE, YLUA_T_grid_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_path_def, 0, AT(2), 0, 0, 0},
    {"search", YLUA_POINTER, YLUA_T_grid_search_def, YLUA_NULLABLE, AT(3), 0, 0, 0},
    {"path", YLUA_BORROWED, YLUA_T_path, 0, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_grid_query_begin(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_grid_query_begin(ARG(yomp_grid_query *, 1), ARG(const yomp_path_def *, 2), ARG(const yomp_grid_search_def *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_grid_query_begin[] = {
    {"query", YLUA_VALUE, YLUA_T_grid_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_path_def, 0, AT(2), 0, 0, 0},
    {"search", YLUA_POINTER, YLUA_T_grid_search_def, YLUA_NULLABLE, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_grid_query_resume(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_grid_query_resume(ARG(yomp_grid_query *, 1), ARG(uint32_t, 2), ARG(const yomp_path **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_grid_query_resume[] = {
    {"query", YLUA_VALUE, YLUA_T_grid_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"budget", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, AT(2), 0, 0, 0},
    {"path", YLUA_BORROWED, YLUA_T_path, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_grid_query_goal(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_grid_query_goal(ARG(const yomp_grid_query *, 1));
}
static const ylua_slot slots_grid_query_goal[] = {
    {"result", YLUA_RESULT, YLUA_T_uint32_t, YLUA_UNLIMITED, 0, 0, 0, 0},
    {"query", YLUA_VALUE, YLUA_T_grid_query, 0, AT(1), 0, 0, 0},
};
static void call_grid_query_reach(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_grid_query_reach(ARG(yomp_grid_query *, 1), ARG(const yomp_path_def *, 2), ARG(double, 3), ARG(yomp_reached_cell *, 4), ARG(uint32_t, 5), ARG(size_t, 6), ARG(uint32_t *, 7), ARG(yomp_error *, 8));
}
static const ylua_slot slots_grid_query_reach[] = {
    {"query", YLUA_VALUE, YLUA_T_grid_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_path_def, 0, AT(2), 0, 0, 0},
    {"most_cost", YLUA_VALUE, YLUA_T_double, 0, AT(3), 0, 0, 0},
    {"cells", YLUA_LIST, YLUA_T_reached_cell, 0, AT(4), AT(7), 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(8), 0, 0, 0},
};
static void call_helm_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_helm_create(ARG(yomp_crowd *, 1), ARG(yomp_helm **, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_helm_create[] = {
    {"crowd", YLUA_VALUE, YLUA_T_crowd, YLUA_WRITTEN | YLUA_PARENT, AT(1), 0, 0, 0},
    {"helm", YLUA_CREATED, YLUA_T_helm, YLUA_WRITTEN, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_helm_steer(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_helm_steer(ARG(yomp_helm *, 1), ARG(yomp_id, 2), ARG(const yomp_steering *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_helm_steer[] = {
    {"helm", YLUA_VALUE, YLUA_T_helm, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"steering", YLUA_POINTER, YLUA_T_steering, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_helm_separate(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_helm_separate(ARG(yomp_helm *, 1), ARG(yomp_id, 2), ARG(double, 3), ARG(double, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_helm_separate[] = {
    {"helm", YLUA_VALUE, YLUA_T_helm, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"radius", YLUA_VALUE, YLUA_T_double, 0, AT(3), 0, 0, 0},
    {"strength", YLUA_VALUE, YLUA_T_double, 0, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_helm_step(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_helm_step(ARG(yomp_helm *, 1), ARG(double, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_helm_step[] = {
    {"helm", YLUA_VALUE, YLUA_T_helm, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"dt", YLUA_VALUE, YLUA_T_double, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_helm_get_unit(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_helm_get_unit(ARG(const yomp_helm *, 1), ARG(yomp_id, 2), ARG(yomp_steering_info *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_helm_get_unit[] = {
    {"helm", YLUA_VALUE, YLUA_T_helm, 0, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_steering_info, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_crew_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crew_create(ARG(const yomp_atlas *, 1), ARG(const yomp_crew_def *, 2), ARG(yomp_crew **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_crew_create[] = {
    {"atlas", YLUA_VALUE, YLUA_T_atlas, YLUA_PARENT, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_crew_def, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"crew", YLUA_CREATED, YLUA_T_crew, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_crew_add_pilot(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crew_add_pilot(ARG(yomp_crew *, 1), ARG(const yomp_pilot_def *, 2), ARG(yomp_id *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_crew_add_pilot[] = {
    {"crew", YLUA_VALUE, YLUA_T_crew, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_pilot_def, 0, AT(2), 0, 0, 0},
    {"pilot", YLUA_OUTPUT, YLUA_T_uint64_t, YLUA_NO_ID, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_crew_remove_pilot(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crew_remove_pilot(ARG(yomp_crew *, 1), ARG(yomp_id, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_crew_remove_pilot[] = {
    {"crew", YLUA_VALUE, YLUA_T_crew, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"pilot", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_crew_send(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crew_send(ARG(yomp_crew *, 1), ARG(yomp_id, 2), ARG(const yomp_errand *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_crew_send[] = {
    {"crew", YLUA_VALUE, YLUA_T_crew, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"pilot", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"errand", YLUA_POINTER, YLUA_T_errand, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_crew_step(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crew_step(ARG(yomp_crew *, 1), ARG(const yomp_observation *, 2), ARG(yomp_keys *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_crew_step[] = {
    {"crew", YLUA_VALUE, YLUA_T_crew, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"observation", YLUA_POINTER, YLUA_T_observation, 0, AT(2), 0, 0, 0},
    {"keys", YLUA_KEYS, YLUA_T_keys, 0, AT(3), AT(2), 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_crew_report_hit(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crew_report_hit(ARG(yomp_crew *, 1), ARG(yomp_id, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_crew_report_hit[] = {
    {"crew", YLUA_VALUE, YLUA_T_crew, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"pilot", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_crew_set_surcharges(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crew_set_surcharges(ARG(yomp_crew *, 1), ARG(yomp_id, 2), ARG(const yomp_surcharge *, 3), ARG(uint32_t, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_crew_set_surcharges[] = {
    {"crew", YLUA_VALUE, YLUA_T_crew, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"pilot", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"surcharges", YLUA_ARRAY, YLUA_T_surcharge, 0, AT(3), AT(4), sizeof(uint32_t), 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_crew_clear_blocks(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crew_clear_blocks(ARG(yomp_crew *, 1), ARG(yomp_id, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_crew_clear_blocks[] = {
    {"crew", YLUA_VALUE, YLUA_T_crew, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"pilot", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_crew_get_pilot(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crew_get_pilot(ARG(const yomp_crew *, 1), ARG(yomp_id, 2), ARG(yomp_pilot_info *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_crew_get_pilot[] = {
    {"crew", YLUA_VALUE, YLUA_T_crew, 0, AT(1), 0, 0, 0},
    {"pilot", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_pilot_info, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_crew_get_intent(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crew_get_intent(ARG(yomp_crew *, 1), ARG(yomp_id, 2), ARG(yomp_intent *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_crew_get_intent[] = {
    {"crew", YLUA_VALUE, YLUA_T_crew, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"pilot", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"intent", YLUA_OUTPUT, YLUA_T_intent, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_crew_route(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_crew_route(ARG(const yomp_crew *, 1), ARG(yomp_id, 2), ARG(uint32_t *, 3), ARG(uint32_t, 4), ARG(size_t, 5));
}
static const ylua_slot slots_crew_route[] = {
    {"crew", YLUA_VALUE, YLUA_T_crew, 0, AT(1), 0, 0, 0},
    {"pilot", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"edges", YLUA_LIST, YLUA_T_uint32_t, 0, AT(3), 0, 0, 0},
};
static void call_crew_failures(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_crew_failures(ARG(const yomp_crew *, 1), ARG(yomp_id, 2), ARG(yomp_failure *, 3), ARG(uint32_t, 4), ARG(size_t, 5));
}
static const ylua_slot slots_crew_failures[] = {
    {"crew", YLUA_VALUE, YLUA_T_crew, 0, AT(1), 0, 0, 0},
    {"pilot", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"failures", YLUA_LIST, YLUA_T_failure, 0, AT(3), 0, 0, 0},
};
static void call_crew_events(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_crew_events(ARG(const yomp_crew *, 1), ARG(yomp_crew_event *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_crew_events[] = {
    {"crew", YLUA_VALUE, YLUA_T_crew, 0, AT(1), 0, 0, 0},
    {"events", YLUA_LIST, YLUA_T_crew_event, 0, AT(2), 0, 0, 0},
};
static void call_crew_get_info(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crew_get_info(ARG(const yomp_crew *, 1), ARG(yomp_crew_info *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_crew_get_info[] = {
    {"crew", YLUA_VALUE, YLUA_T_crew, 0, AT(1), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_crew_info, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_crew_draw(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_crew_draw(ARG(const yomp_crew *, 1), ARG(const yomp_draw *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_crew_draw[] = {
    {"crew", YLUA_VALUE, YLUA_T_crew, 0, AT(1), 0, 0, 0},
    {"draw", YLUA_POINTER, YLUA_T_draw, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_pilot_state_name(ylua_argument *a) {
    ARG(const char *, 0) = yomp_pilot_state_name(ARG(yomp_pilot_state, 1));
}
static const ylua_slot slots_pilot_state_name[] = {
    {"result", YLUA_RESULT, YLUA_T_string, 0, 0, 0, 0, 0},
    {"state", YLUA_VALUE, YLUA_T_pilot_state, 0, AT(1), 0, 0, 0},
};
static void call_pack_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_pack_create(ARG(const yomp_pack_def *, 1), ARG(yomp_pack **, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_pack_create[] = {
    {"def", YLUA_POINTER, YLUA_T_pack_def, YLUA_NULLABLE, AT(1), 0, 0, 0},
    {"pack", YLUA_CREATED, YLUA_T_pack, YLUA_WRITTEN, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_pack_add_enemy(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_pack_add_enemy(ARG(yomp_pack *, 1), ARG(yomp_crew *, 2), ARG(yomp_id, 3), ARG(const yomp_enemy_def *, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_pack_add_enemy[] = {
    {"pack", YLUA_VALUE, YLUA_T_pack, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"crew", YLUA_VALUE, YLUA_T_crew, YLUA_WRITTEN | YLUA_KEPT, AT(2), 0, 0, 0},
    {"pilot", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(3), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_enemy_def, YLUA_NULLABLE, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_pack_remove_enemy(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_pack_remove_enemy(ARG(yomp_pack *, 1), ARG(uint32_t, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_pack_remove_enemy[] = {
    {"pack", YLUA_VALUE, YLUA_T_pack, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"character", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_pack_report_hit(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_pack_report_hit(ARG(yomp_pack *, 1), ARG(uint32_t, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_pack_report_hit[] = {
    {"pack", YLUA_VALUE, YLUA_T_pack, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"character", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_pack_set_wandering(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_pack_set_wandering(ARG(yomp_pack *, 1), ARG(uint32_t, 2), ARG(bool, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_pack_set_wandering[] = {
    {"pack", YLUA_VALUE, YLUA_T_pack, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"character", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"wanders", YLUA_VALUE, YLUA_T_bool, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_pack_set_teleports(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_pack_set_teleports(ARG(yomp_pack *, 1), ARG(uint32_t, 2), ARG(bool, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_pack_set_teleports[] = {
    {"pack", YLUA_VALUE, YLUA_T_pack, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"character", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"teleports", YLUA_VALUE, YLUA_T_bool, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_pack_hurry(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_pack_hurry(ARG(yomp_pack *, 1), ARG(uint32_t, 2), ARG(yomp_vec2, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_pack_hurry[] = {
    {"pack", YLUA_VALUE, YLUA_T_pack, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"character", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"to", YLUA_VALUE, YLUA_T_vec2, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_pack_step(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_pack_step(ARG(yomp_pack *, 1), ARG(const yomp_observation *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_pack_step[] = {
    {"pack", YLUA_VALUE, YLUA_T_pack, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"observation", YLUA_POINTER, YLUA_T_observation, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_pack_teleports(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_pack_teleports(ARG(const yomp_pack *, 1), ARG(yomp_teleport *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_pack_teleports[] = {
    {"pack", YLUA_VALUE, YLUA_T_pack, 0, AT(1), 0, 0, 0},
    {"requests", YLUA_LIST, YLUA_T_teleport, 0, AT(2), 0, 0, 0},
};
static void call_pack_get_enemy(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_pack_get_enemy(ARG(const yomp_pack *, 1), ARG(uint32_t, 2), ARG(yomp_enemy_info *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_pack_get_enemy[] = {
    {"pack", YLUA_VALUE, YLUA_T_pack, 0, AT(1), 0, 0, 0},
    {"character", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_enemy_info, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
#ifdef YOMP_LUA_LEVEL
static void call_level_load(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_level_load(ARG(const char *, 1), ARG(const yomp_level_def *, 2), ARG(yomp_scene **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_level_load[] = {
    {"path", YLUA_VALUE, YLUA_T_string, 0, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_level_def, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"scene", YLUA_CREATED, YLUA_T_scene, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
#endif
#ifdef YOMP_LUA_LEVEL
static void call_level_load_memory(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_level_load_memory(ARG(const char *, 1), ARG(const void *, 2), ARG(size_t, 3), ARG(const yomp_level_def *, 4), ARG(yomp_scene **, 5), ARG(yomp_error *, 6));
}
static const ylua_slot slots_level_load_memory[] = {
    {"path", YLUA_VALUE, YLUA_T_string, 0, AT(1), 0, 0, 0},
    {"bytes", YLUA_BYTES, YLUA_T_string, 0, AT(2), AT(3), sizeof(size_t), 0},
    {"def", YLUA_POINTER, YLUA_T_level_def, YLUA_NULLABLE, AT(4), 0, 0, 0},
    {"scene", YLUA_CREATED, YLUA_T_scene, YLUA_WRITTEN, AT(5), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(6), 0, 0, 0},
};
#endif
static void call_mesh_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_create(ARG(const yomp_mesh_def *, 1), ARG(yomp_mesh **, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_mesh_create[] = {
    {"def", YLUA_POINTER, YLUA_T_mesh_def, 0, AT(1), 0, 0, 0},
    {"mesh", YLUA_CREATED, YLUA_T_mesh, YLUA_WRITTEN, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_mesh_create_from_world(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_create_from_world(ARG(const yomp_world *, 1), ARG(const yomp_mesh_build_def *, 2), ARG(yomp_mesh **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_mesh_create_from_world[] = {
    {"world", YLUA_VALUE, YLUA_T_world, 0, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_mesh_build_def, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"mesh", YLUA_CREATED, YLUA_T_mesh, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_mesh_create_from_tiles(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_create_from_tiles(ARG(const yomp_tiles_def *, 1), ARG(const yomp_mesh_build_def *, 2), ARG(yomp_mesh **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_mesh_create_from_tiles[] = {
    {"tiles", YLUA_POINTER, YLUA_T_tiles_def, 0, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_mesh_build_def, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"mesh", YLUA_CREATED, YLUA_T_mesh, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_mesh_prepare(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_prepare(ARG(yomp_mesh *, 1), ARG(yomp_error *, 2));
}
static const ylua_slot slots_mesh_prepare[] = {
    {"mesh", YLUA_VALUE, YLUA_T_mesh, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(2), 0, 0, 0},
};
static void call_mesh_get_info(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_get_info(ARG(const yomp_mesh *, 1), ARG(yomp_mesh_info *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_mesh_get_info[] = {
    {"mesh", YLUA_VALUE, YLUA_T_mesh, 0, AT(1), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_mesh_info, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_mesh_draw(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_draw(ARG(const yomp_mesh *, 1), ARG(const yomp_draw *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_mesh_draw[] = {
    {"mesh", YLUA_VALUE, YLUA_T_mesh, 0, AT(1), 0, 0, 0},
    {"draw", YLUA_POINTER, YLUA_T_draw, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_mesh_add_link(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_add_link(ARG(yomp_mesh *, 1), ARG(const yomp_mesh_link_def *, 2), ARG(yomp_id *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_mesh_add_link[] = {
    {"mesh", YLUA_VALUE, YLUA_T_mesh, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_mesh_link_def, 0, AT(2), 0, 0, 0},
    {"link", YLUA_OUTPUT, YLUA_T_uint64_t, YLUA_NO_ID, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_mesh_enable_link(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_enable_link(ARG(yomp_mesh *, 1), ARG(yomp_id, 2), ARG(bool, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_mesh_enable_link[] = {
    {"mesh", YLUA_VALUE, YLUA_T_mesh, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"link", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"enabled", YLUA_VALUE, YLUA_T_bool, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_mesh_remove_link(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_remove_link(ARG(yomp_mesh *, 1), ARG(yomp_id, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_mesh_remove_link[] = {
    {"mesh", YLUA_VALUE, YLUA_T_mesh, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"link", YLUA_VALUE, YLUA_T_uint64_t, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_mesh_query_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_query_create(ARG(const yomp_mesh *, 1), ARG(const yomp_allocator *, 2), ARG(yomp_mesh_query **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_mesh_query_create[] = {
    {"mesh", YLUA_VALUE, YLUA_T_mesh, YLUA_PARENT, AT(1), 0, 0, 0},
    {"query", YLUA_CREATED, YLUA_T_mesh_query, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_mesh_query_find(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_query_find(ARG(yomp_mesh_query *, 1), ARG(const yomp_path_def *, 2), ARG(const yomp_path **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_mesh_query_find[] = {
    {"query", YLUA_VALUE, YLUA_T_mesh_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_path_def, 0, AT(2), 0, 0, 0},
    {"path", YLUA_BORROWED, YLUA_T_path, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_mesh_query_begin(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_query_begin(ARG(yomp_mesh_query *, 1), ARG(const yomp_path_def *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_mesh_query_begin[] = {
    {"query", YLUA_VALUE, YLUA_T_mesh_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_path_def, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_mesh_query_resume(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_query_resume(ARG(yomp_mesh_query *, 1), ARG(uint32_t, 2), ARG(const yomp_path **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_mesh_query_resume[] = {
    {"query", YLUA_VALUE, YLUA_T_mesh_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"budget", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, AT(2), 0, 0, 0},
    {"path", YLUA_BORROWED, YLUA_T_path, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_mesh_query_hops(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_mesh_query_hops(ARG(const yomp_mesh_query *, 1), ARG(yomp_mesh_hop *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_mesh_query_hops[] = {
    {"query", YLUA_VALUE, YLUA_T_mesh_query, 0, AT(1), 0, 0, 0},
    {"hops", YLUA_LIST, YLUA_T_mesh_hop, 0, AT(2), 0, 0, 0},
};
static void call_mesh_query_locate(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_query_locate(ARG(yomp_mesh_query *, 1), ARG(yomp_vec2, 2), ARG(yomp_mesh_place *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_mesh_query_locate[] = {
    {"query", YLUA_VALUE, YLUA_T_mesh_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"point", YLUA_VALUE, YLUA_T_vec2, 0, AT(2), 0, 0, 0},
    {"place", YLUA_OUTPUT, YLUA_T_mesh_place, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_mesh_query_nearest(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_query_nearest(ARG(yomp_mesh_query *, 1), ARG(yomp_vec2, 2), ARG(yomp_mesh_place *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_mesh_query_nearest[] = {
    {"query", YLUA_VALUE, YLUA_T_mesh_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"point", YLUA_VALUE, YLUA_T_vec2, 0, AT(2), 0, 0, 0},
    {"place", YLUA_OUTPUT, YLUA_T_mesh_place, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_mesh_query_random_point(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_query_random_point(ARG(yomp_mesh_query *, 1), ARG(yomp_vec2, 2), ARG(uint64_t, 3), ARG(yomp_mesh_place *, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_mesh_query_random_point[] = {
    {"query", YLUA_VALUE, YLUA_T_mesh_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"from", YLUA_VALUE, YLUA_T_vec2, 0, AT(2), 0, 0, 0},
    {"seed", YLUA_VALUE, YLUA_T_hash, 0, AT(3), 0, 0, 0},
    {"place", YLUA_OUTPUT, YLUA_T_mesh_place, 0, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
static void call_mesh_query_cast_ray(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_query_cast_ray(ARG(yomp_mesh_query *, 1), ARG(yomp_vec2, 2), ARG(yomp_vec2, 3), ARG(yomp_mesh_ray *, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_mesh_query_cast_ray[] = {
    {"query", YLUA_VALUE, YLUA_T_mesh_query, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"from", YLUA_VALUE, YLUA_T_vec2, 0, AT(2), 0, 0, 0},
    {"to", YLUA_VALUE, YLUA_T_vec2, 0, AT(3), 0, 0, 0},
    {"ray", YLUA_OUTPUT, YLUA_T_mesh_ray, 0, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};
#ifdef YOMP_LUA_LEVEL
static void call_mesh_file_load(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_mesh_file_load(ARG(const char *, 1), ARG(const yomp_level_def *, 2), ARG(yomp_mesh **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_mesh_file_load[] = {
    {"path", YLUA_VALUE, YLUA_T_string, 0, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_level_def, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"mesh", YLUA_CREATED, YLUA_T_mesh, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
#endif
#ifdef YOMP_LUA_LEVEL
static void call_movingai_map_load(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_movingai_map_load(ARG(const char *, 1), ARG(const yomp_level_def *, 2), ARG(yomp_movingai_map **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_movingai_map_load[] = {
    {"path", YLUA_VALUE, YLUA_T_string, 0, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_level_def, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"map", YLUA_CREATED, YLUA_T_movingai_map, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
#endif
#ifdef YOMP_LUA_LEVEL
static void call_movingai_scenario_load(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_movingai_scenario_load(ARG(const char *, 1), ARG(const yomp_level_def *, 2), ARG(yomp_movingai_scenario **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_movingai_scenario_load[] = {
    {"path", YLUA_VALUE, YLUA_T_string, 0, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_level_def, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"scenario", YLUA_CREATED, YLUA_T_movingai_scenario, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
#endif
#ifdef YOMP_LUA_LEVEL
static void call_movingai_scenario_trips(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_movingai_scenario_trips(ARG(const yomp_movingai_scenario *, 1), ARG(yomp_movingai_trip *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_movingai_scenario_trips[] = {
    {"scenario", YLUA_VALUE, YLUA_T_movingai_scenario, 0, AT(1), 0, 0, 0},
    {"trips", YLUA_LIST, YLUA_T_movingai_trip, 0, AT(2), 0, 0, 0},
};
#endif
#ifdef YOMP_LUA_LEVEL
static void call_output_write_whole(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_output_write_whole(ARG(const char *, 1), ARG(const void *, 2), ARG(size_t, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_output_write_whole[] = {
    {"path", YLUA_VALUE, YLUA_T_string, 0, AT(1), 0, 0, 0},
    {"bytes", YLUA_BYTES, YLUA_T_string, 0, AT(2), AT(3), sizeof(size_t), 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
#endif
#ifdef YOMP_LUA_LEVEL
static void call_output_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_output_create(ARG(const char *, 1), ARG(yomp_output **, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_output_create[] = {
    {"path", YLUA_VALUE, YLUA_T_string, 0, AT(1), 0, 0, 0},
    {"output", YLUA_CREATED, YLUA_T_output, YLUA_WRITTEN, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
#endif
#ifdef YOMP_LUA_LEVEL
static void call_output_draft(ylua_argument *a) {
    ARG(const char *, 0) = yomp_output_draft(ARG(const yomp_output *, 1));
}
static const ylua_slot slots_output_draft[] = {
    {"result", YLUA_RESULT, YLUA_T_string, 0, 0, 0, 0, 0},
    {"output", YLUA_VALUE, YLUA_T_output, 0, AT(1), 0, 0, 0},
};
#endif
#ifdef YOMP_LUA_LEVEL
static void call_output_commit(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_output_commit(ARG(yomp_output *, 1), ARG(yomp_error *, 2));
}
static const ylua_slot slots_output_commit[] = {
    {"output", YLUA_VALUE, YLUA_T_output, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(2), 0, 0, 0},
};
#endif
static void call_team_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_team_create(ARG(const yomp_course *, 1), ARG(const yomp_team_def *, 2), ARG(yomp_team **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_team_create[] = {
    {"course", YLUA_VALUE, YLUA_T_course, YLUA_PARENT, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_team_def, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"team", YLUA_CREATED, YLUA_T_team, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_team_add_member(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_team_add_member(ARG(yomp_team *, 1), ARG(const yomp_member_def *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_team_add_member[] = {
    {"team", YLUA_VALUE, YLUA_T_team, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_member_def, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_team_remove_member(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_team_remove_member(ARG(yomp_team *, 1), ARG(uint32_t, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_team_remove_member[] = {
    {"team", YLUA_VALUE, YLUA_T_team, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"character", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_team_set_person(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_team_set_person(ARG(yomp_team *, 1), ARG(uint32_t, 2), ARG(bool, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_team_set_person[] = {
    {"team", YLUA_VALUE, YLUA_T_team, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"character", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"person", YLUA_VALUE, YLUA_T_bool, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_team_step(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_team_step(ARG(yomp_team *, 1), ARG(const yomp_observation *, 2), ARG(yomp_keys *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_team_step[] = {
    {"team", YLUA_VALUE, YLUA_T_team, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"observation", YLUA_POINTER, YLUA_T_observation, 0, AT(2), 0, 0, 0},
    {"keys", YLUA_KEYS, YLUA_T_keys, 0, AT(3), AT(2), 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_team_plan(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_team_plan(ARG(yomp_team *, 1), ARG(const yomp_observation *, 2), ARG(uint32_t, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_team_plan[] = {
    {"team", YLUA_VALUE, YLUA_T_team, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"observation", YLUA_POINTER, YLUA_T_observation, 0, AT(2), 0, 0, 0},
    {"budget", YLUA_VALUE, YLUA_T_uint32_t, YLUA_UNLIMITED, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_team_state_name(ylua_argument *a) {
    ARG(const char *, 0) = yomp_team_state_name(ARG(yomp_team_state, 1));
}
static const ylua_slot slots_team_state_name[] = {
    {"result", YLUA_RESULT, YLUA_T_string, 0, 0, 0, 0, 0},
    {"state", YLUA_VALUE, YLUA_T_team_state, 0, AT(1), 0, 0, 0},
};
static void call_team_get_info(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_team_get_info(ARG(const yomp_team *, 1), ARG(yomp_team_info *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_team_get_info[] = {
    {"team", YLUA_VALUE, YLUA_T_team, 0, AT(1), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_team_info, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_team_parts(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_team_parts(ARG(const yomp_team *, 1), ARG(yomp_team_part *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_team_parts[] = {
    {"team", YLUA_VALUE, YLUA_T_team, 0, AT(1), 0, 0, 0},
    {"parts", YLUA_LIST, YLUA_T_team_part, 0, AT(2), 0, 0, 0},
};
static void call_team_get_member(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_team_get_member(ARG(yomp_team *, 1), ARG(uint32_t, 2), ARG(yomp_member_info *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_team_get_member[] = {
    {"team", YLUA_VALUE, YLUA_T_team, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"character", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_member_info, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_run_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_run_create(ARG(const yomp_scene *, 1), ARG(const yomp_run_def *, 2), ARG(yomp_run **, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_run_create[] = {
    {"scene", YLUA_VALUE, YLUA_T_scene, 0, AT(1), 0, 0, 0},
    {"def", YLUA_POINTER, YLUA_T_run_def, YLUA_NULLABLE, AT(2), 0, 0, 0},
    {"run", YLUA_CREATED, YLUA_T_run, YLUA_WRITTEN, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_run_step(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_run_step(ARG(yomp_run *, 1), ARG(yomp_error *, 2));
}
static const ylua_slot slots_run_step[] = {
    {"run", YLUA_VALUE, YLUA_T_run, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(2), 0, 0, 0},
};
static void call_run_state_name(ylua_argument *a) {
    ARG(const char *, 0) = yomp_run_state_name(ARG(yomp_run_state, 1));
}
static const ylua_slot slots_run_state_name[] = {
    {"result", YLUA_RESULT, YLUA_T_string, 0, 0, 0, 0, 0},
    {"state", YLUA_VALUE, YLUA_T_run_state, 0, AT(1), 0, 0, 0},
};
static void call_run_get_info(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_run_get_info(ARG(const yomp_run *, 1), ARG(yomp_run_info *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_run_get_info[] = {
    {"run", YLUA_VALUE, YLUA_T_run, 0, AT(1), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_run_info, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_run_spawns(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_run_spawns(ARG(const yomp_run *, 1), ARG(yomp_run_spawn *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_run_spawns[] = {
    {"run", YLUA_VALUE, YLUA_T_run, 0, AT(1), 0, 0, 0},
    {"spawns", YLUA_LIST, YLUA_T_run_spawn, 0, AT(2), 0, 0, 0},
};
static void call_run_units(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_run_units(ARG(const yomp_run *, 1), ARG(yomp_run_unit *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_run_units[] = {
    {"run", YLUA_VALUE, YLUA_T_run, 0, AT(1), 0, 0, 0},
    {"units", YLUA_LIST, YLUA_T_run_unit, 0, AT(2), 0, 0, 0},
};
static void call_run_losses(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_run_losses(ARG(const yomp_run *, 1), ARG(yomp_run_loss *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_run_losses[] = {
    {"run", YLUA_VALUE, YLUA_T_run, 0, AT(1), 0, 0, 0},
    {"losses", YLUA_LIST, YLUA_T_run_loss, 0, AT(2), 0, 0, 0},
};
static void call_run_send(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_run_send(ARG(yomp_run *, 1), ARG(uint32_t, 2), ARG(yomp_vec2, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_run_send[] = {
    {"run", YLUA_VALUE, YLUA_T_run, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"to", YLUA_VALUE, YLUA_T_vec2, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_run_set_person(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_run_set_person(ARG(yomp_run *, 1), ARG(uint32_t, 2), ARG(bool, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_run_set_person[] = {
    {"run", YLUA_VALUE, YLUA_T_run, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"person", YLUA_VALUE, YLUA_T_bool, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_run_set_keys(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_run_set_keys(ARG(yomp_run *, 1), ARG(uint32_t, 2), ARG(yomp_keys, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_run_set_keys[] = {
    {"run", YLUA_VALUE, YLUA_T_run, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
    {"keys", YLUA_VALUE, YLUA_T_keys, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_run_world(ylua_argument *a) {
    ARG(yomp_world *, 0) = yomp_run_world(ARG(yomp_run *, 1));
}
static const ylua_slot slots_run_world[] = {
    {"result", YLUA_RESULT, YLUA_T_world, YLUA_WRITTEN, 0, 0, 0, 0},
    {"run", YLUA_VALUE, YLUA_T_run, YLUA_WRITTEN, AT(1), 0, 0, 0},
};
static void call_run_crowd(ylua_argument *a) {
    ARG(yomp_crowd *, 0) = yomp_run_crowd(ARG(yomp_run *, 1));
}
static const ylua_slot slots_run_crowd[] = {
    {"result", YLUA_RESULT, YLUA_T_crowd, YLUA_WRITTEN, 0, 0, 0, 0},
    {"run", YLUA_VALUE, YLUA_T_run, YLUA_WRITTEN, AT(1), 0, 0, 0},
};
static void call_run_arena(ylua_argument *a) {
    ARG(yomp_arena *, 0) = yomp_run_arena(ARG(yomp_run *, 1));
}
static const ylua_slot slots_run_arena[] = {
    {"result", YLUA_RESULT, YLUA_T_arena, YLUA_WRITTEN, 0, 0, 0, 0},
    {"run", YLUA_VALUE, YLUA_T_run, YLUA_WRITTEN, AT(1), 0, 0, 0},
};
static void call_run_course(ylua_argument *a) {
    ARG(const yomp_course *, 0) = yomp_run_course(ARG(const yomp_run *, 1));
}
static const ylua_slot slots_run_course[] = {
    {"result", YLUA_RESULT, YLUA_T_course, 0, 0, 0, 0, 0},
    {"run", YLUA_VALUE, YLUA_T_run, 0, AT(1), 0, 0, 0},
};
static void call_run_stage(ylua_argument *a) {
    ARG(const yomp_stage *, 0) = yomp_run_stage(ARG(const yomp_run *, 1));
}
static const ylua_slot slots_run_stage[] = {
    {"result", YLUA_RESULT, YLUA_T_stage, 0, 0, 0, 0, 0},
    {"run", YLUA_VALUE, YLUA_T_run, 0, AT(1), 0, 0, 0},
};
static void call_run_atlas(ylua_argument *a) {
    ARG(yomp_atlas *, 0) = yomp_run_atlas(ARG(yomp_run *, 1), ARG(uint32_t, 2));
}
static const ylua_slot slots_run_atlas[] = {
    {"result", YLUA_RESULT, YLUA_T_atlas, YLUA_WRITTEN, 0, 0, 0, 0},
    {"run", YLUA_VALUE, YLUA_T_run, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
};
static void call_run_crew(ylua_argument *a) {
    ARG(yomp_crew *, 0) = yomp_run_crew(ARG(yomp_run *, 1), ARG(uint32_t, 2));
}
static const ylua_slot slots_run_crew[] = {
    {"result", YLUA_RESULT, YLUA_T_crew, YLUA_WRITTEN, 0, 0, 0, 0},
    {"run", YLUA_VALUE, YLUA_T_run, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"unit", YLUA_VALUE, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
};
static void call_run_team(ylua_argument *a) {
    ARG(yomp_team *, 0) = yomp_run_team(ARG(yomp_run *, 1));
}
static const ylua_slot slots_run_team[] = {
    {"result", YLUA_RESULT, YLUA_T_team, YLUA_WRITTEN, 0, 0, 0, 0},
    {"run", YLUA_VALUE, YLUA_T_run, YLUA_WRITTEN, AT(1), 0, 0, 0},
};
static void call_run_unreachable(ylua_argument *a) {
    ARG(uint32_t, 0) = yomp_run_unreachable(ARG(const yomp_run *, 1), ARG(uint32_t *, 2), ARG(uint32_t, 3), ARG(size_t, 4));
}
static const ylua_slot slots_run_unreachable[] = {
    {"run", YLUA_VALUE, YLUA_T_run, 0, AT(1), 0, 0, 0},
    {"items", YLUA_LIST, YLUA_T_uint32_t, 0, AT(2), 0, 0, 0},
};
static void call_history_create(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_create(ARG(const yomp_history_def *, 1), ARG(yomp_history **, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_create[] = {
    {"def", YLUA_POINTER, YLUA_T_history_def, YLUA_NULLABLE, AT(1), 0, 0, 0},
    {"history", YLUA_CREATED, YLUA_T_history, YLUA_WRITTEN, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_world(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_world(ARG(yomp_history *, 1), ARG(yomp_world *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_world[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"world", YLUA_VALUE, YLUA_T_world, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_field(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_field(ARG(yomp_history *, 1), ARG(yomp_field *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_field[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"field", YLUA_VALUE, YLUA_T_field, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_query(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_query(ARG(yomp_history *, 1), ARG(yomp_query *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_query[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"query", YLUA_VALUE, YLUA_T_query, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_crowd(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_crowd(ARG(yomp_history *, 1), ARG(yomp_crowd *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_crowd[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"crowd", YLUA_VALUE, YLUA_T_crowd, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_helm(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_helm(ARG(yomp_history *, 1), ARG(yomp_helm *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_helm[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"helm", YLUA_VALUE, YLUA_T_helm, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_grid(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_grid(ARG(yomp_history *, 1), ARG(yomp_grid *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_grid[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"grid", YLUA_VALUE, YLUA_T_grid, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_grid_query(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_grid_query(ARG(yomp_history *, 1), ARG(yomp_grid_query *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_grid_query[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"query", YLUA_VALUE, YLUA_T_grid_query, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_mesh(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_mesh(ARG(yomp_history *, 1), ARG(yomp_mesh *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_mesh[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"mesh", YLUA_VALUE, YLUA_T_mesh, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_mesh_query(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_mesh_query(ARG(yomp_history *, 1), ARG(yomp_mesh_query *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_mesh_query[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"query", YLUA_VALUE, YLUA_T_mesh_query, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_graph(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_graph(ARG(yomp_history *, 1), ARG(const yomp_graph *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_graph[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"graph", YLUA_VALUE, YLUA_T_graph, YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_graph_query(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_graph_query(ARG(yomp_history *, 1), ARG(yomp_graph_query *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_graph_query[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"query", YLUA_VALUE, YLUA_T_graph_query, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_course(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_course(ARG(yomp_history *, 1), ARG(yomp_course *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_course[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"course", YLUA_VALUE, YLUA_T_course, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_stage(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_stage(ARG(yomp_history *, 1), ARG(yomp_stage *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_stage[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"stage", YLUA_VALUE, YLUA_T_stage, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_atlas(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_atlas(ARG(yomp_history *, 1), ARG(yomp_atlas *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_atlas[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"atlas", YLUA_VALUE, YLUA_T_atlas, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_crew(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_crew(ARG(yomp_history *, 1), ARG(yomp_crew *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_crew[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"crew", YLUA_VALUE, YLUA_T_crew, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_pack(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_pack(ARG(yomp_history *, 1), ARG(yomp_pack *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_pack[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"pack", YLUA_VALUE, YLUA_T_pack, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_team(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_team(ARG(yomp_history *, 1), ARG(yomp_team *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_team[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"team", YLUA_VALUE, YLUA_T_team, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_brain(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_brain(ARG(yomp_history *, 1), ARG(const yomp_brain *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_brain[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"brain", YLUA_VALUE, YLUA_T_brain, YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_arena(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_arena(ARG(yomp_history *, 1), ARG(yomp_arena *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_arena[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"arena", YLUA_VALUE, YLUA_T_arena, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_add_run(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_add_run(ARG(yomp_history *, 1), ARG(yomp_run *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_add_run[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"run", YLUA_VALUE, YLUA_T_run, YLUA_WRITTEN | YLUA_KEPT | YLUA_PARENT, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_clear_objects(ylua_argument *a) {
    yomp_history_clear_objects(ARG(yomp_history *, 1));
}
static const ylua_slot slots_history_clear_objects[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
};
static void call_history_save(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_save(ARG(yomp_history *, 1), ARG(yomp_id *, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_save[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"snapshot", YLUA_OUTPUT, YLUA_T_uint64_t, YLUA_NO_ID, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_restore(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_restore(ARG(yomp_history *, 1), ARG(yomp_id, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_restore[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"snapshot", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_remove_snapshot(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_remove_snapshot(ARG(yomp_history *, 1), ARG(yomp_id, 2), ARG(yomp_error *, 3));
}
static const ylua_slot slots_history_remove_snapshot[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"snapshot", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(3), 0, 0, 0},
};
static void call_history_get_snapshot(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_get_snapshot(ARG(const yomp_history *, 1), ARG(yomp_id, 2), ARG(yomp_snapshot_info *, 3), ARG(yomp_error *, 4));
}
static const ylua_slot slots_history_get_snapshot[] = {
    {"history", YLUA_VALUE, YLUA_T_history, 0, AT(1), 0, 0, 0},
    {"snapshot", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"info", YLUA_OUTPUT, YLUA_T_snapshot_info, 0, AT(3), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(4), 0, 0, 0},
};
static void call_history_write(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_write(ARG(const yomp_history *, 1), ARG(yomp_id, 2), ARG(void *, 3), ARG(size_t, 4), ARG(size_t *, 5), ARG(yomp_error *, 6));
}
static const ylua_slot slots_history_write[] = {
    {"history", YLUA_VALUE, YLUA_T_history, 0, AT(1), 0, 0, 0},
    {"snapshot", YLUA_VALUE, YLUA_T_uint64_t, 0, AT(2), 0, 0, 0},
    {"bytes", YLUA_SAVED, YLUA_T_string, 0, AT(3), AT(5), 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(6), 0, 0, 0},
};
static void call_history_read(ylua_argument *a) {
    ARG(yomp_status, 0) = yomp_history_read(ARG(yomp_history *, 1), ARG(const void *, 2), ARG(size_t, 3), ARG(yomp_id *, 4), ARG(yomp_error *, 5));
}
static const ylua_slot slots_history_read[] = {
    {"history", YLUA_VALUE, YLUA_T_history, YLUA_WRITTEN, AT(1), 0, 0, 0},
    {"bytes", YLUA_BYTES, YLUA_T_string, 0, AT(2), AT(3), sizeof(size_t), 0},
    {"snapshot", YLUA_OUTPUT, YLUA_T_uint64_t, YLUA_NO_ID, AT(4), 0, 0, 0},
    {"error", YLUA_ERROR, YLUA_T_bool, 0, AT(5), 0, 0, 0},
};

const ylua_function ylua_functions[] = {
    {"yomp.version", -1, call_version, slots_version, 1, false, 0, NULL},
    {"yomp.status_name", -1, call_status_name, slots_status_name, 2, false, 0, NULL},
    {"yomp.verdict_name", -1, call_verdict_name, slots_verdict_name, 2, false, 0, NULL},
    {"yomp.brain", -1, call_brain_create, slots_brain_create, 3, false, 0, NULL},
    {"yomp.brain_guard_text", -1, call_brain_guard_text, slots_brain_guard_text, 1, false, 0, NULL},
    {"yomp.arena", -1, call_arena_create, slots_arena_create, 3, false, 0, NULL},
    {"arena:add_actor", YLUA_T_arena, call_arena_add_actor, slots_arena_add_actor, 4, false, 0, NULL},
    {"arena:remove_actor", YLUA_T_arena, call_arena_remove_actor, slots_arena_remove_actor, 3, false, 0, NULL},
    {"arena:halt", YLUA_T_arena, call_arena_halt, slots_arena_halt, 3, false, 0, NULL},
    {"arena:place", YLUA_T_arena, call_arena_place, slots_arena_place, 5, false, 0, NULL},
    {"arena:set_health", YLUA_T_arena, call_arena_set_health, slots_arena_set_health, 4, false, 0, NULL},
    {"arena:protect", YLUA_T_arena, call_arena_protect, slots_arena_protect, 4, false, 0, NULL},
    {"arena:alert", YLUA_T_arena, call_arena_alert, slots_arena_alert, 4, false, 0, NULL},
    {"arena:set_focus", YLUA_T_arena, call_arena_set_focus, slots_arena_set_focus, 3, false, 0, NULL},
    {"arena:strike", YLUA_T_arena, call_arena_strike, slots_arena_strike, 3, false, 0, NULL},
    {"arena:sees", YLUA_T_arena, call_arena_sees, slots_arena_sees, 5, false, 0, NULL},
    {"arena:actors_near", YLUA_T_arena, call_arena_actors_near, slots_arena_actors_near, 5, false, 0, NULL},
    {"arena:read", YLUA_T_arena, call_arena_read, slots_arena_read, 5, false, 0, NULL},
    {"arena:write", YLUA_T_arena, call_arena_write, slots_arena_write, 5, false, 0, NULL},
    {"arena:get_actor", YLUA_T_arena, call_arena_get_actor, slots_arena_get_actor, 4, false, 0, NULL},
    {"arena:actors", YLUA_T_arena, call_arena_actors, slots_arena_actors, 2, false, 0, NULL},
    {"arena:events", YLUA_T_arena, call_arena_events, slots_arena_events, 2, false, 0, NULL},
    {"arena:set_traced", YLUA_T_arena, call_arena_set_traced, slots_arena_set_traced, 3, false, 0, NULL},
    {"arena:trace", YLUA_T_arena, call_arena_trace, slots_arena_trace, 2, false, 0, NULL},
    {"arena:get_info", YLUA_T_arena, call_arena_get_info, slots_arena_get_info, 3, false, 0, NULL},
    {"arena:draw", YLUA_T_arena, call_arena_draw, slots_arena_draw, 3, false, 0, NULL},
    {"yomp.world", -1, call_world_create, slots_world_create, 3, false, 0, NULL},
    {"world:get_info", YLUA_T_world, call_world_get_info, slots_world_get_info, 3, false, 0, NULL},
    {"world:add_shape", YLUA_T_world, call_world_add_shape, slots_world_add_shape, 4, false, 0, NULL},
    {"world:change_shape", YLUA_T_world, call_world_change_shape, slots_world_change_shape, 4, false, 0, NULL},
    {"world:remove_shape", YLUA_T_world, call_world_remove_shape, slots_world_remove_shape, 3, false, 0, NULL},
    {"world:set_hp", YLUA_T_world, call_world_set_hp, slots_world_set_hp, 4, false, 0, NULL},
    {"world:get_shape", YLUA_T_world, call_world_get_shape, slots_world_get_shape, 4, false, 0, NULL},
    {"world:shapes", YLUA_T_world, call_world_shapes, slots_world_shapes, 4, false, 0, NULL},
    {"world:add_tiles", YLUA_T_world, call_world_add_tiles, slots_world_add_tiles, 3, false, 0, ylua_after_add_tiles},
    {"world:draw", YLUA_T_world, call_world_draw, slots_world_draw, 3, false, 0, NULL},
    {"yomp.course", -1, call_course_create, slots_course_create, 3, false, 0, NULL},
    {"course:get_info", YLUA_T_course, call_course_get_info, slots_course_get_info, 3, false, 0, NULL},
    {"yomp.piece_kind_name", -1, call_piece_kind_name, slots_piece_kind_name, 2, false, 0, NULL},
    {"course:add_piece", YLUA_T_course, call_course_add_piece, slots_course_add_piece, 4, false, 0, NULL},
    {"course:change_piece", YLUA_T_course, call_course_change_piece, slots_course_change_piece, 4, false, 0, NULL},
    {"course:remove_piece", YLUA_T_course, call_course_remove_piece, slots_course_remove_piece, 3, false, 0, NULL},
    {"course:get_piece", YLUA_T_course, call_course_get_piece, slots_course_get_piece, 4, false, 0, NULL},
    {"course:add_tiles", YLUA_T_course, call_course_add_tiles, slots_course_add_tiles, 4, false, 0, ylua_after_add_tiles},
    {"course:wire", YLUA_T_course, call_course_wire, slots_course_wire, 5, false, 0, NULL},
    {"course:wires", YLUA_T_course, call_course_wires, slots_course_wires, 3, false, 0, NULL},
    {"course:pieces", YLUA_T_course, call_course_pieces, slots_course_pieces, 4, false, 0, NULL},
    {"course:edits", YLUA_T_course, call_course_edits, slots_course_edits, 3, false, 0, NULL},
    {"course:mechanism_of", YLUA_T_course, call_course_mechanism_of, slots_course_mechanism_of, 3, false, 0, NULL},
    {"course:piece_of", YLUA_T_course, call_course_piece_of, slots_course_piece_of, 3, false, 0, NULL},
    {"course:advance", YLUA_T_course, call_course_advance, slots_course_advance, 4, false, 0, NULL},
    {"course:predict", YLUA_T_course, call_course_predict, slots_course_predict, 6, false, 0, NULL},
    {"course:mechanism_bounds", YLUA_T_course, call_course_mechanism_bounds, slots_course_mechanism_bounds, 4, false, 0, NULL},
    {"course:draw", YLUA_T_course, call_course_draw, slots_course_draw, 4, false, 0, NULL},
    {"yomp.body", -1, call_body_create, slots_body_create, 4, false, 0, NULL},
    {"body:get_def", YLUA_T_body, call_body_get_def, slots_body_get_def, 3, false, 0, NULL},
    {"body:place", YLUA_T_body, call_body_place, slots_body_place, 5, false, 0, NULL},
    {"body:step", YLUA_T_body, call_body_step, slots_body_step, 5, false, 0, NULL},
    {"yomp.graph", -1, call_graph_create, slots_graph_create, 3, false, 0, NULL},
    {"graph:save", YLUA_T_graph, call_graph_save, slots_graph_save, 3, false, 0, NULL},
    {"yomp.graph_load", -1, call_graph_load, slots_graph_load, 3, false, 0, NULL},
    {"graph:positions", YLUA_T_graph, call_graph_positions, slots_graph_positions, 2, false, 0, NULL},
    {"graph:edges", YLUA_T_graph, call_graph_edges, slots_graph_edges, 2, false, 0, NULL},
    {"graph:conditions", YLUA_T_graph, call_graph_conditions, slots_graph_conditions, 2, false, 0, NULL},
    {"graph:edges_from", YLUA_T_graph, call_graph_edges_from, slots_graph_edges_from, 3, false, 0, NULL},
    {"graph:get_info", YLUA_T_graph, call_graph_get_info, slots_graph_get_info, 3, false, 0, NULL},
    {"graph:draw", YLUA_T_graph, call_graph_draw, slots_graph_draw, 4, false, 0, NULL},
    {"yomp.edge_kind_name", -1, call_edge_kind_name, slots_edge_kind_name, 2, false, 0, NULL},
    {"yomp.edge_kind_color", -1, call_edge_kind_color, slots_edge_kind_color, 2, false, 0, NULL},
    {"yomp.graph_query", -1, call_graph_query_create, slots_graph_query_create, 2, false, 0, NULL},
    {"graph_query:find", YLUA_T_graph_query, call_graph_query_find, slots_graph_query_find, 5, true, YLUA_LATEST, NULL},
    {"graph_query:begin", YLUA_T_graph_query, call_graph_query_begin, slots_graph_query_begin, 4, true, YLUA_LATEST, NULL},
    {"graph_query:resume", YLUA_T_graph_query, call_graph_query_resume, slots_graph_query_resume, 4, false, 0, NULL},
    {"graph_query:route_by", YLUA_T_graph_query, call_graph_query_route_by, slots_graph_query_route_by, 3, false, 0, NULL},
    {"graph_query:cost_at", YLUA_T_graph_query, call_graph_query_cost_at, slots_graph_query_cost_at, 3, false, 0, NULL},
    {"graph_query:edges_at", YLUA_T_graph_query, call_graph_query_edges_at, slots_graph_query_edges_at, 3, false, 0, NULL},
    {"graph_route:get_info", YLUA_T_graph_route, call_graph_route_get_info, slots_graph_route_get_info, 3, false, 0, NULL},
    {"graph_route:edges", YLUA_T_graph_route, call_graph_route_edges, slots_graph_route_edges, 2, false, 0, NULL},
    {"graph_route:expansions", YLUA_T_graph_route, call_graph_route_expansions, slots_graph_route_expansions, 2, false, 0, NULL},
    {"graph_route:draw", YLUA_T_graph_route, call_graph_route_draw, slots_graph_route_draw, 4, false, 0, NULL},
    {"yomp.search_method_name", -1, call_search_method_name, slots_search_method_name, 2, false, 0, NULL},
    {"yomp.atlas", -1, call_atlas_create, slots_atlas_create, 4, false, 0, NULL},
    {"atlas:save", YLUA_T_atlas, call_atlas_save, slots_atlas_save, 3, false, 0, NULL},
    {"yomp.atlas_load", -1, call_atlas_load, slots_atlas_load, 5, false, 0, NULL},
    {"atlas:update", YLUA_T_atlas, call_atlas_update, slots_atlas_update, 2, true, 0, NULL},
    {"atlas:get_info", YLUA_T_atlas, call_atlas_get_info, slots_atlas_get_info, 3, false, 0, NULL},
    {"atlas:graph", YLUA_T_atlas, call_atlas_graph, slots_atlas_graph, 2, false, 0, NULL},
    {"atlas:holding", YLUA_T_atlas, call_atlas_holding, slots_atlas_holding, 4, false, 0, NULL},
    {"atlas:nodes", YLUA_T_atlas, call_atlas_nodes, slots_atlas_nodes, 2, false, 0, NULL},
    {"atlas:edges", YLUA_T_atlas, call_atlas_edges, slots_atlas_edges, 2, false, 0, NULL},
    {"atlas:edge_touches", YLUA_T_atlas, call_atlas_edge_touches, slots_atlas_edge_touches, 3, false, 0, NULL},
    {"atlas:nodes_at", YLUA_T_atlas, call_atlas_nodes_at, slots_atlas_nodes_at, 3, false, 0, NULL},
    {"atlas:locate", YLUA_T_atlas, call_atlas_locate, slots_atlas_locate, 4, false, 0, NULL},
    {"atlas:nearest", YLUA_T_atlas, call_atlas_nearest, slots_atlas_nearest, 3, false, 0, NULL},
    {"atlas:arc", YLUA_T_atlas, call_atlas_arc, slots_atlas_arc, 3, false, 0, NULL},
    {"atlas:draw", YLUA_T_atlas, call_atlas_draw, slots_atlas_draw, 4, false, 0, NULL},
    {"path:get_info", YLUA_T_path, call_path_get_info, slots_path_get_info, 3, false, 0, NULL},
    {"path:outcome", YLUA_T_path, call_path_outcome, slots_path_outcome, 2, false, 0, NULL},
    {"path:cost", YLUA_T_path, call_path_cost, slots_path_cost, 2, false, 0, NULL},
    {"path:points", YLUA_T_path, call_path_points, slots_path_points, 2, false, 0, NULL},
    {"path:breaches", YLUA_T_path, call_path_breaches, slots_path_breaches, 2, false, 0, NULL},
    {"yomp.outcome_name", -1, call_outcome_name, slots_outcome_name, 2, false, 0, NULL},
    {"path:draw", YLUA_T_path, call_path_draw, slots_path_draw, 3, false, 0, NULL},
    {"yomp.has_vectors", -1, call_has_vectors, slots_has_vectors, 2, false, 0, NULL},
    {"yomp.crowd", -1, call_crowd_create, slots_crowd_create, 4, false, 0, NULL},
    {"crowd:add_unit", YLUA_T_crowd, call_crowd_add_unit, slots_crowd_add_unit, 4, false, 0, NULL},
    {"crowd:remove_unit", YLUA_T_crowd, call_crowd_remove_unit, slots_crowd_remove_unit, 3, false, 0, NULL},
    {"crowd:send", YLUA_T_crowd, call_crowd_send, slots_crowd_send, 4, false, 0, NULL},
    {"crowd:send_to_area", YLUA_T_crowd, call_crowd_send_to_area, slots_crowd_send_to_area, 5, false, 0, NULL},
    {"crowd:follow_path", YLUA_T_crowd, call_crowd_follow_path, slots_crowd_follow_path, 4, false, 0, NULL},
    {"crowd:follow_points", YLUA_T_crowd, call_crowd_follow_points, slots_crowd_follow_points, 4, false, 0, NULL},
    {"crowd:halt", YLUA_T_crowd, call_crowd_halt, slots_crowd_halt, 3, false, 0, NULL},
    {"crowd:push", YLUA_T_crowd, call_crowd_push, slots_crowd_push, 4, false, 0, NULL},
    {"crowd:place", YLUA_T_crowd, call_crowd_place, slots_crowd_place, 4, false, 0, NULL},
    {"crowd:set_speed", YLUA_T_crowd, call_crowd_set_speed, slots_crowd_set_speed, 4, false, 0, NULL},
    {"crowd:step", YLUA_T_crowd, call_crowd_step, slots_crowd_step, 3, false, 0, NULL},
    {"yomp.unit_state_name", -1, call_unit_state_name, slots_unit_state_name, 2, false, 0, NULL},
    {"crowd:get_unit", YLUA_T_crowd, call_crowd_get_unit, slots_crowd_get_unit, 4, false, 0, NULL},
    {"crowd:units", YLUA_T_crowd, call_crowd_units, slots_crowd_units, 2, false, 0, NULL},
    {"crowd:positions", YLUA_T_crowd, call_crowd_positions, slots_crowd_positions, 2, false, 0, NULL},
    {"crowd:units_near", YLUA_T_crowd, call_crowd_units_near, slots_crowd_units_near, 5, false, 0, NULL},
    {"crowd:events", YLUA_T_crowd, call_crowd_events, slots_crowd_events, 2, false, 0, NULL},
    {"crowd:draw", YLUA_T_crowd, call_crowd_draw, slots_crowd_draw, 3, false, 0, NULL},
    {"crowd:draw_field", YLUA_T_crowd, call_crowd_draw_field, slots_crowd_draw_field, 4, false, 0, NULL},
    {"yomp.stage", -1, call_stage_create, slots_stage_create, 3, false, 0, NULL},
    {"stage:add_character", YLUA_T_stage, call_stage_add_character, slots_stage_add_character, 4, false, 0, NULL},
    {"stage:remove_character", YLUA_T_stage, call_stage_remove_character, slots_stage_remove_character, 3, false, 0, NULL},
    {"stage:step", YLUA_T_stage, call_stage_step, slots_stage_step, 3, false, 0, NULL},
    {"stage:observe", YLUA_T_stage, call_stage_observe, slots_stage_observe, 3, false, 0, NULL},
    {"stage:push", YLUA_T_stage, call_stage_push, slots_stage_push, 4, false, 0, NULL},
    {"stage:teleport", YLUA_T_stage, call_stage_teleport, slots_stage_teleport, 4, false, 0, NULL},
    {"stage:send_to_checkpoint", YLUA_T_stage, call_stage_send_to_checkpoint, slots_stage_send_to_checkpoint, 3, false, 0, NULL},
    {"stage:set_mechanism", YLUA_T_stage, call_stage_set_mechanism, slots_stage_set_mechanism, 4, false, 0, NULL},
    {"stage:get_info", YLUA_T_stage, call_stage_get_info, slots_stage_get_info, 3, false, 0, NULL},
    {"stage:events", YLUA_T_stage, call_stage_events, slots_stage_events, 2, false, 0, NULL},
    {"yomp.scene", -1, call_scene_create, slots_scene_create, 3, false, 0, NULL},
    {"scene:get_info", YLUA_T_scene, call_scene_get_info, slots_scene_get_info, 3, false, 0, NULL},
    {"scene:set_body", YLUA_T_scene, call_scene_set_body, slots_scene_set_body, 3, false, 0, NULL},
    {"scene:get_body", YLUA_T_scene, call_scene_get_body, slots_scene_get_body, 3, false, 0, NULL},
    {"yomp.class_name", -1, call_class_name, slots_class_name, 2, false, 0, NULL},
    {"scene:add_item", YLUA_T_scene, call_scene_add_item, slots_scene_add_item, 3, false, 0, NULL},
    {"scene:copy_item", YLUA_T_scene, call_scene_copy_item, slots_scene_copy_item, 5, false, 0, NULL},
    {"scene:change_item", YLUA_T_scene, call_scene_change_item, slots_scene_change_item, 4, false, 0, NULL},
    {"scene:get_item", YLUA_T_scene, call_scene_get_item, slots_scene_get_item, 4, false, 0, NULL},
    {"scene:add_warning", YLUA_T_scene, call_scene_add_warning, slots_scene_add_warning, 3, false, 0, NULL},
    {"scene:warnings", YLUA_T_scene, call_scene_warnings, slots_scene_warnings, 2, false, 0, NULL},
    {"scene:check", YLUA_T_scene, call_scene_check, slots_scene_check, 2, false, 0, NULL},
    {"scene:make_course", YLUA_T_scene, call_scene_make_course, slots_scene_make_course, 3, false, 0, NULL},
    {"scene:make_stage", YLUA_T_scene, call_scene_make_stage, slots_scene_make_stage, 4, false, 0, NULL},
    {"scene:get_spawn_body", YLUA_T_scene, call_scene_get_spawn_body, slots_scene_get_spawn_body, 4, false, 0, NULL},
    {"scene:get_area", YLUA_T_scene, call_scene_get_area, slots_scene_get_area, 4, false, 0, NULL},
    {"scene:make_world", YLUA_T_scene, call_scene_make_world, slots_scene_make_world, 3, false, 0, NULL},
    {"scene:get_trip", YLUA_T_scene, call_scene_get_trip, slots_scene_get_trip, 4, false, 0, NULL},
    {"scene:draw", YLUA_T_scene, call_scene_draw, slots_scene_draw, 3, false, 0, NULL},
    {"scene:draw_item", YLUA_T_scene, call_scene_draw_item, slots_scene_draw_item, 4, false, 0, NULL},
    {"scene:bake", YLUA_T_scene, call_scene_bake, slots_scene_bake, 2, false, 0, NULL},
    {"scene:save", YLUA_T_scene, call_scene_save, slots_scene_save, 3, false, 0, NULL},
    {"yomp.scene_load", -1, call_scene_load, slots_scene_load, 3, false, 0, NULL},
    {"scene:make_atlas", YLUA_T_scene, call_scene_make_atlas, slots_scene_make_atlas, 5, false, 0, NULL},
    {"yomp.query", -1, call_query_create, slots_query_create, 3, false, 0, NULL},
    {"world:prepare", YLUA_T_world, call_world_prepare, slots_world_prepare, 3, false, 0, NULL},
    {"query:find", YLUA_T_query, call_query_find, slots_query_find, 4, true, 0, NULL},
    {"query:begin", YLUA_T_query, call_query_begin, slots_query_begin, 3, true, 0, NULL},
    {"query:resume", YLUA_T_query, call_query_resume, slots_query_resume, 4, true, 0, NULL},
    {"query:price_line", YLUA_T_query, call_query_price_line, slots_query_price_line, 5, true, 0, NULL},
    {"query:would_seal", YLUA_T_query, call_query_would_seal, slots_query_would_seal, 5, true, 0, NULL},
    {"query:nearest_free", YLUA_T_query, call_query_nearest_free, slots_query_nearest_free, 6, true, 0, NULL},
    {"yomp.field", -1, call_field_create, slots_field_create, 4, false, 0, NULL},
    {"field:update", YLUA_T_field, call_field_update, slots_field_update, 4, false, 0, NULL},
    {"field:refresh", YLUA_T_field, call_field_refresh, slots_field_refresh, 2, false, 0, NULL},
    {"field:get_sample", YLUA_T_field, call_field_get_sample, slots_field_get_sample, 4, false, 0, NULL},
    {"query:follow_field", YLUA_T_query, call_query_follow_field, slots_query_follow_field, 5, true, 0, NULL},
    {"field:draw", YLUA_T_field, call_field_draw, slots_field_draw, 3, false, 0, NULL},
    {"yomp.grid", -1, call_grid_create, slots_grid_create, 3, false, 0, NULL},
    {"yomp.grid_from_world", -1, call_grid_create_from_world, slots_grid_create_from_world, 4, false, 0, NULL},
    {"grid:get_info", YLUA_T_grid, call_grid_get_info, slots_grid_get_info, 3, false, 0, NULL},
    {"grid:cell_at", YLUA_T_grid, call_grid_cell_at, slots_grid_cell_at, 3, false, 0, NULL},
    {"grid:center", YLUA_T_grid, call_grid_center, slots_grid_center, 3, false, 0, NULL},
    {"grid:cost", YLUA_T_grid, call_grid_cost, slots_grid_cost, 3, false, 0, NULL},
    {"grid:set_cost", YLUA_T_grid, call_grid_set_cost, slots_grid_set_cost, 4, false, 0, NULL},
    {"grid:prepare", YLUA_T_grid, call_grid_prepare, slots_grid_prepare, 3, false, 0, NULL},
    {"grid:draw", YLUA_T_grid, call_grid_draw, slots_grid_draw, 3, false, 0, NULL},
    {"yomp.grid_query", -1, call_grid_query_create, slots_grid_query_create, 3, false, 0, NULL},
    {"grid_query:find", YLUA_T_grid_query, call_grid_query_find, slots_grid_query_find, 5, true, 0, NULL},
    {"grid_query:begin", YLUA_T_grid_query, call_grid_query_begin, slots_grid_query_begin, 4, true, 0, NULL},
    {"grid_query:resume", YLUA_T_grid_query, call_grid_query_resume, slots_grid_query_resume, 4, true, 0, NULL},
    {"grid_query:goal", YLUA_T_grid_query, call_grid_query_goal, slots_grid_query_goal, 2, false, 0, NULL},
    {"grid_query:reach", YLUA_T_grid_query, call_grid_query_reach, slots_grid_query_reach, 5, true, 0, NULL},
    {"yomp.helm", -1, call_helm_create, slots_helm_create, 3, false, 0, NULL},
    {"helm:steer", YLUA_T_helm, call_helm_steer, slots_helm_steer, 4, false, 0, NULL},
    {"helm:separate", YLUA_T_helm, call_helm_separate, slots_helm_separate, 5, false, 0, NULL},
    {"helm:step", YLUA_T_helm, call_helm_step, slots_helm_step, 3, false, 0, NULL},
    {"helm:get_unit", YLUA_T_helm, call_helm_get_unit, slots_helm_get_unit, 4, false, 0, NULL},
    {"yomp.crew", -1, call_crew_create, slots_crew_create, 4, false, 0, NULL},
    {"crew:add_pilot", YLUA_T_crew, call_crew_add_pilot, slots_crew_add_pilot, 4, false, 0, ylua_after_crew_add_pilot},
    {"crew:remove_pilot", YLUA_T_crew, call_crew_remove_pilot, slots_crew_remove_pilot, 3, false, 0, NULL},
    {"crew:send", YLUA_T_crew, call_crew_send, slots_crew_send, 4, false, 0, NULL},
    {"crew:step", YLUA_T_crew, call_crew_step, slots_crew_step, 4, false, 0, NULL},
    {"crew:report_hit", YLUA_T_crew, call_crew_report_hit, slots_crew_report_hit, 3, false, 0, NULL},
    {"crew:set_surcharges", YLUA_T_crew, call_crew_set_surcharges, slots_crew_set_surcharges, 4, false, 0, NULL},
    {"crew:clear_blocks", YLUA_T_crew, call_crew_clear_blocks, slots_crew_clear_blocks, 3, false, 0, NULL},
    {"crew:get_pilot", YLUA_T_crew, call_crew_get_pilot, slots_crew_get_pilot, 4, false, 0, NULL},
    {"crew:get_intent", YLUA_T_crew, call_crew_get_intent, slots_crew_get_intent, 4, false, 0, NULL},
    {"crew:route", YLUA_T_crew, call_crew_route, slots_crew_route, 3, false, 0, NULL},
    {"crew:failures", YLUA_T_crew, call_crew_failures, slots_crew_failures, 3, false, 0, NULL},
    {"crew:events", YLUA_T_crew, call_crew_events, slots_crew_events, 2, false, 0, NULL},
    {"crew:get_info", YLUA_T_crew, call_crew_get_info, slots_crew_get_info, 3, false, 0, NULL},
    {"crew:draw", YLUA_T_crew, call_crew_draw, slots_crew_draw, 3, false, 0, NULL},
    {"yomp.pilot_state_name", -1, call_pilot_state_name, slots_pilot_state_name, 2, false, 0, NULL},
    {"yomp.pack", -1, call_pack_create, slots_pack_create, 3, false, 0, NULL},
    {"pack:add_enemy", YLUA_T_pack, call_pack_add_enemy, slots_pack_add_enemy, 5, false, 0, NULL},
    {"pack:remove_enemy", YLUA_T_pack, call_pack_remove_enemy, slots_pack_remove_enemy, 3, false, 0, NULL},
    {"pack:report_hit", YLUA_T_pack, call_pack_report_hit, slots_pack_report_hit, 3, false, 0, NULL},
    {"pack:set_wandering", YLUA_T_pack, call_pack_set_wandering, slots_pack_set_wandering, 4, false, 0, NULL},
    {"pack:set_teleports", YLUA_T_pack, call_pack_set_teleports, slots_pack_set_teleports, 4, false, 0, NULL},
    {"pack:hurry", YLUA_T_pack, call_pack_hurry, slots_pack_hurry, 4, false, 0, NULL},
    {"pack:step", YLUA_T_pack, call_pack_step, slots_pack_step, 3, false, 0, NULL},
    {"pack:teleports", YLUA_T_pack, call_pack_teleports, slots_pack_teleports, 2, false, 0, NULL},
    {"pack:get_enemy", YLUA_T_pack, call_pack_get_enemy, slots_pack_get_enemy, 4, false, 0, NULL},
#ifdef YOMP_LUA_LEVEL
    {"yomp.level_load", -1, call_level_load, slots_level_load, 4, false, 0, NULL},
#else
    {"yomp.level_load", -1, NULL, NULL, 0, false, 0, NULL},
#endif
#ifdef YOMP_LUA_LEVEL
    {"yomp.level_load_memory", -1, call_level_load_memory, slots_level_load_memory, 5, false, 0, NULL},
#else
    {"yomp.level_load_memory", -1, NULL, NULL, 0, false, 0, NULL},
#endif
    {"yomp.mesh", -1, call_mesh_create, slots_mesh_create, 3, false, 0, NULL},
    {"yomp.mesh_from_world", -1, call_mesh_create_from_world, slots_mesh_create_from_world, 4, false, 0, NULL},
    {"yomp.mesh_from_tiles", -1, call_mesh_create_from_tiles, slots_mesh_create_from_tiles, 4, false, 0, NULL},
    {"mesh:prepare", YLUA_T_mesh, call_mesh_prepare, slots_mesh_prepare, 2, false, 0, NULL},
    {"mesh:get_info", YLUA_T_mesh, call_mesh_get_info, slots_mesh_get_info, 3, false, 0, NULL},
    {"mesh:draw", YLUA_T_mesh, call_mesh_draw, slots_mesh_draw, 3, false, 0, NULL},
    {"mesh:add_link", YLUA_T_mesh, call_mesh_add_link, slots_mesh_add_link, 4, false, 0, NULL},
    {"mesh:enable_link", YLUA_T_mesh, call_mesh_enable_link, slots_mesh_enable_link, 4, false, 0, NULL},
    {"mesh:remove_link", YLUA_T_mesh, call_mesh_remove_link, slots_mesh_remove_link, 3, false, 0, NULL},
    {"yomp.mesh_query", -1, call_mesh_query_create, slots_mesh_query_create, 3, false, 0, NULL},
    {"mesh_query:find", YLUA_T_mesh_query, call_mesh_query_find, slots_mesh_query_find, 4, true, 0, NULL},
    {"mesh_query:begin", YLUA_T_mesh_query, call_mesh_query_begin, slots_mesh_query_begin, 3, true, 0, NULL},
    {"mesh_query:resume", YLUA_T_mesh_query, call_mesh_query_resume, slots_mesh_query_resume, 4, true, 0, NULL},
    {"mesh_query:hops", YLUA_T_mesh_query, call_mesh_query_hops, slots_mesh_query_hops, 2, false, 0, NULL},
    {"mesh_query:locate", YLUA_T_mesh_query, call_mesh_query_locate, slots_mesh_query_locate, 4, true, 0, NULL},
    {"mesh_query:nearest", YLUA_T_mesh_query, call_mesh_query_nearest, slots_mesh_query_nearest, 4, true, 0, NULL},
    {"mesh_query:random_point", YLUA_T_mesh_query, call_mesh_query_random_point, slots_mesh_query_random_point, 5, true, 0, NULL},
    {"mesh_query:cast_ray", YLUA_T_mesh_query, call_mesh_query_cast_ray, slots_mesh_query_cast_ray, 5, true, 0, NULL},
#ifdef YOMP_LUA_LEVEL
    {"yomp.mesh_file_load", -1, call_mesh_file_load, slots_mesh_file_load, 4, false, 0, NULL},
#else
    {"yomp.mesh_file_load", -1, NULL, NULL, 0, false, 0, NULL},
#endif
#ifdef YOMP_LUA_LEVEL
    {"yomp.movingai_map_load", -1, call_movingai_map_load, slots_movingai_map_load, 4, false, 0, NULL},
#else
    {"yomp.movingai_map_load", -1, NULL, NULL, 0, false, 0, NULL},
#endif
#ifdef YOMP_LUA_LEVEL
    {"yomp.movingai_scenario_load", -1, call_movingai_scenario_load, slots_movingai_scenario_load, 4, false, 0, NULL},
#else
    {"yomp.movingai_scenario_load", -1, NULL, NULL, 0, false, 0, NULL},
#endif
#ifdef YOMP_LUA_LEVEL
    {"movingai_scenario:trips", YLUA_T_movingai_scenario, call_movingai_scenario_trips, slots_movingai_scenario_trips, 2, false, 0, NULL},
#endif
#ifdef YOMP_LUA_LEVEL
    {"yomp.output_write_whole", -1, call_output_write_whole, slots_output_write_whole, 3, false, 0, NULL},
#else
    {"yomp.output_write_whole", -1, NULL, NULL, 0, false, 0, NULL},
#endif
#ifdef YOMP_LUA_LEVEL
    {"yomp.output", -1, call_output_create, slots_output_create, 3, false, 0, NULL},
#else
    {"yomp.output", -1, NULL, NULL, 0, false, 0, NULL},
#endif
#ifdef YOMP_LUA_LEVEL
    {"output:draft", YLUA_T_output, call_output_draft, slots_output_draft, 2, false, 0, NULL},
#endif
#ifdef YOMP_LUA_LEVEL
    {"output:commit", YLUA_T_output, call_output_commit, slots_output_commit, 2, false, 0, NULL},
#endif
    {"yomp.team", -1, call_team_create, slots_team_create, 4, false, 0, NULL},
    {"team:add_member", YLUA_T_team, call_team_add_member, slots_team_add_member, 3, false, 0, ylua_after_team_add_member},
    {"team:remove_member", YLUA_T_team, call_team_remove_member, slots_team_remove_member, 3, true, 0, NULL},
    {"team:set_person", YLUA_T_team, call_team_set_person, slots_team_set_person, 4, false, 0, NULL},
    {"team:step", YLUA_T_team, call_team_step, slots_team_step, 4, false, 0, NULL},
    {"team:plan", YLUA_T_team, call_team_plan, slots_team_plan, 4, false, 0, NULL},
    {"yomp.team_state_name", -1, call_team_state_name, slots_team_state_name, 2, false, 0, NULL},
    {"team:get_info", YLUA_T_team, call_team_get_info, slots_team_get_info, 3, false, 0, NULL},
    {"team:parts", YLUA_T_team, call_team_parts, slots_team_parts, 2, false, 0, NULL},
    {"team:get_member", YLUA_T_team, call_team_get_member, slots_team_get_member, 4, false, 0, NULL},
    {"yomp.run", -1, call_run_create, slots_run_create, 4, false, 0, NULL},
    {"run:step", YLUA_T_run, call_run_step, slots_run_step, 2, false, 0, NULL},
    {"yomp.run_state_name", -1, call_run_state_name, slots_run_state_name, 2, false, 0, NULL},
    {"run:get_info", YLUA_T_run, call_run_get_info, slots_run_get_info, 3, false, 0, NULL},
    {"run:spawns", YLUA_T_run, call_run_spawns, slots_run_spawns, 2, false, 0, NULL},
    {"run:units", YLUA_T_run, call_run_units, slots_run_units, 2, false, 0, NULL},
    {"run:losses", YLUA_T_run, call_run_losses, slots_run_losses, 2, false, 0, NULL},
    {"run:send", YLUA_T_run, call_run_send, slots_run_send, 4, false, 0, NULL},
    {"run:set_person", YLUA_T_run, call_run_set_person, slots_run_set_person, 4, false, 0, NULL},
    {"run:set_keys", YLUA_T_run, call_run_set_keys, slots_run_set_keys, 4, false, 0, NULL},
    {"run:world", YLUA_T_run, call_run_world, slots_run_world, 2, false, 0, NULL},
    {"run:crowd", YLUA_T_run, call_run_crowd, slots_run_crowd, 2, false, 0, NULL},
    {"run:arena", YLUA_T_run, call_run_arena, slots_run_arena, 2, false, 0, NULL},
    {"run:course", YLUA_T_run, call_run_course, slots_run_course, 2, false, 0, NULL},
    {"run:stage", YLUA_T_run, call_run_stage, slots_run_stage, 2, false, 0, NULL},
    {"run:atlas", YLUA_T_run, call_run_atlas, slots_run_atlas, 3, false, 0, NULL},
    {"run:crew", YLUA_T_run, call_run_crew, slots_run_crew, 3, false, 0, NULL},
    {"run:team", YLUA_T_run, call_run_team, slots_run_team, 2, false, 0, NULL},
    {"run:unreachable", YLUA_T_run, call_run_unreachable, slots_run_unreachable, 2, false, 0, NULL},
    {"yomp.history", -1, call_history_create, slots_history_create, 3, false, 0, NULL},
    {"history:add_world", YLUA_T_history, call_history_add_world, slots_history_add_world, 3, false, 0, NULL},
    {"history:add_field", YLUA_T_history, call_history_add_field, slots_history_add_field, 3, false, 0, NULL},
    {"history:add_query", YLUA_T_history, call_history_add_query, slots_history_add_query, 3, false, 0, NULL},
    {"history:add_crowd", YLUA_T_history, call_history_add_crowd, slots_history_add_crowd, 3, false, 0, NULL},
    {"history:add_helm", YLUA_T_history, call_history_add_helm, slots_history_add_helm, 3, false, 0, NULL},
    {"history:add_grid", YLUA_T_history, call_history_add_grid, slots_history_add_grid, 3, false, 0, NULL},
    {"history:add_grid_query", YLUA_T_history, call_history_add_grid_query, slots_history_add_grid_query, 3, false, 0, NULL},
    {"history:add_mesh", YLUA_T_history, call_history_add_mesh, slots_history_add_mesh, 3, false, 0, NULL},
    {"history:add_mesh_query", YLUA_T_history, call_history_add_mesh_query, slots_history_add_mesh_query, 3, false, 0, NULL},
    {"history:add_graph", YLUA_T_history, call_history_add_graph, slots_history_add_graph, 3, false, 0, NULL},
    {"history:add_graph_query", YLUA_T_history, call_history_add_graph_query, slots_history_add_graph_query, 3, false, 0, NULL},
    {"history:add_course", YLUA_T_history, call_history_add_course, slots_history_add_course, 3, false, 0, NULL},
    {"history:add_stage", YLUA_T_history, call_history_add_stage, slots_history_add_stage, 3, false, 0, NULL},
    {"history:add_atlas", YLUA_T_history, call_history_add_atlas, slots_history_add_atlas, 3, false, 0, NULL},
    {"history:add_crew", YLUA_T_history, call_history_add_crew, slots_history_add_crew, 3, false, 0, NULL},
    {"history:add_pack", YLUA_T_history, call_history_add_pack, slots_history_add_pack, 3, false, 0, NULL},
    {"history:add_team", YLUA_T_history, call_history_add_team, slots_history_add_team, 3, false, 0, NULL},
    {"history:add_brain", YLUA_T_history, call_history_add_brain, slots_history_add_brain, 3, false, 0, NULL},
    {"history:add_arena", YLUA_T_history, call_history_add_arena, slots_history_add_arena, 3, false, 0, NULL},
    {"history:add_run", YLUA_T_history, call_history_add_run, slots_history_add_run, 3, false, 0, NULL},
    {"history:clear_objects", YLUA_T_history, call_history_clear_objects, slots_history_clear_objects, 1, false, YLUA_KEPT, ylua_after_history_clear_objects},
    {"history:save", YLUA_T_history, call_history_save, slots_history_save, 3, false, 0, NULL},
    {"history:restore", YLUA_T_history, call_history_restore, slots_history_restore, 3, false, 0, ylua_after_history_restore},
    {"history:remove_snapshot", YLUA_T_history, call_history_remove_snapshot, slots_history_remove_snapshot, 3, false, 0, NULL},
    {"history:get_snapshot", YLUA_T_history, call_history_get_snapshot, slots_history_get_snapshot, 4, false, 0, NULL},
    {"history:write", YLUA_T_history, call_history_write, slots_history_write, 4, false, 0, NULL},
    {"history:read", YLUA_T_history, call_history_read, slots_history_read, 4, false, 0, NULL},
    {NULL, -1, NULL, NULL, 0, false, 0, NULL}
};

/* NOLINTEND */
