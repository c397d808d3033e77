#include "svg.h"

#include "legend.h"
#include "level.h"
#include "text.h"

#include <math.h>
#include <string.h>

/* In pixels of the picture. */
enum {
    WIDEST = 960,
    TALLEST = 840,
    NARROWEST = 520,
    MARGIN = 14,
    CAPTION_HEIGHT = 24,
    LEGEND_HEIGHT = 22
};

#define PAPER "#fffefb"
#define GROUND "#f4f1ea"
#define INK "#3b4252"

void svg_put_length(const svg *picture, double length) {
    double rounded = round(length * picture->fineness) / picture->fineness;
    fprintf(picture->out.file, "%.15g", rounded + 0.0); /* adding 0 turns -0 into 0 */
}

void svg_put_upright(const svg *picture, double y) {
    if (!picture->map.y_up) return;
    fputs(" transform=\"matrix(1 0 0 -1 0 ", picture->out.file);
    svg_put_length(picture, 2 * y);
    fputs(")\"", picture->out.file);
}

static void put_point(const svg *picture, const char *before, yomp_vec2 point) {
    fputs(before, picture->out.file);
    svg_put_length(picture, point.x);
    fputc(' ', picture->out.file);
    svg_put_length(picture, point.y);
}

static void put_attribute(const svg *picture, const char *name, double length) {
    fprintf(picture->out.file, " %s=\"", name);
    svg_put_length(picture, length);
    fputc('"', picture->out.file);
}

static void put_paint(FILE *file, const char *role, yomp_color color) {
    fprintf(file, " %s=\"#%06lx\"", role, (unsigned long)(color >> 8));
    if ((color & 0xFF) != 0xFF) fprintf(file, " %s-opacity=\"%.2f\"", role, (color & 0xFF) / 255.0);
}

FILE *svg_markup(svg *picture) {
    if (picture->in_strokes) fputs("\"/>\n", picture->out.file);
    picture->in_strokes = false;
    return picture->out.file;
}

/* Lines of one colour share an element, which keeps a field of thousands small. */
static yomp_status draw_line(void *context, const yomp_vec2 *points, uint32_t count,
                             yomp_color color) {
    svg *picture = context;
    if (!picture->in_strokes || picture->stroke_color != color) {
        fputs("<path", svg_markup(picture));
        put_paint(picture->out.file, "stroke", color);
        fputs(" d=\"", picture->out.file);
        picture->in_strokes = true;
        picture->stroke_color = color;
    }
    for (uint32_t i = 0; i < count; i++)
        put_point(picture, i ? " " : "M", points[i]);
    return YOMP_OK;
}

static yomp_status draw_polygon(void *context, const yomp_vec2 *points, uint32_t count,
                                yomp_color color) {
    FILE *file = svg_markup(context);
    fputs("<path", file);
    put_paint(file, "fill", color);
    /* An outline hides the hairline that smoothing leaves between shapes that touch. */
    if ((color & 0xFF) == 0xFF) put_paint(file, "stroke", color);
    for (uint32_t i = 0; i < count; i++)
        put_point(context, i ? " " : " d=\"M", points[i]);
    fputs("z\"/>\n", file);
    return YOMP_OK;
}

static yomp_status draw_circle(void *context, yomp_vec2 center, double radius, yomp_color color) {
    const svg *picture = context;
    FILE *file = svg_markup(context);
    fputs("<circle", file);
    put_attribute(picture, "cx", center.x);
    put_attribute(picture, "cy", center.y);
    put_attribute(picture, "r", fmax(radius, picture->dot)); /* a point must still show */
    put_paint(file, "fill", color);
    fputs("/>\n", file);
    return YOMP_OK;
}

static yomp_status draw_text(void *context, yomp_vec2 center, const char *text, yomp_color color) {
    const svg *picture = context;
    FILE *file = svg_markup(context);
    /* A name near the map's edge moves in, by a guess at its width. */
    double room = picture->map.size.x / 2;
    double half = fmin(4.2 * picture->dot * (double)strlen(text), room);
    double middle = picture->map.origin.x + room;
    fputs("<text class=\"name\"", file);
    put_attribute(picture, "x", fmax(middle - room + half, fmin(center.x, middle + room - half)));
    put_attribute(picture, "y", center.y + 4 * picture->dot);
    svg_put_upright(picture, center.y);
    put_paint(file, "fill", color);
    fputc('>', file);
    put_xml_text(file, text);
    fputs("</text>\n", file);
    return YOMP_OK;
}

static void put_map_rectangle(const svg *picture, const char *rest) {
    fputs("<rect", picture->out.file);
    put_attribute(picture, "x", picture->map.origin.x);
    put_attribute(picture, "y", picture->map.origin.y);
    put_attribute(picture, "width", picture->map.size.x);
    put_attribute(picture, "height", picture->map.size.y);
    fprintf(picture->out.file, "%s/>", rest);
}

static void put_head(const svg *picture) {
    FILE *file = picture->out.file;
    double dot = picture->dot;
    yomp_scene_info map = picture->map;
    double width = ceil(fmax(map.size.x / dot, NARROWEST) + 2 * MARGIN);
    double height = ceil(map.size.y / dot + 2 * MARGIN + CAPTION_HEIGHT + LEGEND_HEIGHT);
    double left = map.origin.x + (map.size.x - width * dot) / 2;
    double top = map.origin.y - MARGIN * dot;
    fprintf(file,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
            "viewBox=\"%.10g %.10g %.10g %.10g\" fill=\"none\" stroke-linejoin=\"round\" "
            "stroke-linecap=\"round\" stroke-width=\"%.3g\">\n",
            width, height, left, top, width * dot, height * dot, dot);
    fprintf(file,
            "<style>text{font:%.4gpx sans-serif;text-anchor:middle}.name{font-weight:bold;"
            "font-size:%.4gpx}.key{font-size:%.4gpx;text-anchor:start;fill:#6b7280}</style>\n",
            13 * dot, 12 * dot, 12 * dot);
    fprintf(file,
            "<rect x=\"%.10g\" y=\"%.10g\" width=\"%.10g\" height=\"%.10g\" rx=\"%.3g\" "
            "fill=\"" PAPER "\"/>\n",
            left, top, width * dot, height * dot, 8 * dot);
    fputs("<clipPath id=\"map\">", file);
    put_map_rectangle(picture, "");
    fputs("</clipPath>\n", file);
    put_map_rectangle(picture, " fill=\"" GROUND "\"");
    fputs("\n<g clip-path=\"url(#map)\"", file);
    svg_put_upright(picture, map.origin.y + map.size.y / 2);
    fputs(">\n", file);
}

bool svg_open(svg *picture, const char *path, const yomp_scene *scene) {
    *picture = (svg){.scene = scene};
    if (!output_open(&picture->out, path)) return false;
    picture->map = level_info(scene);
    picture->dot = fmax(picture->map.size.x / WIDEST, picture->map.size.y / TALLEST);
    picture->fineness = fmax(100, pow(10, ceil(log10(10 / picture->dot))));
    picture->draw = (yomp_draw){.struct_size = sizeof(yomp_draw),
                                .context = picture,
                                .line = draw_line,
                                .polygon = draw_polygon,
                                .circle = draw_circle,
                                .text = draw_text};
    put_head(picture);
    return true;
}

/* A row of swatches and their labels, centred under the map. */
static void put_legend(svg *picture, double baseline) {
    enum { SWATCH = 11, SWATCH_GAP = 5, ENTRY_GAP = 16, LETTER_WIDTH = 7 };
    legend key = make_legend(picture->scene, picture->shows_edges);
    double dot = picture->dot;
    double width = -ENTRY_GAP;
    for (int i = 0; i < key.count; i++)
        width += SWATCH + SWATCH_GAP + LETTER_WIDTH * (double)strlen(key.labels[i]) + ENTRY_GAP;

    /* A long row is made smaller, to fit. */
    double room = fmax(picture->map.size.x / dot, NARROWEST);
    if (width > room) dot *= room / width;
    double x = picture->map.origin.x + (picture->map.size.x - width * dot) / 2;
    for (int i = 0; i < key.count; i++) {
        double right = x + SWATCH * dot;
        double top = baseline + (1 - SWATCH) * dot;
        const yomp_vec2 swatch[4] = {
            {x, top}, {right, top}, {right, baseline + dot}, {x, baseline + dot}};
        draw_polygon(picture, swatch, 4, key.colors[i]);
        x = right + SWATCH_GAP * dot;
        fputs("<text class=\"key\"", picture->out.file);
        put_attribute(picture, "x", x);
        put_attribute(picture, "y", baseline);
        if (width > room) fprintf(picture->out.file, " style=\"font-size:%.4gpx\"", 12 * dot);
        fprintf(picture->out.file, ">%s</text>\n", key.labels[i]);
        x += (LETTER_WIDTH * (double)strlen(key.labels[i]) + ENTRY_GAP) * dot;
    }
}

bool svg_close(svg *picture, const char *caption) {
    FILE *file = svg_markup(picture);
    yomp_scene_info map = picture->map;
    fputs("</g>\n", file);
    put_map_rectangle(picture, " stroke=\"" INK "\"");
    fputs("\n<text fill=\"" INK "\"", file);
    put_attribute(picture, "x", map.origin.x + map.size.x / 2);
    put_attribute(picture, "y", map.origin.y + map.size.y + CAPTION_HEIGHT * picture->dot);
    fputc('>', file);
    put_xml_text(file, caption);
    fputs("</text>\n", file);
    put_legend(picture,
               map.origin.y + map.size.y + (CAPTION_HEIGHT + LEGEND_HEIGHT) * picture->dot);
    fputs("</svg>\n", file);
    return output_finish(&picture->out);
}

bool svg_abandon(svg *picture) {
    output_abandon(&picture->out);
    return false;
}

void svg_begin_group(svg *picture, double line_width) {
    fprintf(svg_markup(picture), "<g stroke-width=\"%.3g\">\n", line_width * picture->dot);
}

void svg_end_group(svg *picture) {
    fputs("</g>\n", svg_markup(picture));
}

/* What shows when the pointer rests on an item. */
static void put_title(FILE *file, const yomp_item_def *item) {
    fputs("<title>", file);
    put_xml_text(file, *item->name ? item->name : yomp_class_name(item->kind));
    if (item->kind == YOMP_CLASS_BREAKABLE) fprintf(file, ": %g hp", item->hp);
    if (item->kind == YOMP_CLASS_TERRAIN) fprintf(file, ": cost %g", item->multiplier);
    fputs("</title>", file);
}

static void draw_class(svg *picture, yomp_class kind, svg_item_hook *hook, void *context) {
    for (uint32_t i = 0; i < picture->map.item_count; i++) {
        yomp_item_def item = level_item(picture->scene, i);
        if (item.kind != kind) continue;
        bool grouped =
            kind != YOMP_CLASS_SOLID && kind != YOMP_CLASS_ONEWAY && kind != YOMP_CLASS_SPAWN;
        if (kind == YOMP_CLASS_MOVER) {
            yomp_vec2 way[2] = {item.center,
                                {item.center.x + item.travel.x, item.center.y + item.travel.y}};
            draw_line(picture, way, 2, 0x14858F60U);
        }
        if (grouped) {
            fputs("<g>", svg_markup(picture));
            put_title(picture->out.file, &item);
            if (hook) hook(picture, i, context);
        }
        yomp_scene_draw_item(picture->scene, i, &picture->draw, NULL);
        if (grouped) svg_end_group(picture);
    }
}

/* Faint lines between tiles give the scale, where they are far enough apart to see. */
static void draw_grid(svg *picture) {
    yomp_scene_info map = picture->map;
    if (map.tile_size < 8 * picture->dot) return;
    yomp_vec2 low = map.origin;
    yomp_vec2 high = {low.x + map.size.x, low.y + map.size.y};
    int count = (int)(fmax(map.size.x, map.size.y) / map.tile_size);
    for (int i = 1; i <= count; i++) {
        double x = low.x + i * map.tile_size;
        double y = low.y + i * map.tile_size;
        const yomp_vec2 lines[2][2] = {{{x, low.y}, {x, high.y}}, {{low.x, y}, {high.x, y}}};
        if (x < high.x) draw_line(picture, lines[0], 2, 0x3B42520DU);
        if (y < high.y) draw_line(picture, lines[1], 2, 0x3B42520DU);
    }
}

void svg_draw_terrain(svg *picture) {
    draw_class(picture, YOMP_CLASS_TERRAIN, NULL, NULL);
    draw_grid(picture);
}

void svg_draw_items(svg *picture, svg_item_hook *hook, void *context) {
    draw_class(picture, YOMP_CLASS_BREAKABLE, hook, context);
    draw_class(picture, YOMP_CLASS_SOLID, NULL, NULL);
    for (yomp_class kind = YOMP_CLASS_ONEWAY; yomp_class_name(kind); kind++)
        draw_class(picture, kind, hook, context);
    draw_class(picture, YOMP_CLASS_SPAWN, NULL, NULL);
    draw_class(picture, YOMP_CLASS_GOAL, hook, context);
}
