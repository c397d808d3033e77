/* Why a path falls short, or a unit is stuck. Snapshots store these numbers, so add at the end. */
#ifndef YM_REASONS_H
#define YM_REASONS_H

#include "base/stream.h"

typedef enum ym_reason {
    YM_NO_REASON,
    YM_FITS_NOWHERE,
    YM_SEALED_SO_ATTACKS,
    YM_SEALED_SO_PARTIAL,
    YM_SEALED_FROM_MOVED_START,
    YM_SEALED_WITH_NOTHING_TO_BREAK,
    YM_SEALED_BY_SOLIDS,
    YM_SEALED_WITH_NO_DPS,
    YM_STUCK_AMONG_UNITS,
    YM_STUCK_ALONE,
    YM_FITS_NOWHERE_ON_GRID,
    YM_SEALED_BY_CELLS,
    YM_FITS_NOWHERE_ON_MESH,
    YM_GOAL_ON_ISLAND,
    YM_WAY_HAS_NO_WIDTH,
    YM_ISLAND_SO_PARTIAL,
    YM_REASON_COUNT
} ym_reason;

const char *ym_reason_text(ym_reason reason);

/* Walks one of those texts. */
void ym_stream_reason(ym_stream *stream, const char **text);

#endif
