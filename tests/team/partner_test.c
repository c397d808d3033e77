/* A person as partner, played by scripts. */
#include "puzzle.h"

typedef enum manner { HELPFUL, IDLE, WANDERING, CONTRARY, FICKLE } manner;

enum { WHIMS = 20 * 60 }; /* frames after which every partner does its share */

typedef struct partner {
    manner manner;
    uint32_t held, until; /* frames on a plate, and the frame at which a whim ends */
} partner;

/* It makes for the first plate that the team means another to hold. */
static bool take_other_role(house *h, const situation *now) {
    for (uint32_t i = 0; i < h->count; i++) {
        yomp_member_info other = member_of(h, i);
        if (i == h->person || other.role != YOMP_ROLE_HOLD ||
            now->rooms[i] != now->rooms[h->person])
            continue;
        walk_person_to(h, other.place);
        return true;
    }
    return false;
}

static void behave(house *h, partner *self, const situation *now) {
    if (h->frame < self->until || (self->manner == IDLE && h->frame < WHIMS)) return;
    if (h->frame >= WHIMS || self->manner == HELPFUL) {
        follow_advice(h);
    } else if (self->manner == WANDERING) {
        uint32_t room = random_below(3) ? now->rooms[h->person] : random_below(ROOMS);
        walk_person_to(h, place_in(room, random_below(SLOTS + 2)));
        self->until = h->frame + 20 + random_below(120);
    } else if (self->manner == CONTRARY && take_other_role(h, now)) {
        self->until = h->frame + 240;
    } else {
        follow_advice(h);
        yomp_member_info advice = member_of(h, h->person);
        bool holds = advice.role == YOMP_ROLE_HOLD && progress_of(h, advice.piece) == 1;
        self->held = holds ? self->held + 1 : 0;
        if (self->manner != FICKLE || self->held <= random_below(200)) return;
        walk_person_to(h, place_in(now->rooms[h->person], SLOTS));
        self->until = h->frame + 90;
    }
}

/* Gives whether it was won. If not, the person had made that impossible by a step of their own. */
static bool play_with(puzzle *p, manner how) {
    house *h = build_puzzle(p);
    make_person(h, random_below(p->count));
    partner self = {how, 0, 0};
    situation last = start_of(p);
    bool is_lost = false;
    while (!is_won(h) && !is_lost) {
        REQUIRE(h->frame < 240 * 60, "never won");
        behave(h, &self, &last);
        play_frame(h);
        situation now;
        if (!read_situation(p, h, &now) || memcmp(&now, &last, sizeof now) == 0) continue;
        is_lost = fewest_hand_overs(p, now) < 0;
        REQUIRE(!is_lost || now.rooms[h->person] != last.rooms[h->person],
                "the team shut the person out in frame %u", h->frame);
        last = now;
    }
    free_house(h);
    return !is_lost;
}

static void try_partner(manner how) {
    FOR_EACH_SEED(seed, 1) {
        puzzle p;
        for (uint32_t i = 0; i <= how; i++) {
            do {
                p = make_puzzle();
            } while (fewest_hand_overs(&p, start_of(&p)) < 1);
        }
        bool won = play_with(&p, how);
        CHECK(won || how == WANDERING);
    }
}

TEST(a_helpful_partner_wins) {
    try_partner(HELPFUL);
}

TEST(an_idle_partner_is_waited_for) {
    try_partner(IDLE);
}

TEST(a_wandering_partner_is_never_shut_out) {
    try_partner(WANDERING);
}

TEST(a_partner_may_take_the_other_role) {
    try_partner(CONTRARY);
}

TEST(a_partner_may_leave_a_plate_early) {
    try_partner(FICKLE);
}

enum { FLOOR = 288 };

/* A gate with a plate on each side. Fern is a person. */
static house *open_gatehouse(bool leaves_play) {
    house *h = new_house(1024, FLOOR + TILE, false);
    yomp_id gate = put(h, door_in_wall(h, "gate", 480, 0, FLOOR));
    wire(h, put(h, plate_at(h, "near", 256, FLOOR)), gate);
    wire(h, put(h, plate_at(h, "far", 640, FLOOR)), gate);
    yomp_piece_def goal = goal_at(h, 900, FLOOR);
    goal.touch = leaves_play;
    put(h, goal);
    add_character(h, 48, FLOOR);
    add_character(h, 112, FLOOR);
    open_house(h);
    make_person(h, 1);
    return h;
}

TEST(it_holds_the_door_for_one_who_does_nothing_and_says_so) {
    house *h = open_gatehouse(false);
    play_for(h, 30);
    yomp_member_info ash = member_of(h, 0);
    REQUIRE(strcmp(ash.words, "ash holds plate near and waits for fern to pass gate") == 0, "%s",
            ash.words);
    CHECK_EQUAL(ash.waits_for, 1);
    CHECK_EQUAL(member_of(h, 1).role, YOMP_ROLE_PASS);
    check_wins(h, 10);
    free_house(h);
}

TEST(it_goes_through_when_the_person_holds_and_then_holds_for_them) {
    house *h = open_gatehouse(false);
    walk_person_to(h, V(272, FLOOR));
    play_for(h, 6);
    CHECK_NEAR(feet_of(h, 0).x, 656, 28);
    walk_person_to(h, V(916, FLOOR));
    play_for(h, 6);
    CHECK(is_won(h));
    free_house(h);
}

TEST(it_goes_back_for_one_who_turns_round) {
    house *h = open_gatehouse(false);
    walk_person_to(h, V(272, FLOOR));
    play_for(h, 6);
    walk_person_to(h, V(540, FLOOR));
    while (feet_of(h, 1).x < 526)
        play_frame(h);
    OK(yomp_stage_teleport(h->stage, 1, V(400, FLOOR), &error));
    walk_person_to(h, V(400, FLOOR));
    play_for(h, 6);
    CHECK_NEAR(feet_of(h, 0).x, 656, 28);
    check_wins(h, 10);
    free_house(h);
}

TEST(it_leaves_play_only_after_the_person) {
    house *h = open_gatehouse(true);
    walk_person_to(h, V(272, FLOOR));
    play_for(h, 6);
    walk_person_to(h, V(760, FLOOR));
    play_for(h, 15);
    CHECK_EQUAL(observe(h).characters[0].presence, YOMP_CHARACTER_PRESENT);
    CHECK(strstr(member_of(h, 0).words, "waits for fern to enter exit"));
    check_wins(h, 10);
    free_house(h);
}

TEST(the_team_takes_over_from_a_person_who_leaves) {
    house *h = open_gatehouse(false);
    play_for(h, 3);
    yomp_crew_destroy(h->hand);
    h->hand = NULL;
    OK(yomp_team_set_person(h->team, 1, false, &error));
    check_wins(h, 10);
    free_house(h);
}
