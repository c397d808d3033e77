/* Lets snapshots share something large that seldom changes, and a restore skip it. */
#ifndef YM_STAMP_H
#define YM_STAMP_H

#include <stdint.h>

/* The digest of a thing's stored bytes, as of one revision. Zeroed, it vouches for nothing, so an
 * owner that counts no revisions zeroes it at each change. It is never itself stored. */
typedef struct ym_stamp {
    uint64_t revision, digest;
} ym_stamp;

#endif
