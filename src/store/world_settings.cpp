#include "store/world_settings.hpp"

#include "lair/core/strings.hpp"
#include "lair/store/files.hpp"

#include <algorithm>

namespace lair::store {
namespace {

/// Runs of ASCII letters and digits, in lower case.
using Terms = std::vector<std::string>;

Terms terms_of(std::string_view text) {
    Terms terms{""};
    for (const char byte : lower(text)) {
        if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9')) {
            terms.back() += byte;
        } else {
            terms.emplace_back();
        }
    }
    std::erase(terms, "");
    return terms;
}

/// A line, cut at its first colon or equals sign. If it has neither, all its terms are values.
struct Statement {
    std::size_t number = 0;
    Terms terms;
    Terms label;
    Terms values;
};

Statement statement_in(const WorldLine& line) {
    const std::string text = join_words(line, " ");
    const std::size_t sign = text.find_first_of(":=");
    if (sign == std::string::npos) {
        return {
            .number = line.number, .terms = terms_of(text), .label = {}, .values = terms_of(text)};
    }
    return {.number = line.number,
            .terms = terms_of(text),
            .label = terms_of(text.substr(0, sign)),
            .values = terms_of(text.substr(sign))};
}

bool is_room_name(const std::string& term) {
    return parse_room(term).has_value();
}

bool is_twist_name(const std::string& term) {
    return from_spelling<Twist>(term).has_value();
}

bool has_twist(const WorldText& world, Twist twist) {
    return world.twists_line && world.twists_line->twists.contains(twist);
}

/// A title may freely name the twists that its cave does have.
bool names_missing_twist(const Terms& terms, const WorldText& world) {
    return std::ranges::any_of(terms, [&](const std::string& term) {
        const std::optional<Twist> twist = from_spelling<Twist>(term);
        return twist && !has_twist(world, *twist);
    });
}

/// One room is a list only after a label, since "Lab B2" is a likely title.
bool lists_rooms(const Statement& line) {
    const bool has_room_after_label =
        !line.label.empty() && std::ranges::any_of(line.values, is_room_name);
    return has_room_after_label || std::ranges::count_if(line.terms, is_room_name) > 1;
}

/// Finds "ice B1" and "vein 2: B1" in any cave, and every list of rooms in a cave with veins.
bool is_meant_as_vein(const Statement& line, const WorldText& world) {
    if (std::ranges::none_of(line.terms, is_room_name)) {
        return false;
    }
    const std::string& first = line.terms.front();
    if (first == "vein" || first == "veins" || from_spelling<Vein>(first)) {
        return true;
    }
    const bool has_veins = has_twist(world, Twist::Veins) || !world.vein_lines.empty();
    return has_veins && lists_rooms(line);
}

/// Finds "twist: ecko", "Cave 2, twists: echo" and "twsits: echo". Below a `twists:` line, it also
/// finds a bare "echo corners", which was meant to go on with that line.
bool is_meant_as_twists(const Statement& line, const WorldText& world) {
    if (line.label == Terms{"twist"} || line.label == Terms{"twists"}) {
        return true;
    }
    if (!names_missing_twist(line.values, world)) {
        return false;
    }
    const bool has_only_twists = std::ranges::all_of(line.values, is_twist_name);
    if (line.label.empty()) {
        return has_only_twists && world.twists_line && line.number > world.twists_line->number;
    }
    return line.label.back().ends_with("twists") || (has_only_twists && line.label.size() == 1);
}

/// Finds "arrow: short" and "arrow line".
bool is_meant_as_arrow(const Statement& line) {
    if (line.terms.empty() || (line.terms.front() != "arrow" && line.terms.front() != "arrows")) {
        return false;
    }
    return line.label.size() == 1 || from_spelling<Arrow>(line.terms.back());
}

void refuse_if_setting(const WorldLine& line, const WorldText& world) {
    constexpr std::string_view if_title = "if this line is a title, start it with #";
    const Statement statement = statement_in(line);
    if (is_meant_as_vein(statement, world)) {
        throw ParseError(line.number,
                         "the rooms of a vein go on one line, which must start with 'vein:'; {}",
                         if_title);
    }
    if (is_meant_as_twists(statement, world)) {
        throw ParseError(line.number,
                         "the twists go on one line, which must start with 'twists:'; {}",
                         if_title);
    }
    if (is_meant_as_arrow(statement)) {
        throw ParseError(line.number,
                         "a world file cannot set the arrow; remove this line, and use --arrow");
    }
}

} // namespace

void refuse_unread_settings(const WorldText& world) {
    for (const WorldLine& title : world.titles) {
        refuse_if_setting(title, world);
    }
    for (const WorldLine& row : world.rows) {
        refuse_if_setting(row, world);
    }
}

bool may_be_setting(const WorldLine& title, const WorldText& world) {
    const Statement line = statement_in(title);
    const bool has_form_of_setting = line.label.size() == 1 && !line.values.empty();
    const bool speaks_of_twists = names_missing_twist(line.terms, world) ||
                                  (is_among("twists", line.terms) && !world.twists_line);
    const bool names_room_among_veins =
        !world.vein_lines.empty() && std::ranges::any_of(line.terms, is_room_name);
    return has_form_of_setting || speaks_of_twists || lists_rooms(line) || names_room_among_veins ||
           is_among(spelling(Arrow::Adjacent), line.terms);
}

} // namespace lair::store
