// This suite replaces fsync and flock, to see what is synced and to lock as strictly as NFS does.
#pragma once

#include "lair/store/files.hpp"

#include <set>
#include <sys/types.h>

namespace lair::test {

struct Disk {
    std::set<ino_t> synced;
    bool has_locks = true;

    bool has_synced(const store::Path& path) const;
};

Disk& disk();

} // namespace lair::test
