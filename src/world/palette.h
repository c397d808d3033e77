/* The colours of shapes, wherever they are drawn. */
#ifndef YM_PALETTE_H
#define YM_PALETTE_H

#include <yomp/world.h>

#define YM_GROUND_COLOR 0xF4F1EAFFU
#define YM_SOLID_COLOR 0x3B4252FFU
#define YM_MORTAR_COLOR 0x5A2A1866U

yomp_color ym_shape_color(yomp_shape_kind kind, double hp, double multiplier);

#endif
