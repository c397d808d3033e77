/* Scenes as bytes: what is kept, what is refused, and that the bake is used. */
#include "scenery.h"
#include "support/ledger.h"
#include "support/stored_file.h"

static const yomp_vec2 beat[] = {{5, 7}, {9, 7}};

static void put_guard(yomp_scene *scene, yomp_vec2 at) {
    yomp_item_def patrol = yomp_default_item_def(scene, YOMP_CLASS_PATROL);
    patrol.name = "beat";
    patrol.points = beat;
    patrol.point_count = 2;
    patrol.open = true;
    put_item(scene, patrol);
    yomp_item_def guard = box_item(scene, YOMP_CLASS_SPAWN, "guard", at, at);
    guard.brain = "own.tree";
    guard.brain_text = "reactive_selector\n chase\n patrol";
    guard.quarry = "fern";
    guard.patrol = "beat";
    put_item(scene, guard);
}

static yomp_scene *top_scene(void) {
    yomp_scene *scene = open_scene(16, 8);
    uint32_t wall = put_box(scene, YOMP_CLASS_SOLID, "", V(10, 0), V(11, 3));
    OK(yomp_scene_copy_item(scene, wall, V(10.5, 6.5), V(1, 3), &error));
    put_box(scene, YOMP_CLASS_BREAKABLE, "gate", V(10, 3), V(11, 5));
    yomp_item_def mud = yomp_default_item_def(scene, YOMP_CLASS_TERRAIN);
    const yomp_vec2 outline[] = {{4, 1}, {8, 2}, {5, 5}};
    mud.points = outline;
    mud.point_count = 3;
    mud.multiplier = 2;
    put_item(scene, mud);
    put_box(scene, YOMP_CLASS_SPAWN, "fern", V(2, 4), V(2, 4));
    put_box(scene, YOMP_CLASS_GOAL, "home", V(14, 3), V(16, 5));
    put_guard(scene, V(5, 7));
    return scene;
}

enum { FERN = 1, GIANT = 2 };

/* Two of its three characters share a body. */
static yomp_scene *side_scene(void) {
    yomp_scene_def def = yomp_default_scene_def(16, 8);
    def.view = YOMP_VIEW_SIDE;
    yomp_scene *scene = NULL;
    OK(yomp_scene_create(&def, &scene, &error));
    put_box(scene, YOMP_CLASS_SOLID, "ground", V(0, 7), V(16, 8));
    put_box(scene, YOMP_CLASS_SPAWN, "fern", V(1, 7), V(1, 7));
    yomp_item_def giant = box_item(scene, YOMP_CLASS_SPAWN, "giant", V(3, 7), V(3, 7));
    yomp_body_def body = yomp_default_body_def(1);
    body.size.y = 2;
    giant.body = &body;
    giant.immune = "lava";
    put_item(scene, giant);
    put_box(scene, YOMP_CLASS_SOLID, "", V(12, 5), V(16, 7));
    put_box(scene, YOMP_CLASS_GOAL, "exit", V(14, 3), V(16, 5));
    put_guard(scene, V(8, 7));
    return scene;
}

static stored_file bytes_of(const yomp_scene *scene) {
    stored_file file;
    STORE(file, yomp_scene_save(scene, bytes, size, &size, &error));
    return file;
}

static stored_file bake(yomp_scene *scene) {
    OK(yomp_scene_bake(scene, &error));
    stored_file file = bytes_of(scene);
    yomp_scene_destroy(scene);
    return file;
}

static yomp_scene *load(stored_file file) {
    yomp_scene *scene = NULL;
    OK(yomp_scene_load(file.bytes, file.size, NULL, &scene, &error));
    return scene;
}

static bool is_baked(const yomp_scene *scene) {
    yomp_scene_info info = YOMP_INIT(yomp_scene_info);
    OK(yomp_scene_get_info(scene, &info, &error));
    return info.baked;
}

/* 0 if it cannot be played. */
static uint64_t hash_of_play(const yomp_scene *scene, double seconds) {
    yomp_run_def def = yomp_default_run_def();
    def.seconds = seconds;
    yomp_run *run = NULL;
    if (yomp_run_create(scene, &def, &run, NULL) != YOMP_OK) return 0;
    for (int frame = 0; frame < 600 && yomp_run_step(run, NULL) == YOMP_OK;)
        frame++;
    yomp_run_info info = YOMP_INIT(yomp_run_info);
    OK(yomp_run_get_info(run, &info, &error));
    yomp_run_destroy(run);
    return info.frame > 0 ? info.hash : 0;
}

TEST(a_scene_plays_and_saves_alike_whether_baked_loaded_or_neither) {
    for (int side = 0; side < 2; side++) {
        yomp_scene *scene = side ? side_scene() : top_scene();
        uint64_t wanted = hash_of_play(scene, 10);
        CHECK(wanted != 0);
        for (int baked = 0; baked < 2; baked++) {
            if (baked) OK(yomp_scene_bake(scene, &error));
            stored_file file = bytes_of(scene);
            yomp_scene *loaded = load(file);
            stored_file again = bytes_of(loaded);
            CHECK(is_same_stored(file, again) && is_baked(loaded) == baked);
            CHECK(hash_of_play(loaded, 10) == wanted);
            yomp_scene_destroy(loaded);
            free(file.bytes);
            free(again.bytes);
        }
        yomp_scene_destroy(scene);
    }
}

/* It fails when yomp_item_def gains a field that the format lacks. */
TEST(every_field_of_an_item_is_kept) {
    yomp_scene *scene = open_scene(8, 8);
    yomp_item_def item = box_item(scene, YOMP_CLASS_SOLID, "name", V(1, 2), V(3, 5));
    for (double *number = &item.hp; number <= &item.dps; number++)
        *number = random_between(2, 9);
    for (double *number = &item.travel.x; number <= &item.restlessness; number++)
        *number = random_between(2, 9);
    memset(&item.teleport, true,
           offsetof(yomp_item_def, reserved) - offsetof(yomp_item_def, teleport));
    item.count = 7;
    item.sight = 11;
    const char **texts[] = {&item.name,   &item.rule,   &item.target, &item.opens,
                            &item.owner,  &item.immune, &item.brain,  &item.brain_text,
                            &item.quarry, &item.patrol};
    for (uint32_t i = 0; i < COUNT(texts); i++)
        *texts[i] = &"each a tail of this"[i];
    put_item(scene, item);
    stored_file file = bake(scene);
    scene = load(file);
    yomp_item_def read = YOMP_INIT(yomp_item_def);
    OK(yomp_scene_get_item(scene, 0, &read, &error));
    for (uint32_t i = 0; i < COUNT(texts); i++) {
        const char **text = (const char **)((char *)&read + ((char *)texts[i] - (char *)&item));
        CHECK(!strcmp(*text, *texts[i]));
        *text = *texts[i];
    }
    size_t rest = offsetof(yomp_item_def, center);
    CHECK(read.count == 7 &&
          !memcmp((char *)&read + rest, (char *)&item + rest, sizeof item - rest));
    CHECK_EQUAL(offsetof(yomp_item_def, sight) + sizeof item.sight, sizeof item);
    yomp_scene_destroy(scene);
    free(file.bytes);
}

static stored_file atlas_of(const yomp_scene *scene, uint32_t spawn) {
    yomp_course *course = NULL;
    yomp_atlas *atlas = NULL;
    OK(yomp_scene_make_course(scene, &course, &error));
    OK(yomp_scene_make_atlas(scene, course, spawn, &atlas, &error));
    stored_file file;
    STORE(file, yomp_atlas_save(atlas, bytes, size, &size, &error));
    yomp_atlas_destroy(atlas);
    yomp_course_destroy(course);
    return file;
}

TEST(each_body_has_its_atlas_until_the_scene_is_edited) {
    yomp_scene *plain = side_scene();
    stored_file file = bake(side_scene());
    for (uint32_t spawn = FERN; spawn <= GIANT; spawn++) {
        yomp_scene *scene = load(file);
        stored_file wanted = atlas_of(plain, spawn);
        stored_file found = atlas_of(scene, spawn);
        CHECK(is_same_stored(wanted, found));
        free(wanted.bytes);
        free(found.bytes);
        yomp_scene_destroy(scene);
    }
    for (int edit = 0; edit < 4; edit++) {
        yomp_scene *scene = load(file);
        yomp_item_def step = box_item(scene, YOMP_CLASS_SOLID, "", V(0, 7), V(15, 8));
        yomp_body_def body = yomp_default_body_def(1.1);
        REFUSED(YOMP_ERROR_ARGUMENT, "item", yomp_scene_change_item(scene, 99, &step, &error));
        CHECK(is_baked(scene));
        if (edit == 0) put_item(scene, step);
        if (edit == 1) OK(yomp_scene_change_item(scene, 0, &step, &error));
        if (edit == 2) OK(yomp_scene_copy_item(scene, 0, V(11, 6.5), V(1, 1), &error));
        if (edit == 3) OK(yomp_scene_set_body(scene, &body, &error));
        CHECK(!is_baked(scene) && hash_of_play(scene, 1) != 0);
        yomp_scene_destroy(scene);
    }
    yomp_scene *scene = load(file);
    yomp_course *course = NULL;
    yomp_atlas *atlas = NULL;
    put_box(plain, YOMP_CLASS_SOLID, "", V(5, 2), V(6, 3));
    OK(yomp_scene_make_course(plain, &course, &error));
    REFUSED(YOMP_ERROR_FORMAT, "course",
            yomp_scene_make_atlas(scene, course, FERN, &atlas, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "solid", yomp_scene_make_atlas(scene, course, 0, &atlas, &error));
    yomp_course_destroy(course);
    yomp_scene_destroy(scene);
    yomp_scene_destroy(plain);
    free(file.bytes);
}

static void refuse(stored_file file, const char *words) {
    yomp_scene *scene = NULL;
    REFUSED(YOMP_ERROR_FORMAT, words, yomp_scene_load(file.bytes, file.size, NULL, &scene, &error));
    CHECK(!scene);
    free(file.bytes);
}

TEST(a_damaged_newer_or_foreign_file_is_refused_with_the_cause) {
    stored_file file = bake(side_scene());
    for (size_t size = 0; size < file.size; size += 1 + size / 8)
        refuse(copy_of_stored(file, size), "cut off");
    refuse(copy_of_stored(file, file.size + 1), "corrupted");
    for (size_t at = 5; at < file.size; at += 1 + at / 16) {
        stored_file spoiled = copy_of_stored(file, file.size);
        spoiled.bytes[at] ^= 4;
        refuse(spoiled, "corrupted");
    }
    stored_file newer = copy_of_stored(file, file.size);
    newer.bytes[STORED_VERSION_AT]++;
    mend_stored(newer.bytes, newer.size);
    refuse(newer, "newer");

    stored_file heavier = copy_of_stored(file, file.size);
    double gravity = yomp_default_body_def(1).gravity;
    uint8_t *at = heavier.bytes;
    while (!is_same_stored((stored_file){at, 8}, (stored_file){(uint8_t *)&gravity, 8}))
        at++;
    gravity *= 1.01;
    memcpy(at, &gravity, sizeof gravity);
    mend_stored(heavier.bytes, heavier.size);
    refuse(heavier, "other physics");

    yomp_scene *scene = load(file);
    refuse(atlas_of(scene, FERN), "not a baked level");
    REFUSED(YOMP_ERROR_ARGUMENT, "capacity",
            yomp_scene_save(scene, file.bytes, file.size - 1, NULL, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "scene", yomp_scene_load(file.bytes, 0, NULL, NULL, &error));
    yomp_scene_destroy(scene);
    free(file.bytes);
}

TEST(each_allocation_may_fail) {
    for (int side = 0; side < 2; side++) {
        yomp_scene *source = side ? side_scene() : top_scene();
        stored_file plain = bytes_of(source);
        stored_file file = bake(source);
        ledger accounts = {0};
        yomp_allocator allocator = ledger_allocator(&accounts);
        yomp_scene *scene = NULL;
        for (uint64_t request = 1; !scene; request++) {
            accounts = (ledger){.refuse_from = request, .refuse_once = true};
            yomp_status status = yomp_scene_load(file.bytes, file.size, &allocator, &scene, NULL);
            CHECK(status == YOMP_OK || (status == YOMP_ERROR_MEMORY && accounts.bytes == 0));
        }
        yomp_scene_destroy(scene);

        accounts = (ledger){.refuse_once = true};
        OK(yomp_scene_load(plain.bytes, plain.size, &allocator, &scene, &error));
        size_t held = accounts.bytes;
        for (uint64_t ahead = 1; !is_baked(scene); ahead += 1 + ahead / 12) {
            accounts.refuse_from = accounts.requests + ahead;
            yomp_status status = yomp_scene_bake(scene, NULL);
            CHECK(status == YOMP_OK || (status == YOMP_ERROR_MEMORY && accounts.bytes == held));
        }
        stored_file again = bytes_of(scene);
        CHECK(is_same_stored(file, again));
        yomp_scene_destroy(scene);
        CHECK_EQUAL(accounts.bytes, 0);
        free(plain.bytes);
        free(file.bytes);
        free(again.bytes);
    }
}

/* A forged size or count may ask for any amount of memory. */
static void *stingy_resize(void *context, void *block, size_t old_size, size_t new_size) {
    (void)context, (void)old_size;
    if (new_size == 0) free(block);
    return new_size == 0 || new_size > 200000 ? NULL : realloc(block, new_size);
}

TEST(a_forged_file_is_refused_or_can_be_played) {
    stored_file files[] = {bake(top_scene()), bake(side_scene())};
    yomp_allocator stingy = {stingy_resize, NULL};
    uint32_t played = 0;
    FOR_EACH_SEED(seed, 300) {
        stored_file forged = forge_stored(files[seed % 2]);
        yomp_scene *scene = NULL;
        yomp_status status = yomp_scene_load(forged.bytes, forged.size, &stingy, &scene, NULL);
        CHECK(scene || status == YOMP_ERROR_FORMAT || status == YOMP_ERROR_MEMORY);
        free(forged.bytes);
        played += scene && hash_of_play(scene, 0.1) != 0;
        yomp_scene_destroy(scene);
    }
    CHECK_AT_LEAST(played, 0.1 * seeds_to_run(300));
    free(files[0].bytes);
    free(files[1].bytes);
}
