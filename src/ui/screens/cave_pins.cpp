// Pointing at clues and pinning their tags. A number is reached with the cursor like any room. The
// counts of the columns, the veins and the whole cave are reached as if they stood in one more row,
// above the map.
#include "ui/screens/cave_screen.hpp"

#include "lair/text/english.hpp"
#include "ui/parts/needs.hpp"
#include "ui/parts/tagged_words.hpp"

#include <fmt/format.h>

#include <cstddef>

namespace lair::ui {
namespace {

std::optional<int> column_of(const text::Citation& count, const Knowledge& known) {
    if (count.clue.source != Source::Tally) {
        return std::nullopt;
    }
    return known.tallies.at(count.clue.tally).column;
}

std::string outcome_in_words(Pins::Outcome outcome, const std::string& clue_name) {
    const std::string subject = text::capitalised(clue_name);
    switch (outcome) {
    case Pins::Outcome::Pinned: return fmt::format("{} is pinned until it is solved.", subject);
    case Pins::Outcome::Unpinned: return fmt::format("{} is unpinned.", subject);
    case Pins::Outcome::AlreadySolved:
        return fmt::format("{} is solved, so it needs no pin.", subject);
    case Pins::Outcome::NoPinLeft: break;
    }
    static_assert(Pins::most == 3, "the message spells this number out");
    return fmt::format("Three clues are pinned. Press {} on one to unpin it.",
                       key_name(input::pin));
}

} // namespace

std::optional<text::Citation> CaveScreen::clue_under_cursor() const {
    if (const auto* pointing = std::get_if<Pointing>(&state_)) {
        return clue_at(pointing->cursor, marks(), known());
    }
    if (const auto* above = std::get_if<AboveMap>(&state_)) {
        return text::told_counts(known()).at(above->count);
    }
    return std::nullopt;
}

Reply CaveScreen::toggle_pin(const text::Citation& cited) {
    const Pins::Outcome outcome = pins_.toggle(cited, marks(), known());
    notes_ = {{outcome_in_words(outcome, name_of(cited.clue, known())), plain()}};
    if (outcome == Pins::Outcome::Pinned && cited.clue.source == Source::Warning) {
        const bool has_new_task = referee_.study(cited.clue.place);
        if (has_new_task) {
            remark_.reset(); // A hint or a correction would hide the task.
        }
    }
    return Stay{};
}

/// The input that pins a clue, labelled with what it would do to this one.
Input CaveScreen::pin_input(const text::Citation& cited) const {
    const bool is_pinned = pin_on(cited, pins_.unsolved(marks(), known())).has_value();
    return is_pinned ? input::unpin : input::pin;
}

/// Takes the cursor up off the map: to the head of its column if that has a count, and otherwise to
/// the first count that there is.
Reply CaveScreen::go_above_map(Pointing from) {
    const std::vector<text::Citation> counts = text::told_counts(known());
    AboveMap above{.count = 0, .from = from};
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (column_of(counts[index], known()) == from.cursor.column) {
            above.count = index;
        }
    }
    state_ = above;
    notes_.clear();
    return Stay{};
}

/// Left and Right go round the counts. Down goes back to the map, under the last column passed.
Reply CaveScreen::move_above_map(const Press& press) {
    auto& above = std::get<AboveMap>(state_);
    notes_.clear();
    if (press.direction == Direction::Down) {
        const Pointing below = above.from;
        state_ = below;
    } else if (press.direction != Direction::Up) {
        const std::vector<text::Citation> counts = text::told_counts(known());
        const std::size_t steps_on = press.direction == Direction::Right ? 1 : counts.size() - 1;
        above.count = (above.count + steps_on) % counts.size();
        if (const std::optional<int> column = column_of(counts[above.count], known())) {
            above.from.cursor.column = *column;
        }
    }
    return Stay{};
}

std::vector<Binding> CaveScreen::above_map_bindings() {
    const text::Citation count = clue_under_cursor().value();
    return {{input::point, [this](const Press& press) { return move_above_map(press); }},
            {pin_input(count), [this, count] { return toggle_pin(count); }},
            goes_back_to_walking(input::close_cursor)};
}

std::string CaveScreen::above_map_caption() const {
    const std::string count = name_of(clue_under_cursor().value().clue, known());
    if (known().tallies.empty()) {
        return fmt::format("The number for {}. Down goes back to the map.", count);
    }
    return fmt::format("The number for {}. Left and Right show others, and Down goes back.", count);
}

} // namespace lair::ui
