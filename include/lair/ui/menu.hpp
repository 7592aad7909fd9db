// What all menus share: the title, a list with one item selected, and the keys that work it.
#pragma once

#include "lair/play/settings.hpp"
#include "lair/ui/dialog.hpp"
#include "lair/ui/keys.hpp"

namespace lair::ui {

struct Item {
    /// With no label, the item is a blank row.
    std::string label{};
    std::string detail{};
    Deed choose{};
    /// If set, the detail is a value that left and right turn by -1 and 1.
    std::function<void(int)> turn{};
    std::string note{}; ///< shown under the list while the item is selected
};

/// `value`, moved along by `turn` among the `count` values from 0, and round at the ends.
template <typename Value>
Value turned(Value value, int turn, std::size_t count) {
    const auto range = static_cast<int>(count);
    return static_cast<Value>((static_cast<int>(value) + turn + range) % range);
}

class Menu : public Screen {
public:
    void draw(Canvas& canvas) override;
    Reply press(const Key& key) override;

protected:
    Menu(Settings& settings, std::string heading)
        : settings_(settings), heading_(std::move(heading)) {}

    /// Made afresh for each key and each frame, so that they show the values of the moment.
    virtual std::vector<Item> items() = 0;
    virtual std::vector<KeyHint> keys() const;

    Settings& settings() const { return settings_; }
    std::size_t selected() const { return selected_; }
    void select(std::size_t item) { selected_ = item; }

private:
    void draw_items(Canvas& canvas, Rect area, const std::vector<Item>& list) const;

    Settings& settings_;
    std::string heading_;
    std::size_t selected_ = 0;
};

} // namespace lair::ui
