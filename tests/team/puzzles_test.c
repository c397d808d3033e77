/* Random puzzles against an exhaustive search. YOMP_SEEDS=1-200 plays the whole set. */
#include "puzzle.h"

#include <stdio.h>

TEST(the_set_is_neither_easy_nor_hopeless) {
    uint32_t count = 0;
    uint32_t winnable = 0;
    uint32_t hard = 0;
    FOR_EACH_SEED(seed, 200) {
        puzzle p = make_puzzle();
        int hand_overs = fewest_hand_overs(&p, start_of(&p));
        count++;
        winnable += hand_overs >= 0;
        hard += hand_overs >= 2;
    }
    printf("%u puzzles, %u winnable, %u of those with two hand-overs or more\n", count, winnable,
           hard);
    if (count < 200) return;
    CHECK_BETWEEN(winnable, 0.2 * count, 0.8 * count);
    CHECK_AT_LEAST(hard, winnable / 2.0);
}

TEST(the_verdict_is_that_of_an_exhaustive_search_and_play_bears_it_out) {
    FOR_EACH_SEED(seed, 8) {
        puzzle p = make_puzzle();
        bool winnable = fewest_hand_overs(&p, start_of(&p)) >= 0;
        house *h = build_puzzle(&p);
        yomp_team_info info = plan(h);
        REQUIRE(info.state == (winnable ? YOMP_TEAM_PLAYING : YOMP_TEAM_UNWINNABLE), "%s: %s",
                yomp_team_state_name(info.state), info.reason);
        if (winnable) check_wins(h, 180);
        CHECK(winnable || strstr(info.reason, "baked graph"));
        free_house(h);
    }
}
