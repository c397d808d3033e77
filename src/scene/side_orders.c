/* Who goes where in a side-view run: each character makes for its own goal. */
#include "scene/side_run.h"

#include "base/error.h"
#include "body/course.h"

#include <stdio.h>

static const yomp_piece_def *goal_of_player(const ym_side_run *side, const ym_player *player) {
    return &side->course->pieces.items[ym_ids_find(&side->course->ids, player->goal)].def;
}

yomp_status ym_side_run_direct(const ym_player *player, yomp_error *error) {
    bool goes = player->goal && !player->obstacle[0] && !player->is_person;
    yomp_errand errand = yomp_default_errand(goes ? YOMP_ERRAND_PIECE : YOMP_ERRAND_WAIT);
    errand.piece = goes ? player->goal : 0;
    return yomp_crew_send(player->crew, player->pilot, &errand, error);
}

yomp_status ym_side_run_brief(yomp_run *run, yomp_error *error) {
    const ym_side_run *side = run->side;
    const ym_player *stranded = NULL;
    bool one_wins = false;
    for (uint32_t i = 0; i < side->players.count; i++) {
        const ym_player *player = &side->players.items[i];
        if (!player->goal) continue;
        if (player->obstacle[0]) {
            if (!stranded) stranded = player;
            continue;
        }
        one_wins = one_wins || goal_of_player(side, player)->wins_alone;
        YM_TRY(ym_side_run_direct(player, error));
    }
    if (!stranded || one_wins) return YOMP_OK;
    run->state = YOMP_RUN_UNWINNABLE;
    (void)snprintf(run->reason, sizeof run->reason,
                   "the baked graph has no route for \"%.60s\" to goal \"%.60s\": %s",
                   stranded->name, goal_of_player(side, stranded)->name, stranded->obstacle);
    return YOMP_OK;
}
