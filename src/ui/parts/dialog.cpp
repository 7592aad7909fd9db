#include "ui/parts/dialog.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

/// What every question does, wherever it is drawn.
class Dialog : public Screen {
public:
    Dialog(Context& context, std::string question, std::vector<Answer> answers)
        : Screen(context), question_(std::move(question)), answers_(std::move(answers)) {}

    bool is_overlay() const override { return true; }

    std::vector<Binding> bindings() override {
        std::vector<Binding> list{
            {selecting_input(), [this](const Press& press) { return move_selection(press); }},
            {input::choose, [this] { return give(selected_); }},
            {input::back, [this] { return give(harmless_answer); }}};
        for (int index = 0; index < answer_count(); ++index) {
            list.emplace_back(answer_at(index).input, [this, index] { return give(index); });
        }
        return list;
    }

protected:
    /// The keys that move from one answer to another.
    virtual Input selecting_input() const = 0;

    const std::string& question() const { return question_; }
    int answer_count() const { return static_cast<int>(answers_.size()); }

    void draw_answer(Frame& frame, Rect row, int index) {
        const Answer& answer = answer_at(index);
        const bool selected = index == selected_;
        const std::string label = fmt::format("{}  {}", key_name(answer.input), answer.label);
        frame.canvas.write(row.corner(), padded(with_pointer(label, selected), row.width),
                           selected ? badge(Ink::Accent) : plain());
        frame.on_click(row, [this, index] { return give(index); });
        if (selected) {
            frame.canvas.set_cursor(row.corner());
        }
    }

private:
    static constexpr int harmless_answer = 0;

    const Answer& answer_at(int index) const {
        return answers_.at(static_cast<std::size_t>(index));
    }

    Reply move_selection(const Press& press) {
        selected_ = std::clamp(selected_ + press.offset(), 0, answer_count() - 1);
        return Stay{};
    }

    /// Carries out an answer. An answer that replies Stay means to stay on the screen that asked.
    /// That reply would keep the dialog open, so it is turned into Close.
    Reply give(int index) const {
        Reply reply = answer_at(index).act();
        if (std::holds_alternative<Stay>(reply)) {
            return Close{};
        }
        return reply;
    }

    std::string question_;
    std::vector<Answer> answers_;
    int selected_ = harmless_answer;
};

/// A question on a card, with its answers one under another.
class CardDialog final : public Dialog {
public:
    using Dialog::Dialog;

    void draw(Frame& frame, Rect area) override {
        constexpr int text_width = 42;
        constexpr Size frame_and_margins{6, 4};
        Lines lines = wrapped({{question(), bold()}}, text_width);
        lines.push_back(blank_line());
        const Size size{text_width + frame_and_margins.width,
                        height_of(lines) + answer_count() + frame_and_margins.height};

        const Rect card = draw_card(frame.canvas, picture::centred(size, area), plain(Ink::Accent));
        Rect inside = inset(card, 1, 1);
        write_lines(frame.canvas, inside, lines);
        for (int index = 0; index < answer_count(); ++index) {
            draw_answer(frame, cut_top(inside, 1), index);
        }
    }

private:
    Input selecting_input() const override { return input::select; }
};

/// A question in the message rows of a cave, with its answers side by side under it.
class MapDialog final : public Dialog {
public:
    MapDialog(Context& context, CaveView cave, std::string question, std::vector<Answer> answers)
        : Dialog(context, std::move(question), std::move(answers)), cave_(std::move(cave)) {
        cave_.messages = {};
        cave_.on_click = nullptr;
    }

    void draw(Frame& frame, Rect area) override {
        constexpr int answer_width = 10;
        constexpr int gap_between_answers = 2;
        frame.canvas.clear(area);
        cave_.draw(frame, area, context());

        Rect rows = CaveAreas::of(cave_.scene.known.rules, area).messages;
        write_lines(frame.canvas, rows, wrapped({{question(), bold()}}, rows.width));
        Rect answer_row = cut_top(rows, 1);
        for (int index = 0; index < answer_count(); ++index) {
            draw_answer(frame, cut_left(answer_row, answer_width), index);
            cut_left(answer_row, gap_between_answers);
        }
    }

private:
    Input selecting_input() const override { return input::select_side; }

    CaveView cave_;
};

std::vector<Answer> no_and_yes(Handler if_yes) {
    const Answer no{.input = input::no, .label = "No", .act = [] { return Close{}; }};
    const Answer yes{.input = input::yes, .label = "Yes", .act = std::move(if_yes)};
    return {no, yes};
}

} // namespace

Push ask(Context& context, std::string question, std::vector<Answer> answers) {
    return {std::make_unique<CardDialog>(context, std::move(question), std::move(answers))};
}

Push confirm(Context& context, std::string question, Handler if_yes) {
    return ask(context, std::move(question), no_and_yes(std::move(if_yes)));
}

Push confirm_under_map(Context& context, CaveView cave, std::string question, Handler if_yes) {
    return {std::make_unique<MapDialog>(context, std::move(cave), std::move(question),
                                        no_and_yes(std::move(if_yes)))};
}

} // namespace lair::ui
