/* What the level readers need beyond their descriptions. */
#include "binding.h"

#ifdef YOMP_LUA_LEVEL

typedef struct ylua_file {
    const char *path, *bytes;
    size_t size;
} ylua_file;

static void call_read(ylua_call *call, void *data) {
    ylua_file *file = (ylua_file *)data;
    lua_State *L = call->L;
    lua_pushstring(L, file->path);
    lua_call(L, 1, 1);
    if (!lua_toboolean(L, -1)) return;
    if (lua_type(L, -1) != LUA_TSTRING)
        ylua_refuse(call, lua_gettop(L), "the file's content, or nil if there is none");
    const char *bytes = lua_tolstring(L, -1, &file->size);
    lua_setfield(L, YLUA_NOTES, "content");
    file->bytes = bytes;
}

static yomp_status read_file(void *context, const char *path, const void **bytes, size_t *size) {
    ylua_file file = {path, NULL, 0};
    yomp_status status = ylua_call_back(context, "read", call_read, &file);
    *bytes = file.bytes;
    *size = file.size;
    return status == YOMP_OK && !file.bytes ? YOMP_ERROR_FILE : status;
}

static void finish_files(ylua_call *call, int table, void *data) {
    yomp_level_files *files = (yomp_level_files *)data;
    files->context = ylua_push_context(call);
    if (ylua_take_function(call, table, "read", false)) files->read = read_file;
    lua_pop(call->L, 1);
}

const ylua_custom ylua_custom_level_files = {NULL, NULL, finish_files, NULL};

int ylua_movingai_map_tiles(lua_State *L) {
    ylua_call call;
    ylua_begin(&call, L, "movingai_map:tiles", 1);
    const ylua_object *map = ylua_use_object(&call, YLUA_TYPE(movingai_map), 1, 0);
    uint32_t columns = 0, rows = 0;
    const uint8_t *tiles =
        yomp_movingai_map_tiles((const yomp_movingai_map *)map->pointer, &columns, &rows);
    ylua_push_list(&call, YLUA_TYPE(uint8_t), tiles, (size_t)columns * rows, 0);
    ylua_push_whole(L, columns);
    ylua_push_whole(L, rows);
    return 3;
}

#endif
