// Reads whole world files, which hold one cave or a set with blank lines between its caves.
//
// A text becomes a set of caves in three steps:
//   1. It is cut into one text for each cave. A single cave may have blank lines too, so a file
//      that is a sound cave as a whole is cut only if that gives several grids.
//   2. If the caller named no game, the first cave decides it.
//   3. parse_world() reads each cave. Its errors gain what can only be seen from here: which cave
//      is at fault, that it belongs to the other game, or that two caves have run together.
#include "lair/store/world_file.hpp"

#include "lair/core/strings.hpp"
#include "store/decode.hpp"
#include "store/world_grid.hpp"
#include "store/world_headings.hpp"
#include "store/world_symbols.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <system_error>

namespace lair::store {
namespace {

constexpr std::size_t set_limit = 32 * mebibyte;

/// What a line of a set seems to be, before the game is known. A heading is a title, or a `twists:`
/// or `vein:` line. A lone room is a row of a column.
enum class LineKind { Blank, Comment, StatedSize, Heading, LoneRoom, Row };

bool is_real_word_in_every_game(const std::string& word) {
    return std::ranges::all_of(all_games, [&](GameId game) { return is_real_word(word, game); });
}

LineKind kind_of_line(std::size_t number, std::string_view text) {
    const WorldLine line = cut_line(number, text);
    if (line.words.empty()) {
        const bool has_comment = text.find(comment_sign) != std::string_view::npos;
        return has_comment ? LineKind::Comment : LineKind::Blank;
    }
    if (size_in(line)) {
        return LineKind::StatedSize;
    }
    if (std::ranges::any_of(line.words, is_real_word_in_every_game)) {
        return LineKind::Heading;
    }
    return line.symbols.size() == 1 ? LineKind::LoneRoom : LineKind::Row;
}

/// The lines of a file that belong to one cave.
struct CaveText {
    std::size_t first_line = 1;
    std::string text{};
    /// The lines that seem to be rows, in lower case and without their comments. They serve only
    /// to find where the cave ends, and to explain why it could not be read.
    std::vector<std::string> rows{};
    bool has_content = false; ///< It has more than blank lines and comments.
    bool has_size_line = false;
    bool is_column = false;
};

void add_line(CaveText& cave, std::string_view line, LineKind kind) {
    if (cave.text.size() + line.size() > small_file_limit) {
        throw ParseError(
            cave.first_line,
            "this cave is larger than 64 KiB; if it is several, put a blank line between them");
    }
    cave.text += line;
    cave.text += '\n';
    if (kind == LineKind::Row || kind == LineKind::LoneRoom) {
        const std::string_view before_comment = split_once(line, '#').first;
        cave.rows.push_back(lower(before_comment));
        cave.is_column = kind == LineKind::LoneRoom;
    }
    if (kind == LineKind::StatedSize) {
        cave.has_size_line = true;
    }
    if (kind != LineKind::Blank && kind != LineKind::Comment) {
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

bool has_rows_for_whole_cave(const CaveText& cave) {
    const int rows_needed = cave.is_column ? column_size.area() : smallest_cave.height;
    return std::ssize(cave.rows) >= rows_needed;
}

/// Takes the pieces of a text that is a sound cave as a whole, and tells whether they could also be
/// a set in which only one cave has a goal. A stated size shows that they are one cave.
bool could_be_set(const std::vector<CaveText>& pieces) {
    return !pieces.front().has_size_line &&
           std::ranges::count_if(pieces, has_rows_for_whole_cave) > 1;
}

bool is_sound_cave(std::string_view text) {
    return text.size() <= small_file_limit && game_that_accepts(text);
}

std::vector<CaveText> cut_into_caves(const std::string& text) {
    std::vector<CaveText> pieces = cut_at_blank_lines(text);
    if (is_sound_cave(text) && !could_be_set(pieces)) {
        return {CaveText{.text = text}};
    }
    return pieces;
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

/// Returns the game that the caves were written for, which the first cave with a goal decides. Even
/// a faulty cave needs a game, so that its fault is described in the right terms.
GameId guess_game(const std::vector<CaveText>& caves) {
    for (const CaveText& cave : caves) {
        if (count_rows_with(Tile::Wumpus, cave) > 0) {
            return GameId::Wumpus;
        }
        if (count_rows_with(Tile::Gold, cave) > 0) {
            return GameId::Monsters;
        }
    }
    return GameId::Monsters;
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

/// Refuses a set where one cave is wanted. Its first 64 KiB are enough to tell.
void refuse_set(std::string_view text) {
    int caves = 0;
    for (const CaveText& piece : cut_at_blank_lines(text.substr(0, small_file_limit))) {
        const bool has_goal =
            count_rows_with(Tile::Wumpus, piece) > 0 || count_rows_with(Tile::Gold, piece) > 0;
        if (has_goal && has_rows_for_whole_cave(piece)) {
            ++caves;
        }
        if (caves > 1) {
            throw ParseError(piece.first_line,
                             "another cave starts here, so this is a set of caves; only 'lair "
                             "autoplay' and 'lair review --summary' take a set");
        }
    }
}

/// Reads a text that should hold one cave, and says so if it is a set, or could be one.
Cave parse_single_cave(std::string_view bytes, GameId game, Arrow arrow, const Notify& notify) {
    const std::string text = decode_text(bytes);
    if (!game_that_accepts(text)) {
        refuse_set(text);
    }
    const Cave cave = parse_cave_text({.text = text}, game, arrow, notify);
    const std::vector<CaveText> pieces =
        cut_at_blank_lines(std::string_view(text).substr(0, small_file_limit));
    if (could_be_set(pieces)) {
        notify(fmt::format("line {} is blank, but the rows around it are read as one {} cave",
                           pieces[1].first_line - 1, name(cave.rules().size())));
    }
    return cave;
}

/// Someone may write a `twists:` line once, and mean it for the whole set.
void tell_of_mixed_twists(const std::vector<Cave>& caves, const std::vector<CaveText>& texts,
                          const Notify& notify) {
    const auto has_twists = [](const Cave& cave) { return !cave.rules().twists.empty(); };
    const auto plain = std::ranges::find_if_not(caves, has_twists);
    if (plain != caves.end() && std::ranges::any_of(caves, has_twists)) {
        const CaveText& text = texts[static_cast<std::size_t>(plain - caves.begin())];
        notify(fmt::format("the cave from line {} has no twists, though another has; a 'twists:' "
                           "line counts only for its own cave",
                           text.first_line));
    }
}

/// Passes notices on with the name of their file in front. Every cave of a set may give the same
/// notice, so each is passed on only once, and only a few of those that differ just in a number.
class FileNotices {
public:
    FileNotices(const Path& path, Notify notify)
        : file_name_(printable(path.string())), notify_(std::move(notify)) {}

    void operator()(const std::string& notice) {
        constexpr std::size_t most_of_one_kind = 10;
        std::string kind = notice;
        std::erase_if(kind, [](char byte) { return byte >= '0' && byte <= '9'; });
        std::set<std::string>& told = told_by_kind_[kind];
        if (told.contains(notice) || told.size() == most_of_one_kind) {
            return;
        }
        told.insert(notice);
        notify_(fmt::format("{}: {}", file_name_, notice));
        if (told.size() == most_of_one_kind) {
            notify_(fmt::format("{}: any more notices of this kind are left out", file_name_));
        }
    }

private:
    std::string file_name_;
    Notify notify_;
    std::map<std::string, std::set<std::string>> told_by_kind_;
};

} // namespace

std::vector<Cave> parse_worlds(std::string_view bytes, std::optional<GameId> game, Arrow arrow,
                               const Notify& notify) {
    const std::string whole = decode_text(bytes);
    const std::vector<CaveText> texts = cut_into_caves(whole);
    if (!game) {
        game = game_that_accepts(texts.front().text).value_or(guess_game(texts));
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
            if (is_sound_cave(whole)) {
                throw ParseError(
                    error.line(),
                    "in the cave from line {}: {}; if the file is one cave, remove its blank lines",
                    text.first_line, cause);
            }
            throw ParseError(error.line(), "in the cave from line {}: {}", text.first_line, cause);
        }
    }
    if (notify) {
        tell_of_mixed_twists(caves, texts, notify);
    }
    return caves;
}

Cave load_world(const Path& path, GameId game, Arrow arrow, const Notify& notify) {
    // A file that is too large for one cave is most likely a set, which is the better thing to say.
    std::error_code has_no_size;
    const std::uintmax_t size = std::filesystem::file_size(path, has_no_size);
    if (!has_no_size && size > small_file_limit && size <= set_limit) {
        load_file(path, set_limit, [](std::string_view bytes) { refuse_set(decode_text(bytes)); });
    }
    return load_file(path, small_file_limit, [&](std::string_view bytes) {
        return parse_single_cave(bytes, game, arrow, FileNotices(path, notify));
    });
}

std::vector<Cave> load_worlds(const Path& path, std::optional<GameId> game, Arrow arrow,
                              const Notify& notify) {
    return load_file(path, set_limit, [&](std::string_view bytes) {
        return parse_worlds(bytes, game, arrow, FileNotices(path, notify));
    });
}

} // namespace lair::store
