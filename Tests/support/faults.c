/* Preloaded into gridsite, this brings about a fault at an exact step of a build.
 *
 * A step is a call that changes a file or folder whose path contains FAULT_PATH. At step number FAULT_STEP,
 * FAULT=kill ends the process (halfway through, if the step is a write), FAULT=stop suspends it until SIGCONT, and
 * FAULT=full makes that step and all later ones that need room fail. Each step is logged to the file FAULT_LOG.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static atomic_int steps;

static int fault_is(const char *name) { return strcmp(getenv("FAULT"), name) == 0; }

/* Returns whether the call is to fail. `name` is relative to `descriptor`, or empty for the descriptor's own file. */
static int step(const char *call, int descriptor, const char *name, const void *bytes, size_t count) {
    char link[64], folder[PATH_MAX] = "", line[2 * PATH_MAX];
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    if (name[0] != '/' && readlink(link, folder, sizeof folder - 1) < 0) return 0;
    int length = snprintf(line, sizeof line, "%s %s%s%s\n", call, folder, *folder && *name ? "/" : "", name);
    if (!strstr(line, getenv("FAULT_PATH"))) return 0;

    int log = open(getenv("FAULT_LOG"), O_WRONLY | O_APPEND | O_CREAT, 0666);
    syscall(SYS_write, log, line, length);
    close(log);

    int number = ++steps, chosen = atoi(getenv("FAULT_STEP"));
    if (number == chosen && fault_is("stop")) raise(SIGSTOP);
    if (number == chosen && fault_is("kill")) {
        if (bytes) syscall(SYS_write, descriptor, bytes, count / 2);
        raise(SIGKILL);
    }
    if (number < chosen || !fault_is("full") || strcmp(call, "unlink") == 0) return 0;
    errno = ENOSPC;
    return 1;
}

ssize_t write(int file, const void *bytes, size_t count) {
    return step("write", file, "", bytes, count) ? -1 : REAL(write)(file, bytes, count);
}

int mkdirat(int folder, const char *name, mode_t mode) {
    return step("mkdir", folder, name, NULL, 0) ? -1 : REAL(mkdirat)(folder, name, mode);
}

int rename(const char *old, const char *new) {
    return step("rename", AT_FDCWD, new, NULL, 0) ? -1 : REAL(rename)(old, new);
}

int renameat(int old_folder, const char *old, int folder, const char *new) {
    return step("rename", folder, new, NULL, 0) ? -1 : REAL(renameat)(old_folder, old, folder, new);
}

int unlinkat(int folder, const char *name, int flags) {
    return step("unlink", folder, name, NULL, 0) ? -1 : REAL(unlinkat)(folder, name, flags);
}
