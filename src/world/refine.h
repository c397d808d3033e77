/* Makes a legal line cheaper, and keeps it legal. Planners cross priced borders only at a few
 * seeded points; this slides each crossing to where it belongs. */
#ifndef YM_REFINE_H
#define YM_REFINE_H

#include "world/cost.h"

typedef struct ym_bend {
    yomp_vec2 at;
    yomp_vec2 slide; /* along the border that it is on, or 0, 0 */
    ym_leg leg;      /* the one that ends here */
    double cost;     /* of that leg */
} ym_bend;

typedef struct ym_refiner {
    const yomp_world *world;
    ym_tracer *tracer;
    ym_mover mover;
    YM_ARRAY(ym_bend) bends, trial;
    uint32_t shallow;  /* stretches of the line that are */
    double reluctance; /* added for each breakable listed */
    uint64_t work;
} ym_refiner;

void ym_refiner_release(ym_refiner *refiner);

/* What a line costs, with the reluctance to brush more, which this sets for it. */
double ym_weigh_line(ym_refiner *refiner, ym_mover mover, const ym_points *line);

/* Sets the leg and the cost of a bend reached from `from`. */
void ym_price_bend(ym_refiner *refiner, yomp_vec2 from, ym_bend *bend);

/* Whether a priced bend's leg keeps off walls and seams. */
bool ym_bend_is_clear(const ym_refiner *refiner, yomp_vec2 from, const ym_bend *bend);

/* Drops every bend that line of sight can skip at no more cost. */
void ym_straighten(ym_refiner *refiner, ym_mover mover, ym_points *line);

/* Straightens, and slides the bends. The ends stay. */
void ym_refine(ym_refiner *refiner, ym_mover mover, ym_points *line);

/* Drops bends that do not bend, without looking at the world. */
void ym_drop_straight_bends(const yomp_world *world, ym_points *line);

#endif
