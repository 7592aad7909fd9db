#include "store/world_text.hpp"

#include "lair/core/strings.hpp"
#include "lair/store/files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace lair::store {
namespace {

constexpr WordList<3> cell_separators{",", ";", "\t"};
/// With no-break spaces in UTF-8 and Latin-1, a stray byte-order mark, and the DOS end mark.
constexpr WordList<10> blanks{" ",      "\f",     "\v",   "\"",     "\u00A0",
                              "\u2007", "\u202F", "\xA0", "\uFEFF", "\x1A"};
constexpr WordList<3> room_names{"pit", "gold", "empty"};

template <typename Words>
bool is_among(std::string_view word, const Words& words) {
    return std::ranges::find(words, word) != words.end();
}

/// Whether the text has only the symbols that Lair itself writes in a plain cave, O and dots.
bool has_own_symbols(std::string_view text, GameId game) {
    const Traits& traits = traits_of(game);
    const std::string own =
        fmt::format("0o.{}{}{}", traits.start_symbol, static_cast<char>(traits.hazard),
                    static_cast<char>(traits.goal));
    return lower(text).find_first_not_of(lower(own)) == std::string::npos;
}

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/// Every byte past ASCII counts, so that a title may be in any language and encoding.
bool is_letter(char byte) {
    return (lower(byte) >= 'a' && lower(byte) <= 'z') || static_cast<unsigned char>(byte) > 0x7F;
}

std::vector<std::string> characters_of(std::string_view text) {
    std::vector<std::string> characters;
    while (!text.empty()) {
        const std::string_view before = text;
        take_character(text);
        characters.emplace_back(before.substr(0, before.size() - text.size()));
    }
    return characters;
}

/// A spreadsheet's error in a cell must not turn the rest of its row into a comment.
std::string_view without_comment(std::string_view text) {
    constexpr WordList<5> errors{"N/A", "REF!", "VALUE!", "NAME?", "DIV/0!"};
    const auto parts = split_once(text, '#');
    const auto follows = [&](std::string_view error) { return parts.second.starts_with(error); };
    return std::ranges::any_of(errors, follows) ? text : parts.first;
}

WorldLine read_line(std::size_t number, std::string_view text) {
    WorldLine line{.number = number, .words = {""}, .symbols = {}, .filled = {false}};
    for (const std::string& character : characters_of(without_comment(text))) {
        if (is_among(character, cell_separators)) {
            line.words.emplace_back();
            line.filled.push_back(false);
        } else if (is_among(character, blanks)) {
            line.words.emplace_back();
        } else {
            line.words.back() += character;
            line.filled.back() = true;
        }
    }
    std::erase(line.words, "");
    for (std::string& word : line.words) {
        // A spreadsheet may write one empty room as 0.0, which must not be read as three.
        if (line.words.size() > 1 && word.starts_with("0.0") &&
            word.find_first_not_of("0.") == std::string::npos) {
            word = "0";
        }
        std::ranges::move(characters_of(word), std::back_inserter(line.symbols));
    }
    return line;
}

std::string joined(const WorldLine& line, std::string_view between = " ") {
    return fmt::to_string(fmt::join(line.words, between));
}

/// The words after `key`, if the line starts with that. Before a word that `parse` takes, the key
/// may be mistyped: with or without an "s", and with any of the `separators` for its colon.
template <typename Parser>
std::optional<std::vector<std::string>> words_after(std::string_view key, const std::string& text,
                                                    std::string_view separators, Parser parse) {
    const std::vector<std::string_view> words = split_words(text, separators);
    const std::string first = words.size() > 1 ? lower(words[0]) : "";
    const std::string stem(key.substr(0, key.find_last_not_of("s:") + 1));
    const bool mistyped = (first == stem || first == stem + 's') && parse(words[1]);
    if (!lower(text).starts_with(key) && !mistyped) {
        return std::nullopt;
    }
    return std::vector<std::string>(words.begin() + 1, words.end());
}

/// Nothing unless this is a `twists:` line.
std::optional<Twists> twists_in(const WorldLine& line) {
    auto words = words_after("twists:", lower(joined(line)), " :=-", from_spelling<Twist>);
    if (!words) {
        return std::nullopt;
    }
    std::erase(*words, "none");
    Twists twists;
    for (const std::string& word : *words) {
        const auto twist = from_spelling<Twist>(word);
        if (!twist) {
            throw ParseError(line.number, "unknown twist {}; the twists are {}", quote(word),
                             fmt::to_string(fmt::join(spellings<Twist>, ", ")));
        }
        twists.insert(*twist);
    }
    return twists;
}

/// Reads "4", "6 4" or "6x4".
std::optional<Size> size_in(const WorldLine& line) {
    const std::string text = lower(joined(line));
    const std::vector<std::string_view> sides = split_words(text, " x\u00D7");
    if (sides.empty() || sides.size() > 2) {
        return std::nullopt;
    }
    const int width = parse_number<int>(sides.front()).value_or(0);
    const int height = parse_number<int>(sides.back()).value_or(0);
    const bool both_given = width > 0 && height > 0 && !text.starts_with('0');
    return both_given ? std::optional(Size{width, height}) : std::nullopt;
}

/// Two or more letters that do not just spell rooms.
bool is_word(const std::string& text, GameId game) {
    const auto is_symbol = [&](const std::string& symbol) {
        return tile_of(symbol, game) || has_own_symbols(symbol, game);
    };
    return std::ranges::count_if(text, is_letter) >= 2 &&
           !std::ranges::all_of(characters_of(text), is_symbol);
}

/// Whether at least half of the line's cells are rooms, in a grid whose rows are like `model`.
bool could_be_row(const WorldLine& line, const WorldLine& model, GameId game) {
    const std::ptrdiff_t width = std::ssize(model.symbols);
    const auto might_be_room = [&](const std::string& cell) {
        return has_own_symbols(cell, game) || tile_of(cell, game) ||
               is_among(lower(cell), room_names);
    };
    // Titles have dashes, stars and names of rooms too. Those count as rooms only if the grid uses
    // them, or if the line is as wide as the grid and is cut by commas or holds nothing else.
    const bool shaped_like_row =
        std::ssize(line.words) == width &&
        (std::ssize(line.filled) >= width || std::ranges::all_of(line.words, might_be_room));
    const auto is_room = [&](const std::string& cell) {
        return has_own_symbols(cell, game) ||
               (might_be_room(cell) && (shaped_like_row || is_among(cell, model.symbols)));
    };
    // The cells are the words, unless the first word looks like a row without separators.
    const std::vector<std::string> first = characters_of(line.words.front());
    const bool unseparated = model.words.size() == 1 || is_among("0", first);
    const bool alone_or_whole = line.words.size() == 1 || std::ranges::all_of(first, is_room);
    const bool packed = unseparated && alone_or_whole && std::abs(std::ssize(first) - width) <= 1;
    const std::vector<std::string>& cells = packed ? first : line.words;

    const std::ptrdiff_t rooms = std::ranges::count_if(cells, is_room);
    return rooms >= 2 && 2 * rooms >= std::ssize(cells);
}

bool is_title(const WorldLine& line, const WorldLine& model, GameId game) {
    return std::ranges::any_of(line.words, [&](const auto& word) { return is_word(word, game); }) &&
           !could_be_row(line, model, game);
}

std::optional<std::size_t> first_naming_twists(const std::vector<WorldLine>& titles) {
    const auto found = std::ranges::find_if(titles, [](const WorldLine& title) {
        return lower(joined(title, "")).find("twists:") != std::string::npos;
    });
    return found == titles.end() ? std::nullopt : std::optional(found->number);
}

/// Some courses write a row as -.-.P.- with a dash for an empty room, and dots between the rooms.
void drop_separating_dots(std::vector<WorldLine>& rows) {
    bool dashes = false;
    for (const WorldLine& row : rows) {
        for (std::size_t i = 0; i < row.symbols.size(); ++i) {
            if (row.words.size() > 1 || (row.symbols[i] == ".") != (i % 2 == 1)) {
                return;
            }
        }
        dashes = dashes || is_among("-", row.symbols);
    }
    if (dashes) {
        std::ranges::for_each(rows, [](WorldLine& row) { std::erase(row.symbols, "."); });
    }
}

/// Such as "pit 2 3", "W13", "(2,3)" or "2 3", but not a row of digits.
bool holds_coordinates(const WorldLine& line) {
    const std::string text = joined(line, "");
    return std::ranges::count_if(text, is_digit) >= 2 &&
           text.find_first_of("123456789") != std::string::npos &&
           (line.words.size() == 2 || !std::ranges::all_of(text, is_digit));
}

} // namespace

std::optional<Tile> tile_of(std::string_view symbol, GameId game) {
    if (symbol.size() != 1) {
        return std::nullopt;
    }
    const char letter = lower(symbol.front());
    if (letter == 'o' || letter == '.' || letter == '-') {
        return Tile::Empty;
    }
    const Traits& traits = traits_of(game);
    for (const Tile tile : {Tile::Empty, traits.hazard, traits.goal, Tile::Gold, Tile::Rock,
                            Tile::Flood, Tile::Gem}) {
        if (letter == lower(static_cast<char>(tile))) {
            return tile;
        }
    }
    return std::nullopt;
}

bool is_start_symbol(std::string_view symbol, GameId game) {
    const bool own = lower(symbol) == lower(std::string(1, traits_of(game).start_symbol));
    return lower(symbol) == "a" || (own && !tile_of(symbol, game));
}

std::string symbols_of(GameId game) {
    const Traits& traits = traits_of(game);
    const std::string start(1, traits.start_symbol);
    return fmt::format("{}{}, {} and 0", is_start_symbol(start, game) ? start + ", " : "",
                       static_cast<char>(traits.hazard), static_cast<char>(traits.goal));
}

LineKind kind_of(std::string_view text) {
    const WorldLine line = read_line(0, text);
    if (line.words.empty()) {
        return text.find('#') == std::string_view::npos ? LineKind::Blank : LineKind::Comment;
    }
    const auto wordy = [](const std::string& word) {
        return std::ranges::all_of(all_games, [&](GameId game) { return is_word(word, game); });
    };
    return size_in(line) || std::ranges::any_of(line.words, wordy) ? LineKind::Heading
                                                                   : LineKind::Row;
}

WorldText read_world_text(std::string_view text, GameId game, std::size_t first_line) {
    if (text.find('\0') != std::string_view::npos) {
        throw ParseError(0, "this is a binary file; save the cave as plain text");
    }
    WorldText world;
    std::vector<WorldLine> lines;
    std::size_t wall = 0; // the first line that is left with no room by two # signs
    for (std::size_t number = first_line; !text.empty(); ++number) {
        const std::string_view written = take_line(text);
        WorldLine line = read_line(number, written);
        if (const auto rooms = words_after("vein:", joined(line), " :=", parse_room)) {
            world.veins.push_back({number, *rooms, {}, {}});
        } else if (!line.words.empty()) {
            lines.push_back(std::move(line));
        } else if (wall == 0 && std::ranges::count(written, '#') > 1) {
            wall = number;
        }
    }
    const auto refuse = [&](std::size_t line, const std::string& cause) {
        throw wall == 0 ? ParseError(line, "{}", cause)
                        : ParseError(wall, "lines that start with # are comments, and no rooms are "
                                           "left; remove the walls around the grid");
    };
    if (lines.empty()) {
        refuse(0, "the file is empty; write the cave in it, a row a line");
    }
    for (const WorldLine& line : lines) {
        const bool above_grid = world.rows.empty();
        if (const auto twists = twists_in(line)) {
            if (world.twists) {
                throw ParseError(line.number, "a second 'twists:' line; name all twists in one");
            }
            world.twists = twists;
            world.twists_line = line.number;
        } else if (above_grid && !world.size && size_in(line)) {
            world.size = {line.number, *size_in(line)};
        } else if (above_grid && is_title(line, lines.back(), game)) {
            world.titles.push_back(line);
        } else {
            world.rows.push_back(line);
        }
    }
    world.title_with_twists = first_naming_twists(world.titles);
    drop_separating_dots(world.rows);
    const std::vector<WorldLine>& body = world.rows.size() > 2 ? world.rows : lines;
    if (2 * std::ranges::count_if(body, holds_coordinates) > std::ssize(body) && body.size() > 1) {
        throw ParseError(std::ranges::find_if(body, holds_coordinates)->number,
                         "this is a list of coordinates; draw the cave as a grid, a row a line");
    }
    if (world.rows.empty()) {
        refuse(lines.front().number,
               "the file has no rooms; draw the cave as a grid of " + symbols_of(game));
    }
    return world;
}

} // namespace lair::store
