/* All of Yomp's core. Read base.h first: it states the conventions. */
#ifndef YOMP_H
#define YOMP_H

#include "base.h"
#include "crowd.h"
#include "draw.h"
#include "field.h"
#include "path.h"
#include "query.h"
#include "scene.h"
#include "world.h"

#endif
