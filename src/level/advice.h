/* Warnings for a map that seems to need other rules than it was given. */
#ifndef YL_ADVICE_H
#define YL_ADVICE_H

#include "piece.h"

/* Warns of each rule that matched nothing, and if nothing is solid, of what there is to pick. */
bool yl_advise(const yl_rules *rules, const yl_pieces *pieces);

#endif
