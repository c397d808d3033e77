/* A run, recorded frame by frame and written as an animated SVG. */
#ifndef FILM_H
#define FILM_H

#include "svg.h"

#include <yomp/run.h>

typedef struct film film;

/* Those that give NULL or false have complained. */
film *film_open(const char *path, const yomp_scene *scene, uint32_t unit_count);
bool film_record(film *reel, const yomp_run *run, uint32_t frame, const yomp_run_unit *units);

/* Both free the film. One writes it first. */
bool film_finish(film *reel, const yomp_run_info *info, const yomp_run_loss *losses);
void film_abandon(film *reel);

#endif
