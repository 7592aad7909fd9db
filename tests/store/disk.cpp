#include "store/disk.hpp"

#include <cerrno>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>

namespace lair::test {

bool Disk::has_synced(const store::Path& path) const {
    struct stat status {};
    return ::stat(path.c_str(), &status) == 0 && synced.contains(status.st_ino);
}

Disk& disk() {
    static Disk only;
    return only;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's are reserved
extern "C" int fsync(int descriptor) {
    struct stat status {};
    const int result = ::fstat(descriptor, &status);
    disk().synced.insert(status.st_ino);
    return result;
}

extern "C" int flock(int descriptor, int operation) {
    const int unfit_access = (operation & LOCK_EX) != 0 ? O_RDONLY : O_WRONLY;
    if (!disk().has_locks || (::fcntl(descriptor, F_GETFL) & O_ACCMODE) == unfit_access) {
        errno = disk().has_locks ? EBADF : ENOLCK;
        return -1;
    }
    return reinterpret_cast<int (*)(int, int)>(::dlsym(RTLD_NEXT, "flock"))(descriptor, operation);
}

} // namespace lair::test
