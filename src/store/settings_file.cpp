#include "lair/store/settings_file.hpp"

#include "store/lines.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::store {
namespace {

constexpr std::string_view settings_kind = "settings";

/// The switches of version 2, which are written only when they are not at their default.
constexpr std::array<std::pair<std::string_view, bool Style::*>, 4> newer_switches{{
    {"animation", &Style::animation},
    {"mouse", &Style::mouse},
    {"own-background", &Style::own_background},
    {"speech", &Style::speech},
}};

std::string format_custom(const Order& order) {
    const Rules& rules = order.rules;
    std::string line = fmt::format("custom {} {} {} {} {}", spelling(rules.game),
                                   name(rules.size()), rules.hazards, spelling(rules.arrow),
                                   order.least_grade ? std::to_string(*order.least_grade) : "any");
    if (!rules.twists.empty()) {
        line += ' ' + spelling(rules.twists, ' ');
    }
    return line + '\n';
}

void read_custom(LineReader& reader, Settings& settings) {
    const auto game = reader.choice<GameId>();
    Order order = Order::standard(game, Mode::Custom);
    Rules& rules = order.rules;
    rules.map = reader.value(parse_cave_size);
    rules.hazards = reader.number(1, most_hazards(rules.size()));
    rules.arrow = reader.choice<Arrow>();
    if (!reader.take("any")) {
        order.least_grade = reader.number(0, highest_grade);
    }
    while (!reader.at_line_end()) {
        rules.twists.insert(reader.choice<Twist>());
    }
    if (rules.twisted() && !rules.size().fits_in(largest_twisted_cave)) {
        reader.fail("twisted caves go up to " + name(largest_twisted_cave));
    }
    settings.custom[ordinal(game)] = order;
}

void read_setting(LineReader& reader, Settings& settings) {
    for (const auto& [key, member] : newer_switches) {
        if (reader.take(key)) {
            settings.style.*member = reader.yes();
            return;
        }
    }
    const std::string_view key = reader.word();
    if (key == "keys") {
        settings.style.keys = reader.choice<KeyScheme>();
    } else if (key == "ascii") {
        settings.style.ascii = reader.yes();
    } else if (key == "color") {
        settings.insists_on_color = reader.take("always");
        settings.style.color = settings.insists_on_color || reader.yes();
    } else if (key == "game") {
        settings.game = reader.choice<GameId>();
    } else if (key == "mode") {
        settings.mode = reader.choice<Mode>();
    } else if (key == "custom") {
        read_custom(reader, settings);
    } else if (key == "lesson") {
        settings.lessons_done.insert(printable(reader.rest()));
    } else {
        reader.fail("unknown setting " + quote(key));
    }
}

} // namespace

std::string format_settings(const Settings& settings) {
    const Style& style = settings.style;
    std::string text = fmt::format("keys {}\nascii {}\ncolor {}\ngame {}\nmode {}\n",
                                   spelling(style.keys), yes_or_no(style.ascii),
                                   settings.insists_on_color ? "always" : yes_or_no(style.color),
                                   spelling(settings.game), spelling(settings.mode));
    for (const Order& order : settings.custom) {
        text += format_custom(order);
    }
    std::string newer;
    for (const auto& [key, member] : newer_switches) {
        if (style.*member != Style{}.*member) {
            newer += fmt::format("{} {}\n", key, yes_or_no(style.*member));
        }
    }
    for (const std::string& lesson : settings.lessons_done) {
        newer += fmt::format("lesson {}\n", printable(lesson));
    }
    const bool needs_version_2 =
        !newer.empty() || settings.insists_on_color ||
        std::ranges::any_of(settings.custom, &Rules::twisted, &Order::rules);
    return first_line(settings_kind,
                      std::max(traits_of(settings.mode).format, needs_version_2 ? 2 : 1)) +
           text + newer;
}

Settings parse_settings(std::string_view bytes) {
    const std::string text = decode_text(bytes);
    LineReader reader(text, settings_kind);
    Settings settings;
    while (reader.next_line()) {
        read_setting(reader, settings);
    }
    return settings;
}

} // namespace lair::store
