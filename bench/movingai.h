/* The Moving AI maps that the grid and mesh races run on. They are read from $YOMP_DATA. */
#ifndef MOVINGAI_H
#define MOVINGAI_H

#include <yomp/movingai.h>

enum { MOVINGAI_MAPS = 5 };

typedef struct movingai {
    const char *name;
    yomp_movingai_map *map;
    const uint8_t *tiles; /* 1 is blocked */
    uint32_t columns, rows;
    yomp_movingai_trip *trips;
    uint32_t trip_count;
} movingai;

/* Without YOMP_DATA, says that the benchmark is skipped and gives false. */
bool movingai_open(movingai *level, int index);
void movingai_close(movingai *level);

#endif
