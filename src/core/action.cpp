#include "lair/core/action.hpp"

#include "lair/core/enums.hpp"
#include "lair/core/strings.hpp"

#include <fmt/format.h>

#include <array>
#include <span>
#include <vector>

namespace lair {
namespace {

/// Writes each kind of action. A kind that is missing here does not compile.
struct ActionWriter {
    std::string operator()(Step step) const {
        return fmt::format("move {}", spelling(step.direction));
    }
    std::string operator()(Shoot shot) const {
        return fmt::format("shoot {}", spelling(shot.direction));
    }
    std::string operator()(Throw stone) const { return fmt::format("throw {}", name(stone.room)); }
    std::string operator()(Fumble) const { return "fumble"; }
    std::string operator()(GiveUp) const { return "give-up"; }
    std::string operator()(Descend) const { return "descend"; }
    std::string operator()(OpenDoor door) const { return fmt::format("door {}", door.number); }
    std::string operator()(ClimbOut) const { return "leave"; }
    std::string operator()(Marked marked) const {
        return fmt::format("mark {} {}", name(marked.room), spelling(marked.mark));
    }
    std::string operator()(Helped) const { return "helped"; }
};

/// Reads the words that follow the verb, for each kind of action. The argument of each case serves
/// only to choose the kind, and a kind that is missing here does not compile.
struct ActionReader {
    using Result = std::optional<Action>;

    std::span<const std::string_view> words;

    Result operator()(Step) const { return with_one_word<Step>(from_spelling<Direction>); }
    Result operator()(Shoot) const { return with_one_word<Shoot>(from_spelling<Direction>); }
    Result operator()(Throw) const { return with_one_word<Throw>(parse_room); }
    Result operator()(Fumble) const { return with_no_words<Fumble>(); }
    Result operator()(GiveUp) const { return with_no_words<GiveUp>(); }
    Result operator()(Descend) const { return with_no_words<Descend>(); }
    Result operator()(OpenDoor) const { return with_one_word<OpenDoor>(parse_number<int>); }
    Result operator()(ClimbOut) const { return with_no_words<ClimbOut>(); }
    Result operator()(Helped) const { return with_no_words<Helped>(); }

    Result operator()(Marked) const {
        if (words.size() != 2) {
            return std::nullopt;
        }
        const std::optional<Room> room = parse_room(words[0]);
        const std::optional<Mark> mark = from_spelling<Mark>(words[1]);
        if (!room || !mark) {
            return std::nullopt;
        }
        return Marked{*room, *mark};
    }

    template <typename Kind>
    Result with_no_words() const {
        if (!words.empty()) {
            return std::nullopt;
        }
        return Kind{};
    }

    template <typename Kind, typename Parser>
    Result with_one_word(Parser parse) const {
        if (words.size() != 1) {
            return std::nullopt;
        }
        const auto value = parse(words[0]);
        if (!value) {
            return std::nullopt;
        }
        return Kind{*value};
    }
};

/// Makes one action of every kind, with its members left at zero. The compiler takes the kinds from
/// the type of the argument, so none can be left out.
template <typename... Kinds>
constexpr std::array<Action, sizeof...(Kinds)> one_of_each_kind(std::variant<Kinds...> /*any*/) {
    return {Kinds{}...};
}

/// Returns an action whose spelling starts with `verb`, if there is one. Only its kind matters.
std::optional<Action> kind_with_verb(std::string_view verb) {
    for (const Action& kind : one_of_each_kind(Action{})) {
        const std::string written = spelling(kind);
        if (written.substr(0, written.find(' ')) == verb) {
            return kind;
        }
    }
    return std::nullopt;
}

} // namespace

std::string spelling(const Action& action) {
    return std::visit(ActionWriter{}, action);
}

std::optional<Action> parse_action(std::string_view line) {
    const std::string text = lower(line);
    const std::vector<std::string_view> words = split_words(text);
    if (words.empty()) {
        return std::nullopt;
    }
    const std::optional<Direction> direction = from_spelling<Direction>(words.front());
    if (direction && words.size() == 1) {
        return Step{*direction};
    }
    const std::optional<Action> kind = kind_with_verb(words.front());
    if (!kind) {
        return std::nullopt;
    }
    return std::visit(ActionReader{.words = std::span(words).subspan(1)}, *kind);
}

} // namespace lair
