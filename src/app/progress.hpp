// Counts the games of `lair autoplay`, and shows how far it has come if they take long.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace lair::app {

class Progress {
public:
    /// `verb` is the first word of "played N of M".
    Progress(std::uint64_t total, std::string_view verb);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { erase(); }

    /// Never shows "played N of M", which would come between the lines of --json.
    void hide() { is_shown_ = false; }

    /// Counts a game, with its result.
    void count(bool won);
    /// Counts a game whose result does not matter.
    void advance();

    std::uint64_t played() const { return played_; }
    bool done() const { return played_ == total_; }

    /// Erases "played N of M" from the terminal, so that a report can be printed.
    void erase();
    /// The last line of a report: "won 383 of 1000 (38.30%)".
    std::string result() const;

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds interval{250};

    std::uint64_t total_;
    std::string verb_;
    std::uint64_t played_ = 0;
    std::uint64_t won_ = 0;
    bool is_shown_; ///< only if standard error is a terminal
    Clock::time_point next_showing_ = Clock::now() + interval;
    std::size_t width_shown_ = 0;
};

} // namespace lair::app
