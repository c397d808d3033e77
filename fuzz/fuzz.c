#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 256 << 20 };

yomp_error fault = YOMP_INIT(yomp_error);
static size_t bytes_held;
static uint32_t until_refusal;

void give_up(const char *what, const char *file, int line) {
    fprintf(stderr, "%s:%d: not true: %s\nThe last error was: %s\n", file, line, what, fault.cause);
    abort();
}

bool succeeded(yomp_status status, const char *call) {
    static int tracing = -1;
    if (tracing < 0) tracing = getenv("YOMP_FUZZ_TRACE") != NULL;
    if (tracing) fprintf(stderr, "%.60s: %s %s\n", call, yomp_status_name(status), fault.cause);
    if (status == YOMP_OK) return true;
    if (fault.status != status || !fault.cause[0] || !fault.remedy[0])
        give_up("a failure gives its status, cause and remedy", call, 0);
    return false;
}

static void *resize(void *context, void *block, size_t old_size, size_t new_size) {
    (void)context;
    if (new_size == 0) {
        bytes_held -= old_size;
        free(block);
        return NULL;
    }
    if (until_refusal > 0 && --until_refusal == 0) return NULL;
    EXPECT(new_size <= MOST_BYTES && bytes_held - old_size + new_size <= MOST_BYTES);
    void *fresh = realloc(block, new_size);
    EXPECT(fresh);
    bytes_held += new_size - old_size;
    return fresh;
}

yomp_allocator watched_allocator(void) {
    return (yomp_allocator){resize, NULL};
}

uint32_t refuse_request(uint32_t number) {
    uint32_t due = until_refusal;
    until_refusal = number;
    return due;
}

void expect_all_freed(void) {
    EXPECT(bytes_held == 0);
    until_refusal = 0;
}

static volatile double seen;

static yomp_status see_points(void *context, const yomp_vec2 *points, uint32_t count,
                              yomp_color color) {
    (void)context, (void)color;
    for (uint32_t i = 0; i < count; i++)
        seen = points[i].x + points[i].y;
    return YOMP_OK;
}

static yomp_status see_text(void *context, yomp_vec2 center, const char *text, yomp_color color) {
    seen = (double)strlen(text);
    return see_points(context, &center, 1, color);
}

const yomp_draw *blind_canvas(void) {
    static const yomp_draw canvas = {
        .struct_size = sizeof canvas, .line = see_points, .polygon = see_points, .text = see_text};
    return &canvas;
}
