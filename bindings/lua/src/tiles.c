/* Arrays whose size follows from other fields: tiles, costs and a mesh's polygons. */
#include "binding.h"

typedef struct ylua_tiles {
    uint32_t *values;
    uint32_t columns, rows;
} ylua_tiles;

static uint32_t value_of_letter(char letter) {
    return letter == '.' || letter == ' ' ? 0 : (unsigned char)letter;
}

static size_t length_of_row(ylua_call *call, int row) {
    if (lua_type(call->L, row) == LUA_TSTRING) return (size_t)ylua_length(call->L, row);
    return ylua_list_length(call, row);
}

static void read_row(ylua_call *call, int row, uint32_t *to, uint32_t columns) {
    lua_State *L = call->L;
    if (lua_istable(L, row)) {
        ylua_read_items(call, YLUA_TYPE(uint32_t), row, to, columns);
        return;
    }
    const char *letters = lua_tostring(L, row);
    for (uint32_t i = 0; i < columns; i++)
        to[i] = value_of_letter(letters[i]);
}

static void read_rows(ylua_call *call, int list, uint32_t rows, ylua_tiles *tiles) {
    lua_State *L = call->L;
    if (tiles->rows && tiles->rows != rows) ylua_refuse(call, list, "as many rows as `rows` says");
    tiles->rows = rows;
    for (uint32_t i = 0; i < rows; i++) {
        ylua_place place;
        ylua_enter(call, &place, NULL, i + 1);
        lua_rawgeti(L, list, (int)i + 1);
        int row = lua_gettop(L);
        size_t length = length_of_row(call, row);
        if (i == 0 && !tiles->columns) tiles->columns = (uint32_t)length;
        if (length != tiles->columns)
            ylua_refuse(call, row, "every row %lu tiles", (unsigned long)tiles->columns);
        if (i == 0) tiles->values = (uint32_t *)ylua_scratch(call, rows, length * sizeof(uint32_t));
        read_row(call, row, tiles->values + i * length, tiles->columns);
        lua_pop(L, 1);
        ylua_leave(call);
    }
}

static void read_flat(ylua_call *call, int list, ylua_tiles *tiles) {
    size_t count = 0;
    tiles->values = (uint32_t *)ylua_read_list(call, YLUA_TYPE(uint32_t), list, &count);
    if (!tiles->rows && tiles->columns) tiles->rows = (uint32_t)(count / tiles->columns);
    if (count != (uint64_t)tiles->columns * tiles->rows)
        ylua_refuse(call, list, "a list of rows, or `columns` too, and whole rows of tiles");
}

/* Takes a list of rows, each a list or a string; or one list, row after row. */
static ylua_tiles read_tiles(ylua_call *call, int table, uint32_t columns, uint32_t rows) {
    lua_State *L = call->L;
    ylua_tiles tiles = {NULL, columns, rows};
    int list = lua_gettop(L) + 1;
    if (ylua_get(L, table, "tiles") != LUA_TNIL) {
        ylua_place place;
        ylua_enter(call, &place, "tiles", 0);
        size_t length = ylua_list_length(call, list);
        lua_rawgeti(L, list, 1);
        if (lua_type(L, -1) == LUA_TNUMBER)
            read_flat(call, list, &tiles);
        else
            read_rows(call, list, (uint32_t)length, &tiles);
        ylua_leave(call);
    }
    lua_settop(L, list - 1);
    return tiles;
}

static void start_tiles_def(ylua_call *call, int table, void *data) {
    (void)table;
    const yomp_course *course = (const yomp_course *)ylua_find(call, YLUA_TYPE(course));
    if (course) *(yomp_tiles_def *)data = yomp_default_course_tiles_def(course);
}

static void finish_tiles_def(ylua_call *call, int table, void *data) {
    lua_State *L = call->L;
    yomp_tiles_def *def = (yomp_tiles_def *)data;
    ylua_tiles tiles = read_tiles(call, table, def->columns, def->rows);
    def->tiles = tiles.values;
    def->columns = tiles.columns;
    def->rows = tiles.rows;
    def->tile_bytes = sizeof *tiles.values;

    if (ylua_get(L, table, "value") == LUA_TSTRING && ylua_length(L, -1) == 1 &&
        value_of_letter(*lua_tostring(L, -1)))
        def->value = value_of_letter(*lua_tostring(L, -1));
    else
        ylua_read_key(call, table, "value", YLUA_TYPE(uint32_t), &def->value);
    lua_pop(L, 1);

    if (ylua_get(L, table, "shapes") == LUA_TNIL || !def->tiles) {
        lua_pop(L, 1);
        return;
    }
    ylua_place place;
    ylua_enter(call, &place, "shapes", 0);
    if (!lua_istable(L, -1)) ylua_refuse(call, lua_gettop(L), "a table to fill");
    ylua_leave(call);
    call->shapes_anchor = ylua_anchor(call);
    call->shape_count = (size_t)def->columns * def->rows;
    call->shapes = def->shapes = (yomp_id *)ylua_scratch(call, call->shape_count, sizeof(yomp_id));
}

const ylua_custom ylua_custom_tiles_def = {NULL, start_tiles_def, finish_tiles_def, NULL};

void ylua_after_add_tiles(ylua_call *call, const ylua_argument *arguments) {
    (void)arguments;
    if (!call->shapes) return;
    ylua_push_anchor(call, call->shapes_anchor);
    ylua_push_list(call, YLUA_TYPE(uint64_t), call->shapes, call->shape_count, lua_gettop(call->L));
    lua_pop(call->L, 2);
}

static void finish_grid_def(ylua_call *call, int table, void *data) {
    lua_State *L = call->L;
    yomp_grid_def *def = (yomp_grid_def *)data;
    ylua_tiles tiles = read_tiles(call, table, def->columns, def->rows);
    def->tiles = tiles.values;
    def->columns = tiles.columns;
    def->rows = tiles.rows;
    def->tile_bytes = sizeof *tiles.values;

    if (ylua_get(L, table, "costs") != LUA_TNIL) {
        ylua_place place;
        size_t count = 0;
        ylua_enter(call, &place, "costs", 0);
        def->costs = (const float *)ylua_read_list(call, YLUA_TYPE(float), lua_gettop(L), &count);
        if (count != (uint64_t)def->columns * def->rows)
            ylua_refuse(call, lua_gettop(L), "one cost for each cell, row after row");
        ylua_leave(call);
    }
    lua_pop(L, 1);
}

const ylua_custom ylua_custom_grid_def = {NULL, NULL, finish_grid_def, NULL};

static void finish_mesh_def(ylua_call *call, int table, void *data) {
    (void)call;
    (void)table;
    yomp_mesh_def *def = (yomp_mesh_def *)data;
    if (!def->sizes) def->polygon_count = def->index_count / 3;
}

const ylua_custom ylua_custom_mesh_def = {NULL, NULL, finish_mesh_def, NULL};
