#include "lair/store/world_file.hpp"

#include "lair/core/strings.hpp"
#include "lair/store/decode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace lair::store {
namespace {

constexpr Rules column_rules = Rules::classic(GameId::Monsters);

/// A line that is more than blanks and a comment.
struct Row {
    std::size_t line = 0;
    std::vector<std::string> words; ///< as written, between the separators
    std::string rooms;              ///< the words joined, in lower case, with 0 for o and .
};

bool is_separator(char32_t character) {
    constexpr std::u32string_view separators = U" \t\f\v,;\"\u00A0\u2007\u202F";
    return separators.find(character) != std::u32string_view::npos;
}

char room_symbol(char written) {
    return lower(written) == 'o' || written == '.' ? '0' : lower(written);
}

std::vector<Row> read_rows(std::string_view text) {
    std::vector<Row> rows;
    std::size_t number = 0;
    for (const std::string_view line : split_lines(text)) {
        Row row{++number, {""}, {}};
        for (auto rest = split_once(line, '#').first; !rest.empty();) {
            const char32_t character = take_character(rest).value_or(U'?');
            if (is_separator(character)) {
                row.words.emplace_back();
            } else {
                append_utf8(row.words.back(), character);
            }
        }
        std::erase(row.words, "");
        for (const std::string& word : row.words) {
            // A spreadsheet may write one empty room as 0.0, which must not be read as three.
            const bool decimal_zero = row.words.size() > 1 && word.starts_with("0.0");
            const bool only_zeros = word.find_first_not_of("0.") == std::string::npos;
            for (std::string_view rest = decimal_zero && only_zeros ? "0" : std::string_view(word);
                 !rest.empty();) {
                const char32_t character = take_character(rest).value_or(U'?');
                row.rooms += character < 0x80 ? room_symbol(static_cast<char>(character)) : '?';
            }
        }
        if (!row.words.empty()) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

char symbol_of(Tile tile) {
    return lower(static_cast<char>(tile));
}

std::string symbols_of(GameId game) {
    const Traits& traits = traits_of(game);
    return {'0', lower(traits.start_symbol), symbol_of(traits.hazard), symbol_of(traits.goal)};
}

bool is_made_of(std::string_view written, std::string_view symbols) {
    return std::all_of(written.begin(), written.end(),
                       [&](char c) { return symbols.find(room_symbol(c)) != std::string::npos; });
}

/// A title has real words, and does not look like `below` with a slip of the finger.
bool is_title(const Row& row, const Row& below, std::string_view symbols) {
    const auto is_letter = [](char c) { return (c & 0x80) != 0 || std::isalpha(c) != 0; };
    std::size_t room_words = 0;
    bool has_real_word = false;
    for (const std::string& word : row.words) {
        const bool rooms_only = is_made_of(word, symbols);
        room_words += rooms_only ? 1 : 0;
        has_real_word |= !rooms_only && std::count_if(word.begin(), word.end(), is_letter) >= 2;
    }
    const bool spaced_row = room_words >= 2 && 2 * room_words >= row.words.size();

    std::string strangers = row.rooms;
    std::erase_if(strangers, [&](char c) { return symbols.find(c) != std::string::npos; });
    const bool few_slips = 2 * strangers.size() <= row.rooms.size() ||
                           strangers.find_first_not_of(strangers.front()) == std::string::npos;
    const bool about_as_long =
        row.rooms.size() <= below.rooms.size() + 1 && row.rooms.size() + 1 >= below.rooms.size();
    const bool packed_row =
        row.words.size() == 1 && few_slips && about_as_long &&
        (below.words.size() == 1 || row.words[0].find('0') != std::string::npos);
    return has_real_word && !spaced_row && !packed_row;
}

std::vector<Row> without_title(std::vector<Row> rows, GameId game) {
    const std::string symbols = symbols_of(game);
    const auto clean = std::find_if(rows.begin(), rows.end(),
                                    [&](const Row& row) { return is_made_of(row.rooms, symbols); });
    const Row& below = clean == rows.end() ? rows.back() : *clean;
    rows.erase(rows.begin(), std::find_if(rows.begin(), clean, [&](const Row& row) {
                   return !is_title(row, below, symbols);
               }));
    return rows;
}

/// Whether the rows are all symbols of this game, and hold its goal.
bool look_like(const std::vector<Row>& rows, GameId game) {
    std::string all;
    for (const Row& row : without_title(rows, game)) {
        all += row.rooms;
    }
    return is_made_of(all, symbols_of(game)) &&
           all.find(symbol_of(traits_of(game).goal)) != std::string::npos;
}

void check_symbols(const Row& row, GameId game) {
    const Traits& traits = traits_of(game);
    for (const std::string_view word : row.words) {
        for (auto rest = word; !rest.empty();) {
            std::string symbol;
            append_utf8(symbol, take_character(rest).value_or(U'?'));
            if (!is_made_of(symbol, symbols_of(game))) {
                const char start = traits.start_symbol;
                throw ParseError(row.line,
                                 fmt::format("unknown symbol {}; use {}{}, {} and 0", quote(symbol),
                                             start == '0' ? "" : fmt::format("{}, ", start),
                                             static_cast<char>(traits.hazard),
                                             static_cast<char>(traits.goal)));
            }
        }
    }
}

Size measure(const std::vector<Row>& rows, GameId game) {
    const std::size_t width = rows.front().rooms.size();
    for (const Row& row : rows) {
        check_symbols(row, game);
    }
    for (const Row& row : rows) {
        if (row.rooms.size() != width) {
            throw ParseError(
                row.line,
                fmt::format(
                    "this row has a length of {}, but the first has {}; make all rows equally long",
                    row.rooms.size(), width));
        }
    }
    const Size size{static_cast<int>(width), static_cast<int>(rows.size())};
    if (width == 1 && game == column_rules.game) {
        if (size.height != column_rules.size.area()) {
            throw ParseError(rows.back().line,
                             fmt::format("a column needs {} rooms, and this one has {}",
                                         column_rules.size.area(), size.height));
        }
        return column_rules.size;
    }
    if (!is_cave_size(size)) {
        throw ParseError(rows.back().line,
                         fmt::format("the cave is {}; its size must be from {} to {}", name(size),
                                     name(smallest_cave), name(largest_cave)));
    }
    return size;
}

Cave furnish(const std::vector<Row>& rows, Rules rules) {
    const Traits& traits = rules.traits();
    const auto goal_name =
        fmt::format("{} ({})", traits.hunt ? "Wumpus" : "gold", static_cast<char>(traits.goal));
    RoomSet hazards;
    std::optional<Room> goal;
    int index = 0;
    for (const Row& row : rows) {
        for (const char symbol : row.rooms) {
            const Room room{index % rules.size.width, index / rules.size.width};
            ++index;
            const auto fault = [&](const std::string& cause) {
                return ParseError(row.line, cause);
            };
            if (room == rules.start()) {
                if (symbol != lower(traits.start_symbol)) {
                    throw fault(fmt::format("the start room, {}, holds '{}' and must be {}",
                                            name(room), symbol, traits.start_symbol));
                }
            } else if (symbol == symbol_of(traits.hazard)) {
                hazards.insert(room);
            } else if (symbol == symbol_of(traits.goal)) {
                if (goal) {
                    throw fault(
                        fmt::format("a second {} in {}; keep just one", goal_name, name(room)));
                }
                goal = room;
            } else if (symbol != '0') {
                throw fault(fmt::format("{} in {}; it belongs only in the start room, {}",
                                        traits.start_symbol, name(room), name(rules.start())));
            }
        }
    }
    if (!goal) {
        throw ParseError(rows.back().line, fmt::format("the cave has no {}; add one", goal_name));
    }
    rules.hazards = hazards.size();
    return {rules, {hazards, *goal}};
}

} // namespace

Cave parse_world(std::string_view bytes, GameId game, Arrow arrow) {
    const std::vector<Row> lines = read_rows(decode_text(bytes));
    if (lines.empty()) {
        throw ParseError(0, "the file is empty; write the cave in it, a row a line");
    }
    for (const GameId other : all_games) {
        if (other != game && look_like(lines, other)) {
            throw ParseError(without_title(lines, other).front().line,
                             fmt::format("this cave is for the other game; play it with "
                                         "'lair {} --world'",
                                         spelling(other)));
        }
    }
    const std::vector<Row> rows = without_title(lines, game);
    if (rows.empty()) {
        throw ParseError(lines.front().line, "the file has words but no rooms; add the grid");
    }
    return furnish(rows, {game, measure(rows, game), 0, arrow});
}

Cave load_world(const Path& path, GameId game, Arrow arrow) {
    return load_file(path, small_file_limit,
                     [&](std::string_view bytes) { return parse_world(bytes, game, arrow); });
}

bool has_column_form(const Rules& rules) {
    return rules.game == column_rules.game && rules.size == column_rules.size;
}

} // namespace lair::store
