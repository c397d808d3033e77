/* A pack in a snapshot. */
#include "pilot/pack.h"
#include "pilot/stored.h"

static void walk_enemy_def(ym_stream *stream, yomp_enemy_def *def) {
    double *const numbers[] = {
        &def->intelligence,      &def->detour,           &def->wary_seconds, &def->restlessness,
        &def->roaming,           &def->reach.x,          &def->reach.y,      &def->teleport_seconds,
        &def->teleport_cooldown, &def->teleport_distance};
    ym_stream_bool(stream, &def->teleports);
    ym_stream_bool(stream, &def->teleports_anywhere);
    YM_STREAM_NUMBERS(stream, numbers);
    if (!stream->is_reading) return;
    def->struct_size = sizeof *def;
    (void)ym_stream_check(stream, ym_check_enemy_def(def, NULL) == YOMP_OK, "enemy");
}

static void walk_dangers(ym_stream *stream, ym_enemy *enemy) {
    if (stream->is_reading &&
        !ym_stream_allocated(stream, YM_RESERVE(stream->memory, enemy->dangers, YM_MOST_DANGERS)))
        return;
    ym_stream_index(stream, &enemy->dangers.count, YM_MOST_DANGERS + 1);
    for (uint32_t i = 0; i < enemy->dangers.count; i++) {
        ym_danger *danger = &enemy->dangers.items[i];
        ym_stream_vec2(stream, &danger->position);
        ym_stream_vec2(stream, &danger->from);
        ym_stream_vec2(stream, &danger->to);
        ym_stream_number(stream, &danger->lessons);
        ym_stream_number(stream, &danger->learnt_at);
    }
}

/* Of what it has seen, only the position is read before the next step sees again. */
static void walk_enemy(ym_stream *stream, ym_enemy *enemy) {
    const void *crew = ym_stream_choose(stream, YM_KEPT_CREW, enemy->crew, "crew");
    const yomp_crew *state = (const yomp_crew *)ym_stream_walked(stream, crew);
    if (!state || !ym_stream_ok(stream)) return;
    if (stream->is_reading) enemy->crew = (yomp_crew *)crew;
    bool *const flags[] = {&enemy->hit_is_known, &enemy->wanders, &enemy->has_home,
                           &enemy->is_strolling, &enemy->hurries, &enemy->has_asked};
    walk_enemy_def(stream, &enemy->def);
    ym_stream_u64(stream, &enemy->pilot);
    ym_stream_u32(stream, &enemy->character);
    ym_stream_u32(stream, &enemy->immune);
    ym_stream_u32(stream, &enemy->hits);
    ym_stream_u64(stream, &enemy->random.state);
    YM_STREAM_FLAGS(stream, flags);
    ym_stream_number(stream, &enemy->time);
    ym_stream_cost(stream, &enemy->weighs_at);
    ym_stream_cost(stream, &enemy->rests_until);
    ym_stream_cost(stream, &enemy->ready_at);
    ym_stream_number(stream, &enemy->phase_began);
    ym_stream_vec2(stream, &enemy->seen.position);
    ym_stream_vec2(stream, &enemy->home);
    ym_stream_vec2(stream, &enemy->wish);
    ym_stream_vec2(stream, &enemy->destination);
    ym_stream_choice(stream, &enemy->phase, YOMP_TELEPORT_APPEARING + 1);
    (void)ym_stream_edition(stream, &state->atlas->sheet, &enemy->weighed);
    walk_dangers(stream, enemy);
    (void)ym_stream_check(stream, !enemy->wanders || enemy->def.restlessness > 0, "enemy");
}

static void walk_pack(ym_stream *stream, void *object, void *state) {
    yomp_pack *live = (yomp_pack *)object;
    yomp_pack *pack = (yomp_pack *)state;
    stream->memory = &live->memory;
    ym_stream_match(stream, live->def.seed, "seed for a pack");
    YM_STREAM_ARRAY(stream, pack->enemies, 10 * sizeof(double));
    for (uint32_t i = 0; i < pack->enemies.count && ym_stream_ok(stream); i++) {
        ym_enemy *enemy = &pack->enemies.items[i];
        walk_enemy(stream, enemy);
        (void)ym_stream_check(stream, i == 0 || enemy[-1].character < enemy->character, "enemy");
    }
    YM_STREAM_ARRAY(stream, pack->requests, sizeof(yomp_vec2));
    for (uint32_t i = 0; i < pack->requests.count; i++) {
        ym_stream_u32(stream, &pack->requests.items[i].character);
        ym_stream_vec2(stream, &pack->requests.items[i].to);
    }
    if (ym_stream_has_read(stream))
        (void)ym_stream_allocated(stream,
                                  YM_RESERVE(stream->memory, pack->requests, pack->enemies.count));
}

static void commit_pack(void *object, void *state) {
    yomp_pack *live = (yomp_pack *)object;
    yomp_pack *draft = (yomp_pack *)state;
    YM_SWAP(live->enemies, draft->enemies);
    YM_SWAP(live->requests, draft->requests);
}

static void discard_pack(void *object, void *state) {
    ym_pack_release_enemies((yomp_pack *)state, &((yomp_pack *)object)->memory);
}

const ym_kept_type ym_kept_pack = {YM_KEPT_PACK, "pack",      sizeof(yomp_pack),
                                   walk_pack,    commit_pack, discard_pack};

yomp_status yomp_history_add_pack(yomp_history *history, yomp_pack *pack, yomp_error *error) {
    return ym_history_add(history, &ym_kept_pack, pack, error);
}
