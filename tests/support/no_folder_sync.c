/* Preloaded, it stands for a file system that cannot sync a folder. */
#include <errno.h>
#include <sys/stat.h>

__attribute__((visibility("default"))) int fsync(int file) {
    struct stat facts;
    errno = EINVAL;
    return fstat(file, &facts) == 0 && S_ISDIR(facts.st_mode) ? -1 : 0;
}
