/* Finding the places of a course for one body, by geometry alone. */
#ifndef YM_SURVEY_H
#define YM_SURVEY_H

#include "pilot/land.h"
#include "pilot/lens.h"

/* Fills and indexes an empty land. Each place is as yet a floor and a runway of its own. */
void ym_survey(ym_lens *lens, const ym_traits *traits, uint32_t immunities, ym_land *land);

static inline ym_box ym_body_at(const ym_traits *traits, yomp_vec2 feet) {
    ym_box box = {{feet.x - 0.5 * traits->width, feet.y - traits->height},
                  {feet.x + 0.5 * traits->width, feet.y}};
    return box;
}

/* Whether the body fits there, clear of solids. */
bool ym_has_room(ym_lens *lens, const ym_traits *traits, yomp_vec2 feet);

#endif
