// World files as whole files: one cave, or a set with blank lines between its caves.
#include "lair/store/world_file.hpp"

#include "lair/core/strings.hpp"
#include "store/lines.hpp"
#include "store/world_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace lair::store {
namespace {

constexpr std::size_t set_limit = 32U << 20U;

/// The lines of one cave.
struct Part {
    std::size_t first_line = 1;
    std::string text{};
    std::vector<std::string> rows{}; ///< in lower case, without comments
    bool says_something = false;

    std::ptrdiff_t rows_with(Tile tile) const {
        const char symbol = lower(static_cast<char>(tile));
        return std::ranges::count_if(
            rows, [&](std::string_view row) { return row.find(symbol) != std::string_view::npos; });
    }
};

/// A blank line ends a cave once it has rows, so that a title may stand apart from its grid.
std::vector<Part> parts_of(std::string_view text) {
    std::vector<Part> parts(1);
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = take_line(text);
        Part& part = parts.back();
        if (part.text.size() + line.size() > small_file_limit) {
            throw ParseError(
                part.first_line,
                "this cave is larger than 64 KiB; if it is several, put a blank line between them");
        }
        const LineKind kind = kind_of(line);
        part.text.append(line) += '\n';
        if (kind == LineKind::Row) {
            part.rows.push_back(lower(split_once(line, '#').first));
        }
        part.says_something |= kind == LineKind::Row || kind == LineKind::Heading;
        if (part.says_something && parts.size() > most_caves_in_set) {
            throw ParseError(number, "a set holds at most {} caves; split the file",
                             most_caves_in_set);
        }
        if (kind == LineKind::Blank && part.rows.size() > 1) {
            parts.push_back({number + 1});
        }
    }
    if (parts.size() > 1 && !parts.back().says_something) {
        parts.pop_back();
    }
    return parts;
}

std::optional<GameId> game_of(std::string_view bytes) {
    for (const GameId game : all_games) {
        try {
            return parse_world(bytes, game, Arrow::Line).rules().game;
        } catch (const ParseError&) {
            continue;
        }
    }
    return std::nullopt;
}

/// As parse_world(), but it knows a cave of the other game.
Cave parse_part(const Part& part, GameId game, Arrow arrow, const Notify& notify) try {
    return parse_world(part.text, game, arrow, notify, part.first_line);
} catch (const ParseError& error) {
    if (const auto other = game_of(part.text)) {
        throw ParseError(error.line(),
                         "this cave is for the other game; play it with 'lair {} --world'",
                         spelling(*other));
    }
    throw;
}

Notify about(const Path& path, const Notify& notify) {
    return [&, told = std::set<std::string>()](const std::string& notice) mutable {
        if (told.insert(notice).second) {
            notify(fmt::format("{}: {}", printable(path.string()), notice));
        }
    };
}

} // namespace

std::vector<Cave> parse_worlds(std::string_view bytes, std::optional<GameId> game, Arrow arrow,
                               const Notify& notify) {
    const std::string text = decode_text(bytes);
    // A file of one cave may have blank lines anywhere.
    const bool single = text.size() <= small_file_limit && game_of(text);
    const std::vector<Part> parts = single ? std::vector<Part>{{1, text}} : parts_of(text);
    if (!game) { // a faulty cave is taken for a hunt if it has a Wumpus
        const bool hunt = parts.front().rows_with(Tile::Wumpus) > 0;
        game = game_of(parts.front().text).value_or(hunt ? GameId::Wumpus : GameId::Monsters);
    }
    std::vector<Cave> caves;
    for (const Part& part : parts) {
        try {
            caves.push_back(parse_part(part, *game, arrow, notify));
        } catch (const ParseError& error) {
            const std::string place = fmt::format("in the cave from line {}: ", part.first_line);
            // Two caves that run together have two goals, whatever else is wrong with them.
            const bool joined = part.rows_with(traits_of(*game).goal) > 1;
            throw ParseError(error.line(), "{}{}{}", parts.size() > 1 ? place : "", error.what(),
                             joined ? "; if these are several caves, put a blank line between them"
                                    : "");
        }
    }
    return caves;
}

Cave load_world(const Path& path, GameId game, Arrow arrow, const Notify& notify) {
    return load_file(path, small_file_limit, [&](std::string_view bytes) {
        return parse_part({1, std::string(bytes)}, game, arrow, about(path, notify));
    });
}

std::vector<Cave> load_worlds(const Path& path, std::optional<GameId> game, Arrow arrow,
                              const Notify& notify) {
    return load_file(path, set_limit, [&](std::string_view bytes) {
        return parse_worlds(bytes, game, arrow, about(path, notify));
    });
}

} // namespace lair::store
