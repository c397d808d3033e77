/* Reading a text file line by line. */
#ifndef YL_LINES_H
#define YL_LINES_H

#include "reader.h"

typedef struct yl_lines {
    yl_bytes bytes;
    size_t next;    /* where the next line starts */
    yl_place place; /* of the line last given */
    bool unended;   /* that line is the file's last, and has no line break */
} yl_lines;

/* Refuses a file that is not text. A byte order mark is skipped. */
bool yl_lines_open(yl_reader *reader, const char *path, yl_lines *lines);
void yl_lines_close(yl_reader *reader, yl_lines *lines);

/* The next line that is not blank, without the spaces at its end. NULL when there is none. */
char *yl_next_line(yl_lines *lines);

#endif
