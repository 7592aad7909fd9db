#include "store/world_notices.hpp"

#include "store/world_drawing.hpp"
#include "store/world_settings.hpp"
#include "store/world_symbols.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::store {
namespace {

std::size_t width_of(const WorldText& world) {
    return world.rows.front().symbols.size();
}

/// A title may have been meant as a setting, or as a row in its author's own symbols.
void tell_of_doubtful_titles(const WorldText& world, const Notify& notify) {
    const std::size_t width = width_of(world);
    for (const WorldLine& title : world.titles) {
        const bool has_symbol_for_each_room = title.symbols.size() == width;
        const bool has_word_for_each_room = width > 1 && title.words.size() == width;
        if (may_be_setting(title, world)) {
            notify(fmt::format("line {} is skipped as a title; a setting must start with "
                               "'twists:' or 'vein:'",
                               title.number));
        } else if (has_symbol_for_each_room || has_word_for_each_room) {
            notify(fmt::format("line {} is as wide as the grid, but is skipped as a title",
                               title.number));
        }
    }
}

/// A comment such as "# 0 p 0" may have been meant as a row that starts with a wall.
void tell_of_doubtful_comments(const WorldText& world, GameId game, const Notify& notify) {
    const auto is_room = [&](const std::string& symbol) {
        return tile_of(symbol, game) || is_start_symbol(symbol, game);
    };
    for (const WorldLine& comment : world.comments) {
        const std::ptrdiff_t rooms = std::ranges::count_if(comment.symbols, is_room);
        const std::ptrdiff_t walls = std::ranges::count(comment.symbols, comment_sign);
        const bool is_rooms_and_walls = rooms > 0 && rooms + walls == std::ssize(comment.symbols);
        if (is_rooms_and_walls && comment.symbols.size() == width_of(world)) {
            notify(fmt::format("line {} is as wide as the grid, but # makes it a comment",
                               comment.number));
        }
    }
}

/// Some marks that were read as rooms may be an underline, or separators.
void tell_of_doubtful_rooms(const WorldText& world, GameId game, const Notify& notify) {
    const WorldLine& top_row = world.rows.front();
    if (!world.titles.empty() && is_ruled_line(top_row)) {
        notify(fmt::format("line {} is read as a row, though it could be an underline",
                           top_row.number));
    }
    if (const std::optional<std::string> mark = mark_between_rooms(world.rows, game)) {
        notify(fmt::format("from line {}, each '{}' is read as an empty room, though it could be a "
                           "separator",
                           top_row.number, *mark));
    }
}

void tell_of_ignored_gold(const WorldText& world, GameId game, const Notify& notify) {
    if (traits_of(game).goal == Tile::Gold) {
        return;
    }
    const auto is_gold = [&](const std::string& symbol) {
        return tile_of(symbol, game) == Tile::Gold;
    };
    for (const WorldLine& row : world.rows) {
        if (std::ranges::any_of(row.symbols, is_gold)) {
            notify("Hunt the Wumpus has no gold, so G is taken for an empty room");
            return;
        }
    }
}

} // namespace

void tell_of_doubts(const WorldText& world, GameId game, const Notify& notify) {
    tell_of_doubtful_titles(world, notify);
    // A stated size has been checked, and so shows that the rows were read as they were meant.
    if (!world.size_line) {
        tell_of_doubtful_comments(world, game, notify);
        tell_of_doubtful_rooms(world, game, notify);
    }
    tell_of_ignored_gold(world, game, notify);
}

} // namespace lair::store
