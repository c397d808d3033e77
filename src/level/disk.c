#if !defined(_WIN32) && !defined(_POSIX_C_SOURCE)
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier,cert-dcl*)
#endif

#include "disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <io.h>
#include <process.h>
#include <windows.h>

static bool fail_as_windows_did(void) {
    DWORD fault = GetLastError();
    errno = fault == ERROR_DISK_FULL ? ENOSPC : fault == ERROR_PATH_NOT_FOUND ? ENOENT : EACCES;
    return false;
}

char *yl_find_target(const char *path, bool *is_replaceable) {
    *is_replaceable = true;
    HANDLE file = CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                              OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        if (GetLastError() == ERROR_FILE_NOT_FOUND) return _strdup(path);
        fail_as_windows_did();
        return NULL;
    }
    char target[4 * MAX_PATH];
    *is_replaceable = GetFileType(file) == FILE_TYPE_DISK;
    DWORD length = *is_replaceable ? GetFinalPathNameByHandleA(file, target, sizeof target, 0) : 0;
    CloseHandle(file);
    return _strdup(length > 0 && length < sizeof target ? target : path);
}

bool yl_make_draft(const char *draft, const char *target) {
    (void)target;
    int file = _open(draft, _O_WRONLY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE);
    return file >= 0 && _close(file) == 0;
}

bool yl_replace_with_draft(const char *target, const char *draft) {
    int file = _open(draft, _O_WRONLY);
    if (file < 0) return false;
    bool is_flushed = _commit(file) == 0;
    if (_close(file) != 0 || !is_flushed) return false;
    return MoveFileExA(draft, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
           fail_as_windows_did();
}

unsigned long yl_process_number(void) {
    return (unsigned long)_getpid();
}

#else
#include <unistd.h>

enum { MOST_LINKS = 40, LONGEST_LINK = 4096 };

/* Links there stand for files that are open already, and must stay the ones that are written. */
static bool names_a_descriptor(const char *path) {
    return strncmp(path, "/proc/", 6) == 0 || strncmp(path, "/dev/fd/", 8) == 0;
}

/* Not realpath(), which fails on a link to a file that is yet to be made. */
static char *follow_links(const char *path) {
    char *target = strdup(path);
    for (int hops = 0; target && hops < MOST_LINKS && !names_a_descriptor(target); hops++) {
        char link[LONGEST_LINK];
        ssize_t length = readlink(target, link, sizeof link);
        if (length <= 0) break;
        const char *slash = link[0] == '/' ? NULL : strrchr(target, '/');
        int folder = slash ? (int)(slash - target) + 1 : 0;
        size_t size = (size_t)folder + (size_t)length + 1;
        char *next = malloc(size);
        if (next) snprintf(next, size, "%.*s%.*s", folder, target, (int)length, link);
        free(target);
        target = next;
    }
    return target;
}

char *yl_find_target(const char *path, bool *is_replaceable) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists ? faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0 : errno != ENOENT) return NULL;
    if (exists && S_ISDIR(old.st_mode)) {
        errno = EISDIR;
        return NULL;
    }
    char *target = follow_links(path);
    *is_replaceable = target && !names_a_descriptor(target) && (!exists || S_ISREG(old.st_mode));
    return target;
}

bool yl_make_draft(const char *draft, const char *target) {
    struct stat old;
    bool exists = stat(target, &old) == 0;
    int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
    if (file < 0) return false;
    /* Only some may give a file away, and some disks have no permissions. */
    if (exists && fchown(file, old.st_uid, old.st_gid) != 0)
        (void)!fchown(file, (uid_t)-1, old.st_gid);
    if (exists) (void)fchmod(file, (old.st_mode & 0777) | 0200);
    return close(file) == 0;
}

bool yl_replace_with_draft(const char *target, const char *draft) {
    int file = open(draft, O_WRONLY | O_CLOEXEC);
    if (file < 0) return false;
    bool is_flushed = fsync(file) == 0 || errno == EINVAL; /* from a disk that cannot */
    return close(file) == 0 && is_flushed && rename(draft, target) == 0;
}

unsigned long yl_process_number(void) {
    return (unsigned long)getpid();
}
#endif
