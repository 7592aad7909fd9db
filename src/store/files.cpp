#include "lair/store/files.hpp"

#include "lair/core/strings.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

namespace lair::store {
namespace {

std::string last_cause() {
    return lower(std::generic_category().message(errno));
}

} // namespace

FileError::FileError(const Path& path, std::string_view cause)
    : runtime_error(fmt::format("{}: {}", printable(path.string()), cause)),
      cause_start_(std::string_view(what()).size() - cause.size()) {}

FileError ParseError::in(const Path& path) const {
    return {path, line_ == 0 ? what() : fmt::format("line {}: {}", line_, what())};
}

File::File(Path path, int flags)
    : path_(std::move(path)), descriptor_(::open(path_.c_str(), flags | O_CLOEXEC, 0666)) {
    if (descriptor_ < 0) {
        fail();
    }
}

File::File(File&& other) noexcept
    : path_(std::move(other.path_)), descriptor_(std::exchange(other.descriptor_, -1)) {}

File::~File() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

void File::fail() const {
    throw FileError(path_, last_cause());
}

std::string File::read(std::size_t limit) {
    struct stat status {};
    if (::fstat(descriptor_, &status) != 0) {
        fail();
    }
    if (S_ISDIR(status.st_mode)) {
        throw FileError(path_, "this is a folder, not a file");
    }
    std::string text;
    text.reserve(std::min(limit, static_cast<std::size_t>(status.st_size)));
    std::array<char, 4096> block{};
    // A device or a pipe tells no size, so the limit is watched while reading too.
    while (std::max(text.size(), static_cast<std::size_t>(status.st_size)) <= limit) {
        const ssize_t got = ::read(descriptor_, block.data(), block.size());
        if (got == 0) {
            return text;
        }
        if (got > 0) {
            text.append(block.data(), static_cast<std::size_t>(got));
        } else if (errno != EINTR) {
            fail();
        }
    }
    const bool mebibytes = limit >= 1U << 20U;
    throw FileError(path_,
                    fmt::format("too large: the limit for such a file is {} {}",
                                limit >> (mebibytes ? 20U : 10U), mebibytes ? "MiB" : "KiB"));
}

void File::write(std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = ::write(descriptor_, text.data(), text.size());
        if (written >= 0) {
            text.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            fail();
        }
    }
}

void File::truncate(std::size_t size) {
    if (::ftruncate(descriptor_, static_cast<off_t>(size)) != 0) {
        fail();
    }
}

void File::sync() {
    if (::fsync(descriptor_) != 0) {
        fail();
    }
}

// A file system without locks is no reason to stop saving, so other failures count as success.
void File::lock() const {
    while (::flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
    }
}

bool File::try_lock() const {
    return ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

std::string read_file(const Path& path, std::size_t limit) {
    return File(path, O_RDONLY).read(limit);
}

void replace_file(const Path& path, std::string_view text, Durability durability) {
    // Renaming would replace these too, though their owner cannot have meant that.
    if (struct stat status{}; ::stat(path.c_str(), &status) == 0) {
        if (!S_ISREG(status.st_mode)) {
            throw FileError(path, "not an ordinary file");
        }
        if ((status.st_mode & S_IWUSR) == 0) {
            throw FileError(path, "the file is read-only");
        }
    }
    const Path draft =
        path.parent_path() / fmt::format(".{}.{}", path.filename().string(), ::getpid());
    try {
        ::unlink(draft.c_str());
        File file(draft, O_WRONLY | O_CREAT | O_EXCL);
        file.write(text);
        if (durability == Durability::SurvivesPowerCut) {
            file.sync();
        } else {
            // Renaming over a file makes ext4 flush the new one first, which takes milliseconds.
            ::unlink(path.c_str());
        }
        move_file(draft, path);
    } catch (const FileError& error) {
        ::unlink(draft.c_str());
        throw FileError(path, error.cause());
    }
}

void make_folders(const Path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw FileError(folder, lower(error.message()));
    }
}

void move_file(const Path& from, const Path& to) {
    if (::rename(from.c_str(), to.c_str()) != 0) {
        throw FileError(from, last_cause());
    }
}

bool is_there(const Path& path) {
    struct stat status {};
    return ::lstat(path.c_str(), &status) == 0;
}

} // namespace lair::store
