#include "lair/ui/menus.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/words.hpp"
#include "lair/ui/menu.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace lair::ui {
namespace {

class CustomMenu : public Menu {
public:
    CustomMenu(GameId game, Settings& settings)
        : Menu(settings, fmt::format("{}: Custom", text::words_of(game).title)),
          order_(settings.custom[ordinal(game)]) {}

    Reply press(const Key& key) override {
        const char* typed = std::get_if<char>(&key);
        if (items().at(selected()).label == seed_label) {
            if (is(key, Special::Backspace) && !seed_.empty()) {
                seed_.pop_back();
            } else if (typed != nullptr && parse_number<Seed>(seed_ + *typed)) {
                seed_ = std::to_string(*parse_number<Seed>(seed_ + *typed));
            }
        }
        return is(key, Special::Enter) ? start() : Menu::press(key);
    }

private:
    static constexpr std::string_view seed_label = "Seed";

    Reply start() const {
        Order order = order_;
        order.seed = parse_number<Seed>(seed_);
        return Request{order};
    }

    void resize(int Size::*side, int by) {
        Size size = order_.rules.size;
        size.*side += by;
        if (is_cave_size(size) && by != 0) {
            order_.rules.size = size;
            order_.rules.hazards = Rules::sized(order_.rules.game, size).hazards;
        }
    }

    void turn_fairness(int by) {
        constexpr int highest_offered = 3;
        const int grade = std::clamp(order_.least_grade.value_or(-1) + by, -1, highest_offered);
        order_.least_grade = grade < 0 ? std::nullopt : std::optional(grade);
    }

    std::vector<Item> items() override {
        Rules& rules = order_.rules;
        const auto stay = [] { return Stay{}; };
        const auto range = [](int least, int most) {
            return fmt::format("Left and right change it, from {} to {}.", least, most);
        };
        const int grade = order_.least_grade.value_or(-1);
        std::vector<Item> list{
            {"Width", std::to_string(rules.size.width), stay,
             [this](int by) { resize(&Size::width, by); },
             range(smallest_cave.width, largest_cave.width)},
            {"Height", std::to_string(rules.size.height), stay,
             [this](int by) { resize(&Size::height, by); },
             range(smallest_cave.height, largest_cave.height)},
            {text::capitalised(text::words_of(rules.game).hazard) + 's',
             std::to_string(rules.hazards), stay,
             [&](int by) {
                 rules.hazards = std::clamp(rules.hazards + by, 1, most_hazards(rules.size));
             },
             range(1, most_hazards(rules.size))},
            {"Fairness",
             grade > 0 ? fmt::format("fair, grade {}", grade) : (grade == 0 ? "fair" : "any cave"),
             stay, [this](int by) { turn_fairness(by); },
             "A fair cave needs no guess. Its grade counts insights."}};
        if (rules.traits().hunt) {
            list.push_back(
                {"Arrow", rules.arrow == Arrow::Line ? "flies to the wall" : "next room only", stay,
                 [&](int by) { rules.arrow = turned(rules.arrow, by, spellings<Arrow>.size()); }});
        }
        list.insert(list.end(), {{std::string(seed_label),
                                  seed_.empty() ? "random" : seed_,
                                  stay,
                                  {},
                                  "Type digits. A typed seed sets no record."},
                                 {},
                                 {"Start", "", [this] { return start(); }}});
        return list;
    }

    std::vector<KeyHint> keys() const override {
        return {{"↑↓", "select", {}},
                {"←→", "change", {}},
                enter_hint("start"),
                escape_hint("back"),
                letter_hint('q', "quit")};
    }

    Order& order_;
    std::string seed_;
};

} // namespace

Open custom_menu(GameId game, Settings& settings) {
    return std::make_unique<CustomMenu>(game, settings);
}

} // namespace lair::ui
