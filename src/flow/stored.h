/* Fields in a snapshot. */
#ifndef YM_FLOW_STORED_H
#define YM_FLOW_STORED_H

#include "flow/field.h"
#include "world/stored.h"

/* Walks a field that a crowd holds, unless that has been done. True if it is ready. */
bool ym_stream_field(ym_stream *stream, yomp_field *field);

/* In stored_chart.c. A finished chart has the same bytes whatever numbers its nodes had. */
void ym_write_chart(ym_stream *stream, ym_chart *chart, const yomp_world *world,
                    ym_indices *scratch);
void ym_read_chart(ym_stream *stream, ym_chart *chart, const yomp_world *world);

#endif
