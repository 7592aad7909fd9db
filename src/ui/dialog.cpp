#include "lair/ui/dialog.hpp"

#include "lair/text/words.hpp"
#include "lair/ui/keys.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace lair::ui {
namespace {

class Dialog : public Screen {
public:
    Dialog(std::string question, std::vector<Answer> answers)
        : question_(std::move(question)), answers_(std::move(answers)) {}

    bool is_overlay() const override { return true; }

    void draw(Canvas& canvas) override {
        constexpr int width = 44;
        const auto lines = text::wrap(question_, width - 6);
        const int height = static_cast<int>(lines.size() + answers_.size()) + 5;
        const Rect box = centred({width, height}, canvas.size());
        // The keys of the screen below do not work now.
        const Rect keys{0, canvas.keys_row(), canvas.size().width, 2};
        canvas.fill(keys, U' ', {});
        canvas.forget_clicks();
        draw_key_bar(canvas, keys.row(0),
                     {{"↑↓", "select", {}}, enter_hint("choose"), escape_hint("back")});

        canvas.fill({0, box.y, canvas.size().width, box.height}, U' ', {});
        canvas.frame(box, U"╭╮╰╯─│", plain(Ink::Accent));
        Rect row{box.x + 3, box.y + 2, width - 6, 1};
        for (const std::string_view line : lines) {
            canvas.write({row.x, row.y++}, line, bold());
        }
        for (std::size_t i = 0; i < answers_.size(); ++i) {
            ++row.y;
            const Pen pen = i == selected_ ? badge(Ink::Accent) : plain();
            canvas.fill(row, U' ', pen);
            canvas.write({row.x, row.y},
                         fmt::format("{} {}  {}", i == selected_ ? "▸" : " ", answers_[i].key,
                                     answers_[i].label),
                         pen);
            canvas.on_click(row, answers_[i].key);
        }
    }

    Reply press(const Key& key) override {
        if (is(key, Direction::Up) && selected_ > 0) {
            --selected_;
        } else if (is(key, Direction::Down) && selected_ + 1 < answers_.size()) {
            ++selected_;
        } else if (is(key, Special::Enter) || is(key, Special::Escape)) {
            return answers_[is(key, Special::Enter) ? selected_ : 0].deed();
        }
        const auto answer = std::find_if(answers_.begin(), answers_.end(),
                                         [&](const Answer& each) { return is(key, each.key); });
        return answer == answers_.end() ? Stay{} : answer->deed();
    }

private:
    std::string question_;
    std::vector<Answer> answers_;
    std::size_t selected_ = 0;
};

} // namespace

Open ask(std::string question, std::vector<Answer> answers) {
    return std::make_unique<Dialog>(std::move(question), std::move(answers));
}

Open confirm(std::string question, Deed if_yes) {
    return ask(std::move(question),
               {{'n', "No", [] { return Close{}; }}, {'y', "Yes", std::move(if_yes)}});
}

} // namespace lair::ui
