// Reads whole world files, which hold one cave or a set with blank lines between its caves.
//
// A text becomes a set of caves in three steps:
//   1. It is cut into one text for each cave. A file that is a sound cave as a whole is not cut,
//      because a single cave may have blank lines anywhere.
//   2. If the caller named no game, the first cave decides it.
//   3. parse_world() reads each cave. Its errors gain what can only be seen from here: which cave
//      is at fault, that it belongs to the other game, or that two caves have run together.
#include "lair/store/world_file.hpp"

#include "lair/core/strings.hpp"
#include "store/decode.hpp"
#include "store/world_headings.hpp"
#include "store/world_symbols.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace lair::store {
namespace {

constexpr std::size_t set_limit = 32 * mebibyte;

/// What a line of a set seems to be, before the game is known. A heading is a size, a title, or a
/// `twists:` or `vein:` line.
enum class LineKind { Blank, Comment, Heading, Row };

bool is_real_word_in_every_game(const std::string& word) {
    return std::ranges::all_of(all_games, [&](GameId game) { return is_real_word(word, game); });
}

LineKind kind_of_line(std::size_t number, std::string_view text) {
    const WorldLine line = cut_line(number, text);
    if (line.words.empty()) {
        const bool has_comment = text.find('#') != std::string_view::npos;
        return has_comment ? LineKind::Comment : LineKind::Blank;
    }
    if (size_in(line) || std::ranges::any_of(line.words, is_real_word_in_every_game)) {
        return LineKind::Heading;
    }
    return LineKind::Row;
}

/// The lines of a file that belong to one cave.
struct CaveText {
    std::size_t first_line = 1;
    std::string text{};
    /// The lines that seem to be rows, in lower case and without their comments. They serve only
    /// to find where the cave ends, and to explain why it could not be read.
    std::vector<std::string> rows{};
    bool has_content = false; ///< It has more than blank lines and comments.
};

void add_line(CaveText& cave, std::string_view line, LineKind kind) {
    if (cave.text.size() + line.size() > small_file_limit) {
        throw ParseError(
            cave.first_line,
            "this cave is larger than 64 KiB; if it is several, put a blank line between them");
    }
    cave.text += line;
    cave.text += '\n';
    if (kind == LineKind::Row) {
        const std::string_view before_comment = split_once(line, '#').first;
        cave.rows.push_back(lower(before_comment));
    }
    if (kind == LineKind::Row || kind == LineKind::Heading) {
        cave.has_content = true;
    }
}

/// Cuts a set into its caves, and returns at least one. A blank line ends a cave only once the cave
/// has several rows, so that a title may stand apart from its grid.
std::vector<CaveText> cut_at_blank_lines(std::string_view text) {
    std::vector<CaveText> caves(1);
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = take_line(text);
        const LineKind kind = kind_of_line(number, line);
        add_line(caves.back(), line, kind);
        // What follows the last allowed cave counts only once it has more than comments.
        if (caves.size() > most_caves_in_set && caves.back().has_content) {
            throw ParseError(number, "a set holds at most {} caves; split the file",
                             most_caves_in_set);
        }
        if (kind == LineKind::Blank && caves.back().rows.size() > 1) {
            caves.push_back({.first_line = number + 1});
        }
    }
    // Blank lines and comments after the last cave are not another cave.
    if (caves.size() > 1 && !caves.back().has_content) {
        caves.pop_back();
    }
    return caves;
}

/// Returns the game in which a text is a sound cave, or nothing if it is one in neither.
std::optional<GameId> game_that_accepts(std::string_view text) {
    for (const GameId game : all_games) {
        try {
            parse_world(text, game, Arrow::Line); // The kind of arrow never makes a cave unsound.
            return game;
        } catch (const ParseError&) {
            continue;
        }
    }
    return std::nullopt;
}

std::vector<CaveText> cut_into_caves(const std::string& text) {
    const bool is_one_cave = text.size() <= small_file_limit && game_that_accepts(text);
    if (is_one_cave) {
        return {CaveText{.text = text}};
    }
    return cut_at_blank_lines(text);
}

int count_rows_with(Tile tile, const CaveText& cave) {
    int count = 0;
    for (const std::string& row : cave.rows) {
        if (row.find(lower(symbol_of(tile))) != std::string::npos) {
            ++count;
        }
    }
    return count;
}

/// Returns the game that a cave was written for. Even a faulty cave needs one, so that its fault
/// is described in the right game's terms.
GameId guess_game(const CaveText& cave) {
    if (const auto game = game_that_accepts(cave.text)) {
        return *game;
    }
    return count_rows_with(Tile::Wumpus, cave) > 0 ? GameId::Wumpus : GameId::Monsters;
}

/// Calls parse_world(). If that refuses a sound cave of the other game, the error says so.
Cave parse_cave_text(const CaveText& cave, GameId game, Arrow arrow, const Notify& notify) {
    try {
        return parse_world(cave.text, game, arrow, notify, cave.first_line);
    } catch (const ParseError& error) {
        if (const auto other_game = game_that_accepts(cave.text)) {
            throw ParseError(error.line(),
                             "this cave is for the other game; play it with 'lair {} --world'",
                             spelling(*other_game));
        }
        throw;
    }
}

/// Returns the cause of a cave's error, with advice if the cave seems to be several. Two caves that
/// have run together have two goals, whatever else is wrong with them.
std::string cause_with_advice(const ParseError& error, const CaveText& cave, GameId game) {
    if (count_rows_with(traits_of(game).goal, cave) > 1) {
        return fmt::format("{}; if these are several caves, put a blank line between them",
                           error.what());
    }
    return error.what();
}

/// Passes notices on with the name of their file in front. Every cave of a set may give the same
/// notice, so each is passed on only once.
class FileNotices {
public:
    FileNotices(const Path& path, Notify notify)
        : file_name_(printable(path.string())), notify_(std::move(notify)) {}

    void operator()(const std::string& notice) {
        if (!told_.contains(notice)) {
            told_.insert(notice);
            notify_(fmt::format("{}: {}", file_name_, notice));
        }
    }

private:
    std::string file_name_;
    Notify notify_;
    std::set<std::string> told_;
};

} // namespace

std::vector<Cave> parse_worlds(std::string_view bytes, std::optional<GameId> game, Arrow arrow,
                               const Notify& notify) {
    const std::vector<CaveText> texts = cut_into_caves(decode_text(bytes));
    if (!game) {
        game = guess_game(texts.front());
    }
    std::vector<Cave> caves;
    for (const CaveText& text : texts) {
        try {
            caves.push_back(parse_cave_text(text, *game, arrow, notify));
        } catch (const ParseError& error) {
            const std::string cause = cause_with_advice(error, text, *game);
            if (texts.size() == 1) {
                throw ParseError(error.line(), "{}", cause);
            }
            throw ParseError(error.line(), "in the cave from line {}: {}", text.first_line, cause);
        }
    }
    return caves;
}

Cave load_world(const Path& path, GameId game, Arrow arrow, const Notify& notify) {
    return load_file(path, small_file_limit, [&](std::string_view bytes) {
        const CaveText cave{.text = std::string(bytes)};
        return parse_cave_text(cave, game, arrow, FileNotices(path, notify));
    });
}

std::vector<Cave> load_worlds(const Path& path, std::optional<GameId> game, Arrow arrow,
                              const Notify& notify) {
    return load_file(path, set_limit, [&](std::string_view bytes) {
        return parse_worlds(bytes, game, arrow, FileNotices(path, notify));
    });
}

} // namespace lair::store
