/* A profile: what one game means by its maps, as JSON. */
#ifndef YL_PROFILE_H
#define YL_PROFILE_H

#include "rules.h"

/* Zeroed, it is no profile. */
typedef struct yl_profile {
    YL_LIST(yl_element) sections; /* the whole game's, then those that fit this level */
    double scale;
    int64_t headroom; /* map pixels of sky above the map */
    bool undetected;
} yl_profile;

/* Reads the def's profile, if it has one, and gives the map the properties that it sets. */
bool yl_open_profile(yl_reader *reader, yl_map *map, yl_profile *profile);

/* Adds its rules, and adds the things that it places to the map. */
bool yl_apply_profile(const yl_profile *profile, yl_rules *rules, yl_map *map);

bool yl_read_profile_body(yl_reader *reader, const yl_profile *profile, yomp_body_def *body);

#endif
