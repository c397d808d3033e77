/* Trigonometry by arithmetic alone, as libm's differs in its last bits between platforms. */
#ifndef YM_TRIG_H
#define YM_TRIG_H

#include <math.h>
#include <yomp/base.h>

/* The cosine and sine of an angle in whole turns, from x towards y. They are within 1e-15, and
 * exact at quarter turns. */
static inline yomp_vec2 ym_cos_sin(double turns) {
    double quarters = 4 * (turns - floor(turns));
    int quarter = (int)(quarters + 0.5);
    double x = (quarters - quarter) * 1.5707963267948966;

    /* Taylor's series, from the smallest term. */
    double cosine = 1;
    double sine = 1;
    for (int n = 16; n > 0; n -= 2) {
        cosine = 1 - cosine * x * x / (n * (n - 1));
        sine = 1 - sine * x * x / (n * (n + 1));
    }
    sine *= x;

    yomp_vec2 by_quarter[] = {{cosine, sine}, {-sine, cosine}, {-cosine, -sine}, {sine, -cosine}};
    return by_quarter[quarter % 4];
}

/* Turns a vector by an angle, given as its cosine and sine. */
static inline yomp_vec2 ym_turn_by(yomp_vec2 v, yomp_vec2 angle) {
    yomp_vec2 turned = {v.x * angle.x - v.y * angle.y, v.x * angle.y + v.y * angle.x};
    return turned;
}

#endif
