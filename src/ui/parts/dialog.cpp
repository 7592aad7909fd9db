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
        Lines question;
        add_wrapped(question, {question_, bold()}, text_width);
        question.emplace_back();
        const Size size{text_width + 6, height_of(question) + count() + 4};
        Rect inside =
            inset(draw_card(frame.canvas, picture::centred(size, area), plain(Ink::Accent)), 1, 1);
        write_lines(frame.canvas, inside, question);
        for (int index = 0; index < count(); ++index) {
            const Answer& answer = answers_[static_cast<std::size_t>(index)];
            const bool chosen = index == selected_;
            const Rect row = cut_top(inside, 1);
            const std::string entry = fmt::format("{} {}  {}", chosen ? "▸" : " ",
                                                  key_name(answer.input, letters()), answer.label);
            frame.canvas.write(row.corner(), padded(entry, row.width),
                               chosen ? badge(Ink::Accent) : plain());
            frame.targets.push_back({row, [this, index](Button) { return give(index); }});
            if (chosen) {
                frame.canvas.set_cursor(row.corner());
            }
        }
    }

    std::vector<Binding> bindings() override {
        std::vector<Binding> list{{Input::Select,
                                   [this](const Press& press) {
                                       selected_ =
                                           std::clamp(selected_ + press.by(), 0, count() - 1);
                                       return Stay{};
                                   }},
                                  {Input::Choose, [this] { return give(selected_); }},
                                  {Input::Back, [this] { return give(0); }}};
        for (int index = 0; index < count(); ++index) {
            list.emplace_back(answers_[static_cast<std::size_t>(index)].input,
                              [this, index] { return give(index); });
        }
        return list;
    }

private:
    int count() const { return static_cast<int>(answers_.size()); }

    Reply give(int index) const {
        Reply reply = answers_[static_cast<std::size_t>(index)].act();
        return std::holds_alternative<Stay>(reply) ? Close{} : std::move(reply);
    }

    std::string question_;
    std::vector<Answer> answers_;
    int selected_ = 0;
};

} // namespace

Push ask(Context& context, std::string question, std::vector<Answer> answers) {
    return {std::make_unique<Dialog>(context, std::move(question), std::move(answers))};
}

Push confirm(Context& context, std::string question, Handler if_yes) {
    return ask(context, std::move(question),
               {{Input::No, "No", [] { return Close{}; }}, {Input::Yes, "Yes", std::move(if_yes)}});
}

} // namespace lair::ui
