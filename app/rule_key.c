#include "rule_key.h"

#include "level.h"
#include "svg_atlas.h"
#include "text.h"

#include <math.h>
#include <string.h>

enum { MOST_TAGS = 24, LONGEST_TAG = 64 };

/* In pixels of the picture. */
enum { TAG_HEIGHT = 16, TAG_STEP = 19, TAG_PADDING = 8 };
#define LETTER_WIDTH 5.9

static bool overlaps_any(yomp_bounds box, const yomp_bounds *taken, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (box.min.x < taken[i].max.x && taken[i].min.x < box.max.x &&
            box.min.y < taken[i].max.y && taken[i].min.y < box.max.y)
            return true;
    }
    return false;
}

/* The free place nearest `point` that is on the map: below it first, as names stand above. */
static yomp_bounds place_tag(const svg *picture, yomp_vec2 point, yomp_vec2 size,
                             const yomp_bounds *taken, uint32_t count) {
    yomp_vec2 low = picture->map.origin;
    yomp_vec2 high = {low.x + picture->map.size.x - size.x, low.y + picture->map.size.y - size.y};
    yomp_bounds box = {0};
    for (int step = 0; step < 4 * MOST_TAGS; step++) {
        int rows = step % 2 ? -step / 2 - 3 : step / 2 + 1;
        box.min = (yomp_vec2){fmax(low.x, fmin(point.x - size.x / 2, high.x)),
                              fmax(low.y, fmin(point.y + rows * TAG_STEP * picture->dot, high.y))};
        box.max = (yomp_vec2){box.min.x + size.x, box.min.y + size.y};
        if (!overlaps_any(box, taken, count)) break;
    }
    return box;
}

static void draw_tag(svg *picture, const pick *entry, yomp_bounds *taken, uint32_t count) {
    const char *reason = strstr(entry->rule, " (detected: ");
    int length = (int)(reason ? (size_t)(reason - entry->rule) : strlen(entry->rule));
    char text[LONGEST_TAG];
    snprintf(text, sizeof text, "%s: %.*s", yomp_class_name(entry->kind), length, entry->rule);

    double dot = picture->dot;
    yomp_item_def item = level_item(picture->scene, entry->largest);
    yomp_vec2 point = item.point_count > 0 ? item.points[0] : item.center;
    yomp_vec2 size = {((double)strlen(text) * LETTER_WIDTH + TAG_PADDING) * dot, TAG_HEIGHT * dot};
    yomp_bounds box = taken[count] = place_tag(picture, point, size, taken, count);
    yomp_vec2 middle = {box.min.x + size.x / 2, box.min.y + size.y / 2};
    const yomp_vec2 leader[2] = {
        point,
        {fmax(box.min.x, fmin(point.x, box.max.x)), fmax(box.min.y, fmin(point.y, box.max.y))}};
    picture->draw.line(picture, leader, 2, 0xD9480FFFU);
    picture->draw.circle(picture, point, 2 * dot, 0xD9480FFFU);
    FILE *file = svg_markup(picture);
    fprintf(
        file,
        "<rect x=\"%.10g\" y=\"%.10g\" width=\"%.6g\" height=\"%.6g\" rx=\"%.3g\" fill=\"#fff\" "
        "fill-opacity=\".92\" stroke=\"#d9480f\"/>\n"
        "<text x=\"%.10g\" y=\"%.10g\" fill=\"#3b4252\" style=\"font-size:%.4gpx\"",
        box.min.x, box.min.y, size.x, size.y, 3 * dot, middle.x, middle.y + 3.5 * dot, 10.5 * dot);
    svg_put_upright(picture, middle.y);
    fputc('>', file);
    put_xml_text(file, text);
    fputs("</text>\n", file);
}

bool draw_rules(const inventory *stock, const yomp_scene *scene, const options *given) {
    svg picture;
    if (!svg_open(&picture, given->svg, scene)) return false;
    svg_draw_terrain(&picture);
    svg_draw_items(&picture, NULL, NULL);
    if (!svg_draw_atlas(&picture, given->level)) return svg_abandon(&picture);
    yomp_bounds taken[MOST_TAGS];
    for (uint32_t i = 0; i < stock->pick_count && i < MOST_TAGS; i++)
        draw_tag(&picture, &stock->picks[i], taken, i);

    char caption[128];
    snprintf(caption, sizeof caption,
             "%g x %g pixels; each tag names a class and a rule that gave it", stock->map.size.x,
             stock->map.size.y);
    return svg_close(&picture, caption);
}
