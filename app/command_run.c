/* yomp run: plays a level to its end. */
#include "command.h"

#include "film.h"
#include "level.h"
#include "message.h"
#include "plan.h"
#include "text.h"
#include "trace.h"

#include <stdlib.h>

enum { MOST_LOSSES_LISTED = 10 };

typedef struct playthrough {
    const options *given;
    const yomp_scene *scene;
    yomp_run *run;
    yomp_run_info info;
    yomp_run_unit *units;
    yomp_run_loss *losses;
    trace rows; /* with no file if none was asked for */
    film *reel;
    plan moves; /* as the team first had it */
} playthrough;

static bool open_recordings(playthrough *play) {
    const options *given = play->given;
    play->units = calloc((size_t)play->info.unit_count + 1, sizeof *play->units);
    if (!play->units) return complain("out of memory");
    uint32_t every = (uint32_t)given_or(given->trace_every, 1);
    if (given->trace && !trace_open(&play->rows, given->trace, play->scene, every)) return false;
    if (given->svg) play->reel = film_open(given->svg, play->scene, play->info.unit_count);
    return !given->svg || play->reel;
}

static bool record_frame(playthrough *play) {
    if (!play->rows.out.file && !play->reel) return true;
    yomp_run_units(play->run, play->units, play->info.unit_count, sizeof *play->units);
    if (play->rows.out.file) {
        trace_frame(&play->rows, &play->info, play->units);
        if (ferror(play->rows.out.file)) return output_finish(&play->rows.out); /* which fails */
    }
    return !play->reel || film_record(play->reel, play->run, play->info.frame, play->units);
}

static bool play_to_the_end(playthrough *play) {
    yomp_error error = YOMP_INIT(yomp_error);
    const yomp_run_info *info = &play->info;
    yomp_run_get_info(play->run, &play->info, NULL);
    if (!plan_copy(&play->moves, play->run) || !open_recordings(play) || !record_frame(play))
        return false;
    while (info->state == YOMP_RUN_PLAYING) {
        if (!succeeded(yomp_run_step(play->run, &error), &error, play->given->level)) return false;
        yomp_run_get_info(play->run, &play->info, NULL);
        if (!record_frame(play)) return false;
        show_progress("%.1f s: %lu of %lu arrived, %lu destroyed", info->seconds,
                      (unsigned long)info->arrived_count, (unsigned long)info->unit_count,
                      (unsigned long)info->destroyed_count);
    }
    clear_progress();
    play->losses = calloc((size_t)info->destroyed_count + 1, sizeof *play->losses);
    if (!play->losses) return complain("out of memory");
    yomp_run_losses(play->run, play->losses, info->destroyed_count, sizeof *play->losses);
    return true;
}

static void print_json(const playthrough *play) {
    const yomp_run_info *info = &play->info;
    printf("{\"status\": \"%s\", \"reason\": ", yomp_run_state_name(info->state));
    put_json_string(stdout, info->reason);
    printf(", \"frames\": %lu, \"units\": %lu, \"agents\": %lu, \"arrived\": %lu, \"destroyed\": [",
           (unsigned long)info->frame, (unsigned long)info->unit_count,
           (unsigned long)info->agent_count, (unsigned long)info->arrived_count);
    for (uint32_t i = 0; i < info->destroyed_count; i++) {
        printf("%s{\"name\": ", i ? ", " : "");
        put_json_string(stdout, level_item(play->scene, play->losses[i].item).name);
        printf(", \"frame\": %lu}", (unsigned long)play->losses[i].frame);
    }
    printf("], \"plan\": ");
    plan_print_json(&play->moves);
    printf(", \"deaths\": %lu, \"returns\": %lu, \"hash\": \"%016llx\"}\n",
           (unsigned long)info->deaths, (unsigned long)info->returns,
           (unsigned long long)info->hash);
}

static void print_summary(const playthrough *play) {
    const yomp_run_info *info = &play->info;
    printf("%s: ", yomp_run_state_name(info->state));
    put_plain(stdout, info->reason);
    if (info->agent_count > 0 && info->agent_count == info->unit_count) {
        printf("%lu agent%s played for %.1f s (%lu frames)", (unsigned long)info->agent_count,
               plural(info->agent_count), info->seconds, (unsigned long)info->frame);
    } else if (info->state == YOMP_RUN_DONE) {
        printf("%lu unit%s arrived in %.1f s (%lu frames)", (unsigned long)info->arrived_count,
               plural(info->arrived_count), info->seconds, (unsigned long)info->frame);
    }
    printf("\n");
    plan_print(&play->moves);
    yomp_team_info team = YOMP_INIT(yomp_team_info);
    if (yomp_team_get_info(yomp_run_team(play->run), &team, NULL) == YOMP_OK && team.searches > 1) {
        printf("  planned again %lu time%s on the way\n", (unsigned long)team.searches - 1,
               plural(team.searches - 1));
    }
    for (uint32_t i = 0; i < info->destroyed_count && i < MOST_LOSSES_LISTED; i++) {
        printf("  %5.1f s  destroyed ", (double)play->losses[i].frame / YOMP_RUN_HZ);
        put_plain(stdout, level_item(play->scene, play->losses[i].item).name);
        printf("\n");
    }
    if (info->destroyed_count > MOST_LOSSES_LISTED)
        printf("           and %lu more\n",
               (unsigned long)info->destroyed_count - MOST_LOSSES_LISTED);
    if (info->deaths > 0 || info->returns > 0) {
        printf("  %lu death%s, %lu return%s to a checkpoint on request\n",
               (unsigned long)info->deaths, plural(info->deaths), (unsigned long)info->returns,
               plural(info->returns));
    }
    printf("hash %016llx\n", (unsigned long long)info->hash);
}

exit_status command_run(const options *given, yomp_scene *scene) {
    playthrough play = {.given = given,
                        .scene = scene,
                        .run = start_run(given, scene),
                        .info = YOMP_INIT(yomp_run_info)};
    bool played = play.run && play_to_the_end(&play);
    played = played && (!given->trace || output_finish(&play.rows.out));
    output_abandon(&play.rows.out);
    if (!played) {
        film_abandon(play.reel);
    } else if (play.reel) {
        played = film_finish(play.reel, &play.info, play.losses);
    }
    if (played) (given->json ? print_json : print_summary)(&play);
    plan_free(&play.moves);
    free(play.units);
    free(play.losses);
    yomp_run_destroy(play.run);
    return !played ? EXIT_FAULT : play.info.state == YOMP_RUN_DONE ? EXIT_YES : EXIT_NO;
}
