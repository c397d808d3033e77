/* Crowds and helms in a snapshot. */
#ifndef YM_CROWD_STORED_H
#define YM_CROWD_STORED_H

#include "crowd/crowd.h"
#include "world/stored.h"

/* A crowd's state is a yomp_crowd, of which others may read the ids. */
extern const ym_kept_type ym_kept_crowd, ym_kept_helm;

/* In stored_units.c. A reader reuses the routes of what `units` holds. Indices are not checked. */
void ym_stream_units(ym_stream *stream, ym_unit_list *units, double reach);

#endif
