#include "lair/store/settings_file.hpp"

#include "lair/store/lines.hpp"

#include <fmt/core.h>

namespace lair::store {
namespace {

constexpr Format settings_format{"settings", 1};

std::optional<bool> parse_yes_no(std::string_view word) {
    return word == "yes" || word == "no" ? std::optional(word == "yes") : std::nullopt;
}

void read_custom(LineReader& reader, Settings& settings) {
    Order& order = settings.custom[ordinal(reader.spelled<GameId>())];
    order.rules.size = reader.value(parse_cave_size);
    order.rules.hazards = reader.number(1, most_hazards(order.rules.size));
    order.rules.arrow = reader.spelled<Arrow>();
    order.least_grade.reset();
    if (!reader.take("any")) {
        order.least_grade = reader.number(0, highest_grade);
    }
}

} // namespace

std::string format_settings(const Settings& settings) {
    std::string text = settings_format.first_line();
    text += fmt::format("keys {}\nascii {}\ncolor {}\ngame {}\nmode {}\n",
                        spelling(settings.style.keys), settings.style.ascii ? "yes" : "no",
                        settings.style.color ? "yes" : "no", spelling(settings.game),
                        spelling(settings.mode));
    for (const Order& order : settings.custom) {
        text +=
            fmt::format("custom {} {} {} {} {}\n", spelling(order.rules.game),
                        name(order.rules.size), order.rules.hazards, spelling(order.rules.arrow),
                        order.least_grade ? std::to_string(*order.least_grade) : "any");
    }
    return text;
}

Settings parse_settings(std::string_view text) {
    LineReader reader(text, settings_format);
    Settings settings;
    while (reader.next_line()) {
        const std::string_view key = reader.word();
        if (key == "keys") {
            settings.style.keys = reader.spelled<KeyScheme>();
        } else if (key == "ascii") {
            settings.style.ascii = reader.value(parse_yes_no);
        } else if (key == "color") {
            settings.style.color = reader.value(parse_yes_no);
        } else if (key == "game") {
            settings.game = reader.spelled<GameId>();
        } else if (key == "mode") {
            settings.mode = reader.spelled<Mode>();
        } else if (key == "custom") {
            read_custom(reader, settings);
        } else {
            reader.fail("unknown setting " + quote(key));
        }
    }
    return settings;
}

} // namespace lair::store
