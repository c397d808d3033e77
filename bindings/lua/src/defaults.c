/* Defaults follow the scale of whatever the call is about, so Lua never has to pass that. */
#include "binding.h"

#define YLUA_READ_INFO(name, object, info) \
    ((info).struct_size = sizeof(info), \
     yomp_##name##_get_info((const yomp_##name *)(object), &(info), NULL) == YOMP_OK)

double ylua_scale(ylua_call *call, int table) {
    double scale = 1;
    if (ylua_read_key(call, table, "scale", YLUA_TYPE(double), &scale)) return scale;
    if (call->use_count > 0 && call->uses[0].object->scale > 0) return call->uses[0].object->scale;
    yomp_scene_info scene;
    yomp_course_info course;
    yomp_world_info world;
    if (YLUA_READ_INFO(scene, ylua_find(call, YLUA_TYPE(scene)), scene)) return scene.tile_size;
    if (YLUA_READ_INFO(course, ylua_find(call, YLUA_TYPE(course)), course)) return course.scale;
    if (YLUA_READ_INFO(world, ylua_find(call, YLUA_TYPE(world)), world)) return world.scale;
    return scale;
}

static void start_course_def(ylua_call *call, int table, void *data) {
    (void)table;
    ((yomp_course_def *)data)->y_up = call->runtime->engine.y_up;
}

const ylua_custom ylua_custom_course_def = {NULL, start_course_def, NULL, NULL};

static void start_scene_def(ylua_call *call, int table, void *data) {
    yomp_scene_def *def = (yomp_scene_def *)data;
    ylua_read_key(call, table, "view", YLUA_TYPE(view), &def->view);
    def->y_up = call->runtime->engine.y_up && def->view == YOMP_VIEW_SIDE;
}

const ylua_custom ylua_custom_scene_def = {NULL, start_scene_def, NULL, NULL};

int ylua_defaults(lua_State *L) {
    ylua_call call;
    ylua_begin(&call, L, "yomp.defaults", 3);
    const char *name = "";
    ylua_read_named(&call, "name", YLUA_TYPE(string), 1, (void *)&name);
    const ylua_type *type = ylua_types;
    while (type < ylua_types + YLUA_TYPE_COUNT && !(type->fill && strcmp(type->name, name) == 0))
        type++;
    ylua_place place;
    ylua_enter(&call, &place, "name", 0);
    if (type == ylua_types + YLUA_TYPE_COUNT)
        ylua_refuse(&call, 1, "the name of a table of options, such as \"unit_def\"");
    place.name = "object";
    if (!lua_isnil(L, 2)) ylua_use_object(&call, NULL, 2, 0);
    ylua_check_uses(&call);
    place.name = "options";
    if (lua_isnil(L, 3)) {
        lua_newtable(L);
        lua_replace(L, 3);
    }
    void *def = ylua_scratch(&call, 1, type->size);
    ylua_read(&call, type, 3, def);
    ylua_leave(&call);
    lua_pushnil(L);
    lua_replace(L, 1);
    ylua_push(&call, type, def);
    return 1;
}
