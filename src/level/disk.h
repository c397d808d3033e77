/* What replacing a file asks of the operating system. False or NULL leaves the cause in errno. */
#ifndef YL_DISK_H
#define YL_DISK_H

#include <stdbool.h>

/* The path, from malloc(), of the file that writing to `path` would change or make. */
char *yl_find_target(const char *path, bool *is_replaceable);

/* Makes an empty file with the permissions of `target`. Fails with EEXIST if there is one. */
bool yl_make_draft(const char *draft, const char *target);

/* Flushes the draft to the disk, and renames it. */
bool yl_replace_with_draft(const char *target, const char *draft);

unsigned long yl_process_number(void);

#endif
