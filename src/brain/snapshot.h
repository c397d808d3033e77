/* Brains and arenas in snapshots, for those that own some. An arena comes after its brains. */
#ifndef YM_BRAIN_SNAPSHOT_H
#define YM_BRAIN_SNAPSHOT_H

#include "history/member.h"

extern const ym_kept_type ym_kept_brain, ym_kept_arena;

#endif
