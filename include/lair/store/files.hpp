// Reading and writing whole files, with errors that name the file and the cause.
#pragma once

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
    ParseError(std::size_t line, const std::string& cause) : runtime_error(cause), line_(line) {}

    std::size_t line() const { return line_; }
    FileError in(const Path& path) const;

private:
    std::size_t line_;
};

/// An open file or folder. Every failure throws FileError.
class File {
public:
    /// Takes the flags of open(2).
    File(Path path, int flags);
    File(File&& other) noexcept;
    File(const File&) = delete;
    File& operator=(File&&) = delete;
    File& operator=(const File&) = delete;
    ~File();

    /// Refuses a folder, and a file of more than `limit` bytes.
    std::string read(std::size_t limit);
    void write(std::string_view text);
    void truncate(std::size_t size);
    void sync();

    /// Locks end with the File, or with the process, however it dies.
    void lock() const;
    bool try_lock() const;

private:
    [[noreturn]] void fail() const;

    Path path_;
    int descriptor_;
};

std::string read_file(const Path& path, std::size_t limit);

/// The limit for world files, scores and settings.
inline constexpr std::size_t small_file_limit = 64U << 10U;

/// Reads a file and hands it to `parse`. Every failure throws FileError.
template <typename Parser>
auto load_file(const Path& path, std::size_t limit, Parser parse) {
    try {
        return parse(read_file(path, limit));
    } catch (const ParseError& error) {
        throw error.in(path);
    }
}

enum class Durability { SurvivesKill, SurvivesPowerCut };

/// The old file stays until the new one is written whole.
void replace_file(const Path& path, std::string_view text, Durability durability);

void make_folders(const Path& folder);
void move_file(const Path& from, const Path& to);

/// Unlike std::filesystem::exists, this never throws, and sees a broken link.
bool is_there(const Path& path);

} // namespace lair::store
