/* A file is replaced whole, or left as it was. */
#include "support/testing.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#include <yomp/output.h>

static char folder[64];

/* Counts the files in it, and deletes them if asked. */
static int sweep_folder(bool deletes) {
    DIR *listing = opendir(folder);
    int count = 0;
    for (const struct dirent *entry = NULL; listing && (entry = readdir(listing)) != NULL;) {
        if (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, "..")) continue;
        if (deletes) unlinkat(dirfd(listing), entry->d_name, 0);
        count++;
    }
    if (listing) closedir(listing);
    return count;
}

__attribute__((destructor)) static void leave_folder(void) {
    sweep_folder(true);
    rmdir(folder);
}

static yomp_status put(const char *path, const char *text, yomp_error *error) {
    return yomp_output_write_whole(path, text, strlen(text), error);
}

/* It starts with the file "save", which holds "old". */
static void enter_folder(void) {
    leave_folder();
    snprintf(folder, sizeof folder, "/tmp/yomp-output-XXXXXX");
    CHECK(mkdtemp(folder) && chdir(folder) == 0);
    OK(put("save", "old", &error));
}

static bool holds(const char *path, const char *wanted) {
    char text[64] = "";
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    size_t size = fread(text, 1, sizeof text - 1, file);
    fclose(file);
    return size == strlen(wanted) && !strcmp(text, wanted);
}

static struct stat facts_of(const char *path) {
    struct stat facts;
    CHECK(lstat(path, &facts) == 0);
    return facts;
}

TEST(the_old_file_stands_until_the_commit_and_its_permissions_after) {
    mode_t mask = umask(022);
    enter_folder();
    CHECK_EQUAL(facts_of("save").st_mode & 0777, 0644);
    CHECK(chmod("save", 0660) == 0);
    yomp_output *outputs[2];
    for (int i = 0; i < 2; i++) {
        OK(yomp_output_create("save", &outputs[i], &error));
        FILE *draft = fopen(yomp_output_draft(outputs[i]), "ab");
        CHECK(draft && fputs(i ? "dropped" : "new", draft) >= 0 && fclose(draft) == 0);
    }
    CHECK(holds("save", "old"));
    for (int times = 0; times < 2; times++)
        OK(yomp_output_commit(outputs[0], &error));
    yomp_output_destroy(outputs[0]);
    yomp_output_destroy(outputs[1]);
    CHECK(holds("save", "new") && sweep_folder(false) == 1);
    CHECK_EQUAL(facts_of("save").st_mode & 0777, 0660);
    OK(yomp_output_write_whole("save", NULL, 0, &error));
    CHECK(holds("save", ""));
    umask(mask);
}

TEST(a_write_that_does_not_fit_leaves_the_old_file_and_nothing_else) {
    enter_folder();
    static char large[100000];
    struct rlimit old;
    CHECK(getrlimit(RLIMIT_FSIZE, &old) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    for (size_t size = 100; size <= sizeof large; size *= 1000) {
        struct rlimit tight = {50, old.rlim_max};
        yomp_error error = YOMP_INIT(yomp_error);
        CHECK(setrlimit(RLIMIT_FSIZE, &tight) == 0);
        yomp_status replacing = yomp_output_write_whole("save", large, size, &error);
        yomp_status making = yomp_output_write_whole("fresh", large, size, NULL);
        CHECK(setrlimit(RLIMIT_FSIZE, &old) == 0);
        CHECK(replacing == YOMP_ERROR_FILE && making == YOMP_ERROR_FILE);
        CHECK(strstr(error.cause, "cannot write save") && strstr(error.remedy, "room"));
        CHECK(holds("save", "old") && sweep_folder(false) == 1);
    }
}

/* The superuser may write anywhere, so it steps down for a moment. */
TEST(a_read_only_folder_or_file_is_left_alone) {
    enter_folder();
    bool is_superuser = geteuid() == 0;
    for (int of_folder = 0; of_folder < 2; of_folder++) {
        CHECK(chmod("save", of_folder ? 0666 : 0444) == 0);
        CHECK(chmod(folder, of_folder ? 0555 : 0777) == 0);
        if (is_superuser && seteuid(65534) != 0) return;
        yomp_error error = YOMP_INIT(yomp_error);
        yomp_status status = put("save", "new", &error);
        CHECK((!is_superuser || seteuid(0) == 0) && chmod(folder, 0700) == 0);
        CHECK(status == YOMP_ERROR_FILE && strstr(error.remedy, "writable"));
        CHECK(holds("save", "old") && sweep_folder(false) == 1);
    }
}

TEST(links_stay_and_what_they_lead_to_is_replaced) {
    enter_folder();
    char far[128];
    snprintf(far, sizeof far, "%s/link", folder);
    CHECK(symlink("save", "link") == 0 && symlink(far, "far") == 0);
    CHECK(symlink("unborn", "dangling") == 0 && symlink("loop", "loop") == 0);
    OK(put("./far", "new", &error));
    OK(put("dangling", "born", &error));
    CHECK(holds("save", "new") && holds("unborn", "born"));
    CHECK(S_ISLNK(facts_of("far").st_mode) && S_ISLNK(facts_of("link").st_mode));
    REFUSED(YOMP_ERROR_FILE, "loop", put("loop", "new", &error));
    CHECK_EQUAL(sweep_folder(false), 6);
}

TEST(a_pipe_or_an_open_file_is_written_directly) {
    enter_folder();
    CHECK(mkfifo("pipe", 0600) == 0);
    int pipe = open("pipe", O_RDONLY | O_NONBLOCK);
    OK(put("pipe", "new", &error));
    char text[8] = "";
    CHECK(read(pipe, text, sizeof text) == 3 && S_ISFIFO(facts_of("pipe").st_mode));
    close(pipe);

    int log = open("save", O_WRONLY | O_APPEND);
    int screen = dup(STDOUT_FILENO);
    CHECK(fflush(stdout) == 0 && dup2(log, STDOUT_FILENO) >= 0);
    yomp_status status = put("/dev/stdout", " and new", NULL);
    CHECK(dup2(screen, STDOUT_FILENO) >= 0 && close(screen) == 0 && close(log) == 0);
    CHECK(status == YOMP_OK && holds("save", "old and new"));
}

TEST(a_bad_path_is_refused_and_the_longest_name_is_not) {
    enter_folder();
    REFUSED(YOMP_ERROR_FILE, "directory", put(".", "new", &error));
    REFUSED(YOMP_ERROR_FILE, "no/save", put("no/save", "new", &error));
    REFUSED(YOMP_ERROR_FILE, "save/in", put("save/in", "new", &error));
    REFUSED(YOMP_ERROR_FILE, "no name", put("", "new", &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "path", put(NULL, "new", &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "bytes", yomp_output_write_whole("save", NULL, 1, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "output", yomp_output_create("save", NULL, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "output", yomp_output_commit(NULL, &error));
    char longest[256] = "";
    memset(longest, 'n', sizeof longest - 1);
    OK(put(longest, "new", &error));
    CHECK(holds(longest, "new") && sweep_folder(false) == 2);
}
