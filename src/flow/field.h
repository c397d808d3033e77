/* A field as the world caches it: the chart that answers, and the one being built to replace it. */
#ifndef YM_FIELD_H
#define YM_FIELD_H

#include "flow/integrate.h"

#include <yomp/field.h>

/* Of a build or a search. Each doubles its budget. */
enum { YM_MOST_RESTARTS = 20 };

struct yomp_field {
    ym_cache cache;
    ym_mover mover;
    ym_box goal;
    ym_lattice *lattice; /* held while the field is */

    ym_chart chart, draft;
    ym_integration integration;
    bool is_ready; /* `chart` may be read */
    bool is_building;
    bool hp_dated;      /* the newest pricing, built or not, is off by more than the world allows */
    uint64_t allowance; /* the work granted to the present build */
    uint64_t lattice_version;
    bool was_overtaken; /* before the snapshot that it was restored from */
    uint64_t built_on;  /* the serial of the lattice whose nodes the draft has */
    uint32_t restarts;  /* of the present build; each doubles its budget, so that it does end */
    uint64_t builds;
    uint32_t handles; /* the game's, among its holders */
};

/* Fails with YOMP_ERROR_LIMIT or YOMP_ERROR_MEMORY. */
yomp_status ym_field_hold(yomp_world *world, ym_mover mover, ym_box goal, yomp_field **field,
                          yomp_error *error);
/* The same whatever the limit, for a restore. NULL when memory runs out. */
yomp_field *ym_field_hold_regardless(yomp_world *world, ym_mover mover, ym_box goal);
void ym_field_let_go(yomp_field *field);

bool ym_field_is_current(const yomp_field *field);

/* Whether another field has moved the lattice on under the present build, which must start over. */
bool ym_field_is_overtaken(const yomp_field *field);

/* Does the rest of the present build now. It is still shown only once it has been paid for, so no
 * result changes. False when memory runs out. */
bool ym_field_work_ahead(yomp_field *field);

/* Takes from `budget` what it spends. False when memory runs out. */
bool ym_field_update(yomp_field *field, uint64_t *budget);

#endif
