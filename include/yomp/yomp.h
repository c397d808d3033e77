/* All of Yomp's core. Read base.h first: it states the conventions. */
#ifndef YOMP_H
#define YOMP_H

#include "arena.h"
#include "atlas.h"
#include "baked.h"
#include "base.h"
#include "body.h"
#include "brain.h"
#include "course.h"
#include "crowd.h"
#include "draw.h"
#include "field.h"
#include "graph.h"
#include "grid.h"
#include "harness.h"
#include "helm.h"
#include "mesh.h"
#include "pack.h"
#include "path.h"
#include "pilot.h"
#include "query.h"
#include "run.h"
#include "scene.h"
#include "snapshot.h"
#include "stage.h"
#include "team.h"
#include "world.h"

#endif
