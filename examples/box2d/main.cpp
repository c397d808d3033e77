// A game whose player is a Box2D body, in metres with y up.
// Yomp rehearses in a second Box2D world that holds the same ground, so the live one is never
// touched. A state is the few numbers that put the understudy back where it was.
#include <box2d/box2d.h>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <yomp/pilot.h>

namespace {

constexpr float step_seconds = 1.0F / 60;
constexpr float gravity = 40, run_speed = 7, acceleration = 60, jump_speed = 15;
constexpr float width = 0.75F, height = 1.25F;

// Box2D keeps polygons about this far apart, so the fixture is that much smaller than the body.
constexpr float skin = 2 * b2_polygonRadius;

struct slab {
    float left, bottom, right, top;
};

constexpr slab ground[] = {{0, 0, 6, 1},   {9, 0, 12, 2},  {15, 3, 17, 4}, {20, 0, 25, 1},
                           {23, 1, 25, 3}, {27, 4, 32, 5}, {10, 7, 19, 8}};
constexpr slab exit_area = {30, 5, 32, 7};

struct pose {
    b2Vec2 feet, velocity;
    yomp_keys held;
};

// The game's own world and player code.
class game {
  public:
    game() {
        b2BodyDef still;
        b2Body *land = world.CreateBody(&still);
        for (const slab &at : ground) {
            b2PolygonShape shape;
            b2Vec2 half((at.right - at.left) / 2, (at.top - at.bottom) / 2);
            shape.SetAsBox(half.x, half.y, b2Vec2(at.left, at.bottom) + half, 0);
            land->CreateFixture(&shape, 0);
        }
        b2ChainShape walls;
        const b2Vec2 corners[] = {{0, -50}, {0, 12}, {32, 12}, {32, -50}};
        walls.CreateLoop(corners, 4);
        land->CreateFixture(&walls, 0);

        b2BodyDef moving;
        moving.type = b2_dynamicBody;
        moving.fixedRotation = true;
        moving.allowSleep = false;
        player = world.CreateBody(&moving);
        b2PolygonShape box;
        box.SetAsBox(width / 2 - skin, height / 2 - skin, b2Vec2(0, height / 2), 0);
        player->CreateFixture(&box, 1)->SetFriction(0);
        // Impulses carried over from the last step would be state that a pose lacks.
        world.SetWarmStarting(false);
    }

    pose save() const {
        return {player->GetPosition(), player->GetLinearVelocity(), held};
    }

    void restore(const pose &saved) {
        player->SetTransform(saved.feet, 0);
        player->SetLinearVelocity(saved.velocity);
        held = saved.held;
    }

    bool stands(const pose &at) const {
        struct feeler : b2RayCastCallback {
            bool found = false;
            float ReportFixture(b2Fixture *fixture, const b2Vec2 &, const b2Vec2 &,
                                float) override {
                found = found || fixture->GetBody()->GetType() == b2_staticBody;
                return -1;
            }
        } sole;
        for (float side : {-1.0F, 1.0F}) {
            b2Vec2 heel = at.feet + b2Vec2(side * (width / 2 - skin), 0);
            world.RayCast(&sole, heel + b2Vec2(0, 0.1F), heel - b2Vec2(0, 0.01F));
        }
        return sole.found && at.velocity.y < 0.1F;
    }

    void step(yomp_keys keys) {
        b2Vec2 velocity = player->GetLinearVelocity();
        float wanted =
            (keys & YOMP_KEY_RIGHT ? run_speed : 0) - (keys & YOMP_KEY_LEFT ? run_speed : 0);
        float change = acceleration * step_seconds;
        velocity.x = b2Clamp(wanted, velocity.x - change, velocity.x + change);
        if (keys & ~held & YOMP_KEY_JUMP && stands(save())) velocity.y = jump_speed;
        held = keys;
        player->SetLinearVelocity(velocity);
        world.Step(step_seconds, 4, 2);
    }

  private:
    b2World world{b2Vec2(0, -gravity)};
    b2Body *player = nullptr;
    yomp_keys held = 0;
};

// What Yomp needs of it. The context is the rehearsal's world.

yomp_status place(void *, void *state, const yomp_motion *motion, const yomp_mechanism *,
                  uint32_t) {
    *static_cast<pose *>(state) = {
        b2Vec2(static_cast<float>(motion->position.x), static_cast<float>(motion->position.y)),
        b2Vec2(static_cast<float>(motion->velocity.x), static_cast<float>(motion->velocity.y)),
        motion->keys};
    return YOMP_OK;
}

yomp_status step(void *context, void *state, yomp_keys keys, const yomp_mechanism *, uint32_t) {
    game &rehearsal = *static_cast<game *>(context);
    rehearsal.restore(*static_cast<pose *>(state));
    rehearsal.step(keys);
    *static_cast<pose *>(state) = rehearsal.save();
    return YOMP_OK;
}

yomp_status read_motion(void *context, const void *state, yomp_motion *motion) {
    const pose &at = *static_cast<const pose *>(state);
    motion->position = {at.feet.x, at.feet.y};
    motion->velocity = {at.velocity.x, at.velocity.y};
    motion->footing =
        static_cast<game *>(context)->stands(at) ? YOMP_FOOTING_GROUND : YOMP_FOOTING_AIR;
    motion->keys = at.held;
    return YOMP_OK;
}

yomp_error error = {sizeof error, YOMP_OK, "", ""};

void must(yomp_status status) {
    if (status == YOMP_OK) return;
    std::fprintf(stderr, "%s; %s\n", error.cause, error.remedy);
    std::exit(EXIT_FAILURE);
}

yomp_id add_slab(yomp_course *course, yomp_piece_kind kind, const slab &at) {
    yomp_piece_def piece = yomp_default_piece_def(course, kind);
    piece.center = {(at.left + at.right) / 2, (at.bottom + at.top) / 2};
    piece.size = {at.right - at.left, at.top - at.bottom};
    yomp_id id = 0;
    must(yomp_course_add_piece(course, &piece, &id, &error));
    return id;
}

yomp_atlas *bake(const yomp_course *course, game &rehearsal) {
    yomp_body_def figures = yomp_default_body_def(1);
    figures.size = {width, height};
    figures.gravity = gravity;
    figures.run_speed = run_speed;
    figures.acceleration = figures.air_acceleration = acceleration;
    figures.braking = figures.air_braking = acceleration;
    figures.jump_speed = jump_speed;
    figures.air_jumps = 0;
    yomp_physics physics = {};
    physics.struct_size = sizeof physics;
    physics.identity = 1;
    physics.state_size = sizeof(pose);
    physics.figures = &figures;
    physics.context = &rehearsal;
    physics.place = place;
    physics.step = step;
    physics.read = read_motion;

    yomp_atlas_def def = yomp_default_atlas_def(course);
    def.physics = &physics;
    def.steps = 100000; // a step of Box2D costs many of the built-in body's
    yomp_atlas *atlas = nullptr;
    must(yomp_atlas_create(course, &def, &atlas, &error));
    return atlas;
}

} // namespace

int main() {
    yomp_course_def def = yomp_default_course_def(32, 12, 1);
    def.y_up = true;
    yomp_course *course = nullptr;
    must(yomp_course_create(&def, &course, &error));
    for (const slab &at : ground)
        add_slab(course, YOMP_PIECE_SOLID, at);
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_PIECE);
    errand.piece = add_slab(course, YOMP_PIECE_GOAL, exit_area);

    game live, rehearsal;
    yomp_atlas *atlas = bake(course, rehearsal);
    yomp_crew *crew = nullptr;
    yomp_pilot_def seat = yomp_default_pilot_def(0);
    yomp_id pilot = 0;
    must(yomp_crew_create(atlas, nullptr, &crew, &error));
    must(yomp_crew_add_pilot(crew, &seat, &pilot, &error));
    must(yomp_crew_send(crew, pilot, &errand, &error));

    pose now = {b2Vec2(2, 1), b2Vec2(0, 0), 0};
    live.restore(now);
    yomp_character character = {};
    character.size = {width, height};
    character.state = &now;
    yomp_observation seen = {sizeof seen, 0, 1, 0, &character, nullptr};
    bool won = false;
    for (; !won && seen.frame < 1800; seen.frame++) {
        yomp_keys keys = 0;
        read_motion(&live, &now, &character.motion);
        must(yomp_crew_step(crew, &seen, &keys, &error));
        live.step(keys);
        now = live.save();
        won = live.stands(now) && now.feet.x + width / 2 > exit_area.left;
    }
    std::printf("%s after %u frames, at (%.2f, %.2f)\n", won ? "won" : "lost", seen.frame,
                now.feet.x, now.feet.y);
    yomp_crew_destroy(crew);
    yomp_atlas_destroy(atlas);
    yomp_course_destroy(course);
    return won ? EXIT_SUCCESS : EXIT_FAILURE;
}
