#include "ui/parts/cards.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

class Dialog : public Screen {
public:
    Dialog(Context& context, std::string question, std::vector<Answer> answers)
        : Screen(context), question_(std::move(question)), answers_(std::move(answers)) {}

    bool is_overlay() const override { return true; }

    void draw(Frame& frame, Rect area) override {
        constexpr int text_width = 42;
        Lines question = wrapped({{question_, bold()}}, text_width);
        question.emplace_back();
        const Size size{text_width + 6,
                        height_of(question) + static_cast<int>(answers_.size()) + 4};
        Rect inside =
            inset(draw_card(frame.canvas, picture::centred(size, area), plain(Ink::Accent)), 1, 1);
        write_lines(frame.canvas, inside, question);
        for (const Answer& answer : answers_) {
            const bool chosen = &answer == &*selected_;
            const Rect row = cut_top(inside, 1);
            const std::string entry =
                fmt::format("{} {}  {}", chosen ? "▸" : " ", key_name(answer.input), answer.label);
            frame.canvas.write(row.corner(), padded(entry, row.width),
                               chosen ? badge(Ink::Accent) : plain());
            frame.targets.push_back({row, [&answer](Button) { return give(answer); }});
            if (chosen) {
                frame.canvas.set_cursor(row.corner());
            }
        }
    }

    std::vector<Binding> bindings() override {
        std::vector<Binding> list{
            {input::select, [this](const Press& press) { return move(press.by()); }},
            {input::choose, [this] { return give(*selected_); }},
            {input::back, [this] { return give(answers_.front()); }}};
        for (const Answer& answer : answers_) {
            list.emplace_back(answer.input, [&answer] { return give(answer); });
        }
        return list;
    }

private:
    Reply move(int by) {
        selected_ += std::clamp<std::ptrdiff_t>(by, answers_.begin() - selected_,
                                                answers_.end() - selected_ - 1);
        return Stay{};
    }

    static Reply give(const Answer& answer) {
        Reply reply = answer.act();
        return std::holds_alternative<Stay>(reply) ? Close{} : std::move(reply);
    }

    std::string question_;
    std::vector<Answer> answers_;
    std::vector<Answer>::iterator selected_ = answers_.begin();
};

} // namespace

Rect DoorCard::draw(Canvas& canvas, Rect outer, int text_rows) const {
    canvas.frame(outer, chosen ? plain(Ink::Accent) : faint);
    canvas.write_centred(outer.row(0), ' ' + tab + ' ', chosen ? badge(Ink::Accent) : bold());
    Rect inside = inset(outer, 1, 1);
    const int gap = inside.height > usual_window.height ? 1 : 0;
    const int arch_rows = inside.height - text_rows - 3 * gap;
    if (constexpr int least_arch = 5; arch_rows >= least_arch) {
        cut_top(inside, gap);
        picture::draw_doorway(canvas, narrowed(cut_top(inside, arch_rows), 3 * arch_rows), depth,
                              chosen, within);
        cut_top(inside, gap);
    }
    return inset(inside, 1);
}

Push ask(Context& context, std::string question, std::vector<Answer> answers) {
    return {std::make_unique<Dialog>(context, std::move(question), std::move(answers))};
}

Push confirm(Context& context, std::string question, Handler if_yes) {
    return ask(context, std::move(question),
               {{input::no, "No", [] { return Close{}; }}, {input::yes, "Yes", std::move(if_yes)}});
}

} // namespace lair::ui
