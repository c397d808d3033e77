/* The commands, and how they end. */
#ifndef COMMAND_H
#define COMMAND_H

#include "options.h"

typedef enum exit_status {
    EXIT_YES = 0,
    EXIT_NO = 1,   /* no full path, or not won */
    EXIT_FAULT = 2 /* bad usage or input, or output that could not be written */
} exit_status;

exit_status command_path(const options *given, yomp_scene *scene);
exit_status command_run(const options *given, yomp_scene *scene);
exit_status command_check(const options *given, yomp_scene *scene);
exit_status command_info(const options *given, yomp_scene *scene);
exit_status command_bake(const options *given, yomp_scene *scene);
exit_status command_batch(const options *given);

/* In view/, if the command is built with a window. It loads the level itself, and again. */
exit_status show_window(const options *given);

#endif
