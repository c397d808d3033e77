/* Moves that take and restore snapshots. */
#ifndef ROLLBACK_H
#define ROLLBACK_H

#include "tape.h"

/* `name_objects` adds to the history the objects that there are at the time. */
void open_history(void (*name_objects)(yomp_history *history));
void close_history(void);

void take_snapshot(void);

/* It must bring back the snapshot's hash, or fail and leave the hash as it was. */
void restore_snapshot(void);

/* Makes a move, goes back, and makes it again, which must lead to the same hash. */
void roll_back(move *make_move);

/* The hash of the history's objects as they are now. */
uint64_t hash_state(yomp_history *history);

#endif
