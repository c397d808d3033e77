/* usage: tour write FOLDER     plays each scene, and leaves there its hashes and stored files
 *        tour resume FOLDER    plays each scene on from the snapshot there, and checks its hashes
 * scripts/platforms builds this for each platform, and compares what they leave. */
#include "../api/tour.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *folder;
static unsigned char bytes[1 << 20];

static void require(bool holds, const char *scene, const char *what) {
    if (holds) return;
    fprintf(stderr, "%s: %s. %s\n", scene, what, tour.error.cause);
    exit(1);
}

static FILE *open_file(const char *scene, const char *kind, const char *mode) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s.%s", folder, scene, kind);
    FILE *file = fopen(path, mode);
    require(file != NULL, path, "cannot open it");
    return file;
}

static void write_file(const char *scene, const char *kind, const void *content, size_t size) {
    FILE *file = open_file(scene, kind, "wb");
    size_t written = fwrite(content, 1, size, file);
    require(fclose(file) == 0 && written == size, scene, "cannot write its files");
}

static void write_stored_file(const char *name, const void *content, size_t size) {
    write_file(name, "yomp", content, size);
}

static size_t read_file(const char *scene, const char *kind) {
    FILE *file = open_file(scene, kind, "rb");
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return size;
}

/* Plays the frames from `first` to before `end`, and gives the hashes of answers and of state. */
static void play(const tour_scene *scene, uint32_t first, uint32_t end, char hashes[64],
                 yomp_id *snapshot) {
    for (uint32_t frame = first; frame < end; frame++)
        scene->play(frame);
    yomp_snapshot_info info = YOMP_INIT(yomp_snapshot_info);
    CALL(yomp_history_save(tour.history, snapshot, &tour.error));
    CALL(yomp_history_get_snapshot(tour.history, *snapshot, &info, &tour.error));
    snprintf(hashes, 64, "answers %016llx, state %016llx\n", (unsigned long long)tour.digest,
             (unsigned long long)info.hash);
    tour.digest = 0;
}

static void write_scene(const tour_scene *scene) {
    char hashes[64];
    yomp_id snapshot = 0;
    size_t size = 0;
    play(scene, 0, scene->frames / 2, hashes, &snapshot);
    write_file(scene->name, "middle", hashes, strlen(hashes));
    CALL(yomp_history_write(tour.history, snapshot, bytes, sizeof bytes, &size, &tour.error));
    write_file(scene->name, "snapshot", bytes, size);
    play(scene, scene->frames / 2, scene->frames, hashes, &snapshot);
    write_file(scene->name, "end", hashes, strlen(hashes));
}

static void resume_scene(const tour_scene *scene) {
    char hashes[64];
    yomp_id snapshot = 0;
    size_t size = read_file(scene->name, "snapshot");
    CALL(yomp_history_read(tour.history, bytes, size, &snapshot, &tour.error));
    CALL(yomp_history_restore(tour.history, snapshot, &tour.error));
    tour.digest = 0;
    play(scene, scene->frames / 2, scene->frames, hashes, &snapshot);
    size = read_file(scene->name, "end");
    require(size == strlen(hashes) && memcmp(bytes, hashes, size) == 0, scene->name,
            "it ends otherwise when it is played on from the snapshot");
}

int main(int count, char **words) {
    bool writes = count == 3 && strcmp(words[1], "write") == 0;
    require(writes || (count == 3 && strcmp(words[1], "resume") == 0), "usage",
            "tour write|resume FOLDER");
    folder = words[2];
    if (writes) tour.take_file = write_stored_file;
#ifdef __aarch64__
    require(yomp_has_vectors(YOMP_VECTORS_NEON), "aarch64", "NEON is not in use");
#endif
    for (int i = 0; i < TOUR_SCENES; i++) {
        open_scene(tour_scenes[i]);
        (writes ? write_scene : resume_scene)(tour_scenes[i]);
        close_scene(tour_scenes[i]);
    }
    return 0;
}
