/* A game's own physics: the built-in body with a dash on a button. */
#include "side_game.h"

void step_dasher(const side_game *game, dasher *own, yomp_keys keys,
                 const yomp_mechanism *mechanisms, uint32_t count) {
    if (keys & YOMP_KEY_EXTRA && own->has_dash) own->dashing = 12;
    own->has_dash =
        own->dashing == 0 && (own->has_dash || own->body.motion.footing == YOMP_FOOTING_GROUND);
    if (own->dashing > 0) own->body.motion.velocity = V(--own->dashing ? game->dash_speed : 240, 0);
    (void)yomp_body_step(game->legs, &own->body, keys & 15, mechanisms, count, NULL);
}

static dasher *dasher_in(const void *context, const void *state) {
    const side_game *game = context;
    return game->genre == SIDE_HANDLES ? *(dasher *const *)state : (dasher *)state;
}

static yomp_status place(void *context, void *state, const yomp_motion *motion,
                         const yomp_mechanism *mechanisms, uint32_t count) {
    dasher *own = dasher_in(context, state);
    own->dashing = 0;
    own->has_dash = true;
    return yomp_body_place(((side_game *)context)->legs, &own->body, motion, mechanisms, count,
                           NULL);
}

static yomp_status step(void *context, void *state, yomp_keys keys,
                        const yomp_mechanism *mechanisms, uint32_t count) {
    step_dasher(context, dasher_in(context, state), keys, mechanisms, count);
    return YOMP_OK;
}

static yomp_status read_motion(void *context, const void *state, yomp_motion *motion) {
    *motion = dasher_in(context, state)->body.motion;
    return YOMP_OK;
}

static yomp_status create(void *context, void *state) {
    ((side_game *)context)->handles++;
    *(dasher **)state = calloc(1, sizeof(dasher));
    return YOMP_OK;
}

static void destroy(void *context, void *state) {
    ((side_game *)context)->handles--;
    free(*(dasher **)state);
}

static yomp_status copy(void *context, void *to, const void *from) {
    *dasher_in(context, to) = *dasher_in(context, from);
    return YOMP_OK;
}

static yomp_status save(void *context, const void *state, void *bytes, size_t capacity,
                        size_t *size) {
    *size = sizeof(dasher);
    if (capacity >= *size) memcpy(bytes, dasher_in(context, state), *size);
    return YOMP_OK;
}

static yomp_status load(void *context, void *state, const void *bytes, size_t size) {
    if (size != sizeof(dasher)) return YOMP_ERROR_FORMAT;
    memcpy(dasher_in(context, state), bytes, size);
    return YOMP_OK;
}

void give_side_physics(side_game *game) {
    OK(yomp_body_create(game->course, &game->figures, &game->legs, &error));
    game->dash_speed = 900;
    game->physics = (yomp_physics){.struct_size = sizeof game->physics,
                                   .extra_buttons = 1,
                                   .identity = 7,
                                   .state_size = sizeof(dasher),
                                   .figures = &game->figures,
                                   .context = game,
                                   .place = place,
                                   .step = step,
                                   .read = read_motion};
    game->memory.hero.has_dash = true;
    yomp_motion motion = {.position = game->start};
    OK(yomp_body_place(game->legs, &game->memory.hero.body, &motion, NULL, 0, &error));
    if (game->genre != SIDE_HANDLES) return;
    game->physics.state_size = sizeof(dasher *);
    game->physics.create = create;
    game->physics.destroy = destroy;
    game->physics.copy = copy;
    game->physics.save = save;
    game->physics.load = load;
}
