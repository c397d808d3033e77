#include "world/palette.h"

#include <math.h>

#define ROAD_COLOR 0xE3C98CFFU
#define MUD_COLOR 0x93A877FFU
#define WEAK_COLOR 0xF7CFA4FFU
#define STRONG_COLOR 0x8E2F14FFU

/* A breakable with this many hp is drawn halfway from weak to strong. */
#define MIDDLING_HP 150

static yomp_color mix_colors(yomp_color from, yomp_color to, double share) {
    yomp_color mixed = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        double channel = (from >> shift & 0xFFU) * (1 - share) + (to >> shift & 0xFFU) * share;
        mixed |= (uint32_t)floor(channel + 0.5) << shift;
    }
    return mixed;
}

yomp_color ym_shape_color(yomp_shape_kind kind, double hp, double multiplier) {
    if (kind == YOMP_SHAPE_SOLID) return YM_SOLID_COLOR;
    if (kind == YOMP_SHAPE_BREAKABLE)
        return mix_colors(WEAK_COLOR, STRONG_COLOR, hp / (hp + MIDDLING_HP));
    if (multiplier > 1) return mix_colors(MUD_COLOR, YM_GROUND_COLOR, 1 / multiplier);
    return mix_colors(ROAD_COLOR, YM_GROUND_COLOR, multiplier * multiplier);
}
