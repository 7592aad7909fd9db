// `lair scores`, and the choice of the records that `lair review` is about.
#include "app/commands.hpp"

#include "app/system.hpp"
#include "lair/text/score_table.hpp"

#include <stdexcept>

namespace lair::app {

std::vector<std::string> records_to_review(const Arguments& arguments, store::Archive& archive) {
    if (!arguments.records.empty()) {
        return arguments.records;
    }
    archive.recover();
    if (const auto latest = archive.latest_finished()) {
        return {latest->string()};
    }
    throw std::runtime_error("there is no finished game to review; play one, or name a record");
}

void print_scores(line::Console& console) {
    store::Archive archive(state_folder(), warn);
    archive.recover();
    console.print(text::score_table(archive.scores()));
}

} // namespace lair::app
