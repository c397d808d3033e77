/* A frame of a side_game, and all that can be seen of it. Calls may fail, as an act may not fit the
 * moment. What they return counts towards the hash. */
#include "side_game.h"

#include "base/hash.h"
#include "base/random.h"

enum { MOST_LISTED = 256, MOST_CHARACTERS = 8 };

static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, size - at < 8 ? size - at : 8);
        hash = ym_hash_word(hash, word);
    }
    return hash;
}

static size_t listed(uint32_t count) {
    return count < MOST_LISTED ? count : MOST_LISTED;
}

static uint64_t hash_pilot(uint64_t hash, yomp_crew *crew, yomp_id pilot) {
    yomp_pilot_info info = YOMP_INIT(yomp_pilot_info);
    yomp_intent intent = YOMP_INIT(yomp_intent);
    yomp_crew_info whole = YOMP_INIT(yomp_crew_info);
    uint32_t edges[MOST_LISTED];
    yomp_crew_event events[MOST_LISTED];
    if (yomp_crew_get_pilot(crew, pilot, &info, NULL) != YOMP_OK) return hash;
    hash = ym_hash_word(hash, (uint64_t)yomp_crew_get_intent(crew, pilot, &intent, NULL));
    OK(yomp_crew_get_info(crew, &whole, &error));
    hash = hash_bytes(hash_bytes(ym_hash_word(hash, whole.work), &info, sizeof info), &intent,
                      sizeof intent);
    uint32_t count = yomp_crew_route(crew, pilot, edges, MOST_LISTED, sizeof *edges);
    hash = hash_bytes(hash, edges, listed(count) * sizeof *edges);
    count = yomp_crew_events(crew, events, MOST_LISTED, sizeof *events);
    return hash_bytes(hash, events, listed(count) * sizeof *events);
}

static uint64_t hash_team(uint64_t hash, yomp_team *team) {
    yomp_team_info info = YOMP_INIT(yomp_team_info);
    OK(yomp_team_get_info(team, &info, &error));
    const uint64_t words[] = {(uint64_t)info.state, info.stuck,    info.searches,
                              info.states,          info.progress, info.work};
    hash = hash_bytes(hash_bytes(hash, words, sizeof words), info.reason, strlen(info.reason));
    yomp_team_part parts[MOST_LISTED];
    size_t count = listed(yomp_team_parts(team, parts, MOST_LISTED, sizeof *parts));
    for (size_t i = 0; i < count; i++) {
        hash = hash_bytes(hash, &parts[i], offsetof(yomp_team_part, words));
        hash = hash_bytes(hash, parts[i].words, strlen(parts[i].words));
    }
    for (uint32_t i = 0; i < SIDE_CAST; i++) {
        yomp_member_info member = YOMP_INIT(yomp_member_info);
        if (yomp_team_get_member(team, i, &member, NULL) != YOMP_OK) continue;
        hash = hash_bytes(hash, &member, offsetof(yomp_member_info, crew));
        hash = hash_pilot(hash, member.crew, member.pilot);
    }
    return hash;
}

static uint64_t hash_course(uint64_t hash, const yomp_course *course) {
    yomp_id pieces[MOST_LISTED];
    size_t count =
        listed(yomp_course_pieces(course, NULL, UINT32_MAX, pieces, MOST_LISTED, sizeof *pieces));
    for (size_t i = 0; i < count; i++) {
        yomp_piece_def def = YOMP_INIT(yomp_piece_def);
        OK(yomp_course_get_piece(course, pieces[i], &def, &error));
        const uint64_t words[] = {pieces[i], yomp_course_mechanism_of(course, pieces[i]),
                                  yomp_course_wires(course, pieces[i], NULL, 0, 0)};
        hash = hash_bytes(hash_bytes(hash, words, sizeof words), def.name, strlen(def.name));
        hash = hash_bytes(hash, &def.center, sizeof def.center);
    }
    return hash;
}

uint64_t hash_side_getters(side_game *game) {
    yomp_stage_info stage = YOMP_INIT(yomp_stage_info);
    yomp_atlas_info atlas = YOMP_INIT(yomp_atlas_info);
    yomp_observation seen = YOMP_INIT(yomp_observation);
    yomp_stage_event events[MOST_LISTED];
    OK(yomp_stage_get_info(game->stage, &stage, &error));
    OK(yomp_atlas_get_info(game->atlas, &atlas, &error));
    OK(yomp_stage_observe(game->stage, &seen, &error));
    const uint64_t words[] = {stage.hash,  stage.won,        stage.deaths,
                              stage.frame, atlas.edge_count, atlas.steps};
    uint64_t hash = hash_bytes(hash_course(0, game->course), words, sizeof words);
    hash = hash_bytes(hash, seen.mechanisms, seen.mechanism_count * sizeof *seen.mechanisms);
    for (uint32_t i = 0; i < seen.character_count; i++)
        hash = hash_bytes(ym_hash_word(hash, seen.characters[i].hits), seen.characters[i].state,
                          sizeof(yomp_body_state));
    uint32_t count = yomp_stage_events(game->stage, events, MOST_LISTED, sizeof *events);
    hash = hash_bytes(hash, events, listed(count) * sizeof *events);
    for (uint32_t i = 0; game->crew && i < SIDE_CAST; i++) {
        yomp_enemy_info enemy = YOMP_INIT(yomp_enemy_info);
        hash = hash_pilot(hash, game->crew, game->memory.pilots[i]);
        if (yomp_pack_get_enemy(game->pack, i, &enemy, NULL) == YOMP_OK)
            hash = hash_bytes(hash, &enemy, sizeof enemy);
    }
    hash = ym_hash_word(hash, yomp_pack_teleports(game->pack, NULL, 0, 0));
    return game->team ? hash_team(hash, game->team) : hash;
}

static yomp_vec2 somewhere(const side_game *game, ym_random *random) {
    double x = ym_random_between(random, 16, 35 * 32);
    return V(x, game->down * ym_random_between(random, 64, 13 * 32));
}

/* Those that it adds are marked, so that it never takes the floor away. */
static yomp_status edit_course(side_game *game, ym_random *random) {
    static const yomp_piece_kind kinds[] = {YOMP_PIECE_ONEWAY, YOMP_PIECE_CRUMBLING,
                                            YOMP_PIECE_PLATE};
    yomp_piece_def def = yomp_default_piece_def(game->course, kinds[ym_random_below(random, 3)]);
    def.center = somewhere(game, random);
    def.size = V(64, 16);
    def.name = "added";
    yomp_id pieces[MOST_LISTED];
    size_t count = listed(yomp_course_pieces(game->course, NULL, 1U << def.kind, pieces,
                                             MOST_LISTED, sizeof *pieces));
    uint32_t how = ym_random_below(random, 4);
    for (size_t i = 0; how < 2 && i < count; i++) {
        yomp_piece_def old = YOMP_INIT(yomp_piece_def);
        OK(yomp_course_get_piece(game->course, pieces[i], &old, &error));
        if (strcmp(old.name, def.name) != 0) continue;
        return how ? yomp_course_remove_piece(game->course, pieces[i], NULL)
                   : yomp_course_change_piece(game->course, pieces[i], &def, NULL);
    }
    return yomp_course_add_piece(game->course, &def, NULL, NULL);
}

/* In the way of the keys that were baked, so that the pilot has to search for others. */
static yomp_status hang_a_beam(side_game *game, ym_random *random) {
    yomp_piece_def def = yomp_default_piece_def(game->course, YOMP_PIECE_SOLID);
    def.center = V(ym_random_between(random, 19, 21) * 32, game->down * 170);
    def.size = V(32, 340);
    return yomp_course_add_piece(game->course, &def, NULL, NULL);
}

static yomp_status send_somewhere(side_game *game, ym_random *random, yomp_id pilot) {
    static const yomp_errand_kind kinds[] = {YOMP_ERRAND_POINT, YOMP_ERRAND_POINT, YOMP_ERRAND_NODE,
                                             YOMP_ERRAND_CHASE, YOMP_ERRAND_WAIT};
    yomp_errand errand = yomp_default_errand(kinds[ym_random_below(random, COUNT(kinds))]);
    uint32_t edge = ym_random_below(random, 20);
    errand.point = somewhere(game, random);
    errand.node = ym_random_below(random, 12);
    errand.forbidden_edges = &edge;
    errand.forbidden_edge_count = ym_random_below(random, 2);
    return yomp_crew_send(game->crew, pilot, &errand, NULL);
}

static yomp_status replace_pilot(side_game *game, uint32_t who) {
    yomp_pilot_def def = yomp_default_pilot_def(who);
    (void)yomp_pack_remove_enemy(game->pack, who, NULL);
    (void)yomp_crew_remove_pilot(game->crew, game->memory.pilots[who], NULL);
    return yomp_crew_add_pilot(game->crew, &def, &game->memory.pilots[who], NULL);
}

static yomp_status rouse_enemy(side_game *game, ym_random *random, uint32_t who) {
    yomp_enemy_def def = yomp_default_enemy_def(game->crew);
    def.teleports = who > 0;
    def.intelligence = def.restlessness = 0.9;
    def.wary_seconds = 4;
    (void)yomp_pack_add_enemy(game->pack, game->crew, game->memory.pilots[who], &def, NULL);
    if (ym_random_chance(random, 0.5))
        return yomp_pack_hurry(game->pack, who, somewhere(game, random), NULL);
    return yomp_pack_set_wandering(game->pack, who, who != 1, NULL);
}

static yomp_status unsettle_team(side_game *game, ym_random *random, uint32_t who) {
    yomp_observation seen = YOMP_INIT(yomp_observation);
    yomp_member_def def = yomp_default_member_def(game->atlas, who);
    def.name = ym_random_chance(random, 0.5) ? "reed" : "moss";
    OK(yomp_stage_observe(game->stage, &seen, &error));
    switch (ym_random_below(random, 5)) {
    case 0:
        return who == 2 ? yomp_team_remove_member(game->team, who, NULL) : YOMP_OK;
    case 1:
        return yomp_team_add_member(game->team, &def, NULL);
    case 2:
        return yomp_team_set_person(game->team, 1, who == 0, NULL);
    default:
        return yomp_team_plan(game->team, &seen, ym_random_below(random, 400), NULL);
    }
}

/* A variant other than 0 acts five times as often. */
static yomp_status act(side_game *game, ym_random *random, uint32_t variant) {
    uint32_t who = game->legs ? 0 : ym_random_below(random, SIDE_CAST);
    uint32_t what = ym_random_below(random, variant ? 200 : 1000);
    yomp_character_def extra = yomp_default_character_def(game->start.x, game->start.y);
    yomp_observation seen = YOMP_INIT(yomp_observation);
    OK(yomp_stage_observe(game->stage, &seen, &error));
    if (game->legs && game->memory.frame == 1) return hang_a_beam(game, random);
    if (game->legs && what < 40 && !variant) return YOMP_OK;
    if (what < 6) (void)edit_course(game, random);
    if (what < 3) return YOMP_OK;
    if (what < 24) return game->legs ? YOMP_OK : yomp_atlas_update(game->atlas, NULL);
    if (what < 32) return yomp_stage_push(game->stage, who, V(90, game->down * -200), NULL);
    if (what < 33 && seen.character_count < MOST_CHARACTERS)
        return yomp_stage_add_character(game->stage, &extra, NULL, NULL);
    if (game->team) return what < 45 ? unsettle_team(game, random, who) : YOMP_OK;
    if (what < 35) return replace_pilot(game, who);
    if (what < 45 && (variant || !game->legs))
        return send_somewhere(game, random, game->memory.pilots[who]);
    return game->pack && what < 90 ? rouse_enemy(game, random, who) : YOMP_OK;
}

static yomp_status step_pack(side_game *game) {
    yomp_observation seen = YOMP_INIT(yomp_observation);
    yomp_teleport requests[SIDE_CAST];
    OK(yomp_stage_observe(game->stage, &seen, &error));
    yomp_status status = yomp_pack_step(game->pack, &seen, NULL);
    uint32_t count = yomp_pack_teleports(game->pack, requests, SIDE_CAST, sizeof *requests);
    for (uint32_t i = 0; i < count && i < SIDE_CAST; i++)
        (void)yomp_stage_teleport(game->stage, requests[i].character, requests[i].to, NULL);
    return status;
}

static void step_hero(side_game *game, yomp_keys keys) {
    dasher *hero = &game->memory.hero;
    yomp_motion start = {.position = game->start};
    if (hero->body.flags & YOMP_BODY_DEAD)
        OK(yomp_body_place(game->legs, &hero->body, &start, NULL, 0, &error));
    else
        step_dasher(game, hero, keys, NULL, 0);
}

uint64_t play_side_frame(side_game *game, uint32_t variant) {
    ym_random random = ym_random_make(game->seed + 1000 * variant, game->memory.frame++);
    uint64_t hash = (uint64_t)act(game, &random, variant);
    if (game->pack) hash = ym_hash_word(hash, (uint64_t)step_pack(game));

    yomp_observation seen = YOMP_INIT(yomp_observation);
    yomp_character shown[MOST_CHARACTERS] = {0};
    yomp_keys keys[MOST_CHARACTERS] = {0};
    dasher *handle = &game->memory.hero;
    OK(yomp_stage_observe(game->stage, &seen, &error));
    if (seen.character_count > MOST_CHARACTERS) seen.character_count = MOST_CHARACTERS;
    for (uint32_t i = 0; i < seen.character_count; i++)
        shown[i] = seen.characters[i];
    seen.characters = shown;
    shown[1].state = NULL; /* so its pilot's own copy is all that knows its coyote time */
    if (game->legs) {
        shown[0].motion = handle->body.motion;
        shown[0].presence = YOMP_CHARACTER_PRESENT;
        shown[0].state = game->genre == SIDE_HANDLES ? (const void *)&handle : handle;
        if (game->seed % 2 == 0) shown[0].state = NULL;
    }
    keys[1] = game->memory.frame / 40 % 3; /* as a person's, unless a pilot takes over */
    yomp_status status = game->team ? yomp_team_step(game->team, &seen, keys, NULL)
                                    : yomp_crew_step(game->crew, &seen, keys, NULL);
    hash = hash_bytes(ym_hash_word(hash, (uint64_t)status), keys, sizeof keys);
    if (game->legs) step_hero(game, keys[0]);
    hash = ym_hash_word(
        hash, (uint64_t)yomp_stage_step(game->stage, keys, game->legs ? 0 : MOST_CHARACTERS, NULL));

    /* The game may act after a step as well as before it. */
    if (ym_random_chance(&random, 0.5))
        hash = ym_hash_word(hash, (uint64_t)act(game, &random, variant));
    return ym_hash_word(hash, hash_side_getters(game));
}
