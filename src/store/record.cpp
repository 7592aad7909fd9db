#include "lair/store/record.hpp"

#include "store/decode.hpp"
#include "store/lines.hpp"
#include "store/plan_text.hpp"

#include <fmt/format.h>

namespace lair::store {
namespace {

/// Tells whether a record stops before its line `play`. This is asked before the plan is read,
/// because it explains the fault better than the half line at which the reading would fail.
bool is_cut_short(std::string_view text) {
    // A text that stops within its first line is cut short too. LineReader would refuse it with a
    // less helpful error.
    constexpr std::string_view before_version = "lair record ";
    if (!text.empty() && before_version.starts_with(text)) {
        return true;
    }
    LineReader reader(text, record_kind);
    while (reader.next_line()) {
        if (reader.rest() == "play") {
            return false;
        }
    }
    return true;
}

/// Starts a run from the record's plan, and takes each of its actions. The run itself judges them,
/// so a record can lead only to a game that could have been played.
Run replay(std::string_view text) {
    if (is_cut_short(text)) {
        throw ParseError(0, "the record is cut short");
    }
    LineReader reader(text, record_kind);
    Run run(read_plan(reader));
    while (reader.next_line()) {
        const std::string_view line = reader.rest();
        const std::optional<Action> action = parse_action(line);
        if (!action) {
            reader.fail("unknown action " + quote(line));
        }
        if (const Objection objection = run.objection_to(*action)) {
            reader.fail(fmt::format("{} breaks the rules: {}", quote(line), *objection));
        }
        run.act(*action);
    }
    return run;
}

bool replays_to_game_over(std::string_view text) {
    try {
        return replay(text).over();
    } catch (const ParseError&) {
        return false;
    }
}

/// A last line with no line end is torn: it was being written when Lair stopped. The player never
/// saw its result, so it is dropped. But if it is whole and ends the game, it stands: mail programs
/// drop a final line end, and that must not undo a death.
void drop_torn_line(std::string& text) {
    const std::size_t last_line_end = text.find_last_of("\r\n");
    if (last_line_end == std::string::npos) {
        return; // A lone line is kept, so that replay() can say what is wrong with it.
    }
    const bool is_torn = last_line_end != text.size() - 1;
    if (is_torn && !replays_to_game_over(text)) {
        text.resize(last_line_end + 1);
    }
}

/// A journal that keeps the record in a string, and on no disk.
class TextJournal : public Journal {
public:
    explicit TextJournal(std::string& text) : text_(text) {}

    void record(const Action& action, const Run& /*run*/) override {
        text_ += spelling(action) + '\n';
    }
    std::optional<std::string> location() const override { return std::nullopt; }

private:
    std::string& text_;
};

} // namespace

Run run_recorded_in(std::string& text, Plan plan) {
    text = format_plan(plan);
    Run run(std::move(plan));
    run.report_to(std::make_unique<TextJournal>(text));
    return run;
}

Replay parse_record(std::string_view bytes) {
    std::string text = decode_text(bytes);
    drop_torn_line(text);
    return {.run = replay(text), .text = text};
}

Run load_record(const Path& path) {
    return load_file(path, record_limit, parse_record).run;
}

Path record_path(const Path& folder, const std::string& name) {
    return folder / (name + std::string(record_extension));
}

Path save_record(const Path& folder, const std::string& name, std::string_view text) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw FileError(folder, lower(error.message()));
    }
    const auto is_taken = [&](const std::string& candidate) {
        return is_there(record_path(folder, candidate));
    };
    Path path = record_path(folder, free_name(name, is_taken));
    create_file(path, text);
    return path;
}

} // namespace lair::store
