#include "lair/store/files.hpp"

#include "lair/core/strings.hpp"
#include "lair/core/system.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

namespace lair::store {
namespace fs = std::filesystem;
namespace {

/// The system takes the user's umask away from these permissions.
constexpr mode_t new_file_mode = 0666;
constexpr mode_t private_folder_mode = 0700;

std::string describe_limit(std::size_t bytes) {
    if (bytes >= mebibyte) {
        return fmt::format("{} MiB", bytes / mebibyte);
    }
    return fmt::format("{} KiB", bytes / kibibyte);
}

int flock_operation(Lock kind) {
    return kind == Lock::Shared ? LOCK_SH : LOCK_EX;
}

/// Refuses to replace a device or a read-only file. The check is needed because renaming a new file
/// into place would replace those as readily as any other.
void check_replaceable(const Path& path, const fs::file_status& status) {
    if (!fs::is_regular_file(status)) {
        throw FileError(path, "not an ordinary file");
    }
    if ((status.permissions() & fs::perms::owner_write) == fs::perms::none) {
        throw FileError(path, "the file is read-only");
    }
}

} // namespace

FileError::FileError(const Path& path, std::string_view cause)
    : runtime_error(fmt::format("{}: {}", printable(path.string()), cause)),
      cause_start_(std::string_view(what()).size() - cause.size()) {}

FileError ParseError::in(const Path& path) const {
    if (line_ == 0) {
        return {path, what()};
    }
    return {path, fmt::format("line {}: {}", line_, what())};
}

File::File(Path path, int flags)
    : path_(std::move(path)), descriptor_(::open(path_.c_str(), flags | O_CLOEXEC, new_file_mode)) {
    if (descriptor_ < 0) {
        throw_last_error();
    }
}

File::File(File&& other) noexcept
    : path_(std::move(other.path_)), descriptor_(std::exchange(other.descriptor_, -1)),
      lacks_locks_(other.lacks_locks_) {}

File& File::operator=(File&& other) noexcept {
    std::swap(path_, other.path_);
    std::swap(descriptor_, other.descriptor_);
    std::swap(lacks_locks_, other.lacks_locks_);
    return *this;
}

File::~File() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

void File::throw_last_error() const {
    throw FileError(path_, last_error());
}

bool File::is_at_its_path() const {
    struct stat opened {};
    struct stat named {};
    if (::fstat(descriptor_, &opened) != 0 || ::stat(path_.c_str(), &named) != 0) {
        const bool is_gone = errno == ENOENT || errno == ENOTDIR;
        return !is_gone;
    }
    return opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

std::string File::read(std::size_t limit) {
    // A pipe does not know its size, so the limit is checked as the bytes arrive.
    std::string text;
    std::array<char, 4 * kibibyte> block{};
    while (text.size() <= limit) {
        const ssize_t got = ::read(descriptor_, block.data(), block.size());
        if (got == 0) {
            return text;
        }
        if (got > 0) {
            text.append(block.data(), static_cast<std::size_t>(got));
        } else if (errno == EISDIR) {
            throw FileError(path_, "this is a folder, not a file");
        } else if (errno != EINTR) {
            throw_last_error();
        }
    }
    throw FileError(path_, "too large: the limit for such a file is " + describe_limit(limit));
}

void File::write(std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = ::write(descriptor_, text.data(), text.size());
        if (written >= 0) {
            text.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            throw_last_error();
        }
    }
}

void File::sync() {
    // Some file systems cannot sync a folder, and say so with EINVAL.
    if (::fsync(descriptor_) != 0 && errno != EINVAL) {
        throw_last_error();
    }
}

void File::lock(Lock kind) {
    call_flock(flock_operation(kind));
}

bool File::try_lock(Lock kind) {
    return call_flock(flock_operation(kind) | LOCK_NB);
}

/// Calls flock(2), again if a signal interrupts it. Returns false if another lock is in the way.
bool File::call_flock(int operation) {
    while (::flock(descriptor_, operation) != 0) {
        if (errno == EWOULDBLOCK) {
            return false;
        }
        if (errno == ENOLCK || errno == EOPNOTSUPP || errno == ENOSYS) {
            lacks_locks_ = true;
            return true;
        }
        if (errno != EINTR) {
            throw_last_error();
        }
    }
    return true;
}

std::string read_file(const Path& path, std::size_t limit) {
    return File(path, O_RDONLY).read(limit);
}

File create_file(const Path& path, std::string_view text) {
    File file(path, O_WRONLY | O_APPEND | O_CREAT | O_EXCL);
    try {
        file.write(text);
    } catch (const FileError&) {
        ::unlink(path.c_str());
        throw;
    }
    return file;
}

void replace_file(const Path& path, std::string_view text) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::exists(old)) {
        check_replaceable(path, old);
    }
    // The text goes into a hidden draft beside the file. Once that is on the disk, it is renamed,
    // which the system does in one step.
    const Path draft =
        path.parent_path() / fmt::format(".{}.{}", path.filename().string(), ::getpid());
    try {
        ::unlink(draft.c_str()); // A killed process with the same id may have left one.
        File file = create_file(draft, text);
        if (fs::exists(old)) {
            fs::permissions(draft, old.permissions() & fs::perms::all, ignored);
        }
        file.sync();
        move_file(draft, path);
        sync_folder_of(path);
    } catch (const FileError& error) {
        ::unlink(draft.c_str());
        throw FileError(path, error.cause());
    }
}

Path follow_links(Path path) {
    // A longer chain is taken for a loop. Whoever opens the result then gets the system's error.
    constexpr int most_links = 40;
    for (int link = 0; link < most_links; ++link) {
        std::error_code not_a_link;
        const Path target = fs::read_symlink(path, not_a_link);
        if (not_a_link) {
            break;
        }
        path = path.parent_path() / target;
    }
    return path;
}

void make_folders(const Path& folder) {
    if (folder.empty() || is_there(folder)) {
        return;
    }
    make_folders(folder.parent_path());
    if (::mkdir(folder.c_str(), private_folder_mode) != 0 && errno != EEXIST) {
        throw FileError(folder, last_error());
    }
}

void sync_folder_of(const Path& path) {
    File(path.parent_path() / ".", O_RDONLY).sync();
}

void move_file(const Path& from, const Path& to) {
    if (::rename(from.c_str(), to.c_str()) != 0) {
        throw FileError(to, last_error());
    }
}

bool is_there(const Path& path) {
    std::error_code error;
    const fs::file_status status = fs::symlink_status(path, error);
    if (!fs::status_known(status)) {
        throw FileError(path, lower(error.message()));
    }
    return fs::exists(status);
}

std::string free_name(const std::string& name,
                      const std::function<bool(const std::string&)>& is_taken) {
    std::string candidate = name;
    for (int count = 2; is_taken(candidate); ++count) {
        candidate = fmt::format("{}-{}", name, count);
    }
    return candidate;
}

} // namespace lair::store
