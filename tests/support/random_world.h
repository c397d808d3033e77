/* Small worlds drawn from the current seed. */
#ifndef RANDOM_WORLD_H
#define RANDOM_WORLD_H

#include "sandbox.h"

/* What a world is made of. Combine them with |. */
enum {
    WITH_ROCKS = 1,   /* tilted and concave solids, which may overlap */
    WITH_TILES = 2,   /* solids on whole numbers, which share sides and corners */
    WITH_CRATES = 4,  /* lone breakables of any size */
    WITH_BRICKS = 8,  /* walls of breakables that share sides */
    WITH_GROUND = 16, /* mud and roads, which may overlap */
    WITH_EVERYTHING = 31
};

/* It also draws the body's radius, which may be 0. */
sandbox *random_world(unsigned contents, yomp_pricing pricing);

/* Takes the contents and the pricing from `seed`, so that a run of seeds has all kinds. */
sandbox *varied_world(uint32_t seed);

piece random_piece(const sandbox *s, unsigned contents);

/* Adds, changes, damages or removes a shape. */
void random_edit(sandbox *s, unsigned contents);

/* A point where the body fits with a little to spare. */
yomp_vec2 random_free_point(const sandbox *s);

#endif
