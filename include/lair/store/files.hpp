// Reading and writing whole files, with errors that name the file and the cause.
#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace lair::store {

using Path = std::filesystem::path;

/// Tells the player of a fault that Lair goes on despite.
using Notify = std::function<void(const std::string&)>;

class FileError : public std::runtime_error {
public:
    FileError(const Path& path, std::string_view cause);

    /// The message without the file's name.
    std::string_view cause() const { return std::string_view(what()).substr(cause_start_); }

private:
    std::size_t cause_start_;
};

/// A fault in a text, which becomes a FileError once the file's name is known.
class ParseError : public std::runtime_error {
public:
    /// Lines count from 1. Line 0 is the text as a whole.
    template <typename... Values>
    ParseError(std::size_t line, fmt::format_string<const Values&...> cause,
               const Values&... values)
        : runtime_error(fmt::format(cause, values...)), line_(line) {}

    std::size_t line() const { return line_; }
    FileError in(const Path& path) const;

private:
    std::size_t line_;
};

/// On NFS, a shared lock needs a file that is open for reading, and an exclusive one for writing.
enum class Lock { Shared, Exclusive };

/// An open file or folder. Every failure throws FileError.
class File {
public:
    /// Takes the flags of open(2).
    File(Path path, int flags);
    File(File&& other) noexcept;
    File& operator=(File&& other) noexcept;
    ~File();

    const Path& path() const { return path_; }
    /// False once the file is known to have been deleted, moved or replaced.
    bool is_at_its_path() const;

    /// Refuses a folder, and a file of more than `limit` bytes.
    std::string read(std::size_t limit);
    void write(std::string_view text);
    void sync();

    /// Locks end with the File, or with the process, however it dies. Where the file system has
    /// none, they seem to succeed.
    void lock(Lock kind) { take_lock(kind, /*waits=*/true); }
    /// False if someone else's lock is in the way.
    bool try_lock(Lock kind) { return take_lock(kind, /*waits=*/false); }
    bool lacks_locks() const { return lacks_locks_; }

private:
    [[noreturn]] void fail() const;
    bool take_lock(Lock kind, bool waits);

    Path path_;
    int descriptor_;
    bool lacks_locks_ = false;
};

std::string read_file(const Path& path, std::size_t limit);

/// The limit for world files, scores and settings.
inline constexpr std::size_t small_file_limit = 64U << 10U;

/// Hands the bytes of a file to `parse`. Every failure throws FileError.
template <typename Parser>
auto parse_file(const Path& path, std::string_view bytes, Parser parse) {
    try {
        return parse(bytes);
    } catch (const ParseError& error) {
        throw error.in(path);
    }
}

template <typename Parser>
auto load_file(const Path& path, std::size_t limit, Parser parse) {
    return parse_file(path, read_file(path, limit), parse);
}

/// Never overwrites, and leaves nothing behind if it fails. The file stays open for appending.
File create_file(const Path& path, std::string_view text);

/// Even a power cut leaves either the old file or the new one, whole. A link is itself replaced.
void replace_file(const Path& path, std::string_view text);

/// Where a chain of symbolic links ends, though nothing may be there yet.
Path follow_links(Path path);

/// Only their owner can enter the folders that this makes.
void make_folders(const Path& folder);
void sync_folder_of(const Path& path);
void move_file(const Path& from, const Path& to);

/// Unlike std::filesystem::exists, this sees a broken link. Throws FileError if it cannot tell.
bool is_there(const Path& path);

/// The first of NAME, NAME-2, NAME-3 and so on that is not taken.
std::string free_name(const std::string& name,
                      const std::function<bool(const std::string&)>& is_taken);

} // namespace lair::store
