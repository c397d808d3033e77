/* The files that the command writes. Each is replaced whole, or left as it was. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include <stdio.h>
#include <yomp/output.h>

typedef struct output {
    FILE *file; /* NULL unless it is open */
    const char *path;
    yomp_output *draft;
} output;

/* These two complain of a failure. Finishing reports any write that failed on the way. */
bool output_open(output *out, const char *path);
bool output_finish(output *out);

/* Does nothing unless it is open. */
void output_abandon(output *out);

/* Makes an interrupt delete the open drafts, and a limit on file size a plain error. */
void guard_outputs(void);

bool finish_standard_output(void);

#endif
