/* What breaking through would cost the selected unit, beside what going round would. */
#ifndef VIEW_PRICES_H
#define VIEW_PRICES_H

#include "game.h"
#include "picture.h"

constexpr yomp_color BREACH_COLOR = 0xE5484DFF;
constexpr yomp_color DETOUR_COLOR = 0x2DA44EFF;

struct Prices {
    bool are_known = false;
    std::optional<double> breach, detour; /* nothing where there is no such way */
    uint32_t walls = 0;                   /* that the breach breaks */
    Picture lines;

    /* Works them out from where the unit is, when the selection, its target or a wall changes. */
    void follow(const Game &game);

  private:
    uint64_t choices_seen = 0;
};

#endif
