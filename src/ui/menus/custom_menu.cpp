#include "ui/screens/screens.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/form.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/menu.hpp"

#include <fmt/format.h>

namespace lair::ui {
namespace {

class CustomMenu : public Menu {
public:
    CustomMenu(Context& context, GameId game)
        : Menu(context, fmt::format("{}: Custom", text::words_of(game).title)),
          order_(context.settings.custom[ordinal(game)]) {}

    std::vector<Binding> bindings() override {
        std::vector<Binding> list;
        // On the seed, digits are typed and do not move.
        if (selected() == dials().size()) {
            list.emplace_back(Input::Type, [this](const Press& press) { return type(press.key); });
        }
        list.insert(list.end(), {select_binding(),
                                 change_binding(),
                                 {Input::Start, [this] { return start(); }},
                                 closes(Input::Back)});
        return list;
    }

private:
    std::vector<Entry> dials() {
        std::vector<Entry> list;
        for (const text::Field& field : text::cave_fields()) {
            for (const text::Dial& dial : field.dials(order_)) {
                list.push_back({dial.label, dial.shown, dial.note, {}, dial.turn});
            }
        }
        return list;
    }

    std::vector<Entry> entries() override {
        std::vector<Entry> list = dials();
        list.push_back({"Seed", seed_ ? std::to_string(*seed_) : "random",
                        refused_ ? "A seed is a whole number, of 20 digits at most."
                                 : "Type or paste digits. A typed seed is unranked."});
        list.push_back({.label = "Start", .choose = [this] { return start(); }, .after_gap = true});
        return list;
    }

    Reply type(const Key& key) {
        std::string digits = seed_ ? std::to_string(*seed_) : "";
        if (const auto* paste = std::get_if<Paste>(&key)) {
            digits = trim(paste->text);
        } else if (const auto* digit = std::get_if<char>(&key)) {
            digits += *digit;
        } else if (!digits.empty()) {
            digits.pop_back();
        }
        const auto seed = parse_number<Seed>(digits);
        refused_ = !seed && !digits.empty();
        seed_ = refused_ ? seed_ : seed;
        return Stay{};
    }

    Reply start() const {
        Order order = order_;
        if (seed_) {
            order.pick = *seed_;
        }
        return Request{order};
    }

    Order& order_;
    std::optional<Seed> seed_;
    bool refused_ = false; ///< what was last typed or pasted
};

} // namespace

ScreenPtr custom_menu(Context& context, GameId game) {
    return std::make_unique<CustomMenu>(context, game);
}

} // namespace lair::ui
