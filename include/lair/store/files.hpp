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

/// Tells the player of a fault that does not stop Lair.
using Notify = std::function<void(const std::string&)>;

inline constexpr std::size_t kibibyte = 1024;
inline constexpr std::size_t mebibyte = 1024 * kibibyte;

/// The most bytes that a world file, the scores or the settings may have.
inline constexpr std::size_t small_file_limit = 64 * kibibyte;

/// A file could not be read or written. The message is "PATH: CAUSE".
class FileError : public std::runtime_error {
public:
    FileError(const Path& path, std::string_view cause);

    /// Returns the message without the file's name.
    std::string_view cause() const { return std::string_view(what()).substr(cause_start_); }

private:
    std::size_t cause_start_;
};

/// A fault in a text, which becomes a FileError once the file's name is known.
class ParseError : public std::runtime_error {
public:
    /// Lines count from 1, and line 0 stands for the text as a whole. The cause is formatted with
    /// the values, as by fmt::format.
    template <typename... Values>
    ParseError(std::size_t line, fmt::format_string<const Values&...> cause,
               const Values&... values)
        : runtime_error(fmt::format(cause, values...)), line_(line) {}

    std::size_t line() const { return line_; }
    /// Returns the same error, with the name of the file and the number of the line in front.
    FileError in(const Path& path) const;

private:
    std::size_t line_;
};

/// Many may hold a shared lock at once, but only one an exclusive lock. On NFS, a shared lock needs
/// a file that is open for reading, and an exclusive one a file that is open for writing.
enum class Lock { Shared, Exclusive };

/// An open file or folder, which is closed with this object. Every failure throws FileError.
class File {
public:
    /// Opens a file, with the flags of open(2).
    File(Path path, int flags);
    File(File&& other) noexcept;
    File& operator=(File&& other) noexcept;
    ~File();

    const Path& path() const { return path_; }
    /// Returns false if the file is known to have been deleted, moved or replaced since it was
    /// opened.
    bool is_at_its_path() const;

    /// Reads to the end. It refuses a folder, and a file of more than `limit` bytes.
    std::string read(std::size_t limit);
    void write(std::string_view text);
    /// Waits until all that was written is on the disk.
    void sync();

    /// Waits for a lock. It ends with this object, or with the process, however that dies. On a
    /// file system that has no locks, locking seems to succeed, and lacks_locks() is then true.
    void lock(Lock kind);
    /// Takes a lock without waiting. Returns false if someone else's lock is in the way.
    bool try_lock(Lock kind);
    bool lacks_locks() const { return lacks_locks_; }

private:
    [[noreturn]] void throw_last_error() const;
    bool call_flock(int operation);

    Path path_;
    int descriptor_; ///< This is -1 once the file has been moved to another object.
    bool lacks_locks_ = false;
};

/// Returns a file's bytes. Throws FileError if it cannot, or if there are more than `limit`.
std::string read_file(const Path& path, std::size_t limit);

/// Hands `parse` the bytes that were read from `path`, and turns its ParseError into a FileError.
template <typename Parser>
auto parse_file(const Path& path, std::string_view bytes, Parser parse) {
    try {
        return parse(bytes);
    } catch (const ParseError& error) {
        throw error.in(path);
    }
}

/// Reads a file, and returns what `parse` makes of its bytes. Every failure throws FileError.
template <typename Parser>
auto load_file(const Path& path, std::size_t limit, Parser parse) {
    return parse_file(path, read_file(path, limit), parse);
}

/// Writes a new file, and returns it open for appending. This never overwrites a file, and leaves
/// none behind if it fails.
File create_file(const Path& path, std::string_view text);

/// Writes a file so that even a power cut leaves either the old text or the new one, whole. If the
/// path is a symbolic link, the link itself is replaced; follow_links() avoids that.
void replace_file(const Path& path, std::string_view text);

/// Returns the path at which a chain of symbolic links ends, though nothing may be there yet.
Path follow_links(Path path);

/// Makes a folder and any missing folders above it. Only their owner can enter the new ones.
void make_folders(const Path& folder);
/// Waits until a file's entry in its folder is on the disk. File::sync() waits only for the file's
/// content.
void sync_folder_of(const Path& path);
/// Renames a file, and replaces any file that has the new name.
void move_file(const Path& from, const Path& to);

/// Tells whether anything has this name. Unlike std::filesystem::exists, it counts a broken link.
/// Throws FileError if it cannot tell.
bool is_there(const Path& path);

/// Returns the first of NAME, NAME-2, NAME-3 and so on that is not taken.
std::string free_name(const std::string& name,
                      const std::function<bool(const std::string&)>& is_taken);

} // namespace lair::store
