/* The yomp command. It uses only the public headers, as a game would. */
#include "command.h"
#include "level.h"
#include "mesh_level.h"
#include "message.h"
#include "output.h"
#include "pool.h"

static exit_status command_view(const options *given) {
#ifdef YOMP_HAS_WINDOW
    return show_window(given);
#else
    complain("this yomp was built without SDL2, so it has no window; yomp run %s --svg FILE draws "
             "an animation instead",
             given->level);
    return EXIT_FAULT;
#endif
}

static exit_status run_on_threads(options given, yomp_scene *scene) {
    pool *workers = pool_open((uint32_t)given_or(given.threads, 1));
    if (!workers) {
        complain("cannot start the threads");
        return EXIT_FAULT;
    }
    given.parallel_for = pool_parallel_for(workers);
    exit_status status = given.command == VIEW ? command_view(&given) : command_run(&given, scene);
    pool_close(workers);
    return status;
}

static exit_status obey_on_level(const options *given, yomp_scene *scene) {
    switch (given->command) {
    case PATH:
        return command_path(given, scene);
    case RUN:
        return run_on_threads(*given, scene);
    case CHECK:
        return command_check(given, scene);
    case BAKE:
        return command_bake(given, scene);
    default:
        return command_info(given, scene);
    }
}

static exit_status obey(const options *given) {
    if (given->version) {
        printf("yomp %s\n", yomp_version());
        return EXIT_YES;
    }
    if (given->help) {
        print_help(given->command);
        return EXIT_YES;
    }
    if (given->command == BATCH) return command_batch(given);
    if (given->command == VIEW) return run_on_threads(*given, NULL);
    if (asks_about_mesh(given)) return command_on_mesh(given);
    yomp_scene *scene = load_level(given);
    if (!scene) return EXIT_FAULT;
    exit_status status = obey_on_level(given, scene);
    yomp_scene_destroy(scene);
    return status;
}

int main(int count, char **words) {
    guard_outputs();
    options given;
    exit_status status = parse_options(count, words, &given) ? obey(&given) : EXIT_FAULT;
    release_options(&given);
    if (status != EXIT_FAULT && !finish_standard_output()) status = EXIT_FAULT;
    return (int)status;
}
