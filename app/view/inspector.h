/* The part of the panel that tells what the selected character thinks. */
#ifndef VIEW_INSPECTOR_H
#define VIEW_INSPECTOR_H

#include "prices.h"

/* One row of it. Rows are data, so that --json can print what the window shows. */
struct Fact {
    std::string label, text;
    yomp_color color = 0; /* 0 for plain text */
};

struct Section {
    std::string title;
    std::vector<Fact> facts;
};

std::vector<Section> inspect_selected(const Game &game, const Prices &prices);

/* In inspector_pilot.cpp. */
void inspect_pilot(const Game &game, uint32_t unit, std::vector<Section> &sections);

#endif
