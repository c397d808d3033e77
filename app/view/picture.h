/* What was drawn through a yomp_draw, kept so that it can be painted again from any view. */
#ifndef VIEW_PICTURE_H
#define VIEW_PICTURE_H

#include "common.h"

struct Picture {
    enum Kind { LINE, CONVEX, DISC, TEXT };

    struct Mark {
        Kind kind;
        yomp_color color;
        yomp_bounds bounds;
        uint32_t first, count; /* of `points`; for a text, `first` is of `texts` */
    };

    std::vector<Mark> marks;
    std::vector<yomp_vec2> points;
    std::vector<std::string> texts;

    void clear();
    void line(const yomp_vec2 *through, uint32_t count, yomp_color color);
    void polygon(const yomp_vec2 *corners, uint32_t count, yomp_color color);
    void disc(yomp_vec2 center, double radius, yomp_color color);
    void text(yomp_vec2 center, const char *words, yomp_color color);
    void rectangle(yomp_bounds bounds, yomp_color color);

    /* Adds to this picture, for as long as that stays where it is. */
    yomp_draw pen();

  private:
    void add(Kind kind, const yomp_vec2 *through, uint32_t count, yomp_color color);
    void add_slabs(const yomp_vec2 *corners, uint32_t count, yomp_color color);
};

#endif
