// A list of entries under the title picture.
#pragma once

#include "lair/picture/art.hpp"
#include "lair/ui/screen.hpp"

namespace lair::ui {

struct Entry {
    std::string label;
    std::string detail{};
    std::string note{}; ///< shown while it is selected
    Handler choose{};
    std::function<void(int by)> turn{}; ///< makes the detail a value that left and right change
    picture::Sprite sprite = picture::Sprite::Explorer;
    bool after_gap = false;
};

class Menu : public Screen {
public:
    Menu(Context& context, std::string heading) : Screen(context), heading_(std::move(heading)) {}

    void draw(Frame& frame, Rect area) override;
    std::vector<Binding> bindings() override;

protected:
    virtual std::vector<Entry> entries() = 0;

    std::size_t selected() const { return selected_; }
    void select(std::size_t index) { selected_ = index; }

    Binding select_binding();
    Binding change_binding();
    Binding choose_binding();

private:
    void draw_list(Frame& frame, Rect area, const std::vector<Entry>& list);
    void draw_entry(Frame& frame, Rect row, int label_width, std::size_t index, const Entry& entry);
    Reply choose(std::size_t index);
    Reply turn(std::size_t index, int by);

    std::string heading_;
    std::size_t selected_ = 0;
};

} // namespace lair::ui
